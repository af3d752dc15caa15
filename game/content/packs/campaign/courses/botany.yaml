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
      - text: >
          "You'll want a week," says Mr Adeyemi. "Now, who's going to give it? They're all listening, so point
          quietly."
        answers:
          - label: The month-old dandelion
            right: true
            also: [dandelion, month]
            text: >
              "She'll be glad to. She's been telling people she's three weeks as it is."
          - label: The chickweed that came up on Tuesday
            text: >
              "Three days old, and you'd ask it for seven? It'd be a seed, and in debt."
          - label: A dead thistle
            text: >
              "He's had all his, poor soul. You can't take a collection from the departed."
          - label: Nobody, the wand has plenty
            text: He looks down the end of your wand and asks who you have got in there.
        pass: You ease seven days off the top, like skin off cocoa, without disturbing the rest.
        fail: You pull too hard, and get a week with a bit of somebody's August stuck to it.
      - text: Work out seven days' water for one radish.
        pass:
          text: Half a can, poured slowly. Something of the radish's relief comes back up your arm.
          essence: 1
        fail: You allow a thimble. The result could be used to peg a tent.
      - text: >
          "Say I give this bean a week today, well watered, and it puts on four inches. What do I find tomorrow, when
          the week's gone home?"
        answers:
          - label: A bean four inches taller
            right: true
            also: [taller, four inches, keeps, same]
            text: >
              "It ate those inches. Nobody can ask for their dinner back."
          - label: A bean shrunk back
            text: >
              "That's what the groundsel would like you to think."
          - label: No bean
            text: >
              "It's a loan, my dear, not a moneylender."
          - label: A bean twice that tall
            text: >
              "On whose time? You'll have the whole bed talking."
        pass: >
          You remember that a week has slugs in it too, and put down soot. He grips your sleeve as if you had known
          the family.
        fail: >
          You forget that a week has slugs in it too. Seven nights of them arrive in four seconds. You can hear it.
      - text: Write the label, giving both of the plant's ages.
        pass: Sown Monday, aged eleven days. It looks wrong and gets a tick.
        fail: According to your label the radish is older than the school.
    approach:
      text: >
        Hortensia needs a pupil to take her measurements on Fridays, and there is a test for the post. "Here's a cress
        that wants six days to be fit for my sandwich. It drinks a cup a day. I've two cups in the can, and the pump's
        across the garden. That dock's ten days old. What do you do first?"
      choices:
        - label: Fetch four more cups
          also: [get more water, go to the pump]
          right: true
          goto: dock
          text: You slop back from the pump and pour all six. "Didn't even reach for the wand," he tells the leeks.
          focus: 1
        - label: Give it the six days, then water
          goto: dock
          text: It has two lovely days and four in the desert. He bows his head, sows another and waters it himself.
          focus: -1
        - label: Pour the two cups and begin
          also: [water it now]
          goto: dock
          text: It gets as far as Sunday. "We shan't discuss it," he says, and fetches the water for a second one.
          bond: {teacher: -1}
    steps:
      dock:
        text: >
          The cress gets its six days and is eaten. "Now {who} wants six for another, straight away, off that same
          dock. And I want a dock left at the end. What do you say?"
        choices:
          - label: Wait until tomorrow, or find another weed
            right: true
            text: >
              "Four days left in it, till the six come home. You'd have had it owing." He puts the tape in your hand.
              Hortensia is sixty-one centimetres round, and you are told who is not to know.
            marks: 1
            bond: {teacher: 2}
            set: botany_keeps_tape
          - label: Go ahead, it is ten days old
            text: >
              It was. The dock folds itself up, goes back into the ground and is a seed with two days owing. {who} is
              blamed.
            bond: {who: -1}
          - label: Take them back from the first cress
            text: >
              Mr Adeyemi, who has swallowed the first cress, asks you to point that somewhere else. The tape goes to
              another pupil.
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
    scenery:
      hassock: Tapestry, borrowed from the chapel. Hortensia overhangs it at both ends.
      mint: It is in its own pot at the moment, looking as though it had never left.
      seedling, radish, cress, bean, lettuce: >
        Two leaves and a thread. It has no idea what sort of week it is about to have.
      dock, weed: Ten days old and pleased with itself. It will not miss a few.
      can, watering can: Two cups left in it, by the slosh.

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
      - text: >
          He holds a potato to the candle. It has been left on a windowsill, and has gone green down one side. "She's
          no leaves yet, and she's frightened of being eaten. What do I do about supper?"
        answers:
          - label: Cut away the green
            right: true
            also: [cut, green, peel, trim]
            text: >
              "That's where she's putting it. Facing out, at us. After all I did."
          - label: Eat the green and leave the white
            text: >
              "Because greens are good for you." He moves the potato out of your reach.
          - label: Throw her out, potatoes are poison
            text: >
              "I did ask you never to ask that. There's three quarters of a nice woman there."
          - label: Eat it all
            text: >
              "It does look happy enough. That's what it wants you to think."
        pass: You go through the rest of the sack with a knife, and find two more who were up to something.
        fail: >
          By one candle the whole sack is the same colour. So is your thumb.
      - text: Pull a stalk without alarming the crown.
        pass:
          text: A twist and a slide, and the plant goes on creaking. The stalk is yours.
          give: rhubarb
        fail: The entire shed goes silent. Not one of them will grow again until you have turned your back.
      - text: >
          "Now, the stalks are sweet because the sourness has gone up top. Suppose I'm clever, and cut off every leaf
          as it shows. What have I got in a week?"
        answers:
          - label: Sour, nasty stalks
            right: true
            also: [sour, poison, nasty, worse]
            text: >
              "It's got to put it somewhere. My uncle tried it. He could never whistle afterwards."
          - label: The sweetest rhubarb in the county
            text: >
              "And the poison's gone where? Abroad?"
          - label: No poison anywhere
            text: >
              "It goes on making it, my dear. It's all it has for a hobby."
          - label: Sweeter roots
            text: >
              "I've known those roots for years. Never a sweet word."
        pass: You bag the day's leaves, with everything unpleasant in them, for the kitchen to scour pans with.
        fail: You put the day's leaves on the compost, and the compost puts them back on the path.
    approach:
      text: >
        A seed catalogue sticks out of Mr Adeyemi's coat, on its nail by the door. It is addressed to Canon Thrupp,
        who has won the marrow cup eight years running, and it has been steamed open. Your crumble wants rubbing, and
        {who} has spilt the only other bowl of flour.
      choices:
        - label: Read it by the candle
          also: [read the letter]
          manner: snoop
          check: dexterity medium
          pass:
            text: >
              The Canon has ordered ten yards of lamp wick and a sack of sugar. You pocket the free sample and think
              about wicks.
            give: marrow_seed
            set: botany_read_catalogue
          fail:
            text: >
              The coat comes down, then the nail, then the candle. "It was misdelivered," says a voice in the
              blackness. "Demerit."
            demerits: 1
        - label: Go halves on your flour
          also: [share my flour]
          manner: help
          text: You make two thin crumbles, with the rhubarb showing through like knees.
          bond: {who: 2}
          focus: -1
        - label: Rub your own crumble
          also: [make my crumble]
          manner: diligent
          text: >
            Yours comes out like good gravel, and is wrapped in a leaf for you to take away. {who} presents stewed
            fruit, and looks at your parcel throughout.
          give: rhubarb_crumble
          bond: {who: -1}
    extra:
      label: Bake it with no sugar
      also: [bake it]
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
    scenery:
      rhubarb, forcing shed, shed, leaves:
        text: Pink, blind and in a fearful hurry. You can hear it getting taller.
        responses:
          taste: The stalk is nearly sweet. You have been told about the leaves.
      chard: There does not seem to be anything the matter with it, but you have not heard what Mr Adeyemi has.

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
      - text: >
          "Two nettles. One had its sting drawn an hour ago, and I've forgotten which. No touching. Who do we ask?"
        answers:
          - label: The goat, by which one she eats
            right: true
            also: [goat, eats]
            text: She goes straight to the left one and takes it like lettuce. "No loyalty at all," he says.
          - label: The ruler, for the shorter one
            text: >
              "It's lost its savings, not its figure."
          - label: The paler leaves
            text: They are the same green. "They keep up appearances," he whispers.
          - label: Our noses
            text: You get yours very close to the right-hand one. It is not that one.
        pass: You go down the row sorting full from spent by who has a ladybird asleep on them.
        fail: >
          Sorting the rest of the row, you resort to touching. Your first is a full one, and so, somehow, is your
          second.
      - text: Space the guard so that an ankle cannot pass.
        pass: You stagger two rows, a hand apart. Mr Adeyemi tries it and yelps with satisfaction.
        fail: Your ring is flawless, and you planted it from the inside.
      - text: >
          "A boy draws a nettle's sting on Friday morning and throws it at a wall. He wears the nettle in his
          buttonhole, in a little tube of water, all weekend. How does he get on?"
        answers:
          - label: He is stung by Saturday lunch
            right: true
            also: [stung, saturday, a day, comes back]
            text: >
              "In the middle of the soup. It all comes home, you know."
          - label: Safe until it saves up more
            text: >
              "It won't need to. The old one knows the address."
          - label: He is safe for good
            text: >
              "That's what he said. He's a solicitor now, and still holds his head to one side."
          - label: The wall stays sore
            text: >
              "Walls get over things. By Saturday it's not the wall's business."
        pass:
          text: You pick a spent one and scald it straight away, which is the only thing that stops it.
          give: nettle
        fail: >
          You pick a spent one for scalding, put it in your back pocket, and forget. This will come up again tomorrow.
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
      - text: >
          Your tongue is out of action, and so is everyone's. "One of these cans is sea. The parsley's waiting. How
          will you find it?"
        answers:
          - label: Dry a drop from each
            right: true
            also: [dry, evaporate, sleeve, ring]
            text: One of them leaves a white ring on your sleeve. "It can't hide from a cuff," he says.
          - label: Take a much bigger mouthful of each
            text: You get through a pint and a half. It is all delicious, in the sense of tasting of horehound.
          - label: Chew more leaf
            text: >
              "That's shutting the other eye."
          - label: Stir in sugar and taste again
            text: The sugar calls, and is told that your tongue is not at home.
        pass: One can has dried white round the spout. You chalk a skull on it and water the parsley from the next.
        fail: >
          He sets the guilty can carefully apart, where it is handiest. The parsley gets two pints of the North
          Channel.
      - text: A real remedy shifts the harm. Steep a spent nettle so that it wants poison back.
        pass: The brew turns clear and leans slightly towards the foxgloves.
        fail: You use a full nettle. It is an excellent cure for feeling all right.
      - text: Try sugar, mint and horehound on brine, and rank them.
        pass: Sugar makes it worse and mint makes it cold. Only the bitter leaf hides it altogether.
        fail: You try all three at once. Mr Adeyemi holds your belt while you lean over the side.
      - text: >
          "Say I stew horehound in that sea water until you'd swear there was no salt in it. Then I give it to the
          lettuces. What do they say?"
        answers:
          - label: They die of the salt
            right: true
            also: [die, salt, wilt, dead]
            text: >
              "They've no tongues to fool. Hiding a thing doesn't move it."
          - label: They thrive, as the salt has gone
            text: >
              "Gone where? You'd be thirsty all afternoon and they'd be dead by three."
          - label: They turn bitter, but live
            text: >
              "They were always bitter. It's the living I'd worry about."
          - label: Nothing much
            text: >
              "Not to your face," he agrees, "but you'd find them lying down."
        pass:
          text: >
            You drink a spoonful, for science, and chart your thirst by the quarter hour. "It always comes out," he
            says happily.
          bond: {teacher: 1}
        fail: You drink a cupful, for science, record no effect, and ask if you might get some water.
    approach:
      text: >
        Now a pan of your own, for a goat that has been at the foxgloves. "An empty nettle wants poison back, so it's
        the empty you're after. Boiling fixes her just as she is, full or empty. And the goat won't touch anything
        that tastes of nettle, but horehound boiled is only hay." You have a fresh nettle, a grey leaf and a pan on
        the boil.
      choices:
        - label: Draw the sting
          right: true
          goto: pan
          text: You throw it in the pond, which fizzes. The nettle hangs over your finger like a wet ribbon.
          focus: 1
        - label: Put the nettle in the pan
          goto: pan
          text: >
            You have made a quart of permanent sting. The steam gets you under the chin. He hands you a spent one and
            a clean pan.
          hp: -2
        - label: Put the horehound in the pan
          goto: pan
          text: >
            The garden smells of haymaking. He finds you another leaf, and draws the sting himself, to be on the safe
            side.
          focus: -1
    steps:
      pan:
        text: One empty nettle, one grey leaf, and the water rolling. The goat has begun to see things.
        choices:
          - label: Boil the nettle, cool it, add the leaf
            right: true
            goto: adrift
            text: >
              The brew turns clear and leans towards the goat. She drinks it with a puzzled look, and there is a
              bottle over.
            give: nettle_antidote
            marks: 1
          - label: Boil them both together
            goto: adrift
            text: >
              It is a perfect antidote, tasting strongly of nettle. The goat returns it to you, from a distance of
              four feet.
            status: wet
          - label: Steep them both cold
            goto: adrift
            text: >
              She takes it and brightens. "And tomorrow the sting comes home," says Mr Adeyemi, "to wherever that
              nettle is." He runs for his own bottle.
            bond: {teacher: -1}
      adrift:
        text: >
          There is a shout. The marrow bed has slipped a mooring and is making for the byre with Hortensia aboard.
          {who} has the end of the rope, and is being walked slowly towards the edge.
        choices:
          - label: Tail on to the rope
            manner: help
            text: Between you, you bring two tonnes of loam alongside. Your hands are no use for writing afterwards.
            bond: {who: 2, teacher: 1}
            focus: -1
          - label: Leap aboard and steer
            manner: show_off
            check: dexterity hard
            pass:
              text: You punt her home with a beanpole. Something knocks, low down, under the staging.
              essence: 1
              deed: triumph
              set: botany_heard_knock
            fail:
              text: You clear the water and land in last week's nettles.
              hp: -2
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
      - text: >
          The practice stump is on the mint. It is brown, with a ragged top, and below the wound there are six dark
          leaves. "Well? What happened to her, and when?"
        answers:
          - label: Bitten, three weeks ago
            right: true
            also: [bitten three, teeth three, three weeks bitten]
            text: He checks his diary. "The goat's birthday," he says.
          - label: Bitten, six weeks ago
            text: You have counted the leaves singly, and put the crime in the summer holidays.
          - label: Snipped off, three weeks ago
            text: >
              "With what? A bread knife? Look at the state of her."
          - label: Cut on Tuesday
            text: >
              "And grew all that since? She's forward, but she's not as forward as that."
        pass: You draw it life size, with the pairs numbered. He would like a copy to show the mint.
        fail: You crush a leaf while counting, and then another to be sure of the smell. It is now a week more recent.
      - text: Read Hortensia's stump.
        pass: One dark pair and a clean slant. Last Friday, with good secateurs, by somebody who cared.
        fail: You breathe on it too closely and the cordon takes you into custody.
      - text: Blade or teeth? Examine the kale.
        pass: Teeth, lower jaw only, from the direction of the byre. A goat looks away.
        fail: You describe a short, left-handed man with pinking shears.
      - text: >
          One last stump, on a bean. It has two dark pairs of leaves, and then three more pairs the colour of celery.
          "Somebody's been clever. When was she really cut?"
        answers:
          - label: Two weeks ago
            right: true
            also: [two, fortnight]
            text: >
              "And hurried on three, to put it in somebody else's fortnight. I name no clergymen."
          - label: Five weeks ago
            text: >
              "That's just what you were meant to think. You'd hang the wrong slug."
          - label: Three weeks ago
            text: >
              "You've kept the forgery and thrown away the bean."
          - label: Only yesterday
            text: >
              "The pale ones, perhaps. But nobody can hurry that green."
        pass:
          text: You feel the borrowed time still humming in the stem, and draw it off.
          essence: 1
        fail: Looking round for more forgeries, you denounce a variegated ivy, which has always looked like that.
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
      - text: >
          "I want this pear to have the quince's scent, and still have it at Christmas. Four people have told me how.
          Who's right?"
        answers:
          - label: Graft a quince shoot on to it
            right: true
            also: [graft, shoot, join]
            text: >
              "One tree, one purse. They're cousins, too, though there was some coolness over a will."
          - label: Move the scent across by wand
            text: >
              "Lovely till tomorrow. Then it's home to mother."
          - label: Plant them close together
            text: >
              "I've lived next to the Canon for nineteen years, and nothing's rubbed off."
          - label: Tie them bark to bark
            text: >
              "That's only holding hands. It's the green layer or nothing."
        pass: You cut the two slants so alike that they stick before you have the raffia on.
        fail: >
          You bind it all up beautifully, and then notice the gatepost is included. To everyone's discomfort, it seems
          keen.
      - text: Send a pinch of redness up from the root and see where it settles.
        pass:
          text: >
            It crosses the join without slowing, and a pear blushes. The ease of it leaves you with magic to spare.
          essence: 1
        fail: It stops at the join, where you have tied in your cuff. The cuff ripens.
      - text: >
          "Here's a puzzle. I feed and feed the top branch of that tree, and the apples on it get smaller. Nobody's
          been near it. No spell would last. Where would you look?"
        answers:
          - label: Elsewhere on the same root
            right: true
            also: [root, same tree, other branch, another fruit]
            text: >
              "For somebody hungrier. Yes." Mr Adeyemi nods, stops nodding, and then thinks of something else.
          - label: At the tree next door
            text: >
              "Not a penny passes between them. They're not even grafted."
          - label: For a thief with a wand
            text: >
              "And it'd all be back by breakfast. I've been through that. I've sat up."
          - label: Nowhere, it is used up
            text: >
              "Things aren't used up, my dear. They're had by somebody."
        pass: You trace the sap with a pinch of blue, and map the whole tree's private arrangements.
        fail: You trace the sap with a pinch of blue, lose it at the second fork, and find it later in your tea.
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
      check: farming 48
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
      - text: >
          "A girl treads on a thorn. You lay the hurt in a dock leaf and she skips off, good as new. What have you
          forgotten?"
        answers:
          - label: The thorn
            right: true
            also: [thorn, cause, pull it out]
            text: >
              "She's skipping it further in. The pain was the only one who knew."
          - label: To thank the dock
            text: >
              "It wouldn't notice. That's the beauty of it."
          - label: A second leaf, for the other foot
            text: >
              "What's the other foot done?"
          - label: Nothing at all
            text: Nothing, you say, standing comfortably on the rake.
        pass: You treat three real cases from the queue, and get out a splinter, a tack and part of a pen.
        fail: You treat a boy from the queue so thoroughly that he goes off with his foot still in the bucket.
      - text: >
          He has backed out, with cobweb on him. The stranger is nine kilos and has never seen daylight. "And
          Hortensia wasting away since September. How? How was it done?"
        answers:
          - label: She has been feeding it
            right: true
            also: [feeding, same root, vine, sharing]
            text: >
              "Same root," he says. "I taught it. I stood there last week and taught it."
          - label: Someone moved her weight by wand
            text: >
              "Every day for eight weeks, under my deckchair? I'd like to think so."
          - label: It broke in
            text: Mr Adeyemi would love to believe you.
          - label: It has been given the docks' time
            text: >
              "Then it'd be pale, and they'd be seedlings. Look at them. Fat as aldermen."
        pass: You add up everything she has lost since September. It comes to the stranger, to the gram.
        fail: You crawl in to measure it and come out with the girth of the flowerpot next door.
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
      check: healing 46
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
      - text: >
          "You want warmth for the second tray, and the garden's got to do without it till tomorrow. There'll be a
          frost tonight. Who can spare it?"
        answers:
          - label: The top of the compost heap
            right: true
            also: [compost, heap]
            text: >
              "Makes more than it knows what to do with. Like my sister."
          - label: The seedlings in the frame
            text: >
              "They'd have it back tomorrow," he agrees, "for the funeral."
          - label: The beehive
            text: He listens at it a moment. "They say no."
          - label: Nobody, just make some
            text: >
              "Make some," he repeats to the marrows. "That's the modern child."
        pass:
          text: You lift the warmth off in one piece, and leave the smell. A little sticks to your fingers.
          essence: 1
        fail: Your wand strays over the horseradish. Your marrow has to be held down on the tray.
      - text: >
          "I've a marrow and a lie-in here today, and the friend they're for isn't coming till Monday. How do I make
          the lie-in keep?"
        answers:
          - label: Dry salt
            right: true
            also: [salt, salted]
            text: >
              "In a twist of paper, on the side. She wets it when she eats it. It's the only larder there is."
          - label: Tie it up with plenty of string
            text: >
              "It isn't a ferret."
          - label: Keep it cold
            text: >
              "Then on Monday she has a cold marrow, and somebody's overslept on Saturday."
          - label: Bake it very hard
            text: He shows you one that somebody baked very hard. It is holding the door open.
        pass: You label yours with the hour at which it will be only a vegetable.
        fail: You label yours "Best before", and can't think what.
    approach:
      text: >
        The last marrow is for the night shift on the wall: six hours, in sleet, on a ledge, and they must not drop
        off in either sense. "There's room for one big thing and one small," says Mr Adeyemi. "Whatever you put in,
        somebody goes without. Big one first."
      choices:
        - label: The warmth out of your own coat
          manner: help
          goto: small
          text: It is just the right shape for a person. You do the rest of the lesson with your teeth going.
          marks: 1
          hp: -2
        - label: The cockerel's wakefulness
          manner: diligent
          goto: small
          text: >
            Nobody will close an eye, though they may shout at dawn. Tomorrow the byre sleeps till ten, and Ms Haugen
            will know whom to thank.
          marks: 1
          bond: {haugen: -2}
        - label: The grip of the ivy
          manner: show_off
          check: herbalism 67
          goto: small
          pass:
            text: >
              You unpick it a rootlet at a time, taking one in three, so that the ivy never feels it go. Anyone who
              eats this could stand on that ledge in a hurricane.
            marks: 1
            points: 1
          fail:
            text: You take it all. The ivy comes off the shed in one piece, like a rug, with you beneath.
            hp: -2
    steps:
      small:
        text: >
          That leaves a hollow the size of an egg. Beside you {who}, who has been bailing since six and is down for
          the night shift, is trying not to look at it. Over the fence a fifth-year is holding up coins.
        choices:
          - label: Fill it with your own breakfast
            manner: help
            text: >
              The feeling of porridge goes out of you and into the end slice, which you mark with a clove for {who}.
              The page swims a bit afterwards.
            bond: {who: 3}
            focus: -1
            deed: favour
          - label: Fill it with onions
            manner: diligent
            text: >
              They do nothing at all but make it nice. Mr Adeyemi says that in nineteen years you are the first to
              remember that it has to be eaten.
            bond: {teacher: 2}
          - label: Sell the space
            manner: snoop
            check: charisma medium
            pass:
              text: >
                He wants somewhere to leave his dread of Latin until tomorrow. The night shift will be uneasy about
                verbs.
              money: 3
            fail:
              text: Your patter carries. It is the first Mr Adeyemi has heard of its curing baldness.
              demerits: 1
    extra:
      label: Stuff one with a night's sleep
      check: infusion 58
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
      - text: >
          "Very nearly all of you, to be left with somebody for ten minutes. Who's it to be?"
        answers:
          - label: The old pear tree by the shed
            right: true
            also: [pear, tree]
            text: >
              "Rooted, and she's carried worse. She had the whole choir in her once."
          - label: A lettuce
            text: There is a wet crunch and you are back.
          - label: The big iron wheelbarrow on the path
            text: >
              "Rooted, I said." It is on a slope. Your weight is last seen going through the gate.
          - label: Your neighbour
            text: >
              {who} has just had the same idea. You both stay exactly where you are, straining.
        pass: You hand it over gradually, as one puts a sleeping child on a bed.
        fail: You hand it over all at once, and every leaf in the neighbourhood comes down.
      - text: Read the wind from a pinch of down.
        pass: It goes over the shed, dips at the water butt and circles back. You plan a round trip.
        fail: You breathe in at the wrong moment. All you learn is the direction of a sneeze.
      - text: >
          "The book says a pupil of sixty kilos leaves fifty-nine, and flies on the one. But the wards have had a
          third of her already. What does she leave tonight?"
        answers:
          - label: Thirty-nine kilos
            right: true
            also: ["39", thirty-nine, thirty nine]
            text: >
              "And keeps one to steer with. You'd be surprised who forgets."
          - label: Fifty-nine, as the book says
            text: >
              "Nineteen more than she's got. We had a boy do that. He sends a card from Norway."
          - label: Nineteen kilos
            text: >
              "That's leaving the third and keeping the rest. She'll get over a cabbage, with a run."
          - label: Seventy-nine kilos
            text: >
              "Making it up to the thistle, is she? Out of what?"
        pass:
          text: You work out your own on the back of a seed packet, and keep the effort you saved.
          essence: 1
        fail: >
          You work out your own with your boots on, take them off, and are fetched down from the weathercock with a
          rake.
      - text: Send for your weight a little at a time.
        pass: You come down on the path like a letter on a mat.
        fail: It arrives all together, over the cold frame. Luckily the glass was taken for the wall.
    approach:
      text: >
        A gust takes the seed drawer off the bench, and half a lifetime of saved packets go up into the lamplight. Mr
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
              years." He buttons it inside his shirt.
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
      check: transportation 59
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
          There is a tiny hole in Magnificat's stalk. Ten yards of wick and a sack of sugar, you think. He has been
          feeding it like a lamp.
      - if: flag.botany_keeps_tape
        text: You are asked to bring the book. A term of Fridays is in it, all in your writing.
    checks:
      - text: >
          "Steward," says Miss Ferrule. "A competitor wants borrowed weight to outlast my day and night, and come on
          just before the weighing. What am I searching him for?"
        answers:
          - label: Salt and a little water
            right: true
            also: [salt, blue, water]
            text: >
              "A waxed packet in the marrow all night, and a wet hatpin in the morning. I have struck off two
              magistrates for it."
          - label: A wand
            text: >
              "He may have six. He has been on the wrong side of my door since yesterday."
          - label: Horehound leaves
            text: >
              "That would hide a taste. I do not propose to eat them."
          - label: A flask of strong beef tea
            text: >
              "That is called gardening. I am sorry to say that it is allowed."
        pass: You run a wet finger along both trestles and taste it. Nothing but trestle.
        fail: You confiscate Miss Ferrule's sandwiches.
      - text: Read the steelyard by lantern, allowing for the wards.
        pass: The wards take from people only. You leave the figures alone, and they are right.
        fail: You add a third to everything and briefly award the cup to the trestle.
      - text: Prove from the stalks that both were cut this week.
        pass:
          text: Still damp, barely browning, no new leaves. Miss Ferrule asks if you have thought of judging.
          bond: {teacher: 1}
        fail: You date Hortensia's to next Tuesday.
      - text: >
          A wick is found in Magnificat's stalk. It has been drinking sugar water since August. Mr Adeyemi objects,
          and Miss Ferrule turns to you. "Is that weight its own?"
        answers:
          - label: Yes, it drank it
            right: true
            also: ["yes", drank, own, legal]
            text: What a plant eats, it keeps. You have to say so with Mr Adeyemi watching.
          - label: No, it will slide home tomorrow
            text: >
              "It has had a day and a night to do so," she says. "Where would it go? The grocer's?"
          - label: No, it is sorcery
            text: The Canon forgives you, at length.
          - label: Only if lent on terms
            text: >
              "By a bag of sugar? Aloud?"
        pass: You enter the ruling in the show book, in a hand that does not shake much.
        fail: You enter the ruling in the show book under Jams.
    approach:
      text: >
        Magnificat is ahead by ninety grams. Miss Ferrule bends to find her pen. Hortensia is still on the hook, {who}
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
          - label: Hold the bed against the bank
            tag: bind
            target: plants
            pass: The bed swings in, bumps, and stays as if it had been planted. You walk over with dry feet.
            fail: You make something very fast to the bank. It is the deckchair, and he asks to be let out.
      stumps:
        text: >
          Three bean stems have been cut, at different times. One is brown and bare, one has two dark pairs of leaves,
          and one has four pairs the colour of candle wax. Name the one that was cut first, and then prove it.
        answers:
          - label: The one with dark leaves
            right: true
            also: [dark, two, second]
            text: The deckchair creaks, in a pleased way.
          - label: The one with four waxy pairs
            text: From the deckchair comes the sound of a man biting his thumb.
          - label: The bare one
            text: >
              "Three days," says somebody, not saying a word.
        choices:
          - label: Read the stumps
            check: herbalism 20
            pass: The dark one, a fortnight ago. The pale one was done this morning and hurried along to fool you.
            fail: You lose count, begin again, and end by dating the bean pole.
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
          rain or brine. Mr Adeyemi made you chew horehound at the gate. He has tucked a napkin into his collar. "Just
          remind me," he says, "which end of the rhubarb we're not having."
        answers:
          - label: The leaf
            right: true
            also: [leaf, leaves, top]
            text: He unfolds the napkin a little further.
          - label: The pink stalk
            text: He asks to be remembered to the leeks.
          - label: Neither, if grown in the dark
            text: >
              "That's when it's worst," he says, "up top," and claps a hand over his mouth.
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
          variety somehow. The tear is still wet. "In a graft, what has to touch what?" he calls.
        answers:
          - label: Green layer to green layer
            right: true
            also: [green, living, layer]
            text: >
              "That's my Drip."
          - label: Bark to bark
            text: >
              "That's an acquaintance. I want a family."
          - label: Heartwood to heartwood, with a peg
            text: >
              "That's carpentry. You'll get a very nice stool."
        choices:
          - label: Graft a slip to potted stock
            check: farming 69
            pass:
              text: >
                Green meets green. You can carry the whole future of the thing under one arm. It is the only answer
                that would survive a flood, and he marks it accordingly.
              marks: 2
            fail: You graft it upside down. Should it live, it will be an apple that has to be dug for.
          - label: Close the tear
            tag: mend
            target: plants
            pass: The bark meets and the branch lifts. You strap it well above the flood mark.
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
            rushed: true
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
            target: plants
            pass: The fright drains off, and the roots unclench from the latch one at a time.
            fail: You soothe the nettles until they lie down across the path, at ankle height.
          - label: Find the one master root
            needs: skill.herbalism >= 51
            check: herbalism 71
            pass:
              text: It is under the third flagstone. One tug, and six yards of mint come away like knitting.
              marks: 2
              essence: 1
            fail: You follow it a long way, and it ends in Mr Adeyemi's turn-up.
      hortensia:
        text: >
          That leaves Hortensia, who holds all of next year's seed. She weighs thirty-one kilos. The loft door is
          twelve feet up and the ladder has gone to the wall. "If she flew, where would her weight wait?"
        answers:
          - label: In something rooted
            right: true
            also: [rooted, tree, ground, thistle]
            text: >
              "Somebody steady," he agrees. "She's not used to leaving it."
          - label: In the hassock
            text: >
              "That's tapestry! That was my mother's!"
          - label: Nowhere, until she lands
            text: >
              "Twelve weeks," he says to the sky. "Nowhere, it says."
        choices:
          - label: Float her up
            tag: lift
            pass: She rises, turning slowly, with Mr Adeyemi running about underneath holding out his hat.
            fail: The hassock ascends, alone, and shuts the loft door behind it.
          - label: Climb the pear tree with her
            check: strength hard
            pass:
              text: >
                You go up with her buttoned inside your oilskin. Mr Adeyemi cannot watch, and has it described to him.
              bond: {teacher: 2}
            fail: You get as far as the first fork, where you both remain until he fetches a rope.
          - label: Open her and take the seed
            check: cooking 67
            pass:
              text: >
                He nods and turns his back. You lift out four hundred seeds unmarked, and there will be supper for
                everybody on the wall.
              marks: 2
            fail: You raise the knife, catch his eye, and cut a small piece off the bench.
    pass:
      text: >
        The loft door shuts on the lot. Mr Adeyemi folds one flat white seed into a paper and puts it in your hand.
        "Don't tell the others," he says, and goes to do the same for the others.
      give: marrow_seed
    fail: >
      He finishes the job himself, in the good suit. Some people are late croppers, he says. He once had a medlar that
      did nothing for nine years, and then died, but it had been about to.
