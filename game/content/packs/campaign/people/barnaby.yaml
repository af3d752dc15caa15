scenes:
  - id: barnaby_1
    title: The Grand Tour
    kind: bond
    who: barnaby
    step: 1
    at: drying_loft
    if: week >= 1
    text: >
      "You look tired," says Barnaby, with approval. "I could show you some places. It's a bit of a walk, but there
      are stops."

      There are six. He has graded them like hotels: a shelf behind the hot pipes; the spare sail locker; a dip in the
      library carpet where the sun comes at ten past two. Each is out of sight of every door, and near a bell, so that
      you can hear what you are missing.

      The best is a hammock of odd socks, up in the rafters of the drying loft. "Only there's a prefect comes through
      at quarter past, so you have to be quite..."
    asides:
      - if: familiar == toad
        text: >
          {familiar} and his toad have settled side by side, like two purses.
    choices:
      - label: Lie still as laundry
        also: [hide, freeze, nap, play dead]
        tag: hide
        pass:
          text: >
            The prefect feels your foot to see if it is dry, and moves on. It is the best twenty minutes you have had
            since you came.
          bond: {barnaby: 3}
          hp: 3
          goto: map
        fail:
          text: You snore. Barnaby climbs down, unasked, and tells the prefect it was his idea, so you get one each.
          demerits: 1
          bond: {barnaby: 3}
          goto: map
        bands:
          inconsequential:
            text: >
              You sneeze. Barnaby, unasked, does a pigeon until the prefect goes away.
            bond: {barnaby: 3}
            goto: map
      - label: Trust to luck
        also: [hope for the best, risk it, wing it]
        check: luck medium
        pass:
          text: The prefect has a cold and is in bed. "You've got a gift," Barnaby murmurs. "Don't develop it."
          bond: {barnaby: 3}
          essence: 1
          goto: map
        fail:
          text: The hammock was built for one. You land in a basket, and the prefect puts some shirts on you.
          hp: -2
          bond: {barnaby: 2}
          goto: map
      - label: Keep lookout while he sleeps
        also: [guard, keep watch, let him sleep]
        text: He goes off at once. Asleep, he frowns, and his fingers work as though he were putting something out.
        bond: {barnaby: 2}
        set: barnaby_watched
        goto: map
    steps:
      map:
        text: >
          He gives you the list, on a toffee paper. On the back he has worked out where the sun will fall in every
          room of the school, for each day of term, allowing for passing ships. It would be a good term's work for a
          professor.

          "That was on there when I got it," he says.
        choices:
          - label: Say it is brilliant
            also: [praise the map, you are a genius, that is amazing, you did this]
            text: >
              He flinches as if you had trodden on him. You keep the paper, and learn a surprising amount from the
              margins.
            bond: {barnaby: -1}
            studied: basics
            set: barnaby_praised
          - label: Say it is a good toffee paper
            also: [play along]
            text: He gives you a long look from under his eyelids, and moves over to make room.
            bond: {barnaby: 3}
    scenery:
      hammock: Reef knots, all perfect. He says that it was like that when he found it.

  - id: barnaby_2
    title: Forty-One Per Cent
    kind: bond
    who: barnaby
    step: 2
    if: date >= 19  # Friday of week 3
    takes_block: true
    text: >
      Barnaby is using his returned tests as a pillow, and they slide out when he turns to see who you are. Alchemy,
      forty-one. Basics, forty-one. Deflection, marked out of seventy, twenty-eight and seven tenths.

      "Fifty's a pass, and then they hope," he says. "Thirty-five, you get extra help. There's a little ledge in
      between where nobody..."

      Unfortunately Dr Crake has been shown the marks, and has observed that the odds against are 90,000.000 to one.
      Barnaby is to sit a fresh paper in an hour. "I need to get some wrong by accident. I've never known how people
      do it. You couldn't show me?"
    asides:
      - if: intellect <= 8
        text: He says he has always admired your work.
      - if: flag.barnaby_praised
        text: >
          "And don't say brilliant," he adds. "You did last time."
    choices:
      - label: Teach him honest mistakes
        check: intellect medium
        pass:
          text: >
            You show him misreading the question, and turning over two pages. He is fascinated. He gets thirty-eight,
            with a blot, and is left in peace.
          bond: {barnaby: 4}
          set: barnaby_hid
          goto: clipping
        fail:
          text: >
            You demonstrate on a real question, and he cannot bear it and explains the answer. This happens all the
            way down the page. He gets forty-one.
          bond: {barnaby: 2}
          studied: alchemy
          goto: clipping
      - label: Lay a small muddle on him
        check: curses 22
        pass:
          text: You borrow it from a sheep. He comes out of the test radiant, having had no idea what was going on.
          bond: {barnaby: 3}
          essence: 1
          set: barnaby_hid
          goto: clipping
        fail:
          text: >
            It slides off him and on to you. When you have found the way out of your coat, he has been and got
            forty-one.
          hp: -1
          bond: {barnaby: 1}
          goto: clipping
      - label: Tell him to just pass
        text: >
          "I tried that once," he says. To change the subject he does your prep, aloud, in about a minute. Then he
          goes and gets forty-one, and Crake has to be given water.
        bond: {barnaby: -1}
        points: 1
        goto: clipping
      - label: Offer to be impressed at him
        if: flag.barnaby_praised
        text: >
          You sit outside the window all through the test, mouthing "brilliant". It puts him off so badly that he gets
          thirty-six. He is grateful, and asks you never to do it again.
        bond: {barnaby: 1}
        points: 1
        set: barnaby_hid
        goto: clipping
    steps:
      clipping:
        text: >
          One more paper has slid out of the pile, soft with folding. INFANT MARVEL RIPENS ORCHARD. A small boy in a
          collar stands on a barrel, with a man's hand on each shoulder. The bottom of the column has been scorched
          off.
        choices:
          - label: Ask about the scorch
            text: >
              "Toast," says Barnaby. You have never seen him go near the toast.
            bond: {barnaby: 1}
            set: barnaby_asked
          - label: Put it back under his head
            text: He keeps his eyes shut. "They used to sell tickets," he says, some time later, to nobody.
            bond: {barnaby: 3}
            deed: kind

  - id: barnaby_3
    title: Somebody Has Been at It
    kind: bond
    who: barnaby
    step: 3
    at: pump_house
    if: date >= 37  # Tuesday of week 6
    takes_block: true
    cast: [mei, banerjee]
    tense: true
    text: >
      Barnaby is standing up. It is so unusual that you follow him to the pump house.

      Mei's flood alarm, a side project, has never made a sound. Last night it worked. It worked so well that it
      cracked nine windows and brought out the Tether lifeboat, and Ms Banerjee is saying, "I can't let you keep the
      bench if you won't, I mean who tunes a, you must have known." Mei keeps repeating that she never touched it.

      "It was a quarter turn off," Barnaby says in your ear. "I lay and looked at it for a fortnight. I only wanted it
      to stop being nearly..."
    asides:
      - if: step.mei >= 5
        text: >
          They had settled Mark Four between them, and it had all been going so well. The alarm was to be the one that
          was only hers.
      - if: step.mei >= 3
        text: After what he did to Mark Four, he had sworn to keep his hands in his pockets.
    choices:
      - label: Offer to take the blame
        text: >
          "No," he says, quite sharply. "Nobody does that. Not again." He moves you aside by the shoulders.
        bond: {barnaby: 3}
        set: barnaby_offered
        goto: owned
      - label: Mend the windows first
        tag: mend
        pass:
          text: >
            The cracks run backwards into the corners. It takes the edge off Ms Banerjee, and Barnaby uses the lull to
            put up his hand.
          bond: {barnaby: 2, mei: 2}
          points: 1
          goto: owned
        fail:
          text: The tenth window goes. In the hush that follows, Barnaby puts up his hand.
          hp: -2
          goto: owned
      - label: Give him a push
        text: He was already going. Your hand meets nothing, and you arrive beside him looking like an accomplice.
        bond: {barnaby: 1}
        goto: owned
    steps:
      owned:
        text: >
          "It was me. I retuned the reed to the pipe, so the whole building's the trumpet."

          Ms Banerjee looks at the alarm, and then at him, and a terrible light comes into her face. "But that's, who
          taught you, there's a scholarship class on Saturdays."

          "Couldn't I just be punished?" says Barnaby. Mei has not said anything. She is holding the screwdriver he
          used.
        asides:
          - if: flag.barnaby_hid
            text: And you had both worked so hard at making him ordinary.
        choices:
          - label: Swear it was a fluke
            check: charisma medium
            pass:
              text: >
                You say he leaned on it in his sleep. The light fades, and he gets a week of sweeping. Mei knows what
                a fluke looks like, and tells him that being beaten is one thing but he might have the manners to be
                awake.
              bond: {barnaby: 4}
              feud: [barnaby, mei]
            fail:
              text: >
                Ms Banerjee asks him a trick question about resonance and he corrects it before he can stop himself.
                He is put down for Saturdays.
              deed: lie
              bond: {barnaby: 2}
          - label: Point out that Mei built it
            text: >
              "It's a lovely alarm," Barnaby agrees. "I couldn't have kept going long enough to make it." Mei gets her
              bench back. She tells him to ask, next time, and to show her the quarter turn.
            bond: {barnaby: 2, mei: 3}
            reconcile: [barnaby, mei]
            set: barnaby_fair
          - label: Show her the paper with the blot
            if: flag.barnaby_hid
            text: >
              You have kept his failed test. Ms Banerjee reads it and the light goes out of her face: nobody could do
              that on purpose. He is safe. Mei looks at the pair of you as if you had trodden in something.
            bond: {barnaby: 5, mei: -3}
            feud: [barnaby, mei]

  - id: barnaby_4
    title: Where It Went
    kind: bond
    who: barnaby
    step: 4
    at: byre
    if: date >= 53  # Thursday of week 8
    takes_block: true
    embodies: {fire: present}
    tense: true
    text: >
      You find Barnaby somewhere to lie down behind the byre, and for once he doesn't. Somebody has left a lantern on
      the straw, and it has tipped. The fire is the size of a teapot.

      He could put it out with an eyebrow. He is standing with his back against the wall and his wand in his hand, and
      he is whispering, "Where does it go, where does it go, where do I put it," while it becomes the size of a chair.
      On the other side of the planks, something stamps and lows.
    asides:
      - if: fear == fire
        text: Your own legs have had the same idea as his.
      - if: flag.barnaby_watched
        text: You have seen his fingers do that before, in the hammock.
    choices:
      - label: Tell him where to put it
        check: smart 8
        subjects: [basics]
        rushed: true
        pass:
          text: >
            "The trough!" you shout. "Nobody's in it!" The fire goes out like a word rubbed off a slate. Sixty gallons
            of water turn just warm enough for a bath.
          bond: {barnaby: 5}
          set: barnaby_cast
          goto: barn
        fail:
          text: >
            You cannot think of anywhere either, and try it yourself, and it goes into your buttons. You stamp out the
            rest, hissing.
          hp: -3
          bond: {barnaby: 2}
          goto: barn
      - label: Drown it
        tag: soak
        pass:
          text: It dies in a gout of brown steam. He slides down the wall.
          bond: {barnaby: 3}
          goto: barn
        fail:
          text: You manage a light dew, and finish the job by falling on it.
          hp: -3
          bond: {barnaby: 2}
          goto: barn
      - label: Smother it with your oilskins
        text: They will smell of kippers until spring. You are still hitting the place well after it is out.
        hp: -2
        bond: {barnaby: 3}
        deed: brave
        goto: barn
      - label: Finish what his fingers are doing
        if: flag.barnaby_watched
        text: >
          You watched that movement for an hour in the hammock, and it always stops at the same place. You take his
          wrist and carry it the last six inches, towards the trough. The fire goes where he points.
        bond: {barnaby: 4}
        set: barnaby_cast
        goto: barn
    steps:
      barn:
        text: >
          "I was nine," he says. "They'd sold four hundred tickets to see me keep the frost off the blossom. Only it
          was a warm night, so they asked me to make it snow instead. I took the heat out of sixteen acres. And
          everyone was clapping, and I didn't think where."

          He is finishing all his sentences.

          "It was our neighbour's barn. They got the horses out. A hired man called Wilf was sacked for smoking, and I
          let him be, for a year, before I said."
        asides:
          - if: flag.barnaby_offered
            text: >
              "That's why I wouldn't let you say the alarm was you."
          - if: flag.barnaby_asked
            text: >
              "You asked about the scorch on that cutting. It wasn't toast."
        choices:
          - label: Help him write to Wilf
            check: diplomacy medium
            pass:
              text: It takes five drafts to get out the long words. He walks it to the post himself, all the way.
              bond: {barnaby: 4}
              set: barnaby_wrote
            fail:
              text: Your version reads like a gas bill. He is so pained by it that he writes his own.
              bond: {barnaby: 2}
              set: barnaby_wrote
          - label: Ask who sold the tickets
            text: >
              He opens his mouth, and stays like that. "There were a lot of grown-ups there," he says at last.
              "Weren't there? Any of them could have asked where."
            bond: {barnaby: 3}
            essence: 1
          - label: Ask to see the rest of the cutting
            if: flag.barnaby_asked
            text: >
              He burned it off himself, but he has it by heart. It gives the hired man's name, and his village. "I've
              always known the address," he says. He writes it on an envelope before he can get tired.
            bond: {barnaby: 3}
            set: barnaby_wrote

  - id: barnaby_5
    title: In Front of People
    kind: bond
    who: barnaby
    step: 5
    at: garden
    if: date >= 73 and flag.barnaby_trust  # Wednesday of week 11
    takes_block: true
    cast: [mei, adeyemi]
    embodies: {crowds: distant}
    text: >
      Salt water has got into the school's one pear tree, and Mr Adeyemi is going round telling everyone she hasn't
      long and the quince is already measuring for curtains. Barnaby takes you to see.

      "You'd have to draw the salt out of every root at once. I can see how. I've been trying not to." He has a hand
      flat on the bark. "I might not be able to, any more. I've always had that, you know, that I could if I wanted.
      If I try, it's gone either way."

      People have noticed him standing up. Two classes have gathered, and Mei has brought a box to see from.
    asides:
      - if: flag.barnaby_wrote
        text: There is a postcard in his pocket, from Wilf. It says he was smoking, as it happens, but thanks.
      - if: flag.barnaby_cast
        text: >
          "I put that fire in the trough," he says, "and nothing awful happened. I keep thinking about it."
    choices:
      - label: Find somewhere for the salt
        check: farming 24
        pass:
          text: >
            The samphire bed would love it. You pace out the distance and check that nobody is standing between, and
            he checks after you.
          bond: {barnaby: 3}
          points: 1
          goto: tree
        fail:
          text: >
            You suggest the leeks, and Mr Adeyemi has to be held back. Barnaby settles on the sea, as being used to
            it.
          bond: {barnaby: 1}
          goto: tree
      - label: Wake the roots for him
        tag: grow
        pass:
          text: The tree stirs and takes an interest. He nods, as one nods to a nurse.
          bond: {barnaby: 3}
          goto: tree
        fail:
          text: You bring on the nettles. It does move the crowd back.
          hp: -1
          goto: tree
      - label: Hold his toad
        text: It is heavier than it looks, and its heart is going like anything.
        bond: {barnaby: 2}
        goto: tree
      - label: Say you will take the blame if it dies
        if: flag.barnaby_offered
        text: >
          "I told you, nobody does that." He is so annoyed that he forgets to be afraid, and has worked out the whole
          root system before he notices.
        bond: {barnaby: 2}
        essence: 1
        goto: tree
    steps:
      tree:
        text: >
          He rolls up one sleeve, and rests, and rolls up the other. "All of it at once, like the old days? Or there's
          a slow way, a root a day, with a trowel. Any fool could do it. They'd all see me being any fool, for weeks."
        asides:
          - if: not flag.barnaby_fair
            text: >
              It does not occur to him to share the work. He might have learned how, if Mei had been given her due over
              the alarm.
          - if: not (flag.barnaby_cast or flag.barnaby_wrote)
            text: >
              He could not bear to be in charge of other people's hands. He has neither put out a fire nor written to
              Wilf.
          - if: flag.barnaby_hid
            text: >
              He looks at the crowd. "Not all at once, though. You taught me to hide too well. I go to reach for it,
              and I miss by accident."
          - if: flag.barnaby_fair
            text: >
              "Ask first," Mei calls. He asks the tree.
        choices:
          - label: Tell him to go all out
            needs: not flag.barnaby_hid
            locked: you helped him to hide what he can do, and can hardly ask him now
            text: >
              He says aloud where it is going. Then he goes red, and sweats, and makes an ugly noise, and it takes a
              quarter of an hour, and he only gets two thirds. One bough is past saving. The rest shakes itself and
              puts out a single pear. Somebody starts to clap, and Mei tells them to shut up. "That was my best," says
              Barnaby, flat on the path. "That's all it is. Oh, that's restful."
            bond: {barnaby: 6}
            set: [barnaby_tried, barnaby_marvel]
            reconcile: [barnaby, mei]
            essence: 1
          - label: Hand him the trowel
            text: >
              He kneels down and does one root. It is very dull, and the crowd goes in to tea. Next morning he is
              there again, before the bell, with a blister. Mei stops on her way past and says, "That's twice," and he
              gives you a turnip he met on the way down.
            bond: {barnaby: 6}
            set: [barnaby_tried, barnaby_trowel]
            reconcile: [barnaby, mei]
            give: turnip
          - label: Have him ask the crowd for help
            needs: flag.barnaby_fair and (flag.barnaby_cast or flag.barnaby_wrote)
            locked: he needed both to give Mei the credit and to face what he once did
            text: >
              "Could everybody," says Barnaby, and you wait for it to trail off, "take one root each, please. I'll
              tell you how. And before anyone starts, I want you all to ask me where it's going."

              Fifty people ask him where. He tells them.

              It comes up through fifty pairs of hands, a spoonful each, and he walks among them, putting a wrist
              right here and there. Nobody claps, because nobody has a hand free. Over their heads the whole tree
              comes into leaf.
            set: [barnaby_tried, barnaby_taught]
            bond: {barnaby: 7, mei: 2}
            reconcile: [barnaby, mei]
          - label: Offer to get rid of the audience
            if: flag.barnaby_hid
            text: >
              You announce that he was only leaning on it. Barnaby yawns, as you taught him, slightly wrong, and two
              classes go off disappointed. Mei stays, facing the other way, on her box.

              Then he tries. It takes an hour and his nose bleeds, and there is nobody to sell a ticket to. Salt comes
              up out of the ground like frost. "That was just for the tree," he says, wondering. "I didn't know you
              could."
            bond: {barnaby: 6}
            set: barnaby_unseen
            reconcile: [barnaby, mei]

epilogues:
  - id: barnaby_marvel
    if: flag.barnaby_marvel
    priority: 3
    always: true
    text: >
      Barnaby gets seventy-three in one paper and nineteen in another, and had not planned either. The pear is shown
      at the county fair and comes nowhere. When a man from the newspapers calls about the Infant Marvel, Barnaby
      tells him kindly that he has just missed him.

  - id: barnaby_trowel
    if: flag.barnaby_trowel
    priority: 3
    always: true
    text: >
      Barnaby finishes the last root on the last Friday, pots the tree and takes it home on his knee. Nobody is amazed
      at any point. It blossoms in April, and he is found beneath it, fast asleep, and for the first time anyone can
      remember he is really tired.

  - id: barnaby_part_way
    if: step.barnaby >= 3 and step.barnaby < 5 and bond.barnaby > -20
    priority: 3
    always: true
    text: >
      In January a box of apples comes from Barnaby, posted in stages by people who were going that way. Each is
      wrapped in a toffee paper with a date on it, and each comes ripe on the day stated. The note says he had nothing
      to do with it.

  - id: barnaby_enemy
    if: bond.barnaby <= -20 and step.barnaby < 5
    priority: 2
    text: >
      On the last morning Barnaby sees you coming, gets up from a perfectly comfortable trunk and walks to the far end
      of the queue. People who know him talk about it for weeks.

  - id: barnaby_taught
    if: flag.barnaby_taught
    priority: 3
    always: true
    text: >
      Nobody can say afterwards who saved the pear tree, and fifty people have cuttings. Barnaby is found to be good
      at explaining things, lying down. He takes the slow ones on Saturdays. The first thing he teaches them is to ask
      where.

  - id: barnaby_fond
    if: step.barnaby < 3 and bond.barnaby >= 15
    priority: 3
    always: true
    text: >
      Barnaby comes all the way to the station to see you off, although his own train is not for three hours. He says
      that he had heard well of the benches.

  - id: barnaby_unseen
    if: flag.barnaby_unseen
    priority: 3
    always: true
    text: >
      Mr Adeyemi puts the pear tree's recovery down to spite. Barnaby finishes the term as a boy of no promise, and is
      left alone. All round his village that winter, pumps unfreeze and sick cows get up, and he is always asleep
      nearby.

missed:
  - id: barnaby_unfinished
    if: step.barnaby < 5 and bond.barnaby > -20
    text: >
      Nobody saw Barnaby Oake try this term. There is a sick pear tree in the garden, and a close friend might have
      found out what he could do about it.

threads:
  - id: barnaby_arc
    name: The Infant Marvel
    if: step.barnaby >= 1
    until: step.barnaby >= 5
    text: Barnaby is putting a great deal of talent into having none.
    hints:
      - if: flag.barnaby_lost
        text: >
          Barnaby still likes you, but will not be telling you the rest this term.
      - if: step.barnaby >= 4
        text: Barnaby has been seen looking at the pear tree. `who Barnaby` says when to ask.
      - if: step.barnaby >= 1
        text: Barnaby will not come to you. Try the drying loft, with toffee, and go back as the weeks pass.
