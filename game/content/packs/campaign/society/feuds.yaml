# Classmates who cannot stand each other, and what the player can do to end it or feed it.
scenes:
  - id: soc_kindly_tell
    title: Kindly Tell {second}
    gist: "{first} and {second} were not speaking, and made you carry the insults."
    kind: everyday
    weeks: 2-12
    weight: 40
    roles:
      first: first.feuds >= 1
      second: second.feud.first
    text: >
      {first} and {second} are not speaking, and have found that it takes three people.

      "Kindly tell {second}," says {first}, across you, "that some of us would like our ruler back."

      "Kindly tell {first} that some of us know what {first.they} can do with it."

      They are near enough to share an umbrella. Yet each waits, eyes front, for you to repeat the message, and it
      dawns on you that by the rules of the thing neither can admit to having heard the original. Whatever you say
      next is what was said.
    choices:
      - label: Translate it into an apology
        check: charisma hard
        pass:
          text: >
            "{second} says the ruler has been a comfort in a difficult time." There is a long silence. To deny it,
            {second} would have to speak to {first}. The ruler comes slowly across your chest, and is taken.
          reconcile: [first, second]
          deed: mediate
        fail:
          text: >
            You get as far as "treasured companion". They both turn and look at you. It is the first thing they have
            done together for days.
          bond: {first: -3, second: -3}
      - label: Charge a penny a message
        text: >
          Trade is brisk. Now that each remark has to be paid for, they take real trouble over them, and the fourth
          makes {second} go white round the nose.
        money: 4
        for: {first: {money: -2, feels: {second: -6}}, second: {money: -2, feels: {first: -6, player: -3}}}
      - label: Give {first} your own ruler, and resign
        money: -2
        text: >
          "It was never about the ruler," says {first}, keeping it. A new one costs you twopence. But with nobody left
          to say things through, they have to let a good many go unsaid.
        bond: {first: 2}
        for: {first: {feels: {second: 5}}, second: {feels: {first: 5}}}

  - id: soc_chalk_line
    title: The Chalk Line
    gist: "{north} and {south} had chalked a border through the school, and asked which side you were on."
    kind: everyday
    weight: 40
    roles:
      north: north.feuds >= 1
      south: south.feud.north
    text: >
      It began as a line down the middle of a shared desk. {north} continued it across the floor, {south} took it out
      of the door, and it now divides the school. People have been told which half they are in. The first-years' tap
      is on one side and the towel on the other.

      This morning it reached your bed and went over you while you slept. You have a white stripe from your parting to
      your knees. Both parties have come to ask, quite politely, which way you mean to roll.
    choices:
      - label: Declare for {north} and the tap
        text: >
          You are issued with a password. For the rest of the week you are very clean, and drip.
        bond: {north: 5, south: -6}
        status: wet
      - label: Declare for {south} and the towel
        text: >
          {south} shakes your hand and gives you a chalk. There is a disputed staircase that needs doing, and Prefect
          Sprake finds you on it.
        bond: {south: 6, north: -5}
        give: chalk
        demerits: 1
      - label: Wash the whole border away
        tag: soak
        pass:
          text: >
            It goes down the drain in one long milky thread. Neither can remember exactly where it ran. They have to
            walk the route together, arguing, and by the byre they are arguing about something else.
          reconcile: [north, south]
          deed: mediate
        fail:
          text: >
            The chalk runs, spreads and dries. There is now a border four feet wide, and they agree that you live in
            it.
          bond: {north: -2, south: -2}
          deed: blunder

  - id: soc_last_straw
    title: One More Thing
    gist: >
      {simmerer} had listed twenty-nine of {hummer}'s faults, and would read them out at thirty. {hummer} picked up a
      pencil to tap.
    kind: everyday
    weeks: 2-12
    weight: 25
    roles:
      simmerer: simmerer.feuds == 0 and simmerer.did.quarrel >= 2
      hummer: simmerer.feels.hummer <= -10 and hummer.feuds == 0
    text: >
      {simmerer} shows you a notebook. It is a list of everything {hummer} has done since the start of term, numbered,
      with dates. Number twelve is "Breathing (manner of)".

      "At thirty I'm going to say something. I promised myself. In front of everyone, and I'm going to read out the
      lot." There are twenty-nine.

      A little way off {hummer}, who has no idea, has found a pencil and is about to start tapping it on
      {hummer.their} teeth.
    choices:
      - label: Get to the pencil first
        check: dexterity medium
        pass:
          text: >
            You take it out of the air an inch from the enamel. {simmerer} lets out a long breath, part of which is
            disappointment. You have bought about a week.
          bond: {hummer: -1, simmerer: 2}
          later: {scene: soc_number_thirty, days: 7}
        fail:
          text: >
            You jog {hummer}'s elbow, and the pencil goes up a nostril. The noise that follows is number thirty. The
            reading takes a quarter of an hour.
          feud: [simmerer, hummer]
          bond: {hummer: -3}
      - label: Tap your own teeth, louder
        text: >
          {simmerer} turns to you by degrees, finds a clean page, and writes your name at the top. It seems to take
          some of the pressure off.
        bond: {simmerer: -5}
        for: {simmerer: {feels: {hummer: 10}}}
      - label: Supply number thirty yourself
        text: >
          You mention the thing with the spoon. "Yes," breathes {simmerer}. "The spoon." You are given a place in the
          front row, and so you have a clear view of {hummer}'s face as it slowly stops smiling.
        bond: {simmerer: 6, hummer: -4}
        feud: [simmerer, hummer]

  - id: soc_number_thirty
    title: The Other Notebook
    gist: "{hummer} found {simmerer}'s list of faults, and brought it to you."
    kind: called
    text: >
      {hummer} has found the list. {hummer.They} {has/have} read all twenty-nine, sitting on the stairs, and
      {has/have} brought it to you because your name is in the margin as a witness.

      "I didn't know I did any of these." The voice is very small. "I've been trying not to. I can't work out how else
      to breathe."

      {simmerer} is coming along the passage, patting one pocket after another.
    choices:
      - label: Make them go through it together
        check: will medium
        pass:
          text: >
            You stand in the way until they do. Read aloud to its subject, the list sounds different. {simmerer}
            crosses out twenty, mumbling. {hummer} offers to give up the spoon.
          for: {simmerer: {feels: {hummer: 16}}, hummer: {feels: {simmerer: 8}}}
          bond: {hummer: 4}
        fail:
          text: >
            They get to number six. Then {hummer} asks for a loan of your pencil, turns the notebook over, and starts
            a list about {simmerer}.
          feud: [simmerer, hummer]
      - label: Say that you wrote it, as a joke
        text: >
          It is a relief to {hummer}, who can be angry with you instead of ashamed. {simmerer} hears every word. The
          notebook goes into the boiler that night.
        bond: {hummer: -8, simmerer: 8}
        for: {simmerer: {feels: {hummer: 12}}}
      - label: Tell {hummer} to breathe however {hummer.they} {likes/like}
        text: >
          {hummer} stands up, hands the notebook back to its owner, and takes a long, whistling breath through the
          nose.
        bond: {hummer: 7, simmerer: -4}
        feud: [simmerer, hummer]

  - id: soc_familiars_disagree
    title: Nobody Has Told the Animals
    gist: You found {owner}'s familiar asleep in one nest with {enemy}'s, and both owners coming.
    kind: everyday
    weeks: 2-12
    weight: 35
    roles:
      owner: owner.feuds >= 1
      enemy: enemy.feud.owner
    text: >
      You lift a heap of oilskins and find two familiars asleep under it in a single lump. One is {owner}'s, and the
      other is {enemy}'s. From the state of the nest, this has been going on for some time. They have been pooling
      their crusts.

      Both owners have spent the week accusing each other of luring the creatures away, and you can hear them now,
      coming from opposite directions, calling. One eye opens in the lump and looks at you.
    choices:
      - label: Let them both see it
        check: luck medium
        pass:
          text: >
            They arrive together and stand over the nest. Something in it sighs and puts a foot in something else's
            ear. "We'd better not wake them," whispers {enemy}, and {owner} whispers, "No."
          reconcile: [owner, enemy]
        fail:
          text: >
            Each seizes an end. The animals are carried off backwards, crying. That night nobody in the dormitory gets
            any sleep.
          for: {owner: {feels: {enemy: -5}}, enemy: {feels: {owner: -5}}}
          hp: -2
      - label: Drop the oilskins back and sit on guard
        text: >
          You say that you have seen nothing, twice, and are late for everything. Next day there is a small heap of
          offerings in your boot: a crust, a dead moth and something that shines.
        demerits: 1
        give: sea_glass
        essence: 1
      - label: Return {owner}'s quietly, and take the credit
        text: >
          {owner} is nearly tearful with thanks. The familiar bites you through the thumb, without heat, as one
          settling an account.
        bond: {owner: 5}
        hp: -2

  - id: soc_seconds
    title: Wanted, a Second
    gist: "{hothead} challenged {foe} to a duel without bracelets, and held out a hand for you to be second."
    kind: everyday
    weight: 20
    tense: true
    weeks: 3-11
    roles:
      hothead: hothead.did.duel >= 1 and hothead.made_up
      foe: hothead.feels.foe <= -8
    text: >
      "Behind the coal heap, in three days," says {hothead}. "No wards, no bracelets. Then we'll see." The challenge
      has gone to {foe}, who did not know how to refuse it and has not eaten since.

      Without a bracelet there is no Landing Bed. Whatever hits you, you stay where it happened.

      {hothead} needs a second, to hold the coats and keep watch, and is asking you. The hand held out for you to
      shake is not quite steady.
    choices:
      - label: Shake it, so as to be there
        text: >
          It is cold and damp. "You won't have to do anything," says {hothead}.
        bond: {hothead: 3}
        later: {scene: soc_coal_heap, days: 3}
      - label: Go straight to Sergeant Drubb
        text: >
          Drubb does not shout. She shows them both her left hand, and lets them count the fingers. It does not take
          as long as it should. The duel is off. Everybody knows who told.
        deed: tell
        bond: {drubb: 4, foe: 4}
        for: {hothead: {demerits: 2}, foe: {demerits: 1}}
      - label: Make {hothead} fight you instead, with bracelets on
        check: tussle 9
        pass:
          text: >
            You are not sure why this should count, but after being knocked over three times under proper wards
            {hothead} feels that honour has had enough.
          deed: duel
          bond: {foe: 5}
          for: {hothead: {feels: {foe: 6}}}
        fail:
          text: >
            It only warms {hothead} up. You are told, as you lie there, that you are still expected to hold the coats.
          hp: -4
          later: {scene: soc_coal_heap, days: 3}

  - id: soc_coal_heap
    title: Behind the Coal Heap
    gist: "{hothead} and {foe} met behind the coal heap without bracelets, and neither would back down."
    kind: called
    tense: true
    text: >
      You have two coats over your arm and two bracelets in your pocket. It is very quiet behind the coal.

      They have paced it out. Each is waiting for the other to say that this is stupid, and you watch them both
      realise that nobody is going to. {foe}'s wand comes up. {hothead} has drawn far too much; frost is spreading
      over the coal, and the light at the tip is a colour you have never seen in class.
    choices:
      - label: Walk in between them
        check: will hard
        pass:
          text: >
            It is eleven steps. You stand with the heat on one cheek and hold out the bracelets, one each way, and
            wait. Behind you somebody starts to cry. They put them on.
          for: {hothead: {feels: {foe: 15}}, foe: {feels: {hothead: 15}}}
          reconcile: [hothead, foe]
          deed: brave
          bond: {hothead: 5, foe: 6}
          essence: 1
        fail:
          text: >
            You flinch on the fifth step, and so does {hothead}. When you can hear again they are both kneeling in the
            coal, beating out your sleeve and saying your name over and over.
          hp: -8
          trait: gm_ringing_ears
          reconcile: [hothead, foe]
          bond: {hothead: 4, foe: 4}
      - label: Throw a ward over {foe}
        tag: ward
        pass:
          text: >
            The bolt glances off and takes a yard out of the wall. {hothead} stares at the hole, which is at the
            height of a face, and is sick.
          bond: {foe: 7, hothead: 2}
          for: {hothead: {demerits: 1, feels: {foe: 8}}}
        fail:
          text: >
            It goes up a moment late. You carry {foe} to the infirmary between you, and the burn will leave a mark.
            Nurse Tarbuck asks who held the bracelets.
          demerits: 2
          feud: [hothead, foe]
          bond: {foe: -3}
      - label: Scream for a teacher
        text: >
          Both spells go into the sky. Three people come running, and all three take names. Nobody is hurt. Nobody
          thanks you.
        demerits: 1
        bond: {hothead: -4, foe: -1}
        for: {hothead: {demerits: 2}, foe: {demerits: 2}}

  - id: soc_what_it_was_about
    title: The Original Cause
    gist: The penknife that {accused} is supposed to have stolen from {accuser} turned up in your own coat.
    kind: everyday
    weight: 35
    weeks: 4-12
    roles:
      accuser: accuser.feuds >= 1
      accused: accused.feud.accuser
    text: >
      Going through the lining of your oilskin after a lost penny, you find a penknife with a bone handle. You
      remember now. You borrowed it off a desk, weeks ago, for a pencil.

      You know this knife, though you have only heard it described. It is the one that {accused} is supposed to have
      stolen from {accuser}. There have been other things since, on both sides, some of them involving porridge. But
      when either is asked how it all started, this is what they say.
    choices:
      - label: Own up to them both
        text: >
          You put it on the table, and they look at it for some time. They have said things that cannot be unsaid,
          over your pencil. They go for a walk together to discuss you.
        reconcile: [accuser, accused]
        bond: {accuser: -5, accused: -7}
        deed: own_up
      - label: Slip it down the back of {accuser}'s own bed
        check: dexterity hard
        pass:
          text: >
            It is found on Sunday. {accuser} has to cross the whole dormitory to apologise, and does it properly. You
            watch from behind a book.
          reconcile: [accuser, accused]
          for: {accused: {feels: {accuser: 6}}}
        fail:
          text: >
            You are found with your arm down the bed and the knife in your hand. There is no good order in which to
            explain.
          reconcile: [accuser, accused]
          deed: theft
          bond: {accused: -6}
      - label: Sell it on the barge
        text: >
          Sixsmith gives you sixpence, and puts it in the window. {accuser} sees it there and draws the obvious
          conclusion about {accused}.
        money: 6
        rumour: {deed: theft, about: accused, from: accuser}

  - id: soc_one_stretcher
    title: Both Ends of the Pump
    gist: "{puller} and {pusher} were on one pump and neither would give way, while the water rose."
    kind: everyday
    weight: 15
    weeks: 4-11
    roles:
      puller: puller.rivals >= 1
      pusher: pusher.feels.puller <= -10 and puller.feels.pusher < 0
    text: >
      The rota has put {puller} and {pusher} on the same hand pump. It is the see-saw kind, which works only if one
      goes down when the other goes up, and neither is prepared to be the one who gives way. Both are bearing down
      with all their weight. The handle is perfectly level and humming slightly.

      The water has reached the second stair. You are on the rota as well, under "Mop", and all three of you will be
      marked on the result.
    choices:
      - label: Sing something with a beat
        check: charm 9
        pass:
          text: >
            Nobody can hold out against "Haul Away, Mrs Harris". By the ninth verse the floor is dry and they are
            doing the harmonies, each under the impression of drowning the other out.
          for: {puller: {feels: {pusher: 9}}, pusher: {feels: {puller: 9}}}
          points: 1
        fail:
          text: >
            They take it at different speeds. The handle comes off.
          demerits: 1
          for: {puller: {demerits: 1}, pusher: {demerits: 1}}
      - label: Lean on {puller}'s end
        text: >
          {pusher} rises, kicking, and has to pump to get down. It does clear the water. It is not forgotten.
        bond: {puller: 3, pusher: -4}
        for: {pusher: {feels: {puller: -5}}}
      - label: Bail the whole stairwell yourself
        text: >
          It takes two hundred buckets. Somewhere past the hundredth you hear a creak behind you, and then another, as
          shame sets in.
        hp: -4
        bond: {puller: 2, pusher: 2}
        for: {puller: {feels: {pusher: 3}}, pusher: {feels: {puller: 3}}}

  - id: soc_draft_apology
    title: Sorry If
    gist: "{writer} asked you to check the spelling of a very insulting apology to {wronged}."
    kind: everyday
    weight: 15
    roles:
      writer: writer.did.quarrel >= 4 and bond.writer >= 2
      wronged: wronged.feels.writer <= -10
    text: >
      {writer} has decided to apologise to {wronged}, and would like you to check the spelling.

      "Dear {wronged}, I am sorry if you were upset by what I said, which was true. I should not have let you provoke
      me. Everybody has faults and I have decided to overlook yours, which are," and there it goes over the page.

      It has been copied out three times, on the good paper. {writer} has bitten {writer.their} nails to the quick
      over it, and is watching your face.
    choices:
      - label: Cross out everything after "I am sorry"
        check: charisma medium
        pass:
          text: >
            "That just says I am sorry." You wait. "But then {wronged.they}'ll think I'm sorry." You go on waiting. It
            is delivered at supper, by hand, at a run.
          for: {wronged: {feels: {writer: 14}}, writer: {feels: {wronged: 6}}}
          reconcile: [writer, wronged]
          bond: {writer: 2}
        fail:
          text: >
            {writer} takes it back, wounded, and adds a postscript about people who get other people on their side.
          bond: {writer: -3}
          for: {wronged: {feels: {writer: -4}}}
      - label: Lose the letter on the way, and deliver toffee instead
        money: -3
        text: >
          {wronged} is touched, and says so. {writer} is delighted that the letter went down so well, and is thinking
          of writing some more.
        for: {wronged: {feels: {writer: 10}}}
        bond: {writer: 3}
      - label: Say that the spelling is fine
        text: >
          It is. {wronged} pins it on the notice board, where everyone can admire it.
        bond: {writer: 1}
        feud: [writer, wronged]

  - id: soc_loyalty_test
    title: You Were Seen
    gist: "{pal} was hurt that you had laughed at {outcast}'s joke about a haddock."
    kind: everyday
    weight: 25
    roles:
      pal: bond.pal >= 10
      outcast: pal.feels.outcast <= -8 and bond.outcast >= 1
    text: >
      "You were seen," says {pal}, "laughing at something {outcast} said."

      You remember it. It was about a haddock, and it was quite good.

      "I'm not telling you who to be friends with. I only think that if a person knew what another person was like,
      and had been told, several times, then that person wouldn't find the other person's haddock so very funny."
      {pal} is picking at a thread, and has unravelled most of a cuff. "You can like who you like. I'd just like to
      know."
    choices:
      - label: Promise to drop {outcast}
        text: >
          {pal} cheers up at once. Next day {outcast} comes over with a new one about a turbot, gets halfway, sees
          your face, and says that it doesn't matter.
        bond: {pal: 5, outcast: -7}
      - label: Say that you will laugh at what you please
        check: will medium
        pass:
          text: >
            You add that it takes nothing away from {pal}; liking is not like heat, which has to come out of something
            else. This is a new idea at Undersluice. {pal} goes off to think about it.
          bond: {pal: 1, outcast: 3}
          essence: 1
        fail:
          text: >
            It comes out louder than you meant. You have a table to yourself at supper.
          bond: {pal: -6, outcast: 2}
      - label: Tell {pal} the one about the haddock
        check: charisma hard
        pass:
          text: >
            {pal} holds out until the bit with the bicycle clips. "That's not fair," {pal.they} {says/say}, when able
            to. "That's really funny."
          for: {pal: {feels: {outcast: 12}}}
          bond: {pal: 3, outcast: 2}
        fail:
          text: >
            "You've learnt it by heart," says {pal}.
          bond: {pal: -4}
          for: {pal: {feels: {outcast: -4}}}
