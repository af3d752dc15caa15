# What is being said, who saw what, and whether any of it is true.
scenes:
  - id: soc_news_to_you
    title: News to You
    gist: >
      {informant} had heard that you stole the lifeboat collecting box. All that {author} had seen you carry was a jar
      of whelks.
    kind: everyday
    weight: 25
    weeks: 2-9
    roles:
      informant: bond.informant >= 2
      author: bond.author <= 0 and author.made_up
    text: >
      "I want you to know that I don't care," says {informant}, "and I'm sure you needed it."

      It takes a while to establish what. It seems that you have stolen the lifeboat collecting box. You were seen
      going off with it under your oilskin, clinking. Some say that you had a false beard.

      You have never touched the lifeboat box. You did carry a jar of whelks across the yard last week, in the rain,
      and the only person who saw you was {author}.
    rumour: {deed: theft, from: author}
    choices:
      - label: Turn out your trunk in public
        check: will medium
        pass:
          text: >
            Everything you own is laid out on the cobbles, including the vest. There is no box. People drift off, a
            little let down. It is the vest that gets talked about.
          scotch: player
          bond: {author: -1}
        fail:
          text: >
            You lose your nerve at the bottom layer and sit on the lid. Nothing could have looked worse.
          later: {scene: soc_the_story_grows, days: 6}
      - label: Put sixpence in the lifeboat fund, loudly
        money: -6
        text: >
          The lifeboat is grateful. Opinion divides between those who think you innocent and those who think you have
          paid some of it back, but neither lot can keep up an interest.
        scotch: player
        bond: {informant: 2}
      - label: Rise above it, and let the story run
        text: >
          You say that nobody sensible could believe such a thing. {informant} admires this, and moves
          {informant.their} purse to another pocket.
        essence: 1
        later: {scene: soc_the_story_grows, days: 6}

  - id: soc_the_story_grows
    title: The Lifeboat Itself
    gist: >
      {author}'s story now had you stealing the lifeboat itself, so {admirer} tried to hire you to steal a catapult.
    kind: called
    roles:
      admirer: admirer.made_up
    text: >
      The story has been round the school twice, and it is now the lifeboat that you took. It began with the
      collecting box, and all that you were ever seen carrying was a jar of whelks.

      People hold on to their spoons when you pass. But {admirer} has been following you about with shining eyes, and
      finally comes out with it: there is a confiscated catapult in the prefects' room, and it should be nothing to a
      person like you. The pay is eightpence.

      Across the way, {author} is showing some second-years how you got it down the slipway.
    rumour: {deed: theft, from: author}
    choices:
      - label: Ask {author}, in front of them, where you are keeping it
        check: intellect medium
        pass:
          text: >
            It is thirty-five feet long. You take {author} through the possibilities one at a time, with a tape
            measure. The second-years begin to snigger, and not at you.
          scotch: player
          bond: {author: -4}
          for: {author: {deed: lie}}
        fail:
          text: >
            "That's what's so clever," says {author}, and they all nod.
          later: {scene: soc_the_box_turns_up, days: 12}
      - label: Live up to it, and steal the catapult
        check: dexterity hard
        pass:
          text: >
            You are in and out in a minute. It is a curious feeling, to have caught up with your reputation.
          money: 8
          bond: {admirer: 6}
          later: {scene: soc_the_box_turns_up, days: 12}
        fail:
          text: >
            Prefect Sprake is behind the door, eating a bun. "So it's true," he says.
          demerits: 2
          bond: {admirer: 2}
          later: {scene: soc_the_box_turns_up, days: 12}
      - label: Tell {admirer} about the whelks
        text: >
          You watch the light go out. "Just whelks?" It is the dullest thing {admirer} has ever heard, so dull that
          everyone who is told it knows at once that it is true.
        scotch: player
        bond: {admirer: -4}

  - id: soc_the_box_turns_up
    title: Away Being Painted
    gist: The lifeboat box came back from being painted, and {author} came to explain.
    kind: called
    text: >
      The lifeboat box is back on its chain, bright red. It has been away being painted. There was a notice.

      All day people are very nice to you, without saying why. Last of all comes {author}, who has not been spoken to
      since breakfast and has evidently been walking up and down outside for some time.

      "I did think it clinked," {author.they} {says/say}. "And then people listened. They don't, usually."
    scotch: player
    choices:
      - label: Have it said again at supper, standing on a bench
        text: >
          Every word is audible. You are owed a good deal of sympathy and it is paid in pudding. {author} climbs down
          and goes to bed.
        hp: 4
        essence: 1
        bond: {author: -6, informant: 2}
        for: {author: {deed: lie}}
      - label: Offer {author} a whelk
        text: >
          It is, by now, a very old whelk. {author} understands that this is both the pardon and the sentence, and
          eats it.
        bond: {author: 9}

  - id: soc_price_of_silence
    title: A Good Memory for Faces
    gist: "{witness} saw something that you did, and nervously asked threepence to keep quiet."
    kind: everyday
    weight: 60
    tense: true
    roles:
      witness: (witness.saw.cheat or witness.heard.cheat or witness.saw.snoop) and bond.witness < 15 and witness.made_up
    text: >
      {witness} falls into step beside you and describes, accurately, something you did when you thought that it would
      go no further.

      "I haven't told any teachers. I keep nearly telling them. It sort of comes up my throat." {witness.They}
      {swallows/swallow}, to show you. "Toffee keeps it down. About threepence worth."

      You look for a smirk, and there isn't one. {witness} has never tried this before, and has it written on
      {witness.their} hand.
    choices:
      - label: Pay the threepence
        money: -3
        text: >
          "Oh," says {witness}, looking at the coins. "Is that all there is to it?" You do not care for the thoughtful
          tone.
        for: {witness: {money: 3}}
        later: {scene: soc_price_goes_up, days: 7}
      - label: Go and report it yourself
        text: >
          It takes four minutes and is horrible. When you come out, {witness} is standing there with nothing to sell.
        demerits: 1
        deed: own_up
        essence: 1
      - label: Read out what is written on the hand
        check: charisma medium
        pass:
          text: >
            "'Look menacing,'" you read. "'Remember to say threepence.'" {witness} puts the hand in a pocket and asks
            if you could both forget the whole week.
          bond: {witness: 2}
        fail:
          text: >
            It has smudged, and you are still trying to make it out when {witness} pulls away and runs for the staff
            room.
          demerits: 2
          bond: {witness: -3}

  - id: soc_price_goes_up
    title: The Same Again
    gist: "{witness} put the price of silence up to ninepence, and was making {victim} pay too."
    kind: called
    tense: true
    roles:
      victim: victim.friends <= 1 and victim.made_up
    text: >
      It is ninepence now. {witness} has nothing written on either hand, and has bought a small account book.

      While it is open you read it upside down. Yours is not the only name. {victim} is in there, at a penny a day,
      for something described as "the toy rabbit", and has paid every day since Thursday. You had noticed that
      {victim} had stopped buying stamps for letters home.

      It was your threepence that showed it could be done.
    choices:
      - label: Pay, and leave {victim} to it
        money: -9
        text: >
          You are ruled off, with a ruler: paid in full. You take the long way round for some time, so as not to pass
          {victim}.
        for: {witness: {money: 9}, victim: {money: -9, marks: -3}}
      - label: Take the book to the Provost, your page and all
        text: >
          She reads it through twice. "It is noted that you did not tear out page one," she says, and gives you what
          page one deserves. {victim} gets every penny back, and never finds out how.
        demerits: 2
        bond: {gannet: 4, witness: -10}
        for: {witness: {demerits: 3, deed: cruel, to: victim}}
        points: 1
      - label: Set fire to the accounts
        tag: burn
        pass:
          text: >
            It goes up like a moth. You say that if anyone is asked for another penny you will start on the pockets.
            {witness} looks, if anything, let off.
          bond: {victim: 8, witness: -4}
          deed: brave
        fail:
          text: >
            You singe a corner. By evening your page has been read aloud to a prefect, with expression.
          demerits: 1
          bond: {victim: 3, witness: -5}

  - id: soc_marked_story
    title: Three Versions
    gist: >
      {worrier} planted false secrets to catch a gossip. You heard the one about custard, which only {suspect} had been
      told.
    kind: everyday
    weight: 12
    weeks: 3-11
    roles:
      worrier: bond.worrier >= 3
      suspect: worrier.feels.suspect >= 12 and not suspect.is.idris
    text: >
      Everything {worrier} says in private is all over the school by tea. So {worrier.they} {has/have} set a trap, and
      told three people three different secrets, all invented. One was told of a wooden toe, one of an uncle in prison
      and one of a fear of custard.

      "Whichever comes back, I'll know. You had the uncle. It won't be the custard, anyway. I told that one to
      {suspect}, and I'd trust {suspect.them} with anything."

      Ten minutes ago a perfect stranger told you about the custard. "Heard anything?" says {worrier}.
    choices:
      - label: Say "Custard", and give {suspect} away
        text: >
          {worrier} laughs, and then asks if you are sure, and then says that it is useful to know. The two of them
          had been saving up for a kite.
        bond: {worrier: 4, suspect: -4}
        for: {worrier: {feels: {suspect: -18}}}
      - label: Get to {suspect} first
        check: charisma medium
        pass:
          text: >
            {suspect} is appalled. {suspect.They} had only been going round the tables asking people not to have
            custard near {worrier}. You march {suspect.them} back to say so.
          for: {worrier: {feels: {suspect: 6}}}
          bond: {worrier: 2, suspect: 4}
        fail:
          text: >
            {suspect} panics, worms the uncle out of you and spreads that too, as cover. Only one person was told
            about the uncle.
          bond: {worrier: -6}
      - label: Say that you have heard nothing
        text: >
          "Then it's stopped!" Much relieved, {worrier} goes off to tell {suspect} a real one, about a spell that went
          wrong in the bath.
        bond: {suspect: 1}
        rumour: {deed: blunder, about: worrier, from: suspect, truthful: true}

  - id: soc_wrong_hero
    title: The Wrong Hero
    gist: "{teller} told everyone that you had saved the kitchen cat. It was {rescuer} who had the scratches."
    kind: everyday
    weeks: 2-12
    weight: 12
    roles:
      rescuer: rescuer.did.brave >= 1 and rescuer.friends <= 1 and not rescuer.fear == deep_water
      teller: teller.temperament == sociable
    text: >
      Somebody went into the sluice last night after the kitchen cat, and came out with it. All that was seen was an
      oilskin. {teller} has been making inquiries, has eliminated everyone else, and is now telling a growing crowd
      that it was you.

      Somebody claps. Mr Bolo is said to be baking something.

      At the back stands {rescuer}, with a heavy cold and four long scratches down the neck, clapping too.
    choices:
      - label: Point at the scratches
        text: >
          The crowd turns round. {rescuer} tries to get behind a pillar, is fetched out, and is carried twice round
          the yard, sneezing. {teller} does not enjoy being corrected.
        bond: {rescuer: 6, teller: -3}
        rumour: {deed: brave, about: rescuer, from: player, truthful: true}
      - label: Take the credit, modestly
        text: >
          You say that anyone would have done the same, which is not quite a lie. The pie has a pastry cat on it.
        give: eel_pie
        rumour: {deed: brave, from: teller}
        bond: {rescuer: -3}
        later: {scene: soc_cat_again, days: 8}
      - label: Accept the pie, and leave it on {rescuer}'s bed
        check: dexterity medium
        pass:
          text: >
            You guessed right: it was the crowd {rescuer.they} could not face. The dish comes back washed, with a
            slice left in it.
          bond: {rescuer: 5}
          hp: 3
          rumour: {deed: brave, from: teller}
        fail:
          text: >
            You leave it in the bed rather than on it. {rescuer} finds it with both feet.
          bond: {rescuer: -5}

  - id: soc_cat_again
    title: Send for the Expert
    gist: The cat was in the sluice again, and they sent for you. {rescuer}, who really saved it, stood by.
    kind: called
    tense: true
    embodies: {deep_water: present}
    text: >
      The cat is in the sluice again. Nobody has gone for a pole or a teacher, because {teller} has had the presence
      of mind to go for you.

      You had not actually looked at the sluice before. It is a brick slot, nine feet down, and the water goes through
      it with a noise like furniture being moved. The cat is on a ledge. The crowd has left you a respectful space.

      {rescuer} is beside you, looking straight ahead. "There's a rung," {rescuer.they} {murmurs/murmur}. "On the
      left, under the water."
    choices:
      - label: Go in
        check: endurance hard
        pass:
          text: >
            The cold shuts on you like a door. There is a rung. You come up with the cat fastened to your neck, and
            the hand that pulls you over the edge is {rescuer}'s. "Now it's true," {rescuer.they} {says/say}.
          bond: {rescuer: 7}
          deed: brave
          points: 1
          status: wet
        fail:
          text: >
            You miss the rung. The grating stops you, and holds you under, until somebody who plainly knows the way
            gets you by the collar. Everyone sees who. The cat walks out along a pipe.
          hp: -7
          scotch: player
          bond: {rescuer: 3}
          for: {rescuer: {deed: brave, to: player}}
      - label: Tell them who it really was
        text: >
          It is much harder to say than it would have been last week. {rescuer} hands you {rescuer.their} boots to
          hold.
        scotch: player
        bond: {rescuer: 5, teller: -4}
        for: {rescuer: {deed: brave}}

  - id: soc_too_good
    title: Nobody Improves That Fast
    gist: "{passed} called {climber} a cheat. You knew that {climber} had been revising by night on the washroom floor."
    kind: everyday
    weight: 20
    weeks: 3-11
    roles:
      climber: climber.climbed >= 3
      passed: climber.overtook.passed and not passed.temperament == kind
    text: >
      {climber} has shot up the rankings, and {passed}, who was one of those shot past, has worked out how. "Answers
      on the inside of the eyelids. It's well known. Watch how often {climber.they} {blinks/blink}."

      People are watching. Under this attention {climber} has begun to blink a great deal.

      You happen to know the real method, because you have twice got up in the night and fallen over it. {climber} has
      been revising on the washroom floor, by the light of the boiler, and would rather die than have it known.
    rumour: {deed: cheat, about: climber, from: passed}
    choices:
      - label: Tell everyone about the washroom
        text: >
          It clears {climber} completely. It also gets {climber.them} called Plughole for the rest of term.
        scotch: climber
        bond: {climber: -2, passed: -2}
      - label: Propose a quiz, with {climber}'s eyes held open
        check: intellect medium
        pass:
          text: >
            You set the questions and {passed} holds the lids. Streaming with tears, {climber} gets nineteen out of
            twenty. You learn a fair amount yourself.
          scotch: climber
          bond: {climber: 6, passed: -3}
          marks: 1
        fail:
          text: >
            Two of your own answers are wrong, and {climber} is marked down for not matching them.
          bond: {climber: -3}
          for: {climber: {feels: {passed: -8}}}
      - label: Keep the secret, and ask for half the floor
        text: >
          The tiles are freezing and the method works. Neither of you mentions what is being said upstairs.
        marks: 3
        hp: -3
        bond: {climber: 2}

  - id: soc_empty_places
    title: Room on Either Side
    gist: Everyone was avoiding {shunned} over an untrue story, and {believer} warned you off too.
    kind: everyday
    weeks: 2-12
    weight: 50
    roles:
      shunned: shunned.rumours >= 3
      believer: believer.believes.shunned
    text: >
      There is a gap round {shunned} these days, about one person wide. It moves when {shunned.they} {moves/move}.
      Nobody arranged it. {shunned} has taken to carrying a book everywhere, and has been on the same page since
      Tuesday.

      {believer} catches your sleeve as you go by. "I shouldn't. You've heard what {shunned.they} did. It'll only rub
      off."

      You have heard. You also know that it isn't so.
    choices:
      - label: Go and stand in the gap
        text: >
          You ask if the book is any good. "I don't know," says {shunned}, and has to stop for a moment. By evening
          there is a story going round about you as well. The gap has been let out to fit two.
        bond: {shunned: 9, believer: -3}
        rumour: {deed: lie, from: believer}
      - label: Make {believer} say who actually saw it
        check: intellect hard
        pass:
          text: >
            {believer} had it from someone, who had it from someone else. You take the whole chain along with you,
            growing, until it arrives back at {believer}. They stand there in a ring.
          scotch: shunned
          bond: {shunned: 6, believer: -1}
        fail:
          text: >
            Asking everyone about it turns out to be an excellent way of reaching the few who had not heard.
          bond: {shunned: -2}
          rumour: {deed: lie, about: shunned, from: player}
      - label: Let yourself be steered away
        text: >
          {believer} has a bag of toffee and is good company. Behind you, a page is turned.
        bond: {believer: 3, shunned: -4}
        give: toffee
        for: {shunned: {marks: -2}}

  - id: soc_was_it_magic
    title: Did You Do It to Me?
    gist: "{doubter} had come to like you, and wanted to know whether that was one of your spells."
    kind: everyday
    weight: 40
    roles:
      doubter: (doubter.saw.sway or doubter.heard.sway) and bond.doubter >= 3
    text: >
      {doubter} has stopped well out of wand's reach.

      "You can make people think things. You've done it; it's no good saying you haven't. And I was lying awake, and I
      thought, {name}'s a good sort. And then I thought, who says so?"

      {doubter.They} {has/have} been back through it all, day by day, looking for the join.

      "It feels like my own idea. But it would, wouldn't it?"
    choices:
      - label: Hand over your wand until the bell
        takes_block: true
        text: >
          A moved thing slides off if it is not kept up. You sit on opposite sides of a passage, with the wand in
          {doubter}'s sock, and wait to see. "Still there," says {doubter} at last, crossly, and blows {doubter.their}
          nose.
        bond: {doubter: 8}
      - label: Point out that a spell would have hidden your faults
        check: intellect medium
        pass:
          text: >
            You ask if {doubter.they} can think of any. {doubter} thinks of several straight away, then several more,
            brightening all the time. It is quite a long list. You had not known about your walk.
          bond: {doubter: 4}
        fail:
          text: >
            "I'd leave a few faults in," says {doubter}, "if I were really good at it."
          bond: {doubter: -5}
      - label: Say that you don't know
        text: >
          You never meant to. But you have wanted to be liked, with a wand in your hand, and you cannot swear that
          nothing leaked. {doubter} nods slowly and goes away. You are more careful afterwards.
        bond: {doubter: -2}
        essence: 1
        study_points: 1

  - id: soc_a_good_rumour
    title: Something to Be Known For
    gist: >
      {nobody}, tired of being overlooked, wanted a rumour started, and had brought a list. The last on it was about
      being quite nice.
    kind: everyday
    weight: 12
    weeks: 2-8
    roles:
      nobody: nobody.made_up and nobody.friends == 0
    text: >
      "Could you start a rumour about me?" says {nobody}. "I can pay. Everyone else has had one."

      Yesterday a teacher counted the class, got one too many, and counted again until it came right. The day before,
      somebody hung a coat on {nobody.them}.

      {nobody.They} {has/have} brought some suggestions, in order of preference. The first is "Killed a man". The
      last, after much crossing out, is "Is quite nice when you get to know {nobody.them}".
    choices:
      - label: Put it about that {nobody} has wrestled a conger eel
        text: >
          You take the fee and add a few details of your own. By supper people are nudging each other, and {nobody}
          has developed a slight limp.
        money: 3
        rumour: {deed: brave, about: nobody, from: player}
        bond: {nobody: 3}
        later: {scene: soc_the_conger, days: 9}
      - label: Try to get the last one going
        check: charisma hard
        pass:
          text: >
            You tell it in a whisper, and make each person swear not to repeat it. It is all over the school in a day.
            Several people go and check.
          rumour: {deed: kind, about: nobody, from: player, truthful: true}
          bond: {nobody: 7}
        fail:
          text: >
            "Who?" they say. {nobody} is standing next to you at the time.
          bond: {nobody: -1}
      - label: Stay, and find out whether it is true
        takes_block: true
        text: >
          {nobody} can name any ship from underneath, having watched them go over the skylight all term, and does the
          Provost's voice so well that you stand up. It is true.
        bond: {nobody: 8}

  - id: soc_the_conger
    title: By Popular Demand
    gist: "{sceptic} brought a live conger eel, to test your rumour that {nobody} once wrestled one."
    kind: called
    roles:
      sceptic: sceptic.did.quarrel >= 2 and not sceptic.is.wren
    text: >
      {nobody} has had nine wonderful days. There has been a place kept at meals. Now {sceptic} has been down to the
      ferry stage and come back with a zinc bath, and the bath has a lid on, and the lid keeps lifting.

      "Only a small one," says {sceptic}. "Just to show us the holds."

      {nobody} is rolling up one sleeve very slowly and neatly, and looking at you.
    choices:
      - label: Quiet the eel on the sly
        tag: calm
        pass:
          text: >
            {nobody} lifts out five feet of conger as limp as a scarf, and, after a moment's thought, ties it in a
            bow. {sceptic} asks to shake hands.
          bond: {nobody: 6}
          for: {sceptic: {feels: {nobody: 14}}, nobody: {feels: {sceptic: 8}}}
        fail:
          text: >
            You miss, and quiet {nobody}, who smiles dreamily and gets into the bath. You lose some skin in the
            rescue.
          hp: -4
          scotch: nobody
          bond: {nobody: 1}
      - label: Announce that you made it all up
        text: >
          You say that {nobody} begged you not to. It is the second thing you have invented about {nobody.them}, and
          this one you pay for.
        scotch: nobody
        bond: {nobody: 6}
        for: {player: {deed: lie, to: sceptic}}
      - label: Let {nobody} wrestle it for real
        check: luck medium
        pass:
          text: >
            It lasts four minutes and wrecks a bench. At the end of it the eel is back in the bath and {nobody} is
            sitting on the lid, bleeding, astonished, and famous for something that happened.
          for: {nobody: {deed: triumph, essence: 1}, sceptic: {feels: {nobody: 16}}}
          bond: {nobody: 5}
          essence: 1
        fail:
          text: >
            The eel wins in one fall. The place at meals closes up again.
          scotch: nobody
          bond: {nobody: -5}
