# Optional work for late term. Each job yields to a high skill, or to the right piece of equipment.
tips:
  - id: ev_tip_hard_jobs
    if: week >= 8
    text: >
      Word has got round that some Drips can do things. From now on there is work for a skill of 60 or 70: `look` in
      the Byre and the Library, and later on the Sea Wall and in the Kitchen. If you have pennies instead, Sixsmith has
      a safe.

scenes:
  - id: ev_tow_horse
    title: See to the tow horse
    kind: action
    at: byre
    blocks: [morning, afternoon, evening]
    if: week >= 8 and not flag.ev_horse_up
    cast: [haugen]
    text: >
      Dapple has pulled the sand barges for twelve years, and on Monday she lay down. Her owner used to get a second
      shift out of his crew by putting their tiredness into the horse, on terms, "till she complains". She is not the
      kind that does.

      "Four men's, since about last Easter," says Ms Haugen. "I've had two fifth-years at it, and they're both asleep
      in the straw there. Takes a real pair of hands. Come up, then. Let her smell you."

      The mare opens one eye and apologises with it.
    choices:
      - label: Teach her to complain
        needs: skill.creature_care >= 40
        check: creature_care 58
        takes_block: true
        pass:
          text: >
            You sit by her head and grumble, leaving gaps. In the third hour she lets out one small, rusty snort. Two
            miles away four bargemen fall over, and Dapple gets up and breathes something down your collar to keep.
          goto: up
        fail:
          text: >
            She listens to your troubles, is sorry about them, and takes those on as well.
          bond: {haugen: -2}
          again: true
      - label: Draw it off into turnips
        needs: skill.healing >= 48
        check: healing 66
        takes_block: true
        pass:
          text: >
            It comes away a shift at a time, and you never let it past your wrists. Sixty turnips go limp. The mare
            stands, looks them over, and lays her forehead against yours until you have understood something.
          goto: up
        fail:
          text: >
            You let one night shift past the elbow. Haugen lays you out beside the fifth-years.
          hp: -5
          again: true
      - label: Find what will wake her
        needs: skill.herbalism >= 38
        check: herbalism 55
        takes_block: true
        pass:
          text: >
            Sea radish, from the north side of the dyke, pulled before it knew. One mouthful and she complains so that
            slates come off. The terms are met. She comes round later to lean on you.
          goto: up
        fail:
          text: >
            It is the right leaf off the wrong plant. She now has hiccups too, until you are fool enough to pat her.
          trait: borrowed_hiccup
          again: true
      - label: Show her what she has missed
        take: tuck_hamper
        text: >
          She eats the seed cake, the candied pears and the strap. Then you offer her the usual hay. She looks at it for
          some time, and the noise she makes would satisfy any court.
        goto: up
      - label: Leave her to better hands
        text: >
          You tuck the straw in round the fifth-years. "She'll keep," says Haugen. "That's her whole trouble."
        again: true
    steps:
      up:
        text: >
          Haugen runs a hand down the mare's legs and then, absently, down yours. "Sound," she says.
        trait: horse_sense
        bond: {haugen: 6}
        deed: heal
        set: ev_horse_up

  - id: ev_founders_cupboard
    title: Try the Founder's cupboard
    kind: action
    at: library
    blocks: [morning, afternoon, evening]
    if: week >= 8 and not flag.ev_cupboard_open
    cast: [ives]
    text: >
      Dame Euphemia left the contents of one cupboard to the first pupil who could get at them. She then cursed the
      lock, lent the door the hardness of a lighthouse and had a ward embroidered across the hinges. It is painted
      cream, and there is a dip worn in the floor in front of it.

      "Bequests, lower bay," whispers Ives, turning the register towards you. "Name, method, next of kin." The last
      entry is Pask's. Under Result she has put "Tuesday", and Ives says that she believed it was for nearly a week.
    choices:
      - label: Talk the curse off the lock
        needs: skill.curses >= 48
        check: curses 66
        takes_block: true
        pass:
          text: >
            It falls on "whosoever shall open this door". You find the loose end and tease it round to "whomsoever",
            and a curse that well brought up cannot bear to go off.
          goto: inside
        fail:
          text: >
            You get it off the lock. Mrs Okonjo would ask where it went, and halfway down the stairs you could tell
            her.
          trait: treacle_knees
          again: true
      - label: Break the door, quietly
        needs: skill.destruction >= 52
        check: destruction 68
        takes_block: true
        pass:
          text: >
            A lighthouse is only hard from the sea side. You bring the blow in from the land, and the door sifts to the
            floor like flour. Ives takes their finger from their lips, unused.
          goto: inside
        fail:
          text: >
            It has been hit by the Atlantic, and thinks little of you. The blow comes back with spray on it.
          hp: -6
          again: true
      - label: Fetch the shelf out instead
        needs: skill.transportation >= 40
        check: transportation 58
        takes_block: true
        pass:
          text: >
            She said get at, and never said open. You lend the shelf a yard of outside, blind, and it arrives across
            your knees with the lining paper still on.
          goto: inside
        fail:
          text: >
            You fetch a shelf from the next bay. It was holding up Theology.
          demerits: 1
          again: true
      - label: Unpick the ward
        needs: has.silver_needle
        check: enchantment 45
        takes_block: true
        pass:
          text: >
            Steel would have snapped. The silver slides under eleven hundred stitches one after another, and the
            hinges, which were only tacked, come off in your hand.
          goto: inside
        fail:
          text: >
            You unpick for two hours with growing confidence, and stand up out of your own cuffs.
          trait: wet_sleeve
          again: true
      - label: Bring your own door
        needs: has.folding_door
        text: >
          You unfold it against the side of the cupboard, knock, and reach in. Ives looks for a rule, and after some
          time writes under Method, "Shopping."
        goto: inside
      - label: Hand back the pen
        text: >
          "Prudence, second gallery," whispers Ives. "Seldom borrowed."
        again: true
    steps:
      inside:
        text: >
          There is a stone jar and a school exercise book. The jar holds her second-best dryness, to the finder until
          the holidays. The book is her own first-year Basics, and it is so full of mistakes, each worked through to
          the bitter end and put right, that you sit down on the floor and read it all.
        trait: founders_dryness
        study_points: 3
        deed: triumph
        set: ev_cupboard_open

  - id: ev_coal_boat
    title: Help bring in the coal boat
    kind: action
    at: sea_wall
    blocks: [morning, afternoon, evening]
    if: week >= 9 and not flag.ev_coal_in
    cast: [banerjee]
    embodies: {deep_water: nearby}
    text: >
      The pumps are eating double, and the coal boat is three hundred yards out in a fog of her own. She took it on at
      the colliery, to keep the dust down, and the man who knew how to put it back has gone ashore with his teeth. She
      has been going round in it for days. You can hear somebody aboard playing patience.

      "They only need to know where the, it's just one bearing," says Ms Banerjee. "Light, noise, a bit of string. I've
      tried shouting, and it comes back all, here, feel. Damp."
    choices:
      - label: Put the fog into a sponge
        needs: skill.infusion >= 50
        check: infusion 70
        takes_block: true
        pass:
          text: >
            At that range it is like threading a needle with a fishing rod. You get hold of one corner and reel, and
            four men and a cat are revealed, steering hard for Norway.
          goto: alongside
        fail:
          text: >
            You bring away a piece two feet across, and miss the sponge.
          trait: rained_on
          again: true
      - label: Build a horn from the downpipe
        needs: skill.artificing >= 45
        check: artificing 65
        takes_block: true
        pass:
          text: >
            Thirty feet of pipe, a boot tongue for a reed, and each wave to work the bellows. It sounds like a cow down
            a well. "And no magic in it at, oh, that is neat," says Ms Banerjee.
          goto: alongside
        fail:
          text: >
            It sucks. You lose your cap, your lunch and, for the present, your voice.
          trait: mislaid_voice
          again: true
      - label: Let the note out of the bell bronze
        take: bell_bronze
        text: >
          You rap it on the coping, and Great Maud finishes the stroke she began on the night of the gale. Every boatman
          on this coast was christened under that note. The bows swing round before anyone has touched the wheel, and
          the scrap in your hand crumbles like cake.
        essence: 2
        goto: alongside
      - label: Send up a maroon
        take: lifeboat_maroon
        text: >
          The bang knocks the fog flat, and every gull off the tower. The coal boat comes in, followed shortly by a
          lifeboat, whose crew have to be given tea.
        goto: alongside
      - label: Put a line across her
        needs: has.line_thrower
        check: dexterity medium
        pass:
          text: >
            You aim at the shuffling. There is a clonk and a remark, and then the cord goes taut.
          goto: alongside
        fail:
          text: >
            You haul in for ten minutes and land a navigation buoy. There is a form for that.
          demerits: 1
          again: true
      - label: Watch for where she will be
        needs: has.pilots_glass
        text: >
          With the third draw out you see her poke her nose from the fog by the east steps. You have ten minutes to
          stroll there with a rope.
        goto: alongside
      - label: Wish them luck
        text: >
          "Red nine on the black ten," you call. After a moment somebody says thank you.
        again: true
    steps:
      alongside:
        text: >
          The skipper pays salvage out of a sock. He also takes you by the ears, points your face at the horizon and
          shows you how a pilot looks at it, which is slightly to one side.
        money: 12
        trait: pilots_eye
        bond: {banerjee: 5}
        set: ev_coal_in

  - id: ev_sandbag_supper
    title: Help feed the sandbag gangs
    kind: action
    at: kitchen
    blocks: [afternoon, evening]
    if: week >= 10 and not flag.ev_gangs_fed
    cast: [bolo]
    text: >
      Eighty labourers have been lent by the county, and nobody asked who was to give them supper. Mr Bolo has laid out
      what he has on the big table. It is one ham bone, a tray of seed potatoes and the kitchen drain, in which
      something large has been living on the peelings.

      "I have been called a magician," he says. "It was by a man with a heavy cold. They have had bread and scrape
      every night, and they thank me for it. They thank me!" He sits down on a crock of July and puts the colander over
      his face.
    choices:
      - label: Make the ham bone go round
        needs: skill.cooking >= 48
        check: cooking 68
        takes_block: true
        pass:
          text: >
            You take the memory of the whole pig out of it and lay that through nine gallons of barley, a rasher at a
            time. Grown men find crackling.
          goto: fed
        fail:
          text: >
            It goes round so thinly that each man gets the idea of ham. They are hungrier than before, and wistful.
          bond: {bolo: -2}
          again: true
      - label: Get a crop off the seed potatoes
        needs: skill.farming >= 32
        check: farming 50
        takes_block: true
        pass:
          text: >
            You earth them up in the sink and give them a spring, a wet June and two crocks of July, in the right
            order. The draining board lifts. You dig four hundredweight with a fish slice.
          goto: fed
        fail:
          text: >
            You give them the autumn first. They go to sleep, and you have wasted a week of somebody's July.
          demerits: 1
          again: true
      - label: Go after the thing in the drain
        needs: has.eel_spear
        check: strength medium
        pass:
          text: >
            It comes out for a quarter of an hour, and is served by the yard.
          goto: fed
        fail:
          text: >
            You get a good hold, and so does it. Mr Bolo draws you out by the ankles, with the spear.
          hp: -4
          again: true
      - label: Back out past the mangle
        text: >
          "Go," says the colander. "You are young. Remember me as I was."
        again: true
    steps:
      fed:
        text: >
          The foreman comes to the hatch and asks who is responsible. Mr Bolo struggles visibly, and points at you.
          Later he unlocks the flour bin and gives you what he had been keeping for the end of the world.
        give: [tuck_hamper, drowned_bishop]
        trait: good_name
        bond: {bolo: 8}
        deed: help
        set: ev_gangs_fed

  # Very Hard: only for a student who has given the term to one skill.
  - id: ev_masters_bench
    title: Sit at the Masters' Bench
    kind: action
    at: library
    blocks: [morning, afternoon, evening]
    if: week >= 10 and not flag.ev_bench_done
    cast: [ives]
    text: >
      Behind the atlases stands a bench with a teapot on it. The pot was dropped in 1811 by a professor who would not
      accept it, and it has been falling ever since, an inch above the wood, with the tea coming out. Candidates for a
      Master's gown are given an afternoon with it. Nine have been given the gown.

      "It isn't for first-years," whispers Ives. "There's no rule against it. There's no rule against eating the bench,
      either." All the same, Ives has brought you a cushion.
    choices:
      - label: Lift the professor's curse
        needs: skill.curses >= 65
        check: curses very_hard
        takes_block: true
        pass:
          text: >
            It is one word, "No", and he meant it more than he ever meant anything. You sit with it until you find
            that the pot was his mother's. Then you tell the word, as kindly as you can, that she would not have
            minded. The pot lands.
          goto: landed
        fail:
          text: >
            You get a fingernail under it. Until supper you cannot agree to anything, including supper.
          trait: tip_of_the_tongue
          again: true
      - label: Break the fall
        needs: skill.destruction >= 65
        check: destruction very_hard
        takes_block: true
        pass:
          text: >
            There is one inch of fall left, wrapped tight round the china. You take it off in one piece, like the
            shell of an egg. The pot is simply standing on the bench.
          goto: landed
        fail:
          text: >
            You only chip it. The chip is about four feet of drop, which you take on a level carpet.
          hp: -6
          again: true
      - label: Move the fall into the cushion
        needs: skill.infusion >= 65
        check: infusion very_hard
        takes_block: true
        pass:
          text: >
            It has been gathering speed all this while. You feed it across a year at a time, with your arms shaking,
            and the cushion goes through the floor and both cellars. The pot settles like a hen.
          goto: landed
        fail:
          text: >
            Somewhere in the 1840s you lose count, and the warmth of your hands goes across instead.
          trait: cold_handed
          again: true
      - label: Mend it before it breaks
        needs: skill.healing >= 65
        check: healing very_hard
        takes_block: true
        pass:
          text: >
            You feel out the thirty-one cracks that it is going to have, and heal them in order. It hits the bench
            with a noise like a gunshot, and bounces.
          goto: landed
        fail:
          text: >
            You find the first crack, and it finds you. Ives has a sling ready, filed under Bench.
          hp: -6
          again: true
      - label: Give back the cushion
        text: >
          "Most do," whispers Ives. A drop of tea has been about to reach the blotter since before the railways.
        again: true
    steps:
      landed:
        text: >
          The tea is still hot. Ives pours two cups, opens the register at a page with nine names on it, and says
          yours aloud. All down the Library, people look up to see whose voice that was.
        trait: good_name
        study_points: 3
        bond: {ives: 8}
        set: ev_bench_done
