lessons:
  - id: mattery_1
    course: mattery
    week: 1
    title: Specimen 4,012
    text: >
      You are brushed down at the door of the salt store, in case you are damp. Dr Crake waits among the sacks,
      perfectly composed, with one hand in a pocket that crunches.

      "In a school where any fool can move weight about, nothing weighs what it looks. Your eyes are worthless. Your
      opinions are worthless to three places. We shall weigh, scratch and lick." Behind him, under a glass dome, is a
      knobbly grey lump. "That is unknown to science. I found it in the culverts. When the Mineralogical Society has
      finished dawdling it will be crakeite, and you will not breathe on it."
    asides:
      - if: ancestry == cragkin
        text: He looks you up and down and says, with the first warmth he has shown, "Two point six, at least."
    spell: tare
    learned: >
      The number arrives in your wrist, like knowing the time on waking. This pebble is 41 grams, and has been
      claiming more.
    practised: >
      You get the weight of the pebble, your hand, your arm and part of the bench. He shows you how to leave yourself
      out, and says it is a thing more people should try.
    checks:
      - text: >
          Two pebbles, alike as eggs. One has had weight put in or taken out. "Which procedure will tell you
          which?" says Dr Crake. "Take your time. I am paid by the year."
        answers:
          - label: Weigh both against an honest third pebble
            right: true
            also: [honest, third, known, compare]
            text: >
              "A standard. Yes. Otherwise you know only that they disagree, like relatives."
          - label: Pick whichever looks more solid
            text: >
              "I believe I mentioned your eyes."
          - label: Lick them
            text: >
              "Weight," he says, "has no flavour," and lets you finish.
          - label: See which scratches which
            text: They are equally hard. You have now established that both are pebbles.
        pass: >
          The left one is as it should be. You raise the right with both hands, and enter it as containing a
          flagstone.
        fail:
          text: Clearing away, you pick up the right one briskly. Somebody has parked a flagstone in it.
          hp: -1
      - text: >
          The empty dish weighs 30 grams. With a garnet in it, 42. With the garnet and a flint, 50. "The flint,
          please."
        answers:
          - label: Eight grams
            right: true
            also: [eight, 8 grams]
            text: >
              "One in nine gets that," he says, and seems sorry to have to alter the figure.
          - label: Twenty grams
            text: >
              "You have sold me the same garnet twice. There are prisons for that."
          - label: Twelve grams
            text: >
              "A very fair result, for the garnet."
          - label: Fifty grams
            text: >
              "Dish and all. I shall label it Flint, With Handles."
        pass: >
          You work down the tray, taking off the dish each time, until you can feel its thirty grams like a stone in a
          shoe.
        fail: Somewhere down the tray you take the dish off twice. Your last three minerals weigh less than nothing.
      - text: Arrange five stones by what scratches what.
        pass:
          text: >
            Chalk at one end and flint at the other. The chalk, being scratched, is no longer accurate, and you may
            have it.
          give: chalk
        fail: >
          You get them in a circle, each scratching the next. He makes you do it again while he watches, and it is
          true, and he confiscates them.
      - text: Identify a white crystal by tongue.
        pass: Alum. You have to write it down, as your mouth has closed.
        fail: >
          "Salt," you say, since in this room everything tastes of it. Dr Crake shuts his eyes. "Lick it again."
    approach:
      text: >
        He is called to the door to sign for something. The dome is unattended. {who} has meanwhile licked the wrong
        specimen and is stuck to it.
      choices:
        - label: Lift the dome and lick the lump
          manner: snoop
          check: dexterity medium
          pass:
            text: Lime, mostly. A long way behind the lime there is something almost like ginger.
            set: mattery_licked_lump
            essence: 1
          fail:
            text: You get lime and a hint of ginger, and then the dome rings like a bell on your teeth.
            set: mattery_licked_lump
            demerits: 1
        - label: Smuggle in some water
          also: [free the tongue, fetch water]
          manner: help
          text: >
            One thimbleful frees the tongue. Dr Crake smells it from the doorway, and wants to know who has brought
            weather into his room.
          bond: {who: 2, teacher: -2}
        - label: Weigh everything twice
          also: [weigh it again]
          manner: diligent
          text: >
            The second time, everything is a gram heavier. You trace this to a moth on the pan, and Dr Crake,
            returning, gives you a mark and the moth a reprimand. The noises beside you die down after a time.
          marks: 1
          bond: {who: -1}
    extra:
      label: Guess a sack to the kilo by lifting it
      check: strength medium
      pass:
        text: >
          "Twenty-five," you gasp. "Wrong by 0.112," he says, and writes your name down somewhere other than the usual
          place.
        bond: {teacher: 2}
      fail: You finish underneath it. He reads your weight off the dent you have left in the next sack down.
    closing: He dusts the dome. The label is already printed, and has been for long enough to go brown.
    scenery:
      lump, dome, glass dome, crakeite:
        text: >
          Grey and knobbly, with dark specks in it. If you did not know better you would say that they were currants.
        responses:
          taste: The dome is in the way, and has been licked by better than you.
          touch: From across the room, Dr Crake says a number.
      pebbles, stones, garnet, flint: They look exactly as heavy as each other, which in this school means nothing.
      dish, scales, balance: Brass, in a glass box, and so delicate that it notices being looked at.
      crystal, specimen:
        text: White, square and worn hollow on top by first-years.
        responses:
          taste: Salt. Then, a moment later, not salt.

  - id: mattery_2
    course: mattery
    week: 2
    title: The Pie Dish
    text: >
      There is water in the salt store. It is in a zinc tank, inside a chalk circle, with a lid, and Dr Crake handles
      it like a tiger.

      "Since yesterday I have been asked 117 times how a loaf can weigh nine tonnes and then not. Scales can be got
      at. Springs can be sweet-talked. But a floating thing shoves aside its own weight of water, exactly, and water
      has never been known to do anyone a favour." He launches a pie dish with a scale painted up its side. "Load it.
      Read the line. Do not splash."
    asides:
      - if: ancestry == marshborn
        text: >
          Your people have bought eels this way for six hundred years. He says that it is nice that they have been
          getting the right answer by accident.
    checks:
      - text: >
          The dish floats at line two. He puts in a lead shot, and it sinks to line five. He takes that out and puts
          in a puffball ten times the size, and it sinks to line five. "Which is heavier?"
        answers:
          - label: They weigh the same
            right: true
            also: [same, equal, neither, both]
            text: >
              "Somebody has been at the puffball. The water was not consulted about its looks."
          - label: The lead
            text: >
              "On the grounds that it usually is. I shall tell the water that it has been overruled."
          - label: The puffball
            text: >
              "Because it is large. So is the Long Room, and there is nothing in that."
          - label: There is no telling
            text: >
              "I have just carried in eleven gallons of telling."
        pass: >
          You mark your own dish's empty line, with the ripples dead and your eye down level. All the others depend on
          it.
        fail: You mark your own dish's empty line while leaning on the dish.
      - text: A cork sinks the dish by an inch. Account for this.
        pass:
          text: >
            It is carrying about a kilo that isn't its own. You say that the cork's looks are not evidence, and he
            almost nods.
          marks: 1
        fail: You say that it must be a very dense sort of cork. He asks if you are related.
      - text: Weigh a beetle that will not keep still.
        pass: You let it walk about. The dish rocks, but the middle of the rocking stays put.
        fail: It flies off halfway through, and you record the weight of its absence.
      - text: >
          A beetle is standing on a cork in the floating dish. Without taking anything out, Dr Crake moves the whole
          weight of the cork into the beetle. "The line?"
        answers:
          - label: Stays put
            right: true
            also: [same, stays, unchanged, nothing]
            text: >
              "Moved, and not made. It is all still in the boat." The beetle has sat down.
          - label: Goes deeper
            text: >
              "And the extra came from where? Your imagination has no weight. I have checked."
          - label: Comes up a little
            text: >
              "The cork is lighter, yes. Kindly spare a thought for the beetle."
          - label: Dips, then slowly recovers
            text: You watch for six minutes. He charges it to your lunch hour.
        pass: >
          He gives you three sealed tins to finish on. You have {who} load them one at a time, and name the lightened
          one from across the room.
        fail: Asked which of three sealed tins has been lightened, you choose the one that looks guilty. It is treacle.
    approach:
      text: >
        He sets out nine brass buttons and two matched dishes. "One button has been loaded. It is too little to feel.
        You may float the dishes side by side and compare their lines, twice, after which the lid goes on. I want the
        button, and I want it for certain. First launching?"
      choices:
        - label: Three in each dish
          also: [three against three]
          right: true
          goto: three
          text: >
            The lines are dead level. Those six are honest, and the culprit is among the three on the bench. He takes
            out his watch, for something to look at.
          focus: 1
        - label: Four in each dish
          also: [four against four]
          goto: four
          text: >
            The left dish sits a hair lower. "One of four," he says, "and one launching to go. Do carry on. I enjoy
            this part."
        - label: One in each dish
          goto: four
          text: >
            Level. "Seven suspects. At this rate the Alderman will be found by your grandchildren." Out of pity he
            sweeps three into his pocket. "It is none of those."
    steps:
      three:
        text: Three buttons, one launching. Dr Crake has picked up the lid.
        choices:
          - label: One against one, and one left out
            right: true
            text: >
              Level again. You hold up the button that has never been wet. "You have not weighed it," he says. You say
              that you did not need to. He looks at you as if you were quartz, and lets you have your pick of the
              dredgings.
            marks: 1
            give: [sea_glass, wreck_iron]
          - label: Two against one
            text: >
              The dish with two buttons in it is lower. "Two is more than one," says Dr Crake. "I shall write to the
              Society."
            bond: {teacher: -1}
          - label: All three against three honest ones
            text: >
              Your three are heavier, as you knew. He congratulates you on having discovered it again. The lid comes
              down on your cuff.
      four:
        text: >
          Four buttons, one launching. However you divide them it may come down to a guess. His coat, with the pocket
          that crunches, is hanging very near the tank.
        choices:
          - label: Float two and trust to luck
            manner: show_off
            check: luck medium
            pass:
              text: One dish dips. "Correct," he says, "by accident," and enters the mark in pencil.
              marks: 1
            fail: They are level. You choose between the other two. It is the one you didn't.
          - label: Say that it cannot be certain now
            also: [say it is impossible]
            manner: diligent
            text: >
              "No. It cannot. Most people go on and give me a button." He throws you a bit of green glass without
              looking.
            give: sea_glass
            bond: {teacher: 1}
          - label: Float his coat instead
            manner: snoop
            text: >
              One corner of the pocket dips in. Something wakes and goes up your arm, and your heart pounds as if you
              had to make a speech. He takes the coat back without a word.
            essence: 2
            demerits: 1
    extra:
      label: Empty the tank without losing a drop
      check: dexterity hard
      pass:
        text: >
          Thirty jugs, through the kitchen and back. He goes over the floor with blotting paper and finds nothing to
          say.
        points: 1
      fail: One drop lands on a bluish crust in the corner, and the room fills briefly with somebody's old hiccups.
    closing: >
      Somebody asks whether the wall will be all right. He says that his survey is in the library, and that it is time
      for the lid to go back on.
    scenery:
      tank, zinc tank, lid, chalk circle:
        text: Four gallons of ordinary water, kept like a man-eater.
        responses:
          touch: Dr Crake inhales for 3.000 seconds.
      pie dish, dish, scale: >
        It floats with great dignity. The scale up the side is in grams, and the rim still says a little about rhubarb.

  - id: mattery_3
    course: mattery
    week: 3
    title: Where It Wants to Break
    text: >
      The Provost has quoted Dr Crake's survey in assembly, and the class claps when he comes in. He tells you to stop
      it. On every bench is a block of slate.

      "A stone is a diary. It was laid down a day at a time, and between any two days it is weak. The ignorant hit
      harder. The mattery student finds the grain, and puts a very small amount of force where the stone was going to
      give way in any case. Everything has such a place. Kindly do not look at me while I am saying that."
    asides:
      - if: skill.destruction >= 25
        text: He takes away your hammer, on the strength of your reputation, and gives you a teaspoon.
    spell: cleave
    learned: >
      You barely ask. The slate falls open like a book, at a page no one has seen for four hundred million years.
    practised: >
      You go across the grain and produce gravel. By the fourth block you are getting slices, and he has costed the
      other three.
    checks:
      - text: >
          Your block was laid down flat, on a sea bed. The quarry has since stood it on end, so that its days run up
          and down like books on a shelf. "Where does the chisel go?"
        answers:
          - label: On top, between two days
            right: true
            also: [top, down, between, along]
            text: >
              "As one takes out a volume. Yes."
          - label: Flat against the front cover
            text: >
              "Through nine thousand years at a blow. You will want a bigger hammer and a different school."
          - label: Halfway up, cutting across
            text: >
              "Sea beds are level, so you split it level. It has been moved, you see. I did say."
          - label: On a corner
            text: A corner comes off. He asks if you would like to go on to the other seven.
        pass: >
          You tap for the exact place. It rings one way and clacks the other, and you chalk an arrow along the ring.
        fail: You tap for the exact place until you have a headache, and the headache has a grain.
      - text: Predict the shape that rock salt will break into.
        pass:
          text: Cubes, and those into smaller cubes. You go on until you have enough to take away.
          give: salt
        fail: You say "bits". He writes it on the board and leaves it there for the rest of the term.
      - text: >
          "Four materials. Consider how each came to be. On which would Cleave be wasted?"
        answers:
          - label: A thick glass paperweight
            right: true
            also: [glass, poured]
            text: >
              "Poured in one go. No days in it. It breaks in shells, wherever it likes."
          - label: An oak log
            text: He opens one with a fingernail, at the summer of a bad drought.
          - label: Lime crust from a dripping pipe
            text: >
              "One drip, one page. It is the most tedious diary in nature, but it opens."
          - label: Flaky pastry
            text: >
              "Mr Bolo's? Two hundred and forty-three layers. I use it for demonstrations."
        pass: You draw the edge of each under the lens, and shade the layers in. He corrects only the shading.
        fail: You try all four, to see. A flake goes through his sandwich, and he measures the hole.
      - text: Stop the split halfway.
        pass: You drill a small hole in its path. The crack runs in, looks round and gives up.
        fail: It goes on through the slate, the bench and your ruler, and is last seen entering the kitchen.
    approach:
      text: >
        Your slate opens on a perfect little fish, with a surprised expression. Finds are school property, and the box
        is coming round. A dealer in the town pays well for fish. But it has split both ways, a fish and the hollow of
        a fish, and there may be more pages in the block yet.
      choices:
        - label: Catalogue it for the box
          manner: diligent
          text: >
            You count the ribs and get one more than the textbook. He counts them, counts them again, and writes to
            the author with something like happiness.
          marks: 1
          bond: {teacher: 1}
        - label: Hand in the hollow, keep the fish
          manner: snoop
          check: charisma medium
          pass:
            text: >
              "A fish-shaped absence," he says. "Common." The other half is very cold inside your shirt.
            money: 3
            give: chalk
          fail:
            text: >
              He asks where, in your opinion, the fish has swum to.
            demerits: 1
        - label: Split it again, thinner
          manner: show_off
          check: tussle 8
          magic: true
          subjects: mattery
          pass:
            text: >
              One day further down is the thing that surprised it. It goes on for the whole width of the slate, and is
              mostly mouth.
            essence: 2
            deed: triumph
          fail:
            text: >
              It had lasted three hundred million years. He gives you the figure to three places while you sweep it
              up.
            hp: -1
            bond: {teacher: -1}
    extra:
      label: Split a slate that has been mended
      check: destruction 24
      pass:
        text: You ignore the old break, now the strongest part, and open it a hair to the left.
        points: 1
      fail: The glue holds, and everything else goes.
    closing: >
      Asked what crakeite is like inside, he says that it has no grain, that it is the only specimen, and that there
      are some things one can tell perfectly well without going and looking.

  - id: mattery_4
    course: mattery
    week: 4
    title: The Only Dry Room
    text: >
      Everything that the Seep might spoil has been carried in here, and you have your lesson between a harp and the
      school's flour. Dr Crake is refining drip lime on a trunk.

      "Eight, nine, ten," he says to a pipette. "Refining is taking away whatever is not the thing. Done to lime and
      sea glass, it gives a tincture that does the same for the eye. You will see what everything is made of, with one
      exception." He kicks a sack. "What sleeps in salt has no weight to find. No scale, no spell, no waterline. It
      goes blue, and that is all you get."
    asides:
      - if: clue.blue_grains
        text: You have seen that blue on a floor. You keep your face as stupid as you can.
    checks:
      - text: >
          You weigh your lime after each rinse, dried. It goes 60, 51, 47, 46, 46. Your neighbour is already filling
          the jug again. "Well?" says Dr Crake.
        answers:
          - label: Stop, it is clean
            right: true
            also: [stop, clean, done, finished]
            text: >
              "Two that agree. Whatever was not the thing has left."
          - label: Rinse it until the weight reaches nothing
            text: >
              "It will then be perfectly pure, and there won't be any."
          - label: Start again
            text: >
              "Because it has stopped changing? You must find mountains a great worry."
          - label: Put back the missing 14
            text: >
              "That was the dirt. You are proposing to restore the dirt."
        pass:
          text: You get it off the filter in one white cake, with some over.
          give: drip_lime
        fail: You get it as far as the edge of the bench, where the harp is.
      - text: Put in one drop and describe the harp.
        pass: Spruce, sheep and a little gold, with woodworm in the pillar, individually.
        fail: You look at your own hand by mistake, and have to be given the flour to lean on.
      - text: Grind the glass for a fresh batch.
        pass: It stops crunching and begins to squeak. Your mortar holds something like green flour.
        fail: You leave lumps. He holds one up and asks which of your eyes you had in mind.
      - text: >
          "A barge comes in with ten sacks of blue salt, and an anvil asleep in every one. Her sister has ten of
          white. How do they ride?"
        answers:
          - label: Both ride at exactly one level
            right: true
            also: [same, level, alike, equal]
            text: >
              "Until it rains," says Dr Crake. "Then one of them is a reef."
          - label: The blue one lower
            text: >
              "Water never does anyone a favour, I said. It is not doing one. There is nothing there to find."
          - label: The blue one higher
            text: >
              "An anvil with a negative weight. Do bring it in."
          - label: The blue one founders
            text: >
              "Only if some fool has left the hatch open." He glances at the ceiling.
        pass: You weigh a spoon of each. They balance. You write "no difference" and feel cheated.
        fail: You weigh a spoon of each, and find a difference. He finds your thumb.
    approach:
      text: >
        Now a batch of your own, with no method on the board. You have muddy lime, a lump of sea glass, a flask of
        spirit and a filter. "Three facts," says Dr Crake. "Spirit takes up whatever is in it, dirt included, and
        never gives it back. It cannot get into a lump. It will not touch glass once it has had lime. Begin."
      choices:
        - label: Wash the lime and grind the glass
          right: true
          goto: flask
          text: Two small clean heaps, a white and a green. He passes behind you without finding anything to say.
          focus: 1
        - label: Put the lime in the spirit, then filter
          goto: flask
          text: >
            It goes through the filter as brown as it went in. "A tincture for seeing mud." He issues more spirit, by
            the drop, and stands over you while you wash and grind.
          focus: -1
        - label: Drop the glass in to soak
          goto: flask
          text: >
            It lies there being a lump. You fish it out with your fingers and go back to wash and grind, smelling like
            a sailor.
          hp: -1
    steps:
      flask:
        text: The lime is clean, the glass is powder and the spirit is waiting.
        choices:
          - label: Glass first, then lime
            right: true
            goto: look
            text: The flask goes green, then white, and then so clear that you have to feel for it.
            marks: 1
          - label: Lime first, then glass
            goto: look
            text: >
              The glass settles on the bottom, untouched. With a drop of this in your eye you can see what everything
              is made of, provided that it is lime. You borrow from {who}.
          - label: Both together, shaking hard
            goto: look
            text: The lime gets there first, and the cork gets to the ceiling. You borrow a drop from {who}.
            bond: {teacher: -1}
      look:
        text: >
          With the tincture in, the whole room is labelled. It will last a minute. The dome is just behind the harp,
          something green is winking down a crack in the floor, and overhead a wet patch is working through the
          plaster above an open sack.
        choices:
          - label: Take a look at the lump
            manner: snoop
            text: >
              Lime, on the outside. Within are a number of small dark inclusions, evenly spaced, and wrinkled. He
              throws his coat over the dome.
            set: mattery_saw_inclusions
            essence: 1
            bond: {teacher: -2}
          - label: Hold a basin under the patch
            manner: help
            text: >
              You stand like a statue in a fountain until the sack has been moved, and most of it goes up your
              sleeves. He has gone quite white, and says "Adequate" twice.
            bond: {teacher: 3}
            status: wet
          - label: Go after the green thing
            manner: diligent
            text: Sand, soda and sixty years of tide. You hook it out with a harp string.
            give: sea_glass
    extra:
      label: Refine a second batch from floor sweepings
      check: alchemy 26
      pass:
        text: Out of a dustpan you get a clear quarter-ounce. He corks it and, after a struggle, hands it to you.
        give: clear_eye
      fail: You isolate, in a high state of purity, fluff.
    closing:
      text: >
        He dictates the recipe, and then dictates it again with the decimals. Water can be heard running somewhere
        inside the wall, and he raises his voice until it can't.
      recipe: clear_eye

  - id: mattery_5
    course: mattery
    week: 5
    title: Rings Round the Bath
    text: >
      The old stone trough from the ferry stage has been dragged in, cracked, along with a plank off a coal barge. You
      are to mend the one and read the other.

      "A boat keeps her own accounts. Wherever she sits for a day, she grows a line of scum. Fresh weed is this week
      and dead weed is last month. If the lines climb, she is carrying more. If they climb and the cargo looks the
      same, then the cargo is lying, and you believe the scum. That is the whole of mattery. I have been twenty years
      finding longer ways to say it."
    asides:
      - if: clue.low_ferry
        text: You have seen a set of lines like that, quite lately, and they were evenly spaced.
    spell: mortar
    learned: >
      You borrow a little togetherness from the sound end of the trough and butter it into the crack. The stone closes
      like a mouth.
    practised: >
      You borrow the togetherness from your own stool, which lets you down in seven pieces. From the floor you have a
      good view of the crack, and get it closed.
    checks:
      - text: >
          The plank has three lines. The highest is a grey ghost, the middle one is brown, and the lowest is bright
          green. "What has this barge been doing?"
        answers:
          - label: Getting lighter every week
            right: true
            also: [lighter, unloading, less, rising]
            text: >
              "The newest is the lowest, so she has come up. Somebody has been selling the coal on the way."
          - label: Taking on cargo
            text: >
              "You have read it from the bottom, like a ladder. Weed has dates on it."
          - label: Slowly sinking
            text: >
              "Upwards," says Dr Crake. "A rare case."
          - label: Following the tides
            text: He asks you to think about what floating is. He says that he can wait.
        pass: You scrape a little of each on to a card, and date them to the week.
        fail: You wipe the plank down, to see the lines better.
      - text: Clean the crack before you fill it.
        pass: You pick out moss, grit and a very old toffee. The mend rings true.
        fail: You seal in a woodlouse, and have to open it all up again because of the tapping.
      - text: >
          A second barge always carries twelve sacks, and every week her fresh line is higher up her side. "Four
          theories have been put to me. Which one would do it?"
        answers:
          - label: The coal is wetter each trip
            right: true
            also: [wet, wetter, water, coal]
            text: >
              "And sold by weight. He is now a magistrate."
          - label: The sea is getting higher
            text: >
              "And she stays where she is, I suppose, and lets it climb."
          - label: Weight asleep in dry salt
            text: >
              "No scale, no spell, no waterline. It was last week. You were there; I have the figures."
          - label: The sacks are stacked taller
            text: >
              "Twelve sacks in a tower weigh twelve sacks. Try it with your feet."
        pass:
          text: You plot the lines on squared paper, and the fraud comes out as neat as a staircase.
          bond: {teacher: 1}
        fail: >
          Your graph has the weeks going up and the inches along. He asks why the barge is standing on end.
      - text: Turn half an inch of sinking into kilos.
        pass: >
          Length by breadth by half an inch of water. It comes to 310, and he cannot find anything the matter with it.
        fail: You work it in gallons, fathoms and despair. By your answer she is carrying minus one sack.
    approach:
      text: >
        Sixty cracked basins are wanted by the bailing parties at four, at a farthing a basin. A mend that is only
        skin deep takes one minute and looks lovely. A proper one takes ten. They are supposed to be tested with a
        mallet, but Dr Crake is listening to the wall, and passing things without getting up.
      choices:
        - label: Do a dozen skin deep
          manner: snoop
          text: >
            He passes the lot. The bailing party has its own way of tracing a basin, and of thanking the maker.
          money: 3
          trait: wet_sleeve
        - label: Do one, and bring him the mallet
          manner: diligent
          text: >
            It rings like a bell, and there is lime over. "You wished it checked," he says. "You thought that things
            ought to be checked." He does not speak to you again.
          marks: 1
          give: drip_lime
          bond: {teacher: -1}
        - label: Do a dozen properly, at once
          manner: show_off
          check: grit 9
          magic: true
          subjects: mattery
          pass:
            text: >
              You stack them and run one mend down through the pile. They come apart like biscuits, every one sound.
            money: 3
            essence: 1
          fail:
            text: >
              You have made one basin, a yard thick, with your thumb in it.
            hp: -2
            deed: blunder
    extra:
      label: Mend a slate so that the join can't be found
      tag: mend
      target: stone
      pass:
        text: He goes over it with a lens, and finally accuses you of not having broken it.
        points: 1
      fail: The join is invisible. The two halves, however, are back to back.
    closing: >
      A letter has come from the Society, regretting the delay. He reads it standing up and files it with seven
      others.

  - id: mattery_7
    course: mattery
    week: 7
    title: Too Good
    text: >
      Mr Pell's inquiry has asked every department for its records, and Dr Crake is in a foul temper. He hands out
      last year's exercise books.

      "Weigh a thing five times and you get five answers. The draught, the damp, your revolting pulse. That scatter is
      the signature of somebody who was there. A person who stays in the warm and makes his figures up can never bring
      himself to be wrong enough. He avoids noughts. He is fond of seven. It is pitiful, really, how easily it could
      be seen by anyone who looked. Begin."
    asides:
      - if: did.cheat >= 1
        text: You find that you are sitting on your hands.
    checks:
      - text: Weigh one nail five times.
        pass: You get five numbers in a huddle, like sheep. He says the truth is somewhere in there, keeping warm.
        fail: You get the same number five times. The needle has been stuck since Tuesday.
      - text: >
          Four pupils each weighed a nail five times. The nail is 50 grams. He chalks up their last three results.
          "One of these people was in bed."
        answers:
          - label: Ames, with 49.7, 50.3 and 49.7
            right: true
            also: [ames, sevens]
            text: >
              "Over, under, a pair of sevens, never far from home. One can smell the eiderdown."
          - label: Birch, with 50.0, 50.0 and 51.2
            text: >
              "Two noughts running. No liar would dare. She is now a professor."
          - label: Cole, with 48.9, 50.1 and a blot
            text: >
              "A disgusting page, and every figure of it happened."
          - label: Dunn, with 51.4, 51.0 and 53
            text: >
              "Wrong, certainly. He was breathing on the pan. But he had to be there to do it."
        pass:
          text: You go through the rest of the pile and pull out two more, both beautifully clean.
          marks: 1
        fail: >
          Further down the pile you denounce a book of exquisite neatness. It is the printed answers.
      - text: Your own readings are 50, 49, 51, 50 and 94. On the fifth you sneezed. "What goes in the book?"
        answers:
          - label: All five, with a note
            right: true
            also: [note, all, five, sneezed]
            text: >
              "Including the sneeze. It is the best attested fact on the page."
          - label: The four good ones only
            text: You rub it out. He holds the page up to the lamp, and the hole shines like a star.
          - label: The average, 59
            text: >
              "A weight that the nail has never had in its life."
          - label: The fifth, corrected to about 50
            text: >
              "Corrected," says Dr Crake. "Yes. That is what one calls it." He goes and looks at a shelf.
        pass: You do five more for comparison, with a finger under your nose. He initials the lot.
        fail: You do five more for comparison. It turns out to be the start of a cold.
      - text: Invent twenty figures that would fool your neighbour.
        pass: >
          You can't, and then you think of throwing dice for the last place. He asks you, rather sharply, how long it
          took you to think of that.
        fail: >
          {who} spots them from the other end of the bench. Nine of them end in seven.
    approach:
      text: >
        As a treat, you are to weigh the lump for the Society's form. He has already pencilled in 412.006. You get
        415, three times, and it was raining this morning. No true mineral takes up damp like that.
      choices:
        - label: Write down 415
          manner: diligent
          text: >
            He picks up his india rubber, holds it for a bit, and puts it down. "That is what you got," he says at
            last, and inks it in.
          marks: 1
          bond: {teacher: -2}
          set: mattery_true_figure
        - label: Write down what he wants
          manner: help
          text: >
            He thanks you. Then he looks at the neat 412.006 in your young handwriting, and seems to like it less than
            he expected.
          bond: {teacher: 3}
          focus: -1
          set: mattery_kind_figure
        - label: Dry it on the pipes to see
          manner: snoop
          check: luck medium
          pass:
            text: It loses three grams, and for a moment the room smells faintly of teatime.
            essence: 1
            set: mattery_true_figure
          fail:
            text: He turns round while the only specimen in the world is sitting on a hot pipe next to a sock.
            demerits: 1
    extra:
      label: Track down what is wrong with the school balance
      check: artificing 47
      pass:
        text: There is a spider living under the left pan. Every result for two years has included her.
        points: 1
      fail: You get it apart and together again, and it now gives the time.
    closing: >
      He collects the exercise books and asks if there are any questions. There are none. He waits a good deal longer
      than usual to be sure.

  - id: mattery_8
    course: mattery
    week: 8
    title: Failing Salt
    text: >
      Salt is rationed, the sacks have been sealed by the inquiry, and Dr Crake's pocket no longer crunches. He gives
      today's lesson facing the shelves, very fast, in a voice you have not heard before.

      "Failing salt, one, one uses lead. Weight does not sleep in lead, it merely sits. But lead is so stupid that it
      will take any amount and let it go at once. So one can fling it. Into a boot, say. Low down, always, or they
      topple. Is everybody looking at me? There is no need. Look at the lead."
    asides:
      - if: bond.pim >= 10
        text: >
          You have seen the boots they wear in Pim's village. It had not struck you before how much trouble somebody
          has taken over the soles.
    spell: lead_boots
    learned: You scoop the heft out of the ingot and lob it. {who} takes a step, and the step stays where it was.
    practised: It falls short and lands in your own left foot. You walk in a circle until you have the range.
    checks:
      - text: >
          "A, a problem. A man is to be stopped on a narrow plank, over water, and not drowned. You have ten kilos to
          throw. Where?"
        answers:
          - label: Five into each boot
            right: true
            also: [boots, feet, both, each]
            text: >
              "Yes. Like a, a toy that cannot be knocked down. Thank you. Don't look."
          - label: Into his cap
            text: >
              He shows you with a bottle and some shot, behind his back. The bottle is picked up by the people in the
              next row.
          - label: All ten into the left boot
            text: >
              "Then he, then he steps off to the left. And goes down that way up."
          - label: Into the plank
            text: >
              "It breaks," he tells the shelves. "He is stopped. I suppose that he is stopped."
        pass: You try it on a skittle. It takes a punch, swings over and comes back for another.
        fail:
          text: You try it on yourself, too high, and are returned to your stool by two people.
          hp: -1
      - text: Look after the ingot while it is empty.
        pass: You tie it to the bench. It bobs there, grey and astonished.
        fail: It drifts up among the rafters. In about a minute it is going to remember.
      - text: Judge the dose for a running target.
        pass:
          text: Four kilos a foot brings a prefect down to the pace of a procession. You have some left over.
          essence: 1
        fail: You give so little that it merely improves his grip.
      - text: >
          Two trails cross the spilt salt, made by the same size of boot. One has long, shallow steps all the way. The
          other starts like that and turns short and deep. "Which, which has been hit? And where was he?"
        answers:
          - label: The second, where it deepens
            right: true
            also: [second, deepens, change, deep]
            text: >
              "At the change. Yes. One believes the floor."
          - label: The first, for he is running away
            text: >
              "Long and shallow. He is, he is having a lovely time."
          - label: The second, before he came in
            text: >
              "Then it would be deep from the door. Wouldn't it? Somebody else tell them."
          - label: Neither one
            text: He points behind him, without turning. A boy is standing in the corner, unable to leave.
        pass: You pace it out and chalk a cross on the very spot. The victim, who has not got far, confirms it.
        fail: In measuring, you add a third trail, and follow it for some time.
    approach:
      text: >
        He turns round to demonstrate, sees twenty faces, and stops. His mouth opens. The chalk is rattling against
        his cuff link, and at the back somebody has started to giggle.
      choices:
        - label: Ask him the density of lead
          manner: help
          text: >
            "11.342," he says, like a man finding a stair rail. You ask for tin, and then zinc, and are thought a
            fearful crawler.
          bond: {teacher: 4, who: -2}
        - label: Draw the room's attention
          manner: show_off
          check: vigor 8
          magic: true
          subjects: [mattery]
          pass:
            text: >
              You nail the giggler's feet from thirty feet, in the middle of a tilt of his stool. By the time that is
              over, Dr Crake is facing the shelves again.
            marks: 1
            bond: {teacher: 1}
          fail:
            text: You hit the shelf, and every fossil on it comes down. Nobody is looking at Dr Crake now.
            demerits: 1
            bond: {teacher: 1}
        - label: Keep your eyes on the lead
          manner: diligent
          text: >
            It is what he asked for. You do it so hard that your row looks too, and then the room, to see what the
            ingot is going to do. Unwatched, he gets to the end of the sentence.
          essence: 1
          bond: {teacher: 1}
    extra:
      label: Stop a rolling barrel
      tag: bind
      target: things
      pass:
        text: It slows, leans and sits down a foot short of the dome.
        bond: {teacher: 2}
      fail: You add the weight to the front. It goes through the kitchen door with new authority.
    closing: >
      He dismisses you by holding up a card. On your way out you hear him telling the lump, quite fluently, what he
      had meant to say.

  - id: mattery_9
    course: mattery
    week: 9
    title: A Foot Is Not a Measurement
    text: >
      The whole school is saying that the wall has moved a foot. "It has moved 0.311 metres," says Dr Crake, to a spot
      above your heads. He has stopped shaving accurately.

      "Stone flows. Lean on it long enough and it creeps, and a rigid patch on a creeping crack just tears a bigger
      one. You want a repair that can walk." He tips out a box of clockwork crabs, each with a trowel. "Glue a slip of
      glass across the crack. When it snaps, note the hour. Then wind your crab to match. I should like a great many
      of these."
    asides:
      - if: flag.knows_survey_false
        text: You know why he wants so many. He has burns on his fingers from making the springs.
    checks:
      - text: >
          The crack runs from floor to ceiling, and you want to know if it is getting wider. You have one slip of
          glass and two dabs of glue. "Where?"
        answers:
          - label: Across it, a dab each side
            right: true
            also: [across, both sides, bridge]
            text: >
              "So that it must break if they part. A thing that cannot fail is not a test."
          - label: Along it, glued twice
            text: >
              "Where it will be safe for ever. I have known surveys like that."
          - label: Across it, glued on one side
            text: >
              "It will slide, and tell you that all is well. You will enjoy that."
          - label: Pushed inside
            text: >
              "And when the crack widens, it falls down the hole, and we know nothing in peace."
        pass: >
          You get it on square and hold it for a count of twenty. Twelve minutes later it goes tink. Dr Crake
          flinches.
        fail: You hold it until the glue has set, and then for the rest of the exercise.
      - text: Gear the crab to keep pace.
        pass:
          text: It sidles up the crack, buttering as it goes, and turns round at the top for another pass.
          essence: 1
        fail: Yours is too keen. It mends the crack, the keyhole and one of {who}'s buttonholes.
      - text: >
          "Four slips snapped yesterday, at five past six and half past six, morning and evening. None at noon. None
          at midnight. High water was at a quarter past six.
          On Monday it was at four, and so was the snapping. Conclusion?"
        answers:
          - label: It moves when the sea leans
            right: true
            also: [sea, tide, high water]
            text: He asks you to check that. He would very much like you to be wrong.
          - label: It creeps steadily
            text: >
              "With two long rests for meals."
          - label: The glass is faulty
            text: >
              "I tried that one," says Dr Crake. "I tried it for most of the night."
          - label: Dawn and dusk chill it
            text: >
              "And on Monday the sun rose at four, I suppose, to oblige you."
        pass: >
          You work it out at a hair an hour, taking one time with another. He has the same, and had been hoping that
          you wouldn't.
        fail: By your figures the wall will be in the dining hall on Monday and the capital by June.
      - text: Mix a mortar that stays a little soft.
        pass: Fat lime and a spoon of tallow. A thumbprint in it slowly heals.
        fail: Yours sets in the bowl, with a crab in it, waving.
    approach:
      text: >
        The post comes. The Society will consider crakeite on receipt of a melted sample; he lays the letter down and
        hands you a bare crab and a ticket. POST SIX. Crack opens twice daily. Under water at high tide. No one to
        wind it before morning. "You cannot have everything. Choose a spring."
      choices:
        - label: A long, slow spring
          manner: diligent
          goto: trowel
          text: >
            It will plod all night, and just about keep up. Coiling four yards of it takes most of the lesson and some
            of your thumb.
          marks: 1
          focus: -1
        - label: A short, fierce one
          manner: show_off
          goto: trowel
          text: >
            It will do a night's work in an hour and then lie on its back. While you are fitting it, it does the
            bench. The kick goes up your arm like a good idea.
          essence: 1
        - label: A float, for the tide to wind
          manner: snoop
          check: artificing 67
          goto: trowel
          pass:
            text: >
              A cork, a ratchet and a bent pin. It will work hardest just when the crack does. Dr Crake takes it out
              of your hand, turns it over, and starts quietly unscrewing the other sixty.
            marks: 1
            points: 1
          fail:
            text: >
              The ratchet is in backwards. At high water it will take the wall apart. He gives you an ordinary spring.
            focus: -1
    steps:
      trowel:
        text: >
          There is room under the shell for one more thing. The rule is that pupils keep what they make, and he has
          not mentioned it, and he is looking at the box for the wall.
        choices:
          - label: A tallow coat, for the sea
            manner: help
            text: >
              Greased like that, it can work under water and will never be fit for a pocket. It climbs in on top of
              the others. He counts them again, gets sixty-one, and looks round to see who.
            bond: {teacher: 4}
          - label: A brake, so that it can be carried
            manner: diligent
            text: >
              It would drown at Post Six. It goes into your pocket instead, and repoints the lining. He watches the
              pocket leave.
            give: patch_crab
            bond: {teacher: -2}
          - label: A second trowel
            manner: show_off
            check: dexterity hard
            pass:
              text: >
                It goes up the test crack like a knitter, too fast to get wet. He enters the pattern under your name.
              marks: 1
              bond: {teacher: 1}
            fail:
              text: It gets away. The door is found to have been bricked up, neatly, from the inside.
              deed: blunder
              focus: -1
    extra:
      label: Hold a crack shut while the crab works
      check: strength hard
      pass:
        text: >
          You set your back to one shelf and your feet to the wall. For a moment you can feel the sea, leaning on the
          other side.
        points: 1
      fail:
        text: The crab takes you for part of the problem.
        hp: -2
    closing:
      text: >
        He gives out the pattern and says that anyone may make as many as they like, at any hour, and leave them
        outside his door. The wall is perfectly sound, he adds.
      recipe: patch_crab

  - id: mattery_10
    course: mattery
    week: 10
    title: Trial by Fire
    text: >
      Dr Crake has not been seen at meals, and with Wall Watch taking its share he hardly presses on the floor. A
      crucible is roaring in the corner.

      "Everything lets go at its own heat. Tin first, then lead, then silver. Raise it slowly and a stone will tell
      you its ingredients in order, and what floats on top is slag. It is the last test because there is no specimen
      afterwards. One puts it off. One can put it off for years." He has taken the dome off the lump and sawn away a
      corner.
    asides:
      - if: fear == fire
        text: There is one door, and you have measured the way to it in strides, allowing for the present bounce.
    spell: slag
    learned: >
      You draw a day of the kitchen range into a spot the size of a pea. The ore sags, weeps a bright bead, and grows
      a crust like porridge.
    practised: You melt the tongs. He passes you the next pair without looking, from a drawer that is full of them.
    checks:
      - text: >
          "This button is tin, lead and silver. I want the silver alone, still solid, in the bottom of the pot. How
          hot?"
        answers:
          - label: Past lead, short of silver
            right: true
            also: [between, past lead, lead]
            text: >
              "And pour off the company. Yes."
          - label: Just enough for the tin
            text: >
              "Leaving silver and lead. You may pass it as a shilling, once."
          - label: Until the silver melts
            text: >
              "By which time everything is soup. The others do not wait outside."
          - label: Full blast
            text: You get an alloy that he says is used for nothing.
        pass: You bring it up a breath at a time. The metals trickle out in turn, with a decent pause between.
        fail: You lean on the bellows to look in. All three leave together.
      - text: Skim the slag.
        pass:
          text: It comes off in one piece, and cools into a lump of green glass that you may as well have.
          give: sea_glass
        fail: You keep the slag and throw away the silver. It is a matter of taste, you say.
      - text: >
          A hundred grams of ore went in. There is a bead of 20 and a slag of 75. "Five grams short. What do you
          write?"
        answers:
          - label: Missing, and look at the lid
            right: true
            also: [lid, soot, missing, smoke]
            text: It is there, as soot. "Everything is somewhere," he says. "It is a horrible law."
          - label: Destroyed by the heat of the furnace
            text: >
              "Destroyed. I shall tell Mrs Okonjo, and then I shall leave the district."
          - label: Slag, 80
            text: He looks at the 80 for a long moment. "It is so easy, isn't it," he says, and hands you the rubber.
          - label: Ore, 95
            text: >
              "Ah. The past was at fault."
        pass: You scrape, brush and weigh until the column comes to just what you started with.
        fail: Your sweepings come to more than you began with. Part of it is your fringe.
      - text: Pour, remembering that you are lighter than the ladle.
        pass: You sit on {who}'s feet and {who} sits on yours, and the mould fills without a tremor.
        fail:
          text: The ladle stays level and you tip.
          hp: -1
    approach:
      text: >
        The corner of the lump goes in. The lime flakes off. What is underneath does not melt. It browns, and a rich,
        warm, unmistakable smell spreads through the salt store. Dr Crake asks if anybody has an observation.
      asides:
        - if: flag.mattery_licked_lump
          text: So it was ginger.
        - if: flag.mattery_saw_inclusions
          text: You know now what those wrinkled inclusions are. One has just swelled up.
      choices:
        - label: Say that it is a rock cake
          manner: diligent
          text: >
            Somebody has to. "Sixty years under a drip," he says slowly. "Yes. That would give the figures." He enters
            your mark, and the nib goes through.
          marks: 1
          bond: {teacher: -2}
        - label: Get the class out of the room
          manner: help
          text: >
            You shout that the crucible is cracking. It is a false alarm and you are booked for it, but he has nobody
            watching when he picks out the currant.
          demerits: 1
          bond: {teacher: 5}
        - label: Apply the standard test
          manner: show_off
          check: endurance medium
          pass:
            text: >
              You lick it, and then bite. "Hardness six," you report. "Needs butter." He makes a noise that may be the
              start of a laugh.
            essence: 1
            deed: brave
          fail:
            text: It is at four hundred degrees and was not very nice when new.
            hp: -3
    extra:
      label: Get the iron out of a wreck's nail
      tag: burn
      pass:
        text: A century of rust runs off, and leaves a clean grey slug.
        give: wreck_iron
      fail: The nail spits, and sets light to the brown label with the name on it.
    closing: >
      He puts the dome back over what is left. Outside the door somebody has left a plate with a cover on it, as they
      have every day this week, and he steps over it.

  - id: mattery_11
    course: mattery
    week: 11
    title: Erratum
    text: >
      The form from the Society is pinned to the board. Crakeite has turned out to be a very old rock cake with a coat
      of lime. Dr Crake points out that the sample has been destroyed, that the lime alone gives very interesting
      figures, and that nobody would ever ask.

      "The last technique in mattery is withdrawal. A wrong figure does not stay where you left it. Other people put
      things on top. So one has to go round after it, to everyone who has used it, and say so. I have read about the
      procedure. Each of you will find an error in your own term's work and retract it, and I shall observe how it is
      done."
    asides:
      - if: flag.mattery_kind_figure
        text: You do not have to look far. It is 412.006, and he has left your book open at the page.
      - if: flag.mattery_true_figure
        text: Your 415 is still there on the form, the only figure he has not crossed out.
    checks:
      - text: Find your earliest mistake.
        pass: Week one, second line. It is only a gram, and it has been in everything since, like a hair in a loaf.
        fail: You can't find any. He lends you his list, which has an index.
      - text: >
          "A pupil has put 41 for a pebble, without weighing it, and it is 42. I have drafted four notices for this
          pupil. Which should he send?"
        answers:
          - label: I said 41. It is 42.
            right: true
            also: [I said, plain, "42"]
            text: >
              "Only that? With nothing in front of it?" He copies it on to his cuff.
          - label: Owing to poor light, an error arose
            text: >
              "Arose," he says wistfully. "By itself, like bread." He has tried that opening, and it leads nowhere.
          - label: The pebble is now 42
            text: >
              "Suggesting that it has put on weight. I was rather proud of that one."
          - label: Please disregard my work
            text: >
              "Very handsome, and nobody finds out what the pebble weighs."
        pass: Your own takes one line, and ends "I had not looked." It is surprisingly hard to blot.
        fail: Your own runs to two pages, and by the second you are blaming a moth.
      - text: >
          "The wrong figure was lent to Ames. Ames used it, and lent her answer to Birch. Cole sat beside them and
          weighed his own. Who must be told?"
        answers:
          - label: Ames and Birch
            right: true
            also: [both, birch]
            text: >
              "Birch, who has never even heard of me. Him. The pupil." He shuts his eyes.
          - label: Only Ames, who borrowed it
            text: >
              "And Birch builds a bridge."
          - label: All three of them
            text: >
              "Cole is the one person in this story who is all right. Let him eat his lunch."
          - label: No one
            text: >
              "If the book is quietly put right, you mean. Yes. I have given that a great deal of thought."
        pass:
          text: >
            Your own slip is under fourteen results and one of {who}'s. You draw it as a tree. "Might I keep that?" he
            says.
          bond: {teacher: 1}
        fail: You pull at your own slip and the whole book comes down, including your name on the cover.
      - text: Say what a wrong result is still good for.
        pass: >
          It shows the next person where the hole is. You also know a great deal now about how fast lime grows on
          cake.
        fail: You suggest stuffing sandbags with it. He says that he has already offered them his complete works.
    approach:
      text: >
        He has written four lines to the Society and has been holding the envelope for twenty minutes. The post goes
        at the bell. Under his blotter there is a second envelope, much thicker, with no stamp on it yet.
      choices:
        - label: Walk with him to the box
          manner: help
          text: >
            It is sixty yards, and he stops to examine the paving eight times. He posts the thin one, and tells you
            the box is out of true by two degrees.
          bond: {teacher: 5}
          focus: -2
          set: mattery_walked_him
        - label: Tilt the blotter
          manner: snoop
          check: dexterity medium
          pass:
            text: >
              There is no address. It has been sealed and steamed open so often that the flap is like cloth. You tare
              it: thirty-one pages.
            essence: 1
          fail:
            text: >
              His hand comes down on it. "That one is not ready," he says, and it is the fright in his voice that puts
              you off your work.
            bond: {teacher: -3}
            focus: -1
        - label: Read your retraction to the class
          manner: diligent
          text: >
            It is much worse than you expected for about five seconds. {who} has to redo a week's work because of it.
            Dr Crake is timing you.
          marks: 1
          deed: own_up
          bond: {who: -2}
    extra:
      label: Work out the recipe from the analysis
      check: cooking 67
      pass:
        text: >
          Flour, dripping, ginger, currants and no raising agent whatever. You pass it through the hatch, and there is
          a cry of recognition.
        points: 1
      fail: Your reconstruction is harder than the original, and he asks where you found it.
    closing: >
      The dome now has a handwritten label: Cake. He has given the weight to three places, with the scatter.

exams:
  - id: mattery_midterm
    course: mattery
    week: 6
    title: The Excise
    text: >
      Three model barges are afloat in the zinc tank. Dr Crake has put on a peaked cap, with no sign of enjoying it.

      "You are a customs officer. One of these vessels is smuggling weight. You will find which, get the contraband
      out, and return the owner's property in a condition that will not lead to correspondence. Tolerance is 0.050. I
      have been asked to wish you luck, and have noted the request."
    asides:
      - if: rank.mattery >= trained
        text: He has given you the tank with the ripple in it, as a compliment.
    tasks:
      barges:
        text: >
          Each barge carries six identical stone blocks, and has papers to say so. You may not unload them. One has
          been freshly painted, right down to the water. "State what you propose to believe."
        answers:
          - label: The height of the deck
            right: true
            also: [deck, height, water]
            text: >
              "Which cannot be painted on. Proceed."
          - label: The painted line
            text: >
              "It is still wet," he says. "So, evidently, are you."
          - label: The papers, if properly stamped
            text: >
              "I stamped them. I am the smuggler."
        choices:
          - label: Find out which is loaded
            tag: reveal
            target: things
            pass: Two kilos, two kilos, five. The third barge somehow contrives to look at its feet.
            fail: You get three different answers for the first barge, one of them in fathoms.
          - label: Get down level and read the lines
            check: smart 7
            subjects: [mattery]
            pass: >
              The new paint has a false line on it, but the deck is a finger nearer the water than the others. You
              impound her.
            fail: You believe the paint. It was very nicely done.
          - label: Blow them across the tank
            check: endurance medium
            pass: One long, even breath. Two sail off and one stays, thinking about it.
            fail: You blow until there are spots before your eyes, and arrest one of the spots.
      block:
        text: >
          The guilty block is put on the bench. There is a lead slug inside it, loaded with three kilos of somebody
          else's anchor. The stone is fine-grained and you have no hammer.
        choices:
          - label: Open it along the grain
            tag: break
            pass: It parts with a tick. The slug rolls out and dents the bench.
            fail: You take off a corner, and then the other corners. He observes that you have invented the ball.
          - label: Eat through it with vinegar
            check: alchemy 24
            pass:
              text: >
                It is limestone. You draw a line round it, drop by drop, and it fizzes in half. Dr Crake weighs the
                halves and can find only 0.002 missing. It spoils his afternoon.
              marks: 2
            fail: The room smells of chips and the block is much cleaner.
          - label: Drop it on its edge
            check: strength medium
            pass: >
              You raise it over your head and choose your flagstone. It splits, and so does the flagstone, at a cost
              of 0.020.
            fail:
              text: It is heavier than it looks. That was the point of the question.
              hp: -2
      repair:
        text: >
          The owner is entitled to his block back, whole, at its honest weight. It will be floated and then sneered
          at. "Where does the togetherness for a mend come from?"
        answers:
          - label: Sound stone nearby
            right: true
            also: [sound, stone, borrowed, elsewhere]
            text: >
              "And not from my bench, if you please."
          - label: The wand makes it new
            text: >
              "Makes," he says, and deducts something.
          - label: The crack
            text: >
              "It is the one place in the room known not to have any."
        choices:
          - label: Close the stone
            tag: mend
            target: stone
            pass: The hollow shuts without a seam. The barge comes up to her proper line like a cork.
            fail: It closes on your pencil. The owner now has a block with a point.
          - label: Peg and cramp it
            check: artificing 24
            pass:
              text: >
                Two wire staples, sunk flush, with their weight filed off the underside. He looks for the filing, is
                annoyed to find it, and has to go to a fourth decimal place to take anything off.
              marks: 2
            fail: It holds until it is on the barge, and then opens like a sandwich.
          - label: Get the owner to sign for it as it is
            check: diplomacy medium
            pass:
              text: >
                You put it to Dr Crake, as the smuggler, that he is in no position to make a fuss. He starts, asks
                what you have heard, remembers the cap and signs. Still in character, or so he says, he slides
                fourpence across the bench.
              money: 4
            fail: The smuggler knows his rights to three places.
    pass:
      text: >
        "Wrong by 0.031," he says. You wait. "That is a pass. I do not propose to sing."
      bond: {teacher: 2}
    fail:
      text: >
        He works out your error, runs out of paper, and continues on the cap. You are told to take a pebble away with
        you and think about it.
      give: chalk

  - id: mattery_final
    course: mattery
    week: 12
    title: Load-Bearing
    embodies: {tight_spaces: nearby}
    text: >
      The examination is in the passage behind the salt store, where the back of the sea wall shows through. Dr Crake
      has been over it on his knees with a lamp. You can tell from his trousers.

      "This is not a model. I have measured everything here myself, twice, and if you get a different answer I wish to
      be told. There is a bad stone in that buttress. Find it, get it out without killing us, and put in a better."
    asides:
      - if: flag.mattery_walked_him
        text: >
          "It arrived," he adds, not looking at you. "They were quite decent. They have asked for the recipe."
    tasks:
      find:
        text: >
          There are eighteen stones, all grey. One has been hollowed by the sea and is holding up nothing but its own
          face. Along the foot of the buttress runs a long, still puddle. "Tell me first how a hollow stone gives
          itself away."
        answers:
          - label: By its weight
            right: true
            also: [weight, light, weigh, lighter]
            text: >
              "Eyes, worthless. You did listen."
          - label: By a paler face
            text: >
              "I have said that they are all grey. I used a chart."
          - label: By being smaller than the rest
            text: >
              "It is the inside that has gone. That is what the word means."
        choices:
          - label: Find the false one by magic
            tag: reveal
            target: things
            pass: Three are sound right through, and the fourth is all outside. You chalk a cross on it, gently.
            fail: You get the weight of the sea behind them, and have to sit down.
          - label: Read the damp lines
            check: smart 9
            rushed: true
            subjects: [mattery]
            pass:
              text: >
                Every stone has a tidemark at the same height but one, which has been drinking. You show your working.
                He checks it against his own, twice, and credits you with a correction to the second stone.
              marks: 2
            fail: You draw a careful conclusion from the mark left by his lamp.
          - label: Lick them
            check: endurance medium
            pass:
              text: >
                Number thirteen tastes of the open sea, with a draught. "Thank you," he says. "Nobody ever does, after
                week one." You have now had the worst that the wall can do to you, and it was mostly limpet.
              bond: {teacher: 4}
              trait: steady_nerve
            fail: By the seventh you could not tell granite from jam.
      draw:
        text: >
          The stone has to come out. The one above it will then want to come down, and so will the prop, which is
          skating about on the wet floor.
        choices:
          - label: Fix the prop where it stands
            tag: bind
            target: stone
            pass: It stands like a policeman while you slide the bad stone out.
            fail: You fix the top and forget the foot. The prop bows to you and lies down.
          - label: Take the lintel on your shoulders
            check: strength medium
            pass: It is only for a count of ten, and he does the counting, and for once he rounds up.
            fail:
              text: You get an inch shorter, and he has to kick a barrel under it.
              hp: -2
          - label: Split it and draw it in slices
            check: destruction 71
            pass:
              text: Five leaves, with a wedge slipped in after each. The buttress never notices.
              marks: 2
            fail:
              text: It comes out all at once, with a jet of water and a small crab.
              status: wet
      fill:
        text: >
          The hole is an awkward shape, and getting more so by a hair an hour. You have rubble, scrap lead, a tub of
          lime and what is left of crakeite, the petrified rock cake. "What must the patch be able to do?"
        answers:
          - label: Give a little
            right: true
            also: [give, creep, soft, move, flex]
            text: >
              "Yes. It took me much longer to learn that."
          - label: Set harder than the wall
            text: >
              "And tear a hole the size of a door by Christmas."
          - label: Swell up
            text: >
              "Every hour, for ever, and by a hair? You will have to ask it nicely."
        choices:
          - label: Melt a plug and pour it
            tag: burn
            pass: The lead runs into every corner and stays soft enough to creep. You skim it, for manners.
            fail: It runs into every corner and out at the back. You have given the sea a present.
          - label: Build it up in soft mortar
            check: artificing 69
            pass:
              text: >
                You lay it in thin courses, like days, with a slip of glass across the front. The glass stays whole.
              marks: 2
            fail: The glass goes tink before you have let go of it.
          - label: Try the cake
            check: luck medium
            pass: >
              It goes in with a tap, and swells. Nothing in the passage is harder. Dr Crake gazes at it, and asks you
              to enter the material as "local".
            fail: It is wrong by 0.004, and he tells you so with real sympathy.
    pass:
      text: >
        He checks your work, then goes back and actually hits it. "Sound," he says. "I have looked, and it is sound."
        He seems to like saying it, and does so again.
      bond: {teacher: 3}
    fail: >
      He takes off his coat and does it over himself, while you hold the lamp. "You failed," he says, "and we found
      out on a Thursday. You have no idea how fortunate that is."
