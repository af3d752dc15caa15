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
      - text: Two pebbles look alike. Find the one that has been tampered with.
        pass: The left one has had half its weight taken out, and sits on the bench as if it were only visiting.
        fail:
          text: You pick up the right one briskly. Somebody has parked a flagstone in it.
          hp: -1
      - text: Subtract the dish.
        pass: >
          You weigh it empty first. "One in nine thinks of that," he says, and seems sorry to have to alter the
          figure.
        fail: All your minerals come out a dish too heavy, including the one that is lighter than a dish.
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
          manner: help
          text: >
            One thimbleful frees the tongue. Dr Crake smells it from the doorway, and wants to know who has brought
            weather into his room.
          bond: {who: 2, teacher: -2}
        - label: Weigh everything twice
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

  - id: mattery_2
    course: mattery
    week: 2
    title: The Pie Dish
    text: >
      There is water in the salt store. It is in a zinc tank, inside a chalk circle, with a lid, and Dr Crake handles
      it like a tiger.

      "Since yesterday I have been asked forty times how a loaf can weigh nine tonnes and then not. Scales can be got
      at. Springs can be sweet-talked. But a floating thing shoves aside its own weight of water, exactly, and water
      has never been known to do anyone a favour." He launches a pie dish with a scale painted up its side. "Load it.
      Read the line. Do not splash."
    asides:
      - if: ancestry == marshborn
        text: >
          Your people have bought eels this way for six hundred years. He says that it is nice that they have been
          getting the right answer by accident.
    checks:
      - text: Mark the line of the empty dish.
        pass: >
          You wait for the ripples to die and get your eye down level. It is the mark that all the others depend on.
        fail: You mark it while leaning on the dish.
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
      - text: Find which of three sealed tins has been lightened, without touching them.
        pass: You have {who} load them one at a time, and read the answer from across the room.
        fail: You choose the one that looks guilty. It is treacle.
    approach:
      text: >
        The Society's form wants the lump's weight by flotation, and Dr Crake cannot bring himself to put it in a
        boat. He will give a mark to whoever takes the responsibility. For everybody else there is a tray of dredgings
        to be sorted, and he remarks that anything which sinks the dish less than it should is rubbish and may be
        kept.
      choices:
        - label: Launch the lump
          manner: show_off
          check: dexterity medium
          pass:
            text: >
              It crosses the tank with Dr Crake walking beside it, holding his hat under it. He has to be given a
              chair.
            marks: 1
            bond: {teacher: 2}
          fail:
            text: >
              It ships a teaspoonful. He dries it with his own tie, and you could swear that it has swollen.
            bond: {teacher: -3}
        - label: Float every one of the dredgings
          manner: diligent
          text: >
            Ninety readings, with your cheek on cold zinc. Two come out light, and when you have got the mud off he
            says that he supposes a rule is a rule.
          give: [sea_glass, wreck_iron]
          hp: -1
        - label: Float his coat while he is busy
          manner: snoop
          text: >
            One corner of the crunching pocket dips in. Something wakes and goes up your arm, and your heart pounds as
            if you had to make a speech. He takes the coat back without a word.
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
      - text: Find the grain by ear.
        pass: It rings one way and clacks the other. You chalk an arrow along the ring.
        fail: You tap until you have a headache, and the headache has a grain.
      - text: Predict the shape that rock salt will break into.
        pass:
          text: Cubes, and those into smaller cubes. You go on until you have enough to take away.
          give: salt
        fail: You say "bits". He writes it on the board and leaves it there for the rest of the term.
      - text: Explain why flint is no use for this.
        pass: It formed all at once and has no days in it. It breaks in shells, wherever it likes.
        fail: >
          You demonstrate instead. A flake goes through the brim of his hat, on its hook, and he measures the hole.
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
      - text: Wash the lime until it stops changing.
        pass:
          text: Five rinses, weighing after each. The last two agree, so you stop, and there is some over.
          give: drip_lime
        fail: You go on until it is perfectly pure and there isn't any.
      - text: Put in one drop and describe the harp.
        pass: Spruce, sheep and a little gold, with woodworm in the pillar, individually.
        fail: You look at your own hand by mistake, and have to be given the flour to lean on.
      - text: Grind the glass for a fresh batch.
        pass: It stops crunching and begins to squeak. Your mortar holds something like green flour.
        fail: You leave lumps. He holds one up and asks which of your eyes you had in mind.
      - text: Weigh a spoon of blue salt against a spoon of white.
        pass: They balance, though the blue has an anvil in it. You write "no difference" and feel cheated.
        fail: You find a difference, because you expected one. He finds your thumb.
    approach:
      text: >
        With the tincture in, the whole room is labelled. The dome is just behind the harp. Overhead, you can also see
        that a wet patch is working through the plaster, right above {who} and an open sack.
      choices:
        - label: Take a look at the lump
          manner: snoop
          text: >
            Lime, on the outside. Within are a number of small dark inclusions, evenly spaced, and wrinkled. He throws
            his coat over the dome.
          set: mattery_saw_inclusions
          essence: 1
          bond: {teacher: -2}
        - label: Hold a basin under the patch
          manner: help
          check: endurance medium
          pass:
            text: >
              You stand like a statue in a fountain until the sack has been moved. He has gone quite white, and says
              "Adequate" twice.
            bond: {teacher: 3, who: 1}
          fail:
            text: Your arms go. You tip the basin over yourself, as the only thing in the room that won't dissolve.
            status: wet
            bond: {teacher: 1}
            focus: -1
        - label: Finish your table before it wears off
          manner: diligent
          text: >
            You get twenty-two substances, one of them down a crack in the floor where you can reach it. The drip,
            when it comes, goes down {who}'s neck and is fortunately absorbed.
          marks: 1
          give: sea_glass
          bond: {who: -2}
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
      - text: Put the plank's lines in order of age.
        pass: Green, olive, brown and a grey ghost. You could date them to the week.
        fail: You read them from the top down like a page, and conclude that the barge is getting younger.
      - text: Clean the crack before you fill it.
        pass: You pick out moss, grit and a very old toffee. The mend rings true.
        fail: You seal in a woodlouse, and have to open it all up again because of the tapping.
      - text: The barge always carries twelve sacks. Why does each line lie above the last?
        pass:
          text: The sacks are getting heavier. The merchant has been wetting his coal, a little more each trip.
          bond: {teacher: 1}
        fail: You say that the sea is rising. He asks you to think about what floating is.
      - text: Turn half an inch of sinking into kilos.
        pass: >
          Length by breadth by half an inch of water. It comes to 310, and he cannot find anything the matter with it.
        fail: You work it in gallons, fathoms and despair. By your answer she is carrying minus one sack.
    approach:
      text: >
        Forty cracked basins are wanted by the bailing parties at four, at a farthing a basin. A mend that is only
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
      - text: Pick out the book whose owner never did the experiment.
        pass:
          text: It is the clean one. Every result is just beside the right answer, on alternate sides.
          marks: 1
        fail: You accuse a blotted horror with a footprint on it. Its owner is now a professor.
      - text: Decide what to do with one wild reading.
        pass: You leave it in, and write beside it "sneezed".
        fail: You rub it out. He holds the page up to the lamp, and the hole shines like a star.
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
      check: artificing 30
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
      - text: Say why the weight goes in at the ankle.
        pass: A thing loaded low rights itself. You prove it with a bottle and some shot.
        fail:
          text: You try it at the hat, on yourself, and are returned to your stool by two people.
          hp: -1
      - text: Look after the ingot while it is empty.
        pass: You tie it to the bench. It bobs there, grey and astonished.
        fail: It drifts up among the rafters. In about a minute it is going to remember.
      - text: Judge the dose for a running target.
        pass:
          text: Four kilos a foot brings a prefect down to the pace of a procession. You have some left over.
          essence: 1
        fail: You give so little that it merely improves his grip.
      - text: Read from the footprints in the spilt salt who has been hit.
        pass: Same boots, same stride, twice as deep. You follow them to the culprit, who has not got far.
        fail: You deduce a stout man with a wooden leg. It is where the stepladder has been standing.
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
      - text: Fix the glass so that it will tell you something.
        pass: One dab each side, square across. Twelve minutes later it goes tink, and he flinches.
        fail: You glue it along the crack, where it will be safe for ever.
      - text: Gear the crab to keep pace.
        pass:
          text: It sidles up the crack, buttering as it goes, and turns round at the top for another pass.
          essence: 1
        fail: Yours is too keen. It mends the crack, the keyhole and one of {who}'s buttonholes.
      - text: Work out the rate of creep.
        pass: A hair an hour, and quicker at high water. He asks you to check the second part, and you do, and it is.
        fail: By your figures the wall will be in the dining hall on Monday and the capital by June.
      - text: Mix a mortar that stays a little soft.
        pass: Fat lime and a spoon of tallow. A thumbprint in it slowly heals.
        fail: Yours sets in the bowl, with a crab in it, waving.
    approach:
      text: >
        The post comes. The Society will consider crakeite on receipt of a melted sample; he lays the letter down and
        goes on winding crabs. He has sixty to do. Your own is finished, and the rule is that pupils keep what they
        make.
      choices:
        - label: Put yours in the box for the wall
          manner: help
          text: It climbs in on top of the others. He counts them again, gets sixty-one, and looks round to see who.
          bond: {teacher: 4}
        - label: Keep it and write it up
          manner: diligent
          text: It goes into your pocket, and repoints the lining. He watches the pocket leave.
          give: patch_crab
          bond: {teacher: -2}
        - label: Wind ten at once
          manner: show_off
          check: artificing 28
          pass:
            text: >
              You run a bootlace through all the keys and pull. It saves him an hour, and he enters the method under
              your name.
            marks: 1
            bond: {teacher: 1}
          fail:
            text: They all get away. The door is found to have been bricked up, neatly, from the inside.
            focus: -2
            deed: blunder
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
      - text: Bring up the heat by stages.
        pass: Tin, lead and silver trickle out in turn, with a decent pause between.
        fail: You do it all at once, and get an alloy that he says is used for nothing.
      - text: Skim the slag.
        pass:
          text: It comes off in one piece, and cools into a lump of green glass that you may as well have.
          give: sea_glass
        fail: You keep the slag and throw away the silver. It is a matter of taste, you say.
      - text: Make the weights add up afterwards.
        pass: Bead, slag and the soot on the lid come to just what you started with.
        fail: You end with more than you began with. Part of it is your fringe.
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
      - text: Word the correction.
        pass: >
          "I said 41. It is 42. I had not looked." He copies it on to his cuff.
        fail: >
          Yours begins "Owing to the poor light," and blames a moth. He says that he has tried that opening and it
          leads nowhere.
      - text: Trace everything that rests on it.
        pass:
          text: Fourteen results and one of {who}'s. You draw it as a tree, and he asks if he may keep the drawing.
          bond: {teacher: 1}
        fail: You pull at it and the whole book comes down, including your name on the cover.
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
      check: cooking 30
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
          been freshly painted, right down to the water.
        choices:
          - label: Ask each its true weight
            tag: reveal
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
          at.
        choices:
          - label: Close the stone
            tag: mend
            pass: >
              You fill the hollow with its own dust and shut it. The barge comes up to her proper line like a cork.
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
          face. Along the foot of the buttress runs a long, still puddle.
        choices:
          - label: Take the weight of each
            tag: reveal
            pass: Ninety, ninety, ninety, six. You chalk a cross on it, gently.
            fail: You get the weight of the sea behind them, and have to sit down.
          - label: Read the damp lines
            check: smart 9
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
          - label: Weight the foot of the prop
            tag: bind
            pass: Forty kilos, right at the ankle. It stands like a policeman while you slide the bad stone out.
            fail: You load the top. The prop bows to you and lies down.
          - label: Take the lintel on your shoulders
            check: strength medium
            pass: It is only for a count of ten, and he does the counting, and for once he rounds up.
            fail:
              text: You get an inch shorter, and he has to kick a barrel under it.
              hp: -2
          - label: Split it and draw it in slices
            check: destruction 28
            pass: Five leaves, with a wedge slipped in after each. The buttress never notices.
            fail:
              text: It comes out all at once, with a jet of water and a small crab.
              status: wet
      fill:
        text: >
          The hole is an awkward shape, and getting more so by a hair an hour. You have rubble, scrap lead, a tub of
          lime and what is left of crakeite, the petrified rock cake.
        choices:
          - label: Melt a plug and pour it
            tag: burn
            pass: The lead runs into every corner and stays soft enough to creep. You skim it, for manners.
            fail: It runs into every corner and out at the back. You have given the sea a present.
          - label: Build it up in soft mortar
            check: artificing 28
            pass: You lay it in thin courses, like days, with a slip of glass across the front. The glass stays whole.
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
