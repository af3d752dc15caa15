scenes:
  - id: life_seconds_of_eel
    title: Any More for Any More
    gist: You finished your eel first, and Mr Bolo stopped beside you with the pan.
    kind: everyday
    at: [dining_hall, kitchen]
    blocks: [lunch, evening]
    cast: bolo
    text: >
      Mr Bolo is walking between the tables with the pan. He does this every eel day, slowly, like a man showing a
      photograph of someone missing. Three hundred heads bend over three hundred plates.

      Today it is eel in its own jelly, with a sauce made from a different eel. You have got yours down by thinking
      about geography, and have made the mistake of finishing first. The pan stops beside you.

      "A clean plate," says Bolo. "I do not hope. I merely stand here."
    asides:
      - if: familiar == otter
        text: >
          {familiar} is standing up in your hood, making the face of an orphan at a window.
      - if: ancestry == marshborn
        text: >
          It is a perfectly good eel. He has only cooked it about a day too long.
    choices:
      - label: Open your mouth and try to ask
        also: [ask for seconds, more eel, yes please]
        check: endurance hard
        pass:
          text: >
            The word will not come, so you simply push your plate an inch towards him. It is not a request; he is
            strict about that. But you eat it all, and he goes away with his apron over his face, and later a pie is
            left on your bed.
          bond: {bolo: 5}
          give: eel_pie
          set: life_ate_for_bolo
        fail:
          text: >
            You get as far as "Could I," and the first helping moves. "Could you what?" whispers Bolo. "Could you
            WHAT?" You have to leave the room at some speed.
          hp: -3
          bond: {bolo: -1}
      - label: Suggest a little vinegar
        also: [it needs seasoning]
        check: cooking 22
        pass:
          text: >
            He recoils. Then he dips a finger, and goes somewhere far away. "It would cut the jelly," he says. "My
            mother said so, and I left home." He gives you a raw eel to experiment on.
          bond: {bolo: 3}
          recipe: eel_pie
          give: eel
        fail:
          text: >
            "Vinegar," says Bolo. "It swam four thousand miles to be here, and you would like it to taste of chips."
          bond: {bolo: -3}
      - label: Make the plate look full again
        also: [cast an illusion]
        tag: illusion
        target: things
        pass:
          text: >
            He glances down and sees a helping hardly touched. "Ah," he says. "I was mistaken. It was the light." The
            pan moves on to some other child.
          essence: 1
        fail:
          text: >
            You produce the image of an eel, alive and in good health. Bolo recognises it.
          bond: {bolo: -2}
          deed: lie
      - label: Say you could not manage another bite
        also: [no thanks, i'm full]
        text: >
          "No," he agrees. "Nobody ever could." He carries the pan back to the kitchen, and you hear him telling it
          that it did its best.
    scenery:
      pan, jelly, sauce, plate: >
        The eel lies in its jelly like something in a museum. Your plate has never looked so large or so empty.

  - id: life_table_swings
    title: The Swing of the Table
    gist: Your table swung off on its chains towards the Provost, with {who} aboard.
    kind: everyday
    at: dining_hall
    who: anyone
    tense: true
    text: >
      The tables hang on chains so as to ride out a flood, and it is understood that you do not all push off at once.
      At the far end of yours, eight second-years have just stood up together.

      The table goes out over the aisle with the slow majesty of a barge. It carries thirty bowls, a tureen and {who},
      who was leaning across for the mustard. At the top of the swing it hesitates. On the way back it is going to
      reach the staff table, where the Provost is taking the top off an egg.
    asides:
      - if: did.brave >= 1
        text: >
          Several people have turned to look at you. You have got a name for this sort of thing.
    choices:
      - label: Stand in its way
        also: [block the table, catch the table]
        check: strength medium
        pass:
          text: >
            You take it in the chest and skate backwards, and stop with your heels against the Provost's chair. Thirty
            bowls slide up to you and queue. "Good evening," she says. "The intervention is minuted."
          points: 1
          deed: brave
        fail:
          text: >
            You are collected. You and {who} pass over the staff table side by side, and have a good view of the egg.
          hp: -3
          bond: {who: 1}
      - label: Take the swing out of it
        also: [stop the table]
        check: vigor 8
        magic: true
        subjects: basics
        rushed: true
        pass:
          text: >
            The table stops dead. The swing has to go somewhere, and you put it in the custard, where it is still
            going to and fro at supper.
          bond: {who: 3}
          essence: 1
        fail:
          text: >
            You take the swing out of the table and leave it in everything on top. The table hangs quite still. The
            meal carries on.
          hp: -1
          deed: blunder
        bands:
          catastrophic:
            text: >
              You share it out among all the other tables. It is some minutes before the hall can be entered, and then
              only by timing it.
            trait: marked_in_the_book
            demerits: 1
            hp: -2
            deed: blunder
      - label: Grab {who} as it goes by
        also: [save my friend]
        check: dexterity easy
        pass:
          text: >
            You get a fistful of collar and {who} comes off the end backwards, still holding the mustard. You are
            both sitting innocently on the floor when the crash comes.
          bond: {who: 3}
          deed: help
        fail:
          text: >
            You grab, and are left holding the tureen, upside down. {who} goes on alone.
          status: wet
          bond: {who: -1}
      - label: Lift your own bowl clear
        also: [save my bowl]
        text: >
          You eat standing up, and watch. Yours is the only one saved, and it tastes the better for it.
        hp: 2
    scenery:
      tureen, bowls, mustard: The soup is standing at an angle to the tureen, waiting to see what the table does next.

  - id: life_porridge_skin
    title: Tuesday's Porridge
    gist: The porridge came up cold, and applauding. Its heat was in a crock marked JULY.
    kind: everyday
    at: [dining_hall, kitchen]
    blocks: preparation
    who: anyone
    text: >
      To save fuel, the porridge is made once a week and its heat is stored separately. This morning somebody has
      fetched the wrong crock. The porridge is stone cold and extremely loud, having been given the noise from last
      year's prize day.

      Each spoonful lets out a patter of applause. {who}, who has a headache and is trying to eat without being
      noticed, has just had a standing ovation. The right crock is on a high shelf behind the hatch, labelled JULY, DO
      NOT.
    asides:
      - if: element == flames
        text: >
          You can feel July from here, like a hand on the side of your face.
      - if: did.show_off >= 2
        text: >
          You have been taking rather small spoonfuls, to make it last.
    choices:
      - label: Fetch some July
        also: [get the crock]
        check: luck medium
        pass:
          text: >
            The hatch is unwatched. You come back with a pinch of the fourteenth, about teatime, and split it between
            two bowls. The clapping dies down into a murmur of bees.
          hp: 3
          bond: {who: 2}
        fail:
          text: >
            You get the lid up and take the whole of a heatwave in the face. It is useless to deny anything, with one
            side of you sunburnt.
          demerits: 1
          hp: -1
      - label: Heat it yourself
        also: [warm up the porridge]
        tag: burn
        pass:
          text: >
            Both bowls come to a simmer and the noise boils off, rising to the rafters as a small cloud that says
            "Hear, hear". Along the table, twelve cups of tea skin over with ice.
          bond: {who: 3}
          deed: help
        fail:
          text: >
            It catches on the bottom, and the applause turns to booing. You have never been heckled by a breakfast
            before. It goes on all the way down.
          hp: -1
          bond: {who: -1}
      - label: Make a speech between mouthfuls
        check: charisma medium
        pass:
          text: >
            You thank your parents, and eat. You call for shorter lessons, and eat. By the bottom of the bowl you have
            been cheered to the echo on nine points of policy and half the table would follow you anywhere.
          essence: 1
          deed: show_off
        fail:
          text: >
            You reach your big finish and dig in, and get the one spoonful that holds the governors coughing.
          bond: {who: -2}
      - label: Eat it cold
        text: >
          You clap faintly for the rest of the morning, whenever you bend.
    scenery:
      porridge, crock, spoonful: Grey, cold and murmuring. When you look at it closely there is a small cry of "Speech!"

  - id: life_birthday_bumps
    title: Many Happy Returns
    gist: The school sang for your birthday by mistake. It was really a small second-year's.
    kind: everyday
    at: [dining_hall, kitchen]
    embodies: {crowds: present}
    text: >
      Through an error in the office, it is your birthday.

      The first you know of it is the scrape of three hundred people standing up. You are lifted on to a bench. A bun
      is put in your hand with a candle in it. By custom the school now sings all nine verses of "Another Year Above
      the Water", looking straight at you, and then you reply with a few words. Over by the wall a small second-year
      with almost your name has put on a clean collar and is staring at the bun.
    asides:
      - if: fear == crowds
        text: >
          Six hundred eyes. You did not mean to do the sum. The candle flame is shaking so much that it looks like
          two.
      - if: ancestry == lampling
        text: >
          By verse three the candle is surplus to requirements.
    choices:
      - label: See it through and say a few words
        also: [play along, make a speech]
        check: will medium
        pass:
          text: >
            You say that you do not feel any older. It goes down very well. The customary collection comes to
            threepence, and you manage not to look at the wall.
          money: 3
          add: {life_nerve: 1}
        fail:
          text: >
            The few words turn out to be "Thank you, Mummy." You eat the bun very fast, candle and all.
          status: fear
          hp: 1
      - label: Steer the song to its owner
        also: [point to the second-year, it is not my birthday]
        check: diplomacy medium
        pass:
          text: >
            In the gap after verse four you point, and say the right name, and get down. The whole hall swings round
            like a weathervane. The second-year receives the remaining five verses with a face like sunrise.
          deed: own_up
          points: 1
          add: {life_nerve: 1}
        fail:
          text: >
            You shout that it is not your birthday. This is the traditional response, and the signal for the bumps.
          hp: -2
          deed: own_up
      - label: Put yourself somewhere else
        also: [escape, teleport]
        tag: travel
        target: people
        pass:
          text: >
            You arrive in the passage, with the bun. Through the door you can hear them singing on, to a bench. Nobody
            likes to be the first to stop.
          hp: 2
        fail:
          text: >
            You travel four feet, straight up, to the lamp bracket. Those at the back, who could not see before, are
            delighted.
          hp: -1
          deed: blunder
      - label: Slip the bun to the second-year afterwards
        also: [give away the bun]
        text: >
          You stand through it with your eyes shut. Later you hand over the bun, and learn that you have been getting
          each other's laundry as well.
        essence: 1
    scenery:
      bun, candle: The candle has been used before, by somebody who was nine.

  - id: life_toast_exchange
    title: The Price of Toast
    gist: "{who} got the only crisp toast in the school, and the bidding began as the damp crept in."
    kind: everyday
    at: [dining_hall, kitchen]
    blocks: [preparation, lunch]
    who: anyone
    text: >
      Nothing at Undersluice stays crisp. Toast leaves the kitchen rigid and can be folded like a flannel by the time
      it reaches the first-years. So when {who} lifts a slice from the rack and it makes a noise, conversation stops
      for three tables around.

      It is dry right through. It must have been standing in a draught from the salt store. A fifth-year has already
      offered twopence. A girl from the third form is offering to do a week's sums. The damp is coming in at the
      corners, and {who} turns to you in panic.
    asides:
      - if: who == teo
        text: >
          "Say I had a partner," says Teo, not moving his lips. "Say the partner thought of something in the next ten
          seconds."
      - if: did.gift >= 2
        text: >
          You are known to be open-handed, and two people have started being nice to you on the off chance.
    choices:
      - label: Run the bidding
        also: [auction the toast]
        check: diplomacy medium
        pass:
          text: >
            You take offers in farthings, snap off a crumb as a sample, and knock it down at fivepence to a syndicate.
            They take turns listening to it. Your commission is two.
          money: 2
          bond: {who: 2}
        fail:
          text: >
            You hold out for sixpence. At fivepence-halfpenny the slice bows slowly from the waist, and the market
            goes back to its porridge.
          bond: {who: -2}
      - label: Keep the damp off it
        also: [keep the toast dry]
        tag: ward
        pass:
          text: >
            You roof it over with a ward the size of a postcard. {who} refuses all offers, butters it right to the
            edges and gives you half. The crunch rings round the hall, and an old teacher looks up with tears in his
            eyes.
          bond: {who: 3}
          hp: 2
        fail:
          text: >
            The ward keeps the damp in. It builds up. You are leaning over to see how things are going when the toast
            bursts.
          bond: {who: -1}
          status: wet
      - label: Share the crispness along the rack
        also: [share the toast]
        check: alchemy 28
        pass:
          text: >
            Crispness cannot be made, but it can be thinned, and you cut it with the snap from a stick of celery.
            Twelve people get toast that is very nearly brittle.
          points: 1
          deed: triumph
        fail:
          text: >
            It all goes into your collar. You cannot turn your head without shedding crumbs of oilskin, and it has
            taken the skin off your neck.
          hp: -2
      - label: Say "Just eat it"
        text: >
          {who} does, in four bites, before a silent crowd. It is reported to have been a bit dry.
        bond: {who: 1}
    scenery:
      toast, slice, rack: It is standing up by itself. You had forgotten that it could.

  - id: life_seep_breakfast
    title: Breakfast in Shifts
    gist: You were shut in the pan cupboard at breakfast, while something boiled over.
    kind: everyday
    if: during.the_seep
    at: kitchen
    cast: bolo
    weight: 20
    embodies: {tight_spaces: nearby}
    text: >
      With the dining hall under four feet of water, three hundred people are being fed in a kitchen meant for five.
      Seats are allotted by size. Yours is the second shelf of the pan cupboard, lying down, with the door ajar.

      From here you can see a strip of Mr Bolo. "They are in my bread bin," he is saying. "There is a child in the
      fish kettle, and it has asked for the sugar." Somebody leans on the cupboard. The strip narrows, and there is a
      click. Behind your head, something large has begun to boil over.
    asides:
      - if: fear == tight_spaces
        text: >
          The shelf above is touching your nose. You can tell exactly how much air there is, because you are holding
          all of it.
      - if: familiar == glow_snail
        text: >
          {familiar} turns up a little, and shows you the maker's name on a colander.
    choices:
      - label: Work the latch from inside
        also: [open the door]
        tag: shape
        target: machines
        pass:
          text: >
            The latch goes soft as toffee. You roll out, reach up, and shift the pan off the heat in one movement.
            "One of them is useful," Bolo tells the ceiling. "It was in the cupboard all along."
          bond: {bolo: 3}
          add: {life_nerve: 1}
        fail:
          text: >
            You alter the shelf instead. It becomes a chute, and delivers you by way of the back of the cupboard into
            the sink.
          hp: -1
          status: wet
      - label: Call out what the pan needs
        check: cooking 20
        pass:
          text: >
            "Wooden spoon across the top," you shout, "and it wants salt." There is a pause, then a slurp. When the
            door opens you are handed a can of the result, as one professional to another.
          bond: {bolo: 2}
          give: nettle_soup
        fail:
          text: >
            You advise a cup of flour. It was the dishcloths. Bolo lets you out in person, so that you can see them.
          bond: {bolo: -2}
      - label: Kick the door
        check: strength easy
        pass:
          text: >
            It flies open and knocks a plate of bacon out of a prefect's hands and on to your chest. You pull the door
            to again.
          hp: 1
        fail:
          text: >
            The door holds and the shelf does not. You descend through three sizes of saucepan, and are charged for a
            lid.
          hp: -2
          money: -1
      - label: Lie still until the next sitting
        also: [wait]
        text: >
          Twenty minutes later the door is opened by the person who has the shelf after you. You have GUARANTEED
          RUSTLESS printed backwards on one cheek.
        hp: -1

  - id: life_no_salt
    title: Six Grains Each
    gist: With salt rationed, {who} had been collecting some on a sock.
    kind: everyday
    if: during.the_lockdown
    at: [dining_hall, kitchen]
    who: anyone
    weight: 20
    text: >
      Salt is rationed. A prefect comes round with tweezers. Without it, the food turns out to have been all one
      thing, in different shapes.

      {who} has been looking out of the window at several cubic miles of salt water, and now shows you, under the
      table, a sock. It has been dipped in a puddle and dried on a pipe every night this week, and it is stiff and
      sparkling. All that is needed is some way of getting the salt off the sock without the flavour of the sock,
      before the prefect comes back up the row.
    asides:
      - if: flag.knows_salt
        text: >
          You know why they are counting the grains. It seems a bit late.
      - if: skill.alchemy >= 30
        text: >
          It is a simple separation. Dr Fenn would call it an elegant problem, from behind something.
    choices:
      - label: Refine it in a teaspoon
        check: alchemy 26
        pass:
          text: >
            You bring it over a candle in two fractions, and pour the second down a knothole. What remains is white
            and clean. On a potato it is like hearing your own language in a foreign port.
          give: salt
          bond: {who: 3}
        fail:
          text: >
            You keep the wrong fraction. It is essence of sock, absolutely pure, and you have both put it on your
            dinner.
          hp: -2
          bond: {who: 1}
      - label: Find something else with a tang
        check: herbalism 24
        pass:
          text: >
            There is samphire growing out of the window frame, where the spray gets in. You chop it with a ruler. It
            is quite legal, and by the end of the meal people are grazing along the whole sill.
          give: samphire
          bond: {who: 2}
        fail:
          text: >
            The green stuff under the bench has a definite tang. It has an aftertang as well, and later a third.
          hp: -2
          status: poison
      - label: Wring the sock over both plates
        also: [use the sock]
        text: >
          You eat with your eyes locked on one another, neither willing to be first to mention it. It is still the
          best meal of the week.
        hp: -1
        bond: {who: 3}
      - label: Hand it to the prefect
        text: >
          The sock is weighed, labelled and locked in the safe. {who} goes about for the rest of the day with one bare
          ankle, making sure that you see it.
        points: 1
        bond: {who: -5}
        deed: tell

  - id: life_ballast_dumplings
    title: Ballast
    gist: Mr Bolo served you a dumpling heavy enough to keep you on the floor.
    kind: everyday
    if: during.wall_watch
    at: [dining_hall, kitchen]
    cast: bolo
    weight: 20
    text: >
      Since the wards began borrowing everyone's weight, Mr Bolo has been under orders to keep the pupils down. He has
      responded with a dumpling. It is served by two people. The chains of the table go taut as it lands.

      "Suet," he says, "and the heaviness of a Sunday afternoon. For years they say, Bolo, your cooking is like lead.
      Now they come to me on their knees, from the ceiling." He lays a small saw beside your fork. At the next table
      someone who said she wasn't hungry is being hauled in on a string.
    asides:
      - if: flag.life_ate_for_bolo
        text: >
          Yours has a sprig of parsley on it. Nobody else's has. The parsley is sinking.
      - if: ancestry == cragkin
        text: >
          It smells exactly like your grandmother's. You have to look away for a moment.
    choices:
      - label: Eat the whole thing
        check: endurance medium
        pass:
          text: >
            It takes twenty minutes and you feel it go past each rib. When you stand, your boots meet the floor with a
            click, for the first time in days. You could kiss it, and from this posture very nearly do.
          hp: 5
          bond: {bolo: 3}
        fail:
          text: >
            It lodges halfway and stays there, so that you are heavy in the middle and light at both ends. You leave
            the room bent like a hairpin, hands and feet trailing upward.
          hp: -2
          bond: {bolo: 1}
      - label: Split it along the grain
        also: [cut the dumpling]
        tag: break
        pass:
          text: >
            It falls into slates with a clear ringing note. You put one in each pocket, where they keep you upright
            and will be edible long after you are gone.
          give: [ships_biscuit, ships_biscuit]
        fail:
          text: >
            The spell glances off and breaks the plate, the saw and a window. "It has a crust," says Bolo, with quiet
            pride.
          hp: -1
          money: -1
      - label: Donate it to the sandbag party
        also: [give it away]
        text: >
          It is wheeled away and built into the wall near the north sluice. Bolo says nothing at all. You hear that he
          walks out there in the evenings, to see how it is holding.
        points: 1
        bond: {bolo: -3}
