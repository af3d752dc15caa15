# What any classmate may say about Undersluice, the case, the wall and the player's ambition. None knows the thief.
talks:
  - id: school_ships
    text: A ship's hooter sounds, from somewhere higher than the roof. {who} looks up. "Do you ever stop noticing that?"
    replies:
      funny:
        label: '"I wave. They drop things sometimes."'
        text: '"I had half a pie on Tuesday. I thought it was a sign."'
      curious:
        label: '"What do you suppose we look like from up there?"'
        text: '"A plughole," says {who}.'
      frank:
        label: '"No. I hate it every time."'
        bond: 1
        text: '"Oh, thank heaven. Everyone else just goes on eating."'
  - id: school_pat
    if: week == 1
    about: [weigh_room]
    text: >-
      "Did you make a wish when you patted the Alderman?" says {who}. "Nobody said if you were meant to. I just said
      'there, there'."
    replies:
      funny:
        label: '"I wished for dry socks."'
        text: >-
          "It's a lump of brass, not a miracle."
      kind:
        label: >-
          "I expect he doesn't hear that much."
        bond: 1
        text: '"No. Nine tonnes, and everyone wanting something."'
      curious:
        label: '"What did it feel like to you?"'
        text: >-
          "Busy," says {who}, and can't explain.
  - id: school_theft
    if: week >= 3 and week <= 6
    about: [weigh_room]
    text: >-
      "Somebody took nine tonnes out of a locked room," says {who}, "and then got up next day and had breakfast. With
      us. I keep looking at people's toast."
    replies:
      curious:
        label: '"Who do you think it was?"'
        bond: 1
        text: '"Whoever I saw last. It was you until you asked."'
      funny:
        label: >-
          "It was me. I've got it in my other coat."
        bond: -1
        text: >-
          "Don't," says {who}. "That was what kept the sea out."
      kind:
        label: '"They may have had a reason."'
        text: >-
          "That's worse. People with reasons do it again."
  - id: school_sleuth
    if: clues >= 4 and week <= 11
    about: [weigh_room]
    text: >-
      "You've been asking questions about the Alderman," says {who}. "People have noticed. What'll you do if it's
      somebody you like?"
    replies:
      frank:
        label: '"Say so anyway."'
        bond: 1
        text: >-
          "Yes," says {who} slowly. "I think I'd want you to, if it was me."
      kind:
        label: '"Ask them why, first."'
        text: >-
          "And if it's a good why?" You have no answer ready.
      funny:
        label: '"Like them less."'
        bond: -1
        text: >-
          "It isn't a puzzle in a magazine. It's a real person, and we probably know them."
  - id: school_mop
    if: (week == 6 or week == 7) and not flag.mudge_cleared and not flag.m_told_pell
    about: [pump_house]
    text: >-
      "They took Mudge's keys," says {who}. "He still puts his hand where they were. I don't know if he did it. I just
      wish I hadn't seen that."
    replies:
      curious:
        label: '"Did he look guilty?"'
        bond: -1
        text: '"He looked old," says {who} shortly.'
      kind:
        label: '"You could say good morning to him."'
        text: >-
          "I did. He said 'Is it.'"
      frank:
        label: >-
          "Nobody's proved anything, either way."
        bond: 1
        text: >-
          "No. They haven't, have they? They just wanted it to be over."
  - id: school_inquiry
    if: week == 8 or week == 9
    about: [library]
    text: '"Mr Pell asked me where I was on the night," says {who}. "I was asleep. He made it sound so unlikely."'
    replies:
      curious:
        label: '"What else did he ask?"'
        text: >-
          "Whether by 'asleep' I meant 'sleeping'. We were an hour."
      funny:
        label: '"Have you any witnesses?"'
        bond: 1
        text: >-
          "They all claim to have been asleep too. It's a conspiracy."
      kind:
        label: '"He asks everybody."'
        text: '"I nearly confessed, just to be helpful."'
  - id: school_weeping
    if: week >= 4 and week <= 7
    about: [sea_wall]
    text: >-
      "I put my hand on the wall," says {who}, "and it was wet on our side. It's not meant to be wet on our side."
    replies:
      curious:
        label: '"Whereabouts?"'
        text: >-
          "I've put a chalk ring round it. It's bigger than the ring now."
      frank:
        label: >-
          "No. It needs mending, and there's only us."
        bond: 1
        text: >-
          "Only us." {who} looks at the hand. "Well, it's better than being told it's condensation."
      kind:
        label: >-
          "It's probably nothing."
        bond: -1
        text: '"It tasted of salt."'
  - id: school_wall_low
    if: week >= 6 and counter.wall <= 25 and not flag.w_tide_over
    about: [sea_wall]
    text: >-
      "Have you seen the number on the pump house door?" says {who}. "I've started sleeping with my boots on. I've put
      my letters from home in a jar."
    replies:
      funny:
        label: '"At least the beds float."'
        bond: -1
        text: >-
          "I've tried mine," says {who}, not laughing. "It lets in."
      frank:
        label: '"Then come and carry something."'
        text: >-
          "Would it make any difference?" You say you don't know. "No. Well."
      kind:
        label: >-
          "If it goes, I'll come and find you."
        bond: 1
        text: '"Shout, then," says {who} at once. "Keep shouting till I answer."'
  - id: school_wall_high
    if: week >= 7 and counter.wall >= 55 and not flag.w_tide_over
    about: [sea_wall]
    text: >-
      "The wall's holding up," says {who}. "I caught myself patting it. Do you think it might actually be all right?"
    replies:
      kind:
        label: '"I really do."'
        text: '"Say it again on the last Friday."'
      funny:
        label: >-
          "Don't let it hear you. It'll get lazy."
        bond: 1
        text: '"Call that a wall," says {who} loudly, toward the sea.'
      frank:
        label: >-
          "Not yet. The big one's still to come."
        bond: 1
        text: >-
          "No. Right. I'll un-pat it."
  - id: school_fog
    if: weather == fog
    text: '"I said good morning to a pump in this fog," says {who}, "and told it quite a lot before I realised."'
    replies:
      funny:
        label: '"Was it any help?"'
        bond: 1
        text: >-
          "It let me finish. That's more than most."
      frank:
        label: '"Are you sure this is me?"'
        text: A hand comes out and checks.
      curious:
        label: '"What did you tell it?"'
        bond: 1
        text: "{who} hesitates, and then tells you too. It is nothing much, but it is the real thing."
  - id: school_gale
    if: weather == gale
    about: [sea_wall]
    text: >-
      "Listen to it," says {who}. The wind is leaning on the whole school. "I know it's only air."
    replies:
      kind:
        label: >-
          "I'll stay till this gust's over."
        bond: 1
        text: It is a long gust. Neither of you mentions when it ends.
      funny:
        label: >-
          "It's the water I'd worry about."
        text: >-
          "Thank you. I had one thing left I wasn't thinking of."
      curious:
        label: '"What does it sound like to you?"'
        text: '"Someone trying all the doors."'
  - id: school_top
    if: calling == top
    text: >-
      "You want to come first, don't you?" says {who}. "You've got the walk. What happens the morning after, if you do?"
    replies:
      funny:
        label: '"Breakfast, at the front of the queue."'
        text: >-
          "It's the same eel at the front."
      frank:
        label: >-
          "I've no idea. I want it anyway."
        bond: 1
        text: >-
          "Well, that's honest. Don't expect anybody to move over."
      kind:
        label: >-
          "It's not really about winning."
        bond: -1
        text: >-
          "Then you won't mind losing," says {who}, and watches your face.
  - id: school_cup
    if: calling == cup
    about: [duelling_ground]
    text: >-
      "Is it true you're going for the Dented Cup?" says {who}. "You do know what happens to people who meet Pask?"
    replies:
      funny:
        label: '"They come second, I heard."'
        bond: 1
        text: '"They come down second. Their boots come down first."'
      curious:
        label: '"Seen anything I should know?"'
        bond: 1
        text: '"You shut your eyes when you cast. Only a bit. Only both."'
      frank:
        label: >-
          "Yes, and I'm frightened."
        text: >-
          "Good. The ones who aren't go out in the first round."
  - id: school_case
    if: calling == case and week >= 3
    about: [weigh_room]
    text: >-
      "You've started looking at people's shoes," says {who}. "It's the Alderman, isn't it? Go on, then. What do mine
      say?"
    replies:
      curious:
        label: '"Where were you on the night?"'
        bond: -1
        text: '"I thought we were just talking," says {who}.'
      frank:
        label: >-
          "Nothing. It's mostly nothing, this work."
        text: '"They leave that out of the books."'
      funny:
        label: '"That you did it, and you take a size five."'
        bond: 1
        text: >-
          "Four and a half. You'll never make it stick."
  - id: school_wall
    if: calling == wall and week >= 4
    about: [sea_wall]
    text: >-
      "You talk about that wall in your sleep," says {who}. "It's a mile long, and you're a first-year. Why's it your
      job?"
    replies:
      funny:
        label: >-
          "I've got just the blisters for it."
        text: >-
          "You didn't when you came."
      kind:
        label: '"Because everyone I know here sleeps behind it."'
        text: >-
          "Oh, don't," says {who}. "Now I'll have to carry something."
      frank:
        label: >-
          "Because nobody else has said it's theirs."
        bond: 1
        text: '{who} hunts crossly for an answer to that, then asks what time you start.'
  - id: school_friends
    if: calling == friends
    text: >-
      "You know everybody's troubles," says {who}. "You go round like the post. Who do you tell yours to?"
    replies:
      funny:
        label: >-
          "A sock. It's very discreet."
        text: '"Not on washing day."'
      frank:
        label: >-
          "I hadn't got as far as that."
        bond: 1
        text: >-
          "Well, I'm generally about," says {who}, to the floor.
      kind:
        label: >-
          "Oh, I haven't any."
        bond: -1
        text: >-
          "No," says {who}. "That's what I thought you'd say."

moments:
  - id: school_drip
    text: >-
      You and {who} each pick a drip on the ceiling and back it. Yours swells for ten minutes, trembles, and is absorbed
      by a rival. {who} has the decency not to cheer until it lands.
  - id: school_library
    if: place == library
    text: >-
      You and {who} hunt for the dullest book in the library, in whispers. You think you have it with a history of
      grouting. Then {who} comes round the shelf, shaking, with volume two.
  - id: school_hall
    if: place == dining_hall
    text: >-
      You and {who} get a table swinging on its chains, a very little, and pass the salt by timing. It takes real trust.
      A prefect looks round, and you both sit like stone while the cruet travels slowly by.
  - id: school_yard
    if: place == yard
    text: >-
      You read the old floods off the pole in the Yard, and work out which would have been over whose head. {who} would
      have survived one more than you, and offers to hold you up for it.
  - id: school_wall
    if: place == sea_wall
    text: >-
      Up on the wall you and {who} open your oilskins and lean on the wind. It holds you both, well past where you ought
      to fall. Then it stops to think.
  - id: school_loft
    if: place == drying_loft
    text: >-
      You lie under the six hundred socks and try to pair them by eye. {who} makes up lives for the odd ones. There is a
      grey one by the skylight that you are both going to worry about.
  - id: school_dorm
    if: place == dormitory
    text: >-
      You and {who} take a bed each and race them, on the dry floor, to the South Pole. You are both much too old for
      this. There is a mutiny off the washstand.
  - id: school_garden
    if: place == garden
    text: >-
      You help {who} pull in a raised bed that has drifted, and are paid a carrot each. You eat them on the edge with
      your boots in the air, going gently up and down.
  - id: school_ferry
    if: place == ferry_stage
    text: >-
      You and {who} watch the ferry over and back, and decide what each passenger is running away from. One of them
      waves. You feel terrible about having made her a forger.
  - id: school_kitchen
    if: place == kitchen
    text: >-
      {who} lifts the lid of a crock a quarter of an inch, and you both put your faces in July. There is cut grass in
      it, and a wasp. You take turns until the cook coughs.
  - id: school_rain
    if: weather == rain
    text: >-
      You and {who} share one oilskin, badly, and get one wet side each. You work out that by changing places you can be
      wet all over.
