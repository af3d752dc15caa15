# Questions that newcomers ask of the game, known by a word or two wherever they fall.
cues:
  # The game itself
  - {id: q_point, asked: [point/aim/goal/purpose/objective/object game/this/my/here/term, how win/beat/finish/complete, how win/save cup/wall/game, ambition/my_calling/a_calling/winning], means: [ambitions]}
  - {id: q_next, asked: [what/where/who supposed/meant/should/ought/next/now do/doing/go/be/investigate/look/ask/agenda, what/whats next, anything/something/good interesting/fun/to_do, what fun/interesting], words: [dont_know_what/dont_know_where/no_idea_what/not_sure_what/im_stuck/am_stuck/im_lost/need_help/help_me/a_hint/some_advice], means: [hint]}
  - {id: q_can_do, asked: [what/which options/choices/can_i_do/can_we_do/could_i_do], means: [options]}
  - {id: q_saving, asked: [save/saved/saving/autosave game/progress/automatically/it$/save$, autosave/i_save$/it_save], text: "The game saves itself after everything that you do. `save NAME` keeps a copy to go back to, and `quit` leaves."}
  - {id: q_quitting, asked: [how quit/exit/stop_playing], text: "`quit` leaves. Everything is saved already."}
  - {id: q_die, asked: [die/death/dead/killed/lose/game_over/expelled i/you/we/can/if], text: "Nobody dies, and nobody is sent home. At worst you lose a block to the infirmary or to detention, and `undo` takes back even that."}
  - {id: q_blocks, asked: [block/blocks/preparation, how time/day/days pass/work/works], means: [rules time]}
  - {id: q_numbers, asked: [percent/percentage/the_odds/my_odds/chances/chance/the_numbers/these_numbers/dice/d20, NUMBER mean/against/means], text: "The percentage beside a choice is your exact chance of passing its roll, with everything counted. `rules checks` has the working."}
  - {id: q_fail, asked: [what/will if fail/wrong/lose/mess/guess, bad/matter fail], text: "A failed roll costs a mark or a little dignity, and the story goes on. You can often roll again, and `undo` lets you choose differently."}
  - {id: q_which_option, asked: [which/what/whats best/right/correct/safest/better/most/should/answer], during: [choice, roll], text: "That is for you to judge. What you have just been told usually holds the answer, and any note beside a choice gives its odds and what it is good for. `undo` takes back a wrong one."}
  - {id: q_manners, asked: [diligent/snoop/goodwill/show_off], during: [choice], text: "The first word beside each is its manner. Diligence earns marks, helping earns goodwill, and showing off or snooping may earn anything. The rest of the note says which."}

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
  - {id: q_class_now, asked: [class/lesson/subject/classroom next/now/first/today/when/where/start/late/have/due/time/end/over], means: [time]}
  - {id: q_week, asked: [on/happening/planned/have/doing/coming week/today/tonight/tomorrow/weekend/saturday/sunday/monday/tuesday/wednesday/thursday/friday/afternoon/evening/up$, when exam/midterm/finals/test/free, what learning/studying/left today, tomorrow/tonight/weekend, free block/period/afternoon/time, after/before COURSE, timetable/schedule/classes/lessons/subjects/courses], means: [timetable]}
  - {id: q_bring, asked: [bring/need/take/prepare class/lesson], text: "Only yourself and your wand. To be better prepared, `study` the course in a free block beforehand."}
  - {id: q_time_to_eat, asked: [time_for/time_to breakfast/lunch/dinner/supper/eat], means: [eat]}
  - {id: q_jobs, asked: [job/chore/errand], means: [do], text: "Most places have a job of their own: `look` lists it."}
  - {id: q_events, asked: [event/festival/club/society/activities/notice/noticeboard/quest/task/deadline/due], means: [journal]}
  - {id: q_learnt, asked: [what did_i/have_i learn/learnt/do/done/miss, what_happened today/earlier/yesterday/class], means: [journal today]}
  - {id: q_grades, asked: [grade/mark/passing/failing/average/results, how did_i_do/i_doing/i_did, weakest/worst/strongest/best/struggling subject/course, in_trouble, do_i_have/have_i_got detention/demerit, did_i pass/fail/wrong/well], means: [grades]}
  - {id: q_better_marks, first: true, asked: [how better/improve/raise/good/higher/top grade/mark/class/year/exam, how become/be/get best/top student/pupil], text: "Go to every class, think before you answer the teacher, and `study` a course in a free block before its next lesson."}
  - {id: q_top, asked: [top/best/cleverest/smartest/first_in/bottom class/year/student/pupil/kid, ranking/rank/position/smartest/cleverest], means: [rankings]}
  - {id: q_who_teaches, asked: [who/whos teach/teaches/teacher/teaching COURSE], means: [examine COURSE]}
  - {id: q_staff, asked: [teachers/staff/professors, who teach/teacher], means: [examine TEACHER, who staff]}
  - {id: q_map, asked: [map/places/explore, what/which/other rooms, where can_i_go/could_i_go/else/havent], means: [map]}

  # Yourself
  - {id: q_money, asked: [money/pennies/cash/coins/rich/broke/pocket_money], means: [status]}
  - {id: q_health, asked: [health/hurt/injured/tired/hp i/my/im], means: [status]}
  - {id: q_essence, asked: [essence what/whats/how/for], means: [rules essence]}
  - {id: q_self, asked: [am_i/my good/bad/strong/clever/stats/strengths/weaknesses/element/fear/afraid/character/skills, who_am_i/about_me/about_myself], means: [sheet]}
  - {id: q_age, asked: [old_am_i/my_age/my_birthday], text: "Old enough for the first year, and not much over."}
  - {id: q_looks, asked: [i_look/am_i_wearing], words: [mirror/reflection], text: "You find something shiny and have a look: a new pupil, in clothes bought to be grown into. `sheet` has the rest."}
  - {id: q_train, asked: [what/which/how/where train/spend/skill_points/my_points/upgrade/improve/level], text: "`train` lists your skills, with what each costs; the ones that your spells and crafts use repay it soonest. `invest` spends study points on a subject."}
  - {id: q_spells, asked: [spell/spells/magic i/my know/have/learnt/learned/cast/got, what/which spell/magic learn did/just/today, which/what spell strongest/best/useful/powerful], means: [spells]}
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
  - {id: q_friends, asked: [other first_years/drips, friend/befriend/students/pupils/kids/bully/bullies/classmates/roommates/rival/enemy/popular/everyone/everybody, who/whos/anyone/anybody like/likes/hates/talk/nice/nicest/friendliest/share/sleeps/lives/met/know/popular], means: [who]}
  - {id: q_befriend, asked: [how make/become/get/be/win friend/like_me, how cheer/impress/befriend/please PERSON], text: "`talk` to people each day, `visit` them and do them good turns. A present helps once a week. `who NAME` says what a friendship needs next."}
  - {id: q_present, asked: [what/which does/would/will/should/do PERSON like$/want$, PERSON present/gift], text: "`show` {who} something from your bag and you will soon see whether it is {who.their} sort of thing. The `shop` has a shelf of presents."}
  - {id: q_quarrel, asked: [arguing/quarrelling/quarreling/argument/quarrel/having_words/feud, PERSON arguing/quarrelling/quarreling/argument/fighting], text: "By now even they may not be sure. `ask` one about the other, `side with` either, or `mediate` if it comes to a feud."}
  - {id: q_duelling, asked: [who/how/where/can duel/fight/spar], during: [free, conversation], text: "`challenge NAME` takes any willing classmate to a warded duel, and a full block. `rules attacks` has the dice."}
  - {id: q_wares, asked: [expensive/dearest/sell/sale/cheap/cheapest/afford/buy/stock/price/cost, do_you_have/have_you_got/got_any/you_have_any, on_offer, how_much is/are/for/does], during: [free, conversation], means: [shop]}
  - {id: q_brew, asked: [what/which/how make/brew/craft/cook potion/can/recipe/do], means: [recipes]}
  - {id: q_case, asked: [clue/evidence/theory/mystery/case, who stole/took/did_it/thief/culprit/guilty], means: [casebook]}
  - {id: q_deadline, asked: [how_long/when/deadline solve/case/left/due/finish], means: [journal]}
  - {id: q_detect, asked: [thief/alibi/motive/stolen/theft/robbery/witness, who key/keys, where PERSON last_night/that_night/at_the_time], text: "That is for you to find out. `ask` people about it, `examine` where it happened, and see what your `casebook` makes of the answers."}
  - {id: q_talk_of_school, asked: [what people/everyone/they saying/talking, gossip/rumour/rumor/any_news/the_news], means: [paper], lead: "`talk` to people for today's gossip. The rest gets into the paper."}
  - {id: q_free, asked: [PERSON free/busy/available], text: "You could go and see: `visit` {who} now, or `invite` {who.them} for your next free block."}
  - {id: q_status, asked: [how dry/get_rid/cure/shake_off/remove/stop wet/off/status/poison/curse/exhausted], means: [rules statuses]}
  - {id: q_suspects, asked: [suspect/suspects], means: [suspects]}
  - {id: q_solve, asked: [how solve/accuse/prove/investigate], text: "Clues go in your `casebook`: `examine` and `search` where it happened, and `ask` people about it. `theory` writes in an answer, `attach` rests it on a clue, and `accuse` makes it official."}

  # Words on the screen
  - {id: q_ap, first: true, book: bamomaki, asked: [what/whats/how/explain/mean/why ap/action_points, what ap mean, ^ap$], text: "AP are action points: what you have to spend in one turn of a fight. Each option shows its cost, and Will decides how many you get. What you do not spend carries over. `rules turns` has the prices."}
  - {id: q_hp, first: true, book: bamomaki, asked: [what/whats/explain/mean hp/hit_points, how hp/health/hit_points work, what/whats happen/if 0/zero/run_out hp/health, what happen/if knocked_out/faint/pass_out], text: "HP are hit points: how much more you can take. At 0 you wake in the infirmary and lose a block, and nothing worse. A night's `sleep` brings them all back."}
  - {id: q_status_line, first: true, asked: [what/whats/explain status_bar/status_line/bottom_line/the_bar, what/whats mean/are/is numbers/stats bottom, what/whats/mean the_p/^p/p_mean], means: [status], lead: "That line is how you stand: your health, what you have to spend (p is pennies), the weight in your bag, and what comes next. Ask about any word of it."}
  - {id: q_load, first: true, book: bamomaki, asked: [what/whats/mean/why kg/kilos/weight, how_much/much carry/hold, overencumbered/encumbered/encumbrance/overloaded/burdened, carry/carrying/weight/inventory/bag limit/capacity/too_much/full/heavy/matter], means: [inventory], lead: "The kilos are what you carry, out of what you can. Near the limit you cannot run or dodge; `stow` leaves things in your trunk."}
  - {id: q_what_points, first: true, book: bamomaki, asked: [what/whats/explain points/skill_points for/do/mean/are, how get/earn/gain/work points/skill_points, difference points essence], text: "Points are skill points. Classes earn them, and so does a skill's first success of the day; `train` spends them, and they keep. Essence is another thing: it is spent on a cast that has just fallen short."}
  - {id: q_levels, first: true, asked: [what_level/which_level/my_level/my_lvl/what_lvl am/is/whats/character, what_level_am/my_level, xp/exp/experience/leveling/levelling, how/did/when level_up, level cap/max/system], means: [sheet], lead: "There are no levels or experience here. You get better a piece at a time, by spending the points that classes earn."}
  - {id: q_armour, first: true, book: bamomaki, asked: [armor/armour/armor_class/armour_class/my_ac, sell/buy/wear/get/have/any armor/armour], text: "There is no armour to speak of. A defence is a roll, helped by cover, by a readied `dodge` and by shield spells. `shop gear` shows what else might help."}
  - {id: q_slots, first: true, asked: [spell_slots/cooldown/cooldowns/mana_bar/cantrips, how_many/how_often/limit cast/spells times/day, spells/casting/magic cost/use_up/run_out mana/anything/essence/energy], text: "A spell that you know can be cast as often as you like; in a fight it costs part of your turn. Only the day's cards are used up."}
  - {id: q_exhausted, first: true, book: bamomaki, asked: [what/whats/why/mean exhausted/exhaustion, what/whats/why penalty/minus, what/whats 4 next_roll, what_does_4_mean, why 4$], text: "A reroll leaves you exhausted, which is a penalty on your next roll and no other. A rest, or the end of the block, clears it too."}
  - {id: q_target, first: true, asked: [what/whats/mean v/vs/dc/against/target_number/modifier/modifiers/bonus], text: "`Will v 18` is a roll of a die plus your Will and its modifier, which passes on 18 or more. The percentage beside it is your exact chance, and `sheet` has your scores."}
  - {id: q_plus, first: true, during: [free, conversation], asked: [what/whats/mean number/plus/numbers name/names/next_to/beside, what_does NUMBER mean$], text: "A plus or a minus beside a name is how that person feels about you, and `who` lists them all. Beside a roll, it is added to the die."}
  - {id: q_tags, first: true, asked: [what/whats/mean potency/tag/tags/knack/good_for_light], text: "A tag, such as light or lift, is the sort of job that a spell, a card or a familiar is good for. When an obstacle asks for one, anything with that tag will do, and potency is how strongly."}
  - {id: q_stat, first: true, asked: [my/i charisma/dexterity/diplomacy/endurance/intellect/luck/strength/dex/str/intelligence/wisdom/constitution, my best/worst/highest/lowest/strongest/weakest stat/attribute/skill/score/die, my ability_scores/modifiers/traits/perks/ancestry/background/build], means: [sheet]}
  - {id: q_costs_time, first: true, asked: [walking/moving/talking/travel/travelling/traveling/shopping/looking/exploring/examining/going/actions take/use/use_up/cost/waste/pass time/block/turn, what/which take/use/cost time, what/whats/mean takes_the_block], text: "Walking, looking, talking and shopping are free: do as much as you like. Time moves only for something that takes the block, such as a class, a meal or a job, and the list says which those are."}

  # What has just happened
  - {id: q_again, first: true, asked: [what just_happened/happened$/did_that_do/did_that_say/did_it_say/was_that$/did_i_miss/happened_to_me, did_i miss anything, what did_i roll/get/win/gain/earn/lose/make/find/buy, did_i win/lose/hit/succeed/pass$/make_it, did_it/did_that work/hit/land, who won, how_much damage did, what/whats my_roll], means: [journal last]}
  - {id: q_loot, first: true, asked: [what/whats reward/rewards/prize, get/got/any/win/drop loot/reward/prize, did_i get/win/earn anything/something], means: [inventory], lead: "Whatever you win goes straight into your bag, and you are told at the time. Most bouts are fought for the name of it."}
  - {id: q_missed, first: true, during: [combat], asked: [how/why miss/missed/missing/fail/failed, why cant/didnt/not hit], text: "Both sides roll a die, and a defender who rolls higher escapes the blow. You never see theirs, so even a good roll can miss. The percentage beside an attack is your true chance."}
  - {id: q_new_spell, first: true, asked: [what/whats/how my_spell/new_spell/that_spell/the_spell do/work/for/called, what did_i/did_we/i learn/learnt just/spell, what did_we learn, what/whats my keyword/keywords/magic_word], means: [spells]}
  - {id: q_rematch, first: true, asked: [rematch], words: [rematch], during: [free], text: "`challenge` them again when you have a full block to spare."}

  # Health
  - {id: q_healed, first: true, asked: [am_i/im healed/better/recovered/wounded/bleeding/dying/alive/sick/ill/poisoned/wet/exhausted/cursed/full_health, how_many hearts/lives, my hp/health/condition/wounds full/back/low/ok, do_i need heal/healing/rest], means: [status]}
  - {id: q_mending, first: true, during: [free, conversation, choice, roll], asked: [how/where heal/recover/regain/restore/regenerate/healed, how/where/when/does get/come/restore/recover/regain/refill hp/health/hit_points, what heals/restores, what/whats eating/sleeping/resting/sleep/rest/food/meals do/for/point, eating/sleeping/food/resting heal/restore], text: "A meal mends a little, `rest` a good deal, and a night's `sleep` everything. `heal me` tries your own hand at it, and `status` says how you are."}
  - {id: q_needs, first: true, asked: [hunger/stamina/energy/thirst meter/bar/system/have/there, if dont/skip/never eat/sleep/meals/lunch/breakfast, have_to/need_to/must sleep/eat, breakfast/lunch/meals/eating/sleep mandatory/required/compulsory/necessary/optional, pay/cost/free food/meals/lunch/breakfast], text: "There is no hunger to keep track of: meals are free, and good for company. Sleep matters more. A night without it mends nothing, and may leave you rolling worse until you have caught up."}

  # The plot and the wild
  - {id: q_crops, first: true, book: bamomaki, asked: [crop/crops/my_plot/my_garden/my_plants/my_seeds/my_farm/my_vegetables/seedlings/harvest, how/hows/are/is/did/when/check crop/my_plot/my_garden/my_plants/my_seeds/my_farm/harvest/ripe/sprouted, my/i/anything ripe/grow/grown/growing/sprout/planted/harvest, is_my/are_my/anything/are_they ready, whats_growing$/what_is_growing$, anything ready pick, when/long ready/ripe/harvest, need/have/often/should/did/rain water/watering/watered, what can_i/should_i/to plant/sow/grow, how_many beds/plots, how farming/gardening/planting work, how_do_i garden$/farm$, what/how_many seeds have, how/hows coming_along/growing, how_long take grow], words: [check/look/inspect/examine/see/show/view/x crop/my_plot/my_plants/my_seeds/my_vegetables/seedlings/my_beds/my_farm/my_garden/soil, garden/plot/crop/farm status/progress, check my_garden/the_plants/the_garden], means: [crops]}
  - {id: q_seeds, first: true, asked: [what/which/any/sell/have/how_much seeds, how_long grow/growing take, fastest/quickest/best/profitable crop/seed/grow], words: [show/list/see/browse/compare seeds], means: [shop seeds]}
  - {id: q_forage, first: true, book: bamomaki, asked: [what/whats/anything grows_here/grows_wild/collect/forage/gather/foraging, where/how find/get/gather/forage/pick ingredients/herbs/materials/plants/mushrooms/resources, where forage/foraging], means: [where ingredients]}
  - {id: q_forecast, first: true, asked: [forecast, weather/rain/sunny/storm tomorrow/tonight/later/week/going_to/will/stop], means: [time], lead: "There is no forecast: you find out each morning."}

  # Buying and selling
  - {id: q_weapons, first: true, book: bamomaki, asked: [best/good/better/strongest/cheapest/which/any/sell/buy/recommend/get/sale/need weapon/weapons/sword/swords, what weapons, what/whats most/best/highest damage buy/shop, recommend/buy/get for duel/fight/fighting], words: [show/list/see/browse/compare/look weapons], during: [free, conversation], means: [shop weapons], lead: "The bigger the plus, the harder it hits. You fight with the best one in your bag."}
  - {id: q_wielding, first: true, book: bamomaki, asked: [what/which/whats weapon using/i_have/holding/equipped/my/wielding, am_i armed, what/whats equipped, how/need/have_to equip/wield], means: [inventory], lead: "There is nothing to equip: you fight with the best weapon in your bag, or else your hands."}
  - {id: q_gifts, first: true, asked: [good/best/what/which/any/sell gift/gifts/present/presents], words: [show/list/see/browse gifts/presents], means: [shop gifts], lead: "Everybody has their own tastes. `ask` people what they like, or `show` them a thing before you `give` it."}
  - {id: q_afford, first: true, asked: [what/anything afford, cheapest/cheap/cheaper, what/whats/anything cheapest/cheap, what buy with pennies/money, what can_i get/buy for/with, what get_me], means: [shop affordable]}
  - {id: q_offers, first: true, asked: [what/anything can_i/could_i/should_i/to sell, what/which sells/worth most/best/money/anything, do_you/does_she/do_they/shop/will_you buy stuff/things/anything/back, can_i sell potions/things/stuff/crops/herbs/anything], means: [shop offers]}
  - {id: q_item, first: true, asked: [ITEM afford/any_good/worth/sell_for/fetch/get_for/cost/price/value/weigh/heavy/damage/equipped/ingredients/recipe/need_for/needed/made/good_for/used_for, how_much/how_long ITEM, how make/brew/craft/cook ITEM, what ITEM do$], means: [inventory ITEM]}
  - {id: q_recipe, first: true, asked: [RECIPE ingredients/need/needed/made/recipe/goes/take, how make/brew/craft/cook RECIPE], means: [inventory RECIPE]}
  - {id: q_hours, first: true, asked: [when/time/hours shop/store open/close/shut, shop/store open/closed/shut], text: "The shop is open in every block but the night, and shopping takes no time."}
  - {id: q_earn, first: true, asked: [how/where/way/ways earn/get/make/find/farm money/pennies/cash/coins/gold/rich/job/work/paid, allowance/pocket_money/income, get allowance/pocket_money], words: [earn/need/make/get money/pennies/cash/coins/gold, find/get/want/need job], text: "Pocket money comes every week. For more, `sell` what you `forage`, grow or `craft`, or see what work a place offers with `do`."}
  - {id: q_owned, first: true, asked: [what/which/any/how_many potions/cards/items/ingredients/food/gifts/tools do_i_have/have_i/i_got/i_have/left/carrying/holding, what/whats my_cards/my_hand/the_cards], means: [inventory]}

  # What the game has, and has not
  - {id: q_tutorial, first: true, asked: [tutorial/manual/instructions/guide/controls, how play/works game, what kind/sort game, what words/commands type/use/understand], means: [help]}
  - {id: q_length, first: true, asked: [how_long game/story/campaign/playthrough/term, time_limit, how_many days/weeks left/term], means: [time], lead: "The game is one term long, and time moves only when you spend a block."}
  - {id: q_settings, first: true, asked: [multiplayer/online/coop/graphics/achievements/settings/cheats, what/change/set/lower/easy/hard difficulty/mode game/this/the/there, sound/music turn/game/there], text: "There is only you, the text and the dice, and nothing to set. If it goes hard, `hint` suggests a step and `undo` takes one back."}
  - {id: q_enrolled, first: true, during: [free, conversation], asked: [change/pick/choose/switch/drop/swap/add my_name/pronouns/electives/a_class/classes/courses/subjects/element/appearance/a_course, respec], text: "That was settled when you enrolled, and the register is in ink. In a new game, without `--quick`, you choose it all yourself."}
  - {id: q_post, first: true, asked: [any/my/have/get/got mail/post/letters/messages/parcel], during: [free], text: "Nothing for you today. Anything that comes will find you, and your `journal` has the notices."}
  - {id: q_summary, first: true, asked: [where_was_i/story_so_far/catch_me_up/the_plot$/the_story$], words: [summary/summarise/summarize/recap/overview situation/story/far/things/progress, catch_me_up], means: [journal]}
  - {id: q_reputation, first: true, asked: [my reputation/popularity/relationships, am_i popular/liked, people/everyone/others think/feel me], words: [check/show/see reputation/relationships], means: [who]}
  - {id: q_danger, first: true, during: [free], asked: [is_it/this/here/place safe/dangerous, any/there/where monsters/enemies/danger/traps/dungeon/dungeons/bosses], text: "Nothing is after you just now, and walking about is safe. Trouble comes as a scene, with a way round it; your `journal` lists any that you have heard of. For a fight today, `challenge` a classmate."}
  - {id: q_smell, first: true, asked: [what/whats smell/stink], means: [smell]}
  - {id: q_sound, first: true, asked: [what/whats that/the noise/sound, what can_i/do_i hear], means: [listen]}
  - {id: q_way_back, first: true, during: [free], asked: [how/which get_back/go_back/way_back/get_around/get_about/travel/leave], means: [exits]}
  - {id: q_bed, first: true, asked: [where sleep/my_bed/my_room/bedroom/i_live], means: [where HOME]}
  - {id: q_stranger, first: true, asked: [who/whos that_woman/that_man/that_girl/that_boy/that_lady/that_guy/that_kid/that_person/that_teacher/this_guy/this_person/these_people/those_people/eating, who sit_with/talk_to here, who at_my_table/with_me], during: [free], means: [who here]}
  - {id: q_this_teacher, first: true, during: [class, exam], asked: [who/whos/name teacher/teaching/professor], means: [who TEACHER]}
  - {id: q_this_class, first: true, during: [class, exam], asked: [how_long/when/how_many class/lesson/questions/checks, class/lesson over/end/finished], text: "A lesson is a few checks and a task or two, and then the rest of the block is gone. Each answer moves it on."}
  - {id: q_person, first: true, during: [free], asked: [^tell_me_about/^tell_me_more_about PERSON, is PERSON ghost/teacher/student/human/alive/dead/nice/mean/friendly/mad/angry/friend], means: [who PERSON]}
  - {id: q_more_spells, first: true, asked: [how/where/when learn/get/unlock/gain/find spell/magic], text: "Classes teach spells, and `practise` gives you another try at one that did not take. Later you can `design` your own."}
  - {id: q_count_points, first: true, asked: [how_many/how_much/any points/skill_points/essence/mana have/got/left], means: [status]}
  - {id: q_best_skill, first: true, book: bamomaki, asked: [which/what/whats skill/skills best/useful/good/important/train/first, what/where/how should/best spend/put points], text: "Destruction is for fights, Healing for afterwards, and the rest for other magic, or for making and growing things. The ones that your spells and recipes use repay it soonest. `train` lists them with their prices, and `grades` says which the exams will ask for."}
  - {id: q_studying, first: true, asked: [what/whats/why/should study/studying do/for/point/worth/can/help], text: "`study COURSE` takes a full block, and adds to every check in that course's next lesson. `timetable` shows which is next, and `grades` which needs it."}
  - {id: q_meal, first: true, asked: [when/whens/what_time breakfast/lunch/dinner/supper/meals], text: "Meals are served in the short blocks, before and after morning class. Then `eat` takes you to the table from wherever you are."}

  # Ways of playing
  - {id: q_helper, first: true, asked: [are_you ai/bot/robot/human/real/chatgpt/computer/person, what can_you do/understand, who are_you$], during: [free], text: "Only the game, I am afraid, but I follow plain English fairly well. Say what you want to do, or ask about anything on the screen. `hint` suggests a next step, and `help` lists the commands."}
  - {id: q_get_help, first: true, asked: [who/anyone/anybody/where/how ask/get help/advice], during: [free], means: [hint], lead: "You can `ask` anybody about anything, and `consult` a classmate about a course. For now:"}
  - {id: q_to_class, first: true, asked: [how/where/way get/go/attend/find class/lesson/classroom, how take class/lesson], during: [free], means: [time], lead: "`attend` takes you to your class from wherever you are."}
  - {id: q_attend_odds, first: true, asked: [what/whats four_checks/checks mean/are/at], text: "A class is four rolls of your Intellect, and the percentage is your chance with each. Right answers help, and so does `study` beforehand."}
  - {id: q_talking, first: true, asked: [what talking do, how talk/speak/chat/interact people/someone/characters/npcs/anyone/i], text: "`talk NAME` starts a conversation, and `ask NAME about` anything gets their view. You can also just say it: `NAME, how are you?` None of it takes time."}
  - {id: q_using, first: true, asked: [how use/drink items/things/potions/stuff/inventory], text: "`use` a thing by its name, or `use` it `on` something. Weapons and tools work from your bag without being asked."}
  - {id: q_casting, first: true, asked: [how cast/use/do_magic spell/magic/wand, how cast/use my_spell], text: "`cast SPELL on THING`, by its name or by your own word for it. `spells` lists what you know, and `improvise` makes something up on the spot."}
  - {id: q_free_roam, first: true, during: [free], asked: [time/ok/okay/allowed explore/wander/look_around, explore/wander/look_around first/before], text: "Yes. Walking and looking take no time, so the class will wait. `map` shows where there is to `go`."}
  - {id: q_romance, first: true, asked: [romance/romances/dating/marry/marriage/girlfriend/boyfriend/crush], text: "It is not that sort of story. There are friends to be made, though, each with a story of their own: `talk` to people, and `visit` them."}
  - {id: q_decorating, first: true, asked: [decorate/furnish/customize/customise/upgrade room/bed/dorm/house/outfit/character, furniture, bigger/larger/upgrade/more bag/backpack/inventory/plots/beds/land], text: "You have what the school issued, and it does not run to improvements. What you can improve is yourself: `train`, `study`, and see the `shop` for gear."}
  - {id: q_star, first: true, asked: [what star/asterisk mean], text: "In the `timetable` it marks today. On the map of a fight, it is something that you have to reach."}
  - {id: q_past, first: true, asked: [what race/species/ancestry am_i, my backstory/history/origin/family/hometown, where am_i/i_come from], means: [sheet], lead: "You are a new pupil, and what came before is yours to imagine. The school has this much on file."}
  - {id: q_workplace, first: true, during: [free], asked: [where cook/brew/craft/make/enchant/practice/practise/train/study/rest/duel/build, where cook/brew/craft/make/practice/practise potions/magic/spells/food/things, what/which buildings/places/rooms/areas/locations, how_big school/campus/map], means: [map], lead: "Just say what you want to do, and you walk to the right place for it."}
  - {id: q_direction, first: true, during: [free], asked: [what/whats/where north/south/east/west/upstairs/downstairs/next_door], words: [look/scan/check/search exits/way_out/ways_out], means: [exits]}
  - {id: q_people_about, first: true, during: [free], asked: [where everyone/everybody/others/classmates go/gone/went], means: [who]}
  - {id: q_notice, first: true, during: [free], asked: [notice/see/spot/anything/something odd/strange/suspicious/unusual/weird/hidden/useful/interesting, roll/make/do perception/investigation/insight/arcana, perception], words: [roll/make/do perception/investigation/arcana, perception/investigation/arcana check, look/scan anything/something useful/odd/interesting/unusual], means: [examine HERE], lead: "There is no roll for noticing. These are worth a closer look: `examine` one, or `search` it to roll for what is hidden."}
  - {id: q_insight, first: true, during: [free, conversation], asked: [PERSON lying/hiding/truth/trust/honest/insight], words: [insight/sense_motive/size_up PERSON, insight check PERSON], means: [who PERSON], lead: "No roll will tell you what somebody is thinking: `ask`, and compare the answers. This much you can see."}
  - {id: q_regard, first: true, asked: [how_much/does/do he/she/they like_me/hate_me/trust_me, our friendship/relationship, friendship/relationship level/status/hearts/points, are_we friends], means: [who HIM, who HER, who]}
  - {id: q_marks, first: true, asked: [my gpa/grade/mark/score/average/record, my grade/mark/score COURSE, how doing/did COURSE, when/whens exams/midterms/finals, what/whats exam on/cover/test], means: [grades]}
  - {id: q_skill_level, first: true, asked: [my/i skill/rank/level COURSE, my skill/skills/ranks/dice], means: [sheet]}
  - {id: q_schedule, first: true, asked: [my/the schedule/timetable/calendar], words: [look/check/see/show/view schedule/timetable/calendar], means: [timetable]}
  - {id: q_hand, first: true, words: [look/check/see/show/view/examine/read my_cards/my_hand/my_items/my_stuff/my_things/my_potions/my_gear], means: [inventory]}
  - {id: q_last_night, first: true, during: [free], asked: [what happened last_night/yesterday], means: [journal yesterday]}
  - {id: q_why_here, first: true, asked: [why infirmary am_i, how_long was_i out/unconscious, how did_i get_here/end_up], means: [journal yesterday, journal today]}
  - {id: q_why_that, first: true, asked: [what was_that about, was_that/is_that good/bad/right/wrong, why did/do/have/was i/my lose/lost/drop/get/got/go_down/go_up, why did get/go/become mad/angry/upset/cross, why did PERSON mad/angry/upset/cross], means: [journal last]}
  - {id: q_block_length, first: true, asked: [how_long lunch/breakfast/morning/afternoon/evening/day/block/break/night], text: "As long as you like. A block lasts until you spend it on one thing, such as a meal, a class or a job; walking, talking and shopping are free."}
  - {id: q_new_recipes, first: true, asked: [how/where learn/get/unlock/find/discover recipes], text: "Classes teach them, and some turn up when you `search` or help somebody. `recipes` lists the ones that you know."}
  - {id: q_pay, first: true, asked: [what/how_much/does job/work/weeding/chores/it pay/paid], text: "A job takes the block and a roll. Done well it brings a few pennies, something useful or somebody's good opinion. `do` lists them, with your chances."}
  - {id: q_seed_shop, first: true, asked: [where/how get/buy/find seeds], means: [shop seeds]}
  - {id: q_withering, first: true, book: bamomaki, asked: [crop/plants/seeds die/wither/rot/spoil, forget/forgot/dont/miss water/watering, fertilizer/fertiliser/watering_can/sprinkler/hoe, need/buy/get fertilizer/watering_can/hoe/tools garden/farm/water], text: "Crops never die or spoil: on a dry day they only wait. You need no tools, and `tend` does the watering and adds to the harvest."}
  - {id: q_due, first: true, book: bamomaki, asked: [how_many/how_long days/until/till done/ready/ripe/grown/harvest], means: [crops]}
  - {id: q_remedies, first: true, during: [free, conversation], asked: [anything/something/sell/buy/sale/stock healing/potions/medicine/bandages], text: "Remedies are mostly made and not bought: `recipes` lists what you can `craft`, and `shop` what is on the shelves. A night's `sleep` mends everything for nothing."}
  - {id: q_stock, first: true, asked: [stock/shop/prices change/restock/refresh/new_items, discounts], text: "The shelves and the prices are the same all term, and nothing runs out."}
  - {id: q_to_buy, first: true, asked: [what/whats good/worth/recommend/should buy/buying/shop, do_they/do_you/does_she/shop sell], means: [shop]}
  - {id: q_weapon_plus, first: true, book: bamomaki, asked: [what weapon mean], text: "It is added to the damage of every attack. You fight with the best weapon in your bag, so there is nothing to equip."}
  - {id: q_ranks, first: true, book: teens_on_mana, asked: [what/whats/how study_points, what/whats/how ranks are/mean/do/work], means: [rules ranks]}
  - {id: q_dice, first: true, book: teens_on_mana, asked: [what/whats/how smart/charm/grit/vigor/tussle/flight die/dice/mean, what/whats/mean d4/d6/d8/d10/d12/magic_die], means: [rules dice]}
  - {id: q_mana, first: true, asked: [what/whats/how mana], text: "You either have mana or you have none. Only the biggest crafts and jobs use it up, and a rest or a night's sleep brings it back. Ordinary spells cost none."}
  - {id: q_my_element, first: true, book: bamomaki, asked: [element/elements good_for/do/matter/work/mean, what beats/counters/effective/strong_against fire/flames/water/nature/light/dark/ice/earth/air/element], means: [rules elements]}
  - {id: q_advantage, first: true, asked: [advantage/disadvantage/inspiration/saving_throw/proficiency/alignment/feats/opportunity_attacks/flanking], text: "That is from some other rulebook. Here everything that helps or hinders is already counted in the percentage beside a choice; `rules` has the rest."}
  - {id: q_was_wrong, first: true, during: [roll], asked: [did_i fail/pass, was/what_was answer wrong/right/correct, was_i/did_i right/wrong, how bad, ^why$], means: [journal last]}
  - {id: q_topic, first: true, during: [conversation], asked: [what/whats he/she/they talking_about/say/said/on_about/mean], means: [journal last]}
  - {id: q_order, first: true, during: [combat], asked: [who goes/first/initiative, turn order, how_many rounds/turns], means: [rules turns]}
  - {id: q_terrain, first: true, during: [combat], asked: [is_there/any/where/wheres cover/exit/hazard/water, what/whats o/circle/hash/tilde/arrow/caret], means: [map]}
  - {id: q_stakes, first: true, during: [combat, confrontation], asked: [to_the_death/lethal/deadly, can/will kill/die/hurt really/actually], text: "Nobody dies. The loser is only out of the fight, and perhaps out of the next block."}
  - {id: q_tactics, first: true, during: [combat], asked: [should/better attack/cast/dodge or, what/whats best/strongest move/attack/strategy/tactic], means: [hint]}
  - {id: q_spell_range, first: true, asked: [range/damage/cost my_spell/my_spells], means: [spells]}
  - {id: q_focus, first: true, asked: [what should focus/prioritize/prioritise/concentrate/work_on/aim, any tips/hints/advice/pointers/suggestions, what/whats best strategy/approach/plan, where should/do start/begin], during: [free], means: [hint]}
  - {id: q_lateness, first: true, asked: [if/happens late/tardy], text: "You cannot be late: a class waits until you `attend` it. You can only miss it, by spending its block on something else, and that earns a demerit."}
  - {id: q_friend_use, first: true, asked: [what/why friends/friendship do/for/good/point/matter/benefits, how friendship/friendships/relationships work], means: [rules friends]}
  - {id: q_raising, first: true, book: bamomaki, asked: [how raise/increase/improve/boost/upgrade/get_more charisma/dexterity/diplomacy/endurance/intellect/luck/strength/stats/attributes/max_hp], text: "Each exam week earns a point to `raise` one attribute, and so does a friend's story seen to the end. Skills are quicker: `train` them with the points from class."}
  - {id: q_training_cost, first: true, book: bamomaki, asked: [cost/how_much/how_many train/training], means: [rules skills]}
  - {id: q_missed_classes, first: true, asked: [how_many/have_i/did_i missed/miss/skipped class/classes/lesson, my attendance], means: [grades]}
  - {id: q_place_in_year, first: true, asked: [my rank/place/position/standing year/class/school, who/whos smartest/cleverest/brightest/top/best kid/student/pupil/class/year], means: [rankings]}
  - {id: q_my_word, first: true, asked: [what/which spell did_i get/learn, start/begin with spells, how strong/good/powerful my_spell], words: [forgot/forgotten/remember/remind keyword/magic_word/my_word/my_spell], means: [spells]}
  - {id: q_payday, first: true, asked: [when paid/allowance/pocket_money/payday], text: "Pocket money comes at the start of each week."}
  - {id: q_tools, first: true, asked: [what/which/any/need/sell tools], words: [show/list/see/browse tools], means: [shop tools], lead: "A tool makes some recipes easier, and `recipes` says which."}
  - {id: q_gear, first: true, asked: [what/which/any/sell gear/equipment sale/shop/sell/buy], words: [show/list/see/browse the_gear], means: [shop gear]}
  - {id: q_price_of, first: true, words: [price/cost/value/appraise/stats/details ITEM], means: [inventory ITEM]}
  - {id: q_produce, first: true, asked: [how_much/what sell_for/sells_for/fetch], means: [shop offers], lead: "What you grow or find fetches about a penny, and more if you make something of it."}
  - {id: q_lesson, first: true, during: [class, exam], asked: [what/whats lesson/class about, what we learning/doing/studying], means: [examine COURSE, look]}
  - {id: q_classmates, first: true, during: [class, exam], asked: [who/whos else/here this_class/class/room], means: [who here]}
  - {id: q_wrong_answer, first: true, during: [choice], asked: [there/any wrong/right/correct answer/choice/option], text: "A teacher's question has a right answer, which helps the roll that follows. So has a puzzle. Other choices only lead different ways, and `undo` takes back any of them."}
  - {id: q_ending_turn, first: true, during: [combat], asked: [how/when end/finish/skip turn, run_out/out_of/no ap], text: "`pass` ends your turn, and keeps what you have not spent for the next."}
  - {id: q_costs, first: true, during: [combat], asked: [how_much/what/why/ap cost/costs], means: [rules turns]}
  - {id: q_battlefield, first: true, during: [combat], words: [show/see/view/display/draw battlefield/grid/board/arena/field], means: [map]}
  - {id: q_how_fights_go, first: true, during: [combat], asked: [how this/combat/fighting/fights/duel/duels/battle work], text: "Each turn you spend AP on moving, attacking, spells and cards, and then they do the same. Pick a numbered option and it walks you into range. Bring them to 0 HP, or do what the line above the map says. `rules attacks` has the dice."}
  - {id: q_trading, first: true, asked: [how buy/sell/shop/purchase things/stuff/items/something/anything/i], text: "`buy` or `sell` a thing by its name, from anywhere: you walk to the shop, and it takes no time. `shop` lists the prices."}
  - {id: q_on_sale, first: true, words: [show/see what you_got/youve_got/you_have/you_sell], means: [shop]}
  - {id: q_belongings, first: true, asked: [what i own/got_on_me/have_on_me], means: [inventory]}
  - {id: q_use_for, first: true, asked: [what do_with/use_for/good_for ITEM], means: [inventory ITEM]}
  - {id: q_needed_help, first: true, during: [free], asked: [anyone/anybody/who need/needs help/hand/anything, what havent/left/else done/to_do/finished], means: [journal]}
  - {id: q_outdoors, first: true, during: [free], asked: [what/whats out_here/around_here/down_here/up_here/over_here], means: [look]}
  - {id: q_class_score, first: true, asked: [what/how_many score/mark/grade/checks did_i], means: [grades]}
  - {id: q_keeping, first: true, asked: [have_to/need_to/must/should spend/use them/points now/immediately/today, points expire/carry_over/keep], text: "Points keep. Spend them whenever you like, even just before a roll that needs them."}
  - {id: q_cast_anywhere, first: true, asked: [cast/use/do/allowed spells/magic outside/anywhere/whenever/halls/corridors/here], text: "Anywhere, and as often as you like: `cast SPELL on THING`. People mind only if it is done to them."}
  - {id: q_card_return, first: true, asked: [cards come_back/refresh/reset/expire/tomorrow/get/every_day/replenish], text: "Each card works once. At dawn any that are left go blank, and the deck deals a new hand."}
  - {id: q_term_end, first: true, asked: [when school/term/semester/year end/ends/over/finish], means: [time]}
  - {id: q_own_fear, first: true, book: teens_on_mana, asked: [fear/phobia do/mean/matter/work/affect], means: [rules fear]}
  - {id: q_what_step, first: true, during: [free, conversation], asked: [what step mean], means: [rules friends]}
  - {id: q_check_pet, first: true, words: [check_on/check_up FAMILIAR/my_pet/my_bird], means: [examine FAMILIAR]}
  - {id: q_question, first: true, during: [choice], asked: [what/whats the_question, sorry what$, can_you explain$], means: [look]}
  - {id: q_must_answer, first: true, during: [choice], asked: [have_to/must/need_to answer/choose/pick/decide], text: "You do, but there is no hurry, and `undo` takes it back."}
  - {id: q_passing, first: true, during: [combat], asked: [what if pass/wait/nothing], means: [help pass]}
  - {id: q_blows, first: true, during: [combat], asked: [my attack/damage/hit bonus/modifier/power, how/why damage work/calculated/low/little/only, how_much damage he/she/they/it], means: [rules attacks]}
  - {id: q_ails, first: true, during: [combat], asked: [wrong/happening with_me/to_me, my status/condition], means: [map]}
  - {id: q_winnings, first: true, during: [combat, confrontation], asked: [what get/win/happens if win], text: "The credit for it, which gets about, and whatever the fight was over. Anything that you gain, you are told at the end."}
  - {id: q_ellipsis, first: true, asked: [what three_dots/ellipsis/the_dots mean], during: [free, conversation], text: "An option that ends in dots leads to a further list."}
  - {id: q_features, first: true, during: [free], asked: [is_there/are_there/any combat/fighting/fights/battles], text: "There are duels, and now and then something worse. `challenge NAME` starts one, and `rules attacks` has the dice."}
  - {id: q_villain, first: true, during: [free], asked: [villain/bad_guy/antagonist/final_boss, who/there villain/bad_guy], text: "If there is one, it is for you to find out. Keep an eye on your `journal`."}
  - {id: q_conditions, first: true, asked: [what/any/my buffs/debuffs/injuries/wounds/energy/stamina/balance, what/any conditions/effects/statuses i/me/my], means: [status]}
  - {id: q_rudeness, first: true, asked: [if insult/tease/rude/mean/steal/hit/bully someone/people/somebody], text: "People remember what they see you do, and pass it on. `who` shows how they feel about you, and you can `apologise`."}
  - {id: q_talk_or_visit, first: true, asked: [difference/better talk visit], text: "`talk` is free, and a little each day warms a friendship. `visit` takes the block, and does much more."}
  - {id: q_what_to_study, first: true, asked: [what/which should/to study/revise, hardest/easiest class/course/subject], means: [grades]}
  - {id: q_look_for_clues, first: true, during: [free], asked: [any/there clues/secrets here/room], means: [examine HERE], lead: "`examine` what is listed, and `search` it for anything hidden."}
  - {id: q_this_room, first: true, during: [free], asked: [what this_room/this_area/this_building], means: [look]}
  - {id: q_repeats, first: true, during: [combat], asked: [x3/x2, what x3/x2 mean], text: "`1 x3` takes option 1 three times over, for as long as your AP last."}
  - {id: q_how_to_answer, first: true, during: [choice], asked: [how answer/choose/pick/select/respond/reply], text: "Type the number of your choice, or put it in your own words."}
  - {id: q_being_marked, first: true, during: [class], asked: [this/it test/graded/marked/count, what check NUMBER], text: "Each lesson has a few checks, and they all count towards your mark for the course. None can lose you the term, and `grades` shows how you stand."}
  - {id: q_asking_what, first: true, during: [choice], asked: [what he/she/they/teacher asking/want/ask], means: [look]}
  - {id: q_phone_a_friend, first: true, during: [class, exam], asked: [can/may ask/phone friend/classmate/neighbour], text: "Not with {teacher} watching. The answer is usually in what you have just been told."}
  - {id: q_range, first: true, book: bamomaki, asked: [what/whats range/area/pushes/jumps/slows mean, what_is_range/whats_range], text: "Those are for fights, which are played on a grid. Range is how many squares away it reaches, and area how far it spreads. A push or a jump is in squares too, and slowing takes away AP."}
  - {id: q_threads, first: true, asked: [what/whats thread/threads/open_threads], means: [journal], lead: "A thread is a piece of unfinished business: a quest, a friend's story or a mystery."}
  - {id: q_workshop, first: true, asked: [what/whats a_workshop/workshops], text: "The proper place for one craft, where its recipes are easier. `craft` takes you there."}
  - {id: q_class_work, first: true, asked: [what/whats class_work/attendance/exam_tasks], means: [rules grades]}
  - {id: q_wants_care, first: true, asked: [what/why wants_care], means: [help care]}
  - {id: q_pence, first: true, asked: [what 1p/2p/3p/4p/5p/6p/8p/9p/10p/11p/12p/pennies/penny/shilling mean/is/are, what/whats currency], text: "Prices are in pennies: 3p is three of them. `status` says how many you have."}
  - {id: q_day_off, first: true, during: [free], asked: [what do saturday/sunday/tonight/weekend/weekends/free_time/evenings/spare_time], text: "What you like. Most people `study`, `visit` a friend, `forage`, `craft` or `do` a job. The `timetable` shows what is arranged, and `hint` has a suggestion."}
  - {id: q_their_move, first: true, during: [combat, confrontation], asked: [what did_she/did_he/did_they/did_it do, how_much damage did_i/did_she/did_he/did_that, why did_i take/lose damage/hp, what hit_me], means: [journal last]}
  - {id: q_surge, first: true, during: [combat], asked: [what/whats surge], means: [rules turns]}
  - {id: q_my_number, first: true, asked: [what/whats my hp/health/essence/points/money/weight, how_much do_i_have$/is_left$/have_i_got$/have_i_left, did_i get/earn/gain points], means: [status]}
  - {id: q_my_skill, first: true, asked: [what/whats/how my healing/herbalism/farming/destruction/cooking/curses/infusion/transportation/artificing], means: [sheet]}
  - {id: q_why_class, first: true, asked: [what/whats/why class/classes point/for/give/bother/gave, how_come/why/when points only/no/more/get], text: "Classes teach spells and recipes, make your marks, and earn skill points: the more checks you pass, the more points. `rules classes` has the numbers."}
  - {id: q_before_class, first: true, asked: [know/need/bring before class/lesson, anything/this/what help/boost/improve class/grades/marks], text: "Bring yourself, and listen: the answers are usually in what the teacher has just said. What helps most is to `study` the course in a free block beforehand."}
  - {id: q_stronger_spells, first: true, asked: [how spell/spells/magic stronger/better/improve/upgrade/powerful], text: "A spell grows with the skill behind it, so `train` that. Later classes teach stronger ones, and you can `design` your own."}
  - {id: q_practising, first: true, asked: [how practice/practise spell/spells/magic], text: "A spell that you know needs no practice: `cast` it on things whenever you like. `practise` is for one that did not take in class."}
  - {id: q_cast_or_improvise, first: true, asked: [difference cast/spell improvise/improvising], text: "You `cast` a spell that you have learned. To `improvise` is to make one up for the job in hand, which takes a roll and may go wrong."}
  - {id: q_giving, first: true, asked: [how give present/gift/things/items], text: "`give` a thing `to` somebody, by name. The `shop` has a shelf of presents, and one a week is as many as counts."}
  - {id: q_food, first: true, during: [free], asked: [is_there/any/where food/snacks], text: "At mealtimes `eat` gets you a plate, for nothing. The `shop` has a few treats, and some of your `recipes` are cookery."}
  - {id: q_drama, first: true, during: [free], asked: [what/whats/any drama/tea$, who/whos is_fighting/whos_fighting/arguing/feuding], means: [who]}
  - {id: q_low_marks, first: true, asked: [get/be/can expelled/kicked_out/suspended/thrown_out], text: "Nobody is sent home. At worst you lose a block to detention, miss a chance that needs good marks, or fail a course."}
  - {id: q_own_reach, first: true, during: [combat], asked: [how_far/how_many can_i move/walk/go/run, attack/act/move/go twice/again_this_turn/more_than_once], text: "As far and as often as your AP will pay for. Each option shows its price, walking included, and `rules movement` has the rest."}
  - {id: q_how_to_hit, first: true, during: [combat], asked: [how hit/punch/hurt/strike/damage him/her/them/it], means: [help attack]}
  - {id: q_intent, first: true, during: [combat], asked: [what will_attack mean], text: "It is what they mean to do on their turn, unless you change their mind by moving, or by finishing them first."}
  - {id: q_cannot, first: true, during: [combat], asked: [why cant/cannot/wont cast/attack/move/use/reach/run], text: "Usually it is too far, or costs more AP than you have left. `more` lists all that you can do now, and trying a thing tells you what stops it."}

  # At a roll or a choice
  - {id: q_needed, first: true, during: [roll], asked: [what/whats need/dc/target/difficulty/modifier/bonus, what need roll/beat/get, what/whats that/this/it mean, how close/much/far fail/miss/off/short], means: [journal last], lead: "The die and your bonuses are added up, and have to reach the number after `against`."}
  - {id: q_roll_cost, first: true, during: [roll], book: bamomaki, asked: [what/whats/does cost/catch], means: [rules rerolls]}
  - {id: q_accepting, first: true, during: [roll], asked: [what/whats/matter accept/accepting/fail/failing happen/mean/do/if], text: "The roll stands as it fell, and the story goes on from there. It costs nothing more."}
  - {id: q_reroll, first: true, book: bamomaki, asked: [should/worth/cost/does/happens/whats/what/catch/downside reroll/rerolling], text: "A second roll is free now and costs you on the next. It is usually worth it when the odds shown are good."}
  - {id: q_matters, first: true, during: [choice], asked: [matter/difference/consequences what/which/choice/pick/choose/it/options, what this/that/these mean], text: "Each leads somewhere different, and people remember. The note beside a choice gives its cost, or what is rolled and your chance of passing. None ends the game, and `undo` takes it back."}

  # Fights
  - {id: q_foes, first: true, during: [combat, confrontation], asked: [weak/weakness/weaknesses/vulnerable/resistant/immune, what/whats/any weak/weakness/vulnerable/resistant/immune, how far/close/near/tough/strong/many_squares, can_she/can_he/can_they/can_it/will_she/will_he/will_they hit/reach/attack, how_many hits, he/she/they/it/his/her/their/its/enemy/enemies/opponent/PERSON weapon/spells/shield/life/hp/health/hurt/element/weak/weakness/far/stats/dead/doing/planning/going_to, next_to_me, am_i/in range/reach/adjacent/close_enough, how_many enemies/foes/them, which/who weakest/closest/nearest/strongest, where he/she/they/enemy], words: [size_up/size_her_up/size_him_up/size_them_up, check/scan/inspect/analyse/analyze/assess/study enemy/enemies/opponent/foe/weakness/his_health/her_health/their_health/his_hp/her_hp], means: [foes]}
  - {id: q_symbols, first: true, during: [combat], asked: [what/whats/mean/explain symbols/symbol/legend/key/icons/dots/grid/map/squares/letters, which/where me$/am_i, how read map, what_is_the$/whats_the$], means: [map], lead: "You are @, and your foes are numbers. The line under the drawing explains the rest."}
  - {id: q_own_turn, first: true, during: [combat], asked: [how_many/how_much ap/actions/moves/action_points, whose/my turn, what/which round, am_i/who/whos winning/losing], means: [map]}
  - {id: q_roll_odds, first: true, during: [roll, choice], asked: [what/whats odds/chance/chances], means: [options]}
  - {id: q_hit_chance, first: true, during: [combat], asked: [chance/chances/odds/likely hit/hitting, how_much damage do/deal/will, can_i reach], means: [options]}
  - {id: q_losing, first: true, during: [combat, confrontation], asked: [what/whats if lose/die/yield/flee/surrender/beaten, can_i/will_i die], text: "Nobody dies. If you are beaten you may lose the next block to the infirmary, which `yield` spares you, and the story goes on."}
  - {id: q_defence, first: true, book: bamomaki, asked: [what/whats/how dodge/dodging/cover/crit/crits/defence/defense do/work/mean/for/does, what_is_cover/whats_cover/whats_dodge, why hit so_hard/so_much], means: [rules attacks]}
  - {id: q_shield, first: true, book: bamomaki, asked: [what/whats/how shield do/work/mean/for/does], text: "A shield soaks up that much damage before any reaches your HP."}
  - {id: q_ground, first: true, during: [combat], asked: [what/whats/how hazard/hazards/water/terrain/movement/walk do/work/mean/is/does, water/hazard/hazards hurt/dangerous/bad/slow], means: [rules movement]}
  - {id: q_will, first: true, during: [combat], asked: [what will mean/for], means: [rules turns]}
  - {id: q_field, asked: [health/hp/hurt/winning/losing/left/far/close/near/range/where/going_to/doing/next/turn/enemy/enemies/opponent/ap], during: [combat], means: [map]}
  - {id: q_fighting, asked: [how/what fight/attack/win/should/do$], during: [combat, confrontation], means: [hint]}

  - {id: q_unknown, asked: [X], during: [choice, keyword, enrolment, confrontation], last: true, refuses: true, text: "You wonder about that, but nobody has said, and they are waiting for you. It may come clear once you have chosen."}
  - {id: q_mid_roll, asked: [X], during: [roll], last: true, means: [journal last], lead: "Here is the roll, with all that went into it. A failure costs a little, and the story goes on."}
  - {id: q_mid_fight, asked: [X], during: [combat], last: true, means: [foes], lead: "There is no time to go into that: `rules attacks` and `rules turns` have the details. This is how things stand."}
  - {id: q_that, asked: [what that/this mean], during: [free], last: true, text: "Ask about any word of it by name, such as `what is essence`. `help` lists the commands, and `rules` the rules."}
  - {id: q_have, asked: [do_i_have/have_i_got/do_i_own], last: true, means: [inventory], lead: "Not unless it is here."}
  - {id: q_is_there, asked: [is_there/are_there/^any/^anything], during: [free], last: true, refuses: true, text: "None that you have seen or heard of. `look` shows what is here, `map` what each place is for, and `do` what there is to be done."}
  - {id: q_when, asked: [when/whens], during: [free], last: true, means: [journal]}
  - {id: q_where, asked: [where/wheres], during: [free], last: true, refuses: true, text: "You have not come across that, and nobody has told you where it might be. `map` lists the places, and `who` the people."}
  - {id: q_who, asked: [who/whos/whose], during: [free], last: true, refuses: true, text: "You do not know who, and nobody has told you yet. It is the sort of thing to `ask` somebody; `who here` says who is about."}
  - {id: q_why, asked: [why], during: [free], last: true, refuses: true, text: "You wonder why, but nobody has told you. A good deal here goes unexplained until you `ask` the right person."}
  - {id: q_anything, asked: [X], last: true, refuses: true, text: "You wonder about that, but nobody has told you yet. Somebody may know: `ask NAME about` it. `journal` has what you have found out so far."}

phrases:
  - {id: what_like, during: [free], typed: [what is X like], means: [who X], quiet: true}
  - {id: in_here, during: [free], typed: [what is in here, what is in this room/place], means: [look]}
  - {id: more_closely, typed: [X more closely/carefully, X in (more) detail, X up close], means: [X]}

word_lists:
  - {id: exclaimed, kind: empty, words: [ow, ouch, bro, bruh, dude, yo, btw, omg, huh, gosh, goodness, closely]}
  - {id: lead_in, kind: question, words: [will this, will that, will he, will she, will they, will my, whys, whatve, whatd, whatll, whatre, whered, howd, whod, wait what, wait whats, wait how, wait why, wait who, wait where, wait is, wait do i, wait can, wait did, do crops, do plants, do the plants, whereabouts, do spells, do cards, do classes, do items]}
