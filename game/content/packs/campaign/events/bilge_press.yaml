# Four meetings, about a pupil who began as a misprint. ev_stet counts the player's part in his career.
scenes:
  - id: ev_bilge_misprint
    title: Stet
    kind: event
    weeks: 2
    days: thursday
    blocks: evening
    at: bindery
    cast: [zuleika, nkechi, teo]
    notice: >
      PAPER SEEKS STAFF. The Bilge goes to press tonight with the biggest story in years and three people. Wear
      something already inky.
    text: >
      "Alderman Robbed," says Zuleika. "Editor Short-Handed. Newcomer Takes Apron."

      The front page is done. The trouble is page four, the list of new pupils, where Nkechi crossed out a name,
      changed her mind and wrote "stet" in the margin, meaning leave it alone. Teo sets whatever he is given. Three
      hundred copies now welcome to the first year, between Solheim and Tsao, somebody called Stet.

      "Two points," says Nkechi. "It's false, and it hasn't even got an initial." There is no more paper, and the ink
      dries in ten minutes.
    asides:
      - if: rank.notation >= trained
        text: >
          You know from Mr Pell that the school register is made up from the printed list, and that he regards it as
          holy.
    missed: >
      The Bilge's list of new pupils includes somebody called Stet. You cannot put a face to the name, but then it is
      only the second week.
    choices:
      - label: Draw the ink back out
        also: [remove the ink, erase the name]
        tag: dispel
        target: writing
        pass:
          text: >
            The name lifts off the sheets like a line of ants and goes into your cuff. You do two hundred and
            ninety-nine. The other has already gone up to the office.
          bond: {nkechi: 3, zuleika: 1}
          goto: fold
        fail:
          text: >
            You shift a speck from the next column, and it lands in front of the name. He is now E. Stet.
          add: {ev_stet: 1}
          goto: fold
      - label: Set a correction slip at speed
        also: [print a correction, fix the mistake]
        check: dexterity medium
        pass:
          text: >
            Backwards, upside down and on the backs of jam labels, you print THERE IS NO STET. Readers will take it
            for a remark about his modesty.
          bond: {zuleika: 3}
          studied: notation
          goto: fold
        fail:
          text: >
            You drop the tray. What you pick up and print says STET IS NOTED, and Zuleika has to go and stand in the
            corridor.
          add: {ev_stet: 1}
          bond: {zuleika: -1}
          goto: fold
      - label: Ask who gets his dinners
        also: [ask teo]
        text: >
          Teo looks at you with respect. "Say a person had a locker and a pudding and no mouth," he murmurs. "Say that
          was worth twopence to keep quiet."
        money: 2
        add: {ev_stet: 1}
        bond: {teo: 2, nkechi: -2}
        goto: fold
    steps:
      fold:
        text: >
          That leaves the folding, and a two-inch hole at the foot of page three.
        choices:
          - label: Write something for the hole
            also: [write an article, fill the gap]
            check: charisma medium
            pass:
              text: >
                You review the buckets, as if they were plays. Zuleika cuts your favourite line and prints the rest.
              points: 1
            fail: >
              Your piece is cut to fit, from the top, and appears as the words "and so did the other one."
          - label: Fold until the bell
            also: [fold the papers, help fold]
            text: >
              Nkechi folds beside you, and by the end you are racing without either having said so.
            bond: {nkechi: 1}
    scenery:
      page four, list, stet, copies, front page: >
        There it is, three hundred times, between Solheim and Tsao. It looks like a perfectly nice person.

  - id: ev_bilge_rankings
    title: The Boy Who Came Third
    kind: event
    weeks: 6
    days: thursday
    blocks: evening
    at: bindery
    cast: [zuleika, nkechi, teo]
    notice: >
      MARKS LEAK. STAFF BAFFLED. Help The Bilge set the midterm tables tonight. Anyone who has actually met E. Stet is
      especially wanted.
    text: >
      Stet is a misprint. He got into The Bilge's list of new pupils in week two, and from there into the register,
      and on the marks so far he is third in the year.

      "He's never given a wrong answer," says Nkechi. Her voice is perfectly level and she has bitten through a
      pencil. "He has never been late. Dr Crake calls him restful."

      Zuleika has run two corrections. The office wrote back to say that Stet had not complained. She wants proof in
      time for the morning, and Teo, who has lately been looking very well fed, wonders what the hurry is.
    asides:
      - if: flag.ev_stet >= 1
        text: >
          You feel, against your will, a little proud of him.
      - if: standing > 12
        text: >
          You look for your own name. He is beating you comfortably.
    missed: >
      According to The Bilge, a boy called Stet is third in the year. Two people at breakfast claim to have been at
      nursery school with him.
    choices:
      - label: Trace his marks through the books
        tag: decode
        target: writing
        pass:
          text: >
            Each teacher, finding a blank, has copied what the last one gave him and added a bit for consistency. You
            draw it as a diagram. Nkechi asks if she may keep it.
          bond: {nkechi: 4}
          points: 1
        fail:
          text: >
            The handwriting defeats you, and you leave a thumbprint in the Zoology column. It is read as a nine. He
            goes up to second.
          add: {ev_stet: 1}
          bond: {nkechi: -2}
      - label: Search his locker
        check: luck medium
        pass:
          text: >
            It holds eleven clean pudding bowls and a scarf somebody has knitted him. At the back is a pot of ink, his
            prize for punctuality. "Locker Bare," breathes Zuleika, and lets you have it.
          give: fine_ink
          bond: {zuleika: 2, teo: -1}
          deed: snoop
        fail:
          text: >
            A prefect catches you at it and asks how you would like it if Stet went through your things.
          demerits: 1
      - label: Get him into trouble
        check: curses 22
        pass:
          text: >
            You lay a small blight on his line of the register, and by nine he is down for three detentions. He fails
            to attend them. Overnight he becomes a hero to the whole second year.
          add: {ev_stet: 1}
          bond: {teo: 3}
          essence: 1
        fail:
          text: >
            The curse goes looking for him, tries every bed in the dormitory, and returns to you tired and annoyed.
          hp: -3
      - label: Set the table as given
        text: >
          You put him in third with a dagger beside his name, and at the foot, "Does not exist." Zuleika can live with
          that. It is widely taken to be a sporting injury.
        bond: {zuleika: 1}
        add: {ev_stet: 1}

  - id: ev_bilge_summons
    title: Stet Is Sent For
    kind: event
    weeks: 9
    days: thursday
    blocks: evening
    at: bindery
    cast: [zuleika, nkechi, teo, pell]
    tense: true
    notice: >
      PAPER IN SOUP. Mr Pell calls at The Bilge tonight to interview a contributor. Friends of the press please come
      and take up room.
    text: >
      Mr Pell's inquiry has questioned every pupil but one. The one is E. Stet, who began as a printer's error in this
      room and now has a bed, a bracelet and a place in the second boat.

      "He is evading me. Strictly, I am being evaded," says Pell, in the doorway. "I am told that he comes here."

      Teo has been drawing Stet's dinners since September and is trying to hold his stomach in. Zuleika will not lie,
      and is holding her mouth shut with a bulldog clip. Nkechi has her hand half up.
    asides:
      - if: flag.route_inquiry
        text: >
          "My clerk will confirm it," Pell adds. You wrote out the summons yourself, and remember thinking that this
          would be awkward.
      - if: did.own_up >= 1
        text: >
          Zuleika looks at you over the clip. You have a name for coming out with things.
    missed: >
      Mr Pell waited two hours in the bindery to interview Stet. He has described the boy's silence as the best
      evidence he has heard.
    choices:
      - label: Explain the whole thing
        check: diplomacy 20
        pass:
          text: >
            Pell hears you out, and sits down. "An error. In the register." He takes off his spectacles. A name once
            entered can only leave at the end of term, he says, in the proper form. He does not ask about the dinners.
          bond: {zuleika: 4, nkechi: 3}
          deed: own_up
          set: ev_pell_knows
        fail:
          text: >
            "It is loyal of you to say that your friend does not exist," says Pell. "Loyal, but a demerit."
          demerits: 1
          bond: {zuleika: 2}
      - label: Be Stet, behind the press
        check: charm 9
        magic: true
        subjects: [transfiguration, enchantment]
        pass:
          text: >
            You borrow a voice from the hinge of the door. Stet creaks that he saw nothing and was nowhere. Pell says
            it is the first statement all term with no inaccuracies.
          add: {ev_stet: 1}
          bond: {teo: 5, zuleika: -2}
          points: 1
        fail:
          text: >
            Stet's voice breaks halfway through, and takes yours with it. Pell, embarrassed for the boy, says he will
            call another time.
          trait: mislaid_voice
          add: {ev_stet: 1}
          bond: {teo: 3}
        bands:
          inconsequential:
            text: >
              Stet's voice breaks halfway through, and you get your own back just in time. Pell, embarrassed for the
              boy, says he will call another time.
            bond: {teo: 3}
            add: {ev_stet: 1}
      - label: Get Teo out of the room
        tag: hide
        target: people
        pass:
          text: >
            Teo leaves as part of a stack of endpapers. With nobody to protect, Nkechi gives Pell the facts under five
            headings, and he goes away to lie down.
          bond: {teo: 3, nkechi: 1}
          set: ev_pell_knows
        fail:
          text: >
            You conceal all of Teo but the legs. Pell addresses them as Stet for twenty minutes and tells them to pull
            their socks up.
          add: {ev_stet: 1}
      - label: Say he is not here
        text: >
          "True," says Zuleika, round the clip. Pell leaves a note. By morning Stet is rumoured to be on the run, and
          people are leaving sandwiches out.
        bond: {teo: 1}

  - id: ev_bilge_farewell
    title: The Leaving of E. Stet
    kind: event
    weeks: 12
    days: thursday
    blocks: evening
    at: bindery
    cast: [zuleika, nkechi, teo]
    notice: >
      LAST ISSUE. One pupil to be disposed of before the tide. All hands to the bindery. Cocoa if Teo can be made to.
    text: >
      Nobody is laughing about Stet tonight. The boy who started as a misprint is on the flood list, and the flood
      list is the one the staff will count by tomorrow if the wall goes.

      "One," says Nkechi. "They'll be one short. Two, somebody will go back in for him."

      He has to be gone by morning, in print, in a way that three hundred people will believe. Zuleika has cleared the
      front page. Teo has brought the contents of Stet's locker, unasked, in a pillowcase, and there are two dozen
      good-luck cards in it.
    asides:
      - if: flag.ev_pell_knows
        text: >
          Mr Pell has sent down a leaving form, already signed, with "stet" written beside the signature and then, in
          anguish, crossed out.
      - if: flag.ev_stet >= 2
        text: >
          A fair amount of him is your work. They have left the stool by the type case for you.
    missed: >
      The last Bilge reports that E. Stet is no longer at the school. A girl in the second year has to be taken out of
      breakfast.
    choices:
      - label: Write the true story
        check: intellect 20
        pass:
          text: >
            You put in all of it, the margin and the dinners and the scarf. The last line says that if you liked him,
            the person in the next bed is real. Zuleika changes nothing, and checks her own forehead for fever.
          points: 2
          bond: {zuleika: 4, nkechi: 3}
          set: ev_stet_gone
        fail:
          text: >
            It comes out so muddled that readers conclude Stet has been expelled for impersonating himself. Still, he
            is off the list.
          bond: {zuleika: 2}
          set: ev_stet_gone
      - label: Send his oilskin to the ferry
        tag: travel
        target: things
        pass:
          text: >
            An empty coat walks down the sea wall in the last of the light, turns once, and lifts a cuff. Every window
            is full. Zuleika reports only what was seen.
          points: 1
          bond: {teo: 4}
          deed: triumph
          set: ev_stet_gone
        fail:
          text: >
            The coat gets as far as the yard and is caught by a gust. It is last seen at two hundred feet, heading
            inland. People say it was just like him.
          bond: {teo: 2}
          set: ev_stet_gone
      - label: Hand in his form yourself
        needs: flag.ev_pell_knows or flag.ev_stet >= 2
        locked: you have not had enough to do with his career to speak for him
        text: >
          Under "Reason for leaving" you put "Corrected". The office refunds his laundry deposit to the bearer, and
          the four of you split it.
        money: 3
        bond: {zuleika: 2, nkechi: 2, teo: 2}
        set: ev_stet_gone
      - label: Go round every list with a pen
        text: >
          There are thirty-one, on doors all over the school. You and Nkechi finish at midnight. At the last she
          hesitates, says, "He did keep me up to the mark," and rules the line.
        hp: -2
        bond: {nkechi: 4}
        set: ev_stet_gone
