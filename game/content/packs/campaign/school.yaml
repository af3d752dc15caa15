campaign:
  title: Undersluice
  paper: The Bilge
  editor: zuleika
  start: dormitory
  sleepless: [yawning, heavy_eyed, dead_on_your_feet]
  arrival:
    student: >
      The ferry puts you ashore on top of a wall. On one side is the sea. On the other, eleven feet lower than the
      sea, is your new school. A woman with a list shouts up from a stranded barge. "Undersluice? Practical Magic?
      Brought a towel? It won't help. Which one are you?"
    name: >
      "Not on the list. Never mind, it got wet." She is Dot Sixsmith, who keeps the shop, and she has an oilskin over
      one arm and a pot of white paint. "Name goes across the shoulders, so it shows from above. Penny a letter. First
      day's free."
    pronouns: >
      Sixsmith blows on the paint and licks a pencil. "Now, for the ledger. When I tell people what you owe, is it she
      owes, he owes, they owe, or have you brought your own? All the same price."
    ancestry: >
      A man with a mop has come for your trunk. The label on his overall says MUDGE. He studies your feet, then your
      ears. "Get all sorts," he says. "Had a cragkin through that step last year. Helps to know in advance."
    attributes: >
      At the foot of the steps Nurse Tarbuck is waiting with a tape measure, a small hammer and a smile. "Have we been
      sick on the ferry? Well done. Now we'll touch our toes, lift that bucket and say the sevens backwards. Nobody is
      good at all of it."
    element: >
      She holds out a tea tray. On it are a lit candle, a pot of cress, a glass of water, a mirror and a shut box.
      "We'll just breathe on these and see which one leans. If none does, that's quite healthy too."
    skills: >
      The next table belongs to Mrs Okonjo, who is drying forms one at a time by putting the wet into a sponge. "And
      what can you do already? It needn't be magic. What did they shout for you to come and help with, at home?"
    dice: >
      Something bursts behind you. It is a paper bag, and Sergeant Drubb is holding the remains. "One: bang. Two: what
      you did about it. Some think, some smile, some hit me. Magic comes out by the same door. Which is your widest?"
    ranks: >
      "You were sent a reading list," says Mr Pell, under an umbrella. "Strictly, three reading lists. I do not ask
      whether you finished. I ask, or rather I inquire, how far the bookmark got, and in what."
    fear: >
      Mudge has your trunk on a barrow and stops where the passage forks. "Got a bed by the drop. Got one by the dark
      bit. Got one where things come out of the skirting." He waits. "Everybody's got something. Saves moving you
      later."
    familiar: >
      The way lies through the byre, where six animals are sitting along a plank. Ms Haugen turns you to the light and
      looks at your teeth. "Sound enough. Stand still, hand out flat. They've been told you're nervous."
    electives: >
      A tall person whispers that they are the librarian, and slides you a timetable. "Basics, Alchemy and Deflection
      are compulsory. The rest you choose. Some meet at the same hour. Being in two places, upper gallery, and it ends
      badly."
    calling: >
      On the last table is a card with five boxes on it. "For the Provost's files," says Mrs Okonjo. "What are you
      hoping to do with us? You can try for any of them, whatever you tick. But there are only so many evenings, and
      I've never known anyone who could say where they got extra."
    sign: >
      Last comes the register, chained to a cork float. Provost Gannet holds out the pen. It is ten past seven in the
      morning. "Good evening. It is recorded that you have arrived, and proposed that you read this over before you
      sign."
  opening: >
    With the other new pupils, known here as Drips, you are filed past a brass block the size of a loaf. This is the
    Alderman. It weighs nine tonnes and holds the sea wall down, and you pat it for luck. Nurse Tarbuck takes your
    pulse and clips on a Recall Bracelet. "If we come to grief, that brings us straight to me."

    Then you are upstairs, {name}, with a wand, twelve weeks of term ahead, and {familiar} already in your bed.
    Familiars are meant to sleep in baskets. The bed has rowlocks. Beyond the window, rather higher than the chimneys,
    a coal ship is going by.

places:
  - id: yard
    name: the Yard
    text: >
      Nine doors open on the cobbles, each with a step up and a plank kept handy. In the middle stands the flood pole,
      ringed with the dates of bad years. People meet at the noticeboard and avoid the bucket rack, where the rota is.
      Over the arch the school motto, PUT IT BACK, is missing its K, which somebody has borrowed.
    asides:
      - {if: weather == gale, text: "Spray is coming over the wall in armfuls, with the occasional small crab."}
      - {if: during.the_lockdown, text: "A prefect sits on a stool by the arch, writing down everyone who looks at her."}
      - {if: week >= 9, text: "Someone has added a length of broom handle to the top of the pole."}
    exits: [dormitory, dining_hall, library, long_room, pump_house, garden, shop, duelling_ground, infirmary]
    also: [quad, courtyard, school yard]
    directions: {up: dormitory, down: pump_house, north: library, east: garden, south: shop, west: duelling_ground}
    responses:
      smell: Tar, wet rope and, from the third door along, onions giving up.
      listen: Every bucket in the school is filling on a different note. Seniors can tell the time by it.
    scenery:
      cobbles, cobblestones:
        text: They were a ship's ballast once. Each spring they are found to have crept a little towards the harbour.
        responses:
          lift: The one you choose comes up easily. Underneath is written NOT THIS ONE EITHER.
          take: You would leave a hole, and the hole would need a bucket.
        magic:
          grow: Seaweed springs up along every crack, in a neat brown net.
      doors, nine doors:
        text: Each has had so many inches sawn off the bottom, to clear the damp, that the knockers are at your belt.
        responses:
          knock: >
            "It's open," call four different people.
          open: It sticks, gives all at once and shows you a row of boots. `exits` says which door leads where.
      step, doorsteps:
        text: The steps have been raised after every flood. You can count the layers, like a cake.
        responses:
          climb: You are now nine inches safer.
      plank, planks:
        text: Stencilled THIS SIDE DRY, on both sides.
        responses:
          take: A senior asks, without breaking stride, whether you have passed your plank test.
          stand: It bows, and squirts something cold up your other leg.
      dates, bad years: One year appears on the pole five times. The fifth time, the painter has only put AGAIN.
      arch, archway:
        text: Swallows nest on one side of it and barnacles on the other.
        responses:
          climb: You get as far as the barnacles, which make their position clear.
      motto, letters, k:
        text: >
          PUT IT BAC, in iron capitals. From the nail where the K should be hangs a luggage label, promising it by
          Tuesday.
        responses:
          read: PUT IT BAC. You can't help finishing it, with a small click at the back of the throat.
        magic:
          mend: >
            A K forms out of the air and holds for a moment. Far off in the Dining Hall, somebody's fork is suddenly a
            for.
      spray, crab: >
        Whatever comes over the wall in a gale is expected to make its own way home. A ramp is provided for crabs.
      stool: The prefects' stool lives by the arch. One leg has been shortened, so that whoever sits there stays cross.
      wall: It takes up the whole of the west, and is the reason that evening comes early here.
  - id: dormitory
    name: the Dormitory
    text: >
      Every bed is a boat, in case. They stand in two rows on chocks, bows to the door, and are inspected on Fridays
      for crumbs and seaworthiness. Your bed is the Second Thoughts, eight feet long, with your trunk in the stern. A
      roof hatch overhead is just wide enough to take her. Drips who sleep with one leg out are spoken to.
    asides:
      - {if: fear == deep_water, text: "You have checked the bung. You check it again."}
      - {if: familiar == otter, text: "{familiar} has been keeping something under your pillow, and it was once a dab."}
      - {if: during.wall_watch, text: "Everyone is so light that the blankets have to be tucked in hard."}
    exits: [yard, drying_loft]
    offers: [sleep]
    also: [dorm, bedroom, my room]
    directions: {up: drying_loft, out: yard}
    responses:
      smell: Varnish and toothpaste. Somebody's tuck has been hidden too well.
      listen: Thirty hulls creak on their chocks, dreaming of open water.
    scenery:
      other beds, boats, rows, bows:
        text: >
          The Mustn't Grumble, the Five More Minutes, the Mother's Worry. Whoever arrives last gets the canoe.
        responses:
          search: You would have to ask permission to come aboard.
      chocks:
        text: >
          Two oak wedges to a bed, each with a cord to pull. Pulling somebody else's is the oldest joke in the school.
        responses:
          pull: The next bed slides a foot towards the door, and you haul it back before anyone writes home.
          push: It is already as far in as it goes. You feel better for knowing.
      stern: Your trunk goes here, under a bracket for a flag. A previous owner flew a vest.
      trunk, luggage: It was packed by someone who loves you and had not read the prospectus. There is one towel.
      rowlocks, oars: The oars are issued only in emergencies, on account of what happened with the pillow fights.
      crumbs:
        text: The Friday inspection is done with a tame sparrow. If it stays, you fail.
        responses:
          taste: Ginger nut, from before your time.
      blankets, sheets:
        text: Grey on one side and, for attracting rescue, orange on the other.
        responses:
          hide: You lie under the grey side. It is very like not being at school.
      stoker, coal boat:
        text: He is coal dust to the eyebrows, and is leaning on his shovel some way above the roof.
        responses:
          wave: A long way up, a shovel waves back.
          talk: He cups a hand to his ear, shakes his head, and waves the shovel again.
      window, coal ship, ship:
        text: >
          From here you see ships from slightly underneath. A stoker on the coal boat waves to the new Drips every year.
        responses:
          open: The latch is painted over. On the paint someone has written THINK.
          wave: A long way up, a shovel waves back.
        magic:
          light: >
            You flash the window. After a pause the ship flashes back, at length, and you are glad you don't know the
            code.
      door, dormitory door: It opens outwards, and is padded where the beds would hit it.
      mattress, bailer, gunwale:
        text: Horsehair, over ribs. The bailer hangs on a string, with your toothbrush in it.
        responses:
          jump: She rocks on her chocks, and two neighbours shout "Wash!"
  - id: drying_loft
    name: the Drying Loft
    text: >
      The common room is wherever the warmth is, and the warmth is up here with six hundred socks. They hang in ranks
      from the rafters and drip on the draughts board. Seniors have the armchairs round the stove; Drips have the
      floor, in order of arrival. People who go to fetch a towel from the airing cupboard are often gone for hours.
    asides:
      - {if: during.the_seep, text: "The Long Room's benches have been hauled up here. Lectures arrive through wool."}
      - {if: fear == crawlers, text: "One of the socks has a moth in it. You can tell from the way it is breathing."}
    exits: [dormitory, tide_tower]
    also: [loft, common room, attic]
    directions: {up: tide_tower}
    responses:
      smell: Hot wet sheep. After a minute you stop noticing, which is how it gets into your clothes.
      listen: A slow patter of drips, and one hiss for each that finds the stove.
    scenery:
      stove, warmth, fire:
        text: A black iron barrel named Matron. The warmth reaches exactly as far as the fourth-years.
        responses:
          open: One coal is burning inside, with great concentration. Six seniors say "Door."
          touch: You get a hand within a foot of it before you are asked what year you are in.
          warm: You hold out your hands and receive what the armchairs have finished with.
        magic:
          burn: >
            Matron roars. For one minute the warmth gets all the way to the Drips, and a small boy takes off his scarf.
          soak: There is a bang of steam. Six hundred socks go back to where they were on Monday.
      armchairs, chairs:
        text: Five, each moulded to a pupil who left long ago. Seniors take whichever they can grow into.
        responses:
          sit: You have nearly touched the cushion when a cough from behind a newspaper stands you up again.
          search: Down the side you meet a comb, a fossil toffee and somebody else's hand, also searching.
      draughts board, draughts, game:
        text: Water from the socks has worn a cup in one square. A piece that lands there floats, and counts as a king.
        responses:
          play: You move a white. Some time later a drop from a sock nudges a black. It is rather a good move.
      seniors: They have their feet up and their eyes shut. This is called revising.
      floor, floorboards: >
        The Drips' places are numbered in chalk, going away from the stove. Yours has a knot-hole with a breeze in it.
      moth: Moths that come here eat until they are too heavy to leave. The oldest gets about on foot.
      benches, bench: >
        When the Long Room floods, its benches come up here. They lean, out of habit, even on a level floor.
      towel: There is one on the banister, still warm, dropped by somebody who nearly made it back.
  - id: tide_tower
    name: the Tide Tower
    text: >
      A hundred and forty steps bring you to the only room in the school that looks down on the sea. Brass gauges cover
      one wall, ticking like a shop full of clocks. The gulls have the parapet and a nest on it. Out on the leads is
      bolted an iron chair, where anyone tired of their element can sit in the weather until another one takes.
    asides:
      - {if: fear == heights, text: "You find that the middle of the floor has a great deal to offer."}
      - {if: week >= 7, text: "Dr Nakamura has ringed the last Friday of term so hard that the pencil has gone through."}
    exits: [drying_loft, sea_wall]
    offers: [attune]
    also: [tower, observatory]
    directions: {down: drying_loft, out: sea_wall}
    responses:
      smell: Clean air. It takes you a moment to work out what is wrong with it.
      listen: The gauges tick out of step, drift together for one enormous tock, and part again.
    scenery:
      steps, stairs:
        text: Somebody has pencilled encouragement on the risers. It stops at ninety.
        responses:
          count: You make it one fewer going down than coming up. So does everybody.
          climb: You are at the top. Your knees would like that in writing.
      sea, waves, view:
        text: >
          From above it looks flat, grey and quite reasonable. Then you look down the other side, at how much lower the
          Yard is.
        magic:
          foresee: It will come in. After that it will go out. You have seldom felt so sure of anything.
          calm: One wave, about a mile off, lies down.
      leads, roof:
        text: Soft grey sheets, on which leavers trace round their boots. The outlines all point at the railway.
        responses:
          stand: You fit your boots into somebody's from long ago. Even with feet like those, they got out.
      weather, wind, sky:
        text: You can see tomorrow's from here, piled up over the channel and waiting its turn.
        responses:
          taste: Salt, soot and a trace of somebody's bonfire in another country.
      element, elements: >
        The old ones blow off the chair and catch in the lightning rod. There is a rag of darkness up there now,
        flapping.
      clocks, ticking: >
        There is no actual clock. Dr Nakamura finds that knowing the time spoils the suspense, of which she gets little.
      pencil, calendar: The calendar is crossed off a week ahead. The pencil hangs beside it, chewed in advance.
  - id: dining_hall
    name: the Dining Hall
    text: >
      The tables hang from the roof on chains, so that dinner can be winched clear in an emergency. When three hundred
      people cut their meat at once the whole room swings. A portrait of the Founder, in waders, watches from above the
      hatch. The menu is chalked up daily, although the first word was painted on years ago and is Eel.
    asides:
      - {if: fear == crowds, text: "There is one seat behind a pillar. You know to the minute when it comes free."}
      - {if: week >= 6, text: "The flood has left a brown line round the walls, and a whelk on the honours board."}
    exits: [yard, kitchen]
    offers: [eat]
    also: [hall, canteen, refectory, cafeteria, dining room]
    directions: {in: kitchen, out: yard}
    responses:
      smell: Eel. Behind it, like hills behind hills, earlier eel.
      listen: The chains creak. Under the far table a dropped spoon is still going round.
    scenery:
      menu, first word:
        text: >
          Eel Pie, Eel Surprise, Eel Again. On the Founder's birthday the cook chalks "-free Pudding" and people weep.
        responses:
          rub: The chalk comes off. The Eel has had three coats.
        magic:
          illusion: For a moment it says Roast Chicken. A second-year sees, and has to be helped to a bench.
          decode: >
            "Eel Surprise" comes out as "Eel".
      hatch, serving hatch:
        text: It is cut at a height that shows Mr Bolo your plate and spares him your face.
        responses:
          open: It rises an inch. "Seconds?" says a voice, with such hope that you lower it again.
          knock: A ladle comes out, feels about for a bowl, and withdraws slowly.
      winch, emergency crank, roof:
        text: The record is eleven seconds from grace to rafters, without loss of gravy.
        responses:
          turn: The nearest table rises a foot. Its diners stand up and go on eating.
      meat, dinner, food:
        text: It has been cut square, in the hope that you will not recognise it.
        responses:
          taste: You recognise it.
      waders: The Founder's come up to the armpits. The painter has given them more character than the face.
      pillar, seat:
        text: One seat is hidden from the whole room. The pillar beside it has been rubbed smooth by grateful shoulders.
        responses:
          hide: For as long as you care to stay, nobody asks you to pass anything.
      honours board, whelk, brown line: >
        Scholarships are on the left and rescues on the right. After a flood there is generally a whelk among the
        scholars.
      walls, flood mark: The panelling is varnished every summer, like a dinghy.
      plates, cutlery, spoons, forks, cups: >
        Tin, with a rim, and chained to the table like everything else that might be wanted in a hurry.
      porridge, toast, tea, breakfast: >
        The porridge stays where it is put. The toast can be folded. At mealtimes, `eat` gets you both.
  - id: kitchen
    name: the Kitchen
    text: >
      There is no fire. Mr Bolo spends the summer holidays on the roof, ladling heat into stone crocks, and cooks on it
      until spring; each is labelled with its day of July. Eels soak in the sink. By the door is an iron spike on which
      he keeps every complaint he has ever received, and he can find yours without looking.
    asides:
      - {if: during.the_seep, text: "The whole school is eating in here, in shifts, some of it on the draining board."}
      - {if: element == flames, text: "The lids lift slightly as you go past, politely."}
    exits: [dining_hall, garden, salt_store]
    workshop: [cooking]
    also: [kitchens, galley, scullery, pantry]
    directions: {out: garden, down: salt_store}
    responses:
      smell: Whenever a lid is lifted, cut grass and hot slates.
      listen: A bee is buzzing in the twelfth of July. It went in with the heat and seems content.
    scenery:
      sink, soaking eels:
        text: >
          The eels lie in a plait, with their chins on the edge. One has the plug chain in its mouth and knows what it
          is for.
        responses:
          touch: The whole plait tightens by one turn.
          pull: The eel pulls back. You agree to call it a draw.
        magic:
          speak: They want to know if this is the Sargasso Sea. You say that it is on the way.
          calm: They come unplaited with a sigh, and take up twice the room.
      ladle:
        text: Six feet long, for reaching the best heat, which is over the chimney. The bowl is tanned.
        responses:
          taste: It is like licking a warm wall on the first day of the holidays.
      roof, summer holidays, skylight: >
        Through the skylight you can see a deckchair, lashed to the ridge until next July.
      fireplace, fire, hearth:
        text: Swept, whitewashed and used for keeping the butter cool.
        magic:
          burn: A small flame stands up in the grate. The crocks go quiet, like actors when an understudy comes on.
      lids, labels:
        text: Each label gives the date and a note, such as "Thundery, good for sausages".
        responses:
          open: Noon falls out across your boots. You get the lid back on before it reaches teatime.
          lift: You raise one a crack, and get a stripe of freckles across the wrist.
      draining board: Its grooves are just the width of an eel. Nobody can say which was made to fit the other.
      door, back door: It leads to the Garden. The paint is worn at the height of a tray carried in a huff.
  - id: salt_store
    name: the Salt Store
    text: >
      You go in through three doors and are made to wipe your hair. This is the only dry room at Undersluice, and your
      lips crack at once. White sacks rise to the vault. Dr Crake teaches among them, from a cabinet of specimen
      drawers, under a hygrometer that he taps whenever a pupil looks likely to cry. Sneezing is done outside.
    asides:
      - {if: familiar == glow_snail, text: "{familiar} has withdrawn as far as the shell goes, and would like to be told when it's over."}
      - {if: during.the_lockdown, text: "Every sack now has a number, a seal and a label saying that it has been counted."}
    exits: [kitchen, still_room]
    also: [storeroom, salt room]
    directions: {up: kitchen}
    responses:
      smell: Nothing at all. Your nose has been wet since the ferry and does not know what to do with itself.
      listen: Your oilskin is drying. It sounds like someone unwrapping a sweet in church.
    scenery:
      white sacks, sacks:
        text: >
          They are stacked like bricks, each stamped with a sea and a year. Dr Crake keeps the good years at the back.
        responses:
          taste: Salt. You do not know what you were hoping for.
          climb: Three sacks up, your tongue sticks to the roof of your mouth and you come down to think.
          open: The neck is sewn shut with wire, against people like you.
        magic:
          soak: The water gets halfway there and is gone. Somewhere behind you a pencil makes a note.
      three doors, doors:
        text: The first is oak, the second felt and the third blotting paper. No two may be open at once.
        responses:
          open: You hold two ajar together. A wisp of fog puts its head in, and you shoo it out.
      vault, ceiling: >
        The only ceiling in the school with no stain on it. Homesick pupils from inland are brought to look.
      hair, towel, roller towel: >
        A roller towel is provided for the hair. Yours now stands straight out and follows passers-by.
      lips: You lick them. It is a mistake that everyone makes once a minute.
      pupils, tears: A card by the door gives the cost of one tear, in spoiled stock, to three decimal places.
      seal, label, number: >
        The sacks are counted whenever anyone is nervous. Old seals hang off some of them in bunches, like grapes.
  - id: still_room
    name: the Still Room
    text: >
      Copper coils wander from bench to bench, dripping into one another's business. The ceiling is the fourth and is
      held on with hooks, for easier replacement. Dr Fenn's stool stands a measured six paces from everything. Jars that
      have lost their labels go on the orphan shelf at the back, where two of them have lately been moving closer
      together.
    asides:
      - {if: fear == fire, text: "Seven burners are lit. You did not mean to count."}
      - {if: rank.alchemy >= trained, text: "You have a hook of your own now, and an apron with most of its front."}
    exits: [salt_store, infirmary]
    workshop: [alchemy]
    also: [stillroom, lab, laboratory, alchemy room, potions room]
    directions: {out: infirmary}
    responses:
      smell: Pear drops, then burnt hair, then pear drops again, trying to pretend nothing happened.
      listen: Something is coming to the boil. Everything in the room has a way of sounding like that.
    scenery:
      copper coils, coils, pipes, tubes:
        text: >
          You follow one with your finger through two flasks and a boot, and arrive back where you began, slightly
          purple.
        responses:
          taste: Your ears go cold, and for a second you can remember being a plum.
          follow: It ends over a teacup marked NOT TEA.
          knock: The knock travels off round the room and comes back from behind you as a hiccup.
        magic:
          mend: You stop one drip. Three benches away, an experiment that depended on it turns brown.
      bench, benches:
        text: Slate, with a hand-hold at each corner and room underneath for two.
        responses:
          hide: There is a cushion down here, and a half-finished crossword.
      stool, measured paces:
        text: Six paces, chalked out on the floor. Older circles show that it used to be three, then four, then five.
        responses:
          sit: From here the whole room looks like something that is about to happen to other people.
          push: You move it an inch nearer the benches. It is back before you have straightened up.
      labels, lost labels: >
        The steam gets them off. They collect by the skirting, where you can read POISON, HARMLESS and SHAKE WELL, all
        equally loose.
      burners, flames:
        text: Each has a snuffer on a chain, and a second, much larger snuffer for the first.
        magic:
          burn: The flame goes up like a poplar. Overhead, the hooks take the strain.
          soak: They go out one after another. It is the safest the room has been since the holidays.
      apron, aprons: Leather, and issued whole. You can tell who is good at Alchemy by how much is left.
  - id: infirmary
    name: the Infirmary
    text: >
      Six white cots, and a seventh with extra springs: the Landing Bed, where a Recall Bracelet drops its wearer. Its
      bell rings until the nurse or the Provost stops it. The room smells of liniment and roots. A rack of turnips
      stands ready to take on the day's injuries, and on the far wall hangs an eye chart that gets personal towards the
      bottom.
    asides:
      - {if: knockouts >= 3, text: "The dent in the Landing Bed is beginning to be your shape."}
      - {if: hp < 12, text: "The nearest turnip seems to brace itself."}
    exits: [yard, still_room]
    offers: [infirmary]
    also: [sick bay, sickbay, hospital, sanatorium]
    directions: {out: yard}
    responses:
      smell: Liniment, so strong that a bruise you had forgotten about owns up.
      listen: One of the turnips is saying "ow", very evenly, about once a breath.
    scenery:
      white cots, cots:
        text: The sheets are so tight that patients are posted in from the top, like letters.
        responses:
          lie: You lie on the outside of one. It is like lying on a drum.
          jump: You bounce once. A thermometer rolls over to look at you.
        magic:
          mend: There is nothing wrong with them. The spell wanders off and does a turnip's chilblain.
      liniment, bottle:
        text: Brown, and labelled FOR HORSES, with "and Drips" added in ink.
        responses:
          taste: Your eyes water, your nose clears and you feel that you could pull a cart.
          drink: It says EXTERNAL. It says so on the cork too, for people who have got that far.
          rub: Your elbow glows like a coal for the next ten minutes.
      roots, parsnips: >
        Turnips take most things. There are parsnips for long thin injuries, and one beetroot, for nosebleeds.
      wearer, arrivals, recall chute: >
        People brought by bracelet appear about a yard above the springs. The ceiling there is padded, for the bounce.
      dent: It is the average of everyone who has ever landed, and so has about three elbows.
      injuries, far wall: The day's injuries are chalked up under Ladder, Door, Goose and Said It Would Hold.
      nearest turnip: It has been scrubbed, and wears a strip of tape for your name.
  - id: library
    name: the Library
    text: >
      Books are shelved by how much they mind the damp. Poetry is up in the gallery, near the Provost's desk; the bottom
      shelf holds tide tables, sermons and other things that can take it. You find what you want in the card catalogue,
      or by asking Lumen Ives and standing very close. The returns slot has a cushion under it, kept plumped for one
      particular book.
    asides:
      - {if: week == 6 or week == 12, text: "Every seat is taken, and somebody is revising on the ladder."}
      - {if: during.the_seep, text: "Everything has been moved up one shelf. The sermons are among the novels and look shocked."}
    exits: [yard, bindery]
    offers: [study]
    also: [reading room, stacks]
    directions: {out: yard, east: bindery}
    responses:
      smell: Mushrooms at the ankle, leather at the waist and, if you stand on tiptoe, dust.
      listen: A page turns. It is a damp one, and takes some time.
    scenery:
      poetry, poems:
        text: >
          It is kept sixteen feet up, in flannel. One sonnet was once left near a window and has never been the same.
        responses:
          read: You manage the spines from here. Most of them begin with O.
        magic:
          lift: A slim volume floats down, feels the air at your level and goes back up.
      damp:
        text: It has reached the third shelf. A brass marker is moved up each term, with a short ceremony.
        responses:
          touch: Cold and slightly furry, like a dog's nose.
        magic:
          ward: The damp draws back by one volume, and waits for you to have a lesson.
      tide tables, almanacs: They swell and shrink twice a day. It is quicker to measure them than to look anything up.
      ladder:
        text: It runs on a rail, and the rail runs downhill. Nobody has ever meant to arrive at Zoology so fast.
        responses:
          climb: From up here the readers are a row of heads, all bent over books except the one bent over a sandwich.
          push: It rumbles off round the corner. There is a whispered scream.
      novels, stories:
        text: Middle shelves. They can stand a little damp, having been cried on.
        responses:
          read: You open one at the end, to check that the dog is all right. The dog is all right.
      seats, chairs: Each has a footrest, which in a wet week is the point of it.
      particular book, overdue book, gap: >-
        The overdue book's gap is kept open on the shelf with two small props, like a mine.
      tables, desk, reading desks:
        text: Oak, with a gutter round the edge. Each has a lamp and a card saying DRIP ELSEWHERE.
        responses:
          sit: You find a seat, and the footrest. To make a block of it, `study`.
          search: Somebody has left a bookmark. It is a kipper.
      carpet, mat, dust: >
        The carpet stops a yard short of every wall, having shrunk. Dust is found only above head height, and is rather
        prized.
  - id: bindery
    name: the Bindery
    text: >
      Books were bound here once, and now anything is. Reels of thread cover the walls, sorted by what they have been
      promised. Madame Lacey pins her work on a dressmaker's dummy that has worn so many enchantments it has opinions
      about sleeves. In the corner, under a tarpaulin when it rains indoors, crouches the press that prints The Bilge.
    asides:
      - {if: rank.enchantment >= trained, text: "You can hear the pins now. They hum a little flat."}
      - {if: day == thursday, text: "Wet front pages are pegged along the thread racks, all shouting."}
    exits: [library, long_room]
    workshop: [enchantment]
    also: [print room, sewing room]
    directions: {south: long_room}
    responses:
      smell: Hot glue and lavender. The ink gets you afterwards, at the back of the throat.
      listen: Something on the top rack is unwinding, a turn at a time, when it thinks the room is empty.
    scenery:
      reels, thread, racks:
        text: >
          The red has been promised a ball gown and the grey a quiet life. One reel of black was promised nothing, and
          is the strongest.
        responses:
          pull: A yard comes off eagerly, sees your oilskin and winds itself back.
          take: It has been promised to somebody else.
        magic:
          bind: Every loose end in the room ties itself in a bow, including your bootlaces, to each other.
          speak: They all ask at once whether it is today.
      pins, pincushion:
        text: >
          Each holds one small enchantment in place until it can be sewn. The pincushion has had so many through it that
          it hovers.
        responses:
          touch: You prick your finger, and for a moment are waterproof.
          listen: They are humming. It is the noise a wet finger makes on a glass, only pointed.
      tarpaulin, cover:
        text: Years of wet headlines have come off on the underside. It reads, backwards, SHOCK SHOCK EEL SHOCK.
        responses:
          lift: A pint of last week's rain has been waiting in a fold for somebody to do that.
          pull: It slides off with a slap. You put it back before the ceiling notices.
      bilge, front pages, newspaper: >
        One sheet, a penny, every week. The corrections have their own column and their own readers.
      sleeves, work, enchantments: >
        Nine sleeves are pinned up in a row, all rejected. The last one is still trying to put itself round someone.
      books, bindings: >
        One is left from the old days, in a clamp. The glue was to be given until Thursday, but the note does not say
        which.
      walls, corner: There is plaster somewhere behind the reels. It was last seen when somebody used up the green.
  - id: long_room
    name: the Long Room
    text: >
      The lecture hall was level when it was built. One end has since settled by a yard, so that anything dropped rolls
      to the teacher, and a drift of pencils lies under the blackboard as deep as your shin. Pupils at the back hook
      their ankles round the desk legs. Those who fall asleep arrive at the front in about ten minutes.
    asides:
      - {if: week >= 6, text: "Since the flood the low end has had a pond in it, and the pond has had a newt."}
      - {if: familiar == jackdaw, text: "{familiar} regards the pencils as a prospector regards a river."}
    exits: [yard, bindery]
    also: [lecture hall, lecture room]
    directions: {out: yard}
    responses:
      smell: Cedar shavings, getting stronger as you go downhill.
      listen: Something small is rolling. It has a long way to go.
    scenery:
      desks, desk legs:
        text: The back legs are worn to a waist by ankles. Each inkwell is full on one side and dry on the other.
        responses:
          open: Everything inside is huddled against the front.
          sit: You hook your ankles round without being told. So that is how it starts.
          push: It needs no encouragement, and you have to run round and stop it.
      slope, floor, low end:
        text: >
          A marble let go at the back passes the front row at eleven miles an hour. This is set as a problem every year.
        responses:
          lie: You begin, very gradually, to attend the lecture.
        magic:
          shape: The floor comes level for one breath. Everyone in the room falls over uphill.
          soak: A small river sets off down the aisle, collecting pencils.
      lectern, teacher's place: The teacher stands behind a sort of snowplough.
      shin, ankles: >
        Everyone who has lessons here has the same bruise, in the same place. Old pupils show it to each other in
        foreign ports.
      benches, bench: Polished by sleepers on their way down. There is a mattress at the end of each.
      pond, newt, puddle: >
        Any water that gets in ends up under the blackboard. Anything that hatches there has heard the whole of Basics
        by spring.
      old punctual, bell:
        text: >-
          Green bronze, with its clapper in good order. Whatever has ailed it over the years, it was never the clapper.
        responses:
          ring: The rope has been looped up out of reach of Drips.
  - id: pump_house
    name: the Pump House
    text: >
      Two beam engines, each as tall as a chapel, lift the school's leaks back into the sea. Patience has not missed a
      stroke in sixty years. Spite runs only when told she can't. The workbenches are fitted in between the moving
      parts, and you learn to duck every four seconds; Ms Banerjee's pupils can be picked out at dinner, still doing it.
    asides:
      - {if: week >= 4, text: "Both engines are running day and night. A rota of seniors stands by to doubt Spite."}
      - {if: rank.artificery >= trained, text: "There is a knock in the second bearing. It annoys you that you can tell."}
    exits: [yard, weigh_room, culverts]
    workshop: [artificery]
    also: [pumphouse, engine room, workshop]
    directions: {up: yard, down: weigh_room}
    responses:
      smell: Hot oil and wet coal. It is the only smell in the school that seems to be winning.
      listen: Thud, sigh, from Patience. From Spite, a silence with an edge on it.
    scenery:
      beam engines, engines, beams, stroke:
        text: >
          Each stroke lifts a bathful of the school's leaks over the wall. The sea takes about a day to bring it back.
        responses:
          climb: You get one foot on the rail, and are carried up six feet and put down again like a kitten.
        magic:
          calm: Patience was calm already. Spite takes it as an insult and puts on ten strokes a minute.
      workbenches, benches, tools: >
        One has a notch cut out of it for the flywheel. Whatever you leave there is handed back to you every four
        seconds.
      moving parts, rods, flywheel, crank:
        text: Everything that can hit you is painted red. That leaves one small grey patch, by the door.
        responses:
          touch: You time it nicely and get an oily handshake.
          count: You reach sixty-two, duck, and lose your place.
        magic:
          bind: The flywheel drags for half a turn. All over the school, people look up from their buckets.
      leaks, pipes:
        text: They arrive by pipe from every room, labelled. The one from the Staff Room runs faintly brown, with sugar.
        responses:
          taste: Sea, with a hint of dormitory.
      bearing, second bearing: >-
        Brass, and as big as a whole cheese. Someone has propped a get-well card against its oil can.
      seniors, rota, doubters: >
        The list for doubting Spite hangs on a nail. Good lines are passed down, such as "Leave her, she's tired."
  - id: weigh_room
    name: the Weigh Room
    text: >
      A stone cell in the root of the sea wall, with one door and one drain. The Alderman sits in the middle of the
      floor, its top patted to a shine. Pupils leave it small bribes on a ledge before examinations. An old penny
      weighing machine stands against the wall, for visitors who like to compare. You can hear the tide through the
      stones.
    asides:
      - {if: date >= 10, text: "People still come to pat it, but gently now, in case it slides."}
      - {if: fear == tight_spaces, text: "Both walls are within reach. You wish you had not checked."}
    exits: [pump_house]
    shut: {night: The Weigh Room door has locked itself for the night. It opens at eight.}
    workshop: [mattery]
    also: [weighroom, weighing room, cell]
    directions: {up: pump_house}
    responses:
      smell: Metal polish, and three hundred people's hands.
      listen: The tide is a yard away, turning over a pebble.
    scenery:
      stones, stone cell, walls, root of the wall:
        text: Each block is the size of a cow. The masons signed them with little pictures, and one could only do ducks.
        responses:
          push: You push, and the sea pushes. It is not a fair match, but the wall is on your side.
          listen: A long breath in, over shingle. You wait some time for the breath out.
          taste: Salt, and very cold. It has come through solid granite to meet you.
        magic:
          speak: They have been asked to hold still, and would rather not chat.
      shine, top: So many hands have been here that you can see your face in it, wide and worried, like a spoon's.
      tide, sea: You can't see it. A line of cold climbs the wall twice a day, and you can follow that with your cheek.
      visitors, ticket: >
        Nearly all visitors say that they thought it would be bigger.
  - id: culverts
    name: the Culverts
    text: >
      Brick tunnels run off under the school in every direction, ankle deep and lit green by glowcaps. Lime hangs from
      the roof in straws. Sixty years of lost pupils have left chalk arrows on the walls, all confident. At the first
      junction an iron penstock holds back something that leans on it. Things touch your boots, apologetically, and move on.
    asides:
      - {if: fear == dark, text: "Between one glowcap and the next there are nine paces. You do them in five."}
      - {if: fear == tight_spaces, text: "The roof comes down by one brick every twenty yards. Nobody else seems to have noticed."}
    exits: [pump_house, drowned_chapel]
    forage: [glowcap, drip_lime, eel]
    also: [tunnels, sewers, drains]
    directions: {up: pump_house, east: drowned_chapel}
    responses:
      smell: Wet brick and mushrooms, with a cold thread of open sea that you do not like to find down here.
      listen: Your last footstep goes off down three tunnels. It comes back from four.
    scenery:
      tunnels, bricks, junction, directions:
        text: They are egg-shaped, narrow end down. Every one looks like the one you came by.
        responses:
          shout: >
            "Hello," you call. "Left," says the echo.
        magic:
          light: The dark backs off twenty yards and stands there. Just inside it, something lowers its head.
          reveal: >
            Old footprints shine up through the water, hundreds of them. You are relieved to count as many going out.
      green light, glowcap patch, fungus:
        text: >
          They grow at the height of a trailing hand. Each dims as you reach it and brightens behind you, passing the
          word along.
        responses:
          touch: It goes out. Your fingertip comes on.
          taste: For the next minute you can see your own teeth.
        magic:
          grow: They swell to the size of saucers, and you can read the maker's name on the bricks.
      straws, hanging lime:
        text: Hollow, white and a year to the inch. The longest stops just where a tall prefect's head would be.
        responses:
          touch: It rings, on a note that makes your back teeth itch.
          taste: Like licking a blackboard, with a drip on the end.
      water, things:
        text: >
          The water is too black to show what is in it. Whatever they are, they go round you on the left, as if taught.
        responses:
          touch: Something puts its nose into your palm, finds it empty and is nice about it.
          drink: You get it as far as your chin. It moves.
      boots: They are somewhere under the surface. You have had no news of them for a while.
  - id: drowned_chapel
    name: the Drowned Chapel
    text: >
      The chapel has sunk to its windowsills, and you walk in along the backs of the pews. The ghosts queue up the aisle,
      waist deep and making no ripples. None of them knows what for, but it has moved twice in living memory. The hymn
      board shows the number now being served. A harmonium, hoisted into the pulpit, sighs when the tide turns.
    asides:
      - {if: fear == ghosts, text: "The last in line shuffles up a little, to leave you room."}
      - {if: element == darkness, text: "Several of them nod, as to someone from the same town."}
    exits: [culverts, reedbeds]
    also: [chapel, church]
    directions: {down: culverts, out: reedbeds}
    responses:
      smell: Candles that went out a hundred years ago, just this moment.
      listen: Nobody is coughing, in the way that only a great many people can.
    scenery:
      ghosts, queue, line:
        text: >
          A bargeman, two nuns, a boy with a hoop. Each keeps exactly one ghost's length from the next, and all of them
          know who was first.
        responses:
          touch: Your hand goes numb to the wrist. "There is a queue," says somebody, a long way inside your head.
          push: You go through three of them and come out knowing a very old recipe for pickle.
          ask: >
            The question is passed up the aisle, and comes back as a question about the queue. They will discuss nothing
            else. Nobody knows what it is for, but it must be worth it, with so many waiting.
          talk: The nearest asks if you are the person to see. You say no. It says that they never are.
          count: Sixty-one. Then one of them turns sideways, and it is sixty.
        magic:
          speak: >
            "Is it moving?" asks the last. The question goes all the way up the aisle, and in time "No" comes all the
            way back.
          light: They fade politely until you have finished.
      pews, pew:
        text: >
          Only the backs stand clear, a long stride apart. Below, the kneeling cushions float at the ends of their
          strings like moored mines.
        responses:
          sit: It would come up to your neck.
          jump: You clear two at once. Several of the dead look as though they might have clapped.
      windowsills, windows, stained glass:
        text: >
          The saints are in it up to their ankles. One, who is shown walking on water, is having a very good century.
        magic:
          light: Red and blue go wobbling over the roof, and the whole queue turns its face up.
      aisle, water, ripples:
        text: Four feet of clear brown water over a red carpet. A perch is going up it at a bride's pace.
        responses:
          touch: Your ripples spread through the queue without troubling a single coat.
          swim: You would be pushing in.
  - id: garden
    name: the Garden
    text: >
      The raised beds are moored to posts and go up and down with the water table, so the leeks are sometimes overhead.
      Three beds by the path are yours to plant. A scarecrow in a cork jacket keeps watch over Mr Adeyemi's marrow,
      which has its own blanket. The compost heap takes the infirmary's used turnips, and can be heard on a still day.
    asides:
      - {if: element == nature, text: "A runner bean has taken hold of your cuff and wants to show you something."}
      - {if: week >= 9, text: "The beds are riding high. Someone has let out all the mooring ropes to the last knot."}
    exits: [yard, kitchen, byre, willow_ring]
    offers: [garden]
    workshop: [botany]
    forage: [nettle, turnip]
    also: [gardens, allotment, vegetable garden, farm, greenhouse]
    directions: {north: byre, east: willow_ring, in: kitchen}
    responses:
      smell: Turned earth and low tide, and a whiff of liniment off the compost.
      listen: Ropes creak. The cabbage bed nudges the bean bed, over and over, like a child wanting something.
    scenery:
      raised beds, beds, plots:
        text: >-
          Each is a tarred box with a load line. Yours are the three nearest the path, where everyone can see how you
          are getting on.
        responses:
          push: It drifts to the end of its rope. The carrots all lean back.
          climb: It tips, and you and a row of radishes consider each other's position.
        magic:
          grow: Every weed in it has a wonderful afternoon.
      leeks:
        text: At high water you can inspect them from below. They have been combed.
        responses:
          pull: The whole bed starts to come with it.
          taste: You nibble a tip. By tonight Mr Adeyemi will have heard about it from the leek.
      marrow, hortensia, blanket:
        text: Her name is Hortensia. The blanket is tartan, and has been let out twice.
        responses:
          touch: Tight as a drum and faintly warm. You have the feeling that you should have been introduced.
          lift: You get your arms round her. Across the Garden, a trowel stops.
          taste: There are things that a person is expelled for, and things that they are never found after.
        magic:
          grow: There is a creak, and a button flies off the blanket.
          speak: She does not give interviews.
      posts, mooring ropes, ropes: >
        Green string will not do, so the beds are tied up with ship's cable. One post has taken root and is in leaf.
      water table: Most places keep theirs underground.
      path: Duckboards, hinged. It is a different shape after lunch.
      cork jacket: The scarecrow's. It has been washed out to sea twice, and both times the fishing was poor for a week.
      runner bean, beans: >
        It climbs anything that keeps still for a minute. There is a rake up there, and somebody's bicycle clip.
      used turnips: They come down from the Infirmary in a covered barrow, wheeled slowly over the bumps.
  - id: byre
    name: the Byre
    text: >
      Warm, dim and loud with chewing. The school's web-footed cows have one side and off-duty familiars have the other,
      where they lie about in the hayrack comparing owners. Every stall has a card saying which end to worry about. Ms
      Haugen's chart of the wall-whale takes up the whole gable; it is drawn from reports, and has two tails to be safe.
    asides:
      - {if: not cared, text: "{familiar} goes straight over to the others, and after a moment they all look at you."}
      - {if: familiar == goose, text: "The cows stand up when {familiar} comes in."}
    exits: [garden, reedbeds]
    workshop: [zoology]
    also: [barn, stable, stables, cowshed]
    directions: {east: reedbeds}
    responses:
      smell: Hay, milk and wet duck, the last of these coming from the cows.
      listen: Twelve jaws, going round. They all stop when you listen, and start again when you give up.
    scenery:
      cows, cow, cattle, webbed feet:
        text: Brown, mild and splay-footed. They graze the bottom of the dyke with their tails in the air.
        responses:
          touch: She leans into it until you are holding up a fair part of a cow.
          push: She takes it for affection and pushes back. You are let out at the next mouthful.
          climb: You get astride. She walks you, with no ill feeling, towards the lowest beam.
          feed: A tongue like a wet doormat takes the hay and has a try at the cuff.
        magic:
          speak: >
            She has been thinking about one particular thistle since June, and is glad of the chance to go through it.
          lift: She rises an inch, and paddles.
      stalls, cards:
        text: FRONT, says the first card. BACK, says the next. The last stall looks empty, and its card says ABOVE.
        responses:
          open: You have the bolt half drawn when you think to look up, and you slide it home again.
      tails, two tails: >
        One is a fish's and the other is more of a guess. The second is pinned on, in case anyone ever gets a proper
        look.
      gable: It was built higher on purpose, when a new report came in.
      familiars, owners: >
        You gather that somebody's owner talks in their sleep, and that somebody else's is being given until Christmas.
  - id: willow_ring
    name: the Willow Ring
    text: >
      Nine willows stand round a patch of wet moss. Eight lean together, mingling their twigs. The ninth willow has
      grown with its back to them, at some cost to its trunk. In the centre is the asking stone, worn into a dip by
      generations of people being polite to the weather. Old Jory Moss is generally here, and takes a moment to pick out.
    asides:
      - {if: knows.willow_word, text: "The eight are discussing your hair. The ninth says it has seen worse, on them."}
      - {if: weather == gale, text: "With this much wind to talk with, they are all going at once."}
    exits: [garden, reedbeds]
    workshop: [druidism]
    forage: [willow_bark]
    also: [willows, grove, ring]
    directions: {east: reedbeds}
    responses:
      smell: Rain on its way, and rain that has just left.
      listen: Eight trees are whispering. From the ninth comes the sound of a tree not listening.
    scenery:
      eight willows, willows that lean together, twigs, branches:
        text: >
          Their twigs are so tangled together that a squirrel can go round all eight without being told anything new.
        responses:
          climb: You are passed from bough to bough, looked at, and set down where you started.
          listen: It is mostly about a poplar.
        magic:
          speak: They all stop. Then one says, "We were just saying how well you look."
          grow: They put out a yard of new twig and use it to point.
      patch of moss, wet moss:
        text: Deep enough to lose a hand in. Check before you sit that it is not the teacher.
        responses:
          touch: It fills your cuff with cold water, in a friendly way.
          lie: The sky goes by. When you get up, your shape stays behind and is slowly forgiven.
          taste: Cold flannel, with a beetle in it.
      trunk, bark, cost: >
        The ninth has wrung itself round like a dishcloth. It must have taken thirty years, and it has plainly enjoyed
        every one.
      dip, rainwater: >-
        So many people have sat in the dip that it fits all of them a little. A water boatman is going across it on
        business.
      weather, rain: >
        It is a little better mannered inside the ring. The rain comes down one drop at a time, leaving room.
  - id: reedbeds
    name: the Reedbeds
    text: >
      The reeds close over your head and the school stops being audible. The paths move, mostly at night, though you
      may catch one finishing. A signpost has been put on a swivel and does its best. Further in, a sunken punt has been
      roofed with thatch by someone who wanted to watch birds. Everything smells of bog myrtle and cold eggs.
    asides:
      - {if: ancestry == marshborn, text: "Your toes spread inside your boots. You know where that path is off to."}
      - {if: weather == fog, text: "A light is bobbing off to the left, being helpful. You have been warned about it."}
    exits: [byre, willow_ring, drowned_chapel]
    forage: [reed_pith, bog_myrtle, willow_bark, marsh_egg]
    also: [marsh, swamp, fen]
    directions: {down: drowned_chapel, out: willow_ring}
    responses:
      smell: Something sweet, like a clean shirt. Then you move your foot, and up come the eggs.
      listen: A dry hiss on every side. Far off, a bittern blows across the top of its bottle.
    scenery:
      reeds, stems, heads:
        text: Ten feet tall, and all alike. The ones behind you are standing closer together than they were.
        responses:
          push: They part easily, on more of themselves.
          pull: It comes up with a long slurp, and a yard of black root that wants to go back.
          hide: You are hidden at once. The difficulty here is being found.
        magic:
          burn: One feathery head flares and goes out. Every reed for a mile turns to see who it was.
          travel: You are somewhere else. It is identical.
      swivel:
        text: A ship's rowlock, greased every term. The signpost has worn it nearly through by changing its mind.
        responses:
          turn: You spin it. It slows, dithers and settles on NO.
      thatch: >
        Reed, naturally, so that the punt looks like everything else. Birds come from all over to nest in it and watch
        the watcher.
      birds, coot: A coot. Behind it, with a bit of patience, another coot.
      myrtle bushes, cold eggs, bubbles:
        text: >
          The bushes keep the midges off. The eggs are only gas, which the marsh lets up a bubble at a time when it
          thinks you have gone past.
        magic:
          burn: A bubble goes off with a blue pop, and you are a little shorter in the fringe.
      bobbing light, wisp: It comes out in fog and offers to show people the way. It has never said where to.
  - id: duelling_ground
    name: the Duelling Ground
    text: >
      A dry dock, with stone steps for the audience and wards chalked round the rim. Two thirds of every blow struck
      here goes into a stack of sandbags, which flinch. The champions' board hangs on the dock gates. Sergeant Drubb
      rakes the floor each dawn into perfectly straight lines and then has to watch people stand on them.
    asides:
      - {if: did.duel >= 2, text: "A second-year on the steps sees you and changes a number in a notebook."}
      - {if: week >= 11, text: "Most of the stack has gone to the wall. Those that remain look overworked."}
    exits: [yard, sea_wall]
    offers: [duel]
    also: [dueling ground, dry dock, arena, dock]
    directions: {up: sea_wall, west: sea_wall, out: yard}
    responses:
      smell: Singed wool, and the damp sand of a seaside where nobody is having fun.
      listen: The dock makes everything louder. You can hear yourself deciding not to sniff.
    scenery:
      dry dock, dock, sides: >
        It was built to hold a frigate. Depth marks run up the side, and duellists use them to say how high somebody
        flew.
      stone steps, steps, audience:
        text: The lowest three are known as the Splash. Regulars sit on the fourth, with a tea tray to hold up.
        responses:
          sit: The cold comes through at once. It is why the crowd here is so quick to its feet.
          climb: From the top, the people at the bottom look about evenly matched. They never are.
      wards, rim, chalk:
        text: Square white letters, all facing inwards. At one corner the Sergeant has had to go round a daisy.
        responses:
          touch: From outside, nothing. From inside, it is like leaning on a limpet.
          rub: You wet a finger, think about who drew them, and dry it again.
        magic:
          break: Two thirds of it goes into the sandbags. One of them gives you a look.
          dispel: A letter flickers. "One," says a voice from a long way off, and you stop before it gets to two.
      dock gates, gates:
        text: Oak, a yard thick and shut since the last ship. A sprig of samphire is growing out of the keyhole.
        responses:
          open: The sea is on the other side. It would be your first duel and everybody's last.
          push: They are being pushed already, from the other side, by an expert.
      lines, sand, floor, rake, dawn raking:
        text: Dead straight, from wall to wall. Behind you there is now a row of footprints, like a rude remark.
        magic:
          mend: Your footprints close up. Somewhere a sergeant feels, for no reason, that life is worth going on with.
      stack, blows: The blows are still in there. A bag that split last year punched the gardener.
      notebook, second-year: >
        The second-years keep the odds. Drips all start at a hundred to one, and that is against the sandbags.
  - id: sea_wall
    name: the Sea Wall
    text: >
      A mile long and a cart wide, with the sea at your boots on one side and the school's chimneys on the other. The
      wind takes anything you say to Tether, whose roofs you can see across the channel. There is a penny telescope
      for looking at them, and a memorial bench, facing inland at the request of the deceased.
    asides:
      - {if: week >= 4 and week < 9, text: "Down the landward face, water is running from the joints in long dark stripes."}
      - {if: week >= 9, text: "The path has a kink in it now. The white line goes along, steps a foot to the left, and carries on."}
    exits: [duelling_ground, tide_tower, mudflats, ferry_stage]
    also: [seawall, rampart, embankment]
    directions: {north: tide_tower, south: ferry_stage, west: mudflats, down: mudflats}
    responses:
      smell: The wind puts it up your nose for you. It is mostly kelp.
      listen: A slap on one side of you. On the other, and well below, somebody practising scales.
    scenery:
      sea, waves, water, channel:
        text: It is nearer than seems polite. Half a mile of it lies between you and Tether, going sideways at a run.
        responses:
          touch: You hardly have to bend.
          taste: It tastes like the school, only fresher.
          swim: The channel would have you past the lighthouse before you had finished gasping.
        magic:
          calm: A patch the size of a tablecloth goes smooth. A duck gets on it.
          soak: It is hard to tell whether that worked.
      chimneys:
        text: You could drop a pebble down any of them. A notice says that this has been thought of.
        responses:
          smell: Toast, from the Staff Room.
      wind:
        text: It has come from a long way off and is not stopping. Old hands talk out of the landward side of the mouth.
        responses:
          shout: A minute later, on the far shore, a tiny woman looks up from her washing.
        magic:
          speak: It repeats the last thing it was given, which is somebody in another country calling a dog.
      tether, village, roofs: >
        A hundred or so roofs, with the smoke lying flat. There seems to be a great deal of rope about for the number of
        boats.
      path, white line, cart track, kink: >
        A white line runs down the middle, for fog. Keep it between your feet and you will only be frightened.
      joints, stripes, landward face: >
        Ferns grow out of the joints. Ms Banerjee would be happier if they were a kind that liked it dry.
      deceased, request, horace tench: >
        Mr Tench looked at the sea every day for fifty-one years. His last words were "Well, that's that seen."
  - id: mudflats
    name: the Mudflats
    text: >
      At low water the sea goes out four miles and leaves this. It shines, ticks and wants your footwear. Lost boots
      stand about in ones, still pointing the way their owners were going. Samphire grows along the creeks, and beyond
      them lie the ribs of a wrecked collier, the Punctual. Keep the wall in sight; the tide comes back faster than it
      left.
    asides:
      - {if: ancestry == cragkin, text: "You sink further than other people, and have learned to keep moving."}
      - {if: fear == deep_water, text: "There is a weed-line on the wreck's mast. It is a long way above your head."}
    exits: [sea_wall]
    forage: [samphire, cockle, sea_glass, wreck_iron]
    also: [flats, beach, shore, mud flats]
    directions: {up: sea_wall, out: sea_wall}
    responses:
      smell: Like the underside of everything.
      listen: The ticking is ten million very small shellfish, shutting the door as you go by.
    scenery:
      mud, ooze:
        text: >
          Silver on top and black an inch down. It has the sky in it, and a fair amount of the fourth year's footwear.
        responses:
          touch: It takes your finger to the second joint and asks about the rest.
          taste: Gritty, salty and, you are sorry to find, not bad.
          dig: The hole fills as fast as you make it, and keeps the shape of a smile.
          jump: You go up with two boots on. It is some time before you can say that again.
        magic:
          shape: A small mud person stands up, looks at the distance to the wall, and lies down again.
          lift: A cartwheel of it comes up with a belch, showing a surprised worm.
      creeks, creek:
        text: They fill from behind, between you and the wall, without any noise. Look at them often.
        responses:
          swim: There are four inches in it. When there are more, you should be somewhere else.
      samphire clumps, green shoots: Fat green fingers, with no hand. It goes red in autumn, from the tips.
      ribs, timbers, mast, weed-line:
        text: Black oak, twice your height. Bladderwrack hangs from the very top, and it did not climb there.
        responses:
          climb: Six feet up you meet a limpet, and think about what it is expecting.
      footwear, owners: The owners all got home, on one leg or on a door. They are allowed to visit.
      tide, sea:
        text: A bright thread along the bottom of the sky. It is thicker than when you last looked.
        magic:
          foresee: You see this exact spot with a plaice going over it.
      wall: From out here it is a pencil line with chimneys. Hold up a thumb; if that covers it, start back.
      low water, water: What the sea has left lies about in saucers, each with one shrimp in charge.
  - id: ferry_stage
    name: the Ferry Stage
    text: >
      A finger of tarred planks, with gaps to keep you interested. Mrs Dunnage's ferry ties up here between crossings
      to Tether, where the older people wear lead boots and rope themselves to the shops. You have been told it is a
      local custom. A fare board lists what she will carry and for how much. The end bollard is where people sit to
      miss home.
    asides:
      - {if: bond.pim >= 15, text: "Mrs Dunnage lifts one finger from an oar. She has heard about you at length."}
      - {if: weather == fog, text: "Tether has gone. Someone over there is banging a saucepan to show where it was."}
    exits: [sea_wall, shop]
    also: [jetty, pier, landing stage, quay]
    directions: {up: sea_wall, east: shop}
    responses:
      smell: Tar, egg boxes and, when the wind is right, a railway.
      listen: The water clucks under the planks. Out in the channel, one rowlock needs oiling.
    scenery:
      planks, gaps, boards:
        text: Each gap is a little wider than a penny. The crabs underneath are thought to be very well off.
        responses:
          search: You put an eye to a gap. An eye is already there.
          jump: The whole stage nods, out to the end and back.
        magic:
          mend: Two planks shuffle together. The gap turns up again behind you.
          lift: A green halfpenny rises through a gap, with a crab hanging on. The crab wins.
      tether, village, shops, local custom: >
        You can just make out the high street. Somebody is coming down it hand over hand, with a basket.
      lead boots, older people, old people: >
        The lead boots have left a dent in every step, always in the same place.
      rope, ropes, mooring:
        text: >
          Mrs Dunnage ties up with one hand, behind her back, in a knot that nobody at the school has been able to look
          up.
        responses:
          pull: It tightens. So does Mrs Dunnage's mouth, wherever she is.
      oars, oar: Ash, with the grips worn to the shape of one particular pair of hands. Yours rattle in them.
      saucepan: Tether has no foghorn. It has a rota and a saucepan, and a bad winter wears out three saucepans.
      crossings, channel, water: >
        Twenty minutes with the tide. Against it, Mrs Dunnage says, it depends how much you talk.
      sea, waves, tide:
        text: For once it is below you, where it belongs. It goes by under the planks with an eye on your boots.
        responses:
          jump: You have one knee bent when Mrs Dunnage says, not loudly, that she charges for fishing out.
          swim: The channel would have you past the lighthouse before you had finished gasping.
          enter: You try it with one boot. It tries the boot, too, and you only just get it back.
          touch: It is so cold that it feels like being bitten.
      crabs: They sit in a row beneath the gaps, looking up, like bankers.
  - id: shop
    name: the Shop
    text: >
      The barge Reasonable Offer came over the wall in the Great Surge and Dot Sixsmith, who was aboard, opened for
      business where she landed. Everything is stowed for sea. The toffee is lashed down. There is a bran tub by the
      companionway for the reckless, and the ship's wheel is kept greased, with a jar beside it marked REFLOATING FUND.
    asides:
      - {if: week >= 4, text: "A locker has been brought up from the hold, and is in everybody's way."}
      - {if: money == 0, text: "Sixsmith listens to you walk in. \"No jingle,\" she says. \"Looking's free till the bell.\""}
      - {if: week >= 10, text: "She is the only person at Undersluice who reads the tide forecast and hums."}
    exits: [yard, ferry_stage]
    offers: [shop]
    also: [store, barge, tuck shop, reasonable offer]
    directions: {out: yard}
    responses:
      smell: Aniseed, paraffin and new string. Sixsmith watches you inhale, and lets it go this once.
      listen: >
        Everything on the shelves chinks gently from side to side, although the barge has not moved in nineteen years.
    scenery:
      toffee:
        text: One slab, the size of a paving stone, under four turns of rope. It is sold by the hammer blow.
        responses:
          taste: >
            "Licks are a farthing," says Sixsmith, and you put your tongue away.
          take: It has ridden out a force nine. You are not going to shift it.
        magic:
          break: A crack runs across it. "That's three ounces," says Sixsmith, "if anybody picks it up." Nobody does.
      companionway, ladder, hold:
        text: Seven steep steps, down to the stock. Each has a price on it, in case anyone should ask.
        responses:
          climb: >
            "Crew only," says Sixsmith. "Crew's a shilling."
      barge, hull, deck, reasonable offer:
        text: >
          Eighty feet long and sitting on what used to be the tennis court. Her anchor is out, to be on the safe side.
        responses:
          push: >
            "Thank you," says Sixsmith. "Every little helps."
        magic:
          lift: >
            One end of the deck creaks. Sixsmith has the wheel in both hands before it settles, and then pretends to be
            dusting.
          soak: A puddle forms under the bow. She looks at it for longer than you can bear.
      great surge, photograph: >
        A framed cutting shows the barge on top of a wave, above the chimneys. The small figure at the wheel is holding
        up a price list.
      stock, shelves, goods: Every jar has its own little hammock. `shop` shows what is for sale.
      reckless customers, bran: The reckless can be known by the bran up one sleeve.
      refloating fund: >
        The label has been renewed several times. The sum needed is on the back, and she has asked people not to turn it
        round.
      bell:
        text: It is rung at closing time, and every half hour, and for fog.
        responses:
          ring: >
            "Penny," says Sixsmith, before it has stopped.
      forecast, tide forecast: Pinned by the wheel. The highest tides have been given little ticks.
      wall: There is still a long scrape of the barge's green paint across the top of it.
      counter, till: A hatch cover on two barrels. There is a worn place where people lean, with a price beside it.
      anchor: It is hooked round the old net post of the tennis court, and has never dragged.
      jars: Aniseed, bootlaces, pins, and one marked WATER that chinks.

courses:
  - id: basics
    name: Basics
    text: Where things go when magic moves them, and how to fetch them back. Mrs Okonjo will wait.
    subject: basics
    teacher: okonjo
    place: long_room
    meets: monday morning
    core: true
    skills: [infusion, transportation, destruction]
    remarks:
      0: "A whole term was put into {name}. And where did it go?"
      50: "Things generally end up somewhere near where they were meant. Shall we try for the same room?"
      70: "Lovely, and mostly tidied away afterwards. Whose is the warm patch by the door?"
      85: "I went round after {name} every week and found nothing to put back. What am I to do with my Mondays?"
  - id: alchemy
    name: Alchemy
    text: Potions, canisters and the uses of salt, with Dr Fenn, who will mention the danger shortly afterwards.
    subject: alchemy
    teacher: fenn
    place: still_room
    meets: tuesday morning
    core: true
    skills: [alchemy, healing, cooking]
    remarks:
      0: "One would, in hindsight, have suggested another subject. Or another building."
      50: "Most of what {name} made stayed in the flask. One had meant to say something about the rest."
      70: "Sound work. One has on two occasions stood quite close."
      85: "One has cancelled the fifth ceiling. It should perhaps have been mentioned sooner that {name} is gifted."
  - id: deflection
    name: Deflection
    text: Wards, and which way to point them. Sergeant Drubb supplies the things to be kept off.
    subject: deflection
    teacher: drubb
    place: duelling_ground
    meets: wednesday morning
    core: true
    skills: [destruction, curses]
    remarks:
      0: "One: stops everything. Two: with the face."
      50: "One: ward goes up. Two: eventually. Three: drill in the holidays."
      70: "One: steady. Two: facing the right way. Three: no complaints. Four: don't let it go to your head."
      85: "One: did the drill right. Two: did it right again. Three: I have had the stopwatch framed."
  - id: notation
    name: Notation
    text: Reading spells, deeds and small print for exactly what they say. Good for decoding, and for arguments.
    subject: notation
    teacher: pell
    place: library
    meets: monday afternoon
    skills: [enchantment, curses]
    remarks:
      0: "{name} has written nothing of value. Strictly, has written something, and it is binding, and we are taking advice."
      50: "Adequate. That is to say, not inadequate. I would not go further without a semicolon."
      70: "A careful reader; or, better, a suspicious one."
      85: "I can find nothing to correct. Rather, I can find nothing. Rather: well done."
  - id: spirits
    name: Spirits
    text: How to address the dead, and get a useful answer. Taught by Miss Marchbanks and, unofficially, her aunt.
    subject: spirits
    teacher: marchbanks
    place: drowned_chapel
    meets: tuesday afternoon
    skills: [curses, transportation]
    remarks:
      0: "Has made less impression on the class than several members who are deceased. No, Aunt, I shan't put that."
      50: "Polite to the departed, if inclined to walk through them. Yes, Aunt, I've said."
      70: "Listens properly. The queue speaks well of {name}, and it has had time to form a view."
      85: "Outstanding. My aunt says the subject is in safe hands and she might take a weekend off. Aunt, do you mean it?"
  - id: transfiguration
    name: Transfiguration
    text: Casting one thing in the part of another. Maestro Zabala teaches disguise, scenery and how to spot both.
    subject: transfiguration
    teacher: zabala
    place: long_room
    meets: wednesday afternoon
    skills: [infusion, transportation]
    remarks:
      0: "I asked for a swan and was given a wet glove! Twelve weeks running!"
      50: "A dependable member of the chorus. The teapot still had fur, but from the gallery, who would know?"
      70: "Range! Attack! I sat on one of {name}'s chairs for an hour and never guessed the cabbage."
      85: "I wept, and with eyes I had only just put on. Bravo!"
  - id: divination
    name: Divination
    text: Forecasting, dowsing and telling one hand's work from another. Dr Nakamura already has your mark.
    subject: divination
    teacher: nakamura
    place: tide_tower
    meets: thursday morning
    skills: [infusion, healing]
    remarks:
      0: "Fog, persistent. Visibility nil. Parents, stormy, imminent."
      50: "Variable, three or four, occasionally correct. Improving slowly."
      70: "Fair, becoming good. Bright intervals lengthening by spring."
      85: "I had {name} down for seventy-two. I have had to sit on the stairs. Thank you."
  - id: mattery
    name: Mattery
    text: Stone, metal and crystal, and how to tell what they really weigh. Dr Crake expects you to lick things.
    subject: mattery
    teacher: crake
    place: salt_store
    meets: thursday afternoon
    skills: [alchemy, artificing]
    remarks:
      0: "Dense, dull and insoluble. I have gravel that takes an idea more readily."
      50: "Passes, by a margin I needed the good callipers to find."
      70: "Correct in 0.750 of cases. I am told it is customary to be pleased."
      85: "Error 0.000. I have checked the instruments, and then had them checked."
  - id: botany
    name: Botany
    text: Growing, gathering and cooking whatever has roots. Mr Adeyemi knows what they have all been up to.
    subject: botany
    teacher: adeyemi
    place: garden
    meets: friday morning
    skills: [herbalism, farming, cooking]
    remarks:
      0: "I don't repeat things, but the rhubarb has asked to be moved."
      50: "Means well. The onions were saying only the other day that they had expected much worse."
      70: "Very well thought of in the cold frames, and you know what they're like."
      85: "This mustn't go any further, but I have let {name} hold the marrow."
  - id: zoology
    name: Zoology
    text: Tracking, calming and doctoring the beasts of the marsh. Ms Haugen makes no exception for pupils.
    subject: zoology
    teacher: haugen
    place: byre
    meets: friday afternoon
    skills: [creature_care, healing]
    remarks:
      0: "Shies at everything. Would do better turned out in a quiet field for a year."
      50: "Slow to the halter but no vice. Bitten the usual amount."
      70: "Good coat, kind eye, works well in mud. Keep on the same feed."
      85: "Best in show. If I sight the whale, this is the one I want holding the other oar."
  - id: enchantment
    name: Enchantment
    text: Stitching borrowed qualities into things you wear and carry. Madame Lacey will have it unpicked.
    subject: enchantment
    teacher: lacey
    place: bindery
    meets: tuesday afternoon
    skills: [enchantment, infusion]
    remarks:
      0: "It has been a very brave term, dear. Unpick it."
      50: "Serviceable. It would do for gardening, after dark."
      70: "A nice flat seam and nothing showing that shouldn't. One could be seen in it."
      85: "I am wearing the scarf, dear. Out of doors. In front of people I know."
  - id: druidism
    name: Druidism
    text: Asking weather, trees and beasts for favours, and taking no for an answer. Old Jory Moss says little.
    subject: druidism
    teacher: moss
    place: willow_ring
    meets: thursday afternoon
    skills: [farming, herbalism, creature_care]
    remarks:
      0: Shouted. Rain noticed.
      50: Asks. Doesn't wait.
      70: Waits. Gets answers.
      85: Ninth willow asked after you.
  - id: artificery
    name: Artificery
    text: Contraptions that work once, built between the strokes of two engines. Ms Banerjee needs you to hold this.
    subject: artificery
    teacher: banerjee
    place: pump_house
    meets: wednesday afternoon
    skills: [artificing, destruction]
    remarks:
      0: "So the main difficulty is, well, we found most of the, has anyone at home got a magnet?"
      50: "Coming along, only do tighten the, before you, yes. That."
      70: "Really good hands, and the thing with the ratchet was, I've actually borrowed it, is that all"
      85: "{name} is an engineer. There, I finished one."

weathers:
  - {id: drizzle, name: drizzle, weight: 30, text: "A fine drizzle hangs about the school without troubling to fall."}
  - {id: rain, name: rain, weight: 25, waters: true, forage: -1, text: "It is raining, and every bucket in the building has its own note."}
  - {id: fair, name: fair, weight: 20, forage: 2, text: "The sun is out. Oilskins steam on their owners, and the seniors complain of the glare."}
  - {id: fog, name: fog, weight: 15, forage: -2, text: "Fog has filled the school to the top of the wall, like milk in a saucer."}
  - {id: gale, name: gale, weight: 10, waters: true, forage: 1, text: "It is blowing a gale. The gulls are going to work backwards, and all sorts of things have washed up."}

upheavals:
  - id: the_seep
    name: the Seep
    weeks: 4-5
    text: >
      The wall has begun to weep. By breakfast the Long Room is a swimming bath with a deep end, and the dining tables
      have been winched to the rafters with the porridge still on them. Until further notice, lectures will be given in
      the Drying Loft and meals taken in the Kitchen. The Provost's notice calls it "a seasonal moisture".
    ends: >
      The pumps have won, for now. The Long Room and the Dining Hall are open again and smell like the inside of a
      mussel. Two weeks' porridge is lowered and, after a short inspection, served.
    moved: {long_room: drying_loft, dining_hall: kitchen}
  - id: the_lockdown
    name: the Lockdown
    weeks: 8
    text: >
      A notice has been nailed to every door, including the cupboards. While Mr Pell's inquiry sits, curfew begins
      straight after the afternoon, the Mudflats are out of bounds, and anyone with business there may take it to the
      Reedbeds. Salt is rationed. Mr Bolo has put on a black armband and is seasoning the eel with remarks.
    ends: >
      The Lockdown is lifted, having caught two third-years and a cow. Evenings and the Mudflats are yours again. The
      prefects hand in their stools.
    moved: {mudflats: reedbeds}
    curfew: evening
  - id: wall_watch
    name: Wall Watch
    weeks: 10-11
    text: >
      From today the mornings go to sandbags, and morning classes will meet in the evening. The wards on the wall need
      weight, so each dawn they draw a little from everybody, to be returned. You get out of bed and meet the ceiling.
      All along the corridor people are taking the stairs a flight at a time and failing to open heavy doors.
    ends: >
      Wall Watch is stood down for the examinations, there being nothing left to fill. Classes return to the mornings.
      Your weight comes back while you are halfway down the stairs.
    classes: {morning: evening}
    trait: light_footed

students:
  - id: hattie
    name: Hattie Marlow
    text: >
      Has found two misprints in the textbooks. A good choice for a first term.
    pronouns: she
    attributes: {luck: 17, will: 15, intellect: 13, endurance: 12, charisma: 10, strength: 8, dexterity: 6, diplomacy: 4}
    element: light
    skills: {alchemy: 18, destruction: 15, healing: 14, infusion: 13}
    dice: {smart: 20, grit: 12, vigor: 10, charm: 8, tussle: 6, flight: 4}
    ranks: {basics: 1, alchemy: 2}
    fear: heights
    familiar: jackdaw
    familiar_name: Footnote
    ancestry: inlander
    electives: [notation, spirits, divination, mattery, botany]
  - id: osei
    name: Osei Brack
    text: >
      Carried stone until a block floated. Wins fights and is sorry afterwards.
    pronouns: he
    attributes: {strength: 17, endurance: 15, will: 13, diplomacy: 12, intellect: 10, dexterity: 8, charisma: 6, luck: 4}
    element: flames
    skills: {destruction: 18, artificing: 18, cooking: 14}
    dice: {tussle: 20, vigor: 12, grit: 10, smart: 8, flight: 6, charm: 4}
    ranks: {deflection: 2, artificery: 1}
    fear: ghosts
    familiar: goose
    familiar_name: Matron
    ancestry: cragkin
    electives: [notation, artificery, mattery, botany, zoology]
  - id: juniper
    name: Juniper Quill
    text: >
      Talked their way into this school, and out of the last. Keep from anything heavy.
    pronouns: they
    attributes: {charisma: 17, diplomacy: 15, intellect: 13, will: 12, endurance: 10, luck: 8, dexterity: 6, strength: 4}
    element: darkness
    skills: {enchantment: 20, curses: 16, infusion: 14}
    dice: {charm: 20, smart: 12, grit: 10, vigor: 8, flight: 6, tussle: 4}
    ranks: {enchantment: 2, transfiguration: 1}
    fear: crawlers
    familiar: ferret
    familiar_name: Alibi
    ancestry: lampling
    electives: [notation, enchantment, transfiguration, divination, zoology]
  - id: sedge
    name: Sedge Amaru
    text: >
      Grew up in a punt. Gets on with anything that has fur; people are harder.
    pronouns: she
    attributes: {dexterity: 17, luck: 15, endurance: 13, intellect: 12, will: 10, strength: 8, diplomacy: 6, charisma: 4}
    element: water
    skills: {herbalism: 16, creature_care: 16, farming: 14, transportation: 14}
    dice: {flight: 20, vigor: 12, smart: 10, grit: 8, tussle: 6, charm: 4}
    ranks: {druidism: 1, botany: 1, zoology: 1}
    fear: crowds
    familiar: otter
    familiar_name: Puddock
    ancestry: marshborn
    electives: [spirits, transfiguration, druidism, botany, zoology]
