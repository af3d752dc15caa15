# Questions that newcomers ask of the game, known by a word or two wherever they fall.
cues:
  # The game itself
  - {id: q_point, asked: [point/aim/goal/purpose/objective/object game/this/my/here/term, how win/beat/finish/complete, how win/save cup/wall/game, ambition/calling/winning], means: [ambitions]}
  - {id: q_next, asked: [what/where/who supposed/meant/should/ought/next/now do/doing/go/be/investigate/look/ask/agenda, what/whats next, anything/something interesting/fun/to_do, what fun/interesting], words: [dont_know_what/dont_know_where/no_idea_what/not_sure_what/im_stuck/am_stuck/im_lost/need_help/help_me/a_hint/some_advice], means: [hint]}
  - {id: q_can_do, asked: [what/which options/choices/can_i_do/can_we_do/could_i_do], means: [options]}
  - {id: q_saving, asked: [save/saved/saving/autosave game/progress/automatically/it$/save$, autosave/i_save$/it_save], text: "The game saves itself after everything that you do. `save NAME` keeps a copy to go back to, and `quit` leaves."}
  - {id: q_quitting, asked: [how quit/exit/stop_playing], text: "`quit` leaves. Everything is saved already."}
  - {id: q_die, asked: [die/death/dead/killed/lose/game_over/expelled i/you/we/can/if], text: "Nobody dies, and nobody is sent home. At worst you lose a block to the infirmary or to detention, and `undo` takes back even that."}
  - {id: q_blocks, asked: [block/blocks/preparation, how time/day/days pass/work/works], means: [rules time]}
  - {id: q_numbers, asked: [percent/percentage/odds/chances/chance/numbers/dice/d20, NUMBER mean/against/means], text: "The percentage beside a choice is your exact chance of passing its roll, with everything counted. `rules checks` has the working."}
  - {id: q_fail, asked: [what/will if fail/wrong/lose/mess], text: "A failed roll costs a mark or a little dignity, and the story goes on. You can often roll again, and `undo` lets you choose differently."}
  - {id: q_which_option, asked: [which/what/whats best/right/correct/safest/better/most/should/answer], during: [choice, roll], text: "That is for you to judge. What you have just been told usually holds the answer, and any note beside a choice gives its odds and what it is good for. `undo` takes back a wrong one."}
  - {id: q_manners, asked: [diligent/snoop/goodwill/show_off], during: [choice], text: "The first word beside each is its manner. Diligence earns marks, helping earns goodwill, and showing off or snooping may earn anything. The rest of the note says which."}
  - {id: q_reroll, asked: [should/worth/cost/does reroll/again], during: [roll], text: "A second roll is free now and costs you on the next. It is usually worth it when the odds shown are good."}

  # The term
  - {id: q_term, asked: [how_long/how_many/when term/weeks/days/holidays/year, what/which year/month/season/day/time, what_week/which_week, lunch_yet/forecast/lunchtime/dinnertime/bedtime/breakfast_time/lunch_time/late/early/weather/raining/sunny], means: [time]}
  - {id: q_curfew, asked: [curfew/lights_out, when/time have_to/must/should bed/sleep, when/time curfew/lights_out, stay/out/allowed night/late/dark], text: "Curfew is the night block. Out of the dormitory then, you must roll to avoid a demerit; three of those are a detention."}
  - {id: q_clean_slate, asked: [rid/remove/lose/clear/cancel/work_off/go_away/wipe/reduce/expire demerit], text: "They stay until you have three, and then the detention wipes them out. A teacher now and then lets one off."}
  - {id: q_next_bout, asked: [when/next duel/bout/cup/qualifier], means: [ambitions]}
  - {id: q_fail_term, asked: [if fail/failed exam/course/term/subject/class/year], text: "A course under the pass mark goes on your report, and the story goes on. `grades` shows where you stand, and `rules grades` how it is worked out."}
  - {id: q_project, asked: [how/hows wall/project/repairs doing/going/coming/holding], means: [projects]}
  - {id: q_cup, asked: [cup winning/leading/doing/ahead], means: [ambitions]}
  - {id: q_steps, asked: [step NUMBER/friendship, friendship work/mean/level], means: [rules friends]}
  - {id: q_skipping, asked: [how skip/speed/fast_forward time/ahead/day/week/up], means: [help skip]}
  - {id: q_here, asked: [what/whats/anything find/see/special/interesting here/room/place], means: [look]}
  - {id: q_evening, asked: [best_way/what_should spend/use/do evening/afternoon/time/block/day], means: [hint]}
  - {id: q_truancy, asked: [if/have_to/must/need_to/compulsory/happens skip/miss/attend/go/late class/lesson/school, demerit/detention, how/what/why demerit/detention], text: "A missed class scores nothing and earns a demerit, and three demerits are a detention. `grades` shows how you stand."}
  - {id: q_class_now, asked: [class/lesson/classroom next/now/first/today/when/where/start/late/have/due/time/end/over], means: [time]}
  - {id: q_week, asked: [on/happening/planned/have/doing/coming week/today/tonight/tomorrow/weekend/saturday/sunday/monday/tuesday/wednesday/thursday/friday/afternoon/evening/up$, when exam/midterm/finals/test/free, what learning/studying/left today, tomorrow/tonight/weekend, free block/period/afternoon/time, after/before COURSE, timetable/schedule/classes/lessons/subjects/courses], means: [timetable]}
  - {id: q_again, asked: [what did_that_say/did_it_say/was_that/just_happened], means: [look]}
  - {id: q_bring, asked: [bring/need/take/prepare class/lesson], text: "Only yourself and your wand. To be better prepared, `study` the course in a free block beforehand."}
  - {id: q_meal, asked: [where/when/how eat/food/breakfast/lunch/dinner/supper/meal], text: "Meals are served in the short blocks, before and after morning class. Then `eat` takes you to the table from wherever you are."}
  - {id: q_time_to_eat, asked: [time_for/time_to breakfast/lunch/dinner/supper/eat], means: [eat]}
  - {id: q_jobs, asked: [job/chore/errand], means: [do], text: "Most places have a job of their own: `look` lists it."}
  - {id: q_forage, asked: [grow/forage/gather/ingredients/herbs], text: "`forage` lists the wild places, and `where` with an ingredient's name says which has it. The `shop` has the plain sorts, and seeds to `plant`."}
  - {id: q_events, asked: [event/club/society/activities/notice/noticeboard/quest/task/deadline/due], means: [journal]}
  - {id: q_learnt, asked: [what did_i/have_i learn/learnt/do/done/miss, what_happened today/earlier/yesterday/class], means: [journal today]}
  - {id: q_grades, asked: [grade/mark/passing/failing/average/results, how did_i_do/i_doing/i_did, weakest/worst/strongest/best/struggling subject/course, in_trouble, do_i_have/have_i_got detention/demerit, did_i pass/fail/wrong/well], means: [grades]}
  - {id: q_better_marks, asked: [how better/improve/raise/good/higher/top grade/mark/class/year/exam], text: "Go to every class, think before you answer the teacher, and `study` a course in a free block before its next lesson."}
  - {id: q_top, asked: [top/best/cleverest/smartest/first/bottom class/year/student/pupil/kid, ranking/rank/position/smartest/cleverest], means: [rankings]}
  - {id: q_who_teaches, asked: [who/whos teach/teaches/teacher/teaching COURSE], means: [look COURSE]}
  - {id: q_staff, asked: [teachers/staff/professors, who teach/teacher], means: [examine TEACHER, who staff]}
  - {id: q_map, asked: [map/places/rooms/explore, where can_i_go/could_i_go/else/havent], means: [map]}

  # Yourself
  - {id: q_money, asked: [money/pennies/cash/coins/rich/broke/pocket_money], means: [status]}
  - {id: q_earn, asked: [how/where earn/get/make/find money/pennies/cash/job/work], words: [earn/need/make/get money/pennies/cash, find/get/want/need job], text: "`sell` what you `forage` or `craft`, or see what work a place offers with `do`."}
  - {id: q_health, asked: [health/hurt/injured/tired/hp i/my/im], means: [status]}
  - {id: q_essence, asked: [essence what/whats/how/for], means: [rules essence]}
  - {id: q_self, asked: [am_i/my good/bad/strong/clever/stats/strengths/weaknesses/element/fear/afraid/character/skills, who_am_i/about_me/about_myself], means: [sheet]}
  - {id: q_age, asked: [old_am_i/my_age/my_birthday], text: "Old enough for the first year, and not much over."}
  - {id: q_looks, asked: [i_look/am_i_wearing], words: [mirror/reflection], text: "You find something shiny and have a look: a new pupil, in clothes bought to be grown into. `sheet` has the rest."}
  - {id: q_train, asked: [what/which/how/where train/spend/skill_points/my_points/upgrade/improve/level], text: "`train` lists your skills, with what each costs; the ones that your spells and crafts use repay it soonest. `invest` spends study points on a subject."}
  - {id: q_spells, asked: [spell/spells/magic i/my know/have/learnt/learned/cast/got, what/which spell/magic learn did/just/today, which/what spell strongest/best/useful/powerful], means: [spells]}
  - {id: q_new_spells, asked: [how/where/when/can learn/get spell/magic], text: "Classes teach spells, and `practise` gives you another try at one that did not take. Later you can `design` your own."}
  - {id: q_casting, asked: [how cast/use/do spell/magic/wand], text: "`cast SPELL on THING`, by its name or by your own word for it. `spells` lists what you know, and `improvise` makes something up on the spot."}
  - {id: q_magic, asked: [how/what magic work/is], text: "Classes teach you spells, each good for some kind of job: light, lift, mend. You `cast` them on things and in fights, and when you have none that fits you `improvise`. `rules casts` has the dice."}
  - {id: q_keyword, asked: [keyword/word], during: [keyword], text: "It is the word that you will type to cast the spell. Any word will do, and the spell's own name always works."}
  - {id: q_cards, asked: [card/cards/deck what/whats/which], means: [inventory]}
  - {id: q_use_card, asked: [how use/play/work card], text: "`use` a card by its name, on a thing or in a fight. Each works once, and the deck deals afresh every morning. `inventory` shows today's."}
  - {id: q_points, asked: [how_many/how_much point/points/essence/mana, what_level/my_level], means: [sheet]}
  - {id: q_own_ingredients, asked: [ingredient have/got/carrying/own], means: [inventory]}
  - {id: q_lack_ingredients, asked: [ingredient missing/need/lack], means: [recipes]}
  - {id: q_anybody_free, asked: [anyone/anybody/someone want/wants/free/play/hang], means: [visit]}
  - {id: q_bag, asked: [bag/pocket/carrying/inventory/items/belongings/weapon/armour/equipment], means: [inventory]}
  - {id: q_pet, asked: [my_pet/my_familiar/familiar/a_pet], means: [examine FAMILIAR]}
  - {id: q_other_pet, words: [different/another/new/change/swap/rename pet/familiar], text: "{familiar} has heard that. You are together for the term."}
  - {id: q_pet_needs, asked: [FAMILIAR/my_pet/my_familiar hungry/eat/feed/happy/ok/need/look_after/care], text: "{familiar} would never say no. `care` feeds and grooms, and a contented familiar helps you once a day."}
  - {id: q_jinx, asked: [jinx/hex/curse], text: "A small, spiteful piece of magic that stays where it is put. The Curses skill lays them and lifts them: `curse` and `break curse`."}

  # Other people
  - {id: q_company, asked: [who/whos/anyone/anybody/someone here/around/nearby/next_to/beside/with_me/that$/over_there/room/sitting/these/about$, am_i_alone], means: [who here]}
  - {id: q_friends, asked: [friend/classmates/roommates/rival/enemy/popular/everyone/everybody, who/whos/anyone/anybody like/likes/hates/talk/nice/share/sleeps/lives/met/know/popular], means: [who]}
  - {id: q_befriend, asked: [how make/become/get/be/win friend/like_me], text: "`talk` to people each day, `visit` them and do them good turns. A present helps once a week. `who NAME` says what a friendship needs next."}
  - {id: q_present, asked: [what/which does/would/will/should/do PERSON like$/want$, PERSON present/gift], text: "`show` {who} something from your bag and you will soon see whether it is {who.their} sort of thing. The `shop` has a shelf of presents."}
  - {id: q_quarrel, asked: [arguing/quarrelling/quarreling/argument/quarrel/having_words/feud, PERSON arguing/quarrelling/quarreling/argument/fighting], text: "By now even they may not be sure. `ask` one about the other, `side with` either, or `mediate` if it comes to a feud."}
  - {id: q_duelling, asked: [who/how/where/can duel/fight/spar], during: [free, conversation], text: "`challenge NAME` takes any willing classmate to a warded duel, and a full block. `rules attacks` has the dice."}
  - {id: q_wares, asked: [sell/sale/cheap/cheapest/afford/buy/stock/price/cost, do_you_have/have_you_got/got_any/you_have_any, how_much is/are/for/does], means: [shop]}
  - {id: q_brew, asked: [what/which/how make/brew/craft/cook potion/can/recipe/do], means: [recipes]}
  - {id: q_case, asked: [clue/evidence/theory/mystery/case, who stole/took/did_it/thief/culprit/guilty], means: [casebook]}
  - {id: q_deadline, asked: [how_long/when/deadline solve/case/left/due/finish], means: [journal]}
  - {id: q_detect, asked: [thief/alibi/motive/stolen/theft/robbery/witness, who key/keys, where PERSON last_night/that_night/at_the_time], text: "That is for you to find out. `ask` people about it, `examine` where it happened, and see what your `casebook` makes of the answers."}
  - {id: q_talk_of_school, asked: [people/everyone/they saying/talking, gossip/rumour/news], means: [paper]}
  - {id: q_free, asked: [PERSON free/busy/available], text: "You could go and see: `visit` {who} now, or `invite` {who.them} for your next free block."}
  - {id: q_status, asked: [how dry/get_rid/cure/shake_off/remove/stop wet/off/status/poison/curse/exhausted], means: [rules statuses]}
  - {id: q_suspects, asked: [suspect/suspects], means: [suspects]}
  - {id: q_solve, asked: [how solve/accuse/prove/investigate], text: "Clues go in your `casebook`: `examine` and `search` where it happened, and `ask` people about it. `theory` writes in an answer, `attach` rests it on a clue, and `accuse` makes it official."}

  # Fights
  - {id: q_field, asked: [health/hp/hurt/winning/losing/left/far/close/near/range/where/going_to/doing/next/turn/enemy/enemies/opponent/ap], during: [combat], means: [map]}
  - {id: q_fighting, asked: [how/what fight/attack/win/should/do$], during: [combat, confrontation], means: [hint]}

  - {id: q_unknown, asked: [X], during: [choice, roll, keyword, enrolment, combat, confrontation], last: true, refuses: true, text: "You wonder about that, but nobody has said, and they are waiting for you. It may come clear once you have chosen."}
  - {id: q_when, asked: [when/whens], during: [free], last: true, means: [journal]}
  - {id: q_where, asked: [where/wheres], during: [free], last: true, refuses: true, text: "You have not come across that, and nobody has told you where it might be. `map` lists the places, and `who` the people."}
  - {id: q_who, asked: [who/whos/whose], during: [free], last: true, refuses: true, text: "You do not know who, and nobody has told you yet. It is the sort of thing to `ask` somebody; `who here` says who is about."}
  - {id: q_why, asked: [why], during: [free], last: true, refuses: true, text: "You wonder why, but nobody has told you. A good deal here goes unexplained until you `ask` the right person."}
  - {id: q_anything, asked: [X], last: true, refuses: true, text: "You wonder about that, but nobody has told you yet. Somebody may know: `ask NAME about` it. `journal` has what you have found out so far."}
