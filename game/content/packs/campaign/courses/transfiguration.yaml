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
      - text: >
          "One spoon goes on as a key," says the Maestro. "And the real key, my children? Where shall I find it now?"
        answers:
          - label: Right here, spoon-shaped
            right: true
            also: [spoon, swapped, traded]
            text: He stands it in his cup, where it tries to unlock the tea. Every part taken leaves a part to fill.
          - label: Nowhere, until tomorrow
            text: >
              "Vanished!" he repeats. "Vanished, the child says!" He sits down on the hamper and asks for water.
          - label: Inside the new key
            text: He shakes it beside his ear, calls "Come out, you are not in trouble," and waits, looking at you.
          - label: On its hook, unchanged
            text: >
              "Two keys, and one shape between them? Who is paying for this?" He shows you the hook. It has nothing on
              it.
        pass: You draw both performers, before and after, with crossed arrows. He kisses his fingers at the page.
        fail: Your before-and-after drawings are four pictures of a tadpole.
      - text: Cast something suitable as a comb.
        pass:
          text: You choose a fork. It has played teeth before, and only once tries to lift your hair to your mouth.
          essence: 1
        fail: You choose a candle. It gives you a parting and a wax finish.
      - text: Three inkwells. One is really an egg, and he wants it found without breaking anything. "Your method?"
        answers:
          - label: Set them on the sloping floor
            right: true
            also: [slope, roll, floor, slide]
            text: Two slide. The third, square as it is, keeps trying to roll away in a curve.
          - label: Look for the roundest
            text: They are all perfectly square. "It is a professional," he says coldly.
          - label: Measure each one with a ruler
            text: They agree to a hair. He asks if you go to the opera to count the buttons.
          - label: See which has a hinged lid
            text: All three have. One of the hinges is a little runny, but you only learn that from your cuff.
        pass: You get the egg back into its own shape without a crack. It seems flat, after the excitement.
        fail: Writing it up, you dip your pen without looking. Your notes from here on are yellow.
      - text: State how long the engagement lasts.
        pass: A day at most, and then each slides back to its own. You make a note about the comb.
        fail: You say for ever. "So did I, once," says the Maestro, and touches his face.
    approach:
      text: >
        He needs a volunteer to sit on a chair that was a bellows this morning. {who} is trying to be invisible, and
        has also been dealt a spoon with stage fright, which will not come out of its napkin.
      choices:
        - label: Take the chair
          also: [sit in the chair]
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
          also: [keep practising]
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
    scenery:
      hamper, peg, hat:
        text: >
          Wicker, and covered in the labels of shut theatres. The hat hangs on a stubby brass peg, which has a certain
          something.
        responses:
          open: Sixty noses look up.
      spoon, key: The key is still going round and round, hunting for the sugar.
      inkwells, egg: Three, all alike. One of them is keeping very still, even for an inkwell.
      bellows, chair: It looks like any chair, but it is breathing.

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
      - text: >
          He gives a feather the shape of a cannonball, climbs on the hamper and holds it out over the front row. "How
          will she fall?"
        answers:
          - label: Slowly, from side to side
            right: true
            also: [drift, float, slow, gently]
            text: So she does. The rest of the class ducks for a full eight seconds.
          - label: Like a stone
            text: You dive under the desk. Some time later a cannonball settles on your ankle, and tickles.
          - label: Fast at first, then drifting down
            text: >
              "She is to forget her lines halfway?" It wafts past him while he is still being appalled.
        pass:
          text: You time three drops and chart the wobble. He has the chart passed along the rows like a good review.
          bond: {teacher: 1}
        fail:
          text: For the second drop you put your foot underneath, having lost track of which one he was holding.
          hp: -1
      - text: List what stays behind when the shape leaves.
        pass: Weight, warmth, taste and temper. He has you say it again with more despair.
        fail: >
          You put "the inside". He cuts open a potato that is playing an apple. It has a core and five pips, all
          potato.
      - text: >
          You give a pebble the shape of a loaf, and leave it in the bread bin on Monday. "The cook comes on
          Thursday," says the Maestro. "What does he find?"
        answers:
          - label: A pebble again
            right: true
            also: [stone, pebble, rock]
            text: >
              "And writes me a note. A day is the longest run that anybody gets without a contract."
          - label: A loaf, hard as granite
            text: >
              "Three days! On no terms! The child has been talking to its agent."
          - label: Stale bread
            text: He asks where you suppose the flour got in, and whether you have been feeding anybody.
          - label: A heap of crumbs
            text: He gives you a pebble and invites you to crumble it, in your own time, while the class waits.
        pass: Your loaf is a pebble's worth of stone spread very thin. You can see the window through the crust.
        fail: It comes out so well that, while explaining it to your neighbour, you absently bite it.
    approach:
      text: >
        The Maestro has mislaid his lunch. It was a pork pie, he gave it the shape of a brick for safety, and it is
        now somewhere in a stack of two hundred, some of which are sponges and most of which are bricks. He is growing
        faint. There will be a reward, he says, and he will not ask about methods.
      choices:
        - label: Weigh your way through the stack
          also: [weigh the bricks]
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
          also: [follow the mice]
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
    scenery:
      sponge, brick, front desk: It has holes, and a soft yellow look. The desk that it landed on is in two halves.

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
      - text: >
          The Maestro has given every stranger a new voice and a new height as well, and borrowed a few oilskins. "Now
          find your neighbour. What will you go by?"
        answers:
          - label: How they hold a pencil
            right: true
            also: [pencil, habit, grip, fidget]
            text: >
              "The hand has not read the script!" he cries. "It never does."
          - label: The colour of their eyes
            text: The eyes have gone along with the nose. You gaze into eleven pairs, and one makes a complaint.
          - label: The name sewn in their oilskin
            text: It leads you to the Maestro, who is wearing it over one shoulder.
          - label: Their freckles
            text: You find them on three different people, who have been sharing.
        pass:
          text: A hawk-faced stranger is holding a pencil in just the way {who} does. You say hello and are sworn at.
          bond: {who: 1}
        fail: You confide something to the wrong person, who thanks you and moves away.
      - text: Name the habit that would give you away.
        pass: You count on your fingers inside your pocket. It is horrible to find out.
        fail: You haven't any, you tell him. Twenty strangers silently count on their fingers at you.
      - text: >
          Before the next exercise, a problem. A very small girl goes on as a mountainous Admiral, whiskers and all.
          "Where must she on no account be seen?"
        answers:
          - label: On a see-saw
            right: true
            also: [seesaw, see saw, weight]
            text: >
              "With any real admiral at the other end, she is in the rafters. We did not send for the weight."
          - label: In front of a mirror
            text: >
              "She is not a vampire, she is an artist." The mirror shows an admiral, and he shows you the mirror.
          - label: In strong sunlight
            text: He asks if you think that he works in wax. You both look at the tray. "That is different," he says.
          - label: Beside her own portrait
            text: >
              "It is of a little girl. He will say it is his niece." He is already doing the voice.
        pass: >
          Next you must hold in your own habit for a minute. You last fifty seconds, by giving the hand a marble. The
          great Orsini could do no more than ninety.
        fail: >
          Told to hide your own habit, you clamp down so hard that it comes out in your feet. "Never sit on it!" he
          cries, and gives your hand a marble. "Keep it busy!"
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
      target: people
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
      whatever is round and hollow and resting: basins, drums, a jelly mould. And always we ask, what is the other one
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
        pass: Two columns, with arrows. When Mr Bolo comes for his jelly mould you can point to the exact sock.
        fail: Your list says "various". Sunday's jelly is going to have a heel.
      - text: >
          Your buckets were made at three this afternoon. They are full, on a shelf over somebody's bed. "By when must
          they be emptied?"
        answers:
          - label: Three tomorrow
            right: true
            also: [tomorrow, a day, within a day]
            text: >
              "At the very latest. After that it is two gallons of water, with a sock in it."
          - label: Whenever the leak stops
            text: He asks whose bed it is, so that he may send flowers.
          - label: Never, while they stay wet
            text: >
              "You are thinking of salt, and you are thinking of it backwards."
          - label: By Sunday
            text: >
              "A five-day run! For a sock!" Several of the socks overhead look interested.
        pass: You chalk the hour on every one, and on the sleeper's pillow for good measure.
        fail: Chalk will not take on wet wool. You put the hour on the shelf instead, and somebody moves the buckets.
    approach:
      text: >
        A second-year has come for his lucky sock, and {who} has lost track of it. The list is some help. The sock
        traded shapes with a pail. Then that same sock, by now pail-shaped, traded with a trumpet. Nothing else has
        been touched. On the table are what look like a sock, a pail and a trumpet. The second-year is rolling up his
        sleeves. Which do you hand him?
      choices:
        - label: The trumpet
          right: true
          goto: pail
          text: >
            He is about to hit you with it when it slides down and bunches at the bottom. "That's him," he says
            tenderly.
          bond: {who: 2}
        - label: The pail
          goto: pail
          text: He puts his foot in it, and it sounds a clear B flat. You have to hunt on through the next exercise.
          focus: -1
        - label: The sock
          goto: pail
          text: It clanks. He walks about in it for a minute, in order to be sure, and then treads on you.
          hp: -1
    steps:
      pail:
        text: >
          The Maestro has sat down among the laundry. "Two things trade, and each wears the other," he says slowly.
          "Then what have I been wearing, under all these noses? A little knob. I took it for what was left." He lifts
          today's nose a quarter of an inch to show you. "So what do we know about the thing that has my nose?"
        choices:
          - label: That it used to be knob-shaped
            right: true
            text: >
              "I have had its portrait on my face for thirty years," he whispers. He gives you the mark without
              looking at the book.
            marks: 1
            essence: 1
            set: transfig_knows_knob
          - label: That it looks like a knob today
            text: >
              He goes round the loft bowing to drawer handles before it strikes him that it must look like a nose. He
              is some time forgiving you.
            bond: {teacher: -1}
            set: transfig_knows_knob
          - label: That your nose was always small
            text: >
              "Was not," says the Maestro. For the rest of the hour you are given the socks with darns in.
            bond: {teacher: -2}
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
      "Somewhere," says the Maestro, putting on his hat, "a thing is going about in my nose." He can be heard saying it
      again on the ladder.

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
      - text: >
          "Butter on the boards, and only the finish taken. Now I drop this flat-iron on them. What does it do?"
        answers:
          - label: Bangs, then skids
            right: true
            also: [skid, slide, bang, slides]
            text: It does both, and is heard going down the ladder. The floor is as hard as it ever was.
          - label: Sinks in to the handle
            text: It rings like a gong. "The finish, I said. You have ordered the whole dinner."
          - label: Sticks fast
            text: It passes between your feet at the speed of a terrier.
          - label: Melts a hole
            text: >
              "It is cold, and so is the floor, which is oak. Otherwise, superb."
        pass: You skim it like cream. The floor stays hard and the butter stays in its dish, bristling.
        fail: You go too deep, and a bench sinks in up to its knees.
      - text: Find the creaking board under the shine.
        pass:
          text: Ninth from the stove, where it always was. You tread on it twice for the pleasure of being right.
          essence: 1
        fail: You find it with the back of your head.
      - text: >
          A stool has been transfigured out of something, and you are to say what. It is brown and has three legs.
          Yesterday it fell over once. Every time the kettle boils, it whistles. "Which is the evidence?"
        answers:
          - label: The whistling
            right: true
            also: [whistle, kettle, noise]
            text: >
              "Every time! It was a kettle itself, and it cannot hear the tune without joining in."
          - label: The legs
            text: >
              "Borrowed this morning from a stool, which is now sitting in the grate with a spout."
          - label: The fall
            text: >
              "Once! I have fallen over once. Am I a skittle?"
          - label: Its shade of brown
            text: He tells you the names of nine brown things, counting them off on your fingers.
        pass: Once is an accident, so you test it five times, with different people boiling. It never misses a cue.
        fail: You sit on it to write up your notes, just as somebody puts the kettle on.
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
      - text: >
          "A problem in casting. I put a hen into the plaster otter, and she steps in willingly. I carry her to the
          pond. What do we see?"
        answers:
          - label: An otter scratching about on the bank
            right: true
            also: [bank, scratch, peck, stays ashore]
            text: >
              "Looking for corn, with those beautiful whiskers. She would not go in for a pension."
          - label: An otter diving for fish
            text: >
              "I tried it, at your age. I went in after her in a velvet suit."
          - label: A hen again, once she is wet
            text: >
              "It is a shape, child. It is not a watercolour."
          - label: An otter swimming badly
            text: >
              "And who has persuaded her to try? Have you ever persuaded a hen?"
        pass:
          text: >
            For your own familiar you find a part with the same number of ends and similar views on water. It wears
            the thing like an old cardigan.
          essence: 1
        fail: >
          For your own familiar you reach down the eagle. It walks to the edge of the desk, and you only just get your
          hands there.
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
        The Regatta committee has sent its brief. A figurehead must face forwards for the whole race, and will be
        judged on splendour. Three performers have stepped up from the byre. "Choose the habit first," says the
        Maestro. "The costume is only clothes."
      choices:
        - label: Cast the old pointer
          manner: diligent
          goto: costume
          text: >
            She has been pointing at things for eleven years and could do it in a gale. She is also nearly asleep, and
            keeping her awake takes your mind off the lesson.
          marks: 1
          focus: -1
        - label: Cast the gander
          manner: show_off
          goto: costume
          text: He always faces whatever he means to attack, which will be the bed in front. For now it is you.
          marks: 1
          hp: -2
        - label: Cast the lamb that nobody picked
          manner: help
          goto: costume
          text: >
            It will face whoever has the bottle, so {who} must lie along the bowsprit holding one. The committee will
            never pass it. Both of them are overjoyed.
          bond: {who: 3}
    steps:
      costume:
        text: >
          Now the shape. The swan is within anybody's range. The sea serpent is nine feet long and has never been got
          on to anything. There may also be something better in the hamper, which you have been told not to open.
        choices:
          - label: Offer the swan
            manner: diligent
            text: >
              It goes on like a nightshirt. There will be eight other swans on Saturday, but yours is the one with its
              neck on straight.
            bond: {teacher: 1}
          - label: Coax it into the serpent
            manner: show_off
            check: creature_care 50
            pass:
              text: >
                You lay it out in coils, with a biscuit at the far end, and look at the ceiling. When you look down,
                the back three rows are standing on their desks.
              points: 1
              essence: 1
              deed: triumph
            fail:
              text: It gets as far as the middle and turns round. You have a serpent with a grievance, at both ends.
              hp: -2
          - label: Rummage in the hamper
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
      - text: >
          You must stand behind a piece of scenery for ten minutes while a prefect sits facing it. "Four stretches of
          wall, all going cheap. Which do you take?"
        answers:
          - label: The damp patch with half a notice
            right: true
            also: [damp, notice, patch, dull]
            text: >
              "Nothing happens in it, and so it cannot happen twice. I could weep."
          - label: The part with the clock
            text: >
              It is ten past two in front of you, then nine seconds past, then ten past two. Even a prefect gets
              there.
          - label: The window with a ship going by
            text: She crosses the pane sixty-seven times. He asks if it is a regatta.
          - label: The one with the dripping tap
            text: The same drop falls all afternoon into a basin that never fills. The prefect goes for a plumber.
        pass: Your peel comes away in one sheet. Once it is hung you lose it yourself for a moment.
        fail: It tears as you lift it. You hang what is left, which would conceal a person with no middle.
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
      - text: >
          You have hung the look of a wall on the air. "And the wall that you had it from, out in the passage? How
          does it look this afternoon?"
        answers:
          - label: Like nothing
            right: true
            also: [nothing, blank, no look, bare]
            text: >
              "For each who goes on, one comes off." He takes you out to see. Your eyes keep sliding off the place.
          - label: Just the same as before
            text: >
              "A copy! The child thinks that we make copies!" He has to be fanned with a wig.
          - label: A little faded
            text: He sends you to check. You walk into it, there being nothing there to warn you.
          - label: Back to front
            text: >
              "That would be a reflection. Those are done with glass, by tradesmen."
        pass: You hang a coat over the place, and pin on a note saying WALL.
        fail: >
          The coat that you hang over the place falls down. A passing prefect walks into the wall, and then apologises
          to the door.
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
      - text: >
          Four noses are left. The first pours, the second points north and the third knocks. The fourth sneezes at
          pepper, and the Maestro has seized it. "Well? Does that not prove it is mine?"
        answers:
          - label: No, it was born a nose
            right: true
            also: ["no", real nose, habit]
            text: >
              "Ah," he says. Whatever has his shape has kept its own habits. The fourth is posted back to a retired
              colonel.
          - label: Yes, habit survives
            text: >
              He wears it for a rapturous minute, until it starts sniffing out somebody else's snuff. Habits stay with
              the thing. They do not go off with the shape.
          - label: Only if it fits his face
            text: Everything fits his face. He demonstrates with the inkwell.
          - label: Yes, if it does it five times
            text: >
              It does it nineteen times. You have proved to the hilt that it is a nose, which the thing he wants never
              was.
        pass:
          text: >
            You give each of the four its true name, in a fair hand, on a luggage label. None has ever been near a
            theatre.
          marks: 1
        fail: You go back over them with the pepper, to be thorough. The only new result is from {who}.
      - text: Say what the terms require.
        pass: He must recognise it. Finding it, buying it or being told will do nothing.
        fail: You suggest that he simply say he knows it, to each in turn. He has been doing so since Monday.
      - text: >
          "Write me safer terms. I lend my ears to the coal scuttle, and I must have them back tonight, whatever goes
          wrong. Hold these until what?"
        answers:
          - label: Until I ask, or midnight
            right: true
            also: [midnight, ask]
            text: >
              He says the five words over several times. "Or midnight," he says. "It would have taken no time at all."
          - label: Until the curtain falls
            text: >
              "And the theatre burns down in the interval, curtain and all. I knew the man. We used to shout to him."
          - label: Until I am ready
            text: He says that no actor would ever be seen again.
          - label: Until I next ask you for them
            text: >
              "And somebody has taken the scuttle to Leeds. Whom do I ask? How do I hear the reply?"
        pass: You try your wording on a thimble, aloud, and it takes hold with a click.
        fail: You cough in the middle of saying yours, and the cough goes into the terms.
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
      check: enchantment 57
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
      - text: >
          "Today's dummy is lying in a hammock, with its head at the far end, out of your sight. Which hat will find
          it?"
        answers:
          - label: A postman's cap, worn daily
            right: true
            also: [cap, postman, worn, daily]
            text: >
              "Thirty-one years, on and off at every gate. It could find a head in a cellar."
          - label: A wedding hat, worn once
            text: It hovers over the hammock, waiting to be admired.
          - label: A new steel helmet
            text: It has never met a head. It comes down on the shelf, where it was happy.
          - label: A bucket shaped into a bowler
            text: It lands the right way up, under the leak in the ceiling.
        pass: You throw underarm and let the brim do the thinking. It turns left in the air.
        fail: You try to help it aim, and it takes the nearest head that seems to want it.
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
        A wild throw from {who} has gone up among the rafters, a straw boater with the anvil in it, and is at the top
        of its arc. "Drill!" cries the Maestro. "It wants a head! Quickly, what do we do?" The class is bareheaded.
        The dummy lies in the corner, with a sack over it.
      choices:
        - label: Pull the sack off and duck
          right: true
          goto: second
          text: The boater sees one head standing out from the rest, and goes to it like a dog to a butcher.
          bond: {who: 2}
        - label: Run for the door
          goto: second
          text: >
            Yours is now the only head that is doing anything interesting. It catches you a glancing blow on the mat.
          hp: -2
        - label: Give it the shape of a pillow
          goto: second
          text: You manage it beautifully. It weighs exactly what it did, and so does the desk, in two parts.
          focus: -1
    steps:
      second:
        text: >
          The rebound has knocked the iron into the Maestro's own hat, where it hangs on the hamper. The wicker
          groans, but the little brass peg has not so much as dipped, and seems if anything to be enjoying itself. He
          is turning round.
        asides:
          - if: flag.transfig_hung_up
            text: You remember how that peg held on to your collar.
        choices:
          - label: Send the weight home, by the book
            manner: diligent
            text: >
              Weight out, then shape, with the steps named aloud. He asks who made it necessary, and you glance the
              wrong way.
            marks: 1
            bond: {who: -1}
          - label: Draw it all back in one pull
            manner: show_off
            check: transportation 55
            pass:
              text: >
                The anvil rings in its corner. By the time he has finished turning, there is a felt hat on a peg,
                rocking a little. You saw under the brim as it jumped. The peg has two small holes.
              marks: 1
              points: 1
              set: transfig_saw_peg
            fail:
              text: It gets halfway, which is where you are standing.
              hp: -3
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
    extra:
      label: Crack the practice boulder
      tag: break
      pass:
        text: >
          It thinks for a moment, and falls apart. The two halves are carried off to the wall, where they are wanted.
        bond: {teacher: 2}
      fail:
        text: The blow glances off the boulder and looks round for something softer.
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
      - text: >
          Here is a jewelled crown. It keeps edging towards the stove, it gets warm from the bottom up, and after
          three minutes it rattles. "What will you offer it?"
        answers:
          - label: An egg to boil
            right: true
            also: [egg, water, boil]
            text: It sighs, lets its points down and is a small saucepan.
          - label: A royal head
            text: You volunteer. It poaches your parting.
          - label: A velvet cushion
            text: >
              "That is flattering the costume." There is a smell of scorched velvet.
          - label: Some coal
            text: It holds the lump for a while, politely, and tries to bring it to the boil.
        pass: You scour off nine years of gilt and send it down to the kitchen, where it is recognised.
        fail: You pick it up by what you take for the handle, and carry it to the door faster and faster.
      - text: Reunite a pair who have been playing each other.
        pass:
          text: You stand the boot and the vase side by side and bring in some daffodils. It is over in a moment.
          essence: 1
        fail: They have been at it so long that each now does it better. You put flowers in both.
      - text: >
          "Suppose that a thing holds a shape on terms, 'until the bell rings'. I offer it its own old work, and it
          remembers, and longs to go. The bell has been sold for scrap. What happens?"
        answers:
          - label: It keeps the shape
            right: true
            also: [stays, keeps, nothing, stuck]
            text: >
              "It does its old job in the wrong clothes," he says, "for ever. Yes. I only wondered."
          - label: The shape slides off in a day
            text: >
              "Thirty years I have been telling myself that, every night."
          - label: Its longing breaks the terms
            text: >
              "That is the last act of an opera. Go and try it on Mr Pell."
          - label: The terms end with the bell
            text: >
              "Did anybody say so? Aloud?" He waits. "Then they do not."
        pass: >
          You list what is left of a thing when every part is taken off: whatever it does when nobody has asked it to
          do anything.
        fail: >
          You try to list what is left of a thing when every part is taken off, and hand in a blank sheet. The Maestro
          goes grey. "I have sometimes thought so," he says.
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
      check: infusion 72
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
          the cruet and a bunch of grapes. "First, the theory. What will the knife have kept?"
        answers:
          - label: Its place, right of the plate
            right: true
            also: [place, habit, right, position]
            text: He inclines the butler's nose a quarter of an inch.
          - label: A bit of its blade
            text: >
              "The whole of the shape is with the thing that purrs, sir or madam."
          - label: Its outline, in the shadow
            text: You hold a candle to each. The grapes cast the shadow of some grapes.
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
            target: things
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
            target: things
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
          been studying your habits since the first spoon. "Before the guest leaves," he murmurs, "how might one best
          hide a habit for a minute?"
        answers:
          - label: Keep those hands busy
            right: true
            also: [busy, marble, hands, occupy]
            text: >
              "As with the marble. The guest has dined here before."
          - label: Put another habit over it
            text: >
              "Then I shall have two things to know you by."
          - label: Wear a much larger nose
            text: >
              "It has been tried," he says, with feeling.
        choices:
          - label: Leave in another face
            tag: illusion
            target: people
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
          the inside. "Tell the house what she will do, once she has masts."
        answers:
          - label: Fill up
            right: true
            also: [fill, sink, hold water, flood]
            text: >
              "To the overflow! It is the only tragedy she knows."
          - label: Float like any schooner
            text: He explains to the peg, in a carrying whisper, that you were away that term.
          - label: Turn back on touching water
            text: >
              "It is not soap," says the audience.
        choices:
          - label: Recast the bath as a schooner
            tag: shape
            target: things
            pass: >
              You borrow from a ship in a bottle. She fills steadily from the first line, and since it's a wreck, he
              calls this foreshadowing.
            fail: You borrow from a ship in a bottle, and get the bottle. The voyage is conducted from inside it.
          - label: Sail it down the slope
            check: transportation 69
            pass:
              text: >
                You lend the bath a following wind and come down the Long Room with the pencils breaking under your
                bow.
              marks: 2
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
            rushed: true
            magic: true
            subjects: [transfiguration]
            pass: >
              Your kraken comes up all arms and swabs the deck with the crew. He has never seen it done with so much
              motive.
            fail: It rears, notices the state of the floor, and goes off to do the corners.
          - label: Slay it with real magic
            tag: break
            pass:
              text: >
                The front row ducks. The mop dies in two pieces, both of them good. It was Mudge's mop, and he has
                come to watch.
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
          is done. "If it were scenery, where would I have to be sitting?"
        answers:
          - label: Straight in front of it
            right: true
            also: [front, facing, ahead]
            text: He moves one seat to the left, to make it interesting, and then kindly moves back.
          - label: Anywhere in the house
            text: >
              "One coat thick!" he hisses, like a prompter.
          - label: Far off to one side
            text: From there, he says, he has seen a great many children crouching.
        choices:
          - label: Vanish from the stage
            tag: hide
            pass: Where you were there is only some sea, extremely dull. He looks for you in the rafters.
            fail: You are hidden from every seat but his. The hat peg is completely taken in.
          - label: Leave a double and keep still
            check: will medium
            pass:
              text: >
                You put your coat on what remains of the mop, lie down among the wreckage and do none of the things
                you always do. He addresses his notes to the coat. They are the best notes that anyone gets.
              marks: 2
            fail: The wreckage is seen counting on its fingers.
          - label: Go through the floor
            check: infusion 72
            pass:
              text: >
                You lend the boards a cupboard's door, drop through and hand it back. He stamps on the place,
                delighted.
              marks: 2
            fail: You lend them the door of a very small cupboard, and take your bow from the waist up.
    pass:
      text: >
        He stands to applaud, and lifts the peg so that it can see. "It thought the second scene long," he says. "It
        was always a little stupid about art." He stops, with an odd look, and feels his face.
      bond: {teacher: 3}
    fail: >
      "A disaster," he says, embracing you. "But I should have known it anywhere for yours." He writes the mark very
      small, to spare it.
