scenes:
  - id: life_parcel_from_home
    title: Fragile, This Way Up
    gist: A whole fruit cake came from home, and a crowd with it. {who} never gets parcels.
    kind: everyday
    who: anyone
    text: >
      The post finds you wherever you are, because the post boy is paid by the item. Your parcel has been through the
      sea at least once. Inside, under a vest, is a whole fruit cake, with a note saying to make it last and share it
      with your little friends.

      You have made no sound. The paper hardly rustled. Even so, several people have found something to do within a few
      yards of you, and {who}, who never gets parcels, is reading the stamps.
    asides:
      - if: flag.life_wrote_cheerful
        text: >
          A postscript says they are so glad about your being made captain of everything.
      - if: flag.life_wrote_truth
        text: >
          It is a bigger cake than usual. After your last letter, they have also put in a cork life jacket.
    choices:
      - label: Cut it into seven
        also: [share the cake, cut the cake]
        check: intellect medium
        pass:
          text: >
            You do it with a thread and a protractor. The slices are so exactly equal that nobody has anything to say,
            and seven people stand chewing in a ring, at peace.
          bond: {who: 2}
          deed: gift
          essence: 1
        fail:
          text: >
            You arrive at six handsome slices and a currant. As host, you have the currant. Somebody treads on your
            foot while thanking you.
          bond: {who: 1}
          hp: -1
      - label: Get it out of sight
        also: [hide the cake, keep it for myself]
        tag: hide
        target: things
        pass:
          text: >
            The cake slips from everyone's attention and the crowd wanders off, puzzled and dribbling. You eat a
            quarter of it behind your own hood. There is a biscuit in the vest.
          hp: 4
          give: ships_biscuit
        fail:
          text: >
            You hide the look of it and leave the smell. You stand with your arms round nothing, reeking of brandy and
            cherries, saying that it was only a vest.
          bond: {who: -2}
          deed: lie
      - label: Auction it by the slice
        also: [sell the cake]
        text: >
          The corner piece goes for a penny-halfpenny. {who} bids a button, for a joke, and goes away before the end.
        money: 4
        bond: {who: -2}
      - label: Let {who} open the rest
        text: >
          You say the knots are beyond you. {who} undoes every one, folds the paper, reads the note twice and asks
          what your aunt is like. By the time you have finished telling, the bystanders have had the cake.
        bond: {who: 5}
        deed: kind
    scenery:
      parcel, cake, fruit cake, vest, note: >
        The paper has a tide mark. The cake, having travelled inside the vest, is perfectly dry and weighs as much as a
        brick.

  - id: life_flood_drill
    title: This Is a Drill
    gist: At flood drill the raft of sixty pupils began drifting towards a wall, with you in the middle.
    kind: everyday
    cast: drubb
    tense: true
    embodies: {crowds: present}
    text: >
      The siren is a cow's bellow, borrowed on terms. At the sound of it everyone within reach must form a raft.

      "One: link arms!" Sergeant Drubb has appeared from nowhere with a stopwatch. "Two: closer! Three: I can see
      daylight!" Sixty people in oilskins pack together, squeaking. You are somewhere near the middle with your nose
      in a stranger's hood and your feet only occasionally on the ground. The raft, having nobody in charge of it,
      begins to revolve, and then to drift towards a wall.
    asides:
      - if: fear == crowds
        text: >
          There is a face in every direction, and each one is breathing air you had been counting on.
      - if: week >= 9
        text: >
          At the start of term people giggled during these. Today somebody has brought a packed bag.
    choices:
      - label: Call the step
        also: [take charge, shout left, lead]
        check: charisma medium
        pass:
          text: >
            "Left," you say, into the hood, and then, louder, "LEFT." Sixty left feet come down. You bring the raft
            round in a slow curve and moor it in front of Drubb. "One: who was that? Two: do it next time."
          points: 1
          bond: {drubb: 2}
          add: {life_nerve: 1}
        fail:
          text: >
            Half the raft is facing the other way and has a different left. It opens down the middle like a book, and
            you are the bookmark.
          hp: -2
      - label: Put a ward between you and the wall
        also: [shield myself]
        tag: ward
        pass:
          text: >
            The raft meets your ward, squashes, and rebounds gently into open water, or what would be. Drubb notes the
            time. "Fender," she says, pointing at you. It seems to be a rank.
          bond: {drubb: 3}
        fail:
          text: >
            You put it up facing inwards. The raft is pressed against it face by face, like a jar of plums, and holds
            that position for the inspection.
          hp: -1
          deed: blunder
      - label: Sink to the bottom and crawl out
        also: [escape, duck under, swim out]
        check: dexterity easy
        pass:
          text: >
            It is quiet among the boots, and someone has dropped a penny. You surface behind Drubb and are counted as
            a survivor.
          money: 1
        fail:
          text: >
            You come out between the only pair of boots that are polished. "One: drowned," says Drubb. "Two: demerit."
          demerits: 1
      - label: Go limp and be carried
        also: [do nothing, relax, play dead, go with the flow]
        text: >
          The wall arrives. Four minutes ten, says Drubb, and the sea would have thought it very funny.
        hp: -1
    scenery:
      raft, stopwatch, siren, hood: >
        All you can see of the raft is the inside of somebody's hood. It has a name tape, and a very old toffee.

  - id: life_card_school
    title: Three-Card Bilge
    gist: "{who} was losing everything at cards to a dealer who never lost."
    kind: everyday
    who: anyone
    text: >
      Behind a stack of spare buckets, some second-years are gambling with their spell cards. It is forbidden,
      because the cards go off. One player has no fringe and another is speaking only in rhyme.

      {who} has been let in as a great favour and is down to a last penny and a bootlace. The dealer, a soft-spoken
      boy called Lisle, has not lost since the bell. Each time he deals, the end of his nose goes briefly white, as
      though he had lent the warmth of it to something.
    asides:
      - if: intellect >= 13
        text: >
          He is heating the good cards, so that he can find them by touch. It is quite pretty.
      - if: not has.deck
        text: >
          You have left your own deck in your trunk, but Lisle says your money is welcome by itself.
    choices:
      - label: Sit in for a hand
        also: [play cards, join the game, deal me in]
        money: -1
        check: luck medium
        pass:
          text: >
            You do not know the rules and lay down whatever is nearest. It is called a Full Culvert and has not been
            seen in two years. Lisle pays with a frozen smile and a frozen nose.
          money: 4
          bond: {who: 1}
        fail:
          text: >
            You hold two Drizzles and a Small Bang. You lose the penny on the Drizzles, and then the other one goes
            off in your hand.
          hp: -1
      - label: Warm the whole pack
        also: [stop the cheating, expose the dealer]
        check: tussle 7
        magic: true
        subjects: [basics, alchemy]
        pass:
          text: >
            You breathe a little heat into every card. Lisle's fingers go through the pack twice and find it is summer
            everywhere. He deals {who} five winners, and has to hand back the week's pocket money and the other
            bootlace.
          bond: {who: 4}
          deed: help
        fail:
          text: >
            The pack goes off all together. When the hail and the doves have cleared you owe twopence for cards, and
            everybody is speaking in rhyme.
          money: -2
          deed: blunder
      - label: Look a hand ahead
        also: [see the future, cheat]
        tag: foresee
        pass:
          text: >
            You see a prefect coming round the buckets in forty seconds. You mention it at thirty-five. In the
            stampede you and {who} are the only ones with time to pick anything up.
          money: 2
          bond: {who: 2}
        fail:
          text: >
            You get a clear vision of a prefect standing right behind you, and turn to tell the others. It was not, as
            it happens, the future.
          demerits: 1
      - label: Haul {who} away
        also: [rescue my friend]
        text: >
          {who} complains all the way that the luck was about to turn, one boot flapping.
        bond: {who: 1}
    scenery:
      cards, dealer, lisle, nose: >
        The cards are smoking a little at the corners. Lisle deals beautifully, and each time the tip of his nose goes
        white.

  - id: life_borrowed_colour
    title: Rather Pale
    gist: The scenery painters took all {who}'s colour, just as a godmother was due to inspect.
    kind: everyday
    who: anyone
    text: >
      The scenery painters needed a sunset in a hurry and took it from the nearest thing. {who} was the nearest thing,
      and is now entirely grey, hair, eyes and oilskin, like an engraving of a pupil.

      It will slide back by tomorrow. But a godmother is coming off the next ferry for a quarter of an hour, to see
      whether the school agrees with {who}, and has said that at the first sign of peakiness it will be a nice dry
      academy inland, with deportment.
    asides:
      - if: element == light
        text: >
          Colour is only light with its mind made up. You can feel plenty lying about unused.
      - if: who == dougal
        text: >
          Dougal has gone very quiet at the word "inland". "I'm grand," he says at last. "Best paint me."
    choices:
      - label: Gather colour from whatever is handy
        check: infusion 22
        pass:
          text: >
            You take pink from an eraser, yellow from a bucket and the eyes from a bottle. Close to, {who} has the
            word LEMONADE faintly across one iris. The godmother finds the child much improved.
          bond: {who: 4}
          deed: help
        fail:
          text: >
            The handiest thing was a tartan flask. {who} goes off to the ferry with a brave step, and afterwards
            reports having passed it off as school colours.
          bond: {who: 1}
          deed: blunder
      - label: Fake a healthy glow
        also: [cast an illusion]
        tag: illusion
        target: people
        pass:
          text: >
            You lay on apple cheeks and a suggestion of long walks. It lasts sixteen minutes. The godmother leaves a
            tip for whoever has been such a good influence, and {who} passes on half.
          bond: {who: 3}
          money: 2
        fail:
          text: >
            The rosy cheeks come out beautifully, about a foot to the left of {who}, and go along to the interview
            like a second visitor.
          bond: {who: -2}
      - label: Lend your own, on terms
        also: [give my colour]
        text: >
          "Until the ferry goes," you say, and feel it drain out by the wrist. You sit in a corner, grey and chilly,
          and a passing teacher hangs a coat on you. It comes back smelling of violet cachous.
        bond: {who: 6}
        deed: favour
        hp: -2
      - label: Suggest standing in poor light
        also: [stand in the shadows]
        text: >
          {who} receives the godmother behind the water butt, saying that it is the custom. You hear later that it went
          fairly well.

  - id: life_bracelet_jams
    title: Halfway to the Infirmary
    gist: "{who}'s Recall Bracelet jammed with treacle, two-thirds of the way to the infirmary."
    kind: everyday
    who: anyone
    tense: true
    weeks: 3-12
    text: >
      {who} stubs a toe, says "Oh, I could just die", and sets off the Recall Bracelet. It has got treacle in the
      clasp. Instead of going to the infirmary {who} goes about two-thirds of the way, and stays there, see-through
      and buzzing like a wasp in a jar.

      One boot has made the whole journey. The rest flickers between here and a place that smells of iodine. A hand,
      when it is present, is making urgent signs at the clasp.
    asides:
      - if: knockouts >= 1
        text: >
          You have made that trip yourself, and remember that the middle part is no place to linger.
      - if: who == mei
        text: >
          In the gaps you catch, "Don't. Fix it. Yet. Taking. Notes."
    choices:
      - label: Give a push from this end
        check: transportation 22
        pass:
          text: >
            You find the direction, at right angles to all the usual ones, and lean. {who} goes with a pop, and walks
            back five minutes later with a bandaged toe and a note commending whoever shoved.
          bond: {who: 3}
          points: 1
        fail:
          text: >
            You push too far in and go along as far as the shoulder. Somewhere else, a brisk hand takes your pulse and
            passes the arm back, followed by the boot. {who} snaps into focus, feeling sick.
          hp: -2
          bond: {who: 1}
      - label: Pick the treacle out of the clasp
        check: artificing 22
        pass:
          text: >
            The clasp is only there every other second, so you work in time with it, humming. It clicks. {who} comes
            back all at once and sits down, and holds on to the ground with both hands.
          bond: {who: 4}
          deed: help
        fail:
          text: >
            Your pin is inside when the clasp goes away and your finger is inside when it returns. The yell shakes
            something loose. {who} is restored, apart from the boot and a filling.
          hp: -2
          bond: {who: -1}
      - label: Cancel the journey
        tag: dispel
        target: machines
        pass:
          text: The magic lets go sulkily, and you get what was left of the fare.
          bond: {who: 3}
          essence: 1
        fail:
          text: >
            You cancel the part that was keeping the clothes and the pupil together. The oilskin goes to the
            infirmary. {who} stays, in a vest with ducks on.
          bond: {who: -2}
      - label: Run for a teacher
        text: >
          You get a stitch. The teacher gives the bracelet a smart tap with a spoon, as one would a jam jar, and looks
          at you as if you might have thought of that.
        hp: -1

  - id: life_chain_of_buckets
    title: Tide Tables for Bottles
    gist: A bottle brought a letter from Enid, who lives on a lightship and asks what school is like.
    kind: everyday
    text: >
      A bottle comes bobbing along the gutter that runs through every part of the school, and stops against your boot.
      There is a paper in it.

      "To whoever finds this. I am aged ten and live on a lightship. There is Father and the lamp. I have read our
      book. Please say what school is like, and if it is true that there is more than one other person. Put this in
      any drain on the ebb. Yours faithfully, Enid Garrow (Miss)."

      She has enclosed a stub of pencil, sharpened at both ends.
    asides:
      - if: ancestry == lampling
        text: >
          You know that book. Every light has it. It is about wicks.
      - if: friends == 0
        text: >
          You consider the question about other people. You have certainly seen some.
    choices:
      - label: Write her a proper letter
        also: [write back, reply]
        check: intellect easy
        pass:
          text: >
            You put in the beds, the eel and who is not speaking to whom, with a diagram. It runs to both sides and up
            the margin. The bottle goes off down the drain, turning slowly, like something with an appointment.
          later: {scene: life_enid_replies, days: 6}
        fail:
          text: >
            You cannot think of a thing, and end up copying out the lunch menu. Then you get your finger stuck in the
            bottle. It goes off eventually, with a little of your skin.
          hp: -1
          later: {scene: life_enid_replies, days: 8}
      - label: Send it by the fast current
        also: [send a quick note]
        tag: travel
        target: water
        pass:
          text: >
            You scribble three lines and put some hurry into the bottle. It leaves a wake. A passing prefect takes out
            his book, and cannot think whose name to write.
          essence: 1
          later: {scene: life_enid_replies, days: 3}
        fail:
          text: >
            It goes straight up. You have time to wonder where it went. Afterwards you keep the largest piece.
          hp: -2
          give: sea_glass
      - label: Return the bottle for the deposit
        also: [sell the bottle]
        text: >
          The shop's crate is on the way to everywhere. It is a penny on a bottle, and you have a pencil out of it
          too. You use the letter as a bookmark and keep happening to read it again.
        money: 1
    scenery:
      bottle, paper, letter: >
        A cough-mixture bottle, with barnacles. The writing inside is very round, and has been ruled for.

  - id: life_watch_updraught
    title: As Much as a Cat
    gist: >
      A minute before the wards changed shift, you sneezed and floated up twenty feet. {who} was left holding your boot.
    kind: everyday
    if: during.wall_watch
    who: anyone
    tense: true
    weight: 20
    embodies: {heights: present}
    text: >
      With the wards drawing on everybody, you weigh about as much as a cat. There are notices about sneezing. You
      have read them, and you sneeze anyway.

      You go up at a walking pace, turning over. There is plenty of time to think. You fetch up twenty feet above the
      place where you were, holding an iron bracket on which someone has scratched HELLO, YOU TOO? Below, very small
      and foreshortened, {who} is holding your left boot. The wards change shift in a minute or so, and when they do
      everyone's weight comes back for a count of five.
    asides:
      - if: fear == heights
        text: >
          You had always comforted yourself that nobody could make you go up anything. It had not occurred to you that
          it might just happen.
      - if: familiar == goose
        text: >
          {familiar} flies past, slowly, twice, to show how it ought to be done.
    choices:
      - label: Swim down
        check: flight 8
        subjects: [basics, transfiguration]
        pass:
          text: >
            Breaststroke works, if you mean it. You arrive head first and are turned the right way up by {who} just as
            the weight comes on, so that you finish with a stamp, like a dancer.
          essence: 1
          add: {life_nerve: 1}
        fail:
          text: >
            You are two-thirds of the way down, doing a stylish crawl, when the shift changes.
          hp: -3
        bands:
          flawless:
            text: >
              You come down in a slow spiral with your hands behind your back, and step into the boot. Some
              fifth-years hold up marks.
            points: 1
            deed: triumph
            add: {life_nerve: 1}
      - label: Hang on through the change
        check: strength medium
        pass:
          text: >
            All of you arrives in your fingers. One, two, three, four, five, and it goes away again. On top of the
            bracket is the loose change of everyone who has been here upside down, and you collect it before climbing
            down the wall.
          money: 3
          add: {life_nerve: 1}
        fail:
          text: >
            You get to three. {who} runs to catch you and succeeds, in the sense that a mattress does.
          hp: -3
          bond: {who: 2}
      - label: Ask for the boot to be thrown up
        text: >
          It has a brick in it, as per regulations. It takes {who} four throws, and you stop the last with your ear,
          but you sink from there quite gently.
        hp: -1
        bond: {who: 1}

  - id: life_lockdown_chit
    title: A Chit for That
    gist: Mr Pell found fault with your chit, and {who}'s had been through the wash.
    kind: everyday
    if: during.the_lockdown
    cast: pell
    who: anyone
    weight: 20
    text: >
      Under the Lockdown no pupil may be anywhere without a chit. Mr Pell drafted the chits himself, and he is
      checking them.

      "This permits you to go from where you were to where you are going," he says. "It does not permit you to be,
      strictly, here. Between. You have been walking without authority through a series of intermediate places." He
      looks wretched about it. Behind you {who}, whose chit has been through the wash, is trying to stand in no place
      at all, on one leg.
    asides:
      - if: flag.route_inquiry
        text: >
          "And my own clerk," he says. "That is, the inquiry's. It makes it worse. More bad."
      - if: rank.notation >= trained
        text: >
          The chit has a comma after "proceed" that you think might bear some weight.
    choices:
      - label: Find the loophole
        also: [read the rules]
        tag: decode
        target: writing
        pass:
          text: >
            Clause four exempts anyone "stopped by a member of staff". You were illegal until he stopped you and have
            been blameless ever since. So has {who}. Pell reads it with the awful joy of a man bitten by his own prize
            dog.
          points: 1
          bond: {pell: 3, who: 2}
        fail:
          text: >
            You read out clause six in a ringing voice. Clause six forbids reading the chit aloud.
          demerits: 1
      - label: Ask to see his chit
        check: diplomacy medium
        pass:
          text: >
            He gets it out. He reads it. The three of you stand for a moment in the intermediate place, criminals
            together, and then separate without a word.
          bond: {pell: 1, who: 3}
          essence: 1
        fail:
          text: >
            He has one for every yard of the school, in a concertina file. He shows you a good many of them, and then
            a different kind of form.
          bond: {pell: -2}
          demerits: 1
      - label: Give {who} your chit
        text: >
          You pass it behind your back. It is no more valid for {who}, but having none at all is so much worse that
          Pell forgets the lesser case entirely.
        demerits: 1
        bond: {who: 5}
        deed: favour
      - label: Go back and apply properly
        text: >
          The chit for going back to get a chit costs a penny. Pell walks beside you the whole way, so that you can be
          in custody, and talks quite interestingly about hyphens.
        money: -1

  - id: life_exam_nerves
    title: Nerve, Going Cheap
    gist: "{who} took five thimbles of cow's calm, and began eating the revision notes."
    kind: everyday
    weeks: [5, 6, 11, 12]
    who: anyone
    weight: 16
    text: >
      With exams so close, there is a market in calm. It is drawn off cows, mostly, and sold by the thimble. {who} has
      taken five thimbles at once and is standing in your way, gazing at nothing, jaw going slowly round and round.

      You ask about the revision you were going to do together. {who} breathes warmly on you. The notes are there,
      under one arm, and they are excellent, the best you have seen. A corner of the first page is already being
      eaten.
    asides:
      - if: takes.zoology
        text: >
          Ms Haugen would say to approach from the shoulder and keep talking.
      - if: average < 60
        text: >
          You could really do with those notes.
    choices:
      - label: Draw off the extra cow
        check: healing 22
        pass:
          text: >
            You take off three thimbles and, having nowhere else to put them, keep one. {who} blinks, removes some
            paper from between the teeth, and asks what day it is. You find you do not mind what day it is.
          bond: {who: 3}
          status: bravery
          deed: heal
        fail:
          text: >
            You draw off all five and some that {who} had to begin with. The scream is heard in the kitchen. It is
            catching, too.
          bond: {who: -1}
          status: fear
      - label: Coax the notes away
        tag: calm
        target: people
        pass:
          text: >
            The chewing slows, and the arm comes loose. You read the notes leaning against {who}, who is warm and does
            not move, and you have never taken so much in.
          studied: basics
          bond: {who: 1}
        fail:
          text: >
            You come up on the blind side and are kicked. The chapter on the six laws goes down in one piece.
          hp: -2
      - label: Buy a thimble yourself
        money: -2
        text: >
          The dealer is just round the corner. It tastes of buttercups. You and {who} stand side by side for a while,
          facing away from the wind, and it strikes you that exams are a thing that happens in another field.
        status: bravery
        hp: 2
      - label: Hire a fifth-year to coach you both
        money: -9
        text: >
          Gorringe charges by the hour and has sat every paper twice. You are taken through the three compulsory
          subjects at a trot, with {who} tethered alongside, and it is surprising how much goes in when one of you
          cannot fidget.
        studied: [basics, alchemy, deflection]
        bond: {who: 3}
      - label: Lead {who} somewhere safe
        text: >
          You find a quiet corner and shut the gate. On your way out you move the notes to a high ledge, minus the
          introduction.
        bond: {who: 2}
