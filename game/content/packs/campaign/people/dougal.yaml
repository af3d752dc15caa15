scenes:
  - id: dougal_1
    title: The Tin
    kind: bond
    who: dougal
    step: 1
    at: yard
    if: week >= 1
    text: >
      "You're wet," says Dougal. "Everybody here's wet, it's like living in a mouth. Come round the corner a minute."

      Out of the wind he produces a flat tobacco tin, full of blue salt. He licks a finger, takes up three grains and
      touches them to the back of your hand.

      Dryness goes up your arm. It smells of bracken and warm stone, and there is a lark in it somewhere. For about
      four breaths your left side is on a hill in August.

      "That's the top of Ben Ullie. I took it off the cairn the day I left. It's not that I'm homesick, I'm grand.
      It's for my chest."
    asides:
      - if: ancestry == cragkin
        text: You know that hill, or its cousin. You have to look at the wall for a moment.
      - if: element == water
        text: It feels rather like being told off.
    choices:
      - label: Ask about the hill
        also: [tell me more, what is it like there, ask about Ben Ullie]
        text: >
          It is so steep that the sheep have to be hung on it each morning. It is so dry that his uncle was married
          before he saw a puddle, and took it for a wee window. His face is quite different while he talks.
        bond: {dougal: 3}
        goto: lid
      - label: Top his story
        also: [boast, tall tale]
        check: charisma medium
        pass:
          text: >
            You tell him that where you come from the fog is cut in blocks and sold. He asks what it fetches. You have
            been recognised as a colleague.
          bond: {dougal: 4}
          set: dougal_liar
          goto: lid
        fail:
          text: You say you once saw a very big dog. He waits, kindly, and then offers to work it up for you.
          bond: {dougal: 2}
          goto: lid
      - label: Ask for another pinch
        also: [more, again, can I have some more]
        text: >
          He hesitates for no time at all, and gives you a big one. Your socks dry. You can see a bit of the bottom of
          the tin.
        hp: 4
        bond: {dougal: 1}
        set: dougal_pinched
        goto: lid
    steps:
      lid:
        text: >
          The hinge has rusted, and the lid will not go back on true. A bead of damp is already creeping along the
          rim. He tries to thumb it shut, with hands made for gateposts.
        choices:
          - label: Ease the hinge
            also: [fix the tin, mend, oil]
            check: artificing 18
            pass:
              text: It closes with a click. He tries it by his ear, as though he might hear the lark.
              bond: {dougal: 3}
              set: dougal_sealed
            fail:
              text: >
                The lid springs, and a teaspoonful goes on the ground. One cobble has a lovely afternoon. "Ach,
                there's plenty," says Dougal.
              bond: {dougal: -1}
          - label: Wrap it in your handkerchief
            also: [cover the tin]
            text: He puts it back in the pocket over his heart, and pats it, and says again that it's for his chest.
            bond: {dougal: 2}
    scenery:
      tobacco tin, tin, blue salt, grains: >
        The picture has been thumbed off the lid. He has scratched a line inside to show the level, and another below
        it, and another.

  - id: dougal_2
    title: The Bottom of the Tin
    kind: bond
    who: dougal
    step: 2
    at: byre
    if: date >= 22  # Monday of week 4
    takes_block: true
    text: >
      Dougal says he is grand before you have opened your mouth. He is in the byre by the time you catch up, sitting
      in the straw beside the school's only sheep, a marsh breed with webbed feet.

      The tin is open on his knee. It has been polished clean with a finger.

      "It was to last till the holidays. But there was a lad with a cold, and then a lassie had a letter from home,
      and you can't not." He turns it over and looks at the underneath. "I can't mind what it smelled of. I had it
      this morning."
    asides:
      - if: flag.dougal_sealed
        text: Your hinge kept the damp out to the very last. It could do nothing about Dougal.
      - if: flag.dougal_pinched
        text: You remember what a big pinch it was.
    choices:
      - label: Gather him some local dryness
        check: infusion 22
        pass:
          text: >
            You get a spoonful together, from the salt store, the top of a wardrobe and one of Mr Pell's remarks.
            Dougal tries it. "That's very dry," he says. "Where's the lark?" But he keeps it.
          bond: {dougal: 3}
          set: dougal_refilled
          goto: grand
        fail:
          text: >
            You take it out of your own throat by mistake. He has to hold you under the pump, and it does cheer him to
            have something to dip.
          hp: -2
          bond: {dougal: 2}
          goto: grand
      - label: Search the seam of the tin
        tag: reveal
        pass:
          text: >
            One blue grain is lodged under the hinge. He wets a finger, thinks better of it, and shuts the lid. "I'll
            know it's there," he says.
          bond: {dougal: 4}
          set: dougal_last_grain
          goto: grand
        fail:
          text: You find a speck, and he puts it reverently on his tongue. It is tobacco.
          bond: {dougal: 1}
          goto: grand
      - label: Help him do the sheep's feet
        check: farming 20
        pass:
          text: He shows you how to sit her up like an aunt. By the third foot he is whistling through his teeth.
          bond: {dougal: 3}
          points: 1
          goto: grand
        fail:
          text: She swims off across the floor with you aboard. He laughs until it changes gear.
          hp: -2
          bond: {dougal: 2}
          goto: grand
      - label: Sit down in the straw
        text: The sheep looks from one to the other of you, and quacks.
        bond: {dougal: 2}
        goto: grand
      - label: Give him back his pinch
        if: flag.dougal_pinched
        text: >
          You never washed that pair of socks. He puts his nose in one without any shame at all, and far down, under a
          good deal of you, there is bracken. One blue grain shakes out of the heel, and he shuts it in the tin.
        bond: {dougal: 3}
        set: dougal_last_grain
        goto: grand
      - label: Take out the hinge pin
        if: flag.dougal_sealed
        text: >
          You fitted it, so you know that it is hollow. One blue grain rolls out. He shuts the lid on it quickly, and
          breathes.
        bond: {dougal: 2}
        set: dougal_last_grain
        goto: grand
    steps:
      grand:
        text: >
          "They sold twelve ewes to send me," he says. "I knew all twelve. So I'm having a fine time, d'you see. I've
          written and said."
        choices:
          - label: Ask how he really is
            check: diplomacy medium
            pass:
              text: >
                "The sea's above my bed," he says. "I lie there and it's up there. I hate it, I hate it, I want my
                dog." He looks round, appalled, and then a bit better.
              bond: {dougal: 4}
              set: dougal_said_it
            fail:
              text: >
                "Grand," says Dougal, and tells you about a ram who sang bass until you go away.
              bond: {dougal: -1}
          - label: Ask the ewes' names
            text: >
              He gives them in order of seniority. It is the only thing you have ever heard him tell with nothing
              added.
            bond: {dougal: 3}
          - label: Tell him one about a homesick ram
            if: flag.dougal_liar
            text: >
              You had a ram, you say, that told everybody he was grand. Dougal asks, as a colleague, what became of
              him. You say that you have not got the ending. "He hated it," says Dougal. "He hated every day, and he
              wanted his dog."
            bond: {dougal: 3}
            set: dougal_said_it

  - id: dougal_3
    title: Marker Sticks
    kind: bond
    who: dougal
    step: 3
    at: sea_wall
    if: date >= 44  # Tuesday of week 7
    takes_block: true
    cast: anjali
    text: >
      Dougal has volunteered for something. Anjali Rao has a route across the mudflats, marked with willow sticks, and
      the far ones need seeing to. He takes you along to the sea wall, where she is counting out fresh ones.

      You help him on with his pack. For an afternoon's work it is very heavy. The flap comes up, and you see both his
      jerseys, his toad's winter box, nine days' bread and the photograph from over his bed.

      "From the last stick it's two mile to the road," he says, very low. "And then it's only a hundred and ninety.
      Uphill, thank God."
    asides:
      - if: step.anjali >= 5
        text: >
          The crossing is over and done with. She is keeping the route marked for whoever wants to be second.
      - if: step.anjali >= 4
        text: He has stood on that far bank once already, with Anjali on his shoulders, and he saw a signpost.
      - if: flag.dougal_said_it
        text: >
          "You asked how I was," he says. "It's been hard to stop knowing."
    choices:
      - label: Work out his chances
        check: transportation 24
        pass:
          text: >
            The bread gives out at the ninth day and the road at the sixteenth, under snow. You show him. He says he
            will wait for a better forecast, a week or two, and thanks you for not saying don't.
          bond: {dougal: 3}
          set: dougal_route
          goto: secret
        fail:
          text: >
            You hold the map upside down and prove that he will reach France. It shakes him enough to put it off until
            he has checked.
          bond: {dougal: 2}
          goto: secret
      - label: Lighten the pack
        tag: lift
        pass:
          text: >
            The straps go slack on his shoulders. He says he'll just try it as far as the first stick today, for
            practice, and that you are a true friend, and he wishes you weren't.
          bond: {dougal: 4}
          goto: secret
        fail:
          text: >
            You double it. He goes over backwards on top of you, and by the time you are both up the tide is wrong. It
            will have to be another day.
          hp: -2
          bond: {dougal: 2}
          goto: secret
      - label: Give him money for the road
        text: >
          He tries to give it back, and you put your hands in your pockets. "Not today," he says. "I'll do the near
          sticks first. I'd not leave her with half a job."
        money: -3
        bond: {dougal: 5}
        set: dougal_staked
        goto: secret
      - label: Ask him to finish your tin first
        if: flag.dougal_refilled
        text: >
          There is a spoonful of Undersluice in it yet. He says it would be rude to leave that, when you gathered it.
          He takes it a grain at a time, and it lasts a surprising while.
        bond: {dougal: 3}
        essence: 1
        goto: secret
    steps:
      secret:
        text: >
          Anjali comes over while he is on the ladder. "He asked particularly for the far end," she says. "I didn't
          have to mention it. Nobody has ever cared about my sticks before." She is trying not to look touched. "Has
          he said why?"
        choices:
          - label: Keep his secret
            text: You say he likes a walk. She nods, and puts her own sandwich in the top of his pack.
            bond: {dougal: 3}
            set: dougal_kept
          - label: Tell her the truth
            text: >
              Her chin goes up by degrees. "I see. I'm a way out." She does not report him. She hands him the sticks
              one at a time, like a bill, and he looks at you.
            bond: {dougal: -3, anjali: 3}
            deed: tell
            feud: [dougal, anjali]
            set: dougal_told_on

  - id: dougal_4
    title: One Short
    kind: bond
    who: dougal
    step: 4
    at: sea_wall
    if: date >= 59  # Wednesday of week 9
    blocks: [morning, afternoon]
    takes_block: true
    cast: anjali
    embodies: {deep_water: nearby}
    tense: true
    text: >
      "Walk me to the last stick," says Dougal, and you know by the jerseys.

      It is four miles, in thickening fog, with Anjali somewhere behind checking her markers. At the end there is a
      bank with real grass on it. He stands with one boot on the grass. He shakes your hand. Then, as he does at every
      gate, he counts under his breath.

      "Two," he says. He does it again.

      There is no sound from the flats at all, except water starting to move. "She'd shout if she was stuck," says
      Dougal. "Anybody would." You both think about Anjali.
    asides:
      - if: step.anjali >= 4
        text: >
          She has had to be carried off these flats once already, and would sooner drown than make it a habit.
      - if: flag.dougal_told_on
        text: She knew what he meant to do today. She came anyway, and hung back so as not to see it.
      - if: flag.dougal_route
        text: The forecast for the road is perfect. He waited for it, as you advised.
    choices:
      - label: Find her in the fog
        tag: reveal
        pass:
          text: >
            Your wand dips, left and a long way back. He is running before it has steadied, and the pack lies where he
            dropped it.
          bond: {dougal: 3}
          points: 1
          goto: back
        fail:
          text: >
            You find a buoy, and talk to it. Dougal puts two fingers in his mouth and whistles, and far off an otter
            answers.
          hp: -2
          bond: {dougal: 2}
          goto: back
      - label: Tell him to go on home
        check: endurance hard
        pass:
          text: >
            You say that you will fetch her, and go, and get there. You have been digging for five minutes when a
            second pair of hands joins in. "I got as far as a gate," he says. "It was a lovely gate."
          bond: {dougal: 5}
          deed: brave
          set: dougal_let_go
          goto: back
        fail:
          text: >
            You say that you will fetch her, and are in to the waist within fifty yards. He collects you on his way
            past. "That's two short," he says. "I can't be doing with it."
          hp: -4
          bond: {dougal: 4}
          set: dougal_let_go
          goto: back
      - label: Wait for him to turn
        text: He looks north-west for as long as it takes to say a short word. Then he takes his boot off the grass.
        bond: {dougal: 3}
        goto: back
      - label: Give him the figures for the tide
        if: flag.dougal_route
        text: >
          You worked out his road for him, so he believes you now. Eighteen minutes, and she is in the second creek if
          she is anywhere. He has taken off the pack by "eighteen".
        bond: {dougal: 3}
        points: 1
        goto: back
    steps:
      back:
        text: >
          She is in a creek up to the ribs, with her ankle through an old lobster pot, reciting the kings of England.
          The water is brown and has no bottom that Dougal can see. He walks into it, making a small high noise, and
          goes under, and comes up with the pot and Anjali attached.

          "You've left your pack," she says, when she can.

          "Aye, well. It was only bread."
        asides:
          - if: flag.dougal_kept
            text: >
              She looks at the two jerseys, and then at you, and you watch her work out where he was going. She says
              it is sensible to wrap up.
        choices:
          - label: Take her other arm
            text: >
              It is a long way back, with the tide at your heels. Nobody mentions roads. At the sea wall he counts
              three, and then sits down and counts it again.
            hp: -2
            bond: {dougal: 3, anjali: 3}
            reconcile: [dougal, anjali]
          - label: Run back for the photograph
            check: flight 9
            pass:
              text: >
                You beat the water by a yard. It is a picture of a dog, slightly blurred, on a slope. He cannot speak,
                so he tells you she can do long division.
              bond: {dougal: 5}
              reconcile: [dougal, anjali]
            fail:
              text: >
                You get it, and the sea gets you. It dries out with a tidemark, so that the dog appears to be
                paddling. He says she'd hate that, and props it by his bed.
              status: wet
              hp: -3
              bond: {dougal: 3}
              reconcile: [dougal, anjali]
          - label: Tell her what he gave up
            if: flag.dougal_told_on
            text: >
              You gave him away once, and now you give her the rest: the grass, the boot, the counting. Anjali says
              nothing for a mile. Then she takes off her dry scarf and ties it round him, too tight.
            bond: {dougal: 3, anjali: 4}
            reconcile: [dougal, anjali]

  - id: dougal_5
    title: A Single to Ullie Halt
    kind: bond
    who: dougal
    step: 5
    at: tide_tower
    if: date >= 77 and flag.dougal_trust  # Sunday of week 11
    takes_block: true
    cast: anjali
    text: >
      An envelope has been left in Dougal's boot. He takes you to the top of the tide tower to show you, that being
      the highest he can get. It holds a railway ticket, one way, good for any day. There is no note, but somebody has
      lately sold a small silver cup.

      Anjali is on the stairs, examining the wall.

      "It's the front door, like," he says. "No mud. I could sit the exams and go, and tell them I'm not coming back,
      and nobody'd have run away." He smooths it on his knee. "Only there's a wee second-year from the next glen cries
      in the boot room, and her mother's poorly, and she's not got the fare."
    asides:
      - if: flag.dougal_staked
        text: Your three pennies are in the envelope too. He has not spent them, or forgotten what they were for.
      - if: flag.dougal_let_go
        text: >
          "You told me to go, out there. Nobody had ever said that to me."
    choices:
      - label: Look for his hill
        tag: foresee
        pass:
          text: >
            You get next Tuesday on Ben Ullie, for a second, and pass it to him. It is pouring. "It does do that," he
            admits. "I'd forgotten."
          bond: {dougal: 3}
          essence: 1
          goto: ticket
        fail:
          text: You point out a noble blue shape on the horizon, and he gazes until it drifts apart.
          bond: {dougal: 1}
          goto: ticket
      - label: Ask what he would miss here
        check: charisma medium
        pass:
          text: >
            Nothing, he says. Just the sheep. And Pim, and the toast, and having somebody to lie to who hasn't heard
            it. It takes both hands, in the end.
          bond: {dougal: 3}
          goto: ticket
        fail:
          text: >
            "Nothing," he says, and then, "Present company," a good deal too late.
          bond: {dougal: 1}
          goto: ticket
      - label: Look at the view with him
        text: A ship goes by, for once below you.
        bond: {dougal: 2}
        goto: ticket
      - label: Tell him to wet the last grain
        if: flag.dougal_last_grain
        text: >
          He has been saving it for the worst day, and decides that it will do as well for this one. One breath of
          August, shared. You both hear the lark. "It's smaller than I'd got it," he says.
        bond: {dougal: 4}
        clear: dougal_last_grain
        goto: ticket
    steps:
      ticket:
        text: >
          "Don't ask am I grand," he says. "I'm middling. What would you do?"
        asides:
          - if: not flag.dougal_said_it
            text: >
              Telling his family how homesick he is would be beyond him. He has never told even you.
          - if: flag.dougal_said_it and not (flag.dougal_kept or flag.dougal_let_go)
            text: >
              He told you the truth once, and might have told his family. But you gave his plan away to Anjali, and
              never said that he could go.
          - if: flag.dougal_staked
            text: >
              "And don't say stay. You put money down on my getting home. I've thought of it as settled ever since."
          - if: flag.dougal_last_grain
            text: He has the tin out, and is turning it over. There is still that little bit in it.
          - if: flag.dougal_liar
            text: >
              "And no tall tales, from one liar to another."
        choices:
          - label: Tell him to go home
            text: >
              "Could I?" he says, and then, "I could." He writes that night, four lines,
              all true, and books the last day of term. Then he goes round with a sock and raises the second-year's
              fare in an hour. Now that he is leaving, he is quite fond of the place.
            bond: {dougal: 6}
            set: dougal_going
            reconcile: [dougal, anjali]
          - label: Tell him to give it away
            needs: not flag.dougal_staked
            locked: you gave him money for the road, and he means to travel it
            text: >
              He asks the stairs if they would mind. The stairs say that it is nothing to do with them, and that no
              Rao has ever had a present passed on, so it is quite interesting. The second-year leaves on the morning
              ferry. He has given her the tin, with directions to the cairn.
            bond: {dougal: 6}
            set: dougal_staying
            reconcile: [dougal, anjali]
            essence: 1
          - label: Tell him to write the truth first
            needs: flag.dougal_said_it and (flag.dougal_kept or flag.dougal_let_go)
            locked: he needed both to tell you how he really is and to find you on his side
            text: >
              He gives the second-year the ticket, and writes instead. It is what he once said to you, the sea and the
              dog and all, with nothing added.

              No letter comes back. On the fourth day there is a small, weathered man standing in the yard in his
              market suit, looking up at the ships with horror. He has sold the ram to come. Something black and white
              is going round and round his legs, and then it stops, and lifts its nose.

              Dougal has not called her. He cannot make any sound at all. She finds him anyway.
            set: dougal_dog_came
            bond: {dougal: 7}
            reconcile: [dougal, anjali]
          - label: Say your threepence was for a return
            if: flag.dougal_staked
            text: >
              "A return," says Dougal. He has never thought of the road as going both ways.

              The booking clerk will change it for two half fares and your threepence. So the second-year goes home to
              her mother on the morning ferry, and Dougal has a ticket to Ullie Halt for the holidays and another, which
              he keeps looking at, to come back on. "I'm not saying I'll use it," he says. He puts it in the tin.
            bond: {dougal: 6}
            set: dougal_return
            reconcile: [dougal, anjali]

epilogues:
  - id: dougal_going
    if: flag.dougal_going
    priority: 3
    always: true
    text: >
      Dougal goes home and stays there. His father says that they never liked those twelve ewes. He is learning
      weather from an old woman over the hill, and is by far the happiest person you know. In the glen they now
      believe that you are nine feet tall and breathe under water.

  - id: dougal_staying
    if: flag.dougal_staying
    priority: 3
    always: true
    text: >
      The tin comes back full, with a dog hair in it. Dougal puts his name down for next term and starts a society for
      people who are not grand, which meets as high up as it can get and has sixty members. He still counts them down
      again.

  - id: dougal_part_way
    if: step.dougal >= 3 and step.dougal < 5 and bond.dougal > -20
    priority: 3
    always: true
    text: >
      A parcel comes from Ben Ullie, holding a stone off the cairn and a letter from Dougal. The snow is so deep that
      they are feeding the sheep down the chimneys. He does not say whether he is coming back, but he asks twice if
      you are.

  - id: dougal_enemy
    if: bond.dougal <= -20 and step.dougal < 5
    priority: 2
    text: >
      There is a new story in Dougal's glen, about a creature that lives below the sea and has no manners. It has your
      walk. He still counted you out on the last day, and was annoyed to be relieved.

  - id: dougal_dog_came
    if: flag.dougal_dog_came
    priority: 3
    always: true
    text: >
      Dougal is to try one more term, and may come home after it with no questions asked. Knowing that, he thinks he
      might manage two. The dog is down in the register as a visiting examiner. She sleeps in the bows of his bed,
      between him and the sea.

  - id: dougal_fond
    if: step.dougal < 3 and bond.dougal >= 15
    priority: 3
    always: true
    text: >
      Dougal tells his whole glen about you. By New Year you have wrestled a conger and been asked to be a bishop. The
      part about your being good to him he leaves as it was.

  - id: dougal_return
    if: flag.dougal_return
    priority: 3
    always: true
    text: >
      Dougal has three weeks on the hill, in the rain, with the dog. On the first day of the new term you are counting
      the people off the train, without meaning to, and are one short. Then somebody very large climbs down backwards,
      with a full tin.

missed:
  - id: dougal_unfinished
    if: step.dougal < 5 and bond.dougal > -20
    text: >
      Dougal Mbeki-Ross was still telling people he was grand on the last day of term. A closer friend might have got
      him as far as middling.

threads:
  - id: dougal_arc
    name: Dougal Is Grand
    if: step.dougal >= 1
    until: step.dougal >= 5
    text: Dougal keeps the top of a hill in a tobacco tin, for his chest.
    hints:
      - if: flag.dougal_lost
        text: >
          Dougal still likes you, but will not be telling you the rest this term.
      - if: step.dougal >= 4
        text: Somebody has put an envelope in Dougal's boot. `who Dougal` says when to ask.
      - if: step.dougal >= 1
        text: Dougal is at the byre, or as high up as he can get. Take him dry socks, and go on asking how he is.
