# Night wandering and mishaps.
scenes:
  - id: ev_night_leeches
    title: The Gap in History
    gist: You followed a trail of ink to the library by night, and found three leeches drinking History.
    kind: story
    at: [library, yard, dormitory]
    blocks: night
    if: week >= 3
    cast: [ives]
    tense: true
    embodies: {crawlers: present, dark: nearby}
    text: >
      You cannot sleep, and the book you took out to help has gone blank from chapter four. A wet black line leads
      from it across the floor. You follow it, in your socks, all the way to the library and round to History, where
      there is a noise like someone finishing a drink through a straw.

      Three ink leeches hang from the shelf, as fat as marrows. They have drunk the whole of the fourteenth century.

      "Vermin, lower gallery," whispers Ives, from the top of a ladder, in a nightcap. "I would come down, but I have
      a tattoo."
    move: library
    asides:
      - if: rank.notation >= trained
        text: >
          There is a term's worth of ink in the side of your writing hand. The nearest leech lifts its blind end and
          sniffs.
    choices:
      - label: Pull them off the shelf
        encounter: leeches_in_history
        pass:
          text: >
            Ives wrings them out over the blank volumes. Most of it goes back in the right order, and you get what is
            left in a bottle.
          give: fine_ink
          bond: {ives: 3}
        fail: >
          By morning the Middle Ages stop rather suddenly. Ives puts up a card saying that nothing much happened.
      - label: Give them indigestion
        check: curses 22
        pass:
          text: >
            You wish on them the style of the school prospectus. They let go one after another and lie on the floor,
            bringing up adjectives.
          points: 1
          bond: {ives: 2}
        fail:
          text: >
            One of them bursts. You have a list of popes across your face, and a prefect reads it by lantern on your
            way back.
          demerits: 1
      - label: Lay a trail of your own notes
        text: >
          You tear up a fortnight's work and lead them out to the ditch, page by page. They leave your diagrams.
          Copying it all out again takes until four, though you do understand it this time.
        hp: -3
        studied: basics
        bond: {ives: 2}

  - id: ev_night_false_lights
    title: The Way Home
    gist: You lost the path in the reeds, and saw two dormitory windows ahead.
    kind: story
    at: [reedbeds, byre, willow_ring, drowned_chapel]
    blocks: [evening, night]
    if: week >= 2
    tense: true
    embodies: {dark: present}
    text: >
      You take the short way back, through the reeds, and the path moves while you are on it. After ten minutes you
      are very glad to see the dormitory window ahead, with its crooked blind and somebody's towel on the sill.

      Then you see it again, over to the left. That one has a better towel.

      Both windows bob a little. The ground has started to feel like a mattress, and when you stand still you can hear
      your boots filling.
    move: reedbeds
    asides:
      - if: ancestry == lampling
        text: >
          Your people have a word for lights that do this, and you were once sent to bed for using it.
      - if: familiar == glow_snail
        text: >
          {familiar} dims itself, so as not to be associated with them.
    choices:
      - label: March up to the nearer window
        encounter: false_lights
        pass:
          text: >
            With the lamps gone you can see the real school, behind you, looking much less inviting. You have been
            standing in a fine patch of myrtle.
          give: bog_myrtle
          move: yard
        fail:
          text: >
            You get in hours later by way of the byre drain, and the goats are decent about it.
          status: wet
          move: byre
      - label: Shut your eyes and listen
        check: will medium
        pass:
          text: >
            Under the reeds and your own pulse there is a thud, and a slightly nastier thud. Patience and Spite. You
            walk towards them blind, and ever afterwards you can pick a sound out of a crowd.
          trait: sharp_ear
          move: yard
        fail:
          text: >
            You peep. The window has put a cake on the sill, and you are in up to the neck before you think to wonder
            who would.
          hp: -3
          status: wet
      - label: Follow the plants that like it dry
        check: herbalism 22
        pass:
          text: >
            Sedge will stand in anything, but meadowsweet keeps its feet out of the wet. You go home on your knees
            from one smell to the next, and find an egg.
          give: marsh_egg
          move: garden
        fail:
          text: >
            You put your trust in a nice firm carpet of green. It is duckweed.
          hp: -2
          status: wet
      - label: Sit on a tussock until they tire
        text: >
          They try the dining hall, then your own front door at home, and at last, desperately, a pub. When they give
          up, the path comes sidling back. You are too cold to be cross with it.
        hp: -3

  - id: ev_mishap_compost
    title: The Heap Objects
    gist: The turnips on the compost heap rose up, with all the injuries that the nurse had put in them.
    kind: story
    at: [garden, kitchen, byre, infirmary]
    blocks: [afternoon, evening, night]
    if: week >= 4
    cast: [tarbuck]
    tense: true
    text: >
      Nurse Tarbuck catches you passing and hands you a pail. "We'll just run these out to the heap, shall we?" Every
      cut and sprain she heals goes into a turnip, and the turnips have to go somewhere.

      The heap is behind the bean rows, and is warm. You tip the pail. There is a silence, and then a voice near the
      bottom says, "Oh, that's right, on my bad side."

      Two turnips work their way out, one limping and one with a black eye. Behind them something long and striped,
      thrown out for bolting, is getting to its feet.
    move: garden
    asides:
      - if: knockouts >= 1
        text: >
          You know that black eye. You had it for about four minutes.
      - if: knows.into_the_turnip
        text: >
          You have done this to turnips yourself, and never once asked after them.
    choices:
      - label: Put them back with the fork
        encounter: turnip_heap
        pass:
          text: >
            You pat the heap flat. Tarbuck, getting her pail back, looks you over and gives you something for your
            trouble.
          give: turnip_tonic
        fail: >
          They roam the garden until morning, showing their injuries to the lettuces. Several lettuces go to seed.
      - label: Hold a surgery
        also: [heal them, treat the turnips]
        check: healing 22
        pass:
          text: >
            You splint a root and put a dock leaf on the eye. A queue forms. Nobody has ever treated the turnip, and
            by the end they are rotting down quite contentedly.
          points: 1
          growth: 2
        fail:
          text: >
            You draw the sprain out of one, and there is only one other place for it to go. It walks off briskly. You
            do not.
          hp: -4
      - label: Listen to their symptoms
        text: >
          It takes an hour and a half. One of them has had a third-year's knee since the first week and could tell you
          some things about the weather. You go in aching all over from sympathy, with a healthy turnip that wanted to
          get away.
        hp: -1
        give: turnip

  - id: ev_night_adrift
    title: Adrift
    gist: Your bed floated off down the corridor after curfew, past Mr Mudge and towards the steps.
    kind: story
    at: dormitory
    blocks: night
    weeks: 4-11
    cast: [mudge]
    embodies: {deep_water: nearby}
    text: >
      You wake because the ceiling is going past. There has been a leak in the night, somebody has left the door open,
      and your bed has slipped its mooring and is proceeding down the ground-floor corridor at about two knots.

      You pass the notice board. You pass Mr Mudge, on a stepladder with his back to you, doing something to a pipe.
      It is long past curfew, and he is bound to turn round.

      Ahead, the corridor ends in the steps down to the boot room, and you can hear them roaring.
    asides:
      - if: flag.ev_bed_sound
        text: >
          The repair from the sea trials is holding beautifully. You have never known her go so well.
      - if: flag.ev_regatta_won
        text: >
          She has had a taste of racing, and you suspect that this was her idea.
    choices:
      - label: Shoot the steps
        check: flight 8
        rushed: true
        pass:
          text: >
            You take all nine with a bedpost in each hand, spin once among the wellingtons, and are carried by the
            back eddy up the coal passage and into your own place. Nobody has stirred.
          points: 1
        fail:
          text: >
            The bed goes down the steps very well. You follow shortly afterwards, and carry it home a plank at a time.
          hp: -3
          status: wet
      - label: Send the current the other way
        check: transportation 22
        pass:
          text: >
            The water thinks again. You glide back past the stepladder with your eyes shut, and Mudge, without turning
            round, lifts a foot to let you by.
          essence: 1
          bond: {mudge: 1}
        fail:
          text: >
            The water goes back. You are left aground outside the staff room, where you are found at seven.
          demerits: 1
      - label: Point out that you are in bed
        if: rank.notation >= trained
        text: >
          The rule says "out of bed", you tell Mudge, and nothing about where the bed is. He climbs down, finds the
          rule on the notice board and runs a thumb under it. Then he tows you home, by the long way, through every
          cold room in the building.
        hp: -1
        studied: notation
      - label: Hail Mr Mudge
        text: >
          He fields you with the mop. "Wants a round turn and two half hitches," he says, and makes you tie it twenty
          times before you may lie down again.
        bond: {mudge: 2}
        hp: -2

  - id: ev_mishap_shadow
    title: Caught in the Door
    gist: Your shadow got shut in a flood door, with the lamp in front of you.
    kind: story
    at: [yard, long_room, bindery, pump_house, library, dormitory]
    blocks: [evening, night]
    if: week >= 2
    who: anyone
    text: >
      The flood doors shut themselves at dusk, on a weight. You nip through one with an inch to spare, take three
      steps, and are brought up short like a dog on a lead.

      There is a lamp in front of you, so your shadow was behind. It is shut in the door at about the neck. You can
      feel it on the other side, flapping.

      The door will not open until the morning bell. {who} has stopped to look, and is eating an apple.
    asides:
      - if: element == darkness
        text: >
          It hurts you more than it would most people. You and it have always been close.
      - if: fear == dark
        text: >
          Putting out the lamp would settle the matter at once. You would prefer to hear the other ideas.
    choices:
      - label: Light it from the other side
        also: [shine a light through the keyhole]
        tag: light
        pass:
          text: >
            You get a gleam through the keyhole and round behind. The shadow swings under the door like a letter and
            lies in front of you, creased. {who} gives you the rest of the apple.
          essence: 1
          bond: {who: 2}
        fail:
          text: >
            Now you have two, and both are stuck. In the struggle you get back one of them, the smaller.
          trait: short_shadow
      - label: Force the door an inch
        also: [open the door, push the door]
        check: strength 20
        pass:
          text: >
            The weight groans up its chain. Your shadow whips through and hides behind your legs, and for the rest of
            the night it goes round doorways very wide.
          points: 1
        fail:
          text: >
            You raise it far enough to get your fingers in as well. {who} fetches a crowbar, and is good enough not to
            laugh until afterwards.
          hp: -3
          bond: {who: 1}
      - label: Pull until something gives
        also: [pull my shadow free]
        text: >
          It comes away with a noise like a plaster. The head is still on the other side, and will follow in its own
          time.
        trait: short_shadow
      - label: Have the lamp put out
        also: [turn off the light, make it dark]
        if: fear != dark
        text: >
          With no light there is no shadow to be stuck. You both walk into a fire bucket, and then a prefect, who
          wants to know who has been meddling with the lamps.
        demerits: 1
        bond: {who: 3}

  - id: ev_night_hiccup
    title: The School Hiccup
    gist: The school hiccup stuck at {who}, in the next bed, who had a test in the morning.
    kind: story
    at: [dormitory, drying_loft]
    blocks: night
    if: week >= 5 and not seen.life_hiccups_going_round
    who: anyone
    text: >
      Somebody got rid of it during a prize-giving fifty years ago, and it has been going round the school ever since,
      a night here and a night there. It has a slight whistle at the end. Old pupils ask after it.

      Tonight you hear it working along the dormitory, bed by bed, as each sleeper mutters the spell and passes it on.
      It reaches {who}, next to you, who has a test in the morning and has never got the hang of that spell.

      After the fortieth whistle a boot comes over from the far side of the room.
    asides:
      - if: trait.borrowed_hiccup
        text: >
          You have one of your own already. The two of them have started answering each other, like owls.
      - if: did.kind >= 2
        text: >
          A small voice asks if you are awake. People have begun to think of you as someone who might be.
    choices:
      - label: Put it into the plumbing
        check: smart 8
        magic: true
        subjects: basics
        pass:
          text: >
            You draw it out between two beats and post it down the washbasin. The pipes take it up at once, and it is
            hardly noticeable among their other remarks.
          bond: {who: 3}
          deed: help
          essence: 1
        fail:
          text: >
            You have it on the end of your wand, and breathe in.
          trait: borrowed_hiccup
          bond: {who: 2}
      - label: Frighten it out
        check: tussle 7
        subjects: spirits
        pass:
          text: >
            You rise at the foot of the bed in a wet sheet and say that the test was today. The hiccup leaves by the
            window. {who} thanks you, some time later.
          points: 1
          bond: {who: 1}
        fail:
          text: >
            You frighten everybody else. Eleven people cast off their moorings, and the prefect takes your name.
          demerits: 1
          deed: prank
      - label: Take it on yourself
        also: [take the hiccup]
        text: >
          It is worn quite smooth, like an old banister. You lie there whistling gently while {who} sleeps.
        trait: borrowed_hiccup
        bond: {who: 5}
        deed: kind
      - label: Put your head under the pillow
        also: [ignore it, go back to sleep]
        text: >
          You can still feel it through the floor. Towards three it moves on, and you hear it going away up the stairs
          to the second year.
        hp: -1

encounters:
  - id: leeches_in_history
    title: Leeches in History
    map: library
    foes: [ink_leech, ink_leech, ink_leech]
    allies: [library_index]
    text: >
      They drop to the floor with three separate slaps. Dates show faintly through their skins. The biggest has had
      the Black Death and is looking for something light to follow.

      They have seen the Index, which has come down off its lectern to look something up. It has all the words, and
      will not run unless it is told. "Four minutes," says Ives, who has sent for the salt. A leech swells before it
      squirts, and water makes its ink run.
    aim: {kind: protect, text: Ives has sent for the salt., who: library_index, rounds: 4}
    windups:
      - {by: ink_leech, name: a jet of ink, shape: line, range: 8, damage: 12, element: darkness, rest: 0, spoiled_by: wet}
    reinforcements:
      - {rounds: [2, 3, 4], foes: ink_leech}
    peace:
      - label: Recommend a longer book
        check: diplomacy medium
        pass: >
          You speak warmly of the Drainage Commissioners' Minutes, in ninety volumes. They set off for the basement
          and will not be seen again in your lifetime.
        fail: >
          You give away the ending.
      - label: Send the words back
        tag: dispel
        target: writing
        pass: >
          The century goes home in a rush, plagues first. Three things like empty bootlaces creep off under the
          skirting.
        fail: >
          You return one comma. They resent it.
    win:
      text: >
        The salt arrives. The last leech gives up with a squelch and a short account of the wool trade.
      points: 1
    loss: >
      They have the name tapes out of your clothes, and for a while nobody can tell who you are.
    flight: >
      You get out through Geography, where they stop for the footnotes.

  - id: false_lights
    title: False Lights
    map: reedbeds
    foes: [marsh_lamp, marsh_lamp]
    text: >
      Close to, the window has no wall round it. It drops the towel and becomes a ball of greenish fire about as big
      as a cabbage, and the other one comes up behind you, still doing the blind.
    peace:
      - label: Admire the likeness
        check: diplomacy medium
        pass:
          text: >
            It is their first review. They do you the tower and the Provost's study, and then light you to the gate,
            hoping for more. Having watched it done so many times, you will not be taken in by much this week.
          trait: sharp_ear
          points: 1
        fail: >
          You mention that the blind hangs the other way. Artists hate that.
      - label: Lead them astray yourself
        tag: light
        pass: >
          You send a spark off across the marsh. They have never seen it done by anyone else, and follow it into a
          pond.
        fail: >
          They gather round your little light and snigger.
    win:
      text: >
        They go out with two pops and a smell of old egg.
      points: 1
    loss: >
      You see a lovely bed, turned down, and get into it. It is a ditch.
    flight: >
      You run towards the one direction that has nothing attractive in it.
    draw: >
      The moon comes out, and they cannot work with that going on.

  - id: turnip_heap
    title: The Walking Wounded
    map: garden
    foes: [sore_turnip, sore_turnip, bolted_marrow]
    text: >
      Between them the turnips have eleven sprains, a scald and a case of mumps, and they would like to give some of
      it back. The marrow has no complaint, and has just come for the running.
    peace:
      - label: Thank them on behalf of the school
        check: diplomacy 20
        pass: >
          You use the words "gallant" and "root". The limping one tries to salute, and they climb back in, taking the
          marrow with them.
        fail: >
          You say that you know how they feel. They offer to make sure.
      - label: Let them sprout
        tag: grow
        pass: >
          Green tops burst out of all three. With a future to think of, they dig themselves in and go quiet.
        fail: >
          You bring on the mumps.
    win:
      text: >
        What is left would go well with butter, if you did not know where it had been.
      points: 1
    loss: >
      You receive, in quick succession, most of the hockey season.
    flight: >
      You are over the rhubarb and away. They cannot follow far, with their ankles.
    draw: >
      It comes on to rain, and they go in, because of their chests.
