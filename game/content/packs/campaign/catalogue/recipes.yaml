recipes:
  # Alchemy
  - id: turnip_tonic
    name: turnip tonic
    text: Two bottles of healing, from a vegetable that has never had a day's illness.
    craft: alchemy
    die: smart
    difficulty: 4
    ingredients: [turnip, salt]
    makes: [turnip_tonic, turnip_tonic]
    pass: The salt blues, the water takes it up, and the turnip is left looking as if it had been up all night.
    fail: You draw off the flavour and leave the health. The whole corridor tastes of turnip until supper.
  - id: blue_lamp
    name: blue lamp
    text: A light you drink.
    craft: alchemy
    die: smart
    difficulty: 5
    ingredients: [glowcap, salt]
    makes: [blue_lamp, blue_lamp]
    pass: The glow creeps round the coil and drips into the bottles. You cork them by their own light.
    fail: The glow gets out at a bad joint and settles in the soap.
  - id: nerve_drops
    name: nerve drops
    text: Bravery in a dropper, distilled from shellfish.
    craft: alchemy
    die: grit
    difficulty: 6
    ingredients: [cockle, salt]
    makes: [nerve_drops, nerve_drops]
    pass: You outstare the cockle. It gives up its nerve and falls open with a small cry.
    fail: It runs the other way. The cockle advances across the bench, and you find that you are on a stool.
  - id: fog_canister
    name: fog canister
    text: Somewhere to hide, in a tin.
    craft: alchemy
    die: flight
    difficulty: 6
    ingredients: [reed_pith, salt]
    makes: fog_canister
    pass: You fold the fog in thirds, sit on it and get the lid on with only a wisp sticking out.
    fail: You put the lid down for a moment. It is some time before you find it again, or the bench.
  - id: drench_capsule
    name: drench capsule
    text: Soaks a small crowd.
    craft: alchemy
    die: vigor
    difficulty: 7
    ingredients: [samphire, drip_lime]
    makes: [drench_capsule, drench_capsule]
    pass: Nine jugs go into each capsule. What is left in the sink is still water, but you could dust with it.
    fail: You give the shell a little pinch to test it. Your boots fill from the top.
  - id: pepper_canister
    name: pepper canister
    text: Scorches everything near where it lands.
    craft: alchemy
    die: tussle
    difficulty: 9
    ingredients: [nettle, lamp_oil, salt]
    tool: alembic
    makes: [pepper_canister, pepper_canister]
    pass: Working with your head turned aside, you ram the heat home. The tins tick as they cool.
    fail: All goes well until you rub your eye.
  - id: feather_draught
    name: feather draught
    text: Takes the weight off.
    craft: alchemy
    die: flight
    difficulty: 9
    ingredients: [marsh_egg, reed_pith]
    tool: alembic
    makes: [feather_draught, feather_draught]
    pass: The flight that the egg was never going to use comes over as a pale froth. You bottle it from above.
    fail: It works before you have decanted it. The spoon is still up there.
  - id: clear_eye
    name: clear eye
    text: Shows what is hidden.
    craft: alchemy
    die: smart
    difficulty: 7
    ingredients: [sea_glass, salt]
    makes: clear_eye
    pass: The glass turns to a grey pebble, and the dropper looks so empty that you have to shake it to be sure.
    fail: You spill it on the bench, and can now see what people have stuck underneath.
  - id: nettle_antidote
    name: nettle antidote
    text: Cures poison and soothes the place.
    craft: alchemy
    die: grit
    difficulty: 5
    ingredients: [nettle, chalk]
    makes: [nettle_antidote, nettle_antidote]
    pass: You scrape out the sting and keep the hole where it was, which will take any poison of about that size.
    fail: You bottle the wrong half, and find out by tasting.
  - id: grease_capsule
    name: grease capsule
    text: Makes a patch of ground, and anyone on it, slippery.
    craft: alchemy
    die: flight
    difficulty: 4
    ingredients: lamp_oil
    common: true
    makes: [grease_capsule, grease_capsule]
    pass: You corner the slipperiness with two spatulas and get a shell round it.
    fail: It squirts from between your fingers and out of the door. Shortly there is a noise on the stairs.
  - id: eel_elixir
    name: eel elixir
    text: Gets you through, under or out of nearly anything.
    craft: alchemy
    die: flight
    difficulty: 11
    ingredients: [samphire, salt]
    key_ingredient: king_eel_slime
    tool: alembic
    mana: true
    makes: [eel_elixir, eel_elixir, eel_elixir]
    pass: The slime goes through the alembic by a route of its own and is waiting in the bottles when you look round.
    fail: For an hour you cannot hold anything, including a conversation. You leave the room by sliding off it.
  - id: midsummer_cordial
    name: midsummer cordial
    text: Heals every hurt at once. Must be simmered for most of a day.
    craft: alchemy
    die: charm
    difficulty: 11
    ingredients: [sugar, rhubarb]
    key_ingredient: bottled_june
    tool: alembic
    blocks: 2
    makes: [midsummer_cordial, midsummer_cordial]
    pass: It thickens to the colour of five o'clock. A bee, dead on the sill since September, gets up and leaves.
    fail: The pan clouds over, there is a rumble, and it rains in the alembic. It was that sort of June.
  # Enchantment
  - id: dry_hem
    name: dry hem
    text: Sews a duck's indifference into your gear, so that wards and defences hold better.
    craft: enchantment
    die: grit
    difficulty: 4
    ingredients: silk_thread
    common: true
    enchants: dry_hem
    pass: You bite off the thread and flick water at it. The drops swerve.
    fail: You sew it on facing inward. Nothing wet will ever get out of there.
  - id: lucky_button
    name: lucky button
    text: A few days' good luck, in very small contributions.
    craft: enchantment
    die: charm
    difficulty: 5
    ingredients: [silk_thread, sea_glass]
    enchants: lucky_button
    pass: A near miss goes through each of the four holes. You drop the needle and it lands in its case.
    fail: The button pings off, rolls the length of the room and has a wonderful day without you.
  - id: quiet_slippers
    name: quiet slippers
    text: Felts your footsteps, for going where you should not.
    craft: enchantment
    die: flight
    difficulty: 6
    ingredients: [silk_thread, reed_pith]
    enchants: quiet_slippers
    pass: You stamp. Out in the Reedbeds, something is puzzled by a thud.
    fail: Your footsteps are only delayed. They follow you out of the Bindery about a minute later.
  - id: honest_collar
    name: honest collar
    text: Starches you with the look of someone telling the truth.
    craft: enchantment
    die: charm
    difficulty: 8
    ingredients: [silk_thread, chalk]
    tool: silver_needle
    enchants: honest_collar
    pass: You tell the mirror that you have done your prep, and are quite moved.
    fail: It takes the wrong way round. You tell the next three people what you think of their hair.
  - id: keen_edge
    name: keen edge
    text: Puts the bite of an east wind into your blows.
    craft: enchantment
    die: tussle
    difficulty: 9
    ingredients: [silk_thread, wreck_iron]
    tool: silver_needle
    mana: true
    enchants: keen_edge
    pass: The last stitch cuts its own thread. Outside, the wind goes round the corner like a warm flannel.
    fail: The wrong sort of keenness takes. Your pencil case wants to know if there is any extra homework.
  - id: readers_ribbon
    name: reader's ribbon
    text: A marker that has been through hard books and remembers the way.
    craft: enchantment
    die: smart
    difficulty: 6
    ingredients: [silk_thread, willow_bark]
    enchants: readers_ribbon
    pass: The ribbon stiffens, noses along a line of old script and stops at the verb.
    fail: It goes straight to the last page of everything and tells you who did it.
  - id: ghost_bell
    name: ghost bell
    text: A bell that only the dead can hear, to call them or send them off.
    craft: enchantment
    die: grit
    difficulty: 11
    ingredients: [silk_thread, copper_wire]
    key_ingredient: bell_bronze
    tool: silver_needle
    blocks: 2
    enchants: ghost_bell
    pass: You shake it and hear nothing. From inside the wall, someone says, "Coming."
    fail: It rings for the living only, and the entire second year turns up for lunch.
  # Druidism
  - id: rain_knot
    name: rain knot
    text: Brings rain today, and leaves you a little over.
    craft: druidism
    die: vigor
    difficulty: 4
    ingredients: reed_pith
    makes: rain_knot
    pass: {text: "You ask, and wait. The first drop lands on the knot as you pull it tight, and the rest follow it down.", weather: rain}
    fail: It rains on a field four miles off, where someone asked more nicely.
  - id: growing_wreath
    name: growing wreath
    text: Brings your garden on by three days.
    craft: druidism
    die: vigor
    difficulty: 6
    ingredients: [willow_bark, nettle]
    makes: growing_wreath
    pass: {text: "You mention spring, without pressing the point. From the Garden comes a sound like a lot of people stretching.", growth: 3}
    fail: Something does grow. You will need to cut your toenails tonight.
  - id: wind_whistle
    name: wind whistle
    text: Raises a gale, and keeps one gust for later.
    craft: druidism
    die: flight
    difficulty: 8
    ingredients: [willow_bark, reed_pith]
    tool: rain_stick
    makes: wind_whistle
    pass: {text: "Two notes, rising. Far out over the flats something lifts its head, and then every door in the school bangs.", weather: gale}
    fail: The wind stays where it is. A sheepdog arrives from the mainland, soaked and ready for work.
  - id: beast_truce
    name: beast truce
    text: Keeps the wild things peaceable for three days.
    craft: druidism
    die: charm
    difficulty: 6
    ingredients: [bog_myrtle, cockle]
    makes: beast_truce
    pass: {text: "You lay out the cockle and look elsewhere. A vole, acting for the others, accepts.", calm: 3}
    fail: The other side takes the cockle and says it will have to consult the herons.
  - id: fair_day_dolly
    name: fair day dolly
    text: Clears the sky, and makes a doll that can see a little way ahead.
    craft: druidism
    die: charm
    difficulty: 5
    ingredients: [reed_pith, bog_myrtle]
    common: true
    makes: fair_day_dolly
    pass: {text: "You hold the doll up and say it has never seen the sun. The clouds, embarrassed, move along.", weather: fair}
    fail: You give it a face, and the face knows something. You turn it to the tree and go in.
  - id: willow_peace
    name: willow peace
    text: A lasting ward. While the news is fresh, gardens thrive and beasts keep the peace.
    craft: druidism
    die: charm
    difficulty: 11
    ingredients: [willow_bark, bog_myrtle]
    key_ingredient: ninth_willow_wand
    tool: rain_stick
    blocks: 2
    makes: willow_peace
    pass: {text: "Eight withies go in easily. You hold the ninth near them until your arm aches, and it bends by itself.", growth: 5, calm: 7}
    fail: One of the eight brings up the business with the woodpecker, and the whole thing springs apart.
  # Artificery
  - id: wind_up_lamp
    name: wind-up lamp
    text: Everyone's first contraption.
    craft: artificery
    die: smart
    difficulty: 4
    ingredients: [clock_spring, glowcap]
    common: true
    makes: [wind_up_lamp, wind_up_lamp]
    pass: The little hammer taps, the glowcap blazes with indignation, and there is spring enough for a second.
    fail: The key stays still and the lamp goes round, flinging toadstool.
  - id: lock_beetle
    name: lock beetle
    text: Breaks one lock, or nips one ankle.
    craft: artificery
    die: smart
    difficulty: 5
    ingredients: [clock_spring, copper_wire]
    makes: lock_beetle
    pass: You fit the sixth leg. It sets off at once for the tool cupboard and has to be put under a mug.
    fail: It mistakes your buttonhole for the job.
  - id: spring_grapnel
    name: spring grapnel
    text: Takes you up or across, abruptly.
    craft: artificery
    die: vigor
    difficulty: 7
    ingredients: [clock_spring, wreck_iron]
    makes: spring_grapnel
    pass: It takes both feet and a word of Mudge's to cock it, but the catch holds.
    fail: It hooks the beam of Patience. You go up and down with her thirty times before anyone comes.
  - id: snap_trap
    name: snap trap
    text: Hurts a foe and holds it up.
    craft: artificery
    die: tussle
    difficulty: 8
    ingredients: [clock_spring, wreck_iron]
    tool: spanner
    makes: [snap_trap, snap_trap]
    pass: You try it with a carrot, and then sit quietly for a moment thinking about the carrot.
    fail: You are attached to the bench by the oilskin, and the spanner is an inch out of reach.
  - id: decoy_drip
    name: decoy Drip
    text: Stands in for you, and takes what was coming.
    craft: artificery
    die: charm
    difficulty: 9
    ingredients: [clock_spring, copper_wire, turnip]
    tool: spanner
    makes: decoy_drip
    pass: You set the turnip at a worried angle. A passing senior tells it to get its hair cut.
    fail: It comes out looking exactly like Dr Crake, and has to be dismantled before he sees.
  - id: pocket_jack
    name: pocket jack
    text: Lifts what you cannot.
    craft: artificery
    die: vigor
    difficulty: 9
    ingredients: [wreck_iron, lamp_oil]
    tool: spanner
    makes: [pocket_jack, pocket_jack]
    pass: The thread runs true. With one finger you raise the workbench and the two people sitting on it.
    fail: You have cut the screw left-handed. The load stays put and the floor goes down.
  - id: patch_crab
    name: patch crab
    text: Mends a crack in a wall, a pot or a pupil.
    craft: artificery
    die: grit
    difficulty: 8
    ingredients: [copper_wire, drip_lime, cockle]
    makes: [patch_crab, patch_crab]
    pass: They stand on the bench, paddling their lime and eyeing the gap in your teeth.
    fail: It decides that the spout of Ms Banerjee's teapot is a leak.
  - id: diving_hat
    name: diving hat
    text: For walking under water and being hit on the head. One breath fills two hats, each good for one dive.
    craft: artificery
    die: grit
    difficulty: 12
    ingredients: [wreck_iron, sea_glass, copper_wire]
    key_ingredient: whale_breath
    tool: spanner
    blocks: 2
    makes: [diving_hat, diving_hat]
    pass: Sixty rivets. You put your head in the fire bucket for twenty minutes and come out refreshed, smelling of krill.
    fail: A seam lifts and the hat sings one enormous note. Something a long way out to sea replies.
  # Refining
  - id: homing_steel
    name: homing steel
    text: Wreck iron with the wreck taken out. An artificer could `develop` it into a homing pin.
    craft: mattery
    die: tussle
    difficulty: 5
    ingredients: wreck_iron
    common: true
    makes: homing_steel
    pass: You beat out the rust, the salt and the night it went down. What is left slides across the anvil towards Norway.
    fail: It gets away between two blows, and can be heard for some time going along the inside of the wall.
  - id: willow_patience
    name: willow patience
    text: What the bark has learned, as crystals. An alchemist could `develop` it into long sufferance, a powerful cure.
    craft: botany
    die: grit
    difficulty: 5
    ingredients: willow_bark
    common: true
    makes: willow_patience
    pass: The method is to watch the pot until it has never boiled. Towards the end you stop minding, and there it is.
    fail: You look at the clock. The bark notices.
  - id: eel_silk
    name: eel silk
    text: The slipperiness of an eel, spun fine. An enchanter could `develop` it into an eel lining.
    craft: zoology
    die: flight
    difficulty: 5
    ingredients: eel
    common: true
    makes: eel_silk
    pass: >
      You let it escape through your fingers two hundred times, winding as it goes. Having no slither left, it has to
      walk back to the culvert.
    fail: The eel winds you.
  # Taught by nobody
  - id: homing_pin
    name: homing pin
    text: Finds a thing, or drags you to it.
    craft: artificery
    die: smart
    difficulty: 6
    ingredients: [homing_steel, clock_spring]
    makes: [homing_pin, homing_pin, homing_pin]
    pass: You try one on the word "supper" and are fetched off your stool.
    fail: It finds your thumb, wherever you hide it.
  - id: long_sufferance
    name: long sufferance
    text: A strong cure for wounds, frights and tempers.
    craft: alchemy
    die: grit
    difficulty: 6
    ingredients: [willow_patience, salt]
    makes: [long_sufferance, long_sufferance, long_sufferance]
    pass: It comes over one drop at a time, each waiting until the last has quite finished.
    fail: You draw off the suffering and leave the long. The flask sighs whenever anybody passes.
  - id: eel_lining
    name: eel lining
    text: Makes you very hard to lay hold of.
    craft: enchantment
    die: flight
    difficulty: 6
    ingredients: [eel_silk, silk_thread]
    enchants: eel_lining
    pass: You get a knot to stay in it at last, by pretending to want it undone.
    fail: Each stitch comes out as the next goes in. After an hour you have sewn one stitch a very long way.
  # Cooking
  - id: ships_biscuit
    name: ship's biscuit
    text: Three small meals that will outlast you.
    craft: cooking
    difficulty: 18
    ingredients: flour
    common: true
    makes: [ships_biscuit, ships_biscuit, ships_biscuit]
    pass: You drop one and it chips the flagstone. Mr Bolo listens to the note and nods.
    fail: They come out soft, light and golden, and are stolen before they cool.
  - id: nettle_soup
    name: nettle soup
    text: Cheap, hot and good for bruises.
    craft: cooking
    difficulty: 20
    ingredients: nettle
    common: true
    makes: nettle_soup
    pass: Ten minutes over the ninth of July, and the nettles give in.
    fail: You take it off too soon. It is the first soup you have met that fights on the way down.
  - id: eel_pie
    name: eel pie
    text: The school dish, and a solid restorative.
    craft: cooking
    difficulty: 24
    ingredients: [eel, flour]
    common: true
    makes: eel_pie
    pass: The crust rises. Mr Bolo asks, looking at the wall, whether you might be wanting more than one slice.
    fail: You lift the lid on a beautifully baked tunnel. There is a wet track leading to the sink.
  - id: cough_drops
    name: cough drops
    text: Horehound boiled in sugar. Settles a throat or a temper.
    craft: cooking
    difficulty: 22
    ingredients: [horehound, sugar]
    makes: [cough_drops, cough_drops]
    pass: The syrup cracks in cold water. You taste one, and for a minute afterwards could not tell jam from mustard.
    fail: You have made one cough drop, with a saucepan on it.
  - id: rhubarb_crumble
    name: rhubarb crumble
    text: A present that anybody would be glad of.
    craft: cooking
    difficulty: 26
    ingredients: [rhubarb, flour, sugar]
    makes: [rhubarb_crumble, rhubarb_crumble]
    pass: Pink bubbles up at the edges. There are faces at the hatch, one above another.
    fail: The sugar and the salt are kept in matching crocks. Your ears take some time to come back down.
  - id: stuffed_marrow
    name: stuffed marrow
    text: A very large meal, for very large injuries.
    craft: cooking
    difficulty: 34
    ingredients: [marrow, samphire]
    tool: pudding_basin
    makes: [stuffed_marrow, stuffed_marrow]
    pass: It takes the whole of a heatwave and comes out tender to the stalk. You draw the blind on the Garden side.
    fail: You forgot to prick it. The stuffing is recovered from as far off as the Salt Store.
  - id: drowned_bishop
    name: Drowned Bishop
    text: An extinct pudding that heals and emboldens. Steams for hours.
    craft: cooking
    difficulty: 38
    ingredients: [flour, sugar, marsh_egg]
    tool: pudding_basin
    blocks: 2
    makes: [drowned_bishop, drowned_bishop]
    pass: He goes under the sauce three times, as the recipe requires, and the third time comes up glossy.
    fail: He floats. According to the footnote this makes him a Heretic, and he must be given to the cows.
