# One-off events of weeks 7 to 12.
scenes:
  - id: ev_pedlar
    title: The Remnant Man
    kind: event
    weeks: 7
    days: thursday
    blocks: afternoon
    at: ferry_stage
    who: teo
    cast: [cosmo]
    notice: >
      The Remnant Man's punt calls on Thursday, during lessons, for one hour. Pupils are reminded that he is out of
      bounds and overpriced.
    text: >
      He buys the qualities people have finished with and sells them in twists of salted paper, off a punt. The labels
      hang in rows. A Retired Judge's Patience, Some Wear. Left-Handedness, Unwanted Gift. Half a Head for Figures.

      "It all slides off by morning," Teo says in your ear. "Say a person knew that and still liked to look."

      Cosmo does not know that. He has his whole term's allowance out, and is pointing at a small grey packet marked A
      Lifeboatman's Nerve. The Remnant Man has begun, very gently, to smile.
    asides:
      - if: clue.blue_grains
        text: >
          You ask whether he has ever handled nine tonnes of anything. He says that he is in a punt.
      - if: rank.alchemy >= trained
        text: >
          Loaded salt is blue. A good third of these packets have been helped along with laundry dye.
    missed: >
      The Remnant Man has been and gone. A boy in the third year speaks beautiful Portuguese until about seven
      o'clock.
    choices:
      - label: Test the packet for Cosmo
        tag: reveal
        target: things
        pass:
          text: >
            It is the nerve of a lifeboatman's cat. You say so, carrying. The Remnant Man gives you a bottle of the
            real thing to lower your voice, and Cosmo puts his money away, very red and rather grateful.
          give: nerve_drops
          bond: {cosmo: 3}
        fail:
          text: >
            You wet the wrong packet and get an auctioneer's delivery. Before it wears off you have sold Cosmo the
            grey one yourself.
          bond: {cosmo: -1, teo: 2}
      - label: Haggle alongside Teo
        check: diplomacy 22
        pass:
          text: >
            Teo walks away and you call him back, and then you walk away and he weeps. Cosmo gets his packet for a
            halfpenny. The Remnant Man pays you both to go and do it to somebody else.
          money: 3
          bond: {teo: 3}
        fail:
          text: >
            You come away pleased, and discover on the path that something has been thrown in with the deal. Hic.
          trait: borrowed_hiccup
          bond: {teo: 1}
      - label: Buy a lucky dip
        money: -2
        check: luck medium
        pass:
          text: >
            It is a professor's Grasp of the Subject. For one evening everything connects, and you have the sense to
            take notes.
          points: 2
        fail:
          text: >
            It is somebody's Fondness for Brass Bands. You had no idea how far you were from one.
          essence: 1
      - label: Sell him your afternoon's guilt
        text: >
          He draws it off with two fingers and holds it to the light. Truant's, first pressing. There is a steady
          demand from magistrates. You stroll back past the classroom windows, waving.
        money: 2
        demerits: 1
      - label: Ask what is under the seat
        money: -14
        text: >
          He stops smiling and shows you the real stock: an old governess's Application, lent on proper terms, with
          the papers. It will stay until it has seen you through the hard chapters. Teo, who has never seen anyone get
          to the seat, takes off his cap.
        study_points: 2
        trait: readers_ribbon
        bond: {teo: 3}

  - id: ev_aunts_leaving_do
    title: A Presentation to Miss Marchbanks Senior
    kind: event
    weeks: 7
    days: saturday
    blocks: evening
    at: drowned_chapel
    who: idris
    cast: [marchbanks]
    embodies: {ghosts: present}
    notice: >
      Miss Marchbanks's late aunt retires on Saturday, again. Sherry and a clock. Living guests would be a great help.
      Apologies to the Regatta.
    text: >
      This is Aunt Hester's eleventh retirement party. The carriage clock that she has declined at the other ten
      stands on the altar rail, never wound. Miss Marchbanks has picked Regatta night on purpose, because the old lady
      loved a boat and might be tempted to follow the sound of oars out to sea.

      Two hundred ghosts have kept their places in the queue and turned sideways. The living are you and Idris, who
      has made sandwiches for everyone.

      "Somebody will now say a few words," says Miss Marchbanks. "No, Aunt, somebody else." A cold spot by the font
      folds its arms. June light is wobbling in through the broken window.
    asides:
      - if: takes.spirits
        text: >
          The aunt has corrected your homework twice, in frost, and both times she was right.
      - if: bond.idris >= 15
        text: >
          Idris has saved you a seat. It is the first he has saved that went down when sat on.
    missed: >
      Miss Marchbanks's aunt retired on Saturday, and was back at work on Monday. The clock has been put away for next
      year.
    choices:
      - label: Give the farewell speech
        check: charisma 20
        pass:
          text: >
            You say that she has taught her niece everything, and that it shows. The cold spot is silent. Then it
            drifts out to listen to the boats, and Miss Marchbanks has two whole hours in which to finish her own
            sentences.
          bond: {marchbanks: 4}
          points: 1
        fail:
          text: >
            You say that she will be impossible to replace. "There," says the air by the font, and Miss Marchbanks
            shuts her eyes.
          bond: {marchbanks: -1, idris: 1}
      - label: Ask the aunt what she wants
        tag: speak
        pass:
          text: >
            She has been waiting all this time for Oona to tell her she is wrong about something, so as to know the
            girl can manage. You pass this on. Miss Marchbanks says she will have to work up to it.
          bond: {marchbanks: 3}
          studied: spirits
          essence: 1
        fail:
          text: >
            She wants you to stand up straight, and sees to it from the inside. You cannot bend until Sunday.
          hp: -2
      - label: Hex the clock to strike five
        check: curses 45
        pass:
          text: >
            Five small chimes: going-home time. Half the queue feel for their keys. Aunt Hester gets as far as the
            porch, from habit, before she remembers some marking.
          points: 1
          bond: {idris: 2}
        fail:
          text: >
            It strikes five and sees no reason to stop. You leave at two hundred and six o'clock.
          hp: -1
          deed: blunder
      - label: Hand round the sandwiches
        text: >
          Each ghost has the smell of one and thanks you. Afterwards you and Idris sit on a tomb and eat two hundred
          sandwiches' worth of nothing much, listening to the cheering. "It's a good turnout," he says, meaning you.
        bond: {idris: 3}
        deed: kind

  - id: ev_lockdown_play
    title: The Wreck of the Prudence
    kind: event
    weeks: 8
    days: wednesday
    blocks: night
    at: dormitory
    who: pim
    cast: [ragna, anjali, zabala]
    embodies: {crowds: nearby}
    notice: >
      Nothing is happening in the dormitory on Wednesday night. It is in three acts. Bring a blanket and do not clap.
    text: >
      After three evenings locked in, the first year has written a tragedy. It must be performed in whispers, since a
      master patrols the corridor every ten minutes. Applause is by blinking.

      Anjali is the Captain and Ragna is the Storm. Pim was to be the Rock, but has been sick with nerves, and so at
      the last moment there is a part for you.

      Act Two is going well. The Storm has the Captain by the hair, in dead silence, when the door handle turns four
      minutes early. There are nine beds in a heap in the middle of the floor, with a mast.
    asides:
      - if: demerits >= 2
        text: >
          One more demerit is a detention, and you are dressed as a rock.
      - if: rank.transfiguration >= trained
        text: >
          You know that tread. Only one member of staff pauses before a door in order to make an entrance.
    missed: >
      You sleep through the first year's secret play, and are told that you were very good as the Drowned.
    choices:
      - label: Hide the entire production
        tag: hide
        least: plain room moment
        pass:
          text: >
            Maestro Zabala's lantern passes over thirty sleeping children in straight rows. He sighs. "The best thing
            I have seen this year," he tells the doorpost, "and I did not see it."
          points: 1
          bond: {anjali: 2, ragna: 2}
          goto: last_act
        fail:
          text: >
            You conceal the audience. Maestro Zabala is left looking at the cast, and gives you a demerit, and then a
            note about your diction. He stays.
          demerits: 1
          goto: last_act
        bands:
          inconsequential:
            text: >
              You conceal everything but a cardboard crown. Maestro Zabala looks at it for some time, and says it is
              being worn too far back. He stays.
            goto: last_act
      - label: Stay in character
        check: will medium
        pass:
          text: >
            Maestro Zabala comes in, surveys the wreck, and sits down on you. You bear it like granite. "Continue," he
            breathes. "I am a hallucination." For the mutiny he recasts your ruler, and forgets to ask for it back.
          bond: {zabala: 4}
          conjure: stage_cutlass
          goto: last_act
        fail:
          text: >
            Maestro Zabala sits down on you and you say "Ow." He is less shocked by the play than by this, but he
            waves it on.
          hp: -1
          goto: last_act
      - label: Say it was your idea
        text: >
          Maestro Zabala writes out the demerit with a flourish. "Author!" he whispers, and takes a seat in the front
          bed.
        demerits: 1
        deed: own_up
        bond: {anjali: 3, ragna: 3}
        goto: last_act
      - label: Send your decoy down the corridor
        if: has.decoy_drip
        take: decoy_drip
        text: >
          It bolts out between Maestro Zabala's legs, looking guilty. He pursues it as far as the boot room, comes
          back with its head, and says that for such a supporting cast he will stay and watch.
        bond: {anjali: 3, ragna: 3, zabala: 2}
        goto: last_act
    steps:
      last_act:
        text: >
          The Rock has the last line of the play. Pim has crept back with his basin, and you can see his lips moving.
        choices:
          - label: Deliver it yourself
            text: >
              "I was here first," you whisper. Thirty people blink until the tears run.
            essence: 1
          - label: Let Pim have it
            text: >
              "Sorry," says Pim, from the dark, "I was here first." It is a better line, and the Storm has to be
              comforted.
            bond: {pim: 3}
            deed: kind

  - id: ev_sun
    title: Sun
    kind: event
    weeks: 9
    days: tuesday
    blocks: afternoon
    at: yard
    who: anyone
    cast: [nakamura]
    notice: >
      Forecast for Tuesday afternoon: sun, direct, north-east corner of the yard, eleven minutes. Last until March.
      Lessons as usual. S. Nakamura.
    text: >
      At this time of year the sun has to clear the wall, miss the tower and get between two chimneys, and it manages
      this once. The place where it will land has been chalked on the cobbles. It is the size of a double bed.

      Twenty-three people have been taken ill in class in order to be here. They stand round the chalk with their
      sleeves rolled up. Dr Nakamura has a stopwatch and is not taking names.

      It arrives like a dropped tray. Steam goes up from the stones. There is room for about nine, and {who} has been
      shoved to the back.
    asides:
      - if: element == light
        text: >
          You feel it in your teeth, the way other people smell dinner.
      - if: element == darkness
        text: >
          You have mainly come for the shadows, and they are superb, with edges you could cut yourself on.
    missed: >
      For eleven minutes there is a gold line along the top of the classroom window. The whole class watches it, and
      so does the teacher.
    choices:
      - label: Organise turns
        check: diplomacy medium
        pass:
          text: >
            Twenty-five seconds each, smallest first, and no questions. It runs like a railway. You forget to put
            yourself on the list, and are pushed in for the last minute by general demand.
          bond: {who: 3}
          deed: kind
          hp: 3
        fail:
          text: >
            You have an excellent system worked out by the twelfth minute.
          bond: {who: 1}
      - label: Save some for later
        check: smart 9
        magic: true
        subjects: [basics, alchemy]
        pass:
          text: >
            You skim it off the cobbles where nobody is standing and get it into a medicine bottle. It turns blue with
            the cold, but it is the real thing.
          give: blue_lamp
          points: 1
        fail:
          text: >
            You take too much and the patch goes out. It is back in a few seconds, and twenty-three people have spent
            them learning your face.
          deed: blunder
          bond: {who: -2}
      - label: Run your seedlings into it
        check: farming 55
        pass:
          text: >
            You make three trips to the garden with your arms full. The plants stand in the light with every leaf
            spread, and put on days.
          growth: 3
          bond: {nakamura: 1}
        fail:
          text: >
            In the rush you bring a tray of somebody's nettles, hugged to your chest. They do very well.
          hp: -2
          give: nettle
      - label: Get in and shut your eyes
        text: >
          The inside of your head goes orange. Someone's elbow is in your ear, and you do not care. "Contentment,"
          says Dr Nakamura, a long way off. "Good, becoming poor."
        hp: 5
        essence: 1
        bond: {who: -1}
      - label: Spread it over the whole yard
        needs: skill.infusion >= 45
        text: >
          You take it by the edge and roll it out like pastry. It is only April by the time it reaches the walls, but
          everybody is in it, and the classroom windows go up one after another.
        bond: {who: 5, nakamura: 3}
        trait: good_name
        deed: triumph

  - id: ev_spites_birthday
    title: Spite Turns a Hundred
    kind: event
    weeks: 9
    days: thursday
    blocks: evening
    at: pump_house
    who: mei
    cast: [banerjee]
    tense: true
    embodies: {fire: present}
    notice: >
      Spite is a hundred on Thursday! Cake, speeches, a new gasket. Do not mention that Patience was a hundred in May
      and made no fuss.
    text: >
      The engine has been hung with paper chains and has already eaten two. She has been pumping double since the wall
      moved, and Ms Banerjee thought a party might take her mind off it.

      You are on the second verse of the song when Mei stops singing and points. The pressure needle has gone past the
      red and is bending against the pin. Two orange faces are looking out through the firebox door.

      "Newts," says Banerjee. "They come for the, and then they breed, and she can't, so if somebody could just,
      before the roof."
    asides:
      - if: rank.artificery >= trained
        text: >
          You make it about four minutes. Patience, across the aisle, has slowed down in order to watch.
      - if: fear == fire
        text: >
          There are a hundred candles on the cake as well. You had been coping with those.
    missed: >
      Spite's birthday party ended early. There is a rivet in the library door, on the far side of the yard, with
      icing on it.
    choices:
      - label: Open the firebox
        encounter: newt_in_the_boiler
        pass:
          text: >
            The needle sinks. Spite gives a long belch and picks up her stroke, and Banerjee hands you the nearest
            thing to a medal she can find.
          give: copper_wire
          bond: {banerjee: 3}
          deed: brave
        fail:
          text: >
            Banerjee drops the whole fire into the ash pit. The school is an inch deeper by morning, and Spite has had
            the attention she wanted.
          bond: {banerjee: 1}
      - label: Free the safety valve
        check: artificing 57
        pass:
          text: >
            Somebody wired it down in the year of the Jubilee. You and Mei get it undone with a cake fork, and Spite
            whistles for six minutes. The newts leave with their feet over their ears.
          points: 1
          bond: {mei: 4}
        fail:
          text: >
            It comes off in your hand. The steam takes the paper chains, the cake and the skin of one knuckle out
            through the skylight, and the pressure with them.
          hp: -4
          bond: {mei: 2}
      - label: Blow a hole somewhere cheap
        check: destruction 55
        pass:
          text: >
            You pick the pipe that heats the staff bathroom. It goes with one clean crack, and from far away comes a
            cry that might be Dr Crake's.
          points: 1
          bond: {banerjee: 2}
        fail:
          text: >
            You hit the cake. While everyone is wiping their eyes, Banerjee does something with a spanner that she had
            been trying to finish telling you about.
          deed: blunder
      - label: Carry the cake to safety
        text: >
          You stand in the yard with it, listening to the bangs. The others come out black from head to foot, and are
          so glad to find something still in one piece that you get the slice with the S.
        hp: 3
        bond: {mei: 1}
      - label: Serve them out with your bailing pan
        if: has.bailing_pan
        text: >
          You open the firebox a crack and take them as they come, like pancakes, over your shoulder and into the
          sump. The handle gets very hot. Mei wants to know what Mark it is.
        hp: -1
        bond: {mei: 3, banerjee: 2}
      - label: Bet Spite that she is too old to whistle
        needs: rank.artificery >= studied or skill.artificing >= 50
        text: >
          You tell Mei, loudly, that Patience can still reach top C. Spite puts every pound of steam she has through
          her whistle, and the needle drops. The newts come down in the yard. Banerjee empties her apron pocket into
          yours.
        give: [pocket_jack, spring_grapnel]
        bond: {mei: 5, banerjee: 4}

  - id: ev_light_sports
    title: The Featherweight Games
    kind: event
    weeks: 10
    days: saturday
    blocks: afternoon
    at: yard
    who: anjali
    cast: [tarbuck, zuleika]
    embodies: {heights: nearby}
    notice: >
      While the wall has our weight, we may as well. High jump (over the library), long jump (bring sandwiches). Nurse
      in attendance.
    text: >
      The wards have borrowed so much of everybody that a sneeze takes you back a yard, and it has dawned on the
      school that no record is safe. Competitors are tied to the flood pole by the ankle. Nurse Tarbuck checks every
      knot herself, twice, and does not seem to find the day as funny as other people do.

      The big event is the Library. Anjali's four sisters never had these conditions, and she has been up since five.

      "Girl Clears Gutter," Zuleika calls down, from the weathercock. "Wind Freshening. Next, Please."
    asides:
      - if: ancestry == cragkin
        text: >
          For the first time in your life you weigh about what other people usually do. You cannot think how they
          stand it.
      - if: familiar == goose
        text: >
          {familiar} has come to see you all find out that it is harder than it looks.
    missed: >
      The Featherweight Games are over, and all but two of the competitors have come down. Supper is being sent up to
      them on a kite.
    choices:
      - label: Jump the library
        check: flight 10
        magic: true
        subjects: basics
        pass:
          text: >
            Slates go by, then a lost ball, then nothing. For a moment you can see over the wall to the sea, and it is
            much higher than you thought. You land in the garden, champion.
          points: 2
          bond: {anjali: -1}
          deed: triumph
        fail:
          text: >
            You go in at an upper window and drift the length of the gallery. Ives stamps you and puts you out at the
            other end.
          hp: -1
          bond: {zuleika: 2}
      - label: Read the gusts for Anjali
        tag: foresee
        pass:
          text: >
            "Now," you say, and she goes up like a leaf off a bonfire. It will be struck from the books as
            wind-assisted, but she has it until Monday.
          bond: {anjali: 4}
          deed: help
        fail:
          text: >
            "Now," you say, and she goes through the dining hall, in at one door and out at the other, at about the
            height of the soup.
          bond: {anjali: -1, zuleika: 2}
      - label: Help Nurse with the casualties
        check: healing 55
        pass:
          text: >
            It is mostly rope burn and gull bites. You do eleven ankles. "We've good hands," says Tarbuck, and gives
            you a tonic for your bag.
          give: turnip_tonic
          bond: {tarbuck: 3}
        fail:
          text: >
            You untie a patient to get at the ankle. Tarbuck has him by the bootlace before you have finished saying
            oh.
          bond: {tarbuck: -1}
          studied: alchemy
      - label: Sit on the rope ends
        text: >
          With a sandbag in your lap you are the most important person in the yard. The lines tug and slacken like a
          good day's fishing, and people tip you a penny as they land.
        money: 2
      - label: Set Anjali's ankle between jumps
        needs: skill.healing >= 55
        text: >
          She turned it in the first round and has told nobody. You have the sprain into a turnip while seeming to
          check her knot. She clears the library by a yard, and on landing says your name first.
        bond: {anjali: 7, tarbuck: 3}
        deed: heal
      - label: Stand the competitors ballast
        money: -8
        text: >
          You buy Sixsmith's whole tray of lardy cake and send it up the ropes. They come down one by one, chewing,
          and want to know who to thank. Zuleika spells your name right.
        bond: {anjali: 4, zuleika: 4}
        trait: good_name
        deed: kind

  - id: ev_middle_watch
    title: The Middle Watch
    kind: event
    weeks: 10
    days: wednesday
    blocks: night
    at: sea_wall
    who: anyone
    cast: [gannet]
    embodies: {dark: nearby, deep_water: nearby}
    notice: >
      Volunteers are required to sit up with the wall on Wednesday night. Duties: listening. A lantern and one biscuit
      will be issued.
    text: >
      You and {who} have been given yards nine hundred to a thousand, a biscuit, and chalk for marking anything new. On
      one side the school's roofs lie a long way down. On the other the sea is near enough to pat.

      The wall ticks as it takes the tide. Around two it makes a different noise, and a thread of water springs out of
      the landward face, as fine as a pencil lead.

      Somebody is standing at yard nine hundred and fifty with no lantern. "Good evening," says the Provost. "That was
      not there at one."
    asides:
      - if: flag.knows_survey_false
        text: >
          You know that the survey was made up. She has one palm flat on the stones, and you think that she can feel
          it.
      - if: familiar == toad
        text: >
          {familiar} has been facing that exact spot since midnight.
    missed: >
      There are nine new chalk rings on the wall this morning. The night's volunteers are asleep in their porridge.
    choices:
      - label: Hold it with a ward
        tag: ward
        pass:
          text: >
            You face it seaward and lean. The thread thins and stops, and for three hours you can feel the whole ocean
            asking, politely, through the palm of your hand.
          points: 1
          bond: {gannet: 3}
          goto: biscuit
        fail:
          text: >
            You face it the wrong way, and the wall is thoroughly protected from the school. The Provost stops the
            hole with her fountain pen.
          status: wet
          goto: biscuit
      - label: Plant samphire in the crack
        check: herbalism 56
        pass:
          text: >
            There is a tuft by your boot. You thumb it in root first, and it drinks, swells and grips. "It is noted,"
            says the Provost, "that the Commissioners quoted four hundred pounds."
          give: samphire
          bond: {gannet: 2}
          essence: 1
          goto: biscuit
        fail:
          text: >
            The sea fires it back at you. {who} gets a sandbag over the place while you are picking salad out of your
            eye.
          hp: -2
          goto: biscuit
      - label: Put your finger in it
        text: >
          It is the traditional method and it works. By the time the masons come you have no feeling below the elbow,
          and {who} has told you the plots of four books.
        hp: -3
        bond: {who: 3}
        goto: biscuit
      - label: Press your willow peace to the stones
        if: has.willow_peace
        text: >
          The plait puts out a white root, has a word with both sides, and the leak agrees to leave it for tonight.
          The Provost asks whether it would work on a village.
        bond: {gannet: 4}
        goto: biscuit
      - label: Put the wet of it to sleep
        needs: skill.alchemy >= 50
        text: >
          You scrape a crust of salt off the coping, dry it in the lantern and pack it in blue. The leak goes on
          coming, but as a fine dust. The Provost has you do the corner by the tide tower too, and pays the masons'
          rate.
        money: 5
        set: m_packed_corner
        bond: {gannet: 4, who: 3}
        goto: biscuit
    steps:
      biscuit:
        text: >
          Towards five the sky begins to grey. The Provost has been up every night this week. You still have the
          biscuit.
        choices:
          - label: Give it to the Provost
            text: >
              She eats it in three equal parts. The sun comes up behind Tether, and she watches it with her lips
              pressed together, and goes in.
            bond: {gannet: 3}
          - label: Split it with your partner
            text: >
              It has been in your pocket for seven hours and tastes of chalk. Neither of you has ever had a better.
            bond: {who: 2}
            hp: 1
          - label: Pass round your midsummer cordial
            if: has.midsummer_cordial
            take: midsummer_cordial
            text: >
              There is a capful each. For a minute the three of you are sitting on a hot wall with your shoes off.
              "Good," begins the Provost, dreamily, and claps a hand over her mouth.
            bond: {gannet: 5, who: 5}
            hp: 6

  - id: ev_byre_ark
    title: A Bullock Upstairs
    kind: event
    weeks: 11
    days: sunday
    blocks: afternoon
    at: byre
    who: dougal
    cast: [haugen, moss, wren]
    notice: >
      Stock to be moved up to the hayloft on Sunday, in case. Anyone not giving things back is wanted for pushing. Old
      clothes.
    text: >
      While the rest of the school makes speeches, Ms Haugen is putting the byre upstairs. The goats went up by
      themselves and have been fetched down twice to make room. The hens have gone in a basket. That leaves Tuppence,
      the bullock, who stood out the Seep in the wet. He has put one foot on the ramp and thought better of it.

      Old Jory Moss has been asked to reason with him. "Did," says Moss. "He's right."

      Dougal has moved beasts off a hill in snow, and for once is telling no story about it. He just looks at the
      ramp, and then at you.
    asides:
      - if: flag.ev_rosette
        text: >
          Haugen remembers you from the Weighing-In. "Placed in the Obedience," she tells Moss. "Sound legs."
      - if: knows.there_now or knows.beast_manners
        text: >
          The bullock's difficulty is plain to you. He has never been upstairs, and does not believe in it.
    missed: >
      A bullock is looking out of the hayloft window. He watches you all the way across the garden, as one who has
      seen further.
    choices:
      - label: Lead him up backwards
        check: creature_care 68
        pass:
          text: >
            So long as he can see the floor he is leaving, he thinks he is still on it. You talk about grass the whole
            way. Dougal says his father could not have done it, and does not add a word.
          points: 1
          bond: {dougal: 4, haugen: 2}
        fail:
          text: >
            Halfway up he sits down. You are what he sits on, and it is Wren who gets him the rest of the way, with a
            turnip.
          hp: -4
          bond: {wren: 1}
      - label: Turf the ramp
        tag: grow
        pass:
          text: >
            Clover runs up the planks like a lit fuse. Tuppence eats his way to the first floor without noticing.
            "Asked nicely," says Moss, and gives you some bark from a pocket.
          bond: {moss: 4}
          give: willow_bark
        fail:
          text: >
            The planks are willow, and delighted. By the time the ramp has been pruned, Dougal has taken the bullock
            up by the hoist.
          bond: {moss: 1}
          deed: blunder
      - label: Swap the loft and the floor
        needs: skill.transportation >= 59
        check: transportation 79
        pass:
          text: >
            You lend the upstairs to the downstairs for three seconds. He takes one step on the level and is twelve
            feet up. Haugen asks who bred you.
          points: 2
          deed: triumph
        fail:
          text: >
            The hens come down. Everything else stays where it is, and the job is finished with ropes.
          hp: -1
      - label: Carry up the small things
        text: >
          Wren has a list, and it includes the mice. You make thirty trips, ending with a spider on a card. By then
          the bullock has followed you up to see what all the fuss is about.
        bond: {wren: 4}
        hp: -2
      - label: Go up ahead with a marrow
        if: has.marrow
        take: marrow
        text: >
          He does not believe in upstairs, but he believes in that. He has eaten half of it before he notices the
          view. "Bribery," says Moss. "Works."
        bond: {haugen: 3, dougal: 3}

  - id: ev_high_shelf
    title: The High Shelf
    kind: event
    weeks: 12
    days: wednesday
    blocks: evening
    at: tide_tower
    who: anyone
    cast: [lacey, mudge]
    embodies: {heights: nearby}
    notice: >
      Each pupil may lodge one small article at the top of the tide tower until Saturday. This is routine. It has
      never been done before.
    text: >
      The queue goes down all hundred and forty steps. Everyone is holding one thing and trying not to look at other
      people's. The captain of boats has a knitted rabbit.

      At the top Mr Mudge writes out tickets, and Madame Lacey sews each article into oiled silk, with a cork. "It is
      hideous, dear," she tells a photograph of someone's mother, and gives it a double seam.

      {who} is on the step below you with a cocoa tin, and has gone quiet. When you reach the top there is about five
      inches of shelf left, for the two of you.
    asides:
      - if: flag.ev_cup_won
        text: >
          You did think of bringing the Dented Cup, but it has been ruled to be already as damaged as it can get.
      - if: friends >= 4
        text: >
          It took you a long time to choose. Most of what you would want to save is in the queue.
    missed: >
      The top of the tide tower is full of small parcels with corks on. Your own things are still under your bed, and
      you move them to the top of it.
    choices:
      - label: Stretch the shelf
        tag: shape
        target: things
        pass:
          text: >
            The shelf lets itself out by a yard. Both parcels fit, and so do those of the nine people behind you.
            Mudge goes by, stops, and comes back with a ruler.
          points: 1
          bond: {who: 3, mudge: 1}
        fail:
          text: >
            The shelf gets longer by getting thinner, and lets down every parcel on Mudge. In the restacking, room is
            found.
          bond: {mudge: -2}
          deed: blunder
      - label: Sew the two into one
        check: enchantment 65
        pass:
          text: >
            You put in a line of small stitches that lends each parcel the other's corners, and they go into the gap
            like one. Madame Lacey turns it over. "I should wear that," she says.
          points: 1
          bond: {lacey: 3, who: 2}
        fail:
          text: >
            They go in beautifully, along with your cuff. You have to leave the sleeve until Saturday, and Mudge gives
            you a ticket for it.
          hp: -1
          bond: {who: 2}
      - label: Give up your place
        text: >
          The tin goes on the shelf. It rattles like milk teeth, or buttons, and you do not ask. You carry your own
          thing back down all those steps inside your coat, where it feels safer anyway.
        bond: {who: 6}
        deed: kind
      - label: Take the five inches
        text: >
          You were first. Your ticket is number 291, and you sleep properly for the first time this week. {who} says
          it is quite all right, and was only a tin.
        hp: 5
        essence: 1
        bond: {who: -2}
      - label: Pay Mudge for another shelf
        money: -6
        text: >
          He has a plank put by. It goes up in four minutes, and takes your parcel, the cocoa tin and everything on
          the next two flights. The news is passed down the stairs with your name on it.
        bond: {who: 6, mudge: 3}
        trait: steady_nerve
        deed: kind

encounters:
  - id: newt_in_the_boiler
    title: Newts in the Boiler
    map: pump_house
    foes: [boiler_newt, boiler_newt]
    text: >
      They flop out on to the plates, each as long as your arm and the colour of a poker. Where they put their feet,
      the paint lifts in little stars. They had just got the place how they like it.

      "The valves," shouts Banerjee, "all three, never mind the, there's dozens in there." A newt goes white along the
      crest just before it blows. The one that backed into the puddle has gone quite brown.
    aim: {kind: work, text: Let off the steam before the boiler goes., things: [red valve, brass valve, stiff valve], ap: 3, rounds: 8}
    windups:
      - {by: boiler_newt, name: a blowback, range: 7, damage: 10, element: flames, rest: 0, spoiled_by: wet}
    reinforcements:
      - {rounds: [4, 6, 8], foes: boiler_newt}
    peace:
      - label: Recommend the kitchen range
        check: diplomacy 20
        pass: >
          You dwell on the regular hours and the dripping. They leave along the hot pipe, one behind the other.
        fail: >
          They have tried the kitchen. They did not get on with the cook.
      - label: Damp them down
        tag: soak
        pass: >
          There is a hiss, and two small brown ordinary newts are sitting in a puddle, avoiding your eye.
        fail: >
          You make a great deal of steam, and now cannot see them.
    win:
      text: >
        The steam goes up the stack with a scream. You get the newts into the ash bucket with the long shovel and put
        the cake tin on top.
      points: 1
    loss: >
      One of them runs up your leg for a better view. You remember the smell of hot oilskin.
    flight: >
      You get behind Patience, who has seen all this before.
