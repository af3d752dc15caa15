# What the midterms open and shut: the Upper Gallery for the top five, the clerk's post at 70, remedials under 65.
scenes:
  - id: am_three_lines
    title: Three Lines
    urgent: true
    weeks: 5
    days: monday
    blocks: [preparation, lunch]
    at: yard
    text: >
      Mr Pell is ruling lines across a blank sheet on the noticeboard. Next week's midterms will be written in
      afterwards, he explains, wherever they fall.

      "Above the first line, five names. They go up to the Upper Gallery, for tutorials. Above the second, which is an
      average of seventy, persons whom I might trust with a key. Below the third, which is sixty-five, persons who will
      be spending Tuesday evenings with me. Strictly, instead of with Sergeant Drubb. She has agreed that they are not
      to duel."

      He blots the third line, and people step back from it.

  - id: am_results
    title: Where They Fell
    gist: The midterm results went up, with a warning that the finals are much harder. `grades` lists what they need.
    urgent: true
    weeks: 7
    days: monday
    blocks: [preparation, lunch]
    at: yard
    text: >
      The names have been written in round Mr Pell's three lines. The whole year is in front of the board, breathing
      through its mouth, and you get there by way of somebody's armpit.

      Underneath, he has pinned a warning. The finals are practical, and much harder: each task will want a strong
      spell, a great natural gift or a skill of 60. A task failed costs about three marks, and one done by a skill's roll
      earns two extra. `grades` lists what is needed, and there are five weeks to `train`.
    choices:
      - label: In the top five
        automatic: true
        if: standing <= 5
        text: >
          You are above the top line. Ives is at your elbow with a green ticket. "Upper Gallery. Fourpence a sitting,
          for the candles. Dry cuffs."
        set: gallery_ticket
      - label: Under the bar
        automatic: true
        if: average < 65
        text: >
          You have to crouch. Mr Pell has put a small neat R beside your name: remedials, on Tuesday evening, and no
          duelling until he has signed you off.
        set: remedial
      - label: Good enough for a key
        automatic: true
        if: average >= 70
        text: >
          You are under the top line and over the second. There will be no Upper Gallery for you, but Mr Pell, passing,
          very nearly nods.
      - label: Between the lines
        automatic: true
        text: >
          You are between the second line and the third, where nothing is offered and nothing is done to you. It is
          quite crowded.

  - id: am_remedial_first
    title: Remedials
    kind: event
    weeks: 7
    days: tuesday
    blocks: evening
    at: long_room
    if: average < 65
    notice: Pupils marked R will attend. Those who satisfy Mr Pell may duel again.
    text: >
      There are five of you, spaced out. Through the window come the thumps of the duelling club enjoying itself.

      Mr Pell puts a cup of tea on your desk and a lit candle next to it. "We shall begin at the beginning. I lit this
      by magic, from that. I now put the candle out, by magic, and I am tidy about it. One question, and you may have
      my signature. What becomes of the tea?"
    choices:
      - label: It gets warm again
        right: true
        text: >
          He pinches the air, and the cup steams. "It was somewhere, and it has gone back. You knew that in September.
          Now write it so that I could not pretend to misunderstand."
        check: intellect medium
        fixed: true
        pass:
          text: He reads it twice, looking for a way in, and signs. You are allowed to drink the tea.
          clear: remedial
          marks: 4
        fail:
          text: >
            He pretends to misunderstand it in three different ways, one of them involving a horse. The next sitting
            is in week 9.
          marks: 3
      - label: It gets colder still
        text: >
          "Then where is the heat? You have had it twice and kept it nowhere." He makes you search the room for it.
          The next sitting is in week 9.
        marks: 2
      - label: Nothing, since the heat is used up
        text: >
          Mr Pell sits down. He asks, quite gently, what you think the motto over the arch is about. The next sitting
          is in week 9.
        marks: 2
    missed: {text: "Mr Pell called your name three times, strictly four, and has written it down.", demerits: 2}

  - id: am_remedial_second
    title: Remedials Again
    kind: event
    weeks: 9
    days: tuesday
    blocks: evening
    at: long_room
    if: flag.remedial
    notice: The last sitting. Pupils still marked R will attend, or not duel this term.
    text: >
      It is down to you and the tortoise. Mr Pell has brought every piece of work you have handed in, and they make a
      smaller pile than you expected.

      "I was marked R myself," he says, to the pile. "I could not finish a sentence. I kept seeing how it might be
      better." He squares the edges. "I shall sign tonight whatever happens. You may have the signature now and go, or
      we can find out what went wrong, which will take until the candle does."
    choices:
      - label: Stay until the candle goes
        text: >
          It turns out to be one thing, from the second week, that everything else was standing on. He shifts it half
          an inch. You go up to bed with a headache and the whole term the right way up.
        clear: remedial
        marks: 8
        hp: -4
        bond: {pell: 3}
      - label: Take the signature and run for the dry dock
        text: >
          You catch the last ten minutes of the club, and are knocked down twice. It is lovely.
        clear: remedial
        points: 2
    missed: {text: "Mr Pell waited until the candle went. The R stays.", demerits: 2}

  - id: am_gallery_salt
    title: "Tutorial: The Three Jars"
    kind: event
    weeks: 7
    days: tuesday
    blocks: evening
    at: library
    if: standing <= 5
    notice: Upper Gallery, ticket holders only. Fourpence.
    text: >
      The Upper Gallery is the one place in the school where paper crackles. There are five chairs, a rug, and a
      saucer for the fourpences. Dr Fenn has been given the chair furthest from the books.

      "One has here three jars of salt," he says. "One holds a shout, one a stone's weight, and one is merely salt. One
      has, unfortunately, lost the labels. One would like to find the plain one without anything happening."
    choices: &fee
      - {label: Pay and sit down, money: -4, add: {am_tutorials: 1}, goto: problem}
      - {label: Keep your fourpence, text: "You listen from the stairs, and get about one word in five."}
    steps:
      problem:
        text: He stands back as far as the shelves allow. How do you find the plain jar?
        choices:
          - label: Look at the colour
            right: true
            text: >
              Two are blue. "Ah," says Dr Fenn, who had been getting out a watering can. He spends the hour saved on
              things that are not in the book until fifth year.
            marks: 4
          - label: Weigh them
            text: They weigh the same, since what is in salt is asleep. You learn a good deal from being told so by four people.
            marks: 1
          - label: Wet a grain from each
            text: The first is the shout. Ives appears, and looks at you until you have understood the whole chapter.
            marks: 1

  - id: am_gallery_ward
    title: "Tutorial: The Mousetrap"
    kind: event
    weeks: 7
    days: thursday
    blocks: evening
    at: library
    if: standing <= 5
    notice: Upper Gallery, ticket holders only. Fourpence.
    text: >
      Sergeant Drubb has been asked to whisper, and the effort is making her ears move. She has chalked a ring on the
      rug and put a piece of cheese in it.

      "One: library has a mouse. Two: librarian wants it caught and not hurt. Three: you have one ward, and it goes on
      this ring."
    choices: *fee
    steps:
      problem:
        text: She holds out the chalk. Which way does the ward face?
        choices:
          - label: Inward, at the cheese
            right: true
            text: >
              The mouse strolls in through the back of the ward, eats, turns round, and meets the front. "Four," breathes
              the Sergeant, and shows you three things that she was told never to show a first-year.
            marks: 4
          - label: Outward, at the mouse
            text: You have made the safest piece of cheese in the county. The mouse sits outside it with the rest of the class.
            marks: 1
          - label: Upward, like a lid
            text: The cheese is now proof against owls. She has you draw it all again, eleven times, and some of it goes in.
            marks: 1

  - id: am_gallery_terms
    title: "Tutorial: The Borrowed Voice"
    kind: event
    weeks: 9
    days: tuesday
    blocks: evening
    at: library
    if: flag.gallery_ticket
    notice: Upper Gallery, ticket holders only. Fourpence.
    text: >
      Mrs Okonjo has brought her knitting and a very old law report. A tenor once lent his top note to a friend "until
      you next sing in this town". The friend moved abroad, and has been famous there for thirty years.

      "He's coming home on a visit," she says, "and he's not a fool, so he won't go near the concert hall. The tenor has
      written to ask our advice."
    choices: *fee
    steps:
      problem:
        text: She counts stitches while you think. What should the tenor do?
        choices:
          - label: Give a birthday party, and invite him
            right: true
            text: >
              "Lovely. It doesn't say sing well, or sing for money." The note went home, she says, halfway through the
              birthday song, and broke a jug. She takes you through six harder cases, and you get five.
            marks: 4
          - label: Ask a judge to say that thirty years is too long
            text: The judge agreed with him entirely, she says. The note wasn't listening. You are sent to read why.
            marks: 1
          - label: Go abroad and hear him sing there
            text: '"In which town, dear?" She lets you read the terms again, aloud, until you hear it.'
            marks: 1

  - id: am_gallery_hand
    title: "Tutorial: The Anvil"
    kind: event
    weeks: 9
    days: thursday
    blocks: evening
    at: library
    if: flag.gallery_ticket
    notice: Upper Gallery, ticket holders only. Fourpence.
    text: >
      Ms Banerjee has had an anvil hoisted to the Upper Gallery, and the floor has an opinion about it. She has put it
      on the far side of a rope.

      "So it's got to be lighter by nine or we're all in Periodicals, only nobody's to cross the, no, stay there. It's
      more than any of you can lift. You've got wands, you've got that tray of horseshoes it came with, they're on top
      of it, about half the load."
    choices: *fee
    steps:
      problem:
        text: A joist ticks. What can you do from this side of the rope?
        choices:
          - label: Draw the weight off the horseshoes, one at a time
            right: true
            text: >
              Each is small enough for a wand. You send them into the yard by instalments and the floor comes up like
              a loaf. "That's, yes, that's the whole of engineering," she says, and tells you the rest of it.
            marks: 4
          - label: Draw the anvil's weight by wand, all five together
            text: Five wands bend. It wants a bare hand however many of you there are, and she explains why while propping the floor.
            marks: 1
          - label: Make the weight vanish
            text: '"To where?" say four voices and a librarian. You take very thorough notes for the rest of the evening.'
            marks: 1
