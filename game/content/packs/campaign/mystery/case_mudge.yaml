# The caretaker's case. The Provost shares his habit and has the other key. Dr Crake, like him, wears trousers.

clues:
  - id: mudge_change
    name: The Alderman's doubt
    also: [change, habit]
    if: draw.culprit == mudge
    text: >
      Held in bare hands, the brass takes hold of your thumb and tests it, as if it might come off. It lets go. It does
      it again, and then once more, and only then seems satisfied.
    fits: {who: [mudge, gannet]}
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

  - id: mudge_grating
    name: The oiled grating
    also: [drain]
    if: draw.culprit == mudge
    text: >
      On the Wednesday the rust round the drain grating was cracked and its hinge had been oiled. One line of dried silt
      ran from the grating to the plinth to the door, too scuffed to show at which end it began. The drain runs to the
      culverts, and out by the ferry stage.
    fits: {way_in: [drain, key]}
    hints:
      - text: >
          The room has a second opening.
      - if: week < 4
        text: >
          `go weigh room`, then `examine drain`.
      - if: week >= 4
        text: >
          The Seep has been through the Weigh Room. But The Bilge had somebody there that Wednesday, with a pencil.
      - if: week >= 4
        text: >
          `go bindery`, `do ask to see The Bilge's drawings`, then `ask Zuleika about the drain`.

  - id: mudge_lock
    name: The lock
    if: draw.culprit == mudge
    text: >
      Each turn of a key, from either side, drops one brass tell-tale in the lock. The door swings shut by itself. On
      Wednesday morning one tell-tale was down. It had fallen inwards, as it does for a key turned from inside the room.
    fits: {way_out: [door]}
    rules_out: {way_in: [key, turned_ward]}
    hints:
      - text: >
          Two people have keys. Were they used?
      - if: week < 4
        text: >
          `go weigh room`, then `examine lock`.
      - if: week >= 4
        text: >
          The lock has been reset, but somebody in your year had it apart first. Befriend Mei, and `ask Mei about the
          lock`.

  - id: mudge_tide
    name: The tide table
    if: draw.culprit == mudge
    text: >
      Night of the theft, Weigh Room drain: "Dry at eleven. Filling, a quarter to twelve. Full to the grating until
      breakfast. Drowning, prompt."
    rules_out: {way_out: [drain]}
    hints:
      - text: >
          A drain is not always a way through.
      - text: >
          `go pump house`, then `examine tide table`.

  - id: mudge_false_trail
    name: A ferry ticket
    if: draw.culprit == mudge
    text: >
      Behind the plinth lay a return ticket to Tether, unclipped, stamped with the date of the theft. It smells of
      sealing wax.

  - id: mudge_tie
    name: A rag from the culvert
    also: [trousers]
    if: draw.culprit == mudge
    text: >
      Washed out from under the Weigh Room by the Seep: the torn turn-up of a pair of trousers, with blue salt in the
      seam. Neither the Provost nor the nurse owns a pair.
    fits: {who: [mudge, crake]}
    hints:
      - text: >
          The Seep has flushed the drains.
      - if: week < 5
        text: >
          It has not come to light yet. The Seep will turn up a good deal.
      - if: week >= 5
        text: >
          `go culverts` and `search vault`, or befriend Wren and `ask Wren about the drain`.

  - id: mudge_sign
    name: Blue water
    if: draw.culprit == mudge
    text: >
      Since the Seep, a bluish trickle has run along the foot of the wall, between the new pointing and the mouth of the
      east culvert. The paving beside it sank an inch one night, and next day came up again.
    fits: {where: [footings, seal_pool]}
    hints:
      - text: >
          Hidden salt shows when it gets wet.
      - if: week >= 5
        text: >
          `go sea wall`, then `examine footings`.

  - id: mudge_hoard
    name: The new mortar
    also: [mortar]
    if: draw.culprit == mudge
    text: >
      The lowest course of the wall has been repointed, evenly, for the whole mile. The mortar is blue inside, and a wet
      crumb of it cannot be lifted. In one place somebody has scratched a sum, nine tonnes divided by a mile, and under
      it NOT ALL ON ONE SPOT NOW. THEY WERE TOLD.
    fits: {where: [footings], why: [save_vault, revenge]}
    hints:
      - if: not clue.mudge_sign
        text: >
          First find where it went. Hidden salt shows when it gets wet, so look about after the Seep.
      - if: clue.mudge_sign
        text: >
          Find where the blue water starts.
      - if: seen.mudge_dig and week < 12
        text: >
          From week 7, `do borrow Ms Banerjee's drill` or be Pell's clerk. Then `ask Banerjee about the mortar`.
      - if: week >= 5 and week < 12 and not seen.mudge_dig
        text: >
          `go sea wall`, `examine footings`, then `do dig at the foot of the wall`.

  - id: mudge_purpose
    name: Chalk under the dormitory
    if: draw.culprit == mudge
    text: >
      On the underside of the dormitory floor, in chalk capitals: the load on the arch, week by week, and the width of
      the crack. From week 2 the load is nought and the crack has stopped growing. Then a tick for every bed, and THIS
      WOULD SCARE THEM.
    fits: {why: [save_vault, frighten]}
    hints:
      - text: >
          Somebody has been keeping count of something, underground.
      - if: seen.mudge_chalk and week < 12 and flag.m_warned
        text: >
          The thief has heard that you are looking, and has been round with a wet cloth. You will have to hear them out.
      - if: seen.mudge_chalk and week < 12 and not flag.m_warned
        text: >
          If Tether has your word, `do win over Mrs Dunnage` and `ask Dunnage about the vault`. Or hear the thief out,
          if you are offered the chance.
      - if: week >= 7 and week < 12 and not seen.mudge_chalk
        text: >
          With the eleven reports or the new mortar in your casebook, `go culverts` and `do follow the chalk marks`.

secrets:
  - id: mudge_change_felt
    thing: m_alderman
    if: draw.culprit == mudge and flag.m_held and not clue.mudge_change
    text: >
      You pick him up again. It is like being checked by somebody who has been let down before.
    clue: mudge_change
    teach: call_the_change

  - id: mudge_change_shown
    thing: m_alderman
    if: draw.culprit == mudge and date >= 10 and not flag.m_held and not clue.mudge_change
    text: >
      The brass puts out a small dent, the wrong way, and feels about for your hand.
    clue: mudge_change
    tag: reveal
    teach: call_the_change
    set: [investigating, m_held]

  - id: mudge_grating_seen
    thing: m_drain
    if: draw.culprit == mudge and date >= 10 and week < 4 and not clue.mudge_grating
    text: >
      You kneel, and haul, expecting nothing. It comes up so sweetly that you sit down.
    clue: mudge_grating
    set: investigating

  - id: mudge_lock_seen
    thing: m_lock
    if: draw.culprit == mudge and date >= 10 and week < 4 and not clue.mudge_lock
    text: >
      You rub the window with your cuff, and count.
    clue: mudge_lock
    set: investigating

  - id: mudge_tide_read
    thing: m_tide_table
    if: draw.culprit == mudge and date >= 10 and not clue.mudge_tide
    text: >
      You run a finger down to the second Tuesday.
    clue: mudge_tide

  - id: mudge_ticket_found
    thing: m_plinth
    if: draw.culprit == mudge and date >= 10 and clue.blue_grains and not clue.mudge_false_trail
    text: >
      Further in is a corner of green pasteboard. You hook it out with a pencil.
    clue: mudge_false_trail

  - id: mudge_rag_found
    thing: m_vault
    if: draw.culprit == mudge and week >= 5 and not flag.m_warned and not clue.mudge_tie
    text: >
      The Seep has left a line of rubbish along the foot of the arch, under the shaft. Most of it is socks.
    clue: mudge_tie
    search: luck easy

  - id: mudge_trickle_seen
    thing: m_footings
    if: draw.culprit == mudge and week >= 5 and not clue.mudge_sign
    text: >
      You go down the steps, and put your foot in something.
    clue: mudge_sign

replies:
  - id: mudge_owns_the_theft
    who: mudge
    if: draw.culprit == mudge and flag.m_confessed
    priority: 3
    topic: m_theft
    text: >
      "Know who, now," says Mudge. "Still polish him. Don't know what else to do, Tuesdays."

  - id: mudge_owns_the_clue
    who: mudge
    if: draw.culprit == mudge and flag.m_confessed
    priority: 3
    shown: [mudge_hoard, mudge_purpose, mudge_errand, mudge_grating, mudge_lock, mudge_tie]
    text: >
      "Mine," says Mudge. He holds it a while longer. "Got it all down right. Nobody ever has."

  - id: mudge_confronted
    who: mudge
    confronted: true
    if: draw.culprit == mudge and week >= 4 and proved.who and not flag.m_confessed
    text: >
      You find him alone, downstairs.
    priority: 2
    scene: mudge_alone

  - id: mudge_sketch_drain
    who: zuleika
    topic: m_the_drain
    if: draw.culprit == mudge and flag.m_sketches
    text: >
      "Drain, Life Size. I put in the shiny bit because I had a new rubber."
    clue: mudge_grating

  - id: mudge_mei_lock
    who: mei
    topic: m_the_lock
    if: draw.culprit == mudge and bond.mei >= 8
    text: >
      "I had it out on the Wednesday, before anyone said not to. I put nearly all of it back." She has the drawing.
    clue: mudge_lock

  - id: mudge_nakamura_tide
    who: nakamura
    topic: m_the_drain
    if: draw.culprit == mudge
    text: >
      "I issued a warning for it, as I do for every drain. They are not widely read."
    clue: mudge_tide

  - id: mudge_anjali_ticket
    who: anjali
    topic: m_theft
    if: draw.culprit == mudge
    text: >
      "I found this, on the Wednesday. First. Priya never found anything."
    clue: mudge_false_trail

  - id: mudge_wren_rag
    who: wren
    topic: m_the_drain
    if: draw.culprit == mudge and week >= 5 and bond.wren >= 8
    text: >
      "Outfall grating, after the Seep. Two elvers, one rag. Put the elvers back."
    clue: mudge_tie

  - id: mudge_moss_trickle
    who: moss
    topic: m_mortar
    if: draw.culprit == mudge and week >= 5
    text: >
      "Wall's been salted. Reeds complained." Moss points, and you go and look.
    clue: mudge_sign

  - id: mudge_banerjee_cores
    who: banerjee
    topic: m_mortar
    if: draw.culprit == mudge and week >= 5 and week < 12 and clue.mudge_sign and (flag.m_banerjee_won or flag.route_inquiry)
    text: >
      "Blue? What do you mean, it's, get the drill." You hold things for her along the whole mile, and it takes until
      the bell.
    clue: mudge_hoard
    takes_block: true

  - id: mudge_dunnage_chalk
    who: dunnage
    topic: m_the_vault
    if: draw.culprit == mudge and week < 12 and flag.route_tether and flag.m_dunnage_won and not flag.m_warned
    text: >
      "There's writing under there. I've seen it from the water." She takes you in by the outfall, lying flat, and it is
      hours before the tide lets you out.
    clue: mudge_purpose
    takes_block: true

  - id: mudge_shown_change
    who: mudge
    shown: [mudge_change]
    if: draw.culprit == mudge
    text: >
      "Sensible," says Mudge. "Never know, with a thumb." He puts his hands in his apron.

  - id: mudge_gannet_shown_change
    who: gannet
    shown: [mudge_change]
    if: draw.culprit == mudge
    text: >
      "Three is the usual number for many purposes," says the Provost. She has blotted the page twice, and sits with the
      blotter in the air.

  - id: mudge_gannet_explains
    who: gannet
    shown: [mudge_false_trail]
    if: draw.culprit == mudge and week >= 5
    text: >
      "It was bought at noon, and dropped at half past five, at the inspection. Another had to be purchased." She shows
      you that one, and a great many behind it.
    priority: 1

  - id: mudge_gannet_bristles
    who: gannet
    shown: [mudge_false_trail]
    if: draw.culprit == mudge
    text: >
      "Tickets are on sale to the public," says the Provost, and shuts your casebook for you.

  - id: mudge_shown_rag
    who: mudge
    shown: [mudge_tie]
    if: draw.culprit == mudge
    text: >
      "All my trousers are like that," says Mudge. It is true.

  - id: mudge_crake_shown_rag
    who: crake
    shown: [mudge_tie]
    if: draw.culprit == mudge
    text: >
      "I have lost several turn-ups to science. I cannot account for each." He crosses his ankles.

  - id: mudge_shown_mortar
    who: mudge
    shown: [mudge_hoard]
    if: draw.culprit == mudge
    text: >
      "Provost signs for the mortar," says Mudge. "Walks that wall every night. Nice bit of pointing, mind."

  - id: mudge_fenn_shown_mortar
    who: fenn
    shown: [mudge_sign, mudge_hoard]
    if: draw.culprit == mudge
    text: >
      "Lime would keep it fairly dry, for a time. One could put a good deal to sleep in a mile of anything."

scenes:
  - id: mudge_dig
    title: Dig at the foot of the wall
    kind: action
    at: sea_wall
    weeks: 5-11
    if: draw.culprit == mudge and not flag.m_called_off and clue.mudge_sign and not clue.mudge_hoard
    takes_block: true
    closed:
      - {if: flag.m_called_off, text: You promised the thief that you would stop.}
    text: >
      The trickle starts somewhere under the lowest course, in a trench just wide enough to lie in. You lie in it, with
      a spoon. Eleven feet of sea is on the other side of your ear.

      The pointing here is new, and somebody has taken trouble over it. You have scraped out about an eggcupful, into
      the crook of your arm, when it begins to rain.
    embodies: {tight_spaces: nearby, deep_water: distant}
    choices:
      - label: Throw it clear
        check: dexterity medium
        pass:
          text: >
            It goes over your shoulder like dust and lands like an anvil. You lie and listen to the paving settle.
          essence: 1
          goto: mile
        fail:
          text: >
            Your sleeve is nailed to the ground with your arm in it. The trench starts to fill. You shout, but the wind
            is the wrong way, and the water has reached the corner of your mouth before you think of the spoon, and saw
            through the cloth.
          hp: -4
          status: [wet, fear]
          goto: mile
      - label: Cover it with your body
        text: >
          You stay curled round it until the shower has passed, and cannot straighten your neck until supper.
        hp: -2
        status: wet
        goto: mile
    steps:
      mile:
        text: >
          One eggcupful proves one eggcupful. Whoever spread this along a mile must have done a sum before laying the
          first trowelful, and there is nothing down here to write on but the wall. The trench is being filled in
          tomorrow. You have time to dig in one more place, so you walk the length, trying the joints with your thumb.
        choices:
          - label: Dig where the mortar is hard and clean
            right: true
            text: >
              It is the oldest of the new work, so this is where the job began. Under the silt is a flat stone,
              scratched all over.
            goto: sum
          - label: Dig where it is hard and has lichen on it
            text: >
              Lichen takes years. You have dug up an honest repair of your grandfather's time.
            goto: lost
          - label: Dig where it takes a thumbnail
            text: >
              This is last week's, from the middle of the job. Nobody stops halfway to work out how to start.
            goto: lost
          - label: Dig where it still smears
            text: >
              This is last night's. The sum was done weeks ago, at the other end.
            goto: lost
      sum:
        text: >
          The top line is 9000 divided by 1760, and comes to five and a bit. You took about 1760 long steps to get here
          from the far end. What was being shared out?
        choices:
          - {label: Kilos to each yard of wall, right: true, text: "Nine tonnes is 9000 kilos, and a mile is 1760 yards. Now you have to show that it is really there.", goto: stone}
          - {label: Kilos to each person in the school, text: "There are only three hundred of you.", goto: lost}
          - {label: Bags of salt to each night's work, text: "It all went into one bag, and has not taken five years.", goto: lost}
          - {label: Pennies to each barrow, text: "Nobody in this school has seen 9000 pennies.", goto: lost}
      lost:
        text: >
          The daylight goes before you can think again. Ms Banerjee has a drill, if she could be got to spare it.
      stone:
        choices:
          - label: The rest can be read
            automatic: true
            if: intellect >= 14
            text: A wet crumb from the next yard pins your thumb down. Under the sum are some words, which come up when you rub mud in.
            clue: mudge_hoard
          - label: Work out where the rest must be
            check: intellect 33
            fixed: true
            pass:
              text: >
                The joints were done a barrowload a night, and each night leaves a seam. You pace out the seams, and
                they agree with the stone to the yard.
              clue: mudge_hoard
            fail:
              text: >
                You try nine places, and get nine spoonfuls of ordinary lime. Ms Banerjee has a drill, if she could be
                got to spare it.
          - label: Test the joints as you go
            check: alchemy 57
            fixed: true
            pass:
              text: >
                You go along with a wet feather, and it is dragged out of your fingers at every yard. The stone had it
                right.
              clue: mudge_hoard
            fail:
              text: >
                Your feather reacts to everything, including the rain. Ms Banerjee has a drill, if she could be got to
                spare it.

  - id: mudge_chalk
    title: Follow the chalk marks
    kind: action
    at: culverts
    weeks: 7-11
    if: draw.culprit == mudge and not flag.m_called_off and (clue.mudge_hoard or clue.eleven_reports) and not clue.mudge_purpose
    takes_block: true
    closed:
      - {if: flag.m_called_off, text: You promised the thief that you would stop.}
    text: >
      Among the old arrows on the culvert wall is a newer mark, a small tick, every few yards. They go up a side passage
      that you had taken for a shadow. Somebody comes this way often, and has put down planks.

      Round the last bend there is a light, and it is being carried away from you. If you are heard, they
      will tidy up, and there will be no second look.
    embodies: {dark: nearby}
    choices:
      - label: Run after the light
        check: dexterity hard
        pass:
          text: >
            You gain enough to hear breathing. Then a hatch shuts. You have the candle end that they dropped, and by it
            you look up.
          set: m_warned
          essence: 1
          goto: sums
        fail:
          text: >
            One of the planks is not there. By the time you have climbed out, you are alone, and have to strike eleven
            matches.
          set: m_warned
          hp: -3
          goto: sums
      - label: Wait in the dark until they have gone
        text: >
          It is a long wait, and something walks over your hand. Then you strike a match.
        status: wet
        goto: sums
    steps:
      sums:
        text: >
          The roof here is floorboards, and you can hear somebody turning over in bed. On them is a table in chalk, and
          your breath is making it run. The headings have gone already.

          EASTER, 9, 2. SUMMER, 9, 3. WEEK ONE, 9, 4. WEEK THREE, 0, 4. WEEK FIVE, 0, 4. WEEK SIX, 0, 4.

          What is the first figure in each line?
        choices:
          - {label: Tonnes in the Weigh Room, right: true, text: "Nine until the theft, and nothing since.", goto: second}
          - {label: Feet of water at high tide, text: "The sea did not stop coming in week three.", goto: lost}
          - {label: Bags of salt in hand, text: "Nobody bought any until week one, and then it was one bag.", goto: lost}
          - {label: Leaks in the wall, text: "The wall has leaked more since the theft, not less.", goto: lost}
          - label: Bring back a heading by magic
            tag: decode
            pass: {text: "One word crawls back up the boards. It is TONNES.", goto: second}
            fail: {text: "The chalk shivers, and stays as it was.", goto: sums}
      second:
        text: >
          The other figure goes 2, 3, 4, and then stays at 4. What is that? You have time to look for one thing before
          it all runs.
        choices:
          - label: The width of a crack overhead
            right: true
            text: >
              It grew while the load was on, and stopped when the load came off. You put up your hand, and four fingers
              go into the arch. The rest is written beside them.
            clue: mudge_purpose
          - {label: Inches of water in the cellars, text: "That was nothing until week four, and has risen ever since.", goto: lost}
          - {label: Barrows of mortar laid, text: "That began after the theft, and this stopped.", goto: lost}
          - {label: Months left until Christmas, text: "That would count down, and this counts up.", goto: lost}
      lost:
        text: >
          By the time you see your mistake the boards are dripping white. You will have to get the reason some other
          way.

  - id: mudge_alone
    title: Same Lock
    kind: called
    at: pump_house
    who: mudge
    set: m_confessed
    text: >
      He goes on oiling Patience while you read it out. When you have finished he wipes the can, and puts it on its
      shelf, and makes sure of it, three times. He looks at his hand.

      "That, was it," he says.

      He sits down on the bucket. You have never seen him sit. "Polished him thirty years. Never once picked him up.
      Came away like a loaf."
    asides:
      - if: proved.why
        text: >
          "Told them. Eleven times. Go down there at night and hear it tick, and you lot all asleep on top. Little one
          in bed nine talks in her sleep." He rubs his knee. "Thought, put it in the wall itself, spread out. Hold just
          the same. Doesn't. Didn't know that."
      - if: not proved.why
        text: >
          You ask what for. "Wrote it all down," says Mudge. "Not saying it a twelfth time."
      - if: seen.m_mudges_keys
        text: >
          "Funny thing. Took my keys for it, and hadn't a scrap of proof. Right, and still not fair."
    choices:
      - label: Offer silence, in return for work on the wall
        text: >
          "Do that anyway," says Mudge. "Do it nights as well, then." He glances at a pail of herring by the door, and
          does not mention it.
        set: m_bargain
        add: {wall: 6}
        bond: {who: -2}
        goto: after
      - label: Promise to keep the secret
        text: >
          He thinks about it for a long time. Then he takes something off a nail and puts it in your hand. It is his own
          lantern. "Be wanting that. Going where you go." People who like him will swear that he is innocent. You will
          have to let them.
        set: m_secret_kept
        bond: {who: 10}
        give: storm_lantern
        goto: after
      - label: Say that you are going to Mr Pell
        text: >
          "Right," says Mudge, and takes off his apron, and then puts it on again because he is cold. Pell hears him
          out. He is to go on with the boilers until the end of term, since nobody else knows how.
        set: [m_told_pell, m_proved_who]
        bond: {who: -8, pell: 5}
        goto: after
    steps:
      after:
        text: >
          You ask whether it could be put back. "Tried," he says. "Second night. Wouldn't have it. Has to be asked for."
          Overhead, the engines change feet.

  - id: mudge_night_work
    title: Three of Sand
    gist: Mudge was mending the wall by night on a bad knee, and his seal had not been fed.
    at: [sea_wall, yard, pump_house, dormitory]
    weeks: 5-11
    if: draw.culprit == mudge and flag.m_bargain and not seen.m_hearing
    weight: 40
    who: mudge
    text: >
      Mudge has done sixty yards since Sunday, by feel, after his day's work. His knee has swelled until he has had to
      slit the trouser. From the outfall comes a low, patient barking.

      "My seal. Not been fed," he says, not stopping. "Can't do both. Your bargain."
    choices:
      - label: Take the herring down yourself
        text: >
          She will not take them from you until you have sung. It has fourteen verses. When you come up he has done
          another five yards.
        takes_block: true
        set: knows_seal
        add: {wall: 4}
        bond: {who: 6}
      - label: Tell him that the wall comes first
        text: >
          "Does," says Mudge. The barking goes on most of the night, and you can hear it from your bed.
        add: {wall: 4}
        essence: -1
        bond: {who: -5}
      - label: Give him the night off
        text: >
          He is down the ladder before you have finished. The mortar that he had mixed goes hard in the barrow.
        bond: {who: 5}

  - id: mudge_petition
    title: Justice for Mudge
    gist: Idris and Ragna asked you to head a petition saying that Mr Mudge is innocent.
    at: [yard, dining_hall, drying_loft, library]
    weeks: 5-11
    if: draw.culprit == mudge and flag.m_secret_kept and not seen.m_hearing
    weight: 40
    who: mudge
    text: >
      Idris and Ragna have got up a petition. It says that Mr Mudge is innocent, and that the real thief is a coward. A
      hundred and six people have signed, and Ragna has had two detentions for it.

      They have left the top line for you, since you have done so much. Across the yard, Mudge has seen the paper, and
      has stopped with one foot on a step.
    choices:
      - label: Sign at the top
        text: >
          Ragna thumps you on the back. That evening your boots have been dried and blacked, and you can hardly bear to
          put them on.
        deed: lie
        bond: {who: 4, ragna: 2}
      - label: Refuse, and give no reason
        text: >
          "I thought better of you," says Idris, gently, as one might at a graveside. Ragna says a good deal more.
        bond: {ragna: -6, idris: -4}
      - label: Carry it over and show him
        text: >
          He reads every name. "Can't have that," he says. "Children in detention." He gives you the mop to hold, and
          goes up to the library.
        clear: m_secret_kept
        set: [m_told_pell, m_proved_who]
        bond: {who: -4, pell: 4}

  - id: mudge_bed_nine
    title: Bed Nine
    gist: Mudge's mop was put up the flood pole, and a small girl who had lost a toy rabbit threw gravel at him.
    at: [dormitory, yard, drying_loft, dining_hall]
    weeks: 5-11
    if: draw.culprit == mudge and flag.m_told_pell and not seen.m_hearing
    weight: 40
    who: mudge
    text: >
      Pell told nobody, so it took a whole day to get round. The song about sludge is back, with new verses, and
      somebody has put his mop up the flood pole. He is standing at the bottom, with his bad knee, looking at it.

      A very small girl from bed nine is throwing gravel at him. She was flooded out in the Seep, and lost a rabbit made
      of flannel.
    choices:
      - label: Climb up for the mop
        check: dexterity medium
        pass:
          text: >
            You bring it down past all the old floods. He looks it over for damage. "Ta," he says, and some gravel hits
            you both.
          bond: {who: 6}
          deed: brave
        fail:
          text: >
            You come down faster than the mop. He carries you to the infirmary, and they sing at the pair of you.
          hp: -3
          bond: {who: 4}
      - label: Help her look for the rabbit
        text: >
          It takes hours. It is on the boiler, where somebody put it to dry weeks ago, having sewn its ear back on with
          wire. She looks at the wire for a long time.
        takes_block: true
        bond: {who: 8}
      - label: Walk on
        text: >
          The mop is still up there on Sunday.
        bond: {who: -3}

  - id: mudge_owns_up
    title: The Caretaker
    kind: called
    at: dining_hall
    who: mudge
    text: >
      The Commissioner, who has said so all along, looks round to be congratulated. Mudge gets up by stages. He has put
      on a collar.

      "Was me. Up the drain, low water. Not to be counted. Meant to go back the same way, but stood an hour getting up
      the nerve, and the tide came. Had to use my key." He turns his cap round. "Some of you spoke up for me. Shouldn't
      have let you. Been the worst of it."
    asides:
      - if: flag.m_proved_why
        text: >
          "Arch was going. Beds on top. Put it in writing." He looks along the rows, and finds the smallest, and looks
          away. "Stopped ticking, anyhow. Can say that." The Provost has bent her head, and for once is not taking the
          minutes.
      - if: not flag.m_proved_why
        text: >
          The Commissioner asks what he wanted with it. "Look in the tray," says Mudge, and will not be drawn.
    scene: m_finding

passages:
  - id: mudge_end_rota
    ending: [good_morning]
    if: draw.culprit == mudge
    text: >
      Mudge took it, and his sentence is to read his eleven reports aloud to the Commissioners, slowly. The Alderman now
      sits on the open wall, on six hundred people's say-so, and the arch is being rebuilt. He has been given back all
      sixty-one keys, and stands straight.

  - id: mudge_end_law
    ending: [the_letter_of_the_law]
    if: draw.culprit == mudge
    text: >
      Mudge, who took it, has been dismissed, and the Alderman is back over the same arch. The new caretaker has already
      put in a report.

      Near the end of the causeway a man is sitting on a suitcase at the edge of the mud, singing. Something grey is
      keeping pace with the song, a little way out. He does not look round at the cart, but he lifts the mop.

  - id: mudge_end_wrong
    ending: [wrong_name]
    if: draw.culprit == mudge
    text: >
      It was Mudge. He has walked to the county town twice to say so: he took it off the arch before the arch came down
      on the beds. They told him that it is always the caretaker, but that on this occasion the file is closed. On
      Sunday he carries your trunk. "Should've spoke," he says. "Both of us. Different ways."

  - id: mudge_end_known
    ending: [let_it_in, beds_afloat, on_its_own_feet]
    if: draw.culprit == mudge and flag.m_exposed
    text: >
      Everybody knows now that Mudge took it. He has handed in his notice, and the Provost has deferred it. When you
      leave he is on the steps, counting.

  - id: mudge_end_secret
    ending: [let_it_in, beds_afloat, on_its_own_feet]
    if: draw.culprit == mudge and flag.m_confessed and not flag.m_exposed
    text: >
      It was Mudge, and it was never said aloud in that hall. He straps up your trunk, and tries the strap three times,
      and catches you watching. "Can't help it," he says.

epilogues:
  - id: mudge_report
    if: draw.culprit == mudge and flag.m_confessed and not flag.m_handed_over
    priority: 2
    text: >
      At Christmas you get a carbon copy, headed Report No. 12. It says, "Nothing to report."

  - id: mudge_pointing
    if: draw.culprit == mudge and clue.mudge_hoard
    priority: 2
    text: >
      You cannot pass a wall now without looking at the pointing. Most of it is not very good.

missed:
  - id: mudge_never_dug
    if: draw.culprit == mudge and flag.investigating and not clue.mudge_hoard
    text: >
      All term you walked along the top of that wall. There was more to see at the bottom.
