# What the staff who do not teach say when asked. Nothing here gives away the mystery.
lore:
  - id: gannet
    who: gannet
    telling: The Provost reads it into the record.
    replies:
      said_doing: The chair is reading something that it would rather not have been sent.
      said_how: The chair is in its usual health. The inquiry is appreciated.
      said_likes: A roll call that comes out right the first time. No other pleasures have been declared.
      said_praise: The compliment is received, and will lie on the table.
      said_home: The Provost lives over the Library. There is a sister inland, who sends pamphlets about hills.
      said_job: I am the Provost. I sign things, I count you, and whatever goes wrong is mine.
      said_advice: Attend your classes, keep your bracelet on and be in bed by curfew. Carried.
      said_fear: Two hundred and ninety-nine.
      said_wish: That everybody who came here in my time should go home in it.
    says:
      good evening, evening, good morning, greeting: It is the form of words that I use. The clock may do as it likes.
      counting, window, count: Three hundred go in to dinner and three hundred should come out. Somebody has to be sure.
      alderman: The Alderman has served the school for nineteen years. Questions about it are to be put in writing.
      wall, safe, drown, drowning: >
        The wall is inspected daily. Nobody has drowned in my time, and no change of policy is proposed.
      school, undersluice: >
        It was put here against advice, and has been kept here by effort. I would not be head of any other.
      desk, trays, office: In, Out and Deferred. You will oblige me by not leaning on the third.
      pass, note, permission, leave: >
        Applications to cross to Tether are considered at the end of term, and refused in good time for the next.
      morning: That is a matter of opinion, and the chair has not been asked for hers.
      register, cork float: You signed it, so you are ours. The float was added after the loss of the previous volume.
      rules, curfew, demerits, detention, expelled: >
        Each rule is named after the pupil who made it necessary. `rules grades` sets out the penalties.
      commission, commissioners: >
        The Drainage Commission owns the wall and pays for it. The first of these it does promptly.
      founder, euphemia, portrait: >
        Dame Euphemia was offered a hill. The minutes do not record her reasons, only her language.
      buttons, coat, chin: There are twenty-six, and all are in attendance.
      staff, teachers: They have my confidence. Several also have my umbrellas.
    scenery:
      buttons, chin: They go all the way up, and the top one looks as if it has been spoken to.
  - id: tarbuck
    who: tarbuck
    telling: Nurse Tarbuck explains, taking your pulse meanwhile.
    replies:
      said_doing: Rolling bandages and listening for a bell. We can do both at once.
      said_how: Oh, we don't ask the nurse. Run off my feet and fit as a flea. Tongue.
      said_likes: An empty ward and a full teapot. I've had each, but never on the same day.
      said_praise: Flattery, and no temperature to account for it. Bless you.
      said_home: I've a room off the ward, twenty-two steps from the Landing Bed. There's only my dad and me.
      said_job: I'm the nurse. You fall off things, and I move the result into a turnip.
      said_advice: Dry socks, a proper breakfast, and we look at a ladder before we trust it.
      said_fear: A bell I don't hear. That's all, and it's why I sleep in my shoes.
      said_wish: Everybody back to their proper selves. It doesn't seem much to ask.
    says:
      turnips, roots, parsnips, cure: >
        A hurt has to go somewhere, and a turnip's got nothing else on. We say thank you to it, though.
      watch, apron: It's upside down to you. It's the right way up to me, and I'm the one counting.
      pulse, wrist: Yours is going along nicely. I never forget one. Faces, yes.
      hurt, injured, sick, ill, heal, healing, medicine, bandage, headache, pain, wound: >
        Where does it hurt? If it's a little thing, `rest` or a night's sleep. If it's a big one, your bracelet will
        bring you.
      infirmary, ward, cots, patients: >
        Six cots and one to land on. We had four in this morning, and three were the same goose.
      eye chart, chart: Read down until you feel got at. That's your eyesight.
      liniment: It's for horses, really, but they make such a fuss.
      pliers: For taking in bracelets. I've hardly ever used them on a tooth.
      alderman: We've all had our pat, have we? Then we'll wash our hands. Three hundred people have been there first.
      sleeves, bed making: Rolled since I was nineteen. I don't believe they'd come down now.
    scenery:
      watch, apron, sleeves: >
        The watch hangs upside down on the apron, so that it is right for her and always twenty past something for you.
  - id: mudge
    who: mudge
    telling: You get it out of Mr Mudge a few words at a time.
    replies:
      said_doing: Following a drip. Thinks I haven't noticed.
      said_how: Damp. Knee's bad. Been worse.
      said_likes: Quiet. Downstairs. Washer that fits.
      said_praise: Only do what's there. Still. Nice to be told.
      said_home: Got a room behind the boiler. Suits.
      said_job: Caretaker. Mop it, lock it, report it. Mop it again.
      said_advice: Hear a new drip, move. Hear an old one stop, run.
      said_fear: Cracks. Not the ones you can see.
      said_wish: Be let alone. Was going well, till just now.
    says:
      keys, lock, locks up, locked, door: >
        Two keys. Provost's and caretaker's. Shuts itself at six, opens at eight. Never needs either.
      mop, heads, third head: Five heads, she's had. Third was the one. Got into corners by itself.
      drips, leaks, notes: Know them all. One over the Library's a B flat. Was an A, at Easter.
      buckets, rota: Under the drips. Full, empty it. Empty, leave it. Gets explained every year.
      alderman, nine tonnes, brass, pat, polish: >
        There to pin the wall. Wall's there to stop the sea. Polish him Mondays. Never complains.
      weigh room, plinth: One door, one drain. Plinth was flat, once.
      stairs, counting, twelves, dozen: Come in dozens, stairs. Always have.
      culverts, tunnels, downstairs, arrows: Go everywhere. Don't follow the arrows. Drawn by people who were lost.
      wall, safe: Old. Wet both sides. Still there, last looked.
      beds, boats, bung: Float, mostly. Yours always did that.
      trunk, barrow: Took it up. Felt like books. Shouldn't have bothered, they swell.
      stole, stolen, steal: Nine tonnes. Want a big coat.
    scenery:
      mop, overall:
        text: The fifth head, on the second handle. He leans on it as other men lean on a gate.
        responses:
          take: His hand does not tighten. It simply turns out to have been there all along.
  - id: bolo
    who: bolo
    telling: Mr Bolo tells you, as one who has suffered by it.
    replies:
      said_doing: I am thinking about tomorrow's eel. Somebody must.
      said_how: I stand, I stir. Sixty plates came back today with the eel under the fork.
      said_likes: A clean plate. I saw one in the spring, but it had not been used.
      said_praise: Say it again. No, wait, I will fetch the kitchen boy, so that there is a witness.
      said_home: I was born on an island where the fish leapt into the pan. Nobody there has heard of a complaint.
      said_job: I am the cook. Three hundred mouths, three times a day, and not one of them grateful.
      said_advice: Eat it while it is hot. It does not forgive.
      said_fear: That one day they will all ask for seconds, and I shall have made only enough.
      said_wish: Four words. May I have more. With the eel in view, so that there is no mistake.
    says:
      eel: >
        It is rich, it is local, it delivers itself. I know ninety ways with it, and you have pushed eleven round your
        plate.
      scraps, leftovers, crumbs, peelings: Scraps! I have sixty plates of scraps. It is all eel, and the gulls send it back.
      seconds, more eel: >
        You are asking in general? Or you are asking? No. Do not play with me. Come at dinner, and mean it.
      food, menu, dinner, lunch, breakfast, supper, cooking, hungry, snack: >
        Today there is eel, approached from a new direction. At mealtimes, come and `eat`.
      crocks, heat, july, fire, oven, stove: >
        Any fool can cook on a fire. I cook on July. You can taste the afternoon it came from.
      spike, complaints: I have answered every one. They do not write back. They know that I am right.
      liner, ship, ocean: Nine courses, in a typhoon, for a duchess. She asked for the recipe. Now I boil.
      pudding, pudding society, cake, dessert: >
        On Sunday evenings a few of us raise puddings from the dead. Bring a spoon and an open heart.
      apron: Spotless. It is the one thing in this kitchen that is not sent back.
      kitchen, recipe: You may `craft` at the small table. Touch nothing after the nineteenth of July.
      plates: I read them. This one began bravely. This one hid the head under a leaf.
    scenery:
      apron: An acre of white, without a spot on it. Gravy would not dare.
  - id: sixsmith
    who: sixsmith
    telling: Dot Sixsmith tells you, and mentions what it would usually cost.
    replies:
      said_doing: Stocktaking. You've been down as two since you came in.
      said_how: Up a halfpenny on yesterday. Thanks for asking, that's usually extra.
      said_likes: Exact change and a rising tide.
      said_praise: That's worth twopence, and I'm still not taking it off the bill.
      said_home: You're stood in it. Born aboard, and I've not moved house since. The house did, once.
      said_job: Master of the Reasonable Offer. Shopkeeper, until she floats.
      said_advice: Advice is a penny. That was it.
      said_fear: Dry rot. It's the dry I object to.
      said_wish: Four feet of water under her. I've had the course worked out for nineteen years.
    says:
      barge, boat, ship, reasonable offer, shop, stranded, stuck: >
        Came over the wall on top of the Great Surge, with me at the wheel. The water went home and never said. She's
        only moored.
      refloating fund, refloat, fund, jar, takings, float: >
        Seven shillings so far. At this rate I sail about ten years after I'm dead.
      surge, flood: Best run she ever made. Ninety yards, and no coal.
      cap, hat, pilot: Pilot's cap. I'm still on duty, it's just a slow stretch.
      wheel, steer, rudder: Greased every morning. When the water comes I'm not going to be the one who wasn't ready.
      bran tub, lucky dip, tub: Every dip a winner. First one's free, if you `search` it.
      toffee, sweets: Sold by the blow. Lasts a week, or until it meets a filling.
      discount, cheaper, haggle, credit, slate, free, bargain, prices: >
        I can do you a special price. It's the same as the other, but I say it quieter.
      stock, sell, sale, recommend, goods, wares: >
        Everything you can see, and some that's holding the shelves up. `shop` has the list.
      oilskin, paint, list, ledger name: >
        Name across the shoulders, so they know who they're pulling out. That was your free one.
      money, pennies, job, earn: >
        Dig something out of the flats and `sell` it to me. You'll get a price you could call fair, if you weren't
        listening.
    scenery:
      cap, pilot's cap, hat: Navy blue, with the badge polished. It is set at the angle for going into a head wind.
  - id: ives
    who: ives
    telling: Librarian Ives whispers it, with the shelfmark.
    replies:
      said_doing: Shelving. Even when I seem to be standing still.
      said_how: Sixty-one per cent humidity, and bearing up. Thank you.
      said_likes: The sound of a book going back in exactly the right place. Rare Pleasures, case two.
      said_praise: Oh. Appreciations, small, pressed. I shall keep it flat.
      said_home: Biography, under I. It is a slim one. I was left here to wait for somebody, and began tidying.
      said_job: I am the librarian. I keep the books above the water and the readers below a murmur.
      said_advice: Whatever it is, somebody has had it before and written it down. Dry your cuffs first.
      said_fear: Silverfish. And people who lick a finger to turn the page.
      said_wish: Knots for Beginners, back on its shelf. I would waive the fine. I would waive some of it.
    says:
      overdue book, missing book, gap, knots, lamp, fine, cushion, returns slot, borrower: >
        Knots for Beginners. Out forty years. I dust the gap, so that it will not feel it has been replaced.
      books, read, reading, recommend, borrow: >
        For you? Something with a map in the front. Nothing leaves the room, but you may `study` as long as you like.
      library, shelves, shelving, damp: >
        By how much they mind the wet. Poetry at the top. Sermons can stand in it all day.
      catalogue, index: Filed by what you are really after. Most people find that they are under Putting It Off.
      hygrometer, ribbon, humidity: It tells me when to move Poetry up. We have few secrets from each other.
      whisper, whispering, voice, quiet, loud: I did raise it once. Some of the atlases have never lain flat since.
      overshoes, shoes, felt: Felt. One hears so much more of the books.
      poetry, gallery: Upper gallery, in flannel. The Provost's desk is up there too, and minds the damp rather less.
      dark magic, black magic, dark arts, forbidden spells, forbidden books, restricted section, curses, necromancy: >
        Somebody asks every year. There is one shelf. It is mostly about who had to put things back afterwards.
      spells, magic, spellbook: >
        Practical Magic, bays four to nine. They do not go in by reading, I am afraid. That is what classes are for.
    scenery:
      overshoes, shoes: Grey felt. They make rather less noise than standing still.
      hygrometer, ribbon: It hangs on its ribbon, and is glanced at like a sleeping baby.
  - id: dunnage
    who: dunnage
    telling: Mrs Dunnage tells you between two pulls on her pipe.
    replies:
      said_doing: Waiting on the tide, my duck. It's most of the job.
      said_how: Afloat, my duck. Can't ask more.
      said_likes: Slack water and a passenger with nothing to say.
      said_praise: Go on with you. Fare's the same.
      said_home: Tether, third door from the slip. There's me, Pim and his gran. His dad's on the coal boats.
      said_job: I row. Eight times over, eight times back, and I've always come out even.
      said_advice: Sit in the middle, and don't stand up to wave.
      said_fear: Fog, with my boy out in it.
      said_wish: Everybody across, and that lad through school with his boots dry.
    says:
      pim, son, boy: Born in that boat, halfway over. He apologised. You look out for him, he'll never ask.
      ferry, boat, ride, cross, crossing, trip, take me, passage: >
        Twenty minutes with the tide. Not for pupils, though, not without a note, and I know all the teachers' writing.
      fare, fare board, cost, price: Penny a person, penny a sheep. It's all on the board.
      tether, village: It's over there, and it minds its own business. I'd recommend that to anybody.
      lead boots, boots, ropes, custom: It's a custom. Some places have a maypole.
      horn, three short, two short, signal: Two short is has he got his vest on. Three short is sinking, or visitors.
      pipe: It's not been lit since the Surge. It's for pointing.
      arms, forearms, oars, rowing: Twenty-five years of it. I can crack a walnut in my elbow, if anyone's got one.
      knot, rope: My mother's. It's not in any book, and it's not going to be.
      sea, channel, tide, fish, fishing: >
        It goes sideways faster than you'd think. Dangle a line off the end, if you like, but keep the rest of you here.
    scenery:
      forearms, arms, pipe: The forearms are like bollards. The pipe is upside down, against the rain, and not lit.
