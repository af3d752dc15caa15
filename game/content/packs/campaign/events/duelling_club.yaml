# The try-out, three rounds of the Dented Cup and its final. Each round must be won to enter the next, and all but the
# final may be replayed once. ev_pask counts what the player has noticed about the holder of the Dented Cup.
# The final is two bouts with no rest between: the minute wants tactics, and the decider wants training.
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

      "One: nobody fights Pask," says Sergeant Drubb. "Two: unless they win in weeks three, five and eight. Three:
      these." She kicks two sandbag soldiers, and they stand up.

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
        also: [fight the soldiers, attack, spar, I will fight]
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
        also: [help ragna, train with ragna, give ragna a hand]
        check: endurance medium
        pass:
          text: >
            She hits you until the bell and you are still there. "Same time next week," she says, pleased. "I'll try,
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
        also: [help cosmo, take the coat, just watch, sit this one out]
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
            also: [watch pask, study pask, study her footwork, watch how she stands]
            check: intellect medium
            pass:
              text: >
                Just before the flash her left heel goes down twice, as if she were working a treadle. Everyone else
                was looking at the wand.
              add: {ev_pask: 1}
            fail: >
              She has brown shoes. You see them, in green, on everything you look at until Thursday.
          - label: Help sweep up the sand
            also: [clean up, tidy, broom]
            text: >
              Drubb shows you the regulation way to hold a broom. It turns out to be the first guard position.
            studied: deflection
    scenery:
      dented cup, cup, dents:
        text: It began as a two-handled tankard and is now about the shape of an ear.
        responses:
          take: Pask looks up from her knitting. You were only going to dust it.
          attack: '"One: winners of the final," says Drubb. "Two: sandbags don''t count."'
      mallet:
        text: It lives in a velvet case, and is in much better condition than the Cup.
        responses:
          use: Drubb shuts the case. The mallet is for whoever wins the final.
          take: Drubb shuts the case. The mallet is for whoever wins the final.
      pask, fifth-year:
        text: A broad, quiet fifth-year, who counts stitches under her breath and has yet to look at the sandbags.
        responses:
          talk: '"It''s a scarf, so far," says Pask, not looking up. "Win three rounds and we''ll talk."'
          attack: '"Nobody," says Drubb, "fights Pask." Pask turns her row.'
      knitting, wool: Something long and grey. She has not dropped a stitch in three finals.
      sandbag soldiers, soldiers: >
        They have button eyes and no necks. One is leaking slightly at the knee, and guarding it.
      bollard: Ships of the line were tied to it. It bears the Cup with resignation.

  - id: ev_duel_qualifier
    title: The Qualifier
    kind: event
    weeks: 3
    days: tuesday
    blocks: evening
    at: duelling_ground
    cast: [drubb, ragna, cosmo, anjali]
    notice: >
      DENTED CUP, QUALIFIER. One: this is the way in. Two: there is no other. Drubb.
    text: >
      Drubb draws the names out of a fire bucket. You get Cosmo, who comes over to say how sorry he is that it had to
      be anybody.

      "One: the Cup is not for knocking people down," says Drubb. "Two: any fool can, and most of you have. Three: it
      is for being where you said you would be." She chalks three rings on the floor of the dock. Then she lends Cosmo
      all the sandbags, because his father paid for them.

      Pask has brought her knitting to the front step.
    missed: >
      The Dented Cup has had its qualifier. Sergeant Drubb will hear late entries at the dry dock until the end of
      next week, with an expression.
    choices:
      - label: Fight Cosmo for a place
        encounter: cup_qualifier
        pass: Drubb rules a line in the club book, and blots it.
        fail: >
          "One: out," says Drubb. "Two: rule nine allows a replay. Three: it costs three pennies in chalk."
      - label: Sit out, next to Pask
        text: >
          You hold her wool for an hour. She says "Now" under her breath a moment before every hit, and is never
          wrong, except about the ones that come late in a long bout.
        add: {ev_pask: 1}

  - id: ev_duel_wet_round
    title: The Wet Round
    kind: event
    weeks: 5
    days: tuesday
    blocks: evening
    at: duelling_ground
    cast: [drubb, ragna, cosmo, anjali]
    embodies: {deep_water: distant}
    notice: >
      Dented Cup, first round. The dry dock is under three feet of water. This is not a reason. Drubb.
    text: >
      The Seep has got into the dry dock, so the first round of the Dented Cup will be fought from floating doors.
      Anjali is already out on STAFF ONLY, with her knees bent exactly as the manual shows.

      "Meera won this round on a tea tray," she tells you. "I'm only mentioning it."

      Cosmo has been made a marker buoy. He is in the dead centre of his door, very upright, and has not looked down
      since he was put there. Pask, the holder, has a bye and a ball of grey wool.
    asides:
      - if: won.cup_qualifier
        text: >
          You have drawn Anjali. "One: you beat sand," says Drubb. "Two: sand does not revise."
      - if: ancestry == marshborn
        text: >
          Your toes spread inside your boots. You learned to walk on worse than this.
    missed: >
      The first round of the Dented Cup was fought on floating doors. Several have been rehung in the wrong places,
      and the coal hole is now the Bursar.
    choices:
      - label: Fight Anjali
        needs: won.cup_qualifier
        locked: you have not won the Qualifier
        encounter: cup_wet_round
        pass:
          text: You are poled back to the steps on a door that says BURSAR.
          goto: towels
        fail: >
          You are landed with a boathook. Drubb mentions that rule nine allows one replay, for three pennies.
      - label: Stay out of it and tow Cosmo in
        text: >
          You paddle over and say loudly that you need his door. "One is happy to oblige," he says. His fingers have
          to be undone from your sleeve singly.
        bond: {cosmo: 4, drubb: -1}
        goto: towels
      - label: Take down the bouts for Anjali
        text: >
          She checks your notes between hits, and corrects a spelling while under water.
        bond: {anjali: 2}
        studied: deflection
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
      Dented Cup, semi-final. Owing to curfew, by daylight. Owing to the inquiry, no wands. Owing to the Sergeant, it
      goes ahead.
    text: >
      Under the Lockdown all duelling wands are held in an umbrella stand, sealed with wax. Drubb has issued mops.
      The seal may be broken for stocktaking, she says, and the semi-final will be the stocktaking.

      The club would rather talk about Pask, who has three weeks left to be beaten in and has started a second
      cardigan. Ragna's plan is to hit her. Anjali has a file. Cosmo thinks it unsporting to discuss a person who is
      not present, and has gone to stand where he can only just hear.

      "One: somebody be Pask," says Drubb. "Two: the rest, have at them." They all turn to you.
    asides:
      - if: flag.remedial and won.cup_wet_round
        text: >
          "Mop only, for you," she adds. "You are marked R. Get Mr Pell's signature, and Ragna will give you a replay."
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
      - label: Fight Ragna in the semi-final
        needs: won.cup_wet_round and not flag.remedial
        locked: only for a winner of the Wet Round with no remedials to sit
        encounter: cup_semi_final
        pass: The wands are counted back into the stand. Drubb drips fresh wax on it and writes "All present".
        fail: >
          "Replay," says Ragna, before Drubb can. "Go on. I'll lend you the three pennies. No, I haven't got them."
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

  - id: ev_duel_rehearsal
    title: Gorringe in a Cardigan
    kind: event
    weeks: 9
    days: saturday
    blocks: morning
    at: duelling_ground
    if: won.cup_wet_round
    cast: [drubb, ragna]
    notice: >
      Dented Cup. One: a rehearsal of the final, for those still in. Two: Mr Gorringe has been told that it will help
      him too. Drubb.
    text: >
      Gorringe has lost three finals, and can do Pask so exactly that he flinches at himself.

      "Everybody trains for the minute," he says. "Read rule twelve. If you last it, she can call for a decider, and
      that's until somebody drops. No rest. You can't outrun the flash all night, either. Hit her hard enough while her
      eyes are shut and she loses it. I never could." He does up his top button. "It's all light, what she does. I
      used to lie awake thinking, if only I'd learned something dark."
    missed: >
      Gorringe has been giving his Pask at the dry dock. They say that the final can go to a knockout, that it takes
      a term's training to hit her hard enough, and that she hates the dark.
    choices:
      - label: Try the decider on Gorringe
        also: [fight gorringe, spar, rehearse]
        encounter: cup_rehearsal
        pass: '"She is about twice that," he says.'
        fail: '"And she is about twice that," he says, helping you up. "You have a fortnight."'
      - label: Have Drubb drill you instead
        check: destruction 55
        pass:
          text: >
            She moves your elbow an inch. The next sandbag goes over the dock gate, and is brought back on Monday by a
            man with a boat.
          points: 5
        fail:
          text: Two hundred casts by numbers. Somewhere after the hundredth you stop shutting your own eyes.
          points: 2
          hp: -4
      - label: Buy him a bun and let him talk
        needs: money >= 2
        money: -2
        text: >
          He takes you through all three finals with the currants. In each one she looked at her knitting just before
          she changed her mind.
        add: {ev_pask: 1}

  - id: ev_duel_corner
    title: Who Is in Your Corner
    kind: event
    weeks: 10
    days: saturday
    blocks: morning
    at: duelling_ground
    if: won.cup_semi_final
    cast: [drubb, ragna, cosmo, anjali]
    notice: >
      Dented Cup. The finalist may name a second, to help with training. One: only one. Drubb.
    text: >
      The three people you beat are waiting on the steps, not quite together. Each has brought something, and is
      pretending not to have seen what the others brought.

      Ragna has a mop and a week of dawns. Anjali has smoked a pair of her sister's spectacles over a candle. Cosmo has
      a letter from the family solicitor, enclosing the darkest spell that the firm is able to recommend.

      "One second," says Drubb, with the pencil ready. "The other two may sulk."
    missed: >
      You have named no second for the final. Drubb has entered the bollard.
    choices:
      - label: Name Ragna, and learn to land more blows
        text: >
          She stands over your bed at five every morning, dripping. By Thursday you can hit a swung mop on the
          knot, and have bruises in places that you need a mirror for.
        trait: ragnas_dawns
        hp: -6
        bond: {ragna: 4, anjali: -2, cosmo: -1}
      - label: Name Anjali, and be hurt less by light
        text: >
          Through the spectacles noon is a brown rumour. "Nobody in my family has thought of this," she says. She has
          checked, by post.
        trait: smoked_spectacles
        bond: {anjali: 4, ragna: -2, cosmo: -1}
      - label: Name Cosmo, and practise a dark spell
        if: not knows.blot
        text: >
          It is called Blot, and the firm uses it on wills. It will take some practice, and it is only as good as your
          Curses. Cosmo has already had a towel embroidered.
        teach: blot
        bond: {cosmo: 4, ragna: -2, anjali: -2}
      - label: Name Cosmo, and polish the dark spell that you know
        if: knows.blot
        text: >
          The spell is Blot, which you have already. Cosmo is mortified, and makes up for it by reading you the firm's
          notes on the subject every evening for a week. Some of them are useful.
        points: 4
        bond: {cosmo: 4, ragna: -2, anjali: -2}

  - id: ev_duel_cup
    title: The Dented Cup
    kind: event
    weeks: 11
    days: saturday
    blocks: evening
    at: duelling_ground
    cast: [drubb]  # or a classmate in the infirmary would call the final off
    tense: true
    embodies: {crowds: nearby}
    notice: >
      THE DENTED CUP. The final: Pask (holder) against whoever is left. Spectators to bring their own sandbag and take it back to the
      wall afterwards.
    text: >
      Half the school is sitting round the rim of the dry dock with its legs through the railings, so as not to blow
      away. Pask has warmed up on nine volunteers and finished a sock. Anjali lasted fifty seconds, a family record,
      and will be told so when she comes round. Cosmo bowed, and was hit during it.

      "One: the finalist," calls Drubb. "Two: going. Three..."
    asides:
      - if: won.cup_semi_final
        text: >
          Ragna puts a hand in the small of your back. "You got past me," she says. "So it's yours. Say it isn't."
      - if: flag.ev_pask >= 2
        text: >
          You have been studying Pask since the autumn was young. She lays down her needles, and you know what she is
          going to do next.
      - if: won.cup_semi_final and skill.destruction < 40 and flag.ev_pask < 2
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
      - label: Face Pask
        if: flag.ev_pask < 2 or not won.cup_semi_final
        needs: won.cup_semi_final
        locked: you have not won the semi-final
        encounter: cup_minute
        pass:
          text: Drubb blows her whistle.
          goto: rule_twelve
        fail:
          text: >
            The Cup stays where it is. Ragna and Anjali take an arm each and tell you what you did wrong, both at
            once, all the way to supper.
          bond: {ragna: 2, anjali: 2}
      - label: Face her with all you know
        if: won.cup_semi_final and flag.ev_pask >= 2
        text: >
          You go over everything that you have noticed about her, and it all fits together. Pask sees how you are
          watching her, and for the first time in three years takes off her cardigan.
        trait: read_pask
        encounter: cup_minute
        pass:
          text: Drubb blows her whistle.
          goto: rule_twelve
        fail:
          text: >
            You read her perfectly and are hit anyway. She visits you afterwards to ask how you knew.
          points: 1
      - label: Stay with the club and cheer
        text: >
          Pask makes her fourth dent. Then she walks over and hands each first-year a pair of grey socks, in the right
          size. She has been studying your feet all term.
        give: dry_socks
        bond: {cosmo: 2}
    steps:
      rule_twelve:
        text: She consults the club book.
        asides:
          - if: felled.cup_minute
            text: >
              Pask gets as far as one knee at the count of eight. "Rule twelve," she says, to a place a little to
              Drubb's left. The holder may call for a decider, until one of you drops for good. She will be starting
              it with everything that you have done to her.
          - if: won.cup_minute and not felled.cup_minute
            text: >
              "Rule twelve," says Pask. She is bent over with her hands on her knees, and she is smiling. Drubb has to
              slit the page to read it: the holder may call for a decider, until one of you drops.
        choices:
          - label: Go in while she is still winded
            if: won.cup_minute
            trait: first_wind
            encounter: cup_final
            pass: {text: Drubb brings the mallet across the dock at the slow march., goto: mallet}
            fail: {text: "You are the first who ever made her use rule twelve. She knits you a scarf.", points: 1}
          - label: Sit on the bucket and be patched up
            if: won.cup_minute
            hp: 15
            encounter: cup_final
            pass: {text: Drubb brings the mallet across the dock at the slow march., goto: mallet}
            fail: {text: "The Cup stays with Pask. She has your minute engraved on it, very small, underneath.", points: 1}
          - label: Shake hands
            automatic: true
            if: not won.cup_minute
            text: '"One: no bout," she says. "Two: no dent."'
      mallet:
        text: >
          The Cup is set on the bollard. There is one smooth place left on it, about as big as a penny, and the dock
          has gone quiet enough to hear the pumps.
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

  - id: ev_duel_replay_qualifier
    title: Claim a replay of the Cup qualifier
    kind: action
    at: duelling_ground
    blocks: [afternoon, evening]
    if: week >= 3 and week <= 4 and (week == 4 or seen.ev_duel_qualifier or missed.ev_duel_qualifier) and not won.cup_qualifier
    cast: [drubb]
    takes_block: true
    text: >
      Rule nine allows one replay to anybody who lost, was late or was on fire. Cosmo is sent for, and arrives with a
      napkin still in his collar.
    choices:
      - label: Pay three pennies and fight
        needs: money >= 3
        money: -3
        encounter: cup_qualifier
        pass: Drubb enters the result sideways, in the margin.
        fail: There is no rule ten.
      - label: Not today
        text: Cosmo goes back to his pudding.
        again: true

  - id: ev_duel_replay_wet_round
    title: Claim a replay of the wet round
    kind: action
    at: duelling_ground
    blocks: [afternoon, evening]
    if: week >= 5 and week <= 7 and won.cup_qualifier and (week >= 6 or seen.ev_duel_wet_round or missed.ev_duel_wet_round) and not won.cup_wet_round
    cast: [drubb]
    takes_block: true
    text: >
      Drubb has the dock flooded again from the fire main. Anjali has been expecting this, and has brought the doors.
    choices:
      - label: Pay three pennies and fight
        needs: money >= 3
        money: -3
        encounter: cup_wet_round
        pass: The doors are returned to their owners, most of them.
        fail: Anjali offers you her notes on where you went wrong. They have an index.
      - label: Not today
        text: Anjali stacks the doors where she can get at them.
        again: true

  - id: ev_duel_replay_semi_final
    title: Claim a replay of the Cup semi-final
    kind: action
    at: duelling_ground
    blocks: [afternoon, evening]
    if: week >= 9 and week <= 10 and won.cup_wet_round and not won.cup_semi_final and not flag.remedial
    cast: [drubb]
    takes_block: true
    text: >
      Ragna is in the dock already. She has been coming every day, in case you did.
    choices:
      - label: Pay three pennies and fight
        needs: money >= 3
        money: -3
        encounter: cup_semi_final
        pass: Drubb pins up the order for the final.
        fail: Ragna carries you up the steps herself, and is gloomy for a week.
      - label: Not today
        text: '"Tomorrow, then," says Ragna.'
        again: true

traits:
  - id: read_pask
    name: Pask's Measure
    text: You know what she will do before she does it.
    days: 1
    rolls: {attack: 3, defence: 3}
  - id: ragnas_dawns
    name: Ragna's Dawns
    text: Nothing that stands still seems hard to hit.
    days: 8
    rolls: {attack: 3}
  - id: smoked_spectacles
    name: Smoked Spectacles
    text: Light has to queue to get in.
    days: 8
    resists: {light: 6}
  - id: first_wind
    name: First Wind
    text: You have got your breath, and she has not.
    days: 1
    rolls: {attack: 2}
  - id: match_fit
    name: Match Fit
    text: Has been at the dry dock every morning since the draw.
    days: 1
    rolls: {attack: 2}
  - id: blood_up
    name: Blood Up
    text: Has been looking forward to this.
    days: 1
    rolls: {attack: 2, damage: 6}

maps:
  - id: chalk_rings
    name: the chalk rings
    text: The dry dock, with three rings chalked round the drain.
    hazard: a loose ward-stone
    grid: |
      #############
      #@.*..^...e.#
      #@....*o...e#
      >.....~.....#
      #@..o.~.o..e#
      #@.*..^....e#
      #############
  - id: floating_doors
    name: the flooded dock
    text: Doors, moored end to end, and seven with their bells still on.
    hazard: a submerged keel block
    grid: |
      #############
      #@.*~*~~*~~e#
      #@.........e#
      >~..~~^~~.~e#
      #~*.......~~#
      #..*~*~~*...#
      #############
  - id: stocktaking
    name: the dock, mopped
    text: A wet floor, a row of buckets and the umbrella stand at the far end.
    hazard: a cake of yellow soap
    grid: |
      #############
      #@..*.~.*...#
      #@...^.~...e#
      >..*.o*..o.e#
      #@..~~.^...e#
      #@..*~..*...#
      #############
  - id: cup_bollard
    name: the foot of the bollard
    text: Raked sand, and the Cup on its bollard with a place to stand on each side.
    hazard: a loose ward-stone
    grid: |
      #############
      #@..o.^....e#
      #@....*..~..#
      >.....o..~.e#
      #@....*..~..#
      #@..o.^....e#
      #############

encounters:
  - id: cup_qualifier
    title: Cosmo and Seconds
    map: chalk_rings
    foes: [cosmo, cup_second, cup_second]
    warded: true
    text: >
      Cosmo has been buttoned into the club's quilted jacket, which will take a great deal of getting through. He
      salutes you, the Sergeant and the sandbags, and sets off for a ring. He is rather good at standing in
      places, and forgets to when he is hit. His one good stroke was taught him by a fencing master, and he bows first
      to the exact spot where it will land. The sandbags only want to get in your way. Drubb likes a close bout: the
      higher your Will, the more start she gives your opponent.
    aim: {kind: hold, text: Stand in a chalk ring for longer than Cosmo., count: 4, rounds: 9, rival: cosmo, rival_count: 5}
    form:
      - {who: cosmo, shield: 60}
      - {who: cosmo, if: will >= 9, head_start: 1}
      - {who: cosmo, if: will >= 13, head_start: 1}
    windups:
      - {by: cosmo, name: the family lunge, shape: line, range: 7, damage: 15, push: 2, spoiled_by: [wet, fear]}
    reinforcements:
      - {rounds: [2], foes: cup_second, if: will >= 13}
      - {rounds: [5, 9], foes: cup_second}
    peace: []
    win:
      text: >
        The whistle goes. "Oh, well stood," says Cosmo, and he means it. You are in the Dented Cup.
      points: 1
    loss: Cosmo has won, and keeps asking whether anybody is sure.
    flight: You leave by the steps. Cosmo holds his salute until somebody tells him.

  - id: cup_wet_round
    title: Anjali Afloat
    map: floating_doors
    foes: [anjali, cup_second]
    warded: true
    text: >
      Seven of the doors still have their bells, and any that Anjali rings first is lost to you. She has a route worked
      out. Hit her and she has to stop and correct it, and then you will get her sister's wave, which needs every bit
      of her breath and both feet planted. Whoever goes in the water will feel nature magic twice as hard.
    aim: {kind: work, text: Ring more doorbells than Anjali., ap: 2, count: 4, rounds: 10, rival: anjali, rival_count: 4,
          things: [front bell, night bell, shop bell, side bell, back bell, tradesmen's bell, dinner bell]}
    form:
      - {who: anjali, shield: 40, trait: match_fit}
      - {who: anjali, if: will >= 9, head_start: 1}
      - {who: anjali, if: will >= 18, head_start: 1}
    windups:
      - {by: anjali, name: Meera's wave, range: 11, damage: 15, element: water, status: wet, push: 2, ap: 12,
         spoiled_by: [slippery, fear]}
    reinforcements:
      - {rounds: [2], foes: cup_second, if: will >= 13}
      - {rounds: [6, 10], foes: cup_second}
    peace: []
    win:
      text: >
        Somewhere in the school a porter gets up to answer the fourth bell. Anjali sits down on her door with her knees
        still correctly bent, and demands to be shown how it was done.
      points: 1
      bond: {anjali: 2}
      set: ev_beat_anjali
    loss: '"That was Priya''s, with a bit of Meera''s," says Anjali. She does not look as pleased as she expected to.'
    flight: You wade ashore through somebody's letter box.

  - id: cup_semi_final
    title: Ragna Takes Stock
    map: stocktaking
    foes: [ragna, cup_second]
    warded: true
    text: >
      Six umbrellas have been found among the wands. You are to bring three to the steps before Ragna can collect four.
      She drops everything when she is hit, in order to hit back, and she has kept her mop. When she swings it over her
      shoulder, a wet mop head is about to go straight down the dock, whoever is there. She needs a firm footing for it
      and a steady nerve.
    aim: {kind: fetch, text: Carry three umbrellas out of the dock., ap: 2, count: 3, rounds: 10, rival: ragna, rival_count: 4,
          things: [black umbrella, green umbrella, golf umbrella, broken umbrella, frilly umbrella, parasol]}
    form:
      - {who: ragna, shield: 55, trait: [match_fit, blood_up]}
      - {who: ragna, if: will >= 9, head_start: 1}
      - {who: ragna, if: will >= 15, head_start: 1}
    windups:
      - {by: ragna, name: the whole mop, shape: line, range: 9, damage: 24, push: 1, rest: 0, spoiled_by: [slippery, fear]}
    reinforcements:
      - {rounds: [2], foes: cup_second, if: will >= 13}
      - {rounds: [6, 10], foes: cup_second}
    peace: []
    win:
      text: >
        You fall up the last step with your arms full of umbrellas. Below you Ragna throws down the mop and roars, and it
        takes a moment to hear that she is roaring your name. You are in the final.
      points: 1
      bond: {ragna: 2}
    loss: Ragna hands the umbrellas to Drubb, and then, separately, you.
    flight: You reach the steps with the wrong number of umbrellas.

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
        also: [at ease, tell them to stand down]
        check: diplomacy medium
        pass: >
          You do it in numbers. Both dummies slump gratefully, and Drubb has to admit that the order was correctly
          given.
        fail: >
          You say please. They have never heard the word and take it for an attack.
      - label: Soak them until they sag
        also: [get them wet]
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

  - id: cup_rehearsal
    title: Gorringe's Pask
    map: cup_bollard
    foes: [cup_runner_up]
    warded: true
    text: >
      Gorringe pushes two pencils through a ball of string. His heel goes down twice, like hers, and he shuts his eyes
      with a great deal more reason. "And keep moving," he says. "Sting her twice from one spot and she posts the second
      one back. That's how I lost last year."
    form:
      - {who: cup_runner_up, watchful: 30}
    windups:
      - {by: cup_runner_up, name: his copy of the flash, range: 11, area: 3, damage: 36, element: light, broken_by: 15}
    peace: []
    win:
      text: He goes down with the ease of long practice, and from the floor tells you the two places where she would have had you.
      points: 2
      add: {ev_pask: 1}
    loss:
      text: He stands looking at his wand. It is the first time that he has seen the end of a bout from above.
      points: 1
    flight: '"I tried that the second year," he calls after you.'
    draw: Drubb needs the dock for the second-years.

  - id: cup_minute
    title: Pask
    map: cup_bollard
    foes: [cup_holder]
    warded: true
    text: >
      Pask pushes her needles through the ball and takes her wand from behind her ear. Close to, she looks tired and
      rather nice. "Shan't keep you long," she says.

      A challenger must first stand beside the Cup for a minute, and nobody has lasted one. Her heel goes down twice
      before the flash, and she casts it with her eyes shut, at wherever you were. It is wide enough for both sides
      of the bollard. She is careful to keep her wool out of the drain. Knocking her down would do as well, but she
      counts where every blow comes from. Hurt her badly and stay where you are, and she will send your next spell back
      at you.
    aim: {kind: hold, text: Stand by the Cup for a minute., count: 4, rounds: 7, rival: cup_holder}
    form:
      - {who: cup_holder, watchful: 30}
    windups:
      - {by: cup_holder, name: the flash, range: 11, area: 2, damage: 45, element: light, push: 2, ap: 12, rest: 0,
         spoiled_by: [wet, rage, fear], broken_by: 12}
    reinforcements:
      - {rounds: [3, 7], foes: cup_second}
    peace:
      - label: Ask whether she enjoys it
        if: diplomacy >= 12
        check: diplomacy very_hard
        pass:
          text: >
            Nobody has asked in three years. She thinks about it in front of the whole school, says "No," and goes to
            sit down with a look of great relief. The Cup is not awarded, but she hands you the socks.
          give: dry_socks
          essence: 2
        fail: >
          "This bit I do," says Pask.
    win:
      asides:
        - if: felled.cup_minute
          text: >
            Pask goes over backwards, and her ball of wool rolls the whole length of the dock. Nobody has ever seen the
            soles of her shoes. Drubb has begun to count before she remembers that it is what she is best at.
        - if: not felled.cup_minute
          text: Sixty seconds. Pask opens her eyes and you are still there. All round the rim, people are getting to their feet.
    loss: >
      There is a white light with a smell of lanolin. When it clears, somebody is asking you who the Provost is.
    flight: >
      You leave the dock by the nearest ladder. It is agreed afterwards that you made her walk further than anyone
      else.

  - id: cup_final
    title: The Decider
    map: cup_bollard
    foes: [cup_holder_roused]
    warded: true
    text: >
      Pask kicks her wool out of the ring. She no longer cares what gets wet. The flash is nearly as wide as the dock now, and
      the only thing that will stop it is being hit, hard, while her eyes are shut. She is still counting where the
      blows come from.
    form:
      - {who: cup_holder_roused, watchful: 30}
      - {who: cup_holder_roused, if: felled.cup_minute, hp_lost: 50}
    windups:
      - {by: cup_holder_roused, name: the flash, range: 11, area: 4, damage: 60, element: light, broken_by: 30}
    peace: []
    win:
      text: >
        Pask sits down on the sand. She looks at the Cup, and at you, and begins to laugh. The noise from the railings
        shakes rust into your hair.
      set: ev_cup_won
    loss: The last thing that you see is every rivet in the dock gate, each with its own small shadow.
    flight: You go up the ladder with your shadow thrown on the wall ahead of you.
