traits:
  # Ancestries
  - {id: marshborn, name: Marshborn, kind: ancestry, attributes: {dexterity: 1}, rolls: {soak: 2},
     parts: {if: terrain == water, text: in water, rolls: {attack: 3, defence: 3}},
     text: "Fen people, webbed to the first toe joint. Water does as you suggest, and socks have never really fitted."}
  - {id: cragkin, name: Cragkin, kind: ancestry, attributes: {endurance: 1}, rolls: {endurance: 1},
     parts: {if: foes_adjacent >= 2, text: when outnumbered, rolls: {defence: 3}},
     text: "Uplanders, slow of speech and a good deal denser than you look. Chairs find out first."}
  - {id: lampling, name: Lampling, kind: ancestry, attributes: {charisma: 1}, rolls: {light: 2}, elements: {light: 2},
     text: "Lighthouse stock. You glow when embarrassed, and people like you for it, and that sets it off again."}
  - {id: leftling, name: Leftling, kind: ancestry, attributes: {luck: 1}, rolls: {hide: 2},
     text: "An ancestor borrowed something from a fox and never put it back. You always know where the gap in the hedge is."}
  - {id: inlander, name: Inlander, kind: ancestry, attributes: {intellect: 1}, rolls: {decode: 1},
     text: "No webs, no glow, no fox. You had a dry room and a library ticket, and you are tired of being asked."}
  # Lasting consequences
  - {id: cold_handed, name: Cold-Handed, kind: hurt, days: 10, difficulty: 25, rolls: {dexterity: -2},
     text: "The warmth of your fingers went into a spell and has not written. Buttons take ages."}
  - {id: mislaid_voice, name: Mislaid Voice, kind: hurt, days: 7, difficulty: 25, rolls: {charisma: -2},
     text: "You are making do with a croak. Your own voice has been heard in the pipes, doing well."}
  - {id: rained_on, name: Rained On, kind: hurt, days: 10, difficulty: 26, rolls: {flight: -1, hide: -1},
     text: "A drizzle two feet wide has attached itself to you. Anyone can see where you have been."}
  - {id: short_shadow, name: Short Shadow, kind: hurt, days: 21, difficulty: 30, rolls: {grit: -1},
     text: "It stops at the shoulders. You had not known how much you leaned on it."}
  - {id: borrowed_hiccup, name: Borrowed Hiccup, kind: hurt, days: 7, difficulty: 22, rolls: {smart: -2},
     text: "It belongs to a much larger person, and arrives in the middle of every thought."}
  - {id: marked_in_the_book, name: Marked in the Book, kind: hurt, days: 14, difficulty: 35, rolls: {diplomacy: -2},
     text: "There is a small cross by your name. Nobody will say what it means, but they have all seen it."}
  # Boons
  - {id: sea_legs, name: Sea Legs, days: 7, rolls: {dexterity: 2}, costs: {jump: -2},
     text: "Your knees have come to an understanding with things that tilt."}
  - {id: warm_pocket, name: Warm Pocket, days: 7, rolls: {endurance: 2},
     text: "A scrap of summer has got into the lining. You take turns with your hands."}
  - {id: good_name, name: Good Name, days: 10, rolls: {diplomacy: 2},
     text: "You have been mentioned in the staff room, and for once nobody sighed."}
  - {id: sharp_ear, name: Sharp Ear, days: 5, rolls: {smart: 1, initiative: 2},
     text: "You catch the ends of words that other people let drop."}
  - {id: steady_nerve, name: Steady Nerve, days: 7, rolls: {will: 2},
     text: "You have had your fright for the week, and everything else seems a bit small."}
  - {id: found_penny, name: Found Penny, days: 5, rolls: {luck: 2},
     text: "Heads up, and too bent to spend. Things keep turning out to be where you look."}
  - {id: sum_by_heart, name: Sum by Heart, days: 7, rolls: {learn: 6},
     text: "You have had nine tonnes go through you in order. Other spells seem to have very few parts."}
  # Bought or earned late, and kept to the end of term
  - {id: swimmers_wind, name: Swimmer's Wind, attributes: {endurance: 3},
     text: "On loan from a woman who crossed the Channel twice and now keeps hens. You breathe about once a staircase."}
  - {id: head_for_figures, name: Head for Figures, rolls: {lesson: 2, smart: 2},
     text: "A retired actuary's. The sums do themselves, and you know roughly how long everybody has got."}
  - {id: dowagers_stare, name: Dowager's Stare, attributes: {will: 2}, rolls: {diplomacy: 2},
     text: "It has stopped a runaway horse and two engagements. You have to be careful with it at breakfast."}
  - {id: figurehead, name: Figurehead, rolls: {grit: 2, will: 2},
     text: "You sleep behind someone who went round the Horn face first, and it puts the day in proportion."}
  - {id: warm_through, name: Warm Through, attributes: {endurance: 1}, rolls: {vigor: 1},
     text: "There was a cold place in the middle of you, about the size of a plum. You had taken it for a kidney."}
  - {id: part_owner, name: Part-Owner, rolls: {diplomacy: 2, charisma: 2},
     text: "You are in shipping. It has given you a way of standing."}
  - {id: founders_dryness, name: Founder's Dryness, rolls: {defence: 2, ward: 2},
     text: "Dame Euphemia's second-best, left to whoever could get at it. Puddles edge out of your way."}
  - {id: horse_sense, name: Horse Sense, rolls: {luck: 2, calm: 2},
     text: "You stop, for no reason that you could give, and something falls where you would have been."}
  - {id: pilots_eye, name: Pilot's Eye, rolls: {attack: 1, initiative: 3, reveal: 2},
     text: "You have looked so hard into fog that ordinary air seems to be giving things away."}
  # Wall Watch
  - {id: light_footed, name: Light-Footed, rolls: {flight: 2, strength: -2}, costs: {jump: -3},
     text: "The wall has some of your weight until bedtime. Stairs are a joy. Pushing anything moves you instead."}
  # Friends
  - {id: perk_pim, name: Ferry Manners, rolls: {travel: 2, endurance: 1},
     text: "Pim has shown you how to step off one thing on to another, and how to be cold without mentioning it."}
  - {id: perk_cosmo, name: One's Connections, rolls: {diplomacy: 2},
     text: "From Cosmo you have caught the knack of asking as if it were already arranged."}
  - {id: perk_nkechi, name: Nkechi's Margins, rolls: {intellect: 1, lesson: 1},
     text: "Your thoughts have started arriving numbered."}
  - {id: perk_teo, name: Never Here, rolls: {hide: 2}, costs: {item: -1},
     text: "Teo has explained where to stand, and which pocket to keep things in. Say he hadn't."}
  - {id: perk_ragna, name: Further Outside, rolls: {tussle: 2, damage: 1},
     text: "Ragna has corrected your stance, by knocking you over until it was right."}
  - {id: perk_idris, name: Graveside Manner, rolls: {speak: 2, will: 1}, spell: knock_twice,
     text: "Any friend of Idris's gets a civil hearing from the dead."}
  - {id: perk_mei, name: Mark Two, rolls: {artificing: 4},
     text: "You now regard a first attempt as a way of finding out where the pieces land, as Mei does."}
  - {id: perk_barnaby, name: Least Effort, rolls: {luck: 2}, costs: {dodge: -1},
     text: "Barnaby's discovery is that most things come past eventually, or miss."}
  - {id: perk_zuleika, name: Good Press, rolls: {charisma: 2},
     text: "Zuleika has twice described you in print as \"popular\", and people assume that she checked."}
  - {id: perk_wren, name: Keeping Still, rolls: {creature_care: 4, calm: 1},
     text: "After enough hours beside Wren, animals have begun to count you as scenery."}
  - {id: perk_anjali, name: Without Precedent, rolls: {grit: 2},
     parts: {if: hp_percent <= 50, text: at half HP or less, rolls: {attack: 2}},
     text: "When you want to stop, you picture explaining it to Anjali."}
  - {id: perk_dougal, name: Ewe Lift, attributes: {strength: 1}, rolls: {strength: 1},
     text: "Knees bent, back straight, and talk to it all the while. Dougal says it works on anything."}
  # Lost sleep
  - {id: yawning, name: Yawning, rolls: {all: -1}, text: "You owe your bed a night, and it has started asking."}
  - {id: heavy_eyed, name: Heavy-Eyed, rolls: {all: -2},
     text: "You are two nights behind. You have read this sentence before. You have read this sentence before."}
  - {id: dead_on_your_feet, name: Dead on Your Feet, rolls: {all: -4},
     text: "You are three nights behind. Idris has asked, gently, whether you would like to lie down somewhere with flowers."}
  # Enchantments
  - {id: dry_hem, name: Dry Hem, days: 4, rolls: {ward: 2, defence: 1},
     text: "Rain and ill will run off you in beads."}
  - {id: lucky_button, name: Lucky Button, days: 4, rolls: {luck: 3},
     text: "Forty people will each just miss a stair this week, and you get the good of it."}
  - {id: quiet_slippers, name: Quiet Slippers, days: 4, if: block == evening or block == night,
     rolls: {hide: 3, dexterity: 2, flight: 1}, text: "After dusk your feet make no more noise than the thought of feet."}
  - {id: honest_collar, name: Honest Collar, days: 3, rolls: {sway: 2, charisma: 2, diplomacy: 1},
     text: "It holds your chin at the angle of someone with nothing to hide, and chafes."}
  - {id: keen_edge, name: Keen Edge, days: 3, rolls: {attack: 2, damage: 2},
     text: "Whatever you swing whistles slightly, even a sandwich."}
  - {id: readers_ribbon, name: Reader's Ribbon, days: 5, rolls: {decode: 2, lesson: 1}, spell: plain_hand,
     text: "It lies along the hard sentences and twitches at the part that matters."}
  - {id: ghost_bell, name: Ghost Bell, days: 5, rolls: {speak: 3, dispel: 3}, spell: last_orders,
     text: "One shake for come here and two for that will be all. The dead were mostly brought up to answer bells."}
  - {id: eel_lining, name: Eel Lining, days: 5, rolls: {flight: 2, defence: 2},
     text: "Hands, hooks and hexes close on the place where you have just been. So do chairs."}
  # Curses
  - {id: wet_sleeve, name: Wet Sleeve, kind: curse, days: 2, difficulty: 20, rolls: {dexterity: -1, lesson: -1},
     text: "One cuff is always as if just dipped in the washing-up. It is hard to think of anything else."}
  - {id: squeaking_boot, name: Squeaking Boot, kind: curse, days: 3, difficulty: 24, rolls: {hide: -3, charisma: -1},
     text: "The left one, on every step, rising at the end like a question."}
  - {id: tip_of_the_tongue, name: Tip of the Tongue, kind: curse, days: 3, difficulty: 30, rolls: {cast: -1, diplomacy: -2},
     text: "Every noun you need has been moved to a high, you know. Thing. With brackets."}
  - {id: treacle_knees, name: Treacle Knees, kind: curse, days: 4, difficulty: 38, rolls: {flight: -2, initiative: -4},
     costs: {run: 1}, text: "You run as people do in dreams. In the Kitchen, a tin of treacle has become very brisk."}
