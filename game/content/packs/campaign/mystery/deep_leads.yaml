# The papers of week 4, the witnesses who must be won from week 7, and the thief's own move in weeks 9 and 10.

scenes:
  - id: m_pegging_out
    title: Pegging Out
    kind: event
    at: drying_loft
    weeks: 4
    days: saturday
    blocks: morning
    cast: [ives]
    if: flag.investigating
    notice: The Seep has been through the school's private papers. Pupils are wanted to hang them up, without reading them.
    text: >
      The socks have been taken down, and every secret that the school possesses is going up instead, dripping, on four
      lines. Ives walks between them in felt overshoes, listening for the sound of somebody moving their lips.

      By noon it will all be dry and locked away again. You can be put on one line.
    choices:
      - label: The Provost's post
        if: not clue.commission_letter
        text: It is mostly about drains. One sheet has a crest, and you are a long time finding a peg for it.
        clue: commission_letter
        goto: another
      - label: The caretaker's reports
        if: not clue.eleven_reports
        text: They are on the backs of soap wrappers, and you hang them in order of despair.
        clue: eleven_reports
        goto: another
      - label: Dr Crake's field books
        if: not clue.false_survey
        text: Three summers' ink has run, and all of it has run exactly the same colour.
        clue: false_survey
        set: knows_survey_false
        goto: another
      - label: The library's old deeds
        if: not clue.loan_terms
        text: One takes nine pegs, because of the signatures.
        clue: loan_terms
        set: knows_loan
        goto: another
      - label: The laundry lists, with your eyes shut
        text: Ives notices, and is moved, and finds you twopence out of the fines.
        money: 2
        bond: {ives: 4}
    steps:
      another:
        text: Ives has gone down to the far end. There might be time to duck under to another line. If you are caught, the thief will hear of it.
        choices:
          - label: Risk it
            check: luck 24
            pass: {text: "A sheet of accounts falls on Ives, and you are across.", goto: second}
            fail:
              text: You come up face to face with the librarian. By lunch the whole staff room knows what you were reading.
              set: m_warned
              demerits: 1
          - label: Stick to your pegs
      second:
        choices:
          - {label: A letter with a crest, if: not clue.commission_letter, clue: commission_letter}
          - {label: A row of soap wrappers, if: not clue.eleven_reports, clue: eleven_reports}
          - {label: A notebook that has run, if: not clue.false_survey, clue: false_survey, set: knows_survey_false}
          - {label: A deed on nine pegs, if: not clue.loan_terms, clue: loan_terms, set: knows_loan}
          - {label: Next week's test, text: "It is upside down, but so are you.", marks: 2}

  - id: m_win_banerjee
    title: Borrow Ms Banerjee's drill
    kind: action
    at: pump_house
    weeks: 7-11
    who: banerjee
    if: clue.mudge_sign and not clue.mudge_hoard and not flag.m_called_off
    closed:
      - {if: flag.m_called_off, text: You promised the thief that you would stop.}
      - {if: clue.mudge_hoard, text: You have seen inside the mortar already.}
    text: >
      "Holes," says Ms Banerjee. "You want to make, I have spent weeks on my knees stopping, and you want holes. In
      it." She has put the drill behind her back. She will listen once.
    choices:
      - label: Put it to her as a question of loads
        check: diplomacy 34
        fixed: true
        takes_block: true
        pass:
          text: >
            You ask whether she would sooner not know what her wall is standing on. She opens her mouth, and you watch
            it get in. "Come and `ask` me about the mortar," she says, "when I have found the long bit."
          set: m_banerjee_won
          bond: {who: 4}
        fail:
          text: >
            You say that they would only be small holes. She shows you what came through a small hole on Tuesday.
      - label: Make her a plug for every hole
        check: artificing 65
        fixed: true
        takes_block: true
        pass:
          text: >
            You turn sixty, with a left-hand thread. She tries one, and tries it again for pleasure. You may `ask` her
            about the mortar whenever you like.
          set: m_banerjee_won
          bond: {who: 4}
        fail:
          text: >
            She blows through one. The drill goes in a drawer.
      - label: Leave it until you are surer of yourself
        again: true

  - id: m_win_ives
    title: Win over the librarian
    kind: action
    at: library
    weeks: 7-11
    who: ives
    if: clue.gannet_sign and not clue.gannet_hoard and not flag.m_called_off
    closed:
      - {if: flag.m_called_off, text: You promised the thief that you would stop.}
      - {if: clue.gannet_hoard, text: You have seen inside the minute books already.}
    text: >
      "You are suggesting," Ives whispers, "that somebody has done something to a book." They have taken hold of the
      trolley. "While nobody looks, it has not happened. I have been not looking for a fortnight. It is very tiring."
      You will be heard once.
    choices:
      - label: Say that the books should not be left alone with it
        check: diplomacy 34
        fixed: true
        takes_block: true
        pass:
          text: >
            Ives shuts their eyes. "No," they say. "One would want to be found." You may `ask` them about the minutes.
          set: m_ives_won
          bond: {who: 4}
        fail:
          text: >
            You use the words "only minutes". You are shown to the door, and its shelfmark.
      - label: Show that you could mend whatever is found
        check: enchantment 65
        fixed: true
        takes_block: true
        pass:
          text: >
            You give a drowned atlas its spine back. Ives opens it and shuts it several times, and says that you may
            `ask` about the minutes.
          set: m_ives_won
          bond: {who: 4}
        fail:
          text: >
            The atlas now opens at both sides. Ives carries it away like a hurt child.
      - label: Leave it until you are surer of yourself
        again: true

  - id: m_win_dunnage
    title: Win over Mrs Dunnage
    kind: action
    at: ferry_stage
    weeks: 7-11
    who: dunnage
    if: >
      not flag.m_called_off and ((clue.crake_sign and not clue.crake_hoard) or (flag.route_tether and draw.culprit != crake
      and not (flag.m_warned or clue.saturday_list or clue.mudge_purpose or clue.gannet_purpose or flag.m_heard_why)))
    closed:
      - {if: flag.m_called_off, text: You promised the thief that you would stop.}
      - {if: clue.crake_hoard or clue.saturday_list or clue.mudge_purpose or clue.gannet_purpose or flag.m_heard_why, text: You have found for yourself what she could show you.}
      - {if: flag.m_warned and flag.route_tether and draw.culprit != crake, text: "The thief has heard that you are looking, and has been to her first."}
    text: >
      "There's things I've seen from this boat," says Mrs Dunnage, "and things that have been left with us to keep dry.
      Carrying you is one matter. Showing you is another." She moves over on the thwart. "You've one crossing to tell me
      what you'd do to a person, if you knew."
    choices:
      - label: Tell her honestly
        check: diplomacy 34
        fixed: true
        takes_block: true
        pass:
          text: >
            You say that you would want to hear why, first. She rows for a while. "Then you'd better," she says.
          goto: won
        fail:
          text: >
            It comes out sounding like Mr Pell. She puts you ashore on the side that you started from.
      - label: Remind her that you have kept your word
        if: flag.route_tether
        check: will 34
        fixed: true
        takes_block: true
        pass:
          text: >
            You say it once, and then hold her eye for the rest of the channel. "So you have," she says.
          goto: won
        fail:
          text: >
            "A week or two," she says. "I've kept mine nineteen years." You look away first.
      - label: Take an oar, and let that answer
        check: transportation 65
        fixed: true
        takes_block: true
        pass:
          text: >
            You keep her stroke there and back, against the ebb, and never splash her once. It is apparently a complete
            reply.
          goto: won
        fail:
          text: >
            You miss the water with one stroke and hit the landing stage with the next. "That's what I thought you'd
            do," she says.
      - label: Leave it until you are surer of yourself
        again: true
    steps:
      won:
        text: She ships her oars, and looks to see who is on the landing stage.
        asides:
          - {if: draw.culprit == mudge, text: '"You might `ask` me about the vault, when you''ve a tide to spare."'}
          - {if: draw.culprit == gannet, text: '"You might `ask` me about the Commission, when you''ve a tide to spare."'}
          - {if: draw.culprit == crake, text: '"You might `ask` me about the wrecks, when you''ve a tide to spare."'}
          - {if: draw.culprit == tarbuck, text: '"Gran has had a visitor. Once you''ve been over as eggs, I''ll take you to ask her about it."'}
        set: m_dunnage_won
        bond: {who: 4}

  - id: m_the_note
    title: Somebody Has Made Your Bed
    gist: The thief left a note in your casebook, asking you to stop investigating.
    urgent: true
    tense: true
    at: dormitory
    weeks: 9
    blocks: [preparation, evening]
    if: clues >= 10 and not flag.m_confessed
    text: >
      You did not leave it like that. The blanket is tight, and your casebook, which was under the mattress, is on the
      pillow. It is still warm from somebody's hands.

      A slip of paper marks the last page that you wrote. I MEND THAT WALL EVERY NIGHT THAT I AM NOT COVERING MY TRACKS
      FROM YOU. I CANNOT DO BOTH. STOP, AND YOU WILL ALL BE SAFER. ANSWER ON THE BACK.

      Down the passage, a door closes quietly.
    choices:
      - label: Promise to stop, and mean it
        text: >
          You write YES. You may keep what you have, but you will follow no more leads. Soon there are thirty yards of
          new mortar that nobody has signed for.
        set: m_called_off
        add: {wall: 6}
      - label: Write "No. Tell me why."
        text: >
          It is gone when you next look. That night, for the first time in weeks, there is no lantern on the wall, and
          you lie and listen to the sea working at it.
        set: m_asked_to_meet
        add: {wall: -5}
      - label: Promise to stop, if they will tell you why
        check: charisma 30
        pass:
          text: You do not mean it, and you make it look as if you had been crying. The lantern is on the wall until dawn.
          set: m_asked_to_meet
          add: {wall: 3}
          deed: lie
        fail:
          text: It comes back with one word added. LIAR. Nobody mends anything, and there will be no more notes.
          set: m_warned
          add: {wall: -5}

  - id: m_the_voice
    title: The Voice in the Drain
    kind: event
    tense: true
    at: weigh_room
    weeks: 10
    days: tuesday
    blocks: night
    if: flag.m_asked_to_meet and not flag.m_confessed and not seen.m_three_lies
    embodies: {dark: nearby}
    notice: "In your boot, in capitals: WEIGH ROOM, TUESDAY NIGHT. THE DOOR WILL BE WEDGED. NO LIGHT."
    text: >
      You sit on the floor in the dark for so long that you think it was a trick. Then the drain breathes in.

      "Don't come any nearer," it says. A quarter of a mile of culvert has worn the voice as smooth as a pebble: it
      could be a man or a woman, or the pipe. "You wanted a reason. I have several."

      The first three will be false. Answer each with something that the thief has done since, and you may get the true
      one. You get one try.
    scene: m_three_lies
    missed: {text: "On Wednesday there was a wedge lying by the Weigh Room door, and a dry patch where somebody had waited."}
