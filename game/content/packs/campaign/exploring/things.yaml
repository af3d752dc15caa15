things:
  # The Yard
  - id: flood_pole
    place: yard
    name: flood pole
    also: [pole, mast, rings, broom handle]
    text: >
      A ship's mast, with a painted ring for every time the sea has come in. The low rings have dates. The middle ones
      have dates and remarks ("Speech Day"). The top one, level with the gutters, is in wobbly paint and was evidently
      done from a bed.
    secrets:
      - id: pole_paint_tin
        tag: lift
        text: >
          Something is hooked over the very top, and you bring it down: the paint tin, left ready for next time. Under
          the lid is threepence and a note. "For whoever has to do the next one. Buy yourself something hot."
        money: 3
    responses:
      climb: >
        You get up as far as Speech Day. There the paint turns slippery, and you come down through several bad years at
        once.
  - id: noticeboard
    place: yard
    name: noticeboard
    also: [notices, notice board, board]
    text: >
      LOST, the colour of my scarf, near the Bindery. FOUND, a limp, owner please collect as it is getting me down.
      Nothing is ever taken off, only pinned over, and the board now stands out nine inches from the wall.
    asides:
      - {if: demerits >= 2, text: "Your name appears on a short list in red ink, spelt with care."}
    secrets:
      - id: oldest_notice
        search: luck medium
        text: >
          You work your arm in to the elbow and draw out a notice from the school's first term. It explains how to throw
          a spell overarm, and forbids it. The diagram is excellent.
        component: long_throw
    responses:
      put: You would need a longer pin than any you own.
      write: You look for a clear corner. The last one was seen before you were born.
  - id: bucket_rack
    place: yard
    name: bucket rack
    also: [buckets, pegs, rota]
    text: >
      Two hundred pegs, each with the name of a leak. Old Faithful takes three buckets a day. The Curate only drips on
      Sundays. Several pegs are empty, and a line of small sideways scratches leads from them to the drain.
    secrets:
      - id: basin_for_the_curate
        item: pudding_basin
        text: >
          You try your basin under the Curate, who has had nothing but zinc all his life. The note is so pure that
          he gets the whole week's dripping over in a minute, and the monitor, with her Sunday free, loses a page of
          the demerit book.
        demerits: -1
        essence: 1
    responses:
      take: A bucket comes with a leak, and a leak is for life.
  # The Dormitory
  - id: own_bed
    place: dormitory
    name: your bed
    also: [bed, boat, pillow, bung, gunwale, second thoughts]
    text: >
      Clinker built, with a horsehair mattress and a bailer that doubles as a tooth mug. Previous captains have cut
      their names in the gunwale. One has added "pulls to the left", and another, "so do I".
    secrets:
      - id: bed_locker
        text: >
          Under the pillow end is a little locker marked IN CASE. It holds a whistle with no pea and two ship's
          biscuits, stamped with the head of the queen before last. They are as good as they ever were.
        give: [ships_biscuit, ships_biscuit]
    responses:
      push: She slides an inch on her chocks, eager as a dog that has heard its lead.
      enter: You climb aboard. She rocks once on her chocks and settles. `sleep` is for when you mean to stay.
      ride: You take a few strokes on dry land. She pulls to the left.
      cut: You find a clear inch of gunwale and scratch your initials, small, under the other captains'.
      write: You find a clear inch of gunwale and add your initials, small, under the other captains'.
      pull: The bung stays in. It is the first thing that they check at bed inspection.
      rub: You go over her with a towel. Now there are two damp things.
      jump: Horsehair does not bounce. Your teeth click.
      sit: You sit amidships, where it is least likely to tip.
  - id: roof_hatch
    place: dormitory
    name: roof hatch
    also: [hatch, roof]
    text: >
      It is worked by a cork float, and will open by itself when the water reaches the pictures. A card gives the drill:
      ship oars, lie flat, leave in alphabetical order.
    secrets:
      - id: hatch_instructions
        tag: light
        text: >
          Lit from below, the underside of the hatch turns out to be covered in pencil. Years of Drips who could not
          sleep have stood on their trunks to write the same news: it gets better about week three. Further along, in
          the same hands grown larger, they have come back to tick it.
        trait: steady_nerve
    responses:
      open: You push it up with a fingertip, and receive down your neck what it had been keeping off.
      climb: You get your head out, among wet slates and a surprised gull. The rest of you is meant to go by bed.
      enter: You get your head out, among wet slates and a surprised gull. The rest of you is meant to go by bed.
  # The Drying Loft
  - id: loft_socks
    place: drying_loft
    name: socks
    also: [rafters, washing]
    searched_by: [climb]
    text: >
      Grey, every one. They go up at the door end and are moved along a peg each day, reaching the far gable in a
      fortnight, very nearly dry. There are six hundred and one. The odd one is knitted for a foot with two heels.
    secrets:
      - id: dry_pair
        search: dexterity medium
        text: >
          You go out along a rafter to the place behind the flue where no peg reaches. A pair has been lodged there for
          years, unnamed and dry right through. You had forgotten that wool could crackle.
        give: dry_socks
    responses:
      count: Six hundred and one. You go round again, and the odd one has moved.
      smell: One sniff, and you know how six hundred feet spent last week.
      take: The nearest is still wet, and has a name tape. They all have.
      put: You peg your socks at the door end, work out that it will be a fortnight, and put them back on.
      wear: You would be no drier, and somebody would know their own darn.
  - id: airing_cupboard
    place: drying_loft
    name: airing cupboard
    also: [cupboard, towels]
    examined_by: [open, enter, lie, climb, hide]
    text: >
      Slatted shelves, warm towels and a tank that ticks. You yawn as soon as the door is open. The second shelf has a
      long hollow in it, the shape of a person lying on their side.
    secrets:
      - id: winks_on_the_slats
        text: >
          Lying in the hollow, purely to check, you find a spell written on the slat above your nose. It is called Forty
          Winks. The handwriting slopes more and more, and the last word is a line going down the wall, but there is
          enough to practise from.
        teach: forty_winks
    responses:
      take: >
        The towel is warm all the way through. You hold it against your face for a bit and put it back for the next
        person.
  # The Tide Tower
  - id: tide_gauges
    place: tide_tower
    name: gauges
    also: [dials, instruments, needles]
    examined_by: [use]
    text: >
      Height of tide, force of wind, depth of mud. A small one at the end is labelled MOOD OF SEA and runs from Civil to
      Personal. Dr Nakamura writes up the readings a day in advance and comes in to see whether the instruments have
      got them right.
    asides:
      - {if: week >= 9, text: "The small needle has passed Short and is resting on Pointed."}
    secrets:
      - id: gauge_glance
        tag: foresee
        text: >
          You look a moment ahead, and see each needle give a tiny flinch before it moves. Once noticed, it is
          everywhere: doors do it, and people about to speak.
        trait: sharp_ear
        component: second_look
    responses:
      touch: You tap the glass. Every needle stays where Dr Nakamura said that it would.
      knock: You tap the glass. Every needle stays where Dr Nakamura said that it would.
  - id: gulls_nest
    place: tide_tower
    name: nest
    also: [gulls, parapet, egg]
    text: >
      It is built of seaweed, shoelaces and most of a prize essay on the conduct of gulls. The owner is standing a yard
      off, pretending to be interested in the horizon.
    secrets:
      - id: nest_egg
        tag: calm
        text: >
          The gull sits down, surprised at itself. It has been trying since April to hatch a medal, and seems relieved
          to have the matter taken out of its hands.
        give: blank_medal
    responses:
      touch: The gull stops being interested in the horizon.
      take: The gull takes one step towards you. You find that you were only pointing.
      steal: The gull takes one step towards you. You find that you were only pointing.
      feed: It looks at your empty hand, and then, thoughtfully, at your fingers.
  - id: iron_chair
    place: tide_tower
    name: iron chair
    also: [chair]
    examined_by: [use]
    text: >
      It has a strap, a drain hole and a dial with six positions. You sit until your old element has been blown out of
      you, and then think hard about the new one. A notice asks those changing to flames to move the cushion.
    responses:
      sit: >
        The wind starts on you at once, at the ears. To sit until your element changes takes a full block: `attune`.
      turn: "The dial clicks through its six positions. It does nothing until you sit the block out: `attune`."
  # The Dining Hall
  - id: hanging_tables
    place: dining_hall
    name: tables
    also: [chains, crank]
    text: >
      Each has a rim, like a billiard table, and a crank at the end for a monitor. Old hands do not ask for the salt.
      They lean back together and wait for it.
    secrets:
      - id: under_the_table
        search: luck medium
        text: >
          Underneath, among fifty years of hidden eel, someone has carved a working for moving your helping three places
          along without being seen. It would do just as well for moving you.
        component: stride
    responses:
      push: It swings away. You have just time to feel pleased before it comes back.
      turn: >
        The table rises an inch, and everybody at it lifts their elbows without looking up. A monitor takes the crank
        away.
      lift: >
        The table rises an inch, and everybody at it lifts their elbows without looking up. A monitor takes the crank
        away.
      swing: It swings away, and forty spoons follow it.
  - id: founders_portrait
    place: dining_hall
    name: portrait of the Founder
    also: [painting, picture, founder]
    text: >
      Dame Euphemia Sluice stands in a flooded field, pointing at it. She was offered a hill for the same money. The
      painter has caught the expression of the land agent, small in the background, running.
    secrets:
      - id: founders_waders
        tag: reveal
        text: >
          There is real dryness in the painted waders; she had hers put there when she retired. You can make out every
          stitch of how it is held, and a little of it comes away on your coat.
        trait: dry_hem
    responses:
      talk: She goes on pointing at the field. It is not that sort of portrait.
  # The Kitchen
  - id: july_crocks
    place: kitchen
    name: crocks
    also: [jars, heat]
    text: >
      Thirty-one, in order. The fourth is for simmering and the nineteenth will roast an ox. The twenty-sixth was
      overcast and is used for proving dough. One more stands apart with a flat-iron on its lid, labelled MY TEMPER.
    secrets:
      - id: crock_chip
        search: endurance medium
        text: >
          You reach down behind the nineteenth, eyebrows crisping, and close your hand on a chip from its rim. There is
          about ten minutes of a hot afternoon left in it. Let out slowly, that should last the week.
        trait: warm_pocket
    responses:
      open: You pick the ninth. A warm breath comes out, with a distant cricket match in it.
      taste: Strawberries, very faintly, and hot tar.
  - id: complaints_spike
    place: kitchen
    name: spike
    also: [complaints]
    examined_by: [read]
    text: >
      The complaints go down four feet. Mr Bolo has answered each in the margin. "Too much eel." For whom? "Found a bone."
      It was using it. Near the top is one that just says "Why", and has been wept on.
    secrets:
      - id: only_compliment
        text: >
          One slip has been put on gently, through a hole made beforehand. It says "Crumble was all right." On the back,
          so that it may never be lost, he has recorded exactly what he did that day.
        recipe: rhubarb_crumble
    responses:
      write: You write "Eel" on a slip and spike it. By the time that you have let go, it says "Yes" in the margin.
  # The Salt Store
  - id: specimen_drawers
    place: salt_store
    name: specimen drawers
    also: [cabinet, minerals, specimens]
    examined_by: [open]
    text: >
      Four hundred minerals in pillboxes, each worn smooth on one side by tongues. The last box is lined with velvet and
      empty. Its label, in beautiful lettering, says CRAKEITE, and has been dusted today.
    secrets:
      - id: misfiled_rock
        search: intellect hard
        text: >
          Number 212, "Concretion, brown, origin unknown", has a corner of wrapper on it. It has been described in two
          journals. You remove it in the interests of science, and leave a pebble.
        give: toffee
    responses:
      taste: You pick a grey one. It tastes of everybody else who has picked the grey one.
  - id: hygrometer
    place: salt_store
    name: hygrometer
    text: >
      A little wooden house. A lady comes out when the air is dry, and a man with an umbrella when it is damp. Dr Crake
      has nailed the man in.
    secrets:
      - id: umbrella_man
        tag: shape
        text: >
          You ease the nail. The man shoots out with years of damp saved up, delivers it in your face and goes
          back indoors. Dripping, you feel that you now understand the principle.
        component: splash
        status: wet
  # The Still Room
  - id: fourth_ceiling
    place: still_room
    name: ceiling
    also: [hooks, scorch marks]
    text: >
      Plain deal, with the maker's card still tacked to it and a discount offered on the next. The first three are
      commemorated on a brass plate, with the dates, the pupils responsible and the parishes where they came down.
    secrets:
      - id: ceiling_scorch
        tag: decode
        text: >
          The scorch marks can be read like tree rings. Here is the moment when it was going well, and here is where
          somebody added the rest. You see just how to get that much heat, and roughly how to stop.
        component: furnace
  - id: orphan_shelf
    place: still_room
    name: orphan shelf
    also: [jars, shelf]
    text: >
      Two rows of nobody knows what. One is full of a colour you keep wanting to call Wednesday. Anything unclaimed
      after a year may be taken by whoever can say what it is.
    secrets:
      - id: orphan_named
        search: alchemy 24
        text: >
          You waft, from a distance, as taught. The small one at the back makes you want to go and tell Sergeant Drubb
          that her laces are undone. Nerve drops, beyond a doubt, and yours.
        give: nerve_drops
    responses:
      taste: You unscrew the nearest. It screws itself up again.
  # The Infirmary
  - id: turnip_rack
    place: infirmary
    name: rack of turnips
    also: [turnips, rack, cloth]
    text: >
      Fresh ones are on the left. On the right are today's cases: two grazes, a stye and one turnip lying by itself
      with a cloth over it, which has had somebody's toothache. Nurse Tarbuck has tucked the cloth in.
    secrets:
      - id: turnip_knack
        tag: mend
        text: >
          You do what you can for the one with toothache. It has nowhere to pass the pain but into its own leaves, which
          it then drops and starts again. You had not known that could be done, and watch it twice.
        component: graft
    responses:
      taste: You take care to choose from the left. It is only a turnip, which is bad enough.
      take: The fresh ones are counted, and you would not want the others.
      lift: You raise a corner of the cloth. One of your own back teeth gives a twinge, and you tuck it in again.
      thank: Nurse Tarbuck likes to hear it. The turnips take it quietly.
  - id: eye_chart
    place: infirmary
    name: eye chart
    also: [chart, bottom line, seventh line]
    searched_by: [use]
    text: >
      E, it says, and then H N, and then D F T. The fifth line is STAND UP STRAIGHT. The sixth is WHEN DID WE LAST WRITE
      HOME. There is a seventh, like a row of dust.
    secrets:
      - id: bottom_line
        search: will medium
        text: >
          You stare until your eyes swim. IF WE CAN READ THIS THERE IS NOTHING WRONG WITH US AND WE MAY HAVE A LUMP OF
          SUGAR FROM THE RED TIN. The tin is behind the chart.
        give: sugar
  # The Library
  - id: bottom_shelf
    place: library
    name: bottom shelf
    also: [books, shelves, sermons, cress]
    text: >
      These books have been under water so often that they have gone back to being a kind of wood. Cress is growing in
      the Collected Addresses of a former chaplain, and is the first thing anyone has got out of them.
    secrets:
      - id: hollow_sermons
        tag: break
        text: >
          Volume nine splits like a log. It was hollowed out long ago by someone who knew that it would never be
          opened, and holds a bottle of very good ink and a diary that says only "Nothing yet."
        give: fine_ink
    responses:
      eat: The cress is peppery, with a long finish of sermon.
      taste: The cress is peppery, with a long finish of sermon.
  - id: card_catalogue
    place: library
    name: card catalogue
    also: [catalogue, index, drawers]
    examined_by: [open, use, pull]
    text: >
      Lumen Ives files by what the reader is really after. There are drawers for Getting Even, Sounding Clever and
      Something To Read While Not Crying. The last has the most polished handle.
    secrets:
      - id: catalogue_quiet
        text: >
          The drawer marked Peace has no cards in it. When you pull it out the whole room goes softer, and you can hear
          your own eyelids. You leave it open long enough to see how it is done.
        component: hush
  - id: returns_slot
    place: library
    name: returns slot
    also: [slot, cushion, slate]
    text: >
      Beside the cushion is a slate with the fine on it, brought up to date each morning. The book is Knots for
      Beginners. It went out forty years ago, and the borrower could now settle by handing over a medium-sized farm.
    responses:
      sit: You have only begun to bend when you feel, from right across the room, that you are being looked at.
      put: The cushion is for one book, and you have not got it.
  # The Bindery
  - id: dressmakers_dummy
    place: bindery
    name: dressmaker's dummy
    also: [dummy, mannequin]
    text: >
      Headless, with a nineteen-inch waist and tremendous presence. When you come near in your oilskin it turns a few
      degrees away on its stand.
    asides:
      - {if: knows.sunday_best, text: "It turns back, briefly. You have been noticed."}
    secrets:
      - id: dummys_confidence
        tag: speak
        text: >
          It has been longing to tell somebody about your buttons. After ten minutes on what is wrong with them, it
          relents and explains what a button can be, in the right hands.
        recipe: lucky_button
    responses:
      push: It rolls back a yard on its castors, and stays there, so that everyone can see what you did.
      talk: It hears you out, with its attention on your cuffs.
      touch: It draws its waist in another inch.
  - id: bilge_printing_press
    place: bindery
    name: press
    also: [printing press, type]
    searched_by: [fix]
    text: >
      It began life pressing cider, and the first dozen copies of any edition attract wasps. The type case has run out
      of capital S, through overuse in SHOCK and SCANDAL, and makes do with a 5.
    secrets:
      - id: lost_sort
        search: dexterity medium
        text: >
          You fish in the works with a hairpin and bring up the missing letters, all bent, and a penny rolled as
          thin as a leaf. You put the letters back. The penny has been through the horoscopes every week for years.
        trait: found_penny
    responses:
      use: You pull the lever. It prints 5HOCK on the tarpaulin, and a wasp arrives.
      pull: You pull the lever. It prints 5HOCK on the tarpaulin, and a wasp arrives.
  # The Long Room
  - id: pencil_drift
    place: long_room
    name: drift of pencils
    also: [pencils]
    searched_by: [dig]
    text: >
      The top layer is this term's. Lower down come pencils with older advertisements, then slate pencils, then quills.
      It is understood that you may take one out for each one you have lost.
    secrets:
      - id: drift_coins
        search: luck medium
        text: >
          Coins roll too, and being heavier they work to the bottom. You go in to the shoulder, through marbles, and
          come up with fourpence and a forearm like a hedgehog.
        money: 4
    responses:
      jump: It is nothing like leaves.
      take: It is one out for each one lost, and you cannot honestly say that you have lost one.
  - id: long_blackboard
    place: long_room
    name: blackboard
    also: [board, chalk]
    text: >
      It hangs true, and so looks crooked. Mrs Okonjo cleans it by moving the chalk back on to the stick, and has had
      the same stick since she came. In one corner is written WHERE DID IT GO? with a box round it and PLEASE LEAVE.
    secrets:
      - id: board_memory
        tag: reveal
        text: >
          Every lesson ever wiped off comes up faintly, one behind another, like a shoal. The same three diagrams recur
          each year, and the same arrow is always gone over twice. So that is the bit that matters.
        studied: basics
        component: undoing
    responses:
      write: There is only the one stick of chalk, and Mrs Okonjo would want it back off the board.
      draw: There is only the one stick of chalk, and Mrs Okonjo would want it back off the board.
      rub: You get as far as the box. It does say PLEASE LEAVE.
  # The Pump House
  - id: engine_patience
    place: pump_house
    name: Patience
    examined_by: [push, touch, hug]
    text: >
      Green paint, bright brass, twenty tons of beam going over like someone turning a page. A penny has been standing
      on edge on her cylinder since the day she was started. Pupils in a state about exams are sent to lean on her.
    secrets:
      - id: leaning_on_patience
        text: >
          You lean. The stroke comes up through your back, a long push and a long rest, and after a while you notice
          that she never fights the water. She only declines to let go of it. Your wand hand makes a note.
        component: hitch
    responses:
      take: The penny has stood there for sixty years. You find that you do not want to be the one.
  - id: engine_spite
    place: pump_house
    name: Spite
    also: [valve, regulator]
    searched_by: [fix]
    text: >
      Built from the same drawings by the same firm, on a Friday. The card on her regulator gives the starting
      procedure: open valve A, close valve B, remark that they don't make them like Patience.
    secrets:
      - id: spites_hoard
        search: artificing 26
        text: >
          She has a rattle that she only does when Ms Banerjee is trying to talk. You trace it to a spanner, held in
          the valve gear for the purpose. You say you doubt that she could spit it as far as the door, and go and pick
          it up.
        give: spanner
    responses:
      praise: She stops dead. Three people shout at you.
      tease: The flywheel gives a furious half turn.
      tell: She hears you out, and does the opposite.
      switch_on: You open valve A and close valve B. Nothing. She has to be told that she can't.
      open: You open valve A and close valve B. Nothing. She has to be told that she can't.
      attack: She has been kicked by experts, and enjoys it.
  # The Weigh Room
  - id: bribe_ledge
    place: weigh_room
    name: ledge
    also: [bribes, offerings, half toffee, scraps]
    text: >
      Buttons, cockle shells, half a toffee. Each has a scrap of paper under it. "Anything over fifty in Notation."
      "Let it be the question about moss." One says, "You know what you did not do," and has no present with it.
    secrets:
      - id: ledge_advice
        tag: decode
        text: >
          The oldest scrap has faded to nothing, but you coax it back. It is a complete set of notes on wards, clear as
          glass, offered up by someone who then presumably sat the paper without them.
        studied: deflection
        component: bulwark
    responses:
      take: Somebody's Notation mark is riding on that.
      steal: Somebody's Notation mark is riding on that.
      eat: Somebody's Notation mark is riding on that.
  - id: penny_weighing_machine
    place: weigh_room
    name: weighing machine
    also: [scales, machine, slot, button]
    examined_by: [stand, use, enter, climb]
    searched_by: [attack, shake]
    text: >
      You stand on the plate and it prints your weight as a fraction of the Alderman, with your fortune on the back. The
      slot is jammed with a button. The last ticket is still sticking out: "Negligible. You will go on a journey by
      water."
    asides:
      - {if: during.wall_watch, text: "You step on. It says, \"One at a time, please, or at least one.\""}
    secrets:
      - id: machine_refund
        search: strength medium
        text: >
          You thump it where the paint is worn. Out come the button, two pennies and a ticket reading "You will come
          into money and hurt your hand."
        money: 2
        hp: -1
    responses:
      fix: The button is in tight. The paint is worn in one place, just where you would thump it.
      open: You break a nail on the button. Others, to judge by the paint, have preferred to thump the machine.
      pull: There is not enough of the button to get hold of. A thump might shift it.
  # The Culverts
  - id: chalk_arrows
    place: culverts
    name: chalk arrows
    also: [arrows, walls]
    text: >
      THIS WAY, says one, and under it in the same writing, NO. Further on: BEEN HERE. BEEN HERE TWICE. HAPPY BIRTHDAY
      TO ME.
    secrets:
      - id: last_arrow
        tag: light
        text: >
          With a proper light you find one more, on the roof, pointing into a crack. Whoever drew it left their chalk
          there, with a note of how they had passed the time: brewing a lamp out of toadstools, in a shoe.
        give: chalk
        recipe: blue_lamp
    responses:
      follow: You follow them, left, left and left, to a wall that says BEEN HERE.
  - id: iron_penstock
    place: culverts
    name: penstock
    also: [shutter, gauge]
    text: >
      An iron shutter as big as a barn door, sweating at the rivets. A gauge beside it shows how much sea is on the
      other side, and the answer is all of it.
    secrets:
      - id: penstock_pulse
        if: week >= 5
        search: will hard
        text: >
          You lay both palms on the iron and keep them there while a wave arrives. It has come a thousand miles and it
          stops an inch from your skin. Your teeth buzz for an hour, and you know the shape of that shove for good.
        component: spring_tide
      - id: penstock_rivets
        item: storm_lantern
        text: >
          A flame that does not mind the drips lets you go along the rivets one by one. The last is a dummy, and
          unscrews. Some keeper of the wall kept his tobacco money in it.
        money: 6
    responses:
      open: The wheel has been taken off and hung twenty yards away, to give people time to think.
      knock: Something much larger than a knuckle answers.
  # The Drowned Chapel
  - id: hymn_board
    place: drowned_chapel
    name: hymn board
    also: [board, number]
    text: >
      It says 14. The ghost at the head of the queue is holding 16 and does not like to make a fuss. Number 15 is thought
      to have popped out for a moment in the old king's time.
    secrets:
      - id: queue_ticket
        search: will medium
        text: >
          You feel along behind the board and something hands you a ticket. It is number 9,044, and has your name on it,
          and no date. The feeling that goes down your spine is of such good quality that you keep some.
        component: dread
    responses:
      set: You reach for the 4. The whole queue turns its head, and you pretend to be dusting.
      take: You reach for the 4. The whole queue turns its head, and you pretend to be dusting.
  - id: pulpit_harmonium
    place: drowned_chapel
    name: harmonium
    also: [organ, pulpit, stops, eel stop]
    text: >
      The stops are labelled Vox Humana, Vox Angelica and, on a bit of sticking plaster, Eel. Its bellows hang down
      into the water, so the tide does the pedalling.
    secrets:
      - id: harmonium_tune
        tag: mend
        text: >
          You free the stuck reed, and it finishes the chord it has been on since the chapel sank. The whole queue says
          "men" and looks much easier. A gentleman near the font leaves something on a pew for you; he had them printed
          and never got to send them.
        give: black_edged_cards
      - id: under_the_pews
        item: diving_hat
        text: >
          You follow the bellows down and walk along the aisle, under the queue. The collection plate is still where
          the sidesman dropped it. A voice overhead says that you may as well, dear, the roof is past saving.
        money: 9
        take: diving_hat
        give: sea_glass
    responses:
      play: You pull out Eel and press a key. The note comes up some seconds later, in a bubble.
      pull: You pull out Eel. Something in the bellows turns over.
      use: You pull out Eel and press a key. The note comes up some seconds later, in a bubble.
      climb: There is just room beside the harmonium. The queue looks up, in case you are about to call a number.
  # The Garden
  - id: cork_scarecrow
    place: garden
    name: scarecrow
    searched_by: [steal]
    text: >
      It has been lent the stare of a retired headmaster. No bird has landed in the Garden for six years, and you have
      taken your hands out of your pockets without deciding to.
    secrets:
      - id: scarecrow_pockets
        search: will medium
        text: >
          You meet the stare and go through its jacket anyway. It has been confiscating seed from the sparrows.
        give: [marrow_seed, rhubarb_seed, turnip_seed]
    responses:
      take: It looks at you. You apologise.
      talk: You hear yourself say "Good morning, sir."
  - id: compost_heap
    place: garden
    name: compost heap
    also: [compost, heap]
    text: >
      A term's worth of bumps and sprains, rotting down. It steams, and now and then says "ooh" under its breath. Mr
      Adeyemi spreads it on the roses, which come up hardy but inclined to go on about it.
    secrets:
      - id: heap_bramble
        tag: grow
        text: >
          One green tip is showing, and you encourage it. Out comes a yard of bramble with every splinter the school has
          ever had, arranged in order of size. It is a lesson in itself.
        component: thorn
    responses:
      touch: You come away with a slight sprain in somebody else's ankle.
      listen: "\"Ooh,\" it says, and a little later, \"me knee.\""
      smell: Turnip, and liniment.
  # The Byre
  - id: familiars_hayrack
    place: byre
    name: hayrack
    also: [hay, animals, lobster, stoat, cats]
    examined_by: [climb, enter]
    text: >
      Two cats, a stoat and somebody's lobster are lying in the hay. They stop talking when you come up, although they
      had not been making any noise.
    secrets:
      - id: hayrack_opinion
        if: cared
        text: >
          {familiar} climbs in and appears to put your case. There is a pause. Then the stoat shifts over, and the
          lobster pushes towards you the egg that it has been minding for someone who never came back.
        give: marsh_egg
      - id: hayrack_terms
        tag: speak
        text: >
          You ask, humbly, what people get wrong. They have a list. By the end of it you know how to offer terms that a
          wild animal might actually accept.
        recipe: beast_truce
    responses:
      touch: The cats allow it. The lobster is keeping count.
      lie: They make room, but nobody says another word until you have gone.
  - id: whale_chart
    place: byre
    name: chart of the wall-whale
    also: [chart, whale]
    text: >
      It is said to come in on foggy nights and scratch itself along the sea wall. The evidence is pinned round the
      edge: a barnacle, a statement from a lighthouse keeper, and a page on which Ms Haugen has written "Nothing" for
      each night of sixteen years, in a steady hand.
  # The Willow Ring
  - id: ninth_willow_tree
    place: willow_ring
    name: ninth willow
    also: [willow, tree]
    text: >
      From behind, the only view it allows, it is a fine tree. Nobody knows what was said. Moss thinks it was in a dry
      summer, about a root, and that it was probably true.
    secrets:
      - id: willow_front
        search: diplomacy medium
        text: >
          You go round through the nettles, remarking that you happened to be passing and hold no brief for the others.
          Nothing happens for a while. Then two curls of bark drop into your hood, on the side where the eight can't see.
        give: [willow_bark, willow_bark]
    responses:
      hug: It goes rigid. When you let go, there is a leaf in your hair that might have fallen by accident.
      talk: It goes on having its back to you, but the leaves on your side keep very still.
      climb: It has put all its branches on the other side.
  - id: asking_stone
    place: willow_ring
    name: asking stone
    also: [stone]
    examined_by: [sit]
    text: >
      The dip holds a pint of rainwater, and is where you sit. Moss maintains that no one asks properly until they have
      stopped caring about that.
    secrets:
      - id: stone_knot
        tag: soak
        text: >
          You fill the dip to the brim. It runs over along grooves you had taken for cracks, under and over and back
          through itself, and for a moment the stone is wearing a knot tied in water. Your fingers have followed it.
        recipe: rain_knot
  # The Reedbeds
  - id: swivel_signpost
    place: reedbeds
    name: signpost
    also: [sign, paths, short cut]
    text: >
      Its three arms say SCHOOL, CHAPEL and NO. They swing gently as the paths shift. A fourth, which said SHORT CUT,
      has been sawn off and can be seen some way out, sticking up from a pool.
    secrets:
      - id: path_caught
        tag: bind
        text: >
          You pin the nearest path as it tries to slide off. It thrashes, then lies still, and you walk down it to a
          place it had been keeping to itself: a dry hummock, thick with myrtle that has never been picked.
        give: [bog_myrtle, bog_myrtle, reed_pith]
    responses:
      take: The one that said SHORT CUT is sticking up out of a pool. You leave it at that.
      turn: It spins, slows and settles with NO pointing at you.
      follow: By the time that you have read it, it is pointing somewhere else. `exits` is steadier.
  - id: thatched_punt
    place: reedbeds
    name: punt
    also: [boat, logbook]
    examined_by: [enter]
    searched_by: [lie, hide]
    text: >
      There is a slit to look through and a logbook on a string. The entries run "Coot. Coot. Coot. Possible bittern.
      Coot," and then, in a different pencil and low on the page, as if written with a beak, "Man."
    secrets:
      - id: punt_dark
        search: endurance medium
        text: >
          You lie in the bilge without moving until a warbler uses your ear to stand on. Somewhere in the second
          quarter-hour you get the trick of pulling the gloom over yourself. The last watcher's book is digging into
          your hip.
        component: shade
        give: bird_guide
  # The Duelling Ground
  - id: flinching_sandbags
    place: duelling_ground
    name: sandbags
    text: >
      Each is retired after a year and given a quiet job in a doorway. The one on top took most of last season's final
      and has a tremor.
    secrets:
      - id: old_blow
        tag: dispel
        text: >
          You draw the stopper of the ward, and one old blow comes out, slowly, like a bubble in syrup. It is a beauty.
          You have time to walk all round it and see how it is put together before it reaches the wall and removes a
          brick.
        component: wallop
    responses:
      attack: You draw back your fist, and the whole stack cringes. You haven't the heart.
  - id: champions_board
    place: duelling_ground
    name: champions' board
    also: [board, champions]
    searched_by: [turn]
    text: >
      Holders of the Dented Cup, in gold leaf. There is a long stretch of Raos, where the signwriter has used
      ditto marks. L. Solheim is there once, and his name has been rubbed bright by a sleeve.
    secrets:
      - id: back_of_the_board
        search: luck medium
        text: >
          The runners-up have been keeping their own list on the back, with what they should have done. "Wider," says
          nearly every entry, and one has drawn how.
        component: spill
  # The Sea Wall
  - id: penny_telescope
    place: sea_wall
    name: telescope
    also: [spyglass]
    examined_by: [use]
    text: >
      The shutter rusted open long ago, so the view is free. It shows Tether's high street, a washing line with
      unusually large pegs, and an old man looking at you through a telescope.
    secrets:
      - id: telescope_wave
        text: >
          You wave. He considers it, and holds up a slate: BEND YOUR KNEES, YOU STAND LIKE A PARCEL. You try it. The
          next gust, which would have had you over, goes by. He rubs out the slate and writes BETTER.
        trait: sea_legs
    responses:
      put: The shutter rusted open long ago. Keep your penny.
  - id: memorial_bench
    place: sea_wall
    name: bench
    also: [seat, plaque]
    text: >
      "In memory of Horace Tench, late keeper of this wall, who had seen enough of it." The seat is worn at one
      end only. From here you look straight down the Kitchen chimney.
    secrets:
      - id: tenchs_whistle
        tag: speak
        text: >
          Mr Tench is still using the worn end. He does not turn round. He says the wind will do most things if you go up
          at the end of the second note, and that the willow has to be cut green, and is it still there? You say it is.
          He says he thought so.
        recipe: wind_whistle
    responses:
      sit: You take the end that is not worn. The other is distinctly colder.
  # The Mudflats
  - id: lost_boots
    place: mudflats
    name: boots
    searched_by: [fill, shake]
    text: >
      You can read each story from the spacing. Here is a left; a long stride on, the right; then a sock; and then a
      large smooth dent.
    secrets:
      - id: boot_lodger
        search: luck medium
        text: >
          The last one you upend has been let to a family of cockles, who were keeping a piece of blue glass in the
          toe.
        give: [cockle, cockle, sea_glass]
    responses:
      pull: The mud lets you have it up to the ankle, then takes it back with a smack of the lips.
      wear: It is a left, four sizes too big, and somebody is living in it.
  - id: wreck_of_the_punctual
    place: mudflats
    name: wreck
    also: [ship, shipwreck, cabin, punctual]
    text: >
      The Punctual arrived at the time advertised, when the tide had not. Her ribs stand up out of the mud with the
      captain's cabin still wedged among them, its door shut and a boot scraper outside.
    secrets:
      - id: captains_cabin
        tag: break
        text: >
          The door gives. Inside, five clocks have stopped at exactly the same moment. You take two good springs and
          what is left of the latch, and wipe your feet on the way out.
        give: [clock_spring, clock_spring, wreck_iron]
    responses:
      open: The cabin door has swollen shut. It would have to be broken.
      enter: The cabin door has swollen shut. It would have to be broken.
      knock: You use the boot scraper first. Nobody comes.
      climb: You get up three ribs. From there you can see the tide, a long way off, turning round.
  # The Ferry Stage
  - id: fare_board
    place: ferry_stage
    name: fare board
    also: [fares, board, sign]
    text: >
      PERSONS 1d. SHEEP 1d. PERSONS BEHAVING AS SHEEP 2d. COFFINS, EMPTY, 3d; OCCUPIED, NO CHARGE, GOD REST THEM. PUPILS
      NOT WITHOUT A NOTE. I KNOW ALL THE TEACHERS' WRITING.
    secrets:
      - id: forged_notes
        search: intellect medium
        text: >
          Behind the board, on a nail, Mrs Dunnage keeps the forgeries, with marks out of ten. One got nine. You study it
          until you see how the forger did it: she did not copy the writing, she borrowed the sigh that comes before it.
        component: mimicry
  - id: end_bollard
    place: ferry_stage
    name: bollard
    text: >
      Iron, mushroom shaped and always slightly warm. On a clear day you can see the smoke of the mainland train from
      it. There is an agreement that anyone sitting here has a cold and is not to be spoken to.
    secrets:
      - id: bollard_warmth
        tag: reveal
        text: >
          The warmth is on purpose. Leavers have each put in a little on their last day, from a hand or a flask of tea,
          for whoever sits here next. You can see all the separate small coals of it, and how one is made.
        component: ember
    responses:
      sit: It is warm. People going by look carefully at the sea, and one says that there are a lot of colds about.
  # The Shop
  - id: bran_tub
    place: shop
    name: bran tub
    also: [tub, lucky dip]
    searched_by: [use, dig, swim]
    text: >
      EVERY DIP A WINNER, says the card, and smaller, BRAN COUNTS. New customers get one go free, to start the habit.
    secrets:
      - id: free_dip
        search: luck medium
        text: >
          Your fingers close on a tin that rattles. Sixsmith's lips move. "That's threepence, that is.
          That was only in there to be felt."
        give: tin_of_screws
  - id: ships_wheel
    place: shop
    name: ship's wheel
    also: [wheel, jar]
    text: >
      It still turns the rudder, which has worn a neat fan in the cobbles outside. The jar holds seven shillings and a
      chart, with a course pencilled straight across the Yard and through the Library.
    secrets:
      - id: barge_afloat
        tag: lift
        text: >
          You take a little of the weight, just at the bow. The lamp swings. Every tin on the shelves slides one inch,
          and Sixsmith, eyes shut, shifts her feet to meet it. "That'd be worth a shilling," she says, when it is over.
          She does not pay it, but she tells people that you have good hands.
        trait: good_name
        bond: {sixsmith: 4}
    responses:
      turn: Outside, the rudder scrapes across the cobbles. "Mind the Library," says Sixsmith.
      put: Sixsmith covers the jar with her hand. "She'll float on takings, not charity. Buy something."
  - id: seized_goods
    place: shop
    name: locker
    also: [fireworks]
    if: week >= 4
    text: >
      A locker has been dragged up out of the damp and marked CONFISCATED, NOT FOR SALE, ASK ABOUT PRICES. It is full of
      fireworks from old Regattas, each labelled with what it did.
    secrets:
      - id: regatta_rocket
        tag: decode
        text: >
          You work out the charred instructions on the one labelled "Everybody". It has no more powder than the others.
          The whole trick is in how it lets go.
        component: broadcast
