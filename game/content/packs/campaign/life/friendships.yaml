scenes:
  - id: life_bond_wrong_name
    title: What You Are Called
    gist: "{who} had been calling you Morris ever since you met, and now made you a place card in three colours."
    kind: bond
    step: 1
    text: >
      {who} has been friendly from the moment you met, and all that time has been calling you Morris.

      It was too small to mention at first, and then it was too late. You have answered to it. You have been
      introduced by it to other people. Now {who} has saved you a place, and has gone to the trouble of making a
      little folded card for it, with a border of anchors, and the card says MORRIS in three colours.

      "I wasn't sure if it was one R or two," says {who}.
    asides:
      - if: ancestry == lampling
        text: >
          You can see the card very clearly, by the light of your own face.
      - if: did.triumph >= 1
        text: >
          There has been some talk lately of a remarkable thing done by somebody called {name}. {who} has asked if you
          know them.
    choices:
      - label: Break it gently
        also: [tell the truth, say my name, say my real name, my name is not Morris, correct them, that is not my name]
        check: diplomacy easy
        pass:
          text: >
            You say that it is two Rs, and that also it is {name}. {who} goes white, then red, then asks in a whisper
            who Morris is, in that case, and who has been getting your half of the toffee. You go off together to find
            out.
          bond: {who: 5}
        fail:
          text: >
            You come at it so gently that {who} gathers you have been Morris until recently and that it is a painful
            subject. You get a squeeze of the arm, and no name at all for a week.
          bond: {who: 2}
      - label: Alter the card when nobody is looking
        also: [change the name, fix the card]
        tag: shape
        target: writing
        pass:
          text: >
            The letters climb over one another and settle. {who} glances at it, frowns, reads it out, and has it right
            from then on, with the haunted look of a person who has missed a stair.
          bond: {who: 3}
          essence: 1
        fail:
          text: >
            It now says MORRIS in letters four inches high, and hums. Explaining what you were trying to do gets the
            whole thing into the open, and {who} has to lie down on the bench.
          bond: {who: 3}
          deed: blunder
      - label: Be Morris
        also: [play along, pretend to be morris, say nothing]
        text: >
          You say that it is a lovely card. The truth comes out at the next register, in front of everyone, and {who}
          kicks you hard on the ankle for letting it go on. You are still Morris on special occasions.
        bond: {who: 4}
        hp: -1

  - id: life_bond_stuck_together
    title: Attached
    gist: A stray charm joined you by the cuff to {who}, who was on the way to feed a newt.
    kind: bond
    step: 1
    text: >
      You stop to say hello to {who}, lean on the same bit of railing, and find that somebody has been practising a
      joining charm on it. You get free of the railing. Your left cuff and {who}'s right one, however, are now a
      single cuff.

      It will slide off in time. Until then you are going to be spending a good while with a person of whom you know
      only the name and the back of the neck. You both say "Sorry" and set off in different directions, and come back.

      "I was going to feed my newt," says {who}.
    asides:
      - if: knows.tacking_stitch
        text: >
          You know this stitch. You have an uneasy feeling that you may know whose practice it was.
      - if: familiar == ferret
        text: >
          {familiar} has discovered that there is now a through route, and is using it.
    choices:
      - label: Go and meet the newt
        also: [feed the newt, go along]
        text: >
          It is called the Admiral, and lives in a pudding basin. You hold the worm, since it is your hand on that
          side, and he takes some finger with it. By the time the cuff lets go you know about the newt's whole career
          and a fair amount of {who}'s.
        bond: {who: 4}
        hp: -1
      - label: Learn to work as a pair
        also: [cooperate, work together]
        check: dexterity medium
        pass:
          text: >
            Inside ten minutes you can tie a bootlace, one hand each. You move on to peeling an apple and then, for an
            audience, to the cat's cradle. When the charm wears off neither of you mentions it for a bit.
          bond: {who: 5}
        fail:
          text: >
            You pass on opposite sides of a post. Your heads meet behind it with a sound like a cricket match, and you
            sit down together and compare lumps.
          bond: {who: 2}
          hp: -2
      - label: Unpick it
        also: [separate us, get unstuck, cut the thread]
        check: enchantment 18
        pass:
          text: >
            You find the end and draw it out in one piece, good silk. "Oh," says {who}. "That was quick." You walk
            along together anyway, at about the same distance.
          bond: {who: 2}
          give: silk_thread
        fail:
          text: >
            You pull the wrong loop and it runs up as far as the shoulder. You go in to the next meal as one wide
            person, and are given one dinner.
          bond: {who: 3}

  - id: life_bond_the_tin
    title: What Is in the Tin
    gist: "{who} offered you one of the last sniffs of home, kept in a tin."
    kind: bond
    step: 2
    text: >
      Everyone at Undersluice has a tin. It is the only way to keep anything dry, and you do not ask what is in other
      people's. So it means something when {who} looks both ways and gets out a flat one that once held pilchards.

      Inside, on a bed of blue salt, is nothing you can see. It is the smell of the kitchen at home, put by on the
      last morning. There is about enough for three more sniffs. {who} wets a fingertip, and hesitates.

      "It's only cabbage, mostly. You don't have to."
    asides:
      - if: step.dougal >= 1
        text: >
          Dougal has a hill put by the same way. You wonder how much of the country is down here, in pockets.
      - if: flag.life_kept_homesick
        text: >
          You know exactly what three sniffs are worth. You have been managing on none.
      - if: rank.alchemy >= trained
        text: >
          The lid does not fit. At this rate the damp will have had the rest by Sunday.
    choices:
      - label: Take a sniff, and say what you smell
        check: intellect easy
        pass:
          text: >
            Cabbage, and ironing, and a wet dog, and someone who uses peppermint for their chest. "That's Grandad,"
            says {who}. "You got Grandad." You are taken round the rest of the family, with the lid shut.
          bond: {who: 5}
        fail:
          text: >
            You breathe in too hard and get the salt. The sneeze uses up a second helping. {who} says bravely that it
            was nice to smell it going past.
          bond: {who: 2}
      - label: Seal the lid properly
        also: [fix the tin]
        tag: mend
        target: things
        pass:
          text: >
            The rim comes true all the way round, and shuts with a kiss. It will keep for years now. {who} puts it
            away unsniffed, and seems to get nearly as much out of knowing that.
          bond: {who: 4}
          deed: help
        fail:
          text: >
            The lid springs across the room and the two of you chase a smell down a corridor, with the tin. You get
            most of it back, along with some floor polish.
          bond: {who: 1}
          hp: -1
      - label: Give some salt to stretch it
        take: salt
        text: >
          Spread thinner, it is a kitchen with the door open, some way off. But there is a whole term of it. You have
          the first sniff of the new batch together.
        bond: {who: 6}
        deed: gift
      - label: Tell {who} to save it
        text: >
          You describe your own kitchen instead. You both have the same drawer, with the string in
          it.
        bond: {who: 3}

  - id: life_bond_cannot_do_it
    title: The Easy One
    gist: "{who} admitted to never having managed the very first exercise."
    kind: bond
    step: 2
    text: >
      {who} asks if you have a minute, leads you behind the coal heap, and then stands kicking it.

      It is the very first exercise, the one from the first morning, where you move the warmth from one penny to
      another. Everybody can do it. {who} has never once done it, and has got through so far by keeping a spare penny
      in one armpit. They are going on to harder things now, and there are only so many armpits.

      "Don't be nice about it," says {who}, holding out two coins.
    asides:
      - if: rank.basics >= trained
        text: >
          You can see the trouble from the grip alone. {who} is asking the warmth politely and then not leaving it
          anywhere to go.
      - if: did.cheat >= 1
        text: >
          You have been chosen, you gather, as someone who is in no position to be shocked.
    choices:
      - label: Teach it from the beginning
        also: [help them learn]
        check: infusion 18
        pass:
          text: >
            You say to forget the warm penny and think how cold the other one is. All at once {who} yelps and
            drops it. You have never had to put it into words before, and you understand it a good deal better
            yourself.
          bond: {who: 5}
          studied: basics
          deed: help
        fail:
          text: >
            You explain so thoroughly that you can no longer do it either. You both stand there with cold pennies
            until it comes back to you, all at once, in the thumb.
          bond: {who: 3}
          hp: -1
      - label: Give it a secret push
        also: [do it for them]
        check: charm 7
        magic: true
        subjects: [basics, transfiguration]
        pass:
          text: >
            You move the warmth yourself, from behind your back. {who} is so astonished at having done it that the
            next try works without you. You will have to keep this to yourself for the rest of your life.
          bond: {who: 6}
        fail:
          text: >
            You overdo it, and the penny glows red and sinks into the coal. "I said not to be nice," says {who}, and
            then you both have to put out the heap.
          bond: {who: -1}
      - label: Admit what you cannot do
        text: >
          You have never really known which way round the wand goes, and go by the toothmarks. {who} stares, then
          shows you. It is a fair swap, and you agree on a cough to be used when either is about to be found out.
        bond: {who: 4}

  - id: life_bond_the_visit
    title: People from Home
    gist: "{who}'s uncle came to meet a circle of grand friends, all invented. You were to be Fitzwilliam."
    kind: bond
    step: 3
    text: >
      {who}'s uncle is on the ferry. He pays the fees, and has been getting letters in which {who} is a leading figure
      in the school with a wide circle of distinguished friends. He would like to meet the circle.

      "It's you," says {who}. "You're all of them. You're mainly one called Fitzwilliam, who has a yacht."

      There is no time for more. A large man in galoshes is coming across the cobbles, looking at the gutters as if he
      were going to be asked to pay for those too.
    asides:
      - if: standing <= 3
        text: >
          You are, as it happens, near the top of the year. {who} had not thought of using anything true.
      - if: flag.life_wore_the_knitting
        text: >
          You are wearing the brown knitted thing. It will have to be a yachting cap.
    choices:
      - label: Be Fitzwilliam
        also: [play along]
        check: charisma medium
        pass:
          text: >
            You have never seen a yacht, but nor has he. You say that you would be lost without {who}, who is thought
            of as a coming figure. He tips you twopence, apologising for its being so little to a person like you.
          bond: {who: 6}
          money: 2
        fail:
          text: >
            He asks what she draws. You say horses, mostly. He takes off his galoshes, thoughtfully, and says that
            he had a friend called Lord Pomfret, at his own school, who was a coal scuttle.
          bond: {who: 4}
          deed: lie
      - label: Be the whole circle
        tag: illusion
        target: people
        pass:
          text: >
            You go by four times, in different heights, calling out greetings. {who} has to turn away and bite a
            sleeve. The uncle says they seem a nice lot, though all rather out of breath.
          bond: {who: 6}
          essence: 1
        fail:
          text: >
            You come round the corner as all four at once. The uncle bows to each head, and asks no more
            about school for the rest of the visit.
          bond: {who: 3}
          deed: blunder
      - label: Tell him what {who} is really like
        also: [tell the truth]
        text: >
          You say that you have no yacht, and then, since you have started, you tell him about the time {who} waited
          for you in the rain. {who} wants to die. The uncle blows his nose, and says that he had been afraid from the
          letters that the child was turning out a snob.
        bond: {who: 5}

  - id: life_bond_the_blame
    title: Whose Ink
    gist: "{who} had knocked the nose off the Founder's bust, with the governors due in ten minutes."
    kind: bond
    step: 3
    tense: true
    text: >
      You find {who} sitting very still beside a bust of the Founder. The Founder is blue. It was meant to be a small
      experiment in borrowing the colour of ink, and it has gone right through the marble.

      That would slide off by tomorrow. But in trying to scrub it {who} has knocked off the nose, and is holding it,
      and the governors are coming through in ten minutes. One more black mark means a letter home, and you have heard
      enough by now to know what a letter means in that house.

      "Go away," says {who}. "You weren't here."
    asides:
      - if: demerits >= 2
        text: >
          You have no room for a black mark yourself.
      - if: takes.transfiguration
        text: >
          Maestro Zabala would say that a nose is only a part that something has been asked to play.
    choices:
      - label: Put the nose back on
        also: [fix the nose]
        tag: mend
        target: stone
        pass:
          text: >
            It takes with seconds to spare. The governors stop, and the chairman says that he has always thought of
            the Founder as blue, and it is good to see it brought out. Behind the plinth, {who} is gripping your wrist
            hard enough to leave marks.
          bond: {who: 6}
          deed: help
        fail:
          text: >
            It goes on upside down. You are both still looking at it when the governors arrive, and the blame is cut
            in half, and half is not enough for a letter.
          bond: {who: 4}
          demerits: 1
      - label: Hold it in place from behind
        check: endurance medium
        pass:
          text: >
            You stand behind the curtain with one arm through, and two blue-inked fingers on the bridge. The Founder
            appears to be deep in thought. The chairman speaks for twenty-five minutes, and {who} holds up your elbow.
          bond: {who: 6}
        fail:
          text: >
            At the words "our Founder's unswerving" you get cramp. The Founder picks her nose, and throws it at the
            treasurer. You come out and say you acted alone.
          bond: {who: 4}
          demerits: 1
          hp: -1
      - label: Take the nose and stay
        also: [take the blame]
        text: >
          You say that it came off in your hand, and by then it has. {who} tries to speak up and you tread on the
          nearest foot. Nothing is said afterwards, but your boots are dry every morning for a week, and you never
          catch who is doing it.
        bond: {who: 7}
        demerits: 1
        deed: favour

  - id: life_bond_the_quarrel
    title: The First Row
    gist: You and {who} had your first row. It began with a pencil, and some of it was fair.
    kind: bond
    step: 4
    tense: true
    text: >
      It starts over a pencil. Within a minute it has got on to the way you always decide where to sit, and the time
      you said "in a moment" and it was two days, and how you go off being interesting all over the school and expect
      {who} to be where you left off, like a book.

      You had no idea that any of this was being kept. It is all in order, with dates. Some of it is unfair, and one
      piece is so fair that your ears sing. {who} has run out of breath and is standing there, appalled, holding the
      pencil.
    asides:
      - if: did.let_down >= 1
        text: >
          You have left somebody waiting this term. You had thought at the time that it had gone down rather well.
      - if: flag.investigating
        text: >
          "And that stupid lump of brass," adds {who}, getting a second wind.
    choices:
      - label: Admit the fair piece
        also: [apologise]
        check: will medium
        pass:
          text: >
            You say which one it was, and that it is true, and manage to stop before the word "but". {who} had been
            ready for anything else, and has to sit down. After a while you are given the pencil. It was yours in any
            case.
          bond: {who: 7}
          deed: own_up
        fail:
          text: >
            You get as far as "but". The second half is heard in the byre. At the end you are
            both hoarse and starving, and there is nobody else either of you wants to eat with.
          bond: {who: 3}
      - label: Have your own turn
        also: [argue back]
        check: charisma medium
        pass:
          text: >
            You find that you have a list too. When you get to the noise {who} makes with soup, and do it, there is a
            snort. It is very hard to go on after that, though you both try.
          bond: {who: 6}
          essence: 1
        fail:
          text: >
            You say the one thing you had been trusted with. It lands exactly where you aimed it. You will be forgiven
            by Thursday, but you see that it is going to be work.
          bond: {who: -2}
          status: rage
      - label: Put the temper in a bucket
        also: [calm down]
        tag: calm
        target: people
        pass:
          text: >
            By agreement, you both do. It seethes there, and dissolves a spoon. You go through the list like two
            solicitors and have settled most of it before the stuff slides back.
          bond: {who: 4}
        fail:
          text: >
            "Don't you dare calm me," says {who}, and you get the bucket.
          bond: {who: 1}
          hp: -2
      - label: Go away and come back with buns
        money: -1
        text: >
          You meet {who} halfway, coming the other way, with buns. That makes four. It would be a waste not to make it
          up.
        bond: {who: 5}
      - label: Say nothing and stay put
        text: >
          You both look at the same drainpipe. At last {who} says, "You can still decide where we sit," and you say
          no, and it is nearly another row.
        bond: {who: 3}

  - id: life_bond_the_form
    title: The Transfer Form
    gist: "{who} had a form from home for another school, and asked you whether to sign."
    kind: bond
    step: 4
    text: >
      {who} shows you a form. It has come from home, already filled in, and it is for a school in the hills with a
      gravel drive and no sea of any kind. There has been something in the newspapers. All it wants is a signature at
      the bottom, and it can go by tonight's boat.

      It has been folded and unfolded until it is as soft as a handkerchief.

      "They've got a swimming bath," says {who}. "On purpose." And then, not looking at you, "What would you do?"
    asides:
      - if: flag.knows_survey_false
        text: >
          You know more than the newspapers do about that wall. It sits in your stomach like a cold potato.
      - if: flag.life_wrote_truth
        text: >
          You have been half expecting a form of your own, after that letter.
    choices:
      - label: Say that you want {who} to stay
        also: [don't go, please stay]
        text: >
          It is remarkably hard to say, and you bite your cheek doing it. You add that this is not a reason. {who}
          says no, it isn't, and makes the form into a boat, and you watch it go down the gutter together.
        bond: {who: 5}
        hp: -1
      - label: Go through it fairly, both sides
        also: [pros and cons]
        check: intellect medium
        pass:
          text: >
            You rule two columns. You are scrupulous, and the hills win by fourteen to three. {who} looks at the
            result with such dismay that there is no need to say anything further. "Best of three?" you ask.
          bond: {who: 6}
          essence: 1
        fail:
          text: >
            You get muddled and put drowning in both columns. By the time it is sorted out the boat has gone, and
            {who} says that it can wait until next week's, or the one after.
          bond: {who: 3}
      - label: Read the small print
        tag: decode
        target: writing
        pass:
          text: >
            The back page says no familiars, no magic in the bedrooms and cold milk at break. {who} copies it into a
            letter home, underlined, with the relief of someone who has been handed an excuse of the right size.
          bond: {who: 5}
          deed: help
        fail:
          text: >
            You bring up the small print so far that it falls off the page and gets in your eye. The form is now
            invalid. {who} asks, holding your eyelid, whether you did that on purpose, and you are not sure.
          bond: {who: 3}
          hp: -1
      - label: Say that it is not up to you
        also: [it's your choice]
        text: >
          {who} nods, and takes it away. You are on the ferry stage that evening, for no reason, and count the
          passengers twice. When you get back there is someone sitting on your bed, eating your biscuits.
        bond: {who: 3}

  - id: life_bond_on_terms
    title: For Keeps
    gist: "{who} proposed that you each lend the other a knack for good, as old friends do here."
    kind: bond
    step: 5
    text: >
      There is a thing that people do here, though it is not on any syllabus. Two friends each lend the other
      something small of their own, aloud, on terms that will never run out. Old pupils can be seen at reunions with
      each other's laughs.

      {who} brings it up sideways, as something some idiots in the third year have done, and then produces a paper
      with the wording already worked out. "Until the sea dries" has been crossed through, and "until we say" put
      instead.

      "You can have my whistling," says {who}. "It's the only thing I'm sure is any good."
    asides:
      - if: rank.notation >= trained
        text: >
          You check the wording from habit. It is perfect. It must have taken all week.
      - if: flag.life_faced_it
        text: >
          You have a small piece of nerve that you did not have in September. It is the only thing you own that you
          made yourself.
    choices:
      - label: Lend your way of waking up
        text: >
          You say the words together, feeling like fools, and something changes places behind your nose. Tomorrow you
          will come to slowly, in a foul mood, like {who}. But you purse your lips, and out comes a hornpipe with all
          the twiddles.
        bond: {who: 8}
        hp: -2
      - label: Lend the nerve
        if: flag.life_faced_it
        text: >
          You expect to miss it. But nerve is like rhubarb, and the better for being divided. {who} stands a
          little straighter, and tries to whistle, and blows a raspberry, and looks perfectly happy.
        bond: {who: 10}
        essence: 1
      - label: Make it a work of art
        check: enchantment 30
        pass:
          text: >
            You stitch the two loans into each other so that neither end shows. A teacher who hears you whistling
            stops, listens to the join, and is noticeably more polite to you both from then on.
          bond: {who: 8}
          trait: good_name
        fail:
          text: >
            You get the whistling and, tangled up with it, something that {who} had forgotten was in there. You now do
            both at once.
          bond: {who: 6}
          trait: borrowed_hiccup
      - label: Say you would sooner hear it from {who}
        text: >
          It would not be the same, you say, coming from your own face. {who} thinks this over, puts the paper away
          carefully, and whistles all the way back, a bit flat with feeling.
        bond: {who: 6}

  - id: life_bond_the_beam
    title: Names on the Beam
    gist: "{who} showed you the roof beam where friends carve their names in pairs."
    kind: bond
    step: 5
    embodies: {heights: distant}
    text: >
      {who} takes you up through the socks to the very end of the drying loft and moves a trunk. Behind it, the main
      beam of the roof is covered with names, always in pairs, the oldest worn almost smooth. Each pair has a line cut
      under it. That is how high they bet the water would come in their time.

      Some of the lines have a tide mark just above them. One pair, very small and neat, belongs to two people who are
      now on the staff and do not speak.

      {who} has brought a nail.
    asides:
      - if: week >= 10
        text: >
          Through the slates you can hear the sandbag party singing. It does not seem such a funny bet as it must have
          done once.
      - if: friends >= 4
        text: >
          "I know you've got others," says {who}. "You can come up again with them. I only wanted to be first."
    choices:
      - label: Carve both names properly
        check: dexterity medium
        pass:
          text: >
            You do {who}'s and {who} does yours. It takes until the light goes. You put your line at the very bottom,
            level with the floor, out of cheek, and shake hands on it with blistered fingers.
          bond: {who: 8}
          essence: 1
        fail:
          text: >
            The nail skids, and you sign partly in blood. {who} feels obliged to match it, and faints. It is the most
            impressive entry on the beam.
          bond: {who: 6}
          hp: -2
      - label: Have the wood grow round them
        tag: grow
        pass:
          text: >
            The beam has been dead for a century, but it makes an effort. The letters rise up out of the grain as
            though they had been there since it was an acorn. You keep thinking of it afterwards, at bad moments, up
            there in the dry.
          bond: {who: 8}
          trait: steady_nerve
        fail:
          text: >
            It puts out a branch, through both your names, and goes on to have catkins. {who} says that at least you
            will be able to find the place, and peels you a bit to keep.
          bond: {who: 6}
          give: willow_bark
      - label: Ask about the two who do not speak
        text: >
          {who} has thought about that, and has a plan. If it ever happens, whoever notices first is to come up here
          and leave a biscuit. You scratch your initials, and beside them a small shelf's worth of room, and agree on
          ginger.
        bond: {who: 6}
