# Things that people try, and say, in words that no phrase has.
cues:
  # The day
  - {id: c_truant, words: [skip/miss/bunk/ditch/cut/skive class/lesson/school/off, truant], during: [free, conversation], means: [wait]}
  - {id: c_class, words: [go/head/get/walk/off/time/hurry/run/attend/follow/start/ready/back/take/sit/do/join class/lesson/lecture/exam/classroom, attend], means: [attend]}
  - {id: c_no_meal, words: [skip/miss/no breakfast/lunch/dinner/supper], means: [wait]}
  - {id: c_meal, words: [have/eat/get/grab/go/time/want/need/head/some/for/to breakfast/lunch/dinner/supper/food/meal/snack/bite/seconds, hungry/starving/famished/peckish/ravenous, line_for_food/line_for_lunch/chow_down/tuck_in/dig_in$/pig_out/stuff_my_face/fill_my_plate/a_plate/a_tray/a_bowl/some_grub/some_chow/refuel/feast/dine/munchies, eat/have/get/take/grab/try toast/porridge/soup/stew/bread/pudding/sandwich/eggs/more/cereal/bacon/pizza/fruit/apple/dessert/cake], means: [eat]}
  - {id: c_cuppa, words: [have/get/make/drink/grab/pour/want/fancy tea/coffee/cocoa/cuppa/juice], during: [free], text: "You find something warm in a mug, and are the better for it. At mealtimes, `eat` gets you the rest."}
  - {id: c_get_up, words: [get/climb/roll/jump/hop out_of_bed, rise_and_shine/start_the_day/start_my_day], during: [free], text: "You are up. `eat` at a mealtime, `attend` for a class, and `hint` if you would like a suggestion."}
  - {id: c_alarm, words: [set/wind alarm], during: [free], text: "There is no need. Nobody here is allowed to sleep through a morning."}
  - {id: c_bed, words: [go/time/off/head/ready/back/get_in/get_into/get_to/get_some bed/sleep, sleepy/exhausted/tired/bedtime/^sleep/early_night/call_it_a_day/call_it_a_night/hit_the_hay/hit_the_sack], means: [sleep]}
  - {id: c_rest, words: [relax/chill/nap/^rest/lie_down/take_it_easy/feet_up], means: [rest]}
  - {id: c_skip, words: [fast_forward/skip_ahead/jump_ahead/skip_forward/speed_up/advance_time/^skip, skip/pass/end rest/day/week/time/weekend], during: [free, conversation], means: [skip]}
  - {id: c_plan, words: [set/plan/fill my_evenings/my_mornings/my_afternoons/my_weekends, repeat/same week/every/each/days, every/each/always/routine/usually evening/morning/afternoon/night/weekend/day/saturday/sunday], means: [plan], text: "`plan evening study` says what a block is for when you `skip` it, and `routine` shows what you have planned."}
  - {id: c_routine, words: [set/make/change/plan routine/plan/schedule/week/day], means: [routine]}
  - {id: c_standing, words: [auto/automatic/automatically/for_me/autopilot class/lesson/reroll/attend, stop/dont/always asking/ask_me/reroll], during: [free, conversation], text: "`standing usual` sits your classes for you, and `standing` alone lists every question that you can answer in advance. Then `skip day` or `skip week` lets the time run."}
  - {id: c_days, words: [few/couple/2/3/4/5/two/three/four/five day/days skip/pass/go_by/wait/forward], during: [free, conversation], text: "Name the day: `skip to thursday`, say. `skip day` and `skip week` work too."}
  - {id: c_ready, words: [ready/sit/seat/wait learn/class/lesson/teacher], during: [free, conversation], means: [attend]}
  - {id: c_seat, words: [find/take/grab/choose/pick/get seat/desk/chair/stool], during: [free, conversation], text: "You find a place, and it is nearly dry. If there is a class to come, `attend` begins it."}
  - {id: c_event, words: [join/sign_up/attend/enter/go_to/register/enrol club/event/society/team/tournament/competition/party/meeting/tryout, sign_me_up/sign_up/count_me_in/put_my_name_down/try_out_for], means: [join], text: "Nothing of that sort is on just now. `journal` lists what is coming; when it is time, `join` it."}

  # Work and magic
  - {id: c_study, words: [study/revise/revision/homework/cram/swot, do/work/hour COURSE, prepare/read/catch_up/get_ready class/lesson/exam/test/notes/textbook/tomorrow/COURSE], means: [study]}
  - {id: c_book, words: [find/look_for/search_for/borrow/read/browse/pick/choose/get_a/take_a/take_out book/books/novel], during: [free, conversation], text: "You turn some pages. What you want is always in the volume that somebody else has out. For reading that counts, `study` a course; for a particular subject, `ask` somebody."}
  - {id: c_attribute, words: [point/points/train/improve/boost/increase/level_up charisma/dexterity/diplomacy/endurance/intellect/intelligence/luck/strength/willpower, point/points into/in/on charisma/dexterity/diplomacy/endurance/intellect/luck/strength/will], means: [raise], text: "That is an attribute, and skill points go only on skills: `train` lists them. An attribute point comes after each exam week."}
  - {id: c_research, words: [research/read_about/read_up/look_up/books_about/book_about/book_on/books_on/learn_more], during: [free], text: "The books have nothing on it that they will part with in a hurry. People are quicker: `ask NAME about` it. Or `study` a course."}
  - {id: c_pass_block, words: [pass/waste/while_away/idle/sit_out evening/afternoon/morning/block/time], during: [free], means: [wait]}
  - {id: c_friend_time, words: [spend/hang/chill time/evening/afternoon/out friend/someone/somebody/people/anyone], during: [free], means: [visit]}
  - {id: c_train, words: [spend/put/use/add/assign/allocate/dump/pour point/points/everything_into/all_into, train/level_up/upgrade/max_out/^max/^level/get_stronger/get_better/power_up/skill_up, NUMBER in/into/on SKILL, put/dump/pour/invest/sink/boost/improve/increase/raise/buff/bump/pump/grind/rank_up/better/work_on/focus_on SKILL, improve/better/stronger/work_on/raise/boost skill/at/my], during: [free, conversation], enough: true, means: [train]}
  - {id: c_practise, words: [practise/practice/rehearse], means: [practise]}
  - {id: c_known, words: [practise/practice/rehearse SPELL/my_spells], means: [practise], text: "You have that one by heart, and need only `cast` it. `practise` is for spells that did not take."}
  - {id: c_keyword, words: [change/rename/new/different keyword/SPELL/spell_name/spell_word], during: [free, conversation], text: "`keyword SPELL as WORD` gives a spell of yours a new word."}
  - {id: c_design, words: [invent/create/design/make_up/own/write spell], means: [design]}
  - {id: c_cast, words: [try/test/use/cast/do/show_off spell/magic/wand, try/test/use/cast/shine/do/with SPELL], means: [cast], text: "`cast SPELL on THING` tries a spell on something here, and `spells` lists what you know."}
  - {id: c_wand_light, words: [light/lumos wand/way/room/up, some_light/a_light/brighter], during: [free], means: [improvise light]}
  - {id: c_wonders, words: [turn/transform/change into_a/into_an, invisible/teleport/time_travel/resurrect/immortal], during: [free, conversation], text: "Not in the first year, and not on purpose. `spells` lists what you can do, and `improvise` stretches to a little more."}
  - {id: c_spell_list, words: [list/see/check/review/read/view spell/spellbook/my_spells], means: [spells]}
  - {id: c_patched_up, words: [im/i_am/i_feel/my hurt/injured/ill/sick/bleeding/wounded/cut, get/need healed/healing/patched], asked: [how/where heal/recover/healed/health_back/hp_back/more_health, im_hurt/am_hurt where/what/how], during: [free, conversation], text: "A meal mends a little, `rest` a good deal, and a night's `sleep` everything. `heal me` tries your own hand at it, and `status` says how you stand."}
  - {id: c_craft, words: [brew/craft/^cook/experiment, make/cook/mix/prepare/build/learn potion/chemicals/ingredients/something/recipe/contraption/charm], means: [craft]}
  - {id: c_forage_here, words: [pick/gather/collect/harvest/cut/take/grab/get/catch/dig/pluck/find/look_for/search_for WILD], during: [in_the_wild], means: [forage HERE]}
  - {id: c_forage, words: [forage/beachcomb/scavenge, go_forage PLACE, gather/collect/pick/look/search/hunt/find herb/ingredient/plant/mushroom/flower/shell/berries/materials/resources], means: [forage PLACE, forage HERE, forage]}
  - {id: c_garden, words: [gardening/do_some_gardening/do_some_farming/start_a_garden/start_farming, grow/plant/sow seed/something/vegetables/crops/ITEM], means: [plant, tend]}
  - {id: c_sow, words: [put/pop/stick/bury/drop/place/scatter in/into/on bed/ground/soil/plot/earth/dirt, put/pop/stick/bury/scatter seed], during: [at_garden], means: [plant]}
  - {id: c_tend, words: [water/weed/hoe/till/rake/fertilise/fertilize/mulch/prune/tend/care_for/look_after/a_drink/feed plant/crop/seed/seedling/soil/plot/my_beds/the_beds/my_garden/vegetables, watering_can], during: [free], means: [tend]}
  - {id: c_harvest, words: [pick/collect/gather/dig_up/pull_up/reap/bring_in/harvest crop/harvest$/vegetables/veggies/veg/produce], during: [free], means: [harvest]}
  - {id: c_dig_up, words: [dig_up/pull_up/harvest/reap ITEM], during: [at_garden], means: [harvest]}
  - {id: c_buy, words: [buy/purchase/have/take/get/like/want/order/grab WARE], during: [free, conversation], enough: true, means: [buy]}
  - {id: c_counter, words: [gimme/give_me/pick_up/pay_for/add/cart/basket/need/cop/snag/go_with/go_for/sell_me/ring_up/please/too/as_well/also/another/more/^and/^a/^some/NUMBER/^one/^two/^three/^four/^five WARE], during: [at_shop], means: [buy]}
  - {id: c_part_with, words: [get_rid_of/offload/flog/pawn/cash_in/trade/trade_in/swap/exchange ITEM], during: [at_shop], means: [sell]}
  - {id: c_stow, words: [put/dump/hide/throw/chuck/toss/stick/shove/leave/keep/store/stash/pack/place/drop/lock/deposit in/into/inside trunk/chest/my_locker/storage, lighten load/bag/pack, leave/drop/dump/ditch heavy stuff/things], during: [free], means: [stow]}
  - {id: c_unstow, words: [get/take/grab/fetch/retrieve/withdraw/pull from/out_of trunk/chest/my_locker/storage], during: [free], means: [take]}
  - {id: c_pack, words: [pack/grab/get/gather/collect my_bag/my_things/my_stuff/my_gear/my_backpack], during: [free], text: "You have it all with you. `inventory` shows what is in your bag."}
  - {id: c_present, words: [buy/get/find/choose present/gift/treat], means: [shop]}
  - {id: c_browse, words: [just_looking/just_browsing/window_shop/cheapest/go_shopping/buy_something], means: [shop]}
  - {id: c_haggle, words: [cheaper/discount/haggle/bargain/refund/half_price/too_expensive/too_much/for_free/on_credit, return/take_back WARE], during: [free, conversation], text: "The price is the price. `sell` gets you a little of it back."}
  - {id: c_shoplift, words: [steal/nick/pinch/swipe/shoplift/pocket WARE, shoplift], during: [free, conversation], text: "It has been counted, and so have you. `buy` is slower, but there is no assembly about it."}
  - {id: c_try_on, words: [try_on/try_out/try ITEM], during: [free], means: [look ITEM]}
  - {id: c_stock, words: [buy/get/stock ingredients/supplies, stock_up/spend_money/spend_my_money/spend_some_money/treat_myself/some_shopping, look/see/browse/show gifts/goods/wares/stock/merchandise], means: [shop]}
  - {id: c_share, words: [share/bring/take/hand/pass/offer ITEM PERSON], means: [give]}
  - {id: c_job, words: [chore/job/duty/odd_jobs/errand/help_out/lend_a_hand/volunteer/make_myself_useful/^work/some_work/need_a_hand/pitch_in/earn_my_keep], during: [free, conversation], means: [do], text: "There is nothing here that wants doing just now. Most places have a job of their own: `look` lists it."}
  - {id: c_sell, words: [sell something/stuff/things/anything/junk], means: [sell]}
  - {id: c_explore, words: [explore/wander/stroll/roam/a_walk/somewhere/adventure], during: [free, conversation], means: [go PLACE, exits]}
  - {id: c_go, words: [go/walk/head/run/visit/back/return/off/hurry/sneak/climb/take_me/see/check_out/explore/over/way/spend/trip/off_to PLACE], means: [go PLACE]}
  - {id: c_to_room, words: [go/walk/head/hurry/off/find/get_to COURSE], means: [go ROOM]}
  - {id: c_night_out, words: [sneak/creep/slip/stay out/up dark/night/curfew/late, all_nighter/break_curfew/ignore_curfew/sneak_out$], text: "When night comes, `go` wherever you like instead of to bed. Spend the block there and you must roll to avoid a demerit."}
  - {id: c_reach, words: [hand_in/hand_into/arm_in/hand_inside/hand_down/hand_under/lucky_dip/feel_around/poke_around/root_around], during: [free], means: [search]}
  - {id: c_perception, words: [roll/make/do perception/investigation/insight/arcana/spot_hidden, perception/investigation/arcana check], during: [free], means: [search], text: "You look hard. The dice come out by themselves when there is something to `search`."}
  - {id: c_dice, words: [roll/make/do stealth/athletics/acrobatics/persuasion/initiative/d20/dice/a_check/saving_throw], during: [free], text: "Say what you do, and the dice come out by themselves if it could go wrong. `options` shows the odds of each thing."}
  - {id: c_monsters, words: [hunt/fight/kill/slay/find/look_for/battle/farm/grind monster/mob/enemy/enemies/dragon/boss/xp/dungeon/trouble], during: [free], text: "Nothing is about that wants fighting. Trouble finds you when it is ready, and `journal` lists any that you know of. Meanwhile you can `challenge` a classmate."}
  - {id: c_queue_jump, words: [cut/jump/push/skip/barge line/queue, cut/jump/push/skip/barge in/front/ahead line/queue], during: [free], text: "You edge forward. Nobody says a word, so loudly that you edge back."}
  - {id: c_queue, words: [join/stand/wait in_line/the_line/queue], during: [free], text: "You stand at the back for a bit. It does not get any shorter."}
  - {id: c_post, words: [check/get/collect/open/read/any my_mail/the_mail/mailbox/my_post/the_post/inbox/my_messages/my_letters/pigeonhole], during: [free], text: "Nothing has come for you. School news goes into your `journal` and the `paper`."}
  - {id: c_decorate, words: [decorate/customise/customize/personalise/redecorate/rearrange, hang/put_up poster/picture], during: [free], text: "You move one or two things an inch. It looks more like yours."}
  - {id: c_photo, words: [selfie/take_a_photo/take_a_picture/screenshot/my_phone], during: [free], text: "Nothing of that kind works here. You will have to remember it, or leave it to your `journal`."}
  - {id: c_horseplay, words: [pillow_fight/snowball_fight/water_fight/mud_fight/hide_and_seek/play_tag/sandcastle/mud_pie, start/have/pick pillow_fight/snowball_fight/water_fight/mud_fight], during: [free], text: "You get a good start on it before somebody in authority coughs. To make a block of it with a friend, `visit` one."}
  - {id: c_search, words: [look/search/hunt/check/dust/take/find/scan trap/loot/clue/secret/hidden/evidence/footprints/fingerprints/prints/sample/scratches/traces/treasure/suspicious/unusual/interesting/useful, investigate/snoop/crime_scene/scene_of_the], means: [search]}
  - {id: c_theory, words: [PERSON did_it/stole/took_it/thief/culprit/guilty/suspect/lying/liar, it_was PERSON, my_theory/theory_is], means: [theory], text: "You keep it to yourself until you can prove something. If there is a case, your `casebook` is the place for it."}
  - {id: c_rule_out, words: [rule_out/eliminate/innocent/cross_off], text: "Clues do the ruling out. `attach` them to a question, and `theory` shows which answers they leave."}
  - {id: c_witnesses, words: [interview/question/interrogate/canvass witness/everyone/everybody/people/staff/suspects], text: "One at a time: `ask NAME about` whatever is on your mind. `suspects` and `who staff` have the names."}
  - {id: c_report, words: [^report theft/crime/clue/findings/PERSON], during: [free, conversation], text: "Anyone who matters will want proof. `show` a clue to somebody or, when you are sure, `accuse`."}
  - {id: c_trespass, words: [break_into/break_in/sneak_into/search/raid/ransack office/quarters/belongings, search/raid PERSON room], during: [free], text: "Private rooms are kept locked, and you would need a good way in. When there is such a chance, `journal` lists it."}
  - {id: c_casebook, words: [review/check/see/show/read/go_over/list clues/evidence/casebook/theory/case], means: [casebook]}

  # People
  - {id: c_visit, words: [spend/hang/chill/sit/play/time/company/friends/befriend/join/lunch/breakfast/dinner/walk PERSON with/and/befriend/join/company], means: [visit]}
  - {id: c_study_with, words: [study/revise/homework PERSON], means: [study]}
  - {id: c_talk, words: [talk/chat/speak/greet/hello/hi/introduce/meet/approach/conversation/check_on/catch_up/see_what/see_how/see_if PERSON], during: [free], enough: true, means: [talk]}
  - {id: c_meet, words: [talk/chat/speak/meet/introduce/find someone/somebody/anyone/people/friend/classmate/student/kid/girl/boy/myself/roommate/others/neighbour/pupil/everyone], during: [free], means: [talk]}
  - {id: c_watch, words: [watch/cheer/spectate duel/fight/bout/others/people/everyone/students], during: [free], text: "You watch for a while, and pick up one or two things not to do. `who here` says who is about."}
  - {id: c_duel, words: [duel/spar/challenge, pick/start/want/have/fancy fight, fight/battle PERSON/someone/somebody], during: [free, conversation], means: [challenge]}
  - {id: c_peace, words: [break_up/stop/settle/calm/end/sort_out fight/argument/quarrel/feud/arguing/them, make_peace/intervene], during: [free, conversation], means: [mediate], text: "It has blown over for now. If two people come to a real feud, `who` will say so, and you can `mediate`."}
  - {id: c_make_up, words: [make_up/sorry/apologise/apologize PERSON], means: [apologise]}
  - {id: c_story, words: [tell/read story/fortune/tale], during: [free], text: "You make a start, and it gets away from you in the middle. For a proper audience, `visit` somebody."}
  - {id: c_prank, words: [prank/trick/trip/scare/annoy/mischief PERSON, prank/mischief], text: "You work out a beauty, with string, and think about who would be asked first. You might `tease` somebody instead, or `curse` them."}
  - {id: c_rumour, words: [spread/start rumour/rumor/gossip/lie], text: "Only true things travel, here. `tell NAME about PERSON` passes on what you have seen."}
  - {id: c_food_fight, words: [food_fight/throw_food, start/have/begin food_fight], text: "You weigh a spoonful, and the ceiling shows what came of the last time. You put it down."}
  - {id: c_tip, words: [give/lend/pay/offer/tip/bribe penny/pennies/money/coin], text: "Money is not handed about here; it only leads to forms. A present from the `shop` goes down better."}
  - {id: c_donate, words: [put/drop/throw/toss/leave/insert penny/pennies/coin/money, donate], during: [free], text: "You get a penny out, think what else it would buy, and put it back. Your purse is none the lighter."}
  - {id: c_defend, words: [defend/protect/stick_up_for/back_up PERSON], during: [free, conversation], means: [side]}
  - {id: c_show_spell, words: [show/teach/demonstrate PERSON spell/magic/SPELL], text: "{who} watches politely, from a little further off. `ask` about a spell of yours to hear what {who.they} {thinks/think} of it."}
  - {id: c_be_nice, words: [be_nice/be_kind/be_friendly/suck_up PERSON], during: [free], means: [talk]}
  - {id: c_be_rude, words: [be_rude/be_mean/be_nasty/tongue/pull_a_face/make_a_face/glare/wind_up PERSON], during: [free, conversation], means: [tease]}
  - {id: c_idle, words: [hang_around/hang_about/loiter/mooch], during: [free], text: "You do, and are good at it. `wait` lets the whole block go by."}
  - {id: c_day_done, words: [done/enough/finished/nothing_else/thats_all today/day/tonight], during: [free], means: [skip day]}
  - {id: c_cheer, words: [cheer/comfort/console/reassure PERSON], during: [free], means: [talk]}

  # Your familiar
  - {id: c_pet_care, words: [FAMILIAR/my_pet/my_familiar feed/food/treat/groom/brush/walk/snack/bath/wash/clean/care/time_with/bond], means: [care], text: "{familiar} will have to wait until you are free, and would like that noted."}
  - {id: c_pet_fuss, words: [FAMILIAR/my_pet/my_familiar cuddle/stroke/play/hug/scratch/tickle/fuss/pat/^pet/kiss/snuggle/boop/scritch/rub], text: ["{familiar} leans into it. `care` spends a block on doing the thing properly, with food.", "{familiar} allows it, with eyes shut. `care` spends a block on a proper feed and brush."]}
  - {id: c_pet_carry, words: [FAMILIAR/my_pet/my_familiar pick/take/carry/put/bring/hold/get/follow/come/call/lift], text: "{familiar} comes along in any case, and settles wherever you will be least comfortable."}
  - {id: c_pet_talk, words: [FAMILIAR/my_pet/my_familiar talk/say/hi/hello/hey/tell/ask/speak/good/morning/love], text: "{familiar} listens with great attention, in case any of it is about food."}
  - {id: c_pet_name, words: [FAMILIAR/my_pet/my_familiar rename/change/name], during: [free, conversation], text: "{familiar} is in the register under that name, and answers to no other."}
  - {id: c_pet_look, words: [FAMILIAR/my_pet/my_familiar check/search/sniff/find/look_at/investigate/help/use/send], during: [free, conversation], text: "{familiar} has a look, and then looks at you. A familiar that you `care` for lends its knack when an obstacle calls for it."}
  - {id: c_pet_shop, words: [FAMILIAR/my_pet/my_familiar buy], during: [free, conversation], text: "{familiar} is on the school's rations, so `care` costs nothing but the time."}
  - {id: c_pet_trick, words: [FAMILIAR/my_pet/my_familiar teach/trick/train/sit/fetch/stay], text: "{familiar} watches you do the trick twice, and seems to think that you are getting it."}
  - {id: c_pet, words: [FAMILIAR], text: "{familiar} puts up with it, and watches to see what you will think of next."}

  # Small business
  - {id: c_toilet, words: [toilet/loo/bathroom/lavatory/restroom/washroom], asked: [toilet/loo/bathroom/lavatory/restroom/washroom], text: "It is along the passage, and cold. You are back in a minute."}
  - {id: c_groom, words: [brush/comb/wash/do/fix/tidy/dry hair/face/teeth, get_ready$/get_changed/pyjamas/pajamas/presentable/dry_off/dry_myself_off$, put_on/change/dry/straighten uniform/clothes/robes/coat/shoes/outfit/tie], text: "You do what can be done. You will pass, from the front."}
  - {id: c_night, words: [say/wish/tell goodnight/good_night], text: "Several people say it back, and one says to put a sock in it. `sleep` when you are ready."}
  - {id: c_quit, words: [^quit/log_off/log_out/stop_for_now/stop_playing/close_the_game], means: [quit]}
  - {id: c_undo, words: [undo/rewind/take_back_my/last_move], means: [undo]}
  - {id: c_save, words: [save game/progress/please], means: [save]}
  - {id: c_wait, words: [^wait], during: [free], means: [wait]}
  - {id: c_electives, words: [change/drop/swap/switch/quit elective/subject/course/timetable], asked: [change/drop/swap/switch/quit elective/subject/course/timetable], during: [free, conversation], text: "The timetable is in ink. You have these courses for the term."}
  - {id: c_calling, words: [change/swap/switch/new/different ambition/calling/goal], during: [free, conversation], text: "There is no need. You may go after any of them, whatever you ticked: `ambitions` shows how each stands."}
  - {id: c_arms, words: [get/buy/find/need armour/armor/weapon/sword/shield], during: [free, conversation], means: [shop]}
  - {id: c_settings, words: [text/font/colour/color/tips/sound/volume/screen bigger/smaller/size/off/change/settings, difficulty], text: "There are no settings to change here. `spellterm play --help` lists the ways to start the game."}
  - {id: c_unpack, words: [unpack/settle_in], text: "It does not take long. `inventory` shows your things, and `stow` puts one in your trunk."}
  - {id: c_shuffle, words: [shuffle/draw/deal/pick card/cards/deck], text: "The deck deals once a morning and will not be hurried. Today's cards are in your `inventory`, and `use` plays one."}
  - {id: c_sky, words: [look/watch/gaze/see/stare stars/moon/sunset/sunrise/horizon], text: "You look for a good while. It is a long way from anybody's homework."}
  - {id: c_home, words: [write/call/phone/ring/text/letter home/mum/mom/dad/parents/family], text: "You get as far as the weather. The rest had better wait until you know how it comes out."}

  # Remarks
  - {id: r_homesick, words: [homesick/lonely/miss_home/miss_my/want_my_mum/want_to_go_home], text: "Most people do feel it, about now. It helps to `talk` to somebody."}
  - {id: r_afraid, words: [scared/nervous/afraid/worried/frightened/creepy/spooky/scary], text: "You take a breath. Everybody else is new too, and hiding it about as well."}
  - {id: r_bored, words: [bored/boring/dull], text: "It will not last. `hint` has a suggestion, and in free time `skip` runs on to the next thing that needs you."}
  - {id: r_muddled, words: [confused/confusing/dont_understand/dont_get/makes_no_sense/too_hard], text: "Most people find it so at first. A number from the list always works, `hint` suggests a next step, and `undo` takes back a wrong one."}
  - {id: r_odd, words: [weird/strange/odd/bizarre/mad/crazy], last: true, text: "It is, rather. In a week you will have stopped noticing."}
  - {id: r_pleased, words: [cool/awesome/nice/great/yay/wow/brilliant/amazing/hooray/woohoo/lovely/neat/excellent/fun/love_this/love_it/like_this/phew/whoa/omg/finally], last: true, text: ["You allow yourself to be pleased.", "It has its moments, this place."]}
  - {id: r_vexed, words: [ugh/argh/oh_no/oh_dear/ouch/ow/yikes/eww/ew/yuck/gross/unfair/not_fair/hate/stupid/rubbish/dang/oops/noo], last: true, text: "You say so, with feeling. It changes nothing, but `undo` might."}
  - {id: r_musing, words: [^hmm/^hm/^um/^uh/^er/^oh$/^ah$/^well$/^interesting/^brb/^wait_what/^hang_on/^hold_on/i_see$], last: true, text: "Take your time. Nothing happens until you choose."}
  - {id: r_remark, words: [^im/^i_am/^i_feel/^i_like/^i_love/^i_hope/^i_wish/^i_bet/^i_dont/^i_cant/^i_have/^ive/^i_was/^this_is/^this_place/^that_is/^thats/^that_was/^it_is/^its/^it_was/^poor], during: [free, enrolment, roll, combat], last: true, text: "You think so, and nobody contradicts you. When you want to be doing something, `options` has the list and `hint` a suggestion."}

  # A verb whose object is not to be had
  - {id: no_ware, words: [^buy/^purchase/^order], during: [free, conversation], last: true, refuses: true, text: "The shop has no '{thing}'. `shop` shows what it does have."}
  - {id: no_spell, words: [^cast], during: [free, conversation], last: true, refuses: true, text: "You know no spell like that, or nothing here to cast it on. `spells` lists yours, and `look` what is about."}
  - {id: no_find, words: [^find/^look_for/^search_for/^hunt_for], during: [free, conversation], last: true, refuses: true, text: "You look about, but there is no sign of any '{thing}'. `map` lists the places, and `who` the people."}
  - {id: no_gift, words: [^give/^sell/^show/^stow], during: [free, conversation], last: true, refuses: true, text: "You have nothing like that about you. `inventory` shows what you have."}
