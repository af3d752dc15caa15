# What people type when the game has asked them something: a roll, an offer, a fight or a step of enrolment.
word_lists:
  # Answering "Did you mean this?" and "Which one?". A line is a yes or a no if the rest of it is padding.
  - id: assent
    kind: assent
    words: ["yes", "y", yeah, yea, yeh, ya, yah, ye, yep, yup, yas, aye, ok, okay, k, kk, sure, sure thing, correct, exactly, alright,
      all right, right, that, thats, thats it, thats what i meant, thats what i want, thats what i said, absolutely, definitely,
      certainly, indeed, of course, obviously, duh, totally, affirmative, confirm, bet, fine, good, great, perfect, cool,
      sounds good, why not, go for it, go ahead, go on, do it, do that, do so, please do, lets go, i did, i do, close enough,
      that works, that will do, thatll do, uh huh, mhm, i guess so, i think so, i suppose so, might as well, yes please, im sure,
      yes go, ok go]
  - id: dissent
    kind: dissent
    words: ["no", "n", nope, nah, naw, cancel, back, nevermind, never mind, nvm, neither, none, nothing, not that, not now, not yet,
      not really, not quite, not today, no way, wrong, forget it, leave it, dont, dont bother, dont do that, maybe later, rather not,
      better not, lets not, changed my mind, thats not it, thats not what i meant, not what i meant, thats not what i said,
      none of these, none of those, none of them, neither of them, none of the above, just looking, just browsing,
      nobody, no one, hold on, hang on, nothing for me, nowhere, stay here, skip it, no wait, wait no,
      yeah nah, too expensive, too much, on second thoughts, on second thought]
  - id: padding
    kind: padding
    words: [please, pls, thanks, thank you, sorry, dear, then, oh, ah, mm, erm, um, uh, hmm, well, actually, lol, bro, man, just, anyway, one, it,
      is, the, i, id, ill, ive, lets, i think, i guess, i suppose, i meant, i mean, i said, i want, id like, i would like, ill take,
      ill have, ill go with, ill get, go with, lets do, ill do, ill try, i choose, i pick, gimme, give me, make it, for now]
  # What may come before the name of the person who is spoken to
  - {id: hailing, kind: hailing, words: [hey, hi, hello, hiya, yo, oi, psst, so, well, ok, okay, um, oh, morning, sorry, dear]}
  # What comes after it, where there is no comma
  - {id: addressing, kind: addressing, words: [want, wanna, lets, your, youre, you, i, im, ill, ive, do, can, could, would, will, are, have, please, this]}
  # In a question that names two people, these ask how they get on
  - id: feeling
    kind: feeling
    words: [like, likes, hate, hates, dislike, dislikes, trust, trusts, friend, friends, enemies, rivals, think, thinks, feel, feels,
      along, angry, mad, cross, arguing, fighting, quarrelling, argue, quarrel]

phrases:
  - {id: no_i, during: [free], typed: [no/nah/nope (wait) i/id/ill X], means: [i X]}
  - {id: parting_shot, during: [combat], afresh: true, typed: [X you win/won, X well done/played/fought, X no mercy, X good game/fight, take that X], means: [X]}
  - {id: where_now, during: [roll, choice, keyword], typed: [where am/are i/we (now), what/which room/place is this, what is this room/place], means: [where HERE]}
  - {id: pass_turn, during: [combat], typed: [pass (the/my/this) turn/round/go], means: [pass]}
  - {id: i_meant, during: [conversation, choice, roll, combat], typed: [(no/nah/nope/sorry) (no/sorry) i meant/mean/said (to) (the) X], means: [X]}
  - {id: thrift, typed: [save (my/the) mana/essence/magic, save it/them for later], during: [roll], means: [accept]}
  - {id: see_you, typed: [(ok/okay/well/ill) see/catch you/ya/u (later/soon/around/tomorrow/then/tonight), later, laters, gtg, g2g, ttyl, brb, peace (out), take care], during: [conversation], means: [bye]}
  - {id: see_you_after, typed: [(ok/okay/well/ill) see/catch you/ya/u (later/soon/around/tomorrow/then/tonight), later, laters, gtg, g2g, ttyl, peace out], during: [free], text: "You say your goodbyes. `go` takes you elsewhere, and `quit` leaves the game."}
  - {id: draw_out, typed: [persuade/convince/get/beg/press/coax X to tell/talk/speak (to) (me) about Y, press/pump/grill X for/about/on (information/info/details) (about/on) Y], means: [ask X about Y]}
  - {id: missile, during: [combat], typed: [throw/chuck/hurl/lob/toss/yeet/fling (a/some/the) something/rock/rocks/stone/stones/pebble/brick at X], means: [throw at X]}
  - {id: ready_to, during: [combat], typed: [(i) ready/prepare/take/use (a/to/the/my) dodge (action), (i) get ready to dodge], means: [dodge]}
  - {id: weakest_foe, during: [combat], typed: [X (the) weak/weaker/weakest/hurt/wounded/injured/damaged/low (one/enemy/foe/guy) (Y)], means: [X WEAKEST Y]}
  - {id: strongest_foe, during: [combat], typed: [X (the) strong/stronger/strongest/big/bigger/biggest/healthy one/enemy/foe/guy (Y)], means: [X STRONGEST Y]}
  - {id: other_foe, during: [combat], typed: [X the other (one/enemy/foe/guy)], means: [X OTHER]}
  - {id: number, typed: [choose/pick/select/do (option/number/choice) N, option/number/choice N], means: [N]}
  - {id: first, typed: [(choose/pick/take/do/try) (the) first/top/1st one/option/choice/answer, (choose/pick/take) the first/former, choose/pick/option/number/answer one/a], means: ["1"]}
  - {id: second, typed: [(choose/pick/take/do/try) (the) second/2nd one/option/choice/answer, (choose/pick/take) the second, choose/pick/option/number/answer two/b], means: ["2"]}
  - {id: third, typed: [(choose/pick/take/do/try) (the) third/3rd one/option/choice/answer, (choose/pick/take) the third, choose/pick/option/number/answer three/c], means: ["3"]}
  - {id: fourth, typed: [(choose/pick/take/do/try) (the) fourth/4th one/option/choice/answer, (choose/pick/take) the fourth, choose/pick/option/number/answer four/d], means: ["4"]}
  - {id: last, typed: [(choose/pick/take/do/try) (the) last/bottom/final one/option/choice/answer, (choose/pick/take) the last/latter], means: [LAST]}
  - {id: letter_b, during: [choice], typed: [(probably/maybe/definitely) b, answer/choose/pick number/option two], means: ["2"]}
  - {id: letter_c, during: [choice], typed: [probably/maybe/definitely c, answer/choose/pick number/option three], means: ["3"]}
  - {id: letter_a, during: [choice], typed: [probably/maybe/definitely a, answer/choose/pick number/option one], means: ["1"]}
  - {id: go_with, during: [choice, enrolment], typed: [(ill/id/lets/i) (will) go with/for X, X sounds/looks/seems good/great/fun/cool/nice/best/right/fine], means: [X], quiet: true}
  - {id: none_of_these, during: [choice], typed: [none/neither of these/them/those, none/neither of the above], text: "It has to be one of them, unfortunately. `undo` takes most choices back."}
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
  - {id: same_keyword, during: [keyword], typed: [no/nah thanks/thank (you), (that/the/this) (name) is fine/good/ok/okay, thats/its fine/good/ok/okay, fine as it is, i like (it/that/the) (name) (as) (it) (is), (i) dont care/mind, (i) dont know whatever, (i) dont know, idk, whatever, dont change it, ok, okay, skip (it)], means: ["1"]}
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
  - {id: c_reroll, words: [reroll/re_roll/again/another/retry/redo/second_chance/one_more/once_more/try_harder/do_over/why_not/^yes/^yeah/^yep/^sure/^ok/^okay/yolo/run_it_back/inspiration/advantage/mulligan/push_my_luck/lucky/do_better/not_giving_up/wont_give_up/dont_give_up, another/more/second go/try/time/shot/roll/attempt, wont/dont/not/cant/never/refuse accept/accepting/fail/lose/keep/keeping, double_or_nothing/use_luck/best_of_three/one_last/last_try/hit_me], during: [roll], means: [reroll, roll], enough: true}
  - {id: c_roll, words: [here_goes/fingers_crossed/send_it/see_what_happens/wish_me_luck/rush/hurry/quick/quickly/lets_go/^go$, roll/dice/die/go_for_it/risk_it/do_it/chance_it/gamble/wing_it, take/try chance/risk/luck, throw/chuck/toss dice/die], during: [roll], means: [roll, reroll], enough: true}
  - {id: c_take_time, words: [take_10/take_ten/thorough/no_rush/slow/slowly/careful/carefully/steady/cautious/patient/safe/half, take/my time$, play/be/do_it safe/careful/carefully/slowly], during: [roll], means: [take time], enough: true}
  - {id: c_spend, words: [spend/boost/essence/top_up/make_it_pass, use/add/burn/spend essence/points/point], during: [roll], means: [spend], text: "Essence is no help with this one. It can be spent only on a cast, once the die has fallen."}
  - {id: c_borrow, words: [borrow/lend, ask/get help/friend/classmate/PERSON], during: [roll], means: [borrow]}
  - {id: c_accept, words: [accept/keep/leave/stand/stick/fine/whatever/enough/let_it/move_on/carry_on/give_up/oh_well/too_bad/so_be_it/thatll_do/that_will_do/live_with/take_it/not_worth/^no/^nah/^nope/^skip/^pass, forget_it/never_mind/nevermind/cant_be_helped/lets_not/rather_not/better_not/the_l$/^rip$/^meh/^eh$/a_fail/i_failed/it_is_what_it_is/no_thanks/dont_care/who_cares/no_point/suck_it_up/good_enough/proceed/onward/onwards/^next/cut_my_losses, dont/not/no reroll/again/bother/spend/use/point/need, keep/save/accept/take/let essence/roll/result/fail/failure/loss/later, let/leave dice/die/roll/result/it stand/lie/be/fall/ride, dont/not/no/wont/never roll/rerolling/retry/try/risk/luck/chance/gamble, no_more roll/try/reroll, the_fail/the_failure/the_loss/^oh_bother, have_to_do/move_along/ah_well/onto_the_next, leave dice/die/roll alone], during: [roll], means: [accept], enough: true}
  - {id: q_take_time, asked: [take_time/taking_time/take_my_time what/whats/how/should/why does/is/mean/do/work/i], during: [roll], text: "If you take time, you do not roll: the die counts as half its highest number. The note beside it says whether that would be enough."}
  - {id: c_back_out, words: [back_out/go_back/change_my_mind/changed_my_mind/choose_again/something_else], during: [roll], means: [undo]}
  - {id: q_roll_or_not, asked: [worth/should/cost/costs/catch/happens/downside/lose/mean/means/difference/odds/chance/chances reroll/rerolling/accept/again/fail], during: [roll], text: "A reroll throws the die again, at the chance shown beside it, and costs whatever is shown there too. Accept, and the roll stands: a failure is seldom the end of anything."}
  - {id: q_failed, asked: [why/how fail/failed/wrong], during: [roll], text: "The die and your bonuses fell short of the number, as the last roll shows. A good answer only improves the odds."}
  - {id: c_unfair, words: [unfair/not_fair/rigged/cheat/stupid/got_it_right/was_right/ugh/argh/damn/oh_no/unlucky/bad_luck], during: [roll], text: "It is hard, but knowing how is one thing and bringing it off is another, and the second is up to the dice."}
  - {id: c_keep_name, words: [name/names/that/thats/its fine/good/ok/okay/alright/will_do, keep/leave/same name/it], during: [keyword], means: ["1"]}
  - {id: c_yes, words: [pick_me/ill_try/ill_do/allow_me/let_me_try/^absolutely/^definitely/^gladly/^certainly/my_pleasure/sign_me_up/im_game/lets_do_this/challenge_accepted/extra_credit, ^yes/^yeah/^yep/^sure/^ok$/^okay$/^alright/volunteer/do_it/do_that/go_for_it/a_go/a_try/a_shot/try_it/why_not/of_course/count_me_in/im_in/^accept/^agree/i_will$/id_love/happy_to/go_on_then/im_up_for/bring_it_on/sounds_good/sounds_fun, do/try/take/attempt extra/task, cast/use/try spell], during: [choice], means: ["YES"], enough: true}
  - {id: c_no, words: [no$/im_busy/no_can_do/hard_pass/count_me_out/not_for_me/let_someone_else/let_somebody_else/call_it_a_day/im_done/im_tired/thats_enough/pack_up, ^no/^nope/^nah/no_thanks/not_today/not_now/rather_not/skip_it/^skip/^pass$/ill_pass/^decline/^refuse/dont_want/maybe_later/do_nothing/^z$/walk_away/^leave$/^leave_it/not_interested/no_way/im_good/im_fine/im_ok/not_really/another_time/sit_this/sit_it_out/never_mind/forget_it], during: [choice], means: ["NO"], enough: true}
  - {id: c_several, words: [all_of_the_above/all_of_them/all_three/all_four/do_both/^both$/not_the_first/not_the_second/not_the_last, NUMBER or], during: [choice], text: "It has to be just one. Pick the likeliest: `undo` takes it back."}
  - {id: c_plain_no, words: [^no/^nope/^nah/no_thanks/rather_not/dont_want], during: [choice], last: true, refuses: true, text: "A plain no will not settle this one. Which of these comes closest?"}
  - {id: c_daunted, words: [im/i_am/too/so/sounds/looks/seems scared/afraid/frightened/dangerous/risky/scary/chicken, ^no_way/not_a_chance/not_likely/not_risking/not_worth_it, play_it_safe/play_safe, safest/safe/safer option/one/choice, scared/afraid/fear of], during: [choice], means: [SAFE], text: "Nobody would blame you, but it has to be one of these. A note beside an option shows what it risks."}
  - {id: q_risky, first: true, asked: [does/will/would it_hurt, is/isnt it_safe/it_dangerous/that_safe/that_dangerous], during: [choice], text: "Nobody can promise anything. A note beside an option shows its odds and its cost, and `undo` takes most choices back."}
  - {id: c_first, words: [the_first/the_top], during: [choice], means: [FIRST]}
  - {id: c_second, words: [the_second/the_middle], during: [choice], means: [SECOND]}
  - {id: c_third, words: [the_third], during: [choice], means: [THIRD]}
  - {id: c_final, words: [the_last/the_final], during: [choice], means: [FINAL]}
  - {id: q_which_choice, asked: [which/whats/what best/better/right/recommend/suggest/nice/nicest/kind/kindest/easiest/smart/correct one/option/choice/answer/you/is, which should], during: [choice], text: "That is for you to judge. A note beside an option shows its odds and its cost, and `undo` takes most choices back."}
  - {id: c_plain_yes, words: [^yes/^yeah/^yep/^sure], during: [choice], last: true, refuses: true, text: "Yes, but which? Pick the one that comes closest."}
  - {id: c_join_battle, words: [initiative/roll_initiative/roll_for_initiative/en_garde/square_up/1v1/throw_hands/lets_go/lets_do_this/do_this/im_ready/^ready/bring_it/come_at_me/game_on/youre_on/to_arms/have_at/rumble/fisticuffs, draw/raise/ready weapon/sword/wand/fists/WEAPON, start/begin fight/duel/battle/bout/combat, going_down/lets_dance/do_your_worst], during: [choice], means: [choose fight], enough: true}
  - {id: c_you_choose, words: [you_choose/you_pick/you_decide/surprise_me/random/randomly/whichever/any_of_them/^i_dont_care/^i_dont_mind/flip_a_coin], during: [choice], text: "Nobody else can choose this one for you. Any number will do, and `undo` takes it back."}

  # In class
  - {id: c_dont_know, words: [dont_know/do_not_know/no_idea/not_sure/no_clue/dunno/forgot/forgotten/cant_remember], during: [choice], text: "That has never stopped anybody here. Pick whatever looks likeliest: `undo` takes it back."}
  - {id: c_note, words: [pass/send/write/slip note], during: [class, exam], text: "You get it folded very small, and then {teacher} looks your way. It keeps."}
  - {id: c_whisper, words: [whisper/chat/talk/ask/nudge neighbour/neighbor/classmate/next_to], during: [class, exam], text: "Your neighbour is staring straight ahead, with the look of somebody who was about to ask you."}
  - {id: c_excused, words: [toilet/loo/bathroom/be_excused, leave/escape/sneak/walk/skip class/lesson/room/out], during: [class, exam], text: "{teacher} thinks that it can wait until the end of the lesson."}
  - {id: c_crib, words: [copy/peek/look/glance/cheat neighbour/neighbours/neighbor/neighbors/classmate answer/answers/work/paper/notes], during: [class, exam], text: "Your neighbour's arm is round the answer, and {teacher} is watching the arm."}
  - {id: c_hand, words: [raise/put/stick hand], during: [class, exam], text: "Your hand goes up, and {teacher} waits to hear which it is to be."}

  # Fights
  - {id: c_strike, words: [attack/hit/punch/kick/strike/whack/smack/bash/slap/tackle/stab/fight/kill/finish/thump/charge/beat/wallop/clobber/smash/batter/pummel/swing/lunge/headbutt/grab/bonk/melee/slash/jab/poke/clock/deck/slug/bop/whap/whip/club/hurt/destroy/wreck/murder/slay/ko/knock_out/go_for/aim_for/go_ham/all_out/get_him/get_her/get_them/have_it/elbow/uppercut/stomp, counterattack/counter/riposte/retaliate/rage/berserk/smite/hook/sweep/unarmed], during: [combat, confrontation], means: [attack, move to PERSON, move to HIM, move to NEAREST], enough: true}
  - {id: c_armed, words: [WEAPON X, WEAPON attack/hit/whack/smack/bash/smash/strike/swing/bonk/use/with, run/rush/charge/go/walk/move attack/hit/whack/smack/bash/punch/kick/strike/stab], during: [combat], means: [attack, move to PERSON, move to HIM, move to NEAREST], enough: true}
  - {id: c_shove, words: [shove/push/knock/kick/force/throw him_into/her_into/it_into/them_into/him_off/her_off/him_back/her_back/hazard/edge, shove/push], during: [combat], text: "Only magic that pushes will shift anybody here, and you have none to hand. A plain `attack` still hurts."}
  - {id: c_wrestle, words: [grapple/wrestle/disarm/trip/restrain/pin/feint/choke/tickle/pickpocket/steal/distract/flank], during: [combat], text: "They are too wary to fall for that. What tells here is an `attack`, a `throw`, a spell or a card, and where you `move`."}
  - {id: c_cure, words: [heal/healing/cure/bandage/patch/medkit/first_aid, heal/health/healing/patch potion/up/myself/me/spell], during: [combat], text: "You have nothing that will heal you just now. `dodge`, `move away` or `yield` may keep you in one piece."}
  - {id: c_best_move, words: [best/good/smart/right move/play/option/strategy/tactic, advice/strategy/tactics], during: [combat], text: "The likeliest moves head the list, each with its cost and its odds. `auto` plays a turn on instinct."}
  - {id: c_in_trouble, words: [im/i_am losing/dying/hurt/dead/scared/cooked/stuck, call/shout/yell/cry help, ^ouch/^ow], during: [combat], text: "Nobody dies of this, though it may feel otherwise. You can `dodge`, `move away`, `flee` or `yield`, and `undo` takes back a bad turn."}
  - {id: c_sporting, words: [good/nice/great shot/hit/one/throw/try, well_played/touche], during: [combat], text: "You say so. It is taken in good part, and changes nothing: it is still your move."}
  - {id: c_ground, words: [go/move/walk/run/step/stand/jump/leap/climb/get water/hazard/corner/wall/middle/high_ground/over_the, circle/strafe/reposition/go_around], during: [combat], text: "Say which way: `move 3 east`, `step north` or `jump west`. `move to` takes a name, `cover` or `exit`, and `map` shows the ground."}
  - {id: c_at_them, words: [him/her/them/his/their/PERSON], during: [combat], last: true, means: [attack, move to NEAREST]}
  - {id: c_parley, words: [negotiate/parley/reason/persuade/bribe/befriend/calm/peace/apologise/apologize/sorry/talk], during: [combat], text: "It has gone past talking. You can still `yield`, or `flee`."}
  - {id: c_zap, words: [cast/spell/zap/blast/magic/shoot/fire/fireball/hex/blind/stun/SPELL, attack/hit/throw wand/magic/spell/SPELL], during: [combat, confrontation], means: [cast], text: "None of your spells will reach or serve from here. `move` closer, or see `more` for what you can do."}
  - {id: c_card, words: [card/potion/item/CARD/POTION/CANISTER/CONTRAPTION, attack/hit/smash/whack/bash/throw CARD/POTION/CANISTER/CONTRAPTION], during: [combat], means: [use]}
  - {id: c_hurl, words: [throw/chuck/hurl/lob/yeet/toss/fling/pelt/ranged, throw/chuck/hurl/lob/yeet/toss/fling/pelt rock/stone/pebble/sand/mud/dirt/brick/shoe/something/WEAPON, ranged/range/distance attack/hit], during: [combat], means: [throw]}
  - {id: c_guard, words: [dodge/block/parry/defend/duck/guard/defensive/defence/defense/brace/evade, block/dodge/parry/ready attack/blow/hit/dodge], during: [combat, confrontation], means: [dodge, stand], enough: true}
  - {id: c_shelter, words: [shield/protect], during: [combat, confrontation], means: [dodge, stand]}
  - {id: c_nearer, words: [closer/nearer/toward/towards/forward/approach/advance/run_at/run_to/rush/chase/close_in/in_close/get_close/close_the_gap/close_the_distance/in_range/up_to], during: [combat], means: [move, move to NEAREST], enough: true}
  - {id: c_further, words: [back_up/back_off/backwards/distance/retreat/get_back/move_back/step_back/away_from/disengage/kite/back_away/fall_back/withdraw/keep_away/some_space/out_of_range/out_of_reach], during: [combat], means: [move away], enough: true}
  - {id: c_cover, words: [cover/hide/behind, duck/get/hide/crouch behind/cover], during: [combat], means: [move to cover], enough: true}
  - {id: c_safety, words: [safety/safe/out_of_the_way/sidestep], during: [combat], means: [move to safety, move away]}
  - {id: c_flee, words: [flee/escape/run_away/get_out/leave/leg_it/run_off/run_for/scarper/bolt/out_of_here/outta_here/^bail/^dip, get/run/escape/leave door/exit/here/life], during: [combat, confrontation], means: [flee], enough: true}
  - {id: c_yield, words: [surrender/give_up/give_in/yield/truce/mercy/you_win/stop_fighting/back_down/concede/forfeit/tap_out/white_flag/i_quit/i_lose/had_enough/throw_in_the_towel/let_him_win/let_her_win/let_them_win/we_stop/call_it_off/a_draw], during: [combat, confrontation], means: [yield]}
  - {id: c_auto, words: [computer/auto/autoplay/autobattle/autopilot/simulate/automatic/automatically/for_me/skip_the_fight/skip_fight, fight/finish/play/do auto/automatically/for_me], during: [combat], means: [auto fight], enough: true}
  - {id: c_end_turn, words: [end/finish/skip/next/done turn/round, skip/pass/end my_go, wait/do_nothing/stay_put/stay_here/stay_still/stand_still/hold_position, thats_my_turn/thats_it/thats_all/thats_me/your_turn/your_move/your_go/their_turn/his_turn/her_turn/nothing_else/out_of_ap/no_ap/no_more_ap/im_done/all_done/^next$/^continue$/over_to_you, hold/save/keep/bank/ready action/ap/turn, let/wait come/approach, dont/not attack/move/anything, thatll_do/that_will_do/^i_skip/where_i_am/my_breath/hold_my_ground/stand_my_ground, enough/all turn/round/now thats/that, thats_all/thats_it for_me/from_me], during: [combat], means: [pass], enough: true}
  - {id: c_taunt, words: [taunt/insult/jeer/mock/bring_it_on/come_on/intimidate/threaten/trash_talk/roar/scream/yell/shout/glare/going_down/come_at_me/all_youve_got/all_you_got/loser/coward/noob/you_suck/take_that/no_mercy/too_slow/you_missed, cant_beat_me/never_beat_me/cant_win/ill_win/no_match], during: [combat, confrontation], asked: [all_youve_got/all_you_got/best_you_can/had_enough/you_scared], text: "You think of something cutting, and say it. It does no damage, but you feel better."}
  - {id: c_sic, words: [FAMILIAR/my_pet/my_familiar/my_bird/my_cat/my_toad/my_owl/my_animal attack/bite/help/send/fight/set/use], during: [combat, confrontation], text: "{familiar} is behind you all the way. Well behind."}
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

  # Remarks about people, to nobody
  - {id: c_opinion, words: [PERSON is/was/seems/looks/sucks/rocks], during: [free], last: true, text: "You file that opinion away. To air it, `talk` to somebody, or `tease` or `compliment` whoever it concerns."}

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
