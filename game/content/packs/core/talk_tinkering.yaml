# What tinkering classmates bring up. Stand-alone campaigns share these, so they name no school.
talks:
  - id: tinkering_tap
    temperament: tinkering
    text: >-
      "You know the tap that drips?" says {who}. "I've fixed it. It's the one next to it that drips now. I think there's
      only one drip, and it moves."
    replies:
      curious:
        label: '"Could you chase it somewhere useful?"'
        bond: 1
        text: >-
          "The garden," breathes {who}. "It's only thirty taps away."
      kind:
        label: '"At least you tried."'
        bond: -1
        text: >-
          "I haven't finished trying. Don't put it in the past."
      frank:
        label: >-
          "You've broken two taps."
        text: '"One at a time, though."'
  - id: tinkering_pen
    temperament: tinkering
    text: >-
      "Can I borrow your pen?" says {who}. "I don't want to write with it."
    replies:
      funny:
        label: '"Will I know it afterwards?"'
        bond: 1
        text: >-
          "You'll know all of it much better." It comes back with a second click.
      frank:
        label: '"No."'
        bond: -1
        text: >-
          "It rattles, you know," says {who}. "You'll hear it now."
      curious:
        label: '"What do you think is in there?"'
        bond: 1
        text: >-
          "A spring, I hope. But I've been wrong before, and it was wonderful."
  - id: tinkering_alarm
    temperament: tinkering
    text: >-
      "I've built a thing to wake me up," says {who}. "It's very good. I lie there all night listening to it get ready."
    replies:
      frank:
        label: '"Take it apart and get some sleep."'
        bond: 1
        text: >-
          "Take it apart," says {who}, brightening. "I'd forgotten I could do it twice."
      curious:
        label: '"What does it do when it goes off?"'
        text: >-
          "I've always stopped it in time."
      funny:
        label: '"So it works."'
        bond: 1
        text: >-
          "It's never failed!" says {who}, swaying.
  - id: tinkering_magic
    temperament: tinkering
    text: >-
      "What bothers me about magic," says {who}, "is that there's no back. You can't get the back off."
    replies:
      frank:
        label: >-
          "It works. Isn't that enough?"
        text: >-
          "It's the least a thing can do."
      curious:
        label: '"Where would the back be, if it had one?"'
        bond: 1
        text: "{who} starts to answer, stops, and walks slowly round behind your wand."
      kind:
        label: '"Some things are nicer as a mystery."'
        bond: -1
        text: '"Name one," says {who}, revolted.'
  - id: tinkering_pocket
    temperament: tinkering
    text: >-
      {who} is emptying a pocket: two cogs, a hinge, a doll's eye, some wire. "I'm looking for a handkerchief. I had one
      in September."
    replies:
      funny:
        label: >-
          "I think it's that, with the wheels on."
        bond: 1
        text: '"So it is," says {who}, and winds it up.'
      curious:
        label: >-
          "What's the eye for?"
        bond: 1
        text: '"It shuts when you tip it over. Think of that! Somebody solved that!"'
      kind:
        label: '"Have mine."'
        text: >-
          "Thanks. Oh, that's good cloth. That'd make a bellows."
  - id: tinkering_left
    temperament: tinkering
    text: >-
      "I took my mother's sewing machine apart when I was six," says {who}. "She didn't shout. She put a sheet under it
      and said I could have supper when it sewed."
    replies:
      funny:
        label: '"You must be starving."'
        text: >-
          "It does buttonholes now. It didn't before."
      curious:
        label: '"How long did it take?"'
        bond: 1
        text: >-
          "Two days. She did slip me sandwiches." {who} smiles. "It's never been so quiet since."
      kind:
        label: '"That was cruel."'
        bond: -1
        text: >-
          "It was the best present I ever had. You've not understood at all."
  - id: tinkering_hum
    temperament: tinkering
    text: '"Hear that?" says {who}. "Under everything. Sort of a wum. It was a wom last week."'
    replies:
      funny:
        label: '"Let me know if it gets to wim."'
        bond: -1
        text: '"If it gets to wim," says {who} coldly, "run."'
      curious:
        label: Put your ear to the floor
        bond: 1
        text: It is a wum. You both stay down there, listening, while people step over you.
      frank:
        label: >-
          "I can't hear anything."
        text: '"You will when it stops."'
  - id: tinkering_simple
    temperament: tinkering
    text: >-
      "Somebody's solved my problem with a bit of folded paper," says {who}. "I'd got up to eight pulleys."
    replies:
      frank:
        label: '"Theirs is better. Yours is more fun."'
        bond: 1
        text: >-
          "It is better," says {who}. "It's beautiful. I hate it. I wonder if it'd take a pulley."
      funny:
        label: >-
          "What'll you do with the pulleys?"
        text: '"Find them another problem."'
      kind:
        label: >-
          "I'm sure yours is just as good."
        bond: -1
        text: >-
          "It's a wobbly table. Mine needs an operator."
  - id: tinkering_boots
    temperament: tinkering
    text: >-
      {who} has fitted a small gutter round each boot. "It takes the water off the left one beautifully. Into the
      right."
    replies:
      curious:
        label: >-
          "Where does the right one's go?"
        bond: 1
        text: '{who} looks down, and follows it along the floor to you. "Ah."'
      funny:
        label: '"Hop."'
        bond: 1
        text: >-
          "That's the plan until I get more gutter."
      frank:
        label: '"You look ridiculous."'
        bond: -1
        text: >-
          "That isn't a fault. I only write down faults."
  - id: tinkering_name
    temperament: tinkering
    text: '"I can never think what to call things," says {who}, showing you one. "It holds a sock open."'
    replies:
      curious:
        label: '"Why does a sock need holding open?"'
        text: >-
          "It didn't, until I made this."
      funny:
        label: >-
          "The Foot's Friend."
        bond: 1
        text: '"People would buy that," says {who}, a little frightened.'
      frank:
        label: '"Call it a sock-holder-opener."'
        text: >-
          "That's what the last one was called. It did something else."
  - id: tinkering_asleep
    temperament: tinkering
    text: >-
      "I solved it in my sleep," says {who}, "and wrote it down in the dark. Can you read that? I think it says 'more
      goose'."
    replies:
      kind:
        label: >-
          "It'll come back to you."
        bond: -1
        text: >-
          "It won't. It was somebody cleverer."
      funny:
        label: '"Have you tried more goose?"'
        text: >-
          "I've been to ask. They've only got the one."
      curious:
        label: >-
          "Could it be 'more grease'?"
        bond: 1
        text: "{who} makes a noise like a kettle and is gone."

voices:
  - id: tinkering
    temperament: tinkering
    voice:
      life:
        - We've no clocks at home. We've all the parts.
        - My dad mends mangles. He says there's nothing in the world you can't understand if you've somewhere to put the screws.
        - I had a teddy that growled. I know why, now. I do miss it.
      thanked:
        - It only wanted a tap in the right place.
      forgive:
        - That's mended, then. It's often stronger at the join.
      amused:
        - How do you get the neck to do that?
      stung:
        - Something's just come loose, and I don't think it was meant to.
      backed:
        - Good. It needed a second leg.
      told:
        - So that's what that noise was.
      loyal:
        - There's nothing wrong with {target}. I've looked.
      fond:
        - I've had it apart, how {deed}, and I can't find the catch.
        - I've been running better since {deed}.
      sore:
        - I can't get it to go back in, that {deed}.
      keen:
        - "{thing}? Beautifully put together. Have you seen underneath?"
      lukewarm:
        - "{thing}? No moving parts, to speak of."
