lessons:
  - id: transfiguration_1
    course: transfiguration
    week: 1
    title: The Spoon Goes On
    text: >
      Maestro Zabala enters pushing a wicker hamper, hangs his hat on the stubby brass peg on its lid, and turns
      sideways so that you may have the nose. Today it is Roman.

      "The key is indisposed! Who will go on? This spoon!" He touches one to the other, and they trade shapes. The new
      key opens his desk. Then it goes on turning, round and round, as if there were sugar at the bottom. "You
      observe? It has the figure for the part. But in its heart it is still thinking about tea."
    asides:
      - if: ancestry == leftling
        text: He stops at your desk, sniffs, and says that somebody in your family had a very long run as a fox.
    spell: understudy
    learned: >
      The shape comes across like a glove pulled inside out. You are holding a key that wants to lie next to a saucer.
    practised: >
      The shapes meet halfway and stay there. You own two things that could neither stir nor unlock, until he shows
      you where to push.
    checks:
      - text: Say what has become of the real key.
        pass: It is being the spoon. Every part taken leaves a part to fill, and he kisses his fingers at you.
        fail: >
          "Vanished!" he repeats. "Vanished, the child says!" He sits down on the hamper and asks for water.
      - text: Cast something suitable as a comb.
        pass:
          text: You choose a fork. It has played teeth before, and only once tries to lift your hair to your mouth.
          essence: 1
        fail: You choose a candle. It gives you a parting and a wax finish.
      - text: >
          Three inkwells: find the one that is really an egg.
        pass: You put them on the sloping floor. Two slide, and the third tries to roll in a curve.
        fail: You dip your pen in each. Your notes from here on are yellow.
      - text: State how long the engagement lasts.
        pass: A day at most, and then each slides back to its own. You make a note about the comb.
        fail: You say for ever. "So did I, once," says the Maestro, and touches his face.
    approach:
      text: >
        He needs a volunteer to sit on a chair that was a bellows this morning. {who} is trying to be invisible, and
        has also been dealt a spoon with stage fright, which will not come out of its napkin.
      choices:
        - label: Take the chair
          manner: show_off
          text: It lets you down slowly, with a noise that will follow you for weeks. You stand and bow.
          bond: {teacher: 3}
          focus: -1
          deed: brave
        - label: Swap spoons
          manner: help
          text: >
            {who} gets on splendidly with yours. You spend a quarter of an hour encouraging cutlery.
          bond: {who: 2}
          focus: -2
          deed: help
        - label: Run the change ten more times
          manner: diligent
          text: >
            By the tenth the spoon is doing it before you ask, and wants to try the lock's part. The chair, meanwhile,
            has fallen to {who}.
          essence: 1
          marks: 1
          bond: {who: -2}
    extra:
      label: Change three things in a ring
      check: dexterity hard
      pass:
        text: Spoon to key to thimble to spoon, with nothing dropped. He throws you a rose that used to be a sock.
        points: 1
      fail: One shape is left over. It hangs about near the ceiling, thimble-like, for the rest of the afternoon.
    closing: >
      He collects his hat. In the corridor somebody tries the door with their classwork, and you hear it stirring.

  - id: transfiguration_2
    course: transfiguration
    week: 2
    title: A Brick in the Role of a Sponge
    text: >
      The news about the Alderman has been round the school twice, and the favourite theory is that somebody swapped
      it for a transfigured bun. The Maestro, in a short furious nose, takes this personally.

      "Shape! We move shape! Nothing else comes with it unless it is sent for!" He lobs a bath sponge at the front
      desk, which breaks. "A brick. It has the holes, it has the charming irregularity, and it weighs what it did. And
      a bun would still taste of bun! I have been down and licked the Alderman, and it is brass."
    checks:
      - text: Sort six sponges without picking any up.
        pass: You blow. Four shift, and you put two labels marked BRICK on the rest.
        fail: You sort them by expression. The one you like best for a sponge goes through the floor of the basket.
      - text: Predict how a feather will fall when shaped as a cannonball.
        pass:
          text: Slowly, and from side to side. The class ducks for a full eight seconds.
          bond: {teacher: 1}
        fail:
          text: You put your foot under it to prove a point, having lost track of which one he was holding.
          hp: -1
      - text: List what stays behind when the shape leaves.
        pass: Weight, warmth, taste and temper. He has you say it again with more despair.
        fail: >
          You put "the inside". He cuts open a potato that is playing an apple. It has a core and five pips, all
          potato.
      - text: Make a pebble into a loaf, and explain the catch.
        pass: It is a pebble's worth of stone spread very thin. You can see the window through the crust.
        fail: You cannot find a catch, and are explaining this to your neighbour when you absently bite it.
    approach:
      text: >
        The Maestro has mislaid his lunch. It was a pork pie, he gave it the shape of a brick for safety, and it is
        now somewhere in a stack of two hundred, some of which are sponges and most of which are bricks. He is growing
        faint. There will be a reward, he says, and he will not ask about methods.
      choices:
        - label: Weigh your way through the stack
          manner: diligent
          text: >
            It is the hundred and sixtieth. Your arms are an inch longer, and you have a table of results that he
            declaims to the class with his mouth full.
          marks: 1
          hp: -2
        - label: Pick one and bite it
          manner: show_off
          check: luck hard
          pass:
            text: >
              Jelly. He pays up, and has you take a call.
            money: 3
            essence: 1
            deed: triumph
          fail:
            text: >
              Brick. "But the conviction!" he cries, and finds you the piece of tooth.
            hp: -2
            bond: {teacher: 2}
        - label: Watch where the mice go
          manner: snoop
          check: creature_care 18
          pass:
            text: >
              They walk past a hundred and ninety-nine bricks without a glance. You begin to see what it is to ignore
              a shape, and he gets most of a pie.
            component: second_look
            bond: {teacher: 1}
          fail:
            text: >
              They go to his other secret, a cheese in the shape of the register. He had not wanted that found.
            demerits: 1
    extra:
      label: Send for the weight as well
      check: infusion 24
      pass:
        text: >
          Shape first, then heft, like stuffing a cushion. For a minute nobody could tell your sponge from masonry.
        points: 1
      fail: The weight gets as far as your sleeve. You leave the lesson leaning.
    closing: Packing up, he drops a brick on the hamper. The lid jumps and everything falls off it except his hat.

  - id: transfiguration_3
    course: transfiguration
    week: 3
    title: Know Them by Their Elbows
    text: >
      There is a tray of noses at the door, in wax, and everyone takes one. Ten minutes later you are in a room full
      of strangers.

      "The eye is a lazy critic," says the Maestro. "It reads the nose and leaves at the interval. Change that and
      your own mother will ask if this seat is taken. But watch! That one is still chewing its cuff." He strokes
      today's, a long Gothic affair. "I have worn ten thousand. The first I lent to someone, thirty years ago, and I
      cannot recall it. I know only that it was magnificent."
    asides:
      - if: ancestry == lampling
        text: Your disguise is excellent until somebody compliments it and you light up.
    spell: false_nose
    learned: It settles, warm and a little to the left. The rest of your face rearranges itself to be with it.
    practised: >
      It goes on upside down, and you have an anxious time under the leak in the ceiling before you get it turned.
    checks:
      - text: Find your neighbour in the crowd.
        pass:
          text: A hawk-faced stranger is holding a pencil in just the way {who} does. You say hello and are sworn at.
          bond: {who: 1}
        fail: You confide something to the wrong person, who thanks you and moves away.
      - text: Name the habit that would give you away.
        pass: You count on your fingers inside your pocket. It is horrible to find out.
        fail: You haven't any, you tell him. Twenty strangers silently count on their fingers at you.
      - text: Suppress it for one minute.
        pass: >
          You last fifty seconds, by giving the hand a marble to hold. He says that the great Orsini could do no more
          than ninety.
        fail: You hold it in so hard that it comes out in your feet.
      - text: Borrow somebody else's habit as a blind.
        pass: >
          You add a sniff, and notice that your own trick carries on underneath. A false one can only be worn on top.
        fail: You borrow the Maestro's way of entering a room, and are asked to do it outside.
    approach:
      text: >
        In the general confusion it occurs to you that the register has not been taken, and that nobody knows who
        anybody is. The Maestro has gone behind the screen, leaving his mark book open and his scrapbook beside it.
      choices:
        - label: Leaf through the scrapbook
          manner: snoop
          text: >
            Thirty years of notices, each with a different profile. The earliest says only that young Zabala "has a
            pleasant, forgettable face". You miss the next exercise.
          focus: -1
          essence: 1
          set: transfig_read_notice
        - label: Answer twice, as two people
          manner: show_off
          check: charm 8
          magic: true
          subjects: [transfiguration]
          pass:
            text: >
              Both of you are called on and both are right. He works it out, and is so moved that he lets the marks
              stand.
            marks: 1
            deed: show_off
          fail:
            text: Both of them count on their fingers, and he gives them half a demerit each.
            demerits: 1
        - label: List everyone by their fidgets
          manner: diligent
          text: >
            You name nineteen out of twenty, and for days cannot stop hearing who is behind you. {who}, entered as
            "breathes", is hurt.
          trait: sharp_ear
          bond: {who: -2}
    extra:
      label: Get past the Maestro as a governor
      tag: illusion
      pass:
        text: >
          He shows you round the room and asks about the roof fund. Only at the door does he murmur, "The boots, my
          child."
        bond: {teacher: 2}
      fail: >
        "Ah, {name}," he says, without turning round. "You have something on your face."
    closing: The noses go back on the tray. He counts them, and looks for a moment at each, in case.

  - id: transfiguration_4
    course: transfiguration
    week: 4
    title: Six Hundred Buckets
    text: >
      The Long Room is under water, so the hamper has been hauled up to the drying loft. The school has run out of
      buckets. The Maestro looks at the socks overhead like a man offered a chorus.

      "But one bucket cannot lend its shape to six hundred. For each who goes on, one must come off! So we take from
      whatever is round and hollow and resting: hats, drums, the second tuba. And always we ask, what is the other one
      wearing now? It is the other one that comes back to haunt you."
    checks:
      - text: Find an idle thing with a bucket's figure.
        pass: A lampshade, upside down. The lamp is given a sock to wear and looks snug.
        fail: You use a bucket. It is some time before you see why the total has not gone up.
      - text: Predict what a sock will do when filled with water.
        pass:
          text: Hold it, but slide slowly down and bunch at the bottom. You fit yours with a garter.
          marks: 1
        fail: You expect it to behave. One of your pair goes missing almost immediately.
      - text: Keep a list of who is wearing whose shape.
        pass: Two columns, with arrows. When the band comes for its tuba you can point to the exact grey ankle sock.
        fail: Your list says "various". The band is going to have a quiet week.
      - text: Work out when to empty them.
        pass: Before this time tomorrow, when they all turn back. You chalk the hour on each.
        fail: You leave yours full on the shelf over somebody's bed, and realise at about three the next afternoon.
    approach:
      text: >
        A second-year has come for his lucky socks, and {who} has made them into buckets and lost the other halves.
        The Maestro is no use: he has sat down among the laundry and is staring at the two columns on the board.
      choices:
        - label: Hunt for two woolly saucepans
          manner: help
          check: luck medium
          pass:
            text: They are behind the stove, trying to simmer. The second-year puts {who} down.
            bond: {who: 2}
            deed: help
          fail:
            text: You hand over your own socks instead, and do the rest of the day in bare boots.
            bond: {who: 1}
            hp: -2
        - label: Ask what is under his noses
          manner: snoop
          text: >
            "A little knob," he whispers. "I see it each dawn, before I dress it. Whatever has my nose, I have its
            shape." He is sorry at once that he told you.
          set: transfig_knows_knob
          essence: 1
          bond: {teacher: -1}
        - label: Fill your quota
          manner: diligent
          text: Twenty buckets, ribbed. They go off down the stairs from hand to hand while {who} is being shaken.
          marks: 1
          bond: {who: -2}
    extra:
      label: Carry four full ones down the ladder
      check: strength hard
      pass:
        text: They sag and they smell of feet, but they arrive. The bucket chain gives you a biscuit.
        hp: 2
        deed: brave
      fail:
        text: One had a hole in the toe, and has remembered.
        status: wet
    closing: >
      "Somewhere," says the Maestro, putting on his hat, "a thing is going about in my nose." It has plainly never
      struck him before.

  - id: transfiguration_5
    course: transfiguration
    week: 5
    title: The Floor Is Butter
    text: >
      Still in the loft, and the hamper has to be got to the far end, over twenty yards of splinters. The Maestro has
      borrowed a pound of butter from the kitchen.

      "We take only the finish! The boards shall have the butter's smoothness and the butter shall have splinters; I
      have warned the cook. Now attend, for this is the whole of my art." He slides the hamper off with one finger.
      Halfway down, as always, the floor creaks. "Shape changes. Habit survives. If you would know what a thing is,
      never mind its looks. Wait, and see what it keeps doing."
    asides:
      - if: clue.fifteen_taps
        text: You think of the Alderman, and what it keeps doing to people's wrists.
    spell: butter_floor
    learned: A yellow shine runs out along the boards. A dropped pencil sets off for the horizon.
    practised: >
      You butter your own soles. It is the same from your point of view, he says as you go by, and on your third pass
      you get it right.
    checks:
      - text: Take the surface and leave the rest.
        pass: You skim it like cream. The floor stays hard and the butter stays in its dish, bristling.
        fail: You go too deep, and a bench sinks in up to its knees.
      - text: Find the creaking board under the shine.
        pass:
          text: Ninth from the stove, where it always was. You tread on it twice for the pleasure of being right.
          essence: 1
        fail: You find it with the back of your head.
      - text: Tell a habit from an accident.
        pass: Once is an accident. You make the board do it five times, with different people.
        fail: Three falls convince you that the floor has a habit of tripping people. Nobody else has gone down once.
      - text: Leave a dry path for the way back.
        pass: A strip one boot wide. The class files along it with its arms out.
        fail: You finish in the corner with a perfect floor all round you, and have to be fetched with a clothes prop.
    approach:
      text: >
        The loft is now one flawless sheet of butter, with an open trapdoor at the end, and the school record is
        chalked on a beam. Then feet are heard on the ladder. Mr Bolo has had a splinter from his toast and is coming
        up to discuss it. The Maestro, who has not warned the cook at all, steps behind a sheet.
      choices:
        - label: Go for the record while you can
          manner: show_off
          check: dexterity medium
          pass:
            text: >
              Nineteen yards. You stop with your toes over the trap, and wish the top of Mr Bolo's head good
              afternoon.
            essence: 2
            deed: triumph
          fail:
            text: >
              You beat the record by the height of the ladder, and take Mr Bolo with you.
            hp: -3
            bond: {bolo: -2}
        - label: Say that the butter was your idea
          manner: help
          text: >
            Mr Bolo shows you his tongue, at length. Afterwards a voice from the laundry says that it has seen the
            great Orsini die with less dignity.
          demerits: 1
          bond: {teacher: 3}
        - label: Explain the exchange to the cook
          manner: diligent
          check: diplomacy medium
          pass:
            text: >
              By the end he is asking whether it would work on the porridge pot. The Maestro comes out to take the
              credit, and scrapes you up a capsule of floor.
            marks: 1
            give: grease_capsule
          fail:
            text: >
              You explain so clearly that he knows just which sheet to look behind.
            bond: {bolo: -1, teacher: -1}
    extra:
      label: Butter a slope uphill
      check: vigor 11
      magic: true
      subjects: [transfiguration]
      pass:
        text: You borrow the Long Room's tilt to go with it. The hamper comes home by itself, like a dog.
        points: 1
      fail:
        text: The shine goes up the wall and along the lines, and six hundred socks come down.
        deed: blunder
    closing: >
      He reasons aloud while he packs. It will look like a nose, he says, but it will behave as whatever it was. He
      has only to find a magnificent nose that is acting strangely.

  - id: transfiguration_7
    course: transfiguration
    week: 7
    title: Never Work with Animals
    text: >
      Familiars are on the desks. The Regatta is on Saturday, everybody wants a figurehead, and the Maestro has
      decided that it had better be done under supervision.

      "A spoon has no opinion. With the living, we audition! You show the shape, you leave it where they can reach it,
      and they step in or they do not. Push, and you will get a swan with a grievance. And a living thing is habit all
      the way through, so expect very little swan." He has a shelf of plaster animals to borrow from.
    asides:
      - if: familiar == goose
        text: >
          {familiar} has seen the plaster swan and regards it as a demotion.
      - if: familiar == glow_snail
        text: >
          {familiar} is offered the greyhound, and starts towards it.
    checks:
      - text: Offer the shape without pushing.
        pass: >
          You set it down and look out of the window. When you turn back there is a small lion washing itself in a way
          you know.
        fail: You say "Come on, then," in a bright voice. {familiar} gets into your bag and does up the strap.
      - text: Choose a part within your familiar's range.
        pass:
          text: Same number of ends, similar views on water. It wears the thing like an old cardigan.
          essence: 1
        fail: You choose the eagle. It walks to the edge of the desk, and you only just get your hands there.
      - text: Keep track of the plaster one.
        pass: >
          It sits on the shelf in your familiar's shape, doing nothing at all. You find that you can't look at it for
          long.
        fail: You take it on your knee and stroke it for ten minutes. The real one watches.
      - text: Recognise when the performer has had enough.
        pass: It starts to sag at the edges. You have it out and on your shoulder before it needs to ask.
        fail:
          text: It gives notice through the ball of your thumb.
          hp: -1
    approach:
      text: >
        All the familiars have been let down on to the floor, in costume, and there are now nine identical swans.
        {who} cannot tell which to take home and is getting frightened. The Maestro has promised a mark to the first
        pupil to claim their own.
      choices:
        - label: Call yours and claim the mark
          manner: show_off
          check: creature_care 20
          pass:
            text: One swan crosses the room in a most unswanlike way and climbs you.
            marks: 1
          fail:
            text: Three come. The right one stays where it is, and will be bringing this up later.
            focus: -2
        - label: Ask what the lost one always does
          manner: help
          text: >
            It hides things, {who} says. You both lie on the floor until a swan is seen pushing a rubber under the
            mat.
          bond: {who: 2}
          focus: -2
          deed: help
        - label: Rummage in the hamper meanwhile
          manner: snoop
          text: >
            Under the wigs is a prompt book, swollen shut. You have just read the date, thirty years back, when the
            lid comes down and the peg catches your collar. It will not let go until he lifts you off.
          essence: 1
          demerits: 1
          set: transfig_hung_up
    extra:
      label: Try the swan yourself
      check: will hard
      pass:
        text: For half a minute you have a neck that goes on and on. You use it to look at the back of your own head.
        points: 1
      fail: You get the feet, and keep them until supper.
    closing: >
      The Maestro has put an advertisement in The Bilge: LOST, a Nose, Noble. He asks whether you think he should have
      said Imperial.

  - id: transfiguration_8
    course: transfiguration
    week: 8
    title: A Room with a View
    text: >
      The Lockdown has put boards over the Long Room windows, and the Maestro will not work in a box. By the time you
      arrive, the east side of the room is an orange grove.

      "Scenery! We borrow the look of a place and hang it on the air. It is one coat thick, it is good from the front
      only, and it knows only what it was doing when you took it. See, the same bird, every nine seconds. The amateur
      paints a wonder. The professional paints a wall, since nobody has ever looked at one twice."
    asides:
      - if: fear == tight_spaces
        text: You know there are planks behind the oranges. You sit as near to them as you can anyway.
    spell: scenery
    learned: >
      You peel the look off a stretch of brickwork and stand behind it. People's eyes slide over you like rain off an
      oilskin.
    practised: >
      Your wall goes up a foot off the ground, with your boots under it. He lets you hear the laugh before he shows
      you how to hem.
    checks:
      - text: Choose a stretch of wall worth copying.
        pass: Damp, cream, with half a notice. It is so dull that you lose it yourself for a moment.
        fail: You pick the bit with the clock, and it is ten past two behind you for the rest of the day.
      - text: Work out where the audience will be standing.
        pass:
          text: >
            You chalk a line on the floor, beyond which you are a child behind a smell of paint. He has the others
            copy it.
          bond: {teacher: 1}
        fail: From the door you are invisible. From the rest of the room you are crouching.
      - text: Spot the false wall among the real ones.
        pass: The same drip runs down it twice.
        fail: You lean confidently on the answer, and go through into the wig basket.
      - text: Deal with the place you took it from.
        pass: That wall now looks like nothing, and it hurts the eyes. You hang a coat over it.
        fail: >
          You leave it. A passing prefect glances that way and walks into the door, and then apologises to the wall.
    approach:
      text: >
        A Lockdown patrol is coming to check that the windows are boarded, and one whole wall is Seville. The Maestro
        would rather be arrested than strike it. He has offered a mark for any solution that leaves him his oranges.
        You notice that he took the view on a market day, and that there is a cookshop in the corner of it, with the
        method chalked outside.
      choices:
        - label: Paint boards over the grove
          manner: diligent
          check: charm 7
          magic: true
          subjects: transfiguration
          pass:
            text: >
              Scenery of planks, on scenery of Spain, on planks. The prefect raps it, hurts his knuckles on the real
              ones and is satisfied.
            marks: 1
            bond: {teacher: 1}
          fail:
            text: >
              They are beautiful boards. Every nine seconds a bird flies out of them.
            demerits: 1
        - label: Paint out the door instead
          manner: show_off
          text: >
            The patrol goes by twice, arguing. It is so good that you later walk into the part that really is wall.
          hp: -2
          bond: {teacher: 3}
        - label: Copy the cookshop's slate
          manner: snoop
          text: >
            You get it nine seconds at a time, between passes of a donkey. When the patrol comes in, you are the only
            one standing in Spain.
          recipe: stuffed_marrow
          demerits: 1
    extra:
      label: Hide until he gives up
      tag: hide
      pass:
        text: He calls your name, marks you absent, and sits down on you. The mark is corrected with honours.
        points: 1
      fail: He hangs his scarf on the front of your wall, and it stays up, because of your ear.
    closing:
      text: >
        He has had a portrait sent from his first theatre, and unwraps it trembling. The nose is superb. Then he finds
        the artist's bill, with a line for "improvements".
      asides:
        - if: flag.transfig_read_notice
          text: Pleasant and forgettable, the cutting said. You keep it to yourself.

  - id: transfiguration_9
    course: transfiguration
    week: 9
    title: The Long Run
    text: >
      The advertisement has been answered. Three dozen noses are laid out on the front desks, from door knockers, jugs
      and a weathercock, and the Maestro has steamed open his old prompt book.

      "How does a shape stay thirty years, when all else slides off by morning? Terms! I was nineteen, I had a quick
      change, I needed my face clear, and I said to something in the wings," he finds the place, "'Hold this until I
      know it again.' I meant, until the second act." He shuts the book. "We shall examine the candidates."
    asides:
      - if: rank.notation >= beginner
        text: >
          You notice the verb before he has finished reading. It says "know". He could have the thing in his hand, and
          that would not be enough.
    checks:
      - text: Tell a long engagement from a thing that was made that way.
        pass: >
          A borrowed shape has no tool marks and no wear. That disposes of all but four, and he thanks each for
          coming.
        fail: You pass a nose with a maker's name and price stamped up the left nostril.
      - text: Test the remainder for habits.
        pass:
          text: >
            One pours, one points north and one knocks. You give each its true name, and none has ever been near a
            theatre.
          marks: 1
        fail: You wave pepper under them. The only result is from {who}.
      - text: Say what the terms require.
        pass: He must recognise it. Finding it, buying it or being told will do nothing.
        fail: You suggest that he simply say he knows it, to each in turn. He has been doing so since Monday.
      - text: Draft safer terms for a quick change.
        pass: >
          "Until I ask, or midnight." He reads the five words several times.
        fail: Yours end "until I am ready". He says that no actor would ever be seen again.
    approach:
      text: >
        The last candidate is tremendous, an eagle's beak in marble, sent by a dealer who wants twelve pounds. The
        Maestro is holding it up to the mirror with wet eyes. You have seen it very slightly trying to stop a door.
      choices:
        - label: Tell him it is a doorstop
          manner: diligent
          text: >
            You set it on the floor, and it makes for the door. He gives you the mark in a voice like a shut piano.
          marks: 1
          bond: {teacher: -3}
        - label: Let him wear it for the afternoon
          manner: help
          text: >
            You hide the dealer's envelope until it can be sent back. He teaches nothing further, but he is very
            happy, and holds the door for everyone.
          bond: {teacher: 4}
          focus: -2
        - label: Go through the dealer's packing
          manner: snoop
          check: luck medium
          pass:
            text: >
              There is a note: "Try him with this one, he'll buy anything big." You pass it to {who}, who drops it
              where it will be found.
            essence: 1
            bond: {who: 1}
          fail:
            text: You are discovered head down in the crate, and blamed for the straw.
            demerits: 1
    extra:
      label: Lend a shape on terms
      check: enchantment 30
      pass:
        text: Your pencil is a sprig of holly until you next need a pencil. It lasts four seconds and ends on the dot.
        points: 1
      fail: You say "for the time being". It turns out always to be the time being, and you have to borrow a pencil.
    closing: >
      The noses go back in their straw. "Hold this," he mutters. "What would one say that to?" He lifts his hat off
      its peg and goes to tea.

  - id: transfiguration_10
    course: transfiguration
    week: 10
    title: Heavy Comedy
    text: >
      Everyone is so light from Wall Watch that the Maestro has tied himself to the hamper with a dressing-gown cord.
      The farrier's anvil stands on the floor.

      "In week two I told you that weight must be sent for. Today we send! Shape and heft together, into a hat, at the
      top of its arc. Only a hat's worth of anvil goes by wand, but it is all corners. And why a hat? Because it has
      spent its life coming down on heads. We do not fight the habit, my children. We give it something to do."
    asides:
      - if: did.blunder >= 1
        text: In view of your record, the people on either side of you have been issued with saucepans.
    spell: anvil_hat
    learned: The cap sails up, thinks of iron, and comes down on the dummy with a note you feel in your fillings.
    practised: You change it before you throw it. When your foot has been looked at, you try the other order.
    checks:
      - text: Pick the hat with the strongest habit.
        pass: A bowler, worn daily for forty years by one man. It could find a head in a cellar.
        fail: You pick a wedding hat that has been out once. It hovers, waiting to be admired.
      - text: Time the change.
        pass:
          text: At the very top, when it weighs nothing anyway. It costs you no more than a blink.
          essence: 1
        fail: Too late. A soft felt hat lands on the dummy at a becoming angle, and then crushes it by degrees.
      - text: Brace yourself, being lighter than the ammunition.
        pass: You hook a foot under the bench, and only your hair leaves.
        fail: You forget to let go. The hat comes down on the dummy with you streaming behind it like a ribbon.
      - text: Mind the anvil in the meantime.
        pass: It is sitting there with a brim. You put a desk over it before anyone can try it on.
        fail: Somebody tries it on, and is an inch shorter until Friday.
    approach:
      text: >
        A wild throw from {who} has changed the Maestro's own hat, where it hangs on the hamper. It is now solid iron.
        The wicker groans, but the little brass peg has not so much as dipped, and seems if anything to be enjoying
        itself. He is turning round.
      asides:
        - if: flag.transfig_hung_up
          text: You remember how that peg held on to your collar.
      choices:
        - label: Say that it was your throw
          manner: help
          text: >
            He speaks for six minutes on the hat's career. {who} passes you a note that says THANKS, underlined until
            the paper tore.
          demerits: 1
          bond: {who: 3}
        - label: Heave it off and look at the peg
          manner: snoop
          check: strength medium
          pass:
            text: >
              Underneath, where the brim always covers it, the peg has two small holes. You put the hat back very
              quickly.
            set: transfig_saw_peg
            essence: 1
          fail:
            text: >
              You get it off the peg and on to your toe. From the floor you have a view up two small brass nostrils.
            set: transfig_saw_peg
            hp: -3
        - label: Change it back by the book
          manner: diligent
          text: >
            Weight out, then shape, with the steps named aloud. He asks who made it necessary, and you glance the
            wrong way.
          marks: 1
          bond: {who: -3}
    extra:
      label: Crack the practice boulder
      tag: break
      pass:
        text: A boater, edge on. The two halves are carried off to the wall, where they are wanted.
        bond: {teacher: 2}
      fail:
        text: The boulder has no head, so the hat looks round for one.
        hp: -2
    closing: >
      He has stopped reading the answers to his advertisement. Today's nose is the same as yesterday's, and nobody can
      remember that happening before.

  - id: transfiguration_11
    course: transfiguration
    week: 11
    title: Striking the Set
    text: >
      Everything goes home for Giving Back, so the hamper is being emptied on to the floor. Some of the props have
      been recast every morning for years.

      "You cannot pull a part off an old performer," says the Maestro. "You give it its own work to do, and let it
      remember. Offer soup to this telescope." The telescope dips, shudders and is a ladle. By three o'clock there is
      a heap of ordinary things, and an empty hamper with a peg on the lid. He is holding his hat, having been asked
      to.
    asides:
      - if: flag.transfig_saw_peg or flag.transfig_knows_knob
        text: You have had your suspicions about that peg, and have not enjoyed carrying them around.
    checks:
      - text: Find the true work of a crown that keeps getting warm.
        pass: You put an egg in it. It sighs and becomes a small saucepan.
        fail: You try it on the radiator, a teapot and your head. It poaches your parting.
      - text: Reunite a pair who have been playing each other.
        pass:
          text: You stand the boot and the vase side by side and bring in some daffodils. It is over in a moment.
          essence: 1
        fail: They have been at it so long that each now does it better. You put flowers in both.
      - text: Say what is left when every part is taken off.
        pass: Whatever it does when nobody has asked it to do anything.
        fail: >
          "Nothing," you say. The Maestro goes grey, and says that he has sometimes thought so.
      - text: Describe the last item without using its name.
        pass: >
          It holds whatever it is given and never lets go. It stood in the wings. It is an inch and a half long, with
          a bump.
        fail: >
          "It looks like a little no..." you say, and stop too late. Everybody has looked.
    approach:
      text: >
        The room has gone quiet. Without a hat on it, the brass peg is plainly a snub, mild, rather damp-looking nose,
        such as you might see on any grocer. "No," says the Maestro. "Mine was magnificent. I do not know this
        person."
      choices:
        - label: Prove it to him step by step
          manner: diligent
          text: >
            He agrees with every step, and nothing happens. Being shown is no good under the terms. He marks the proof
            correct.
          marks: 1
          bond: {teacher: -1}
        - label: Say that it looks a kind one
          manner: help
          text: >
            "It is my mother's," he says, surprised. The brass flickers pink, and then he loses it again. Nobody gets
            any more work done.
          bond: {teacher: 4}
          focus: -2
          set: transfig_flicker
        - label: Play him at nineteen
          manner: show_off
          check: charisma hard
          pass:
            text: >
              You rush in from the wings, gabbling, and thrust your face at the peg. He mouths the line with you. For
              one second it is pink.
            essence: 1
            deed: triumph
            set: transfig_flicker
          fail:
            text: >
              He watches to the end, and says that he has always wondered what it would take to make him give up the
              stage.
            focus: -1
            bond: {teacher: -2}
    extra:
      label: Restore the oldest prop in the heap
      check: infusion 40
      pass:
        text: >
          The skull has been a skull since before he bought it. You show it a mouse, and it cannot help itself. It is
          a cheese, in a terrible state.
        points: 1
      fail: You offer the skull six careers. It turns out to be a skull.
    closing: >
      He unscrews the peg and stands it on his desk, facing him. "We shall have lunch sometimes," he says. "We shall
      see." For the first time, he leaves with his hat on his head the whole way.

exams:
  - id: transfiguration_midterm
    course: transfiguration
    week: 6
    title: Dinner Is Served
    text: >
      The Long Room has dried out, and a table is laid in it for one. Silver, candles, a roast fowl. Nothing on it is
      what it was at breakfast.

      "You are the guest," says the Maestro, in a butler's nose. "You will find me the knife, you will pour yourself a
      drink, and you will leave without my seeing you go. I have given dinners at which nobody managed the first."
    asides:
      - if: familiar == ferret
        text: >
          {familiar} goes straight to the napkin and starts eating it. You make a note about the napkin.
    tasks:
      knife:
        text: >
          One thing on the table was born a knife. The thing shaped like one is purring. That leaves the candlestick,
          the cruet and a bunch of grapes.
        choices:
          - label: Wait and watch what they do
            check: will medium
            pass:
              text: >
                For six minutes, nothing. Then the cruet edges round to the right of the plate and turns its sharp
                side in. "The child attends to the performance!" cries the Maestro, scattering marks.
              marks: 2
            fail: You crack after ninety seconds and accuse the grapes, which burst into a tune.
          - label: Feel for the borrowed shapes
            check: infusion 22
            pass: The cruet's is on loosely, like a big hat. Underneath is something thin with an edge.
            fail:
              text: You squeeze each in turn, and find the knife in the usual way. It does not count if you bleed.
              hp: -1
          - label: Recast them one by one
            tag: shape
            pass: >
              You offer each the knife's shape. The cruet takes it with a click, like a foot going into its own shoe.
            fail: The purring spreads to the candlestick.
      drink:
        text: >
          The jug is a colander and has never kept anything to itself. The glass is a candle snuffer and turns over
          whenever it sees a flame. You are required to swallow something.
        choices:
          - label: Be quicker than either
            check: dexterity medium
            pass: You pour, catch and gulp in one movement. About a spoonful arrives, and a spoonful is a drink.
            fail: The jug lets go over your lap, and the glass puts out a candle with the remainder.
          - label: Cast something steadier as a cup
            tag: shape
            pass:
              text: >
                You try the gravy boat, a hot-water bottle by birth. It holds on to every drop and keeps it warm. It
                is gravy, and you are required to finish it.
              trait: borrowed_hiccup
            fail: You pick the fowl. It was a bellows, and you get the water at some speed.
          - label: Direct the pair of them
            check: charm 7
            magic: true
            subjects: [transfiguration]
            pass: >
              You blow out the candles for the glass, and tell the jug that it is straining very large peas. They hold
              for a count of five.
            fail: They take direction badly, and the jug has a sort of breakdown.
      exit:
        text: >
          The Maestro stands by the only door with a napkin over his arm. Kitchen staff are going in and out. He has
          been studying your habits since the first spoon.
        choices:
          - label: Leave in another face
            tag: illusion
            pass: You go out as a scullion with a stack of plates, so that both hands are too busy to betray you.
            fail: The face is perfect. It says "Thank you, Maestro," as you always do.
          - label: Go out under the trolley
            check: endurance medium
            pass:
              text: >
                You hang there through two courses with your cheek against a tureen, and are wheeled to freedom. The
                lower shelf is where they keep the pudding.
              give: rhubarb_crumble
            fail: You drop off at the doormat. He asks if the guest would care for a cushion.
          - label: Slide out behind a diversion
            check: flight 8
            magic: true
            subjects: [transfiguration]
            pass: You give the soup the shape of a critic. While he is bowing to it you go by at ankle height.
            fail: You hit the door frame, and he announces you.
    pass:
      text: >
        "I did not believe a moment of it," he says, wiping his eyes, "and I could not look away." You are allowed to
        eat the napkin. It is a pancake.
      bond: {teacher: 2}
      hp: 2
    fail: >
      "We close on the first night," he says. "It has happened to us all." He presents the bill, which hops off the
      plate.

  - id: transfiguration_final
    course: transfiguration
    week: 12
    title: The Wreck of the Prudence
    text: >
      The final is a play in three scenes. The cast has been called away to the sandbags, the scenery has been nailed
      to the wall as shoring, and the audience is the Maestro, with the brass peg on the seat beside him.

      "You have a mop, a tin bath and the contents of your pockets. I wish to see a ship, a monster and an escape.
      Curtain!" There is no curtain.
    asides:
      - if: flag.transfig_flicker
        text: He has given the peg a programme. His own nose today is smaller than you have ever seen it.
    tasks:
      ship:
        text: >
          Scene one: the Prudence puts to sea. The bath is willing, but it has spent its whole life keeping water on
          the inside.
        choices:
          - label: Recast the bath as a schooner
            tag: shape
            pass: >
              You borrow from a ship in a bottle. She fills steadily from the first line, and since it's a wreck, he
              calls this foreshadowing.
            fail: You borrow from a ship in a bottle, and get the bottle. The voyage is conducted from inside it.
          - label: Sail it down the slope
            check: transportation 28
            pass: >
              You lend the bath a following wind and come down the Long Room with the pencils breaking under your bow.
            fail: She grounds on the second row, and you have to do the voyage by describing it.
          - label: Make him see it by acting
            check: charisma medium
            pass:
              text: >
                You sway so well that he takes hold of his seat. By the end of the speech the peg looks queasy. The
                Maestro marks with one hand, the other being over his mouth.
              marks: 2
            fail: He sees a child in a bath, he says, and sees it vividly.
      monster:
        text: >
          Scene two: the kraken rises and is slain. The part has gone to the mop.
        choices:
          - label: Write the habit into the part
            check: vigor 8
            magic: true
            subjects: [transfiguration]
            pass: >
              Your kraken comes up all arms and swabs the deck with the crew. He has never seen it done with so much
              motive.
            fail: It rears, notices the state of the floor, and goes off to do the corners.
          - label: Slay it with a falling hat
            tag: break
            pass:
              text: >
                The sou'wester comes down like the end of the world. The mop dies in two pieces, both of them good. It
                was Mudge's mop, and he has come to watch.
              money: -4
              bond: {mudge: -3}
            fail: You miss and sink the ship, a scene early.
          - label: Wrestle it yourself
            check: strength medium
            pass: You go three rounds, supplying both sides of the struggle, and finish with its hair in your teeth.
            fail:
              text: It wins. There is a silence while everyone considers how the play can continue.
              hp: -2
      escape:
        text: >
          Scene three: the sole survivor vanishes from a bare stage, in full view, watched by a man who knows how it
          is done.
        choices:
          - label: Step behind a painted sea
            tag: hide
            pass: One grey wave, extremely dull, angled exactly at his seat. He looks for you in the rafters.
            fail: You have angled it for the peg, which is completely taken in.
          - label: Leave a double and keep still
            check: will medium
            pass:
              text: >
                You put your coat on what remains of the mop, lie down among the wreckage and do none of the things
                you always do. He addresses his notes to the coat. They are the best notes that anyone gets.
              marks: 2
            fail: The wreckage is seen counting on its fingers.
          - label: Go through the floor
            check: infusion 28
            pass: >
              You lend the boards a cupboard's door, drop through and hand it back. He stamps on the place, delighted.
            fail: You lend them the door of a very small cupboard, and take your bow from the waist up.
    pass:
      text: >
        He stands to applaud, and lifts the peg so that it can see. "It thought the second scene long," he says. "It
        was always a little stupid about art." He stops, with an odd look, and feels his face.
      bond: {teacher: 3}
    fail: >
      "A disaster," he says, embracing you. "But I should have known it anywhere for yours." He writes the mark very
      small, to spare it.
