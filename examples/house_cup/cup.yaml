# A house cup in three days: two counters in a group, a clock, a draw and tables.
# Play it with: spellterm play --new --quick --pack examples/house_cup

campaign:
  title: Ferry Lane
  standalone: true
  weeks: 1
  days: [monday, tuesday, wednesday]
  blocks: [morning, afternoon, night]
  crowd: 6

places:
  - {id: hall, name: the hall, offers: [sleep, eat, study]}

characters:
  - {id: quill, name: Mr Quill, role: staff}
  - {id: dara, name: Dara Finch, pronouns: she}

counters:
  - {id: heron, name: Heron, group: houses, shown: true, yours: flag.house == heron}
  - {id: otter, name: Otter, group: houses, shown: true, yours: flag.house == otter, members: dara}
  - id: temper
    name: Quill's temper
    text: When it is full, your house pays.
    max: 4
    shown: counter.temper > 0

draws:
  - {id: hiding_place, from: [piano, boiler]}

tables:
  - id: lost_property
    rows:
      - {text: A left boot with coins in the toe., money: 1d6, weight: 3}
      - {text: Mr Quill's spectacles. He is delighted to see you., add: {houses: 1d4+1}}
      - {text: Mr Quill's hand. He was looking for his spectacles., add: {temper: 2}, weight: 2}
  - id: search    # Only one of these rows can hold, so nothing is left to chance.
    rows:
      - if: flag.tried == draw.hiding_place
        text: The cup comes out of the {draw.hiding_place} with a noise like a dropped knight.
        set: cup_found
        add: {houses: 5, temper: 1d4}
      - if: flag.tried != draw.hiding_place
        text: There is no cup, and the pieces go back more loudly than they came out.
        add: {temper: 2}
        again: true

courses:
  - {id: knots, name: Knots, teacher: quill, place: hall, meets: tuesday morning, core: true}

lessons:
  - id: the_bowline
    course: knots
    title: The Bowline
    text: Mr Quill gives out rope, and a house point for each step that holds.
    checks:
      - {text: Make the loop., pass: {text: It lies flat., add: {houses: 1}}, fail: It makes two.}
      - {text: Bring the end up., pass: {text: Up it comes., add: {houses: 1}}, fail: You bring up a bootlace.}
      - {text: Go round the back., pass: {text: You find the way., add: {houses: 1}}, fail: The desk is in it now.}
      - {text: Hang from it., pass: {text: It bears you., add: {houses: 1}}, fail: The floor bears you.}

scenes:
  - id: two_tables
    title: Two Tables
    urgent: true
    text: >
      The hall has two tables and one empty shelf. Somebody has hidden the cup, which is due to be presented on
      Wednesday. Otter has Dara Finch, who has never got a knot wrong. Heron has been given three points out of pity.
    add: {heron: 3}
    choices:
      - {label: Sit with Heron, set: {house: heron}, text: They move up before you ask.}
      - {label: Sit with Otter, set: {house: otter}, text: Dara checks your laces.}

  - id: hunt
    title: Hunt for the cup
    kind: action
    if: not flag.cup_found
    text: The cup is worth five points to {yours.houses}. Mr Quill is marking, and too much noise will cost you four.
    asides:
      - {if: draw.hiding_place == piano, text: This morning's hymn had a clank in it.}
      - {if: draw.hiding_place == boiler, text: The radiators have begun to smell of silver polish.}
    choices:
      - {label: Open the piano, set: {tried: piano}, table: search}
      - {label: Climb behind the boiler, set: {tried: boiler}, table: search}
      - {label: Rummage in lost property, table: lost_property, again: true}

  - id: quill_boils_over
    title: Mr Quill Puts Down His Pen
    urgent: true
    if: counter.temper >= 4
    text: '"Four points," he says, very softly, "from {yours.houses}."'
    add: {houses: -4}
    set: {temper: 0}

endings:
  - id: shared
    name: One Handle Each
    if: leader.houses == tie
    text: "{leader.houses} have {counter.heron} points each. Neither will let go first."
  - id: won
    name: The Cup
    if: leader.houses == yours.houses
    text: Heron {counter.heron}, Otter {counter.otter}. Your table stands on its benches and roars.
    asides:
      - {if: counter.heron > counter.otter + 5, text: Dara asks to see the arithmetic.}
  - id: lost
    name: Next Year
    text: Heron {counter.heron}, Otter {counter.otter}. The cheering is all for {leader.houses}.
