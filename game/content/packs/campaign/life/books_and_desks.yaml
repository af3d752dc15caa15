scenes:
  - id: life_book_with_a_cold
    title: "Minds Damp: Very Much"
    gist: You found a library book ill with damp, and Ives heard it sneeze.
    kind: everyday
    at: library
    cast: ives
    text: >
      The library is shelved by how much a book minds damp, with the stoical ones at the bottom. Somebody has put
      *Deserts of the Interior* back on the lowest shelf, between two works on frogs. You find it by the sniffling.

      It has swollen to twice its size and the dunes in the frontispiece have run. As you lift it out, it shivers and
      sheds a little wet sand. Soft footsteps have entered the next aisle.

      "Sneezing," whispers Ives, through the shelves. "Medicine, bay four. Who has got that book?"
    asides:
      - if: element == flames
        text: >
          It has begun to burrow into your armpit, where the warmth is.
      - if: did.own_up >= 1
        text: >
          It looks very bad, you holding it. You have owned up to things before, but those you had done.
    choices:
      - label: Draw the damp out, page by page
        also: [dry the book]
        check: smart 8
        magic: true
        subjects: [basics, notation]
        pass:
          text: >
            You move the wet into the frog books, which are glad of it. It means looking at every page, and by the end
            you know a surprising amount. Ives finds the book dry, warm and asleep. "Kindness," they breathe. "We had
            that misfiled."
          bond: {ives: 3}
          study_points: 1
        fail:
          text: >
            You draw out the damp and the vowels come with it. You push *Dsrts f th ntrr* on to a high shelf and
            leave, with a handful of something that goes "oo".
          bond: {ives: -2}
          later: {scene: life_library_fine, days: 4}
        bands:
          inconsequential:
            text: >
              The damp comes as far as the margins and will not jump. You put the book back no wetter than you found it.
      - label: Nurse it inside your coat
        also: [keep the book warm]
        check: endurance easy
        pass:
          text: >
            You sit on the floor with a cold wet book against your stomach. At last it gives a dry little
            cough. Ives, passing, tucks in a corner and moves on.
          bond: {ives: 2}
          set: life_nursed_a_book
        fail:
          text: >
            The book recovers completely. You have caught whatever it had, and all day your sneezes have sand in them.
          hp: -3
          set: life_nursed_a_book
      - label: Put it back and tiptoe off
        also: [sneak away]
        text: >
          You get clean away. It is only at the door that you miss your library ticket, and remember using it to keep
          the place.
        later: {scene: life_library_fine, days: 4}
      - label: Hand it over as it is
        also: [give the book to ives]
        text: >
          Ives takes it in both arms. They quite believe you, they whisper, but the penny for blotting paper is always
          paid by the finder.
        bond: {ives: 1}
        money: -1
    scenery:
      book, deserts, frontispiece: >
        It is fat with damp and shaking slightly. The camel in the frontispiece has its eyes shut.

  - id: life_rolling_stacks
    title: Compact Storage
    gist: "{who} wound the rolling shelves together with you between them."
    kind: everyday
    at: library
    who: anyone
    tense: true
    embodies: {tight_spaces: present}
    text: >
      To save room, the back shelves run on rails and are wound together with a wheel. You are supposed to call
      "Anybody in History?" before you wind. As this is a library, you are supposed to call it silently.

      You are in History. The aisle was a yard wide when you came in and is now about as wide as a tea tray. Through a
      gap in the Middle Ages you can see {who}, at the wheel, with both ears stuffed with wool, winding away and
      mouthing a list of dates.
    asides:
      - if: fear == tight_spaces
        text: >
          The spines are touching both your shoulders. You can read one title, very close up, over and over. It is
          *The Long Siege*.
      - if: ancestry == cragkin
        text: >
          You are fairly sure that you would win, but the books would suffer.
    choices:
      - label: Jam the rails
        also: [stop the shelves]
        tag: bind
        target: machines
        pass:
          text: >
            The shelves stop with a grunt. You stroll out sideways, bringing the book you came for, and tap {who} on
            the shoulder. The scream gets you both looked at.
          essence: 1
          add: {life_nerve: 1}
        fail:
          text: >
            You fasten your own sleeve to the Wars of the Salt Tax. You are found when {who} wonders why the last four
            inches are so springy.
          hp: -2
          bond: {who: 1}
      - label: Go up, like a chimney sweep
        also: [climb out]
        check: dexterity medium
        pass:
          text: >
            Back against one century and feet against another, you reach the top as it shuts beneath you. Up here
            someone long ago kept a cushion, a candle and an emergency twopence.
          money: 2
          add: {life_nerve: 1}
        fail:
          text: >
            A volume you are standing on turns out to be on loan. You come down with most of a dynasty on top of you,
            and it is their thickness that saves you.
          hp: -3
      - label: Push through the shelf into Cookery
        also: [squeeze through the gap]
        check: strength easy
        pass:
          text: >
            You burst out on the far side in a shower of pamphlets. One has stuck to your face, and by the time you
            have peeled it off you know it by heart.
          recipe: rhubarb_crumble
          bond: {ives: -1}
        fail:
          text: >
            You get your head through. It stays there, between *Jellies* and *Junkets*, until someone comes wanting
            one or the other.
          hp: -2
          bond: {ives: -2}
      - label: Break the rule and yell
        also: [shout for help]
        text: >
          It is the loudest noise made here since the Surge. The winding stops. Everyone agrees that you had no
          choice, and the demerit is written out with real sympathy.
        demerits: 1
    scenery:
      shelves, rails, wheel, aisle: >
        The shelves are coming on at about the pace of a hearse. You can already read the small print on both sides at
        once.

  - id: life_top_shelf
    title: "Minds Damp: Terribly"
    gist: The book that everyone needed was thirty feet up, and nobody would climb the ladder.
    kind: everyday
    at: library
    who: anyone
    embodies: {heights: nearby}
    text: >
      The book that everyone needs for Friday is so nervous of damp that it lives on the very top shelf, thirty feet
      up, above sea level. There is one ladder. It has wheels, and the library floor has a tilt.

      Six people are standing round the bottom, each holding the ladder for whoever is going. {who} has been holding
      it the longest, and has got as far as putting a foot on the lowest rung and doing up the lace.

      "It's the one with the red spine," says {who}. From here it is the size of a stamp.
    asides:
      - if: fear == heights
        text: >
          You have looked up, and now the floor has gone soft. It is absurd that this should work from below.
      - if: familiar == jackdaw
        text: >
          {familiar} has been up already, and has brought you the gold off the title.
    choices:
      - label: Climb
        check: will medium
        pass:
          text: >
            Near the top you pass a line painted on the wall and your ears pop. There is a little window, with the
            top of the sea in it. You read the chapter up there, in the dry, and bring the book down in your teeth.
          studied: notation
          bond: {who: 2}
          deed: brave
          add: {life_nerve: 1}
        fail:
          text: >
            At rung twenty all six helpers let go to point out the book. You travel the length of the library, through
            Law, Verse and Drains, and are stopped by a globe.
          hp: -2
          status: fear
      - label: Fetch it down by magic
        also: [levitate the book]
        tag: lift
        pass:
          text: >
            It comes down trembling, with its covers clamped shut, and has to be read beside a hot-water bottle. But
            it is read, by seven people, who take turns to say "There, there."
          bond: {who: 3}
          deed: help
        fail:
          text: >
            It holds on. Its neighbours do not. You are rained on by the whole of the higher mathematics.
          hp: -1
          bond: {ives: -2}
      - label: Work out what it must say
        also: [guess what is in it]
        check: intellect hard
        pass:
          text: >
            You read the books on either side of the subject and think about the gap. On Friday you turn out to have
            been right, except on one point where the book is wrong.
          studied: notation
          points: 1
        fail:
          text: >
            You give the other six a confident summary. It is about a different subject with a similar name, and they
            all take notes.
          bond: {who: -2}
      - label: Help hold the ladder
        text: >
          That makes seven. It is very steady. After a time somebody passes round some toffee.
        bond: {who: 1}
    scenery:
      ladder, wheels, top shelf: It goes up until it is the width of a pencil. All four wheels are pointing downhill.

  - id: life_lamps_out
    title: Closing Time
    gist: The rented lamplight was called back early, leaving you alone in the dark.
    kind: everyday
    at: [library, bindery, drying_loft]
    blocks: evening
    embodies: {dark: present}
    text: >
      The school's lamplight is rented by the day from a town down the coast, and tonight the town wants it back
      early. Every flame in the room goes on burning and stops giving any light.

      It is the kind of dark that seems to be pressed against your eyeballs. You can hear the lamps hissing. You can
      hear that the room, so full of people a while ago, has emptied without your noticing. The door is twenty paces
      off, past a good deal of furniture, and you are no longer certain which way your chair was facing.
    asides:
      - if: fear == dark
        text: >
          You put your hand in front of your face. Then you wish you had not, because now there is a hand in front of
          your face and you have only your own word for whose it is.
      - if: element == darkness
        text: >
          It is lovely. It is like taking off tight shoes.
    choices:
      - label: Find some light the town has missed
        also: [make a light]
        tag: light
        pass:
          text: >
            You manage a thimbleful. It is enough to show you the way, and a can of oil that someone dropped in the
            rush, and a first-year's abandoned sandwich.
          give: lamp_oil
          add: {life_nerve: 1}
        fail:
          text: >
            You get one flash, in which a coat on a peg is a foot from your face with its arms out. Then it is darker
            than before.
          hp: -1
          status: fear
      - label: Walk it from memory
        also: [feel my way out]
        check: intellect medium
        pass:
          text: >
            Four paces, table. Left, and the board that squeaks. You had no idea you had been keeping such a good copy
            of the place. Your hand goes out and the doorknob is in it.
          essence: 1
          add: {life_nerve: 1}
        fail:
          text: >
            You find the door at once, go through it, close it behind you, and spend some time among the mops.
          hp: -2
      - label: Stroll out
        if: element == darkness or familiar == glow_snail
        text: >
          It is no trouble to you at all. On the way you come across a prefect under a table, who gives you twopence
          to be led out and never to mention it.
        money: 2
      - label: Sit still until someone comes
        also: [wait for help]
        text: >
          You say your tables, then the motto, then the names of everyone you know. The light comes back after twenty
          minutes, smelling of somebody else's fried onions.
        hp: -1

  - id: life_desk_letters
    title: The Other Occupant
    gist: Whoever shares your seat left a note, offering to pay for the answer to question six.
    kind: everyday
    weeks: 2-12
    at: [long_room, still_room, library, bindery, drying_loft]
    text: >
      Somebody else has this seat when you do not. You know because you pencilled "Bored" on the woodwork last time,
      and underneath it now says "Same".

      There is more, in tiny square capitals, running down the leg. The writer is in the third year, dislikes eel, and
      is stuck on question six, here copied out in full. It concerns a man who lends the heat of his bath to a
      neighbour, until further notice, and then dies. At the bottom, almost on the floor, it says "ANY IDEAS? WILL
      PAY. LOOK IN KNOTHOLE."
    asides:
      - if: takes.notation and week >= 3
        text: >
          It is a question about terms. Mr Pell would ask who, exactly, is able to give the notice.
      - if: friends >= 4
        text: >
          You have plenty of friends with faces. Still, there is something restful about this one.
    choices:
      - label: Answer question six
        also: [solve it]
        check: smart 9
        subjects: [notation, basics]
        pass:
          text: >
            Nobody can now give notice, you write, so the neighbour has a hot bath for ever and the widow has a block
            of ice. You take the threepence from the knothole and add "Bored again" with a sense of keeping up a
            connection.
          money: 3
          set: life_desk_friend
        fail:
          text: >
            You get under the desk to show your working, fill the whole underside, prove that the man is not dead, and
            bang your head coming out. You leave the money where it is.
          set: life_desk_friend
          hp: -1
        bands:
          flawless:
            text: >
              Your answer is so neat that the third-year hands in a rubbing of it. The marker traces it to the
              furniture, and the furniture to you.
            money: 3
            points: 1
            set: life_desk_friend
      - label: Take the money and write "Seven"
        also: [take the coin]
        text: >
          It has a confident look. When you next pass, the whole correspondence has been sanded off, and somebody has
          been thorough with chewing gum.
        money: 3
        deed: cheat
      - label: Leave a small curse for the next reader
        also: [curse the desk, jinx it]
        check: curses 20
        pass:
          text: >
            You work an itch into the word "DON'T SCRATCH". Within the hour there is an answer, "VERY GOOD", and
            reading it makes your ear whistle. You have met a mind.
          essence: 1
          set: life_desk_friend
        fail:
          text: >
            You read it over to check the spelling.
          trait: borrowed_hiccup
      - label: Write "No idea. Sorry about eel"
        also: [say sorry, say i don't know]
        text: >
          It is not much, but you draw a small eel beside it, with crosses for eyes, and leave room for a reply.
        set: life_desk_friend
    scenery:
      writing, capitals, question, woodwork: >
        It goes down the leg and, when you bend to look, along the underside. The writer has been here a good deal.

  - id: life_pencil_harvest
    title: The Front of the Long Room
    gist: >
      {who} was digging through the Long Room's drift of lost pencils for a silver one, a present from a grandfather.
    kind: everyday
    at: long_room
    who: anyone
    text: >
      The Long Room slopes, and everything ever dropped in it is at the front. The drift is knee deep. It is mostly
      pencils, with a seam of marbles and, lower down, quills.

      By custom it may be dug only when no teacher is in the room, and you keep what you can hold in one hand. {who}
      is already in up to the shoulder, feeling for a silver propelling pencil that was a present from a grandfather
      and got away on the first day. The face of the drift creaks. A few stubs trickle down.
    asides:
      - if: takes.mattery
        text: >
          Dr Crake would call that an unstable bed, and give the angle.
      - if: familiar == ferret
        text: >
          {familiar} has gone in without being asked. You can follow the progress by a travelling rattle.
    choices:
      - label: Search for the silver one
        also: [find the lost pencil]
        tag: reveal
        target: things
        pass:
          text: >
            It shows up as a bright splinter, two feet in and heading down. You draw it out like a thorn. {who} clicks
            the lead out and in, out and in, and cannot speak.
          bond: {who: 4}
          deed: favour
        fail:
          text: >
            Every pencil in the heap lights up with the last thing it wrote. You are dazzled by eighty years of the
            word "Therefore".
          hp: -1
          bond: {who: 1}
      - label: Plunge in for yourself
        also: [dig in, grab some pencils]
        check: luck medium
        pass:
          text: >
            You come up with a stick of chalk, the insides of a watch, a penny, and a note reading "Pass this to Honor
            Gannet, she likes frogs."
          give: [chalk, clock_spring]
          money: 1
        fail:
          text: >
            You find the compasses. There seems to be a nest of them.
          hp: -2
      - label: Hold the drift back
        check: strength medium
        pass:
          text: >
            You put your back against it and feel ten thousand points take an interest. {who} goes in to the waist and
            is pulled out by the ankles, triumphant, grey as a mole.
          bond: {who: 3}
          deed: help
        fail:
          text: >
            It goes over you both with a long wooden roar and spreads out level. Then, pencil by pencil, it rolls back
            to the front, past the shoes of the teacher in the doorway.
          hp: -1
          demerits: 1
          bond: {who: 2}
      - label: Keep watch at the door
        also: [be the lookout]
        text: >
          Nobody comes. {who} finds four other people's silver pencils and, after a struggle, puts them back.
        bond: {who: 1}

  - id: life_left_on_the_board
    title: Please Leave
    gist: A half-worked spell on the blackboard began finishing itself with whatever was near.
    kind: everyday
    at: [long_room, still_room, pump_house, salt_store, duelling_ground]
    who: anyone
    text: >
      The fifth form had this place before you and have left a spell half worked on the blackboard, with PLEASE LEAVE
      beside it. It has been left for some time. Being unfinished, it has started trying to finish itself, and is
      drawing on the surroundings for whatever it needs.

      So far it has taken the corners off the chalk box and the shine off your boots. A new line squeaks into being as
      you watch. {who} says, "Is it me, or," and stops, having just lost the end of the sentence to it.
    asides:
      - if: rank.notation >= studied
        text: >
          You can read most of it. It was meant to sharpen a pencil, and it has lost sight of that.
      - if: spells >= 8
        text: >
          It has turned its attention to you, as the best-stocked thing in the room.
    choices:
      - label: Finish the working
        also: [solve it]
        check: smart 11
        magic: true
        subjects: [notation, basics]
        pass:
          text: >
            It only wants a bracket closed. You close it. Everything rushes home, every pencil in the room comes to a
            needle point, and {who} says "is it getting rounder in here?"
          points: 2
          deed: triumph
        fail:
          text: >
            You add a line and it thanks you by taking the bottom half of your voice. You go for help in a high, thin
            pipe.
          trait: mislaid_voice
      - label: Rub out the first line
        also: [erase the board]
        tag: dispel
        target: writing
        pass:
          text: >
            With nothing to stand on, the rest slides down the board and into the chalk ledge. You get back your
            shine, and a little of someone else's.
          bond: {who: 2}
          essence: 1
        fail:
          text: >
            It takes the rubbing out of the duster. You are left stroking the board with something like a piece of wet
            glass, and then it takes a layer off your knuckles.
          hp: -2
      - label: Crack the slate across
        also: [break the board]
        check: destruction 22
        pass:
          text: >
            One rap, at the corner. The crack runs between a verb and its object and the thing dies with a squeak. The
            two halves will do as two smaller blackboards.
          bond: {who: 3}
          deed: brave
        fail:
          text: >
            It takes the force of the blow and uses it for line nine. The only thing you break is a jar on the
            backswing.
          money: -2
          deed: blunder
      - label: Turn the board to the wall
        text: >
          Muffled squeaking goes on behind it. By the time the fifth form come back for it the wall will be perfectly
          smooth, and that will be their affair.
    scenery:
      spell, chalk box: Nine lines, and a tenth arriving. The handwriting is getting more confident.

  - id: life_evening_nod
    title: Double Sandbags
    gist: Four classmates fell asleep and floated to the ceiling, with a teacher on the way.
    kind: everyday
    if: during.wall_watch
    at: [long_room, still_room, library, duelling_ground, tide_tower, garden]
    blocks: [afternoon, evening]
    who: anyone
    weight: 20
    text: >
      You were up at five filling sandbags and there are still lessons to come. There is sand in your ears and in your
      sandwiches. All round you people are dropping off, and since nobody weighs anything now, dropping is the wrong
      word.

      {who} has gone to sleep in the middle of a remark and is rising gently, knees drawn up, cheek on an exercise
      book. Three others are up there already, bumping together. A teacher's footsteps are approaching. Sleeping is a
      demerit, and so is being above the teacher.
    asides:
      - if: endurance <= 7
        text: >
          Your own heels keep leaving the ground. Each time you jerk awake they click down again.
      - if: who == nkechi
        text: >
          Nobody has ever caught her asleep before. She has her hand up.
    choices:
      - label: Reel all four in
        also: [pull them down]
        check: vigor 9
        magic: true
        subjects: [basics, enchantment]
        rushed: true
        pass:
          text: >
            You gather them like washing, sit them in a row and tie their laces to something solid. When the teacher
            arrives they are all upright and nodding, and are commended for their attention.
          bond: {who: 4}
          deed: help
        fail:
          text: >
            You pull, and being no heavier than they are, go up to meet them. The teacher counts five.
          demerits: 1
          bond: {who: 1}
      - label: Brew something to wake the dead
        also: [wake them up]
        check: herbalism 28
        pass:
          text: >
            You crush what is in your pockets, mostly bog myrtle and pepper, and waft it upward. Four people wake,
            look down, and swim for their places. You take a sniff yourself and can hear your hair growing.
          bond: {who: 3}
          hp: 2
        fail:
          text: >
            They sneeze, in their sleep, in different directions. {who} is fetched back from some distance by a man
            with a pole.
          hp: -1
          bond: {who: -2}
      - label: Go up and join them
        also: [fall asleep]
        text: >
          It is the best bed you have ever been in. The teacher stands below for a good while, looking at five tired
          children turning slowly in the air, and writes the demerits very quietly so as not to wake you.
        hp: 5
        demerits: 1
        bond: {who: 2}
      - label: Pinch yourself and face the front
        also: [stay awake]
        text: >
          You stay down, at the cost of a bruise. An exercise book lands on your head, with some dribble on it.
        hp: -1

  - id: life_loft_lecture
    title: Higher Education
    gist: The Long Room's echo got out of its hamper and lost itself among the socks.
    kind: everyday
    if: during.the_seep
    at: [drying_loft, dormitory]
    who: anyone
    weight: 20
    text: >
      Now that the Long Room is a pond, lectures are held in the drying loft, and everything that lived in the Long
      Room has had to be carried up. That includes the echo. It is a big, slow, well-educated echo, and it has been
      put in a laundry hamper for the time being.

      {who} has sat on the hamper and the lid has given way. Among six hundred socks the poor thing has nothing to
      bounce off. It is blundering about the rafters, muffled, saying "...and therefore... therefore... see me
      afterwards."
    asides:
      - if: did.skip >= 2
        text: >
          It tries your name, twice, in the tone of someone reading a register and getting no answer.
      - if: familiar == goose
        text: >
          {familiar} honks. The echo, who has never been spoken to like that, does not repeat it.
    choices:
      - label: Talk it down
        tag: speak
        pass:
          text: >
            You say the first half of a law and it cannot resist supplying the second. Law by law you lead it back to
            the hamper. It has heard every lecture for eighty years, and you come away with a good many of them.
          studied: basics
          bond: {who: 2}
        fail:
          text: >
            You call, and it answers in your voice, and keeps it. You are left with something out of the hamper that
            last belonged to a visiting dean.
          trait: mislaid_voice
      - label: Lure it with a hard flat surface
        check: intellect medium
        pass:
          text: >
            You hold up a tea tray. It comes in like a homing pigeon, rebounds with a cry of joy, and goes straight
            into the hamper, where {who} falls on it.
          bond: {who: 3}
          deed: help
        fail:
          text: >
            You hold up a tin bath, with your head inside for a better grip. You get eighty years of "Pay attention"
            at a range of two inches.
          hp: -2
      - label: Beat it out of the socks
        also: [hit it, chase it out]
        check: tussle 6
        subjects: deflection
        pass:
          text: >
            You go along the lines with a bat until it bolts for home. One pair has been knocked down whose owner left
            the school in another reign, and they are bone dry.
          give: dry_socks
          bond: {who: 1}
        fail:
          text: >
            You bring down all the lines. Somewhere under the heap a small voice says "...heap... heap."
          bond: {who: -2}
          deed: blunder
      - label: Leave it to settle
        text: >
          It nests over the door. For the rest of the Seep, everyone who comes in is told that they are late.
