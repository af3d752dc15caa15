# A campaign for Teens on Mana alone: skill dice, essence and confrontations.
# Try: spellterm play --new --pack examples/echo_farm
campaign:
  title: The Echo Farm
  rulebooks: [teens_on_mana]
  paper: The Repeater
  weeks: 1
  days: [monday, tuesday, wednesday, thursday, friday]
  blocks: [{id: milking, kind: short}, {id: morning}, {id: afternoon}, {id: night, kind: night}]
  crowd: 2
  opening: >
    Every shout in these mountains ends up at Upper Halloo, where it is fed, sheared and sold to concert halls. The farm
    takes pupils for one week each autumn, to help bring the flock down before the snow. You are given felt boots, a
    bunk, and a card that says PLEASE DO NOT SAY ANYTHING YOU WOULD NOT WANT TO LOOK AFTER.

rules:
  starting_study_points: 4

minds:
  quiet_percent: 15

places:
  - id: loft
    name: the hayloft
    text: Six bunks, each with a quilt nailed round it. Last year's pupils can still be heard snoring in the rafters.
    scenery:
      bunks, quilt: Four inches thick. You could have a nightmare in there and nobody need know.
      rafters: The snores hang upside down in a row. Most have worn away to the whistle.
    offers: [sleep, study, infirmary]
    exits: kitchen
  - id: kitchen
    name: the kitchen
    text: The spoons are wrapped in wool. A slate goes up and down the table with PASS THE SALT on it.
    scenery:
      spoons, table: Soup takes a long time, and tastes of sheep.
      slate, salt: The other side says THANK YOU. It is much less worn.
    offers: [eat, shop]
    workshop: artificery
    exits: pens
  - id: pens
    name: the pens
    text: Eighty stone stalls, in which the air trembles. Most of the flock is "Hello".
    scenery:
      stalls, air, flock: You can see them best by looking slightly to one side. One of them hopes that you are well.
    offers: duel
    exits: gorge
  - id: gorge
    name: the gorge
    text: Two cliffs face each other across a path. High above, under a long lip of snow, is the roof of the top fold.
    scenery:
      cliffs: They have been returning each other's remarks since before there was anyone to make them.
      path: One set of small bootprints goes up. None comes down.
      snow, lip, roof, fold: There is a crack along it that you could post a letter in.

courses:
  - id: herding
    name: Herding
    subject: zoology
    die: charm
    teacher: oda
    place: pens
    meets: [monday morning, wednesday morning, friday morning]
    core: true
    remarks: {0: "Loud.", 50: "The flock speaks well of this one. Repeatedly."}
  - id: hushing
    name: Hushing
    subject: deflection
    die: grit
    teacher: brill
    place: gorge
    meets: [tuesday morning, thursday morning]
    core: true
    remarks: {0: "I COULD HEAR YOU.", 50: "DID NOT NOTICE THIS PUPIL. EXCELLENT."}

characters:
  - id: oda
    name: Oda Tarn
    called: Oda
    role: staff
    pronouns: she
    text: She has to feed whatever she says, and has not used an adjective since she was nine.
    haunts: pens
    voice: {greet: ["You.", "Boots. Wipe."], shrug: "Couldn't say. Won't."}
  - id: brill
    name: Mr Brill
    role: staff
    pronouns: he
    text: Thirty years an artillery sergeant. He came here for the quiet, and teaches from a slate, in capitals.
    haunts: gorge
    voice: {greet: "Shh.", shrug: "Hm."}
  - id: jory
    name: Jory Tarn
    pronouns: he
    text: Oda's grandson, thirteen. His sister Ness is up at the top fold, and he keeps a place for her at meals.
    goal: To be sent for, just once, instead of left behind.
    dice: {flight: 20, tussle: 12, vigor: 10, charm: 8, grit: 6, smart: 4}
    ranks: {zoology: 2}
    haunts: [gorge, pens]
    likes: toffee
    voice: {greet: ["Ness could do all this when she was six.", "Is that somebody on the path? No. Goat."]}
  - id: philippa
    name: Philippa Osei
    pronouns: she
    text: Sent here by parents who had not finished a sentence in eleven years.
    goal: To have the last word, in a place where that is difficult.
    dice: {charm: 20, smart: 12, flight: 10, vigor: 8, tussle: 6, grit: 4}
    haunts: kitchen
    likes: toffee
    voice: {greet: ["I've been told I have nine stalls already, which I think is a compliment, don't you, I do."]}

students:
  - id: wilf
    name: Wilf Adeyemi
    pronouns: he
    text: Animals follow him home. So, now, do remarks.
    dice: {charm: 20, smart: 12, grit: 10, flight: 8, vigor: 6, tussle: 4}
    ranks: {zoology: 2, deflection: 2}
    fear: heights
  - id: sunniva
    name: Sunniva Roe
    pronouns: she
    text: The eldest of seven. Noise holds no terrors for her.
    dice: {grit: 20, tussle: 12, vigor: 10, charm: 8, smart: 6, flight: 4}
    ranks: {deflection: 2, artificery: 2}
    fear: dark

spells:
  - {id: come_by, name: Come By, tags: calm, text: Two falling notes that mean there is a warm stall waiting.}
  - {id: felt, name: Felt, tags: ward, text: Thickens the air until a noise gets tired of crossing it.}

items:
  - {id: toffee, name: slab of toffee, kind: gift, price: 3, text: Guarantees twenty minutes of silence.}
  - {id: wool, name: hank of wool, kind: ingredient, price: 2, text: "Grey, greasy and deaf."}
  - {id: muffler, name: clockwork muffler, kind: contraption, tags: ward, text: Winds itself round one loud noise.}

recipes:
  - {id: muffler, name: clockwork muffler, craft: artificery, die: smart, difficulty: 6, ingredients: wool, makes: muffler, common: true}

pastimes:
  - id: mucking_out
    name: Muck out the stalls
    place: pens
    check: vigor 5
    text: Old consonants collect in the corners. You take a shovel to them.
    pass: {text: "Oda looks at the floor for some time. \"Floor,\" she says, and pays you.", money: 3}
    fail: You drop the shovel and say something. It is given stall eighty-one.

things:
  - id: flock_book
    name: the flock book
    place: kitchen
    text: Every echo on the farm, with its date and what is left of it. One page has been turned down at the corner.
    secrets:
      - id: the_bellow
        search: smart 5
        text: >
          "The Bellow. Noise of the great snowfall of '61. Wild. Sleeps above the top fold, wakes to voices. Has no
          words to lose, so does not fade. Answers anything. Cannot abide being agreed with."
        set: read_of_bellow
