lessons:
  - id: artificery_1
    course: artificery
    week: 1
    title: Nevertheless
    text: >
      You have to shout in the pump house, between the strokes. Patience and Spite run on borrowed push, and every
      dawn somebody has to go and borrow it again. "And if that somebody has flu, we all, well, fish," says Ms
      Banerjee. "So what I want is a pump that just, with no magic in it at, mind your head."

      Under a tarpaulin is a heap of mangle, bedstead and drainpipe with NEVERTHELESS painted on it. Every bolt has
      rusted solid. Magic is allowed for building, she says, so long as none is left inside. You will draw the
      stuckness out of each bolt and wipe it on a rag.
    asides:
      - if: familiar == jackdaw
        text: >
          {familiar} has seen the tray of small brass washers, and gone into a kind of trance.
    spell: ease
    learned: >
      The stuckness comes out like a long brown hair. You turn the bolt with one finger, and the rag stands up by
      itself.
    practised: >
      You get it out of the bolt but not as far as the rag. You finish the lesson with an elbow that wants oiling, and
      the knack.
    checks:
      - text: Find out which part is actually stuck.
        pass: You tap along until the note goes dull. It is one thread, a quarter of an inch from the end.
        fail: You ease the whole assembly. The part that was stuck is now the only part still attached.
      - text: Ask what the bolt is holding before you loosen it.
        pass:
          text: >
            It is holding a spring the size of a spaniel. "Yes! Always ask what it's, good, you can keep your face."
          bond: {teacher: 1}
        fail: Something goes past your ear and out through the skylight. Ms Banerjee writes down the time.
      - text: Turn it all the way out while you have the chance.
        pass: You grease the hole too, so that when the rust comes home tomorrow it will find the locks changed.
        fail: You leave it halfway, for next week. It will be stuck again by then, and sticking out.
      - text: Put the rag somewhere sensible.
        pass: You hang it on the nail marked RAGS, where it points like a signpost.
        fail: You blow your nose on it.
    approach:
      text: >
        "Hold this," says Ms Banerjee, to the air, and lets go of a connecting rod. Somebody is going to be holding it
        for the rest of the afternoon. {who} is nearest, and you can see the biggest bolt on the machine, which no one
        has dared try.
      choices:
        - label: Catch the rod yourself
          manner: help
          text: >
            It gets heavier. {who} has a lovely time with the spanners, and brings you news of them. By four Ms
            Banerjee has begun calling you by name, or nearly.
          bond: {who: 1, teacher: 2}
          focus: -2
          set: artificery_holder
        - label: Go for the big bolt
          manner: show_off
          check: strength medium
          pass:
            text: >
              It comes round with a scream that stops both engines for a beat. No magic at all. She makes everybody
              come and look.
            marks: 1
          fail:
            text: The spanner comes off, and you punch a boiler.
            hp: -2
        - label: Label all the parts
          manner: diligent
          text: >
            You run out of machine with one spring to go. Ms Banerjee says that it must be yours, then. {who} is still
            holding the rod at supper.
          give: clock_spring
          focus: 1
          bond: {who: -1}
    extra:
      label: Reassemble the valve blindfold
      check: artificing 23
      pass:
        text: It goes together with a click, and there is one spring over. She says there always is, and to keep it.
        give: clock_spring
      fail: You make something that is not a valve. When blown through, it calls ducks.
    closing:
      text: >
        She works the handle. Nevertheless coughs, and produces one spoonful of water and a moth. Ms Banerjee enters
        both in the log.

  - id: artificery_2
    course: artificery
    week: 2
    title: One Good Bite
    text: >
      The Weigh Room is through the next door, and since this morning it has been full of staff saying "a bun" to each
      other. Three of them have already asked Ms Banerjee whether a machine could have picked the lock. She is cross
      enough to show you one.

      A contraption is a single action, put by for later. You perform it once yourself, into a spring, and the spring
      does it back. A lock beetle holds one bite. "And it wrecks the lock, and it wrecks the beetle, there's brass
      everywhere, it's the least secret thing in the, and that door hasn't a scratch. Jaws. Take two."
    asides:
      - if: flag.investigating
        text: You have had a look at that lock yourself. It was as smooth as a sucked sweet.
    checks:
      - text: Bite into the spring, as hard as you would like the beetle to.
        pass: >
          You think of the school toffee. The spring takes it and shuts with a snap, and your jaw feels on holiday.
        fail: You give it a nervous nibble. Your beetle will be able to get into a biscuit.
      - text: Gear it so that a small bite becomes a big slow one.
        pass:
          text: >
            Forty to one. You get nothing for free, but a padlock is in no hurry. There is a spring left in the tray.
          give: clock_spring
        fail: >
          You put the gears in backwards. It will bite very gently, forty times, in a tenth of a second, and then lie
          down.
      - text: Say why it cannot be made to work twice.
        pass: You only bit once. "Yes! People will not, thank you, I have had bishops ask."
        fail: You suggest winding it up again. She hands you what is left of one, in an envelope.
      - text: Examine six ruined padlocks and pick out the beetle's.
        pass: It has two curved dents and a tiny brass leg in the keyhole. Nobody could miss it.
        fail: You pick the one that Ms Banerjee opened last term by losing her temper.
    approach:
      text: >
        Each beetle is to be tried on a scrap padlock. {who} has wound one far too tight, and it has got off the bench
        and is walking towards the Weigh Room, where the Provost is dictating a description of the undamaged lock.
      choices:
        - label: Put your boot in its way
          manner: help
          text: It has one bite and it spends it. The toecap takes most. {who} breathes again.
          hp: -3
          bond: {who: 2}
          deed: brave
        - label: Send your own beetle after it
          manner: show_off
          check: tussle 7
          subjects: [artificery]
          rushed: true
          pass:
            text: They meet a foot from the door and bite each other to powder. Ms Banerjee wants to know your angle.
            marks: 1
          fail:
            text: >
              They fall into step. The Provost is heard to say that it is noted that there are beetles on her shoe.
            demerits: 1
        - label: Stroll after it and eavesdrop
          manner: snoop
          text: >
            You scoop it up in the doorway, slowly. There are two keys, you hear, and neither left its owner. You have
            lost your place in the lesson, and {who} thinks you cut it rather fine.
          essence: 1
          focus: -1
          set: artificery_heard_keys
    extra:
      label: Beat a padlock with no beetle
      check: destruction 23
      pass:
        text: >
          You ignore the lock and hit the little pin in the hinge of the hasp. "Oh, that's horrible," says Ms
          Banerjee. "Do it again."
        points: 1
      fail: You hit it until it is a different shape. It can now never be opened by anything, including its key.
    closing:
      text: >
        You copy the drawing. Nevertheless has had no attention today, and on her way out she pats it and says that
        with the Alderman like that it may have to be, you know, sooner.
      recipe: lock_beetle

  - id: artificery_3
    course: artificery
    week: 3
    title: The Rivet That Does Everything
    text: >
      The Provost has announced that there is no danger. Ms Banerjee has responded by ordering nine hundred rivets.
      Nevertheless needs a tank.

      You throw a rivet with the forge's heat in it, and when the heat goes home the rivet shrinks and pulls the
      plates together. So the magic leaves and the grip stays. She hangs an anvil from a seam of twenty. "Twentieth
      each, they're hardly, it's a holiday. But if one's tighter than the rest, he takes the lot, he's a hero, and
      then he goes, and the next one's the hero." She taps one. The seam unzips, and the anvil goes through the floor.
    asides:
      - if: fear == fire
        text: >
          Small red-hot objects are going to be flying about all afternoon. You are given the job nearest the sump,
          and a wet sack to wear.
      - if: element == flames
        text: Your rivets are glowing before you have been to the forge. She asks you to stand next to the tea urn.
    spell: rivet
    learned: >
      It leaves your wand cherry red, goes through both holes and mushrooms. As it cools you hear the plates draw
      together with a tick.
    practised: >
      You send the heat and the rivet separately, several times. When they do travel together you fasten a shovel to
      the wall, very soundly.
    checks:
      - text: Judge the heat by colour.
        pass:
          text: Between cherry and marmalade. You take just enough, and a little stays in your hand.
          essence: 1
        fail: You wait for white. What arrives at the tank is a splash.
      - text: Choose the order for a row of twelve.
        pass: Ends, middle, then halve the gaps. None of them gets a chance to feel important.
        fail: You go from left to right, pushing a wrinkle ahead of you. The tank ends in a sort of spout.
      - text: Go along the seam with a hammer and find the hero.
        pass: Tock, tock, tink. You slacken him off, and his neighbours take up the work with a creak.
        fail: You find one that rings beautifully, and tighten all the others less so as to bring him out.
      - text: Say how many can fail before the seam does.
        pass: >
          Five, if they are not next to each other. She chalks it on the wall and looks for a moment towards the sea.
        fail: You say none of them will. "No, that's a hope, I wanted a, it's usually a number."
    approach:
      text: >
        Two hundred rivets to go, and half an hour. Ms Banerjee says that anyone may keep what is left in their tray.
        Every other hole would hold for now, and leave you a good trayful. Doing them all means somebody inside the
        tank with an iron, being the clapper of a bell, unless a prop could be made to do it.
      choices:
        - label: Do every other hole
          manner: snoop
          text: >
            She runs a thumb down your seam. "They're all heroes, you've made a whole, it's a regiment," she says, and
            stays late to fill it in.
          give: [wreck_iron, copper_wire]
          bond: {teacher: -2}
        - label: Rig a prop to do it
          manner: show_off
          check: artificing 22
          pass:
            text: >
              A bedspring and a flat iron do the job with nobody inside. Ms Banerjee has it off you and into the
              patent drawer while it is still warm.
            marks: 1
            bond: {teacher: 2}
          fail:
            text: >
              The prop works well. It is also now inside a finished tank, where it will clank for ever.
            bond: {teacher: -1}
            set: artificery_clank
        - label: Get in the tank
          manner: diligent
          text: >
            Two hundred blows, and not a hero among them. She says something when you climb out, and looks as if it
            was nice.
          marks: 1
          bond: {teacher: 2}
          trait: gm_ringing_ears
    extra:
      label: Rivet the far seam from here
      check: tussle 10
      magic: true
      subjects: [artificery]
      pass:
        text: Across the room and between the spokes of Spite's flywheel, six out of six.
        points: 1
      fail: Spite catches one and, some minutes later, when you have forgotten, throws it back.
    closing:
      text: >
        The tank holds water. The handle, though, keeps flying up and hitting people, so she ties an empty cask to it
        on a rope and drops the cask down the dry sump. "Just for overnight, it's only to, I'll do it properly on
        Monday."

  - id: artificery_4
    course: artificery
    week: 4
    title: The Clever Part Is the Click
    text: >
      The seep has reached the pump house. Both engines are flat out, the floor is a brown lake, and the class is
      being held on the gantry. The tools are on the other gantry. Ms Banerjee considers this a gift.

      Anyone can store a jump in a spring and throw a hook with it. The difficulty is keeping what you gain. She
      passes round a toothed wheel with a little tongue resting on it. "Ratchet. Goes, doesn't come back. A valve's
      the same thing for water, a ward's the same thing for, and it never pulls, you see? It only declines to lose."
    asides:
      - if: fear == heights
        text: >
          The gantry is made of holes, joined by a little iron. You become very interested in the ratchet, from close
          to.
      - if: flag.artificery_holder
        text: >
          She hands you her tea, her pencil and one end of something without looking round. It has become an
          understanding.
    checks:
      - text: Jump into the spring.
        pass: You crouch, leap, and go nowhere at all. The spring shivers with it.
        fail: You miss the spring and have the jump yourself. The roof is low here.
      - text: Fit the tongue to the wheel.
        pass:
          text: It clicks one way and locks the other. You could listen to it all day, and there is wire to spare.
          give: copper_wire
        fail: >
          You fit it backwards. Your grapnel will let out any amount of line and defend to the death your right to
          fall.
      - text: Pick something to throw the hook at.
        pass: A roof tie, with a row of rivets at each end.
        fail: You pick a good stout bar that turns out to be part of Patience. You go across, and back, and across.
      - text: Point out three other ratchets in the room.
        pass: The foot valve, the clock and the turnstile. She adds the staff pension scheme.
        fail: You point at the door. She demonstrates, at some length, that it goes both ways.
    approach:
      text: >
        Nevertheless is standing in the flood, and its leather valve will spoil unless someone gets it out. There is
        one finished grapnel. {who} built most of it, and is gazing across the gap with shining eyes and no idea of
        the risk.
      choices:
        - label: Go first, to test it
          manner: show_off
          check: flight 7
          subjects: [artificery]
          pass:
            text: >
              You go over in a string of clicks and come back with the valve in your teeth. It was not your grapnel,
              as {who} mentions.
            marks: 1
            bond: {who: -1}
          fail:
            text: The line has one weak place, and you find it halfway across.
            status: wet
            hp: -1
        - label: Work the safety line
          manner: help
          text: >
            {who} flies, whooping, and never learns that you took the whole weight twice. The rope has had some of
            your palms.
          hp: -2
          bond: {who: 2}
        - label: Just wade over and get it
          manner: diligent
          text: >
            It is only up to your thighs. Ms Banerjee says that this is, technically, the best engineering she has
            seen all day, and everybody else thinks you have spoiled it.
          status: wet
          bond: {teacher: 3, who: -2}
    extra:
      label: Ferry the whole toolbox across
      check: transportation 25
      pass:
        text: >
          You send it along the line an inch per stroke of the engines, using their shaking and a ratchet. It arrives
          while you are eating an apple.
        points: 1
      fail: The box gets across. It was upside down, so the tools do not.
    closing:
      text: >
        You keep the plans. Before leaving she screws a brass counter to Nevertheless, to tot up its strokes, and sets
        it to nought. Down in the sump, which is not dry any more, something bumps.
      recipe: spring_grapnel

  - id: artificery_5
    course: artificery
    week: 5
    title: Four Hundred and Six
    text: >
      Nobody has pumped Nevertheless since last week. The counter says 406. Ms Banerjee has been sitting in front of
      it on a bucket.

      "What do we know? No. No. Ghost is a reason, Mr Mudge is a reason, everybody's very keen on Mr Mudge this week.
      A counter doesn't do reasons. It knows a little lever went down four hundred and six times. Not who, not why,
      not what happened when it wasn't, so we lift the whole thing up and look." It weighs half a tonne. She throws a
      rope over a beam. Pass it round six pulleys and six lengths share the load, and you pull six times as far.
    asides:
      - if: clue.door_tally
        text: You have met another counter lately, on a door. You ask yourself what exactly its little lever was.
      - if: flag.artificery_heard_keys
        text: >
          Two keys, you remember, and neither left its owner. That was an event as well, and look what people have
          made of it.
    spell: block_and_tackle
    learned: >
      You lend the air the habits of a pulley. You walk backwards across the whole room, pulling no harder than you
      would on a bell rope, and the pump rises a foot.
    practised: >
      Your pulleys keep turning back into air. You learn to hold all six in mind at the cost of forgetting, for a
      while, your surname.
    checks:
      - text: Write down what the counter proves, and not a word more.
        pass:
          text: >
            "The lever moved 406 times." She kisses the page, leaving grease.
          bond: {teacher: 1}
        fail: >
          You write that a tall intruder pumped from remorse. She crosses out everything but "pumped", and then that.
      - text: Make the counter go up without pumping.
        pass: You flick the lever with a pencil. It is every bit as convinced.
        fail: You shout a number at it. Ms Banerjee says she has tried that.
      - text: Now pump without making it go up.
        pass: Short strokes never reach the lever. You shift a gallon, and officially nothing has happened.
        fail: You hold the lever still with your finger, inside the works. The number does stay the same.
      - text: Share half a tonne among enough ropes for you to lift it.
        pass: Twenty ropes, twenty-five kilos each, and a very long walk. You finish in the yard.
        fail: You use two ropes. The pump stays where it is, and you go up and inspect the beam.
    approach:
      text: >
        The pump hangs in the air, turning a little. Somebody must lie underneath and look for a cause. Somebody else
        must hold the fall of the rope, and {who}, who has it now, is starting to slide.
      choices:
        - label: Crawl under and look
          manner: snoop
          check: will medium
          pass:
            text: >
              There is no spell, no mouse and no motor. The rope that goes down to the cask is wet, and worn shiny in
              one place. You note the event.
            marks: 1
            set: artificery_shiny_rope
          fail:
            text: It creaks. You come out so fast that you leave your notebook, and a button, and some skin.
            hp: -1
            focus: -1
        - label: Take a turn round your waist
          manner: help
          text: >
            Two of you is half each. You see nothing but the back of {who}'s neck, going slowly from purple to pink.
          bond: {who: 2}
          focus: -1
          deed: help
        - label: Add two more pulleys
          manner: diligent
          text: >
            Half a tonne comes to rest on one finger, and the effort you had got ready has nowhere to go. It takes
            five minutes, which {who} spends being dragged round the floor.
          essence: 1
          focus: 1
          bond: {who: -1}
    extra:
      label: Lift it with one finger
      check: vigor 10
      subjects: [artificery]
      pass:
        text: >
          Two hundred pulleys hang in the air like frogspawn. You crook a finger, walk to the dining hall door and
          back, and it has gone up by a hair.
        points: 1
      fail: You cross a rope somewhere in the nineties, and hoist Ms Banerjee's bucket with her on it.
    closing:
      text: >
        Nothing is found. "If it's magic," she says, "if some has got in, then it's just another, and I've spent six
        years." She hooks the cask back on the handle and puts out the light.

  - id: artificery_7
    course: artificery
    week: 7
    title: What the Trap Caught
    text: >
      The counter stands at 5,212 and the tank is full every morning. Mr Pell's inquiry has put Ms Banerjee in the
      mood for an arrest. You are going to build snap traps and ring the pump with them.

      The spring holds one good grab. The thought goes into the trigger, because a trap is only a counter that counts
      to one. "You can't set it for the culprit. There's no such, it isn't a size. You can set it for over thirty
      kilos, on this plank, after dark. And then whoever that is, you've got them, and you've got to remember that's
      all you've got."
    asides:
      - if: flag.route_inquiry
        text: She asks whether, as clerk, you could get that last part read into the minutes.
      - if: flag.artificery_clank
        text: >
          She listened at the door last night and heard clanking, and was very excited until she remembered your prop.
    checks:
      - text: Put a grab into the spring.
        pass: You imagine the last sausage. The jaws, which are padded with old socks, quiver.
        fail: You give it more of a handshake. It will detain the intruder for as long as seems polite.
      - text: Set the plank to ignore the cat.
        pass:
          text: You allow for the cat, and for the cat carrying something. She tosses you a spring for thinking of it.
          give: clock_spring
        fail: You set it by the cat's own account of its weight.
      - text: List the innocent people who would set it off.
        pass: >
          The stoker, a prefect, a sleepwalker, two cats. The list runs over the page, and she nods all the way down
          it.
        fail: You say that an innocent person would not be there. She asks where you are standing.
      - text: Leave yourself a way out of the ring.
        pass: You work backwards towards the door, as if painting a floor.
        fail: You leave a gap, and then, being thorough, put a trap in it.
    approach:
      text: >
        There is a snap from the doorway. A trap has taken Mr Pell by the leg, and he wishes to know whose it is. It
        is the one Ms Banerjee set herself, to show you how, and she has had two warnings from the governors already.
        She has gone behind Spite. You can see her boots.
      choices:
        - label: Say that it is yours
          manner: help
          text: >
            Mr Pell writes you down and hands it back to you, since it is yours. "That was very, you shouldn't have,
            keep it," says Spite.
          demerits: 1
          bond: {teacher: 3}
          give: snap_trap
        - label: Point out that he fits the evidence
          manner: show_off
          check: charisma medium
          pass:
            text: >
              Over thirty kilos, on the plank, in a poor light. He is so taken with the reasoning that he enters
              himself as a suspect and forgets the question.
            marks: 1
            bond: {pell: 1}
          fail:
            text: >
              He replies that he fits the trap, which is his complaint.
            bond: {pell: -2}
        - label: State only what the trap shows
          manner: diligent
          text: >
            It was set by a right-handed person with grease on her thumb, who did not finish tightening the. Mr Pell
            says that he will mention you in the staff room, and goes round Spite.
          trait: good_name
          bond: {pell: 2, teacher: -2}
    extra:
      label: Take the bait from a live trap
      check: dexterity hard
      pass:
        text: >
          You slide a spanner on as you slide the sixpence off. She says the sixpence is yours, and redesigns the
          plank.
        money: 3
      fail:
        text: The socks are less padding than they look.
        hp: -2
    closing:
      text: >
        You pocket the pattern, and the traps are left set. In the morning not one has been touched, and the counter
        says 5,630.
      recipe: snap_trap

  - id: artificery_8
    course: artificery
    week: 8
    title: All the Pipes in the School
    text: >
      Under the Lockdown nobody may sit up with the pump, so Ms Banerjee proposes to listen to it from bed. She has
      opened a cupboard containing the ends of sixty pipes.

      A voice in the open is shared out among the whole sky and soon comes to nothing. In a pipe it has nowhere to go
      but on. The spell only tucks it in at one end and tells it which turnings to take. "Quarter of a mile, no loss,
      it's lovely, only do remember a pipe hasn't got a front. If you can hear them, then they, oh. Good afternoon,
      Provost. No, nothing."
    asides:
      - if: flag.knows_seal
        text: From a pipe marked DISUSED comes a distant, contented bark. You cough over it.
      - if: fear == ghosts
        text: One pipe goes to the chapel. It is breathing, in an orderly way, like a queue.
    spell: speaking_tube
    learned: You say "Testing" into a tap. After a moment someone in the laundry drops a basket.
    practised: >
      Your first few remarks get lost in the system. They will be coming out of the bath taps for days, but the last
      goes where you send it.
    checks:
      - text: Trace the pipe to Ms Banerjee's bedroom on the plan.
        pass: Left at the boiler, up through the boot room, and out at the hot water bottle.
        fail: You take the second left. Sergeant Drubb, in her bath, is asked whether she can hear anything unusual.
      - text: Time a knock there and back, and give the distance.
        pass:
          text: >
            Two seconds, so about three hundred and forty metres each way. Your own knock comes home with some of your
            magic still on it.
          essence: 1
        fail: Somebody knocks back early. You report that the bedroom is eight feet away and getting closer.
      - text: Describe a noise from the kitchen pipe without guessing at it.
        pass: A thud, a scrape and a sigh, four times. You resist saying pastry.
        fail: You report a murder. It is pastry.
      - text: Stop the pipe when you have finished.
        pass: You use a cork, and then say something rude to be sure.
        fail: You say something rude to test the cork, and then put the cork in.
    approach:
      text: >
        There are ten minutes left and sixty pipes. {who} has a friend shut in the infirmary whom nobody is allowed to
        visit. The staff room is number nineteen. The one you are supposed to be testing goes down the sump.
      choices:
        - label: Listen to the sump
          manner: diligent
          text: >
            It is cold on the ear. You get a gulp, a wooden bump and a creak, every seven seconds, and behind it
            something very large, breathing. You write down exactly that.
          focus: 1
          set: artificery_heard_sump
        - label: Put a call through
          manner: help
          text: >
            You hold the turnings open while {who} tells a washbasin all the news. It leaves you hoarse, though you
            have not said a word.
          bond: {who: 2}
          focus: -2
          deed: kind
        - label: Try number nineteen
          manner: snoop
          check: luck medium
          pass:
            text: They are discussing what to put in Dr Fenn's next lesson. You have never taken notes so fast.
            studied: alchemy
            essence: 1
          fail:
            text: Your stomach rumbles. In the staff room the teapot does the same, and a voice says your name.
            demerits: 1
    extra:
      label: Find a leak by ear
      check: artificing 34
      pass:
        text: >
          You hum down the main until a note goes missing, and name the joint. It is behind a portrait, and has been
          blamed on the sitter's eyes watering.
        points: 1
      fail: You hum down the main and hit the note of the whole building. Soot falls in thirty rooms.
    closing:
      text: >
        She listens all that night, and is grey at breakfast. It started at ten to two and stopped at five. There was
        not one footstep, and when she said "Hello?" it went on pumping.

  - id: artificery_9
    course: artificery
    week: 9
    title: Present
    text: >
      Since the wall moved, the governors have put a turnstile on the dormitory, to prove that everybody is safely in.
      Ms Banerjee was not consulted. She has wheeled in an oilskin on a frame, with boots.

      A decoy holds ten seconds of somebody: a walk, a sniff, one remark. That is plenty, because a watcher checks
      only two or three things and supplies the rest. "So does a turnstile, it checks one. You want to know what a
      test's worth, build the stupidest thing that passes it. This is Gerald. Gerald's been marked present in Notation
      since Monday, and he's, apparently he's improving."
    asides:
      - if: absences >= 3
        text: She looks from you to Gerald, and says that of the two she has seen more of him.
    checks:
      - text: List what a prefect actually looks at.
        pass: Hood, boots, and whether it is in the way. You leave out the face and save an hour.
        fail: You spend ages on the eyelashes. It is so nearly a person that everyone who sees it screams.
      - text: Walk into the spring as you do when nobody is watching.
        pass:
          text: The frame slouches off, scuffing its left foot. It is a shock, but an instructive one.
          essence: 1
        fail: You do your best walk. It is stopped at once and asked what it is up to.
      - text: Give it one remark that will do for any occasion.
        pass: >
          "It wasn't me, I've only just got here."
        fail: You choose "Seven". It is right surprisingly often, but not at the door.
      - text: The turnstile says three hundred went in. Say who is in the dormitory.
        pass: You cannot tell. Some were Gerald, and it takes no notice of anyone leaving by the window.
        fail: >
          Three hundred, you say. "And so if there's a flood we don't go and look for, do you see? Do you see why I'm
          shouting?"
    approach:
      text: >
        A governor is coming at three to admire the turnstile, and Ms Banerjee says that she cannot possibly ask
        anyone to do anything. Gerald is standing by the door with his hood up. He could go through it a good many
        times by three. He could equally do a paid shift on the buckets, where he would hardly be the slowest.
      choices:
        - label: Send Gerald through forty times
          manner: show_off
          check: charm 8
          subjects: artificery
          pass:
            text: >
              The governor learns that the school has three hundred and forty pupils, all in bed. Roll call by voice
              is restored.
            marks: 1
            set: artificery_beat_turnstile
          fail:
            text: >
              On the ninth circuit Gerald's head comes off, and says, in your voice, that it has only just got here.
            demerits: 1
        - label: Hire him out
          manner: snoop
          text: >
            He is back in an hour with his wages in his pocket and a note recommending him for foreman. The governor
            has been and gone.
          money: 3
          bond: {teacher: -2}
        - label: Take the turnstile's back off
          manner: diligent
          text: >
            You list what it needs in order to count to three hundred, and it is less than it has. It nips you once,
            and works just as badly without the remainder.
          give: [clock_spring, copper_wire]
          essence: 1
          hp: -1
    extra:
      label: Pass yourself off as a decoy
      check: will hard
      pass:
        text: >
          You stand in the row, sniffing every ten seconds. She gives you seven out of ten, says the ears are
          unconvincing, and tucks a spare spring in your pocket.
        give: clock_spring
        essence: 1
      fail: You last until she comes to adjust you with the pliers.
    closing:
      text: >
        The drawings are yours to keep. Gerald is left sitting up with Nevertheless, in case the thing is shy of
        company. It does five hundred strokes in front of him.
      recipe: decoy_drip

  - id: artificery_10
    course: artificery
    week: 10
    title: Ask the Machine
    text: >
      "I've been putting this off," says Ms Banerjee, "because if it's a spell I shall have to, anyway." She has sand
      in her hair from the morning and is holding on to a pipe to stay down.

      Every movement leaves a little wear, and the wear is in order, newest on top. Run Backward lifts it off, and the
      machine goes through its last act in reverse, coming slightly mended. It still will not tell you why. But you
      can see which part moves last, and backwards, last is first. She has left everything just as it was at dawn,
      cask and all.
    asides:
      - if: flag.artificery_shiny_rope
        text: >
          You turn back five weeks in your notebook, to a wet rope worn shiny in one place, and go and stand by the
          sump.
      - if: flag.artificery_heard_sump
        text: Gulp, bump, creak. You have had it in your head for a fortnight, and you find yourself counting sevens.
    spell: run_backward
    learned: You try it on a mousetrap. It opens, offers up a piece of cheese, and is a day younger.
    practised: >
      You go back too far, and your practice clock strikes thirteen, twelve and a sort of cough. You learn to take the
      top layer only.
    checks:
      - text: Run Nevertheless backward, and call out the parts as they stop.
        pass: Spout, valve, rod, handle. Something is still going after the handle, and it is the rope.
        fail: You watch the counter, which goes down by one, and announce that the counter did it.
      - text: Set the counter's log beside the tide table.
        pass: >
          They match to the minute. Since the seep, the sump has been open to the sea, and every swell lifts the cask.
        fail: You use last year's table, and show that the pump is being worked by the Easter holidays.
      - text: Test the rope for magic.
        pass: There is not a trace. Ms Banerjee makes you do it again, and then does it herself, with her eyes shut.
        fail: You find a faint enchantment and she goes white. It is your own cuff.
      - text: The tea urn has been dented in the excitement. Run it back and say how.
        pass:
          text: >
            The dent pops out, the urn hops on to the shelf, and something elbow-shaped is implied. You get a little
            of the fall for yourself.
          essence: 1
        fail: It sucks eight cups of tea back out of the class.
    approach:
      text: >
        It is the sea. The sea has been pumping itself out, every high tide for six weeks, by means of a cask she
        meant to take off on Monday. {who} got there half a second before you, and has only whispered it. Ms Banerjee
        has not yet looked up.
      choices:
        - label: Shout it out
          manner: show_off
          text: >
            She screams, throws her spanner in the air and gives you a mark. {who} closes a mouth that had just got
            open.
          marks: 1
          bond: {teacher: 1, who: -3}
        - label: Make your neighbour say it louder
          manner: help
          text: >
            It comes out as a squeak. {who} is seized and waltzed round the engines, feet off the floor, and you are
            left to hold things.
          bond: {who: 2}
          focus: -1
          deed: kind
        - label: Go down and make sure
          manner: diligent
          check: endurance medium
          pass:
            text: >
              You sit on the cask in the freezing dark until a swell comes, and overhead the pump goes clonk. Now it
              is known.
            bond: {teacher: 4}
          fail:
            text: The swell comes while you are between the cask and the wall. It is confirmed, on your ribs.
            hp: -3
            bond: {teacher: 1}
    extra:
      label: Run Spite back one stroke
      check: grit 11
      magic: true
      subjects: [artificery]
      pass:
        text: >
          Forty tonnes of engine hesitates and goes the other way. It coughs up a rivet, a glove and somebody's wages.
        money: 4
      fail: >
        Spite has never taken anything back. You are made to redo your own last act, and walk out of the room in
        reverse.
    closing:
      text: >
        Ms Banerjee sits down on her bucket. "The higher it gets, the harder it pumps," she says. "It needs no magic
        at all." She has got to the end of both sentences, and looks round to see who did it.

  - id: artificery_11
    course: artificery
    week: 11
    title: Twenty-Four Small Jacks
    text: >
      Nevertheless shifts one bucket a minute, and will not save the school. It might keep the infirmary stairs dry,
      if it stood over the big sump, thirty feet away. It now weighs two tonnes, the beams have gone to shore up the
      wall, and none of you is heavy enough to pull a rope.

      A pocket jack holds one heave, geared down until it will raise a hundred kilos by an inch. "Which is pathetic,
      it's a pathetic machine, I love it. Because twenty-four of them, if they all go together. If one goes early he's
      got two tonnes, and we remember about heroes."
    asides:
      - if: flag.artificery_holder
        text: She starts to hand you something, stops, and gives it to somebody else. "No, I want you on a corner."
      - if: flag.artificery_beat_turnstile
        text: The rollers are made from the turnstile. She says it is the first time it has supported anyone.
    checks:
      - text: Put a heave in the spring, light as you are.
        pass: >
          You brace your feet on the underside of the bench, and push against that. Strength was never the same thing
          as weight.
        fail: You heave, and rise gently to the ceiling. The spring gets the part where you said "Oh."
      - text: Space the jacks by where the weight is.
        pass:
          text: >
            Fifteen under the tank end and nine under the rest. It looks lopsided, and she could weep at how right it
            is.
          bond: {teacher: 1}
        fail: You space them evenly, for fairness. Six of them are lifting air and one has begun to whine.
      - text: Work out how many can fail.
        pass: Four. You suggest making twenty-six, and she says she already, they are in her coat.
        fail: You make it exactly none, and call this efficient.
      - text: Pack each inch as you gain it.
        pass: A slate goes in after every lift, so that the furthest it can ever fall is an inch.
        fail: >
          You pack your corner with the nearest flat thing. Your notes will be available again when the pump is next
          moved.
    approach:
      text: >
        The next lift is the big one, on to the rollers. Somebody has to call the time. The jack at the heavy corner
        has a crack in it, and {who}, lying beside it, has seen the crack and is too shy to stop twenty-three people.
      choices:
        - label: Call a halt
          manner: diligent
          text: >
            Everyone groans and lets down. It takes until the bell to make another, and you are not popular, except
            with one person who has all their fingers.
          bond: {who: 1, teacher: 2}
          focus: -2
        - label: Slide your jack in beside it
          manner: help
          text: >
            The cracked one goes, and yours takes over. Your own corner you hold with your shoulder, for a second that
            you will feel until Christmas.
          hp: -3
          bond: {who: 3}
          deed: brave
        - label: Call it so that it holds
          manner: show_off
          check: charisma hard
          pass:
            text: >
              You sing it out so exactly that no jack has more than its share for an instant. The cracked one falls in
              half afterwards, at leisure.
            marks: 1
            deed: triumph
          fail:
            text: >
              There is a difference of opinion about whether it is on three or after three. The pump drops its inch,
              and a slate gets you on the shin.
            hp: -2
    extra:
      label: Size a bigger cask
      check: artificing 42
      pass:
        text: >
          You work out that a dormitory bed would be just right. With that on the rope it does five buckets a minute,
          and she paints your initials under the N.
        points: 2
      fail: >
        Your cask is so buoyant that the first swell puts the handle through the roof. She measures the hole, with
        interest.
    closing:
      text: >
        You have the jack by heart, having made three. At ten past four the tide reaches the sump, and Nevertheless
        clears its throat and starts work. The class stands round and watches it, for longer than it is interesting.
      recipe: pocket_jack

exams:
  - id: artificery_midterm
    course: artificery
    week: 6
    title: The Crate
    text: >
      Your examination paper is in a crate. The crate is bolted shut, at the bottom of the inspection pit, with an
      anvil in it for company. "So it's just get it up, get it open, and then there's a question, it's only one
      question, it's a bit of a, you'll see." Ms Banerjee has laid out rope, scrap and a tray of springs. She has also
      tied her own hands behind her, to stop herself helping.
    asides:
      - if: flag.artificery_holder
        text: >
          It is the first time in six weeks that you have been in this room with nothing to hold, and your arms keep
          floating up.
    tasks:
      raise:
        text: >
          The pit is six feet deep and the crate weighs about ninety kilos. There is a beam overhead, a box of
          pulleys, and a hosepipe that somebody has left running.
        choices:
          - label: Hoist it by magic
            tag: lift
            pass: >
              You share it among six ropes that are not there, and stroll away. The crate climbs out of the pit behind
              you.
            fail: You raise the pit's ladder, its lamp and a long-lost sandwich.
          - label: Reeve a real tackle
            check: artificing 20
            pass: Four falls and a ratchet to keep what you gain. She makes a high noise through her nose.
            fail: >
              You thread it so that you pull one foot and the crate is meant to go up four. You hang there, thinking
              it over.
          - label: Walk it up the steps
            check: strength medium
            pass: You go corner by corner, with a brick behind it each time. The brick gets the mark.
            fail:
              text: You gain five steps, stop for breath, and lose them all together.
              hp: -2
      open:
        text: >
          However it got there, with or without a hint from Ms Banerjee's foot, the crate is on the floor. The lid has
          twelve rusty bolts. It bulges a little, as if something inside were pushing.
        choices:
          - label: Draw out the stuckness
            tag: shape
            pass: >
              You ease all twelve by a turn at a time, so that none is left holding the lot. The lid rises slowly on a
              bedspring.
            fail: >
              You ease eleven. The twelfth has its moment as a hero, and the lid goes through the skylight with the
              paper stuck to it.
          - label: Shear off the heads
            check: destruction 20
            pass:
              text: >
                You sit on the lid while you do it, having asked yourself what the bolts were holding. Ms Banerjee
                marks you for the sitting.
              marks: 2
            fail: You lean over to watch the last one go. The lid is the last thing you see for a minute or so.
          - label: Try the other side
            check: luck medium
            pass:
              text: >
                The bottom is held on by four tacks. "Nobody ever," says Ms Banerjee. "Six years!" She empties her
                pockets into your hands, for want of a medal.
              give: [tin_of_screws, clock_spring]
            fail: The other side has sixteen bolts, and you have now got the anvil on top of the paper.
      question:
        text: >
          The paper shows a box with a counter on its door, reading 3. There were five buns in the box and now there
          are none. The box itself is on the bench. The question is "How many people took buns?"
        choices:
          - label: Say that nobody can tell
            check: will medium
            pass: >
              She asks if you are sure. She asks if you would like to put a number, just in case. You hold out, and
              she snaps the string round her wrists to clap.
            fail: She looks so disappointed that you say three. She had been practising the look.
          - label: Find what the counter misses
            check: smart 6
            subjects: [artificery]
            pass: >
              It clicks only when the door is opened wide. You remove an imaginary bun through a two-inch gap, and
              write that down.
            fail: You test it so thoroughly that it reads 61, and have to account for those as well.
          - label: Search the box
            tag: reveal
            pass: >
              There is a hole in the back, and a mouse too fat to use it. The three clicks were people looking for
              buns.
            fail: You reveal that the box is made of wood.
    pass:
      text: >
        "That's, yes, all of that, very," says Ms Banerjee, and fills your pocket with whatever is nearest on the
        bench.
      give: [clock_spring, copper_wire]
    fail: >
      She says that it has been extremely useful, she had no idea it could go wrong in that way, and would you mind if
      she named it after you.

  - id: artificery_final
    course: artificery
    week: 12
    title: A Fault on the Night
    text: >
      Two days before the tide, Ms Banerjee has broken Nevertheless on purpose, in three places, and been sick
      afterwards. "Because on Friday I might be, I'll be at the other end of the wall, and it'll be whoever's passing.
      So it's dark, it's wet, and I'm not here." She puts out the lamps, turns on a hose, and goes to stand in the
      corner with a bucket over her head. You may use what magic you like, provided none is left in the pump.
    asides:
      - if: fear == dark
        text: The firebox door of Patience gives a thin red line. You arrange to keep it in the corner of your eye.
      - if: flag.artificery_clank
        text: You can find the tank at once, at any rate. Your old prop is still rolling about inside.
    tasks:
      fault:
        text: >
          The handle is going up and down and the counter is clicking away, a stroke every seven seconds. According to
          the counter all is well. No water is coming out.
        choices:
          - label: Have it replay the failure
            tag: mend
            pass: >
              It hiccups backwards, and something flops shut near the bottom. The foot valve had been propped open
              with a teaspoon.
            fail: You take it back too far, and for a moment it is a mangle.
          - label: Follow the water by touch
            check: artificing 28
            pass: >
              It climbs on the lift and runs away on the return, so a valve is not shutting. You reach in and pull out
              a teaspoon.
            fail: You believe the counter, and look for the water for some time in the tank.
          - label: Put your arm up the intake
            check: endurance medium
            pass: It is so cold that you only know about the teaspoon when you see it in your hand.
            fail:
              text: You are in up to the shoulder when it takes its next stroke.
              hp: -2
          - label: Listen down the pipe
            tag: speak
            pass: You say "Ah" into the spout, and it comes back from the bottom with a tinkle of cutlery.
            fail: You reach the laundry, who have troubles of their own.
      seam:
        text: >
          Now that there is pressure, the tank begins to spit. She has drilled out every rivet in one seam except the
          middle one. He is holding the whole side by himself, and you can hear him being brave.
        choices:
          - label: Give him some company
            tag: bind
            pass: Ends first, then halve the gaps. When the heat has gone home there is nothing in the seam but iron.
            fail: >
              You put in one very good one, tighter than his. It takes over the whole load, and lasts about four
              seconds.
          - label: Bolt it from the scrap tray
            check: dexterity medium
            pass:
              text: >
                Nine odd bolts, by feel, each nipped up the same. The spitting dwindles to a lisp. "And anyone could
                undo it with a, that's the whole," says Ms Banerjee, marking hard.
              marks: 2
            fail: You drop the tray. Each bolt can be heard going separately down the sump.
          - label: Knock a hole lower down
            check: destruction 26
            pass: >
              You punch it neatly over the drain, where the water was going anyway. The strain comes off, and there is
              a muffled "Oh!" from the bucket.
            fail: You make the hole. It is pointing at the corner where she is standing.
      cask:
        text: >
          The third fault arrives when she pulls a string. The cask comes off its rope and bobs away to the far side
          of the sump, under the floor. The handle stops. The water is at your bootlaces.
        choices:
          - label: Hook it and winch it in
            check: vigor 8
            subjects: [artificery]
            pass:
              text: >
                You get a hook in the bunghole at the second throw, and bring it home a click at a time. No magic was
                used, and there is a mark for that.
              marks: 1
            fail: You hook something and winch with a will. It is the other end of the plank you are on.
          - label: Fetch it without touching it
            tag: lift
            pass: It comes dripping out of the dark, and you tie it on with a knot that has no magic in it whatever.
            fail: It rises beautifully, and wedges under the floor.
          - label: Find something else that floats
            check: luck medium
            pass: >
              You blunder into Gerald, the decoy. He has a cork chest, and goes down the sump without a word of
              complaint.
            fail: The nearest round, hollow thing is the bucket, and she will not let go of it.
          - label: Pump by hand until the bell
            check: strength hard
            pass:
              text: >
                It is a method. She has always said that the machine should work with whatever is passing. She had not
                expected anyone to last, and has to start a new column.
              marks: 3
            fail: >
              You keep level with the hose for three minutes. After that you are mostly leaning on the handle, being
              rained on.
    pass:
      text: >
        The lamps are lit. Nevertheless is thumping away, and Ms Banerjee goes over it with a wet finger and finds no
        magic anywhere. She starts several sentences, and then gives you her second-best spanner.
      give: spanner
    fail: >
      She puts it right in ninety seconds, talking all the time, and then chalks what she did on the side of the tank
      in large letters. "For Friday. In case it's, well, in case it's you."
