# What the thief does while the term goes on, week by week, and the questioning in which it is all put to them.

clues:
  - id: tarbuck_voice
    name: The thief's reason
    also: [voice, the voice in the drain]
    if: draw.culprit == tarbuck
    text: >
      "It was only ever borrowed. It has owners, and nobody was going to do right by them. I don't get a penny by it."
    fits: {why: [give_back, keep_from_commission]}
    hints: &hear_them
      - text: >
          The thief knows why, and will tell somebody who cannot be fobbed off.
      - if: not seen.m_three_lies and week < 12
        text: >
          Prove who it was and `confront` them. Once they have confessed, `confront` them again. If a note comes in week
          9, answering it is another way.

  - id: gannet_voice
    name: The thief's reason
    also: [voice, the voice in the drain]
    if: draw.culprit == gannet
    text: >
      "It has owners. By Christmas it would have been past their reach for ever. Nobody is to be paid for it, and nobody
      has been."
    fits: {why: [keep_from_commission, give_back]}
    hints: *hear_them

  - id: mudge_voice
    name: The thief's reason
    also: [voice, the voice in the drain]
    if: draw.culprit == mudge
    text: >
      "I bear nobody any grudge. Something here was going to fall down, with children under it, and telling people had
      been tried."
    fits: {why: [save_vault, frighten]}
    hints: *hear_them

  - id: crake_voice
    name: The thief's reason
    also: [voice, the voice in the drain]
    if: draw.culprit == crake
    text: >
      "It was never meant to be funny. Something here is going to fall down, with children under it, and nobody would
      look."
    fits: {why: [frighten, save_vault]}
    hints: *hear_them

  - id: amends
    name: The conscience money
    also: [envelopes]
    text: >
      The morning after the Seep, two dozen pupils who had lost things in it each found an envelope, with the price
      inside and SORRY on the front. Somebody had been through the sodden heap by night, pricing it. A grain of blue
      salt was stuck in the gum of one flap. Wetted, it was too heavy to flick off the bed.

  - id: reward_refused
    name: The reward
    text: >
      The Commission offered five hundred guineas for the weight, no questions asked, which is ten times what it would
      fetch. The only answer that knew how the theft was done said "NOT FOR SALE." It was unsigned.

  - id: hat_returned
    name: Tether's hat
    also: [hat]
    text: >
      "We passed the hat round, to buy the weight off whoever's got it. Everything we had, burial money and all. We left
      the hat on the ferry stage with a note, and it came back full, with a stone on it against the wind. I couldn't
      swear who by."

  - id: mudge_errand
    name: The night errand
    if: draw.culprit == mudge
    text: >
      In the Lockdown somebody with blue salt on their boots risked the patrols to wedge a new prop under the dormitory
      arch. They whitewashed it afterwards, so that nobody should notice and be alarmed.
    rules_out: {why: [frighten]}

  - id: crake_errand
    name: The night errand
    if: draw.culprit == crake
    text: >
      In the Lockdown somebody with blue salt on their boots risked the patrols to ring every leak in the sea wall with
      red paint, a yard wide, where the governors walk. They went straight past the stairs to the vault.
    rules_out: {why: [save_vault]}

  - id: gannet_errand
    name: The night errand
    if: draw.culprit == gannet
    text: >
      In the Lockdown somebody with blue salt on their boots risked the patrols to carry an armful of oilcloth indoors.
      A scrap of the wrapper says KEEP DRY. NOT TO LEAVE THE SCHOOL UNTIL THE CRANE HAS BEEN AND GONE.
    rules_out: {why: [give_back]}

  - id: tarbuck_errand
    name: The night errand
    if: draw.culprit == tarbuck
    text: >
      In the Lockdown somebody with blue salt on their boots risked the patrols to leave a cake tin in the ferry. The
      label says THIS WEEK'S. THEY HAVE WAITED LONG ENOUGH. It was for Tether, where the Commission's men go in and out
      every day.
    rules_out: {why: [keep_from_commission]}

replies:
  - id: m_facing_again
    who: anyone
    confronted: true
    if: flag.m_confessed and right.who and not seen.m_three_lies and not seen.m_hearing
    text: >
      You are expected.
    scene: m_ask_why

  - id: m_faced_out
    who: anyone
    confronted: true
    if: flag.m_confessed and right.who and seen.m_three_lies and not seen.m_hearing
    text: >
      You have had all that you will get. What is left is to put it in your `theory`, with its clues attached.

scenes:
  - id: m_conscience_money
    title: Conscience Money
    kind: event
    at: dormitory
    weeks: 4
    days: friday
    blocks: evening
    if: flag.investigating
    who: teo
    notice: Somebody has been leaving envelopes on beds. Teo Halasz will show his to anyone who can tell him why.
    text: >
      There are envelopes on some of the beds, marked SORRY. Teo's has ninepence in it. "Say a person lost a ninepenny
      scarf in the Seep. Say he'd told everyone it cost two shillings." He has been round the other beds, for
      professional reasons.

      Nkechi has had the price of a dictionary that she never reported. Cosmo reported a gold watch, which was swept out
      to sea, and has had nothing. Nor has Dougal, whose boots were soaked and are drying by his bed.

      "So how does our friend know who's owed what? Tell me, and I'll take you there before it's cleared."
    choices:
      - label: From the heap of spoiled things
        right: true
        text: >
          Somebody paid for what was lying there ruined, reported or not, and at what it was worth. Teo takes you behind
          the boiler. Every sodden thing has been laid out, turned over for its name tape, and folded.
        clue: amends
        bond: {who: 2}
      - label: From the list of reported losses
        text: Teo gets you a look at it. It has Cosmo's watch, two shillings for a scarf, and no dictionary.
        goto: cleared
      - label: From listening in the dormitory
        text: You spend the evening under a bed, hearing a great deal about a gold watch.
        goto: cleared
      - label: From Sixsmith's order book
        text: It shows who bought what, and Dougal's boots are in it. It cannot show what got spoiled.
        goto: cleared
    steps:
      cleared:
        text: >
          By the time you think of the heap behind the boiler, it has gone to the rag man, and people have spent their
          envelopes.

  - id: m_the_reward
    title: No Questions Asked
    kind: event
    at: library
    weeks: 6
    days: wednesday
    blocks: evening
    if: flag.investigating
    who: pell
    notice: The Commission has offered a reward for the weight. Mr Pell wants help with the replies.
    text: >
      The Commission has offered five hundred guineas for the weight, and four people have written in to say that they
      are the thief. "I may forward one," says Mr Pell, "and am to burn the rest unread. Strictly, half read." He has
      folded each to show its first line.

      "Three will be from people who know only what everyone knows: that the Alderman was found light, behind a locked
      door. You have been looking into it. Which of these knows how it was really done?"
    asides:
      - if: flag.m_told_pell
        text: >
          "I have asked our own thief, naturally, and was told that it was nobody's business."
      - text: >
          Your `casebook` may be worth a look first.
    choices:
      - label: '"It took four minutes, and my hand has been cold ever since."'
        right: true
        text: >
          One bare hand, held a long time. "The load needle in the pump house took four minutes to fall," says Pell,
          "and that was never given out." He unfolds it. There are only three more words, and no address for the money.
        clue: reward_refused
        bond: {who: 3}
      - label: '"It took all night, and I have the blisters from the crowbar."'
        text: There was not a scratch on the brass. It is from a man in the county town, who would like it in notes.
        goto: burned
      - label: '"It took one flick of my wand, and I never touched him."'
        text: Nine tonnes cannot be drawn by wand, and there was a handprint. It is from the second form.
        goto: burned
      - label: '"It took six trips, and I nearly broke my back on the stairs."'
        text: Asleep in salt, it would have weighed no more than the bag. It is from Prefect Sprake's uncle.
        goto: burned
    steps:
      burned:
        text: >
          Pell has already put the other three in the stove. One of them was very short.

  - id: m_night_errand
    title: Blue Footprints
    kind: event
    tense: true
    at: drying_loft
    weeks: 8
    days: wednesday
    blocks: evening
    if: flag.investigating and not flag.m_called_off
    embodies: {dark: nearby}
    notice: Somebody is getting past the Lockdown patrols every night. The drying loft looks down on the yard.
    text: >
      Every morning there is one line of faintly blue footprints across the yard, and no patrol has seen who makes them.
      Sergeant Drubb's orders are pinned up in the loft.

      Sprake has the yard from nine until half past ten. Pask has it from ten until eleven, and again from midnight
      until two. Drubb takes it from half past eleven until midnight, and from half past two. The yard is sluiced down
      at one, but the prints are always there at breakfast.

      You can keep awake at this window for one half hour.
    asides:
      - if: flag.m_confessed
        text: >
          You know whose feet they are, and you have asked. You were told that it was a walk. If Drubb catches the
          thief at it, the next question will be what you knew, so you had better find out what is worth the risk.
    choices:
      - label: Watch from two
        right: true
        text: >
          It is the only gap after the sluicing. At ten past, something crosses the yard under a blanket, close to the
          wall, carrying its load in both arms. You go down in your socks. You do not catch it up, but the prints are
          fresh, and you follow them to the end.
        clue: [mudge_errand, crake_errand, gannet_errand, tarbuck_errand]
        set: m_errand_seen
      - {label: Watch from eleven, text: "The yard is empty. Prints made now would be sluiced away at one.", goto: asleep}
      - {label: Watch from half past ten, text: "You watch Pask, knitting as she walks.", goto: asleep}
      - {label: Watch from one, text: "You watch the yard being sluiced, and Pask lifting her feet.", goto: asleep}
    steps:
      asleep:
        text: >
          You wake with a sock on your face. The prints are there, being trodden out by the queue for breakfast, and
          that day Drubb doubles the guard.

  - id: m_false_confession
    title: Mr Noakes Confesses
    kind: event
    at: ferry_stage
    weeks: 9
    days: friday
    blocks: evening
    if: flag.investigating
    who: pell
    notice: A man from Tether has confessed to the theft. The Commission's launch is coming for him on Friday evening.
    text: >
      Mr Alfred Noakes is sitting on a bollard with his nightshirt in a parcel. He has been seen out without his lead
      boots, so the Commissioners say that he must have the Alderman's weight in him. He has agreed, to stop them
      searching his neighbours.

      "It was midnight," he recites. "I'd one bag of coarse salt, and I spilled a bit behind the plinth. I kept my
      mittens on, and I was done inside five minutes. I left the Alderman sat there, looking just the same."

      "They will take a confession over anything that I say," murmurs Mr Pell, "unless some part of it is impossible. I
      may make one objection." The launch has rounded the point.
    asides:
      - if: flag.m_told_pell
        text: >
          "They have had the true name from me for some time. They prefer one who is not on the payroll."
      - if: flag.m_confessed and not flag.m_told_pell
        text: >
          You have heard the real thief confess, but you need something that the officer can check for himself.
    choices:
      - label: Object to the mittens
        right: true
        text: >
          A great weight is drawn by a bare hand, and the print is still on the brass. Pell puts it to the officer in
          one sentence, without a single correction. The launch goes away empty.

          Mr Noakes is rather put out, until he tries to stand and finds that his knees have gone. You sit with him. He
          tells you what Tether has tried already.
        clue: hat_returned
        set: m_wondered
        bond: {who: 3, dunnage: 5, pim: 3}
      - {label: Object to midnight, text: "The officer has the load needle's chart. It says midnight.", goto: taken}
      - {label: Object to one bag, text: "Dr Fenn is sent for, and has to say that one bag would do.", goto: taken}
      - {label: Object to five minutes, text: "The load needle fell in four. The officer points out that four is inside five.", goto: taken}
    steps:
      taken:
        text: >
          They help him down into the launch. He is eight days in the county gaol before anybody notices that he cannot
          do magic, and he comes home with a cough.
        bond: {dunnage: -3}

  - id: m_coming_home
    title: When It Comes Home
    kind: event
    at: ferry_stage
    weeks: 10
    days: thursday
    blocks: lunch
    if: flag.investigating
    who: dunnage
    notice: Mrs Dunnage wants a word with whoever it is that keeps the notebook.
    text: >
      "There's a spring tide Friday night," says Mrs Dunnage, "and wherever that salt's hid, some of it will get wet.
      Then a lot of old people get thirty kilos back with no warning, on stairs. I can keep them sat down for one night.
      They won't stand for two."

      She has been keeping count. It poured on a Monday morning, and on Tuesday morning Mrs Tapp went through a chair.
      Spray came over one Thursday teatime, and at Friday's tea Mr Finch broke a hammock. Mrs Ash's came on a dry Sunday
      night, after a wet Saturday night.

      "So which night?"
    asides:
      - if: flag.m_confessed
        text: >
          You have asked the thief whether it can all be got somewhere dry by Friday. It cannot: it took weeks to put
          where it is. So this is yours to get right.
      - if: not flag.knows_loan
        text: >
          You ask what she means by "back". She gives you a long look, and then a wet piece of paper out of her hat.
    set: knows_loan
    clue: loan_terms
    choices:
      - label: Saturday
        right: true
        text: >
          Wetted weight lies where it is for one day, and then goes home. She takes her pipe out. "Saturday, then. On
          the floor, with cushions." She looks across the water. "If Tether's business has to come out at the hearing,
          let it. I'll square it with Gran. And I'll send you some backs for that wall."
        set: m_grans_leave
        bond: {who: 6}
        add: {wall: 2}
      - {label: Friday, text: "They sit on the floor all Friday night for nothing. On Saturday there is a dance.", goto: hurt}
      - {label: Sunday, text: "She says that they can have their Saturday bath in peace, then, upstairs.", goto: hurt}
      - {label: Tonight, text: "She rows off at once. The tide has not even come yet.", goto: hurt}
    steps:
      hurt:
        text: >
          It comes a day after the wetting, as it always has. You hear afterwards about old Mr Garrity's hip.
        bond: {who: -4}

  - id: m_ask_why
    title: What For
    kind: called
    text: >
      {who} has owned up to the theft, but would sooner be thought wicked than be understood. You will be given three
      false reasons. If you can answer each with something that the thief has done since, you may get the true one.

      You get one try.
    asides:
      - {if: who == mudge, text: '"Again," says Mudge. He does not put down the mop.'}
      - {if: who == gannet, text: '"Matters arising," says the Provost, and takes a clean sheet.'}
      - {if: who == crake, text: '"An oral examination," says Dr Crake. "I failed my own twice."'}
      - {if: who == tarbuck, text: '"Back again," says the nurse. "And nothing the matter with you."'}
      - if: date <= 52 and not seen.m_night_errand
        text: >
          You have not seen enough yet. The thief is still busy at night, and there will be more to find on Wednesday
          evening of week 8.
    choices:
      - label: Have it out now
        binding: true
        takes_block: true
        scene: m_three_lies
      - label: Wait until you have more
        text: You say that it was nothing, and are not believed.

  - id: m_three_lies
    title: Three Reasons
    kind: called
    text: >
      The first reason comes very readily. It was for money. Nine tonnes is worth a good deal, and it is only a matter
      of waiting for somebody to offer enough.

      What do you put against that?
    goto: money
    steps:
      money:
        choices:
          - label: The conscience money
            if: clue.amends
            text: >
              That was ninepence here and there, you are told. What about a real offer?
            goto: money
          - {label: The reward, if: clue.reward_refused, right: true, goto: spite}
          - {label: Tether's hat, if: clue.hat_returned, right: true, goto: spite}
          - label: The night errand
            if: flag.m_errand_seen
            text: >
              One may look after a thing, you are told, and still mean to sell it.
            goto: money
          - {label: Sixsmith's order book, if: clue.salt_ledger, goto: lost}
          - {label: The deed of loan, if: clue.loan_terms, goto: lost}
          - {label: Have no answer, goto: lost}
          - label: Say that you do not believe it
            if: not (clue.reward_refused or clue.hat_returned)
            check: diplomacy 30
            fixed: true
            pass: {text: "You have nothing to show for it, but you sound as if you had.", goto: spite}
            fail: {goto: lost}
      spite:
        text: >
          There is a silence. Very well: it was not money. It was spite. Years of this place, and the damp, and
          children. It was a pleasure to see their things go floating down the passage.
        choices:
          - {label: The conscience money, if: clue.amends, right: true, text: '"You were not meant to know about that."', goto: nearly}
          - {label: The reward, if: clue.reward_refused, goto: lost}
          - label: Tether's hat
            if: clue.hat_returned
            text: >
              Tether has done no harm, you are told. This is about the school.
            goto: spite
          - label: The night errand
            if: flag.m_errand_seen
            text: >
              That was weeks afterwards, you are told. This is about the flood.
            goto: spite
          - {label: Sixsmith's order book, if: clue.salt_ledger, goto: lost}
          - {label: The deed of loan, if: clue.loan_terms, goto: lost}
          - {label: Have no answer, goto: lost}
          - label: Say that you do not believe it
            if: not clue.amends
            check: diplomacy 30
            fixed: true
            pass: {text: "You say that nobody who enjoyed it would sound so wretched. It is not denied.", goto: nearly}
            fail: {goto: lost}
      nearly:
        text: >
          The third reason is slower in coming, and is a better one. It might almost be true.
        asides:
          - {if: draw.culprit == mudge, text: "It was to give everybody a fright, so that they would see the danger."}
          - {if: draw.culprit == crake, text: "It was to get the load off the cracked vault under the Weigh Room, quietly, before it fell."}
          - {if: draw.culprit == gannet, text: "It was to hand the weight straight back to the people it came from, as fast as it could be carried."}
          - {if: draw.culprit == tarbuck, text: "It was because the Commission means to take the Alderman away. The weight is to lie hidden until they have been and gone."}
        choices:
          - {label: The conscience money, if: clue.amends, goto: lost}
          - {label: The reward, if: clue.reward_refused, goto: lost}
          - {label: Tether's hat, if: clue.hat_returned, goto: lost}
          - {label: The night errand, if: flag.m_errand_seen, right: true, goto: told}
          - {label: Sixsmith's order book, if: clue.salt_ledger, goto: lost}
          - {label: The deed of loan, if: clue.loan_terms, goto: lost}
          - {label: What you found in the hiding place, if: clue.mudge_hoard or clue.gannet_hoard or clue.crake_hoard, right: true, goto: told}
          - {label: The heavy lozenge, if: clue.heavy_lozenge, right: true, goto: told}
          - {label: The Saturday list, if: clue.saturday_list, right: true, goto: told}
          - {label: Have no answer, goto: lost}
          - label: Say that you do not believe it
            if: not flag.m_errand_seen
            check: diplomacy 30
            fixed: true
            pass: {text: "You say it quietly, and put down your pencil.", goto: told}
            fail: {goto: lost}
      told:
        text: >
          No fourth reason comes. You wait, and listen to somebody breathing who has had nobody to tell for weeks. When
          it does come it is quite short, and you write it down exactly.
        clue: [tarbuck_voice, gannet_voice, mudge_voice, crake_voice]
        set: m_heard_why
      lost:
        text: >
          That is no answer, and you both know it. "Then write down what I have told you," says the thief, almost
          gently. If you are to have the true reason now, you will have to find it in writing.
