# The nurse's case. Dr Crake shares her habit, and the Provost, like her, can stop the bell.

clues:
  - id: fifteen_taps
    name: The Alderman's pause
    also: [change, habit, grip]
    if: draw.culprit == tarbuck
    text: >
      Held in bare hands, the brass stops dead, and you stop with it. It keeps perfectly still for a count of fifteen.
      Then it seems to have its answer.
    fits: {who: [tarbuck, crake]}
    hints:
      - text: >
          A great taking leaves one of the taker's habits behind. Whose habits do you know?
      - if: not flag.m_held
        text: >
          `go weigh room`, `do hold the Alderman` and `examine Alderman`. Then `do shadow a member of staff`, in the
          yard.
      - if: flag.m_held
        text: >
          `go weigh room` and `examine Alderman`. Then see who has that habit.

  - id: hiding_place
    name: Behind the door
    if: draw.culprit == tarbuck
    text: >
      On the Wednesday the dust behind the open door had been trodden to a blur. The whitewash was rubbed through at
      shoulder height, and there was a clean square where a small case had stood. Nothing showed at what hour they came.
    fits: {way_in: [crowd, key]}
    hints:
      - text: >
          Where could you stand in that room and not be seen?
      - if: week < 4
        text: >
          `go weigh room`, then `cast light on iron door` or `do act out the theft`.
      - if: week >= 4
        text: >
          The Seep has been through the Weigh Room. But The Bilge had somebody there that Wednesday, with a pencil.
      - if: week >= 4
        text: >
          `go bindery`, `do ask to see The Bilge's drawings`, then `ask Zuleika about the door`.

  - id: tarbuck_false_trail
    name: A brass weight
    if: draw.culprit == tarbuck
    text: >
      Under the Alderman's plinth lay a five-gram weight from a laboratory balance, stamped L.C.

  - id: one_ring
    name: One ring
    also: [bell]
    if: draw.culprit == tarbuck
    text: >
      "Just after midnight there were bedsprings, on the Landing Bed, and the bell went ding. Once. No footsteps first.
      A hand just stopped it." It stops only for the nurse or the Provost.
    fits: {who: [tarbuck, gannet], way_out: [bracelet]}
    hints:
      - text: >
          A bracelet always ends up in the same place, and makes a noise.
      - if: week < 5
        text: >
          Nobody who heard it is saying so yet.
      - if: week >= 5
        text: >
          `ask Barnaby about that night`, then `do let Barnaby finish` in the drying loft. Or `do ask the queue what it
          heard` in the drowned chapel.

  - id: blank_log
    name: The infirmary log
    if: draw.culprit == tarbuck
    text: >
      Every landing goes in the green book, which is written up by whoever stopped the bell, nurse or Provost. For
      midnight on the night of the theft there is only a dot, where a pen has rested.
    fits: {who: [tarbuck, gannet]}

  - id: spare_bracelet
    name: The spent spare
    if: draw.culprit == tarbuck
    text: >
      One of the spare Recall Bracelets has been used, on an adult's wrist. There was blue salt in the clasp.
    fits: {way_out: [bracelet]}

  - id: cut_horehound
    name: Cut horehound
    if: draw.culprit == tarbuck
    text: >
      "Enough horehound for three hundred cough sweets, cut in week 1, and nobody in this school has had one. It would
      hide any taste. If it's not in Bolo's crocks, it's gone over on the ferry."
    fits: {where: [tether, kitchen]}
    hints:
      - text: >
          Something else went missing this term.
      - if: week >= 5
        text: >
          `ask Adeyemi about horehound`.

  - id: low_ferry
    name: The ferry's waterline
    if: draw.culprit == tarbuck
    text: >
      The same twelve passengers push the ferry lower every week. After each Saturday since the theft, one or two more
      of them have come aboard thirty kilos heavier. None of them looks any fatter. They all look pleased, and they all
      call at Sixsmith's with their purses.
    fits: {where: [tether, sixsmith], why: [give_back, money]}
    hints:
      - text: >
          Hidden weight shows on a boat.
      - if: week >= 5 and week < 12
        text: >
          `go ferry stage`, `examine waterline`, then `do help unload the market boat`.

  - id: heavy_lozenge
    name: The heavy lozenge
    if: draw.culprit == tarbuck
    text: >
      A horehound sweet, sent to Gran Dunnage in Tether with her name on it, was blue inside. Wet, it weighed thirty
      kilos. No note came with it, and so far no bill.
    fits: {where: [tether], why: [give_back, money]}

  - id: saturday_list
    name: The Saturday list
    if: draw.culprit == tarbuck
    text: >
      An unsigned chart of three hundred people in Tether, thirty to a Saturday, frailest first. Against each is "One,
      to be sucked, sitting down, on a ground floor. No charge."
    fits: {where: [tether], why: [give_back]}
    hints:
      - text: >
          Three hundred cough sweets have to be boiled somewhere.
      - if: week >= 7 and week < 12 and not seen.tarbuck_sugar_pan
        text: >
          `ask Adeyemi about horehound`. Then, one evening, `go still room` and `do follow the smell of burnt sugar`.

secrets:
  - id: tarbuck_change_felt
    thing: m_alderman
    if: draw.culprit == tarbuck and flag.m_held and not clue.fifteen_taps
    text: >
      You pick him up again. It comes at once, and you find that you dare not breathe.
    clue: fifteen_taps
    teach: call_the_change

  - id: m_change_shown
    thing: m_alderman
    if: draw.culprit == tarbuck and date >= 10 and not flag.m_held and not clue.fifteen_taps
    text: >
      The brass puts out a small dent, the wrong way, and finds your hand. You have fetched out the change, and think
      you could learn to do it to other things.
    tag: reveal
    clue: fifteen_taps
    teach: call_the_change
    set: [investigating, m_held]

  - id: m_corner_lit
    thing: m_door
    if: draw.culprit == tarbuck and date >= 10 and week < 4 and not clue.hiding_place
    text: >
      The light slides in behind the door, and along the floor.
    tag: light
    clue: hiding_place
    set: investigating

  - id: m_corner_moved
    thing: m_door
    if: draw.culprit == tarbuck and date >= 10 and week < 4 and not clue.hiding_place
    text: >
      You put your back into it and swing the door away from the wall.
    search: strength easy
    clue: hiding_place
    set: investigating

  - id: tarbuck_gram_weight
    thing: m_plinth
    if: draw.culprit == tarbuck and date >= 10 and clue.blue_grains
    text: >
      Further in, something winks. You hook it out with a pencil.
    clue: tarbuck_false_trail

  - id: m_log_read
    thing: m_green_book
    if: draw.culprit == tarbuck and flag.route_inquiry and not flag.m_warned and not clue.blank_log
    text: >
      The smallest key undoes the elastic, somehow. The log has every landing for nine years, down to a gull.
    item: clerks_keys
    clue: blank_log

  - id: m_butt_burst
    thing: m_waterline
    if: draw.culprit == tarbuck and has.lozenge
    text: >
      You drop it in the bailer. It floats for a second, turns blue, and leaves by the bottom, taking a plank of the
      stage with it. "Gran's got one just like it," says Mrs Dunnage. "You saw nothing. Not for Pell's reading, anyhow,
      unless she gives you leave."
    item: lozenge
    take: lozenge
    clue: heavy_lozenge

replies:
  - id: tarbuck_owns_the_theft
    who: tarbuck
    if: draw.culprit == tarbuck and flag.m_confessed
    priority: 3
    topic: m_theft
    text: >
      "You know what I did. I go over it every night, and it comes out the same." She rolls a bandage that was rolled
      already.

  - id: tarbuck_owns_the_clue
    who: tarbuck
    if: draw.culprit == tarbuck and flag.m_confessed
    priority: 3
    shown: [cut_horehound, low_ferry, heavy_lozenge, saturday_list, tarbuck_errand, hiding_place, one_ring]
    text: >
      She reads it through, with her finger. "Yes, that's me. I did think I'd been tidier."

  - id: tarbuck_confronted
    who: tarbuck
    confronted: true
    if: draw.culprit == tarbuck and week >= 4 and proved.who and not flag.m_confessed
    text: >
      You wait until the ward is empty.
    priority: 2
    scene: m_nurse_alone

  - id: tarbuck_sketch_corner
    who: zuleika
    topic: m_the_door
    if: draw.culprit == tarbuck and flag.m_sketches
    text: >
      "Behind The Door: Exclusive. I thought it was just dirt."
    clue: hiding_place

  - id: tarbuck_ragna_saw
    who: ragna
    topic: m_theft
    if: draw.culprit == tarbuck
    text: >
      "Crake. Look what I trod on, in there. If it's not Crake I'll apologise, and he can come outside and collect it."
    clue: tarbuck_false_trail

  - id: tarbuck_shown_grip
    who: tarbuck
    shown: [fifteen_taps]
    if: draw.culprit == tarbuck
    text: >
      "Fancy," says the nurse. She reads it twice, and asks whether we are getting enough sleep.

  - id: tarbuck_crake_shown_grip
    who: crake
    shown: [fifteen_taps]
    if: draw.culprit == tarbuck
    text: >
      Dr Crake stops dead to read it. Then he notices what he is doing, and upsets a jar. "Who else has seen this?"

  - id: tarbuck_crake_explains
    who: crake
    shown: [tarbuck_false_trail]
    if: draw.culprit == tarbuck and week >= 5
    text: >
      "I have been five grams out since September. I went down to pat him." He can hardly get it out. "Before my first
      class. For luck."
    priority: 1

  - id: tarbuck_crake_bristles
    who: crake
    shown: [tarbuck_false_trail]
    if: draw.culprit == tarbuck
    text: >
      "There are many people with my initials," says Dr Crake, and stands in front of his balance.

  - id: tarbuck_shown_bell
    who: tarbuck
    shown: [one_ring, blank_log]
    if: draw.culprit == tarbuck
    text: >
      "That bell's been sticking. And I'm not the only one it stops for." She looks sorry to have said it.

  - id: tarbuck_gannet_shown_bell
    who: gannet
    shown: [one_ring, blank_log]
    if: draw.culprit == tarbuck
    text: >
      "The Provost's hand is on the list for emergencies. The Provost declines to say whether there was one."

  - id: tarbuck_haugen_shown_grip
    who: haugen
    shown: [fifteen_taps]
    if: draw.culprit == tarbuck
    text: >
      "Fifteen seconds, keeping still. That's how long scales take to settle. Does for a pulse too, or a nervous
      heifer."

  - id: tarbuck_shown_sweet
    who: tarbuck
    shown: [heavy_lozenge, saturday_list, low_ferry, cut_horehound]
    if: draw.culprit == tarbuck
    text: >
      "Half the staff go over there with something," she says. "Conscience, mostly. Are they looking well on it?"

  - id: tarbuck_bolo_on_salt
    who: bolo
    topic: m_salt
    if: draw.culprit == tarbuck
    text: >
      "Mine is white, and accounted for. It is my sugar that is being persecuted. Forty pounds, borrowed by the cupful,
      all term, and has anyone been sweeter?"

  - id: tarbuck_tarbuck_on_salt
    who: tarbuck
    topic: m_salt
    priority: 1
    if: draw.culprit == tarbuck and flag.m_confessed
    text: >
      "Some of it was gargle," she says. "I'd not like you to think it was all lies."

  - id: tarbuck_tarbuck_on_that_night
    who: tarbuck
    topic: m_that_night
    priority: 1
    if: draw.culprit == tarbuck and flag.m_confessed
    text: >
      "Six hours behind a door, in these feet. I did think of going home. But it was locked by then."

  - id: tarbuck_adeyemi_on_horehound
    who: adeyemi
    topic: m_horehound
    if: draw.culprit == tarbuck
    text: >
      "Stripped to the stalk in the first week, poor soul, and a chit left about cough sweets with the name washed off.
      Three hundred sweets' worth. And who's coughing? Nobody. It's a taste that would cover anything, you know. You
      could hide the sea in it."
    clue: cut_horehound

  - id: tarbuck_tarbuck_on_horehound
    who: tarbuck
    topic: m_horehound
    priority: 1
    if: draw.culprit == tarbuck and flag.m_confessed
    text: >
      "I did leave a chit. Is he very upset? I never thought of it as having a name."

  - id: tarbuck_tarbuck_on_horehound_again
    who: tarbuck
    topic: m_horehound
    if: draw.culprit == tarbuck
    text: >
      "Very good for chests. Half the staff room swears by it." She has a thermometer in your mouth before you can ask
      which half.

  - id: tarbuck_fenn_on_horehound
    who: fenn
    topic: m_horehound
    if: draw.culprit == tarbuck
    text: >
      "Somebody has had the loan of my big sugar pan on Friday nights. It comes back beautifully clean. One has never
      had anything come back clean."

  - id: tarbuck_sixsmith_on_horehound
    who: sixsmith
    topic: m_horehound
    if: draw.culprit == tarbuck
    text: >
      "Don't stock it. I've sold six rolls of greaseproof, mind, and that's not for tracing."

  - id: tarbuck_pim_on_horehound
    who: pim
    topic: m_horehound
    if: draw.culprit == tarbuck
    text: >
      "Sorry, is it me? It's on my coat. Everybody at home smells of it just now. I don't know why. Sorry, I do, a bit,
      but I can't."

  - id: tarbuck_tarbuck_on_bracelet
    who: tarbuck
    topic: m_bracelet
    priority: 1
    if: draw.culprit == tarbuck and flag.m_confessed
    text: >
      "Nine years I've been telling people it's only a four-foot drop," she says. "It's horrible. I've ordered a softer
      mattress."

  - id: tarbuck_tarbuck_on_bracelet_again
    who: tarbuck
    topic: m_bracelet
    if: draw.culprit == tarbuck and clue.spare_bracelet
    text: >
      "I expect the count was right," says Nurse Tarbuck. "You're a careful child." She rolls a bandage that was rolled
      already.

  - id: tarbuck_tarbuck_on_lozenge
    who: tarbuck
    topic: m_lozenge
    priority: 1
    if: draw.culprit == tarbuck and flag.m_confessed
    text: >
      "Thirty to the tray, and each one has to go to the right mouth. I've never been so frightened of a label coming
      off."

scenes:
  - id: m_market_boat
    title: Help unload the market boat
    kind: action
    at: ferry_stage
    weeks: 5-11
    if: draw.culprit == tarbuck and flag.investigating and not clue.low_ferry
    who: dunnage
    takes_block: true
    text: >
      The same twelve old people come over from Tether every week to sell eggs to the kitchen. They clump up the steps
      in their lead boots, roped together like mountaineers. Mrs Dunnage stays in the boat, bailing, and in a temper.

      "Nineteen years I've cleared that mudbank, and today I touched," she says. "Same twelve. Same eggs. You, take this
      rope, and don't stand there thinking."

      Down the side of the ferry runs a ladder of chalk marks, each with a date. She makes one every market day, to know
      what to charge.
    asides:
      - if: takes.mattery
        text: >
          A boat is only a pair of scales that gets you somewhere. Dr Crake has been very rude to you on the subject.
    choices:
      - label: Read the chalk marks
        check: intellect easy
        pass:
          text: >
            For years they lie on top of one another in a single fat line. Then, from the second Saturday of term, they
            climb the hull, a step every week, never down. You work it out on your cuff.
          essence: 1
          goto: parcel
        fail:
          text: >
            You lean out to see, and the rope you are holding turns out to be attached to the boat. From the water you
            have an excellent view. The marks climb the hull week by week, starting just after the theft: the same
            passengers, heavier every time.
          status: wet
          hp: -1
          goto: parcel
      - label: Hand the passengers up
        manner: help
        text: >
          The first old lady comes up like a hatbox and you nearly throw her over your head. You are ready for the
          second, and she all but pulls your arm off. They are the same size. "Been eating well, Mrs Loy?" says the
          first, and there is some cackling. When they are all ashore you look at the chalk, and it agrees with your
          shoulder: heavier every week since the theft.
        hp: -2
        bond: {dunnage: 3}
        goto: parcel
    steps:
      parcel:
        text: >
          Mrs Dunnage sees where you are looking and puts her coat over the marks. "Wood swells," she says. Under the
          thwart is a square of dry plank, where something about the size of a cake tin usually rides.
        clue: low_ferry
        choices:
          - label: Ask who crosses from the school
            text: >
              "Nurse, for her clinic. That Crake, for pebbles. Mudge for herring. They've all got parcels." She wrings
              out the sponge. "Provost sends hers by hand. Now hop it."
            bond: {dunnage: -1}
            points: 1
          - label: Agree that wood swells
            text: >
              She gives you a long look and then an egg. "You might do," she says. "For what, I'll tell you when I
              know."
            give: marsh_egg
            bond: {dunnage: 2}

  - id: m_nobody_coughs
    title: Nobody Has a Cough
    gist: Mr Adeyemi's horehound had been stripped for cough sweets, though nobody has a cough.
    at: [garden, kitchen, yard]
    weeks: 5-11
    if: draw.culprit == tarbuck and flag.investigating
    thread: m_the_case
    weight: 20
    who: adeyemi
    text: >
      Mr Adeyemi stops you with a trug. In it, laid out like a body, is a bundle of bare grey stalks.

      "Forty feet of horehound," he says. "Stripped. And she was always so careful of herself, never went about with the
      mint. There was a chit on the gate saying Wanted For Cough Sweets, and the rain had had the name. Well, I don't
      grudge it. But that's three hundred sweets at the least, and I lie awake listening for who needs them. You get
      about. Have you heard so much as a tickle?"
    asides:
      - if: clue.cut_horehound
        text: >
          You know all this already, and say so. He says that it helps him to go through it again.
    choices:
      - label: Date the cut ends
        check: herbalism easy
        pass:
          text: >
            Each stalk has healed over and put out a pair of side shoots, and you count back along the leaves. The first
            week of term, before the Alderman was touched.
          clue: cut_horehound
          bond: {adeyemi: 2}
          goto: taste
        fail:
          text: >
            You make it either last Thursday or the reign of the old king. Mr Adeyemi takes the stalk away from you and
            says that anyone with eyes can see it was the first week of term. He had hoped to be told he was wrong.
          clue: cut_horehound
          bond: {adeyemi: -1}
          goto: taste
      - label: Go round listening for coughs
        text: >
          You do the dormitory, the library and both sittings of lunch, with a sheet ruled ready. You get nine sneezes
          and a boy who barks, but that is a spell. In the dampest school in the country, not one person has a cough, or
          has been offered a sweet for it. Mr Adeyemi adds the date of the crime, week one, and has you sign it.
        clue: cut_horehound
        deed: snoop
        goto: taste
      - label: Bring the bed on again
        tag: grow
        pass:
          text: >
            The stalks in the trug burst into woolly leaf, each from a scar that Mr Adeyemi dates, tenderly, to the
            first week of term. He gives you a sprig for yourself. You think about it all the way back, listening, and
            nobody coughs.
          clue: cut_horehound
          give: horehound
          goto: taste
        fail:
          text: >
            The trug takes root. Mr Adeyemi says he will thank you to come and look at the bed itself some time, with
            your hands in your pockets.
          bond: {adeyemi: -1}
    steps:
      taste:
        text: >
          "It's a bully of a flavour, that's what I can't understand," he says. "Nobody takes it for pleasure. You could
          put anything in a horehound drop and never know. Soot. Alum. My aunt used to take her salts in it." He covers
          the trug with his handkerchief and bears it off.

  - id: m_infirmary_log
    title: Demand the infirmary log
    kind: action
    at: infirmary
    weeks: 7-12
    if: draw.culprit == tarbuck and flag.route_inquiry and clue.one_ring and not clue.blank_log and not seen.m_hearing
    who: tarbuck
    text: >
      "Aren't we smart, with our keys," says Nurse Tarbuck. She is rolling bandages. "The green book? It's only bumps
      and bruises. And it's confidential, you know. Would we like everyone reading what we came in with?"

      It is on the desk, under her elbow. In the end bed a third-year with antlers is pretending not to listen.
    asides:
      - if: flag.m_heard_bell
        text: >
          You are in it yourself, from the first week. Everyone goes in the book, she said.
    choices:
      - label: Read her the warrant
        text: >
          You read it all, with the subclauses. She hears you out, lifts her elbow, and says "There you are, Clerk." She
          has never called you anything but we.
        bond: {tarbuck: -4}
        goto: book
      - label: Offer to cover the names
        check: diplomacy easy
        pass:
          text: >
            You only need dates and times, you say, and lay a bandage down the column. She looks at you as though you
            had done something much kinder than you meant, and turns the book round.
          bond: {tarbuck: 2}
          goto: book
        fail:
          text: >
            She agrees, provided you have the dose that everyone has who handles infirmary property. It comes on a very
            large spoon. You read with your eyes streaming.
          hp: -2
          goto: book
      - label: Create a diversion
        tag: illusion
        pass:
          text: >
            A convincing child falls past the window. She is out of the door with a splint before it lands, and you have
            the book to yourself. She runs very fast, for a child who is not there, and you wish you had thought of
            something else.
          essence: 1
          goto: book
        fail:
          text: >
            You come out in illusory spots, in a tartan. She puts you to bed for observation, and it is from there, some
            hours later, that you manage to reach the desk.
          takes_block: true
          goto: book
    steps:
      book:
        text: >
          She has never missed a landing in her life. There is a boy who arrived for four seconds in a dream. There is a
          gull that had swallowed a bracelet. On the Tuesday of the theft there is Oake, B., admitted on foot, spleen;
          and a sprain at ten past four; and then it is Wednesday.

          Nothing has been rubbed out. At the place where midnight would go there is one dot, where a pen has been
          rested for some time.
        clue: blank_log

  - id: m_stores_audit
    title: Audit the infirmary stores
    kind: action
    at: infirmary
    weeks: 7-11
    if: draw.culprit == tarbuck and flag.route_inquiry and not clue.spare_bracelet and not seen.m_hearing
    text: >
      The nurse has been called out to a nosebleed. Key four opens the store cupboard, and you stand in the smell of
      iodine with Pell's list.

      Lint, correct. Turnips, correct. Last on the list is a shallow drawer: Bracelets, Recall, spare, twenty-four.
      There are twenty-four. They lie in rows on green baize, all alike, and the list has a second column headed
      Condition.
    asides:
      - if: rank.enchantment >= trained
        text: >
          A spare is only charged for one trip. A used one ought to have lost its nap, like a sat-on hat.
    choices:
      - label: Go over each with a lens
        check: enchantment easy
        pass:
          text: >
            Twenty-three have a faint bloom on them, like plums. The one at the back left has been polished to look as
            if it had.
          points: 1
          goto: found
        fail:
          text: >
            You test them by touch, and set off the ninth. You are dropped on the Landing Bed from a distance of three
            yards, and have to finish the drawer with the bell going. The last one you try does nothing at all.
          hp: -2
          goto: found
      - label: Make the odd one show
        tag: reveal
        pass:
          text: >
            The drawer lights up like a town seen from a hill, with one house dark.
          essence: 1
          goto: found
        fail:
          text: >
            Everything in the cupboard reveals what it is for, including some things on the top shelf that you will be
            years forgetting. You do the drawer with your eyes half shut, by feel, and one of them is cold.
          status: fear
          goto: found
      - label: Try them on, one by one
        text: >
          A live bracelet tingles. You do all twenty-four, twice, filling in the column as you go, while the day wears
          on without you.
        takes_block: true
        goto: found
    steps:
      found:
        text: >
          It is spent. It has been let out to fit a grown-up wrist and then taken in again, neatly, with pliers. You
          open the clasp over a sheet of paper and three blue grains drop out.

          Clogs are coming across the yard.
        clue: spare_bracelet
        give: spent_bracelet
        choices:
          - label: Leave her a receipt
            text: >
              You write it out properly, One Bracelet, and put it in the gap. From the passage you hear the drawer open,
              and after a long time shut.
            bond: {pell: 2}
            set: m_left_receipt
          - label: Go out by the still room
            text: >
              You spread the other twenty-three to hide the space, and leave by the far door with your keys clenched so
              that they will not chink.

  - id: m_grans_table
    title: Cross to Tether as eggs
    kind: action
    at: ferry_stage
    weeks: 8-11
    if: draw.culprit == tarbuck and flag.route_tether and not seen.m_hearing
    cast: [dunnage]
    embodies: {deep_water: nearby}
    takes_block: true
    text: >
      You cross under a tarpaulin marked THIS WAY UP, and are carried into a kitchen and unpacked.

      Gran Dunnage is by the range, with a strap across her lap. The ceiling above her chair has been padded. "So that's
      a scholar," she says. "Give it a bun." On the oak table, in a dish by itself, is one brown lozenge in greaseproof
      paper.

      "That's mine. Came weeks ago. Half the street has sucked theirs and gone stamping about. I said I'd wait till I
      was thanked." She pushes the dish an inch. "Go on, you're supposed to be clever. What is it?"
    asides:
      - if: flag.m_not_salt_now
        text: >
          The search at school turned up nothing, and no wonder, if the salt had stopped looking like salt.
      - if: clue.cut_horehound
        text: >
          You can smell the horehound from here.
    choices:
      - label: Drop it in your tea
        text: >
          You have just time to see it go blue at the edges. You are still holding the cup when the cup stops being
          there.
        hp: -2
        goto: table
      - label: Scrape it and look
        check: alchemy easy
        pass:
          text: >
            Under the sugar it is solid blue. You ask everyone to move their feet, set it in the middle of the table,
            and let one drip fall from the spoon.
          points: 1
          goto: table
        fail:
          text: >
            It tells you nothing, so you lick the knife, and your chin hits the table. In the commotion the lozenge
            rolls into the slop bowl.
          hp: -2
          goto: table
      - label: Wet it from the doorway
        tag: soak
        pass:
          text: A very small amount of weather crosses the kitchen, hesitates over the cat, and comes down on the dish.
          essence: 1
          goto: table
        fail:
          text: >
            It rains on everything in the room except the lozenge. Gran watches this for a while and then leans over and
            spits.
          status: wet
          goto: table
    steps:
      table:
        text: >
          The table breaks in half. In the wreck of it, on the flags, is a little brown puddle that you cannot shift
          with both hands.

          "Thirty kilos," says Gran, with satisfaction. "That's me, that is. It'll be back in me by morning, and I shall
          want a stronger chair. Three hundred of us, the night of the Surge, to hold your wall till the Provost said
          good morning. And she's never. And now this comes, and no note." She looks at the table. "I never liked that.
          It was his mother's. Come again, and I might remember what else was left."
        asides:
          - text: >
              "And that stays in this kitchen. You go putting my sweet in front of that Pell, you ask me first."
        clue: [heavy_lozenge, loan_terms]
        set: knows_loan

  - id: m_saturday_visitor
    title: Ask Gran about her visitor
    kind: action
    at: ferry_stage
    weeks: 8-11
    if: draw.culprit == tarbuck and flag.route_tether and flag.m_dunnage_won and seen.m_grans_table and not flag.m_warned and not seen.m_hearing
    cast: [dunnage]
    takes_block: true
    closed:
      - {if: flag.m_warned and flag.m_dunnage_won, text: "The thief has heard that you are looking, and has been to Gran first."}
    text: >
      This time you go as laundry. Gran has a new table, a door on two barrels, and has been waiting at it.

      "I'm naming nobody," she says. "But there's a list been left behind, and I can't read it without my glasses, and I
      can't get my glasses because they're on top of the dresser with the list. Somebody would have to go up." The
      dresser is nine feet high and hung with every plate the family has ever been given. "I'd go myself, but I'd not
      stop."
    choices:
      - label: Climb the dresser
        check: dexterity easy
        pass:
          text: >
            You go up by the cup hooks and come down with the list in your teeth. Not a plate stirs. Gran is a little
            let down.
          goto: list
        fail:
          text: >
            You reach the top, and so the dresser comes down with you rather than on you. Gran goes through the pieces,
            saying who each was from and that it serves them right.
          hp: -3
          goto: list
      - label: Pay Gran out on her strap
        text: >
          You let her up a foot at a time. She dusts the cornice while she is there, has a look at the top of the clock,
          and has to be asked twice to come down. It is the furthest she has been from that chair with anybody holding
          on properly, and your arms ache for a day.
        hp: -1
        bond: {dunnage: 2, pim: 2}
        goto: list
    steps:
      list:
        text: >
          It is ruled in pencil, and written in capitals. The first name is an old man who blew off his own step last
          spring, and was found in the next county.

          "Now then," says Gran. "You promised. What do you mean to do with that?"
        clue: saturday_list
        choices:
          - label: Ask her leave to use it
            check: diplomacy easy
            pass:
              text: >
                You tell her about the wall, and who sleeps behind it, her grandson included. She sucks her teeth. "You
                can say it if you say all of it," she says. "The why along with the who. Not half."
              set: m_grans_leave
            fail:
              text: >
                You start with the Drainage Commissioners, and that is the end of that. "You'll do what you like," says
                Gran, "and I'll think what I like." You go home as laundry, unfolded.
          - label: Offer to mend her table
            money: -3
            text: >
              You leave the price of the glue and spend an hour holding the halves together. Somewhere in the hour she
              says, to the range, that she supposes it will have to come out, and better from a child who clears up
              after itself.
            set: m_grans_leave
          - label: Say you don't know yet
            text: >
              "First sensible thing I've heard from that school," says Gran. She has you put the list back where it was,
              but not before you have it by heart.
            bond: {dunnage: 2}

  - id: m_gull_and_parcel
    title: One Short
    gist: >
      A gull took one of Mrs Dunnage's parcels up the mast above the ferry. It had to be kept dry, and rain was coming.
    at: [ferry_stage, sea_wall, shop, yard]
    weeks: 8-11
    if: draw.culprit == tarbuck and flag.route_tether
    thread: m_tether
    weight: 30
    tense: true
    who: dunnage
    text: >
      Mrs Dunnage comes at a run, a thing you have not seen before, and takes you by the token. "You. Gull. It's been at
      a parcel."

      It is sitting on the ferry's signal mast with a twist of greaseproof paper in its beak, trying to think how to
      open it without letting go. Directly underneath is the ferry. Over the channel, a grey wall of rain is coming on
      at about the pace of a horse.

      "If that gets wet up there," says Mrs Dunnage, "it'll go through the bird, the boat and the bottom of the harbour.
      And it's Mrs Ottery's."
    asides:
      - if: familiar == jackdaw
        text: >
          {familiar} looks away. There are some things one does not do, or not so clumsily.
    choices:
      - label: Go after it
        encounter: parcel_chase
        pass: {goto: saved}
        fail: {goto: lost}
      - label: Keep the rain off
        tag: ward
        pass:
          text: >
            The shower parts round the mast like hair. The gull, who has never been dry before, opens its beak to remark
            on it, and Mrs Dunnage holds out her hat.
          essence: 1
          goto: saved
        fail:
          text: >
            You keep the rain off yourself, beautifully. The gull takes fright at the shimmer and sets out across the
            mud.
          goto: lost
      - label: Get the boat out from under
        text: >
          You cast off and haul the ferry twenty feet along the stage, skinning both palms, and leave the bird to its
          education.
        hp: -1
        bond: {dunnage: 2}
        goto: lost
      - label: Send the rain round
        if: has.rain_stick
        text: >
          You tip the stick towards the marsh and say please. The shower stops, looks at its list, and goes to do the
          reeds first. In the end the gull yawns.
        bond: {dunnage: 1}
        goto: saved
      - label: Ring the mast with your sling
        if: has.sling
        text: >
          The pebble hits the signal lamp an inch below its feet. The gull says "Ark," and that is all you needed it to
          say. The lamp glass is twopence.
        money: -2
        goto: saved
    steps:
      saved:
        text: >
          The paper is pecked but the sweet is dry. Mrs Dunnage turns it over and says that Mrs Ottery is particular and
          will want a fresh one made up. "You hang on to that. Don't suck it. If you must know what it does, try it in
          the wet by my waterline, and stand back."
        give: lozenge
        bond: {dunnage: 3}
      lost:
        text: >
          The first drops catch it well out over the flats. The gull has the sense to let go. Something the size of a
          button comes down with a whistle, and a column of mud stands up as high as a house.

          "It'll find her by itself now," says Mrs Dunnage, "some time when she's not expecting it. She'll have to stop
          downstairs till it does. She'd bought shoes."
        set: m_ottery_waits

  - id: tarbuck_sugar_pan
    title: Follow the smell of burnt sugar
    kind: action
    at: still_room
    weeks: 7-11
    blocks: evening
    if: draw.culprit == tarbuck and not flag.m_called_off and clue.cut_horehound and not clue.saturday_list
    embodies: {dark: nearby}
    takes_block: true
    closed:
      - {if: flag.m_called_off, text: You promised the thief that you would stop.}
    text: >
      Since the inquiry opened, somebody has been boiling sugar in a hurry, and burning it. The still room lies between
      the salt store and the infirmary, with a door to each. You lie under a bench for hours. At last somebody comes in
      without a light, and works, and goes, and you never hear which door.

      On the slab are thirty brown lozenges, cooling. Above them a joint in the steam pipe has begun to gather a drop.
      You are directly underneath the slab. If anything breaks, the thief will know that you came, and cover the trail.
    choices:
      - label: Catch the drop
        check: dexterity medium
        pass:
          text: >
            It lands in your palm. You stand there with your arm out, catching the next and the next, until you have
            worked the tray to safety with your knee.
          essence: 1
          goto: chart
        fail:
          text: >
            It lands on one at the corner. The slab tips, the sweet goes past your ear and into the floor, and
            twenty-nine more slide to the edge and stop. You do not breathe until the pipe has.
          hp: -3
          status: fear
          set: m_warned
          goto: chart
      - label: Get out from under, and let it fall
        text: >
          From the doorway you hear the slab crack. Whoever it is will know that the place is not safe. A paper has
          blown off the bench.
        set: m_warned
        goto: chart
    steps:
      chart:
        text: >
          There was a chart under the greaseproof, ten rows of thirty with a Saturday to each row, and syrup is
          spreading across it. Somebody is coming back along the passage. If you can see how it is arranged, you can
          carry it away in your head.

          The top row begins "H.T., 81, no savings, blew off step. E.P., 70, owns three boats, twice fetched down from
          roof." The bottom row ends "B.L., 84, no savings, quite safe with a flat iron in her pocket."
        choices:
          - {label: Those in most danger come first, right: true, text: "Seen that way, it all falls into place.", goto: dose}
          - {label: The oldest come first, text: "But 84 is at the bottom, and 70 near the top.", goto: lost}
          - {label: Those who can pay most come first, text: "But the very first has no savings.", goto: lost}
          - {label: It goes by the alphabet, text: "But it starts at H, and ends at B.", goto: lost}
          - label: Make it plain by magic
            tag: decode
            pass: {text: "The heading rises through the syrup: FRAILEST FIRST.", goto: dose}
            fail: {text: "The syrup is now in italics.", goto: chart}
      dose:
        text: >
          The same direction is written against every name, and the syrup has had the end of it: "One, to be sucked,
          sitting down, on a g... f..." You think what happens to that salt in a wet mouth.
        choices:
          - label: On a ground floor
            right: true
            text: >
              Thirty kilos arriving all at once would go through a bedroom floor. The footsteps have reached the door.
            goto: last
          - {label: On a good feed, text: "It sounds like medicine, and tells you nothing about what is in them.", goto: lost}
          - {label: On a given Friday, text: "But every row has its Saturday.", goto: lost}
          - {label: On a garden fence, text: "Not with thirty kilos about to arrive.", goto: lost}
      last:
        text: >
          Down the margin is a note for each week of term, and you have time to wipe the syrup off one. You want the
          week when the job will be finished. The first of the ten rows went out in week 2, and one goes each week.
        choices:
          - label: Wipe beside week 11
            right: true
            text: >
              It says ALL HOME, and is underlined twice. The door handle turns.
            goto: whole
          - {label: Wipe beside week 10, text: "That is only the ninth row's week. You uncover a thumbprint.", goto: lost}
          - {label: Wipe beside week 12, text: "Ten rows, counting week 2 itself, end a week sooner. This line is blank.", goto: lost}
          - {label: Wipe beside week 9, text: "That is only the eighth row's week. You uncover a fly.", goto: lost}
      whole:
        choices:
          - label: It stays in your head
            automatic: true
            if: intellect >= 14
            text: You are out of the window with the whole thing by heart.
            clue: saturday_list
          - label: Get the sense of it at one look
            check: intellect 33
            fixed: true
            pass: {text: "You are out of the window with it whole in your head.", clue: saturday_list}
            fail: {goto: lost}
          - label: Read it as a prescription
            check: healing 57
            fixed: true
            pass: {text: "Dose, patient, how to be taken. Seen that way it is as plain as a label.", clue: saturday_list}
            fail: {goto: lost}
      lost:
        text: >
          You go out of the window with a head full of initials. When you come back the slab has been scrubbed. You will
          have to get the reason some other way.

  - id: m_nurse_alone
    title: Fifteen Seconds
    kind: called
    at: infirmary
    set: [m_confessed, m_nurse_talked]
    who: tarbuck
    text: >
      The beds are empty and she is scouring a pan. You read her your casebook, and she goes on scouring. You hold out
      your wrist. She takes it from habit, and you count aloud, and at fifteen she does not let go.

      "Ah," she says. "That's what I left, is it? I did wonder." She dries her hands. "Yes. It was me." She has stopped
      saying we.
    asides:
      - if: proved.why
        text: >
          "He weighed four stone, you know, my dad. I carried him back from the next county in a basket. I wrote to
          Honor Gannet six times and got six acknowledgements. Then out came that Survey, saying nobody needed it any
          more, and still she wouldn't say it."
      - if: not proved.why
        text: >
          You ask what for. "That's other people's business, and I'll not hand you them as well. You found me. Find it."
      - if: seen.m_mudges_keys
        text: >
          "I thought they'd never blame anyone, with no proof. I've been doing Abel's chest for nothing ever since. If
          another nurse had done that part, I'd have her struck off."
      - if: flag.m_saw_photograph
        text: >
          There is a new photograph on the desk. The same old man, standing on a lawn, making a dent in it.
      - if: flag.m_heard_nurse
        text: >
          You remind her of the day they took the keys, when she called it wicked. "I thought the whole yard must have
          heard who I meant."
      - if: flag.m_left_receipt
        text: >
          Your receipt is tucked in her watch strap. "Very nicely made out," she says.
      - if: flag.m_told_nurse
        text: >
          "And then you told me about the Survey. I've not been to bed since."
    choices:
      - label: Offer silence, if she works on the wall
        text: >
          "Until there's a hearing," she says. "And every night I'm not wanted here." She looks at her hands, which will
          have to be explained. Nobody else will be cleared by it.
        set: m_bargain
        add: {wall: 6}
        bond: {tarbuck: -2}
        goto: after
      - label: Promise to keep her secret
        text: >
          "Then you're a wicked fool as well," says Nurse Tarbuck, "and somebody else will go on being looked at." But
          she blows her nose, and shows you how to pack a cut into a turnip one-handed, in case there should be a night
          when she is not available.
        set: m_secret_kept
        bond: {tarbuck: 10, mudge: -3}
        teach: into_the_turnip
        goto: after
      - label: Say that you are going to Mr Pell
        text: >
          She nods, and takes off her apron, and comes with you, so that you shall not have to say it. He hears her out.
          She is to keep her ward until the end of term, as there is nobody else, and the caretaker is to be told that
          he is not suspected.
        set: [m_told_pell, m_proved_who, mudge_cleared]
        bond: {tarbuck: -8, mudge: 8, pell: 5}
        goto: after
    steps:
      after:
        text: >
          You ask whether it could be put back. "Not by me," she says. "He only keeps what's freely lent. It would all
          have to be asked for again." Along the infirmary wall, three hundred blankets are stacked in tens, each with a
          name tape and a barley sugar.

  - id: tarbuck_night_shift
    title: Night Shift
    gist: You found the nurse asleep on her feet at the wall, keeping her bargain.
    at: [sea_wall, yard, pump_house, dormitory]
    weeks: 5-11
    if: draw.culprit == tarbuck and flag.m_bargain and not seen.m_hearing
    weight: 40
    who: tarbuck
    text: >
      The nurse is at the foot of the wall with a barrow, asleep standing up. She has kept her side of it every night.
      She packs stone the way she packs a wound, and it is the best work on the whole mile.

      Yesterday she gave a second-year the wrong linctus. It did no harm. She has told you about it three times.
    choices:
      - label: Take the barrow and send her to bed
        text: >
          She goes, which frightens you more than anything yet. You finish her course by lantern.
        takes_block: true
        add: {wall: 4}
        bond: {who: 5}
      - label: Hold her to the bargain
        text: >
          "Quite right," she says, and picks up the handles. Next day you cut your thumb, and she bandages the other
          one.
        add: {wall: 4}
        hp: -3
        bond: {who: -4}
      - label: Let her off
        text: >
          She looks at the gap that is left, and so do you. Then she goes and counts the blankets.
        bond: {who: 6}

  - id: tarbuck_mudges_chest
    title: A Chest
    gist: Mudge, ill and called a thief, asked in front of the nurse whether you knew who did it.
    at: [infirmary, yard, dormitory, dining_hall]
    weeks: 5-11
    if: draw.culprit == tarbuck and flag.m_secret_kept and not seen.m_hearing
    weight: 40
    who: tarbuck
    text: >
      Somebody has chalked THIEF on Mudge's bucket, and he has gone on using it, as it is the good one. He has been out
      in all weathers, to be away from people, and now it has gone to his chest. You are asked to hold the basin.

      "Find out who, yet?" he says to you, between coughs. "Heard you were close." Behind him the nurse has stopped with
      the spoon in the air.
    cast: [mudge]
    choices:
      - label: Say that you have no idea
        text: >
          "Ah well," says Mudge. "Tried." He pats your arm. It is the only time that he has ever touched anybody, as far
          as you know, and you feel the place all day.
        essence: -1
        deed: lie
        bond: {who: 3}
      - label: Look at the nurse until she speaks
        text: >
          It takes fifteen seconds. She tells him, and then she goes and tells Mr Pell. Mudge takes the linctus from her
          afterwards, because it is time for it, but he holds the spoon himself.
        clear: m_secret_kept
        set: [m_told_pell, m_proved_who, mudge_cleared]
        bond: {who: -6, mudge: 8}

  - id: tarbuck_empty_ward
    title: Nobody Is Ill
    gist: Nobody would go near the nurse, not even a boy with a broken finger.
    at: [infirmary, yard, dining_hall, drying_loft]
    weeks: 5-11
    if: draw.culprit == tarbuck and flag.m_told_pell and not seen.m_hearing
    weight: 40
    who: tarbuck
    text: >
      It has got out, as things do. Nobody has reported sick for six days. A boy in the third year is going about with a
      broken finger tied to a ruler, sooner than have it touched by her.

      The nurse sits in the infirmary with the door open and the beds made.
    choices:
      - label: Report sick, where everyone can see
        text: >
          You cross the whole yard holding your head. "There's nothing the matter with us," she says, and keeps you an
          hour. When you come out the boy with the ruler is on the step. Some people do not speak to you at supper.
        takes_block: true
        bond: {who: 8, ragna: -3, cosmo: -3}
      - label: Set the finger yourself
        check: healing medium
        pass:
          text: >
            She talks you through it from the other side of the window, with her hands behind her back.
          points: 1
          bond: {who: 3}
        fail:
          text: >
            He screams so that she is across the yard before she has remembered that she is not wanted.
          deed: blunder
          bond: {who: 2}
      - label: Leave it
        text: >
          The finger sets crooked. He shows it to people, as something that she did.
        bond: {who: -3}

  - id: tarbuck_owns_up
    title: The Nurse
    kind: called
    at: dining_hall
    who: tarbuck
    text: >
      Three hundred people, every one of whom she has tucked in, find something to look at on the floor. She puts down
      her bag and stands, and tugs her apron straight.

      "It's quite true. I came in with the children and stood six hours behind a door, and I went home by bracelet, like
      a little boy off a roof. I let Abel lose his keys for it. I want that written down before anything nice is."

      She looks along the rows, out of habit, to see who is flushed.
    asides:
      - if: flag.m_proved_why
        text: >
          "It was theirs. My dad blew off his own step. I boiled it into sweets and took it home, thirty a Saturday, and
          I'd read that the wall would stand. I'm not sorry they've got it. I've been sorry about every one of you,
          every night, by name."
      - if: not flag.m_proved_why
        text: >
          The Commissioner asks what she did with it. She says that it is where it should be, and shuts her mouth as if
          on a thermometer.
    scene: m_finding

passages:
  - id: tarbuck_end_rota
    ending: [good_morning]
    if: draw.culprit == tarbuck
    text: >
      Nurse Tarbuck has been found guilty of everything and sentenced to run the rota, since she is the only person who
      knows what everybody weighs. She has also to do Mudge's stairs for a year. He follows her down, pointing out
      corners.

  - id: tarbuck_end_law
    ending: [the_letter_of_the_law]
    if: draw.culprit == tarbuck
    text: >
      Nurse Tarbuck, who took it, has been replaced by a man who is very efficient and says "you". He has found three
      hundred blankets with name tapes on, and wants to know what they were for.

      Outside the last cottage a woman in a plain coat is walking an old man up and down, with a flat iron in each of
      his pockets. She looks up at the cart, and runs an eye over you from habit. "We want a scarf on," she calls. Then
      the road bends.

  - id: tarbuck_end_wrong
    ending: [wrong_name]
    if: draw.culprit == tarbuck
    text: >
      It was Nurse Tarbuck. She has said so to the Provost, to Mr Pell and to the Commission, in writing, daily: she
      took it for her father and for Tether, whose weight it was. On Sunday she comes to find you, and takes your wrist.
      "I had ten weeks to speak up and you had one go," she says. "So we'll not be greedy about whose fault it is."

  - id: tarbuck_end_known
    ending: [let_it_in, beds_afloat, on_its_own_feet]
    if: draw.culprit == tarbuck and flag.m_exposed
    text: >
      Everybody knows now that Nurse Tarbuck took it. Nobody has moved that anything be done, and there are a great many
      colds. She comes to see you off, and tucks in your scarf rather hard. "We had the right end of it," she says.

  - id: tarbuck_end_secret
    ending: [let_it_in, beds_afloat, on_its_own_feet]
    if: draw.culprit == tarbuck and flag.m_confessed and not flag.m_exposed
    text: >
      It was Nurse Tarbuck, and it was never said aloud in that hall. She does the end-of-term inspection as usual. When
      she comes to you she takes your wrist, and neither of you counts.

epilogues:
  - id: m_nurses_parcel
    if: flag.m_nurse_talked
    priority: 2
    text: >
      In January you really do get a cough. A tin arrives by return of post, though you had told nobody, with a label in
      a round hand: "Only horehound. We may take them standing up."

  - id: m_ottery_shoes
    if: flag.m_ottery_waits and not flag.m_handed_over
    priority: 2
    text: >
      Mrs Ottery's thirty kilos reach her in the end, last of all, by way of a gull and a mudbank, in the middle of a
      hymn. She wears the shoes to the post office and back, and they pinch, and she tells everybody.

missed:
  - id: m_never_woke_barnaby
    if: draw.culprit == tarbuck and flag.investigating and not clue.one_ring
    text: >
      The best witness in the school was lying down at the time, and would have told anyone who let him finish.

  - id: m_other_side_ferry
    if: draw.culprit == tarbuck and flag.route_inquiry
    text: >
      Without the keys, you might have crossed the channel as eggs and seen a cough sweet break a table.

  - id: m_other_side_keys
    if: draw.culprit == tarbuck and flag.route_tether
    text: >
      Mr Pell's clerk would have had the key to a certain shallow drawer, and a very awkward oath.
