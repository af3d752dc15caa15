pastimes:
  - id: carry_buckets
    place: yard
    name: Take a turn on the buckets
    about: [carry, bail, empty, rota]
    text: Somebody on the rota will always pay a penny to be off it.
    check: transportation 21
    lines:
      - You draw the Staff Corridor, where the leaks are expected to knock.
      - The trick is to send the weight on ahead and catch it up at the drain.
      - A senior hands you six full ones and a route that includes a ladder.
      - Old Faithful is early today, and you go in at a run with a bucket on each arm.
    pass: {text: "All of it goes down the grating, to be pumped over the wall and come back tomorrow. You get your penny.", money: 1}
    fail: {text: "The buckets arrive empty and you arrive full. Mudge looks at the trail. \"Moved it, anyway.\"", status: wet}
  - id: check_for_jinxes
    place: dormitory
    name: Check the beds for jinxes
    about: [hex, curse, trap]
    text: The second-years practise on the Drips' bedding. Taking the results off is good training in curses.
    short: true
    check: curses 20
    lines:
      - One pillow has been given the warm side on both sides.
      - Somebody has put the feeling of one more stair into the end of a mattress.
      - The blanket three boats down is the wrong way round whichever way you turn it.
      - There are crumbs in your sheets, although there are no crumbs.
    pass: You pick it off in one piece and leave it on the second-years' door handle.
    fail: It comes off the bed and on to you, and you spend some minutes unable to find your own armholes.
  - id: pair_socks
    place: drying_loft
    name: Pair socks
    about: [sort, match, fold, laundry, washing]
    text: The laundry pays a penny a basket. A little divination helps.
    short: true
    check: smart 6
    subjects: divination
    lines:
      - You hold a grey sock to your forehead and try to sense whom it misses.
      - Two of these match perfectly and cannot stand each other.
      - This basket is from the fifth form, and comes with tongs.
      - The name tapes have all run, and everybody is called something like Wmmm.
    pass: {text: "The last two go together with a small sigh. You collect your penny.", money: 1}
    fail: You began with forty socks and finish with nineteen pairs and three left over.
  - id: take_readings
    place: tide_tower
    name: Take the readings
    about: [gauge, measure, record]
    text: Guess each gauge before you look. It counts as study for Divination.
    check: smart 8
    subjects: divination
    lines:
      - You stand with your back to the dials and try to feel the tide in your fillings.
      - A note on the logbook says, "Pupil, damp, expected about now. Pencil in drawer."
      - The seaweed on the nail says one thing and the barometer another. They have never got on.
      - You are to forecast the next ten waves, giving height and attitude.
    pass: {text: "You write down the last figure and turn round in time to watch the needle get there.", studied: divination}
    fail: Your figures are perfect for a port in the tropics. You hope that they are enjoying it.
  - id: wait_at_table
    place: dining_hall
    name: Wait at table
    about: [serve, waiter, waitress, clear]
    text: A penny a sitting, for anyone quick enough to serve a moving target.
    short: true
    check: flight 6
    lines:
      - The third form has got its table swinging on purpose, and you have the gravy.
      - High Table wants custard. It is nine feet up at present, and coming back.
      - Two tables have drifted out of step, and the gap between them opens every other second.
      - You set off down the hall with eight plates and an eel that is not altogether cooked.
    pass: {text: "You put each dish down where the table is about to be. There is a penny under the last plate.", money: 1}
    fail: {text: "You remember to dodge it going away, and forget that it returns.", hp: -2}
  - id: help_the_cook
    place: kitchen
    name: Help Mr Bolo
    about: [cook, bake, peel, stir, chop, dishes]
    text: Practise cooking, and be paid in leftovers.
    check: cooking 22
    lines:
      - "\"A sack of onions,\" says Mr Bolo. \"If you must weep, weep for the ones who will leave them on the side of the plate.\""
      - You are put in charge of the twenty-second of July, which has thunder in it and must not be left with milk.
      - Today the eel is to be disguised as a chop. You are doing the bone.
      - "\"Stir it as though someone might want more,\" he says, and has to go and stand in the larder."
    pass: {text: "He tastes, and is silent, and ladles some soup into a can for you. It is his good can.", give: nettle_soup}
    fail: "\"No, leave it. I shall tell them that it was I. They will find it easy to believe.\""
  - id: empty_old_salt
    place: salt_store
    name: Empty used salt
    about: [dregs, shovel, sort]
    text: Draw the dregs out of old class salt so that it can be used again. You may keep a scoop.
    check: infusion 23
    lines:
      - This tray is from a second-year practical and is full of small amounts of purple.
      - The label says "Assorted itches". You roll your sleeves down.
      - Somebody stored a tune in this lot, and only the middle of it is left.
      - You work along the pan with a dry spoon, lifting out the smell of last year's cabbage.
    pass: {text: "The blue fades through the shades of skimmed milk, and is white. You fill your twist of paper.", give: salt}
    fail: A drop runs off the end of your nose. Everything in the tray wakes up at once, and you have it all for a minute.
  - id: wash_flasks
    place: still_room
    name: Wash the flasks
    about: [clean, rinse, scrub, bottles]
    text: You have to work out what was in each one first. It counts as study for Alchemy.
    check: alchemy 22
    lines:
      - The first flask is clean, and hisses when you say so.
      - Something has dried in the bottom of this one in the shape of a small pleading hand.
      - "\"Not the hot tap,\" says Dr Fenn, from behind the door, some time after you have turned it on."
      - There are thirty in the sink, and a thirty-first holding itself just under the surface.
    pass: {text: "By the last rinse you can tell every one of this week's mistakes by its tidemark.", studied: alchemy}
    fail: {text: "Two harmless residues meet in the plughole. The plug is later handed in at the Byre.", hp: -2}
  - id: help_at_sick_parade
    place: infirmary
    name: Help at sick parade
    about: [nurse, patients, bandage, volunteer]
    text: Move small hurts into turnips, under supervision.
    check: healing 22
    lines:
      - A third-year has shut his ear in an atlas. You choose a turnip of about the same intelligence.
      - "\"We'll do the splinter,\" says Nurse Tarbuck, \"and I'll do the boy who's attached to it.\""
      - Four people have the same stubbed toe, having passed it round to get off Deflection.
      - The patient is a prefect and the blister is from pointing.
    pass: {text: "It goes across without a squeak. \"Haven't we got nice cool hands.\" You may keep the spare turnip.", give: turnip}
    fail: {text: "The patient skips out and the turnip is unmarked. You work out the rest when you stand up.", hp: -2}
  - id: disarm_bookplates
    place: library
    name: Disarm bookplates
    about: [defuse, shelve, sort, donated]
    text: Donated books come with their owners' curses in. The Library pays twopence a box.
    check: curses 27
    lines:
      - "\"Who steals this book, may his teeth itch.\" It is a guide to bee-keeping, and you can feel it starting."
      - The late owner has cursed anyone who turns down a corner, and has turned down the corner with the curse on.
      - Lumen Ives sets down a box and backs away. "Bequests, clergy. Gloves, second drawer."
      - This one is in crayon and says only MINE, but it was meant more than any of the others.
    pass: {text: "The plate lifts off with its venom intact and goes in the sand bucket. Twopence is slid across on a blotter.", money: 2}
    fail: Until the bell, everything you read seems to be the sentence that you have just read.
  - id: do_the_mending
    place: bindery
    name: Do the school mending
    about: [sew, stitch, darn, repair]
    text: Restitch worn-out charms at twopence the basket.
    check: enchantment 26
    lines:
      - The warmth has gone at both elbows of this jersey, though the wool is sound.
      - A prefect's cap has come in to have its authority let out.
      - You have a heap of oilskins to re-proof, one of which has been keeping the rain in.
      - Madame Lacey drops a glove in your lap. "It has been waving at people, dear. Take it in."
    pass: {text: "Madame Lacey turns your work inside out, looks for the join and pays without comment.", money: 2}
    fail: You stand up to show her, and the basket, the cushion and the chair come too.
  - id: practise_with_teacups
    place: long_room
    name: Practise with the teacups
    about: [practice, cups]
    text: Move qualities from cup to cup and back. It counts as study for Basics.
    check: infusion 20
    lines:
      - You line up six cups and pass one lot of hot along them like a parcel.
      - Today you try it with the pattern, taking the little bridge over first and then the people on it.
      - You move the sugar's sweetness and leave the sugar. It is like drinking a beach.
      - The cups keep setting off down the slope, so you begin by moving some stubbornness into the saucers.
    pass: {text: "You count everything back into the cup it came from, and nothing is left over.", studied: basics}
    fail: You end up one crack short. It turns up later, in your voice.
  - id: oil_the_engines
    place: pump_house
    name: Oil the engines
    about: [grease, fix, repair, tinker, pumps]
    text: Go round the moving parts with a long can, and keep any offcuts.
    check: artificing 24
    lines:
      - There are eighty-four oil cups, and the last nine can be reached only as they go by.
      - "\"Just a drop in the, not that, the one behind the, duck,\" says Ms Banerjee."
      - You tell Spite that you don't suppose she wants any, and she holds out a bearing.
      - Patience has a squeak. She has apparently had it for years and did not like to say.
    pass: {text: "The noise of the room drops by a tone. You are told to help yourself from the scrap box.", give: copper_wire}
    fail: {text: "The can goes in between two cogs and comes out as a bookmark. Your knuckle was next.", hp: -1}
  - id: listen_to_the_wall
    place: weigh_room
    name: Listen to the wall
    about: [stones]
    text: Put an ear to the stones and tell one kind from another. It counts as study for Mattery.
    check: grit 7
    subjects: mattery
    lines:
      - Granite hums and sandstone mutters. Somewhere above you is a brick, well out of its depth.
      - Each wave arrives as a long shrug, passed inward from block to block.
      - You can hear limpets on the other side, shifting their feet.
      - The cold gets into your ear first, and then into the thoughts on that side.
    pass: {text: "You hold still long enough to follow one wave all the way down to the clay.", studied: mattery}
    fail: You detect a deep, regular thudding and are halfway to raising the alarm when it speeds up, being you.
  - id: clear_blockages
    place: culverts
    name: Blast a blockage
    about: [clear, unblock]
    text: There is a standing bounty of twopence on anything that stops a drain.
    check: destruction 26
    lines:
      - Number Six is stopped with a plug of exercise books, all from the same boy.
      - A glowcap as big as a sofa has grown across the outfall and is lit up with contentment.
      - This one is mostly dumpling. It has come a long way from the Kitchen and lost none of its strength.
      - You sight along your wand at a mass of weed, wire and cricket pads.
    pass: {text: "There is a cough, a pause and a long swallowing noise. You chalk your initials and claim the bounty.", money: 2}
    fail: {text: "It clears towards you.", hp: -2, status: wet}
  - id: keep_a_place
    place: drowned_chapel
    name: Keep a ghost's place
    about: [queue]
    text: Stand in the queue while one of them stretches its legs. It counts as study for Spirits.
    check: charm 7
    subjects: spirits
    lines:
      - A cabin boy has been needing to be excused since the old king's time.
      - The man behind you says that it was not like this in his day, and offers to tell you about his day.
      - You take over from a drowned exciseman. The spot he was standing in is so cold that it has corners.
      - Word comes down the line that they may be opening a second aisle. Nobody dares to move.
    pass: {text: "You say \"Shocking, isn't it\" in the right places, and are told a great deal about being dead.", studied: spirits}
    fail: You let a gap open in front of you. The whole aisle tuts, from inside your bones.
  - id: weed_the_beds
    place: garden
    name: Weed for Mr Adeyemi
    about: [gardening, pull, clear, help]
    text: Work the floating beds, hear the news and take home some rhubarb.
    check: farming 21
    lines:
      - "\"Don't look now,\" says Mr Adeyemi, \"but that chickweed has been seen with the carrots.\""
      - You haul in the onion bed hand over hand and board it with a hoe.
      - The weeds here root straight through into the water, and some have fish on the end.
      - You are asked to thin the radishes, and to be tactful about it.
    pass: {text: "The bed rides an inch higher. He cuts you a stick of rhubarb that he says had it coming.", give: rhubarb}
    fail: {text: "You have one foot on the path and one on the parsnips when they begin to part company.", status: wet}
  - id: groom_the_cows
    place: byre
    name: See to the cows
    about: [milk, muck, groom, feed, brush, tend, cattle, animals]
    text: A penny for doing the marsh cattle, webs and all.
    check: creature_care 21
    lines:
      - Buttercup has duckweed between her toes again and is ticklish.
      - The calf has learned to dive, and has to be fetched up from the trough for its feed.
      - "\"Come up on her left,\" says Ms Haugen. \"Blow down her nose. Now let her do you.\""
      - You are handed a scraper and shown where the barnacles get.
    pass: {text: "You are leaned on, in thanks, by half a ton. Ms Haugen gives you a penny on the flat of her hand.", money: 1}
    fail: {text: "A webbed foot spreads the load, so it is like being stood on by a very heavy pancake.", hp: -2}
  - id: sit_and_ask
    place: willow_ring
    name: Sit and ask for something small
    about: [meditate, commune, willow]
    text: Practise waiting for an answer. It counts as study for Druidism.
    check: vigor 7
    subjects: druidism
    lines:
      - You ask whether one particular leaf would mind coming down.
      - You ask the drip above your collar to consider the other side of the branch.
      - "\"Too loud,\" says Moss, from what you had thought was a stump. You had not yet spoken."
      - You ask a cloud for nothing at all, just to keep in touch.
    pass: {text: "Long after both legs have gone dead, something gives way very slightly, as a favour.", studied: druidism}
    fail: You get an answer meant for somebody else. It is "only in the shallow end", and troubles you all day.
  - id: cut_simples
    place: reedbeds
    name: Cut herbs for the Still Room
    about: [gather, basket]
    text: Fill a basket from the list and keep what is over.
    check: herbalism 23
    lines:
      - The list says water mint, and warns that the thing that looks like water mint bites.
      - You tie a string to the signpost and go in. After a while you cross the string, going the other way.
      - Marsh woundwort is wanted, picked with the left hand. No one knows why, but no one has tried the right.
      - The best myrtle is always on the next tussock, and the tussocks know it.
    pass: {text: "Everything in the basket is what you say it is, and there is some to spare.", give: [bog_myrtle, reed_pith]}
    fail: You bring back two pounds of a rare sedge that has no uses whatever. It is admired and thrown away.
  - id: drill_alone
    place: duelling_ground
    name: Do the drill
    about: [practise, practice, train, exercise, target, sandbags, dummy]
    text: Strike and ward, strike and ward, against the post. It counts as study for Deflection.
    check: tussle 7
    subjects: deflection
    lines:
      - The post has a sandbag on a swinging arm, and returns whatever you give it by the back way.
      - Sergeant Drubb is nowhere to be seen, but when you drop your elbow a distant voice says, "One."
      - You work through the manual, imitating the engraving of a man with a moustache.
      - Some third-years have settled on the steps with sandwiches.
    pass: {text: "On the thirty-eighth your feet get there without being told.", studied: deflection}
    fail: {text: "You land a magnificent blow and turn to see whether anybody saw. The arm completes its circle.", hp: -2}
  - id: run_the_wall
    place: sea_wall
    name: Run the post along the wall
    about: [deliver, jog, mail, letters]
    text: A mile out and a mile back, for twopence. Shortening the mile is allowed.
    check: transportation 27
    lines:
      - The keeper at the far sluice wants his dinner, and wants it hot.
      - You have the wind behind you going out, and are trying not to think about what that means.
      - The parcel is a sheet of glass. It is a long time since you were so interested in gusts.
      - The message is "Never mind", and has to overtake the previous runner.
    pass: {text: "You tuck up the dull middle stretch and step over it. The twopence is still warm when you get back.", money: 2}
    fail: You take a hundred yards out of the way there and meet them again, with interest, on the way home.
  - id: pull_boots
    place: mudflats
    name: Pull boots
    about: [collect, dig, mudlark]
    text: Sixsmith gives a penny for any two that could pass as a pair.
    check: strength medium
    lines:
      - You choose a promising wader, take hold of its ears and lean back.
      - This one has been in since spring, and the mud has grown fond of it.
      - You lay a plank to stand on, and a second plank for getting the first one back.
      - A fine left boot is sticking up by the creek. You check, by knocking, that it is empty.
    pass: {text: "It comes out with a noise that you will be imitating for weeks. Near enough a pair.", money: 1}
    fail: You finish with the same number of boots you came in, though only one of them is the same boot.
  - id: dangle_a_line
    place: ferry_stage
    name: Dangle a line
    about: [fish, crab, catch, bait]
    text: Bacon rind, string and a gap in the planks.
    short: true
    check: luck medium
    lines:
      - You lie on your front with one eye to the gap. Another eye is there already.
      - The string goes tight, then slack, then gives two polite tugs.
      - Mrs Dunnage, coiling a rope, says there has been nothing under that plank since her wedding.
      - You pay out six feet of line, and the current takes it off towards Tether.
    pass: {text: "An eel comes up, more out of curiosity than hunger, and it is too late for either of you to back out.", give: eel}
    fail: The string comes back without the rind, and with a better knot than you tied.
  - id: mind_the_counter
    place: shop
    name: Mind the counter
    about: [serve, till, customers]
    text: Sixsmith has a hull to tar. She pays twopence if the till comes out right.
    check: diplomacy 20
    lines:
      - A fourth-year wants to return a toffee, on the grounds that he has finished with it.
      - "\"No credit, no samples, and smiling's extra,\" says Sixsmith, and goes over the side with a brush."
      - Mr Pell would like a box of matches; strictly, the matches, but he accepts that the box is customary.
      - Two very small Drips have a penny between them and wish to see everything.
    pass: {text: "Everyone leaves with slightly more than they came for. Your wage is threepence, less a penny for use of the stool.", money: 2}
    fail: The till is short by just what you were to be paid. Sixsmith calls that a coincidence and charges nothing for it.
