# What Nkechi and the Commissioner do in weeks 9 to 11 about a player who is getting somewhere.
scenes:
  - id: am_the_folder
    title: Before the Bell
    gist: Nkechi fell asleep on her finished exercise just before it was due in. Yours was still a page short.
    urgent: true
    weeks: 11
    days: [wednesday, thursday, friday]
    blocks: [lunch, evening]
    at: library
    cast: [nkechi]
    if: standing <= 3
    text: >
      The term's long exercise goes in Mr Pell's box before the bell, or it does not go in. You have a page of yours
      still to copy, and only just time to do it.

      Behind the atlases, Nkechi is asleep with her cheek on the desk. You say her name, and shake her, and she does not
      stir. Her folder is under her hand, finished, with tabs. The box is on the other side of the school.

      Nobody else has seen her.
    choices:
      - label: Run with hers, and hand in yours short
        text: >
          You get them both in as the bell goes. She finds out from the box list, and comes and stands in front of you.
          "That was against your interests," she says. She seems to have no second point.
        marks: -2
        bond: {nkechi: 12}
        deed: kind
      - label: Finish yours, then try to get there in time
        check: dexterity 28
        pass:
          text: You go over the dining hall roof with a folder in each hand. The lid of the box shuts on your cuff.
          bond: {nkechi: 8}
        fail:
          text: The bell goes while you are in the yard. Mr Pell is sorry ("Strictly, grieved") and docks you both.
          marks: -4
          for: {nkechi: {marks: -2}}
          bond: {nkechi: 4}
      - label: Finish yours, and let her sleep
        text: >
          It is not against any rule. You check. An hour later you hear her wake, from two floors down.

          She knows who had the next desk. She never mentions it, but she stops telling you when you are wrong.
        for: {nkechi: {marks: -2}}
        bond: {nkechi: -25}
        set: am_let_her_sleep

  - id: w_requisition
    title: Required Elsewhere
    gist: The Commissioner's men came to take stones off the wall, and Ms Banerjee sat on one.
    urgent: true
    weeks: 9
    days: [wednesday, thursday, friday]
    blocks: [lunch, evening]
    at: sea_wall
    cast: [banerjee]
    if: counter.wall >= 30
    text: >
      There is a barge alongside the wall, and six men are taking your stones off it. They are being quite careful.

      Commissioner Achterberg-Vane has a paper. Dr Crake's survey shows that the wall needs no repair; therefore these
      are not repairs; therefore they are loose materials, and the new county dock is short of those.

      Ms Banerjee has sat down on the next stone, and is being carried towards the barge on it. If nobody stops them,
      the men will take 8 from the wall.
    choices:
      - label: Ask him to sign that it is safe
        check: diplomacy 28
        pass:
          text: You have it written out, with a space for his name and another for the coroner. He reads it twice, and finds that the tide is wrong for loading.
        fail:
          text: He signs with a flourish, and has them take the mortar as well, for your cheek.
          add: {wall: -10}
      - label: Make the stones too stubborn to lift
        check: alchemy 55
        pass:
          text: You go along behind the men with a pail. They get two aboard, and then stand round the third, spitting on their hands, until they miss the tide.
          add: {wall: -1}
        fail:
          text: The obstinacy goes into the men, who work straight through their tea and take an extra load.
          add: {wall: -9}
      - label: Buy your own stones back
        money: -8
        text: The foreman lets most of them fall off the far side of the barge. You fish them out one by one.
        takes_block: true
        add: {wall: -2}
      - label: Get Ms Banerjee off the stone
        text: You watch three weeks' evenings go away down the channel. She does not finish a single word.
        add: {wall: -8}
        bond: {banerjee: 3}

  - id: w_tethers_bank
    title: Tether's Bank
    gist: Pim mentioned that Tether's turf bank must face the great tide too. He had brought the ferry, empty.
    urgent: true
    weeks: 10
    days: [monday, tuesday]
    blocks: [lunch, evening]
    at: sea_wall
    cast: [pim]
    if: counter.wall >= 65
    text: >
      Pim has been standing by your heap of dressed stone for some time. "Sorry. It's a lovely wall. It's only that
      Tether's got a bank too, a turf one, behind Eel Lane. Nobody chalks a number on it."

      The great tide will reach both sides of the channel. The people of Eel Lane can be got upstairs, he says, but
      their boats and their winter's potatoes cannot. He has not asked for anything. He has brought the ferry round,
      empty, in case.
    choices:
      - label: Load the ferry with your best stone
        text: >
          It makes five trips. Ms Banerjee watches each one go, rubs out the figure on the door, and writes the smaller
          one very neatly. That evening there is a lamp in every window of Eel Lane, on the side facing you.
        add: {wall: -8}
        bond: {pim: 12}
        essence: 2
        set: w_bank_saved
      - label: Spare him the broken pieces
        text: He thanks you for each bit separately. It will do for the end where the boats are.
        add: {wall: -3}
        bond: {pim: 4}
      - label: Tell him that the school needs it all
        text: >
          "No, it does. There's three hundred of us. Sorry." He rows back. Empty, the ferry sits very high in the water,
          and you can see it for a long way.
        bond: {pim: -6}
        set: w_bank_refused

  - id: w_nothing_left
    title: What There Is
    gist: Ms Banerjee found a hollow in the wall, with no stone left to fill it.
    urgent: true
    weeks: 11
    days: [thursday, friday]
    blocks: [lunch, evening]
    at: sea_wall
    cast: [banerjee, moss]
    if: counter.wall >= 30
    text: >
      Ms Banerjee puts her arm into the wall by the tide tower, up to the shoulder, and waves it about. "It's hollow.
      It's been hollow since, and there's no stone, there's no timber, I've already used the doors." For once she gets
      to the end. "This is where it will break."

      There are three things left in the school that would fill it. She will not choose, and everybody has turned round
      to look at you, since it is mostly your wall.
    choices:
      - label: Cut down half of the ninth willow
        text: >
          Moss goes and tells it first, and is gone an hour. The great bough fits as if it had been grown for the place.
          The other eight have not spoken to that tree for years. All night, with no wind, you can hear them.
        add: {wall: 7}
        bond: {moss: -20, wren: -15, dougal: -8}
        set: w_willow_felled
      - label: Pulp the first-years' notes, starting with yours
        text: >
          A term's work makes a grey porridge that sets like iron. You can still read bits. The finals are next week,
          and several people would like a word with you.
        add: {wall: 5}
        marks: -8
        bond: {nkechi: -15, anjali: -8}
      - label: Give your own bed
        text: >
          It is good oak, and caulked. Until a spare is found you sleep on the wet floor, trying not to think about why
          every bed here is a boat.
        add: {wall: 3}
        hp: -8
        deed: brave
      - label: Say that it will have to do as it is
        text: She nods, and hangs a picture over it.

epilogues:
  - id: am_let_her_sleep
    if: flag.am_let_her_sleep
    priority: 1
    text: >
      You have worked out what Nkechi's long exercise would have got. You work it out again most nights.

  - id: w_bank_saved
    if: flag.w_bank_saved
    priority: 1
    text: >
      A sack comes for you at midwinter, with no letter. It is from Eel Lane. Every potato in it is dry.

  - id: w_bank_refused
    if: flag.w_bank_refused
    priority: 1
    text: >
      Eel Lane lost six boats and all its potatoes. Pim spends the holidays helping to dig the mud out of its kitchens.
      He apologises for not writing sooner.

  - id: w_willow_felled
    if: flag.w_willow_felled
    priority: 1
    text: >
      In February Moss sends you a twig in a wet sock. It came off the piece that went into the wall, and it is in leaf.
