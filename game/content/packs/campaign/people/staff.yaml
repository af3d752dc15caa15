characters:
  - id: gannet
    name: Provost Honor Gannet
    called: the Provost
    also: [headmistress, headmaster, headteacher, principal]
    role: staff
    pronouns: she
    text: >
      Tall, grey and buttoned to the chin, the Provost speaks as though someone were taking it down. She counts the
      pupils in to every meal from an upstairs window, and has been known to start again.
    attributes:
      {charisma: 13, dexterity: 8, diplomacy: 16, endurance: 12, intellect: 15, luck: 7, strength: 9, will: 18}
    element: light
    temperament: proud
    goal: To have nobody drown in her time.
    haunts: [library, sea_wall, yard]
    voice:
      greet:
        - "Good evening. Your presence is recorded."
        - "Good evening. The matter of your bootlace is referred back to you."
        - "Good evening. Is there any other business?"
      warm: "Good evening, {name}. The chair is glad to see you, and asks that this not be minuted."
      cold: "Good evening. Apologies for absence would have been accepted."
      thanks: "A vote of thanks is proposed, seconded and carried. I did all three."
      gossip: "It has been reported from the floor that {deed}. No action was taken."
      praise: "It is noted that {deed}. It is noted with satisfaction."
      blame: "Item one: {deed}. The rest of the agenda is postponed."
      likes: "{target} enjoys the confidence of the chair."
      dislikes: "The question of {target} has been deferred, in the hope that it will leave."
      shrug:
        - "That is not on the agenda."
        - "The meeting has no information, and moves on."

  - id: tarbuck
    name: Nurse Win Tarbuck
    called: Nurse Tarbuck
    also: [nurse, matron, doctor]
    role: staff
    pronouns: she
    text: >
      Short and quick, with her sleeves rolled and a watch pinned upside down on her apron. She remembers every pupil
      by what they came in with, and can make a bed with somebody still arguing in it.
    attributes:
      {charisma: 13, dexterity: 15, diplomacy: 14, endurance: 14, intellect: 13, luck: 9, strength: 12, will: 16}
    element: nature
    temperament: kind
    goal: To get everyone back to their proper selves.
    haunts: [infirmary, garden, still_room]
    voice:
      greet:
        - "We're looking peaky. Have we had breakfast, or have we had toffee?"
        - "Upright, and on our own feet. That's how I like us."
        - "Are we bleeding, or is this social?"
      warm: "There's my favourite set of knees. Sit down, the kettle's on."
      cold: "We'll be seen in our turn. We may find the bench a bit hard."
      thanks: "Oh, we shouldn't have. I'll put it where the patients can't get at it."
      gossip: "I had it from a sprained ankle that {deed}. Keep still."
      praise: "So {deed}. We are coming on nicely."
      blame: "I hear {deed}. We don't do that, do we? There's no ointment for it."
      likes: "{target} finishes the whole bottle and brings it back rinsed. I can't say fairer."
      dislikes: "{target} could do with a long walk and a dose of something brown."
      shrug:
        - "Not my end of the patient, dear."
        - "We couldn't say. Tongue out, while we're here."

  - id: mudge
    name: Abel Mudge
    called: Mr Mudge
    also: [caretaker, janitor]
    role: staff
    pronouns: he
    text: >
      The caretaker is a long, stooped man shaped by the culverts, and is generally met going the other way. He knows
      every drip in the school by its note. His mop has had five heads and he misses the third.
    attributes:
      {charisma: 5, dexterity: 11, diplomacy: 6, endurance: 16, intellect: 10, luck: 6, strength: 15, will: 13}
    element: water
    temperament: idle
    goal: To be left alone downstairs.
    haunts: [pump_house, culverts, yard]
    voice:
      greet:
        - "Just done that bit."
        - "Mind the bucket. Not that one. That one."
        - "Wanting something, or only standing?"
      warm: "Saved you the dry step. Wiped it, even."
      cold: "Know whose boots those were. Followed them all down the corridor."
      thanks: "Didn't need to. Will keep it, mind."
      gossip: "Heard {deed}. Comes down the pipes, that sort of thing."
      praise: "Told {deed}. Not bad. Said so at the time, to the mop."
      blame: "Seems {deed}. Know who'll be clearing up, too."
      likes: "Wipes both feet, {target}. Unasked."
      dislikes: "Could do without {target}. Leaves doors."
      shrug:
        - "Couldn't say. Was downstairs."
        - "Not on the rota."

  - id: bolo
    name: Fetu Bolo
    called: Mr Bolo
    also: [cook, chef]
    role: staff
    pronouns: he
    text: >
      A vast man in a spotless apron, who trained in the kitchens of an ocean liner and now boils for three hundred.
      He inspects the plates as they come back, like a general walking the field afterwards.
    attributes:
      {charisma: 15, dexterity: 13, diplomacy: 8, endurance: 14, intellect: 10, luck: 8, strength: 17, will: 12}
    element: flames
    temperament: fiery
    goal: To be asked, once, for seconds of eel.
    haunts: [kitchen, dining_hall, garden]
    voice:
      greet:
        - "Ah. The one who ate round it."
        - "You have come to look at the eel. No. You have come for bread. Take it."
        - "Enter, enter. Everybody else has wiped their feet on my heart."
      warm: "For you I have kept the middle piece. Emperors have had the tail."
      cold: "There is food on the table. It was cooked by somebody. It is of no importance who."
      thanks: "For me? Somebody has thought, what would Bolo like? I must sit on the flour."
      gossip: "They say at the hatch that {deed}. While my gravy went cold, they said it."
      praise: "So {deed}! And on whose dinners was it done?"
      blame: "I learn that {deed}. I was making you a dumpling at the time."
      likes: "{target} once asked me what was in the sauce, and not in a frightened way."
      dislikes: "{target} puts salt on it before tasting. I have nothing more to say. Before tasting!"
      shrug:
        - "Who would tell me? I am only the reason they are alive."
        - "I know nothing of it. I was with the onions."

  - id: sixsmith
    name: Dot Sixsmith
    called: Dot Sixsmith
    also: [shopkeeper]
    role: staff
    pronouns: she
    text: >
      The Great Surge put her barge down inside the wall and left without it, so she opened a shop. She still wears a
      pilot's cap, and keeps the takings in a jar marked WATER.
    attributes:
      {charisma: 12, dexterity: 12, diplomacy: 15, endurance: 11, intellect: 14, luck: 13, strength: 9, will: 12}
    element: none
    temperament: sly
    goal: To refloat her barge.
    haunts: [shop, ferry_stage]
    voice:
      greet:
        - "Looking's free for the first minute."
        - "Mind the step. It's fourpence if you break it and a penny if you only trip."
        - "Hello. No charge, I'm running an offer."
      warm: "You can lean on the counter, you. I generally get a farthing for that."
      cold: "Everything's gone up since you came in."
      thanks: "That's worth one and three, and I shan't even sell it."
      gossip: "Word is {deed}. You can owe me for that."
      praise: "I hear {deed}. I'd have paid twopence to see it, and a penny more to sit down."
      blame: "So {deed}. That's knocked a third off you."
      likes: "{target} is sound. I'd go to a shilling on the slate."
      dislikes: "I wouldn't take {target} as ballast, not if it was delivered."
      shrug:
        - "Out of stock on that one."
        - "Don't know. For a halfpenny I can not know it in more detail."

  - id: ives
    name: Lumen Ives
    called: Librarian Ives
    role: staff
    pronouns: they
    text: >
      The librarian goes about in felt overshoes with a hygrometer on a ribbon, and has not been heard at full volume
      by anyone living. One gap on the top shelf is dusted daily and has its own lamp.
    attributes:
      {charisma: 9, dexterity: 14, diplomacy: 12, endurance: 8, intellect: 17, luck: 10, strength: 6, will: 14}
    element: darkness
    temperament: studious
    goal: To get back a book that is forty years overdue.
    haunts: [library, bindery]
    voice:
      greet:
        - "Arrivals, ground floor, by the mat. Drip there, please."
        - "You have a look of Reference about you. Second bay."
        - "Softly. The atlases have only just gone off."
      warm: "I have put something by for you. Friendship, oversize, not normally lent."
      cold: "Apologies are in the basement. Nobody has taken one out for some time."
      thanks: "An accession. Oh. I shall have to think where you go."
      gossip: "Current Affairs, unbound: {deed}. Not to be taken from the room."
      praise: "I gather {deed}. I have moved you up a shelf, out of the damp."
      blame: "It appears that {deed}. I have pencilled it inside your cover."
      likes: "{target} uses a bookmark. An actual one, never a kipper."
      dislikes: "{target}. Natural History, Pests, see also Corners, Turned Down."
      shrug:
        - "We have nothing under that heading."
        - "That would be out on loan, I think. So much is."

  - id: okonjo
    name: Mrs Bea Okonjo
    called: Mrs Okonjo
    role: staff
    pronouns: she
    text: >
      Round, unhurried and cardiganed, she has taught Magic Basics to most of the other staff, who still stand up when
      she comes in. Her pockets are full of things pupils have left lying about, such as warmth.
    attributes:
      {charisma: 13, dexterity: 11, diplomacy: 16, endurance: 12, intellect: 15, luck: 10, strength: 9, will: 15}
    element: light
    temperament: kind
    goal: To send out pupils who tidy up after themselves.
    haunts: [long_room, dining_hall, yard]
    voice:
      greet:
        - "Hello, my dear. And what have you got there, and whose was it?"
        - "You look busy. Is it the kind I'll need a cloth for?"
        - "Now, what were you just about to put back?"
      warm: "There you are. Do you know, I never have to look behind you?"
      cold: "Yes? And have you thought what you might say first?"
      thanks: "How lovely. And you're sure nothing's gone without?"
      gossip: "Did you know that {deed}? And what do we suppose comes of that?"
      praise: "Is it true that {deed}? And how did it feel? Yes, it does, doesn't it?"
      blame: "They tell me {deed}. Shall we go through it slowly, from where it seemed a good idea?"
      likes: "Have you noticed how {target} always pushes the chair in?"
      dislikes: "I'm sure {target} will get there. Where do you think it is, though?"
      shrug:
        - "I don't know, dear. How might we find out?"
        - "What a good question. Who else have you tried it on?"

  - id: fenn
    name: Dr Casimir Fenn
    called: Dr Fenn
    role: staff
    pronouns: he
    text: >
      A mild, singed man with a smooth and permanently unastonished forehead. His eyebrows went somewhere during an
      experiment and, by the first law, something has them. He looks closely at caterpillars, and at other people's
      dogs.
    attributes:
      {charisma: 10, dexterity: 8, diplomacy: 11, endurance: 14, intellect: 17, luck: 5, strength: 9, will: 15}
    element: flames
    temperament: tinkering
    goal: To get his eyebrows back from whatever has them.
    haunts: [still_room, salt_store, infirmary]
    voice:
      greet:
        - "Ah. I should perhaps have mentioned the step."
        - "Do come in. It has nearly finished expanding."
        - "Good day. You may notice a smell of pears. If so, it was too late a minute ago."
      warm: "I am raising my eyebrows with pleasure, wherever they are."
      cold: "One would be frowning, you understand."
      thanks: "Most kind. I shall keep it on the side of the room that tends to remain."
      gossip: "It seems {deed}. Someone might usefully have said stop."
      praise: "I understand that {deed}. I meant to cheer, and will shortly."
      blame: "So {deed}. The moment not to would have been just beforehand."
      likes: "{target} has a gift for being behind something at the right time."
      dislikes: "{target} is best stored cool, and some way from other people."
      shrug:
        - "I did know, but it was in the last notebook, and you saw what happened."
        - "No idea. Is that your sleeve, incidentally, that was on fire?"

  - id: drubb
    name: Sergeant Ama Drubb
    called: Sergeant Drubb
    role: staff
    pronouns: she
    text: >
      Twenty-two years in the Coastal Wards have left her square, loud and deaf on the seaward side. She stands with
      her back to a wall even at parties. Her whistle is dented, and so is whatever did it.
    attributes:
      {charisma: 11, dexterity: 14, diplomacy: 7, endurance: 17, intellect: 10, luck: 9, strength: 16, will: 16}
    element: light
    temperament: fiery
    goal: To see one drill done right.
    haunts: [duelling_ground, sea_wall, yard]
    voice:
      greet:
        - "One: halt. Two: state business."
        - "One: shoulders. Two: I said shoulders. Three: hello."
        - "Drip! One: what is behind you? Two: why don't you know?"
      warm: "One: at ease. Two: have a peppermint. Three: that never happened."
      cold: "One: about turn. Two: keep going."
      thanks: "One: received. Two: it will be polished daily. Three: dismissed."
      gossip: "Situation report. One: {deed}. Two: you didn't get it from me."
      praise: "One: {deed}. Two: that is how it's done. Three: don't get comfortable."
      blame: "One: {deed}. Two: round the dock until I've forgotten it."
      likes: "{target}. Faces front. Would share a sandbag."
      dislikes: "{target} has two speeds, and both are the wrong way."
      shrug:
        - "One: don't know. Two: don't loiter."
        - "Not my sector."

  - id: pell
    name: Mr Ignatius Pell
    called: Mr Pell
    role: staff
    pronouns: he
    text: >
      Thin, inky and exact, he drafted treaties until a comma of his gave away an island. He carries a pencil with a
      rubber at each end. His own sentence, begun nine years ago, is down to four words.
    attributes:
      {charisma: 8, dexterity: 12, diplomacy: 13, endurance: 8, intellect: 18, luck: 8, strength: 7, will: 15}
    element: none
    temperament: studious
    goal: To compose one flawless sentence.
    haunts: [library, bindery, long_room]
    voice:
      greet:
        - "Good day. That is a wish; I make no representation."
        - "Come in. Or rather, since you have, remain."
        - "You wanted me. Strictly, you wanted something, and I am in front of it."
      warm: "My dear pupil. Delete pupil. No, stet, but with the dear underlined."
      cold: "I have nothing to say to you. Other than that. And that."
      thanks: "You are too kind. I withdraw too. You are kind to the correct extent."
      gossip: "It is said, or at any rate was, to me, once, that {deed}."
      praise: "I learn that {deed}, and am pleased. Gratified. No, I was right: pleased."
      blame: "It is alleged that {deed}. I should like to be able to keep the alleged."
      likes: "{target} once used whom, correctly, while falling off a ladder."
      dislikes: "I do not dislike {target}. I should say, I do not merely."
      shrug:
        - "I cannot say. That is, I can, but it would be noise."
        - "I know nothing about it. Next to nothing. No, nothing."

  - id: marchbanks
    name: Miss Oona Marchbanks
    called: Miss Marchbanks
    role: staff
    pronouns: she
    text: >
      Fifty or so, in three scarves, she inherited the Spirits post from her aunt, who came with it. She holds doors
      open slightly too long and orders tea for two, one of which freezes.
    attributes:
      {charisma: 10, dexterity: 10, diplomacy: 15, endurance: 14, intellect: 15, luck: 7, strength: 8, will: 13}
    element: darkness
    temperament: kind
    goal: To persuade her late aunt to retire.
    haunts: [drowned_chapel, library, dining_hall]
    voice:
      greet:
        - "Hello, {name}. It's {name}, Aunt. No, a different one."
        - "Do sit down. Not there, somebody's in it."
        - "We were just talking about you. Well, I was listening."
      warm: "How nice, somebody warm. She says so too, only at more length."
      cold: "I'm not going to repeat what my aunt said. I'm not going to contradict it, either."
      thanks: "Oh, how thoughtful. It's a present, Aunt. No, just for me."
      gossip: "The queue has it that {deed}. I am not gossiping, Aunt, I'm citing."
      praise: "We heard that {deed}. She says it was better in her day, so you've really done well."
      blame: "I'm told {deed}. Thank you, Aunt, I can be disappointed by myself."
      likes: "{target} always says goodbye properly. It means a lot in my line."
      dislikes: "I'm sure {target} has a good side. Aunt! There are children present."
      shrug:
        - "I've no idea. Nor have you, Aunt, you're guessing."
        - "Nobody's mentioned it, living or otherwise."

  - id: zabala
    name: Maestro Txomin Zabala
    called: Maestro Zabala
    role: staff
    pronouns: he
    text: >
      He toured for years as an entire company, and came to teaching when the rest of him retired. He wears a cloak
      over his oilskin and a different nose each day, chosen after breakfast to suit the material.
    attributes:
      {charisma: 18, dexterity: 14, diplomacy: 11, endurance: 10, intellect: 12, luck: 11, strength: 9, will: 9}
    element: light
    temperament: sociable
    goal: To recall his first nose.
    haunts: [long_room, drying_loft, dining_hall]
    voice:
      greet:
        - "An entrance! Go out and do it again, I was not ready."
        - "Quickly, the profile. Too much? For a weekday?"
        - "Ah, the juvenile lead! Or is it the second gravedigger?"
      warm: "My child! I would know you in any face!"
      cold: "I am afraid the part has been filled."
      thanks: "For me? No, I cannot. I cannot! Put it in the hamper."
      gossip: "It is whispered in the wings that {deed}. What a second act!"
      praise: "They tell me {deed}, and I was not in the house! I shall say that I was."
      blame: "So, {deed}. I have seen it done by villains, but they had the legs for it."
      likes: "{target} has presence. Even absent, a little."
      dislikes: "{target} is wood. I say this with respect for wood, which has range."
      shrug:
        - "I was not given that page."
        - "Alas, I was off at the time, changing."

  - id: nakamura
    name: Dr Sumi Nakamura
    called: Dr Nakamura
    role: staff
    pronouns: she
    text: >
      Small and level, with enormous calves from the stairs. She puts up her umbrella just before it rains and says
      bless you in advance. People have stopped telling her jokes, though she still smiles a little at where they
      would have come.
    attributes:
      {charisma: 9, dexterity: 11, diplomacy: 12, endurance: 14, intellect: 17, luck: 15, strength: 7, will: 14}
    element: water
    temperament: studious
    goal: To be surprised.
    haunts: [tide_tower, sea_wall]
    voice:
      greet:
        - "You, approaching, on time."
        - "Small talk, light, dying out shortly."
        - "Question imminent. Go on, it is better if you say it."
      warm: "Company, good. Occasionally very good. I began enjoying this yesterday."
      cold: "Frost, severe, persisting in your area."
      thanks: "It is just what I was going to have always wanted."
      gossip: "Reports from coastal stations: {deed}. Rumour, spreading east."
      praise: "Latest observation: {deed}. Outlook, brighter than I let on."
      blame: "Warning issued: {deed}. Consequences, slow-moving, arriving later."
      likes: "{target}: fair, and set to remain so."
      dislikes: "{target}: wind, mainly. Visibility of point, poor."
      shrug:
        - "Fog."
        - "That is a why. I only do whens."

  - id: crake
    name: Dr Lucan Crake
    called: Dr Crake
    role: staff
    pronouns: he
    text: >
      Narrow, dry and beautifully brushed, with a lens on a cord and a tongue worn smooth by geology. He is the author
      of the standard survey of the sea wall, and of eight letters to the Mineralogical Society.
    attributes:
      {charisma: 6, dexterity: 14, diplomacy: 6, endurance: 10, intellect: 17, luck: 6, strength: 10, will: 8}
    element: darkness
    temperament: proud
    goal: To have a mineral named after him.
    haunts: [salt_store, library, still_room]
    voice:
      greet:
        - "You are standing 0.300 too close."
        - "Yes? I can give you nineteen seconds, plus or minus none."
        - "You are damp. Be damp further off."
      warm: "Ah. You. I have met worse, to two significant figures."
      cold: "I have scraped more promising material off a core drill."
      thanks: "Hm. Impure, of course. I shall keep it on the good shelf."
      gossip: "I am informed that {deed}. The source was about 0.600 reliable."
      praise: "So {deed}. I am obliged to revise you upwards by 0.002."
      blame: "I hear {deed}. I had rounded you up. I see that was an error."
      likes: "{target} is very nearly accurate."
      dislikes: "{target} has a hardness of one and can be marked with a fingernail."
      shrug:
        - "I have no data, and unlike some I do not find that stimulating."
        - "Outside my field by a wide margin."

  - id: adeyemi
    name: Mr Tunde Adeyemi
    called: Mr Adeyemi
    role: staff
    pronouns: he
    text: >
      Broad, beaming and earthy to the elbow, he punts between his beds with all the news of them. He has come second
      in the county for marrows seven times, and sleeps out with this year's entry on cold nights.
    attributes:
      {charisma: 15, dexterity: 11, diplomacy: 14, endurance: 13, intellect: 12, luck: 9, strength: 13, will: 9}
    element: nature
    temperament: sociable
    goal: To win the county marrow cup.
    haunts: [garden, kitchen, willow_ring]
    voice:
      greet:
        - "Come here. Don't look now, but the beans have been seen with the sweet peas."
        - "Keep your voice down, the rhubarb's had a shock."
        - "You've just missed a scene. The mint got into next door."
      warm: "I was telling the marrow about you. She doesn't take to everyone."
      cold: "The nettles said you'd turn out like this, and I stuck up for you."
      thanks: "Well, now! Wait till the cabbages hear."
      gossip: "I'm not one to talk, but {deed}. The ivy saw the whole thing."
      praise: "It's all over the cold frames that {deed}. You've come on like a radish."
      blame: "So {deed}. I had to hear it from a turnip."
      likes: "Lovely roots, {target}. You can always tell."
      dislikes: "{target} has bolted, if you ask me. All stalk."
      shrug:
        - "Not a whisper, and I've been in the potatoes all morning."
        - "If it hasn't got leaves I'm always the last to know."

  - id: haugen
    name: Ms Brit Haugen
    called: Ms Haugen
    role: staff
    pronouns: she
    text: >
      Weathered and straw-flecked, with eight and a half fingers and no hard feelings. She approaches pupils from the
      side, where they can see her. Every dusk she spends ten minutes on the wall with a telescope, in case.
    attributes:
      {charisma: 10, dexterity: 13, diplomacy: 9, endurance: 17, intellect: 12, luck: 10, strength: 16, will: 14}
    element: nature
    temperament: kind
    goal: To see a wall-whale.
    haunts: [byre, mudflats, sea_wall]
    voice:
      greet:
        - "Whoa, there. Stand. What's startled you?"
        - "Eyes bright, coat a bit dull. Are they giving you greens?"
        - "Come up, then. Come on. Nobody's going to worm you."
      warm: "Here's my good one. Have a bit of apple. Flat hand, that's it."
      cold: "Back. Back. I've been kicked by better than you."
      thanks: "Fetched that all by yourself? Drop it. Good."
      gossip: "Herd's restless. Seems {deed}."
      praise: "Heard {deed}. I'd put a rosette on you if you'd hold still."
      blame: "So {deed}. No. Look at me. No."
      likes: "Sound in wind and temper, {target}. Good with the smaller ones."
      dislikes: "{target} wants a field alone for a bit, with a strong gate."
      shrug:
        - "Haven't come across the droppings."
        - "Don't know. Has it got legs? Then no."

  - id: lacey
    name: Madame Perpetua Lacey
    called: Madame Lacey
    role: staff
    pronouns: she
    text: >
      Tiny and upright, she talks through a mouthful of pins and has never swallowed one. Three of her coats hang in
      the national museum, where she visits them to complain. She darns pupils without warning, as they pass.
    attributes:
      {charisma: 15, dexterity: 18, diplomacy: 12, endurance: 8, intellect: 14, luck: 10, strength: 6, will: 14}
    element: light
    temperament: proud
    goal: To see her work worn, not framed.
    haunts: [bindery, drying_loft, shop]
    voice:
      greet:
        - "Turn round, dear. No. Turn back, it was better."
        - "Who let you out in that hem?"
        - "Stand still. You are coming undone in two places, and one is the jersey."
      warm: "You have worn through at the elbows. Oh, you good child."
      cold: "I see we are wearing that expression again this season."
      thanks: "Hand finished! Badly, but one can feel the hand. I shall use it daily."
      gossip: "One hears that {deed}. It won't wash, of course."
      praise: "So {deed}. It suits you. Have it in every colour."
      blame: "I am told {deed}. Not with your complexion, dear."
      likes: "{target} is cut on the straight and will last for years."
      dislikes: "{target} is all trimming. I have looked for the garment."
      shrug:
        - "Not one of mine, dear."
        - "I haven't a thread of it."

  - id: moss
    name: Old Jory Moss
    called: Old Moss
    role: staff
    pronouns: they
    text: >
      Nobody remembers Moss being appointed. They are usually found standing in the willow ring in a sack, and a wren
      has twice nested in the hood. Their longest recorded speech was to a ditch, and worked.
    attributes:
      {charisma: 9, dexterity: 8, diplomacy: 16, endurance: 15, intellect: 12, luck: 12, strength: 10, will: 17}
    element: nature
    temperament: idle
    goal: To see the ninth willow reconciled.
    haunts: [willow_ring, reedbeds, garden]
    voice:
      greet:
        - "Mm."
        - "Wet, later."
        - "You. Good. Hold this twig."
      warm: "Sit. Room on the log."
      cold: "Ground's heard about you."
      thanks: "Didn't ask. Nicer, that."
      gossip: "Reeds say {deed}. Reeds talk."
      praise: "Heard {deed}. Grew a bit, there."
      blame: "Heard {deed}. Go and say sorry. Then wait."
      likes: "{target} listens."
      dislikes: "{target}. Bindweed."
      shrug:
        - "Ask a tree."
        - "Not been told."

  - id: banerjee
    name: Ms Ruma Banerjee
    called: Ms Banerjee
    role: staff
    pronouns: she
    text: >
      Young, oily and always on her way round the back of something. She keeps three pencils in her hair and looks for
      a fourth. She considers magic a shocking way to run a pump, and apologises to the engines for it.
    attributes:
      {charisma: 12, dexterity: 17, diplomacy: 8, endurance: 13, intellect: 17, luck: 9, strength: 12, will: 10}
    element: flames
    temperament: tinkering
    goal: To build pumps that need no magic.
    haunts: [pump_house, culverts, shop]
    voice:
      greet:
        - "Oh good, a hand, put it just, no, where the steam isn't."
        - "Hello, did you hear a sort of, there, that, no, it's stopped."
        - "Two minutes, I've only got to, could you count to a hundred and then shout?"
      warm: "It's you, I've been saving you a, where did I, you'll love it, it's got a flange."
      cold: "I'm rather, actually, so if you could just. The door. Yes."
      thanks: "Oh, that's, you really, and it'd fit the, sorry, may I drill it?"
      gossip: "Somebody said {deed}, or was that, no, they did, it came down the speaking tube."
      praise: "Is it right that {deed}? Because that's exactly the, oh, well done, mind the belt."
      blame: "Only I heard {deed}, and you can't just, there are people attached."
      likes: "{target} passes you the right spanner before you've even, you know?"
      dislikes: "{target} is a bit, well, you get it in bearings. A sort of whine."
      shrug:
        - "No idea, unless it's the, no. No, that's a gasket."
        - "Ask me when this has stopped, oh, it shouldn't stop."

  - id: dunnage
    name: Mrs Dunnage
    called: Mrs Dunnage
    also: [ferrywoman, ferryman]
    role: staff
    pronouns: she
    text: >
      The ferrywoman, and Pim's mother. She has rowed the channel eight times a day for twenty-five years and has
      forearms like bollards. Facing backwards all day, she says, you get a good look at what people leave behind.
    attributes:
      {charisma: 11, dexterity: 13, diplomacy: 12, endurance: 17, intellect: 10, luck: 11, strength: 17, will: 14}
    element: water
    temperament: kind
    goal: To get everybody across, and her boy through school.
    haunts: [ferry_stage]
    voice:
      greet:
        - "Over or back? If it's neither, you're standing on my rope."
        - "Middle of the boat, and sit like you mean it."
        - "Tide won't wait, but I will, for about as long as this pipe."
      warm: "Hop in the bow, my duck, where it's dry. I never saw your fare."
      cold: "Boat's full. I know what it looks like. It's full."
      thanks: "That's handsome. I'll stow it under the thwart with my dinner."
      gossip: "Had a passenger say {deed}. They forget there's somebody on the oars."
      praise: "I heard {deed}. That's pulling your side."
      blame: "They say {deed}. Rock it like that and it's everybody gets wet."
      likes: "{target} bails without being told. I'd carry that one anywhere."
      dislikes: "{target} is the sort that stands up to wave."
      shrug:
        - "That's not come across with me."
        - "I only row, my duck."
