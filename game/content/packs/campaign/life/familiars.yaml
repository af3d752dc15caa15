scenes:
  - id: life_otters_stone
    title: The Stone
    gist: "{familiar} dropped a treasured stone down a grating, and looked to you to get it back."
    kind: story
    if: familiar == otter
    weeks: 2-12
    weight: 25
    embodies: {deep_water: nearby}
    text: >
      {familiar} has a stone. It is grey, about the size of an egg, and is kept in a fold of the armpit. It is juggled
      at night, on your chest. In all the world it is the only stone.

      Today, showing off, {familiar} drops it down a grating. The bars are too close even for an otter. You both
      listen to it go, click, click, and a long while later plop. Then {familiar} turns round and looks at you with
      complete confidence, and holds out both hands.
    asides:
      - if: not cared
        text: >
          You have not been much use lately in the matter of fish or brushing. It has evidently all been forgiven, on
          the understanding that you will now do this.
      - if: fear == deep_water
        text: >
          It was a very deep sort of plop.
    choices:
      - label: Get the grating up
        also: [lift the grate]
        check: strength medium
        pass:
          text: >
            It comes up with a belch. {familiar} pours down the hole, and then a wet head reappears, to ask what is
            keeping you.
          goto: down
        fail:
          text: >
            It rises an inch and comes down on your fingers. {familiar} pats the grating, then pats you, then the
            grating.
          hp: -2
          goto: without
      - label: Open the bars a little
        tag: shape
        target: things
        pass:
          text: >
            Two bars bow apart like curtains. {familiar} is through at once, and takes your sleeve along.
          goto: down
        fail:
          text: >
            The bars close up into a solid plate. It is a very good manhole cover.
          goto: without
      - label: Find another just like it
        also: [find a new stone]
        text: >
          There are thousands. You choose with care, and warm it in your hand first.
        goto: without
    steps:
      down:
        text: >
          You lie on your face with one arm down the drain, as far as the ear. Something puts a stone in your hand. It
          is the wrong one, and is taken away again. Then you are given a spoon, a doll's leg and a live crab. It
          dawns on you that you are being used as a shelf.
        choices:
          - label: Stay until it is found
            check: endurance easy
            pass:
              text: >
                It is the thirty-first object. {familiar} comes up, inspects it all over, and then, after thought,
                puts it in your armpit. You are allowed to keep it there for nearly a minute. You walk differently
                afterwards, lower and more from the hips.
              trait: sea_legs
              set: life_familiar_close
            fail:
              text: >
                The crab has been biding its time. Your yell brings {familiar} up at once, with the stone, and the
                stone is used on the crab.
              hp: -2
              set: life_familiar_close
          - label: Keep the best of the salvage
            text: >
              You come away with threepence and a cockle. {familiar} finishes the job alone, and is a little formal
              with you at bedtime.
            money: 3
            give: cockle
      without:
        text: >
          {familiar} is offered a substitute, turns it over once, and lays it on the ground. That night there is no
          juggling. At about three you wake to find the bed empty, and at five it is full again, soaking wet and
          smelling of a quarter of a mile of drain. Something hard and grey is dropped on your breastbone.

  - id: life_jackdaws_hoard
    title: Receiving
    gist: >
      {familiar} had filled your hood with stolen goods. {who} came looking for a locket while your hands were full of
      them.
    kind: story
    if: familiar == jackdaw
    weeks: 2-12
    weight: 25
    who: anyone
    tense: true
    text: >
      Your hood has been feeling heavy. You put up a hand to see why and bring out a teaspoon. Further in there are
      nine more, with a thimble, a gold tooth, a prefect's badge and a small locket.

      {familiar} watches from your shoulder with one pale eye, bursting with pride. You are a poor bald creature who
      cannot fly, and somebody has had to think about your future.

      "Has anyone seen a locket?" says {who}, coming round the corner, in a voice that has been asking for days. Your
      hands are full of it.
    asides:
      - if: did.theft >= 1
        text: >
          With your record, nobody is going to be interested in the bird.
      - if: ancestry == leftling
        text: >
          You cannot help noticing that it is a really well-chosen collection.
    choices:
      - label: Explain about the bird
        also: [tell the truth, blame the jackdaw]
        check: diplomacy medium
        pass:
          text: >
            {familiar} helps by stealing {who}'s pen during the explanation. The locket has a picture of a pony in it,
            and is kissed.
          bond: {who: 4}
          deed: own_up
          goto: terms
        fail:
          text: >
            You turn to point at the culprit. Your shoulder is empty. High on a gutter, an ordinary wild jackdaw who
            has never seen you before is looking at the view.
          bond: {who: -3}
          deed: theft
          goto: terms
      - label: Get it into {who}'s own pocket
        also: [sneak the locket back, plant the locket]
        check: flight 8
        magic: true
        subjects: [transfiguration, basics]
        rushed: true
        pass:
          text: >
            "Have you tried your coat?" you say. {who} has, over and over, but tries again to oblige you, and goes away
            doubting everything.
          bond: {who: 2}
          goto: terms
        fail:
          text: >
            The locket arrives safely. So do ten spoons and the tooth.
          bond: {who: -2}
          deed: lie
          goto: terms
      - label: Hold out both hands
        also: [give the locket back, hand it over]
        text: >
          {who} takes the locket and asks no questions. The prefect, when you return the badge, asks a great many.
        bond: {who: 1}
        demerits: 1
        goto: terms
    steps:
      terms:
        text: >
          That leaves the question of what to do about {familiar}, who has seen your life savings given away and is
          already looking thoughtfully at somebody's spectacles.
        choices:
          - label: Agree a tariff
            also: [make a deal, set rules]
            check: creature_care 20
            pass:
              text: >
                Things on people, no. Things on the ground, one currant each. It takes a bag of currants to get the
                distinction across. From now on, whatever is dropped within a furlong is yours by teatime.
              trait: found_penny
              set: life_familiar_close
            fail:
              text: >
                You are understood to be complaining about the quality. Next morning there is a doorknob in your hood,
                still warm.
              hp: -1
              set: life_familiar_close
          - label: Give up your own top button
            also: [give it my button]
            text: >
              You twist it off and present it. Nobody has ever given {familiar} anything; it had not been known that
              this was a way of getting things. It is hidden, fetched out and hidden again all day. A new one costs a
              penny.
            money: -1
            essence: 1
            set: life_familiar_close

  - id: life_toad_will_not_budge
    title: The Toad Says No
    gist: "{familiar}, who sees a little way ahead, would not let you through an empty gateway."
    kind: story
    if: familiar == toad
    weeks: 2-12
    weight: 25
    text: >
      {familiar} lives about four seconds ahead of you, and as a rule takes no interest. Only something quite large
      shows from further off. So it is alarming when you go to step through a perfectly ordinary gateway and the toad
      climbs out of your pocket, walks down your leg, and sits on your boot.

      You lift the foot. {familiar} swells to the size of a bun and lets out the natterjack's cry, like a stick along
      railings, audible for a mile. The gateway is empty. The sun, such as it is, shines on it. People are piling up
      behind you.
    asides:
      - if: takes.divination
        text: >
          A forecast gives you when, as Dr Nakamura says, and never why. When appears to be now.
      - if: not cared
        text: >
          It is possible that this is only about the worms you forgot. You would not like to bet on it.
    choices:
      - label: Hold everybody back
        also: [stop the crowd, trust the toad]
        check: charisma medium
        pass:
          text: >
            You spread your arms and say, "The toad says no." There is something in the way you say it. The whole
            queue stands and looks at a gateway for fifty seconds.
          points: 1
          goto: after
        fail:
          text: >
            They go round you on both sides, with remarks. The last of them has just got through, and turned to make
            another.
          hp: -1
          goto: after
      - label: Look at what the toad is looking at
        tag: foresee
        pass:
          text: >
            You get down to boot level and borrow the view. It is all gold and very slow. You see what is coming, and
            have time to move a small boy eighteen inches to the left.
          essence: 1
          goto: after
        fail:
          text: >
            You see, with overwhelming clearness, a worm. It is one that has not been caught yet. You are still
            kneeling there with your mouth watering when the time runs out.
          hp: -1
          goto: after
      - label: Stand still and feel a fool
        also: [wait]
        text: >
          You pretend to be doing something to your lace, round the toad.
        goto: after
    steps:
      after:
        text: >
          A frozen cod, dropped by some gull at a great height, comes down in the exact centre of the gateway and
          stands there quivering, buried to the gills.

          {familiar} deflates, and begins the long climb back up your leg. About the knee the toad stops for a rest,
          and you feel through the cloth that its heart is going like a watch.
        choices:
          - label: Carry the toad next to your skin
            text: >
              It is cold, and brings you out in a rash. But from there you can feel that small pulse all day, and so
              long as it stays slow, you know that the next four seconds are going to be all right.
            trait: steady_nerve
            hp: -1
            set: life_familiar_close
          - label: Sell the cod
            text: >
              The kitchen gives you fourpence, and does not ask. {familiar} had known that you would, and has already
              turned to face the back of the pocket.
            money: 4

  - id: life_ferret_in_the_wall
    title: Gone to Ground
    gist: "{familiar} got into the staff room ventilator with somebody's wig."
    kind: story
    if: familiar == ferret
    weeks: 2-12
    weight: 25
    embodies: {tight_spaces: nearby}
    text: >
      {familiar} has been missing since breakfast. You have been round the school rattling a tin, and now, at last,
      you hear the chuckle. It is coming from behind an iron hatch marked STAFF ROOM VENTILATION, DO NOT OBSTRUCT.

      You put your eye to it. A square tin tunnel runs off into the dark, just about as wide as you are. Twenty feet
      along, lit from below through a grille, {familiar} is dragging something large and hairy backwards, a few inches
      at a time. Voices drift up. One of them is asking whether anybody has seen a wig.
    asides:
      - if: fear == tight_spaces
        text: >
          You measure the hatch against your shoulders, and then measure it again in the hope of getting a worse
          answer.
      - if: cared
        text: >
          {familiar} sees you, and does a small sideways dance of welcome that booms like a thunder sheet.
    choices:
      - label: Crawl in after
        also: [follow the ferret]
        check: dexterity medium
        pass:
          text: >
            You go along on your elbows, breathing out to get past the rivets. It is warm, and smells of pipe smoke
            and marking.
          add: {life_nerve: 1}
          goto: grille
        fail:
          text: >
            You stick at the hips. You are drawn out by the ankles after ten minutes, by a visiting governor with a
            bald, cold head. {familiar} has spent the time curled round your neck, keeping you company, and you cannot
            be as angry as you would like.
          hp: -2
          demerits: 1
          set: life_familiar_close
      - label: Go in unnoticed
        tag: hide
        pass:
          text: You become, like the ferret, something that was probably nothing. The tin does not even creak.
          goto: grille
        fail:
          text: >
            You are completely invisible, and sound like a cow in a bath. Below, somebody says that it is only the
            pipes.
          hp: -1
          goto: grille
      - label: Wait at the hatch with an egg
        also: [lure it out]
        text: >
          It costs a penny and takes an age. {familiar} comes out at last, and lays the wig at your feet, having
          killed it for you. You post it back under the staff room door.
        money: -1
        set: life_familiar_close
    steps:
      grille:
        text: >
          You reach the grille and get a hand round the ferret. Directly underneath are the tops of six heads, one of
          them bare, and a table with next week's Basics test lying on it face up. {familiar} looks from you to the
          paper, as one burglar to another.
        choices:
          - label: Read the test
            also: [cheat]
            text: >
              You have it by heart in a minute. You back out with the ferret in your collar, and are seen by two
              second-years, covered in fluff and moving your lips.
            studied: basics
            deed: cheat
            set: life_familiar_close
          - label: Lower the wig into place
            also: [give the wig back]
            check: luck medium
            pass:
              text: >
                It goes down on a thread of your cuff and lands square. Its owner puts up a hand and apologises to
                everyone. You lie there a while longer, learning from an expert how much can be heard in a wall.
              trait: sharp_ear
              set: life_familiar_close
            fail:
              text: >
                It lands on Dr Crake. You and {familiar} are both still laughing when the grille gives way.
              demerits: 1
              set: life_familiar_close

  - id: life_goose_on_guard
    title: Friend or Foe
    gist: "{familiar} would not let {who} near enough to return your scarf."
    kind: story
    if: familiar == goose
    weeks: 2-12
    weight: 25
    who: anyone
    text: >
      {familiar} has drawn a circle round you, about six feet across, and takes a serious view of it. So far this term
      it has been crossed by two prefects, a wheelbarrow and a governor, and none has tried twice.

      You had not thought about how this looks from outside until you see {who} standing exactly six feet and one inch
      away, holding your dropped scarf on the end of a stick. There are plasters on both shins. It appears that this
      is the third attempt to give it back. The long neck is coming down level, like a gun.
    asides:
      - if: friends == 0
        text: >
          It occurs to you that this may have something to do with how quiet your term has been.
      - if: knockouts >= 1
        text: >
          It has been much worse since the day you vanished to the infirmary. {familiar} was left standing on the
          spot, and is said to have stayed there all night.
    choices:
      - label: Perform a formal introduction
        also: [introduce them]
        check: creature_care 20
        pass:
          text: >
            You have {who} crouch, look sideways and offer a dandelion. {familiar} goes through both pockets, tastes
            an ear, and stands aside. There are now two people inside the circle.
          bond: {who: 4}
          goto: sentry
        fail:
          text: >
            You put an arm round {who} to show that all is well. This is taken for a hostage situation, and in the
            rescue you are bitten more than anybody.
          hp: -2
          bond: {who: 1}
          goto: sentry
      - label: Stand the goose down
        also: [calm the goose]
        tag: calm
        target: beasts
        pass:
          text: >
            The neck comes up by degrees. The scarf is handed over, and {who} stays for a whole conversation, on
            tiptoe.
          bond: {who: 3}
          goto: sentry
        fail:
          text: >
            It is like trying to calm an avalanche. {who} gets to the top of a water butt with a yard in hand.
          bond: {who: -2}
          goto: sentry
      - label: Step out and fetch the scarf
        text: >
          The circle comes with you. {who} retreats before it, and in the end has to throw.
        bond: {who: 1}
        goto: sentry
    steps:
      sentry:
        text: >
          Afterwards {familiar} stands on one leg, facing outward, and sways. You notice the state of the feathers.
          You try to think when you last saw this bird asleep, and you cannot.
        choices:
          - label: Take a turn on watch yourself
            also: [let the goose sleep]
            text: >
              You stand up straight and glare at the horizon, and hiss at a passing leaf to show that you know the
              work. It is a long time before the head goes under the wing. You keep it up until your legs shake, and
              nothing gets past.
            hp: -2
            trait: steady_nerve
            set: life_familiar_close
          - label: Leave the arrangements as they are
            text: >
              It has its advantages. People who want to get by have started leaving a small toll.
            status: bravery
            money: 1

  - id: life_snail_has_news
    title: An Urgent Message
    gist: "{familiar} had spent a week writing you a message in slime, and you had wiped it off eight times."
    kind: story
    if: familiar == glow_snail
    weeks: 2-12
    weight: 25
    text: >
      For a week {familiar} has been crossing and recrossing the lid of your pencil box, and you have been wiping
      off the trail. Today you happen to open your bag in a dark corner, and the trail shines. It is handwriting.

      It says, in a beautiful looped script, "DEAR {name}, I FEEL I OUGHT TO TELL YOU TH". The snail is at the foot of
      the H, gathering itself for the A. It has, you realise, been made to start again from the beginning eight times,
      and there is a set look about the horns.
    asides:
      - if: not cared
        text: >
          The DEAR is noticeably fainter than the rest, as though there had been second thoughts.
      - if: element == light
        text: >
          The glow goes up and down a little with the effort, and you find you are breathing in time with it.
    choices:
      - label: Lend it some of your own hurry
        also: [speed it up]
        check: infusion 20
        pass:
          text: >
            You give it a minute's worth. The snail goes across the lid like a skater, with a flourish under the
            signature, while you take a quarter of an hour over one blink.
          goto: message
        fail:
          text: >
            The loan goes the other way. You cross the school in four seconds, hit a door, and have to wait for the
            rest of the sentence with a nosebleed.
          hp: -1
          goto: message
      - label: Read the eight wiped drafts
        tag: decode
        target: writing
        pass:
          text: >
            Traces remain, one on top of another. The third draft got furthest, on a night when you went to bed early.
          essence: 1
          goto: message
        fail:
          text: >
            You piece together "I FEEL I OUGHT TO TELL YOU THE BISHOP IS A NEWT", and get a headache. It is simpler in
            the end to let the author finish.
          goto: message
          hp: -1
      - label: Sit down and wait for it
        text: >
          You find somewhere dim and put the box on your knee. Bells ring, and people come and go. It is a long time
          since you gave anybody your whole attention.
        goto: message
        takes_block: true
    steps:
      message:
        text: >
          "...THAT YOU HAVE PUT YOUR JERSEY ON INSIDE OUT. YOURS EVER."

          You had, too, a week ago. {familiar} has turned round on the full stop and is looking up at you, dim with
          exhaustion, to see if it was in time.
        choices:
          - label: Turn your jersey inside out, then back
            text: >
              You do it with a start of horror and many thanks. The snail lights up so that you can see the bones of
              your hand. From now on you look at small slow things rather carefully, in case they are saying
              something.
            set: life_familiar_close
            trait: sharp_ear
          - label: Ask for something more useful next time
            text: >
              There is a long pause, even for a snail. Some days' work later you will find a map, to a rather good
              mushroom, signed "YOURS FAITHFULLY". You pick it on the way past.
            give: glowcap
