scenes:
  - id: anjali_1
    title: A. Rao
    kind: bond
    who: anjali
    step: 1
    at: library
    if: week >= 1
    text: >
      "Come and see my prizes," says Anjali, in a voice like a shut drawer.

      The cabinet is outside the library. RAO, says the Alchemy Shield, four times. RAO, says the Deportment Vase. The
      engraver, to save himself a journey, has already put RAO on next year's line of everything, leaving a gap for
      the initial.

      "Priya, Meera, Kavita, Sunita. If I win, it's what was expected. I've been through the school records looking
      for something none of them did, and I've got it down to three." She shows you the list. It says Bagpipes,
      Expulsion, and Standing on One Leg (Sunita, 41 mins, unofficial).
    asides:
      - if: standing <= 3 and week >= 3
        text: She knows your place in the year, and tells you which sister had it.
    choices:
      - label: Time her on one leg
        also: [stopwatch, balance, help her practise, beat Sunita's record]
        text: >
          You stand in a draught with her watch. At thirty-nine minutes Mrs Okonjo goes by and says, "Lovely, Sunita,"
          and Anjali puts her foot down to argue.
        bond: {anjali: 2}
        hp: -1
        goto: name
      - label: Search the records yourself
        also: [look it up, research]
        check: smart 9
        subjects: [notation]
        pass:
          text: >
            At the back of the Feats Book is a page headed Crossings of the Flats, On Foot. It is perfectly blank. She
            looks at it the way other people look at puppies.
          bond: {anjali: 4}
          set: anjali_gap
          goto: name
        fail:
          text: You turn up a pencilled note. Kavita did the bagpipes.
          bond: {anjali: 1}
          goto: name
      - label: Take the name off one cup
        also: [erase, remove the name]
        tag: shape
        pass:
          text: >
            The silver closes over next year's RAO like water. She gazes at the bare place. "Anybody could win that,"
            she says, awed.
          bond: {anjali: 4}
          essence: 1
          goto: name
        fail:
          text: It now says ROAR. She likes it better, but the librarian does not.
          demerits: 1
          bond: {anjali: 2}
          goto: name
        bands:
          inconsequential:
            text: >
              The letters sink, hold their breath, and come up again. She says that it was nice while it lasted.
            bond: {anjali: 2}
            goto: name
    steps:
      name:
        text: >
          A passing master tells her how much he enjoyed her essay on tides, eight years ago. She thanks him. Then she
          turns on you. "Without looking at the list. Which one am I?"
        choices:
          - label: Say Anjali
            also: [you are anjali]
            text: >
              "Correct," she says. She seems to have had a speech ready for the other answers, and does not know what
              to do with the breath.
            bond: {anjali: 2}
          - label: Say you never met the others
            check: charisma easy
            pass:
              text: It takes her a moment. "So as far as you know, I'm the clever one."
              bond: {anjali: 3}
              set: anjali_only
            fail:
              text: You add that they sound wonderful. She says that they are.
              bond: {anjali: -1}
    scenery:
      cabinet, prizes, cups, shield, vase: >
        The shelf has bowed. There is a clean ring where something was won by a boy called Hobbs, before it was
        corrected.
      list: It has been folded so often that it feels like cloth. Bagpipes has a question mark.

  - id: anjali_2
    title: Four Miles of Nothing
    kind: bond
    who: anjali
    step: 2
    at: sea_wall
    if: date >= 21  # Sunday of week 3
    takes_block: true
    embodies: {deep_water: distant}
    text: >
      Anjali takes you up on the sea wall and points at the view, of which there is none. Brown mud goes out for four
      miles, to a line that may be the mainland.

      "Nobody has ever walked it. Priya flew it, Meera tunnelled some of it. But on foot, between two tides, with no
      magic, nobody." She unrolls a chart she has made from six exercise books. "The water's out for two hours and ten
      minutes. I can do it in two hours and five. I don't want advice. I'm showing you so that you can be impressed."
    asides:
      - if: flag.anjali_gap
        text: She has been visiting the blank page you found, most days, to see that it is all right.
    choices:
      - label: Check her tide sums
        check: transportation 22
        pass:
          text: >
            She has allowed nothing for the Swatch, a creek at mile three that fills from behind. She says that she
            was about to, and moves the start ten minutes earlier.
          bond: {anjali: 3}
          set: anjali_sums
          goto: trial
        fail:
          text: You make it that she arrives before she leaves. She is tempted, but thinks Priya did that.
          bond: {anjali: 1}
          goto: trial
      - label: Look at the day ahead
        tag: foresee
        pass:
          text: >
            You taste salt water and hear someone not shouting. You tell her to start early. She writes it down as her
            own idea.
          bond: {anjali: 2}
          essence: 1
          set: anjali_sums
          goto: trial
        fail:
          text: You foresee mud.
          goto: trial
      - label: Be impressed
        text: You do it thoroughly. She lets it run on a little longer than she needs, with her eyes half shut.
        bond: {anjali: 2}
        goto: trial
    steps:
      trial:
        text: >
          She climbs down to try the going. Six yards out she sinks to the thighs, and stands there with her arms
          folded, descending slightly.

          "This is a planned halt," she says. "I am not asking for anything."
        asides:
          - if: ancestry == marshborn
            text: >
              You were got out of mud like that before you could talk. She knows how as well as you do; it takes two.
        choices:
          - label: Haul her out regardless
            check: strength medium
            pass:
              text: >
                She comes out with a noise like a cow, minus a boot and plus a cockle, which she hands you. "I was
                nearly finished anyway."
              bond: {anjali: 1}
              give: cockle
              deed: help
            fail:
              text: You go in beside her. It is easier for her to rescue you, and by climbing up you she does.
              status: wet
              bond: {anjali: 3}
          - label: Drop a rope by accident
            text: >
              You remark that you are always losing ropes, and study the horizon while one takes the skin off your
              palms. Presently she is beside you. "You dropped this," she says.
            bond: {anjali: 4}
            hp: -1
            set: anjali_rope
          - label: Mention the blank page
            if: flag.anjali_gap
            text: >
              You wonder aloud whether the Feats Book has a page for Deepest Planned Halt. She is out in nine seconds,
              by pure rage, and has discovered that it helps to lie flat.
            bond: {anjali: 2}
            points: 1

  - id: anjali_3
    title: The Porter
    kind: bond
    who: anjali
    step: 3
    at: sea_wall
    if: date >= 41  # Saturday of week 6
    takes_block: true
    cast: dougal
    text: >
      The expedition has taken on staff. Anjali brings you to the foot of the sea wall to see Dougal Mbeki-Ross, who
      is wearing a tent, a flag, a coil of rope and her lunch.

      "He's not crossing, officially. He's equipment. Kavita had a mule."

      Dougal is looking at the mud. "I'd not go by that bright green bit," he says. "We've that at home. It's a lid,
      like. We lost a piano tuner in one, and you can hear him yet on a still night. And see how the wee birds won't
      stand on it."

      "The route is settled," says Anjali, who began saying so at "piano". It goes through the bright green bit.
    asides:
      - if: step.dougal >= 4
        text: >
          He has pulled her out of a creek since this was first planned. She has not found a way to bear that, except
          by being twice as grand with him.
      - if: step.dougal >= 3
        text: He has been over this ground, seeing to her marker sticks. She has not asked him what he saw.
      - if: flag.anjali_sums
        text: She took your correction about the Swatch. That seems to have been her allowance for the term.
    choices:
      - label: Test the green patch
        check: herbalism 24
        pass:
          text: >
            It is a mat of weed an inch thick. You post the flagpole through it, all nine feet, and it does not come
            back. Anjali moves the line on the chart without a word.
          bond: {anjali: 2, dougal: 3}
          set: anjali_rerouted
          goto: staff
        fail:
          text: >
            You pronounce it sea lettuce, and sound, and step on it. Dougal gets you by the hood. Anjali says that you
            walk too heavily.
          hp: -2
          status: wet
          bond: {dougal: 2}
          goto: staff
      - label: Translate him into precedent
        check: diplomacy medium
        pass:
          text: >
            You say that ignoring the guide is just what Meera would have done. The pencil is moving before you
            finish.
          bond: {anjali: 3, dougal: 2}
          set: anjali_rerouted
          goto: staff
        fail:
          text: >
            You say that Meera would have listened. It is the worst thing you could have said, and she inks the route
            in.
          bond: {anjali: -2}
          goto: staff
      - label: Take some of his load
        text: You get the tent. He says it was no bother, and rises two inches.
        hp: -1
        bond: {dougal: 3}
        goto: staff
      - label: Say you trust her to know a lid
        if: flag.anjali_only
        text: >
          As far as you know, you remind her, she is the clever one. She cannot bear to spoil that. She looks where
          the birds are not standing, and bends the line.
        bond: {anjali: 3}
        set: anjali_rerouted
        goto: staff
    steps:
      staff:
        text: >
          He goes back for the second load. Anjali watches him. "Everything he says is a lie about a sheep," she says.
          "How am I supposed to tell when it's information? And if I use it, then it's partly his. It's always been
          partly somebody's."
        choices:
          - label: Say she is treating him badly
            text: >
              "He hasn't complained." You ask what his surname is. She gets half of it, and is quiet, having been on
              the other end of that.
            bond: {anjali: -1, dougal: 3}
            points: 1
            set: anjali_told
          - label: Say it is her expedition
            text: >
              "Thank you." She paints EQUIPMENT on his pack. Dougal reads it upside down, says that's grand, and for
              once has no story.
            bond: {anjali: 4, dougal: -2}
            feud: [anjali, dougal]

  - id: anjali_4
    title: The Swatch
    kind: bond
    who: anjali
    step: 4
    at: sea_wall
    if: date >= 55  # Saturday of week 8
    blocks: [morning, afternoon]
    takes_block: true
    cast: dougal
    embodies: {deep_water: present}
    tense: true
    text: >
      "It's today," says Anjali. "You're the witness."

      For three miles it goes like a timetable. She walks ahead with the watch, Dougal behind with everything else.
      Then the wind goes round, and the tide comes in twenty minutes early and from the side. When you look up from
      your feet she is on a hump of mud the size of a table, with a creek running between you, and the mainland two
      hundred yards beyond her.

      Something made of mud has risen to inspect her boots. A wave is trotting up and down the creek with its
      nose out. She looks across at you, and shuts her mouth tight.
    asides:
      - if: step.dougal >= 4
        text: >
          His own walk to the last stick does not count, she has ruled. He only ever had one boot on the grass.
      - if: step.dougal >= 4
        text: >
          After the lobster pot, she swore that nobody would ever have to fetch her again.
      - if: during.the_lockdown
        text: The flats are closed this week. You all got out by a sluice ladder, and nobody knows where you are.
      - if: flag.anjali_rerouted
        text: Going round the green patch has at least put her on the highest hump there is.
    choices:
      - label: Fight your way across
        encounter: tide_race
        pass:
          text: You reach the hump with Dougal behind you. There is just room for three, if nobody gestures.
          bond: {anjali: 4}
          goto: hump
        fail:
          text: >
            It is Dougal who gets there, in the end, through water up to his chin, with his eyes shut and you under
            one arm.
          bond: {anjali: 2}
          goto: hump
      - label: Lose another rope
        if: flag.anjali_rope
        text: >
          "Oh, bother," you shout, and throw it. She makes it fast with a sob, and you and Dougal go over hand under
          hand, above the wave's reach.
        bond: {anjali: 5}
        goto: hump
      - label: Pay the bailiff and wade
        text: >
          It takes a bootlace on account. The wave has you by the leg the whole way over, and Dougal follows, saying
          the names of hills.
        hp: -5
        status: wet
        bond: {anjali: 3}
        goto: hump
      - label: Use the ten minutes you saved her
        if: flag.anjali_sums
        text: >
          She started early, because of you, and the top of the Swatch has not filled yet. You and Dougal run a
          quarter of a mile round the head of it and arrive with nothing wet but your knees.
        bond: {anjali: 3}
        hp: -1
        goto: hump
      - label: Follow the birds to her
        if: flag.anjali_rerouted
        text: >
          The new route runs along a bank of shell, and the wee birds are still standing on it, ankle deep, in a
          dotted line. Dougal goes first. She watches him be right the whole way over.
        bond: {anjali: 2, dougal: 4}
        goto: hump
    steps:
      hump:
        text: >
          The last two hundred yards are chest deep and quickening. Dougal, who is grey with fright, says he could
          just about stand up in it, with somebody on his shoulders to see the way. Anjali is a foot too short to do
          it alone.

          "I have never," she says, "in my life. I don't know how it goes."
        asides:
          - if: flag.anjali_told
            text: She has got his whole surname ready, you can see, in case it helps.
        choices:
          - label: Wait for her to say it
            check: will medium
            pass:
              text: >
                The water reaches your belts. "Dougal," she says, "which way would you go?" It is not quite please. He
                tells her, without once mentioning a sheep, and she steers him ashore by the ears.
              bond: {anjali: 5, dougal: 3}
              set: anjali_asked
              reconcile: [anjali, dougal]
            fail:
              text: >
                You crack first and scream at them both. Dougal picks her up like a ewe, unasked, and she is carried
                to the mainland at attention.
              hp: -2
              bond: {anjali: 2}
          - label: Say he needs her eyes
            text: >
              Put like that, it is a favour, and she grants it. She calls the shallows and he walks them. You come
              last, holding his belt. A coal boat brings you all home.
            bond: {anjali: 3, dougal: 2}
            reconcile: [anjali, dougal]
          - label: Prompt her with his name
            if: flag.anjali_told
            text: >
              "Mbeki," you say. "I know," she snaps. "Dougal Mbeki-Ross, I can't do it. Please." It comes out like a
              tooth. He has her on his shoulders before she has to hear how it sounded.
            bond: {anjali: 3, dougal: 4}
            set: anjali_asked
            reconcile: [anjali, dougal]

  - id: anjali_5
    title: The Feats Book
    kind: bond
    who: anjali
    step: 5
    at: library
    if: date >= 78 and flag.anjali_trust  # Monday of week 12
    takes_block: true
    cast: [dougal, ives]
    text: >
      Ives has laid the Feats Book open on the library table, with a pen. "Crossings," they whisper. "Lower gallery.
      One entry per feat, and it cannot be altered."

      Anjali has a telegram from her sisters. It says WHAT FLATS. She has read it to rags with joy.

      "Here is the position. I planned it, and walked three miles and seven eighths. He walked four, and the last bit
      twice, if you count me. The rule says first across, and when we reached the bank he bent over to be sick and I
      came off the front." Dougal is by the door, saying he's not bothered, honestly.
    asides:
      - if: flag.dougal_going
        text: >
          He has his ticket home. Whatever she writes will be all there is of him here next term.
      - if: flag.anjali_asked
        text: >
          "And I asked the way," she says. "That's a first too, but there's no page for it."
      - if: flag.anjali_only
        text: >
          "You're the only one who'll think of it as mine whatever I put."
    choices:
      - label: Look for a precedent
        tag: reveal
        pass:
          text: >
            Held to the light, the book shows up its scrapings. Beside each of her sisters' feats somebody else's name
            has been rubbed out, or never quite put in. Kavita's famous mule was a second-year called Doreen Platt.
            Anjali sits down.
          bond: {anjali: 3}
          points: 1
          goto: line
        fail:
          text: You reveal that a previous reader had jam. Ives removes you to the end of the table.
          goto: line
      - label: Give your evidence as witness
        check: intellect easy
        pass:
          text: >
            You tell it in order, with the times, leaving in who was frightened. They both say it wasn't like that,
            and look pleased.
          bond: {anjali: 2, dougal: 2}
          goto: line
        fail:
          text: You were under water for a lot of it. Ives takes down "brown".
          bond: {anjali: 1}
          goto: line
      - label: Hand her the pen
        text: She has been practising the A all week.
        bond: {anjali: 1}
        goto: line
    steps:
      line:
        text: >
          She writes ANJALI, in full, so that there can be no mistake. Then she stops, with the nib just off the paper
          and most of the line still empty.
        asides:
          - if: not flag.anjali_asked
            text: >
              It does not cross her mind that she could put the pen down. It might, if she had asked for help on the
              flats.
          - if: not (flag.anjali_told or flag.anjali_only)
            text: >
              She would not take a hard question from you. You never stood up for Dougal, or told her that you had not
              met her sisters.
          - if: flag.anjali_told
            text: >
              "It can't be only me," she mutters. "You made me learn his surname. I can't unlearn it."
        choices:
          - label: Tell her to add Dougal
            text: >
              She spells it right, hyphen and all, and has to go up the margin. Then she leafs back through twelve
              years of Raos, every one alone on its line. "None of them ever did it with anybody," she says slowly.
              "Dougal. It's a first."
            bond: {anjali: 6, dougal: 4}
            set: anjali_two_names
            reconcile: [anjali, dougal]
          - label: Tell her she has earned it
            needs: not flag.anjali_told
            locked: you told her how she was treating him, and she has not forgotten
            text: >
              She adds RAO, and blots it, and looks for a full minute. Then she turns to a clean page, heads it
              Carrying a Person Through the Sea, and holds out the pen. "Get your own," she tells Dougal. "It's
              marvellous."
            bond: {anjali: 6}
            set: anjali_one_name
            reconcile: [anjali, dougal]
            essence: 1
          - label: Ask if she still needs the book
            needs: flag.anjali_asked and (flag.anjali_told or flag.anjali_only)
            locked: she needed both to ask for help on the flats and to hear something true from you
            text: >
              She looks at you as though you had asked if she needed her head. Then she looks at the page.

              "If I finish it, it goes in the cabinet. And some wretched child gets brought to see it." She lays the
              pen in the gutter of the book. "I know I did it. I was there. I was frightened, and I said so, and we
              got across."

              She leaves it at ANJALI, with no Rao and no feat. On the way out she passes the cups without turning her
              head, and you do not think that she is doing it on purpose.
            set: anjali_no_entry
            bond: {anjali: 7, dougal: 2}
            reconcile: [anjali, dougal]
          - label: Tell her to let Dougal write it
            if: flag.anjali_told
            text: >
              It cannot be altered, and she knows what he is like. She holds out the pen as though it were one of her
              fingers.

              He writes for some time. The creek is a mile wide, the wave has antlers, and there is a ewe in it. But the
              last line is in a plain round hand: "She was feared, and she kept on, and it was her idea." Anjali reads
              it twice. "That part is accurate," she says, and has to go and look at an atlas.
            bond: {anjali: 6}
            set: anjali_his_version
            reconcile: [anjali, dougal]

encounters:
  - id: tide_race
    title: The Tide Race
    map: mudflats
    foes: [mud_bailiff, surge_hound]
    allies: [dougal]
    text: >
      The bailiff has produced a writ, made of mud, for six boots. The wave has stopped trotting and lowered its
      crest. Behind them both, the whole North Sea is coming up at a brisk walk.
    peace:
      - label: Dispute the writ
        check: curses 28
        pass:
          text: >
            It is made out for goods on the foreshore, and as of a minute ago this is the seabed. The bailiff sinks to
            consult, and the wave goes with it. Dougal says that you should be a magistrate, and for once does not
            mention who else was.
          bond: {dougal: 4}
          points: 1
        fail:
          text: It adds costs, and your socks.
      - label: Gentle the wave
        tag: calm
        pass:
          text: >
            It rolls over to have its foam scratched, on top of the bailiff, who will be some time collecting himself.
        fail:
          text: It is so pleased to be noticed that it jumps up, at about thirty miles an hour.
    win:
      text: The wave falls apart into ordinary water. The bailiff settles for one of Dougal's gaiters.
      points: 1
      deed: brave
    loss:
      text: The sea closes over your head. A large hand comes down after it.
    flight:
      text: You flounder back the way you came, and find that it has gone too.
    draw:
      text: The tide rises over the whole dispute, and the parties are separated.

epilogues:
  - id: anjali_two_names
    if: flag.anjali_two_names
    priority: 3
    always: true
    text: >
      The crossing is known as the Rao and Ross, which annoys them both. Anjali's sisters come down in a body to see
      the page, and Priya asks, rather shyly, how you get somebody to come with you. Anjali says that it is quite
      difficult and she did it at thirteen.

  - id: anjali_one_name
    if: flag.anjali_one_name
    priority: 3
    always: true
    text: >
      There is a post on the far side of the flats now, with one name on it. Next autumn a small cousin arrives at
      Undersluice, and a master tells her how well he remembers her walking to the mainland. Anjali, overhearing,
      takes the child aside and helps her make a list.

  - id: anjali_part_way
    if: step.anjali >= 3 and step.anjali < 5 and bond.anjali > -20
    priority: 3
    always: true
    text: >
      Anjali sends you her chart of the flats for the holidays, all six exercise books of it, with a note saying that
      she has no need of comments. She has ruled a column for them.

  - id: anjali_enemy
    if: bond.anjali <= -20 and step.anjali < 5
    priority: 2
    text: >
      Anjali has looked into it, and none of her sisters ever disliked anybody as much as she dislikes you. She sends
      a card at New Year to let you know that the record still stands.

  - id: anjali_no_entry
    if: flag.anjali_no_entry
    priority: 3
    always: true
    text: >
      At Christmas Anjali's sisters ask what all that was about some flats, and she says, "Oh, a walk," and asks for
      the sprouts. They are beside themselves. She has taken up the bagpipes, although Kavita did them, because she
      likes the noise.

  - id: anjali_fond
    if: step.anjali < 3 and bond.anjali >= 15
    priority: 3
    always: true
    text: >
      Anjali informs you that she will be at home all through the holidays, that the address is on this card, and that
      she is not asking you to write. It is already stamped.

  - id: anjali_his_version
    if: flag.anjali_his_version
    priority: 3
    always: true
    text: >
      The Crossing of the Flats is the only entry in the Feats Book that anybody reads for pleasure. Anjali's sisters
      say that it cannot have been like that. She says that they were not there, and finds that she could say it all
      day.

missed:
  - id: anjali_unfinished
    if: step.anjali < 5 and bond.anjali > -20
    text: >
      One page of the Feats Book is still blank. Anjali Rao knew just what she wanted to put there, and would never
      have asked you to come and watch.

threads:
  - id: anjali_arc
    name: The Fifth Rao
    if: step.anjali >= 1
    until: step.anjali >= 5
    text: Anjali is looking for something that none of her four sisters did first.
    hints:
      - if: flag.anjali_lost
        text: >
          Anjali still likes you, but will not be telling you the rest this term.
      - if: step.anjali >= 4
        text: The Feats Book is waiting for an entry. `who Anjali` says when to ask.
      - if: step.anjali >= 1
        text: >
          Anjali paces the sea wall. She will never ask you to come back, so do it unasked, perhaps with a blank
          medal.
