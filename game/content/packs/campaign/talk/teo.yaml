# Conversations and time with Teo. They can come at any step of the friendship, so they give none away.
talks:
  - id: teo_string
    who: teo
    text: >-
      "Say I had a bit of string," says Teo. "Say it was the very string the Founder tied her lunch with. What would you
      give?"
    replies:
      frank:
        label: >-
          "That's out of your own pyjamas."
        text: >-
          "It's had a long career."
      funny:
        label: >-
          "I'd want to see the lunch."
        bond: 1
        text: '"Thursday," says Teo, with real respect. "I can have it by Thursday."'
      curious:
        label: '"Where did you get it?"'
        bond: -1
        text: >-
          "Say you hadn't asked that," says Teo, and the string is gone.
  - id: teo_price
    who: teo
    text: >-
      Teo looks you over. "Boots, ninepence. Oilskin, a shilling, less the tear. Sorry. I can't turn it off. I did my
      own gran once, at a wedding."
    replies:
      frank:
        label: >-
          "That's a horrible habit."
        bond: -1
        text: >-
          "It's fed five of us," says Teo.
      curious:
        label: >-
          "What's the best thing you ever had over the counter?"
        bond: 1
        text: '"A trumpet. Fellow came in every Friday to visit it." He smiles. "Dad lost the ticket on purpose."'
      funny:
        label: '"What about me, inside them?"'
        text: '"No demand. Lovely piece, but no demand."'
  - id: teo_envelope
    who: teo
    text: >-
      Teo pushes a long brown envelope up his sleeve. "Pen friend," he says. "Writes every month. Likes to do the last
      line in red."
    replies:
      kind:
        label: '"If you ever need anything, say."'
        text: >-
          "I never need. I source." But he doesn't move off.
      curious:
        label: '"Is that from the school office?"'
        bond: -1
        text: '"Say it was a nice day," says Teo. "Say we talked about that."'
      funny:
        label: >-
          "Say you're a terrible one for answering letters."
        bond: 1
        text: '"Shocking," says Teo. "Known for it." He grins at you for going along with it.'
  - id: teo_free
    who: teo
    text: >-
      "Somebody gave me half a bun today," says Teo. "Didn't want anything. I've been over and over it. What's the
      angle?"
    replies:
      frank:
        label: >-
          "There isn't one. They like you."
        bond: 1
        text: '"What, for nothing?" says Teo, shaken. He has kept the bun.'
      funny:
        label: >-
          "They'll be back for the other half of something."
        text: >-
          "That's what I said! Thank you." He does not look any happier.
      kind:
        label: '"You could give them something back."'
        text: '"And then where does it end?"'
  - id: teo_stall
    who: teo
    text: >-
      "Business proposition," says Teo. "Dry socks, by the hour. You'd be the face of it. I'd be more the pockets."
    replies:
      curious:
        label: '"Whose socks?"'
        text: >-
          "That's a question for the pockets."
      kind:
        label: >-
          "Couldn't we just lend them to people?"
        bond: -1
        text: He looks round to see if anyone heard. "Not even in fun."
      frank:
        label: '"Half shares, and I count the money."'
        bond: 1
        text: >-
          "Oh, you're wasted on magic," says Teo. "No. But it's lovely to be asked properly."
  - id: teo_door
    who: teo
    text: Teo has wedged the nearest door open with a bit of card. He does it wherever he goes. "Ventilation," he says.
    replies:
      kind:
        label: '"I like a bit of air myself."'
        bond: 1
        text: '"Healthy," Teo agrees. He gives you a bit of card of your own, no charge.'
      funny:
        label: '"What happens if I take it out?"'
        bond: -1
        text: He has your wrist before you have moved. "Say you didn't," he says, and there is no patter in it.
      curious:
        label: '"Did you get shut in somewhere once?"'
        text: '"Shop safe. I was four. Hour and a half, and nobody came in with the ticket."'
  - id: teo_honest
    who: teo
    text: '"I told the truth this morning," says Teo. "Just to keep my hand in. Nobody believed it. I got a warning."'
    replies:
      kind:
        label: >-
          "Tell me. I'll believe it."
        bond: 1
        text: >-
          "I was late because I was helping a snail." He watches your face. "Well, I'm blowed. It works."
      funny:
        label: '"You need to sell it more."'
        bond: 1
        text: >-
          "It's the material," says Teo. "There's no give in it."
      frank:
        label: '"Whose fault is that?"'
        bond: -1
        text: >-
          "Say I'd wanted a sermon. I'd have got one wholesale."
  - id: teo_glass
    who: teo
    text: >-
      Teo is holding a bit of green sea glass up to the light. "Worthless," he says. "Can't shift it. I've got sixty."
    replies:
      funny:
        label: >-
          "I'll give you a penny for the lot."
        text: '"You would not," says Teo, closing his hand.'
      frank:
        label: '"Then why keep picking them up?"'
        text: '"Cornering the market."'
      curious:
        label: '"Which is the best one?"'
        bond: 1
        text: He doesn't need to look for it. It is blue, and as small as a tooth. "Not for sale," he says, surprised.

voices:
  - id: teo
    who: teo
    voice:
      life:
        - Born over the shop. My cot had a ticket on it. Somebody came back for it when I was two.
        - Everything I ever wore was somebody's bad week. You learn to look after things.
        - Dad can't say no to a sad story. That's why we've fifteen accordions and I do the talking.
      thanked:
        - Say that was worth tuppence. Say I let you off it.
      forgive:
        - Slightly used, but genuine. I'll take it.
      amused:
        - That's good. That's saleable. I'd want ten per cent.
      stung:
        - Say I laughed. Say we leave it there.
      backed:
        - On my side? You've not even seen the terms.
      told:
        - And you're just giving me that? You'll ruin the market.
      loyal:
        - I'm not buying anything on {target}. Put it away.
      fond:
        - Say {deed}. Say a person had noticed.
        - I've got it on the books that {deed}. No idea what to charge it to.
      sore:
        - Small matter on your account, which is that {deed}.
      keen:
        - "{thing}? Now that's quality. I'd not part with that."
      lukewarm:
        - "{thing}? I could give you a penny, and I'd be robbing myself."
      gossip:
        - "Free sample, since it's you: {deed}."
        - Fell off the back of a conversation that {deed}.

moments:
  - id: teo_value
    who: teo
    text: >-
      Teo teaches you to value passers-by. You guess, and he corrects: resoled, borrowed, real silver but she doesn't
      know. He goes quiet over one small boy's coat. "Somebody went without for that," he says, and won't give a figure.
  - id: teo_swap
    who: teo
    text: >-
      You start with a button, and Teo takes you round swapping it. It becomes a nib, a bun, a magnet and, briefly, a
      ferret. At the end you have the same button, and have met half the school. "Turnover," he says.
  - id: teo_trick
    who: teo
    text: >-
      He shows you how to walk a penny across your knuckles. You drop it thirty times. Each time it is Teo who picks it
      up, and each time, with a visible effort, he gives it back.
