# Other ways of putting a command. A line is tried as typed, then by the patterns with no X, then by the rest in order.
phrases:
  # Short forms
  - {id: around, typed: [look/l around/about/round, have/take a (good/quick) look/nose/poke around/round/about], means: [examine SCENE, look]}
  - {id: l, typed: [l, objects, look/l here/again, (is) (there) anything (interesting/useful) (in) here, look/examine/describe (at) (around) (the/this/my) room/place/area/surroundings, what can/do i see, what is here, where am i (now), what is this place, describe, see, explore (around), look around (the) room/place], means: [look]}
  - {id: i, typed: [i, inv, invent, items, cards, bag, backpack, pockets, belongings, equipment, possessions, stuff, gear, things, take inventory/stock, what am i carrying/holding/wearing, what do i have/own, what have i got, what is in my bag/pockets/pocket/inventory/backpack, open/search/empty/unpack/sort/organise/organize (my/the) bag/pockets/backpack/inventory, unpack, pack (my) (bag), look in/inside (my/the) bag/pockets/backpack], means: [inventory]}
  - {id: trunk, typed: [open/unpack/check (my/the) trunk, look in/inside (my/the) trunk, what is in my/the trunk], means: [inventory trunk]}
  - {id: g, typed: [g, do it/that again, same again, once more], means: [again]}
  - {id: h, typed: [h, credits, "?", commands, verbs, instructions, tutorial, controls, info, about, how do i play (this) (game), how to play, how does this (game) work, what can i type/say, what are the commands, what commands are there, what is this game (about)], means: [help]}
  - {id: q, typed: [q, quit/exit/end/leave/stop (the) game, stop playing, save and quit/exit], means: [quit]}
  - {id: exit, typed: [exit], means: [quit, go OUT, flee, cancel], confirm: true}
  - {id: u, typed: [u], means: [undo, go UP], confirm: true}
  - {id: oops, typed: [undo it/that/this, undo (my/the) last (move/action/turn/command), take that/it back, take back (my/the) last move/action/turn, go back a/one turn/move], means: [undo]}
  - {id: regret, typed: [oops, whoops, i changed my mind, i did not mean that], means: [undo], confirm: true}
  - {id: saving, typed: [save my/the game/progress], means: [save]}
  - {id: hoard, during: [free], typed: [save/keep (up) (my/the) (skill) points/money/pennies (X)], text: They keep.}
  - {id: save_it, during: [free], typed: [save/fix/mend/repair the (sea) wall/school], means: [projects]}
  - {id: loading, typed: [load/restore (my/the/a) (saved/last) game/save], means: [load]}
  - {id: restart, typed: [restart, new game, start over/again (X), start a new game], text: "To begin afresh, `quit` and run `spellterm play --new`. This game stays saved."}
  - {id: display, typed: [verbose, clear, scroll up, brief, superbrief, notify (on/off), script (on/off), transcript (on/off), pronouns, version, verify], text: "Places are always described in full, and `journal today` keeps the text. `help` lists the commands."}

  # Questions about yourself and the term
  - {id: sheet, typed: [me, myself, stats, skills, attributes, abilities, character (sheet), profile, level, xp, who am i, what is my name/element/fear/level, what am i good at], means: [sheet]}
  - {id: status, typed: [hp, health, money, pennies, purse, wallet, coins, cash, gold, mana, essence, points, diagnose, how am i (feeling), how hurt/healthy/tired am i, how do i feel, am i hurt/ok/okay/tired/injured, how much/many money/hp/health/essence/mana/pennies/points/gold (X), count (my) money/pennies/coins/cash/gold], means: [status]}
  - {id: grades, typed: [marks, (full) score, grade, results, report (card), progress, demerits, how am i doing (X), am i passing/failing (X), how many demerits (X), how did i do, how do/can i get better/good/higher marks/grades], means: [grades]}
  - {id: rankings, typed: [rank, ranking, leaderboard, standings, who is (the) top/best/first/winning, who is top/first of/in X], means: [rankings]}
  - {id: time, typed: [date, day, clock, weather, what time/day/week/date is it/this (now/today), what is the time/date/day/weather (like), how is the weather, how long until/till/before X, is it raining/sunny/cold/late/early (X), next class/lesson, what do i have first, find (the/my) classroom/class, what/when/where is (my/the) (next/first) class/lesson/classroom, what/which class/lesson is next/now/first/this, what/which class/lesson do i have (X), do i have (a/any) class/lesson (X), am i late (X), when does (the) class/lesson/school start/begin, is it X time], means: [time]}
  - {id: timetable, typed: [schedule, calendar, classes, lessons, courses, subjects, exams, events, agenda, today, tomorrow, what/which classes/lessons/courses/subjects do/am/are/have (X), what is on (today/tomorrow/tonight), what is happening today/tomorrow/tonight, what do i have today/tomorrow/next], means: [timetable]}
  - {id: journal, typed: [j, diary, quests, quest, tasks, goals, objectives, missions, notes, notebook, log, todo, homework, recap, summary, mystery, case, remind me, what am/was i doing, what do i know, what happened, what is (my/the) goal/quest/objective/mission/task], means: [journal]}
  - {id: whodunnit, typed: [who did it, whodunnit, solve (the) case/mystery, notebook, evidence], means: [casebook]}
  - {id: hint, typed: [hints, walkthrough, stuck, clue, tip, tips, advice, help me, ask for (a) hint/advice, i need (a/some) help/hint/advice, give me a/some hint/clue/tip/advice, i am stuck/lost/confused/bored, (so) what now/next, now what, what is next, what should/shall/do i do (X), what to do (X), what am i supposed/meant to do (X), where should/shall/do i go (next/now), i dont/do (not) know what (to) (do), any ideas/suggestions/hints, how do i win, which (one) should i choose/pick, what should i choose/pick/say], means: [hint]}
  - {id: options, typed: [answer (the) (question), guess, menu, choices, actions, list, what can i do (X), what/is (is) there (anything) to do (X), what else (can) (i) (do), do something (fun/else/interesting/useful), find something (fun/else) to do, what, huh, repeat], means: [options]}
  - {id: say_again, typed: [(can/could/would) (you) repeat that/it (please), (can/could/would) (you) repeat/reread the question/text (please), (can/could/would) (you) say/read that/it again (please), come again, pardon, what did you/he/she/they say], means: [look]}
  - {id: dont_know, typed: [(i) dont know, i do not know, (i) dunno, idk, (i) (have) no idea/clue, (i/im) (am) not sure], text: "That has never stopped anybody here. Pick whatever looks likeliest from the list: `undo` takes it back."}
  - {id: baffled, typed: [this/that/it is (so/very/too/all) confusing/hard/difficult/complicated, i dont understand/follow, i do not understand/follow, i dont get it], text: "Most people find it so at first. A number from the list always works, `hint` suggests a next step, and `undo` takes back a wrong one."}
  - {id: been, typed: [where have i been (today), what have i done (today), what did i do (today)], means: [journal today, journal]}
  - {id: homework, typed: [do i have (any) homework, have i (got) (any) homework, is there (any) homework, what is (my/the) homework, what homework do i have], text: "Nothing to hand in. To get ahead in a course, `study` it; `journal` has whatever else is due."}
  - {id: appetite, typed: [am i hungry/thirsty, do i need/have to eat], text: "You could always manage something. At mealtimes, `eat` gets you a proper meal."}
  - {id: dish, typed: [what is for breakfast/lunch/dinner/supper/tea/pudding (today/tonight), what is on the menu (today), what is there to eat], text: "Something hot, under something brown. At mealtimes, `eat` gets you a plate of it."}
  - {id: meals, typed: [where can/do i get/have/find/eat (a/some) breakfast/lunch/dinner/supper/food/meal/snack, where/when is breakfast/lunch/dinner/supper], text: "At mealtimes, `eat` takes you to the table from wherever you are. `map` shows where that is."}
  - {id: absence, typed: [why did/have i miss/missed (the/my/a/that) class/lesson, why was i (marked) absent/late, why did i get a/that demerit], text: "You miss a class if you spend its block on anything but `attend`, and that can earn a demerit. `journal today` shows what happened, and `undo` takes it back."}
  - {id: notices, typed: [read/check/examine/x/look (at) (the) noticeboard/notices, read/check/examine/x/look (at) (the) notice/bulletin/message/quest/job board, what is on the noticeboard, what is on the notice board], means: [examine noticeboard, journal]}
  - {id: situation, typed: [what is going on (here), what is happening (here), what is this, why am i here, what was the question], means: [look]}
  - {id: paper, typed: [read/see/check/get (the) (school) paper/newspaper/news, news, newspaper, gossip, rumours, rumors, school paper, any news/gossip, what is new], means: [paper]}
  - {id: spells, typed: [spellbook, spell book/list, grimoire, magic, keywords, what/which spells/magic (X), what can i cast], means: [spells]}
  - {id: recipes, typed: [what/which recipes/potions (X), what can i make/craft/brew/cook], means: [recipes]}
  - {id: shop, typed: [store, wares, prices, browse (the) (shop/wares), show me (the/your) weapons/wares/goods/stock/seeds/gifts/prices, what can i buy (here), what is for sale, what do you sell, where can/do i shop, where can/do i buy/sell (some) stuff/things/something/anything/supplies], means: [shop]}
  - {id: friends, typed: [friends, classmates, people, students, pupils, relationships, friendships, rivals, who are my friends/classmates/rivals, who likes/hates me, do i have (any) friends, where is everyone/everybody, who can/should i talk to], means: [who]}
  - {id: staff, typed: [teachers, staff, find a teacher, who are the/my teachers/staff], means: [who staff]}
  - {id: company, typed: [who (else) is here/around/nearby/there/about, (is) anyone/anybody here/around/there, who is in (the/this) room, who is with me, examine (the) (other) people/students/classmates/pupils/everyone/others], means: [who here]}
  - {id: exits, typed: [ways, directions, doors out, where can i go, which way, which way now/next, what exits are there, how do i get out (of) (here), way out], means: [exits]}
  - {id: map, typed: [m, places, locations, rooms, campus, explore (the) school/campus/grounds, show me around, where can/do i forage/study/craft/brew/duel/practise], means: [map]}
  - {id: survey, typed: [map (out) the school/area/place], means: [map]}

  # Words that only lead up to a command
  - {id: correction, during: [free], afresh: true, typed: [(no/nah/sorry/oops/wait) (no) i meant/mean/said (to) X, (ok/okay) never mind X, nvm X], means: [X]}
  - {id: lead_in, during: [free], afresh: true, typed: [k/yo/bro/bruh/dude/aight/ight/welp/lol/lmao/ugh/meh/anyway/anyways/kk/yeah/yep/sure/cool/nice/great/whatever/nah/plz ill/lets/i/im/go/going/heading/time/just/now X, (i) guess/suppose/reckon i/ill/we (should/will/better) X, (i) might as well X, (my) character/pc X, (i) (really/kinda) feel like X, X for me please, X if possible, X if i can/may, X i guess/suppose/think, X real quick, X rn/asap/bro/dude/lmao/plz/tho], means: [X]}
  - {id: courtesy, during: [at_shop], afresh: true, typed: [X thanks/cheers], means: [X]}
  - {id: instead_of, during: [free], afresh: true, typed: [skip/ditch/bunk/forget/miss/cut/skive (off) (the/my/this) class/lesson/school/breakfast/lunch/dinner and/to X, skip/ditch/bunk/forget/miss/cut/skive (off) DUE (class) and/to X], means: [X]}

  # Politeness
  - {id: please, typed: [please/pls/right/now/just/ok/okay/alright/oh/ooh/ah/hmm/uh/er/fine/actually/finally/well/so/then/and/um/also/first/quickly/quietly/carefully/gently/politely/slowly X, X please/pls/lol/haha/then/anyway/now/again/quickly/quietly/carefully/closely/gently/politely/slowly/first/instead/too/thanks, X (for) a while/bit/moment/minute], means: [X]}
  - {id: wish, typed: [i want/wish/need/decide/choose/have/try to X, i would like to X, id like to X, i wanna/will/shall/must X, i am going to X, ill/lets X, let me/us X, i/id/we (had) better X, i/we should/ought/gotta (to) X, i think/guess ill X, i think/guess i will/should X, i am gonna X, try to/and X, attempt to X, time to X, go and X, see/check if/whether i can X, start/keep to X], means: [X]}
  - {id: may, typed: [can/could/may/should/shall i/we X, can/could/would/will you X, maybe/perhaps X, what if i X, how about X], means: [X], confirm: true}
  - {id: time_for, typed: [do i have (enough) time for/to X, is there (enough) time for/to X, have i (got) time for/to X], means: [X], confirm: true}
  - {id: a_go, typed: [have/take a go/turn at/on/in X], means: [X, search X], quiet: true}
  - {id: what_is, typed: [whats X], means: [what is X]}
  - {id: where_is, typed: [wheres X], means: [where is X]}
  - {id: who_is, typed: [whos X], means: [who is X]}
  - {id: when_is, typed: [whens X], means: [when is X]}
  - {id: how_is, typed: [hows X], means: [how is X]}
  - {id: i_am, typed: [im X], means: [i am X]}
  - {id: see_what, typed: [see/check what is/are X, see/check whats X, find out whats X], means: [what is X]}
  - {id: wat, typed: [wat/wot/wht/waht X], means: [what X]}
  - {id: hw, typed: [hw X], means: [how X]}
  - {id: were, typed: [were/wher is/are X], means: [where is X]}
  - {id: first_person, typed: [i X], means: [X]}

  # Pronouns
  - {id: it, typed: [X it/that/this/there (Y)], means: [X IT Y]}
  - {id: him, typed: [X him/he (Y)], means: [X HIM Y]}
  - {id: her, typed: [X her/she (Y)], means: [X HER Y]}
  - {id: them, typed: [X them/they/those/these (Y)], means: [X THEM Y]}
  - {id: teacher, typed: [X (the/my) teacher/professor/tutor/instructor (Y)], means: [X TEACHER Y]}
  - {id: keeper, typed: [X (the) shopkeeper/cook/chef/nurse/keeper/owner/man/woman/lady (Y)], means: [X STAFF Y]}
  - {id: something, typed: [X something/anything/someone/somebody], means: [X], quiet: true}
  - {id: whoever, typed: [X whoever is here/around/about/nearest, X whoevers here/around/about], means: [X someone]}
  - {id: foe, typed: [X (the/my) enemy/foe/opponent/monster/creature (Y)], means: [X FOE Y]}
  - {id: pet, typed: [X (the/my) pet/animal (Y)], means: [X FAMILIAR Y]}
  - {id: room, typed: [X (the/this) room/area/air/around/here], means: [X, X HERE]}
  - {id: anyone, typed: [talk/speak/chat to/with (a/the/some) someone/somebody/anyone/anybody/people/everyone/classmate/classmates/student/students/friend/friends, hello/hi/hey (there/everyone/everybody/all/guys), good morning/afternoon/evening, how are you (doing/today), what is up, say hello/hi, introduce myself, find someone to talk to, meet (new/some) people/someone/classmates, make (a/some) friends/friend, socialise, socialize, mingle], means: [talk], quiet: true, text: "You get a nod or two. In free time, `talk NAME` starts a proper conversation."}

  # Getting about
  - {id: north, typed: [(go) (to) (the) north/n], means: [go NORTH, step north, exits north]}
  - {id: south, typed: [(go) (to) (the) south/s], means: [go SOUTH, step south, exits south]}
  - {id: east, typed: [(go) (to) (the) east/e], means: [go EAST, step east, exits east]}
  - {id: west, typed: [(go) (to) (the) west/w], means: [go WEST, step west, exits west]}
  - {id: left, typed: [(go/move/step) left], means: [step west]}
  - {id: right, typed: [(go/move/step) right], means: [step east]}
  - {id: askew, typed: [(go/turn) ne/nw/se/sw/northeast/northwest/southeast/southwest/left/right/forward/forwards/ahead/straight], means: [exits aside]}
  - {id: up, typed: [(go/climb) up/upstairs/u, (go/climb) (up) (the) stairs/steps, ascend], means: [go UP, exits up]}
  - {id: down, typed: [(go/climb) down/downstairs/d, go/climb down (the) stairs/steps/ladder, descend], means: [go DOWN, exits down]}
  - {id: in, typed: [(go) in/inside/indoors, enter], means: [go IN, exits]}
  - {id: out, typed: [(go/get/step/head) out/outside/outdoors, leave, leave/exit (the/this) room/here/building/place, get out of here, go/walk away, go through/out (the) door], means: [go OUT, flee, cancel, exits]}
  - {id: back, typed: [(go) back, take me back, go back in/inside/indoors/out/outside, return, go back to where i was, retrace my steps, previous room], means: [go BACK, cancel, back, move away, exits]}
  - {id: wander, typed: [go somewhere (X), go the other way, try/take (the/a) first/next/other/another door, go through the other/next door, keep walking/exploring, go/explore deeper/further/farther/on (in/down/up/along), get/take me out (of) (here), wander (around/about), walk/go around/about, walk along X, go for a walk, take a walk], means: [exits]}
  - {id: home, typed: [go (back) home, go (back) to (my/the) room/dorm/bedroom/dorms, home], means: [go HOME]}
  - {id: to_class, typed: [class, lesson, go/get/head/walk (off) (to) (my/the) (next/first) class/lesson/lessons/classes/lecture/exam/classroom, attend/start/join/take/begin/enter/sit (my/the) (next/first) class/lesson/lecture/exam/test], means: [attend]}
  - {id: willing, during: [free], typed: [ill/lets go (learn), i will go, im going/coming/ready, i am ready, lets do this, lets (get) start/started/begin/going, begin, off we/i go, on my way], means: [attend], confirm: true, quiet: true}
  - {id: this_course, during: [free], typed: [time for DUE (class), (im) off/on to DUE (class), lets do DUE], means: [attend], confirm: true}
  - {id: to_course, typed: [attend/start/take (my/the) DUE (class/lesson/exam), go/head/walk/get (off) to (my/the) DUE (class/lesson/exam), wait for (the) class/lesson/teacher (to) (start/begin/arrive)], means: [attend]}
  - {id: to_bed, typed: [bed, go to bed/sleep, get/climb in/into (my/the) bed, go back to bed/sleep, sleep in (my/the) bed, get some sleep, goodnight, good night, turn in (for) (the) (night/early), call it a day/night, (have) (an) early night, end (the) day, sleep until/till morning], means: [sleep]}
  - {id: fresh_air, during: [free], typed: [(go/step/head) (out/outside) (for/get) (some) fresh air], means: [go OUT, exits]}
  - {id: try_door, typed: [try (the/a) door/doors/handle], means: [open door]}
  - {id: onward, during: [free], typed: [go/sneak/head/venture/walk/creep/push/press/continue/delve/wade (on) deeper/further/farther/onward/onwards (X), keep going/moving, press on, go exploring], means: [exits]}
  - {id: leave, typed: [leave/exit (the/this) HERE, get/go out of (the/this) HERE], means: [go OUT, exits]}
  - {id: explore, typed: [explore X], means: [go X, examine X]}
  - {id: walk, typed: [walk/head/travel/run/move/hurry/wander/proceed/sneak/climb/enter/visit/pop/nip/dash/stroll/trot/rush/sprint/jog/march/venture/tp/warp (back/over) X, fast travel (to) X, stop/swing/drop by/at X, hit up X, bring/lead/get me to X, go back/over/up/down/out/outside/into/inside/indoors/towards X, go up/down/out/over on/onto/to X, (im) off to X, return to X, take me to X, goto X, (im) going/heading/headed (over/back/off) to X], means: [go X]}
  - {id: go, typed: [go/approach (to/towards) X], means: [move X, step X, find X], as_is: true}
  - {id: go_to_do, typed: [go (to) X], means: [X], quiet: true}
  - {id: follow, typed: [follow/meet/chase X, go see X, see X], means: [find X, move X], as_is: true}
  - {id: seek, typed: [locate/seek X, look/search for X, (go) see X], means: [find X, where X]}
  - {id: find, typed: [find X], means: [where X]}
  - {id: where, typed: [where is/are X, where can/do i find/get/buy X, how do/can i get/go to X, how to get to X, how far (away) is X, which way is/to X, directions/way to X, is X here/around, where did/has X go/gone, has/have anyone/anybody/you seen X, tell/show/remind me where X is/are, do you know where X is/are], means: [where X, examine X]}

  # Passing time
  - {id: eat, typed: [breakfast, lunch, dinner, supper, food, have/eat/get/grab/find (a/some/my) breakfast/lunch/dinner/supper/meal/food/snack/something (to) (eat), go to/for breakfast/lunch/dinner/supper], means: [eat]}
  - {id: hungry, typed: [i am hungry/starving, where can/do i eat], means: [eat], confirm: true}
  - {id: peckish, typed: [buy/order something to eat, buy/order (a/some) snack/lunch/breakfast/dinner], means: [eat, shop], confirm: true}
  - {id: tired, typed: [i am tired/sleepy/exhausted, where can/do i sleep], means: [sleep], confirm: true}
  - {id: long_rest, typed: [(take/have) (a) long rest, crash, pass out, lights out, (time) (for) (get) (some) shuteye/zzz, zzz, make camp, retire (for) (the) (night/evening)], means: [sleep], confirm: true}
  - {id: nap, typed: [nap, doze, snooze, (take/have/get) (a/some) (short/quick/little) nap/rest/break/breather/snooze/kip, (have) (a) lie in, sleep in, rest (up), recover, recuperate], means: [rest, sleep]}
  - {id: wait, typed: [z, wait, pass (the) time, do nothing, kill (some) time, wait here/around, pass, end (my) turn, skip (my) turn], means: [wait, pass]}
  - {id: a_while, typed: [wait (for) N minutes/minute/hours/hour], means: [wait], confirm: true}
  - {id: tonight, during: [free, conversation], typed: [skip/wait (ahead) until/till/to tonight], means: [skip to evening]}
  - {id: weekend, during: [free, conversation], typed: [skip/wait (ahead) until/till/to (the) weekend], means: [skip to saturday]}
  - {id: skip_to, during: [free, conversation], typed: [pass/kill (the) time until/till X, wait/hang around/about until/till X, skip/wait/fast-forward/jump (ahead/forward) until/till/to (the/this/next) X, fast forward to (the/this/next) X, sleep until/till (next) X], means: [skip to X]}
  - {id: rest_of_term, during: [free, conversation], typed: [skip (ahead) to/until/till (the) end of (the) term, skip (the) (rest) (of) (the) term/semester], means: [skip term]}
  - {id: wait_until, typed: [wait until/till/for X, skip (the/this) class/lesson/school/breakfast/lunch, play truant/hooky, (im) not going to class, dont go to class], means: [wait], confirm: true}
  - {id: next_week, during: [free, conversation], typed: [next week, skip/wait (ahead) to/until/till next week], means: [skip week]}
  - {id: until_needed, during: [free], typed: [skip/wait (ahead) until/till something X], means: [skip week], confirm: true}
  - {id: tomorrow, during: [free, conversation], typed: [(go/move/skip) (on) (to) (the) next day/morning, do nothing (for) (the) rest of (the) day, skip/wait (ahead) to/until/till tomorrow, skip (the) (rest) (of) (the) day/today, skip/wait/advance/jump/go (ahead) to/until/till tomorrow morning, advance (to) (the) (next) day, advance/jump/go to tomorrow], means: [skip day]}
  - {id: next, typed: [next, continue, c, k, go/carry/move on, go ahead, proceed, keep going, ok, okay, ready], means: [accept, begin, roll, options]}
  - {id: done, typed: [done, end, finished, i am done], means: [finish, pass, accept]}
  - {id: roll, typed: [roll (the/a) (dice/die), try (it)], means: [roll]}
  - {id: retry, typed: [try/roll again, retry, roll], means: [reroll]}
  - {id: start, typed: [start, begin, do it, start (the) game, sign (the) (register)], means: [begin, accept, options]}
  - {id: cancel, typed: [stop, abort], means: [cancel, options]}
  - {id: never_mind, typed: [(no/nah/oh/actually) never mind, (no/nah) nevermind/nvm, (no/nah) forget it, nothing], means: [cancel], text: Very well. Nothing happens until you choose.}
  - {id: pick, typed: [pick/select X], means: [choose X]}

  # Giving names

  # In class
  - {id: hand_up, typed: [raise/put (up) (my) hand (up), ask (the) (teacher) a question, ask (the) (teacher) for help], text: "You get your hand half up. What comes of it depends on what you choose next; `hint` has a suggestion."}
  - {id: keen, typed: [pay attention, listen to (the) teacher/lesson/lecture, participate, work hard], means: [choose diligent], text: "You look as keen as you can. What comes of it depends on what you choose next; `hint` has a suggestion."}
  - {id: practise, typed: [practice/learn/rehearse (X), practise/practice/learn (a/my/some) (new) spell/spells/magic, work on my spell/spells/magic], means: [practise X]}
  - {id: answer, typed: [answer/reply/say/guess (with) X, (the) answer is X, it is X, its X, is it X, i think/say/guess (it/its) (is) X], means: [choose X], quiet: true}
  - {id: answer_number, typed: [answer/reply/say/guess N, (the) answer is N, it is N, its N, is it N, (i) think (it/its) (is) N, go with/for N], means: [N]}
  - {id: study, typed: [revise/swot/cram (for) (X), study for X, learn/practice/practise (about) X, study/revise/prepare for (the/my) exam/exams/test/class, research, do (my/some) homework/revision/research, read (a/some) book/books, study everything, hit the books], means: [study X], as_is: true}
  - {id: brush_up, typed: [brush/read/catch/bone up on X, do/finish/start (my/the/some) X homework/reading/revision, review (my) X notes], means: [study X], confirm: true, as_is: true}
  - {id: study_next, typed: [study/revise/prepare for (my/the) tomorrow/tomorrows/next (class/lesson)], means: [study COMING], confirm: true}
  - {id: train, typed: [spend (my) (skill) points, level up, spend/improve/upgrade/increase (X), train my X], means: [train X, raise X, invest X], as_is: true}

  # Looking
  - {id: a_look, typed: [have/take a (good/quick) look/peek X], means: [look X]}
  - {id: consult_it, typed: [consult X about/on Y, look up Y in X], means: [read X], quiet: true}
  - {id: mirror, typed: [look/check (at) (myself) in the/a mirror, check the mirror], means: [examine me]}
  - {id: inside, typed: [look/peer/peek/check in/inside/into/under/behind/beneath X, what is in/inside/under/behind X], means: [search X]}
  - {id: x, typed: [x/l/ex/look/inspect/check/view/observe/watch/see/describe/investigate/study/read/admire/enjoy/stare/glance/peer/peek/gaze/squint/scan (at/out/over/around/through) (of/at/to) X, take/have/get a/another (closer/good/proper/quick/better) look/peek at X, look up X, x/look/inspect/investigate], means: [examine X]}
  - {id: views, typed: [check/show/view/see/list/read/open/display/consult/examine (me) (my/the/a) X, check/show/view/see/list/open/display/give me (my/the/a) X, show/give me (my/the/a) Y X, check/view/list/open/display (my/the) Y X, what is/are my/the X, tell me my/the X, my X], means: [X], only_looks: true}
  - {id: closer, typed: [look closer/closely], means: [examine IT, examine]}
  - {id: clues, typed: [look/search/hunt for clues/secrets/evidence/something/anything], means: [search]}
  - {id: look_up, typed: [look up], means: [examine ceiling]}
  - {id: look_down, typed: [look down], means: [examine floor]}
  - {id: look_way, typed: [look north/south/east/west/left/right/outside/out, what is (to) (the) north/south/east/west/outside/upstairs/downstairs/nearby], means: [exits]}
  - {id: help_with, typed: [help with/on/about X], means: [help X, rules X]}
  - {id: opinion, typed: [does X like me, what does X think of/about me, how is X, what is X doing], means: [who X]}
  - {id: how_friends, typed: [how do/can i make/get (more) friends, how to make friends], text: "`talk` to people, `visit` them and do them good turns. `who` shows how they feel about you."}
  - {id: how_money, typed: [how do/can i get/make/earn (more) money/pennies, how to get/make/earn money, earn/make (some) money, get a job], text: "`sell` what you `forage` or `craft`, or see what work a place offers with `do`."}
  - {id: work, during: [free], typed: [find/look (for) (a/some) work/job], means: [do], text: "There is nothing here that wants doing just now. Most places have a job of their own: `look` lists it."}
  - {id: how_better, typed: [how do/can i level up, how do/can i get better/stronger, how do/can i improve (X)], text: "Classes earn points. `train` spends them on skills, and `invest` on subjects."}
  - {id: how_spells, typed: [how do/can i learn/get (X) spells/magic, how to learn spells/magic], text: "Classes teach spells, and `practise` gives you another try at one that did not take."}
  - {id: how, typed: [how do/can i X, how to X], means: [help X], quiet: true, as_is: true}

  - {id: about_room, typed: [what/which room/place is X in], means: [where X]}
  - {id: about_ways, typed: [where does/do X lead/go, go to (the) next/another/other room/place, what is next door], means: [exits]}
  - {id: noise, typed: [what is that/the noise/sound], means: [listen]}

  # People
  - {id: talk, typed: [speak/chat/talk/gossip (to/with) (X), greet/hello/hi/hey X, say hello/hi/hey/something to X, introduce myself to X, X hello/hi/hey], means: [talk X]}
  - {id: own_life, typed: [ask X about himself/herself/themselves/themself/yourself, ask X about (his/her/their) home/family/life/parents/childhood/hobbies, get to know X (better)], means: [ask X about X]}
  - {id: consult, typed: [ask X for help (with Y), ask X for advice with Y, ask X to help (me) (with Y), get help from X], means: [consult X]}
  - {id: side, typed: [take X side, take sides with X, stick/stand up for X, back X up, support X, agree with X], means: [side with X]}
  - {id: invite, typed: [invite X to/for Y, invite X along/out/over, make plans with X], means: [invite X]}
  - {id: promise, typed: [promise X to/that/i Y, make X a promise, make a promise to X], means: [promise X]}
  - {id: show_to, typed: [show X my/the Y], means: [show Y to X]}
  - {id: thank_for, typed: [thank X for Y], means: [thank X]}
  - {id: sorry_for, typed: [apologise/apologize to X for Y], means: [apologise X]}
  - {id: ask, typed: [talk/speak/chat (to/with) X about Y, question/quiz/interrogate X about Y, ask X who/what/where is Y, ask X on Y], means: [ask X about Y]}
  - {id: about, during: [free], typed: [tell me (more) about X], means: [what is X]}
  - {id: ask_around, typed: [ask (around/someone/people/anyone) about X], means: [ask about X], text: "You ask about, and collect some shrugs. `ask` lists the questions that might get further."}
  - {id: present, typed: [give X a present/gift, give a present/gift to X], means: [give to X]}
  - {id: handshake, typed: [shake hands with X], means: [shake X]}
  - {id: question, typed: [question/interrogate/interview X, ask X a question], means: [ask X]}
  - {id: ask_anyone, during: [free], typed: [ask someone/somebody/anyone/anybody X], means: [ask ANYONE X]}
  - {id: ask_for, typed: [ask for X], means: [ask STAFF for X, ask ANYONE for X]}
  - {id: topics, typed: [topics], means: [ask]}
  - {id: titbit, typed: [feed/give/offer X a/an/some/my/the Y, feed/give/offer Y to X], means: [care X], confirm: true, quiet: true}
  - {id: teeth, typed: [brush/clean (my) teeth], text: "You do the front ones thoroughly, and the rest in spirit."}
  - {id: letter, typed: [write/send (a) letter/postcard (home), write (a) (letter) to (my) mum/mother/dad/father/parents/family, write home], text: "You get as far as the weather. The rest had better wait until you know how it comes out."}
  - {id: care, typed: [feed/groom (X), look after X, take care of X], means: [care X]}
  - {id: visit, typed: [hang (out/around) with X, hang out (X), spend (some) time with X, befriend X, make/be/become friends with X], means: [visit X]}
  - {id: keep_company, typed: [play/eat/walk with X, have/eat lunch/breakfast/dinner with X], means: [visit X], confirm: true}
  - {id: persuade, typed: [convince/beg X], means: [persuade X]}
  - {id: duel, typed: [duel/spar/fight/1v1/pvp/battle (with) (X), challenge X to a duel/fight], means: [challenge X, attack X]}
  - {id: argue, typed: [argue/quarrel (with) X, stand up to X], means: [confront X]}
  - {id: sorry, typed: [say sorry (to) (X), apologise/apologize to X], means: [apologise X]}
  - {id: welcome, during: [free], typed: [thanks, thank you, cheers], text: You are welcome.}
  - {id: thanks, typed: [say thanks (to) (X), say thank you (to) (X)], means: [thank X]}
  - {id: goodbye, typed: [(say) bye/goodbye/farewell (X)], means: [bye], quiet: true, text: "You say your goodbyes. `go` takes you elsewhere, and `quit` leaves the game."}
  - {id: familiar, typed: [familiar, pet, my familiar/pet], means: [examine FAMILIAR]}

  # Things and magic
  - {id: everything, typed: [X every thing, X all (of) (my/the) things/items/stuff], means: [X all]}
  - {id: up_last, typed: [pick X up], means: [take X]}
  - {id: on_last, typed: [turn/switch X on, switch on X], means: [switch_on X]}
  - {id: off_last, typed: [turn/switch X off, switch off X], means: [switch_off X]}
  - {id: put_on, typed: [put X on], means: [wear X]}
  - {id: take_off, typed: [take X off, take off (X)], means: [take_off X]}
  - {id: get_off, typed: [get off (X)], means: [get_off X]}
  - {id: stow, typed: [drop/store/stash X, put X away/down, put away X, put/stow/store/leave X in/into (my/the) trunk], means: [stow X]}
  - {id: leave_here, typed: [leave X here/behind], means: [stow X], confirm: true, quiet: true}
  - {id: unpack, typed: [take/get X from/out (of) (my/the) trunk, take/get X (back) out, take/get X back], means: [take X]}
  - {id: use, typed: [drink/eat/play/apply/consume X], means: [use X], quiet: true}
  - {id: use_on, typed: [use X with/in Y, open/unlock/light Y with X, try X on Y], means: [use X on Y, cast X on Y]}
  - {id: spell, typed: [cast/use/do (a/some/my) spell/magic, wave/use (my/the) wand], means: [cast], quiet: true, text: "You have nothing to cast just now. `spells` lists what you know, and classes teach more."}
  - {id: cast, typed: [use/say/improvise X, cast (the) spell X, cast (the) X spell], means: [cast X], quiet: true}
  - {id: detect, typed: [cast detect/identify (magic) X, detect magic X], means: [cast reveal X], confirm: true}
  - {id: cast_on, typed: [cast X spell on/at Y, attack/hit/zap/shoot Y with X], means: [cast X on Y, use X on Y]}
  - {id: put_back, typed: [put it/that/them/everything back], text: You leave things as you found them. It is generally safest.}
  - {id: bracelet, typed: [use/activate/trigger/press (my/the) recall (bracelet), use/activate/trigger/press (my/the) bracelet], means: [recall], confirm: true}
  - {id: pebble, typed: [throw/skim/toss/skip (a/some) stone/stones/pebble/pebbles/rock (in/into/at/on/across) (the) (sea/water/pond/river/lake)], text: "You find a good flat one and let fly, well clear of the windows. It goes about as far as they usually do."}
  - {id: any_book, typed: [read something/anything], means: [read]}
  - {id: make_bed, typed: [make/tidy (my/the) bed], text: You pull the blanket over the evidence.}
  - {id: craft, typed: [brew/cook/make/build/mix/create (X), brew/make/craft/cook (a/some) potion/potions/something], means: [craft X]}
  - {id: forage_here, during: [in_the_wild], typed: [forage/gather/scavenge (around/round) here, forage around/about/again], means: [forage HERE]}
  - {id: gather_here, during: [in_the_wild], typed: [gather/scavenge (X), forage/dig/hunt/rummage for X, pick/collect/cut some X, go foraging/gathering, see what i can find], means: [forage HERE], confirm: true}
  - {id: forage, typed: [gather (X), gather/pick/collect (some) herbs/ingredients/plants/flowers, forage/look/search for herbs/ingredients/plants], means: [forage X]}
  - {id: tend, typed: [water, weed, water/weed/tend (to) (my/the) plants/garden/plot/beds/crops/seeds/seedlings, water them/it/everything], means: [tend]}
  - {id: sow_all, typed: [plant/sow all (of) (my/the) seeds, plant/sow the rest (of) (my/the) (seeds), plant them all], means: [plant all]}
  - {id: sow, typed: [sow (X)], means: [plant X]}
  - {id: shopping, typed: [go shopping, buy (a/some) something/stuff/things/supplies/potion/potions/food/ingredients/items], means: [buy]}
  - {id: order, typed: [id like X, i would like X, i want/need X], means: [buy X], confirm: true, quiet: true}
  - {id: another, during: [at_shop], typed: [(buy/get) another (one), (buy/get) one more, buy more], means: [buy IT], confirm: true}
  - {id: sell_all, during: [free], typed: [sell everything/all, sell (all) (of) my stuff/junk/loot/things/items], means: [sell]}
  - {id: those, during: [at_shop], typed: [(buy) N (more) of those/them/these, (buy) N more], means: [buy N IT], confirm: true}
  - {id: shopped, during: [at_shop], typed: [thats all/it/everything, (im) done/finished shopping, nothing (else) for me, nothing else], text: "That is settled, then. `go` takes you elsewhere."}
  - {id: that_one, during: [at_shop], typed: [(i) (ill/will) take/have/get it/that/one, sold, deal], means: [buy IT], confirm: true, quiet: true}
  - {id: stock_up, typed: [buy, buy (the) (missing) ingredients], means: [stock up]}

  # Fights
  - {id: attack, typed: [shoot/charge/tackle/swing/lunge (at) (X), fight back, attack/hit/punch/kick X with (my) fists/fist/wand/hands], means: [attack X]}
  - {id: who_foe, typed: [who/what am i fighting], means: [examine FOE, look]}
  - {id: field, typed: [examine (the) battlefield/arena/cover/enemies/foes], means: [look]}
  - {id: card, typed: [use/play (a/my/an) card/cards/item], means: [use]}
  - {id: flee, typed: [run, escape, retreat, run/get away, run for it], means: [flee]}
  - {id: yield, typed: [surrender, concede, forfeit, give up/in], means: [yield]}
  - {id: dodge, typed: [dodge/block/parry (the) left/right/attack/blow, block, shield, defend (myself), parry, guard, duck, evade, protect myself], means: [dodge, stand]}
  - {id: cover, typed: [take/find cover, hide, hide behind X], means: [move to cover]}
  - {id: back_off, typed: [back away/off, step/move/fall back], means: [move away]}
  - {id: close_in, typed: [advance, approach, move/get/go closer/forward, close in], means: [move to FOE, move]}
  - {id: throw, typed: [throw (a/some) something/rock/stone/rocks at X], means: [throw at X]}
  - {id: heal, typed: [heal (me/myself) (up), patch/bandage/fix myself (up), use a bandage, (do/use) first aid, tend (to) my wounds, drink (a) potion], means: [heal me, use]}
  - {id: heal_him, typed: [heal his X], means: [heal HIM]}
  - {id: heal_her, typed: [heal her X], means: [heal HER]}
