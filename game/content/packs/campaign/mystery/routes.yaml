# The two routes. Taking either closes the other for good. What each turns up about the thief is in the case's own file.

scenes:
  - id: m_sworn_in
    title: Be sworn as Pell's clerk
    kind: action
    at: library
    weeks: 7-8
    if: seen.m_inquiry_opens and flag.investigating and not flag.route_inquiry and not flag.route_tether
    who: pell
    text: >
      The inquiry sits in an alcove between Tides and Torts. Mr Pell has laid out a ring of keys and a card with the
      oath on it, in its latest draft. Your midterm marks are beside it, and he has been checking them.

      "You will be able to open any cupboard in the school and demand any book. In return you will tell me what you
      find, when asked, entire. It is a lending on terms, and will hold." He aligns the card. "I should add, that is, I
      must add, that Tether has declined to assist. Once you carry these, nobody there will give you the time of day. It
      cannot be undone."
    asides:
      - if: flag.m_read_notice
        text: >
          "Clause nine," he adds shyly, as one might mention a mutual friend.
      - if: bond.pim >= 15
        text: >
          You wonder how you will put it to Pim.
    choices:
      - label: Swear the oath
        binding: true
        needs: average >= 70
        text: >
          You read it off the card. At the full stop something closes round your tongue, quite gently, like a napkin
          ring.
        goto: sworn
      - label: Amend the oath, then swear
        binding: true
        needs: average >= 70
        check: smart 8
        subjects: [notation]
        pass:
          text: >
            You suggest that "all I find" might be "all I find material". He goes pink. It is the word he has been
            looking for since Sunday, and he has written it in before he sees how much room it leaves you. You swear
            quickly.
          set: m_oath_loophole
          points: 1
          goto: sworn
        fail:
          text: >
            You move a comma. You have now sworn to tell him everything you find, entire, and to be a cupboard. It takes
            him twenty minutes to get the second part off, and your knees creak for the rest of the day.
          hp: -1
          goto: sworn
      - label: Ask for time to think
        text: >
          "Until the end of week eight," says Pell. "After that I shall have to use a prefect." He puts a paperweight on
          the keys.
        again: true
    steps:
      sworn:
        text: >
          He hands over fourteen keys and a pencil. "They fit every cupboard and desk in the school. I do not know which
          is worth opening. If I did I should not need a clerk. You may also ask me about the Commission, and Ms
          Banerjee about the vault, and we shall have to tell you."

          From the window you can see the ferry, halfway over. The figure at the oars has stopped rowing and is looking
          this way. Then it goes on.
        set: route_inquiry
        give: clerks_keys
        bond: {pell: 4, dunnage: -6, pim: -3}

  - id: m_clerks_report
    title: Entire
    gist: Mr Pell asked for his clerk's report, and your oath wanted to tell him everybody's secrets.
    at: [library, yard, bindery, long_room]
    weeks: 8-11
    if: flag.route_inquiry and clues >= 4
    thread: m_clerk
    weight: 30
    who: pell
    text: >
      Mr Pell falls into step beside you with a notebook open. "The weekly report, Clerk. What have you found?"

      The oath wakes up. It feels like a sneeze coming, only made of facts. You give him the flagstones, the salt and
      the state of the drains, in order, with no need to breathe, and you can feel the rest queueing up behind:
      everything you have seen that anybody hoped you would not. Some of it has nothing to do with the Alderman. Some of
      it is just where people go to cry.
    asides:
      - if: flag.knows_seal and not flag.m_seal_known
        text: >
          Mrs Henderson is about fourth in line, and coming up fast.
    choices:
      - label: Rule the rest immaterial
        if: flag.m_oath_loophole
        text: >
          "Nothing else material," you say, and the oath lies down like a dog. Pell looks at you over his spectacles.
          "It is a very good word," he says wistfully. "I ought never to have let you have it."
        essence: 1
      - label: Let it all come
        text: >
          It takes a quarter of an hour. He gets who keeps what under which bed, and who has been writing to whose
          mother, and a number of people are sent for that afternoon. He pays you a clerk's wage out of his own purse
          and does not look as if he enjoyed it either.
        money: 3
        bond: {pell: 4}
        deed: snoop
        set: m_told_all
      - label: Bury it in detail
        check: endurance medium
        pass:
          text: >
            The oath says entire, so you give him entire. You begin with the first flagstone and describe it. By the
            ninth he has filled the notebook, and by the fourteenth he says, faintly, that the remainder may be taken as
            read.
          points: 1
        fail:
          text: >
            You run out of things to say about mortar, take a breath, and out it all comes in one lump, other people's
            secrets first. Several of the other people are within earshot.
          deed: snoop
          set: m_told_all
      - label: Put a crack in the oath
        tag: dispel
        pass:
          text: >
            It is like easing a tight shoe. You stop, of your own accord, in the middle of a sentence, and Pell has to
            stand there with it unfinished. It causes him visible pain. "That will be all," he says, "apparently."
          bond: {pell: -2}
          essence: 1
        fail:
          text: >
            The oath takes offence and confiscates your voice, returning it only for the report, which you then deliver
            in full. What comes back afterwards seems to be somebody's uncle's.
          trait: mislaid_voice
          set: m_told_all
        bands:
          inconsequential:
            text: >
              The oath creaks, and holds. You hear yourself deliver the report in full, with the dates.
            set: m_told_all

  - id: m_shut_doors
    title: Serve a summons on Tether
    kind: action
    at: ferry_stage
    weeks: 8-12
    if: flag.route_inquiry and not seen.m_hearing
    who: dunnage
    text: >
      Pell has made out a summons to The Inhabitants. Mrs Dunnage cannot refuse a fare, so she rows you over in silence,
      splashing you with the oar each time you look dry.

      Tether is one street, with a handrail down both sides and nets over the chimneys. Every door shuts as you come
      level with it, one after another, like a scale on a piano. At the far end an old woman who was too slow getting in
      has been caught by the breeze, and is hanging out sideways from the pump at the end of six feet of cord,
      pretending she has not seen you.
    takes_block: true
    choices:
      - label: Haul her down
        manner: help
        check: dexterity medium
        pass:
          text: >
            She comes in hand over hand with no more pull than a kite. You set her on her step. "I'm not telling you
            anything," she says. "I'm not telling you to look under Loans in your own library, for a start." The door
            shuts.
          bond: {dunnage: 4}
          set: [m_helped_in_tether, m_wondered]
        fail:
          text: >
            You get the cord round your keys, and the two of you revolve about the pump like a maypole. She is obliged
            to tell you left from right. It is the only evidence the village ever gives the inquiry, and her neighbours
            hold it against her.
          bond: {dunnage: 2}
          set: m_helped_in_tether
      - label: Nail up the summons
        manner: diligent
        text: >
          You fix it to the chapel door, as instructed, and read it aloud to the street. When you turn round at the quay
          it has already been taken down and put to use on a draught. Pell allows you a shilling for expenses and, on
          reflection, threepence.
        money: 3
        bond: {pell: 3, dunnage: -2}
      - label: Count the boots
        manner: snoop
        check: luck medium
        pass:
          text: >
            They are out on the doorsteps like milk bottles, and some have cobwebs in them. Whoever wore those has
            stopped needing to.
          set: m_wondered
          points: 1
        fail:
          text: >
            You have your head down over a doorstep when the householder empties a teapot from upstairs. She apologises,
            to the teapot.
          status: wet

  - id: m_the_promise
    title: Give Mrs Dunnage your word
    kind: action
    at: ferry_stage
    weeks: 7-8
    if: seen.m_inquiry_opens and flag.investigating and not flag.route_inquiry and not flag.route_tether
    who: dunnage
    text: >
      She has you get down in the bottom of the boat, where she is scraping something that does not need it.

      "Who's the least of it," she says, "and I'll not talk about who. I'll take you where you can see why, and then you
      can do as your stomach tells you. But what you see in Tether stays in Tether, unless Tether says. You don't take
      that man's keys and you don't read his papers. There's old people over there with a pension and nothing else to
      hold them down." She spits on her palm and looks at it. "No magic in this. It's just a promise."
    asides:
      - if: bond.pim >= 15
        text: >
          "Our Pim says you're all right. Then he said sorry for saying."
      - if: did.tell
        text: >
          "I did hear you'd told on somebody once. I'm hoping it was a phase."
    choices:
      - label: Shake on it
        binding: true
        text: >
          It is like shaking hands with a mooring. She keeps hold until you have looked her in the eye, and for a bit
          after.
        goto: promised
      - label: Ask what happens if you break it
        binding: true
        check: will medium
        pass:
          text: >
            "Nothing," says Mrs Dunnage. "That's what's the matter with it." You say that you will keep it unless
            keeping it drowns somebody, and that you would come and ask first. She takes the pipe out. "That's more than
            the Provost said." You shake.
          bond: {dunnage: 3}
          points: 1
          goto: promised
        fail:
          text: >
            She tells you. It involves no violence at all, only everyone she knows being disappointed, by name, and it
            goes on until you seize her hand to make it stop.
          goto: promised
      - label: Say you need to think
        text: >
          "Think by the end of week eight," she says. "After that I'll have gone off you." She hands you the scraper,
          since you are there, and you do a plank.
        again: true
    steps:
      promised:
        text: >
          She hangs a lead token round your neck. "From week eight, never mind what they lock, you come down here and
          get under the tarpaulin. You'll be eggs. My husband's mother wants a look at you, and she doesn't get out."

          Mr Pell is at the top of the steps when you climb them. He looks at the string round your neck, and sadly
          rules a line through something.
        set: route_tether
        give: ferry_token
        bond: {dunnage: 4, pim: 3, pell: -4}

  - id: m_grans_kitchen
    title: Cross to Tether under the tarpaulin
    kind: action
    at: ferry_stage
    weeks: 8-12
    if: flag.route_tether and draw.culprit != tarbuck and not seen.m_hearing
    cast: [dunnage]
    embodies: {deep_water: nearby}
    takes_block: true
    text: >
      You cross as eggs, and are carried into a kitchen and unpacked. Gran Dunnage is by the range, with a strap across
      her lap. The ceiling above her chair has been padded.

      "So that's a scholar," she says, and has you fetch down the Bible, where she keeps her copy of a wet piece of
      paper. "Whoever's got it is letting the damp in. It comes home a person at a time, with no warning. Mrs Loy was on
      a ladder."
    clue: [loan_terms, tarbuck_vouched, tarbuck_gap]
    set: knows_loan
    choices:
      - label: Ask her leave to speak of it
        check: diplomacy medium
        pass:
          text: >
            "You can say it if you say all of it," she says. "Not half."
          set: m_grans_leave
        fail:
          text: >
            "You'll do what you like," says Gran, "and I'll think what I like." You go home as laundry, unfolded.
          bond: {dunnage: -2}
      - label: Carry the neighbours' beds downstairs
        text: >
          You do nine, so that nobody shall come home through a ceiling. Gran has the window opened, to watch. "It can
          tell who it likes," she says.
        hp: -3
        bond: {dunnage: 4}
        set: m_grans_leave
