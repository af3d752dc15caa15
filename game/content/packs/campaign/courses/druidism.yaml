lessons:
  - id: druidism_1
    course: druidism
    week: 1
    title: Please
    text: >
      You have been standing in the willow ring for ten minutes when part of it turns out to be the teacher. Old Jory
      Moss points a wand at a cloud and pulls. A cupful of water smacks into a jar and sits there, shuddering. "Took
      that," they say. Then they take off their hat, look up, and mutter. After a while it rains into a second jar.
      "Asked for that."

      The first lot is already climbing the glass to get home. The second lies quiet. Moss watches you compare them.
      "Slower," they say. "Stays." Eight of the willows rustle. The ninth has its back turned.
    asides:
      - if: element == water
        text: The cloud has drifted over to your side of the ring. "Knows your people," says Moss.
    spell: ask_the_rain
    learned: You say what it is for and how much you need. There is a pause, and then a shower the size of a doormat.
    practised: >
      The cloud lets you finish and goes on to Tether. You keep at it, and near the bell a smaller one stops, out of
      pity.
    checks:
      - text: >
          Three clouds are in reach. One is small, white and very high. One is low and baggy. One is enormous and
          black, and hurrying inland on business. "Which?" says Moss. "Wants some to spare. Wants time to listen."
        answers:
          - label: The low baggy one
            right: true
            also: [low, baggy]
            text: It has been looking for somewhere to sit down since Grimsby.
          - label: The great black one
            text: >
              You get as far as "Excuse". It leaves a hailstone on your head, by way of a card.
          - label: The little white one
            text: >
              It is thrilled to be asked, gives you all it has, and is gone. It was about a teaspoon.
        pass: >
          You catch a cloud's attention without waving, by standing where it was about to look.
        fail: You spend five minutes being gracious to the smoke from the kitchen.
      - text: Put your request in as few words as Moss would.
        pass:
          text: >
            "Jar's dry." Moss thinks it a little flowery, but nods.
          bond: {teacher: 1}
        fail: You begin "O thou". The cloud goes behind another cloud.
      - text: Say where it is to stop.
        pass: At the line on the jar. It stops with one drop to go, and then, scrupulously, sends that.
        fail: You leave that part out. It is still following you at supper, trying to be useful.
      - text: >
          You have asked. Nothing has happened for a whole minute, and the jar must still be full on Monday. Moss
          watches to see what you will do.
        answers:
          - label: Stand there and go on waiting
            right: true
            also: [wait, nothing, be patient]
            text: It was only finishing something.
          - label: Ask again, louder
            text: >
              "Heard you," says Moss. "Now it's deciding."
          - label: Pull it down by wand
            text: >
              The jar fills at once, and the water starts up the side. "Monday," says Moss, watching it go.
        pass: >
          In its own good time there comes a long, slow drizzle. Thinking about nothing, you catch nearly all of it.
        fail: When the rain does come you are looking into the jar to see if it has.
    approach:
      text: >
        Every week, Moss says, somebody carries a can of water to the ninth willow, and every week it is ignored. The
        can is by the stone. {who} has been refused by three clouds running, and your own jar is only half full.
      choices:
        - label: Carry the can
          also: [water the willow]
          manner: show_off
          check: charisma medium
          pass:
            text: >
              You pour, say good afternoon and leave it at that. One twig stops bristling. Moss cuts a notch in a
              stick.
            bond: {teacher: 3}
            set: druidism_carries_can
          fail:
            text: You tell it to cheer up. A branch you had not noticed comes round from the side.
            hp: -2
            set: druidism_carries_can
        - label: Put in a word for your neighbour
          also: [ask my cloud to help]
          manner: help
          text: You tell your cloud that this is a friend. It moves over, and does not come back to finish yours.
          bond: {who: 2}
          focus: -1
        - label: Stay and fill your jar
          manner: diligent
          text: >
            You get to know the cloud a little. It has come from Norway, and throws in a crumb of thunder. Moss
            carries the can, with a hand in the small of their back.
          essence: 1
          bond: {teacher: -1}
    extra:
      label: Water one cabbage, over the hedge
      check: farming 22
      pass:
        text: >
          You give directions by the bean poles. A thin grey column stands over the right cabbage, and Mr Adeyemi is
          heard asking it who it knows.
        points: 1
      fail: >
        Your directions are good but they are from where you stand, and the cloud is facing the other way. It does the
        laundry.
    closing:
      text: >
        By the end the taken water has got out of its jar and gone. Moss drinks the other. "Ta," they say, upwards,
        and wait until you have all said it too.
    scenery:
      jar: >
        The water that was taken is halfway up the glass. The water that was asked for lies at the bottom, like a cat.
      clouds: One small and high, one low and baggy, and one that has somewhere to be.
      can: Full to the brim. It has been carried to the ninth willow and back so often that it has worn a path.

  - id: druidism_2
    course: druidism
    week: 2
    title: Rain, Owing
    text: >
      It is raining already, hard, and nobody wants it. Moss seems pleased. They are sitting on the asking stone with
      a lapful of reed pith, tying knots. "Ask it to stop," they say, "it's offended. Ask it to come later."

      That is a rain knot. There is no water in it. It holds a promise, made aloud, that one shower not wanted now
      will fall when the knot is undone, and the rain keeps its word as exactly as any lawyer. With each knot Moss
      ties, a dry patch about a yard across opens somewhere in the ring. The class shuffles from one to the next.
    asides:
      - if: flag.investigating
        text: You ask whether the rain saw anything on Tuesday night. Moss enquires. "Roof," they report.
      - if: familiar == toad
        text: >
          {familiar} keeps moving out of the dry patches, with mounting irritation.
    checks:
      - text: Offer the rain a better occasion.
        pass: >
          You describe a dusty afternoon, and people running out with their arms spread. It slackens, thinking about
          it.
        fail: You say that any other time would be better. It comes on harder.
      - text: Tie at the moment it agrees.
        pass:
          text: There is a gap between two drops, and you pull the loop shut on it. The string goes cool and pleased.
          essence: 1
        fail: You tie early and catch it in the middle of "Well". The knot mumbles.
      - text: >
          The rain will hold you to your exact words. The knot is going to live in your trouser pocket, and you want
          the shower for your beans. "Falls when?" says Moss.
        answers:
          - label: When I untie it outdoors
            right: true
            also: [outdoors, outside, untie]
            text: Moss lifts one eyebrow in respect.
          - label: When it comes undone
            text: >
              Moss looks at the knot, which is a granny, and then for some time at your trousers.
          - label: Whenever I next say rain
            text: >
              "Say it back," says Moss. You say that it falls when you next say rain. It does.
        pass: >
          You speak the terms up into the wet, clearly, and every drop for a yard around hangs still to listen.
        fail: >
          You speak the terms with your face turned up, and most of them are gargled.
      - text: >
          A farmer once tied up every shower from November to March, and had a lovely winter. He kept all the knots on
          one string. Then the goat ate it. "Well?" says Moss.
        answers:
          - label: The whole winter fell at once
            right: true
            also: [flood, all fell, all at once]
            text: It was all still owing. Moss points with their chin at a lake you had assumed was natural.
          - label: The goat filled up with water
            text: >
              "No water in a knot," says Moss. "Only a promise." The goat was fine. It could swim.
          - label: The rain was let off
            text: >
              "My uncle thought that," says Moss, and points out the top of a chimney, in a lake.
        pass: >
          You rule a page for what you are owed, shower by shower, with room for the dates.
        fail: >
          You start a list of what you are owed. It is out in the rain, and soon you are owed a grey smear.
    approach:
      text: >
        Round the trunk of the ninth willow, grown deep into the bark, is a very old knot in tarred rope. Moss has not
        mentioned it. Your own string has room for one more, and {who}, who has not managed any, is wet to the skin.
      choices:
        - label: Go and study the old knot
          manner: snoop
          text: >
            It is a plain hitch, and nobody promised anything in it. Somebody simply tied something to this tree once,
            and pulled. You come back sodden, having missed a good deal.
          set: druidism_saw_rope
          essence: 1
          focus: -2
        - label: Tie yours over your neighbour
          also: [keep my neighbour dry]
          manner: help
          text: >
            The dry patch opens round {who}, who stands in it steaming. The knot has to be left there on a stick, and
            you work on in the wet.
          bond: {who: 2}
          hp: -1
          deed: kind
        - label: Tie one to keep
          also: [tie a knot for myself]
          manner: diligent
          check: dexterity medium
          pass:
            text: Your fingers are numb but it is a beauty. Moss bites it, and hands it back.
            give: rain_knot
          fail:
            text: It slips, and you receive now and later together.
            status: wet
    extra:
      label: Put off the whole downpour
      check: diplomacy hard
      pass:
        text: You get it to agree to a week on Sunday. The sun comes out over the ring like a lid coming off.
        points: 1
      fail: It makes a counter-offer of sleet, and you find that you have accepted.
    closing:
      text: >
        Moss shows you the tuck once more, so that you can do it alone. Their own string has some ninety knots in it,
        a few of them grey with age. "Retirement," they say.
      recipe: rain_knot
    scenery:
      rain knot, knots, reed pith: A twist of white pith, quite dry. Held to the ear, it sounds like next Thursday.

  - id: druidism_3
    course: druidism
    week: 3
    title: What Fog Wants
    text: >
      The eels are due on Saturday, and every heron on the coast has come early to get a seat. Moss would like the
      ditch covered. There is a bank of sea fret lying a mile out, and it has no reason to come in.

      "Rain likes falling," Moss says. "Easy. Fog's tired." It has been holding itself up over cold water all week.
      What it wants is a hollow, out of the wind, where nobody will light anything. Find out what the other party
      wants, and asking is mostly done. They hand out rakes, and you begin making up a bed for the weather.
    asides:
      - if: element == flames
        text: You are asked to stand further off, and if possible to think about something damp.
      - if: flag.druidism_carries_can
        text: The can has been left by your place without a word. It seems to be your job now.
    spell: sea_fret
    learned: >
      You mention that there is a nice spot just here. Something cold leans on your shoulder, and your feet disappear.
    practised: >
      You get a piece about the size of a sheep, which will not settle. It takes most of the hour to learn that you
      are breathing on it.
    checks:
      - text: >
          Three beds are on offer: a sunny bank with a view, the dip behind the alders where the frost lies late, and
          a snug hollow where the eel-watchers have their brazier. "Fog's choice," says Moss. "Not yours."
        answers:
          - label: The dip behind the alders
            right: true
            also: [dip, alders, frost]
            text: >
              Low, cold and unvisited. You would hate it.
          - label: The sunny bank
            text: >
              A scrap of fog tries it, to be polite, and is never seen again.
          - label: The hollow with the brazier
            text: >
              "You'd like it," Moss agrees. A wisp puts one foot in, and loses the foot.
        pass: You rake the place smooth and turn down a corner of the sedge.
        fail: >
          You rake with such energy that the place is quite warm, and has to be left to air.
      - text: >
          The fog is half persuaded, but it has heard that there is a draught. There is, at one end. You need it to be
          still lying there on Saturday night.
        answers:
          - label: Own up to the draught
            right: true
            also: [admit, truth, tell it, honest]
            text: It respects this. It will put its feet that end.
          - label: Swear the place is perfect
            text: >
              It would have said yes to some other ditch, then, and be off at the first puff. "Not asking, that," says
              Moss.
          - label: Haul it in and explain later
            text: >
              You get an armful. Like the water in the first jar, it is already climbing out.
        pass: >
          You name Sunday morning for getting up. The whole bank of it sags with relief.
        fail: >
          You get carried away, and promise it can stay for ever. Moss comes across the ring faster than you have seen
          them move.
      - text: Clear away whatever would keep it awake.
        pass:
          text: You move a lantern, a wind chime and a warm dog. Under the dog is some bog myrtle.
          give: bog_myrtle
        fail: You overlook the compost heap. The fog tosses and turns, and gets up at four.
      - text: Find your way back to the stone.
        pass: You keep the ditch on your left and the sound of complaining herons on your right.
        fail: >
          You follow a dim, wise, silent figure for some distance. It is a gatepost, and you are not sure how it kept
          ahead.
    approach:
      text: >
        The fret comes in, and for ten minutes nobody can see anybody. You can hear Moss, quite close, talking to the
        ninth willow in whole sentences. The fog itself is fidgeting, because one corner is not tucked in. And a heron
        has walked up to your knee and put down an eel, with a look that says you could name your price for a gap.
      choices:
        - label: Keep still and listen
          manner: snoop
          check: flight 6
          subjects: druidism
          pass:
            text: >
              "I've brought water since I was your size," Moss is saying. "I don't know what else you want. I've never
              been good at guessing."
            set: druidism_overheard
            essence: 1
          fail:
            text: >
              A hand comes out of the white, turns you round by the top of the head, and gives you a small push.
            bond: {teacher: -2}
        - label: Wade in and tuck the corner
          manner: diligent
          text: >
            You do it as for a hospital bed. The fog sighs, turns over and takes your left boot with it.
          marks: 1
          status: wet
          hp: -1
        - label: Haggle with the heron
          manner: show_off
          text: >
            You get it up to an eel and an egg, for a hole the size of a plate. It is asking, after all. Moss finds
            the hole later, and does not need to ask.
          give: [eel, marsh_egg]
          bond: {teacher: -2}
    extra:
      label: Find the herons other plans
      check: creature_care 25
      pass:
        text: >
          What a heron wants is to stand somewhere and be disappointed. You tell them about the ornamental pond at the
          Town Hall.
        points: 1
      fail: You offer them a sandwich. There are thirty of them and it was one sandwich.
    closing:
      text: >
        The ditch lies full to the brim, with a faint snore coming off it. Moss goes round the ring on tiptoe,
        collecting rakes.

  - id: druidism_4
    course: druidism
    week: 4
    title: Two Trays
    text: >
      The lower school is ankle deep, but the willow ring, which is lower still, is only squelchy. Moss has set out
      two tea trays on a slope. One has a little wall across it, nicely made of slate. The other is full of old turf
      and rushes. They throw a bucket at each.

      The wall holds, holds and goes over all at once. From the turf, after a long time, comes a drip. "Wall says no,"
      says Moss. "Has to be right every time. Marsh says come in, sit down. Take a whole tide, marsh will. If it's
      thick. If it's asked."
    asides:
      - if: ancestry == marshborn
        text: Your grandmother has been saying this for years, usually to the Drainage Commissioners' backs.
      - if: flag.knows_salt
        text: You look at the bits of slate in the grass, and think how little the Alderman weighs now.
    checks:
      - text: >
          Moss picks up a third bucket. "Twice the size," they say. "Wall's mended, good as new. What happens?"
        answers:
          - label: Wall bursts and turf drips longer
            right: true
            also: [wall fails, wall breaks, drips, turf holds]
            text: Moss throws it. You are already standing on the turf side.
          - label: Turf bursts and wall holds
            text: Turf has nothing to burst with. You are standing below the wall when you find this out.
          - label: Both give way together
            text: >
              The slates arrive at your ankles. You wait for the turf, and are still waiting when Moss says "Drip."
        pass: >
          You part the rushes and find the water all still there, going round ten thousand stalks and getting tired.
        fail: >
          You lift the tray to look underneath, and it comes down your sleeve.
      - text: Pace the reedbeds by eye, and work out what they could hold.
        pass:
          text: One great tide, knee deep, with a little over. Moss has the same figure cut on a stick.
          bond: {teacher: 1}
        fail: You make it nine pints. "Tray," says Moss, and turns you to face the marsh.
      - text: A bald patch lets water race. Plait a wreath of whatever is growing best round it.
        pass: >
          Sedge, rush and myrtle, roots outwards. Laid on the mud, it is an invitation, and the neighbours start
          across.
        fail: You put in some dahlias. The marsh leaves a clear space all round them.
      - text: Say what the marsh gets out of it.
        pass: Mud. Every tide that sits down leaves some, and the marsh is a little taller for next time.
        fail: You suggest the satisfaction of helping. A bubble comes up through the moss and bursts.
    approach:
      text: >
        Moss gives you one barrow of turf and shows you where the marsh is thin. There is a bald patch far out, over
        mud that quakes, where a tide would race straight through. There is a ragged strip along the path, which
        matters less and can be done dry-shod. And there is the ditch behind the byre, where it is leaking today. "One
        barrow," says Moss.
      choices:
        - label: Crawl out to the bald patch
          manner: help
          text: >
            You go on your stomach, spread like a starfish, towing turf. The mud keeps your belt.
          hp: -2
          bond: {teacher: 2}
          set: druidism_mended_patch
          goto: planting
        - label: Thicken the strip by the path
          manner: snoop
          text: >
            It has not had such attention in years, and presses things on you. Moss looks past you at the bald patch.
          give: [reed_pith, samphire]
          bond: {teacher: -1}
          goto: planting
        - label: Deal with the leak at the byre
          manner: diligent
          text: >
            It will do nothing for a great tide, but tonight the pig lies dry. {who}, who mucks out on Fridays,
            carries the other handle.
          bond: {who: 1}
          goto: planting
    steps:
      planting:
        text: >
          Now for how to lay it. Rammed tight, it will stop a bucket this afternoon, when Moss comes round with the
          mark stick. Set loose, with gaps for the neighbours to move into, it will look like nothing until spring. Or
          you could ask the sedge to hurry.
        choices:
          - label: Ram it tight for the test
            manner: diligent
            text: >
              Not a drop gets through. Moss cuts you the notch, as promised. "Nice wall," they say.
            marks: 1
            bond: {teacher: -2}
          - label: Leave room for it to grow
            manner: help
            text: >
              The bucket goes through as if you had not been. Afterwards one root puts out a white tip, and you feel
              it in your own toes.
            essence: 1
            focus: -1
          - label: Ask the sedge to hurry
            manner: show_off
            check: charm 8
            magic: true
            subjects: [druidism]
            pass:
              text: >
                You mention what a lot of mud is coming. It closes the gaps with a noise like knitting, and drinks the
                bucket.
              marks: 1
            fail:
              text: >
                It hurries, through your bootlaces. You are dug out with the next barrowload.
              hp: -1
              focus: -1
    extra:
      label: Build a tray for three buckets
      check: herbalism 26
      pass:
        text: >
          Samphire in front, then rush, then moss. It takes the third bucket and looks round for more. You keep the
          trimmings.
        give: [samphire, reed_pith]
      fail: Yours takes three buckets, the bucket, and your arm to the elbow.
    closing:
      text: >
        You have the plait by heart now. On the way out you notice that the ninth willow stands at the lowest corner
        of the ring, and that the ground round the other eight is nearly dry.
      recipe: growing_wreath

  - id: druidism_5
    course: druidism
    week: 5
    title: Eight Sides of the Story
    text: >
      Trees talk at about a word a day. To converse, you lend one some of your hurry, and it lends you some of its
      patience, and you meet at roughly the pace of a great-uncle. Moss puts each of you against a trunk, forehead
      first.

      "Don't tell. Ask," they say. "Told tree does it while you're looking. Asked tree's still doing it when you're
      dead." One of the eight was asked to shade a pram, seventy years ago, and has kept that branch level ever since.
      Your task is to find out what is the matter with the ninth. The eight cannot wait.
    asides:
      - if: element == nature
        text: Your willow says that it knew you when you were so high. This was in September.
      - if: flag.druidism_saw_rope
        text: You already have a question ready, about a piece of tarred rope.
    spell: willow_word
    learned: >
      The clouds speed up. A voice in your front teeth says, "and another thing," and you realise that it has been
      going on since before you were born.
    practised: >
      You lend too much hurry. The willow gabbles, drops all its leaves and buds again before you get the proportion
      right.
    checks:
      - text: Open with a suitable subject.
        pass: You ask after its water. It has a good deal to say, and warms to you.
        fail: You mention that you play a bit of cricket. It asks what the bat is made of.
      - text: Sort what it saw from what it has been told by the others.
        pass: It says "my dear" before everything second-hand. That leaves about a tenth.
        fail: You take it all down, and have the ninth willow running off with a poplar.
      - text: Convert "the other day" into years.
        pass:
          text: Nineteen rings in, the year of the Surge. So much borrowed patience leaves you wonderfully rested.
          essence: 1
        fail: You go and look for the Viking it mentioned.
      - text: >
          You would like a strip of bark, to keep. The willow has paused for breath, which will take about a minute.
          How do you put it?
        answers:
          - label: Have you any to spare?
            right: true
            also: [spare, ask, please]
            text: It is so long since anyone left it room to say no that it goes and has a look.
          - label: Give us a bit of bark
            text: >
              "Told," Moss remarks. You get a bit, with the branch attached, from some height.
          - label: Hold still while I cut
            text: It has been holding still for two hundred years. It stops.
        pass:
          text: >
            You stay with your forehead to the trunk until it has quite done. A strip of bark is lowered on to your
            head.
          give: willow_bark
        fail: You take your forehead away in the middle of a sentence. It will be offended by Tuesday.
    approach:
      text: >
        Three willows will tell you what was done to the ninth, but only one of them saw it. Moss gives you a hint: a
        willow says "my dear" whenever it is passing on hearsay. The second says, "Lightning, my dear." The fifth
        says, "A barge was tied to it." The seventh says, "The fifth makes things up, my dear. It was beetle." Which
        do you write down?
      choices:
        - label: The barge
          right: true
          text: >
            The fifth is astonished to be believed. It was the night of the Surge, it says. Nobody asked. The rope
            went in to the heartwood, and the tree held.
          marks: 1
          goto: message
        - label: The beetle
          text: >
            The seventh had it from the third, who had it from the seventh. You spend a long time looking for holes
            before you walk into a stump of tarred barge rope.
          focus: -1
          goto: message
        - label: The lightning
          text: >
            You ask the second what the flash was like. It says that it was facing the other way, my dear, and in
            leaf. Moss says "Barge," and moves your pencil.
          focus: -1
          goto: message
    steps:
      message:
        text: >
          Now the eight want a message taken across. It begins, "We forgive you." You have the whole width of the ring
          in which to improve it, for a tree that was once used without being asked and has been told things ever
          since.
        choices:
          - label: How have you been?
            right: true
            text: >
              It is a question, and you leave room after it. The silence goes on until your feet have sunk an inch.
              "Wet," says the ninth willow.
            bond: {teacher: 3}
            set: druidism_ninth_spoke
          - label: They are all very sorry
            text: >
              The eight hear you, and deny it.
            focus: -2
          - label: Turn round and make friends
            text: >
              It is good advice, clearly given. The ninth willow drops a dead branch, just as clearly.
            hp: -2
    extra:
      label: Hear one anecdote to the end
      check: endurance hard
      pass:
        text: >
          It concerns a woodpecker. The last line is really very good, and you will laugh at it in about a fortnight.
        points: 1
      fail: You nod off, and wake with bark printed on your forehead. It has gone back to the beginning for you.
    closing:
      text: >
        Moss collects your findings and reads them through. "Barge," they say. "Knew that. It's not all of it." They
        look at the can.

  - id: druidism_7
    course: druidism
    week: 7
    title: No
    text: >
      Every Regatta crew in the school has been out here this week, wheedling for a fair wind on Saturday. Moss has
      you cut willow whistles. A whistle does nothing except get the wind's attention. Then you ask, and today, by
      arrangement, the wind is going to refuse.

      "Can't say no, it's not asking," says Moss. "It's taking, with manners on." What is freely given holds because
      it might not have been. And the wind remembers who took it well. You line up at the stone, one at a time, to be
      turned down.
    asides:
      - if: flag.druidism_ninth_spoke
        text: As you pass, the ninth willow says "Still wet." Moss drops a knife.
      - if: charisma >= 14
        text: Moss puts you at the front. "Not had much practice, you," they say.
    checks:
      - text: Slip the bark off the twig in one piece.
        pass:
          text: You tap it all round and ask nicely, and it comes off like a sock. There is enough for two.
          give: willow_bark
        fail: It splits. Your whistle has a note that attracts only one elderly bat.
      - text: >
          You will be wanting a breeze to dry the washing. Moss has you try the words over on them first. "Only one of
          those is asking," they say, when you have done three.
        answers:
          - label: If you happen to be passing
            right: true
            also: [passing, happen, if]
            text: It leaves the wind somewhere to go. You discover that you have to mean it.
          - label: Please don't let everybody down
            text: >
              It has a please on it, and no way out. Your scarf is later found in Tether.
          - label: Thank you in advance
            text: >
              "Thanked it for a yes it's not said," says Moss. "Pickpocket."
        pass: >
          You blow, ask, and keep your hands open at your sides.
        fail: >
          You ask beautifully, but you are already holding out a wet sock.
      - text: Tell a no from a not yet.
        pass: Not yet goes round you. No comes straight at the face and then drops dead.
        fail: You stand there with a hopeful smile for a quarter of an hour, in a flat calm.
      - text: >
          The wind says no. The Regatta is on Saturday, and there will be other Saturdays all your life. Moss, behind
          you, has stopped whittling.
        answers:
          - label: Thank it and step aside
            right: true
            also: [thank, accept, thanks, leave]
            text: >
              "Remember that, it will," says Moss, and the knife starts again.
          - label: Keep asking until it gives in
            text: On the eleventh go you get a sort of yes. It has all gone home before you reach the gate.
          - label: Get it in a knot for later
            text: >
              "Knot holds a promise," says Moss. "Got one?" You are left with a piece of string.
        pass:
          text: >
            You walk back to the line with your face in order. On its way out of the ring the wind lifts your fringe,
            in a way that it did not have to.
          essence: 1
        fail: >
          You mutter, walking back, that it smells of fish. For some days it will be in your face whichever way you
          turn.
    approach:
      text: >
        You are next at the stone when the wind makes a slip. It has said no nineteen times and its attention has
        wandered, and before you have opened your mouth it says yes. It hears itself. A yes is a yes, and a Regatta
        crew behind the hedge would give a good deal for this one. Moss watches a beetle.
      choices:
        - label: Hold it to its word
          manner: snoop
          text: >
            You get it into the whistle and take a deposit through the hedge. The wind pays to the letter. For some
            days every door you open is slammed for you.
          give: wind_whistle
          money: 2
          bond: {teacher: -3}
        - label: Say you didn't quite catch that
          manner: diligent
          text: >
            You ask again, and it refuses you with tremendous warmth. "Heard that," says Moss, to the beetle.
          marks: 1
          bond: {teacher: 2}
        - label: Ask what it would like, instead
          manner: show_off
          check: charm 8
          magic: true
          subjects: druidism
          pass:
            text: >
              Nobody has ever enquired. It would like to carry something. You spend five minutes throwing it sticks,
              and they land in Tether.
            essence: 2
            component: long_throw
          fail:
            text: >
              It would like to carry something, and you are nearest.
            hp: -2
    extra:
      label: Refuse the wind something
      check: will hard
      pass:
        text: >
          It asks for your scarf. You say no, pleasantly, and go on saying it. It leaves with a much higher opinion of
          you.
        points: 1
      fail: It asks for your scarf, and then your notes, and then whether it might just try your oilskin on.
    closing:
      text: >
        You can cut a whistle of your own now. Moss has gone to stand by the ninth willow, with the can, not pouring.
        "Might be a no," they say. "Hadn't thought."
      recipe: wind_whistle

  - id: druidism_8
    course: druidism
    week: 8
    title: A Minute's Grace
    text: >
      The Lockdown has closed the mudflats, and every sluice in the school is padlocked. The whole marsh is now
      draining through one ditch behind the willows, at the speed of a runaway cart, and it is eating the bank from
      under the ninth. Somebody has to get in and drive stakes.

      A current cannot stop. It can be asked to wait, as you might ask someone to hold a sneeze. "Owes the hurry
      after," says Moss. "Minute still, minute double. Ask short. Say when. Be out." They have brought an egg timer
      and a great deal of rope.
    asides:
      - if: fear == deep_water
        text: >
          Held still, the ditch turns perfectly clear, and you can see just how far down the bottom is. It is less of
          a help than Moss expected.
      - if: flag.druidism_mended_patch
        text: The patch you mended is holding back a pond's worth all by itself. Moss points it out with the mallet.
    spell: slack_water
    learned: The ditch draws in its breath. A stick that was going past stays where it is, trembling slightly.
    practised: >
      You get the top inch to wait while the rest carries on beneath. It is several tries before the whole ditch hears
      you.
    checks:
      - text: Choose the moment to ask.
        pass: Just after it has got round the bend, when it is feeling it has achieved something.
        fail: You interrupt it halfway down a waterfall. It is not a position anyone could hold.
      - text: Decide how long you need.
        pass:
          text: Twenty seconds, and you use eighteen. The ditch is so surprised that it leaves you the change.
          essence: 1
        fail: You say "a jiffy". The two of you turn out to have been brought up with different jiffies.
      - text: >
          You mean to hold the ditch for half a minute. A moorhen downstream wants to know when she can bring the
          children back. Counting from when it stops, what do you tell her?
        answers:
          - label: After one minute
            right: true
            also: [a minute, sixty seconds, "60", one]
            text: >
              Half still, half double. She moves her family up the bank and counts them.
          - label: After half a minute
            text: >
              That is the very moment when it comes down double. Moss corrects you. The moorhen counts her children,
              looking at you between each.
          - label: Right away, while it is calm
            text: She leads them out on to the lovely still water. Moss goes after them with a hat.
        pass: >
          You pass the warning down the whole ditch, as far as the byre.
        fail: >
          Your warning does not carry as far as the byre, where Ms Haugen is washing a pig.
      - text: Set the stakes so that they slow the water and don't defy it.
        pass: You leave gaps and weave in brush. It goes through grumbling, and drops its mud where you wanted it.
        fail: You build a small wall. Moss just looks at you, until the ditch makes the point for them.
    approach:
      text: >
        Your turn in the ditch. It is ten seconds down the bank and ten back, and each stake takes ten. You have three
        stakes. The ditch will wait exactly as long as you say, but the bank cannot stand a whole minute of double.
        Moss holds up the egg timer. "Say when."
      choices:
        - label: Fifty seconds
          right: true
          text: >
            Down, one, two, three, up. Your heel leaves the water as it lets go.
          marks: 1
          goto: second_go
        - label: Thirty seconds
          text: >
            That covers the stakes. You are raising the mallet to the third when you remember the bank, and the ditch
            remembers everything.
          hp: -2
          goto: second_go
        - label: Seventy seconds
          text: >
            You are out with time to wipe your boots. Then it all comes down together, and takes your stakes and a
            yard of bank to the byre.
          bond: {teacher: -1}
          goto: second_go
    steps:
      second_go:
        text: >
          Second go. Twenty seconds are left in the timer and you are at the bottom, with one stake to drive, when
          {who} calls out about a stuck boot. That will be ten seconds too. Moss is on the bank with the rope, and
          could have anyone out in a moment, without the boot.
        choices:
          - label: Shout for the rope and drive the stake
            right: true
            text: >
              Moss lands {who} like a trout. You drive, climb, and are over the top on the last grain.
            bond: {teacher: 1}
            goto: roots
          - label: Free the boot and then drive the stake
            text: >
              Ten and ten is twenty, and you are both still at the bottom. You travel as far as the byre together. It
              is hard to stay formal after that.
            hp: -2
            bond: {who: 1}
            goto: roots
          - label: Drop everything and climb
            text: >
              You are out with ten seconds that nobody wanted. Moss ropes {who}, and then goes down, joint by joint,
              to do your stake.
            bond: {teacher: -1}
            goto: roots
      roots:
        text: >
          In the last stillness of the day you see the ninth willow's roots, laid bare under the water. They go a very
          long way, and not in the direction you would expect.
        choices:
          - label: Stay down and trace them
            manner: snoop
            text: >
              They run under all the other eight, drinking hard. It has been draining the whole ring by itself. You
              have just understood this when the ditch comes back.
            hp: -3
            essence: 1
            set: druidism_traced_roots
          - label: Hold the ditch to a trickle
            manner: show_off
            tag: calm
            target: water
            potency: 14
            pass:
              text: >
                You let it pay off its hurry a little at a time, and walk the roots at leisure. They are draining the
                whole ring, for all eight of the others.
              points: 1
              set: druidism_traced_roots
            fail:
              text: >
                It tries, for your sake. Then it sneezes.
              hp: -2
              status: wet
          - label: Get out on time
            manner: diligent
            text: >
              You said when, and the ditch will remember that you meant it.
            focus: 1
    extra:
      label: Plant the bank between spates
      check: farming 48
      pass:
        text: >
          You get thirty osier slips in, a minute at a time. One spare comes home in your boot, along with a length of
          pith.
        give: reed_pith
        essence: 1
      fail: You plant thirty slips. In years to come there will be a fine osier bed a mile and a half from here.
    closing:
      text: >
        The bank holds. Moss wrings out their sleeves and pours the usual can of water over the ninth willow's roots,
        and it seems to you that the tree shudders.

  - id: druidism_9
    course: druidism
    week: 9
    title: Everyone Who Lives There
    text: >
      The wall has moved a foot. Moss takes you out along the marsh bank to a row of iron wheels, rusted and furred
      with lichen. "Old sluices," they say. "Open those, sea comes here instead. Not saying do. Saying, if."

      But nobody can speak for a marsh. It is four hundred kinds of thing, and a yes from the reeds is no use if the
      voles were not consulted. Asked and agreed, they will all lean the same way when the water comes. So you are
      each given a notebook and a quarter of an acre, and sent to knock on doors.
    asides:
      - if: flag.knows_survey_false
        text: >
          You know what the survey is worth. You test the nearest wheel when nobody is looking, and it has been oiled.
      - if: familiar == goose or familiar == otter
        text: >
          {familiar} has relations out here, and gets you into several places that would not otherwise have come to
          the door.
    checks:
      - text: Put the question fairly.
        pass: One night, salt, about knee deep, and plenty of notice. You do not leave out the salt.
        fail: You ask who would like a lovely surprise. The replies are enthusiastic and have to be thrown away.
      - text: Find the resident that everybody forgets.
        pass:
          text: The peat. It takes a while to wake, and says that it has had worse, and when.
          essence: 1
        fail: You miss the midges, who come and find you, to give their views.
      - text: >
          The reeds, the newts and the snails say yes. The voles say no, and keep glancing at the nursery, which is at
          the bottom of the bank. "What now?" says Moss.
        answers:
          - label: Find out what they need
            right: true
            also: [ask why, need, want, nursery]
            text: It is "not without somewhere to put the children". That can be done with a plank and two barrels.
          - label: Tell them they are outvoted
            text: By evening there is a very small picket line.
          - label: Leave out the salt and ask again
            text: >
              "Get a yes," Moss agrees. "Not to this." The voles, who are standing right there, write something down.
        pass: >
          You take down the voles' statement in full, lying on your side, and read it back to them.
        fail: The interview would go better if you were not kneeling on their spare room.
      - text: >
          Your notebook has nine thousand yeses from the mosquito larvae, and one "not unless" from a pair of otters.
          Moss holds out a hand. "Well? What's the marsh say?"
        answers:
          - label: Yes, if the otters are seen to
            right: true
            also: [otters, condition, not yet, not unless]
            text: >
              "Ah," says Moss, and turns to the otters' page first.
          - label: Yes, by nine thousand votes to two
            text: >
              "Run by larvae, then," says Moss. On the night there would be two otters leaning the other way.
          - label: A flat and final no
            text: >
              "Said unless," says Moss. "That's a door." You are sent back to knock on it.
        pass: >
          You list them all, with what each one needs. Moss puts the page inside their shirt.
        fail: >
          While you are adding up, a snail eats the part about itself.
    approach:
      text: >
        The light is going, and there is time for one long call. The bittern has not been asked, and lives a long wade
        off. You could just put it down as a yes, since it always keeps quiet, and spend the time filling your
        pockets. Or there is the marsh's oldest toad, who is not on your list, and is said to know how rain is put by.
      choices:
        - label: Wade out to the bittern
          manner: diligent
          text: >
            It takes you twenty minutes to find it, and you lose the feeling in both legs. It says yes, but that
            nobody had better ever assume so.
          hp: -2
          marks: 1
          set: druidism_asked_all
        - label: Fill in the bittern's answer
          manner: snoop
          check: luck medium
          pass:
            text: >
              You write "Yes (quietly)", and have a very profitable stroll.
            give: [bog_myrtle, marsh_egg]
          fail:
            text: >
              As you write it there is a noise like a foghorn from just behind Moss.
            deed: lie
            bond: {teacher: -2}
        - label: Hear out the toad
          manner: help
          text: >
            He has wanted to be consulted since before the wall. You get his views on newts, and at the end a knot he
            has been sitting on. Moss has to do the bittern.
          give: rain_knot
          bond: {teacher: -1}
    extra:
      label: Build the voles their raft
      check: artificing 55
      pass:
        text: It has a rail round it and a ramp. The senior vole walks over it twice, and changes her vote.
        points: 1
      fail: It floats beautifully, an inch below the surface.
    closing:
      text: >
        Moss goes through the notebooks on the way home. "Marsh is willing," they say. "Wants warning." A bit further
        on they stop dead. "All those years. Never asked if it wanted the can."

  - id: druidism_10
    course: druidism
    week: 10
    title: The One That Always Says Yes
    text: >
      The morning's sandbags have left everyone sore, and light enough to lean on the wind. Over the channel stands a
      cloud with a greenish underside. Moss has issued saucepans, to be worn.

      "Most weather, trouble's getting a yes," they say. "Hail's keen." A hailstone is a raindrop that has been sent
      back up again and again until it is hard, and it is longing to be told who to blame. It will come for any
      grudge, however small. The whole skill lies in asking for less than it wants to give, and in being sure you will
      still mean it when it lands.
    asides:
      - if: rivals >= 1
        text: A face comes into your mind. Overhead, something rumbles helpfully, and Moss says "Not them."
      - if: fear == heights
        text: An updraught plucks at you. You put a stone in each boot, and one in the saucepan.
    spell: hailstones
    learned: >
      You ask for a dozen, pea size, on that stump. You get fourteen, and a strong sense that there are more if you
      want them.
    practised: You are too polite, and get slush. Then you stub your toe, and learn the spell all at once.
    checks:
      - text: Cut a stone in half and read it.
        pass: Five rings, so five times sent back. You feel a certain sympathy, and take care not to show it.
        fail: You remark that it has had a hard life. Its family comes down to agree.
      - text: >
          Hail starts the instant it knows where, and hears nothing after that. You want a dozen little ones on the
          stump, and must get the words in the right order. "Go on," says Moss, lowering their saucepan.
        answers:
          - label: Twelve, pea size, that stump
            right: true
            also: [twelve first, stump last, place last]
            text: >
              It has to hear you out, quivering.
          - label: On the stump, twelve, pea size
            text: The remainder of the sentence is lost in the noise of your saucepan.
          - label: Twelve there, but small
            text: >
              You get twelve. They are the size of turnips, and "but small" is said to a crater.
        pass:
          text: >
            You keep your voice flat and bored, and the cloud cannot find anything in it to work with. The unused
            violence tingles in your wand.
          essence: 1
        fail: You put a little too much expression into it. Your saucepan will never sit flat again.
      - text: Examine your motives.
        pass: You have nothing against the stump. That makes it a safe thing to ask about.
        fail: You find that you have always rather disliked that stump. There is now a hole.
      - text: >
          The cloud is pressing you to a second helping. You do not want one. You have been on the other end of this,
          at the stone, with the wind.
        answers:
          - label: Say no and thank it
            right: true
            also: ["no", refuse, no thank you, decline]
            text: It takes it rather well. Nobody had ever given it a plain answer.
          - label: Say you really couldn't
            text: It knows what that means.
          - label: Say perhaps another time
            text: >
              "That's a promise," says Moss. "Tie it in something, or stay indoors."
        pass: >
          You back out from under it without turning round, and without thinking of anybody.
        fail: >
          On the way out from under it you bark your shin on the stump, and say so. There is now a hole.
    approach:
      text: >
        The eight willows have been listening, and you hear them murmur something upwards about certain people who
        think they are better than other people. The cloud swings round towards the ninth. {who} is standing just
        under it, saucepan off, scratching.
      choices:
        - label: Cover the tree
          manner: show_off
          check: tussle 8
          magic: true
          subjects: [druidism]
          rushed: true
          pass:
            text: >
              You call half the fall on to your own stump and knock the rest aside with it. The ninth willow is left
              with all its twigs, and no idea what to say.
            bond: {teacher: 3}
            set: druidism_took_hail
          fail:
            text: You spread your arms in front of a tree the size of a chapel. It shelters you quite well.
            hp: -3
            set: druidism_took_hail
        - label: Tackle your neighbour clear
          manner: help
          text: >
            At your present weight the two of you sail a good twelve feet. Behind you the ninth willow is stripped to
            the bark, in silence.
          bond: {who: 2}
          focus: -1
          deed: brave
        - label: Note who asked for it
          manner: diligent
          text: >
            Your evidence is exact, and Moss has a word with the eight that makes their sap run cold. {who} has a lump
            like an egg.
          marks: 1
          bond: {who: -2}
    extra:
      label: Crack a walnut with one stone
      check: destruction 58
      pass:
        text: There is a whistle, a tick, and two neat halves. Moss eats one.
        points: 1
      fail: The walnut is driven nine inches into the ground. Moss marks the place, and says it will be a nice tree.
    closing:
      text: >
        The cloud hangs about at the gate in case anybody thinks of anything. Moss gathers the fallen stones into a
        bucket for the kitchen, and leaves the can where it is.

  - id: druidism_11
    course: druidism
    week: 11
    title: Ta
    text: >
      It is the week of Giving Back, and Moss has a stick with a notch for everything the class has asked for since
      September. You cannot return a shower. It was a gift, and trying to pay for it would be an insult. You go round
      instead and tell each giver what came of it.

      "Asking's half," says Moss. "Rain never hears how the beans did." A thing that is thanked goes on holding, and a
      thing that is taken for granted goes on holding too, for a while, in a different spirit. They have combed their
      hair. The last notch on the stick is very old.
    asides:
      - if: flag.druidism_traced_roots
        text: >
          You told Moss about the roots. They have been round the ring with a trowel since, and have hardly spoken,
          even for them.
      - if: flag.druidism_overheard
        text: You remember the voice in the fog, saying it had never been good at guessing.
      - if: flag.druidism_took_hail
        text: The ninth willow has let one branch hang over the spot where you usually stand.
    checks:
      - text: >
          The rain filled your jar in September, and you washed a cut knee with it. Moss has stopped at that notch.
          "Your one. What'll you take it?"
        answers:
          - label: News of the knee
            right: true
            also: [knee, tell it, news, what happened]
            text: >
              "It'll like that," says Moss. "Never met a knee from the inside."
          - label: A full jar of water
            text: >
              The cloud looks at it as an aunt would look at her own present, rewrapped.
          - label: A shiny sixpence
            text: You throw it up. It comes back a good deal harder than you threw it.
        pass:
          text: You stand under the cloud and make your report. Three warm drops land on the back of your hand.
          essence: 1
        fail: >
          You feel that your report wants filling out, and add an orphanage. The rain would like to visit.
      - text: >
          "One here's never been thanked," says Moss. The ring is the lowest ground in the school. Eight willows stand
          on dry turf, and the ninth, at the bottom corner, stands in a puddle. "What's it been doing?"
        answers:
          - label: Drinking everybody's floods
            right: true
            also: [draining, drinking, drain, taking the water]
            text: For a century. And every Thursday somebody has brought it more. Moss nods for rather a long time.
          - label: Keeping all the water for itself
            text: >
              That is what the eight say. Moss turns your head by the ears until you are looking at its roots, which
              are black with rot.
          - label: Dying of thirst
            text: >
              "Thought so too," says Moss. They lift one boot, and let you listen to the ground.
        pass: >
          You pace out the dry ground that it has made, and cut the figure on Moss's stick.
        fail: >
          You go to pace out the dry ground, starting from the wet end. It takes two people to get you back.
      - text: Thank the fog without waking it.
        pass: You whisper the number of eels that got through. It turns over, smiling as far as one can tell.
        fail: You lead three cheers. The fog sits bolt upright and leaves for Holland.
      - text: Thank the wind for saying no.
        pass: You have had a month to think of a reason, and are surprised to find that there was one.
        fail: It comes out with an edge on it. The hail looks up hopefully from the horizon.
    approach:
      text: >
        Moss walks up to the ninth willow's back, stands the can upside down, and opens their mouth. Nothing comes. It
        goes on not coming. The class is starting to shuffle, and {who} has got the giggles from sheer strain.
      choices:
        - label: Say it for them
          manner: show_off
          check: charisma medium
          pass:
            text: >
              You thank it for the dry ground, the barge and the hundred years. "That," says Moss hoarsely. "What they
              said."
            marks: 1
            bond: {teacher: 1}
          fail:
            text: >
              You are well into your second paragraph when you notice that both of them are waiting for you to go
              away.
            bond: {teacher: -2}
        - label: Get the giggler out of earshot
          manner: help
          text: You march {who} behind the byre, where you both have hysterics. Whatever was said, you miss it.
          bond: {who: 2}
          focus: -1
        - label: Wait, however long it takes
          manner: diligent
          text: >
            You stand in cold water for twenty-five minutes, and your stillness spreads to the others. "Ta," says Moss
            at last. "Sorry about the can."
          hp: -2
          bond: {teacher: 4}
    extra:
      label: Dig the ninth a drain
      check: strength hard
      pass:
        text: >
          You ask first. Twelve feet of trench later, water starts to trickle away from its roots, and the whole tree
          lets down its shoulders.
        points: 1
        set: druidism_dug_drain
      fail: >
        At your present weight, jumping on the spade only sends you back up. After twenty minutes the ninth willow has
        somewhere to post a letter.
    closing:
      text: >
        The ninth willow says that this does not settle everything, that there are several other matters, that it is
        certainly not speaking to the other eight, and that it will go into all this in the spring. Moss walks back
        across the ring. "Talking to me, anyway," they say, and blow their nose on a dock leaf.

exams:
  - id: druidism_midterm
    course: druidism
    week: 6
    title: Three Favours
    text: >
      Moss is sitting on the asking stone beside a heap of confiscated wands. Yours is handed back after a look. On
      the grass are an empty kettle, a hurdle with a gap in it, and a hare. "Kettle full," says Moss. "Gap shut. Hare
      home, unseen. Buzzard's up." They turn over the egg timer, then lay it on its side. "No rush. Has to be there
      tomorrow."
    asides:
      - if: flag.druidism_carries_can
        text: You have done the can already, on your way in, without thinking. Moss makes a small notch in something.
    tasks:
      kettle:
        text: >
          It is the first dry day for three weeks. There is one cloud, a long way up, and it has just finished work.
          The ditch is full but belongs to a swan. "Girl before you filled it in two seconds," says Moss. "By wand.
          What'd she get?"
        answers:
          - label: An empty kettle by morning
            right: true
            also: [empty, nothing, fail, went home]
            text: >
              "Lid was on, too," says Moss.
          - label: Top marks for speed
            text: >
              Moss looks at the egg timer, lying on its side, and then at you.
          - label: Tea that tasted of thunder
            text: >
              "No tea," says Moss, with feeling. "Went home."
        choices:
          - label: Fill it by magic
            tag: soak
            pass:
              text: >
                The kettle rings, drop by drop, and is full. The water was a cloud's, which will want the favour
                returned, and follows you about meanwhile so as to be handy.
              trait: rained_on
            fail: >
              You get a kettleful, but it was more of a grab than a request. It is over the side and away before you
              have found the lid.
          - label: Come to terms with the swan
            check: diplomacy medium
            pass: >
              The swan wants it acknowledged that the ditch is his. You acknowledge it in writing, and he lets you
              dip.
            fail:
              text: You refer to it as "the" ditch.
              hp: -2
          - label: Ask the moss for its dew
            check: herbalism 20
            pass: >
              You know which cushions are overfull and would be glad of a squeeze. It is slightly green, and stays
              put.
            fail: >
              There is a misunderstanding about which moss you mean. Your teacher wrings out a sleeve, but cannot give
              you the mark.
      gap:
        text: >
          The gap in the hurdle is a yard wide and lets the tide at the seedlings. Sedge is growing on either side,
          and the fourth willow overhangs it. "What sort of shut?" says Moss.
        answers:
          - label: Thick and rather leaky
            right: true
            also: [leaky, thick, marsh, turf]
            text: Moss very nearly smiles.
          - label: Hard and watertight
            text: >
              "Has to be right every time, that," says Moss. "Are you?"
          - label: Tall and thin
            text: >
              Moss picks a bit of slate out of the grass, left from the trays, and gives it to you to keep.
        choices:
          - label: Bring the sedge across
            tag: grow
            pass: It sets out from both banks. The two sides meet in the middle and are soon inseparable.
            fail: The sedge comes on splendidly in the direction of the library.
          - label: Plant it thick and leaky
            check: farming 20
            pass:
              text: >
                Three rows, staggered, with room for water to sit down. Moss empties a bucket at it and times the
                drip. "Better than mine," says Moss. It is a speech.
              marks: 2
            fail: You ram it solid with clay. The trial bucket goes round the end and takes the hurdle with it.
          - label: Hear the willow out for a bough
            check: endurance medium
            pass: >
              The price is the whole story of its canker. When that is over it lays a branch across, and will keep it
              there for life.
            fail: You glance at the egg timer. The willow says that it would not dream of keeping you.
      hare:
        text: >
          The hare's form is sixty yards off, over open ground. The buzzard is going round and round, and has all day.
          The hare has been told that this is an examination and is not reassured.
        choices:
          - label: Give it cover all the way
            tag: hide
            pass: Nothing at all crosses the grass, in short dashes, with two ears travelling above it.
            fail: You hide the buzzard. The hare likes this a great deal less.
          - label: Find what the buzzard wants
            check: charm 7
            magic: true
            subjects: [druidism]
            pass:
              text: >
                It only wants to go up without flapping. You tell it about the air over the kitchen chimney. Moss
                writes down "Both", and underlines it.
              marks: 2
            fail: It wants the hare.
          - label: Run alongside with your coat out
            check: dexterity medium
            pass: You jink when she jinks. From above, it is merely a pupil trying to fold a coat.
            fail: >
              She is home in four seconds, in full view. You arrive later, and the buzzard follows you for a while, on
              spec.
    pass:
      text: >
        Moss comes back next morning to look, and everything is where you left it. You find a sprig of myrtle in your
        pigeonhole, with a label that says "Yes."
      give: bog_myrtle
    fail: >
      By morning most of it has gone home. Your paper comes back with a single word on it, "Bossy", and a dried flower
      to show there are no hard feelings.

  - id: druidism_final
    course: druidism
    week: 12
    title: Notice
    text: >
      The tide is tomorrow night. The sky is a colour you have only seen on bruises, and the reeds are all pointing
      inland. "Marsh wanted warning," says Moss. "You're it." Whether or not anybody opens the sluices, a great deal
      of water is going to be about, and everything out there must be told, and readied, and asked once more. They
      give you a heel of bread and a stick, and sit down with their back against the ninth willow. It allows this, and
      still faces away from the other eight.
    asides:
      - if: flag.druidism_asked_all
        text: >
          The bittern is waiting at the edge of the reeds to show you the dry way. It has not forgotten being asked.
      - if: flag.druidism_dug_drain
        text: >
          Your trench is running nicely. The ninth willow has put out a catkin, in November, and dares anyone to
          mention it.
    tasks:
      race:
        text: >
          The main creek is between you and the marsh, in a panic, and the plank went on Monday. "Hold it twenty
          seconds," Moss calls, "and then what?"
        answers:
          - label: Twenty seconds at double speed
            right: true
            also: [double, twice as fast, faster]
            text: >
              A hand goes up, by the ninth willow, and comes down again.
          - label: It carries on as before
            text: >
              "Owes," Moss calls. It is the loudest you have ever heard them.
          - label: It stays calm if thanked
            text: >
              It would be touched. It would also come down twice as fast, being touched.
        choices:
          - label: Ask it for twenty seconds
            tag: calm
            target: water
            pass: >
              It is glad to be told to do one thing. You walk over the bottom, and thank it from the other side at
              nineteen.
            fail:
              text: It agrees, and then remembers something.
              status: wet
          - label: Vault it on the stick
            check: strength medium
            pass: The stick bends, thinks, and puts you down among the rushes like a parcel.
            fail: The stick goes in and stays upright. You slide down it slowly, in the exact middle.
          - label: Whistle for a lift
            check: flight 8
            rushed: true
            magic: true
            subjects: [druidism]
            pass: >
              The wind is run off its feet, but it remembers how you took that refusal. It has you across by the
              collar.
            fail: It says no. You take it beautifully, and are still on the wrong side.
      tenants:
        text: >
          Four hundred kinds of resident have to hear by dusk, and you have one voice. The swan, who is never short of
          an opinion, says that you need only tell him, as he speaks for the marsh. Does he?
        answers:
          - label: Nobody speaks for a marsh
            right: true
            also: ["no", nobody, no one, everyone]
            text: >
              The swan says that he has never been so insulted, and speaks for himself at some length.
          - label: Yes, as the biggest
            text: >
              He accepts the news graciously, and goes to sleep on it.
          - label: Only the reeds can
            text: >
              The reeds pass it to each other. Under them, the peat and the newts go on making plans for Saturday.
        choices:
          - label: Tell the eight willows a secret
            tag: speak
            target: plants
            pass: You ask them not to let it go any further. It reaches the sea wall in six minutes.
            fail: By the time it gets to the far side of the marsh, the Provost is expecting twins.
          - label: Get the redshanks to cry it
            check: creature_care 65
            pass:
              text: >
                They have been raising false alarms all their lives, and are overcome at being given a real one. Moss
                makes a notch in the mark stick, listens, and makes another.
              marks: 2
            fail: They cry it with all their hearts. It sounds exactly like what they say about everything.
          - label: Go door to door
            check: endurance medium
            pass:
              text: >
                You finish in the dusk, hoarse, at the last snail. Behind you the whole marsh is quietly going
                upstairs. Moss has walked behind you the whole way. "Asked," they say. "Every one."
              marks: 2
              bond: {teacher: 3}
            fail: >
              You sit down for a moment at the hundred and twelfth. A deputation of newts comes to warn you about the
              tide.
      reeds:
        text: >
          Along the seaward edge the reeds have gone stiff with fright and mean to stand against the water. They will
          snap like pencils. They need to be thick, and to give.
        choices:
          - label: Thicken the front rank
            tag: grow
            pass: New shoots come up between the old, green and bendy, and the old ones remember how it is done.
            fail: You get one reed, nineteen feet high. It will be a useful landmark.
          - label: Lay and weave them
            check: farming 65
            pass:
              text: >
                You bend each into the arms of the next, with gaps for the sea to sit down in. They sigh all along the
                line.
              marks: 2
            fail: You weave so tightly that it is a basket. It may well be found, afterwards, with something in it.
          - label: Show them how to give
            check: will medium
            pass: >
              You stand among them in the next gust, scared as you are, and let it bow you over and up again. By the
              third they are doing it too.
            fail: The gust comes and you brace. A thousand reeds, watching closely, brace harder.
          - label: Let them rehearse on a soaking
            tag: soak
            pass: You give them a short, rude one, sideways. They go flat, come up, and are astonished to be alive.
            fail: The rain is saving itself for tomorrow. It sends a drop, with its apologies.
    pass:
      text: >
        You come back in the last of the light. Moss listens to the marsh for a while, with their head on one side.
        "Ready," they say, and then, to you, "Ta."
      bond: {teacher: 3}
    fail: >
      Moss gets up, joint by joint, and goes out to do the rest by lantern. "Asked, anyway," they say as they pass.
      "Most don't." You are left the bread.
