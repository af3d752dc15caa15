scenes:
  - id: mei_1
    title: Mark Four
    kind: bond
    who: mei
    step: 1
    at: pump_house
    if: week >= 1
    text: >
      "You've got two hands," says Mei. "Come on."

      Under a sheet in the pump house stands a coal scuttle on three legs, with a ladle at the front and a hinged lid
      edged like a saw. It is going to abolish the bucket rota. It finds water, scoops it up and carries it to a
      drain.

      "Mark One sank. Mark Two worked, and then it was a sort of rain. We don't discuss Three. Mark Four barely
      bites." She winds it. "Anything will go once, my whole family goes once. I want it to do a thing and then do it
      again. Hold the puddle steady."
    asides:
      - if: rank.artificery >= trained
        text: You notice that the mainspring is out of a mangle. She notices you noticing, and stands taller.
    choices:
      - label: Look it over first
        also: [inspect, check the machine]
        check: artificing 20
        pass:
          text: >
            The lid shuts before the ladle is clear. You bend a fork into a guard, and she paints a small 1 on the
            fork.
          bond: {mei: 4}
          set: mei_guard
          goto: twice
        fail:
          text: You find out what barely means. Mei measures the marks and says that's down a quarter inch on Three.
          hp: -2
          bond: {mei: 2}
          goto: twice
      - label: Give it a puddle
        also: [test it, water]
        tag: soak
        pass:
          text: You lay on a perfect one, round as a plate. Mark Four quivers all over.
          bond: {mei: 3}
          goto: twice
        fail:
          text: The water arrives mostly on you. Mark Four turns slowly in your direction and raises its ladle.
          status: wet
          bond: {mei: 2}
          goto: twice
      - label: Watch from behind the boiler
        also: [hide, take cover, stand well back]
        text: >
          "Sensible," says Mei. "That's where Dad stands."
        bond: {mei: 1}
        goto: twice
    steps:
      twice:
        text: >
          It scoops. It staggers to the drain, tips, and comes back. Mei has stopped breathing. It lowers the ladle
          for the second time, thinks, and fires it through the skylight.

          "Once," she says, and writes it in a book. The whole column says once.
        choices:
          - label: Climb up for the ladle
            also: [fetch the ladle]
            check: dexterity medium
            pass:
              text: It is in the gutter with several earlier ladles and a good spring, which she says you can keep.
              bond: {mei: 3}
              give: clock_spring
            fail:
              text: You come down with the ladle and some of the gutter. She can use both.
              hp: -2
              bond: {mei: 2}
          - label: Say it was a good once
            also: [praise it, cheer her up, it worked once]
            text: >
              "It was, wasn't it? Did you see it come back?" She adds a small star to the entry.
            bond: {mei: 2}
            set: mei_good_once
    scenery:
      mark four, machine, coal scuttle, scuttle, ladle, lid:
        text: There is a scrap of Mei's sleeve in the lid. It turns its ladle towards your wet boots with interest.
        responses:
          touch: It barely bites.
      sheet: Scorched at one corner and chewed at the other three.

  - id: mei_2
    title: At Large
    kind: bond
    who: mei
    step: 2
    at: pump_house
    if: date >= 13  # Saturday of week 2
    takes_block: true
    text: >
      Mei is holding a chain with an open collar on the end.

      "I made it keener," she says. "Four-point-one. It used to wait for water, and now it goes and looks."

      It is not hard to follow. A line of three-legged prints leads past an empty vase, a dry fire bucket and a
      goldfish in an inch of water, looking drawn. They end at the staff corridor. Through a door you can hear Mr
      Pell, who is in the bath, saying, "Go away. Strictly, desist," and a steady scooping.
    asides:
      - if: flag.mei_guard
        text: Your fork is lying on the mat. It has been chewed off.
      - if: familiar == otter or familiar == toad
        text: >
          {familiar}, being damp, has climbed as high up you as it is possible to go.
    choices:
      - label: Lure it out
        check: creature_care 20
        pass:
          text: >
            You crouch side-on, avoid its eye and slop a little water in a saucer. Mei says it is a machine and that
            won't work. It comes out and leans on your leg.
          bond: {mei: 4}
          goto: cornered
        fail:
          text: You make an encouraging noise with your mouth open, and it detects moisture.
          hp: -2
          bond: {mei: 2}
          goto: cornered
      - label: Fake the sound of a leak
        tag: illusion
        pass:
          text: >
            You put a slow, fat drip at the end of the corridor. The scooping stops. It comes under the door flat,
            like a cat.
          bond: {mei: 3}
          essence: 1
          goto: cornered
        fail:
          text: >
            You produce a burst main. Mr Pell evacuates in a towel, with the machine behind him, and takes your name
            in passing.
          demerits: 1
          goto: cornered
        bands:
          inconsequential:
            text: >
              You produce one drip, rather dry. The scooping stops, considers it, and comes on towards you.
            goto: cornered
      - label: Knock and ask for it back
        text: >
          An arm puts it out, followed by a demerit, correctly punctuated. You say the machine is yours. Mei is torn
          between gratitude and wanting it known that it isn't.
        demerits: 1
        bond: {mei: 3}
        goto: cornered
      - label: Hold out the chewed fork
        if: flag.mei_guard
        text: >
          It knows that fork. It comes out from under the door with its lid down, like a dog that has eaten a slipper,
          and lets you fit the guard back on before it bolts.
        bond: {mei: 3}
        goto: cornered
    steps:
      cornered:
        text: >
          You corner it over a floor grating. Mei has the spanner on its main nut, and one turn will drop it into its
          parts. Then something with a great many legs walks out of the grating, and she is on the windowsill with her
          knees up.

          "You do it," she says. "Or don't. It's just, that was its ninth scoop. It's never the same scoop, but it was
          nine."
        choices:
          - label: Take out only the key
            check: dexterity medium
            pass:
              text: >
                You pocket the key. It runs on regardless, prises up the grating and goes to have a look. Mei gets it
                back that night with a magnet, and is very thoughtful about the key.
              bond: {mei: 3}
              set: mei_has_key
            fail:
              text: >
                It gets your cuff, and takes it down the drain. It comes home two days later, by itself, smelling of
                tunnels.
              hp: -1
              bond: {mei: 1}
          - label: Deal with the centipede instead
            text: >
              You carry it to the far window. By the time you are back the machine has gone below, and it stays out
              all night. "Three legs is plenty," Mei says, climbing down. "I don't know what they're trying to prove."
            bond: {mei: 2}
            deed: kind

  - id: mei_3
    title: A Bit of Toffee Paper
    kind: bond
    who: mei
    step: 3
    at: pump_house
    if: date >= 35  # Sunday of week 5
    takes_block: true
    cast: barnaby
    text: >
      Mei has been in the pump house for three nights, and has Mark Four's faults chalked over most of one wall. She
      takes you through them. It still never does the same thing twice.

      Barnaby Oake is lying on the lagging, because it is warm. Without opening his eyes he puts out an arm, folds a
      toffee paper in half and pokes it in behind the float.

      "It was rattling," he says. "Couldn't sleep."

      Mark Four scoops, walks, tips and comes back. It scoops, walks, tips and comes back. Mei watches it do this
      thirty times, and her face gets smaller and smaller.
    asides:
      - if: flag.barnaby_tried
        text: >
          He can try when he likes, these days; she has watched him do it. This he did without trying.
      - if: step.barnaby >= 3
        text: >
          "That's twice he's done this," she says. "Even he works twice."
      - if: flag.mei_good_once
        text: She has the book open at the page with the star, and does not write anything.
    choices:
      - label: Work out why it helps
        check: artificing 28
        pass:
          text: >
            The float was so well made that it felt every ripple and changed its mind. The paper makes it slightly
            stupid. "So it was too good," Mei says slowly. "I could have been worse weeks ago."
          bond: {mei: 4}
          points: 1
          set: mei_knows_why
          goto: paper
        fail:
          text: You suggest that it likes toffee. Mei, who has been awake for three days, writes this down.
          bond: {mei: 1}
          goto: paper
      - label: Make Barnaby explain
        check: will medium
        pass:
          text: >
            You stand in his warmth until he gives in. It takes him two sentences, both finished, and he looks as if
            he had been caught undressed.
          bond: {mei: 2, barnaby: -1}
          set: mei_knows_why
          goto: paper
        fail:
          text: >
            "It just looked sort of..." he says, and is asleep, or near enough to be safe.
          goto: paper
      - label: Count the scoops with her
        text: You get to a hundred. It is the thing she has wanted all her life, and she asks you to stop counting.
        bond: {mei: 2}
        goto: paper
      - label: Turn back to the starred page
        if: flag.mei_good_once
        text: >
          You read her the entry. It came back: that was hers, before anybody touched it. So were the legs, the ladle
          and the wanting to. She blows her nose on a rag and leaves a black moustache.
        bond: {mei: 3}
        essence: 1
        goto: paper
    steps:
      paper:
        text: >
          "Two hundred hours," says Mei. "And he did it lying down." She has taken hold of the corner of the toffee
          paper with her pliers. "It's his work. I don't wreck people's work. But it's in my machine."
        choices:
          - label: Tell her to leave it in
            text: >
              She lets go. She paints a 1 on the paper, since it is a part now, and then drags the lagging out from
              under Barnaby and says it is needed elsewhere.
            bond: {mei: 2}
            feud: [mei, barnaby]
            set: mei_kept_paper
          - label: Help her make her own
            text: >
              She hands him back the paper, flattened, and you file brass until your fingers bleed. The eighth shim
              works almost as well as litter.
            hp: -2
            bond: {mei: 4}
            set: mei_own_shim

  - id: mei_4
    title: The Nest
    kind: bond
    who: mei
    step: 4
    at: culverts
    if: date >= 47  # Friday of week 7
    takes_block: true
    embodies: {crawlers: nearby, dark: nearby}
    tense: true
    text: >
      "How many ladles would you say the kitchen's lost?" Mei asks. "Because it's seventeen."

      She takes you down into the culverts, walking in the dead centre with her trousers tied at the ankle. Round the
      third bend the floor is dry. You have never seen a dry floor here. Beyond is a heap of scuttles, forks and
      bedsprings, and on it sits Mark Four, putting a leg on something. Three finished ones turn their lids towards
      you.

      "I told it to get rid of the water by any means," she whispers. "It's worked out that it needs staff. And people
      are mostly water, I looked it up."
    asides:
      - if: flag.mei_kept_paper
        text: Every one of them has a scrap of toffee paper behind the float.
      - if: flag.mei_own_shim
        text: Every one of them has a tiny brass shim, with your file marks copied exactly.
    choices:
      - label: Take them on
        encounter: mark_four_nest
        pass:
          text: Mei goes round with a paintbrush, numbering the survivors.
          bond: {mei: 4}
          goto: heap
        fail:
          text: >
            They lose interest when the tide turns, and file off to attend to it. Mei has spent the interval on a
            ledge, taking notes.
          bond: {mei: 2}
          goto: heap
      - label: Show them the key
        if: flag.mei_has_key
        text: >
          It has been in your pocket ever since the bath. None of the young ones has ever seen a key, and they gather
          round it with their lids open, and sit.
        bond: {mei: 4}
        goto: heap
      - label: Be bailed while she gets past
        text: >
          You lie down in the one remaining puddle. It is like being eaten by a canteen. Mei crawls through a curtain
          of woodlice, screaming steadily, and throws the catch on each.
        hp: -5
        bond: {mei: 3}
        goto: heap
      - label: Scatter toffee papers
        if: flag.mei_kept_paper
        text: >
          To them it is a shower of brains. They rush about stuffing in three and four each, and become so stupid that
          they sit down. Mei will not thank you for reminding her whose part it is.
        bond: {mei: 1, barnaby: 2}
        points: 1
        goto: heap
      - label: Pull their shims
        if: flag.mei_own_shim
        text: >
          You filed the original, and your fingers know where it sits. One, two, three. Each does a last scoop,
          differently, and fires its ladle at the roof. The third gets your thumb.
        hp: -2
        bond: {mei: 4}
        goto: heap
    steps:
      heap:
        text: >
          That leaves the old one, on its heap. It has backed over the half-built baby and is holding up its ladle.
          Mei has the spanner out.

          "They've got to come apart. Only I didn't make those. It did." She lowers the spanner. "It's somebody else's
          work."
        choices:
          - label: Reword its orders
            check: enchantment 26
            pass:
              text: >
                You scratch out "by any means" and put "off the floor, within reason". It reads this with its foot,
                and lets the ladle down for the first time in weeks.
              bond: {mei: 4}
              points: 1
              set: mei_flock
            fail:
              text: >
                You get as far as "off the floor" before it has your thumb. They will be safe enough around anybody
                who keeps moving.
              hp: -2
              bond: {mei: 2}
              set: mei_flock
          - label: Wall them in with the leak
            text: >
              You brick up the bend, leaving them a drip that will last for ever. Mei listens at the wall, then gives
              you a bit of the nest to keep.
            bond: {mei: 2}
            give: wreck_iron

  - id: mei_5
    title: Name of Inventor
    kind: bond
    who: mei
    step: 5
    at: pump_house
    if: date >= 71 and flag.mei_trust  # Monday of week 11
    takes_block: true
    cast: [barnaby, banerjee]
    text: >
      Ms Banerjee wants to send Mark Four to the county Patent Office. "It just needs the, there's a box, put whoever,
      mind the flywheel," she says, and leaves Mei with the form and a brass plate.

      The machine has now done the same thing six thousand times. The box says NAME OF INVENTOR(S). Mei has been
      looking at the (S) since breakfast.

      "Two hundred hours me, four seconds him. But it didn't go till the four seconds." Barnaby is under the bench,
      and says he would honestly much rather not be... "Nobody's asking you," says Mei. "First it has to pass
      inspection."
    asides:
      - if: flag.mei_flock
        text: The young ones have come up from the culverts and stand round in a ring, dripping.
      - if: flag.barnaby_tried
        text: He has been seen making an effort lately, and cannot claim it would ruin his name.
    choices:
      - label: Run the inspection with her
        check: artificing 30
        pass:
          text: >
            You try it on soup, on a slope and in the dark. It is boring every time. Mei has to go and blow her nose.
          bond: {mei: 3}
          points: 1
          goto: plate
        fail:
          text: It bites you. You try again and it bites you in the same place, and Mei ticks Repeatable.
          hp: -2
          bond: {mei: 2}
          goto: plate
      - label: Have her explain the float
        if: flag.mei_knows_why
        text: >
          She covers a page, and goes on to three things that follow from it. Barnaby's head comes out. "I didn't know
          that," he says. "I only knew where the paper went."
        bond: {mei: 4}
        goto: plate
      - label: Polish the plate
        text: There is room on it for one name in large letters or two in small.
        bond: {mei: 1}
        goto: plate
      - label: Have the young ones demonstrate
        if: flag.mei_flock
        text: >
          They bail in a row, in step. Ms Banerjee asks who built the copies, and when she is told, sits down on the
          flywheel guard and has to be given tea.
        bond: {mei: 2}
        essence: 1
        goto: plate
    steps:
      plate:
        text: She sets the first punch on the brass and lifts the hammer. "Quick, before I think of another version."
        asides:
          - if: not flag.mei_knows_why
            text: >
              "If I knew why it goes, I could show anybody how to make one," she says. "But I never found out."
          - if: not flag.mei_flock
            text: >
              "I can't let just anybody build them," she adds. "Not when we had to brick up the last lot."
          - if: flag.mei_kept_paper
            text: >
              "It can't be just me, though. His paper's still in it. You said leave it, and I painted a number on it."
        choices:
          - label: Tell her to put both
            text: >
              TSAO & OAKE. She makes him hit his own O. Then she tells him that a partner gets half the royalties and
              the warm end of the lagging, and need only open his eyes when she says "Why's it doing that?" He says it
              sounds like a lot. He has already moved his pillow.
            bond: {mei: 6, barnaby: 2}
            set: mei_shared
            reconcile: [mei, barnaby]
          - label: Tell her it is hers
            needs: not flag.mei_kept_paper
            locked: you had her leave the toffee paper in, and it has a part number
            text: >
              M. L. TSAO, right across. She waits to feel like a cheat. "Anyone can find the last bit," says Barnaby
              from below. "Somebody's got to build the thing it's the last bit of." She drops a whole bag of toffee on
              him, and gives you her second-best screws.
            bond: {mei: 6}
            set: mei_sole
            reconcile: [mei, barnaby]
            give: tin_of_screws
          - label: Tell her to give the plans away
            needs: flag.mei_knows_why and flag.mei_flock
            locked: she would have to know why it works, and have seen one of hers take new orders
            text: >
              She puts the hammer down. "If it's patented, there's one. If I tell everybody, there's hundreds." You
              watch her do the sum, and see what it costs her: the money, the plate, her name in the Gazette.

              She chalks the whole thing on the pump house door, float and all, and goes to bed.

              Two days later a girl she has never spoken to comes across the yard with a coal scuttle on three legs.
              It scoops. It scoops again. Mei has not touched it, and it works, and she stands there with the tears
              running into her collar.
            set: mei_gave_plans
            bond: {mei: 7}
            reconcile: [mei, barnaby]
          - label: Tell her to wait for Mark Five
            if: flag.mei_kept_paper
            text: >
              She holds the hammer up for so long that her arm shakes. Then she hands the plate back blank. "This one's
              ours," she tells the bench, "and we'll keep it for the floor. The one I patent, I'm going to find the last
              bit."

              "Could take years," says Barnaby.

              "Yes," says Mei, and she has not looked so happy since the skylight. She turns the form over and starts
              drawing legs.
            bond: {mei: 6}
            set: mei_waited
            reconcile: [mei, barnaby]

encounters:
  - id: mark_four_nest
    title: Mark Four's Young
    map: culverts
    foes: [mark_four, mark_four, mark_four]
    allies: mei
    text: >
      They come down off the heap in step, ladles first. One is mostly bedpan. "Go for the catch under the chin," says
      Mei, "and try not to sweat, it encourages them."
    peace:
      - label: Offer them a bigger leak
        tag: break
        pass:
          text: >
            You crack a pipe at the far end. All three stop, turn, and trot off towards it like children hearing a
            fair.
        fail:
          text: The pipe holds, but the effort brings you out in beads.
      - label: Stand perfectly dry
        check: will hard
        pass:
          text: >
            You think about biscuits and do not blink. A ladle pats you over, finds nothing to work with, and they
            wind down where they stand.
        fail:
          text: Your nose runs.
    win:
      text: The last one tips over with its legs going. You pick a spring out of your hair.
      points: 1
      give: clock_spring
    loss:
      text: You are carried to the drain in several trips, as far as they can manage it.
    flight:
      text: You splash back round the bend. They stop to tidy up the splashes.
    draw:
      text: Both sides run down at about the same time.

epilogues:
  - id: mei_shared
    if: flag.mei_shared
    priority: 3
    always: true
    text: >
      Tsao & Oake's Patent Bailer sells fourteen in its first year, or nine plus births. The partners quarrel every
      morning, at the same time and in the same words. Mei has it down in the book as their most reliable product.

  - id: mei_sole
    if: flag.mei_sole
    priority: 3
    always: true
    text: >
      The patent comes in Mei's name, and her family let off so much in celebration that the coastguard turns out. She
      spends the evening in the shed, watching Mark Four empty a basin. Mark Five is on the drawing board, and this
      time she means to find the last bit herself.

  - id: mei_part_way
    if: step.mei >= 3 and step.mei < 5 and bond.mei > -20
    priority: 3
    always: true
    text: >
      Mei sends you a clockwork egg-cracker for New Year, with a 2 painted on it and a list of where not to stand. It
      cracks one egg. You write and tell her, and by return of post comes a screwdriver and the words TRY IT AGAIN.

  - id: mei_enemy
    if: bond.mei <= -20 and step.mei < 5
    priority: 2
    text: >
      Mei goes round on the last day easing the catches on everybody's trunks, for nothing. She does not harm yours,
      since somebody made it. She only listens to the hinge, smiles, and lets you set off for the station.

  - id: mei_gave_plans
    if: flag.mei_gave_plans
    priority: 3
    always: true
    text: >
      Nobody pays Mei a penny. By spring there are bailers in every wet cellar on the coast, no two alike, and people
      call them Meis without knowing why. She keeps the count in the old book. The column that used to say once has had
      to be continued on the wall.

  - id: mei_fond
    if: step.mei < 3 and bond.mei >= 15
    priority: 3
    always: true
    text: >
      You find that Mei has fitted your trunk with a fifth wheel. The label says FRIEND, MARK ONE, and under that, NO
      CHANGES PLANNED.

  - id: mei_waited
    if: flag.mei_waited
    priority: 3
    always: true
    text: >
      A man in the county town patents a bailer in March, and does well out of it. Mei says that it is a perfectly good
      Mark Four. Mark Five has sunk, and she sends you the drawings, with the place where it sank ringed in red and a
      star beside it.

missed:
  - id: mei_unfinished
    if: step.mei < 5 and bond.mei > -20
    text: >
      There is a brass plate in the pump house with no inventor's name on it. Mei Lin Tsao could have done with
      somebody to hold things for a few weeks more.

threads:
  - id: mei_arc
    name: A Machine That Works Twice
    if: step.mei >= 1
    until: step.mei >= 5
    text: Mei's bailing machine has worked once, on many occasions.
    hints:
      - if: flag.mei_lost
        text: >
          Mei still likes you, but will not be telling you the rest this term.
      - if: step.mei >= 4
        text: Mei has a form from the Patent Office coming. `who Mei` says when to ask.
      - if: step.mei >= 1
        text: Mei is in the pump house, or under it. Bring screws, and ask after Mark Four every week or two.
