campaign:
  title: Undersluice
  paper: The Bilge
  editor: zuleika
  start: dormitory
  arrival:
    student: >
      The ferry puts you ashore on top of a wall. On one side is the sea. On the other, eleven feet lower than the
      sea, is your new school. A woman with a list shouts up from a stranded barge. "Undersluice? Practical Magic?
      Brought a towel? It won't help. Which one are you?"
    name: >
      "Not on the list. Never mind, it got wet." She is Dot Sixsmith, who keeps the shop, and she has an oilskin over
      one arm and a pot of white paint. "Name goes across the shoulders, so it shows from above. Penny a letter. First
      day's free."
    pronouns: >
      Sixsmith blows on the paint and licks a pencil. "Now, for the ledger. When I tell people what you owe, is it she
      owes, he owes, they owe, or have you brought your own? All the same price."
    ancestry: >
      A man with a mop has come for your trunk. The label on his overall says MUDGE. He studies your feet, then your
      ears. "Get all sorts," he says. "Had a cragkin through that step last year. Helps to know in advance."
    attributes: >
      At the foot of the steps Nurse Tarbuck is waiting with a tape measure, a small hammer and a smile. "Have we been
      sick on the ferry? Well done. Now we'll touch our toes, lift that bucket and say the sevens backwards. Nobody is
      good at all of it."
    element: >
      She holds out a tea tray. On it are a lit candle, a pot of cress, a glass of water, a mirror and a shut box.
      "We'll just breathe on these and see which one leans. If none does, that's quite healthy too."
    skills: >
      The next table belongs to Mrs Okonjo, who is drying forms one at a time by putting the wet into a sponge. "And
      what can you do already? It needn't be magic. What did they shout for you to come and help with, at home?"
    dice: >
      Something bursts behind you. It is a paper bag, and Sergeant Drubb is holding the remains. "One: bang. Two: what
      you did about it. Some think, some smile, some hit me. Magic comes out by the same door. Which is your widest?"
    ranks: >
      "You were sent a reading list," says Mr Pell, under an umbrella. "Strictly, three reading lists. I do not ask
      whether you finished. I ask, or rather I inquire, how far the bookmark got, and in what."
    fear: >
      Mudge has your trunk on a barrow and stops where the passage forks. "Got a bed by the drop. Got one by the dark
      bit. Got one where things come out of the skirting." He waits. "Everybody's got something. Saves moving you
      later."
    familiar: >
      The way lies through the byre, where six animals are sitting along a plank. Ms Haugen turns you to the light and
      looks at your teeth. "Sound enough. Stand still, hand out flat. They've been told you're nervous."
    electives: >
      A tall person whispers that they are the librarian, and slides you a timetable. "Basics, Alchemy and Deflection
      are compulsory. The rest you choose. Some meet at the same hour. Being in two places, upper gallery, and it ends
      badly."
    calling: >
      On the last table is a card with five boxes on it. "For the Provost's files," says Mrs Okonjo. "What are you
      hoping to do with us? You can try for any of them, whatever you tick. But there are only so many evenings, and
      I've never known anyone who could say where they got extra."
    sign: >
      Last comes the register, chained to a cork float. Provost Gannet holds out the pen. It is ten past seven in the
      morning. "Good evening. It is recorded that you have arrived, and proposed that you read this over before you
      sign."
  opening: >
    With the other new pupils, known here as Drips, you are filed past a brass block the size of a loaf. This is the
    Alderman. It weighs nine tonnes and holds the sea wall down, and you pat it for luck. Nurse Tarbuck takes your
    pulse and clips on a Recall Bracelet. "If we come to grief, that brings us straight to me."

    Then you are upstairs, {name}, with a wand, twelve weeks of term ahead, and {familiar} already in your bed. The bed
    has rowlocks. Beyond the window, rather higher than the chimneys, a coal ship is going by.

places:
  - id: yard
    name: the Yard
    text: >
      Nine doors open on the cobbles, each with a step up and a plank kept handy. In the middle stands the flood pole,
      ringed with the dates of bad years. People meet at the noticeboard and avoid the bucket rack, where the rota is.
      Over the arch the school motto, PUT IT BACK, is missing its K, which somebody has borrowed.
    asides:
      - {if: weather == gale, text: "Spray is coming over the wall in armfuls, with the occasional small crab."}
      - {if: during.the_lockdown, text: "A prefect sits on a stool by the arch, writing down everyone who looks at her."}
      - {if: week >= 9, text: "Someone has added a length of broom handle to the top of the pole."}
    exits: [dormitory, dining_hall, library, long_room, pump_house, garden, shop, duelling_ground, infirmary]
  - id: dormitory
    name: the Dormitory
    text: >
      Every bed is a boat, in case. They stand in two rows on chocks, bows to the door, and are inspected on Fridays
      for crumbs and seaworthiness. Your bed is the Second Thoughts, eight feet long, with your trunk in the stern. A
      roof hatch overhead is just wide enough to take her. Drips who sleep with one leg out are spoken to.
    asides:
      - {if: fear == deep_water, text: "You have checked the bung. You check it again."}
      - {if: familiar == otter, text: "{familiar} has been keeping something under your pillow, and it was once a dab."}
      - {if: during.wall_watch, text: "Everyone is so light that the blankets have to be tucked in hard."}
    exits: [yard, drying_loft]
    offers: [sleep]
  - id: drying_loft
    name: the Drying Loft
    text: >
      The common room is wherever the warmth is, and the warmth is up here with six hundred socks. They hang in ranks
      from the rafters and drip on the draughts board. Seniors have the armchairs round the stove; Drips have the
      floor, in order of arrival. People who go to fetch a towel from the airing cupboard are often gone for hours.
    asides:
      - {if: during.the_seep, text: "The Long Room's benches have been hauled up here. Lectures arrive through wool."}
      - {if: fear == crawlers, text: "One of the socks has a moth in it. You can tell from the way it is breathing."}
    exits: [dormitory, tide_tower]
  - id: tide_tower
    name: the Tide Tower
    text: >
      A hundred and forty steps bring you to the only room in the school that looks down on the sea. Brass gauges cover
      one wall, ticking like a shop full of clocks. The gulls have the parapet and a nest on it. Out on the leads is
      bolted an iron chair, where anyone tired of their element can sit in the weather until another one takes.
    asides:
      - {if: fear == heights, text: "You find that the middle of the floor has a great deal to offer."}
      - {if: week >= 7, text: "Dr Nakamura has ringed the last Friday of term so hard that the pencil has gone through."}
    exits: [drying_loft, sea_wall]
    offers: [attune]
  - id: dining_hall
    name: the Dining Hall
    text: >
      The tables hang from the roof on chains, so that dinner can be winched clear in an emergency. When three hundred
      people cut their meat at once the whole room swings. A portrait of the Founder, in waders, watches from above the
      hatch. The menu is chalked up daily, although the first word was painted on years ago and is Eel.
    asides:
      - {if: fear == crowds, text: "There is one seat behind a pillar. You know to the minute when it comes free."}
      - {if: week >= 6, text: "The flood has left a brown line round the walls, and a whelk on the honours board."}
    exits: [yard, kitchen]
    offers: [eat]
  - id: kitchen
    name: the Kitchen
    text: >
      There is no fire. Mr Bolo spends the summer holidays on the roof, ladling heat into stone crocks, and cooks on it
      until spring; each is labelled with its day of July. Eels soak in the sink. By the door is an iron spike on which
      he keeps every complaint he has ever received, and he can find yours without looking.
    asides:
      - {if: during.the_seep, text: "The whole school is eating in here, in shifts, some of it on the draining board."}
      - {if: element == flames, text: "The lids lift slightly as you go past, like hats."}
    exits: [dining_hall, garden, salt_store]
    workshop: [cooking]
  - id: salt_store
    name: the Salt Store
    text: >
      You go in through three doors and are made to wipe your hair. This is the only dry room at Undersluice, and your
      lips crack at once. White sacks rise to the vault. Dr Crake teaches among them, from a cabinet of specimen
      drawers, under a hygrometer that he taps whenever a pupil looks likely to cry. Sneezing is done outside.
    asides:
      - {if: familiar == glow_snail, text: "{familiar} has withdrawn as far as the shell goes, and would like to be told when it's over."}
      - {if: during.the_lockdown, text: "Every sack now has a number, a seal and a label saying that it has been counted."}
    exits: [kitchen, still_room]
  - id: still_room
    name: the Still Room
    text: >
      Copper coils wander from bench to bench, dripping into one another's business. The ceiling is the fourth and is
      held on with hooks, for easier replacement. Dr Fenn's stool stands a measured six paces from everything. Jars that
      have lost their labels go on the orphan shelf at the back, where two of them have lately been moving closer
      together.
    asides:
      - {if: fear == fire, text: "Seven burners are lit. You did not mean to count."}
      - {if: rank.alchemy >= trained, text: "You have a hook of your own now, and an apron with most of its front."}
    exits: [salt_store, infirmary]
    workshop: [alchemy]
  - id: infirmary
    name: the Infirmary
    text: >
      Six white cots, and a seventh with extra springs: the Landing Bed, where a Recall Bracelet drops its wearer. Its
      bell rings until Nurse Tarbuck's own hand stops it. The room smells of liniment and roots. A rack of turnips
      stands ready to take on the day's injuries, and on the far wall hangs an eye chart that gets personal towards the
      bottom.
    asides:
      - {if: knockouts >= 3, text: "The dent in the Landing Bed is beginning to be your shape."}
      - {if: hp < 12, text: "The nearest turnip seems to brace itself."}
    exits: [yard, still_room]
    offers: [infirmary]
  - id: library
    name: the Library
    text: >
      Books are shelved by how much they mind the damp. Poetry is up in the gallery, near the Provost's desk; the bottom
      shelf holds tide tables, sermons and other things that can take it. You find what you want in the card catalogue,
      or by asking Lumen Ives and standing very close. The returns slot has a cushion under it, kept plumped for one
      particular book.
    asides:
      - {if: week == 6 or week == 12, text: "Every seat is taken, and somebody is revising on the ladder."}
      - {if: during.the_seep, text: "Everything has been moved up one shelf. The sermons are among the novels and look shocked."}
    exits: [yard, bindery]
    offers: [study]
  - id: bindery
    name: the Bindery
    text: >
      Books were bound here once, and now anything is. Reels of thread cover the walls, sorted by what they have been
      promised. Madame Lacey pins her work on a dressmaker's dummy that has worn so many enchantments it has opinions
      about sleeves. In the corner, under a tarpaulin when it rains indoors, crouches the press that prints The Bilge.
    asides:
      - {if: rank.enchantment >= trained, text: "You can hear the pins now. They hum a little flat."}
      - {if: day == thursday, text: "Wet front pages are pegged along the thread racks, all shouting."}
    exits: [library, long_room]
    workshop: [enchantment]
  - id: long_room
    name: the Long Room
    text: >
      The lecture hall was level when it was built. One end has since settled by a yard, so that anything dropped rolls
      to the teacher, and a drift of pencils lies under the blackboard as deep as your shin. Pupils at the back hook
      their ankles round the desk legs. Those who fall asleep arrive at the front in about ten minutes.
    asides:
      - {if: week >= 6, text: "Since the flood the low end has had a pond in it, and the pond has had a newt."}
      - {if: familiar == jackdaw, text: "{familiar} regards the pencils as a prospector regards a river."}
    exits: [yard, bindery]
  - id: pump_house
    name: the Pump House
    text: >
      Two beam engines, each as tall as a chapel, lift the school's leaks back into the sea. Patience has not missed a
      stroke in sixty years. Spite runs only when told she can't. The workbenches are fitted in between the moving
      parts, and you learn to duck every four seconds; Ms Banerjee's pupils can be picked out at dinner, still doing it.
    asides:
      - {if: week >= 4, text: "Both engines are running day and night. A rota of seniors stands by to doubt Spite."}
      - {if: rank.artificery >= trained, text: "There is a knock in the second bearing. It annoys you that you can tell."}
    exits: [yard, weigh_room, culverts]
    workshop: [artificery]
  - id: weigh_room
    name: the Weigh Room
    text: >
      A stone cell in the root of the sea wall, with one door and one drain. The Alderman sits in the middle of the
      floor, its top patted to a shine. Pupils leave it small bribes on a ledge before examinations. An old penny
      weighing machine stands against the wall, for visitors who like to compare. You can hear the tide through the
      stones.
    asides:
      - {if: date >= 10, text: "People still come to pat it, but gently now, in case it slides."}
      - {if: fear == tight_spaces, text: "Both walls are within reach. You wish you had not checked."}
    exits: [pump_house]
    workshop: [mattery]
  - id: culverts
    name: the Culverts
    text: >
      Brick tunnels run off under the school in every direction, ankle deep and lit green by glowcaps. Lime hangs from
      the roof in straws. Sixty years of lost pupils have left chalk arrows on the walls, all confident. At the first
      junction an iron penstock holds back something that leans on it. Things touch your boots, apologetically, and move on.
    asides:
      - {if: fear == dark, text: "Between one glowcap and the next there are nine paces. You do them in five."}
      - {if: fear == tight_spaces, text: "The roof comes down by one brick every twenty yards. Nobody else seems to have noticed."}
    exits: [pump_house, drowned_chapel]
    forage: [glowcap, drip_lime, eel]
  - id: drowned_chapel
    name: the Drowned Chapel
    text: >
      The chapel has sunk to its windowsills, and you walk in along the backs of the pews. The ghosts queue up the aisle,
      waist deep and making no ripples. None of them knows what for, but it has moved twice in living memory. The hymn
      board shows the number now being served. A harmonium, hoisted into the pulpit, sighs when the tide turns.
    asides:
      - {if: fear == ghosts, text: "The last in line shuffles up a little, to leave you room."}
      - {if: element == darkness, text: "Several of them nod, as to someone from the same town."}
    exits: [culverts, reedbeds]
  - id: garden
    name: the Garden
    text: >
      The raised beds are moored to posts and go up and down with the water table, so the leeks are sometimes overhead.
      Three beds by the path are yours to plant. A scarecrow in a cork jacket keeps watch over Mr Adeyemi's marrow,
      which has its own blanket. The compost heap takes the infirmary's used turnips, and can be heard on a still day.
    asides:
      - {if: element == nature, text: "A runner bean has taken hold of your cuff and wants to show you something."}
      - {if: week >= 9, text: "The beds are riding high. Someone has let out all the mooring ropes to the last knot."}
    exits: [yard, kitchen, byre, willow_ring]
    offers: [garden]
    workshop: [botany]
    forage: [nettle, turnip]
  - id: byre
    name: the Byre
    text: >
      Warm, dim and loud with chewing. The school's web-footed cows have one side and off-duty familiars have the other,
      where they lie about in the hayrack comparing owners. Every stall has a card saying which end to worry about. Ms
      Haugen's chart of the wall-whale takes up the whole gable; it is drawn from reports, and has two tails to be safe.
    asides:
      - {if: not cared, text: "{familiar} goes straight over to the others, and after a moment they all look at you."}
      - {if: familiar == goose, text: "The cows stand up when {familiar} comes in."}
    exits: [garden, reedbeds]
    workshop: [zoology]
  - id: willow_ring
    name: the Willow Ring
    text: >
      Nine willows stand round a patch of wet moss. Eight lean together, mingling their twigs. The ninth willow has
      grown with its back to them, at some cost to its trunk. In the centre is the asking stone, worn into a dip by
      generations of people being polite to the weather. Old Jory Moss is generally here, and takes a moment to pick out.
    asides:
      - {if: knows.willow_word, text: "The eight are discussing your hair. The ninth says it has seen worse, on them."}
      - {if: weather == gale, text: "With this much wind to talk with, they are all going at once."}
    exits: [garden, reedbeds]
    workshop: [druidism]
    forage: [willow_bark]
  - id: reedbeds
    name: the Reedbeds
    text: >
      The reeds close over your head and the school stops being audible. The paths move, mostly at night, though you
      may catch one finishing. A signpost has been put on a swivel and does its best. Further in, a sunken punt has been
      roofed with thatch by someone who wanted to watch birds. Everything smells of bog myrtle and cold eggs.
    asides:
      - {if: ancestry == marshborn, text: "Your toes spread inside your boots. You know where that path is off to."}
      - {if: weather == fog, text: "A light is bobbing off to the left, being helpful. You have been warned about it."}
    exits: [byre, willow_ring, drowned_chapel]
    forage: [reed_pith, bog_myrtle, willow_bark, marsh_egg]
  - id: duelling_ground
    name: the Duelling Ground
    text: >
      A dry dock, with stone steps for the audience and wards chalked round the rim. Two thirds of every blow struck
      here goes into a stack of sandbags, which flinch. The champions' board hangs on the dock gates. Sergeant Drubb
      rakes the floor each dawn into perfectly straight lines and then has to watch people stand on them.
    asides:
      - {if: did.duel >= 2, text: "A second-year on the steps sees you and changes a number in a notebook."}
      - {if: week >= 11, text: "Most of the stack has gone to the wall. Those that remain look overworked."}
    exits: [yard, sea_wall]
    offers: [duel]
  - id: sea_wall
    name: the Sea Wall
    text: >
      A mile long and a cart wide, with the sea at your boots on one side and the school's chimneys on the other. The
      wind takes anything you say to Tether, whose roofs you can see across the channel. There is a penny telescope
      for looking at them, and a memorial bench, facing inland at the request of the deceased.
    asides:
      - {if: week >= 4 and week < 9, text: "Down the landward face, water is running from the joints in long dark stripes."}
      - {if: week >= 9, text: "The path has a kink in it now. The white line goes along, steps a foot to the left, and carries on."}
    exits: [duelling_ground, tide_tower, mudflats, ferry_stage]
  - id: mudflats
    name: the Mudflats
    text: >
      At low water the sea goes out four miles and leaves this. It shines, ticks and wants your footwear. Lost boots
      stand about in ones, still pointing the way their owners were going. Samphire grows along the creeks, and beyond
      them lie the ribs of a wrecked collier, the Punctual. Keep the wall in sight; the tide comes back faster than it
      left.
    asides:
      - {if: ancestry == cragkin, text: "You sink further than other people, and have learned to keep moving."}
      - {if: fear == deep_water, text: "There is a weed-line on the wreck's mast. It is a long way above your head."}
    exits: [sea_wall]
    forage: [samphire, cockle, sea_glass, wreck_iron]
  - id: ferry_stage
    name: the Ferry Stage
    text: >
      A finger of tarred planks, with gaps to keep you interested. Mrs Dunnage's ferry ties up here between crossings
      to Tether, where the older people wear lead boots and rope themselves to the shops. You have been told it is a
      local custom. A fare board lists what she will carry and for how much. The end bollard is where people sit to
      miss home.
    asides:
      - {if: bond.pim >= 15, text: "Mrs Dunnage lifts one finger from an oar. She has heard about you at length."}
      - {if: weather == fog, text: "Tether has gone. Someone over there is banging a saucepan to show where it was."}
    exits: [sea_wall, shop]
  - id: shop
    name: the Shop
    text: >
      The barge Reasonable Offer came over the wall in the Great Surge and Dot Sixsmith, who was aboard, opened for
      business where she landed. Everything is stowed for sea. The toffee is lashed down. There is a bran tub by the
      companionway for the reckless, and the ship's wheel is kept greased, with a jar beside it marked REFLOATING FUND.
    asides:
      - {if: week >= 4, text: "A locker has been brought up from the hold, and is in everybody's way."}
      - {if: money == 0, text: "Sixsmith listens to you walk in. \"No jingle,\" she says. \"Looking's free till the bell.\""}
      - {if: week >= 10, text: "She is the only person at Undersluice who reads the tide forecast and hums."}
    exits: [yard, ferry_stage]
    offers: [shop]

courses:
  - id: basics
    name: Basics
    text: Where things go when magic moves them, and how to fetch them back. Mrs Okonjo will wait.
    subject: basics
    teacher: okonjo
    place: long_room
    meets: monday morning
    core: true
    skills: [infusion, transportation, destruction]
    remarks:
      0: "A whole term was put into {name}. And where did it go?"
      50: "Things generally end up somewhere near where they were meant. Shall we try for the same room?"
      70: "Lovely, and mostly tidied away afterwards. Whose is the warm patch by the door?"
      85: "I went round after {name} every week and found nothing to put back. What am I to do with my Mondays?"
  - id: alchemy
    name: Alchemy
    text: Potions, canisters and the uses of salt, with Dr Fenn, who will mention the danger shortly afterwards.
    subject: alchemy
    teacher: fenn
    place: still_room
    meets: tuesday morning
    core: true
    skills: [alchemy, healing, cooking]
    remarks:
      0: "One would, in hindsight, have suggested another subject. Or another building."
      50: "Most of what {name} made stayed in the flask. One had meant to say something about the rest."
      70: "Sound work. One has on two occasions stood quite close."
      85: "One has cancelled the fifth ceiling. It should perhaps have been mentioned sooner that {name} is gifted."
  - id: deflection
    name: Deflection
    text: Wards, and which way to point them. Sergeant Drubb supplies the things to be kept off.
    subject: deflection
    teacher: drubb
    place: duelling_ground
    meets: wednesday morning
    core: true
    skills: [destruction, curses]
    remarks:
      0: "One: stops everything. Two: with the face."
      50: "One: ward goes up. Two: eventually. Three: drill in the holidays."
      70: "One: steady. Two: facing the right way. Three: no complaints. Four: don't let it go to your head."
      85: "One: did the drill right. Two: did it right again. Three: I have had the stopwatch framed."
  - id: notation
    name: Notation
    text: Reading spells, deeds and small print for exactly what they say. Good for decoding, and for arguments.
    subject: notation
    teacher: pell
    place: library
    meets: monday afternoon
    skills: [enchantment, curses]
    remarks:
      0: "{name} has written nothing of value. Strictly, has written something, and it is binding, and we are taking advice."
      50: "Adequate. That is to say, not inadequate. I would not go further without a semicolon."
      70: "A careful reader; or, better, a suspicious one."
      85: "I can find nothing to correct. Rather, I can find nothing. Rather: well done."
  - id: spirits
    name: Spirits
    text: How to address the dead, and get a useful answer. Taught by Miss Marchbanks and, unofficially, her aunt.
    subject: spirits
    teacher: marchbanks
    place: drowned_chapel
    meets: tuesday afternoon
    skills: [curses, transportation]
    remarks:
      0: "Has made less impression on the class than several members who are deceased. No, Aunt, I shan't put that."
      50: "Polite to the departed, if inclined to walk through them. Yes, Aunt, I've said."
      70: "Listens properly. The queue speaks well of {name}, and it has had time to form a view."
      85: "Outstanding. My aunt says the subject is in safe hands and she might take a weekend off. Aunt, do you mean it?"
  - id: transfiguration
    name: Transfiguration
    text: Casting one thing in the part of another. Maestro Zabala teaches disguise, scenery and how to spot both.
    subject: transfiguration
    teacher: zabala
    place: long_room
    meets: wednesday afternoon
    skills: [infusion, transportation]
    remarks:
      0: "I asked for a swan and was given a wet hat! Twelve weeks running!"
      50: "A dependable member of the chorus. The teapot still had fur, but from the gallery, who would know?"
      70: "Range! Attack! I sat on one of {name}'s chairs for an hour and never guessed the cabbage."
      85: "I wept, and with eyes I had only just put on. Bravo!"
  - id: divination
    name: Divination
    text: Forecasting, dowsing and telling one hand's work from another. Dr Nakamura already has your mark.
    subject: divination
    teacher: nakamura
    place: tide_tower
    meets: thursday morning
    skills: [infusion, healing]
    remarks:
      0: "Fog, persistent. Visibility nil. Parents, stormy, imminent."
      50: "Variable, three or four, occasionally correct. Improving slowly."
      70: "Fair, becoming good. Bright intervals lengthening by spring."
      85: "I had {name} down for seventy-two. I have had to sit on the stairs. Thank you."
  - id: mattery
    name: Mattery
    text: Stone, metal and crystal, and how to tell what they really weigh. Dr Crake expects you to lick things.
    subject: mattery
    teacher: crake
    place: salt_store
    meets: thursday afternoon
    skills: [alchemy, artificing]
    remarks:
      0: "Dense, dull and insoluble. I have gravel that takes an idea more readily."
      50: "Passes, by a margin I needed the good callipers to find."
      70: "Correct in 0.750 of cases. I am told it is customary to be pleased."
      85: "Error 0.000. I have checked the instruments, and then had them checked."
  - id: botany
    name: Botany
    text: Growing, gathering and cooking whatever has roots. Mr Adeyemi knows what they have all been up to.
    subject: botany
    teacher: adeyemi
    place: garden
    meets: friday morning
    skills: [herbalism, farming, cooking]
    remarks:
      0: "I don't repeat things, but the rhubarb has asked to be moved."
      50: "Means well. The onions were saying only the other day that they had expected much worse."
      70: "Very well thought of in the cold frames, and you know what they're like."
      85: "This mustn't go any further, but I have let {name} hold the marrow."
  - id: zoology
    name: Zoology
    text: Tracking, calming and doctoring the beasts of the marsh. Ms Haugen makes no exception for pupils.
    subject: zoology
    teacher: haugen
    place: byre
    meets: friday afternoon
    skills: [creature_care, healing]
    remarks:
      0: "Shies at everything. Would do better turned out in a quiet field for a year."
      50: "Slow to the halter but no vice. Bitten the usual amount."
      70: "Good coat, kind eye, works well in mud. Keep on the same feed."
      85: "Best in show. If I sight the whale, this is the one I want holding the other oar."
  - id: enchantment
    name: Enchantment
    text: Stitching borrowed qualities into things you wear and carry. Madame Lacey will have it unpicked.
    subject: enchantment
    teacher: lacey
    place: bindery
    meets: tuesday afternoon
    skills: [enchantment, infusion]
    remarks:
      0: "It has been a very brave term, dear. Unpick it."
      50: "Serviceable. It would do for gardening, after dark."
      70: "A nice flat seam and nothing showing that shouldn't. One could be seen in it."
      85: "I am wearing the scarf, dear. Out of doors. In front of people I know."
  - id: druidism
    name: Druidism
    text: Asking weather, trees and beasts for favours, and taking no for an answer. Old Jory Moss says little.
    subject: druidism
    teacher: moss
    place: willow_ring
    meets: thursday afternoon
    skills: [farming, herbalism, creature_care]
    remarks:
      0: Shouted. Rain noticed.
      50: Asks. Doesn't wait.
      70: Waits. Gets answers.
      85: Ninth willow asked after you.
  - id: artificery
    name: Artificery
    text: Contraptions that work once, built between the strokes of two engines. Ms Banerjee needs you to hold this.
    subject: artificery
    teacher: banerjee
    place: pump_house
    meets: wednesday afternoon
    skills: [artificing, destruction]
    remarks:
      0: "So the main difficulty is, well, we found most of the, has anyone at home got a magnet?"
      50: "Coming along, only do tighten the, before you, yes. That."
      70: "Really good hands, and the thing with the ratchet was, I've actually borrowed it, is that all"
      85: "{name} is an engineer. There, I finished one."

weathers:
  - {id: drizzle, name: drizzle, weight: 30, text: "A fine drizzle hangs about the school without troubling to fall."}
  - {id: rain, name: rain, weight: 25, waters: true, forage: -1, text: "It is raining, and every bucket in the building has its own note."}
  - {id: fair, name: fair, weight: 20, forage: 2, text: "The sun is out. Oilskins steam on their owners, and the seniors complain of the glare."}
  - {id: fog, name: fog, weight: 15, forage: -2, text: "Fog has filled the school to the top of the wall, like milk in a saucer."}
  - {id: gale, name: gale, weight: 10, waters: true, forage: 1, text: "It is blowing a gale. The gulls are going to work backwards, and all sorts of things have washed up."}

upheavals:
  - id: the_seep
    name: the Seep
    weeks: 4-5
    text: >
      The wall has begun to weep. By breakfast the Long Room is a swimming bath with a deep end, and the dining tables
      have been winched to the rafters with the porridge still on them. Until further notice, lectures will be given in
      the Drying Loft and meals taken in the Kitchen. The Provost's notice calls it "a seasonal moisture".
    ends: >
      The pumps have won, for now. The Long Room and the Dining Hall are open again and smell like the inside of a
      mussel. Two weeks' porridge is lowered and, after a short inspection, served.
    moved: {long_room: drying_loft, dining_hall: kitchen}
  - id: the_lockdown
    name: the Lockdown
    weeks: 8
    text: >
      A notice has been nailed to every door, including the cupboards. While Mr Pell's inquiry sits, curfew begins
      straight after the afternoon, the Mudflats are out of bounds, and anyone with business there may take it to the
      Reedbeds. Salt is rationed. Mr Bolo has put on a black armband and is seasoning the eel with remarks.
    ends: >
      The Lockdown is lifted, having caught two third-years and a cow. Evenings and the Mudflats are yours again. The
      prefects hand in their stools.
    moved: {mudflats: reedbeds}
    curfew: evening
  - id: wall_watch
    name: Wall Watch
    weeks: 10-11
    text: >
      From today the mornings go to sandbags, and morning classes will meet in the evening. The wards on the wall need
      weight, so each dawn they draw a little from everybody, to be returned. You get out of bed and meet the ceiling.
      All along the corridor people are taking the stairs a flight at a time and failing to open heavy doors.
    ends: >
      Wall Watch is stood down for the examinations, there being nothing left to fill. Classes return to the mornings.
      Your weight comes back while you are halfway down the stairs.
    classes: {morning: evening}
    trait: light_footed

students:
  - id: hattie
    name: Hattie Marlow
    text: >
      Has found two misprints in the textbooks. A good choice for a first term.
    pronouns: she
    attributes: {luck: 17, will: 15, intellect: 13, endurance: 12, charisma: 10, strength: 8, dexterity: 6, diplomacy: 4}
    element: light
    skills: {alchemy: 18, destruction: 15, healing: 14, infusion: 13}
    dice: {smart: 20, grit: 12, vigor: 10, charm: 8, tussle: 6, flight: 4}
    ranks: {basics: 1, alchemy: 2}
    fear: heights
    familiar: jackdaw
    familiar_name: Footnote
    ancestry: inlander
    electives: [notation, spirits, divination, mattery, botany]
  - id: osei
    name: Osei Brack
    text: >
      Carried stone until a block floated. Wins fights and is sorry afterwards.
    pronouns: he
    attributes: {strength: 17, endurance: 15, will: 13, diplomacy: 12, intellect: 10, dexterity: 8, charisma: 6, luck: 4}
    element: flames
    skills: {destruction: 18, artificing: 18, cooking: 14}
    dice: {tussle: 20, vigor: 12, grit: 10, smart: 8, flight: 6, charm: 4}
    ranks: {deflection: 2, artificery: 1}
    fear: ghosts
    familiar: goose
    familiar_name: Matron
    ancestry: cragkin
    electives: [notation, artificery, mattery, botany, zoology]
  - id: juniper
    name: Juniper Quill
    text: >
      Talked their way into this school, and out of the last. Keep from anything heavy.
    pronouns: they
    attributes: {charisma: 17, diplomacy: 15, intellect: 13, will: 12, endurance: 10, luck: 8, dexterity: 6, strength: 4}
    element: darkness
    skills: {enchantment: 20, curses: 16, infusion: 14}
    dice: {charm: 20, smart: 12, grit: 10, vigor: 8, flight: 6, tussle: 4}
    ranks: {enchantment: 2, transfiguration: 1}
    fear: crawlers
    familiar: ferret
    familiar_name: Alibi
    ancestry: lampling
    electives: [notation, enchantment, transfiguration, divination, zoology]
  - id: sedge
    name: Sedge Amaru
    text: >
      Grew up in a punt. Gets on with anything that has fur; people are harder.
    pronouns: she
    attributes: {dexterity: 17, luck: 15, endurance: 13, intellect: 12, will: 10, strength: 8, diplomacy: 6, charisma: 4}
    element: water
    skills: {herbalism: 16, creature_care: 16, farming: 14, transportation: 14}
    dice: {flight: 20, vigor: 12, smart: 10, grit: 8, tussle: 6, charm: 4}
    ranks: {druidism: 1, botany: 1, zoology: 1}
    fear: crowds
    familiar: otter
    familiar_name: Puddock
    ancestry: marshborn
    electives: [spirits, transfiguration, druidism, botany, zoology]
