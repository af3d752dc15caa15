scenes:
  - id: pim_1
    title: Under the Blanket
    kind: bond
    who: pim
    step: 1
    at: drying_loft
    if: week >= 1
    text: >
      Pim is sitting on something. He has put a blanket over it first, and the floor beneath has begun to creak.

      "Sorry," he says. "It's nothing. It's my lunch."

      The blanket slides. It is a boot, a small one, with a neat row of buttons and a sole of solid lead two inches
      thick. The lead has split from toe to heel. He has been trying to close it with a teaspoon.

      "They're Gran's. It's the custom, over in Tether. Only people here laugh, so I do them when nobody's looking."
      You both hear seniors coming.
    asides:
      - if: ancestry == marshborn
        text: >
          He glances at the webs between your fingers, and relaxes by about an inch. You have been laughed at in shoe
          shops too.
    choices:
      - label: Shift it out of sight
        also: [hide the boot, move the boot, kick it under the bench, hide it]
        check: strength medium
        pass:
          text: >
            You get it behind your legs and lean on the wall, whistling. The seniors pass. Your arms feel longer.
          bond: {pim: 3}
          goto: sole
        fail:
          text: >
            You drop it on your foot. The seniors are so interested in the noise you make that they never look down.
            Pim apologises to you, the foot and the boot.
          hp: -2
          bond: {pim: 2}
          set: pim_boot_foot
          goto: sole
      - label: Disguise it
        also: [illusion, camouflage, cover it up, cover it with the blanket]
        tag: illusion
        pass:
          text: >
            For half a minute it is a loaf. A senior asks for a slice, and Pim says truthfully that it's a bit heavy.
          bond: {pim: 3}
          goto: sole
        fail:
          text: >
            It becomes a much more noticeable boot. The seniors go off doing a slow, clumping walk, and Pim studies
            his teaspoon.
          bond: {pim: 1}
          goto: sole
      - label: Say the boot is yours
        also: [lie, cover for pim, take the blame, it is mine]
        text: >
          "Weak ankles," you tell them. One is a prefect, and books you for non-regulation footwear. Pim stares as
          though you had gone overboard after him.
        bond: {pim: 4}
        demerits: 1
        deed: kind
        set: pim_claimed_boot
        goto: sole
    steps:
      sole:
        text: >
          "She can't go out till it's done," he says. "Well. She's not been out since spring anyhow. But if they're
          mended, it won't be the boots stopping her."
        choices:
          - label: Run the lead together
            also: [fix the boot, mend, melt]
            tag: burn
            pass:
              text: >
                The split shines, softens and closes. Somewhere a radiator goes cold. Pim polishes the buttons with
                his cuff.
              bond: {pim: 2}
            fail:
              text: You weld the teaspoon to the heel. Pim says she has always wanted spurs.
              bond: {pim: -1}
          - label: Hold it while he hammers
            also: [help pim, steady, hold the boot]
            text: >
              It takes two hundred taps. You learn that she used to win at skittles, and was once asked to leave a
              wedding. By the end he has stopped apologising for each one, and you have a thumb like a plum.
            bond: {pim: 3}
            hp: -1
    scenery:
      small boot, lead boot, sole, buttons: >
        A lady's size three. The buttons are shaped like daisies, and the whole thing weighs as much as a full coal
        scuttle.
      teaspoon, spoon: It has come off worse.
      blanket: Off his own bed. It has PIM on it in wool, and under that, smaller, SORRY.

  - id: pim_2
    title: Three Strands
    kind: bond
    who: pim
    step: 2
    at: ferry_stage
    if: date >= 15  # Monday of week 3
    takes_block: true
    text: >
      Pim takes you down to the ferry stage and uncoils a rope along the planks. It has a leather belt at one end,
      sized for somebody very small, and a brass clip at the other.

      "Gran's kite-line. For going to the shop. It's just what it's called, nobody's a kite." He runs it through his
      hands to a place where it has worn to three strands. "That's where it goes round the pump. She found it in
      April, halfway across the square. She walked home holding on to the fences and she's been in the back kitchen
      ever since."
    asides:
      - if: flag.pim_claimed_boot
        text: >
          "She asked after your ankles," he adds. "I had to tell her something."
      - if: flag.pim_boot_foot
        text: He has steered you to a bollard, on account of the foot.
    choices:
      - label: Splice it by hand
        check: dexterity medium
        pass:
          text: >
            Over, under, against the lay. Pim inspects it from both sides and asks whether you have any ferry in the
            family.
          bond: {pim: 3}
          set: pim_good_line
          goto: proof
        fail:
          text: >
            You produce something like a bird's nest with a rope coming out of each end. He thanks you and does it
            again behind his back.
          bond: {pim: 1}
          goto: proof
      - label: Lend it some toughness
        check: enchantment 22
        pass:
          text: >
            You borrow it, aloud and on terms, from a slice of yesterday's school beef. The rope could now tow a
            barge.
          bond: {pim: 3}
          set: pim_good_line
          goto: proof
        fail:
          text: >
            The toughness goes into your socks. They take the skin off both heels before you can get them to bend.
          hp: -1
          goto: proof
      - label: Buy a new length
        text: >
          Sixsmith sells you the rope, and the two ends separately. Pim moves the old belt across, because it knows
          her shape.
        money: -3
        bond: {pim: 2}
        set: pim_good_line
        goto: proof
      - label: Let Pim do it
        text: His fingers manage without him. He spends the time looking over the water at one particular chimney.
        goto: proof
    steps:
      proof:
        text: >
          "She won't take my word. She'll want to know it's been tried with a person on it." He looks at the cargo
          derrick, twelve feet high, and goes the colour of lard. "Sorry. I'm not good with up."
        choices:
          - label: Hang from the derrick
            check: will easy
            pass:
              text: >
                You revolve over the channel for five minutes while he writes out a certificate. You sign it on the
                way past.
              bond: {pim: 3}
              deed: brave
            fail:
              text: >
                The line holds beautifully. You had not done up the belt. Pim fishes you out and leaves that off the
                certificate.
              bond: {pim: 2}
              status: wet
          - label: Hoist a sack of turnips
            text: He draws a face on it, so as not to be lying to her entirely.
            bond: {pim: 1}
          - label: Offer your foot as a reference
            if: flag.pim_boot_foot
            text: >
              You take off your sock. The nail is still black. Pim writes that the line has been passed by a person
              with first-hand knowledge of the load, and nobody has to go up anything.
            bond: {pim: 2}
            essence: 1

  - id: pim_3
    title: The One About the Funeral
    kind: bond
    who: pim
    step: 3
    at: yard
    if: date >= 31  # Wednesday of week 5
    takes_block: true
    cast: cosmo
    text: >
      There is a joke going round. How do they hold a funeral in Tether? They let go of the string.

      Cosmo Achterberg-Vane made it up on his first crossing, and it has been passed down through the school until the
      second-years are skipping to it. They are doing so now, in the yard, where Pim has brought you to fetch water.
      Cosmo is at the next tap.

      "It's quite clever," Pim says. "It's how it's put together." His bucket has been full for some time and is
      running into his boots. "Grandad's was in February. We carried him like anybody."
    asides:
      - if: step.cosmo == 3
        text: >
          Pim has had paragraph nine to swallow already. This one he had hoped was somebody else's.
      - if: step.cosmo >= 4
        text: >
          Cosmo would plainly give a year's allowance to have it back. Pim has forgiven him a good deal lately, but he
          had not known until today who started this one.
    choices:
      - label: Stop the skipping rope
        tag: bind
        pass:
          text: It halts at the top of its swing and stays there like a doorway. The rhyme falls to bits without it.
          bond: {pim: 3}
          goto: taps
        fail:
          text: You stop it with your neck. It does end the game.
          hp: -2
          bond: {pim: 2}
          goto: taps
      - label: Tell them about February
        check: diplomacy medium
        pass:
          text: >
            You say it quietly, to the one holding the rope. She goes red and remembers some prep. The rest drift
            after her.
          bond: {pim: 4}
          deed: kind
          goto: taps
        fail:
          text: >
            They want to know how many bearers it took, and whether they carried him up or down. Pim had not meant it
            to be passed on.
          bond: {pim: -1}
          goto: taps
      - label: Turn off his tap
        text: You stand next to him until the bell takes the skippers away. They reach a hundred and six.
        bond: {pim: 2}
        goto: taps
    steps:
      taps:
        text: >
          That leaves Cosmo. "It was only a thing one said on a boat," he offers.

          "It was my mum's boat," says Pim, and you wait for the sorry, and it doesn't come. He turns to you. "I've
          never been angry at anyone out loud. Do I keep going?"
        choices:
          - label: Tell him to keep going
            text: >
              He goes on for four minutes, in words you had thought only his mother knew. At the end he empties
              the bucket over Cosmo's feet, refills it, and walks off shaking.
            bond: {pim: 4, cosmo: -3}
            feud: [pim, cosmo]
            set: pim_spoke_up
          - label: Make Cosmo ask his name
            check: charisma medium
            pass:
              text: >
                "Whose?" says Cosmo, and then, "Oh." It was Albert. He kept bees. Cosmo lowers his umbrella and stands
                there in the rain, getting it all.
              bond: {pim: 2, cosmo: 2}
              deed: mediate
            fail:
              text: Cosmo asks, panics, and offers to pay for a better funeral. Pim leaves without the bucket.
              bond: {cosmo: -1}
              feud: [pim, cosmo]
          - label: Take him indoors
            text: >
              "You're right," he says. "It'd only make a fuss." That evening he peels sixty potatoes nobody had asked
              for.
            bond: {pim: 1}

  - id: pim_4
    title: Gran Goes Out
    kind: bond
    who: pim
    step: 4
    at: tide_tower
    if: date >= 49  # Sunday of week 7
    blocks: [morning, afternoon]
    takes_block: true
    embodies: {heights: present}
    tense: true
    text: >
      Pim has stopped in the middle of your name. Over the sea wall, at about the height of a mast, an old woman in a
      quilted dressing gown is coming across from Tether. She is holding a pair of secateurs. Yards of line hang
      under her, with part of a fence on the end.

      "She went out," says Pim. "She went out to do the roses. In her slippers."

      The wind will take her past the tide tower, and after that there is only Norway. He runs. He manages sixty of
      the hundred and forty steps before he looks through a window and sticks.
    asides:
      - if: flag.pim_good_line
        text: The line you saw to has held perfectly. Nobody thought to test the fence.
      - if: fear == heights
        text: You looked through the same window.
    choices:
      - label: Talk him up by strokes
        check: charisma medium
        pass:
          text: >
            You call the stairs like a rowing boat, in and out, and his legs answer from habit. He arrives with his
            eyes shut.
          bond: {pim: 3}
          goto: top
        fail:
          text: >
            You mention that it's hardly any further to fall from the top. In the end you get your shoulder under him
            and shove.
          hp: -2
          bond: {pim: 1}
          goto: top
      - label: Admit you are terrified too
        if: fear == heights
        text: He is so sorry to hear it that he forgets himself and helps you up the remaining eighty.
        bond: {pim: 5}
        status: fear
        goto: top
      - label: Go behind him, pushing
        text: He is solid ferry all through. He begs your pardon on every step.
        hp: -2
        bond: {pim: 2}
        goto: top
    steps:
      top:
        text: >
          Here she comes, turning slowly. "Pim Dunnage," she calls, "where is your vest?" The trailing line is going
          to miss the rail by a yard. Pim climbs on to the outside of the rail and holds his other hand back to you.
        choices:
          - label: Hold on to him
            check: strength medium
            pass:
              text: >
                He leans out over the whole school with your fingers round his wrist, and takes the line as if it were
                any mooring.
              bond: {pim: 4}
              deed: brave
              goto: landed
            fail:
              text: >
                He gets the line and you lose your footing. You end up wedged through the railings, being used as a
                cleat.
              hp: -4
              bond: {pim: 3}
              goto: landed
          - label: Fetch the line nearer
            tag: lift
            pass:
              text: The piece of fence swings in against the wind. Pim has two turns round the rail before it knows.
              bond: {pim: 3}
              points: 1
              goto: landed
            fail:
              text: The piece of fence swings in and hits you. Pim catches it on the rebound.
              hp: -3
              bond: {pim: 2}
              goto: landed
          - label: Tie his belt to the gauge
            text: >
              He jumps, catches, and dangles. The tide gauge records a flood of ninety feet, and you are later asked
              about it.
            bond: {pim: 2}
            demerits: 1
            goto: landed
          - label: Call out that your ankles are better
            if: flag.pim_claimed_boot
            text: >
              "Oh, it's you!" She has been worrying about those ankles since September. She turns over in the air to
              get a look at them, and the turn swings her line in across the rail. Pim never has to let go.
            bond: {pim: 2}
            points: 1
            goto: landed
          - label: Tell him the line will take two
            if: flag.pim_good_line
            text: >
              He knows it will. He saw you see to it. He steps off the tower into nothing, with his eyes open, and
              catches it in both hands, and his weight brings her down to the gallery as gently as a lift.
            bond: {pim: 5}
            status: fear
            goto: landed
      landed:
        text: >
          You wind her in together. She tells you it is the custom and you are not to ask. Then she looks back at the
          channel, pink to the ears. "Seven months I've been frightened of that," she says. "You can see right into
          Edna's yard."

  - id: pim_5
    title: Notices
    kind: bond
    who: pim
    step: 5
    at: yard
    if: date >= 70 and flag.pim_trust  # Sunday of week 10
    takes_block: true
    cast: [cosmo, gannet]
    embodies: {crowds: nearby}
    text: >
      Since Gran's flight, people have been tying paper grandmothers to the tower. Pim has put his name down for
      Notices, when the school stands in the yard and anyone may have two minutes. He shows you the speech on the way
      there. It covers both sides of a ferry timetable and contains the word sorry twenty-three times.

      "It doesn't say why we do the boots. That's not mine to tell. It just says they're people, and the fences want
      mending, and would anybody come on Saturdays." The Provost is already reading out the lost property. "You've got
      a better voice. Or I could. What do you think?"
    asides:
      - if: flag.pim_spoke_up
        text: >
          "I did shout that once," he adds. "I was hoarse for two days, but nothing fell down."
      - if: flag.cosmo_signed
        text: Cosmo has been cut off by his father over Tether, and has taken a place at the very front.
    choices:
      - label: Cross out the apologies
        check: intellect medium
        pass:
          text: What is left is a dozen lines long and could be used to drive in nails. He reads it through, alarmed.
          bond: {pim: 2}
          points: 1
          goto: crate
        fail:
          text: >
            You take out one that was holding up a sentence, and it now asks for volunteers to mend his gran. He inks
            it back in.
          goto: crate
      - label: Leave it as it is
        text: >
          You say it sounds like him. He says he was afraid of that, but he puts the pencil away. You are the first
          person who has read it and not wanted him to be somebody else.
        bond: {pim: 4}
        goto: crate
    steps:
      crate:
        text: >
          "Good evening," says Provost Gannet, to the school at large. "Item six, Dunnage." There is a crate to stand
          on. It is eighteen inches high, and Pim has been measuring it with his eye.
        asides:
          - if: not (flag.pim_spoke_up)
            text: >
              He clings to the paper. If anyone had ever told him to go on being angry, he might have managed without
              it.
          - if: flag.pim_spoke_up
            text: >
              You put out a hand for the speech, and he finds that he is not letting go of it. "No. You told me to
              keep going, at the taps. I don't think I can stop now."
        choices:
          - label: Give him a hand up
            text: >
              He is inaudible, then too loud. Somebody sniggers. Pim lowers the timetable and, in the voice for
              hailing the far bank, tells them their names, all the old people of Tether, street by street, and what
              each one used to be good at. He overruns by six minutes. The Provost, who has a watch, looks at the
              cobbles throughout.

              When he asks about Saturdays, the first hand up is wearing a kid glove. "One has never held a hammer,"
              says Cosmo. "One understands there is a right end."
            bond: {pim: 6}
            set: pim_spoke
            reconcile: [pim, cosmo]
          - label: Read it for him
            needs: not flag.pim_spoke_up
            locked: you have heard him speak for himself, and so has he
            check: charisma medium
            pass:
              text: >
                You read it plainly, and it does the work. Pim goes along the rows meanwhile with a pencil, asking
                people one at a time, and nobody can refuse him from that close. He gets thirty-one names. Cosmo's is
                there twice.
              bond: {pim: 5}
              deed: brave
              set: pim_read_for
              reconcile: [pim, cosmo]
            fail:
              text: >
                You turn over too soon and give the school, with great feeling, the winter sailings. Pim laughs so
                hard that people turn round to see who he is. Nine of them stay behind to ask what the rest said, and
                Cosmo holds the pencil.
              bond: {pim: 4}
              set: pim_read_for
              reconcile: [pim, cosmo]
          - label: Take the speech away from him
            needs: flag.pim_spoke_up
            locked: he has never yet got to the end of anything without a script
            text: >
              He stands on the crate with nothing in his hands.

              "You made paper ones of my gran," he says. "I counted. There's twenty-six. She's called Alice. She was
              up there an hour, and she thought she was going to die, and she made a joke about my vest so I wouldn't
              know." He looks along the rows until he has found them. "You. You. And you did the face. Go and take
              them down. I'll wait."

              He waits. It is a hundred and forty steps, and the whole school stands in the rain and listens to them
              climb.
            set: pim_unsorry
            bond: {pim: 7}
            deed: brave
            reconcile: [pim, cosmo]

epilogues:
  - id: pim_spoke
    if: flag.pim_spoke and ending != the_letter_of_the_law
    priority: 3
    always: true
    text: >
      Pim has been asked to do Notices again, about the buckets, and has said no without apologising. Tether has four
      hundred yards of new fence, some of it upright. Gran Dunnage goes out every day and has been spoken to about
      looking into people's yards.

  - id: pim_read_for
    if: flag.pim_read_for and ending != the_letter_of_the_law
    priority: 3
    always: true
    text: >
      Most of the school believes the Tether speech was yours, and Pim prefers it so. He runs the Saturday fence party
      from the back, with a list. A parcel reaches you in the holidays, tied down with far too much string: rose
      cuttings, and a note asking whether you are wearing a vest.

  - id: pim_part_way
    if: step.pim >= 3 and step.pim < 5 and bond.pim > -20 and ending != the_letter_of_the_law
    priority: 3
    always: true
    text: >
      Pim sees you off on the last day himself and ties up your trunk with a knot that your family has to saw through.
      Under the cord is a bag of his gran's rock cakes. She has told him to bring you to tea next term, and he is
      sorry, but there is no getting out of it.

  - id: pim_enemy
    if: bond.pim <= -20 and step.pim < 5
    priority: 2
    text: >
      Pim keeps you a seat for the journey home. It is the one where all the wet comes in. He
      has known about that seat all his life, and he does not say sorry.

  - id: pim_unsorry
    if: flag.pim_unsorry and ending != the_letter_of_the_law
    priority: 3
    always: true
    text: >
      Not many came on Saturdays; people are a little afraid of Pim now, and he minds. But nobody at Undersluice has
      told a Tether joke since. He has kept one of the paper grandmothers, because it was a good likeness, and Alice
      has it on the dresser.

  - id: pim_no_ferry
    if: (step.pim == 5 or (step.pim >= 3 and bond.pim > -20) or bond.pim >= 15) and ending == the_letter_of_the_law
    priority: 3
    always: true
    text: >
      Pim rides beside you in the cart as far as the end of his street. His gran is at the gate, on her line. "You
      only said what was true," he tells you. "I keep explaining that, at home." He gets down, and reaches back up to
      check the knot on your trunk. He does not ask you to tea.

  - id: pim_fond
    if: step.pim < 3 and bond.pim >= 15 and ending != the_letter_of_the_law
    priority: 3
    always: true
    text: >
      Pim has put a pair of dry socks in the top of your trunk, with a note to say sorry for opening it. There is
      something he has been meaning to tell you about home. It can wait until next term, if you are coming. He hopes
      you are coming.

missed:
  - id: pim_unfinished
    if: step.pim < 5 and bond.pim > -20
    text: >
      Pim Dunnage spent a good deal of the term looking across the channel at one chimney. He had something to say to
      the whole school, and never found anyone to try it on.

threads:
  - id: pim_arc
    name: Pim's Gran
    if: step.pim >= 1
    until: step.pim >= 5
    text: >
      Pim's gran has not left her kitchen in Tether since spring. He is mending everything that might be the reason.
    hints:
      - if: flag.pim_lost
        text: >
          Pim still likes you, but will not be telling you the rest this term.
      - if: step.pim >= 4
        text: Pim is writing something on the back of a timetable. `who Pim` says when to ask.
      - if: step.pim >= 1
        text: >
          Spend time with Pim and talk to him as the weeks go on. He haunts the ferry stage, and is always short of
          dry socks.
