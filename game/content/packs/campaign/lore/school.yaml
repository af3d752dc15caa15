# What everybody at Undersluice knows, and what can be seen from anywhere in it.
lore:
  - id: school
    facts:
      school, undersluice, this place: >
        Undersluice was a pumping station until somebody noticed that it had room for desks. It has three hundred
        pupils, one wall and a rota for the buckets, and it is eleven feet below the sea.
      below the sea, underwater, under water, sea level, built here, so wet, so damp, wet, damp: >
        The school stands on drained marsh, eleven feet below the sea. The wall keeps out most of it, the pumps put back
        the rest, and what is left over is the air.
      rowlocks, bed rowlocks, beds boats, bed boat, beds float, beds: >
        Every bed is a boat, in case the wall gives way in the night. They have been needed twice, and both times most
        people slept through it.
      drips: A Drip is a first-year, being small, wet and one of a great many. You are one.
      houses, sorting, sorted: There are no houses. It was tried, and one of them sank.
      founder, euphemia, dame sluice, founded: >
        Dame Euphemia Sluice founded the school in a flooded field, having been offered a hill for the same money. Her
        portrait is in the Dining Hall.
      motto, put it back: PUT IT BACK. Magic only moves things, so whatever you have, something else is doing without.
      k, missing k, letter k, took k, stole k, borrowed k: >
        Nobody has owned up to the K. Whoever has it left a luggage label promising it back by Tuesday, and did not say
        which.
      flood pole, pole: >
        The flood pole in the Yard has a painted ring for every time that the sea has come in. The top ring is a good
        way up.
      surge, great surge, flood, flooded: >
        Nineteen years ago the sea came over the wall in one night, bringing the Shop with it. Nobody drowned. That was
        when the Alderman was set to hold the wall down.
      tether, village: >
        Tether is the village across the channel. Its older people wear lead boots and rope themselves to the shops.
        Pupils are told that it is a local custom, and may not cross without a note.
      lead boots, custom, rope themselves: >
        The school says that the lead boots are a local custom. Tether says so too, in exactly the same words, and then
        asks whether you wanted anything.
      go home, end of term, holidays, christmas: Term lasts twelve weeks, and nobody goes home before the end of it.
      trunk, luggage: Your trunk is in the Dormitory, in the stern of your bed. You can `stow` things in it.
      water go, water goes: >
        Every drain runs to the Pump House, where two engines lift the water back over the wall. It takes about a day to
        return.
      other side wall, behind wall, beyond wall: >
        The sea, eleven feet higher than you are. Half a mile across it is Tether.
      built wall, old wall: >
        The wall was there before the school. Its masons signed their stones with little pictures, and one could only do
        ducks.
      alderman called, alderman name: >
        It is called the Alderman because it is short, very heavy and has sat in the same place for years.
      many pupils, many students, many people: >
        There are three hundred pupils. The Provost has counted them today, and will again.
      ferry, mainland, leave school: >
        Mrs Dunnage rows the ferry to Tether, where there is a train. She takes no pupil without a note, and she knows
        all the teachers' writing.
      bracelet, recall bracelet, die, dying, killed: >
        If you are badly hurt, your Recall Bracelet drops you on the Landing Bed in the Infirmary, through whatever is
        in the way. Nobody dies at Undersluice. It is mostly embarrassing.
      familiar: >
        A familiar is an animal that has picked a pupil and means to see it through. Yours is {familiar}. `care` for it,
        and it will do you a good turn when you are stuck.
      oilskin, uniform: >
        The uniform is a yellow oilskin, with your name across the shoulders so that it shows from above.
      buckets, bucket rota, leaks: >
        Every leak has a name and a bucket, and every bucket has to be emptied by dark. The rota is in the Yard. It will
        find you.
      eel, food, meals: >
        Eels come through the school of their own accord, so Mr Bolo gets them for nothing. He knows ninety ways of
        cooking them, and they all taste of eel.
      ships, coal ship, propeller: >
        The sea is higher than the roofs, so the ships go by overhead. After a week or two you stop ducking.
      commission, commissioners, drainage: >
        The Drainage Commission owns the wall, from a dry office a long way inland. Cosmo's father is on it.
      headmaster, headmistress, principal, head teacher, in charge, runs school: >
        Provost Gannet is head of the school. Her desk is upstairs in the Library, and she says "Good evening" at all
        hours.
      good evening: >
        The Provost says "Good evening" at any time of day. It is generally thought to be a joke, although she has never
        been seen to enjoy it.
      prefect, sprake: >
        Prefects have a badge, a stool and the power to give demerits. The keenest is Ottoline Sprake, who tests
        oilskins with a watering can.
      seniors, older pupils, fifth years, second years: >
        The seniors have the armchairs, the dry towels and very little to say to Drips. It wears off in about four
        years.
      pask: Pask is a fifth-year who has won the Dented Cup three times running, and knits between bouts.
      gorringe, fanshawe: Gorringe and Fanshawe are fifth-years. You will know them by the way the corridor clears.
      dented cup, duelling club, dueling club: >
        Sergeant Drubb's Duelling Club fights for the Dented Cup, which every winner may hit once with a mallet. Win in
        weeks three, five and eight, and you meet Pask.
      leif, l solheim: >
        Leif Solheim was Ragna's brother. He won the Dented Cup six years ago, and his name is on the champions' board,
        rubbed brighter than the rest. He was lost off a trawler.
      priya, meera, kavita, sunita, raos: >
        Priya, Meera, Kavita and Sunita are Anjali Rao's elder sisters. They were all here before her, and won
        everything.
      wilkins, private wilkins: >
        Private Wilkins is a sandbag in a tunic. Sergeant Drubb's classes have been failing to keep him dry for nineteen
        years.
      ibid, tortoise: Ibid is Mr Pell's tortoise. He has the warmth of Mr Pell's left foot, on loan until he says when.
      hester, aunt: Miss Marchbanks's Aunt Hester taught Spirits until her death, and has not let it stop her.
      hortensia, marrow: Hortensia is Mr Adeyemi's marrow. She has her own blanket, and is going to the county show.
      old punctual: Old Punctual is the Long Room bell. It could be heard in Tether until somebody took its voice.
      patience, spite, pumps, engines: >
        Patience and Spite are the two beam engines in the Pump House. Patience has never missed a stroke. Spite runs
        only when told that she can't.
      wall whale, whale: >
        The wall-whale is said to come in on foggy nights and scratch itself along the wall. Ms Haugen has a chart of it
        in the Byre, and has never seen one.
      eyebrows: Dr Fenn's eyebrows went somewhere during an experiment. By the first law, something has them.
      ghosts, haunted: >
        The ghosts keep to the Drowned Chapel, where they are queuing. They see nothing, hear everything and do no harm
        unless you push in.
      ninth willow: The ninth willow has not spoken to the other eight for thirty years. Nobody knows what was said.
      bilge, newspaper, school paper: >
        The Bilge is the school paper, which Zuleika edits. It is printed in the Bindery on Thursday evenings, and
        `paper` shows the latest.
      clubs, societies, mudlarks, pudding society: >
        There is the Duelling Club, The Bilge on Thursday evenings, the Mudlarks on Saturday mornings and the Pudding
        Society on Sunday evenings. Meetings go into your `journal`; when one is on, `join` it.
      eel night: On the Saturday of week three the eels migrate through the school, and have right of way.
      regatta, lantern regatta: On the Saturday of week seven the beds are raced, lit with light saved from June.
      giving back: On the Sunday of week eleven everything borrowed is returned, with a speech.
      magic, laws, first law: >
        Magic moves things, such as heat, weight and colour, and never makes or destroys them. Light a candle and your
        tea goes cold.
      blue salt, salt: A quality put into salt sleeps there until the salt is wetted. Loaded salt turns blue.
      turnips: A hurt cannot be cured, only moved, and the school moves them into turnips.
      wands: >
        A wand draws and throws anything that you could lift. For anything greater you must go in person and use your
        bare hand.
      broom, broomstick, flying, dragons, unicorns: There is nothing of that sort at Undersluice. It would get damp.
      sport, games, slosh, football: >
        The school game is slosh, which is played with a wet sponge and no hands. Anybody may change the weight of the
        sponge at any time.
      toilet, bathroom, lavatory, loo, washroom, bath: >
        Along the passage from the Dormitory. It is the one place in the school where the water is supposed to be.
      bursary, bursar, fees: The Bursary is a window with a blind, from which long brown envelopes come.
      staff room: The Staff Room is behind a door with no handle on your side. It smells of toast.
      secret passage, treasure, hidden: >
        Most things here have something behind them. `search` whatever `look` lists, or try a spell on it.
      horace tench, tench: >
        Horace Tench kept the wall for fifty-one years. His memorial bench faces inland, at his own request.
  - id: alderman_in_place
    if: date < 10
    facts:
      alderman, nine tonnes, brass block: >
        The Alderman is a block of brass the size of a loaf, with nine tonnes of weight put into it. It sits in the
        Weigh Room and holds the sea wall down. People pat it for luck.
      stole alderman, took alderman, stolen, stole, theft, thief, mystery, crime, suspects: >
        Nothing has gone missing so far, apart from a K. If it is a case you want, keep your eyes open and give it a
        week or so.
      key: The Weigh Room door locks itself from six until eight. The Provost has one key, and Mr Mudge the other.
  - id: alderman_robbed
    if: date >= 10
    facts:
      alderman, nine tonnes, brass block: >
        The Alderman held the sea wall down, until the Wednesday of week two, when it was found to weigh as much as a
        bun. The door had been locked all night. Nine tonnes must be somewhere.
      bun, currant bun: The bun was only borrowed, to weigh the Alderman against. It won.
      stole, stolen, theft, thief, culprit, suspects, suspicious: >
        Everybody has a theory about who took the Alderman's weight, and no two are alike. Your `casebook` has what you
        can actually show.
  - id: wall_sound
    if: week < 4
    facts:
      wall, sea wall, wall safe, wall hold: >
        The wall is a mile long and holds back eleven feet of sea. Dr Crake's survey says that it is perfectly safe. The
        beds are boats all the same.
  - id: wall_crafts
    facts:
      craft wall, crafts wall, help wall, helps wall, save wall, mend wall: >
        Alchemy, artificery, enchantment, druidism, stone refining and cooking each make something for the wall.
        `wall` lists them, and says what can be done this week.
  - id: wall_failing
    if: week >= 4
    facts:
      wall, sea wall, wall safe, wall hold: >
        The wall has begun to let in, and is weaker every day. Ms Banerjee chalks its strength on the Pump House door,
        and takes whoever turns up to help.
  - id: surroundings
    scenery:
      sea, ocean, waves, tide, channel:
        text: It is on the other side of the wall, grey, patient and a good deal higher than your head.
        responses:
          jump: >
            You think about the cold, the current and the form that Nurse Tarbuck would have to fill in, and stay on
            this side of it.
          swim: The channel would have you past the lighthouse before you had finished gasping.
          enter: It spends all its time trying to get to you. There is no need to meet it halfway.
          listen: A long breath in, and a long breath out, just behind everything else.
          smell: You stopped being able to on the first afternoon.
          taste: Lick anything. It is the same.
          throw: The sea takes it without comment, and will be bringing it back.
      water, puddle, drip, leak, damp:
        text: There is some within reach, as there is everywhere at Undersluice. It is on its way to a bucket.
        responses:
          jump: Both feet. It goes up the inside of your oilskin, and is worth it.
          swim: You go through it twice, the second time for pleasure.
          touch: Wet. You had suspected as much.
          drink: It is about one part sea to three parts roof.
          taste: Salt, and slates.
          listen: Plink. Then, just as you have given up, plink.
      bucket, pail:
        text: The nearest is two thirds full, and has the name of its leak painted on the side.
        responses:
          take: It is on duty.
          fill: You empty it down the nearest drain and put it back. The drip had waited.
          attack: You kick the bucket. It is less final than you had heard.
      sky, clouds, sun, weather, fog, wind, air: >
        What the wall leaves of the sky is about the size of a tea tray, and generally has something coming out of it.
        `time` says what.
      rain, drizzle: Indoors or out, it comes down at much the same rate. Indoors it is better organised.
      moon, stars: They come up over the wall about two hours after the rest of the country has had them.
      ships, steamer, boats:
        text: Sooner or later one goes by, above the chimneys, with somebody at the rail looking down at you.
        responses:
          wave: A long way up, a handkerchief answers.
      gulls, seagull, birds:
        text: There is always one, on something, looking at whatever you might be about to eat.
        responses:
          feed: You would never be alone again.
      rafters, beams, ceiling, roof: >
        Anything overhead at Undersluice is tarred, numbered and dripping. You look until some of it goes in your eye.
      floor, ground:
        text: It slopes a little towards a drain, like every floor in the school.
        responses:
          search: You find a wet pencil, and the drain.
          sit: You get up again with a dark patch.
          lie: It is like lying on a flannel.
      wall, sea wall: Whichever wall you look at has a brown line along it, with a date.
      school, buildings, chimneys: >
        Black brick and tall chimneys, at the bottom of what looks very like a dry dock. It was built to pump water, and
        has never really stopped thinking about it.
      lamp, lamplight, light: >
        The school rents its lamplight by the day from a town down the coast. It arrives a little tired.
      oilskin, uniform, clothes, coat, sleeve, cuff, hood:
        text: >
          Yellow, stiff and made for somebody you may one day be. Your name is across the shoulders, so that it shows
          from above.
        responses:
          take_off: You would be wet through before you had found a peg.
          wear: You have not had it off since the ferry.
          smell: Linseed, and the last three owners.
      boots, shoes, feet, socks:
        text: Wet outside and, since about ten minutes after you arrived, wet inside.
        responses:
          take_off: You tip out what has collected, and put them back on.
      bracelet, recall bracelet, wrist:
        text: >
          A plain band, snug on the wrist and always slightly warm. If you come to grief, it drops you in the Infirmary.
        responses:
          take_off: Nurse Tarbuck closed it with pliers.
          use: It works by itself, when you are hurt enough. You would rather it didn't.
          pull: It pulls back, in the direction of the Infirmary.
      face, hair, reflection, mirror: >
        You find yourself in the nearest wet surface. The damp has done something to your hair that you had better get
        used to.
      pupils, people, students, seniors, crowd, everyone, others, children: >
        Yellow oilskins, in all sizes, going somewhere with their heads down. `who here` names the ones that you know.
      drain, gutter, pipes: Everything runs to the Pump House in the end. This is some of it on its way.
      desk, table, chair, bench, seat, furniture:
        text: >
          School furniture is screwed down or else made to float. Initials have been cut in it wherever there was room.
        responses:
          sit: You sit. The damp comes through at about the count of ten.
          search: Underneath is a toffee, from some time ago.
      horizon, lighthouse, distance, mainland: >
        From most of the school the horizon is the top of the wall. From the top of the wall there is a real one, with a
        lighthouse on it.
      fish, eels, crabs, frogs:
        text: There is generally something looking out of the nearest drain. It goes in when you bend down.
        responses:
          catch: It has been dodging pupils since before you were born.
      seaweed, weed, moss, slime, mould, barnacles, mud:
        text: It grows on anything that keeps still for a term, and on one or two of the staff.
        responses:
          touch: It comes with you.
      grass, flowers, plants, weeds, trees: >
        What grows here has had to learn to like salt. It looks as if it is still trying.
      stones, pebbles, rocks, bricks:
        text: Black, wet and older than anybody. There are plenty more where they came from.
        responses:
          throw: You weigh up the throw, the windows and the demerit, and put it back.
      window, view, glass:
        text: It is streaming on both sides. Through it you can make out the wall, and some weather.
        responses:
          open: It has swollen shut, which saves anybody deciding.
      stairs, steps, staircase: >
        Stone, dished in the middle, with a small waterfall down one side. `exits` says where you can get to.
      cobwebs, spider, dust, shadows, corner: The spiders here spin at a slope, so that it runs off.
