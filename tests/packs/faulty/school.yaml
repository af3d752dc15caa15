tags:
  - {id: music, name: music, die: charm}
  - {id: smell, name: smell, die: smart}  # ! Nothing carries
spells:
  - {id: unlearnable, name: Unlearnable}  # ! Nobody can learn
  - {id: perfect, name: Perfect, rating: 20}  # ! from 1 to 19
clues:
  - {id: red_herring, name: Red herring}  # ! never given
traits:
  - {id: winged, name: Winged}  # ! Nobody can gain
items:
  - {id: moon_milk, name: moon milk, kind: ingredient}
recipes:
  - id: moon_cheese
    name: Moon Cheese
    craft: cooking
    difficulty: 20
    ingredients:
      - salt
      - moon_milk  # ! no source
places:
  - {id: island, name: the island}  # ! No exits lead
courses:
  - id: juggling
    name: Juggling
    teacher: mudge
    place: yard
    core: true
    meets: monday morning  # ! both meet on monday morning
lessons:
  - id: one_ball
    course: juggling
    title: One Ball
    checks: &four [Up., Down., Up again., Down again.]
  - id: two_balls
    course: juggling
    week: 1  # ! would never be taught
    title: Two Balls
    spell: perfect
    checks: *four
  - id: nine_balls
    course: juggling
    week: 30  # ! after the end
    title: Nine Balls
    checks: *four
  - id: no_balls
    course: juggling
    week: 2
    title: No Balls
    checks: [Up.]  # ! exactly 4
students:
  - id: prodigy
    name: Prodigy
    attributes: {luck: 25}  # ! above the rules' maximum
endings:
  - {id: spare_ending, name: Spare}  # ! never used
