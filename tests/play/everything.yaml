# A little of everything, so that random play can meet every verb.
campaign: {weeks: 3, crowd: 2}
rules: {starting_essence: 1}
minds: {scene_percent: 25, approach_percent: 60, scene_rest_days: 1}
characters:
  - {id: pim, spells: [spark, salve], tactics: healer, essence: 5, ranks: {alchemy: 3, enchantment: 3}}
  - {id: bea, spells: [sting, fume], tactics: skirmisher, ranks: {alchemy: 3, enchantment: 3}}
courses:
  - {id: knots, name: Knots, teacher: orrin, place: lab, meets: friday morning}
exams:
  - {id: finals, week: 1, meeting: 1, course: knots}
students:
  - {id: ada, name: Ada, familiar: toad, fear: fire, spells: [spark, salve, sting, shove, boulder], items: [bomb, tonic, pip],
     ranks: {alchemy: 2}, electives: knots}
traits:
  - {id: hiccups, name: hiccups, kind: curse, days: 2, attributes: {endurance: -2, will: -2}}
  - {id: sharp, name: sharp, rolls: {attack: 1}}
  - {id: cragkin, name: cragkin, kind: ancestry, attributes: {endurance: 1}}
items:
  - {id: nettle, treated: tonic}
  - {id: salt, replaces: pip}
  - {id: pip, name: pip, kind: seed, price: 1, grows: nettle, days: 1}
  - {id: anvil, name: anvil, kind: gear, price: 1, weight: 9, weapon: 2}
  - {id: bomb, name: bomb, kind: canister, damage: 5, status: slippery, range: 4, area: 2}
  - {id: zap, name: zap, kind: card, tags: light, damage: 2, range: 6}
  - {id: cheer, name: cheer, kind: card, status: bravery, shield: 2}
spells:
  - {id: salve, name: Salve, heal: 4, range: 3, conjure: salt}
  - {id: sting, name: Sting, status: [poison, fear], range: 5}
  - {id: fume, name: Fume, status: rage, slow: 2, range: 5}
  - {id: shove, name: Shove, tags: sway, push: 2, range: 4}
  - {id: boulder, name: Boulder, ap: 6, turns: 1, damage: 12, range: 6, area: 1}
components:
  - {id: wallop, name: Wallop, kind: medium, basic: true, damage: 9, range: 4, element: flames}
  - {id: stride, name: Stride, kind: easy, basic: true, blink: 3, element: water, tags: travel}
recipes:
  - {id: bomb, name: bomb, craft: alchemy, difficulty: 6, ingredients: pip, makes: bomb, common: true, blocks: 2}
  - {id: sharp, name: sharp, craft: enchantment, difficulty: 4, enchants: sharp, mana: true, common: true}
  - {id: fizz, name: fizz, craft: alchemy, difficulty: 2, makes: bomb}
flourishes:
  - {id: hop, result: miss, label: Hop, text: You hop.}
  - {id: duck, result: miss, label: Duck, text: You duck.}
things:
  - {id: bed, name: bed, place: dorm, text: Lumpy., secrets: [{id: pea, search: luck medium, text: A pea.}]}
  - {id: niche, name: niche, place: hall, text: Dim., secrets: [{id: coin, tag: light, text: A coin., money: 1}]}
pastimes:
  - {id: darts, name: Play darts, place: hall, text: Thud., short: true, check: smart 8, pass: {text: In., money: 2}}
creatures:
  - {id: rat, name: rat, hp: 9, tactics: coward, embodies: fire, spells: sting, attributes: {strength: 2, will: 6}}
maps:
  - id: yard
    name: yard
    grid: |
      >@.~.o.e
      .@^._..e
      *.o.#.~.
      ...^...*
encounters:
  - {id: rats, title: Rats, text: Rats., map: yard, foes: [rat, rat, ogre], allies: pim,
     aim: {kind: work, text: Shut them., things: [tap, hatch], ap: 1, rounds: 12},
     windups: [{by: ogre, name: a stamp, damage: 3, push: 1, spoiled_by: wet}], reinforcements: [{rounds: [3], foes: rat}],
     peace: [{label: Shoo, tag: light, pass: Gone., fail: Still here.}], win: Won., loss: Lost., flight: Fled., draw: Drew.}
  - {id: pounce, title: Pounce, text: Oof., foes: rat, ambush: true,
     peace: [{label: Talk, check: diplomacy hard, fail: Squeak.}], win: Won., loss: Lost., flight: Fled., draw: Drew.}
scenes:
  - id: cellar
    title: Cellar
    kind: action
    text: Noises.
    again: true
    feud: [pim, bea]
    bond: {pim: 6}
    cast: pim
    clue: crumbs
    choices:
      - {label: Go down, encounter: rats, fail: {text: Ouch., status: poison}}
      - {label: Look behind you, encounter: pounce}
      - {label: Listen, check: charm 9, pass: Rats., fail: {text: Ouch., hp: -9, teach: glow}}
  - {id: fair, title: Fair, kind: event, weeks: 1, days: wednesday, blocks: evening, at: hall, text: Stalls., notice: Come.}
counters:
  - {id: roof, name: roof, start: 5, max: 20}
projects:
  - id: roof
    name: the roof
    counter: roof
    place: lab
    wear: {1: 1}
    jobs:
      bombs: {item: bomb, worth: 2}
      lamps: {tag: light, worth: 1}
      slates: {money: 1, worth: 0.5}
      hauling: {check: strength medium, worth: 1}
questions:
  - {id: who, name: Who took the pie, answers: [{id: pim, name: Pim, right_if: draw.thief == pim}, {id: bea, name: Bea}]}
draws:
  - {id: thief, from: [pim]}
clues:
  - {id: crumbs, name: Crumbs, text: Not hers., rules_out: {who: bea}, hints: [Look down.]}
replies:
  - {id: denial, who: anyone, confronted: true, text: Never.}
  - {id: hearing, who: orrin, accused: true, text: Noted.}
