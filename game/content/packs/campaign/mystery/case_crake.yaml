# Dr Crake's case. Mudge shares his habit, and wheeled the crate. The nurse, like him, would fit in it.

clues:
  - id: crake_change
    name: The Alderman's question
    also: [change, habit]
    if: draw.culprit == crake
    text: >
      Held in bare hands, the brass knocks twice on your knuckle. Then it goes quiet, in a listening sort of way.
    fits: {who: [crake, mudge]}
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

  - id: crake_crate
    name: The crate
    if: draw.culprit == crake
    text: >
      On the Wednesday the crate had no instruments in it, only flattened straw. Somebody handy had drilled six small
      holes and screwed a catch inside the lid. It had waited an hour by the caretaker's sink, and another among the
      crowd, with his barrow left beside it. Neither Mudge, who wheeled it, nor Dr Crake, who packed it, was seen at
      supper.
    fits: {way_in: [crate]}
    hints:
      - text: >
          Something large was wheeled in that afternoon.
      - if: week < 4
        text: >
          `go weigh room`, then `examine crate`.
      - if: week >= 4
        text: >
          The Seep has been through the Weigh Room. But The Bilge had somebody there that Wednesday, with a pencil.
      - if: week >= 4
        text: >
          `go bindery`, `do ask to see The Bilge's drawings`, then `ask Zuleika about the crate`.

  - id: crake_count
    name: Sprake's count
    if: draw.culprit == crake
    text: >
      From eight on Wednesday the ward counted 57 people in. When the room was cleared, Prefect Sprake counted 58 out,
      twice. He was told that he could not count, and that the thief had plainly left in the night, with a key.
    fits: {way_out: [stayed, door]}
    hints:
      - text: >
          Somebody was counting heads on Wednesday morning.
      - text: >
          `go weigh room` and `search ward`, or befriend Nkechi and `ask Nkechi about that night`.

  - id: crake_instruments
    name: The instruments
    if: draw.culprit == crake
    text: >
      The scales that should have been in the crate spent that week under a tarpaulin and a coil of hoist rope, in the
      passage between the salt store and the caretaker's sink.
    fits: {way_in: [crate, hoist]}
    hints:
      - text: >
          If they were not in the crate, where were they?
      - if: week < 4
        text: >
          `go salt store`, then `search sack`.
      - if: week >= 4
        text: >
          Befriend Teo, and `ask Teo about the crate`.

  - id: crake_false_trail
    name: Fish scales
    if: draw.culprit == crake
    text: >
      There were herring scales in the straw of the crate, and its inside catch came off the door of the caretaker's own
      broom store.

  - id: crake_tie
    name: The lining of the crate
    also: [stain]
    if: draw.culprit == crake
    text: >
      The Seep has brought out a stain in the crate's lining: a small grown person, with both knees drawn up to the
      chin. The Provost is six feet tall, and all that week Mudge's leg was strapped straight.
    fits: {who: [crake, tarbuck]}
    hints:
      - text: >
          The Seep got into the crate as well.
      - if: week < 5
        text: >
          It has not come to light yet. The Seep will turn up a good deal.
      - if: week >= 5
        text: >
          `go salt store` and `search crate`, or befriend Idris and `ask Idris about the crate`.

  - id: crake_sign
    name: The collier
    if: draw.culprit == crake
    text: >
      Since the Seep the Perseverance has sat lower in the mud by jerks, and sometimes risen a little next day. A
      trodden line runs between her and Sixsmith's barge, with a dropped jam-jar lid on it, crusted blue.
    fits: {where: [wreck, sixsmith]}
    hints:
      - text: >
          Hidden weight shows on anything that floats.
      - if: week >= 5
        text: >
          `go mudflats` and `examine collier`, or `ask Haugen about the wrecks`.

  - id: crake_hoard
    name: The jars
    if: draw.culprit == crake
    text: >
      In the hold of the Perseverance are three hundred jam jars of blue salt, sealed with wax. Each is labelled RETURN
      AFTER USE. On a tide table somebody has ringed one smallish tide, and put in capitals: ANKLE DEEP AT MOST. WATCH
      THEIR FACES.
    fits: {where: [wreck], why: [frighten, prank]}
    hints:
      - if: not clue.crake_sign
        text: >
          First find where it went. Hidden salt shows when it gets wet, so look about after the Seep.
      - if: clue.crake_sign
        text: >
          Somebody has been going out to that wreck.
      - if: seen.crake_board and week < 12
        text: >
          From week 7, `do win over Mrs Dunnage`. Then `ask Dunnage about the wrecks`.
      - if: week >= 5 and week < 12 and not seen.crake_board
        text: >
          `go mudflats`, `examine collier`, then `do board the Perseverance`.

  - id: crake_purpose
    name: An unsigned estimate
    also: [estimate]
    if: draw.culprit == crake
    text: >
      Posted to the governors on the day after the Seep, in capitals: "NOW WILL YOU LOOK AT IT?" There follows a list of
      everything that wants mending, from the tide tower to the vault, with prices. It was not opened.
    fits: {why: [frighten, save_vault]}
    hints:
      - text: >
          Did anybody write in about the Seep?
      - if: seen.crake_letters and week < 12 and flag.m_warned
        text: >
          The thief has heard that you are looking, and has fetched back the other copy. You will have to hear them out.
      - if: seen.crake_letters and week < 12 and not flag.m_warned
        text: >
          If you are the clerk, `ask Pell about the Survey`. Or hear the thief out, if you are offered the chance.
      - if: week >= 7 and week < 12 and not seen.crake_letters
        text: >
          With the field books or the jars in your casebook, `go shop` and `do sort the dead letters`.

secrets:
  - id: crake_change_felt
    thing: m_alderman
    if: draw.culprit == crake and flag.m_held and not clue.crake_change
    text: >
      You pick him up again, and nearly say "Come in."
    clue: crake_change
    teach: call_the_change

  - id: crake_change_shown
    thing: m_alderman
    if: draw.culprit == crake and date >= 10 and not flag.m_held and not clue.crake_change
    text: >
      The brass puts out a small dent, the wrong way, and draws it back a little.
    clue: crake_change
    tag: reveal
    teach: call_the_change
    set: [investigating, m_held]

  - id: crake_crate_opened
    thing: m_crate
    if: draw.culprit == crake and date >= 10 and week < 4 and not clue.crake_crate
    text: >
      It looks nailed down, but the nails are only heads. The lid comes up without a sound.
    clue: crake_crate
    set: investigating

  - id: crake_scales_seen
    thing: m_crate
    if: draw.culprit == crake and clue.crake_crate and not clue.crake_false_trail
    text: >
      You go through the straw again, and it sticks to you.
    clue: crake_false_trail

  - id: crake_count_found
    thing: m_ward
    if: draw.culprit == crake and date >= 10 and not clue.crake_count
    text: >
      On the doorpost, low down, is some chalk that is not the Sergeant's: two numbers, a sum, and the words NOT FAIR.
    clue: crake_count
    search: intellect easy
    set: investigating

  - id: crake_instruments_found
    thing: m_sack
    if: draw.culprit == crake and date >= 10 and week < 4 and not clue.crake_instruments
    text: >
      Reaching round behind the sack, you put your hand through a gap in the partition, and something goes ting.
    clue: crake_instruments
    search: luck easy

  - id: crake_lining_seen
    thing: m_crate_stored
    if: draw.culprit == crake and week >= 5 and not flag.m_warned and not clue.crake_tie
    text: >
      They have scrubbed the wood, and forgotten the felt. You peel it out and hold it up to the window.
    clue: crake_tie
    search: luck easy

  - id: crake_wreck_seen
    thing: m_wreck
    if: draw.culprit == crake and week >= 5 and not clue.crake_sign
    text: >
      The weed on her side has gone under the mud, still green.
    clue: crake_sign

replies:
  - id: crake_owns_the_theft
    who: crake
    if: draw.culprit == crake and flag.m_confessed
    priority: 3
    topic: m_theft
    text: >
      "I said that it was of no structural importance," says Dr Crake. "I have since measured the crack. Daily."

  - id: crake_owns_the_clue
    who: crake
    if: draw.culprit == crake and flag.m_confessed
    priority: 3
    shown: [crake_hoard, crake_purpose, crake_errand, crake_crate, crake_instruments, crake_tie]
    text: >
      He reads it twice. "My own work," he says. "It is the first that anybody has troubled to check."

  - id: crake_confronted
    who: crake
    confronted: true
    if: draw.culprit == crake and week >= 4 and proved.who and not flag.m_confessed
    text: >
      You wait until his last class has been insulted and gone.
    priority: 2
    scene: crake_alone

  - id: crake_sketch_crate
    who: zuleika
    topic: m_the_crate
    if: draw.culprit == crake and flag.m_sketches
    text: >
      "Box Empty. I looked when Sprake had gone. I thought that the story was, School Too Mean To Buy Scales."
    clue: crake_crate

  - id: crake_nkechi_count
    who: nkechi
    topic: m_that_night
    if: draw.culprit == crake and bond.nkechi >= 8
    text: >
      "Two points. Sprake is an idiot. And I was counting too, and he was right."
    clue: crake_count

  - id: crake_teo_instruments
    who: teo
    topic: m_the_crate
    if: draw.culprit == crake and bond.teo >= 8
    text: >
      "Say I'd come across some very nice scales that Wednesday, not being used. Say I was still thinking about it when
      they went."
    clue: crake_instruments

  - id: crake_ragna_scales
    who: ragna
    topic: m_the_crate
    if: draw.culprit == crake
    text: >
      "I stuck my head in it. I know herring when I smell it."
    clue: crake_false_trail

  - id: crake_idris_lining
    who: idris
    topic: m_the_crate
    if: draw.culprit == crake and week >= 5 and bond.idris >= 8
    text: >
      "I helped carry it out of the Seep. I do notice how people have lain in a box. I didn't like to say, until
      somebody was blamed."
    clue: crake_tie

  - id: crake_haugen_wreck
    who: haugen
    topic: m_wrecks
    if: draw.culprit == crake and week >= 5
    text: >
      "That collier's in calf, or something is." She draws it for you in the mud, with the tracks.
    clue: crake_sign

  - id: crake_dunnage_wreck
    who: dunnage
    topic: m_wrecks
    if: draw.culprit == crake and week >= 5 and week < 12 and clue.crake_sign and flag.m_dunnage_won
    text: >
      "I'll put you aboard at high water, and I'll keep a rope on you." She does, and it is the whole tide before you
      are back.
    clue: crake_hoard
    takes_block: true

  - id: crake_pell_estimate
    who: pell
    topic: m_survey
    if: draw.culprit == crake and week < 12 and flag.route_inquiry and not flag.m_warned
    text: >
      "The governors' post has been sent to me, unopened, in a laundry basket. You are my clerk." It is near the bottom.
    clue: crake_purpose
    takes_block: true

  - id: crake_shown_change
    who: crake
    shown: [crake_change]
    if: draw.culprit == crake
    text: >
      "Percussion is a standard test," says Dr Crake. He is holding a rock, and does not know what to do with it.

  - id: crake_mudge_shown_change
    who: mudge
    shown: [crake_change]
    if: draw.culprit == crake
    text: >
      "Only way to know what's in a thing," says Mudge. "Anyone would." He moves away from the pipe.

  - id: crake_mudge_explains
    who: mudge
    shown: [crake_false_trail]
    if: draw.culprit == crake and week >= 5
    text: >
      "Stood the pail on it, wheeling. Slopped." He thinks. "Catch went missing week one. Reported it."
    priority: 1

  - id: crake_mudge_bristles
    who: mudge
    shown: [crake_false_trail]
    if: draw.culprit == crake
    text: >
      "Lot of fish about," says Mudge, and shuts the broom store with his foot. It swings open again.

  - id: crake_shown_lining
    who: crake
    shown: [crake_tie]
    if: draw.culprit == crake
    text: >
      "I am of precisely average height, for 1750," says Dr Crake. "So is the nurse."

  - id: crake_tarbuck_shown_lining
    who: tarbuck
    shown: [crake_tie]
    if: draw.culprit == crake
    text: >
      "Poor soul. That's how I sleep myself." She hears it, and stops.

  - id: crake_shown_jars
    who: crake
    shown: [crake_hoard]
    if: draw.culprit == crake
    text: >
      "Mudge digs bait there daily," says Dr Crake. "How many did you say were cracked?"

  - id: crake_drubb_shown_count
    who: drubb
    shown: [crake_count]
    if: draw.culprit == crake
    text: >
      "One: my ward is right. Two: for once, so is Sprake. Three: I don't like it."

scenes:
  - id: crake_board
    title: Board the Perseverance
    kind: action
    at: mudflats
    weeks: 5-11
    if: draw.culprit == crake and not flag.m_called_off and clue.crake_sign and not clue.crake_hoard
    takes_block: true
    closed:
      - {if: flag.m_called_off, text: You promised the thief that you would stop.}
    text: >
      It is half a mile out, and the tide has turned by the time you get a leg over her rail. The hold is black, and
      ticks. You climb down, and your match shows rows and rows of little wax lids.

      One of them has a crack in it, and the bilge has just reached it. The whole ship grunts and drops a foot. The
      hatch above you, which was open, slides shut.
    embodies: {tight_spaces: present, deep_water: nearby}
    choices:
      - label: Lift the other jars out of the wet
        check: endurance medium
        pass:
          text: >
            You do it in the dark, by feel, on to the top shelf, with the water climbing your legs. Nothing else cracks.
            When the ship has finished settling, the hatch slides open again of its own accord.
          essence: 1
          status: wet
          goto: out
        fail:
          text: >
            You drop one. The deck comes down to meet the water, and there are four inches of air left, and you spend an
            hour in them, with your lips against a beam, until the tide goes out. You do not tell anybody about it
            afterwards.
          hp: -5
          status: [wet, fear]
          goto: out
      - label: Kick out a plank and go
        text: >
          It is rotten, and you go through it like a cork. Whoever comes here next will see the hole. You have had one
          good look.
        hp: -2
        set: m_warned
        goto: out
    steps:
      out:
        text: >
          You reach the mud with four jars, snatched up in the dark. The ship has settled too far to be boarded on foot
          again, the tide is coming, and so is the rain. You can run with one jar, and it had better be one that has
          some of the Alderman in it.
        choices:
          - label: The blue one that weighs nothing, with its wax whole
            right: true
            text: >
              Blue, so it is loaded; light, so it is asleep; and sealed, so it stays asleep all the way to the steps.
              Its label is coming to pieces, with a corner of a tide table stuck behind.
            goto: count
          - label: The blue one that drags at your arm
            text: >
              Weight that is asleep weighs nothing. You have run half a mile with somebody's blue paint.
            goto: lost
          - label: The blue one that weighs nothing, with its wax cracked
            text: >
              The rain finds the crack. You let go just in time, and thirty kilos go down through the mud, label and all.
            goto: lost
          - label: The white one that weighs nothing, with its wax whole
            text: >
              Salt with anything in it turns blue. You have rescued a spare.
            goto: lost
      count:
        text: >
          The lid is marked 30 KILOS. By your match you saw ten shelves, with three rows of ten jars on each. The
          Alderman lost nine thousand kilos. How much of that is in the ship? The rain will not wait while you do the
          sum twice.
        choices:
          - {label: All of it, right: true, text: "Three hundred jars, and nine thousand kilos.", goto: label}
          - {label: A third of it, text: "You have counted one row to a shelf. While you are at it, the rain gets the label.", goto: lost}
          - {label: A tenth of it, text: "You have counted one shelf. While you are at it, the rain gets the label.", goto: lost}
          - {label: Ten times too much, text: "You have a nought over. While you look for it, the rain gets the label.", goto: lost}
      lost:
        text: >
          The sea has the other three. Mrs Dunnage could put you aboard at high water, if she cared to.
      label:
        choices:
          - label: The label can be read
            automatic: true
            if: intellect >= 14
            text: You fit the label together on your knee.
            clue: crake_hoard
          - label: Piece the label together
            check: intellect 33
            fixed: true
            pass:
              text: >
                It is in nine bits, and you get it down before your hands start to shake.
              clue: crake_hoard
            fail:
              text: >
                Your hands are shaking, and the wind takes the middle. Mrs Dunnage could put you aboard at high water,
                if she cared to.
          - label: Bring up the ink
            check: alchemy 57
            fixed: true
            pass:
              text: >
                A little bladderwrack, a rusty nail, and the capitals rise out of the pulp like a face at a window.
              clue: crake_hoard
            fail:
              text: >
                You bring up a handsome brown stain. Mrs Dunnage could put you aboard at high water, if she cared to.

  - id: crake_letters
    title: Sort the dead letters
    kind: action
    at: shop
    weeks: 7-11
    if: draw.culprit == crake and not flag.m_called_off and (clue.crake_hoard or clue.false_survey) and not clue.crake_purpose
    takes_block: true
    closed:
      - {if: flag.m_called_off, text: You promised the thief that you would stop.}
    text: >
      Sixsmith is the post office as well. Whatever comes back Refused goes into the bilge, and she will let anybody
      sort it who does not expect to be paid. The school's governors refuse a good deal. After some hours you come on an
      envelope ruled in pencil, so that the address should be level.
    choices:
      - label: Pay the excess postage
        money: -4
        text: >
          "That makes it yours," says Sixsmith. "Opening's free."
        goto: read
      - label: Hold it over her kettle
        check: dexterity medium
        pass:
          text: >
            It is back in the bilge before she has finished selling somebody a nail.
          goto: read
        fail:
          text: >
            She lets you finish reading, and then reports you, and charges for the steam.
          demerits: 2
          goto: read
    steps:
      read:
        text: >
          It is a list of prices on four sheets, out of order, which weeks in the bilge have stuck together. You can
          save one by scraping off the rest. You want the first, which will have the message on it.

          Against the lamp you can see that each has the total so far at its foot, and that this is copied to the top of
          the next. Some of the figures are only blots now.
        choices:
          - {label: "A blot at the top, 15 at the foot", right: true, text: "It runs 15, 40, 95, and nothing comes before 15.", goto: dry}
          - {label: "A blot at the top, 95 at the foot", text: "That blot was 40. You have saved a page about guttering.", goto: lost}
          - {label: "15 at the top, 40 at the foot", text: "The 15 had to come from somewhere. This is page two.", goto: lost}
          - {label: "95 at the top, a blot at the foot", text: "It is the last, and is not even signed.", goto: lost}
          - label: Read the blots by magic
            tag: decode
            pass: {text: "One blot turns out to be DEAR SIRS.", goto: dry}
            fail: {text: "They are now very clear blots.", goto: read}
      dry:
        text: >
          It is as soft as porridge, and cannot be unfolded until the wet is out of it. The ink runs at a breath of
          steam, and heat turns it black. Sixsmith will let you use one thing for nothing.
        choices:
          - label: The bin of white salt
            right: true
            text: >
              White salt has nothing in it to wake, and it drinks up the wet. The sheet comes out as crisp as a biscuit.
            clue: crake_purpose
          - {label: The bin of blue salt, text: "Blue salt is full already. Wetted, it lets out somebody's sneezing fit.", goto: lost}
          - {label: The top of the stove, text: "It dries beautifully, black from edge to edge.", goto: lost}
          - {label: The spout of the kettle, text: "The words slide off the bottom in a body.", goto: lost}
      lost:
        text: >
          Sixsmith sweeps what is left into the bilge. You will have to get the reason some other way.

  - id: crake_alone
    title: Full Marks
    kind: called
    at: salt_store
    who: crake
    set: m_confessed
    text: >
      He takes your casebook and goes through it with a red pencil, looking for the error. He goes through it again.
      Then he writes something at the bottom and hands it back. It is 1.000.

      "I have never given one," he says. His hand goes towards the sack, and he makes it stop. "Fifteen hours in a box.
      Do you know, it was the happiest night I have had here? Nobody could see me."
    asides:
      - if: proved.why
        text: >
          "I did the sum at last, and it falls. With the Alderman. I had only to stand up and say that my book was lies.
          I got as far as the door of the staff room on nine occasions." He wipes his mouth. "I thought, if it leaked a
          little, in fine weather, they would mend it, and I need not speak."
      - if: not proved.why
        text: >
          You ask what for. "Show your working," says Dr Crake. "I could not say it to the governors, and I find that I
          cannot say it to you."
      - if: seen.m_mudges_keys
        text: >
          "I stood in the yard while they took his keys. I had a sentence ready. It was quite a short one."
    choices:
      - label: Offer silence, in return for work on the wall
        text: >
          "I know where it is weakest to a quarter of an inch," he says. "I have had nobody to tell." He will go at
          night, when there is no one watching.
        set: m_bargain
        add: {wall: 6}
        bond: {who: -2}
        goto: after
      - label: Promise to keep the secret
        text: >
          He looks at you as at a specimen that has turned out to be something else. Then he shows you, badly, never
          having been kind before, how he gets a result out of a stone. People will go on suspecting the caretaker.
        set: m_secret_kept
        bond: {who: 10}
        study_points: 1
        goto: after
      - label: Say that you are going to Mr Pell
        text: >
          He asks if you would do the talking. You say no. It takes him a quarter of an hour, in the alcove, with his
          eyes shut, and Pell does not correct him once. He is to teach until the hearing.
        set: [m_told_pell, m_proved_who, mudge_cleared]
        bond: {who: -8, pell: 5, mudge: 8}
        goto: after
    steps:
      after:
        text: >
          You ask whether it could be put back. "I tried, the morning after the Seep. It ran off him like water." He
          taps the bench twice, and listens. "Freely lent. It is in the first-year syllabus. I had thought that it was
          rhetoric."

  - id: crake_soundings
    title: Soundings
    gist: Dr Crake found a hollow in the wall, and was terrified of telling everyone so.
    at: [sea_wall, yard, salt_store, pump_house]
    weeks: 5-11
    if: draw.culprit == crake and flag.m_bargain and not seen.m_hearing
    weight: 40
    who: crake
    text: >
      Dr Crake has been out every night with a pole, and has found the place: a hollow behind the facing, by the tide
      tower, that you could keep a cow in. It wants twenty people and one afternoon.

      "Somebody will have to tell them where," he says. "Aloud. In daylight." He holds out the figures. His hand is
      going like a fish.
    choices:
      - label: Stand beside him while he says it
        text: >
          It takes him most of the afternoon, and he says the first part to your shoulder. They fill it by lantern. He
          is sick afterwards, but in a satisfied way.
        takes_block: true
        add: {wall: 5}
        bond: {who: 8}
      - label: Say that you found it yourself
        check: charisma medium
        pass:
          text: >
            You are thought a prodigy. He listens from behind a buttress, moving his lips.
          add: {wall: 4}
          deed: lie
          bond: {who: -2}
        fail:
          text: >
            You get the decimal wrong, and twenty people fill in a perfectly sound place.
          add: {wall: 1}
          deed: blunder

  - id: crake_pupil
    title: Table Six
    gist: Nkechi asked Dr Crake why she could not make the Survey come out. He looked at you.
    at: [salt_store, library, yard, drying_loft]
    weeks: 5-11
    if: draw.culprit == crake and flag.m_secret_kept and not seen.m_hearing
    weight: 40
    who: crake
    text: >
      Nkechi has been through the Survey for pleasure, and cannot make table six come out. She has concluded that she is
      stupid. She has not slept for three nights, and has asked Dr Crake, in front of everybody, to show her where she
      has gone wrong.

      He looks at her page, which is perfect. Then he looks at you.
    cast: [nkechi]
    choices:
      - label: Keep your promise
        text: >
          "Line four," says Dr Crake. "Careless." She thanks him. You hear her at it again that night, rubbing out
          something that is right.
        bond: {who: 4, nkechi: -3}
        essence: -1
      - label: Shake your head at him
        text: >
          There is a long silence. "Miss Obi is correct," he says. "I am going to see Mr Pell." He walks into the door
          on the way.
        clear: m_secret_kept
        set: [m_told_pell, m_proved_who, mudge_cleared]
        bond: {who: -4, nkechi: 6}

  - id: crake_full_house
    title: A Full House
    gist: Sixty people came to stare at Dr Crake, and his stage fright all came back.
    at: [salt_store, yard, kitchen, dining_hall]
    weeks: 5-11
    if: draw.culprit == crake and flag.m_told_pell and not seen.m_hearing
    weight: 40
    who: crake
    text: >
      Somebody was listening outside the alcove, or says so. Sixty people who do not take Mattery have come to his
      class, and are sitting on the bins, saying nothing, just looking at him. Somebody has emptied a watering can into
      his sack.

      It held twelve years of his stage fright, and he has had it all back at once. He is holding on to the blackboard,
      and has got as far as "Today".
    choices:
      - label: Ask him something easy
        check: will medium
        pass:
          text: >
            You ask what granite is made of. Sixty heads turn to you instead. "Imbecile," he whispers gratefully, and
            tells you, and goes on.
          bond: {who: 8}
          deed: kind
        fail:
          text: >
            Some of it has splashed on you. You get as far as "Sir". The two of you stand there until the bell.
          status: fear
          bond: {who: 4}
      - label: Look at him with the rest
        text: >
          It lasts fifty minutes. People say afterwards that it was not as much fun as they had expected.
        bond: {who: -8, ragna: 2}

  - id: crake_owns_up
    title: Dr Crake
    kind: called
    at: dining_hall
    who: crake
    text: >
      Three hundred people turn to look at him, which is the thing that he has spent his life arranging should not
      happen. He has left the sack behind. He stands, by climbing the back of the bench.

      "Correct," he says. It hardly carries. He tries again. "Correct. I was delivered at five, as instruments. I took
      it at midnight, and in the morning I got out behind the crowd and was sick. Mr Mudge wheeled me, and said that I
      was heavier than last year. He lost his keys for it, and I stood and watched."
    asides:
      - if: flag.m_proved_why
        text: >
          "The Survey is invented. The wall was always going to fall. I wished you to be frightened enough to mend it,
          and I did all this," and he looks round at the hall, the buckets and the black windows, "so as not to have to
          say those three sentences."
      - if: not flag.m_proved_why
        text: >
          The Commissioner asks what it was in aid of. Dr Crake opens his mouth, but he has used it all up.
    scene: m_finding

passages:
  - id: crake_end_rota
    ending: [good_morning]
    if: draw.culprit == crake
    text: >
      For taking it, Dr Crake has been sentenced to measure the wall every morning and read out the figure, in the yard,
      to whoever is there. He has fainted only twice. People have begun to come specially, and to clap the decimals.

  - id: crake_end_law
    ending: [the_letter_of_the_law]
    if: draw.culprit == crake
    text: >
      Dr Crake, who took it, has been dismissed, and his Survey remains the official one.

      From the causeway you can see a speck at the seaward foot of the wall, up to its waist, with a knotted string.
      Nobody is paying him. As the cart goes by he straightens up and shouts something, quite loudly, with people
      watching. It is a number.

  - id: crake_end_wrong
    ending: [wrong_name]
    if: draw.culprit == crake
    text: >
      It was Dr Crake. He has said so to the Commission, aloud, in person, without salt: he meant to scare the school
      into mending the wall. They thought him overwrought. On Sunday he hands back your last exercise. "You were out by
      one person," he says. "I was out by ten weeks."

  - id: crake_end_known
    ending: [let_it_in, beds_afloat, on_its_own_feet]
    if: draw.culprit == crake and flag.m_exposed
    text: >
      Everybody knows now that Dr Crake took it. He has been looked at by the entire school, and is surprised to find
      himself still there. At the gate he wishes you a tolerable holiday, to your face.

  - id: crake_end_secret
    ending: [let_it_in, beds_afloat, on_its_own_feet]
    if: draw.culprit == crake and flag.m_confessed and not flag.m_exposed
    text: >
      It was Dr Crake, and it was never said aloud in that hall. In your trunk you find a small grey stone, labelled in
      capitals, and then, as if with an effort, initialled.

epilogues:
  - id: crake_collier
    if: draw.culprit == crake and clue.crake_hoard
    priority: 2
    text: >
      With the last jar gone, the Perseverance comes up out of the mud on a spring tide and is seen off Norway, with
      terns on her.

  - id: crake_sprake
    if: draw.culprit == crake and clue.crake_count and flag.m_exposed
    priority: 2
    text: >
      Prefect Sprake has it confirmed in writing that he can count. He has it framed.

missed:
  - id: crake_never_boarded
    if: draw.culprit == crake and flag.investigating and not clue.crake_hoard
    text: >
      One of the wrecks on the mudflats was sinking all term, which is odd in a wreck.
