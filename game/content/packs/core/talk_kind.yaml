# What kind classmates bring up. Stand-alone campaigns share these, so they name no school.
talks:
  - id: kind_spare
    temperament: kind
    text: >-
      "I've brought a spare of everything in case anyone forgot," says {who}, "and I've forgotten mine."
    replies:
      kind:
        label: '"Borrow mine, for once."'
        bond: 1
        text: >-
          {who} holds it as if it were a chick. "So this is what it's like."
      frank:
        label: '"Use the spare."'
        bond: 1
        text: >-
          "Oh, I couldn't. Somebody might." A pause. "I'm somebody, aren't I? How funny."
      funny:
        label: '"I forgot my lunch, my pen and my name."'
        text: >-
          "I've got two of those."
  - id: kind_alone
    temperament: kind
    text: >-
      "There's someone who eats on the stairs," says {who}. "I don't know whether they like it or they've nobody. I've
      walked past six times."
    replies:
      funny:
        label: >-
          "They probably think you're haunting them."
        bond: -1
        text: '"Oh, no. Do you think so? Oh, no."'
      frank:
        label: '"Ask them."'
        bond: 1
        text: '"Just ask." {who} breathes. "And if they like it, I can go away. Yes."'
      kind:
        label: >-
          "You're sweet to worry."
        text: >-
          "It doesn't do them any good, though."
  - id: kind_cross
    temperament: kind
    text: >-
      "I had an unkind thought," says {who}. "About someone's singing. I've been extra nice to them, and now they've
      offered to do more."
    replies:
      funny:
        label: >-
          "What was the thought? I'll have it for you."
        bond: 1
        text: It is whispered. It involves a rusty gate. "You will look after it?"
      kind:
        label: '"Everyone has those."'
        bond: 1
        text: '"Do they? Even about me?" {who} looks oddly cheered.'
      frank:
        label: '"Tell them to stop."'
        text: >-
          "I'd sooner go deaf. I may."
  - id: kind_tired
    temperament: kind
    text: >-
      {who} is carrying three bags and somebody's fern. "I'm fine," {who.they} {says/say}. "How are you? You look as if
      you've a lot on."
    replies:
      funny:
        label: '"Room for one more?"'
        bond: -1
        text: '"Of course," says {who}, and holds out a finger for it.'
      frank:
        label: '"People are taking advantage."'
        text: '"Only because they need to."'
      kind:
        label: '"Give me the fern. How are you?"'
        bond: 1
        text: '"Me?" It takes some finding. "A bit tired," says {who}, and nearly cries.'
  - id: kind_last
    temperament: kind
    text: >-
      "There's one biscuit left," says {who}. "I've been not taking it for an hour. So has somebody else. It's getting
      quite tense."
    replies:
      frank:
        label: '"Take it. You want it."'
        text: >-
          "That's why I can't."
      curious:
        label: >-
          "Who's winning?"
        text: >-
          "They are. They've pretended to go to sleep."
      funny:
        label: >-
          "I'll settle this." Eat it.
        bond: 1
        text: '"Oh, thank you," says {who}, and across the room someone else sags with relief.'
  - id: kind_crying
    temperament: kind
    text: >-
      "Somebody was crying in the dormitory last night," says {who}. "I didn't know which bed. So I put a toffee on all
      of them."
    replies:
      kind:
        label: >-
          "I found mine. It helped, and it wasn't even me."
        bond: 1
        text: >-
          "That's what everyone's said. Six people said it wasn't them." {who} looks thoughtful.
      curious:
        label: '"Who do you think it was?"'
        bond: -1
        text: >-
          "I wasn't trying to find out."
      frank:
        label: >-
          "That's a week's pocket money."
        text: '"Two," says {who}.'
  - id: kind_duel
    temperament: kind
    text: '"I won a practice bout by accident," says {who}. "They looked so surprised. Should I send a card?"'
    replies:
      frank:
        label: '"No. You won. Enjoy it."'
        bond: 1
        text: '"I did a bit," {who} confesses. "Just as they went over."'
      kind:
        label: >-
          "I'm sure they're all right."
        text: >-
          "They are. I've asked four times."
      funny:
        label: >-
          "'Sorry for your loss.'"
        bond: 1
        text: '{who} laughs, is horrified, and cannot stop.'
  - id: kind_plant
    temperament: kind
    text: >-
      {who} is watering a stick in a jar. "It was thrown out. I know it's dead. I just don't think it should be the
      first to hear."
    replies:
      frank:
        label: >-
          "It's a stick."
        bond: -1
        text: '"Not in front of it."'
      kind:
        label: >-
          "I think that's a bud."
        bond: 1
        text: It is a bit of fluff. You both know. "So it is," says {who}.
      curious:
        label: '"What was it?"'
        text: >-
          "I'm hoping it'll say."
  - id: kind_wrong
    temperament: kind
    text: >-
      "I helped someone with their homework," says {who}, "and it was all wrong. They've been so nice. They've thanked
      me twice."
    replies:
      funny:
        label: '"Could you not help with mine?"'
        bond: -1
        text: '"Of course," says {who}, very small.'
      kind:
        label: '"You meant well."'
        text: '"I meant twelve. The answer was four."'
      frank:
        label: '"You need to let them be cross."'
        bond: 1
        text: >-
          "I do. I'd feel much better." {who} goes to ask them.
  - id: kind_want
    temperament: kind
    text: >-
      "Somebody asked what I wanted," says {who}, "and I said 'whatever's easiest', and they said no, really. I've been
      thinking all day."
    replies:
      funny:
        label: '"Start small. Want a biscuit."'
        text: >-
          "Only if there's enough."
      curious:
        label: '"And what is it?"'
        bond: 1
        text: '"The seat by the window. The crusty end. To go first, once." It comes out in a rush. "Is that dreadful?"'
      kind:
        label: >-
          "There's no hurry."
        text: >-
          "No. They've gone, anyway."
  - id: kind_spider
    temperament: kind
    text: '"I carried a spider all the way outside," says {who}, "and now I think it had family in here."'
    replies:
      funny:
        label: >-
          "It's probably wanted to get away for years."
        bond: 1
        text: >-
          "I hadn't thought of that. They did look demanding."
      frank:
        label: >-
          "It's been eaten by now."
        bond: -1
        text: "{who} says nothing at all, and goes to look."
      kind:
        label: >-
          "It'll find its way back. They do."
        bond: 1
        text: >-
          "I'll leave the window a crack," says {who}, comforted.

voices:
  - id: kind
    temperament: kind
    voice:
      life:
        - I've three little brothers. I still cut up my neighbour's dinner if I'm not thinking.
        - We always had someone on the sofa at home, getting over something.
        - I had a hen with one leg. People said it wasn't worth it. She lived to be nine.
      thanked:
        - Oh, you noticed. You weren't meant to, but it's lovely.
      forgive:
        - I'd forgiven you already. I hope that wasn't rude.
      amused:
        - Oh, I do, don't I? With the head on one side.
      stung:
        - That's all right. I expect you didn't know it would hurt.
      backed:
        - Thank you. You won't be horrid to them, will you?
      told:
        - I wonder if anyone's been to see them.
      loyal:
        - I think {target} must have been having a bad day.
      fond:
        - I wanted you to know it mattered, that {deed}.
        - I've been cheerful ever since {deed}.
      sore:
        - I'm trying not to mind that {deed}.
      keen:
        - "{thing}? It always cheers me up."
      lukewarm:
        - "{thing}? I'm glad it's there for the people who like it."
