# What sly classmates bring up. Stand-alone campaigns share these, so they name no school.
talks:
  - id: sly_note
    temperament: sly
    text: >-
      "What do you think of this?" says {who}. It is a note excusing the bearer from everything. "Just as handwriting."
    replies:
      curious:
        label: >-
          "Who's it for?"
        bond: -1
        text: '"What a lot you ask."'
      frank:
        label: >-
          "No teacher says 'kindly'."
        bond: 1
        text: >-
          "Ah," says {who}, and eats it. "That's worth knowing."
      funny:
        label: '"Could you do me one for being born?"'
        bond: 1
        text: '"Anything before last Monday is extra."'
  - id: sly_good
    temperament: sly
    text: >-
      "I've been good all week," says {who}. "It's driving the prefects mad. They've searched my bed twice."
    replies:
      funny:
        label: '"Smile at them."'
        bond: 1
        text: >-
          "Oh, that's wicked. I hadn't thought of smiling."
      curious:
        label: '"What are you planning?"'
        text: >-
          "Nothing. That's the beauty."
      kind:
        label: '"I knew you had it in you."'
        bond: -1
        text: >-
          "There's no need to be insulting."
  - id: sly_ways
    temperament: sly
    text: >-
      "There are five ways out of here," says {who}. "I'm only making conversation."
    replies:
      curious:
        label: '"Why do you need five?"'
        text: '"You only need one. You never know which."'
      funny:
        label: '"Is one of them the way we came in?"'
        text: '"For emergencies."'
      frank:
        label: '"I make it three."'
        bond: 1
        text: >-
          "Three's good. Most people say one." You are shown the fourth, with an eyebrow.
  - id: sly_owe
    temperament: sly
    text: >-
      "You don't owe me anything," says {who}, frowning at a small book. "That can't be right. Everybody does."
    replies:
      kind:
        label: >-
          "Friends don't keep count."
        bond: -1
        text: >-
          "That's what people say who are behind."
      funny:
        label: '"Look in the back. You might owe me."'
        bond: 1
        text: >-
          {who} does look, and comes up with new respect. "Don't do that."
      frank:
        label: >-
          "Let's keep it that way."
        bond: 1
        text: >-
          "Level," says {who}, trying the word. "It's quite restful."
  - id: sly_blamed
    temperament: sly
    text: >-
      "Something's gone missing and they looked at me," says {who}. "It wasn't me. I'm not used to it. I don't know what
      to do with my face."
    replies:
      kind:
        label: '"I believe you."'
        bond: 1
        text: '"Just like that? With no evidence?" {who} is shaken. "You want to be careful."'
      curious:
        label: '"Where were you at the time?"'
        bond: -1
        text: >-
          "Taking something else. You see? You're all the same."
      funny:
        label: '"Do what you do when it was you."'
        text: >-
          "That's too convincing. They'd know."
  - id: sly_coin
    temperament: sly
    text: '{who} holds out two fists. "Which hand?"'
    replies:
      kind:
        label: '"You choose. I trust you."'
        text: >-
          "Well, that's spoiled it."
      funny:
        label: '"The third one."'
        bond: 1
        text: >-
          "Who's been talking?"
      frank:
        label: >-
          "Neither. It's in your sleeve."
        bond: 1
        text: >-
          "It's in your sleeve," says {who}. It is. "But I like how you think."
  - id: sly_listen
    temperament: sly
    text: >-
      "Do you know the best way to find things out?" says {who}. "Say it wrong. People can't bear it. For instance,
      you're an only child from up north."
    replies:
      funny:
        label: >-
          "That's right."
        bond: 1
        text: >-
          {who} waits, and waits, and begins to grin. "Oh, you'll go far."
      frank:
        label: '"Nice try."'
        text: '"It was only a sample."'
      curious:
        label: '"What have you found out about me?"'
        bond: -1
        text: '"That you ask straight out," says {who}, with pity.'
  - id: sly_home
    temperament: sly
    text: >-
      "I've told three people three different things about where I live," says {who}, "and now they've made friends with
      each other."
    replies:
      curious:
        label: >-
          "Which one's true?"
        bond: -1
        text: >-
          "The one I told you," says {who}, who hasn't.
      funny:
        label: '"Say you move about a lot."'
        bond: 1
        text: '"In a castle. On a barge. Yes, that could be made to work."'
      frank:
        label: '"Tell them the real one."'
        bond: 1
        text: >-
          "It's two rooms over a shop." {who} glances at you. "There. Now that's four places."
  - id: sly_rule
    temperament: sly
    text: >-
      "I've read the school rules," says {who}. "All of them. It's a lovely book. It's mostly gaps."
    replies:
      funny:
        label: >-
          "What's your favourite gap?"
        bond: 1
        text: '"It says no pupil shall be on the roof. It says nothing about just above it."'
      frank:
        label: >-
          "They'll only add more."
        text: >-
          "I'm hoping for one named after me."
      curious:
        label: '"Which are you going to use?"'
        bond: -1
        text: '"I read for pleasure."'
  - id: sly_present
    temperament: sly
    text: >-
      "Someone's left a pear on my bed," says {who}. "No note. I can't find out who. I can always find out who."
    replies:
      funny:
        label: >-
          "I couldn't possibly comment."
        bond: 1
        text: "{who} studies you for a long time, and for once gets nothing."
      kind:
        label: '"Just eat it."'
        text: >-
          "It's evidence."
      frank:
        label: >-
          "Somebody's being kind, and they're sneakier than you."
        bond: 1
        text: >-
          "Yes," says {who}. "I don't know which is worse." The pear is being kept.
  - id: sly_truth
    temperament: sly
    text: >-
      "Two of these are lies," says {who}. "I can't swim, I've met a duke, and I'm glad you came over."
    replies:
      frank:
        label: >-
          "I don't want to play."
        bond: -1
        text: '"Then the last one was a lie."'
      funny:
        label: '"The duke and the swimming."'
        bond: 1
        text: '"I never tell," says {who}. But you are offered the dry end of the seat.'
      curious:
        label: '"Which duke?"'
        text: '"Oh, well played."'

voices:
  - id: sly
    temperament: sly
    voice:
      life:
        - I'm the middle one of five. Nobody's looked straight at me for years. It's an education.
        - My mother's a magistrate. We keep each other sharp.
        - I was found under a gooseberry bush, and I've never said what I was doing there.
      thanked:
        - Keep your voice down. I've a name to think of.
      forgive:
        - Forgiven. I'll just unarrange something.
      amused:
        - Not bad. I'll have to change that walk.
      stung:
        - How funny. I'll remember it exactly.
      backed:
        - Openly? Well, it takes all sorts.
      told:
        - I knew that. But it's useful to know that you do.
      loyal:
        - If there were anything on {target}, I'd have lost it by now.
      fond:
        - I can't see what you got out of it when {deed}. I'm starting to think it was nothing.
        - I don't forget things. For instance, {deed}.
      sore:
        - "{deed}. No hurry. It'll keep."
      keen:
        - "{thing}? More uses than you'd think."
      lukewarm:
        - "{thing}? I've never found anything in it."
