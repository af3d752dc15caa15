# What people type when the game has asked them something: a roll, an offer, a fight or a step of enrolment.
phrases:
  - {id: number, typed: [choose/pick/select/do (option/number/choice) N, option/number/choice N], means: [N]}
  - {id: first, typed: [(choose/pick/take/do/try) (the) first/top/1st one/option/choice/answer, (choose/pick/take) the first/former, choose/pick/option/number/answer one/a], means: ["1"]}
  - {id: second, typed: [(choose/pick/take/do/try) (the) second/2nd one/option/choice/answer, (choose/pick/take) the second, choose/pick/option/number/answer two/b], means: ["2"]}
  - {id: third, typed: [(choose/pick/take/do/try) (the) third/3rd one/option/choice/answer, (choose/pick/take) the third, choose/pick/option/number/answer three/c], means: ["3"]}
  - {id: fourth, typed: [(choose/pick/take/do/try) (the) fourth/4th one/option/choice/answer, (choose/pick/take) the fourth, choose/pick/option/number/answer four/d], means: ["4"]}
  - {id: last, typed: [(choose/pick/take/do/try) (the) last/bottom/final one/option/choice/answer, (choose/pick/take) the last/latter], means: [LAST]}
  - {id: go_with, during: [choice, enrolment], typed: [(ill/id/lets/i) (will) go with/for X, X sounds/looks/seems good/great/fun/cool/nice/best/right/fine], means: [X], quiet: true}
  - {id: none_of_these, during: [choice], typed: [none/neither of these/them/those, none/neither of the above], text: "It has to be one of them, unfortunately. `undo` takes a choice back."}
  - {id: will_do, during: [roll], typed: [(ill/lets) do it], means: [roll, reroll], confirm: true}
  - {id: oh_no, during: [roll], typed: [oh no/dear], text: "Quite. It is not over yet, though."}
  - {id: ready, during: [enrolment], typed: [(i/im) (am) (all) ready/done/finished/happy (now), sign (my/the) name/register/book/form, sign (me) up], means: [accept]}
  - {id: named, during: [enrolment], typed: [my name is X, my names X, call/name me X, i am called X, (i) (want) (to) change/set (my) name to X, rename me (to) X, i want to be called X, the name is X, name is X], means: [name X]}
  - {id: i_am_called, during: [enrolment], typed: [i am X, im X, its X, it is X, (ill/lets) (i) (will/want) (to) be X, play (as) X, (ill/lets) go with X], means: [choose X, name X], quiet: true}
  - {id: pet_name, during: [enrolment], typed: [(ill/lets) (i) (will/want) (to) call/name/rename (my/the) familiar/pet (to/as) X, call/name it/him/her X, my familiar/pet is called X], means: [call X]}
  - {id: my_pronouns, during: [enrolment], typed: [my pronouns are X, (i) use X pronouns, i use/prefer X, change/set (my) pronouns to X], means: [pronouns X]}
  - {id: a_girl, during: [enrolment], typed: [(i/im) (am) (a) girl/female], means: [choose she, pronouns she]}
  - {id: a_boy, during: [enrolment], typed: [(i/im) (am) (a) boy/male], means: [choose he, pronouns he]}
  - {id: keyword, during: [keyword], typed: [(i) (ill/lets/will) (want) (to) call/name it/this X, (i) (ill/lets/will) use/say/choose/pick (the) (word/keyword/name) X, (i) (ill/lets/will) go with/for X, (my/the) word/keyword is X, (my/the) word/keyword will/should be X, (i) (ill/will) cast it with (the) (word) X, how/what about X, make it X, the word X, (i) (ill/lets) call/name the/my spell X, X please], means: [keyword X]}
  - {id: same_keyword, during: [keyword], typed: [no/nah thanks/thank (you), (that/the/this) (name) is fine/good/ok/okay, thats/its fine/good/ok/okay, fine as it is, i like (it/that/the) (name) (as) (it) (is), (i) dont care/mind, dont change it, ok, okay, skip (it)], means: ["1"]}
  - {id: once_more, during: [roll], typed: [(yes/yeah/ok) (lets) reroll/retry (it/that), have another go/try], means: [reroll]}
  - {id: let_stand, during: [roll], typed: [(i/ill/no) accept/keep/leave (it/that), let it go/stand/be, never mind, nevermind, forget it], means: [accept]}
  - {id: foe_1, during: [combat], typed: [X (the) first/1st one/enemy/foe (Y), X number one/1 (Y), X the first], means: [X 1 Y]}
  - {id: foe_2, during: [combat], typed: [X (the) second/2nd one/enemy/foe (Y), X number two/2 (Y), X the second], means: [X 2 Y]}
  - {id: foe_3, during: [combat], typed: [X (the) third/3rd one/enemy/foe (Y), X number three/3 (Y), X the third], means: [X 3 Y]}
  - {id: first_foe, during: [combat], typed: [X the first Y], means: [X Y 1]}
  - {id: second_foe, during: [combat], typed: [X the second Y], means: [X Y 2]}
  - {id: third_foe, during: [combat], typed: [X the third Y], means: [X Y 3]}
  - {id: nearest_foe, during: [combat], typed: [X (the) nearest/closest (one/enemy/foe/opponent/target), X (the) near/front one], means: [X NEAREST]}
  - {id: nearest_thing, during: [combat], typed: [X (the) nearest/closest Y], means: [X Y, X NEAREST], quiet: true}
  - {id: rush, during: [combat], typed: [run/rush/walk/go/head/move/get/step/advance (over/up/closer/nearer) at/to/towards/toward X, chase/approach X], means: [move to X]}
  - {id: so_many_squares, during: [combat], typed: [move/go/walk/step/run/head N (square/squares/step/steps/space/spaces) (to) (the) X, move/go/walk/step/run/head (to) (the) X (by) N (square/squares/step/steps/space/spaces), (take) N square/squares/step/steps (to) (the) X], means: [stride X N]}
  - {id: go_for, during: [combat, confrontation], typed: [go for X, beat X up, beat up X, have a go at X, finish X off, take X down/out], means: [attack X]}
  - {id: ground, during: [confrontation], typed: [stand/hold (my) ground/firm/fast, (stay) (and) face it/him/her/them], means: [stand], text: "You are standing your ground already. The question is what to do on it."}

cues:
  # Answering a roll or an offer
  - {id: c_reroll, words: [reroll/re_roll/again/another/retry/redo/second_chance/one_more/once_more/try_harder/do_over/why_not/^yes/^yeah/^yep/^sure/^ok/^okay, another/more/second go/try/time/shot/roll/attempt], during: [roll], means: [reroll, roll], enough: true}
  - {id: c_roll, words: [roll/dice/die/go_for_it/risk_it/do_it/chance_it/gamble/wing_it, take/try chance/risk/luck, throw/chuck/toss dice/die], during: [roll], means: [roll, reroll], enough: true}
  - {id: c_take_time, words: [slow/slowly/careful/carefully/steady/cautious/patient/safe/half, take/my time$, play/be/do_it safe/careful/carefully/slowly], during: [roll], means: [take time], enough: true}
  - {id: c_spend, words: [spend/boost/essence/top_up/make_it_pass, use/add/burn/spend essence/points/point], during: [roll], means: [spend], text: "Essence is no help with this one. It can be spent only on a cast, once the die has fallen."}
  - {id: c_borrow, words: [borrow/lend, ask/get help/friend/classmate/PERSON], during: [roll], means: [borrow]}
  - {id: c_accept, words: [accept/keep/leave/stand/stick/fine/whatever/enough/let_it/move_on/carry_on/give_up/oh_well/too_bad/so_be_it/thatll_do/that_will_do/live_with/take_it/not_worth/^no/^nah/^nope/^skip/^pass, dont/not/no reroll/again/bother/spend/use/point/need, keep/save/accept/take/let essence/roll/result/fail/failure/loss/later], during: [roll], means: [accept], enough: true}
  - {id: q_failed, asked: [why/how fail/failed/wrong], during: [roll], text: "The die and your bonuses fell short of the number, as the last roll shows. A good answer only improves the odds."}
  - {id: c_unfair, words: [unfair/not_fair/rigged/cheat/stupid/got_it_right/was_right/ugh/argh/damn/oh_no/unlucky/bad_luck], during: [roll], text: "It is hard, but knowing how is one thing and bringing it off is another, and the second is up to the dice."}
  - {id: c_keep_name, words: [name/names/that/thats/its fine/good/ok/okay/alright/will_do, keep/leave/same name/it], during: [keyword], means: ["1"]}
  - {id: c_yes, words: [^yes/^yeah/^yep/^sure/^ok$/^okay$/^alright/volunteer/do_it/do_that/go_for_it/a_go/a_try/a_shot/try_it/why_not/of_course/count_me_in/im_in/^accept/^agree/i_will$/id_love/happy_to/go_on_then/im_up_for/bring_it_on/sounds_good/sounds_fun, do/try/take/attempt extra/task], during: [choice], means: ["YES"], enough: true}
  - {id: c_no, words: [^no/^nope/^nah/no_thanks/not_today/not_now/rather_not/skip_it/^skip/^pass$/ill_pass/^decline/^refuse/dont_want/maybe_later/do_nothing/walk_away/^leave$/^leave_it/not_interested/no_way/im_good/im_fine/im_ok/not_really/another_time/sit_this/sit_it_out/never_mind/forget_it], during: [choice], means: ["NO"], enough: true}

  # In class
  - {id: c_dont_know, words: [dont_know/do_not_know/no_idea/not_sure/no_clue/dunno/forgot/forgotten/cant_remember], during: [choice], text: "That has never stopped anybody here. Pick whatever looks likeliest: `undo` takes it back."}
  - {id: c_note, words: [pass/send/write/slip note], during: [class, exam], text: "You get it folded very small, and then {teacher} looks your way. It keeps."}
  - {id: c_whisper, words: [whisper/chat/talk/ask/nudge neighbour/neighbor/classmate/next_to], during: [class, exam], text: "Your neighbour is staring straight ahead, with the look of somebody who was about to ask you."}
  - {id: c_excused, words: [toilet/loo/bathroom/excused, leave/escape/sneak/walk/skip class/lesson/room/out], during: [class, exam], text: "{teacher} thinks that it can wait until the end of the lesson."}
  - {id: c_hand, words: [raise/put/stick hand], during: [class, exam], text: "Your hand goes up, and {teacher} waits to hear which it is to be."}

  # Fights
  - {id: c_strike, words: [attack/hit/punch/kick/strike/whack/smack/bash/slap/tackle/stab/fight/kill/finish/thump/charge/beat/shove/wallop/clobber/smash/batter/pummel/swing/lunge/headbutt/push/trip/grab], during: [combat, confrontation], means: [attack, move to PERSON, move to HIM, move to NEAREST], enough: true}
  - {id: c_zap, words: [cast/spell/zap/blast/magic/shoot/fire/fireball/hex/blind/stun/SPELL, attack/hit/throw wand/magic/spell/SPELL], during: [combat, confrontation], means: [cast], text: "None of your spells will reach or serve from here. `move` closer, or see `more` for what you can do."}
  - {id: c_card, words: [card/potion/item/ITEM, attack/hit/smash/whack/bash/throw ITEM], during: [combat], means: [use]}
  - {id: c_hurl, words: [throw/chuck/hurl/lob X], during: [combat], means: [throw]}
  - {id: c_guard, words: [dodge/block/parry/defend/duck/guard/shield/protect/brace/evade, block/dodge/parry/ready attack/blow/hit/dodge], during: [combat, confrontation], means: [dodge, stand], enough: true}
  - {id: c_nearer, words: [closer/nearer/toward/towards/forward/approach/advance/run_at/run_to/rush/chase/close_in/up_to], during: [combat], means: [move, move to NEAREST], enough: true}
  - {id: c_further, words: [back_up/back_off/backwards/distance/retreat/get_back/move_back/step_back/away_from], during: [combat], means: [move away], enough: true}
  - {id: c_cover, words: [cover/hide/behind, duck/get/hide/crouch behind/cover], during: [combat], means: [move to cover], enough: true}
  - {id: c_safety, words: [safety/safe/out_of_the_way/sidestep], during: [combat], means: [move to safety, move away]}
  - {id: c_flee, words: [flee/escape/run_away/get_out/leave/leg_it/run_off/run_for/scarper/bolt, get/run/escape/leave door/exit/here/life], during: [combat, confrontation], means: [flee], enough: true}
  - {id: c_yield, words: [surrender/give_up/give_in/yield/truce/mercy/you_win/stop_fighting/back_down/concede/forfeit], during: [combat, confrontation], means: [yield]}
  - {id: c_auto, words: [auto/automatic/automatically/for_me/skip_the_fight/skip_fight, fight/finish/play/do auto/automatically/for_me], during: [combat], means: [auto fight], enough: true}
  - {id: c_end_turn, words: [end/finish/skip/next/done turn/round, skip/pass/end my_go, wait/do_nothing/stay_put/stay_here/stay_still/stand_still/hold_position], during: [combat], means: [pass], enough: true}
  - {id: c_taunt, words: [taunt/insult/jeer/mock/bring_it_on/come_on], during: [combat, confrontation], text: "You think of something cutting, and say it. It does no damage, but you feel better."}
  - {id: c_sic, words: [FAMILIAR/my_pet/my_familiar attack/bite/help/send/fight], during: [combat, confrontation], text: "{familiar} is behind you all the way. Well behind."}
  - {id: c_sic_by_name, words: [X bite/peck/nip/scratch/claw/sic], during: [combat, confrontation], text: "{familiar} is behind you all the way. Well behind."}

  # Making things
  - {id: c_begin, words: [begin/start/brew/make_it/craft/cook/mix/stir/add/build/go_ahead/do_it/get_on/get_going/lets_go/^ok/^okay/^sure/^yeah], during: [crafting], means: [begin], enough: true}
  - {id: c_not_now, words: [cancel/not_now/not_today/later/changed_my_mind/stop/leave_it/forget/no$/^nah/^nope/give_up], during: [crafting, improvising, designing], means: [cancel], enough: true}
  - {id: c_longer, words: [slow/slowly/careful/carefully/longer, take/more/extra/spend time/longer, dont/not/no rush/hurry], during: [crafting], means: [take longer], enough: true}
  - {id: c_finer, words: [best/better/quality/good/perfect, make/aim best/better/good/perfect/fine], during: [crafting], means: [aim]}
  - {id: c_supplies, words: [buy/get/fetch/need ingredients/missing/supplies], during: [crafting], means: [stock up]}
  - {id: c_helper, words: [ask/get/need help/helper/friend/PERSON], during: [crafting], means: [enlist]}
  - {id: q_plan, asked: [need/missing/lack/ingredients], during: [crafting], means: [options]}
  - {id: c_let_fly, words: [do_it/go_ahead/try_it/go_for_it/^ok/^okay/^sure/^yeah], during: [improvising], means: [cast]}

  # For a line that means nothing at this prompt
  - {id: nudge_roll, during: [roll], refuses: true, text: "The die is still on the table, and nothing else can happen until you have settled with it."}
  - {id: nudge_fight, during: [combat, confrontation], refuses: true, text: "You think of that, but it is your move, and they are not going to wait while you work out how. `more` lists all that you can do."}
  - {id: nudge_craft, during: [crafting], refuses: true, text: "Everything is laid out on the bench, and that is no part of the method. It comes down to one of these."}
  - {id: nudge_class, during: [class, exam], refuses: true, text: "{teacher} gives that a moment, and waits for something nearer the mark. Which of these comes closest?"}
  - {id: nudge_choice, during: [choice], refuses: true, text: "You turn that over, but cannot see how it would go. Which of these comes closest?"}
  - {id: nudge_form, during: [enrolment], refuses: true, text: "There is no box for that on the form. Which of these comes closest?"}

  # Enrolling
  - {id: q_which_student, asked: [best/easiest/beginner/recommend/should/difference/matter/options/choices], during: [enrolment], text: "None of them is wrong, and the note beside each says what it is good for. If in doubt, take the first; `back` and `undo` let you think again."}
  - {id: q_change_later, asked: [change/switch/stuck/permanent/final later/mind/after/with/it/this], during: [enrolment], text: "Until you sign, `back` takes you to the step before. Whatever you say that you hope for, you may go after anything."}
  - {id: all_callings, words: [all_of_them/all_of_it/everything/^all$/^both], during: [enrolment], text: "One at a time, for the form's sake. It shuts no doors."}
  - {id: own_student, words: [create/make/build/design/custom/customise/customize character/student/own/myself, none_of_them/none_of_these/someone_else/somebody_else/my_name_is/^neither], during: [enrolment], means: [choose build your own]}
  - {id: any_student, words: [random/whichever/surprise_me/you_choose/you_pick/for_me/dont_care/dont_mind/not_sure/dont_know/undecided/no_idea/dunno/see_how/wait_and_see/decide_later/default], during: [enrolment], means: [accept], text: "The first will do very well: type 1."}
  - {id: enrol_yes, words: [looks_good/looks_fine/looks_right/sounds_good/all_good/thats_fine/thats_me/im_ready/im_happy/lets_go/lets_start/sign/take_the_pen/confirm/perfect/^done/^fine/^good$/^great], during: [enrolment], means: [accept]}
