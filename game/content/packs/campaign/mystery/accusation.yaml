# Facing a suspect, naming one to Mr Pell, living with it, and the hearing. A proved thief's own scenes are in their case.

replies:
  - id: m_too_soon_to_face
    who: anyone
    confronted: true
    if: week < 4
    text: >
      You get as far as clearing your throat. But officially nothing has happened, and until the school admits that
      something has, there is nothing for anybody to have done.

  - id: m_facing
    who: anyone
    confronted: true
    if: week >= 4 and not flag.m_confessed and not seen.m_hearing
    text: >
      You find a moment when there is nobody else by.
    scene: m_rebuff

  - id: m_too_soon_to_accuse
    who: pell
    accused: true
    if: week < 4
    text: >
      "The Provost has resolved that nothing has happened," says Mr Pell, "and I cannot take a charge of nothing. If the
      wall should begin to leak, that would be something. I give it until week four."

  - id: m_already_known
    who: pell
    accused: true
    if: flag.m_told_pell or flag.m_proved_who
    text: >
      "I have the name, and have not slept since. What I lack is the rest. Bring your casebook to the hearing with all
      five answered."

  - id: m_already_charged
    who: pell
    accused: true
    if: (flag.m_charged or flag.accused_wrongly) and not seen.m_hearing
    text: >
      "You have a charge standing. One at a time. If you have thought better of it, come to the library and withdraw
      it."

  - id: m_no_third_charge
    who: pell
    accused: true
    if: flag.m_slips >= 2
    text: >
      "You have had two. Whatever else you have, you may say at the hearing, to their faces."

  - id: m_too_late_to_accuse
    who: pell
    accused: true
    if: week == 12 and not seen.m_hearing
    text: >
      "There is no time to test it now. Have your casebook in order by Friday evening, and hand it up at the hearing."

  - id: m_accusing
    who: pell
    accused: true
    if: not seen.m_hearing
    text: >
      "Not here," says Mr Pell.
    scene: m_accusation

scenes:
  - id: m_rebuff
    title: A Word in Private
    kind: called
    text: >
      "Well?" says {who}.

      You have your casebook open at the place. If the clues under that name leave room for anybody else, you will only
      be a child being rude, and the thief, whoever it is, will hear that you are looking, and start tidying up.
    choices:
      - label: Say it
        binding: true
        takes_block: true
        bond: {who: -8}
        set: m_warned
        goto: said
      - label: Ask the time instead
        text: >
          You are told it.
    steps:
      said:
        text: >
          It is heard to the end. Then one finger comes down on your page, and you are asked what in all this could not
          be said of somebody else. You do not have an answer.
        asides:
          - if: who == gannet
            text: >
              "The motion falls," says the Provost. She has gone grey. "Good evening."
          - if: who == mudge
            text: >
              "You and all," says Mudge. He picks up his bucket.
          - if: who == crake
            text: >
              "0.500," says Dr Crake. "For presentation." You hear him being sick after you have gone.
          - if: who == tarbuck
            text: >
              "We're overtired," says the nurse. Her voice is not quite steady, and she does not offer you a biscuit.

  - id: m_accusation
    title: A Charge
    kind: called
    at: library
    who: pell
    text: >
      Mr Pell draws the curtain across the alcove and lights the sealing wax.

      "I shall take the name now, and send for your casebook in three days. If its clues allow that person and no other,
      I shall act. If they do not, I shall not know whether you are right, and nor will you. But the Commissioners see
      every charge, and they are less particular. Somebody will suffer for it either way."

      He dips the pen and holds it over the blank. A drop gathers.
    asides:
      - if: flag.m_bargain or flag.m_secret_kept
        text: >
          You gave your word that you would not be sitting here.
    choices:
      - label: Sign the charge
        binding: true
        set: m_charged
        later: {scene: m_charge_tested, days: 3}
        goto: name
      - label: Say you are not ready
        text: >
          He blows out the wax. "The most accurate statement I have taken this week," he says.
    steps:
      name:
        choices:
          - {label: It names the Provost, automatic: true, if: claimed.who == gannet, set: m_named_gannet, goto: sealed}
          - {label: It names Mr Mudge, automatic: true, if: claimed.who == mudge, set: m_named_mudge, goto: sealed}
          - {label: It names Dr Crake, automatic: true, if: claimed.who == crake, set: m_named_crake, goto: sealed}
          - {label: It names the nurse, automatic: true, if: claimed.who == tarbuck, set: m_named_tarbuck, goto: sealed}
          - {label: It names somebody else, automatic: true, set: m_named_other, goto: sealed}
      sealed:
        text: >
          He seals it, and puts it in a tin box, and sits with his hand on the lid.
        asides:
          - if: flag.m_named_gannet
            text: >
              "The Provost," he says. "Who pays me."
          - if: flag.m_named_mudge
            text: >
              "Mudge," he says. "It has the merit of being what the Commissioners would like."
          - if: flag.m_named_crake
            text: >
              "Crake," he says. He took rather more pleasure in the capital than he should have.
          - if: flag.m_named_tarbuck
            text: >
              "She sat up with me when I had shingles," he says.

  - id: m_charge_tested
    title: Mr Pell Has Read It
    kind: called
    urgent: true
    if: flag.m_charged and not seen.m_hearing
    at: library
    who: pell
    text: >
      He has had your casebook since breakfast, and has been through it with a ruler.
    choices:
      - {label: It holds, automatic: true, if: "proved.who and ((flag.m_named_gannet and draw.culprit == gannet) or (flag.m_named_mudge and draw.culprit == mudge) or (flag.m_named_crake and draw.culprit == crake) or (flag.m_named_tarbuck and draw.culprit == tarbuck))", goto: holds}
      - {label: It is only a guess, automatic: true, if: "((flag.m_named_gannet and draw.culprit == gannet) or (flag.m_named_mudge and draw.culprit == mudge) or (flag.m_named_crake and draw.culprit == crake) or (flag.m_named_tarbuck and draw.culprit == tarbuck))", set: m_warned, goto: open}
      - {label: It is wrong, automatic: true, set: accused_wrongly, goto: open}
    steps:
      holds:
        text: >
          "It allows one person. I put it to that person an hour ago, and was not contradicted." He squares the pages.
          "They will keep their post until the hearing, since we cannot spare a pair of hands. It does not put back an
          ounce. And I was told nothing else, so the rest is still yours to show."
        asides:
          - if: proved.way_in and proved.way_out
            text: >
              "Your way in and your way out will do."
          - if: not (proved.way_in and proved.way_out)
            text: >
              "I am not yet satisfied about that room: the way in, or the way out, or both. Bring me a trace that the
              thief left, and then whatever keeps count down there, or has not been disturbed, to shut the ways that
              remain. Include the ceiling."
          - if: proved.where and proved.why
            text: >
              "Whither and why I find complete. I wish that I did not."
          - if: not (proved.where and proved.why)
            text: >
              "Whither and why are not both established. Somebody must go and see the stuff, and I should like something
              in the thief's own capitals."
        set: [m_confessed, m_told_pell, m_proved_who]
        clear: [m_charged, m_bargain, m_secret_kept]
        bond: {pell: 6}
        points: 2
      open:
        text: >
          "It does not close. That is not to say that it is false. I wrote as much to the Commissioners, and they have
          read as far as the name."
        asides:
          - if: flag.m_named_gannet
            text: >
              The Provost is suspended from the chair. She sits at the side of her own meetings, and is not called.
          - if: flag.m_named_mudge
            text: >
              Mudge is turned out of his cottage. He has moved into the boiler room, with a clock and a photograph of
              nobody.
          - if: flag.m_named_crake
            text: >
              Dr Crake's sack has been impounded. He takes his classes without it, facing the blackboard, in a whisper.
          - if: flag.m_named_tarbuck
            text: >
              The nurse is forbidden the ferry. On Saturday she stands on the wall with her parcel, and then takes it
              back indoors.
          - if: flag.m_named_other
            text: >
              Their room has been searched, with the door open, and their wages stopped. Everybody knows who signed.
        deed: tell
        choices:
          - {label: It falls on the Provost, automatic: true, if: flag.m_named_gannet, bond: {gannet: -20}}
          - {label: It falls on Mr Mudge, automatic: true, if: flag.m_named_mudge, bond: {mudge: -20}}
          - {label: It falls on Dr Crake, automatic: true, if: flag.m_named_crake, bond: {crake: -20}}
          - {label: It falls on the nurse, automatic: true, if: flag.m_named_tarbuck, bond: {tarbuck: -20}}
          - {label: It falls on somebody else, automatic: true, bond: {pell: -5}}

  - id: m_withdraw
    title: Withdraw your charge
    kind: action
    at: library
    if: (flag.m_charged or flag.accused_wrongly) and not seen.m_hearing
    who: pell
    text: >
      "It can be done," says Mr Pell. "You write it out, with reasons, and read it aloud in the yard. It does not give
      anybody back what they have lost, and I shall not tell you whether you were right the first time."
    again: true
    choices:
      - label: Read it out in the yard
        text: >
          It rains. People stop to listen who have never heard of you.
        takes_block: true
        demerits: 1
        deed: own_up
        clear: [accused_wrongly, m_charged, m_named_gannet, m_named_mudge, m_named_crake, m_named_tarbuck, m_named_other]
        add: {m_slips: 1}
        set: m_took_it_back
      - label: Let the charge stand

  - id: m_small_kindness
    title: An Umbrella
    gist: The person whom you named to Mr Pell held an umbrella over you in the rain.
    at: [yard, library, dining_hall, sea_wall, pump_house]
    weeks: 5-12
    if: seen.m_charge_tested and flag.m_charged and not flag.m_named_other and not seen.m_hearing
    thread: m_the_case
    weight: 40
    cast: [gannet, mudge, crake, tarbuck]
    text: >
      You are caught in a downpour between two doors, and it stops. Somebody has come up behind you and is holding an
      umbrella over your head, getting wet to do it.

      You know who it is before you turn round. It is the name in Mr Pell's tin box. They know perfectly well who
      signed. They have just seen a Drip with a wet neck.
    asides:
      - if: flag.m_named_mudge
        text: >
          "Catch your death," says Mudge. He walks you across.
      - if: flag.m_named_crake
        text: >
          "You are 0.3 litres wetter than necessary," says Crake. His hand is shaking so that it drips on you anyway.
      - if: flag.m_named_gannet
        text: >
          "It is noted that you have been working very hard," says the Provost.
      - if: flag.m_named_tarbuck
        text: >
          "We'll not make it any better by getting a cold," says the nurse.
    choices:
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

  - id: m_papers_called
    title: Papers by Friday
    gist: Mr Pell called for any papers on the theft to be ready by Friday.
    urgent: true
    at: dining_hall
    weeks: 12
    days: [thursday, friday]
    blocks: [preparation, lunch]
    if: flag.investigating
    who: pell
    text: >
      Mr Pell stops behind your chair. "Friday evening," he says. "I shall read whatever is in your `theory` when the
      hearing opens, with the clues that you have attached, and nothing that you meant to put. There will be no
      corrections. I should look it over. I should look it over twice."
    asides:
      - text: >
          He comes back. "People forget that a room has a floor and a ceiling, and that a bracelet needs neither. One
          mark that the thief did leave will generally spare you three clues about what they did not do."
      - if: seen.m_exhibit_wanted and not flag.m_exhibit and friends < 4
        text: >
          You have no exhibit. Unless four friends will swear for you, where it went and why will be struck out.
      - if: friends >= 4
        text: >
          To propose anything kinder than an arrest, you will need four friends to stand up. You have them: {friends}.
      - if: friends < 4
        text: >
          To propose anything kinder than an arrest, you will need four friends to stand up, and you have not got four.
          A friend is a classmate at 15 or more in `who`. Those who would stand today: {friends}.
      - if: (seen.m_grans_table or seen.m_grans_kitchen) and not flag.m_grans_leave
        text: >
          He will read it aloud. To prove where it went and why is to tell Tether's business, and you have not had
          Gran's leave.

  - id: m_hearing
    title: The Hearing
    gist: The whole school sat on the floor to hear Mr Pell's inquiry into the theft.
    urgent: true
    tense: true
    at: dining_hall
    weeks: 12
    days: friday
    blocks: evening
    cast: [pell, gannet, tarbuck, mudge, crake]
    embodies: {crowds: nearby}
    text: >
      The tables have been winched to the roof and the whole school is sitting on the floor in its oilskins. A Drainage
      Commissioner has come, and been given the dry chair. Outside, the wind is trying the windows one after another,
      and there are five hours to high water.

      Mr Pell reads the history of the matter, with corrections. Four people sit on a bench in front of him: the
      Provost, the caretaker, Dr Crake and the nurse.
    asides:
      - if: not flag.m_told_pell
        text: >
          "Before I find that nothing can be found," he says, "has anyone anything to lay before me?"
      - if: flag.m_told_pell
        text: >
          Three of them are there for the look of the thing. "I have had an admission," says Pell, "as I gather
          everybody knows. But an admission is not a finding. I must still be shown the way in, the way out, whither and
          why. Has anyone anything to lay before me?"
      - if: flag.mudge_cleared and not flag.m_told_pell
        text: >
          Mudge has been cleared, but the Commissioner had been promised a caretaker.
      - if: not (flag.m_proved_who or claimed.who == gannet or claimed.who == mudge or claimed.who == crake or claimed.who == tarbuck or claimed.who == bolo or claimed.who == ives or claimed.who == sixsmith or claimed.who == fenn or claimed.who == drubb or claimed.who == pell or claimed.who == dunnage)
        text: >
          Your casebook names nobody, so you have nothing to hand up.
      - if: (seen.m_grans_table or seen.m_grans_kitchen) and not flag.m_grans_leave
        text: >
          If your casebook proves where it went and why, Tether's business will be read out with it. You promised, and
          you have not had Gran's leave.
      - if: flag.m_crake_will_speak
        text: >
          Dr Crake stands up, without salt. It takes him three goes. He says that the Survey is invented and the wall
          will fail tonight, and then he faints, and is thought better of than at any time in his career.
      - if: flag.m_charged or flag.accused_wrongly
        text: >
          The tin box with your charge in it is at his elbow. He is careful not to look at you.
      - if: flag.m_secret_kept
        text: >
          One of the four is not looking at you either. You promised.
    takes_block: true
    choices:
      - label: Hand up your casebook
        if: flag.m_proved_who or claimed.who == gannet or claimed.who == mudge or claimed.who == crake or claimed.who == tarbuck or claimed.who == bolo or claimed.who == ives or claimed.who == sixsmith or claimed.who == fenn or claimed.who == drubb or claimed.who == pell or claimed.who == dunnage
        text: >
          Your oilskin comes unstuck from the floor with a noise that turns every head. He reads it aloud, and he leaves
          the name until last.
        goto: how
      - label: Stay sitting down
        text: >
          You study the back of the person in front. Pell waits a good deal longer than the form requires.
        goto: silent
    steps:
      silent:
        choices:
          - {label: He knows already, automatic: true, if: flag.m_proved_who, text: '"Then there is only this," he says, and sends a prefect for your casebook.', goto: how}
          - {label: A charge stands, automatic: true, if: flag.m_charged or flag.accused_wrongly, text: '"Then there is only this," he says, and opens the tin box.', goto: wrong}
          - label: Nothing is found
            automatic: true
            text: >
              He finds as the papers before him oblige. It takes one sentence, and he does not trouble to correct it.
              The Commissioner asks about boats.
            goto: adjourn
      how:
        text: >
          "The room." A window blows in, and is sat against.
        choices:
          - label: The room is explained
            automatic: true
            if: proved.way_in and proved.way_out
            set: m_proved_how
            goto: key
          - {label: The room was explained before, automatic: true, if: flag.m_proved_how, text: '"That I have already," he says.', goto: why}
          - label: The room is not explained
            automatic: true
            text: >
              He goes through it twice, in case it is his fault.
            review: [way_in, way_out]
            asides:
              - {if: not right.way_in, text: '"That is not the way that anybody came in."'}
              - if: right.way_in and not proved.way_in
                text: >
                  "Your way in may be so. Your clues allow another. I wanted a trace of the thief's arriving, and
                  something from the lock, the ward or the room itself to dispose of whatever else that trace might
                  mean."
              - {if: not right.way_out, text: '"I cannot get anybody out like that."'}
              - if: right.way_out and not proved.way_out
                text: >
                  "Your way out may be so, but you have not shut the others. There are the door, the drain, the hatch, a
                  bracelet and simply waiting. I wanted something that counted or heard the thief go, or else a seal, a
                  record or a witness against each of the rest."
            goto: why
      key:
        text: >
          "I can save us all an hour," says the Commissioner. "It is a door. Somebody came down in the night with a key,
          and walked in past the ward, just as it hung. Why not?"

          Mr Pell turns to you. A wrong answer, or none, will waste time that is needed on the wall. Which clue shows
          that it did not happen like that?
        choices:
          - {label: The ward's tally, if: clue.door_tally, right: true, goto: key_answered}
          - {label: The lock, if: clue.lock_unturned or clue.mudge_lock, right: true, goto: key_answered}
          - {label: The slate, if: clue.gannet_slate, right: true, goto: key_answered}
          - {label: The crate, if: clue.crake_crate, right: true, goto: key_answered}
          - {label: The instruments, if: clue.crake_instruments, right: true, goto: key_answered}
          - {label: Behind the door, if: clue.hiding_place, goto: key_fumbled}
          - {label: The oiled grating, if: clue.mudge_grating, goto: key_fumbled}
          - {label: The rusted grating, if: clue.rusted_drain, goto: key_fumbled}
          - {label: The handprint, if: clue.bare_hand, goto: key_fumbled}
          - {label: The hoist hatch, if: clue.painted_hatch, goto: key_fumbled}
          - {label: Dust behind the door, if: clue.clean_corner, goto: key_fumbled}
          - {label: Leave it to Mr Pell, goto: key_fumbled}
      key_answered:
        text: >
          You say it from memory. The Commissioner opens his mouth, and finds nothing in it. He sends his boatmen to
          help with the sandbags, so that they shall not see any more of this.
        add: {wall: 2}
        goto: room
      key_fumbled:
        text: >
          The Commissioner has heard nothing against his idea, and explains keys for twenty minutes. You can hear the
          sea getting on with it. At last Mr Pell coughs. "It is in the casebook. If I may."
        add: {wall: -2}
        goto: room
      room:
        review: [way_in, way_out]
        goto: room_shut
      room_shut:
        text: >
          Sergeant Drubb has been following on her fingers. She is heard to say, "One: oh."
        goto: why
      why:
        text: >
          "Whither, and why." The Provost has shut her eyes.
        choices:
          - label: The page is gone
            automatic: true
            if: flag.m_page_torn
            text: >
              He runs his thumb down the stub where the page was, and looks at you over his spectacles. "Mice," he says.
              On the bench, somebody breathes out.
            goto: who
          - label: There is an exhibit
            automatic: true
            if: proved.where and proved.why and flag.m_exhibit
            text: >
              Mr Bolo carries in the crock. The Commissioner tips your crumbs into his hat, says that he has never seen
              such nonsense, and adds a spoonful of tea. The hat goes through the platform.
            set: m_proved_why
            goto: reason
          - label: Your friends swear
            automatic: true
            if: proved.where and proved.why and seen.m_exhibit_wanted and friends >= 4
            text: >
              The Commissioner asks for the exhibit. There is none, but there are hands up all along your row, and he has
              to take their oaths: {friends}.
            set: m_proved_why
            goto: reason
          - {label: The reason is shown, automatic: true, if: flag.m_proved_why or (proved.where and proved.why and not seen.m_exhibit_wanted), set: m_proved_why, goto: reason}
          - label: There is only your word for it
            automatic: true
            if: proved.where and proved.why
            text: >
              The Commissioner holds out his hand for the exhibit. Then he asks for four friends of the witness. Then he
              uncaps his pen, and Mr Pell, who has read the page and knows that it is true, has to watch it struck out.
            goto: who
          - label: The reason is not shown
            automatic: true
            text: >
              He turns the page over, to see whether there is more.
            review: [where, why]
            asides:
              - {if: not right.where, text: '"It did not go there."'}
              - {if: right.where and not proved.where, text: '"It may have gone there. On this it may have gone elsewhere. Somebody should have gone and seen it."'}
              - {if: not right.why, text: '"And nobody did it for that."'}
              - {if: right.why and not proved.why, text: '"The motive I find likely. Likely is not a finding. I wanted something that the thief wrote."'}
            goto: who
      reason:
        text: >
          Mr Pell reads this part more slowly.
        review: [where, why]
        set: [m_spoke_of_tether, knows_loan]
        goto: deed
      deed:
        text: >
          To make sense of that he has to read out the deed as well: whose weight it was, and until when. You can see it
          arrive, row by row, as each of them remembers being wished good evening.
        asides:
          - if: flag.m_will_tell
            text: >
              On the bench somebody's lips are moving, going over it once more, the way you practised.
        goto: who
      rival:
        text: >
          Before Mr Pell can read the name, the Commissioner produces an envelope. He has had it worked out since
          Tuesday.
        asides:
          - {if: draw.culprit == tarbuck, text: '"Dr Crake. Has a sack of the stuff under his bench, and cannot look one in the eye."'}
          - {if: draw.culprit == mudge, text: '"The Provost. I had thought the caretaker, but she has a key too, and has obstructed me at every turn."'}
          - {if: draw.culprit == gannet, text: '"The nurse. Had the keys for an hour, was off her ward, and is a Tether woman."'}
          - {if: draw.culprit == crake, text: '"The caretaker. Wheeled the crate in himself, and lied about his round. It is always the caretaker."'}
          - text: >
              People are nodding. On the bench, somebody who did not do it has gone the colour of lard. Which clue
              clears that person? A wrong answer, or none, will waste time that the wall needs.
        choices:
          - {label: The salt store at midnight, if: clue.crake_vouched and draw.culprit == tarbuck, right: true, goto: rival_answered}
          - {label: The ferry stage at midnight, if: clue.gannet_vouched and draw.culprit == mudge, right: true, goto: rival_answered}
          - {label: The skiff at Tether, if: clue.tarbuck_vouched and draw.culprit == gannet, right: true, goto: rival_answered}
          - {label: Singing in the culvert, if: clue.mudge_vouched and draw.culprit == crake, right: true, goto: rival_answered}
          - {label: One ring, if: clue.one_ring, right: true, goto: rival_answered}
          - {label: The infirmary log, if: clue.blank_log, right: true, goto: rival_answered}
          - {label: A rag from the culvert, if: clue.mudge_tie, right: true, goto: rival_answered}
          - {label: Inside the lock, if: clue.gannet_tie, right: true, goto: rival_answered}
          - {label: The lining of the crate, if: clue.crake_tie, right: true, goto: rival_answered}
          - {label: The Alderman's pause, if: clue.fifteen_taps, goto: rival_fumbled}
          - {label: The Alderman's doubt, if: clue.mudge_change, goto: rival_fumbled}
          - {label: The Alderman's fuss, if: clue.gannet_change, goto: rival_fumbled}
          - {label: The Alderman's question, if: clue.crake_change, goto: rival_fumbled}
          - {label: Sixsmith's order book, if: clue.salt_ledger, goto: rival_fumbled}
          - {label: The handprint, if: clue.bare_hand, goto: rival_fumbled}
          - {label: Fish scales, if: clue.crake_false_trail, goto: rival_fumbled}
          - {label: A safety pin, if: clue.gannet_false_trail, goto: rival_fumbled}
          - {label: A ferry ticket, if: clue.mudge_false_trail, goto: rival_fumbled}
          - {label: A brass weight, if: clue.tarbuck_false_trail, goto: rival_fumbled}
          - {label: Leave it to Mr Pell, goto: rival_fumbled}
      rival_answered:
        text: >
          You climb on a bucket and say it so that the back rows hear. The nodding stops. The person on the bench looks
          at you as people look at a lifeboat, and the Commissioner puts his envelope away.
        points: 1
        add: {wall: 2}
        goto: named
      rival_fumbled:
        text: >
          The nodding spreads, and turns to hissing. A boot is thrown at the bench, and it is a quarter of an hour
          before Mr Pell can be heard. "The casebook," he says, "does better."
        add: {wall: -2}
        goto: named
      named:
        review: who
        scene: m_thief_stands
      who:
        text: >
          "Who," says Pell.
        choices:
          - {label: The name is proved, automatic: true, if: proved.who, clear: &charges [accused_wrongly, m_charged, m_named_gannet, m_named_mudge, m_named_crake, m_named_tarbuck, m_named_other], set: m_proved_who, goto: rival}
          - {label: The name was proved before, automatic: true, if: flag.m_proved_who, clear: *charges, scene: m_thief_stands}
          - {label: The name is not proved, automatic: true, review: who, clear: *charges, goto: name}
      name:
        choices:
          - {label: It names the Provost, automatic: true, if: claimed.who == gannet, set: m_named_gannet, goto: charge}
          - {label: It names Mr Mudge, automatic: true, if: claimed.who == mudge, set: m_named_mudge, goto: charge}
          - {label: It names Dr Crake, automatic: true, if: claimed.who == crake, set: m_named_crake, goto: charge}
          - {label: It names the nurse, automatic: true, if: claimed.who == tarbuck, set: m_named_tarbuck, goto: charge}
          - {label: It names somebody else, automatic: true, set: m_named_other, goto: charge}
      charge:
        set: m_charged
        choices:
          - {label: It is a guess, automatic: true, if: right.who, goto: wrong}
          - {label: It is a mistake, automatic: true, set: accused_wrongly, goto: wrong}
      wrong:
        text: >
          The name goes round the hall like a dropped tray. Pell says that the evidence allows of others. The
          Commissioner, who has a boat to catch, says that it seems perfectly clear, and starts filling in a form.

          The person you have named does not protest. They look at you.
        choices:
          - label: Let it stand
            text: >
              The form is blotted. They are to leave by the first ferry that can cross.
            goto: adjourn
          - label: Shout that you cannot be sure
            check: will hard
            pass:
              text: >
                You have to say it twice, the second time from on top of a bench, with reasons. It is the worst minute
                of your life so far. The Commissioner tears up the form and says that in that case nobody did it.
              clear: [accused_wrongly, m_charged, m_named_gannet, m_named_mudge, m_named_crake, m_named_tarbuck, m_named_other]
              set: m_took_it_back
              deed: own_up
              goto: adjourn
            fail:
              text: >
                It comes out very small, just as a slate goes through the skylight. By the time anyone is listening
                again the form is in the Commissioner's bag.
              goto: adjourn
      adjourn:
        text: >
          "The meeting is adjourned," says the Provost, "to the wall." There is a scramble for sou'westers. The lamps
          have all started leaning the same way.

  - id: m_finding
    title: The Motion
    kind: called
    at: dining_hall
    text: >
      Pell lays down his pen. "It is for the accuser to move what shall be done."
    asides:
      - if: flag.m_proved_how
        text: >
          The Commissioner has woken up. Give him the culprit, he says, and he can close the file, stop certain pensions
          within the hour, and have nine tonnes back in the brass by midnight.
      - if: not flag.m_proved_how
        text: >
          The Commissioner has heard the confession, and says that he personally believes every word. But his form has a
          box for the way in and a box for the way out, and they must be filled from evidence, the culprit being a
          person of bad character. Your clues did not fill both. He can take nobody in charge, and no new loan can be
          moved.
      - if: flag.m_proved_how and not flag.m_proved_why
        text: >
          You might have moved something kinder, but nobody will lend to a school that has not been shown where the last
          lot went, and why.
      - if: flag.m_rota_drafted
        text: >
          The Provost has brought her blotter with her, the one with your sum on it.
    choices:
      - label: Move that everyone lends a little
        if: flag.m_proved_how and flag.m_proved_why
        needs: friends >= 4
        text: >
          You say that it was borrowed, and should be given back, and then asked for properly, from everybody, starting
          here. You say you will go first. There is a silence in which you can hear the wall.
        asides:
          - if: bond.pim >= 15
            text: >
              Pim Dunnage is up first, and apologises to the people behind. "It's my gran you've been standing on," he
              says, and does not apologise for that.
          - if: bond.cosmo >= 15
            text: >
              Cosmo Achterberg-Vane stands, directly in front of the Commissioner. "One has fifteen kilos one isn't
              using."
          - if: bond.nkechi >= 15
            text: >
              "Two points," says Nkechi Obi, rising. "It's correct, and I've checked it."
          - if: bond.teo >= 15
            text: >
              Teo Halasz gets up as though it were somebody else doing it. "Say I lent something. Say I didn't even
              charge."
          - if: bond.ragna >= 15
            text: >
              Ragna Solheim gets up with her fists shut, and asks whether anybody would like to stay sitting down
              outside.
          - if: bond.idris >= 15
            text: >
              Idris Qasim rises, and so, by the cold, do the four friends he was saving places for.
          - if: bond.mei >= 15
            text: >
              Mei Lin Tsao jumps up, shedding screws. "It only has to work twice a day!"
          - if: bond.barnaby >= 15
            text: >
              There is a gasp from the back. Barnaby Oake is on his feet.
          - if: bond.zuleika >= 15
            text: >
              "Editor Joins Story," says Zuleika Baptiste, and puts down her pencil.
          - if: bond.wren >= 15
            text: >
              Wren Kowalczyk stands, with three hundred people looking, and stays there.
          - if: bond.anjali >= 15
            text: >
              Anjali Rao is up so fast that she leaves her sou'wester behind. None of her sisters ever did this.
          - if: bond.dougal >= 15
            text: >
              Dougal Mbeki-Ross unfolds himself. He starts to say that they had a ewe, and then just says, "Aye."
        set: m_rota
        points: 2
        deed: triumph
        goto: carried
      - label: Hand the thief to the Commissioner
        if: flag.m_proved_how
        text: >
          It is the law, and it will keep the sea out. There is a short wait while some things are taken out of pockets
          and given to Mr Pell. The Commissioner is already dictating.
        set: m_handed_over
        points: 1
        goto: adjourn
      - label: Move nothing
        text: >
          You say that you only wanted it known. Pell writes that the matter shall lie on the table, and everybody looks
          up at the tables.
        goto: adjourn
    steps:
      carried:
        text: >
          You count them standing: {friends}. Then it spreads, from the back, with a noise of oilskins like a wave going
          up shingle. The Provost counts the ayes, and for the first time in her life has to go past three.
        goto: adjourn
      adjourn:
        text: >
          "The meeting is adjourned," says the Provost, "to the wall." There is a scramble for sou'westers. The lamps
          have all started leaning the same way.
