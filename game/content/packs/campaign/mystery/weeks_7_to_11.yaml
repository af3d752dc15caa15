# What happens in the second half of term whatever the player does.

scenes:
  - id: m_inquiry_opens
    title: Two Notices
    gist: An inquiry was ordered. Mr Pell wanted a clerk, and Mrs Dunnage wanted somebody who could keep quiet.
    urgent: true
    at: yard
    weeks: 7
    blocks: [preparation, lunch, evening]
    cast: [pell, dunnage]
    text: >
      Over the Provost's objections, which were minuted, the Commissioners have ordered an inquiry. Mr Pell is pinning
      up the notice with a spirit level. "I require a clerk," he says. "Strictly, I need one. Keys will be supplied, and
      everything the clerk learns will be mine."

      Across the yard Mrs Dunnage, who works the Tether ferry, is delivering a crate and taking a long time about it. As
      you pass she speaks without moving her pipe. "There's things that man won't get with keys. Anyone who could hold
      their tongue might come and look at my boat."
    asides:
      - if: flag.m_told_pell
        text: >
          Pell beckons you over. "You and I have the name already, and I have sent it to the Commissioners. They reply
          that one cannot have the answer before the inquiry, which must show how, whither and why. I am afraid that
          they are right."
      - if: flag.m_confessed and not flag.m_told_pell
        text: >
          You could save Pell five weeks with one word. You have said that you will not, so you admire his spirit level.
      - if: flag.mudge_cleared and not flag.m_told_pell
        text: >
          The inquiry is your doing. With Mudge cleared, the Commissioners are a culprit short.
      - if: not (clue.false_survey and (flag.m_crake_will_speak or (draw.culprit == crake and flag.m_confessed)))
        text: >
          Smoke is rising from the salt store, which has no fireplace.
      - if: not flag.investigating
        text: >
          Neither Pell nor Mrs Dunnage will take on somebody who has not so much as looked round the Weigh Room. There
          is still time.
      - if: clues >= 5 and not flag.m_told_pell
        text: >
          Pell and Mrs Dunnage are both looking at you. It has got about that you keep a notebook.
    choices:
      - label: Ask Dr Crake what he is burning
        if: draw.culprit == crake and flag.m_confessed and not clue.false_survey
        manner: snoop
        text: >
          He is sitting on a bin with the shovel across his knees. "I have confessed to one thing," he says. "It was the
          smaller. I had thought that I might be let off the other." He looks at the bucket, where something ruled in
          columns has not quite caught. "I cannot even do this. You may as well sift it."
        set: m_rattled_crake
      - label: Go and sniff the smoke
        if: not (draw.culprit == crake and flag.m_confessed) and not (clue.false_survey and (flag.m_crake_will_speak or (draw.culprit == crake and flag.m_confessed)))
        manner: snoop
        text: >
          You reach the kitchen passage in time to be trodden on by Dr Crake, who is coming out backwards with a shovel.
          "An experiment," he says. "It has concluded." There is a flake of burnt paper on his lapel, ruled in columns.
          The rest must still be in the salt store.
        hp: -1
        set: m_rattled_crake
      - label: Follow Pell to the library
        if: flag.investigating and not flag.route_inquiry and not flag.route_tether
        text: >
          He gives you the spirit level to carry. Mrs Dunnage watches you go, and knocks her pipe out on the crate.
        move: library
        scene: m_sworn_in
      - label: Go and look at the boat
        if: flag.investigating and not flag.route_inquiry and not flag.route_tether
        text: >
          You pick up one end of the empty crate, as anybody might, and walk it out through the shop to the water.
        move: ferry_stage
        scene: m_the_promise
      - label: Read the notice for loopholes
        check: smart 7
        subjects: [notation]
        pass:
          text: >
            Clause nine lets any pupil, clerk or not, lay a casebook before the hearing. It must show who, how in, how
            out, whither and why. Pell sees where your finger has stopped. "Nobody has ever got as far as nine," he
            says, and has to take off his spectacles.
          bond: {pell: 3}
          set: m_read_notice
        fail:
          text: >
            It is a single sentence of six hundred words, and you go in at the top and come out at the side. You do
            gather that the clerk's post stays open until the end of next week, and that whoever takes it will not be
            welcome in Tether.

  - id: m_salt_search
    title: Turn Out Your Pockets
    gist: The school was locked down, and Sergeant Drubb searched every pocket for salt.
    urgent: true
    tense: true
    at: dining_hall
    weeks: 8
    blocks: [lunch]
    cast: [drubb, bolo]
    text: >
      The inquiry has got as far as salt, and the school is locked down to look for it. Each pupil is allowed seven
      grains a meal, issued with tweezers. Mr Bolo is serving the soup with his face turned away.

      Sergeant Drubb is working along your table with a watering can. "One: pockets out. Two: I wet them. Three: anyone
      who goes through the floor is helping with inquiries." Behind her is a barrow of seized goods, with a label on
      each: a sack from the salt store, a block from the culverts, the Provost's own cruet. None of it has gone through
      anything.
    asides:
      - if: flag.m_told_pell
        text: >
          Mr Pell has his thief, and has said so. But the Commissioners have ordered a search, and sent the tweezers.
      - if: has.blue_salt and clue.blue_grains
        text: >
          In your left pocket is a fold of paper from the Weigh Room floor. She is four places away.
    choices:
      - label: Hide the blue salt
        if: has.blue_salt and clue.blue_grains
        tag: hide
        pass:
          text: >
            The paper becomes very hard to think about. Drubb waters your right pocket twice and moves on, frowning like
            someone who has gone upstairs and forgotten what for.
          essence: 1
        fail:
          text: >
            She waters it. Your pocket tears off, hits the bench, and stays there with the dead clank of a flat iron.
            Drubb tries to pick it up casually. "One: where? Two: why wasn't I told? Three: that's a good find, and a
            demerit."
          take: blue_salt
          demerits: 1
          bond: {drubb: 1}
      - label: Show your clerk's keys
        if: flag.route_inquiry
        text: >
          Drubb salutes the keys and hands you the can. You have to water the rest of your own table, one friend at a
          time, and it is a quiet meal afterwards. But you see the list, and nine tonnes is not on it. Nothing that
          the search has found is worth the water.
        deed: snoop
        bond: {pell: 2}
        set: m_not_salt_now
      - label: Ask what the barrow weighs wet
        check: diplomacy medium
        pass:
          text: >
            "Tried it," says Drubb, out of the side of her mouth. "Cruet: nothing. Block: smells of fish. Sack: prefect
            hosed it down and had to be coaxed out from under the stairs, said everyone was looking at him." She moves
            the can along. "If I'd pinched it, it wouldn't be sitting in a bag."
          set: m_not_salt_now
          bond: {drubb: 2}
        fail:
          text: >
            Taking an interest in the barrow turns out to be the very thing she was told to watch for. You are watered
            all over, including the hat.
          status: wet
      - label: Give Bolo your seven grains
        manner: help
        text: >
          You submit to the can, then carry your ration up to the hatch on a fingertip. He looks at it. He divides it
          between two cauldrons. "It will know that somebody tried," he says. Your own soup tastes like a warm window.
        hp: -1
        bond: {bolo: 4}

  - id: m_dancing_man
    title: The Man Without Boots
    gist: The wall had moved a foot. Across the channel an old man was dancing without his lead boots.
    urgent: true
    at: sea_wall
    weeks: 9
    blocks: [lunch, evening]
    cast: [banerjee, gannet]
    text: >
      Ms Banerjee has had a string stretched along the top of the wall since week four, and the wall is now a foot to
      the left of it. Half the school has come up to see. Then somebody looks the other way, across the channel, and
      stops talking.

      On Tether quay stands a pair of lead boots. Some way off from them, in a stiff breeze, with no rope on, a man of
      about eighty is dancing a hornpipe in his socks. Each time he jumps he comes down again. He seems unable to get
      over it.

      The Provost has the school telescope, and has forgotten to blink.
    asides:
      - if: flag.knows_loan
        text: >
          You know what he has got back, and you are standing on what it came out of.
      - if: not flag.knows_loan
        text: >
          The school has always said that the lead boots are a local custom. He does not look like a man giving up a
          custom.
    choices:
      - label: Ask for the telescope
        check: diplomacy medium
        pass:
          text: >
            She hands it over without looking. The eyepiece is wet. He has a tea towel tucked in his belt, and behind
            him a row of old people, still roped, are watching like a queue at a bakery. "Mr Alfred Noakes," the Provost
            says. "Number two hundred and six." She does not say of what.
          bond: {gannet: 3}
          set: [m_saw_noakes, m_wondered]
        fail:
          text: >
            "The telescope is in committee," says the Provost. You make do with a rolled-up exercise book, through which
            a gull, at a range of one yard, looks at you and then takes your bun.
          hp: -1
      - label: Listen across the water
        tag: speak
        pass:
          text: >
            The sound comes over in a thin bright thread. It is his feet. He is stamping on purpose, to hear them, and
            between stamps he is telling everyone on the quay that it is all there, every ounce, after nineteen years.
          set: [m_saw_noakes, m_wondered]
          essence: 1
        fail:
          text: >
            You get the connection the wrong way round. The whole of Tether quay hears a huge young voice say "Is it
            working?" and the dancer is hustled indoors under a blanket.
          deed: blunder
          bond: {dunnage: -1}
      - label: Help move the string
        manner: diligent
        text: >
          You hold the end in the wind until your fingers split. "A foot in five weeks, but it's not a straight, it's a
          curve, it goes," says Ms Banerjee, and shows you with her arm. "Mind you, there's the old sluices. Pump house,
          behind Spite. Open those and the whole tide goes round us into the marsh, well, through us, a bit. Nobody'd
          ever dare."
        hp: -1
        bond: {banerjee: 3}
        set: m_knows_sluices

  - id: m_wall_watch
    title: Wall Watch
    gist: >
      On the sandbag chain you heard that the hearing will be on the last Friday. Mr Bolo had a plate for Dr Crake, who
      had stopped coming to meals.
    urgent: true
    at: sea_wall
    weeks: 10
    blocks: [preparation, lunch]
    cast: [drubb, pell, bolo]
    embodies: {heights: distant}
    text: >
      The wards are borrowing a few kilos from everybody now, a day at a time, and the sandbag chain bobs along the wall
      like washing. It is not nearly enough, and it slides off again every night.

      Mr Pell comes down the line, holding on to his hat and the rail. "The hearing is fixed for the last Friday
      evening," he tells each pupil. "Have your inquiries finished by the end of next week. After that the tides will be
      in everything. That is, over it."

      After him comes Mr Bolo with a covered plate, asking whether anyone has seen Dr Crake, who has stopped coming to
      meals.
    asides:
      - if: flag.knows_survey_false
        text: >
          You could tell him why. You look at the line of people trusting the wall with their backs to it, and pass the
          next bag.
    choices:
      - label: Carry double
        manner: show_off
        check: strength medium
        pass:
          text: >
            With a bag under each arm you weigh about what you used to, and are the only person on the wall who can walk
            straight. Drubb gives you the corner by the tide tower, where the crack is. You pack it as if you will be
            standing behind it yourself.
          bond: {drubb: 3}
          set: m_packed_corner
        fail:
          text: >
            The bags now outweigh the part of you that steers. You swing one, it swings you, and you are handed back
            along the chain from person to person and very nearly built in.
          hp: -2
      - label: Float the bags up
        tag: lift
        pass:
          text: >
            They go up the steps in single file like ducks, and you settle them into the crack by the tide tower. "One:
            irregular," says Drubb. "Two: carry on."
          set: m_packed_corner
          essence: 1
        fail:
          text: >
            You take the weight out of a dozen sandbags in a north-east wind. They are reported over the county town at
            noon, where it comes back.
          deed: blunder
          demerits: 1
      - label: Take Crake his plate
        manner: help
        text: >
          Drubb books you for leaving the line. You find him at the far end, on the seaward side, up to his waist in the
          water with a knotted string and a notebook. He is measuring the wall. It would take one man about three years.
          "Put it on the ledge," he says, through his teeth, and then, to no decimal places at all, "Thank you."
        demerits: 1
        bond: {crake: 4, bolo: 2}
        set: m_fed_crake
      - label: Ask Pell what counts as proof
        text: >
          "Five questions. Under each, your answer, and the clues that between them allow no other. I do not care that
          yours is likely. I care that the rest are impossible. Begin with a mark that the thief did leave, or you will
          run out of room before you run out of ways. That cell has a door, a drain and a hatch." The wind turns his
          umbrella inside out. "Motive is not, strictly, required for a conviction. I merely find that without it one
          convicts and is no better off."
        set: m_read_notice

  - id: m_last_sandbag
    title: The Last Sandbag
    gist: >
      The county was down to one sandbag. Jory Moss came up from the willows, and the nurse sat staring at the Survey.
    urgent: true
    at: yard
    weeks: 11
    days: [wednesday, thursday, friday, saturday, sunday]
    blocks: [lunch]
    cast: [sixsmith, tarbuck, moss]
    text: >
      Dot Sixsmith brings it out on a cushion. "Last one in the county," she says. "Looking's a halfpenny." After this
      there are pillowcases, and after those, socks.

      The wall made a noise in the night like a cow in another field. People have started writing their names on things.
      Old Jory Moss has walked up from the willows, for the first time anyone can remember, and is standing by the pump
      house door as though waiting for it to ripen.

      Nurse Tarbuck is on the infirmary step with the blue Survey open on her knee. She has been on the same page since
      you came into the yard.
    choices:
      - label: Ask Moss what they want
        text: >
          "Marsh says it's got room," says Moss. You wait. "For the tide. Asked it." You wait again, and your lunch goes
          by. Moss nods through the door, at two rusted wheels behind the engines. "Sluices. Let the sea through,
          gently. Takes you and two friends. Or Tether."
        asides:
          - {if: not flag.knows_loan, text: '"Find out whose weight it was, first. Won''t have the nerve otherwise."'}
          - {if: flag.knows_loan, text: '"You know whose weight it was. That''s the nerve seen to."'}
        hp: -1
        bond: {moss: 3}
        set: m_knows_sluices
      - label: Sit down by the nurse
        if: not flag.m_nurse_talked
        text: >
          "We're good at sums, aren't we?" she says. "Table six. He says it'll stand a tide of twenty feet with nothing
          on it. That's what that means? It couldn't mean anything else?" Her thumb has worn the number nearly off.
        goto: step
      - label: Keep the nurse company
        if: flag.m_nurse_talked
        text: >
          She moves over on the step. "I keep thinking that if I read it once more it'll say something else," she says.
          Neither of you mentions what you both know. After a while she takes your pulse, for something to hold.
        bond: {tarbuck: 3}
      - label: Buy the sandbag
        money: -3
        text: >
          You carry it up to the crack by the tide tower, with a small procession following, and tread it in. It fits.
          Sixsmith throws in the cushion, and you tread that in too.
        set: m_packed_corner
        deed: brave
      - label: Buy what she kept for herself
        money: -15
        text: >
          Sixsmith looks both ways and fetches her own flood kit from under the counter. "That's thirty-six, by rights,"
          she says. "But I'll be afloat, and you won't."
        give: [boathook, storm_lantern, souwester]
      - label: Caulk the beds
        check: artificing 20
        pass:
          text: >
            Somebody ought to. You go down the dormitory with tar and a spoon, and find that a dozen beds have had their
            bungs taken out for use as chessmen. You get back all but a bishop, and stop that one with a turnip.
          set: m_caulked
          points: 1
        fail:
          text: >
            You do the whole row thoroughly, and in the process tar your own blanket to your own hull. The beds will
            float. Yours will also stay made for ever.
          set: m_caulked
          demerits: 1
    steps:
      step:
        text: >
          She is waiting for an answer, and she has never needed one from you before.
        choices:
          - label: Say the wall has moved
            text: >
              "Walls do settle," she says. "It's in chapter two." She finds chapter two and shows you. The page is
              shaking too much to read.
          - label: Tell her the Survey is invented
            if: flag.knows_survey_false and not flag.m_told_nurse
            text: >
              She asks you to say it again. Then she shuts the book, squares it on her knee, and says that we must
              excuse her, she has three hundred blankets to count. Through the window you see her get as far as the
              cupboard and stand with her forehead against it.
            set: m_told_nurse
            bond: {tarbuck: 2}
          - label: Say it will be all right
            text: >
              "That's my line," says Nurse Tarbuck, and gives you a biscuit out of her apron.
            hp: 2
            bond: {tarbuck: 2}
