# Saturday of week 10: four friends need the player in the same block. A story's last step waits for `ID_trust`.
scenes:
  - id: pim_need
    title: The Licence
    kind: event
    who: pim
    at: ferry_stage
    weeks: 10
    days: saturday
    blocks: morning
    if: step.pim >= 3
    notice: >
      Pim is to row for the ferry's licence, and has asked you to come. Transportation or Charisma would help.
    text: >
      The Commission has picked the week of Mrs Dunnage's bad shoulder to test the ferry. Somebody of the family must
      take it across in twenty minutes, loaded, or the licence goes to a man with a steam launch. The load is the
      inspector.

      Pim can do it in seventeen. But the inspector keeps telling him how, and Pim keeps saying sorry and doing as he is
      told, and they are now going sideways towards the sandbank.

      "It has to be me that rows," he whispers. "Only I know he's wrong."
    choices:
      - label: Send the inspector's voice astern
        check: transportation hard
        fixed: true
        pass:
          text: >
            You move it well back down the channel, where it gives instructions to a buoy. Pim looks at the water, and
            you see his back change. Sixteen minutes and a half.
          set: pim_trust
          bond: {pim: 6}
        fail:
          text: >
            You move his stopwatch. Going back for it brings the time to twenty-six minutes. The ferry is put on
            probation.
      - label: Get the inspector on to his hobby
        check: charisma 32
        pass:
          text: >
            It is drain covers. He has rubbings. While he is finding you the Wisbech one, Pim slips into the eddy that
            his grandfather found, and you are across with three minutes in hand.
          set: pim_trust
          bond: {pim: 6}
        fail:
          text: >
            He has no hobby but this. Twenty-six minutes, and the ferry is put on probation.
      - label: 'Say "Keep going"'
        needs: flag.pim_spoke_up
        locked: you did not tell him to keep going when he lost his temper
        text: >
          He knows what you mean. "Sit down," says Pim, "and shut up, and trim the boat." The inspector does all three.
          He passes the ferry, and reports you, as the bad influence.
        demerits: 1
        set: pim_trust
        bond: {pim: 6}
      - label: Tell the inspector how poor they are
        text: >
          He is touched, and signs without looking at his watch. He gives Pim a penny. Pim rows back with his ears
          scarlet, and drops it in at the deepest part.
        deed: kind
    missed:
      text: >
        Pim rowed for the licence with nobody in the bow. He took twenty-six minutes, and the ferry is on probation.
      bond: {pim: -6}

  - id: cosmo_need
    title: One Hundred Bags
    kind: event
    who: cosmo
    at: sea_wall
    weeks: 10
    days: saturday
    blocks: morning
    if: step.cosmo >= 3
    notice: >
      Cosmo has sworn to fill a hundred sandbags by noon, and wants you as witness. Healing or Charisma would help.
    text: >
      Fanshawe said that no Achterberg-Vane had ever lifted anything, and Cosmo gave his word: a hundred bags by noon,
      with his own hands. He has done sixty-one. The kid gloves wore through at twenty, and there is blood running down
      the handle of the shovel.

      A crowd has come to see him stop.

      "You are not to touch a bag," he says, not turning round. "One would just like to have done one thing. One finds
      that one can't see very well."
    choices:
      - label: Mend his hands between shovelfuls
        check: healing hard
        fixed: true
        pass:
          text: >
            You put the blisters into a turnip, one at a time, without ever making him wait. The hundredth bag is tied
            as the clock strikes. He asks if he may keep the turnip.
          set: cosmo_trust
          bond: {cosmo: 6}
        fail:
          text: >
            You close them up beautifully, as soft as new, and they open again at once. He faints at seventy-four.
      - label: Get the crowd counting
        check: charisma 32
        pass:
          text: >
            They start it as a jeer. By eighty they have forgotten that, and at ninety-nine Fanshawe is holding the bag
            open. Nobody has ever shouted for Cosmo before. He looks behind him.
          set: cosmo_trust
          bond: {cosmo: 6}
        fail:
          text: >
            They count, but backwards. He faints at seventy-four.
      - label: Say nothing, and wait
        needs: flag.cosmo_owned
        locked: you did not leave him to own up by himself
        text: >
          He did the hard thing by himself once before, at the ferry stage. You stand in the sleet where he can see
          your boots, for three hours, and do not help. It is the hardest thing you have done this term. "A hundred,"
          says Cosmo.
        hp: -4
        set: cosmo_trust
        bond: {cosmo: 6}
      - label: Slip some bags on to his pile
        text: >
          He is cheered, and the wall is the better for it. That evening he goes back with a lantern and counts the ones
          tied with his own knot. "One has had people for that all one's life," he says.
        add: {wall: 2}
    missed:
      text: >
        Cosmo fainted at seventy-four bags. He had asked, twice, whether you had come yet.
      bond: {cosmo: -6}

  - id: mei_need
    title: Twice
    kind: event
    who: mei
    at: pump_house
    weeks: 10
    days: saturday
    blocks: morning
    if: step.mei >= 3
    notice: >
      Mei must show a pump working twice, and has asked for your hands. Artificing or Diplomacy would help.
    text: >
      Every scrap of brass in the school is wanted for the wall. Sergeant Drubb has come with a sack for Mei's, and will
      spare it on one condition: that the new hand pump does the same thing twice.

      It has lifted a gallon, sweetly. Mei pulls the lever again, and it plays a low note and begins to sweat.

      "Four-point-nine," she says. "It's something small. It's something I did, so I can find it. I just need it to be
      me that finds it." The Sergeant shakes out the sack.
    choices:
      - label: Hold things, and ask the right question
        check: artificing hard
        fixed: true
        pass:
          text: >
            You see it almost at once, and keep your mouth shut, and happen to hold the lamp there. "The washer!" shouts
            Mei. It lifts a second gallon, so like the first that she wants to keep them both.
          set: mei_trust
          bond: {mei: 6}
        fail:
          text: >
            You hold the lamp on the wrong part, with great meaning. She takes that out. The Sergeant does not even have
            to bend down for some of it.
      - label: Ask the Sergeant to define twice
        check: diplomacy 32
        pass:
          text: >
            She has never been asked for a definition, and gives it under nine heads. At the eighth there is a small cry
            behind you, and the sound of a second gallon.
          set: mei_trust
          bond: {mei: 6}
        fail:
          text: >
            "One: once. Two: again." The sack clanks all the way across the yard.
      - label: Remind her of the toffee paper
        needs: flag.mei_knows_why
        locked: she never learned why the paper worked
        text: >
          "Too good," says Mei slowly. "I've made it too good again." She looks round for something slightly stupid to
          put in it, and you give her your bootlace, and then your thumb. It works until she is tired of pulling.
        hp: -4
        set: mei_trust
        bond: {mei: 6}
      - label: Run and wake Barnaby
        text: >
          He does it with one finger, on his way past. The brass is saved, and the Sergeant has the pump carried
          straight to the wall. Mei says that it is a very good fix. She says so several times.
        add: {wall: 2}
    missed:
      text: >
        Mei's pump worked once. She had left a space at the bench, with the spanners laid out left-handed for you.
      bond: {mei: -6}

  - id: barnaby_need
    title: The Man from the Institute
    kind: event
    who: barnaby
    at: garden
    weeks: 10
    days: saturday
    blocks: morning
    if: step.barnaby >= 3
    notice: >
      Somebody is coming to test Barnaby, who has actually asked for you. Farming or Diplomacy would help.
    text: >
      The Institute for Remarkable Children has tracked Barnaby down. It had him from six to eleven, and has sent a Dr
      Sayle, with a case of puzzles and a form that his parents have already signed. If he is still remarkable, he goes
      back on Monday.

      Barnaby is behind the cold frames. He is not lying down. "I'll do them," he says. "That's the trouble. He puts
      them in front of me and my hands just..." They are doing it now, with some gravel. "They had a room with a window
      in the door."
    choices:
      - label: Keep his hands full of grafting
        check: farming hard
        fixed: true
        pass:
          text: >
            You give him an armful of apple twigs and a knife, and keep them coming. He is from orchard country, and his
            fingers would sooner do this than anything. Dr Sayle holds out a puzzle for an hour, and writes
            "Agricultural".
          set: barnaby_trust
          bond: {barnaby: 6}
        fail:
          text: >
            You run out of twigs. He does the first puzzle without noticing, and has to hide in the boiler flue until
            the Institute gives up for the year.
      - label: Ask Dr Sayle what became of the others
        check: diplomacy 32
        pass:
          text: >
            He starts proudly, and gets slower. One keeps bees, and does not answer letters. By the ninth he has shut
            the case, and is looking at the boy behind the cold frames as if at a boy.
          set: barnaby_trust
          bond: {barnaby: 6}
        fail:
          text: >
            They are all doing splendidly. Barnaby has to hide in the boiler flue until the Institute gives up for the
            year.
      - label: Help him to be honestly bad
        needs: flag.barnaby_hid
        locked: you never helped him to fail convincingly
        text: >
          You have done this together before. You sit the test next to him and he copies you, faithfully, blots and all.
          Dr Sayle has seldom seen such a falling off, and sends a note about you to your teachers.
        marks: -2
        set: barnaby_trust
        bond: {barnaby: 6}
      - label: Say that it was you who fixed things
        text: >
          Dr Sayle tests you for two minutes, and leaves in a temper, complaining of you both. "Nobody takes the blame
          for me," says Barnaby. He has finished a whole sentence. He walks away.
        essence: 1
    missed:
      text: >
        Barnaby spent Saturday in the boiler flue, hiding from a man with a case. He had told you which flue.
      bond: {barnaby: -6}
