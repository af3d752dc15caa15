# Conversations and time with Mei. They can come at any step of the friendship, so they give none away.
talks:
  - id: mei_toast
    who: mei
    text: >-
      "Toast Butterer, Mark Three," says Mei. There is butter in her fringe. "Mark Two did the ceiling. This one's down
      to head height."
    replies:
      funny:
        label: '"Hold the toast higher."'
        bond: 1
        text: She goes quite still. "Move the toast," she whispers, and runs.
      kind:
        label: '"Never mind. It was a good try."'
        bond: -1
        text: >-
          "It wasn't a try. It was Mark Three."
      curious:
        label: '"What did you change?"'
        bond: 1
        text: '"The spring! Nobody asks what I changed." She draws it on your sleeve.'
  - id: mei_twice
    who: mei
    text: >-
      "It worked," says Mei, not moving. A small brass thing sits in front of her. "Once. If I press it again I'll
      know."
    replies:
      kind:
        label: '"You could just enjoy it for a day."'
        text: '"Once is fireworks. Anyone at home can do once."'
      frank:
        label: '"Press it."'
        bond: 1
        text: She presses it. A wheel rolls away across the floor. "Right," she says, breathing again. "Mark Six."
      curious:
        label: '"What does it do?"'
        text: >-
          "That's not really the interesting part."
  - id: mei_home
    who: mei
    text: >-
      "Parcel from home," says Mei, holding it at arm's length. "It says 'socks', but it's Dad's writing and there's a
      bit of string coming out."
    replies:
      funny:
        label: '"Light the socks and stand well back."'
        bond: 1
        text: >-
          "That's the family motto," she says happily.
      frank:
        label: '"Put it in a bucket of water."'
        text: >-
          "That's what I did with my birthday. He was hurt."
      curious:
        label: >-
          "What's he like?"
        bond: 1
        text: >-
          "Loud. Seven fingers. He cries at every one that goes up, because it's over." She hugs the parcel, carefully.
  - id: mei_screw
    who: mei
    text: >-
      Mei shows you a screw. "Left over. I took my bed apart and put it back, and the bed's fine. So what was this
      doing?"
    replies:
      funny:
        label: >-
          "That's out of my bed."
        bond: -1
        text: She has run off to save you before you can say that you were joking. She walks back.
      curious:
        label: '"Where exactly did it come from?"'
        bond: 1
        text: >-
          You go through it together, joint by joint. Neither of you finds out. It is an excellent quarter of an hour.
      frank:
        label: >-
          "If the bed's fine, throw it away."
        text: >-
          "The bed's fine so far."
  - id: mei_legs
    who: mei
    text: >-
      "There's a thing with legs in my toolbox," says Mei. "Too many. It's a terrible design. I've been using a spoon as
      a screwdriver for days."
    replies:
      funny:
        label: >-
          "Maybe it's Mark Two of something."
        bond: -1
        text: >-
          "You mean there's a Mark One in there?" She does not forgive you quickly.
      frank:
        label: >-
          "It's more scared of you."
        text: >-
          "Then we've both got a fault."
      kind:
        label: >-
          "I'll put it outside for you."
        bond: 1
        text: >-
          It is a woodlouse. She watches from a chair. "Fourteen," she says. "What's it need fourteen for? Thank you."
  - id: mei_person
    who: mei
    text: >-
      "I'm on Mark Two of saying hello," says Mei. "Mark One was telling people what was wrong with their wand. This is
      it now. Hello. Your wand's fine."
    replies:
      frank:
        label: '"What is wrong with it?"'
        bond: 1
        text: >-
          "Oh, thank goodness. The grip's on backwards." She has it fixed before she has finished telling you.
      funny:
        label: '"Hello. Your boots are fine."'
        bond: 1
        text: '"It works in both directions!" Mei writes that down.'
      kind:
        label: >-
          "That's a big improvement."
        text: >-
          "It's less accurate."
  - id: mei_notebook
    who: mei
    text: >-
      Mei's notebook is open at a page headed FAILURES, numbered up to two hundred and six. "It's my favourite," she
      says. "People keep patting me."
    replies:
      frank:
        label: >-
          "Where's the page for successes?"
        text: '"Inside the back cover. I use it for shopping."'
      kind:
        label: >-
          "You mustn't be so hard on yourself."
        bond: -1
        text: >-
          "There. That. That's the patting."
      curious:
        label: '"Which was the best?"'
        bond: 1
        text: '"Eighty-eight. It went through two walls and taught me about hinges." She strokes the entry.'
  - id: mei_broken
    who: mei
    text: >-
      "Somebody's thrown away a clock," says Mei. "Somebody made that. They filed every tooth. And it's in a bin with
      peel on it."
    replies:
      curious:
        label: '"Could you use the parts?"'
        text: >-
          "I could. It'd be like eating someone's pet."
      kind:
        label: >-
          "Let's get it out and wipe it, at least."
        bond: 1
        text: You hold it while she does the corners with her cuff. It does not go. "There," she tells it.
      frank:
        label: >-
          "It's broken. That's what bins are for."
        bond: -1
        text: >-
          "Everything's broken. Some of it's just still moving."

voices:
  - id: mei
    who: mei
    voice:
      life:
        - We live a mile from the nearest house. It used to be half a mile, but they moved.
        - I'm Mark Three. My brothers are Marks One and Two. You can see where the ideas were coming from.
        - Everything my family makes is gone in four seconds. I'd like to make something that's still there on Tuesday.
      thanked:
        - It worked? On you? Hang on, I'll write down what I did.
      forgive:
        - Fault found, fault reported. That's all I ask of anything.
      amused:
        - That's a good working model of me.
      stung:
        - That's got a sharp edge on it. You want to file that.
      backed:
        - Oh! Two of us. That's much more stable.
      told:
        - Huh. What made it do that?
      loyal:
        - I've had {target} running for weeks with no trouble.
      fond:
        - I've been testing the fact that {deed}. It holds.
        - It's still ticking over in my head that {deed}.
      sore:
        - There's been a grinding noise in me since {deed}.
      keen:
        - "{thing}? Lovely bit of work. I'd only change nine things."
      lukewarm:
        - "{thing}? It's a Mark One, isn't it?"
      gossip:
        - I was testing an ear trumpet, and {deed}.
        - Mark One of the story was different, but the latest is that {deed}.

moments:
  - id: mei_hold
    who: mei
    text: >-
      "Hold this," says Mei, and you do, for most of the time available. She talks to it, and to you, in the same
      encouraging voice. At the end it goes ping. She says that she could never have got the ping alone.
  - id: mei_kite
    who: mei
    text: >-
      You help test a thing for turning pages. Mark One turns them all at once. Mark Two turns the book. Mei lies on the
      floor among the leaves, perfectly happy, telling you about Mark Three.
  - id: mei_sparkler
    who: mei
    text: >-
      Mei has one sparkler from home, and has been waiting for someone to waste it on. She writes your name with it,
      backwards so that you can read it. It lasts half a minute. She does not suggest any improvement.
