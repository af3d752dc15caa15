scenes:
  - id: life_long_weight
    title: A Long Weight
    gist: A fourth-year told you to hold on for a long weight, and came back with a real one for you to carry.
    kind: everyday
    weeks: 1-5
    text: >
      A fourth-year stops you and says Mr Mudge needs a long weight, and would you hold on for it here. You have an
      uncle, and you know this joke. You are still smiling tolerantly when she comes back with the long weight.

      It has been taken out of four yards of iron drainpipe and put into a piece of string. She drapes it over your
      shoulders. Your knees creak like wicker.

      "Pump house," she says. "Mind the ends."
    asides:
      - if: ancestry == cragkin
        text: >
          At home this would count as a scarf. You try to look burdened, to be polite.
    choices:
      - label: Carry it the whole way
        also: [deliver, walk]
        check: strength medium
        pass:
          text: >
            You go across the school at a stoop, ploughing two thin furrows. The string is signed for, and you are
            back before anyone has missed you, with twopence porterage and the feeling of being much too tall.
          money: 2
          bond: {mudge: 2}
        fail:
          text: >
            You reach the corner and lie down. The string lies down on top of you. People step over you both with
            every sign of having seen this before, and one of them tucks an end in.
          hp: -2
      - label: Take the weight by magic
        also: [put it down, drop the string]
        tag: lift
        pass:
          text: >
            Your knees straighten. You wind the string round one finger and hand it back. The fourth-year looks
            at the finger and says she will try the next one with a tin of striped paint.
          essence: 1
        fail:
          text: >
            You shift it as far as your left sock. Getting the sock off takes three people, and it has to be left
            where it fell, with a lantern on it.
          hp: -1
          deed: blunder
      - label: Ask if she has a short one
        also: [ask for a short weight]
        text: >
          She has. It is a full stop, on a scrap of paper, and it goes through your pocket and an inch into the
          ground. She sighs and takes the string herself. Your name will be mentioned downstairs.
        bond: {mudge: -1}
        set: life_short_weight
    scenery:
      string, long weight, weight: Four yards of ordinary string. It is pressing a groove into your oilskin.

  - id: life_hiccups_going_round
    title: Pass It On
    gist: "{who} had had the school's hiccups since six, and wanted to pass them on."
    if: not seen.ev_night_hiccup
    kind: everyday
    who: anyone
    text: >
      There is one case of hiccups in the school and it has been going round since before the Surge. Nobody cures it.
      They tap somebody with a wand and walk away fast. It has a slight foreign accent, picked up from an exchange
      pupil.

      {who} has had it since six this morning, and now stands in front of you, wand half raised, too well brought up
      or too worn out to do the tapping. "Would you," says {who}, and leaves the ground.
    asides:
      - if: did.kind >= 2
        text: >
          You have been recommended. This is what comes of being decent to people.
      - if: who == idris
        text: >
          "It's had a long life," Idris manages. "I should like to see it at, hic, rest."
    choices:
      - label: Hold out your arm
        also: [take the hiccups, give them to me]
        text: >
          It arrives under your ribs like a frog getting into bed. {who} takes one whole breath, then a second for the
          pleasure of it, and thanks you in a complete sentence.
        bond: {who: 5}
        trait: borrowed_hiccup
        deed: kind
        set: life_had_the_hiccups
      - label: Send it into the plumbing
        also: [put it in the pipes]
        check: grit 8
        magic: true
        subjects: [basics, deflection]
        pass:
          text: >
            You draw it out between one hic and the next and flick it at the nearest pipe. Far off, a tap begins to
            jump. It will have slid back to somebody by tomorrow, but that somebody will be whoever next washes.
          bond: {who: 3}
          deed: help
        fail:
          text: >
            You get half. You have the hic and {who} has the cup, and you are obliged to stay within a yard of each
            other for ten minutes until they join up again.
          hp: -1
          bond: {who: 1}
      - label: Try the old way, with a fright
        also: [scare them]
        check: charisma medium
        pass:
          text: >
            You mention that the test has been moved to today. There is no test. {who} turns grey, and the hiccups,
            offended, go off to a passing prefect of their own accord.
          bond: {who: 2}
        fail:
          text: >
            You shout "Boo". {who} looks at you with deep disappointment, hiccups, and goes to look for somebody with
            a medical background.
          bond: {who: -2}
      - label: Put your hands behind your back
        also: [refuse]
        text: >
          {who} nods. You can follow the search for another volunteer by ear for quite some time.
        bond: {who: -1}

  - id: life_wrong_oilskin
    title: Somebody Else's Pockets
    gist: You put on {who}'s oilskin by mistake, and found threepence and a notebook of private opinions.
    kind: everyday
    who: anyone
    text: >
      There are three hundred oilskins at Undersluice and they are all the same yellow. You have been wearing this one
      for an hour before you notice that it bends in the wrong places.

      The left pocket holds threepence and a crust. The right holds a small notebook, tied shut, labelled PEOPLE, WHAT
      I THINK OF THEM, VOL. 2. The name tape says {who}, and here comes {who} now, some way off, in a coat with your
      jam on the cuff.
    asides:
      - if: ancestry == leftling
        text: >
          The fox in your family has already got the knot half undone.
      - if: familiar == jackdaw
        text: >
          {familiar} has found the threepence and is waiting for you to be sensible.
    choices:
      - label: Look yourself up, quickly
        also: [read the notebook, take a peek]
        check: dexterity medium
        manner: snoop
        pass:
          text: >
            You are between a piano tutor and somebody's dog. The entry reads, "{name}. Hums. Might be all right." You
            have the string retied in the same bad bow before its owner arrives, and you feel oddly set up for the
            day.
          essence: 1
          set: life_read_the_notebook
        fail:
          text: >
            The knot is a good one. You have it in your teeth when {who} arrives. The coats are exchanged in silence,
            and then {who} unties the notebook, finds a page, and crosses something out.
          bond: {who: -4}
          deed: snoop
      - label: Read it through the cover
        tag: reveal
        pass:
          text: >
            The pages go clear as greaseproof. Under your name it says only "Ask about sitting together?" with the
            question mark gone over several times. You hand back the coat and mention that there is generally room
            next to you.
          set: life_read_the_notebook
          bond: {who: 1}
        fail:
          text: >
            The notebook stays as it was. The pocket becomes transparent, and so does much of the back of the coat.
            {who} will be wearing it like that until tomorrow.
          bond: {who: -2}
          deed: blunder
      - label: Swap back at once
        also: [give the coat back]
        text: >
          {who} checks the bow before the money. Your own coat is handed over warm, and you realise from the careful
          way you are being looked at that your pockets have been thoroughly gone through.
        bond: {who: 2}
      - label: Keep the threepence for your trouble
        text: >
          You return the coat, the notebook and the crust. {who} walks ten paces, stops jingling, and turns round.
        money: 3
        bond: {who: -3}
        deed: theft
    scenery:
      notebook, name tape, crust: The notebook is tied shut with a bootlace. It is thick, for a second volume.

  - id: life_louse_in_the_cuff
    title: Something in Your Sleeve
    gist: A salt louse full of other people's feelings crawled out of your cuff.
    kind: everyday
    tense: true
    who: anyone
    embodies: {crawlers: present}
    text: >
      "Keep still," says {who}, in a voice that makes it impossible.

      A salt louse has come out of your cuff. It is as long as a thumb, with fourteen legs, and bright blue from
      whatever it has been eating. Lice get into the jars where people keep things they would sooner not feel. If it
      is squashed, or sweated on, all that will come out at once. It tests the skin of your wrist with one foot and
      starts uphill.
    asides:
      - if: fear == crawlers
        text: >
          You can feel each of the fourteen separately. You could give them names. You are going to be sweating very
          soon.
      - if: familiar == toad
        text: >
          {familiar} is watching it as you might watch a sausage roll go by.
    choices:
      - label: Let it walk across you
        also: [keep still, let it crawl]
        check: will medium
        pass:
          text: >
            It goes up the arm, behind the neck, pauses at your ear for what feels like a year, and descends the other
            side. At your fingertip it steps off without a word of thanks. {who} lets go of your sleeve one finger at
            a time.
          essence: 1
          deed: brave
          add: {life_nerve: 1}
        fail:
          text: >
            You last as far as the armpit. It bursts, and you are overcome by a fifth-year's dread of an oral exam.
            {who} holds your hand while you weep about the subjunctive.
          status: fear
          bond: {who: 1}
      - label: Tempt it off with a fingernail
        check: creature_care 20
        pass:
          text: >
            You scratch out the noise of a salt spoon. The louse about-turns, walks on to your ruler and is sick. It
            is perfectly good salt, and you keep it.
          give: salt
          bond: {who: 1}
        fail:
          text: >
            It takes the fingernail for a rival and bites. For a minute you know exactly how it feels to have been
            rude to someone called Marjorie.
          hp: -2
      - label: Flick it away
        also: [get it off me]
        text: >
          You had no particular direction in mind. It goes down the neck of {who}, who stands a moment, turns slowly
          pink, and confesses to breaking a greenhouse in a town neither of you has visited.
        bond: {who: -3}
        deed: prank
    scenery:
      louse, salt louse, legs: Fourteen legs, all in step. It is so full of something that it wobbles.

  - id: life_toothmarks
    title: The Previous Owner
    gist: Gorringe, a fifth-year, knew his own toothmarks on your wand, and wanted ten minutes' chew of it.
    kind: everyday
    text: >
      A very large fifth-year has been staring at your wand. At last he asks if he might. He fits his front teeth into
      the marks near the handle, and they go in like a key.

      "First-year Notation," he says thickly. "That one's the midterm." His name is Gorringe. He has a proper wand
      now, rosewood, and has never been able to think with it. He has a paper due at four. He wonders if he could have
      the old one back, just for ten minutes, just to chew.
    asides:
      - if: spells >= 5
        text: >
          There are some newer marks beside his. You had not realised you did it too.
    choices:
      - label: Hire it out by the minute
        also: [charge him for it]
        check: diplomacy medium
        pass:
          text: >
            You settle on fourpence, wiping included. Gorringe sits down with his eyes shut and gnaws. After eight
            minutes he says "Oh, it's a semicolon," and runs.
          money: 4
        fail:
          text: >
            He has been haggling for four years longer than you. You get a penny, and the wand comes back with a
            splinter standing up just where your thumb goes.
          money: 1
          hp: -1
      - label: Lend it for nothing
        also: [let him borrow it]
        text: >
          He chews a good deal of the charge out of it. But he writes your name on his hand, and tells you that if you
          are ever in trouble with a prefect you are to say you are a friend of Gorringe.
        set: life_gorringe
        essence: -1
      - label: Move the marks to his new wand
        check: infusion 24
        pass:
          text: >
            You lift the dents off one at a time, like stamps, and press them into the rosewood. Gorringe bites, and
            his whole face comes home. He tells a teacher, and says to use his name if you ever need one.
          points: 1
          set: life_gorringe
        fail:
          text: >
            The marks come off nicely and go into your forearm. They will slide back by tomorrow. Gorringe looks at
            your arm with longing, and you put it in your pocket.
          hp: -1
          deed: blunder
      - label: Say that it is yours now
        also: [refuse, keep the wand, it's mine]
        text: >
          He quite understands. He tells you it pulls to the left in cold weather and does not like being called a
          stick, and he walks off backwards for the first few yards.
    scenery:
      gorringe, fifth-year, toothmarks: >
        He blocks most of the light, and is looking at your wand like a dog outside a butcher's.

  - id: life_hold_my_place
    title: Would You Mind?
    gist: A ghost asked you to hold her place in the chapel queue while she saw to a stove.
    kind: everyday
    embodies: {ghosts: present}
    text: >
      The air on one side of you goes cold, and is a woman in a bonnet. She has come up from the queue in the drowned
      chapel. She has been sixty-first in it for ninety years and has only stepped out because she thinks she left
      something on the stove.

      She is holding out her place. It looks like nothing, about a foot square. If somebody living would keep it warm
      for five minutes, she says, addressing a spot just to the left of your breathing, she would be so much obliged.
    asides:
      - if: fear == ghosts
        text: >
          She is being perfectly nice. You can see a drainpipe through her smile. Your tongue has stuck to the roof of
          your mouth.
      - if: takes.spirits
        text: >
          She cannot see you, you remember, and will hold you to precisely what you say.
    choices:
      - label: Hold her place
        also: [agree, keep her place, save her spot]
        check: endurance medium
        pass:
          text: >
            It is like hugging a wet gravestone. Somebody invisible behind you sighs and winds a watch. She is back
            in twenty minutes, reports that the house has been pulled down, and tips you two coins with the wrong king
            on.
          money: 2
          add: {life_nerve: 1}
          set: life_held_a_place
        fail:
          text: >
            Your fingers go dead and you drop it. She hunts about, picks it up, and finds she is now sixty-fourth. She
            says it doesn't matter at all. Your hands stay cold.
          trait: cold_handed
      - label: Ask what the queue is for
        tag: speak
        pass:
          text: >
            She has never liked to ask. But it must be good, she thinks, with so many waiting. Talking it over cheers
            her so much that she forgets the stove and goes back down through the ground, place and all.
          essence: 1
          set: life_held_a_place
        fail:
          text: >
            You pitch it wrong and the question goes to the whole queue. Five hundred voices come up through your
            boots, each explaining that it was here first.
          status: fear
      - label: Tell her the stove is out by now
        text: >
          She thinks about this. "All that time," she says, "and I needn't have worried." She looks rather lost
          without it, and on her way down you hear her start to wonder about the back door.
    scenery:
      woman, bonnet, place: >
        You can see the wall through her bonnet. The place is about a foot square, and she is holding it by the edges.

  - id: life_homesick_pebble
    title: A Penny a Pebble
    gist: You were homesick, and a third-year offered to put it in a pebble for a penny.
    kind: everyday
    weeks: 1-7
    text: >
      It comes on with no warning. Somebody nearby is burning toast exactly the way it is burnt at home, and you have
      to stop and study your bootlaces.

      A third-year with a tray has been waiting for this. She does Drips every autumn. For a penny she will draw the
      homesickness out and put it in a pebble, and you can get on with your day. The tray holds about thirty pebbles.
      They are all very slightly damp, and all leaning the same way, towards the railway station.
    asides:
      - if: ancestry == inlander
        text: >
          What you miss most is ground that stays the same size all day.
      - if: rank.basics >= trained
        text: >
          You notice that she has no salt on the tray and has not mentioned terms. It cannot possibly stay put.
    choices:
      - label: Pay the penny
        also: [buy a pebble, accept]
        money: -1
        text: >
          It comes out like a loose tooth. Home is suddenly an address. You feel brisk and clean and about thirty-five
          years old, and you cannot think why you have kept that old photograph.
        status: bravery
        later: {scene: life_pebble_returns, days: 1}
      - label: Stand there and have it
        also: [refuse, cry, bear it, keep the homesickness]
        check: will medium
        pass:
          text: >
            You go through the whole house, room by room, down to the stair that creaks. It takes four minutes. When
            you come out of the back door you are at school again, with a wet chin and an appetite.
          essence: 1
          set: life_kept_homesick
        fail:
          text: >
            You are doing well until you get to the dog. You do not even have a dog; it is next door's. The third-year
            lends you a handkerchief and stands so as to block the view.
          hp: -1
          set: life_kept_homesick
      - label: Offer to carry her tray
        also: [help her, do you need a hand]
        check: charisma medium
        pass:
          text: >
            With your blotched face beside her she does the best trade of the week. Your share is twopence, and
            hearing other people describe their kitchens takes the edge off yours.
          money: 2
        fail:
          text: >
            You trip. The pebbles go down your front, and for one long minute you desperately miss thirty different
            mothers.
          status: fear
          hp: -1
    scenery:
      pebbles, tray: Thirty or so, each a little damp and each leaning towards somewhere different.

  - id: life_coat_inspection
    title: Buttons
    gist: Prefect Sprake was testing oilskins with a watering can, and {who}'s had a rip.
    kind: everyday
    who: anyone
    tense: true
    text: >
      Prefect Ottoline Sprake carries a small brass watering can. She is entitled to stop any pupil, anywhere, and
      test their oilskin with it, and she has never been known to have a day off.

      She has stopped you and {who}. Your own coat will pass. {who} has a rip under the arm as long as a herring, has
      two demerits already, and is standing with that elbow clamped down like someone carrying an invisible newspaper.

      "Arms out," says Sprake, and fills the can.
    asides:
      - if: flag.life_gorringe
        text: >
          You remember that you have a name you can use.
      - if: demerits >= 2
        text: >
          You are no better placed for demerits yourself. Sprake has your page marked with a ribbon.
    choices:
      - label: Close the rip behind her back
        also: [mend the coat, fix the rip]
        tag: mend
        target: things
        pass:
          text: >
            The edges find each other as she turns round. She waters the armpit for a full minute, feels inside, and
            writes "Dry" as if it were a swear word.
          bond: {who: 4}
          deed: help
        fail:
          text: >
            You join the sleeve firmly to the side of the coat. Asked again for arms out, {who} can supply only one,
            and Sprake follows the trail of sparks to your wand.
          demerits: 1
          bond: {who: 1}
      - label: Turn the water aside
        also: [deflect the water]
        check: flight 7
        magic: true
        subjects: [deflection, druidism]
        rushed: true
        pass:
          text: >
            The trickle reaches the rip, thinks better of it and goes round. It continues along the ground and into
            Sprake's shoe. She passes you both in a strained voice.
          bond: {who: 3}
          essence: 1
        fail:
          text: >
            It turns aside, all of it, down your collar. Sprake is so interested in a coat that leaks from the inside
            that she forgets {who} altogether.
          status: wet
          bond: {who: 1}
      - label: Say you are a friend of Gorringe
        also: [bluff, lie]
        if: flag.life_gorringe
        text: >
          The can wavers. Gorringe, it appears, once carried her out of a culvert. She waters a nearby fern instead
          and gives it a pass.
        bond: {who: 3}
      - label: Swap coats while she is pouring
        also: [lend my coat, take mine, give her my coat]
        text: >
          It is done in four seconds, like a conjuring trick. The water is extremely cold. {who} watches you being
          written down and cannot find anywhere to look.
        demerits: 1
        bond: {who: 5}
        deed: favour
      - label: Hold your arms out
        also: [obey, do nothing, do what she says]
        text: >
          You are dry. {who} is told to report on Saturday with a needle, and drips away without blaming you in the
          least.
    scenery:
      watering can, sprake, prefect, rip: >
        The can is small, brass and lovingly polished. So, in a way, is Prefect Sprake.

  - id: life_walking_leak
    title: The Leak That Gets About
    gist: A wandering leak settled over your head, with Mr Mudge and a bucket in pursuit.
    kind: everyday
    cast: mudge
    text: >
      A drop lands on your head. You move, and so does the drop.

      "Number Nine," says Mr Mudge, arriving with a bucket. "Came off a ceiling in the spring. Some fool's homework.
      Won't settle." The leak hangs in the air about a yard up, attached to nothing, gathering its next drip. He
      slides the bucket under it. It edges six inches sideways. From his face, and the state of his knees, this has
      been going on since breakfast.

      "Could use a second," he tells the bucket.
    asides:
      - if: element == water
        text: >
          It has drifted back over you and is dripping faster, like a tail wagging.
      - if: flag.life_short_weight
        text: >
          "Short weight," he adds, looking you up and down. "Heard about that."
      - if: week >= 5 and not flag.mudge_cleared
        text: >
          The loop on his belt where the keys hung is still there. His hand keeps going to it.
    choices:
      - label: Pin it where it is
        also: [stop the leak, hold the leak still]
        tag: bind
        target: water
        pass:
          text: >
            It strains, quivers and stays. The first drop hits the bottom of the bucket with a clear note. Mudge
            listens to four more with his eyes shut. "Lovely," he says, and then, "Never said that."
          bond: {mudge: 3}
          points: 1
        fail:
          text: >
            You pin one end. The rest stretches out into a sort of curtain, through which you and Mudge look at each
            other. "Wider than it was," he says.
          status: wet
          bond: {mudge: 1}
      - label: Head it off with the bucket
        also: [catch the leak, help mudge]
        check: dexterity medium
        pass:
          text: >
            You feint left and it falls for it. Mudge claps on the lid, wires it down, and gives you the end of the
            wire. "Comes in," he explains.
          bond: {mudge: 2}
          give: copper_wire
        fail:
          text: >
            You feint left and so does Mudge. When the pair of you have got up, the leak is over his sandwiches.
          hp: -2
          status: wet
      - label: Let it follow you for a bit
        also: [lead it away]
        text: >
          You walk off slowly and it comes along, pattering on your hood. When you look back Mudge has turned the
          bucket over and is sitting on it, doing nothing at all with both hands.
        trait: rained_on
        bond: {mudge: 5}
        set: life_took_the_leak
      - label: Put your hood up and go
        also: [walk away, leave]
        text: >
          "Right," says Mudge. Behind you there is a scrape, a pause, and the sound of a drip landing on stone.
    scenery:
      leak, number nine, drop: A bead of water, hanging from nothing, with an air of being about to go somewhere else.

  - id: life_smouldering_satchel
    title: Warm Work
    gist: "{who}'s satchel caught fire, with a bottle of lamp oil in it."
    kind: everyday
    who: anyone
    tense: true
    embodies: {fire: present}
    text: >
      {who} has been saving up heat for a cold bed, a pinch at a time, off other people's tea, and keeping it in a
      pencil case. The pencil case is in a satchel. The satchel is on {who}'s back, and has just put out a small
      yellow flame like a crocus.

      {who} is telling you about something funny that happened at breakfast, and has remarked twice that it is mild
      for the time of year. A week's homework is in there, along with a bottle of lamp oil.
    asides:
      - if: fear == fire
        text: >
          Your legs have already picked a direction. You can hear the flame quite distinctly, a small busy lapping,
          under everything {who} is saying.
      - if: element == flames
        text: >
          It leans towards you hopefully. It would come if you called.
    choices:
      - label: Drench the satchel
        also: [put out the fire, throw water on it]
        tag: soak
        pass:
          text: >
            The story stops in the middle of a word. You explain, pointing at the steam. The homework has run, but
            {who} thinks it may get a better mark like that.
          bond: {who: 2}
          deed: help
          add: {life_nerve: 1}
        fail:
          text: >
            You drench the front of {who} and all of yourself. The flame, in the one dry spot for yards, carries on
            until a prefect sits on it.
          status: wet
          bond: {who: -1}
      - label: Snatch out the oil
        also: [grab the bottle]
        check: dexterity medium
        pass:
          text: >
            You go in up to the elbow and come out with the bottle, hot as a potato. With nothing to look forward to,
            the fire is easily slapped out. {who} never wants to see the oil again.
          give: lamp_oil
          bond: {who: 3}
          deed: brave
          add: {life_nerve: 1}
        fail:
          text: >
            You come out with the pencil case. It holds a great deal of other people's tea. You throw it a remarkable
            distance, and the shape of the clasp stays on your palm.
          hp: -3
          bond: {who: 2}
      - label: Call the heat into yourself
        also: [absorb the heat]
        if: element == flames
        text: >
          It hops across and goes down like a swallowed coal, tasting of milk and two sugars. {who} is grateful, more
          or less, but had been saving that.
        essence: 1
        hp: -1
        bond: {who: -1}
      - label: Shout "Satchel!" and stand clear
        also: [warn them]
        text: >
          {who} shrugs it off just in time. You both watch from behind something solid as it goes up with a soft thud,
          and flakes of long division come down for several minutes.
    scenery:
      satchel, flame, pencil case: The flame has put out a second leaf. There is a smell of hot ruler.

  - id: life_rival_does_you
    title: The Impression
    gist: You came upon {who} doing an impression of you for a crowd.
    kind: everyday
    who: rival
    tense: true
    text: >
      You hear your own voice up ahead, saying something you did say at breakfast.

      {who} has drawn a crowd and is doing you. It has the walk. It has a thing with the left eyebrow that you
      did not know about and can now feel happening. It goes on to you being called on in class, you hunting for your
      wand while holding it, and you coming face to face with {fear}. That one gets a round of applause. Then the back
      row notices who has joined it.
    asides:
      - if: did.blunder >= 1
        text: >
          Your recent accident with a spell is being saved for the encore. A bucket has been brought as a prop.
      - if: ancestry == lampling
        text: >
          You are lighting up the backs of all their heads.
    choices:
      - label: Do one back
        also: [imitate them, mock them back]
        check: charisma medium
        pass:
          text: >
            You do {who} rehearsing the impression alone, in front of a tap, and being pleased with it. You have
            guessed, but from the colour {who} goes you have guessed right down to the tap.
          bond: {who: -2}
          deed: triumph
          essence: 1
        fail:
          text: >
            Yours comes out as a sort of elderly duck. There is a silence. {who} then does you doing it.
          bond: {who: -1}
          status: rage
      - label: Offer a few corrections
        also: [laugh along]
        check: diplomacy medium
        pass:
          text: >
            You point out that you lead with the other foot, and demonstrate. {who} tries it. It is much better. You
            are both working on the sneeze when you notice that the audience has left.
          bond: {who: 5}
        fail:
          text: >
            Your voice wobbles on the second note. It goes straight into the act, wobble and all.
          bond: {who: -2}
      - label: Borrow the voice for a minute
        check: charm 9
        magic: true
        subjects: [transfiguration, enchantment]
        pass:
          text: >
            You take your voice back out of {who} and put a gull's in the gap. The next line is a scream for chips.
            Somebody, assuming it is all one show, passes a mug round and gives it to you.
          bond: {who: -4}
          deed: prank
          money: 2
        fail:
          text: >
            You pull, and {who} pulls, and your voice goes off between you like an elastic band. It can be heard
            faintly for some days, in the gutters.
          trait: mislaid_voice
      - label: Walk on, carefully
        also: [ignore them, walk away]
        text: >
          You try to do it without the walk. This produces a new walk, and you hear {who} pick it up behind you.

  - id: life_friend_knits
    title: Something I Made
    gist: "{who} had knitted you something brown, with three openings."
    kind: everyday
    weeks: 3-12
    who: friend
    text: >
      {who} has been hiding something under desks for a fortnight, and now hands it over in a paper bag, looking hard
      at the horizon.

      It is knitted. It is the brown of a pond, with a stripe where the brown ran out. It has three openings, and you
      turn it round hoping one of them will explain the others. Some warmth has been worked into it, taken, by the
      smell, from a kipper.

      "You said you were cold," says {who}. You did, once, ages ago.
    asides:
      - if: flag.life_read_the_notebook
        text: >
          You once went through a notebook to learn what somebody thought of you. This is a good deal easier to read.
      - if: familiar == ferret
        text: >
          {familiar} goes in at one opening, is gone for a surprisingly long time, and comes out of a fourth.
    choices:
      - label: Put it on and hope
        check: luck medium
        pass:
          text: >
            You try it on your head, and it is a hat. The third hole is for a pencil. {who} says most people would not
            have seen that straight off, and walks beside you at a slight distance, to get the effect.
          bond: {who: 5}
          hp: 2
          set: life_wore_the_knitting
        fail:
          text: >
            You try it on your head. It is a mitten. {who} says it does look nice there too, and you are now committed
            to wearing it that way until the holidays.
          bond: {who: 2}
          set: life_wore_the_knitting
      - label: Help the charm along a little
        check: enchantment 22
        pass:
          text: >
            While admiring the stitches you quietly tuck in the loose end where the warmth is leaking. Folded in your
            pocket, it gives off a steady glow like a sleeping cat, and hardly any kipper.
          bond: {who: 3}
          trait: warm_pocket
        fail:
          text: >
            You pull the wrong end. A fortnight runs out through your fingers, and neither of you can think how to
            stop it. {who} winds up the wool and says it was only practice.
          bond: {who: -3}
      - label: Ask honestly what it is
        text: >
          There is a dangerous pause. "It changed," says {who}, and then starts laughing, and shows you the place
          where it stopped being a sock. You agree to share custody and call it Bernard.
        bond: {who: 2}
        essence: 1
