items:
  # Ingredients from the shop
  - {id: salt, name: salt, kind: ingredient, price: 1, weight: 0.2, text: "White, empty and double-wrapped. Whatever you put in it sleeps until it gets wet."}
  - {id: sugar, name: sugar, kind: ingredient, price: 1, weight: 0.2, replaces: sea_glass, text: "Sold by the lump. It was granulated when it left the mainland."}
  - {id: flour, name: flour, kind: ingredient, price: 1, weight: 0.3, text: "The weevils have been sieved out and are sold separately, as bait."}
  - {id: lamp_oil, name: lamp oil, kind: ingredient, price: 2, weight: 0.3, replaces: glowcap, text: "Pressed from herring, and burns with a clear memory of it."}
  - {id: copper_wire, name: copper wire, kind: ingredient, price: 2, replaces: willow_bark, text: "A yard, measured on Sixsmith's shorter arm."}
  - {id: clock_spring, name: clock spring, kind: ingredient, price: 2, text: "Tied up with string. Point it away from you when you undo the knot."}
  - {id: silk_thread, name: silk thread, kind: ingredient, price: 2, replaces: reed_pith, text: "Fine enough to sew a promise to a cuff."}
  - {id: chalk, name: chalk, kind: ingredient, price: 1, replaces: [drip_lime, cockle], text: "For wards, sums and hopscotch. Label which is which."}
  # From the garden
  - {id: turnip, name: turnip, kind: ingredient, weight: 0.3, replaces: flour, text: "In perfect health, so far."}
  - {id: horehound, name: horehound, kind: ingredient, treated: horehound_bitters, replaces: bog_myrtle, text: "Grey, woolly and so bitter that you could hide any taste behind it."}
  - {id: nettle, name: nettle, kind: ingredient, treated: nettle_plaster, replaces: [reed_pith, silk_thread], text: "Grasp it firmly, say the people who are not holding it."}
  - {id: marrow, name: marrow, kind: ingredient, weight: 2, text: "You find that you are carrying it like a baby, and jiggling it."}
  - {id: rhubarb, name: rhubarb, kind: ingredient, weight: 0.3, text: "Grew so fast that it is still creaking."}
  # From the reedbeds, mudflats and culverts
  - {id: reed_pith, name: reed pith, kind: ingredient, text: "White, spongy and barely there. Soaks up a quality as a wick does oil."}
  - {id: bog_myrtle, name: bog myrtle, kind: ingredient, treated: myrtle_smudge, text: "The one thing in the marsh that smells as if it had washed."}
  - {id: willow_bark, name: willow bark, kind: ingredient, treated: willow_tea, text: "Good for headaches, having listened to so much."}
  - {id: marsh_egg, name: marsh egg, kind: ingredient, text: "Olive green and never fertile. No bird has been found that admits to them."}
  - {id: samphire, name: samphire, kind: ingredient, replaces: salt, text: "Small green fingers that come already salted."}
  - {id: cockle, name: cockle, kind: ingredient, text: "Shut, and intending to remain so."}
  - {id: sea_glass, name: sea glass, kind: ingredient, text: "A piece of bottle that has had thirty years to calm down."}
  - {id: wreck_iron, name: wreck iron, kind: ingredient, weight: 0.6, text: "Set down on a table, it swings slowly round towards the port it was bound for."}
  - {id: glowcap, name: glowcap, kind: ingredient, text: "A toadstool you can just about read by. It dims if you read over its shoulder."}
  - {id: drip_lime, name: drip lime, kind: ingredient, text: "A stone straw from the culvert roof: a decade of drips, snapped off in a second."}
  - {id: eel, name: eel, kind: ingredient, weight: 0.4, text: "Longer each time you try to get it in the bag."}
  # Refined
  - {id: homing_steel, name: homing steel, kind: ingredient, text: "A bright splinter with a whole ship's longing in it. It wears a hole in the harbour side of your pocket."}
  - {id: willow_patience, name: willow patience, kind: ingredient, text: "A spoonful of grey crystals. Hold the jar and you could hear anybody out."}
  - {id: eel_silk, name: eel silk, kind: ingredient, text: "All of the slip and none of the eel. It is wound on a reel with a lid."}
  # Key ingredients
  - {id: king_eel_slime, name: King Eel's slime, kind: key_ingredient, weight: 0.2, text: "In a jar, inside a second jar. It is already out of the first."}
  - {id: bottled_june, name: Bottled June, kind: key_ingredient, weight: 0.4, text: "One whole afternoon, corked. Hold it to your ear and somebody is mowing."}
  - {id: ninth_willow_wand, name: Ninth Willow's Twig, kind: key_ingredient, text: "However you pack it, it ends up facing away from your other things."}
  - {id: bell_bronze, name: bell bronze, kind: key_ingredient, weight: 0.8, text: "A piece of the chapel bell's lip, with the end of a note still in it."}
  - {id: whale_breath, name: whale breath, kind: key_ingredient, text: "A bladder holding part of one sigh. It is warm, and there is much more in it than there is room for."}
  # Tools
  - {id: alembic, name: alembic, kind: tool, price: 10, weight: 0.8, text: "A glass pot with a long sad nose, needed for the finer potions. One previous owner, briefly."}
  - {id: silver_needle, name: silver needle, kind: tool, price: 9, text: "For the finer enchantments. Its eye follows you round the room."}
  - {id: rain_stick, name: rain stick, kind: tool, price: 8, weight: 0.5, text: "Tip it up and it says \"excuse me\" in the weather's own accent. The larger favours require it."}
  - {id: spanner, name: spanner, kind: tool, price: 8, weight: 0.6, text: "Adjusts to fit every nut in the school but the one in front of you. Serious contraptions need it."}
  - {id: pudding_basin, name: pudding basin, kind: tool, price: 6, weight: 0.7, text: "For ambitious cookery. Also gives the regulation haircut."}
  # Seeds
  - {id: turnip_seed, name: turnip seed, kind: seed, price: 1, grows: turnip, days: 3, text: "The packet shows a turnip in a sling, smiling bravely."}
  - {id: horehound_seed, name: horehound seed, kind: seed, price: 1, grows: horehound, days: 5, text: "Thrives on neglect, and so does well in the school garden."}
  - {id: nettle_seed, name: nettle seed, kind: seed, price: 1, grows: nettle, days: 2, text: "Sixsmith still cannot believe that people pay for this."}
  - {id: marrow_seed, name: marrow seed, kind: seed, price: 2, grows: marrow, days: 8, text: "One seed, in cotton wool, with a pedigree."}
  - {id: rhubarb_seed, name: rhubarb seed, kind: seed, price: 1, grows: rhubarb, days: 5, text: "Sow, cover, and take your face away."}
  # Gifts
  - {id: dry_socks, name: dry socks, kind: gift, price: 3, text: "Sealed in wax at the factory. Anyone who is homesick or works on a boat would go quiet at the sight."}
  - {id: toffee, also: [candy, sweets, sweet, caramel], name: toffee, kind: gift, price: 2, responses: {eat: "You work a corner off, and can say nothing for some minutes. There is still enough left to `give`."}, text: "Lasts an afternoon and excuses you from speaking. Prized by the idle, and by those who can resell it."}
  - {id: fine_ink, name: fine ink, kind: gift, price: 4, text: "Blue-black and waterproof, for someone who writes a great deal and means every word."}
  - {id: bird_guide, also: [bird book], name: bird guide, kind: gift, price: 4, weight: 0.3, text: "Brown Birds of the Estuary, in ninety plates. A quiet person could tell them apart."}
  - {id: tin_of_screws, name: tin of screws, kind: gift, price: 3, weight: 0.3, replaces: [wreck_iron, clock_spring], text: "No two alike. To an inventor this is a box of chocolates."}
  - {id: smoked_herring, also: [kipper], name: smoked herring, kind: gift, price: 2, weight: 0.2, replaces: eel, text: "Stiff enough to point with. It would smell like home to someone off a trawler."}
  - {id: black_edged_cards, name: black-edged cards, kind: gift, price: 3, text: "A dozen, best quality. In some families these are what you use for party invitations."}
  - {id: blank_medal, name: blank medal, kind: gift, price: 4, text: "With ribbon. It has no one else's name on it, and there are pupils who would value that."}
  # Gear
  - {id: boathook, also: [boat hook], name: boathook, kind: gear, price: 12, weight: 2, weapon: 3, text: "Six feet of ash for fending off jetties and other opponents."}
  - {id: bailing_pan, also: [frying pan, saucepan], name: bailing pan, kind: gear, price: 5, weight: 0.7, weapon: 1, text: "Rings a clear B flat on most creatures."}
  - {id: sling, also: [slingshot, catapult], name: sling, kind: gear, price: 9, weight: 0.2, weapon: 1, range: 6, text: "Sold as a device for posting cockles."}
  - {id: souwester, also: [rain hat], name: Sou'wester, kind: gear, price: 14, weight: 0.3, tags: ward, potency: 8, text: "Turns rain, spray and minor hexes down the back of whoever is behind you."}
  - {id: storm_lantern, name: storm lantern, kind: gear, price: 10, weight: 0.9, tags: light, potency: 10, text: "Stays alight in any wind. Getting it to stop takes a bucket."}
  # Worth saving for
  - {id: eel_spear, name: eel spear, kind: gear, price: 30, weight: 2, weapon: 6, text: "Five barbed tines on a pole. The eels know the maker's name and will not stay in a room with it."}
  - {id: line_thrower, name: line thrower, kind: gear, price: 42, weight: 1.5, weapon: 4, range: 7, tags: bind, potency: 16, text: "Coastguard pattern. Delivers a brass knob and forty feet of cord to a person in difficulties, or puts them in some."}
  - {id: pilots_glass, name: pilot's glass, kind: gear, price: 28, weight: 0.5, tags: [reveal, foresee], potency: 16, text: "Two draws show you what is a mile off. The third, which sticks, shows it in about ten minutes' time."}
  - {id: folding_door, name: folding door, kind: gear, price: 36, weight: 1.2, tags: [travel, hide], potency: 16, text: "Goes down to the size of an atlas. Stand it against anything and knock first, as there is sometimes a bathroom."}
  - {id: lifeboat_maroon, name: lifeboat maroon, kind: canister, price: 18, weight: 0.6, tags: [light, break], element: flames, damage: 36, range: 6, area: 1, dodge: very_hard, potency: 20, text: "Meant to wake twelve men in a village two miles away. The instructions are one word long."}
  - {id: tuck_hamper, name: tuck hamper, kind: meal, price: 20, weight: 1.5, heal: 45, status: bravery, cure: [wet, poison], range: 1, text: "From a shop inland, with a strap. Nothing in it has ever been in the sea, including the sardines."}
  # Conjured
  - {id: stage_cutlass, name: stage cutlass, kind: gear, weight: 0.3, weapon: 2, text: "Until tomorrow, a pirate's blade. It is still marked off in inches."}
  - {id: corpse_light, name: corpse light, kind: gear, weight: 0, tags: light, potency: 6, text: "It hovers at your shoulder, sorry for your loss."}
  # The Alderman affair
  - {id: blue_salt, name: blue salt, text: "A few grains in a twist of paper, the colour of a vein. Keep them dry."}
  - {id: lozenge, name: lozenge, text: "A brown home-made cough sweet in greaseproof paper, very neatly folded."}
  - {id: loan_deed, name: deed of loan, text: "One paragraph of terms, followed by a great many pages of signatures."}
  - {id: spent_bracelet, name: spent bracelet, text: "A Recall Bracelet with no name on the tag, gone dull from use."}
  - {id: survey_ashes, name: survey ashes, text: "An envelope of black flakes. Some still have columns ruled on them."}
  - {id: clerks_keys, name: clerk's keys, weight: 0.4, text: "Fourteen keys, each labelled by Mr Pell and each label amended."}
  - {id: ferry_token, name: ferry token, text: "A lead disc with a hole in it and a bit of string through the hole."}
  # Alchemy
  - {id: turnip_tonic, also: [healing potion, health potion], name: turnip tonic, kind: potion, weight: 0.2, heal: 9, range: 1, skill: alchemy, share: 30, text: "The rude health of one turnip. You will feel rooted for a minute or so."}
  - {id: blue_lamp, name: blue lamp, kind: potion, weight: 0.2, tags: light, element: light, potency: 8, text: "Drink it and open your mouth wherever you need to see."}
  - {id: nerve_drops, name: nerve drops, kind: potion, status: bravery, range: 1, text: "A cockle's refusal to budge, three drops on the tongue."}
  - {id: fog_canister, name: fog canister, kind: canister, weight: 0.3, tags: hide, element: water, slow: 3, range: 5, area: 2, dodge: hard, potency: 8, text: "A November morning under pressure. Pull the ring and remember where the door was."}
  - {id: drench_capsule, name: drench capsule, kind: canister, tags: soak, element: water, damage: 5, status: wet, range: 6, area: 1, dodge: hard, skill: alchemy, share: 20, potency: 8, text: "The wetness of a full bath in something like a bean. Never carry it in a back pocket."}
  - {id: pepper_canister, name: pepper canister, kind: canister, weight: 0.3, tags: burn, element: flames, damage: 11, range: 5, area: 1, dodge: medium, skill: alchemy, share: 30, potency: 8, text: "Even the label makes your eyes run."}
  - {id: feather_draught, name: feather draught, kind: potion, tags: lift, blink: 4, potency: 8, text: "Kept on a string, and drunk upside down from underneath."}
  - {id: clear_eye, name: clear eye, kind: potion, tags: reveal, potency: 8, text: "One drop in each, and you see what is really there. Avoid the Dining Hall until it wears off."}
  - {id: nettle_antidote, name: nettle antidote, kind: potion, cure: poison, heal: 4, range: 1, skill: alchemy, share: 15, text: "Gives the poison somewhere more congenial to go."}
  - {id: grease_capsule, name: grease capsule, kind: canister, status: slippery, slow: 3, range: 6, area: 1, dodge: hard, text: "The difficulty is in picking it up to throw."}
  - {id: eel_elixir, name: eel elixir, kind: potion, weight: 0.2, tags: travel, element: water, blink: 9, potency: 10, text: "For a short while your shoulders are a matter of opinion."}
  - {id: midsummer_cordial, name: midsummer cordial, kind: potion, weight: 0.3, heal: 60, cure: [wet, poison, fear], range: 1, text: "Mends everything, and leaves you with freckles and grass on your back."}
  - {id: long_sufferance, name: long sufferance, kind: potion, weight: 0.2, heal: 18, cure: [fear, rage], range: 1, skill: alchemy, share: 40, text: "A century of standing in a ditch without complaint. Beside that, your own troubles close up and go."}
  # Treated herbs
  - {id: willow_tea, name: willow tea, kind: potion, heal: 3, range: 1, skill: herbalism, share: 15, text: "Tell it where it hurts before you drink. It likes to be told."}
  - {id: nettle_plaster, name: nettle plaster, kind: potion, heal: 1, cure: [poison, slippery], range: 1, skill: herbalism, share: 10, text: "The sting has been turned to face outward. Mind which side you lick."}
  - {id: horehound_bitters, name: horehound bitters, kind: potion, cure: [fear, rage], range: 1, text: "For a full minute you can think of nothing but the taste. Afterwards you have lost your place."}
  - {id: myrtle_smudge, name: myrtle smudge, kind: potion, tags: hide, cure: wet, range: 1, potency: 8, text: "Light one end. Midges, dogs and prefects all lose the scent."}
  # Druidism
  - {id: rain_knot, name: rain knot, kind: contraption, tags: soak, element: water, status: wet, range: 6, area: 1, potency: 8, text: "The end of a shower, tied off. Undo it at arm's length."}
  - {id: growing_wreath, name: growing wreath, kind: contraption, weight: 0.2, tags: grow, element: nature, slow: 3, range: 4, potency: 8, text: "Whatever you hang it on puts out shoots. There is a hat stand in the staff room that gives plums."}
  - {id: wind_whistle, name: wind whistle, kind: contraption, tags: lift, push: 3, range: 5, potency: 8, text: "Calls one gust, which comes bounding up and knocks things over."}
  - {id: beast_truce, name: beast truce, kind: contraption, tags: calm, element: nature, cure: rage, slow: 4, range: 4, potency: 8, text: "A plait of myrtle, signed by you and nibbled by the other party."}
  - {id: fair_day_dolly, name: fair day dolly, kind: contraption, tags: foresee, potency: 8, text: "A reed doll that answers one question about the future, by putting its hood up or not."}
  - {id: willow_peace, name: willow peace, kind: gear, weight: 0.2, tags: [ward, grow], element: nature, potency: 9, text: "Nine withies in a ring, all facing inward. It stays green, and blows tend to think better of it."}
  # Artificery
  - {id: wind_up_lamp, name: wind-up lamp, kind: contraption, weight: 0.3, tags: light, potency: 8, text: "Forty turns of the key annoy a glowcap for a quarter of an hour."}
  - {id: lock_beetle, name: lock beetle, kind: contraption, tags: break, damage: 7, range: 3, skill: artificing, share: 25, potency: 8, text: "Walks into a keyhole and has a seizure."}
  - {id: spring_grapnel, name: spring grapnel, kind: contraption, weight: 0.8, tags: travel, blink: 6, potency: 8, text: "Goes where you aim it, and then so do you."}
  - {id: snap_trap, name: snap trap, kind: contraption, weight: 0.6, tags: bind, damage: 7, slow: 6, range: 4, dodge: hard, skill: artificing, share: 20, potency: 8, text: "Padded, under school rules, with one layer of felt."}
  - {id: decoy_drip, name: decoy Drip, kind: contraption, weight: 1, tags: illusion, shield: 12, skill: artificing, share: 25, potency: 8, text: "A clockwork first-year that stands about looking lost. One was once given a merit."}
  - {id: pocket_jack, name: pocket jack, kind: contraption, weight: 0.6, tags: lift, push: 4, range: 1, potency: 8, text: "Raises two tonnes by nine inches. Take it out of the pocket first."}
  - {id: patch_crab, name: patch crab, kind: contraption, weight: 0.3, tags: mend, heal: 7, range: 2, skill: artificing, share: 20, potency: 8, text: "Sidles up to a crack, sits in it and sets."}
  - {id: diving_hat, name: diving hat, kind: contraption, price: 24, weight: 1.5, tags: [travel, ward], shield: 20, potency: 16, text: "An iron bonnet with a window, and enough whale's breath going round inside for one dive."}
  - {id: homing_pin, name: homing pin, kind: contraption, tags: [reveal, travel], blink: 5, potency: 10, text: "Tell it what you want to get to, and hold on. It takes no account of hedges."}
  # Cooking
  - {id: ships_biscuit, name: ship's biscuit, kind: meal, heal: 4, range: 1, skill: cooking, share: 15, text: "Start on a corner and be patient."}
  - {id: nettle_soup, name: nettle soup, kind: meal, weight: 0.4, heal: 8, range: 1, skill: cooking, share: 25, text: "Very green. Warms you from the inside, in patches."}
  - {id: eel_pie, name: eel pie, kind: meal, weight: 0.5, heal: 12, range: 1, skill: cooking, share: 30, text: "Long, narrow and with a bend in it. Better than it has any right to be."}
  - {id: cough_drops, name: cough drops, kind: meal, tags: calm, cure: [fear, rage], range: 1, potency: 8, text: "Nobody can keep up a temper while sucking one."}
  - {id: rhubarb_crumble, name: rhubarb crumble, kind: gift, weight: 0.5, text: "Too good to eat yourself. Carry it across the Yard and see how many people remember your name."}
  - {id: stuffed_marrow, name: stuffed marrow, kind: meal, weight: 1.5, heal: 22, range: 1, skill: cooking, share: 40, text: "Serves six, or one person who has been in the Culverts."}
  - {id: drowned_bishop, name: Drowned Bishop, kind: meal, weight: 0.8, heal: 12, status: bravery, range: 1, skill: cooking, share: 25, text: "A suet mitre, just showing above purple sauce. Whoever finishes one fears nothing else that day."}
  # The deck
  - {id: card_match, name: The Match, kind: card, weight: 0, tags: burn, element: flames, damage: 6, range: 5, potency: 8, skill: destruction, share: 20, text: "Strike it on the box. The picture is left holding a black stalk."}
  - {id: card_bucket, name: The Bucket, kind: card, weight: 0, tags: soak, element: water, damage: 4, status: wet, range: 5, potency: 8, skill: farming, share: 20, text: "Shown balanced on a door. Keep this card level."}
  - {id: card_bramble, name: The Bramble, kind: card, weight: 0, tags: grow, element: nature, damage: 5, slow: 1, range: 5, potency: 8, skill: herbalism, share: 20, text: "It has usually worked its way into the two cards next to it."}
  - {id: card_lighthouse, name: The Lighthouse, kind: card, weight: 0, tags: light, element: light, damage: 5, range: 7, potency: 8, skill: infusion, share: 20, text: "Shows through your pocket every eleven seconds."}
  - {id: card_cellar, name: The Cellar, kind: card, weight: 0, tags: hide, element: darkness, damage: 5, range: 4, potency: 8, skill: curses, share: 20, text: "Entirely black. The artist was paid the same."}
  - {id: card_mallet, name: The Mallet, kind: card, weight: 0, tags: break, damage: 7, range: 2, potency: 8, skill: destruction, share: 20, text: "Signifies, in fortune-telling, a mallet."}
  - {id: card_plaster, name: The Plaster, kind: card, weight: 0, tags: mend, heal: 7, range: 1, potency: 8, skill: healing, share: 20, text: "Peel off the back and apply. Hurts only when removed."}
  - {id: card_umbrella, name: The Umbrella, kind: card, weight: 0, tags: ward, shield: 7, potency: 8, skill: enchantment, share: 20, text: "Unlucky if played indoors, but less so than being hit."}
  - {id: card_stile, name: The Stile, kind: card, weight: 0, tags: travel, blink: 3, potency: 8, skill: transportation, text: "One step up, an undignified moment, and you are on the other side."}
  - {id: card_porter, name: The Porter, kind: card, weight: 0, tags: lift, push: 2, range: 4, potency: 8, skill: transportation, text: "He shifts one thing and then stands in the picture with his hand out."}
  - {id: card_granny_knot, name: The Granny Knot, kind: card, weight: 0, tags: bind, slow: 4, range: 5, potency: 8, skill: artificing, text: "Incorrect, and impossible to get undone."}
  - {id: card_spectacles, name: The Spectacles, kind: card, weight: 0, tags: [reveal, decode], potency: 8, skill: alchemy, text: "Look for this one on top of your head."}
  - {id: card_teapot, name: The Teapot, kind: card, weight: 0, tags: [calm, speak], cure: [fear, rage], range: 3, potency: 8, skill: cooking, text: "Whatever you play it on sits down and tells you all about it."}
  - {id: card_pantomime_horse, name: The Pantomime Horse, kind: card, weight: 0, tags: [illusion, shape], shield: 4, potency: 8, skill: enchantment, share: 20, text: "The only card that can be torn in half and still argue."}
  - {id: card_sponge, name: The Sponge, kind: card, weight: 0, tags: dispel, cure: [wet, slippery, poison], range: 2, potency: 8, skill: cooking, text: "Mops up one small magic. Do not squeeze it over anything you like."}
  - {id: card_red_sky, name: The Red Sky, kind: card, weight: 0, tags: foresee, status: bravery, potency: 8, skill: creature_care, text: "A delight or a warning, according to which way up you drew it."}
