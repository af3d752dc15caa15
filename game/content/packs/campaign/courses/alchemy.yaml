lessons:
  - id: alchemy_1
    course: alchemy
    week: 1
    title: The Patient Vegetable
    text: >
      The Still Room is on its fourth ceiling. Under it stands a long, tranquil man whose forehead goes all the way
      down to his eyes.

      "Dr Fenn. You will be wondering about the eyebrows. They were not burnt off; they were moved, and something has
      them. Do mention it if you see anything looking surprised." He has been slicing a turnip as he speaks, and has
      gone on into his thumb. He regards this. "We begin with first aid. A cut cannot be cured, only rehoused. The
      turnip is firm, has about as much skin as a child, and so far as we know has no plans."
    asides:
      - if: element == nature
        text: The turnip on your bench strikes you as having one or two plans.
    spell: into_the_turnip
    learned: >
      You are issued with a paper cut. It unzips from your finger, crosses an inch of bench and does itself up on the
      turnip.
    practised: >
      It goes the wrong way first, and you have a slug hole in your wrist. Dr Fenn lets you appreciate it before he
      shows you the grip.
    checks:
      - text: Match the turnip to the injury. You have a grazed knee to place, and a choice of three.
        pass: You pick the one most like a knee. The graze settles in as if it had grown up there.
        fail: You pick a tiny one, and it bursts. "A size up would have been the thing," says Dr Fenn, through it.
      - text: >
          "A hurt will go only into something that could get better," says Dr Fenn. "Suppose that you are on a picnic,
          bleeding, and have come out without a turnip. What do you use?"
        answers:
          - label: A growing dandelion
            right: true
            also: [dandelion, weed, plant, flower]
            text: >
              "It will limp for a day or two," he says, "but they are used to worse."
          - label: The leather hamper strap
            text: >
              "It has skin, I grant you. One would have had to catch it earlier, while it was a cow."
          - label: A boiled potato
            text: >
              "So near," says Dr Fenn. "It had every qualification until about eleven o'clock."
        pass: >
          He lets you try a nettle sting on the dandelion in his buttonhole. It takes it without dropping a petal.
        fail: >
          You are issued with a nettle sting, and miss. It skids along the varnish and has to be trapped under a
          beaker.
      - text: >
          The tonic mops up small hurts from inside. Dr Fenn has a pan of his own on, and asks you to say when it is
          done.
        pass:
          text: You take it off just as it starts to smell sympathetic. The steam alone does you good.
          hp: 2
        fail: >
          You are too polite to interrupt him. It boils dry and welds itself to the pan. It is kept to show next
          year's class.
      - text: >
          Your used turnip now has a paper cut and a grazed knee, and looks otherwise delicious. Where should it go?
        answers:
          - label: On the far compost heap
            right: true
            also: [compost, heap, bin, away]
            text: It can be cross there in private.
          - label: Into the kitchen basket
            text: The cut was rehoused, not cured. At supper a prefect will get it from the mash.
          - label: Back in the first-aid box
            text: >
              "For the next patient? Who comes in with a bruise," says Dr Fenn, "and leaves with a selection."
        pass: >
          You label it with what it has got and who from. He says that it is better than the infirmary does for
          people.
        fail: You label it USED, and lick the label, and find out where the paper cut had got to.
    approach:
      text: >
        "Now the tonic. The recipe was on the part of the board that has gone, but one can work it out from the room."
        Dr Fenn points with his thumb, dripping. "That dent was a turnip heated with its skin whole. That window was a
        turnip pricked when it was already hot. The smell is honey, which burns over a flame and will not melt in the
        cold."

        You have a turnip, a pin, a pan of water, a burner and a spoonful of honey. What first?
      choices:
        - label: Prick the turnip
          also: [stick the pin in the turnip]
          right: true
          text: It lets out a small cold sigh, like someone undoing a waistcoat.
          goto: pan
          marks: 1
        - label: Put it on to boil
          also: [boil the turnip, put the turnip in the pan, light the burner]
          text: >
            It swells, turns over, and leaves the pan by way of your chin. "One would, about now, lean back," says Dr
            Fenn, when it has stopped bouncing. He pricks you another.
          goto: pan
          hp: -2
        - label: Stir the honey into the water
          also: [add the honey]
          text: >
            It lies on the bottom like a coin in a well. You fish it out with your fingers, prick the turnip, and for
            the rest of the morning cannot put down the pin.
          goto: pan
          focus: -1
    steps:
      pan:
        text: >
          The pricked turnip simmers until the water turns the colour of a bandage. The honey is still to go in, and
          the flame is still on.
        choices:
          - label: Add it while the pan bubbles
            also: [add the honey now, dump the honey in]
            text: >
              It goes black, climbs the side of the pan and spits at {who}. "That is the smell," says Dr Fenn. "I am
              glad to have it kept up."
            hp: -1
            bond: {who: -1}
          - label: Douse the flame, then add it
            also: [turn off the heat and add the honey, take it off the heat]
            right: true
            text: >
              It melts in the last of the heat. You pour off a bottleful so soothing that the crack in the bottle
              closes.
            give: turnip_tonic
            bond: {teacher: 1}
          - label: Cool the pan right down first
            also: [let it cool]
            text: >
              You get cold turnip water with a lump in it. It cures nothing, but he lets you have a fresh turnip to
              think it over with.
            give: turnip
            focus: -1
    extra:
      label: Rehouse Dr Fenn's thumb
      also: [heal his thumb]
      text: He still has not done anything about it.
      check: healing 22
      pass:
        text: It is a long cut with a bend in it, and you get it across in one piece. He twiddles the thumb at you.
        points: 1
      fail:
        text: >
          You get half of it into the turnip. "A great improvement," he says. "I should have the other half looked at.
          You seem to be wearing it."
        hp: -1
    closing:
      text: >
        You copy out the tonic from a board with a hole in it. As you leave, a little plaster sifts down from a crack
        overhead, where something has drawn back out of sight.
      recipe: turnip_tonic
    scenery:
      eyebrows, forehead: >
        There are two faint shelves where they used to go. Without them he seems to have expected everything.
      thumb, cut: It is bleeding tidily on to a blotter, which he seems to have brought for the purpose.
      sliced turnip, knife:
        text: Five even slices, and a sixth that he was not attending to.
        responses:
          thank: You thank the turnip. Dr Fenn, passing, inclines his head to you both.
      tonic, pan, water:
        text: >
          It is the colour of weak tea and smells of warm turnip. Dr Fenn's has begun, very quietly, to climb the side.
        responses:
          smell: Turnip, honey and, underneath, hot ceiling.
          taste: Somewhere on your shin, a bruise that you had forgotten goes out like a lamp.
      honey, spoonful:
        text: One spoonful, stiff with cold. It burns over a flame and will not melt without warmth.
        responses:
          taste: That was for the tonic. There is now three quarters of a spoonful.
      crack, crack in the ceiling, crack overhead, plaster:
        text: It is about as wide as a slipper. Nothing is looking out of it, in a way that suggests it just was.
        responses:
          search: You stand on a stool. There are crumbs in there, and one short, glossy hair.
      dent, window: The dent in the ceiling is exactly the size of a turnip. So is the hole in the window.
      board, recipe: The left half says TAKE ONE TURNIP AND ON NO ACCOUNT. The right half is in the Garden.
      pin: An ordinary pin, for letting the steam out of a turnip before it finds its own way.
      dandelion: It has been picked, but has not given up.

  - id: alchemy_2
    course: alchemy
    week: 2
    title: Blue Means Loaded
    text: >
      Dr Fenn is tossing a small blue bag from hand to hand. "There is a cart-horse's kick in this. Also the weight of
      the cart. You will observe that I am quite comfortable."

      He passes it round. It weighs what a bag of salt weighs. "That is the law of Salt, and the whole of my subject.
      Put a quality into salt and it sleeps. It cannot be felt, it cannot be weighed, and it will keep for a century.
      The only sign is the colour. It wakes when it is wetted." The bag has reached a boy with a streaming cold. "I
      might have said that first."
    asides:
      - if: familiar == glow_snail
        text: At the first mention of salt, {familiar} sets off up your sleeve at what is, for a snail, a gallop.
    checks:
      - text: When the boy has been got down, load your own spoonful with lamplight. How do you know it has taken?
        pass: The lamp dims, and the salt goes from white through skimmed milk to cornflower.
        fail: Yours is a splendid blue. So is your cuff, and so is the inkwell you had your elbow in.
      - text: >
          Here are two saucers of the same blue. One holds a sneeze, and the other the heaviness of a ton of coal.
          "Which test would tell them apart?"
        answers:
          - label: A drop of water
            right: true
            also: [wet, water, drop, damp]
            text: >
              "Quite so. From behind something."
          - label: The laboratory scales
            text: You weigh them for twenty minutes and detect a difference. It is your thumb.
          - label: Seeing which dents the bench
            text: >
              You watch the bench closely. So does he, to be companionable. "It is asleep, you know," he says at last.
          - label: A good sniff
            text: >
              You sneeze, and are triumphant. He offers you the other saucer, and you sneeze again. It is salt, and it
              is up your nose.
        pass:
          text: >
            You wake one grain on the end of a long ruler. It says "Tchoo." He has been setting this for years, and
            likes to keep the floor.
          bond: {teacher: 2}
        fail: You wake one grain on the end of a long ruler. It is the coal. He has a drawer of rulers.
      - text: >
          A porter must carry a bag of blue salt across the yard. It holds the weight of a piano. What should worry
          him most?
        answers:
          - label: A black cloud
            right: true
            also: [cloud, rain, weather, wet]
            text: >
              "We lost a very good porter to a shower," says Dr Fenn. "That is, we know where he is."
          - label: His bad back
            text: It weighs what a bag of salt weighs. "He would be touched that you asked."
          - label: Leaving it overnight
            text: >
              "It will keep for a century. It is the only thing in the department that will."
        pass: You pack a bag for the journey in three layers of oilcloth, with the folds pointing down.
        fail: >
          You spill a few grains in packing it, and lick one up without thinking. It is a stranger's dread of geese.
      - text: Pack the salt in oil, with a bead of water in the stopper, to make a lamp you can shake awake.
        pass: One shake, and the bottle fills with last night's lamplight, moth shadows and all.
        fail: Your stopper leaks. The lamp comes on in your pocket, and you go about like a glow-worm.
    approach:
      text: >
        Dr Fenn mentions that he was leaning over an open salt barrel when the third ceiling went. The barrel was blue
        afterwards, and by morning something had eaten the lot. It is still there in the corner. He adds that you may
        each load one spare spoonful with anything you like, and that he will be facing the other way, from
        experience.
      choices:
        - label: Look inside the barrel
          manner: snoop
          check: luck medium
          pass:
            text: >
              There is a neat hole in the bottom, and a track of many small feet going up the wall. Dr Fenn is quite
              moved.
            bond: {teacher: 3}
            set: alchemy_saw_tracks
          fail:
            text: >
              It is where he keeps the experiments he does not wish to discuss. One of them gets up your nose.
            hp: -2
        - label: Put by some of the stove's warmth
          also: [store some heat]
          manner: diligent
          text: >
            You twist it up in paper, and the damp of your pocket lets it out a grain at a time. Your end of the bench
            does the rest of the lesson in mittens.
          trait: warm_pocket
          bond: {who: -1}
        - label: Load it with the taste of toffee
          also: [make it taste of toffee]
          manner: show_off
          check: alchemy 20
          pass:
            text: >
              It goes at a farthing a lick. The toffee you took it from is sold separately, to somebody with a cold.
            money: 3
          fail:
            text: >
              You get the stickiness. Your first customer has to be steamed off you.
            hp: -1
            deed: blunder
    extra:
      label: Carry the bag across the wet floor
      text: What is left of the cart-horse must go back on its shelf.
      check: will medium
      pass:
        text: Your palms want very much to sweat. You think about biscuits until you are there.
        points: 1
      fail:
        text: One drop runs down your wrist. It is only a small part of a kick, but it knows where to go.
        hp: -3
    closing:
      text: >
        The recipe for the Blue Lamp ends with the words KEEP DRY, underlined until the chalk broke. Dr Fenn looks out
        at the sea, eleven feet above him. "It was a bold place to found the department."
      recipe: blue_lamp
    scenery:
      blue bag, bag, blue salt:
        text: It is the size of a bun and the blue of a vein. Nothing about it suggests a cart-horse.
        responses:
          taste: Dr Fenn moves it out of reach, for once in time.
      boy, cold: He is being got down with a window pole. His cold seems to be better.
      saucers: >
        Two heaps of the same blue. You could not tell the sneeze from the coal to save your life, which is the point.
      barrel: Empty, and blue inside. Something has licked the staves clean, with a very small tongue.

  - id: alchemy_3
    course: alchemy
    week: 3
    title: Do Not Crunch
    text: >
      The room smells like a fairground. Dr Fenn has a pan of sugar on the boil and a dish of salt loaded with the
      quiet of a Sunday afternoon.

      "The difficulty with medicine is getting it into people. Wet the salt in a glass and they have the whole dose at
      once, generally in the face. So we stir it into hard toffee, from which every drop of water has been wrung, and
      there it sleeps. And what is a mouth?" He waits. "It is a damp place. A sucked lozenge is wetted salt, a few
      grains at a time. You could give somebody almost anything that way, and they would merely think you kind."
    spell: wring
    learned: >
      You twist your wand as if it were a flannel. The water leaves the syrup in one hard rope and smacks into the
      sink.
    practised: >
      You wring the wrong thing, and your tongue rattles in your head like a nut. After three glasses of water you
      have the knack.
    checks:
      - text: The salt has to be stirred into something, and stay asleep there. Which of these would do?
        answers:
          - label: Melted candle wax
            right: true
            also: [wax, candle]
            text: Runny is one thing and wet another. "It was not popular," he says, "but it was sound."
          - label: Raspberry jam
            text: It is more than half water. The pot goes so quiet that you can hear the pips.
          - label: Cold weak tea
            text: >
              "Cold water is still water. It is a thing the sea is always pointing out."
        pass: You wring your sugar to the last drop and fold the salt in. Not a grain stirs.
        fail: A bead of steam drops off the ceiling into your pan, which goes on boiling in complete silence.
      - text: Your first drop tastes like the sea. Do something about it.
        pass:
          text: You work along the herb rack until you find something bitter enough to shout the salt down.
          give: horehound
        fail: You add more sugar. It now tastes like the sea with a cake in it.
      - text: One drop holds ten minutes' quiet. What happens to a patient who crunches?
        pass: All ten minutes in a second. You add a warning to the label.
        fail: You find out. For a moment you are so peaceful that you slide off the stool.
      - text: >
          A nervous actor wants an hour's quiet for his knees, let out gently all through the first act. How should he
          take the drop?
        answers:
          - label: Tucked in his cheek
            right: true
            also: [cheek, suck, sucked, slowly]
            text: A few grains at a time. He is said to have been like a rock, if a little indistinct.
          - label: Dissolved in a glass
            text: The whole hour arrives at once. He is carried on, and reviewed as restful.
          - label: Held in a dry glove
            text: It sleeps soundly through all five acts, as he does not.
          - label: Crunched in the wings
            text: >
              "It is the title of the lesson," says Dr Fenn sadly. "I had it put on the board."
        pass: You write the directions on the label so plainly that even an actor could follow them.
        fail: You test one for the label, and forget, and bite. You are so peaceful that you slide off the stool.
    approach:
      text: >
        Twelve drops were put to cool on the top shelf, and now there are nine. Dr Fenn says that the stores book has
        a column for Who, that he is not allowed to leave it blank, and that for seven years he has been putting
        himself. The bursar has begun stopping it out of his pay.
      choices:
        - label: Have him put your name
          manner: help
          text: >
            He enters the demerit with real regret. Later you find a paper of drops in your pocket, since you have
            been punished for them anyway.
          demerits: 1
          bond: {teacher: 2}
          give: cough_drops
        - label: Climb up and see
          manner: snoop
          check: dexterity medium
          pass:
            text: >
              Something the size of a slipper lies among the crumbs, deeply relaxed. It raises one handsome eyebrow at
              you and trickles into a crack.
            essence: 1
            bond: {teacher: 2}
            set: alchemy_saw_louse
          fail:
            text: >
              The shelf comes down with you. Nobody can now say how many drops there were, so that settles that.
            hp: -2
        - label: Boil three more, fast
          manner: diligent
          check: cooking 20
          pass:
            text: >
              Yours are so like the others that the book balances. He lets you keep the end of the sugar.
            marks: 1
            give: sugar
          fail:
            text: >
              You hurry the pan and it spits. The burn is full of Sunday afternoon, so your yell does not come out.
            hp: -1
            focus: -1
    extra:
      label: Pull the toffee into stripes
      check: cooking 24
      pass:
        text: They come out as smart as humbugs. A second-year at the door buys the offcuts.
        money: 2
      fail: You are attached to the coat hook by a yard of it until the end of break.
    closing:
      text: >
        Everyone is allowed to try one, and the class files out in such silence that the next teacher along comes to
        see who has died.
      recipe: cough_drops

  - id: alchemy_4
    course: alchemy
    week: 4
    title: The Bottom Shelf
    text: >
      The wall is weeping, and an inch of it has got under the Still Room door. Along the bottom shelf, ninety years
      of stock is waking up. One jar is yodelling. A patch of floor has the giggles.

      "One would, ideally, have stored things higher," says Dr Fenn, from on top of a stool. "We shall have to go in
      and get them, and so I have brought forward Nerve Drops. A tincture is salt shaken up in spirit, and wakes on
      the tongue. The nerve is drawn from geese, who have more than they can use. Please remember that it makes you no
      better at anything. You merely go."
    asides:
      - if: familiar == goose
        text: He asks whether {familiar} would care to donate. The flask fills in four seconds and cracks.
      - if: fear == deep_water
        text: It is only an inch. You check several times.
    checks:
      - text: Work out the dose for a person of your size.
        pass:
          text: Three drops. Your knees stop discussing things and you step in.
          status: bravery
        fail: Nine drops. You hiss at Dr Fenn and have to be headed off from the Provost's office.
      - text: >
          You can carry one jar at a time. A white one is lying in the water, yodelling. A blue one stands silent with
          the flood at its cork. Another blue one is on the top shelf, with a skull on it. Which first?
        answers:
          - label: The silent one
            right: true
            also: [silent, quiet, cork, low blue]
            text: It still has something to lose, and about a minute to lose it in.
          - label: The yodeller
            text: >
              White salt has already said what it had to say. You carry an empty jar to safety while the yodel stays
              where it was.
          - label: The skull
            text: >
              It was the driest thing in the room until you fetched it down. Dr Fenn takes it from you, very smoothly,
              and puts it back.
        pass: You work along the shelf and pass up eleven jars, each by its dry end.
        fail: >
          You work along the shelf with your wet cuffs hanging in the jars, and come out able to juggle, until about
          ten.
      - text: A label has floated off. The puddle round the jar is making your boots feel homesick.
        pass: You identify it as pigeon, and get the rest up high before your feet can leave.
        fail: Your boots set out for the cobbler who made them. You are turned back at the ferry.
      - text: >
          A boy who cannot swim proposes to take a double dose and fetch the jars from the cellar, which is full to
          the ceiling. What will the drops do for him?
        answers:
          - label: Get him down the steps
            right: true
            also: [steps, go, make him go, brave, nerve]
            text: >
              "And nothing further," says Dr Fenn, taking hold of his belt. "He would drown in excellent spirits."
          - label: Let him swim like a goose
            text: >
              "It is only their nerve. We did try for the rest, but the parents noticed."
          - label: Warn him of the danger
            text: That was the job of the thing he is taking them to get rid of.
        pass: You time your own last trip so that the nerve runs out on the way back, with the hard part done.
        fail: Your own nerve runs out at the far end, when you are holding a jar marked WASPS (ESSENCE OF).
    approach:
      text: >
        The stock book says that anything under water for five minutes is written off, and whatever is written off
        belongs to the finder. A crate of finished Nerve Drops has been under for four. Dr Fenn is reading his watch
        aloud. At the far end, the last jar on the shelf is large, unlabelled and beginning to tick.
      choices:
        - label: Haul the crate out now
          manner: diligent
          text: >
            It comes up with nine seconds to spare, on to your foot. "The department thanks you," says Dr Fenn. "It
            had been hoping to claim for those."
          marks: 1
          hp: -1
        - label: Be slow with a bootlace
          manner: snoop
          text: >
            "Five," says Dr Fenn. You go in to the shoulder and find one bottle with its cork still in. He remarks
            that it is a wonderful thing, a lace that can be tied three times.
          give: nerve_drops
          bond: {teacher: -1}
          status: wet
        - label: Go for the one that ticks
          manner: show_off
          check: will hard
          pass:
            text: >
              It is a founder's punctuality. You get it to the stool, and what has leaked into your sleeves is enough
              to run on all day.
            essence: 2
            deed: brave
          fail:
            text: >
              It goes off in your arms. It was an alarm clock's opinion of six in the morning, ninety years of it.
            hp: -2
            focus: -1
    extra:
      label: Dry out a half-woken jar
      check: alchemy 28
      pass:
        text: You catch it between yawns and get it back to sleep. He lets you keep the spillage.
        points: 1
        give: salt
      fail:
        text: It was somebody's hiccups, laid down in a good year. They take a few minutes to get through you.
        hp: -1
    closing:
      text: >
        The damp has reached the ceiling too. In the widest crack, two glossy arcs rise slowly, draw together and
        withdraw. Dr Fenn has his back to them. "Did I miss something?" he asks. "I had a feeling of being puzzled,
        some way off."
      recipe: nerve_drops

  - id: alchemy_5
    course: alchemy
    week: 5
    title: What Sleeps in It
    text: >
      "All blue salt looks alike," says Dr Fenn. "This has been a great source of employment for the infirmary. My
      predecessor identified samples by tasting them, and has a very nice plaque. We shall use Assay."

      He breathes on his wand and holds it over a saucer. Above the salt, very small, a sea fog turns over in its
      sleep. "You are looking at its dream. It will tell you what is in there, and roughly how much. It will not say
      who put it there, or whether they had a right to. People do so want it to."
    asides:
      - if: flag.alchemy_saw_louse or flag.alchemy_saw_tracks
        text: >
          On the strength of what you saw, he has put a plank across the ceiling crack and baited it with a crisp.
      - if: has.blue_salt
        text: The twist of blue salt in your pocket suddenly feels like homework.
    spell: assay
    learned: A picture the size of a stamp wavers over your saucer. It is the heat of a bath, dreaming of knees.
    practised: >
      You breathe too wetly and get the thing itself. When the bench has stopped smelling of mackerel you try again
      through a handkerchief.
    checks:
      - text: >
          A man at a fair sells you blue salt, guaranteed to hold a month of sunshine. You assay it, and the air above
          the saucer stays perfectly empty. What have you bought?
        answers:
          - label: Plain salt, dyed
            right: true
            also: [dye, dyed, fake, plain, nothing]
            text: Laundry blue. "A shilling an ounce," he says. "I have some at home."
          - label: Sunshine, very sound asleep
            text: >
              "The sounder they sleep, the more they dream," says Dr Fenn. "But it is what the man would have told
              you."
          - label: A load that has already leaked
            text: Then it would have gone white. He shows you his cuff, which has leaked a good deal.
        pass: You run down a row of six saucers and name every dream, including a shy one.
        fail: You give a detailed and moving account of the third saucer. It is his lunch.
      - text: The deeper the blue, the greater the load. Put five samples in order.
        pass:
          text: From a blush, nearly white, to a thunderstorm like ink. You handle the last with respect.
          essence: 1
        fail: You put the darkest at the mild end and rest your wet sleeve on it. It thunders in your armpit.
      - text: >
          Pack the fog into a tin, with a glass bulb of water that will break when it lands. Where does the bulb go?
        pass: In the middle, so that every grain wakes together.
        fail: At the bottom, under your thumb. The class continues by touch.
      - text: >
          A jar of somebody's stolen singing voice is found in a boy's locker. You assay it perfectly. What can you
          tell the Provost?
        answers:
          - label: That it holds a voice
            right: true
            also: [voice, contents, what is in it, singing]
            text: >
              "It is not much," he agrees, "but nobody will have to apologise for it."
          - label: That the boy took it
            text: >
              "Lockers have doors," says Dr Fenn. "My predecessor once had a boy expelled for owning a shelf."
          - label: Whose hand loaded it
            text: You stare into the dream for a face, and find one. It is yours, in the saucer.
        pass: You assay your own fog for impurities, find a curlew's cry and pick it out with tweezers.
        fail: You assay your own fog and pass it as clean. Whoever hides in it will be given away by a cow.
    approach:
      text: >
        There is one clean saucer left, and it will do for one assay. Dr Fenn has swept up some blue crumbs from under
        the ceiling crack, and says that he would do them himself, only his hand is not steady. But the examiners have
        set a sample, and at the back of the cupboard is the spoon his predecessor died holding.
      choices:
        - label: Assay the crumbs for him
          manner: help
          check: smart 7
          magic: true
          subjects: alchemy
          pass:
            text: >
              A single chestnut hair appears, dreaming of scepticism. "Left one," he whispers. "Outer end."
            bond: {teacher: 4}
            set: alchemy_found_hair
          fail:
            text: >
              You sneeze. For an instant the whole front bench looks doubtful, and then the sample is gone.
            bond: {teacher: -2}
        - label: Assay the examiners' sample
          manner: diligent
          text: >
            It is the smugness of a cat, four parts in five, and you even get the cat's colour. Dr Fenn says "Quite
            right," and folds the crumbs away in his wallet.
          marks: 1
          bond: {teacher: -1}
        - label: Assay the spoon
          manner: snoop
          text: >
            Above the saucer, very small, something that lives at the bottom of the sea turns and notices you. You
            come round knowing how to make other people feel like that.
          component: dread
          hp: -2
    extra:
      label: Cross the room in your own fog
      check: flight 8
      subjects: alchemy
      pass:
        text: When it clears you are sitting in his chair. He asks you what is next on the syllabus.
        points: 1
      fail:
        text: You find the sink with your hip and the door with your face.
        hp: -2
    closing:
      text: >
        "It is a salt louse," says Dr Fenn, looking up. "They are nine parts salt, so whatever they eat keeps. It has
        been wearing my eyebrows for seven years, in damp weather." He gives out the canister recipe. "I hope it has
        been somewhere nice."
      recipe: fog_canister

  - id: alchemy_7
    course: alchemy
    week: 7
    title: Not Yet
    text: >
      Dr Fenn has drawn the salt louse that has his eyebrows on the board, from the front and the side. Beneath it is
      a row of what look like wax plums.

      "Any fool can make a thing go off. I am frequently cited. The art is to make it go off later. Here is a
      bucketful of wetness, asleep in salt; here is one drop of real water; and here between them is a wall of sugar.
      The drop eats through the sugar, the salt wakes, and one is somewhere else with witnesses." He pats his breast
      pocket. "This one, for instance, is set for five past."

      You all look at the clock. He follows your gaze, and darkens from the pocket outwards.
    asides:
      - if: element == water
        text: You can feel the capsules from your seat, like people not quite sneezing.
    checks:
      - text: A sugar wall as thick as a fingernail lasts one minute. Build one for a quarter of an hour.
        pass: Fifteen coats, each dried before the next. It goes off in the sink on the very tick.
        fail: You do one thick coat, with a bubble in it. You have time to say "There."
      - text: For throwing, the capsule must break on the target and survive your pocket. Choose a shell.
        pass:
          text: Candle wax, scored round the middle. Your spare is good enough to keep.
          give: drench_capsule
        fail: You choose walnut. It will be going strong when the school is a sandbank.
      - text: >
          Salt lice are nine parts salt, and this one has been eating loaded grains for seven years. What should a
          drenching do to it?
        answers:
          - label: Wake everything it has eaten
            right: true
            also: [wake, wakes, wake up, release]
            text: All at once. It would have to sit down.
          - label: Give it a chill
            text: He says that he had not planned so far ahead, but could leave a window open.
          - label: Put the eyebrows to sleep
            text: >
              "They are asleep now. That is my complaint."
        pass: You plot the throw from the bench to the crack, allowing for the gas bracket.
        fail: You plot the throw from the bench to the crack. It is sound as far as the top of Dr Fenn.
      - text: >
          A capsule with an hour's sugar in it bursts in the staff room at midnight. Three people went in that night,
          for a minute each: the gardener at ten, the chaplain at eleven and the night porter on the stroke of twelve.
          Who set it?
        answers:
          - label: The chaplain
            right: true
            also: [chaplain, eleven]
            text: >
              With anything that has a delay in it, you ask when it was set. "He has always wanted to baptise
              somebody," says Dr Fenn.
          - label: The night porter
            text: >
              "Poor man," says Dr Fenn. "Soaked and then sacked. Whoever is there for the bang is so seldom the one."
          - label: The gardener
            text: Then it would have gone off at eleven, on the chaplain. He agrees that this would have been nicer.
        pass: You lay the night out along a ruler, an inch to the hour. He borrows it to look for Tuesday.
        fail: You lay the night out along a ruler, and leave your own capsule ticking at the far end of it.
    approach:
      text: >
        "A commission," says Dr Fenn. "One capsule, for the ceiling crack. The louse comes out in about ten minutes.
        It can smell water, it bolts from anything that ticks or fizzes, and it eats whatever is salty. I leave the
        outside to you." Bacon would tempt it, but is damp and will hurry the sugar. Wax is safe, and dull. There is
        also pastry, if you can make it.
      choices:
        - label: Wrap it in bacon
          manner: show_off
          text: It smells wonderful. You can feel the sugar softening already.
          goto: damp
        - label: Dip it in plain wax
          manner: diligent
          text: It will keep time to the second, and looks as appetising as a doorknob.
          goto: dull
        - label: Bake it in a salt crust
          manner: help
          check: cooking 53
          pass:
            text: >
              Bone dry, golden and exactly to the brief. Dr Fenn's eyes water so much that he has to use his drops,
              and he gives you the recipe.
            marks: 1
            points: 1
            recipe: clear_eye
            bond: {teacher: 2}
          fail:
            text: It comes out like a cobble, and you burn your wrist finding out. There is just time for bacon.
            hp: -1
            goto: damp
    steps:
      damp:
        text: >
          One coat of sugar lasts a minute in the dry. Inside bacon it goes twice as fast. You want ten minutes, and
          Dr Fenn is already up the steps with his hand out.
        choices:
          - label: Five coats
            text: It lasts two and a half minutes, which is how long it takes you to pass it up and stand underneath.
            status: wet
          - label: Ten coats
            text: >
              It goes at five minutes, while he is still arranging it. "A little early," he says, down his own sleeve.
            bond: {teacher: -1}
          - label: Twenty coats
            right: true
            text: >
              He holds it to his ear, nods, and posts it. You have made a spare. "Not near breakfast," he advises.
            marks: 1
            give: drench_capsule
      dull:
        text: >
          No louse will come to wax. Somebody will have to carry it right into the crack, or make it worth the
          journey.
        choices:
          - label: Hold the steps for Dr Fenn
            manner: help
            text: >
              He talks all the way up, and by the top you have the whole of a recipe for eye drops. He comes down more
              directly, on you.
            recipe: clear_eye
            bond: {teacher: 2}
            hp: -2
          - label: Buy a crisp to stick on it
            manner: diligent
            text: The back bench drives a hard bargain. It goes up looking like a small galleon.
            money: -1
            marks: 1
          - label: Lob it in from the floor
            manner: show_off
            check: dexterity medium
            pass:
              text: It goes in without touching the sides. Three people had a penny on its not doing so.
              money: 3
              essence: 1
            fail:
              text: It goes very nearly in, and comes straight back to ask why.
              status: wet
    extra:
      label: Set three to go off in turn
      check: alchemy 48
      pass:
        text: They go splash, splash, splash down the bench, like someone invisible running a bath.
        points: 1
      fail: The first sets off the second. The third cannot be found, and you spend the day waiting for it.
    closing:
      text: >
        At ten to twelve a capsule drops out of the crack, licked perfectly clean, and bursts on Dr Fenn. Two eyebrows
        look over the edge. You had not known that they could do pity.
      recipe: drench_capsule

  - id: alchemy_8
    course: alchemy
    week: 8
    title: One Teaspoon Each
    text: >
      Salt is rationed. A prefect has delivered the week's supply for the whole class in an egg cup, and obtained a
      signature.

      "So we shall get it back out of things," says Dr Fenn. He has laid out a rusted padlock, a kipper and a piece of
      the wall. "Salt is never used up. When the load has gone it turns white and is as good as new, wherever it has
      got to. One only has to remove everything that is not salt. For that we borrow the sharpness from a barrel of
      vinegar and put it into the air. Do not breathe the green part." You wait. "That was the green part."
    asides:
      - if: flag.route_inquiry
        text: As clerk to the inquiry you have to countersign for the egg cup.
    spell: sour_air
    learned: >
      A small green cloud settles on the padlock and chews. When it lifts there is a keyhole lying on the bench by
      itself.
    practised: >
      Your cloud is no worse than a lemon. It follows you about, making you wince, until at last it works up the
      strength to dissolve a button.
    checks:
      - text: >
          Ten years ago a jar of blue salt was dropped in the sink, and the thunderstorm in it got out. The sink has
          had a white crust ever since. What is the crust good for?
        answers:
          - label: Loading again, like new
            right: true
            also: [reuse, load, anything, as new, again]
            text: He is already chipping at it with a spoon. Salt is never used up.
          - label: Only thunder, now
            text: >
              "It is not a jam jar," says Dr Fenn. "It does not go on smelling of the last thing."
          - label: Nothing, it is spent
            text: >
              "That is what I tell the prefect," he says, "so I should be glad if you kept on thinking it."
        pass:
          text: >
            You try your cloud on the piece of wall, and it is salt nearly all through. Dr Fenn looks at the yield,
            then at the wall, and changes the subject.
          give: salt
        fail: >
          You try your cloud on the kipper, and recover a pinch that will make everything you ever put in it taste of
          kipper.
      - text: How great a load can one teaspoon hold?
        pass: Far more than you would think. It only gets bluer. He has seen a whole gale kept in a mustard pot.
        fail: A teaspoonful, surely. He taps one blue grain into the sink, and the gale in it takes the door off.
      - text: >
          The prefect says that with everybody down to one teaspoon, nobody can be hiding anything big. Dr Fenn has
          seen a gale kept in a mustard pot. What should the prefect be looking at?
        answers:
          - label: How dark the blue is
            right: true
            also: [colour, color, blue, shade, dark]
            text: The greater the load, the deeper it goes. "I did write a note," says Dr Fenn.
          - label: The size of the jar
            text: He has confiscated a barrel on that principle. It holds one small yawn.
          - label: Who is walking heavily
            text: Three days of listening to the stairs have got him the piano teacher.
        pass: You get the whole sharpness of the barrel into a single pinch, like a crumb of midnight.
        fail: You tap one dark grain into the sink to tidy up, and the gale in it takes the door off.
      - text: Get rid of your cloud.
        pass: You give the sharpness back to the vinegar, which had been feeling like water.
        fail: You flap it out of the window. Outside, the drainpipe gives a little cough and turns to lace.
    approach:
      text: >
        The louse in the ceiling is going short as well. It has come down in broad daylight, thin as a glove, and is
        dragging itself towards your teaspoon. One eyebrow is lifted in the middle. Dr Fenn is in the cupboard. You
        happen to know what a teaspoon of salt has been fetching in the dormitory since Monday.
      choices:
        - label: Let it have your ration
          manner: help
          text: >
            It eats every grain, leans for a moment against your thumb and goes home. You do the rest of the lesson by
            looking over {who}'s arm.
          focus: -2
          essence: 1
          deed: kind
          set: alchemy_fed_louse
        - label: Get it a ration out of the kipper
          manner: diligent
          check: alchemy 45
          pass:
            text: >
              You win a second spoonful from the tail alone, and show your working. The louse eats the result.
            marks: 1
            set: alchemy_fed_louse
          fail:
            text: >
              You need a good deal more of the green part. When your eyes clear, the louse has given up and gone.
            hp: -2
        - label: Pocket the salt to sell
          manner: snoop
          text: >
            A fourth-year with a boiled egg pays without haggling. The eyebrow follows the coins into your pocket, and
            Dr Fenn, coming out, seems to know just what it is thinking.
          money: 3
          bond: {teacher: -2}
    extra:
      label: Etch your name on a bottle
      check: tussle 9
      magic: true
      subjects: alchemy
      pass:
        text: You steer the cloud like a nib, and even manage a flourish.
        points: 1
      fail:
        text: The bottle ends at your first initial, and so does part of your sleeve.
        hp: -1
    closing: >
      The prefect returns for the egg cup and finds more salt in it than he brought. There is no box for this on the
      form, and he is still standing there when you leave.

  - id: alchemy_9
    course: alchemy
    week: 9
    title: Hot and Hot
    text: >
      Mr Bolo has lent the department a string of chillies, on condition that he is not told what for. Dr Fenn is
      wearing a diving mask.

      "There are two kinds of hot, and the language has been very slack about it. One cooks an egg. The other only
      makes you think so. Draw the second, add a little of the first for conviction, and you have a canister that will
      clear a room and leave the curtains unharmed. The skill is in taking just the quality you came for. They grow
      tangled, like roots." He lifts the mask to rub his eye.

      "Ah," he says, presently.
    asides:
      - if: fear == fire
        text: Only one of the two kinds is fire. You ask him to go over again which.
      - if: skill.cooking >= 25
        text: You have met these chillies in the kitchen, and start by greasing your fingers.
    checks:
      - text: Draw the fierceness from a chilli and leave its redness, its shine and its smell.
        pass:
          text: It comes away clean. You eat what is left like a strawberry, to gasps.
          essence: 1
        fail: You get only the redness. The salt is blue, the chilli is white, and you have already bitten it.
      - text: >
          You want a canister that will drive people out of a paper mill without setting it alight. What do you draw?
        answers:
          - label: The sting of mustard
            right: true
            also: [mustard, sting]
            text: It only makes them think so. The paper, having no opinions, is unharmed.
          - label: The heat of a poker
            text: >
              "They would certainly leave," says Dr Fenn.
          - label: The redness of a chilli
            text: Everyone goes on working, in a flattering light.
        pass: You bed your two loads in separate salt with a paper between, so that they cannot swap habits.
        fail: >
          You let your two loads touch, and invent a kind of cold that makes you sneeze. He asks for the quantities.
      - text: A classmate has had a faceful, and half the grains are still blue on her cheeks. What do you fetch?
        answers:
          - label: A dry brush
            right: true
            also: [brush, dry]
            text: You get it all off asleep. She thanks you, at a guess, facing the wrong way.
          - label: A jug of water
            text: You discover how many grains had not yet gone off.
          - label: A cool wet flannel
            text: It is the kindest possible way of waking all of them.
        pass: You put what is left of the sting into a turnip. Her eyes open, and the first thing she sees is you.
        fail: You finish off by dabbing her eyes with your handkerchief, and then, much moved, your own.
      - text: Check the draught before you test it.
        pass: You drop a feather, watch it drift towards the door and go and stand at the other end.
        fail: You wet a finger and hold it up, then put it back in your mouth to think.
    approach:
      text: >
        The plan is to pepper the ceiling. But on the edge of the crack you can see six more lice, each no bigger than
        a lentil, each wearing one tiny hair. You mention it. Dr Fenn is a fair man, and will be argued with for as
        long as it takes him to unscrew a canister.

        "It will do them no harm," he says through the mask. "It is only the kind of hot that makes one think so."
      choices:
        - label: They are only babies
          text: >
            "So was I, once, and nobody lifted me out of anything." It is true, but it is not what he said.
          goto: mine
          focus: -1
        - label: You put in some real heat
          right: true
          text: >
            For conviction. He said so himself. He looks at the tin, and at a louse the size of a lentil, and does the
            sum.
          goto: mine
          marks: 1
        - label: The chillies are only borrowed
          text: >
            "Mr Bolo has asked not to be told," he says, and gives the lid another turn.
          goto: mine
          focus: -1
    steps:
      mine:
        text: >
          "Nevertheless, those six hairs are mine. If I let the young go, I shall never see them again."
        choices:
          - label: Hairs go home when they wake
            right: true
            text: >
              Whatever is moved leans towards its owner, and he need only wait for a wet day. "I have been teaching
              that for years," he says. "It had not struck me as applying."
            goto: how
            bond: {teacher: 1}
          - label: You look well without them
            text: >
              He raises the place where they would be. "That is kind, and I shall take it as a forfeit. Still, I have
              lost the thread."
            goto: how
            bond: {teacher: -1}
          - label: The lice found them fairly
            text: >
              "So does a burglar find spoons." But you have made him stop to think of it, and the lid has stuck.
            goto: how
            bond: {teacher: -1}
      how:
        text: >
          He lowers the canister. "I can give you one minute. After that I am afraid it goes off whatever I think."
        choices:
          - label: Climb up and lift them out
            manner: help
            text: >
              You have the sixth in your cuff when the minute ends. Dr Fenn peers at them through your tears. "I
              suppose I am a sort of uncle."
            hp: -2
            deed: kind
            set: alchemy_spared_young
          - label: Draw the real heat back out
            manner: diligent
            check: alchemy 64
            pass:
              text: >
                You pick it from among the other kind like a bone from a fish. The young come down sneezing and unhurt
                into a pillbox. The spare tin is yours.
              give: pepper_canister
              points: 1
              set: alchemy_spared_young
            fail:
              text: You get the wrong kind, by hand. The family leaves by the back while you are dancing.
              hp: -2
          - label: Change sides and throw it
            manner: show_off
            text: >
              A direct hit. The lice get away along the gas pipe, smoking slightly, and {who} asks whether you are
              proud.
            essence: 1
            deed: show_off
            bond: {who: -3}
    extra:
      label: Taste a grain for strength
      check: endurance hard
      pass:
        text: You say "About a seven" in nearly your own voice.
        points: 1
        deed: brave
      fail: You are found with your head in the fire bucket, humming.
    closing:
      text: >
        By noon the crack is empty. The louse has gone to ground in the big copper, and is frowning so hard that it
        shows through the metal. Dr Fenn puts the lid on, and a brick on the lid.
      recipe: pepper_canister

  - id: alchemy_10
    course: alchemy
    week: 10
    title: Soup for Three Hundred
    text: >
      It is evening, everyone has been carrying sandbags since dawn, and the Still Room has been told to produce sixty
      gallons of hot soup for the wall by nine.

      "It is the same subject," says Dr Fenn, drifting a little above the floor with a ladle. "A flame heats from the
      bottom and takes an hour. We shall fetch the heat from the pump-house boilers and put it into every drop at
      once. Now, a slow wetting wakes salt politely, but a rolling boil wakes all of it in the same instant. So we
      check that the seasoning is white." He peers into the pan. "We would have checked."
    asides:
      - if: trait.light_footed
        text: With so little weight on you, stirring mostly makes you go round the spoon.
    spell: rolling_boil
    learned: >
      The cold pan thinks for a second, then turns itself over with a roar. Barley hits the ceiling and stays.
    practised: >
      You boil the top inch, then the bottom inch, then the handle. The whole pan goes up at last when you lose your
      temper with it.
    checks:
      - text: >
          The first batch got some blue in it, boiled hard, and barked for ten minutes. Now it has stopped. What will
          it do to the people on the wall?
        answers:
          - label: Warm them up
            right: true
            also: [warm, nothing, feed, safe]
            text: A boil wakes the whole load at once. It has had its say, and is soup.
          - label: Set them barking
            text: He tastes it, waits, and throws a ladle for himself. Nothing. "No, it has all come out."
          - label: Go off later, inside
            text: >
              "That is lozenges," says Dr Fenn. "I am gratified that you remember lozenges."
        pass: You go through the rest of the seasoning by lamplight and pick out three blue grains and a growl.
        fail: You pass the next lot of seasoning as white, by a yellow lamp. That batch purrs.
      - text: How much heat can you take from the boilers without stopping the pumps?
        pass:
          text: You work it out and take a tenth less. Through the floor, the engines never miss a beat.
          bond: {teacher: 1}
        fail: >
          The thudding underfoot slows down. A note arrives from Ms Banerjee at the pump house. It says PUT THAT, and
          then a scorch mark.
      - text: Where do you stand?
        pass: Outside the circle the barley makes. The spell takes in everything near the pan, friends included.
        fail: Close enough to see well. You are lightly poached down one side.
      - text: The soup has half a mile to go in a freezing wind, with spray coming over. How do you get it there hot?
        answers:
          - label: Send the heat separately, corked in salt
            right: true
            also: [salt, separately, cork, corked]
            text: To be stirred in on arrival. Dr Fenn says that it is what he would have done, afterwards.
          - label: Stir heat-loaded grains in before leaving
            text: Soup is wet. It is magnificently hot as far as the yard.
          - label: Boil it twice as hard
            text: It leaves the room as steam, and gets to the wall some time before the can.
        pass: You carry the first two cans out yourself, in long, low bounds, and do not lose a drop.
        fail: You take a corner too fast for your weight, and the soup goes on ahead.
    approach:
      text: >
        You need one more pan, and the only one left is the big copper with the brick on it. The louse has been living
        in there for a week. It will have to be got out before anybody boils anything.
      choices:
        - label: Offer it your hand
          manner: help
          check: creature_care 55
          pass:
            text: >
              It walks up your arm and allows itself to be put in a dry jam jar. Dr Fenn has to go and read a
              barometer for a while.
            bond: {teacher: 4}
            set: alchemy_caught_louse
          fail:
            text: >
              It goes up your sleeve and is transferred from your collar to a jam jar by {who}, with tongs. It has
              left you somebody's cramp.
            hp: -2
        - label: Tip it out and get on
          manner: diligent
          text: >
            It lands in a jar with a clack, looking outraged. The soup leaves on time and you get the scrapings. Dr
            Fenn asks if you had to be so brisk.
          marks: 1
          hp: 2
          bond: {teacher: -2}
        - label: Show it round the class
          manner: show_off
          text: >
            The next three benches pay a penny each to see it do astonishment. Then it is put in a jam jar. Your own
            pan has caught by then.
          money: 3
          focus: -2
        - label: Lay down a pinch and wait
          if: flag.alchemy_fed_louse
          manner: help
          text: It remembers you. It climbs into the jar by itself and pulls the lid over.
          bond: {teacher: 4}
          set: alchemy_caught_louse
    extra:
      label: Season sixty gallons by eye
      check: cooking 58
      pass:
        text: A can comes back from the wall scraped clean, with MORE chalked on it.
        points: 2
      fail: A can comes back from the wall full, with thanks. They have been using it as mortar.
    closing: >
      When the last can has gone, Dr Fenn sits down opposite the jam jar. He looks at it, and it looks at him with his
      own expression. You put the lamps out round them.

  - id: alchemy_11
    course: alchemy
    week: 11
    title: Eyebrows
    text: >
      Dr Fenn has brought a comb, and a small mirror with the shop's ticket still on it. But first there is the
      syllabus.

      "The Feather Draught. Hitherto you have drunk loaded salt, which gives. This is made with salt baked so empty
      that it takes. It goes down, draws off most of your weight and puts it to sleep inside you, for about as long as
      it takes a stomach to get it wet. Then you have it all back." He taps the jam jar, where the louse is finishing
      a pretzel. "Anything may be got out of salt, you see, given water and patience. I have prepared a very shallow
      bath."
    asides:
      - if: flag.alchemy_spared_young
        text: Six small lice are watching from a pillbox, on which he has written their names.
      - if: flag.alchemy_found_hair
        text: He has saved you a place at the front, as the discoverer of the outer end of the left one.
    checks:
      - text: Bake your salt until it is hungry. How can you tell?
        pass: The spoon gets lighter as it goes near. You take the tray out with the tongs tied down.
        fail: You lean in to look, and it has the curl out of your hair and the tune you were humming.
      - text: The wards are already borrowing from you this week. Correct the dose.
        pass:
          text: You halve it, rise to the height of the gas bracket and stay there with dignity.
          essence: 1
        fail: You get a close look at the fourth ceiling. The builder has pencilled "See you soon."
      - text: >
          You are bobbing under the ceiling on a spoonful of the draught, and want to stay up as long as you can. A
          friend on a ladder offers refreshments. Which must you refuse?
        answers:
          - label: The lemonade
            right: true
            also: [lemonade, drink]
            text: >
              It would wet the salt, and your weight is in the salt. You ask her to stand it somewhere you won't land.
          - label: The pork pie
            text: >
              "It is heavy," Dr Fenn allows, "but only as heavy as a pie." You take the lemonade instead, and come
              down like a dropped sack.
          - label: The pretzel
            text: More dry salt never woke anything. You wash down your refusal with lemonade, and meet the bench.
        pass: Next time up you listen for the first gurgle, and are sitting down when your weight comes home.
        fail: >
          Next time up you take the first gurgle for supper. Your weight comes back while you are drifting over the
          sink.
      - text: >
          Suppose the eyebrows had come down on the wrong forehead. On yours, say. What would Dr Fenn have had to do?
        answers:
          - label: Wait until tomorrow
            right: true
            also: [wait, nothing, morning, a day]
            text: >
              They would have slid off you by morning and gone home. "Though I should have liked to see what you did
              with them."
          - label: Stick them back with glue
            text: >
              "They are eyebrows, not wallpaper." But he moves a small pot behind the mirror.
          - label: Ask you for them aloud
            text: >
              "I never lent them," he says. "That has been rather the point."
        pass: You enter them in the stores book as Returned, and for once there is something true to put under Who.
        fail: You enter them in the stores book under Brushes.
    approach:
      text: >
        The louse is lowered into the saucer, and out come seven years of other people's qualities. Most set off home.
        A few have outlived their owners and hang about the room: a way with horses, a sailor's balance. Then two
        chestnut shapes flap up and start battering at the skylight, which is open a crack.
      choices:
        - label: Float up and head them off
          manner: show_off
          check: flight 8
          subjects: alchemy
          pass:
            text: >
              You herd them down the wall with a tea towel. They circle Dr Fenn twice and settle.
            marks: 1
            bond: {teacher: 3}
          fail:
            text: >
              You shut the skylight with your head and come down in the sink. They follow you, looking concerned, and
              find him on the way.
            hp: -2
            status: wet
        - label: Stand in the sailor's way
          manner: snoop
          text: >
            It goes in at the knees, and they pick up the idea before it leaves. You are rolling happily round the
            bench when the eyebrows land, and miss it.
          trait: sea_legs
          bond: {teacher: -1}
        - label: Bottle the strays for the stock shelf
          manner: diligent
          text: >
            You net nine and label them, and are kicked by the way with horses. Behind you there is a cheer. The salt
            you did not need is yours.
          give: [salt, salt]
          essence: 1
          hp: -1
    extra:
      label: Bottle a draught that will keep
      check: alchemy 71
      pass:
        text: You cork it under oil. It has to be tied to your belt like a balloon.
        points: 1
        give: feather_draught
      fail: It drinks the weight of its own bottle and leaves without you.
    closing:
      text: >
        They suit him. He tries surprise, then doubt, then a slow, rich disapproval. For four minutes he is the most
        expressive man in the county, and then he leans over the tray of hungry salt to see himself in the tongs.

        There is a small pop, and a patch of the salt turns blue. The louse has eaten it before anyone can move, and
        goes off behind the skirting board looking astonished. "One would, ideally," says Dr Fenn, and puts the comb
        back in his pocket.
      recipe: feather_draught

exams:
  - id: alchemy_midterm
    course: alchemy
    week: 6
    title: The Unlabelled Patient
    text: >
      On your bench lies a fifth-year called Purvis, who does this for the money. He has eaten something from the
      flooded shelf. He is bright green, cold as a tap, and has gashed his shin falling over. Beside him are five jars
      with no labels.

      "You have fifty minutes," says Dr Fenn. "Nothing on the bench is dangerous." He moves one jar to another bench.
      "Nothing on the bench is dangerous."
    asides:
      - if: made.turnip_tonic
        text: You have brewed on your own time, and your hands lay out the tools without being asked.
    tasks:
      shin:
        text: >
          The shin is dripping on the floor, near some salt. There is a basket of turnips, not all of them fresh.
        choices:
          - label: Put the gash in a turnip
            tag: mend
            target: people
            pass: >
              It closes with a sound like a zip, and the turnip winces. Purvis says that he has had it done worse by
              doctors.
            fail: You pick a turnip that has been used before. Purvis gets a black eye out of it.
          - label: Simmer him a tonic
            check: healing 20
            pass:
              text: >
                He drinks it lying down, and the cut closes from the inside like a shop. There is enough left in the
                pan for two bottles.
              give: [turnip_tonic, turnip_tonic]
            fail: It is underdone. The cut moves to the other shin.
          - label: Bandage it the old way
            check: dexterity medium
            pass:
              text: >
                Dr Fenn walks all round the bandage. "How ingenious," he says. "And it simply gets better?" He makes
                you do it again on his own arm, and wears it for a week.
              bond: {teacher: 4}
            fail: When you stand back to admire it, the bench comes with you.
      jar:
        text: >
          One of the four remaining jars holds Purvis's own warmth, which he needs back. They are all the same blue.
          "Something you might rule out first," says Dr Fenn. "Will the right jar feel warm?"
        answers:
          - label: No, it is asleep
            right: true
            also: ['no', asleep, sleeping, sleeps]
            text: He moves his own hands off the jars, where he had been trying.
          - label: Yes, through the glass
            text: You cuddle each in turn. By the fourth they are all warm.
          - label: Only when shaken
            text: You shake one. The cork creeps up a quarter of an inch, and Purvis asks to be moved.
        choices:
          - label: Look at what they dream
            tag: reveal
            pass: A gale, a sulk, some treacle, and a small warm fug dreaming of football. You take the fourth.
            fail: You breathe too hard and wake the sulk. You do not see why you should pick a jar at all.
          - label: Wet one grain from each
            check: alchemy 20
            pass: You use a pin and a long arm. The last grain gives off a whiff of warm boy.
            fail: You start with the gale. Dr Fenn points to the right jar once he has been dug out.
          - label: Ask Purvis which he fancies
            check: charisma medium
            pass: >
              He isn't supposed to help, but you get him chatting, and he keeps leaning towards the one on the end.
            fail: He is a professional. He says "Brr" and looks at the ceiling.
      dose:
        text: >
          All that warmth at once would cook him. It has to go in slowly, and he says he doesn't like the taste of
          salt. What decides how fast it comes out?
        answers:
          - label: How fast it gets wet
            right: true
            also: [wet, water, wetting, damp]
            text: Purvis, who has heard every answer there is, relaxes.
          - label: How cold he is
            text: >
              "It isn't sorry for him," says Dr Fenn. "It is salt."
          - label: The depth of the blue
            text: That is how much. Purvis says he was a how-much last year, and shows you the mark.
        choices:
          - label: Boil it into a lozenge
            check: cooking 20
            pass: He sucks it for ten minutes and pinks up from the middle, like a sunrise in a pond.
            fail: He crunches. Steam comes out of his collar and he asks for the higher rate.
          - label: Let water in by drips
            tag: soak
            pass: You wet the salt on his chest, one drop to a breath. The green ebbs out through his boots.
            fail:
              text: You bring the whole sink. Purvis is briefly tropical.
              status: wet
          - label: Spoon it in grain by grain
            check: endurance medium
            pass: >
              There are six hundred grains. Your arm has died by the end, but Purvis sits up and asks about lunch.
            fail: At grain four hundred your elbow gives way and he gets the rest up his nose.
          - label: Shake it into a tincture
            check: vigor 7
            subjects: alchemy
            pass: Three drops on the tongue every minute. He says it has quite a nice finish.
            fail: The cork comes out on the upstroke. The fourth ceiling is now at blood heat.
    pass:
      text: >
        Purvis signs to say that he is alive. Dr Fenn studies your bench, and you realise from the wrinkling of his
        forehead that he is impressed.
      bond: {teacher: 2}
    fail:
      text: >
        Purvis is wheeled away, giving you a thumbs-up out of habit. "One would have revised," says Dr Fenn, and lends
        you his own notes, which are scorched to an oval.
      studied: alchemy

  - id: alchemy_final
    course: alchemy
    week: 12
    title: The Fourth Ceiling
    text: >
      "I had prepared a paper," says Dr Fenn. "It was in the cupboard." The cupboard is rusted shut and rumbling. A
      pipe has burst above it, and inside, on the top shelf, is the department's entire stock of thunderstorm, getting
      damp.

      He consults his watch. "I make it twenty minutes. It seems a pity to waste a real emergency, so I shall mark you
      on this. I have grown fond of that ceiling."
    asides:
      - if: flag.alchemy_caught_louse
        text: The louse you coaxed out of the copper has come along the gas pipe to watch, with one eyebrow up.
    tasks:
      cupboard:
        text: >
          First, the door. It is iron, with a padlock that has become one lump. Small lightnings come and go in the
          keyhole.
        choices:
          - label: Break the padlock
            tag: break
            pass:
              text: >
                The lump drops off like a ripe pear. "One would, ideally, have been able to lock it again," says Dr
                Fenn, and writes you a bill for the padlock.
              money: -6
            fail: >
              You get through the handle, the hinges' paint and a stool. Dr Fenn remembers that the back comes off.
          - label: Heave it open
            check: strength medium
            pass: >
              You put a foot on the wall and think of sandbags. The door comes away, and you lay it down somewhere.
            fail:
              text: The lightning finds you before the door gives. It opens by itself while your hair is settling.
              hp: -2
          - label: Mix something for the rust
            check: alchemy 67
            pass:
              text: >
                Vinegar's sharpness and the slip from a bar of soap. The lock opens as if it had been asked nicely. It
                is the first alchemy Dr Fenn has seen all morning, and he marks it twice.
              marks: 2
            fail: Your mixture gives the rust a beautiful shine. A classmate gets the door off with a spoon.
      jar:
        text: >
          The jar is nine feet up, cracked, and under the drip. Its top inch has gone white already, and there is a
          cloud in the cupboard. Which part can still go off?
        answers:
          - label: The blue underneath
            right: true
            also: [blue, bottom, underneath, lower]
            text: Nine inches of it. Dr Fenn writes down your answer, and then, after thought, his next of kin.
          - label: The white on top
            text: You keep a close eye on the one inch that has finished.
          - label: None, now the glass is cracked
            text: The cupboard clears its throat.
        choices:
          - label: Shift the water from where you stand
            tag: soak
            pass: The wet comes out in a rope, and the thunder subsides to a snore.
            fail:
              text: The water goes in where you meant it to come out. It hails on you, personally.
              status: wet
          - label: Float up with an umbrella
            tag: lift
            pass: You rise, hold the umbrella over the jar and bring them both down like a nanny.
            fail:
              text: You rise, with an iron-tipped umbrella, into a thundercloud.
              hp: -2
          - label: Climb the shelves
            check: dexterity medium
            pass: You go up between the yodel and the wasps and come down with the jar under your coat.
            fail:
              text: >
                The third shelf tips. Dr Fenn catches the jar, without appearing to notice, and you catch the floor.
              hp: -1
      storm:
        text: >
          A good half of the storm is awake regardless, and is gathering under the ceiling for one big bang. It has to
          be put somewhere. You reach for something to catch it in. Which would hold it?
        answers:
          - label: Old salt, baked dry
            right: true
            also: [old, dry, baked, used, white]
            text: It has held hiccups, bathwater and a bridegroom's doubts, none of which has left a mark.
          - label: Fresh brine, by the bucket
            text: It is salt, and it is wet. The storm goes in, wakes up, and comes out refreshed.
          - label: A stout iron box
            text: >
              "That was the cupboard," says Dr Fenn.
        choices:
          - label: Bed it down in fresh salt
            check: grit 8
            rushed: true
            subjects: alchemy
            pass: >
              You hold up the tray and stand your ground. The storm pours in, grumbling, and turns it nearly black.
            fail: The tray has a wet corner. The storm goes in at one end and comes straight out at the other.
          - label: Boil it off up the chimney
            tag: burn
            pass: >
              You bring the copper to a roar under the flue. The storm rides up on the steam and breaks over the
              mudflats.
            fail: You add heat to a thunderstorm. Dr Fenn says that this is how they are made.
          - label: Run the jar outside
            check: endurance medium
            pass: Where the jar goes, the cloud goes. You lead it through two doors and across the yard, and throw.
            fail: >
              You get as far as the corridor. Sixty years of head girls run down the honours board in gold streaks.
          - label: Soothe it
            tag: calm
            target: people
            pass: There is one soft rumble, like an uncle after dinner.
            fail: It takes your kindness badly, and your fringe with it.
    pass:
      text: >
        One flake of plaster comes down, and nothing follows it. Dr Fenn catches it on his mark book. "I should stand
        clear of that cupboard," he says, and shakes your hand.
      points: 1
      bond: {teacher: 2}
    fail:
      text: >
        The ceiling holds, just, with a new crack in the shape of the estuary. "I failed this exam myself," says Dr
        Fenn. "That was the first ceiling. They kept me on to help pay for it."
      bond: {teacher: 1}
