# Demerits, blame and schemes, among those who really have them.
scenes:
  - id: soc_one_more_demerit
    title: On Two Already
    gist: "{culprit} broke the barometer, and begged {spotless} to take the demerit."
    kind: everyday
    weight: 12
    roles:
      culprit: culprit.demerits == 2
      spotless: spotless.demerits == 0 and spotless.absences == 0
    text: >
      The barometer has been on that wall for a century, and {culprit} only tapped it. It is now on the floor,
      pointing to Very Dry.

      Three of you saw. {culprit} has two demerits already, and a third means detention. {spotless} has none at all,
      and is known to be rather proud of the clean page.

      "It would hardly show, on you," {culprit} is saying to {spotless}, very fast. "It'd be like lending me a
      pencil." Prefect Sprake's boots are on the stairs.
    choices:
      - label: Say that it was you
        also: [take the blame]
        text: >
          Sprake writes it down. {culprit} is grateful, but the surprise is {spotless}, who had been about to say yes,
          and has to go and sit down.
        demerits: 1
        bond: {culprit: 5, spotless: 3}
      - label: Put it back together
        tag: mend
        pass:
          text: >
            It is on its nail as the door opens. It will say Very Dry for ever, but people find that encouraging.
          bond: {culprit: 4}
        fail:
          text: >
            Sprake finds three people and a barometer with its works on the outside, and sees no reason to choose.
          demerits: 1
          for: {culprit: {demerits: 1}, spotless: {demerits: 1, feels: {culprit: -8, player: -3}}}
      - label: Tell {spotless} that {spotless.they} {doesn't/don't} have to take the blame
        text: >
          {spotless} shuts {spotless.their} mouth again. Sprake asks who did it. It takes him one guess.
        bond: {spotless: 5, culprit: -4}
        for: {culprit: {demerits: 1}}

  - id: soc_whole_year_kept_in
    title: Until Somebody Says
    gist: >
      Your whole year was kept out in the rain over an inked moustache. {scapegoat} was about to be blamed, and {guilty}
      was dripping ink.
    kind: everyday
    weight: 12
    weeks: 3-11
    cast: drubb
    roles:
      guilty: (guilty.did.prank or guilty.did.show_off >= 2) and guilty.made_up
      scapegoat: scapegoat.rivals >= 1
    text: >
      Somebody has drawn a moustache on Private Wilkins. Sergeant Drubb has the whole year standing in the rain. "One:
      I can wait. Two: so can you."

      After half an hour the muttering has settled on {scapegoat}, for no reason except that {scapegoat} has fewest
      defenders. Somebody's hand is starting to go up, to say so.

      {guilty} is next to you. Ink is running out of {guilty.their} right sleeve and making a small black puddle on
      the cobbles.
    choices:
      - label: Hide the puddle with your boot
        text: >
          The hand goes all the way up. {scapegoat} is marched off, not even arguing, and the rest of you get your
          tea. {guilty} passes you the last bun without a word.
        bond: {guilty: 5}
        hp: 2
        rumour: {deed: prank, about: scapegoat}
        for: {scapegoat: {demerits: 2}}
      - label: Tell {guilty} that you are going to count to ten
        check: will medium
        pass:
          text: >
            At nine, {guilty} steps forward. Drubb studies the moustache. "One: you will scrub the dock. Two: it suits
            him. It stays."
          for: {guilty: {demerits: 1, deed: own_up}}
          bond: {scapegoat: 4, guilty: -1}
        fail:
          text: >
            At ten, it turns out that you had no plan for eleven. You are all there until dark.
          hp: -3
          status: wet
          bond: {guilty: -3}
      - label: Say that you did it, and hope that everyone joins in
        check: charisma hard
        pass:
          text: >
            For a horrible moment you are alone. Then {scapegoat} is beside you, then six more, then the whole year
            with one stamp. Drubb looks along the line. It is the best drill she has ever had out of you, and she has
            to turn away.
          bond: {drubb: 4, scapegoat: 5, guilty: 4}
          points: 1
        fail:
          text: >
            Nobody joins in. You have never noticed before how wide one pace is.
          demerits: 2
          bond: {scapegoat: 5, guilty: 3}

  - id: soc_bank_of_the_dormitory
    title: A Penny Becomes Two
    gist: "{banker} opened a bank that pays each saver out of the next, and {saver} was queueing with a term's money."
    kind: everyday
    weight: 10
    weeks: 2-8
    roles:
      banker: banker.made_up and banker.standing <= 14
      saver: saver.temperament == kind or saver.temperament == idle
    text: >
      {banker} has discovered how to make money grow. You hand over fourpence, and in ten days you get eight. There is
      no trick: the extra comes from the people who join afterwards.

      "And theirs?"

      "From the people after that." {banker} has done a diagram, shaped like a roof, and honestly believes in it.
      There are twenty-five in the year. {saver} is next in the queue, holding a sock with the whole term's pocket
      money in it.
    choices:
      - label: Get in early
        money: -4
        text: >
          You are given a certificate, with a border. {saver}, seeing somebody sensible go in, empties the sock.
        set: soc_invested
        for: {saver: {money: -20}}
        later: {scene: soc_run_on_the_bank, days: 10}
      - label: Draw the next three rows of the diagram
        check: intellect medium
        pass:
          text: >
            By Christmas it needs the population of the county. {banker} follows your pencil off the edge of the
            paper, turns grey, and begins handing the pennies back.
          bond: {banker: 2, saver: 4}
          study_points: 1
        fail:
          text: >
            You drop a nought, and prove that everyone will be rich by Tuesday. The queue doubles.
          for: {saver: {money: -20}}
          later: {scene: soc_run_on_the_bank, days: 10}
      - label: Steer {saver} out of the queue
        text: >
          {saver} comes unwillingly, looking back. {banker} calls after you that some people are afraid of progress.
          When the bank goes bust, ten days later, the sock is safe under a mattress.
        bond: {saver: 2, banker: -3}

  - id: soc_run_on_the_bank
    title: The Bank Is Under the Bed
    gist: "{banker}'s bank ran out of savers, and the investors had found a boathook."
    kind: called
    tense: true
    text: >
      The bank has run out of new people to join it. {banker} is under a bed with the cash box, and the investors have
      got a boathook. {saver} is not shouting with the rest, only standing at the back and turning a sock inside out.

      A hand comes out and grips your ankle. "There's tenpence," whispers {banker}. "I owe nine shillings. I never
      spent any. It just went to the ones at the top. Do something."
    choices:
      - label: Quietly collect your own eightpence
        if: flag.soc_invested
        text: >
          Eight pennies are pushed into your boot. You walk away through the crowd, trying not to chink.
        money: 8
        bond: {banker: -2, saver: -5}
        for: {banker: {deed: theft, to: saver}}
      - label: Get the early winners to pay it back
        check: charisma hard
        pass:
          text: >
            You read out who got what. Nobody had thought of it as coming from anyone in particular. It takes an hour,
            and comes out right to a halfpenny.
          for: {saver: {money: 20}}
          bond: {banker: 8, saver: 6}
          points: 1
        fail:
          text: >
            The winners feel that they showed judgement. The boathook is turned round and offered to you, blunt end
            first, at speed.
          hp: -3
          bond: {banker: 3}
          for: {banker: {demerits: 2}}
      - label: Start a collection with sixpence of your own
        money: -6
        text: >
          It is hard to go on waving a boathook at somebody passing a mug. Everyone gets back about half. {banker} is
          to black the boots of the whole dormitory until further notice.
        for: {saver: {money: 10}}
        bond: {banker: 5, saver: 4}
        deed: kind
      - label: Lift your foot, and let them through
        text: >
          {banker} is drawn out by the heels. What follows is mostly done with pillows.
        bond: {banker: -6}
        for: {banker: {demerits: 1}}

  - id: soc_bucket_monitor
    title: The Election
    gist: The vote for Bucket Monitor was tied between {earnest} and {popular}, and the last paper was a smear.
    kind: everyday
    weight: 10
    weeks: 3-9
    roles:
      popular: popular.friends >= 2
      earnest: earnest.temperament == studious and earnest.friends <= 1
    text: >
      The year is to elect a Bucket Monitor. {earnest} has a nine-point plan, and has measured every drip in the
      building. {popular} was put up by some friends, as a joke, and has promised longer weekends.

      You are counting the votes, alone. It is eleven each, with one paper to go, and that one has been dripped on. It
      is a blue smear. It could say anything.

      Through the door you can hear {earnest} practising a loser's speech.
    choices:
      - label: Read it as {earnest}
        text: >
          {earnest} has to be told twice. The first of the nine points turns out to be a six o'clock start.
        bond: {earnest: 5, popular: -1}
        set: soc_earnest_won
        later: {scene: soc_in_office, days: 12}
      - label: Read it as {popular}
        text: >
          There is cheering. {earnest} delivers the speech, and hands over the drip measurements in a folder.
        bond: {popular: 5, earnest: -1}
        later: {scene: soc_in_office, days: 12}
      - label: Make the ink say what it said
        tag: reveal
        pass:
          text: >
            It says "{name}". Somebody has spoiled a paper on your account. You declare a tie, and they have to share
            the armband, which makes them walk very close together.
          essence: 1
          for: {popular: {feels: {earnest: 10}}, earnest: {feels: {popular: 10}}}
        fail:
          text: >
            All twenty-three papers run together into one. There will have to be another election. Both sides know
            whom to thank.
          bond: {popular: -3, earnest: -3}
          deed: blunder

  - id: soc_in_office
    title: The Night of the Buckets
    gist: The dormitory ceiling let in the rain, and everyone looked round for the new Bucket Monitor.
    kind: called
    text: >
      It has been raining for two days, and at three in the morning the dormitory ceiling starts to let in everywhere
      at once. Everyone sits up and looks round for the Bucket Monitor you gave them.
    asides:
      - if: flag.soc_earnest_won
        text: >
          {earnest} knows exactly where every bucket should go, and is saying so. But after twelve days of six o'clock
          starts, nobody will lift a finger. {popular} is pretending to be asleep.
      - if: not flag.soc_earnest_won
        text: >
          Twenty people leap up to do whatever {popular} says, and {popular} has no idea, having used the folder to
          prop a window. {earnest} lies with folded arms, being rained on.
    choices:
      - label: Get {earnest} to plan and {popular} to give the orders
        check: charisma medium
        pass:
          text: >
            {earnest} mutters a position, {popular} sings it out, and a bucket is there before the drop lands. By four
            the room is chiming like a clock shop and the floor is dry. They look at each other with surprise.
          for: {popular: {feels: {earnest: 16}}, earnest: {feels: {popular: 16}}}
          bond: {popular: 2, earnest: 2}
        fail:
          text: >
            Each is willing, if the other asks first. The beds float at ten past five.
          status: wet
          for: {popular: {feels: {earnest: -10}}, earnest: {feels: {popular: -10}}}
      - label: Own up about the smear
        text: >
          So nobody is Monitor, and there is nobody to spite. They all get up and see to the buckets, pausing only to
          empty the first one over you.
        status: wet
        deed: own_up
        bond: {popular: -3, earnest: -2}
        essence: 1
      - label: Move your own bed under the one dry beam
        text: >
          You sleep beautifully.
        hp: 4
        bond: {popular: -2, earnest: -2}

  - id: soc_apple_pie
    title: Meant for Somebody Else
    gist: "{plotter}'s pail of gravy, meant for {mark}, was about to fall on {innocent} and a matchstick model."
    kind: everyday
    weeks: 2-12
    weight: 12
    roles:
      plotter: plotter.made_up and plotter.did.quarrel >= 2
      mark: plotter.feels.mark <= -6
      innocent: innocent.temperament == kind
    text: >
      {plotter} pulls you behind a pillar, to watch. Over that door is a pail of cold eel gravy, on a hair trigger,
      and {mark} comes through it every day at this time. It has taken a week to set up.

      Here are the footsteps. But they are too slow, and there is a faint rattle with them. It is {innocent},
      carrying, with enormous care, a model of the Tide Tower made out of nine hundred matches.

      {mark} is just behind, and has hurried ahead to hold the door.
    choices:
      - label: Shout "Stop!"
        text: >
          Everyone stops. {mark} looks up, then along the string, and so to the pillar, where there are two of you.
        bond: {innocent: 4, plotter: -4, mark: -2}
        for: {mark: {feels: {plotter: -8}}}
      - label: Dive through the door first
        text: >
          You get all of it. It is colder than you would think possible, and has bits in. Not one match is touched.
        status: wet
        hp: -2
        bond: {innocent: 7, mark: 3, plotter: -2}
      - label: Hold the pail where it is
        tag: bind
        pass:
          text: >
            It hangs there, upside down and full, while they pass underneath, {mark} saying "Mind the step." {plotter}
            watches them go. "I didn't know {mark.they} held doors," {plotter.they} {says/say}.
          for: {plotter: {feels: {mark: 10}}}
          bond: {plotter: 2}
          essence: 1
        fail:
          text: >
            You hold the pail. The gravy carries on without it. {innocent} kneels down and starts picking up the
            matches, one at a time, saying that it doesn't matter.
          bond: {innocent: -3}
          feud: [plotter, mark]

  - id: soc_leaving_tonight
    title: The Six O'Clock Ferry
    gist: "{runaway} had felt unnoticed for nine days, and meant to slip off home by the six o'clock boat."
    kind: everyday
    weight: 15
    weeks: 5-11
    tense: true
    roles:
      runaway: runaway.made_up and runaway.friends == 0 and runaway.average < 80
      noticer: runaway.feels.noticer >= 3
    text: >
      {runaway} returns a pencil that you had forgotten lending. You see {noticer} being given back a rubber. Then you
      see that {runaway} is wearing three jerseys, and you understand.

      "I'm going home. There's a boat at six. Don't make a thing of it." It is said quite calmly. "I'm no good at the
      work, and I've counted, and it's nine days since anyone said my name who wasn't reading it off a list. I just
      want to see how long it takes anyone to notice."
    choices:
      - label: Walk down to the ferry, and wait with {runaway.them}
        takes_block: true
        text: >
          You do not argue. You sit on the steps and use {runaway}'s name a good deal. The boat comes in, and Mrs
          Dunnage looks at the two of you, and finds something wrong with a rowlock that takes until tomorrow. By
          tomorrow {runaway} is down to one jersey.
        bond: {runaway: 10}
      - label: Tell {noticer} that {runaway} is leaving
        check: charisma medium
        pass:
          text: >
            {noticer} says "What? No!" and is off across the yard without a coat. It is the running that does it.
            {runaway} had not known that anyone would run.
          for: {runaway: {feels: {noticer: 18}}, noticer: {feels: {runaway: 16}}}
          bond: {runaway: 3}
        fail:
          text: >
            "Which one's {runaway}?" says {noticer}, too loudly. {runaway} gets as far as the county town, and is
            brought back on Monday by an aunt.
          for: {runaway: {demerits: 2, marks: -3, feels: {noticer: -10}}}
          bond: {runaway: -2}
      - label: Tell Mrs Okonjo
        text: >
          She puts down her marking at once. You do not hear what is said, but it takes two pots of tea, and
          afterwards {runaway} has extra help on Mondays and a job feeding the Long Room goldfish. It is some time
          before you are forgiven.
        for: {runaway: {marks: 6}}
        bond: {runaway: -3, okonjo: 4}

  - id: soc_borrowed_temper
    title: Mind This for Me
    gist: Faced with a week on the same bench as {needler}, {firebrand} asked you to mind a temper for five days.
    kind: everyday
    weight: 12
    weeks: 2-10
    roles:
      firebrand: firebrand.temperament == fiery and firebrand.did.quarrel >= 2
      needler: firebrand.feels.needler < 0 and needler.made_up and not needler.temperament == kind
    text: >
      {firebrand} has to share a bench with {needler} all week, and has been told that one more quarrel will mean a
      letter home. So {firebrand.they} {wants/want} to lend you {firebrand.their} temper. Aloud, on terms, for five
      days.

      "You never use yours. You'd hardly know it was there."

      It is already out, cupped in both hands. It is about the size of a hedgehog, and the air over it wobbles.
    choices:
      - label: Take it for five days
        text: >
          It goes in under the ribs. {firebrand} gives you a sweet, vague smile. You had never noticed before how
          stupidly that door is hung.
        bond: {firebrand: 5}
        later: {scene: soc_temper_due, days: 5}
      - label: Put it in salt instead
        check: intellect medium
        pass:
          text: >
            It takes a whole cruet, which turns navy blue and has to be kept away from soup. {firebrand} and {needler}
            have a peaceful week, and you keep the salt.
          give: blue_salt
          for: {firebrand: {feels: {needler: 6}}}
          bond: {firebrand: 2}
        fail:
          text: >
            The salt is damp. The temper comes straight out again, having been kept waiting, just as {needler} goes
            by.
          for: {firebrand: {deed: quarrel, to: needler, demerits: 1}}
          hp: -2
      - label: Say that {firebrand} must learn to keep it
        text: >
          {firebrand} puts it back in, so as to be able to reply.
        bond: {firebrand: -3}
        for: {firebrand: {feels: {needler: 3}}}

  - id: soc_temper_due
    title: Ten Minutes to Go
    gist: With ten minutes left of minding {firebrand}'s temper, you heard {needler} boast of making {firebrand} cry.
    kind: called
    text: >
      You have kept it for five days. You have bitten through a spoon. In ten minutes it goes back, and you are
      sitting on your hands in a quiet corner when {needler} comes and stands over you.

      "I don't know what's happened to {firebrand}," {needler.they} {says/say}. "It's like poking a pudding. I said
      the thing about the ears three times today, and the poor lump only cried."

      So that is what the temper was for. It stands up inside you.
    choices:
      - label: Lose the temper, all of it
        text: >
          You have never been so fluent. It takes in {needler}'s character, habits and prospects, and a window cracks.
          There are no more remarks about ears, from anybody, ever.
        demerits: 1
        bond: {firebrand: 7, needler: -8}
      - label: Say it all, but quietly
        check: will hard
        pass:
          text: >
            You hold the whole thing at a simmer, and use about a teaspoonful. {needler} has not been spoken to like
            that before, and goes off to find {firebrand}. When you hand the temper back, it has learned to sit.
          bond: {firebrand: 6}
          reconcile: [firebrand, needler]
          points: 1
        fail:
          text: >
            You get three quiet words out. The next thing you know, two people are holding your arms.
          for: {player: {deed: scuffle, to: needler}}
          demerits: 1
          bond: {firebrand: 4}
      - label: Run and give it back early
        text: >
          {firebrand} takes it in, remembers the whole week at once, and asks you where {needler} is.
        feud: [firebrand, needler]
        bond: {firebrand: 3}

  - id: soc_owed_a_good_turn
    title: Quits
    gist: "{obliged}, desperate to pay back your kindness, put lard on the top stair and waited to catch you."
    kind: everyday
    weeks: 2-12
    weight: 15
    roles:
      obliged: obliged.saw.help >= 1 and (obliged.temperament == proud or obliged.temperament == sly)
    text: >
      {obliged} cannot bear owing anybody, and has got it into {obliged.their} head that {obliged.they} {owes/owe}
      you, on account of your being so helpful. For three days {obliged.they} {has/have} been following you about,
      waiting for you to need rescuing. You have been helped over a puddle, forcibly.

      This morning there is a thin smear of lard on the top stair. At the bottom, looking the other way, with arms
      slightly out, stands {obliged}.
    choices:
      - label: Step on the lard
        also: [slip on purpose, pretend to slip]
        check: luck medium
        pass:
          text: >
            It is a lovely catch. {obliged} sets you upright, says that it was nothing and that you should be more
            careful, and walks off free, like somebody let out of a tight collar.
          bond: {obliged: 7}
        fail:
          text: >
            {obliged} has chosen that moment to check the time. Now it is two that you are owed.
          hp: -5
          bond: {obliged: 4}
      - label: Ask for help with a spell that you really cannot do
        text: >
          It takes some getting out. {obliged} is scornful, thorough and very good at it, and has a voice that
          carries. Everybody now knows what happened when you tried it alone.
        marks: 2
        bond: {obliged: 2}
        rumour: {deed: blunder, from: obliged, truthful: true}
      - label: Say that fourpence would cover it
        text: >
          It is counted into your hand. You are quits. {obliged} has no further reason to speak to you.
        money: 4
        bond: {obliged: -4}

  - id: soc_wall_nerves
    title: Listening to the Wall
    gist: >
      {sleepless} had sat up three nights listening to the wall. {scoffer} jeered, in pyjamas and tightly laced boots.
    kind: everyday
    weight: 15
    weeks: 8-12
    roles:
      sleepless: sleepless.fear == deep_water or sleepless.fear == dark
      scoffer: scoffer.did.brave >= 1 and scoffer.made_up
    text: >
      {sleepless} has not been to bed for three nights, but sits on the stairs in a cork jacket with one hand flat on
      the outside wall. You can feel it from there, when the tide is in: a slow push, and a slow letting go.

      "Somebody has to be awake," {sleepless.they} {says/say}. "If it goes when we're all asleep, nobody will shout."

      {scoffer}, passing, says that it is babyish. You notice that {scoffer} is wearing pyjamas and tightly laced
      boots.
    choices:
      - label: Take tonight's watch yourself
        text: >
          {sleepless} makes you promise, shows you where to put your hand, and is asleep against your shoulder in a
          minute. You had thought that you would doze. At about three the wall gives a long, low groan that you feel
          in your wrist. You are still listening when it gets light.
        hp: -4
        bond: {sleepless: 8}
      - label: Ask {scoffer} about the boots
        check: charisma hard
        pass:
          text: >
            It all comes out. Then it turns out that half the dormitory is lying awake, each thinking it is the only
            one. By midnight there is a rota, an hour each, and twenty people are sound asleep.
          bond: {sleepless: 5, scoffer: 3}
          for: {sleepless: {feels: {scoffer: 12}, marks: 2}, scoffer: {feels: {sleepless: 12}}}
        fail:
          text: >
            {scoffer} has cold feet, that is all, and to prove it gives the wall a tremendous kick. A little mortar
            trickles out. Nobody sleeps.
          bond: {scoffer: -4}
          for: {sleepless: {marks: -2, feels: {scoffer: -8}}}
      - label: Rig a bell to ring if the wall moves
        check: intellect medium
        pass:
          text: >
            It is a thread, a weight and a spoon. {sleepless} tests it until the spoon bends and goes to bed. You do
            not mention that by morning the thread has tightened.
          bond: {sleepless: 5}
          for: {sleepless: {marks: 2}}
        fail:
          text: >
            A moth sets it off. The whole year is in the yard in its nightclothes before you can explain.
          demerits: 1
          bond: {sleepless: 1, scoffer: -2}

  - id: soc_the_last_word
    title: For the Autograph Book
    gist: "{collector}'s autograph book lacked only {missing}, and the two were not speaking."
    kind: everyday
    weight: 25
    weeks: 11-12
    roles:
      collector: collector.made_up and bond.collector >= 1
      missing: missing.feels.collector <= -5
    text: >
      {collector} is getting the whole year to sign a book before the end of term, and has everybody but one. There is
      a page kept for {missing}, with the name already ruled underneath. They have not had a civil word in weeks.

      "It's only for completeness," says {collector}. "It spoils the set. I can't ask, obviously."

      It is the first page in the book. You can see from the ink that it was ruled on the first day.
    choices:
      - label: Take it to {missing}, open at the place
        check: charisma medium
        pass:
          text: >
            {missing} looks at the date, and asks to keep it overnight. When it comes back the page is full on both
            sides. {collector} does not let you read it.
          reconcile: [collector, missing]
          for: {missing: {feels: {collector: 10}}}
          bond: {collector: 5}
        fail:
          text: >
            {missing} writes "No", signs it and blots it carefully. The set is complete.
          for: {collector: {feels: {missing: -8}}}
          bond: {collector: -1}
      - label: Forge something friendly
        check: dexterity medium
        pass:
          text: >
            "No hard feelings." {collector} reads it several times, and next day smiles at {missing}, who is so
            startled as to smile back.
          for: {collector: {feels: {missing: 14}}, missing: {feels: {collector: 4}}}
          bond: {collector: 3}
        fail:
          text: >
            {collector} knows that handwriting far too well to be taken in. Now the page is spoilt.
          deed: lie
          bond: {collector: -3}
      - label: Go along too, and make {collector} ask
        takes_block: true
        text: >
          It takes an hour to get {collector.them} down one passage. {missing} says that {missing.they}
          {hasn't/haven't} got a pen. {collector} has brought four.
        reconcile: [collector, missing]
        bond: {collector: 4, missing: 2}
