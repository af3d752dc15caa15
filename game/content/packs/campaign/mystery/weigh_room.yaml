# How it was done, and by what sort of hand.

scenes:
  - id: m_wet_the_grains
    title: Wet the blue salt
    kind: action
    at: still_room
    weeks: 2-12
    if: clue.blue_grains and not seen.m_hearing
    who: fenn
    text: >
      Dr Fenn has a few of the Weigh Room grains already; they came in on somebody's sock. He tips them into a saucer
      and looks at them from under the place where his eyebrows were.

      "Blue tells one that something is asleep in there. It might be anything. I once woke a spoonful and it was a
      Tuesday in Lent." He hands you a pipette and walks, without hurrying, to the far side of a pillar. "One drop. One
      might give some thought to where one's feet are."
    asides:
      - if: takes.alchemy
        text: >
          You recognise the pillar. It is the only original part of the room.
    choices:
      - label: Use one careful drop
        also: [use the pipette, add a drop of water]
        check: alchemy 18
        pass:
          text: >
            The blue runs out of the grains, and the saucer cracks across with a click. You try to pick up the wet
            patch. It is like picking up a flat iron by its reflection. Fenn comes out and does a sum on his cuff.
          bond: {fenn: 2}
          essence: 1
          goto: sum
        fail:
          text: >
            You squeeze. The saucer tips off the bench, turns over once, and lands on your foot with the full authority
            of a flat iron. "One would have worn the other boots," Fenn remarks, and does a sum on his cuff while you
            hop.
          hp: -2
          goto: sum
      - label: Wet them from across the room
        also: [use magic from a distance]
        tag: soak
        pass:
          text: >
            A neat wet spot appears on the saucer, and the saucer breaks in half. Fenn says that in twenty years it had
            never occurred to him that one could be behind the pillar too. He starts a sum.
          points: 1
          goto: sum
        fail:
          text: >
            You wet the saucer, the bench, and a shelf of other people's homework in jars. The room fills with a smell
            of Easter, a stammer and somebody's dislike of cats. Under it all you hear the saucer break. Fenn,
            stammering, does a sum.
          demerits: 1
          goto: sum
        bands:
          inconsequential:
            text: >
              You wet the bench, a foot short. The water runs down the slope in its own time and wets the salt. The
              saucer breaks in half. Fenn does a sum.
            goto: sum
      - label: Ask him to do it
        also: [let crake do it]
        text: >
          He does, and loses a toenail, and charges you for the saucer. He works the sum lying down.
        money: -1
        goto: sum
    steps:
      sum:
        text: >
          "At that rate the whole nine tonnes would go into one five-kilo bag, and while it was dry a child could skip
          with it. But it must be drawn by hand, in person, skin to brass. And a taking that size always leaves change."
          You ask what change. "A habit. The taker's. Something they do every day and have never noticed. It would be in
          the brass, for anyone who held him. And one could ask Sixsmith who buys salt."
        set: m_one_bag

  - id: m_hold_the_alderman
    title: Hold the Alderman
    also: [pick up the alderman, lift the alderman]
    kind: action
    at: weigh_room
    weeks: 2-12
    if: date >= 10 and not flag.m_held and not seen.m_hearing
    who: okonjo
    set: investigating
    closed:
      - {if: flag.m_held, text: "You have had his attention already, and can `examine` him."}
    text: >
      The Alderman has been put back on the plinth with a pebble on top, against draughts.

      Mrs Okonjo is sitting on the stairs with her marking. "I wondered when somebody would," she says. "Everyone's
      looked at him. If you take something great, what do you leave?" She waits until you have said it. "The change.
      Lovely. One of your own habits, and no wiping it off. I've tried, but he tightens up for teachers. Would you like
      to pick him up? Both hands, sleeves back."
    asides:
      - if: flag.m_patted
        text: >
          He was warm when you patted him in the first week. Now he is the same cold as the room.
    choices:
      - label: Hold him and keep still
        also: [pick him up, lift the alderman]
        check: will easy
        pass:
          text: >
            It is like holding a loaf of nothing. You let your arms go slack and think about the wall opposite, brick by
            brick, until he forgets you are there.
          essence: 1
          goto: change
        fail:
          text: >
            You brace for nine tonnes out of habit, and hit yourself in the face with him. It is while you are lying
            quietly on the flagstones, with the Alderman on your arm, that it happens.
          hp: -2
          goto: change
      - label: Ask him to show you
        also: [talk to the alderman]
        tag: speak
        pass:
          text: >
            You have never addressed an ingot, and settle on "Sir". There is a sense of someone who has been longing to
            be asked. He tips himself a little in your hands, towards the left one.
          points: 1
          goto: change
        fail:
          text: >
            What you get is nineteen years of "Please let me pass Notation", in some thousands of voices, all at once.
            It takes a good while to drain. At the very bottom there is something newer.
          hp: -1
          goto: change
      - label: Sit with him until it comes
        also: [wait, be patient]
        text: >
          You hold him in your lap. Mrs Okonjo finishes one pile of books and starts another. Your legs have gone to
          sleep and the light has moved off the stairs when you notice that it has begun.
        takes_block: true
        goto: change
    steps:
      change:
        text: >
          Something in the brass turns over, like a sleeper, and starts to feel its way towards your hands.

          "Don't tell me what it does," says Mrs Okonjo. "I have to have lunch with them. And people do pick habits up
          from each other, don't they? So you'd want to watch more than one."
        asides:
          - text: >
              He is ready now, whenever you `examine` him.
        set: m_held

  - id: m_be_the_thief
    title: Act out the theft
    kind: action
    at: weigh_room
    weeks: 2-3
    if: date >= 10 and not (clue.hiding_place or clue.clean_corner)
    who: dougal
    set: investigating
    embodies: {tight_spaces: nearby}
    text: >
      You need a second person, and {who} has come down to see where it happened, so as to improve on it in his next
      letter home. You explain the rules. {who} is to be Mudge, looking in at six as he should every night, with a mop
      for realism. You are to be inside afterwards without having been seen.

      The room is nine feet square. It contains a plinth you could not hide a cat behind, a crate, a drain, and the
      door, standing open. Footsteps start down the stairs, being counted in twelves.
    choices:
      - label: Step behind the door
        also: [hide behind the door]
        check: dexterity easy
        pass:
          text: >
            There is just room, if you turn your feet out. {who} leans in from the step, says "Right," lets the door
            shut without coming in, and is astonished to hear you knock.
          bond: {who: 2}
          goto: corner
        fail:
          text: >
            You get there just as {who}, warming to the part, flings the door wide. It is an iron door. You slide down
            the wall behind it and finish with your nose an inch from the floor, unseen and in an excellent position to
            study it.
          hp: -2
          bond: {who: 1}
          goto: corner
      - label: Try the drain
        also: [hide in the drain, go down the drain]
        text: >
          You get as far as kneeling by it, and skin a knuckle. When you stand, {who} has shut you in, entirely in
          character, and gone to tea. With the door shut you can see the corner it usually covers.
        hp: -1
        goto: corner
      - label: Vanish where you stand
        also: [turn invisible]
        tag: hide
        pass:
          text: >
            It works beautifully, and the ward in the doorway screams like a kettle: no spell of hiding may be cast in
            here. You dive behind the door before anyone comes.
          points: 1
          goto: corner
        fail:
          text: >
            You vanish from the knees down. {who} says that even Mudge would notice that, and suggests you try behind
            the door like a normal person.
          deed: blunder
          goto: corner
    steps:
      corner:
        text: >
          With the door shut there is just light enough to see the floor where it stood.
        clue: [hiding_place, clean_corner]

  - id: m_bilge_drawings
    title: Ask to see The Bilge's drawings
    also: [drawings, sketches]
    kind: action
    at: bindery
    weeks: 4-12
    if: >
      flag.investigating and not seen.m_hearing and not ((clue.hiding_place or clue.clean_corner)
      and (clue.rusted_drain or clue.mudge_grating) and (clue.packed_crate or clue.crake_crate)
      and (clue.gannet_slate or draw.culprit != gannet))
    who: zuleika
    closed:
      - {if: week >= 4 and flag.investigating and not seen.m_hearing, text: You have everything that she drew.}
    text: >
      Zuleika was in the Weigh Room by ten past eight that Wednesday, and drew all of it, down to the fluff. The Seep
      has since washed the room clean. She is sitting on the folder.

      "Archive Not A Charity," she says. "Editor Has Three Hundred Copies To Fold."
    choices:
      - label: Fold The Bilge
        text: >
          You fold until your thumbs are black and you know the eel column by heart.
        takes_block: true
        bond: {who: 3}
        goto: folder
      - label: Ask as a friend
        needs: bond.zuleika >= 15
        text: >
          "Editor Has Soft Spot," she says crossly, and stands up.
        goto: folder
      - label: Promise her the story first
        text: >
          She has you sign. By supper it is known all over the school that you are on to something, and one member of
          staff does not finish their eel.
        set: m_warned
        deed: snoop
        goto: folder
      - label: Leave her to it
        again: true
    steps:
      folder:
        text: >
          There are sixty sheets, in no order, and she will not let them out of her hands. "Reader Must Say What Reader
          Wants." You can `ask` her about anything that was in the room.
        set: m_sketches

  - id: m_wall_of_string
    title: Editor Seeks Culprit
    gist: Zuleika showed you her four suspects, joined with red wool, and wanted something to print.
    at: [bindery, drying_loft, library, yard, dining_hall]
    weeks: 3-6
    if: flag.investigating and not flag.m_confessed
    thread: m_the_case
    weight: 20
    who: zuleika
    text: >
      Zuleika Baptiste has the case pinned up inside her oilskin, and opens it at you like a man selling watches. There
      are four cards, joined with red wool.

      "Provost Has Key, Hates Questions. Caretaker Has Key, Tells Fibs. Science Master Keeps Blue Sack Under Bench.
      Nurse Had Keys On Monday, Has Drawerful Of Bracelets." She shuts one flap. "Now. Reporter Has Deadline. Source Has
      Been Seen Writing In A Notebook. What have you got that I can print?"
    asides:
      - if: flag.m_saw_faces
        text: >
          They are the same four who looked so ill the morning it was found.
    choices:
      - label: Trade her the blue salt
        if: clue.blue_grains
        text: >
          "Salt!" she breathes. She pays in kind: she has already been through the shop's dustbin, and has the carbon
          from Sixsmith's order book. Every one of her four bought a five-kilo bag in the first week. By supper
          everybody knows what you found, including whoever dropped it.
        clue: salt_ledger
        bond: {who: 3}
        deed: snoop
        set: m_warned
      - label: Pick holes in the wool
        check: intellect medium
        pass:
          text: >
            You point out that two of her cards are there for having keys, and that nobody has shown the door was ever
            unlocked. The lock keeps count of that, and the ward of who goes in. Zuleika looks at her lining for a
            while. "Reporter Omits To Look At Door," she says. She gives you a penny for the tip.
          money: 1
          bond: {who: 2}
        fail:
          text: >
            You follow one strand with your finger to show where it goes wrong, and it goes into her jumper. By the time
            you have made your point she has one sleeve.
          bond: {who: -1}
      - label: Make something up
        check: charisma medium
        pass:
          text: >
            You give her a one-legged Swede. She is enchanted, pays twopence, and then, because she checks things,
            spends two days finding out that he does not exist. The story is never printed. She sends you the proof with
            LIAR set in the largest type she owns.
          money: 2
          bond: {who: -3}
          deed: lie
        fail:
          text: >
            You get as far as "a tall, hooded" and she shuts her coat. "Source Looks Up And To The Left," she says,
            quite kindly.
          bond: {who: -1}
      - label: Say no comment
        text: >
          She writes it down, and asks how you spell it in your case. As a free sample she tells you that Barnaby Oake
          spent that night in the infirmary with an imaginary spleen, and has been saying he was woken by something,
          only nobody has had the patience to let him finish.

  - id: m_four_counts
    title: Four on the Stairs
    gist: An accident on the stairs brought all four suspects together, and you could watch one pair of hands.
    at: [yard, dining_hall, kitchen, library, drying_loft]
    weeks: 3-11
    if: flag.m_held and not flag.m_confessed and not (clue.gannet_habits and clue.mudge_habits and clue.crake_habits and clue.tarbuck_habits)
    thread: m_the_case
    weight: 20
    cast: [gannet, mudge, crake, tarbuck]
    text: >
      A fourth-year carrying a stuffed pike has fallen down the nearest stairs, and by luck it brings four of the people
      you have been wondering about to the same spot. Mudge is on his way down with a dustpan. The nurse is kneeling. Dr
      Crake has been sent for brandy and come back with a balance, and the Provost is establishing whether the accident
      is in order.

      Since you held the Alderman you have been unable to stop watching people's hands. You can get close to one pair.
    choices:
      - label: Stand by the Provost
        if: not clue.gannet_habits
        text: >
          She moves that he be picked up, and notes that you are standing on her gown.
        bond: {gannet: -1}
        clue: gannet_habits
      - label: Help with the dustpan
        if: not clue.mudge_habits
        manner: help
        text: >
          You pick up glass eyes and sawdust while Mudge sees to the banister.
        bond: {mudge: 2}
        clue: mudge_habits
      - label: Hold the brandy
        if: not clue.crake_habits
        text: >
          Dr Crake weighs out the dose, and tells you that you are breathing on it.
        clue: crake_habits
      - label: Hold the patient's head
        if: not clue.tarbuck_habits
        check: healing 18
        pass:
          text: >
            You keep him still while she goes over him. "We'll live. What good steady hands."
          bond: {tarbuck: 2}
          clue: tarbuck_habits
        fail:
          text: >
            In the confusion you cradle the pike. Nobody likes to tell you, as it is looking so much better.
          bond: {tarbuck: 1}
      - label: Rescue the pike
        text: >
          You leave the grown-ups to it. The pike's owner, when he can speak, gives you a penny.
        money: 1

  - id: m_the_dent
    title: Lie down in the dent
    kind: action
    at: weigh_room
    weeks: 6-12
    if: flag.m_held and clue.blue_grains
    text: >
      Nineteen years of Alderman have pressed a hollow in the granite, and lately it has started to creak. The stone is
      coming back up, a hair a day. It had got used to something and is still pushing against it.

      All that push has to be somewhere. It occurs to you that a person who put their shoulders in the hollow might
      learn exactly what nine tonnes is like, from underneath, and be able to mention it to other things later. It also
      occurs to you that nobody knows you are down here.
    asides:
      - if: rank.mattery >= trained
        text: >
          Granite is slow to take a point and slower to drop it. There should be about a month of this left.
    choices:
      - label: Take it all at once
        check: grit 9
        magic: true
        subjects: [mattery, deflection]
        pass:
          text: >
            For one heartbeat you are the plinth. It is not one weight at all. It is hundreds, small and distinct, like
            a sack of apples, and every one has a slightly different way of standing. Then it is over and you know the
            whole sum by heart. Practise this week, while it is fresh, and you may be able to cast it.
          teach: nine_tonnes
          trait: sum_by_heart
          hp: -2
          set: [m_many_weights, m_wondered]
        fail:
          text: >
            You make a noise like a trodden accordion. When you can see again you are on the floor, a quarter of an inch
            wider, with the general idea printed on your back. It will take practice, and you do not intend to practise
            here.
          teach: nine_tonnes
          hp: -5
      - label: Put a ward between you
        tag: ward
        pass:
          text: >
            The ward bows like a tea tray under a horse, and you study the shape of the bulge from below. It is lumpy.
            There seem to be about three hundred lumps, each the size of a well-packed trunk. You copy down how they are
            stacked.
          teach: nine_tonnes
          points: 1
          set: [m_many_weights, m_wondered]
        fail:
          text: >
            You face it upwards. The push is coming from below. You are fired gently at the ceiling and have time, on
            the way back, to understand the principle.
          teach: nine_tonnes
          hp: -3
      - label: Try it with one finger
        text: >
          You give it a fingertip, then a knuckle, then stop and have a rest. It takes hours to get the notion a
          spoonful at a time, and the nail will be black until Christmas, but you walk out on your own legs with a page
          of notes.
        teach: nine_tonnes
        takes_block: true
