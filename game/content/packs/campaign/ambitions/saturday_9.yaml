# Saturday of week 9: four friends need the player in the same block. A story's last step waits for `ID_trust`.
scenes:
  - id: nkechi_need
    title: The Street Sends Somebody
    kind: event
    who: nkechi
    at: library
    weeks: 9
    days: saturday
    blocks: morning
    if: step.nkechi >= 3
    notice: >
      Nkechi has a visitor from home, and has asked you to be there. Alchemy or Diplomacy would help.
    text: >
      Forty-four households pay for Nkechi's books, and they have sent Mrs Eze to look at what they are getting. She has
      come two hundred miles in a hat. She is on the stairs now.

      Nkechi is standing in front of her own essay, and cannot read it. "Two points," she says. "One." You wait. Her
      eyes have filled. "It's gone. It's all gone, and she's going to ask me things. I won't be helped with the answers.
      Just get me back."
    choices:
      - label: Mix something to clear her head
        check: alchemy hard
        fixed: true
        pass:
          text: >
            You make it in an inkwell, out of peppermint and the first cold minute of the morning. She sneezes twice.
            "Two," she says, and there turn out to be nine. Mrs Eze writes them all down for the street.
          set: nkechi_trust
          bond: {nkechi: 6}
        fail:
          text: >
            It clears her head completely. She tells Mrs Eze that she is very pleased to meet her, and asks what she is
            called.
      - label: Ask Mrs Eze for the news from home
        check: diplomacy 32
        pass:
          text: >
            It takes an hour to get down one side of the street. Somewhere about number thirty Nkechi corrects a date,
            and then another, and you see her come back into her own face.
          set: nkechi_trust
          bond: {nkechi: 6}
        fail:
          text: >
            Mrs Eze has not come two hundred miles to do the talking. She asks one question, quite an easy one, and
            listens to the whole of the silence.
      - label: Say what you said about the jars
        needs: flag.nkechi_warned
        locked: you never refused to help with the jars
        text: >
          You are the only person who ever told her no, and she has kept a note of it. "Say it again," she says. You do,
          and she lays her head on the desk. You stand outside for twenty minutes telling Mrs Eze that the library is
          shut, in front of Ives. Then the door opens on somebody who has slept.
        demerits: 1
        set: nkechi_trust
        bond: {nkechi: 6}
      - label: Hold up the answers behind the hat
        text: >
          She reads the first one before she can stop herself. Mrs Eze goes home delighted, and gives you twopence. "I
          have never done that," Nkechi says, when the ferry has gone. "Now I have."
        money: 2
    missed:
      text: >
        Nkechi met her visitor alone. She had put out three chairs.
      bond: {nkechi: -6}

  - id: teo_need
    title: A Word of Thanks
    kind: event
    who: teo
    at: yard
    weeks: 9
    days: saturday
    blocks: morning
    if: step.teo >= 3
    notice: >
      Teo's father is coming, and Teo has asked you to be there. Curses or Charisma would help.
    text: >
      A small man in a very well brushed coat is crossing the yard with a clock under his arm. It is the best thing in
      his shop. He has come to give it to the Bursar, in thanks for his son's bursary.

      There is no bursary.

      "Say the ferry went back at twelve," Teo says, without moving his lips. "Say those two never met. Say nobody paid
      anything, or was sorry for anybody." He is holding your sleeve, and has not even priced it.
    choices:
      - label: Put a small curse on the Bursar's door
        check: curses hard
        fixed: true
        pass:
          text: >
            Until noon it opens on the boiler room. Mr Halasz makes his speech to Mudge, who hears him out, and says
            that the boy is a credit and he could not possibly take the clock.
          set: teo_trust
          bond: {teo: 6}
        fail:
          text: >
            It sticks for nine seconds. Teo has to fall down the steps to make a diversion, and is helped to the ferry
            stage and fussed over, with a real sprain.
      - label: Give Mr Halasz the full tour
        check: charisma 32
        pass:
          text: >
            You do the engines, the socks and all nine willows, and in each place you remember something that Teo did
            there. Some of it is even respectable. The ferry bell goes with the clock still under his arm.
          set: teo_trust
          bond: {teo: 6}
        fail:
          text: >
            He is a polite man, and gives you ten minutes. Teo has to tell him that the Bursar has died. It will need
            keeping up for five years.
      - label: Go in first, about the harp
        needs: flag.teo_bill_cut
        locked: you never found what was wrong with his bill
        text: >
          You tell the Bursar that a parent is outside who has been charged for stabling, a harp and a sea view. He
          leaves by the window. He has taken your name, but Teo looks at you as he might at a real diamond.
        demerits: 1
        set: teo_trust
        bond: {teo: 6}
      - label: Get up a quick collection
        text: >
          You raise enough to keep the Bursar quiet for a morning. It works, and everybody is very nice to Teo at lunch.
          He eats it standing up, somewhere else.
        deed: kind
    missed:
      text: >
        Teo kept his father from the Bursar by himself. Nobody knows how, and he has no coat buttons left.
      bond: {teo: -6}

  - id: zuleika_need
    title: Noon or Never
    kind: event
    who: zuleika
    at: bindery
    weeks: 9
    days: saturday
    blocks: morning
    if: step.zuleika >= 3
    notice: >
      The Bilge must be out by noon or lose its press. Zuleika has asked you. Enchantment or Charisma would help.
    text: >
      Prefect Sprake has found a rule that a paper which misses a week forfeits its press. He is sitting outside the
      bindery with a watch and a handcart. Since the business of the Eel Poet, Zuleika has had nobody to set the type.

      She has been up all night and has done one page of four, some of it backwards. "Editor Fine," she says. She drops
      a whole line on the floor, and stands looking at it. "Editor has never had anything else, actually."
    choices:
      - label: Lend the type some homing instinct
        check: enchantment hard
        fixed: true
        pass:
          text: >
            You have it on terms from a pigeon. She reads her notes aloud and the letters come in across the floor,
            jostling, each to its own place. Sprake is handed the first copy at four minutes to.
          set: zuleika_trust
          bond: {zuleika: 6}
        fail:
          text: >
            It all goes home to the foundry, or as far as the window. She gets out a single sheet by hand. Sprake takes
            half the type as a fine.
      - label: Go and fetch some compositors
        check: charisma 32
        pass:
          text: >
            You do not say that she is sorry. You say that it is Sprake. Seven people come, not speaking to her, and
            set three pages in a silence that gets steadily less stony.
          set: zuleika_trust
          bond: {zuleika: 6}
        fail:
          text: >
            Two come, to watch. She gets out a single sheet, which saves the press, but Sprake takes half the type as a
            fine.
      - label: Take your old place at the table
        needs: flag.zuleika_stood_by
        locked: you did not stay with her when the story broke
        text: >
          You stayed once before, and your hands remember. Neither of you says anything for four hours. At noon there
          are three hundred copies and you cannot close your fingers. Under Printed By there are two names.
        hp: -5
        set: zuleika_trust
        bond: {zuleika: 6}
      - label: Fill it up with a sea serpent
        text: >
          You set it yourself, in the big letters, while she is under the table after a comma. It sells out. She goes
          round all afternoon buying them back.
        money: 2
    missed:
      text: >
        The Bilge came out at noon, on one side of one sheet. Sprake took half the type as a fine.
      bond: {zuleika: -6}

  - id: wren_need
    title: The Cutting
    kind: event
    who: wren
    at: reedbeds
    weeks: 9
    days: saturday
    blocks: morning
    if: step.wren >= 3
    notice: >
      The fifth form are to cut the far reeds, and Wren has asked you to come. Care for Creatures or Diplomacy would
      help.
    text: >
      Thirty fifth-years are working across the marsh in a line, with hooks, cutting reed for the wall. Wren is lying in
      front of them, in four inches of water.

      "Bittern. Only one in the county. There." You see reeds. Then one of the reeds blinks. "Won't fly. When she's
      frightened she stands still and points at the sky. They'll go straight through her." The hooks are a stone's throw
      off. "Tried to tell them. Opened my mouth. Thirty faces." Wren has gone very still, too.
    choices:
      - label: Walk the bittern out of the way
        check: creature_care hard
        fixed: true
        pass:
          text: >
            You become a reed, and then a reed slightly nearer, and she edges off to keep the spacing right. It takes
            two hours to go sixty yards. Wren writes down the time, and then, after thought, you.
          set: wren_trust
          bond: {wren: 6}
        fail:
          text: >
            She stabs you in the knee and goes up like a thrown umbrella, out over the sea. Wren watches until there is
            nothing to watch.
      - label: Talk the line into bending
        check: diplomacy 32
        pass:
          text: >
            You ask the biggest one whether he could leave an island, or whether that would be too difficult. He leaves
            a beauty. Nobody so much as glances at the hat lying in the water.
          set: wren_trust
          bond: {wren: 6}
        fail:
          text: >
            They want to see the bird, and all thirty come to look. She goes up out of the middle of them, and does not
            come down.
      - label: Borrow the hat again
        needs: flag.wren_decoy
        locked: you did not draw the crowd off in the yard
        text: >
          It worked in the yard. You stand up in it, far off to the left, and start a poem, and the whole line swings
          round like a gate. They keep you at it until noon, up to the waist. Behind them one patch of reeds goes on
          standing.
        hp: -4
        set: wren_trust
        bond: {wren: 6}
      - label: Tell them that the Eel Poet asks it
        text: >
          They down hooks at once, and come splashing over to shake hands. The bittern is saved. Wren is carried back to
          school on their shoulders, rigid, pointing at the sky.
        deed: triumph
    missed:
      text: >
        The far reeds were cut. Wren came in at dusk with one brown feather, and went to bed.
      bond: {wren: -6}
