scenes:
  - id: wren_1
    title: Eleven Pounds, Monday
    kind: bond
    who: wren
    step: 1
    at: kitchen
    if: week >= 1
    text: >
      "Don't look at me," says Wren. "Look where I'm looking."

      They have drawn you in behind the coats in the kitchen passage. Opposite stands the day's eel barrel, and a
      large, cross fourth-year has stopped to read the label. Under "Eleven pounds, Monday" somebody has pencilled:
      "All night the pumps. / Somebody's heart / has to be the building's."

      The fourth-year reads it again. He rubs his nose and goes off more slowly than he came.

      "Twelve seconds," Wren breathes, and notes it. "Just a survey I'm doing. Of who stops." Two more are coming, and
      your boots stick out.
    asides:
      - if: familiar == glow_snail
        text: Their snail and {familiar} wink at each other, once every four seconds, like neighbouring headlands.
    choices:
      - label: Hide among the coats
        also: [disguise, hide, pull my boots in]
        tag: hide
        pass:
          text: >
            You hang there so well that somebody hangs a scarf on you. Both of them stop, and one copies it on to her
            wrist. Wren's ear flap trembles.
          bond: {wren: 4}
          goto: opinion
        fail:
          text: You become a coat with a face. The two hurry past. "Flushed them," says Wren. "Happens to beginners."
          bond: {wren: 1}
          goto: opinion
      - label: Keep still the hard way
        also: [freeze, stay still]
        check: will medium
        pass:
          text: >
            A drip finds your collar and you let it. After a few minutes the passage forgets you, and you see a mouse
            come out and read the label too, or smell it.
          bond: {wren: 3}
          essence: 1
          goto: opinion
        fail:
          text: You sneeze, and five coats come down. Wren is somehow behind the sixth.
          bond: {wren: 1}
          goto: opinion
      - label: Step out and read it aloud
        also: [recite, read the poem, come out of hiding]
        text: >
          You draw quite a little audience, and feel you have a knack. Behind the coats someone has stopped breathing.
        bond: {wren: -1}
        deed: show_off
        points: 1
        set: wren_heard_aloud
        goto: opinion
    steps:
      opinion:
        text: >
          When the passage is empty Wren turns to a clean page. "For the survey. What did you think? Needn't be long.
          Doesn't matter to me."
        asides:
          - if: step.zuleika >= 3
            text: The Bilge has already named the poet. Wren seems to be hoping that you don't take a paper.
        choices:
          - label: Say the last line limps
            also: [criticise the poem, it needs work, the ending is weak]
            check: intellect medium
            pass:
              text: >
                "It does," says Wren, with passion. "One beat over. Whoever it is must be sick about it."
              bond: {wren: 4}
              set: wren_critic
            fail:
              text: You explain that it ought to rhyme, and suggest "mumps". This is recorded without comment.
              bond: {wren: -1}
          - label: Say you will listen for the pumps
            also: [praise the poem, say i liked it, it is beautiful, I loved it]
            text: Wren writes for much longer than it took you to say, and walks into the door frame on the way out.
            bond: {wren: 2}
    scenery:
      eel barrel, barrel, label, poem, verse: >
        The writing is very small and leans backwards, as though it would like to leave.
      coats: Kitchen staff's. You are between a wet one and one with a fish in the pocket.

  - id: wren_2
    title: The Sevens
    kind: bond
    who: wren
    step: 2
    at: reedbeds
    if: date >= 14  # Sunday of week 2
    takes_block: true
    text: >
      Wren lets you come and count birds. It involves lying in the reeds on a plank. After an hour they pass you the
      notebook to hold while they see to something, and you look at the tally. Seven teal, seven coot. The sevens are
      crossed, with a little hook like a heron's neck.

      You have seen that seven on an eel barrel.

      The something is a young heron with fishing line wound round its legs and bill. Wren has its body under one arm,
      and has just noticed what page you are on. "Two problems," they say. "This one first."
    asides:
      - if: step.zuleika >= 3
        text: It is one thing to have read it in big letters. Wren has never admitted it to a living soul.
    choices:
      - label: Take the sharp end
        check: creature_care 22
        pass:
          text: >
            You close a hand round the bill and cover its eyes with your sleeve. Wren unwinds three yards of line. It
            walks off like a bishop leaving a fight.
          bond: {wren: 4}
          deed: help
          goto: found
        fail:
          text: It gets you just above the eyebrow. While it is pleased with itself, Wren cuts the line.
          hp: -3
          bond: {wren: 3}
          goto: found
      - label: Tell it to hold still
        tag: speak
        pass:
          text: >
            It holds still, and afterwards mentions an egg that a coot has no further use for. Wren asks what its
            voice was like, and shuts their eyes to hear the answer.
          bond: {wren: 4}
          give: marsh_egg
          goto: found
        fail:
          text: >
            Your accent is that of a frog. It becomes extremely attentive, which does give Wren a chance at the legs.
          bond: {wren: 1}
          goto: found
      - label: Hold the scissors and pass them
        text: >
          It takes a long time. Wren talks to it throughout, in whole sentences, more than you have heard them use all
          term.
        bond: {wren: 2}
        goto: found
    steps:
      found:
        text: >
          "Now the other," says Wren. They are looking for a way off the plank. "At home, the light goes out twenty
          miles. Ships steer by it. Nobody on the ship knows what you look like. Thought that was how it worked.
          Thought it was a good system."
        asides:
          - if: flag.wren_critic
            text: >
              "You said it limped. Fixed it. Couldn't tell you."
        choices:
          - label: Promise never to tell
            text: >
              They make you swear on the bird guide. Then they show you the back of the notebook, where the ones too
              good for eels are.
            bond: {wren: 3}
            set: wren_promised
          - label: Show them a different seven
            check: dexterity easy
            pass:
              text: You work out a plain one together, with no neck. "Ugly," says Wren. "Safe. Thank you."
              bond: {wren: 2}
              essence: 1
            fail:
              text: Yours is worse than theirs for being noticed. They copy it politely and it looks like a gallows.
              bond: {wren: 1}
          - label: Say they should sign them
            text: >
              "No," says Wren. But they ask, a long time later, whereabouts on a label a person would put it.
            bond: {wren: -1}
            points: 1
            set: wren_urged
          - label: Offer to go on finding fault
            if: flag.wren_critic
            text: >
              You say that you do not care who wrote them, but the coot one sags in the middle. Wren stops looking for
              a way off the plank. You are there until dusk, over one comma.
            bond: {wren: 2}
            points: 1
            set: wren_promised

  - id: wren_3
    title: Do Us a Poem
    kind: bond
    who: wren
    step: 3
    at: yard
    if: date >= 29  # Monday of week 5
    takes_block: true
    cast: zuleika
    embodies: {crowds: present}
    tense: true
    text: >
      You are crossing the yard with Wren when they stop. A page of The Bilge has been pinned to the flood pole. It
      shows an Artist's Impression of the Eel Poet, from behind, and the artist has got the hat exactly. There is only
      one hat like it.

      Someone looks from the page to the hat. Then it is thirty people, all friendly, all pressing in. Do us a poem.
      Do one about me. Is the pump one about your mum? A boy has begun reciting it in a special voice.

      Wren has gone quite still, like a bittern, in the middle of a bare yard. "Too many," they say. "Can't count
      them."
    asides:
      - if: step.zuleika >= 3
        text: The name in the paper was bad enough, but few people had known which one Wren was.
      - if: flag.wren_promised
        text: Their eyes slide to you. You shake your head, and they believe it.
      - if: fear == crowds
        text: You cannot count them either.
    choices:
      - label: Take the hat and run
        check: flight 8
        rushed: true
        pass:
          text: >
            You jam it on and bolt, and the whole pack follows the hat. You lose them in the laundry and come back by
            the roof.
          bond: {wren: 5}
          set: wren_decoy
          goto: editor
        fail:
          text: They catch you in ten yards and demand a poem. You give them one. It clears the yard.
          hp: -2
          bond: {wren: 4}
          set: wren_decoy
          goto: editor
      - label: Hide them from the crowd
        tag: hide
        least: plain room moment
        pass:
          text: >
            The crowd discovers that it is pressing round a patch of cobbles. You feel for a cold hand and lead it along
            the wall, while people ask each other for poems.
          bond: {wren: 4}
          goto: editor
        fail:
          text: >
            You get a fog that comes up to the knee. Wren lies down in it, and you stand guard until the crowd gets
            embarrassed.
          bond: {wren: 1}
          goto: editor
      - label: Shove a way out
        text: You go through with your elbows, and one of the things you elbow is a prefect.
        demerits: 1
        bond: {wren: 3}
        goto: editor
      - label: Get up and claim to be the poet
        if: flag.wren_heard_aloud
        text: >
          They have heard you do one, in the kitchen passage, with gestures. You take the hat, and that settles it. You are
          mobbed for twenty minutes, and Wren walks away through the middle of it, unseen and not altogether pleased.
        bond: {wren: 2}
        deed: show_off
        set: wren_decoy
        goto: editor
    steps:
      editor:
        text: >
          Zuleika is by the garden gate, with a bundle of papers. She has seen all of it. "I only drew the hat," she
          says. "I didn't know it would be like gulls."

          Wren has been sick in a bucket, and is looking at the reeds.
        asides:
          - if: step.zuleika >= 5
            text: >
              "It's an old number," she adds, wretchedly. "From before. I thought I'd got them all back."
        choices:
          - label: Make her take it down
            check: diplomacy medium
            pass:
              text: >
                She goes and unpins it in front of everyone, and the others too, all over the school. Wren notes the
                time. "Late," they say. "But seen."
              bond: {wren: 3, zuleika: 1}
            fail:
              text: >
                You say "gutter press" and she says "public interest". When you turn round for support, Wren has gone.
              bond: {zuleika: -2}
              feud: [wren, zuleika]
          - label: Walk Wren away from her
            text: >
              Neither of you looks back. At the byre Wren takes the pencil from behind their ear and posts it down a
              drain.
            bond: {wren: 3, zuleika: -2}
            feud: [wren, zuleika]
          - label: Refuse to confirm or deny it
            if: flag.wren_promised
            text: >
              Zuleika asks you, just between friends, whether she has it right. You swore on the bird guide. You say
              that it is a common sort of hat, and keep on saying it, and behind you Wren stops shaking.
            bond: {wren: 4, zuleika: -1}

  - id: wren_4
    title: Gone to Ground
    kind: bond
    who: wren
    step: 4
    at: reedbeds
    if: date >= 45  # Wednesday of week 7
    takes_block: true
    text: >
      Wren still turns up for lessons, just, but their bed has not been slept in for a week. Today they say, "Can show
      you. If you walk where I walk," and lead you out into the reeds by a path that closes behind you.

      It is an upturned punt, thatched. There is a shelf. Wren has been living on raw samphire and has a cough like a
      gate.

      "Very suitable. No one for half a mile. Haven't written anything, but that's restful." A pile of blank labels
      sits under a stone. "Turns out I can't if nobody's going to come past. Annoying. Thought I was a heron. May be
      some sort of sparrow."
    asides:
      - if: flag.wren_decoy
        text: The hat hangs on a nail. They have not worn it since you did.
    choices:
      - label: See to the cough
        check: healing 24
        pass:
          text: You move most of it into a bulrush, which barks softly for the rest of your visit.
          bond: {wren: 4}
          deed: heal
          goto: post
        fail:
          text: You get half, and keep it. The two of you sit there sounding like a pair of rooks.
          hp: -2
          bond: {wren: 2}
          goto: post
      - label: Cook something hot
        check: cooking 20
        pass:
          text: >
            It is only the same samphire with an egg in it, but they eat with both hands and press the rest of the
            crop on you.
          bond: {wren: 3}
          give: samphire
          goto: post
        fail:
          text: You set fire to the shelf. It is the warmest Wren has been for days.
          bond: {wren: 1}
          goto: post
      - label: Thicken the thatch
        tag: grow
        pass:
          text: The cut reeds take root and knit. The drip over the bed thinks again.
          bond: {wren: 3}
          essence: 1
          goto: post
        fail:
          text: It flowers. There is now a drip and also pollen.
          status: wet
          bond: {wren: 1}
          goto: post
      - label: Sit and say nothing
        text: >
          You are cold to the bone by the time a water rail walks over your foot. Wren looks at you as if you had
          arranged it.
        bond: {wren: 3}
        hp: -1
        goto: post
    steps:
      post:
        text: >
          "Anything happening?" they ask at last. "At the barrel. Not that it matters."

          As it happens, people have been pencilling on the labels themselves. They are terrible. One just says COME
          BACK, ELEVEN POUNDS.
        choices:
          - label: Recite the worst one
            check: charisma medium
            pass:
              text: >
                It rhymes "eel" with "feel" three times. Wren stands it until the third. "That can't be left," they
                say, and start rolling up the blanket.
              bond: {wren: 4}
              set: wren_came_in
            fail:
              text: >
                You forget it halfway, and Wren supplies a better ending without thinking, then looks at their own
                mouth in annoyance. They come in at dusk.
              bond: {wren: 2}
              set: wren_came_in
          - label: Offer to be the postman
            text: >
              You will carry labels in and soup out, and be the one who comes past. They ask you to go a little way
              off and do it now. When you have strolled by twice, there is a line on the top label.
            bond: {wren: 3}
            hp: -1
            set: wren_postman
          - label: Offer to wear the hat for a week
            if: flag.wren_decoy
            text: >
              You will be asked for poems at every meal, and Wren can come in bareheaded, as nobody. They try the air
              on their ears. "Cold," they say. "Anonymous." They roll up the blanket.
            bond: {wren: 4}
            hp: -1
            set: wren_came_in

  - id: wren_5
    title: By the Author
    kind: bond
    who: wren
    step: 5
    at: kitchen
    if: date >= 67 and flag.wren_trust  # Thursday of week 10
    takes_block: true
    cast: [zuleika, bolo]
    embodies: {crowds: nearby}
    text: >
      Mr Bolo is holding an evening in the kitchen, called A Tribute to the Eel, at which anybody may read. He has
      wept on the poster.

      Wren takes you to look at it through the serving hatch. Sixty people are sitting on flour sacks. There is a
      stool.

      "New one. Three pages. Too long for a label." The paper has been folded until it is like cloth. "Best I've done.
      Could go and sit on that. Or could put it in the box with everyone else's, typed, and be at the back when it's
      drawn. Nobody would be sure. Would find out if they like the poem or only the hat."
    asides:
      - if: flag.wren_postman
        text: You have carried two dozen labels in from the reeds, and this is the first they would not let you see.
      - if: flag.wren_came_in
        text: >
          They have been sleeping indoors since they heard what was being done to the labels, and the cough has nearly
          gone.
      - if: flag.wren_urged or flag.wren_heard_aloud
        text: >
          "Your fault, partly," they add. "Put the idea in."
    choices:
      - label: Hear it through first
        check: intellect medium
        pass:
          text: >
            It is about the school, seen from twenty miles out. You find one word that is showing off. Wren removes it
            like a tick.
          bond: {wren: 3}
          points: 1
          goto: stool
        fail:
          text: >
            You mean to listen for faults, and find that you have to look at the ceiling for a bit. "Useful," says
            Wren.
          bond: {wren: 2}
          goto: stool
      - label: Dim the kitchen lamps
        check: infusion 26
        pass:
          text: You put most of the light in the bread bin. From the stool, sixty people will look like a calm sea.
          bond: {wren: 3}
          goto: stool
        fail:
          text: You put it all on the stool. Wren looks at that blazing object and asks you to stop helping.
          goto: stool
      - label: Count the exits with them
        text: >
          Four, with the coal hole. You go and prop it open, and say that you will be standing by it. "Won't need it,"
          says Wren, breathing out. "Good to know, though."
        bond: {wren: 4}
        goto: stool
      - label: Post it to them, by hand
        if: flag.wren_postman
        text: >
          You take the poem, walk round the kitchen block and deliver it. Wren opens it as something from a stranger,
          and reads it through. "Oh," they say. "This is good."
        bond: {wren: 3}
        essence: 1
        goto: stool
    steps:
      stool:
        text: >
          Zuleika is on the nearest sack. She sees Wren at the hatch, takes out her pencil, and sits on it. Mr Bolo
          asks if there is anyone else, before he draws from the box.
        asides:
          - if: not flag.wren_came_in
            text: >
              There is no name at the foot of the page. Nobody who still sleeps under a punt is going to put one there.
          - if: not (flag.wren_urged or flag.wren_critic)
            text: >
              You have been kind about the poems all term. It would have taken somebody franker, who found fault or said
              to sign them, to make Wren want the credit.
          - if: flag.wren_heard_aloud
            text: >
              "Not the box. Heard you read one out, that time. Can't stand at the back and have it done to me again."
        choices:
          - label: Walk them to the stool
            text: >
              Wren reads it to you, as if you were the only thing on the coast. It is too fast and too quiet, and
              sixty people lean in until the sacks creak. At the end nobody claps, because Zuleika has been round
              beforehand and told them not to. They just stay where they are. "Ninety seconds," Wren says afterwards.
              "All stopped."
            bond: {wren: 6}
            set: wren_read
            reconcile: [wren, zuleika]
          - label: Slip it into the box
            needs: not flag.wren_heard_aloud
            locked: you once read one out loud, and are not trusted to carry another
            text: >
              It comes out last but one, and is read by a second-year with a cold. It works anyway. The room goes
              quiet from the front to the back, where two people are standing among the coats. Someone asks Zuleika
              who wrote that. "It's not signed," she says, and her pencil stays where it is.
            bond: {wren: 6}
            set: wren_unsigned
            reconcile: [wren, zuleika]
            essence: 1
          - label: Hand them a pencil to sign it
            needs: flag.wren_came_in and (flag.wren_urged or flag.wren_critic)
            locked: it takes both a Wren who sleeps indoors and a friend who was frank about the poems
            text: >
              They ask whereabouts a person would put it. Then they write WREN KOWALCZYK, not small, and go in and pin
              it to the stool, and come out.

              Mr Bolo reads it. It is the school from twenty miles out, one low light under the level of the sea, and
              it names everybody who is awake. He gets to the end, and reads the name too.

              Sixty people turn round to the hatch. Wren stays in it. They stand there and are seen, for as long as a
              lighthouse takes to go round, and then they nod.
            set: wren_signed
            bond: {wren: 7}
            reconcile: [wren, zuleika]
          - label: Offer to read it, properly this time
            if: flag.wren_heard_aloud
            text: >
              "No gestures," says Wren. They take you through it behind the coats, marking where to breathe, until you
              can do it in a voice with nothing of yours in it.

              You say that it is by a friend. Then you sit on the stool and keep out of its way for three pages. From
              there you can see what nobody else can: a face in the serving hatch, lips moving, half a word ahead of you
              all the way to the end.
            bond: {wren: 6}
            set: wren_lent_voice
            reconcile: [wren, zuleika]

epilogues:
  - id: wren_read
    if: flag.wren_read
    priority: 3
    always: true
    text: >
      Wren reads aloud once a term, for ninety seconds, and spends the next day in the reeds. A small press in the
      county town has asked for twelve poems and a portrait. They have been sent twelve poems and a drawing of a hat.

  - id: wren_unsigned
    if: flag.wren_unsigned
    priority: 3
    always: true
    text: >
      Verses go on turning up, on coal sacks, in library books and once on the underside of a prefect. So many people
      write them now that nobody can tell which are whose, except that some are much better. In the holidays you get a
      label through the post, with no name. It has a seven in it.

  - id: wren_part_way
    if: step.wren >= 3 and step.wren < 5 and bond.wren > -20
    priority: 3
    always: true
    text: >
      A page from a lighthouse log comes in the post. "Gale. Two ships. Puffins, eleven. Nobody came past."
      Underneath, Wren has added, "Used to like that," and the time at which they thought of you.

  - id: wren_enemy
    if: bond.wren <= -20 and step.wren < 5
    priority: 2
    text: >
      Wren's notebook has a list of everything seen at Undersluice this term, down to the woodlice. It runs to
      nineteen pages and is thought to be complete. You are not in it.

  - id: wren_signed
    if: flag.wren_signed
    priority: 3
    always: true
    text: >
      A book comes out when Wren is twenty-three, thin and grey, with the name on the spine. You have moved twice by
      then, but it finds you. The dedication is in the form of a field note: a date, a kitchen passage, and "One.
      Stopped."

  - id: wren_fond
    if: step.wren < 3 and bond.wren >= 15
    priority: 3
    always: true
    text: >
      Wren does not say goodbye. But as the train pulls out there is somebody very still at the far end of the
      platform, writing down the time.

  - id: wren_lent_voice
    if: flag.wren_lent_voice
    priority: 3
    always: true
    text: >
      You are known for a while as the one who reads. Labels reach you all through the holidays, with the breaths
      marked, and a note of where you might stand. Wren has heard every one, from somewhere. The last note says,
      "Improving."

missed:
  - id: wren_unfinished
    if: step.wren < 5 and bond.wren > -20
    text: >
      Somebody wrote verses on this term's eel labels. The best one was too long for a label, and is still up Wren
      Kowalczyk's sleeve.

threads:
  - id: wren_arc
    name: The Eel Labels
    if: step.wren >= 1
    until: step.wren >= 5
    text: Wren is conducting a survey of who stops to read the eel barrel, for no particular reason.
    hints:
      - if: flag.wren_lost
        text: >
          Wren still likes you, but will not be telling you the rest this term.
      - if: step.wren >= 4
        text: Wren has written something too long for a label. `who Wren` says when to ask.
      - if: step.wren >= 1
        text: Wren is out in the reeds or at the byre. Approach slowly and often, ideally with a bird guide.
