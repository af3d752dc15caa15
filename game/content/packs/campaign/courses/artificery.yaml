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
      - text: >
          You have eased a bolt, and its stuckness is on the rag, but only until tomorrow, when it will go home. The
          class does not meet again for a week. "So with the bolt you'd, what would you?"
        answers:
          - label: Take it right out now
            right: true
            also: [remove, unscrew, out]
            text: >
              "Yes! Then it can be as stuck as it, on the bench, by itself."
          - label: Leave it loose for next week
            text: >
              By next week it will be stuck again, and sticking out. She shows you her shin.
          - label: Burn the rag in the forge
            text: >
              "You can't get rid of, it only goes somewhere." The last boy who tried it stuck the smoke, and it is
              still over the forge.
        pass: >
          With the bolt out, you grease the hole. When the stuckness comes home it will find the locks changed.
        fail: >
          You grease the hole, the spanner and, by stages, the floor.
      - text: >
          The rag now has the stuckness of nine bolts in it. "Put it somewhere it can't, before it rubs off on,
          somewhere sensible!" shouts Ms Banerjee.
        answers:
          - label: On a nail in the wall
            right: true
            also: [nail, wall, hook]
            text: The nail has never felt so secure.
          - label: In the drawer with the spanners
            text: That is the last anybody sees of the spanners today.
          - label: Over the door hinge
            text: >
              She points out that it is the only door, and that supper is on the other side.
        pass: >
          You carry the rag to a nail at arm's length, in the tongs. It points the way like a signpost.
        fail: >
          On the way to hang it up, without thinking, you blow your nose on it.
    approach:
      text: >
        "Hold this," says Ms Banerjee, to the air, and lets go of a connecting rod. Somebody is going to be holding it
        for the rest of the afternoon. {who} is nearest, and you can see the biggest bolt on the machine, which no one
        has dared try.
      choices:
        - label: Catch the rod yourself
          also: [hold the rod]
          manner: help
          text: >
            It gets heavier. {who} has a lovely time with the spanners, and brings you news of them. By four Ms
            Banerjee has begun calling you by name, or nearly.
          bond: {who: 1, teacher: 2}
          focus: -2
          set: artificery_holder
        - label: Go for the big bolt
          also: [undo the bolt, unscrew the bolt]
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
    scenery:
      nevertheless, heap, mangle, bedstead, drainpipe, tarpaulin: >
        It looks like the place where a mangle and a bedstead met at speed. The name has been done beautifully.
      bolts, rust: Each is a brown lump with a faint memory of corners.
      rag: It is getting hard to put down.
      connecting rod, rod, valve: Six feet of oily steel, which has to be held exactly there until further notice.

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
      - if: found.m_lock_read
        text: You have had a look at that lock yourself. It was as smooth as a sucked sweet.
    checks:
      - text: Bite into the spring, as hard as you would like the beetle to.
        pass: >
          You think of the school toffee. The spring takes it and shuts with a snap, and your jaw feels on holiday.
        fail: You give it a nervous nibble. Your beetle will be able to get into a biscuit.
      - text: Gear it so that a small bite becomes a big slow one.
        pass:
          text: >
            Sixty to one. You get nothing for free, but a padlock is in no hurry. There is a spring left in the tray.
          give: clock_spring
        fail: >
          You put the gears in backwards. It will bite very gently, sixty times, in a tenth of a second, and then lie
          down.
      - text: >
          A verger once asked Ms Banerjee for a beetle that would open three padlocks, one after another. "And I said,
          well, you tell me, what would it need?"
        answers:
          - label: Three springs with a bite each
            right: true
            also: [three bites, three springs, bite three times]
            text: >
              "One in, one out! Thank you. He wanted to pray over it."
          - label: A key to wind it again
            text: >
              Winding puts in a wind. She hands you what is left of one that was tried, in an envelope.
          - label: One really tremendous bite
            text: >
              That opens one padlock, tremendously. She shows you the mark on the ceiling.
        pass: >
          You draw the works in section, with the bite shaded in.
        fail: You draw the works so closely that your nose trips the catch.
      - text: >
          A cashbox has been emptied. Its lock is shut, bright and works perfectly. The owner blames a lock beetle.
          "Well? No, don't look at me, look at the."
        answers:
          - label: It was opened some other way
            right: true
            also: [not a beetle, key, "no", other way]
            text: >
              A beetle leaves a ruin. "And that's all we, we don't know what way. Lovely."
          - label: A very careful beetle did it
            text: >
              She drops a padlock in your hand, in five pieces, with a brass leg in it. "That was the careful one."
          - label: The beetle locked up afterwards
            text: >
              "With what? It's had its bite, it's a, it's crumbs."
        pass: >
          From six ruined padlocks you pick out the beetle's, by two curved dents.
        fail: >
          From six ruined padlocks you pick out, as the beetle's, the one that Ms Banerjee opened by losing her
          temper.
    approach:
      text: >
        Each beetle is to be tried on a scrap padlock. {who} has wound one far too tight, and it has got off the bench
        and is walking towards the Weigh Room, where the Provost is dictating a description of the undamaged lock.
      choices:
        - label: Put your boot in its way
          also: [stop the beetle with my foot, block the beetle]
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
          also: [follow the beetle]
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
    scenery:
      lock beetle, beetle, jaws, spring, contraption: >
        Brass, and the size of a walnut. It holds one bite, and is looking forward to it.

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
      - text: >
          You go along a seam with a hammer. Eleven rivets say tock, and one, much tighter than the rest, says tink.
          "So what do we do about, quick, there's water coming."
        answers:
          - label: Slacken the tight one
            right: true
            also: [loosen, slacken, ease]
            text: >
              His neighbours take up the work with a creak. "There, he can have a sit down."
          - label: Hang the load from the best one
            text: >
              He is magnificent for about a second. Then each of the others is, in turn.
          - label: Tighten it further
            text: >
              "No, now he's a, you've promoted him." She moves the class back from the anvil.
        pass: >
          You tap your own seam until it is all one note, like a dull hymn.
        fail: >
          You tap your own seam, and get most of a tune.
      - text: >
          A visitor objects that magic goes home in a day, so the tank will fall to bits tomorrow. Ms Banerjee has her
          mouth full of rivets, and points at you.
        answers:
          - label: Heat leaving is what tightens it
            right: true
            also: [shrinks, cooling, heat leaves, iron]
            text: The sooner it goes the better. She nods so hard that she swallows one.
          - label: We put fresh heat in every dawn
            text: That would make it Patience and Spite all over again. She makes a noise like a trodden cat.
          - label: The heat is lent on terms
            text: Then the rivets would stay red hot and loose for ever. The visitor asks if it is a kettle.
        pass: >
          You work out for him that five could fail, if they were not neighbours. She chalks it on the wall and looks
          for a moment towards the sea.
        fail: >
          You assure him that none of them will ever fail. "No, that's a hope, I wanted a, it's usually a number."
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
      - text: >
          "It only declines to lose," Ms Banerjee says again, lovingly. "Now find me another. Not one with teeth, one
          with the same idea."
        answers:
          - label: A wicker trap for eels
            right: true
            also: [trap, eel]
            text: In at the funnel and not out again. "Yes! It's a ratchet for eels!"
          - label: A pair of swing doors
            text: >
              She demonstrates, at some length, that they go both ways.
          - label: A strong magnet
            text: >
              "That pulls, it's always pulling, it's exhausting to be near."
        pass: >
          You go on to list the foot valve, the clock and the turnstile. She adds the staff pension scheme.
        fail: >
          You go looking for more, and are some time getting back through the turnstile.
    approach:
      text: >
        Nevertheless is standing in the flood, and its leather valve will spoil. You are to build something to fetch
        it, out of what is on this gantry. The big spring would carry a person, if the line would. The small one will
        only throw a hook, and the valve is a small thing to hit. There is also a plank, which is not interesting.
      choices:
        - label: Build a grapnel to ride
          manner: show_off
          text: >
            It takes both you and {who} to jump into it. Ms Banerjee says "Oh, good," and goes to find the boathook.
          goto: ride
        - label: Build a light one and fish
          manner: snoop
          text: >
            It is the size of a dinner fork, and leaves a spring over, which nobody seems to be counting.
          give: clock_spring
          goto: fish
        - label: Lay the plank and wade the rest
          manner: diligent
          text: >
            It is only up to your thighs. Ms Banerjee says that this is, technically, the best engineering she has
            seen all day. Everybody else thinks you have spoiled it.
          status: wet
          bond: {teacher: 3, who: -2}
    steps:
      ride:
        text: >
          There is one good ratchet. On the winch, it will keep every foot you gain, but a slip of the hook is a swim.
          On a safety line, it will catch you, and you must do the winching with your arms.
        choices:
          - label: Put the ratchet on the winch
            manner: show_off
            check: flight 7
            subjects: [artificery]
            pass:
              text: You go over in a string of clicks and come back with the valve in your teeth.
              marks: 1
              essence: 1
            fail:
              text: >
                The winch holds perfectly. It is still holding when they pull it out, with you on the end.
              status: wet
              hp: -2
          - label: Put it on the safety line
            manner: diligent
            text: >
              You fall twice, four inches each time. The valve is saved, and the rope has had some of your palms.
            marks: 1
            hp: -2
          - label: Send your neighbour and be the ratchet
            manner: help
            text: >
              You take the whole weight twice. {who} flies, whooping, and never learns of it.
            bond: {who: 2}
            focus: -1
      fish:
        text: >
          A barbed hook will keep whatever it touches, but it will go through the leather. A smooth one does no harm,
          and must be dropped exactly into a ring the size of a penny.
        choices:
          - label: Fit the barb
            manner: diligent
            text: >
              It comes up first go, with a hole in it. "Well, it's dry," says Ms Banerjee, looking at you through the
              hole.
            bond: {teacher: -1}
          - label: Trust the smooth hook
            manner: show_off
            check: dexterity medium
            pass:
              text: >
                Tink. You wind it home a click at a time, with the whole gantry breathing in step.
              marks: 1
            fail:
              text: >
                You land a boot, a ladle and the hem of Ms Banerjee's overall. She wades for the valve herself.
              focus: -2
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
      - text: >
          She hands you the chalk. "Four hundred and six. Write what it proves, and not a, if there's one word over I
          shall know."
        answers:
          - label: A lever moved that often
            right: true
            also: [lever, lever moved]
            text: >
              She kisses the slate, leaving grease.
          - label: Somebody has been pumping
            text: >
              She crosses out "somebody". She thinks, and crosses out "pumping". You are left with "has been".
          - label: It raised that many pints
            text: >
              She flicks the lever with a pencil. "There, I've raised another, would you like it in a glass?"
        pass:
          text: >
            You enter the reading in the log with the date and time, and leave the column headed Remarks empty.
          bond: {teacher: 1}
        fail: >
          You enter the reading in the log. Under Remarks, a tall, remorseful intruder somehow gets in.
      - text: Make the counter go up without pumping.
        pass: You flick the lever with a pencil. It is every bit as convinced.
        fail: You shout a number at it. Ms Banerjee says she has tried that.
      - text: Now pump without making it go up.
        pass: Short strokes never reach the lever. You shift a gallon, and officially nothing has happened.
        fail: You hold the lever still with your finger, inside the works. The number does stay the same.
      - text: Let it down, and rig it again for one.
        pass: Twenty ropes, twenty-five kilos each, and a very long walk. You finish in the yard.
        fail: You use two ropes. The pump stays where it is, and you go up and inspect the beam.
    approach:
      text: >
        The pump will not go up. Half a tonne is five hundred kilos, you can pull twenty-five, and so can {who}. Every
        length of rope costs a minute to rig, and Ms Banerjee is watching the clock. With both of you hauling, what is
        the fewest that will do?
      choices:
        - label: Ten lengths
          right: true
          text: >
            Fifty kilos between you, ten times over. It leaves the floor like a thought.
          marks: 1
          goto: causes
        - label: Six lengths
          text: >
            It was a good number for the demonstration. The pump stays where it is, and you and {who} go up and
            inspect the beam. She adds four.
          hp: -1
          goto: causes
        - label: Twenty lengths
          text: >
            It would have done for one of you. It goes up beautifully, but you have to walk so far that you finish in
            the yard, and miss what she says next.
          focus: -1
          goto: causes
    steps:
      causes:
        text: >
          Up it goes, trailing three things. There is a cobweb, which ran unbroken from the tank to the wall. There is
          a rag, thick with dry dust. And there is the rope down to the cask, which was tied on two weeks ago, over a
          dry sump, and is dripping. One of them may know what has been working the pump, and you have time to look at
          one.
        choices:
          - label: Follow the rope
            right: true
            text: >
              It is the only one that has changed. Where it goes over the edge of the sump it is worn shiny, for about
              the length of a stroke. You note the event.
            essence: 1
            set: artificery_shiny_rope
          - label: Shake out the rag
            text: >
              Nothing has disturbed that dust for a month, which you might have taken as a hint. You sneeze with half
              a tonne on a string.
            hp: -1
          - label: Question the cobweb
            text: >
              You establish that nobody has stood on that side. The spider, whose only work it was, watches you
              establish it.
            bond: {teacher: -1}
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
      - text: >
          The cat weighs five kilos, and has been seen carrying a three-kilo eel. The smallest Drip weighs
          twenty-eight. Ms Banerjee wants any person at all, and no cat. "So you'd set the plank at?"
        answers:
          - label: Fifteen kilos
            right: true
            also: ["15", fifteen]
            text: >
              Well clear of both. "In the gap, yes, always live in the gap."
          - label: Six kilos
            text: That will catch the cat on the one night when it has most to lose.
          - label: Thirty kilos, as she said
            text: >
              "That was only a for instance, I didn't, there's a child walking about under that."
        pass:
          text: You file the catch until it trips at just the weight you meant. She tosses you a spring.
          give: clock_spring
        fail: >
          You test the catch with your foot, to see if you count.
      - text: >
          "Say it's morning, and it's gone off, and there's Mr Mudge in it." Ms Banerjee folds her arms. "What have we
          got?"
        answers:
          - label: Proof he trod on the plank
            right: true
            also: [stepped, plank, trod, stood]
            text: >
              "And a very cross man. That's all. That's the whole bag."
          - label: Proof he works the pump
            text: She asks what part of the trap looked at the pump. You search for it.
          - label: Proof he was up to something
            text: You say that an innocent person would not be there. She asks where you are standing.
        pass: >
          You list who else might set it off: the stoker, a prefect, a sleepwalker. She nods all the way down the page
          and over on to the back.
        fail: >
          Your list of who else might set it off has one name on it, crossed out for being too nice.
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
      taken down a panel and uncovered the ends of sixty pipes.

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
      - text: >
          Sound does three hundred and forty metres a second. You knock on a pipe, and the echo is back from the far
          end in two seconds. "So it's how long, the pipe?"
        answers:
          - label: Three hundred and forty metres
            right: true
            also: ["340", three hundred]
            text: One second there and one back. It is the laundry.
          - label: Six hundred and eighty metres
            text: >
              That puts the far end in the channel. "It has to come home, poor thing, you've not let it come home."
          - label: A hundred and seventy metres
            text: >
              You have halved it twice, to be safe. She asks if you cut cake like that.
        pass:
          text: >
            You time a dozen more and chalk the lengths on the ends. One knock comes home with some of your magic
            still on it.
          essence: 1
        fail: >
          On the next pipe somebody knocks back early. You report that the bedroom is eight feet away and getting
          closer.
      - text: >
          From the kitchen pipe come a thud, a scrape and a sigh, over and over. Ms Banerjee has the log open. "An
          ear's only a counter with, go on, what do I put?"
        answers:
          - label: Three noises that repeat
            right: true
            also: [noises, sounds, thud, repeat]
            text: >
              "Oh, that's dull. That's going in in ink."
          - label: Mr Bolo is making pastry
            text: >
              "Did you hear him be Mr Bolo? Did you hear it be pastry?" It is, in fact, somebody being taught to
              waltz.
          - label: Someone needs help
            text: >
              A prefect is sent at the run. He comes back with flour on him and an opinion of you.
        pass: >
          You take down five minutes of kitchen, with the times, and not a guess in it.
        fail: You get so interested that you say "Go on" into the pipe. Something is dropped.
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
      check: artificing 49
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
      - text: >
          The night prefect goes by the dormitory door with a candle, and counts the lumps in the beds. "Stupidest
          thing that passes," says Ms Banerjee. "Go."
        answers:
          - label: A pillow under the blanket
            right: true
            also: [pillow, lump, bolster]
            text: >
              "Oh, that's insulting. That's perfect."
          - label: A wax head with real eyelashes
            text: >
              It would take a fortnight, and he does not look at heads. Everyone else who saw it would scream.
          - label: A spring that snores
            text: >
              It is very lifelike, and he is not listening. He counts one bed flat.
        pass: >
          For the day prefects you do a hood and boots, leave out the face, and save an hour.
        fail: For the day prefects you attempt a face. It has to be turned to the wall.
      - text: Walk into the spring as you do when nobody is watching.
        pass:
          text: The frame slouches off, scuffing its left foot. It is a shock, but an instructive one.
          essence: 1
        fail: You do your best walk. It is stopped at once and asked what it is up to.
      - text: Give it one remark that will do for any occasion.
        pass: >
          "It wasn't me, I've only just got here."
        fail: You choose "Seven". It is right surprisingly often, but not at the door.
      - text: >
          The turnstile clicks for anything that pushes in. Tonight it says three hundred, and there are three hundred
          pupils. The water is rising. "Is everybody in the dormitory?"
        answers:
          - label: There is no telling
            right: true
            also: [cannot tell, unknown, don't know, maybe]
            text: >
              Some were Gerald, and it takes no notice of the window. "So we go and look. We always go and look."
          - label: Yes, the numbers match
            text: >
              "And so we don't go and search for, do you see? Do you see why I'm shouting?"
          - label: No, one is Gerald
            text: >
              "Might be. Or he's in Notation. You've just believed a different, you haven't looked either."
        pass: >
          You write to the governors about it in four plain lines. She adds a fifth, and then scrapes it off.
        fail: >
          While you are inspecting the turnstile it counts you three times.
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
      - text: >
          Run backward, Nevertheless comes to rest a part at a time. The spout stops, then the valve, then the handle,
          and last of all the rope. Ms Banerjee has her hands over her eyes. "Which began it?"
        answers:
          - label: The rope
            right: true
            also: [rope, cask]
            text: >
              Backwards, last is first. She opens two fingers.
          - label: The spout
            text: >
              "Then the water's climbing out by itself and working the, no. Backwards. It's going backwards."
          - label: The handle
            text: >
              It is what a person would use, and you are still looking for a person. Something was going after it had
              stopped.
        pass: >
          You run it again, slowly, and get every part down in order, with the times.
        fail: >
          You run it again, and watch the counter, which goes down by one. You very nearly arrest it.
      - text: >
          The log has two bursts of strokes a day, each about fifty minutes later than the day before. There were none
          until the sump flooded. "Who keeps hours like, who'd be late every day by the same?"
        answers:
          - label: The tide
            right: true
            also: [sea, the sea, waves, swell]
            text: >
              You say it under your breath. She is still hunting through the staff rota, and does not hear.
          - label: A sleepwalking stoker
            text: >
              Half the bursts are in broad day, with the stoker in plain view, eating a pie.
          - label: A slow clock
            text: >
              It would have to get down off the wall. Ms Banerjee, who is desperate, goes and looks at its feet.
        pass: >
          You lay the log beside the tide table. They match to the minute, all the way back to the seep.
        fail: >
          You check the log against last year's almanac, and show that the pump is being worked by the Easter
          holidays.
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
          Thirty tonnes of engine hesitates and goes the other way. It coughs up a rivet, a glove and somebody's
          wages.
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
      - text: >
          Two tonnes is two thousand kilos. There are twenty-four jacks, and each will bear a hundred. "How many can
          fail? It's a number, remember, it's not a hope."
        answers:
          - label: Four of them
            right: true
            also: [four, "4"]
            text: >
              "Four. And I've two more in my coat, because I don't like four."
          - label: Not a single one
            text: >
              "That's very, no, we do have some over, that's what the over is for."
          - label: Up to twenty
            text: That is how many must not. She asks if you would care to be the one who lies underneath.
        pass: >
          You test all twenty-four against the anvil, and chalk a cross on one that sounds wrong.
        fail: You test all twenty-four so thoroughly that they have to be heaved into again.
      - text: Pack each inch as you gain it.
        pass: A slate goes in after every lift, so that the furthest it can ever fall is an inch.
        fail: >
          You pack your corner with the nearest flat thing. Your notes will be available again when the pump is next
          moved.
    approach:
      text: >
        The next lift is the big one, and you are to call it. Twenty-four people lie on the floor with a thumb on a
        catch. "One," you say, and "Two," and at the light end somebody's jack goes off early and begins to scream.
      choices:
        - label: Let that one down
          right: true
          text: >
            It sinks back among the others before it can be a hero. You begin again at one, and the pump rises its
            inch like a tray.
          focus: 1
          goto: crack
        - label: Everybody catch up
          text: >
            They go off in ones and twos, like popcorn, and each has the whole pump in turn. It gets up its inch, less
            three jacks. Ms Banerjee turns out her coat.
          bond: {teacher: -1}
          goto: crack
        - label: Hold everything as it is
          text: >
            It holds two tonnes for nearly a second. A piece of it parts your hair, and the lift has to be done again.
          hp: -2
          goto: crack
    steps:
      crack:
        text: >
          One inch up, and nothing under it yet but jacks. {who}, at the heavy corner, says in a very small voice that
          this one has a crack in it. The crack is getting longer. There are fingers all round the edge.
        choices:
          - label: Pack slates under it
            right: true
            text: >
              Twenty-four slates go in with one clack. The jack falls in half, and the pump drops by the thickness of
              a hair. Nobody says anything. {who} is counting fingers.
            marks: 1
            bond: {who: 2}
            goto: rollers
          - label: Pull the cracked jack out
            text: >
              It comes out, and the corner comes down. You get your shoulder there first, for a second that you will
              feel until Christmas.
            hp: -3
            bond: {who: 2}
            goto: rollers
          - label: Up another inch, quickly
            text: >
              It has twice as far to fall, and does. Ms Banerjee had shouted "Hands!" in time. She is white for the
              rest of the hour.
            bond: {teacher: -2}
            goto: rollers
      rollers:
        text: >
          At last it is on the rollers, with thirty feet to go and a slope at the end. Everyone is too light to hold
          it back.
        choices:
          - label: Rig a ratchet to walk it down
            manner: show_off
            check: artificing 72
            pass:
              text: >
                Two tonnes goes down the slope one click at a time, with you strolling beside it. Ms Banerjee asks if
                she may copy your drawing.
              points: 1
            fail:
              text: >
                It declines to go up the slope, which nobody had feared. You are carried the last ten feet on the
                front.
              hp: -2
          - label: Wedge it every inch of the way
            manner: diligent
            text: It is three hundred and sixty inches. You know them all personally.
            bond: {teacher: 1}
            focus: -1
    extra:
      label: Size a bigger cask
      check: artificing 73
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
          The pit is six feet deep and the crate weighs ninety kilos. There is a beam overhead, and a box of pulleys.
          "Say you used three lengths," says Ms Banerjee, straining at the string. "What would you be pulling, and how
          far?"
        answers:
          - label: Thirty kilos for eighteen feet
            right: true
            also: [eighteen, 18 feet, further]
            text: >
              She bites her lip, and bounces.
          - label: Thirty kilos for six feet
            text: >
              "Then where's the rest of it gone, you can't just, there'd be no need for engines."
          - label: Ninety kilos for two feet
            text: She shuts her eyes. You have invented a way of making it worse.
        choices:
          - label: Hoist it by magic
            tag: lift
            pass: You stroll away with your hands in your pockets. The crate climbs out of the pit behind you.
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
          However it got there, the crate is on the floor. The lid has twelve rusty bolts, and bulges a little, as if
          something inside were pushing. "If you were to undo them," she says, "I'm not saying do, in what sort of?"
        answers:
          - label: Each a little in turn
            right: true
            also: [evenly, gradually, all together, bit by bit]
            text: >
              She lets out a breath, and comes out from behind the boiler.
          - label: One at a time from the left
            text: That leaves the twelfth holding everything. She goes and opens the skylight.
          - label: Tightest one last
            text: >
              "Oh, he'll love that," she says, and puts on a helmet with her knees.
        choices:
          - label: Loosen the bolts by magic
            tag: shape
            target: machines
            pass: >
              All twelve give a little at a time, so that none is left holding the lot. The lid rises slowly on a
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
            target: things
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
          The handle is going up and down and the counter is clicking away, a stroke every seven seconds. No water is
          coming out. A voice from the bucket asks what, so far, you can be sure is working.
        answers:
          - label: The lever on the counter
            right: true
            also: [lever, counter]
            text: The bucket nods.
          - label: Everything as far as the spout
            text: >
              "Who told you, did the counter say that? It's never been down there."
          - label: The valves
            text: >
              A groan comes from the corner, with a tinny ring to it.
        choices:
          - label: Mend it, and see what was wrong
            tag: mend
            target: machines
            pass: >
              It hiccups, and something flops shut near the bottom. The foot valve had been propped open with a
              teaspoon.
            fail: You restore it to what it used to be, which turns out to be a mangle. It wears off.
          - label: Follow the water by touch
            check: artificing 65
            pass:
              text: >
                It climbs on the lift and runs away on the return, so a valve is not shutting. You reach in and pull
                out a teaspoon.
              marks: 2
            fail: You believe the counter, and look for the water for some time in the tank.
          - label: Put your arm up the intake
            check: endurance medium
            pass: It is so cold that you only know about the teaspoon when you see it in your hand.
            fail:
              text: You are in up to the shoulder when it takes its next stroke.
              hp: -2
          - label: Listen down the pipe
            tag: speak
            target: machines
            pass: You say "Ah" into the spout, and it comes back from the bottom with a tinkle of cutlery.
            fail: You reach the laundry, who have troubles of their own.
      seam:
        text: >
          Now that there is pressure, the tank begins to spit. She has drilled out every rivet in one seam except the
          middle one, and you can hear him being brave. "What does he need?" says the bucket. "I'm not here."
        answers:
          - label: Neighbours as tight as he is
            right: true
            also: [equal, same, more rivets, share, even]
            text: >
              "Company," the bucket agrees, and sniffs.
          - label: One much stronger rivet beside him
            text: >
              "That's only a change of hero, that's just history."
          - label: A holding spell
            text: >
              "And on Saturday? When it's gone home?" The bucket has turned to face you.
        choices:
          - label: Clamp the seam shut
            tag: bind
            target: people
            pass: >
              The plates hold still while you rivet them, ends first. By Saturday there will be nothing in the seam but
              iron.
            fail: >
              You make one inch of it very tight indeed. That inch takes over the whole load, and lasts about four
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
            check: destruction 65
            pass:
              text: >
                You punch it neatly over the drain, where the water was going anyway. The strain comes off, and there
                is a muffled "Oh!" from the bucket.
              marks: 2
            fail: You make the hole. It is pointing at the corner where she is standing.
      cask:
        text: >
          The third fault arrives when she pulls a string. The cask comes off its rope and bobs away to the far side
          of the sump, under the floor. The handle stops. The water is at your bootlaces.
        choices:
          - label: Hook it and winch it in
            check: vigor 8
            rushed: true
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
