scenes:
  - id: life_letter_home
    title: Dear All
    gist: You had to write home, where they think that the worst thing at school is a draught.
    kind: everyday
    at: [dormitory, drying_loft, library]
    blocks: [preparation, lunch, evening]
    text: >
      A prefect is going round with the post bag, and nobody is to be let off. You have had "Dear All, I hope you are
      well" for some time, and have gone over it until it shines.

      The difficulty is selection. You sleep in a boat. A ship's anchor has come through the bathroom, and been given
      back. You have seen a boy put a broken finger into a turnip. At home they think that the worst thing that can
      happen at school is a draught, and they have only just stopped worrying about that.
    asides:
      - if: week >= 4
        text: >
          There is also the matter of the wall, down which, as you look out, a small new waterfall is finding its way.
      - if: knockouts >= 1
        text: >
          The infirmary will have sent them a printed card. It would be as well to get in first.
      - if: demerits >= 2
        text: >
          You could say that the staff have all got to know you.
    choices:
      - label: Tell them everything is splendid
        also: [lie, say i am fine]
        check: charisma medium
        pass:
          text: >
            You are popular, dry and very nearly top. By the second page you are captain of something. The prefect,
            who weighs the letters, says that sort generally gets threepence by return, and advances it to you on the
            spot.
          money: 3
          set: life_wrote_cheerful
        fail:
          text: >
            You put that nothing has exploded and nobody has been bitten, especially not you. It reads oddly, but the
            bag is closing, and you cut your tongue on the envelope.
          set: life_wrote_cheerful
          hp: -1
      - label: Tell them the truth
        text: >
          It takes five sheets and an extra stamp. Written down, it sounds like the sort of place you used to wish you
          could go to, and you sit looking at it until the prefect coughs.
        essence: 1
        money: -1
        set: life_wrote_truth
      - label: Enclose a little of the weather
        also: [send some weather]
        check: infusion 20
        pass:
          text: >
            You fold in the smell of low tide and the feel of a damp sheet, with a pinch of salt to keep them. It says
            it all. Two people pay you a penny each to do theirs.
          money: 2
          set: life_wrote_truth
        fail:
          text: >
            You overdo it. The envelope arrives at the bottom of the post bag as a kind of porridge, and the rest runs
            up your sleeve.
          status: wet
      - label: Add "Please send cake" and sign
        also: [ask for cake]
        text: >
          It is the same letter that everyone else has written. The prefect has a rubber stamp for it, if you had only
          asked.
    scenery:
      letter, post bag: >
        "Dear All, I hope you are well." It is a good beginning, and there is nothing whatever after it.

  - id: life_bed_inspection
    title: Seaworthy
    gist: The beds were floated for inspection, and yours sprang a leak.
    kind: everyday
    weeks: 2-12
    at: dormitory
    who: anyone
    cast: drubb
    text: >
      Once a month the beds are floated. Sergeant Drubb opens a stopcock, lets two feet of the sea into the dormitory,
      and wades up and down with a lantern while you lie in your bunks with the blankets tucked in.

      Yours has always had a whistle in it. Now, as it lifts off the floor, you feel a cold thread of water come up
      between the planks and find the small of your back. The bed next door is {who}'s, riding high and dry. Drubb is
      four berths away, prodding a pillow with a boathook.
    asides:
      - if: fear == deep_water
        text: >
          It is two feet. You can see your slippers on the bottom. You keep looking to make sure they are not getting
          smaller.
      - if: ancestry == marshborn
        text: >
          You had been enjoying the leak, to be honest. It was the first thing here that felt like a proper bed.
    choices:
      - label: Caulk it from the inside
        also: [plug the leak, fix the bed]
        check: artificing 20
        pass:
          text: >
            You use a sock, a candle end and the handle of your toothbrush. Drubb runs her thumb along the seam. "One:
            ugly. Two: tight. Three: carry on sleeping."
          points: 1
          bond: {drubb: 1}
        fail:
          text: >
            You push the sock in firmly and the plank goes out with it. You are lying at attention, with only your
            face above water, when the lantern arrives.
          status: wet
          hp: -1
      - label: Wake the wood up
        tag: grow
        pass:
          text: >
            The planks remember being willow, drink deeply and swell shut. One of them goes so far as to put out a
            twig. You strip it before Drubb can class it as a mast.
          bond: {drubb: 2}
          give: willow_bark
        fail:
          text: >
            The bed puts down roots. All round you the fleet rises, and you stay where you are, in leaf.
          demerits: 1
      - label: Raft up and pass the water across
        also: [bail it out]
        check: dexterity medium
        pass:
          text: >
            You bail with a tooth mug, and {who} takes each mugful under the blanket and empties it out on the blind
            side. You keep it up all through the inspection, both of you snoring.
          bond: {who: 3}
        fail:
          text: >
            You lean on the gunwale to explain the plan. Both beds go down together, quite slowly, with {who} looking
            at you all the way.
          bond: {who: -3}
          status: wet
      - label: Report yourself sinking
        also: [own up, tell drubb]
        text: >
          "One: correct," says Drubb, who has been waiting years for someone to. She tows you to the side. The tar is
          a penny, and you will smell of it until spring.
        bond: {drubb: 2}
        money: -1
        deed: own_up

  - id: life_the_snore
    title: Whose Snore Is This?
    gist: Somebody had put a snore in the wardrobe, and {who} was getting the blame.
    kind: everyday
    weeks: 2-12
    at: dormitory
    blocks: [preparation, evening]
    who: anyone
    text: >
      Somebody in the dormitory got tired of snoring and put it somewhere. It is now in the wardrobe. It has had a
      night to itself among the coats, and has come on enormously; the doors suck in and bulge out, and the hangers
      jingle at the top of each breath.

      It should have slid home by now, so whoever it belongs to must be shifting it afresh every night. A meeting is
      being held, in pyjamas. Suspicion has settled on {who}, for no better reason than looking well rested.
    asides:
      - if: did.lie >= 1
        text: >
          One or two people are looking at you as well. It is the sort of thing you are now thought capable of.
      - if: takes.divination
        text: >
          There is a catch in it every fifth breath. Everything a person does has a rhythm, and you have heard that
          one somewhere.
    choices:
      - label: Send it home and see who jumps
        tag: dispel
        pass:
          text: >
            It leaves the wardrobe, goes down the row of beds like a dog looking for its master, and out through the
            door. A moment later it starts up, contentedly, in the prefect's cubicle. The meeting is closed.
          bond: {who: 3}
          deed: triumph
        fail:
          text: >
            It leaves the wardrobe, circles twice, and goes up your nose. It fits perfectly. You honestly had no idea.
          bond: {who: 1}
          hp: -1
          set: life_snores
      - label: Speak for the accused
        also: [defend them]
        check: diplomacy medium
        pass:
          text: >
            You point out that it is a baritone. {who} is asked to sing a scale, and is released without a stain.
          bond: {who: 4}
          deed: help
        fail:
          text: >
            You say that {who} cannot possibly be the snorer, as you have often lain awake listening to {who} talk
            about horses. This opens up a new line of inquiry.
          bond: {who: -1}
      - label: Say it is yours
        also: [take the blame]
        text: >
          You are sentenced to the bed by the door and given a clothes peg. {who}, who knows that it isn't, leaves a
          biscuit on your pillow.
        bond: {who: 5}
        deed: kind
        give: ships_biscuit
        set: life_snores
      - label: Put it to work
        check: artificing 26
        pass:
          text: >
            All that in and out is going to waste. With a length of hose and a boot for a valve, you have it drying
            eight pairs of socks at a time, at a farthing the pair.
          money: 3
        fail:
          text: >
            You are leaning in to fit the hose when it inhales. It is some minutes before it turns over and lets you
            go.
          hp: -2
    scenery:
      wardrobe, doors, hangers, snore: >
        The doors go in, and wait, and come out. You find that you are breathing in time with it.

  - id: life_bath_night
    title: Your Turn for the Hot
    gist: The year's one bathful of heat reached you nearly gone, with the smallest boy still to come.
    kind: everyday
    at: [dormitory, drying_loft]
    blocks: [evening, afternoon]
    if: weekend
    who: anyone
    weight: 16
    text: >
      There is one bathful of heat for the whole first year, and it is handed on. When you have finished with your
      water you draw the warmth out, carry it down the passage in a sponge and give it to the next person. A bit gets
      lost every time.

      You are nineteenth. What {who} passes round the door is about as warm as a recently vacated chair. Behind you in
      the queue is the smallest boy in the year, twentieth and last, who is said never to have known that baths are
      meant to be hot.
    asides:
      - if: element == flames
        text: >
          You run warm. People have been known to ask to go after you.
      - if: trait.cold_handed
        text: >
          With your hands as they are, even this much feels like a blessing.
    choices:
      - label: Tap the pipe from the staff bathroom
        also: [steal some heat]
        check: tussle 8
        magic: true
        subjects: [alchemy, artificery]
        pass:
          text: >
            You lay your wand on the pipe and take a good long pull. There is enough for you and plenty over. From the
            next cubicle comes a small amazed voice saying "Oh," and from upstairs a much louder one.
          hp: 4
          bond: {who: 1}
          essence: 1
        fail:
          text: >
            It is the cold pipe. You add its contribution to your bath, and get in without testing.
          hp: -2
        bands:
          severe:
            text: >
              You take the lot. Upstairs there is a crackle, and a member of staff has to be chipped out. The frost
              leads straight to your door.
            demerits: 1
            hp: -1
      - label: Pass it on unused
        also: [have a cold bath, leave the heat for the others]
        check: endurance medium
        pass:
          text: >
            You have yours at the temperature of the sea, singing to keep your jaw still, and add the glow you get
            afterwards to the sponge. The smallest boy stays in until he is sent for. It gets round to a teacher.
          essence: 1
          set: life_cold_bath
          points: 1
        fail:
          text: >
            You hand over the sponge with a noble smile, step into the water, and make a noise that brings people from
            other floors. The smallest boy says his was lovely.
          hp: -3
          set: life_cold_bath
      - label: Have your share
        also: [have a warm bath, use the heat]
        text: >
          For about a minute, if you keep perfectly still, it is not cold. You pass on what is left. He thanks you so
          politely that you go back and look for any you might have missed.
        hp: 2

  - id: life_wet_sunday
    title: Nothing Whatever to Do
    gist: >
      The weekend offered a jigsaw, a novel with no last chapter, and {who}'s idea of racing tea trays down the stairs.
    kind: everyday
    at: [dormitory, drying_loft, dining_hall]
    if: weekend
    who: anyone
    weight: 14
    text: >
      It is the part of the weekend that goes on for about a year. The jigsaw is of fog. The only novel has lost its
      last chapter, and the person who read it before that happened has left.

      {who} has been lying on the floor for an hour, and now observes that the stairs from the drying loft are very
      long, that they have a bend in them, and that nobody is using the tea trays. The record is chalked on the bottom
      step. It is nine seconds, and is held by someone whose name has a small wreath drawn round it.
    asides:
      - if: knows.butter_floor
        text: >
          You know a spell that could take two seconds off that by itself. You have been trying not to think of it.
      - if: familiar == otter
        text: >
          {familiar} has already gone to fetch a tray.
    choices:
      - label: Go for the record
        also: [race the tray]
        check: flight 9
        subjects: [basics, transfiguration]
        pass:
          text: >
            You take the bend on the wall. Eight and a half seconds, and you carry on out of the door and some way
            across the cobbles, striking sparks. Nothing underfoot is going to worry you after that.
          deed: triumph
          bond: {who: 3}
          trait: sea_legs
        fail:
          text: >
            The tray does it in eight seconds. You take the bend in your own time, and arrive later, in instalments.
          hp: -4
          bond: {who: 2}
      - label: Go down two to a tray
        also: [share a tray]
        check: luck medium
        pass:
          text: >
            It is slow, and you go most of the way backwards, screaming. At the bottom you lie in a heap until one of
            you is able to say "Again."
          bond: {who: 5}
        fail:
          text: >
            There is a prefect on the bend, carrying cocoa. For the second half of the run there are three of you.
          demerits: 1
          bond: {who: 3}
      - label: Make up the last chapter
        also: [finish the story]
        check: intellect medium
        pass:
          text: >
            You do the voices. The vicar did it, with the tide tables. A dozen people have drifted over by the end,
            and it is written into the back of the book as the official version.
          bond: {who: 2}
          essence: 1
        fail:
          text: >
            You get into difficulties and have everyone killed by a whale. {who} had been fond of the governess, and
            goes back to lying on the floor.
          bond: {who: -1}
      - label: Do a bit of the jigsaw
        text: >
          You find two pieces that fit, or at any rate do not object. It is really very restful.
        hp: 2

  - id: life_lockdown_knocking
    title: Lights Out at Six
    gist: A message knocked along the pipes broke off at THEY HAVE FOUND THE.
    kind: everyday
    if: during.the_lockdown
    at: [dormitory, drying_loft]
    who: anyone
    weight: 20
    text: >
      Shut in from teatime, the school has taken to the pipes. One knock for A, two for B. It is slow, but there is
      nothing else to do, and by now the plumbing carries news, chess and a serial.

      {who} has an ear to the radiator and is taking down a message from the second-year dormitory. So far it says
      THEY HAVE FOUND THE. That was ten minutes ago. Since then, nothing but a gurgle. Thirty people in blankets are
      waiting, and some of the younger ones have begun to supply their own endings.
    asides:
      - if: flag.investigating
        text: >
          You can think of several things they might have found, and you would very much like to be first to hear.
      - if: knows.knock_twice
        text: >
          You have been taught to knock for quite another sort of listener. You will have to watch your rhythm.
    choices:
      - label: Listen further down the pipe
        tag: speak
        target: machines
        pass:
          text: >
            You send your ear along the lead, round two bends. The sender has been stopped by a prefect and is
            finishing with his heel, from bed. The last word is HAMSTER. There is a cheer, though nobody knew that one
            was lost.
          bond: {who: 2}
          essence: 1
        fail:
          text: >
            You take a wrong turning and come out in the chapel. Something there has been following the chess, and
            suggests knight to bishop four.
          status: fear
      - label: Clear the airlock
        also: [fix the pipe]
        check: artificing 26
        pass:
          text: >
            You bleed the radiator with a hairpin. Two days of delayed messages come through at once like a drum roll,
            followed by actual heat. The duty teacher comes in to complain and stays to warm her back.
          bond: {who: 3}
          points: 1
        fail:
          text: >
            The valve comes off in your hand. You take the rest of the message in the face, as a series of squirts.
          status: wet
          hp: -1
      - label: Knock out an ending yourself
        check: charisma medium
        pass:
          text: >
            With one foot behind the pipe you supply TREASURE. By supper you have sold four maps. {who} saw the foot,
            and is thinking it over.
          deed: prank
          money: 2
        fail:
          text: >
            You lose count in the middle of a letter. It is announced that they have found the TROUSERS, and then
            someone notices what your leg is doing.
          deed: lie
          bond: {who: -2}
      - label: Start a song instead
        also: [sing]
        text: >
          It is the one about the drowned sailor's parrot. By the third verse the second-years have joined in on the
          pipes.
        bond: {who: 1}
