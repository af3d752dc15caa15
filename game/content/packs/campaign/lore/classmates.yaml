# What the written classmates say when asked. None gives away more than the first step of their story.
lore:
  - id: pim
    who: pim
    telling: Pim explains, and apologises in case you knew.
    replies:
      said_how: Oh, fine, thanks. Sorry, I should have asked you first. Are you?
      said_likes: Dry socks. And rhubarb crumble, if it's going. I don't want anyone to make one specially.
      said_praise: Oh. Sorry. I mean thank you. I never know where to put those.
      said_home: Tether, just over the channel. Mum rows the ferry, Dad's on the coal boats, and Gran's mostly indoors.
      said_advice: Tie it to something. I don't know what it is, but it can't hurt.
      said_fear: Heights. Not being up there so much. It's the thought of not coming down.
      said_wish: To get Gran out of doors again. Only as far as the gate would do.
      said_school: I've looked at it across the water all my life. It's wetter from inside.
    says:
      gran, grandmother, granny, grandma, nan: >
        She stopped going out in the spring. She's quite well. She just doesn't care for the wind.
      mum, mother, mrs dunnage: >
        She's rowed that ferry twenty-five years. She can tell from the far bank if I've had breakfast.
      ferry, boat, rowing: >
        It's twenty minutes over. I'd take you, only pupils need a note, and Mum can't be got round. I've been trying
        since I could talk.
      tether, village: >
        It's only small. There's a shop and a slip and a lot of rope. People are nicer about it when they've been.
      lead boots, boots, custom: >
        It's the custom, for the old people. I'd rather not go into it, sorry. They're very good boots.
      horn, two short, three short, vest, signal: >
        Two short is have I got my vest on. Three short is sinking. Or visitors.
      knot, line, rope, string, coil: >
        I always have a bit on me. You never know when something's going to want keeping hold of.
      finger, sandwich: Do I? It's just making sure. At home you get in the way of it.
      fender, otter: >
        That's Fender. He's an otter. He keeps bringing me people's watches. If you've lost one, sorry, I've probably
        got it.
      flapjack, seaweed: It's Gran's recipe. It's meant to be that colour.
      bed, leak, bung, bailing: >
        It's nearly always the seam under the pillow. I didn't like to say, in case you were enjoying finding out.
      wall, safe: It's always been all right. We think about it a good deal, in Tether.
      food, eel: I quite like it. Sorry. I know that's not the feeling.
    scenery:
      line, coil, knot, string: >
        An end of tarred line hangs out of every pocket. One of them appears to be tied to his lunch.
      fender, otter:
        text: Pim's otter is lying on his back, looking at somebody's watch.
        responses:
          touch: He is wet, and delighted, and has had a look in your pocket.
  - id: cosmo
    who: cosmo
    telling: Cosmo has had this explained to him recently, and is proud to pass it on.
    replies:
      said_how: One is bearing up. One has been rained on indoors, which is new.
      said_likes: One should like a medal with nothing on it yet. One could then see about deserving it.
      said_praise: Do you mean it? Father hasn't been on to you? Good heavens.
      said_home: Thirty rooms and a ha-ha. Father is a Drainage Commissioner. Mother is generally in another wing.
      said_advice: Never give your word unless you mean it. And it seems that buckets don't empty themselves.
      said_fear: One isn't afraid of deep water. One merely prefers to admire it from inland.
      said_wish: To deserve something. Anything, really. One has had such a lot without.
      said_school: One asked to be sent. It was the only one where Father hadn't given a building.
    says:
      father, dad, commissioner, commission, drainage: >
        He is in charge of where the water goes. He has never, so far as one knows, met any.
      medals, prizes: Eleven. Father's on the committee. One got Best Marrow without entering.
      oilskin, clothes, coat, gloves: Made to measure. One didn't know they came any other way. Do yours hurt?
      pemberton, goose: Pemberton has been with the family for years. He hisses at everyone below the rank of bishop.
      bucket, mop, rota, blister: >
        One has people for that, at home. It turns out to be absorbing. It simply goes down the drain, you know.
      swim, swimming, edge, water: One has never had occasion. One had a man to do it.
      money, rich, coins, tip, allowance: >
        It accrues. One has been told that it's rude to hand it to people, but not what else it's for.
      say one, posh, accent: Does one? I hadn't noticed. There, that was an I.
      glow, lampling, collar: It happens when one is embarrassed. People have read by it.
      duel, duelling, fencing, cup: >
        Six years with a fencing master, and one never lost. One has begun to wonder about that.
      wall, safe: Father says it is perfectly adequate. He says so from a long way inland.
      food, eel, hamper, cheese: One had thought that eel was a sort of joke about the poor. It keeps coming.
    scenery:
      oilskins, medals, gloves: His oilskin has a waist. It may be the only one in the world that has.
      pemberton, goose:
        text: Cosmo's goose looks at you as if you had come to the wrong door.
        responses:
          touch: Pemberton hisses. You are not a bishop.
  - id: nkechi
    who: nkechi
    telling: Nkechi gives it to you under three headings.
    replies:
      said_how: Two points. Tired, and ahead. The second is the one that matters.
      said_likes: Good ink. It's not a luxury, it's equipment. I do also like the smell.
      said_praise: Thank you. Could you say which part, so that I can do it again?
      said_home: The city. Fourth floor, two rooms, my mother and a little brother who can't spell.
      said_advice: Three things. Go to every class, `study` before the exam, and don't sit next to Barnaby.
      said_fear: I'm not afraid of the dark. I object to it. You can't read.
      said_wish: First place, by a margin nobody can query.
      said_school: The teaching is excellent and the library is damp. I've written to them about one of those.
    says:
      scholarship, street, households: >
        There was one place, and I got it. My street paid for the train. They get my position every week, so it had
        better be a short number.
      plaits, hair, braids: They're numbered. It saves four minutes a morning, which is a chapter a week.
      ink, colours, notes, tabs: >
        Black is what the teacher said. Red is what the teacher meant. Green is where the teacher was wrong.
      candle, stub: For reading. The others are in case that one goes out. Also for reading.
      asterisk, snail: Asterisk. She's a glow snail. She sits in the margin, next to anything important.
      brother: He's seven. He says he misses me, with one s. I haven't corrected it yet.
      book, reading, studying, study, homework, revision: >
        I keep seven chapters ahead. I like to see it coming.
      marks, grades, first place, top, rankings, exams: >
        I'm not competitive. I just need to be first. Those are different, and I can show you why.
      cheat, cheating, copy, answers: No. I'll explain it until you cry, but you can't copy it.
      wall, safe: I've read the Survey. It's very confident. I'd have liked to see the working.
      food, eel: It's protein, and it can be eaten with one hand. I have no other comments.
    scenery:
      plaits, braids, ink, candle, notes: >
        The plaits are numbered one to twelve. The inks are black, red and green, and she is nearly out of green.
      asterisk, snail: Nkechi's snail is glowing beside something that will be in the exam.
  - id: teo
    who: teo
    telling: Teo looks both ways, and lets you have it at cost.
    replies:
      said_how: Say I was fine. Say business was brisk. Who's asking?
      said_likes: Toffee. Or a bit of sea glass, which is worthless, and I don't want to talk about it.
      said_praise: What's it going to cost me? Nothing? Then I can't accept, I've nothing to put it down as.
      said_home: Over a pawnshop. Ninety clocks, fifteen accordions and a father who can't say no.
      said_advice: Never pay the first price, and always know where the door is.
      said_fear: Say a person didn't care for cupboards. Say he liked a room he could leave. That's just taste.
      said_wish: A quiet term, with nobody in the Bursary thinking about me.
      said_school: Three hundred customers and they can't get out. It's a lovely spot.
    says:
      coat, clinks, clinking, spoons, pockets, doorknob: >
        Stock. Spoons on the left, sundries on the right. Don't hug me, you'll break something.
      name tapes, tapes, clothes: Today I'm mostly an R. Pettifer. He never came back for it, and he took a lovely size.
      pawnshop, shop, father, papa, dad: Everything in it is somebody's bad week. You learn to look after things.
      collateral, ferret: >
        Collateral? He's a partner in the firm. If he's been in your bag, I can do you a good price on what was there.
      ladder: What ladder? See, that's how it's done.
      sock: Rescued, washed and darned. You're not paying for the sock.
      fees, envelope, debt, black book, bursary: Pen friend. Likes red ink. Lovely weather we're having.
      door, ventilation: Ventilation. I'm a martyr to it.
      selling, sell, sale, buy, business, deal, money: >
        Nothing on me just now that's been missed yet. Dot Sixsmith does the legal sort.
      worth, value: You? Ninepence the boots, a shilling the oilskin. The rest I couldn't shift.
      wall, safe: I wouldn't lend on it.
      food, eel: Can't sell it, can't give it away. I've tried it as bootlaces.
    scenery:
      coat, name tapes, spoons: It hangs lower on one side, and clinks for a moment after he has stopped walking.
      collateral, ferret:
        text: About four inches of Teo's ferret are looking out of a sleeve, and pricing you.
        responses:
          touch: Afterwards you count your fingers, and then your change.
  - id: ragna
    who: ragna
    telling: Ragna tells you, and dares you to say different.
    replies:
      said_how: Fine. Why? Do I look as if I'm not? Say that outside.
      said_likes: Smoked herring. Eel pie, if it's fighting back. Why, what are you planning?
      said_praise: Shut up. No, I heard. Just shut up a minute while I get used to it.
      said_home: A trawler. Five of us aboard. Four now.
      said_advice: Bend your knees and hit the middle. And never when they're down.
      said_fear: Nothing. I just don't go in that chapel. It's damp.
      said_wish: The Dented Cup. Leif won it, so somebody's got to win it again.
      said_school: Floor doesn't move and nobody says what they mean. Good duelling, though.
    says:
      brother, leif, solheim, dogger: >
        Leif. Won the Dented Cup six years ago. Went over the side off the Dogger, two winters back. He was the best
        there's been, and I'll fight anyone who remembers different.
      jacket, jumper, cuffs, initial, sleeves: It was Leif's. It's not too big. I'm going to be bigger.
      feint, shoulder: You drop your shoulder and look at the sky. Nobody ever saw it coming. I've nearly got it.
      dented cup, cup, duel, duelling, club, try out, fight, fighting, champion: >
        Win three bouts and you get Pask. I'm getting Pask. You can `challenge` me if you want to find out why.
      pask: Three years champion, and she knits. She's doing it at me.
      trawler, boat, fishing, sea, nets: >
        Best place there is. Floor moves, everybody shouts, and you know what's for tea.
      hair, knife, haircut: Did it myself with the gutting knife. It was in my eyes. Now it isn't.
      bosun, goose: That's Bosun. If he bites you, bite back. He respects it.
      puddles, steam, temper, hot, angry: I run hot. Nurse says count to ten. It just tells them when it's coming.
      herring, food, eel: That's not fish, what they give you here. That's something that's had fish described to it.
      wall, safe: I don't like water I can't see coming. Give me a boat.
    scenery:
      jacket, cuffs, initial, hair: >
        A duelling jacket two sizes too big, with the cuffs rolled four times. The L on the pocket has been gone over in
        new thread.
      bosun, goose:
        text: Ragna's goose has one eye on you and the other on whoever is next.
        responses:
          touch: He bites. It seems to be a form of hello.
  - id: idris
    who: idris
    telling: Idris breaks it to you gently.
    replies:
      said_how: As well as can be expected. That's what we say. It means quite happy.
      said_likes: Those cards with the black edge. People think they're gloomy, but it sets off the handwriting.
      said_praise: How kind. People usually wait until it's too late to say that sort of thing.
      said_home: We are Qasim and Sons, undertakers. I am the Sons. It's mostly sandwiches.
      said_advice: Say it while they can hear you. That's all we ever learn, in the trade.
      said_fear: Crowds. I'm used to people one at a time, lying down.
      said_wish: A friend with a pulse. I don't mind how fast.
      said_school: There are so many people, and they all get up again in the morning. It's wonderful.
    says:
      undertaker, father, dad, funerals, coffins, business: >
        Everyone who comes to us was loved by somebody, or there'd be no one to pay. I find it a cheerful line.
      ghosts, dead, chapel, queue, nobody: >
        They're very easy to be with. They never look round for someone more interesting.
      ollerenshaw, purser, glove, hymn book, bench, seats: >
        Mrs Ollerenshaw is the glove, and the Purser is the hymn book. They like to hear a bit of life.
      shoes, polish: People look down a good deal, at our occasions. We like to give them something.
      handkerchief: It's quite clean. Do take it, if you feel anything coming on.
      doors: There was somebody behind you. It's all right, she's through now.
      height, tall, measure: I'm so sorry, I have already. It isn't a plan. You'd be a very easy size.
      mute, jackdaw: His name is Mute. He walks in front, slowly. I didn't train him. He just saw that it was needed.
      pudding, food, eel: It had a full life, and it's gone to a good place. I try not to dwell on the head.
      wall, safe: It's very old, and it's comfortable. I shouldn't like to say more than that to the family.
    scenery:
      shoes, handkerchief: You can see yourself in his shoes, looking very peaceful.
      mute, jackdaw: Idris's jackdaw walks a little ahead of him, slowly, with its head bowed.
  - id: mei
    who: mei
    telling: Mei draws you a diagram, with an arrow for the part that explodes.
    replies:
      said_how: Running. Bit of a rattle. Other ear, if you're going to ask anything else.
      said_likes: Screws. A whole tin, all the same. Or a clock spring, if you've one you're not winding.
      said_praise: Really? Could you say it again? I only count things that happen twice.
      said_home: Fireworks, six generations. We live a mile from the nearest house. It used to be half a mile.
      said_advice: Number everything. Then when it comes down you know what it was.
      said_fear: Things with too many legs. It's a terrible design, and it works.
      said_wish: A machine that works twice. Anything will go once.
      said_school: Everything's broken. I've never been so happy.
    says:
      mark four, machine, robot, invention, scuttle, contraption, bailer, building: >
        Mark Four. It finds water, scoops it and takes it to a drain. Once. It barely bites.
      mark one, mark two, mark three, marks: >
        One sank. Two worked, and then it was a sort of rain. We don't discuss Three.
      ladle, skylight: It's meant to go down and up. It's only going up so far.
      fireworks, explosions, dad, brothers: >
        Everything we make is gone in four seconds, and people clap. I want something that's still there on Tuesday.
      ear, deaf: My uncle's wedding. It was a very good wedding.
      screws, cheek, mouth: Mmf. It's the only pocket that hasn't got a hole burnt in it.
      numbers, pencil, paint: Pencil Nine. The first eight are in various ceilings.
      spare, jackdaw: That's Spare. He brings me parts. I try not to ask what they were holding up.
      toast, butterer: Mark Two did the ceiling. This one's down to head height.
      engines, pumps, patience, spite: Twenty-one thousand strokes a day, all the same. I go and watch when I'm low.
      wall, safe: One part, a mile long, and no spare. I wouldn't have built it like that.
      food, eel: No moving parts, by the time we get it. Usually.
    scenery:
      toolbox, tools: It has five trays, and opens like a staircase. Mei lifts the lid with the far end of a ruler.
      screws, pencil: The pencil through her hair has a 9 on it. The screws are in her cheek, sorted by size.
      spare, jackdaw: Mei's jackdaw has a small brass nut in his beak. Somewhere, something is about to come off.
  - id: barnaby
    who: barnaby
    telling: Barnaby tells you most of it, and you work out the end.
    replies:
      said_how: Horizontal, thanks. Can't complain. Well, I could, but...
      said_likes: Toffee. You put it in and it does the rest.
      said_praise: Oh, don't. That's how it starts.
      said_home: >
        Orchard country. You plant a thing, and then for seven years there's nothing you can... It's a wonderful life.
      said_advice: Most things go away if you lie still. The rest were going to happen anyhow.
      said_fear: I just don't care for fires. They're so... busy. Can we talk about something else?
      said_wish: To have nothing expected of me. I'm nearly there. It's taken a lot of work.
      said_school: The beds have sides. You can't fall out. Somebody's really thought about...
    says:
      orchard, newspaper, prodigy, genius, famous, ripening, potential: >
        It was one orchard, one afternoon. I was small and I didn't know any better. People have been waiting for the
        next thing ever since.
      later, toad: He's called Later. It saves time when people ask me to do things. They think I'm calling him.
      bootlace, lace: The other one went. I'm giving it a chance to come back.
      stove, fire, match, matches: I like it over here. It's cooler. That's all it...
      nap, napping, sleep, sleeping, hammock, lying, lazy, tired: >
        There are six good places. I've graded them. I'd show you, but they're all over...
      apple: >
        Ashmead's Kernel. Looks like a potato. You leave it alone for two months and it's the best thing you ever...
      homework, answers, marks, grades: I get fifty-one. It's harder than it looks, getting it exactly.
      wall, safe: It's been lying there for years, doing nothing, and everyone's grateful. I think about it a lot.
      food, eel: It hardly needs chewing. I've no complaints.
    scenery:
      bootlace, lace: It is in the left boot today. They take turns.
      later, toad: Barnaby's toad blinks. Of the two of them, it has had the busier morning.
  - id: zuleika
    who: zuleika
    telling: Zuleika gives you the headline, and then the story.
    replies:
      said_how: Editor Cold, Otherwise Thriving. Nobody ever asks! How are you, and can I print it?
      said_likes: Good ink, and anything with sugar in it. Local Girl Easily Bought.
      said_praise: Praise Heaped On Editor! Hold on, how are you spelling that?
      said_home: The sugar islands. Nine aunts, one veranda. My mother reads the news out on the quay.
      said_advice: Get it in the first five words. And check it, worse luck.
      said_fear: The dark. Anything could be happening, and I'd miss it.
      said_wish: One story so good that they read it before they stuff their boots with it.
      said_school: School Below Sea. Nobody Thinks It Odd. I could write that every week.
    says:
      bilge, paper, newspaper, press, editor, article, write: >
        One sheet, one penny, every week. We print on Thursday evenings in the Bindery, and I'm always short of hands.
        `paper` has the latest.
      scoop, story, stories, headline: Nothing Happens. Hundreds Affected. Why, have you got something?
      cardigans, cold, sun: Four. Sun Missing, Last Seen August. At home it comes up daily and nobody even reports it.
      hand, ink, word, backwards: What does it say today? KCOHS? Oh, that's an old one.
      stop press, ferret: Stop Press. He gets into everything and comes out with something. I've made him deputy editor.
      poet, poem, verses, labels: Verse Found On Eel Labels. Editor Unable To Think Of Anything Else.
      interview, notebook, pencil, new faces: >
        Two inches, and every word true. I'll come and sit on your bag when it's your turn.
      islands, mango, aunts: >
        Three weeks by boat. I brought out a daily on the way. The captain tried to have it suppressed.
      wall, safe: Wall Still Up. I keep it set in type, and the other one too.
      food, eel: Eel Again. I ran it as a headline once and nobody noticed it was news.
    scenery:
      cardigans, hand, notebook: Four cardigans, buttoned to one another in places. The side of her hand says LADNACS.
      stop press, ferret: Zuleika's ferret has ink on all four feet, and has been somewhere it should not.
  - id: wren
    who: wren
    telling: Wren finds the page in the notebook, and lets you read it.
    replies:
      said_how: Dry, mostly. Fed. Bit looked-at.
      said_likes: Bird books. With plates. Even wrong ones.
      said_praise: Oh. Noted. Will go and be pleased somewhere quiet.
      said_home: Lighthouse. Rock, tower, Dad. Six thousand gannets.
      said_advice: Keep still. Longer than that. Things come out.
      said_fear: Crowds. All the faces, turning round together. Like gulls.
      said_wish: Be read. Not seen. Hypothetically.
      said_school: Large colony. Noisy at feeding time. Getting used to it.
    says:
      lighthouse, dad, father, beam, rock: >
        Beam went over my bed every twelve seconds. Still wake up to tell Dad it's stopped.
      hat, ear flap, flap: Had two flaps. Gannet needed one. Nesting.
      notebook, sleeve, notes, writing: Field notes. Birds, weather. Nothing that rhymes.
      survey, poem, poet, poetry, verse, label, barrel: >
        On the eel labels. People stop and read them. Rather not discuss. Look, a heron.
      birds, heron, geese, wagtail, gannets, owl: >
        Three herons today. One wagtail. Geese, two in the morning, all talking. Nobody else woke.
      occulting, snail: Occulting. Glow snail. On four seconds, off four. Reminds me of home.
      coats, still, hiding: Stand still enough, people hang things on you. Hear a lot that way. Warm, too.
      animals, moth, reeds, reedbeds: Better company. Never ask what you're thinking.
      wall, safe: Ferns in the joints. Kind that likes running water. Mentioned it to nobody.
      food, eel: Swam three thousand miles to get here. Then this. Eat the potatoes.
    scenery:
      hat, ear flap, notebook: >
        The hat has one flap, worn on the side that people are on. A corner of notebook shows at the cuff, and
        withdraws.
      occulting, snail: Wren's snail is lit for four seconds and dark for four. You could steer by it.
  - id: anjali
    who: anjali
    telling: Anjali tells you, and which of her sisters knew it younger.
    replies:
      said_how: Excellent. So were they all, at this point in the term.
      said_likes: Anything that's never been anybody else's. A medal with no name on it, for instance.
      said_praise: Compared with whom? No, don't. I'll take it as it is. Thank you.
      said_home: Priya, Meera, Kavita, Sunita and me. There's a shelf for cups. Father has put up a bracket for mine.
      said_advice: Be born first. Failing that, get up earlier.
      said_fear: Fire. Meera started one, so it isn't even an original thing to mind.
      said_wish: To do one thing that no Rao has done first. I'm down to bagpipes, and I have doubts about those.
      said_school: I knew my way round before I came. It's like living in somebody else's diary.
    says:
      sisters, rao: Four, all brilliant, all here before me. And they're so nice about it. It's unbearable.
      priya: The eldest. She did everything at eleven, with mumps. She writes to say that I'm not to feel any pressure.
      meera: The second. Head of school, and she once ignored somebody for three years.
      kavita: The third. They stopped filling in the baby book after her. There was nothing left to be surprised by.
      sunita: The fourth. She stood on one leg for forty-one minutes. Even my measles were hers first.
      oilskins, clothes: Four names crossed out inside the collar. The sleeves know their own way to class.
      cups, prizes, cabinet, trophies, record: >
        RAO, RAO, RAO, RAO. The engraver has done next year's already, with a gap for the initial.
      fifth, otter: His name is Fifth. Don't stroke him. He'll think he's done enough.
      watch, timing, stopwatch: I time everything. Sooner or later I'll be quickest at something they forgot to try.
      chin, ear: I can move one ear. I have written home, casually, to ask if anyone else can.
      flats, mudflats, crossing: >
        None of my sisters ever crossed them on foot. I merely mention it. I've hardly thought about it at all.
      wall, safe: It stood up for all four of them. It would be just like it to try something new with me.
      food, eel: Sunita had seconds of everything but that. Don't think I haven't considered it.
    scenery:
      oilskins, chin, watch: Four names have been painted out across her shoulders. In wet weather they show through.
      fifth, otter: Anjali's otter is sitting up very straight, in case it is a competition.
  - id: dougal
    who: dougal
    telling: Dougal tells you, and you take off the part about the ewe.
    replies:
      said_how: Grand. I'm grand. Why, did somebody say?
      said_likes: Dry socks. I'd a pair once. I think of them often.
      said_praise: Away with you. I'll tell them at home, and by then you'll have said it on your knees.
      said_home: Ben Ullie, two thousand feet up. Six hundred ewes and the four of us. We're outvoted on most things.
      said_advice: Count them going in and count them coming out. And never trust a flat place.
      said_fear: Deep water. I like a thing to have a bottom you could stand a sheep on.
      said_wish: Och, nothing. I'm grand. There's a train at ten past four, but I only happen to know that.
      said_school: It's like living in a mouth. Nice folk, though.
    says:
      tin, pocket, salt, dryness: It's the top of Ben Ullie, in a bit of salt. Just the dryness. It's for my chest.
      sheep, ewe, flock, shepherd, tup, magistrate: >
        We'd a ewe could tell the time. Became a magistrate. Very hard on dogs.
      dog, letter: >
        She's sleeping on my bed, and she goes down to the road at four every day. It's only to meet the carrier.
      hill, ben ullie, glen, mountain, north west: >
        So steep we've to hang the sheep on it each morning. It's that way. I just happen to be facing it.
      homesick, miss home: >
        Me? Not at all. It's a fine bit of country, and it'll be better when they put the rest of it up.
      shep, toad: That's Shep. He's not much at rounding up, but he's a grand eye for it.
      counting, count, heads: I can't settle till you're all in. That's you, so that's everybody.
      whistle: This one's come by. I'll not do it loud, or we'll have half the second year in a corner.
      father, dad: Ten words a year, he says. He used three on me at the station. I'm keeping them.
      wall, safe: We've a dyke like it at home, only ours has the sense to have sheep on the other side.
      food, eel: It's a kind of a wet sausage that looks at you. I'm getting to like it.
    scenery:
      tin, pocket: A flat tobacco tin makes a shape in his pocket. His hand has worn the cloth pale over it.
      shep, toad: Dougal's toad sits at his heel, keeping an eye on the flock.
