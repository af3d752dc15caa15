# Work that is done once: two ways to get ready in weeks 1 to 3, and a shelter from each surge in weeks 9 to 12.
scenes:
  - id: w_notebook
    title: Ask what the wall will need
    kind: action
    at: pump_house
    weeks: 1-3
    cast: [banerjee]
    text: >
      "Nothing. It's perfectly safe, there's a survey." Ms Banerjee looks at the door, and pulls a notebook out from
      behind a boiler. "Only if it wasn't. There's three ways a wall goes, through, under and over, and they come in
      that order, week six, week eight, week, I've only been doodling."

      The doodles have quantities. She can spare one page before it is missed, and enough from her own shelf to try it.
      A thing made now would keep until it was wanted.
    choices:
      - label: "Take the page on Through: mortar (alchemy) and stew (cooking)"
        text: >
          "One for the cracks and one for whoever's filling them. The lime's in the culverts, it drips on you, you
          can't miss it."
        recipe: [stubborn_mortar, wall_stew]
        give: [drip_lime, salt]
      - label: "Take the page on Under: mattresses (druidism) and stones (mattery)"
        text: >
          "Things that lie down and stay there. The stone takes twice as long, but then it's, well, try and move it."
        recipe: [willow_mattress, sitting_stone]
        give: [willow_bark, reed_pith]
      - label: "Take the page on Over: tie rods (artificery) and sandbags (enchantment)"
        text: >
          "That's the last, and the worst, so you'd have time to get good. Iron's out on the flats. Go when the sea
          isn't."
        recipe: [tie_rod, lent_sandbag]
        give: [wreck_iron, copper_wire]

  - id: w_last_time
    title: Walk the mile with Mudge
    kind: action
    at: sea_wall
    weeks: 1-3
    blocks: [morning, afternoon, evening]
    cast: [mudge]
    text: >
      Mudge does the whole mile, touching things. He was here nineteen years ago, for the Great Surge. "Came in three
      goes," he says. "First one tried the joints. Second one threw a boat. Third came over the top and couldn't get out
      again."

      He shows you the joints, still dry enough to take a stuffing. He shows you where the chain that kept wrecks off
      went into the mud, and a row of drain holes, bricked up for neatness. By week four the autumn tides will be over
      all of it.

      "Time to put one right," he says. "In case it comes again. Not that it will."
    choices:
      - label: Stuff the dry joints with tarred rope
        text: It is dull, certain work. For a week you stick slightly to every chair.
        add: {w_packing: 3}
        takes_block: true
      - label: Dig for the old chain
        check: strength medium
        takes_block: true
        pass:
          text: It comes up a link at a time, each with a noise like a kiss from an aunt. Mudge ties a buoy to the end.
          add: {w_boom: 5}
        fail:
          text: You find the ring that it was fastened to. Mudge says that a ring is a start.
          add: {w_boom: 1}
      - label: Hang over the edge and unbrick the drains
        check: dexterity medium
        takes_block: true
        pass:
          text: Mudge holds your ankles. Out of the last hole comes a quart of the Great Surge, nineteen years late.
          add: {w_scuppers: 5}
        fail:
          text: You clear one, and drop the chisel. Mudge watches it all the way down. "Was my father's," he says.
          add: {w_scuppers: 1}
          bond: {mudge: -2}

  - id: w_sounding
    title: Sound the joints with Mudge
    kind: action
    at: sea_wall
    weeks: 9-10
    blocks: [morning, afternoon, evening]
    if: counter.wall >= 30
    cast: [mudge]
    takes_block: true
    text: >
      The great tide will come in three surges, and the first will go for the joints. Mudge has enough tarred rope to
      pack one stretch right through, and has stood a white pudding basin under each of the three worst leaks.

      At the ferry steps a jet as thick as your wrist has filled its basin twice, and you can read the maker's name
      through the water. By the garden a slow drip has half filled another with what looks like tea. Under the tide
      tower the wall groans aloud, and its basin has a spider in it.

      "One of them's taking the wall out with it," says Mudge. "Eyes aren't what they were."
    choices:
      - label: Pack the drip by the garden
        right: true
        text: >
          The first stone comes away in your hand. Behind it is a cave that you could stand up in, carried off a
          teaspoon at a time. Neither of you speaks until the last of the rope is in.
        add: {w_packing: 7}
      - label: Pack the jet at the ferry steps
        text: >
          It is a clean hole through sound stone, and you stop it beautifully. On the way back Mudge puts a finger in
          the garden basin and rubs it on his thumb. Grit. "Clear's only water," he says.
        add: {w_packing: 2}
      - label: Pack the groan under the tide tower
        text: >
          It stops groaning. It was dry all the way through, and had only wanted attention. By the garden, the brown
          drip goes on carrying the wall away.
        add: {w_packing: 2}

  - id: w_the_boom
    title: Lay a boom across the channel
    kind: action
    at: sea_wall
    weeks: 10-11
    blocks: [morning, afternoon, evening]
    if: counter.wall >= 30
    cast: [drubb]
    text: >
      Sergeant Drubb has counted the wrecks on the flats, and there is one fewer than last week. "One: they are
      shifting. Two: a big enough sea will pick one up. Three: it will put it down here."

      She wants a boom, a barrier strung across the channel, to take the second surge's first blow. The slack water is
      long enough to lay one boom, once. What it is made of is your affair.
    choices:
      - label: Forge a chain of wreck iron
        needs: has.wreck_iron >= 3
        take: [wreck_iron, wreck_iron, wreck_iron]
        text: Every link is pulling for a different port. It goes across as taut as a fiddle string.
        add: {w_boom: 8}
        takes_block: true
      - label: Hire the ferry's spare cable
        money: -15
        text: Mrs Dunnage counts the money before she mentions that the cable has only ever snapped the once.
        add: {w_boom: 6}
        takes_block: true
      - label: Get your friends to raft timber out
        needs: friends >= 3
        text: >
          You pole out on the old dining tables, lashing as you go. Somebody falls in, so that everybody else has to,
          and the knots are finished under water.
        add: {w_boom: 6}
        hp: -4
        takes_block: true
      - label: Sink stone from the wall as a reef
        text: It feels like burning the stairs to warm the house. At low water a row of black teeth shows across the channel.
        add: {wall: -4, w_boom: 7}
        takes_block: true
      - label: Come back when you have the means
        text: >
          "Four: be quick about it."
        again: true

  - id: w_the_scuppers
    title: Cut scuppers in the parapet
    kind: action
    at: sea_wall
    weeks: 11-12
    blocks: [morning, afternoon, evening]
    if: counter.wall >= 30 and not flag.w_tide_over
    cast: [banerjee]
    takes_block: true
    text: >
      Ms Banerjee has done the sum for the third surge four times. "It comes over. However high we, it just does. And
      then it's lying on top, tons of it, behind the parapet, and that's what breaks the back of, unless it can get
      out."

      She is holding a sledgehammer, and it takes you a moment to understand. Scuppers are drains. She wants you to
      knock holes in the wall. The more you make, the more of the sea runs off, and the less wall there is to meet the
      first two surges.
    choices:
      - label: Cut four, carefully
        text: You choose stretches that somebody else mended.
        add: {wall: -1, w_scuppers: 5}
        goto: wards
      - label: Cut twelve, and do not look
        text: The ninth goes through your own best work. It takes eleven blows, and you are proud of every one.
        add: {wall: -6, w_scuppers: 13}
        goto: wards
    steps:
      wards:
        text: >
          The sea is already looking in at the holes. She hands you a stack of ward slates, each with a face scratched
          on one side. "So it can leave, but it can't, you did this with the Sergeant. Which way do they go?"
        choices:
          - label: Set each slate facing the sea
            right: true
            text: >
              A wave slaps at the nearest hole and stops dead. You empty a bucket along the walk, and it pours out past
              the back of the slate as if there were nothing there.
          - label: Set each slate facing the school
            text: >
              A ward stops what comes towards its face. The next wave walks in and cannot leave. By the time you
              have bailed down to the slates and turned them, several holes have fallen in.
            add: {w_scuppers: -4}
          - label: Set them back to back
            text: >
              Nothing gets in, and nothing gets out. You have made a wall. You prise out half of the slates again, but
              some are wedged for good.
            add: {w_scuppers: -3}
