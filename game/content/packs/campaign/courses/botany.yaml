lessons:
  - id: botany_1
    course: botany
    week: 1
    title: A Week Off the Groundsel
    text: >
      Mr Adeyemi takes you round the beds in an undertone. The leeks are not what they were. The mint has been seen in
      other people's pots. Last comes a marrow on a tapestry hassock, and he removes his hat. "Hortensia. She's going
      to the County."

      Growth, he explains, is time, and time has to come from somebody. You take a week off a weed and hand it to a
      seedling. By tomorrow the week will have slid home, but whatever the seedling ate and drank in it, it keeps. "So
      water first. I knew a lettuce given a dry fortnight. We don't discuss it."
    asides:
      - if: element == nature
        text: The runner beans lean after you as you pass. "Oh, they're like that with anyone new," says Mr Adeyemi.
    spell: bring_on
    learned: >
      Your radish shoulders out of the soil with a squeak. The groundsel beside it folds up two leaves and puts them
      away.
    practised: You get it backwards four times and raise the finest groundsel in the county. On the fifth, a radish.
    checks:
      - text: Choose a weed that can spare a week.
        pass: You pick a dandelion old enough to be glad of it.
        fail: Yours came up on Tuesday. It goes back to being a seed, with three days owing.
      - text: Work out seven days' water for one radish.
        pass:
          text: Half a can, poured slowly. Something of the radish's relief comes back up your arm.
          essence: 1
        fail: You allow a thimble. The result could be used to peg a tent.
      - text: Mr Adeyemi asks what else a seedling gets in a week, besides bigger.
        pass: Slugs, you say. He grips your sleeve as if you had known the family.
        fail: Seven nights of slug arrive in four seconds. You can hear it.
      - text: Write the label, giving both of the plant's ages.
        pass: Sown Monday, aged eleven days. It looks wrong and gets a tick.
        fail: According to your label the radish is older than the school.
    approach:
      text: >
        Hortensia needs a pupil to take her measurements every Friday. Mr Adeyemi holds out the tape. Meanwhile {who}
        has brought on a thistle by mistake, from directly above it, and cannot stand up.
      choices:
        - label: Take the tape
          manner: diligent
          text: >
            Sixty-one centimetres round. You are shown where the book is kept, and told who is not to know. Behind you
            there is a long tearing noise.
          bond: {teacher: 2, who: -1}
          set: botany_keeps_tape
        - label: Unhook your neighbour
          manner: help
          text: >
            It comes out a prickle at a time. The tape goes to somebody else and so does the next part of the lesson.
          bond: {who: 2}
          focus: -1
          deed: help
        - label: Guess her girth by eye
          manner: show_off
          check: luck medium
          pass:
            text: Sixty-one, you say, and sixty-one she is. Mr Adeyemi asks who you have been talking to.
            marks: 1
          fail:
            text: >
              "Fifty?" He covers the end of the marrow where ears would be.
            bond: {teacher: -1}
    extra:
      label: Bring on a whole row
      check: farming 22
      pass:
        text: >
          Twelve turnips come up in order, left to right, like a scale on the piano. You are allowed to keep the one
          that came up first.
        give: turnip
      fail: The week lands on the handle of your hoe. It is ash, and it comes into leaf.
    closing:
      text: >
        You eat the radishes at the gate. They taste hurried. Mr Adeyemi stays behind to tell Hortensia what he
        thought of you all.

  - id: botany_2
    course: botany
    week: 2
    title: What the Rhubarb Does with It
    text: >
      The whole school is talking about the Alderman. Mr Adeyemi agrees that it is shocking, and has anybody noticed
      the chard? He leads you into the forcing shed and shuts the door. In the dark, the rhubarb is growing so fast
      that it creaks.

      "Plants were moving qualities long before we took it up. This one can't abide its own poison, so it packs the
      lot off to the leaves. Keep it in the dark, it panics, and it sends the sourness after. Never ask whether a
      plant is safe. Ask where it's putting things."
    asides:
      - if: fear == dark
        text: There is one candle, and it is at the far end. You learn the position of the door by heart.
      - if: familiar == glow_snail
        text: >
          {familiar} is asked to wait outside, as a bad influence.
    checks:
      - text: By touch alone, find where the stalk stops being food.
        pass: Two fingers below the leaf the skin turns cold. You cut there.
        fail: You cut high and lick your thumb. For ten minutes your face is drawn shut like a purse.
      - text: A potato has been left on a windowsill. Say where it is putting things.
        pass: In the green patch, facing outwards. "At us," Mr Adeyemi agrees. "After all I did."
        fail: You say that it looks happy enough. He says that is what it wants you to think.
      - text: Pull a stalk without alarming the crown.
        pass:
          text: A twist and a slide, and the plant goes on creaking. The stalk is yours.
          give: rhubarb
        fail: The entire shed goes silent. Not one of them will grow again until you have turned your back.
      - text: Account for the leaves, now that they hold everything unpleasant.
        pass: You suggest boiling them to scour the pans. It turns out the kitchen has done so for years.
        fail: You put them on the compost, and the compost puts them back on the path.
    approach:
      text: >
        A seed catalogue sticks out of Mr Adeyemi's coat, on its nail by the door. It is addressed to Canon Thrupp,
        who has won the marrow cup eight years running, and it has been steamed open. Your crumble wants rubbing, and
        {who} has spilt the only other bowl of flour.
      choices:
        - label: Read it by the candle
          manner: snoop
          check: dexterity medium
          pass:
            text: >
              The Canon has ordered forty feet of lamp wick and a sack of sugar. You pocket the free sample and think
              about wicks.
            give: marrow_seed
            set: botany_read_catalogue
          fail:
            text: >
              The coat comes down, then the nail, then the candle. "It was misdelivered," says a voice in the
              blackness. "Demerit."
            demerits: 1
        - label: Go halves on your flour
          manner: help
          text: You make two thin crumbles, with the rhubarb showing through like knees.
          bond: {who: 2}
          focus: -1
        - label: Rub your own crumble
          manner: diligent
          text: >
            Yours comes out like good gravel, and is wrapped in a leaf for you to take away. {who} presents stewed
            fruit, and looks at your parcel throughout.
          give: rhubarb_crumble
          bond: {who: -1}
    extra:
      label: Bake it with no sugar
      check: cooking 24
      pass:
        text: You chase the last sourness into one corner of the dish and mark the corner with a clove.
        points: 1
      fail: >
        You chase the sourness into one corner and then somebody turns the dish round. Mr Adeyemi has to sit down on a
        bucket.
    closing:
      text: >
        The method goes into your book with a pink thumbprint. Outside, Hortensia measures seventy centimetres, and is
        told not to let it go to her head.
      recipe: rhubarb_crumble

  - id: botany_3
    course: botany
    week: 3
    title: Hortensia Has Been Got At
    text: >
      "Sixty-eight," says Mr Adeyemi. "She was seventy." He has not shaved. Marrows do not get smaller by themselves,
      so today you are going to plant a guard of nettles and learn to use them.

      A nettle spends all summer making its sting and has only so much. Draw the sting with your wand and you may
      throw it where you please, but the plant stands there soft as flannel until it gets it back. "People think
      they're spiteful. They're savers. That one's been putting a little by since April."
    asides:
      - if: flag.botany_keeps_tape
        text: >
          He has you read out both figures from the book, and then asks gently whether you have been sleeping well.
    spell: nettle_rash
    learned: The sting leaves your wand with a whine. Across the garden, the scarecrow comes up in lumps.
    practised: >
      You draw the sting perfectly and then stop to think where to send it. It waits in your armpit until you decide.
    checks:
      - text: Tell a full nettle from a spent one without touching either.
        pass: The spent one has a ladybird asleep on it.
        fail: You resort to touching. Your first guess is the full one, and so, somehow, is your second.
      - text: Space the guard so that an ankle cannot pass.
        pass: You stagger two rows, a hand apart. Mr Adeyemi tries it and yelps with satisfaction.
        fail: Your ring is flawless, and you planted it from the inside.
      - text: Say how long a robbed nettle stays harmless.
        pass:
          text: A day at most, unless it is picked and boiled first. You pick one on the strength of that.
          give: nettle
        fail: For ever, you say, and wear one as a buttonhole. This will come up again tomorrow at lunch.
      - text: Examine the soil round the hassock for signs of an intruder.
        pass: There are none. The only boots here are size ten and have been pacing.
        fail: You take a plaster cast of a sinister round footprint. It is where he stands the watering can.
    approach:
      text: >
        A respectable woman has stopped on the other side of the hedge, and is admiring the view. She is Canon
        Thrupp's housekeeper. She wonders, to the air, whether it is true about the sixty-eight, and there is a clink
        from her glove. Mr Adeyemi is at the far end with his back turned, heeling in nettles bare-handed.
      choices:
        - label: Sell her the figure
          manner: snoop
          text: >
            She is gone before the coins are warm. By teatime Hortensia has had a get-well card, and Mr Adeyemi has
            been told who it was by the hedge.
          money: 3
          bond: {teacher: -2}
        - label: Tell her ninety, and rising
          manner: show_off
          check: charisma medium
          pass:
            text: >
              She has to hold on to the gate. When he hears, Mr Adeyemi takes you behind the shed and gives you a seed
              from the family.
            bond: {teacher: 3}
            give: marrow_seed
          fail:
            text: >
              She asks to see you show it with your arms. You step back to make room, into the guard.
            hp: -2
        - label: Plant up the gap she is using
          manner: diligent
          text: >
            Three rows, staggered, with no gloves, while she watches. The view is not what it was, and she moves on.
            You have one plant over.
          marks: 1
          give: nettle
          hp: -2
    extra:
      label: Sting one greenfly off a rose
      check: tussle 9
      magic: true
      subjects: [botany]
      pass:
        text: It drops, astonished. The greenfly on either side go on eating.
        points: 1
      fail: You hit the rose. It has had thorns all its life and never known what it was like.
    closing:
      text: >
        Mr Adeyemi sets a deckchair inside the ring and lays out a flask and a whistle. "Canon Thrupp," he remarks,
        "has very long arms for a clergyman."

  - id: botany_4
    course: botany
    week: 4
    title: Bitter Wins
    text: >
      The wall is weeping and the raised beds have risen. You reach the herb bed by plank. Sea water has got into some
      of the watering cans, and Mr Adeyemi wants to know which, so he hands round spoons. Then he has you chew a
      woolly grey leaf from a jar and try again. Every can tastes the same.

      "Horehound. Never has a good word for anyone. It's so bitter that the tongue stops taking other callers, and
      salt can walk straight past. You could eat a spoonful and never know. It's all still in you, mind. Hiding a
      thing doesn't move it."
    asides:
      - if: flag.knows_salt
        text: >
          You have had salt on your mind lately. You write down the part about the spoonful and draw a box round it.
    checks:
      - text: With your tongue out of action, find the salted can.
        pass: You let a drop from each dry on your sleeve. One leaves a white ring.
        fail: You go by taste regardless and give the parsley two pints of the North Channel.
      - text: A real remedy shifts the harm. Steep a spent nettle so that it wants poison back.
        pass: The brew turns clear and leans slightly towards the foxgloves.
        fail: You use a full nettle. It is an excellent cure for feeling all right.
      - text: Try sugar, mint and horehound on brine, and rank them.
        pass: Sugar makes it worse and mint makes it cold. Only the bitter leaf hides it altogether.
        fail: You try all three at once. Mr Adeyemi holds your belt while you lean over the side.
      - text: Say how you would know, afterwards, that you had been fed salt.
        pass:
          text: You would be thirsty. "It always comes out," he says happily, and makes a note by your name.
          bond: {teacher: 1}
        fail: You say there would be no way of telling, and ask if you might get a drink of water.
    approach:
      text: >
        The marrow bed has slipped a mooring and is making for the byre with Hortensia aboard. Your antidote is a
        minute from the boil. {who} has the end of the rope, and is being walked slowly towards the edge.
      choices:
        - label: Tail on to the rope
          manner: help
          text: Between you, you bring two tonnes of loam alongside. Your pan has boiled down to a stain.
          bond: {who: 2, teacher: 1}
          focus: -2
        - label: Leap aboard and steer
          manner: show_off
          check: dexterity hard
          pass:
            text: You punt her home with a beanpole. Something knocks, low down, under the staging.
            marks: 1
            deed: triumph
            set: botany_heard_knock
          fail:
            text: You clear the water and land in last week's nettles.
            hp: -2
        - label: Watch your pan
          manner: diligent
          text: >
            You take it off at the first bubble. There is a splash, but it is not the kind that affects a tincture.
          give: nettle_antidote
          bond: {who: -2}
    extra:
      label: Name six herbs after horehound
      check: herbalism 26
      pass:
        text: >
          You do it by the feel of the leaves on your lip. He gives you a pinch of seed, his own bed being rather
          bare.
        give: horehound_seed
      fail: You identify the fourth as sage. It is the label.
    closing:
      text: >
        You copy out the antidote. At lunch Mr Bolo asks whether the soup wants salt, and none of the Botany class can
        help him.
      recipe: nettle_antidote

  - id: botany_5
    course: botany
    week: 5
    title: The Evidence of the Stump
    text: >
      Hortensia is down to sixty-five, and one of her side shoots has been cut. Mr Adeyemi has roped off the stump
      with bindweed. "She'll tell us when," he says. "They can't keep anything to themselves."

      A cut stem is wet for a day and brown by the third. After that it puts out one pair of leaves below the wound
      for each week gone by. Count the pairs and you have the date. A clean slant means a blade, and a rag means
      teeth. Bring On won't fake it, since hurried leaves come pale.
    asides:
      - if: clue.cut_horehound
        text: >
          You have seen a bedful of stumps already this term. You start counting on your fingers before he has
          finished.
    spell: bindweed
    learned: >
      You lend the bindweed a notion of where to go. It has a rake, a barrow and a passing second-year before you can
      say stop.
    practised: >
      Bindweed turns to the left. You spend the hour urging it to the right, and are cut out of it at the bell, having
      got the idea.
    checks:
      - text: Date the practice stump on the mint.
        pass: Three pairs of leaves, so three weeks. He checks his diary and says it was for the potatoes.
        fail: You count leaves singly and put the crime in the summer holidays.
      - text: Read Hortensia's stump.
        pass: One dark pair and a clean slant. Last Friday, with good secateurs, by somebody who cared.
        fail: You breathe on it too closely and the cordon takes you into custody.
      - text: Blade or teeth? Examine the kale.
        pass: Teeth, lower jaw only, from the direction of the byre. A goat looks away.
        fail: You describe a short, left-handed man with pinking shears.
      - text: One of five stumps has been brought on to look older. Find it.
        pass:
          text: Its leaves are the colour of celery. You feel the borrowed week still humming there, and draw it off.
          essence: 1
        fail: You denounce a variegated ivy, which has always looked like that.
    approach:
      text: >
        By now several people have worked it out. Last Friday, in the flood, Mr Adeyemi snipped a shoot free of the
        mooring rope, and he has clearly forgotten. He is composing a letter to the Bishop about Canon Thrupp. {who}
        nudges you.
      choices:
        - label: Unmask him before the class
          manner: show_off
          text: >
            You lay out the case and produce the secateurs from his own pocket. It is worth a mark, and he gives it
            without looking at you.
          marks: 1
          bond: {teacher: -3}
        - label: Lead him to it privately
          manner: help
          check: diplomacy medium
          pass:
            text: >
              You wonder aloud who was near her that day. He gets there by himself, and eats the first page of the
              letter.
            bond: {teacher: 4}
          fail:
            text: You hint so delicately that he adds a paragraph about the Canon's sister.
            focus: -1
            set: botany_letter_sent
        - label: Hand in the date, no name
          manner: diligent
          text: Stumps give dates, and you stick to that. The letter catches the noon ferry.
          focus: 1
          set: botany_letter_sent
    extra:
      label: Date every cut in the hedge
      check: endurance hard
      pass:
        text: >
          Two hundred stumps later you can prove that the hedge is clipped on the first of the month, by someone who
          gives up near the end.
        points: 1
      fail: Somewhere past ninety you begin seeing pairs of leaves with your eyes shut, and walk into the water butt.
    closing:
      text: >
        One snipped shoot cannot account for five centimetres. Mr Adeyemi runs the tape round her again, in case it
        was the tape.

  - id: botany_7
    course: botany
    week: 7
    title: All One Family
    text: >
      Everyone else is rigging beds for the Regatta. You are looking at a tree that bears apples, pears and, on one
      low branch, something Mr Adeyemi calls a youthful mistake.

      Put the sweetness of one tree into another and it slides home by morning. Graft them, green layer to green
      layer, and it stays, because there is now only one tree and the sweetness has reached its owner. "Anything on
      the same root can pass things about for ever. No spell, no terms, nothing in writing. It's how the plums have
      kept their money."
    asides:
      - if: flag.botany_letter_sent
        text: >
          The Bishop has replied. Mr Adeyemi is using the letter to bind a graft, with the word "unfounded" on the
          inside.
      - if: flag.botany_heard_knock
        text: >
          You think of that knock under the marrow staging, and wonder how much vine there is that nobody has seen.
    checks:
      - text: Find the living layer under the bark.
        pass: It is as thin as a stamp and smells of cucumber.
        fail: You go on whittling in search of it until you have a very nice peg.
      - text: Pick a partner for a pear from quince, leek and gatepost.
        pass: The quince. They are cousins, although he gathers there was some coolness over a will.
        fail: You pick the gatepost. To everyone's discomfort, it seems keen.
      - text: Send a pinch of redness up from the root and see where it settles.
        pass:
          text: >
            It crosses the join without slowing, and a pear blushes. The ease of it leaves you with magic to spare.
          essence: 1
        fail: It stops at the join, where you have tied in your cuff. The cuff ripens.
      - text: Say which way things flow when two fruits share a stem.
        pass: Towards whichever needs them more. Mr Adeyemi nods, stops nodding, and then thinks of something else.
        fail: Downhill, you say. He invites you to explain the top of a tree.
    approach:
      text: >
        There is one slip left of the Drowned Pippin, from an orchard that is now under the channel, and Mr Adeyemi
        finds that he cannot choose. It will certainly take on the tough old crab, and taste a little of crab. On the
        quince it might be glorious, or die. Old Jory Moss has asked for it too, to plant by the water where it can
        see home.
      choices:
        - label: Put it on the crab
          manner: diligent
          text: >
            You bind it so neatly that the tree does not notice for an hour. There will be Drowned Pippins in four
            years, slightly sour, and the label has your name on it.
          marks: 1
          bond: {moss: -1}
        - label: Risk the quince
          manner: show_off
          check: vigor 8
          magic: true
          subjects: botany
          pass:
            text: >
              It takes with a jolt. One blossom opens, six months early, smelling of a place that nobody has stood in
              since the Surge.
            marks: 1
            essence: 2
          fail:
            text: >
              The quince will not have it in the house. Mr Adeyemi puts the slip in his buttonhole and wears it for
              the rest of the day.
            bond: {teacher: -3}
        - label: Carry it over to Moss
          manner: help
          text: >
            Moss pushes it into the bank, asks it something, and plaits a ring of sedge round it slowly enough for you
            to follow. "Might," they say.
          recipe: growing_wreath
          bond: {moss: 2, teacher: -1}
    extra:
      label: Graft a tomato to a potato
      check: farming 32
      pass:
        text: It crops at both ends. "That's most of a supper," says Mr Adeyemi, a little scandalised.
        points: 1
      fail: >
        You join the wrong halves, and get a plant with tomato roots and potato leaves that is no use to anybody and
        thrives.
    closing:
      text: >
        Hortensia is sixty-four. She has been fed nightly on beef tea for a fortnight and, by the book, ought to be
        the size of a sofa.

  - id: botany_8
    course: botany
    week: 8
    title: The Lodger
    text: >
      With salt rationed and the infirmary queue out of the door, you are to learn field dressing. A dock leaf is
      broad, dull and feels almost nothing, so it has room for other people's pain. It grows beside nettles because
      that is where the trade is. Draw the hurt out, lay it in the leaf, and bury the leaf where nobody kneels.

      The best docks are under the marrow staging. Mr Adeyemi crawls in after them and stops. "Who," he says, "is
      this?" On the far end of Hortensia's own vine, in the dark, lies a second marrow, shaped like a boot.
    asides:
      - if: flag.botany_heard_knock
        text: So that was the knock. It has a dent in it about the width of a beanpole.
      - if: fear == tight_spaces
        text: The gap under the staging is fourteen inches. You offer to take his word for it.
    spell: dock_leaf
    learned: The smart goes out of your wrist and into the leaf, which droops a little, like someone handed a coat.
    practised: You move the sting to your other wrist, your knee and your left ear. It finds the leaf by elimination.
    checks:
      - text: Match the size of the leaf to the size of the hurt.
        pass:
          text: >
            A thumb of leaf for a nettle, a whole one for a rake. There is enough over for an old bruise of your own.
          hp: 2
        fail: You put a banged elbow into a seedling. It spills, and everyone nearby says "Ow."
      - text: Say what is left once the pain has gone.
        pass: The reason for it. You take the thorn out as well.
        fail: Nothing, you say, standing comfortably on the rake.
      - text: Work out how a marrow with no daylight has reached nine kilos.
        pass: Same root. She has been passing it her dinners since September.
        fail: You suggest that it broke in. Mr Adeyemi would love to believe you.
      - text: Dispose of the used leaves.
        pass: You dig them in behind the shed and mark the place with a skull on a lolly stick.
        fail: >
          You leave them on the bench. A prefect, checking for curfew-breakers, sits down in two dozen stings and a
          toothache.
    approach:
      text: >
        Mr Adeyemi has the secateurs open round the stranger's stalk. "I nursed her," he says. "I read to her. And all
        this time she's been keeping somebody." His hand is shaking, and he asks if one of you would mind.
      choices:
        - label: Do the cutting
          manner: diligent
          text: >
            You clip the stalk and pot it in wet sand, where it may get by. Hortensia's leaves turn to face the wall.
            It was a textbook cut.
          marks: 1
          bond: {who: -2}
          set: botany_cut_lodger
        - label: Plead for the little one
          manner: help
          text: >
            You point out that she gets it from him. He blows his nose and shuts the secateurs, and the rest of the
            hour goes on finding a second hassock.
          bond: {teacher: 3}
          focus: -1
        - label: Crawl in and check for more
          manner: snoop
          check: endurance medium
          pass:
            text: >
              There are no more, but there is a windfall from some earlier scandal. By the time you back out with it
              he has lost the heart to cut anything.
            give: marrow
          fail:
            text: >
              You find where the nettle guard has spread to. The secateurs are needed for getting you out, and the
              stranger is reprieved.
            hp: -2
    extra:
      label: Treat Mr Adeyemi's shins
      check: healing 28
      pass:
        text: >
          Five weeks of sentry duty go into a barrowload of dock. He flexes a foot and tells you something
          unrepeatable about the celery.
        bond: {teacher: 2}
        essence: 1
      fail: You draw off the numbness, which was all that he had been relying on.
    closing:
      text: >
        The second marrow goes into the book as The Lodger. Mr Adeyemi supposes that he owes Canon Thrupp an apology,
        and says he will let it mature.

  - id: botany_9
    course: botany
    week: 9
    title: The Also-Rans
    text: >
      The wall has moved a foot, and Mr Adeyemi has decided that you all need feeding. Seven marrows who were never
      going to the County lie on the potting bench. He introduces each one, with its faults.

      "A marrow tastes of nothing because it's nearly all spare room. You can stuff it with whatever you like: onions,
      warmth, the feeling of having had a lie-in. It all slides home by tomorrow, but you've done a day's work on it
      by then, and no dinner ever lasted longer. That's all cookery is, and don't tell Mr Bolo I made it sound short."
    asides:
      - if: flag.botany_cut_lodger
        text: >
          The Lodger sits in its pot of sand on the sill. Overnight a tendril from outside has got the window open.
      - if: skill.cooking >= 30
        text: He gives you the sharp knife without comment, and everyone else the other kind.
    checks:
      - text: Knock on your marrow and judge how much it will hold.
        pass: A low, roomy note. It would take a pound of rice and most of a summer afternoon.
        fail: Something knocks back. You ask for a different marrow.
      - text: Pack it in the right order.
        pass: Heavy things go at the ends and feelings in the middle, with breadcrumbs between to stop them mixing.
        fail: The comfort gets into the string. People stand about chewing string, deeply consoled.
      - text: For the second tray, draw something nourishing from the garden without robbing it.
        pass:
          text: You take the warmth off the top of the compost, and leave the smell. A little sticks to your fingers.
          essence: 1
        fail: You take the vigour from the horseradish. Your marrow has to be held down on the tray.
      - text: Say how soon it must be eaten.
        pass: Within the day, unless it is well salted. After that it is only a vegetable.
        fail: You say it will keep until Christmas, and are shown one that somebody kept.
    approach:
      text: >
        The first tray comes out of the ashes with one perfect slice on it. It should go up to be marked. {who} has
        been bailing since six and missed breakfast, and over the fence a fifth-year is holding up coins.
      choices:
        - label: Send it up for marking
          manner: diligent
          text: >
            Mr Adeyemi eats it slowly, saying that he knew its mother. Next to you a stomach makes a noise like a
            drain.
          marks: 1
          bond: {who: -1}
        - label: Slide it to your neighbour
          manner: help
          text: Colour climbs out of {who}'s collar and reaches the ears. You are marked on the burnt end.
          bond: {who: 2}
          focus: -1
          deed: favour
        - label: Auction it over the fence
          manner: show_off
          check: charisma medium
          pass:
            text: You get a second fifth-year interested, and after that you need only hold the plate.
            money: 3
          fail:
            text: Your patter carries. It is the first Mr Adeyemi has heard of its curing baldness.
            demerits: 1
    extra:
      label: Stuff one with a night's sleep
      check: infusion 32
      pass:
        text: You borrow it from the byre cat, who has plenty. The marrow comes out of the oven breathing slowly.
        give: stuffed_marrow
      fail: It leaks. Your whole bench drops off in a row, and the marrow burns.
    closing:
      text: >
        You write the recipe down too full to hold the pencil properly. Seven stalks are buried by the shed, and he
        says a few words about each, not all of them kind.
      recipe: stuffed_marrow

  - id: botany_10
    course: botany
    week: 10
    title: Leaving Home by Air
    text: >
      Botany meets by lantern now, after the sandbags. With the wards drawing on everyone's weight, you cross the
      garden in long, dreamy strides. Mr Adeyemi has a flowerpot of gravel in each pocket and says it is a perfect
      night for thistles.

      A thistle seed flies by leaving its weight with its mother. She stands there getting heavier all autumn, and as
      each child lands it sends for its share. "So you give yours to something rooted, and you pick your spot before
      it's sent on. They never write otherwise. She's very brave about it."
    asides:
      - if: fear == heights
        text: He says that nobody need go above the bean poles. You had not thought of bean poles as tall before.
      - if: familiar == jackdaw
        text: >
          {familiar} settles on the shed to watch you try flying, and calls some friends.
    spell: thistledown
    learned: >
      The thistle sinks an inch into the soil. You pass over the cabbages at the pace of a thought, with your
      bootlaces hanging down.
    practised: >
      You leave all your weight behind except the weight of your head. It is some time before you travel the right way
      up.
    checks:
      - text: Choose something to hold your weight while you are gone.
        pass: The old pear tree, which will hardly notice.
        fail: You choose a lettuce. There is a wet crunch and you are back.
      - text: Read the wind from a pinch of down.
        pass: It goes over the shed, dips at the water butt and circles back. You plan a round trip.
        fail: You breathe in at the wrong moment. All you learn is the direction of a sneeze.
      - text: Allow for what the wards have already borrowed.
        pass:
          text: You hand over a third less than the book says, and keep the effort you saved.
          essence: 1
        fail: You hand over more than you have, and are fetched down from the weathercock with a rake.
      - text: Send for your weight a little at a time.
        pass: You come down on the path like a letter on a mat.
        fail: It arrives all together, over the cold frame. Luckily the glass was taken for the wall.
    approach:
      text: >
        A gust takes the seed drawer off the bench, and forty years of saved packets go up into the lamplight. Mr
        Adeyemi can name each one as it leaves. The useful ones are heading for the reedbeds. One very old envelope,
        in a woman's writing, is going straight up by itself, and he has not named that one.
      choices:
        - label: Net the useful ones
          manner: diligent
          text: >
            You get downwind with the strawberry net and are dragged through the kale. Next year's garden is saved,
            and he tells you to keep whatever went down your neck.
          marks: 1
          give: [turnip_seed, nettle_seed]
          hp: -1
        - label: Go up after the envelope
          manner: help
          check: flight 8
          magic: true
          subjects: botany
          rushed: true
          pass:
            text: >
              You catch it level with the tide tower. "Sweet peas," he says. "My mother's. They've been dead for
              years." He puts it in his hat.
            bond: {teacher: 4}
            essence: 1
          fail:
            text: >
              Your weight is sent on early. From inside the hedge you watch the envelope cross the moon.
            hp: -2
            bond: {teacher: 1}
        - label: See what was under the drawer
          manner: snoop
          text: >
            One stray packet, and a small bottle marked FOR JUDGING DAY. He sees you holding it, and says that you had
            better have it, now that it has been looked at.
          give: [nerve_drops, rhubarb_seed]
          bond: {teacher: -2}
    extra:
      label: Cross the garden without touching
      check: transportation 34
      pass:
        text: >
          From the top of the arc you can see over the wall. The sea is a good deal nearer the top than you had
          pictured.
        points: 1
      fail: The wind drops. You hang directly above the manure for six minutes, feeling your weight come back.
    closing:
      text: >
        Hortensia is tied down for the night with pyjama cord. The County judge is coming next Friday, since no one
        will insure a marrow on the ferry.

  - id: botany_11
    course: botany
    week: 11
    title: A Day and a Night in the Shed
    text: >
      Miss Ferrule, the County judge, has had both finalists locked in the potting shed since yesterday evening. Every
      show does this. Borrowed size slides home within a day, so whatever is on the table when she turns the key is
      what the plant really grew.

      "You can only cheat by gardening," Mr Adeyemi whispers. "It's a terrible system." The door opens. Canon Thrupp's
      entry, Magnificat, is as big as it ever was, and smells of toffee. Hortensia lies beside it with her hassock.
      You are to act as stewards and touch nothing without gloves.
    asides:
      - if: flag.botany_read_catalogue
        text: >
          There is a tiny hole in Magnificat's stalk. Forty feet of wick and a sack of sugar, you think. He has been
          feeding it like a lamp.
      - if: flag.botany_keeps_tape
        text: You are asked to bring the book. A term of Fridays is in it, all in your writing.
    checks:
      - text: Check the shed for anything a borrowed quality could sleep in.
        pass: You run a wet finger along both trestles and taste it. No salt.
        fail: You confiscate Miss Ferrule's sandwiches.
      - text: Read the steelyard by lantern, allowing for the wards.
        pass: The wards take from people only. You leave the figures alone, and they are right.
        fail: You add a third to everything and briefly award the cup to the trestle.
      - text: Prove from the stalks that both were cut this week.
        pass:
          text: Still damp, barely browning, no new leaves. Miss Ferrule asks if you have thought of judging.
          bond: {teacher: 1}
        fail: You date Hortensia's to next Tuesday.
      - text: Rule on whether sugar water, fed by wick, is magic.
        pass: It drank the stuff, so it owns it. This is legal, and you have to say so with Mr Adeyemi watching.
        fail: You call it sorcery. The Canon forgives you, at length.
    approach:
      text: >
        Magnificat is ahead by forty grams. Miss Ferrule bends to find her pen. Hortensia is still on the hook, {who}
        is holding the lantern, and the pan is a very short way from your thumb.
      choices:
        - label: Call out the true weight
          manner: diligent
          text: Your voice sounds loud in the shed. Mr Adeyemi says "Quite right," and goes to look at a wall.
          marks: 1
          bond: {teacher: -1}
        - label: Lean on the pan
          manner: show_off
          check: dexterity hard
          pass:
            text: >
              Only Mr Adeyemi sees. He lifts your thumb off before the judge stands up, and whispers that it is the
              nicest thing anyone has ever tried to do for her.
            bond: {teacher: 4}
          fail:
            text: >
              Hortensia gains two kilos, and Miss Ferrule follows them up your sleeve. She weighs her again with you
              outside.
            demerits: 1
            deed: cheat
        - label: Enter the Lodger under Novelties
          manner: help
          text: >
            You and {who} run for it and miss the summing-up. It is the only entry, and gets a card for Most Like a
            Boot.
          bond: {teacher: 2, who: 1}
          focus: -2
          set: botany_lodger_placed
    extra:
      label: Carry Magnificat to the ferry
      check: strength hard
      pass:
        text: >
          It weighs about what you do at present. The Canon tips you, and says that he has always been terrified of Mr
          Adeyemi.
        money: 3
      fail: You lift, and being the lighter party, go up instead. The Canon sends for a barrow.
    closing:
      text: >
        Second place is a blue card. Mr Adeyemi props it where Hortensia can see. "She'd have walked it, if she'd kept
        it all for herself," he says, and he tells this to everyone he meets, all the way across the yard.

exams:
  - id: botany_midterm
    course: botany
    week: 6
    title: The Trouble in Bed Nine
    text: >
      Mr Adeyemi has let one raised bed go entirely to the bad and moored it in the middle of the pond. It took him
      all summer and he has not enjoyed the things he heard. You are to get aboard, find out when the beans were cut,
      and have something fit to eat on this plate by the bell. He will be in the deckchair, not saying a word.
      "Although I will just mention that the sorrel lies."
    asides:
      - if: fear == deep_water
        text: >
          The pond is two feet deep. There is a heron standing in it to prove this, and you keep your eye on its
          knees.
    tasks:
      boarding:
        text: >
          The bed floats four yards out, with a hedge of nettles along the near side. Its mooring rope lies slack in
          the water. A tuft of bindweed is growing on the bank by your foot.
        choices:
          - label: Haul it in and push through
            check: strength medium
            pass:
              text: >
                It comes in like a cow to a gate. You turn it by the corner and step on at the back, where there are
                no nettles. It is the first time this year that anyone has come aboard without treading on something,
                and Mr Adeyemi means to tell people.
              bond: {teacher: 3}
              marks: 1
            fail:
              text: You pull, and it is you that moves. You arrive at the nettles lying down.
              hp: -2
          - label: Draw the sting and wade
            check: tussle 6
            magic: true
            subjects: [botany]
            pass: >
              You throw the whole hedge's savings at the pond, which fizzes. The nettles brush your face like a towel.
            fail: You disarm every nettle but one, and use that one to pull yourself up.
          - label: Lash the bed to the bank
            tag: bind
            pass: Your line takes a turn round the corner post and draws tight. You walk over with dry feet.
            fail: You make something very fast to the bank. It is the deckchair, and he asks to be let out.
      stumps:
        text: >
          Three bean stems have been cut, at different times. One is brown and bare, one has two dark pairs of leaves,
          and one has four pairs the colour of candle wax. Which was cut first?
        choices:
          - label: Read the stumps
            check: herbalism 20
            pass: The dark one, a fortnight ago. The pale one was done this morning and hurried along to fool you.
            fail: You choose the one with most leaves. From the deckchair comes the sound of a man biting his hat.
          - label: Get him gossiping
            check: charisma medium
            pass: >
              You remark that the middle one seems a quiet sort. "Quiet! Two weeks ago, that one," he begins, and has
              to give you the mark.
            fail: You get twenty minutes on the private life of a shallot.
          - label: Cut your own and compare
            tag: grow
            pass:
              text: >
                You snip a fourth stem and give it a month. Its leaves come out waxy, and the forgery is plain to see.
                The fourth stem was his exhibition runner. He gives you the mark in a whisper.
              bond: {teacher: -4}
            fail: Your sample grows over the other three and hides the question.
      plate:
        text: >
          There is rhubarb, a patch of seedling radishes, and a row of lettuces that have been watered with either
          rain or brine. Mr Adeyemi made you chew horehound at the gate. He has tucked a napkin into his collar.
        choices:
          - label: Make something of the rhubarb
            check: cooking 19
            pass: You cut two fingers below the leaf and serve it in thin pink coins. He asks if there is any more.
            fail: You garnish it with the leaf. He lays down his fork and asks you to think about what you have done.
          - label: Eat lettuce and await thirst
            check: endurance medium
            pass: After the third lettuce your tongue feels like a doormat. You serve him the second.
            fail: You eat the whole row to be certain. It was the fifth, and there is none left.
          - label: Hurry the radishes
            tag: grow
            pass: You remember to water first. They come up crisp and slightly out of breath.
            fail: >
              They shoot straight past radish into flower. You put them in a jar, and he says that it is a kind
              thought.
    pass:
      text: >
        "I always said you'd turn out well," says Mr Adeyemi, "whatever the onions thought." He sends you off with
        something from the good bed.
      give: rhubarb
    fail: >
      He writes the mark very small. It will go no further, he promises, and as you shut the gate you hear him
      starting to tell the leeks.

  - id: botany_final
    course: botany
    week: 12
    title: Everything Must Go Upstairs
    text: >
      The great tide is forecast for tonight, and Mr Adeyemi has torn up the paper he set. The beds will float, but
      they will float in salt water. What matters has to be got into the seed loft, over the potting shed, before
      lunch. "You'll be marked on what's alive in the spring," he says. "I'll estimate." He has put on his show suit,
      with the blue card in the breast pocket.
    asides:
      - if: flag.botany_lodger_placed
        text: The Lodger has gone up already, wearing its certificate.
      - if: flag.botany_cut_lodger
        text: In the loft, you notice, someone has tied the Lodger's stalk back on to a length of the old vine.
    tasks:
      pippin:
        text: >
          The old grafted tree cannot be moved, and last night's wind has half torn off its best branch. Save the
          variety somehow. The green layer is still wet.
        choices:
          - label: Graft a slip to potted stock
            check: farming 26
            pass:
              text: >
                Green meets green. You can carry the whole future of the thing under one arm. It is the only answer
                that would survive a flood, and he marks it accordingly.
              marks: 2
            fail: You graft it upside down. Should it live, it will be an apple that has to be dug for.
          - label: Close the tear
            tag: mend
            pass: The hurt goes off into the weeds and the branch lifts. You strap it well above the flood mark.
            fail: The branch heals beautifully, to the clothes prop.
          - label: Hold it up while he binds
            check: endurance medium
            pass: He takes a quarter of an hour and tells you who the tree's real father was. Your arms last.
            fail:
              text: Your elbows go. So does the branch, by way of your head, along with nine apples.
              hp: -2
      sulk:
        text: >
          The mint knows that something is up. It has bolted the gate with its roots and got in among the nettles, and
          the potted herbs are all on the other side.
        choices:
          - label: Set the bindweed on it
            check: vigor 7
            magic: true
            subjects: [botany]
            pass: They have disliked each other for years. You carry the pots out while they are busy.
            fail: They turn out to have a great deal in common. Now there are two of them holding the gate.
          - label: Offer it a pot upstairs
            check: diplomacy medium
            pass: >
              You set down the big glazed one and look away. When you look back it is full of mint and the gate is
              swinging.
            fail: It takes the pot and keeps the gate.
          - label: Settle the whole border
            tag: calm
            pass: The fright drains off, and the roots unclench from the latch one at a time.
            fail: You soothe the nettles until they lie down across the path, at ankle height.
          - label: Find the one master root
            needs: skill.herbalism >= 45
            check: herbalism 52
            pass:
              text: It is under the third flagstone. One tug, and six yards of mint come away like knitting.
              essence: 1
            fail: You follow it a long way, and it ends in Mr Adeyemi's turn-up.
      hortensia:
        text: >
          That leaves Hortensia, who holds all of next year's seed. She weighs thirty-one kilos. The loft door is
          twelve feet up and the ladder has gone to the wall.
        choices:
          - label: Float her up
            tag: lift
            pass: >
              Her weight goes into the ground and she rises, turning slowly, with Mr Adeyemi running about underneath
              holding out his hat.
            fail: The hassock ascends, alone, and shuts the loft door behind it.
          - label: Climb the pear tree with her
            check: strength hard
            pass:
              text: >
                You go up with her buttoned inside your oilskin. Mr Adeyemi cannot watch, and has it described to him.
              bond: {teacher: 2}
            fail: You get as far as the first fork, where you both remain until he fetches a rope.
          - label: Open her and take the seed
            check: cooking 24
            pass: >
              He nods and turns his back. You lift out four hundred seeds unmarked, and there will be supper for
              everybody on the wall.
            fail: You raise the knife, catch his eye, and cut a small piece off the bench.
    pass:
      text: >
        The loft door shuts on the lot. Mr Adeyemi folds one flat white seed into a paper and puts it in your hand.
        "Don't tell the others," he says, and goes to do the same for the others.
      give: marrow_seed
    fail: >
      He finishes the job himself, in the good suit. Some people are late croppers, he says. He once had a medlar that
      did nothing for nine years, and then died, but it had been about to.
