lessons:
  - id: enchantment_1
    course: enchantment
    week: 1
    title: Tacking
    text: >
      On the bindery wall, behind glass, hangs the finest coat you have ever seen. Madame Lacey sits with her back to
      it. "Mine. The Admiral's Coat. It would carry a man through a hurricane, and it has been to one luncheon. We
      shall not be making anything of that kind."

      She holds up a thread. A quality laid on cloth slides off like butter, she says, but it will follow a thread in
      and out and be a day finding the end. That is tacking. It will join any two things until this time tomorrow.
      "Long stitches, dears. It is not a marriage."
    asides:
      - if: ancestry == marshborn
        text: >
          She notices your webbed toes through your boots, somehow, and says that it is lovely to see a really flat
          seam.
    spell: tacking_stitch
    learned: >
      You borrow the cling from a burr and run it along your thread. Two halves of a saucer hang together from your
      finger.
    practised: >
      You tack the saucer to your sleeve, your sleeve to the bench and the bench to Tuesday's post. By the time you
      are loose you know the stitch very well.
    checks:
      - text: Thread the needle with the quality already on the thread.
        pass: You lick the far end, so that it runs the other way, and go through first time.
        fail: >
          You lick the end with the cling on it. Your tongue clings to the roof of your mouth until further notice.
      - text: >
          You are to tack a little warmth from the glue pot into a mitten. Madame Lacey stops behind you. "And when
          the mitten is lovely and warm, dear, what shall we find?"
        answers:
          - label: The glue in the pot has cooled
            right: true
            also: [cold glue, pot, colder, glue]
            text: It has a skin on it already. She moves the pot out of reach of the keener pupils.
          - label: The thread has burned away
            text: >
              "It is a road, dear, not a fuel." She looks at your thread as though you had been feeding it.
          - label: Two warm things
            text: >
              "How thrifty. We shall heat the school from one mitten." She puts your finger in the glue, which is
              stone cold.
        pass:
          text: It goes round and round the cuff, looking for the way out. You pocket what would not fit.
          essence: 1
        fail: You bring the glue's other quality. "It is snug, dear," says Madame Lacey, sending for the scissors.
      - text: >
          Three jobs are waiting on the shelf: a paper crown for tonight's supper, a hammock for the rest of term, and
          a split sack that must get across the yard. "Which must we on no account tack?"
        answers:
          - label: The hammock
            right: true
            also: [bed]
            text: >
              "Quite. One would be so comfortable, until about this time tomorrow."
          - label: The crown
            text: >
              She says that it need only outlast the pudding. Then she tells you about a bridegroom and his trousers,
              and a wedding that was put back by a day.
          - label: The heavy sack
            text: >
              Tacking will hold a bull, dear, for a day. She hopes that you are not planning to take longer over the
              yard.
        pass: >
          Six long stitches later, the sack is crossing the yard on somebody's shoulder.
        fail: >
          You do the sack in ninety tiny stitches. "It is devoted, dear. It is going to the bins."
      - text: Turn your work over and judge it from the wrong side.
        pass: >
          The back is as plain as the front. She says that it is honest, and you gather that honest is about six out
          of ten.
        fail: The back looks like a nest. "It is eventful. Unpick it."
    approach:
      text: >
        Madame Lacey goes to the store for more silk. The key of the glass case is on her table, in the pin dish.
        {who} has sewn a mitten shut with a hand inside it, and is hoping you will notice without being asked.
      choices:
        - label: Try on the Admiral's Coat
          manner: snoop
          check: dexterity medium
          pass:
            text: >
              For five seconds you could take on the Atlantic. Then something creaks under the arm, where the stitches
              are stretched white. You hang it up carefully.
            essence: 1
            set: enchantment_wore_coat
          fail:
            text: >
              It makes you so brave that you are still in it when she returns. She gives you a demerit and, in a
              different voice, asks how it felt across the back.
            demerits: 1
            set: enchantment_wore_coat
        - label: Free the hand
          also: [unpick the mitten]
          manner: help
          text: You go in through the thumb. Your own sampler is still blank when she comes back.
          bond: {who: 2}
          focus: -1
        - label: Do another row
          also: [keep sewing]
          manner: diligent
          text: >
            Madame Lacey comes back, holds your row to the light and says that it deserves better thread. {who} takes
            notes for the rest of the afternoon in a mitten.
          give: silk_thread
          focus: 1
          bond: {who: -1}
    extra:
      label: Tack a shadow to a pincushion
      check: enchantment 23
      pass:
        text: >
          She carries the pincushion to the window and the shadow stays pointing the wrong way. "It is pert," she
          says, and keeps it by her.
        points: 1
      fail: >
        You catch your own in the hem. It has to stay in the bindery overnight, and you go to supper feeling
        underdressed.
    closing:
      text: A man from the governors comes in to dust the glass. Madame Lacey bites off a thread, looking at him.
    scenery:
      admiral's coat, coat, glass case, case:
        text: Dark blue, with a collar like a harbour wall. There is a very small spot of soup on one cuff.
        responses:
          wear: It is behind glass, which is the whole of Madame Lacey's complaint.
      mitten, glue pot: The mitten is cold and the glue pot is warm. For now.
      key, pin dish: It is lying among the pins as though it had been left there on purpose.
      paper crown, hammock, split sack: Three jobs, each with a ticket saying how long it has to last.

  - id: enchantment_2
    course: enchantment
    week: 2
    title: Nobody Will Miss It
    text: >
      Through the window you can see the afternoon's queue going in to pat the Alderman. Madame Lacey says that it
      does no harm, but if one wants luck one had better collect it. She tips out a tin of buttons.

      People have scraps of luck they never use. You find a seat in an empty room, or your toast lands butter side up
      on a day you weren't hungry. Ask for those, aloud, "until the button comes off", and sew down one through each
      hole. "Never take it from the good end, dears. I knew a woman who cut hers from a narrow escape."
    asides:
      - if: ancestry == leftling
        text: Your own luck is rather long and russet, and she asks you to keep it off the table.
      - if: luck <= 7
        text: She looks you up and down for offcuts, and says kindly that you may share with someone.
    checks:
      - text: >
          Madame Lacey asks what has gone right for you today. The loose stair carpet held, a slate just missed you,
          and you knew the answer to a question that nobody asked. "Which shall we cut?"
        answers:
          - label: The unasked question
            right: true
            also: [answer, question, knowing]
            text: >
              It was never going to be any use to you. "An offcut," she says, approvingly.
          - label: The stair carpet
            text: You will be going down those stairs again at five. She asks whom she should write to.
          - label: The slate that just missed
            text: >
              "That is the good end, dear." She moves her chair a little way from yours, and glances at the ceiling.
        pass: >
          You snip off the luck of having an umbrella on a dry day. It comes away without a fray.
        fail: Your scrap frays as you cut it. All that is left is the luck of nearly finding a pencil.
      - text: Choose a button.
        pass:
          text: >
            Horn, four holes, off something that was worn to rags. She approves so much that she cuts you a length of
            her own silk.
          give: silk_thread
        fail: You choose a gilt one with an anchor. "It has been to dinners, dear. It will not work for you."
      - text: >
          {who} has a scrap to lend you, and the button must still be lucky at Easter. "What makes it stay, dear?"
        answers:
          - label: The lender saying until when
            right: true
            also: [terms, words, aloud, say, until]
            text: >
              "Aloud," she agrees. "Thread alone is only tacking."
          - label: A really tight row of tacking
            text: >
              It will be lucky until this time tomorrow, very tightly.
          - label: A friendly nod
            text: >
              "Luck does not take hints, dear." The scrap is home before you have found your thimble.
        pass: >
          {who} says "until the button comes off", and something the size of a crumb drops into your palm.
        fail: >
          {who} gets as far as "until the button" and sneezes. You have to begin again with a smaller scrap.
      - text: Test the finished article with a tossed penny.
        pass: Six heads in ten. That is all a button does, and over a lifetime it adds up to a house.
        fail: The penny comes down in the glue. Madame Lacey says that this was certainly unlikely.
    approach:
      text: >
        You have filled three holes and need a fourth. Madame Lacey says that one may go round the room asking, or one
        may wait until something unimportant goes right. Under her chair lies a big bright piece of luck that must
        have dropped off somebody. It does also occur to you that you were going to find a seat at supper.
      choices:
        - label: Go round the room asking
          also: [ask around]
          manner: diligent
          check: diplomacy medium
          pass:
            text: >
              The eleventh person once guessed the weight of a cake she did not like. It fits the hole as if cut for
              it.
            marks: 1
            bond: {teacher: 1}
          fail:
            text: >
              Everyone has suddenly had a terrible week. {who} lends you a near miss with a wasp, and wants it back.
            bond: {who: -1}
        - label: Use the piece off the floor
          also: [pick up the luck]
          manner: snoop
          check: luck medium
          pass:
            text: >
              It is far too big for a button, and the rest soaks into your fingers. There is a penny in your thimble.
            trait: found_penny
            money: 1
          fail:
            text: >
              It was what had been keeping the top shelf up.
            hp: -3
        - label: Cut one from the good end
          also: [use my own luck]
          manner: show_off
          text: >
            The button fairly hums. You get up to show her, and sit down again on the pincushion that you would
            otherwise just have missed.
          trait: lucky_button
          hp: -2
          bond: {teacher: -2}
    extra:
      label: Beg a scrap from Madame Lacey
      check: charisma hard
      pass:
        text: >
          She once caught a train by a whisker, to a place she turned out not to like. You may have the whisker. It
          makes a beautiful shank.
        points: 1
      fail: >
        "I use all of mine, dear. I cut very close."
    closing:
      text: >
        The buttons go into a jar, and the method into your book. She says they are for something, and that she will
        tell you what when she has found the right back.
      recipe: lucky_button
    scenery:
      buttons, tin: Bone, brass and mother-of-pearl, with four holes each for four scraps of luck.

  - id: enchantment_3
    course: enchantment
    week: 3
    title: The Right Back
    text: >
      Standing on the cutting table, under protest, is Mrs Garbutt, who rows out every night to trim the channel
      lamps. She has done it for thirty years in a sack with armholes. The class is going to make her a coat.

      First she must be measured as she ought to stand, and that calls for Sunday Best. Everyone has a week's worth of
      looking respectable, spread thin. The spell gathers it into one hour. "It adds nothing, dears. That is really
      her. She will look like a compost heap until Friday, but so she would have."
    asides:
      - if: did.lie
        text: >
          "It makes people inclined to believe you," Madame Lacey adds, as she passes your stool. "Some of us will
          want to practise."
    spell: sunday_best
    learned: >
      Your parting straightens. Your boots remember being new, and {who} starts to stand up before realising that it
      is only you.
    practised: It gathers in patches. For a good while you have one distinguished ear, but you coax it across.
    checks:
      - text: >
          You have an interview on Tuesday, a photograph on Wednesday, and on Thursday you are cleaning a drain. You
          will want Sunday Best for the interview. "Where shall you get it?"
        answers:
          - label: From Thursday and the drain
            right: true
            also: [drain, thursday]
            text: >
              "The drain will make allowances," says Madame Lacey.
          - label: From Wednesday
            text: She has seen such a photograph. The family keeps it to frighten the younger ones.
          - label: The spell makes it fresh
            text: >
              "Does it, dear? Out of what?" She waits, with her pins, until you have gone red enough.
        pass: >
          You gather it in evenly, with no pucker where the days join.
        fail: >
          Your hand slips, and you take it from the next ten minutes. It arrives and leaves together, with a small
          pop.
      - text: Cast it on Mrs Garbutt without altering her.
        pass:
          text: She comes up two inches and looks like the founder of a city. It is still the sack.
          bond: {teacher: 1}
        fail: >
          You try to give her a nicer nose. She says she will have the old one back, thank you, she knows where it
          goes.
      - text: Take the measurements that matter.
        pass: You measure her rowing, reaching and bent over a wick. The right arm is longer by an inch.
        fail: You measure her standing to attention. It will be a fine coat for being buried in.
      - text: >
          A gentleman has come to sell the school a bridge, and he looks wonderfully respectable. Madame Lacey
          suspects the spell. "How should we find out?"
        answers:
          - label: Call on him unannounced tomorrow
            right: true
            also: [visit, wait, next day, later, tomorrow]
            text: >
              If it was gathered, it was gathered from somewhere. You would see what answered the door.
          - label: Look for a false nose
            text: >
              It adds nothing, dear. That is really his nose. You would have pulled it for no reason.
          - label: Inspect him closely right now
            text: This is the hour he has saved up for. You would come away with the bridge.
        pass: >
          She lines up six pupils, and you pick out the one who is going to look dreadful on Friday.
        fail: >
          Asked to spot it in the room, you accuse Madame Lacey. There is a silence. She just looks like that.
    approach:
      text: >
        The coat needs nine yards of tarred wool, and the stores clerk is at the door with a chit for four. Someone
        must go and speak to him. Mrs Garbutt, meanwhile, has caught sight of herself in the window and gone very
        quiet, and {who} does not know what to say to her.
      choices:
        - label: Dazzle the clerk
          manner: show_off
          check: charm 7
          magic: true
          subjects: [enchantment]
          pass:
            text: He takes you for a governor's child and makes it ten. You will be mistaken for a scarecrow tomorrow.
            marks: 1
          fail:
            text: It wears off in the middle of "my good man".
            demerits: 1
        - label: Join them at the window
          manner: help
          text: >
            She says that she looks like her mother. Then she tells you both where the cold gets in, out there at
            three in the morning. It is the back of the neck.
          bond: {who: 1}
          focus: -1
          set: enchantment_knows_neck
        - label: Replan it for four yards
          manner: diligent
          text: >
            It can be done, if Mrs Garbutt never turns left. Madame Lacey gives the pattern full marks, gets the other
            five yards herself, and observes that she had hoped not to have to.
          marks: 1
          bond: {teacher: -1}
    extra:
      label: Make the sack look well
      check: infusion 26
      pass:
        text: For a minute it hangs like something from Paris that happens to say POTATOES.
        points: 1
      fail: The sack has no Sundays. You go through thirty years of it looking, and come out smelling of lamp oil.
    closing:
      text: >
        Mrs Garbutt is helped down. She says she doesn't want anything fancy, and she won't wear it if it's fancy. "It
        will be hideous, dear," Madame Lacey promises.

  - id: enchantment_4
    course: enchantment
    week: 4
    title: Where the Footsteps Go
    text: >
      The Long Room is flooded, and all day the bucket chain tramps through the bindery on duckboards. Madame Lacey
      has a headache and has changed the syllabus.

      You cannot make a slipper silent, since the noise has to be somewhere. You can only give it a pocket. Each step
      runs up a seam and into the pompom, where it stays until shaken out. "Every enchantment needs a place to put
      what it takes, and the place has a size. Beginners leave it out because it spoils the line. Then they are
      surprised in a corridor."
    asides:
      - if: familiar == ferret
        text: >
          {familiar} tries on a pompom, walks the length of the table in perfect silence, and comes back to price the
          rest.
      - if: did.snoop
        text: She remarks to the room in general that these are for invalids and people with babies.
    checks:
      - text: >
          A pompom the size of a walnut holds two hundred steps. The night nurse's round is five hundred, and she
          cannot stop to shake them out. "What do we give her?"
        answers:
          - label: Three walnuts' worth of pompom
            right: true
            also: [three, bigger, larger, big pompom]
            text: >
              It spoils the line. "So does screaming," says Madame Lacey, and passes the wool.
          - label: A walnut sewn up extra tight
            text: >
              It is full by the second ward. Somewhere about the third, two hundred paces get out together.
          - label: A sole so soft it needs none
            text: >
              "And the noise goes where, dear?" You try it. It goes up your leg and comes out when you speak.
        pass: >
          You wind yours round a card until it is a tangerine, to allow for stairs.
        fail: >
          You trim yours to make it round, and then to make it rounder. It holds eleven steps.
      - text: >
          To save time, a girl has only tacked the seam from sole to pocket. She means to creep out in them tonight,
          and again on Saturday. Madame Lacey asks you for a forecast.
        answers:
          - label: Quiet tonight and loud on Saturday
            right: true
            also: [saturday, tonight only, one day, first night]
            text: Tacking lasts a day. The girl thoughtfully gets out her needle.
          - label: Silent on both of her little outings
            text: >
              "Then you may go with her, dear, and explain to the prefect what tacking is."
          - label: Noisy from the start
            text: There is nothing wrong with tacking until tomorrow. The girl proves it by arriving behind you.
        pass:
          text: >
            You sew your own seam properly, and stamp. It trickles up over your instep, and tickles enough to be
            useful.
          essence: 1
        fail: In your own seam you cross two threads. Your footsteps now come out of the person behind you.
      - text: Say why one leaves in a little of the sound.
        pass: Without it you cannot tell where the floor is.
        fail: You take it all, and go across the room lifting your knees like a heron in a thick fog.
      - text: Empty a full pompom safely.
        pass: You hold it out of the window and tap. Somebody small seems to run away across the roof.
        fail: >
          You squeeze it. Three hundred paces go off at once, and the bucket chain stands aside to let the regiment
          through.
    approach:
      text: >
        Madame Lacey's own slippers are under her table, with pompoms like cabbages. She has not emptied them for
        eleven years. She mentions that they are getting tight and that she would be grateful, and that whoever does
        it will hear everywhere she has been. There is also felt for one more pair, and the loudest boy in the bucket
        chain is due past.
      choices:
        - label: Empty them out of the window
          manner: help
          text: >
            You do it with your head turned away, and eleven years go off across the roof like cavalry. She asks if
            you noticed anything, and you ask her to speak up.
          bond: {teacher: 3}
          trait: gm_ringing_ears
        - label: Empty them slowly, and listen
          manner: snoop
          text: >
            Table, store, table, store. Then, every night, nine steps to the glass case, a long wait, and nine steps
            back. She takes them out of your hands.
          essence: 2
          bond: {teacher: -2}
        - label: Shoe the loud boy on the move
          manner: diligent
          check: dexterity medium
          pass:
            text: >
              Left foot going, right foot coming back. He thinks that he has died. She gives you the rest of the reel.
            marks: 1
            give: silk_thread
          fail:
            text: >
              You get one on. He now goes by like a man hopping, and has been over your hand twice.
            hp: -2
    extra:
      label: Cross the duckboards unheard
      check: dexterity hard
      pass:
        text: >
          You go through the whole chain, buckets and all, and come back with the chalk from the far wall. Nobody
          turns round.
        points: 1
      fail: Your feet make no sound whatever. The rest of you, going into the water, is heard in the library.
    closing:
      text: >
        You trace the pattern to keep. Before she lets you go, she has everyone cut one pocket for Mrs Garbutt's coat.
        There will be twenty-four, and she does not say what for.
      recipe: quiet_slippers

  - id: enchantment_5
    course: enchantment
    week: 5
    title: Twenty-Four Pockets
    text: >
      Two waistcoats hang in the draught. One holds all the warmth of a stoker, who is sitting in the corner in three
      blankets, being paid. The other holds a thimbleful each from sixty people who have forgotten about it. Madame
      Lacey takes her shears and snips one thread in each. The stoker cries out and turns pink. The second waistcoat
      is a sixtieth cooler.

      "One great loan pulls at one place, all the time, and somebody is always going without. Many small ones hardly
      pull, and may be let out in turn. If you remember nothing else, dears, and I have seen your hems."
    asides:
      - if: flag.enchantment_wore_coat
        text: You glance at the Admiral's Coat and think of those white stitches under the arm. She sees you do it.
      - if: flag.knows_salt
        text: Nine tonnes, you think, all in the one place. You wonder what that was pulling on.
    spell: warm_lining
    learned: >
      You take a pinch from the pipes, a pinch from the cat and a pinch from a sunny patch on the floor. For the first
      time since September your elbows are warm.
    practised: >
      You get it all from one radiator, and it goes home when the radiator wants it. The fifth attempt has enough
      lenders to outlast a sneeze.
    checks:
      - text: Find out how much a person can lend and not feel it.
        pass: About the warmth they leave on a chair.
        fail: You keep asking "Can you feel it now?" until {who} is no longer able to answer.
      - text: Quilt the lining so that no loan touches another.
        pass:
          text: Small diamonds, one lender to each. A crumb of warmth falls out of the corner and you catch it.
          essence: 1
        fail: They run together into one hot lump, which works its way down to the hem and cooks it.
      - text: >
          Any lender who catches a cold must be able to drop out, but the rest should stay for years. Terms hold
          exactly as spoken. "What shall we have them say?"
        answers:
          - label: Until I ask
            right: true
            also: [ask, until i ask]
            text: Madame Lacey says that she has never improved on that.
          - label: Until somebody sneezes
            text: >
              One pinch of pepper, anywhere, and Mrs Garbutt is in mid-channel in a piece of wool.
          - label: For ever and a day
            text: >
              She stops your mouth with a pincushion, quickly, without any remark at all.
        pass: >
          You take six lenders through the words, and not one of them adds anything.
        fail: >
          You prompt a nervous lender, who repeats it all faithfully, including "speak up".
      - text: Say what is harder about doing it this way.
        pass: You have to ask sixty people. She says that is the only reason anyone does it the other way.
        fail: You say nothing is. She hands you the list of sixty thank-you letters.
    approach:
      text: >
        The lining's back panel is yours to plan. It must keep Mrs Garbutt warm until spring, and it takes twelve
        thimblefuls. Twelve pupils could spare one each, but they are all over the school and you would miss half the
        lesson. Three stokers next door would give four apiece, for a penny. Or there is you.
      choices:
        - label: Go and ask twelve people
          manner: diligent
          text: >
            One is up a ladder and one wants to hear about it from the beginning. You come back late with twelve small
            warmths that hardly pull at all.
          focus: -2
          marks: 1
          goto: placing
        - label: Hire the three stokers
          manner: show_off
          money: -1
          text: >
            It takes two minutes. The panel drags a little at three points, and Madame Lacey puts a finger on each
            without looking. "It is prompt, dear."
          goto: placing
        - label: Find most of it yourself
          manner: help
          text: >
            You fill your own pocket, then {who}'s, and go on from there. She ladles back all but two, and sends out
            for the rest. You will have one cold toe until further notice.
          hp: -2
          bond: {who: 2, teacher: -1}
          set: enchantment_two_pockets
          goto: placing
    steps:
      placing:
        text: >
          Twelve thimbles will not cover the whole back. Mrs Garbutt rows with her spine to the wind, and sits on a
          wet plank. The governors' pattern book, from which the marks are given, shows a neat diamond between the
          shoulders.
        choices:
          - label: Follow the pattern book
            manner: diligent
            text: It is as regular as a window. Madame Lacey enters the mark as if she were paying a fine.
            marks: 1
            bond: {teacher: -1}
          - label: Quilt it where she sits
            manner: help
            text: >
              It looks like a poultice and can never be exhibited. Madame Lacey pats it, and then, absently, you.
            bond: {teacher: 2}
          - label: Spread it thin and keep the trimmings
            manner: snoop
            check: dexterity medium
            pass:
              text: >
                You roll it out like pastry until it reaches every edge. What comes off the knife goes into your own
                lining.
              trait: warm_pocket
            fail:
              text: >
                It tears, and twelve thimbles of warmth go down your wrist together.
              hp: -2
    extra:
      label: Canvass the bucket chain
      check: diplomacy hard
      pass:
        text: You ask a corridor of wet people for some of their warmth, and thirty-one say yes. That is both sleeves.
        points: 1
      fail: You open with "You won't be needing this." One of them lends you a bucketful of something else.
    closing:
      text: >
        The lining lies on the table, faintly steaming. The stoker, on his way out, stops and puts a thimbleful in it
        for nothing.

  - id: enchantment_7
    course: enchantment
    week: 7
    title: Starch
    text: >
      Mr Pell has ordered a dozen honest collars for his inquiry, and Madame Lacey has sent back a note to say that he
      does not understand what they are.

      A collar cannot know the truth. It is linen. What it can hold is the small squirm you feel when you lie, lent by
      you and starched in, so that you turn scarlet and choke. People believe the wearer because they can see what it
      would cost. "So it works on the scrupulous, dears. Anybody who is quite sure they have done right could wear one
      to a bank robbery."
    asides:
      - if: flag.route_inquiry
        text: As Mr Pell's clerk, you are asked to carry the note, and to say it in her voice.
      - if: ancestry == lampling
        text: You already light up when you fib. She says that on you it would be gilding.
    checks:
      - text: Tell a small lie, and catch the squirm.
        pass:
          text: >
            You say that you enjoy eel. It wriggles out just under the ear, and you have it in the starch with some to
            spare.
          essence: 1
        fail: You say that you are the Queen of Spain, and feel nothing but a mild graciousness.
      - text: Iron it in evenly.
        pass: The collar stands up by itself and seems to be waiting for an explanation.
        fail: It all goes to one side. You can now lie freely so long as you face left.
      - text: >
          A witness in a collar says that the ferry left at four, and does not so much as blush. It left at five.
          "What have we learned, dear?"
        answers:
          - label: He felt no squirm
            right: true
            also: [believes it, mistaken, sincere, no guilt, wrong]
            text: >
              And no more than that. His watch may be slow, or his conscience.
          - label: There must be two ferries
            text: >
              You have begun on a third when she stops you. It is linen, dear. It has never seen a timetable.
          - label: The collar is faulty
            text: She buttons it on you and asks if you have read the chapter. It is in excellent order.
        pass: >
          You write a label to go inside each collar, saying what it cannot do. It continues on the back.
        fail: >
          You write a label for the collars. It says GUARANTEED, and the nearest one tightens on nothing.
      - text: >
          It is your turn to wear one. Madame Lacey puts on a shawl like a burst sofa, and asks what you think of it.
          You would like to go on breathing, and to pass the course.
        answers:
          - label: I have never seen its like
            right: true
            also: [never seen, unique, unusual]
            text: >
              Every word is so, and you feel rather proud. The collar lies quiet.
          - label: It is really very nice
            text: A kind lie squirms like any other. They have to cut you out.
          - label: I had hardly noticed it
            text: Your eyes are still watering from it. The stud goes across the room like a bullet.
        pass: >
          She asks you five more things, quickly, and you get round them all with your colour hardly up.
        fail: >
          She asks whether the collar is comfortable. Without thinking, you say "Yes, thank you."
    approach:
      text: >
        Each collar must be proved before it goes to Mr Pell, and the wearer is paid by the squirm. Madame Lacey will
        take a small lie for the record. But a fifth-year at the door has a better idea: he will pay for one starched
        with plain flour, as he is giving evidence on Friday about a missing pudding.
      choices:
        - label: Prove yours with a whopper
          manner: diligent
          text: >
            You say that you have never been homesick. When they have got the stud undone, Madame Lacey marks it First
            Quality and gives you a glass of water.
          marks: 1
          hp: -2
        - label: Starch one with flour
          manner: snoop
          check: enchantment 45
          pass:
            text: >
              It looks as stern as any of them. He tries it with "I am the Queen of Spain", and leaves you the rest of
              the bag.
            money: 3
            give: flour
          fail:
            text: >
              You feel so bad about it that the squirm gets in anyway. It is the strongest collar of the batch, and he
              names you at once.
            demerits: 1
            deed: cheat
        - label: Ask her to model one
          manner: show_off
          check: charisma hard
          pass:
            text: >
              She buttons it, says "I am proud of the Admiral's Coat," and goes slowly purple. "Well," she says
              afterwards. "One had wondered."
            essence: 1
            bond: {teacher: 3}
          fail:
            text: >
              She puts it on, and gives her opinion of your hems for two minutes without a twinge.
            bond: {teacher: -2}
    extra:
      label: Starch one that spares white lies
      check: enchantment 49
      pass:
        text: >
          It permits "No trouble at all" and throttles "It was like that when I found it". She puts it aside for the
          Bishop.
        points: 1
      fail: Yours allows murder and draws the line at "Fine, thanks".
    closing:
      text: >
        You copy the receipt for the starch. Mrs Garbutt's coat is to have an ordinary collar, Madame Lacey says,
        since a woman alone in a boat must be free to tell herself it is nearly morning.
      recipe: honest_collar
      asides:
        - if: flag.enchantment_knows_neck
          text: You mention where the cold gets in. She looks at you over her glasses, and cuts it four inches higher.

  - id: enchantment_8
    course: enchantment
    week: 8
    title: The Admiral Comes Apart
    text: >
      It went in the night, with a noise that brought out the Lockdown patrol. The glass is cracked and the Admiral's
      Coat has burst under one arm. Courage is running down the wall. A mouse is standing in the middle of the floor,
      offering to fight anybody.

      "One loan," says Madame Lacey. "All the nerve of one midshipman, until the coat should be taken apart. I was
      twenty-six, and thought it elegant." Cut an enchantment and it whips. It must be read, and undone backwards,
      last stitch first. She hands round the seam rippers. "It is my best work, dears. Unpick it."
    asides:
      - if: flag.enchantment_wore_coat
        text: >
          You begin to say that it may have been you. "It was thirty years, dear. You were five seconds. I am glad it
          had the outing."
    spell: unpick
    learned: >
      You find the last stitch and lift it, and the one before shows itself. It is like hearing someone take back a
      remark, word by word.
    practised: >
      You start in the middle, and the loose end lashes you into such boldness that you correct her grammar.
      Afterwards you start at the end.
    checks:
      - text: >
          The back of the label gives the order of making. She sewed the body, set in the sleeves, put on the collar,
          and turned the cuffs. "When the cuffs are off, dear, what next?"
        answers:
          - label: The collar
            right: true
            also: [neck]
            text: >
              Backwards, all the way. She shuts her eyes and nods.
          - label: The sleeves
            text: >
              They are next to the cuffs, but the collar was sewn over them. It whips, and a girl by the door
              volunteers for the navy.
          - label: The body
            text: >
              "That is where I began. It is not where you do." The mouse takes a step towards you.
        pass: Inside the left cuff is a tiny, pleased knot. She says she remembers the afternoon.
        fail: >
          Looking for her last knot, you find where she stopped for lunch, and release a smell of sardines.
      - text: Let the strain off gradually.
        pass:
          text: >
            You pay it out round a bobbin. A little splashes on your hand, and the rest of the week looks manageable.
          status: bravery
        fail: A yard goes at once and hits the mouse. It leaves to find the cat.
      - text: Read the terms off the back of the label.
        pass: You spell out a name, Edwin Sprat, and an age, fifteen. Nobody says anything.
        fail: You read them through the front, and announce that the lender was a Mr Tarps Niwde.
      - text: >
          The coat has held all one boy's nerve for thirty years. "I never enquired," says Madame Lacey. "Tell me what
          I should have found."
        answers:
          - label: A man afraid of everything
            right: true
            also: [coward, frightened, timid, scared, afraid]
            text: >
              "He keeps a wool shop," she says. "He has not been upstairs in it."
          - label: A man who had grown some more
            text: >
              "I supposed so too," she says. "It was very convenient to suppose."
          - label: A famous hero
            text: >
              The coat was the hero. She says, not sharply, that it cannot be in two places.
        pass: >
          You address the label to send it home, and find that you are doing your best handwriting.
        fail: >
          You address the label to "The Wool Shop, Upstairs". She alters it.
    approach:
      text: >
        The man from the governors arrives, and says that the coat is school property and is to be sewn up again at
        once. There are nineteen stitches to go. Madame Lacey has her mouth full of pins, and {who} is holding the
        whole weight of the back seam.
      choices:
        - label: Keep him talking in the doorway
          manner: show_off
          check: charisma medium
          pass:
            text: You ask how one gets into governing. By the time he has told you, it is nine pieces of blue cloth.
            bond: {teacher: 3}
          fail:
            text: He takes your name and steps round you, but the name takes him just long enough.
            demerits: 1
            bond: {teacher: 2}
        - label: Take half the back seam
          manner: help
          text: It is like holding a bull by a bootlace. You and {who} come out of it with matching cuts.
          hp: -2
          bond: {who: 2}
        - label: Go on unpicking, quietly
          manner: diligent
          text: You do all nineteen while he is explaining why you mustn't. He writes down the number of your stool.
          marks: 1
          demerits: 1
    extra:
      label: Draw the last thread whole
      check: grit 10
      magic: true
      subjects: [enchantment]
      pass:
        text: >
          It comes out in one piece, seven yards long, goes slack, and is only silk. She winds it on a card for you.
        give: silk_thread
        essence: 1
      fail: It snaps at the last inch. Somewhere a man has all his courage back except about moths.
    closing:
      text: >
        Madame Lacey folds the pieces and says they will do for Mrs Garbutt's cuffs. Later in the week there is a
        telegram from the wool shop. It reads HAVE BEEN UPSTAIRS STOP GOING TO PERU.

  - id: enchantment_9
    course: enchantment
    week: 9
    title: A Thousand Pins
    text: >
      Tarred wool has blunted every blade in the bindery, and the coat is still to be cut out. Madame Lacey could take
      the edge off the cook's cleaver and have it slide home halfway up a sleeve. She sends you foraging for smaller
      things.

      Sharpness is all one quality, wherever it turns up. There is some in a pin, a lemon, a frost and an old cheese.
      Take a whisker from each and lay them along the blade like tiles, all facing the same way. "And if anyone has
      been saving a remark, dears, this is the place for it."
    asides:
      - if: did.cruel or did.quarrel
        text: She has heard about one of yours, and asks if you have any more of that quality.
      - if: element == light
        text: You bring in a glint off the water butt. She tries it on her thumbnail and is impressed.
    checks:
      - text: Take a little from each of a paper of pins.
        pass: They all still go into cloth, after a moment's thought.
        fail: You take it all from the first twenty, and have invented the very short knitting needle.
      - text: Tile a small pair of scissors, from heel to tip.
        pass:
          text: Every whisker lies the same way. The air makes a small ripping sound when you lift them.
          essence: 1
        fail: You overdo the cheese. They cut well enough, but everything they touch is faintly Cheddar.
      - text: Add a remark.
        pass: You use what you thought of on the stairs, after that argument. It is a relief to have it somewhere.
        fail: You use "So's your face". It rolls off the blade and has to be swept up.
      - text: >
          Your shears are now sharp all over, handles included. "They want some bluntness, dear, and it must come out
          of something. What can spare it?"
        answers:
          - label: The school prospectus
            right: true
            also: [prospectus, brochure, book]
            text: It is the dullest thing in the building. Afterwards it has one quite cutting paragraph.
          - label: The stair banister
            text: >
              Whatever gives up its bluntness is left sharp. Madame Lacey asks you to think about who slides down
              that.
          - label: A razor from the infirmary
            text: >
              It has none to give. You come away with a crumb, and leave something that can hardly be looked at.
        pass: >
          You wrap the handles in dullness, two turns each, and can pick them up.
        fail: >
          You put the shears down for a moment first, and hear them arrive in the room below.
    approach:
      text: >
        The big shears need a coat of their own, boiled in the glue pot, and the order matters. Madame Lacey recites
        it through her pins. Frost will not lie on anything but lemon. Lemon curdles cheese, unless the pins are
        between them. And nothing at all will stick to frost. The pot is simmering. What goes in first?
      choices:
        - label: The old cheese
          right: true
          text: >
            It coats the steel like a bad mood. You drop in the pins after it, and they stand up in rows.
          focus: 1
          goto: second_layer
        - label: The lemon
          text: >
            The frost must go straight on top of that, and then nothing else will stick. You scour the pot with your
            eyes streaming, and begin again with cheese and pins.
          focus: -1
          goto: second_layer
        - label: The frost
          text: >
            It has no lemon to lie on, so it lies on you. Madame Lacey starts you off with the cheese and the pins
            while you thaw.
          hp: -1
          goto: second_layer
    steps:
      second_layer:
        text: >
          Cheese, then pins. You still have the lemon and the frost, and now {who} contributes a really cutting
          remark, which will go on anything that will have it. How do you finish?
        choices:
          - label: Remark, lemon, frost
            right: true
            text: >
              The frost closes over the lemon with a click. You lift out the shears, and the steam falls in two
              halves.
            marks: 1
            goto: long_cut
          - label: Lemon, frost, remark
            text: >
              Nothing sticks to frost. The remark skids off and hits {who}, who had not realised how it sounded.
            bond: {who: -1}
            goto: long_cut
          - label: Lemon, remark, frost
            text: >
              The frost finds no lemon under it and comes away in a sheet. You will have to make do with shears that
              are merely sarcastic.
            focus: -1
            goto: long_cut
      long_cut:
        text: >
          The cloth is chalked and there is none spare. Somebody has to make the long cut up the back. On the table is
          a letter with the governors' crest, which Madame Lacey has been using to test the blades.
        choices:
          - label: Cut cloth and loans together
            manner: show_off
            check: enchantment 62
            pass:
              text: >
                Five feet in one breath, between the loans, without waking one. Madame Lacey takes the pins out of her
                mouth.
              points: 1
            fail:
              text: >
                You swerve at the shoulder blade. "It is a vent, dear. We shall say it is a vent."
              bond: {teacher: -1}
              set: enchantment_cut_vent
          - label: Give your neighbour the cut
            manner: help
            text: >
              You hold the cloth taut, and see nothing of the technique. You do see {who}'s face at the top end.
            bond: {who: 2}
            focus: -1
          - label: Piece the letter together
            manner: snoop
            text: >
              The governors have an empty frame, and understand that a new coat is in hand. They will collect it in a
              fortnight. She catches you reading, and takes the sharpest bit for the shears.
            set: enchantment_read_letter
            essence: 1
            bond: {teacher: -1}
    extra:
      label: Split a thread lengthways
      check: destruction 57
      pass:
        text: It falls into two threads, and then, after a pause, four.
        points: 1
      fail: The thread is unharmed. The bench, the mat and the toe of your boot each open a little.
    closing:
      text: >
        You write down the order of the layers. For the rest of the day the school's lemons are mellow and nobody in
        the class can think of a comeback.
      recipe: keen_edge

  - id: enchantment_10
    course: enchantment
    week: 10
    title: Only the Willing
    text: >
      The coat is together, and with its tar, its buttons and its two hundred loans it weighs as much as a calf. You
      have been humping sandbags since dawn on two-thirds of your own weight, and nobody can shift it off the table.

      Madame Lacey passes one thread round the room, through everybody's fingers. Many Hands divides a load among all
      who hold the thread and mean it. "It cannot be ordered. If you had rather not, it goes by you, and no one will
      know. So it is no use glaring. One can only make the share so small that it would be silly to refuse."
    asides:
      - if: friends >= 4
        text: Several people shuffle along so as to be next to you on the thread. Your stretch of it hums.
      - if: flag.knows_loan
        text: >
          You ask how small a share of nine tonnes would be, among everybody on both sides of the channel, by turns.
          She works it out on her cuff and goes still.
    spell: many_hands
    learned: The thread tightens. Something about as heavy as a sandwich settles in your palm, and the coat sits up.
    practised: >
      At first you get the whole coat, and then, overcorrecting, the thimble. You find your share by closing in from
      both sides.
    checks:
      - text: >
          The coat weighs forty kilos. Twenty-four of you have hold of the thread, and your share comes to exactly
          two. "What does that tell us, dear? Quietly."
        answers:
          - label: Four of the class would rather not
            right: true
            also: [four, unwilling, not willing, twenty]
            text: Twenty are lifting. You take care not to wonder which.
          - label: Everyone is pulling their weight
            text: Then the coat has put on eight kilos since lunch. She asks if you have been feeding it.
          - label: Somebody is taking extra
            text: >
              It divides evenly, dear, or not at all. You have looked so gratefully at {who} that it is awkward.
        pass: >
          You keep your eyes on your own hand, and your share stays where it is.
        fail: You cannot help looking round the ring. Your share goes up to five kilos.
      - text: Let one person leave without a jolt.
        pass:
          text: They say so first, and count three. It spreads so smoothly that you feel rested.
          essence: 1
        fail: Someone sneezes and lets go, and the lurch goes round the ring twice and comes out of the smallest girl.
      - text: >
          {who} has been on sandbags since five, and has quietly stopped lifting. You want that share taken up again.
          Madame Lacey raises an eyebrow to see what you will try.
        answers:
          - label: Beg one minute
            right: true
            also: [minute, ask, small, short]
            text: >
              It would be silly to refuse. "Small, and with an end to it," she murmurs.
          - label: Give a speech about duty
            text: Everybody agrees with every word. The coat lies down again.
          - label: Tie the thread on
            text: >
              It is a good knot. The load goes through it without stopping, like an express.
        pass: >
          When your own turn comes to be tired, you find that you mean it for one more minute, and then another.
        fail: You are so busy with other people's willingness that the load starts going by you.
      - text: Move the load from the ring to the coat's own lenders.
        pass: Two hundred people about the school each feel that they have a hankie in their pocket.
        fail: You send it by the wrong list, to people with overdue library books. It comes straight back.
    approach:
      text: >
        With so many on the thread there is lift to spare, and nobody has said what it is for. Madame Lacey would like
        the coat turned. But the cutting table has not been moved in fifty years of dropped things, and through the
        window you can see an old porter starting up the wall steps with a sandbag. The thread would reach.
      choices:
        - label: Keep it all on the coat
          manner: diligent
          text: >
            You take the awkward corner and call the turn. Forty kilos go over like a pancake, and not a pocket
            spills.
          marks: 1
          bond: {teacher: 1}
          hp: -1
        - label: Lift the table an inch
          manner: snoop
          text: >
            You sweep under it with your foot. Twenty-three people feel something they never agreed to, and the coat
            sits down on Madame Lacey.
          give: [silk_thread, silk_thread]
          money: 1
          bond: {teacher: -2}
        - label: Ask the room about the porter
          manner: help
          check: diplomacy medium
          pass:
            text: >
              They are willing. He goes up the last twenty steps like a boy, and has been asking ever since who it
              was.
            essence: 1
            trait: good_name
          fail:
            text: >
              Everybody says yes, of course, and it goes by them all. You get the sandbag.
            hp: -3
    extra:
      label: Lift the book press as well
      check: vigor 11
      magic: true
      subjects: [enchantment]
      pass:
        text: Half a tonne of iron rises an inch on pure goodwill. Under it are the coins of ninety years.
        money: 3
      fail: >
        You had not asked. The thread goes dead all round, and you are left alone, pulling at a press with a piece of
        cotton.
    closing:
      text: >
        The coat hangs on the stand, weighing about as much as a cardigan. It is the colour of a wet road. Madame
        Lacey walks round it twice and has to go and count the bobbins.

  - id: enchantment_11
    course: enchantment
    week: 11
    title: The Loose End
    text: >
      Giving Back is on Sunday, and any of the coat's two hundred lenders may want their thimbleful. So today you
      learn finishing. Every loan is brought to the inside hem and left as a tail, an inch long, with a name on it.
      One pull sends it home and disturbs nothing else.

      "An amateur hides the ends. She is afraid that people will leave. They hardly ever do, dears, so long as they
      can see the door." Mrs Garbutt has come for the fitting. She wipes her hands on her sack, does not touch the
      coat, and says that it is much too good to wear.
    asides:
      - if: flag.enchantment_two_pockets
        text: Two of the tails have your name on. You think about your cold toe, and leave them both.
      - if: flag.enchantment_read_letter
        text: >
          The fortnight is up today. You have been listening for the governors' handcart since lunch, and have wedged
          the outer door.
      - if: flag.enchantment_cut_vent
        text: She does say that she likes the vent. It is just where she gets hot, rowing.
    checks:
      - text: Bring a loan to the hem without crossing any other.
        pass: You take it round by the pocket and down the side seam, like someone getting out of a theatre.
        fail: You cross Mr Bolo's loan with Mr Pell's. For a minute the soup has footnotes.
      - text: Label the tail so that it can be read in a boat at night.
        pass:
          text: You do it in knots. Madame Lacey runs it through her fingers with her eyes shut and says the name.
          bond: {teacher: 1}
        fail: You use a lovely pale grey.
      - text: >
          A second-year is at the door, scarlet, wanting his warmth back. There are a hundred and ninety-nine other
          lenders, and some are in the passage, listening. "Well, dear?"
        answers:
          - label: Pull his tail politely
            right: true
            also: [pull, give it back, return, thank]
            text: >
              He stands there a moment, and asks if he can put it in again. The passage empties.
          - label: Ask him to give his reasons
            text: >
              By the time he has finished, three more have come in, to get out while they can.
          - label: Snip his pocket out with shears
            text: Cut an enchantment and it whips. Madame Lacey has your wrist before the blades meet.
        pass: >
          The next name takes you four seconds to find, and the loans on either side never stir.
        fail: >
          Looking for the next name, you lean on the hem. Six people in the library come over warm.
      - text: Leave room for the people who have not lent yet.
        pass: You sew in a row of empty pockets. The coat can outlast everyone now in it.
        fail: You close the hem all round. "It is complete, dear. Nothing can be done for it. Unpick."
    approach:
      text: >
        The man from the governors comes in with a frame. Madame Lacey has prudently filled her mouth with pins, so it
        is left to you. "This garment was made from school wool, in school time," he says. "All that is in it is
        therefore the school's, to hang where it likes."
      choices:
        - label: Show him two hundred names
          right: true
          text: >
            The wool is the school's, you agree. Everything in the wool is on loan, and he will need two hundred
            signatures. He lowers the frame an inch.
          marks: 1
          goto: preserved
        - label: Say how cold the channel is
          text: >
            He is sorry to hear it, and asks how that makes it any less the school's. He has the tape round it before
            {who} thinks to show him the names on the hem.
          focus: -1
          goto: preserved
        - label: Tell him it is hideous
          text: >
            He says that the governors own many hideous things. Madame Lacey, who may say it herself but had not
            expected it from you, silently shows him the names.
          bond: {teacher: -1}
          goto: preserved
    steps:
      preserved:
        text: >
          He rallies. "Lent, then. But surely the lenders would wish it kept safe. In a boat it will be torn. Behind
          glass, a great work lasts for ever."
        choices:
          - label: Ask after the Admiral's Coat
            right: true
            text: >
              You ask how the frame came to be empty. He looks at the crack in the glass case, and at Mrs Garbutt's
              cuffs, which are a familiar blue. He remembers another appointment.
            bond: {teacher: 2}
            goto: too_good
          - label: Promise that she will be careful
            text: >
              "I'll not," says Mrs Garbutt, who is honest. He goes off to get an order in writing, and takes your name
              to put on it.
            demerits: 1
            goto: too_good
          - label: Offer to make him a copy
            text: >
              He accepts at once, and goes to find a longer frame. Madame Lacey asks whose evenings you were thinking
              of.
            bond: {teacher: -2}
            goto: too_good
      too_good:
        text: >
          That leaves Mrs Garbutt, who has heard it called a great work and put her hands behind her back. She says
          she could keep it for funerals. {who} is holding a mug of cocoa.
        choices:
          - label: Jog your neighbour's elbow
            manner: show_off
            text: >
              It goes right down the front. "Well, it's spoilt now," says Mrs Garbutt, and puts it on. {who} gets the
              blame and no cocoa.
            bond: {teacher: 2, who: -2}
            set: enchantment_cocoa
          - label: Tell her whose warmth it is
            manner: help
            text: >
              You and {who} read her the names, every one. Around the ninetieth she says it seems rude not to, and
              holds out an arm.
            bond: {who: 2}
            focus: -2
          - label: Make it look ten years old
            manner: diligent
            tag: illusion
            target: things
            potency: 13
            pass:
              text: It sags, it shines at the elbows, and she has it buttoned before she knows what she is doing.
              points: 1
            fail:
              text: >
                It comes out grander than ever. Mrs Garbutt curtsies to it, and Madame Lacey has to wipe the glue
                brush on the sleeve herself.
              bond: {teacher: -1}
    extra:
      label: Sign the work invisibly
      check: enchantment 72
      pass:
        text: >
          Your initials are in the armpit, in the slant of the stitches. Anyone who unpicks it in fifty years will
          know you at once.
        points: 2
      fail: It is invisible when dry. In rain, your name will appear across the shoulders in letters four inches high.
    closing:
      text: >
        From the window you watch Mrs Garbutt cross the yard, catch a pocket on the pump and wipe her nose on the
        cuff. Madame Lacey lets out a long breath. "Ruined," she says, radiantly.

exams:
  - id: enchantment_midterm
    course: enchantment
    week: 6
    title: A Customer in Twenty Minutes
    text: >
      Each candidate is given a cubicle, a workbox and a customer. Yours is a fourth-year called Hobbs, who has an
      interview with the Harbour Board at three and has just been pulled out of a culvert. His jacket is in two
      pieces. He is shaking with cold and he looks guilty of something, though that is only his face. "I shall judge
      him from across the room, dears," says Madame Lacey, "as life will."
    asides:
      - if: has.silver_needle
        text: You lay out your own silver needle. Hobbs seems to take comfort from it, as from a doctor's bag.
    tasks:
      jacket:
        text: >
          The jacket has parted down the spine. He will have to bow in it today, and again on Monday week if he gets
          the post. "Suppose you tack it," says Madame Lacey. "What must you tell him?"
        answers:
          - label: Have it sewn before Monday
            right: true
            also: [sew, mend, one day, tomorrow, resew]
            text: Hobbs writes it on his hand.
          - label: Bow from the neck only
            text: >
              Tacking will stand any amount of bowing, until tomorrow. Hobbs practises, and now looks guilty and
              stiff.
          - label: Kept dry, it will last for years
            text: >
              She makes a note of the date, so as to be near the Harbour Board with a blanket.
        choices:
          - label: Fasten the halves together
            tag: bind
            target: things
            pass: They rush into each other's arms. You tell him to be home by this time tomorrow.
            fail: The join is perfect, and includes the curtain of the cubicle. He will have to take it with him.
          - label: Sew it the ordinary way
            check: dexterity medium
            pass: Sixty backstitches, without any magic in them. Madame Lacey has never said that there had to be.
            fail:
              text: You do it with him inside, to save time. You both bleed a little.
              hp: -1
          - label: Borrow cling from the glue pot
            check: infusion 20
            pass: You run it down a thread, leaving the smell behind. He touches his toes, and it holds.
            fail: It slides off the thread and into his hands, just as he claps them to keep warm.
      shivers:
        text: >
          His teeth are going so hard that he cannot say "Harbour". There is a stove with one good coal in it, and
          there are twenty-three other candidates, all slightly overheated. "In principle, dear, whose warmth is
          best?"
        answers:
          - label: A pinch of everybody's
            right: true
            also: [everyone, many, candidates, all]
            text: >
              "So somebody was listening," says Madame Lacey, to the lorgnette.
          - label: The whole of the coal's
            text: She asks what becomes of Hobbs when somebody wants the stove.
          - label: All of your own
            text: >
              "It is noble. And who is to hold the needle?"
        choices:
          - label: Quilt in many small warmths
            check: enchantment 21
            pass:
              text: >
                A pinch from the coal, the lamp, the iron and your own ears. He stops rattling by degrees, like a
                train. Madame Lacey turns back his lapel to count the loans, and allows you something for the ears.
              marks: 2
            fail: >
              You take the whole coal. It wants its heat back almost at once, and he goes on and off like a
              lighthouse.
          - label: Take up a collection
            check: diplomacy medium
            pass: You go along the cubicles with a thimble. Nearly everyone is glad to be rid of some.
            fail: They think you are trying to copy. You collect one cold look, and it does not help.
          - label: Keep the wet off him
            tag: ward
            pass: >
              The damp is shown out and not let in again. His own heat, with nothing to fight, comes creeping back.
            fail: You seal him up with the culvert still inside. He sloshes when he bows.
      face:
        text: >
          He is whole and warm, and still looks as if he has come about the spoons. Madame Lacey has raised her
          lorgnette. You have two minutes.
        choices:
          - label: Make him look his best
            tag: illusion
            pass: It will not last past teatime, but there stands a young man you would trust with a dredger.
            fail: His best was on his sixth birthday. He looks very clean and about to be sick.
          - label: Tell him he looks splendid
            check: charisma medium
            pass:
              text: >
                Nobody has ever said so. His chin comes out of his collar, and it turns out to be quite a good one.
                Hobbs is a prefect's brother, and speaks of you warmly for a fortnight.
              trait: good_name
            fail: He asks what you are after.
          - label: Lend him your own composure
            check: charm 7
            magic: true
            subjects: [enchantment]
            pass: >
              You say "until four o'clock", and he strolls out. You finish the examination under the table, but you
              finish it.
            fail: >
              You had less than you thought. He gets your examination nerves, and asks whether he may turn over the
              paper.
    pass:
      text: >
        "He is wearable," says Madame Lacey. Hobbs gets the post, and that evening sends round what he can spare.
        She leaves a needle of her own stuck through your mark sheet. "Yours is a nail, dear."
      money: 2
      give: silver_needle
    fail: >
      Madame Lacey lowers the lorgnette. "He is a first attempt, dear." She has him presentable in nine seconds, on
      the way to the door, without appearing to touch him.

  - id: enchantment_final
    course: enchantment
    week: 12
    title: Repairs
    text: >
      Mrs Garbutt's coat is back. In one week it has been over the side twice, through a hedge and under a seal, and
      Madame Lacey has been showing the damage to people in the corridor. It must be on the channel again by Friday,
      when the lamps will matter. Each candidate gets one part of it. Mrs Garbutt waits in the sack, complaining of
      the cold as she never did before.
    asides:
      - if: flag.enchantment_cocoa
        text: The cocoa stain is still there. Madame Lacey has gone round it in chain stitch.
      - if: flag.enchantment_knows_neck
        text: The high collar is the one part without a mark on it. She says she sleeps in that.
    tasks:
      snarl:
        text: >
          Your part is the left sleeve. Mrs Garbutt has mended it herself with fishing line, from cuff to shoulder,
          straight through nine loans. The elbow keeps catching fire by coincidence. "Where does one begin, dear?"
        answers:
          - label: Up at the shoulder seam
            right: true
            also: [top, last stitch, end]
            text: Where she left off. Madame Lacey moves on to frighten somebody else.
          - label: At the cuff
            text: >
              That was her first stitch, and all the others are leaning on it. The sleeve growls.
          - label: At the burning elbow
            text: >
              You tweak it in the middle, and it whips. You have a stranger's luck across the knuckles.
        choices:
          - label: Undo her work
            tag: dispel
            target: things
            pass: It comes apart backwards, a whole bad night of it, and the nine lie down side by side.
            fail: You pull the wrong loop. Across the school, nine people swap hiccups.
          - label: Read the tails and sort them
            check: enchantment 65
            pass:
              text: >
                Every end is labelled, thanks to somebody. You send them home, draw the line out, and ask for them
                again. "That is not a repair, dear," says Madame Lacey. "That is a sleeve."
              marks: 2
            fail: >
              You sort them alphabetically, and put the Provost next to a boy who keeps ferrets. The sleeve will not
              bend.
          - label: Hold the elbow and pick
            check: endurance medium
            pass: You smother it with one hand and work with the other. It is only hot for a second at a time.
            fail:
              text: By a further coincidence, your cuff catches fire too.
              hp: -3
      gaps:
        text: >
          A dozen lenders pulled their tails at Giving Back, and the sleeve has cold spots. A large, kind sixth-former
          says that you can have all twelve from him, he never feels it. Madame Lacey asks what would be wrong with
          that.
        answers:
          - label: It would all hang on him
            right: true
            also: [one lender, one loan, one place, strain, pull]
            text: >
              One place to pull, and one cold in the head from disaster. She inclines the lorgnette.
          - label: It would slide off in a day
            text: >
              Not if he says the words, dear. The Admiral's stayed for thirty years, which was the trouble.
          - label: Nothing, if he is willing
            text: >
              "The midshipman was willing," she says.
        choices:
          - label: Thank him and find twelve
            check: charisma medium
            pass: You take one thimble from him and send him for his friends. They queue, rather pleased to be asked.
            fail: >
              He is so hurt that you take the lot. It drags at the stitches until they creak, and Madame Lacey hears
              it from across the room.
          - label: Glean it from the room
            check: infusion 65
            pass:
              text: >
                You find it in the iron, the teapot and a chair just vacated. It will do until Friday if someone tops
                it up, and you write the rota.
              marks: 2
            fail: You take it from the teapot only. It was Madame Lacey's.
          - label: Line the gaps against the wet
            tag: ward
            pass: You face each patch outwards. What warmth there is stays in and spreads to cover.
            fail: The patches keep out everything, including the arm.
          - label: Requilt the sleeve from memory
            needs: skill.enchantment >= 50
            check: enchantment hard
            pass:
              text: >
                You make the diamonds smaller, so that those who remain go further. She puts on her other glasses to
                look.
              marks: 2
              bond: {teacher: 2}
            fail: It is exquisite, and you have made a second right sleeve.
      hoist:
        text: >
          With its load thread cut for repairs, the coat has its whole forty kilos back, and seven more of sea. It has
          to be got off the table and on to Mrs Garbutt, and the thread joined up again while it hangs.
        choices:
          - label: Take the load by magic
            tag: lift
            pass: >
              Up it comes, streaming, and hangs with its arms out. Mrs Garbutt backs into it like a boat into a berth.
            fail: You lift the buttons. The rest stays where it is, dripping.
          - label: Get underneath and stand up
            check: strength medium
            pass: It is dark in there and smells of seal. Someone backs into the sleeves, and the weight goes off you.
            fail: You get underneath. After a time Madame Lacey lifts a corner and asks if you would like to hand in.
          - label: Run the thread on the table
            check: vigor 8
            rushed: true
            magic: true
            subjects: [enchantment]
            pass:
              text: >
                You make the join first, lying down, and two hundred people take it up without breaking off their
                conversations. Madame Lacey has always done it the hard way, and marks you up with some bitterness.
              marks: 2
            fail: You join it to Mrs Garbutt alone. She says it is a good substantial coat, from the floor.
    pass:
      text: >
        Madame Lacey turns your sleeve inside out and back. "It will wear," she says. You have never heard her say it
        before, and she gives you the rest of the reel.
      give: silk_thread
      bond: {teacher: 2}
    fail: >
      "It is heartfelt, dear." She is already unpicking it. The coat goes out on Friday all the same, and she has left
      in one stitch of yours, where it can do no harm.
