# A campaign for Bamomaki alone: attributes, skills, learned spells and the grid.
# Try: spellterm play --new --pack examples/proving_house
campaign:
  title: The Proving House
  rulebooks: [bamomaki]
  paper: The Daily Bread
  weeks: 1
  days: [monday, tuesday, wednesday, thursday, friday]
  blocks: [{id: breakfast, kind: short}, {id: morning}, {id: afternoon}, {id: night, kind: night}]
  crowd: 2
  opening: >
    Every loaf in the city of Crumm is raised from one lump of dough. She is three hundred years old, she is called the
    Mother, and she lives in a crock under the Proving House, where you have a week's trial as an apprentice. The porter
    gives you an apron and a wand with a scorched end. "If anything in the cellar asks you for sugar," he says, "it's
    had some."

minds:
  quiet_percent: 15

places:
  - id: attic
    name: the flour attic
    text: The beds are sacks. Everyone who sleeps here gets up looking like their own ghost.
    scenery:
      beds, sacks, ghost: Yours is Strong White. The seniors get Self-Raising, and are never late.
    offers: [sleep, study, infirmary]
    exits: counter
  - id: counter
    name: the shop counter
    text: Apprentices eat whatever came out the wrong shape. Today it is mostly elbows.
    scenery:
      elbows, shape: They taste the same as the others. It is just hard to know where to start.
    offers: [eat, shop]
    exits: [bakehouse, yard]
  - id: bakehouse
    name: the bakehouse
    text: Seven ovens, named after the days of the week. Thursday has never been reliable.
    workshop: cooking
    exits: cellar
  - id: yard
    name: the wood yard
    text: Logs to the eaves, and a chalk ring where apprentices settle whose turn it is to carry them.
    scenery:
      logs, eaves: Oak for bread, apple for buns, and a heap of broken chairs for Thursday.
      chalk ring, ring: The chalk is really flour, so the ring has to be done again after pigeons.
    offers: duel
    forage: caraway
  - id: cellar
    name: the cellar
    text: Cool, sour and very clean. A crock the size of a bath stands at the far end, with a knitted cover.
    scenery:
      crock, bath, size: Brown, and worn pale round the rim by three centuries of leaning elbows.
      knitted cover, cover: It has ducks on it.

courses:
  - id: leaven
    name: Leaven
    teacher: quern
    place: cellar
    meets: [monday morning, wednesday morning]
    core: true
    skills: [cooking, creature_care]
    remarks: {0: "Has not risen.", 50: "Coming along nicely. Leave somewhere warm."}
  - id: ovens
    name: Ovens
    teacher: batch
    place: bakehouse
    meets: [tuesday morning, thursday morning, friday morning]
    core: true
    skills: destruction
    remarks: {0: "Underdone!", 50: "Sounds hollow when tapped! That's praise!"}

characters:
  - id: quern
    name: Dame Quern
    role: staff
    pronouns: she
    text: The Mother's nineteenth nurse. She has not spent a night away from the crock since she was twelve.
    haunts: cellar
    voice: {greet: ["Softly, my crumb. She's only just gone off.", "Cold hands. You'll be good at pastry, poor lamb."]}
  - id: batch
    name: Master Batch
    role: staff
    pronouns: he
    text: He draws his eyebrows on each morning with a burnt crust, in whatever mood he expects to need.
    haunts: bakehouse
    voice: {greet: ["Behind you! Hot! Good morning!", "Smell that? Nor do I! Not since I was twenty!"]}
  - id: tam
    name: Tam Okoro
    pronouns: he
    text: He is sorry for everything, including the currants, and has been seen putting a weevil outside.
    goal: To get through the week without anything being hurt.
    attributes: {charisma: 14, endurance: 13, will: 8, strength: 12}
    element: nature
    tactics: healer
    haunts: [cellar, attic]
    likes: plait
    voice: {greet: ["Do you think it minds, being kneaded?"]}
  - id: greta
    name: Greta Voss
    pronouns: she
    text: Her family sells crackers. She regards rising as a kind of showing off.
    goal: To be kept on, and then to make changes.
    attributes: {intellect: 16, will: 14, diplomacy: 5}
    element: flames
    haunts: [bakehouse, yard]
    likes: plait
    voice: {greet: ["A loaf is two-thirds air. People pay for that. I've done the figures."]}

students:
  - id: nell
    name: Nell Farthing
    pronouns: she
    text: She has read every cookery book in the library and never been allowed near a stove.
    attributes: {intellect: 17, will: 15, endurance: 12, dexterity: 13, luck: 10, diplomacy: 8, charisma: 6, strength: 4}
    skills: {cooking: 20, destruction: 20}
    element: flames
  - id: osk
    name: Osk Brandt
    pronouns: he
    text: A miller's son, who can carry two sacks and calm a mule.
    attributes: {strength: 17, endurance: 15, diplomacy: 13, will: 12, intellect: 10, charisma: 8, dexterity: 6, luck: 4}
    skills: {creature_care: 22, cooking: 18}
    element: water

spells:
  - {id: pinch_of_salt, name: Pinch of Salt, tags: bind, rating: 6, ap: 3, range: 4, damage: 2, slow: 4, text: Makes a living thing think better of moving.}
  - {id: crust, name: Crust, tags: burn, element: flames, rating: 8, ap: 5, range: 3, damage: 4, skill: destruction, share: 10, text: An hour of oven in one second.}

items:
  - {id: flour, name: bag of flour, kind: ingredient, price: 2, weight: 1, text: It gets into your ears.}
  - {id: caraway, name: caraway, kind: ingredient, text: It grows wherever a baker has picked her teeth.}
  - {id: plait, name: seed plait, kind: meal, heal: 6, weight: 0.5, text: Stays warm for as long as you are looking forward to it.}
  - {id: peel, name: oven peel, kind: gear, price: 10, weight: 3, weapon: 3, text: Six feet of ash with a paddle on the end.}
  - {id: hot_brick, name: hot brick, kind: tool, weight: 2, text: "Out of the floor of Sunday, wrapped in flannel. It will be warm for a month."}
  - {id: toast_card, name: Three of Toast, kind: card, weight: 0, tags: burn, element: flames, damage: 3, range: 4}
  - {id: butter_card, name: Knave of Butter, kind: card, weight: 0, status: slippery, range: 4}

recipes:
  - {id: plait, name: seed plait, craft: cooking, difficulty: 22, ingredients: [flour, caraway], makes: plait, common: true}

pastimes:
  - id: the_round
    name: Do the bread round
    place: counter
    check: endurance medium
    text: Ninety loaves, on a bicycle, in a city built on a hill.
    pass: {text: You are back before the basket is cold. Number twelve tips., money: 4}
    fail: The loaves reach the bottom of the hill some time before you do.

things:
  - id: sunday
    name: the oven called Sunday
    place: bakehouse
    text: It is resting. Even so, you can feel it on your face from across the room.
    secrets:
      - {id: loose_brick, search: luck easy, text: One brick of the floor lifts out. Generations of apprentices have taken it to bed., give: hot_brick}
