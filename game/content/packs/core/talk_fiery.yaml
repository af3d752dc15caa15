# What fiery classmates bring up. Stand-alone campaigns share these, so they name no school.
talks:
  - id: fiery_door
    temperament: fiery
    text: '"That door hit me first," says {who}, nursing a foot. "I want that known."'
    replies:
      frank:
        label: '"You pushed. It says pull."'
        text: '"It could have said it nicely."'
      kind:
        label: '"Poor you. Does it hurt?"'
        bond: -1
        text: '"No," says {who}, hopping.'
      funny:
        label: >-
          "I saw. It's been asking for it all term."
        bond: 1
        text: '"Thank you! Somebody with eyes!"'
  - id: fiery_unfair
    temperament: fiery
    text: >-
      "Somebody got told off for something they didn't do," says {who}, "and they just stood there. I don't even like
      them. I can't eat."
    replies:
      frank:
        label: '"Then go and tell the teacher what you saw."'
        bond: 1
        text: >-
          "Without shouting?" {who} thinks. "I'll shout here first. Stand back."
      curious:
        label: '"Why does it bother you so much?"'
        text: >-
          "Why doesn't it bother you?"
      kind:
        label: '"Try not to think about it."'
        bond: -1
        text: >-
          "That's what they were all doing."
  - id: fiery_letter
    temperament: fiery
    text: "{who} has written a furious letter, and wants it checked. The pen has gone through in three places."
    replies:
      funny:
        label: >-
          "There are two t's in 'rotter'."
        bond: 1
        text: >-
          "This one's getting three."
      frank:
        label: >-
          "It's good. Now don't send it."
        bond: 1
        text: >-
          "I never send them. I've a boxful." {who} looks it over fondly. "It is good, isn't it?"
      curious:
        label: >-
          "Who's it to?"
        text: >-
          "I've left that blank. It's early."
  - id: fiery_sorry
    temperament: fiery
    text: '"Was I awful yesterday?" says {who}. "I remember standing on something and pointing."'
    replies:
      frank:
        label: '"Fairly awful. You had a point, though."'
        bond: 1
        text: >-
          "Fairly. With a point." {who} nods. "That's my best yet."
      funny:
        label: '"The bench has asked not to be named."'
        text: >-
          "I'll take it a bun."
      kind:
        label: '"Not at all."'
        bond: -1
        text: >-
          "Don't. If you lie about that I'll have to be awful again."
  - id: fiery_dare
    temperament: fiery
    text: >-
      "Dare me to do something," says {who}. "Anything. I've been sitting still since eight and my teeth itch."
    replies:
      kind:
        label: >-
          "I don't want you to get hurt."
        bond: -1
        text: '"Oh, go and knit something."'
      curious:
        label: >-
          "What's the worst one you ever did?"
        text: >-
          "Can't say. The goat's still alive."
      funny:
        label: '"I dare you to sit still till I count a hundred."'
        bond: 1
        text: >-
          "That's filthy," says {who}, turning slowly purple. At a hundred there is a lap of honour.
  - id: fiery_calm
    temperament: fiery
    text: '"People keep telling me to calm down," says {who}. "Has that ever worked? On anyone? In history?"'
    replies:
      kind:
        label: '"Take a nice deep breath."'
        bond: -1
        text: '{who} takes a very deep one, and uses all of it to shout at you.'
      funny:
        label: '"Try calming up."'
        bond: 1
        text: "{who} is so taken aback that it works."
      frank:
        label: '"No. What are you actually cross about?"'
        bond: 1
        text: >-
          "My sock's gone down inside my boot." A silence. "Since I got up."
  - id: fiery_cry
    temperament: fiery
    text: >-
      {who} has red eyes. "It's a book. There's a horse in it. Whoever wrote it had better hope we never meet."
    replies:
      kind:
        label: '"There, there."'
        bond: -1
        text: >-
          "I'm not sad, I'm livid."
      frank:
        label: '"I cried at that one too."'
        bond: 1
        text: '"It just stood there! In the snow! Waiting!" You are gripped by the sleeve like a fellow survivor.'
      curious:
        label: '"Does the horse get home?"'
        text: >-
          "I've thrown it on the roof, so we'll never know."
  - id: fiery_lose
    temperament: fiery
    text: >-
      "I lost at draughts," says {who}, "and I said 'well played'. Out loud. I want somebody to know what that cost."
    replies:
      funny:
        label: >-
          "Who beat you? I'd like lessons."
        bond: -1
        text: '"I can give you one now," says {who}.'
      frank:
        label: >-
          "That's harder than winning."
        bond: 1
        text: >-
          "It's much harder! There ought to be a cup!"
      curious:
        label: >-
          "Where's the board now?"
        text: >-
          "That's a separate matter."
  - id: fiery_queue
    temperament: fiery
    text: >-
      "Somebody pushed in," says {who}, "and I said nothing, as an experiment. That was two hours ago. Feel my
      forehead."
    replies:
      curious:
        label: '"What did the experiment show?"'
        text: '"That they get the last sausage."'
      kind:
        label: >-
          "I'm proud of you."
        bond: -1
        text: >-
          "Don't be. I've bent a spoon."
      frank:
        label: '"Say it to me instead."'
        bond: 1
        text: It is magnificent. It has a middle section. {who} comes out of it pink and peaceful.
  - id: fiery_small
    temperament: fiery
    text: >-
      "Why is it always the little ones they pick on?" says {who}. "I'm right here. I keep standing near them."
    replies:
      funny:
        label: '"Try crouching."'
        bond: 1
        text: >-
          "That's not stupid," says {who}, and has a go.
      frank:
        label: >-
          "Because you'd fight back. That's the point of it."
        bond: 1
        text: '"Cowards," says {who}, with the wonder of a discovery.'
      kind:
        label: >-
          "It's good of you to care."
        text: >-
          "I'm not being good. I'm being furious."
  - id: fiery_happy
    temperament: fiery
    text: >-
      "I'm in a good mood," says {who} suspiciously. "Since I woke up. I don't know who's responsible."
    replies:
      funny:
        label: >-
          "We'll find them."
        bond: 1
        text: >-
          "They'll have left traces," {who} agrees, beaming.
      kind:
        label: '"Just enjoy it."'
        text: >-
          "Don't tell me what to do," says {who}, but mildly.
      curious:
        label: >-
          "How long do you think it'll last?"
        bond: -1
        text: '"Until you asked that," says {who}.'

voices:
  - id: fiery
    temperament: fiery
    voice:
      life:
        - We all shout at home. I thought the people here were ill.
        - I was sent home from my last school for a principle. And a window.
        - My gran's worse than me. She's barred from a lighthouse.
      thanked:
        - Well, somebody had to! Don't go on.
      forgive:
        - Oh, don't be decent about it, I'd only just got going. All right. Yes.
      amused:
        - You cheek! Do it again!
      stung:
        - Do that once more. Go on. Once more.
      backed:
        - Yes! Thank you! That's what I've been shouting!
      told:
        - They never! Right. Where are they?
      loyal:
        - You take that back about {target}.
      fond:
        - "{deed}, and I won't hear a word against you."
        - I was all set to be furious today, and then I remembered {deed}.
      sore:
        - I woke up cross, and then I remembered why. {deed}.
      keen:
        - "{thing}? Best thing in this whole place, and I'll argue."
      lukewarm:
        - "{thing}? Don't get me started."
