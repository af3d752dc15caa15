# Hit points and Strength suit the week, the size of the group and any allies or ward in the encounter that uses each
# creature. A confrontation takes shares of HP, so there only the dice matter.
creatures:
  - {id: bucket_crab, name: bucket crab, element: water, tactics: brute, hp: 9, beast: true,
     attributes: {strength: 7, will: 6, dexterity: 6}, dice: {tussle: 8, grit: 10, flight: 4},
     text: "A hermit crab that has outgrown every shell on the coast and moved into school property. This one says FIRE."}
  - {id: wall_gull, name: wall gull, tactics: skirmisher, hp: 20, beast: true, embodies: heights,
     attributes: {strength: 2, will: 6, dexterity: 15}, dice: {tussle: 12, grit: 8, flight: 20},
     text: "As big as a spaniel, with a yellow eye and a red spot on its bill that might be jam."}
  - {id: culvert_eel, name: culvert eel, element: water, tactics: skirmisher, hp: 45, beast: true, embodies: deep_water,
     attributes: {strength: 7, will: 10, dexterity: 13}, dice: {tussle: 8, grit: 6, flight: 10},
     text: "It has lost a great many relations to the Dining Hall and can smell them on you."}
  - {id: king_eel, name: King Eel, element: water, tactics: brute, hp: 181, beast: true, embodies: deep_water,
     attributes: {strength: 8, will: 10, dexterity: 9}, dice: {tussle: 12, grit: 12, flight: 8},
     text: "He swam through a pipe flange when young and wears it still. Nobody has seen both his ends on the same day."}
  - {id: sock_moth, name: sock moth, element: darkness, tactics: skirmisher, hp: 21, beast: true, embodies: crawlers,
     attributes: {strength: 5, will: 10, dexterity: 14}, dice: {tussle: 4, grit: 4, flight: 12},
     text: "Grey, ribbed and about a size nine. It eats the warmth and leaves the wool."}
  - {id: salt_louse, name: salt louse, tactics: coward, hp: 36, beast: true, embodies: crawlers,
     attributes: {strength: 7, will: 8, dexterity: 10}, dice: {tussle: 6, grit: 8, flight: 8},
     text: "Fat and blue with whatever it has been eating. One has somebody's dimples; another can nearly play the oboe."}
  - {id: mud_bailiff, name: mud bailiff, element: nature, tactics: brute, hp: 74,
     attributes: {strength: 10, will: 6, dexterity: 4}, dice: {tussle: 10, grit: 12, flight: 4},
     text: "Rises from the flats in something like a bowler hat, to take possession of your boots."}
  - {id: reed_stalker, name: reed stalker, element: nature, tactics: caster, hp: 57, spells: reed_cut,
     attributes: {strength: 6, will: 10, dexterity: 12}, dice: {tussle: 10, grit: 6, flight: 8},
     text: "A heron stood in one place so long that the reeds learned how it was done."}
  - {id: marsh_lamp, name: marsh lamp, element: light, tactics: caster, hp: 41, spells: bright_spell,
     attributes: {strength: 2, will: 3, dexterity: 14}, skills: {destruction: 1}, dice: {smart: 8, tussle: 4, grit: 6, flight: 12},
     text: "Looks exactly like the window of somewhere with a kettle on. Takes it badly if you don't follow."}
  - {id: queue_ghost, name: queue ghost, element: darkness, tactics: caster, hp: 17, embodies: ghosts, spells: cold_spot,
     attributes: {strength: 5, will: 9, dexterity: 8}, dice: {charm: 6, tussle: 6, grit: 12, flight: 4},
     text: "Has waited ninety years without a word of complaint, and saw what you just did."}
  - {id: stray_temper, name: stray temper, element: flames, tactics: brute, hp: 42, embodies: fire,
     attributes: {strength: 5, will: 8, dexterity: 11}, dice: {tussle: 12, grit: 20, flight: 6},
     text: "Somebody lost it, and here it is: a red-hot knot of air, going round slamming things."}
  - {id: boiler_newt, name: boiler newt, element: flames, tactics: caster, hp: 44, beast: true, embodies: fire,
     spells: spit_of_clinker, attributes: {strength: 5, will: 5, dexterity: 12}, skills: {destruction: 5},
     dice: {tussle: 8, grit: 6, flight: 8}, text: "Cherry red along the crest. It spits clinker, and pings as it cools."}
  - {id: bolted_marrow, name: bolted marrow, element: nature, tactics: brute, hp: 61,
     attributes: {strength: 9, will: 11, dexterity: 5}, dice: {tussle: 12, grit: 20, flight: 8},
     text: "Four stone of vegetable with the stalk between its teeth. It cannot corner."}
  - {id: sore_turnip, name: sore turnip, element: nature, tactics: healer, hp: 31, spells: into_the_turnip,
     attributes: {strength: 5, will: 7, dexterity: 5}, skills: {healing: 1}, dice: {tussle: 6, grit: 8, flight: 4},
     text: "Has had two black eyes, a sprain and a verruca, none of them its own. It has picked up how the thing is done."}
  - {id: ink_leech, name: ink leech, element: darkness, tactics: coward, hp: 24, beast: true, embodies: crawlers,
     attributes: {strength: 9, will: 8, dexterity: 8}, dice: {tussle: 6, grit: 6, flight: 8},
     text: "Held up to the light, it can be seen to contain most of a chapter on the wool trade."}
  - {id: library_index, name: Index, tactics: coward, hp: 36,
     attributes: {strength: 1, will: 6, dexterity: 8}, dice: {tussle: 4, grit: 8, flight: 6},
     text: "Eleven hundred pages on four brass feet. It has an entry for Danger, which says see Peril."}
  - {id: cup_second, name: sandbag second, tactics: brute, hp: 9,
     attributes: {strength: 9, will: 8, dexterity: 4}, dice: {tussle: 6, grit: 8, flight: 4},
     text: "A sandbag soldier with a towel over its arm. Its orders are to stand wherever you least want it."}
  - {id: mark_four, name: Mark Four, tactics: brute, hp: 74,
     attributes: {strength: 9, will: 10, dexterity: 9}, dice: {tussle: 8, grit: 8, flight: 6},
     text: "A bailing machine on egg-whisk legs. It has learned that people are mostly water."}
  - {id: drill_dummy, name: sandbag soldier, tactics: brute, hp: 7,
     attributes: {strength: 10, will: 7, dexterity: 4}, dice: {tussle: 6, grit: 8, flight: 4},
     text: "Three sandbags and a mop, lent a little of the Sergeant's keenness. It attacks by numbers."}
  - {id: surge_hound, name: surge hound, element: water, tactics: brute, hp: 54, embodies: deep_water,
     attributes: {strength: 7, will: 9, dexterity: 12}, dice: {tussle: 10, grit: 8, flight: 10},
     text: "A wave that got over the wall and has not broken yet. It casts about, white at the mouth, for the rest of the pack."}
  - {id: senior_duellist, name: senior duellist, element: light, tactics: caster, hp: 81, spells: [bright_spell, shove, oilskin],
     attributes: {strength: 8, will: 13, dexterity: 13}, dice: {smart: 8, tussle: 10, grit: 20, flight: 10},
     text: "A fifth-year in a tailored oilskin, who has brought something to read between your turns."}
  - {id: cup_holder, name: Pask, pronouns: she, element: light, tactics: caster, hp: 200, spells: [bright_spell, shove, oilskin],
     attributes: {strength: 8, will: 14, dexterity: 13}, skills: {destruction: 50, curses: 40},
     dice: {smart: 8, tussle: 10, grit: 20, flight: 10},
     text: "Three times holder of the Dented Cup. She is counting under her breath, and it is stitches."}
  - {id: cup_holder_roused, name: Pask, pronouns: she, element: light, tactics: caster, hp: 200, spells: [bright_spell, shove],
     attributes: {strength: 8, will: 20, dexterity: 13}, skills: {destruction: 100},
     dice: {smart: 8, tussle: 10, grit: 20, flight: 10},
     text: "Out of breath, with her hair coming down. She has stopped counting stitches."}
  - {id: cup_runner_up, name: Gorringe, pronouns: he, element: light, tactics: caster, hp: 80, spells: [bright_spell, shove],
     attributes: {strength: 8, will: 14, dexterity: 11}, skills: {destruction: 60},
     dice: {smart: 8, tussle: 8, grit: 10, flight: 8},
     text: "Runner-up three years running, in a borrowed cardigan. He has started blinking already."}
  - {id: leif_ghost, name: Leif Solheim, pronouns: he, element: flames, tactics: skirmisher, hp: 86, embodies: ghosts,
     attributes: {strength: 15, will: 14, dexterity: 7}, dice: {tussle: 8, grit: 8, flight: 6},
     text: "Ragna's brother, in a sea jersey that drips upward. He has her chin, and holds it rather too far forward."}
