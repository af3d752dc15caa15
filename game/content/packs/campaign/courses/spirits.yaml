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
      - text: >
          Miss Marchbanks goes behind a pillar and does three things. She puts out her tongue, she holds up a red
          card, and she cracks a knuckle. What can the nearest ghost tell you about?
        answers:
          - label: The knuckle
            right: true
            also: [knuckle, crack, noise, sound]
            text: Left hand, he says, second finger, and she ought to have it looked at.
          - label: The red card
            text: He says green, to be helpful. You write down green.
          - label: Everything, through the pillar
            text: >
              "He doesn't see through them, dear. He doesn't see them. That's why he's standing in one."
        pass:
          text: >
            You take down a ghost's statement and read it back to him aloud. "Tick," says Miss Marchbanks, for his
            benefit.
          bond: {teacher: 1}
        fail: You take down a ghost's statement and hold it up for him to check.
      - text: Get to the font without pushing in.
        pass: >
          "Passing on your left, not joining," you repeat, all the way up. They lean aside like barley.
        fail: You smile and point. It is very cold inside a churchwarden.
      - text: >
          A woman in a shawl has been telling you about her sister for ten minutes, and you are wanted at the front.
          What is the polite way to leave?
        answers:
          - label: Say that you are going
            right: true
            also: [say, goodbye, tell her, speak, excuse me, I am needed at the front]
            text: She says that it has been a treat, and stops.
          - label: Nod and back away
            text: She is still telling the pillar about her sister on Friday.
          - label: Tiptoe off between sentences
            text: She hears every toe. "Was it something I said?" she asks, and goes through it all again to see.
        pass: >
          On your way to the front you thank the whole queue, by voice, and are bowed to in a number of directions.
        fail: >
          On your way to the front you wave goodbye to the queue. Miss Marchbanks points to the title of the lesson.
    approach:
      text: >
        On the frosted chair sit a carriage clock and a card reading HAPPY RETIREMENT, both green with age. Meanwhile
        {who} has said "Just a minute" to a dead tax inspector, who has begun counting.
      choices:
        - label: Keep the inspector talking
          also: [distract the inspector, talk to the inspector]
          manner: help
          text: You ask about allowances. He loses count, {who} escapes, and you miss most of page nine.
          focus: -2
          bond: {who: 2}
          deed: help
        - label: Look inside the card
          also: [read the card, open the card, peek at the retirement card]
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
          also: [take notes]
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
    scenery:
      lectern, chairs, frost:
        text: Two chairs, side by side. One has a cushion and the other has icicles.
        responses:
          sit: There is somebody in it.
      carriage clock, clock, card: HAPPY RETIREMENT, from all the staff. Everybody who signed it has since retired.
      font, pillar: The font is the only thing in the chapel with no water in it.
      tax inspector, woman, shawl: >
        You can see the pew through them. They are facing slightly the wrong way, and missing nothing.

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
      - text: >
          Something fell over in the vestry last night, and you want to know what. Which question do you put to Mr
          Ottery?
        answers:
          - label: What did you hear?
            right: true
            also: [hear, heard, sound, noise]
            text: You get four usable minutes, ending with a mop sliding down a wall.
          - label: Was it a burglar?
            text: He is delighted. It was two burglars, and one had a limp.
          - label: What fell over?
            text: A giraffe, he thinks. He has never been surer of anything.
          - label: Who was there?
            text: He names an archdeacon and, after thought, some pirates.
        pass: You take it down without comment, and let him run until he stops.
        fail: You gasp at the good parts. This encourages him to explain them.
      - text: He performs a creak, a glug and a sigh. Identify the event.
        pass: Miss Marchbanks's flask, at ten past two. It is cocoa, she says, and moves it to her other pocket.
        fail: A cow being launched, you suggest. It was Miss Marchbanks sitting down with her cocoa.
      - text: >
          He does you a door slamming, then a long stretch of drips, then the noon whistle at the pump house. He has
          never seen the clock. How do you find out when the door slammed?
        answers:
          - label: Time the drips before the whistle
            right: true
            also: [time, count, drips, whistle, gap]
            text: He keeps the gaps as faithfully as the noises. Twenty to twelve.
          - label: Ask him for his best guess
            text: He says it was after he died. You are unable to narrow this down.
          - label: Ask if it was light yet
            text: There is a pause. "Oh, Aunt, don't," says Miss Marchbanks. "They're only in their second week."
        pass:
          text: >
            You lay out his whole morning on a strip of paper, to scale. The method gets your initials in her margin.
          marks: 1
        fail: By your measurements his morning lasted nineteen hours.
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
          also: [ask for the answers]
          manner: snoop
          text: >
            Out come this afternoon's answers, in her voice, at full strength. You have them down before she can get
            to him.
          marks: 1
          deed: cheat
          bond: {teacher: -2}
        - label: Request the cook, and take dictation
          also: [write down the recipe]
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
    scenery:
      mr ottery, ottery, piano tuner: A small grey man with his head on one side. He is worried about losing his place.
      tray, spoons: They have been dropped for this lesson every year, and are nearly flat.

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
      - text: The thermometer on your pew stood at twelve degrees. It now says eight, and has stopped. What is coming?
        answers:
          - label: About four sentences
            right: true
            also: [sentences, 4 sentences]
            text: You get three about a bicycle and one of apology.
          - label: Eight or so remarks
            text: >
              That is what he has left you. You wait so politely for the other half that he thinks you are being
              sarcastic.
          - label: A ghost for each degree
            text: You say good afternoon four times. "There's only me," says a voice. "Is this a joke?"
        pass: You plot warmth against chat for ten minutes, and get a line as straight as a ruler.
        fail: You hold the thermometer by the bulb, and record that the dead have nothing to say.
      - text: Find somewhere to put the heat you have taken.
        pass:
          text: You put it in your boots. It is the happiest you have been since Sunday.
          hp: 2
        fail: You leave it in your pencil, and the pencil leaves a brand on the pew.
      - text: Tell a real haunting from a draught.
        pass: The draught comes from the door. The other cold patch comes from nowhere and is clearing its throat.
        fail: You spend some time offering comfort to a gap in the masonry.
      - text: You need a long statement from a ghost, in January, in a stone crypt. What do you bring?
        answers:
          - label: A lit brazier
            right: true
            also: [brazier, fire, heat, stove, warmth]
            text: Something to borrow from. Otherwise they save it all up, and Miss Marchbanks says April is dreadful.
          - label: A bright lantern, for him
            text: A voice at your ear spends a whole degree on "Why?"
          - label: Ice, to make him at home
            text: >
              "They don't like the cold, dear. They make it. You might as well bring a miller some dust."
        pass: You work out the coal for a full confession, with a scuttle over for remorse.
        fail: Asked to order coal for a short confession, you lay in enough for an autobiography.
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
      - text: >
          Mr Ottery gives you a sneeze. Behind it are two slow thumps, over and over, and a hiss. He believes that it
          was in a dragon's bedroom. Where was it?
        answers:
          - label: The pump house
            right: true
            also: [pump, engines, engine]
            text: Nearer Spite than Patience. He had been wondering why the dragons never got up.
          - label: The library
            text: He does you the library for comparison. It is four minutes long, and has one page turning in it.
          - label: Here in the chapel
            text: He does you the chapel. It is mostly somebody saying "Sit up, Oona."
          - label: The drying loft
            text: That is six hundred socks, dripping. He does a few of them, coldly.
        pass: You try three more by yourself, and get the kitchen by its ladle and the byre by its opinion.
        fail: You try one by yourself, and cannot place the dreadful grinding. He says it is you, asleep.
      - text: >
          The same clang reaches him three times, a second apart, each a little fainter and each with the same cough
          in the middle. How many buckets were dropped?
        answers:
          - label: One, heard by three pipes
            right: true
            also: [one, '1', single]
            text: Nobody coughs the same way twice.
          - label: Three, down a staircase
            text: You report an outbreak of buckets, and someone is sent to look.
          - label: None, it was a bell
            text: That is what Mr Ottery thinks. "And what do we say about what Mr Ottery thinks?"
        pass:
          text: >
            You put the pipes in order of length by ear, and can feel the whole school hanging over you like an organ.
          essence: 1
        fail: You put your ear to a pipe to check, just as somebody upstairs lets out a bath.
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
      - text: >
          Nine footsteps, a hush, and the plate set down twenty steps away. Mr Ottery heard no splash, no stumble and
          nobody else. What do you make of the missing eleven?
        answers:
          - label: She got there without walking
            right: true
            also: [floated, glided, slid, punted, without walking, no steps]
            text: She stopped walking and went on moving. "Now go and find out on what."
          - label: He must have missed them
            text: Sixty ghosts draw breath, and the font freezes over.
          - label: She tiptoed very softly
            text: He does you a spider crossing the altar in June, foot by foot.
          - label: She threw the plate
            text: >
              "Set down," says Mr Ottery, and does it again. It is not the sound of a plate that has come by air.
        pass:
          text: You search the aisle, and find the tea tray she punted on, behind the font.
          bond: {teacher: 1}
        fail: >
          You search the aisle with your feet, and find the tea tray she punted on. It takes you most of the way to
          the vestry.
      - text: >
          The vestry door has a latch that can be heard in the porch. Mr Ottery did not hear it. She certainly went
          in. What follows?
        answers:
          - label: The door was open already
            right: true
            also: [open, ajar, already]
            text: You say so in five words and resist adding any.
          - label: She lifted it gently
            text: >
              "There is no gently," says Miss Marchbanks. "Not with them."
          - label: He is shielding her
            text: >
              "Leave out a noise?" Mr Ottery has to be taken aside and given a degree or two.
        pass: You go and look, and it is wedged with a hymn book. You enter the number of the hymn.
        fail: >
          You go and look, and pull the door shut behind you to try the latch. It is an excellent latch. You are let
          out at ten to three.
      - text: Follow the flame without getting ahead of it.
        pass: It dawdles, turns left at the font and settles on the plate like a hen.
        fail: You overtake. It follows you instead, and the queue begins saying how young you were.
    approach:
      text: >
        "Now one that I didn't stage. Somebody has been at my cocoa." The flask stands on the organ, up six wooden
        stairs that all creak. Mr Ottery does you yesterday's lunch hour: rain, a flutter, a cork drawn with a long
        squeak, some very small sips, a flutter, rain.

        "A tall man in a cloak," he adds. Your candle will follow any trail you name.
      choices:
        - label: The stairs
          text: >
            The flame sits on the bottom step and looks at you. Six creaks up and six down, and he heard none of them.
            Overhead, a jackdaw wipes its beak.
          goto: stair
          focus: -1
        - label: The broken window above
          right: true
          text: >
            No creaks, so no feet; a flutter each way, so wings. The flame climbs the wall and comes to rest beside a
            jackdaw with a brown moustache.
          goto: stair
          marks: 1
        - label: The hem of a cloak
          text: >
            "The noise, dear. Never the explanation." The flame goes round in a small circle, and a jackdaw on the
            window ledge watches it, sleepily, smelling of cocoa.
          goto: stair
          bond: {teacher: -1}
    steps:
      stair:
        text: >
          There is an inch of candle left, and it has ideas of its own. It wants to go up a little stair marked
          PRIVATE, along a track worn by one person over many years.
        choices:
          - label: Follow it up the stair
            manner: snoop
            text: >
              A cupboard, lined with hassocks until it is soundproof. Inside are a stool and a set of lesson plans,
              very good, never used. You are missed.
            demerits: 1
            essence: 1
            set: spirits_found_plans
          - label: Send it after the cork
            manner: help
            text: >
              It is in the nest, under the owner. She has her cork back, at the price of a hole in your thumb.
            bond: {teacher: 2}
            hp: -1
          - label: Snuff it and keep the end
            manner: diligent
            text: >
              It goes out with a reproachful smell, and leaves you a spoonful of what it had meant to burn on the
              stairs.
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
      - text: >
          The first man was told, "Wait there till somebody finds my hat," and said that he would. Whoever asked has
          long since emigrated. What would get him out?
        answers:
          - label: Turning up the hat
            right: true
            also: [hat, find, finding]
            text: The wording says somebody, and you are somebody. He asks you not to raise his hopes.
          - label: Explaining that nobody is coming
            text: >
              He has known that for eighty years. "Nobody was ever released by a gist," says Miss Marchbanks. "That's
              one of hers."
          - label: An order from the Provost
            text: He has been to three Provosts, and each asked him to take a seat.
        pass: You get his exact words on paper, with the breaths, and he agrees that it is a fair copy of his life.
        fail: You get most of his exact words, and a description of the hat that would fit any pudding.
      - text: >
          The second ghost promised to "keep an eye on the pram for two minutes". That was ninety years ago, and she
          had just died. Why is she still here?
        answers:
          - label: She has no eye
            right: true
            also: [eye, blind, cannot see, can't see]
            text: So she has never been able to start. Miss Marchbanks writes this down for her own use.
          - label: She is fond of the baby
            text: You tell her the baby will be dead by now anyway. It is not the comfort you intended.
          - label: Nobody came back for it
            text: >
              "Two minutes is two minutes, whoever comes back. It's getting them begun."
        pass:
          text: You write up her case with a remedy, involving a glass eye and a pram. It is thought worth trying.
          marks: 1
        fail: You write up her case, and ask her to look it over.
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
        The third ghost's husband is also in the queue, thirty places behind her. He said that he would be five
        minutes, and she said that she would wait. He is too ashamed of the time to speak up. "You may have a go at
        Harold," says Miss Marchbanks. "Everybody does."

        "No need to trouble her," Harold whispers. "She'll have seen I'm here, and she'd have said if she wanted me."
      choices:
        - label: She cannot see you
          right: true
          text: >
            He has been standing where she would notice him, with his hair combed, for sixty-two years. It takes him a
            moment.
          goto: late
          essence: 1
        - label: She still loves you
          text: >
            "Then she'd have said," says Harold comfortably. Miss Marchbanks has to lean over and remind him what eyes
            are.
          goto: late
          focus: -1
        - label: It is your duty as a husband
          text: He agrees entirely, and stays where he is. "She's blind, Harold," says Miss Marchbanks. "You all are."
          goto: late
          focus: -1
    steps:
      late:
        text: >
          "Well, but it's too late now. Five minutes, I said. She's only bound for the five, so she must be stopping
          on because she likes it."
        choices:
          - label: She only said she would wait
            right: true
            text: >
              The five minutes were his. All that she said was "I'll wait." He goes through it twice, and the pew
              frosts over.
            goto: go
            marks: 1
          - label: Nobody could like this queue
            text: >
              Fifty-eight people who have given their deaths to it turn round. Under cover of the noise, the aunt
              tells Harold whose five minutes they were.
            goto: go
            bond: {teacher: -1}
          - label: Better late than never
            text: >
              "I am late," says Harold. "We're all late." It is the aunt who snaps that his wife never said how long.
            goto: go
            focus: -1
      go:
        text: >
          He has run out of reasons, and is left with the thirty places. "I couldn't just walk up," he says. "What
          would I say?"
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
          - label: Ease her promise till she turns round
            manner: diligent
            check: curses 45
            pass:
              text: >
                It never said wait where. You work it loose from the flagstone, and she walks back down the queue,
                listening at each place, until she comes to someone not breathing in a way that she knows.
              points: 1
              essence: 1
              bond: {teacher: 2}
            fail:
              text: >
                It has had sixty-two years to set. It springs back on your fingers, and Harold says perhaps another
                day.
              hp: -2
    extra:
      label: Loosen the hat clause
      check: curses 47
      pass:
        text: >
          Nothing says that it must still look like a hat. You dredge a felt rag from under the font, describe it, and
          the first ghost goes out like a pilot light.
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
      - text: >
          Three strays are lined up for you. One is slapping his knees and saying "Well." One is a midwife, saying
          "Now, when I tell you." One is a postman, with one letter left. Which do you cast at?
        answers:
          - label: The knee-slapper
            right: true
            also: [knee, knees, slapper, first, well]
            text: He has been on the point of going since the old king.
          - label: The midwife
            text: >
              She is in the middle of something, and has been for a century. Miss Marchbanks knocks your wand up just
              in time.
          - label: The postman with the letter
            text: >
              "One left is business left," says Miss Marchbanks. "I'll tell the nurse where to look for you."
        pass: When you have found the voice, the knee-slapper says that he mustn't keep you. This time he means it.
        fail:
          text: >
            You find the voice, but turn your head to see if she is watching, and catch the midwife. The bounce takes
            you over two pews.
          hp: -1
      - text: >
          The next stray is owed ten minutes' warning. The chapel is perishing, and you would like to hear any last
          words. What do you do?
        answers:
          - label: Tell him, and offer a warm hand
            right: true
            also: [tell, warm, hand, speak, say]
            text: He needs to hear it, and he needs something to answer with.
          - label: Point to the clock and wait
            text: You go on pointing until Miss Marchbanks asks what he is meant to see it with.
          - label: Announce it, then cast Cold Spot
            text: He has a great deal to say, and you have just removed what he would have said it with.
        pass:
          text: >
            Given the loan of a hot-water bottle, he tells you where he buried a shilling. Some of it is still there.
          money: 1
        fail: He finds just enough warmth to begin a story. You will never know what was in the trunk.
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
      target: spirits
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
      - text: >
          Mr Gudge dug graves for fifty years, alone, and went home before the services. You have a handbell, a spade,
          a hymn book and a lantern. What will fetch him?
        answers:
          - label: The spade, in wet clay
            right: true
            also: [spade, clay, dig, digging]
            text: With a pause for leaning. It is the pause that he recognises.
          - label: Tolling the handbell
            text: That fetches mourners, eight of them, who have to be given something to do.
          - label: A lantern in the window
            text: It is a touching sight. Six miles off, in the dark, he goes on not seeing it.
          - label: His name, sung loudly
            text: Nobody has ever sung it before. He stays where he is, in case it is some other Gudge.
        pass: Miss Marchbanks starts the stroke and hands it on to you, and you take it without dropping a beat.
        fail: >
          Miss Marchbanks starts the stroke and hands it on to you. You dig like someone buttering toast, until she
          corrects your knees.
      - text: Hold the beat while he crosses the marsh.
        pass:
          text: Twenty minutes without a slip. You feel him coming up the sound like a fish on a line.
          essence: 1
        fail: You stop to scratch. He spends a while in a culvert and mentions it on arrival.
      - text: >
          Something has arrived, and is keen to be Mr Gudge. So is everyone, when there's an outing in it. How do you
          make sure?
        answers:
          - label: Have him do his last sound
            right: true
            also: [sound, last, heard, noise]
            text: >
              "Mind that hole, Gudge," and a slither. It tallies with the inquest.
          - label: Ask if he is the sexton
            text: He is. Asked if he is the Queen of the May, he is that too.
          - label: Get him to describe the churchyard
            text: He gives you yews, a sunset and a view of the sea. It is a lovely guess.
        pass: You read him the burial register. He corrects the depth of two entries.
        fail: You check him against the parish register, and lose your place. For some minutes he is a Mrs Tripp.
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
      check: transportation 59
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
      - text: Lie down, fold your hands and give them your first order.
        pass: Four paces and halt. They move off so smoothly that it seems to be the chapel that is leaving.
        fail: >
          You say "Ready when you are." They have been ready since before you were born, and take it as a reproach.
      - text: There is a low arch ahead, and you are going at it nose upwards. What do you call out?
        answers:
          - label: Stoop in three paces
            right: true
            also: [stoop, dip, duck, three, paces]
            text: The keystone goes by an inch above your nose, with a mason's rude drawing on it.
          - label: Look out!
            text: They discuss this, without slowing down.
          - label: Mind that arch there
            text: >
              "Which there would that be?" asks the foreman, and then, "Ah."
        pass:
          text: On the way back you call the arch to the pace. They go under it like one long cat.
          essence: 1
        fail: On the way back you call the arch in your own paces, which are shorter than theirs.
      - text: Allow for weighing less than you did.
        pass: You declare it in advance, and they lift as they would a jockey.
        fail: They heave for the weight they heard come in last month. You have time to inspect the roof.
      - text: >
          You want to be put down, and to be free of them afterwards. They will hold to whatever they agree to,
          exactly. What do you say?
        answers:
          - label: Halt, and lower me here
            right: true
            also: [halt, lower, stop, here]
            text: You are set down like a full glass.
          - label: That's me finished
            text: They bow their heads and make for the churchyard.
          - label: Stay with me till I'm down
            text: >
              "And then?" says Miss Marchbanks. "And who said anything about lowering?" They stand there, staying.
          - label: Take me home now
            text: It takes Miss Marchbanks and two prefects to head them off at the lych-gate.
        pass: You thank them, and say that the family will take it from here.
        fail: >
          You get off before they have quite finished, and are apologised to by six people while lying in the aisle.
    approach:
      text: >
        Now the course, blindfold, so that you start level with the bearers. Miss Marchbanks reads it out once. "From
        the door, ten paces up the aisle to the font. The pulpit is six paces to the left of the font. To the right is
        the crypt, which is open, and full."

        You are lifted, facing up the aisle. "Where to?" says the foreman.
      choices:
        - label: Ten paces, left turn, six
          right: true
          text: You count them off in the dark. Something wooden touches the soles of your boots, as gently as a cat.
          goto: back
          marks: 1
        - label: Up to the font, then left
          text: >
            They have no idea where the font is. They find it with you. Miss Marchbanks talks them the rest of the
            way.
          goto: back
          hp: -1
        - label: Six paces, left turn, ten
          text: >
            You go along the fourth pew, through a family of five, and are steered to the pulpit by its complaints.
          goto: back
          hp: -1
    steps:
      back:
        text: >
          "And back again." They turn about, so that the pulpit is behind you, and do the six paces to the font. There
          they mark time. The door is one way and the altar the other.
        choices:
          - label: Left, the same as before
            text: >
              Coming back, it is the other left. You are borne up the chancel, which is the deep end, with great
              dignity, to the chin.
            goto: tip
            status: wet
          - label: Turn right and go ten
            right: true
            text: >
              You feel the draught from the door on your ankles, and the foreman says that you have done this before.
            goto: tip
            essence: 1
          - label: Straight on for six
            text: She did mention the crypt. They go down the steps beautifully.
            goto: tip
            status: wet
            hp: -1
      tip:
        text: >
          The bearers are used to being tipped. They will take ten degrees of anybody's warmth, or a penny, which they
          cannot pick up. What they would really like, the foreman lets it be known, is a run.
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
            text: You give the date on it, which side is up and where it is lying. "Very handsome," says the foreman.
            money: -1
            bond: {teacher: 2}
          - label: Call them a gallop round the nave
            manner: show_off
            check: transportation 64
            pass:
              text: >
                Nobody has ever asked them to hurry. You do the nave in four seconds, flat on your back, with six
                undertakers whooping.
              essence: 2
              points: 1
              deed: triumph
            fail:
              text: They have never cornered at speed, and you carry on without them.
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
      - text: >
          In week two you asked Mr Ottery to give evidence, and he has been standing by ever since. Which of these
          lets him off?
        answers:
          - label: I asked, you did it, thank you
            right: true
            also: [asked, thank you, thanks, did it]
            text: All three parts, and true. He lets his shoulders down.
          - label: You need never repeat anything again
            text: It is all he has. He does one small spoon, to see if you meant it.
          - label: A signed card, with flowers
            text: >
              "That sounds a very nice envelope," he says.
          - label: Miss Marchbanks says you may go
            text: >
              "I didn't ask him, dear. Not that time. It has to be you."
        pass:
          text: >
            You go through it with him properly, and as a present he does the sound of your first good cast. You had
            not known that you laughed.
          essence: 1
        fail: You go through it with him properly, but have a crumb in your throat. He will have that for ever.
      - text: >
          A boy asked a dead clerk to check his sums. The clerk has not started. The boy says, kindly, "I asked you to
          check them, you've done it, thank you." What happens?
        answers:
          - label: The clerk stays
            right: true
            also: [stays, nothing, remains, still bound]
            text: >
              It isn't true, and he can hear that it isn't. Sixty ghosts groan, like a crowd seeing a catch dropped.
          - label: He goes, as the words were right
            text: >
              "For Mr Pell, perhaps. These have ears."
          - label: The sums come out correct
            text: There is a hopeful stir among the living. "No," says Miss Marchbanks.
        pass: >
          You listen to a dozen releases with your eyes shut, and can pick the polite ones. They go up at the end,
          hoping to be contradicted.
        fail: You shut your eyes to hear the other releases better. Somebody wakes you for the thirteenth.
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
            You sit on your hands, and on the foot of a boy who was going to prompt. It takes her most of a minute and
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

      "You have an hour. Fifty minutes, then. Aunt, it's printed on the paper."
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
          - label: Make them give way
            tag: sway
            target: spirits
            pass: >
              A shiver goes along the queue. They suppose that someone important is about to speak, and stand back for
              you.
            fail: They hush and wait for your speech. You have not brought one.
      witness:
        text: >
          Mr Ottery is eager to help. He has already decided that the teeth were taken by smugglers, and would like to
          tell you about the ship. How much of what he says can you use?
        answers:
          - label: The noises
            right: true
            also: [noise, noises, sounds]
            text: In the dark, a pencil makes a small tick.
          - label: The ship, but not the smugglers
            text: He is so pleased that he adds a parrot.
          - label: None, as he is plainly wrong
            text: >
              "He has never been wrong about a sound in his death," says the dark, in two voices.
        choices:
          - label: Ask him only for the sounds
            tag: speak
            target: spirits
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
          your own wand. What does the missing sound tell you?
        answers:
          - label: They never touched a surface
            right: true
            also: [hanging, hung, never put down, not put down, air]
            text: Something in the dark above you turns slowly, with a faint click.
          - label: They are on a soft cushion
            text: Mr Ottery, from fourteenth place, does you teeth being put on a cushion. It is quite loud.
          - label: The witness was not listening
            text: The temperature drops by one short sentence.
        choices:
          - label: Send a light ahead
            tag: light
            pass: >
              The light climbs the stair and keeps rising. They are hanging from the canopy on a thread, grinning
              green.
            fail:
              text: The light comes a moment after you walk into the pillar, and shows you what it was.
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
          wet rope. "How will she find her way?" asks Miss Marchbanks. "That isn't help. It's a question."
        answers:
          - label: By a noise from her work
            right: true
            also: [noise, sound, windlass, work]
            text: She nods, and then, remembering where she is, says "Nodding."
          - label: By a light in the tower
            text: There is a snort from the vestry, quickly turned into not being asked.
          - label: By the chapel's warmth
            text: The chapel has not had any since it sank.
        choices:
          - label: Crank the windlass until she comes
            check: strength medium
            pass: Four hundred turns, never dropping the beat. A cold patch arrives and asks what tonnage you are.
            fail: Your arm gives out with her halfway. She has to be talked in from a ditch by the examiner.
          - label: Throw the sound out over the reeds
            check: transportation 67
            pass:
              text: >
                You lay the rattle of the ratchet across the marsh like a handrail, and she comes in along it. Miss
                Marchbanks gives you a mark, listens, and gives you her aunt's as well.
              marks: 2
            fail: It lands in the byre. You can hear the effect on the geese.
          - label: Have her carried here
            tag: travel
            target: spirits
            pass: >
              You give the route in paces. She arrives reclining, and says it is better than she had the first time.
            fail: Your directions are out by one turn. What comes back is a scarecrow, carried with great respect.
      wording:
        text: >
          Mrs Abernethy gives you her last evening exactly. Rain. A bargeman calling, "Hold the gate till I'm
          through!" Herself: "I will." Then only water, for a long time. Why is she still here?
        answers:
          - label: The boat never passed
            right: true
            also: [boat, never came, not through, barge]
            text: No oar, no rope, no bump on the gate. The cold patch goes very still.
          - label: Grief for the lock
            text: >
              "I never liked it," says Mrs Abernethy.
          - label: The bargeman murdered her
            text: It is nearly always manners. Somebody far back in the queue says "Here, I say."
        choices:
          - label: Work out where he went
            check: smart 8
            rushed: true
            subjects: [spirits]
            pass: >
              There was a rope thrown, under the rain, and boots on a towpath. He tied up and went to the inn, and she
              has been holding the gate ever since.
            fail: You build a good deal on the rain. She listens with a lock-keeper's patience.
          - label: Feel for where the promise binds
            check: curses 66
            pass:
              text: >
                It is in her arms, and pulls towards a gate that was burned for firewood long ago. One boat would end
                it.
              marks: 2
            fail: You take hold of the wrong end and cannot let go of the pew for some minutes.
          - label: Ask the queue
            tag: speak
            target: spirits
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
          - label: Close the lock behind him
            tag: dispel
            target: spirits
            pass: >
              He scrapes through on the tray. "All through, and closing," you call, and she lowers her arms and is
              gone.
            fail:
              text: You shut it while his stern is still in the gate. The bounce puts you in the choir stalls.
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
