lessons:
  - id: zoology_1
    course: zoology
    week: 1
    title: Room in the Ox
    text: >
      Ms Haugen counts you into the byre with a hand on each head and looks at one boy's teeth. On the floor is a
      bucket, found under the wall this morning. The thing inside is grey, the size of a bun, with six feet and no
      obvious front. It is screaming like a kettle. The label says PENDING.

      "Can't get rid of a fright," she says. "Can only put it in somebody with more room." She slaps an ox. "Deacon.
      Took a whole thunderstorm off the hens in June and thought it was wind. Small beast to big beast, never the
      other way. Walk on."
    asides:
      - if: cared
        text: She runs a thumb over {familiar} and grunts. "Well kept. Who does you?"
    spell: there_now
    learned: >
      A thin, cold jitter runs up your wand and off into Deacon. One of his ears goes round. The bucket drops to a
      simmer.
    practised: >
      You draw the fright and forget to pass it on. Ms Haugen talks you down from the hayrack with a piece of apple,
      and you try again.
    checks:
      - text: Approach the bucket as a thing that does not eat buckets.
        pass: You come sideways, looking at something else, and chewing.
        fail: You smile at it, with all your teeth, from above.
      - text: >
          The screaming has upset a hen, and Deacon is busy. Ms Haugen points out a mouse, fast asleep; a pony,
          fidgeting; and the hen's sister, who is devoted to her. "Who gets the fright?"
        answers:
          - label: The fidgety pony
            right: true
            also: [horse, biggest]
            text: >
              "Room," says Ms Haugen. "Never mind the manners." A whole hen's worth of terror makes him swish his
              tail.
          - label: The sleeping mouse
            text: >
              It was calm, but it was only an inch and a half of calm. It leaves through a plank.
          - label: The devoted sister
            text: >
              She takes it gladly, finds that it is just as tight on her, and gives it back. They keep this up for
              some time.
        pass: >
          You go on to rank the whole byre by room. You leave out the goat, who is full of her own ideas, and this is
          correct.
        fail: >
          Asked who else has room, you measure the sheep with their wool on.
      - text: Tell a calm animal from one that is too scared to move.
        pass:
          text: The calm one blinks. "Good girl," says Ms Haugen, to you or the hen.
          bond: {teacher: 1}
        fail: You give top marks for serenity to a boot scraper.
      - text: >
          A wild sparrow is beating itself against the window. It must be caught and put out in the yard, where the
          cat is. "How much of its fright do you take?"
        answers:
          - label: Most, but not all
            right: true
            also: [some, part, leave a little, nearly all]
            text: >
              It sits still for your hand, with enough left to make it shy of the cat.
          - label: Every last drop
            text: >
              It thanks you, strolls out, and goes to have a word with the cat. Ms Haugen gets there first.
          - label: None whatever
            text: >
              You chase it round the rafters with the whole lot still in it. Ms Haugen asks which of you she should
              treat.
        pass: >
          You take the next sparrow round the wings, head between two fingers. It weighs about as much as a letter.
        fail: >
          The next sparrow goes up your sleeve, and has to be let out at the collar.
    approach:
      text: >
        Somebody has to put a hand in the bucket and find out which end eats. Ms Haugen looks along the row for a
        sound one. {who} is standing very still, not blinking, exactly like the hen.
      choices:
        - label: Put your hand in
          also: [reach in]
          manner: show_off
          check: will medium
          pass:
            text: Six cold feet close round your wrist, and the noise stops. It has to be eased off with a spoon.
            marks: 1
            set: zoology_first_hand
          fail:
            text: You find out which end eats.
            hp: -2
            set: zoology_first_hand
        - label: Take your neighbour's fright
          also: [calm my neighbour]
          manner: help
          text: You are no bigger than {who}, so it is a tight fit. Your pencil chatters for the rest of the hour.
          bond: {who: 2}
          focus: -2
          deed: kind
        - label: Look it up instead
          also: [check the books]
          manner: diligent
          text: >
            It is in none of the three volumes, and you prove it. Somebody has kept their place at Slugs with a penny.
            Ms Haugen marks you down as a slow feeder.
          marks: 1
          money: 1
          bond: {teacher: -1}
    extra:
      label: Settle the whole henhouse
      check: creature_care 23
      pass:
        text: Twenty hens sit down at once. One lays from sheer peace of mind, and you are told to keep it.
        give: marsh_egg
      fail: You gather twenty small panics into one large one and drop it in the doorway.
    closing:
      text: >
        Pending climbs out of the bucket, walks up Deacon's leg and sticks to his side like a badge. Ms Haugen watches
        it for a long moment, then opens the gate and clicks her tongue at you.
    scenery:
      pending, bucket, thing, label:
        text: Grey, bun-sized and six-footed. Whichever end you look at seems to be the other one.
        responses:
          touch: It stops screaming to consider your finger, and then resumes.
          feed: You offer a wisp of hay to each end. Both decline.
      deacon, ox:
        text: He is about the size of a shed, and as easily upset.
        responses:
          touch: Some time later, a ripple goes along his side.
      hen, mouse, pony, sparrow: It is keeping one eye on the bucket, like everybody else.

  - id: zoology_2
    course: zoology
    week: 2
    title: The Goat Who Wasn't There
    text: >
      Somebody has been eating the thatch. Ms Haugen spread wet clay across the byre floor last night, and you are
      lined up along the edge of it.

      "Shape of a print says who. Depth says how heavy. In this clay it's a barleycorn for every ten kilos, and it
      doesn't care what you look like. Beasts shift weight about same as we do, so when shape and depth disagree,
      believe both." The goat, Philippa, has left a line of hoofmarks that get fainter and fainter and stop under the
      rafters. Next to them are the tracks of a hen, two inches deep.
    asides:
      - if: flag.investigating
        text: >
          You ask what nine tonnes would do to a floor. "Go through it," says Ms Haugen. "So it wasn't weighing when
          it left."
      - if: ancestry == cragkin
        text: She measures one of your own prints, measures it again, and asks what you are fed on.
    checks:
      - text: Walk across the clay and weigh yourself from the marks.
        pass: You are right to within a kilo, and the kilo is your boots.
        fail: You measure the place where you stopped to think, and come out as a pony.
      - text: Explain the hen.
        pass:
          text: >
            The goat parked her weight in it and floated up to supper. You tip the last of it out of the poor bird,
            and feel the tingle.
          essence: 1
        fail: You propose a very large hen with very small feet. People glance at the rafters.
      - text: >
          Somebody's boots go into the feed store four barleycorns deep, and come out six. "Same boots," says Ms
          Haugen. "What happened in there?"
        answers:
          - label: They picked up twenty kilos
            right: true
            also: [took twenty, took 20, picked up 20]
            text: >
              Two barleycorns, one sack. She goes and counts the oats.
          - label: They carried off sixty kilos
            text: That would leave nothing over for the person. She asks if you think the oats put the boots on.
          - label: They left a sack behind
            text: She hands you a sack and has you walk about until you notice which way you are sinking.
        pass: You take a plaster cast so sharp that the cobbler's name can be read in it.
        fail: >
          You take a plaster cast, kneeling in the next three prints to do it.
      - text: Two prints overlap. Which came first?
        pass: The one with the broken edge. The cat was here after the goat, and sat down.
        fail: You lean in for a closer look, and add a third, of your face.
    approach:
      text: >
        "Now one I've not solved for you," says Ms Haugen. A bag of apples has gone from a shelf that would snap under
        anything bigger than a spaniel. Three trails lead there. The pig's is one barleycorn deep, the calf's is six,
        and the cat's is nine. "Who went up?"
      choices:
        - label: Accuse the pig
          also: [the pig did it]
          right: true
          text: >
            Ten kilos of pig went up that wall like a squirrel. The other ninety are in the cat, who has not been able
            to get off the mat since.
          marks: 1
          goto: apples
        - label: Accuse the cat
          also: [the cat did it]
          text: >
            You go to pick her up for questioning, and something gives in your back. She has ninety kilos of pig in
            her. He was the light one.
          hp: -1
          goto: apples
        - label: Accuse the calf
          also: [the calf did it]
          text: >
            Ms Haugen lets you try putting sixty kilos of calf on the shelf. When the splinters have settled, she
            shows you a trotter mark on the ceiling.
          focus: -1
          goto: apples
    steps:
      apples:
        text: >
          The pig's prints leave the shelf two barleycorns deep. They pass the trough at two, go behind the water
          butt, and come out at one. At one they go home to the sty, where he is lying with his eyes shut. The cat's
          never change. "And where are my apples?"
        choices:
          - label: Behind the water butt
            right: true
            text: >
              All ten kilos, under a little straw. The pig opens one eye and takes a good look at you. Ms Haugen pays
              a penny for stock recovered.
            money: 1
            bond: {teacher: 1}
          - label: Inside the pig
            text: >
              Eaten apples weigh the same as carried ones, she says, but you have already begun to feel his stomach.
              He bites. {who} finds the bag behind the butt.
            hp: -1
          - label: At the bottom of the trough
            text: >
              He was as heavy after the trough as before it. This comes to you when you are in to the shoulder, and Ms
              Haugen is lifting the bag from behind the butt.
            status: wet
    extra:
      label: Get Philippa off the roof
      check: charisma hard
      pass:
        text: You stand below and guard a cabbage as though it were forbidden. She is down in a moment.
        points: 1
      fail: >
        She looks at you with her slotted eyes, and you are suddenly a goat heavier. She goes up another yard.
    closing:
      text: >
        Ms Haugen lifts Pending off the ox and sets it on the clay. It is no bigger than a loaf, and leaves six little
        rings like a cruet. She has never seen that print, and she draws it on her arm.
    scenery:
      clay, tracks, prints, hoofmarks: >
        The hoofmarks fade out under the rafters. The hen's prints look as if they had been made with a hammer.
      goat, philippa, thatch: She is up among the rafters, bumping gently, with her mouth full.

  - id: zoology_3
    course: zoology
    week: 3
    title: Interview with an Eel
    text: >
      The eels come through the school tomorrow night, and their advance party is in the horse trough. Ms Haugen needs
      to know the route.

      To talk with a beast you swap a little of your manners for a little of its own, and for a few minutes each of
      you finds the other reasonable. "It won't make them clever. They notice what they can eat, what can eat them and
      what's in the way. Ask a sheep who went by and you'll get 'not grass'. So ask in their terms. Heads down. Stop
      fidgeting, that one, or I'll hobble you."
    asides:
      - if: familiar == otter
        text: >
          {familiar} has been shut in the tack room for the duration, and can be heard offering to interpret.
      - if: fear == crawlers
        text: Ms Haugen moves you to the end of the trough with only one eel in it. It is the longest.
    spell: beast_manners
    learned: >
      You are seized by a wish to be under something. The eel rises, clears its throat and asks if you have come far.
    practised: >
      The swap goes one way only. For most of the hour the eel has lovely manners, and you are trying to get into the
      drain.
    checks:
      - text: Greet it properly.
        pass: You observe that it is damp here. The eel says it has known damper, but thanks you.
        fail: You offer to shake hands. It takes this as a remark about its appearance.
      - text: >
          The eel has been over the route already, and has never heard of a building. "Ask it which way they're
          coming," says Ms Haugen. "Words it can use."
        answers:
          - label: Where is the floor wettest?
            right: true
            also: [wet, damp, floor, water]
            text: It brightens. You are the first person here to take an intelligent interest.
          - label: Will you pass the library?
            text: >
              "Is that a kind of mud?" says the eel.
          - label: Left or right at the clock?
            text: >
              It enquires whether a clock can be eaten. Told no, it loses the thread.
        pass:
          text: >
            Between you, you get the route on to a map: the yard, the boot room and the second stair. Ms Haugen finds
            you a piece of apple.
          bond: {teacher: 1}
        fail: You draw the route from an eel's height. It is a straight line with some skirting board.
      - text: >
          The eel reports a Great Dry Heron that stands by a fire, and snatches its relations with a clicking iron
          beak. Its prints, Ms Haugen adds, are nine barleycorns deep. "Translate."
        answers:
          - label: The cook with his tongs
            right: true
            also: [bolo, mr bolo, cook, chef]
            text: >
              Ninety kilos, and it eats eels. To an eel that is a heron. Ms Haugen writes down "Avoid kitchen".
          - label: A real heron
            text: >
              You raise the alarm. A prefect is sent over with a net, to look for a ninety-kilo bird, and returns with
              Mr Bolo.
          - label: The kitchen cat in a bad mood
            text: >
              "Nine barleycorns," says Ms Haugen. "With a beak." She feels your nose to see if it is warm.
        pass: You put the warning into Eel for the main party. It comes to one word and a shudder.
        fail: Your warning to the main party comes out as a recommendation.
      - text: End the conversation and get your own manners back.
        pass: You both say that you must be getting on, and do.
        fail: You leave some behind. At supper you will swallow a sausage whole, lengthways.
    approach:
      text: >
        There are a few minutes of spell left and a byre full of animals. The worksheet says to interview a duck.
        {who} has been cornered by the old ewe and her symptoms. Pending is stuck to the ox, humming, and nobody has
        tried it with a question yet.
      choices:
        - label: Question Pending
          manner: snoop
          check: charm 8
          magic: true
          subjects: [zoology]
          pass:
            text: It says, "This one is too small." You look at Deacon, who weighs a tonne. "And too quick," it adds.
            essence: 1
            set: zoology_too_small
          fail:
            text: >
              Its manners come from somewhere very deep and cold. Your ears pop, and you lose the next five minutes.
            focus: -2
        - label: Take over the ewe
          manner: help
          text: You get the feet, the other feet and what the vet said. {who} creeps away, mouthing thanks.
          bond: {who: 2}
          focus: -1
        - label: Do the duck
          manner: diligent
          text: >
            The answer to all ten questions is bread. Nobody has ever let her finish before, and she tells you, off
            the record, where she has been laying.
          give: marsh_egg
          focus: 1
    extra:
      label: Talk them round the dormitory
      check: diplomacy hard
      pass:
        text: The eel concedes the dormitory in return for the staff bathroom. Ms Haugen signs without hesitating.
        points: 1
      fail: The eel had not known there was a dormitory, and thanks you for the suggestion.
    closing:
      text: >
        Last of all Ms Haugen bends over the trough and asks, as she does every year, whether they have passed a
        wall-whale. The eel says they passed a place where the sea was in the way.

  - id: zoology_4
    course: zoology
    week: 4
    title: Everybody in the Hayloft
    text: >
      The byre is under a foot of seep and the stock has been winched into the loft. So has whatever was living in the
      walls. A stoat is sharing a beam with five ducklings, and nothing is happening.

      "Flood truce," says Ms Haugen, low. "They all do it. Hunter puts down his appetite, hunted puts down her run,
      and it's left in a heap till the water drops. Only holds if each gives up something." You can make one to carry:
      a hair or feather from every party, plaited with one of your own. "Yours too. You're the worst thing up here."
    asides:
      - if: familiar == ferret
        text: >
          {familiar} has signed, but keeps going back to look at the heap.
      - if: familiar == goose
        text: >
          {familiar} has been asked what it is prepared to give up, and negotiations continue.
    checks:
      - text: Find where the appetites have been left.
        pass: In the corner, by the scythe. You put an arm in and could suddenly eat a vole.
        fail: You sit in them. Ms Haugen takes a duckling out of your hand and says "Leave it."
      - text: Collect a hair from the stoat without taking it.
        pass:
          text: You hold out a burr and wait until he has an itch. The truce takes you in like a warm room.
          essence: 1
        fail: You pluck one. Every animal in the loft turns round, like a congregation.
      - text: >
          "You're in this truce too," says Ms Haugen. "What are you putting down?" The rabbits wait to hear whether it
          will cost you anything.
        answers:
          - label: Your urge to cuddle them
            right: true
            also: [cuddling, stroking, petting, picking up]
            text: You had been wanting to all lesson. A sigh goes round the rabbits.
          - label: Your algebra homework
            text: The plait falls apart in your fingers. It has to be something you would miss.
          - label: Your appetite for live voles
            text: >
              You have never had one, and the stoat, who has given up the real thing, looks at you with contempt.
        pass: >
          You pull out a hair of your own and work it in, over the stoat and under the duck.
        fail: You plait in your own hair without first detaching it.
      - text: Word the end of the truce.
        pass: Until the floor is dry, and a count of fifty after. The ducklings will want the fifty.
        fail: You say "until later". The stoat asks whether it is later yet.
    approach:
      text: >
        There is a rat on the last dry rung of the ladder, with the water rising, and the loft will not have it. Ms
        Haugen is busy with the ox's sling, so you are counsel for the rat. The senior hen opens. It hunts nobody
        here, she says, and it runs from nobody, so it has nothing to put down. What do you tell her?
      choices:
        - label: It can give up gnawing
          right: true
          text: >
            The rat takes its teeth out of the ladder. It is plainly agony. The hen, who had been wondering about that
            ladder, sits down.
          bond: {who: 1}
          goto: stoat
        - label: It will drown otherwise
          text: >
            The hen says that is very sad and not what she asked. She has your earlobe to make the point. It is the
            rat who thinks of offering to stop gnawing.
          hp: -1
          goto: stoat
        - label: It takes up hardly any room
          text: >
            This opens the question of how much room the pig takes up. By the time order is restored, the rat has
            volunteered its gnawing just to get a hearing.
          focus: -1
          goto: stoat
    steps:
      stoat:
        text: >
          The stoat rises. He has nothing against rats, he has enjoyed many. But this one will promise anything while
          its tail is wet, and he has only its word that it is bound like the rest of them. The water reaches the
          rung.
        choices:
          - label: Plait in one of its whiskers
            right: true
            text: >
              Then nobody need take its word. The whisker goes in, the plait draws tight, and the rat is admitted by
              two votes. It sits out the lesson in {who}'s hood.
            marks: 1
            give: beast_truce
            set: zoology_rat_owes
          - label: Vouch for its good character
            text: >
              The stoat asks what you will stake on that. You put down your own appetite as surety, and get it back
              too late for tea. The rat comes aboard.
            hp: -2
            set: zoology_rat_owes
          - label: Point out that stoats lie too
            text: >
              It is true, and the ducklings had not thought of it. The rat swims off during the uproar, looking back.
              {who} watches it out of sight.
            bond: {who: -2}
    extra:
      label: Take a turn on the ox winch
      check: strength hard
      pass:
        text: >
          Deacon comes up through the hatch, revolving, still chewing. Ms Haugen says you would fetch nine guineas at
          any fair in the county.
        bond: {teacher: 2}
      fail:
        text: The handle gets away. You see a good deal of the roof, and Deacon is set gently back in the water.
        hp: -1
    closing:
      text: >
        You note down the plait. Pending is the only creature enjoying the flood. It has grown to the size of a
        cushion, and hangs from the hatch with one foot in the salt water, pointing at the wall.
      recipe: beast_truce

  - id: zoology_5
    course: zoology
    week: 5
    title: Fifteen, Times Four
    text: >
      "Two fingers, never the thumb. Press, count for fifteen seconds, times by four. Nothing with legs will stand for
      the full minute." Ms Haugen has your wrist while she says it. "Anyone who looks after bodies does it that way.
      Do it enough years, your hand does it without you. I've taken the pulse of a banister."

      Then she wades you out behind the byre to look at a bittern, and you cannot find it. It lends its heartbeat to
      the reeds, a little to each, and takes their sway in return. Hunters find you by your hurry. Know your own
      pulse, and you can put it down.
    asides:
      - if: clue.fifteen_taps
        text: >
          Her fingers press, wait and let go. Your wrist has been held for just that long once before, by something
          made of brass.
    spell: bittern
    learned: >
      You point your nose at the sky. The reeds round you begin to tick, and a warbler lands on your ear with some
      nesting material.
    practised: >
      You get the sway long before you get the stillness, and are the most noticeable thing in the marsh until nearly
      four.
    checks:
      - text: >
          A resting ox should run at about fifty to the minute. Deacon gives you twelve beats in the fifteen seconds.
          "Well?" says Ms Haugen. "How is he?"
        answers:
          - label: Very much as an ox should be
            right: true
            also: [fine, normal, healthy, well, forty-eight]
            text: Forty-eight. For him this is a state of high excitement.
          - label: Dangerously slow
            text: You have entered twelve. Ms Haugen asks whether you would like to tell him or shall she.
          - label: Racing with a high fever
            text: >
              You have multiplied by the fifteen. She looks from your hundred and eighty to Deacon, who has a sparrow
              asleep on him.
        pass: >
          You take it twice more, under the tail, and get the same both times.
        fail: >
          You go back to check, and spend fifteen seconds on the halter rope.
      - text: >
          A hen's heart is going too fast to count. She is not ill, only terrified of you. "Can't have a pulse off
          that," says Ms Haugen. "What first?"
        answers:
          - label: Pass her fright to Deacon
            right: true
            also: [ox, calm her, there now]
            text: He takes it without breaking off a mouthful. The hen looks round for something to peck.
          - label: Pass her fright to a chick
            text: >
              Small beast to big beast, Ms Haugen reminds you, when she has got the chick down off the roof.
          - label: Hold her until she freezes
            text: >
              She goes perfectly still and stops blinking. Inside, it is now one continuous note.
        pass: >
          You get her quiet in the end. It is under the wing, going like a sewing machine: three hundred.
        fail: You use your thumb, and report that the hen has exactly the same pulse as you and is getting anxious.
      - text: Count your own, then slow it by ten.
        pass:
          text: >
            You breathe out for longer than you breathe in. In the quiet between beats there is room you never knew
            you had.
          essence: 1
        fail: You try so hard to relax that it goes up to a hundred and six.
      - text: Now take Pending's.
        pass: One beat. You wait, and that was all. Four a minute, in a body the size of a pillow.
        fail: Nothing comes for so long that you begin composing a few words. Then it beats, once, and you fall over.
    approach:
      text: >
        The class is to hide in the reeds while Ms Haugen walks through with the dog. Last one found gets the mark.
        You have a perfect spot, but {who} is next to it with hiccups, and from here you can also see into the window
        of her hut.
      choices:
        - label: Move away and outlast everyone
          manner: show_off
          check: flight 7
          subjects: [zoology]
          pass:
            text: The dog leans on you to scratch itself. She has to rattle a bucket to get you in.
            marks: 1
          fail:
            text: You are standing on the actual bittern.
            hp: -2
        - label: Take the hiccups yourself
          manner: help
          text: You are found in nine seconds. {who} comes third, and is given a piece of carrot.
          bond: {who: 2}
          focus: -1
        - label: Sway over to the window
          manner: snoop
          text: >
            One wall is covered in drawings of a wall-whale, all from other people's descriptions, no two alike. Under
            them is a sum about heartbeats. The dog reports you.
          set: zoology_saw_drawings
          essence: 1
          bond: {teacher: -1}
    extra:
      label: Find the sick ewe by pulse
      check: healing 26
      pass:
        text: >
          Nineteen give you twenty beats and one gives thirty. She has a thorn under her tail and had not liked to
          say.
        points: 1
      fail: They keep changing places. You take the same sheep's pulse seven times, and she begins to worry.
    closing:
      text: >
        Ms Haugen tries Pending herself, twice. "The bigger the beast, the slower," she says. "That's not its own.
        It's keeping time with somebody." She forgets to let you out.

  - id: zoology_7
    course: zoology
    week: 7
    title: Left Luggage
    text: >
      Pending has split down the back and walked out of itself. The old skin is still stuck to Deacon. Ms Haugen lays
      it on the bench with the rest of her collection: an adder's slough, a cast antler, a sack of moulted down.

      "Pull a feather and the warmth in it's the bird's. Goes home by morning. Wait till she drops it and she's
      finished with it, warmth and all, and it's nobody's. That's the only way you'll get anything off a beast to
      keep. Whole trade's just walking behind them. Come by, now. Come by."
    asides:
      - if: flag.zoology_too_small
        text: >
          You tell her what Pending said about the ox being too small. She makes you say it again, slowly, with the
          door shut.
      - if: familiar == toad
        text: >
          {familiar} eats its own skin every month, and regards the collection as a shocking waste.
    checks:
      - text: >
          You want a muff that will still be warm at Christmas. There is down combed off a live goose, down from the
          floor of an empty nest, and down plucked from a very large swan. "Which goes in?"
        answers:
          - label: The down from the nest
            right: true
            also: [nest, floor, dropped, moulted]
            text: >
              It is grey and has a bit of shell in it, and nobody is ever going to want it back.
          - label: The combings from the goose
            text: >
              However gently it was done, she had not finished with it. Tomorrow you will have a cold muff and she
              will have a warm glow.
          - label: The swan's
            text: >
              It is much the warmest, until morning. "And he'll come with it," says Ms Haugen.
        pass:
          text: >
            You sort the rest of the sack by which bits creep towards the henhouse. A dropped feather is left in your
            hand, its warmth yours for nothing.
          essence: 1
        fail: >
          You sort the rest of the sack, and stuff a cushion with the wrong heap. It sets off across the floor.
      - text: >
          An adder has crawled out of this skin, a size larger and as cross as ever. Ms Haugen crumbles a pinch of it
          over your boots. "What'll that do?"
        answers:
          - label: Make them pinch your toes
            right: true
            also: [tight, shrink, smaller, tighter]
            text: What it had finished with was being that size. You curl your toes just in time.
          - label: Make them bite
            text: It has not finished with its temper. She offers to let you stroke the new one and see.
          - label: Make them a size roomier
            text: >
              The adder kept the new size, since it is using it. You find out what it left when you try to stand up.
        pass: >
          You get the rest of the slough on to a card in one piece, down to the little windows it had over its eyes.
        fail: You breathe in while mounting the rest of the slough. Your collar is a trial all afternoon.
      - text: Take an owl pellet apart and give the menu.
        pass: Two voles, a shrew and one of the Provost's collar studs.
        fail: You assemble the bones into a single animal with five legs. Ms Haugen asks you not to show the owl.
      - text: Examine Pending's old feet for signs of where they have been.
        pass: Lodged in one sucker is a flake of hide as thick as a Bible, with mortar on it.
        fail: You try one on your forehead to see how it sticks. It will come off on Sunday.
    approach:
      text: >
        Ms Haugen has gone for a book. By her own rule the shed skin is nobody's, and it has never leaked in its life.
        Regatta crews would pay for a corner. On the other hand it is the only one that anybody has ever seen, and has
        not been measured. It also looks as if it would just about fit you.
      choices:
        - label: Measure it whole
          manner: diligent
          text: >
            It takes both tapes and a plumb line, and turns out to have a front after all. Several people with leaking
            beds watch you label it and lock it up.
          marks: 1
          bond: {teacher: 2, who: -1}
        - label: Sell a corner at the door
          manner: snoop
          text: >
            It goes in a minute. She comes back, counts the feet and gets five. "Nobody's," she agrees, and looks at
            you as she would at a dog with feathers on it.
          money: 4
          bond: {teacher: -3}
        - label: Try it on
          manner: show_off
          check: endurance medium
          pass:
            text: >
              It had finished with a knack of holding on to something huge in a swell. You have it now. It takes two
              people to get you off the ox.
            trait: sea_legs
            essence: 1
          fail:
            text: >
              What it had finished with was being that size. You are cut out with the sheep shears, along a seam.
            hp: -2
            deed: blunder
    extra:
      label: Oil Pending's new skin
      check: creature_care 48
      pass:
        text: It is as soft as the inside of a cheek. Pending turns over by degrees to have the other side done.
        points: 1
      fail: You oil the feet. It slides off the ox, across the byre and out of the door, humming.
    closing:
      text: >
        The book is a whaler's diary. In the margin is a six-footed blob, marked "sexton, or whale's housemaid, one to
        each wall-whale, never found apart". Ms Haugen sits down on a goat.

  - id: zoology_8
    course: zoology
    week: 8
    title: Holding the Gander's Coat
    text: >
      The Lockdown has kept the stock in since Monday, and Attila the gander has a fish hook in his foot. He has put
      two prefects in the infirmary. Calming is no good, because he is not frightened.

      "Temper's a tool," says Ms Haugen. "It's how four kilos of bird sees off a bullock. Somebody's got to hold it
      while I do the foot, and it won't go in the ox, he's no place to keep it. So you'll take turns. It'll feel like
      being right. That's how you know it's the gander's."
    asides:
      - if: element == flames
        text: She moves you away from the straw before your turn, and stands a bucket by you.
      - if: did.quarrel
        text: >
          "You'll have had some practice," she adds, in your direction.
    spell: ganders_temper
    learned: >
      Your neck lengthens. Everyone in the byre is standing exactly where you wanted to stand. Attila lies back in her
      lap and looks at the ceiling.
    practised: >
      You only get the hiss at first. The rest arrives late, while you are tying your lace, and you have it out with
      the lace.
    checks:
      - text: >
          With the temper in you, you are cross about three things: the curfew, which has annoyed you since Monday; a
          stone in your boot; and the wheelbarrow, which is simply asking for it. "Which is the gander's?"
        answers:
          - label: The wheelbarrow
            right: true
            also: [barrow]
            text: >
              You have never been so sure of anything, though you cannot think what it has done.
          - label: The curfew
            text: You forgive the curfew. That leaves you free to go and bite the wheelbarrow.
          - label: The stone in your boot
            text: >
              You rise above it, and limp across the byre to have things out with the wheelbarrow.
        pass: >
          You sort your grievances into Mine and His. The colour blue turns out to be his as well.
        fail: >
          You try to make a calm list of them, but the pencil takes a tone with you. It is now two pencils.
      - text: Point the temper at something that can use it.
        pass:
          text: You muck out four stalls in six minutes, muttering. There is heat left over.
          essence: 1
        fail: You write to the governors. It is nine pages, and Ms Haugen feeds it to Philippa.
      - text: Watch the patient, and say when he has been without it too long.
        pass: A duckling has walked over his face and he has apologised. You call time.
        fail: You let it run on. He begins to wonder whether he has wasted his life.
      - text: >
          A fifth-year puts his head in and offers a shilling for the temper, to keep for his duel next month. You
          could draw it off into a jam jar. Ms Haugen waits to hear what you tell him.
        answers:
          - label: It would be home by morning
            right: true
            also: [go home, goes back, wear off, slide off]
            text: >
              Attila has not finished with it. "Never will," says Ms Haugen. "Walk behind him all you like."
          - label: It keeps if the lid is tight
            text: >
              "Pulled feather," says Ms Haugen. She describes a fifth-year, next month, opening an empty jar at
              somebody.
          - label: It will grow back in the gander
            text: >
              "Grow from what?" says Ms Haugen. "There's the one temper, and he's not dropped it. It'll go home."
        pass: >
          You rehearse the handing back: bird in the pen, bolt across, then the temper, over the top.
        fail: >
          In rehearsing the handing back, you let a little slip while he is on your knee.
    approach:
      text: >
        Your turn comes last, and when the hook is out you still have the temper. Attila is in no hurry for it. You
        have perhaps three minutes of being entirely in the right, and it occurs to you that the shop overcharged you
        in week two. Ms Haugen says that the bull's door has been stuck since spring, if anyone is feeling that way.
      choices:
        - label: Go and see about the shop
          manner: show_off
          check: charisma medium
          pass:
            text: >
              You go in with your neck out. Dot Sixsmith pays up from on top of the counter.
            money: 3
            bond: {sixsmith: -1}
          fail:
            text: >
              You meet a Lockdown prefect on the way, and bite him.
            demerits: 1
            deed: blunder
        - label: Take it out on the door
          manner: help
          text: >
            You tell it what you think of it, with your shoulder, and have some left over. The bull stands aside for
            you.
          hp: -2
          essence: 1
          bond: {teacher: 2}
        - label: Sit on it and take notes
          manner: diligent
          check: will medium
          pass:
            text: >
              Three minutes, hands flat, listing everything you would like to do to the colour blue. Ms Haugen has
              never seen it held so still, and gives you a carrot.
            marks: 1
            trait: steady_nerve
          fail:
            text: >
              The notes turn into a list of what is wrong with {who}, and you read it out.
            deed: quarrel
    extra:
      label: Dress the foot, temper and all
      check: dexterity hard
      pass:
        text: Three turns of bandage and a reef knot, between pecks. He goes off to be furious with the knot.
        points: 1
      fail:
        text: The bandage ends up on you. By then you need it.
        hp: -2
    closing:
      text: >
        Through all this Pending has not stirred. It has let go of Deacon with two of its feet, and there is a dish of
        good weed in front of it going brown.

  - id: zoology_9
    course: zoology
    week: 9
    title: Twenty Sheep, One Limp
    text: >
      All twenty sheep are very slightly lame in the near fore. Ms Haugen walks them past you twice.

      "One bad foot in that lot. Fox picks whoever's limping, so they share it round, a twentieth each, fresh every
      morning. Clever, till it goes septic and nobody's been seen to. Sick beasts hide it, and their friends help. You
      want the one the others keep standing near." She has a clay tray, a watch and a hurdle. She also has straw in
      her hair, having slept in the byre since the wall moved, next to something that will not eat.
    asides:
      - if: skill.healing >= 30
        text: >
          You have picked out the ewe before she stops talking. You also notice that Deacon is off his feed by about a
          twentieth.
      - if: friends >= 3
        text: >
          "Pupils do it too," she says. "Your lot all had the same small cough on Monday."
    checks:
      - text: >
          You run the flock over the clay. They can share a limp, but the thorn is in one foot, and its owner will not
          stand on it. "What are you looking for?"
        answers:
          - label: A print that is too shallow
            right: true
            also: [shallow, faint, light, lightest]
            text: >
              Depth is weight, and she is keeping hers off it.
          - label: One print extra deep
            text: >
              A sore foot only feels heavier. You pull out a ewe in perfect health, who has had a large lunch.
          - label: The worst limp
            text: They are identical. You watch twenty sheep dip in time until Ms Haugen asks you to stop nodding.
        pass: >
          You get all twenty across in single file, and chalk the one whose near fore hardly marks the clay.
        fail: The first sheep jumps the tray. So do nineteen others, and then, for some reason, you.
      - text: Confirm it by pulse.
        pass:
          text: Twenty-eight in the fifteen, so a hundred and twelve. She gives up and holds out the foot.
          bond: {teacher: 1}
        fail: You multiply by fifteen and count for four. By your figures the ewe is a kind of bee.
      - text: Get the flock to hand the limp back, so that it can be treated.
        pass: You put her behind a good high hurdle where no fox could be. Nineteen sheep straighten up.
        fail: They decide that you can be trusted, and give you a share.
      - text: Go round the byre and list who else is carrying a share.
        pass: Everybody. Even the cat is a little homesick, and she was born in that manger.
        fail: You diagnose the weathercock. It has been pointing at the sea all week, but it is tin.
    approach:
      text: >
        Sheep are not the only ones who share. Pending is homesick, and Ms Haugen has taken so much of it that she
        keeps mentioning a fjord. "Draw me up a night's rota," she says. "It's to eat, and I'm to sleep." The ox has
        room, but it would put him off his feed. The flock can spread it thin, and is already lame. Pupils would feel
        it most, and could at least say so.
      choices:
        - label: Put it all in the ox
          manner: diligent
          text: >
            It is done in a moment and costs you nothing. Deacon turns to face the sea and lets his hay fall out. Ms
            Haugen looks at the hay.
          bond: {teacher: -1}
          focus: 1
          goto: last_of_it
        - label: Deal it round the flock
          manner: show_off
          check: creature_care 62
          pass:
            text: >
              You leave out the bad ewe and cut it in nineteen. They stand about wistfully, which in a sheep is no
              change.
            marks: 1
            essence: 1
            goto: last_of_it
          fail:
            text: >
              You cut it unevenly. One ewe sets out for the ocean, by way of you.
            hp: -2
            goto: last_of_it
        - label: Sign up yourself and your neighbour
          manner: help
          text: >
            You ache for a vast, slow, warm wall that you have never seen. You and {who} sit on a bale, missing it.
          focus: -2
          bond: {who: 1, teacher: 2}
          set: zoology_shared_ache
          goto: last_of_it
    steps:
      last_of_it:
        text: >
          Pending eats a mouthful. There is a line left at the foot of the rota, for Ms Haugen's own share, and she
          has put her hand over it. "That bit's no trouble," she says. It is the only thing she has ever had from a
          wall-whale.
        choices:
          - label: Let her keep it
            manner: help
            text: >
              It is a worse rota, and she signs it quickly before you can improve it.
            bond: {teacher: 1}
          - label: Give her own lecture back to her
            manner: diligent
            text: >
              You do the part about going septic. She hears you out, hands it over and marks you sound. She does not
              look at you again today.
            marks: 1
            bond: {teacher: -1}
          - label: Ease it off her until morning
            manner: show_off
            tag: calm
            target: beasts
            potency: 12
            pass:
              text: >
                You promise she shall have it back with her breakfast. She is asleep against the ox before you have
                finished saying so.
              points: 1
              bond: {teacher: 1}
            fail:
              text: >
                You get hold of one corner, and it is far bigger than you. You have to be told, twice, that you have
                never been to a fjord.
              focus: -2
    extra:
      label: Cook something Pending will eat
      check: cooking 56
      pass:
        text: >
          Barnacles, simmered in old mortar, served on a vertical surface. It clears the plank. There is samphire left
          over.
        give: samphire
        bond: {teacher: 1}
      fail: Pending examines the dish and moves to the other side of the ox. Philippa eats it and lies down.
    closing:
      text: >
        Ms Haugen takes its pulse again. It is still four, but each beat now rattles the buckets. "She's closer," she
        says. "She's come looking."

  - id: zoology_10
    course: zoology
    week: 10
    title: Swimming Lessons
    text: >
      Pending has been ashore so long that it has forgotten how to sink. So, since Wall Watch began, have you. Ms
      Haugen has filled the sheep dip to the brim and issued everyone with a brick.

      On the edge sits an old dog otter, who is paid in herring. "He's got eight minutes of breath and he's not using
      it. You borrow four. He sits here panting, you go down and show that creature what its feet are for. Never take
      more than half, and keep an eye on your lender. If he goes for a swim, you're both spending it."
    asides:
      - if: fear == deep_water
        text: >
          The dip is seven feet deep and the colour of tea. Ms Haugen puts a halter on you without asking, and you are
          grateful.
      - if: familiar == otter
        text: >
          {familiar} insists on being your lender, and on the herring.
    spell: otter_lung
    learned: >
      Your nostrils shut by themselves. The bottom of the dip is quiet and interesting, and you cannot think why you
      ever bothered with the top.
    practised: >
      You borrow the whiskers first, and then the love of sliding. The breath comes on the third go, when you had
      really begun to want it.
    checks:
      - text: >
          You have four minutes of the otter's breath. You are to walk out along the bottom of the dip and back, at
          one pace, and finish with a minute to spare in case he swims. "When d'you turn back?"
        answers:
          - label: At a minute and a half
            right: true
            also: [ninety seconds, 90 seconds, one and a half]
            text: Half of what is left after the spare. Ms Haugen puts down the crook.
          - label: At two minutes exactly
            text: >
              That spends the lot, if the otter sits still. The otter is looking at a moorhen.
          - label: When three minutes have gone
            text: >
              That is when you should be out, not when you should think of starting. She fetches the longer crook.
        pass: >
          You count steadily all the way down and all the way back, and surface with breath to spare.
        fail: You lose count at the sight of an interesting snail. She fishes for you.
      - text: Show Pending how to let the air out.
        pass:
          text: You blow a slow string of bubbles. It thinks, makes a noise like a sofa, and sinks into your arms.
          bond: {teacher: 1}
        fail: You squeeze it. It crosses the dip like a cork and stuns a duck.
      - text: >
          Before you dive again she has you take the otter's pulse. It was thirty in the fifteen seconds when he lent
          you the breath. Now it is a hundred and sixty to the minute. "What's that tell you?"
        answers:
          - label: Your breath will run out sooner
            right: true
            also: [faster, quicker, less time, shorter]
            text: >
              He has gone up from a hundred and twenty. Something has excited him, and you will both be paying for it.
          - label: You can stay down longer
            text: >
              He is not making extra, he is spending it. Ms Haugen ties a rope to your ankle.
          - label: Nothing has changed since he lent it
            text: >
              "Thirty fours," says Ms Haugen, and waits, with her hand on top of your head, until you have done it.
        pass: >
          Under water you keep half your mind on him. When the fishy contentment stops, you come up.
        fail: You take the sudden tightness in your chest for emotion. He has seen a moorhen.
      - text: Surface and give back what is left.
        pass: You breathe out until he stops looking at you.
        fail: You keep a little by accident, and do not need to inhale until halfway through a sentence at supper.
    approach:
      text: >
        At the bottom, Pending finally puts out all six feet and swims. You have a minute of breath in hand. Nobody
        has ever recorded the stroke. Something is glinting in the drain. And through the loan you can feel the otter,
        who has finished his herring, thinking that he could show you both a thing or two if he had his breath back.
      choices:
        - label: Lie on the bottom and count feet
          manner: diligent
          text: >
            One and four, two and five, three and six, rest. You stay for a second round to be sure, and are brought
            up with the crook.
          marks: 1
          hp: -2
        - label: Try the drain
          manner: snoop
          check: endurance medium
          pass:
            text: >
              Eighty years of shepherds have leaned over this dip with their pockets open.
            money: 3
          fail:
            text: >
              It is the ring on the plug. The lesson continues in four inches of water until the dip can be refilled.
            demerits: 1
        - label: Give the otter his minute
          manner: help
          text: >
            He goes in like a poured drink, and you get every turn of it through the loan, hanging on the side. Ms
            Haugen says that he is paid to sit.
          essence: 1
          trait: sea_legs
          status: wet
          bond: {teacher: -1}
    extra:
      label: Race the otter
      check: flight 11
      magic: true
      subjects: [zoology]
      pass:
        text: You win by a nose, using his breath to do it. He wants this noted.
        points: 1
      fail: He does the length, eats a herring, and comes back to swim under you on his back.
    closing:
      text: >
        Ms Haugen throws each of you a horse blanket. "Next Friday," she says, to Pending. "Top of the tide." Then she
        puts one on the pump, and does not notice.

  - id: zoology_11
    course: zoology
    week: 11
    title: Untaming
    text: >
      You wheel Pending along the sea wall in a barrow, between the last of the sandbags. It is the size of an
      armchair and has learned to beg.

      "That's the trouble," says Ms Haugen. "Every time you handle a beast, a bit of you rubs off. Tame's only that,
      topped up daily. It thinks boats are friends and food comes at four. Send it out like this and it's dead by
      teatime, so everybody finds what's theirs and takes it back." She has brought a telescope, a sketchbook and
      three sharp pencils, and does not refer to them.
    asides:
      - if: flag.zoology_first_hand
        text: Yours was the first hand it ever held. It has your way of sitting, and a foot out for your wrist.
      - if: flag.zoology_saw_drawings
        text: The sketchbook is new. You think of the wall of her hut, and the space she has left in the middle.
    checks:
      - text: Go over Pending and find what came from you.
        pass:
          text: A liking for toast and a slight dread of Mondays. They come home warm.
          essence: 1
        fail: You take back somebody else's, and for the rest of the day you can play the oboe.
      - text: >
          Everybody has taken back what they can find. Ms Haugen has you hold out a biscuit and call. "Now. What do we
          want it to do?"
        answers:
          - label: Scream and back away
            right: true
            also: [scream, flee, run, be frightened, hide]
            text: >
              A wild thing needs enough fright to get out of the way of a boat. She nods, not as if she liked it.
          - label: Take it very gently
            text: >
              "And from the next hand," she says, "that's got a harpoon in the other."
          - label: Sit calmly and ignore you both
            text: >
              "It'll sit calmly in front of a paddle steamer," says Ms Haugen. "What did I tell you about sparrows?"
        pass: >
          You hold the biscuit quite still. It screams like a kettle, and several people have to look at the sea.
        fail: >
          Your voice wobbles on its name, and it comes. Everybody starts again.
      - text: >
          Three things have shown up in it since its days in the bucket. It knows when four o'clock is, it can swim,
          and it likes the sound of oars. "One stays," says Ms Haugen.
        answers:
          - label: Being able to swim about
            right: true
            also: [swim, it can swim]
            text: That was its own. You only reminded it.
          - label: Knowing the time
            text: She asks who you suppose will be coming round the sea bed at four with a bucket.
          - label: Liking oars
            text: >
              It had that from Mrs Dunnage, who gave it crusts. Not everybody with oars is Mrs Dunnage.
        pass: >
          You lift off four o'clock and the oars, so lightly that it does not look round.
        fail: You get four o'clock off it and cannot think where to put it. You are ravenous daily until Christmas.
      - text: Lay two fingers on the wall and take the pulse of what is out there.
        pass: >
          One beat in the fifteen. A small one falls in with it, exactly in step, and the two go out to sea together.
        fail: You get ninety, with a rattle. It is a dredger.
    approach:
      text: >
        Pending goes down the seaward steps and under. Beyond it a quarter of a mile of water begins to bulge. Just
        then {who} skids on the weed, and Ms Haugen turns her back on the sea to grab a collar, because she cannot
        help it.
      choices:
        - label: Take the collar from her
          manner: help
          check: strength medium
          pass:
            text: >
              You haul, and she spins round in time for a long smooth patch on the water, and the smell. Neither of
              you saw it. She says it was a very good patch.
            bond: {teacher: 3, who: 2}
          fail:
            text: Now she has two collars to hold. Behind her there is a sound like a cathedral sitting down.
            hp: -1
            bond: {who: 1}
        - label: Snatch the pencil and draw
          manner: diligent
          text: >
            You get twelve seconds, and put down a brow like a railway embankment with a small grey badge on it. Your
            hand is no use for anything afterwards.
          marks: 1
          focus: -2
          set: zoology_drew_whale
        - label: Just look
          manner: snoop
          text: >
            It has an eye. The eye goes along the wall, pupil by pupil, and gets to you. When she asks what it was
            like you can only move your arms.
          essence: 2
          bond: {teacher: -1}
    extra:
      label: Weigh the whale from its wake
      check: intellect hard
      pass:
        text: >
          A wake is only a footprint in softer clay. You run out of page, and she has you finish the noughts on her
          sleeve.
        points: 1
      fail: You make it eighty kilos. She says that she did not come up here with three pencils to miss a calf.
    closing:
      text: >
        Ms Haugen counts you off the wall, a hand on each head, and gets the right number. "That's the main thing,"
        she says. She wheels the barrow home herself.
      asides:
        - if: flag.zoology_shared_ache
          text: >
            You had got used to a sore place where the homesickness went. Halfway down the steps you notice it has
            gone.

exams:
  - id: zoology_midterm
    course: zoology
    week: 6
    title: Something in the End Stall
    text: >
      "Beast got out in the night," says Ms Haugen. "I let it. You'll tell me what it is, get up to it, and give me
      its pulse. I'm not saying how many legs." She chalks a number on your back, looks under your eyelid and opens
      the paddock gate. The other candidates wait in a pen, where there is water and a salt lick.
    asides:
      - if: flag.zoology_rat_owes
        text: >
          A rat you have met before is sitting on the gatepost. It looks at you, looks hard at the osier bed, and
          leaves.
    tasks:
      trail:
        text: >
          Three trails cross the clay at the gate. There is a pony's, one barleycorn deep, a piglet's, sunk to the
          hock, and the ordinary plod of a cow. "One of them cleared my fence," says Ms Haugen. "Which? Then prove
          it."
        answers:
          - label: The shallow-footed pony
            right: true
            also: [horse]
            text: >
              She chews a straw at you, and gives nothing away but the straw.
          - label: The piglet
            text: >
              "Pushed off hard, did he?" She looks at the piglet, who is having trouble clearing the ground.
          - label: The dairy cow
            text: >
              "You're thinking of the moon," says Ms Haugen.
        choices:
          - label: Read the depths
            check: creature_care 20
            pass:
              text: >
                No pony weighs ten kilos. It left the rest in the piglet and went over the rails like a paper bag. You
                give the weight to the kilo, and Ms Haugen has the piglet put on the scales to see.
              marks: 2
            fail: You track the piglet, who has gone four yards and is glad of the company.
          - label: Ask a witness
            tag: speak
            target: beasts
            pass: The piglet says that it was standing here, doing nothing to anybody, and a pony happened to it.
            fail: The cow gives a full statement. It was not grass, it went past some grass, and then there was grass.
          - label: Walk every trail to its end
            check: endurance medium
            pass: >
              Two of them end in animals. The third ends at the fence, with a tuft of mane in the top of a tree
              beyond.
            fail: The cow's trail is a circle, and you give it three laps.
      stalk:
        text: >
          The pony is in the osier bed, bobbing slightly, with its eyes rolled white. At a snapped twig it will be in
          the next parish. Deacon has been tethered nearby, as equipment.
        choices:
          - label: Come at it unseen
            tag: hide
            pass: It looks straight through you at some grass, and you take hold of the halter.
            fail: You hide everything but the number on your back. It watches that coming, and leaves to think about it.
          - label: Pass its fright to the ox
            check: charm 6
            magic: true
            subjects: [zoology]
            pass: Deacon swallows. The pony lets down its neck and drifts over to see what you have in your pockets.
            fail: You pass Deacon's calm to yourself, and watch with great peace of mind as the pony goes by.
          - label: Sit down and be boring
            check: will medium
            pass: >
              You look at one dock leaf for a quarter of an hour. A soft nose comes down over your shoulder to see
              what is so good about it.
            fail: You peep. It was just about to, and now it won't.
      pulse:
        text: >
          One way or another the pony is brought in, given its weight back and tied to the rail. It does not care to
          be touched under the jaw. Ms Haugen holds up the watch. "Last candidate made it ninety-six. Nervous boy.
          Pony was half asleep. What did he do wrong?"
        answers:
          - label: He used his thumb
            right: true
            also: [thumb, own pulse]
            text: >
              "Gave me a very full account of himself," she agrees.
          - label: He forgot to multiply by four
            text: >
              That would make it nearly four hundred. She asks if you have been shown the difference between a pony
              and a shrew.
          - label: He used two fingers
            text: >
              "Two's right," says Ms Haugen. "What'd you use, a foot?"
        choices:
          - label: Count fifteen and multiply
            check: healing 19
            pass: Eleven beats, so forty-four. You have let go before it has thought of objecting.
            fail:
              text: You try for the full minute, to be thorough, and at twenty seconds it stands on you.
              hp: -2
          - label: Move with its head
            check: dexterity medium
            pass: >
              You go up, down and round with two fingers in place, like someone dancing with a tall aunt. Forty-four.
            fail: You get three beats on the way up and two on the way down, and then you are in the trough.
          - label: Quiet it first
            tag: calm
            target: beasts
            pass: It rests its whole head on your shoulder. You could count the beats through your collarbone, and do.
            fail: It goes to sleep on the wrong side of you, against the wall. You give your own pulse, in a whisper.
    pass:
      text: >
        Ms Haugen ties a yellow rosette to your ear. "Good doer," she tells the next candidate, jerking a thumb at
        you, and slips you an egg.
      give: marsh_egg
    fail: >
      "Backward," says Ms Haugen, "but there's no vice in it." She turns you out with the yearlings for half an hour,
      and you do feel better.

  - id: zoology_final
    course: zoology
    week: 12
    title: Two by Two, Roughly
    text: >
      The tide is due tonight and the animals have known since Tuesday. The swallows left in a body, and the worms are
      climbing the gateposts. Ms Haugen no longer trusts the hayloft. She wants every beast on the hay barge by dusk,
      and has decided that this is the examination. "Three jobs each. Marks for stock delivered. None off for
      language." She has a halter over each shoulder and a hen in her coat.
    asides:
      - if: flag.zoology_drew_whale
        text: >
          Your drawing is pinned inside her hat, in oiled silk. She takes the hat off more often than the weather
          calls for.
      - if: flag.zoology_rat_owes
        text: The rats have already gone aboard. They have left the ladder entirely ungnawed.
    tasks:
      deacon:
        text: >
          Deacon has been taking everybody's fright all week and is at last full. He stands in the doorway, trembling,
          a tonne of him, and nothing can get out until he does. "Nothing here's bigger," says Ms Haugen. "So where
          could it go?"
        answers:
          - label: A little into many beasts
            right: true
            also: [share, spread, sheep, flock, divide]
            text: >
              "Like a limp," she says. "Do it, or find me better."
          - label: All into the bravest one
            text: >
              That is Attila, who weighs four kilos. She asks you to picture it, and then to picture the roof.
          - label: Nowhere, if you soothe it away
            text: >
              "Can't get rid of a fright." It was the first thing she ever said to you, and she looks hurt.
        choices:
          - label: Share it among the sheep
            check: creature_care 65
            pass:
              text: >
                They are used to this sort of thing. Twenty sheep each become a bit more worried, and the ox sighs and
                walks on. "Spread the load," says Ms Haugen, and scratches you behind the ear with her marking pencil.
              marks: 2
            fail: You give it all to one sheep. She is later found on the tide tower.
          - label: Put the idea in his head
            tag: sway
            target: people
            pass: >
              For the first time in his life it occurs to Deacon that he does not have to put up with this. He marches
              out to see the sea about it.
            fail: He becomes annoyed, very slowly, with you. You have plenty of time to get behind the pump.
          - label: Walk out ahead of him
            check: will medium
            pass: >
              You are frightened too, and you let him smell it, and go anyway. After ten steps there is breath on your
              neck.
            fail: You stride to the barge without looking back, like a leader, alone.
      ford:
        text: >
          The dip has overflowed across the lane. Philippa has tried to lighten herself over it and picked the wrong
          creature, and there is a hen standing on the bottom, holding her breath and the weight of a goat.
        choices:
          - label: Go down after her
            tag: travel
            target: water
            pass:
              text: >
                You arrive beside her in a cloud of bubbles and tip the weight out. Overhead there is a bleat and a
                splash. You come up with a hen under your arm and no feeling in either hand.
              trait: cold_handed
            fail: You get there, and it is a teapot. Ms Haugen has the hen out with the crook.
          - label: Wade in and heave
            check: strength medium
            pass: It is the only time you will ever use your knees to lift a chicken. She comes up swearing.
            fail:
              text: You pull until something goes in your back. The hen walks out by herself, along the bottom.
              hp: -2
          - label: Have a word with the goat
            check: charm 7
            rushed: true
            magic: true
            subjects: [zoology]
            pass:
              text: >
                You put it in her terms. No hen, no hen food to steal. She takes it back at once. "Dry feet, and the
                beast did the work," says Ms Haugen. "That's stockmanship." She writes it on her wrist.
              marks: 2
            fail: She hears you out and gives the hen her horns as well.
      muster:
        text: >
          On the barge everything is jammed against everything else, and all of it is shivering a little in the same
          way. One animal is properly ill, and there is room in the dry cabin for one. "Where d'you start looking?"
        answers:
          - label: In the thick of the huddle
            right: true
            also: [middle, centre, crowd, huddle]
            text: You want the one that the others keep standing near. She lets you by.
          - label: Wherever the coughing is loudest
            text: Sick beasts hide it. The loudest is a duck who enjoys the acoustics.
          - label: Among the loners
            text: You inspect the only creature standing by itself. It is a mop.
        choices:
          - label: Go along taking pulses
            check: healing 65
            pass:
              text: >
                At fifteen seconds each it takes you ten minutes. It is Attila, who would have died before he
                mentioned it. She has you read out every count, and ticks as you go.
              marks: 2
            fail: You choose the cat, who has been coughing pitifully ever since she noticed the cabin.
          - label: Hide and watch them relax
            tag: hide
            pass: >
              With no one looking, they stop pretending. The gander's head goes down, and the ewes close in round him.
            fail: They can see you perfectly well, and put on a display of radiant health.
          - label: Notice who hasn't bitten you
            check: luck medium
            pass: You trip over Attila and nothing happens. You carry him to the cabin at a run.
            fail: You offer your hand round the deck. Everyone you try is quite well enough.
    pass:
      text: >
        Ms Haugen bars the ramp and goes down her list. Then she wipes her palm and shakes your hand, exactly as if
        you were a person.
      bond: {teacher: 3}
    fail: >
      They all get aboard in the end, some of them carrying you. Ms Haugen writes "Willing" on your card, and tells
      you to stay near the ox tonight.
