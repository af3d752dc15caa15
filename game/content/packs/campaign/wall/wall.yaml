# The wall as a project: what wears it, what mends it, and the things that are made for it.
counters:
  - {id: wall, name: Wall, start: 56, min: 0, shown: week >= 4}
  - {id: w_packing, name: the packing, min: 0}
  - {id: w_boom, name: the boom, min: 0}
  - {id: w_scuppers, name: the scuppers, min: 0}

phrases:
  - {id: wall, typed: [wall, the wall, how is the wall], means: [projects]}

projects:
  - id: wall
    name: the wall
    counter: wall
    place: sea_wall
    if: week >= 4 and not flag.w_tide_over
    text: >
      Ms Banerjee chalks the figure on the pump house door. It must be above nought after the last surge of the great
      tide. Be there when a tide comes and you can lessen the damage, most of all with something that you have made for
      it.
    preview: >
      Work on it begins in week 4, and will want these things made. Nobody is good at all of them, so choose two. A rank
      makes a craft surer, and skill makes the thing worth more. You can `forage` for what the shop does not sell, and
      whatever you make now will keep.
    wear: {4: 1, 9: 2}
    settling: {75: 1, 85: 2, 95: 4}
    works: [w_notebook, w_last_time, w_sounding, w_the_boom, w_the_scuppers]
    skill_to_double: 80
    trials:
      - scene: w_spring_weeping
        wants: [mortar, stew, mending]
        text: The next tide will come through the joints, so anything that fills a crack is wanted, or fills a bricklayer.
      - scene: w_spring_scour
        wants: [mattress, stone, rubble]
        text: The next tide will dig under the footings, so bring what will lie heavy on the mud.
      - scene: w_spring_lean
        wants: [tie_rod, sandbag, binding]
        text: The next tide will try to push the whole wall over. It needs tying back or weighing down.
      - scene: w_first_surge
        shelter: w_packing
        text: >
          Keep something back for each surge: mortar or a mattress for the first, a tie rod or a sandbag for the second,
          and a stone or stew for the third.
      - {scene: w_second_surge, shelter: w_boom}
      - {scene: w_third_surge, shelter: w_scuppers}
    jobs:
      mortar:
        item: stubborn_mortar
        worth: 0.8
        lines:
          - You trowel it into a weeping joint. The water comes up behind it, and you distinctly feel it fold its arms.
          - Mudge goes along your pointing with a thumbnail, and then again. "Seen worse," he says. "Done worse."
          - A crab that lived in this crack watches you fill it, and then goes and stands by the next one, pointedly.
      tie_rod:
        item: tie_rod
        worth: 0.8
        lines:
          - You wind it in until the iron remembers its home port, which is inland. A yard of wall leans back with it.
          - Ms Banerjee flicks the rod and listens. "That's an A, that's very nearly, leave it. Leave it exactly."
          - There are enough of them now to hum in a north wind. The Tether people say it keeps them awake.
      sandbag:
        item: lent_sandbag
        worth: 0.8
        lines:
          - You carry it up under one arm, set it down and say the terms. The flagstone cracks.
          - A second-year stops you on the steps to ask which bag has her ounce in it. She gives it a pat.
          - The gulls have lent an ounce between them, or had it borrowed. They are landing badly.
      mattress:
        item: willow_mattress
        worth: 0.8
        lines:
          - You peg it out at the foot of the wall. The next wave lies down on it and does not get up.
          - The first one you laid has put out leaves under water. Moss looks at it for some time. "Likes it," Moss says.
          - Mud is gathering in the withies, and samphire in the mud. You appear to be making land.
      stone:
        item: sitting_stone
        worth: 1.2
        lines:
          - You walk it to the gap and it sits. You try to straighten it a quarter of an inch, and that is that.
          - Dr Crake has been seen measuring your stone after dark. He has not said what it is wrong by.
          - The old stones on either side have started to copy it.
      stew:
        item: wall_stew
        worth: 0.6
        lines:
          - You take the lid off upwind of some fifth-years. They lay thirty bricks for a bowl each.
          - People have begun bringing their own spoons, and then, feeling awkward, a trowel.
          - Mr Bolo has heard that somebody asked you for seconds. He wants to know their exact words.
      mending:
        tag: mend
        worth: 0.5
        lines:
          - You draw the crack out of the wall an inch at a time. It has to go somewhere, and you have brought a plate.
          - The kitchen has asked you to stop using plates. You do this one into a biscuit.
      binding:
        tag: bind
        worth: 0.5
        lines:
          - You introduce each stone to its neighbours and make them hold hands. It takes until your wand is cold.
          - Two stones that you bound last time have been found lying in the yard, still together.
      rubble:
        money: 6
        worth: 1.2
        lines:
          - Sixsmith sells you a barrowload of somebody's chimney. The barrow is extra, so you make several trips.
          - This load is gravestones with the spelling wrong. You lay them face down, out of tact.
      hauling:
        check: strength medium
        worth: 0.5
        lines:
          - It is fourteen steps up with a full hod and fourteen down with an empty one. No magic comes into it anywhere.
          - You have a dent in your shoulder now that the hod fits. Sergeant Drubb shows you hers.

items:
  - {id: stubborn_mortar, name: stubborn mortar, kind: contraption, weight: 0.8, tags: mend, skill: alchemy, share: 20, text: "A pail of lime with the obstinacy of ten years' dripping in it. It has to be argued off the trowel."}
  - {id: tie_rod, name: tie rod, kind: contraption, weight: 1, tags: bind, skill: artificing, share: 20, text: "Wreck iron on a ratchet, set to pull for home."}
  - {id: lent_sandbag, name: lent sandbag, kind: contraption, weight: 0.5, tags: ward, skill: enchantment, share: 20, text: "Two hundred people have each promised it an ounce, starting when it is put down."}
  - {id: willow_mattress, name: willow mattress, kind: contraption, weight: 1, tags: grow, skill: farming, share: 20, text: "Live withies, rolled. Waves find it very hard to stay awake on."}
  - {id: sitting_stone, name: sitting stone, kind: contraption, weight: 1.5, tags: bind, skill: artificing, share: 30, text: "Chalk that has been taught by a cockle. Be sure of where you want it."}
  - {id: wall_stew, name: wall stew, kind: meal, weight: 1, heal: 4, skill: cooking, share: 10, text: "The spoon stands up in it, and so does whoever has had some."}

recipes:
  - id: stubborn_mortar
    name: stubborn mortar
    text: For the wall. Stops a joint and will not be reasoned with.
    craft: alchemy
    die: smart
    difficulty: 6
    ingredients: [drip_lime, salt]
    makes: stubborn_mortar
    pass: You tell it that it will never set. It looks at you, and thickens.
    fail: The obstinacy goes into the pestle, which is still where you left it.
  - id: tie_rod
    name: tie rod
    text: For the wall. Hauls a leaning stretch upright.
    craft: artificery
    die: smart
    difficulty: 6
    ingredients: [wreck_iron, copper_wire]
    makes: tie_rod
    pass: The ratchet takes up one click, and the bench starts for the door.
    fail: This piece was outward bound. It leaves by the window, for Valparaiso.
  - id: lent_sandbag
    name: lent sandbag
    text: For the wall. Light to carry, and very heavy to shift.
    craft: enchantment
    die: grit
    difficulty: 6
    ingredients: [sea_glass, silk_thread]
    makes: lent_sandbag
    pass: You go round the school asking for ounces, a stitch to each. Hardly anybody says no to an ounce.
    fail: You word it so that the loan starts at once. The bag is now in the cellar, by the shortest way.
  - id: willow_mattress
    name: willow mattress
    text: For the wall. Takes the temper out of a wave, and roots.
    craft: druidism
    die: vigor
    difficulty: 6
    ingredients: [willow_bark, reed_pith]
    makes: willow_mattress
    pass: You explain that it will be cold and salt and nobody will thank them. The withies lie down of their own accord.
    fail: It roots on the spot, through your bootlaces.
  - id: sitting_stone
    name: sitting stone
    text: For the wall. Slow to make, and worth more than anything else.
    craft: mattery
    die: grit
    difficulty: 6
    ingredients: [cockle, chalk]
    blocks: 2
    makes: sitting_stone
    pass: You shut the two of them in a box together for some hours. When you look, neither will come out.
    fail: The chalk learns only to spit.
  - id: wall_stew
    name: wall stew
    text: For the wall. Keeps other people working on it.
    craft: cooking
    difficulty: 38
    ingredients: [eel, flour]
    makes: wall_stew
    pass: It goes from a simmer to a slow heave, like something asleep under a blanket.
    fail: Ms Banerjee tries it in a crack, in case, but it is not even that.
