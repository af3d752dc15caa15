# What people type when the game has asked them something: a roll, an offer, a fight or a step of enrolment.
phrases:
  - {id: number, typed: [choose/pick/select/do (option/number/choice) N, option/number/choice N], means: [N]}
  - {id: first, typed: [(choose/pick/take) (the) first one/option/choice/answer, the first, choose/pick/option/number one/a], means: ["1"]}
  - {id: second, typed: [(choose/pick/take) (the) second one/option/choice/answer, the second, choose/pick/option/number two/b], means: ["2"]}
  - {id: third, typed: [(choose/pick/take) (the) third one/option/choice/answer, the third, choose/pick/option/number three/c], means: ["3"]}
  - {id: fourth, typed: [(choose/pick/take) (the) fourth one/option/choice/answer, the fourth, choose/pick/option/number four/d], means: ["4"]}
  - {id: last, typed: [(choose/pick/take) (the) last/bottom one/option/choice/answer], means: [LAST]}
  - {id: named, during: [enrolment], typed: [my name is X, my names X, call/name me X, i am called X, (i) (want) (to) change/set (my) name to X, rename me (to) X, i want to be called X], means: [name X]}
  - {id: i_am_called, during: [enrolment], typed: [i am X, im X, (ill/lets) (i) (will/want) (to) be X, play (as) X, (ill/lets) go with X], means: [choose X, name X], quiet: true}
  - {id: pet_name, during: [enrolment], typed: [(ill/lets) (i) (will/want) (to) call/name/rename (my/the) familiar/pet (to/as) X, call/name it/him/her X, my familiar/pet is called X], means: [call X]}
  - {id: my_pronouns, during: [enrolment], typed: [my pronouns are X, (i) use X pronouns, change/set (my) pronouns to X], means: [pronouns X]}
  - {id: a_girl, during: [enrolment], typed: [(i/im) (am) (a) girl/female], means: [choose she, pronouns she]}
  - {id: a_boy, during: [enrolment], typed: [(i/im) (am) (a) boy/male], means: [choose he, pronouns he]}
  - {id: keyword, during: [keyword], typed: [(i) (ill/lets/will) (want) (to) call/name it/this X, (i) (ill/lets/will) use/say/choose/pick (the) (word/keyword/name) X, (i) (ill/lets/will) go with/for X, (my/the) word/keyword is X, (my/the) word/keyword will/should be X, (i) (ill/will) cast it with (the) (word) X, how/what about X, make it X, the word X], means: [keyword X]}
  - {id: once_more, during: [roll], typed: [(yes/yeah/ok) (lets) reroll/retry (it/that), have another go/try], means: [reroll]}
  - {id: let_stand, during: [roll], typed: [(i/ill/no) accept/keep/leave (it/that), let it go/stand/be], means: [accept]}

cues:
  # Answering a roll or an offer
  - {id: c_reroll, words: [reroll/again/another/retry/redo/second_chance/go_for_it/risk_it/do_it/why_not/^yes/^yeah/^sure/^ok/^okay], during: [roll], means: [reroll, roll], enough: true}
  - {id: c_accept, words: [accept/keep/leave/stand/stick/fine/whatever/enough/let_it/move_on/carry_on/give_up/oh_well/live_with/take_the_fail/take_it/^no/^nah/^nope/^skip, dont/not/no reroll/again/bother], during: [roll], means: [accept], enough: true}
  - {id: c_yes, words: [^yes/^yeah/^yep/^sure/^ok$/^okay$/^alright/volunteer/do_it/do_that/go_for_it/a_go/a_try/a_shot/try_it/why_not/of_course/count_me_in/im_in/^accept/^agree/i_will$, do/try/take/attempt extra/task], during: [choice], means: ["YES"], enough: true}
  - {id: c_no, words: [^no/^nope/^nah/no_thanks/not_today/not_now/rather_not/skip_it/^skip/^pass$/ill_pass/^decline/^refuse/dont_want/maybe_later/do_nothing/walk_away/^leave$/^leave_it/not_interested], during: [choice], means: ["NO"], enough: true}
  - {id: c_keep_name, words: [thats_fine/is_fine/thats_ok/thats_good/fine_as/dont_care/dont_mind/dont_change/no_thanks/whatever], during: [keyword], text: "Then type 1, and it keeps its name."}

  # In class
  - {id: c_dont_know, words: [dont_know/do_not_know/no_idea/not_sure/no_clue/dunno/forgot/forgotten/cant_remember], during: [choice], text: "That has never stopped anybody here. Pick whatever looks likeliest: `undo` takes it back."}
  - {id: c_note, words: [pass/send/write/slip note], during: [class, exam], text: "You get it folded very small, and then {teacher} looks your way. It keeps."}
  - {id: c_whisper, words: [whisper/chat/talk/ask/nudge neighbour/neighbor/classmate/next_to], during: [class, exam], text: "Your neighbour is staring straight ahead, with the look of somebody who was about to ask you."}
  - {id: c_excused, words: [toilet/loo/bathroom/excused, leave/escape/sneak/walk/skip class/lesson/room/out], during: [class, exam], text: "{teacher} thinks that it can wait until the end of the lesson."}
  - {id: c_hand, words: [raise/put/stick hand], during: [class, exam], text: "Your hand goes up, and {teacher} waits to hear which it is to be."}

  # Fights
  - {id: c_strike, words: [attack/hit/punch/kick/strike/whack/smack/bash/slap/tackle/stab/fight/kill/finish/thump/charge/beat/shove], during: [combat, confrontation], means: [attack, move to FOE, move], enough: true}
  - {id: c_zap, words: [cast/spell/zap/blast/magic/shoot/fire/fireball/hex/blind/stun/SPELL, attack/hit wand/magic/spell], during: [combat, confrontation], means: [cast], text: "None of your spells will reach or serve from here. `move` closer, or see `more` for what you can do."}
  - {id: c_card, words: [card/potion/item/ITEM], during: [combat], means: [use]}
  - {id: c_hurl, words: [throw/chuck/hurl/lob X], during: [combat], means: [throw]}
  - {id: c_guard, words: [dodge/block/parry/defend/duck/guard/shield/protect/brace/evade], during: [combat, confrontation], means: [dodge, stand], enough: true}
  - {id: c_nearer, words: [closer/nearer/toward/towards/forward/approach/advance/run_at/run_to/rush/chase/close_in/up_to], during: [combat], means: [move to FOE, move], enough: true}
  - {id: c_further, words: [back_up/back_off/backwards/distance/retreat/get_back/move_back/step_back/away_from], during: [combat], means: [move away], enough: true}
  - {id: c_cover, words: [cover/hide/behind], during: [combat], means: [move to cover], enough: true}
  - {id: c_safety, words: [safety/safe/out_of_the_way/sidestep], during: [combat], means: [move to safety, move away]}
  - {id: c_flee, words: [flee/escape/run_away/get_out/leave], during: [combat, confrontation], means: [flee], enough: true}
  - {id: c_yield, words: [surrender/give_up/give_in/yield/truce/mercy/you_win/stop_fighting], during: [combat, confrontation], means: [yield]}
  - {id: c_auto, words: [auto/automatic/automatically/for_me/skip_the_fight/skip_fight], during: [combat], means: [auto fight], enough: true}
  - {id: c_end_turn, words: [end/finish/skip/next/done turn/round, ^wait], during: [combat], means: [pass], enough: true}
  - {id: c_taunt, words: [taunt/insult/jeer/mock/bring_it_on/come_on], during: [combat, confrontation], text: "You think of something cutting, and say it. It does no damage, but you feel better."}
  - {id: c_sic, words: [FAMILIAR/my_pet/my_familiar attack/bite/help/send/fight], during: [combat, confrontation], text: "{familiar} is behind you all the way. Well behind."}

  # Enrolling
  - {id: q_which_student, asked: [best/easiest/beginner/recommend/should/difference/matter/options/choices], during: [enrolment], text: "None of them is wrong, and the note beside each says what it is good for. If in doubt, take the first; `back` and `undo` let you think again."}
  - {id: q_change_later, asked: [change/switch/stuck/permanent/final later/mind/after/with/it/this], during: [enrolment], text: "Until you sign, `back` takes you to the step before. Whatever you say that you hope for, you may go after anything."}
  - {id: all_callings, words: [all_of_them/all_of_it/everything/^all$/^both], during: [enrolment], text: "One at a time, for the form's sake. It shuts no doors."}
  - {id: own_student, words: [create/make/build/design/custom/customise/customize character/student/own/myself, none_of_them/none_of_these/someone_else/somebody_else/my_name_is/^neither], during: [enrolment], means: [choose build your own]}
  - {id: any_student, words: [random/whichever/surprise_me/you_choose/you_pick/dont_care/dont_mind/not_sure/dont_know/undecided/no_idea/decide_later/default], during: [enrolment], means: [accept], text: "The first will do very well: type 1."}
  - {id: enrol_yes, words: [looks_good/looks_fine/looks_right/sounds_good/all_good/thats_fine/thats_me/im_ready/im_happy/lets_go/lets_start/sign/take_the_pen/confirm/perfect/^done/^fine/^good$/^great], during: [enrolment], means: [accept]}
