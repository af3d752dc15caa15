# What the four say about that night, what breaks it, and their habits. All four lie in the same words in every case.
# Witnesses vouch for two of them: the one who shares the thief's habit, and one who does not.

clues:
  - id: gannet_story
    name: The Provost's story
    text: >
      "The Provost was at her desk from ten until two, with the lamp lit, and thereafter in bed."

  - id: mudge_story
    name: Mudge's story
    text: >
      "Did the round. Every hour. Down the stairs at midnight, looked in. Was fine."

  - id: crake_story
    name: Dr Crake's story
    text: >
      "I was asleep. In bed. From ten, for 7.5 hours. I had a dream, which I can also give you."

  - id: tarbuck_story
    name: The nurse's story
    text: >
      "On the ward all night, the same as always. If a child so much as turns over, we hear it."

  - id: dark_desk
    name: The lamp oil
    also: [lamp]
    text: >
      The lamp on the Provost's desk is filled every evening. On the morning after the theft it was still full, and the
      wick was white.

  - id: round_clock
    name: The watchman's tape
    also: [clock]
    text: >
      The clock at the head of the Weigh Room stairs is punched on every round. For the night of the theft there is not
      one hole.

  - id: cocoa_order
    name: The kitchen slate
    also: [cocoa]
    text: >
      Night of the theft: "Cocoa, salt store, on the hour until further notice. L. Crake." The note was left at teatime.

  - id: empty_ward
    name: A glass of water
    also: [water]
    text: >
      Barnaby Oake, in the infirmary on the night of the theft, called for water at eleven and went on calling. Nobody
      came. The nurse's cloak was off its hook.

  - id: provosts_vigil
    name: The Provost's second story
    text: >
      "From eleven until four I was on the ferry stage, attempting to cross to Tether and apologise. I got one foot in.
      Mrs Dunnage held the lamp."

  - id: seal_alibi
    name: Mudge's second story
    also: [mrs henderson, seal]
    text: >
      "Mrs Henderson. Seal. Had a fever. Sat up with her in the east culvert, ten till five. Sang."

  - id: crake_forging
    name: Dr Crake's second story
    text: >
      "I was in the salt store from ten until five, bringing certain field books up to date. From the beginning. Bolo
      brought cocoa on every hour."

  - id: nurses_visit
    name: The nurse's second story
    text: >
      "I took the school skiff over to Tether at half past ten and sat with my dad until three. He has bad nights. I'd
      be dismissed for leaving the ward."

  - id: gannet_vouched
    name: The ferry stage at midnight
    if: draw.culprit == mudge or draw.culprit == crake
    text: >
      "The Provost was on the ferry stage from eleven until four, with the lamp full on her. She never left it for a
      minute."
    rules_out: {who: [gannet]}
    hints:
      - text: >
          Where was the Provost at midnight, and who saw?
      - if: week < 5
        text: >
          Nobody who was up that night is saying so yet. It will take somebody being blamed.
      - if: week >= 5
        text: >
          `do bail the ferry` at the ferry stage, or `do sit up for the owl` at the tide tower.

  - id: gannet_gap
    name: The ferry stage at twelve
    if: draw.culprit != mudge and draw.culprit != crake
    text: >
      "The Provost came to the ferry stage at eleven, and was there at four. But she walked off before midnight, and it
      was nearly one before she came back."
    hints:
      - text: >
          Where was the Provost at midnight, and who saw?
      - if: week < 5
        text: >
          Nobody who was up that night is saying so yet. It will take somebody being blamed.
      - if: week >= 5
        text: >
          `do bail the ferry` at the ferry stage, or `do sit up for the owl` at the tide tower.

  - id: mudge_vouched
    name: Singing in the culvert
    if: draw.culprit == tarbuck or draw.culprit == crake
    text: >
      "The caretaker sang in the east culvert from ten until five. The same song. He was on verse nine when midnight
      struck, and never drew breath."
    rules_out: {who: [mudge]}
    hints:
      - text: >
          Where was Mudge at midnight, and who heard?
      - if: week < 5
        text: >
          Nobody who was up that night is saying so yet. It will take somebody being blamed.
      - if: week >= 5
        text: >
          `do ask the queue what it heard` in the drowned chapel, or befriend Idris and `ask Idris about that night`.

  - id: mudge_gap
    name: A rest in the singing
    if: draw.culprit != tarbuck and draw.culprit != crake
    text: >
      "The caretaker sang in the east culvert from ten, and until five. But he stopped before eleven, and it was past
      one when he began again."
    hints:
      - text: >
          Where was Mudge at midnight, and who heard?
      - if: week < 5
        text: >
          Nobody who was up that night is saying so yet. It will take somebody being blamed.
      - if: week >= 5
        text: >
          `do ask the queue what it heard` in the drowned chapel, or befriend Idris and `ask Idris about that night`.

  - id: crake_vouched
    name: The salt store at midnight
    if: draw.culprit == tarbuck or draw.culprit == gannet
    text: >
      "Dr Crake was at his bench in the salt store, writing, at eleven, and at one, and while midnight was striking."
    rules_out: {who: [crake]}
    hints:
      - text: >
          Where was Dr Crake at midnight, and who saw?
      - if: week < 5
        text: >
          Nobody who was up that night is saying so yet. It will take somebody being blamed.
      - if: week >= 5
        text: >
          `do have seconds of eel` in the kitchen, or `do sit up for the owl` at the tide tower.

  - id: crake_gap
    name: The salt store at twelve
    if: draw.culprit != tarbuck and draw.culprit != gannet
    text: >
      "The lamp burned in the salt store all night. But at midnight there was nobody at the bench, and the cocoa outside
      the door had a skin on it."
    hints:
      - text: >
          Where was Dr Crake at midnight, and who saw?
      - if: week < 5
        text: >
          Nobody who was up that night is saying so yet. It will take somebody being blamed.
      - if: week >= 5
        text: >
          `do have seconds of eel` in the kitchen, or `do sit up for the owl` at the tide tower.

  - id: tarbuck_vouched
    name: The skiff at Tether
    if: draw.culprit == mudge or draw.culprit == gannet
    text: >
      "The nurse tied up at Tether before eleven and left after three. At midnight she was at her father's window,
      reading him the paper, and half the street saw."
    rules_out: {who: [tarbuck]}
    hints:
      - text: >
          Where was the nurse at midnight, and who saw?
      - if: week < 5
        text: >
          Nobody who was up that night is saying so yet. It will take somebody being blamed.
      - if: week >= 5
        text: >
          Befriend Pim and `ask Pim about that night`, or `do bail the ferry` at the ferry stage.

  - id: tarbuck_gap
    name: The skiff, late
    if: draw.culprit != mudge and draw.culprit != gannet
    text: >
      "The nurse did come over to her father that night. But nobody in Tether saw the skiff before one o'clock."
    hints:
      - text: >
          Where was the nurse at midnight, and who saw?
      - if: week < 5
        text: >
          Nobody who was up that night is saying so yet. It will take somebody being blamed.
      - if: week >= 5
        text: >
          Befriend Pim and `ask Pim about that night`, or `do bail the ferry` at the ferry stage.

  - id: gannet_habits
    name: Watching the Provost
    text: >
      She says "Aye" three times, blots three times, and tries her own seal three times before she trusts it. She cannot
      pass a crooked notice without giving it a little tug. She never sits with her face to Tether.

  - id: mudge_habits
    name: Watching Mudge
    text: >
      He counts stairs in twelves. He knocks twice on every pipe, and waits, with his head on one side. When he has
      locked a door he tries it, and tries it, and tries it.

  - id: crake_habits
    name: Watching Dr Crake
    text: >
      He licks things. He raps each specimen twice and listens to it. Before he reads any instrument he stops dead, and
      keeps perfectly still for a count of fifteen.

  - id: tarbuck_habits
    name: Watching the nurse
    text: >
      She hums. Sheets, collars and pictures all get a little tug to put them straight. At each bedside she stands quite
      still for fifteen seconds, by her watch.

replies:
  - id: m_gannet_gagged
    who: gannet
    topic: m_that_night
    if: week < 3
    text: >
      "A statement will be made on Monday. Until then no member of staff has been anywhere."

  - id: m_mudge_gagged
    who: mudge
    topic: m_that_night
    if: week < 3
    text: >
      "Not to say. Not till Monday. Had a memo." He has used it to stop a leak.

  - id: m_crake_gagged
    who: crake
    topic: m_that_night
    if: week < 3
    text: >
      "Staff are forbidden to discuss it before Monday. I have never been so much in favour of a regulation."

  - id: m_tarbuck_gagged
    who: tarbuck
    topic: m_that_night
    if: week < 3
    text: >
      "We've all been told to hold our tongues until Monday. Let's see yours. Yes, put it away."

  - id: m_ives_gagged
    who: ives
    topic: m_that_night
    if: week < 3
    text: >
      "Embargoed," Ives breathes. "Staff, all, until Monday. I could put your name down for it."

  - id: m_banerjee_gagged
    who: banerjee
    topic: m_that_night
    if: week < 3
    text: >
      "We're not allowed to, not till Monday, there was a, I've stood something on it. Ask me then."

  - id: m_bolo_gagged
    who: bolo
    topic: m_that_night
    if: week < 3
    text: >
      "I am gagged until Monday, with the rest of the staff. I, who have so much to give."

  - id: m_gannet_lies
    who: gannet
    topic: m_that_night
    if: week >= 3 and not clue.provosts_vigil
    text: >
      She has it ready, on a card.
    clue: gannet_story
    set: investigating

  - id: m_mudge_lies
    who: mudge
    topic: m_that_night
    if: week >= 3 and not clue.seal_alibi
    text: >
      He says it like a man reading off his cuff. A fish scale falls out of his eyebrow.
    clue: mudge_story
    set: investigating

  - id: m_crake_lies
    who: crake
    topic: m_that_night
    if: week >= 3 and not clue.crake_forging
    text: >
      He puts an inky hand behind his back.
    clue: crake_story
    set: investigating

  - id: m_tarbuck_lies
    who: tarbuck
    topic: m_that_night
    if: week >= 3 and not clue.nurses_visit
    text: >
      She is winding a bandage, and there is a blister on each palm.
    clue: tarbuck_story
    set: investigating

  - id: m_ives_oil
    who: ives
    topic: m_that_night
    if: week >= 3
    text: >
      "I fill the lamps," Ives whispers. "I keep a record. I keep a record of everything. Nobody asks."
    clue: dark_desk

  - id: m_banerjee_tape
    who: banerjee
    topic: m_that_night
    if: week >= 3
    text: >
      "I wasn't, but there's the tape, I keep the old ones for shims, it's in the, here. Well, that's odd."
    clue: round_clock

  - id: m_bolo_slate
    who: bolo
    topic: m_that_night
    if: week >= 3
    text: >
      "I was up, as I am always up, unthanked." He turns the kitchen slate round to show you.
    asides:
      - if: week < 5
        text: >
          "As to what I saw, I shall keep it warm. When they start blaming somebody, as they will in a week or three,
          come to my kitchen. Bring an appetite."
      - if: week >= 5 and not (clue.crake_vouched or clue.crake_gap)
        text: >
          "As to what I saw, I do not gossip with people who leave their eel. There are seconds, in the kitchen."
      - if: flag.m_bolo_talked
        text: >
          "And what I saw, you have had, with the doily. I keep nothing back from a friend of the kitchen."
      - if: (clue.crake_vouched or clue.crake_gap) and not flag.m_bolo_talked
        text: >
          "As to what I saw, I hear that you have had it already, from an owl-fancier. Cold."
    clue: cocoa_order

  - id: m_barnaby_water
    who: barnaby
    topic: m_that_night
    text: >
      "I was in the infirmary. Spleen. And I got thirsty, and..." You wait, and get that much.
    asides:
      - if: week < 5
        text: >
          "There's more," he says. "I expect it'd come up if somebody got the blame. They generally pick someone before
          midterms. I'll be in the drying loft, if you've time to let me..."
      - if: week >= 5 and not (clue.one_ring or clue.quiet_bell)
        text: >
          "There's more. It's been coming up ever since they started on Mudge. I could do it lying down, in the drying
          loft, if somebody let me finish."
    clue: empty_ward

  - id: m_teo_rounds
    who: teo
    topic: m_that_night
    if: bond.teo >= 8
    text: >
      "Say a person was out that night, selling candle ends. Say he noticed who had no use for one." Since it is you, he
      says what the person noticed.
    clue: [dark_desk, cocoa_order, empty_ward]

  - id: m_pim_vouches
    who: pim
    topic: m_that_night
    if: week >= 5 and bond.pim >= 12
    text: >
      "Sorry. I wouldn't, only it's got to where people get blamed, and it's you asking. Everybody at home knows."
    clue: [tarbuck_vouched, tarbuck_gap]

  - id: m_idris_vouches
    who: idris
    topic: m_that_night
    if: week >= 5 and bond.idris >= 12
    text: >
      "Mrs Greaves said I might pass this on, now that there's been talk about Mr Mudge. She's been dead ninety years,
      but she's very sharp."
    clue: [mudge_vouched, mudge_gap]

  - id: m_mei_lock
    who: mei
    topic: m_the_lock
    if: bond.mei >= 8 and (draw.culprit == tarbuck or draw.culprit == crake)
    text: >
      "I had it out on the Wednesday, before anyone said not to. I put nearly all of it back." She has the drawing.
    clue: lock_unturned

  - id: m_sketch_drain
    who: zuleika
    topic: m_the_drain
    if: flag.m_sketches and draw.culprit != mudge
    text: >
      "Drain, Life Size." It takes four sheets.
    clue: rusted_drain

  - id: m_sketch_crate
    who: zuleika
    topic: m_the_crate
    if: flag.m_sketches and draw.culprit != crake
    text: >
      "Prefect Searches Box." She has caught Sprake's legs to the life.
    clue: packed_crate

  - id: m_sketch_corner
    who: zuleika
    topic: m_the_door
    if: flag.m_sketches and draw.culprit != tarbuck
    text: >
      "Behind The Door: Exclusive." She used up a whole soft pencil.
    clue: clean_corner

  - id: m_gannet_caught
    who: gannet
    shown: [dark_desk]
    if: clue.gannet_story
    text: >
      She reads it, and reads her card, and lays the one beside the other. "The minutes are found to be inaccurate," she
      says. She shuts the door before going on. You ask what she had to apologise for, and she says that it was before
      your time: nineteen years.
    clue: provosts_vigil
    set: m_wondered

  - id: m_mudge_caught
    who: mudge
    shown: [round_clock]
    if: clue.mudge_story
    text: >
      Mudge looks at it for as long as it takes a bucket to fill. "No pets, staff," he says. "Send her to a pier." Then
      he tells the mop.
    clue: seal_alibi
    set: knows_seal

  - id: m_mudge_caught_by_ward
    who: mudge
    shown: [door_tally]
    if: clue.mudge_story
    text: >
      "Counts me, does it," says Mudge. "Thirty years. Thought it knew me." He checks the passage both ways.
    clue: seal_alibi
    set: knows_seal

  - id: m_mudge_caught_by_lock
    who: mudge
    shown: [lock_unturned, mudge_lock]
    if: not clue.seal_alibi
    text: >
      "Looked in at midnight," Mudge begins, and you ask how, without turning a key on the stairs side. He has oiled
      those tell-tales for thirty years. "Ought to have thought of them," he says, and checks the passage both ways.
    clue: [mudge_story, seal_alibi]
    set: knows_seal

  - id: m_mudge_caught_already
    who: mudge
    shown: [lock_unturned, mudge_lock]
    text: >
      "Said I looked in. Didn't. Told you about that." He hands it back. "Good lock."

  - id: m_crake_caught
    who: crake
    shown: [cocoa_order]
    if: clue.crake_story
    text: >
      "One may order cocoa in one's sleep. It is documented." You wait. His knees start, and he sits down on them.
    clue: crake_forging
    set: m_rattled_crake

  - id: m_tarbuck_caught
    who: tarbuck
    shown: [empty_ward]
    if: clue.tarbuck_story
    text: >
      She goes white. "He called? I thought he was shamming. I'd never have gone if I hadn't thought he was shamming."
      She turns her blistered hands over.
    clue: nurses_visit

  - id: m_gannet_gap_shown
    who: gannet
    shown: [gannet_gap]
    text: >
      "There was an adjournment," says the Provost. "The Provost walked about. Where is not recorded." Her pen has made
      a hole.

  - id: m_mudge_gap_shown
    who: mudge
    shown: [mudge_gap]
    text: >
      "Went for fish," says Mudge. You ask where, at midnight. "About."

  - id: m_crake_gap_shown
    who: crake
    shown: [crake_gap]
    text: >
      "I may have been under the bench. I sometimes am." He does not offer a figure.

  - id: m_tarbuck_gap_shown
    who: tarbuck
    shown: [tarbuck_gap]
    text: >
      "It's a hard pull, against the tide. I dare say I went round in circles." She shakes a thermometer that is down
      already.

  - id: m_gannet_shown_deed
    who: gannet
    shown: [loan_terms]
    text: >
      She does not need to read it. "That is my signature. I held the umbrella." She hands it back by the edges. "You
      may come to my desk in the library, and ask me what time it is."

  - id: m_gannet_shown
    who: gannet
    shown: [any]
    text: >
      "It is received," says the Provost, "and will lie on the table. It contradicts nothing that I have said to you."

  - id: m_mudge_shown
    who: mudge
    shown: [any]
    text: >
      Mudge holds it at arm's length. "Never said otherwise."

  - id: m_crake_shown
    who: crake
    shown: [any]
    text: >
      "There are two spelling mistakes. With which statement of mine is it supposed to conflict?"

  - id: m_tarbuck_shown
    who: tarbuck
    shown: [any]
    text: >
      "What neat writing. And what have I said that it's to do with?"

  - id: m_pell_shown
    who: pell
    shown: [any]
    text: >
      "I do not say what evidence shows. Ask yourself what it will not allow. When your clues allow only one answer,
      that is proof."

  - id: m_okonjo_shown
    who: okonjo
    shown: [any]
    text: >
      "Lovely. And if that's true, what can't be?"

  - id: m_ives_on_gannet
    who: ives
    topic: m_counting
    if: bond.ives >= 3
    text: >
      "I sit under her all day," Ives breathes. "I could do her for you."
    clue: gannet_habits

  - id: m_mei_on_mudge
    who: mei
    topic: m_counting
    if: bond.mei >= 8
    text: >
      "I studied Mr Mudge for Mark Five. It was going to replace him. I've still got the list."
    clue: mudge_habits

  - id: m_nkechi_on_crake
    who: nkechi
    topic: m_counting
    if: bond.nkechi >= 8
    text: >
      "Three things about Dr Crake. I take notes on the teachers too, in case it comes up."
    clue: crake_habits

  - id: m_barnaby_on_tarbuck
    who: barnaby
    topic: m_counting
    if: bond.barnaby >= 8
    text: >
      "I've put in a lot of hours in that infirmary. You get so you can tell where she is with your eyes..."
    clue: tarbuck_habits

scenes:
  - id: m_shadowing
    title: Shadow a member of staff
    also: [watch the staff, shadow, watch]
    kind: action
    at: yard
    weeks: 2-12
    if: flag.investigating and not seen.m_hearing and not (clue.gannet_habits and clue.mudge_habits and clue.crake_habits and clue.tarbuck_habits)
    text: >
      Nobody looks twice at a Drip with a bucket. You borrow one and pick your ground. It will take hours, and you can
      only be in one half of the school.
    again: true
    choices:
      - label: Upstairs, with the Provost and the nurse
        also: [go up, follow the provost, follow the nurse]
        if: not (clue.gannet_habits and clue.tarbuck_habits)
        text: >
          They are doing the dormitory inspection together, and not speaking. You keep one bed behind. By the end you
          have been told to empty the bucket by both of them, and have.
        clue: [gannet_habits, tarbuck_habits]
        takes_block: true
      - label: Downstairs, with Mudge and Dr Crake
        also: [go down, follow mudge, follow crake]
        if: not (clue.mudge_habits and clue.crake_habits)
        text: >
          Something is dripping into the salt store, and each thinks it is the other's department. They go over the
          whole cellar, disagreeing. You are used to catch it.
        clue: [mudge_habits, crake_habits]
        takes_block: true
      - label: Put the bucket back
        also: [leave, give up]

  - id: m_chapel_too_soon
    title: Try the queue for gossip
    kind: action
    at: drowned_chapel
    weeks: 2-4
    if: flag.investigating
    embodies: {ghosts: present}
    text: >
      You ask along the queue whether anybody heard anything on the night of the theft. A cold spot with a hatpin in it
      says that she heard everything, thank you, and does not carry tales.

      "It would be different if some poor soul were getting the blame," she adds. "The Commissioners usually want
      somebody by the fifth week. You may ask me then. I shall not have moved."

  - id: m_chapel_witness
    title: Ask the queue what it heard
    kind: action
    at: drowned_chapel
    weeks: 5-12
    if: flag.investigating and not seen.m_hearing and not ((clue.mudge_vouched or clue.mudge_gap) and (clue.one_ring or clue.quiet_bell))
    embodies: {ghosts: present}
    text: >
      Every drain in the school comes out under the chapel, and the ghosts, who see nothing and hear everything, have
      little else to listen to. You work along the queue asking about the night of the theft, and are passed forward to
      a Mrs Ottoline Greaves, ninth from the front since the year of the comet.

      "I recall it perfectly," says a cold spot with a hatpin in it. "I don't carry tales, but I hear that things have
      been said about the caretaker. Only if I turn round to talk I shall lose my place. That man behind has been edging
      for sixty years."
    asides:
      - if: fear == ghosts
        text: >
          The queue goes through you in two places. You keep your eyes on the hatpin and breathe in sips.
      - if: takes.spirits
        text: >
          You know better than to ask who it was. She will have sounds, in order, and nothing else.
    choices:
      - label: Keep her place for her
        text: >
          You stand in it. It is like standing in a well. The man behind breathes on your neck from habit, and frost
          forms on your collar while Mrs Greaves stretches her legs, at length, and gives evidence.
        hp: -3
        takes_block: true
        goto: heard
      - label: Have a word with the man
        check: diplomacy medium
        pass:
          text: >
            It turns out he has only been trying to ask what the queue is for. Nobody knows, and the discussion draws
            off everyone for yards around. Mrs Greaves turns to you with a rustle.
          essence: 1
          goto: heard
        fail:
          text: >
            He takes it as an accusation, and the whole dead queue tuts. It goes through your fillings. Mrs Greaves is
            so gratified to have it out in the open at last that she tells you everything, while your shadow creeps in
            under your boots and stays there.
          trait: short_shadow
          takes_block: true
          goto: heard
      - label: Talk to her from behind
        tag: speak
        pass:
          text: >
            You put your voice just in front of her, where she can answer it without turning. She says it is the first
            good manners she has met with since she died.
          points: 1
          goto: heard
        fail:
          text: >
            Your voice comes out at the head of the queue, and is thought to have pushed in. You are made to apologise
            to each of them separately before she will say a word.
          takes_block: true
          goto: heard
    steps:
      heard:
        text: >
          "There were two things," says Mrs Greaves. "There are generally none."
        clue: [mudge_vouched, mudge_gap]
        goto: bell
      bell:
        text: >
          "And I always listen for the infirmary. That dreadful bell."
        set: m_ghost_heard_song
        clue: [one_ring, quiet_bell]

  - id: m_barnaby_finishes
    title: Let Barnaby finish
    kind: action
    at: drying_loft
    weeks: 5-12
    if: clue.empty_ward and not clue.one_ring and not clue.quiet_bell and not seen.m_hearing
    who: barnaby
    text: >
      Barnaby is lying in a hamper. "All this blaming," he says. "It's made me think I ought to go right through
      that night, in order, and see if there's anything in it. I've got as far as ten past eleven."

      Nobody has ever heard him get to the end of anything.
    choices:
      - label: Wait for the rest
        text: >
          You sit down. Socks drip. He goes under twice, and you do not prompt him, and he is so surprised that he comes
          up again.
        takes_block: true
        bond: {who: 3}
        goto: midnight
      - label: Tell him it matters to you
        needs: bond.barnaby >= 12
        text: >
          "Oh, don't," says Barnaby, and sits up.
        goto: midnight
      - label: Come back when he is further on
        again: true
    steps:
      midnight:
        text: >
          "Then it struck twelve. I was behind the screen, so I couldn't see, but I was awake till three, and..."
        clue: [one_ring, quiet_bell]

  - id: m_bail_the_ferry
    title: Bail the ferry
    kind: action
    at: ferry_stage
    weeks: 5-12
    if: (clue.provosts_vigil or clue.nurses_visit) and not seen.m_hearing and not ((clue.gannet_vouched or clue.gannet_gap) and (clue.tarbuck_vouched or clue.tarbuck_gap))
    who: dunnage
    text: >
      "I see who's on my stage and I see who's on my water," says Mrs Dunnage, "and I've never told that school a thing.
      But Abel Mudge mended my rowlock." She looks at you, and at the bottom of the boat, where a sandwich is floating.
    choices:
      - label: Bail until she is satisfied
        text: >
          You are not sure that it is not the same water. She lets you get it down to the boards, and then a bit
          further.
        takes_block: true
        bond: {who: 3}
        goto: stage
      - label: Put the water back by magic
        tag: lift
        pass:
          text: >
            It goes over the side in one piece, with the sandwich in it. "Showy," says Mrs Dunnage, and takes out her
            pipe.
          goto: stage
        fail:
          text: >
            You move a quantity of water, in the wrong direction. She tells you to come back tomorrow, as somebody else.
          bond: {who: -2}
          again: true
      - label: Stay dry
        again: true
    steps:
      stage:
        text: >
          "Two of yours were out that night. I'll say it once."
        set: m_bailed
        clue: [gannet_vouched, gannet_gap]
        goto: water
      water:
        text: >
          She relights the pipe. "The other I had from my sister, over there."
        clue: [tarbuck_vouched, tarbuck_gap]

  - id: m_seconds_of_eel
    title: Have seconds of eel
    kind: action
    at: kitchen
    weeks: 5-12
    if: clue.cocoa_order and not clue.crake_vouched and not clue.crake_gap and not seen.m_hearing
    who: bolo
    text: >
      "It is always somebody below stairs who gets the blame," says Mr Bolo, "and I, who carried cocoa up and down this
      passage all night with my eyes open, have not been asked. Nobody asks me for anything." He lifts a lid. It is
      jellied, and it is looking at you.
    choices:
      - label: Ask for more, and mean it
        check: endurance medium
        pass:
          text: >
            You clean the plate and hold it out. He has to turn away and do something to a ladle. Then he sits down
            opposite you, and tells you what he saw.
          bond: {who: 6}
          goto: cocoa
        fail:
          text: >
            You get as far as the head. He takes the plate away without a word, and you spend some time in the garden.
          hp: -3
          again: true
      - label: Wash up instead
        text: >
          There are three hundred plates, each with eel on it. He dries, and somewhere among the pans he starts to talk.
        takes_block: true
        bond: {who: 2}
        goto: cocoa
      - label: Say you have just eaten
        again: true
    steps:
      cocoa:
        text: >
          "Every hour, on a tray, with a doily."
        set: m_bolo_talked
        clue: [crake_vouched, crake_gap]

  - id: m_owl_watch
    title: Sit up for the owl
    kind: action
    at: tide_tower
    weeks: 5-12
    blocks: evening
    if: flag.investigating and not seen.m_hearing and not ((clue.gannet_vouched or clue.gannet_gap) and (clue.crake_vouched or clue.crake_gap))
    who: wren
    embodies: {heights: nearby}
    text: >
      Wren is on the top gallery with a telescope, a blanket and a notebook. "Was here that Tuesday," they say. "Owl
      didn't come. Wrote down what did." The notebook goes under the blanket. "Don't report on people. But Mr Mudge
      leaves the outfall open for the elvers."

      From here you can see the ferry stage, and straight in at the salt store window.
    choices:
      - label: Keep still until dark
        text: >
          You do not speak for three hours. Your feet go, and then your ears. At last something white comes along the
          wall without a sound, looks at you both, and goes on. Wren breathes out and passes you the notebook.
        takes_block: true
        bond: {who: 4}
        goto: stage
      - label: Go down before you freeze
        again: true
    steps:
      stage:
        text: >
          There are two entries, between a heron and a moth.
        clue: [gannet_vouched, gannet_gap]
        goto: store
      store:
        text: >
          The moth gets half a page.
        clue: [crake_vouched, crake_gap]
