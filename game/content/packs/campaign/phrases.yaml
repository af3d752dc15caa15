# Questions that a newcomer asks about Undersluice.
phrases:
  - id: drips
    typed: [what/who is/are (a/the) drip/drips, what does drip mean, why am i (called) a drip]
    text: You are. A Drip is a new pupil, being small, wet and one of a great many.
  - id: high_tide
    typed: [when is (the) (next) high/low tide, what time is high/low tide, is the tide in/out]
    text: Twice a day, and well over your head. The gauges in the Tide Tower keep track of it.
  - id: joining_the_club
    typed: [how do/can i join (the) duelling/dueling/duel club, (how) (to) join (the) duelling/dueling/duel club]
    text: >
      Its meetings go up on the notice board, and so into your `journal`. When one is on, `join` it. Meanwhile you can
      `challenge` a classmate.

# What everybody at Undersluice knows, whoever is asked.
cues:
  - {id: lore_alderman, asked: [alderman/brass_block/the_block], text: "The Alderman is a block of brass the size of a loaf. It weighs nine tonnes, its job is to hold the sea wall down, and its place is the Weigh Room, where pupils pat it for luck."}
  - {id: lore_below_sea, asked: [why/how below/under/lower/beneath/underwater sea/water/school, about_the_school/about_this_school/this_school/undersluice/school_history], text: "Undersluice School of Practical Magic is an old pumping station, eleven feet below the sea. It has three hundred pupils, one wall and a rota for the buckets."}
  - {id: lore_safe, asked: [wall/school/sea/we/it safe/hold/break/flood/leak/drown/collapse, flood], text: "The wall has held since the Great Surge, and everybody says that it will go on holding. All the same, the beds are boats."}
  - {id: lore_beds, asked: [why bed/beds rowlocks/boat/boats/oars, rowlocks], text: "Every bed is a boat, in case. Nobody likes to finish that sentence."}
  - {id: lore_head, asked: [in_charge/runs_the_school/runs_this_place/the_head$/the_boss], text: "Provost Gannet, who says good evening at all hours. `find the Provost` takes you to her."}
  - {id: lore_shop, asked: [who runs/owns/keeps/works shop], text: "Dot Sixsmith, who came over the wall with it."}
  - {id: lore_houses, asked: [house/houses/sorted/sorting_hat], text: "There are no houses. There was thought to be enough to worry about."}
  - {id: lore_motto, asked: [motto], text: Put It Back.}
  - {id: lore_first_law, asked: [first_law/laws_of_magic/law_of_magic/rules_of_magic], text: "Magic only moves things. Whatever you get comes from somewhere, and somewhere will notice. The other laws come up in class."}
  - {id: lore_rules, asked: [school_rules/the_rules_here/allowed/forbidden], text: "Go to your classes, be in the dormitory at night, and put it back. Three demerits are a detention."}
  - {id: lore_tether, asked: [tether/village], text: "Tether is the village across the channel, at the other end of the ferry. Its old people wear lead boots, which is said to be a local custom."}
  - {id: lore_surge, asked: [surge], text: "The Great Surge was the worst tide that anybody remembers. It left a barge inside the wall, which is now the shop."}
  - {id: lore_cup, asked: [dented_cup/the_cup/duelling_club/dueling_club], text: "The Dented Cup goes to whoever wins four bouts at the Duelling Ground. They go up on the notice board, and so into your `journal`; `ambitions` shows how you stand."}
  - {id: lore_towel, words: [towel], text: "It won't help."}
  - {id: lore_broom, words: [broom/broomstick/quidditch/hogwarts], text: "That is some other school. Brooms here are for the water."}
  - {id: lore_ghosts, asked: [ghost/haunted], text: "They queue in the Drowned Chapel, and are no trouble if you do not push in."}
  - {id: lore_drip, asked: [drip/drips], text: "A Drip is a new pupil, being small, wet and one of a great many."}
