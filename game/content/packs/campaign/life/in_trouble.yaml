scenes:
  - id: life_lines
    title: Two Hundred Times
    gist: Mr Pell set you two hundred lines of "I will not do it again", in binding ink.
    kind: detention
    at: library
    cast: pell
    text: >
      "You will write two hundred lines," says Mr Pell. "That is, one line, two hundred times. The line is 'I will not
      do it again.' I ought to caution you that this is the Notation room's ink."

      You see what he means at about line thirty. The thing is starting to take. You go to scratch your ear, having
      scratched it earlier, and your arm will not. The sentence does not say what "it" is. By the second page you have
      had
      to find a new way of dipping the pen each time, and you are beginning to worry about breathing.
    asides:
      - if: rank.notation >= trained
        text: >
          An undefined pronoun, in binding ink. He is watching you over his spectacles, and you begin to think that he
          has left it undefined on purpose.
    choices:
      - label: Define "it" in a footnote
        check: enchantment 20
        pass:
          text: >
            You put a dagger after the word and, at the foot of the page, "namely, get caught". Everything loosens.
            Pell goes over it with a ruler, hunting for a leak. "Deplorable," he says. "Strictly, watertight." He lets
            you off the last fifty.
          bond: {pell: 3}
          studied: notation
        fail:
          text: >
            Your footnote says "it: the above", and the above now includes your asking whether you might open a
            window. You will not be using that tone of voice for a while.
          trait: mislaid_voice
      - label: Get rid of the "not"
        tag: dispel
        target: writing
        pass:
          text: >
            It goes from the whole column at once. Your arm comes free. It does occur to you, handing it in, that you
            have now promised two hundred times to do it again.
          essence: 1
          later: {scene: life_lines_come_home, days: 3}
        fail:
          text: >
            You strike out "I". For the rest of the hour there is nobody in particular at your desk, and Pell sits on
            you.
          hp: -2
          bond: {pell: -1}
      - label: Find two hundred ways to write it
        check: endurance medium
        pass:
          text: >
            You do it left-handed, upside down, in a spiral and with the pen in your sock. Number one hundred and
            eighty is in the form of a horse. Pell asks if he may keep the sheet.
          bond: {pell: 2}
          essence: 1
        fail:
          text: >
            You run out at ninety-one, while standing on the desk with the pen behind your knee, and have to stay like
            that until the ink dries.
          hp: -3
      - label: Ask for a pencil
        text: >
          "In all my years," says Pell, "you are the second to think of it." Pencils are a penny. He seems a little
          let down.
        money: -1

  - id: life_bailing_the_sump
    title: The Bottom of the School
    gist: For detention you ladled spilt magic out of the sump.
    kind: detention
    at: pump_house
    cast: mudge
    embodies: {dark: nearby}
    text: >
      Mr Mudge takes you down more stairs than you knew there were, to a brick pit where everything that the pumps
      have missed ends up. This includes the magic. Three hundred pupils have been moving things about all day and not
      putting them back, and what slid off has run downhill.

      It is ankle deep, and faintly mauve. There is spilt warmth in it, and shreds of colour, and somebody's knack for
      fractions.

      "Ladle," says Mudge, handing you one. "Barrel. Don't taste it." He sits down on the stairs and shuts his eyes.
    asides:
      - if: did.blunder >= 1
        text: >
          You recognise a patch near the drain. You had wondered where the rest of that went.
      - if: flag.knows_seal
        text: >
          There is a smell of herring about his pockets. Neither of you brings it up.
      - if: flag.life_bucket_thirty_one
        text: >
          You ask about bucket thirty-one. "Wrote to them about that roof," says Mudge. "Twice."
    choices:
      - label: Sort it as you go
        check: alchemy 24
        pass:
          text: >
            You let it settle and skim it in layers, heavy things last. By the end you have six jars, labelled, and a
            crust of useful minerals. "All this time," says Mudge. "Been putting that in the one barrel."
          give: [drip_lime, salt]
          bond: {mudge: 3}
        fail:
          text: >
            Two of the layers had been keeping each other quiet. You breathe in a lungful of mixed second-year and
            feel very ill and rather good at hockey.
          status: poison
          hp: -1
      - label: Taste it
        check: luck hard
        pass:
          text: >
            You get the fractions. You also get a brief longing for a place called Nether Sopping, but that passes,
            and the fractions stay.
          study_points: 1
          essence: 1
        fail:
          text: >
            "Said," says Mudge, without opening his eyes, as the first one lifts you off your feet.
          trait: borrowed_hiccup
          bond: {mudge: -1}
      - label: Ladle until it is dry
        also: [work hard, empty the sump]
        check: strength medium
        pass:
          text: >
            It is four hundred ladles. At the bottom is a floor, with a mosaic of a smiling fish that Mudge has never
            seen, and twopence. You both look at the fish for quite a while.
          bond: {mudge: 2}
          money: 2
        fail:
          text: >
            On the three hundredth you scoop up a stray half-hundredweight, and follow the ladle in.
          hp: -2
          status: wet
      - label: Ladle until you are told to stop
        text: >
          The level stays exactly the same. "Always does," says Mudge, waking up. "Be higher if you hadn't, though."
        bond: {mudge: 1}

  - id: life_turnip_ward
    title: Visiting Hours
    gist: For detention you nursed the turnips that hold the school's injuries.
    kind: detention
    at: garden
    cast: adeyemi
    text: >
      Every cut and bruise healed at Undersluice goes into a turnip, and somebody has to look after the turnips. They
      are kept in a long shed, on straw, with cards.

      "Sprained ankle," says Mr Adeyemi, going down the row. "Nosebleed. That one's a boil, and doesn't she let you
      know it. They want turning every hour and a bit of conversation. Don't let the two black eyes get together, it
      was the same fight." He leaves you with a sponge. As the door shuts, two hundred turnips begin, very softly, to
      throb.
    asides:
      - if: knockouts >= 1
        text: >
          The big one at the end, in splints, has your name on its card. It has turned its face to the wall.
      - if: knows.into_the_turnip
        text: >
          You have sent one or two things here yourself, and never thought of it as a place.
      - if: flag.life_marrow_sitter
        text: >
          Word of your sitting up with the marrow has got about, and several of them have rolled to the front of the
          straw.
    choices:
      - label: Do a proper ward round
        also: [look after the turnips]
        check: healing 20
        pass:
          text: >
            You raise the ankles, put cold mud on the burns and move the headaches away from the window. The throbbing
            dies down to a hum. Adeyemi says they are all talking about you, and gives you something from under the
            bench.
          bond: {adeyemi: 3}
          give: turnip_tonic
        fail:
          text: >
            You squeeze one to see where it hurts, and it shows you. It was a stubbed toe, a really fine one, and you
            have it for the rest of the day.
          hp: -3
      - label: Plant out the convalescents
        check: farming 22
        pass:
          text: >
            A dozen are only malingering. You get them into the ground, where they can put their troubles into leaf.
            One has healed so completely that it is just a turnip, and you are allowed to keep it.
          give: [turnip, turnip_seed]
          bond: {adeyemi: 2}
        fail:
          text: >
            You put the two black eyes in the same trench. It takes a rake to part them, and now there are four.
          hp: -1
          bond: {adeyemi: -2}
      - label: Take one of the hurts back
        text: >
          There is a very small one with a very large earache. You hold it against your head until it is over. It lies
          in your palm afterwards, cool and white, thinking of nothing.
        hp: -4
        essence: 2
        bond: {adeyemi: 3}
      - label: Read to them from the seed catalogue
        text: >
          You keep off the chapter about soup. By the time you reach Swedes, most of them have dropped off.

  - id: life_target_practice
    title: Holding the Target
    gist: For detention you stood in as the fifth form's hexing dummy.
    kind: detention
    at: duelling_ground
    cast: drubb
    tense: true
    text: >
      "One: fifth form are practising hexes. Two: the dummy's at the mender's. Three: put this on."

      It is a quilted suit with a bull's-eye on the front, still warm from the last offender. Sergeant Drubb stands
      you at the end of the dry dock and explains that you cannot be hurt, much, and that you may defend yourself in
      any way you have been paying attention to. Twelve large pupils are lining up at the far end, flexing their
      wrists. The first is known for a thing that makes your knees swap.
    asides:
      - if: flag.life_gorringe
        text: >
          The seventh is Gorringe. He gives you a tiny nod, and you see him aim well off to the left.
      - if: rank.deflection >= trained
        text: >
          They are all standing on the same side of you. That seems almost too kind.
    choices:
      - label: Put up one good ward
        also: [shield myself]
        check: grit 9
        magic: true
        subjects: deflection
        pass:
          text: >
            You face it front and lean on it. Twelve hexes arrive like coal going down a chute. At the end you have
            your own knees, and Drubb is asking the fifth form, by numbers, how they feel about being held off by a
            Drip.
          bond: {drubb: 3}
          studied: deflection
        fail:
          text: >
            It stops eleven. The twelfth is left-handed and comes round the side, and you finish the session with your
            elbows on backwards.
          hp: -3
        bands:
          catastrophic:
            text: >
              You put it up behind you. All twelve go through you, bounce, and go through you again. Your shadow,
              which was standing just there, gets the worst of it.
            hp: -4
            trait: short_shadow
      - label: Dodge
        check: flight 8
        rushed: true
        subjects: deflection
        pass:
          text: >
            You are never where you were. The wall behind you comes out in warts, feathers and a rash, and one brick
            begins to cry.
          essence: 1
          deed: triumph
        fail:
          text: >
            The suit is not cut for it. You fall over at the first step and roll slowly along the line, so that
            everybody gets a turn.
          hp: -3
          status: slippery
      - label: Study what they throw
        check: curses 22
        pass:
          text: >
            You stand there and take them, with attention. From the receiving end you can feel exactly how each is put
            together. You tell number nine that he is dropping his wrist, and he is.
          study_points: 1
          hp: -2
        fail:
          text: >
            You put out a hand to feel the texture of one. It was something to do with fish.
          hp: -2
          trait: cold_handed
      - label: Shut your eyes and be a target
        also: [do nothing]
        text: >
          It is like being a cushion in a busy house. "One: didn't flinch," says Drubb. You had fainted slightly, but
          you take the credit.
        hp: -2
        bond: {drubb: 1}

  - id: life_good_evening
    title: It Is Noted
    gist: The Provost caught you out of bed, and invited a statement.
    kind: curfew
    cast: gannet
    text: >
      You come round a corner on tiptoe and walk into a dressing gown. It is grey, and so well pressed that it might
      be a uniform.

      "Good evening," says the Provost, and for once it is nearly true. "Present: the Provost, and one pupil.
      Apologies for absence were received from the pupil's bed." She has a candle and a mug of something with a skin
      on it. She does not appear to have been asleep, or to have been expecting to be.

      "The demerit is taken as read. The pupil is invited to make a statement."
    asides:
      - if: flag.investigating
        text: >
          "It is further noted that the pupil has been taking an interest in brass."
      - if: demerits >= 2
        text: >
          "Matters arising from previous meetings," she adds, and lets that hang there.
    choices:
      - label: Move that you were sleepwalking
        also: [say i was sleepwalking, lie]
        check: diplomacy hard
        pass:
          text: >
            "Is there a seconder?" You snore. There is a very long pause, and something happens at the corner of her
            mouth. "Carried," she says. "The sleeper will be shown to the stairs."
          demerits: -1
          bond: {gannet: 1}
        fail:
          text: >
            "It is observed that the sleepwalker has brought a lantern, a sandwich and a map." She takes out a small
            black book, and makes a mark in it that takes two strokes.
          trait: marked_in_the_book
          deed: lie
      - label: Ask if she cannot sleep either
        check: charisma medium
        pass:
          text: >
            "The question is out of order." She walks you back, though, by the long way, stopping at each gauge to tap
            it. At the dormitory door she stands and counts the beds, with her lips moving, and you see her shoulders
            come down when she gets to yours.
          bond: {gannet: 4}
        fail:
          text: >
            "The Provost's arrangements are not on the agenda." You are marched back at such a pace that the candle
            goes out.
          bond: {gannet: -1}
      - label: Say what you were really doing
        also: [tell the truth]
        text: >
          It sounds very thin, out loud. She hears it to the end. "In the Provost's day it was the roof of the byre,"
          she says. "That is not to be minuted. There being no other business."
        bond: {gannet: 2}
        deed: own_up

  - id: life_prefect_in_wait
    title: The Watering Can at Night
    gist: Prefect Sprake caught you out of bed, and asked who else was.
    kind: curfew
    tense: true
    text: >
      A shutter slides back and you are standing in a beam of light. Behind it is Prefect Sprake, on a camp stool,
      with a rug and a flask. She has sat here every night since she got her badge, on the theory that somebody would
      eventually come this way.

      "Name," she says, trembling. You are her first. She has the demerit written before you have finished spelling
      it, and then turns over the page and asks who else is out. She knows there is someone. She can offer terms.
    asides:
      - if: flag.life_gorringe
        text: >
          You mention Gorringe. She says that Gorringe is in bed, where you ought to be.
      - if: did.tell >= 1
        text: >
          "I'm told you can be sensible," she says.
    choices:
      - label: Give her a name
        also: [tell on someone, snitch, rat somebody out]
        text: >
          You did see a second-year going towards the kitchen. Sprake tears out your page. By breakfast, in the way of
          schools, everyone knows, and the staff who have to act on it like you no better than the rest.
        demerits: -1
        trait: marked_in_the_book
      - label: Invent a master criminal
        also: [lie, make something up]
        check: charisma medium
        pass:
          text: >
            He is called the Heron. He goes over the roofs, on stilts, and leaves a single feather. Sprake fills four
            pages, and gives you a toffee from her own supply. It should keep her off this corner until spring.
          essence: 1
          give: toffee
        fail:
          text: >
            You are doing well until she asks his name, and your eye falls on the flask. She does not believe that
            there is a boy called Thermal Patent.
          demerits: 1
          deed: lie
      - label: Put out her lantern and run
        check: flight 8
        magic: true
        subjects: [basics, transfiguration]
        rushed: true
        pass:
          text: >
            She has your name, so it does no good whatever. But you take the stairs four at a time in the pitch dark,
            with a whistle going behind you, and get into bed feeling that you have had your money's worth.
          status: bravery
          essence: 1
        fail:
          text: >
            You had forgotten the camp stool. It folds up, with you in it, and she has to go for help.
          hp: -3
      - label: Say you were alone
        also: [nobody else is out]
        text: >
          She keeps you standing on cold stone for half an hour in case you crack. Towards the end she pours you some
          of the flask, and asks whether people talk about her at all.
        hp: -1

  - id: life_night_shift
    title: The Aunt on Duty
    gist: Miss Marchbanks's late aunt caught you out of bed, by the ear.
    kind: curfew
    cast: marchbanks
    embodies: {ghosts: nearby, dark: nearby}
    text: >
      Nobody sees you. You are congratulating yourself on that when a cold finger and thumb take hold of your ear, and
      you are walked down two passages, on tiptoe, by nothing at all.

      A door opens on Miss Marchbanks in curlers. "Oh, Aunt, not another. She used to do the night rounds," she
      explains, "and nobody has been able to get it across to her. Yes, I'm writing it down. She says that you breathe
      like a grampus and she has been following you since the stairs." The grip on your ear does not slacken. It seems
      that Aunt expects something more.
    asides:
      - if: fear == ghosts
        text: >
          Your ear has gone so cold that you can hear it. You would give anything to have been caught by somebody with
          a pulse.
      - if: takes.spirits
        text: >
          She cannot see whether you look sorry. It will all have to go in the wording.
    choices:
      - label: Apologise in the old style
        also: [say sorry]
        tag: speak
        pass:
          text: >
            You call her Madam, regret the trouble to which she has been put, and remain her obedient servant. The
            fingers let go and straighten your collar. "She says you may call on Thursdays," says Marchbanks, staring.
          bond: {marchbanks: 3}
          essence: 1
        fail:
          text: >
            You say "Sorry, Auntie." Frost runs up the inside of the door. "Oh dear," says Marchbanks, and moves a
            vase.
          hp: -2
          status: fear
      - label: Ask how you could have been quieter
        check: intellect medium
        pass:
          text: >
            Aunt has waited sixty years to be asked. Through her niece, she goes over your whole route, sound by
            sound: the knee, the buckle, the swallowing. You go back to bed hearing everything in the building.
          trait: sharp_ear
        fail:
          text: >
            It is taken for cheek. You and Miss Marchbanks are both kept standing there until two, being told about
            posture.
          bond: {marchbanks: -2}
          hp: -1
      - label: Suggest that she has earned a rest
        check: diplomacy hard
        pass:
          text: >
            There is a silence. "She says," whispers Marchbanks, "that she might take alternate Sundays." She shakes
            your hand with both of hers.
          bond: {marchbanks: 5}
          points: 1
        fail:
          text: >
            You get a ruler across the knuckles. There is no ruler, but that has never stopped her.
          trait: cold_handed
      - label: Go quietly
        also: [go back to bed]
        text: >
          You are taken all the way back by the ear and tucked in so tightly that in the morning you have to be helped
          out.

  - id: life_landing_bed
    title: The Landing Bed
    gist: You woke on the Landing Bed, and the nurse asked how you had done it.
    kind: infirmary
    cast: tarbuck
    text: >
      A bell is ringing just over your head, and you are lying in a dent made by a great many other people. Shoes come
      squeaking across the linoleum. A hand closes on the bell.

      "There we are," says Nurse Tarbuck. "We've been overdoing it. No, we don't sit up." She goes over you from the
      boots up, and each thing she finds is drawn out with a small tug and dropped into a turnip. There are five on
      the trolley by the end, and one is smoking.

      "Now. For the form. How did we do it?"
    asides:
      - if: knockouts >= 2
        text: >
          She has not needed to ask your name. There is a mug on the shelf with your initial on it in sticking
          plaster.
      - if: familiar == goose
        text: >
          There is a noise in the passage, as of a goose being told about visiting hours.
    choices:
      - label: Tell it exactly as it happened
        also: [tell the truth]
        text: >
          She writes it down without a flicker. "We had a boy in my first year who did that with a mangle," she says.
          "He's a judge now." You get the egg with your tea.
        bond: {tarbuck: 3}
      - label: Improve it a little
        also: [exaggerate, lie]
        check: charisma medium
        pass:
          text: >
            In this version there are three of them, and a kitten. The patient in the next bed is discharged within
            the hour and takes it all round the school. The form, you see later, says "Fell over".
          deed: triumph
          essence: 1
        fail:
          text: >
            She holds up the second turnip, which bears a perfect print of what really hit you. "Shall we start
            again?"
          bond: {tarbuck: -1}
          deed: lie
      - label: Ask to do the last bruise yourself
        check: healing 22
        pass:
          text: >
            She puts her hand over yours. "Find the edge. Now we lift, we don't dig." It comes away whole, like the
            skin off cocoa, and the turnip winces. "Neat fingers," she says. "Pity about the rest of us."
          teach: into_the_turnip
          bond: {tarbuck: 2}
        fail:
          text: >
            You have the turnip the wrong way round, and get back the first thing she took out.
          hp: -2
      - label: Pretend to be still unconscious
        text: >
          "Quite right," she says, and pulls the screen across. You hear her tell a prefect that you cannot possibly
          be asked any questions, and you are so touched that you really do drop off.
        hp: 2

  - id: life_next_bed
    title: The Permanent Patient
    gist: In the infirmary, Osgood asked to borrow your dizziness to get out of a test.
    kind: infirmary
    cast: tarbuck
    text: >
      You wake to a ceiling with a stain like a map, and a voice saying, "You'll want to keep that leg still, it's a
      good one, you could get three days out of that."

      It belongs to a fourth-year in the next bed, who has a shelf put up, and a plant. His name is Osgood and he has
      been here since the spring. He has nothing of his own. He borrows symptoms from the other patients while they
      sleep, an hour here and there, and gives them back before rounds. He has a Notation test on Friday and wonders
      if you have finished with your dizziness.
    asides:
      - if: absences >= 3
        text: >
          He has heard of you, he says, and admires your work, though he thinks it a mistake to do it out of doors.
      - if: hp <= 10
        text: >
          You have plenty that he would be welcome to.
    choices:
      - label: Rent it to him
        check: diplomacy medium
        pass:
          text: >
            You settle terms, aloud, until Friday noon. The room stops going round for you and starts for him. "Oh,
            that's lovely," he says, holding on to the plant, and pays from a bedsock.
          money: 4
        fail:
          text: >
            He talks you into part exchange. You get a penny, and something he has had at the back of the locker that
            he says is hardly noticeable.
          money: 1
          trait: borrowed_hiccup
      - label: Go through the test with him
        also: [help him study]
        check: intellect medium
        pass:
          text: >
            He missed one lesson, in March, and has been too frightened to go back. It takes you
            twenty minutes with his own textbook. When Nurse Tarbuck comes by he is looking for his shoes. "Well," she
            says. "We have been busy."
          studied: notation
          bond: {tarbuck: 3}
        fail:
          text: >
            By question three you both feel really ill. He thanks you; he has never had one of his own before.
          hp: -1
      - label: Have a quiet word with Nurse
        also: [tell the nurse]
        text: >
          "We know, dear," she says, plumping your pillow. "We've known since April. He'll get up when he's ready, and
          meanwhile the others get an hour off from their toothache." She gives you something for your throat, to
          account for the whispering.
        bond: {tarbuck: 2}
        give: cough_drops
      - label: Turn over and go back to sleep
        text: >
          When you wake again your headache is on your pillow, neatly folded, with a note saying "Many thanks".
        hp: 2

  - id: life_not_all_there
    title: Some Assembly
    gist: >
      Not all of you reached the infirmary at once. The rest came in on a tray, mixed up with somebody else's pieces.
    kind: infirmary
    cast: tarbuck
    text: >
      "Now, we're not to be alarmed," says Nurse Tarbuck, "but we came through in a bit of a hurry, and we've not all
      arrived."

      You count. Everything is there that shows. But you have no idea which is your left, you cannot remember liking
      any food, and when she tells you a joke, as a test, you just feel sorry for the horse.

      The missing items have been coming in by ones and twos, and are on a tray with some belonging to a boy who
      landed just before you. They look like boiled sweets. Nothing is labelled.
    asides:
      - if: flag.life_own_element
        text: >
          One of them is edging across the tray towards you by itself. That will be your element.
      - if: flag.life_kept_homesick
        text: >
          You know the small damp one at once. You had a chance to be rid of it, and you find that you reach for it
          first.
    choices:
      - label: Pick out your own by feel
        check: will medium
        pass:
          text: >
            Yours are the ones that seem a bit ordinary and embarrassing. They go down one after another. The last is
            the sense of humour, and you suddenly see about the horse and have to be thumped on the back.
          essence: 2
        fail:
          text: >
            You get all but one right. You now speak in the voice of a boy called Perkiss, and somewhere down the ward
            you can hear yourself asking for a bedpan.
          trait: mislaid_voice
      - label: Test each one first
        tag: reveal
        target: things
        pass:
          text: >
            Held to the light, each has a tiny scene in it. You sort the tray into two heaps, and a third for a
            knack of folding maps that has been going unclaimed for years. "We could use you on Mondays," says
            Tarbuck.
          bond: {tarbuck: 3}
          points: 1
        fail:
          text: >
            You look into one and it is the other boy's recurring dream. You had never thought of being afraid of
            wardrobes.
          hp: -1
          status: fear
      - label: Try the big shiny one
        text: >
          It is his self-confidence, and it is delicious. You explain to Nurse Tarbuck how the ward might be better
          run. "That goes back by teatime," she says. "Everybody has their own, in here."
        status: bravery
        bond: {tarbuck: -2}
      - label: Let Nurse do it
        text: >
          She hardly looks. "Yours, his, yours, yours." You ask how she can tell. She says that she has met you.
        bond: {tarbuck: 2}
