# Each check is Intellect. A lesson's spell must be learned with the dice, or practised for the whole class.
lessons:
  - id: what_dough_wants
    course: leaven
    week: 1
    title: What Dough Wants
    text: >
      Dame Quern gives everyone a piece of the Mother as big as a walnut. "She isn't wicked and she isn't clever, my
      crumbs. Sugar makes her grow. Salt makes her stop. And she goes toward the warm, always, like a cat. That's all
      there is, and it took me twenty years."
    spell: pinch_of_salt
    learned: You rub finger and thumb together. Your walnut, which was leaving, sits down.
    practised: You salt the bench, your sleeve and Dame Quern. The walnut stops only as the bell goes.
    checks:
      - text: Round your piece she sets a lamp, a sugar lump and a salt cellar. Which will it crawl to?
        answers:
          - {label: The sugar lump, text: "\"She'll eat it if she meets it, lamb. She can't smell it.\""}
          - {label: The lit lamp, right: true, text: "\"Like a cat,\" says Dame Quern."}
          - {label: The salt cellar, text: She covers its ears.}
        pass: It sets off, and you are there to meet it.
        fail: It goes up your sleeve. You are warmer than the lamp.
      - {text: Weigh out its sugar., pass: Four grains. It doubles politely., fail: Four spoons. It takes two people to get the bowl back.}
      - {text: Tell by the smell whether it is hungry., pass: "Apples means content, and vinegar means dinner. Vinegar.", fail: You lean in too close and it takes hold of your nose.}
      - {text: Lead it back to the crock., pass: It follows your warm palm all the way home., fail: "You push, and it goes round both sides of your finger."}
    approach:
      text: >
        {who}'s piece has got into a mousehole and is coming out of three others.
      choices:
        - {label: Take one of the holes, manner: help, text: You get most of it. The mouse brings out the rest., focus: -2, bond: {who: 4}, deed: help}
        - {label: Mind your own bowl, manner: diligent, text: Yours has seen what is possible and needs watching., focus: 1}

  - id: the_empty_crock
    course: leaven
    week: 1
    meeting: 2
    title: Reading a Trail
    text: >
      Dame Quern has not been to bed. She teaches with her back to the crock. "Today we'll do finding," she says. "No
      reason. Now, a piece that's torn off is only dough, and you may do as you like with it. But bake the heart of her
      and that's the end. There's no other. There's nobody to ask for more."
    asides:
      - {if: flag.mother_home, text: "The Mother is safely home, but the trail has been left unmopped, for you to learn on."}
      - {if: flag.mother_baked, text: She knows that it is too late to tell you this. She does not look your way.}
    checks:
      - {text: Tell a fresh smear from an old one., pass: The fresh one closes over your thumbprint., fail: You spend ten minutes on some putty.}
      - {text: Judge her size from the marks on the door., pass: She touched both sides. And the top., fail: "Your answer is \"a pony\". Dame Quern says she wishes it were."}
      - {text: Work out how fast she is growing., pass: Double each night. You check it and wish you had not., fail: By your figures she is getting smaller and will be home soon.}
      - text: The trail gives out in the middle of the floor. Where would she have gone?
        answers:
          - {label: Down the cold well, text: Dame Quern shakes her head without looking.}
          - {label: Out to the sweet shop, text: It has been searched. They were very nice about it.}
          - {label: Toward the chimneys, right: true, text: "\"The warm,\" she says. \"Oh, the poor old girl.\""}
        pass: You pick it up again behind the coal. It goes into the old flue.
        fail: The only trail that you can find leads to your own shoe.
    approach:
      text: Dame Quern has stopped in the middle of a sentence and is folding the knitted cover, very small.
      choices:
        - {label: Make her some tea, manner: help, text: You miss part of the lesson. She holds the cup without drinking and calls you by your name., focus: -2, bond: {teacher: 6}, deed: kind}
        - {label: Finish the sentence for her, manner: show_off, check: intellect hard, pass: {text: "\"Just so,\" she says, and goes on.", marks: 1}, fail: {text: It was not going to end like that., bond: {teacher: -2}}}

  - id: first_heat
    course: ovens
    week: 1
    title: First Heat
    text: >
      "Anything that grows is afraid of fire!" Master Batch has drawn his eyebrows high today. "Twice as afraid as you'd
      think! But you have to be close, and it takes it out of you, so don't spend all your puff on walking! Let the loaf
      come to you!"
    spell: crust
    learned: The lump in front of you goes gold and ticks as it cools.
    practised: You make warm dough, hot dough and a small coal. The last try is bread.
    checks:
      - {text: Judge an oven by throwing flour in., pass: Brown at a count of five. Ready., fail: It comes back at you alight.}
      - {text: Find the cold corner of Thursday., pass: "Back left, today.", fail: It has moved since you started looking.}
      - {text: Slash a loaf so that it opens evenly., pass: It opens like an ear., fail: It opens like a mouth. You turn it to the wall.}
      - {text: Knock on the bottom and listen., pass: Hollow. Done., fail: Something knocks back.}
    approach:
      text: A tray of buns is about to burn, and the cloth is on the other side of the room.
      choices:
        - {label: Use your hands, manner: show_off, text: "\"Idiot!\" says Master Batch, warmly, and marks you up.", hp: -3, marks: 1}
        - {label: Go for the cloth, manner: diligent, text: The buns are sold as a new kind., focus: 1}

  - id: short_measure
    course: ovens
    week: 1
    meeting: 2
    title: Short Measure
    text: >
      There has been nothing to raise the bread with since Tuesday, and the queue outside has stopped chatting. Master
      Batch has left his eyebrows off. "Flatbread," he says, at an ordinary volume. "Eleven thousand of them. I'll show
      you once."
    asides:
      - {if: flag.mother_home, text: "The Mother is back in her crock, but will be too tired to lift a bun before Saturday."}
    checks:
      - {text: Share nine sacks among eleven thousand., pass: "It comes out, if nobody sneezes.", fail: You leave out a hospital and have to start again.}
      - {text: Time a bake that takes half a minute., pass: Each one blisters and is out., fail: You make a roof tile.}
      - {text: Keep all seven ovens fed in turn., pass: It becomes a sort of dance., fail: You do Wednesday twice.}
      - {text: Count them into the baskets., pass: The last basket is full., fail: You are six short. Master Batch puts in his own dinner.}
    approach:
      text: A small boy has got in under the counter and is looking at the trays.
      choices:
        - {label: Buy him one, manner: help, money: -2, text: He puts it inside his shirt for somebody else., deed: kind, bond: {who: 3}}
        - {label: Keep the trays moving, manner: diligent, text: When you next look he has gone back to the queue., focus: 1}

exams:
  - id: trial_loaf
    course: ovens
    week: 1
    meeting: 3
    title: The Trial Loaf
    text: One loaf, from whatever there is. Master Batch will eat all of it, however it turns out. That is the tradition.
    tasks:
      knead:
        text: The dough lies on the bench and dares you.
        choices:
          - {label: Beat it, check: strength medium, pass: It gives in and turns silky., fail: It has your spoon and will not discuss it.}
          - {label: Fold it by the book, check: cooking 25, pass: Eight folds and it sighs., fail: You fold in a corner of the book.}
      bake:
        text: You have drawn Thursday.
        choices:
          - {label: Do without the oven, tag: burn, pass: Gold all over., fail: It gets a slight tan.}
          - {label: Keep the loaf moving on the paddle, check: dexterity medium, pass: You keep one step ahead of the cold corner., fail: One end is charcoal and the other is still alive.}
    pass: {text: "He chews for a long time. \"Bread!\" he says.", points: 2}
    fail: He finishes it, because it is the tradition, and goes to lie down.
