# The two routes. Taking either closes the other for good.
scenes:
  - id: m_sworn_in
    title: Be sworn as Pell's clerk
    kind: action
    at: library
    weeks: 7-8
    if: seen.m_inquiry_opens and flag.investigating and not flag.route_inquiry and not flag.route_tether
    who: pell
    text: >
      The inquiry sits in an alcove between Tides and Torts. Mr Pell has laid out a ring of keys and a card with the
      oath on it, in its fortieth draft.

      "You will be able to open any cupboard in the school and demand any book. In return you will tell me what you
      find, when asked, entire. It is a lending on terms, and will hold." He aligns the card. "I should add, that is,
      I must add, that Tether has declined to assist. Once you carry these, nobody there will give you the time of
      day. It cannot be undone."
    asides:
      - if: flag.m_read_notice
        text: >
          "Clause nine," he adds shyly, as one might mention a mutual friend.
      - if: bond.pim >= 15
        text: >
          You wonder how you will put it to Pim.
    choices:
      - label: Swear the oath
        text: >
          You read it off the card. At the full stop something closes round your tongue, quite gently, like a napkin
          ring.
        goto: sworn
      - label: Amend the oath, then swear
        check: smart 8
        subjects: [notation]
        pass:
          text: >
            You suggest that "all I find" might be "all I find material". He goes pink. It is the word he has been
            looking for since Sunday, and he has written it in before he sees how much room it leaves you. You swear
            quickly.
          set: m_oath_loophole
          points: 1
          goto: sworn
        fail:
          text: >
            You move a comma. You have now sworn to tell him everything you find, entire, and to be a cupboard. It
            takes him twenty minutes to get the second part off, and your knees creak for the rest of the day.
          hp: -1
          goto: sworn
      - label: Ask for time to think
        text: >
          "Until the end of week eight," says Pell. "After that I shall have to use a prefect." He puts a paperweight
          on the keys.
        again: true
    steps:
      sworn:
        text: >
          He hands over fourteen keys and a pencil. "I have had every department's books but one. The infirmary pleads
          that it is busy. From week eight you might demand the log, and from week nine, when the quarter's count is
          due, audit the stores. A formality. Strictly, two."

          From the window you can see the ferry, halfway over. The figure at the oars has stopped rowing and is
          looking this way. Then it goes on.
        set: route_inquiry
        give: clerks_keys
        bond: {pell: 4, dunnage: -6, pim: -3}

  - id: m_infirmary_log
    title: Demand the infirmary log
    kind: action
    at: infirmary
    weeks: 8-12
    if: flag.route_inquiry and not clue.blank_log and not seen.m_hearing
    who: tarbuck
    text: >
      "Aren't we smart, with our keys," says Nurse Tarbuck. She is rolling bandages, and there is a pan of something
      brown cooling on the window sill. "The green book? It's only bumps and bruises. And it's confidential, you know.
      Would we like everyone reading what we came in with?"

      It is on the desk, under her elbow. In the end bed a third-year with antlers is pretending not to listen.
    asides:
      - if: flag.m_heard_bell
        text: >
          You are in it yourself, from the first week. Everyone goes in the book, she said.
      - if: flag.m_not_salt_now and flag.knows_salt
        text: >
          The Sergeant's watering can has been through every room in the school without finding the salt. You wonder
          whether anyone thought to try the pan.
      - if: clue.one_ring
        text: >
          Somebody landed here at midnight. All you need is the name.
    choices:
      - label: Read her the warrant
        text: >
          You read it all, with the subclauses. She hears you out, lifts her elbow, and says "There you are, Clerk."
          She has never called you anything but we.
        bond: {tarbuck: -4}
        goto: book
      - label: Offer to cover the names
        check: diplomacy easy
        pass:
          text: >
            You only need dates and times, you say, and lay a bandage down the column. She looks at you as though you
            had done something much kinder than you meant, and turns the book round.
          bond: {tarbuck: 2}
          goto: book
        fail:
          text: >
            She agrees, provided you have the dose that everyone has who handles infirmary property. It comes on a
            very large spoon. You read with your eyes streaming.
          hp: -2
          goto: book
      - label: Create a diversion
        tag: illusion
        pass:
          text: >
            A convincing child falls past the window. She is out of the door with a splint before it lands, and you
            have the book to yourself. She runs very fast, for a child who is not there, and you wish you had thought
            of something else.
          essence: 1
          goto: book
        fail:
          text: >
            You come out in illusory spots, in a tartan. She puts you to bed for observation, and it is from there,
            some hours later, that you manage to reach the desk.
          takes_block: true
          goto: book
    steps:
      book:
        text: >
          She has never missed a landing in her life. There is a boy who arrived for four seconds in a dream. There is
          a gull that had swallowed a bracelet. On the Tuesday of the theft there is Oake, B., admitted on foot,
          spleen; and a sprain at ten past four; and then it is Wednesday.

          Nothing has been rubbed out. At the place where midnight would go there is one dot, where a pen has been
          rested for some time.
        clue: blank_log

  - id: m_stores_audit
    title: Audit the infirmary stores
    kind: action
    at: infirmary
    weeks: 9-12
    if: flag.route_inquiry and not clue.spare_bracelet and not seen.m_hearing
    text: >
      The nurse has been called out to a nosebleed. Key four opens the store cupboard, and you stand in the smell of
      iodine with Pell's list.

      Lint, correct. Turnips, correct. Sugar, forty pounds drawn since September, for a department that does not take
      it in its tea. Greaseproof paper, nearly out. Last on the list is a shallow drawer: Bracelets, Recall, spare,
      twenty-four. There are twenty-four. They lie in rows on green baize, all alike, and the list has a second column
      headed Condition.
    asides:
      - if: rank.enchantment >= trained
        text: >
          A spare is only charged for one trip. A used one ought to have lost its nap, like a sat-on hat.
    choices:
      - label: Go over each with a lens
        check: enchantment easy
        pass:
          text: >
            Twenty-three have a faint bloom on them, like plums. The one at the back left has been polished to look as
            if it had.
          points: 1
          goto: found
        fail:
          text: >
            You test them by touch, and set off the ninth. You are dropped on the Landing Bed from a distance of three
            yards, and have to finish the drawer with the bell going. The last one you try does nothing at all.
          hp: -2
          goto: found
      - label: Make the odd one show
        tag: reveal
        pass:
          text: >
            The drawer lights up like a town seen from a hill, with one house dark.
          essence: 1
          goto: found
        fail:
          text: >
            Everything in the cupboard reveals what it is for, including some things on the top shelf that you will be
            years forgetting. You do the drawer with your eyes half shut, by feel, and one of them is cold.
          status: fear
          goto: found
      - label: Try them on, one by one
        text: >
          A live bracelet tingles. You do all twenty-four, twice, filling in the column as you go, while the day wears
          on without you.
        takes_block: true
        goto: found
    steps:
      found:
        text: >
          It is spent. It has been let out to fit a grown-up wrist and then taken in again, neatly, with pliers. You
          open the clasp over a sheet of paper and three blue grains drop out.

          No door, no drain. The thief simply asked to be somewhere else. Clogs are coming across the yard.
        clue: spare_bracelet
        give: spent_bracelet
        choices:
          - label: Leave her a receipt
            text: >
              You write it out properly, One Bracelet, and put it in the gap. From the passage you hear the drawer
              open, and after a long time shut.
            bond: {pell: 2}
            set: m_left_receipt
          - label: Go out by the still room
            text: >
              You spread the other twenty-three to hide the space, and leave by the far door with your keys clenched
              so that they will not chink.

  - id: m_clerks_report
    title: Entire
    at: [library, yard, bindery, long_room]
    weeks: 8-11
    if: flag.route_inquiry and clues >= 4
    thread: m_clerk
    weight: 30
    who: pell
    text: >
      Mr Pell falls into step beside you with a notebook open. "The weekly report, Clerk. What have you found?"

      The oath wakes up. It feels like a sneeze coming, only made of facts. You give him the flagstones, the salt and
      the state of the drains, in order, with no need to breathe, and you can feel the rest queueing up behind:
      everything you have seen that anybody hoped you would not. Some of it has nothing to do with the Alderman. Some
      of it is just where people go to cry.
    asides:
      - if: flag.knows_seal and not flag.m_seal_known
        text: >
          Mrs Henderson is about fourth in line, and coming up fast.
    choices:
      - label: Rule the rest immaterial
        if: flag.m_oath_loophole
        text: >
          "Nothing else material," you say, and the oath lies down like a dog. Pell looks at you over his spectacles.
          "It is a very good word," he says wistfully. "I ought never to have let you have it."
        essence: 1
      - label: Let it all come
        text: >
          It takes a quarter of an hour. He gets who keeps what under which bed, and who has been writing to whose
          mother, and a number of people are sent for that afternoon. He pays you a clerk's wage out of his own purse
          and does not look as if he enjoyed it either.
        money: 3
        bond: {pell: 4}
        deed: snoop
        set: m_told_all
      - label: Bury it in detail
        check: endurance medium
        pass:
          text: >
            The oath says entire, so you give him entire. You begin with the first flagstone and describe it. By the
            ninth he has filled the notebook, and by the fourteenth he says, faintly, that the remainder may be taken
            as read.
          points: 1
        fail:
          text: >
            You run out of things to say about mortar, take a breath, and out it all comes in one lump, other people's
            secrets first. Several of the other people are within earshot.
          deed: snoop
          set: m_told_all
      - label: Put a crack in the oath
        tag: dispel
        pass:
          text: >
            It is like easing a tight shoe. You stop, of your own accord, in the middle of a sentence, and Pell has to
            stand there with it unfinished. It causes him visible pain. "That will be all," he says, "apparently."
          bond: {pell: -2}
          essence: 1
        fail:
          text: >
            The oath takes offence and confiscates your voice, returning it only for the report, which you then
            deliver in full. What comes back afterwards seems to be somebody's uncle's.
          trait: mislaid_voice
          set: m_told_all
        bands:
          inconsequential:
            text: >
              The oath creaks, and holds. You hear yourself deliver the report in full, with the dates.
            set: m_told_all

  - id: m_shut_doors
    title: Serve a summons on Tether
    kind: action
    at: ferry_stage
    weeks: 8-12
    if: flag.route_inquiry and not seen.m_hearing
    who: dunnage
    text: >
      Pell has made out a summons to The Inhabitants. Mrs Dunnage cannot refuse a fare, so she rows you over in
      silence, splashing you with the oar each time you look dry.

      Tether is one street, with a handrail down both sides and nets over the chimneys. Every door shuts as you come
      level with it, one after another, like a scale on a piano. At the far end an old woman who was too slow getting
      in has been caught by the breeze, and is hanging out sideways from the pump at the end of six feet of cord,
      pretending she has not seen you.
    takes_block: true
    choices:
      - label: Haul her down
        manner: help
        check: dexterity medium
        pass:
          text: >
            She comes in hand over hand with no more pull than a kite. You set her on her step. "I'm not telling you
            anything," she says. "I'm not telling you to look under Loans in your own library, for a start." The door
            shuts.
          bond: {dunnage: 4}
          set: m_helped_in_tether
        fail:
          text: >
            You get the cord round your keys, and the two of you revolve about the pump like a maypole. She is obliged
            to tell you left from right. It is the only evidence the village ever gives the inquiry, and her
            neighbours hold it against her.
          bond: {dunnage: 2}
          set: m_helped_in_tether
      - label: Nail up the summons
        manner: diligent
        text: >
          You fix it to the chapel door, as instructed, and read it aloud to the street. When you turn round at the
          quay it has already been taken down and put to use on a draught. Pell allows you a shilling for expenses
          and, on reflection, threepence.
        money: 3
        bond: {pell: 3, dunnage: -2}
      - label: Count the boots
        manner: snoop
        check: luck medium
        pass:
          text: >
            They are out on the doorsteps like milk bottles, and more than half have cobwebs in them. Whoever wore
            those has stopped needing to. On the way back you lean over and check the ferry's chalk marks, and they
            say the same thing in inches.
          clue: low_ferry
          points: 1
        fail:
          text: >
            You have your head down over a doorstep when the householder empties a teapot from upstairs. She
            apologises, to the teapot.
          status: wet

  - id: m_the_promise
    title: Give Mrs Dunnage your word
    kind: action
    at: ferry_stage
    weeks: 7-8
    if: seen.m_inquiry_opens and flag.investigating and not flag.route_inquiry and not flag.route_tether
    who: dunnage
    text: >
      She has you get down in the bottom of the boat, where she is scraping something that does not need it.

      "You've been asking who," she says. "I'll not tell you who. I'll take you where you can see why, and then you
      can do as your stomach tells you. But what you see in Tether stays in Tether, unless Tether says. You don't take
      that man's keys and you don't read his papers. There's old people over there with a pension and nothing else to
      hold them down." She spits on her palm and looks at it. "No magic in this. It's just a promise."
    asides:
      - if: bond.pim >= 15
        text: >
          "Our Pim says you're all right. Then he said sorry for saying."
      - if: did.tell
        text: >
          "I did hear you'd told on somebody once. I'm hoping it was a phase."
    choices:
      - label: Shake on it
        text: >
          It is like shaking hands with a mooring. She keeps hold until you have looked her in the eye, and for a bit
          after.
        goto: promised
      - label: Ask what happens if you break it
        check: will medium
        pass:
          text: >
            "Nothing," says Mrs Dunnage. "That's what's the matter with it." You say that you will keep it unless
            keeping it drowns somebody, and that you would come and ask first. She takes the pipe out. "That's more
            than the Provost said." You shake.
          bond: {dunnage: 3}
          points: 1
          goto: promised
        fail:
          text: >
            She tells you. It involves no violence at all, only everyone she knows being disappointed, by name, and it
            goes on until you seize her hand to make it stop.
          goto: promised
      - label: Say you need to think
        text: >
          "Think by the end of week eight," she says. "After that I'll have gone off you." She hands you the scraper,
          since you are there, and you do a plank.
        again: true
    steps:
      promised:
        text: >
          She hangs a lead token round your neck. "Week eight, they'll lock you all in. Come down here anyhow and get
          under the tarpaulin. You'll be eggs. My husband's mother wants a look at you, and she doesn't get out."

          Mr Pell is at the top of the steps when you climb them. He looks at the string round your neck, and sadly
          rules a line through something.
        set: route_tether
        give: ferry_token
        bond: {dunnage: 4, pim: 3, pell: -4}

  - id: m_grans_table
    title: Cross to Tether as eggs
    kind: action
    at: ferry_stage
    weeks: 8-12
    if: flag.route_tether and not seen.m_hearing
    cast: [dunnage]
    embodies: {deep_water: nearby}
    takes_block: true
    text: >
      You cross under a tarpaulin marked THIS WAY UP, and are carried into a kitchen and unpacked.

      Gran Dunnage is by the range, with a strap across her lap. The ceiling above her chair has been padded. "So
      that's a scholar," she says. "Give it a bun." On the oak table, in a dish by itself, is one brown lozenge in
      greaseproof paper.

      "That's mine. Came weeks ago. Everybody else has sucked theirs and gone stamping about. I said I'd wait till I
      was thanked." She pushes the dish an inch. "Go on, you're supposed to be clever. What is it?"
    asides:
      - if: flag.m_not_salt_now
        text: >
          The search at school turned up nothing, and no wonder, if the salt had stopped looking like salt.
      - if: clue.cut_horehound
        text: >
          You can smell the horehound from here. So that is where forty feet of it went.
    choices:
      - label: Drop it in your tea
        text: >
          You have just time to see it go blue at the edges. You are still holding the cup when the cup stops being
          there.
        hp: -2
        goto: table
      - label: Scrape it and look
        check: alchemy easy
        pass:
          text: >
            Under the sugar it is solid blue. You ask everyone to move their feet, set it in the middle of the table,
            and let one drip fall from the spoon.
          points: 1
          goto: table
        fail:
          text: >
            It tells you nothing, so you lick the knife, and your chin hits the table. In the commotion the lozenge
            rolls into the slop bowl.
          hp: -2
          goto: table
      - label: Wet it from the doorway
        tag: soak
        pass:
          text: >
            A very small cloud crosses the kitchen, hesitates over the cat, and rains on the dish.
          essence: 1
          goto: table
        fail:
          text: >
            It rains on everything in the room except the lozenge. Gran watches this for a while and then leans over
            and spits.
          status: wet
          goto: table
    steps:
      table:
        text: >
          The table breaks in half. In the wreck of it, on the flags, is a little brown puddle that you cannot shift
          with both hands.

          "Thirty kilos," says Gran, with satisfaction. "That's me, that is. It'll slide back where I lent it by
          morning. Three hundred of us, the night of the Surge, to hold your wall till the Provost said good morning.
          And she's never. So somebody's been fetching it home, thirty sweets a Saturday." She looks at the table. "I
          never liked that. It was his mother's. Come again next week and I might remember who calls."
        clue: heavy_lozenge
        set: knows_loan

  - id: m_saturday_visitor
    title: Ask Gran about her visitor
    kind: action
    at: ferry_stage
    weeks: 9-12
    if: flag.route_tether and seen.m_grans_table and not seen.m_hearing
    cast: [dunnage]
    takes_block: true
    text: >
      This time you go as laundry. Gran has a new table, a door on two barrels, and has been waiting at it.

      "I'm naming nobody," she says. "I was at her christening. But she's left her list behind, and I can't read it
      without my glasses, and I can't get my glasses because they're on top of the dresser with the list. Somebody
      would have to go up." The dresser is nine feet high and hung with every plate the family has ever been given.
      "I'd go myself, but I'd not stop."
    choices:
      - label: Climb the dresser
        check: dexterity easy
        pass:
          text: >
            You go up by the cup hooks and come down with the list in your teeth. Not a plate stirs. Gran is a little
            let down.
          goto: list
        fail:
          text: >
            You reach the top, and so the dresser comes down with you rather than on you. Gran goes through the
            pieces, saying who each was from and that it serves them right.
          hp: -3
          goto: list
      - label: Pay Gran out on her strap
        text: >
          You let her up a foot at a time. She dusts the cornice while she is there, has a look at the top of the
          clock, and has to be asked twice to come down. It is the furthest she has been from that chair with anybody
          holding on properly, and your arms ache for a day.
        hp: -1
        bond: {dunnage: 2, pim: 2}
        goto: list
    steps:
      list:
        text: >
          It is ruled like a medicine chart. Three hundred names, thirty to a Saturday, frailest first, each with One,
          to be sucked, sitting down, on a ground floor. The last batch is week eleven. The first name of all is
          Tarbuck, J., and beside it the same round hand has put Dad.

          "Blew off his own step last spring," says Gran. "They found him in the next county with his hip broke. Now
          then. You promised. What do you mean to do with that?"
        clue: saturday_list
        choices:
          - label: Ask her leave to use it
            check: diplomacy easy
            pass:
              text: >
                You tell her about the wall, and who sleeps behind it, her grandson included. She sucks her teeth.
                "You can say it if you say all of it," she says. "The why along with the who. Not half."
              set: m_grans_leave
            fail:
              text: >
                You start with the Drainage Commissioners, and that is the end of that. "You'll do what you like,"
                says Gran, "and I'll think what I like." You go home as laundry, unfolded.
          - label: Offer to mend her table
            money: -3
            text: >
              You leave the price of the glue and spend an hour holding the halves together. Somewhere in the hour she
              says, to the range, that she supposes it will have to come out, and better from a child who clears up
              after itself.
            set: m_grans_leave
          - label: Say you don't know yet
            text: >
              "First sensible thing I've heard from that school," says Gran. She has you put the list back where it
              was, but not before you have it by heart.
            bond: {dunnage: 2}

  - id: m_gull_and_parcel
    title: One Short
    at: [ferry_stage, sea_wall, shop, yard]
    weeks: 8-11
    if: flag.route_tether
    thread: m_tether
    weight: 30
    tense: true
    who: dunnage
    text: >
      Mrs Dunnage comes at a run, a thing you have not seen before, and takes you by the token. "You. Gull. It's been
      at a parcel."

      It is sitting on the ferry's signal mast with a twist of greaseproof paper in its beak, trying to think how to
      open it without letting go. Directly underneath is the ferry. Over the channel, a grey wall of rain is coming on
      at about the pace of a horse.

      "If that gets wet up there," says Mrs Dunnage, "it'll go through the bird, the boat and the bottom of the
      harbour. And it's Mrs Ottery's."
    asides:
      - if: familiar == jackdaw
        text: >
          {familiar} looks away. There are some things one does not do, or not so clumsily.
    choices:
      - label: Go after it
        encounter: parcel_chase
        pass: {goto: saved}
        fail: {goto: lost}
      - label: Keep the rain off
        tag: ward
        pass:
          text: >
            The shower parts round the mast like hair. The gull, who has never been dry before, opens its beak to
            remark on it, and Mrs Dunnage holds out her hat.
          essence: 1
          goto: saved
        fail:
          text: >
            You keep the rain off yourself, beautifully. The gull takes fright at the shimmer and sets out across the
            mud.
          goto: lost
      - label: Get the boat out from under
        text: >
          You cast off and haul the ferry twenty feet along the stage, skinning both palms, and leave the bird to its
          education.
        hp: -1
        bond: {dunnage: 2}
        goto: lost
      - label: Send the rain round
        if: has.rain_stick
        text: >
          You tip the stick towards the marsh and say please. The shower stops, looks at its list, and goes to do the
          reeds first. In the end the gull yawns.
        bond: {dunnage: 1}
        goto: saved
      - label: Ring the mast with your sling
        if: has.sling
        text: >
          The pebble hits the signal lamp an inch below its feet. The gull says "Ark," and that is all you needed it
          to say. The lamp glass is twopence.
        money: -2
        goto: saved
    steps:
      saved:
        text: >
          The paper is pecked but the sweet is dry. Mrs Dunnage turns it over and says that Mrs Ottery is particular
          and will want a fresh one made up. "You hang on to that. Don't suck it. If you must know what it does,
          there's the rain butt on my stage, and stand back."
        give: lozenge
        bond: {dunnage: 3}
      lost:
        text: >
          The first drops catch it well out over the flats. The gull has the sense to let go. Something the size of a
          button comes down with a whistle, and a column of mud stands up as high as a house.

          "It'll find its way back to the brass," says Mrs Dunnage. "She'll have to wait, that's all. She'd bought
          shoes."
        set: m_ottery_waits
