scenes:
  - id: idris_1
    title: This Seat Is Taken
    kind: bond
    who: idris
    step: 1
    at: dining_hall
    if: week >= 1
    embodies: {ghosts: distant}
    text: >
      Idris has a whole bench to himself, and is sitting on the last four inches. Along the rest he has laid out a
      glove, a hymn book and a folded handkerchief.

      "I'm so sorry, that's Mrs Ollerenshaw. And that's the Purser. They don't get out of the chapel much, and they
      like to hear a bit of life." There is frost on the glove. "People have been very good about giving us room."

      They have given him about five yards. He looks at the gap, and at you, and you see him realise that he has not
      kept a place for anyone who might need one.
    asides:
      - if: takes.spirits
        text: Mrs Ollerenshaw is on the register for Spirits, a little below you. She is a hummer.
      - if: fear == ghosts
        text: The handkerchief has a dent in it. You cannot stop looking at the dent.
    choices:
      - label: Ask the Purser to move up
        also: [make room, excuse me, ask the ghost to move, budge up]
        tag: speak
        pass:
          text: >
            The Purser says he has been waiting since 1840 for someone to ask him directly, and shifts. The wood is
            cold enough to hurt.
          bond: {idris: 4}
          set: idris_purser
          goto: seated
        fail:
          text: >
            You address him at length. Idris waits until you have finished to say that the Purser is the hymn book.
          bond: {idris: 2}
          goto: seated
      - label: Sit on Mrs Ollerenshaw
        also: [squeeze in, sit on the ghost, sit on the bench anyway]
        check: endurance medium
        pass:
          text: >
            It is like sitting in a cold bath that disapproves. After a while she starts to hum, and Idris says she
            has taken to you.
          bond: {idris: 3}
          essence: 1
          goto: seated
        fail:
          text: Your teeth chatter so hard that she leaves, through you. For an hour you know a great deal about jam.
          hp: -2
          bond: {idris: 2}
          goto: seated
      - label: Sit on the floor
        also: [the floor is fine]
        text: There is a puddle. You stay in it, and he looks as if he might have to use the handkerchief himself.
        bond: {idris: 2}
        status: wet
        goto: seated
    steps:
      seated:
        text: >
          He unwraps a slice of cold pudding and halves it exactly. When it is gone he folds his hands. "It was a good
          pudding. It had a full life." A pause. "I don't know what comes next. Usually by now people have been taken
          away."
        choices:
          - label: Say you will come again
            also: [promise to come back, same time tomorrow, I'll be back, see you tomorrow, let's do this again]
            text: >
              He asks for something of yours to keep the place with. You give him a pencil. He lays it beside the
              glove, quite straight.
            bond: {idris: 3}
            set: idris_seat
          - label: Ask what the dead talk about
            also: [ask about the ghosts]
            text: >
              He cannot tell you what, as that is private, but he tells you how, and it is better than the textbook.
            bond: {idris: 1}
            studied: spirits
    scenery:
      glove, frost: Lavender kid. As you watch, the fingers drum once.
      hymn book, handkerchief: The handkerchief is the Purser's place. There is a dent in it.

  - id: idris_2
    title: Small Talk
    kind: bond
    who: idris
    step: 2
    at: yard
    if: date >= 18  # Thursday of week 3
    takes_block: true
    embodies: {crowds: nearby}
    text: >
      Idris has made some cards. They have black edges, because those are the cards he has, and each bears a remark
      for use on the living. He asks if you would hear him.

      "'What a lot of weather.' 'I like your hair, who did it?' I know that one's all right, we say it at work. 'Have
      you been ill long?'" He moves that one to the back. "I can manage one person. It's when there are several, all
      breathing at different times."

      By the yard pump, five first-years are arguing about whether an eel has a neck. He has picked them out to try it
      on.
    asides:
      - if: flag.idris_seat
        text: Your pencil is in his breast pocket. He takes it to the bench every day and brings it away again.
    choices:
      - label: Rewrite the cards
        check: intellect medium
        pass:
          text: >
            You get every one into the present tense. He reads them over, marvelling. "So they're still doing it," he
            says. "All these things."
          bond: {idris: 3}
          goto: pump
        fail:
          text: You give him a joke. He delivers it so gently that you both have to take a moment.
          bond: {idris: 1}
          goto: pump
      - label: Steady his nerves
        tag: calm
        pass:
          text: The calm catches him in the middle of a gulp. His shoulders come down from round his ears.
          bond: {idris: 3}
          goto: pump
        fail:
          text: It comes across to you. There really are a lot of them, and so many elbows.
          status: fear
          bond: {idris: 2}
          goto: pump
      - label: Confiscate the cards
        text: He watches them go into your pocket, and bows his head a moment.
        bond: {idris: 1}
        give: black_edged_cards
        set: idris_no_cards
        goto: pump
    steps:
      pump:
        text: >
          He crosses the yard at a walking pace suitable for following something. The five fall silent. One bows his
          head.

          "An eel is all neck," says Idris, "from our point of view. We'd charge by the foot." Nobody is sure whether
          they are allowed to laugh.
        choices:
          - label: Laugh first
            check: charisma medium
            pass:
              text: >
                It catches. They want to know what he would charge for a giraffe, and he tells them, with handles. He
                lasts four minutes and has to lie down afterwards.
              bond: {idris: 4}
              set: idris_got_laugh
            fail:
              text: >
                You laugh alone, on one note, for too long. They edge away from you and towards Idris, who by
                comparison seems easy company.
              bond: {idris: 3}
          - label: Let the silence run
            text: >
              Silence is his home ground. He stands in it so comfortably that a girl tells him about her rabbit, and
              goes away much relieved.
            bond: {idris: 2}
            essence: 1
          - label: Join them as if he kept your place
            if: flag.idris_seat
            text: >
              "Is this mine?" you ask, and stand next to him. He takes out your pencil and returns it. The five see
              that he is a person somebody stands next to, and ask what he thinks about worms.
            bond: {idris: 3}

  - id: idris_3
    title: By Hand
    kind: bond
    who: idris
    step: 3
    at: sea_wall
    if: date >= 36  # Monday of week 6
    takes_block: true
    cast: ragna
    tense: true
    text: >
      "I've been given something to deliver," says Idris, "and I've been carrying it for nine days. It's from Leif
      Solheim, to his sister. He can't say it himself; he starts, and goes off into the weather."

      He has put on gloves. You find Ragna on the sea wall, alone, tying the same knot in a bit of cord and pulling it
      out again. She is very quick at it.

      "It's five words," Idris murmurs. "If I begin with 'I'm so sorry' she'll have me over the side before I get to
      them. Could you get me a gap?"
    asides:
      - if: step.ragna >= 5
        text: >
          She has settled things with the Cup and the jacket. She has not stopped tying that knot.
      - if: step.ragna >= 3
        text: She knows about his visits now, and has seen him coming. The cord pulls tight.
      - if: step.ragna >= 4
        text: She and Leif have talked for hours, about everything else.
      - if: step.ragna < 3
        text: She has no idea that he has ever spoken to her brother.
    choices:
      - label: Challenge her to keep quiet
        check: charisma medium
        pass:
          text: >
            You bet her she can't go ten seconds without speaking. She clamps her mouth shut and glares, and Idris
            steps forward.
          bond: {idris: 3, ragna: 1}
          goto: words
        fail:
          text: She wants to know who says she can't, and takes you by the ear. It does leave her standing still.
          hp: -2
          bond: {idris: 2}
          goto: words
      - label: Hold off the wind
        check: grit 8
        magic: true
        subjects: [deflection, druidism]
        pass:
          text: >
            A patch of quiet opens on the wall, the size of a front parlour. She looks round to see what has stopped.
          bond: {idris: 3}
          points: 1
          goto: words
        fail:
          text: The wind doubles. Idris has to deliver the most delicate message of his life at a bellow, twice.
          bond: {idris: 1}
          goto: words
      - label: Stand between her and the edge
        text: You cannot think of anything to say, so you just get in the way. Idris speaks over your shoulder.
        bond: {idris: 2}
        goto: words
      - label: Give him back a blank card
        if: flag.idris_no_cards and has.black_edged_cards
        text: >
          You have had them since the pump. He writes the five words on the back of one, and finds that with it in his
          hand he has no need to read it. Ragna sees the black edge and goes quiet by herself.
        bond: {idris: 2, ragna: 2}
        goto: words
    steps:
      words:
        text: >
          "From Leif," he says. "'It was not your knot.'"

          Ragna does not move.

          "The cleat pulled out of the deck. He says he had a good long look at it on the way down, and your knot was
          still on it, and it was a beauty."

          "I never told anybody I tied it," says Ragna. "I never told Mum."
        choices:
          - label: Go, and leave Idris with her
            text: >
              From the steps you look back. He is doing what he was brought up to, standing a little behind and to the
              left, with the handkerchief ready. After a time she takes it, and then the whole sleeve.
            bond: {idris: 3, ragna: 3}
            reconcile: [idris, ragna]
            set: idris_sat_with
          - label: Stay and take the shouting
            text: >
              It comes when she works out the nine days. You say the delay was your fault, and she pounds on your
              oilskins until she is tired. She leaves the cord behind on the wall. Idris says that in the trade that
              counts as going well.
            hp: -2
            bond: {idris: 4, ragna: 1}

  - id: idris_4
    title: The Front of the Queue
    kind: bond
    who: idris
    step: 4
    at: drowned_chapel
    if: date >= 54  # Friday of week 8
    takes_block: true
    embodies: {ghosts: present}
    text: >
      Idris has not been eating. He asks you to come to the chapel, and cannot say why, and asks you to stand by a
      certain pillar, and cannot say why either.

      Behind the altar is a second queue, a short one, for those who are ready. A big ghost in shirtsleeves reaches
      the low door at the front of it. It opens on something like a warm kitchen. "After you," says Leif
      Solheim, and walks all the way round to the back.

      "Six times," says Idris, to him. "It opens less each time. I promised not to tell her you're staying on to
      hear how she does. I've come to ask for my promise back."

      "No," says Leif. "She'd make me go."
    asides:
      - if: flag.idris_purser
        text: >
          The Purser recognises your step and remarks that it's a scandal, some people would give their legs for that
          door.
      - if: step.ragna >= 4
        text: Leif has owned up to her about the Cup. He has kept this one back.
    choices:
      - label: Go over the promise's wording
        check: curses 24
        pass:
          text: >
            It was "not a word while I'm in this queue". Every time he reaches the front he has, for a moment, left
            it. You point this out. Idris says that he knows, but he would like to be let off properly.
          bond: {idris: 3}
          points: 1
          set: idris_loophole
          goto: leif
        fail:
          text: >
            You pick at the promise and it snaps back like a garter. It was very well made. Idris looks a little
            proud.
          hp: -2
          goto: leif
      - label: Tell Leif what it is costing
        check: diplomacy medium
        pass:
          text: >
            Ghosts cannot see, so you describe Idris: the wrists, the collar standing away from the neck. "He always
            sounds so well turned out," says Leif, shaken.
          bond: {idris: 4}
          goto: leif
        fail:
          text: You say Idris looks like death. The whole queue asks what you mean by that.
          bond: {idris: 1}
          goto: leif
      - label: Let Idris do the asking
        text: >
          "It's too heavy," Idris says. "I've never said that about anyone, and we did a blacksmith." His voice cracks
          down the middle.
        bond: {idris: 3}
        goto: leif
      - label: Ask the Purser to have a word
        if: flag.idris_purser
        text: >
          The Purser has been wanting to for weeks. He speaks on the subject of young men who hold up queues and use
          children as furniture, and he has had since 1840 to prepare. Leif takes it with his head down.
        bond: {idris: 2}
        essence: 1
        goto: leif
    steps:
      leif:
        text: >
          Leif is quiet for several places. "Who's that with you? Is that a live one?" Idris says it is. "Then what
          would the live one do?"
        choices:
          - label: Have him release Idris
            text: >
              "Go on, then. Tell her." Idris does, that night. She is furious with him for every day he knew, and
              sends word that Leif is to go through that door at the end of term or she will come and put him through
              it. Idris eats three suppers.
            bond: {idris: 4, ragna: -1}
            set: idris_released
            feud: [idris, ragna]
          - label: Offer to share the secret
            text: >
              You give the same promise, and feel it settle under your ribs like a cold spoon. In return Leif swears
              to go when term ends. Idris walks home very lightly, and twice says "You know the thing?" just to hear
              you say yes.
            bond: {idris: 5}
            essence: 1
            hp: -2
            set: idris_shared
          - label: Tell Idris to use the loophole
            if: flag.idris_loophole
            text: >
              Next time Leif reaches the front, Idris says, "I could tell her now, you know. I am choosing not to." It
              is the first unkind thing he has ever said. Leif is silent, and then asks him to fetch her; he will do
              it himself.
            bond: {idris: 2, ragna: 3}
            points: 1
            set: idris_released

  - id: idris_5
    title: No Flowers
    kind: bond
    who: idris
    step: 5
    at: drying_loft
    if: date >= 77 and flag.idris_trust  # Sunday of week 11
    takes_block: true
    cast: [ragna, pim]
    embodies: {crowds: nearby}
    text: >
      Idris hands you a card. THE FAMILY OF IDRIS QASIM ANNOUNCE THAT HE IS FOURTEEN.

      "I sent out thirty. I was feeling strong." He takes you up to the drying loft, where he has set out chairs in
      two blocks with an aisle. The cake is long and narrow and has handles.

      There is a noise on the stairs. It is everybody. Having read the card, they have come in black, and are climbing
      slowly, in pairs. Idris listens to all those feet and steps backwards into the airing cupboard. "I didn't think
      they'd come," says the door. "I only wanted to have asked."
    asides:
      - if: flag.idris_got_laugh
        text: Somebody on the stairs is telling the one about the giraffe.
      - if: flag.idris_no_cards and has.black_edged_cards
        text: >
          "Have you still got my remarks?" it adds.
    choices:
      - label: Do something about the cake
        check: cooking 22
        pass:
          text: You take off the handles, add a funnel and make it a barge.
          bond: {idris: 3}
          goto: cupboard
        fail:
          text: The lid comes off. He has done the inside too, in quilted marzipan.
          bond: {idris: 1}
          goto: cupboard
      - label: Brighten the room
        tag: illusion
        pass:
          text: >
            Six hundred socks turn into bunting. A mourner on the top step says "Oh, it's that sort," and passes it
            down.
          bond: {idris: 3}
          goto: cupboard
        fail:
          text: You get lilies.
          bond: {idris: 1}
          goto: cupboard
      - label: Scatter the chairs
        text: You kick them about until it looks as though people have been enjoying themselves.
        bond: {idris: 1}
        goto: cupboard
      - label: Ask the stairs for the giraffe
        if: flag.idris_got_laugh
        text: >
          You call down to know what a giraffe comes to. Thirty voices give the price, with handles. Behind the door,
          Idris says, "They remembered the handles."
        bond: {idris: 3}
        goto: cupboard
    steps:
      cupboard:
        text: >
          Pim is at the head of the stairs with a wreath, sorry if it's wrong. Behind him Ragna is holding back the
          rest with one arm. "Is he coming out," she says, "or do I clear them off? I'll do either."
        asides:
          - if: not (flag.idris_shared or flag.idris_purser)
            text: >
              He mentions that his other friends could not manage the stairs. You are a stranger to the Purser, and have
              no share in Leif's secret, so you can hardly invite them.
          - if: flag.idris_purser and not (flag.idris_shared or flag.idris_sat_with)
            text: >
              He mentions that his other friends could not manage the stairs. The Purser would have you all at the
              chapel, but Ragna would not go for Idris. They were never left alone to make friends.
          - if: flag.idris_shared
            text: >
              "Not in here with Ragna," Idris whispers. "Not both of us, knowing what we know. It would come out of
              our ears."
          - if: flag.idris_released
            text: She is still angry about the queue. She has brought a present, and is carrying it like a brick.
          - if: flag.idris_shared
            text: >
              Through the slats you see Idris glance at her, and then at you. Neither of you says a word about the low
              door.
          - if: flag.idris_sat_with
            text: She has his handkerchief with her, washed and scorched flat.
        choices:
          - label: Bring him out to them
            text: >
              You go in, and count three, and come out together. They sing. He leans into it, gripping your sleeve,
              and at the end says, "Thank you all for coming, he would have loved this," and then, "I do." He is sick
              from excitement at nine and goes back for more cake.
            bond: {idris: 6}
            set: idris_party
            reconcile: [idris, ragna]
          - label: Keep it to four
            needs: not flag.idris_shared
            locked: you share his secret now, and four is not the whole guest list
            text: >
              Ragna sends them down with a slice each. Then she and Pim get into the cupboard too, among the warm
              sheets, and you play cards by a birthday candle. Idris keeps counting the three of you. "I was only
              hoping for one," he says.
            bond: {idris: 6}
            set: idris_four
            reconcile: [idris, ragna]
            hp: 3
          - label: Move the party to the chapel
            needs: flag.idris_shared or (flag.idris_sat_with and flag.idris_purser)
            locked: his ghosts do not know you well enough
            text: >
              Thirty children in black carry a long cake through the reeds. The queue has never had anybody come to it
              for a birthday. It breaks, for the first time in a century, and makes a ring.

              The dead cannot see the candles, so the living describe them. Then everybody sings, the warm ones and
              the cold, some of them a tune that has been out of use for two hundred years.

              Idris stands in the middle of everyone he knows. He does not look for the door.
            set: idris_both_lists
            bond: {idris: 7}
            reconcile: [idris, ragna]
            status: wet
          - label: Send them in one at a time
            if: flag.idris_shared
            text: >
              He can manage one person. You put a stool in the cupboard and work the door, and thirty people file past
              in their black, and each is astonished to find him sitting up and pleased to see them.

              It takes three hours. Ragna goes last, and you hold your breath. "You've got something you can't tell me,"
              you hear. "I know. Have some cake."
            bond: {idris: 6}
            set: idris_viewing
            reconcile: [idris, ragna]

epilogues:
  - id: idris_party
    if: flag.idris_party
    priority: 3
    always: true
    text: >
      Idris is now asked to things. He goes to about half, stands near the door and is told everyone's troubles. At
      the very end of term he sees a big ghost in shirtsleeves through a low door, with Ragna beside him, and
      afterwards he is late for a snowball fight.

  - id: idris_four
    if: flag.idris_four
    priority: 3
    always: true
    text: >
      The card school meets on Thursdays, wherever is warm. It has four members and is not taking applications. Idris
      writes in the holidays, on a card from which he has carefully trimmed the edge, to say that Leif got off all
      right, nobody else has died, and he is writing anyway.

  - id: idris_part_way
    if: step.idris >= 3 and step.idris < 5 and bond.idris > -20
    priority: 3
    always: true
    text: >
      Idris sees you on your way, walking slowly in front of your trunk with his head bowed. At the last moment he
      consults a card, puts it away, and says, "See you next term." He has never had the chance to say it to anyone
      before, and he says it again.

  - id: idris_enemy
    if: bond.idris <= -20 and step.idris < 5
    priority: 2
    text: >
      You receive a black-edged card, beautifully lettered, announcing that Idris Qasim's regard for you passed away
      during the autumn after a short illness. It was not thought necessary to hold a service.

  - id: idris_both_lists
    if: flag.idris_both_lists
    priority: 3
    always: true
    text: >
      There is a rota now for reading to the drowned, and Idris is not on it more than anybody else. He was there with
      Ragna when Leif went through the low door. Afterwards somebody asked if he was all right, and handed him a
      handkerchief, and he did not know which way up to hold it.

  - id: idris_fond
    if: step.idris < 3 and bond.idris >= 15
    priority: 3
    always: true
    text: >
      Idris shakes your hand with both of his and thanks you for coming. In January he sends a list of things that he
      has thought of to say, so that you can be preparing the answers.

  - id: idris_viewing
    if: flag.idris_viewing
    priority: 3
    always: true
    text: >
      Idris turns out to have thirty friends, provided that they are not all in the room. He sees them by appointment.
      When Leif goes through the low door at the end of term, you and Idris are the only ones who are not surprised. He
      holds on to your arm until it has shut.

missed:
  - id: idris_unfinished
    if: step.idris < 5 and bond.idris > -20
    text: Idris Qasim had a birthday this term. He kept a number of seats, and there might have been one for you.

threads:
  - id: idris_arc
    name: One Living Friend
    if: step.idris >= 1
    until: step.idris >= 5
    text: Idris knows a great many people, and would like to know one who is warm.
    hints:
      - if: flag.idris_lost
        text: >
          Idris still likes you, but will not be telling you the rest this term.
      - if: step.idris >= 4
        text: Idris has been addressing envelopes. `who Idris` says when to ask.
      - if: step.idris >= 1
        text: >
          Look for Idris in the chapel or the kitchen, and keep coming back. He gets through a lot of black-edged
          cards.
