# What people say when asked. Each person gives the first of their answers that fits.
topics:
  - id: m_theft
    name: the theft
    also: [theft, alderman, weight, nine tonnes, thief, robbery, crime, mystery, case, culprit, suspects, weigh room,
      brass, inquiry]
    if: date >= 10
    answers:
      - who: okonjo
        text: >
          "Nine tonnes can't stop existing, can it? So it's somewhere. And could it be drawn by wand, through a
          keyhole? No. Bare hand, in the room. Lovely. Now, have you looked at the floor?"
      - who: gannet
        text: >
          "Good evening. The word theft has not been adopted. The weight is regarded as having sent its apologies."
      - who: tarbuck
        if: flag.m_nurse_talked
        text: >
          "You know what I did," she says, very low. "I've a ward to run until they send for me."
      - who: tarbuck
        text: >
          "We're not losing sleep over that, are we? Dr Crake's proved the wall doesn't need it. I dare say it's doing
          more good wherever it is."
      - who: mudge
        text: >
          "Locked it at six. Unlocked it at eight. Same lock." He wrings the mop until it squeaks. "Polished him
          thirty years."
      - who: crake
        text: >
          "It is of no structural importance whatever. Why? Who has been saying it is? What were their exact words?"
      - who: nakamura
        text: >
          "I had it down for that Tuesday, midnight, light becoming very light. I thought it meant the weather. I do
          not get who. It would spoil what little I have."
      - who: teo
        text: >
          "Say I wanted nine tonnes. Who do I sell it to? You can't shift weight, everyone's trying to lose it. That's
          no thief, that's somebody with a reason."
      - who: ragna
        text: >
          "Crake. Look at him. If it's not Crake I'll apologise, and he can come outside and collect it."
      - who: cosmo
        text: >
          "Father says it is always the caretaker. He said so before he'd heard what had happened. One did find that a
          bit quick."
      - who: dougal
        text: >
          "We'd a ram got out of a locked fank once. Turned out he'd never been in it. No, wait, it was the other way
          about. He'd been in it all along."
      - who: anjali
        text: >
          "None of my sisters had a crime in their year. Meera had a fire, but she started it. If you solve this I'd
          like to have been standing nearby."
  - id: m_the_ward
    name: the ward
    also: [ward, door, lock, locked room, key, keys, tally, counter, drain]
    if: date >= 10
    answers:
      - who: drubb
        text: >
          "One: my ward. Two: faultless. Counts every body that goes in. Tuesday, two hundred and twelve, last at ten
          to six. After that, nil till morning. Caretaker included, whatever he says." You ask how many came out.
          "Three: it faces the stairs. Out is not its business."
        clue: door_tally
      - who: pell
        text: >
          "It is said to show that nobody was in the room. Strictly, it shows that nobody went into the room. I have
          been unable to interest anyone in the difference. The Sergeant has the figures."
      - who: banerjee
        text: >
          "It's only a counter, it doesn't know what it's, look, if I count everything that goes into Spite and
          nothing that comes out, I'd think she was full of, ask Drubb."
      - who: mei
        text: >
          "I've tested the lock. Marks One to Six couldn't open it, and Mark Six can open a safe, or at least the wall
          behind. Nobody picked that."
      - who: nkechi
        text: >
          "Three possibilities. They came in after six, they came in before six, or there's no such person. Everyone's
          working on the first, so I'd do the second."
      - who: lacey
        text: >
          "A ward is an apron, dear. All front. If I wished to leave a room without troubling it, I should look at
          what I already had on."
  - id: m_salt
    name: salt
    also: [blue salt, grains, blue grains, sack, bag, order book, ledger, gargle]
    if: week >= 3 or clue.blue_grains
    answers:
      - who: sixsmith
        if: week >= 3
        text: >
          "Names are a penny each, but I'm doing four for nothing, because I want it known it was good salt. Five-kilo
          bags, first week. The Provost, for her steps. Mudge, didn't say. Crake, like always. Nurse, for gargle.
          Never sold four in a year before."
        clue: salt_ledger
      - who: sixsmith
        text: >
          "Books aren't made up till week three. Come back then. Telling you that's a halfpenny, and you can owe it."
      - who: fenn
        text: >
          "It keeps anything, so long as it is dry. Wet it and one has the lot back at once. The mouth counts as wet,
          I may say. I learned that from a humbug."
      - who: bolo
        text: >
          "Mine is white, and accounted for. It is my sugar that is being persecuted. Forty pounds, borrowed by the
          cupful, all term, and has anyone been sweeter?"
      - who: crake
        if: seen.m_face_crake
        text: >
          "You know what is in the sack. I have had to start a second."
      - who: crake
        if: flag.m_tasted_sack
        text: >
          "You have been at my sack. I can tell by your knees. You will say nothing, and I shall round your next mark
          up."
        bond: {crake: 1}
      - who: crake
        text: >
          "The sack is personal. It contains 0.000 kilos of Alderman, and if you go near it I shall set you the
          feldspars."
      - who: tarbuck
        if: flag.m_nurse_talked
        text: >
          "Some of it was gargle," she says. "I'd not like you to think it was all lies."
      - who: tarbuck
        text: >
          "Gargle. A teaspoon in warm water, and we don't swallow. It goes nowhere, with three hundred throats."
      - who: mudge
        if: flag.knows_seal
        text: >
          "Likes it briny," says Mudge. "Never was any slugs."
      - who: mudge
        text: >
          "Slugs," says Mudge. You ask if five kilos is not a lot for slugs. "Big ones."
      - who: gannet
        text: >
          "It was purchased for the ferry steps, which are slippery at night. So I am informed."
  - id: m_that_night
    name: that night
    also: [night, alibi, midnight, tuesday, tuesday night, whereabouts, round, witness, noise, cocoa]
    if: date >= 10
    answers:
      - who: barnaby
        if: week >= 4
        text: >
          "I was in the infirmary, behind the screen. Spleen. I think she'd forgotten I was... Anyway, midnight,
          somebody lands on the Bed. And I think, here we go, bell for ages, clogs. But it just went ding. Once. No
          clogs. Best night I ever..." You wait, but that was the end.
        clue: one_ring
      - who: barnaby
        text: >
          "There was something, actually. It woke me up. It'll come back to me, if I don't chase it. Give it till week
          four or..."
      - who: dunnage
        if: week >= 8
        text: >
          "I'll tell you who it wasn't, much as I'd like. Your Provost was on my stage from eleven till four with a
          ticket in her hand. Got one foot in the boat. I'd the lamp on her the whole time, and she never went near
          any Weigh Room."
        clue: provosts_vigil
      - who: dunnage
        text: >
          "I had a fare. Or I had most of one. That's their business, unless things get worse, and they will by week
          eight."
      - who: mudge
        if: flag.knows_seal
        text: >
          "Know where I was. Hundred and three, she had. Took it with the boiler thermometer."
      - who: mudge
        text: >
          "Did the round. Midnight. Looked in." He says it like a man reading off his cuff. A fish scale falls out of
          his eyebrow.
      - who: tarbuck
        if: flag.m_nurse_talked
        text: >
          "Six hours behind a door, in these feet. I did think of going home. But it was locked by then."
      - who: tarbuck
        text: >
          "Up and down, the same as always. Nobody came in that I had to get out of bed for."
      - who: crake
        if: seen.m_face_crake
        text: >
          "You have seen the cocoa rings. I did not have the dream either."
      - who: crake
        text: >
          "I was asleep. In bed. For 7.5 hours. I had a dream, which I can also give you."
      - who: gannet
        if: clue.provosts_vigil
        text: >
          "The ferry stage, as minuted. The other foot remains outstanding."
      - who: gannet
        text: >
          "The Provost was engaged on outstanding business. It remains outstanding."
      - who: bolo
        text: >
          "I made cocoa for the salt store every hour until five, and every cup came back with a pen in it. Somebody
          in there was suffering, and it was not from the cocoa."
      - who: idris
        text: >
          "The people in the chapel would know. They hear all the drains. Do go and ask, from week four, they're
          between anniversaries then. They get so few callers."
      - who: marchbanks
        text: >
          "Ask the queue, but ask what they heard. They never saw anything in their deaths. No, Aunt, you did not see
          a tall man, you heard a tall man."
      - who: wren
        text: >
          "Was up for an owl. One lamp, ferry stage, not moving. One lamp, salt store. Infirmary dark till just after
          twelve. Owl didn't come."
      - who: zuleika
        text: >
          "Hooded Figure Seen On Roof! I had it from three people. Figure Turns Out To Be Chimney. I'm holding it for
          a thin week."
  - id: m_counting
    name: counting
    also: [count, fifteen, fifteen seconds, habit, the change, pulse, wrist, grip, taps]
    if: clue.fifteen_taps
    answers:
      - who: haugen
        text: >
          "Fifteen seconds? That's a pulse. Count for fifteen, times by four, because nothing with teeth gives you the
          full minute. I do it on the ewes, under the leg. You'd only go to the wrist if you did people."
      - who: mudge
        text: >
          "Twelves. Stairs come in them. Eggs. Apostles."
      - who: crake
        text: >
          "In tens, like every civilised person. Fifteen is a number for people who play games."
      - who: gannet
        text: >
          "Three is a quorum. I have never found a use for more."
      - who: tarbuck
        if: flag.m_nurse_talked
        text: >
          "I've tried doing the full minute, since. The children think they're dying."
      - who: tarbuck
        text: >
          "Sheep, when we can't sleep. Why, what have we been counting?" She has started to reach for your wrist, and
          puts the hand in her pocket.
      - who: zabala
        text: >
          "I have been a swan, a bishop and a flight of steps, and in every role I sniffed before speaking! The habit
          is the one thing that will not take direction. Your thief does this daily, darling, and has no idea."
      - who: nakamura
        text: >
          "Every hand has its beat. Yours is a nervous two. Have each of them do their own job in front of you, and
          outlook: clearing."
      - who: nkechi
        text: >
          "Two questions. Who holds wrists? And why are you looking as if you'd rather I hadn't asked the first one?"
  - id: m_herring
    name: herring
    also: [fish, pail, seal, mrs henderson, singing, culvert]
    if: week >= 4 and flag.investigating
    answers:
      - who: bolo
        text: >
          "A pail a day, to the caretaker, and he will not have them cooked. I offered a mustard sauce. He said she
          would not care for it. She!"
      - who: haugen
        text: >
          "There's a drag mark in the east culvert, two hundredweight, no feet. I've been careful not to follow it.
          You could, from the pump house."
      - who: mudge
        if: flag.knows_seal
        text: >
          "Likes them head first. Won't touch a sprat." He very nearly smiles. "Snob."
      - who: mudge
        text: >
          "Brain food," says Mudge, and moves the pail behind his legs.
      - who: ragna
        text: >
          "Forty a day, raw? I know what eats that, we used to get them in the nets. I'm not saying. It's got a nicer
          face than anyone here."
      - who: wren
        text: >
          "Whisker, in the outfall grating. Nine inches. Not Mr Mudge's. Don't tell anyone who'd mind."
  - id: m_survey
    name: the Survey
    also: [survey, wall, sea wall, field books, ashes, smoke, soundings, footings, forgery, table six]
    if: week >= 3
    answers:
      - who: crake
        if: flag.m_took_hush_money
        text: >
          "You have been paid," he says, not looking up. "To the penny."
      - who: crake
        if: flag.knows_survey_false
        text: >
          "It had a very good review," he says. "They singled out the soundings."
      - who: crake
        text: >
          "It is definitive. It is so definitive that there is no need for anybody to read it."
      - who: banerjee
        text: >
          "It says the footings are granite and I've had my arm in up to the, they're mostly old barges. But he's a
          doctor, and I only, pass me that."
      - who: tarbuck
        if: flag.m_told_nurse
        text: >
          "I used it to light the stove," she says. "Can you swim? I'm making a list."
      - who: tarbuck
        text: >
          "Best thing that's been written in this school. I've my own copy. The day it came out I went and stood on
          the wall and had a little cry."
      - who: ives
        text: >
          "Engineering, lower case four," Ives whispers. "Though every time I leave it there, I find it next morning
          in Fiction. Borrowed once. Renewed nine times."
      - who: moss
        text: >
          "Asked the wall. Never met him."
      - who: cosmo
        text: >
          "The Commissioners wrote for the field books in week one. Just to have them. One gathers they're still
          waiting, and that he's been buying a lot of ink, and lately matches."
  - id: m_horehound
    name: horehound
    also: [herb, herbs, stalks, cough, coughs, sugar, sugar pan]
    if: week >= 5
    answers:
      - who: adeyemi
        text: >
          "Stripped to the stalk in the first week, poor soul, and a chit left about cough sweets with the name washed
          off. Three hundred sweets' worth. And who's coughing? Nobody. It's a taste that would cover anything, you
          know. You could hide the sea in it."
        clue: cut_horehound
      - who: tarbuck
        if: flag.m_nurse_talked
        text: >
          "I did leave a chit. Is he very upset? I never thought of it as having a name."
      - who: tarbuck
        text: >
          "Very good for chests. We like to have something put by." You ask if you could try one. "No," says Nurse
          Tarbuck, so sharply that you both jump. "They're not your size."
      - who: fenn
        text: >
          "Somebody has had the loan of my big sugar pan on Friday nights. It comes back beautifully clean. One has
          never had anything come back clean."
      - who: sixsmith
        text: >
          "Don't stock it. I've sold six rolls of greaseproof, mind, and that's not for tracing."
      - who: pim
        text: >
          "Sorry, is it me? It's on my coat. Everybody at home smells of it just now. I don't know why. Sorry, I do, a
          bit, but I can't."
  - id: m_surge
    name: the Surge
    also: [surge, great surge, flood, great flood, history, nineteen years ago, records]
    if: week >= 3
    answers:
      - who: ives
        if: week >= 7
        text: >
          "Loans, outstanding, top shelf. Nobody has ever asked." Ives recites it, barely moving the air. "Three
          hundred of Tether lend thirty kilos apiece, to hold the wall this night and until the Provost bids good
          morning. Nineteen years. I do not like to think of the fine."
        clue: loan_terms
        set: knows_loan
      - who: ives
        text: >
          "Sealed by the Provost. It would take an inquiry to get those boxes down." A pause. "I hear there may be one
          by week seven."
      - who: mudge
        text: >
          "Boats came over, in the dark. Whole village. Went down to the Weigh Room." He leans on the mop. "Rode a lot
          higher going home."
      - who: moss
        text: >
          "Marsh offered. Nobody asked it."
      - who: marchbanks
        text: >
          "Not one new arrival in the chapel, in the worst flood for a century. Aunt has always thought it fishy. She
          says nobody gets off that lightly. Yes, Aunt, I heard myself."
      - who: gannet
        text: >
          "Nobody was drowned. I should like that minuted. Whatever else is minuted, I should like that to go first."
      - who: okonjo
        text: >
          "I came the year after. I did ask where nine tonnes had come from, at my interview, and they gave me the job
          rather quickly."
  - id: m_tether_village
    name: Tether
    also: [village, ferry, boat, waterline, boots, lead boots, lenders, old people, gran, saturdays, parcels, pension]
    if: week >= 2
    answers:
      - who: dunnage
        if: flag.route_inquiry and flag.m_helped_in_tether
        text: >
          "Mrs Tolliver says you've cold hands. That's all you'll get, and it's more than I'd have given you."
      - who: dunnage
        if: flag.route_inquiry
        text: >
          "Never heard of it," says Mrs Dunnage, who is tied up to a sign with its name on.
      - who: dunnage
        if: flag.route_tether
        text: >
          "You've the token. Get under the tarpaulin when you're ready, and try to think like an egg."
      - who: dunnage
        text: >
          "It's a village. It's got a custom. Ask yourself why nobody under forty keeps it."
      - who: pim
        text: >
          "It's just home. Sorry. We all get to come here free, it's a sort of scholarship. You don't have to be good
          at anything. It's more for something your gran did."
      - who: tarbuck
        text: >
          "I do a little clinic there on Saturdays. Feet, mostly." For a word or two she has exactly the same accent
          as the ferrywoman.
      - who: haugen
        text: >
          "Look at their tracks some time. Boots go in two inches. Stick doesn't go in at all. There's nobody leaning
          on it."
      - who: dougal
        text: >
          "I saw one of the old fellows sneeze and go back four yards. I didn't like to say. It's the first true thing
          I've seen here that nobody'd believe at home."
  - id: m_terms
    name: the terms
    also: [terms, loan, deed, deed of loan, good morning, good evening, rota, motive]
    if: clue.loan_terms or clue.heavy_lozenge
    answers:
      - who: gannet
        if: week >= 8
        text: >
          She shuts the door. "They are as you have them. I have kept to them exactly, and it is the worst thing I
          have ever done. But I did not take it. I spent that night on the ferry stage, from eleven until four,
          attempting to go and say so. Mrs Dunnage held the lamp."
        clue: provosts_vigil
      - who: gannet
        text: >
          All the colour leaves her face, in good order. "That item is deferred," she says. "To week eight. I
          undertake it."
      - who: pell
        text: >
          "It binds until she says two words. Nobody may say them for her. But nothing in it forbids a third party to
          carry the goods home by hand, and what reaches its owner stays. Somebody has read this very carefully, or
          else has not read it at all and was merely angry."
      - who: lacey
        text: >
          "Thirty kilos each, off three hundred, for ever? It is all hanging from one seam. Take a little from
          everyone, dear, and change them often."
      - who: moss
        text: >
          "Asked for a night. Took nineteen years. Ask again. Ask smaller."
      - who: tarbuck
        text: >
          "Good morning," says Nurse Tarbuck. "There. It's not hard, is it? I say it to the whole ward before
          breakfast."
      - who: idris
        text: >
          "We get that in the trade. People mean to say something, and then it's been too long to say, and then it's
          us."
  - id: m_bracelet
    name: the bracelet
    also: [bracelet, bracelets, recall bracelet, spares, spare bracelet, bell, landing bed, green book, log]
    answers:
      - who: tarbuck
        if: flag.m_nurse_talked
        text: >
          "Nine years I've been telling people it's only a four-foot drop," she says. "It's horrible. I've ordered a
          softer mattress."
      - who: tarbuck
        if: clue.spare_bracelet
        text: >
          "I expect the count was right," says Nurse Tarbuck. "You're a careful child." She rolls a bandage that was
          rolled already.
      - who: tarbuck
        text: >
          "Is it pinching? It fetches us to the Landing Bed, the bell rings until I stop it, and we go in the green
          book. We don't use it for getting to breakfast."
      - who: okonjo
        text: >
          "What does a bracelet do about a wall? Nothing, does it? It doesn't go by way of the wall. Lovely. And does
          it ask whether you're really hurt?"
      - who: lacey
        text: >
          "Plain work, dear, but it has never dropped a stitch, or a child. They let out to fit anybody. I have seen
          one on a bishop."
      - who: barnaby
        if: week >= 4 and not clue.one_ring
        text: >
          "That bell. You can't get any illness done at all. Except there was that night, when it only... You should
          ask me about that night, some time."
      - who: barnaby
        text: >
          "I tried it for getting to bed. But it's the wrong bed, and then there's the bell, and she makes you put
          your tongue..."
      - who: mei
        text: >
          "I had mine apart. There's nothing in it, it just wants to go home. Mark Two was going to fetch me to the
          pudding, but it fetched the pudding."
  - id: m_lozenge
    name: the lozenge
    also: [lozenge, lozenges, cough sweet, cough sweets, cough drops, sweet, sweets, greaseproof]
    if: clue.cut_horehound or clue.heavy_lozenge or flag.m_saw_noakes or seen.m_gull_and_parcel
    answers:
      - who: tarbuck
        if: flag.m_nurse_talked
        text: >
          "Thirty to the tray, and each one has to go to the right mouth. I've never been so frightened of a label
          coming off."
      - who: tarbuck
        text: >
          "Have we got a cough?" She listens to your chest, front and back, for longer than it needs. "No. Then we
          don't want other people's medicine."
      - who: fenn
        text: >
          "One can boil almost anything into a sweet, and sugar keeps the wet out admirably. Until it is sucked, of
          course. One would want to be sitting down."
      - who: dunnage
        if: flag.route_tether
        text: >
          "Not on this side of the water," says Mrs Dunnage, round her pipe. "And if you're ever offered one, don't."
      - who: dunnage
        text: >
          "I carry parcels. I don't suck them."
      - who: adeyemi
        text: >
          "Three hundred, she'd have made, and not one has come my way. Ask me about the horehound. Nobody does, and I
          need to talk about it."
      - who: bolo
        text: >
          "Somebody in this school is making confectionery, and has not asked my advice. I smell it on Fridays. It
          catches, a little, at the end."
      - who: pim
        text: >
          "Sorry, I haven't got one. They're only for the old people. I did ask, and Mum shouted."
