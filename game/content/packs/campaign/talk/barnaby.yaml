# Conversations and time with Barnaby. They can come at any step of the friendship, so they give none away.
talks:
  - id: barnaby_ceiling
    who: barnaby
    text: >-
      Barnaby is lying on his back. "There's a stain up there that's going to be a horse by Christmas. I'm sort of...
      following it."
    replies:
      curious:
        label: '"Which end is the head?"'
        text: '"Too early to..."'
      frank:
        label: >-
          "Haven't you got work to do?"
        bond: -1
        text: '"Mm. There it is," he says, and shuts his eyes.'
      funny:
        label: >-
          "Don't overdo it."
        bond: 1
        text: '"I take Sundays off," says Barnaby, and moves his legs so that you can sit.'
  - id: barnaby_answer
    who: barnaby
    text: >-
      "It's forty-six," says Barnaby, as you pass with your homework shut in your bag. "Number four. Or, you know. Some
      other number. I wouldn't know."
    replies:
      funny:
        label: '"Lucky guess."'
        bond: 1
        text: '"Terribly lucky," he agrees, with gratitude.'
      curious:
        label: '"How did you do that?"'
        bond: -1
        text: '"Do what," says Barnaby. He has gone flat, like a hare in a field.'
      frank:
        label: >-
          "You're cleverer than you let on."
        text: >-
          "It's not hard. I let on so little."
  - id: barnaby_apple
    who: barnaby
    text: >-
      Barnaby has an apple from home, and is not eating it. "Ashmead's Kernel. Looks like a potato. You leave it alone
      in the dark for two months, and it's the best thing you ever..."
    replies:
      kind:
        label: '"Some things just need leaving alone."'
        bond: 1
        text: He looks at you sidelong. Then he cuts it in half, which for him is a day's work.
      funny:
        label: >-
          "I'll try that with my essay."
        text: >-
          "Doesn't work. I've a drawerful."
      curious:
        label: '"How many kinds do you grow?"'
        bond: 1
        text: He names twenty-eight without trailing off once. It seems to embarrass him.
  - id: barnaby_promise
    who: barnaby
    text: >-
      "A teacher's just told me I have potential," says Barnaby. "I thought I'd got rid of it. I've been so careful."
    replies:
      frank:
        label: '"Well, you have."'
        bond: -1
        text: '"Not you as well," says Barnaby. He turns to face the wall.'
      funny:
        label: '"Have you tried washing in vinegar?"'
        bond: 1
        text: '"It gets in the creases," he sighs, much comforted.'
      curious:
        label: >-
          "What's so bad about potential?"
        text: '"People stand round it. Waiting. With their coats on."'
  - id: barnaby_system
    who: barnaby
    text: >-
      "I've worked out," says Barnaby, "that if I sit just here, everyone I need comes past by Thursday. You're early."
    replies:
      frank:
        label: >-
          "It'd be quicker to walk."
        text: '"Quicker, yes..."'
      funny:
        label: '"I can go round again."'
        bond: 1
        text: >-
          "No, no. I'll move you up." He does not move.
      curious:
        label: '"How long did that take to work out?"'
        bond: 1
        text: >-
          "Three nights. Charts." He yawns. "It's saved me nearly a corridor."
  - id: barnaby_match
    who: barnaby
    text: >-
      Somebody strikes a match nearby. Barnaby, who never finishes anything, watches it all the way until it is out and
      in the bin.
    replies:
      curious:
        label: '"What was that about?"'
        bond: -1
        text: '"Nothing. Resting my eyes on it."'
      funny:
        label: >-
          "That's the most awake I've seen you."
        text: >-
          "Don't put it about."
      kind:
        label: >-
          "It's out. I saw it too."
        bond: 1
        text: '"Yes," he says. "Good. Thanks." It is a while before he slouches again.'
  - id: barnaby_letter
    who: barnaby
    text: >-
      "Mother wants to know what I'm top of," says Barnaby. "I've put 'the blankets'. It's not even always..."
    replies:
      funny:
        label: >-
          "Put 'the waiting list for a nap'."
        bond: 1
        text: >-
          "Oh, that's good. Would you write it? You're nearer the pen."
      frank:
        label: >-
          "Tell her you're happy, if you are."
        bond: 1
        text: He thinks about it for so long that you check on him. "I might be," he says. "She'll be so puzzled."
      kind:
        label: '"You could be top of anything."'
        bond: -1
        text: >-
          "Yes," he says, putting the letter away. "That's what she says."
  - id: barnaby_race
    who: barnaby
    text: '"Race you," says Barnaby. "Last one to get up wins."'
    replies:
      funny:
        label: >-
          "You're on."
        bond: 1
        text: You hold out for a quarter of an hour. "Promising," he says. "You fidget in the straight."
      frank:
        label: '"Some of us have things to do."'
        bond: -1
        text: >-
          "And that's... a walkover."
      curious:
        label: >-
          "What's your record?"
        text: '"February."'

voices:
  - id: barnaby
    who: barnaby
    voice:
      life:
        - Orchards. You plant a thing, and then for seven years there's nothing you can... It's a wonderful life.
        - I was in the newspaper when I was six. There was a photograph. I looked so tired.
        - There's a hammock at home between a Russet and a Pippin. I expect it's kept my shape.
      thanked:
        - Did I do something? It won't happen again.
      forgive:
        - Oh, good. It was such an effort, minding.
      amused:
        - Mm. Bit energetic, but otherwise...
      stung:
        - Yes. Well. I'd walk off, but.
      backed:
        - That's decent of you. Could you do my share of it as well?
      told:
        - Goodness. People do such a lot.
      loyal:
        - No, I like {target}. Don't make me sit up.
      fond:
        - I was lying there thinking how {deed}. Nearly kept me awake.
        - Meant to say. {deed}. That was... yes.
      sore:
        - I'd have forgotten that {deed}, only it's turned out to be more work.
      keen:
        - "{thing}? I'd cross a room for that. A small one."
      lukewarm:
        - "{thing}? I've been meaning not to get round to it."
      gossip:
        - They talk over me as if I were a rug, so, {deed}.
        - It drifted past that {deed}. I didn't chase it.

moments:
  - id: barnaby_nothing
    who: barnaby
    text: >-
      You do nothing with Barnaby. It is harder than it looks, and he corrects your shoulders. Some way in, you notice
      that a thing you have been worrying about for days has got bored and left.
  - id: barnaby_chess
    who: barnaby
    text: >-
      You play chess without a board, since the board is over there. You lose track by the fifth move. Barnaby keeps
      both sides going for you, and tells you drowsily that you have won with rather a nice bishop.
  - id: barnaby_pip
    who: barnaby
    text: >-
      Barnaby peels an apple in one long ribbon, taking as much care as a surgeon. He sees you watching, and breaks it
      an inch from the end. You get the larger half.
