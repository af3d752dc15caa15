# Naming someone, living with it, and the hearing. Three slips spoil a statement for good.
scenes:
  - id: m_accusation
    title: Make an accusation
    also: [accuse, accusation, name the thief, solve the case]
    kind: action
    at: library
    weeks: 10-12
    if: flag.investigating and not flag.accused_tarbuck and not flag.accused_wrongly and not seen.m_hearing
    who: pell
    text: >
      Mr Pell draws the curtain across the alcove and lights the sealing wax.

      "You may name one person, once. I shall then ask you who, how and why, and you will choose the evidence. Each
      wrong piece is a correction. I allow two, since I generally need them myself; at the third I close the statement
      as it stands. It will be opened at the hearing on the last Friday, and until then nobody will know. Strictly,
      you will."

      He dips the pen and holds it over the blank. A drop gathers.
    asides:
      - if: flag.route_tether and not flag.m_grans_leave
        text: >
          The ferry token is cold on your chest. Whatever you saw across the water, you have not been given leave to
          say it here.
      - if: clues < 5
        text: >
          Your notebook feels thin. There would be no shame in coming back with more in it.
    choices:
      - label: Name the Provost
        text: >
          "The Provost," says Pell, writing. "Who pays me. Continue."
        set: m_named_gannet
        goto: innocent
      - label: Name Mr Mudge
        text: >
          "Mudge," says Pell. "It has the merit of being what the Commissioners already think."
        set: m_named_mudge
        goto: innocent
      - label: Name Dr Crake
        text: >
          "Crake," says Pell, and takes rather more pleasure in the capital than he should.
        set: m_named_crake
        goto: innocent
      - label: Name Nurse Tarbuck
        text: >
          The drop falls. "She sat up with me when I had shingles," says Pell. He blots it, and writes the name.
        set: accused_tarbuck
        goto: habit
      - label: Say you are not ready
        text: >
          He blows out the wax. "The most accurate statement I have taken this week," he says. "Any day until the
          hearing."
        again: true
    steps:
      innocent:
        text: >
          "And what do you rest it on?" You had it all arranged on the stairs. Now that it is to go in ink, one or two
          of the pieces seem to have been cut for a different puzzle.
        asides:
          - if: (flag.m_named_mudge and clue.seal_alibi) or (flag.m_named_crake and clue.false_survey) or (flag.m_named_gannet and clue.provosts_vigil)
            text: >
              Your own notebook says where that person was at midnight. You keep your thumb over the place.
        choices:
          - label: The purchase of salt
            if: clue.salt_ledger
            text: >
              "A five-kilo bag, in the first week." He writes it down. You do not mention how many others bought one,
              and he seals the envelope with a sound like a kiss.
            set: accused_wrongly
            again: true
          - label: Their guilty manner
            text: >
              You describe it at some length. "It is not evidence," says Pell, "but the Commissioners have never been
              able to tell." The wax goes on, and he puts the envelope in a tin box.
            set: accused_wrongly
            again: true
          - label: Ask him to tear it up
            text: >
              He tears it very small. "I shall count that as a correction," he says. "Come back tomorrow, with a name
              you can look me in the eye over. Strictly, over which."
            clear: [m_named_gannet, m_named_mudge, m_named_crake]
            add: {m_slips: 1}
            again: true
      habit:
        text: >
          "Who, first part. A great taking leaves one of the taker's habits behind. Show me hers."
        asides:
          - if: flag.m_slips >= 3
            text: He counts the marks in the margin, and does not wait for an answer.
        goto: sealed
        choices:
          - label: The order for salt
            if: clue.salt_ledger and flag.m_slips < 3
            text: >
              "Four people ordered salt. I cannot hang a quarter of her. A correction."
            add: {m_slips: 1}
            goto: habit
          - label: The Alderman's grip
            if: clue.fifteen_taps and flag.m_slips < 3
            text: >
              You take his wrist in two fingers and look at an imaginary watch. At about nine seconds you see him
              understand. "A pulse," he says quietly. "Count for fifteen, and multiply by four."
            goto: tie
          - label: The footprints in the corner
            if: clue.hiding_place and flag.m_slips < 3
            text: >
              "Flat and sensible. You have described the entire staff, and me. A correction."
            add: {m_slips: 1}
            goto: habit
          - label: Leave who unproved
            if: flag.m_slips < 3
            text: >
              He rules a neat diagonal through the space.
            goto: vessel
      tie:
        text: >
          "Who, second part. Many people have taken a pulse. Tie this one to that night, or to that weight."
        asides:
          - if: flag.m_slips >= 3
            text: He counts the marks in the margin, and does not wait for an answer.
        goto: sealed
        choices:
          - label: The stripped horehound
            if: clue.cut_horehound and flag.m_slips < 3
            text: >
              "Somebody picked a herb, and the rain had the name. A correction."
            add: {m_slips: 1}
            goto: tie
          - label: The bell that rang once
            if: clue.one_ring and flag.m_slips < 3
            text: >
              "Only her hand stops it," you say, "and she didn't have to walk. She was on the bed." Pell writes it
              down and does not alter a word.
            set: m_proved_who
            goto: vessel
          - label: The gap in the log
            if: clue.blank_log and flag.m_slips < 3
            text: >
              She writes down everyone who lands, even gulls. There is just one arrival she would have left out. "The
              dot," says Pell. "Yes. I have made that dot."
            set: m_proved_who
            goto: vessel
          - label: The Saturday list
            if: clue.saturday_list and flag.m_slips < 3
            text: >
              You recite the top line, and the word beside it. The token round your neck seems to put on an ounce.
            set: [m_proved_who, m_spoke_of_tether]
            goto: vessel
          - label: Say you cannot
            if: flag.m_slips < 3
            text: >
              "Then it is a resemblance," says Pell, "and I shall put it in pencil."
            goto: vessel
      vessel:
        text: >
          "How, first part. Nine tonnes went up those stairs, or at any rate went. In what?"
        asides:
          - if: flag.m_slips >= 3
            text: He counts the marks in the margin, and does not wait for an answer.
        goto: sealed
        choices:
          - label: In the ferry
            if: clue.low_ferry and flag.m_slips < 3
            text: >
              "Eventually, perhaps. The ferry does not call at the Weigh Room. A correction."
            add: {m_slips: 1}
            goto: vessel
          - label: In salt
            if: clue.blue_grains and flag.m_slips < 3
            text: >
              You tell him about the blue grains behind the plinth. "One bag," he agrees. "She could have carried it
              with the shopping."
            goto: door
          - label: Leave how unproved
            if: flag.m_slips < 3
            text: >
              Another diagonal. He is very good at them.
            goto: why
      door:
        text: >
          "How, second part. The door was locked from six until eight. How did she leave?"
        asides:
          - if: flag.m_slips >= 3
            text: He counts the marks in the margin, and does not wait for an answer.
        goto: sealed
        choices:
          - label: With a copied key
            if: flag.m_slips < 3
            text: >
              "Have you the key? The locksmith? The soap? Then you have a novel. A correction."
            add: {m_slips: 1}
            goto: door
          - label: By the spare bracelet
            if: clue.spare_bracelet and flag.m_slips < 3
            text: >
              Spent, let out to a grown wrist, with blue salt in the clasp. He gives it an envelope of its own.
            set: m_proved_how
            goto: why
          - label: Down the drain
            if: flag.m_slips < 3
            text: >
              "It is nine inches across and rusted shut, and she is a well-made woman. A correction."
            add: {m_slips: 1}
            goto: door
          - label: By bracelet, as the bell shows
            if: clue.door_tally and clue.one_ring and flag.m_slips < 3
            text: >
              Nobody came in after six, so she was in already. The ward does not count leaving. And at midnight
              something landed in the infirmary. "A bracelet," says Pell. "We give them to children."
            set: m_proved_how
            goto: why
          - label: Admit you can't get her out
            if: flag.m_slips < 3
            text: >
              "Then for the purposes of the record she is still there."
            goto: why
      why:
        text: >
          "Last, why. What does a school nurse want with nine tonnes?"
        asides:
          - if: flag.m_slips >= 3
            text: He counts the marks in the margin, and does not wait for an answer.
        goto: sealed
        choices:
          - label: To expose the Survey
            if: clue.false_survey and flag.m_slips < 3
            text: >
              "She has been quoting it to everyone for weeks. She believes it. A correction."
            add: {m_slips: 1}
            goto: why
          - label: To end the loan
            if: clue.loan_terms and flag.m_slips < 3
            text: >
              He reads the terms twice. "Until," he says. "Oh, the poor fools. It is a perfectly good sentence."
            set: m_proved_why
            goto: sealed
          - label: To dose Tether with it
            if: clue.heavy_lozenge and flag.m_slips < 3
            text: >
              You tell him about the sweet, the table and whose thirty kilos it was. He starts to write "stolen", and
              stops, and cannot think what to put.
            set: [m_proved_why, m_spoke_of_tether]
            goto: sealed
          - label: Leave why unproved
            if: flag.m_slips < 3
            text: >
              "No," says Pell. "I cannot imagine either."
            goto: sealed
      sealed:
        text: >
          He seals it, and puts it in a tin box, and sits with his hand on the lid.
        asides:
          - if: flag.m_proved_who and flag.m_proved_how and flag.m_proved_why
            text: >
              "It is flawless," he says. "I had always supposed I would enjoy one. What is done with it on the night
              will depend on who stands up with you. I should bring friends. Four, if you have them."
          - if: not (flag.m_proved_who and flag.m_proved_how and flag.m_proved_why) and flag.m_slips < 3
            text: >
              "There are holes in it. If you can fill them by the last Friday, I will hear you on the night."
          - if: flag.m_slips >= 3
            text: >
              "That was three corrections, and I am bound by my own rule. Nothing can be added now. I am sorry. That
              is, I regret it. No, I was right the first time."

  - id: m_nurse_alone
    title: Have it out with the nurse
    also: [confront the nurse, confront tarbuck]
    kind: action
    at: infirmary
    weeks: 10-12
    if: clue.fifteen_taps and (flag.accused_tarbuck or clue.saturday_list or clue.spare_bracelet) and not seen.m_hearing
    who: tarbuck
    text: >
      The beds are empty and she is scouring a sugar pan. You hold out your wrist. She takes it from habit, and you
      count aloud, and at fifteen she does not let go.

      "Ah," she says. "That's what I left, is it? I did wonder." She dries her hands. "He weighed four stone, you
      know, my dad. I carried him back from the next county in a basket. I wrote to Honor Gannet six times and got six
      acknowledgements. Then out came that Survey, saying nobody needed it any more, and still she wouldn't say it."
      She has stopped saying we.
    asides:
      - if: flag.m_saw_photograph
        text: >
          There is a new photograph on the desk. The same old man, standing on a lawn, making a dent in it.
      - if: flag.m_heard_nurse
        text: >
          You remind her of the day they took the keys, when she said he never did it. "I was so sure, wasn't I?" she
          says. "I thought the whole yard must have heard why."
      - if: flag.m_left_receipt
        text: >
          Your receipt is tucked in her watch strap. "Very nicely made out," she says.
      - if: flag.m_told_nurse
        text: >
          "And then you told me about the Survey. I've not been to bed since."
    choices:
      - label: Ask about Mudge
        text: >
          It goes in like a needle. "I thought they'd never blame anyone, with no proof. Then I thought, six more
          Saturdays and I'll speak. I've been doing his chest for nothing." She looks at the pan. "If another nurse
          had done that part, I'd have her struck off."
        bond: {tarbuck: -1, mudge: 2}
        goto: after
      - label: Ask her to speak at the hearing
        check: charisma medium
        pass:
          text: >
            "I'll not do your work for you," she says. "They must have it proved, or they'll think I'm covering for
            someone over there and go through the village. But prove it and I'll not wriggle."
          set: m_nurse_ready
          bond: {tarbuck: 3}
          goto: after
        fail:
          text: >
            "And have them go over and squeeze it back out of him? No." She puts a thermometer in your mouth, and you
            have to stand there for the full two minutes.
          goto: after
      - label: Say you would have done it too
        text: >
          "Then you'd have been a wicked fool as well," says Nurse Tarbuck, "and I'd have thought better of your
          arithmetic." But she blows her nose, and shows you how to pack a cut into a turnip one-handed, in case there
          should be a night soon when she is not available.
        bond: {tarbuck: 5}
        teach: into_the_turnip
        goto: after
      - label: Put the bracelet on the desk
        if: has.spent_bracelet
        text: >
          "I polished that for an hour," she says. She turns it over, and then pushes it back to you. "No, you'll need
          it. If it's got as far as things in envelopes, I'll not stand up and call you a liar."
        set: m_nurse_ready
        bond: {tarbuck: -2}
        goto: after
      - label: Show her Crake's burnt pages
        if: has.survey_ashes and not flag.m_told_nurse
        text: >
          She reads the one honest sum, and checks it, and sits down on the Landing Bed so that the bell goes. She
          lets it ring. "Three hundred children," she says, when she has remembered whose job it is. "You prove it, at
          the hearing. I'll not wriggle."
        set: [m_told_nurse, m_nurse_ready]
        goto: after
    steps:
      after:
        text: >
          You ask whether it could be put back. "It's home," she says. "It's stuck. They'd have to be asked, and they
          were asked once." She hangs up the pan. Along the wall behind her, three hundred blankets are stacked in
          tens, each with a name tape and a barley sugar.
        set: m_nurse_talked

  - id: m_small_kindness
    title: An Umbrella
    at: [yard, library, dining_hall, sea_wall, pump_house]
    weeks: 10-12
    if: flag.accused_wrongly and not seen.m_hearing
    thread: m_the_hearing
    weight: 40
    cast: [gannet, mudge, crake]
    text: >
      You are caught in a downpour between two doors, and it stops. Somebody has come up behind you and is holding an
      umbrella over your head, getting wet to do it.

      You know who it is before you turn round. It is the name in Mr Pell's tin box. They have no idea, of course.
      They have just seen a Drip with a wet neck.
    asides:
      - if: flag.m_named_mudge
        text: >
          "Catch your death," says Mudge. He walks you across, and you hear him take the steps at the other side, ten,
          eleven, twelve, and start again at one.
      - if: flag.m_named_crake
        text: >
          "You are 0.3 litres wetter than necessary," says Crake. His hand is shaking, and he steadies it by counting
          the ribs of the umbrella, up to ten and round again.
      - if: flag.m_named_gannet
        text: >
          "It is noted that you have been working very hard," says the Provost. She shakes the umbrella when you reach
          the porch, once, twice, three times.
      - if: clue.fifteen_taps
        text: >
          You wait, with your wrist prickling, for them to get to fifteen. They never do.
    choices:
      - label: Run and beg the envelope back
        check: diplomacy medium
        pass:
          text: >
            Pell says that it is sealed, that it is irrevocable, and that he is going to look out of the window for
            one minute while the box is unlocked. It burns with a green flame. You may accuse again tomorrow, with one
            correction the fewer.
          clear: [accused_wrongly, m_named_gannet, m_named_mudge, m_named_crake]
          add: {m_slips: 1}
          set: m_took_it_back
        fail:
          text: >
            "Once, I said, and you agreed." He is honestly distressed. "You may withdraw it at the hearing, aloud,
            before everybody. I am told that is very unpleasant."
          bond: {pell: -1}
      - label: Ask what they would do if sacked
        text: >
          They think it is a general question, and give it real thought. It turns out that they have nowhere in
          particular to go. There was a cousin, but the cousin has let the room. You are left at the door, perfectly
          dry, with the umbrella, which they say you may as well keep.
        status: fear
        set: m_has_umbrella
      - label: Say thank you and go in
        text: >
          Guilty people own umbrellas. You tell yourself so several times during the day, and once in the night.
        set: m_has_umbrella

  - id: m_hearing
    title: The Hearing
    urgent: true
    tense: true
    at: dining_hall
    weeks: 12
    days: friday
    blocks: evening
    cast: [pell, gannet, tarbuck, mudge, crake]
    embodies: {crowds: nearby}
    text: >
      The tables have been winched to the roof and the whole school is sitting on the floor in its oilskins. A
      Drainage Commissioner has come, and been given the dry chair. Outside, the wind is trying the windows one after
      another, and there are five hours to high water.

      Mr Pell reads the history of the matter, with corrections. Four people sit on a bench in front of him: the
      Provost, the caretaker, Dr Crake and, because she brought the others' tablets, the nurse.

      "Before I find that nothing can be found," he says, "has anyone anything to lay before me?"
    asides:
      - if: flag.m_crake_will_speak
        text: >
          Dr Crake stands up, without salt. It takes him three goes. He says that the Survey is invented and the wall
          will fail tonight, and then he faints, and is thought better of than at any time in his career.
      - if: flag.accused_tarbuck or flag.accused_wrongly
        text: >
          The tin box is at his elbow. He is careful not to look at you.
    takes_block: true
    choices:
      - label: Have your statement opened
        if: flag.accused_tarbuck
        text: >
          He reads the name. Three hundred people laugh, and then notice that she has not.
        goto: who
      - label: Have your envelope opened
        if: flag.accused_wrongly
        goto: wrong
      - label: Stay sitting down
        text: >
          You study the back of the person in front.
        goto: silent
      - label: Stand up and name someone
        if: not flag.accused_tarbuck and not flag.accused_wrongly
        text: >
          Your oilskin comes unstuck from the floor with a noise that turns every head.
        goto: name
    steps:
      silent:
        text: >
          Pell waits a good deal longer than the form requires.
        choices:
          - label: Hear the box opened anyway
            if: flag.accused_wrongly
            text: >
              "Then there is only this," he says, and breaks the wax.
            goto: wrong
          - label: Get up after all
            if: flag.accused_tarbuck
            text: >
              He has already broken the wax. You are on your feet by the time he reaches the name.
            goto: who
          - label: Let him close the hearing
            text: >
              Nobody comes forward to speak to anything, and he finds as the papers before him oblige. It takes one
              sentence, and he does not trouble to correct it. The Commissioner asks about boats.
            goto: adjourn
      name:
        text: >
          "One name," says Pell. "There is no time for corrections." The four on the bench look at you, and each of
          them has at some time this term held a door open for you or told you to tuck your shirt in.
        choices:
          - label: The Provost
            set: [accused_wrongly, m_named_gannet]
            goto: wrong
          - label: Mr Mudge
            set: [accused_wrongly, m_named_mudge]
            goto: wrong
          - label: Dr Crake
            set: [accused_wrongly, m_named_crake]
            goto: wrong
          - label: Nurse Tarbuck
            text: >
              Somebody says "Shame!" The nurse puts down the tablets and folds her hands.
            set: accused_tarbuck
            goto: who
      wrong:
        text: >
          The name goes round the hall like a dropped tray. The Commissioner, who has a boat to catch, says that it
          seems perfectly clear, and starts filling in a form.

          The person you have named does not protest. They look puzzled, and then they look at you. At the end of the
          bench Nurse Tarbuck has half risen, with her mouth open, and the Commissioner tells her that nobody needs a
          nurse.
        choices:
          - label: Let it stand
            text: >
              The form is blotted. They are to leave by the first ferry that can cross.
            goto: adjourn
          - label: Shout that you were wrong
            check: will hard
            pass:
              text: >
                You have to say it twice, the second time from on top of a bench, with reasons. It is the worst minute
                of your life so far. The Commissioner tears up the form and says that in that case nobody did it.
              clear: [accused_wrongly, m_named_gannet, m_named_mudge, m_named_crake]
              set: m_took_it_back
              deed: own_up
              goto: adjourn
            fail:
              text: >
                It comes out very small, just as a slate goes through the skylight. By the time anyone is listening
                again the form is in the Commissioner's bag.
              goto: adjourn
      who:
        text: >
          "Who," says Pell. "Show the hall that it was this person and no other."
        asides:
          - if: flag.m_proved_who
            text: >
              It is all in your statement, and he reads it out. All over the room people are taking hold of their own
              wrists.
        choices:
          - label: Pass the Alderman round
            if: not flag.m_proved_who and flag.m_slips < 3
            needs: clue.fifteen_taps and (clue.one_ring or clue.blank_log or clue.saturday_list)
            text: >
              He goes from hand to hand, taking pulses, while you tell them the rest of what you know about her.
              Everybody here has felt that grip before. By the third row nobody is laughing.
            set: m_proved_who
            goto: how
          - label: Say that she bought salt
            if: not flag.m_proved_who and clue.salt_ledger
            text: >
              "So did I," say the other three, together.
            goto: how
          - label: Go on to how
            goto: how
      how:
        text: >
          "How. A locked room, and nine tonnes." A window blows in, and is sat against.
        asides:
          - if: flag.m_proved_how
            text: >
              He reads your account of it. When he comes to the bracelet there is a rustle, as three hundred people
              look at their sleeves.
        choices:
          - label: Explain the salt and the bracelet
            if: not flag.m_proved_how and flag.m_slips < 3
            needs: clue.blue_grains and (clue.spare_bracelet or (clue.door_tally and clue.one_ring))
            text: >
              In with the crowd, behind the door, a bag of salt at midnight, and out by the way that any of them would
              leave a bad fall. Sergeant Drubb is heard to say "One: oh."
            set: m_proved_how
            goto: why
          - label: Suggest a secret passage
            if: not flag.m_proved_how
            text: >
              "Isn't one," says Mudge. "Would have had to mop it."
            goto: why
          - label: Go on to why
            goto: why
      why:
        text: >
          "Why," says Pell. The Provost has shut her eyes.
        asides:
          - if: flag.m_proved_why
            text: >
              He reads out whose weight it was, and until when. You can see it arrive, row by row, as each of them
              remembers being wished good evening.
        choices:
          - label: Recite the deed of loan
            if: not flag.m_proved_why and flag.m_slips < 3
            needs: clue.loan_terms
            text: >
              You have it by heart. At "good morning" somebody who has often done the lead-boots walk for a laugh says
              "Oh, no," quite softly.
            set: m_proved_why
            goto: finding
          - label: Tell them about Gran's table
            if: not flag.m_proved_why and flag.m_slips < 3 and clue.heavy_lozenge
            text: >
              You tell it with the padded ceiling and the strap left in. At the back of the hall, the door has opened,
              and Mrs Dunnage is standing in it with the rain running off her.
            set: [m_proved_why, m_spoke_of_tether]
            goto: finding
          - label: Rest your case
            goto: finding
      finding:
        text: >
          Pell lays down his pen. "It is for the accuser to move what shall be done."
        asides:
          - if: flag.m_proved_who and flag.m_proved_how
            text: >
              "It's quite true," says Nurse Tarbuck. "I'm sorry, Abel." The Commissioner has woken up. Give him a
              culprit, he says, and he can have Tether's pensions stopped within the hour and the weight back in the
              brass by midnight.
          - if: flag.m_proved_who and flag.m_proved_how and flag.m_nurse_ready
            text: >
              She has brought her coat and a small case, already packed. She said she would not wriggle.
          - if: not (flag.m_proved_who and flag.m_proved_how)
            text: >
              But it has not held together, and you can feel it. The Commissioner says that he cannot dismiss a good
              nurse on a child's impressions.
          - if: flag.m_rota_drafted
            text: >
              The Provost has brought her blotter with her, the one with your sum on it.
        choices:
          - label: Move that everyone lends a little
            needs: flag.m_proved_who and flag.m_proved_how and flag.m_proved_why and friends >= 4
            text: >
              You say that it was borrowed, and should be given back, and then asked for properly, from everybody,
              starting here. You say you will go first. There is a silence in which you can hear the wall.

              Then a friend of yours gets up, and another. At four it starts to spread. The Provost counts the ayes,
              and for the first time in her life has to go past three.
            set: m_rota
            points: 2
            deed: triumph
          - label: Hand her to the Commissioner
            needs: flag.m_proved_who and flag.m_proved_how
            text: >
              It is the law, and it will keep the sea out. She unpins her watch and gives it to Mr Pell, and tells him
              who is due what at bedtime. The Commissioner is already dictating.
            set: m_handed_over
            points: 1
          - label: Move nothing
            text: >
              You say that you only wanted it known. Pell writes that the matter shall lie on the table, and everybody
              looks up at the tables.
            goto: adjourn
      adjourn:
        text: >
          "The meeting is adjourned," says the Provost, "to the wall." There is a scramble for sou'westers. The lamps
          have all started leaning the same way.
