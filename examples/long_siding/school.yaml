# A stand-alone pack: its own school, calendar and house rules.
# Try: spellterm play --new --pack examples/long_siding
campaign:
  title: The Long Siding
  standalone: true
  paper: The Waybill
  weeks: 2
  days: [upday, downday, coalday, stillday]
  weekend: stillday
  blocks:
    - {id: kettle, kind: short}
    - {id: early_turn}
    - {id: late_turn}
    - {id: lamps, kind: night}
  start: sleeper
  crowd: 4
  opening: >
    The school train was shunted into a siding forty years ago to let the Night Mail pass. The Mail has not passed yet.
    In the meantime the railway sends its apprentices here for a fortnight, to learn fire and signals. You have the
    top bunk, {name}, and a ticket that is good for any day.

rules:
  hp_per_endurance: 5
  kg_per_endurance: 4
  starting_essence: 4
  weekly_study_points: 3

minds:
  quiet_percent: 12

places:
  - id: sleeper
    name: the sleeping car
    text: Twelve bunks and a communication cord, on which somebody is drying socks.
    offers: [sleep, study, infirmary]
    exits: buffet
  - id: buffet
    name: the buffet car
    text: The cups have rails round them, in case of sudden movement. Everybody still holds on.
    offers: [eat, shop]
    exits: [footplate, cutting]
  - id: footplate
    name: the footplate
    text: The engine has been kept in steam for forty years. A pear tree has grown up through the front buffers.
    workshop: cooking
  - id: cutting
    name: the cutting
    text: Two bright rails, two rusty ones, and a bank of brambles.
    offers: duel
    forage: blackberry
    exits: signal_box
  - id: signal_box
    name: the signal box
    text: Nine levers, each with its own duster. The ninth is painted black and has no label.

weathers:
  - {id: fair, name: fair, text: The rails tick in the sun.}
  - {id: fog, name: fog, text: The far end of the train is a rumour., weight: 5, forage: -2}

courses:
  - id: firing
    name: Firing
    subject: alchemy
    teacher: hob
    place: footplate
    meets: upday early_turn
    core: true
    skills: destruction
    remarks: {0: "Keep away from matches.", 50: "Would lend a shovel to."}
  - id: signals
    name: Signals
    subject: notation
    teacher: ames
    place: signal_box
    meets: coalday early_turn
    core: true
    skills: transportation
    remarks: {0: "Message not understood.", 50: "Received and understood. Repeat, understood."}

characters:
  - id: hob
    name: Driver Hob
    called: Hob
    role: staff
    pronouns: she
    text: She has not left the regulator for longer than a bath since the day they were shunted.
    haunts: footplate
    voice: {greet: "Don't get comfortable. We're off any minute."}
  - id: ames
    name: Signalman Ames
    called: Ames
    role: staff
    pronouns: he
    text: A tidy man who says everything important twice, as the rule book requires.
    haunts: signal_box
    voice: {greet: "Good day. Repeat, good day."}
  - id: lotte
    name: Lotte Fishplate
    pronouns: she
    temperament: tinkering
    text: Fourth-generation railway. She has timed the school's delay and intends to claim for it.
    goal: To see the train move one yard.
    attributes: {intellect: 14, dexterity: 13, diplomacy: 6}
    haunts: [footplate, cutting]
    likes: shovel_toast

students:
  - id: bram
    name: Bram Tolley
    pronouns: he
    text: A porter's son, who can carry anything except a tune or a number.
    attributes: {strength: 17, endurance: 15, will: 13, charisma: 12, intellect: 10, luck: 8, dexterity: 6, diplomacy: 4}
    element: flames
    skills: {destruction: 20, cooking: 20}
    ranks: {alchemy: 2, basics: 1}
    fear: ghosts
  - id: sunniva
    name: Sunniva Rook
    pronouns: she
    text: She learned to read from a timetable and still finds novels vague.
    attributes: {intellect: 17, diplomacy: 15, will: 13, luck: 12, endurance: 10, dexterity: 8, charisma: 6, strength: 4}
    element: light
    skills: {transportation: 22, herbalism: 18}
    ranks: {notation: 2, basics: 1}
    fear: fire

spells:
  - id: live_coal
    name: Live Coal
    text: Reminds a cinder of the forest it once was, and of how that ended.
    rating: 6
    tags: burn
    element: flames
    damage: 6
    range: 5
  - id: green_lamp
    name: Green Lamp
    text: A light that anything on wheels is bound to believe.
    rating: 7
    tags: light
    element: light
    shield: 4

items:
  - {id: bread, name: slice of bread, kind: ingredient, price: 1, text: It has been through several timetables.}
  - {id: blackberry, name: blackberries, kind: ingredient, text: Slightly smoked.}
  - {id: shovel_toast, name: shovel toast, kind: meal, heal: 8, text: "Jam on one side, coal on the other."}

recipes:
  - id: shovel_toast
    name: Shovel Toast
    craft: cooking
    difficulty: 18
    common: true
    ingredients: [bread, blackberry]
    makes: shovel_toast
