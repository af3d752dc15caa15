# The last Friday night. The hearing decides which of the three urgent scenes plays, and the term ends with it.

scenes:
  - id: m_tide_asked
    title: One Minute Past Twelve
    gist: Nine minutes before Tether could lend again, the wall began to spout. The Provost asked for a volunteer.
    urgent: true
    at: sea_wall
    weeks: 12
    days: friday
    blocks: night
    if: flag.w_tide_over and flag.m_rota
    cast: [gannet, dunnage, tarbuck, pell]
    embodies: {deep_water: nearby}
    text: >
      Mrs Dunnage has made fourteen crossings in a sea like a mountain range, and Tether is standing along the wall in
      its nightclothes with its arms folded. The Alderman has been carried up on a tea tray.

      But nobody will lend a gram while the old loan stands, and it cannot be closed until it is morning, and it is nine
      minutes to twelve. The crack by the tide tower has begun to spout. Three waves have got their forelegs over the
      top and are looking about them.

      "Nine minutes is required," says the Provost. "Is there a volunteer?"
    asides:
      - if: flag.wall_held
        text: >
          The wall has stood everything so far on what you built, and might stand this too. But there will be other
          winters, and Tether has come all this way.
      - if: flag.m_packed_corner
        text: >
          The only part of that corner not moving is the part you packed.
    choices:
      - label: Hold the breach
        encounter: the_breach
        pass: {goto: morning}
        fail:
          text: >
            You go down, and four people you know step over you and link arms. It is not elegant. It lasts nine minutes.
          goto: morning
      - label: Drop nine tonnes on the crack
        if: knows.nine_tonnes
        text: >
          For a second at a time, the wall remembers being held. You do it over and over, like someone keeping a door
          shut with their head, until your nose bleeds and the clock whirrs.
        hp: -3
        points: 1
        goto: morning
      - label: Pass sandbags with the rest
        text: >
          You get into the chain between a prefect and a woman of eighty, and pass socks full of sand until you cannot
          feel your arms. The water is round your knees, then your belt. Nobody in the chain looks at the clock, so that
          it will hurry.
        hp: -2
        status: wet
        goto: morning
      - label: Stitch the crowd to the wall
        needs: skill.enchantment >= 55 or rank.enchantment >= studied
        text: >
          You run along the parapet with a ball of twine, taking a pinch of stubbornness from everyone you pass, and
          Tether has it to spare. The seam holds for nine minutes exactly. The waves sit down and scratch.
        set: m_held_breach
        deed: triumph
        goto: morning
    steps:
      morning:
        text: >
          It strikes. The Provost takes off her hat, and the wind takes it further. She turns to the old people, and has
          to try twice, like a gate.

          "Good morning," she says. "Thank you. I am sorry it is so late."

          Something goes out of the night like a held breath. Nobody cheers. Then Gran Dunnage says, "Well, ask, then,"
          and the Provost asks; and Mr Pell reads the new terms, fifteen kilos, one tide, and can find nothing in them
          to correct. The tea tray is held out to you.
        choices:
          - label: Put your hand on the brass
            text: >
              It does the thief's little trick, once, and then takes your fifteen kilos. You bob up on your toes. Behind
              you the queue goes back half a mile, oilskins and nightgowns anyhow, and at about the fortieth hand the
              tray has to be put down. At the six hundredth the wall grunts, and sits. The top of the tide comes and
              leans on it for an hour, and goes away.
            move: dormitory
            takes_block: true
            end_term: true
          - label: Let the thief go first
            text: >
              There is a mutter, and a lane opens. A sleeve is rolled up. Hand and brass do the same small thing to each
              other, like two people in a doorway. Then you, and then six hundred more. The wall settles under the
              weight like a dog by a fire, and the sea, having come all that way, wets the top step.
            deed: kind
            move: dormitory
            takes_block: true
            end_term: true

  - id: m_tide_ordered
    title: By Order
    gist: Tether's old people were made to come and lend their weight again. You were asked to tick off the names.
    urgent: true
    at: ferry_stage
    weeks: 12
    days: friday
    blocks: night
    if: flag.w_tide_over and flag.m_handed_over
    cast: [gannet, dunnage, pell]
    text: >
      It takes one message, winked across the channel by lamp. The pensions and the free places will stop at midnight
      unless the lenders should happen to wish, freely, to lend again.

      They come over in the ferry twenty at a time, on their own feet, and each is carrying a pair of lead boots. The
      Alderman is on a trestle at the top of the steps. Mr Pell asks each one whether it is of their own free will, and
      each says "Freely," and sits down on the bollard to put the boots on first.

      The Commissioner needs someone to tick off the names, and you are known to be thorough.
    asides:
      - if: flag.wall_held
        text: >
          The wall has stood all night without them. You point this out. The Commissioner says that the order has been
          stamped.
      - if: flag.m_saw_noakes
        text: >
          Number two hundred and six is Mr Noakes. He does one small step, heel and toe, while he is waiting.
      - if: flag.route_tether
        text: >
          Mrs Dunnage holds out her hand, without a word, and you put the token in it.
    choices:
      - label: Tick off the names
        manner: diligent
        text: >
          You do it properly. You look at each face, since that seems the least you can do, and by the end you know
          three hundred people in Tether, none of whom will ever speak to you. The first is a Mr J. Tarbuck, with a
          stick.
        money: 3
        goto: held
      - label: Help with the bootlaces
        manner: help
        text: >
          You give the pencil back and kneel down in the wet. The laces are stiff from being put away. One old man tells
          you to do them tighter, he had got out of the way of it; and then, since you are crying or it is raining, that
          it was a nice few weeks.
        bond: {dunnage: 3}
        set: m_tied_boots
        goto: held
      - label: Slip an end date into the terms
        check: smart 10
        subjects: [notation]
        pass:
          text: >
            You hand Pell the wrong sheet, on which you have changed "until further notice" to "until midsummer". He
            sees it at once. He has never in his life let an error pass. He reads it out, three hundred times, in a
            clear voice.
          set: m_until_midsummer
          points: 1
          goto: held
        fail:
          text: >
            The Commissioner reads upside down; it is most of his job. He takes away your pencil and gives you the
            umbrella to hold over him.
          demerits: 1
          goto: held
        bands:
          inconsequential:
            text: >
              The Commissioner reads upside down; it is most of his job. He rubs out your date without breaking off his
              sentence, and hands you back the crumbs.
            goto: held
    steps:
      held:
        text: >
          At ten to twelve the trestle collapses, and the Alderman is left where he falls. The wall draws itself up. The
          very top of the tide arrives, and is kept out, and there is nothing to see at all.

          The lenders are roped together for the trip home. "Good evening," the Provost says to them, hardly aloud. The
          last boat takes the thief as well.
        move: dormitory
        takes_block: true
        end_term: true

  - id: m_tide_unheld
    title: The Tide
    gist: The great tide burst the corner of the wall, and three waves came along it towards the first-years.
    urgent: true
    tense: true
    at: sea_wall
    weeks: 12
    days: friday
    blocks: night
    if: flag.w_tide_over and not (flag.wall_held or flag.m_rota or flag.m_handed_over)
    cast: [drubb, gannet, moss]
    embodies: {deep_water: present}
    text: >
      The sea is level with the top of the wall and slightly higher in the middle. Ships go by with their portholes
      looking down at you. The whole school is up here with the last pillowcases, and under your boots the stones are
      working like teeth.

      At twenty to twelve the corner by the tide tower bursts. Three waves come through the gap, shake themselves, and
      start along the walkway towards the Drips with their heads low.

      "One," says Sergeant Drubb, and for once does not seem to have a two.
    asides:
      - if: flag.m_packed_corner
        text: >
          The crack that you packed is the last to go. It was worth ten minutes, and the smallest Drips have used them to
          get down the steps.
      - if: flag.m_somebody_short
        text: >
          Dr Nakamura is watching you from under an umbrella, with her pencil ready.
    choices:
      - label: Stand in their way
        encounter: the_breach
        pass:
          text: >
            The walkway is clear, and everyone gets off it. But there is a whole sea more where those came from.
          set: m_held_breach
          goto: choose
        fail:
          text: >
            You are rolled down the steps and left in the yard, among the buckets.
          goto: choose
      - label: Raise a ward across the walk
        tag: ward
        pass:
          text: >
            You face it the right way. They pile up against it, baying, with fish in them, while sixty people file down
            the steps behind your back.
          set: m_held_breach
          points: 1
          goto: choose
        fail:
          text: >
            It is a sound ward, and the waves go round it. You descend to the yard inside the second one.
          hp: -3
          status: wet
          goto: choose
      - label: Get the others down the steps
        text: >
          You take a smaller child under each arm and go down eleven feet with the water going down beside you, racing.
        status: wet
        goto: choose
      - label: Cut the walkway from under them
        needs: skill.destruction >= 55 or rank.deflection >= studied
        text: >
          You let them come to the third flagstone and take out the fourth. They pour through, one after another, back
          into the sea with their legs still going. "Two," says Sergeant Drubb, with feeling.
        set: m_held_breach
        bond: {drubb: 6}
        deed: triumph
        goto: choose
    steps:
      choose:
        text: >
          The wall has perhaps a quarter of an hour. When it goes it will go all at once, on top of the school. The
          Provost is calling the register in the yard, very fast.

          Old Jory Moss is at the pump house door, with one hand on the latch. "Could let it in," Moss says. "Gently.
          Round the back, to the marsh. Never need the weight again. Wants someone who knows whose it was. And two
          friends for the other wheel, or Tether."
        asides:
          - if: flag.m_knows_sluices
            text: >
              The two rusted wheels behind Spite. You have been thinking about them for days.
          - if: not flag.knows_loan
            text: >
              Moss gives you a long look. "Not you, then." You never found out whose weight it was.
        choices:
          - label: Go for the sluices
            if: flag.knows_loan and not flag.route_tether
            needs: friends >= 2
            text: >
              You know whose it was. You run.
            scene: m_the_sluices
          - label: Go for the sluices, and call Tether
            if: flag.knows_loan and flag.route_tether
            text: >
              You know whose it was, and they are only a shout away. You run.
            scene: m_the_sluices
          - label: Go for the beds
            text: >
              Moss nods, without blame, and takes the hand off the latch. The dormitory bell has started.
            scene: m_beds_away

  - id: m_the_sluices
    title: Letting It In
    gist: You went to open the sluices and let the sea in, and the Provost looked the other way.
    kind: called
    at: pump_house
    cast: [banerjee, gannet, moss]
    text: >
      The wheels are taller than you are and were last turned for a coronation. Ms Banerjee has already stopped both
      engines, and the quiet is horrible.

      The Provost has followed you in with the register under her arm. "It is noted that this will destroy the ground
      floor," she says. "It is noted that I could not possibly authorise it." You say that the other way is to go on
      sitting on three hundred old people for ever. She looks at you. Then she turns and examines a notice on the wall
      about oily rags.
    asides:
      - if: friends >= 2
        text: >
          There are wet footsteps behind you. Two of your friends have come, without asking what for, and have taken
          hold of the other wheel.
      - if: flag.route_tether
        text: >
          The culvert hatch bangs up, and out climb Mrs Dunnage and six old men of Tether, every one of them thirty
          kilos heavier than he was in September and longing to use it.
    choices:
      - label: Heave on the wheel
        check: strength medium
        pass:
          text: >
            Nothing, nothing, and then a shriek like a gull the size of a church. After the first turn it spins so
            sweetly that you have to be plucked off.
          points: 1
          goto: open
        fail:
          text: >
            You hang from the top spoke with your legs going. Someone takes hold of your ankles, and someone of theirs,
            and in the end it is the Provost, adding herself to the bottom without comment, who tips it.
          hp: -2
          goto: open
      - label: Crack the rust
        tag: break
        pass:
          text: >
            Sixty years come off in one piece, in the shape of a wheel, and stand there for a moment. The real one turns
            with a finger.
          points: 1
          goto: open
        fail:
          text: >
            You break the wheel off. Ms Banerjee says one word, all the way to the end, and puts a spanner on the stump,
            and everybody pushes that.
          deed: blunder
          goto: open
      - label: Ask the marsh first
        text: >
          It uses up minutes you do not have, and the water is at your chest before you finish. You put your mouth to
          the grating and say that it is a great deal to ask, and you would be obliged. Far off, a bittern booms. Both
          wheels start to turn by themselves. "Manners," says Moss.
        hp: -3
        bond: {moss: 6}
        set: m_asked_marsh
        goto: open
      - label: Ask with the ninth willow's twig
        if: has.ninth_willow_wand
        text: >
          You put it through the grating. The marsh knows whose twig that is, and that she has never before been known
          to put in a word for anybody. Both wheels spin as if oiled that morning.
        bond: {moss: 6}
        set: m_asked_marsh
        goto: open
      - label: Set your pocket jack under a spoke
        if: has.pocket_jack
        take: pocket_jack
        text: >
          It ticks, takes the strain, and lifts sixty years of rust one notch before flying to bits. "Who made that?"
          says Ms Banerjee. "No, afterwards, but who?"
        bond: {banerjee: 5}
        goto: open
    steps:
      open:
        text: >
          The sea comes in at a walk. It goes through the pump house, across the yard and in at the dining hall, like a
          visitor being shown round, and out through the garden into seven miles of reeds. It keeps coming for three
          hours. With water on both sides of it and nothing to lean against, the wall stands there looking foolish.

          You watch from the dormitory, in bed, at anchor.
        set: m_sluices_open
        move: dormitory
        takes_block: true
        end_term: true

  - id: m_beds_away
    title: Beds Away
    gist: The wall went, and the whole dormitory put to sea in its beds.
    kind: called
    at: dormitory
    cast: [tarbuck, mudge]
    embodies: {deep_water: present}
    text: >
      Everybody has done the drill, and nobody thought it meant anything. Bung in, blanket stowed, bolster to windward.
      Mudge goes down the row knocking out the chocks, and throws open the big doors at the end that you had taken for a
      wardrobe.

      The wall goes with a long, tired, shuffling sound, like a congregation sitting down. Then the floor is gone and
      your bed is lifting under you, and turning its foot to the doors like a horse that knows the way. Outside it is
      pitch black and full of desks.
    asides:
      - if: flag.m_caulked
        text: >
          Not one of them takes in a drop. You can smell your tar from end to end of the fleet.
      - if: fear == deep_water
        text: >
          There is eleven feet of it under your mattress. You get hold of the bed rail and decide to be frightened on
          Monday.
    choices:
      - label: Show a light for the others
        tag: light
        pass:
          text: >
            You stand up on the pillow with the light over your head, and out of the dark, by ones and twos, bedsteads
            come paddling towards it. You make fast to the flood pole and they make fast to you.
          points: 1
          set: m_led_fleet
          goto: count
        fail:
          text: >
            You borrow the light from the only lantern anybody had. There is some language. The fleet assembles by
            following it.
          goto: count
      - label: Steer for the stragglers
        check: transportation 22
        pass:
          text: >
            With a hockey stick for a rudder you cut out three beds that were making for Norway, and bring them in on a
            dressing-gown cord. One occupant has not woken.
          set: m_led_fleet
          deed: brave
          goto: count
        fail:
          text: >
            You go round the yard four times backwards and ram the library, at the level of Biography. Ives hands you
            out a book to bail with.
          hp: -2
          goto: count
      - label: Lie flat and hold on
        text: >
          You pull the blanket over your head. It is, when you come down to it, what beds are for. Things bump along the
          hull, and one of them moos.
        goto: count
      - label: Open the jar of June
        if: has.bottled_june
        take: bottled_june
        text: >
          You had been saving it. The lid comes off, and the worst night in the school's history takes place on a fine
          afternoon, with larks. Every bed can see every other. Somebody asks if there will be strawberries.
        set: m_led_fleet
        deed: kind
        goto: count
    steps:
      count:
        text: >
          The nurse is on the infirmary steps in four feet of water, passing blankets up to each bed as it goes by and
          counting heads. She gets three hundred, and counts again, and gets three hundred.
        asides:
          - if: flag.accused_wrongly
            text: >
              Out in the dark somebody is calling, over and over, that you have got the wrong one, and that they can
              prove it. But the Commissioner left at nine, on the last boat that could cross, and the form went with
              him.
          - if: not flag.accused_wrongly
            text: >
              Then she sits down on the top step, with the water up to her chin, until Mudge comes by on a door and
              makes her get on.
        takes_block: true
        end_term: true
