# The things that hold clues, and the fights on the way to them. Every case has the same things.

things:
  - id: m_alderman
    place: weigh_room
    name: Alderman
    also: [brass, block, weight, handprint]
    text: >
      A block of brass the size of a loaf, worn hollow on top by luck. PUT IT BACK is cast along one side.
    asides:
      - if: date < 10
        text: >
          Dust falls towards him at a slight angle.
      - if: date >= 10
        text: >
          He weighs as much as a bun, and looks as if he knows it.
      - if: date >= 10 and not flag.m_held
        text: >
          Now and then the metal ticks, as though it had something to tell whoever picked it up.
    secrets:
      - id: m_no_marks
        if: date >= 10
        text: >
          There is not a scratch on him, and no mark of rope or lever. You get your eye level with the top, against the
          light.
        clue: bare_hand
        set: investigating

  - id: m_plinth
    place: weigh_room
    name: plinth
    also: [pedestal, granite, dent, hollow, behind the plinth]
    text: >
      A yard of granite, sagging in the middle like a boarding-house mattress. There is a gap between it and the back
      wall, too narrow for a mop.
    asides:
      - if: week >= 6
        text: >
          The hollow has begun to creak. With nothing to hold it down, the stone is coming back up.
    secrets:
      - id: m_behind_plinth
        if: date >= 10 and not clue.blue_grains
        text: >
          You put your head in the gap. A thread of coarse salt has run along a crack there, as if from the corner of a
          bag, and it is blue: something is asleep in it. You coax a pinch into a twist of paper.
        clue: blue_grains
        give: blue_salt
        set: [investigating, knows_salt]

  - id: m_flagstones
    place: weigh_room
    name: flagstones
    also: [floor, ground, flags, salt, blue salt, grains]
    text: >
      The floor dips towards the plinth from all sides. The middle has been scoured by boots, but the strip behind the
      plinth, against the warm wall of the boiler, is dry and never trodden.
    secrets:
      - id: m_grains
        if: date >= 10 and not clue.blue_grains
        text: >
          Along a crack back there lies a thread of coarse salt, as blue as a vein. You lift a pinch into a twist of
          paper without breathing on it.
        clue: blue_grains
        give: blue_salt
        set: [investigating, knows_salt]
      - id: m_luck_money
        search: luck medium
        text: >
          Generations have tried leaving the Alderman a tip. Two of the pennies have rolled where Mudge's knees will not
          take him.
        money: 2

  - id: m_ward
    place: weigh_room
    name: ward
    also: [slate, tally, strokes]
    text: >
      A ring of Sergeant Drubb's square lettering, chalked on a slate that hangs from a nail in the doorway. Each time
      someone comes towards its face, a tiny stroke adds itself to a column of tiny strokes, in a cipher of her own.
      Freight is not counted.
    secrets:
      - id: m_tally
        if: date >= 10 and draw.culprit != gannet and not clue.door_tally
        text: >
          The strokes sort themselves into hours. You step out and in again to test it, and are counted once.
        tag: decode
        clue: door_tally
        set: investigating

  - id: m_door
    place: weigh_room
    name: iron door
    also: [door, corner, behind the door, footprints, dust]
    text: >
      Four inches thick. It shuts itself at six and opens itself at eight, by clockwork, and stands all day against the
      corner, which is therefore very dark.
    asides:
      - if: week >= 4
        text: >
          The Seep has left a clean tide mark behind it, and a shrimp.
    secrets:
      - id: m_corner_clean_lit
        if: date >= 10 and week < 4 and draw.culprit != tarbuck and not clue.clean_corner
        text: >
          The light slides in behind the door. A spider, who has not been spoken to in years, puts a leg over its eyes.
        tag: light
        clue: clean_corner
        set: investigating
      - id: m_corner_clean_moved
        if: date >= 10 and week < 4 and draw.culprit != tarbuck and not clue.clean_corner
        text: >
          You put your back into it and swing the door away from the wall.
        search: strength easy
        clue: clean_corner
        set: investigating

  - id: m_lock
    place: weigh_room
    name: lock
    also: [keyhole, tell-tales, tell tales, clockwork]
    text: >
      Between six and eight only a key will work it, from either side. Behind a little window is a row of brass
      tell-tales, and each turn of a key drops one.
    asides:
      - if: week >= 4
        text: >
          It was stripped and reset after the Seep, with Mei Lin Tsao holding the screws. She had had it apart once
          already.
    secrets:
      - id: m_lock_read
        if: date >= 10 and week < 4 and (draw.culprit == tarbuck or draw.culprit == crake)
        text: >
          You rub the window with your cuff. They are all standing to attention, under a seal dated last spring.
        clue: lock_unturned
        set: investigating

  - id: m_drain
    place: weigh_room
    name: drain
    also: [grating, grate]
    text: >
      A grating two feet across, over a shaft to the culverts. If you put your ear to it you can hear, a long way off, a
      number of people sighing and shuffling forward. Whatever is said near a drain in this school ends up in the
      drowned chapel.
    asides:
      - if: week >= 4
        text: >
          It was taken up with a crowbar to let the Seep out, and tells you nothing now.
    secrets:
      - id: m_drain_rusted
        if: date >= 10 and week < 4 and draw.culprit != mudge
        text: >
          You kneel, and haul, and come away with orange hands.
        clue: rusted_drain
        set: investigating

  - id: m_hatch
    place: weigh_room
    name: hatch
    also: [hoist, ceiling, trapdoor]
    text: >
      A hatch in the ceiling, with a hook over it, by which the plinth came in.
    secrets:
      - id: m_hatch_paint
        if: date >= 10
        text: >
          You stand on the plinth, apologising, and run a nail round it.
        clue: painted_hatch
        set: investigating

  - id: m_crate
    place: weigh_room
    name: crate
    also: [box, instrument crate, instruments]
    if: date >= 10 and week < 4
    text: >
      DR L. CRAKE. INSTRUMENTS. THIS WAY UP. It is the size of a sideboard. Mudge wheeled it in at five on the Tuesday,
      for the Alderman's yearly weighing, and nobody has had the heart to go on with that.
    secrets:
      - id: m_crate_opened
        if: draw.culprit != crake
        text: >
          You lift the lid, and get a faceful of straw. A label inside says SEARCHED, 8.01, with the rest of the room,
          and is signed with a flourish by Prefect Sprake.
        clue: packed_crate
        set: investigating

  - id: m_crate_stored
    place: salt_store
    name: crate
    also: [box, instrument crate]
    if: week >= 4
    text: >
      Dr Crake's instrument crate, rescued from the Seep. It has been scrubbed, given a new lid and stood on end to dry.

  - id: m_load_needle
    place: pump_house
    name: load needle
    also: [needle, drum, chart]
    text: >
      A pen on a long arm, which draws on a drum of paper whatever the Weigh Room floor is carrying.
    secrets:
      - id: m_needle_read
        if: date >= 10
        text: >
          You wind the drum back.
        clue: load_needle
        set: investigating

  - id: m_round_clock
    place: pump_house
    name: watchman's clock
    also: [clock, round clock, tape]
    text: >
      The caretaker punches it each time he goes down the Weigh Room stairs, and it bites the hour into a paper tape.
    secrets:
      - id: m_tape_read
        if: date >= 10 and week < 4 and not clue.round_clock
        text: >
          The old tape is coiled in a bucket underneath, waiting to light the boiler. You pay it out to the second
          Tuesday.
        clue: round_clock
        set: investigating

  - id: m_tide_table
    place: pump_house
    name: tide table
    also: [tides, table]
    text: >
      Dr Nakamura's figures for the whole term, with a column for how full each drain will be, and another for how she
      expects to feel about it.

  - id: m_vault
    place: culverts
    name: vault
    also: [arch, roof, tell-tale, cracks]
    text: >
      The great brick arch under the Weigh Room. A crack goes over it like a parting, and away into the dark. Somebody
      has cemented little slips of glass across it, and dated them, and every one has snapped.
    secrets:
      - id: m_vault_seen
        text: >
          It would take half a day to find out where it goes.
        set: m_saw_crack

  - id: m_footings
    place: sea_wall
    name: footings
    also: [mortar, pointing, foot of the wall]
    text: >
      Steps go down the landward side to the lowest course, which is always being patched. A board lists who has signed
      for mortar.

  - id: m_minute_books
    place: library
    name: minute books
    also: [minutes, upper gallery, gallery]
    text: >
      Ninety years of staff meetings, in calf, along the upper gallery. Nobody has ever been known to take one down.

  - id: m_provosts_tray
    place: library
    name: tray
    also: [provost's tray, post, letters, desk, lamp]
    text: >
      The Provost's desk has a lamp and three trays, marked IN, OUT and DEFERRED. The third has legs of its own.
    secrets:
      - id: m_tray_seen
        if: date >= 10
        text: >
          A corner of something with the Drainage Commission's crest sticks out, well down. A card asks for a pupil to
          help sort the post.
        set: m_saw_tray

  - id: m_wreck
    place: mudflats
    name: collier
    also: [perseverance, hulk, far wreck]
    text: >
      The Perseverance, furthest out of the wrecks, and the only one that still lifts a little at high water. The bait
      is good round her stern.

  - id: m_order_book
    place: shop
    name: order book
    also: [ledger, book, orders, till]
    if: date >= 10
    text: >
      It hangs by the till on a chain, with a card: LOOKING 1d. TURNING OVER 2d. The page on show is all bootlaces.
    secrets:
      - id: m_carbon
        if: not clue.salt_ledger
        search: dexterity easy
        text: >
          The card says nothing about blowing. The pages flutter back to the first week, and there is Salt, coarse, 5
          kilos, four times over: Gannet, Mudge, Crake, Tarbuck. Sixsmith charges the next customer for the draught.
        clue: salt_ledger

  - id: m_waterline
    place: ferry_stage
    name: waterline
    also: [ferry, boat, hull, chalk marks, marks]
    text: >
      Mrs Dunnage chalks the side of the ferry every market day, with the same twelve egg-sellers aboard, and dates the
      mark. She keeps her coat hung over the place.
    asides:
      - if: not flag.m_bailed and not clue.low_ferry
        text: >
          You would have to be in the boat, and making yourself useful.
      - if: flag.m_bailed and draw.culprit != tarbuck
        text: >
          You saw under it when you bailed. The marks go up and down with the price of eggs, and tell you nothing else.
      - if: flag.m_bailed and draw.culprit == tarbuck and not clue.low_ferry
        text: >
          It stayed there all the while you bailed. She takes it down only when the market boat is being unloaded.

  - id: m_horehound_bed
    place: garden
    name: horehound bed
    also: [horehound, stalks, herbs, chit]
    text: >
      A long bed of grey stalks, moored between the leeks and the rhubarb. It has been cut back hard, and Mr Adeyemi has
      tied a bit of black ribbon to the label.
    secrets:
      - id: m_sprig_returned
        item: horehound
        text: >
          You heel your sprig in at the end of the row. Mr Adeyemi, who was behind the beans, has to go and stand in the
          shed. He comes out with something from his private drawer.
        take: horehound
        give: [marrow_seed, rhubarb_seed]
        bond: {adeyemi: 4}

  - id: m_ash_bucket
    place: salt_store
    name: ash bucket
    also: [ashes, bucket, notebooks, field books, papers]
    if: week >= 7 and not (clue.false_survey and (flag.m_crake_will_speak or (draw.culprit == crake and flag.m_confessed)))
    text: >
      A fire bucket behind the last bin, used for the opposite purpose. The burnt notebooks in it still have their
      shape.
    secrets:
      - id: m_ashes_mended
        if: not clue.false_survey
        tag: mend
        text: >
          The pages whiten. They are Dr Crake's field books.
        clue: false_survey
        give: survey_ashes
        set: knows_survey_false

  - id: m_sack
    place: salt_store
    name: blue sack
    also: [sack, blue salt, salt, bag]
    if: date >= 10
    text: >
      Pushed well under Dr Crake's bench is a sack of salt as blue as a policeman. Half the school has been in to look
      at it and gone away satisfied.
    secrets:
      - id: m_sack_tasted
        search: will medium
        text: >
          You wet a finger and take one grain, braced for the weight. It weighs nothing. Instead you become horribly
          aware of your hands, and certain that everyone can see you and that you have forgotten the beginning.
          
        essence: 1
        clue: empty_sack
        set: m_tasted_sack

  - id: m_loans_box
    place: library
    name: box of loans
    also: [loans, deed, deed box, box, records]
    if: flag.m_wondered and not clue.loan_terms
    text: >
      On the top shelf, a deed box labelled LOANS, OUTSTANDING. Something in it is written in notation so waterlogged
      that it looks like a row of drowned flies.
    secrets:
      - id: m_deed_decoded
        tag: decode
        text: >
          The flies get up and form words. Overhead a door opens, and a level voice wishes somebody good evening.
        clue: loan_terms
        give: loan_deed
        set: knows_loan

  - id: m_survey_copy
    place: library
    name: Survey
    also: [blue book, crake's survey, table six]
    if: date >= 10
    text: >
      Two hundred pages in blue cloth, proving that the wall would stand with nothing on it at all. The library's copy
      opens of its own accord at table six.
    asides:
      - if: flag.knows_survey_false
        text: >
          The soundings go up in a beautiful smooth curve, as real ones never have.
    secrets:
      - id: m_survey_dry
        text: >
          Every other book at Undersluice that has been near the wall has come back the shape of a cabbage. A note says
          that the field books may be seen on application to the author, in the salt store.
        set: m_rattled_crake

  - id: m_sluice_wheels
    place: pump_house
    name: sluice wheels
    also: [sluices, sluice, wheels, rusted wheels]
    text: >
      Two iron wheels behind Spite, each taller than you and furred with rust. A plate says TO MARSH. People hang their
      coats on them.
    asides:
      - if: flag.m_knows_sluices
        text: >
          One person could not work both. You pace out the distance between them, and think who you would ask.

  - id: m_wall_crack
    place: sea_wall
    name: crack
    also: [wall, corner, leak, stones]
    if: week >= 4
    text: >
      It starts at the corner by the tide tower and goes down out of sight. Ms Banerjee has pasted a strip of stamp
      paper across it, with the date.
    asides:
      - if: week >= 9
        text: >
          There are eleven strips now, all torn. Somebody has posted a sandwich into it, to see, and it was not heard to
          land.

  - id: m_landing_bed
    place: infirmary
    name: Landing Bed
    also: [bed, mattress, springs]
    text: >
      Springs like a railway buffer, and a ship's bell on a bracket within reach of the pillow. A card says THIS BELL
      WILL STOP FOR NURSE OR PROVOST ONLY. DO NOT STUFF IT WITH SOCKS. Her room is at the other end of the ward.
    secrets:
      - id: m_bed_ticking
        if: date >= 10
        search: luck medium
        text: >
          The next bed has a dent in it the shape of Barnaby Oake, who was here on the night of the theft. He has left a
          toffee.
        essence: 1

  - id: m_landing_bell
    place: infirmary
    name: bell
    also: [ship's bell, clapper, bracket]
    text: >
      It came off a collier and was meant to be heard through fog. A landing sets it going, and nothing stops it but the
      hand of the nurse or the Provost. The linoleum is worn in a line from the nurse's door to the clapper: twenty-two
      steps.
    asides:
      - if: clue.one_ring
        text: >
          You try to get from that door to here between one ding and the next. You manage a step and a half.

  - id: m_green_book
    place: infirmary
    name: green book
    also: [log, logbook, infirmary log, book, register]
    text: >
      Every landing goes in it, with the time and what we were being silly with. It is kept shut, with an elastic round
      it, and has a way of being under the nurse's elbow.
    asides:
      - if: seen.m_inquiry_opens and not flag.route_inquiry
        text: >
          Only the inquiry's clerk could make her open it.
      - if: flag.route_inquiry and draw.culprit != tarbuck
        text: >
          As clerk you may look. The page for the night of the theft has no landing on it, and nothing rubbed out.

  - id: m_photograph
    place: infirmary
    name: photograph
    also: [photo, picture]
    if: week < 10
    text: >
      An old man in a hospital bed, with one leg in plaster and a sandbag on his chest. He is trying to look as though
      it were no trouble. The glass has been dusted into scratches.

encounters:
  - id: lice_in_the_ashes
    title: Lice in the Ashes
    text: >
      They have lived for years on what leaks out of the bins, and each is several people's worth of moods. The one on
      the bucket turns and gives you a look of wounded motherhood. Then it takes another bite of the evidence.
    map: salt_store
    foes: [salt_louse, salt_louse, salt_louse]
    peace:
      - label: Sprinkle them
        tag: soak
        pass:
          text: >
            Everything they have ever eaten wakes up at once. One falls in love with the door, one remembers an
            appointment, and the third sits down to write its memoirs. What runs off them soaks into your boots, and
            some of it was a hiccup.
          trait: borrowed_hiccup
        fail: >
          You wake only the top layer, and the top layer is temper.
      - label: Offer them your homework
        check: creature_care 20
        pass: >
          It is fresher, and has more feeling in it. They drag it behind a bin.
        fail: >
          They try a corner and are insulted.
    win:
      text: >
        The last one rolls up and is putted under the shelves. The bucket is still more than half full.
      points: 1
    loss: >
      You go down under a heap of other people's grievances, with one arm in the bucket.
    flight: >
      You grab what you can from the bucket and get the door between you.
    draw: >
      They have eaten all they can hold, and go off to lie down and be sorry in three different ways.

  - id: mudges_tunnel
    title: Between You and the Singing
    text: >
      The eels have come to think of the dropped herring as wages, and of you as somebody after the job. They rise out
      of the water to about the height of your belt. Round the corner, Mudge has reached the chorus.
    map: culverts
    foes: [culvert_eel, culvert_eel]
    peace:
      - label: Join in the chorus
        check: charisma medium
        pass: >
          They know that tune as the sound of dinner, and draw aside for you as for a member of the firm.
        fail: >
          You come in flat. They have heard it every night for weeks and are particular.
      - label: Settle them down
        tag: calm
        pass: >
          They sink by inches until only the nostrils show. You step over, one at a time.
        fail: >
          You get one of them very calm, and the other gets what was taken off.
    win:
      text: >
        They pour themselves down a side pipe, one inside the other's wake. The song has not missed a beat.
      points: 1
    loss: >
      You are tied in a bow and left in the shallows.
    flight: >
      You back away up the culvert, splashing a good deal more than a spy should.
    draw: >
      All three of you stop for breath, loudly.

  - id: parcel_chase
    title: The Gull and the Lozenge
    text: >
      It drops off the mast and goes along the stage at knee height, paper crackling, with you behind it and the rain
      behind you. The first spots are hitting the planks like thrown pennies.
    foes: [wall_gull]
    peace:
      - label: Pretend to have something better
        check: charm 7
        subjects: [zoology]
        pass: >
          You eat an imaginary chip, with your back half turned. The lozenge is dropped at your feet in the rush.
        fail: >
          It has seen that done by professionals.
    win:
      text: >
        You bring it down in a coil of rope and get the sweet up your sleeve as the sky opens.
      essence: 1
    loss: >
      You run out of landing stage. The gull does not.
    flight: >
      You think about what is going to be directly under that bird, and stop being it.
    draw: >
      You get a tail feather. The rest goes out to sea.

  - id: the_breach
    title: The Breach
    text: >
      They are green, chest high, and have weed between their teeth. Each is one wave that has got inside and means to
      stay. Behind them the gap in the wall is widening a stone at a time, and behind you are the steps and everyone you
      know.
    asides:
      - if: element == water
        text: >
          They sniff at you, puzzled, as at a relative in the wrong uniform.
    map: sea_wall
    foes: [surge_hound, surge_hound, surge_hound]
    peace:
      - label: Tell them the tide has turned
        check: charm 11
        magic: true
        subjects: [druidism, zoology]
        rushed: true
        pass:
          text: >
            You point out to sea and say "Home," as if you were the moon. Their crests go down. One by one they slop
            back through the gap, in front of everybody.
          deed: triumph
          essence: 1
        fail: >
          They can feel perfectly well that it has not, and the big one takes it personally.
      - label: Close the gap behind them
        tag: shape
        pass:
          text: >
            The stones lean together like heads, with your knuckles between them. Cut off from the sea, the three waves
            run about in smaller and smaller circles and end as puddles.
          hp: -2
        fail: >
          You make the gap a more regular shape. They seem to find it convenient.
    win:
      text: >
        The last one breaks over your boots and is only water. There is a small crab in it, who had been enjoying the
        ride.
      points: 2
      deed: brave
    loss: >
      The biggest one sits on you. It is very quiet in there, and green.
    flight: >
      You remember what the steps are for.
    draw: >
      You give ground a yard at a time, and every yard is somebody else safely off the wall.
