lessons:
  - id: deflection_1
    course: deflection
    week: 1
    title: This Side Towards Enemy
    text: >
      The duelling ground is a dry dock with a sergeant at the bottom of it. Beside her, on a kitchen chair, sits a
      sandbag in a tunic.

      "One: I am Sergeant Drubb. Two: this is Private Wilkins. Three: in week twelve you will perform the Hedgehog, a
      drill for keeping him dry. No class has ever done it right. He has been wet for nineteen years." She lets you
      look at him. "Four: a ward is stubbornness, borrowed off a limpet and spread thin. It has a face and a back. The
      face stops things. The back is not there. Five: sponges."
    asides:
      - if: familiar == goose
        text: She and {familiar} exchange a short nod.
    spell: oilskin
    learned: >
      The air in front of you goes stiff and faintly yellow. A wet sponge stops a foot from your nose, thinks better
      of it and slides down nothing.
    practised: >
      You cast it inside out, and it protects the sponges from you. By the end of the bucket you have it turned round.
    checks:
      - text: A ward is nearly invisible. Find out which way yours is facing before she does.
        pass: You spit. It goes straight out, so you are behind it. "Disgusting," she says. "Correct."
        fail: You lean on it to see, from the side that is not there.
      - text: Can you throw a sponge back out through your own ward?
        pass:
          text: You can, and it catches her on the cap badge. She looks almost fond.
          bond: {teacher: 1}
        fail: You take the ward down to throw. She has been waiting all morning for someone to do that.
      - text: She is strolling round to your left with her hands behind her back.
        pass: You turn with her, like a sunflower under threat.
        fail: Your ward goes on guarding the place where she used to be. The sponge goes in your ear.
      - text: Where is the limpet's stubbornness to go when you have finished?
        pass: Back in the limpet, before the tide. You find yours by the number painted on it.
        fail: You keep it by mistake, and refuse to leave the dock until it wears off.
    approach:
      text: >
        "Volley!" Thirty sponges go up from the dockside, where the second-years have been waiting a year for this.
        Your ward is about as wide as a door. {who} has no ward at all, and Wilkins has only his tunic.
      choices:
        - label: Cover your neighbour
          manner: help
          text: There is room for one and a half, and you are the half. {who} wrings out your scarf for you.
          bond: {who: 2}
          deed: help
          status: wet
          focus: -1
        - label: Dive in front of Wilkins
          manner: show_off
          check: flight 7
          subjects: deflection
          rushed: true
          pass:
            text: >
              You stop all but one. That one gets him, but the Sergeant has taken out a notebook and is asking how you
              spell your name.
            marks: 1
            bond: {teacher: 2}
            set: deflection_dived
          fail:
            text: You knock him off the chair into the only puddle.
            hp: -1
            deed: blunder
        - label: Hold the stance as taught
          manner: diligent
          text: >
            Feet apart, elbow in. You leave a dry shape on the dock wall, and the Sergeant chalks round it for future
            classes. You can hear exactly how it is going for {who}.
          marks: 1
          bond: {who: -1}
    extra:
      label: Stand up to the hose
      check: endurance medium
      pass:
        text: You are pushed four yards, upright, leaving two grooves.
        points: 1
      fail: The ward stays put and you don't. From the far end of the dock you can see it, still holding.
    closing:
      text: >
        "One: that was dreadful. Two: somebody will challenge you before Friday, and I will not have you slapping at
        each other till supper." She has you roll the ward up small and post it at the dockside, where it drops into
        the water. "Three: practise. Four: dismissed." As you climb out she is pegging Private Wilkins on a line by
        his shoulders, and telling him something in a low voice.
      teach: prod

  - id: deflection_2
    course: deflection
    week: 2
    title: The Hen Problem
    text: >
      The whole school is trading rumours about the Alderman, and Sergeant Drubb will not have rumours in her dock.
      She has chalked a ring, warded it all the way round with the faces outwards, and put a hen in it. On the
      gatepost hangs a brass counter.

      "One: nothing can get in at that hen. Fox, cannon, Provost. Two: the ward keeps a tally of everything that meets
      its face. Three: is the hen secure?"

      Everyone says yes. The hen walks out of the ring, up the steps and away towards the garden. The counter says
      nought.

      "Four: what bars entry does not bar leaving. Write it on your hand."
    asides:
      - if: skill.creature_care >= 20
        text: You could have told her. That hen had been looking at the steps since you came in.
    checks:
      - text: The counter says nought. A boy concludes that no hen has crossed the line. Correct him.
        pass:
          text: No hen has crossed it inwards. A ward counts only what it faces.
          focus: 1
        fail: You agree with him, and the two of you are sent to explain it to the hen.
      - text: How did the hen get in, if nothing can?
        pass: She was there before the ward went up. "Oldest trick there is," says the Sergeant, "and she's a hen."
        fail: >
          You work out a theory involving an egg. She cannot fault it, except that the ward has been up since nine and
          a hen takes five months.
      - text: Redesign the ring so that it keeps a hen.
        pass: >
          You turn the faces inwards. Now any fox may call, so you add a second ring, back to back with the first.
        fail: You make it taller.
      - text: Ten pupils are counted in through a warded door. How many are inside now?
        pass: Anything from none to ten, plus whoever was there already.
        fail: Ten, you say. She marches ten in, and you watch them climb out of the window and queue up again.
    approach:
      text: >
        The Sergeant lays a standing bet of threepence, against your penny, that no Drip can get the counter to say
        one without crossing the line. It has stood for twelve years. The hen, meanwhile, is due back in the kitchen
        by noon, and has stopped on the top step with a thoughtful, sitting look.
      choices:
        - label: Take the bet
          manner: show_off
          check: smart 7
          subjects: deflection
          money: -1
          pass:
            text: >
              You flick a crumb at the ward. It meets the face, drops, and is counted. "One," reads the Sergeant, and
              for once has nothing to follow it with.
            money: 4
            deed: triumph
          fail:
            text: >
              You try running at it and stopping. You manage the first part.
            hp: -1
        - label: Go after the hen
          manner: help
          text: >
            You miss the next diagram, but you are there when she stands up. Mr Bolo says that the hen is his and the
            egg was laid on military ground.
          give: marsh_egg
          bond: {bolo: 2}
          focus: -1
        - label: Ask to see inside the counter
          manner: diligent
          text: >
            It is a limpet with a pencil. You draw it from three sides and get full credit, and the Sergeant says that
            some people can't leave a mystery alone.
          marks: 1
          bond: {teacher: -1}
    extra:
      label: Get in past the ward
      text: She offers a penny to anyone who can reach the middle of the ring.
      check: luck hard
      pass:
        text: >
          You trip on the steps, sail over the top and land on the chalk cross. "One: lids," she says, and pays twice.
        money: 2
        points: 1
      fail:
        text: The counter now says fourteen, and your nose is no longer quite straight.
        hp: -1
    closing: >
      Private Wilkins has sat through all this inside a faultless outward ward. It starts to rain. The Sergeant looks
      at the sky, then at the open top of the ring, and breathes through her nose.

  - id: deflection_3
    course: deflection
    week: 3
    title: A Ward With Somewhere to Be
    text: >
      A railway truck has been lowered into the dock, with Private Wilkins in it wearing a guard's cap.

      "One: a ward that stands still is a wall. Two: a ward that moves is a Shove. Same face, same limpet, but you
      walk it forward, sharp." She twitches her wand and the truck bangs into the far buffers. Her own boots have slid
      back an inch. "Three: see that? The push came from somewhere. It came from me. Whatever you give him, you get,
      so you will park your share in something that can take it, or you will leave by the rear."
    asides:
      - if: strength <= 7
        text: She looks you up and down and moves you nearer the mattresses.
      - if: did.scuffle >= 1
        text: >
          "Four: it is not for corridors," she adds, to you.
    spell: shove
    learned: >
      You brace a heel on a bollard and let fly. The truck rolls off as though it had remembered an appointment.
    practised: >
      The truck stays where it is and you go to the other end of the dock. After five journeys it occurs to you to
      brace.
    checks:
      - text: Choose something to take your share of the push.
        pass: The dock wall, through your back foot. You feel it arrive there and be ignored.
        fail: You choose the person behind you, who chooses the person behind them.
      - text: A drill dummy is twice your weight. Where do you hit it?
        pass:
          text: High, just as it lifts a foot. It goes over like a wardrobe.
          essence: 1
        fail: Square in the middle, where it keeps all its sand. It seems to enjoy that.
      - text: Two Shoves meet face to face. Predict the result.
        pass: Each stops the other, and both owners sit down. She demonstrates with twins.
        fail: You stand between them to observe, and are for a moment very thin.
      - text: What is a Shove for, if it hardly hurts?
        pass: Making room. You can put someone in the water, or yourself a step nearer the door.
        fail: >
          "Winning" earns you a lap of the dock, in which to think of a longer answer.
    approach:
      text: >
        Your share of the push has to be parked somewhere, and the wall is getting crowded. A second-year on the
        dockside whispers that nobody bothers: you just keep it in your knees and let it out at bedtime, and your
        Shove is twice the size. The Sergeant is marking for distance. The truck's rusty coupling would also take a
        push, and might come off.
      choices:
        - label: Keep it in your knees
          manner: show_off
          text: >
            The truck goes the length of the dock and rings the buffers like a gong. Bedtime turns out to mean about
            four minutes later, on the steps.
          marks: 1
          hp: -3
        - label: Park it properly, every time
          manner: diligent
          check: endurance medium
          pass:
            text: >
              Twenty short, dull Shoves, and your boots have not moved. She chalks round them and has the second-year
              come down and look.
            essence: 1
            bond: {teacher: 2}
          fail:
            text: >
              On the nineteenth you park it in a place somebody else has filled, and get both.
            hp: -1
        - label: Park it in the coupling
          manner: snoop
          check: luck medium
          pass:
            text: >
              On the third go a bolt drops out, and then a spring. Nobody seems to be using them.
            give: [wreck_iron, clock_spring]
          fail:
            text: >
              The coupling holds. The brake comes off, and Private Wilkins leaves for the far end with nobody having
              shoved him.
            demerits: 1
            deed: blunder
    extra:
      label: Crack the old buffer beam
      check: destruction 25
      pass:
        text: It parts with a noise like a giant's knuckle. She has wanted a new one for years.
        points: 1
      fail:
        text: The beam returns your Shove with interest, and you are peeled off a mattress.
        hp: -2
    closing: >
      For a finish the whole class shoves together. The truck stops at the buffers. Private Wilkins carries on, in a
      sitting position, over the dock gate and into the channel. The Sergeant already has the boathook in her hand.

  - id: deflection_4
    course: deflection
    week: 4
    title: Overlap
    text: >
      The dry dock is ankle deep and the Sergeant is taking it personally. Water is threading in between the stones in
      forty places.

      "One: today, the Hedgehog. Form a ring, faces out, Wilkins in the middle. Front rank kneels, rear rank roofs.
      Two: nothing has ever come through a ward in this drill. It comes between them." She holds up a fish and runs
      her thumb along it, the smooth way. "Three: scales. Your right edge goes over your neighbour's left. That means
      your own left is covered by somebody else, and you will not look round to see if they are doing it. Looking
      round is how he gets wet."
    asides:
      - if: fear == crowds
        text: >
          The Hedgehog is thirty people in a space meant for a rowing boat. You ask to be on the outside, and learn
          that everyone is.
      - if: friends >= 2
        text: You find that you have been edged in between people who like you. It does make it easier not to look.
    checks:
      - text: How much of your ward should lie over the next?
        pass: A hand's breadth. Less leaks, and more leaves you short on the other side.
        fail: >
          You give it a generous yard. Your neighbour is the best-protected person in the county and you are in the
          open.
      - text: The roof rank must lap their wards too. Which way?
        pass: Upper over lower, like slates. The drips run off the edge and down somebody else's neck.
        fail: Lower over upper. You have built a funnel, and it is aimed at Wilkins.
      - text: One pupil in the ring is left-handed. Where does she go?
        pass:
          text: At the join, where two right edges would otherwise meet. The Sergeant stares, and writes it down.
          bond: {teacher: 2}
        fail: You suggest that she face inwards. Wilkins is now safe from everything but the enemy.
      - text: A cold jet is playing on your left ear. What do you do?
        pass: You say so, without moving. The gap closes.
        fail: You look round. So does the next person, to see what at, and the Hedgehog unzips.
    approach:
      text: >
        A jet gets through, and Wilkins takes it in the ear. "One: who looked round?" Nobody did. You saw it come from
        behind the Sergeant, out of the stretch of dock wall that she warded herself this morning. "Two: the ring will
        kneel here until I am told." The water is very cold.
      choices:
        - label: Say that it was you
          manner: help
          text: >
            She writes it down and the ring gets up, creaking. {who} was next to you and knows perfectly well where
            your eyes were.
          demerits: 1
          bond: {who: 2}
          deed: own_up
        - label: Report the wall, by numbers
          manner: diligent
          check: diplomacy medium
          pass:
            text: >
              "One: behind you, Sergeant. Two: it's yours." She inspects the place, gives herself a demerit and thanks
              you.
            marks: 1
            bond: {teacher: 2}
          fail:
            text: >
              She asks how you came to see something behind her without looking round. The ring kneels for ten minutes
              more.
            bond: {teacher: -2}
            hp: -1
        - label: Plug it from where you kneel
          manner: show_off
          check: grit 8
          magic: true
          subjects: deflection
          pass:
            text: >
              You skim a spare edge of ward past her hip and into the crack. She never knows, and you had not known
              that you could throw one.
            essence: 1
            component: long_throw
          fail:
            text: >
              You half plug it. It now comes out in a fan.
            status: wet
            deed: blunder
    extra:
      label: Hold the roof alone for a minute
      check: strength hard
      pass:
        text: It is like carrying a pond on a tray. She counts the last five seconds slowly, to enjoy them.
        points: 1
        bond: {teacher: 1}
      fail:
        text: You hold it for long enough to collect a good deal, and then deliver it all to one place.
        status: wet
    closing: >
      The ring holds for a whole minute, and not a drop gets through. It is opened with some ceremony. Private Wilkins
      has been standing in four inches of water the entire time, and has soaked it up to the collar.

  - id: deflection_5
    course: deflection
    week: 5
    title: The Inward Face
    text: >
      There is a tea chest in the middle of the dock, and nobody wants to stand near it. You could not say why.

      "One: that is a dread. Drawn off a dentist's waiting room. Two: your Oilskin will not stop it, because it does
      not come at you. It starts inside and heads for the legs." The Sergeant is leaning on the chest with her arms
      folded. "Three: so which way do you face the ward? In. Round the breastbone, size of a saucer. You will still be
      frightened. It just can't get out to the rest of you. Four: I have had one up since I was twenty."
    asides:
      - if: fear == ghosts
        text: Something in the chest seems to be clearing its throat, a long time after it last needed one.
      - if: fear == crawlers
        text: You are sure that whatever is in there has a great many knees.
      - if: fear == dark
        text: There is a knothole in the chest, and it is much blacker than it needs to be.
    spell: stand_fast
    learned: >
      Something small and bright closes under your ribs. The fright goes round and round in there like a bee in a jar,
      and your knees await instructions.
    practised: >
      You face it outwards, so that no courage can get in. You are fetched back from the ferry stage and do better the
      second time.
    checks:
      - text: Why not simply draw the fear off and put it in a bucket?
        pass: >
          Because you would then stroll under a cart. It is telling you something, and you want to go on hearing it.
        fail: >
          You ask where the buckets are. "One: Corporal Tibbs tried that. Two: this is his hat. Three: it is all we
          found."
      - text: An inward ward keeps a tally like any other. Read yours.
        pass:
          text: Your fear has tried to get out sixty-two times, and you are still here.
          status: bravery
        fail: You lose count, panic about that, and have to add one.
      - text: Can a fresh fright still get in?
        pass: Easily, through the back. It just joins the others.
        fail: Certainly not, you tell her. "Boo," she remarks, and you bite your tongue.
      - text: When do you take it down?
        pass: Afterwards, somewhere warm, with a person about. She nods for rather a long time.
        fail: Straight away, to see. The whole morning's supply reaches your legs together.
    approach:
      text: >
        The dread leaks, and the Sergeant pays by the yard. Stand at the chalk line for five minutes and you get a
        mark. Sit on the lid and you may keep whatever soaks in. Nobody is obliged to do either, and from the side,
        where the shirkers go, there is a good view of the Sergeant herself.
      choices:
        - label: Stand your five minutes
          manner: diligent
          text: >
            In the second minute you remember every tooth you have. In the fifth you are bored as well as terrified,
            and she says that is the whole of soldiering.
          marks: 1
          hp: -2
        - label: Sit on the lid
          manner: show_off
          check: will hard
          pass:
            text: >
              You can hear the little drill. You swing your legs. When you get down you know how the stuff is made,
              and nothing else this week looks very large.
            component: dread
            trait: steady_nerve
            deed: brave
          fail:
            text: >
              A voice inside the chest says "Next, please," and you are at the top of the dock steps with no memory of
              them.
            status: fear
            deed: blunder
        - label: Watch the Sergeant's own ward
          manner: snoop
          text: >
            It is a beautiful piece of work. It tightens whenever a wave hits the dock gate. She catches you at it,
            and her face shuts.
          essence: 1
          bond: {teacher: -2}
          set: deflection_saw_her_ward
    extra:
      label: Get the dread back in its jar
      check: curses 25
      pass:
        text: You take it by the scruff. It is quite small, really, and smells of cloves.
        points: 1
      fail: It gets into your satchel, and for the rest of the morning you can't face your pencil case.
    closing: >
      Somebody asks why Wilkins matters so much. "One: the Great Surge. Two: there was a gap in a line of sandbags,
      and I was in it, and then he was." She straightens his tunic. "Three: midterm next week."

  - id: deflection_7
    course: deflection
    week: 7
    title: Not Known at This Address
    text: >
      Private Wilkins has been cursed. He has boils, a squint and a small personal wind, and somebody has given him
      hiccups, which in a sandbag are messy.

      "One: the fifth form did this, at my request. Two: they enjoyed it more than I requested." The Sergeant walks
      round him. "Three: a curse is somebody's rubbish, posted to you. It's already in, so it's too late for a wall.
      You slide a ward underneath it, face out, and lift. Once it's outside it can't get back, and it has only one
      other address. Four: this takes off everything. If you had anything nice on, say goodbye to it."
    asides:
      - if: did.curse >= 1
        text: >
          "Five: some of you know about this from the sending end." She does not turn her head.
    spell: return_to_sender
    learned: >
      You work the edge under a boil and lever. It comes off like a stamp, hangs a moment, and whizzes away towards
      the senior common room.
    practised: >
      You lift off his tunic, his cap and his name before you get hold of anything harmful. She has you put them back
      in order.
    checks:
      - text: Find the edge of the squint.
        pass: Curses are stuck down in a hurry. You find a corner sticking up behind his ear.
        fail: You look for it so closely that it hops across to you, and there are two Sergeants.
      - text: A friend is poisoned, and also under a charm for courage. What do you say before you cast?
        pass:
          text: >
            "This is going to be frightening." She says that most surgeons never get so far.
          bond: {teacher: 1}
        fail: >
          "Hold still," you suggest. The courage comes off with the poison, she says, and your friend is now up a
          tree.
      - text: The wind will not go. It circles and comes back. Why?
        pass: The sender has a ward up. You wait until the fifth form goes in to break, and try again.
        fail: >
          Perhaps it has grown fond of him. "One: wind does not get fond. Two: I have asked you not to have ideas."
      - text: Can you tell who sent a curse by sending it back?
        pass: You can tell whose boils they were. Anybody might have posted them.
        fail: You follow the hiccups and denounce a small boy who had been glad to be rid of them.
    approach:
      text: >
        Under the last curse you find something much older: a darn on Wilkins's chest, with a charm stitched into it.
        It is not on the list. The order was everything off, and she is marking to the order. The stitches are very
        small and very bad, and go in numbered rows.
      choices:
        - label: Take it off, as ordered
          manner: diligent
          text: >
            It crosses the dock and goes in under the Sergeant's top button. "Correct," she says. That night there is
            a light in the guardroom, and somebody swearing at a needle.
          marks: 1
          bond: {teacher: -3}
        - label: Work round it
          manner: help
          check: dexterity medium
          pass:
            text: >
              You lift the boils off on either side like a crust. She goes over him, comes to the darn, and says that
              she sees nothing to report.
            bond: {teacher: 3}
            essence: 1
          fail:
            text: >
              You save the darn, but a curse you were holding out of the way gets up your cuff.
            trait: wet_sleeve
            bond: {teacher: 1}
        - label: Read the stitches first
          manner: snoop
          text: >
            It is a button charm, for luck, and you get the whole pattern. It has been renewed nineteen times. A
            shadow falls across you and says, "One: eyes front."
          recipe: lucky_button
          bond: {teacher: -1}
    extra:
      label: Send back three at once
      check: curses 32
      pass:
        text: From the senior common room come a yelp, a crash and a hiccup, in that order.
        points: 1
        deed: triumph
      fail:
        text: They arrive with insufficient postage and are returned to you. You sit down carefully for a while.
        hp: -2
    closing: >
      Wilkins is clean at last and, for once, bone dry. The class stands round hardly breathing. Then the small
      personal wind nips back, blows him off his chair and rolls him into the sump.

  - id: deflection_8
    course: deflection
    week: 8
    title: Inspecting the Lockdown
    text: >
      The Sergeant was ordered to ward every door in the school, and has done it, and has had four hours' sleep since
      Sunday. She has built a copy of the dormitory door in the middle of the dock, with no wall round it.

      "One: the order said keep intruders out. Two: so they all face out. Three: I am now asked why pupils are still
      turning up in the kitchen." She shuts her eyes briefly. "Four: before you build a defence, ask where the trouble
      is standing. People always think it's outside. It's usually had its tea with you. Five: you will now attack this
      door, and I shall sit down."
    asides:
      - if: demerits >= 1
        text: She mentions that some of those present may be regarded as experts.
      - if: clue.door_tally
        text: It is the same pattern of ward as the one on the Weigh Room, down to the little brass counter.
    checks:
      - text: You are inside after curfew and want a bun. What does the ward do?
        pass: Nothing, until you try to come back with it. That explains the row of pupils asleep on the mat.
        fail: You prepare an elaborate tunnel, to get out of a door that would have let you.
      - text: Then why not turn every ward inwards?
        pass:
          text: >
            Fire, you say, or flood. "One: thank you. Two: I have said so in writing."
          bond: {teacher: 2}
        fail: You can see no objection. She points, without looking, at the sea.
      - text: List the ways past a ward that do not involve breaking it.
        pass: >
          Be in already, be let in, go round, or arrive without passing through. The drill book has only three, and
          she pencils in your fourth.
        fail: You put "Ask nicely", and are made to try it for five minutes.
      - text: Last night's tally on the real door is nine, and nobody was caught. What is nine?
        pass: Nine tries at getting in. It might be one person nine times, or a moth.
        fail: You report a gang of nine. The moth is later found, exhausted.
    approach:
      text: >
        She has fallen asleep on the kitchen chair, bolt upright, with Wilkins on her knee. The duty roster for the
        night patrols is sticking out of her pocket. Across the dock, somebody is filling a sponge.
      choices:
        - label: Stand guard over her
          manner: help
          text: >
            You and {who} keep a ward up for twenty minutes and learn nothing. She wakes, sees the ring of wet stone
            round her chair, and clears her throat.
          bond: {teacher: 4, who: 1}
          focus: -2
          set: deflection_stood_guard
        - label: Read the roster
          manner: snoop
          check: dexterity medium
          pass:
            text: There is nobody on the kitchen between ten and half past. This proves to be worth money.
            money: 3
            deed: snoop
          fail:
            text: >
              "One," she says, with her eyes shut.
            demerits: 1
        - label: Take the drill yourself
          manner: show_off
          text: >
            You have the numbers off perfectly, and the class is too surprised to disobey. It has its opinion ready by
            lunch.
          marks: 1
          bond: {who: -2}
          deed: show_off
    extra:
      label: Slip through behind someone else
      text: The ward opens for a prefect's badge, and takes a moment to close.
      tag: hide
      pass:
        text: The counter clicks once for the two of you. She adds a line to her report.
        points: 1
      fail: It closes on your satchel, and you hang there like washing.
    closing: >
      She has you carry the door back to the store. It takes six of you, since it will not let anyone get hold of it
      from the front.

  - id: deflection_9
    course: deflection
    week: 9
    title: Give a Little
    text: >
      The sea wall has moved a foot, and the Sergeant has been out to measure it herself. She comes back with a
      cannonball.

      "One: some things are bigger than your limpet." She sets a ward square across the bottom of the slipway and lets
      the ball roll. There is a noise like a dropped greenhouse. She sets another, slantwise, and rolls it again; the
      ball leans round the curve and trundles off into a heap of rope.

      "Two: same ward. Three: the subject is called Deflection, and nobody ever asks why. If you can't stop it, find
      it somewhere else to go."
    asides:
      - if: flag.knows_survey_false
        text: You look from the first ward, in pieces, to the sea wall, which is built very square indeed.
      - if: rank.deflection >= studied
        text: You are given the larger cannonball, as a compliment.
    checks:
      - text: Set your angle.
        pass: About that of a door left ajar. The ball goes by with a hiss, close enough to polish your boot.
        fail: You set it so fine that the ball does not notice, and you have to jump.
      - text: Before you turn a thing aside, what must you know?
        pass:
          text: Who is standing there. You wait for the chaplain to finish crossing.
          focus: 1
        fail: You find out who owned the bicycle. She is standing next to you.
      - text: Stiff arm or slack?
        pass: Slack, then firm, like catching an egg. The ward bellies and hands the ball on.
        fail: Stiff. You go on vibrating for so long that you are asked to stop humming.
      - text: Suppose it were water, and a great deal. Where round here could you send it?
        pass: >
          The marsh is lower than the school, and nobody is using it. She looks at the reedbeds as if they had spoken
          out of turn.
        fail: Back where it came from, you think. She lends you a megaphone and points to the sea.
    approach:
      text: >
        Last ball, and you may send it where you like, so long as you name the place first. The drill book recommends
        the heap of rope. The Sergeant mentions that the old paint locker has been rusted shut since before her time,
        with the stores still in it. There is also the crane, and a bell on top of the crane.
      choices:
        - label: Name the rope, and which coil
          manner: diligent
          check: intellect medium
          pass:
            text: >
              Third from the left. It goes round twice inside and settles like a cat, and she reads your working out
              to the class.
            marks: 1
            bond: {teacher: 1}
          fail:
            text: >
              You have the angle exactly right for somebody standing where you meant to.
            hp: -2
        - label: Name the paint locker
          manner: help
          text: >
            It needs a steep angle, and your shoulder pays the difference. The door falls in. The Sergeant takes the
            paint and says that she did not see the bottom shelf.
          give: [lamp_oil, copper_wire]
          hp: -3
        - label: Name the bell
          manner: show_off
          check: smart 10
          magic: true
          subjects: deflection
          rushed: true
          pass:
            text: >
              Up the slip, along the jib, ting. The second-years on the dockside take off their hats.
            essence: 2
            deed: triumph
          fail:
            text: >
              It misses the bell and goes on over the wall. Some time later there is a sound of cucumber frames.
            demerits: 1
    extra:
      label: Split a ball on your ward's edge
      check: destruction 36
      pass:
        text: The halves go by on either side of you and wobble to rest like two puddings.
        points: 2
      fail:
        text: It would have been a fine thing to see. You come round with your head on a coil of rope.
        hp: -3
    closing: >
      The last ball misses Wilkins by yards, rolls up the far slip, rolls down again and nudges the leg of the water
      butt. The Sergeant does not even turn round to watch. "Peg him out," she says.

  - id: deflection_10
    course: deflection
    week: 10
    title: The Seventh Wave
    text: >
      Night drill. Lanterns hang along the dock, everybody is roped to a ring bolt for lightness, and the Sergeant has
      her hand on the wheel of the sea gate. She is gripping it harder than a wheel requires.

      "One: you haven't the weight to stop a wave. This week you haven't the weight to stop a door. Two: the wave has
      plenty. You catch the first one in a curved ward, roll it over, and send it back to meet the second. Three: that
      is a Breakwater. The sea does the work and gets the blame. Four: count them. Every seventh is a big one."
    asides:
      - if: flag.deflection_saw_her_ward
        text: You know where to look now. Under her tunic the little inward ward is as tight as a drum.
      - if: fear == deep_water
        text: The gate is twelve feet high, and the wet mark on the other side of it is eleven.
    spell: breakwater
    learned: >
      The wave climbs your ward, curls over backwards and goes off the way it came, with your name on it. There is a
      tremendous slap in the dark.
    practised: >
      You curve it the wrong way and are rolled up in the wave like a sausage in pastry. The rope brings you back for
      another go, and another.
    checks:
      - text: What shape should the ward be?
        pass: A ploughshare, hollow side out. The water hardly knows that it has been turned.
        fail: A bowl. It works, in the sense that you now have the wave.
      - text: Time your throw to meet the next one.
        pass:
          text: >
            They meet in the gateway, stand straight up and fall down dead. Some of the force is left in your wand.
          essence: 1
        fail: You are half a beat late. They join forces.
      - text: You have been counting. Which is this?
        pass: Six. You use the lull to get both feet against the bolt.
        fail: Five, you think. It is a remarkably large five.
      - text: What is behind a breakwater?
        pass: A patch of calm about three people wide. You put the smallest pupils in it.
        fail: You turn round to see.
    approach:
      text: >
        The seventh wave comes in black and higher than the lanterns. The Sergeant should be closing the gate. She is
        standing quite still with her hand on the wheel, looking at it, and no numbers are coming out.
      choices:
        - label: Say "One" to her
          manner: help
          check: diplomacy medium
          pass:
            text: >
              "Two," she says, "gate," and spins it shut. Afterwards she inspects your buttons for some time and finds
              nothing wrong with them.
            bond: {teacher: 5}
            set: deflection_said_one
          fail:
            text: It comes out as a squeak. The wave wakes her instead, and you get what is left of it.
            hp: -2
            status: wet
        - label: Meet the wave yourself
          manner: show_off
          check: vigor 11
          magic: true
          subjects: deflection
          pass:
            text: You turn the whole thing. It goes out through the gate like a bull leaving a shop.
            marks: 1
            essence: 1
            deed: brave
          fail:
            text: It takes you out to the end of your rope and wipes the dock with you.
            hp: -4
            status: wet
        - label: Check your neighbour's knot
          manner: diligent
          text: >
            It was a bow. You get a proper hitch on it just as the water arrives, and you both come up where you went
            down.
          bond: {who: 2}
          status: wet
          focus: -1
    extra:
      label: Stay for another seven
      check: endurance hard
      pass:
        text: By the last you are doing it without thinking, and have started to notice the stars.
        points: 2
      fail:
        text: You are reeled in after four, and given cocoa through chattering teeth.
        hp: -2
    closing: >
      While the dock drains, a runner comes down from the wall with a chit. The Sergeant reads it under a lantern. It
      asks all departments to report how many sandbags they hold. She writes a figure, a single stroke, and takes a
      long time to blot it.

  - id: deflection_11
    course: deflection
    week: 11
    title: Private Wilkins Is Posted
    text: >
      The sandbags have run out. Private Wilkins is on his chair with his buttons polished and a luggage label round
      his neck.

      "One: he goes up to the wall tonight. Two: it is what he is for. Three: we shall escort him, and he will arrive
      dry." It is raining sideways. The Sergeant does not appear to have been told. "Four: the Hedgehog on the march.
      A ward can't walk and hold at the same time, so the back rank drops, runs through the middle and sets again in
      front. It is called retiring forwards. Five: the whole trick is knowing when to let yours go."
    asides:
      - if: flag.deflection_dived
        text: >
          "Six: {name} carries him, having shown an interest." He is heavier than he looks, and smells of nineteen
          winters.
      - if: trait.light_footed
        text: With the wards drawing on everybody, he is the only one present who is in no danger of blowing away.
    checks:
      - text: You are the back rank. When do you drop your ward?
        pass: When you feel the next one take the rain, and no sooner or later. It is like handing over a baby.
        fail: You can't bring yourself to. The Hedgehog goes on without you and you guard a puddle.
      - text: You have to run through the middle of the ring and out at the front. Will the wards let you?
        pass:
          text: From behind they are not there. You go through like a thought.
          focus: 1
        fail: You go too far, turn round and meet their faces. You have to knock.
      - text: At the corner of the pump house the wind changes sides.
        pass: You saw the smoke from the chimney and have already called the turn.
        fail: You shout "Left!" to say where it's coming from. Half the Hedgehog obediently turns left.
      - text: He has been soaked every way there is. Which direction has everybody forgotten?
        pass: Underneath. You slide a ward below him like a tray, just as a drain bubbles up.
        fail: You say north. A drain bubbles up, and somebody else gets a foot over it.
    approach:
      text: >
        At the top of the wall steps there is a gap in the line, one bag wide. The foreman holds out his arms and says
        that the tunic will have to come off. The Sergeant is studying the horizon.
      choices:
        - label: Argue for the tunic
          manner: help
          check: diplomacy medium
          pass:
            text: You point out that it is, technically, more bag. He goes in dressed.
            bond: {teacher: 4}
            deed: kind
          fail:
            text: >
              The foreman has been up for two days and reports you for lip. You are left holding the tunic, and give
              it to her.
            demerits: 1
            bond: {teacher: 2}
        - label: Call the salute
          manner: show_off
          text: >
            Thirty wands go up, so thirty wards come down. You and {who} get the sea full in the face, but Wilkins is
            under the foreman's coat by then. It was worth seeing.
          essence: 1
          bond: {who: 1}
          hp: -2
          status: wet
        - label: Hold your ward to the last
          manner: diligent
          text: >
            Somebody has to. You keep your back to the whole thing and your arm up, and only hear about it afterwards.
          marks: 1
          hp: -2
    extra:
      label: Ram him home
      check: strength medium
      pass:
        text: He fits as if he had been measured. The trickle on the landward side stops.
        points: 1
      fail: You can't get the rammer above your knees. The Sergeant takes it, and does him in three gentle taps.
    closing: >
      Before the next wave comes, she puts her hand flat on him, and then looks at the palm. It has dust on it.

      "One," says the Sergeant. You wait, in the rain, but that seems to be all.

exams:
  - id: deflection_midterm
    course: deflection
    week: 6
    title: Forty Yards With Wilkins
    text: >
      The dock has been laid out with ropes and flags. At one end is Private Wilkins, in a wheelbarrow. At the other
      is a chair. In between, the second form has been issued with sponges and told that it counts towards their own
      marks.

      "One: him, there. Two: I do not expect dry. I expect damp or better. Three: you may use anything I have taught
      you, and anything you had the sense to be born with. Go."
    asides:
      - if: flag.deflection_dived
        text: The second-years remember you from the first week. Several have brought their own sponges from home.
    tasks:
      volley:
        text: >
          The first fifteen yards run under the dockside. All the throwers are on your left, apart from one small girl
          on the right who is pretending to read.
        choices:
          - label: Ward left, then whip it round
            tag: ward
            pass: >
              Twenty sponges drum on the face. You turn it just as the book comes down, and she says a word she will
              get lines for.
            fail: You stop all twenty. The girl marks her place and gets Wilkins in the ear.
          - label: Run for it
            check: endurance medium
            pass: >
              They have all aimed for someone going at a sensible speed. The barrow's wheel is smoking when you pull
              up.
            fail:
              text: You flag at ten yards, in the spot where everybody can reach.
              status: wet
          - label: Knock the sponges out of the air
            check: destruction 20
            pass: They burst like puffballs. A fine mist settles on the second form.
            fail: You hit one, and make it into a great many small sponges with the same idea.
      gate:
        text: >
          Next comes a pen with two gates, both warded. A notice says that one ward faces you and the other faces
          away. In front of each is a sheer drop into the sump for anyone who bounces.
        choices:
          - label: Toss a pebble at each
            check: luck easy
            pass: One pebble comes back. You wheel him through after the other, from the side that is not there.
            fail:
              text: The pebble that comes back hits the barrow's catch, and the barrow tips.
              status: wet
          - label: Feel for the face
            check: smart 6
            subjects: deflection
            pass: The left gate has that limpet look. You take the right without slowing down.
            fail: You find the face at a brisk trot. Wilkins goes on alone for a little way.
          - label: Shove the gatepost over
            tag: break
            pass: The post goes flat and takes its ward with it, face down. You wheel across its back.
            fail: You forget to brace, and return to the first part of the exam.
      chest:
        text: >
          The chair is in sight. In front of it is the tea chest, with the lid off. Your legs have begun to make other
          arrangements.
        choices:
          - label: Shut the fright in
            tag: calm
            pass: You are exactly as terrified all the way to the chair, where you sit him down and square his cap.
            fail: It gets to your feet first. You complete a wide, fast circle and are back where you were.
          - label: Just keep walking
            check: will medium
            pass: >
              You think about the next flagstone, and then about the one after that. Eventually one of them has a
              chair on it.
            fail: You stand there until the whistle, explaining to Wilkins that you only need a moment.
          - label: Put the lid back on
            check: curses 22
            pass: >
              You come at it from behind, as with any curse, and sit on the lid until it stops telling you to open
              wide.
            fail:
              text: You look inside first.
              status: fear
          - label: Go backwards, pulling the barrow
            check: strength medium
            pass: >
              Your legs want to run away, so you point them at the chair and let them. She looks in the rules and
              finds nothing.
            fail: The wheel jams in a rail, and you and the dread have a long time together.
    pass:
      text: >
        The Sergeant squeezes a corner of Wilkins over a measuring glass and holds it to the light. "One: damp. Two: I
        have seen worse from officers."
      bond: {teacher: 2}
    fail:
      text: >
        She lifts Wilkins, and he runs for some time. "One: no. Two: stay behind and I'll show you where your feet
        go." She stays for an hour, and misses her lunch.
      studied: deflection

  - id: deflection_final
    course: deflection
    week: 12
    title: The Hedgehog
    text: >
      Wilkins is on the wall, so the class has been wondering who will sit in the middle. The Sergeant walks out to
      the kitchen chair in her dress uniform, sits down, and opens a newspaper.

      "One: this is the only tunic I have that has never been wet. Two: the fifth form has the hoses, the gate and a
      free hand. Three: {name} has the join, and gives the orders." She turns to the shipping news. "Four: I shall not
      be looking."
    asides:
      - if: flag.deflection_said_one or flag.deflection_stood_guard
        text: >
          "Five," she adds, behind the paper, so that only you can hear. "I picked you on purpose."
    tasks:
      ring:
        text: >
          The hoses cough. Twenty-nine first-years are standing in a ring the shape of a kidney, all looking round at
          each other.
        choices:
          - label: Bark them into place
            check: charisma medium
            pass: >
              A voice you did not know you had says "One: eyes front." The edges slide over one another as neatly as
              scales.
            fail: You say "Um, everybody," and everybody turns to hear the rest.
          - label: Set your own and let them lap it
            tag: ward
            pass: >
              You put up one straight, steady edge. The next person finds it, and it runs round the ring and comes
              back under your left.
            fail: Your ward is a few degrees out, and the ring that is built on it turns out to be a spiral.
          - label: Remember the floor
            check: grit 8
            magic: true
            subjects: deflection
            pass: You close the ring, the roof and then the underneath, a second before the drains erupt.
            fail: You get the floor in and forget to be standing on the right side of it.
      curse:
        text: >
          Something is wrong inside the ring. A small grey cloud is forming over the newspaper. The fifth form cursed
          the chair last night, so it was in before the wards went up.
        choices:
          - label: Post it back
            tag: dispel
            pass: >
              You lift it off and it sails out through the back of the roof. Up on the dockside a hose party gets
              rained on.
            fail: You take the creases out of her trousers. The cloud begins to spot.
          - label: Pick it apart
            check: curses 28
            pass:
              text: >
                It is tied on with a schoolboy's granny knot. One pull, and it is just a bad smell. You know that knot,
                and say whose it is; the newspaper makes a note.
              marks: 2
            fail: You pull the wrong end, and it becomes a larger cloud with hail in it.
          - label: Catch every drop in your hat
            check: dexterity medium
            pass: >
              You dance round the chair with one arm still in the Hedgehog. The cloud runs out before the hat does.
            fail: You catch them all, and then, being flustered, put the hat on and lean over her.
      wave:
        text: >
          The hoses stop. In the quiet you hear the wheel of the sea gate, and the fifth form counting. They have got
          to six. The newspaper is trembling very slightly.
        choices:
          - label: Turn the wave on itself
            tag: break
            pass: >
              You roll the sixth back into the teeth of the seventh. What reaches the Hedgehog would not fill a
              teapot.
            fail:
              text: You throw early. The seventh steps over your wave like a man getting into a bath.
              status: wet
          - label: Slant the whole ring
            check: vigor 9
            magic: true
            subjects: deflection
            pass:
              text: The Hedgehog becomes a prow. The sea parts, runs up both slipways and removes the fifth form.
              marks: 2
            fail:
              text: Half of them slant left and half right. You have made a spout, and she is sitting under it.
              status: wet
          - label: Hold the join and don't look
            check: will medium
            pass: >
              It goes dark and green and extremely loud. Your left side is somebody else's business, and they see to
              it.
            fail:
              text: You look. It is only for an instant, and the sea needs about half of that.
              status: wet
          - label: Put your back into the gap
            check: endurance medium
            pass:
              text: >
                A gap opens, one bag wide, and you find that you are in it. It is like being kicked by a cold horse,
                but nothing gets by.
              hp: -2
            fail:
              text: You fill the gap for a moment, and are then delivered into her lap with the rest of the wave.
              hp: -2
    pass:
      text: >
        The Sergeant folds her newspaper and goes over herself inch by inch. There is one dark spot on the cuff, and
        another on her cheek, which she says is spray. "One: nearly," she says. It is the highest mark she has ever
        given.
      points: 1
      bond: {teacher: 3}
    fail:
      text: >
        She sits with the newspaper moulded to her face, then peels it off. "One: now I know what he put up with. Two:
        you stayed in the ring. Three: on Friday, do that."
      bond: {teacher: 1}
