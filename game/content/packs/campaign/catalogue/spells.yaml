# A harder component gives more for each AP: base 2, 5, 9, 17 and 24, with shares of 5, 10, 20, 35 and 45.
components:
  - {id: flick, name: Flick, kind: very_easy, basic: true, damage: 2, skill: destruction, share: 5,
     text: "The sting of a wet towel, without the towel."}
  - {id: toss, name: Toss, kind: very_easy, basic: true, range: 4,
     text: "Underarm. Gets a spell about as far as you could get a bun."}
  - {id: glim, name: Glim, kind: very_easy, basic: true, tags: light, element: light,
     text: "A pinch of daylight from somewhere that was not using it."}
  - {id: nudge, name: Nudge, kind: very_easy, basic: true, tags: lift, push: 1,
     text: "An elbow, delivered separately."}
  - {id: patch, name: Patch, kind: easy, basic: true, tags: mend, heal: 5, skill: healing, share: 10,
     text: "Moves a graze on to the nearest vegetable."}
  - {id: lid, name: Lid, kind: easy, basic: true, tags: ward, shield: 5, skill: enchantment, share: 10,
     text: "A round ward with a handle in the middle."}
  - {id: splash, name: Splash, kind: very_easy, tags: soak, element: water, status: wet,
     text: "There is always some to hand."}
  - {id: ember, name: Ember, kind: easy, tags: burn, element: flames, damage: 5, skill: destruction, share: 10,
     text: "One coal's worth. Somebody's toast will be late."}
  - {id: thorn, name: Thorn, kind: easy, tags: grow, element: nature, damage: 5, skill: herbalism, share: 10,
     text: "Leaves a bramble somewhere smooth and rather at a loss."}
  - {id: shade, name: Shade, kind: very_easy, tags: hide, element: darkness,
     text: "Taken from under the bed, where it soon grows back."}
  - {id: long_throw, name: Long Throw, kind: easy, range: 9,
     text: "Overarm, with a run-up in the grammar."}
  - {id: hitch, name: Hitch, kind: easy, tags: bind, slow: 3,
     text: "The feeling of a sleeve caught on a door handle."}
  - {id: stride, name: Stride, kind: easy, tags: travel, blink: 3,
     text: "Folds a few feet of floor out of your way."}
  - {id: second_look, name: Second Look, kind: easy, tags: [reveal, decode],
     text: "What you would have noticed on the stairs afterwards, brought forward."}
  - {id: hush, name: Hush, kind: easy, tags: [calm, speak], cure: [fear, rage],
     text: "Drawn from the Library, which makes more than it needs."}
  - {id: mimicry, name: Mimicry, kind: easy, tags: [illusion, shape],
     text: "The outside of one thing, tried on by another."}
  - {id: spill, name: Spill, kind: medium, area: 1,
     text: "Fill the spell too full and jog your own arm."}
  - {id: wallop, name: Wallop, kind: medium, tags: break, damage: 9, skill: destruction, share: 20,
     text: "A slammed door's worth of force. The door closes sweetly."}
  - {id: graft, name: Graft, kind: medium, tags: [mend, grow], element: nature, heal: 9, skill: healing, share: 20,
     text: "Borrows a hedge's attitude to being cut."}
  - {id: undoing, name: Undoing, kind: medium, tags: dispel, cure: [wet, slippery, poison, fear, rage],
     text: "Finds the loose end of other magic and walks away with it."}
  - {id: dread, name: Dread, kind: medium, tags: [sway, foresee], element: darkness, status: fear,
     text: "Gathered on Sunday evenings, when it is plentiful."}
  - {id: broadcast, name: Broadcast, kind: hard, area: 2,
     text: "Sown with the whole arm, on friend and foe alike."}
  - {id: furnace, name: Furnace, kind: hard, tags: burn, element: flames, damage: 17, skill: destruction, share: 35,
     text: "Draws on the boilers. You will hear about it at bath time."}
  - {id: bulwark, name: Bulwark, kind: hard, tags: ward, shield: 17, skill: enchantment, share: 35,
     text: "A buttress's certainty that it was here first."}
  - {id: spring_tide, name: Spring Tide, kind: very_hard, tags: [break, soak], element: water, damage: 24,
     skill: destruction, share: 45, text: "The shove behind one wave. The sea does not miss it."}

spells:
  # Basics
  - {id: borrowed_light, name: Borrowed Light, tags: light, element: light, rating: 4, ap: 2, skill: infusion, share: 20,
     components: glim, text: "Moves a little daylight to the end of your wand. Somewhere a window sulks."}
  - {id: hot_penny, name: Hot Penny, tags: burn, element: flames, rating: 5, ap: 3, damage: 6, range: 6,
     skill: destruction, share: 25, components: [ember, toss],
     text: "Scrapes a coin of heat off the air and flips it at somebody. Your knuckles frost."}
  - {id: unburden, name: Unburden, tags: lift, rating: 6, ap: 2, range: 3, skill: transportation, share: 20,
     components: nudge, text: "Parks a thing's weight in the floor. Remember which bit of floor."}
  - {id: put_it_back, name: Put It Back, tags: [mend, dispel], rating: 9, ap: 3, range: 3, cure: [wet, slippery],
     skill: infusion, share: 25, components: [undoing, patch],
     text: "Sends a moved quality home, by the shortest way and through whatever is in between."}
  - {id: short_cut, name: Short Cut, tags: travel, rating: 11, ap: 2, blink: 5, skill: transportation, share: 25,
     components: stride, text: "Lends the next few yards to a corridor elsewhere, and steps over the join."}
  # Alchemy
  - {id: into_the_turnip, name: Into the Turnip, tags: mend, element: nature, rating: 5, ap: 4, heal: 7, range: 2,
     skill: healing, share: 25, components: [patch, graft],
     text: "Passes a hurt to the nearest root vegetable. It is manners to thank it."}
  - {id: wring, name: Wring, tags: soak, element: water, rating: 6, ap: 3, damage: 6, range: 5, status: wet,
     skill: destruction, share: 20, components: [splash, flick],
     text: "Twists the air like a dishcloth and lets someone have what comes out."}
  - {id: assay, name: Assay, tags: reveal, rating: 8, ap: 2, range: 1, skill: alchemy, share: 25,
     components: second_look, text: "Shows what is asleep in a pinch of salt, without waking it."}
  - {id: sour_air, name: Sour Air, tags: break, element: nature, rating: 10, ap: 3, damage: 7, range: 5, status: poison,
     skill: alchemy, share: 20, components: [thorn, spill],
     text: "The sharpness of a whole pickle jar, on the loose. Eats hinges and spoils afternoons."}
  - {id: rolling_boil, name: Rolling Boil, tags: [burn, soak], element: flames, rating: 12, ap: 5, turns: 1, damage: 16,
     range: 6, area: 1, skill: alchemy, share: 25, components: [furnace, spill],
     text: "Brings a patch of floor to the boil. It works faster if you don't watch."}
  # Deflection
  - {id: oilskin, name: Oilskin, tags: ward, rating: 4, ap: 3, shield: 7, skill: curses, share: 20, components: lid,
     text: "A sheet of refusal, about your size. It covers the front only."}
  - {id: prod, name: Prod, rating: 3, ap: 2, damage: 3, range: 5, skill: destruction, share: 20,
     components: [flick, toss], text: "A ward no wider than a thumb, posted ahead to make its point."}
  - {id: shove, name: Shove, tags: break, rating: 6, ap: 3, damage: 7, range: 5, push: 2, skill: destruction, share: 20,
     components: [wallop, nudge], text: "A ward that has decided to go and meet them."}
  - {id: stand_fast, name: Stand Fast, tags: [calm, ward], element: light, rating: 8, ap: 2, range: 4, status: bravery,
     skill: infusion, share: 20, components: [hush, glim],
     text: "Lends a pair of knees the steadiness of a gatepost. The gate rattles until you have done."}
  - {id: return_to_sender, name: Return to Sender, tags: dispel, element: light, rating: 9, ap: 2, range: 5,
     cure: [wet, slippery, poison, fear, rage], skill: curses, share: 25, components: [undoing, toss],
     text: "Marks whatever has been put on someone as not known at this address."}
  - {id: breakwater, name: Breakwater, tags: [ward, break], element: water, rating: 13, ap: 6, turns: 1, damage: 20,
     range: 6, push: 2, skill: destruction, share: 35, components: [spring_tide, bulwark],
     text: "Takes the next wave off the sea wall's hands and gives it to somebody else."}
  # Notation
  - {id: plain_hand, name: Plain Hand, tags: decode, rating: 4, ap: 2, range: 1, skill: enchantment, share: 20,
     components: second_look, text: "Lends your best handwriting to any page. For an hour your own looks like a doctor's."}
  - {id: small_print, name: Small Print, tags: [reveal, decode], element: light, rating: 6, ap: 2, range: 1,
     skill: curses, share: 20, components: [second_look, glim],
     text: "Makes each clause as large as it is important. Have a big table ready."}
  - {id: hereby, name: Hereby, tags: bind, rating: 8, ap: 3, range: 6, slow: 5, skill: curses, share: 20,
     components: [hitch, long_throw], text: "Gives formal notice that the party opposite is standing where it is."}
  - {id: strike_out, name: Strike Out, tags: dispel, element: darkness, rating: 10, ap: 3, range: 4,
     cure: [poison, fear], skill: curses, share: 25, components: [undoing, shade],
     text: "Rules a line through one clause of a working. Initial the change."}
  - {id: blot, name: Blot, tags: hide, element: darkness, rating: 11, ap: 3, damage: 9, range: 6, slow: 1,
     skill: curses, share: 30, components: [shade, wallop],
     text: "All the black from a page of your notes, in the eyes. Use a page you know."}
  # Spirits
  - {id: knock_twice, name: Knock Twice, tags: speak, element: darkness, rating: 5, ap: 2, range: 3, skill: curses,
     share: 20, components: [hush, shade], text: "Gets the attention of the dead. Three knocks means a parcel, and disappoints them."}
  - {id: cold_spot, name: Cold Spot, tags: sway, element: darkness, rating: 7, ap: 4, range: 5, status: fear,
     skill: curses, share: 20, components: [dread, toss],
     text: "Takes the chill from the back of a vault and lays it on the back of a neck."}
  - {id: corpse_candle, name: Corpse Candle, tags: [light, foresee], element: darkness, rating: 8, ap: 3,
     conjure: corpse_light, skill: transportation, share: 20, components: [glim, dread],
     text: "A small blue flame that goes ahead of you at a funeral pace and waits at corners."}
  - {id: last_orders, name: Last Orders, tags: [dispel, calm], element: light, rating: 10, ap: 3, damage: 9, range: 6,
     push: 1, skill: curses, share: 30, components: [undoing, glim],
     text: "Puts all the lights on and asks whether it has no home to go to."}
  - {id: pallbearers, name: Pallbearers, tags: [lift, travel], element: darkness, rating: 12, ap: 3, blink: 6,
     skill: transportation, share: 30, components: [stride, shade],
     text: "Six unseen professionals carry you where you point. They prefer it if you lie down."}
  # Transfiguration
  - {id: understudy, name: Understudy, tags: shape, rating: 5, ap: 3, conjure: stage_cutlass, skill: infusion, share: 20,
     components: mimicry, text: "Sends one thing on in another's shape. Given no direction, a ruler always does its cutlass."}
  - {id: false_nose, name: False Nose, tags: illusion, rating: 6, ap: 2, skill: infusion, share: 20,
     components: mimicry, text: "Changes one feature so boldly that nobody gets round to the others."}
  - {id: butter_floor, name: Butter Floor, tags: shape, element: water, rating: 7, ap: 2, range: 6, area: 1,
     status: slippery, skill: infusion, share: 20, components: [splash, spill],
     text: "Swaps the grip of flagstones with that of the butter dish. Breakfast becomes very difficult."}
  - {id: scenery, name: Scenery, tags: [illusion, hide], element: light, rating: 10, ap: 3, shield: 6,
     skill: infusion, share: 20, components: [mimicry, shade],
     text: "Lets down a painted wall, convincing from the front. Do not lean on it or cough."}
  - {id: anvil_hat, name: Anvil Hat, tags: [shape, break], rating: 12, ap: 5, turns: 1, damage: 19, range: 6,
     skill: infusion, share: 35, components: [wallop, long_throw],
     text: "Casts whatever is on someone's head as an anvil. Hair will do."}
  # Divination
  - {id: outlook, name: Outlook, tags: foresee, rating: 5, ap: 2, skill: infusion, share: 20, components: second_look,
     text: "The next minute, roughly, with a chance of showers."}
  - {id: dowse, name: Dowse, tags: reveal, element: water, rating: 6, ap: 2, range: 6, skill: infusion, share: 20,
     components: [second_look, splash], text: "Your wand dips towards a lost thing. At Undersluice it has first to be told to ignore water."}
  - {id: read_the_hand, name: Read the Hand, tags: [decode, foresee], rating: 8, ap: 2, range: 1, skill: healing,
     share: 20, components: [second_look, hush], text: "Lay your fingers on a piece of work and they drum in its maker's rhythm."}
  - {id: bright_spell, name: Bright Spell, tags: light, element: light, rating: 9, ap: 3, damage: 8, range: 7,
     skill: destruction, share: 30, components: [glim, long_throw],
     text: "Next Thursday's ten minutes of sunshine, all at once and in one face."}
  - {id: gale_warning, name: Gale Warning, tags: [foresee, ward], element: water, rating: 11, ap: 3, range: 6, shield: 12,
     skill: infusion, share: 30, components: [bulwark, toss],
     text: "Tells someone where the next blow will fall, in time for them to get the washing in."}
  # Mattery
  - {id: tare, name: Tare, tags: reveal, rating: 4, ap: 2, range: 2, skill: artificing, share: 20,
     components: second_look, text: "Gives a thing's true weight, less the wrapping. Never cast it on an aunt."}
  - {id: cleave, name: Cleave, tags: break, rating: 7, ap: 3, damage: 8, range: 5, skill: destruction, share: 25,
     components: wallop, text: "Finds the line along which something has always wanted to come apart."}
  - {id: mortar, name: Mortar, tags: [mend, shape], rating: 8, ap: 3, range: 2, skill: artificing, share: 25,
     components: [patch, bulwark], text: "Puts the cling of cold porridge into a cracked stone. It is the best use yet found for either."}
  - {id: lead_boots, name: Lead Boots, tags: bind, element: darkness, rating: 9, ap: 3, range: 6, slow: 6,
     skill: alchemy, share: 20, components: [hitch, shade],
     text: "Drains the weight of the nearest gutter into somebody's feet."}
  - {id: slag, name: Slag, tags: [burn, shape], element: flames, rating: 13, ap: 6, turns: 1, damage: 21, range: 5,
     skill: destruction, share: 35, components: furnace,
     text: "Reminds rock and iron of what they were before they settled down."}
  # Botany
  - {id: bring_on, name: Bring On, tags: grow, element: nature, rating: 4, ap: 2, range: 2, skill: farming, share: 25,
     components: graft, text: "Gives one plant a week's growth, taken from a lawn that is glad of the rest."}
  - {id: nettle_rash, name: Nettle Rash, tags: burn, element: nature, rating: 7, ap: 3, damage: 6, range: 5,
     status: poison, skill: herbalism, share: 20, components: [thorn, toss],
     text: "Delivers the sting and leaves the nettle fit for soup."}
  - {id: bindweed, name: Bindweed, tags: [bind, grow], element: nature, rating: 8, ap: 3, range: 5, area: 1, slow: 3,
     skill: farming, share: 20, components: [hitch, thorn],
     text: "There is a bit of root under every floor in the world. This tells it that you have gone on holiday."}
  - {id: dock_leaf, name: Dock Leaf, tags: [mend, calm], element: nature, rating: 9, ap: 3, heal: 10, range: 3,
     cure: poison, skill: healing, share: 30, components: [graft, hush],
     text: "Does what people have always claimed that dock leaves do."}
  - {id: thistledown, name: Thistledown, tags: [travel, lift], element: nature, rating: 11, ap: 3, blink: 5,
     skill: herbalism, share: 25, components: [stride, nudge],
     text: "You drift off on the breeze, and a seed lands somewhere like a dropped trunk."}
  # Zoology
  - {id: there_now, name: There Now, tags: calm, rating: 4, ap: 2, range: 3, cure: [rage, fear], skill: creature_care,
     share: 25, components: hush, text: "A spoonful of a cow's peace of mind, for any beast that is short."}
  - {id: beast_manners, name: Beast Manners, tags: speak, element: nature, rating: 7, ap: 2, range: 4,
     skill: creature_care, share: 25, components: [hush, mimicry],
     text: "Lets you talk with animals. Be prepared for most of it to be about lunch."}
  - {id: bittern, name: Bittern, tags: hide, element: nature, rating: 7, ap: 2, skill: creature_care, share: 20,
     components: [shade, mimicry], text: "Point your nose at the sky, sway, and be taken for reeds. Works surprisingly well indoors."}
  - {id: ganders_temper, name: Gander's Temper, tags: sway, element: flames, rating: 9, ap: 2, range: 3, status: rage,
     skill: creature_care, share: 20, components: [ember, dread],
     text: "Borrows the fury of the byre gander, who spends a puzzled few minutes enjoying the view."}
  - {id: otter_lung, name: Otter Lung, tags: [travel, soak], element: water, rating: 11, ap: 3, cure: wet,
     skill: creature_care, share: 30, components: [stride, splash],
     text: "Eight minutes under water on one breath. You come up wanting to eat something off your stomach."}
  # Enchantment
  - {id: tacking_stitch, name: Tacking Stitch, tags: [bind, mend], rating: 5, ap: 2, range: 2, slow: 1,
     skill: enchantment, share: 20, components: [hitch, patch],
     text: "Holds any two things together until this time tomorrow, when you should be elsewhere."}
  - {id: sunday_best, name: Sunday Best, tags: [illusion, sway], element: light, rating: 7, ap: 2, skill: enchantment,
     share: 25, components: [mimicry, glim], text: "You look like somebody who has a note from a teacher."}
  - {id: warm_lining, name: Warm Lining, tags: ward, element: flames, rating: 8, ap: 3, range: 1, shield: 8, cure: wet,
     skill: enchantment, share: 25, components: [lid, ember],
     text: "Quilts a coat with the warmth from a chair that someone has just left."}
  - {id: unpick, name: Unpick, tags: [dispel, decode], rating: 10, ap: 3, range: 2, skill: enchantment, share: 30,
     components: [undoing, second_look], text: "Takes an enchantment out stitch by stitch, so that you see how it went in."}
  - {id: many_hands, name: Many Hands, tags: [lift, bind], element: light, rating: 12, ap: 4, range: 4,
     skill: enchantment, share: 35, components: [broadcast, nudge],
     text: "Shares a load among all who say yes. A piano comes to about a satchel each."}
  # Druidism
  - {id: ask_the_rain, name: Ask the Rain, tags: soak, element: water, rating: 4, ap: 2, range: 6, area: 1, status: wet,
     skill: farming, share: 20, components: [splash, spill],
     text: "A shower the size of a tablecloth, if it happens to be passing. It usually is."}
  - {id: sea_fret, name: Sea Fret, tags: hide, element: water, rating: 6, ap: 3, skill: farming, share: 20,
     components: [shade, splash], text: "Invites a fog in. Like other guests, it has no idea when to go."}
  - {id: willow_word, name: Willow Word, tags: [speak, grow], element: nature, rating: 8, ap: 3, range: 2,
     skill: herbalism, share: 25, components: [hush, graft],
     text: "Lets you talk with trees. Anything since last spring counts as interrupting."}
  - {id: slack_water, name: Slack Water, tags: calm, element: water, rating: 10, ap: 3, range: 6, slow: 2, cure: rage,
     skill: farming, share: 25, components: [hush, hitch],
     text: "Suggests to a current that it has done enough for one day."}
  - {id: hailstones, name: Hailstones, tags: [break, soak], element: water, rating: 13, ap: 6, turns: 1, damage: 16,
     range: 7, area: 2, skill: farming, share: 25, components: [spring_tide, broadcast],
     text: "Hail is the only weather that likes being asked. Stand well back from your request."}
  # Artificery
  - {id: ease, name: Ease, tags: shape, rating: 5, ap: 2, range: 1, skill: artificing, share: 25,
     components: [nudge, mimicry], text: "Moves the stiffness out of a lock or bolt and, unless you think ahead, into your neck."}
  - {id: rivet, name: Rivet, tags: [bind, burn], element: flames, rating: 7, ap: 3, damage: 7, range: 5, slow: 1,
     skill: artificing, share: 25, components: [ember, hitch],
     text: "Throws one red-hot rivet. In the shipyards there would be a boy with a bucket to catch it."}
  - {id: block_and_tackle, name: Block and Tackle, tags: lift, rating: 8, ap: 3, range: 5, push: 2, skill: artificing,
     share: 30, components: [nudge, long_throw], text: "All the advantage of four pulleys, hung from nothing. You still have to haul."}
  - {id: speaking_tube, name: Speaking Tube, tags: speak, rating: 9, ap: 2, range: 9, skill: artificing, share: 20,
     components: [long_throw, hush], text: "Sends your voice along any pipe. Check that it does not end in somebody's bath."}
  - {id: run_backward, name: Run Backward, tags: [mend, foresee], rating: 12, ap: 4, range: 1, skill: artificing,
     share: 30, components: [undoing, second_look], text: "A machine goes through its last act in reverse, and you see where the bang went in."}
  # Outside class
  - {id: call_the_change, name: Call the Change, tags: [reveal, speak], element: darkness, rating: 9, ap: 3, range: 1,
     skill: infusion, share: 25, components: [second_look, dread],
     text: "Makes a robbed thing show the habit that the taker left in it."}
  - {id: nine_tonnes, name: Nine Tonnes, tags: [break, bind], rating: 14, ap: 6, turns: 1, damage: 22, range: 5, slow: 3,
     skill: destruction, share: 45, components: [wallop, bulwark, hitch],
     text: "The Alderman remembers what it weighed. For one second, so does somebody else."}
  - {id: leifs_feint, name: Leif's Feint, tags: illusion, element: flames, rating: 9, ap: 3, damage: 9, range: 5,
     skill: destruction, share: 30, components: [mimicry, ember],
     text: "You appear to trip over your own feet, and fire on the way down. It may have begun as an accident."}
  - {id: forty_winks, name: Forty Winks, tags: [calm, sway], element: darkness, rating: 7, ap: 3, range: 4, slow: 4,
     cure: rage, skill: infusion, share: 20, components: [hush, shade],
     text: "Gives someone the nap that a cat was about to have."}
  - {id: eel_road, name: Eel Road, tags: travel, element: water, rating: 12, ap: 2, blink: 7, skill: transportation,
     share: 35, components: [stride, splash], text: "In at any drain and out at any other. Keep your mouth shut throughout."}
  # Creatures' own
  - {id: reed_cut, name: Reed Cut, element: nature, ap: 4, damage: 3, range: 2, status: poison,
     text: "Thin as a paper cut, with the whole ditch in it."}
  - {id: spit_of_clinker, name: Spit of Clinker, element: flames, ap: 3, damage: 7, range: 6, status: rage,
     text: "It goes down the back of your collar. Nobody has ever taken that calmly."}
