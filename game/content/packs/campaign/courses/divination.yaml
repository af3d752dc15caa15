lessons:
  - id: divination_1
    course: divination
    week: 1
    title: Jug, Imminent
    text: >
      At the top of 140 steps, Dr Nakamura has already marked the register, including the person who is about to be
      late. A blue jug stands on the table.

      "General synopsis. One may borrow a look from a moment one is going to have. It comes with the time on it and
      nothing else. You will learn when. You will never learn why. Jug, breaking, nine-twenty." Behind her, the term's
      forecasts are chalked up in columns. The last but one reads: Week 11, Thursday, 8.14 p.m. Class present.
      Forecaster on floor.
    asides:
      - if: fear == heights
        text: >
          The tower moves slightly in the wind. "Nausea, back row, easing never," she says, and has a bucket passed
          along.
    spell: outlook
    learned: For a blink you see the room with everyone's head turned left. A minute later a gull coughs, on the left.
    practised: >
      You see yourself a minute from now, still trying. This is so discouraging that it comes true, several times,
      before you get past it.
    checks:
      - text: Read the time off your glimpse.
        pass: You remember to be facing the clock in a minute, and so you were.
        fail: You get a clear view of the inside of your own eyelids, at an unknown hour.
      - text: >
          Four pupils have glimpsed nine-twenty, and she reads out their reports. "Three of these have been
          embroidered. Which is the forecast?"
        answers:
          - label: Blue pieces, widespread
            right: true
            also: [pieces, blue, widespread]
            text: >
              "Dull, and therefore sound. The others contain a why."
          - label: Jug falls, owing to a draught
            text: >
              "Owing," she says, and holds the word out of the window until the wind takes it.
          - label: Jug dropped through carelessness
            text: You cannot help looking at {who} as you say it. Relations, deteriorating.
          - label: Jug breaks from age
            text: >
              "You saw its age? Where was it wearing it?"
        pass:
          text: >
            Your own report is four words long. She says it is the first decent sentence she has had from a Drip in
            years.
          bond: {teacher: 1}
        fail: Your own report gets as far as the second line before a "because" creeps in. She has the rubber ready.
      - text: >
          "You have borrowed the look of one second from half past nine. It is a loan, like any other. What will you
          see at half past nine?"
        answers:
          - label: Nothing, for a second
            right: true
            also: [nothing, blank, dark, black]
            text: >
              "It has been spent. Visibility, nil, recovering."
          - label: The same thing over again
            text: >
              "Twice, for the price of once. I should like to meet your banker."
          - label: Whatever comes a second later
            text: >
              "And so on for life, always a little ahead? One has relations like that. No."
          - label: A blur
            text: >
              "Fog is a different department." She writes down the time at which you will find out.
        pass: When it falls due you have put your pen down, and get through it with dignity.
        fail: It falls due just as you are aiming for your stool.
      - text: Explain why the floor forecast is odd.
        pass: This class meets in the morning. "Yes," she says. "I have wondered about that since June."
        fail: Well, she has a chair, you point out. She waits with her eyes shut for the laugh, and it is on time.
    approach:
      text: >
        It is nine-seventeen. The class has backed against the walls, and the jug stands alone. Dr Nakamura mentions
        that she has not been surprised since she was twelve, and that there is a mark for anyone who manages it.
      choices:
        - label: Hug the jug to safety
          also: [save the jug, move the jug, catch the jug]
          manner: show_off
          check: dexterity hard
          pass:
            text: >
              You carry it to a cushion. At nine-twenty the handle comes off by itself. "Breaking, slight," she
              concedes. "I had assumed more."
            marks: 1
            essence: 1
          fail:
            text: >
              You have never held anything so carefully. It goes at nine-twenty exactly, and she has the dustpan under
              it.
            focus: -1
            deed: blunder
        - label: Move your neighbour out of range
          also: [swap seats, warn my neighbour]
          manner: help
          text: >
            You change places with {who}. The latecomer flings open the door at nine-twenty, and you get the spout in
            the ear.
          hp: -2
          bond: {who: 2}
        - label: Watch the clock and take notes
          also: [take notes]
          manner: diligent
          text: >
            You hear it go, dead on the minute. Having faced the wall throughout, you are the only one who never finds
            out why. Dr Nakamura says that you have the makings of a professional.
          bond: {teacher: 2}
          focus: 1
    extra:
      label: Call ten tosses of a penny
      check: luck hard
      pass:
        text: >
          You get all ten, and only three of them by magic. She lets you keep the penny and two she knew you would
          find on the stairs.
        money: 3
      fail: You get every one wrong. She says that this is just as informative, and asks you never to wish her luck.
    closing: >
      "Homework, none. Complaints about the stairs, continuous." She says goodbye to each of you slightly before you
      get up.
    scenery:
      jug, blue jug:
        text: Blue, with a white band. It has about three minutes.
        responses:
          take: Dr Nakamura does not look up. She knows that you are going to put it down again.
          attack: It is not nine-twenty yet.
      forecasts, columns, register: >
        The whole term, in chalk. Most of it is rain. One line says "Forecaster on floor", and has been rubbed out and
        written in again.

  - id: divination_2
    course: divination
    week: 2
    title: Shouting, Widespread
    text: >
      Everybody has the same question, so she has written the answer on the door. Inside, she shows you last month's
      entry for yesterday: Shouting, widespread, from 7.10. Porridge, abandoned.

      "That is all I had of the Alderman. A forecaster sees only what she will be there to see. Whatever was done, I
      was going to be asleep for it, and so I was. To know a thing early, you must arrange to know it later. It is
      mostly a matter of keeping appointments." She gives out the appointment books.
    asides:
      - if: flag.investigating
        text: You had been hoping to ask her who. "No," she says, as you breathe in.
    checks:
      - text: >
          There is a gauge on the far side of the tower. "I want its noon reading, now. What is the first thing that
          you must do?"
        answers:
          - label: Resolve to go there at noon
            right: true
            also: [resolve, go at noon, appointment, promise]
            text: >
              "And mean it. The future can tell."
          - label: Go and look at it now
            text: You come back wet, with the reading for twenty past nine. "History," she says. "Second floor."
          - label: Picture the dial very hard
            text: You get a lovely dial. It says whatever you like.
          - label: Work it out from the tide tables
            text: >
              "That is arithmetic. People have been expelled for less."
        pass: >
          You write the appointment in your book, underline it, and at once you have it: fourteen feet two.
        fail: You write the appointment in your book, and get nothing. At noon, it turns out, you can't be bothered.
      - text: Say why nobody can foresee last Tuesday night.
        pass: It has been used. You can only borrow from moments that you still have coming.
        fail: You try anyway, and get next Tuesday night. You are going to have cramp.
      - text: >
          "A boy will be handed a letter on Friday, and will read it. It says that his aunt is not coming. What can he
          have today?"
        answers:
          - label: The words on the page
            right: true
            also: [words, page, letter, text]
            text: >
              "Every one, blots included. What she meant by them he may work out on Friday like anybody else."
          - label: His aunt's real reason
            text: >
              "Aunts, motives of. There is no instrument."
          - label: A view of her writing it
            text: >
              "Is he going to be there? Under the table? Then no."
          - label: Nothing, as it is sealed
            text: >
              "It is not going to be sealed. Do try to think in the right order."
        pass:
          text: >
            To try the principle, you ask {who} to whisper a word to you presently, and write down "marmalade". Five
            minutes later it arrives, warm, in your ear.
          essence: 1
        fail: >
          For practice you foresee a word that {who} is going to whisper: "parrot". It was "carrot". You have made a
          perfect forecast of yourself mishearing.
      - text: Draw up a day that would be worth foreseeing.
        pass: Yard, notice board, kitchen door, ferry. You will be exhausted, and extremely well informed.
        fail: Your day is spent largely in bed. She says that the outlook is settled.
    approach:
      text: >
        It dawns on the class that she will read out the answers at ten to twelve, and that anybody who means to be
        listening could have them now. "Cheating, scattered," says Dr Nakamura, without looking up. There are other
        appointments you could keep. The shop chalks up its raffle number at one, and tickets are a penny.
      choices:
        - label: Borrow the answers
          also: [cheat, look ahead to the answers]
          manner: snoop
          text: >
            They arrive in her voice, all correct. So does what she is going to say straight afterwards, which is your
            name.
          marks: 1
          demerits: 1
        - label: Look ahead to the raffle
          also: [win the raffle]
          manner: show_off
          check: smart 7
          magic: true
          subjects: divination
          money: -1
          pass:
            text: >
              Sixty-three. You send down for the ticket, and resolve so hard to be there at one that your feet ache.
            money: 4
          fail:
            text: >
              You see a board, a number and the back of a tall boy's head. You buy the part that showed.
        - label: Vow to stop your ears
          also: [cover my ears, work it out honestly]
          manner: diligent
          text: >
            Ten to twelve goes silent, and you have to work it all out. It is like climbing stairs after a week in
            bed. "Honesty, isolated," she says. "Rather bracing."
          essence: 1
          bond: {teacher: 2}
          hp: -1
    extra:
      label: Keep an appointment at the foot of the stairs
      check: endurance medium
      pass:
        text: You foresaw the doormat at 11.31, and by heaven you are there. You are even back up for the bell.
        points: 1
      fail:
        text: You foresaw a close view of step ninety, and had wondered why.
        hp: -1
    closing: >
      Somebody asks about the line on the board for week eleven, "Forecaster on floor", and what comes after it. She
      says that she only took the one second, and has not cared to go back for more.
    scenery:
      appointment books, entry, answer: >
        The answer on the door is NO. The appointment books already have your name in, in your writing.

  - id: divination_3
    course: divination
    week: 3
    title: Lost, or Merely Gone
    text: >
      Dr Nakamura has emptied the lost property box out of the window. She hands round forked twigs.

      "Dowsing is a short forecast of the words 'there it is'. The rod leans towards the place where you will say
      them. It follows that the thing must be properly lost. If anybody knows where it is, it is only being kept from
      you, and the rod has no views. The Provost has had me over the whole school after nine tonnes. Rod, calm. Rod,
      flat calm. Draw what conclusion you like."
    asides:
      - if: element == water
        text: Your twig starts nodding before you have picked it up, like a dog that has seen the lead.
    spell: dowse
    learned: >
      The fork drags your wrists down and to the north. At the end of the pull is a mitten, and you hear yourself say
      it.
    practised: >
      It swings round and points at you. "Lost, moderately," she agrees, and shows you how to think about the mitten
      instead.
    checks:
      - text: Hold the rod loosely enough.
        pass: Thumbs out, elbows in, as if carrying a tray for somebody you dislike. It stirs at once.
        fail: You grip so hard that it takes you with it, along the gallery and into the rain gauge.
      - text: >
          "Four things are missing this morning. The rod will stir for one of them. Which?"
        answers:
          - label: A thimble that rolled off unseen
            right: true
            also: [thimble, rolled, unseen]
            text: >
              "Nobody in the world knows. Rod, fresh to strong."
          - label: A bun that a prefect confiscated
            text: >
              The rod hangs like a wet sock. The prefect knows exactly where the bun is, and by now so does his
              stomach.
          - label: A diary hidden by its owner
            text: >
              "Kept," she says. "Not lost. And under the mattress, which is not divination either."
          - label: A bone the dog buried
            text: >
              "The dog knows. I did say anybody."
        pass: >
          Given two buttons to try it on, you find one in the gutter and get nothing for the other. You notice that
          {who} is sitting very flat.
        fail: Given two buttons to try it on, you dowse for both and find a third, which you are wearing.
      - text: >
          Your rod pulls hard towards a scarf, somewhere out on the roofs. She stops you at the window. "Suppose that
          you have already made up your mind never to go and fetch it. What does the rod do?"
        answers:
          - label: It goes slack in your hands
            right: true
            also: [slack, nothing, stops, still, limp]
            text: You try meaning it, and the twig dies in your hand. Nobody is going to say "there it is".
          - label: Points to the scarf regardless
            text: >
              "At whose expense? It leans towards a remark. You have cancelled the remark."
          - label: Pulls harder
            text: >
              "It is a twig. It does not plead."
          - label: Swings round to the next finder
            text: >
              "You may borrow from your own moments. Other people's are burglary."
        pass:
          text: >
            You take bearings from two windows, and mean to go. The lines cross in a gutter, with the scarf in it, and
            twopence.
          money: 2
        fail: >
          Your two bearings come out parallel. The scarf is either at infinity or round your neck.
      - text: Find something that you did not know you had lost.
        pass: It is the tune your grandmother hummed over the ironing. It was behind the barometer.
        fail: You find your temper, last seen on Tuesday, and lose it again before you can sign for it.
    approach:
      text: >
        Left to itself, your rod keeps pulling at Dr Nakamura's waste basket, where a crumpled paper has been quite
        forgotten. Out on the gallery, {who} is dowsing for a locket from home and has got as far as the rail.
      choices:
        - label: Smooth out the paper
          manner: snoop
          text: >
            It is headed REASONS FOR BEING ON A FLOOR. There are twenty-six, and she has underlined "heart". When you
            look up she is already not looking at you.
          set: divination_read_list
          essence: 1
          bond: {teacher: -1}
        - label: Hang on to your neighbour's belt
          manner: help
          check: strength medium
          pass:
            text: You pay {who} out over the rail like an anchor. The locket is in a gull's nest, being sat on.
            bond: {who: 2}
            deed: help
          fail:
            text: You both end up in the safety net, which she had rigged that morning.
            bond: {who: 1}
            focus: -2
        - label: Work through the set list
          manner: diligent
          text: Seven gloves, none of them related. It takes you down the stairs and up again twice.
          marks: 1
          hp: -2
    extra:
      label: Find her other earring
      tag: reveal
      target: things
      pass:
        text: It is in the works of the tide clock, where it has been making high water four minutes late.
        bond: {teacher: 2}
      fail: You turn up a hairpin, a dead wasp and a previous pupil's resignation from the course.
    closing: >
      "Eels, Saturday, becoming general," she says. "Tuck in your trousers."

  - id: divination_4
    course: divination
    week: 4
    title: The Turn of a Cold
    text: >
      The Seep has given half the school wet feet, and the infirmary has sent up its overflow in blankets. Each pupil
      is issued with an invalid.

      "An illness has a tide," says Dr Nakamura. "It makes, it stands, it turns. A cure given on the flood is carried
      off and wasted. Given at the turn, a spoonful will do. You will not learn what is the matter with them, that
      being a why. Find me the minute, and have the spoon ready." Yours is a large fifth-year named Oddie, who wants
      to dictate a will.
    asides:
      - if: skill.healing >= 25
        text: You have had a look at his tongue already, and moved the will to the bottom of the pile.
    checks:
      - text: Forecast his next sneeze.
        pass: You lift your notes, the ink and {who} clear with a second in hand.
        fail: You have the minute right and the direction wrong.
      - text: >
          You take four glimpses of Oddie's thermometer. Ten o'clock, 100. Eleven, 102. Twenty to twelve, 103. Half
          past twelve, 101. "Spoon, when?"
        answers:
          - label: Twenty to twelve
            right: true
            also: ["11.40", "11:40", "103", peak, top]
            text: >
              "At the stand. A spoonful, and a small spoon."
          - label: Ten, before it takes hold
            text: >
              "On the flood. You may as well pour it off the end of the jetty, and save washing the spoon."
          - label: Eleven, as it climbs
            text: >
              "Still making. It would be in his boots by five past."
          - label: Half past twelve
            text: >
              "By then he is getting better for nothing, and you are a person with a spoon."
        pass:
          text: >
            You draw the curve between the four, freehand, and put a small piece of toast at the place where he will
            ask for it.
          marks: 1
        fail: >
          You take a fifth glimpse to be safe, and your curve goes off the top of the paper. You had been foreseeing
          the kettle.
      - text: >
          Oddie wants to know how he will be at midnight. He will be in the infirmary, and you will be asleep across
          the yard. "Can it be had?" says Dr Nakamura.
        answers:
          - label: Yes, by asking him tomorrow
            right: true
            also: [ask, tomorrow, breakfast, appointment]
            text: >
              "Arrange to be told, and listen now. You will get his version, with adjectives."
          - label: Yes, by holding his wrist
            text: You get his wrist, at present. It is clammy.
          - label: No, nobody can see through sleep
            text: >
              "Defeatism, widespread. Is he never going to speak to you again?"
          - label: Yes, by borrowing from his future
            text: >
              "His moments are his own, and he seems to think that he is short of them."
        pass: >
          You give him what you do know, plainly. "Worse until twenty to twelve, then better." He stops fighting it
          and goes to sleep.
        fail: You try to be comforting. "It will all be over by lunch," you tell him. He sends for the will again.
      - text: Give the spoonful at the turn.
        pass: It goes in at the very top of the stand, and the fever slides off him like a boat down a slip.
        fail: You are early, and the linctus is swept away. Somewhere a turnip gets the good of it.
    approach:
      text: >
        Oddie has got as far as the bequests. He will leave you his savings, payable now, if you tell him that he is
        sinking; he has a Notation test on Monday. You have seen that he will be eating sausages by six. You have also
        seen that his fever is going spare at the turn, and there is a good deal of magic in a fever.
      choices:
        - label: Tell him to prepare himself
          manner: help
          text: >
            He is so pleased that his colour comes back. "Forecast, purchased," says Dr Nakamura, going by. "I had
            hoped that was a smudge."
          money: 3
          bond: {teacher: -2}
        - label: Give him the sausages, with times
          manner: diligent
          text: >
            First sausage 5.52, fourth 6.03. He cuts you out of the will and throws the hot water bottle, and you had
            that down too.
          marks: 1
          hp: -1
        - label: Skim the fever as it peaks
          manner: snoop
          check: dexterity medium
          pass:
            text: >
              You take just the froth. It goes down like ginger wine, and everything has a bright edge until lunch.
            essence: 2
          fail:
            text: >
              You are a minute early and get it on the rise. Oddie, much refreshed, offers to take down your will.
            hp: -3
    extra:
      label: Take the forecaster's own temperature
      check: healing 24
      pass:
        text: >
          She allows it. She is as sound as a bell, and when you say so she asks you to repeat it, although she must
          have known.
        bond: {teacher: 2}
        set: divination_found_her_well
      fail: >
        She tells you the reading before you can get the thermometer out of its case, and that you are about to drop
        it.
    closing: >
      The invalids are led down. She calls after you that your own cold is due on the ninth of February, and to keep
      the day free.

  - id: divination_5
    course: divination
    week: 5
    title: Every Hand Has a Count
    text: >
      Five objects lie on the table: a rope, a loaf, a sock, a ledger and a ship's biscuit. Dr Nakamura is wearing
      gloves.

      "Anyone who does a thing all day comes to do everything to that count. Bell-ringers climb stairs in eights. It
      gets into whatever they handle, and you may forecast the next beat from an object as from a tide. Find the run,
      find the rest, count between. Then ask what work goes to that number. It will give you a trade. Names, poor.
      Motives, nil."
    asides:
      - if: clue.fifteen_taps
        text: You have a count already, and no trade to go with it. You sit up.
    spell: read_the_hand
    learned: >
      The rope ticks in your palm: pull, two, three, rest. You find yourself breathing with a man you have never met.
    practised: >
      You get a slow, enormous beat, twice a day, and start describing a giant. It is the tide. With one hand off the
      table you do better.
    checks:
      - text: >
          The loaf ticks in your hand: a run of twelve, one more, and then a rest. "That is all you have. What may you
          put down?"
        answers:
          - label: A baker made it
            right: true
            also: [baker, trade]
            text: >
              "Twelve, and one for fear of the inspector. A trade. Stop there."
          - label: Mr Bolo made it
            text: >
              "Names, poor. There are nine thousand people who count like that, and you have picked the one you have
              met."
          - label: The maker feared bad luck
            text: >
              "Motives, nil," she says, and takes the loaf away from you.
          - label: It is thirteen days old
            text: She knocks it on the table. "As it happens. But no."
        pass: You count it through three times, get the same each time, and are allowed the crust.
        fail: On the second count you get fourteen, then nine. You have been picking at it.
      - text: Wait for the rest before you trust the number.
        pass:
          text: The sock seems to go in twos, but you hold on, and at sixty there is a pause to turn the heel.
          essence: 1
        fail: You stop at two and deduce a person with legs.
      - text: Separate the maker from the owner.
        pass: The ledger was bound in a slow five and kept in a worried three. The older beat lies deeper.
        fail: You add them together and go looking for somebody who does things in eights, slowly and anxiously.
      - text: Tell a count of things from a count of seconds.
        pass: The biscuit has one long press, held and let go. Somebody was timing with a watch, and you time it too.
        fail: You wait for the second beat until the biscuit goes soft.
    approach:
      text: >
        Last comes a test piece, a leather strap. You put your hand on it. Two beats, a tiny hitch; two beats, a
        hitch; two beats. "Report when ready," says Dr Nakamura. Three people have their hands up already.
      choices:
        - label: Keep holding on
          right: true
          goto: layers
          text: >
            The hands go down, one wrong answer at a time. At the twenty-fourth beat the strap draws a long breath,
            and starts again.
          focus: 1
        - label: Report a count of two
          goto: layers
          text: >
            "A hitch is not a rest." She makes you stand holding it until the real one comes, at twenty-four.
          focus: -1
        - label: Report a count of six
          goto: layers
          text: >
            "That is how long you listened. I did not ask for your count." The rest, when it comes, is at twenty-four.
          focus: -1
    steps:
      layers:
        text: >
          Twenty-four, on the surface. Far down under it, faint as a pulse in a foot, is a slow seven. She pins up a
          table. Saddlers stitch in sevens. Ferrymen row in twenty-fours. Sawyers pull in twos. "Whose trade has been
          using this strap?"
        choices:
          - label: The ferryman's
            right: true
            goto: chalk
            text: >
              "Made by one, worn by the other. The newer beat lies on top." It is off an oar. She drew your tick on
              Friday.
            marks: 1
          - label: The saddler's
            goto: chalk
            text: >
              "Once, for an afternoon, before you were born. You have dug straight through the tenant and reported the
              foundations."
          - label: The sawyer's
            goto: chalk
            text: She has you saw at the table with a ruler until you can hear that it is nothing like.
            bond: {teacher: -1}
      chalk:
        text: >
          She goes to look at the sea. On the desk, within reach, she has left her chalk. Beside you {who} is still
          getting nothing from the strap but leather.
        choices:
          - label: Read the chalk
            manner: snoop
            check: smart 8
            magic: true
            subjects: [divination]
            pass:
              text: Eight, and fourteen. Eight, and fourteen. It goes all the way through the stick.
              essence: 1
              set: divination_read_chalk
            fail:
              text: It says, quite distinctly, in a rhythm she must have put there on purpose, put, me, down.
              bond: {teacher: -2}
          - label: Tap the beat on your neighbour's wrist
            manner: help
            text: At the third time round {who} says "Oh," and begins, very slightly, to row.
            bond: {who: 2}
    extra:
      label: Read the tower stairs
      tag: decode
      target: things
      pass:
        text: The mason worked in sevens, twenty times, and on the last step he skipped.
        points: 1
      fail: Ninety years of pupils come through at once, all out of breath. You have to lie down.
    closing: >
      She has been going up to the roof between exercises to look at the sea. Asked if anything is coming, she says
      that she would like to check it once more.

  - id: divination_7
    course: divination
    week: 7
    title: Twenty Views of Friday
    text: >
      The Provost has asked whether the great tide might be a mistake, so Dr Nakamura is having it checked.

      "One forecaster is one window. Five weeks is a long reach, and each of you will get a scrap, badly. But you will
      be standing in different places that night, and where the scraps agree, that is weather. Where they don't, that
      is you. No conferring. One confident person can give a whole room the same future." She goes round with the
      blindfolds, and a towel.
    asides:
      - if: fear == deep_water
        text: She gives you the seat by the stove and says that you may stop whenever you like, and will, at 9.52.
    checks:
      - text: Reach five weeks without overshooting.
        pass: You count Fridays like stairs in the dark. The fifth is black and roaring, and tastes of salt.
        fail: You get a cracker and a smell of goose. It is nice to know that there will be a holiday.
      - text: Write down your scrap before you talk to anybody.
        pass: >
          "Lantern, swinging. Somebody's elbow." It seems very little, but it is all yours.
        fail: You overhear {who} say "whale", and after that you distinctly remember a whale.
      - text: >
          The scraps are in. Six people who share a bench, and were whispering, all saw a whale. Four people in four
          corners heard a bell. The best pupil in the year saw a burning piano, very clearly. "What goes in the
          forecast?"
        answers:
          - label: The bell that four people heard
            right: true
            also: [bell, corners, four]
            text: >
              "Four windows. The whale is one window with six people leaning out of it."
          - label: The whale
            text: >
              "Six votes," she agrees, and asks who said it first. Five fingers point.
          - label: The burning piano
            text: >
              "Clearness is not weather. She has a music examination."
          - label: All three, to be safe
            text: She reads it back to you as it would go to the Provost. You ask to withdraw it at the word "whale".
        pass:
          text: >
            You lay out all twenty and rule through the strays. Left in are wind, a bell and the same high-water mark.
          marks: 1
        fail: You lay out all twenty by the window. The forecast for the next few seconds is paper, scattered.
      - text: >
          Nobody has got a second past the top of the tide. "The Provost will ask whether the wall holds. What do we
          send down?"
        answers:
          - label: That it is not known
            right: true
            also: [unknown, we do not know, cannot say]
            text: >
              "Not known. The two hardest words in the profession. Spell them both."
          - label: It falls, or we would see further
            text: >
              "Or you are tired, or it is dark, or five weeks is all you can reach. Doom, premature."
          - label: It holds, as nobody saw it fall
            text: >
              "Nobody saw breakfast, either. Shall I cancel it?"
          - label: It holds, because of the survey
            text: >
              "Because," she repeats, and rubs out your answer with her sleeve.
        pass: >
          "Not known" goes down to the Provost in the bucket, in your best writing.
        fail: >
          She dictates "Not known", which you take down with wet hands. The Provost sends up to ask what a "nut gnome"
          is.
    approach:
      text: >
        There is a little reach left in the blindfold, enough for one more look. Dr Nakamura would like the top of the
        tide confirmed, though it is a wet thing to see. Nearer to hand, and much easier, are next week's Basics and
        the finish of Saturday's second race. She says that she already knows what each of you picks, and is trying
        not to let it affect her manner.
      choices:
        - label: Look at the top of the tide
          manner: diligent
          check: grit 8
          magic: true
          subjects: divination
          pass:
            text: >
              You hold it for a whole second and read the gauge through the spray. She alters her figure by a quarter
              of an inch, and initials it with your initials.
            marks: 1
            bond: {teacher: 2}
          fail:
            text: >
              You arrive a foot under it. That is what the towel was for.
            hp: -2
            status: wet
        - label: Look in on Basics
          manner: snoop
          text: >
            It is warm there, and you are getting everything right. You see now why she was short with you on the
            stairs.
          studied: basics
          essence: 1
          bond: {teacher: -1}
        - label: Sell the second race
          manner: show_off
          check: luck medium
          pass:
            text: >
              A bed called Perseverance, by a bolster. The back row pays a penny each, and is sworn to go and watch.
            money: 3
          fail:
            text: >
              You give out the winner with great confidence. It is pointed out that you have described the ferry.
            deed: blunder
            bond: {who: -1}
    extra:
      label: Forecast the winner of the Regatta
      check: smart 11
      magic: true
      subjects: [divination]
      pass:
        text: You get a bed, upside down, being cheered. It narrows the field enough to win a small bet.
        money: 3
      fail: >
        You see the back of a tall person's head. You make a note to stand somewhere else, and know that you won't.
    closing: >
      Someone tries to cheer her up about "Forecaster on floor". If she has seen the tide in week twelve, she must get
      through week eleven. "One can see a tide from a bed," she says. "Or a wheeled chair." On the stairs it is agreed
      that the floor up there is very hard.

  - id: divination_8
    course: divination
    week: 8
    title: Sunny Intervals
    text: >
      It is the darkest morning of the term, and the Lockdown has shuttered the tower. Dr Nakamura has a list of every
      fine minute between now and spring. It is on a postcard.

      "If you can borrow the look of a moment, you can borrow the light. You must name the minute, and you must be
      there when it falls due, standing in the dark while others enjoy themselves. I am overdrawn until May." She
      shuts her eyes, says "April the third," and the room is full of sun and the shadows of leaves.
    asides:
      - if: fear == dark
        text: You ask how many minutes a person is allowed. "Fewer than you are about to ask for," she says.
    spell: bright_spell
    learned: >
      A slab of next month drops out of your wand, so bright that the gulls outside the shutters start getting up.
    practised: >
      You draw on a minute that turns out to be sleet. The second try is a watery sort of glare, but it makes {who}
      sneeze.
    checks:
      - text: Choose a minute that you can spare.
        pass: You take one from the middle of a cross-country run. You had not been planning to look at it.
        fail: You take the first that comes, and have an awful feeling that there were candles in it, and singing.
      - text: Narrow the beam.
        pass:
          text: You get it down to the width of a plate and toast a crumpet with the edge.
          hp: 2
        fail: It goes everywhere. The class spends a while describing the green shapes to one another.
      - text: Enter the debt in your appointment book.
        pass: Date, minute, and "do not be on a ladder".
        fail: You mean to. At some point this winter it will go dark without warning, and you'll remember.
      - text: >
          "A girl wants to read by the light of noon next May Day. To get out of paying, she is going to spend that
          noon in the cellar. She casts. What does she get?"
        answers:
          - label: Whatever light is in the cellar
            right: true
            also: [dark, darkness, cellar, nothing, none]
            text: >
              "One borrows from the moment that one is going to have. She gets a minute of coal hole, and wonders
              why."
          - label: Full sunshine, free
            text: >
              "Every year somebody invents this. There is a plaque to them, in the cellar."
          - label: Sunshine, but from June instead
            text: >
              "It does not shop around."
          - label: Someone else's noon
            text: She asks whom you had in mind, and whether they will be on a ladder.
        pass: >
          She shows you a strange minute and asks for its season. Low, pink and coming off snow. "January," you say,
          and she nods at the frost on your cuff.
        fail: >
          She shows you a strange minute and asks for its season. August, you decide. It is somebody's reading lamp.
    approach:
      text: >
        The lightship's lamp has failed, and the keeper wants a minute of light by tonight. It must carry four miles.
        Dr Nakamura hands you your own postcard. "Any of these is yours to give. Read what you will be doing at the
        time."
      choices:
        - label: Give noon, on top of the tower
          manner: show_off
          goto: lens
          text: >
            It is the fiercest minute you own, and you will spend it on the gallery ladder. She has you practise
            falling now, to get it over.
          marks: 1
          hp: -2
        - label: Give the first warm minute of March
          manner: help
          goto: lens
          text: >
            You would have been lying on the wall with nothing to do. Some spills as you draw it, and {who}, who has
            not slept since the shutters went up, leans into it with closed eyes. It will carry three miles at most.
          bond: {who: 3}
        - label: Give a bright bit of an examination
          manner: diligent
          goto: lens
          text: >
            Good, hard, north light, and you will only lose question four. You start worrying about question four at
            once.
          marks: 1
          focus: -2
    steps:
      lens:
        text: >
          Now it has to be packed. A jar is safe and dim. A beam, drawn fine enough, could be sent straight out
          through the shutter. While you decide, a note reaches you about "Forecaster on floor". It proposes that if
          she has to fall, she should fall on something, and it needs an organiser.
        asides:
          - if: flag.divination_read_list
            text: You think of the twenty-six reasons, and the one with the line under it.
        choices:
          - label: Bottle it
            manner: diligent
            text: >
              It fills two jars, and the keeper has only the one bracket. The other glows through your bag all day.
            give: blue_lamp
          - label: Send it as a beam
            manner: show_off
            tag: light
            potency: 14
            pass:
              text: >
                Four miles off, in the murk, a spark of next year stands up on the water and stays. Every boat in the
                channel sounds its horn.
              points: 1
              essence: 1
              deed: triumph
            fail:
              text: It gets as far as the byre, where the cock crows and the whole day has to be started again.
              focus: -1
          - label: Leave it and organise the cushions
            manner: help
            text: >
              You draw up a scheme, with depots. Under Lockdown rules it counts as a secret society, and a prefect
              finds the carbon.
            demerits: 1
            essence: 1
            set: divination_cushion_chief
    extra:
      label: Signal to the lightship
      tag: light
      pass:
        text: Through a slat, you send GOOD MORNING in July. After a pause the lightship sends back HOW.
        points: 1
      fail: Whatever you send, a coal boat alters course.
    closing: >
      At the bell she goes dark for a moment, from the hat down, in the middle of a sentence. "Last Easter's class,"
      she explains, when she can be seen again.

  - id: divination_9
    course: divination
    week: 9
    title: From a Well-Wisher
    text: >
      Dr Nakamura has been getting anonymous cards. They say things like MIND HOW YOU GO and HAVE YOU TRIED SITTING
      DOWN EARLIER. She has pinned up fourteen of them as teaching material.

      "All disguised. Capitals, left hands, one done with a foot. Several have tried to put on a false count as well.
      That can be kept up for as long as one is thinking about it, so never read the beginning of anything. Read the
      end, or the part where it got heavy. Effort, increasing. Pretence, falling rapidly."
    asides:
      - if: flag.divination_cushion_chief
        text: This was no part of your scheme. You look round sternly at the depots.
    checks:
      - text: >
          Card one goes in a stately four as far as GET WELL, in sixes through SOON, and in a scamper of fives through
          IN ADVANCE, where the pen was running out. "The writer's own count?"
        answers:
          - label: Five, from the very end
            right: true
            also: [fives, end]
            text: >
              "Where it got difficult. It is from the boy who is holding the pins."
          - label: Four, the way that it begins
            text: You report a tall, calm stranger. The boy who is holding the pins looks delighted.
          - label: Six, in the middle
            text: >
              "That is four, falling downstairs."
          - label: Fifteen, all told
            text: >
              "You have added up a person and two disguises. I should not like to meet it."
        pass: You mark the very stroke at which the pretence gave out. It is the second leg of an N.
        fail: You press so hard that the card picks up your count as well, and now you are a suspect.
      - text: Show that two of the cards are from the same person.
        pass:
          text: Different ink and different spelling, but both stop for breath at the seventh stroke.
          bond: {teacher: 1}
        fail: You pair them by the kittens on the front. The shop sells only the one kitten.
      - text: Try to forge your neighbour's rhythm.
        pass: You hold it for two lines and feel just where it will go. Now you know where to look in other people.
        fail: You hold it so well that you can't get out, and have to be slapped on the back.
      - text: >
          "I suspect that a man has been putting on a false count for years. I may have one thing of his to read.
          Which shall I send for?"
        answers:
          - label: The rope he hauled a piano with
            right: true
            also: [rope, piano, hauled]
            text: >
              "When the work takes everything, there is nothing left to pretend with. Nobody lifts a piano in an
              assumed name."
          - label: His signature
            text: >
              "Two seconds long, and the most rehearsed thing he owns."
          - label: The first page of his private diary
            text: >
              "January the first. Nobody is less himself."
          - label: A watch left him by his father
            text: >
              "I should get a watchmaker, and then a father. Accuracy, patchy."
        pass: >
          You try it on the coal scuttle, and get the porter at the hundred and thirtieth step, with nothing hidden.
        fail: You try it on the coal scuttle, and get nothing but coal. It has a very slow count.
    approach:
      text: >
        Card twelve says only I LIKE THIS CLASS. You have hardly touched it when you recognise the count, which is
        being drummed on the desk beside you. She is coming down the row for answers, and the drumming is getting
        faster.
      choices:
        - label: Give the right name
          manner: diligent
          text: >
            She thanks you, and then thanks {who}, gravely, in front of everyone. It would be hard to say which of
            them suffers more.
          marks: 1
          bond: {who: -3, teacher: 1}
        - label: Claim it as yours
          manner: help
          check: charisma medium
          pass:
            text: She looks at you for some time. "Lying, light, well meant," she says, too low for the rest.
            bond: {who: 2, teacher: 1}
          fail:
            text: She asks you to write it again, with effort. The class watches you turn into yourself.
            bond: {who: 1}
            focus: -2
            deed: lie
        - label: Read the unnumbered card on her desk
          manner: snoop
          text: >
            It is her own, addressed to the class, to be opened at 8.15. It is very firm until the last line. You put
            it back and can't attend to anything.
          essence: 1
          focus: -2
          set: divination_read_card
    extra:
      label: Get a false count past her
      check: will hard
      pass:
        text: >
          You carry the coal up the last flight in polka time. She reads the scuttle twice and says "Dancing master,"
          and then, "Hm."
        points: 1
      fail: She does not even take off her glove.
    closing: >
      She unpins the cards, squares them, and puts them in her breast pocket. "Sympathy, excessive," she says. "Some
      of it might be sent to the wall."

  - id: divination_10
    course: divination
    week: 10
    title: Evening, As Forecast
    text: >
      The mornings have gone to sandbags, and so for the first time the class climbs the tower after supper. Dr
      Nakamura is looking at the board, where it has said p.m. since June. "Well," she says. "That is half of it."

      It is blowing hard, and none of you weighs much. "A ward that stays up all night is mostly wasted. Know the
      second of the blow, and you need only be strong for that second. It cannot be done for oneself, as one flinches.
      Choose a partner and go out on the gallery."
    asides:
      - if: fear == heights
        text: In the dark you can't see how far down it is. You had thought that this would help.
    spell: gale_warning
    learned: >
      You see {who} blown flat, three seconds off, and say "Now." The gust arrives and breaks on either side like a
      wave on a post.
    practised: >
      Your warnings are accurate and come just afterwards. {who} asks, from the netting, if you could try a different
      tense.
    checks:
      - text: Call the next gust to the second.
        pass: You hear it in the rigging of a ship that it has not reached yet. Not a hair of your partner stirs.
        fail: You call "Now," and then "No, now," and then "Sorry."
      - text: >
          In your glimpse, {who} is lying flat, head to the east and feet to the west, having gone over like a plank.
          The ward will face one way only. "Which?"
        answers:
          - label: West, where the feet are
            right: true
            also: [west, feet, westward]
            text: >
              "Things fall away from the wind. It is the only why I allow."
          - label: East, beyond the head
            text: You try it. It serves to keep your partner from being blown to safety.
          - label: Straight up
            text: >
              "Against what? Anvils are Wednesdays."
          - label: Towards the sea, always
            text: The sea is to the north tonight, minding its own business. Your partner leaves sideways.
        pass:
          text: For the next gust you plant the ward square, with a boot behind it. The wind goes round like traffic.
          essence: 1
        fail: >
          For the next gust you have the ward in your hands like a sheet of glass, and the wind turns you both about.
      - text: Let the small ones through.
        pass: You ignore five and stop the sixth, and have enough left to do it all night.
        fail: >
          You stop every puff, and have nothing left when the real one comes. Your partner's sock is later reported in
          Tether.
      - text: Take your turn at being guarded.
        pass: >
          You stand with your hands in your pockets and your back to the sea. It is the hardest thing in the course.
        fail: You brace anyway, against a gust that has been dealt with, and fall over into the calm.
    approach:
      text: >
        You get a flash of {who}, in thirty seconds, off both feet with a yard of air underneath. You saw no more than
        that. "Discuss," says Dr Nakamura, and {who} does, rapidly. "Then I'll go indoors and hold on to the stove,
        and it won't happen!"
      choices:
        - label: It has been seen, so it will
          right: true
          goto: fate
          text: >
            You mention the jug. There is a pause, in which {who} stops edging towards the door and its hundred and
            forty steps down.
          focus: 1
        - label: Good idea, run
          goto: fate
          text: >
            You both reach the door as it blows open, and are returned to the gallery. Nine seconds have been wasted.
          hp: -1
        - label: Forecasts are often wrong
          goto: fate
          text: >
            "Name one," says Dr Nakamura, out of the dark.
          bond: {teacher: -1}
    steps:
      fate:
        text: >
          "Then I'm going over the rail," says {who}, "and there's nothing anyone can do, and you can have my stamps."
          Twelve seconds.
        choices:
          - label: Nobody saw the rail, or any wind
            right: true
            goto: lift
            text: >
              A yard of air, you say. That is all there is in it. It does not say who puts it there, or what comes
              next. Dr Nakamura actually turns her head.
            marks: 1
          - label: I can ward it off completely
            goto: lift
            text: >
              "You just said it had to happen!" You have no answer to that.
            focus: -1
          - label: The net will probably hold
            goto: lift
            text: >
              "Probably," says {who}, and takes back the stamps.
            bond: {who: -1}
      lift:
        text: Three seconds. You can hear the gust coming over the marsh.
        choices:
          - label: Get a rope round an ankle
            manner: help
            text: >
              {who} goes up like a kite and stays yours. The line takes the skin off both palms.
            hp: -2
            bond: {who: 3}
            deed: help
          - label: Do the lifting yourself
            manner: show_off
            check: strength medium
            pass:
              text: On the count you hoist {who} a yard in the air, hold for a second, and walk indoors.
              bond: {who: 1, teacher: 2}
            fail:
              text: You lift a second early, and the wind takes delivery of both of you. The net is cold.
              hp: -2
          - label: Let one yard of wind through
            manner: diligent
            tag: ward
            potency: 14
            pass:
              text: >
                You open the ward like a tap, and shut it. {who} rises three feet, hangs there with the whole gale
                splitting on either side, and is set down.
              points: 1
              bond: {who: 2}
            fail:
              text: You let through eleven yards. The flight goes into the county tables.
              bond: {who: -2}
    extra:
      label: Guard the weathercock for a full minute
      tag: ward
      pass:
        text: For sixty seconds it points wherever it likes. It chooses south, wistfully.
        points: 1
      fail: It leaves for the mainland, and she crosses it off the inventory, on a line already ruled.
    closing: >
      She tells you where the spare key is kept, and how the barometer likes to be tapped. Somebody ought to know, she
      says. There is no particular reason.

  - id: divination_11
    course: divination
    week: 11
    title: Fourteen Minutes Past Eight
    text: >
      The class has come early. By the time Dr Nakamura reaches the top of the stairs, the floor is two feet deep in
      cushions, and the stools, her chair and the table have been lowered out of the window, for having corners. She
      wades to the board in her best coat.

      "Last topic. What to do while waiting. A forecast is one second with nothing on either side, and people will
      fill in the sides with the worst they have. I do not recommend it. We shall go over the ways of not doing so. It
      is seven thirty-five."
    asides:
      - if: flag.divination_cushion_chief
        text: Your depots have yielded a hundred and six cushions and a hassock, still cold.
      - if: flag.divination_read_card
        text: The card for 8.15 is sticking out of her pocket.
    checks:
      - text: >
          "Begin with mine. I took one second, from 8.14, out of my own eyes. Which of these can I actually have
          seen?"
        answers:
          - label: The class, seen from very low down
            right: true
            also: [class, low, floor, knees]
            text: >
              "Knees, mostly," she says. She seems to be hearing it for the first time.
          - label: Yourself, lying on the floor
            text: >
              "From where? The ceiling? I had not thought that it was as bad as that."
          - label: That your heart gives out
            text: It is very quiet. "That would be a why," she says. "But thank you for saying it aloud."
          - label: A fall, and then the landing
            text: >
              "In one second, with nothing on either side? I am not so brisk."
        pass: >
          You rule two columns, Seen and Assumed. The first has one line in it. She looks at the second for a good
          while.
        fail: >
          Listing only what she saw, you find that you have put "collapse". You can't remember who said it.
      - text: Give three harmless reasons for the same second.
        pass:
          text: >
            A dropped earring, a draught to be traced, a beetle of interest. "I never thought of a beetle," she says.
          bond: {teacher: 1}
        fail: You can only think of trapdoors.
      - text: >
          "Now the great tide. Water, very high, at a known hour: that has been seen. A boy says that it is therefore
          no use filling sandbags. Answer him."
        answers:
          - label: What the water does is still open
            right: true
            also: [open, unseen, after, not seen, outcome]
            text: >
              "The hour is taken. Everything round it is still to be had." She writes that one down for herself.
          - label: Enough sandbags will stop it rising
            text: >
              "You will be having a word with the moon, then."
          - label: The tide may not come at all
            text: >
              "It will come," she says, and the gauges all tick together.
          - label: He is right
            text: She hands you a cushion to hold. "I thought so for five months. I do not recommend it."
        pass: You list what has not been seen, and so can still be done. It runs to a second sheet.
        fail: >
          You start a list of what can still be done, get as far as "Water", and have to look at the stove for a bit.
      - text: Do something useful with the interval.
        pass: You take the eight o'clock readings. They needed taking, whatever happens.
        fail: You watch the clock so hard that you foresee it, and get through 8.09 twice.
    approach:
      text: >
        It is ten past. She has been standing on cushions for thirty-five minutes, after 140 steps, and has stopped
        talking. Her knees are not quite steady. Nobody knows what to do.
      asides:
        - if: flag.divination_found_her_well
          text: >
            You took her temperature yourself. There was nothing wrong with her then, and she looks to you mainly
            tired.
      choices:
        - label: Go and stand beside her
          manner: help
          text: She takes your arm without remark. Her grip will show for a week.
          hp: -2
          bond: {teacher: 4}
        - label: Ask a long question about isobars
          manner: diligent
          text: She answers it gratefully and in full. The class, which wanted to be solemn, glares at you.
          marks: 1
          bond: {who: -2}
        - label: Look ahead to 8.15
          manner: snoop
          check: will medium
          pass:
            text: >
              You make yourself do it, and get a noise that you have never heard before. It takes you a moment to
              place it as her laugh.
            essence: 1
            deed: brave
          fail:
            text: >
              You lose your nerve halfway and get 8.14 again. The borrowed second falls due just when everybody else
              is watching.
            focus: -2
    extra:
      label: Have tea ready on the exact second
      check: cooking 65
      pass:
        text: >
          It is made on the floor, among cushions, without a spill, and reaches her hand as the hand comes out for it.
        points: 1
      fail: You have the pot warmed and the leaves measured, and the kettle went out of the window with the table.
    closing: >
      At 8.14 her feet hurt. She looks round for her chair, finds none, and sits down on the floor.

      There is a long pause. "You took the chair away," she says, "because of the forecast." Then she laughs until she
      has to lie flat. Somebody asks whether she was surprised. "A light air, at most," she says from the cushions.
      "It does not count."

exams:
  - id: divination_midterm
    course: divination
    week: 6
    title: The Morning Bulletin
    embodies: {heights: nearby}
    text: >
      A new forecast has gone up on the board, above the one about the floor: Week 12, Friday night. Tide, phenomenal.
      Dr Nakamura will take no questions on it.

      "You will issue a bulletin in three parts. I have already marked it." The results are on the table in a sealed
      envelope, under a stone. "Those thinking that it is therefore not worth trying will find that I allowed for
      that."
    asides:
      - if: flag.divination_read_chalk
        text: She is tapping the stone with one finger. You do not need to count.
    tasks:
      gull:
        text: >
          Part one. At some time in the next half hour a gull will come in at the window and take a sandwich. Write
          down the minute. "State first where you must be when it comes."
        answers:
          - label: Here, in sight of the clock
            right: true
            also: [here, clock, room, watching]
            text: >
              "Attendance, essential."
          - label: Anywhere, once I have seen it
            text: >
              "Then you will have seen anywhere."
          - label: Outside, where the gulls are
            text: >
              "You would get a fine forecast of its back."
        choices:
          - label: Borrow the moment
            tag: foresee
            pass: Wings, crumbs and the clock at nine-twelve. You hand it in and move your chair.
            fail: You get a fine view of your paper being handed back.
          - label: Study the gulls
            check: creature_care 20
            pass:
              text: >
                The one with the bad foot has begun taking no interest in the sandwich. You give it four minutes, and
                it takes four. Dr Nakamura had it down for five. She looks at your paper for some time, and moves the
                mark up.
              marks: 2
            fail: You back a big confident bird that turns out to have eaten.
          - label: Pick a minute and see to it
            check: dexterity medium
            pass: >
              You write nine-fifteen, and at nine-fifteen flick a crust on to the sill. She says that half the
              profession works this way.
            fail: The gull takes the sandwich while you are aiming, and comes back for the crust.
      key:
        text: >
          Part two. Last night she threw the key of the instrument case over her shoulder, in the dark, with her ears
          stopped. It is somewhere on the tower and nobody knows where. "Why did I stop my ears?"
        answers:
          - label: So that it would be lost
            right: true
            also: [lost, nobody knows, rod]
            text: >
              "Had I heard it land, it would only be kept."
          - label: To keep your count off it
            text: >
              "My count has been on it for eleven years."
          - label: To avoid foreseeing the clink
            text: >
              "I had that in August."
        choices:
          - label: Seek it by magic
            tag: reveal
            target: water
            pass: >
              Your feet know before you do, and march you to the gallery drainpipe. "There it is," you say, with a sense
              of keeping a promise.
            fail: You are led to a key, and it is a good one, but it belongs to a tin of sardines.
          - label: Throw something else the same way
            check: luck medium
            pass:
              text: >
                You stand where she stood and toss your rubber. There is a clink. Beside the key lies a bent penny
                that some earlier candidate tried the same thing with.
              trait: found_penny
            fail: Now the rubber is lost as well. She adds it to next year's paper.
          - label: Search all 140 steps
            check: endurance medium
            pass:
              text: >
                It is on the third from the top, and you started at the bottom. On the way you collect everything else
                that has been thrown over a shoulder in this examination, and some of it is legal tender.
              money: 5
            fail: You do them twice, and somebody has to be sent to find you.
      knot:
        text: >
          Part three. In the case is a length of knotted cord. State the trade of whoever tied it. A reason will lose
          marks.
        choices:
          - label: Read the hand in it
            tag: decode
            target: things
            pass: Six quick and a long rest, with a shout in it. You put "leadsman", and resist adding anything.
            fail: You get the brisk beat of the last candidate, panicking.
          - label: Hold it until the beat comes
            check: will medium
            pass:
              text: >
                You sit through three false stops before the true one. Six fathoms and a call. It is somebody who
                sounds for depth. For days afterwards you can hear who is coming by how they take the stairs.
              trait: sharp_ear
            fail: Your foot starts tapping, and you write down the trade of your foot.
          - label: Forecast her reading out the answer
            check: smart 8
            magic: true
            subjects: [divination]
            pass: >
              You make a firm appointment to ask her afterwards, and hear "Leadsman, obviously." It is within the
              rules.
            fail: You hear her say "No."
    pass:
      text: >
        She slits the envelope. Your mark is there, and under it the thing you are about to say, so you say something
        else. That is on the back.
      bond: {teacher: 2}
    fail: >
      The envelope holds your mark and a clean handkerchief. "Disappointment, heavy at first," she says, not unkindly.
      "Clearing by Sunday."

  - id: divination_final
    course: divination
    week: 12
    title: Keeping the Watch
    embodies: {heights: nearby}
    text: >
      The tide is due tomorrow night, and every gauge in the tower is ticking. Dr Nakamura has had her chair hauled
      back up but is sitting on a cushion. There is no envelope.

      "I have not looked," she says. "I thought I would try it. It is like having a stone in one's shoe. You have the
      watch for one hour, with real weather and real people in it. Begin when you, well. I don't know when you will
      begin."
    asides:
      - if: knows.gale_warning and bond.nakamura >= 10
        text: She has left the spare key on your side of the table, on a new piece of string.
    tasks:
      squall:
        text: >
          A party is carrying sandbags along the top of the wall, weighing very little. There is a squall somewhere in
          the next ten minutes, and they can hear you if you shout. "You have strength for one second of ward. Which
          second?"
        answers:
          - label: When they are seen to fall
            right: true
            also: [fall, blow, strikes, gust]
            text: >
              "Strong, briefly." She has to stop herself from looking ahead to see if you manage it.
          - label: The first puff
            text: >
              "And the real one, with what? Your cap?"
          - label: The one just before it arrives
            text: >
              "They will be beautifully safe, and then airborne."
        choices:
          - label: Guard them at the second it strikes
            tag: ward
            pass: >
              "Now," you say. The squall goes over them like a cart over a bridge, and one looks up to see if it is
              raining.
            fail: You shield them splendidly from the lull. They are collected from the garden.
          - label: Read it off the water
            check: smart 8
            rushed: true
            magic: true
            subjects: [divination]
            pass:
              text: >
                A dark patch, running. You borrow the moment it lands, count back five, and have them all lying down.
                "Timing, good, becoming very good," says Dr Nakamura.
              marks: 2
            fail: You have them lie down four times for nothing. On the fifth they stay standing, to show you.
          - label: Bellow until they rope up
            check: charisma medium
            pass: You can't say when, so you say "Soon" in a voice that takes the moss off the parapet. They clip on.
            fail: They wave back.
      ferry:
        text: >
          Fog has come down behind the squall, and the ferry is out in it. You can hear Mrs Dunnage's opinion, but not
          where it is coming from. She needs to be shown the landing.
        choices:
          - label: Show her a light
            tag: light
            pass: It goes through the fog like a plank, and the ferry comes in along it.
            fail: You light up the fog itself, beautifully. It is now impossible to see in any direction.
          - label: Take two bearings on her voice
            check: dexterity medium
            pass:
              text: >
                You are round the gallery and back before she finishes the sentence. The lines cross, and you call her
                in by yards. Your chart is kept to show next year's class.
              marks: 1
            fail: She draws breath while you are between windows. Your lines meet in the byre.
          - label: Lend the landing bell some distance
            check: transportation 70
            pass:
              text: >
                You move the clang two hundred yards out and walk it home ahead of her bow. Mrs Dunnage sends up the
                pilotage, at the full rate, in a bailer.
              money: 6
              marks: 2
            fail: It goes out and does not come back. A bell is reported all that night, heading north.
      note:
        text: >
          A note is sent up from the wall: ALL SOUND AT POST NINE, NO NEED TO SEND ANYONE. It is signed by the prefect
          in charge. Decide whether to log it. "If the hand is false, where will it show?"
        answers:
          - label: In the last few words of it
            right: true
            also: [end, last, ending]
            text: She nods, a little late, not having known that you would say it.
          - label: In the opening capitals
            text: >
              "Anybody can be a prefect for three letters."
          - label: In the ink
            text: >
              "The ink is the school's. It is innocent, and mostly water."
        choices:
          - label: Read the end of it
            tag: decode
            target: writing
            pass: >
              The prefect's count gives out at NO NEED, and underneath is a Drip with a biscuit tin who does not want
              it found. You send someone.
            fail: You read the confident beginning, and log it. Post nine turns out to be a picnic.
          - label: Run down and see
            check: endurance medium
            pass:
              text: >
                Two hundred and eighty steps and half a mile. The prefect is asleep, and the note's author buys your
                silence with a good part of the tin. You have a feeling you will want them on Friday.
              give: [ships_biscuit, ships_biscuit, ships_biscuit]
            fail: You get there and back, but cannot speak until after the examination has closed.
          - label: Look for signs of strain
            check: healing 69
            pass:
              text: >
                The pen was held by somebody with a blister and a mouthful. No prefect has carried enough this week to
                get a blister. Dr Nakamura had foreseen the answer but not the blister. "Marks, rising," she says.
              marks: 2
            fail: You diagnose that the writer was cold. So is everybody.
    pass:
      text: >
        She adds up the marks, with her finger, like anybody else. "Oh," she says. "You've passed." She sits looking
        at the figure. "Was that surprise? No. I had a feeling. But it was close."
      bond: {teacher: 3}
    fail: >
      "Poor," she says, "occasionally very poor. I had hoped otherwise." She stops. "Hoped," she says again. She has
      never had a use for the word before.
