# Questions that a newcomer asks about Undersluice.
phrases:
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
  - {id: lore_below_sea, asked: [why/how below/under/lower/beneath/underwater sea/water/school, about_the_school/about_this_school/this_school/undersluice/school_history], text: "Undersluice School of Practical Magic is an old pumping station, eleven feet below the sea. It has three hundred pupils, one wall and a rota for the buckets."}
  - {id: lore_head, asked: [in_charge/runs_the_school/runs_this_place/the_head$/the_boss], text: "Provost Gannet, who says good evening at all hours. `find the Provost` takes you to her."}
  - {id: lore_shop, asked: [who runs/owns/keeps/works shop], text: "Dot Sixsmith, who came over the wall with it."}
  - {id: lore_first_law, asked: [first_law/laws_of_magic/law_of_magic/rules_of_magic], text: "Magic only moves things. Whatever you get comes from somewhere, and somewhere will notice. The other laws come up in class."}
  - {id: lore_rules, asked: [school_rules/the_rules_here/allowed/forbidden], text: "Go to your classes, be in the dormitory at night, and put it back. Three demerits are a detention."}
  - {id: lore_towel, words: [towel], text: "It won't help."}
  - {id: lore_broom, words: [broom/broomstick/quidditch/hogwarts], text: "That is some other school. Brooms here are for the water."}
