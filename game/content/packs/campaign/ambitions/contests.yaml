# The three contests for first place, in weeks 9, 10 and 11. They are won by knowing the lessons and by preparing.
scenes:
  - id: am_prize_essays
    title: The Old Prize Essays
    kind: event
    weeks: 9
    days: wednesday
    blocks: evening
    at: library
    cast: [nkechi]
    if: standing <= 10
    notice: The past winners of the Founder's Essay are brought down for one evening. Reading them is worth a point on Sunday.
    text: >
      Ninety years of winning essays are bound in one volume, with the judges' remarks in the margins. Ives brings it
      down once a year. Nkechi has had her name on it since September, and has just gone to sharpen a pencil.

      There is a second copy, Ives whispers, in the dry safe. It costs tenpence to have the safe opened.
    choices:
      - label: Pay for the second copy
        money: -10
        text: You read it inside the safe, with your knees under your chin.
        goto: read
      - label: Ask to read it with her
        text: >
          She moves her chair four inches. You turn out to be good at spotting what she has missed, and she writes all
          of it down.
        bond: {nkechi: 6}
        for: {nkechi: {marks: 2}}
        goto: read
      - label: Carry it off while she is gone
        text: You hear her come back, and stop, and look under the desk. She knows of only one other person who would want it.
        bond: {nkechi: -15}
        goto: read
    steps:
      read:
        text: >
          The judges have been making the same four complaints for ninety years. A quality that wakes from salt still
          slides home in a day. Only a great taking leaves a habit. A ward knows nothing of what is behind it. It is the
          depth of the blue that tells, and never the size of the jar.
        set: am_read_essays
        marks: 1

  - id: am_essay
    title: The Founder's Essay
    kind: event
    weeks: 9
    days: sunday
    blocks: afternoon
    at: library
    cast: [nkechi]
    notice: Four hard cases on the six laws, open to all. The prize is a shilling and five marks.
    text: >
      The title has been the same since Dame Euphemia set it: "Put What Back?" Under it are four cases, worth a point
      each. Nkechi has brought three pens, in order of seniority. She will get all four, so it takes five points to be
      sure of beating her.

      The judges give one more for knowing the old prize essays, and one for three tutorials in the Upper Gallery. The
      winner has five marks and a shilling.
    goto: essays
    steps:
      essays:
        choices:
          - label: Having read the old essays
            automatic: true
            if: flag.am_read_essays
            text: You open by disagreeing with the winner of sixty years ago. That is a point.
            add: {am_essay_points: 1}
            goto: gallery
          - {label: Not having read them, automatic: true, goto: gallery}
      gallery:
        choices:
          - label: Having been to the tutorials
            automatic: true
            if: flag.am_tutorials >= 3
            text: You work in what you heard in the Upper Gallery, as if everybody knew it. That is a point.
            add: {am_essay_points: 1}
            goto: ham
          - {label: Not having been, automatic: true, goto: ham}
      ham:
        text: >
          First case. On Monday a cook draws the weight out of a ham and into dry salt, without a word to anybody. On
          Wednesday morning he wets the salt over a sponge. Where is the weight on Friday?
        choices:
          - label: In the ham
            right: true
            text: It slept two days, woke in the sponge, and had slid home by Thursday. A point.
            add: {am_essay_points: 1}
            goto: bell
          - {label: In the sponge, text: "Nobody lent it, so it slid home to the ham in a day. You see this as the ink dries.", goto: bell}
          - {label: In the wet salt, text: "Wet salt holds nothing. It was home in the ham by Thursday, and you have written a page.", goto: bell}
          - {label: Nowhere, text: "It is in the ham. You have denied the first law, under the Founder's portrait.", goto: bell}
      bell:
        text: >
          Second case. Two thieves rob a church bell. One, who hums, takes a little of its shine by wand every night
          for a year. The other, who sniffs, climbs up once and takes its whole weight, whistling like the verger so
          that he will be blamed. What does the bell do afterwards?
        choices:
          - label: It sniffs
            right: true
            text: One great taking, one true habit. A point. Across the room, Nkechi changes pens.
            add: {am_essay_points: 1}
            goto: larder
          - {label: It hums, text: "A year of small takings is not one great one. It sniffs, and so does the nearest judge.", goto: larder}
          - {label: It whistles, text: "You have had the verger arrested. A habit cannot be put on for the night, and the bell sniffs.", goto: larder}
          - {label: It does all three, text: "Only the great taking leaves a habit, and only a real one. It sniffs.", goto: larder}
      larder:
        text: >
          Third case. The ward on a larder door faces out, and its counter is set to nought at dusk. In the night the
          cat, who was shut inside, walks out. It tries twice to get back, and is turned away. A boy tries once, and is
          turned away too. What does the counter say at dawn?
        choices:
          - label: Three
            right: true
            text: It counts what meets its face, let in or not, and never saw the cat leave. A point.
            add: {am_essay_points: 1}
            goto: jars
          - {label: Four, text: "The cat left through the back of the ward, which noticed nothing. It was three.", goto: jars}
          - {label: Two, text: "A ward cannot tell one cat from the same cat again. It was three.", goto: jars}
          - {label: Nought, text: "It counts whatever meets its face, and does not care who gets in. It was three.", goto: jars}
      jars:
        text: >
          Last case. A gale has been stolen, and four lots of salt are found in the suspect's room. There is a jam jar
          of the palest blue, and a thimble so blue that it is nearly black. There is a bucket of white crust that
          smells of thunder. There is a sack of bright blue, in which every test finds nothing. Which has the gale in
          it, and must be carried out of doors?
        choices:
          - label: The thimble
            right: true
            text: Carefully, you add, and not in the rain. A point.
            add: {am_essay_points: 1}
            goto: judging
          - {label: The jam jar, text: "It holds about a sigh. The darker the blue, the greater the load, and you have left the thimble indoors.", goto: judging}
          - {label: The bucket, text: "White salt is empty, whatever it once held. It was the thimble.", goto: judging}
          - {label: The sack, text: "You have rescued a sack of dye. It was the thimble.", goto: judging}
      judging:
        text: You have {flag.am_essay_points} to her 4.
        choices:
          - {label: Ahead, automatic: true, if: flag.am_essay_points >= 5, goto: won}
          - {label: Level, automatic: true, if: flag.am_essay_points == 4, goto: level}
          - {label: Behind, automatic: true, goto: lost}
      level:
        text: >
          A tie goes to the neater paper, and hers has an index. There are ten minutes left. You could add something
          that is not in any book, but if the judges dislike it you will lose the two marks for coming second.
        choices:
          - label: Write about one thing that you never gave back
            check: charisma 27
            fixed: true
            pass: {text: "It is a page and a half, about a cousin's penknife. One of the judges has to go and look out of a window.", goto: won}
            fail: {text: "It is very honest about a penknife. The judges tear up your essay and write to your cousin.", goto: unplaced}
          - {label: Put down your pen, goto: lost}
      unplaced: {text: "Nkechi wins. Second place goes to the only other entry, which is about a dog.", for: {nkechi: {marks: 5}}}
      won:
        text: >
          Mr Pell reads out your name, and for once lets it stand. Nkechi, who is second, asks if she may borrow the
          essay. She holds it by the edges.
        set: essay_won
        marks: 5
        money: 12
        for: {nkechi: {marks: 2}}
      lost:
        text: Nkechi wins, and posts the shilling home. You are second, ahead of an essay about a dog.
        marks: 2
        for: {nkechi: {marks: 5}}
    missed: {text: "Nkechi won the Founder's Essay.", for: {nkechi: {marks: 5}}}

  - id: am_statute
    title: Statute Sixteen
    kind: event
    weeks: 10
    days: saturday
    blocks: afternoon
    at: library
    cast: [teo]
    if: standing <= 4
    notice: The statutes are on show, for anybody who has to dispute tomorrow and would like to be ready.
    text: >
      Nkechi means to call you out tomorrow under Statute Sixteen, which lets any pupil challenge another to argue for
      marks. It is eleven pages long, and the damp has got at it. She may not have read to the end.

      Teo is leaning on the glass case. "Say somebody had emptied her wastepaper basket," he says. "Say it was
      sixpence." There is time for the statute or the basket.
    choices:
      - label: Read the statute to the end
        text: >
          It is on the last page, under a mushroom. By paragraph six, a party who answers wrongly may say "I spoke in
          haste". The disputation ends there, and that answer costs nothing.
        set: am_paragraph_six
        marks: 1
      - label: Buy her rough notes
        money: -6
        text: >
          They are torn in eight, and you get about half of each question by heart. Teo tells nobody. It is Nkechi who
          meets you on the stairs and picks a scrap of her own handwriting off your sleeve.
        set: am_her_notes
        bond: {nkechi: -12, teo: 3}

  - id: am_disputation
    title: The Disputation
    kind: event
    weeks: 10
    days: sunday
    blocks: morning
    at: long_room
    cast: [nkechi, pell]
    if: standing <= 4
    notice: Nkechi Obi challenges you to a disputation on the term's lessons. If you stay away, she has four marks by default.
    text: >
      The whole year has come, and somebody is selling toast. Mr Pell reads out Statute Sixteen. There are three rounds,
      for one mark, then two, then four. Answer rightly and you have the stake. Answer wrongly and you pay it to her,
      and that is the end. You may stop between rounds.

      Nkechi puts a twist of something blue on the desk, and wets one grain, and everybody's eyes water. "Three points.
      One, a quality that is moved slides home within a day. Two, I moved this out of an onion. Three, that was on
      Monday. Therefore the fifth law is false." She sits down. She knows perfectly well where the hole in this is. You
      have to find it.
    choices:
      - label: It has been asleep in salt
        right: true
        text: '"Unless it sleeps in salt," you say, and Mr Pell moves a counter across the desk. Nkechi is already on her feet.'
        marks: 1
        goto: double
      - label: A smell is not a quality
        text: She asks what it is, then, and goes on asking. It takes her four minutes, and the toast seller stops to watch.
        goto: lost_one
      - label: The onion lent it on terms
        text: '"Aloud?" says Nkechi. "An onion? And what did it say?" Even Mr Pell has to look at the ceiling.'
        goto: lost_one
    steps:
      double:
        text: >
          "That was to see if you were worth it." You have never seen her so happy. "Two marks, yours or mine. The
          subject is Recall Bracelets, from the third week of Basics."
        choices:
          - {label: Double, also: [go on, play for two marks], goto: bracelet}
          - &stop
            label: Keep what you have won
            also: [stop]
            text: You are booed a little. "That was the correct decision," says Nkechi, bitterly.
            bond: {nkechi: -2}
      bracelet:
        text: >
          "A boy is knocked out at the bottom of the flooded dock, in his bracelet, holding a brick. He arrives on the
          Landing Bed. You are watching the water. What do you see?"
        asides:
          - {if: flag.am_her_notes, text: 'One of the scraps said, "never destroys what is in the way. SWAPS."'}
        choices:
          - label: A great bubble coming up
            right: true
            text: It is infirmary air, you add, boy-shaped, and smells of carbolic. Somebody drops their toast.
            marks: 2
            goto: redouble
          - {label: The brick sinking by itself, text: '"What he holds goes with him," says Nkechi. "And he changes places with the air on the bed. A bubble."', goto: lost_two}
          - {label: The water closing over a gap, text: '"And the air that was on the bed? Destroyed?" It changes places with him, and comes up as a bubble.', goto: lost_two}
          - {label: His bracelet floating, text: '"Then what took him?" says Nkechi. It was a bubble, of the air that he changed places with.', goto: lost_two}
      redouble:
        text: >
          Nkechi takes off her cardigan and folds it. "Four marks, yours or mine. Two questions, and you must have both.
          The first is the Sergeant's waves. The second is everything that we know about what stays put."
        choices:
          - {label: Double again, also: [double, go on, play for four marks], goto: waves}
          - *stop
      waves:
        text: >
          "A big wave puts out your lantern. You count seventeen more waves in the dark, of all sizes. How many small
          ones have you left before the next big one?"
        asides:
          - {if: flag.am_her_notes, text: 'One of the scraps said, "7, 14, 21."'}
        choices:
          - {label: Three, right: true, text: '"Eighteen, nineteen, twenty," you say, "and duck." She does not even nod.', goto: wednesday}
          - {label: Four, text: '"The twenty-first is the big one. You are drowned, by one." It was three.', goto: lost_four}
          - {label: Two, text: '"Every seventh," says Nkechi, and counts it out on the desk. It was three.', goto: lost_four}
          - {label: Six, text: '"That is after a big one. The last was the fourteenth." It was three.', goto: lost_four}
      wednesday:
        text: >
          "On Monday I flick my cough into a cushion. I put my freckles in dry salt. I lend you my stammer, aloud, until
          Friday. And I find my own squint, which was stolen, and take it back by wand, with no terms at all. Which of
          them have I got on Wednesday?"
        asides:
          - {if: flag.am_her_notes, text: 'One of the scraps said, "what has reached its owner STAYS."'}
        choices:
          - label: The cough and the squint
            right: true
            text: >
              The cough has slid home, and the squint was home already. She opens her mouth, holds up one finger, and
              looks at it. "No points," she says. Nobody cheers; it is too big for that.
            marks: 4
          - {label: The cough and nothing else, text: '"And where would my squint slide to? It is home." She has the cough and the squint.', goto: lost_four}
          - {label: The squint and the stammer, text: '"Terms hold. And what keeps a cough in a cushion?" She has the cough and the squint.', goto: lost_four}
          - {label: All but the freckles, text: '"I said until Friday. I said it aloud." She has the cough and the squint.', goto: lost_four}
      lost_one:
        choices:
          - &haste
            label: Speak in haste
            automatic: true
            if: flag.am_paragraph_six
            text: >
              "I spoke in haste," you say. "Paragraph six." Mr Pell lifts the mushroom, reads, and takes his hand off
              your counters. Nkechi asks to be left alone with the statute.
          - {label: Pay, automatic: true, text: Mr Pell slides a counter over to her. Half the room has not found a seat yet., marks: -1, for: {nkechi: {marks: 1}}}
      lost_two:
        choices:
          - *haste
          - {label: Pay, automatic: true, text: Two counters cross the desk. She squares them up with a ruler., marks: -2, for: {nkechi: {marks: 2}}}
      lost_four:
        choices:
          - *haste
          - {label: Pay, automatic: true, text: "It costs you four counters. She shakes your hand, and hers is trembling.", marks: -4, for: {nkechi: {marks: 4}}}
    missed: {text: "Nkechi disputed with an empty chair, and beat it.", for: {nkechi: {marks: 4}}}

  - id: am_examiner
    title: The County Examiner
    kind: event
    weeks: 11
    days: saturday
    blocks: morning
    at: long_room
    cast: [nkechi]
    if: standing <= 6
    notice: One question, for two marks, in each elective in which you have trained one of the skills to 50.
    text: >
      Miss Thrale examines the best six of every school in the county, and has not taken off her gloves for any of them.
      She looks at your hands before she looks at you. She does not question people about things that they cannot do.

      "One question in each subject that you care to offer. Two marks if you are right, and two off if you are not."

      Nkechi has just come out. She offered three, got three, and has had to sit down on the stairs.
    for: {nkechi: {marks: 6}}
    goto: offer
    steps:
      offer:
        text: Miss Thrale waits, with her pencil over the list.
        choices:
          - label: Offer Notation
            if: takes.notation and not flag.am_offered_notation
            needs: skill.enchantment >= 50 or skill.curses >= 50
            set: am_offered_notation
            goto: notation
          - label: Offer Spirits
            if: takes.spirits and not flag.am_offered_spirits
            needs: skill.curses >= 50 or skill.transportation >= 50
            set: am_offered_spirits
            goto: spirits
          - label: Offer Transfiguration
            if: takes.transfiguration and not flag.am_offered_transfiguration
            needs: skill.infusion >= 50 or skill.transportation >= 50
            set: am_offered_transfiguration
            goto: transfiguration
          - label: Offer Divination
            if: takes.divination and not flag.am_offered_divination
            needs: skill.infusion >= 50 or skill.healing >= 50
            set: am_offered_divination
            goto: divination
          - label: Offer Mattery
            if: takes.mattery and not flag.am_offered_mattery
            needs: skill.alchemy >= 50 or skill.artificing >= 50
            set: am_offered_mattery
            goto: mattery
          - label: Offer Botany
            if: takes.botany and not flag.am_offered_botany
            needs: skill.herbalism >= 50 or skill.farming >= 50 or skill.cooking >= 50
            set: am_offered_botany
            goto: botany
          - label: Offer Zoology
            if: takes.zoology and not flag.am_offered_zoology
            needs: skill.creature_care >= 50 or skill.healing >= 50
            set: am_offered_zoology
            goto: zoology
          - label: Offer Enchantment
            if: takes.enchantment and not flag.am_offered_enchantment
            needs: skill.enchantment >= 50 or skill.infusion >= 50
            set: am_offered_enchantment
            goto: enchantment
          - label: Offer Druidism
            if: takes.druidism and not flag.am_offered_druidism
            needs: skill.farming >= 50 or skill.herbalism >= 50 or skill.creature_care >= 50
            set: am_offered_druidism
            goto: druidism
          - label: Offer Artificery
            if: takes.artificery and not flag.am_offered_artificery
            needs: skill.artificing >= 50 or skill.destruction >= 50
            set: am_offered_artificery
            goto: artificery
          - label: Say that is all
            also: [leave, stop]
            text: She rules a line under your name, so that nothing can be added, and rings for the next.
      notation:
        text: >
          A loan runs "until the Harbourmaster says stop". The last page was read aloud with the rest, and has since
          been burnt. It said that "the Harbourmaster" means whoever has the telescope. Today the old Harbourmaster said
          stop, in his bath. So did the new one, at his desk. So did a child, who was looking through the telescope and
          being tickled. "Who ended it?"
        choices:
          - label: The child
            right: true
            text: >
              Burning a clause does not undo it, and terms do not ask what was meant. She makes a tick the size of a
              flea.
            marks: 2
            goto: offer
          - {label: The old one, goto: notation_wrong}
          - {label: The new one, goto: notation_wrong}
          - {label: Nobody, goto: notation_wrong}
      notation_wrong:
        text: >
          "The child," she says. "The page is burnt. The terms are not."
        marks: -2
        goto: offer
      spirits:
        text: >
          A ghost is your only witness to a burglary, and has made four statements. "One of them he has made up, to be
          helpful. Which?"
        choices:
          - label: The candle was out
            right: true
            text: >
              "Ears and no eyes," she agrees. "I have known magistrates miss that."
            marks: 2
            goto: offer
          - {label: One boot squeaked, goto: spirits_wrong}
          - {label: The clock had struck two, goto: spirits_wrong}
          - {label: The latch was never lifted, goto: spirits_wrong}
      spirits_wrong:
        text: >
          "He could hear that, or hear that it did not happen. How would he know about a candle?"
        marks: -2
        goto: offer
      transfiguration:
        text: >
          On Monday a flat-iron is given the shape of a sponge cake, with no terms spoken, and shut in a dry tin. "On
          Wednesday you open the tin upside down, over your foot. What lands?"
        choices:
          - label: An ordinary flat-iron
            right: true
            text: >
              The shape slid off on Tuesday. She has moved her own foot, you notice.
            marks: 2
            goto: offer
          - {label: A cake as heavy as iron, goto: transfiguration_wrong}
          - {label: A cake as light as cake, goto: transfiguration_wrong}
          - {label: A flat-iron as light as cake, goto: transfiguration_wrong}
      transfiguration_wrong:
        text: >
          "A tin is not salt. It has been a flat-iron since Tuesday."
        marks: -2
        goto: offer
      divination:
        text: >
          A poison-pen letter ticks in fours for a page, in sevens for half a page, and in threes for one scrawled
          last line. The vicar counts four, the clerk seven and the sexton three. "Who wrote it?"
        choices:
          - label: The sexton
            right: true
            text: >
              You explain that a false count gives out when the hand is tired. "It generally is the sexton," says Miss
              Thrale.
            marks: 2
            goto: offer
          - {label: The vicar, goto: divination_wrong}
          - {label: The clerk, goto: divination_wrong}
          - {label: All three in turn, goto: divination_wrong}
      divination_wrong:
        text: >
          "One tired hand, forgetting to pretend. It was the sexton."
        marks: -2
        goto: offer
      mattery:
        text: >
          A barge is carrying a pig and a sack of dry salt. You go aboard and, bare-handed, move the whole weight of the
          pig into the salt. Then you step off again. "What has changed?"
        choices:
          - label: The barge rides higher
            right: true
            text: >
              Anywhere else aboard it would still count, but in salt it sleeps. Miss Thrale undoes one button of a
              glove.
            marks: 2
            goto: offer
          - {label: The barge sits lower, goto: mattery_wrong}
          - {label: The barge floats as before, goto: mattery_wrong}
          - {label: The barge tips towards the sack, goto: mattery_wrong}
      mattery_wrong:
        text: >
          "What is in salt is asleep, and weighs nothing. The barge rises by one pig."
        marks: -2
        goto: offer
      botany:
        text: >
          She takes a potted bean out of her handbag. Somebody has cut the top off. Below the cut it has put out eight
          dark leaves, and four more the colour of celery. "When was it cut?"
        choices:
          - label: Four weeks ago
            right: true
            text: >
              A pair to the week, and the pale ones were hurried by magic. She hurried them herself, on the train.
            marks: 2
            goto: offer
          - {label: Six weeks ago, goto: botany_wrong}
          - {label: Eight weeks ago, goto: botany_wrong}
          - {label: Two weeks ago, goto: botany_wrong}
      botany_wrong:
        text: >
          "A pair to the week, and the pale ones were hurried by magic. Four weeks."
        marks: -2
        goto: offer
      zoology:
        text: >
          A man's boots go into a granary five barleycorns deep, and come out eight. The sacks in there weigh fifteen
          kilos each. "How many has he got?"
        choices:
          - label: Two
            right: true
            text: >
              Three barleycorns is thirty kilos. She asks if you have thought of the police.
            marks: 2
            goto: offer
          - {label: One, goto: zoology_wrong}
          - {label: Three, goto: zoology_wrong}
          - {label: Five, goto: zoology_wrong}
      zoology_wrong:
        text: >
          "Ten kilos to the barleycorn. He has two, and you have let him go."
        marks: -2
        goto: offer
      enchantment:
        text: >
          A lifeboatman's coat is to stay warm for years, and must not fail him if somebody ashore catches cold and
          wants their warmth back. "What do you sew into it?"
        choices:
          - label: "Many pinches, each lent until its owner asks"
            right: true
            text: >
              One thread goes home, and the rest hold. She turns back her cuff to show you that hers is made that way.
            marks: 2
            goto: offer
          - {label: "All one stoker's warmth, lent until he asks", goto: enchantment_wrong}
          - {label: "Many pinches, taken quietly in a crowd", goto: enchantment_wrong}
          - {label: "Many pinches, all lent until any one owner asks", goto: enchantment_wrong}
      enchantment_wrong:
        text: >
          "Then he is cold by the first sneeze, or sooner. Many small loans, each on its own terms."
        marks: -2
        goto: offer
      druidism:
        text: >
          At noon exactly you ask a millstream to wait, and it waits for three minutes. Some children want to paddle
          below the mill. "How soon is the stream back to its usual pace?"
        choices:
          - label: Six minutes past
            right: true
            text: >
              It hurries for as long as it waited. She had a brother who said three, she remarks, and he was fished
              out at the bridge.
            marks: 2
            goto: offer
          - {label: Three minutes past, goto: druidism_wrong}
          - {label: Four minutes past, goto: druidism_wrong}
          - {label: Nine minutes past, goto: druidism_wrong}
      druidism_wrong:
        text: >
          "It makes up the time, in as long again. Six minutes past."
        marks: -2
        goto: offer
      artificery:
        text: >
          A drain eight hundred metres long is blocked. You knock at one end, and the echo is back in three seconds.
          "How far along do the men dig?"
        choices:
          - label: 510 metres
            right: true
            text: >
              Three hundred and forty a second, there and back. She writes "Correct", and then, after a struggle,
              underlines it.
            marks: 2
            goto: offer
          - {label: 340 metres, goto: artificery_wrong}
          - {label: 680 metres, goto: artificery_wrong}
          - {label: "1,020 metres", goto: artificery_wrong}
      artificery_wrong:
        text: >
          "Three hundred and forty a second, and it has to come back. Five hundred and ten."
        marks: -2
        goto: offer
    missed: {text: "Nkechi offered the County Examiner three subjects, and was right in all of them.", for: {nkechi: {marks: 6}}}
