scenes:
  - id: life_hat_from_a_ship
    title: From Above
    gist: A hat with a stuffed grebe on it blew off a steamer, and its owner waved a purse.
    kind: everyday
    at: [yard, garden, sea_wall, duelling_ground]
    who: anyone
    text: >
      At high water the steamers go by above the chimneys, and the passengers come to the rail to look down at the
      school. Today one of them leans too far. Her hat comes off, sails over the wall and settles at your feet.

      It is two feet across and has an entire stuffed grebe on it. High above, a tiny figure is waving a purse. The
      steamer is doing six knots and will be past the end of the wall in about a minute. {who} has picked up the hat
      and is, without really meaning to, trying it on.
    asides:
      - if: weather == gale
        text: >
          In this wind it will be like trying to post a letter into a passing train.
      - if: who == wren
        text: >
          "Great crested," says Wren, from underneath. "Adult. Badly done. It never looked like that about anything."
    choices:
      - label: Skim it back
        also: [throw the hat back]
        check: dexterity hard
        pass:
          text: >
            You take three steps and let go. It climbs, banks round the funnel, and lands on her head, the right way
            round. The whole promenade deck applauds, and fourpence comes down wrapped in a menu.
          money: 4
          deed: triumph
        fail:
          text: >
            It goes up beautifully, stops, and returns along the same line. The grebe gets you just over the eye.
          bond: {who: 1}
          hp: -1
      - label: Help the grebe up
        also: [make the hat fly]
        tag: lift
        pass:
          text: >
            The grebe, which has not flown since it was stuffed, toils up to the ship with the hat hanging underneath.
            The lady screams, but she pays.
          money: 3
          bond: {who: 2}
        fail:
          text: >
            The grebe takes off strongly in the wrong direction with the hat, and for the first few yards with {who}.
            It is last seen heading south for the winter.
          deed: blunder
      - label: Strip it for parts
        also: [keep the hat, take the feathers]
        text: >
          There are yards of good silk in it, on a wire frame. The figure at the rail has stopped waving and has
          borrowed a telescope.
        give: [silk_thread, copper_wire]
        bond: {who: -1}
      - label: Tell {who} that it suits
        also: [it looks good on you]
        text: >
          The awful thing is that it does. {who} curtsies to the steamer and wears it until a teacher says something.
        bond: {who: 3}
    scenery:
      hat, grebe, steamer: >
        Two feet of straw and a whole grebe, which looks as though it had been expecting to end up in water.

  - id: life_bucket_rota
    title: Your Name Is on the List
    gist: You and {who} had the bucket rota. Number thirty-one is always full, with nothing above it.
    kind: everyday
    at: [yard, dormitory, dining_hall, long_room]
    who: anyone
    text: >
      The bucket rota has come round to you and {who}. There are fifty-two buckets on your stretch, each under its own
      drip. You empty them into a bigger bucket, which goes to the pumps, which put it over the wall, from where it
      comes back.

      Number thirty-one is different. It stands by itself in a corner with nothing above it, and it is always full.
      The rota says, against thirty-one, in several generations of handwriting, "Just empty it." {who} has stopped
      beside it and is looking in, and then up, and then in.
    asides:
      - if: week >= 5
        text: >
          There were half as many buckets on this stretch at the start of term. Some of the new ones are saucepans.
      - if: element == water
        text: >
          It is fresh water, you can tell from here, and it has come a long way.
    choices:
      - label: Find out where it comes from
        also: [investigate the bucket]
        tag: reveal
        target: water
        manner: snoop
        pass:
          text: >
            Scratched under the rim are some terms. Sixty years ago a pupil arranged to take the drip from over her
            mother's bed, ninety miles away, "till the roof is seen to". You empty it rather more carefully than the
            others.
          essence: 1
          set: life_bucket_thirty_one
          bond: {who: 2}
        fail:
          text: >
            You put your head in to see. When you take it out again the bucket is empty, you are soaked to the waist,
            and {who} ticks it off.
          status: wet
          deed: snoop
      - label: Do the round at a run
        also: [empty the buckets quickly]
        check: endurance medium
        pass:
          text: >
            Two in each hand, and no slopping. You finish before the first one has a quarter of an inch in it, so that
            for one moment the whole stretch is empty at once. A passing teacher stops to listen.
          points: 1
          bond: {who: 1}
        fail:
          text: >
            You put a foot in number twelve and wear it as far as number nineteen, where you meet the big bucket
            coming the other way.
          hp: -2
          status: wet
      - label: Move the water without the buckets
        check: transportation 24
        pass:
          text: >
            You stand in the middle and conduct. Fifty-two ropes of water rise, plait themselves and go off to the
            pump house at head height. {who} sits on the big bucket and eats an apple.
          bond: {who: 4}
          deed: help
        fail:
          text: >
            You move the buckets without the water. It stands there in fifty-two neat shapes for nearly a second.
          bond: {who: -2}
          deed: blunder
      - label: Just empty it
        text: >
          You do. When you look back from number thirty-two, it has a leaf floating in it, of a kind that does not
          grow here.
        bond: {who: 1}
    scenery:
      number thirty-one, rota: >
        It is full to the brim, under a ceiling as dry as a biscuit. The water in it is very slightly rocking.

  - id: life_fog_in_the_yard
    title: Soup
    gist: You got lost in the fog, with fourteen people following you.
    kind: everyday
    at: [yard, garden, sea_wall, duelling_ground]
    if: weather == fog
    who: anyone
    weight: 25
    embodies: {dark: distant}
    text: >
      The fog is so thick that it has been rubbed smooth where people go through it. You set out to cross an open space
      no bigger than a tennis court, and after five minutes you have not come to anything.

      Someone takes hold of the back of your coat. It is {who}, who is relieved to have found a person who knows the
      way. Someone else has hold of {who}. From the coughing, there are about fourteen of them, including at least one
      member of staff, and they have all stopped talking so as not to distract you.
    asides:
      - if: ancestry == lampling
        text: >
          The embarrassment of it has set you glowing, and that brings in six more.
      - if: familiar == toad
        text: >
          {familiar} is facing firmly to the left, like a small damp compass.
    choices:
      - label: Lead on with confidence
        also: [keep walking]
        check: luck medium
        pass:
          text: >
            You walk straight ahead with your chin up and strike a doorknob with your navel. It is even the right
            door. The member of staff, filing past, says that it is a pleasure to see someone with a sense of
            direction.
          points: 1
          deed: brave
        fail:
          text: >
            At last you come up behind someone who seems to know where he is going, and gratefully take hold of his
            coat. You have all been round several times before you recognise his cough as the one from the back.
          hp: -1
          bond: {who: 2}
      - label: See where you are about to be
        tag: foresee
        pass:
          text: >
            In ten seconds you are going to fall over a wheelbarrow. You go round it. By avoiding one accident after
            another you steer the whole procession to shelter.
          bond: {who: 2}
          essence: 1
        fail:
          text: >
            You get a vivid picture of yourself lying in a drain, and step smartly aside, into it.
          hp: -2
      - label: Ask the fog to move along
        check: charm 8
        magic: true
        subjects: druidism
        pass:
          text: >
            It had only stopped because nobody said otherwise. It lifts to a height of six feet and begins to drip.
            Fifteen people are revealed in a spiral, four yards from where they started.
          weather: drizzle
          deed: triumph
        fail:
          text: >
            It is touched to be spoken to, and comes closer.
          status: wet
          bond: {who: -1}
      - label: Admit that you are lost
        text: >
          The news is passed back down the line. A voice from the far end says that it has a packet of biscuits, and
          you all sit down where you are.
        deed: own_up

  - id: life_gale_laundry
    title: Sheets to the Wind
    gist: A squall filled a sheet and towed {who} down the yard, trailing the clothes line.
    kind: everyday
    at: [yard, garden, drying_loft, dormitory]
    if: weather == gale or weather == rain
    who: anyone
    tense: true
    weight: 16
    embodies: {heights: distant}
    text: >
      Somebody has left the sheets out, and a squall has come over the wall like a bull over a gate. You and {who} are
      the nearest, and are sent.

      You get eleven in. The twelfth is a double, from the staff wing, and {who} has just taken it by two corners when
      it fills. There is a crack like a gun. {who} goes down the length of the yard on both heels, leaving two lines,
      heading for the flood pole, the gate and, after that, the county. The clothes line is paying out beside your
      foot.
    asides:
      - if: during.wall_watch
        text: >
          At present weights, the heels are not even touching.
      - if: who == pim
        text: >
          "Sorry," calls Pim, going away. He has, you notice, trimmed the sheet like someone who has seen this happen
          to relatives.
    choices:
      - label: Stamp on the line
        also: [grab the line]
        check: strength medium
        pass:
          text: >
            It comes taut and hums. {who} rises to the height of the gutters and stays there, perfectly steady, and
            you wind in hand over hand. The sheet is the only really dry one the school has had this year.
          bond: {who: 4}
          deed: help
        fail:
          text: >
            It takes a turn round your ankle. The two of you go through the yard like a kite and its tail, and are
            stopped by the shop.
          hp: -3
          bond: {who: 2}
      - label: Take the wind out of it
        also: [calm the wind]
        tag: calm
        target: things
        pass:
          text: >
            The sheet sags and lies down over {who} like the end of an inquest. You have put the wind in a pillowcase,
            where it can be heard for hours, going round.
          bond: {who: 3}
          essence: 1
        fail:
          text: >
            You calm {who}, who sails off through the gate with a peaceful smile, and has to be collected from the
            rhubarb.
          bond: {who: -1}
          hp: -1
      - label: Shoot a hole in it
        check: destruction 20
        pass:
          text: >
            One neat hole, dead centre. The sheet whistles, slows and sets its passenger down. You are charged a penny
            for the darning, and think it cheap for such a shot.
          bond: {who: 3}
          money: -1
        fail:
          text: >
            You make two holes, side by side. The sheet tears loose, wraps itself round a prefect and runs about the
            yard moaning, and there is a complaint from the chapel.
          demerits: 1
          deed: blunder
      - label: Shout "Let go!"
        text: >
          This had not occurred to {who}, who does it over the one really deep puddle. The sheet goes on to a new life
          at sea.
        bond: {who: -1}

  - id: life_puddle_ball
    title: Slosh
    gist: You were sent on in a game of Slosh, just as the other side made the sponge as heavy as a flagstone.
    kind: everyday
    at: [yard, duelling_ground]
    blocks: [lunch, afternoon, evening]
    who: anyone
    text: >
      Slosh is played with a wet sponge and no hands. The sponge may be made heavier or lighter by anybody at any
      time, and that is the whole of the rules. The second-years are four up against the Drips, and have just carried
      off a first-year who headed it at the wrong moment.

      "You'll do," says {who}, and you are on. The sponge is coming down out of the sky towards you. It is drifting
      like thistledown, but the second-year captain has her wand behind her back and is standing on a flagstone that
      has started to float.
    asides:
      - if: knows.unburden
        text: >
          You know just where she has got that weight from, and roughly how long she can hold it.
      - if: flag.life_snores
        text: >
          "Come on, Foghorn," shouts someone on your own side. It seems to have stuck.
    choices:
      - label: Send the weight back as you kick
        also: [kick the ball]
        check: vigor 8
        magic: true
        subjects: [basics, mattery]
        rushed: true
        pass:
          text: >
            She loads it, you unload it, and her flagstone drops six inches with her on it. You catch the sponge on
            the volley. It goes between the two buckets with a noise like a kiss, and you are carried twice round the
            pole.
          bond: {who: 3}
          deed: triumph
        fail:
          text: >
            You kick, with all your heart, a sponge weighing as much as a flagstone. It does not move. You go round
            it.
          hp: -3
      - label: Dummy, and let it land
        also: [fake a kick]
        check: intellect medium
        pass:
          text: >
            You wind up hugely and step over it. It goes a foot into the cobbles. While the second-years are digging,
            {who} points out that their goal is unattended and that nothing in the rules says there is only one
            sponge.
          bond: {who: 2}
          essence: 1
        fail:
          text: >
            You leap aside with a knowing look. It lands like a snowflake and is tapped in by a boy eating a sandwich.
          bond: {who: -2}
      - label: Soak it as it reaches her
        tag: soak
        pass:
          text: >
            You flick it on to the captain, and add a bathful. Play is suspended while she is wrung out. Someone
            who had twopence on that happening is so moved that you get the winnings.
          money: 2
          deed: show_off
        fail:
          text: >
            You add the water a little early, while it is still directly overhead.
          status: wet
      - label: Volunteer to be a goalpost
        also: [be the goalie]
        text: >
          The bucket is glad of the rest. You are hit twice, and both times it is agreed to have been in off you, for
          your side.
        bond: {who: 1}
        hp: -1
    scenery:
      sponge: It is drifting down like thistledown. That is no guide at all to how it will arrive.

  - id: life_seep_punt
    title: The Short Way Round
    gist: You and {who} were punting a door down a flooded passage when, over the stairwell, it began to sink.
    kind: everyday
    if: during.the_seep
    at: [yard, library, dormitory]
    who: anyone
    tense: true
    weight: 20
    embodies: {deep_water: present}
    text: >
      The low passage has flooded, and a door has been put on it as a ferry. You are halfway across with {who}, poling
      with a window pole, when the pole stops finding the bottom.

      You are over the stairwell. The steps go down under the door, green, then brown, then not at all. A noticeboard
      is still on the wall down there, with the netball list waving on it. The door has begun to turn in a slow
      circle, and to take in water through the letter box. The far side is five yards away.
    asides:
      - if: fear == deep_water
        text: >
          There are two more floors below that. You have walked on them. It is much worse than if you had never seen
          the bottom at all.
      - if: who == cosmo
        text: >
          "One is perfectly relaxed," says Cosmo, who has taken hold of the knocker with both hands.
    choices:
      - label: Paddle with the pole, gently
        also: [row across]
        check: will medium
        pass:
          text: >
            You look at the far side and at nothing else. Left, right. {who} sits on the letter box. The door noses in
            at last, and you step ashore and say something about the weather in nearly your usual voice.
          bond: {who: 3}
          add: {life_nerve: 1}
        fail:
          text: >
            You look down, and a long way below something that is probably a coat looks up. You stand, to get further
            from it. Doors are not made for that.
          status: [wet, fear]
          bond: {who: 1}
      - label: Cross the five yards by magic
        tag: travel
        pass:
          text: >
            The five yards are over before you have got your balance. The door bumps the step, and you get off as if
            you had meant it.
          bond: {who: 2}
          essence: 1
          add: {life_nerve: 1}
        fail:
          text: >
            It is now fifteen yards. You swim most of them, pushing the door, with {who} on it like a parcel.
          hp: -1
          status: wet
      - label: Dive for what is on the stairs
        check: endurance hard
        pass:
          text: >
            Since you are going to get wet anyway. The cold shuts on your head like a book. On the half-landing is a
            heap of everything the flood has swept out of the corners, and you come up with a fistful and tow the door
            in.
          money: 4
          give: sea_glass
          deed: brave
          add: {life_nerve: 1}
        fail:
          text: >
            You come up under the door. {who} hears knocking and, being well brought up, opens it.
          hp: -4
          status: wet
      - label: Ring the bell and wait
        also: [call for help]
        text: >
          It still works. After a while a fourth-year comes by in a hip bath, and charges a penny for salvage.
        money: -1

  - id: life_bed_adrift
    title: The Leeks Are Leaving
    gist: Mr Adeyemi's leek bed slipped its mooring and made for the reeds.
    kind: everyday
    at: garden
    cast: adeyemi
    text: >
      The raised beds are moored because of the spring tides, and this morning's has been over the path. When you come
      round the shed, bed six has slipped its painter and is making for the reeds with all the leeks aboard, standing
      in rows like a regiment going overseas.

      "It's the parsnips' doing," says Mr Adeyemi, running up with one arm in his jacket. "They've been on at them since
      June. Travel, they say, see the world. Never been anywhere themselves." The gap is already six feet of brown
      water. The rope is trailing just out of reach.
    asides:
      - if: takes.botany
        text: >
          You thinned those leeks yourself. You had thought they seemed restless.
      - if: weather == gale
        text: >
          They have the wind behind them, and the tall ones at the back are acting as a sail.
    choices:
      - label: Jump for it
        check: dexterity medium
        pass:
          text: >
            You land between two rows without bruising a leaf, and paddle home with a seed label. There is a stowaway
            turnip, which Adeyemi says you had better take, as it can never hold its head up here again.
          bond: {adeyemi: 3}
          give: turnip
        fail:
          text: >
            You land on the edge, and the bed tips you off and sails on. But the splash washes it into the bank.
            "They'll dine out on that," says Adeyemi, looking at the leeks.
          status: wet
          hp: -1
          bond: {adeyemi: 1}
      - label: Have them put down roots
        tag: grow
        pass:
          text: >
            White roots go through the planking and into the mud, and the bed brings up like a ship at anchor.
            The overspill does the whole garden good.
          bond: {adeyemi: 2}
          growth: 1
        fail:
          text: >
            The tops grow instead. With six feet of canvas set, bed six goes off at a spanking pace and has to be
            fetched from Tether.
          bond: {adeyemi: -2}
      - label: Lower the water at the sluice
        check: farming 20
        pass:
          text: >
            You pull the third board, the one that drains the celery trench. The bed slows, turns, and is drawn back
            to its own berth stern first. "Not a word," Adeyemi tells it. "We'll talk later."
          points: 1
          bond: {adeyemi: 2}
        fail:
          text: >
            You pull the second board. Beds four, five and seven lift gently and set out after their friend.
          status: wet
          bond: {adeyemi: -1}
      - label: Say they will be back when they are hungry
        also: [leave them, do nothing]
        text: >
          "That's what I said about the chard," says Adeyemi. He goes for the long rake, and you hold his jacket.
    scenery:
      bed six, painter: It is making about two knots. The leeks at the back have not looked round.

  - id: life_slug_patrol
    title: By the Pint
    gist: You and {who} went collecting slugs for Mr Adeyemi, at a penny a pint.
    kind: everyday
    at: [garden, byre]
    cast: adeyemi
    who: anyone
    embodies: {crawlers: nearby}
    text: >
      Mr Adeyemi pays a penny a pint for slugs. He does not harm them; he has them rowed to the other side of the
      channel, and believes they are a different lot each time.

      "They've been seen with the lettuces," he says, low. "I name no names. Under that plank." You and {who} have a
      jug each. You turn the plank over. The whole underside is moving, orange and grey, a couple of hundred of them,
      and all the little stalks swing round to see who it is.
    asides:
      - if: fear == crawlers
        text: >
          They have no legs at all. You had always thought that it was the legs you minded, and it is interesting to
          be proved wrong.
      - if: familiar == glow_snail
        text: >
          {familiar} withdraws indoors. These are the relations who never made anything of themselves.
    choices:
      - label: Pick them off by hand
        also: [collect the slugs, pick up the slugs]
        check: will easy
        pass:
          text: >
            After the first dozen you stop noticing, and after fifty you have a favourite. You fill the jug twice.
            Your fingers will be stuck together until supper.
          money: 2
          add: {life_nerve: 1}
        fail:
          text: >
            One of them goes up your sleeve with a turn of speed you had not been warned about. You do a dance that
            flattens a row of radishes, and {who} has to go in after it.
          hp: -1
          bond: {who: 1}
      - label: Persuade them into the jug
        also: [talk to the slugs]
        check: creature_care 24
        pass:
          text: >
            You lay a trail of cold tea and stand where you cast no shadow. They go up the side and in, nose to tail,
            like people boarding an omnibus. It is three pints, with a head on it.
          money: 3
          bond: {adeyemi: 2}
        fail:
          text: >
            They decline the jug but are very taken with you. You walk away with difficulty, on what feels like two
            wet soles of someone else's.
          bond: {adeyemi: -1}
          status: slippery
      - label: Lend the lettuces a nasty taste
        check: herbalism 26
        pass:
          text: >
            You take the sting from a nettle and rub it along the row. The leading slug tries a leaf, and if it could
            ask for the manager it would. You keep the nettle, which will be itself again by morning.
          points: 1
          give: nettle
        fail:
          text: >
            It goes into the wrong lettuces, the ones already picked for lunch. {who} had been nibbling one.
          hp: -2
          bond: {who: -1}
      - label: Hold the jugs for {who}
        text: >
          You do it at arm's length, looking at the sky. You split the money evenly, though only one of you thinks
          that this is fair.
        money: 1
        bond: {who: -1}
    scenery:
      slugs, plank, jug: >
        Orange and grey, and all looking at you. One has a faded spot of paint on it, from the last time that it was
        rowed away.

  - id: life_frost_watch
    title: A Blanket for the Marrow
    gist: Mr Adeyemi left you to keep the frost off his marrow.
    kind: everyday
    at: [garden, byre, willow_ring]
    weeks: 5-10
    cast: adeyemi
    text: >
      There is going to be a frost, and Mr Adeyemi has to be at a staff meeting. He has brought out his own eiderdown.

      "She won't say anything," he says, "she's too proud, but she feels it in the stalk." The marrow lies on a bed of
      straw, as long as a sofa. She is called Hortensia. He wants someone to sit with her for a quarter of an hour,
      keep the chill off, and on no account mention chutney. He goes away up the path backwards. The first cold comes
      creeping over the cabbages, whitening them one at a time.
    asides:
      - if: element == nature
        text: >
          You can feel her growing, a slow creak like a ship's. She is putting on about an ounce a minute out of sheer
          character.
      - if: skill.farming >= 30
        text: >
          Privately you think she has been overwatered. It would be as much as your life is worth to say so.
    choices:
      - label: Bring warmth from the compost heap
        check: farming 24
        pass:
          text: >
            The heap has plenty and will never miss it. You lead it over in a shallow trench and tuck it in round the
            stalk. Adeyemi feels her with the back of his hand, and then presses on you one of her own sister's seeds.
          bond: {adeyemi: 3}
          give: marrow_seed
        fail:
          text: >
            You bring the smell as well. She is warm, but Adeyemi says that she will not be able to receive visitors
            for days, and neither will you.
          bond: {adeyemi: -1}
          hp: -1
      - label: Put up a ward against the sky
        tag: ward
        pass:
          text: >
            Frost comes from above, so you face it upward. It settles on the ward in ferns, a yard over your heads,
            and you and Hortensia sit under a roof of white lace until he comes back.
          bond: {adeyemi: 2}
          essence: 1
        fail:
          text: >
            You face it the wrong way and have to hold the frost off by hand. She comes through unmarked. You cannot
            feel your buttons.
          trait: cold_handed
      - label: Get under the eiderdown with her
        text: >
          It is like sharing a bed with a cold, ribbed aunt. For lack of anything else to do you tell her about your
          term. When Adeyemi returns he listens at the rind, and says she thinks you were quite right about the second
          thing.
        hp: -2
        bond: {adeyemi: 4}
        set: life_marrow_sitter
      - label: Sit nearby and do your homework
        text: >
          Nothing happens to her. You catch yourself turning the pages quietly.
        bond: {adeyemi: 1}
