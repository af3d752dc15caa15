# What the teachers say when asked. Nothing here gives away the mystery.
lore:
  - id: okonjo
    who: okonjo
    telling: Mrs Okonjo asks you questions until you find that you have told her.
    replies:
      said_doing: Going round after people, dear. What does it look like?
      said_how: Very well, dear. And where do you suppose I got it from? A good breakfast.
      said_likes: A room left as it was found. And a ginger biscuit, if nobody's going without.
      said_praise: How kind. Have you kept some for yourself?
      said_home: I've a cottage by the Garden and three grown sons. Do you know, they still push their chairs in?
      said_job: I teach Basics. Where did it come from, where did it go, and who is going to put it back?
      said_advice: Before you take a thing, ask who'll miss it. It saves such a lot of running afterwards, doesn't it?
      said_fear: A clever child in a hurry. Wouldn't you be?
      said_wish: To go round after a class and find nothing to put back. Is that so very much?
    says:
      alderman, nine tonnes: >
        A loaf of brass with nine tonnes put into it, to hold the wall down. And what's the first thing we ask about
        nine tonnes, dear?
      goldfish, fish, orange, boy: >
        He has been clear every first Monday for six years, and I believe he looks forward to it. The boy washes out.
      cardigan, pockets, warmth: >
        Only what people leave lying about. Two warmths, a sneeze and somebody's sense of direction. Is any of it yours?
      magic, first law, laws, somewhere, basics, lesson: >
        Nothing is made and nothing is lost, it's only moved. So if your candle lights, what's happened to your tea?
      daylight, light, candle: We only borrowed it. And what do we do with things we've borrowed?
      motto, put it back: It's the half of every spell that people skip. Why do you suppose they had it done in iron?
      chalk, blackboard: The same stick since I came. Well, where would it go, if I keep putting it back?
      bell, old punctual: Somebody took its voice, a long time ago. What could we work out about a person like that?
      pencils, slope, long room: Everything comes to me in the end. Don't you find it restful?
      wand: It's only a handle, dear. For anything you couldn't lift, what would you use instead?
      staff, teachers: I taught most of them. Dr Crake ate a crayon. Shall we not pass that on?
    scenery:
      cardigan: Fawn, and baggy at the pockets. One pocket is giving off a little steam.
  - id: fenn
    who: fenn
    telling: Dr Fenn explains, a little after it would have been useful.
    replies:
      said_doing: Waiting for something to cool. At least, one hopes that is the direction.
      said_how: All present, apart from the obvious. It is early in the day.
      said_likes: The moment just after a bang, when one finds that one is still standing in it.
      said_praise: One is blushing. It is hard to tell, I know, under the scorching.
      said_home: One has rooms. They are rather a long way from the other rooms, by request.
      said_job: "I teach Alchemy: first aid, salt, and standing well back. Ideally not in that order."
      said_advice: If it goes quiet, that is the time to leave. I generally think of this afterwards.
      said_fear: That they are happier where they are.
      said_wish: To be able to look surprised again. One has had so many occasions.
    says:
      eyebrows, forehead, brows: >
        Brown, rather thick, last seen when the third ceiling went. They were moved, so something has them. Do mention
        it if a beetle looks at you quizzically.
      caterpillars, dogs: >
        One only looks. There was a spaniel in June that I was almost sure of, but it had always been like that.
      thumb, cut, bleeding, knife: >
        Ah, yes. It would have been better to stop at the end of the turnip. It will be rehoused presently.
      ceiling, explosion, bang, experiment, dent, crack, hooks: >
        The fourth. The first three left in the course of demonstrations, all of which were otherwise successful.
      turnip, first aid, heal, healing: >
        A cut cannot be cured, only rehoused. The turnip is firm, patient and has no plans.
      tonic, honey, potion, brew, recipe: >
        Prick the turnip cold, and take the pan off before the honey. Then you may `craft` as much as you like, over
        there.
      salt, blue salt, barrel: >
        Put a quality in salt and it sleeps until it is wetted. I should have mentioned that before you sneezed.
      alchemy, lesson: It is cookery, with consequences.
      stool, six paces: It was three paces when I came. One learns.
      jars, orphan shelf: Nobody knows what they are. I should not stand between the two on the left.
      smell, pears: If you can smell pears, there is no longer any hurry.
    scenery:
      eyebrows, forehead, brows: >
        Where they would be, there is a smooth and peaceful stretch of Dr Fenn. It makes everything that he says sound
        as though he had expected it.
  - id: drubb
    who: drubb
    telling: Sergeant Drubb gives it to you in numbered points.
    replies:
      said_doing: "One: standing. Two: by."
      said_how: "One: fit. Two: for duty. Three: speak up, that's the seaward ear."
      said_likes: "One: straight lines. Two: peppermints. Three: you did not hear two."
      said_praise: "One: noted. Two: it won't get you off drill. Three: thank you."
      said_home: "One: born in barracks. Two: raised in barracks. Three: I have a geranium."
      said_job: "One: Deflection. Two: the Duelling Club. Three: keeping you alive until Christmas."
      said_advice: "One: wall. Two: you, behind it."
      said_fear: "One: nothing. Two: nothing in front of me."
      said_wish: "One: a drill. Two: done right. Three: once."
    says:
      wilkins, private, sandbag, tunic: >
        One: finest soldier I ever served with. Two: never left his post. Three: wet for nineteen years, and whose fault
        is that?
      hedgehog, drill: "One: every ward faces out. Two: no gaps. Three: Wilkins stays dry. Four: he never has."
      whistle, dented: "One: it was a cannonball. Two: you should see the cannonball."
      coastal wards, army, war, service, soldier: >
        One: twenty-two years. Two: the coast is still there. Three: you're welcome.
      deaf, ear: "One: what? Two: other side."
      ward, deflection, shield, limpet, lesson: >
        One: stubbornness, off a limpet. Two: the face stops things. Three: the back is not there.
      duel, duelling, duelling club, club, try out, dented cup, cup, fight, fighting: >
        One: try-out, first Tuesday evening. Two: win in weeks three, five and eight. Three: Pask. Meanwhile,
        `challenge` somebody.
      pask, knitting: "One: three years champion. Two: do not be fooled by the knitting."
      leif, solheim: "One: won the Cup. Two: good lad. Three: ask his sister, and mind how you do it."
      sponges, hose: "One: wet. Two: cheaper than arrows."
      rake, lines, sand: "One: I rake it. Two: you walk on it. Three: I rake it."
      hen: "One: she is not a prisoner. Two: that was the lesson."
      wall, safe: "One: it faces the right way. Two: that is all I ask of anybody."
    scenery:
      whistle:
        text: It has a dent in it the shape of something much larger.
        responses:
          blow: It is attached to the Sergeant.
  - id: pell
    who: pell
    telling: Mr Pell states it, withdraws it, and states it better.
    replies:
      said_doing: Revising. Not in your sense. I am taking out a word.
      said_how: Well. That is, not ill. My left foot is cold, but that is contractual.
      said_likes: A semicolon, correctly placed; thus.
      said_praise: You exaggerate. I do not ask you to stop; I merely record it.
      said_home: I live with a tortoise. Strictly, he lives, and I am nearby.
      said_job: "I teach Notation: writing down what you are about to say, and looking at it first."
      said_advice: "Read it again. No: read it."
      said_fear: The word "until". It looks so harmless.
      said_wish: One flawless sentence. I have four words of it, and doubts about two.
    says:
      ibid, tortoise, hatbox: >
        I lent him the warmth of my left foot until he says when. He is a tortoise. I saw the difficulty almost at once.
      boot, fur boot, foot, shoe: The warmth of it is out on loan. See Ibid.
      sentence, four words: >
        It had ninety words at one time. I cannot show you. Rather, I could, but you would see the comma.
      comma, island, treaty, treaties: >
        It was a small island. It was a small comma. The inhabitants send me a card each year, in their new language.
      pencil, rubber: A rubber at each end. I find that I get more done.
      terms, loan, notation, lesson, contract: >
        A thing lent aloud, on terms, holds exactly as worded. Not as meant. I cannot sufficiently stress "not as
        meant".
      handwriting: Yours is legible. I should say, it has been read.
      reading list: There were three. The second corrected the first, and the third apologised.
      exams, midterms, finals, marks, essay: >
        They fall in weeks six and twelve. Strictly, they are set; it is the candidates who fall.
    scenery:
      fur boot, boot: It is the size of a coal scuttle, and makes no difference. The warmth of that foot is out on loan.
      tortoise, ibid, hatbox:
        text: >
          Ibid lies in his hatbox with his legs stuck out, basking in the warmth of Mr Pell's left foot. He has no plans
          to say when.
        responses:
          touch: The shell is as warm as a slipper.
          talk: You ask whether he would like to say when. Mr Pell stops breathing. Ibid eats some lettuce.
  - id: marchbanks
    who: marchbanks
    telling: Miss Marchbanks explains, with corrections from her aunt.
    replies:
      said_doing: Marking. Being helped with marking. That's a seven, Aunt, and it's staying a seven.
      said_how: A bit chilly down one side, thank you. Nobody asked you, Aunt. You're dead, that's how you are.
      said_likes: A whole pot of tea to myself. I can dream, Aunt.
      said_praise: How sweet. It was meant for me, Aunt. It was, I was being looked at.
      said_home: There's just the two of us. There's just the one of us, according to the census.
      said_job: I teach Spirits. I do, Aunt. It's my name on the door.
      said_advice: Knock, say who you are, and always say goodbye. It works on the living, too.
      said_fear: That I shall stay on afterwards as well, and there'll be two of us.
      said_wish: For a certain person to put her feet up. Wherever they are.
    says:
      aunt, hester, retire, retirement, clock, card: >
        Aunt Hester taught this course until her death, and since. We gave her a clock. Yes, Aunt, I know you didn't ask
        for it.
      ghosts, dead, spirits, lesson, death: >
        They can't see a thing, poor dears, but they hear every word and keep it. So do be careful what you call them.
      queue, line, waiting, hymn board: Nobody knows what it's for. But it has moved twice, so they don't like to leave.
      scarves, scarf, cold, frost: Three. She stands on my left, you see.
      tea, tea for two: One has to order it, or she's hurt. It makes quite a nice ice.
      doors: She could go through them, but she was brought up not to.
      chapel, harmonium, pews: >
        It's been sinking since before Aunt's time. Nothing is before your time, Aunt, I beg your pardon.
    scenery:
      scarves, scarf, aunt, hester:
        text: Three scarves, all wound thickest on the left. The air on that side has its arms folded.
        responses:
          talk: The cold patch looks you up and down. "She says stand up straight," says Miss Marchbanks.
  - id: zabala
    who: zabala
    telling: Maestro Zabala performs it for you, taking all the parts.
    replies:
      said_doing: Resting! It is what we call it in the profession. Observe how well I do it!
      said_how: Dying! Dying, and never in better voice!
      said_likes: Applause! I can make do with a gasp.
      said_praise: No, no, it was nothing! Which part in particular?
      said_home: I was born in a hamper, between the matinée and the evening! I went on as a ham.
      said_job: Transfiguration! I take a spoon, and I tell it that it could be so much more!
      said_advice: Whatever you are turned into, commit! Nobody believes a hesitant teapot.
      said_fear: A small house, on a wet Wednesday, coughing.
      said_wish: To remember the nose that I was born with! I put it down somewhere in the provinces.
    says:
      nose, first nose, profile, roman: >
        I have sixty, and not one is mine! I lent the first to something, on tour, and have been understudying myself
        ever since.
      cloak, oilskin: The oilskin is for the weather. The cloak is for the public!
      company, theatre, tour, stage, acting, actor: >
        I was fourteen players and a horse! One by one they retired, and I was left to carry the hamper.
      hamper, peg, hat: It has been everywhere with me. It holds all that I have ever been, and some sandwiches.
      spoon, key, transfiguration, lesson, shape, disguise: >
        The shape may be recast, but never the habit! Make a spoon a key, and still it stirs!
    scenery:
      nose, cloak: >
        Today's nose is a fine one, and he keeps it turned to the light. The cloak goes on moving for a moment after he
        stops.
  - id: nakamura
    who: nakamura
    telling: Dr Nakamura has begun on the answer before you finish asking.
    replies:
      said_doing: Answering you. I set the time aside last week.
      said_how: Fair. Slight headache, Thursday.
      said_likes: The last page of a detective story. I have always just read it.
      said_praise: Warm front, expected. Welcome nevertheless.
      said_home: Top of the tower. Parents, inland, settled. They write, and I have replied.
      said_job: >
        Divination. I borrow a look from a moment I am going to have. It comes with the time on it, and nothing else.
      said_advice: Take a coat at ten past three.
      said_fear: More of the same, continuing.
      said_wish: A surprise. Any size. There is a mark in it for you.
    says:
      surprise, surprised, surprising: >
        Last observed when I was twelve. It was a frog. No, what you are about to try will not do it.
      umbrella, rain, weather, forecast: Rain, later. There is always rain later. The skill is in the minutes.
      future, fortune, predict, prediction, happen, my mark, pass: >
        You: variable, becoming taller. I get when. I never get why.
      jug: Breaking, nine-twenty. I buy them by the dozen.
      steps, stairs, calves, tower: A hundred and forty, four times daily. Legs, severe.
      jokes: I have heard it. I liked the part with the ladder.
      tide, gauges, sea: Rising, then falling. Repeating.
      floor, forecaster, week eleven: Week eleven, Thursday. Forecaster on floor. Cause unknown. I look at it most days.
      divination, lesson, glimpse: One may learn when. Anybody who tells you why is embroidering.
    scenery:
      umbrella, calves: It is furled. You find that you are keeping an eye on it.
  - id: crake
    who: crake
    telling: Dr Crake supplies the facts, and his estimate of your chance of retaining them.
    replies:
      said_doing: Work. You will have seen it done by others.
      said_how: Within tolerance.
      said_likes: Dryness, silence and a well-formed crystal. You offer 0.000 of the three.
      said_praise: Correct. It is the first accurate observation that I have had from your year.
      said_home: I have a room with a north light and no visitors. Both took some arranging.
      said_job: Mattery. I establish what things really weigh, and am resented for it.
      said_advice: Weigh it. Then weigh it again. Your opinion may be left outside with your coat.
      said_fear: I have none. I have had it seen to.
      said_wish: Crakeite. Eight letters. It is not much to ask of a Society.
    says:
      freeze, froze, frozen, freezing, still, stop, stopped, fifteen, heron, breathe, blink: >
        I do not freeze. I allow the instrument to settle. It takes fifteen seconds, and would take fewer if people did
        not have pulses.
      spirit level, level, measuring, measure: >
        It showed the Alderman to be 0.002 out of true. Nobody else lost any sleep.
      alderman, nine tonnes: >
        Brass, common. Its only point of interest is its weight, which I check yearly and am not thanked for.
      crakeite, mineral, lump, dome, rock: >
        Unknown to science. I found it in the culverts. You will admire it from where you are.
      society, letters, mineralogical: >
        I have written eight times. They have replied once, to ask if I meant to enclose a currant.
      lens, cord: Ten diameters. It does nothing for you.
      tongue, lick, licking: The most sensitive instrument that you own, and you use it for talking.
      survey, wall, safe: My Survey is the standard work. The wall is sound to three places. Next question.
      pocket, crunch, crunches: Specimens. Attend to your own pockets.
      hygrometer, damp, salt store, dry: This is the one dry room in the school, and you are 0.600 water.
      mattery, lesson: Nothing here weighs what it looks. We therefore weigh it. I have known that take a term to go in.
    scenery:
      lens, cord: It hangs on a black cord and is polished between pupils.
  - id: adeyemi
    who: adeyemi
    telling: Mr Adeyemi had it from the runner beans, and passes it on behind his hand.
    replies:
      said_doing: Only listening. You'd be amazed what goes on in a cold frame.
      said_how: Blooming, thank you. Which is more than I can say for some people, in the second bed along.
      said_likes: A warm night, a flask, and sitting up with the marrow.
      said_praise: Oh, get along. I'll tell the sweet peas, they love anything like that.
      said_home: Four sisters, all talkers. I took up plants to get a word in.
      said_job: Botany. I grow it, you pick it, and we both hear what it has to say about the neighbours.
      said_advice: Water first. Whatever it is. You'd be surprised how often that's all that was wrong.
      said_fear: Frost. And Canon Thrupp, in that order, most weeks.
      said_wish: The county cup. Seven times second! She deserves it, even if I don't.
    says:
      marrow, hortensia, blanket, county, cup, show: >
        Keep your voice down, she's resting. Two inches since Sunday. If that doesn't beat Canon Thrupp there's no
        justice in vegetables.
      thrupp, canon: I say nothing against a clergyman. I only say that no marrow gets that shape by prayer.
      leeks: They're not what they were. Somebody's been at them, and they won't say who.
      mint, rhubarb, beans, sweet peas, cabbages, nettles, plants, vegetables: >
        Well, the mint's been in next door again, the rhubarb's not speaking, and you didn't hear about the beans from
        me.
      garden, beds, plot, plant, planting, seeds, grow, growing: >
        The three by the path are yours. `plant` a seed, `tend` it, and don't believe anything it tells you about me.
      weeding, weeds: >
        Oh, would you? They've been saying the most dreadful things. `do` will set you to it, and there's rhubarb in
        it for you.
      punt: You can't walk between the beds at high water. Besides, they don't hear me coming.
      scarecrow, jacket: He's got a headmaster's stare on loan. I can't eat my sandwiches in front of him.
      compost: It's all the infirmary's old turnips. It does go on about its knee.
      botany, lesson, growth: >
        Growth's only time, and somebody has to give it. I take mine off the docks. They'd only waste it.
    scenery:
      elbows: Earth to the elbow, and a little beyond on the side he sleeps on.
  - id: haugen
    who: haugen
    telling: Ms Haugen tells you in a low, steady voice, with one hand on your neck.
    replies:
      said_doing: Watching something that's off its feed. Might be you.
      said_how: Sound. Eating well. Stand still, it's you I'm looking at.
      said_likes: Anything with its nose in a bucket.
      said_praise: There, now. Friendly one, aren't you? Down.
      said_home: Farm, up north. Nine of us, and I was the one that got put in with the calves.
      said_job: Zoology. Track it, calm it, find out which end eats.
      said_advice: Come at things from the side, where they can see you. Works on headmistresses.
      said_fear: That it'll come the one night I'm calving.
      said_wish: See a wall-whale. Just the once. Wouldn't even need to touch it.
    says:
      wall whale, whale, chart, tails, telescope, dusk: >
        Comes in on foggy nights to scratch itself on the wall. Never seen one. Got a barnacle off one, and eleven
        reports. Ten minutes every dusk, in case.
      fingers, hand: Eight and a half. My own fault both times. Lovely animals.
      cows, cattle, milk, webbed: Web-footed. Graze the bottom of the dyke. Milk's a bit brackish, but they never drown.
      pending, bucket, foundling: Found under the wall. Six feet, no front. Don't know what it is yet, so it's Pending.
      deacon, ox: Took a whole thunderstorm off the hens once. Thought it was wind. Wish I'd thirty like him.
      familiar, pet, my familiar: >
        It picked you, so it's no judge, but it means well. `care` for it daily and it'll do you a turn when you need
        one.
      animals, beasts, creatures, zoology, lesson, byre, stalls: >
        Read the card on the stall. Tells you which end to worry about. Rest is patience.
      mudlarks, mudflats: Saturday mornings. We dig things up. Bring boots you're not attached to.
      teeth, straw: Tells you more than a report does. Open. Good.
    scenery:
      fingers: You make it eight and a half. She waggles the half at you.
  - id: lacey
    who: lacey
    telling: Madame Lacey tells you through a mouthful of pins, and turns up your cuff while she is about it.
    replies:
      said_doing: Unpicking, dear. It is nine tenths of the art.
      said_how: A little worn at the seams, dear, but it was good cloth.
      said_likes: A frayed cuff. It means somebody has been somewhere in it.
      said_praise: Yes, dear, I know. But it was nicely put, and you may wear it again.
      said_home: Over a shop, in a much better town. Mother did trousers.
      said_job: Enchantment. One sews a quality into a thing so that it cannot slide off. The rest is hems.
      said_advice: Look at the wrong side, dear. Anybody can have a good front.
      said_fear: Glass cases. And moth, but moth at least uses the thing.
      said_wish: To see something of mine go by in the rain, with a person in it.
    says:
      pins, mouthful: Never one, dear, in fifty years. I did once find a thimble I could not account for.
      coat, admiral, museum, glass case: >
        It would carry a man through a hurricane, and it has been to one luncheon. I go on Sundays and shout at the
        attendant.
      dummy, mannequin: She has worn so many enchantments that she has views. She is generally right about sleeves.
      thread, reels, needle, sewing, darning, darn, tacking: >
        A quality will follow a thread in and out all day, looking for the end. Long stitches. It is not a marriage.
      oilskin, uniform, clothes, hem: It keeps out the wet, dear. Let us leave it at that.
      enchantment, enchant, lesson: Borrow a little, from a great many, and finish your ends.
      press, bilge: It shares my room and shouts. I keep a cloth over it, as with a parrot.
    scenery:
      pins: A dozen or so, points inward, moving from one corner of her mouth to the other as she thinks.
  - id: moss
    who: moss
    telling: Old Moss gives it three words and a long look. You piece together the rest.
    replies:
      said_doing: This.
      said_how: Growing.
      said_likes: Rain. After.
      said_praise: Hm. Sun's out.
      said_home: Here.
      said_job: Ask things. Wait. Teach that.
      said_advice: Ask. Don't take. Slower. Stays.
      said_fear: Axes. Hurry.
      said_wish: Ninth one. Turning round.
    says:
      ninth willow, ninth, quarrel, tree: Something was said. Dry summer. About a root. True, likely. Worst kind.
      willows, eight, trees, ring: Eight talk. One doesn't. All listen.
      wren, hood, nest: Twice. Five eggs, second time. Stood still till June.
      sack, clothes: Was oats. Warm.
      ditch, speech: Forty words. Ditch moved. Hoarse after.
      stone, asking stone: Sit. Get wet. Stop minding. Then ask.
      rain, weather, clouds: Asked it. Busy.
      druidism, lesson, asking, magic: Took, goes home. Asked for, stays.
      twig: Keep holding it.
      appointed, old, age: Was here. School came.
      marsh, reeds, reedbeds: Thirsty. Patient. Good neighbour.
    scenery:
      sack, hood, nest, wren: The sack says OATS. There is some moss in the hood, neatly arranged, and half an eggshell.
  - id: banerjee
    who: banerjee
    telling: Ms Banerjee starts three sentences. Laid end to end, they come to this.
    replies:
      said_doing: Just getting the, it's a sort of a valve, for the, could you hold that?
      said_how: Fine, fine, I had lunch on, what's today? Duck.
      said_likes: When you tighten the last, and it just, without anybody doing any, oh, it's lovely.
      said_praise: Oh, it's only, anyone could have, do you really? Mind the belt.
      said_home: Railway people, all of us, I was practically born in a, well, it was a siding.
      said_job: Artificery, and the pumps, and the wall when there's, it's mostly the pumps.
      said_advice: Before you undo a bolt, ask what it's, because otherwise the whole, yes.
      said_fear: It going quiet. You'd have about twenty minutes, and then, can you swim?
      said_wish: A pump with no magic in it at, so it'd go on even if we all had, that's all.
    says:
      patience: Sixty years and never missed a, there's a penny on her cylinder, don't, it's been there since the start.
      spite: Same drawings exactly, only she won't unless you tell her she, watch. Poor old thing, she's past it. There.
      engines, pumps, pump house, machines: >
        They lift the leaks back over the, on borrowed push, which is a shocking way to, sorry, girls.
      nevertheless, tarpaulin: >
        It's going to run off the tide, just the tide, it's mostly mangle at the moment, but in principle.
      pencils, hair: I had one just, have you seen a, oh. Oh, there's three.
      magic: It's all very well until somebody has flu, and then we all, well, fish.
      leaks, leaking: Another? Put a bucket under it and give it a, they all have names, and then tell Mudge.
      wall, safe: It's a mile long and it's mostly, I wouldn't say unsafe, I'd say, is that the time?
      artificery, lesson, spanner, tools, build: >
        You make a thing that does a, and then find out why it didn't. There's a bench free if you want to `craft`,
        duck.
      mortar, stew: That's for when it comes through. Lime and salt, and you want it so it won't take no for an, yes.
      mattresses, mattress, stones, willow: That's for under. The sea gets its fingers in at the, so you lay something on them.
      tie rods, rods, sandbags: That's for when it leans, which it won't, but if it did you'd want it all sort of, laced.
      notebook, doodles, page: What notebook? It's only, if somebody were to ask what the wall will need, I might.
      duck, ducking, beam: Every four seconds, you'll soon, there. And there.
    scenery:
      pencils: Three, all in her hair. She is patting her pockets for one.
