# What idle classmates bring up. Stand-alone campaigns share these, so they name no school.
talks:
  - id: idle_drop
    temperament: idle
    text: >-
      "I dropped my pencil," says {who}. "It's just there. We had some good times."
    replies:
      funny:
        label: '"You have to let them go."'
        bond: 1
        text: >-
          "It'll meet other pencils," {who} agrees.
      frank:
        label: >-
          "It's six inches from your hand."
        bond: -1
        text: '"You sound just like everybody."'
      kind:
        label: Pick it up
        text: >-
          "Oh. Thanks. Now I'll have to do the essay."
  - id: idle_excuse
    temperament: idle
    text: >-
      "I need a new excuse," says {who}. "I've had the same aunt die three times and they've started sending flowers."
    replies:
      frank:
        label: >-
          "It'd be less work to do the work."
        text: '"People say that, but has anyone measured?"'
      funny:
        label: >-
          "Say she's got better and needs visiting."
        bond: 1
        text: >-
          "Oh, that's lovely. That could run for years."
      curious:
        label: '"Is there a real aunt?"'
        text: '"Yes. She likes the flowers."'
  - id: idle_sun
    temperament: idle
    text: >-
      {who} is occupying the only patch of light for some distance. "It gets to that crack at ten past. Then I have to
      move. It's all go."
    replies:
      frank:
        label: >-
          "You're wasting the day."
        bond: -1
        text: >-
          "I'm the only one using it."
      funny:
        label: '"Is there a vacancy?"'
        bond: 1
        text: >-
          "Part time," says {who}, and gives you an elbow's worth.
      curious:
        label: '"Where does it go after that?"'
        bond: 1
        text: You are given the whole route, with timings. You have met no finer piece of research.
  - id: idle_tried
    temperament: idle
    text: >-
      "I tried at something once," says {who}. "Really tried, with people watching. It went wrong." A shrug. "If you
      don't try, it might always have gone right."
    replies:
      frank:
        label: >-
          "That's just being scared."
        text: '"Yes, but lying down."'
      funny:
        label: >-
          "And you've been resting ever since."
        bond: -1
        text: >-
          "That's it," says {who}, and turns over. It was not meant to be one of the funny ones.
      kind:
        label: >-
          "You're allowed more than one go."
        bond: 1
        text: '"Are you?" {who} is silent for a bit. "Nobody mentioned that."'
  - id: idle_dressed
    temperament: idle
    text: >-
      "I've found that if you go to bed in tomorrow's clothes," says {who}, "you gain nine minutes. I'm wearing Friday
      under this."
    replies:
      frank:
        label: >-
          "So that's what the smell is."
        bond: -1
        text: >-
          "That's Wednesday," says {who}, with dignity.
      curious:
        label: '"What do you do with the nine minutes?"'
        text: '"Lie there, knowing."'
      funny:
        label: >-
          "You'll be done with the term by half-term."
        bond: 1
        text: '"And then I can really relax."'
  - id: idle_hurry
    temperament: idle
    text: >-
      "Why's everybody running?" says {who}. "I've been watching. They go that way, and then later on they all come
      back."
    replies:
      curious:
        label: '"What else have you noticed?"'
        bond: 1
        text: >-
          Quite a lot, it turns out: who limps, who's been crying, who takes the long way. Nobody minds a person lying
          down.
      funny:
        label: >-
          "It's to keep the floor flat."
        text: '"Good of them."'
      frank:
        label: >-
          "It's called having lessons."
        bond: -1
        text: >-
          "I didn't need the technical term."
  - id: idle_yawn
    temperament: idle
    text: >-
      "Watch this," says {who}, and yawns. It travels from face to face until it is out of sight. "I got a teacher
      once."
    replies:
      curious:
        label: '"Is that a spell?"'
        text: '"No. Just a gift."'
      funny:
        label: Yawn back
        bond: 1
        text: >-
          "A return! I've never had a return."
      kind:
        label: '"You do look tired."'
        text: >-
          "It's the training."
  - id: idle_help
    temperament: idle
    text: >-
      "I nearly helped someone today," says {who}. "They had a heavy box. I got as far as taking my hands out of my
      pockets. I keep thinking about it."
    replies:
      kind:
        label: >-
          "It's the thought that counts."
        text: >-
          "That's what I've always lived by. It felt a bit thin."
      funny:
        label: >-
          "Don't rush. Try one hand next time."
        bond: 1
        text: >-
          "Build up to it," {who} agrees. "That's sound."
      frank:
        label: >-
          "They've probably got another box."
        bond: 1
        text: "{who} groans, and actually looks round for them."
  - id: idle_list
    temperament: idle
    text: >-
      "I made a list of things to do," says {who}, "and then I felt I'd done something, so."
    replies:
      funny:
        label: >-
          "Put 'make list' at the top and cross it off."
        bond: 1
        text: >-
          "Oh, that's a full day."
      curious:
        label: >-
          "What's on it?"
        text: >-
          "It's over there."
      frank:
        label: >-
          "Do just one. I'll watch."
        bond: 1
        text: With a long sigh, {who} ties a bootlace. "Don't tell the other one."
  - id: idle_cloud
    temperament: idle
    text: >-
      "I've been thinking," says {who}. "If you didn't go anywhere, you'd always be early for being there."
    replies:
      frank:
        label: >-
          "That doesn't mean anything."
        bond: -1
        text: '"It did lying down."'
      curious:
        label: '"Go on."'
        bond: 1
        text: >-
          "No, that's all of it. It took since Tuesday." But {who} is glad that it has been heard.
      funny:
        label: '"You should write a book."'
        bond: 1
        text: >-
          "I thought I'd let someone find the notes."
  - id: idle_keen
    temperament: idle
    text: >-
      "I got interested in something by mistake," says {who}. "In a lesson. I looked up and it was the end. I feel
      used."
    replies:
      frank:
        label: >-
          "There's hope for you yet."
        bond: -1
        text: >-
          "There's no call for threats."
      funny:
        label: '"It can happen to the most careful people."'
        text: >-
          "I'd only shut one eye."
      kind:
        label: >-
          "I won't tell anyone."
        bond: 1
        text: '"Thanks. It was about moss," says {who}, and cannot help going on.'

voices:
  - id: idle
    temperament: idle
    voice:
      life:
        - I was born three weeks late, and I've never really made it up.
        - My family are all tremendously brisk. I think they used it all.
        - I had a paper round. It's probably still there.
      thanked:
        - It was on my way. I'd never have, otherwise.
      forgive:
        - Lovely. I was going to have to keep that up for days.
      amused:
        - Very good. You needn't have stood up for it.
      stung:
        - I'd be hurt, if I could face it. No, there, I am.
      backed:
        - Oh, good. Wake me if we win.
      told:
        - It sounds exhausting.
      loyal:
        - Leave {target} be. I do.
      fond:
        - I dropped off quite happily, thinking how {deed}.
        - I nearly came and found you, after {deed}.
      sore:
        - It's been like a crumb in the bed, that {deed}.
      keen:
        - "{thing}? Now that I'd get up for."
      lukewarm:
        - "{thing}? It seems a long way to go."
