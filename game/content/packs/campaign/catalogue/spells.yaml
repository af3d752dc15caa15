# A harder component gives more for each AP: base 3, 6, 13, 24 and 30, with shares of 10, 20, 40, 70 and 85.
components:
  - {id: flick, name: Flick, kind: very_easy, basic: true, damage: 3, skill: destruction, share: 10,
     text: "The sting of a wet towel, without the towel."}
  - {id: toss, name: Toss, kind: very_easy, basic: true, range: 5,
     text: "Underarm. Gets a spell about as far as you could get a bun."}
  - {id: glim, name: Glim, kind: very_easy, basic: true, tags: light, potency: 3, element: light, skill: infusion,
     text: "A pinch of daylight from somewhere that was not using it."}
  - {id: nudge, name: Nudge, kind: very_easy, basic: true, tags: lift, potency: 3, push: 2, skill: transportation,
     text: "An elbow, delivered separately."}
  - {id: patch, name: Patch, kind: easy, basic: true, tags: mend, potency: 4, heal: 6, skill: healing, share: 20,
     text: "Moves a graze on to the nearest vegetable."}
  - {id: lid, name: Lid, kind: easy, basic: true, tags: ward, potency: 4, shield: 6, skill: enchantment, share: 20,
     text: "A round ward with a handle in the middle."}
  - {id: emphasis, name: Emphasis, kind: easy, basic: true, potency: 2,
     text: "The same again, underlined twice. Doors notice. People are no more hurt than before."}
  - {id: splash, name: Splash, kind: very_easy, tags: soak, potency: 3, element: water, status: wet, skill: farming,
     text: "There is always some to hand."}
  - {id: shade, name: Shade, kind: very_easy, tags: hide, potency: 3, element: darkness, skill: transportation,
     text: "Taken from under the bed, where it soon grows back."}
  - {id: drag, name: Drag, kind: very_easy, tags: bind, potency: 3, slow: 2, skill: artificing,
     text: "What a shopping bag does on the last hill."}
  - {id: hop, name: Hop, kind: very_easy, tags: travel, potency: 3, blink: 2, skill: transportation,
     text: "The stair that you thought was there, put to use."}
  - {id: grease, name: Grease, kind: very_easy, status: slippery,
     text: "Collected from the outside of the dripping jar."}
  - {id: gall, name: Gall, kind: very_easy, tags: sway, potency: 3, status: rage, skill: creature_care,
     text: "The sound of being told to calm down."}
  - {id: towel, name: Towel, kind: very_easy, cure: [wet, slippery],
     text: "The dryness of an airing cupboard. The school has one, and guards it."}
  - {id: physic, name: Physic, kind: very_easy, cure: poison,
     text: "Tastes so bad that whatever else you have swallowed leaves."}
  - {id: usher, name: Usher, kind: very_easy, tags: [dispel, calm], potency: 3, push: 1, skill: curses,
     text: "A hand in the small of the back, and your coat held ready."}
  - {id: rap, name: Rap, kind: easy, tags: break, potency: 4, damage: 6, skill: destruction, share: 20,
     text: "A ruler across the knuckles, at any distance you care to pay for."}
  - {id: ember, name: Ember, kind: easy, tags: burn, potency: 4, element: flames, damage: 6, skill: destruction,
     share: 20, text: "One coal's worth. Somebody's toast will be late."}
  - {id: thorn, name: Thorn, kind: easy, tags: grow, potency: 4, element: nature, damage: 6, skill: herbalism,
     share: 20, text: "Leaves a bramble somewhere smooth and rather at a loss."}
  - {id: sleet, name: Sleet, kind: easy, tags: soak, potency: 4, element: water, damage: 6, skill: farming, share: 20,
     text: "Comes in sideways and finds the gap above your scarf."}
  - {id: glare, name: Glare, kind: easy, tags: light, potency: 4, element: light, damage: 6, skill: infusion, share: 20,
     text: "Low sun on wet mud, saved up from the walk to breakfast."}
  - {id: spite, name: Spite, kind: easy, element: darkness, damage: 6, skill: curses, share: 20,
     text: "Keeps for years in a cool place."}
  - {id: tang, name: Tang, kind: easy, tags: [break, burn], potency: 4, element: nature, status: poison, skill: alchemy,
     text: "The part of vinegar that makes your ears move."}
  - {id: backbone, name: Backbone, kind: easy, tags: ward, potency: 4, status: bravery, skill: healing,
     text: "On loan from a gatepost, a lamp post or Sergeant Drubb."}
  - {id: wadding, name: Wadding, kind: easy, tags: ward, potency: 4, shield: 6, skill: artificing, share: 20,
     text: "Goes behind a ward, as newspaper goes down a goalkeeper's socks."}
  - {id: long_throw, name: Long Throw, kind: easy, range: 9, text: "Overarm, with a run-up in the grammar."}
  - {id: slop, name: Slop, kind: easy, area: 1, text: "Carry the spell across the room like a full basin."}
  - {id: hitch, name: Hitch, kind: easy, tags: bind, potency: 4, slow: 4, skill: curses,
     text: "The feeling of a sleeve caught on a door handle."}
  - {id: stride, name: Stride, kind: easy, tags: travel, potency: 4, blink: 5, skill: transportation,
     text: "Folds a few feet of floor out of your way."}
  - {id: second_look, name: Second Look, kind: easy, tags: [reveal, decode], potency: 4, skill: alchemy,
     text: "What you would have noticed on the stairs afterwards, brought forward."}
  - {id: inkling, name: Inkling, kind: easy, tags: foresee, potency: 4, skill: infusion,
     text: "The moment before the plate slides off the tray."}
  - {id: hush, name: Hush, kind: easy, tags: [calm, speak], potency: 4, cure: [fear, rage], skill: creature_care,
     text: "Drawn from the Library, which makes more than it needs."}
  - {id: mimicry, name: Mimicry, kind: easy, tags: [illusion, shape], potency: 4, skill: enchantment,
     text: "The outside of one thing, tried on by another."}
  - {id: prop, name: Prop, kind: easy, tags: shape, potency: 4, conjure: stage_cutlass, skill: artificing,
     text: "Comes out of the dressing-up box, and is always the cutlass."}
  - {id: wisp, name: Wisp, kind: easy, tags: light, potency: 4, conjure: corpse_light, skill: transportation,
     text: "A light that has been told to stay, and does."}
  - {id: spill, name: Spill, kind: medium, area: 2, text: "Fill the spell too full and jog your own arm."}
  - {id: wallop, name: Wallop, kind: medium, tags: break, potency: 4, damage: 13, skill: destruction, share: 40,
     text: "A slammed door's worth of force. The door closes sweetly."}
  - {id: scald, name: Scald, kind: medium, tags: [burn, soak], potency: 4, element: flames, damage: 13, skill: alchemy,
     share: 40, text: "What the kettle has been working up to."}
  - {id: swell, name: Swell, kind: medium, tags: [break, soak], potency: 4, element: water, damage: 13,
     skill: destruction, share: 40, text: "The seventh wave, without the six that warn you."}
  - {id: graft, name: Graft, kind: medium, tags: [mend, grow], potency: 4, element: nature, heal: 13, skill: healing,
     share: 40, text: "Borrows a hedge's attitude to being cut."}
  - {id: undoing, name: Undoing, kind: medium, tags: dispel, potency: 4, cure: [wet, slippery, poison, fear, rage],
     skill: curses, text: "Finds the loose end of other magic and walks away with it."}
  - {id: dread, name: Dread, kind: medium, tags: [sway, foresee], potency: 4, element: darkness, status: fear,
     skill: curses, text: "Gathered on Sunday evenings, when it is plentiful."}
  - {id: broadcast, name: Broadcast, kind: hard, area: 3, text: "Sown with the whole arm, on friend and foe alike."}
  - {id: furnace, name: Furnace, kind: hard, tags: [burn, shape], potency: 5, element: flames, damage: 24,
     skill: destruction, share: 70, text: "Draws on the boilers. You will hear about it at bath time."}
  - {id: bulwark, name: Bulwark, kind: hard, tags: [ward, shape], potency: 5, shield: 24, skill: enchantment, share: 70,
     text: "A buttress's certainty that it was here first."}
  - {id: spring_tide, name: Spring Tide, kind: very_hard, tags: [break, soak], potency: 5, element: water, damage: 30,
     skill: destruction, share: 85, text: "The shove behind one wave. The sea does not miss it."}

# A spell costs what its components would cost a designer, and does a little less with them. Those of the first two
# weeks gain least from skill, and later ones hit harder for their AP or do something besides.
spells:
  # Basics
  - {id: borrowed_light, name: Borrowed Light, tags: light, potency: 2, element: light, rating: 4, ap: 2, damage: 2,
     range: 1, skill: infusion, share: 10, components: [glim, flick],
     text: "Moves a little daylight to the end of your wand, where it stings to touch. Somewhere a window sulks."}
  - {id: hot_penny, name: Hot Penny, tags: burn, potency: 2, element: flames, rating: 5, ap: 3, damage: 5, range: 5,
     skill: destruction, share: 8, components: [ember, toss],
     text: "Scrapes a coin of heat off the air and flips it at somebody. Your knuckles frost."}
  - {id: unburden, name: Unburden, tags: lift, potency: 3, rating: 6, ap: 2, push: 2, range: 1, skill: transportation,
     components: nudge,
     text: "Parks a thing's weight in the floor, after which one finger will shift it. Remember which bit of floor."}
  - {id: put_it_back, name: Put It Back, tags: [mend, dispel], potency: 4, rating: 9, ap: 5, turns: 1,
     cure: [wet, slippery], range: 1, skill: infusion, components: [undoing, patch],
     text: "Sends a moved quality home, by the shortest way and through whatever is in between."}
  - {id: short_cut, name: Short Cut, tags: travel, potency: 4, rating: 11, ap: 2, blink: 5, skill: transportation,
     components: stride, text: "Lends the next few yards to a corridor elsewhere, and steps over the join."}
  # Alchemy
  - {id: into_the_turnip, name: Into the Turnip, tags: mend, potency: 2, works_on: [people, beasts, plants],
     element: nature, rating: 5, ap: 3, heal: 5, range: 5, skill: healing, share: 20, components: [patch, toss],
     text: "Passes a hurt to the nearest root vegetable. It is manners to thank it."}
  - {id: wring, name: Wring, tags: soak, potency: 3, element: water, rating: 6, ap: 4, damage: 5, status: wet, range: 5,
     skill: destruction, share: 20, components: [sleet, splash, toss],
     text: "Twists the air like a dishcloth and lets someone have what comes out."}
  - {id: assay, name: Assay, tags: reveal, potency: 3, works_on: [stone, water, plants, things], rating: 8, ap: 2,
     range: 1, skill: alchemy, components: second_look,
     text: "Shows what is asleep in a pinch of salt, without waking it."}
  - {id: sour_air, name: Sour Air, tags: break, potency: 4, element: nature, rating: 10, ap: 7, damage: 5,
     status: poison, area: 1, range: 5, skill: alchemy, share: 20, components: [tang, thorn, slop, toss],
     text: "The sharpness of a whole pickle jar, on the loose. Eats hinges and spoils afternoons."}
  - {id: rolling_boil, name: Rolling Boil, tags: [burn, soak], potency: 5, element: flames, rating: 12, ap: 6, turns: 1,
     damage: 12, area: 1, range: 5, skill: alchemy, share: 40, components: [scald, slop, toss],
     text: "Brings a patch of floor to the boil. It works faster if you don't watch."}
  # Deflection
  - {id: oilskin, name: Oilskin, tags: ward, potency: 2, rating: 4, ap: 2, shield: 5, skill: curses, share: 10,
     components: lid, text: "A sheet of refusal, about your size. It covers the front only."}
  - {id: prod, name: Prod, rating: 3, ap: 2, damage: 2, range: 5, skill: destruction, share: 7,
     components: [flick, toss], text: "A ward no wider than a thumb, posted ahead to make its point."}
  - {id: shove, name: Shove, tags: break, potency: 3, rating: 6, ap: 4, damage: 5, push: 2, range: 5,
     skill: destruction, share: 20, components: [rap, nudge, toss],
     text: "A ward that has decided to go and meet them."}
  - {id: stand_fast, name: Stand Fast, tags: [calm, ward], potency: 3, works_on: [people, beasts], element: light,
     rating: 8, ap: 5, status: bravery, range: 5, skill: infusion, components: [backbone, hush, toss],
     text: "Lends a pair of knees the steadiness of a gatepost. The gate rattles until you have done."}
  - {id: return_to_sender, name: Return to Sender, tags: dispel, potency: 4, element: light, rating: 9, ap: 6,
     cure: [wet, slippery, poison, fear, rage], range: 5, skill: curses, components: [undoing, toss],
     text: "Marks whatever has been put on someone as not known at this address."}
  - {id: breakwater, name: Breakwater, tags: [ward, break], potency: 5, element: water, rating: 13, ap: 7, turns: 1,
     damage: 12, shield: 5, push: 2, range: 5, skill: destruction, share: 40, shares: {shield: {destruction: 20}},
     components: [swell, lid, nudge, toss],
     text: "Takes the next wave off the sea wall's hands and gives it to somebody else."}
  # Notation
  - {id: plain_hand, name: Plain Hand, tags: decode, potency: 2, works_on: writing, rating: 4, ap: 2, range: 1,
     skill: enchantment, components: second_look,
     text: "Lends your best handwriting to any page. For an hour your own looks like a doctor's."}
  - {id: small_print, name: Small Print, tags: [reveal, decode], potency: 3, works_on: writing, element: light,
     rating: 6, ap: 3, range: 1, skill: curses, components: [second_look, glim],
     text: "Makes each clause as large as it is important. Have a big table ready."}
  - {id: hereby, name: Hereby, tags: bind, potency: 3, rating: 8, ap: 4, slow: 4, range: 9, skill: curses,
     components: [hitch, long_throw], text: "Gives formal notice that the party opposite is standing where it is."}
  - {id: strike_out, name: Strike Out, tags: dispel, potency: 4, works_on: writing, element: darkness, rating: 10,
     ap: 4, turns: 1, range: 1, skill: curses, components: [undoing, shade],
     text: "Rules a line through one clause of a working. Initial the change."}
  - {id: blot, name: Blot, tags: hide, potency: 4, element: darkness, rating: 11, ap: 6, damage: 8, slow: 2, range: 5,
     skill: curses, share: 30, components: [spite, flick, shade, drag, toss],
     text: "All the black from a page of your notes, in the eyes. Use a page you know."}
  # Spirits
  - {id: knock_twice, name: Knock Twice, tags: speak, potency: 2, works_on: spirits, element: darkness, rating: 5,
     ap: 5, damage: 5, range: 5, skill: curses, share: 20, components: [hush, spite, toss],
     text: "Gets the attention of the dead. The living feel it on the top of the head."}
  - {id: cold_spot, name: Cold Spot, tags: sway, potency: 3, element: darkness, rating: 7, ap: 6, status: fear,
     range: 5, skill: curses, components: [dread, toss],
     text: "Takes the chill from the back of a vault and lays it on the back of a neck."}
  - {id: corpse_candle, name: Corpse Candle, tags: [light, foresee], potency: 3, element: darkness, rating: 8, ap: 4,
     conjure: corpse_light, skill: transportation, components: [wisp, inkling],
     text: "A small blue flame that goes ahead of you at a funeral pace and waits at corners."}
  - {id: last_orders, name: Last Orders, tags: [dispel, calm], potency: 4, works_on: [spirits, people], element: light,
     rating: 10, ap: 5, damage: 8, push: 1, range: 5, skill: curses, share: 30, components: [glare, flick, usher, toss],
     text: "Puts all the lights on and asks whether it has no home to go to."}
  - {id: pallbearers, name: Pallbearers, tags: [lift, travel], potency: 5, element: darkness, rating: 12, ap: 5,
     blink: 7, skill: transportation, components: [stride, nudge, hop, shade],
     text: "Six unseen professionals carry you where you point. They prefer it if you lie down."}
  # Transfiguration
  - {id: understudy, name: Understudy, tags: shape, potency: 2, rating: 5, ap: 2, conjure: stage_cutlass,
     skill: infusion, components: prop,
     text: "Sends one thing on in another's shape. Given no direction, a ruler always does its cutlass."}
  - {id: false_nose, name: False Nose, tags: illusion, potency: 3, works_on: people, rating: 6, ap: 2, skill: infusion,
     components: mimicry, text: "Changes one feature so boldly that nobody gets round to the others."}
  - {id: butter_floor, name: Butter Floor, tags: shape, potency: 3, works_on: stone, element: water, rating: 7, ap: 6,
     status: slippery, area: 1, range: 5, skill: infusion, components: [grease, mimicry, slop, toss],
     text: "Swaps the grip of flagstones with that of the butter dish. Breakfast becomes very difficult."}
  - {id: scenery, name: Scenery, tags: [illusion, hide], potency: 4, element: light, rating: 10, ap: 7, shield: 11,
     skill: infusion, share: 40, components: [mimicry, shade, lid, wadding],
     text: "Lets down a painted wall, convincing from the front. Do not lean on it or cough."}
  - {id: anvil_hat, name: Anvil Hat, tags: [shape, break], potency: 5, rating: 12, ap: 9, turns: 1, damage: 18,
     range: 9, skill: infusion, share: 60, components: [wallop, rap, mimicry, long_throw],
     text: "Casts whatever is on someone's head as an anvil. Hair will do."}
  # Divination
  - {id: outlook, name: Outlook, tags: foresee, potency: 2, rating: 5, ap: 2, skill: infusion, components: inkling,
     text: "The next minute, roughly, with a chance of showers."}
  - {id: dowse, name: Dowse, tags: reveal, potency: 3, works_on: [things, water, people, beasts], element: water,
     rating: 6, ap: 3, range: 1, skill: infusion, components: [second_look, splash],
     text: "Your wand dips towards a lost thing. At Undersluice it has first to be told to ignore water."}
  - {id: read_the_hand, name: Read the Hand, tags: [decode, foresee], potency: 3, works_on: [writing, things, machines],
     rating: 8, ap: 4, range: 1, skill: healing, components: [second_look, inkling],
     text: "Lay your fingers on a piece of work and they drum in its maker's rhythm."}
  - {id: bright_spell, name: Bright Spell, tags: light, potency: 4, element: light, rating: 9, ap: 4, damage: 5,
     range: 9, skill: destruction, share: 20, components: [glare, long_throw],
     text: "Next Thursday's ten minutes of sunshine, all at once and in one face."}
  - {id: gale_warning, name: Gale Warning, tags: [foresee, ward], potency: 4, element: water, rating: 11, ap: 7,
     shield: 11, range: 5, skill: infusion, share: 40, components: [lid, wadding, inkling, toss],
     text: "Tells someone where the next blow will fall, in time for them to get the washing in."}
  # Mattery
  - {id: tare, name: Tare, tags: reveal, potency: 2, works_on: [things, stone, machines], rating: 4, ap: 2, range: 1,
     skill: artificing, components: second_look,
     text: "Gives a thing's true weight, less the wrapping. Never cast it on an aunt."}
  - {id: cleave, name: Cleave, tags: break, potency: 3, rating: 7, ap: 3, damage: 8, range: 1, skill: destruction,
     share: 30, components: [rap, flick], text: "Finds the line along which something has always wanted to come apart."}
  - {id: mortar, name: Mortar, tags: [mend, shape], potency: 3, works_on: stone, rating: 8, ap: 11, turns: 1,
     shield: 22, range: 1, skill: artificing, share: 70, components: [bulwark, patch],
     text: "Puts the cling of cold porridge into a cracked stone, or a coat. It is the best use yet found for porridge."}
  - {id: lead_boots, name: Lead Boots, tags: bind, potency: 4, works_on: [people, beasts, machines, stone], element: darkness,
     rating: 9, ap: 4, slow: 6, range: 5, skill: alchemy, components: [hitch, drag, toss],
     text: "Drains the weight of the nearest gutter into somebody's feet."}
  - {id: slag, name: Slag, tags: [burn, shape], potency: 5, element: flames, rating: 13, ap: 9, turns: 1, damage: 23,
     range: 5, skill: destruction, share: 70, components: [furnace, toss],
     text: "Reminds rock and iron of what they were before they settled down."}
  # Botany
  - {id: bring_on, name: Bring On, tags: grow, potency: 2, works_on: plants, element: nature, rating: 4, ap: 3,
     damage: 4, range: 5, skill: farming, share: 10, components: [thorn, toss],
     text: "Gives one plant a week's growth, taken from a lawn. In a fight, pick a thistle that somebody is standing over."}
  - {id: nettle_rash, name: Nettle Rash, tags: burn, potency: 3, element: nature, rating: 7, ap: 6, damage: 8,
     status: poison, range: 5, skill: herbalism, share: 30, components: [thorn, flick, tang, toss],
     text: "Delivers the sting and leaves the nettle fit for soup."}
  - {id: bindweed, name: Bindweed, tags: [bind, grow], potency: 3, element: nature, rating: 8, ap: 6, damage: 5,
     slow: 2, area: 1, range: 5, skill: farming, share: 20, components: [drag, thorn, slop, toss],
     text: "There is a bit of root under every floor in the world. This tells it that you have gone on holiday."}
  - {id: dock_leaf, name: Dock Leaf, tags: [mend, calm], potency: 4, works_on: [people, beasts, plants],
     element: nature, rating: 9, ap: 6, turns: 1, heal: 12, cure: poison, range: 1, skill: healing, share: 40,
     components: [graft, hush, physic], text: "Does what people have always claimed that dock leaves do."}
  - {id: thistledown, name: Thistledown, tags: [travel, lift], potency: 4, element: nature, rating: 11, ap: 4, blink: 5,
     cure: [wet, slippery], skill: herbalism, components: [stride, nudge, towel],
     text: "You drift off on the breeze, and a seed lands somewhere like a dropped trunk."}
  # Zoology
  - {id: there_now, name: There Now, tags: calm, potency: 2, works_on: [beasts, people], rating: 4, ap: 3,
     cure: [fear, rage], range: 5, skill: creature_care, components: [hush, toss],
     text: "A spoonful of a cow's peace of mind, for any beast that is short."}
  - {id: beast_manners, name: Beast Manners, tags: speak, potency: 3, works_on: beasts, element: nature, rating: 7,
     ap: 4, range: 1, skill: creature_care, components: [hush, mimicry],
     text: "Lets you talk with animals. Be prepared for most of it to be about lunch."}
  - {id: bittern, name: Bittern, tags: hide, potency: 3, works_on: people, element: nature, rating: 7, ap: 3,
     skill: creature_care, components: [shade, mimicry],
     text: "Point your nose at the sky, sway, and be taken for reeds. Works surprisingly well indoors."}
  - {id: ganders_temper, name: Gander's Temper, tags: sway, potency: 4, element: flames, rating: 9, ap: 2, status: rage,
     range: 5, skill: creature_care, components: [gall, toss],
     text: "Borrows the fury of the byre gander, who spends a puzzled few minutes enjoying the view."}
  - {id: otter_lung, name: Otter Lung, tags: [travel, soak], potency: 4, works_on: water, element: water, rating: 11,
     ap: 4, cure: [wet, slippery], blink: 5, skill: creature_care, components: [stride, splash, towel],
     text: "Eight minutes under water on one breath. You come up wanting to eat something off your stomach."}
  # Enchantment
  - {id: tacking_stitch, name: Tacking Stitch, tags: [bind, mend], potency: 2, works_on: [things, writing, machines],
     rating: 5, ap: 3, slow: 2, range: 1, skill: enchantment, components: [drag, patch],
     text: "Holds any two things together until this time tomorrow, when you should be elsewhere."}
  - {id: sunday_best, name: Sunday Best, tags: [illusion, sway], potency: 3, element: light,
     rating: 7, ap: 4, skill: enchantment, components: [mimicry, gall, glim],
     text: "You look like somebody who has a note from a teacher."}
  - {id: warm_lining, name: Warm Lining, tags: ward, potency: 3, element: flames, rating: 8, ap: 5, shield: 11,
     cure: [wet, slippery], range: 1, skill: enchantment, share: 40, components: [lid, wadding, towel],
     text: "Quilts a coat with the warmth from a chair that someone has just left."}
  - {id: unpick, name: Unpick, tags: [dispel, decode], potency: 4, works_on: [things, machines], rating: 10, ap: 5,
     turns: 1, range: 1, skill: enchantment, components: [undoing, second_look],
     text: "Takes an enchantment out stitch by stitch, so that you see how it went in."}
  - {id: many_hands, name: Many Hands, tags: [lift, bind], potency: 5, element: light, rating: 12, ap: 9, turns: 2,
     shield: 5, area: 3, range: 1, skill: enchantment, share: 20, components: [broadcast, nudge, drag, lid],
     text: "Shares a load among all who say yes. A piano comes to about a satchel each."}
  # Druidism
  - {id: ask_the_rain, name: Ask the Rain, tags: soak, potency: 2, element: water, rating: 4, ap: 4, status: wet,
     area: 1, range: 5, skill: farming, components: [splash, slop, toss],
     text: "A shower the size of a tablecloth, if it happens to be passing. It usually is."}
  - {id: sea_fret, name: Sea Fret, tags: hide, potency: 3, element: water, rating: 6, ap: 2, skill: farming,
     components: [shade, splash], text: "Invites a fog in. Like other guests, it has no idea when to go."}
  - {id: willow_word, name: Willow Word, tags: [speak, grow], potency: 3, works_on: plants, element: nature, rating: 8,
     ap: 5, turns: 1, range: 1, skill: herbalism, components: [hush, graft],
     text: "Lets you talk with trees. Anything since last spring counts as interrupting."}
  - {id: slack_water, name: Slack Water, tags: calm, potency: 4, works_on: water, element: water, rating: 10, ap: 5,
     slow: 4, range: 5, skill: farming, components: [hush, hitch, toss],
     text: "Suggests to a current that it has done enough for one day."}
  - {id: hailstones, name: Hailstones, tags: [break, soak], potency: 5, element: water, rating: 13, ap: 10, turns: 2,
     damage: 28, area: 2, range: 5, skill: farming, share: 85, components: [spring_tide, spill, toss],
     text: "Hail is the only weather that likes being asked. Stand well back from your request."}
  # Artificery
  - {id: ease, name: Ease, tags: shape, potency: 2, works_on: [machines, things], rating: 5, ap: 5, slow: 4, range: 5,
     skill: artificing, components: [mimicry, hitch, toss],
     text: "Moves the stiffness out of a lock or bolt and into the nearest neck. Think ahead about whose."}
  - {id: rivet, name: Rivet, tags: [bind, burn], potency: 3, element: flames, rating: 7, ap: 4, damage: 5, slow: 2,
     range: 5, skill: artificing, share: 20, components: [ember, drag, toss],
     text: "Throws one red-hot rivet. In the shipyards there would be a boy with a bucket to catch it."}
  - {id: block_and_tackle, name: Block and Tackle, tags: lift, potency: 3, rating: 8, ap: 3, push: 2, range: 9,
     skill: artificing, components: [nudge, long_throw],
     text: "All the advantage of four pulleys, hung from nothing. You still have to haul."}
  - {id: speaking_tube, name: Speaking Tube, tags: speak, potency: 4, works_on: [people, machines], rating: 9, ap: 4,
     range: 9, skill: artificing, components: [hush, long_throw],
     text: "Sends your voice along any pipe. Check that it does not end in somebody's bath."}
  - {id: run_backward, name: Run Backward, tags: [mend, foresee], potency: 5, works_on: machines, rating: 12, ap: 4,
     range: 1, skill: artificing, components: [patch, inkling],
     text: "A machine goes through its last act in reverse, and you see where the bang went in."}
  # Outside class
  - {id: call_the_change, name: Call the Change, tags: [reveal, speak], potency: 4, works_on: [things, stone],
     element: darkness, rating: 9, ap: 7, turns: 1, range: 1, skill: infusion, components: [second_look, hush, dread],
     text: "Makes a robbed thing show the habit that the taker left in it."}
  - {id: nine_tonnes, name: Nine Tonnes, tags: [break, bind], potency: 5, rating: 14, ap: 8, turns: 1, damage: 18,
     slow: 4, range: 5, skill: destruction, share: 60, components: [wallop, rap, hitch, toss],
     text: "The Alderman remembers what it weighed. For one second, so does somebody else."}
  - {id: leifs_feint, name: Leif's Feint, tags: illusion, potency: 4, element: flames, rating: 9, ap: 8, damage: 14,
     range: 5, skill: destruction, share: 50, components: [ember, rap, flick, mimicry, toss],
     text: "You appear to trip over your own feet, and fire on the way down. It may have begun as an accident."}
  - {id: forty_winks, name: Forty Winks, tags: [calm, sway], potency: 3, works_on: [people, beasts], element: darkness,
     rating: 7, ap: 5, slow: 2, range: 5, skill: infusion, components: [hush, gall, drag, toss],
     text: "Gives someone the nap that a cat was about to have."}
  - {id: eel_road, name: Eel Road, tags: travel, potency: 5, works_on: water, element: water, rating: 12, ap: 4,
     blink: 7, skill: transportation, components: [stride, hop, splash],
     text: "In at any drain and out at any other. Keep your mouth shut throughout."}
  # Creatures' own
  - {id: reed_cut, name: Reed Cut, element: nature, ap: 4, damage: 3, range: 2, status: poison,
     text: "Thin as a paper cut, with the whole ditch in it."}
  - {id: spit_of_clinker, name: Spit of Clinker, element: flames, ap: 3, damage: 7, range: 6, status: rage,
     text: "It goes down the back of your collar. Nobody has ever taken that calmly."}
