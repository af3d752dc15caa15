# What people say when asked, in every case. Each person gives the first of their answers that fits, after any `replies`.

topics:
  - id: m_theft
    name: the theft
    also: [theft, alderman, weight, nine tonnes, thief, robbery, crime, mystery, case, culprit, suspects, weigh room,
      brass, inquiry]
    if: date >= 10
    answers:
      - who: okonjo
        text: >
          "Nine tonnes can't stop existing, can it? So it's somewhere. And could it be drawn by wand, through a keyhole?
          No. Bare hand, in the room. Lovely. Now, have you looked at the floor?"
      - who: gannet
        text: >
          "Good evening. The word theft has not been adopted. The weight is regarded as having sent its apologies."
      - who: tarbuck
        text: >
          "We're not losing sleep over that, are we? Dr Crake's proved the wall doesn't need it. I've had four in with
          nightmares already."
      - who: mudge
        text: >
          "Shuts at six. Opens at eight. Same lock." He wrings the mop until it squeaks. "Polished him thirty years."
      - who: crake
        text: >
          "It is of no structural importance whatever. Why? Who has been saying it is? What were their exact words?"
      - who: nakamura
        text: >
          "I had it down for that Tuesday, midnight, light becoming very light. I thought it meant the weather. I do not
          get who. It would spoil what little I have."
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
          "We'd a ram got out of a locked pen once. My uncle had five theories, and it was a different one every year."
      - who: anjali
        text: >
          "None of my sisters had a crime in their year. Meera had a fire, but she started it. If you solve this I'd
          like to have been standing nearby."
      - who: pell
        text: >
          "I am not yet an inquiry. When I am, I shall want to know who, how they got in, how they got out, where it
          went and why. Strictly, whither."

  - id: m_the_ward
    name: the ward
    also: [ward, slate, tally, counter]
    if: date >= 10
    answers:
      - who: drubb
        if: draw.culprit != gannet
        text: >
          "One: my ward. Two: faultless." She reads you the figures like a casualty list. You ask how many came out.
          "Three: it faces the stairs. Out is not its business."
        clue: door_tally
      - who: pell
        text: >
          "It is said to show who was in the room. Strictly, it shows who walked towards a slate. I have been unable to
          interest anyone in the difference. The Sergeant has the figures."
      - who: banerjee
        text: >
          "It's only a counter, it doesn't know what it's, look, if I count everything that goes into Spite and nothing
          that comes out, I'd think she was full of, ask Drubb."
      - who: nkechi
        text: >
          "Three possibilities. They came in after six, they came in before six, or there's no such person. Everyone's
          working on the first, so I'd do the second."
      - who: lacey
        text: >
          "A ward is an apron, dear. All front. One can always get round the back of it, if one does not mind how one
          looks."
      - who: mudge
        text: >
          "Sergeant's. Dust it Fridays. Counts me every time, and never says thank you."
      - who: crake
        text: >
          "It counts persons, to no decimal places. Sergeant Drubb has the figures, if you call them figures."
      - who: tarbuck
        text: >
          "That one, or mine? A boy fainted under that one on the Tuesday, and I was sent for. The Sergeant reads it."

  - id: m_the_lock
    name: the lock
    also: [lock, key, keys, keyhole, tell-tales]
    if: date >= 10
    answers:
      - who: mei
        text: >
          "Nobody picked it. Mark Six couldn't, and Mark Six can open a safe, or at least the wall behind. I did find
          out something else, but I only show my workings to friends."
      - who: mudge
        text: >
          "Two keys. Hers and mine. Left mine in the infirmary, Monday. Knee. Hour, about."
      - who: tarbuck
        text: >
          "They were on my desk while we did his knee. I suppose anybody could have pressed one in the soap."
      - who: gannet
        text: >
          "The Provost's key is worn on a string, and has not been lent."
      - who: crake
        text: >
          "I have no key. I have applied for one on four occasions, and been sent a form."

  - id: m_the_door
    name: the door
    also: [door, iron door, corner, locked room, dust]
    if: date >= 10
    answers:
      - who: mudge
        text: >
          "Shuts itself. Meant to look behind it first. Didn't, Tuesday."
      - who: zuleika
        if: not flag.m_sketches
        text: >
          "Editor Drew Everything That Morning. Editor Does Not Give It Away." The drawings live in the bindery.
      - who: crake
        text: >
          "Four inches of iron. 4.02, where it has been painted. I do not see what more you want of it."
      - who: tarbuck
        text: >
          "I get two sets of fingers a term from that door. It shuts at six whether we've finished or not."

  - id: m_the_drain
    name: the drain
    also: [drain, grating, shaft]
    if: date >= 10
    answers:
      - who: banerjee
        text: >
          "Goes down to the culverts and out by the ferry stage, you could get a grown-up through it if they didn't mind
          the, it fills with the tide, there's a table."
      - who: ragna
        text: >
          "I'd go up it. If it was open. If it wasn't I'd go up it slower."
      - who: mudge
        text: >
          "Goes down. Comes up, spring tides. Table in the pump house."
      - who: gannet
        text: >
          "It has been on the agenda since before you were born."
      - who: crake
        text: >
          "Two feet across, and I have never felt the least curiosity about the other end."
      - who: tarbuck
        text: >
          "We haven't been putting our head down it, have we? Let me see that tongue."

  - id: m_the_crate
    name: the crate
    also: [crate, box, instruments, weighing]
    if: date >= 10
    answers:
      - who: crake
        text: >
          "It is sent down every year for the weighing. I packed it at four, and left it in the passage for Mudge. I am
          not its keeper."
      - who: mudge
        text: >
          "Wheeled it in at five. Heavy. Always is."
      - who: drubb
        text: >
          "One: it's freight. Two: freight isn't counted. Three: it stood an hour in a crush, and I had nobody watching
          the lid."
      - who: gannet
        text: >
          "It was present at my inspection. It did not speak."
      - who: tarbuck
        text: >
          "I barked my shin on it, getting to that boy. It was in everybody's way."

  - id: m_salt
    name: salt
    also: [blue salt, grains, blue grains, sack, bag, order book, ledger, gargle]
    if: date >= 10
    answers:
      - who: sixsmith
        text: >
          "Names are a penny each, but I'm doing four for nothing, because I want it known it was good salt. Five-kilo
          bags, first week. The Provost, for her steps. Mudge, didn't say. Crake, like always. Nurse, for gargle. Never
          sold four in a year before."
        clue: salt_ledger
      - who: fenn
        text: >
          "It keeps anything, so long as it is dry. Wet it and one has the lot back at once. The mouth counts as wet, I
          may say. I learned that from a humbug."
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
      - who: bolo
        text: >
          "Mine is white, and accounted for, and nobody has ever asked to see the account."

  - id: m_that_night
    name: that night
    also: [night, alibi, midnight, tuesday, tuesday night, whereabouts, round, witness, noise, cocoa]
    if: date >= 10
    answers:
      - who: dunnage
        if: flag.m_bailed
        text: >
          "I said I'd say it once, and I've said it. Boat's been drier, I'll give you that."
      - who: dunnage
        if: week >= 5 and (clue.provosts_vigil or clue.nurses_visit)
        text: >
          "So you've been told. Then I can say if it's so, and I talk better with dry feet." At the ferry stage, you
          could `do bail the ferry`.
      - who: dunnage
        if: clue.provosts_vigil or clue.nurses_visit
        text: >
          "So you've been told. I could say if it's so, but nobody's been hurt yet by my keeping quiet. Come back when
          that school's found someone to blame, and be ready to bail. I give it till week five."
      - who: dunnage
        text: >
          "I had a fare. Or I had most of one. That's their business, until they tell you it themselves. Then, once
          somebody's been blamed, I might want some bailing done."
      - who: mudge
        text: >
          "Know where I was. Hundred and three, she had. Took it with the boiler thermometer."
      - who: tarbuck
        text: >
          "I've told you where I was, and I'd be glad if it went no further."
      - who: crake
        text: >
          "You have had my statement. I did not have the dream either."
      - who: gannet
        text: >
          "The ferry stage, as minuted. The other foot remains outstanding."
      - who: idris
        text: >
          "The people in the chapel would know. They hear all the drains. They don't like to carry tales, though. It
          would take something really unfair."
      - who: marchbanks
        text: >
          "Ask the queue, but ask what they heard. They never saw anything in their deaths. No, Aunt, you did not see a
          tall man, you heard a tall man."
      - who: wren
        text: >
          "Was up for an owl. Tide tower. Took notes. Not for showing." Wren considers. "Unless somebody's been blamed.
          Up there most evenings."
      - who: zuleika
        text: >
          "Hooded Figure Seen On Roof! I had it from three people. Figure Turns Out To Be Chimney. I'm holding it for a
          thin week."
      - who: pim
        text: >
          "Sorry. I did hear something, from home. But it's not the kind of thing you tell just anybody. Sorry. Not that
          you're anybody."

  - id: m_counting
    name: habits
    also: [habit, counting, count, the change, change, hands, pulse, grip]
    if: flag.m_held or clue.fifteen_taps or seen.m_wet_the_grains
    answers:
      - who: zabala
        text: >
          "I have been a swan, a bishop and a flight of steps, and in every role I sniffed before speaking! The habit is
          the one thing that will not take direction. Your thief does it daily, darling, and has no idea."
      - who: nakamura
        text: >
          "Every hand has its beat. Yours is a nervous two. Follow them about while they work, and outlook: clearing,
          with patches of doubt."
      - who: haugen
        text: >
          "Put two beasts in one field for years and they catch each other's tricks. Same in a staff room. Steady. Don't
          go by one sign."
      - who: gannet
        text: >
          "The Provost has no habits. She has procedures."
      - who: mudge
        text: >
          "Haven't got any," says Mudge, going up the stairs by the dozen.
      - who: crake
        text: >
          "None. I have checked."
      - who: tarbuck
        text: >
          "We bite our nails, I see. Oh, mine? I shouldn't think I've time."

  - id: m_herring
    name: herring
    also: [fish, pail, seal, mrs henderson, singing, culvert]
    if: clue.mudge_story or flag.m_saw_herring or flag.m_saw_faces
    answers:
      - who: bolo
        text: >
          "A pail a day, to the caretaker, and he will not have them cooked. I offered a mustard sauce. He said she
          would not care for it. She!"
      - who: haugen
        text: >
          "There's a drag mark in the east culvert, two hundredweight, no feet. I've been careful not to follow it. You
          could, from the pump house."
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
    if: date >= 10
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
          "Best thing that's been written in this school. I've my own copy. The day it came out I went and stood on the
          wall and had a little cry."
      - who: ives
        text: >
          "Engineering, lower case four," Ives whispers. "Though every time I leave it there, I find it next morning in
          Fiction. Borrowed once. Renewed nine times."
      - who: moss
        text: >
          "Asked the wall. Never met him."
      - who: cosmo
        text: >
          "The Commissioners wrote for the field books in week one. Just to have them. One gathers they're still
          waiting, and that he's been buying a lot of ink."
        set: m_rattled_crake
      - who: gannet
        text: >
          "It has been received, and I have relied on it in public. I should be obliged if nothing further were
          received."
      - who: mudge
        text: >
          "Never saw him measure it. Would have noticed. Always there."

  - id: m_horehound
    name: horehound
    also: [herb, herbs, stalks, cough, coughs, sugar, sugar pan]
    if: week >= 5 and flag.investigating
    answers:
      - who: adeyemi
        text: >
          "Cut to the stalk, poor soul. People help themselves, you know, and never think what it is to be a herb."

  - id: m_surge
    name: the Surge
    also: [surge, great surge, flood, great flood, history, nineteen years ago, records]
    if: date >= 10
    answers:
      - who: ives
        if: seen.m_inquiry_opens or bond.ives >= 5
        text: >
          "Loans, outstanding, top shelf. Nobody has ever asked." Ives recites it, barely moving the air. "Three hundred
          of Tether lend thirty kilos apiece, to hold the wall this night and until the Provost bids good morning.
          Nineteen years. I do not like to think of the fine."
        clue: loan_terms
        set: knows_loan
      - who: ives
        text: >
          "Top shelf. Nineteen boxes. I am asked not to say which." A pause. "Nobody has asked me not to hold the
          ladder."
        set: m_wondered
      - who: mudge
        text: >
          "Boats came over, in the dark. Whole village. Went down to the Weigh Room." He leans on the mop. "Rode a lot
          higher going home."
        set: m_wondered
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
        set: m_wondered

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
          "It's just home. Sorry. We all get to come here free, it's a sort of scholarship. You don't have to be good at
          anything. It's more for something your gran did."
      - who: tarbuck
        text: >
          "I do a little clinic there on Saturdays. Feet, mostly." For a word or two she has exactly the same accent as
          the ferrywoman.
      - who: haugen
        text: >
          "Look at their tracks some time. Boots go in two inches. Stick doesn't go in at all. There's nobody leaning on
          it."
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
        text: >
          She shuts the door. "They are as you have them. I have kept to them exactly, and it is the worst thing I have
          ever done. You may come to my desk and ask me the time."
      - who: pell
        text: >
          "It binds until she says two words. Nobody may say them for her. It says nothing of what happens if the goods
          are stolen, or sold, or sent to a dock. They had only the one wet sheet."
      - who: lacey
        text: >
          "Thirty kilos each, off three hundred, for ever? It is all hanging from one seam. Take a little from everyone,
          dear, and change them often."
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
        text: >
          "Is it pinching? It fetches us to the Landing Bed, the bell rings until I stop it, and we go in the green
          book. We don't use it for getting to breakfast."
      - who: okonjo
        text: >
          "What does a bracelet do about a wall? Nothing, does it? It doesn't go by way of the wall. Lovely. And does it
          ask whether you're really hurt?"
      - who: lacey
        text: >
          "Plain work, dear, but it has never dropped a stitch, or a child. They let out to fit anybody. I have seen one
          on a bishop."
      - who: barnaby
        if: week >= 5 and not clue.one_ring and not clue.quiet_bell
        text: >
          "That bell. You can't get any illness done at all. You should ask me about that night, some time. I'm working
          up to it."
      - who: barnaby
        text: >
          "I tried it for getting to bed. But it's the wrong bed, and then there's the bell, and she makes you put your
          tongue..."
      - who: mei
        text: >
          "I had mine apart. There's nothing in it, it just wants to go home. Mark Two was going to fetch me to the
          pudding, but it fetched the pudding."
      - who: crake
        text: >
          "I sign out a spare for field work, as does the nurse. There is a book. Neither of us fills it in."

  - id: m_lozenge
    name: the lozenge
    also: [lozenge, lozenges, cough sweet, cough sweets, cough drops, sweet, sweets, greaseproof]
    if: clue.cut_horehound or clue.heavy_lozenge or seen.m_gull_and_parcel
    answers:
      - who: tarbuck
        text: >
          "Have we got a cough?" She listens to your chest, front and back, for longer than it needs. "No. Then we don't
          want other people's medicine."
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

  - id: m_mortar
    name: mortar
    also: [footings, pointing, cement]
    if: week >= 4 and flag.investigating
    answers:
      - who: banerjee
        text: >
          "It's always being, anyone on the staff can draw it, the Provost signs. Mudge mixes. I only shout."
      - who: mudge
        text: >
          "Three of sand, one of lime. Wall eats it."

  - id: m_minutes
    name: the minute books
    also: [minutes, minute books, gallery, upper gallery]
    if: week >= 4 and flag.investigating
    answers:
      - who: ives
        text: >
          "Ninety years. The nurse takes them down, the Provost signs them, and I dust them. It is a closed system."
      - who: tarbuck
        text: >
          "I do them because I can write standing up."

  - id: m_wrecks
    name: the wrecks
    also: [wreck, wrecks, collier, perseverance, mudflats]
    if: week >= 4 and flag.investigating
    answers:
      - who: haugen
        text: >
          "Dr Crake goes out there for stones and Mudge for bait. They pretend not to see each other, like herons."
      - who: wren
        text: >
          "Eleven wrecks. One floats. Terns on it."

  - id: m_the_vault
    name: the vault
    also: [vault, crack, arch, reports]
    if: flag.m_saw_crack or week >= 5
    answers:
      - who: banerjee
        if: bond.banerjee >= 5 or flag.route_inquiry
        text: >
          "He sends me the carbons, I've been up to her about it myself, I said if that arch, here, read them."
        clue: eleven_reports
      - who: banerjee
        text: >
          "Under the Weigh Room? It's been, go down the culverts and look, I can't, I'm not supposed to alarm the."
        set: m_saw_crack
      - who: mudge
        text: >
          "Reported it," says Mudge. He holds up all his fingers, and then one more.
        set: m_saw_crack
      - who: gannet
        text: >
          "It is deferred. The money would have to come from the Commission."

  - id: m_commission
    name: the Commission
    also: [commission, commissioners, letter, dock, county dock]
    if: flag.m_saw_tray or week >= 5
    answers:
      - who: cosmo
        if: bond.cosmo >= 12
        text: >
          "One isn't meant to have read it. Father dictates at breakfast." He has it nearly by heart, and does not enjoy
          doing the voice.
        clue: commission_letter
      - who: cosmo
        text: >
          "They wrote to the Provost about something, first day of term. One couldn't possibly say what, except to a
          friend."
      - who: pell
        if: flag.route_inquiry
        text: >
          "It came in with the inquiry's papers. You are my clerk, and may read it. I advise sitting down."
        clue: commission_letter
      - who: gannet
        text: >
          "The Commission is held in the esteem that it deserves."

  - id: m_nurses_father
    name: the photograph
    also: [photograph, photo, picture, her father, her dad]
    answers:
      - who: tarbuck
        text: >
          "My dad. He had a fall last spring, and it was rather a long one. He's on the mend. We don't touch the glass."

  - id: m_blisters
    name: blisters
    also: [blister, blistered hands, palms, skiff, rowing]
    if: date >= 10
    answers:
      - who: tarbuck
        if: clue.nurses_visit
        text: >
          "Oars. I've told you. It's a mile each way, and I'm out of practice."
      - who: tarbuck
        text: >
          "The mangle," says the nurse, and puts them under her apron. The infirmary has no mangle.

  - id: m_bailing
    name: bailing
    also: [bail, bailer, fare, her fare]
    if: date >= 10
    answers:
      - who: dunnage
        if: flag.m_bailed
        text: >
          "You've done your turn. It's all come back in, but that's boats."
      - who: dunnage
        if: week >= 5 and (clue.provosts_vigil or clue.nurses_visit)
        text: >
          "Tin's under the seat. I talk better with dry feet." At the ferry stage, you could `do bail the ferry`.
      - who: dunnage
        if: week >= 5
        text: >
          "Get the Provost or the nurse to own where they really were. Then you can bail, and I'll say if it's so."
      - who: dunnage
        text: >
          "Not yet. Nobody's been hurt by my keeping quiet. Try me in week five, when they've found someone to blame."

  - id: m_the_plinth
    name: the plinth
    also: [plinth, flagstones, floor, pedestal]
    if: date >= 10
    answers:
      - who: zuleika
        text: >
          "Plinth Still There. Floor Likewise. Nothing ever gets round the back of it, so Reader Can Go And Look."
      - who: mudge
        text: >
          "Can't get a mop behind it. Never could."
      - who: crake
        text: >
          "Granite, of no interest. It has sagged by 3.1 inches, and so would you."
      - who: tarbuck
        text: >
          "Children will sit on it, now there's room. It's cold stone, and we know what comes of that."

  - id: m_hearing_topic
    name: the hearing
    also: [hearing, proof, evidence]
    if: week >= 7
    answers:
      - who: pell
        text: >
          "The last Friday, in the evening. I read your five answers, and the clues under each must leave no other. The
          Commissioner will interrupt, and you had better know which clue stops him. Prove it all and you may move a
          remedy, if four friends will stand up with you."

          Those who would stand today: {friends}.
      - who: gannet
        text: >
          "I am to sit on a bench. It is understood to be the same bench as the others."
      - who: mudge
        text: >
          "Putting out the chairs for it. Own included."
      - who: crake
        text: >
          "Will one be expected to speak? Aloud? How many will be there, to the nearest person?"
      - who: tarbuck
        text: >
          "Three hundred children on a wet floor. I shall have them all in by Sunday."

  - id: m_ticket
    name: the ferry ticket
    also: [ticket, tickets]
    if: clue.mudge_false_trail
    answers:
      - who: dunnage
        text: >
          "Not clipped, so it never crossed. I've one customer buys a good many like that. `show` it to whoever smells of
          sealing wax."
      - who: gannet
        text: >
          "If there is a document, it should be tabled." You could `show` it to her.
