# What happens in the first half of term whatever the player does.

scenes:
  - id: m_patting
    title: Patting the Alderman
    gist: You were taken down to pat the Alderman, the nine-tonne loaf of brass that pins the sea wall.
    urgent: true
    at: weigh_room
    weeks: 1
    blocks: [lunch, evening]
    who: mudge
    cast: [crake]
    text: >
      The pat you gave on arrival was done at a trot and does not count. The caretaker takes the Drips down again in
      batches, counting the stairs under his breath. "Eleven, twelve. One, two." At the bottom is a cell with one iron
      door, and in it, on a granite plinth that has sagged like a mattress, a block of brass the size of a loaf.

      Dr Crake, the Mattery master, has a spirit level on it. "Nobody breathe," he says, and stops dead, one foot off
      the floor, as still as a heron. You count fifteen before he blinks. "0.002," he says bitterly.

      "Alderman," says Mr Mudge. "Nine tonnes. Pins the wall. Wall stops the sea." He points at the ceiling, beyond
      which something with a propeller is going by. "Open at eight, locked at six. Pat him and get out."
    asides:
      - if: fear == tight_spaces
        text: >
          Thirty people are in a room meant for a loaf. You stay by the door, and notice that it opens inwards and
          stands well clear of the wall.
      - if: ancestry == cragkin
        text: >
          You were raised among heavy things, and you find that you have taken your hat off.
    choices:
      - label: Pat him and get out
        also: [touch the alderman, pat the alderman, rub, give him a pat]
        manner: diligent
        text: >
          The top is worn to a shallow dish. Your hand comes down harder than you meant, as if the last inch were
          downhill. The brass is faintly warm, and for no reason at all you think of a great many people holding their
          breath. Mudge nods you out. You are the first today who has not left a thumbprint on the side he has just
          done.
        bond: {mudge: 2}
        set: m_patted
      - label: Try to lift him
        also: [pick up, heave, raise, lift the alderman]
        manner: show_off
        check: strength hard
        pass:
          text: >
            Nothing moves, naturally. But you keep it up so long, and go such a colour, that the batch behind starts
            chanting. "Saw a bishop try that," Mudge says. "Didn't last as well." He lets you sit on his bucket until
            the sparks clear.
          deed: triumph
          essence: 1
          set: m_heaved
        fail:
          text: >
            It is like trying to pick up the county. Something in your back makes a noise like a cork, and you leave the
            Weigh Room in the attitude of a person looking for a dropped coin. Mudge chalks a stroke on the wall, where
            there are some thousands.
          hp: -2
          set: m_heaved
      - label: Ask where the weight came from
        also: [question mudge, why so heavy]
        manner: snoop
        check: diplomacy medium
        pass:
          text: >
            Mudge checks the stairs for staff. "Brass that size, sixteen kilos," he says. "Rest turned up the night of
            the Surge. Nineteen years back." You ask who brought it. "Was bailing," says Mudge, and discovers a mark on
            the door that needs his whole attention.
          set: [m_asked_early, m_wondered]
        fail:
          text: >
            "Somewhere," chorus four older pupils on the stairs, in the voice used for things learned by heart. One of
            them pats you on the head for luck. By supper several more have, and one reports that it worked.
          bond: {mudge: -1}
    scenery:
      stairs, staircase: >
        They go down further than the building seemed to have room for. Each is hollowed in the middle and holds a
        saucerful.
      propeller: You can't see it. You feel it in your back teeth, going from left to right.
      batch, drips, crowd: Everyone is wiping their patting hand on their oilskin, to be ready.
      spirit level, level: The bubble is as near the middle as makes no difference, to anybody but Dr Crake.

  - id: m_bracelets
    title: Bracelets
    gist: Nurse Tarbuck fitted your Recall Bracelet, which fetches you to the infirmary if you are hurt.
    urgent: true
    at: infirmary
    weeks: 1
    days: [wednesday, thursday, friday, saturday, sunday]
    blocks: [lunch, evening]
    who: tarbuck
    text: >
      Every Drip's bracelet has to be taken in or let out. Nurse Tarbuck does yours with pliers, from a drawer of
      spares. Dr Crake reaches past you and pockets one, for field work. "Tongue," she says. "Wrist. We're alive. Now,
      if we fall off anything, this fetches us here, through whatever's in the way, and drops us on that."

      That is a bed with very large springs and a ship's bell over it. "It rings until I put my hand on it, or the
      Provost does, so we'll never lie there unnoticed. It takes me twenty-two steps from my room. Shall we have a
      practice?"
    asides:
      - if: fear == heights
        text: >
          She has read your form. "It's only a four-foot drop, and we're facing the ceiling throughout."
    choices:
      - label: Have a practice
        also: [yes, try it, test the bracelet, I will have a go]
        check: endurance easy
        pass:
          text: >
            You go out into the yard and ask. The yard is whisked off like a tablecloth, and you are bouncing, under a
            bell that makes your teeth itch. It goes on and on. Clogs cross the linoleum, a hand closes on the clapper,
            and in the hush she writes the time in a green book. "Lovely landing. Everyone goes in the book."
          essence: 1
          set: m_heard_bell
        fail:
          text: >
            You arrive a moment ahead of your breakfast. The bell clangs over you for the whole time it takes her to
            fetch a basin and come clopping back, and she stops it with one hand while holding your forehead with the
            other. You go down in the green book with an asterisk.
          hp: -1
          bond: {tarbuck: 2}
          set: m_heard_bell
      - label: Help with the queue
        also: [help the nurse, assist, hold the pliers]
        manner: help
        text: >
          You hold the pliers for twenty more wrists, and miss a meal. She has every name after one hearing. A small boy
          who has been crying since the station is told that he has a slight case of Wednesday and must come back daily
          for a biscuit. On her desk is a photograph of an old man in a hospital bed, with a sandbag on his chest. "My
          dad," she says. "Hip. Next!"
        hp: -1
        bond: {tarbuck: 4}
        set: m_saw_photograph
      - label: Say you don't plan to fall
        also: [no, refuse, decline]
        text: >
          "No, we never do," says Nurse Tarbuck. She makes a note of your height and moves the pillow on the Landing Bed
          down two inches.
    scenery:
      pliers: They have a knitted cover on each handle, so as not to alarm.
      drawer, spares: >
        The bracelets lie in order of size, from one like a curtain ring to one that was made for a cragkin.
      watch: It is pinned on upside down, so that the time is right for her and wrong for you.

  - id: m_the_bun
    title: As Much as a Bun
    gist: The Alderman was found to weigh less than a bun. Somebody had stolen his nine tonnes from a locked room.
    urgent: true
    tense: true
    at: weigh_room
    weeks: 2
    days: [wednesday, thursday, friday, saturday, sunday]
    cast: [mudge, gannet]
    text: >
      On Wednesday the Weigh Room door unlocks itself at eight, the usual crowd pushes in past Prefect Sprake, a
      second-year with a test coming pats the Alderman, and the Alderman skids off his plinth and bounces.

      By the time you have squeezed down the stairs, someone has fetched the kitchen scales. Nine tonnes of brass sits
      in one pan. In the other, slightly lower, is a currant bun.

      "Good evening," says the Provost, in broad daylight. Her face is the colour of candle. "It is noted that the door
      was locked at six. It is noted that there are two keys. Mr Mudge?"

      "Looked in at midnight," Mudge tells the floor. "Was fine."

      It is all going in your `casebook`, if you care to keep one. A room like this will not stay as it is for long.
    asides:
      - if: flag.m_heaved
        text: >
          Last week you nearly did yourself a mischief on that thing. It is rocking a little in the draught.
    choices:
      - label: Get down among the boots
        also: [search the floor, crawl, look for clues]
        manner: snoop
        check: dexterity easy
        pass:
          text: >
            At ankle level nobody is in charge. You work round to the back of the plinth, where the floor is dry, and
            there in a crack is a line of coarse salt, as blue as a vein. You get a pinch into a fold of paper before
            the feet shift.
          clue: blue_grains
          give: blue_salt
          set: [investigating, knows_salt]
          goto: cleared
        fail:
          text: >
            You have just seen something blue behind the plinth when the whole Upper Fourth takes a step back, on to
            your hand. Whatever it was will have to wait until you can examine the flagstones in private.
          hp: -1
          set: investigating
          goto: cleared
      - label: Watch the grown-ups
        also: [watch the staff, study the suspects]
        check: intellect medium
        pass:
          text: >
            Mudge's trousers are wet to the thigh and he smells of herring. The Provost has green weed on her hem, of a
            kind that grows on landing stages. Dr Crake has inky cuffs and a cocoa stain. The nurse has blistered hands,
            and yawns as she passes him the smelling salts. It looks as though nobody who works here went to bed.
          points: 1
          set: [investigating, m_saw_faces]
          goto: cleared
        fail:
          text: >
            You fix on a sinister bearded figure at the back, and follow his every move for ten minutes. He has come
            about the gas.
          set: investigating
          goto: cleared
      - label: Leave it to the staff
        also: [leave, do nothing]
        text: >
          You go back up. In the yard the flood pole has a small crowd round it, working out which mark is their own
          height. Under your feet, for the first time since you came, the cobbles tick.
    steps:
      cleared:
        text: >
          "It is resolved that nothing has happened," says the Provost. "Those in favour? Aye, aye, aye. Carried." She
          does all three ayes herself. The room is to stay open, there being nothing left in it to steal, so anyone
          might come back and look it over. The bun is taken away as evidence and not seen again.
    scenery:
      bun, currant bun:
        text: An ordinary currant bun. It has never been looked at like this before.
        responses:
          eat: It is evidence.
          take: It is evidence.
      kitchen scales, scales, pan: Somebody keeps tapping the beam. It keeps coming down on the side of the bun.

  - id: m_no_danger
    title: No Danger
    gist: The school was assured that Dr Crake's Survey proves the wall safe without its weight.
    urgent: true
    at: long_room
    weeks: 3
    blocks: [lunch, evening]
    cast: [gannet, crake, tarbuck]
    text: >
      The school is assembled to be reassured. The Provost holds up a handsome blue volume: Dr Crake's Survey of the
      Undersluice Wall, published last winter, which proves that the wall has settled and no longer needs holding down
      at all.

      Dr Crake, beside her, is measuring something into a glass. He spills most of it. Then he dips a finger in a little
      bag, stands, and is suddenly as cool as a slab. "The margin of safety is 3.142," he says. "I will take one
      question, if it is not stupid."
    asides:
      - if: takes.mattery
        text: >
          He has never, in your hearing, been satisfied with only one question to despise.
    choices:
      - label: Ask how he measured the footings
        check: intellect medium
        pass:
          text: >
            "From a boat," says Crake. "At low water." You ask how he floated it. There is a pause in which a pencil can
            be heard rolling the whole length of the room. "It is all in the field books," he says, "which are being
            rebound." He sits down some time before he reaches the chair.
          bond: {crake: -2}
          points: 1
          set: m_rattled_crake
          goto: after
        fail:
          text: >
            It comes out as "How did you do the feet?" Crake repeats it, slowly, so that the back rows can have it too.
            He awards the question 0.000 and seems much refreshed.
          bond: {crake: 1}
          goto: after
      - label: Ask who took the weight
        check: will medium
        pass:
          text: >
            You stay standing through the whole of the Provost's look. "The weight is minuted as absent," she says. "No
            inquiry is contemplated. Nobody is to ask where it has gone, and in particular nobody is to ask where it
            came from." Three hundred people who had not thought of that begin to.
          deed: brave
          bond: {gannet: -2}
          goto: after
        fail:
          text: >
            Your hand goes up and the rest of you declines to follow. The Provost minutes it as a vote of thanks, and
            you are made to lead the clapping.
          bond: {gannet: 1}
          goto: after
      - label: Get a look at the book
        manner: snoop
        text: >
          You hang back and are marked late for it. The Survey has two hundred pages of soundings and the paper is
          beautifully flat. Every other book at Undersluice that has been near the wall has come back the shape of a
          cabbage.
        demerits: 1
        set: m_rattled_crake
        goto: after
      - label: Be reassured
        text: >
          It is a very thick book. You let it do its work, and feel your shoulders come down for the first time in a
          week.
        essence: 1
        goto: after
    steps:
      after:
        text: >
          On the way out a Drip is having hiccups from fright. "Now, we heard Dr Crake," the nurse tells her. "I've read
          it twice through myself, tables and all. Do we think I'd sleep at night if it wasn't so?"

  - id: m_wall_weeps
    title: The Wall Weeps
    gist: The wall sprang a leak, and Ms Banerjee wanted your thumb for it. Mudge slipped off with a pail of herring.
    urgent: true
    tense: true
    at: pump_house
    weeks: 4
    blocks: [lunch, evening]
    cast: [banerjee, mudge]
    embodies: {deep_water: distant}
    text: >
      It starts as a shine on the bricks. By now every joint in the seaward side of the pump house has a bead on it, and
      one, at about the height of your ear, is sending a thin hard jet across the room into Ms Banerjee's tea. There is
      a shrimp in the tea.

      "It's only seepage, it's perfectly, you, Drip, are you using that thumb?" she says. Both engines are running flat
      out. "And where's Mudge? He had the, every time I turn round he's gone off down the culverts with a, there! There
      he goes!"

      Mudge is lowering himself through a hatch with a pail of herring.
    asides:
      - if: flag.knows_seal
        text: >
          You know who they are for, and take an interest in the ceiling.
    choices:
      - label: Give her the thumb
        manner: help
        check: endurance medium
        pass:
          text: >
            You stand with the whole sea leaning on one thumbnail while she whittles a plug. It has a slow pulse, the
            sea. Between beats you can feel the wall itself give, by about the thickness of a page, and not quite come
            back. "You felt that," says Ms Banerjee. "Survey says you didn't."
          bond: {banerjee: 3}
          set: m_felt_wall
        fail:
          text: >
            The jet stops. A moment later it comes out of the next joint along and goes up your sleeve, across your back
            and down the other sleeve. Ms Banerjee puts a bucket under that hand and says it is an improvement.
          status: wet
          bond: {banerjee: 1}
      - label: Stop the leak by magic
        tag: mend
        pass:
          text: >
            The mortar closes like a mouth. You keep your palm there a second longer and feel the whole mile of wall
            shift its feet behind it. Ms Banerjee, who disapproves of magic near pumps, gives you twopence on condition
            that it was putty.
          money: 2
          set: m_felt_wall
        fail:
          text: >
            You move the leak. Nobody knows where to until the Provost opens her desk drawer.
          deed: blunder
          bond: {gannet: -1}
      - label: Ask Mudge about the herring
        if: not flag.knows_seal
        manner: snoop
        text: >
          "Lunch," says Mudge. There are about forty, raw. He sinks from view with his eyes on yours, and pulls the
          hatch shut. A little later, a long way down, you could swear somebody starts to sing. It would be no great
          trick to follow him from here another time.
        bond: {mudge: -1}
        set: m_saw_herring
      - label: Rescue the shrimp
        text: >
          You carry it up to the top of the wall in the teacup and pour it back. When you return it is in the saucer, or
          a relation is.
        bond: {banerjee: 1}

  - id: m_mudges_keys
    title: The Keys
    gist: Mr Mudge was blamed for the theft and stripped of his keys, and somebody started a song about it.
    urgent: true
    at: yard
    weeks: 5
    blocks: [lunch, evening]
    who: mudge
    cast: [gannet, tarbuck]
    text: >
      The Drainage Commissioners have written asking whose fault it is, and enclosing a stamped envelope. So it is done
      in the yard, in the rain, by the flood pole.

      "It is noted that Mr Mudge claims to have looked in at midnight," the Provost reads. "It is noted that the clock
      on the stairs says otherwise. Mr Mudge is invited to state where he was."

      "About," says Mudge.

      There are sixty-one keys and he has to work each one off the ring with his thumbnail. Without them he stands
      crooked, having leaned against the weight for thirty years. Somebody behind you has begun a song that rhymes Mudge
      with sludge.
    asides:
      - if: clue.seal_alibi
        text: >
          You know where he says he was. He finds you in the crowd, and moves his head a quarter of an inch from side to
          side.
      - if: flag.m_told_pell and draw.culprit != mudge
        text: >
          Mr Pell has written to tell the Commissioners that this is the wrong man. They have replied that they will go
          into that at the hearing, and that meanwhile somebody must be seen to lose some keys.
      - if: (flag.m_bargain or flag.m_secret_kept) and draw.culprit != mudge
        text: >
          You could stop this with one name. You have given your word not to say it.
    choices:
      - label: Shut the singer up
        check: charisma medium
        pass:
          text: >
            You turn round and ask, quite pleasantly, who fished his trunk out of the dining hall last week. The song
            looks for a third line and goes home. Mudge gives no sign of having heard, but that night your boots are dry
            for the first time since you came.
          bond: {mudge: 4}
          deed: brave
          set: m_stood_by_mudge
          goto: mop
        fail:
          text: >
            You tell him not to judge, and see his face light up. The song now has a second verse, and you are in it.
          bond: {mudge: 2}
          set: m_stood_by_mudge
          goto: mop
      - label: Point out the other key
        text: >
          "There were two keys," you say. It carries. The Provost's hand goes to her collar, where a string shows. "That
          is accurate," she says. "One demerit, for accuracy out of turn." She does not say where she was that night
          either, and you are not the only one who waits for her to.
        demerits: 1
        bond: {gannet: -2, mudge: 3}
        set: m_stood_by_mudge
        goto: mop
      - label: Keep quiet and watch
        text: >
          Dr Crake is looking at his shoes, and is a bad colour. "This is wicked, Honor," says the nurse, not quietly.
          The Provost asks whether she has any evidence to lay before the meeting, and seems almost to be begging. Nurse
          Tarbuck opens her mouth, and says that he has a chest and should not be kept out in the wet.
        set: m_heard_nurse
        goto: mop
    steps:
      mop:
        text: >
          They ask for the mop as well. Mudge says it is his own, from home. He goes off across the yard with it,
          veering slightly to the left. All round the yard, people who were up that night and have said nothing are
          finding that it does not sit so well. They might talk now, to somebody who took trouble over them.

  - id: m_forecast
    title: The Long-Range Forecast
    gist: Dr Nakamura forecast a tide higher than the flood pole for the last Friday of term.
    urgent: true
    at: yard
    weeks: 6
    blocks: [lunch, evening]
    who: nakamura
    text: >
      In the middle of midterms Dr Nakamura comes down from her tower with a pot of paint and a ladder. She climbs the
      flood pole, past the Wet Christmas, past the Great Surge, to the top. There she ties on a broom handle, and paints
      a line on that.

      "Last Friday of term," she says, to the revising crowd. "Tide, exceptional, midnight. Wind north-east, severe.
      Screaming, scattered at first." She comes down and wipes the brush. "I have cast it eight times in the hope of
      being wrong. You, with the question. You are about to have it."
    asides:
      - if: takes.divination
        text: >
          You know her forecasts by now. She gives the time and never the reason, and she has not been late yet.
      - if: flag.m_felt_wall
        text: >
          Your hand remembers the wall giving, on an ordinary tide, in fair weather.
    choices:
      - label: Ask whether the wall holds
        text: >
          "I get water in this yard, or I get none. It alternates." She looks almost hopeful. "That generally means
          somebody has not made up their mind yet. Somebody short." She measures you against the pole with her eye, and
          you lose an hour's revision thinking about it.
        bond: {nakamura: 2}
        set: m_somebody_short
      - label: Look ahead for yourself
        tag: foresee
        pass:
          text: >
            You get one second of it. It is dark, your mouth is full of salt, and you are shouting the Provost's name.
            Behind you, wheels are turning that have not turned for years, or else a great many people are queueing; the
            two lie on top of each other like wet pages. Dr Nakamura takes down both.
          points: 1
          set: m_somebody_short
        fail:
          text: >
            You are granted a piercingly clear vision of Thursday's lunch. It is eel. You come round on the cobbles with
            Dr Nakamura's scarf already folded under your head, she having put it there beforehand.
          hp: -1
      - label: Check her against the almanac
        check: smart 7
        subjects: [divination, mattery]
        pass:
          text: >
            Moon, equinox and wind all come to the same figure, and you make it two inches higher than she does. She
            goes back up the ladder. "Mild surprise," she says from the top, "brief, welcome."
          bond: {nakamura: 3}
          essence: 1
        fail:
          text: >
            By your working the tide will be four hundred feet high and arrive last March. Several people who were
            looking over your shoulder have to be taken indoors.
          deed: blunder
      - label: Go back to revising
        manner: diligent
        text: >
          The midterm is this week and the sea is not for six. You sit down with your back against the pole, and a drip
          of red paint marks your place.
        studied: basics
