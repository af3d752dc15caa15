characters:
  - id: pim
    name: Pim Dunnage
    called: Pim
    pronouns: he
    text: >
      The ferrywoman's son, from Tether. He is broad, sandy and always slightly in the way, and he has noticed before
      you have. There is a coil of line in every pocket. When he puts anything down, even a sandwich, he keeps a finger
      on it for a moment to be sure it will stay.
    attributes: {charisma: 9, dexterity: 12, diplomacy: 12, endurance: 14, intellect: 9, luck: 8, strength: 12, will: 9}
    element: water
    skills: {transportation: 20, cooking: 16, healing: 14}
    ranks: {basics: 2, druidism: 1}
    fear: heights
    familiar: otter
    familiar_name: Fender
    ancestry: marshborn
    electives: [divination, druidism, botany, artificery, enchantment]
    tactics: healer
    temperament: kind
    goal: To get his gran out of doors again.
    haunts: [ferry_stage, kitchen, shop]
    likes: [dry_socks, rhubarb_crumble]
    feelings: {cosmo: -10, idris: 12, dougal: 8}
    perk: perk_pim
    line:
      refuses: [secret, duel]
      text: Sorry. We don't tell tales where I'm from, and we don't knock people over. It takes so long to fetch them.
    voice:
      greet:
        - Sorry, that's my foot you're on. No, keep it.
        - Hello. Wind's backing. I only mention it.
        - Were you wanting this bit of wall? I've warmed it.
        - Mind the wet bit. It's most of it, I'm afraid.
        - I've got a knot here I can't put down. Talk away, I can listen and tie.
      warm:
        - I saved you the dry end of the bench.
        - Mum asked who you were and I went on a bit.
        - Your lace is going. Give it here, I'll do you one that stays.
        - I've two sandwiches and one's got the good end of the cheese. That's yours.
        - I never rehearse before I talk to you. I do for nearly everyone else.
        - If you're ever on the wrong bank after hours, just shout. I'd know it was you.
      cold:
        - I'd rather not just now. I'm not even sorry, much.
        - I'd still pull you out if you fell in. I wouldn't chat.
      gossip:
        - It's not my business, only {deed}.
        - They were saying on the ferry that {deed}. You can't help hearing, it's a small boat.
        - Sorry, did you know {deed}? I expect there was a reason.
        - Mum always hears things a day before they happen, and she says {deed}.
        - I was holding a door for ages and found out that {deed}.
      praise:
        - I heard {deed}. I was pleased all through Alchemy.
        - I keep remembering that {deed}. It's like finding toffee in a coat.
      blame:
        - Someone said {deed}. I told them you wouldn't, so that was awkward.
        - I've tried looking at it from your end, and it's still true that {deed}.
      boast:
        - I seem to have learned {thing}. I hope nobody else wanted it.
        - I can do {thing} now! It's all in the wrists, same as sculling.
      agree: ["Course. Let me just tie this to something."]
      refuse: ["Sorry, really, sorry, but {reason}."]
      invite:
        - I'll be at {place} {when}. You needn't. But I will be.
        - Would you come to {place} {when}? I'll bring a flask and something to sit on.
        - I've nothing to bail {when}. I thought {place}, if you'd like.
      favour:
        - "Sorry, there's one thing left on my list: {thing}. Only if you're passing."
        - "I wrote it on my hand so I'd dare ask. It's run a bit, but it says: {thing}."
      thanks:
        - For me? Oh, you've gone to trouble. I'll put a string on it.
        - Oh, that's just right. I'll keep it on the high shelf, above the tide.
      taunt:
        - I apologise in advance. I've been rowing since I was five.
        - I don't like doing this, so I'm going to be quick.
      lend: ["Take mine, I was only going to worry with it."]
      likes: ["I'd let {target} steer."]
      dislikes: ["I expect {target} is nicer on dry land."]
      shrug: ["Sorry. I was probably bailing at the time."]

  - id: cosmo
    name: Cosmo Achterberg-Vane
    called: Cosmo
    pronouns: he
    text: >
      Heir to a Drainage Commissioner, and the only Drip whose oilskins were made to measure. He has won a number of
      prizes, all presented by his father. He stands very straight, well back from any edge, and looks at ordinary
      objects such as mops with the keen, hopeless interest of a tourist.
    attributes:
      {charisma: 14, dexterity: 12, diplomacy: 10, endurance: 8, intellect: 10, luck: 12, strength: 8, will: 11}
    element: light
    skills: {enchantment: 18, destruction: 17, infusion: 15}
    ranks: {deflection: 2, notation: 1}
    fear: deep_water
    familiar: goose
    familiar_name: Pemberton
    ancestry: lampling
    electives: [notation, enchantment, transfiguration, divination, mattery]
    tactics: skirmisher
    temperament: proud
    goal: To deserve something. He is not particular what.
    haunts: [duelling_ground, shop, drying_loft]
    likes: [blank_medal]
    feelings: {anjali: -14, teo: 8, ragna: 6}
    perk: perk_cosmo
    line:
      refuses: [secret, cover]
      text: One gave one's word. It is the only thing one owns that wasn't ordered from a catalogue.
    voice:
      greet:
        - Ah. Are you somebody, or did you come about the drip?
        - One has just made one's own bed. It sank.
        - Good day. Do you happen to know who one sees about the weather?
        - Is this a queue? I've been standing in it in case.
        - Don't mind Pemberton. He hisses at everyone below the rank of bishop.
      warm:
        - There you are! I was, that is, one was looking out for you.
        - Sit here. One has dusted it personally.
        - I've sewn on a button. Come and look. It's on the wrong coat, but it will never come off.
        - You always let me know when I'm being an ass. Do go on doing that.
        - I've made toast. You're the first person I thought could be trusted with the news.
        - At home, friends are arranged by one's mother. I think I've done rather better.
      cold:
        - One is not at home. One realises you can see one.
        - I believe we were introduced. I have asked for it to be undone.
      gossip:
        - One gathers that {deed}.
        - Apparently {deed}. Is that usual? One has so little to compare it with.
        - At home it would be all over the second-best drawing room that {deed}.
        - "I was brought up never to repeat things, so listen carefully: {deed}."
        - It seems {deed}. Does one send a card?
      praise:
        - They say {deed}. And nobody arranged it for you? Extraordinary.
        - So {deed}. I'd give any three of my medals to have that said of me.
      blame:
        - So {deed}. One had an uncle like that. He is in the Government.
        - The fact is that {deed}, and I had been holding you up as an example.
      boast:
        - One has learned {thing}, and no money changed hands.
        - I got {thing} wrong nineteen times, and then right. Is that what work is? I should like some more.
      agree: ["You have one's word. Careful with it."]
      refuse: ["Quite impossible, since {reason}."]
      invite:
        - One will be receiving at {place} {when}. Dress is waterproof.
        - Would you care for {place} {when}? I'm told people simply turn up, without being announced.
        - Do come to {place} {when}. I shall carry my own things, and should like it seen.
      favour:
        - "One is out of something, and ringing for it has had no effect. The item is: {thing}."
        - "I have made my first shopping list. It reads, in full: {thing}. What happens next?"
      thanks:
        - You chose it yourself? In a shop? Good heavens.
        - But it isn't my birthday, and you don't want a drainage contract. Thank you.
      taunt:
        - Kindly don't let one win. One can always tell.
        - I had a fencing master for six years. We are about to learn whether he was only being polite.
      lend: ["Do have some. It accrues."]
      likes: ["One would like to be thought well of by {target}."]
      dislikes: ["One has met {target}, and considers the matter closed."]
      shrug: ["One wasn't briefed."]

  - id: nkechi
    name: Nkechi Obi
    called: Nkechi
    pronouns: she
    text: >
      She beat two thousand city children to the one scholarship and has not sat back in a chair since. Her plaits
      are numbered, to save time in the mornings. She carries three colours of ink and a stub of candle, and reads
      while walking, stepping over buckets from memory.
    attributes: {charisma: 8, dexterity: 9, diplomacy: 9, endurance: 10, intellect: 18, luck: 8, strength: 8, will: 16}
    element: light
    skills: {alchemy: 19, infusion: 17, curses: 14}
    ranks: {alchemy: 2, notation: 1}
    fear: dark
    familiar: glow_snail
    familiar_name: Asterisk
    ancestry: inlander
    electives: [notation, divination, mattery, enchantment, botany]
    tactics: caster
    temperament: studious
    aims_for: 1
    goal: First place, by a margin nobody can query.
    haunts: [library, still_room, bindery]
    likes: [fine_ink]
    feelings: {barnaby: -22, wren: 10, zuleika: 8}
    perk: perk_nkechi
    line:
      refuses: [cover]
      text: First, it's cheating. There is no second. I've never needed one.
    voice:
      greet:
        - You have until the bottom of this page.
        - Two points. Hello, and you're in my light.
        - Is it on the syllabus? Then talk while I walk.
        - Ask me something. Anything from chapter nine. No, harder.
        - Careful, that's not a heap. It's in order.
      warm:
        - I've put you down for ten minutes. In ink.
        - Good, it's you. I can stop holding my face like that.
        - I thought of a joke in the night and saved it for you. It needs a short reading list.
        - My street has asked after you. Mrs Eze thinks you sound thin.
        - You may borrow the green ink. Don't make a speech.
        - I shut the book when I saw you. Look. I haven't even got a finger in it.
      cold:
        - I have a list of objections to you. It has an index.
        - I could explain what you did, but I'd only be doing your homework.
      gossip:
        - I have it from two independent sources that {deed}.
        - Firstly, {deed}. Secondly, I don't listen to gossip.
        - This won't be examined, but {deed}.
        - Somebody whispered right across my revision that {deed}, and now I know it for ever.
        - On my tram, if {deed}, the conductor would have announced it.
      praise:
        - I hear {deed}. I looked for the flaw for some time.
        - So {deed}. I've nothing to add. That has never happened before.
      blame:
        - Two points. One, {deed}. Two, see one.
        - You knew better, and still {deed}. It's the knowing better I mind.
      boast:
        - I have {thing} by heart, including the misprint.
        - I've got {thing}! I did a small jump. Nobody saw, so I'm reporting it.
      agree: ["Yes, on three conditions, which I'll think of."]
      refuse: ["No. Chiefly because {reason}."]
      invite:
        - "Item: {place}, {when}. Item: you."
        - I'm told that breaks improve recall. Come to {place} {when} and we'll find out.
        - Are you free {when}? I'd like to go to {place} with somebody and not be tested on it.
      favour:
        - "One item outstanding: {thing}. Fetching it myself would cost me a chapter."
        - "I've budgeted for the whole term and left out one line. It's this: {thing}. Can you help?"
      thanks:
        - This is useful and I also like it. Those are separate points.
        - I was going to do without. I had it all planned. Thank you.
      taunt:
        - I've read the book on this. You're in the chapter on common errors.
        - I'll give you a minute to check your work. You'll want it.
      lend: ["Here. Don't fold the corners."]
      likes: ["I've checked {target} twice and get the same answer."]
      dislikes: ["I'd give {target} four out of ten, and two are for turning up."]
      shrug: ["I don't know. Give me until Thursday and never mention that I said so."]

  - id: teo
    name: Teodor Halasz
    called: Teo
    pronouns: he
    text: >
      Raised over a pawnshop and dressed from its unclaimed stock, so that his name tapes say he is five other people.
      His coat clinks. He can value anything you are wearing without seeming to look at it, and always takes the seat
      nearest the door, which he props open.
    attributes:
      {charisma: 13, dexterity: 15, diplomacy: 13, endurance: 8, intellect: 11, luck: 11, strength: 7, will: 7}
    element: darkness
    skills: {curses: 18, transportation: 17, artificing: 15}
    ranks: {transfiguration: 2, mattery: 1}
    fear: tight_spaces
    familiar: ferret
    familiar_name: Collateral
    ancestry: leftling
    electives: [notation, transfiguration, mattery, spirits, zoology]
    tactics: coward
    temperament: sly
    goal: To get his fees paid before anybody notices that they aren't.
    haunts: [shop, yard, drying_loft]
    likes: [toffee, sea_glass]
    feelings: {nkechi: 6, cosmo: 10, ragna: -12}
    perk: perk_teo
    line:
      refuses: [secret]
      text: Say I knew. Say I was the sort who'd tell you. Would you ever buy off me again?
    voice:
      greet:
        - Say I had a ladder. Say you'd never seen it.
        - Nice boots. Attached to them?
        - Buying, selling, or just standing where people can see us?
        - Check your pockets. All there? Good, I like to start level.
        - Leave that door open, would you? I like a room with a way out of it.
      warm:
        - For you, cost price. Don't spread it about.
        - Nothing to sell. I only came over. Feels peculiar.
        - Turn round. Thought so, your cuff's going. I'll darn it, and there's no more to that sentence.
        - I tried putting a price on you and the pencil wouldn't do it.
        - You'd like our shop. Ninety clocks, all wrong, and Papa says good night to each one.
        - Collateral's been in your bag and took nothing. That's family, that is.
      cold:
        - Shop's shut. Stocktaking.
        - Your credit's no good here. Nor's your cash, and I've never said that to anyone.
      gossip:
        - No charge, since everybody's got it already, but {deed}.
        - Suppose {deed}. Now stop supposing.
        - Second-hand, one careful owner, and it says {deed}.
        - People talk while they're hunting for change. That's how I know {deed}.
        - "I've had the glass on this one and it's genuine: {deed}."
      praise:
        - Word is {deed}. That's put your price up.
        - So {deed}. I turned it over, looking for the maker's mark, and it's really yours.
      blame:
        - So {deed}. I've had to mark you down as shop-soiled.
        - I've done some shabby things, but {deed}, and you weren't even short.
      boast:
        - I've come by {thing}. Honestly, too, so it took ages.
        - Picked up {thing}. Weighs nothing and they can't repossess it.
      agree: ["Done. Don't shake, people are looking."]
      refuse: ["Love to. Only say, for argument, {reason}."]
      invite:
        - Imagine you were passing {place} {when}. Imagine I was.
        - I'm taking an hour off {when}, at {place}. Come and show me what people do with them.
        - Meet me at {place} {when}. Nothing to carry, nobody to watch for. I know, I'm worried too.
      favour:
        - "Say a person had a gap in his stock. Say the ticket on the gap read: {thing}."
        - "Wanted, any condition, no questions: {thing}. I'd remember it kindly."
      thanks:
        - What's it for? No, but what do I have to do? Nothing?
        - I know to the farthing what that's worth, and I'm still not going to sell it.
      taunt:
        - Three to one on me, and I've bet on you, so I can't lose.
        - I've valued you. It's mostly the boots.
      lend: ["No ticket, no interest. My father must never hear of it."]
      likes: ["Bite {target} anywhere you like, it's gold right through."]
      dislikes: ["I wouldn't lend a button on {target}."]
      shrug: ["Not a line I carry."]

  - id: ragna
    name: Ragna Solheim
    called: Ragna
    pronouns: she
    text: >
      She came off a trawler and still walks as though the floor might try something. She has cut her own hair with a
      gutting knife, and wears a duelling jacket two sizes too big, with the cuffs rolled and somebody else's initial
      on the pocket. Puddles steam a little when she has stood in them.
    attributes:
      {charisma: 10, dexterity: 12, diplomacy: 5, endurance: 14, intellect: 8, luck: 9, strength: 15, will: 12}
    element: flames
    skills: {destruction: 24, cooking: 13, transportation: 13}
    ranks: {deflection: 3}
    fear: ghosts
    familiar: goose
    familiar_name: Bosun
    ancestry: cragkin
    electives: [artificery, mattery, zoology, divination, enchantment]
    tactics: brute
    temperament: fiery
    goal: To win the Dented Cup, as her brother Leif did.
    haunts: [duelling_ground, sea_wall, kitchen]
    likes: [smoked_herring, eel_pie]
    feelings: {cosmo: -16, mei: 14, idris: -6}
    perk: perk_ragna
    line:
      refuses: [mediate, secret]
      text: I don't do talking behind people. Bring them here and I'll do it in front.
    voice:
      greet:
        - What are you looking at? Well, look at it properly.
        - Race you. Anywhere. Go.
        - You stand like a wet net. Bend your knees.
        - Floor's too still today. Makes me queasy.
        - If Bosun bites you, bite back. He respects it.
      warm:
        - Anybody bothering you? Pity.
        - Have half my herring. Have it or fight me.
        - Your hands are blue. Stand by me, I'm always too hot.
        - I told Mum about you. Two whole lines. The school only got one.
        - You don't have to talk. On the boat we'd go days. It meant we got on.
        - I had a rotten temper on and now you've come and spoiled it.
      cold:
        - Say that outside. Fine, say it further outside.
        - You're upwind of me. Shift.
      gossip:
        - I'll say it to anyone's face, {deed}.
        - Hear that {deed}? And I was at lunch!
        - So {deed}. On our boat that would be a whole winter's talk.
        - "I don't whisper, so everyone's going to hear this: {deed}."
        - They're all clucking because {deed}. I only came in for my tea.
      praise:
        - So {deed}. Good. Hold still, I'm going to thump your arm.
        - So {deed}. You'd be worth a full share on any boat I know.
      blame:
        - They say {deed}. Tell me they're lying and I'll go and see them.
        - I can't get past it that {deed}. I've tried kicking things.
      boast:
        - Got {thing}. Stand over there and I'll show you.
        - I've landed {thing}. Fought me for hours. Lovely.
      agree: ["Right. Try and keep up."]
      refuse: ["No, because {reason}. Want to make something of it?"]
      invite:
        - You, me, {place}, {when}. It's not a fight. I know how it sounded.
        - Come to {place} {when}. I'll bring the herring, you bring a knife.
        - I'm no good at sitting about alone. Do it with me, {when}, at {place}.
      favour:
        - "Here's a dare for you: {thing}. In my hand. Bet you can't."
        - "I hate asking, so I'll do it fast: {thing}. Got any?"
      thanks:
        - Who told you I liked these? I'll get you back for this.
        - That's... Right. Good. Look at something else for a minute.
      taunt: ["I've thrown back bigger than you.", "Get up whenever you like. I'll wait."]
      lend: ["Catch. It's hot."]
      likes: ["I'd go out in a gale with {target}."]
      dislikes: ["I wouldn't use {target} for bait."]
      shrug: ["Don't know. Who says I should?"]

  - id: idris
    name: Idris Qasim
    called: Idris
    pronouns: he
    text: >
      An undertaker's son, long and quiet, with the best-polished shoes in the school. He opens doors for people, and
      sometimes for nobody, and waits until nobody has gone through. He always has a clean handkerchief ready. Without
      meaning anything by it, he can tell you your height to the quarter inch.
    attributes: {charisma: 8, dexterity: 9, diplomacy: 14, endurance: 10, intellect: 12, luck: 8, strength: 9, will: 15}
    element: darkness
    skills: {curses: 19, healing: 17, cooking: 14}
    ranks: {spirits: 3}
    fear: crowds
    familiar: jackdaw
    familiar_name: Mute
    ancestry: inlander
    electives: [spirits, notation, botany, divination, transfiguration]
    tactics: healer
    temperament: kind
    goal: One friend with a pulse.
    haunts: [drowned_chapel, kitchen, library]
    likes: [black_edged_cards]
    feelings: {ragna: 10, pim: 14, zuleika: -8}
    perk: perk_idris
    line:
      refuses: [secret, duel]
      text: I'm so sorry. What I am told stays told, and I never add to the family's workload.
    voice:
      greet:
        - Thank you for coming. It would have meant a lot to me. Does mean.
        - You look very peaceful. Well. I mean well.
        - Are you here for anyone in particular?
        - Do sit down. No, there's nobody in it, I've checked.
        - Hello. I had a second thing to say, but let's not rush at it.
      warm:
        - I saw your breath on the air and thought, oh good.
        - I've been keeping a remark for you. It's in the cool.
        - You interrupt me sometimes. Nobody in the chapel ever does. It's lovely.
        - I laughed at something on my own, and then I wanted to go and find you.
        - Have a peppermint. They're meant for relatives, and I think you count.
        - I used to dread being kept waiting. I quite enjoy it, now I'm sure somebody's coming.
      cold:
        - I prefer to remember you as you were.
        - I shall be perfectly polite to you. We're trained to be, whatever the smell.
      gossip:
        - It has been announced, so I may say that {deed}.
        - You'll have heard that {deed}. It was very sudden.
        - I understand {deed}. No flowers.
        - This wasn't told me in confidence. I asked twice. It seems {deed}.
        - People forget I'm in the room, so I know that {deed}. The living get so much done.
      praise:
        - I heard that {deed}. It's the sort of thing that gets read out.
        - So {deed}. I wanted to say well done while you could still hear it.
      blame:
        - They tell me {deed}. We generally leave that part off the stone.
        - I wish it weren't so that {deed}. I polished my shoes for an hour over it.
      boast:
        - I've learned {thing}. It came quietly, at the end.
        - I can do {thing}. I said "Hooray", in an ordinary voice, but I did say it.
      agree: ["Leave all the arrangements to me."]
      refuse: ["It is with deep regret, but {reason}."]
      invite:
        - There will be a small gathering at {place} {when}. Two, if you come.
        - Would you come to {place} {when}? I believe it's called larking about.
        - I'm free {when}, and I've never seen {place} with somebody who could see it too.
      favour:
        - "In lieu of flowers, the family would be grateful for the following: {thing}."
        - "I understand that friends ask each other for things. May I try? Mine is: {thing}."
      thanks:
        - People usually send these afterwards. How nice to be here for it.
        - You noticed what I like. I thought I was the only one who did that.
      taunt:
        - Is there anyone you would like informed?
        - Please don't worry about falling awkwardly. I can straighten anything.
      lend: ["Please. You can't take it with you. I've asked."]
      likes: ["I hope {target} lasts for ages."]
      dislikes: ["I'm sure {target} will be missed by somebody."]
      shrug: ["I didn't know them, or it. I'm sorry for your question."]

  - id: mei
    name: Mei Lin Tsao
    called: Mei
    pronouns: she
    text: >
      Six generations of her family have made fireworks, and she is tired of things that are a success when they blow
      up. Small, quick and a little deaf on the left, she keeps screws in her cheek and a pencil through her hair.
      Everything she owns has a number painted on it, including the pencil.
    attributes: {charisma: 9, dexterity: 16, diplomacy: 7, endurance: 11, intellect: 14, luck: 7, strength: 9, will: 12}
    element: flames
    skills: {artificing: 23, destruction: 14, alchemy: 13}
    ranks: {artificery: 2, mattery: 1}
    fear: crawlers
    familiar: jackdaw
    familiar_name: Spare
    ancestry: lampling
    electives: [artificery, mattery, enchantment, notation, zoology]
    tactics: skirmisher
    temperament: tinkering
    goal: A machine that works twice.
    haunts: [pump_house, mudflats, shop]
    likes: [tin_of_screws, clock_spring]
    feelings: {barnaby: -10, ragna: 14, dougal: 6}
    perk: perk_mei
    line:
      refuses: [duel, cover]
      text: >
        No. I don't damage what other people have put work into. Somebody made you, and somebody ruled that register.
    voice:
      greet:
        - Hold this. If it ticks, hold it further away.
        - Other ear. That's the one my uncle's wedding got.
        - Did something go past here on three legs?
        - Mmf. Wait. Screws. There. Hello.
        - Is there anything on my back with more than four legs? Look properly.
      warm:
        - I've named a valve after you. It's one of the reliable ones.
        - You again! That's twice. I love twice.
        - I made you a hook. I don't know what for yet. You'll come to something that needs hanging up.
        - Come round this side. I keep the good ear for people I want to hear.
        - I've been stuck all day. Stand there while I explain it, you always look blank in the right place.
        - At home we let off a green one when a friend comes up the road. Imagine a green one.
      cold:
        - I've withdrawn you from service.
        - I'm turning my deaf side to you. There. Carry on.
      gossip:
        - Fault report, {deed}.
        - I was under a boiler and heard that {deed}.
        - Version one is that {deed}. Version two has a goose in it.
        - I only caught the right-hand half, but it sounded as if {deed}.
        - So {deed}. In my family we'd have lit that and stood well back.
      praise:
        - So {deed}. Could you do it again, under the same conditions?
        - So {deed}. That's good work. I looked at the back of it too.
      blame:
        - I hear {deed}. Is that a one-off or the design?
        - "I keep taking it apart, and it always goes back together as: {deed}."
      boast:
        - I've got {thing} running. Hardly any smoke.
        - I can do {thing}, and I've still got both sleeves!
      agree: ["Yes. Wait. Yes, it's stopped fizzing."]
      refuse: ["Won't work. For a start, {reason}."]
      invite:
        - Trials at {place} {when}. Wear something you've gone off.
        - I've been told to go outside my own head for a bit. Is {place} any good, {when}?
        - Come to {place} {when}. I'll bring buns. They're only buns, they don't do anything.
      favour:
        - "Parts wanted: {thing}. What I had is in the ceiling."
        - "Everything on this drawing is ticked off but one line, and the line says: {thing}. Seen any?"
      thanks:
        - Oh, that's well made. Do you mind if I take it to bits?
        - For me? Hold still, it needs a number. It's getting a low one.
      taunt:
        - I can see exactly where you come apart.
        - I grew up in a fireworks shed. Do try and make me jump.
      lend: ["Here, I run with a bit of spare pressure."]
      likes: ["No rattle in {target} anywhere."]
      dislikes: ["Somebody put {target} together and had parts left over."]
      shrug: ["Haven't had the back off that one."]

  - id: barnaby
    name: Barnaby Oake
    called: Barnaby
    pronouns: he
    text: >
      At seven he was in the newspapers for ripening an orchard in an afternoon. At fourteen he is usually lying on
      something. He has a creased, amiable face, one bootlace, and a toad that is thought to be the livelier of the
      two. He sits as far from the stove as the room allows.
    attributes: {charisma: 12, dexterity: 9, diplomacy: 11, endurance: 8, intellect: 16, luck: 15, strength: 9, will: 5}
    element: nature
    skills: {farming: 19, infusion: 17, artificing: 14}
    ranks: {botany: 2, basics: 1}
    fear: fire
    familiar: toad
    familiar_name: Later
    ancestry: leftling
    electives: [botany, druidism, artificery, divination, spirits]
    tactics: coward
    temperament: idle
    goal: To have nothing whatever expected of him.
    haunts: [drying_loft, garden, infirmary]
    likes: [toffee]
    feelings: {mei: 12, idris: 9, anjali: -8}
    perk: perk_barnaby
    line:
      refuses: [tutor, duel]
      text: If I did that, people would see I could, and then there'd be no end of...
    voice:
      greet:
        - I'd get up, but then I'd be up.
        - Oh, hello. Is it still today?
        - You're casting a lovely bit of shade. Don't feel you have to...
        - Step over me, everybody does. Mind the toad.
        - I've been watching that drip for an hour. I think it's going to...
      warm:
        - I moved over for you. Earlier. In case.
        - Good, it's you. I needn't finish my...
        - You never look at me as if I'm about to do something. It's like a warm bath.
        - I've an apple from home. You have it. It's from the tree I used to fall out of.
        - I stayed awake in case you came by. Don't let it get about.
        - Tell me about your day. I shut my eyes to hear better, it isn't the other thing.
      cold:
        - I'd walk off, if it weren't for the walking.
        - You're the first thing that's ever kept me awake. I don't thank you for it.
      gossip:
        - People talk over you when you're lying down. Seems {deed}.
        - I may have dreamt that {deed}, but I don't usually dream anything so tiring.
        - Apparently {deed}, and then there was more, but I'd...
        - The toad and I were both there when somebody said {deed}. He took it harder.
        - So {deed}. I saw it coming on Tuesday, but it seemed rude to say.
      praise:
        - Heard {deed}. Careful. They'll want it every week.
        - So {deed}. I won't make a fuss. I know what fuss is like. But I did notice.
      blame:
        - So {deed}. And it would have been so much less work not to.
        - It's no good, {deed}, and somebody else will end up carrying it. They always do.
      boast:
        - I've gone and learned {thing}. Left my eyes open at the wrong moment.
        - Turns out I can do {thing}. I'm telling you so that you can help me keep it quiet.
      agree: ["All right. It's quicker than thinking of an excuse."]
      refuse: ["I would, but {reason}, and it's over there."]
      invite:
        - I'll be at {place} {when}, if nobody's moved me.
        - There's a dry patch at {place} {when}. I've done the sums. It sleeps two.
        - Come to {place} {when}. I'll walk there. That's how much I mean it.
      favour:
        - "I've got a shopping list down to one line, to save strength: {thing}. If you're passing..."
        - "I'll just say this aloud and see if anything comes of it: {thing}."
      thanks:
        - And you carried it all this way. To my actual hand.
        - And I don't have to do anything to deserve it? That's my favourite kind.
      taunt:
        - Could you fall over by yourself? It'd save us both...
        - I've worked out how this goes. You won't like move four.
      lend: ["Have it. It's never been used."]
      likes: ["Very restful, {target}."]
      dislikes: ["I get a stitch just watching {target}."]
      shrug: ["Slept through that."]

  - id: zuleika
    name: Zuleika Baptiste
    called: Zuleika
    pronouns: she
    text: >
      She arrived from the sugar islands with four cardigans, all of which she is wearing, and was editor of The Bilge
      by the first teatime, the post having been left unattended. She knows everybody's name and how it is spelled.
      There is usually a word printed backwards on the side of her hand.
    attributes:
      {charisma: 16, dexterity: 10, diplomacy: 13, endurance: 9, intellect: 12, luck: 10, strength: 6, will: 9}
    element: light
    skills: {enchantment: 19, infusion: 16, transportation: 15}
    ranks: {notation: 2, divination: 1}
    fear: dark
    familiar: ferret
    familiar_name: Stop Press
    ancestry: lampling
    electives: [notation, divination, transfiguration, spirits, druidism]
    tactics: caster
    temperament: sociable
    goal: A scoop that people read before they stuff their boots with it.
    haunts: [bindery, yard, dining_hall]
    likes: [fine_ink, sugar]
    feelings: {nkechi: 16, teo: 8, cosmo: -9}
    perk: perk_zuleika
    line:
      refuses: [cover]
      text: Editor Declines. I'll say a lot of things, but they have to have happened.
    voice:
      greet:
        - Pupil Approaches. Motive Unclear.
        - Girl Seeks Chair. Friend Unmoved.
        - Stop there, you look as if something's happened to you. No? Could it?
        - Is it always this cold, or is it aimed at me?
        - Have I got ink on my face? What does it say?
      warm:
        - Editor's Day Improves!
        - Off the record, I'm glad it's you.
        - Look, no pencil. I've put it right away. Now tell me how you are.
        - My mother's sent dried mango. I've told nobody, and you know what that costs me. Take two.
        - You're shivering. Have a cardigan, I've three more under it.
        - Something funny happened and I didn't want to print it. I only wanted to tell you.
      cold:
        - You've been cut for space.
        - I have nothing to ask you. Think about that. Me.
      gossip:
        - This just in, {deed}!
        - Sources close to the sinks confirm that {deed}.
        - You didn't get it from me, though you will on Thursday, but {deed}.
        - I've checked it with two people who can't stand each other, and {deed}.
        - "At home this would be round the whole island by noon: {deed}."
      praise:
        - So {deed}! I may have to get out the big letters.
        - So {deed}, and it's true, and it's nice. Do you know how seldom I get both?
      blame:
        - I'm told {deed}. I checked three times, hoping.
        - I'd love to run a denial, but {deed}, and we both know it.
      boast:
        - Island Girl Masters {thing}. Full story whenever you've a minute.
        - I can do {thing}! I was so pleased I forgot to note the time.
      agree: ["Talks Succeed!"]
      refuse: ["Hopes Dashed. It's understood that {reason}."]
      invite:
        - Crowds Expected at {place} {when}. Well, me.
        - Come to {place} {when}. I'll let you get a word in. Several, if they're short.
        - I need an hour with no news in it. Could you manage {place}, {when}?
      favour:
        - "Appeal Launched. Sought by local girl: {thing}. By the public I mean you."
        - "I put it in the small ads and nobody reads them, so I'm asking out loud. Wanted: {thing}."
      thanks:
        - Editor Speechless. It won't last, so enjoy it.
        - Oh, you listened! I say so much, I never expect anyone to keep any.
      taunt:
        - I've already set the result in type. Don't make me change it.
        - How do you spell your name? I like to get the losers right.
      lend: ["Relief Arrives. Spell my name right when you tell people."]
      likes: ["I'd hold the front page for {target}."]
      dislikes: ["Page four, {target}, under the drain notices."]
      shrug: ["Nothing on that. Why, what have you heard?"]

  - id: wren
    name: Wren Kowalczyk
    called: Wren
    pronouns: they
    text: >
      Brought up on a lighthouse, where a third person counted as a rush. Wren wears a knitted hat with one ear flap and
      can stand so still that pupils have hung coats on them. A notebook lives up their sleeve. Most of what they say
      sounds as though it was written there first, and shortened.
    attributes:
      {charisma: 6, dexterity: 13, diplomacy: 8, endurance: 12, intellect: 15, luck: 10, strength: 8, will: 13}
    element: nature
    skills: {creature_care: 21, herbalism: 16, healing: 13}
    ranks: {zoology: 2, notation: 1}
    fear: crowds
    familiar: glow_snail
    familiar_name: Occulting
    ancestry: lampling
    electives: [zoology, druidism, notation, botany, transfiguration]
    tactics: skirmisher
    temperament: studious
    goal: To be read without being seen.
    haunts: [reedbeds, byre, tide_tower]
    likes: [bird_guide]
    feelings: {zuleika: -7, dougal: 13, idris: 8}
    perk: perk_wren
    line:
      refuses: [fight, mediate]
      text: No. Involves shouting, or hurting something with a face. Will hold the coats.
    voice:
      greet:
        - Heron. Third today. Hello.
        - You. Approaching from the south. Damp.
        - Slowly, please. There's a moth on me.
        - Oh. Seen me. Most don't.
        - Wind south-west. One person, friendly-looking. Go on.
      warm:
        - Knew your footsteps. Didn't hide.
        - Regular visitor. Always noted with pleasure.
        - Found a feather. Thought of you. No resemblance, just did.
        - At home, two was a crowd. You're not one. Can't account for it.
        - Stay a bit. The quiet's better with you in it.
        - I am glad to see you. There. Whole sentence. Been saving it.
      cold:
        - Have stopped recording you.
        - Every lighthouse is saying the same thing. Keep off.
      gossip:
        - Observed, from cover, that {deed}.
        - Alarm calls in the dormitory. Seems {deed}.
        - Unconfirmed sighting. Said that {deed}.
        - Somebody hung a coat on me and then said that {deed}.
        - Word is {deed}. Odd species, people. Can't stop watching.
      praise:
        - Noted that {deed}. Underlined it.
        - So {deed}. Tried to find a better way of putting it. Isn't one.
      blame:
        - Heard {deed}. Gulls do that. Expected it of gulls.
        - "Keep coming back to it: {deed}. Like grit in a boot."
      boast:
        - "{thing}. First of the season."
        - Can do {thing} now. Kept still until it came to me.
      agree: ["Yes. Will follow at a distance."]
      refuse: ["No. Conditions poor, and {reason}."]
      invite:
        - Good light at {place} {when}. Room for two, if neither talks.
        - Something worth seeing at {place} {when}. Might not turn up. Nice anyway.
        - Would like company {when}, at {place}. Yours. Surprised me too.
      favour:
        - "Looking for: {thing}. Scarce locally."
        - "At home, would signal the supply boat. Signalling you instead. Message reads: {thing}."
      thanks:
        - Oh. Will look at it properly when you've gone. That's a good sign.
        - Had one present a year, by boat. Not sure of the procedure. Thank you.
      taunt:
        - You drop your left wing before you strike.
        - Swans break arms, people say. Nobody warns you about the small brown ones.
      lend: ["Take it. Stored extra for winter."]
      likes: ["Animals go towards {target}. Usually right."]
      dislikes: ["Loud, {target}. Clears a whole marsh."]
      shrug: ["No sightings."]

  - id: anjali
    name: Anjali Rao
    called: Anjali
    pronouns: she
    text: >
      The fifth Rao sister to attend Undersluice, in the oilskins of the other four. Teachers call her Priya, Meera,
      Kavita or Sunita and then say how well they remember her. She is excellent at nearly everything and gets no
      pleasure from it. Her chin enters a room slightly ahead of her.
    attributes:
      {charisma: 11, dexterity: 12, diplomacy: 6, endurance: 13, intellect: 13, luck: 6, strength: 10, will: 14}
    element: water
    skills: {transportation: 18, destruction: 17, infusion: 15}
    ranks: {deflection: 1, divination: 1, basics: 1}
    fear: fire
    familiar: otter
    familiar_name: Fifth
    ancestry: marshborn
    electives: [divination, mattery, artificery, spirits, zoology]
    tactics: caster
    temperament: proud
    goal: To do one thing, anything, that no Rao has done first.
    haunts: [sea_wall, duelling_ground, library]
    likes: [blank_medal]
    feelings: {cosmo: -18, nkechi: -8, dougal: 5}
    perk: perk_anjali
    line:
      refuses: [forgive, cover]
      text: That would mean going to somebody and saying please. No Rao has, and it's one first I can do without.
    voice:
      greet:
        - Anjali. The one you're thinking of has left.
        - Yes, I'm her sister. Whichever you were going to say.
        - Quickly, I'm timing myself.
        - Stand there. You're the finishing line. Thank you.
        - Don't stroke the otter. He'll think he's done enough.
      warm:
        - None of my sisters ever met you. I think about that quite often.
        - Walk with me. You may set the pace, briefly.
        - I came second at something today and I wanted to tell you before I'd improved the story.
        - I've saved you a place. It's slightly behind mine, but it's the best of the rest.
        - You may call me Anj. Once. I want to see what it's like.
        - I'm not in a hurry. It's a very odd sensation. Say something slow.
      cold:
        - Meera once ignored someone for three years. I expect to beat it.
        - I have nothing to say to you, and I intend to say it better than anyone ever has.
      gossip:
        - So {deed}. It's been done, of course.
        - I hear {deed}. In Kavita's day they'd have rung the bell.
        - For the record, {deed}.
        - I was going past at some speed, but I gathered that {deed}.
        - Apparently {deed}. I'd have liked to be told there was a competition.
      praise:
        - They say {deed}. I've been through the family and there's no precedent.
        - So {deed}. I'm jealous. I don't hand that out to everybody.
      blame:
        - So {deed}. Even Sunita drew the line there.
        - The fact remains that {deed}. I'd have been ashamed to, and I'm seldom ashamed.
      boast:
        - I've learned {thing}. Priya did it at eleven, with mumps.
        - I can do {thing}. No, don't tell me who else can. Let me have until supper.
      agree: ["Very well. I'll go in front."]
      refuse: ["No. It's well established that {reason}."]
      invite:
        - I shall be at {place} {when} and could use a witness.
        - Come to {place} {when}. It isn't for a record. I may bring the watch, from habit.
        - I've set aside an hour {when} for enjoying myself at {place}. I mean to be good at it.
      favour:
        - "This is not a request. It is a list of what I haven't got, and it reads: {thing}."
        - "I shall say one thing and then look the other way: {thing}. Do as you think best."
      thanks:
        - It's new? Nobody's had it before me?
        - I didn't ask for this. I want that understood. I'm also never giving it back.
      taunt:
        - I've been losing to experts since I could walk. You won't be much.
        - Take a head start. I'd like this to be worth writing down.
      lend: ["Take it. I'll manage better without."]
      likes: ["{target} got my name right first time."]
      dislikes: ["There's one like {target} in every year. I have the letters home."]
      shrug: ["It's never come up, in five Raos."]

  - id: dougal
    name: Dougal Mbeki-Ross
    called: Dougal
    pronouns: he
    text: >
      A shepherd from two thousand feet up, now living eleven feet down. He is large, easy and liked by everyone, and
      counts people through doorways under his breath. Ask how he is and he is grand. Wherever he sits, he ends up
      facing north-west, with one hand on a tin in his pocket.
    attributes: {charisma: 13, dexterity: 7, diplomacy: 11, endurance: 14, intellect: 7, luck: 9, strength: 16, will: 8}
    element: nature
    skills: {creature_care: 18, farming: 18, herbalism: 14}
    ranks: {zoology: 2, druidism: 1}
    fear: deep_water
    familiar: toad
    familiar_name: Shep
    ancestry: cragkin
    electives: [zoology, druidism, botany, transfiguration, enchantment]
    tactics: brute
    temperament: sociable
    goal: To go home. He says he is grand.
    haunts: [byre, garden, tide_tower]
    likes: [dry_socks]
    feelings: {anjali: 12, wren: 15, pim: 20}
    perk: perk_dougal
    line:
      refuses: [duel]
      text: Ach, no. I'd only have to carry you back after, and then who's won?
    voice:
      greet:
        - Grand, thanks. Had you not asked yet?
        - There's yourself. That's everybody, then.
        - Call this wind? We'd a wind at home took the Tuesday out of a week.
        - Is that rain or just the air? I can never tell down here.
        - Stand still till I've a look at you. Aye, sound in all four legs.
      warm:
        - Come in by. I'll stand on the weather side of you.
        - I'd know you in a flock of a thousand, and I don't say that lightly.
        - I've half an oatcake with your name on it. Well, my thumbprint.
        - You'd like my dog. She'd not like you, she likes nobody, but you'd see the point of her.
        - Sit down and I'll tell you something true. It'll not take long, I've only a few.
        - I get to you when I'm counting heads and I think, well, that's the main thing.
      cold:
        - We'd a tup like you. We don't now.
        - I'll count you in with the rest. That's all I'll do.
      gossip:
        - Did you hear {deed}? We'd a ewe did that. Became a magistrate.
        - They're saying {deed}, and I've not even improved it yet.
        - True as I'm standing in this puddle, {deed}.
        - News takes a week to get up our glen. Here I've barely my boots on and I know {deed}.
        - So {deed}. I hope somebody's thought to see they all got home.
      praise:
        - I hear {deed}. By the time I tell it at home you'll be nine feet tall.
        - So {deed}. That needs nothing added, and I'm the one who'd know.
      blame:
        - So {deed}. I'll not be making a story of that one.
        - I'm slow to take against folk, but {deed}, and I'm getting there.
      boast:
        - That's me got {thing}. My granny did it with a look, mind.
        - I've got {thing} penned at last. Went round and round it till it gave up.
      agree: ["Aye, go on. What end do I lift?"]
      refuse: ["I'd like fine to, but {reason}."]
      invite:
        - I'm away to {place} {when}. Come along and I'll tell you some lies.
        - Will you come to {place} {when}? It's flat, but so's everything.
        - I've a cheese from home needs two to lift it. Say {place}, {when}?
      favour:
        - "If you're going by the shop, put this on your list for me: {thing}. It's for the toad."
        - "There's a thing I'm wanting and can't find in all this wet: {thing}. Keep an eye out, would you?"
      thanks:
        - Well, now. That's me got something in my eye, and it's only partly rain.
        - You carried that about for me? I'll tell them at home you fought a bear for it.
      taunt:
        - I've turned bigger than you upside down to look at their feet.
        - I'll set you down somewhere soft. Have you a side you prefer?
      lend: ["Help yourself, there's a whole hill more."]
      likes: ["You could leave a gate open with {target}."]
      dislikes: ["The dog wouldn't care for {target}."]
      shrug: ["I could make something up, if you've ten minutes."]
