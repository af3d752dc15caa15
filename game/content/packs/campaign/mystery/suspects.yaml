# What each of the four has to hide, and what each might have wanted. All of it is true in every case.

scenes:
  - id: m_follow_mudge
    title: Follow Mudge
    kind: action
    at: [pump_house, culverts]
    weeks: 2-12
    if: (clue.mudge_story or flag.m_saw_herring or flag.m_saw_faces) and not clue.seal_alibi and not seen.m_hearing
    who: mudge
    embodies: {dark: nearby, tight_spaces: distant}
    text: >
      You give him a count of twelve and go after him. The east culvert is brick, chest high, and running with cold
      water. Ahead, his lantern turns a corner, and after a time a cracked baritone starts on "My Love Is Like a
      Lugger", with all the verses.

      There is a crust of salt along the tide mark here, though this is a freshwater drain. There is also a trail of
      herring scraps, and two eels as long as benches have come up to see about them. They lie across the tunnel between
      you and the singing.
    asides:
      - if: flag.m_saw_herring or flag.m_ghost_heard_song
        text: >
          So this is where the fish goes. It sounds as if it is being applauded.
      - if: familiar == otter
        text: >
          {familiar} has smelled something up ahead, and is behaving like a child outside a circus.
    choices:
      - label: Go through the eels
        encounter: mudges_tunnel
        pass: {goto: seal}
        fail:
          text: >
            The singing stops. A while later a boathook takes you by the collar, and you are landed on a ledge like
            something he means to throw back. "Seen it now," says Mudge.
          bond: {mudge: -1}
          goto: seal
      - label: Creep along the pipe
        check: dexterity easy
        pass:
          text: >
            A steam pipe runs along the roof. You go over the eels hanging from it like a sloth, with nicely warmed
            hands, and drop off round the corner.
          goto: seal
        fail:
          text: >
            The pipe is lagged for the first ten feet. You let go, land between the eels, and cover the remaining
            distance very much faster than you had planned.
          hp: -3
          status: wet
          goto: seal
      - label: Call out to him
        text: >
          There is a long silence. Then he wades back, moves the eels aside with his foot, and looks at you as he would
          at a blocked sink. It takes most of the time you had to persuade him that you will only stand here shouting
          otherwise.
        bond: {mudge: -2}
        takes_block: true
        goto: seal
    steps:
      seal:
        text: >
          He has dammed a side chamber and salted it by the bag. In it lies a grey seal with a healed gash in her
          flipper, wearing an expression of great social experience.

          "Mrs Henderson," says Mudge. "Came in through the outfall. No pets, staff." He posts a herring. "Had a fever,
          that Tuesday. Sat up with her. Never did the round." Somebody in the wall sniffs, as though they could say a
          good deal about that singing if they chose.
        clue: seal_alibi
        set: knows_seal
        choices:
          - label: Promise not to give her away
            also: [keep the secret]
            text: >
              Mudge thinks about it and hands you a herring. Mrs Henderson takes it from your fingers as if it were a
              visiting card.
            bond: {mudge: 4}
            set: m_seal_promise
          - label: Look at the flipper
            check: creature_care 20
            pass:
              text: >
                It has knitted perfectly, some weeks ago by the look of it. She has been holding it at a pathetic angle
                whenever he is watching. You and she exchange a glance, and you say it is coming along.
              points: 1
            fail:
              text: >
                There is nothing wrong with the flipper. You can tell from how far it sends you.
              hp: -2
          - label: Say people ought to know
            text: >
              "Send her to a pier," says Mudge. "Make her play the horns." He turns his back and takes up the song at
              verse nine.

  - id: m_speak_for_mudge
    title: Speak up for Mudge
    also: [clear mudge, defend mudge]
    kind: action
    at: library
    weeks: 5-12
    if: clue.mudge_vouched and seen.m_mudges_keys and not flag.m_told_pell and not seen.m_hearing
    who: gannet
    cast: [mudge]
    text: >
      The Provost's desk is upstairs, among the books that mind damp most. Sixty-one keys are laid out on it in rows.
      She has been trying since breakfast to find the one for the coal.

      "Good evening. You have an item?" You say that Mudge was somewhere else all that night and you can prove it. "The
      meeting would be glad to think so," she says, and it sounds true. "But the Commissioners will want to know where,
      and with whom."

      Mudge is mopping the gallery, ten feet off, and has been doing the same board for some time.
    asides:
      - if: flag.m_seal_promise
        text: >
          You did promise. Your fingers still smell of the herring.
      - if: not flag.knows_seal
        text: >
          He caught your sleeve on the stairs. "Seal," he said. "Who I was singing to. Mrs Henderson. No pets, staff.
          Find out, they'll send her to a pier."
    choices:
      - label: Say he was nursing a lady
        check: diplomacy medium
        pass:
          text: >
            A Mrs Henderson, you say. Of no fixed address; a strong swimmer; unable to sign a statement owing to her
            hand. A deceased neighbour can vouch for the hours. The Provost's pen stops. "Does this lady have whiskers?"
            You say it would be ungallant to answer. "Then it is not asked," she says, and blots the page.
          bond: {mudge: 6, gannet: 2}
          points: 1
          goto: cleared
        fail:
          text: >
            It goes well until she asks what the lady was suffering from and you say a propeller. The Provost lays down
            her pen. The rest comes out in about four questions, and Mrs Henderson is entered on the inventory, pending
            disposal.
          bond: {mudge: -2}
          set: m_seal_known
          goto: cleared
      - label: Tell her about the seal
        text: >
          You give it to her plainly, with times. It is unanswerable. She notes that Mr Mudge is innocent, and that
          livestock in the drains is to be reported to the Commissioners at the end of term. Behind you the mop has
          stopped.
        bond: {mudge: -3, gannet: 3}
        set: m_seal_known
        goto: cleared
      - label: Bring the ghost up the pipes
        tag: speak
        pass:
          text: >
            The radiator clears its throat, swears to ten o'clock and five, and offers to perform the song. It is two
            lines in when the Provost accepts the alibi in full. Nobody gets round to asking who he was singing to.
          bond: {mudge: 6}
          essence: 1
          goto: cleared
        fail:
          text: >
            You get a different ghost, who wants to talk about a will. The Provost hears him out and adjourns you until
            tomorrow.
          again: true
      - label: Say it will keep
        text: >
          You ask about library fines instead. The mop moves on to the next board.
        again: true
    steps:
      cleared:
        text: >
          The notice goes up in the yard within the hour: Mr Mudge is found to have been elsewhere. The keys must stay
          with the inquiry until the end of term, but she slides one across the desk, and he puts it on the empty ring.
          It is the coal. He walks off very nearly straight.
        set: [mudge_cleared, knows_seal]

  - id: m_trace_the_crack
    title: Trace the crack
    also: [follow, goes, leads]
    kind: action
    at: culverts
    if: flag.m_saw_crack and not clue.eleven_reports and not seen.m_hearing
    embodies: {dark: nearby, tight_spaces: nearby}
    text: >
      You can get a fingernail into it, then a finger, then an arm. It leads under the yard, and the roof comes down
      until you are on your elbows. Every so often there is a tick, and a little mortar runs down your neck.

      It ends under a row of keels. You are looking up through the dormitory floor, at your own bed.
    takes_block: true
    choices:
      - label: Reach the tin wedged in the crack
        also: [get the tin, pull out the tin]
        check: dexterity medium
        pass:
          text: >
            You ease it out like a tooth. Nothing follows it.
          essence: 1
          goto: tin
        fail:
          text: >
            It was holding something up. You lie in the dark with a hundredweight of brick on your coat, listening to
            people overhead getting ready for supper, and it is a long time before you can get your arms out of the
            sleeves.
          hp: -4
          status: fear
          goto: tin
      - label: Prop the roof first
        text: >
          You go back for a bench end, and wedge it, and skin both hands.
        hp: -1
        goto: tin
    steps:
      tin:
        text: >
          It is a cocoa tin, full of carbon copies, put where they would be found afterwards.
        clue: eleven_reports

  - id: m_sort_the_post
    title: Sort the Provost's post
    kind: action
    at: library
    if: flag.m_saw_tray and not clue.commission_letter and not seen.m_hearing
    who: gannet
    text: >
      "Good evening. Bills to the left. Parents to the right. Anything marked Urgent is to be left until it has calmed
      down." She goes off to a meeting, of which she is the only member.

      It takes hours to get down to the crest. The envelope has been opened, and the letter folded and unfolded until it
      is as soft as a handkerchief.
    takes_block: true
    clue: commission_letter
    choices:
      - label: Put it back exactly
        text: >
          She returns, looks at the tray for some time, and gives you twopence.
        money: 2
      - label: Ask her about it
        text: >
          "It was read to the whole staff. Nobody seconded it, and nobody was asked to." She squares the envelope. "With
          contents. They do not know what the contents are. They have not troubled to wonder where nine tonnes came
          from."
        bond: {gannet: -2}
        set: m_wondered

  - id: m_dust_the_specimens
    title: Offer to dust the specimens
    kind: action
    at: salt_store
    weeks: 2-6
    if: flag.m_rattled_crake and not clue.false_survey
    who: crake
    text: >
      Applications to see the field books are refused. Applications to dust four thousand rocks are not. Dr Crake gives
      you a feather and goes to sneer at the fifth form.

      You find them in the last drawer, behind the feldspars: six notebooks, quite dry, smelling of cocoa.
    choices:
      - label: Read them through
        text: >
          You read with the feather going in your other hand, in case of footsteps.
        takes_block: true
        clue: false_survey
        set: knows_survey_false
      - label: Skim for the trick of it
        check: intellect hard
        pass:
          text: >
            It takes you four pages and a look at the end.
          clue: false_survey
          set: knows_survey_false
        fail:
          text: >
            You are still on the title page when a shadow falls across it, to three decimal places.
          bond: {crake: -4}
          demerits: 1
          again: true

  - id: m_sift_the_ashes
    title: Sift the ashes
    kind: action
    at: salt_store
    weeks: 7-12
    if: (seen.m_inquiry_opens or flag.m_rattled_crake) and not clue.false_survey and not seen.m_hearing
    embodies: {crawlers: nearby}
    text: >
      Behind the last bin somebody has burned six notebooks in a bucket. The pages are still there, black and whole,
      standing up like the leaves of a cabbage, and where the light catches them the ink shows silver. One sneeze would
      finish them.

      So would the salt lice. Three have come out of the wall, each as big as a boot and faintly blue with other
      people's leavings, and the first has already climbed the bucket and begun on the index.
    asides:
      - if: flag.m_rattled_crake
        text: >
          These will be the field books. No wonder he has been so short with people.
    choices:
      - label: Drive off the lice
        encounter: lice_in_the_ashes
        pass: {goto: pages}
        fail:
          text: >
            By the time it is over they have eaten five of the books, and you have the sixth inside your shirt, in
            flakes.
          goto: pages
      - label: Snatch the bucket
        check: dexterity easy
        pass:
          text: >
            You lift it straight up, walk to the far bin as if carrying soup across a ballroom, and set it on top. The
            lice mill about below, being wistful and bad-tempered by turns.
          goto: pages
        fail:
          text: >
            One comes with it and bites you. For ten minutes you have a stranger's passion for brass bands, and must hum
            through your teeth so as not to blow the evidence away.
          hp: -2
          goto: pages
      - label: Lure them off with salt
        take: salt
        text: >
          You pour a trail to the door. They follow it in single file, and you shut them in with Mr Bolo.
        goto: pages
    steps:
      pages:
        text: >
          Now you have only to read something that falls apart when looked at.
        choices:
          - label: Mend the pages
            tag: mend
            pass:
              text: >
                The black drains out into the bucket, and you are holding warm white paper.
              points: 1
              goto: forged
            fail:
              text: >
                You put back the fire. When you have beaten it out there are two pages left, though luckily they are the
                two that matter.
              hp: -2
              goto: forged
          - label: Piece them together by hand
            text: >
              You do it with a wet fingertip and a sheet of glass, flake by flake, until the bell goes.
            takes_block: true
            goto: forged
      forged:
        text: >
          They are Dr Crake's field books, with a ring of cocoa on every other page. On the last, the pen has gone
          through.
        clue: false_survey
        give: survey_ashes
        set: knows_survey_false

  - id: m_face_crake
    title: Ask Crake about his field books
    kind: action
    at: salt_store
    weeks: 2-12
    if: clue.false_survey and not seen.m_hearing
    who: crake
    text: >
      He looks at what you have copied out, and reaches under the bench for the sack of blue salt that half the school
      thinks is the Alderman. He puts a finger in it. Nothing happens; it is full.

      "Stage fright," he says. "Twelve years of it. I put it away before each class." His knees have started. "I went
      out to do the survey. I had a pole. There were people on the wall, watching, and I thought, I shall come back when
      it is quieter. And then it was due. It had stood so long."
    choices:
      - label: Tell him to own up
        check: will medium
        pass:
          text: >
            You say it once and then keep looking at him, a method you have had from him. "If there is ever a hearing,"
            he says at last. "In front of everyone. Without salt." He is sick in the bucket, tidily, and writes it in
            his diary.
          set: m_crake_will_speak
          points: 1
          goto: reader
        fail:
          text: >
            Your voice cracks on "duty". It gives him something to sneer at, and he climbs up it like a rope. By the end
            he is his old self and you have been told your collar is dirty.
          bond: {crake: -2}
          goto: reader
      - label: Steady his nerves
        tag: calm
        pass:
          text: >
            The shake goes out of him by degrees. He looks at his still hands. "It never struck me one could simply
            have less," he says, and then, "I had better tell them, hadn't I? If there is a hearing."
          set: m_crake_will_speak
          bond: {crake: 4}
          goto: reader
        fail:
          text: >
            Your wand slips and dabs the sack with something wet. You both get a teaspoon of twelve years, and hide
            behind the same bin until it wears off.
          status: fear
          bond: {crake: 2}
          goto: reader
      - label: Name your price
        text: >
          He counts four pence on to the bench, and for once gives a figure without decimals. It is less pleasant to
          pick up than you expected.
        money: 4
        bond: {crake: -5}
        set: m_took_hush_money
        goto: reader
      - label: Ask for the true figure
        text: >
          "It fails at nineteen feet. A great tide is twenty-three." He pulls a plan towards him. "Either nine tonnes
          goes back in that block, freely lent, or someone opens the old sluices in the pump house and lets the marsh
          have it. We should lose the ground floor. I have told nobody, as they would look at me."
        set: m_knows_sluices
        goto: reader
    steps:
      reader:
        text: >
          As you go he says, "People have relied on it, you know. Last spring I had three separate notes in my
          pigeonhole, asking whether table six was quite certain, because a great deal depended on it. I pinned up a
          reply." He shuts his eyes. "I put that it was certain to three decimal places."

  - id: m_the_deed
    title: Look up the Great Surge
    kind: action
    at: library
    weeks: 2-12
    if: (flag.m_wondered or flag.m_asked_early) and not clue.loan_terms and not seen.m_hearing
    who: ives
    text: >
      Everything about the Surge is on the top shelf, being thoroughly sick of water. You have every box down, and they
      are all about blankets. It takes hours to think of looking under Loans.

      "Outstanding," whispers Lumen Ives, steadying the ladder. "Second oldest we have. I send a reminder every year."

      Inside is one paragraph, written in the dark, in the rain, in legal notation, on somebody's back. After it come
      ten pages of names and thumbprints.
    takes_block: true
    asides:
      - if: flag.m_asked_early
        text: >
          It is dated the night Mudge told you about, when he was bailing.
      - if: flag.m_many_weights
        text: >
          You do not need to count the thumbs. You have had every one of those people lying on you.
    choices:
      - label: Make it legible
        tag: decode
        pass:
          text: >
            The ink crawls back up the runs it made nineteen years ago and stands in its letters, dripping.
          points: 1
          goto: terms
        fail:
          text: >
            You make it legible to bats. Ives waits until the spell has worn off, and the bats have, and then reads it
            to you in a whisper like a page turning.
          bond: {ives: -1}
          goto: terms
      - label: Puzzle it out
        check: intellect easy
        pass:
          text: >
            Once you see that the thing like a gallows is "whereas", it comes quite quickly.
          essence: 1
          goto: terms
        fail:
          text: >
            For the first hour you have it upside down and believe it to concern a goat.
          hp: -1
          goto: terms
      - label: Pay for a fair copy
        money: -2
        text: >
          Ives has one ready in a drawer. It has been there so long that it has taken the shape of the drawer.
        goto: terms
      - label: Put the lid back
        also: [leave it]
        text: >
          "It will be here," Ives breathes. "That is rather the trouble with it."
        again: true
    steps:
      terms:
        text: >
          WE, three hundred of Tether, freely lend the brass called Alderman thirty kilos apiece of our own weight, to
          hold the wall this night and UNTIL THE PROVOST BIDS GOOD MORNING.

          They thought they were lending it until breakfast. Pinned to the corner is a later slip about a pension, and
          free places for their children, in return for not mentioning it.

          You think of the lead boots, and the ropes outside the shops. Overhead a door opens, and a level voice wishes
          somebody good evening.
        clue: loan_terms
        give: loan_deed
        set: knows_loan

  - id: m_provosts_night
    title: Ask the Provost what time it is
    kind: action
    at: library
    weeks: 2-12
    if: clue.loan_terms and not seen.m_hearing
    who: gannet
    text: >
      She glances at the clock, and at you, and caps her pen.

      "Ah," she says. "Item one, then. I went out at dawn to say it. I had my mouth open. And I saw the wall, with the
      sea still at the top, and three hundred children asleep behind it, and I thought, after lunch." She straightens
      the blotter. "It has been deferred six thousand, nine hundred and some times. I do not attend breakfast. I have
      had to give up the postman."

      The window behind her looks straight at Tether. The desk has been turned to face away.
    choices:
      - label: Say nothing, and wait
        text: >
          She waits too. She is better at it, but she has less to look at. "Item two," she says.
        bond: {gannet: 2}
        goto: motion
      - label: Tell her what you think of her
        text: >
          It takes some time. She minutes it, asking you once to slow down. "Carried," she says.
        bond: {gannet: -2}
        status: bravery
        goto: motion
    steps:
      motion:
        text: >
          "If I say it, whatever is left goes home, the loan is closed, and nobody will lend to this school again. If I
          do not, it is gone regardless. I have been hoping for a third motion from the floor."
        choices:
          - label: Suggest asking everyone, a little each
            check: smart 8
            subjects: [enchantment, notation, artificery]
            pass:
              text: >
                You work it on her blotter: school and village together, fifteen kilos a head, for one tide only, by
                rota. She reads it twice. "It would need the whole truth told first, in public, who and how and why. And
                people would have to stand up for it. Four, I should say, before the rest dared. Have you four friends?"
              set: m_rota_drafted
              points: 1
            fail:
              text: >
                By your figures each pupil need only lend a hundred and ten kilos. She moves the decimal for you, and
                then sits looking at it. "With the whole truth told," she says slowly, "and four people willing to stand
                up first. It is not a stupid motion. It has only been stupidly put."
              set: m_rota_drafted
          - label: Admit you have no motion
            text: >
              "No. Well, you have not had nineteen years." She uncaps the pen. "Good evening, {name}." She makes herself
              look at you while she says it.
            bond: {gannet: 2}
