lessons:
  - id: basics_1
    course: basics
    week: 1
    title: And Where Did It Go?
    text: >
      The Long Room slopes. By the time you have sat down, your pencil is at the front, where a small woman in a
      cardigan stops it with her foot.

      "Mrs Okonjo. Good morning, Drips. Watch the goldfish." She lifts her wand. The goldfish turns as clear as a
      jelly, and a boy in the third row turns orange.

      "Did I make any orange? No. Nobody ever has. Magic only moves things, so everything you get comes from
      somewhere, and somewhere will notice. That's the first law." She puts the orange back, blows on her chalk and
      gives it a little shake. "Wands out. We'll borrow some daylight."
    asides:
      - if: element == light
        text: The sunshine on your desk has already shuffled an inch towards you.
      - if: fear == dark
        text: You count thirty wands and four windows, and do not care for the arithmetic.
    spell: borrowed_light
    learned: >
      Something tugs, like a very small fish, and there is a bead of Monday morning on the end of your wand. You did
      that. One pane of the nearest window has gone to dusk.
    practised: >
      Your wand stays dark until your arm aches. Then you sneeze, and light comes out of it, your cuffs and one ear.
      Mrs Okonjo says it is usual to start wide.
    checks:
      - text: >
          "Lovely," she says, stopping at your light. "And where did it come from?"
        answers:
          - label: That dim windowpane
            right: true
            also: [window, pane, outside, daylight]
            text: A gull flying past behind it goes briefly to sleep.
          - label: Somewhere within me
            text: >
              "Oh, I hope not," she says, and looks down your throat.
          - label: The tip of the wand
            text: She looks up the wand like a telescope and asks who filled it.
          - label: The spell made it
            text: >
              "Did it? You'll be the first." She has started a letter to the newspapers before you can stop her.
        pass: She has you hold it steady while she finds her place in the register. It does not so much as blink.
        fail: She has you hold it steady for the register. It runs down the wand and drips on her shoe.
      - text: >
          She points her wand at a candle, which lights. "No match. So something in this room has paid for that. What
          are we looking for?"
        answers:
          - label: Something gone cold
            right: true
            also: [cold, ice, frost, chill, frozen]
            text: >
              "We are," she says. "Feel about."
          - label: A scorch mark
            text: >
              You find six, the newest from before the Surge. "That's where heat went, dear. I asked where it left."
          - label: Nothing, for so small a flame
            text: >
              "That's what they said about the small hole in the wall," she says, and hands you a bucket to hold.
        pass:
          text: >
            The class hunts, and it is you who finds the ice on her tea. The last of its warmth tingles up your wrist.
          essence: 1
        fail: The class hunts for five minutes. You sit down defeated on her tea, which is frozen solid.
      - text: Everyday spells are meant to draw on things that can spare it. She asks for three.
        pass: Air, mud and weather. The school is very well placed for all of them.
        fail: You offer air, mud and second-years. She says that was stopped.
      - text: Now the school motto, and the half of the spell that everybody skips. Put it back.
        pass: The light slips off your wand and the pane rejoins the morning.
        fail: You put it back in the wrong pane. That one now has two mornings, and a wasp in it is overjoyed.
    approach:
      text: >
        Beside you, {who} has vanished into a private midnight about the size of a wardrobe. You saw how it happened.
        Nothing would come, so {who} put the handle to one eye to look for a blockage, with the tip aimed straight up,
        and pulled again.

        "A first case!" says Mrs Okonjo. "That's a wardrobeful of daylight missing. Where shall we look?"
      choices:
        - label: Overhead, among the rafters
          also: [look up, the ceiling]
          right: true
          text: >
            Light goes to the tip, and the tip was pointing up. You stand on the desk. Behind a beam, a bat is sitting
            in full sunshine with its wings over its head.
          goto: found
          bond: {teacher: 1}
        - label: Inside the midnight
          text: >
            You grope about in the one place where it certainly isn't, and find {who}'s nose. Mrs Okonjo points her
            chalk at the rafters, where a bat is being kept awake.
          goto: found
          focus: -1
        - label: Nowhere, since it has gone out
          text: >
            "Out where?" she asks, and lets you think about it in front of everybody. Overhead, a brightly lit bat
            begins to swear.
          goto: found
          focus: -1
    steps:
      found:
        text: >
          The missing daylight is lodged twenty feet up. "I'm fine," says the midnight, in a voice that isn't. It will
          wear off by itself in half an hour, and the mark is for putting back the very same light.
        choices:
          - label: Fetch it down with the window pole
            also: [use the pole]
            manner: diligent
            text: >
              It takes a quarter of an hour and fits exactly. {who} is discovered facing the wall, and has counted
              every second.
            marks: 1
            bond: {who: -1}
          - label: Reach in now with your own light
            also: [use my own light, share my light, light them up, pull them out, rescue them]
            manner: help
            text: >
              A hand finds your sleeve, and by and by the rest of {who} comes out after it. "Thanks. Which way's the
              front?"
            bond: {who: 2}
            deed: help
            focus: -1
          - label: Borrow a whole window
            manner: show_off
            check: will medium
            pass:
              text: >
                Your wand goes off like a lighthouse. The midnight is blown away, and twenty-nine people learn your
                name.
              essence: 1
              marks: 1
              deed: show_off
              set: basics_took_window
            fail:
              text: You get the window's draught. It lives in your collar until lunch.
              focus: -1
              deed: blunder
    extra:
      label: Carry a light to the back row
      text: She wants one volunteer to walk a light uphill, against the pencils.
      check: dexterity medium
      pass:
        text: >
          You arrive still shining. Carved in the last desk is IT GETS EASIER, and under that, in another hand, DRIER?
        points: 1
      fail:
        text: You tread on an HB and return to the front at speed, lighting the way.
        hp: -1
    closing: >
      Over the blackboard hangs a bronze bell as big as a bath. Mrs Okonjo hauls the rope. It swings, the clapper
      strikes, and there is no sound whatever.

      "Dong," she says. "Off you go."
    scenery:
      goldfish, fish, bowl:
        text: It has been every colour there is, and takes it as part of the job.
        responses:
          feed: It is not allowed anything until after the lesson, when it can be seen where it goes.
      orange boy, boy, third row: He is himself again, apart from the rims of his ears. He keeps checking his hands.
      cardigan: Fawn, with a pocket for chalk and a pocket for things that she is going to give back.
      daylight, windowpane, window pole: >
        One pane is dimmer than the rest. It has been borrowed from by every first lesson since the school opened.
      candle, flame: It burns like any other candle. Somewhere in the room, something is paying for it.
      midnight, darkness, dark:
        text: It is the size of a wardrobe and has a pair of boots sticking out at the bottom.
        responses:
          touch: Your hand goes in up to the wrist, and somebody inside shakes it.
      rafters: There is a good deal more daylight up there than the rafters know what to do with.

  - id: basics_2
    course: basics
    week: 2
    title: A Pennyworth of Heat
    text: >
      There is a penny on every desk and an anvil on the floor. Mrs Okonjo draws the heat from a penny and flicks it
      the length of the room into a bucket, which spits. Then she points her wand at the anvil's weight. The wand
      bends like a leek.

      "What's the difference? I could lift the penny. Anything greater than that, you must go there yourself and lay
      your bare hand on it. No wand, no glove, no sending a friend. The law of Hand." She nods up at the silent bell.
      "That's Old Punctual. You could hear it in Tether, until somebody took its voice. So what do we know about
      them?"
    asides:
      - if: flag.basics_took_window
        text: >
          "A window is about the limit for a wand," she adds, "as {name} was kind enough to establish."
      - if: fear == fire
        text: You have taken the desk next to the bucket.
    spell: hot_penny
    learned: >
      Frost furs the coin. Its heat leaves your wand in a neat red disc, milled round the edge, and hits the bucket
      with a hiss.
    practised: >
      You throw the penny and keep the heat. After some time with your fingers in your mouth, you get the two the
      right way round.
    checks:
      - text: >
          She is still waiting to hear what we know about whoever robbed the bell. It hangs fifteen feet up, and a
          voice that size is far more than anyone could lift.
        answers:
          - label: They had climbed up to it
            right: true
            also: [climb, ladder, touched, touch]
            text: >
              "They'd have needed a ladder," she agrees. "A wobbly one, I expect."
          - label: They had a powerful wand
            text: She hands you hers, still bent. "That's the best in the school, dear."
          - label: They were enormously strong
            text: >
              "Strong enough to lift that noise? We'd have noticed them at meals."
          - label: They disliked bells
            text: It goes up on the board, quite small. "That's guessing," she says. "Some of us are only tired."
        pass: You set out the case in three lines. She reads it for longer than three lines take.
        fail: Your write-up is mostly a drawing of the culprit, with a scar. She asks what the scar is for.
      - text: >
          Sort these into wand work and hand work: a candle's flame, a barge's weight, a plum's colour.
        pass: The barge and nothing else needs a visit. She takes the plum's purple from twenty feet to prove it.
        fail: You try the barge from where you sit, through the window, and are towed over two desks.
      - text: Could a thief manage with a very thin glove? A very long pair of tongs?
        pass:
          text: Skin or nothing, you say. She ticks something.
          bond: {teacher: 1}
        fail: You design some excellent tongs. She lets you finish before she says no.
      - text: >
          A pupil throws ninety pennyworths of heat into a pan and boils an egg. He draws them all from one penny.
          "What state is the penny in?"
        answers:
          - label: Dangerously cold
            right: true
            also: [cold, frozen, freezing, ice]
            text: >
              "It took the skin off his thumb," she says. "Somewhere always notices."
          - label: Too hot to pick up
            text: >
              "Then we've a hot egg and a hot penny, and can give up coal." She looks quite wistful.
          - label: Worn down to a sliver
            text: >
              She asks whether you get thinner when you get out of the bath, and seems prepared to wait while you
              check.
        pass: You spread the bill over ninety pennies, and get a soft yolk and a light frost.
        fail: Trying it yourself, you slip a nought. The egg is later scraped off a map of the estuary.
    approach:
      text: >
        "Drill," says Mrs Okonjo. "I call a job, and you do it the proper way before I've counted three. Wand for what
        you could lift, skin for what you couldn't." She has had a poker in the stove since breakfast, and now lays it
        on a brick. It is white. "The heat out of that. One."
      choices:
        - label: Use the wand, without leaving your desk
          right: true
          text: It is fierce, but it is only a poker. The bucket boils over on "two".
          goto: butt
          essence: 1
        - label: Run up and lay your palm on it
          also: [touch the poker]
          text: >
            She catches your wrist an inch short, which is near enough to blister. "Could you lift a poker? Then why
            are we visiting it?"
          goto: butt
          hp: -2
        - label: Take hold with the oven glove
          also: [wear the glove]
          text: You draw all the warmth out of the glove. It is the coldest oven glove in the county, and on fire.
          goto: butt
          focus: -1
    steps:
      butt:
        text: >
          She throws up the window. Outside stands the rain butt, brim full and taller than you are. "The weight out
          of that, into the cobbles. One."
        choices:
          - label: Lean out and use both wands
            text: You borrow {who}'s for the other hand. They bend in opposite directions, and then both come back.
            goto: spare
            hp: -1
          - label: Reach it with the window pole
            text: You get the weight of the pole. It goes up out of your hands and is now a matter for the gulls.
            goto: spare
            focus: -1
          - label: Climb out and slap the staves
            also: [touch the butt, go outside and touch it]
            right: true
            text: >
              You are over the sill on "two", sleeve rolled. Sixty gallons lift their feet off the ground like a lady
              crossing a puddle.
            goto: spare
            marks: 1
      spare:
        text: >
          "Lovely. Now, I've a pennyworth of poker left over, and I don't want it loose in the room. Who'll find it a
          home?"
        choices:
          - label: Put it in her tea
            also: [warm her tea]
            manner: diligent
            text: It is the first hot cup she has had since term began. She drinks it with her eyes shut.
            bond: {teacher: 2}
          - label: Dry your neighbour's socks
            manner: help
            text: >
              {who} steams gently from the ankles, and looks at you as people look at lifeboats.
            bond: {who: 2}
          - label: Sell it to the back row
            manner: snoop
            check: charisma medium
            pass:
              text: It is a long way from the stove up there. Bidding reaches twopence.
              money: 2
            fail:
              text: You are still haggling when it comes through your pocket.
              hp: -1
    extra:
      label: Draw the anvil's weight by hand
      check: strength hard
      pass:
        text: >
          It comes up your arm like a swallowed sofa. You pass it into the flagstones, and for one second the anvil
          bobs.
        points: 1
        essence: 1
      fail:
        text: You get it as far as your knees and have to be levered out of the floorboards.
        hp: -2
    closing: >
      Mrs Okonjo counts the pennies into a sock, warm ones first. She blows on her chalk, shakes it and lays it in its
      groove. "Dong."
    scenery:
      penny, pennies:
        text: One to each desk. They have been counted out, and will be counted in.
        responses:
          take: Mrs Okonjo asks, without turning round, where you think that will end up.
      anvil:
        text: >
          It has made itself a dent in the floor, and is the only thing in the Long Room that has never rolled to the
          front.
        responses:
          lift: You get it to admit that you are there.
      poker, brick, stove:
        text: The poker is white hot, and the brick under it has begun to smell like a kiln.
        responses:
          touch: You get near enough to lose interest.

  - id: basics_3
    course: basics
    week: 3
    title: The Ham That Went to Hospital
    text: >
      Everyone wants to talk about the Alderman. Mrs Okonjo says that the syllabus says bracelets, and produces a ham.

      She buckles a Recall Bracelet round it, shuts it in an iron trunk, locks the trunk, wards the lock and sits on
      the lid. Then she drives a hatpin through an air hole. The trunk shifts under her, suddenly empty. Far across
      the yard a bell starts up, and rings until Nurse Tarbuck has walked the length of her ward to stop it.

      "A bracelet moves your whereabouts," says Mrs Okonjo. "Whereabouts don't travel along anything. So what use is a
      wall?"
    asides:
      - if: knockouts >= 1
        text: You have made the trip yourself, and feel for the ham.
      - if: fear == tight_spaces
        text: You look at the trunk, then at your wrist, and breathe more easily than you have all term.
    checks:
      - text: >
          She offers the class a second ham, with a second bracelet, and any prison they like. What would keep it from
          the Landing Bed?
        answers:
          - label: Taking the bracelet off
            right: true
            also: [unbuckle, remove, no bracelet, 'off']
            text: >
              "That's all there is," she says. "People will spend a fortune on masonry sooner than undo a buckle."
          - label: A foot of solid lead
            text: The lead is fetched by six boys. The ham is lost in under a second.
          - label: A ward facing inwards
            text: It is a beautiful ward, and would have stopped any ham that tried to walk through it.
          - label: Sinking it a mile deep
            text: >
              "Then the nurse gets a wet ham," says Mrs Okonjo.
        pass: You draw the first ham's route, which is two dots with no line between them. She pins it up.
        fail: Asked to draw the first ham's route, you put in the stairs.
      - text: Where can a bracelet take you? List every destination.
        pass:
          text: You write "the Landing Bed" and put down your pencil, while others start a second sheet.
          focus: 1
        fail: You put down home, hopefully. She reads it, and moves the biscuit tin a little nearer your desk.
      - text: Must the wearer be hurt? Read the tiny words inside the clasp.
        pass: WHEN FALLEN OR WHEN ASKING. The hatpin was needed only because a ham can't ask.
        fail: You read them aloud, in a questioning tone, and she catches you by the collar as you start to fade.
      - text: >
          "Whatever you wear or hold goes with you," she says. "But the ham had to have room when it got there, and
          magic never destroys what's in the way. It swaps. So what have I got in the trunk?"
        answers:
          - label: A hamful of infirmary air
            right: true
            also: [air, swap, swapped, infirmary]
            text: She lifts the lid an inch. It smells strongly of carbolic.
          - label: A second ham
            text: >
              "Mr Bolo asks me that every year," she says. "With tears in his eyes."
          - label: The frill and some cloves
            text: >
              "And your clothes, when you go?" The whole front row takes hold of its collars.
        pass: You make the inventory. Whatever the ham wore or held has gone with it, down to the last clove.
        fail: You climb in to make the inventory. The lid is very well oiled.
    approach:
      text: >
        A note comes across the yard. The ham has been admitted, and Nurse Tarbuck does not discharge patients merely
        because they are wanted for lunch. A second note, from Mr Bolo, offers twopence for its return and no
        questions. Mrs Okonjo says that there is a proper form, if anybody can face it.
      choices:
        - label: Go in after it by bracelet
          manner: show_off
          check: charisma medium
          pass:
            text: >
              You land beside the ham, pass yourself off as its family, and stroll back to give the class a first-hand
              report.
            marks: 1
            deed: show_off
            set: basics_rode_bracelet
          fail:
            text: >
              "We aren't a tram," says the nurse. The spoonful tastes of tar.
            demerits: 1
            set: basics_rode_bracelet
        - label: Face the form
          manner: diligent
          text: >
            Under Condition you put "cured". The ham is released at ten past one, too late for lunch, with a bottle of
            tonic that nobody else claims.
          give: turnip_tonic
          bond: {bolo: -1}
        - label: Try the ward window
          manner: snoop
          check: dexterity medium
          pass:
            text: >
              You leave a bolster in its place. Mr Bolo pays at the back door, and asks only whether it suffered.
            money: 2
            bond: {bolo: 1}
          fail:
            text: >
              She has tucked it in. You are still tugging when she comes to take its temperature.
            bond: {tarbuck: -2}
    extra:
      label: Send a pea out of the trunk
      text: She has a pea, for anyone who wants to try it without a bracelet.
      check: transportation 26
      pass:
        text: It turns up four inches away, outside, looking shaken. Mrs Okonjo dates it and keeps it.
        points: 1
      fail: It leaves the trunk. You find out where it went when you next blow your nose.
    closing: >
      While she coils the chain, Old Punctual stirs overhead. It lets out a puff of dust and gives itself a little
      shake. Nobody has touched the rope. "Dong," says Mrs Okonjo, rather quickly.

  - id: basics_4
    course: basics
    week: 4
    title: Moving Upstairs
    text: >
      The Long Room has a deep end now. Basics has been moved to the Drying Loft, and so far only the people have
      come. The desks, the blackboard and Old Punctual are at the foot of the stairs.

      "We shall park their weight in the floor and carry up what's left," says Mrs Okonjo, from between two rows of
      socks. "But a thing you've moved doesn't stay moved, does it? Within a day it slides off, unless it's in salt,
      or lent on terms, or home again. And beginners get about four minutes. So what shall we not do on the stairs?"

      Somebody says dawdle. "Lovely."
    asides:
      - if: ancestry == cragkin
        text: She asks you to keep off the boards she has chalked. They have enough to think about.
    spell: unburden
    learned: >
      The desk's weight runs down its legs like bathwater. The floor grunts. You pick the thing up between finger and
      thumb.
    practised: >
      You unburden your own boots and make the first trip along the ceiling. By the third you can tell yourself from
      furniture.
    checks:
      - text: Choose a spot to leave sixty kilos of blackboard.
        pass: You follow the nail heads and pick a joist. It takes the load with hardly a remark.
        fail: You pick the doormat. It goes through to the cellar, leaving a hole with WELCOME at the bottom.
      - text: A weightless desk is still a desk. What can go wrong at the open landing window?
        pass: Wind. You tie a sock to one leg and lead it past like a calf.
        fail: It is last seen over the reedbeds, with your ruler in it.
      - text: >
          The climb takes three minutes. You parked your desk's weight, and have since stood chatting for two. What
          now?
        answers:
          - label: Cast afresh, then climb
            right: true
            also: [recast, cast again, again, afresh]
            text: She holds you up to the others as a person who will keep their toes.
          - label: Set off at once
            text: >
              You have two minutes left and three of stairs. The desk remembers its weight on the eleventh, with you
              underneath.
          - label: Send a friend up with it
            text: >
              "It's the desk that's counting, dear, not you." Your friend gets as far as the turn of the stairs. You
              are not spoken to until Thursday.
        pass:
          text: Your next desk goes up like a tray of meringues, with seconds in hand.
          bond: {teacher: 1}
        fail: Your next desk comes to itself on the top step, and goes down again to think.
      - text: >
          Everything is up but Old Punctual, which weighs as much as a cow. A boy offers to unburden it from the
          landing, where it is dry. What does he need?
        answers:
          - label: To get his feet wet
            right: true
            also: [touch, hand, wade, go down, bare hand]
            text: >
              "Bare hand, in person," she agrees. The boy withdraws his offer.
          - label: A clear line of sight
            text: Everyone ducks to give him one. His wand bends double, and he is reeled down the stairs by it.
          - label: Four friends casting with him
            text: Five wands bend like five leeks. "That's soup," says Mrs Okonjo.
        pass: >
          You go down to chalk a sound joist for the bell's weight, and find somebody's forgotten bookcase drifting in
          the hall.
        fail: You go down to chalk a sound joist for the bell's weight, and mark a long, straight eel.
    approach:
      text: >
        There is time for one more trip before the water reaches the desk lids. The mark book is still down there, and
        so is the drawer where Mrs Okonjo keeps thirty years of confiscations. From the stairs you can also hear a
        faint bronze hum, coming up through the flood. She has heard it too, and has gone very still.
      choices:
        - label: Wade in after the hum
          manner: snoop
          check: endurance medium
          pass:
            text: >
              Waist deep, you feel it in your shins. It comes from under the teacher's platform, left of centre.
            essence: 1
            status: wet
            set: basics_heard_hum
          fail:
            text: >
              The cold gets you first. You are fished out with the window pole.
            hp: -2
            status: wet
        - label: Bring up the mark book
          manner: diligent
          text: >
            You carry it out on your head, by way of a sunken bench. Your own line has run a little, and she gives you
            the benefit of the blur.
          marks: 1
          status: wet
          hp: -1
        - label: Float out the confiscations
          manner: help
          text: >
            It comes open on the landing. Eleven catapults find new homes before she can get there, and {who} sees to
            it that you have the toffee.
          give: toffee
          bond: {who: 1, teacher: -2}
    extra:
      label: Steer the bell upstairs
      text: She draws its weight herself, palm flat, and asks for a pilot.
      check: vigor 9
      magic: true
      subjects: basics
      pass:
        text: You take it round the turn with an inch to spare.
        points: 1
      fail: It settles over you on the landing. It is very peaceful in there, and nobody hears you for some time.
    closing: >
      The bell is hung from a sock rail. Mrs Okonjo stands at the window, looking down at the drowned Long Room, and
      the lesson overruns by six minutes before somebody else says "Dong."

  - id: basics_5
    course: basics
    week: 5
    title: The Change
    text: >
      Three exhibits have been set out under the socks: a millstone, a bollard and Old Punctual. The millstone is
      cracking its knuckles.

      "When you buy something big, you get change," says Mrs Okonjo. "When you take something big, you leave it. One
      of your habits stays in the thing you robbed. You don't choose which. It can't be faked and it can't be wiped,
      and it's generally one you didn't know you had. A miller's boy took the hardness out of that stone ninety years
      ago. They lined up the village and waited until somebody got bored."
    asides:
      - if: clue.fifteen_taps
        text: You think of the Alderman, and of what it did when you had kept hold of it long enough.
      - if: not clue.fifteen_taps
        text: >
          Someone asks whether the Alderman would have one. "Nine tonnes?" she says. "I should think anyone could feel
          it, who held it long enough."
    checks:
      - text: Put your hand on the bollard and keep it there. What is it doing?
        pass: Every so often it hitches up trousers it has not got. You diagnose a thin sailor.
        fail: You report a fast, anxious throb. She moves your thumb off your own wrist.
      - text: >
          A boy robs a teacup of its pattern every morning for a year, and once takes the weight out of a barge. He
          bites his nails. What else does, now?
        answers:
          - label: The barge and nothing else
            right: true
            also: [barge, boat]
            text: >
              "It worries at its own mooring rope," she says. "It takes a great taking, however often you do a small
              one."
          - label: Just the teacup
            text: >
              "All those mornings, you mean? No. You could rob a teacup till it was grey and it wouldn't know you."
          - label: Both of them
            text: She asks whether the pennies you robbed in week two have been slouching. You look. They have not.
        pass:
          text: >
            You go through the loft sorting what could have a habit in it from what couldn't, and your fingers learn
            the difference.
          essence: 1
        fail: You are sent to test the loft for habits, and report that a sock is fidgeting. It has a mouse in it.
      - text: >
          A clever thief, who never hums, hums on purpose all through robbing a safe, to throw the blame on a hummer.
          Then he scrubs it with lye. What does the safe do afterwards?
        answers:
          - label: Something he really does
            right: true
            also: [real habit, his habit, his own, true habit]
            text: >
              "It picks its teeth," she says. "He was astonished. His wife wasn't."
          - label: It hums his tune
            text: >
              "He thought so too. He had eight years to think it in."
          - label: Nothing, being clean
            text: >
              "They've tried lye, sand and a talking-to." Behind her the millstone does both thumbs.
        pass: You list your own habits, as a precaution, and {who} adds only two.
        fail: You list your own habits, as a precaution, and can think of none. {who} asks for more paper.
      - text: Now the bell. Watch for a full minute and write down only what happens.
        pass: A puff of air, then a little shake. It does it whenever it has finished swinging.
        fail: A sock falls on your face at the important moment. You record "darkness, wool".
    approach:
      text: >
        There is a fourth exhibit, a mooring stone that has never been robbed. Mrs Okonjo will let one pupil draw its
        cold by hand, a bigger mouthful of magic than any of you has had. The stone then goes back on the quay with
        that pupil's habit in it, for ever. She turns to the board to give you time to think.
      choices:
        - label: Lay your hand on the stone
          manner: show_off
          text: >
            Nine hundred winters go up your arm and out through your hair. There is a hush. Then the stone wipes its
            nose on where its sleeve would be, and everyone says your name.
          essence: 2
          hp: -2
          deed: blunder
        - label: Ask who has robbed the others
          manner: diligent
          check: intellect medium
          pass:
            text: >
              She lends you the casebook. By the ninth thief you can do all their fidgets, and see how a spell might
              do the same.
            marks: 1
            component: mimicry
          fail:
            text: >
              She lends you the casebook, and you conclude aloud that the bollard was robbed by a horse.
            bond: {teacher: -1}
        - label: Watch her while her back is turned
          manner: snoop
          check: will medium
          pass:
            text: >
              She finishes a sentence on the board. A puff on the chalk; a little shake. You look at the bell, and she
              sees you look.
            essence: 1
            set: basics_saw_chalk
          fail:
            text: >
              She watches you back in the side of the goldfish tank, pleasantly. You turn out to chew your collar.
            focus: -1
    extra:
      label: Coax a habit out of the mangle
      text: The loft mangle was robbed of its squeeze in some forgotten feud.
      check: infusion 28
      pass:
        text: >
          You feed it a trickle of warmth and it counts something on its rollers, gets it wrong and starts again.
        points: 1
      fail:
        text: It is shy. You lean closer, and find that it has kept enough squeeze for a tie.
        hp: -1
    closing: >
      "A habit tells you who," says Mrs Okonjo, taking down a sock that is dry. "It won't ever tell you why. You have
      to ask them that. Midterm next week. Dong."

  - id: basics_7
    course: basics
    week: 7
    title: Four Suspects and a Bell
    text: >
      The Long Room is back, with a tidemark. Since Mr Pell is holding an inquiry, Mrs Okonjo thinks you should know
      how one is done, and has dug out the detention book for the night Old Punctual lost its voice, forty-one years
      ago. Four pupils were out of bed.

      "One had a ladder. One had salt in her turn-ups. One had told everybody he hated that bell, and one lied about
      where she'd been. Which do you like?" Hands go up all round. "Oh dear. All of them looked guilty, you know. Most
      people are hiding something. Is it usually the thing you're looking for?"
    asides:
      - if: flag.basics_saw_chalk
        text: She does not look at you. She is holding the chalk very carefully, like someone carrying a full cup.
      - if: flag.route_inquiry
        text: As Pell's clerk you are given the book to hold.
    checks:
      - text: >
          The liar was found to have been in the byre all night, teaching a calf to count. What does her lie prove?
        pass: That she was embarrassed about the calf. You cross her off.
        fail: You build a case against the calf.
      - text: >
          The boy who hated the bell had both arms in plaster that month, fingers and all. He was a wonderful shot
          with a wand in his teeth. Where does that leave him?
        answers:
          - label: Out of the case altogether
            right: true
            also: [innocent, cleared, not guilty, clear]
            text: No bare hand, no great taking. "Poor Gerald," she says. "He'd have loved to."
          - label: Guilty, from the doorway
            text: She asks you to picture the wand bending, and then the teeth.
          - label: Guilty, if he was lifted
            text: >
              Two friends hoist you to the bell in mittens, to try it. You can report only that it is a pleasant view.
        pass:
          text: >
            You sort what each suspect could have done from what they merely wanted to. The wanting takes up most of
            the page.
          focus: 1
        fail: Your table of suspects gets out of hand. By the bottom of the page you have no alibi yourself.
      - text: Knowing who is only a third of a case. What are the other two?
        pass: How and why. Without them, you say, you have only a name to shout.
        fail: You offer "confidence" and "a loud voice". She says that both have secured convictions.
      - text: Everyone at the time blamed the boy with the ladder. What should they have done, to know for certain?
        answers:
          - label: Watched how he fidgeted
            right: true
            also: [habit, habits, watch, fidget, change]
            text: Anybody can own a ladder, but the bell has only one person's habit. He turned out to be a sniffer.
          - label: Searched his locker for salt
            text: They did, and found some. So they would have in every locker in the school, and in the Provost's.
          - label: Questioned him until he confessed
            text: That was tried, and he confessed to eighty pears.
          - label: Measured the ladder
            text: It reached. "So it was the ladder," says Mrs Okonjo. "And who was on it?"
        pass: >
          You write up the case with a who, a how and a why, and leave blank what you don't know. She ticks the
          blanks.
        fail: You write up the case in a fine, ringing style. It convicts the calf.
    approach:
      text: >
        The girl with salt in her turn-ups is entered as B. Adair. Mrs Okonjo finishes writing the name, blows on the
        chalk and shakes it. Above her the bell does the same. Most of the class is drawing ladders.
      choices:
        - label: Stand up and name her
          manner: show_off
          text: >
            "Adair until I married," she says. "Full marks." She has gone pink to the ears, and the room has a
            wonderful time.
          marks: 1
          bond: {teacher: -2}
          deed: triumph
          set: basics_named_her
        - label: Write it down and fold it
          manner: diligent
          check: diplomacy medium
          pass:
            text: Your note says only "Why?" She reads it, nods, and puts it up her sleeve.
            bond: {teacher: 4}
            set: basics_asked_why
          fail:
            text: >
              It reads like a ransom demand. She asks in a whisper how much you want, and you cannot think straight
              afterwards.
            focus: -2
        - label: Nudge your neighbour towards it
          manner: help
          text: You look from chalk to bell until {who} gasps and gets the credit.
          bond: {who: 2}
          focus: -1
    extra:
      label: Read the water-stained page
      check: intellect hard
      pass:
        text: By tilting it you get the verdict. No culprit was found, and the whole year lost its jam.
        points: 1
      fail: You decipher, with great labour, the word "continued".
    closing: >
      "Yes, it was me," she tells the room. "I was thirteen, I'd been crying all night, and I thought that if the bell
      didn't go it couldn't be Monday. I put the voice in a crock of salt and dropped it down the pencil hole. It
      rolled. I've owned up to three Provosts, and I've never been able to reach it." She squares her papers. "Dong."

  - id: basics_8
    course: basics
    week: 8
    title: Lost Property
    text: >
      The Lockdown searches have turned up every jar of blue salt that anyone ever pushed to the back of a locker, and
      all two hundred have been left on Mrs Okonjo's desk. She has not looked so happy all term.

      "Each of these belongs to somebody. Now, do we need to know who? We don't, because it does. A moved thing leans
      towards home, ever so slightly, and once it's there it sticks for good. Hand it to a stranger and it's off again
      by morning. All this spell does is stop holding it back." She wets the first jar. Out in the yard, a prefect
      gets his lisp again.
    asides:
      - if: flag.basics_named_her
        text: Someone has drawn a burglar's mask on her register. She has coloured it in neatly.
      - if: did.theft >= 1
        text: You feel that the lesson is being addressed to a spot just above your head.
    spell: put_it_back
    learned: >
      It feels like letting go of a dog. A smell of oranges shoots out of your jar, round the door and away to a fruit
      bowl in the staff room.
    practised: >
      You keep trying to steer. A stranger's dimples go twice round the room before you give up, and then they manage
      perfectly well.
    checks:
      - text: Float a pinch of dry salt on a cork and take its bearing.
        pass: It noses north-east, towards the byre. You have somebody's moo.
        fail: It points straight at you. You have been breathing in.
      - text: >
          One jar holds the curl from thirty heads of hair, all mixed, and one of the thirty was Mabel's. Mabel wets
          the lot and stands in it. What has she got next week?
        answers:
          - label: Just the curl she started with
            right: true
            also: [hers, own, mabel's, one]
            text: The other twenty-nine slide off by morning. "But she had a wonderful evening," says Mrs Okonjo.
          - label: All thirty curls
            text: She draws the poor girl on the board, and needs the step stool for the hair.
          - label: Perfectly straight hair
            text: >
              "It all slides off? Even what's come home?" She looks at you as if you had shut a cat out.
        pass:
          text: >
            You are given the jar to sort, and it comes apart in your fingers like wool. A little of the spring stays
            in them.
          essence: 1
        fail: You are given the jar to sort, and breathe on it. Your eyebrows are in ringlets until tea.
      - text: This one does not lean at all, whichever way you turn it.
        pass: >
          Its owner has died. Mrs Okonjo lets it out of the window: a knack for skimming stones.
        fail: You shake it hard. She takes it from you gently and checks the date on the lid.
      - text: >
          A jar is labelled TOOTHACHE, MINE, DO NOT RETURN. Its owner has asked for it to be kept from him for good.
          Which would do that?
        answers:
          - label: Keeping the jar somewhere dry
            right: true
            also: [dry, salt, leave it, shelf]
            text: It can sleep there for a century. "The motto doesn't say when," she admits.
          - label: Rinsing it down the sink
            text: Wet salt wakes, and what wakes leans home. A howl goes up from the pump house.
          - label: Handing it to a volunteer
            text: >
              "That's a day's peace for him," she says, "and then he has the toothache back, and a volunteer to
              avoid."
        pass: You write the owner a tactful note, asking whether he has thought of a dentist.
        fail: You write the owner a tactful note, and lick the label to stick it on. It is a back one, on the left.
    approach:
      text: >
        Your next jar is labelled NERVE, FOR ASKING THINGS, and it leans straight at a prefect in the doorway. He says
        out of the side of his mouth that he put it away on purpose, that he has been much more comfortable since, and
        that he will make it worth your while if the jar rolls under something.
      choices:
        - label: Send it home regardless
          manner: diligent
          text: >
            He shudders, straightens, and asks Mrs Okonjo why he was never made head boy. Then he asks your name, and
            how you spell it.
          marks: 1
          demerits: 1
        - label: Let it roll
          manner: help
          text: >
            He thanks you and goes back to not enquiring. "A hundred and ninety-nine," says Mrs Okonjo, counting. "And
            where did it go?" She has it out with a ruler in no time, but he has left.
          money: 3
          bond: {teacher: -2}
        - label: Try a lick first
          manner: snoop
          check: luck medium
          pass:
            text: >
              His slides off by morning, but by then you have asked for so many things that you have got the way of
              it.
            trait: steady_nerve
          fail:
            text: >
              You put your hand up and ask Mrs Okonjo how old she is, what she earns and whether that is her own hair.
            demerits: 1
            deed: blunder
    extra:
      label: Clear a whole shelf in one cast
      check: grit 11
      magic: true
      subjects: basics
      pass:
        text: Nineteen qualities leave by the same door. For a minute the school is full of people saying "Oh!"
        points: 1
        deed: triumph
      fail:
        text: >
          They jam in the keyhole and back up into you. You go to lunch with a stranger's limp and a love of
          trombones.
        hp: -2
    closing: >
      By noon the desk is bare. Mrs Okonjo wipes it, and stands for a moment with one foot over the pencil hole. The
      voice she stole from the bell is still down there. "Two hundred of other people's," she says. "Dong."

  - id: basics_9
    course: basics
    week: 9
    title: Making It Up
    text: >
      "The bell's voice is in a crock under this floor, and there's no spell for finding it," says Mrs Okonjo, "so
      you'll invent one. Don't look so frightened. Where did you think spells came from?"

      She rules the board into three columns: WHAT MOVES, FROM WHERE, TO WHERE. Every spell ever cast fits in them.
      After that it is a matter of how startling you want to be, how far and for how long, and each of those is paid
      for. "Beginners ask for a miracle, everywhere, for ever. What's the least that would do?"

      The wall has moved a foot since last Monday. The pencils now collect slightly to the left.
    asides:
      - if: flag.basics_heard_hum
        text: You remember where your shins buzzed in the flood, and chalk a cross on the platform before you start.
      - if: rank.basics >= studied
        text: She gives you the sheet with the fourth column, headed WHAT THEN.
    checks:
      - text: Warm up on a spell you know. Put Borrowed Light into the three columns.
        pass: >
          Brightness; a windowpane; the end of your wand. Written down, it looks like something anybody might have
          thought of.
        fail: You get the last two the wrong way round. The window is dazzling, and you cannot find your hand.
      - text: Your draft lights the whole foundations for a week. Cut it down.
        pass:
          text: One square yard, for one breath. It costs so little that you have some left over.
          essence: 1
        fail: You cut it until it lights nothing, briefly. She agrees that it is very safe.
      - text: >
          A classmate's spell for drying boots reads WHAT MOVES, the wet; FROM WHERE, my boots. The third column is
          blank. He says it will simply get rid of it. Will it?
        answers:
          - label: It will land somewhere
            right: true
            also: [somewhere, 'no', nearest, on him, elsewhere]
            text: >
              Nothing is ever got rid of, and a spell that isn't told uses whatever is nearest. You move your chair.
          - label: Yes, the wet is destroyed
            text: >
              "Then we'll do the sea next," says Mrs Okonjo, "and all go home."
          - label: The boots will turn to salt
            text: She looks for some time at the road by which you got there, and decides not to go down it.
        pass: He casts it anyway. You get a bucket into the third column just in time.
        fail: He casts it anyway, while you are leaning over to read it. It is surprising how much two boots hold.
      - text: There is something down there, beyond a drift of pencils. Work out how far.
        pass: Four yards in and one down, in a brick pocket with no opening wider than a jam jar.
        fail: Your figures put it in the channel, making about six knots.
    approach:
      text: >
        Now the brief. Design a spell that shows exactly where the crock lies, under two inches of oak, without waking
        what is in it. Mrs Okonjo rules you three fresh columns. "What moves? It's salt down there, remember, and the
        crock may be cracked."
      choices:
        - label: Clearness, into the boards
          right: true
          text: You take it from the goldfish's water, a strip at a time. It touches nothing but oak.
          goto: reach
          marks: 1
        - label: Sea water, to float it out
          text: >
            She takes the pencil out of your hand. "Wet it? Down there? We'd have a floor that rang." She writes in
            clearness for you, pressing rather hard.
          goto: reach
          bond: {teacher: -2}
        - label: The crock's weight, so it rises
          text: >
            "And it knocks on the underside of the floor, somewhere, and cracks a bit more." You rub it out and put
            clearness, like the person next to you.
          goto: reach
          focus: -1
    steps:
      reach:
        text: >
          That leaves how far and how long, and you can afford only so much. A wide spell is sure to find it, and will
          be paid for out of you. A narrow one costs nothing if you aim well. There is also a way of throwing it
          slantwise from the doorway, which is in the third-year book.
        choices:
          - label: The whole floor, for one breath
            manner: help
            text: >
              Thirty people are standing on nothing, above a century of pencils. Everybody sees the crock. You see it
              from your knees, with a nosebleed.
            hp: -3
            essence: 1
            bond: {who: 1}
          - label: One square foot, and aim
            manner: diligent
            check: smart 8
            subjects: basics
            pass:
              text: >
                A porthole opens in the oak with the crock in the middle of it. "The least that would do," she says.
                "Lovely."
              essence: 1
              bond: {teacher: 2}
            fail:
              text: You get an excellent view of a dead woodlouse, then of another part of the same woodlouse.
              focus: -1
          - label: Slantwise, from the doorway
            manner: show_off
            check: infusion 64
            pass:
              text: >
                The clearness goes down the room like a skimmed stone and opens dead over the lid. You will be able to
                throw any spell that way now.
              component: long_throw
              points: 1
              essence: 1
            fail:
              text: It catches the door on the way past and brings back the squeak. The door is delighted.
              trait: squeaking_boot
    extra:
      label: Fish for the crock with a ruler
      check: dexterity hard
      pass:
        text: You can't get the crock, but you land sixty pencils and some ancient dinner money.
        money: 3
      fail:
        text: Your arm goes in to the shoulder and stays. Butter is sent for.
        hp: -1
    closing: >
      One by one you lie on the platform and look. It is a brown crock, cracked a little by the flood. The waxed lid
      is tied on with a hair ribbon. Mrs Okonjo looks last. "I'd wondered where that ribbon went," she says. "Dong."

  - id: basics_10
    course: basics
    week: 10
    title: Four Yards In and One Down
    text: >
      Basics meets by lamplight now, after a day of sandbags. The wards have borrowed part of everybody's weight, and
      Mrs Okonjo has a flatiron in each cardigan pocket to keep her down.

      "Distance is a quality like any other. Take four yards from in front of you, lend them to somewhere roomy, and
      step across before they're missed. It's a poor cousin to your bracelet: a few paces only, and you must know
      exactly where you're going." She has pinned up a plan of the hole where the bell's voice lies. "I'd fetch it
      myself, if I were still thirteen and that shape. Would somebody mind?"
    asides:
      - if: fear == tight_spaces
        text: The plan is drawn life size. It fits on the blackboard with room for a title.
      - if: flag.basics_rode_bracelet
        text: You know the feeling already, and have had a light supper.
    spell: short_cut
    learned: >
      The far wall hurries up to meet you. You take one step and are standing by it, while behind you the corridor is
      briefly very long.
    practised: >
      You lend the yards to your own sleeve, and spend a while hauling it in. The next try gets all of you across, in
      two instalments.
    checks:
      - text: >
          You need somewhere to keep four yards for a second. Wherever you pick will be four yards longer until you
          let go. Where?
        answers:
          - label: Out on the mudflats
            right: true
            also: [mud, flats]
            text: Nobody could tell. She calls it a classic.
          - label: The staff corridor
            text: There is a distant cry from someone who had nearly reached the lavatory.
          - label: The sea wall
            text: >
              "Stretch it? This week?" She has gone quite white, and so have two people with sandbag blisters.
          - label: The chain of the hall lamp
            text: Through the door you hear it arrive on the floor, and then go back up without its glass.
        pass: Your four yards go out and come back without a crease.
        fail: You lend four yards and get back five. The Long Room has never deserved its name so well.
      - text: You weigh less than usual tonight. Adjust your step.
        pass:
          text: You shuffle where you would have stridden, and stop dead on the chalk mark.
          focus: 1
        fail: You come out of the far end like a cork and are collected from the map rail.
      - text: What must you find out about the other end before anything else?
        pass: Whether something is already there. You send a bun ahead to ask.
        fail: You arrive in the same place as the coat stand, and are some time getting out of the coats.
      - text: >
          A boy means to borrow the mile between his bed and breakfast, put it in the marsh, and leave it there all
          term. He has no salt and has asked nobody. How long does it last?
        answers:
          - label: No longer than a day
            right: true
            also: [day, one day, until tomorrow, 24 hours]
            text: >
              "It came back on Tuesday," she says, "when he was halfway to the porridge. He was found in a field."
          - label: Until he puts it back
            text: >
              "If only things waited for us to be good," says Mrs Okonjo.
          - label: For ever, being so large
            text: >
              "Great things are the worst. They keep nothing they weren't freely lent." She glances at the window, and
              moves on.
        pass: You let go of your own yards with your heels well clear. The floor snaps out like a tape measure.
        fail: You let go of your own yards too soon. Your bootlace is thirteen feet long, and stays so until morning.
    approach:
      text: >
        Only one person can go under the platform, where it is black, low and full of points. Besides the crock,
        everything that has rolled down the Long Room in a century is in there, dinner money included. Mrs Okonjo says
        that a Short Cut will carry what you can hold in two hands, and that she is not going to look at anybody.
      asides:
        - if: fear == tight_spaces or fear == dark
          text: >
            You have measured the place on the plan with your thumb, and wish you had not.
      choices:
        - label: Go, and bring the crock
          manner: help
          check: will medium
          pass:
            text: >
              You lie on a mattress of old pencils with the crock humming on your chest, then step back into the
              lamplight, bristling.
            bond: {teacher: 3}
            deed: brave
            set: basics_fetched_crock
          fail:
            text: >
              You get there, get the crock and forget the way out. They pull up three boards, under protest from the
              caretaker.
            hp: -3
            bond: {teacher: 2}
            set: basics_fetched_crock
        - label: Go, and bring the dinner money
          manner: snoop
          text: >
            You report that you couldn't find it, and clink. A girl half your size is sent, and is back in four
            seconds with the crock.
          money: 4
          bond: {teacher: -3}
        - label: Stay up and do the navigating
          manner: diligent
          text: >
            You chalk the distance to the inch, and it is {who} who has to trust it. The crock comes up unscratched,
            and the same cannot be said of the messenger.
          marks: 1
          bond: {who: -1}
    extra:
      label: Hop the room uphill
      check: transportation 59
      pass:
        text: Three cuts, end to end, without touching a desk. The back row is startled to be visited.
        points: 2
      fail:
        text: The third cut comes out above the goldfish.
        status: wet
    closing: >
      The crock stands on the desk, furred with dust. Everybody waits for her to open it. "It's late," says Mrs
      Okonjo. "People are asleep. Next week, I think." She forgets to say "Dong", so you all sit on until the lamp
      gutters.

  - id: basics_11
    course: basics
    week: 11
    title: Old Punctual
    text: >
      There is a ladder against the blackboard, a kettle on the desk and a bowl of cotton wool going round. Mrs Okonjo
      has brought the crock in a tea cosy.

      "Last law of the term, and it isn't in the book. Putting back is a job of work. People get used to a thing being
      gone. They build on the gap. There's a swallows' nest in that bell, and under it a whole school that's never
      been on time. So you don't just wet the salt and feel better, do you? You go round first and ask who's leaning
      on it." She takes hold of the ladder. "Then you do it anyway, if you can."
    asides:
      - if: flag.basics_asked_why
        text: Your folded note is tucked in her watch strap. She has ticked it.
      - if: flag.knows_loan
        text: You look out towards Tether, where the lamps are lit, and miss the cotton wool as it goes by.
    checks:
      - text: List who has come to depend on the silence.
        pass: >
          Whatever is in the nest, the bindery's glue pots and a history master who has slept next door since spring.
          All are warned.
        fail: You forget the history master. He will be found on the roof.
      - text: Should forty-one years of voice go back all at once?
        pass:
          text: By spoonfuls, you say, so that the beam can get used to it. She hands you the spoon.
          bond: {teacher: 2}
        fail: It would be quicker, certainly. "And where would the windows go?" she asks. "And who sits under them?"
      - text: >
          The voice has been away for forty-one years. Once it is back in the bell, what will be needed to keep it
          there?
        answers:
          - label: Nothing of any kind
            right: true
            also: [nothing, none]
            text: It is the bell's own. "That's the nice thing about home," she says.
          - label: A fresh casting every day
            text: She works out what that would come to by the time she is ninety. "Are you offering?"
          - label: Terms, spoken aloud
            text: >
              "Lend it its own voice? I haven't the face."
          - label: A lining of salt
            text: >
              "That would put it back to sleep, dear. I've tried that."
        pass: You go over the bell for cracks with a wet finger, and pass it fit.
        fail: You have brought string, in case. She says it was a kind thought.
      - text: >
          "And when I've put it all back, and said I'm sorry," she says, not quite to the class, "what becomes of the
          puff and the shake?"
        answers:
          - label: The bell keeps them
            right: true
            also: [stay, keeps, for ever, never, remain]
            text: The change can't be wiped. "No," she says. "Well, we're used to each other."
          - label: They go home to you
            text: >
              "I've still got mine," she says, and shows you the chalk.
          - label: They fade by morning
            text: She knows better, but she can tell a present when she is given one.
        pass: >
          You make the last entry in the old detention book, under B. Adair. She spells "returned" for you, though you
          hadn't asked.
        fail: You make the last entry in the old detention book, and blot it. She says it has waited this long.
    approach:
      text: >
        She gets four rungs up and stops. The last time she climbed up to this bell, she was thirteen. Meanwhile the
        swallows' nest still has to come out, and the rope needs somebody on the end of it.
      choices:
        - label: Hold the ladder and say nothing
          manner: diligent
          text: You hold it for six minutes, seeing only heels. Then they go up.
          bond: {teacher: 4}
          focus: -1
        - label: Move the nest with your neighbour
          manner: help
          check: creature_care 65
          pass:
            text: The swallows have gone south, but a wren has sublet. You and {who} rehouse it in the globe.
            bond: {who: 2}
            deed: kind
            essence: 1
          fail:
            text: The nest has a lodger, and the lodger has a beak. {who} dabs your ear.
            hp: -2
            bond: {who: 1}
        - label: Bag the rope
          manner: show_off
          text: >
            You get there ahead of five others, using your elbows. The first stroke in forty-one years is going to be
            yours.
          marks: 1
          deed: show_off
          bond: {who: -2}
    extra:
      label: Tune the voice as it goes in
      check: infusion 70
      pass:
        text: It has gone a little flat in storage. You ease it up until the window panes agree.
        points: 2
      fail: A spoonful goes down your sleeve. Your elbow tolls whenever you bend it, until about midnight.
    closing: >
      The last spoonful goes in, and the rope comes down. You feel it in your teeth and the soles of your feet. Every
      gull on the wall takes off, and over in Tether a man of fifty drops his spade and starts running to school.

      Mrs Okonjo opens her mouth, from habit, and finds she has nothing to add.

exams:
  - id: basics_midterm
    course: basics
    week: 6
    title: The Untidy Room
    text: >
      The Long Room has been pumped out and, overnight, deliberately ruined. The stove is furred with frost. The
      goldfish bowl is beginning to steam. A feather lies in a dent in the floor, and an anvil is nudging along the
      ceiling.

      "Somebody has been very careless," says Mrs Okonjo, who has soot on her cuff. "You have an hour. I don't mind
      how you do it, so long as you can tell me where everything went."
    asides:
      - if: attended.basics_5
        text: The millstone has been brought down to invigilate. It cracks its knuckles.
    tasks:
      goldfish:
        text: The goldfish first. The stove's heat is in its water, and it has begun doing lengths.
        choices:
          - label: Throw the heat back
            tag: burn
            pass: It crosses the room in a red streak and goes in at the stove door. The goldfish resumes its thought.
            fail: >
              You hit the stove twice and the register with all the rest. Mrs Okonjo rescues the fish with a ladle.
          - label: Carry the bowl to the stove
            check: endurance medium
            pass:
              text: >
                You hug it against the frozen iron until the two have settled it between them. She writes "Slow,
                correct, pink." A good deal of the heat has stayed in your jersey.
              trait: warm_pocket
            fail:
              text: >
                Halfway there you have to put it down, quickly, on your foot. The fish finishes the exam in a mug.
              hp: -1
          - label: Draw it off in one thread
            check: infusion 20
            pass:
              text: >
                The heat comes out like wool from a jumper, and you wind it on to the coals. Not a degree is dropped
                on the floor, and Mrs Okonjo gets down to check.
              marks: 2
            fail: You draw too much. The goldfish looks out at you from a block of ice with a wet centre.
      anvil:
        text: >
          Next, the anvil's weight is in the feather. It is a great deal more than you could lift. A wand, a pair of
          tongs and some thick gloves have been left helpfully beside it. "Which will you be wanting?"
        answers:
          - label: None of them
            right: true
            also: [none, neither, bare hand, skin, nothing]
            text: She takes the tray away, looking like someone whose trap has been admired.
          - label: The gloves, for safety
            text: You stand for a minute in perfect safety, with nothing happening.
          - label: The wand, held close
            text: It bends until the tip is looking at you.
        choices:
          - label: Take hold of it bare-handed
            check: strength medium
            pass:
              text: >
                You ignore the gloves, hook the anvil down, and stand with a palm on each while the weight goes
                through you like a train. "Lovely," says Mrs Okonjo, and has the next row watch where your hands are.
              marks: 2
            fail:
              text: The weight gets as far as your hips and stops for a rest. She has to unload you.
              hp: -2
          - label: Float the feather up
            tag: lift
            pass: >
              For once it is as light as it looks. You tow the anvil down beside it and, with a bare hand on each, let
              the weight go home.
            fail: >
              You restore the weight while the anvil is still on the ceiling. There is now a short way to the cellar.
          - label: Shift it a kilo at a time
            check: vigor 7
            magic: true
            subjects: basics
            pass:
              text: >
                You go to and fro with bare palms, like someone bailing. The anvil sinks by inches and lands with a
                click. By the last trip you can tell a kilo to the gram, and will never need to be taught it.
              study_points: 1
            fail: You lose count and overdo it. The feather leaves by the skylight.
      culprit:
        text: >
          Last, a real case. The old stone font in the corner was robbed of its coldness by one of three fifth-years,
          who sit on a bench looking innocent for a shilling each. "Before you start, what will give the right one
          away?"
        answers:
          - label: A fidget shared with the font
            right: true
            also: [habit, fidget, change]
            text: Three fifth-years sit on their hands.
          - label: Unusually cold fingers on one hand
            text: The robbery was in June. You shake hands with all three, and one of them charges extra.
          - label: A lie about that night
            text: All three tell you one, with pleasure. It is what the shilling is for.
        choices:
          - label: Hold the font and wait
            check: will medium
            pass: After ten dull minutes it jiggles one foot. So, by then, does the fifth-year on the left.
            fail: You give up a minute too soon and pick the one with the shifty eyes. He was born with them.
          - label: Shine a light across it
            tag: light
            pass: Lit from the side, the dust shows a tiny, regular jiggle. The left end of the bench has the same.
            fail: You dazzle all three suspects, and they acquire an identical habit of blinking.
          - label: Chat until they forget themselves
            check: charisma medium
            pass: >
              You get them on to the subject of school pies. One starts jiggling a foot in perfect time with the font.
            fail: They are delightful. The hour ends while you are telling them about your aunt.
          - label: Watch them as you watched her
            if: flag.basics_saw_chalk
            check: will easy
            pass: You have done this before, on harder material. The one on the left, you say; the foot.
            fail: Your eye keeps sliding to Mrs Okonjo's chalk, and you very nearly accuse the examiner.
    pass:
      text: >
        Mrs Okonjo goes round the room with one finger, as if for dust. "Lovely," she says, and for once there is no
        question after it.
      bond: {teacher: 2}
    fail:
      text: >
        "Well, it's all somewhere," says Mrs Okonjo. She hands you a mop and, while you use it, goes through the whole
        thing again from the goldfish.
      studied: basics

  - id: basics_final
    course: basics
    week: 12
    title: The Locked Trunk
    text: >
      Old Punctual rings you in, and everyone is still surprised. Each candidate has been given a chalk square of
      floor containing an iron trunk, a saucer of blue salt and a card. The card says PUT IT BACK. There is nothing on
      the other side; you all look.

      "Something's been taken from something," says Mrs Okonjo. "It's a small crime, and I committed it on Sunday.
      There's a tide coming on Friday, so I'd like to know that you can manage without me."
    asides:
      - if: flag.basics_fetched_crock
        text: She is wearing a very old hair ribbon round her wrist, and has given you the square by the stove.
    tasks:
      trunk:
        text: >
          The victim is inside the trunk. The trunk is roomy, locked, and has no keyhole on the outside. Something in
          there is ticking in a discouraged way.
        choices:
          - label: Step inside without the lid
            tag: travel
            pass:
              text: >
                You arrive crouching, and find a bolt on the inside and a mantel clock in your lap. "Lovely," says Mrs
                Okonjo. "And who was standing in the way?" It was an invigilator, who is still getting up.
              demerits: 1
            fail: You arrive in the next candidate's trunk. The next candidate is already there.
          - label: Drive out the hinge pins
            check: strength medium
            pass:
              text: >
                She warded the lock and never said a word about hinges. Inside sits a mantel clock. You tap the pins
                back in afterwards, and are the only candidate to get the marks for tidying up.
              marks: 2
            fail: You bend the poker. She opens the trunk for you and makes a small mark; it holds a clock.
          - label: Take the toughness from the bolt
            check: destruction 66
            pass:
              text: >
                You move it into your breakfast roll. The bolt snaps like chalk and reveals a mantel clock. "And where
                did it go?" You knock on the desk with the roll. She gives you a mark and lets you keep it.
              marks: 2
              give: ships_biscuit
            fail: >
              You get the toughness of your own braces. The clock is handed out to you while you hold your trousers
              up.
      salt:
        text: >
          The clock looks whole. You must say what is missing, and you may take only three grains from the saucer to
          find out. "What will you have to do to them?"
        answers:
          - label: Wet them with a finger
            right: true
            also: [wet, water, lick, damp]
            text: She moves the rest of the saucer out of range.
          - label: Weigh them against plain salt
            text: They balance beautifully. So they would with a thunderstorm in them.
          - label: Warm them over a candle
            text: You now have three warm grains, more soundly asleep than ever.
        choices:
          - label: Reason from what the clock lacks
            check: intellect medium
            pass: It ticks, it chimes and it is nine minutes out in both directions. She has taken its accuracy.
            fail: You conclude that it lacks a cuckoo. It has never had one.
          - label: Put a grain on your tongue
            check: luck medium
            pass: >
              You know at once that it is seventeen minutes and four seconds past ten. Accuracy, you say, precisely.
            fail: You get a grain of ordinary salt, and then two more. You report that the clock was less savoury.
          - label: Invent a spell to ask it
            check: smart 8
            rushed: true
            magic: true
            subjects: basics
            pass: >
              Three columns, one breath. The grains hop on to your ruler and land dead on the inch marks. Accuracy.
            fail: You leave FROM WHERE blank, and for a quarter of an hour you have no idea what day it is.
      home:
        text: >
          The label under the saucer confirms it: accuracy. A spider, you notice, has built between the clock's hands,
          trusting them to go on wandering about in the same corner. Now send it home. What comes first?
        answers:
          - label: Seeing to the spider
            right: true
            also: [spider, move, warn, web]
            text: Go round and ask who's leaning on it. Mrs Okonjo looks hard at her register, smiling.
          - label: Wording the terms of the loan
            text: You have got as far as "Whereas" when she asks who is lending the clock its own property.
          - label: Wiping off her habit
            text: >
              You polish for some time. It was a small crime and left none, and if it had you would be polishing
              still.
        choices:
          - label: Let it lean home
            tag: dispel
            pass: You lift the spider on to your cuff, wet the salt and let go. The hands sweep round to the truth.
            fail: >
              You push when you should let go. The accuracy lodges in a boy nearby, who tells you exactly what he
              thinks of you.
          - label: Spoon it in by hand
            check: dexterity medium
            pass: You go a grain at a time, slowly enough for the spider to pack. The clock strikes with the bell.
            fail: >
              Your sleeve catches the saucer. The floor is now perfectly level, and the pencils do not know what to
              do.
          - label: Pour it through the works
            check: infusion 67
            pass: {text: It runs in along the mainspring while the spider rides the minute hand to safety., points: 1, marks: 2}
            fail: Half goes in. The minute hand is now beyond reproach, and the hour hand thinks it is teatime.
          - label: Hold up the exam for the spider
            if: attended.basics_11
            check: diplomacy medium
            pass:
              text: >
                You point out that someone is leaning on it. Mrs Okonjo brings a matchbox, and the rest is only pouring.
              bond: {teacher: 2}
            fail: You plead so long for the spider that time is called with the salt still dry.
    pass:
      text: >
        "And where did it go?" asks Mrs Okonjo. Home, you say. She writes your mark and blows on her chalk. Overhead,
        the bell does the little shake for her.
      points: 1
      bond: {teacher: 2}
    fail:
      text: >
        Mrs Okonjo surveys your square and pushes up her sleeves. "It took me forty-one years," she says. "Shall we
        say after lunch?"
      bond: {teacher: 1}
