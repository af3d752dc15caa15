# Words that stand in for one another when an option is put in other words. An entry's id is the first of its words.
# `near` words only suggest the option. `_` joins a phrase, whose last word may come later: wear (her) out.
thesaurus:
  # Moving
  - {id: go, words: went gone, near: walk move head leave travel proceed come step}
  - {id: walk, words: stroll march wander stride amble pace on_foot, near: go step wade cross}
  - {id: run, words: ran sprint dash race rush jog hurry bolt, near: flee quick chase}
  - {id: leave, words: depart not_my_problem exit go_away walk_away walk_off get_out withdraw clear_off move_along,
     near: go goodbye bye flee retreat away abandon going, opposite: stay}
  - {id: flee, words: escape run_away run_off leg_it scarper run_for_it make_a_run get_away, near: run leave retreat,
     opposite: stay}
  - {id: retreat, words: back_away back_off back_out step_back stand_back fall_back drop_back stand_clear keep_back,
     near: leave withdraw flee}
  - {id: stay, words: remain stay_put stick_around linger, near: wait keep sit stand still, opposite: [leave, flee]}
  - {id: wait, words: hang_on hold_on be_patient bide sit_tight do_nothing,
     near: stay pause until later patience patient let still}
  - {id: still, words: motionless freeze keep_still stay_still stand_still sit_still lie_still hold_still dont_move,
     near: stay wait calm quiet}
  - {id: come, words: came arrive, near: approach go}
  - {id: return, words: go_back come_back head_back run_back, near: back again home}
  - {id: enter, words: go_in get_in step_in walk_in go_inside come_in climb_in, near: inside join}
  - {id: follow, words: go_after trail tail shadow pursue chase run_after, near: track after}
  - {id: lead, words: lead_on guide take_the_lead, near: steer first}
  - {id: climb, words: go_up climb_up scale clamber ascend shin, near: up ladder mount, opposite: descend}
  - {id: descend, words: go_down come_down get_down climb_down, near: down lower sink fall, opposite: climb}
  - {id: jump, words: leap spring hop vault bound, near: dive plunge}
  - {id: dive, words: plunge dive_in plunge_in jump_in, near: jump swim}
  - {id: swim, words: swam, near: paddle dive wade float}
  - {id: crawl, words: wriggle squirm squeeze hands_and_knees, near: creep slither walk}
  - {id: sneak, words: creep tiptoe slip slink snuck sidle smuggle, near: secretly quietly hide unnoticed sly}
  - {id: hide, words: hid hidden conceal stash out_of_sight cover_up,
     near: vanish disguise sneak unnoticed invisible behind cover secret, opposite: [reveal, show]}
  - {id: vanish, words: disappear invisible turn_invisible go_invisible, near: hide gone}
  - {id: crouch, words: duck squat kneel stoop crouch_down duck_down bend, near: low down}
  - {id: dodge, words: evade sidestep swerve out_of_the_way get_out_of_the_way, near: duck avoid}
  - {id: sit, words: sat sit_down take_a_seat, near: seat chair bench rest}
  - {id: stand, words: stood stand_up get_up, near: rise stay}
  - {id: lie, words: lie_down lie_flat, near: lay flat}
  - {id: turn, words: spin rotate twist swivel turn_round turn_around spin_round spin_around whirl, near: wheel round}
  - {id: cross, words: go_across go_over walk_across get_across, near: across travel ford}
  - {id: travel, words: teleport transport, near: cross across send go}
  - {id: fall, words: fell fallen tumble topple, near: drop trip sink slip}
  - {id: sink, words: sank sunk submerge, near: drown down dip}
  - {id: float, words: hover levitate drift, near: fly lift rise}
  - {id: fly, words: flew flight soar, near: float wing}
  - {id: continue, words: go_on carry_on keep_going go_ahead press_on keep_on proceed, near: keep begin, opposite: stop}
  - {id: begin, words: start commence set_off get_going, near: first, opposite: [stop, finish]}
  - {id: stop, words: halt cease quit, near: end block prevent hold jam still finish, opposite: [continue, begin]}
  - {id: finish, words: complete end finish_off, near: last stop, opposite: begin}
  - {id: hurry, words: quick fast rapid swift speed hasty, near: run rush soon, opposite: slow}
  - {id: slow, words: gradual unhurried leisurely, near: careful gentle, opposite: hurry}

  # Handling
  - {id: take, words: took taken grab seize snatch,
     near: get pick_up fetch collect catch keep pocket accept hold borrow steal reach, opposite: [give, give_back]}
  - {id: fetch, words: get bring retrieve collect brought go_get go_and_get get_back,
     near: take carry grab find reach recover}
  - {id: catch, words: caught grab trap capture, near: take hold stop net intercept}
  - {id: reach, words: reach_for reach_in stretch, near: grab get take touch}
  - {id: hold, words: held grip clutch grasp hold_on hang_on cling clasp, near: keep carry steady take support hug,
     opposite: release}
  - {id: release, words: let_go free set_free unstick unstuck liberate let_out, near: loose drop freedom untie,
     opposite: [hold, tie]}
  - {id: carry, words: lug haul cart bear, near: bring take lift hold drag}
  - {id: lift, words: raise hoist pick_up lift_up heave, near: carry levitate up float, opposite: lower}
  - {id: lower, words: let_down put_down set_down, near: drop down, opposite: lift}
  - {id: drop, words: let_fall, near: lower release put_down spill}
  - {id: put, words: place set lay stick pop, near: add leave stuff hang drop tuck throw}
  - {id: put_back, words: replace return, near: give_back restore}
  - {id: give, words: gave given hand pass hand_over donate present, near: offer lend share pay feed send,
     opposite: [take, keep, steal]}
  - {id: give_back, words: hand_back return swap_back pay_back, near: refund repay refuse, opposite: [take, keep]}
  - {id: offer, words: volunteer propose, near: give suggest promise}
  - {id: lend, words: lent loan, near: give borrow share}
  - {id: borrow, near: take lend loan use}
  - {id: keep, words: kept pocket retain hang_on_to hold_on_to, near: take save hold have,
     opposite: [give, give_back, sell]}
  - {id: steal, words: stole stolen nick pinch swipe pickpocket pilfer rob nab, near: take thief pocket, opposite: give}
  - {id: swap, words: switch exchange trade, near: change replace barter}
  - {id: share, words: split divide go_halves share_out, near: cut give half slice}
  - {id: send, words: sent post mail dispatch, near: deliver give pass}
  - {id: throw, words: threw thrown toss chuck hurl fling lob sling, near: skim pitch shoot}
  - {id: push, words: shove nudge barge, near: press force move, opposite: pull}
  - {id: pull, words: tug yank drag haul heave reel, near: draw pluck, opposite: push}
  - {id: remove, words: take_out pull_out get_out take_off take_away extract draw_off draw_out pull_off get_rid,
     near: take pull out off clear absorb drain, opposite: add}
  - {id: add, words: put_in pour_in, near: mix put include more, opposite: remove}
  - {id: mix, words: stir blend combine stir_in mix_in, near: add}
  - {id: pour, words: tip spill, near: water empty fill splash}
  - {id: fill, words: top_up fill_up refill, near: pour load, opposite: empty}
  - {id: empty, words: drain tip_out turn_out bail, near: pour ladle, opposite: fill}
  - {id: open, words: unlock unfasten undo open_up, near: force prise, opposite: shut}
  - {id: shut, words: close seal, near: lock block plug, opposite: open}
  - {id: block, words: jam plug bung wedge obstruct, near: stop shut stand_in_the_way way}
  - {id: prop, words: prop_up support shore shore_up brace hold_up, near: steady strengthen}
  - {id: tie, words: bind knot fasten lash tether tie_up, near: pin rope splice stitch hold root stick, opposite: untie}
  - {id: untie, words: unpick undo unravel loosen slacken unfasten, near: ease free loose, opposite: [tie, tighten]}
  - {id: tighten, near: tight, opposite: untie}
  - {id: pin, words: in_place pin_down nail tack, near: bind hold fix needle}
  - {id: sew, words: stitch darn tack, near: mend thread needle}
  - {id: cut, words: slice chop snip trim saw_off saw_through saw_up cut_up, near: split carve}
  - {id: carve, words: engrave etch inscribe, near: cut write scratch}
  - {id: prick, words: stab poke pierce jab puncture stick_pin stick_needle, near: pin prod burst pop needle}
  - {id: burst, words: pop puncture, near: break prick}
  - {id: break, words: broke broken smash shatter crack snap wreck destroy bust break_down,
     near: force split damage kick, opposite: mend}
  - {id: mend, words: fix repair patch make_good put_right reassemble put_together put_back_together patch_up,
     near: heal seal restore close caulk splice stitch, opposite: break}
  - {id: make, words: made create build produce construct conjure, near: craft invent form}
  - {id: change, words: alter transform modify adjust reshape shape, near: swap turn rewrite edit}
  - {id: move, words: shift budge move_up move_over scoot scoot_over scooch shove_up budge_up, near: push carry go}
  - {id: touch, words: feel pat stroke pet, near: tap hand palm rub}
  - {id: rub, words: scrub wipe polish, near: clean scrape scratch}
  - {id: scratch, words: scrape, near: rub itch}
  - {id: wash, words: clean wash_up rinse mop sweep sweep_up tidy tidy_up clean_up, near: scrub bath wipe soap}
  - {id: wear, words: put_on try_on don dress, near: coat}
  - {id: wrap, words: wrap_up bundle swaddle, near: cover}
  - {id: cover, near: wrap hide protect smother}
  - {id: flick, words: brush swat flick_away flick_off brush_off brush_away shake_off, near: knock shoo}
  - {id: shake, words: rattle jiggle wobble, near: wave}
  - {id: dig, words: dug excavate burrow, near: spade shovel}
  - {id: plant, words: sow plant_out, near: grow bury seed}
  - {id: grow, words: grew grown sprout, near: bigger root flower plant taller, opposite: shrink}
  - {id: shrink, words: shrank shrunk shrivel, near: smaller shorter, opposite: grow}
  - {id: soak, words: drench wet douse dampen damp splash sprinkle drown spray, near: water pour puddle rain flood,
     opposite: dry}
  - {id: dry, words: dry_out dry_off, near: towel dryness, opposite: soak}
  - {id: extinguish, words: douse put_out turn_off switch_off blow_out snuff quench smother turn_down,
     near: off out dim, opposite: burn}
  - {id: burn, words: burnt fireball firebolt incinerate on_fire set_fire ignite set_alight scorch singe char, near: fire flame heat melt,
     opposite: extinguish}
  - {id: heat, words: warm warmth hot heat_up warm_up, near: burn fire boil cook melt roast, opposite: cold}
  - {id: boil, words: bubble simmer, near: heat cook hot brew}
  - {id: cook, words: bake roast fry brew, near: heat boil make}
  - {id: cold, words: cool chill chilly freeze frozen icy ice frost cool_down, opposite: heat}
  - {id: light, words: shine glow illuminate brighten light_up bright, near: lamp lantern candle torch daylight sun,
     opposite: dark}
  - {id: weigh, words: weight, near: scale balance heavy measure}
  - {id: measure, near: ruler weigh count size}
  - {id: count, words: add_up tally total, near: number sum}
  - {id: label, words: tag, near: name mark list catalogue}
  - {id: ring, words: rang rung chime, near: bell}
  - {id: knock, words: rap tap bang, near: hit}
  - {id: shoot, words: shot fire blast zap, near: throw}
  - {id: hit, words: strike punch whack smack thump bash slap clobber wallop, near: attack kick beat knock fight}
  - {id: kick, words: boot, near: hit stamp}
  - {id: stamp, words: step_on tread stomp trample stand_on, near: kick foot}
  - {id: fight, words: fought attack battle take_on duel spar tackle bring_it_on,
     near: hit charge challenge wrestle beat head_on punch, opposite: yield}
  - {id: charge, words: rush head_on go_for, near: attack fight run}
  - {id: yield, words: give_up give_in surrender concede forfeit back_down let_win give_the_bout, near: lose quit,
     opposite: fight}
  - {id: outlast, words: wear_out wear_down tire tire_out exhaust endure hold_out, near: wait last stamina}
  - {id: protect, words: guard shield defend cover ward, near: save block safe safety barrier}
  - {id: save, words: rescue, near: protect help safety keep}
  - {id: help, words: assist aid help_out give_a_hand lend_a_hand, near: support save hold}
  - {id: heal, words: cure treat nurse, near: mend fix bandage}
  - {id: eat, words: ate eaten swallow gobble scoff devour munch, near: bite taste chew have}
  - {id: taste, words: lick sip nibble, near: eat bite try}
  - {id: drink, words: drank gulp swig, near: sip}
  - {id: smell, words: sniff whiff scent, near: nose}
  - {id: sleep, words: slept asleep nap doze snooze go_to_sleep, near: rest bed lie, opposite: wake}
  - {id: wake, words: woke awake wake_up rouse, opposite: sleep}
  - {id: rest, words: relax take_a_break, near: sleep sit stop}
  - {id: practise, words: practice rehearse drill training, near: train try}
  - {id: use, words: used, near: try}
  - {id: cast, words: magic spell enchant, near: wand charm}
  - {id: dispel, words: undo_magic unspell, near: undo remove cancel erase}
  - {id: erase, words: rub_out cross_out strike_out delete wipe wipe_off scratch_out, near: remove}
  - {id: pay, words: paid pay_up cough_up settle_up, near: money penny buy give bribe fee fine, opposite: refuse}
  - {id: buy, words: bought purchase buy_up, near: pay, opposite: sell}
  - {id: sell, words: sold auction flog, near: hire rent trade, opposite: [buy, keep]}
  - {id: hire, words: rent hire_out, near: borrow lend sell}
  - {id: haggle, words: bargain negotiate barter beat_down, near: cheaper price discount deal expensive half counteroffer}
  - {id: bet, words: wager gamble, near: risk}
  - {id: lure, words: tempt coax entice bait bribe, near: persuade draw}

  # Noticing and thinking
  - {id: look, words: see saw seen view glance gaze stare peek peer peep,
     near: watch examine check search inspect study face}
  - {id: examine,
     words: inspect check study investigate look_over check_over check_out go_over go_through scrutinise analyse,
     near: look test search read review}
  - {id: watch, words: observe keep_an_eye spy, near: look study see}
  - {id: lookout, words: keep_watch keep_lookout stand_guard sentry on_guard, near: watch guard}
  - {id: search, words: look_for hunt seek rummage look_through, near: find look examine dowse}
  - {id: find, words: found locate discover track_down, near: search reveal identify spot}
  - {id: reveal, words: uncover expose detect, near: show find, opposite: hide}
  - {id: listen, words: hear heard eavesdrop overhear, near: ear sound noise}
  - {id: read, words: skim peruse, near: study look decode book}
  - {id: decode, words: decipher translate puzzle_out, near: read legible}
  - {id: work_out, words: figure_out calculate solve deduce find_out puzzle_out, near: think guess reason}
  - {id: guess, words: estimate, near: work_out}
  - {id: think, words: thought consider ponder, near: reckon}
  - {id: learn, words: learnt memorise, near: study read}
  - {id: teach, words: taught tutor coach instruct, near: explain show help lesson}
  - {id: test, words: try_out trial, near: check try examine}
  - {id: research, words: look_up, near: read book check}
  - {id: remember, words: recall memory, near: remind}
  - {id: foresee, words: predict look_ahead future, near: ahead}
  - {id: choose, words: pick select chose, near: take decide}
  - {id: ignore, words: not_my_problem shrug_off disregard take_no_notice pay_no_attention let_it_go let_it_be leave_alone rise_above,
     near: leave nothing skip let}
  - {id: trust, words: believe faith rely, near: hope}
  - {id: luck, words: lucky fluke chance hope_for_the_best fingers_crossed, near: hope}

  # Speaking
  - {id: say, words: said tell told state mention point_out announce inform remark declare,
     near: explain speak talk answer claim suggest report}
  - {id: talk, words: speak spoke chat converse have_a_word, near: say tell ask persuade}
  - {id: ask, words: enquire inquire question query request, near: beg interview}
  - {id: answer, words: reply respond, near: say}
  - {id: shout, words: yell scream cry call_out holler bellow shriek call, near: loud louder, opposite: whisper}
  - {id: whisper, words: murmur mutter, near: quiet, opposite: shout}
  - {id: sing, words: sang sung hum, near: song chorus tune}
  - {id: explain, words: describe clarify, near: tell say teach show}
  - {id: suggest, words: propose recommend advise, near: say offer hint}
  - {id: persuade, words: convince talk_into talk_round urge sway, near: coax beg reason talk}
  - {id: order, words: command demand insist, near: tell make}
  - {id: promise, words: swear swore vow give_my_word, near: oath word agree}
  - {id: agree, words: accept, near: yes promise side, opposite: [refuse, argue]}
  - {id: refuse, words: decline turn_down reject no_thanks no_way rather_not ill_be_fine, near: deny, opposite: [agree, pay]}
  - {id: argue, words: dispute object protest disagree challenge complain, near: quarrel, opposite: agree}
  - {id: admit, words: confess own_up come_clean, near: truth honest apologise blame, opposite: [deny, fib]}
  - {id: deny, near: fib refuse never, opposite: admit}
  - {id: fib, words: lie lied bluff pretend fake make_up invent feign, near: trick story claim deny illusion excuse,
     opposite: [admit, truth]}
  - {id: truth, words: true come_clean honest truthful frank blunt, near: real admit exactly straight, opposite: fib}
  - {id: apologise, words: apologize sorry apology make_peace, near: admit peace}
  - {id: thank, words: grateful, near: thanks}
  - {id: praise, words: compliment admire flatter congratulate well_done,
     near: earn impressed good brilliant earned proud neat amazing lovely beautiful impressive}
  - {id: comfort, words: console reassure cheer cheer_up sympathise kind, near: calm hug nice poor}
  - {id: calm, words: soothe settle calm_down settle_down pacify, near: steady quiet comfort relax still}
  - {id: joke, words: funny jest kid, near: laugh tease silly}
  - {id: laugh, words: giggle chuckle, near: smile joke}
  - {id: tease, words: mock taunt make_fun insult, near: joke}
  - {id: accuse, words: blame, near: name charge suspect}
  - {id: report, words: tell_on snitch grass turn_in, near: tell}
  - {id: warn, words: caution alert, near: tell}
  - {id: threaten, words: intimidate, near: frighten}
  - {id: frighten, words: scare fright startle terrify spook boo, near: fear afraid}
  - {id: fear, words: afraid scared frightened terrified fright, near: nervous nerve panic worry}
  - {id: write, words: wrote written write_down jot note take_notes record take_down, near: copy sign log letter}
  - {id: copy, words: copy_out duplicate, near: write imitate}
  - {id: imitate, words: mimic impersonate impression, near: copy voice retaliate revenge two_can_play}
  - {id: draw, words: drew sketch, near: diagram picture}
  - {id: show, words: demonstrate display, near: reveal prove, opposite: hide}
  - {id: greet, words: hello hi good_afternoon good_morning, near: wish introduce}
  - {id: goodbye, words: bye farewell have_to_go must_go got_to_go gotta_go be_off be_going, near: leave going}
  - {id: silence, words: silent say_nothing keep_quiet stay_quiet shut_up hush, near: quiet secret nothing}
  - {id: disguise, words: camouflage, near: hide illusion costume}
  - {id: distract, words: divert stall hold_up keep_talking, near: delay}
  - {id: let, words: allow permit, near: leave}
  - {id: join, words: join_in take_part sit_in, near: enter together}
  - {id: win, words: won beat defeat, near: victory, opposite: lose}
  - {id: lose, words: lost, near: missing fail, opposite: [win, find]}

  - {id: publish, words: print, near: run write}

  # What a choice is rolled with
  - {id: diplomacy, words: persuasion charisma diplomatic, near: persuade convince negotiate charm reason sweet_talk}
  - {id: strength, words: athletics brute_force muscle, near: force strong}
  - {id: dexterity, words: acrobatics agility dex sleight_of_hand, near: nimble}
  - {id: intellect, words: intelligence arcana logic, near: brain}

  # Qualities and amounts
  - {id: big, words: large great huge enormous giant massive tremendous, near: tall heavy size roomy, opposite: small}
  - {id: small, words: little tiny wee mini, near: short slight, opposite: big}
  - {id: tall, words: high height, near: big long, opposite: short}
  - {id: short, words: low, near: small, opposite: [tall, long]}
  - {id: long, words: lengthy, opposite: short}
  - {id: heavy, words: weighty, near: weight big}
  - {id: strong, words: powerful strength mighty tough, near: force fighter sporty athletic, opposite: weak}
  - {id: weak, words: feeble, opposite: strong}
  - {id: dark, words: darkness black gloom dim midnight, near: night shadow, opposite: light}
  - {id: old, words: ancient aged age elderly, opposite: new}
  - {id: new, words: fresh young, opposite: old}
  - {id: alive, words: living live growing, near: life, opposite: dead}
  - {id: dead, words: die died lifeless, near: ghost, opposite: alive}
  - {id: good, words: great fine nice lovely splendid brilliant excellent wonderful amazing awesome fantastic,
     near: best better well impressed, opposite: bad}
  - {id: bad, words: awful terrible dreadful horrible nasty rubbish, near: worse worst poor wrong, opposite: good}
  - {id: right, words: correct, near: true, opposite: wrong}
  - {id: mistake, words: error fault flaw blunder slip_up, near: wrong}
  - {id: wrong, words: incorrect false, near: mistake, opposite: right}
  - {id: clever, words: smart bright intelligent brainy genius, near: brilliant bookish bookworm nerd textbook}
  - {id: silly, words: stupid daft foolish fool dumb, near: nonsense}
  - {id: careful, words: cautious gentle gently, near: slow properly, opposite: careless}
  - {id: careless, words: carelessness clumsy, near: accident, opposite: careful}
  - {id: quiet, words: soft softly, near: silence whisper secretly, opposite: loud}
  - {id: loud, words: aloud noisy, near: shout, opposite: quiet}
  - {id: secret, words: secretly private on_the_sly, near: quiet hide sneak}
  - {id: safe, words: safety protected covered, opposite: dangerous}
  - {id: dangerous, words: risky unsafe, near: danger, opposite: safe}
  - {id: angry, words: cross furious mad temper annoyed, near: rage}
  - {id: sad, words: unhappy upset miserable, near: cry homesick, opposite: happy}
  - {id: happy, words: glad pleased cheerful, near: enjoy, opposite: sad}
  - {id: tired, words: sleepy exhausted weary, near: rest}
  - {id: hurt, words: pain injury wound sore ache injured, near: bruise}
  - {id: blur, words: blurry fuzzy hazy, near: fog}
  - {id: same, words: identical equal unchanged alike, near: again, opposite: different}
  - {id: different, words: another other, near: else new, opposite: same}
  - {id: all, words: everything every whole entire the_lot, opposite: none}
  - {id: none, words: nothing zero nought nil, opposite: all}
  - {id: nobody, words: no_one noone, near: none}
  - {id: most, words: mostly nearly_all almost_all, near: lot}
  - {id: lot, words: loads plenty heaps tons, near: much many, opposite: few}
  - {id: few, words: a_bit a_little, near: some less, opposite: lot}
  - {id: more, words: extra additional, near: another again, opposite: less}
  - {id: less, words: fewer not_as_much, opposite: more}
  - {id: twice, words: double two_times, near: two again}
  - {id: both, words: pair, near: two together}
  - {id: forever, words: for_life for_good always permanently, near: life}
  - {id: now, words: immediately at_once right_away straight_away, near: quick, opposite: later}
  - {id: later, words: afterwards another_time, near: tomorrow next wait, opposite: now}
  - {id: tomorrow, words: next_day, near: morning later}
  - {id: until, words: till til, near: before}
  - {id: when, words: whenever, near: once}
  - {id: minute, near: sixty second}
  - {id: evening, words: tonight, near: night}
  - {id: self, words: myself yourself me mine yours, near: own}
  - {id: deserve, words: earn, near: worth}
  - {id: dunno, words: dont_know no_idea no_clue idk not_sure faintest_idea no_telling cant_tell who_knows,
     near: unsure}

  # Where
  - {id: above, words: overhead up upward upwards over, near: top high ceiling roof, opposite: below}
  - {id: below, words: under beneath underneath down, near: bottom floor, opposite: above}
  - {id: inside, words: within, near: in middle, opposite: outside}
  - {id: outside, words: outdoors, near: out, opposite: inside}
  - {id: front, words: ahead in_front forward, near: facing straight, opposite: behind}
  - {id: behind, words: rear, near: back, opposite: front}
  - {id: beside, words: next_to alongside near, near: side by}
  - {id: side, words: sideways, near: edge flank}
  - {id: round, words: around, near: circle}
  - {id: everywhere, words: widespread all_over, near: scattered}
  - {id: away, words: off}

  # People and things
  - {id: teacher, words: professor tutor staff grown_up adult, near: provost nurse}
  - {id: neighbour, words: neighbor classmate partner, near: friend}
  - {id: friend, words: pal mate buddy chum, near: neighbour}
  - {id: ghost, words: spirit spook phantom, near: dead}
  - {id: thief, words: burglar robber culprit crook, near: steal criminal}
  - {id: mother, words: mum mom mummy, near: parent home}
  - {id: father, words: dad daddy, near: parent home}
  - {id: money, words: cash coin,
     near: penny pennies pence twopence threepence fourpence fivepence sixpence eightpence shilling price fee toll}
  - {id: ceiling, words: roof, near: rafter beam overhead above}
  - {id: floor, words: ground, near: boards down}
  - {id: window, words: pane windowpane, near: glass}
  - {id: door, words: doorway, near: gate hatch}
  - {id: stairs, words: staircase steps, near: upstairs downstairs}
  - {id: pipe, words: plumbing drain downpipe, near: tube tap}
  - {id: hole, words: gap opening, near: crack leak}
  - {id: rope, words: line cord string, near: thread}
  - {id: pole, words: stick rod staff}
  - {id: bucket, words: pail, near: can}
  - {id: box, words: crate chest case, near: trunk tin}
  - {id: bag, words: sack satchel pack backpack rucksack, near: pocket}
  - {id: jar, words: pot, near: jug bottle}
  - {id: pan, words: saucepan pot cauldron, near: kettle}
  - {id: cup, words: mug, near: glass}
  - {id: plate, words: dish, near: bowl}
  - {id: fire, words: flame burner blaze, near: heat stove burn}
  - {id: stove, words: oven cooker range, near: fire}
  - {id: lamp, words: lantern torch, near: light candle}
  - {id: sun, words: sunlight sunshine daylight, near: light day}
  - {id: fog, words: mist haze, near: cloud}
  - {id: wind, words: breeze gale gust draught draft, near: air}
  - {id: rain, words: downpour shower drizzle, near: water weather cloud}
  - {id: water, near: wet puddle sea rain}
  - {id: sea, words: ocean, near: tide water wave}
  - {id: stone, words: rock pebble, near: boulder brick}
  - {id: mud, words: dirt muck, near: soil}
  - {id: compost, near: heap rubbish bin}
  - {id: flower, near: weed herb plant dandelion thistle chickweed cress}
  - {id: potato, words: spud tater}
  - {id: food, words: meal grub, near: dinner lunch supper breakfast}
  - {id: sweet, words: toffee candy, near: sugar}
  - {id: cake, near: bun pudding pie}
  - {id: fish, near: sardine herring cod haddock eel}
  - {id: horse, words: pony, near: mare}
  - {id: cow, words: cattle, near: calf}
  - {id: sheep, near: ewe ram lamb}
  - {id: hen, words: chicken, near: bird}
  - {id: toad, words: frog}
  - {id: bird, near: gull jackdaw heron goose grebe crow}
  - {id: bug, words: insect, near: beetle louse moth}
  - {id: mouse, words: mice, near: rat}
  - {id: coat, words: jacket oilskin raincoat, near: cloak}
  - {id: hat, words: cap, near: hood}
  - {id: boot, words: shoe}
  - {id: handkerchief, words: hanky hankie tissue, near: cloth rag}
  - {id: foot, words: feet, near: toe leg ankle}
  - {id: leg, near: shin knee foot ankle}
  - {id: hand, words: palm fist, near: finger thumb arm}
  - {id: finger, near: thumb hand}
  - {id: tooth, words: teeth, near: bite}
  - {id: book, words: volume, near: page}
  - {id: letter, words: note message, near: card post}
  - {id: paper, words: page sheet, near: wrapper form}
  - {id: story, words: tale yarn anecdote}
  - {id: speech, near: talk words}
  - {id: pen, words: pencil, near: chalk}
  - {id: tool, words: spanner wrench, near: hammer}
  - {id: piece, words: bit part fragment scrap, near: slice}
  - {id: queue, words: line}
  - {id: ladder, near: steps}
  - {id: photograph, words: photo picture, near: portrait}
  - {id: marry, words: wedding marriage}
  - {id: task, words: job work chore}
  - {id: exam, words: test}
  - {id: mystery, words: case crime detective, near: thief investigate clue}
  - {id: duel, words: duelling dueling duellist, near: fight cup champion bout tournament}
  - {id: heights, words: high_places, near: high fall}
  - {id: girl, words: female}
  - {id: boy, words: male man}
  - {id: gram, words: g gramme}
  - {id: kilo, words: kg kilogram}
  - {id: animal, words: creature beast, near: pet fur}
  - {id: diligent, near: careful sensible safe proper hard patient}
  - {id: show_off, words: boast, near: flashy impress bold daring}
  - {id: snoop, words: pry nosy, near: spy eavesdrop poke}
  - {id: marks, words: grade score, near: rankings}
  - {id: beginner, near: easy easiest recommend choice}
  - {id: how, words: howd}
  - {id: someone, words: somebody}
  - {id: overtake, near: pass beat}
  - {id: break_up, words: separate intervene, near: between stop}
  - {id: pupil, words: student, near: child kid}
  - {id: everyone, words: everybody, near: class all people}
  - {id: colour, words: color shade hue}
  - {id: cannot, words: cant unable}
  - {id: cloth, words: flannel rag, near: towel}
  - {id: woman, words: lady}
  - {id: towards, words: toward}

  # Numbers
  - {id: one, words: 1}
  - {id: two, words: 2}
  - {id: three, words: 3}
  - {id: four, words: 4}
  - {id: five, words: 5}
  - {id: six, words: 6}
  - {id: seven, words: 7}
  - {id: eight, words: 8}
  - {id: nine, words: 9}
  - {id: ten, words: 10}
  - {id: eleven, words: 11}
  - {id: twelve, words: 12}
  - {id: twenty, words: 20}
  - {id: thirty, words: 30}
  - {id: forty, words: 40}
  - {id: fifty, words: 50}
  - {id: sixty, words: 60}
  - {id: ninety, words: 90}
  - {id: hundred, words: 100}
