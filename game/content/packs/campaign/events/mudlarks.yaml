# Four digs, about a buried pillar box. ev_post counts the letters' good fortune.
scenes:
  - id: ev_mud_red_dome
    title: Something Red
    kind: event
    weeks: 1
    days: saturday
    blocks: morning
    at: mudflats
    who: dougal
    cast: [haugen, wren, mei]
    notice: >
      Mudlarks meet at low water. Spades supplied. Finders keepers, unless it is alive or a leg. Tie your boots on.
    text: >
      Ms Haugen drives you out across the flats with small clicking noises. The club's best finds to date are a
      harmonium and the previous club's spades.

      Half a mile out, Dougal trips over a red iron dome the size of a dustbin lid. It goes down further than a spade
      does. Mei hopes it is a mine.

      "We'd a thing like that at home," says Dougal. "Turned out to be the top of a church."

      "Curlews leaving," says Wren. "Tide's turned. Twenty minutes."
    asides:
      - if: familiar == otter
        text: >
          {familiar} has already been down beside it, and comes up wearing a very old rubber band.
      - if: ancestry == cragkin
        text: >
          You are sinking faster than the others. Haugen slides a plank under you without comment, as she would for a
          bullock.
    missed: >
      The Mudlarks come in grey to the eyebrows. They have found the top of something red, and have been told they
      cannot have it until they find the bottom.
    choices:
      - label: Dig like a terrier
        also: [dig it up, excavate, spade]
        check: strength medium
        pass:
          text: >
            Two feet down you uncover a slot, and under it a plate that says NEXT COLLECTION. It is a pillar box.
            Something inside shifts, with a papery sound.
          add: {ev_post: 1}
          bond: {mei: 2}
          goto: tide
        fail:
          text: >
            The mud goes back in at just the rate you take it out. Dougal, leaning on the thing to watch, gets his
            hand stuck in a slot and announces that he has been posted.
          hp: -1
          bond: {dougal: 2}
          goto: tide
      - label: Look through the mud
        also: [see inside, reveal]
        tag: reveal
        target: things
        pass:
          text: >
            It comes to you all at once what is under the mud. You are standing on a pillar box, five feet tall and
            full of letters. There is also a good bit of iron, and you hook it out.
          give: wreck_iron
          add: {ev_post: 1}
          goto: tide
        fail:
          text: >
            You see every worm within thirty yards. Wren asks for numbers. Mei meanwhile scrapes off enough weed to
            read POST OFFICE.
          bond: {wren: 2}
          goto: tide
      - label: Fill a bucket while they argue
        also: [gather, collect cockles]
        text: >
          You have a supper's worth of cockles by the time the others establish that it is a pillar box, and that it
          has never been emptied.
        give: cockle
        goto: tide
    steps:
      tide:
        text: >
          A bright line is sliding in across the mud. By next week the box will be buried again, somewhere in four
          square miles of the same colour.
        choices:
          - label: Stay to take bearings
            also: [remember the spot, landmarks]
            check: flight 6
            rushed: true
            pass:
              text: >
                Tower over chimney, wreck under willow. You outrun the water by a boot's length.
              bond: {haugen: 2}
              essence: 1
            fail:
              text: >
                Dougal comes back for you and carries you in across his shoulders, like a ewe.
              status: wet
              bond: {dougal: 2}
          - label: Tie your scarf to a spade
            also: [mark the spot, flag]
            text: >
              It makes a good flag. Your neck will be cold for a month.
            hp: -1
            bond: {wren: 1}
    scenery:
      red dome, dome, iron, mine:
        text: Pillar-box red under the slime, with a rim. It is not ticking, but then everything else out here is.
        responses:
          knock: It booms. Everybody but Mei takes a step back.
      spades, spade: The previous club's. Their initials are on the handles, and nobody likes to ask.
      curlews, birds: They are walking towards the wall, not hurrying, like people who know when the shop shuts.

  - id: ev_mud_lifting
    title: The Lifting
    kind: event
    weeks: 5
    days: saturday
    blocks: morning
    at: mudflats
    who: mei
    cast: [haugen, wren, dougal]
    notice: >
      Mudlarks will raise the pillar box on Saturday. Wanted: rope, backs, and anyone who knows the law about other
      people's post.
    text: >
      The Mudlarks have spent a month digging round a pillar box that went off the sea wall in a gale thirty-one years
      ago, with the afternoon's letters inside. It now stands at the bottom of a pit, held by the suction of the whole
      estuary.

      Mei has built a derrick from oars. "Mark Two," she says. "Mark One is under it, as a foundation."

      Haugen has read the date on the collection plate and gone oddly quiet. "Might be kinder to leave it," she says.
      Nobody has ever heard her be kind to an object.
    asides:
      - if: seen.ev_mud_red_dome
        text: >
          You were there when it was a bump. Dougal now tells people the two of you found it by smell.
      - if: knows.unburden
        text: >
          You could park its weight in the floor, if there were anything out here that deserved the name.
    missed: >
      A pillar box has been dragged in off the flats and left in the reedbeds to drain. Somebody has already posted a
      letter in it.
    choices:
      - label: Re-rig the derrick
        check: artificing 24
        pass:
          text: >
            You move one pulley. The box comes out with a kiss heard in Tether and hangs there, upright and streaming.
            Mei is already calling it Mark Three, and gives you a spring off it.
          add: {ev_post: 1}
          bond: {mei: 4}
          give: clock_spring
        fail:
          text: >
            The derrick works in reverse and plants itself. You all get the box out by hand in the end, upside down,
            while Mei takes notes on where the oars went.
          hp: -2
          bond: {mei: 1}
      - label: Raise it by magic
        tag: lift
        pass:
          text: The mud lets go with a sigh. Dougal walks the box ashore on one shoulder, dry side up.
          add: {ev_post: 1}
          points: 1
        fail:
          text: >
            The weight has to go somewhere and you had not settled where. The box pops out. You go in to the armpits,
            and are drawn like a cork by Haugen.
          status: wet
          hp: -2
      - label: Let the water in underneath
        if: element == water or ancestry == marshborn
        text: >
          Mud lets go if it is given something else to hold. You lie on your face for an hour feeding a trickle down
          the side, and the box rises by itself. You cannot feel your arms.
        add: {ev_post: 1}
        hp: -2
        bond: {haugen: 3}
      - label: Haul with everyone else
        text: >
          Dougal calls the time with a song about a dead ram. On the nineteenth verse the box comes over on its side
          and you all sit down. Wren, under you, reports a plover.
        bond: {dougal: 2, wren: 1}
        deed: help

  - id: ev_mud_sorting
    title: The Sorting Office
    kind: event
    weeks: 8
    days: saturday
    blocks: morning
    at: reedbeds
    who: dougal
    cast: [haugen, mei]
    embodies: {crawlers: nearby}
    notice: >
      Flats closed by order. Mudlarks meet in the reeds to open the pillar box. Bring clothes pegs. Walk, don't
      stampede. B. Haugen.
    text: >
      The flats are out of bounds, so the club has gathered round its great find, a pillar box lost for thirty-one
      years. Mei has the door off in nine seconds. Inside are sixty letters, stuck together like puff pastry, and on
      top of them a crab who has evidently been postmaster for some time.

      A note in Wren's writing is pinned to a reed: "Crab. Female. Do not upset."

      Haugen has remembered something she must do to a goat, but has only gone ten yards, and is standing with her
      back to you.
    asides:
      - if: flag.ev_post >= 2
        text: >
          The box has been well handled, and the middle of the heap is dry enough to rustle.
      - if: fear == crawlers
        text: >
          The crab has a great many legs, and is using all of them to look at you.
    missed: >
      Sixty very old letters are pegged out along the byre fence. Ms Haugen keeps walking past the small one on the
      end.
    choices:
      - label: Retire the postmaster
        check: creature_care 45
        pass:
          text: >
            You offer her a flowerpot with a slot chipped in it. She inspects it, moves in, and shuts for lunch.
          add: {ev_post: 1}
          bond: {wren: 3}
          goto: letter
        fail:
          text: >
            She franks your thumb, twice, and leaves with a gas bill.
          hp: -3
          goto: letter
      - label: Dry the heap from underneath
        tag: burn
        pass:
          text: >
            Steam rises and the letters open out like a pine cone. The crab, finding the office overheated, goes home.
          add: {ev_post: 1}
          essence: 1
          goto: letter
        fail:
          text: >
            You lose a seed catalogue and part of Dougal's fringe. He says he is grand.
          bond: {dougal: -1}
          goto: letter
      - label: Peel them out from the bottom
        text: >
          It takes two hours, and the crab sinks by one letter at a time without noticing. Your fingers go white and
          stay so.
        hp: -1
        goto: letter
    steps:
      letter:
        text: >
          The last envelope is addressed in crayon to THE WHALE, THE SEA. On the back it says "From Brit Haugen, age
          7, on holiday." The flap has come unstuck.
        choices:
          - label: Read it
            text: >
              "Dear Whale, Everybody on our boat saw you but I was doing up my shoe. Please come again and I will
              wait." When you look up, Haugen has turned round.
            set: ev_read_whale
            bond: {haugen: -2}
            deed: snoop
            essence: 1
          - label: Stick the flap down
            text: >
              You peg it up with the others. Later, passing behind you, Haugen drops a sugar lump into your hood.
            bond: {haugen: 3}

  - id: ev_mud_delivery
    title: Last Collection
    kind: event
    weeks: 10
    days: saturday
    blocks: afternoon
    at: mudflats
    cast: [haugen, wren, dougal, mei]
    embodies: {deep_water: nearby}
    notice: >
      Mudlarks meet after sandbags. Fifty-nine of our letters have been delivered. The sixtieth needs a long walk.
      Stones for pockets provided.
    text: >
      Everything from the drowned pillar box has now reached somebody. A man inland has learned that he got the job.
      One envelope is left, addressed in crayon to THE WHALE, THE SEA, and the sender is standing at the edge of the
      deep channel in size nine waders.

      "Waste of a good tide," says Ms Haugen, who wrote it when she was seven.

      "It's got a stamp," says Dougal. "It's the law." The channel is two hundred yards across, the wind is dead
      against you, and the Wall Watch has left you all light enough to be flown.
    asides:
      - if: flag.ev_read_whale
        text: >
          You know what it says. She promised to wait, and she took a job eleven feet below the sea.
      - if: flag.ev_post >= 3
        text: >
          It has come through so well that the crayon still smells of crayon.
    missed: >
      The Mudlarks walked out to the deep channel and came back without the last letter. Ms Haugen has been heard
      humming to the bullocks.
    choices:
      - label: Go out on Mei's kite line
        check: will 20
        pass:
          text: >
            They pay you out over the channel like washing. Where the water turns from brown to black you let the
            letter go, and it slides under edgeways, as if taken.
          points: 1
          deed: brave
          goto: answer
        fail:
          text: >
            A long way out you look down and shout something, and they reel you in by way of the water. The letter
            goes on alone.
          status: wet
          hp: -2
          goto: answer
      - label: Call for someone to sign
        tag: speak
        pass:
          text: >
            You put your face in the sea and say there is a letter. A porpoise takes it, making clear that it is only
            a neighbour.
          bond: {wren: 3}
          goto: answer
        fail:
          text: >
            You are answered by nine hundred herring, all at once. Wren puts the letter on the ebb while you get your
            hearing back.
          hp: -1
          goto: answer
      - label: Send it by the old route
        needs: flag.ev_post >= 3
        locked: not enough went right with the letters on the earlier digs
        text: >
          Dougal has carried the box all the way out, just in case. You stand it at the edge, and Haugen posts the
          letter herself, on tiptoe from habit. The tide collects at four.
        bond: {haugen: 4, dougal: 3}
        points: 1
        goto: answer
      - label: Put it in a bottle
        text: >
          Haugen throws it overarm, a tremendous distance, and says that is that.
        goto: answer
    steps:
      answer:
        text: >
          Nothing happens for as long as it takes to read a short letter. Then a note comes up through the mud, so low
          that you hear it with your knees, and every puddle on the flats shivers into rings.
        set: ev_whale_post
        choices:
          - label: Wait with her
            text: >
              You stay until the water is over your ankles. "Steady," Haugen says, several times. None of you has
              moved.
            bond: {haugen: 3}
            trait: sea_legs
            hp: -2
          - label: Walk the others home
            text: >
              On the way Wren enters it in the notebook. "Whale, one, not seen. Ms Haugen, one, happy." Mei has found
              a bit of blue glass, and gives it to you because she needs to do something with her hands.
            bond: {wren: 2, mei: 2, dougal: 2}
            give: sea_glass
