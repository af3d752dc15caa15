# Default answers for the verbs that change nothing. A command of the game's own comes first, then any `responses`.
campaign:
  scenery:
    floor, ground, underfoot: Worn by a great many feet, most of them late.
    ceiling, roof, sky, clouds, sun: You look up until your neck objects. Nothing is about to land on you.
    walls, wall, corner: They have been leaned on a good deal.
    door, doors, doorway, stairs:
      text: "The way to somewhere else. `exits` says where."
      responses: {open: "Nothing stops you. `exits` says where you could go."}
    window, windows, view: The weather is going on out there without you.
    hands, hand, fingers: Inky already.
    feet, shoes, boots: They have got you this far.
    clothes, uniform, robes, coat: Bought to be grown into.

verbs:
  # The senses
  - id: examine
    sense: true
    describes: true
    thing:
      - You give {thing} a second look.
      - You look again at {thing}.
      - You pay {thing} some attention.
  - {id: read, also: [peruse, browse, skim, look up, flip through, flick through, leaf through, thumb through, page through, skim through, read through, decipher, translate], alone: "You read whatever is nearest, twice. For reading that counts, `study` a course."}
  - id: smell
    sense: true
    also: [sniff, inhale, whiff, breath, breathe, breathe in]
    alone: ["Chalk, wet wool and, a long way off, dinner.", "It smells of school. By half term, so will you."]
    thing: ["You sniff {thing}. Mostly you get school.", "You put your nose to {thing} and learn nothing that your eyes had missed."]
    person: ["{who} smells of soap and ink, and takes a step back."]
    me: [You could go another day.]
  - id: listen
    sense: true
    also: [hear, eavesdrop, overhear]
    anything: true
    alone: ["A door, some feet, and somebody a long way off being told not to run.", "You hold your breath. The building ticks and settles."]
    thing: ["You bend an ear to {thing}, and hear mainly your ear."]
    person: ["You listen. {who} is saying nothing that you could use, but might if you were to `talk`."]
    me: [Your stomach has a point to raise.]
  - id: touch
    also: [feel, pat, stroke, poke, prod, tap, pet, tickle, handle, boop, scritch, run my hand over, run my hand along, run my fingers over, run my fingers along]
    thing: ["You lay a hand on {thing}, and take it off before anybody says to.", "You touch {thing}, as a great many pupils have before you."]
    person: ["{who} looks at your hand until you take it away."]
    me: [All present.]
  - id: taste
    also: [lick, bite, chew, nibble, sip]
    thing: ["You try {thing} with the tip of your tongue. You have had worse, at lunch.", "One lick of {thing} settles the question."]
    person: [There is a school rule about that. It is one of the early ones.]
  - id: search
    also: [look under, look behind, look beneath, look inside, look in, rummage, rummage in, rifle, reach into, reach in, feel inside, dig in, dig through, check under, loot, raid, ransack, scour, sift through, root through, poke through, rummage through, rifle through, comb, probe, frisk]
    alone: ["You cast about. `look` lists what would repay a proper `search`."]
    thing: ["You go over {thing} and come away with some fluff.", "Nothing is hidden about {thing}, unless it is hidden very well."]
    person: ["{who} would notice."]
    me: ["You find what `inventory` says you will."]
  - {id: measure, also: [compare, estimate], thing: ["You make {thing} about the size that it looks."], person: ["{who} comes up to about where you expected."], me: [No taller than this morning.]}
  - {id: spy, also: [stalk, shadow, keep an eye on], person: ["You watch {who} from behind nothing very much, until {who.they} {waves/wave}."], thing: ["You keep an eye on {thing}. It behaves."]}
  - {id: count, thing: ["You count {thing} twice and get two answers."], alone: ["You get to a hundred. Nobody was hiding."], anything: true}

  # Handling things
  - id: take
    also: [get, grab, pick up, carry, collect, pocket, fetch, remove, pick, snatch, snag, yoink, pluck, scoop up, nab]
    thing: ["You think of explaining {thing} at bag inspection, and leave well alone.", "The school has counted {thing}, and would count again."]
    carried: [You have that already.]
    person: ["{who} has other plans."]
  - {id: steal, also: [nick, pinch, rob, pickpocket, swipe, pilfer, filch], thing: ["You picture the assembly about {thing}, and put your hands in your pockets."], person: ["{who} has about as much as you, and knows where you sleep."], carried: [It is yours already.]}
  - {id: drop, also: [put down, discard, throw away, throw out], thing: ["You are not holding {thing}."], carried: ["Dropped things go to Lost Property and are not heard of again. In free time you can `stow` it in your trunk."]}
  - {id: put, also: [insert, place, hang, hang up, pin, pin up], thing: ["You look {thing} over, and decide to leave everything where it is."], carried: ["You try {thing} there, and take it back before somebody tidies it. `use ITEM on THING` is for trying in earnest."]}
  - id: push
    also: [press, bump, ram, shove, nudge, move, shift, slide, lean on, lean against, rock, barge, topple, tip over, knock over, push over]
    thing: ["You lean on {thing}. It is you that moves.", "You give {thing} a shove, to no lasting effect."]
    person: ["That is how feuds start. If you want one, `confront` {who}."]
  - {id: pull, also: [tug, drag, yank, haul], thing: ["You tug at {thing} until it begins to look like damage."], person: ["{who} takes the sleeve back."]}
  - {id: lift, also: [raise, heave, weigh], thing: ["You get your fingers under {thing} and think better of it. This is what spells are for."], carried: ["You heft {thing}. No lighter than this morning."], person: ["{who} prefers the floor."]}
  - {id: turn, also: [rotate, twist, spin, screw, unscrew, flip, turn over, wind, winch, turn around, crank, twirl], alone: ["You turn right round. It is all still there."], thing: ["You try {thing} both ways and end where you began."]}
  - {id: open, also: [force open, unwrap, uncover, pry, prise, unpack, pry open, crack open, open up], thing: ["You try to open {thing}, and get nothing for your trouble."], person: ["{who} might open up if you were to `talk`."]}
  - {id: close, also: [shut, cover, slam], thing: ["You leave {thing} as shut as you can. Somebody will be along to undo it."]}
  - {id: lock, also: [bolt], thing: [Locking up is the caretaker's job.]}
  - {id: unlock, also: [unbolt, pick lock, pick the lock on, pick the lock of, lockpick], alone: [You have no key and only a vague idea about hairpins.], thing: ["You have no key for {thing}. If you find one, `use` it."]}
  - {id: switch_on, also: [turn on, activate, start up, fire up], thing: ["You look all over {thing} for a switch. Here, things are mostly done by spell."]}
  - {id: switch_off, also: [turn off, extinguish, blow out, put out, deactivate], thing: ["You can find no way to turn {thing} off."]}
  - {id: set, also: [adjust, tune], thing: ["You fiddle with {thing}, then put everything back as near as you can remember."]}
  - {id: use, also: [operate], thing: ["You can think of no use for {thing} just now. A closer look may give you one."], person: ["People are for talking to. Try `talk` or `persuade`."]}
  - {id: shake, also: [rattle, jiggle], thing: ["You shake {thing}. A little dust comes out."], person: ["{who} shakes hands, and waits to hear what has been agreed."]}
  - {id: knock, also: [bang, rap], alone: [You knock. Nobody says to come in.], thing: ["You knock on {thing}. Nobody is in."]}
  - {id: ring, also: [sound], thing: ["You get a small flat note out of {thing}, and look round to see who heard."]}
  - {id: blow, also: [puff], anything: true, alone: ["You blow. It is mostly breath, and nobody comes running."], thing: ["You blow at {thing} until you are a little giddy."]}
  - {id: rub, also: [clean, polish, wipe, dust, scrub, sweep, tidy, dry, brush, mop, clean up, shine, buff], alone: [You tidy a small area. It shows up the rest.], thing: ["You rub {thing} with your cuff. Now the cuff needs doing."], person: ["{who} would rather stay grubby."], me: [You move the smudge to the other cheek.]}
  - {id: straighten, also: [tidy up, organise, organize, smooth], alone: [You tidy a small area. It shows up the rest.], thing: ["You set {thing} straight, as far as anything here is."]}
  - {id: squeeze, also: [wring, squash, crush], thing: ["You squeeze {thing} and get nothing worth keeping."], person: ["{who} needs that breath."]}
  - {id: tie, also: [fasten, attach, knot, untie], thing: ["You know one knot, and it is not the one for {thing}."], person: ["{who} will not keep still for it."]}
  - {id: fix, also: [mend, repair, patch, plug, tinker with, tighten, oil, unjam, unblock, unclog], thing: ["You find nothing about {thing} that you could improve by hand."]}
  - {id: fill, also: [empty, pour, spill, water], thing: ["You foresee the puddle, and the mop, and who would be holding it."]}
  - {id: cut, also: [slice, chop, carve, prune, tear, rip], thing: ["Damage to {thing} would go on your bill."], person: [No.]}
  - {id: burn, also: [light, ignite, set fire to, set light to, burn down], thing: ["You have been to the talk about fire. You leave {thing} unlit."], person: [No.]}
  - id: attack
    also: [hit, kick, punch, break, smash, fight, strike, slap, destroy, kill, stab, hurt, thump, whack, bash, smack, bonk, stomp on, headbutt, vandalise, vandalize, beat up]
    alone: ["There is nobody to fight. In free time you can `challenge` a classmate to a duel."]
    thing: ["You square up to {thing}. It would only go on your bill.", "You give {thing} a small kick, and your toe takes the worst of it."]
    person: ["Not like that. In free time you can `challenge` a classmate to a warded duel, or `confront` one."]
    me: [The school will see to that.]
  - {id: throw, also: [toss, hurl, chuck, fling, yeet, lob], thing: ["You weigh up the throw, the windows and the demerit, and lower your arm."], person: ["{who} would not go far, and would come back."]}
  - {id: wear, also: [put on, equip, wield, don, hold, dress, get dressed, change clothes, try on, strap on, unsheathe, brandish], alone: ["You are dressed, to the standard required."], thing: ["You are not sure that {thing} would count as uniform."], carried: ["There is no need: whatever is in your bag is ready to use."]}
  - {id: take_off, also: [unequip, undress, doff], alone: [It is too cold.], thing: ["You leave {thing} be."], carried: ["Keep it by you or, in free time, `stow` it in your trunk."]}
  - {id: eat, also: [swallow, devour, munch, gobble, scoff, snack on], thing: ["You are not yet hungry enough for {thing}. `eat` by itself gets you a proper meal, when one is being served."], person: [The meals are not as bad as that.]}
  - {id: drink, also: [gulp, chug, swig, quaff], anything: true, alone: [You find a tap. The water tastes of pipe.], thing: ["You decide against drinking {thing}. It is the sort of decision that gets people through the term."]}
  - {id: buy, also: [purchase], thing: ["Nobody is selling {thing}. `shop` lists what is for sale."], person: ["{who} is not for sale, but might like a present."]}
  - {id: feed, alone: ["`care` feeds your familiar."], thing: ["You have nothing about you that would tempt {thing}."], carried: ["You can `give` that to a person. `care` feeds your familiar."], person: ["{who} can manage a spoon."]}
  - {id: give, also: [offer, hand], thing: ["You cannot go handing out {thing}. You can `give` what is in your bag to a person."]}
  - {id: write, also: [scribble, doodle, paint, note, note down, jot, copy down, take notes, make notes, sign, graffiti, scrawl, engrave, autograph], anything: true, alone: ["You fill a margin. Whatever matters goes into your `journal` by itself."], thing: ["Somebody has got to {thing} first, and spelt it wrong."]}
  - {id: draw, also: [sketch], anything: true, alone: ["You draw something in a margin. It has too many legs."], carried: ["What you hold is in your `inventory`, and `use` plays it."]}
  - {id: dig, anything: true, alone: ["You scuff a small hole, and scuff it shut again."]}
  - {id: play, also: [play with, fiddle with, juggle, mess with, mess around, mess about, fool around, toy with, goof off, goof around, play around with], anything: true, alone: ["You amuse yourself for a minute. `do` lists the pastimes that a place offers."], thing: ["You fiddle with {thing} until somebody looks round."], person: ["To spend time with {who}, `visit`."]}
  - {id: cast, casts: true, thing: ["The magic passes over {thing} and finds nothing to catch on.", "For a moment the air round {thing} tastes of pennies. Then it stops."]}

  - id: have_a_go
    any_other: true
    thing: ["You try to {deed}, but nothing much comes of it."]
    person: ["You are about to {deed}, catch {who}'s eye, and think better of it. You might `talk` instead."]
    alone: ["You have half a mind to {deed}, but nothing would come of it here. `look` shows what is about, and `hint` has a suggestion."]

  # Getting about
  - {id: enter, also: [get in, get into, get on, go in, go inside, step inside, get inside, go into, go through, board, climb in, climb into], thing: ["You try a step that way, but {thing} will not take you anywhere new. `exits` lists what will."]}
  - {id: ride, also: [drive, sail, steer, row, launch], thing: ["You picture yourself going along on {thing}, and then explaining it."], person: ["{who} is not taking passengers."]}
  - {id: approach, also: [go, go near, walk up to, go up to, step up to, get closer to, move closer to], thing: ["A few steps bring you to {thing}."], person: ["You edge nearer to {who}."]}
  - {id: get_off, also: [dismount, get down, climb down, get out of], alone: [You are on your own two feet.], thing: ["You are clear of {thing}."]}
  - {id: climb, also: [scale, climb up, clamber, shin up, scramble up, mount, climb on, climb onto], alone: ["You look for a foothold. `exits` lists the easier ways."], anything: true, thing: ["You get one foot up {thing} and hear, in your head, your whole name being shouted."], person: ["{who} is not a ladder."]}
  - {id: sit, also: [sit down, sit next to, sit beside, perch, take a seat, kneel, crouch, have a seat, plop down, squat, lounge, settle], anything: true, alone: [You sit for a moment. Your feet are grateful.], thing: ["You try {thing} as a seat. It will do for a minute."], person: ["You settle near {who}. To make a proper go of it, `visit`."]}
  - {id: stand, also: [step on, stand up, get up, rise], alone: ["You are up, and more or less straight."], thing: ["You try {thing} as a place to stand. The view is much the same."]}
  - {id: lie, also: [lie down, lay down, lay, flop, sprawl, curl up, snuggle, sunbathe], alone: ["You study the view straight up. To lie down for a whole block, `rest`."], thing: ["You stretch out on {thing} for a moment. To make a block of it, `rest`."]}
  - {id: jump, also: [hop, leap, hurdle, skip about, bounce, vault], alone: ["You jump. You come down. Later in the course this is optional."], thing: ["You bend your knees, take another look at {thing}, and decide against the jump."]}
  - {id: swim, also: [go swimming, go for a swim, dive, paddle, splash, dip, wade, take a dip, jump in the water, jump in the sea], anything: true, alone: [You think about how cold it would be until the wish goes off.]}
  - {id: swing, also: [dangle, swing on], thing: ["You swing on {thing} once, which is as often as anyone gets away with."]}
  - {id: hide, also: [sneak, crawl, tiptoe, lurk, creep, stealth, skulk, sneak around, sneak about], anything: true, alone: ["You keep very still. Nobody is looking for you, which takes the fun out."], thing: ["You try {thing} for cover. Your feet stick out."]}
  - {id: duck, anything: true, alone: ["You duck. Nothing goes over, but it is good practice."]}
  - {id: run, also: [jog, sprint], alone: ["No running. `go` takes you anywhere, and takes no time."]}
  - {id: fly, also: [levitate, teleport], anything: true, alone: [Not in the first year.]}
  - {id: follow, also: [chase], thing: ["You lose track of {thing} almost at once."], person: ["You keep {who} in sight."]}

  # By yourself
  - {id: think, also: [ponder, wonder, remember, concentrate, focus, meditate, dream, daydream, reflect, contemplate, zone out, muse], anything: true, alone: ["You think. Your `journal` has what you know so far, and `hint` has an opinion."]}
  - {id: wake, also: [wake up, awaken, rouse], alone: [You are awake. This is really it.], person: ["{who} would not thank you for it."]}
  - {id: wash, also: [take a shower, take a bath, have a wash, bathe, shower, brush teeth, brush my teeth, wash up, wash my hands, wash my face, have a bath, have a shower, freshen up], anything: true, alone: [You do the parts that show.], thing: ["You rinse the parts of {thing} that you can reach."]}
  - {id: sing, also: [hum, whistle, yodel, chant, serenade, beatbox], anything: true, alone: ["You manage a verse. Somewhere a window is shut."]}
  - {id: exercise, also: [work out, cartwheel, somersault, pushups, push ups, press ups, situps, sit ups, squats, jumping jacks, star jumps, yoga, backflip, handstand, flex, lift weights, run laps, do laps, go for a run, go for a jog], anything: true, alone: ["You keep it up until you are warm, which is a novelty."]}
  - {id: moo, also: [bark, meow, miaow, quack, honk, baa, croak, howl, growl], anything: true, alone: ["It is a good one. Something, somewhere, answers."]}
  - {id: dance, also: [dab, floss, boogie, jig, moonwalk, pirouette, celebrate], anything: true, alone: ["You do a few steps, and turn the last one into tying a shoelace."]}
  - {id: shout, also: [yell, scream, call out, call, roar, holler, screech, bellow], anything: true, alone: ["It carries further than you meant. A voice asks who that was."]}
  - {id: laugh, also: [lol, haha, giggle, chuckle], anything: true, alone: ["You laugh, and feel better than the joke deserved."]}
  - {id: cry, also: [weep, sob, sigh, sulk, groan, panic, facepalm, pout, mope], anything: true, alone: [You allow yourself a moment. Most people here have had one.]}
  - {id: yawn, also: [stretch, cough, sneeze, blink, relax, burp, belch, fart, hiccup, shiver], alone: [That is better.]}
  - {id: pray, also: [wish, hope, say my prayers, say a prayer], anything: true, alone: ["You put in a request. There is a queue, with exams coming."]}
  - {id: swear, also: [damn, bother, drat, darn], anything: true, alone: [You say it under your breath. It helps a little.]}
  - {id: cheat, also: [crib], anything: true, alone: ["You glance sideways. Your neighbour is glancing sideways at you."]}
  - {id: xyzzy, also: [plugh, abracadabra, hocus pocus, open sesame], refuses: true, alone: ["That was somebody else's keyword. `spells` lists yours."]}

  # With other people
  - {id: wave, also: [beckon, salute, point, flourish], alone: ["You wave. Somebody who was not meant waves back."], thing: ["You wave at {thing}, in case."], carried: ["You flourish {thing}. It looks impressive, but magic needs you to `cast`."], person: ["{who} lifts a hand."]}
  - {id: smile, also: [grin, nod, wink, bow, curtsey, shrug, frown, smirk, thumbs up, roll my eyes], alone: ["You do, to nobody in particular."], person: ["{who} notices, and gives you about half of it back."]}
  - {id: clap, also: [applaud, cheer], anything: true, alone: ["You begin, and nobody joins in."]}
  - {id: hug, also: [cuddle, embrace, comfort, high five, fist bump, dap up], thing: ["You hug {thing}. It has been that sort of day."], person: ["{who} puts up with it, arms straight."], me: [It keeps the warm in.]}
  - {id: kiss, also: [flirt, marry, date], anything: true, alone: [You have quite enough homework.], person: ["Certainly not."], thing: ["For luck, then. You wipe your mouth afterwards."]}
  - {id: talk, also: [speak, chat, greet], person: ["You catch {who}'s eye, but a chat will have to wait until this is over."], thing: ["You say a few words to {thing}, and are heard out in silence."], me: [You agree with every word.]}
  - {id: ask, person: ["Questions for {who} will have to wait until this is over."], thing: ["You put it to {thing}, and get no answer that you could use."]}
  - {id: say, also: [answer, reply, whisper, mutter], anything: true, alone: ["You say so. To have it answered, pick from the list or `talk` to someone."]}
  - {id: tell, also: [inform, warn], person: ["{who} hears you out. To get something back, `ask` about it."], thing: ["You confide in {thing}. It will go no further."]}
  - {id: show, also: [display, present], thing: ["You point out {thing}. It is not news to anybody."], person: ["{who} has a polite look."]}
  - {id: thank, also: [thanks, thank you, cheers], alone: [You are welcome.], thing: ["You thank {thing}. It is manners, and costs nothing."], person: ["{who} says that it was nothing."]}
  - {id: apologise, also: [apologize, sorry], anything: true, alone: [No harm done.], thing: ["You say sorry to {thing}, which takes it well."], person: ["{who} nods, and leaves it there."]}
  - {id: tease, also: [mock, taunt, insult], alone: [You think of a good one and keep it for later.], person: ["You think of a good one about {who}, and keep it for later."]}
  - {id: praise, also: [compliment, congratulate, flatter, encourage], person: ["{who} pretends not to be pleased."], thing: ["You speak well of {thing}."]}
  - {id: help, also: [assist, aid], person: ["{who} is managing, but might like to be asked: `talk`."], thing: ["You can see no way to be of use to {thing}."]}
  - {id: joke, also: [tell a joke, make a joke], anything: true, alone: [You get the ending in the wrong place. It goes down no worse than usual.]}
  - {id: complain, also: [grumble, moan, protest], anything: true, alone: [You grumble. It is the school's main sport and you show promise.]}
  - {id: ignore, also: [avoid], person: ["You ignore {who} so hard that it is noticed."], thing: ["You pay {thing} no attention, with some success."]}
  - {id: hush, also: [shh, shush, be quiet, keep quiet, stay quiet, say nothing, keep still, stay still, stay, freeze], anything: true, alone: [You keep still and say nothing. It is a nice change for everyone.]}
  - {id: borrow, also: [lend, return], anything: true, alone: ["Nothing here is lent without a form. You might `persuade` a classmate, or try the `shop`."]}
  - {id: pay, also: [haggle, bargain, bribe, trade, barter], anything: true, alone: ["Your pennies stay where they are. `buy` and `sell` settle up at the marked price."]}
  - {id: catch, also: [fish, go fishing, hunt], anything: true, alone: ["Nothing comes within reach. In a wild place, you can `forage`."]}
  - {id: warm, also: [warm up, cool down], anything: true, alone: [You rub your hands together and stamp a bit.]}
  - {id: agree, also: ["yes", yeah, yep, ok, okay, sure], alone: ["That is the spirit. To choose something, type its number."]}
  - {id: disagree, also: ["no", nope, nah], alone: ["Very well. To choose something else, type its number."]}
