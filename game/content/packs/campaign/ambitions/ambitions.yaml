# The five things to want. Nobody has the evenings for all of them.
ambitions:
  - id: top
    name: Top the year
    text: Be first in the rankings when the term ends. It takes study, right answers and a few shillings.
    against: Nkechi Obi means to be, and works harder whenever she isn't.
    if: standing == 1
    final: true
    shows: place
    progress:
      - if: week >= 10
        text: "Spread your skill points where `grades` says that they pass most tasks. In the finals, a task done by a skill's roll earns two extra marks."
      - if: week >= 7 and not trait.head_for_figures
        text: "Sixsmith has a head for figures in her safe, at 55 pennies: +2 on every check in class. Keep some pennies back for the library."
      - {if: flag.gallery_ticket, text: "You have a ticket for the Upper Gallery. Tutorials are fourpence each, and three are worth a point in the Founder's Essay."}
      - {if: standing == 1 and week >= 2, text: "You were first on Sunday. Nkechi has given up pudding, to save time."}
      - if: week >= 3 and not trait.perk_nkechi
        text: "`study` before each lesson, and answer every question yourself. Save your pennies for Sixsmith's safe, in week 6. Nkechi shares her margins with a friend of the third step: +1 in class."
      - {text: "`study` before each lesson, and answer every question yourself. `grades` shows what counts, and which skills the exams will ask for."}
    milestones:
      - {week: 3, text: Be in the top ten., if: standing <= 10}
      - {week: 6, text: "Midterms. The top five are let into the Upper Gallery tutorials.", if: standing <= 5, exams: true}
      - week: 9
        text: Win the Founder's Essay on Sunday afternoon. Know the six laws, and read the old essays on Wednesday evening or go to three tutorials.
        if: flag.essay_won
        scenes: [am_prize_essays, am_essay]
      - week: 10
        text: Nkechi will dispute the term's lessons with you on Sunday morning. Read up the rules on Saturday afternoon, and stay in the top two.
        if: standing <= 2
        scenes: [am_statute, am_disputation]
      - week: 11
        text: The County Examiner comes on Saturday morning. She gives marks in each elective in which you have a skill at 50. Be first.
        if: standing == 1
        scenes: [am_the_folder, am_examiner]
      - {week: 12, text: "Finals. Their tasks want skills of 60 or more, rolled or behind a spell: see `grades`. Be first.", if: standing == 1, exams: true}
    success: >
      The last list goes up with your name at the head of it. Nkechi hears of it, and comes and finds you. "Two points,"
      she says. "One: you earned it." She stands there for some time. The second point arrives by post on Boxing Day,
      and is next term's reading list, with the hard ones ticked for you.
    failure: >
      You read the last list from the top, so that it takes longer to get to you. Afterwards you find that you have
      packed next term's textbooks, and no socks.

  - id: cup
    name: Win the Dented Cup
    text: Win four bouts at the Duelling Ground. It takes skill points, cards and a cool head.
    against: Pask holds it. Cosmo, Anjali and Ragna are in the way.
    if: won.cup_final
    hopeless: (week >= 5 and not won.cup_qualifier) or (week >= 8 and not won.cup_wet_round) or (week >= 11 and not won.cup_semi_final) or seen.ev_duel_cup or week >= 12 or (seen.ev_duel_replay_qualifier and not won.cup_qualifier) or (seen.ev_duel_replay_wet_round and not won.cup_wet_round) or (seen.ev_duel_replay_semi_final and not won.cup_semi_final)
    progress:
      - {if: flag.remedial, text: "You are on remedials, and may not fight until Mr Pell signs you off."}
      - {if: won.cup_semi_final, text: "You are in the final. Pask has gone on knitting. She must be outlasted and then knocked down, so train the skill behind your best attack."}
      - if: won.cup_wet_round and (seen.ev_duel_no_wands or missed.ev_duel_no_wands or week >= 9)
        text: Ragna is still to beat. Claim your one replay at the Duelling Ground, any afternoon or evening of weeks 9 and 10, for threepence.
      - {if: won.cup_wet_round, text: "Ragna is next. A lost bout can be replayed once, for threepence."}
      - if: won.cup_qualifier and (seen.ev_duel_wet_round or missed.ev_duel_wet_round or week >= 6)
        text: Anjali is still to beat. Claim your one replay at the Duelling Ground, any afternoon or evening to the end of week 7, for threepence.
      - {if: won.cup_qualifier, text: "Anjali is next. A lost bout can be replayed once, for threepence."}
      - if: seen.ev_duel_qualifier or missed.ev_duel_qualifier or week >= 4
        text: Cosmo is still to beat. Claim your one replay at the Duelling Ground, any afternoon or evening to the end of week 4, for threepence.
      - {text: "Cosmo is first. A lost bout can be replayed once, for threepence."}
    milestones:
      - {week: 1, text: "Try out for the club on Tuesday evening, and get a look at Pask.", if: seen.ev_duel_try_out, scenes: ev_duel_try_out}
      - {week: 3, text: "Beat Cosmo on Tuesday evening, or in a replay.", if: won.cup_qualifier, scenes: [ev_duel_qualifier, ev_duel_replay_qualifier]}
      - {week: 5, text: "Beat Anjali on Tuesday evening, or in a replay.", if: won.cup_wet_round, scenes: [ev_duel_wet_round, ev_duel_replay_wet_round]}
      - {week: 6, text: "Midterms. Average 65, or be barred from the club until you pass a remedial.", if: average >= 65 and won.cup_qualifier, exams: true}
      - {week: 8, text: Beat Ragna on Saturday morning., if: won.cup_semi_final, scenes: [ev_duel_no_wands, ev_duel_replay_semi_final]}
      - {week: 9, text: "Rehearse the final on Saturday morning.", if: seen.ev_duel_rehearsal, scenes: ev_duel_rehearsal}
      - {week: 10, text: "Name your second on Saturday morning.", if: seen.ev_duel_corner, scenes: ev_duel_corner}
      - {week: 11, text: Beat Pask on Saturday evening. There is no replay., if: won.cup_final, scenes: ev_duel_cup}
    success: >
      Sergeant Drubb paints your name on the club board herself, with a ruler. "One: champion," she says. There does not
      turn out to be a two.
    failure: >
      At home you chalk out the dry dock on the kitchen floor. You walk through a bout, slowly, both parts, and see
      where you should have stood.

  - id: case
    name: Solve the case
    text: Something will go missing. Prove who took it, how and why, by the last Friday. It takes legwork, Intellect and a way with witnesses.
    against: The thief tidies up, and Mr Pell accepts nothing that is merely true.
    if: flag.m_proved_who and flag.m_proved_how and flag.m_proved_why
    hopeless: seen.m_hearing and not (flag.m_proved_who and flag.m_proved_how and flag.m_proved_why)
    scenes: [m_patting, m_bracelets, m_the_bun, m_no_danger, m_wall_of_string, m_four_counts, m_nobody_coughs,
             m_small_kindness, m_salt_search, m_gull_and_parcel, m_clerks_report, m_dancing_man, m_papers_called,
             m_charge_tested, crake_soundings, crake_pupil, crake_full_house, gannet_barrow, gannet_reference,
             gannet_no_quorum, mudge_night_work, mudge_petition, mudge_bed_nine, tarbuck_night_shift,
             tarbuck_mudges_chest, tarbuck_empty_ward]
    progress:
      - {if: date < 10, text: Nothing has happened yet. Get to know the staff.}
      - {if: not flag.investigating, text: "You have not looked at the Weigh Room."}
      - {if: flag.m_proved_who, text: "Mr Pell has the name. He will want the rest of your `theory` at the hearing."}
      - {if: week <= 4, text: "You have begun a `casebook`. `ask` people about that night. The staff may talk from week 3, and witnesses from week 5."}
      - {text: "Only the hearing will tell you whether your `theory` holds. Each answer needs its clues attached."}
    milestones:
      - week: 3
        text: Go over the Weigh Room while the traces are fresh.
        if: found.m_no_marks or found.m_behind_plinth or found.m_grains or found.m_tally or found.m_corner_clean_lit or found.m_corner_clean_moved or found.m_lock_read or found.m_drain_rusted or found.m_hatch_paint or seen.m_hold_the_alderman or seen.m_be_the_thief
      - {week: 4, text: "Find out about the envelopes, on Friday evening.", if: clue.amends, scenes: [m_conscience_money, m_pegging_out]}
      - week: 5
        text: Somebody will be blamed, and witnesses will talk. Hear one of them.
        if: >
          clue.gannet_vouched or clue.gannet_gap or clue.mudge_vouched or clue.mudge_gap or clue.crake_vouched
          or clue.crake_gap or clue.tarbuck_vouched or clue.tarbuck_gap or clue.one_ring or clue.quiet_bell
        scenes: m_mudges_keys
      - week: 6
        text: Have a story of that night from each of the four.
        if: >
          (clue.gannet_story or clue.provosts_vigil) and (clue.mudge_story or clue.seal_alibi)
          and (clue.crake_story or clue.crake_forging) and (clue.tarbuck_story or clue.nurses_visit)
      - {week: 6, text: "Pick out the true answer to the reward, on Wednesday evening.", if: clue.reward_refused, scenes: m_the_reward}
      - {week: 7, text: "Learn how the Alderman came to be so heavy. Mr Pell and Mrs Dunnage each have an offer this week and next.", if: flag.knows_loan, scenes: m_inquiry_opens}
      - {week: 8, text: "Follow the footprints that get past the patrols, on Wednesday evening.", if: flag.m_errand_seen, scenes: m_night_errand}
      - {week: 9, text: "Be at the ferry stage on Friday evening, and see that the wrong man is not taken.", if: clue.hat_returned, scenes: m_false_confession}
      - {week: 10, text: "Have the reason in the thief's own words, written or spoken.", if: clue.saturday_list or clue.mudge_purpose or clue.gannet_purpose or clue.crake_purpose or flag.m_heard_why, scenes: [m_the_note, m_the_voice, m_the_statement, m_coming_home]}
      - {week: 11, text: "Have some of the salt to show the Commissioner, or four friends to swear for you.", if: flag.m_exhibit or friends >= 4, scenes: [m_exhibit_wanted, m_fetch_exhibit, m_dry_run, m_the_page]}
      - {week: 12, text: "The hearing, on Friday evening. Have your `theory` ready, and four friends if you want the best ending.", if: flag.m_proved_who and flag.m_proved_how and flag.m_proved_why, scenes: m_hearing}
    success: >
      Mr Pell has your casebook bound, and Ives shelves it on the top floor, with the things that must never get wet.
      He has been through it with a pencil. There is one mark in the whole book, and he has rubbed it out again.
    failure: >
      You take the casebook home. Some time in January, in the bath, two pages that you had never thought of together
      lie down side by side in your head, and you say a word that brings your family to the door.

  - id: wall
    name: Save the wall
    text: Have the sea wall stand through the term's last tide on honest work. It takes crafts, money and a crew.
    against: The sea never takes an evening off, and Commissioner Achterberg-Vane will not pay.
    if: flag.wall_held
    hopeless: flag.w_tide_over and not flag.wall_held
    scenes: [m_wall_weeps, w_the_figure, w_tethers_bank]
    progress:
      - {if: week < 4, text: "The wall looks well enough. This is the time to get ready: `wall` says how."}
      - {text: "It stands at {counter.wall}. `wall` shows what is coming and what can be done."}
    milestones:
      - {week: 3, text: "Ask Ms Banerjee at the Pump House what the wall will need. `wall` lists the crafts.", if: seen.w_notebook}
      - {week: 6, text: "A spring tide on Friday evening. End the week at 50 or more.", if: counter.wall >= 50, scenes: w_spring_weeping}
      - {week: 8, text: "A spring tide on Friday evening. End the week at 55 or more.", if: counter.wall >= 55, scenes: w_spring_scour}
      - {week: 9, text: "Height alone will not stop the great tide. Sound the wall with Mudge.", if: seen.w_sounding}
      - {week: 10, text: "A spring tide on Friday night. End the week at 55 or more.", if: counter.wall >= 55, scenes: [w_requisition, w_spring_lean]}
      - {week: 11, text: "Have a boom across the channel, and scuppers in the parapet.", if: counter.w_boom >= 2 and counter.w_scuppers >= 1}
      - {week: 12, text: "The great tide, on Friday night. Meet it with 65 or more, and something kept back for each surge.", if: flag.wall_held, scenes: [w_nothing_left, w_first_surge]}
    success: >
      On the way home you look back. You can pick out your own stretches of the wall, because they are the ugly ones.
      The sea is leaning on them as you watch. You keep looking until they are out of sight, and they keep being there.
    failure: >
      At low water you find a piece of the wall lying a long way inland, with your thumbprint in the mortar. That
      piece held together. It was the ones on either side.

  - id: friends
    name: See three friends through
    text: Follow three classmates' stories to the fifth step. It takes whole evenings, Charisma or Diplomacy, and being there when it counts.
    against: Each of them is at odds with somebody else, and they all want the same Saturday.
    if: stories.5 >= 3
    shows: friendships
    progress:
      - {if: stories.5 == 2, text: Two stories are told. One to go.}
      - {if: stories.5 == 1, text: One story is told. Two to go.}
      - {text: "Pim, Cosmo, Nkechi, Teo, Ragna, Idris, Mei, Barnaby, Zuleika, Wren, Anjali and Dougal have stories. Each step opens on a day of its own, and all but the first take a free block. From the second step, your `journal` says which Saturday each will need you."}
    milestones:
      - {week: 4, text: Reach the second step with three of them., if: stories.2 >= 3}
      - {week: 7, text: Reach the third step with three., if: stories.3 >= 3}
      - {week: 9, text: "Reach the fourth step with three. From now on, a Saturday can go to only one friend.", if: stories.4 >= 3, scenes: [nkechi_need, teo_need, zuleika_need, wren_need]}
      - {week: 11, text: "Have one story told, and stand by whoever still needs you.", if: stories.5 >= 1, scenes: [pim_need, cosmo_need, mei_need, barnaby_need, ragna_need, idris_need, anjali_need, dougal_need]}
      - {week: 12, text: Reach the fifth step with three. The term ends on Friday night., if: stories.5 >= 3}
    success: >
      The train is half empty. All the same, four of you travel to the junction on a seat meant for two, and nobody
      suggests moving. The first letter is waiting when you get home. It was posted before you left.
    failure: >
      There is a great deal of swapping addresses on the platform. Somebody starts to tell you something, the thing they
      have been working up to since half term, and then the whistle goes.
