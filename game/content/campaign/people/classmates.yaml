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
      warm: ["I saved you the dry end of the bench.", "Mum asked who you were and I went on a bit."]
      cold: ["I'd rather not just now. I'm not even sorry, much."]
      gossip:
        - It's not my business, only {deed}.
        - They were saying on the ferry that {deed}. You can't help hearing, it's a small boat.
        - Sorry, did you know {deed}? I expect there was a reason.
      praise: ["I heard {deed}. I was pleased all through Alchemy."]
      blame: ["Someone said {deed}. I told them you wouldn't, so that was awkward."]
      boast: ["I seem to have learned {thing}. I hope nobody else wanted it."]
      agree: ["Course. Let me just tie this to something."]
      refuse: ["Sorry, really, sorry, but {reason}."]
      invite: ["I'll be at {place} {when}. You needn't. But I will be."]
      favour: ["You wouldn't have {thing} going spare? Forget I asked. But would you?"]
      thanks: ["For me? Oh, you've gone to trouble. I'll put a string on it."]
      taunt: ["I apologise in advance. I've been rowing since I was five."]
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
      warm: ["There you are! I was, that is, one was looking out for you.", "Sit here. One has dusted it personally."]
      cold: ["One is not at home. One realises you can see one."]
      gossip:
        - One gathers that {deed}.
        - Apparently {deed}. Is that usual? One has so little to compare it with.
        - At home it would be all over the second-best drawing room that {deed}.
      praise: ["They say {deed}. And nobody arranged it for you? Extraordinary."]
      blame: ["So {deed}. One had an uncle like that. He is in the Government."]
      boast: ["One has learned {thing}, and no money changed hands."]
      agree: ["You have one's word. Careful with it."]
      refuse: ["Quite impossible, since {reason}."]
      invite: ["One will be receiving at {place} {when}. Dress is waterproof."]
      favour: ["Where do people get {thing}? It has always just been there."]
      thanks: ["You chose it yourself? In a shop? Good heavens."]
      taunt: ["Kindly don't let one win. One can always tell."]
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
    attributes: {charisma: 8, dexterity: 9, diplomacy: 9, endurance: 10, intellect: 17, luck: 8, strength: 8, will: 16}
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
      warm: ["I've put you down for ten minutes. In ink.", "Good, it's you. I can stop holding my face like that."]
      cold: ["I have a list of objections to you. It has an index."]
      gossip:
        - I have it from two independent sources that {deed}.
        - Firstly, {deed}. Secondly, I don't listen to gossip.
        - This won't be examined, but {deed}.
      praise: ["I hear {deed}. I looked for the flaw for some time."]
      blame: ["Two points. One, {deed}. Two, see one."]
      boast: ["I have {thing} by heart, including the misprint."]
      agree: ["Yes, on three conditions, which I'll think of."]
      refuse: ["No. Chiefly because {reason}."]
      invite: ["Item: {place}, {when}. Item: you."]
      favour: ["I need {thing}, and fetching it would cost me a chapter."]
      thanks: ["This is useful and I also like it. Those are separate points."]
      taunt: ["I've read the book on this. You're in the chapter on common errors."]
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
      warm: ["For you, cost price. Don't spread it about.", "Nothing to sell. I only came over. Feels peculiar."]
      cold: ["Shop's shut. Stocktaking."]
      gossip:
        - No charge, since everybody's got it already, but {deed}.
        - Suppose {deed}. Now stop supposing.
        - Second-hand, one careful owner, and it says {deed}.
      praise: ["Word is {deed}. That's put your price up."]
      blame: ["So {deed}. I've had to mark you down as shop-soiled."]
      boast: ["I've come by {thing}. Honestly, too, so it took ages."]
      agree: ["Done. Don't shake, people are looking."]
      refuse: ["Love to. Only say, for argument, {reason}."]
      invite: ["Imagine you were passing {place} {when}. Imagine I was."]
      favour: ["If {thing} fell out of your bag near me, I'd remember it kindly."]
      thanks: ["What's it for? No, but what do I have to do? Nothing?"]
      taunt: ["Three to one on me, and I've bet on you, so I can't lose."]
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
      warm: ["Anybody bothering you? Pity.", "Have half my herring. Have it or fight me."]
      cold: ["Say that outside. Fine, say it further outside."]
      gossip:
        - I'll say it to anyone's face, {deed}.
        - Hear that {deed}? And I was at lunch!
        - So {deed}. On our boat that would be a whole winter's talk.
      praise: ["So {deed}. Good. Hold still, I'm going to thump your arm."]
      blame: ["They say {deed}. Tell me they're lying and I'll go and see them."]
      boast: ["Got {thing}. Stand over there and I'll show you."]
      agree: ["Right. Try and keep up."]
      refuse: ["No, because {reason}. Want to make something of it?"]
      invite: ["You, me, {place}, {when}. It's not a fight. I know how it sounded."]
      favour: ["Bet you can't get me {thing}."]
      thanks: ["Who told you I liked these? I'll get you back for this."]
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
      warm:
        - I saw your breath on the air and thought, oh good.
        - I've been keeping a remark for you. It's in the cool.
      cold: ["I prefer to remember you as you were."]
      gossip:
        - It has been announced, so I may say that {deed}.
        - You'll have heard that {deed}. It was very sudden.
        - I understand {deed}. No flowers.
      praise: ["I heard that {deed}. It's the sort of thing that gets read out."]
      blame: ["They tell me {deed}. We generally leave that part off the stone."]
      boast: ["I've learned {thing}. It came quietly, at the end."]
      agree: ["Leave all the arrangements to me."]
      refuse: ["It is with deep regret, but {reason}."]
      invite: ["There will be a small gathering at {place} {when}. Two, if you come."]
      favour: ["If you have {thing} that has come to the end of its time with you, I'd be grateful."]
      thanks: ["People usually send these afterwards. How nice to be here for it."]
      taunt: ["Is there anyone you would like informed?"]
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
      warm: ["I've named a valve after you. It's one of the reliable ones.", "You again! That's twice. I love twice."]
      cold: ["I've withdrawn you from service."]
      gossip:
        - Fault report, {deed}.
        - I was under a boiler and heard that {deed}.
        - Version one is that {deed}. Version two has a goose in it.
      praise: ["So {deed}. Could you do it again, under the same conditions?"]
      blame: ["I hear {deed}. Is that a one-off or the design?"]
      boast: ["I've got {thing} running. Hardly any smoke."]
      agree: ["Yes. Wait. Yes, it's stopped fizzing."]
      refuse: ["Won't work. For a start, {reason}."]
      invite: ["Trials at {place} {when}. Wear something you've gone off."]
      favour: ["I'm short of {thing}. The last one's in the ceiling."]
      thanks: ["Oh, that's well made. Do you mind if I take it to bits?"]
      taunt: ["I can see exactly where you come apart."]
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
      warm: ["I moved over for you. Earlier. In case.", "Good, it's you. I needn't finish my..."]
      cold: ["I'd walk off, if it weren't for the walking."]
      gossip:
        - People talk over you when you're lying down. Seems {deed}.
        - I may have dreamt that {deed}, but I don't usually dream anything so tiring.
        - Apparently {deed}, and then there was more, but I'd...
      praise: ["Heard {deed}. Careful. They'll want it every week."]
      blame: ["So {deed}. And it would have been so much less work not to."]
      boast: ["I've gone and learned {thing}. Left my eyes open at the wrong moment."]
      agree: ["All right. It's quicker than thinking of an excuse."]
      refuse: ["I would, but {reason}, and it's over there."]
      invite: ["I'll be at {place} {when}, if nobody's moved me."]
      favour: ["If you're passing {thing}, and then passing me..."]
      thanks: ["And you carried it all this way. To my actual hand."]
      taunt: ["Could you fall over by yourself? It'd save us both..."]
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
      warm: ["Editor's Day Improves!", "Off the record, I'm glad it's you."]
      cold: ["You've been cut for space."]
      gossip:
        - This just in, {deed}!
        - Sources close to the sinks confirm that {deed}.
        - You didn't get it from me, though you will on Thursday, but {deed}.
      praise: ["So {deed}! I may have to get out the big letters."]
      blame: ["I'm told {deed}. I checked three times, hoping."]
      boast: ["Island Girl Masters {thing}. Full story whenever you've a minute."]
      agree: ["Talks Succeed!"]
      refuse: ["Hopes Dashed. It's understood that {reason}."]
      invite: ["Crowds Expected at {place} {when}. Well, me."]
      favour: ["Appeal Launched. Has anybody, by which I mean you, got {thing}?"]
      thanks: ["Editor Speechless. It won't last, so enjoy it."]
      taunt: ["I've already set the result in type. Don't make me change it."]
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
      warm: ["Knew your footsteps. Didn't hide.", "Regular visitor. Always noted with pleasure."]
      cold: ["Have stopped recording you."]
      gossip:
        - Observed, from cover, that {deed}.
        - Alarm calls in the dormitory. Seems {deed}.
        - Unconfirmed sighting. Said that {deed}.
      praise: ["Noted that {deed}. Underlined it."]
      blame: ["Heard {deed}. Gulls do that. Expected it of gulls."]
      boast: ["{thing}. First of the season."]
      agree: ["Yes. Will follow at a distance."]
      refuse: ["No. Conditions poor, and {reason}."]
      invite: ["Good light at {place} {when}. Room for two, if neither talks."]
      favour: ["Looking for {thing}. Scarce locally."]
      thanks: ["Oh. Will look at it properly when you've gone. That's a good sign."]
      taunt: ["You drop your left wing before you strike."]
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
      warm:
        - None of my sisters ever met you. I think about that quite often.
        - Walk with me. You may set the pace, briefly.
      cold: ["Meera once ignored someone for three years. I expect to beat it."]
      gossip:
        - So {deed}. It's been done, of course.
        - I hear {deed}. In Kavita's day they'd have rung the bell.
        - For the record, {deed}.
      praise: ["They say {deed}. I've been through the family and there's no precedent."]
      blame: ["So {deed}. Even Sunita drew the line there."]
      boast: ["I've learned {thing}. Priya did it at eleven, with mumps."]
      agree: ["Very well. I'll go in front."]
      refuse: ["No. It's well established that {reason}."]
      invite: ["I shall be at {place} {when} and could use a witness."]
      favour: ["I am not asking for {thing}. I'm mentioning that I haven't any."]
      thanks: ["It's new? Nobody's had it before me?"]
      taunt: ["I've been losing to experts since I could walk. You won't be much."]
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
      warm:
        - Come in by. I'll stand on the weather side of you.
        - I'd know you in a flock of a thousand, and I don't say that lightly.
      cold: ["We'd a tup like you. We don't now."]
      gossip:
        - Did you hear {deed}? We'd a ewe did that. Became a magistrate.
        - They're saying {deed}, and I've not even improved it yet.
        - True as I'm standing in this puddle, {deed}.
      praise: ["I hear {deed}. By the time I tell it at home you'll be nine feet tall."]
      blame: ["So {deed}. I'll not be making a story of that one."]
      boast: ["That's me got {thing}. My granny did it with a look, mind."]
      agree: ["Aye, go on. What end do I lift?"]
      refuse: ["I'd like fine to, but {reason}."]
      invite: ["I'm away to {place} {when}. Come along and I'll tell you some lies."]
      favour: ["You'd not have {thing} about you? It's for the toad."]
      thanks: ["Well, now. That's me got something in my eye, and it's only partly rain."]
      taunt: ["I've turned bigger than you upside down to look at their feet."]
      lend: ["Help yourself, there's a whole hill more."]
      likes: ["You could leave a gate open with {target}."]
      dislikes: ["The dog wouldn't care for {target}."]
      shrug: ["I could make something up, if you've ten minutes."]
