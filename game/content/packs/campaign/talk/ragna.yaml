# Conversations and time with Ragna. They can come at any step of the friendship, so they give none away.
talks:
  - id: ragna_arm
    who: ragna
    text: >-
      "Arm-wrestle," says Ragna. "Now. I've done everyone else in reach."
    replies:
      funny:
        label: '"Can I use both arms and a friend?"'
        text: '"Bring the friend," says Ragna. She means it.'
      frank:
        label: >-
          "You'll win, but I'll make you work."
        bond: 1
        text: She wins. It takes her six seconds. "Six!" she says, and thumps you. "Most people are two."
      kind:
        label: '"You look tired. Have a rest."'
        bond: -1
        text: '"Say that outside."'
  - id: ragna_still
    who: ragna
    text: >-
      Ragna is glaring at the floor. "It doesn't move. Thirteen years I've slept on a boat. How does anyone drop off on
      a thing that just lies there?"
    replies:
      curious:
        label: '"What did it sound like, at night?"'
        bond: 1
        text: >-
          "Engine. Ropes. Somebody gutting." Her voice drops. "Dad coughing at the wheel. You knew someone was up."
      funny:
        label: '"I could kick your bed every few seconds."'
        bond: 1
        text: '"Would you?" says Ragna. "Hard, mind. Force six."'
      kind:
        label: >-
          "You'll get used to it."
        text: >-
          "I don't want to get used to it. I want it to move."
  - id: ragna_sorry
    who: ragna
    text: >-
      "I have to say sorry to someone," says Ragna. "I've got as far as 'Listen, you.' What comes next?"
    replies:
      frank:
        label: >-
          "'I was wrong.' Then stop."
        bond: 1
        text: >-
          "That's it? No 'but'?" She tries it under her breath like a new grip. "It's very exposed."
      funny:
        label: >-
          "'Outside,' usually."
        text: >-
          "That's how I got into this."
      kind:
        label: >-
          "I'm sure it wasn't your fault."
        bond: -1
        text: >-
          "It was completely my fault. Don't take that away from me."
  - id: ragna_easy
    who: ragna
    text: >-
      "I think somebody let me win today," says Ragna. She is white with it. "Fell over before I'd hit them. Smiled."
    replies:
      curious:
        label: '"Who was it?"'
        text: >-
          "Not telling. They were down. You don't go on at people who are down."
      kind:
        label: '"They were probably being nice."'
        bond: -1
        text: '"I know what they were being."'
      frank:
        label: '"Then make them do it again properly."'
        bond: 1
        text: >-
          "Yes." She cracks her knuckles. "Yes. I knew you'd be sensible."
  - id: ragna_jumper
    who: ragna
    text: >-
      Ragna's jumper comes down to her knuckles. She sees you looking. "It was my brother's. Every boat has its own
      pattern. Go on, say it's too big."
    replies:
      funny:
        label: >-
          "It's too big."
        bond: -1
        text: >-
          "Outside," says Ragna, but she doesn't get up, which is worse.
      kind:
        label: >-
          "You'll grow into it."
        text: '"He was still growing," she says.'
      curious:
        label: >-
          "What's the pattern mean?"
        bond: 1
        text: >-
          "Ladder, rope, ladder. That's us." She traces it. "It's so if you wash up, they know where to send you." She
          lets you feel the wool.
  - id: ragna_herring
    who: ragna
    text: >-
      "That's not a herring," says Ragna, of lunch. "I know herring. That's something that once had herring described to
      it."
    replies:
      frank:
        label: '"I thought it was quite good."'
        text: '"You poor inland thing."'
      funny:
        label: '"Challenge it."'
        bond: 1
        text: >-
          "It's already down," says Ragna, and barks with laughter at her own joke.
      curious:
        label: '"How should it be done?"'
        bond: 1
        text: She tells you, with gestures, starting from the net. It takes a while, and by the end you are starving.
  - id: ragna_temper
    who: ragna
    text: >-
      "Nurse says count to ten," says Ragna. "I tried it. It just tells them when it's coming."
    replies:
      funny:
        label: '"Count in your head."'
        bond: 1
        text: She stares. "That's sneaky," she says. "Is that what everybody's doing?"
      frank:
        label: '"You could try not hitting them at ten."'
        text: >-
          "Then what's the counting for?"
      kind:
        label: >-
          "It's not your fault you get cross."
        bond: -1
        text: '"Whose is it, then? Point them out."'
  - id: ragna_small
    who: ragna
    text: >-
      Ragna has something cupped in her hands. "It's a moth. It was in the washroom and it's wet. If you tell anyone,
      I'll put you through a wall."
    replies:
      frank:
        label: >-
          "I wasn't going to."
        text: >-
          "Good. It's had a hard enough day."
      funny:
        label: '"Ragna Solheim, Friend of Moths."'
        bond: -1
        text: '"Pick a wall," says Ragna.'
      kind:
        label: >-
          "Hold it near your neck, where it's warm."
        bond: 1
        text: She does. You both wait without breathing until it flies off. "Stupid animal," she says tenderly.

voices:
  - id: ragna
    who: ragna
    voice:
      life:
        - Five of us on one boat. Four now. You learn to shout and you learn to shift over.
        - I could gut before I could read. Still quicker.
        - My brother Leif taught me to swim by throwing me in. Then he got scared and jumped on top of me.
      thanked:
        - Stop it. I mean it. You're welcome. Stop it.
      forgive:
        - Right. Done. Hit me on the arm and we'll say no more.
      amused:
        - Ha! Say that outside, I want the others to hear.
      stung:
        - Outside. No, you're not worth the walk.
      backed:
        - Didn't need you. Stay there, though.
      told:
        - And I missed it? Where was I?
      loyal:
        - That's {target} you're talking about. Careful.
      fond:
        - "{deed}. I noticed. That's all."
        - I've not hit anyone since {deed}. Don't read anything into it.
      sore:
        - "{deed}. I've been saving that."
      keen:
        - "{thing}? Anyone who says a word against it can see me."
      lukewarm:
        - "{thing}? Couldn't care less. Want to make something of it?"
      gossip:
        - I'd say this to their faces, and have. {deed}.
        - Nobody's been thumped for it yet, but {deed}.

moments:
  - id: ragna_fall
    who: ragna
    text: >-
      Ragna teaches you how to fall over. She does this by knocking you down until you are good at it. Each time she
      waits, hands behind her back, until you are all the way up again.
  - id: ragna_net
    who: ragna
    text: >-
      She has a bit of net to mend, and gives you the end to hold. Her hands go by themselves. She says nothing for so
      long that you look to see what is wrong, and nothing is.
  - id: ragna_shout
    who: ragna
    text: >-
      You have a shouting match, for distance. Ragna can be heard in Tether, and gets a reply. She tells you yours was
      not bad for someone raised indoors, and to do it from the knees.
