scenes:
  - id: ev_eel_night
    title: Eel Night
    kind: event
    weeks: 3
    days: saturday
    blocks: evening
    at: yard
    who: pim
    cast: [gannet, bolo, wren, cosmo]
    embodies: {crawlers: nearby}
    notice: >
      EEL NIGHT. The eels will pass through the school from dusk and have right of way. Doors open, trousers tucked
      in.
    text: >
      The eels were using this route before there was a school on it, and have never acknowledged the change. At dusk
      every door is wedged open. Three hundred pupils line the yard on upturned buckets, holding candles.

      "Good evening," says the Provost. "It is resolved that they may come in."

      You hear them first, a sound like a long kiss. Then the cobbles by the garden gate turn glossy and begin to
      move. Each Drip is given a white armband and a post. Mr Bolo has been tied to a chair, at his own request.
    asides:
      - if: familiar == otter
        text: >
          {familiar} has been made to sign something, and sits on your bucket shaking all over.
      - if: fear == crawlers
        text: >
          You had thought that it was legs you objected to. It appears that none is also the wrong number.
    missed: >
      Eel Night has left a silver road across the yard, through the library and over your pillow. Everyone else has a
      song you do not know.
    choices:
      - label: Direct traffic at the flood pole
        check: charisma medium
        pass:
          text: >
            You raise one palm and four thousand eels stop. You wave on a tributary from the kitchen. It is the first
            time anything has done as you said, and you will be hard to live with.
          bond: {gannet: 2}
          goto: jam
        fail:
          text: >
            Your signal for "bear left" is, in eel, an invitation. They go up one trouser leg and down the other for
            some time.
          status: slippery
          goto: jam
      - label: Keep the library steps wet
        tag: soak
        pass:
          text: You wet a path from door to door, and they pour up the steps like a stair carpet being stolen.
          essence: 1
          goto: jam
        fail:
          text: >
            You raise a small cloud and it takes to you. The eels manage without.
          trait: rained_on
          goto: jam
        bands:
          inconsequential:
            text: >
              You raise a small cloud, which looks at the steps and goes out to sea. The eels manage without.
            goto: jam
      - label: Help Wren count them
        text: >
          "Nine thousand and six," says Wren. "Nine thousand and seven. That one came last year." You hold the pencil,
          and are allowed to do the elvers.
        bond: {wren: 2}
        goto: jam
    steps:
      jam:
        text: >
          At nine the river stops. Cosmo's trunk, delivered today and left where the carter dropped it, is lying
          across the pump house door. The eels will not go round, since they have right of way. They are piling up
          against it, knee deep and rising, and Pim's bucket has come adrift with Pim on it.

          "One was told somebody would see to it," Cosmo says wretchedly.
        choices:
          - label: Heave the trunk aside
            check: strength 20
            pass:
              text: >
                It contains, by the feel, a second trunk. You get it up on end and the whole migration goes between
                your feet.
              bond: {cosmo: 3}
              points: 1
              goto: last
            fail:
              text: >
                The catch bursts. The eels go in at one end and out at the other, and several leave for the ocean in
                silk cravats.
              bond: {cosmo: -1}
              hp: -2
              goto: last
          - label: Beg the eels' patience
            tag: calm
            target: beasts
            pass:
              text: >
                The heap slackens and lies there, breathing, while six seniors shift the trunk. Wren looks at you as
                if you were a rare bird.
              bond: {wren: 4}
              goto: last
            fail:
              text: >
                You send them to sleep, in a drift, against the door. They have to be woken one by one and reminded.
              demerits: 1
              goto: last
            bands:
              inconsequential:
                text: >
                  The top layer hears you out. The ones underneath keep coming, and the trunk has to be shifted with
                  eels on it.
                goto: last
          - label: Wade out for Pim
            text: >
              It is like walking through cold, muscular soup. You tow him back by the armband, bitten in both shins,
              as the trunk gives way by itself.
            hp: -3
            bond: {pim: 4}
            deed: help
            goto: last
      last:
        text: >
          By eleven the yard is empty and shining. The school sings "Mind How You Go", all nine verses, and falls
          silent for the Last Eel. There always is one. This year's is the length of a bootlace and is heading, with
          great determination, for the kitchen. Custom says that whoever sets it right will be lucky. Custom also says
          it must not be touched.
        choices:
          - label: Make it a moon to follow
            tag: light
            pass:
              text: >
                You hang a small round light over the pump house drain. The eel stops, thinks, and comes about like a
                liner. The cheer brings soot down the chimneys.
              trait: found_penny
              set: ev_last_eel
            fail: >
              It follows your light faithfully in a circle until a prefect puts a stop to it. You are known for a week
              as the Lighthouse.
          - label: Lie down as a wall
            check: will medium
            pass:
              text: >
                It travels the whole length of you, looking for a gap, pauses at your ear, and goes off the right way.
                The Provost has it minuted.
              set: ev_last_eel
              bond: {gannet: 2}
              deed: brave
            fail:
              text: >
                It finds a gap, at the collar. What you do next is copied at parties for years.
              bond: {pim: 1, wren: -1}
          - label: Let it reach the kitchen
            text: >
              Bolo, still tied to the chair, measures it with his eye. "Go," he says. "Come back when you are worth
              it." He sends you to bed with a pie.
            give: eel_pie
            bond: {bolo: 2}

  - id: ev_lantern_regatta
    title: The Lantern Regatta
    kind: event
    weeks: 7
    days: saturday
    blocks: evening
    at: ferry_stage
    cast: [drubb, anjali, dougal, mei, barnaby]
    embodies: {deep_water: nearby}
    notice: >
      LANTERN REGATTA. Beds to the ferry stage by dusk, stripped for racing. Round the bell buoy and home. June will
      be issued.
    text: >
      Sixty beds are bumping along the ferry stage in the dark. Then the jars are opened, one to each bedpost, and the
      channel fills with the light of the twenty-first of June. It smells of cut grass. People who have been grey
      since September look at each other's faces and are surprised. Across the water, Tether has come out on its ropes
      to watch.

      Your bed has drawn lane four, and there is room in it for one more. Barnaby is in the next lane, in his, not
      having been woken.
    asides:
      - if: ancestry == lampling
        text: >
          Your family bottled some of this. You know the handwriting on the jar, and glow a little round the ears.
      - if: seen.ev_bed_launch
        text: >
          You have had her out before, and know that she pulls to the left and is not to be trusted near the pillow.
    missed: >
      You see the Regatta as a patch of summer afternoon moving about on the underside of the clouds. Your bed is
      returned at midnight, by strangers, with a crab in it.
    choices:
      - label: Ship Anjali as cox
        text: >
          She brings a chart, a whistle and four sets of winning times.
        bond: {anjali: 2}
        set: ev_cox_anjali
        goto: out
      - label: Ship Mei and her engine
        text: >
          "Mark Six," she says, screwing it to the footboard. "It's mostly not a firework."
        bond: {mei: 2}
        set: ev_cox_mei
        goto: out
      - label: Ship Dougal as ballast
        text: >
          He says he is grand, lies down on the bottom boards and takes hold of them.
        bond: {dougal: 4}
        goto: out
    steps:
      out:
        text: >
          Sergeant Drubb gets as far as "One" and everybody starts. The fleet goes out in a thicket of oars and
          hot-water bottles. Ahead, the whole fifth year is converging on the bell buoy, where there is room for about
          three.
        choices:
          - label: Row through the middle
            check: endurance 20
            pass:
              text: >
                You row until you can taste pennies, and come out of the crush with somebody else's headboard and a
                clear lead.
              add: {ev_regatta: 1}
              goto: home
            fail:
              text: >
                A four-poster from the staff wing goes over you like weather.
              hp: -3
              goto: home
          - label: Borrow the current from lane five
            check: transportation 45
            pass:
              text: >
                You slide round the buoy on twice your share of the tide. Lane five sits in a flat calm, rowing
                furiously.
              add: {ev_regatta: 1}
              goto: home
            fail:
              text: >
                You borrow it the wrong way round, and see the start again.
              goto: home
          - label: Light Mei's engine
            if: flag.ev_cox_mei
            check: luck medium
            pass:
              text: >
                You round the buoy at the height of the bell, ringing it.
              add: {ev_regatta: 1}
              bond: {mei: 3}
              goto: home
            fail:
              text: >
                The engine wins the race easily, and the footboard comes second.
              hp: -2
              bond: {mei: 1}
              goto: home
          - label: Steer by Anjali's chart
            if: flag.ev_cox_anjali
            check: intellect easy
            pass:
              text: >
                There is an eddy behind the wreck that none of her sisters found. She is so startled she swallows the
                pea of the whistle.
              add: {ev_regatta: 1}
              bond: {anjali: 2}
              goto: home
            fail:
              text: >
                You have it upside down, and call briefly at Tether.
              goto: home
          - label: Go wide and enjoy the light
            text: >
              Out at the edge, fish are rising to a June evening. You trail a hand and feel it tan.
            essence: 1
            goto: home
      home:
        text: >
          On the way back you notice one light going the wrong way. The ebb has got hold of Barnaby's bed and is
          carrying it gently towards the open sea. The rescue boat is busy with a collision. The finish is a hundred
          yards off.
        asides:
          - if: flag.ev_regatta >= 1
            text: >
              There is only one bed in front of you, and it is sinking.
        choices:
          - label: Sprint for the line
            if: flag.ev_regatta >= 1
            check: vigor 7
            subjects: basics
            pass:
              text: >
                You win by a knob. The prize is the Golden Bedpan and four pence. Barnaby is brought in later by a
                trawler, and says it was no trouble.
              points: 2
              money: 4
              set: ev_regatta_won
              bond: {barnaby: -1}
            fail:
              text: >
                A sheet comes untucked and wraps the oar. You cross the line third, backwards, neatly made.
              money: 1
          - label: Throw a spell round his bedpost
            tag: bind
            pass:
              text: >
                It holds, and you come home towing him. His bed swings past on the turn and is placed ninth, the best
                result he has slept through.
              bond: {barnaby: 3}
              points: 1
            fail:
              text: >
                You make fast to the bell buoy. You and it stay there, tolling, until Drubb has collected Barnaby and
                has time for you.
              hp: -1
              bond: {barnaby: 1}
          - label: Turn and row after him
            text: >
              You catch him at the bar, as the jars are running down into a long gold dusk. He is awake. "I'd have
              shouted," he says, "only everyone was having such a nice..." You come in last, together, to a hooter.
            bond: {barnaby: 6}
            deed: brave
            hp: -2
          - label: Reach him with your boathook
            if: has.boathook
            text: >
              You get him by the bedrail at full stretch, without missing a stroke, and the two beds finish fourth as
              a sort of catamaran. He asks if it's morning.
            bond: {barnaby: 4}
            money: 1

  - id: ev_giving_back
    title: Giving Back
    kind: event
    weeks: 11
    days: sunday
    blocks: afternoon
    at: dining_hall
    who: teo
    cast: [okonjo, ives, nkechi, idris]
    embodies: {crowds: present}
    notice: >
      GIVING BACK. Everything borrowed this term is to be returned, with a short speech. Look under your bed. Look
      under your tongue.
    text: >
      The tables have been winched to the ceiling and the whole school stands about with its arms full. Today
      everything goes home. Pencils cross the hall, and ladders, and a tortoise. A fourth-year hands a friend back her
      laugh, with thanks, and they both try it. Ives waits by the door with a date stamp, as they have every year, for
      a book forty years overdue.

      The Provost's chair is empty, as it is every year. Mrs Okonjo presides from beside it. "Lovely," she says, when
      your turn comes. "And what have you got that isn't yours?"
    asides:
      - if: flag.knows_loan
        text: >
          You look at the empty chair for longer than you meant to. You could not sit through this either.
      - if: did.theft >= 1
        text: >
          Several people have turned round to hear your answer.
    missed: >
      You stayed away from Giving Back. On your bed you find four pencils, a sock and a sneeze you had been wondering
      about, each with a note of thanks.
    choices:
      - label: Make a proper speech
        check: charisma 20
        pass:
          text: >
            You return a rubber to Nkechi, and describe each mistake it got you out of. By the end people are blowing
            their noses. "Two points," says Nkechi, and then cannot get either of them out.
          bond: {nkechi: 3}
          trait: good_name
          goto: heap
        fail:
          text: >
            You thank the wrong person, warmly, for four minutes. Idris says that it was a good speech and is at peace
            now.
          bond: {idris: 1}
          goto: heap
      - label: Own up to the worst of it
        if: did.theft >= 1 or did.cheat >= 1 or did.lie >= 1
        text: >
          You say it in one sentence, to the floor. "And where did it go?" asks Mrs Okonjo, and you tell her that too.
          She nods, and crosses something out in a small book.
        deed: own_up
        demerits: -1
        bond: {okonjo: 3}
        goto: heap
      - label: Return a spoon and sit down
        text: >
          "Spoon," you say. It is the shortest speech of the day and gets the warmest applause.
        goto: heap
    steps:
      heap:
        text: >
          When everyone has finished there is still the Remainder, a heap in the middle of the floor made of all the
          things people drew in class and forgot. It is mostly warmth, with some green and a good deal of Tuesday's
          smell. Nobody may have tea until it has been put back, and it has started to creep towards the fire.
        choices:
          - label: Send it all home at once
            tag: mend
            target: things
            least: plain room moment
            pass:
              text: >
                It goes out through every door. All over the school, cups of tea abandoned in September come to the
                boil.
              points: 2
              deed: triumph
              goto: teo
            fail:
              text: >
                It goes home to roughly the right people. You are a warm green until supper.
              deed: blunder
              goto: teo
          - label: Sort it by the maker's hand
            check: infusion 72
            needs: skill.infusion >= 52
            pass:
              text: >
                You pick through it like a tangled workbox, calling out names. The last scrap is your own, from your
                very first lesson, and it fits.
              points: 2
              essence: 1
              bond: {okonjo: 3}
              goto: teo
            fail:
              text: >
                You get to the middle and find it is all one knot. Mrs Okonjo pulls a single end, and it falls apart.
              studied: basics
              goto: teo
          - label: Join the bucket chain
            text: >
              It weighs nothing and tickles. Passing the ninth bucket you get a noseful of somebody's first day, and
              are homesick for a place you have never been.
            essence: 1
            goto: teo
      teo:
        text: >
          Tea is being poured when you see Teo behind a pillar with a sack. He was brought up to believe that a thing
          comes back when the ticket is paid. "Say a person had twenty-nine umbrellas," he says. "Say he couldn't face
          twenty-nine speeches."
        choices:
          - label: Slip them on to the pegs
            tag: hide
            pass:
              text: >
                Twenty-nine people find on leaving that they must have had it all along. Teo gives you your own hat
                back, free.
              bond: {teo: 4}
              give: souwester
            fail:
              text: >
                The sack splits in the middle of the hall, and several of them open. You are holding it at the time.
              demerits: 1
              bond: {teo: 3}
          - label: Take half the speeches
            text: >
              You do twenty and he does twenty-one. His start as patter and get shorter, until he is just saying
              "Sorry, it's yours," and looking at people. Your tea is stone cold.
            bond: {teo: 5}
            deed: kind
            hp: -2
          - label: Leave him to it
            text: >
              There is seed cake, and you are in time for a corner piece. The sack is gone when you next look.
              Twenty-nine people go back across the yard in the rain.
            hp: 3
