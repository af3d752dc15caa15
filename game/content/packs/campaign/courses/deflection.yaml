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
      - text: >
          Your ward is up and facing her. You have a wet sponge, and she has a cap badge. "One: hit me. Two: how?"
        answers:
          - label: Throw straight through it
            right: true
            also: [through, straight]
            text: From your side it is not there. "Correct," she says, and sets her feet.
          - label: Drop the ward, then throw
            text: She has been waiting all morning for someone to do that.
          - label: Lob it over the top
            text: It goes up a long way, comes down on your own side, and finds you unprotected.
        pass:
          text: Your next sponge catches her square on the badge. She looks almost fond.
          bond: {teacher: 1}
        fail: Your next sponge slips on the backswing and gets the boy behind, who had no quarrel with you.
      - text: >
          You and {who} are told to stand back to back, each with a ward facing away from the other. The Sergeant
          strolls off with her bucket. Where will the sponge come from?
        answers:
          - label: The side
            right: true
            also: [side, flank, sideways, left, right]
            text: >
              Two faces, and she has the rest of the compass. It is some comfort to be right as it goes in your ear.
          - label: Straight ahead of you
            text: You watch your front like a hawk. The sponge goes in your ear.
          - label: Nowhere, you are covered
            text: >
              "One: that has been put on a number of gravestones," she says, from just beside your ear.
        pass: After that you turn with her, like a sunflower under threat.
        fail: You turn smartly to follow her. Your ward goes on guarding the place where she used to be.
      - text: Where is the limpet's stubbornness to go when you have finished?
        pass: Back in the limpet, before the tide. You find yours by the number painted on it.
        fail: You keep it by mistake, and refuse to leave the dock until it wears off.
    approach:
      text: >
        "Volley drill! One: I call it. Two: you face it. Three: Wilkins is behind you." Thirty second-years line the
        dockside, where they have been waiting a year for this. Your ward is as wide as a door. The front row swings
        back its arms, aiming very high indeed, and looks at the sky.
      choices:
        - label: Tilt the ward over your head
          also: [hold it up, point it at the sky]
          right: true
          text: >
            What goes up that steeply comes down the same way. It is like standing under a tin roof in a shower of
            toads.
          goto: wall
          essence: 1
        - label: Hold it square to the throwers
          also: [face the front]
          text: Nothing whatever hits it. You are just beginning to feel pleased when they land.
          goto: wall
          status: wet
        - label: Crouch and guard your shins
          also: [hold it low]
          text: Your shins are the talk of the dock. The rest of you is wrung out by {who}.
          goto: wall
          status: wet
    steps:
      wall:
        text: >
          "Again!" This time they have a rubber ball, soaked. The biggest of them takes careful aim, well past your
          shoulder, at the smooth dock wall behind you.
        choices:
          - label: Keep facing the thrower
            text: It goes by, bounces, and comes in through the back, which is not there. Your neck is.
            goto: last
            hp: -1
          - label: Spin round to the wall
            also: [face the wall]
            right: true
            text: It feels mad to turn your back on them. The ball comes off the stone, meets the face and drops dead.
            goto: last
            marks: 1
          - label: Let it go by
            also: [do nothing]
            text: >
              It goes by. A moment later there is a soft, sandy thud, and the Sergeant says "One" in a terrible voice.
            goto: last
            focus: -1
      last:
        text: >
          "Everything they've got!" It is all coming at once, from the front. {who}'s ward has gone out, Wilkins has
          only his tunic, and a door will cover one of you.
        choices:
          - label: Cover your neighbour
            manner: help
            text: There is room for one and a half, and you are the half. {who} wrings out your scarf for you.
            bond: {who: 2}
            deed: help
            status: wet
            focus: -1
          - label: Dive in front of Wilkins
            also: [protect wilkins]
            manner: show_off
            check: flight 7
            subjects: deflection
            rushed: true
            pass:
              text: >
                You stop all but one. That one gets him, but the Sergeant has taken out a notebook and is asking how
                you spell your name.
              marks: 1
              bond: {teacher: 2}
              set: deflection_dived
            fail:
              text: You knock him off the chair into the only puddle.
              hp: -1
              deed: blunder
          - label: Stay behind it yourself
            also: [protect myself]
            manner: diligent
            text: >
              You leave a dry shape on the dock wall, and the Sergeant chalks round it for future classes. You can
              hear exactly how it is going for {who}.
            focus: 1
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
    scenery:
      private wilkins, wilkins, tunic:
        text: >
          His buttons are polished and his face has been inked on by someone who had only had faces described. Cress is
          coming up on one shoulder.
        responses:
          touch: He squelches.
          talk: He keeps his eyes front.
      kitchen chair, chair: It has a hole bored in the seat, and a bucket under the hole.
      sponges, sponge: They have been soaking since last night. Each weighs about as much as a cat.
      limpet: It is in a saucer on the steps. With its stubbornness out on loan it is willing to try anything.
      cap badge, badge: Two crossed limpets, polished until it hurts to aim at them.
      second-years, dockside: Thirty of them, each with a sponge, and each remembering last year.
      hose: It lies coiled behind the Sergeant, swallowing now and then.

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
      - text: >
          She chalks a second ring, with every face turned inwards, and sets its counter to nought. "One: a fox walks
          into that. Two: he sits down. Three: what does it say?"
        answers:
          - label: Still nought
            right: true
            also: [zero, '0', none, nothing]
            text: He came through the back. It will have plenty to say when he wants to go home.
          - label: One fox
            text: >
              "One: did he meet a face? Two: then what is it counting, his manners?"
          - label: Four, for his feet
            text: She asks what you would expect it to say about a centipede, and whether you would wait.
        pass: Your diagram of the two rings could be understood by the hen.
        fail: You copy both rings into your book, with arrows. The Sergeant tries it upside down, in case.
      - text: Redesign the ring so that it keeps a hen.
        pass: >
          You turn the faces inwards. Now any fox may call, so you add a second ring, back to back with the first.
        fail: You make it taller.
      - text: >
          A warded door faces out, and counts everyone it admits. Since breakfast it has counted ten. "How many are in
          the room?"
        answers:
          - label: There is no telling
            right: true
            also: [unknown, can't tell, cannot tell, any, don't know]
            text: >
              Any of them may have left, and anybody may have been there already. "One: good. Two: never say it to an
              officer."
          - label: Exactly ten
            text: She marches ten in, and you watch them stroll out again without troubling the counter.
          - label: Ten at the most
            text: She opens the door. A second-year has been asleep in there since last night, and makes eleven.
        pass: You are put on the door with a slate, and get the ins and outs to balance.
        fail: After ten minutes on the door with a slate, you make it minus two people in the room.
    approach:
      text: >
        The Sergeant lays a standing bet of threepence, against your penny, that no Drip can get the counter to say
        one without crossing the line. It has stood for twelve years. The hen, meanwhile, is due back in the kitchen
        by noon, and has stopped on the top step with a thoughtful, sitting look.
      choices:
        - label: Take the bet
          also: [accept the bet]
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
          also: [catch the hen]
          manner: help
          text: >
            You miss the next diagram, but you are there when she stands up. Mr Bolo says that the hen is his and the
            egg was laid on military ground.
          give: marsh_egg
          bond: {bolo: 2}
          focus: -1
        - label: Ask to see inside the counter
          also: [look at the counter]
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
    scenery:
      hen:
        text: A brown hen with a level gaze. She has understood the lesson better than anybody.
        responses:
          take: She walks out of your arms as she walked out of the ring.
      ring, chalk ring: Square white letters all the way round, every one facing out.
      counter, gatepost: >
        A brass dial that clicks for whatever meets the ward's face. It has no opinion about anything else.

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
      - text: >
          You are going to Shove a loaded truck, and your share of the push has to go somewhere. Where do you stand?
        answers:
          - label: With a heel against the wall
            right: true
            also: [wall, heel, brace, braced]
            text: You feel it arrive there and be ignored.
          - label: On the wet slipway, for speed
            text: There is a great deal of speed. The truck has none of it.
          - label: In front of a large friend
            text: He passes it to the person behind him, who has nobody.
        pass: You walk the ward forward, sharp, and the truck rings the buffers.
        fail: You walk the ward forward so gently that the truck takes it for affection.
      - text: A drill dummy is twice your weight. Where do you hit it?
        pass:
          text: High, just as it lifts a foot. It goes over like a wardrobe.
          essence: 1
        fail: Square in the middle, where it keeps all its sand. It seems to enjoy that.
      - text: >
          You are adrift in a punt, without a pole, a few yards from the quay. A barge is moored just beyond you,
          further out. How do you get ashore?
        answers:
          - label: Shove the barge
            right: true
            also: [barge, away, outwards]
            text: Whatever you give it, you get. You arrive backwards, but you arrive.
          - label: Shove the quay
            text: >
              It is a good firm quay. "One: write when you get there."
          - label: Shove your own punt
            text: >
              You give the punt a push, and the punt gets your share back through your boots. She lets you try it in a
              tin bath until you understand.
        pass: You try it sitting in the truck, and travel the length of the dock like royalty.
        fail: >
          You try it sitting in the truck, at the same moment as somebody in front. For an instant you are very thin.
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
      more places than she has fingers.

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
      - text: >
          The roof rank must lap their wards too. The roof slopes down from the middle, and Wilkins is under the
          middle. Which way do they go?
        answers:
          - label: Higher wards over lower
            right: true
            also: [slates, upper, top over bottom]
            text: Like slates. The drips run off the edge and down somebody else's neck.
          - label: The rim on top, like a saucer
            text: You have built a set of gutters, and they are all addressed to Wilkins.
          - label: Edge to edge, touching
            text: >
              "One: what does it come through? Two: nothing. Three: what does it come between?" You are told, by a
              drip.
        pass: You are sent up to the roof rank, and hold your slope while your arms go from ache to rumour.
        fail: >
          You are sent up to the roof rank, and scratch your nose. It is a short scratch, but it lets in about a pint.
      - text: One pupil in the ring is left-handed. Where does she go?
        pass:
          text: At the join, where two right edges would otherwise meet. The Sergeant stares, and writes it down.
          bond: {teacher: 2}
        fail: You suggest that she face inwards. Wilkins is now safe from everything but the enemy.
      - text: A cold jet is playing on your left ear. What do you do?
        answers:
          - label: Call out to your neighbour
            right: true
            also: [call, shout, say, tell, neighbour]
            text: You say so, without moving. The gap closes.
          - label: Slide your own ward left
            text: Your ear is saved. The person on your right, whose left you were, makes a noise like a kettle.
          - label: Glance round for the gap
            text: So does the next person, to see what at, and the Hedgehog unzips.
        pass: >
          The ring forms again, and you keep your eyes front for two whole minutes. It is like not thinking of a word.
        fail: The ring forms again. You do not look round, but you listen round, and she can tell.
    approach:
      text: >
        A jet gets through, and Wilkins takes it in the ear. "One: who looked round?" Nobody did. You saw it come from
        behind the Sergeant, out of the stretch of dock wall that she warded herself this morning, and you have put
        your hand up before you could stop it. The ring kneels in the cold while you make your case.

        "Two: nothing comes through a ward. So it was not my wall."
      choices:
        - label: It came between two of yours
          right: true
          text: It is her own rule, and she knows it by sight. Her jaw moves slightly.
          goto: round
          bond: {teacher: 1}
        - label: Your ward must have been weak
          text: She throws a brick at it without turning her head. The brick comes back in two halves.
          goto: round
          bond: {teacher: -2}
        - label: Everybody makes mistakes
          text: >
            "Name them," says the Sergeant. The ring kneels for another five minutes while you don't.
          goto: round
          hp: -1
    steps:
      round:
        text: >
          "Three: you say you saw it. Four: it is behind me. Five: so you looked round, and we have our culprit."
        choices:
          - label: It was only a quick look
            text: >
              It was no look at all, but it gets everybody off their knees. {who} was next to you, and knows perfectly
              well where your eyes were.
            demerits: 1
            deed: own_up
            bond: {who: 2}
          - label: Behind you is in front of me
            right: true
            text: >
              She is facing the ring, and you are facing out. She works it through, turns about, inspects the wall and
              gives herself a demerit.
            marks: 1
            bond: {teacher: 2}
          - label: Wilkins will back me up
            text: >
              "He has never informed on anyone," she says. You are posted next to the jet, to keep an eye on it.
            bond: {teacher: -1}
            status: wet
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
      - text: A girl has her inward ward up, and perfectly made. A bull comes through the hedge. How does she feel?
        answers:
          - label: Frightened silly
            right: true
            also: [scared, frightened, afraid, terror]
            text: >
              But it can't get to her legs, so she can use them for the gate. "It is telling her something," says the
              Sergeant.
          - label: Quite calm
            text: >
              "One: Corporal Tibbs had his fear drawn off into a bucket. Two: he was quite calm. Three: this is his
              whistle."
          - label: Safe from the horns
            text: >
              "It is the size of a saucer," says the Sergeant, "and facing the other way."
        pass: You take three steps towards the tea chest, feeling dreadful, in a straight line.
        fail: You take three steps towards the tea chest. Two of them are sideways.
      - text: An inward ward keeps a tally like any other. Read yours.
        pass:
          text: Your fear has tried to get out sixty-two times, and you are still here.
          status: bravery
        fail: You lose count, panic about that, and have to add one.
      - text: >
          Your inward ward is holding in the dread from the chest. She comes up softly behind you. Can a fresh fright
          get in?
        answers:
          - label: Yes, through its back
            right: true
            also: ['yes', back, easily]
            text: It just joins the others. "Boo," she remarks, and it does.
          - label: Not while the ward holds
            text: >
              "Boo," she remarks, and you bite your tongue. What bars leaving does not bar entry.
          - label: Only if the old one leaves
            text: >
              "It is not a rowing boat," she says, an inch from your ear, and is proved right.
        pass: >
          She tries you with a burst paper bag. Your heart goes off like a pheasant and your boots stay where they
          are.
        fail: She tries you with a burst paper bag. Your ward holds beautifully, in the place where you were standing.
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
      - text: >
          Your friend is up a mast, under a charm for courage, and somebody has cursed him with an itch. When do you
          cast?
        answers:
          - label: Once he has climbed down
            right: true
            also: [down, after, later, wait, ground]
            text: >
              It takes off everything. "One: let him itch. Two: most surgeons never get so far."
          - label: Now, before he scratches
            text: The courage comes off with the itch. He is still up there, she says, and food is sent.
          - label: Now, aiming only at the itch
            text: >
              "One: what did I say it takes off? Two: did I say 'roughly'?"
        pass:
          text: >
            You warn Wilkins before you lift, and tell him that it will be over in a moment. She appears to approve.
          bond: {teacher: 1}
        fail: You lift without warning him, and take off his starch. He has to be propped.
      - text: The wind will not go. It circles and comes back. Why?
        pass: The sender has a ward up. You wait until the fifth form goes in to break, and try again.
        fail: >
          Perhaps it has grown fond of him. "One: wind does not get fond. Two: I have asked you not to have ideas."
      - text: >
          You lift off the hiccups, and they go home to their owner like any moved thing. Across the yard a small boy
          starts up. What does that prove about him?
        answers:
          - label: They were his hiccups
            right: true
            also: [his, owner, owned, his hiccups]
            text: And no more than that. Anybody might have posted them.
          - label: He cursed Wilkins
            text: You denounce him. He had been glad to be rid of them, and can hardly deny it for hiccups.
          - label: He is in the fifth form
            text: He is about three feet high. The Sergeant asks if you think that he was kept down.
        pass: You go over Wilkins once more and find a last small curse in his armpit, like a ticket.
        fail: You go over Wilkins once more and declare him clean. He hiccups sand down your front.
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
      check: curses 48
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
      door."
    asides:
      - if: demerits >= 1
        text: She mentions that some of those present may be regarded as experts.
      - if: clue.door_tally
        text: It is the same pattern of ward as the one on the Weigh Room, down to the little brass counter.
    checks:
      - text: >
          You are inside after curfew, and want a bun from the kitchen. The dormitory ward faces out. When does your
          trouble start?
        answers:
          - label: Coming back to bed
            right: true
            also: [back, return, returning, coming in]
            text: That explains the row of pupils asleep on the mat.
          - label: On the way out
            text: You prepare an elaborate tunnel, to get out of a door that would have let you.
          - label: When the counter clicks you leaving
            text: >
              "One: it has its back to you. Two: so have I, and I still heard that."
        pass: >
          You draw the school with an arrow on every door, and it is plain at a glance why the kitchen is so popular.
        fail: Your plan of the wards proves that nobody has ever been in the library.
      - text: Then why not turn every ward inwards?
        pass:
          text: >
            Fire, you say, or flood. "One: thank you. Two: I have said so in writing."
          bond: {teacher: 2}
        fail: You can see no objection. She points, without looking, at the sea.
      - text: List all the ways past a ward that do not involve breaking it.
        pass: >
          Be in already, be let in, go round, or arrive without passing through. The drill book has only three, and
          she pencils in your fourth.
        fail: You put "Ask nicely", and are made to try it for five minutes.
      - text: >
          Last night's tally on the real door is nine. It counts whatever meets its face, and it let nobody in. What
          can you put in the report?
        answers:
          - label: Something tried nine times
            right: true
            also: [tries, attempts, times, something]
            text: It might be one person, or a moth. She initials it.
          - label: A gang of nine came
            text: The moth is later found, exhausted.
          - label: Nine pupils got out
            text: >
              "One: which way does it face? Two: I am too tired for two."
        pass: >
          Your report is four lines long and every one of them is so. She reads it like someone getting into a bath.
        fail: Your report runs to six pages and has a map. She asks you to read it to Wilkins.
    approach:
      text: >
        "One: last night a pie left the larder. Two: the larder has one door, warded, facing out, from eight o'clock.
        Three: at eight the pie was seen. Four: the counter says nought, and there is no window, drain or hatch. Five:
        where was the thief at five past?"

        She sits down with Wilkins on her knee to wait.
      choices:
        - label: In the larder already
          right: true
          text: >
            Behind the flour, probably, and out through the back of the ward at leisure. "It had had its tea with us,"
            she says.
          goto: cure
          marks: 1
        - label: In the passage, picking the lock
          text: >
            "Then he met the face, and it says one." She shows you the nought again, closer. "He was inside. It's the
            hen, Drip. It's always the hen."
          goto: cure
          focus: -1
        - label: In bed, using a long wand
          text: >
            "Then the spell met the face, and it says one." She shuts her eyes. "He was behind the flour. Think of the
            hen."
          goto: cure
          focus: -1
    steps:
      cure:
        text: >
          "Now stop him doing it tonight," she says, and on the last word falls asleep, bolt upright. You have the
          copy door and one limpet. Across the dock, somebody is filling a sponge.
        choices:
          - label: Turn the ward to face inwards
            manner: diligent
            text: >
              He will be there in the morning, with the pie inside him. She wakes, passes it, and asks who you would
              like to be in there when it floods.
            marks: 1
            bond: {teacher: -1}
          - label: Split the limpet's work both ways
            manner: show_off
            check: destruction 45
            pass:
              text: >
                You shear one ward into two, thin as onion skin, and stand them back to back. She opens an eye. "One:
                I have been asking for that in writing."
              points: 1
              essence: 1
              bond: {teacher: 2}
            fail:
              text: It shears, with you in the middle. You can get neither in nor out until the tide turns.
              hp: -2
          - label: Forget the door and guard her
            manner: help
            text: >
              You and {who} keep a ward up for twenty minutes and learn nothing. She wakes, sees the ring of wet stone
              round her chair, and clears her throat.
            bond: {teacher: 4, who: 1}
            focus: -2
            set: deflection_stood_guard
    extra:
      label: Slip through behind someone else
      text: The ward opens for a prefect's badge, and takes a moment to close.
      tag: hide
      target: people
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
      - text: >
          A runaway truck is coming down the slip, far too heavy for your limpet. The chaplain is on your left, and a
          stack of rope on your right. How do you set the ward?
        answers:
          - label: Slanted towards the rope
            right: true
            also: [rope, right, slant right]
            text: It has somewhere else to go, and nobody is in it.
          - label: Square, and twice as thick
            text: There is a noise like two dropped greenhouses.
          - label: Angled at the chaplain
            text: >
              "One: it would work. Two: he would forgive you. Three: that is not the test."
          - label: Facing away, to let it through
            text: It lets it through. You were standing behind it.
        pass:
          text: >
            She rolls you a small one for practice. Having looked first at who is standing where, you steer it clean
            through the class.
          focus: 1
        fail: She rolls you a small one for practice. You find out who owned the bicycle.
      - text: Stiff arm or slack?
        pass: Slack, then firm, like catching an egg. The ward bellies and hands the ball on.
        fail: Stiff. You go on vibrating for so long that you are asked to stop humming.
      - text: >
          Suppose it were the sea, over the wall, and more than any ward could stop. You can turn water, but you
          cannot make it climb. Where do you send it?
        answers:
          - label: Into the marsh
            right: true
            also: [marsh, reeds, reedbeds]
            text: Nobody is using it. She looks at the reedbeds as if they had spoken out of turn.
          - label: Back out to sea
            text: It is higher than you are, which is why it came. She lends you a megaphone, so that you can explain.
          - label: Along to the town
            text: >
              "One: people live there. Two: they built it on a hill." It would be back directly, with their dustbins.
        pass: You try it with a bucket and a sand tray, and your little school stays dry.
        fail: >
          There is a trial with a bucket and a sand tray. The matchbox that stood for the dormitory is never
          recovered.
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
            text: Up the slip, along the jib, ting. The second-years on the dockside get to their feet.
            essence: 2
            deed: triumph
          fail:
            text: >
              It misses the bell and goes on over the wall. Some time later there is a sound of cucumber frames.
            demerits: 1
    extra:
      label: Split a ball on your ward's edge
      check: destruction 60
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
      - text: >
          The last big wave was the one that put out the lantern. There have been five since. When is the next big
          one?
        answers:
          - label: The one after next
            right: true
            also: [after next, sixth, second, two]
            text: >
              So you catch the sixth, and have it ready. "One: it can count."
          - label: The very next wave
            text: You spend everything on number six, which is about knee high, and turn round to be congratulated.
          - label: Not for seven more
            text: You have time to relax your arms. It is a remarkably large two.
        pass:
          text: >
            Your wave meets the sea's in the gateway. They stand straight up and fall down dead, and some of the force
            is left in your wand.
          essence: 1
        fail: You throw half a beat late. They join forces.
      - text: You have been counting. Which is this?
        pass: Six. You use the lull to get both feet against the bolt.
        fail: Five, you think. It is a remarkably large five.
      - text: >
          You weigh about as much as a cat this week, and you have just thrown back half a ton of water. Whatever you
          give, you get. What kept you in the dock?
        answers:
          - label: The rope and ring bolt
            right: true
            also: [rope, bolt, ring]
            text: You had better go and thank it. It has been pulled oval.
          - label: The curve of the ward
            text: >
              "One: that told it where to go. Two: it did not pay the fare." She invites you to try one untied.
          - label: Your own strong knees
            text: She lifts you with one hand, to look at them.
        pass: You put both feet against the bolt, and the smallest pupils in the calm behind you.
        fail: You turn round to see how calm it is behind you.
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
      - text: >
          You are the back rank. You must run through the middle of the ring and out past the front rank, whose wards
          all face the weather. What do you need from them?
        answers:
          - label: Only elbow room
            right: true
            also: [room, nothing, space, elbow]
            text: From behind, the wards are not there. The front rank is, and breathes in.
          - label: A moment with their wards down
            text: They oblige. So does the rain.
          - label: The password
            text: You stand in the middle of the Hedgehog shouting "Limpet!" until somebody pushes you through.
        pass:
          text: You are through, with your ward up again, before your scarf has caught up.
          focus: 1
        fail: You go too far, turn round and meet their faces. You have to knock.
      - text: At the corner of the pump house the wind changes sides.
        pass: You saw the smoke from the chimney and have already called the turn.
        fail: You shout "Left!" to say where it's coming from. Half the Hedgehog obediently turns left.
      - text: >
          The ring is closed, the roof is lapped, and the road ahead is all gratings. You have one ward to spare.
          Think how he got wet in the flooded dock. Where does it go?
        answers:
          - label: Under him, facing down
            right: true
            also: [under, below, underneath, down, beneath]
            text: You slide it in like a tray, just as a drain bubbles up.
          - label: As a seat, facing up
            text: The drain comes through the back of it without slowing. Somebody else gets a foot over the grating.
          - label: On the roof, doubled
            text: >
              He has never been so safe from above. When a drain bubbles up, it takes a stranger's boot to save him.
        pass: You keep it there for three hundred yards, walking bent double, and nothing touches him.
        fail: You trip on a kerb, and for one long second he is held up by nothing but the class's feelings.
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
          Next comes a pen with two gates, both warded, and a sheer drop into the sump for anyone who bounces. One
          ward faces you and the other faces away. Each has a counter with a sock over it, and twelve candidates have
          been this way. "One: if you could see, what would the safe one say?"
        answers:
          - label: Nought, still
            right: true
            also: [nought, zero, '0', none, away]
            text: >
              Nobody has met its face. "Two: correct. Three: the socks stay on."
          - label: Twelve, all told
            text: >
              "Two: counted them with its back, did it?" Somebody in the sump laughs, and swallows some.
          - label: More than the other
            text: >
              "Two: it is not a popularity contest. Three: those are bounces."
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
          - label: Bring the gatepost down
            tag: break
            pass: The post goes flat and takes its ward with it, face down. You wheel across its back.
            fail: The post hits back. You land in the first part of the exam.
      chest:
        text: >
          The chair is in sight. In front of it is the tea chest, with the lid off. Your legs have begun to make other
          arrangements. If you put up a ward, where should it go?
        answers:
          - label: Round your breastbone, facing in
            right: true
            also: [breastbone, inwards, inward, inside, in]
            text: It starts inside and heads for the legs. You will meet it on the stairs.
          - label: Between you and the chest
            text: The dread does not come at you. It looks out through your eyes at the ward, and thinks it very nice.
          - label: Over Wilkins, like a lid
            text: He is the only one here who was not worried.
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
            pass:
              text: >
                A voice you did not know you had says "One: eyes front." The edges slide over one another as neatly as
                scales.
              bond: {teacher: 2}
            fail: You say "Um, everybody," and everybody turns to hear the rest.
          - label: Set your own and let them lap it
            tag: ward
            pass: >
              You put up one straight, steady edge. The next person finds it, and it runs round the ring and comes
              back under your left.
            fail: Your ward is a few degrees out, and the ring that is built on it turns out to be a spiral.
          - label: Remember the floor
            check: grit 8
            rushed: true
            magic: true
            subjects: deflection
            pass:
              text: You close the ring, the roof and then the underneath, a second before the drains erupt.
              points: 1
            fail: You get the floor in and forget to be standing on the right side of it.
      curse:
        text: >
          Something is wrong inside the ring. A small grey cloud is forming over the newspaper. The fifth form cursed
          the chair last night, so it was in before the wards went up. Will a tighter ring help?
        answers:
          - label: No, it is in already
            right: true
            also: ['no', already, inside, lift]
            text: It is too late for a wall. A page turns, in a satisfied way.
          - label: Yes, with more overlap
            text: Everybody shuffles in. The cloud is now very well protected.
          - label: If the faces turn inwards
            text: You have got as far as "About" when twenty-nine people remember the hoses.
        choices:
          - label: Lift the curse
            tag: dispel
            pass: >
              It comes away in one piece and sails out through the back of the roof. Up on the dockside a hose party
              gets rained on.
            fail: You take the creases out of her trousers. The cloud begins to spot.
          - label: Pick it apart
            check: curses 67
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
          to six. The newspaper is trembling very slightly. What is coming is bigger than all your limpets together.
          What is the principle?
        answers:
          - label: Send it somewhere else
            right: true
            also: [deflect, turn, slant, aside, elsewhere]
            text: >
              "One," murmurs the newspaper, "somebody asked why."
          - label: Meet it dead square
            text: You have heard what that sounds like, with only a cannonball.
          - label: Wait for the eighth
            text: There is a good deal to be said for the eighth, by those who are left.
        choices:
          - label: Break the wave
            tag: break
            pass: >
              You catch the seventh just as it stands up, and it falls to pieces. What reaches the Hedgehog would not
              fill a teapot.
            fail:
              text: You throw early. The seventh steps over your spell like a man getting into a bath.
              status: wet
          - label: Slant the whole ring
            check: vigor 9
            rushed: true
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
