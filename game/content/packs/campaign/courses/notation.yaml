lessons:
  - id: notation_1
    course: notation
    week: 1
    title: Until the Borrower Says When
    text: >
      "Sit. Strictly, be seated." Mr Pell comes down the library in one shoe and one enormous fur boot, carrying a
      hatbox. In the hatbox is a tortoise.

      "This is Ibid. Twelve years ago he had a chill, and I lent him the warmth of my left foot. A moved quality
      slides off within a day, unless it is lent aloud, on terms. Then it holds exactly as worded. My words were,
      'until the borrower says when'." He lets you consider the tortoise. "Notation is the art of writing down what
      you are about to say, and looking at it first. We shall begin, or rather commence, no, begin, with handwriting."
    asides:
      - if: familiar == toad
        text: >
          {familiar} has climbed into the hatbox and is leaning on Ibid as if he were a stove.
    spell: plain_hand
    learned: >
      You borrow the neatness from a page of logarithms. The scrawl in front of you sits up, pulls in its loops and
      turns out to be about lard.
    practised: >
      The letters straighten one at a time and fall over again behind you. You get a whole word to stand at last by
      going very fast.
    checks:
      - text: A doctor's note lends a patient either "vigour" or "vinegar". Settle it.
        pass: Vinegar. The patient, says Mr Pell, kept for years.
        fail: You make it "Viking". "That would account for the monastery," says Mr Pell.
      - text: Every loan has four parts. Name them.
        pass:
          text: Who lends, what, to whom, and until when. He says that the last is the one people mumble.
          focus: 1
        fail: You get three. "You have just given it away," he says. "Strictly, for ever."
      - text: >
          A widow writes, "I lend my nephew my good sense until he marries." She signs it before two witnesses, and
          posts it to him without a word. What has the nephew got?
        answers:
          - label: A piece of paper
            right: true
            also: [paper, nothing, letter]
            text: It was never said aloud. "He married within the week," says Mr Pell, "which I think proves it."
          - label: Her good sense, until the wedding
            text: To show that it works, you read one out. You have lent the desk your sense of smell until teatime.
          - label: Her good sense for life
            text: >
              "That would be a gift. Strictly, a miracle. I knew the nephew."
        pass: You copy the case into your book, with your lips firmly shut.
        fail: You copy the case into your book, muttering, and for a minute or two somebody's nephew is very sensible.
      - text: >
          A girl lends her brother her head for heights "until you come down". She means from the church roof, this
          afternoon. He finds that he likes it up there, and has his meals sent. When does she get it back?
        answers:
          - label: Whenever he descends
            right: true
            also: [comes down, down, descends, ground, when he gets off the roof]
            text: >
              "He is now the weathercock's oldest friend," says Mr Pell. "She lives in a bungalow."
          - label: That evening, as she meant
            text: You feel sure that the magic would understand. He invites you to feel the foot.
          - label: Next morning, when it slides off
            text: >
              "That is for things merely moved. This was lent, aloud. It would not slide off a greased pole."
        pass: You redraft it for her with a time in it. He thanks you, with a spasm of the boot.
        fail: You redraft it for her, and she now gets it back when the church comes down.
    approach:
      text: >
        "A practical. You will lend your neighbour the colour of your hair. It must come back before the end of the
        lesson, whatever your neighbour does or fails to do. Strictly, whatever anyone does."

        {who} is looking forward to it. You have written "I lend you the colour of my hair", and must choose an
        ending.
      choices:
        - label: Until I ask for it
          also: [until I say so]
          text: >
            "And if you should faint, or be eaten?" He strikes it out and writes in "for sixty seconds". "I, too,
            thought that somebody would be able to say something."
          goto: more
          bond: {teacher: -1}
        - label: For sixty seconds from now
          also: [one minute]
          right: true
          text: It needs nobody to do anything. Mr Pell goes over it twice for a leak, and seems a little hurt.
          goto: more
          marks: 1
        - label: Until the lesson bell rings
          also: [until the end of class]
          text: >
            He asks whether you have heard the school bell. You think about it. He lets you put "sixty seconds"
            instead.
          goto: more
          focus: -1
    steps:
      more:
        text: >
          You say it, and for one minute you are as white as a dandelion clock. Now it is {who}'s turn, and the draft
          says "for a bit". There is just time to put in one clause before the breath is drawn.
        choices:
          - label: Shout "Sixty seconds!"
            also: [warn them, call out, stop them]
            manner: help
            text: >
              It carries wonderfully, in a library. {who} is saved from a lifetime of argument about bits, and the
              librarian writes something down.
            bond: {who: 3}
            demerits: 1
          - label: Whisper a penny rent into it
            manner: snoop
            text: >
              You are now being paid to wear it. Mr Pell establishes from precedent that a bit is twenty-five minutes.
              "Have you thought of the law?"
            money: 1
            bond: {who: -2}
          - label: Let it stand, and time it
            also: [time it, do nothing]
            manner: diligent
            text: >
              Nobody has measured a bit since the old Queen. It comes to twenty-five minutes, which {who} spends under
              a jersey.
            bond: {teacher: 2, who: -1}
            focus: 1
    extra:
      label: Copy a line without lifting the pen
      also: [copy the line]
      check: dexterity medium
      pass:
        text: It runs across the page like one piece of wire. Mr Pell finds only two things wrong with it.
        points: 1
      fail: You reach the edge of the paper and, not being allowed to lift, continue along the desk.
    closing: >
      "It is my ambition to compose one flawless sentence," says Mr Pell, fitting the lid on the hatbox. "That was not
      it. Good afternoon. Strictly, goodbye."
    scenery:
      doctor's note, note, handwriting: >
        The word begins with a v and ends with an r. In between, the doctor seems to have been called away.

  - id: notation_2
    course: notation
    week: 2
    title: The Comma of Much Wenning
    text: >
      Mr Pell has brought a comma in a glass case. It was cut out of a deed, and has its own little cushion.

      "A farmer lent his neighbour 'the strength of my horse, and cart'. He meant the strength of both. He paused for
      breath, and so lent the strength of the horse, and the cart. That is to say, the actual cart. It could not be
      got out of the neighbour's yard by the whole village." He breathes on the glass and rubs it. "Spoken terms have
      punctuation, whether you intend it or not. Our marks record where the speaker breathed. Today you will learn to
      breathe on purpose."
    asides:
      - if: endurance >= 14
        text: You have good lungs. He says that with training you might manage a mortgage.
    checks:
      - text: >
          A publican once said, "I lend you my appetite, and my snore until Monday." He had just come upstairs, and
          breathed at the comma. What came back on Monday?
        answers:
          - label: The snore, by itself
            right: true
            also: [snore]
            text: The breath cut the appetite off from its ending. "He is a jockey now," says Mr Pell.
          - label: Just the appetite
            text: >
              "His wife had hoped so," says Mr Pell.
          - label: The pair of them
            text: >
              "That is what he meant. Had he lived on the ground floor, it is what he would have said."
        pass: >
          You say it through on one lungful, and then again with the comma, and can feel the second one shut like a
          gate.
        fail: You say it through for practice and forget to say that it is practice. Your partner snores until Monday.
      - text: What does the small hook under a word mean?
        pass:
          text: That the speaker pointed while saying it. Without the hook, "this" could be anything in the county.
          essence: 1
        fail: You take it for a fish. Your reading of the deed is consistent, and all about fish.
      - text: >
          A lender meant to say "until I die". He hiccuped, and what came out was "until I diet". The clerk, who knew
          him, wrote down "die". Which holds?
        answers:
          - label: Diet, as it came out
            right: true
            also: [diet, spoken, said, what he said]
            text: The case went to the High Court. He had it all back the first time he refused a potato.
          - label: Die, as the clerk has it
            text: >
              "The paper is there to settle what was said. It does not get a vote."
          - label: Neither, as it was an accident
            text: >
              "So was my foot," says Mr Pell.
        pass: You take down a hiccup in the approved manner, with a dot and a tick.
        fail: You take down so many hiccups for practice that you catch them.
      - text: Here is his own loan to Ibid, as taken down at the time. Is there any help in the commas?
        pass: None. You notice that the bottom of the page has been folded under, but he has already moved on.
        fail: You find a promising one, and it walks off. It is a very young ink leech.
    approach:
      text: >
        A bargeman has come to the library door with his cap in his hands. He has lent his brother "my appetite on
        Sundays and my boat", and would like to know when he gets the boat back. Mr Pell charges a guinea and takes a
        month. The man has threepence, and the tide goes in ten minutes.
      choices:
        - label: Give him an opinion
          also: [advise him]
          manner: show_off
          check: intellect medium
          pass:
            text: >
              You have him say it again, and listen for the breath. There isn't one: the boat is Sundays only. He
              pays, and leaves rolling up his sleeves.
            money: 3
          fail:
            text: >
              You advise him that he has lent his brother Sunday. He is back in five minutes with the brother, and Mr
              Pell has to come down.
            demerits: 1
        - label: Take it down for Mr Pell
          also: [write it down]
          manner: diligent
          text: >
            You get every breath, including a sniff that may be worth a rudder. The bargeman, told to call again in
            November, shuts the door on your foot.
          marks: 1
          bond: {teacher: 1}
          hp: -1
        - label: Suggest he asks his brother
          manner: help
          text: >
            He had not thought of it. He gives you his lunch. Mr Pell says that if people are going to do that, there
            is no future in the subject.
          give: smoked_herring
          bond: {teacher: -2}
    extra:
      label: Stitch a comma into a ribbon
      check: enchantment 22
      pass:
        text: >
          Whoever wears it will pause slightly before doing anything. He asks if he may borrow it for a colleague.
        points: 1
      fail: You sew a full stop, and stand there until somebody unpicks it.
    closing: >
      The comma goes back in the safe. Ibid has spent the lesson eating the corner of a dictionary, and Mr Pell
      checks, without much hope, whether he has got as far as W.
    scenery:
      comma, glass case, cushion: It is about the size of a tadpole, and cost a farmer his cart.

  - id: notation_3
    course: notation
    week: 3
    title: The Dot on the I
    text: >
      On each desk is a handbill from a travelling fair. FREE CURLS, it says. JUST SAY "I AGREE TO THE ABOVE".

      "Terms must be spoken," says Mr Pell, "but one may speak of a paper, and then the whole paper comes in with it,
      like a guest's family. A rogue will therefore take the size out of a clause and keep it in a drawer. The clause
      is still there. It is merely small. Minute. No, small." He holds a handbill to the lamp. "Four hundred people
      agreed to this. They got their curls. Can anyone tell me why none of them has been able to whistle since?"
    asides:
      - if: element == light
        text: The dot on the first I is giving you a headache. It is far too dense.
    spell: small_print
    learned: >
      You lend the page some size from the atlas. The dot on an I swells, comes apart into lines and proves to be
      eleven paragraphs.
    practised: >
      You enlarge a crumb, a hair and the inside of an O. Working across the page like this, you hit the clause in the
      end.
    checks:
      - text: >
          Three people took this handbill. A baker signed it and said nothing. A vicar read every word to himself,
          small ones included. A sailor, who cannot read, repeated what the showman told him. Who lost his whistle?
        answers:
          - label: The sailor
            right: true
            also: [sailor, third]
            text: He spoke of the paper, and in it all came. It wasn't fair, and Mr Pell agrees warmly that it wasn't.
          - label: The old baker
            text: >
              "A signature is a drawing of one's name," says Mr Pell. "He can be heard three streets off."
          - label: The vicar
            text: >
              "To himself, I said. It is the only safe way to read anything."
        pass: You go hunting in the border of the bill, and find a schedule of fees in a printer's cherub.
        fail: >
          You go hunting for more clauses, and look on the back. "The back," says Mr Pell wistfully. "I was like you
          once."
      - text: Clause six gives the lender "the use of your Thursdays". What would that be like?
        pass: You would go to bed on Wednesday and wake on Friday, tired, with hay in your boots.
        fail: You say that you never get much out of Thursdays anyway. He takes the handbill away from you.
      - text: You are handed a form with a decorated border, and must say something to get your parcel. Which is safe?
        answers:
          - label: I agree to pay twopence
            right: true
            also: [twopence, pay]
            text: It mentions no paper, so none comes in. "Dull," says Mr Pell, with love.
          - label: I agree to the above
            text: He asks whether you had any plans for your Thursdays.
          - label: I agree to what is written here
            text: >
              "Which is the above, in a false moustache."
          - label: Agreed, as per form
            text: It is very brisk and businesslike. So is the man who comes for your whistle.
        pass:
          text: You draft a receipt with nowhere in it to hide anything, not even an I. He keeps it in his wallet.
          bond: {teacher: 1}
        fail: You draft a receipt with no hiding places, and finish it off with a nice row of dots.
      - text: Give the size back before the atlas is wanted.
        pass: The dot closes up, and the ocean is itself again.
        fail: You are slow. A geography class upstairs is taught that the ocean can be waded.
    approach:
      text: >
        There are ten minutes left and the spell is still warm. Mr Pell says that it may be used on any one document
        in the room. There is your own enrolment form. There is the school's contract with its coal merchant, which
        nobody has ever got to the end of. And face down on his desk lies tomorrow's Alchemy exercise, sent up to be
        checked for commas.
      choices:
        - label: Enlarge your enrolment form
          manner: show_off
          check: luck medium
          pass:
            text: >
              Inside a full stop is a candle allowance, unclaimed since the founding. You read it out, and he pays you
              from the fines tin.
            money: 3
          fail:
            text: >
              Inside a full stop you have agreed to be available as ballast. Having now read it, you are sent for.
            hp: -2
        - label: Go through the coal contract
          manner: diligent
          text: >
            On page sixty, with your eyes streaming, you find that "coal" includes "things like coal". The bursar is
            fetched, and is heard asking who that child is.
          marks: 1
          trait: good_name
          hp: -2
        - label: Read through the back of the paper
          manner: snoop
          text: >
            Backwards and enormous, it is all quite easy. "That is not a document in the room," says Mr Pell.
            "Strictly, it is. I am annoyed with us both."
          studied: alchemy
          essence: 1
          bond: {teacher: -2}
    extra:
      label: Draw the sting from the handbill
      check: curses 24
      pass:
        text: You ease out the whistling clause. Far away, probably, a milkman is astonished.
        points: 1
      fail: >
        Your lips move as you read. You have one curl, in the middle of your forehead, and can't whistle until supper.
    closing: >
      Somebody asks whether he has tried the spell on his own loan. "I wrote it," says Mr Pell. "I should hardly need.
      That is, one knows what one." He picks up the hatbox. "That is all we have time for," he says, with twenty
      minutes to go.

  - id: notation_4
    course: notation
    week: 4
    title: What the Water Left
    text: >
      The flood has reached the lowest shelves, where the library keeps the books that mind damp least, and they have
      started to mind. Deeds hang from strings across the reading room, dripping blue. Ibid is going by in his hatbox,
      under way.

      "A loan does not lapse because the paper has," says Mr Pell, wading. "It goes on holding, exactly as worded, and
      nobody knows what the words were. There is a family up the coast who have been unable to sit down since a fire.
      Happily, a page that has been much read remembers being understood. We can draw that into a ribbon. Thread your
      needles. Strictly, needle."
    asides:
      - if: knows.plain_hand
        text: You try Plain Hand on the nearest. It gives you a beautifully legible smear.
    checks:
      - text: Choose a book to draw the understanding from.
        pass: A cookery book that falls open by itself. The ribbon comes out smelling of onions and keen to help.
        fail: You pick a handsome philosophy with uncut pages. Your ribbon makes everything slightly harder.
      - text: >
          Lay the ribbon along a washed-out line. It gives you "until the cows", and then a hole. You are making the
          copy that the dairy will go by. What do you write?
        answers:
          - label: Those three words, and a gap
            right: true
            also: [gap, blank, hole, three words]
            text: >
              "Most people would have guessed," he says, and looks at your gap with real pleasure.
          - label: Until the cows come home
            text: It was "are sold". You have nearly ruined a dairy.
          - label: Nothing, as the loan has lapsed
            text: He reminds you of the family up the coast, who would be so glad to hear it, and to sit down.
        pass:
          text: You go on down the page and raise a dozen more words, each exactly as big as its stain.
          bond: {teacher: 2}
        fail: You go on down the page and raise a further clause, which turns out to be a pressed fern.
      - text: >
          Two copies of one deed disagree. By the sealed one, the miller was to be purple until last Easter. By the
          scribbled one, until next. How do you find out which was said?
        answers:
          - label: Look at the miller
            right: true
            also: [miller, ask, visit]
            text: >
              Terms hold as they were spoken, whatever the paper does. A boy is sent, and reports that he is like a
              plum.
          - label: Trust the seal
            text: >
              It is a lovely seal. You tell the miller that he has been pink since Easter, and he goes a deeper
              purple.
          - label: Take whichever ink is older
            text: You establish which clerk was wrong first.
        pass: You write the correction in the margin, dated, with your reasons. It is the driest thing in the room.
        fail: You peg the good copy up to dry, and file the bad one, and then have a doubt.
      - text: With time to save only one line of each deed, which do you copy?
        pass: The one beginning "until". The rest can be seen by looking at the people.
        fail: You copy the top line of each, and are left with a page of "Whereas".
    approach:
      text: >
        A shelf lets go. Three things set off across the room on the current: the parish deeds, {who}'s entire term's
        notes, and the hatbox, which is making for the stairs.
      choices:
        - label: Go after Ibid
          manner: show_off
          check: dexterity medium
          pass:
            text: >
              You catch the hatbox at the brink. It is as warm as a loaf. Mr Pell holds it against his waistcoat and
              utters no sentence of any kind.
            bond: {teacher: 4}
            set: notation_saved_ibid
          fail:
            text: You go down the stairs, and the hatbox grounds gently at the top.
            hp: -2
            status: wet
        - label: Save the notes
          manner: help
          text: You get every page. The deeds have to be fished out with a rake, and Mr Pell mentions priorities.
          bond: {who: 2, teacher: -1}
        - label: Save the deeds
          manner: diligent
          text: Nine villages will go on knowing where they stand. {who} watches week two go under.
          marks: 1
          bond: {who: -2}
          status: wet
    extra:
      label: Read a page that is all pulp
      check: enchantment 27
      pass:
        text: You stir the bucket with your ribbon and get it in one gulp. It is a thank-you letter, and insincere.
        points: 1
      fail: You understand, suddenly and completely, the bucket.
    closing:
      text: >
        You are allowed to copy the pattern for the ribbon. Mr Pell empties his fur boot out of the window, and
        remarks that it is the first time in twelve years that both feet have been the same temperature.
      recipe: readers_ribbon

  - id: notation_5
    course: notation
    week: 5
    title: Who Must Say What
    text: >
      A man in a loud suit is sitting by the hatbox. He is the Great Alfonso, and is appearing all week at the Corn
      Exchange. He strokes Ibid's shell, and Ibid says, quite clearly, "When."

      Mr Pell feels his foot. "No. Thank you, Mr Alfonso; the bursar has your fare. Class, why not? Because most loans
      end on a saying, and you must ask two things. Who must say it? What must they say? The right words from the
      wrong mouth are noise. The right words from the right mouth end it on the instant, meant or unmeant. Some
      sayings do things. We shall practise with the strongest word I know."
    asides:
      - if: familiar == jackdaw
        text: >
          {familiar} says "When" several times too, in the hope of a fare.
    spell: hereby
    learned: >
      "You are hereby where you are," you tell a rolling pencil. It stops halfway down the slope of the desk, bound by
      the facts.
    practised: You say "thereby", and something stops in another room. After some complaints you get the near one.
    checks:
      - text: A loan runs "until the miller says enough". The miller's wife says it daily.
        pass: It holds. You add that the miller had better be careful at dinner.
        fail: You rule that it is the same thing. Mr Pell asks if you have met many millers' wives.
      - text: >
          That loan, "until the miller says enough", is still running when the miller dies and his daughter takes over
          the mill. Who can end it now?
        answers:
          - label: The daughter
            right: true
            also: [daughter, new miller]
            text: It named the job, and the job has a new mouth.
          - label: The widow
            text: >
              "Then it would have ended on the honeymoon."
          - label: The old man's ghost
            text: >
              "A late miller is not a miller," says Mr Pell. "He is not, strictly, anything but late."
          - label: Nobody, ever
            text: >
              "You are thinking of 'until Albert says'. That one is still running. It is why the Post Office leans."
        pass:
          text: You underline who must say it in one colour and what in another. The deed comes apart like a kipper.
          essence: 1
        fail: You underline who must say it, and what, and then, getting into the way of it, everything.
      - text: >
          The daughter wants to keep the loan. At dinner, thinking only of gravy, she says, "That's enough, thank
          you." What happens?
        answers:
          - label: It ends on the spot
            right: true
            also: [ends, end, over, stops]
            text: Meant or unmeant. Her successors have all said "plenty", and have a name for being odd.
          - label: Nothing, as she meant the gravy
            text: >
              "The magic has never heard of gravy," says Mr Pell. "It has one word to listen for, and no other
              interests."
          - label: It pauses till she explains
            text: >
              "To whom?" he asks, and offers you the ceiling.
        pass: You draw up a list of things that she can safely say at table. It is short, but she need not starve.
        fail: Reading her your list of safe remarks, you ask if it is long enough. She agrees with you, word for word.
      - text: Why does Hereby hold a person for only a few seconds?
        pass: They never agreed to it. It lasts as long as it takes them to think "No I'm not."
        fail: You try it on yourself to time it, and agree with it, and have to be contradicted by a friend.
    approach:
      text: >
        Now a drill. Mr Pell lends you the shine off a penny, "until the borrower says yes", and you are to keep it
        for as long as you can. Sulking is not allowed: every question must have an answer.

        He looks at his watch, then at his notes. "Let me see. You are {name}?"
      choices:
        - label: I am
          right: true
          text: >
            "Hm," says Mr Pell. Your thumbnail goes on gleaming.
          goto: second
        - label: Yes, sir
          text: >
            The shine is back on the penny before you have reached "sir". He lends it to you again, without comment,
            at some length.
          goto: second
          focus: -1
        - label: I refuse to say yes
          text: >
            "Meant or unmeant," he says, and shows you the penny. He lends it again.
          goto: second
          focus: -1
    steps:
      second:
        text: >
          He asks whether you are comfortable, and you get round it. Then the Great Alfonso strokes your shoulder, and
          your own voice says "Yes!" from somewhere near your ear. "Oh dear," says Mr Pell. "Have you lost it?"
        choices:
          - label: Sadly, yes
            text: You had not, until then. Mr Alfonso bows.
            goto: third
            bond: {teacher: -1}
          - label: No, that was the wrong mouth
            right: true
            text: You hold up the thumb. It is like a little lamp.
            goto: third
            marks: 1
          - label: Hand back the shine
            text: >
              You hold out your thumb to be emptied, and it is still shining. "Noise," says Mr Pell. "I did say. It
              was this lesson."
            goto: third
            focus: -1
      third:
        text: >
          "Last question, and you may ask it. Of anyone." He has taken a shine for himself, to make it fair, and so
          has {who}, who is hopeless and could be had with "Ready?"
        choices:
          - label: Say "Ready?"
            manner: show_off
            text: It is a school record. {who} says another word, which ends nothing.
            marks: 1
            bond: {who: -2}
            deed: prank
          - label: Ask your neighbour something safe
            manner: help
            text: You ask for the capital of anywhere. {who} thinks hard, and is the last one in.
            bond: {who: 2}
            focus: -1
          - label: Try it on Mr Pell
            manner: snoop
            check: diplomacy hard
            pass:
              text: >
                You ask whether he is fond of that tortoise. "Yes," he says, with no correction at all, and looks as
                if he had dropped something.
              focus: 2
              essence: 1
              set: notation_knows_fond
            fail:
              text: >
                "That is the case," he says. "Broadly." He has been playing since before you were born.
              focus: -1
    extra:
      label: Stop the Great Alfonso at the door
      text: He appears to be leaving with the library's umbrella.
      check: vigor 8
      magic: true
      subjects: notation
      rushed: true
      pass:
        text: >
          He sticks on the mat with one leg up. The umbrella protests its innocence, but you can see his lips move.
        points: 1
      fail: You bind the door. He goes round by the other one, and the class has to leave by the window.
    closing: >
      "We have now tried a parrot, a hypnotist and a ventriloquist," says Mr Pell, crossing it off. He tucks a flannel
      round Ibid. For a man who has had a disappointment, he is humming a good deal.

  - id: notation_7
    course: notation
    week: 7
    title: Taking It Down
    text: >
      Mr Pell has been put in charge of the inquiry, and arrives behind a stack of statements with the hatbox on top.
      He is beginning when a woman in a bee-keeper's veil runs in, shouts something, hits the globe with a haddock and
      runs out.

      "My sister," he says. "Kindly write down what happened. Strictly, what you saw. More strictly still, those are
      different, and the difference is the lesson. A record has three inks: black for what you witnessed, blue for
      what you were told, and red for what you have concluded. I have two hundred statements here, and they should
      nearly all be red."
    asides:
      - if: flag.route_inquiry
        text: As his clerk you have already met the three inks. You have them up to the elbow.
      - if: flag.route_tether
        text: He asks in passing whether you have anything to add to the pile. You give your attention to the globe.
    checks:
      - text: Black is for what you witnessed. Which of these may go down in it?
        answers:
          - label: A veiled person struck the globe
            right: true
            also: [veil, veiled, struck, person]
            text: Nothing in it but eyes. "Bleak," says Mr Pell. "Exemplary."
          - label: An angry woman attacked the globe
            text: You supplied the anger. "She has never been happier," he says. "She asks to do it every year."
          - label: Mr Pell's sister brought a haddock
            text: >
              "Who says that she is my sister?" You point out that he did. "Blue," says Mr Pell.
          - label: A bee-keeper ran in
            text: >
              "She has never kept a bee. You saw a veil, and hired her."
        pass: >
          You go through your own statement with three pens. It comes out with a thin black spine that will bear
          weight.
        fail: Your own statement, after all three pens, is a uniform purple.
      - text: What did she shout?
        pass:
          text: >
            You put "Something like 'Mind the Baltic'", with the doubt left in. It is the only honest version in the
            room.
          bond: {teacher: 2}
        fail: You give it word for word, with confidence. So do twenty-nine others, all differently.
      - text: The library door-book shows no visitor this afternoon. Taking that alone, what may you swear to?
        answers:
          - label: That none was written down
            right: true
            also: [written, recorded, not written, entry]
            text: You ask whose job it was. It was Mr Pell's.
          - label: That nobody came in
            text: You are left to account for the smell.
          - label: That she used the window
            text: >
              "Red," says Mr Pell. "Scarlet. You saw her use the door."
          - label: That the book was tampered with
            text: >
              "By whom, with what, and why not simply by lunch?" Most records, he says, are falsified by nobody's
              being there.
        pass: >
          You make the missing entry, marked as late, with the time of marking. He blots it for you himself.
        fail: You make the missing entry on the wrong line. The Provost is now down as having called with a haddock.
      - text: A witness says, "I heard nobody come." Is that the same as "Nobody came"?
        pass: No. They might have tiptoed, or been there already.
        fail: You say it is near enough. His sister, who has been behind the atlas case for five minutes, coughs.
    approach:
      text: >
        While the ink dries, Mr Pell's sister comes round behind the atlases with her veil up. She has done this for
        nine years, she whispers, and is sick of haddock. If one statement were to say that it was a lobster, she
        could ask for a lobster next time. She has twopence. The real statements are on the desk, unguarded.
      choices:
        - label: Put down a lobster
          manner: help
          text: >
            He reads it out as an example of how a witness may be perfectly sincere. Then he sees the twopence, and
            reads it out again as an example of something else.
          money: 2
          bond: {teacher: -2}
        - label: Take down what she just said
          manner: diligent
          check: dexterity medium
          pass:
            text: >
              Black ink, with the time. It is the first attempt on a witness that he has ever had in writing, and he
              asks if he may have it framed.
            marks: 1
            bond: {teacher: 2}
          fail:
            text: >
              She reads upside down, and still has the haddock.
            hp: -1
        - label: Leaf through the real pile
          manner: snoop
          text: >
            Two hundred people heard nothing, each in a different way. You are getting quite an ear for it when a
            ruler comes down on the page.
          essence: 1
          trait: sharp_ear
          demerits: 1
    extra:
      label: Interview the sister
      check: diplomacy medium
      pass:
        text: >
          You ask what she did next, and then keep quiet. You get the haddock, the motive and a good deal about Mr
          Pell at six.
        points: 1
      fail: Every question you ask has the answer in it. She agrees to all of them, and confesses to a bank robbery.
    closing: >
      On her way out she lifts the lid of the hatbox. "Still?" she says. "Oh, Iggy. It's been on the bottom of the
      page the whole time." Mr Pell states that this is hearsay.

  - id: notation_8
    course: notation
    week: 8
    title: Regulation Fourteen
    text: >
      The Lockdown rules were read aloud at breakfast and the whole school mumbled "Agreed", so they hold. They were
      drafted in a hurry. Regulation Fourteen says that pupils shall not leave their seats without a teacher's
      signature, and the entire third form has been carrying its chairs about ever since.

      "I am authorised to amend," says Mr Pell, with quiet joy. "You take the force out of the words and put it into a
      good black line. But a term belongs to those who made it, so you need their leave. And what remains must still
      be a sentence, because it is going to hold."
    asides:
      - if: element == darkness
        text: The ink leans towards you in the well.
    spell: strike_out
    learned: >
      The line goes through the words like a bolt through a door. Somewhere overhead, thirty chairs hit the floor.
    practised: >
      Your line wavers and underlines them instead. There are cries from upstairs until you can get back and do it
      straight.
    checks:
      - text: Regulation Two says "No pupil shall run or breathe a word of this." Remove the least you can.
        pass:
          text: You take out "or" and everything after. A tidy job, and some of the force stays in your pen.
          essence: 1
        fail: >
          You take out "a word of this", which leaves the whole school forbidden to breathe. Mr Pell puts it right in
          four very long seconds.
      - text: Why must the struck words stay readable?
        pass: So that anyone can see what was undone, and by whom. Otherwise it is forgery.
        fail: You scrub until there is a hole. The regulation now includes part of the desk.
      - text: >
          A miser has lent a poor man his own rheumatism, on terms that both spoke. It is a cruel bargain, and you
          have the deed and a good pen. What else do you need?
        answers:
          - label: Leave from the two of them
            right: true
            also: [leave, permission, consent, both, agreement]
            text: Without it the ink runs off. You would have to go and persuade them, like anyone else.
          - label: A really black ink
            text: The line comes back up the pen and through your name tape.
          - label: Proof that it is unjust
            text: >
              "You would then have two documents," says Mr Pell, "and he would have rheumatism."
        pass: You practise on a spoiled form, and your line leaves every word readable and perfectly dead.
        fail: You practise on a spoiled form, and scrub until there is a hole. The form now includes part of the desk.
      - text: >
          Regulation Eleven says, "Pupils shall not go upstairs." Somebody has saved you the trouble by tearing out
          the page and burning it. How do things stand?
        answers:
          - label: The stairs are still barred
            right: true
            also: [barred, holds, still, forbidden, same]
            text: >
              It was spoken, so it holds, and now there is nothing to rule a line through. Mr Pell has to write it out
              again first.
          - label: Everyone may go up
            text: You try the bottom step. It is like walking into a mattress that disapproves of you.
          - label: It will wear off by morning
            text: He asks whether you recall a flood, and a family who cannot sit down.
        pass: >
          You make the fair copy and he kills it. There is a rumble overhead as the school goes to fetch its things.
        fail: You make the fair copy, and put "downstairs". It is caught before anybody says "Agreed", but only just.
    approach:
      text: >
        He is called to the door, and leaves you a signed authority for one stroke of the pen. Regulation Twenty
        reads, "No pupil shall post letters or be given pudding after a fire drill." There is a fire drill every
        morning. Under the table is a sack of letters home, and the ferry goes in ten minutes.

        Free the letters. Leave the rest exactly as the Provost meant it.
      choices:
        - label: Strike out "No"
          text: >
            It is now compulsory. Three hundred people rise, looking for a stamp or a spoon, until Mr Pell can run
            back and do it properly.
          goto: rest
          demerits: 1
          deed: blunder
        - label: Strike out "post letters or"
          right: true
          text: What is left is a sentence, and only about pudding. The sack gives a little heave.
          goto: rest
          marks: 1
        - label: Strike out "after a fire drill"
          text: >
            No letters and no pudding, ever. A moan goes through the building. Mr Pell has to come back and spend a
            second authority.
          goto: rest
          bond: {who: -2}
    steps:
      rest:
        text: >
          The letters are legal, and the sack is heavy. Mr Pell is at the door again. On the desk lies Regulation Six,
          which has "whom" wrong and is giving him pain. It has grown into the regulations on either side, and would
          need a surgeon.
        choices:
          - label: Run the sack to the ferry
            manner: help
            text: You make it with the rope already off. One of the top ones is in {who}'s writing.
            bond: {who: 2}
            deed: kind
            focus: -2
          - label: Operate on the whom
            manner: diligent
            check: enchantment 45
            pass:
              text: >
                You lift out one letter, the M, without waking its neighbours. Mr Pell reads it with his hand on his
                heart, and gives you a bottle of his own ink.
              give: fine_ink
              points: 1
              bond: {teacher: 2}
            fail:
              text: It closes on the nib like a mussel. The regulation now says "whomm".
              hp: -1
              bond: {teacher: -1}
          - label: Sell the fourth form a loophole
            manner: snoop
            text: >
              It says "given" pudding. It does not say that they cannot take it. The purse is passed in through the
              window, just as he turns round.
            money: 3
            bond: {teacher: -2}
    extra:
      label: Cancel a clause that fights back
      text: An old hex has got into the appendix, and rewrites itself as fast as it is crossed out.
      check: curses 48
      pass:
        text: You go for the verb. The rest of it mills about and gives itself up.
        points: 1
      fail:
        text: It crosses you out. People fail to notice you until about four o'clock, and one sits on you.
        hp: -1
    closing: >
      Two dozen regulations have become ten. Mr Pell reads the result through and sighs. He has found a split
      infinitive, and nobody will give him leave.

  - id: notation_9
    course: notation
    week: 9
    title: Hereinafter
    text: >
      Mr Pell has been called away to rule on whether a wall that has moved is still, legally, the same wall. He has
      left Ibid, a box of old deeds and a note.

      The note says: "Definitions. A deed may give any word a meaning of its own, and that meaning beats the
      dictionary. If it says that 'horse' includes ducks, then for the purposes of that deed you must saddle them.
      Definitions are put at the very end, where the reader is tired. Always begin there. Work through the box.
      (Strictly, its contents.)"

      Under this he has added, "Do not trouble with the bottom one," and crossed it out, and written it again.
    asides:
      - if: flag.knows_loan
        text: >
          You have met a bigger loan than any in this box, and know why somebody is so careful what she says before
          noon.
      - if: attended.notation_2
        text: You saw the bottom one in week two. It is his loan to Ibid, with the end of the page folded under.
    checks:
      - text: >
          A nephew has the use of his uncle's good looks "until Christmas". The last page says that "Christmas" means
          "the day the borrower next washes". It is now February, and no washing has occurred. Who has the looks?
        answers:
          - label: The nephew
            right: true
            also: [nephew, borrower]
            text: The definition beats the calendar. He is said to be very handsome, from upwind.
          - label: The uncle, since December
            text: The uncle thought so too, and had his portrait booked.
          - label: Neither, as the deed is nonsense
            text: Pinned to this one is a second note. "Nonsense holds. I. P."
        pass: You work through six more, back page first, and catch a "horse" that includes a piano.
        fail: You start the next deed at the front. It has not yet told you what it means when you fall asleep.
      - text: >
          This one lends a town some patience "until the Mayor sneezes". At the back, "the Mayor" means "whoever has
          the chain on". The Mayor has a cold, and has hung the chain on his dog for safety. Who must be kept from the
          pepper?
        answers:
          - label: The dog wearing it
            right: true
            also: [dog]
            text: It sat in a glass case for nine years, and was given the freedom of the borough.
          - label: The man with the cold
            text: He sneezed all winter, in perfect safety. Then somebody dusted the dog.
          - label: Both, to be legal
            text: It would do no harm. But the margin says, in Mr Pell's hand, "Timid."
        pass:
          text: You make a list of who is really who in each deed. It is like knowing the cast of a play.
          focus: 1
        fail: >
          Somewhere in the fifth deed you lose track of who is who. Your notes leave a windmill to a Tuesday.
      - text: In this one "day" means "night", "night" means "see day", and the rent is due daily.
        pass: You spot the loop and step back from it. The tenant has lived there free since the old Queen.
        fail: You go round and round before somebody notices your eyes and shakes you.
      - text: Write a definition of "chair" that lets in every chair and nothing else.
        pass: You put "the things in Schedule A", and attach a list. It is cowardly and perfect.
        fail: Yours takes in horses, laps and the lower slopes of hills.
    approach:
      text: >
        Of course somebody has unfolded the bottom one. It lends Ibid the warmth of a foot "until the borrower says
        when". Below the crease, Mr Pell has written: "'The borrower' means whoever is in the hatbox." The crease is
        soft with being opened. He could have stood in the box and ended it any day he liked.
      choices:
        - label: Fold it up again
          manner: diligent
          check: diplomacy medium
          pass:
            text: He must know, you say, so it is his business. One by one the others go back to their deeds.
            bond: {teacher: 4}
            set: notation_kept_fold
          fail:
            text: You are called a crawler, and the argument lasts until he is heard on the stairs.
            bond: {who: -2}
            focus: -1
        - label: Chalk the solution on the board
          manner: show_off
          text: >
            Stand in box; say word. You sign it. When he comes in he reads it twice, gives it full marks, and cleans
            the board himself.
          marks: 1
          bond: {teacher: -3}
          set: notation_chalked_it
        - label: See how Ibid is without it
          manner: help
          text: >
            You and {who} lift him out for a minute, and the warmth stays in the box. He pulls in his legs and goes as
            cold as a doorknob. You put him back quickly, and can't settle to anything.
          bond: {who: 2}
          essence: 1
          focus: -2
    extra:
      label: Define a thimble as a bucket
      check: enchantment 58
      pass:
        text: For the purposes of the afternoon it holds two gallons. The bucket rota sends its thanks.
        points: 2
      fail:
        text: It works in the other direction. There is a shout from the corridor, where someone was carrying one.
        status: wet
    closing: >
      Mr Pell collects the deeds and squares the pile. He runs his thumb down the edge as far as the bottom one, and
      stops. "I trust that the afternoon was uneventful," he says. "Strictly, I hope."

  - id: notation_10
    course: notation
    week: 10
    title: The Uses of a Blot
    text: >
      Everybody is light-headed from the wall wards, and the inkwells have been tied down. Mr Pell looks as if he has
      not slept.

      "You have learned to reveal. It is proper that you should also learn to conceal; the inquiry has witnesses who
      would not have spoken otherwise. A blot is the dark from the inside of a bottle, thrown. It will cover a name,
      or in an emergency a face. Now attend. It alters nothing. Under the blot the words go on holding, just as
      before. All that a blot can do is to save one from having to look at them." He has a good deal of ink on his
      cuff.
    asides:
      - if: flag.notation_chalked_it
        text: He calls on you only once, and says "please" twice in doing so.
      - if: fear == dark
        text: You had not thought before about what it is like inside a bottle, with the cork in.
    spell: blot
    learned: >
      You flick your wrist, and a piece of night the shape of a squashed frog lands on the word you were aiming at.
    practised: >
      At your present weight the flick turns you over. You blot the ceiling, a bust of the Founder and finally, upside
      down, the word.
    checks:
      - text: >
          Hide the witness in "Mrs Gotobed, the only one-legged lighthouse keeper in the county, saw a boat at ten."
          The inquiry still needs the evidence. What do you blot?
        answers:
          - label: Everything before "saw"
            right: true
            also: [everything before, before saw, description, first half]
            text: The name was the least of her troubles.
          - label: Her name
            text: You neatly cover "Gotobed". All over the county people wonder who it can be.
          - label: The boat and the time
            text: It is now known only that she saw something and has been hushed up.
          - label: The whole sentence, to be safe
            text: >
              "She is certainly safe," says Mr Pell. "So is whoever was in the boat."
        pass: Your blot lands square, with a clean edge and no legs.
        fail: Your blot lands with a splash, and conceals the identity of {who}.
      - text: What can a reader learn from the blot itself?
        pass:
          text: How long the secret is, where it goes in the sentence, and that somebody minded.
          essence: 1
        fail: You say it looks like two bears arguing. He makes a private note.
      - text: Something is coming at you down a dark corridor. Where do you aim?
        pass: At the eyes, and then you are elsewhere. It stings, and takes a week's soap.
        fail: At its name, you say. He concedes that this is what he taught you.
      - text: >
          A debtor's loan of a stout heart falls due on the ninth. He blots out the date so thoroughly that nobody
          alive can read it. What happens on the ninth?
        answers:
          - label: It goes home
            right: true
            also: [home, falls due, due, ends, returns]
            text: All he has arranged is for it to come as a shock.
          - label: Nothing until the blot is lifted
            text: >
              "One does hope that," says Mr Pell, and moves a blotter over something on his desk.
          - label: It becomes his for good
            text: >
              "If that were so, the banks would keep the ink in the safe and the money on the counter."
        pass: You put the dark back in the bottle, and the words are there underneath, not even damp.
        fail: You put the dark back in the wrong bottle. Somebody's milk is going to be a surprise.
    approach:
      text: >
        Among the practice sheets is the loan of the foot. The line under the crease has been blotted, recently, by an
        expert. He sees that you have it, and goes on talking about margins.
      asides:
        - if: flag.notation_knows_fond
          text: You remember a "yes" with no correction after it.
      choices:
        - label: Hand it back face down
          manner: help
          text: >
            "A stray," he says. "Thank you. It is going to be a hard winter, I understand. For reptiles." You have no
            sheet left to practise on.
          bond: {teacher: 4}
          focus: -2
        - label: Lift the blot
          manner: snoop
          tag: reveal
          target: writing
          pass:
            text: >
              Under it is the definition, and beside that twelve pencilled dates, each in autumn, each marked "Not
              yet."
            essence: 1
            focus: 2
            deed: snoop
          fail:
            text: It comes off the page and on to you. There is no concealing what you were doing.
            demerits: 1
        - label: Quote his own lesson at him
          manner: show_off
          text: >
            You ask whether the words go on holding underneath. "They do," he says. "That is well put. It was well put
            when I put it." {who} moves a little way off.
          marks: 1
          bond: {teacher: -1, who: -2}
    extra:
      label: Leave the room inside a blot
      check: flight 9
      magic: true
      subjects: notation
      pass:
        text: He marks you absent, and when you step out of the shadow of the door he is pleased to amend it.
        points: 1
      fail:
        text: A large blot with boots on walks into the card index.
        hp: -1
    closing: >
      He dismisses you early. Looking back from the door, you see him take a piece of bread from his pocket and begin,
      slowly, to rub at the page.

  - id: notation_11
    course: notation
    week: 11
    title: When
    text: >
      The hatbox is on the floor, and Ibid is on the desk in a sock.

      "Sunday is Giving Back," says Mr Pell, "and I have a statement. Black ink. I have known how to end this loan
      since the night I made it. I let it be thought a blunder because he was warm, and because I did not care to be
      known as a man who would do that on purpose. But he was never asked, and I have chilblains to the knee. A loan
      that can end only when somebody can bear to is badly drafted. We shall write him a better one. A good term ends
      by itself, and has to be offered again."
    asides:
      - if: flag.notation_kept_fold
        text: He adds that he is obliged to a certain person for two weeks in which to get round to it.
      - if: flag.notation_saved_ibid
        text: >
          Ibid, who has not forgotten his voyage, walks the length of the desk to stand near you. It takes most of the
          statement.
    checks:
      - text: The new loan must be sure to end, whether or not anybody can bear it to. Which ending will you propose?
        answers:
          - label: Until the first of April
            right: true
            also: [april, date, first]
            text: It will come round whether or not anybody feels brave.
          - label: Until he is better
            text: Better than what, asks Mr Pell, and in whose opinion? You have drafted another twelve years.
          - label: Until the lender says so
            text: He looks at you, and then down at the boot. "We have piloted that," he says.
          - label: Until he wakes
            text: >
              "He is a tortoise. It is a matter on which experts differ daily."
        pass: >
          You set it out with the four parts in order, and there is nothing at the bottom of the page but the bottom
          of the page.
        fail: You set it out beautifully, and from habit fold the end under. Mr Pell unfolds it.
      - text: Must it be a whole foot, from one person?
        pass:
          text: A toe each from five would do, and nobody would limp. He has to sit down.
          bond: {teacher: 2}
        fail: You suggest using the other foot for a change.
      - text: Ibid was never asked, and he cannot speak. How do you find out whether he wants it?
        answers:
          - label: Warm one end of the box
            right: true
            also: [warm, one end, let him choose, walk]
            text: He may walk to it or not. He sets off at once, and is there by three.
          - label: Define silence as yes
            text: >
              "That is how the handbill people began," says Mr Pell.
          - label: Send for the Great Alfonso
            text: >
              "The wrong mouth," says the whole class, in chorus, and Mr Pell has to look out of the window.
        pass: >
          You check the draft for anything that could go wrong, ask what happens if a lender needs it back early, and
          add six words.
        fail: You draw up a form of consent, to be tidy. He eats it, and opinion is divided on what that means.
      - text: Read the draft aloud, without lending anything, to hear where the breaths fall.
        pass: You put "suppose I were to say" in front, and get to the end on one lungful.
        fail: >
          You breathe after "toe". Somebody points out what that would have meant, and several people sit on their
          feet.
    approach:
      text: >
        Mr Pell steps into the hatbox and stands there with his hands at his sides. The new deed is on the desk, with
        room for lenders. He opens his mouth, and shuts it again.
      choices:
        - label: Sign for a toe
          manner: help
          text: >
            You say your piece aloud, and {who} follows you. A small cold spot arrives in your boot. Seeing the list
            begun, Mr Pell lifts his chin.
          bond: {teacher: 3, who: 1}
          deed: kind
          hp: -2
          set: notation_lent_toe
        - label: Pour him a cup of tea
          manner: show_off
          check: charisma medium
          pass:
            text: >
              You hand him the cup, keep pouring, and wait to be told when. It is nearly at the brim before he sees
              that you have made it easy for him.
            bond: {teacher: 4}
            essence: 1
            deed: triumph
          fail:
            text: >
              He is too polite to mention it, and you fill the saucer, his cuff and part of the hatbox. He has to
              begin again by himself.
            focus: -2
        - label: Take the minutes
          manner: diligent
          text: >
            Somebody should. You record a pause of three minutes and ten seconds, in black, and he would rather you
            had rounded it down.
          marks: 1
          bond: {teacher: -1}
    extra:
      label: Engross the new deed
      check: enchantment 71
      pass:
        text: You get it on to one line of vellum, and the letters stay faintly warm.
        points: 2
      fail: You plan it badly, and "April" has to go up the side.
    closing: >
      "When," says Mr Pell.

      Steam rises from the fur boot. He stands with his eyes shut, moving his toes. Somebody points out that it was a
      complete sentence and that there was nothing wrong with it.

      "It was a fragment," he says. But he does not correct it.

exams:
  - id: notation_midterm
    course: notation
    week: 6
    title: The Lodger's Agreement
    text: >
      "Turn over your papers," says Mr Pell. "Strictly, paper. Are you all content to be examined on the above?"
      Everybody says yes. He looks at you sorrowfully.

      Your chair takes hold of you. It seems that you have just lent it your ability to get up. The paper is a single
      sheet in atrocious handwriting, with a decorative border. "The terms of your release are before you. Supper is
      at six, for those who are at liberty."
    asides:
      - if: attended.notation_3
        text: You knew about "the above". You heard yourself agreeing, like someone watching a vase fall.
    tasks:
      scrawl:
        text: >
          The main clause seems to have been written on horseback. Until you can read it, you cannot even tell what
          you have promised.
        choices:
          - label: Make the letters stand up
            tag: decode
            target: writing
            pass: They shuffle into line. You are to stay seated "until the Invigilator says the Word".
            fail: >
              They stand up and leave. Mr Pell brings another copy and, with a mark against you, reads it out. You
              must wait for the Invigilator to say the Word.
          - label: Trace it until your hand understands
            check: dexterity medium
            pass:
              text: >
                On the third pass your wrist recognises the movements: "until the Invigilator says the Word". It has
                picked up a good deal else about the old court hand, and will not forget it.
              study_points: 1
            fail: >
              You get "until the alligator sees the world". A whisper from behind puts you right: Invigilator, Word.
          - label: Go by the breath marks
            check: intellect medium
            pass: It has the shape of an until clause with a speaker in it. The Invigilator must say the Word.
            fail: >
              You prove that it is a recipe. Time is called on the question, and you are told it concerns the
              Invigilator and a Word.
      border:
        text: >
          Capital letters mean something special, and nothing on the sheet says what. The border is a pattern of ivy,
          with a great many dots in it. If there is a clause in there, are you bound by it?
        answers:
          - label: Yes, I agreed to the above
            right: true
            also: ['yes', bound, above]
            text: The ivy goes over the top of the page. Mr Pell inclines his head.
          - label: No, I never saw it
            text: You tell the chair so. It is a good listener.
          - label: Not unless I sign
            text: You put your pen down with a flourish and attempt to rise.
        choices:
          - label: Uncover what the ivy hides
            tag: reveal
            target: writing
            pass: A berry opens out. The Word is "lettuce", and the Invigilator is "the person wearing one boot".
            fail: >
              You uncover a real greenfly, much enlarged. By the time it has been got outside, the hint is on the board:
              lettuce, from whoever wears one boot.
          - label: Feel for the heavy dot
            check: enchantment 20
            pass:
              text: >
                One berry drags at your fingertip like a wet sock. You tease out "lettuce" and "the person wearing one
                boot". You also find a definition that Mr Pell had forgotten putting there; strictly, had mislaid.
              marks: 2
            fail: >
              You wear a hole in the ivy. Mr Pell sighs and supplies it: the word is lettuce, and the speaker wears
              one boot.
          - label: Stare until it gives in
            check: will medium
            pass: >
              Your eyes stream, but you make out "lettuce", and "person wearing one boot", at a hundredth of an inch.
            fail: You see ivy on everything for an hour. You have to be told about the lettuce and the one boot.
      release:
        text: >
          Mr Pell paces the aisle, shoe, boot, shoe, boot. He has no intention of saying anything about salad. Suppose
          that the Word did come out of the right mouth, but by mistake. Would it do?
        answers:
          - label: Yes, meant or unmeant
            right: true
            also: ['yes', unmeant, counts]
            text: He presses his lips together and walks a little faster.
          - label: Only if he repeats it
            text: >
              "There is no best of three," he observes, to the ceiling.
          - label: No, he must intend it
            text: Then you will be here until he wants to let you go. You look at his face, and think again.
        choices:
          - label: Ask what Ibid has for lunch
            check: diplomacy medium
            pass: >
              "Greens," he says. Cabbage, then, you suppose? "Certainly not; lettuce," he says, unable to leave it
              wrong, and your chair lets go.
            fail: >
              "A leaf vegetable," says Mr Pell, "of the daisy family," and walks on.
          - label: Wrench off one of your own boots
            check: strength medium
            pass: >
              It is not easy, sitting down. You are now a person wearing one boot. "Lettuce," you say, and stand.
            fail:
              text: The knot is wet. You pull until you and the chair go over together, still on terms.
              hp: -1
          - label: Hold him till he says it
            tag: bind
            target: people
            pass:
              text: >
                You stop him in mid-stride. "Come, let us be reasonable," he says, rather fast, and the chair is
                satisfied with the sound. On being released he observes that it was a correct answer and, separately,
                an assault.
              demerits: 1
            fail: You say "hereby" while pointing at the floor, and are now held by two things.
          - label: Lend the chair something else
            check: charm 8
            magic: true
            subjects: notation
            pass: >
              You offer it your slouch until Friday, in exchange, in one well-made sentence. It accepts with a creak.
            fail: You breathe in the wrong place. It takes the slouch as well.
    pass:
      text: You hand in the paper standing up. "Adequate," says Mr Pell. "I understate. Good."
      bond: {teacher: 2}
    fail:
      text: >
        At five o'clock Mr Pell says "Lettuce" to the room in general. He keeps you back to go through it clause by
        clause, and you ask if you may do it standing.
      studied: notation

  - id: notation_final
    course: notation
    week: 12
    title: The Borrowed Contralto
    text: >
      Mr Pell walks in wearing two shoes, and squeaking. Behind him come two old sisters. One has no voice, and the
      other has two.

      "A real case. Miss Nora lent Miss Maud her contralto for a concert, thirty years ago. They have consented to be
      examined upon. Strictly, Miss Maud has consented twice. You will find the terms, end the loan, and draft
      whatever they want instead."
    asides:
      - if: flag.notation_lent_toe
        text: Your toe is cold. In the hatbox, Ibid is asleep at the warm end.
    tasks:
      programme:
        text: >
          The terms were taken down on the back of the concert programme. Somebody has since put a large blot on the
          ending, and Miss Maud is looking out of the window. What has the blot done to the ending?
        answers:
          - label: Hidden it, no more
            right: true
            also: [hidden, nothing, hides, covered]
            text: Underneath, it has been holding for thirty years.
          - label: Cancelled it
            text: Miss Maud brightens. Miss Nora writes something on her slate and underlines it.
          - label: Made the loan a gift
            text: >
              "That was the idea," says Miss Maud, in both voices, and then, "I imagine."
        choices:
          - label: Read under the blot
            tag: decode
            target: writing
            pass: The words have been holding all along. It runs "until Maud admits that she was flat".
            fail: >
              You make the blot extremely legible. Miss Nora, losing patience, mimes it: Maud must admit that she was
              flat.
          - label: Take statements from both
            check: diplomacy medium
            pass:
              text: >
                You keep to black ink and leave long silences. Miss Maud fills one. She has only to admit that she was
                flat. Mr Pell reads your notes through for an error, and then again for pleasure.
              marks: 2
            fail: >
              You get thirty years in red, in two-part harmony. Mr Pell passes you a note: she must admit she was
              flat.
          - label: Work out what she never says
            check: smart 8
            rushed: true
            subjects: notation
            pass: >
              She lives in "an apartment" and finds the fens "level". You put your finger on the word "flat", and she
              flinches.
            fail: You notice that she never says "rhinoceros". The word, you are eventually told, is "flat".
      ending:
        text: >
          Miss Maud will go to her grave first. Miss Nora writes on a slate that she no longer cares who was what, and
          would just like to be able to call the cat.
        choices:
          - label: Get their leave and end the loan
            tag: dispel
            target: writing
            pass: Both nod, neither first. The terms let go, and Miss Nora says "Well!" like a cello.
            fail: >
              You get rid of only one word, "admits". The loan now ends when Maud is flat, and Mr Pell has to take a
              heavy book away from her sister.
          - label: Talk her round
            check: charisma medium
            pass: >
              You say that it must have been a hard piece. "Nobody could get that note," she says. "I was flat." She
              claps a hand to her mouth, too late.
            fail: She gives you the whole aria to show you. A pane cracks, slightly under the note.
          - label: Find a loophole in the wording
            check: curses 65
            pass:
              text: >
                It does not say flat in what sense. You ask how she was after her fall on the ice, and she tells you.
                "Sharp practice," says Mr Pell. "Strictly, practice," and he awards the marks for both.
              marks: 2
            fail: Your loophole depends on there being another Maud. You go and look, but there isn't.
      fresh_terms:
        text: >
          One way or another the voice gets home, and in the quiet it comes out that Miss Maud has a choir on
          Thursdays and nothing else. Miss Nora supposes that something could be arranged. Everyone looks at your pen.
          Which ending is sound?
        answers:
          - label: Until nine that evening
            right: true
            also: [nine, time, evening, clock]
            text: It will arrive without anybody's having to admit anything.
          - label: Until Maud has finished
            text: Miss Nora writes on the slate, SHE NEVER HAS.
          - label: Until Nora asks for it
            text: >
              "With what?" says Mr Pell gently.
        choices:
          - label: Draft it to end by itself
            check: enchantment 66
            pass:
              text: >
                Thursdays, six until nine, to be asked for each week in person. They will have to keep meeting. Mr
                Pell sees that you meant that. He asks if he might keep a copy.
              marks: 2
              bond: {teacher: 2}
            fail: You put "on Thursdays" next to the wrong verb. Miss Nora may now want it back only on Thursdays.
          - label: Have them say it plainly
            check: will medium
            pass: >
              They try to add six conditions and a remark about a teapot. You hold out for one short sentence, with a
              time in it.
            fail: >
              You give way on the teapot. By the end it runs to four pages and reopens the question of Mother's piano.
          - label: Make it binding by magic
            tag: bind
            pass: They say the words, and you make them hold. It takes with a click, like a good suitcase.
            fail: >
              You bind the sisters to each other by the sleeve. They leave like that, and seem not to mind, but it is
              not what was asked.
          - label: Read it out in one breath
            check: endurance medium
            pass: You lead and they repeat, with no gap anywhere for a comma to get in.
            fail: You breathe after "my voice", and Miss Nora lends her voice, and Thursday.
    pass:
      text: >
        Mr Pell reads your paper with his pen uncapped, all the way down, and then caps it. "I have no corrections,"
        he says. "Strictly," and he thinks for a while. "No. None."
      points: 1
      bond: {teacher: 2}
    fail:
      text: >
        Mr Pell sorts out the sisters himself and returns your paper, more red than white. At the foot he has written,
        "My own first attempt took twelve years to put right. Do come and see me."
      bond: {teacher: 1}
