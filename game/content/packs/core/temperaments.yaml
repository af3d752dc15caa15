# How classmates choose and how the unwritten ones talk. Stand-alone campaigns share these, so they name no school.
temperaments:
  - id: studious
    name: studious
    text: Has read ahead, and is worried about what comes after that.
    pursuits: {attend: 100, skip: 1, study: 30, practise: 18, craft: 6, forage: 4, seek: 7, quarrel: 1, duel: 1, rest: 6, roam: 3}
    manners: {diligent: 12, show_off: 2, help: 3, snoop: 1}
    opinions: {skip: -2, cheat: -3, prank: -1, tell: 2, triumph: 1, blunder: -1}
    tastes: {curious: 1, funny: -1}
    clashes: [idle, fiery]
    grit: 70
    volunteers: 1
    prizes: [intellect, will]
    goals:
      - to find a mistake in the textbook
      - to be asked to stay behind for a good reason
      - to get full marks and feel something
      - to finish the reading list, including the part marked optional
    looks:
      - Ink at one corner of the mouth, always the left.
      - Three pencils in the hair, arranged by hardness.
      - A bookmark trails from each pocket, and a smaller one from a sandwich.
      - One shoulder rides an inch lower than the other, from the satchel.
    line: {refuses: [cover], text: "If they ask where you were, I'll give the right answer. I can't not."}
    voice:
      greet:
        - Wait. End of the paragraph. Yes?
        - What did you get for number six? No, don't tell me. Was it negative?
        - I've got four minutes. I'd put them down for blinking, but go on.
        - Hello. You're standing on my timetable.
        - Test me. No, on the other side of the card, I know that side.
        - Is it important, or is it interesting? I've time for one.
      warm:
        - I made you a copy of my notes. It's the neat copy. I'm keeping the other.
        - Oh, good, it's you. I don't even need to mark my place.
        - I found a wonderful footnote and you were the only person I wanted to show.
        - Sit here. I've moved the dictionary, and I don't move it for many.
      cold:
        - I am reading. I shall be reading for as long as you're there.
        - I had you in pencil, luckily.
      gossip:
        - I have it from two independent sources that {deed}.
        - It won't be on the exam, but {deed}.
        - Apparently {deed}. I lost half a page over it.
        - I was trying not to listen, so all I got was that {deed}, and the time, and the place.
        - Someone had pencilled in a margin that {deed}. I rubbed it out, but I'd read it by then.
        - I can't remember the nine kinds of ward, yet I've retained that {deed}.
      praise:
        - I heard {deed}. I'd have given that a nine.
        - So {deed}. Could you take me through the method?
      blame:
        - I gather {deed}. There's a rule about that, with a diagram.
        - They say {deed}. I checked, hoping it was a misprint.
      boast:
        - I've got {thing}. The trick was in a footnote.
        - Forty-one tries, and now I can do {thing}. I kept a graph.
      agree:
        - I can fit that in if I eat while walking.
        - All right. Do we need to bring anything?
      refuse:
        - I've been through it twice, and {reason}.
        - No, because {reason}. I can put that in writing.
      invite:
        - I'll be at {place} {when}. You could come and be quiet near me.
        - I've scheduled some fun for {when}, at {place}. It needs two.
      favour:
        - "The book says \"you will need\" and then, as though everyone had some: {thing}. Have you?"
        - "Could you find me something? I've only ever seen the engraving. The caption was: {thing}."
      thanks:
        - For me? I haven't prepared anything to say.
        - Thank you. I'm going to label it.
      taunt:
        - I've seen your spelling. Both kinds.
        - You hold that wand like someone who skipped the preface.
      lend:
        - Take some of mine. I budgeted for an emergency.
        - Here. Show your working.
      likes:
        - "{target} gives books back. With the same number of pages."
        - I asked {target} a question once and got an answer to that question.
      dislikes:
        - "{target} folds down corners."
        - I sat behind {target} for a whole test. There was humming.
      shrug:
        - We haven't done that yet. Have we? When did we do that?
        - I don't know. What a horrible feeling.

  - id: sociable
    name: sociable
    text: Takes twenty minutes to cross a room, and knows everything by the far side.
    pursuits: {attend: 94, skip: 5, study: 8, practise: 7, craft: 4, forage: 5, seek: 30, quarrel: 2, duel: 1, rest: 6, roam: 16}
    manners: {diligent: 2, show_off: 5, help: 7, snoop: 5}
    opinions: {gift: 2, mediate: 2, let_down: -3, snoop: 1, cruel: -1, quarrel: -1}
    tastes: {curious: 1, frank: -1}
    clashes: [proud]
    grit: 40
    volunteers: 3
    prizes: [charisma, diplomacy]
    goals:
      - to be picked first for something
      - to know every name in the school by the last day
      - to throw a party that gets its own rule
      - to be told a secret and, for once, keep it
    looks:
      - Wears one glove each from two different friends.
      - Walks mostly backwards, so as to finish conversations.
      - Other people's birthdays are inked up one forearm.
      - Hoarse by lunchtime, daily.
    line: {refuses: [fight], text: "I can't fight them, I know their cousin. I know everybody's cousin."}
    voice:
      greet:
        - There you are! Somebody was looking for you. It may have been me.
        - Walk with me, I'm late for three people.
        - You've got a face like news. Sit.
        - Have you met everyone? Which ones haven't you met?
        - Quick, say something, I've been on my own for nearly a minute.
        - I love that. Whatever it is you've done. Is it the hair?
      warm:
        - I was just telling someone about you. I did the voice, but lovingly.
        - Budge up, all of you. This is the one I was saving it for.
        - I've been talking all day and you're the first one I've wanted to listen to.
        - You're coming to mine in the holidays. It's settled, my gran's knitting for you.
      cold:
        - Oh. Hello. No, that's all of it.
        - This seat's taken. So's that one. I'm expecting a crowd.
      gossip:
        - Don't pass it on, because I want to, but {deed}.
        - You'll never guess. No, you're too slow, {deed}!
        - I was practically there when {deed}. I was in the next building.
        - Act surprised when the others tell you, but {deed}.
        - I've had it three ways since breakfast, and in all of them {deed}.
        - Come closer. Closer. Well, {deed}, and now do your face.
      praise:
        - Is it true {deed}? I've told nine people, so I hope so.
        - Everyone's saying {deed}, and I keep saying I know you.
      blame:
        - People are saying {deed}. I stuck up for you, and then it turned out to be true.
        - So {deed}, and I had to hear it from somebody else.
      boast:
        - I can do {thing}! Wait there, I'll fetch more people.
        - Five of us were trying {thing} and somehow I'm the one it happened to.
      agree:
        - Yes! What was it? Yes anyway.
        - Lovely. Who else is coming?
      refuse:
        - Oh, don't hate me, but {reason}.
        - Any other time. It's only that {reason}. We're still all right, aren't we?
      invite:
        - Come to {place} {when}. I've said you're coming.
        - It's {place}, it's {when}, and it's very select. I've only asked you so far.
      favour:
        - "I made someone a promise in the heat of the moment, and the promise was: {thing}. Help."
        - "You know people. Try this on them and see who twitches: {thing}."
      thanks:
        - You remembered! I only mentioned it six times.
        - Oh, I'm showing this to absolutely everyone.
      taunt:
        - Do you want to know what they call you? It's quite catchy.
        - I asked around about you. It didn't take long.
      lend:
        - Have mine, I'll get more off somebody.
        - Hold hands, quick. There. Now we've got a story.
      likes:
        - "{target} is one of my eight best friends."
        - Get {target} laughing some time. There's a honk in it.
      dislikes:
        - I waved at {target} and had to turn it into a stretch.
        - "{target} leaves without saying goodbye. To anyone. Individually."
      shrug:
        - Nobody's told me! Why has nobody told me?
        - No idea, but give me until supper.

  - id: fiery
    name: fiery
    text: Angry by breakfast and sorry by lunch, with the afternoon free.
    pursuits: {attend: 91, skip: 8, study: 5, practise: 24, craft: 3, forage: 7, seek: 10, quarrel: 8, duel: 8, rest: 4, roam: 14}
    manners: {diligent: 2, show_off: 10, help: 4, snoop: 2}
    opinions: {brave: 3, duel: 2, scuffle: 2, quarrel: 1, tell: -3, lie: -2, curse: -2}
    tastes: {frank: 1, kind: -1}
    clashes: [sly, proud]
    grit: 85
    volunteers: 2
    prizes: [strength, endurance]
    goals:
      - to beat somebody two years older
      - to get through one week without apologising to a door
      - to have an unfair rule abolished
      - to be there when something needs kicking down
    looks:
      - Both sleeves have been shoved up so often that they stay there.
      - A chipped front tooth whistles on the word "sorry".
      - The ears go red a full second before the rest.
      - Carries a wand mended in two places, neither by accident.
    line: {refuses: [mediate], text: "Calm them down? One of them's right!"}
    voice:
      greet:
        - What? Oh. Sorry. I was still in the last conversation.
        - Race you. I don't care where.
        - Have you seen the new notice? Don't, you'll only get like me.
        - Hit my hand. Harder. No, I just wanted to know.
        - I'm not cross. This is how I walk.
        - Good, a person. I've been arguing with a drawer.
      warm:
        - Anybody bothering you? Anybody at all? Have a think.
        - You! Good. I've been surrounded by idiots since I last saw you.
        - Somebody said you were only all right. I've dealt with it.
        - I never have to say sorry to you afterwards. How do you do that?
      cold:
        - I'm counting to ten. I started at seven.
        - Keep walking. You're good at that bit.
      gossip:
        - So {deed}, and everybody just stood there!
        - Did you hear {deed}? I bit through a spoon.
        - The one time I'm not around, {deed}.
        - I'll say it to anybody's face, {deed}.
        - "I promised to keep my voice down, so THIS IS IT DOWN: {deed}."
        - So {deed}, and I don't even know yet whose side I'm on!
      praise:
        - I heard {deed}. I cheered. It was during a test.
        - So {deed}! About time somebody did.
      blame:
        - Tell me it's not true that {deed}. Go on. I'll wait. No I won't.
        - I heard {deed}, and I've had to go round the building twice.
      boast:
        - Got {thing}. Shouted until it gave in.
        - Stand there, I want to show you {thing}. Maybe a bit further back.
      agree:
        - Right. Now? Why not now?
        - I was going to do it anyway.
      refuse:
        - No! Because {reason}, that's why!
        - Look, {reason}, and if you ask again I'll feel bad and get loud.
      invite:
        - Be at {place} {when}. Wear something you don't like.
        - I need to stamp about. You can come. It's {place}, {when}.
      favour:
        - "Here's what I need: {thing}. The last lot got thrown."
        - "I'm barred from the cupboard, so you'll have to find this for me: {thing}."
      thanks:
        - What's this for? Shut up. I love it.
        - Now I've got nothing to do with my face.
      taunt:
        - I've had harder fights with a jumper.
        - Come on, then. Bring a friend, if you can borrow one.
      lend:
        - Take it, I've got too much. It's hot, mind.
        - Here. Flatten them.
      likes:
        - "{target} shouts back. I respect that."
        - I'd go through a wall for {target}. I've picked the wall.
      dislikes:
        - "{target} told me to calm down."
        - Don't say {target} while I'm holding crockery.
      shrug:
        - How should I know? Who says I know?
        - No clue. Want me to go and shake someone?

  - id: tinkering
    name: tinkering
    text: Wants to know what is inside it, and has generally started.
    pursuits: {attend: 94, skip: 5, study: 11, practise: 9, craft: 30, forage: 20, seek: 6, quarrel: 1, duel: 1, rest: 4, roam: 8}
    manners: {diligent: 5, show_off: 3, help: 4, snoop: 7}
    opinions: {blunder: 2, snoop: 2, triumph: 2, prank: 1, theft: -2, scuffle: -1}
    tastes: {curious: 1, kind: -1}
    clashes: [proud]
    grit: 75
    volunteers: 3
    prizes: [dexterity, intellect]
    goals:
      - to put something back together with no bits over
      - to see the inside of the school bell
      - to build a thing that somebody uses without being asked
      - to find out what the small hole in every wand is for
    looks:
      - Clean in two circles, where the goggles go.
      - Rattles for a moment after sitting down.
      - One bootlace is wire.
      - Keeps spare screws in the cheek and talks round them.
    line: {refuses: [duel], text: "I need all these fingers. I've got things half held together."}
    voice:
      greet:
        - Put your thumb there. Thanks. You can't leave now.
        - Do you hear ticking? Good. Tell me if it stops.
        - Your left shoe squeaks. I could make them match.
        - Don't tread on the spring. I don't know where it is.
        - Smell this. Would you say that was burning, or about to?
        - Have you got a hairpin? Or a tooth you're not using?
      warm:
        - I've named a lever after you. It's one of the main ones.
        - You can look under the cloth. Nobody else has looked under the cloth.
        - I've oiled your chair, your locker and your pencil case. You'll notice a sort of hush.
        - I can't work out why I like you. I've decided to leave the lid on.
      cold:
        - I've run out of things for you to hold.
        - Some faults aren't worth opening the case for.
      gossip:
        - I was under a table, fixing it, and heard that {deed}.
        - Seems {deed}. I'd love to know what set it off.
        - Sound carries along pipes, you know. Anyway, {deed}.
        - They say {deed}. Nobody could tell me what with.
        - I've traced the noise everyone's making, and it's that {deed}.
        - Somebody holding my pliers told me {deed}. Then they let go.
      praise:
        - I hear {deed}. Neat job.
        - So {deed}, and it held? First go?
      blame:
        - I hear {deed}. That's going to take more than glue.
        - So {deed}. Did something come loose?
      boast:
        - I've got {thing} running. It pulls to the left a bit.
        - Turns out {thing} is just two easier things and a wobble.
      agree:
        - Should work. Let's see what falls off.
        - Yes, while this dries.
      refuse:
        - Won't go. The snag is that {reason}.
        - I've tried it from both ends, and {reason}.
      invite:
        - I'm testing something at {place} {when}. I need a witness who can run.
        - Come to {place} {when}. There's a hinge there you've got to see.
      favour:
        - "I'm one part short: {thing}. I've tried cheese instead and it's no good."
        - "There's a gap in the middle of it, and I've chalked in what goes there: {thing}. Got any?"
      thanks:
        - Oh, that's lovely. Does it come apart?
        - I know just what this isn't meant for.
      taunt:
        - I can see how you work. It's one moving part.
        - Who put you together, and were they called away?
      lend:
        - Here's some spare. It may fizz.
        - Run it off mine. Hold still while I find the end.
      likes:
        - "{target} passes the right tool before you ask."
        - Very soundly built, {target}.
      dislikes:
        - "{target} tidied my bench. I'd had it how I wanted it for weeks."
        - When a thing sticks, {target} forces it.
      shrug:
        - Couldn't say without getting the back off.
        - Sorry, I was thinking about ratchets.

  - id: idle
    name: idle
    text: Has put real thought into doing less, though not recently.
    pursuits: {attend: 85, skip: 15, study: 3, practise: 4, craft: 3, forage: 5, seek: 13, quarrel: 0, duel: 0, rest: 30, roam: 14}
    manners: {diligent: 1, show_off: 2, help: 3, snoop: 3}
    opinions: {skip: 2, cheat: 2, let_down: 1, show_off: -1, quarrel: -2, tell: -2}
    tastes: {funny: 1, frank: -1}
    clashes: [studious]
    grit: 15
    volunteers: 0
    prizes: [luck, charisma]
    goals:
      - to pass by exactly one mark
      - to find the warmest place in the school and tell nobody
      - to be left off a list
      - to stay in bed for one whole day, legally
    looks:
      - One cheek bears the print of page twelve, backwards.
      - An inch of pyjama shows below each trouser leg.
      - The shoes were tied once, in summer, and have been stepped into since.
      - Leans on things, and has worn a pale patch on that shoulder.
    line: {refuses: [study, fight], text: "I've heard about that. You have to keep doing it the whole time."}
    voice:
      greet:
        - Is it still today?
        - Don't get up. I'm not going to.
        - Oh, good, you're blocking the light. Stay there.
        - If you're going past anything, could you bring it?
        - You've caught me between rests.
        - I was going to wave. Take it as waved.
      warm:
        - I sat up when I saw it was you. Most of the way.
        - Have the other half of the bench. I've been warming it by accident.
        - I dreamt we went for a long walk, so that's that done. I enjoyed it.
        - You can have the cushion. No, I mean it. Pull, I'll roll.
      cold:
        - I'm asleep.
        - I'd walk off, but you see the difficulty. Could you?
      gossip:
        - People talk over me, thinking I'm coats. It seems {deed}.
        - Either I dreamt it or {deed}.
        - I hear {deed}. Where do they find the energy?
        - Somebody woke me up specially to say {deed}.
        - If you stay in one place, everything comes past. Today it's that {deed}.
        - Long story. The end is that {deed}.
      praise:
        - Heard {deed}. Imagine me clapping.
        - So {deed}. I'm glad it's been done, and by someone else.
      blame:
        - I hear {deed}. Now I've got to have an opinion.
        - So {deed}. And doing nothing was right there.
      boast:
        - I seem to know {thing}. It must have soaked in.
        - I yawned in the middle of {thing} and that was the missing bit.
      agree:
        - Go on, then. Arguing's further.
        - All right, if it's downhill.
      refuse:
        - Mm, no. For one thing {reason}, and I'll stop at one thing.
        - Happily, {reason}.
      invite:
        - I'll be lying about at {place} {when}. There's room.
        - Come to {place} {when}. Nothing's happening, and I don't want to miss it.
      favour:
        - "Been meaning to get this since the first day: {thing}. You're already standing up."
        - "I'll name it, you do the rest: {thing}. Anywhere near my hand is fine."
      thanks:
        - And you carried it all the way here.
        - Lovely. Just pop it on top of me.
      taunt:
        - All that effort, and look.
        - Think of something rude. That, from me.
      lend:
        - Have it. It's hardly been used.
        - Take what you want, I'm only lying on it.
      likes:
        - You can say nothing to {target} for hours.
        - "{target} once answered for me at the register. Unasked."
      dislikes:
        - "{target} opens curtains."
        - I get tired just being overtaken by {target}.
      shrug:
        - I expect I was out. Or in, but flat.
        - Pass.

  - id: sly
    name: sly
    text: Knows another way in, and what it is worth to you.
    pursuits: {attend: 89, skip: 10, study: 7, practise: 10, craft: 9, forage: 13, seek: 14, quarrel: 4, duel: 2, rest: 6, roam: 26}
    manners: {diligent: 2, show_off: 2, help: 2, snoop: 12}
    opinions: {snoop: 2, prank: 3, cheat: 2, theft: 2, tell: -3, own_up: -2}
    tastes: {funny: 1, curious: -1}
    clashes: [fiery, kind]
    grit: 45
    volunteers: 1
    prizes: [dexterity, diplomacy]
    goals:
      - to be owed a favour by a teacher
      - to get a copy of every key
      - to be trusted with something, just to see what it is like
      - to read what the school has on file
    looks:
      - The coat has more pockets on the inside than the tailor knew about.
      - Wears felt glued to both heels.
      - The name tape in the collar is someone else's, and so is the one under it.
      - Has one very long little fingernail, for envelopes.
    line: {refuses: [secret], text: "If I told you, it'd be worth half. That's just arithmetic."}
    voice:
      greet:
        - You didn't see me come out of there.
        - Is this yours? It is now. Well, it is again.
        - Keep talking, and look as if we've been here a while.
        - Funny, I'd heard you were somewhere else.
        - Whatever they've told you, I was holding it for someone.
        - Nice and casual, now. Is there a teacher behind me?
      warm:
        - For you, the real price.
        - I had a chance to read your post and I didn't. I wanted you to know.
        - I told you the truth yesterday. Did you notice? I was up all night after.
        - There's a loose board where I keep things. Third from the wall. Now you could ruin me.
      cold:
        - No hard feelings. Sleep well. Which bed is yours, again?
        - I'm afraid we're closed.
      gossip:
        - This one's a free sample. It seems {deed}.
        - A keyhole tells me {deed}.
        - I'm not saying {deed}. I'm just leaving it here.
        - It may come in useful to you that {deed}.
        - It's wonderful what you can read in a blotter. For instance, {deed}.
        - Some people would pay to keep it quiet that {deed}. They didn't, so here you are.
      praise:
        - So {deed}. I can't see the angle, so it must be a good one.
        - Word is {deed}. I'd underpriced you.
      blame:
        - I hear {deed}. Worse, everybody hears.
        - So {deed}. I'll be keeping that somewhere dry.
      boast:
        - I've come by {thing}. Never mind whose notes.
        - Officially I still can't do {thing}.
      agree:
        - Certainly. We'll think of something you can do for me.
        - As it happens, that suits me. Don't ask how.
      refuse:
        - Let's say {reason}. It's even true.
        - I'd adore to, but {reason}, and I've a witness.
      invite:
        - If you were at {place} {when}, it'd be a coincidence I could use.
        - Try {place}, {when}. Arrive separately.
      favour:
        - "A friend of mine, about my height, has slipped me a note. It says: {thing}."
        - "I'm in the market, and I shan't ask where from. The goods: {thing}."
      thanks:
        - What's the catch? None? That's unsettling.
        - Nobody's ever just handed me one.
      taunt:
        - I've been through your things. I left you a little something, out of pity.
        - You've a very honest face. There's nothing else in it.
      lend:
        - Call it a loan. I shall.
        - Take this. If anyone recognises it, you found it.
      likes:
        - "{target} can look at a thing and not have seen it."
        - I've got nothing on {target}, and I've stopped trying.
      dislikes:
        - "{target} counts the change in front of you."
        - Anything you whisper, {target} says back out loud.
      shrug:
        - That I don't know, and I'd thank you not to spread it about.
        - Out of stock. Try me next week.

  - id: kind
    name: kind
    text: Notices who has been left out, and ends up carrying their bag.
    pursuits: {attend: 98, skip: 2, study: 13, practise: 9, craft: 12, forage: 13, seek: 22, quarrel: 0, duel: 0, rest: 8, roam: 7}
    manners: {diligent: 4, show_off: 1, help: 13, snoop: 1}
    opinions: {help: 2, heal: 2, kind: 2, own_up: 2, cruel: -3, prank: -2, scuffle: -2, duel: -1}
    tastes: {kind: 1, frank: -1}
    clashes: [sly]
    grit: 55
    volunteers: 4
    prizes: [diplomacy, endurance]
    goals:
      - to see that nobody eats alone
      - to say no to somebody and not run after them
      - to get two particular people speaking again
      - to be asked how it is going, and asked twice
    looks:
      - Carries two handkerchiefs, one marked VISITORS.
      - Something convalescent is breathing in the top pocket.
      - Wears a dreadful scarf every day, because of who knitted it.
      - Wet down one side, from sharing umbrellas.
    line: {refuses: [duel, fight], text: "I'd only keep stopping to ask if it hurt. I'll hold the coats."}
    voice:
      greet:
        - Have you eaten? That's not an answer, that's a biscuit.
        - Your collar's in. May I? There.
        - Mind the snail. I'm seeing him across.
        - You look as if you've had a long day, and it's hardly started on you.
        - There's room here if I put my bag on my knee.
        - Was that you sneezing earlier? I've been carrying a clean hanky about in case.
      warm:
        - I kept you the corner piece.
        - I can be in a bad mood with you, can't I? It's such a rest.
        - You always ask how I am and then wait. I've started having an answer ready.
        - I've knitted you something. It began as a glove, so be brave.
      cold:
        - I hope you're well. That's as far as I've got.
        - I keep making excuses for you and I've used them all.
      gossip:
        - I'm only telling you so you won't put your foot in it, but {deed}.
        - I heard {deed}. Do you think anybody needs soup?
        - It seems {deed}. There'll be a reason.
        - Don't stare when they come in, but {deed}.
        - I don't like passing things on, but you'd want to know that {deed}.
        - They're saying {deed}. I changed the subject, but it changed back.
      praise:
        - Somebody told me {deed}, and I was cheerful all through lunch.
        - I know {deed}. You needn't say anything. I just do know.
      blame:
        - I heard {deed}. Were you very tired?
        - They told me {deed}, and I said, no, that's somebody else.
      boast:
        - I managed {thing}! I'm sure you'd have been quicker.
        - I can do {thing} now, if you ever need it done.
      agree:
        - Of course. I wasn't using today for anything.
        - I'm glad you asked. People sit and suffer.
      refuse:
        - I'm so sorry, {reason}. I'll be thinking about this all night.
        - I can't, because {reason}. Would half an apple help?
      invite:
        - You could do with a change. How about {place}, {when}?
        - I'm taking a flask to {place} {when}, and it's got two cups.
      favour:
        - "I hate to ask, but I gave mine away and now I'm short: {thing}. Have you any?"
        - "Only if it's no trouble, there's one thing I could do with: {thing}. It's trouble, isn't it?"
      thanks:
        - Who shall I pass it on to? Oh. It's to keep?
        - You shouldn't have. I'm awfully pleased you did.
      taunt:
        - I don't think you're being your best self, and I've my doubts about that one.
        - I've stopped saving you a seat. There. I've said it.
      lend:
        - Take it, you've gone grey.
        - Have the rest. I like sitting down.
      likes:
        - "{target} stacks the chairs when nobody's looking."
        - I had a cry once and {target} talked about geese until it was over.
      dislikes:
        - I'm sure {target} is lovely at home.
        - "{target} laughs a bit too soon when people fall over."
      shrug:
        - I wish I knew. Is it worrying you?
        - I don't know, but I'll come with you while you ask.

  - id: proud
    name: proud
    text: Would sooner be wrong in private for a year than be shown how.
    pursuits: {attend: 97, skip: 3, study: 20, practise: 26, craft: 6, forage: 2, seek: 9, quarrel: 5, duel: 6, rest: 5, roam: 6}
    manners: {diligent: 6, show_off: 12, help: 1, snoop: 1}
    opinions: {triumph: 2, duel: 2, blunder: -2, cheat: -3, show_off: -2, let_down: -2, prank: -2}
    tastes: {frank: 1, funny: -1}
    clashes: [fiery, tinkering]
    grit: 80
    volunteers: 1
    prizes: [will, charisma]
    goals:
      - to have a name painted on a board in gold
      - to get a letter from home with no advice in it
      - to make something look easy
      - to be somebody's chief rival
    looks:
      - The parting could be used to check a ruler.
      - The cuffs have been turned twice, with very small stitches, at night.
      - Needs spectacles and will not hear of it.
      - Pauses in doorways for about as long as an announcement would take.
    line: {refuses: [cover], text: "I do not tell lies. It would suggest I cared what they thought."}
    voice:
      greet:
        - You may as well join me. People have seen us now.
        - I wasn't waiting. I was standing.
        - Ah. You'll have heard about my essay.
        - I know where I'm going, thank you. Where would you say it was?
        - You find me between achievements.
        - This is not a limp. It is how the shoes are meant to be worn.
      warm:
        - I consider you very nearly competition.
        - I got something wrong today. I thought I'd try telling somebody.
        - I should value your opinion. I may even use some of it.
        - When they write my life, you'll be in the index. Several page numbers.
      cold:
        - Remind me of your name. No, on second thoughts.
        - I have been looking just past you for some time. Do notice.
      gossip:
        - I never listen to talk, so I can't think how I know that {deed}.
        - It appears {deed}. And that is what gets attention here.
        - You'll have heard that {deed}. I heard first.
        - I'm told {deed}. I should have gone about it differently.
        - It is beneath my notice that {deed}. I had to stoop a good way.
        - Everybody seems to think it remarkable that {deed}. Nobody has asked what I did today.
      praise:
        - I understand {deed}. I might have done the same.
        - So {deed}. That was well done, and I shan't be repeating it.
      blame:
        - I hear {deed}. And I have been seen with you.
        - So {deed}. I had thought better of you, and I dislike being mistaken.
      boast:
        - Oh, {thing}? First try. These are unrelated bandages.
        - I have mastered {thing}. I thought you'd prefer to hear it from me.
      agree:
        - You've come to the right person, naturally.
        - Very well. It had better be done properly.
      refuse:
        - I could, easily. However, {reason}.
        - I decline. If you must have grounds, {reason}.
      invite:
        - I shall be at {place} {when}. I shouldn't object.
        - You may meet me at {place} {when}. I've had a cancellation.
      favour:
        - "I need nothing. I merely observe a space on my shelf, with a label: {thing}."
        - "Should you be overstocked, I could take the following off your hands: {thing}."
      thanks:
        - This is the right one. How did you know it was the right one?
        - Most suitable. Excuse me, I have something in my eye.
      taunt:
        - Do begin. I'll join in if it becomes necessary.
        - I've often wondered who the easy questions were for.
      lend:
        - Use mine. You'll notice the difference.
        - Take it. I shan't miss it, and I always sway like this.
      likes:
        - "{target} has standards. Several of them are mine."
        - "{target} saw me trip once and has never referred to it."
      dislikes:
        - "{target} offered to explain something to me."
        - I don't think about {target} at all. I didn't think about {target} for most of last night.
      shrug:
        - I know, of course. It's simply not a thing I discuss.
        - If it mattered, I would have been told.
