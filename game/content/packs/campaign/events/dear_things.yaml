# What a term's savings will buy. A careful student has about 55 pennies in week 6 and 100 in week 11, and these come
# to several times that.
tips:
  - id: ev_tip_shillings
    if: week >= 6
    text: >
      Your pennies may be mounting up. Twelve make a shilling, which is how the dearer things are priced.

scenes:
  - id: ev_safe
    title: Ask what Sixsmith keeps in the safe
    kind: action
    at: shop
    blocks: [lunch, afternoon, evening]
    if: week >= 6 and not (trait.swimmers_wind and trait.head_for_figures and trait.dowagers_stare)
    cast: [sixsmith]
    text: >
      The safe is under the counter, chained to the keel. It holds stone jars of blue salt, each with a solicitor's
      letter tied round its neck.

      "Retired people," says Sixsmith. "They've a quality lying idle and I find it a place. It's no pedlar's twist,
      this. The owner's said the words before a witness, to the bearer until the end of term, and it stays put till
      then." She sets out a glass of water and a spoon. "Water's included. I don't like to talk about it."
    asides:
      - if: money < 45
        text: >
          She has heard your pocket, and keeps one hand on the door of the safe.
    choices:
      - label: Hire the swimmer's wind (Endurance +3)
        if: not trait.swimmers_wind
        money: -45
        text: >
          It tastes of goose grease. You breathe in to say so, and are still breathing in when she has counted the
          money and locked up.
        trait: swimmers_wind
        again: true
      - label: Hire the head for figures (lessons and Smart +2)
        if: not trait.head_for_figures
        money: -55
        text: >
          It goes down like cold tea. You glance along the shelves and see that she makes three hundred per cent on
          chalk. "That's confidential," says Sixsmith. "It's in the letter."
        trait: head_for_figures
        again: true
      - label: Hire the dowager's stare (Will and Diplomacy +2)
        if: not trait.dowagers_stare
        money: -70
        text: >
          Your eyelids come down a sixteenth of an inch. Sixsmith finds that she has dusted the stool for you, and is
          so put out that she shuts early.
        trait: dowagers_stare
        again: true
      - label: Say you are only looking
        also: [no thanks, just browsing]
        text: >
          "They all are, till exams," she says, and spins the dial with her back to you.
        again: true

  - id: ev_wreck_sale
    title: The Receiver of Wreck
    kind: event
    weeks: 9
    days: saturday
    blocks: afternoon
    at: ferry_stage
    cast: [teo, ragna, cosmo]
    notice: >
      SALE of goods washed up and unclaimed for a year and a day. Cash only; the better lots are expected to make three
      shillings. Bidders are asked not to sneeze.
    text: >
      The Receiver sells from the top of a bollard, with a mallet that is itself Lot 90. He has got through eleven odd
      oars and a harmonium full of shrimps.

      Three things are left. There is a sealed crate, a chronometer that stopped at the moment of sinking, and the
      figurehead of the Agnes Tull, five feet of oak with her jaw out. A firewood merchant is measuring her.

      "She went round the Horn nine times," says Ragna. "Let him bid. Let him just try it." She has fourpence. Teo has
      been sitting on the crate since noon, listening to it.
    missed: >
      The Receiver of Wreck has held his sale. There is a firewood cart going up the causeway with a wooden arm sticking
      out of it, pointing the way, and Ragna is not speaking to anybody.
    choices:
      - label: Outbid the firewood merchant
        money: -40
        text: >
          He drops out at three and threepence. It takes six Drips to carry her home and Ragna's own knife to fit her
          to the bow of your bed, where she glares down the dormitory at whatever is coming. Ragna touches her nose
          for luck every morning, and denies it.
        trait: figurehead
        bond: {ragna: 8}
        set: ev_figurehead
      - label: Buy the crate unopened
        money: -22
        check: luck medium
        pass:
          text: >
            Coastguard stores, in greased paper. Teo goes through the straw twice and then asks, as a friend, whether
            you have ever thought of going into business.
          give: [line_thrower, lifeboat_maroon]
          bond: {teo: 3}
        fail:
          text: >
            It holds a slightly smaller crate, and that holds some shipwrecked person's lunch. Teo says the sound of
            a really good pork pie is very like machinery.
          give: tuck_hamper
          bond: {teo: 2}
      - label: Get the chronometer going
        needs: skill.artificing >= 40
        check: artificing 58
        pass:
          text: >
            You lift the last second of the shipwreck off the balance wheel and drop it in the channel. It ticks. The
            lot makes nine pounds, and the Receiver pays your commission in kind.
          give: pilots_glass
          bond: {cosmo: 2}
          deed: triumph
        fail:
          text: >
            It goes on from where it left off, and so does the sinking. You are pulled out of a dry landing stage by
            the hair.
          hp: -4
          status: wet
      - label: Hold up the lots
        text: >
          You walk up and down with the harmonium's stool over your head. It pays twopence, and a woman from Tether
          bids a shilling for you before the mistake is explained.
        money: 2

  - id: ev_bath_boat
    title: The Bath Boat
    kind: event
    weeks: 10
    days: sunday
    blocks: afternoon
    at: ferry_stage
    cast: [pim, dougal, nkechi, cosmo]
    notice: >
      Hobday's Floating Baths will lie at the stage on Sunday. Hot, tenpence. Whole vessel by arrangement, four
      shillings. Bathers under Wall Watch will be strapped in.
    text: >
      It is a paddle steamer with twenty-five copper tubs where the seats should be, and heat bought in from a brick
      kiln. You can smell the soap from the Yard.

      The whole first year has come down, after a week of sandbags, to stand near it. Hardly anyone has tenpence. They
      have formed up along the warm side of the hull with their hands flat on the plates, and Mrs Hobday is wondering
      aloud whether that ought to be a halfpenny.

      "Sorry," says Pim, with his eyes shut. "I'll move in a minute."
    asides:
      - if: seen.life_bath_night
        text: >
          The smallest boy in the year is asking people why the boat is smoking.
    missed: >
      The bath boat has called. Four prefects are a different colour, and everyone else has been downwind of them.
    choices:
      - label: Take the whole vessel for the year
        money: -48
        text: >
          Nobody moves until Mrs Hobday unhooks the chain. Then there are twenty-five heads in the steam and no
          conversation at all. Nkechi lets a book fall shut without marking the place. Dougal begins on a ewe who had a
          bath once, and sleeps. The water, let out afterwards, makes a new sandbank.
        trait: warm_through
        hp: 20
        bond: {pim: 6, dougal: 6, nkechi: 6, cosmo: 6, teo: 6, ragna: 6, idris: 6, mei: 6, barnaby: 6, zuleika: 6,
               wren: 6, anjali: 6}
        deed: kind
        set: ev_stood_baths
      - label: Have one bath, by yourself
        money: -10
        text: >
          It comes up to your chin. It would be perfect if the tub were not next to the hull, through which you can
          hear everybody's hands.
        trait: warm_through
        hp: 20
        bond: {dougal: -2, nkechi: -2}
      - label: Save the heat going up the funnel
        needs: skill.infusion >= 45
        check: infusion 65
        pass:
          text: >
            You draw it off the smoke in skeins and wind it into the horse trough, which takes three at a time. Mrs
            Hobday goes through her tariff twice and can find nothing about smoke.
          trait: warm_through
          bond: {pim: 4, dougal: 4, nkechi: 4}
          deed: triumph
        fail:
          text: >
            You get the heat and the soot together. Those who try the trough come out warm, and have to be identified
            by their voices.
          bond: {dougal: 2, cosmo: -3}
          deed: blunder
      - label: Find a place along the hull
        text: >
          Pim makes room. You get a rivet and most of a plate, and stay until the paddles turn.
        hp: 3
        bond: {pim: 2}

  - id: ev_barge_shares
    title: Sixty-Fourths
    kind: event
    weeks: 11
    days: saturday
    blocks: morning
    at: shop
    cast: [sixsmith, teo, cosmo]
    notice: >
      In view of Friday's forecast, shares are offered in a well-found barge, shortly to be near water. Five shillings.
      Reading this notice is free, as an introductory offer.
    text: >
      A ship is owned in sixty-four parts, and Sixsmith has never let go of one. But she needs a mainsail by Friday,
      and has chalked the vessel out like a butcher's diagram.

      "Five shillings the share. You get your name on your bit, a vote, and first pick of the stores. If she sinks,
      you've lost a sixty-fourth of a barge and I've lost the rest, so I'll not want to hear about it."

      Cosmo's father has forbidden him to go into trade. Teo has read the prospectus and is looking at her as one
      looks at a cathedral.
    asides:
      - if: seen.ev_barge_tide
        text: >
          The prospectus mentions a recent voyage. You were on it, and remember all four inches.
    missed: >
      The shop has put out a prospectus and a bowsprit. You walk into the second on your way to lunch.
    choices:
      - label: Buy a sixty-fourth
        money: -60
        text: >
          Yours is on the port side and includes part of a shelf. She burns your name into it with a poker and turns
          out the owners' locker for you. Then she says, "Lovely morning," and you both stand there. It is the first
          thing she has ever told you for nothing.
        give: [folding_door, tuck_hamper]
        trait: part_owner
        bond: {sixsmith: 10, teo: 4}
        set: ev_barge_share
      - label: Grease the slip for a share
        take: grease_capsule
        check: dexterity medium
        pass:
          text: >
            You burst it under the forefoot, and ninety tons of shop lean eagerly on their ropes. She had been quoted
            nine shillings for tallow. You get a hundred-and-twenty-eighth, under the sink, and your name on it in
            pencil.
          bond: {sixsmith: 5}
          trait: good_name
          set: ev_barge_share
        fail:
          text: >
            You grease the gangplank. The next three customers arrive at the counter very fast, and buy whatever they
            hit. She says she cannot pay you for it but will be keeping it on.
          bond: {sixsmith: 3}
          hp: -2
      - label: Sew her a sail from sacking
        needs: skill.enchantment >= 50
        check: enchantment 72
        pass:
          text: >
            You ask each of three hundred flour bags for a little of the time it blew down the street. Hoisted, the
            thing fills indoors. Sixsmith does the sum, does it again, and heats the poker.
          trait: part_owner
          bond: {sixsmith: 6}
          set: ev_barge_share
        fail:
          text: >
            It draws beautifully, backwards. You are charged for the bags.
          money: -6
      - label: Witness the signatures
        text: >
          Two fifth-years and the Canon's housekeeper buy in. Teo takes you through the small print afterwards for
          pleasure, and you learn more about terms than you did all week.
        studied: notation
        bond: {teo: 2}

  - id: ev_photograph
    title: Keep Still
    kind: event
    weeks: 12
    days: tuesday
    blocks: evening
    at: long_room
    cast: [idris, zuleika, barnaby]
    notice: >
      The first year will be photographed on Tuesday, while it is all in one place. Plain prints, eightpence. Salted,
      half a crown.
    text: >
      The floor slopes, so the photographer has put the tall ones downhill and everybody is the same height. Idris has
      left three gaps in the second row and asks people not to lean on them.

      A plain print shows what you looked like. A salted one takes up the noise as well, and the smell of wet oilskin,
      and how it was to be there, and keeps them until somebody wets it. It works once.

      "Year Faces Future," says Zuleika, through her smile. "Boy On Foot." Barnaby has been propped against a pillar.
      The man lifts his tray of flash powder.
    missed: >
      The first-year photograph is up outside the Long Room. You are listed underneath as Absent, between two people
      who have been dead for a century and came.
    choices:
      - label: Order a salted print
        money: -30
        text: >
          At the flash the room goes dead quiet for a second, because the din has gone into the paper. It comes to you
          in an oilcloth envelope, blue at the edges and slightly warm. Whatever Friday does, it cannot get at Tuesday.
        trait: steady_nerve
        essence: 3
        set: ev_salted_print
      - label: Buy plain prints to hand round
        money: -24
        text: >
          Idris has never been given a picture of anybody who was still alive, and asks what one does with it. Zuleika
          captions hers. Barnaby, who has come out as the only sharp figure in a blur of fidgets, is quietly proud.
        bond: {idris: 7, zuleika: 7, barnaby: 7}
        deed: kind
      - label: Salt a sheet of your own
        needs: skill.alchemy >= 50
        check: alchemy 72
        pass:
          text: >
            You float a page of your rough book on brine, dry it on the pipes and hold it up your jersey for the flash.
            The photographer tastes a corner and asks you, stiffly, what you use.
          essence: 3
          set: ev_salted_print
        fail:
          text: >
            It takes one sound only, from very close by. You will be able to hear it again whenever you wish, and
            meanwhile you have nothing to talk with.
          trait: mislaid_voice
      - label: Run round and be in it twice
        check: dexterity hard
        pass:
          text: >
            The lens travels slowly along the rows, and you travel faster behind them. The school will believe for
            ever that it had twins.
          bond: {zuleika: 3, barnaby: 2}
          deed: prank
        fail:
          text: >
            You are a long grey smear with a boot at the end. Idris is asked if you are one of his.
          bond: {idris: 2}
          demerits: 1
