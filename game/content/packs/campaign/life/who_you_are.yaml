scenes:
  - id: life_the_outside_ladder
    title: The Outside Ladder
    gist: Ms Haugen asked you to go down the seaward side of the wall for a seal pup.
    kind: story
    if: fear == heights or fear == deep_water
    weeks: 3-12
    at: [yard, sea_wall, garden, duelling_ground]
    cast: haugen
    tense: true
    weight: 25
    embodies: {heights: present, deep_water: present}
    text: >
      "You," says Ms Haugen. "Light-boned. Come." A seal pup has been left by the tide on a ledge on the seaward side
      of the wall, and the ladder will not take her weight. You are at the top, with a rope round you, before you have
      found a way to mention anything.

      The ladder goes down a long way. Under it the sea heaves up and sinks away, black and smooth, with no more
      bottom than the sky. The pup is crying like a baby. Haugen looks at your knuckles, then lifts your eyelid with
      her thumb.

      "Ah. Shies at it. Well, you say."
    asides:
      - if: fear == heights
        text: >
          It is the rungs. You can see between them.
      - if: fear == deep_water
        text: >
          You would not mind the ladder if it were over spikes.
      - if: flag.life_nerve >= 2
        text: >
          You have got through one or two things this term that you would have said you couldn't. They seem very small
          from here, but you count them anyway.
    choices:
      - label: Go down, one rung at a time
        check: will medium
        pass:
          text: >
            Haugen talks all the way, the same low nonsense she uses on heifers. You are insulted, and it works.
          goto: ledge
        fail:
          text: >
            Nine, ten, eleven. At twelve your hands close and decline to open.
          status: fear
          goto: stuck
      - label: Go down on what you have learned
        needs: flag.life_nerve >= 2
        locked: you have not yet stood up to enough small frights
        text: >
          You are exactly as frightened as ever. It turns out that you know how to do things while it is going on,
          like talking with a stitch.
        goto: ledge
      - label: Say that you cannot
        text: >
          "Good. Clear signal. Wish they all did." She puts you on the rope's other end and sends down a second-year.
          You hold on so hard that he complains.
        bond: {haugen: 1}
        set: life_said_no
    steps:
      stuck:
        text: >
          You study a limpet. Above, Haugen has stopped talking and is simply keeping the rope taut, so that you can
          feel her breathing down it. Below, the pup has noticed you and has begun trying to climb up.
        choices:
          - label: Bring the pup up to you
            tag: lift
            pass:
              text: >
                It takes one hand off the ladder to do it, and you only notice afterwards. The pup rises past you,
                revolving, and sneezes in your face.
              bond: {haugen: 3}
              set: life_faced_it
            fail:
              text: >
                It rises a foot and slides off into the sea, where it turns out to be able to swim. You are hauled up
                like a bucket.
              hp: -2
              bond: {haugen: 1}
          - label: Ask to be pulled up
            text: >
              "Twelve rungs," says Haugen, rubbing you down with a sack. "Yesterday, none." The pup goes off by itself
              on the next wave.
            set: life_said_no
            bond: {haugen: 1}
      ledge:
        text: >
          The ledge is as wide as a tray. The pup is much heavier than it looked and bites you through the sleeve. A
          swell comes up, lifts the hem of your coat, considers you, and goes down again.
        choices:
          - label: Launch it on the next swell
            text: >
              You have to lean right out. A round head comes up to meet it, and both go under. At the top Haugen gives
              you a lump of sugar, flat-handed, and you eat it.
            trait: steady_nerve
            set: life_faced_it
            hp: -1
            bond: {haugen: 3}
          - label: Carry it up to be looked over
            check: strength medium
            pass:
              text: >
                All those rungs, with a seal down your coat. It has a fish-hook in its flipper that would have
                finished it by Sunday. "Good stock," says Haugen, of one of you.
              points: 2
              set: life_faced_it
              bond: {haugen: 4}
            fail:
              text: >
                At rung six it wriggles out and dives, and you swing for a while on the rope, right out over
                everything. You look. It is dreadful, and you go on looking.
              hp: -3
              set: life_faced_it

  - id: life_the_stopcock
    title: Somebody Small
    gist: Mr Mudge needed somebody small to crawl under the floor, in the dark, to a stopcock.
    kind: story
    if: fear == dark or fear == tight_spaces
    weeks: 3-12
    at: [dormitory, yard, library, dining_hall, pump_house]
    cast: mudge
    tense: true
    weight: 25
    embodies: {dark: present, tight_spaces: present}
    text: >
      A main has burst under the floor and water is coming up between the boards in thin sheets. Mr Mudge has a
      trapdoor open.

      "Stopcock's thirty feet in," he says. "Used to fit." The space under the joists is fourteen inches high and
      perfectly black, and no flame will stay lit in the spray. He has looked round everyone present and measured
      them, and is now being careful not to look at you.

      "Didn't care for it myself," he tells the trapdoor. "Since a boy. Never got to like it. Counted the joists.
      Twelve."
    asides:
      - if: fear == dark
        text: >
          The hole is a square of the exact stuff that used to be under your bed.
      - if: fear == tight_spaces
        text: >
          Fourteen inches. You would not be able to turn over. You would have to come out backwards, if you came out.
      - if: flag.life_took_the_leak
        text: >
          "Did me a turn once," he adds. "Not asking for another."
    choices:
      - label: Go in, counting joists
        check: will medium
        pass:
          text: >
            One. Two. Each is a knock on the back of the head, and you get to be glad of them. Behind you Mudge is
            tapping the pipe with a spanner, so that you will know where back is.
          goto: cock
        fail:
          text: >
            You get to seven, and your coat catches on a nail.
          hp: -1
          status: fear
          goto: seven
      - label: Take a light that will not drown
        tag: light
        pass:
          text: >
            It shows you joists, cobwebs and, chalked on each beam in a young man's writing, NEARLY THERE ABEL.
          goto: cock
        fail:
          text: >
            It lasts as far as the seventh joist.
          status: fear
          goto: seven
      - label: Hold the trapdoor for someone else
        text: >
          A girl from the second year goes, whistling. "Needs holding, that trap," Mudge says. It has a perfectly good
          prop. He moves it out of sight with his foot.
        set: life_said_no
        bond: {mudge: 1}
    steps:
      seven:
        text: >
          You cannot go on or back. The dark is in your mouth. Then the pipe beside your ear says, in Mudge's voice,
          "Seven, is it? Always seven. Breathe out, and it's an inch bigger."
        choices:
          - label: Breathe out and go on
            check: endurance easy
            pass:
              text: >
                It is an inch bigger. Eight.
              goto: cock
            fail:
              text: >
                You breathe out a sob, and he has you by the ankles with a boathook in no time. "Further than my first
                go," he says, and takes up the floor instead.
              hp: -2
              set: life_said_no
              bond: {mudge: 2}
          - label: Ask to be fetched
            text: >
              He takes up nine floorboards to do it, and never afterwards mentions that this also let him reach the
              stopcock.
            set: life_said_no
            bond: {mudge: 2}
      cock:
        text: >
          Twelve. Your hand closes on a cold brass wheel, and three turns later the hiss dies away. It is utterly
          quiet. You are lying in the worst place you can imagine, and nothing further seems to be going to happen.
        choices:
          - label: Stay a moment, on purpose
            text: >
              You count twenty. Overhead, feet go to and fro, belonging to people who have never been here. When you
              come out Mudge hands you his own tea.
            trait: steady_nerve
            set: life_faced_it
            bond: {mudge: 3}
          - label: Get out, grabbing what you can
            text: >
              A century of small change has dropped between those boards. You come out backwards at speed, with both
              fists full, and are sick in a bucket, for once in the right one.
            money: 3
            give: copper_wire
            set: life_faced_it
            bond: {mudge: 2}

  - id: life_the_full_house
    title: Standing Room
    gist: Miss Marchbanks handed you a card of notices to read to several hundred ghosts.
    kind: story
    if: fear == ghosts or fear == crowds
    weeks: 3-12
    blocks: [lunch, afternoon, evening]
    cast: marchbanks
    tense: true
    weight: 25
    embodies: {ghosts: present, crowds: present}
    text: >
      "Just the person," says Miss Marchbanks. "No, Aunt, this one has a voice." Once a year the notices have to be
      read to the chapel queue, and she has a cold. She steers you down some steps and puts a card in your hand.

      You look up. They go back and back, out through the far wall, four or five hundred of them, in rows. Every face
      is turned your way. None of them can see you; they are simply listening, harder than you have ever been listened
      to. You can hear your own eyelashes.
    asides:
      - if: fear == ghosts
        text: >
          The nearest has a little crab going in and out of his waistcoat, from the inside.
      - if: fear == crowds
        text: >
          That they are dead is neither here nor there. It is that there are so many.
      - if: flag.life_held_a_place
        text: >
          About sixty places back, a bonnet you know is nodding encouragement at the wrong pillar.
    choices:
      - label: Read the card
        check: charisma medium
        pass:
          text: >
            "The management regrets the delay," you read. "You have not been forgotten. Please have your reasons
            ready." Your voice starts as a thread and ends as quite good string. A sigh goes down the whole line.
          goto: question
        fail:
          text: >
            What comes out is a click. You try again and read the printer's name. Five hundred people say "Pardon?"
          status: fear
          goto: question
      - label: Read it to just one of them
        tag: speak
        pass:
          text: >
            You pick a boy of about your own age, near the front, and tell him. He turns and tells the next. You
            listen to it going away into the distance, getting slightly wrong.
          essence: 1
          goto: question
        fail:
          text: >
            You pick one, and he steps out of line to hear better, through you. It is like swallowing a cold key.
          hp: -2
          goto: question
      - label: Give the card back
        text: >
          "Quite all right. Yes, Aunt, I know you did it at six." She reads it herself. "The banagebent," it begins,
          and the dead, who hear exactly, will be discussing that all year.
        set: life_said_no
        bond: {marchbanks: -1}
    steps:
      question:
        text: >
          A hand has gone up. It belongs to a small man with an umbrella, who says that he does not wish to make a
          fuss, but he can hear somebody's heart going very fast, and is the young person all right? There is a murmur
          of concern. It spreads back through the wall.
        choices:
          - label: Tell them you are terrified
            text: >
              "Of us?" says the man. They are astonished. They all shuffle back a step, at the cost of ninety years'
              progress, and someone starts telling you about the time she had to recite. You stay for ten minutes.
            trait: steady_nerve
            set: life_faced_it
            bond: {marchbanks: 2}
          - label: Say you are quite well, thank you
            check: will medium
            pass:
              text: >
                You say it so firmly that your pulse believes you. "Nicely done," says Marchbanks on the stairs. "Aunt
                says you slouch. That's the most she has ever said for anyone."
              points: 2
              set: life_faced_it
            fail:
              text: >
                They can hear exactly what that is worth. Out of tact, all five hundred begin to hum.
              hp: -1
              deed: lie

  - id: life_the_lamp_room
    title: Under the Boiler
    gist: Ms Banerjee needed a red-hot centipede lifted out of an engine.
    kind: story
    if: fear == fire or fear == crawlers
    weeks: 3-12
    cast: banerjee
    tense: true
    weight: 25
    embodies: {fire: present, crawlers: present}
    text: >
      "Small hands, good, come and, no, bring the hands," says Ms Banerjee, and you are in the pump house, kneeling at
      the ash door of the engine called Spite.

      A cinder centipede has nested in the damper. It is a foot long and red hot, and ripples. Flames stand along its
      back like a mane. It has wound itself round the rod, with its eggs, and the damper will not shut, and a needle
      above you is moving into a part of the dial that has never been dusted.

      "It only wants lifting off, it's perfectly, there's a glove."
    asides:
      - if: fear == fire
        text: >
          The heat presses on your face like a hand. You have counted the exits, and there is one, and you are
          kneeling with your back to it.
      - if: fear == crawlers
        text: >
          You could bear its being on fire. It is the way the legs go in waves.
      - if: flag.life_nerve >= 2
        text: >
          Your stomach has dropped to its usual place for these occasions. You are getting to know the spot.
    choices:
      - label: Put on the glove and reach in
        check: will medium
        pass:
          text: >
            It weighs nothing. It lets go of the rod one leg at a time, and takes hold of you in the same way.
          goto: holding
        fail:
          text: >
            One feeler touches your wrist above the glove. You are on the other side of the room, with no memory of
            the journey.
          hp: -2
          status: fear
          goto: needle
      - label: Cool it until it is sleepy
        tag: soak
        pass:
          text: >
            It dulls from orange to cherry, yawns at both ends and drops off the rod. You have put out your hand to
            catch it before you think.
          goto: holding
        fail:
          text: >
            The steam takes off your fringe. The centipede stands up on its last twenty legs to see who did that.
          hp: -2
          goto: needle
      - label: Say that it has to be someone else
        text: >
          "Oh, is it one of your, why didn't you, mine's moths," says Banerjee.
        set: life_said_no
        goto: needle
    steps:
      needle:
        text: >
          She goes in herself, to the shoulder, swearing in fractions. "Then you do the, up there, red wheel, when I
          say." The wheel is on the far side of the room and has nothing alive on it.
        choices:
          - label: Man the wheel
            check: artificing 18
            fixed: true
            pass:
              text: >
                She says, and you spin it. Spite lets out a scream that lasts a minute and the needle sinks. You are
                given a spring out of her top pocket, as other teachers might give a sweet.
              bond: {banerjee: 3}
              give: clock_spring
            fail:
              text: >
                She never gets to the end of saying. You guess. The whistle blows the gulls off a ship.
              hp: -1
              bond: {banerjee: 1}
      holding:
        text: >
          The damper clangs shut. You are holding the thing you have had bad dreams about, and it is busy counting its
          eggs. It gets a different answer each time, and goes back to the beginning, and you realise that it is in a
          terrible state.
        choices:
          - label: Hold still while it finishes
            text: >
              The glove begins to smoke. Nineteen, it makes it, twice running. You lower the family into a warm
              bucket, and find that you have been saying "There, there" for some time.
            hp: -2
            trait: steady_nerve
            set: life_faced_it
            bond: {banerjee: 2}
          - label: Get it into the bucket, fast
            text: >
              It goes in, and the glove with it. You do the shudder afterwards, outside, thoroughly, from the top
              down.
            points: 1
            set: life_faced_it
            bond: {banerjee: 2}

  - id: life_running_over
    title: Running Over
    gist: You had gathered so much of your element that {who} and everyone near you were going short.
    kind: story
    if: element == flames or element == light
    weeks: 2-10
    who: anyone
    weight: 25
    text: >
      You have been collecting without knowing it. Everyone's element leans towards them a little, and since breakfast
      yours has been leaning hard. Candles bow as you pass. The people on either side of you have put on scarves and
      are squinting at their books.

      Now {who} points out, from behind a raised arm, that you are difficult to look at and that your bootlaces are
      smoking. You feel wonderful. You feel like the first day of the holidays. All round you, for ten yards, it is a
      dim cold February, and a small girl's cocoa has frozen to her lip.
    asides:
      - if: element == flames
        text: >
          It is mostly heat. It sits under your breastbone, purring, and says that it was never appreciated where it
          was.
      - if: element == light
        text: >
          It is mostly shine. You have the gleam off every button in the place, and the twinkle from an old teacher's
          eye.
    choices:
      - label: Put it all back, piece by piece
        also: [return the magic]
        check: grit 8
        magic: true
        subjects: [basics, deflection]
        pass:
          text: >
            Each scrap knows where it came from, if you ask. It is like returning a term's borrowed pencils, and by the
            end you can feel the shape of the spell for it.
          points: 1
          teach: put_it_back
          goto: last_bit
        fail:
          text: >
            It all leaves at once, for the nearest address. {who} has a tan on one side, and your outline is printed
            on the ground.
          hp: -2
          deed: blunder
          goto: last_bit
      - label: Spend it on something splendid
        also: [use it up, make fireworks]
        check: tussle 10
        magic: true
        subjects: [alchemy, divination]
        pass:
          text: >
            You point straight up. For about a minute there is a second sun over Undersluice, and out at sea a
            navigator bursts into tears.
          deed: show_off
          essence: 2
          goto: last_bit
        fail:
          text: >
            It goes off at the level of your knees. When you can see again, the end of your shadow has been burnt off
            like a kipper's tail.
          trait: short_shadow
          goto: last_bit
        bands:
          inconsequential:
            text: >
              It goes up about as far as the gutters and makes a noise like a cork. Somebody opens a window, and shuts
              it again.
            goto: last_bit
      - label: Stand in a puddle until it wears off
        also: [wait]
        text: >
          It takes three puddles. People bring their socks and hold them near you.
        hp: -1
        goto: last_bit
    steps:
      last_bit:
        text: >
          One bit will not go. It is the size of a pea, and you cannot find who it belongs to. It may be that it is
          just yours. {who} is still shivering, and pretending not to be.
        choices:
          - label: Keep it in your pocket
            text: >
              It settles in the seam. You will put your hand there a dozen times a day.
            trait: warm_pocket
            set: life_own_element
          - label: Lend it to {who} until bedtime
            also: [give it away, share it]
            text: >
              You say the terms aloud and tip it into a cupped hand. "Oh," says {who}. "Is this what it's like being
              you?" You had never thought of it as being like anything.
            bond: {who: 6}
            deed: kind
            set: life_own_element

  - id: life_followed_about
    title: Followed About
    gist: Your element had taken to following you about, and Mrs Okonjo asked who was going without.
    kind: story
    if: element == water or element == nature or element == darkness
    weeks: 2-10
    cast: okonjo
    weight: 25
    text: >
      Something has been following you since Tuesday, and today Mrs Okonjo stops you and asks, pleasantly, whether you
      have looked behind you at all.

      It goes back across the floor and round the corner. It stops when you stop. People have been stepping over it,
      and there has been a letter.

      "It happens at your age," she says. "You've been using it a good deal and it thinks it has been adopted. It's
      rather sweet. Now, everything that is here is missing from somewhere else, isn't it? So who do we think is going
      without?"
    asides:
      - if: element == water
        text: >
          It is a puddle, as long as a cricket pitch, with a goldfish in it.
      - if: element == nature
        text: >
          It is greenness. Moss, mainly, with some cress, and a bramble bringing up the rear.
      - if: element == darkness
        text: >
          It is shade. You have the shadows of a hatstand, two pillars and a bicycle, walking in single file.
      - if: spells >= 6
        text: >
          "And you have been busy," she adds, peering round the corner for the end of it.
    choices:
      - label: Work out where it all came from
        check: intellect medium
        pass:
          text: >
            You go back over your week, door by door, and she ticks them off on her fingers. At each one a length of
            your procession peels away, looking back. "Lovely. And that leaves?"
          studied: basics
          bond: {okonjo: 2}
          goto: smallest
        fail:
          text: >
            You return it all, briskly, to the wrong places. The bursar's office will be a grotto until tomorrow.
            "Well, it's tidy," says Mrs Okonjo. "And what's that behind your heel?"
          hp: -1
          goto: smallest
      - label: Tell it firmly to go home
        tag: sway
        pass:
          text: >
            You point, and use the voice. It slinks off along the bottom of the wall. Mrs Okonjo says that she would
            sooner you kept that voice for things without feelings, if you can find any.
          essence: 1
          goto: smallest
        fail:
          text: >
            It takes this for a game, and jumps up. When you have fought your way out, most of it has gone, but some
            has got above you and turned to drizzle.
          trait: rained_on
          goto: smallest
        bands:
          inconsequential:
            text: >
              It goes three yards, sits down, and looks at you to see whether this is home.
            goto: smallest
      - label: Walk it back the long way
        text: >
          You visit everywhere you have been since Tuesday, in reverse order, at a trot. She comes too, and asks what
          you were doing under the stairs, and does not wait for an answer.
        hp: -2
        bond: {okonjo: 3}
        goto: smallest
    steps:
      smallest:
        text: >
          One scrap is left, no bigger than a biscuit, pressed against your boot. Mrs Okonjo bends down and has a look
          at it. "I don't think anyone is missing that one," she says. "I think that may have come with you from home.
          What would you like to do?"
        choices:
          - label: Let it stay
            also: [keep it]
            text: >
              It gets into your sock. You hardly notice it after the first day, except that you always know where your
              left foot is.
            essence: 2
            set: life_own_element
          - label: Give it to the school
            text: >
              She finds it a corner by the stairs that has been needing something. You say hello to it when you pass,
              if there is nobody about.
            points: 2
            bond: {okonjo: 2}
            set: life_own_element
