scenes:
  - id: cosmo_1
    title: For Your Trouble
    kind: bond
    who: cosmo
    step: 1
    at: dormitory
    if: week >= 1
    text: >
      You have barely opened your mouth when Cosmo presses two coins into your hand and folds your fingers over them.

      "For your trouble. Now, there is a bucket with one's name on it. One assumed it was a welcoming present, but it
      keeps filling up, and people have started leaving notes." He leads you to it. It stands under a leak, brim full,
      with a skin of dust on top. "One has people for buckets, at home. One has never actually seen what they do
      next."
    asides:
      - if: familiar == goose
        text: His goose and {familiar} exchange the nod of two butlers meeting on a day off.
    choices:
      - label: Pocket it and empty the bucket
        also: [keep the money, take the coins, accept]
        text: >
          He follows you to the drain and back, watching closely. "And it simply goes down there? How marvellous."
        money: 2
        bond: {cosmo: 1}
        set: cosmo_tipped
        goto: word
      - label: Hand back the money
        also: [refuse, return the coins, give it back, I don't want your money]
        check: diplomacy medium
        pass:
          text: >
            You explain that you are in his year. He lights up from the collar, a real, readable glow, as lamplings
            do. "Oh, lord. Then who have I been giving the laundry to?"
          bond: {cosmo: 3}
          goto: word
        fail:
          text: He takes it for haggling and adds a third coin, with a look of disappointment in the working classes.
          money: 3
          bond: {cosmo: -1}
          set: cosmo_tipped
          goto: word
      - label: Make him carry it
        also: [teach him, show him how, do it yourself, empty it yourself, I am not your servant, carry your own bucket]
        check: will medium
        pass:
          text: >
            You put the coins in his top pocket and fold your arms. He gets nearly half of it to the drain. Afterwards
            he keeps looking at the red line across his fingers.
          bond: {cosmo: 4}
          set: cosmo_carried
          goto: word
        fail:
          text: >
            You weaken and take one side of the handle. He thinks this means he can let go. The coins are lost in the
            flood.
          status: wet
          bond: {cosmo: 2}
          goto: word
    steps:
      word:
        text: >
          "One has eleven medals, you know," he says. "Father's on the committee. One got Best Marrow without
          entering." He considers the bucket, which has started again. "Suppose one promised to do that every day.
          Would it count for anything?"
        choices:
          - label: Hold him to it
            also: ["yes", make him promise, it would count, it's a deal]
            text: >
              "Then you have one's word." He says it in a different voice from everything else, and checks the time.
            bond: {cosmo: 2}
            set: cosmo_bucket_vow
          - label: Say it is only a bucket
            also: ["no", let him off, it doesn't matter]
            text: >
              He laughs, and says nobody has ever told him anything was only anything. You both feel the better for
              it.
            bond: {cosmo: 1}
            essence: 1
    scenery:
      his bucket, full bucket, dust, leak: >
        The water stands a little higher than the rim. A spider has moored a web to it.
      notes: The first begins "Dear Cosmo". The fourth is just a drawing of a bucket, and of Cosmo, and an arrow.
      coins, tip: They have been washed.

  - id: cosmo_2
    title: The Shallow End
    kind: bond
    who: cosmo
    step: 2
    at: ferry_stage
    if: date >= 17  # Wednesday of week 3
    takes_block: true
    embodies: {deep_water: nearby}
    text: >
      Cosmo asks you to stroll with him, and the stroll ends at the dock steps, where the first-year swimming list is
      nailed up. Everyone must do a width before the end of term. Against his name it says EXEMPT (CHAMPION).

      "Father sent the certificate. One was Junior Champion of the county." He is standing four yards from the edge
      with a hand through a mooring ring. "One was in bed with a cold at the time."

      A gust lifts off his hat and sets it on the water, just beyond the bottom step. Some third-years look round,
      keen to see the champion fetch it.
    asides:
      - if: flag.cosmo_bucket_vow
        text: >
          He has not missed a day with the bucket. It is, he mentions, the deepest water he has ever been on terms
          with.
      - if: fear == deep_water
        text: You would like a turn with the mooring ring.
    choices:
      - label: Dive in before he can
        check: endurance medium
        pass:
          text: >
            You shout "Mine!" and go in. The cold is like being hit with a door. The third-years boo you for spoiling
            it.
          bond: {cosmo: 4}
          status: wet
          set: cosmo_covered
          goto: ring
        fail:
          text: >
            You reach the hat and have to be brought in with a boathook, wearing it. Nobody remembers Cosmo was there.
          bond: {cosmo: 3}
          hp: -3
          status: wet
          set: cosmo_covered
          goto: ring
      - label: Send your otter
        if: familiar == otter
        text: >
          {familiar} brings it back by a scenic route, with a crab in it.
        bond: {cosmo: 3}
        set: cosmo_covered
        goto: ring
      - label: Still the water
        tag: calm
        pass:
          text: >
            The dock goes flat and the hat drifts to the step. Cosmo descends backwards, like a man leaving royalty,
            and picks it up himself.
          bond: {cosmo: 3}
          goto: ring
        fail:
          text: >
            The calm goes into the third-years, who sit down to watch the hat sink. It sinks very slowly.
          bond: {cosmo: 1}
          goto: ring
      - label: Let the hat go
        text: >
          "One has others," Cosmo calls out. His knuckles are white.
        goto: ring
      - label: Fetch the hat, for twopence
        if: flag.cosmo_tipped
        text: >
          "I do his fetching," you tell the third-years, and they lose interest: naturally a champion has staff. Cosmo
          pays. He cannot look at you while he does it.
        money: 2
        status: wet
        bond: {cosmo: -1}
        set: cosmo_covered
        goto: ring
    steps:
      ring:
        text: >
          "I can't swim," he says, when they have gone. It is the first time you have heard him use the word I on
          purpose. "The family has drained four counties. I think we may be doing it out of fright."
        choices:
          - label: Tell him to strike out EXEMPT
            check: charisma easy
            pass:
              text: He borrows your pencil and rules it through, and then has to sit on the ground.
              bond: {cosmo: 3}
              set: cosmo_on_list
            fail:
              text: >
                He rules out the E and loses his nerve. The list now says he is XEMPT, and he is short with you all
                the way back.
              bond: {cosmo: -1}
          - label: Promise to keep it quiet
            text: >
              His hand starts towards his purse. He catches it with the other one and makes it shake yours instead.
            bond: {cosmo: 2}

  - id: cosmo_3
    title: My Son Informs Me
    kind: bond
    who: cosmo
    step: 3
    at: ferry_stage
    if: date >= 40  # Friday of week 6
    takes_block: true
    cast: pim
    text: >
      Cosmo hurries you to the ferry stage, where the Drainage Commission's quarterly circular has been pasted up. It
      proposes to stop Tether's ferry grant. Paragraph nine reads: "My son informs me that the inhabitants are too
      idle to stand up by themselves, and are tied to the shops to save them the walk."

      "One wrote it the first night. One had to put something, and he likes one to be amusing. He's never read one of
      them before."

      Pim Dunnage is in front of the notice with a mop. He has had time to get to paragraph nine, and the ferry is ten
      minutes out, full of people who can read.
    asides:
      - if: step.pim >= 5
        text: >
          That letter was written long before Pim stood up at Notices. Cosmo has been hoping all term that it was lost
          in the post.
      - if: step.pim >= 3
        text: Pim had thought the joke about the funeral was the worst Cosmo had said.
    choices:
      - label: Get the notice off the board
        tag: soak
        pass:
          text: >
            The paste lets go and the Commission slides into the channel. "There's one in our post office too," says
            Pim.
          bond: {cosmo: 2}
          goto: mop
        fail:
          text: >
            You wash away the timetable, the tide table and the fire instructions. The circular is on excellent paper.
          demerits: 1
          goto: mop
        bands:
          inconsequential:
            text: >
              You soak the board from end to end. Nothing comes off. The circular, being on excellent paper, is the
              first to dry.
            goto: mop
      - label: Read the rest of it
        check: smart 8
        subjects: [notation]
        pass:
          text: >
            Paragraph fourteen says the proposal rests on the evidence above, and falls if the witness withdraws it in
            writing. You read this out. Cosmo seems to get shorter.
          bond: {cosmo: 2, pim: 2}
          set: cosmo_clause
          goto: mop
        fail:
          text: You get lost in paragraph twelve, which is about a culvert and has no verb.
          goto: mop
      - label: Stand back
        text: Cosmo walks the length of the stage by himself, down the exact middle, away from both edges.
        goto: mop
      - label: Hand him the other mop
        if: flag.cosmo_carried
        text: >
          He knows which end now. He goes and mops next to Pim, in silence, badly, and Pim lets him get to the end of
          a plank before he speaks.
        bond: {cosmo: 2, pim: 2}
        goto: mop
    steps:
      mop:
        text: >
          "Was it you?" Pim asks. "Only if you've a brother, I'd sooner it was him."

          Cosmo looks at you sideways. A clerk could have improved the letter. It would be quite believable.
        asides:
          - if: flag.cosmo_tipped
            text: His hand has strayed to his purse. It worked on you, after all.
        choices:
          - label: Say nothing and wait
            text: >
              "It was I. Every word. I thought it was rather good." Pim nods, wrings out the mop and asks him to move,
              because he is standing on Tether's half. Cosmo stays to be looked at by each passenger in turn.
            bond: {cosmo: 4}
            feud: [cosmo, pim]
            set: cosmo_owned
          - label: Blame the clerk for him
            check: charisma hard
            pass:
              text: >
                Pim is relieved. Cosmo does not contradict you, and is sick behind the ticket hut shortly afterwards.
              bond: {cosmo: -1, pim: 1}
            fail:
              text: >
                You give the clerk a name and a limp. "Oh, stop," says Cosmo. "It was me." Pim goes off to meet the
                boat without a word to either of you.
              deed: lie
              bond: {pim: -2, cosmo: 2}
              feud: [cosmo, pim]
              set: cosmo_owned

  - id: cosmo_4
    title: Lessons
    kind: bond
    who: cosmo
    step: 4
    at: pump_house
    if: date >= 58  # Tuesday of week 9
    takes_block: true
    cast: pim
    embodies: {deep_water: nearby}
    text: >
      "One has an appointment," says Cosmo, "and needs a lookout." It is behind the pump house, at the tank where the
      engines' warm water goes. He takes off his oilskins to reveal a striped costume with a crest.

      Pim is already in, up to the chest.

      "I've not let him off paragraph nine," Pim tells you. "But I saw how he gets on a boat, and I can't have anybody
      drowning. It's separate." This is the fifth lesson. Today Cosmo has to take both feet off the bottom.
    asides:
      - if: not flag.cosmo_owned
        text: >
          Your story about the clerk lasted one night. Cosmo went down to the first ferry and took it back.
      - if: flag.cosmo_on_list
        text: He has been down for the width ever since he borrowed your pencil, and has not asked to come off.
      - if: flag.cosmo_covered
        text: >
          "You can't fetch one's hats for ever," he says, on the ladder.
    choices:
      - label: Get in and take his head
        check: healing 20
        pass:
          text: >
            You find the cords in his neck and get him breathing in fours. His feet come up by themselves, like a pair
            of surprised fish.
          bond: {cosmo: 4}
          status: wet
          goto: afloat
        fail:
          text: He climbs you. From the bottom of the tank you can see that, technically, both his feet are off it.
          hp: -2
          bond: {cosmo: 2}
          status: wet
          goto: afloat
      - label: Secretly lighten him
        tag: lift
        pass:
          text: >
            He bobs up like a cork, and knows at once. "Please don't," he says. "Everyone always does." You stop. He
            sinks four times, and on the fifth he doesn't.
          bond: {cosmo: -2}
          points: 1
          set: cosmo_buoyed
          goto: afloat
        fail:
          text: >
            You lighten Pim, who rises out of the water to the knees. Cosmo, with nobody holding him, floats for some
            seconds before noticing.
          bond: {cosmo: 1}
          goto: afloat
      - label: Keep watch as asked
        text: You tell two prefects that the screaming is a gull. After a time it stops, and you turn round.
        bond: {cosmo: 2}
        goto: afloat
      - label: Ask for his word on it
        if: flag.cosmo_bucket_vow
        text: >
          "All those buckets," you say, "and not one missed. Now give me your word that you will lift both feet." He calls
          you a beast. Then he gives it, and having given it has no choice. His feet come up together.
        bond: {cosmo: 3}
        essence: 1
        goto: afloat
      - label: Throw his hat in the deep end
        if: flag.cosmo_covered
        text: >
          You fetched it last time. You fold your arms. He watches it fill, says a word he must have had from Pim, and
          crosses six feet of water like a falling wardrobe.
        bond: {cosmo: 1}
        points: 1
        goto: afloat
    steps:
      afloat:
        text: >
          Cosmo lies on the water, staring straight up, glowing so that the whole tank is lit. "What does one owe
          you?" he says, not moving his jaw.

          "Nothing," says Pim.

          "That's a dreadful amount."
        choices:
          - label: Suggest he work the ferry
            text: >
              He will bail on Saturdays, and hand every passenger ashore by name. Pim thinks it over and says there's
              a spare cap.
            bond: {cosmo: 3, pim: 3}
            reconcile: [cosmo, pim]
            deed: mediate
          - label: Let him go on owing
            text: >
              Pim tows him gently round by the collar. By the third lap Cosmo has asked what the boots weigh and
              whether they hurt.
            bond: {cosmo: 2}
            essence: 1
            reconcile: [cosmo, pim]

  - id: cosmo_5
    title: A Stamp
    kind: bond
    who: cosmo
    step: 5
    at: drying_loft
    if: date >= 72 and flag.cosmo_trust  # Tuesday of week 11
    takes_block: true
    text: >
      Cosmo takes you up to the drying loft, where it is private among the socks, and lays two letters on the lid of
      the stove.

      The first, in his own writing, tells the Drainage Commission that paragraph nine was a lie told by a homesick
      boy to sound clever. It lacks only a signature. The second is from his father. If Cosmo embarrasses the family,
      his allowance stops; if he is sensible, he may sit in on the spring meeting, with a vote.

      "One vote in five. I might save the ferry from inside. Or I might just turn into him. I haven't given my word
      either way. I've been very careful."
    asides:
      - if: flag.cosmo_clause
        text: He has paragraph fourteen by heart, thanks to you. A signature would sink the proposal outright.
      - if: flag.cosmo_owned
        text: >
          "Telling Pim was the worst minute of my life," he says, "and I keep going back to look at it."
      - if: flag.cosmo_buoyed
        text: >
          "And no holding me up this time."
    choices:
      - label: Work out the votes
        check: intellect medium
        pass:
          text: >
            Two Commissioners are for, and one is against. The fourth is asleep and votes with whoever woke him. It
            could be done, by somebody sitting in the right chair.
          bond: {cosmo: 2}
          points: 1
          goto: pen
        fail:
          text: You do it with socks, and lose track of which is the chairman.
          goto: pen
      - label: Look ahead for him
        tag: foresee
        pass:
          text: >
            You get a glimpse of Cosmo grown up, either way, and he has gone bald in both. He finds this oddly
            freeing.
          bond: {cosmo: 2}
          essence: 1
          goto: pen
        fail:
          text: You learn that the pen is going to leak. It leaks.
          goto: pen
      - label: Ask what he can live on
        text: He has no idea. You tell him what pocket money is, and he asks whether that's per meal.
        bond: {cosmo: 1}
        goto: pen
      - label: Promise not to help this time
        if: flag.cosmo_buoyed
        text: >
          You sit on your hands where he can see them. He reads both letters through again, and goes under about four
          times, and you let him.
        bond: {cosmo: 4}
        goto: pen
    steps:
      pen:
        text: >
          He has the pen in one hand and the stove door in the other. "I shall decide. But say what you'd do, so I've
          something to lean on."
        asides:
          - if: not flag.cosmo_owned
            text: >
              "A braver person would go and say it in the room," he adds. "But he'd have owned up to Pim on the spot,
              without any clerk."
          - if: not (flag.cosmo_on_list or flag.cosmo_clause)
            text: >
              He has never yet gone against anything of his father's. He might have begun by striking out EXEMPT, or by
              reading the small print.
          - if: flag.cosmo_on_list
            text: >
              He lets the stove door swing shut. "No, that's out. You made me cross off EXEMPT. I can't go and be
              exempt from this."
          - if: flag.cosmo_carried or flag.cosmo_bucket_vow
            text: There is a hard patch on his fingers now, from the bucket. He rubs it with his thumb.
        choices:
          - label: Tell him to sign
            text: >
              He writes all of his name, which takes a while. At the postbox he turns out his purse, buys the stamp,
              and gives you the one coin left. "That isn't a tip," he says. "I want to see what it's like having
              none."
            bond: {cosmo: 6}
            set: cosmo_signed
            reconcile: [cosmo, pim]
            money: 1
          - label: Tell him to burn it
            needs: not flag.cosmo_on_list
            locked: he struck out EXEMPT, and cannot pretend now that he is not in it
            text: >
              It goes up quickly. He goes straight off to tell Pim what he has done, and to give his word that the
              ferry will run as long as he lives. "He said that's a long time," he reports, coming back with the
              Commission's standing orders. You test him on them until the stove goes out.
            bond: {cosmo: 5}
            set: cosmo_burned
            reconcile: [cosmo, pim]
            points: 1
          - label: Tell him to say it to their faces
            needs: flag.cosmo_owned and (flag.cosmo_on_list or flag.cosmo_clause)
            locked: he needed both to own up to Pim and to find a way of defying the Commission
            text: >
              The Commission is inspecting the outfall at this moment, from a launch. It will not put in for a boy. So
              Cosmo takes off his boots, goes down the dock steps, and swims out to it.

              It is eleven yards. You have never seen anything so slow. He gets an arm over the side, at his father's
              feet, and you can hear him from the wall. "Paragraph nine is a lie. I told it. Write that down."

              His father does not reach down. The clerk does.
            set: cosmo_swam
            bond: {cosmo: 7, pim: 3}
            reconcile: [cosmo, pim]
            status: wet
          - label: Tell him to let Tether choose
            if: flag.cosmo_on_list
            text: >
              He has never thought of asking the people in the paragraph. He puts both letters in Pim's hands, and
              stands on the ferry stage for two hours while they are passed from door to door over the water.

              The answer comes back on a flour bag. They would like the vote, please, and he can say the other thing to
              their faces, one at a time. There are three hundred of them. He asks Pim which end to start.
            bond: {cosmo: 6}
            set: cosmo_asked_tether
            reconcile: [cosmo, pim]

epilogues:
  - id: cosmo_signed
    if: flag.cosmo_signed
    priority: 3
    always: true
    text: >
      The Commission drops paragraph nine, and Cosmo's father drops Cosmo, until Easter at least. He goes home third
      class in oilskins he has patched himself. In the last week he swam his width and came last, with nobody's help.
      He has had the list framed.

  - id: cosmo_burned
    if: flag.cosmo_burned and ending != the_letter_of_the_law
    priority: 3
    always: true
    text: >
      At the spring meeting a boy of fourteen wakes the fourth Commissioner at the right moment, and the ferry grant
      survives by one vote. Cosmo's father calls it a promising piece of treachery. Paragraph nine is still on the
      record, and Cosmo will have to do it all again next year.

  - id: cosmo_part_way
    if: step.cosmo >= 3 and step.cosmo < 5 and bond.cosmo > -20
    priority: 3
    always: true
    text: >
      Cosmo writes from a house with its own railway station. He has found out where the buckets are kept, and who
      carries them; her name is Ivy. There is something he ought to say to his father, he adds, and he has twice got
      as far as the study door.

  - id: cosmo_enemy
    if: bond.cosmo <= -20 and step.cosmo < 5
    priority: 2
    text: >
      Cosmo has given his word that he would never speak to you again, and he keeps it. When your trunk is standing on
      his foot at the station, he has the goose tell you.

  - id: cosmo_swam
    if: flag.cosmo_swam
    priority: 3
    always: true
    text: >
      Cosmo is not asked home for Christmas. He spends it in Tether, on the Dunnages' floor, and gets a pair of socks.
      The minutes of the Commission record that a witness attended by water. He has sent back the eleven medals and
      kept that.

  - id: cosmo_no_ferry
    if: flag.cosmo_burned and ending == the_letter_of_the_law
    priority: 3
    always: true
    text: >
      Cosmo saves the ferry grant by one vote, and there is no ferry to give it to. He gave his word that it would
      run. Every Saturday he goes round by the causeway, sixteen miles, and asks Mrs Dunnage if he may help turn it
      the right way up. So far she has said no.

  - id: cosmo_fond
    if: step.cosmo < 3 and bond.cosmo >= 15
    priority: 3
    always: true
    text: >
      A hamper arrives from Cosmo, so large that it has to be left in the road. The card says that one gathers this is
      not how it is done, and would you write and explain how it is.

  - id: cosmo_asked_tether
    if: flag.cosmo_asked_tether
    priority: 3
    always: true
    text: >
      Cosmo has apologised to half of Tether, and has the rest down for Easter. Seven people shut the door. He goes to
      the spring meeting with their instructions written on his cuff, and for once has no need to be amusing.

missed:
  - id: cosmo_unfinished
    if: step.cosmo < 5 and bond.cosmo > -20
    text: >
      Cosmo Achterberg-Vane went home with a letter in his pocket, neither signed nor burned. He would have liked
      somebody to show it to.

threads:
  - id: cosmo_arc
    name: Something to Deserve
    if: step.cosmo >= 1
    until: step.cosmo >= 5
    text: Cosmo has eleven medals and would like to have earned one.
    hints:
      - if: flag.cosmo_lost
        text: >
          Cosmo still likes you, but will not be telling you the rest this term.
      - if: step.cosmo >= 4
        text: Cosmo has been carrying two letters about. He will show a close friend.
      - if: step.cosmo >= 1
        text: >
          Keep talking to Cosmo as the term goes on. Try the duelling ground, and bring a medal with nothing written
          on it.
