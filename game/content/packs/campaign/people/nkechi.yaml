scenes:
  - id: nkechi_1
    title: Red, Black and Green
    kind: bond
    who: nkechi
    step: 1
    if: week >= 1
    text: >
      "Two points," says Nkechi. "One, I've seen your notes. Two, I haven't been able to stop thinking about them."

      She puts her own into your arms. They have tabs. Black is what the teacher said, red is what the teacher meant,
      and green is where the teacher was wrong. There are notes on the notes, and one footnote has been given its own
      exercise book.

      "You may have them for ten minutes, here, where I can see your hands. It isn't kindness. Coming first means
      nothing if the rest of you aren't trying."
    asides:
      - if: intellect >= 14
        text: She adds that you are at present her fourth most serious concern.
    choices:
      - label: Learn all you can
        also: [read the notes, study the notes, memorise them, copy the notes]
        check: intellect medium
        pass:
          text: >
            It is like having the lesson again with the lights on. You ask a question about the green, and she looks
            at you as if a chair had spoken good French.
          studied: basics
          bond: {nkechi: 2}
          goto: margin
        fail:
          text: >
            You follow a cross-reference to a cross-reference and come out where you went in. She says that happened
            to her once, and it was a lovely afternoon.
          bond: {nkechi: 1}
          goto: margin
      - label: Hunt for a mistake
        also: [find an error, check the notes, proofread]
        check: smart 11
        subjects: [basics, notation]
        pass:
          text: >
            On page six a candle gives out more heat than the tea lost. She checks it three times, goes and stands
            facing the wall, and comes back to ask how you spell your name.
          bond: {nkechi: 4}
          set: nkechi_corrected
          goto: margin
        fail:
          text: You find one. It is a quotation from you, included as a warning.
          bond: {nkechi: -1}
          goto: margin
      - label: Just admire the tabs
        also: [praise, compliment, nice notes]
        text: >
          She cut them from tram tickets. Nobody has ever noticed that they go in rainbow order, and she nearly loses
          her place.
        bond: {nkechi: 2}
        goto: margin
    steps:
      margin:
        text: >
          Inside the back cover is a list of forty-four names, with small sums beside them. Mrs Eze, twopence. The man
          at the fish stall, one boot.

          "My street," she says, taking the book back. "The scholarship didn't cover the train. They get a letter
          every week, with my position in it."
        choices:
          - label: Ask what second place would mean
            text: >
              "I don't understand the question," says Nkechi, who has understood every question since she was four.
            bond: {nkechi: 1}
            set: nkechi_asked_second
          - label: Pay for this week's stamp
            also: [buy a stamp, give her a penny]
            text: She argues, loses, and writes you in as number forty-five.
            money: -1
            bond: {nkechi: 3}
            set: nkechi_listed
    scenery:
      her notes, tabs, footnote, exercise book: There is a green remark on page one. It is about the date.

  - id: nkechi_2
    title: Eight Hours a Day
    kind: bond
    who: nkechi
    step: 2
    at: dormitory
    if: date >= 8  # Monday of week 2
    takes_block: true
    text: >
      Nkechi has found eight more hours in the day and needs someone to admire them. She takes you to the dormitory
      and lifts the bottom boards of her bed. Underneath is a row of pickle jars, labelled by date and full of blue
      salt.

      "Sleep. I draw it off at ten every night and put it in here. Three advantages: it keeps, it isn't against any
      rule, and I can have it all in the holidays." Her eyes are very bright, and one of them is slightly behind the
      other. "The drawing is fiddly, done on yourself. You can hold the funnel."
    asides:
      - if: flag.nkechi_corrected
        text: >
          "I'm asking you because of page six," she says.
    choices:
      - label: Draw it off for her
        check: infusion 22
        pass:
          text: >
            It comes out of her forehead like warm grey wool. The salt turns blue with a small sigh, and she sits up
            and conjugates something.
          bond: {nkechi: 3}
          points: 1
          set: nkechi_helped_jar
          goto: candle
        fail:
          text: >
            Some goes up your sleeve. You wake six minutes later with the funnel printed on your cheek, and find she
            has timed it.
          hp: -1
          bond: {nkechi: 2}
          set: nkechi_helped_jar
          goto: candle
      - label: Check the jars for damp
        check: alchemy 20
        pass:
          text: >
            Two lids are sweating. You point out that she is keeping this in a boat, below sea level, and seal them
            with candle wax while she says nothing in a numbered way.
          bond: {nkechi: 3}
          set: nkechi_waxed
          goto: candle
        fail:
          text: You test a grain on your tongue and get four seconds of a dream about trams.
          bond: {nkechi: 1}
          goto: candle
      - label: Refuse to hold the funnel
        text: >
          You say she looks like something kept in a jar herself. She notes the objection and holds the funnel with
          her knees.
        bond: {nkechi: -1}
        essence: 1
        set: nkechi_warned
        goto: candle
    steps:
      candle:
        text: >
          Beside the jars are about ninety candle ends. She sees you count.

          "They put the lamps out at ten," she says. "At home there's a street light outside the window. I didn't know
          it got like that. It goes right up to your eyes." She squares a label. "That's unrelated."
        asides:
          - if: fear == dark
            text: You know just how far up it goes.
        choices:
          - label: Leave her a light
            tag: light
            pass:
              text: >
                You tuck it under the rim of the bed, turned down to about a street lamp. She says it is inefficient
                and moves her pillow nearer.
              bond: {nkechi: 3}
              deed: kind
            fail:
              text: >
                You take the light from the wrong place, namely her candle. She has your wrist in a grip like a
                bulldog clip until you find the matches.
              bond: {nkechi: 1}
          - label: Agree that it is unrelated
            text: >
              "Thank you," she says. "It's nice to talk to somebody rigorous."
            bond: {nkechi: 2}

  - id: nkechi_3
    title: Jar Number One
    kind: bond
    who: nkechi
    step: 3
    at: dormitory
    if: date >= 23  # Tuesday of week 4
    takes_block: true
    cast: teo
    text: >
      "Count them," says Nkechi, having marched you to her bed. There is a ring in the dust where the first and
      biggest jar was lifted out.

      She holds up a twist of paper with a pinch of blue in it. SOUND NIGHT, it says, ONE PENNY, BEST QUALITY. "The
      fifth form are selling these. A boy told me he'd had a wonderful dream about my aunt." Her voice wobbles, and
      she waits for it to stop. "One, that was mine. Two, it was private. Three, I want to know how it got from here
      to there."

      Across the dormitory, Teo Halasz is lacing a boot very thoroughly.
    asides:
      - if: flag.teo_repaid
        text: >
          The jar is back, in two blues, from nobody. She had meant to leave it at that. Then she found out that the
          part which never came back has been on sale.
      - if: flag.teo_confessed or flag.teo_wrote_home or flag.teo_ticketed
        text: >
          She has had the jar back, and his confession with it. What she wants now is every step, for the file. With the
          paper twist in her hand, she is getting angry all over again.
      - if: step.teo >= 3 and step.teo < 5
        text: You could tell her exactly how. You have met the buyer.
    choices:
      - label: Examine the dust
        tag: reveal
        pass:
          text: >
            Small paws come up in silver, four and a tail, and beside them the print of a cuff with five name tapes.
            Nkechi follows them across the floor with her eyes.
          bond: {nkechi: 2}
          goto: verdict
        fail:
          text: >
            You reveal thirty years of other people's toenails. Nkechi, meanwhile, has turned the twist over. It is
            made from a Halasz pawn ticket.
          goto: verdict
      - label: Buy up the twists
        text: >
          You come back with a pocketful, haggled down, and she unwraps each one into an eggcup. It comes to about a
          Wednesday. Every paper is a Halasz pawn ticket.
        money: -3
        bond: {nkechi: 4}
        set: nkechi_bought_back
        goto: verdict
      - label: Ask who can pick a lock
        if: step.teo < 5
        text: >
          She has already made the list. It has one name on it, and she had been hoping you would think of another.
        goto: verdict
      - label: Check the twist against her figures
        if: flag.nkechi_corrected
        text: >
          She lets you, since you found page six. The jar held ninety twists, and only a dozen have been sold, every
          one in a Halasz pawn ticket. "So most of it is still somewhere," she says. "Somewhere damp."
        bond: {nkechi: 2}
        points: 1
        goto: verdict
      - label: Ask why it still hurts
        if: step.teo >= 5
        text: >
          "He filled it up again. The quantity is correct." She turns the twist over. "But there are boys in the fifth
          form who have met my aunt."
        bond: {nkechi: 2}
        goto: verdict
    steps:
      verdict:
        text: >
          "Say a person thought it was going spare," Teo begins.

          "I was going to have it at home," says Nkechi. "In my own bed." She turns to you. "If I report him, he's
          expelled, and I have to explain the jars. If I don't, he's got away with it. Find me a third point."
        choices:
          - label: Propose a schedule of repayments
            check: diplomacy medium
            pass:
              text: >
                He will fetch her books and trim her candles, an hour for every hour. She draws up the contract. Teo
                reads it with a professional's horror and signs.
              bond: {nkechi: 3, teo: 2}
              reconcile: [nkechi, teo]
              deed: mediate
            fail:
              text: They agree on everything but the interest, and are no longer speaking by clause two.
              bond: {teo: -1}
              feud: [nkechi, teo]
          - label: Take her side, loudly
            if: step.teo < 5
            text: >
              You tell him what you think. She supplies the numbering. Teo takes it without any patter at all, and she
              crosses him out of her address book with a ruler.
            bond: {nkechi: 4, teo: -4}
            feud: [nkechi, teo]
          - label: Object, as number forty-five
            if: flag.nkechi_listed
            text: >
              You point out that you are a subscriber, and that he has therefore robbed you, Mrs Eze and the man at
              the fish stall. She shows him the list. Teo reads as far as "one boot" and asks if he can sit down.
            bond: {nkechi: 3, teo: -1}
            reconcile: [nkechi, teo]
          - label: Say that he has paid already
            if: step.teo >= 5
            text: >
              You tell her to look at his eyes, and then at the top half of the jar. She looks for some time. "Three,"
              she says. "He goes round the fifth form and buys back my aunt."
            bond: {nkechi: 3, teo: 3}
            reconcile: [nkechi, teo]

  - id: nkechi_4
    title: Silence in the Library
    kind: bond
    who: nkechi
    step: 4
    at: library
    if: date >= 39  # Thursday of week 6
    takes_block: true
    cast: ives
    tense: true
    text: >
      You walk Nkechi to the library, because she has started missing doors. In Tidal Law she pulls out a volume, and
      behind it, where some fifth-year has hidden his stock, is a split bag of blue salt. It is directly under a drip.

      "That's my writing on the," she says, and the drip falls.

      It rolls out along the floor like warm milk. Heads go down on desks, row after row. Ives whispers "Oh, Fiction,"
      and folds over the trolley. At the far end, a second-year on top of the tall ladder has begun to yawn.
    asides:
      - if: flag.nkechi_waxed
        text: The jars you waxed are safe under her bed. This is only what was stolen, and it is quite enough.
      - if: step.teo >= 3
        text: So this is one of Fanshawe's hiding places.
    choices:
      - label: Wade through it
        check: endurance medium
        pass:
          text: >
            You go down the room biting your tongue, and arrive as he lets go. He lands in your arms and calls you
            Mummy.
          bond: {nkechi: 3}
          deed: brave
          goto: awake
        fail:
          text: You fall asleep at the foot of the ladder, in just the right place. He is not hurt at all.
          hp: -3
          bond: {nkechi: 2}
          goto: awake
      - label: Ward a path
        tag: ward
        pass:
          text: You push it ahead of you like a snowplough, and belt him to the ladder with his own scarf.
          bond: {nkechi: 3}
          points: 1
          goto: awake
        fail:
          text: >
            You face the ward the wrong way and it keeps the sleep in with you. Nkechi steps over you and gets him
            down herself.
          hp: -2
          goto: awake
      - label: Shout at him to climb down
        text: >
          He makes it to the third rung and pours off it into Atlases. Even unconscious, Ives takes your name for
          shouting.
        demerits: 1
        goto: awake
      - label: Draw it off, as she taught you
        if: flag.nkechi_helped_jar
        text: >
          You know the feel of this sleep; you have held the funnel. You wind it off the ladder like wool, and with no
          salt to put it in, you keep it. The second-year climbs down. You walk into Atlases.
        bond: {nkechi: 4}
        hp: -2
        goto: awake
      - label: Seal the bag with a candle end
        if: flag.nkechi_waxed
        text: >
          You have carried one ever since you did her lids. Half the bag is still dry when you get the wax on, and the
          wave stops one desk short of the ladder.
        bond: {nkechi: 2}
        studied: alchemy
        goto: awake
    steps:
      awake:
        text: >
          Thirty-four people are asleep, and all of them are muttering the same street's worth of names. Nkechi stands
          in the middle. It is hers, and it is trying to come home; she is holding it off by reciting the metals.

          "They're having my dream," she says. "It's the one where I come second and everyone's very nice about it."
        choices:
          - label: Tell her to let it in
            check: will medium
            pass:
              text: >
                You outstare her. She gets as far as tin. All round the room people sit up, as it leaves them, and you
                keep her head off the floor for two hours with a dictionary.
              bond: {nkechi: 5}
              set: nkechi_slept
            fail:
              text: >
                She outstares you, with one eye at a time. The library sleeps until supper, and she goes round putting
                bookmarks in for everybody.
              bond: {nkechi: 2}
          - label: Get her out of there
            text: >
              You tow her into the rain. She explains exactly what went wrong, with the equations, three times over,
              and you will never forget how salt works.
            bond: {nkechi: 3}
            studied: alchemy
          - label: Offer her just the Wednesday
            if: flag.nkechi_bought_back
            text: >
              She has the eggcup in her satchel. One night, bought and paid for, is not the same as giving in. She
              wets it, and with the door that far open all the rest comes home too. You catch her glasses.
            bond: {nkechi: 3}
            set: nkechi_slept

  - id: nkechi_5
    title: The Weekly Letter
    kind: bond
    who: nkechi
    step: 5
    at: dormitory
    if: date >= 64 and flag.nkechi_trust  # Monday of week 10
    takes_block: true
    cast: teo
    text: >
      Nkechi has the remaining jars out on the dormitory floor, with a kettle and a sheet of calculations.

      "If I take it all back now, I'm asleep for every evening and weekend until finals. No revision. I come about
      sixth. If I keep going, I come first, and have it in the holidays as planned, and miss the holidays." She has
      put her cardigan on over her oilskins. "I've argued both sides and I won both times. Also, this morning I
      couldn't think of the word for spoon."

      There is an envelope under the kettle, from her street. She has not opened it.
    asides:
      - if: flag.nkechi_slept
        text: >
          "Those two hours in the library," she says. "I keep citing them."
      - if: flag.nkechi_warned
        text: >
          "You refused the funnel. You may say so once."
      - if: flag.nkechi_helped_jar
        text: One of the jars is labelled in your writing.
    choices:
      - label: Read her the letter
        check: charisma easy
        pass:
          text: >
            You do the voices. Mrs Eze wants to know if she is eating. The fish man asks what a Position is, as she
            keeps mentioning hers, and whether it hurts.
          bond: {nkechi: 3}
          goto: kettle
        fail:
          text: >
            Forty-four people have each written a line, in a spiral. You make out "proud" and "vest" and something
            about a drain. She takes it away and reads it herself, twice.
          bond: {nkechi: 1}
          goto: kettle
      - label: Check her arithmetic
        needs: rank.alchemy >= trained
        text: >
          She has carried a Thursday that should have been dropped. It changes nothing, but she has never dropped one
          before, and she rubs it out so hard that the paper tears.
        bond: {nkechi: 3}
        points: 1
        goto: kettle
      - label: Fill the kettle
        text: It gives you both something to listen to.
        goto: kettle
    steps:
      kettle:
        text: >
          "I want a second opinion," she says. "I've never wanted one before, so make it good."
        asides:
          - if: not flag.nkechi_slept
            text: >
              There are forty-four people at home whom she could ask. She might think of it, if she had let herself
              sleep in the library.
          - if: not (flag.nkechi_asked_second or flag.nkechi_warned)
            text: >
              It does not occur to her that the street might not mind. You never asked what second place would mean, or
              said no to the jars.
          - if: flag.nkechi_warned
            text: >
              "Don't say you'll help me go on. You wouldn't hold the funnel. I should know you were only being nice."
          - if: flag.nkechi_listed or flag.nkechi_bought_back
            text: >
              "You've put money in. You're entitled to vote."
          - if: flag.nkechi_asked_second
            text: >
              "You asked me once what second would mean. I've been working on it."
        choices:
          - label: Tell her to rest
            text: >
              She writes home first: "Position, horizontal." Then she lights a candle, stirs the first spoonful into a
              mug and gets into bed with her shoes side by side. "Two points," she says. You wait, but that is all.
              Teo, passing, puts his coat over her feet and does not charge.
            bond: {nkechi: 6}
            set: nkechi_rested
            reconcile: [nkechi, teo]
          - label: Help her finish first
            needs: not flag.nkechi_warned
            locked: you would not hold the funnel, and she has a note of it
            text: >
              You make terms. No more jars after finals, ever, and somebody walks her down all stairs. You take the
              first watch yourself, testing her until the window goes grey; Teo is put down for Tuesdays. She writes
              SPOON on the back of her hand and turns the page.
            bond: {nkechi: 5}
            set: nkechi_ranked
            hp: -3
            studied: [basics, alchemy]
            reconcile: [nkechi, teo]
          - label: Tell her to ask the street
            needs: flag.nkechi_slept and (flag.nkechi_asked_second or flag.nkechi_warned)
            locked: she needed both a night's sleep and an argument from you
            text: >
              She writes it without numbers. I am very tired. I do not think I can be first. Do you want the money
              back?

              It goes by telegraph. You sit with her on the post office step for three hours. The answer has been paid
              for by the word, in a hurry, by a great many people.

              WE SENT YOU BECAUSE YOU LIKED IT. GO TO BED.

              Nkechi reads it once, which she has never done with anything. Then she puts her face in your shoulder
              and howls.
            set: nkechi_asked_home
            bond: {nkechi: 7}
            reconcile: [nkechi, teo]
          - label: Tell her to try it on eight hours
            if: flag.nkechi_warned
            text: >
              "Sleep every night, revise every day, and come wherever I come?" She turns it over for the catch. "That's
              what everybody else does."

              You say that she has never found out how good she is, only how long. It is the first new question she has
              had since she was four. The jars go to Nurse Tarbuck, for people who cannot sleep, and Teo carries them.
              She rules a timetable with a large blank in it, and labels the blank EXPERIMENT.
            bond: {nkechi: 6}
            set: nkechi_fair_race
            reconcile: [nkechi, teo]

epilogues:
  - id: nkechi_rested
    if: flag.nkechi_rested
    priority: 3
    always: true
    text: >
      Nkechi drops several places and grows an inch. Her street has a party anyway, having already bought the ham. She
      writes to tell you that she has taken up lying in the park, and encloses a table of results.

  - id: nkechi_ranked
    if: flag.nkechi_ranked
    priority: 3
    always: true
    text: >
      Nkechi's last paper is so good that the examiners keep it. She is carried off the train asleep, with her marks
      pinned to her coat, and forty-four people file past on tiptoe to read them. She wakes on the ninth of January
      and asks what she has missed, in order.

  - id: nkechi_part_way
    if: step.nkechi >= 3 and step.nkechi < 5 and bond.nkechi > -20
    priority: 3
    always: true
    text: >
      Nkechi's holiday letter has numbered paragraphs and was written, by the look of the wax, at about four in the
      morning. One to eleven are next term's reading. Twelve says that she finds she misses you, and has not been able
      to trace the cause.

  - id: nkechi_enemy
    if: bond.nkechi <= -20 and step.nkechi < 5
    priority: 2
    text: >
      Nkechi's last letter of the term has an appendix about you, with dates. It is read aloud to the whole street.
      There are now forty-four people in the city whom you have never met and who would not sell you a herring.

  - id: nkechi_asked_home
    if: flag.nkechi_asked_home
    priority: 3
    always: true
    text: >
      Nkechi does not look at the final list. She has to be held on to, going past it, but she does not look. Her
      weekly letter is now about what she has found out, and the man at the fish stall is following the theory of salt
      with great interest.

  - id: nkechi_fond
    if: step.nkechi < 3 and bond.nkechi >= 15
    priority: 3
    always: true
    text: >
      Nkechi has drawn up a list of the people she will miss, in order. You are not told your position, as it might
      make you complacent, but she carries your bag to the train.

  - id: nkechi_fair_race
    if: flag.nkechi_fair_race
    priority: 3
    always: true
    text: >
      Nkechi sits her finals on a full night's sleep, and describes the sensation as like having both hands. She writes
      up the experiment for the street, with you under Acknowledgements. Her conclusion is that it will have to be
      repeated, nightly.

missed:
  - id: nkechi_unfinished
    if: step.nkechi < 5 and bond.nkechi > -20
    text: >
      Nkechi Obi's bed rode very low in the water, and her candle burned every night until dawn. She came close to
      asking somebody for a second opinion.

threads:
  - id: nkechi_arc
    name: Nkechi's Position
    if: step.nkechi >= 1
    until: step.nkechi >= 5
    text: Nkechi owes first place to forty-four people, and there are only so many hours in the day.
    hints:
      - if: flag.nkechi_lost
        text: >
          Nkechi still likes you, but will not be telling you the rest this term.
      - if: step.nkechi >= 4
        text: Nkechi cannot go on like this. She may ask a close friend for a second opinion.
      - if: step.nkechi >= 1
        text: >
          Nkechi is generally in the library. Study with her, bring good ink, and talk to her again as the weeks pass.
