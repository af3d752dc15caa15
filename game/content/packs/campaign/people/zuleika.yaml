scenes:
  - id: zuleika_1
    title: Our New Faces
    kind: bond
    who: zuleika
    step: 1
    if: week >= 1
    text: >
      "New Pupil Cornered," says Zuleika, sitting down on your bag. "Hopes Fade."

      She is doing a series for The Bilge called Our New Faces. So far she has had a boy who collects string and a
      girl who nearly saw a whale, and circulation is down to the people who need it for their boots. She licks her
      pencil.

      "Name I've got. Element, {element}, I asked your laundry. Now. What's the most astonishing thing that ever
      happened to you? Take your time. I've two inches to fill and it's that or the drains."
    asides:
      - if: ancestry == leftling
        text: >
          "And is it true about the fox? Is it still asking for it back?"
      - if: ancestry == inlander
        text: She starts to ask what you are, sees your face, and writes "Declines."
    choices:
      - label: Tell a true story well
        also: [truth, be honest]
        check: charisma medium
        pass:
          text: >
            It is only about a wasp at a christening, but you have the timing. She forgets to write, and has to get
            you to do the vicar again.
          bond: {zuleika: 4}
          trait: good_name
          goto: proof
        fail:
          text: You realise near the end that it happened to your cousin. She asks for the cousin's address.
          bond: {zuleika: 1}
          goto: proof
      - label: Invent a shipwreck
        also: [lie, make something up, fib]
        check: luck hard
        pass:
          text: >
            By pure chance there was a ship of that name, and it did sink. She pays you the contributor's rate, with
            shining eyes.
          bond: {zuleika: 2}
          money: 2
          set: zuleika_fibbed
          goto: proof
        fail:
          text: >
            She has the shipping register in her cardigan. "I'd have loved that," she says sadly, tearing out the
            page. "But it has to have happened."
          bond: {zuleika: -1}
          deed: lie
          goto: proof
      - label: Tell her what frightens you
        also: [fear, confide]
        text: >
          You tell her about {fear}. The pencil stops. "That's good," she says. "That's much too good. You shouldn't
          give people that." She puts it in a different pocket from the rest.
        bond: {zuleika: 4}
        set: zuleika_knows_fear
        goto: proof
    steps:
      proof:
        text: >
          She reads you back your two inches. You have never sounded so interesting, and you cannot find a word that
          is false.

          "At home my mother reads the news out on the quay, and people miss boats to hear the end. I want that once.
          One story that makes somebody let their tea go cold."
        choices:
          - label: Offer to keep your ears open
            also: [spy, report for her, offer to help, I will let you know if I hear anything]
            text: She writes PRESS on a luggage label and ties it to you.
            bond: {zuleika: 2}
            set: zuleika_stringer
          - label: Ask who interviews her
            also: [what about you]
            text: >
              "Editor Baffled," she says, after a moment. Then she tells you about mangoes until you feel almost warm.
            bond: {zuleika: 1}
            essence: 1
    scenery:
      her pencil, notebook: She has already written your answer, and a second one in case you are dull.

  - id: zuleika_2
    title: Who Is the Eel Poet?
    kind: bond
    who: zuleika
    step: 2
    at: bindery
    if: date >= 12  # Friday of week 2
    takes_block: true
    text: >
      Zuleika pulls you into the bindery and shuts the door. Fourteen labels are pinned to the wall, joined with wool.
      They come off the kitchen's eel barrels, and under the weight and date on each is a verse, in pencil.

      "'Nine pounds, Tuesday. Came four thousand miles / to a place it had never been, and knew it.' People are queueing
      for eel, to get the label. For eel! Somebody in this school is a genius, and I am going to prove who." She hands
      you a magnifying glass. "Net Closes."
    asides:
      - if: flag.wren_read or flag.wren_signed
        text: >
          You point out that Wren has owned to a poem in front of sixty people. "To one," she says. "I sat on my
          pencil for that one. These fourteen have never been claimed."
      - if: step.wren >= 3 and not flag.wren_read and not flag.wren_signed
        text: >
          Half the school has a guess by now. "A guess isn't news," she says. "I want it so it would stand up in
          court, all fourteen."
      - if: step.wren == 2
        text: You know perfectly well who it is, and take a deep interest in the wool.
      - if: flag.zuleika_stringer
        text: >
          "You're Press," she reminds you. "It says so on you."
    choices:
      - label: Study the handwriting
        tag: decode
        pass:
          text: It was written standing up, in a wind, by someone used to keeping a log. Zuleika adds more wool.
          bond: {zuleika: 3}
          set: zuleika_lead
          goto: stakeout
        fail:
          text: You establish beyond doubt that the weights and dates are by Mr Bolo.
          bond: {zuleika: 1}
          goto: stakeout
      - label: Identify the green smear
        check: herbalism 20
        pass:
          text: >
            Bog myrtle, from deep in the reeds, and there is a sprig still caught in the string. Hardly anybody goes
            that far in.
          bond: {zuleika: 3}
          give: bog_myrtle
          set: zuleika_lead
          goto: stakeout
        fail:
          text: You taste it. It is eel.
          hp: -1
          goto: stakeout
      - label: Just read them all
        text: They are very good. You notice that the ones at her eye level have gone furry from being touched.
        essence: 1
        bond: {zuleika: 1}
        goto: stakeout
      - label: Ask round the kitchen, as Press
        if: flag.zuleika_stringer
        text: >
          You show your luggage label. The scullery boy has seen nobody, but there is often a snail track on the
          barrel, and it glows. You are paid the contributor's rate.
        money: 1
        bond: {zuleika: 2}
        set: zuleika_lead
        goto: stakeout
    steps:
      stakeout:
        text: >
          The barrels are kept in the kitchen passage, and she means to hide in an empty one. She gets a leg in, and
          looks at the lid, and at how well it fits. "Editor Delegates," she says, not quite steadily. "It's only that
          it's so very black in there."
        choices:
          - label: Get in the barrel for her
            check: endurance medium
            pass:
              text: >
                After an hour a pencil scratches on the other side of the wood. Through the bung you see one knitted
                ear flap. You report a hat.
              bond: {zuleika: 3}
              set: zuleika_lead
            fail:
              text: >
                You pass out from the fumes. When she tips you out there is a new verse on the barrel, about something
                large asleep in it.
              bond: {zuleika: 2}
              hp: -2
          - label: Ask if the poet wants finding
            text: >
              "Everybody wants finding," says Zuleika. "Why else would you write it down?" She honestly cannot think
              of another reason.
            bond: {zuleika: 1, wren: 2}
            set: zuleika_cautioned

  - id: zuleika_3
    title: The Big Letters
    kind: bond
    who: zuleika
    step: 3
    at: bindery
    if: date >= 27  # Saturday of week 4
    takes_block: true
    cast: wren
    tense: true
    text: >
      The press is going when you reach the bindery, and Zuleika has got out the big letters. WREN KOWALCZYK, EEL
      POET: THE PROOF. The first hundred have already gone round.

      She has proof: a notebook page, dropped in the byre. She has printed that too. It is half a poem about a gull
      that never stops shouting, and under it she has put, "Poet's Savage Attack on Mr Bolo."

      "Well, who else shouts? They're reading it in the corridors. A prefect let her tea go cold, I felt the cup!"
      Then the door opens, and Wren is standing in it with a copy.
    asides:
      - if: flag.zuleika_lead
        text: >
          "And I'd never have got there without you," she has just said, rather loudly.
      - if: flag.zuleika_cautioned
        text: She does not look at you. You did ask.
      - if: step.wren >= 5
        text: Wren had made their own peace with the labels. The notebook was never part of it.
    choices:
      - label: Stop the press
        tag: break
        pass:
          text: A pin shears and the second hundred stay blank. Zuleika makes a noise as if it had been her finger.
          bond: {wren: 4, zuleika: -2}
          goto: door
        fail:
          text: You put your arm in the works. It now says KOWALCZYK, and the press goes on.
          hp: -3
          bond: {wren: 2}
          goto: door
      - label: Ask how she knows about Bolo
        check: intellect medium
        pass:
          text: >
            "It's obvious," she says. You ask whether obvious is the same as happened. She opens her mouth, and for
            once there is no headline in it.
          bond: {zuleika: 3}
          set: zuleika_doubt
          goto: door
        fail:
          text: She gives you six reasons and you are quite convinced. It is just like him, especially the feet.
          goto: door
      - label: Stand out of the way
        text: There is nowhere to be but between the paper and the glue.
        goto: door
      - label: Own up about the shipwreck
        clear: zuleika_fibbed
        if: flag.zuleika_fibbed
        text: >
          You tell her that you were never on it. It fitted, and she checked, and it still had not happened. She goes
          grey. Then she looks at the line about Mr Bolo.
        bond: {zuleika: -2}
        deed: own_up
        set: zuleika_doubt
        goto: door
    steps:
      door:
        text: >
          "That page wasn't a label," says Wren. "Wasn't finished. Wasn't for anyone." They lay the copy on the bench
          and line it up with the edge. "Mr Bolo's crying. In the larder. Heard him."

          "But you're famous," says Zuleika. "I did it for a present, nearly."
        choices:
          - label: Stay with Zuleika
            text: >
              Wren goes, without any noise. Zuleika folds papers very fast. "It's true, though," she says, every dozen
              or so. "It is true." You fold with her until the light goes.
            bond: {zuleika: 5, wren: -2}
            feud: [zuleika, wren]
            set: zuleika_stood_by
          - label: Go after Wren
            text: >
              You get them across the yard through a crowd wanting autographs. When you come back for your bag,
              Zuleika is sitting under the bench with the first copy, and asks if they said anything she could use.
              Then she says she didn't mean use.
            bond: {wren: 4, zuleika: 1}
            feud: [zuleika, wren]
            deed: kind
          - label: Tell Wren that you laid the trail
            if: flag.zuleika_lead
            text: >
              "Noted," says Wren, and it is worse than shouting. But it is two people they are walking away from, and
              Zuleika knows that you need not have made it two.
            bond: {zuleika: 6, wren: -5}
            deed: own_up
            feud: [zuleika, wren]

  - id: zuleika_4
    title: No Comment
    kind: bond
    who: zuleika
    step: 4
    at: bindery
    if: date >= 42  # Sunday of week 6
    takes_block: true
    embodies: {dark: present}
    text: >
      Nobody has spoken to Zuleika for six days. It was not organised. The labels have stopped, Mr Bolo has been too
      hurt to make pudding, and people have simply begun going quiet when she comes near, in case it gets printed.

      "Editor Enjoys Peace," she says. She asks you to come down to the paper store under the bindery, where this
      week's whole edition has been returned, dry. Nobody would even put it in their boots.

      You are at the bottom of the steps when someone above, not knowing or not caring, shuts the trap. The candle
      blows out. For the first time since you met, she makes no sound at all.
    asides:
      - if: flag.zuleika_knows_fear
        text: You remember a different pocket, and that she never printed what was in it.
      - if: fear == dark
        text: That makes two of you.
    choices:
      - label: Make a light
        tag: light
        pass:
          text: The dark backs into the corners. She is crouched on the returns with all four cardigans over her head.
          bond: {zuleika: 4}
          goto: verse
        fail:
          text: >
            You get one spark, by which she sees you seeing her cry. She is so mortified that she starts to glow, as
            lamplings do, and that serves.
          bond: {zuleika: 2}
          goto: verse
      - label: Force the trap
        check: strength hard
        pass:
          text: >
            It goes over with a crash, along with the glue barrel somebody had rolled on it. She sits on the top step,
            breathing daylight.
          bond: {zuleika: 4}
          points: 1
          goto: verse
        fail:
          text: You knock yourself silly. Feeling about for your head, she finds the matches.
          hp: -3
          bond: {zuleika: 2}
          goto: verse
      - label: Interview her in the dark
        text: >
          Name, age, how spelled. You keep the questions coming for a cold half hour, and she answers in whispers,
          until somebody comes for paper and lets in the light.
        bond: {zuleika: 3}
        hp: -1
        goto: verse
      - label: Tell her your own fear again
        if: flag.zuleika_knows_fear
        text: >
          You go through it in the dark, all about {fear}, with the parts you left out before. After a while a whisper
          asks you to slow down. She is taking it in shorthand, on her knee, and by the end she can stand and find the
          bolt.
        bond: {zuleika: 5}
        status: fear
        goto: verse
    steps:
      verse:
        text: >
          One of the returned copies has a label pinned to it, in pencil. It is the other half of the gull.

          "'Four thousand miles from warm, and every morning / gets up and tells the whole grey coast the news. /
          Would give my quiet for one day of that.'"

          She reads it twice. "It isn't Mr Bolo," she says. "I printed a thing that didn't happen."
        asides:
          - if: flag.zuleika_doubt
            text: >
              "You asked me. You stood there and asked."
          - if: flag.zuleika_stood_by
            text: >
              "And you folded them. I made you fold them."
        choices:
          - label: Say who the gull is
            text: >
              "I know who it is. I've got the cardigans." She wipes her nose on the outermost. "Somebody wrote me the
              nicest thing I'll ever get, and I ran it as an attack on the cook."
            bond: {zuleika: 3}
          - label: Take her to the kitchen first
            check: diplomacy medium
            pass:
              text: >
                Mr Bolo hears her out. He is a little wounded not to be the gull after all, but there is crumble that
                night, and one is sent out to you.
              bond: {zuleika: 4, bolo: 2}
              give: rhubarb_crumble
            fail:
              text: He forgives her over two helpings of eel, and you have to eat yours as well.
              bond: {zuleika: 2}
              hp: -1
          - label: Take half the blame round with her
            if: flag.zuleika_stood_by
            text: >
              You folded them, so you knock on every other door. It takes all evening, and some of the doors are shut
              on your foot. She does the kitchen herself.
            bond: {zuleika: 5, bolo: 1}
            hp: -1
            deed: own_up

  - id: zuleika_5
    title: The Front Page
    kind: bond
    who: zuleika
    step: 5
    at: bindery
    if: date >= 65 and flag.zuleika_trust  # Tuesday of week 10
    takes_block: true
    cast: wren
    text: >
      Zuleika has a scoop, a real one. The Bursar has been selling the school's sandbags to a man who makes egg
      timers, and she has the receipts. It is set in type in the bindery, and it would have everybody talking to her
      by breakfast.

      Next to it lies an empty frame of the same size.

      "Corrections go on page four, under the drains. That's the custom of the trade. But I was wrong on page one."
      She rolls a capital W between her fingers. "And the sandbags won't keep. The county paper gets it on Friday."
      Wren has been sent for, and is out in the passage, being a coat stand.
    asides:
      - if: flag.zuleika_fibbed
        text: She mentions that she has found out about your shipwreck, and that it will be going under the drains.
    choices:
      - label: Help her clear the forme
        check: dexterity medium
        pass:
          text: >
            You lift the Bursar out in one piece and slide him on to a shelf. She watches him go like a dog watching a
            plate.
          bond: {zuleika: 3}
          goto: frame
        fail:
          text: >
            You drop him. Four thousand letters go across the floor. "Well, that's decided," says Zuleika faintly.
          bond: {zuleika: 2}
          hp: -1
          goto: frame
      - label: Coax Wren inside
        check: charm 8
        subjects: [zoology]
        pass:
          text: You leave the door ajar and take no notice of it. By and by there is someone behind the guillotine.
          bond: {zuleika: 2, wren: 3}
          goto: frame
        fail:
          text: They retreat as far as the stairs, but you can see an ear flap, and it is listening.
          goto: frame
      - label: Wait until she is ready
        text: She reads the sandbags through once more, aloud, with expression, and then puts a cloth over them.
        bond: {zuleika: 1}
        goto: frame
    steps:
      frame:
        text: >
          "Two ways to fill it," she says. "I say what I did, as big as I said the other. Or I shut up, for one whole
          page, and give it to somebody else."
        asides:
          - if: not (flag.zuleika_cautioned or (flag.zuleika_doubt and not flag.zuleika_stood_by))
            text: >
              She has thought of everything but asking. Nobody put it to her, back at the barrel, that the poet might
              not want finding.
          - if: flag.zuleika_lead
            text: >
              "Won't want the page," says the passage. "Not from the two who tracked me."
        choices:
          - label: Set the correction
            text: >
              EDITOR WRONG. She uses the big letters, and goes into everything, with times. It is the best thing she
              has written. Wren reads the proof, takes out a pencil and changes "unforgivable" to "bad". "More
              accurate," they say, and stay to help with the ink.
            bond: {zuleika: 6}
            set: zuleika_corrected
            reconcile: [zuleika, wren]
            deed: own_up
          - label: Give Wren the page
            needs: not flag.zuleika_lead
            locked: you helped her to hunt the poet down, so it would not come well from you
            text: >
              She puts the frame on the floor and backs away from it. Wren sets the whole gull, both halves, small, in
              the middle of a great deal of white, with "Not about Mr Bolo" for a title. Zuleika bites through her
              pencil, but does not suggest a single improvement.
            bond: {zuleika: 5, wren: 4}
            set: zuleika_gave_page
            reconcile: [zuleika, wren]
          - label: Tell her to ask Wren first
            needs: flag.zuleika_cautioned or (flag.zuleika_doubt and not flag.zuleika_stood_by)
            locked: you have never got her to doubt a story and go on doubting it
            text: >
              She has asked a thousand questions this term, and never this one. She goes out into the passage. "What do
              you want?"

              "Nothing," says Wren. "No sorry. No page. Want it not to be news."

              It is the one thing she has no type for. She comes back and breaks up the frame. She burns the sandbag
              receipts too, so that nobody can say she did it to clear the way. That week there is no Bilge. She tells
              no one why, and she is called a great many things, and on Friday there is somebody sitting next to her at
              breakfast, counting gulls.
            set: zuleika_unprinted
            bond: {zuleika: 6, wren: 6}
            reconcile: [zuleika, wren]
          - label: Ask to sign the correction too
            if: flag.zuleika_lead
            text: >
              "You only held the wool," she says. You say that you held it very well. So it goes in as TWO WRONG, with
              every step of the hunt, and who took it, and how much you both enjoyed it. That is the hard part to set.

              For a week people go quiet when you come near. You eat at the end of the table with Zuleika. On the eighth
              day a third plate is put down. "Pair," says Wren. "Moulting. Expected to recover."
            bond: {zuleika: 6}
            set: zuleika_two_signed
            reconcile: [zuleika, wren]

epilogues:
  - id: zuleika_corrected
    if: flag.zuleika_corrected
    priority: 3
    always: true
    text: >
      EDITOR WRONG is the only number of The Bilge ever to sell out. People begin telling Zuleika things again, and
      adding "you can print that", and she has started asking when they don't. Her mother reads it out on the quay.
      Two people miss the boat.

  - id: zuleika_gave_page
    if: flag.zuleika_gave_page
    priority: 3
    always: true
    text: >
      The county paper gets the credit for the sandbags. The gull is pinned inside half the lockers in the school, and
      The Bilge now keeps a corner of its front page empty each week, in case. About one week in three, there is
      something in it.

  - id: zuleika_part_way
    if: step.zuleika >= 3 and step.zuleika < 5 and bond.zuleika > -20
    priority: 3
    always: true
    text: >
      Zuleika's letter from the islands takes five weeks and smells of sugar. It is nine pages long, and for the first
      time she has put at the top of something NOT FOR PUBLICATION. Most of it is about Wren, and what she might have
      done instead.

  - id: zuleika_enemy
    if: bond.zuleika <= -20 and step.zuleika < 5
    priority: 2
    text: >
      The last Bilge of term lists everyone in the year, with a kind word for each. Zuleika will not print what is
      false, so your name is followed by "also attended". It is spelled perfectly.

  - id: zuleika_unprinted
    if: flag.zuleika_unprinted
    priority: 3
    always: true
    text: >
      The bound volume of The Bilge goes from number ten to number twelve. Scholars of the school will wonder about
      it. Zuleika has the best story of her life, and it happened, and she has never told it even to her mother.

  - id: zuleika_fond
    if: step.zuleika < 3 and bond.zuleika >= 15
    priority: 3
    always: true
    text: >
      The last Bilge of term has a small advertisement on the back. "Editor Seeks Same Friend, January. No Others Need
      Apply."

  - id: zuleika_two_signed
    if: flag.zuleika_two_signed
    priority: 3
    always: true
    text: >
      The Bilge has a new rule, pinned over the press in your handwriting and hers: ASK WHO IT LANDS ON. It has cost
      Zuleika four good stories. She tells you each of them, privately, with the headlines.

missed:
  - id: zuleika_unfinished
    if: step.zuleika < 5 and bond.zuleika > -20
    text: >
      Zuleika Baptiste had one more front page in her, and it was not the one she expected. It wanted a friend at her
      elbow.

threads:
  - id: zuleika_arc
    name: Zuleika's Scoop
    if: step.zuleika >= 1
    until: step.zuleika >= 5
    text: Zuleika wants one story that makes somebody's tea go cold, and it has to have happened.
    hints:
      - if: flag.zuleika_lost
        text: >
          Zuleika still likes you, but will not be telling you the rest this term.
      - if: step.zuleika >= 4
        text: Zuleika has a front page to fill. `who Zuleika` says when to ask.
      - if: step.zuleika >= 1
        text: Zuleika is at the bindery or wherever people are. Give her news, or fine ink, and keep in touch.
