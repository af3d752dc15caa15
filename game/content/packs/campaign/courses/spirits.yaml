lessons:
  - id: spirits_1
    course: spirits
    week: 1
    title: Say That You Are Waving
    text: >
      The chapel is flooded to the second step, and sixty ghosts are queuing up the aisle. You sit on the backs of the
      pews. Miss Marchbanks has a lectern with two chairs behind it, and frost on one of them.

      "Wave to them, everybody. There. Nothing. Eyes need something for the light to land on, and the dead have left
      all that behind. But they hear every word, and keep it. So we knock, and we say who we are. I was coming to
      that, Aunt. My aunt taught this course until her death, and since."
    asides:
      - if: fear == ghosts
        text: You have picked the pew nearest the door. So, it turns out, has a drowned bargee.
    spell: knock_twice
    learned: >
      Two raps on the pew end, and the shuffling in the aisle sorts itself into voices. One is discussing its knees.
    practised: >
      You knock three times, the signal for coal. Several of the dead ask you to leave it round the back. Next time
      you stop at two.
    checks:
      - text: Introduce yourself to someone who cannot see you.
        pass: >
          You give your name, your whereabouts and your business. A woman in a shawl turns and addresses your exact
          face.
        fail: >
          "It's me," you say. A dozen ghosts decide you are their Arthur.
      - text: Miss Marchbanks holds up three fingers. Find out from a ghost how many.
        pass:
          text: You report that it can't be done, though he did hear a knuckle crack. She gives you a tick.
          bond: {teacher: 1}
        fail: He says seven, to be helpful. You write down seven.
      - text: Get to the font without pushing in.
        pass: >
          "Passing on your left, not joining," you repeat, all the way up. They lean aside like barley.
        fail: You smile and point. It is very cold inside a churchwarden.
      - text: End the conversation properly.
        pass: You say goodbye, and that you are now walking away, and then do so.
        fail: You nod and leave. The ghost is still telling the pillar about her sister on Friday.
    approach:
      text: >
        On the frosted chair sit a carriage clock and a card reading HAPPY RETIREMENT, both green with age. Meanwhile
        {who} has said "Just a minute" to a dead tax inspector, who has begun counting.
      choices:
        - label: Keep the inspector talking
          manner: help
          text: You ask about allowances. He loses count, {who} escapes, and you miss most of page nine.
          focus: -2
          bond: {who: 2}
          deed: help
        - label: Look inside the card
          manner: snoop
          check: dexterity medium
          pass:
            text: >
              It is eleven years old and signed by all the staff. The clock has never been wound, so it has never made
              a sound.
            set: spirits_saw_card
            essence: 1
          fail:
            text: >
              The clock goes into the water. "What clock?" says a voice like a dry hinge. Miss Marchbanks gives you a
              demerit in sign language.
            set: spirits_saw_card
            demerits: 1
        - label: Copy out the forms of address
          manner: diligent
          text: >
            You get down all nine, and try the one for a drowned bishop on a man who has waited eighty years to hear
            it. Behind you the inspector reaches sixty and starts on penalties.
          marks: 1
          bond: {who: -1}
    extra:
      label: Wish the aunt good afternoon
      check: diplomacy medium
      pass:
        text: >
          "It has manners, Oona. Where did you get it?" The frost retreats an inch.
        bond: {teacher: 2}
      fail: >
        "It mumbles," says the chair, and plays you back to the whole class, swallow included.
    closing: >
      "No homework," says Miss Marchbanks, and listens. "Two pages," says Miss Marchbanks.

  - id: spirits_2
    course: spirits
    week: 2
    title: Mr Ottery's Evidence
    text: >
      Miss Marchbanks has borrowed Mr Ottery, a piano tuner, from fourteenth place in the queue. She drops a tray of
      spoons behind him and asks what happened. He opens his mouth and out come the spoons, every one, down to the
      last that spun.

      "Perfect. Now, Mr Ottery, what was it?" A knight, he thinks, falling downstairs. "You see? Trust a ghost for the
      noise and never for the explanation. Ask what they heard, and do your own guessing. They don't need that on the
      board, Aunt. Well, I've no chalk."
    asides:
      - if: familiar == jackdaw
        text: >
          {familiar} does the spoons too. Mr Ottery tells it that it is a quarter-tone flat.
    checks:
      - text: Put a question that does not contain its own answer.
        pass: >
          "What did you hear next?" It is a dull question and you get four usable minutes out of it.
        fail: >
          "Was it a burglar?" He is delighted. It was two burglars, and one had a limp.
      - text: He performs a creak, a glug and a sigh. Identify the event.
        pass: Miss Marchbanks's flask, at ten past two. It is cocoa, she says, and moves it to her other pocket.
        fail: A cow being launched, you suggest. It was Miss Marchbanks sitting down with her cocoa.
      - text: Establish when he heard it, given that he has never seen the clock.
        pass:
          text: >
            You have him run on to the noon whistle at the pump house, and count the gap. The method gets your
            initials in her margin.
          marks: 1
        fail: He says it was after he died. You are unable to narrow this down.
      - text: Take the statement down without improving it.
        pass: You put "thud" where you long to put "body". It proves to have been a hassock.
        fail: Your version has a storm in it and a woman in grey. Mr Ottery asks how it ends.
    approach:
      text: >
        Each pupil may request one sound. Mr Ottery has been here for sixty years and has kept everything: Miss
        Marchbanks doing her marking aloud, a dying cook whispering a recipe, and a coin that was dropped in the
        spring and rolled for eleven seconds.
      choices:
        - label: Request the marking
          manner: snoop
          text: >
            Out come this afternoon's answers, in her voice, at full strength. You have them down before she can get
            to him.
          marks: 1
          deed: cheat
          bond: {teacher: -2}
        - label: Request the cook, and take dictation
          manner: diligent
          check: intellect medium
          pass:
            text: >
              You sort the quantities from the coughing. Her last words were "and don't press it down", and Miss
              Marchbanks had always taken them for a remark about the grave.
            recipe: rhubarb_crumble
            bond: {teacher: 1}
          fail:
            text: >
              You get a pound of something, a moderate oven and a long rattle. It is hard to attend to much after
              that.
            focus: -1
        - label: Request the coin, and follow it
          manner: show_off
          check: luck medium
          pass:
            text: >
              Flagstone, flagstone, grating, hassock. You walk it with your eyes shut and pick up a threepenny bit.
            money: 3
          fail:
            text: >
              You walk it with your eyes shut. It was a dry spring, and the aisle had a floor then.
            status: wet
            hp: -1
    extra:
      label: Sing him an A
      check: charisma hard
      pass:
        text: He holds perfectly still. It is the first thing in tune that he has heard since the chapel sank.
        essence: 1
        set: spirits_sang_true
      fail:
        text: He winces, and reaches for the part of you where the pegs would be.
        hp: -1
    closing: >
      Mr Ottery is walked back to his place. On the way he absently does two women's voices, one saying "I can
      manage," and the other, "You said yourself you couldn't."

  - id: spirits_3
    course: spirits
    week: 3
    title: What Talking Costs
    text: >
      There is a thermometer for every pew. "A ghost has no breath," says Miss Marchbanks, in mittens, "so to speak it
      must borrow warmth and spend that. About a degree a sentence. The shiver people make such a fuss about is just
      somebody getting ready to say something. Today you'll draw the heat out of a patch of air yourselves, and anyone
      standing in it will be sure they are about to be spoken to. Yes, Aunt, I'm wearing it."

      The thermometer by the second chair has been replaced with a longer one.
    asides:
      - if: element == flames
        text: The queue has bent towards you by about a yard. You are the best conversation they have had in years.
    spell: cold_spot
    learned: A column of air goes dead cold. {who} walks through it, stops, and says "Yes?" in a very small voice.
    practised: >
      You make the spot directly under your own collar and spend ten minutes frightened of nothing. After that you
      learn to aim.
    checks:
      - text: The mercury drops four degrees. Say what is coming.
        pass: Four sentences. You get three about a bicycle and one of apology.
        fail: You predict a scream. It is a recipe, and you have to stand there for the method.
      - text: Find somewhere to put the heat you have taken.
        pass:
          text: You put it in your boots. It is the happiest you have been since Sunday.
          hp: 2
        fail: You leave it in your pencil, and the pencil leaves a brand on the pew.
      - text: Tell a real haunting from a draught.
        pass: The draught comes from the door. The other cold patch comes from nowhere and is clearing its throat.
        fail: You spend some time offering comfort to a gap in the masonry.
      - text: Explain why ghosts say so little in January.
        pass: >
          There is nothing to borrow. You add that they must be saving it all up, and Miss Marchbanks says April is
          dreadful.
        fail: You put "hibernation". A voice at your ear spends a whole degree on "No."
    approach:
      text: >
        At the very back of the queue is a boy in a sailor collar. By the time the air reaches him it has been used,
        and he has been opening and shutting his mouth since you came in.
      choices:
        - label: Lend him your own warmth
          manner: help
          text: >
            You hold out both arms until you can't feel them. "Is this the right queue?" he says. Nobody knows, but he
            is glad to have asked.
          hp: -3
          essence: 1
          set: spirits_warmed_boy
        - label: Pipe him the heat of the whole nave
          manner: show_off
          check: vigor 8
          magic: true
          subjects: [spirits]
          pass:
            text: He gets out his name, Edwin, and the whole of a poem. The class applauds with blue hands.
            marks: 1
            deed: triumph
            set: spirits_warmed_boy
          fail:
            text: It arrives at the wrong ghost, an auctioneer. He has sold the font twice before it runs out.
            focus: -2
            deed: blunder
        - label: Log him as a nil reading
          manner: diligent
          text: >
            Yours is the only complete table in the class. Miss Marchbanks ticks it, stops at the nil, and goes down
            the aisle taking off her mittens.
          marks: 1
          bond: {teacher: -1}
    extra:
      label: Stand through one of the aunt's anecdotes
      check: endurance hard
      pass:
        text: >
          Nineteen degrees, on the subject of a wedding she disapproved of. You are chipped off the pew with your head
          up.
        points: 1
      fail:
        text: You last as far as the bride's mother. Your eyelashes have to be breathed on.
        hp: -2
    closing: >
      Miss Marchbanks collects the thermometers. She has had chilblains for eleven years, including the Augusts.

  - id: spirits_4
    course: spirits
    week: 4
    title: News by Drain
    text: >
      The Seep has raised the chapel by two pews, and the class is in the organ loft. Below, the whole queue stands
      with its heads tilted.

      "Sound goes through water far better than air," says Miss Marchbanks, "and every drain in the school comes out
      here. In a wet week they get everything. But it arrives all together, with no address on it, so you must ask
      what else was sounding at the time. Each room has its own noise underneath. That's the chapel's, yes. That's my
      aunt."
    asides:
      - if: fear == deep_water
        text: A hymn book sinks past the pulpit steps, and goes on sinking for longer than you think the floor allows.
    checks:
      - text: Mr Ottery gives you a sneeze with two slow thumps behind it. Place it.
        pass: The pump house, nearer Spite than Patience. He had always taken the engines for a large married couple.
        fail: >
          You place it in the library. Mr Ottery does you the library for comparison. It is four minutes long, and has
          one page turning in it.
      - text: The same dropped bucket reaches him three times. How many buckets were there?
        pass:
          text: One, by three pipes. You even get the pipes in order of length.
          essence: 1
        fail: You report an outbreak of buckets, and someone is sent to look.
      - text: Find the one room he has never heard.
        pass: The salt store. It is dry and has no drain, and the dead regard it as a rumour.
        fail: You guess the dormitory. He obliges with your own voice, asleep, negotiating.
      - text: Separate two conversations that arrived in the same pipe.
        pass: You unplait them into an order for turnips and a telling-off.
        fail: As you have it, two sacks of turnips are to go and think about what they have done.
    approach:
      text: >
        Three drains are running clear, and you can get your ear to one before they muddle. The left has Sergeant
        Drubb, rehearsing her next lesson to a sandbag. The middle has the shop, where Dot Sixsmith is saying what she
        really paid for things. The right is only a drip, but it has no room-noise under it at all, and Miss
        Marchbanks has been trying to place it for years.
      choices:
        - label: Listen to the shop
          manner: snoop
          text: >
            You mention one of the figures at the counter later, in a general way. She refunds you the difference, and
            says that the look comes free.
          money: 3
          bond: {sixsmith: -2}
        - label: Do the Sergeant for the class
          manner: show_off
          check: charisma medium
          pass:
            text: >
              You relay it as it comes, numbers and all, until two ghosts stand to attention. You will never need to
              revise it.
            studied: deflection
            component: mimicry
          fail:
            text: >
              Drains run both ways. "One," says the left-hand one. "I know that voice."
            bond: {drubb: -2}
        - label: Place the drip
          manner: diligent
          check: intellect hard
          pass:
            text: >
              There is no room under it because it has not come from one. It is the tip of Mr Ottery's nose, as it was
              on the day. She shakes your hand.
            marks: 1
            bond: {teacher: 3}
          fail:
            text: >
              You listen until your ear freezes to the pipe. You never place it, but it is the most restful thing you
              have heard all term.
            hp: -1
            essence: 1
    extra:
      label: Send a message up the drains
      tag: speak
      pass:
        text: >
          You ask the kitchen plughole what's for supper. Ten minutes later a bun comes down the culvert in a dish.
        hp: 3
      fail:
        text: It comes out in the staff bath. You can hear the splash from here.
        bond: {teacher: -1}
    closing:
      text: >
        Miss Marchbanks writes on her slate, I HAVE TRIED LEAVING BROCHURES, and holds it up. "What's that squeaking,
        Oona?" "Mice, Aunt."
      asides:
        - if: flag.spirits_saw_card
          text: >
            You look at the card on the chair, and the brochures, and the slate. The aunt cannot see. Everything her
            niece has tried is in writing.

  - id: spirits_5
    course: spirits
    week: 5
    title: The Step That Wasn't There
    text: >
      Before class, Miss Marchbanks moved the collection plate from the altar to the vestry. Mr Ottery has the whole
      thing: the plate lifted, nine wet footsteps, a hush, the plate set down. It is twenty steps to the vestry.

      "The dead miss nothing," she says, "so if they didn't hear it, it didn't sound. That's the most useful thing I
      shall tell you. When a noise ought to be there and isn't, don't blame the witness. Ask how it was done without.
      We'll light a corpse candle and check. I am holding it level, Aunt."
    asides:
      - if: clue.one_ring
        text: You have met a gap like this before, between a bell starting and a bell stopping.
    spell: corpse_candle
    learned: >
      A green flame stands up off your wand, considers, and sets off at the pace of a funeral along the way you asked
      about.
    practised: >
      You ask it to show you the way, without saying whose. It leads you to the lavatories. Your second wording is
      better.
    checks:
      - text: List the sounds that twenty steps should have made.
        pass: >
          Twenty splashes and the vestry latch. With the list beside the evidence, the hole has quite a definite
          shape.
        fail: You list the sounds of a good ghost story. There was no owl, and there was never going to be.
      - text: Account for the missing eleven.
        pass:
          text: She stopped walking and went on moving. You find the tea tray she punted on, behind the font.
          bond: {teacher: 1}
        fail: >
          You propose one enormous stride. Miss Marchbanks invites you to demonstrate, and then to wring yourself out.
      - text: He heard no latch either. What follows?
        pass: The door was open already. You say so in five words and resist adding any.
        fail: You conclude that there is no vestry. You are standing in it.
      - text: Follow the flame without getting ahead of it.
        pass: It dawdles, turns left at the font and settles on the plate like a hen.
        fail: You overtake. It follows you instead, and the queue begins saying how young you were.
    approach:
      text: >
        Your candle has finished the exercise and wants to go on, up a little stair marked PRIVATE, along a track worn
        by one person over many years. {who}'s candle is going round and round a pillar.
      choices:
        - label: Follow yours up the stair
          manner: snoop
          text: >
            A cupboard, lined with hassocks until it is soundproof. Inside are a stool and a set of lesson plans, very
            good, never used. You are missed.
          demerits: 1
          essence: 1
          set: spirits_found_plans
        - label: Rescue the pillar party
          manner: help
          text: >
            {who} had asked for the way round. It takes you both a while to stop leaning.
          bond: {who: 2}
          focus: -1
          deed: help
        - label: Snuff it and write up
          manner: diligent
          text: >
            It goes out with a reproachful smell, and leaves you a spoonful of what it had meant to burn on the
            stairs. Your diagram has a dotted line for the tray.
          marks: 1
          give: lamp_oil
    extra:
      label: Cross the nave unheard
      check: flight 10
      subjects: [spirits]
      pass:
        text: You go by the pew backs in your socks. Sixty witnesses will swear that you are still by the door.
        points: 1
      fail: Mr Ottery gives you back your stomach, your left knee and the word you said on slipping.
    closing: >
      The aunt remarks that she always did this lesson with a ladder. Miss Marchbanks, who thought of the tray
      herself, dries it and puts it away.

  - id: spirits_7
    course: spirits
    week: 7
    title: Back in Five Minutes
    text: >
      Miss Marchbanks has three ghosts out at the front. One was told to wait there. One was asked to keep an eye on a
      pram. The third was told by her husband that he'd be five minutes.

      "People think it's murder that keeps them. It's nearly always manners. Ask something of the dying, or the newly
      dead, and if they agree, it's terms, and holds exactly as worded. You can't break it. You can find the wording
      and see what would satisfy it. No, Aunt, I don't mean anyone in particular."
    asides:
      - if: rank.notation >= beginner
        text: Mr Pell would have all three out of here by teatime, and then correct their grammar.
    checks:
      - text: Get the exact words from the man who was told to wait.
        pass: >
          "Wait there while I find my hat." So there is a hat in it, and a way out.
        fail: >
          You come back with the gist. "Nobody was ever released by a gist," says Miss Marchbanks. "That's one of
          hers."
      - text: The pram rotted ninety years ago. Why is the second ghost still here?
        pass:
          text: >
            She promised an eye, and hasn't one, so she has never been able to start. Miss Marchbanks writes this down
            for her own use.
          marks: 1
        fail: You tell her the baby will be dead by now anyway. It is not the comfort you intended.
      - text: Say who can let a ghost off.
        pass: Whoever asked, aloud, in the ghost's hearing. Failing that, the thing must be done.
        fail: >
          You guess the Provost. The man who was told to wait has been to three Provosts, and each asked him to take a
          seat.
      - text: Word a request to a ghost so that it runs out.
        pass: >
          "Hold this until teatime or until you're bored, whichever is sooner." He drops it at once, free as air.
        fail: >
          "Stay until I've finished," you say, without saying what. He follows you in to supper, listening to you
          chew.
    approach:
      text: >
        The third ghost's husband is also in the queue, thirty places behind her. He is too ashamed of the time to
        speak up, and she has no way to see him. He begs you, in a whisper, not to say anything.
      choices:
        - label: Announce him to the whole chapel
          manner: show_off
          text: >
            "Sixty-two YEARS, Harold." They go out through the north wall, still at it. The release counts, but the
            queue thinks you a sneak and so does your teacher.
          marks: 1
          bond: {teacher: -2}
        - label: Help him rehearse
          manner: help
          check: charisma medium
          pass:
            text: He settles on "There was a queue." She says she supposes there was. Two places come free.
            essence: 1
            deed: triumph
          fail:
            text: He says he will just need five minutes to prepare. You feel it take hold.
            focus: -2
        - label: Keep his secret and your seat
          manner: diligent
          text: >
            You enter him as Case B. In gratitude he tells you which hassock has the twopence in it, that he had gone
            back for.
          money: 2
    extra:
      label: Loosen the hat clause
      check: curses 30
      pass:
        text: >
          Nothing says that the finder must keep it. You hold up a hat from the lost property, describe it, and the
          first ghost goes out like a pilot light.
        points: 1
      fail: The clause slips and catches on you. You cannot leave the pew until {who} has found a hat.
    closing: >
      Somebody asks what is keeping the aunt. "Devotion to the subject," says Miss Marchbanks. "I was asked," says the
      chair, and will not be drawn further.

  - id: spirits_8
    course: spirits
    week: 8
    title: Time, Please
    text: >
      Under the Lockdown, all persons must be in their dormitories by evening, and the notice does not say living.
      Miss Marchbanks has been told to do something about the queue.

      "We'll practise on the strays. Last Orders was got from a landlady, and it doesn't push anybody. It tells a
      spirit that whatever it came for is over, in a voice that can be believed. If that's true, off they go. If
      they've business left, it bounces, so stand with your knees bent. Nobody's pointing it at you, Aunt. I was
      stretching."
    asides:
      - if: fear == ghosts
        text: You have been waiting eight weeks for this spell and have sharpened two pencils.
    spell: last_orders
    learned: >
      The light comes up flat and yellow, and there is a sound of chairs going on to tables. A dead pilot feels for
      his coat.
    practised: >
      Yours comes out as a suggestion, and two more ghosts arrive, having heard you were open. You find the voice
      eventually, somewhere below the ribs.
    checks:
      - text: Pick out a ghost who has nothing left to do.
        pass: The one saying "Well," and slapping his knees. He has been on the point of going since the old king.
        fail:
          text: You choose a midwife in the middle of a sentence. The bounce takes you over two pews.
          hp: -1
      - text: Give fair warning first.
        pass:
          text: >
            Ten minutes, clearly spoken. He uses them to tell you where he buried a shilling, and some of it is still
            there.
          money: 1
        fail: >
          You point meaningfully at the clock, and go on pointing until Miss Marchbanks asks what he is meant to see
          it with.
      - text: Say where a dismissed spirit goes.
        pass: >
          Somewhere, like everything else. You add that nobody has come back to complain, and these are people who
          would.
        fail: You draw a map. The aunt asks to have it described, and laughs until the font freezes.
      - text: Return the warmth he leaves behind.
        pass: Eighty years of borrowed degrees come loose, and you spread them along the pews like butter.
        fail: It all lands on one hassock. The class stamps it out.
    approach:
      text: >
        Miss Marchbanks holds up her slate: IF ONE WERE TO GO ASTRAY TOWARDS THE CHAIR I SHOULD NOT SEE. She then
        studies a window. {who} has the clearest shot and looks sick about it.
      choices:
        - label: Take the shot yourself
          manner: show_off
          text: >
            It comes back like a swung door. "I have business," says the aunt, and then, much lower, "Was that your
            idea, Oona?" Nobody answers.
          hp: -3
          essence: 1
          deed: brave
          set: spirits_shot_aunt
        - label: Say aloud that nobody is going to
          manner: help
          text: >
            {who} lowers a wand with relief. "Going to what?" says the aunt. Miss Marchbanks wipes the slate, scarlet.
          bond: {who: 2, teacher: -2}
        - label: Write back that it would only bounce
          manner: diligent
          check: intellect medium
          pass:
            text: You give three reasons, all from her own lesson. She reads them, sighs and awards the mark.
            marks: 1
          fail:
            text: Your chalk squeaks so distinctly that the aunt gets most of it by ear.
            focus: -1
            bond: {teacher: -1}
    extra:
      label: Settle the queue for curfew
      tag: calm
      pass:
        text: You tell them that their places will be kept. For the first time in memory, they sit down.
        bond: {teacher: 2}
      fail:
        text: They think you have said that a second queue is opening. Sixty ghosts go through you at a run.
        hp: -2
    closing: >
      The return sent to the Provost says that the queue is now a dormitory. Miss Marchbanks has put a pillow in the
      font to make it true.

  - id: spirits_9
    course: spirits
    week: 9
    title: Sending for the Sexton
    text: >
      "Summoning," says Miss Marchbanks, and holds up a spade. "No circles, no goats. A spirit at a distance is lost
      in the dark, and comes by walking towards a noise it knows. Make the noise, keep it steady, and don't stop while
      they're halfway or you'll leave some poor soul in a field."

      She wants Mr Gudge, a sexton, six miles off. He dug her aunt's grave, and has since been put in one himself. She
      says he was chosen at random, and the chair says nothing at all.
    asides:
      - if: bond.idris >= 15
        text: Idris has told you about Mr Gudge. The trade still speaks of his corners.
    checks:
      - text: Choose the sound that will fetch him.
        pass: The spade going into wet clay, then a pause for leaning. It is the pause that he recognises.
        fail: You toll a handbell. That fetches mourners, eight of them, who have to be given something to do.
      - text: Hold the beat while he crosses the marsh.
        pass:
          text: Twenty minutes without a slip. You feel him coming up the sound like a fish on a line.
          essence: 1
        fail: You stop to scratch. He spends a while in a culvert and mentions it on arrival.
      - text: Make sure that you have the right ghost.
        pass: You ask for the last thing he heard alive. "Mind that hole, Gudge." It tallies.
        fail: You ask if he is Mr Gudge. So is everyone, when there's an outing in it.
      - text: Arrange his way home before you begin.
        pass: You have a cousin of the cook's scraping a shovel in his own churchyard at four.
        fail: It had not occurred to you. Mr Gudge says he doesn't mind where he's put, and gets in your satchel.
    approach:
      text: >
        Miss Marchbanks asks him for the funeral, graveside, from the earth going in. Then she hears herself, and
        tells the class that they may go and look at the porch. It is not quite an order.
      choices:
        - label: Stay behind a pillar
          manner: snoop
          check: will medium
          pass:
            text: >
              You hardly breathe. Rain, a spade, and a younger voice, thick with crying: "Don't leave me with the
              first-years. I can't do it on my own." Then a dry one: "Very well."
            set: spirits_heard_funeral
            essence: 1
          fail:
            text: You hear "Don't leave me with the first-years," and sniff. Sixty ghosts can identify that sniff.
            set: spirits_heard_funeral
            demerits: 1
        - label: Herd everyone out
          manner: help
          text: You get the door shut and start a loud argument about gargoyles. It costs you the demonstration.
          bond: {teacher: 4}
          focus: -2
        - label: Revise in the porch
          manner: diligent
          text: You and {who} test each other on recall distances, and both pretend not to be listening to the door.
          focus: 1
          bond: {who: 1}
    extra:
      label: Fetch a spirit from over the channel
      check: transportation 35
      pass:
        text: You rattle a biscuit tin, and a small dead terrier crosses a mile of water in a straight line.
        points: 1
      fail: >
        Something sets out towards you from much further away than you meant. Miss Marchbanks takes the tin and sits
        on it.
    closing: >
      When the class is collected up, Miss Marchbanks is sitting in the wrong chair with frost on her skirt. "I'd
      forgotten I said it," she tells nobody. "It's just a thing one says."

  - id: spirits_10
    course: spirits
    week: 10
    title: Left at the Font
    text: >
      Wall Watch has taken so much of everyone's weight that the class arrives in long, slow bounds. Miss Marchbanks
      says that it is the ideal week to be carried. Six tall patches of cold are waiting by the door, in step.

      "They'll take you anywhere, and they've never dropped a client. But they can't see, and they're used to
      passengers who don't give directions. Say paces and turns. Don't say 'over there'. And never, ever say 'home'."
      She waits for the correction. The aunt has been very quiet since last week.
    asides:
      - if: fear == heights
        text: Shoulder height is not high. You tell yourself this, and then that they were evidently tall men.
    spell: pallbearers
    learned: >
      Six hands take you under the shoulders, hips and heels. You rise, horizontal, feeling better thought of than
      ever before.
    practised: >
      You get only the three on the left, and tour the chapel on your side. The others join once they hear how it is
      going.
    checks:
      - text: Direct them from the door to the pulpit.
        pass: Sixteen paces, wheel right, four paces, halt. You are set down like a full glass.
        fail: Your left and theirs are different when you are lying feet first. You meet the lectern.
      - text: Warn them of the low arch.
        pass:
          text: >
            "Dip in three, two, one." The keystone goes by an inch above your nose, with a mason's rude drawing on it.
          essence: 1
        fail: >
          "Look out!" you cry. They discuss this, without slowing down.
      - text: Allow for weighing less than you did.
        pass: You declare it in advance, and they lift as they would a jockey.
        fail: They heave for the weight they heard come in last month. You have time to inspect the roof.
      - text: Get them to stop.
        pass: You thank them and say that the family will take it from here.
        fail: You say "That's me finished." They bow their heads and make for the churchyard.
    approach:
      text: >
        The bearers are used to being tipped, and have had nothing since the last funeral. They will take a penny,
        which they cannot pick up, or ten degrees of anybody's warmth. Their foreman lets it be known that for a
        proper consideration he could show a person how the step is done. Miss Marchbanks says that pupils generally
        just thank them.
      choices:
        - label: Stand them ten degrees
          manner: help
          text: >
            They pass it along like a flask. While your teeth chatter, the foreman takes you through it: heel, toe,
            and a little pocket sewn in the slipper to keep the noise in.
          hp: -3
          recipe: quiet_slippers
          bond: {teacher: 1}
        - label: Put down a penny, and say so
          manner: diligent
          text: >
            You give the date on it, which side is up and where it is lying. "Very handsome," says the foreman. Miss
            Marchbanks has never heard it done so correctly.
          money: -1
          marks: 1
        - label: Offer them a run instead
          manner: show_off
          check: grit 8
          subjects: spirits
          pass:
            text: >
              Nobody has ever asked them to hurry. You do the nave in four seconds, flat on your back, with six
              undertakers whooping.
            essence: 2
            deed: triumph
          fail:
            text: >
              They have never cornered at speed, and you carry on without them.
            status: wet
            hp: -1
    extra:
      label: Take a turn as a bearer
      check: strength medium
      pass:
        text: >
          You get the back left corner, eyes shut, and learn the step. The cold beside you murmurs that there's always
          an opening.
        bond: {teacher: 2}
      fail:
        text: You are a foot shorter than the others. The client slides gradually out at your corner.
        hp: -1
    closing:
      text: >
        Miss Marchbanks has taught for an hour without interruption. She keeps leaving gaps for it, like someone
        stepping over a dog that isn't there.
      asides:
        - if: flag.spirits_shot_aunt
          text: >
            As you leave, the chair says, "That one has a good straight arm," and you gather that you are forgiven.

  - id: spirits_11
    course: spirits
    week: 11
    title: Out Loud
    text: >
      It is Giving Back on Sunday, and the chapel has its own version: anyone who has asked anything of a ghost this
      term must let them off.

      "A release has three parts," says Miss Marchbanks. "What you asked, that it's been done, and thank you. It must
      be spoken, by you, and it must be true, because they can hear when it isn't. Cards are no good. Nor are clocks."
      She has a sheet of paper that she keeps folding smaller.
    asides:
      - if: flag.spirits_heard_funeral
        text: You know what she asked. You have been trying all week not to look like a first-year.
    checks:
      - text: Recall everything you have asked of the dead since September.
        pass: Seven things, including "Hang on." You find him, still hanging, and apologise.
        fail: You think it is nothing. A line forms, separate from the main one.
      - text: Release Mr Ottery from giving evidence.
        pass:
          text: >
            He thanks you, and as a present does the sound of your first good cast. You had not known that you
            laughed.
          essence: 1
        fail: >
          You tell him he need never repeat anything again. It is all he has. He does one small spoon, to see if you
          meant it.
      - text: Hear the difference between a true release and a polite one.
        pass: The polite one goes up at the end, hoping to be contradicted.
        fail: They sound the same to you. Sixty ghosts groan at the second, like a crowd seeing a catch dropped.
      - text: Let someone off a part, and keep the rest.
        pass: You free the bargee from guarding your pew, except on Tuesdays, if he likes. He does like.
        fail: You free him from the waist up.
    approach:
      text: >
        Miss Marchbanks turns to the second chair and unfolds her paper. "Aunt Hester, I asked you not to leave me
        with the first-years, and you haven't, and I can," she says, and sticks. She looks round at the class.
      asides:
        - if: flag.spirits_found_plans
          text: You have seen the lesson plans in the soundproof cupboard. She has been able to manage for years.
      choices:
        - label: Recite what she has taught you
          manner: show_off
          check: charisma medium
          pass:
            text: >
              You do the whole term, tea tray and all. "I never gave them that," says the aunt slowly. "No," says Miss
              Marchbanks. "I can manage."
            marks: 1
            bond: {teacher: 2}
          fail:
            text: >
              You get it so wrong that she corrects you for five minutes, superbly. "I can manage," she finishes, out
              of breath.
            focus: -2
        - label: Wind the retirement clock
          manner: help
          text: >
            The key takes the skin off your thumb. "What's that ticking?" "It's yours, Aunt. It's been yours for
            eleven years. I can manage."
          hp: -2
          bond: {teacher: 4}
          set: spirits_wound_clock
        - label: Keep perfectly quiet
          manner: diligent
          text: >
            You sit on your hands, and on the foot of a boy who was going to prompt. It takes her forty seconds and
            nobody helps. "Manage," she says. "Thank you."
          essence: 1
          bond: {teacher: 2}
    extra:
      label: Carry the second chair to the vestry
      tag: lift
      pass:
        text: It comes up out of eleven years of ice with a crack. Under it the flagstone is as new.
        points: 1
      fail: It will not shift. "I haven't said I'm going," says the chair.
    closing: >
      The air warms by nine degrees. "Well, I should hope so," says the aunt. "I shall stay on in a purely advisory
      capacity." Miss Marchbanks shuts her eyes, but she takes off her mittens.

exams:
  - id: spirits_midterm
    course: spirits
    week: 6
    title: The Matter of the Verger's Teeth
    embodies: {ghosts: present, dark: nearby}
    text: >
      The windows have been blacked out with sacking, so that you and the witnesses start level. Somewhere in the
      chapel Miss Marchbanks has hidden the late verger's false teeth. You are to reach a witness, take his evidence
      and bring them back.

      "You have forty minutes. Thirty, then. Aunt, it's printed on the paper."
    asides:
      - if: flag.spirits_warmed_boy
        text: >
          A small cold hand finds your sleeve. "Mind the third step," says the boy in the sailor collar, and that is
          all the warmth he had.
    tasks:
      queue:
        text: >
          Mr Ottery is fourteenth. Between you and him are forty-six of the dead, who can hear a person thinking of
          pushing in.
        choices:
          - label: Announce yourself all the way up
            check: diplomacy medium
            pass: >
              You state at every pew that you are only visiting. One of them says it makes a nice change to be told.
            fail: You say "I'm next" when you mean "next to you". The tutting lasts a quarter of an hour.
          - label: Wade round by the side aisle
            check: transportation 22
            pass: You lend the deep part to the porch for a moment and cross with dry knees.
            fail:
              text: The side aisle has a crypt in it. Everyone hears you find out.
              status: wet
          - label: Chill yourself a gap
            tag: sway
            pass: They feel the cold, suppose that someone important is about to speak, and stand back for you.
            fail: They hush and wait for your speech. You have not brought one.
      witness:
        text: >
          Mr Ottery is eager to help. He has already decided that the teeth were taken by smugglers, and would like to
          tell you about the ship.
        choices:
          - label: Knock and ask only for the sounds
            tag: speak
            pass: >
              Twelve steps, a hollow wooden stair, a click. He adds the smugglers afterwards, and you leave them out.
            fail: You let slip the word "cargo". There is no getting him back.
          - label: Sit through all of it
            check: endurance medium
            pass: >
              When your ears have gone numb he runs out of ship and does the noises: steps, a wooden stair, a click.
            fail: Your teeth start chattering, and he announces that he has found them.
          - label: Coax him on to the subject of pitch
            check: charm 7
            subjects: [spirits]
            pass: The stair she climbed creaked in F, he says. Only the pulpit does that.
            fail: He goes off to listen to the organ, and grieve.
          - label: Give him his A again
            if: flag.spirits_sang_true
            check: charisma easy
            pass: He steadies like a compass needle and gives you the pulpit stair, plain, with no ship.
            fail: Nerves put you sharp. He is too disappointed to go on.
      teeth:
        text: >
          The teeth are up the pulpit or near it. Nobody heard them put down on anything, and it is too dark to see
          your own wand.
        choices:
          - label: Send a flame ahead
            tag: light
            pass: >
              The flame climbs the stair and keeps rising. They are hanging from the canopy on a thread, grinning
              green.
            fail:
              text: The flame lights a moment after you walk into the pillar, and shows you what it was.
              hp: -1
          - label: Reason from the missing sound
            check: intellect medium
            pass: Never put down, so hung up. You raise one hand and are gently bitten.
            fail: You decide she must still have them, and ask her to open her mouth.
          - label: Climb up and flail
            check: luck medium
            pass: Something swings out of the dark and fastens on your ear. You carry it down as it is.
            fail: You come back with a candle snuffer and a strong impression of bats.
    pass:
      text: >
        "Pass," says Miss Marchbanks, and then, after a cold interval, "She says a low pass. I'm the one with the
        pen."
      bond: {teacher: 2}
    fail:
      studied: spirits
      text: >
        The verger, who has been gumming anxiously in the porch, is asked to wait for the next candidate. Miss
        Marchbanks keeps you back and goes over it all on her slate, so that her aunt can't join in.

  - id: spirits_final
    course: spirits
    week: 12
    title: Seeing Mrs Abernethy Off
    embodies: {ghosts: present}
    text: >
      Miss Marchbanks has set this paper herself. Her aunt has agreed to advise only when asked, and is sitting in the
      vestry, not being asked, audibly.

      "Mrs Abernethy kept the lock at Withy End. She's been wandering the reeds for fifty years and would like to
      stop. Fetch her, find out what's holding her, and see her off. I shan't help. Isn't it quiet?"
    asides:
      - if: flag.spirits_wound_clock
        text: The carriage clock is timing the examination. Somebody in the vestry is enjoying every tick.
    tasks:
      fetch:
        text: >
          She is a mile out, and the wind is against you. On the table are a lock windlass, a kettle and a length of
          wet rope.
        choices:
          - label: Crank the windlass until she comes
            check: strength medium
            pass: Four hundred turns, never dropping the beat. A cold patch arrives and asks what tonnage you are.
            fail: Your arm gives out with her halfway. She has to be talked in from a ditch by the examiner.
          - label: Throw the sound out over the reeds
            check: transportation 28
            pass:
              text: >
                You lay the rattle of the ratchet across the marsh like a handrail, and she comes in along it. Miss
                Marchbanks gives you a mark, listens, and gives you her aunt's as well.
              marks: 2
            fail: It lands in the byre. You can hear the effect on the geese.
          - label: Send bearers for her
            tag: travel
            pass: >
              You give the route in paces. She arrives reclining, and says it is better than she had the first time.
            fail: Your directions are out by one turn. What comes back is a scarecrow, carried with great respect.
      wording:
        text: >
          Mrs Abernethy gives you her last evening exactly. Rain. A bargeman calling, "Hold the gate till I'm
          through!" Herself: "I will." Then water, for a long time, and at no point any boat.
        choices:
          - label: Name the missing sound
            check: smart 8
            subjects: [spirits]
            pass: >
              He never came through. He must have tied up and gone to the inn, and she has been holding the gate ever
              since.
            fail: You build a good deal on the rain. She listens with a lock-keeper's patience.
          - label: Feel for where the promise binds
            check: curses 26
            pass: >
              It is in her arms, and pulls towards a gate that was burned for firewood long ago. One boat would end
              it.
            fail: You take hold of the wrong end and cannot let go of the pew for some minutes.
          - label: Knock and ask the queue
            tag: speak
            pass: >
              Number thirty-eight coughs. He was the bargeman. He only stopped for one pint, he says. He didn't like
              to mention it.
            fail: Everyone has a theory. Mr Ottery's involves smugglers.
          - label: Let her talk it out
            check: diplomacy medium
            pass: You ask only what came next, and next, until she says, "He never did come through, did he?"
            fail: >
              "Poor you" is the wrong thing to say to a lock-keeper. She shuts both gates.
      release:
        text: >
          The bargeman is produced from the queue, twisting his cap. He has to get through a gate, in her hearing, and
          then she has to be told that it's over. You have the chancel rail and a tea tray.
        choices:
          - label: Call time on the lock
            tag: dispel
            pass: >
              He scrapes through on the tray. "All through, and closing," you call, and she lowers her arms and is
              gone.
            fail:
              text: You call it while his stern is still in the gate. The bounce puts you in the choir stalls.
              hp: -2
          - label: Do all the noises of the barge
            check: charisma medium
            pass: >
              You are the horse, the rope and the wash. It fools nobody, but he does go through, and she leaves
              laughing.
            fail: She stops you to ask what is the matter with the horse.
          - label: Hold the gate with her
            check: will medium
            pass: You stand inside the cold and take half. When he has passed you say, "You can let go," and mean it.
            fail: It is fifty years heavy. You let go first, on the bargeman.
    pass:
      text: >
        Miss Marchbanks adds up your marks and signs them. She glances at the vestry. "Aunt? Would you have passed
        that one?" "Since you ask," says the vestry, and you leave during the answer.
      bond: {teacher: 3}
    fail: >
      Miss Marchbanks sees Mrs Abernethy off herself, in four sentences, beautifully. "You'll get it next time," she
      tells you. From the vestry comes the sound of someone not saying anything.
