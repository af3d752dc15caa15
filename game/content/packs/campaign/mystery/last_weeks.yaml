# Weeks 10 and 11: what a thief who has confessed wants of the player, and getting ready for the hearing.

scenes:
  - id: m_the_statement
    title: The Statement
    kind: event
    at: drying_loft
    weeks: 10
    days: tuesday
    blocks: lunch
    if: flag.m_confessed and not seen.m_three_lies
    notice: The thief is writing a statement for the hearing, and would like you to look it over.
    text: >
      The thief is waiting behind the socks with three sheets of paper. Each is a confession, and each gives a different
      reason. None is true. The thief would sooner be thought wicked than explain.

      One of them has to be believed at the hearing. You know the case best, so you are asked to look for holes.

      Sink all three, each with something that the thief has done since, and there will be only the truth left to write.
      You get one try.
    asides:
      - {if: draw.culprit == mudge, text: "They are on soap wrappers. Mudge holds them out by the corners, so as not to mark them."}
      - {if: draw.culprit == gannet, text: "The Provost has numbered the paragraphs, and left a space for you to second it."}
      - {if: draw.culprit == crake, text: "Dr Crake has given references. It is, he says, the only kind of writing that he is good at."}
      - {if: draw.culprit == tarbuck, text: "The nurse has used temperature charts. On the third her pen has gone through."}
    choices:
      - label: Go through them now
        binding: true
        scene: m_three_lies
      - label: Refuse to help with a lie
        text: >
          The sheets are folded away. You can still `confront` the thief about them, on another day.

  - id: m_exhibit_wanted
    title: A Child's Word
    urgent: true
    at: library
    weeks: 11
    days: [monday, tuesday, wednesday]
    blocks: [preparation, lunch]
    if: clue.mudge_hoard or clue.gannet_hoard or clue.crake_hoard or clue.heavy_lozenge or clue.saturday_list or clue.low_ferry
    who: pell
    text: >
      Mr Pell has a letter, and is holding it as if it had been in something. "The Commissioner will not take one child's
      word for where nine tonnes has gone. He wishes to be handed some of it at the hearing, and to wet it himself.
      Failing that, he will hear four of your friends swear that you are truthful. With neither, he will strike out
      where it went, and why along with it, and the case is lost."

      By next week the wet will have had it all. `do fetch an exhibit` takes a block, and allows one try.

      Those who would swear for you today: {friends}.

  - id: m_fetch_exhibit
    title: Fetch an exhibit
    kind: action
    at: sea_wall
    weeks: 11
    if: seen.m_exhibit_wanted
    takes_block: true
    closed:
      - {if: week > 11, text: The wet has had it all. Four friends may still swear for you.}
    text: >
      You go back along the thief's trail on your knees, looking for spilt salt. The wet has been there first, and has
      left you four things to choose from. You have one dry twist of paper.

      The Commissioner must be able to wet it, on Friday of next week, and feel the weight arrive.
    choices:
      - label: Blue crumbs that weigh nothing
        right: true
        text: The weight is still asleep in them. You fold the paper with your breath held.
        goto: keep
      - label: Blue crumbs that you can hardly lift
        text: They are heavy because they are wet, and a wetted weight goes home in a day. Tomorrow you have plain salt.
        goto: lost
      - label: White crumbs, perfectly dry
        text: Loaded salt is blue. Whatever was in these has been and gone, and Dr Fenn has them on an egg.
        goto: lost
      - label: Blue water, from a dent in the stone
        text: The weight woke as the salt dissolved, and made the dent. By tomorrow it has gone home.
        goto: lost
    steps:
      keep:
        text: >
          Now it must be kept. One drop will spoil it, and Mr Pell will not accept it from anywhere that one of the four
          suspects teaches, nurses, stokes or presides. You try to think of somewhere that is both dry and none of their
          business.
        choices:
          - label: In the cook's crock of July
            right: true
            text: >
              Mr Bolo lifts the lid, and a hot afternoon comes out, with a wasp in it. He ties it down again over your
              twist of paper, and sits on it. Nobody has ever trusted him with anything but eel.
            set: m_exhibit
            bond: {bolo: 3}
          - label: Behind a bin in the salt store
            text: It stays as dry as a bone, four feet from where Dr Crake teaches. Mr Pell will not even unwrap it.
            goto: lost
          - label: In a sock in the drying loft
            text: The socks are there because they are wet. One drips, and your exhibit is found in the room below.
            goto: lost
          - label: In a stoppered jar in the infirmary
            text: The nurse labels it for you, and Mr Pell knows the writing.
            goto: lost
          - label: On top of the boiler
            text: Mr Mudge dusts round it every morning, and says so to Mr Pell.
            goto: lost
      lost:
        text: >
          When you go back for more there is only a puddle. You will need four friends by Friday of next week.

  - id: m_dry_run
    title: A Dry Run
    kind: event
    at: library
    weeks: 11
    days: tuesday
    blocks: lunch
    if: flag.investigating
    who: pell
    notice: Mr Pell will try one part of your `theory` before the hearing. Have its clues attached by Tuesday lunch.
    text: >
      Mr Pell has put a hat on a chair, to be the Commissioner. "This is irregular, so it is not happening. I have the
      length of one sandwich. I can try the room, that is, the way in and the way out. Or whither, that is, where it
      went, and why. I shall tell you whether it would stand. You would have until Sunday to look for what is missing."

      He unwraps the sandwich. "Or you might spend the time in the dining hall. Should you wish to propose anything
      kinder than an arrest, four classmates must stand up with you. Friends, I mean. Acquaintances remain seated."

      Those who would stand today: {friends}.
    choices:
      - label: Try the room
        review: [way_in, way_out]
        goto: room
      - label: Try whither and why
        review: [where, why]
        goto: reason
      - label: Go round the tables instead
        text: >
          You carry your plate from bench to bench, and ask people about themselves. It is a while since you put a
          question without writing down the answer.
        bond: {pim: 3, cosmo: 3, teo: 3, idris: 3, zuleika: 3, dougal: 3}
    steps:
      room:
        text: He asks the hat whether it has any objection.
        asides:
          - {if: proved.way_in and proved.way_out, text: '"It has none. Do not touch a word."'}
          - {if: not proved.way_in, text: '"It can get somebody in by another way than yours. Look again at the way in."'}
          - {if: not proved.way_out, text: '"It can get somebody out by another way than yours. Look again at the way out."'}
      reason:
        text: He stops chewing, and reads it a second time.
        asides:
          - {if: proved.where and proved.why, text: '"That will stand. I had hoped that it was only money."'}
          - {if: not proved.where, text: '"On this it may be somewhere else. Somebody must go and see the stuff, this week."'}
          - {if: not proved.why, text: '"Another reason fits as well as yours. I want the thief''s own words, and something that the thief did."'}

  - id: m_the_page
    title: One Page
    kind: event
    at: sea_wall
    weeks: 11
    days: sunday
    blocks: morning
    if: flag.m_confessed and right.why
    notice: The thief has something to ask of you before the hearing, and will be on the wall on Sunday morning.
    text: >
      The thief is sitting on the seaward side, out of sight of the school, with a bag already packed.

      You may tell the hearing who, and you may tell it how. You are being asked to tear one page out of your casebook:
      the one that says why.
    asides:
      - if: draw.culprit == mudge
        text: >
          "Read that out, and every one of them knows what they've been sleeping on. Little ones won't shut their eyes
          again." Mudge rubs his knee. "Got thirty years' wages in a sock. Buy a lot of stone. Won't need it for a
          lawyer, if there's nothing to argue."
      - if: draw.culprit == gannet
        text: >
          "If the Commission learns what was being kept from it, it will go to law with Tether, and win." The Provost
          has her hat in her lap. "My pension can be drawn as a lump, on a plain resignation. I am told that it comes to
          eighty tons of stone."
      - if: draw.culprit == crake
        text: >
          "A thief may be pitied. A man who flooded a school because he could not speak at a meeting is merely funny."
          Dr Crake wipes his spectacles. "A museum has offered for my collection. It would be 79.5 tons, in granite."
      - if: draw.culprit == tarbuck
        text: >
          "They took it from me, you see. That's receiving stolen goods. Three hundred of them, and the youngest is
          forty." The nurse pulls her cuffs straight. "If they're kept out of it, their sons will bring every boat in
          Tether, full of stone. I've asked."
      - text: >
          The stone would add 12 to the wall. But without that page you cannot solve the case, or propose anything at
          the hearing but an arrest.
    choices:
      - label: Tear out the page
        binding: true
        text: >
          It is a good casebook, and the stitching fights you. The wind takes the page a long way out. The stone starts
          arriving before dinner.
        set: m_page_torn
        add: {wall: 12}
      - label: Say that it must all be told
        text: >
          You say that people have been kept from knowing things here for years, for their own good, and that you are
          both sitting on the result. There is no answer. After a time the bag is carried back indoors.
      - label: Ask them to tell it themselves
        check: diplomacy hard
        pass:
          text: >
            You say that it will sound worse from Mr Pell. You go through it together, there on the wall, until it can
            be got to the end of. Some of the stone comes anyway.
          set: m_will_tell
          add: {wall: 4}
        fail:
          text: >
            The thief picks up the bag and walks away. That night, for the first time in weeks, nobody goes round the
            wall with a lantern.
          add: {wall: -4}
