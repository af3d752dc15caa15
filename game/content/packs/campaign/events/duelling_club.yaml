# Four meetings. ev_pask counts what the player has noticed about the holder of the Dented Cup.
scenes:
  - id: ev_duel_try_out
    title: The Try-Out
    kind: event
    weeks: 1
    days: tuesday
    blocks: evening
    at: duelling_ground
    cast: [drubb, ragna, cosmo, anjali]
    notice: >
      DUELLING CLUB. One: all welcome. Two: bring a wand. Three: bring the teeth you can spare. Sandbag opponents
      provided.
    text: >
      The Dented Cup stands on a bollard at the bottom of the dry dock. Every winner may hit it once with a mallet,
      and after a century of that it holds about an egg's worth. The last three dents belong to Pask, a fifth-year,
      who is sitting on the steps with her knitting.

      "One: nobody fights Pask," says Sergeant Drubb. "Two: until week eleven. Three: these." She kicks two sandbag
      soldiers, and they stand up.

      Ragna has already challenged one of them. Cosmo is looking for somewhere to hang his coat.
    asides:
      - if: element == flames
        text: >
          Drubb reads your element off her list and moves the fire bucket a yard nearer, without breaking step.
    missed: >
      The Drips who tried out for the Duelling Club come to bed with sand in their ears. It seems there is a cup, and
      a fifth-year called Pask who always wins it.
    choices:
      - label: Take on the sandbags
        encounter: first_drill
        pass:
          text: >
            Drubb writes your name in the club book, in pencil.
          bond: {ragna: 2}
          goto: pask
        fail:
          text: >
            Drubb writes your name in the club book anyway. She needs eight for the grant.
          goto: pask
      - label: Hold the pads for Ragna
        check: endurance medium
        pass:
          text: >
            She hits you forty times and you are still there. "Same time next week," she says, pleased. "I'll try,
            then."
          bond: {ragna: 4}
          goto: pask
        fail:
          text: >
            You last until the sixth blow. Ragna stops the instant you sit down, and stands over you like a dog
            outside a shop until you get up.
          hp: -2
          bond: {ragna: 1}
          goto: pask
      - label: Hold Cosmo's coat
        text: >
          It is warmer than your bed. Cosmo loses politely to a sandbag and shakes it by the corner.
        bond: {cosmo: 2}
        goto: pask
    steps:
      pask:
        text: >
          To close the evening Pask finishes her row, walks to the middle and flattens six sandbags with one flash.
          Anjali says that Priya did seven.
        choices:
          - label: Watch her feet
            check: intellect medium
            pass:
              text: >
                Just before the flash her left heel goes down twice, as if she were working a treadle. Everyone else
                was looking at the wand.
              add: {ev_pask: 1}
            fail: >
              She has brown shoes. You see them, in green, on everything you look at until Thursday.
          - label: Help sweep up the sand
            text: >
              Drubb shows you the regulation way to hold a broom. It turns out to be the first guard position.
            studied: deflection

  - id: ev_duel_wet_round
    title: The Wet Round
    kind: event
    weeks: 4
    days: tuesday
    blocks: evening
    at: duelling_ground
    cast: [drubb, ragna, cosmo, anjali]
    embodies: {deep_water: distant}
    notice: >
      Dented Cup, first round. The dry dock is under three feet of water. This is not a reason. Drubb.
    text: >
      The Seep has got into the dry dock, so the first round of the Dented Cup will be fought from floating doors.
      Yours says BURSAR. You have drawn Anjali, who stands on STAFF ONLY with her knees bent exactly as the manual
      shows.

      "Meera won this round on a tea tray," she tells you. "I'm only mentioning it."

      Cosmo has drawn Ragna. He is in the dead centre of his door, very upright, and has not looked down since he was
      put there. Pask, the holder, has a bye and a ball of grey wool.
    asides:
      - if: won.first_drill
        text: >
          "One: you beat sand," says Drubb. "Two: sand does not revise."
      - if: ancestry == marshborn
        text: >
          Your toes spread inside your boots. You learned to walk on worse than this.
    missed: >
      The first round of the Dented Cup was fought on floating doors. Several have been rehung in the wrong places,
      and the boot cupboard is now the Bursar.
    choices:
      - label: Rock her door with a wave
        check: vigor 8
        magic: true
        subjects: [druidism, deflection]
        pass:
          text: >
            The manual has nothing on waves. Anjali goes in with her knees still correctly bent, comes up, and demands
            to be shown how it was done.
          points: 1
          bond: {anjali: 2}
          set: ev_beat_anjali
          goto: towels
        fail:
          text: >
            The wave crosses the dock, passes under Anjali, meets the far wall and comes back for you.
          status: wet
          goto: towels
      - label: Ward and let her tire
        tag: ward
        pass:
          text: >
            She throws all four sisters' winning spells at you in order of age. After the fourth she has nothing
            prepared, and steps backwards to think.
          bond: {drubb: 2}
          set: ev_beat_anjali
          goto: towels
        fail:
          text: >
            Your ward faces front. Anjali bounces her shot off the dock gate and it arrives from behind, with a
            limpet.
          hp: -2
          bond: {anjali: 2}
          goto: towels
      - label: Forfeit and tow Cosmo in
        text: >
          You paddle over and say loudly that you need his door. "One is happy to oblige," he says. His fingers have
          to be undone from your sleeve singly.
        bond: {cosmo: 4, drubb: -1}
        goto: towels
    steps:
      towels:
        text: >
          Afterwards there is one towel. Pask's wool has rolled off the steps and is making for the dock gate.
        choices:
          - label: Wade after the wool
            check: dexterity medium
            pass:
              text: >
                "Ta," says Pask, groping for it a foot to the left. She has just lit a lamp with her wand, and you
                realise that she shuts her eyes to cast and is slow to open them.
              add: {ev_pask: 1}
            fail:
              text: >
                You get hold of the loose end and pull. By the time anyone stops you, you have undone a sleeve.
              status: wet
          - label: Get to the towel first
            text: >
              You are the only member of the club who does not sneeze through Wednesday.
            hp: 2

  - id: ev_duel_no_wands
    title: Wands in the Umbrella Stand
    kind: event
    weeks: 8
    days: saturday
    blocks: morning
    at: duelling_ground
    cast: [drubb, ragna, cosmo, anjali]
    notice: >
      Owing to curfew, Duelling Club meets by daylight. Owing to the inquiry, no wands. Owing to the Sergeant, it
      meets.
    text: >
      Under the Lockdown all duelling wands are held in an umbrella stand, sealed with wax. Drubb has issued mops.

      The club would rather talk about Pask, who has three weeks left to be beaten in and has started a second
      cardigan. Ragna's plan is to hit her. Anjali has a file. Cosmo thinks it unsporting to discuss a person who is
      not present, and has gone to stand where he can only just hear.

      "One: somebody be Pask," says Drubb. "Two: the rest, have at them." They all turn to you.
    asides:
      - if: flag.ev_beat_anjali
        text: >
          The file has a second section, thinner, with your name on it and a drawing of a door.
      - if: flag.ev_pask >= 1
        text: >
          You know something about Pask that is missing from the file. So far you have kept it to yourself.
    missed: >
      The Duelling Club has been practising with mops. The dry dock has never been so clean, and Cosmo has a black eye
      that smells of carbolic.
    choices:
      - label: Be Pask to the life
        tag: illusion
        pass:
          text: >
            You get the cardigan, the stoop and the small bored sniff. From inside the stoop you discover that she
            cannot turn quickly to her right, because that is the side she keeps her wool.
          add: {ev_pask: 1}
          bond: {anjali: 2}
        fail:
          text: >
            You achieve the cardigan. It stays on until noon, and Ragna finds it very easy to aim at.
          hp: -2
          bond: {ragna: 1}
      - label: Fight all three by mop
        check: tussle 10
        subjects: deflection
        rushed: true
        pass:
          text: >
            You hook Cosmo's ankle, duck Anjali and meet Ragna head to head with a slap that sends gulls up off the
            wall. Drubb opens her mouth and no number comes out.
          points: 1
          bond: {drubb: 3, ragna: 2}
          deed: triumph
        fail:
          text: >
            For the first time in the club's history they act as a team. They are so pleased about it that they help
            you out of the bucket together.
          hp: -4
          bond: {ragna: 1, anjali: 1, cosmo: 1}
      - label: Share what you have noticed
        if: flag.ev_pask >= 1
        text: >
          Anjali writes it down, and after a struggle writes your name beside it. In return she shows you page nine.
          Pask has never had a bout last longer than a minute, and nobody knows if she can.
        add: {ev_pask: 1}
        bond: {anjali: 3}
      - label: Offer to keep score
        text: >
          You sit on the bollard with the chalk. Seen from outside, every bout is lost about two seconds before anyone
          is hit, and by eleven o'clock you can tell which two.
        studied: deflection

  - id: ev_duel_cup
    title: The Dented Cup
    kind: event
    weeks: 11
    days: saturday
    blocks: evening
    at: duelling_ground
    cast: [drubb, ragna, cosmo, anjali]
    tense: true
    embodies: {crowds: nearby}
    notice: >
      THE DENTED CUP. Pask (holder) against all comers. Spectators to bring their own sandbag and take it back to the
      wall afterwards.
    text: >
      Half the school is sitting round the rim of the dry dock with its legs through the railings, so as not to blow
      away. Pask has disposed of nine challengers and finished a sock. Anjali lasted fifty seconds, a family record,
      and will be told so when she comes round. Cosmo bowed, and was hit during it.

      "One: any further comers," calls Drubb. "Two: going. Three..."

      Ragna puts a hand in the small of your back. "I've got my own business to settle," she says. "This one's yours.
      Say it isn't."
    asides:
      - if: flag.ev_pask >= 2
        text: >
          You have been studying Pask since the autumn was young. She lays down her needles, and you know what she is
          going to do next.
      - if: skill.destruction < 40 and flag.ev_pask < 2
        text: >
          Drubb looks you up in the club book. "One: it takes a term's hard hitting to trouble her. Two: I have no
          record of it. Three: the Infirmary has been told."
      - if: lost.first_drill
        text: >
          The sandbag that beat you in week one has been given a seat near the front.
    missed: >
      Pask has won the Dented Cup for the fourth time. She gave it a light tap, they say, and asked whether anyone had
      seen a number nine needle.
    choices:
      - label: Challenge Pask
        encounter: cup_final
        pass:
          text: >
            Drubb comes across the dock at the slow march, carrying the mallet.
          goto: mallet
        fail:
          text: >
            The Cup stays where it is. Ragna and Anjali take an arm each and tell you what you did wrong, both at
            once, all the way to supper.
          bond: {ragna: 2, anjali: 2}
      - label: Use everything you know
        needs: flag.ev_pask >= 2
        check: flight 5
        subjects: deflection
        pass:
          text: >
            You are moving before she casts. The flash goes through the place where you were, and when Pask has
            finished blinking you are behind her with your wand in her wool. "Oh, well done," she says.
          goto: mallet
        fail:
          text: >
            You read her perfectly and, weighing what you do this week, dodge clean out of the dock. Pask visits you
            in the gorse to ask how you knew.
          hp: -3
          points: 1
      - label: Stay with the club and cheer
        text: >
          Pask makes her fourth dent. Then she walks over and hands each first-year a pair of grey socks, in the right
          size. She has been studying your feet all term.
        give: dry_socks
        bond: {cosmo: 2}
    steps:
      mallet:
        text: >
          The Cup is set on the bollard. There is one smooth place left on it, about as big as a penny, and the dock
          has gone quiet enough to hear the pumps.
        set: ev_cup_won
        choices:
          - label: Make your dent
            text: >
              It rings flat. The Cup now holds nothing at all, and Drubb drinks your health from it.
            points: 2
            deed: triumph
            trait: steady_nerve
          - label: Have the club hold the mallet
            text: >
              Four pairs of hands make a poor swing and a long, wandering dent like a river on a map. The engraver is
              going to charge by the name.
            points: 1
            bond: {ragna: 4, anjali: 4, cosmo: 4}

encounters:
  - id: first_drill
    title: First Drill
    map: duelling_ground
    foes: [drill_dummy, drill_dummy]
    warded: true
    text: >
      The sandbag soldiers have button eyes and a broom handle apiece. One has been patched with a pair of striped
      pyjamas. "The dock is warded," says Drubb. "It will hurt one third as much as you deserve."
    peace:
      - label: Order them to stand easy
        check: diplomacy medium
        pass: >
          You do it in numbers. Both dummies slump gratefully, and Drubb has to admit that the order was correctly
          given.
        fail: >
          You say please. They have never heard the word and take it for an attack.
      - label: Soak them until they sag
        tag: soak
        pass: >
          Wet sand is a good deal heavier than dry. They get one step each and settle into the shape of two loaves.
        fail: >
          You dampen their fists, giving them more weight.
    win:
      text: >
        The second dummy folds at the waist and pours quietly over your boots. "Adequate," says Drubb, and a
        third-year gasps.
      points: 1
    loss: >
      You lie on the floor of the dock while the one in pyjamas is given a stripe.
    flight: >
      You take the steps three at a time. Drubb notes the time, as it is the best she has seen from a Drip.
    draw: >
      The whistle goes with all three of you leaning on one another and leaking slightly.

  - id: cup_final
    title: Pask
    map: duelling_ground
    foes: [cup_holder]
    warded: true
    text: >
      Pask pushes her needles through the ball and takes her wand from behind her ear. Close to, she looks tired and
      rather nice. "Shan't keep you long," she says.
    peace:
      - label: Ask whether she enjoys it
        check: diplomacy very_hard
        pass:
          text: >
            Nobody has asked in three years. She thinks about it in front of the whole school, says "No," and goes to
            sit down with a look of great relief. On the way she hands you the socks.
          give: dry_socks
          essence: 2
        fail: >
          "This bit I do," says Pask.
      - label: Tie her up in her wool
        tag: bind
        least: startling target moment
        check: dexterity very_hard
        pass: >
          You get three turns round her wand arm before the flash. She could be free in a second by snapping the
          yarn. It is eleven weeks' work. She yields.
        fail: >
          You make her drop a stitch. The front row moves back.
    win: >
      Pask sits down on the stones, looks up at the sky, and begins to laugh. The noise from the railings shakes rust
      into your hair.
    loss: >
      There is a white light with a smell of lanolin. When it clears, somebody is asking you who the Provost is.
    flight: >
      You leave the dock by the nearest ladder. It is agreed afterwards that you made her walk further than anyone
      else.
    draw: >
      Time is called with both of you standing. A draw goes to the holder, but Pask asks how you spell your name.
