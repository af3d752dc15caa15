# The wall's opening, and its three spring tides. Each takes the same whether or not the player comes to lessen it.
scenes:
  - id: w_the_figure
    title: The Figure on the Door
    gist: Ms Banerjee asked for help to mend the wall before the great tide. `wall` says what it needs.
    urgent: true
    at: pump_house
    weeks: 4-12
    blocks: evening
    if: date < 82
    cast: [banerjee]
    text: >
      Ms Banerjee has chalked {counter.wall} on the pump house door. "That's the wall. It was a hundred, when it had,
      anyway it goes down every night, and there's three spring tides, and then the one in the last week, which I
      don't want to, no."

      She wrote to the Drainage Commission for masons. Commissioner Achterberg-Vane has replied that the wall is not
      due to fall until the next financial year.

      "So it's whoever turns up." She pushes six smudged recipes at you. "Nobody's good at all of them. Pick two to
      make, and get people to help. It's all, the rest's on the door." (`wall` reads the door.)
    recipe: [stubborn_mortar, tie_rod, lent_sandbag, willow_mattress, sitting_stone, wall_stew]
    choices:
      - label: Stay and carry bricks until bed
        text: >
          You carry until the lamps go out. She rubs off the last figure with her cuff and writes a new one, and you
          both stand and look at it.
        add: {wall: 2}
        takes_block: true
      - label: Go through her scrap bin
        text: >
          You come up with iron, lime and a handful of glass, and a cut from one of them. "Those were for, no, have
          them," she says.
        give: [wreck_iron, drip_lime, sea_glass]
        hp: -2
      - label: Say that you have a lot on
        text: >
          "Everybody has," she says, not unkindly, and turns back to the door.

  - id: w_spring_weeping
    title: The Weeping Tide
    kind: event
    at: sea_wall
    weeks: 6
    days: friday
    blocks: evening
    cast: [mudge]
    embodies: {deep_water: nearby}
    notice: Spring tide, Friday evening. It will take 8 from the wall, or less if anybody comes. Bring fingers.
    text: >
      There is no wind and no wave. The sea just rises, in perfect silence, until it is a foot from the top, and then
      the landward side of the wall begins to spout. One jet, then five, then more than you can count, each as thin as
      a knitting needle and hard enough to sting.

      Mudge walks along them with a lantern, and stops at one that is running brown. "Clear's only water," he says.
      "Brown's the wall."
    choices:
      - label: Stop it with your mortar
        needs: has.stubborn_mortar
        take: stubborn_mortar
        text: >
          The jet hits the mortar and the mortar declines. All along the course the others falter, as if word had gone
          round.
        add: {wall: 6}
        goto: ebb
      - label: Find where it is getting in
        tag: reveal
        pass:
          text: >
            Twelve feet to the left, and much lower, behind a barnacle. Mudge puts a mop handle down it and nine jets
            stop together.
          add: {wall: 3}
          bond: {mudge: 2}
          goto: ebb
        fail:
          text: You find where it is coming out, with your eye.
          status: wet
          goto: ebb
      - label: Put your arm in it
        text: >
          It goes in to the shoulder. Inside the wall it is bitterly cold, and things are moving past your fingers
          that ought to be staying where they are. You are there for two hours.
        hp: -6
        add: {wall: 2}
        goto: ebb
    steps:
      ebb:
        text: >
          The jets droop, and dribble, and stop. Under each is a neat cone of sand. Mudge sweeps them into a bucket,
          and stands holding it, as there is no way to put it back.
        add: {wall: -8}
    missed:
      text: The spring tide came through the wall in some hundreds of places. The yard is full of little heaps of it.
      add: {wall: -8}

  - id: w_spring_scour
    title: The Digging Tide
    kind: event
    at: sea_wall
    weeks: 8
    days: friday
    blocks: evening
    cast: [moss]
    tense: true
    embodies: {deep_water: nearby, dark: distant}
    notice: Spring tide, Friday evening. It will take 12 from the wall. Volunteers are excused the curfew.
    text: >
      This one does not come at the top of the wall at all. You feel it through your boots: a slow scrape, a pause,
      and a scrape, like a dog at the bottom of a door.

      Old Jory Moss lowers a lantern over the seaward side. The mud at the foot of the wall is going out in slabs the
      size of tables, and under the lowest stones there is already a black slot that you could post a cow through.

      "Digging," Moss says.
    choices:
      - label: Sink your mattress over the hole
        needs: has.willow_mattress
        take: willow_mattress
        text: >
          It unrolls as it goes down. The scraping slows, turns over once or twice, and becomes a kind of snore.
        add: {wall: 7}
        goto: ebb
      - label: Drop your sitting stone in the slot
        needs: has.sitting_stone
        take: sitting_stone
        text: >
          There is a click, far down. The sea works at it for three hours and breaks a nail.
        add: {wall: 9}
        goto: ebb
      - label: Go down on a rope with rubble
        check: endurance hard
        pass:
          text: >
            Eleven times you go under with a stone in your arms, and eleven times something takes hold of your legs and
            tries them for looseness. The slot is shut when they haul you up.
          add: {wall: 5}
          deed: brave
          goto: ebb
        fail:
          text: >
            The undertow drags you into the slot. You lie in the dark with a mile of wall on top of you, feeling it
            breathe, until the rope comes tight.
          hp: -8
          status: wet
          add: {wall: 1}
          goto: ebb
      - label: Buy the shop's ballast and tip it in
        money: -8
        text: Sixsmith charges a night rate. It goes down with a roar, and about half of it stays.
        add: {wall: 4}
        goto: ebb
      - label: Hold the lantern
        text: Moss throws in turf, one sod at a time, asking each. Your arm goes dead at about nine o'clock.
        add: {wall: 1}
        bond: {moss: 2}
        goto: ebb
    steps:
      ebb:
        text: >
          Towards ten the scraping stops. It does not sound like something that has given up. It sounds like something
          that has found out what it wanted to know.
        add: {wall: -12}
    missed:
      text: All evening there was a scraping under the floor. By bedtime the marbles in the dormitory roll a new way.
      add: {wall: -12}

  - id: w_spring_lean
    title: The Leaning Tide
    kind: event
    at: sea_wall
    weeks: 10
    days: friday
    blocks: night
    cast: [banerjee, drubb]
    tense: true
    embodies: {deep_water: nearby, heights: distant}
    notice: Spring tide, Friday night. It will take 16 from the wall. All hands who can be woken.
    text: >
      Ms Banerjee has hung a plumb line from the parapet. At midnight the bob is touching the stones. At ten past it
      is an inch clear of them, and while you watch it swings out another.

      The sea has put its shoulder to the whole mile at once. Directly below you, with a night-light in one window,
      is the dormitory.

      "It's fine up to a hand's breadth," she says, and holds up her hand, and it is shaking too much to measure with.
    asides:
      - if: counter.wall <= 16
        text: >
          There is so little left to lean on that the stones are sliding over each other like cards.
    choices:
      - label: Wind in your tie rod
        needs: has.tie_rod
        take: tie_rod
        text: >
          It takes four of you on the handle. With each click the bob creeps back, until it taps the wall like someone
          asking to be let in.
        add: {wall: 8}
        goto: ebb
      - label: Set your sandbag on the top
        needs: has.lent_sandbag
        take: lent_sandbag
        text: >
          You say the terms. Two hundred sleepers turn over, an ounce lighter, and the wall rocks back on its heels.
        add: {wall: 8}
        goto: ebb
      - label: Lash it to the pump house
        tag: bind
        potency: 8
        least: startling room block
        pass:
          text: >
            The spell goes taut across the yard, with gulls sitting on it. The pump house groans, and is a better
            building than anybody thought.
          add: {wall: 5}
          goto: ebb
        fail:
          text: It parts, and the end catches you across the ribs.
          hp: -6
          goto: ebb
      - label: Turn out the school to push
        check: diplomacy hard
        pass:
          text: >
            They come in dressing gowns, and put their backs to it in a row. It should make no difference. The bob
            stops.
          add: {wall: 5}
          deed: triumph
          goto: ebb
        fail:
          text: Nine come. One of the others reports you for shouting in the dormitory.
          add: {wall: 1}
          demerits: 1
          goto: ebb
      - label: Wedge it with benches
        text: >
          You and Sergeant Drubb carry out the whole Long Room. "One: prop," she says. "Two: hope."
        add: {wall: 2}
        goto: ebb
    steps:
      ebb:
        text: >
          The tide takes its shoulder away at three. Ms Banerjee winds up the plumb line very neatly. "That was the
          small one," she says.
        add: {wall: -16}
    missed:
      text: >
        In the night the wall leaned over the dormitory far enough to shut out the moon. It has not gone all the way
        back, and one more such tide is due before the end of term.
      add: {wall: -16}
