# The Provost's case. The nurse shares her habit, and could have copied a key. Mudge, like her, has a real one.

clues:
  - id: gannet_change
    name: The Alderman's fuss
    also: [change, habit]
    if: draw.culprit == gannet
    text: >
      Held in bare hands, the brass feels along to your cuff and gives it one small tug, so that it lies straight. If
      you rumple it, it does it again.
    fits: {who: [gannet, tarbuck]}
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

  - id: gannet_tally
    name: The ward's tally
    if: draw.culprit == gannet
    text: >
      The ward makes a stroke for each person who comes towards its face. On Tuesday they stop at half past five, when
      the Provost came to inspect it and the nurse to a boy who had fainted under it. People went on arriving, but the
      strokes start again only as the room emptied. After six there is just one, at twenty past twelve.
    fits: {way_in: [turned_ward, key], way_out: [door, stayed]}
    hints:
      - text: >
          The doorway keeps count of something.
      - text: >
          `ask Drubb about the ward`, or `go weigh room` and `cast decode on ward`.

  - id: gannet_slate
    name: The slate
    if: draw.culprit == gannet
    text: >
      On the Wednesday the ward ticked each time that somebody left the Weigh Room, and not when they came in. It hung
      perfectly straight, on a string with a new twist in it, low enough for anybody in a crowd to jog.
    fits: {way_in: [turned_ward, crowd]}
    hints:
      - text: >
          Which way does a ward face?
      - if: week < 4
        text: >
          `go weigh room`, then `examine ward`.
      - if: week >= 4
        text: >
          The Seep has been through the Weigh Room. But The Bilge had somebody there that Wednesday, with a pencil.
      - if: week >= 4
        text: >
          `go bindery`, `do ask to see The Bilge's drawings`, then `ask Zuleika about the ward`.

  - id: gannet_lock
    name: The lock
    if: draw.culprit == gannet
    text: >
      Each turn of a key, from either side, drops one brass tell-tale in the lock. The door swings shut by itself. On
      Wednesday morning two tell-tales were down.
    fits: {way_in: [key, turned_ward], way_out: [door]}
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

  - id: gannet_false_trail
    name: A safety pin
    if: draw.culprit == gannet
    text: >
      The string of the ward had been broken that Tuesday and mended with a safety pin, infirmary size. There was soap
      on it.

  - id: gannet_tie
    name: Inside the lock
    also: [keys]
    if: draw.culprit == gannet
    text: >
      Ms Banerjee stripped the lock after the Seep. A copied key would have left a smear of soft metal, and there was
      none. There are two real keys, and on the night of the theft both were with their owners.
    fits: {who: [gannet, mudge]}
    hints:
      - text: >
          The lock was taken to pieces after the Seep.
      - if: week < 5
        text: >
          It has not come to light yet. The Seep will turn up a good deal.
      - if: week >= 5
        text: >
          `ask Banerjee about the lock` once she likes you, or `go weigh room` and `cast reveal on lock`.

  - id: gannet_sign
    name: A square hole
    if: draw.culprit == gannet
    text: >
      In week 5 something about the size of a large book, or a small crock, made a square hole in the library floor. A
      rug has been put over it. Blue drips lead from there to the kitchen door, or else the other way.
    fits: {where: [gallery, kitchen]}
    hints:
      - text: >
          Hidden salt shows when it gets wet.
      - if: week >= 5
        text: >
          `go library`, then `examine minute books`.

  - id: gannet_hoard
    name: The minute books
    if: draw.culprit == gannet
    text: >
      Sixty volumes of minutes have been hollowed out and packed with blue salt. Their shelf is the only one that the
      Drainage Commission's valuer has ticketed "Worthless. Leave behind." On the ticket somebody has pencilled the
      price of nine tonnes.
    fits: {where: [gallery], why: [keep_from_commission, money]}
    hints:
      - if: not clue.gannet_sign
        text: >
          First find where it went. Hidden salt shows when it gets wet, so look about after the Seep.
      - if: clue.gannet_sign
        text: >
          What was above the hole?
      - if: seen.gannet_gallery and week < 12
        text: >
          From week 7, `do win over the librarian` or be Pell's clerk. Then `ask Ives about the minutes`.
      - if: week >= 5 and week < 12 and not seen.gannet_gallery
        text: >
          `go library`, `examine minute books`, then `do climb to the upper gallery`.

  - id: gannet_purpose
    name: A receipt, made out ready
    also: [receipt]
    if: draw.culprit == gannet
    text: >
      Unsigned, in capitals, and dated for Christmas: "Received of Undersluice School, one Alderman, brass, sixteen
      kilos, WITH CONTENTS, being the whole of our claim." Pinned behind it is a list of three hundred people in Tether,
      headed STILL OWED.
    fits: {why: [keep_from_commission, give_back]}
    hints:
      - text: >
          Somebody has been getting ready for Christmas.
      - if: seen.gannet_waste and week < 12 and flag.m_warned
        text: >
          The thief has heard that you are looking, and has fetched back the other copy. You will have to hear them out.
      - if: seen.gannet_waste and week < 12 and not flag.m_warned
        text: >
          If Tether has your word, `do win over Mrs Dunnage` and `ask Dunnage about the Commission`. Or hear the thief
          out, if you are offered the chance.
      - if: week >= 7 and week < 12 and not seen.gannet_waste
        text: >
          With the Commission's letter or the minute books in your casebook, `go bindery` and `do go through the waste
          paper`.

secrets:
  - id: gannet_change_felt
    thing: m_alderman
    if: draw.culprit == gannet and flag.m_held and not clue.gannet_change
    text: >
      You pick him up again. You have the sense of being got ready for visitors.
    clue: gannet_change
    teach: call_the_change

  - id: gannet_change_shown
    thing: m_alderman
    if: draw.culprit == gannet and date >= 10 and not flag.m_held and not clue.gannet_change
    text: >
      The brass puts out a small dent, the wrong way, and starts up your sleeve.
    clue: gannet_change
    tag: reveal
    teach: call_the_change
    set: [investigating, m_held]

  - id: gannet_slate_seen
    thing: m_ward
    if: draw.culprit == gannet and date >= 10 and week < 4 and not clue.gannet_slate
    text: >
      You step out to look at it from the stairs, and it ticks. You step in again, and it does not. Somebody has noticed
      since, and chalked DO NOT TOUCH.
    clue: gannet_slate
    set: investigating

  - id: gannet_tally_read
    thing: m_ward
    if: draw.culprit == gannet and date >= 10 and not clue.gannet_tally
    text: >
      The strokes sort themselves into hours.
    clue: gannet_tally
    tag: decode
    set: investigating

  - id: gannet_pin_seen
    thing: m_ward
    if: draw.culprit == gannet and date >= 10 and (clue.gannet_slate or clue.gannet_tally) and not clue.gannet_false_trail
    text: >
      Something glints, up by the nail.
    clue: gannet_false_trail

  - id: gannet_lock_seen
    thing: m_lock
    if: draw.culprit == gannet and date >= 10 and week < 4 and not clue.gannet_lock
    text: >
      You rub the window with your cuff, and count.
    clue: gannet_lock
    set: investigating

  - id: gannet_lock_revealed
    thing: m_lock
    if: draw.culprit == gannet and week >= 5 and not flag.m_warned and not clue.gannet_tie
    text: >
      The lock remembers being on Ms Banerjee's bench, and you get her voice, very small, saying what she found.
    clue: gannet_tie
    tag: reveal

  - id: gannet_hole_seen
    thing: m_minute_books
    if: draw.culprit == gannet and week >= 5 and not clue.gannet_sign
    text: >
      You step back to see the top row, and a rug gives way under your heel.
    clue: gannet_sign

replies:
  - id: gannet_owns_the_theft
    who: gannet
    if: draw.culprit == gannet and flag.m_confessed
    priority: 3
    topic: m_theft
    text: >
      "The word theft has now been adopted," says the Provost. "I find that I say it on the stairs."

  - id: gannet_owns_the_clue
    who: gannet
    if: draw.culprit == gannet and flag.m_confessed
    priority: 3
    shown: [gannet_hoard, gannet_purpose, gannet_errand, gannet_slate, gannet_lock, gannet_tie]
    text: >
      "That is a true record," says the Provost, and initials it. Her hand is not quite steady.

  - id: gannet_confronted
    who: gannet
    confronted: true
    if: draw.culprit == gannet and week >= 4 and proved.who and not flag.m_confessed
    text: >
      You ask for an appointment, and are given the next minute.
    priority: 2
    scene: gannet_alone

  - id: gannet_drubb_tally
    who: drubb
    topic: m_the_ward
    if: draw.culprit == gannet
    text: >
      "One: my ward. Two: it's never done this before." She reads you the figures like a casualty list. "Three: the
      caretaker says that's him, at midnight. Then he's twenty minutes slow."
    clue: gannet_tally

  - id: gannet_sketch_ward
    who: zuleika
    topic: m_the_ward
    if: draw.culprit == gannet and flag.m_sketches
    text: >
      "Ward Ticks At Departing Public. I made a note, because it put me off my shading."
    clue: gannet_slate

  - id: gannet_mei_lock
    who: mei
    topic: m_the_lock
    if: draw.culprit == gannet and bond.mei >= 8
    text: >
      "I had it out on the Wednesday, before anyone said not to. I put nearly all of it back." She has the drawing.
    clue: gannet_lock

  - id: gannet_teo_pin
    who: teo
    topic: m_theft
    if: draw.culprit == gannet
    text: >
      "Say I was looking at that slate, as a slate. Say I noticed what was holding it up."
    clue: gannet_false_trail

  - id: gannet_banerjee_lock
    who: banerjee
    topic: m_the_lock
    if: draw.culprit == gannet and week >= 5 and (bond.banerjee >= 3 or flag.route_inquiry)
    text: >
      "I wasn't going to say, because it doesn't help him, but if they're going to blame people they might as well have
      the, look, here's what I found."
    clue: gannet_tie

  - id: gannet_ives_hole
    who: ives
    topic: m_minutes
    if: draw.culprit == gannet and week >= 5 and not clue.gannet_sign
    text: >
      "There has been an incident," Ives breathes, and lifts the corner of a rug.
    clue: gannet_sign

  - id: gannet_ives_shelves
    who: ives
    topic: m_minutes
    if: draw.culprit == gannet and week >= 5 and week < 12 and clue.gannet_sign and (flag.m_ives_won or flag.route_inquiry)
    text: >
      "I have been afraid to look." You take them down together, one at a time, with dry hands. It is hours before Ives
      can speak, even by Ives's standards.
    clue: gannet_hoard
    takes_block: true

  - id: gannet_dunnage_receipt
    who: dunnage
    topic: m_commission
    if: draw.culprit == gannet and week < 12 and flag.route_tether and flag.m_dunnage_won and not flag.m_warned
    text: >
      "Somebody at that school sent Gran a paper to keep dry. No name." She rows you over to read it, and is in no hurry
      back.
    clue: gannet_purpose
    takes_block: true

  - id: gannet_shown_change
    who: gannet
    shown: [gannet_change]
    if: draw.culprit == gannet
    text: >
      "Tidiness is not an offence," says the Provost. Your casebook is lying crooked on her desk, and she looks at it,
      and suffers.

  - id: gannet_tarbuck_shown_change
    who: tarbuck
    shown: [gannet_change]
    if: draw.culprit == gannet
    text: >
      "Well, somebody ought to," says the nurse. "Look at that cuff." She gets halfway to it, and goes red.

  - id: gannet_tarbuck_explains
    who: tarbuck
    shown: [gannet_false_trail]
    if: draw.culprit == gannet and week >= 5
    text: >
      "That child pulled it down when he fainted. I pinned it and passed it back over my shoulder, I didn't see who to.
      And there's soap on everything I own."
    priority: 1

  - id: gannet_tarbuck_bristles
    who: tarbuck
    shown: [gannet_false_trail]
    if: draw.culprit == gannet
    text: >
      "One pin's very like another," says the nurse, rather fast. There is a gap in the row on her apron.

  - id: gannet_shown_keys
    who: gannet
    shown: [gannet_tie]
    if: draw.culprit == gannet
    text: >
      "There are two keys. That was noted at the time." Her hand has gone to her collar.

  - id: gannet_mudge_shown_keys
    who: mudge
    shown: [gannet_tie]
    if: draw.culprit == gannet
    text: >
      "Knew it'd come round to me," says Mudge. He has gone the colour of putty.

  - id: gannet_shown_books
    who: gannet
    shown: [gannet_hoard]
    if: draw.culprit == gannet
    text: >
      "The minutes are taken by the nurse," says the Provost. "That is a statement of fact, and I wish I had not made
      it."

  - id: gannet_drubb_shown_slate
    who: drubb
    shown: [gannet_slate]
    if: draw.culprit == gannet
    text: >
      "One: it counts what it faces. Two: it's on a string." She has to sit down. "Three: I never thought of the
      string."

scenes:
  - id: gannet_gallery
    title: Climb to the upper gallery
    kind: action
    at: library
    weeks: 5-11
    if: draw.culprit == gannet and not flag.m_called_off and clue.gannet_sign and not clue.gannet_hoard
    takes_block: true
    closed:
      - {if: flag.m_called_off, text: You promised the thief that you would stop.}
    text: >
      Past the dry end, where the chairs are, the gallery narrows to a plank with a rail, thirty feet up under the
      slates. Directly over the rug there is a gap in the row of minute books, and a gap in the plank.

      You edge along to it. The slates above are sweating. All the way down the row, drops are gathering over the calf
      spines, and far below you the second form has come in for quiet reading.
    embodies: {heights: present}
    choices:
      - label: Spread your oilskin over the row
        check: will medium
        pass:
          text: >
            It means letting go of the rail. You do it an arm at a time, and hear the first drop land on the oilskin,
            and the second. Nobody looks up.
          essence: 1
          deed: brave
          goto: open
        fail:
          text: >
            You cannot make your hand open. You watch a drop fall on 1871, and soak in. The book goes through the shelf,
            the plank and a chair that a boy has just got up from, and he turns round to see who pushed it. After that
            your hand opens.
          status: fear
          hp: -2
          goto: open
      - label: Shout to clear the room
        text: >
          They are out in nine seconds. You have shouted in the library, and every member of staff will know by tea
          where you were standing.
        demerits: 1
        set: m_warned
        goto: open
    steps:
      open:
        text: >
          You dry your hands on your hair and take down a volume. It is minutes. There are four hundred, on four
          shelves, and the plank has begun to creak: you have time for one shelf.

          The Commission's valuer has been along here with tickets. Where would you put dry salt, with nine tonnes
          asleep in it, that nobody must find?
        choices:
          - label: The shelf ticketed "Worthless. Leave behind."
            right: true
            text: >
              Nobody will open those, or move them, or wet them. You put your ear to the row, and something shifts like
              sand.
            goto: volume
          - label: The shelf that sags, ticketed "Very heavy."
            text: >
              They are heavy because they are minutes. Weight that is asleep in salt weighs nothing at all.
            goto: lost
          - label: The shelf ticketed "Mildewed. To be sponged."
            text: >
              One wet sponge would bring the gallery down, and the thief knows it. You get a noseful of 1840.
            goto: lost
          - label: The shelf ticketed "Fine leather. Send to be sold."
            text: >
              A bookseller would open every one. You learn a great deal about a gutter.
            goto: lost
      volume:
        text: >
          The plank drops an inch. You can reach four volumes, and open one. Until this term, nobody had taken down any
          of them in ninety years, and the roof has been dripping on the end of the row since the Seep.
        choices:
          - {label: The dry one with no dust on top, right: true, text: "Somebody has had it down. It is tied shut.", goto: shelf}
          - {label: The dry one under a fur of dust, text: "It has not been touched since it was written.", goto: lost}
          - {label: The wet one with no dust on top, text: "The drip has washed it. With salt inside, it would be in the cellar.", goto: lost}
          - {label: The one with a cobweb to the rafters, text: "The spider has been there for generations.", goto: lost}
      lost:
        text: >
          Next day the plank is roped off. Ives could open them all, if Ives could be brought to it.
      shelf:
        choices:
          - label: The hollow ones show
            automatic: true
            if: intellect >= 14
            text: You pick the knot with your teeth, and see blue. As you back away you count sixty tied with the same string.
            clue: gannet_hoard
          - label: Work out which others are like it
            check: intellect 33
            fixed: true
            pass:
              text: >
                Blue salt trickles from under the string. The tied ones are all from the dullest years, and you count
                sixty as you back away.
              clue: gannet_hoard
            fail:
              text: >
                The knot beats you, and so does the plank. Next day the plank is roped off. Ives could open
                them all, if Ives could be brought to it.
          - label: Feel along the spines for something asleep
            check: enchantment 57
            fixed: true
            pass:
              text: >
                It is like passing your hand over a row of cats. You stop where they begin, and the book rustles.
              clue: gannet_hoard
            fail:
              text: >
                All minutes feel asleep. Next day the plank is roped off. Ives could open them all, if Ives could be
                brought to it.

  - id: gannet_waste
    title: Go through the waste paper
    kind: action
    at: bindery
    weeks: 7-11
    if: draw.culprit == gannet and not flag.m_called_off and (clue.gannet_hoard or clue.commission_letter) and not clue.gannet_purpose
    takes_block: true
    closed:
      - {if: flag.m_called_off, text: You promised the thief that you would stop.}
    text: >
      All the staff's waste paper comes here to be pulped. There are nine sacks, and the vat is lit at the end of the
      day. Near the bottom of the sixth you start finding the same half-sheet over and over, in capitals, each a little
      better worded than the last, and each torn in four.

      You can piece together one before the vat boils, and you want the last. The first, which has been used to wipe a
      pen, began "One block, nine tonnes".
    goto: drafts
    steps:
      drafts:
        text: Here is how the other four begin. Each draft makes just one change to the draft before it.
        choices:
          - label: '"One Alderman, sixteen kilos, with contents"'
            right: true
            text: >
              It has everything that the others were working towards, and "brass" put in above the line.
            goto: signer
          - {label: '"One Alderman, sixteen kilos, with compliments"', text: 'The last word is struck out, so there was another after it.', goto: lost}
          - {label: '"One Alderman, nine tonnes, with compliments"', text: "The nine tonnes is struck out. There were two more to come.", goto: lost}
          - {label: '"One block, nine tonnes, with compliments"', text: "This is the second, and nearly all of it is struck out.", goto: lost}
          - label: Make the last one show by magic
            tag: decode
            pass: {text: "Four quarters shuffle out of the heap and lie down edge to edge.", goto: signer}
            fail: {text: "All nine sacks rustle, and think better of it.", goto: drafts}
      signer:
        text: >
          "Received of Undersluice School, one Alderman, with contents, being the whole of our claim." It is dated for
          Christmas, and a second page was once pinned to it. Madame Lacey keeps stray pages on spikes, by who they were
          meant for, and you have time to search one spike. Who is meant to sign this?
        choices:
          - label: Whoever comes to collect him
            right: true
            text: >
              A receipt is signed by the one who gets the goods. They would be signing for an empty block, and giving up
              the rest. You try the spike marked COMMISSION, and there is the second page.
            clue: gannet_purpose
          - {label: Whoever is head of the school, text: "The school is handing him over. It would not sign for him too.", goto: lost}
          - {label: Whoever the weight belongs to, text: "They would want the weight, not sixteen kilos of empty brass.", goto: lost}
          - {label: Whoever took the weight, text: "The thief has the weight already, and left the brass behind.", goto: lost}
      lost:
        text: >
          Madame Lacey tips the rest into the vat. You go in after it to the elbow, and bring up porridge. You will have
          to get the reason some other way.

  - id: gannet_alone
    title: Any Other Business
    kind: called
    at: library
    who: gannet
    set: m_confessed
    text: >
      She hears you to the end, and takes it down as you go. Then she reads it back. "Is that a true record?" You say
      that it is.

      "Those in favour," says the Provost. "Aye." You wait for the other two, and they do not come.

      She takes the key from round her neck and lays it on the blotter, and then, because it is crooked, moves it. "I
      had thought that I should mind more. It is rather like taking off boots."
    asides:
      - if: proved.why
        text: >
          "They were going to build it into a dock. For ever, with a plaque. I have kept those people waiting nineteen
          years, but I always knew where it was. It was going to be given back." She breathes. "They may have the
          brass."
      - if: not proved.why
        text: >
          You ask what for. "That is under Correspondence," she says. "I have not been able to say it to the people
          concerned, and I shall not practise on you."
      - if: seen.m_mudges_keys
        text: >
          "I read out Mr Mudge's name in the rain. I had written my own on the other side of the card, and I did not
          turn it over. Please put that in."
    choices:
      - label: Offer silence, in return for work on the wall
        text: >
          "The Provost will be available from midnight until four," she says. "She is generally up." She asks what one
          wears.
        set: m_bargain
        add: {wall: 6}
        bond: {who: -2}
        goto: after
      - label: Promise to keep the secret
        text: >
          "That is irregular, and I accept it, which tells you what I am." She writes something and blots it. It is an
          order cancelling two demerits. The blame will have to fall on somebody else.
        set: m_secret_kept
        bond: {who: 10}
        demerits: -2
        goto: after
      - label: Say that you are going to Mr Pell
        text: >
          "Seconded," says the Provost, and walks there ahead of you. Pell asks her to sit down, strictly to be seated,
          and then has to be himself. She is to stay in the chair until the hearing, and sign nothing.
        set: [m_told_pell, m_proved_who, mudge_cleared]
        bond: {who: -8, pell: 5, mudge: 8}
        goto: after
    steps:
      after:
        text: >
          You ask whether it could be put back. "It would have to be asked for," she says. "One would have to begin by
          wishing them something." She turns her chair a few degrees towards the window, and stops.

  - id: gannet_barrow
    title: The Provost Is Available
    gist: The Provost, who is hopeless at walling, offered to forge an order for stone instead.
    at: [sea_wall, yard, pump_house, library]
    weeks: 5-11
    if: draw.culprit == gannet and flag.m_bargain and not seen.m_hearing
    weight: 40
    who: gannet
    text: >
      There is a new labourer on the wall at night, in a gown tied up with string. She is very bad at it. Her stretch is
      perfectly straight, and falls down.

      "It is noted that I have not the knack," she says. Her hands are in ribbons. "I could, on the other hand, sign for
      thirty tons of the Commission's stone. It would be forgery. I am asking which you would prefer."
    choices:
      - label: Let her sign
        text: >
          It comes on Thursday, by barge. She has had you witness it, so that there shall be no doubt whose idea it was.
        add: {wall: 6}
        demerits: 2
      - label: Teach her to lay a stone
        text: >
          It takes hours. She has to be told that they may touch. Near dawn one stays up, and she proposes a vote of
          thanks.
        takes_block: true
        add: {wall: 4}
        bond: {who: 6}
      - label: Tell her to go on as she is
        text: >
          She picks up the same stone. At assembly she turns the pages with her wrists.
        add: {wall: 1}
        bond: {who: -3}

  - id: gannet_reference
    title: A Reference
    gist: Mudge brought the Provost a reference to fill in, and she stuck at why he was leaving.
    at: [library, yard, dining_hall, pump_house]
    weeks: 5-11
    if: draw.culprit == gannet and flag.m_secret_kept and not seen.m_hearing
    weight: 40
    who: gannet
    text: >
      Mudge is applying for a place at the gasworks, since he cannot go on being looked at. He needs a reference. He has
      brought the form to the Provost, and you happen to be there.

      Question six is, "Have you any reason to doubt his honesty?" and question seven, "If not, why is he leaving?" She
      has done six. The pen has been over seven for some time.
    cast: [mudge]
    choices:
      - label: Look out of the window
        text: >
          She puts "Own wishes." Mudge thanks her. He thanks you too, for waiting, and holds the door.
        essence: -1
        bond: {who: 3, mudge: -2}
      - label: Say that you take back your promise
        text: >
          "Thank you," says the Provost. She writes four lines, and turns the form round for him to read, and then takes
          it to Mr Pell herself. Mudge stays where he is, holding his cap.
        clear: m_secret_kept
        set: [m_told_pell, m_proved_who, mudge_cleared]
        bond: {who: -4, mudge: 8}

  - id: gannet_no_quorum
    title: No Quorum
    gist: Nobody listened when the Provost gave notice that the east stairs were unsafe.
    at: [dining_hall, yard, long_room, drying_loft]
    weeks: 5-11
    if: draw.culprit == gannet and flag.m_told_pell and not seen.m_hearing
    weight: 40
    who: gannet
    text: >
      The whole school knows by now. When the Provost rises to give the notices, nobody stops talking. She gives them
      anyway. One is that the east stairs are unsafe, and must not be used from today.

      You may be the only person who heard. The bell is about to go, and the east stairs are the quick way.
    choices:
      - label: Call for silence for the Provost
        check: charisma hard
        pass:
          text: >
            You get it, of an ugly kind. She gives the notice again, and says "Thank you" in your direction, without
            looking.
          bond: {who: 8}
          deed: brave
        fail:
          text: >
            You get a crust in the ear, and are asked whose side you are on. You have to run and hold the stairs with
            your arms out.
          hp: -2
          bond: {who: 4, ragna: -3}
      - label: Give the notice yourself
        text: >
          They listen to you. She watches them do it, and sits down, and next morning the notices are by your plate.
        bond: {who: -4}
        essence: 1

  - id: gannet_owns_up
    title: The Provost
    kind: called
    at: dining_hall
    who: gannet
    text: >
      The Provost rises, and from habit three hundred people get up too, and have to be told to sit.

      "The finding is correct. I turned the ward at my inspection, let myself in at midnight, and was counted on the way
      out. I then presided over the search for myself. I permitted a better servant of this school than I am to be
      stripped of his keys in the yard." She squares the papers in front of her, which are Mr Pell's. "I shall vacate
      the chair when the tide has gone down."
    asides:
      - if: flag.m_proved_why
        text: >
          She turns to the Commissioner. "You wrote that you would have it, with contents. The contents are three
          hundred of my neighbours. You may collect the brass at any time."
      - if: not flag.m_proved_why
        text: >
          The Commissioner asks what she can have been thinking of. She looks at him for so long that he checks his
          buttons.
    scene: m_finding

passages:
  - id: gannet_end_rota
    ending: [good_morning]
    if: draw.culprit == gannet
    text: >
      Provost Gannet has minuted that she took it, and has resigned. The resignation has been deferred. Her sentence is
      to do the asking, aloud, at every tide, for as long as there is a wall. Mudge has had his keys back, from her own
      hand, in the yard, in the rain.

  - id: gannet_end_law
    ending: [the_letter_of_the_law]
    if: draw.culprit == gannet
    text: >
      Provost Gannet, who took it, has been dismissed, and the notices are given by a man from the Commission. He says
      good morning constantly, and it does nothing.

      At the end of Tether's street a tall woman without a gown is going from door to door. None of them opens. She
      waits at each for the proper time, and makes a note, and straightens the knocker.

  - id: gannet_end_wrong
    ending: [wrong_name]
    if: draw.culprit == gannet
    text: >
      It was the Provost. She has minuted it, signed it and sent it by registered post: she hid the weight so that the
      Commission should not carry it off. They think that she is being loyal to her staff. On Sunday she stops by your
      trunk. "I had the floor for ten weeks," she says, "and I let a child speak first."

  - id: gannet_end_known
    ending: [let_it_in, beds_afloat, on_its_own_feet]
    if: draw.culprit == gannet and flag.m_exposed
    text: >
      Everybody knows now that the Provost took it. There is nobody with the authority to dismiss her except herself,
      and it is on the agenda. She shakes hands with each of you at the gate, and puts your collar straight.

  - id: gannet_end_secret
    ending: [let_it_in, beds_afloat, on_its_own_feet]
    if: draw.culprit == gannet and flag.m_confessed and not flag.m_exposed
    text: >
      It was the Provost, and it was never said aloud in that hall. On your report, under Conduct, she has written
      "Discreet", and crossed it out, and written "Kind", and crossed that out, and initialled both.

epilogues:
  - id: gannet_dock
    if: draw.culprit == gannet and flag.m_confessed and not flag.m_handed_over and not flag.m_rota
    priority: 2
    text: >
      At Christmas the Commission sends a crane and twelve men for the Alderman. The foreman carries him to the cart
      under one arm. The new dock is said to bob.

  - id: gannet_minutes
    if: draw.culprit == gannet and clue.gannet_hoard
    priority: 2
    text: >
      Sixty years of staff meetings turn out to have been cut out and lost. No decision of the school is affected.

missed:
  - id: gannet_never_climbed
    if: draw.culprit == gannet and flag.investigating and not clue.gannet_hoard
    text: >
      There was a new rug in the library from week five. Nobody gives a library a rug.
