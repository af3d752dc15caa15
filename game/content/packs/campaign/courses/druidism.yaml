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
      - text: Pick a cloud that has some to spare.
        pass: You choose a low, baggy one that has been looking for somewhere to sit down.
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
      - text: Wait for the answer.
        pass: You count sixty and think about nothing. It was only finishing something.
        fail: You ask again, louder. "Heard you," says Moss. "Now it's deciding."
    approach:
      text: >
        Every week, Moss says, somebody carries a can of water to the ninth willow, and every week it is ignored. The
        can is by the stone. {who} has been refused by three clouds running, and your own jar is only half full.
      choices:
        - label: Carry the can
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
      - text: State exactly what counts as undoing.
        pass: By hand, on purpose. You add "outdoors", and Moss lifts one eyebrow in respect.
        fail: You say "when it comes loose". It is a granny knot, and you have put it in your trouser pocket.
      - text: Say why nobody ties up a whole winter.
        pass: It would all still be owing. Moss points with their chin at a lake you had assumed was natural.
        fail: You think it an excellent scheme. "My uncle," says Moss, and takes off their hat.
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
          manner: help
          text: >
            The dry patch opens round {who}, who stands in it steaming. The knot has to be left there on a stick, and
            you work on in the wet.
          bond: {who: 2}
          hp: -1
          deed: kind
        - label: Tie one to keep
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
        Moss shows you the tuck once more, so that you can do it alone. Their own string has some forty knots in it, a
        few of them grey with age. "Retirement," they say.
      recipe: rain_knot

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
      - text: Choose the hollow.
        pass: North of the alders, where the frost lies late. You would not mind it yourself.
        fail: You choose a sunny bank with a view. The fog tries it, to be polite, and is never seen again.
      - text: Make the offer without overselling it.
        pass: You admit that there is a slight draught at one end. It respects this.
        fail: You promise it can stay for ever. Moss comes across the ring faster than you have seen them move.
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
              "I've brought water forty years," Moss is saying. "I don't know what else you want. I've never been good
              at guessing."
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
      - text: Say where the second bucket has got to.
        pass: It is all still there, going round ten thousand stalks and getting tired.
        fail: You lift the tray to look underneath, and it comes down your sleeve.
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
        The worst bald patch is forty yards out, over mud that quakes. One wreath would mend it. {who} is lighter than
        you and has therefore been looked at by everybody. There is also an easy patch by the path, hardly worth
        doing.
      choices:
        - label: Throw it from here
          manner: show_off
          check: strength hard
          pass:
            text: >
              It goes out flat and spinning, and rings a tussock. Moss says "Hoopla," and you will be telling people
              so for weeks.
            marks: 1
            set: druidism_mended_patch
            deed: triumph
          fail:
            text: It lands on the ninth willow, at a rakish angle. The other eight are beside themselves.
            bond: {teacher: -2}
        - label: Crawl out in their place
          manner: help
          text: >
            You go on your stomach, spread like a starfish, and the mud keeps your belt. The patch is green at the
            edges before you have stopped spitting.
          hp: -2
          bond: {who: 2}
          set: druidism_mended_patch
        - label: Do the easy patch well
          manner: diligent
          text: >
            The patch has not had such attention in years, and presses things on you as you leave. Somewhere behind
            you {who} goes in up to the armpits.
          give: [reed_pith, samphire]
          bond: {who: -2}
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
      - text: Ask it for something small, and leave it free to refuse.
        pass:
          text: You wonder if it has any bark it has finished with. A strip is lowered on to your head.
          give: willow_bark
        fail: You say "Give us a twig." It does, from some height.
    approach:
      text: >
        The eight have eight accounts, going back centuries, but they agree that things got worse the night somebody
        moored a barge to the ninth and it held. Now they want a message taken across. It begins, "We forgive you."
        {who} has lent so much hurry as to be barely moving.
      choices:
        - label: Deliver it word for word
          manner: diligent
          text: >
            You are an accurate messenger and get the mark for it. The ninth willow drops a dead branch, exactly as
            accurately.
          marks: 1
          hp: -2
        - label: Improve it on the way
          manner: show_off
          check: diplomacy medium
          pass:
            text: >
              By the time you arrive it has become "How have you been?" After a long silence, the ninth says, "Wet."
            bond: {teacher: 3}
            set: druidism_ninth_spoke
          fail:
            text: You say that they are all very sorry. The eight hear you, and deny it.
            focus: -2
        - label: Unstick your neighbour instead
          manner: help
          text: >
            A snail has got as far as {who}'s knee. You hand over some hurry of your own and spend the rest of the
            lesson a little behind the conversation.
          bond: {who: 2}
          focus: -1
          deed: help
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
      - text: Ask for something that can be refused.
        pass: >
          You say what you would like, and that it is quite all right if not. You discover that this has to be true.
        fail: You say "You wouldn't want to let everybody down." Your hat is later found in Tether.
      - text: Tell a no from a not yet.
        pass: Not yet goes round you. No comes straight at the face and then drops dead.
        fail: You stand there with a hopeful smile for a quarter of an hour, in a flat calm.
      - text: Take it well.
        pass:
          text: >
            You thank it for stopping. On its way out of the ring it lifts your fringe, in a way that it did not have
            to.
          essence: 1
        fail: >
          You say that you never wanted it anyway and that it smells of fish. For some days the wind will be in your
          face whichever way you turn.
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
            days your hat will not stay on indoors.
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
          text: Forty seconds, and you use thirty-eight. The ditch is so surprised that it leaves you the change.
          essence: 1
        fail: You say "a jiffy". The two of you turn out to have been brought up with different jiffies.
      - text: Warn whoever is downstream.
        pass: You shout to a moorhen, who moves her family up the bank and counts them.
        fail: The second minute arrives at the byre, where Ms Haugen was washing a pig.
      - text: Set the stakes so that they slow the water and don't defy it.
        pass: You leave gaps and weave in brush. It goes through grumbling, and drops its mud where you wanted it.
        fail: You build a small wall. Moss just looks at you, until the ditch makes the point for them.
    approach:
      text: >
        Down in the stopped water you can see the ninth willow's roots. They run right round the ring, under all the
        other eight, and they are drinking as hard as they can. The sand is nearly through the timer. {who} has one
        more stake to drive, and a stuck boot.
      choices:
        - label: Stay and trace the roots
          manner: snoop
          text: >
            It has been draining the whole ring, by itself, all along. You have just understood this when the next two
            minutes hit you together.
          hp: -3
          essence: 1
          set: druidism_traced_roots
        - label: Beg ten seconds more
          manner: help
          check: grit 7
          magic: true
          subjects: [druidism]
          rushed: true
          pass:
            text: The ditch goes purple, but it holds. {who} comes up the bank in one sock, with the stake in.
            bond: {who: 2}
            deed: help
          fail:
            text: >
              It really could not. You travel as far as the byre together, and it is hard to stay formal after that.
            hp: -2
            bond: {who: 1}
        - label: Get out on time
          manner: diligent
          text: >
            You said forty, and the ditch will remember that you meant it. {who} is recovered by means of the rope.
          marks: 1
          bond: {who: -2}
    extra:
      label: Plant the bank between spates
      check: farming 33
      pass:
        text: >
          You get thirty osier slips in, a minute at a time. One spare comes home in your boot, along with a length of
          pith.
        give: reed_pith
        essence: 1
      fail: You plant thirty slips. In years to come there will be a fine osier bed a mile and a half from here.
    closing:
      text: >
        The bank holds. Moss wrings out their hat and pours the usual can of water over the ninth willow's roots, and
        it seems to you that the tree shudders.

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
      - text: The voles say no. Find out what kind of no it is.
        pass: It is "not without somewhere to put the children". That can be done with a plank and two barrels.
        fail: You tell them that they are outvoted. By evening there is a very small picket line.
      - text: Add up the answers.
        pass: You don't. You list them, with what each one needs. Moss puts the page inside their shirt.
        fail: You count by heads, and the decision rests entirely with the mosquito larvae.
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
      check: artificing 27
      pass:
        text: It has a rail round it and a ramp. The senior vole walks over it twice, and changes her vote.
        points: 1
      fail: It floats beautifully, an inch below the surface.
    closing:
      text: >
        Moss goes through the notebooks on the way home. "Marsh is willing," they say. "Wants warning." A bit further
        on they stop dead. "Forty years. Never asked if it wanted the can."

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
      - text: Give the size, the number and the place, in that order.
        pass:
          text: >
            It cannot start until it has the place, so it has to hear the rest. The unused violence tingles in your
            wand.
          essence: 1
        fail: You give the place first. The remainder of the sentence is lost in the noise of your saucepan.
      - text: Examine your motives.
        pass: You have nothing against the stump. That makes it a safe thing to ask about.
        fail: You find that you have always rather disliked that stump. There is now a hole.
      - text: Decline a second helping.
        pass: You say that it was exactly enough, and that you will certainly think of it next time.
        fail: You say "Oh, I couldn't." It knows what that means.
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
            text: You spread your arms in front of a forty-foot tree. It shelters you quite well.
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
      check: destruction 32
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
      - text: Tell the rain what became of your jar.
        pass:
          text: You washed a cut knee with it, and the knee is fine. Three warm drops land on the back of your hand.
          essence: 1
        fail: You cannot remember, so you invent an orphanage. The rain wants to visit.
      - text: Look round the ring for something that was never asked, and does it anyway.
        pass: >
          Eight dry trees and one wet one. It has been drinking their floods for a century, and every Thursday
          somebody brings it more water.
        fail: >
          You thank the gate. Moss turns your head by the ears until you are looking at the ninth willow's sodden
          roots.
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
          The ditch is full but belongs to a swan.
        choices:
          - label: Ask the cloud
            tag: soak
            pass:
              text: >
                You say that it is for Moss's tea, and you know it is a bad time. The kettle rings, drop by drop, and
                is full. It will want the favour returned, and follows you about meanwhile so as to be handy.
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
          The gap in the hurdle is a yard wide and lets the tide at the seedlings. Anything merely shoved into it will
          be gone by morning. Sedge is growing on either side, and the fourth willow overhangs it.
        choices:
          - label: Invite the sedge across
            tag: grow
            pass: >
              You point out how good the light is in the middle. The two sides meet there and are soon inseparable.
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
          - label: Offer the fog a lie-down
            tag: hide
            pass: >
              You have raked a furrow the whole way. A long bolster of fret settles in it, with two ears travelling
              along the top.
            fail: The fog lies down on the buzzard's side of things, and hides the buzzard.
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
          The main creek is between you and the marsh, and it is in a panic, running both ways at once. The plank went
          on Monday.
        choices:
          - label: Ask it for twenty seconds
            tag: calm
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
            magic: true
            subjects: [druidism]
            pass: >
              The wind is run off its feet, but it remembers how you took that refusal. It has you across by the
              collar.
            fail: It says no. You take it beautifully, and are still on the wrong side.
      tenants:
        text: >
          Four hundred kinds of resident have to hear by dusk, and you have one voice. The voles are packed, but the
          rest are going about their business, and the swan says he will believe it when he sees it.
        choices:
          - label: Tell the eight willows a secret
            tag: speak
            pass: You ask them not to let it go any further. It reaches the sea wall in six minutes.
            fail: By the time it gets to the far side of the marsh, the Provost is expecting twins.
          - label: Get the redshanks to cry it
            check: creature_care 27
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
            check: farming 28
            pass: >
              You bend each into the arms of the next, with gaps for the sea to sit down in. They sigh all along the
              line.
            fail: You weave so tightly that it is a basket. It may well be found, afterwards, with something in it.
          - label: Show them how to give
            check: will medium
            pass: >
              You stand among them in the next gust, scared as you are, and let it bow you over and up again. By the
              third they are doing it too.
            fail: The gust comes and you brace. A thousand reeds, watching closely, brace harder.
          - label: Let them rehearse on a shower
            tag: soak
            pass: You ask for a short, rude one, sideways. They go flat, come up, and are astonished to be alive.
            fail: The rain is saving itself for tomorrow. It sends a drop, with its apologies.
    pass:
      text: >
        You come back in the last of the light. Moss listens to the marsh for a while, with their head on one side.
        "Ready," they say, and then, to you, "Ta."
      bond: {teacher: 3}
    fail: >
      Moss gets up, joint by joint, and goes out to do the rest by lantern. "Asked, anyway," they say as they pass.
      "Most don't." You are left the bread.
