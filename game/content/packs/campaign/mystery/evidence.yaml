# The clues, the things that hold them and the fights on the way to them.
clues:
  - id: blue_grains
    name: Blue grains
    text: >
      Coarse blue salt, spilt behind the Alderman's plinth. Salt turns blue when something is asleep in it. The weight
      left the room in a bag.
  - id: door_tally
    name: The ward's tally
    text: >
      The ward on the Weigh Room door counts people going in, and never people coming out. Nobody went in between six
      on Tuesday and eight on Wednesday, not even Mudge.
  - id: fifteen_taps
    name: The Alderman's grip
    text: >
      The thief's habit, left in the brass. It presses two fingers to the inside of your wrist for fifteen seconds,
      and lets go.
  - id: salt_ledger
    name: Sixsmith's order book
    text: >
      Four people bought a five-kilo bag of salt in week 1: the Provost, Mudge, Dr Crake and Nurse Tarbuck.
  - id: hiding_place
    name: Behind the door
    text: >
      Somebody in flat shoes stood for hours behind the open Weigh Room door, with a bag. The drain is rusted shut, so
      they did not leave by that.
  - id: one_ring
    name: One ring
    text: >
      At midnight on the night of the theft something landed on the infirmary's Landing Bed. The bell rang once and
      was stopped. No footsteps came first.
  - id: seal_alibi
    name: Mrs Henderson
    text: >
      Mudge's salt was for a seal he keeps in the culverts. He locked up without looking, skipped his round and sang
      to her from ten until five. A ghost heard every verse.
  - id: low_ferry
    name: The ferry's waterline
    text: >
      The same Tether passengers have pushed the ferry lower every week since the theft, by about thirty kilos at a
      time. None of them looks any fatter.
  - id: cut_horehound
    name: Cut horehound
    text: >
      Enough horehound for three hundred cough sweets was cut in week 1. It would hide any taste, even salt. Nobody
      has a cough.
  - id: false_survey
    name: The forged field books
    text: >
      Dr Crake never surveyed the wall, and it will not stand a great tide. He spent the night of the theft forging
      his notes, timed hour by hour by Bolo's cocoa.
  - id: loan_terms
    name: The deed of loan
    text: >
      Nineteen years ago three hundred people of Tether each lent the Alderman thirty kilos "until the Provost bids
      good morning". She has not said it since.
  - id: provosts_vigil
    name: The Provost's night
    text: >
      From eleven until four on the night of the theft the Provost stood on the ferry stage, failing to cross and
      apologise. Mrs Dunnage watched her.
  - id: blank_log
    name: The infirmary log
    text: >
      Every arrival on the Landing Bed goes in the green book. For the night of the theft there is none, only a dot
      where the pen rested.
  - id: spare_bracelet
    name: The spent spare
    text: >
      One of the infirmary's spare Recall Bracelets has been used, on an adult's wrist. There was blue salt in the
      clasp.
  - id: heavy_lozenge
    name: The heavy lozenge
    text: >
      A horehound sweet sent to Tether weighs thirty kilos when wet. The Alderman's weight was borrowed from the
      village, and someone is giving it back.
  - id: saturday_list
    name: The Saturday list
    text: >
      A dosing chart of three hundred lenders, thirty to a Saturday, left by Gran's visitor. The first name is
      Tarbuck, J., and beside it is written "Dad".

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
      - if: date >= 10 and week == 2
        text: >
          Now and then the metal ticks, as though something were working its way to the surface. It may take until
          next week.
    secrets:
      - id: m_no_marks
        if: date >= 10
        text: >
          There is not a scratch on him, and no mark of rope or lever. On top, in the polish, is the print of one bare
          hand, laid flat and held a long time. It has been scrubbed so often that it has hardly any lines.
        set: investigating
      - id: m_change_shown
        if: week >= 3 and not clue.fifteen_taps
        tag: reveal
        text: >
          The brass puts out a small dent, the wrong way, and finds the inside of your wrist. It rests there, two
          fingers wide, for a slow count of fifteen, and withdraws. You have fetched out the change, and think you
          could learn to do it to other things.
        clue: fifteen_taps
        teach: call_the_change
        set: investigating
      - id: m_change_told
        if: week >= 3 and not clue.fifteen_taps
        tag: speak
        text: >
          You ask him who did it. Having no words, he does an impression. Two cool points press the inside of your
          wrist, wait fifteen seconds exactly, and let go with a little pat. You note how you put the question.
        clue: fifteen_taps
        teach: call_the_change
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
          You put your head in the gap. A thread of coarse salt has run along a crack there, as if from the corner of
          a bag, and it is blue: something is asleep in it. You coax a pinch into a twist of paper.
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
          Along a crack back there lies a thread of coarse salt, as if from the corner of a bag. It is blue. Salt only
          goes that colour with something asleep in it, and you lift a pinch into a twist of paper without breathing
          on it.
        clue: blue_grains
        give: blue_salt
        set: [investigating, knows_salt]
      - id: m_luck_money
        search: luck medium
        text: >
          Generations have tried leaving the Alderman a tip. Two of the pennies have rolled where Mudge's knees will
          not take him.
        money: 2
  - id: m_ward
    place: weigh_room
    name: ward
    also: [lintel, tally, strokes]
    text: >
      A ring of Sergeant Drubb's square lettering, chalked on the lintel and facing the stairs. Each time someone
      comes in, a tiny stroke adds itself to a column of tiny strokes, in a cipher of her own.
    secrets:
      - id: m_tally
        if: date >= 10 and not clue.door_tally
        tag: decode
        text: >
          The strokes sort themselves into hours. On the Tuesday, two hundred and twelve people went in, the last at
          ten to six. Then nobody at all until Mudge at eight next morning, so his midnight look is a fib. You step
          out and in again to test it. It counts you once. It has no idea that people ever leave.
        clue: door_tally
        set: investigating
  - id: m_door
    place: weigh_room
    name: iron door
    also: [door, corner, lock, keyhole, behind the door, footprints]
    text: >
      Four inches thick, with a keyhole on the outside only. It opens inwards and stands all day against the corner,
      which is therefore very dark.
    secrets:
      - id: m_corner_lit
        if: week >= 3 and not clue.hiding_place
        tag: light
        text: >
          The light slides in behind the door and shows two flat footprints, shuffled to a blur, and a clean square
          where a bag stood. The whitewash is rubbed through at shoulder height. Somebody waited here for hours. The
          same light shows the drain to be one solid lump of rust.
        clue: hiding_place
        set: investigating
      - id: m_corner_moved
        if: week >= 3 and not clue.hiding_place
        search: strength easy
        text: >
          You put your back into it and swing the door away from the wall. In the dust behind are the marks of flat
          shoes, a bag and a great deal of patience. You try the drain while you are down there, and it has not opened
          in your lifetime.
        clue: hiding_place
        set: investigating
  - id: m_drain
    place: weigh_room
    name: drain
    also: [grating, grate]
    text: >
      A grating the size of a dinner plate. It is the only other way out of the room, and everybody who comes to solve
      the mystery looks at it first.
    if: date >= 10
    secrets:
      - id: m_drain_voices
        text: >
          It is rusted solid, with a stalagmite growing on the hinge. If you put your ear to it you can hear, a long
          way off, a number of people sighing and shuffling forward. Whatever is said near a drain in this school ends
          up in the drowned chapel.
        set: investigating
  - id: m_order_book
    place: shop
    name: order book
    also: [ledger, book, orders, till]
    if: week >= 3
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
    if: week >= 5
    text: >
      Mrs Dunnage chalks the side of the ferry every market day, with the same twelve egg-sellers aboard, and dates
      the mark.
    secrets:
      - id: m_chalk
        if: not clue.low_ferry
        text: >
          The marks for past years make one thick line. Since the week of the theft they have gone up the hull like
          the rungs of a ladder. The eggs are no bigger. Somebody in that boat is thirty kilos heavier every week, and
          it is somebody different each time.
        clue: low_ferry
  - id: m_rain_butt
    place: ferry_stage
    name: rain butt
    also: [butt, barrel]
    if: flag.route_tether and week >= 8
    text: >
      A barrel on a stout trestle, brim full. Mrs Dunnage has moved her bicycle from beside it.
    secrets:
      - id: m_butt_burst
        item: lozenge
        text: >
          The lozenge floats for a second, turns blue, and leaves by the bottom of the barrel, taking the trestle with
          it. "Thirty kilos," says Mrs Dunnage from the boat. "Lent to your wall, the night of the Surge, by three
          hundred of ours, and never given back. Well, now it's being."
        take: lozenge
        clue: heavy_lozenge
        set: knows_loan
  - id: m_horehound_bed
    place: garden
    name: horehound bed
    also: [horehound, stalks, herbs, chit]
    if: week >= 5
    text: >
      Forty feet of grey stalks, moored between the leeks and the rhubarb. Mr Adeyemi has tied a bit of black ribbon
      to the label.
    secrets:
      - id: m_stalks
        if: not clue.cut_horehound
        text: >
          Every stem was snipped with small blunt-nosed scissors, and has had since the first week of term to heal. A
          rain-blurred chit on the rail says Wanted For Cough Sweets. It comes to you that in all this damp you have
          not heard anybody cough.
        clue: cut_horehound
      - id: m_sprig_returned
        item: horehound
        text: >
          You heel your sprig in at the end of the row. Mr Adeyemi, who was behind the beans, has to go and stand in
          the shed. He comes out with something from his private drawer.
        take: horehound
        give: [marrow_seed, rhubarb_seed]
        bond: {adeyemi: 4}
  - id: m_ash_bucket
    place: salt_store
    name: ash bucket
    also: [ashes, bucket, notebooks, field books, papers]
    if: week >= 7
    text: >
      A fire bucket behind the last bin, used for the opposite purpose. The burnt notebooks in it still have their
      shape.
    secrets:
      - id: m_ashes_mended
        if: not clue.false_survey
        tag: mend
        text: >
          The pages whiten. They are Dr Crake's field books, three summers of soundings all made up in one night, and
          the cocoa chits stuck to them show which: hourly, right through the Tuesday of the theft. He never measured
          the wall. His one real sum, on the last leaf, says that it will fall.
        clue: false_survey
        give: survey_ashes
        set: knows_survey_false
  - id: m_sack
    place: salt_store
    name: blue sack
    also: [sack, blue salt, salt, bag]
    if: week >= 3
    text: >
      Pushed well under Dr Crake's bench is a sack of salt as blue as a policeman. Half the school has been in to look
      at it and gone away satisfied.
    secrets:
      - id: m_sack_tasted
        search: will medium
        text: >
          You wet a finger and take one grain, braced for the weight. It weighs nothing. Instead you become horribly
          aware of your hands, and certain that everyone can see you and that you have forgotten the beginning.
          Whatever he keeps in here, it is not the Alderman.
        essence: 1
        set: m_tasted_sack
  - id: m_loans_box
    place: library
    name: box of loans
    also: [loans, deed, deed box, box, records]
    if: week >= 7 and not clue.loan_terms
    text: >
      On the top shelf, a deed box labelled LOANS, OUTSTANDING. Something in it is written in notation so waterlogged
      that it looks like a row of drowned flies.
    secrets:
      - id: m_deed_decoded
        tag: decode
        text: >
          The flies get up and form words. On the night of the Great Surge, three hundred people of Tether lent the
          Alderman thirty kilos each, "until the Provost bids good morning". You try to remember ever having heard her
          say it.
        clue: loan_terms
        give: loan_deed
        set: knows_loan
  - id: m_survey_copy
    place: library
    name: Survey
    also: [blue book, crake's survey, table six]
    if: week >= 3
    text: >
      Two hundred pages in blue cloth, proving that the wall would stand with nothing on it at all. The library's copy
      opens of its own accord at table six.
    asides:
      - if: flag.knows_survey_false
        text: >
          The soundings go up in a beautiful smooth curve, as real ones never have.
  - id: m_sluice_wheels
    place: pump_house
    name: sluice wheels
    also: [sluices, sluice, wheels, rusted wheels]
    text: >
      Two iron wheels behind Spite, each taller than you and furred with rust. A plate says TO MARSH. People hang
      their coats on them.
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
          There are eleven strips now, all torn. Somebody has posted a sandwich into it, to see, and it was not heard
          to land.
  - id: m_landing_bed
    place: infirmary
    name: Landing Bed
    also: [bed, mattress, springs]
    text: >
      Springs like a railway buffer, and a ship's bell on a bracket within reach of the pillow. A card says THIS BELL
      WILL STOP FOR NURSE ONLY. DO NOT STUFF IT WITH SOCKS. Her room is at the other end of the ward.
    secrets:
      - id: m_bed_ticking
        if: week >= 4
        search: luck medium
        text: >
          Down in a button of the mattress is a speck of blue. Of course, everybody's socks have been through the
          Weigh Room. But the next bed has a dent in it the shape of Barnaby Oake, who was here that night, and it
          might be worth asking him.
        essence: 1
  - id: m_landing_bell
    place: infirmary
    name: bell
    also: [ship's bell, clapper, bracket]
    text: >
      It came off a collier and was meant to be heard through fog. A landing sets it going, and nothing stops it but
      the nurse's hand. The linoleum is worn in a line from her door to the clapper: twenty-two steps.
    asides:
      - if: clue.one_ring
        text: >
          You try to get from that door to here between one ding and the next. You manage a step and a half.
  - id: m_green_book
    place: infirmary
    name: green book
    also: [log, logbook, infirmary log, book, register]
    text: >
      Every landing goes in it, with the time and what we were being silly with. It is kept shut, with an elastic
      round it, and has a way of being under the nurse's elbow.
    asides:
      - if: week >= 7 and not flag.route_inquiry
        text: >
          Only the inquiry's clerk could make her open it.
      - if: flag.route_inquiry and not clue.blank_log
        text: >
          As clerk you may demand it, from week eight.
      - if: clue.blank_log
        text: >
          It falls open by itself now, at the page with the dot.
  - id: m_photograph
    place: infirmary
    name: photograph
    also: [photo, picture]
    if: week < 10
    text: >
      An old man in a hospital bed, with one leg in plaster and a sandbag on his chest. He is trying to look as though
      it were no trouble. The glass has been dusted into scratches.
  - id: m_nurses_desk
    place: infirmary
    name: nurse's desk
    also: [desk, drawer, spares, bracelets, stores]
    if: flag.route_inquiry and week >= 8
    text: >
      A roll-top, with the green log shut inside it and a shallow drawer below for spare bracelets. The lock has a
      number on it in Mr Pell's writing.
    secrets:
      - id: m_log_read
        if: not clue.blank_log
        item: clerks_keys
        text: >
          The log has every landing for nine years, down to a gull. For the night of the theft it has none. Where
          midnight would come, the pen has been set down on the line and lifted off again.
        clue: blank_log
      - id: m_spares_counted
        if: week >= 9 and not clue.spare_bracelet
        item: clerks_keys
        text: >
          The quarter's count is due, and the drawer opens to key four. One of the twenty-four spares has gone dull.
          It has been let out for an adult and taken in again, and when you spring the clasp, blue salt trickles into
          your palm.
        clue: spare_bracelet
        give: spent_bracelet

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
      stay. Behind them the gap in the wall is widening a stone at a time, and behind you are the steps and everyone
      you know.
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
            The stones lean together like heads, with your knuckles between them. Cut off from the sea, the three
            waves run about in smaller and smaller circles and end as puddles.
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
