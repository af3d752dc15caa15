scenes:
  - id: ragna_1
    title: Outside
    kind: bond
    who: ragna
    step: 1
    at: duelling_ground
    if: week >= 1
    text: >
      "What did you mean by that?" says Ragna. You said hello.

      She walks you to the duelling ground, chalks a ring and rolls her cuffs back four turns. She is working through
      the first year alphabetically, she explains, to save bad feeling, but you have been moved up.

      "First one to sit down loses. This was my brother's jacket. Leif Solheim, Dented Cup, six years ago, you'll have
      heard. He had a feint nobody ever saw coming and I've nearly got it." She drops her left shoulder, looks hard at
      the sky, and waits for you to be deceived.
    asides:
      - if: element == flames
        text: The chalk between you has started to smoke. "Oh, good," says Ragna.
    choices:
      - label: Meet her head on
        also: [fight, attack, charge]
        check: tussle 8
        pass:
          text: >
            You ignore the shoulder and hit the middle. She sits down with a bump and an expression of pure delight.
          bond: {ragna: 4}
          deed: duel
          set: ragna_floored
          goto: after
        fail:
          text: >
            The feint is no trouble. It is the perfectly ordinary right hand afterwards, which she doesn't seem to
            count, that puts you on the floor.
          hp: -3
          bond: {ragna: 3}
          goto: after
      - label: Outlast her
        also: [defend, dodge, tire her out]
        check: endurance medium
        pass:
          text: >
            You stay up through a hail of sparks and a shove. At last she calls it a draw, because she wants her tea.
          bond: {ragna: 3}
          essence: 1
          goto: after
        fail:
          text: Your knees hand in their notice without telling you.
          hp: -2
          bond: {ragna: 2}
          goto: after
      - label: Sit down at once
        also: [surrender, give up, yield, I don't want to fight, let her win]
        text: >
          She stops with her wand an inch from your nose. "That's not fair. I can't hit you there." She walks round
          you twice, looking for a part that is standing up.
        bond: {ragna: 1}
        set: ragna_sat
        goto: after
    steps:
      after:
        text: >
          Afterwards she splits a herring with her thumb and gives you the bigger half.

          "He went over the side off the Dogger, two winters back. So somebody's got to win it again. What did you
          think of the feint? Honestly. I'll know."
        choices:
          - label: Say her right hand is better
            also: [use your right hand]
            text: >
              "That's just hitting. Anyone can do that." She shows you how, crossly, and it is the best lesson you
              have had all week.
            bond: {ragna: -1}
            points: 1
            set: ragna_heard_truth
          - label: Say it needs practice
            also: [keep practising, it was obvious, it was bad, nearly there]
            text: >
              "It does," she says, satisfied. "He could do it without even meaning to."
            bond: {ragna: 2}
    scenery:
      jacket, cuffs: Made for somebody a foot taller. It has been brushed every day and never washed.
      chalk ring, ring: Perfectly round. She has had a lot of practice since the letter A.

  - id: ragna_2
    title: The Long Way Round
    kind: bond
    who: ragna
    step: 2
    at: reedbeds
    if: date >= 16  # Tuesday of week 3
    takes_block: true
    embodies: {ghosts: nearby}
    text: >
      Ragna has to take a crate of candles to the drowned chapel, as a punishment for something, and says you can come
      if you think you're hard enough. She sets off in the wrong direction.

      Half an hour later you have been round the byre twice. When the chapel finally shows above the reeds, with its
      grey queue winding out of the door, she stops to do up a boot that has no laces.

      "They all come here, you know. Anyone drowned who was at the school. They just turn up and stand." The candles
      are going soft in the crate. "Say I'm scared. Go on."
    asides:
      - if: fear == ghosts
        text: You had been hoping she would go in front.
      - if: step.idris >= 3
        text: >
          "One message was enough," she adds. "A message hasn't got a face."
    choices:
      - label: Say she is scared
        check: strength medium
        pass:
          text: >
            She charges, and you hold her off by the forehead until she runs down. "Thanks," she says. "I needed
            somebody to."
          bond: {ragna: 4}
          goto: reeds
        fail:
          text: You go into the dyke. She pulls you out directly and wrings your sleeves, and seems a lot steadier.
          hp: -2
          status: wet
          bond: {ragna: 3}
          goto: reeds
      - label: Carry the crate in yourself
        check: will medium
        pass:
          text: >
            The queue is cold to walk beside. Near the back is a big, mild young man in shirtsleeves, with Ragna's
            ears. You know who has his jacket.
          bond: {ragna: 3}
          deed: help
          set: ragna_saw_leif
          goto: reeds
        fail:
          text: >
            A ghost tells you there is a queue. You put the crate down and come back much faster than you went. Ragna
            says that anyone would.
          status: fear
          bond: {ragna: 2}
          goto: reeds
      - label: Float the crate across
        tag: travel
        pass:
          text: It sails up to the porch and waits its turn.
          bond: {ragna: 2}
          essence: 1
          goto: reeds
        fail:
          text: It goes down with all two hundred candles. You say it was your idea, since it was.
          demerits: 1
          bond: {ragna: 2}
          goto: reeds
        bands:
          inconsequential:
            text: >
              It gets a yard out and starts to settle. Ragna hauls it back by one corner, and says that it was worth a
              go.
            bond: {ragna: 2}
            goto: reeds
      - label: Say it looks like rain
        text: It is raining. She agrees gratefully, and leaves the crate on a post for somebody taking Spirits.
        bond: {ragna: 2}
        goto: reeds
      - label: Remind her that you once floored her
        if: flag.ragna_floored
        text: >
          "Once," says Ragna. You offer to do it again unless she carries the crate ten more yards. She carries it
          twelve, to show you, and has never been so near.
        bond: {ragna: 2}
        points: 1
        goto: reeds
    steps:
      reeds:
        text: >
          She talks on the way back, facing front. "It's not the being dead. It's if he asks how I'm getting on with
          the feint."
        asides:
          - if: flag.ragna_sat
            text: >
              "And don't sit down. I know your tricks."
        choices:
          - label: Tell her he is there
            if: flag.ragna_saw_leif
            text: >
              She walks a long way without answering. "Did he look cold?" You say a bit. She does the jacket up to the
              neck, then undoes it again.
            bond: {ragna: 3}
          - label: Race her home
            text: She wins by a length and has her colour back.
            bond: {ragna: 2}
            hp: -1

  - id: ragna_3
    title: The Results
    kind: bond
    who: ragna
    step: 3
    at: drowned_chapel
    if: date >= 38  # Wednesday of week 6
    takes_block: true
    cast: idris
    tense: true
    text: >
      Ragna wants a witness. Somebody has been sitting at the back of all her practices, writing things down, and she
      means to catch him selling them. You follow a pair of polished shoes through the reeds to the chapel wall.

      Idris Qasim's voice comes through a broken window. "Then she dropped her shoulder and looked at the sky, and was
      hit. Then she got up. She won four and lost two. She's had her hair cut, I think by herself."

      Somebody laughs, a slow, wet, comfortable laugh. Ragna's hand closes on your arm. The reeds round her boots
      begin to turn brown.
    asides:
      - if: step.idris >= 4
        text: >
          She has come to count Idris as a friend of the family. That makes it worse: he has never once mentioned the
          notebook.
      - if: step.idris >= 3
        text: >
          "One message, he brought me," she whispers. "I thought that was all there was. He comes every day."
      - if: flag.ragna_saw_leif
        text: You can guess whose laugh it is. It belongs to the ghost with Ragna's ears.
    choices:
      - label: Draw off the heat
        check: infusion 24
        pass:
          text: You pass it into the dyke as fast as she makes it. Several frogs leave.
          bond: {ragna: 2}
          points: 1
          goto: porch
        fail:
          text: You pass it into your own trousers. Beating them out gives her something to do.
          hp: -3
          bond: {ragna: 2}
          goto: porch
      - label: Damp the reeds
        tag: soak
        pass:
          text: She stands in a column of steam and does not notice.
          bond: {ragna: 2}
          goto: porch
        fail:
          text: You get yourself, and a bittern. A patch the size of a hearthrug burns down to the mud.
          status: wet
          goto: porch
      - label: Let her keep the arm
        text: You will have the marks until Sunday, all five.
        hp: -2
        bond: {ragna: 3}
        goto: porch
    steps:
      porch:
        text: >
          Idris comes out, putting away his notebook, and she has him by the lapels. "That's my brother. Mine. What
          does he say about me?"

          "I'm so sorry," says Idris. "It was told to me privately."

          "Say that outside."

          "We are outside," he says wretchedly. He has not even raised his hands.
        choices:
          - label: Knock Idris down, gently
            check: dexterity medium
            pass:
              text: >
                You hook his ankle and he sits. Ragna never hits anyone who is down, and she knows you knew it. She
                shouts at the sky instead, until it turns into crying, and Idris passes up a handkerchief.
              bond: {ragna: 3, idris: 2}
              set: ragna_spared_idris
            fail:
              text: >
                You trip yourself. She tells Idris, over your body, that if he comes to one more practice she will
                post him to his father.
              hp: -2
              bond: {ragna: 1}
              feud: [ragna, idris]
          - label: Tell her to ask Leif herself
            text: >
              It is nine steps to the door. She looks at every one of them. "When I've got the feint," she says, and
              lets go of the lapels, and smooths them.
            bond: {ragna: 2, idris: 1}
            set: ragna_dared
          - label: Say she has a right to know
            text: >
              Idris agrees that she has, and goes on not telling her. She walks home beside you, burning footprints in
              the path.
            bond: {ragna: 4, idris: -3}
            feud: [ragna, idris]
          - label: Sit down, and pull Idris with you
            if: flag.ragna_sat
            text: >
              It worked before. You both go down in the mud, and she stands over you with nobody to hit. "That's
              twice," she says, and her chin goes, and then she is sitting too.
            bond: {ragna: 2, idris: 2}
            status: wet
            set: ragna_spared_idris

  - id: ragna_4
    title: The Champion
    kind: bond
    who: ragna
    step: 4
    at: drowned_chapel
    if: date >= 56  # Sunday of week 8
    takes_block: true
    cast: idris
    embodies: {ghosts: present}
    tense: true
    text: >
      "I'm going in," says Ragna, "and I'm going to challenge him. It's the only way I know to start a conversation.
      You're my second."

      She does the last nine steps at a run. Idris, inside, has cleared a space among the pews. A large ghost in
      shirtsleeves turns his blind face towards the noise.

      "That's never Raggy," he says. "You've got heavier on the stairs."

      "Leif Solheim, I call you out."

      "Oh, I wouldn't," says Leif. "Couldn't we just have a chat?" But she has her wand up, and the whole queue has
      turned round to listen.
    asides:
      - if: flag.idris_released
        text: >
          She has been sending him orders about the low door, by Idris. It is another thing to bring them herself.
      - if: flag.ragna_dared
        text: She has not got the feint. She came anyway.
    choices:
      - label: Stand with her
        encounter: leifs_bout
        pass:
          text: >
            Ragna lowers her wand. She has the look of someone who has put her shoulder to a door and found it was a
            curtain.
          bond: {ragna: 5}
          goto: truth
        fail:
          text: >
            Ragna was hardly watching your end of it. She was watching his feet, and he has been standing on one with
            the other.
          bond: {ragna: 3}
          goto: truth
      - label: Count for them instead
        text: >
          You get as far as two. Leif drops his shoulder, gazes upward and falls through the lectern. They try it
          three more times, and once he nearly hits her.
        bond: {ragna: 2}
        goto: truth
      - label: Tell her to lead with her right
        if: flag.ragna_heard_truth
        text: >
          For once she is too frightened to argue. She walks up and hits him, plainly, as you told her over the
          herring. The champion of Undersluice goes through three pews. She stares at her hand.
        bond: {ragna: 3}
        points: 1
        goto: truth
      - label: Remind her she came to ask him
        if: flag.ragna_dared
        text: >
          Nine steps, you say, and a question. The wand wavers and comes down. "Show me the feint, then," she says.
          "Slowly." He does. There is nothing there to show.
        bond: {ragna: 4}
        goto: truth
    steps:
      truth:
        text: >
          "You're letting me win."

          "I'm not, Rag. I was ninth out of twelve. The year I got the Cup, half of them had chickenpox, and in the
          final my braces went. I ducked to grab them and looked up to pray, and the other lad looked up too." He rubs
          his neck. "You were seven. You made me a flag. I couldn't see how to bring it up."
        asides:
          - if: flag.ragna_heard_truth
            text: She shoots you a look. You did tell her, over the herring.
        choices:
          - label: Ask him to teach it anyway
            text: >
              He is enormously pleased. The secret is to believe, with your whole heart, that your trousers are coming
              down. You fall over three times, and a snort escapes from Ragna.
            teach: leifs_feint
            bond: {ragna: 2}
          - label: Leave the two of them alone
            text: >
              You wait in the porch with Idris for an hour. She comes out red-eyed and hoarse, stops in front of him,
              and says he can have his seat back at practice.
            bond: {ragna: 5, idris: 2}
            deed: kind
            reconcile: [ragna, idris]

  - id: ragna_5
    title: The Entry Form
    kind: bond
    who: ragna
    step: 5
    at: duelling_ground
    if: date >= 76 and flag.ragna_trust  # Saturday of week 11
    takes_block: true
    cast: drubb
    text: >
      The challenge list for the Dented Cup hangs in the dry dock, and anyone on it must declare a style. Ragna has
      been in front of it so long that Sergeant Drubb has swept round her.

      Her line says SOLHEIM, R., and under Style, in old ink, LEIF'S.

      "It was for him, and he doesn't want it. He says he kept pencils in it." She has taken the jacket off and is
      holding it by the neck. "So do I even like this? I've never checked. I might like something else. I might like
      the flute."
    asides:
      - if: flag.ragna_floored
        text: >
          "You sat me down once," she says. "I liked that. Is that a clue?"
      - if: flag.ragna_spared_idris
        text: >
          "And I nearly hit Idris. I think about that."
    choices:
      - label: Spar with her, no feints
        check: destruction 26
        pass:
          text: >
            She comes straight at you, low and flat-footed, like someone crossing a deck with a full bucket. You last
            a minute. It is nothing like any style in the book, and she hums while she does it.
          bond: {ragna: 3}
          points: 1
          goto: style
        fail:
          text: >
            You do not see what it was. When the dock stops going round she is kneeling by you, holding your head out
            of the wet, and you notice how good she is at that too.
          hp: -4
          bond: {ragna: 3}
          goto: style
      - label: Ask what she misses from home
        text: >
          "Hauling people in," she says, after some thought. "When you get a fist in their collar and you know you've
          got them." She looks at the fist.
        bond: {ragna: 2}
        goto: style
    steps:
      style:
        text: >
          "One: list closes," says Drubb. "Two: now. Three: pencil, Solheim."
        asides:
          - if: not flag.ragna_heard_truth
            text: >
              She looks towards the chapel, and away. You might have sent her there, if you had been the one to tell her
              the truth about the feint.
          - if: not (flag.ragna_spared_idris or flag.ragna_dared)
            text: >
              She will not be sent to the chapel by you. The last time you had a say there, it ended in a quarrel with
              Idris.
          - if: flag.ragna_floored
            text: >
              "And don't tell me I can stop. You put me on the floor in my own chalk ring. I'm not leaving it there."
        choices:
          - label: Tell her to enter as herself
            text: >
              She crosses out LEIF'S and writes HITTING. Drubb says it is the first honest entry in thirty years. Then
              Ragna hangs the jacket on a nail and takes you through the feint, braces and all. "Somebody should have
              it. It's family. I just don't want it any more."
            bond: {ragna: 6}
            set: ragna_entered
            reconcile: [ragna, idris]
            teach: leifs_feint
          - label: Tell her she can stop
            needs: not flag.ragna_floored
            locked: you knocked her down once, and saw how much she enjoyed it
            text: >
              She rules out the whole line and stands waiting to feel terrible. Nothing comes. "Does the lifeboat take
              first-years?" she asks. Drubb says one, no, and two, be at the slip on Sunday. Ragna goes off to tell
              Leif, by the short way. She says Idris had better come too, if she can find him.
            bond: {ragna: 6}
            set: ragna_withdrew
            reconcile: [ragna, idris]
            essence: 1
          - label: Send her to give the jacket back
            needs: flag.ragna_heard_truth and (flag.ragna_spared_idris or flag.ragna_dared)
            locked: she has not been told enough home truths to take this one
            text: >
              She lets the list close. She walks into the chapel without slowing down, past the whole queue, and holds
              the jacket out. "You look cold," she says.

              It ought to fall through him. It settles on his shoulders and fits.

              "I didn't love you because you won," says Ragna. "I'd have made the flag anyway. You great lump. You
              could have come ninth at home."

              Leif cannot see her, so he puts out a hand, and she stands under it.
            set: ragna_gave_jacket
            bond: {ragna: 7, idris: 2}
            reconcile: [ragna, idris]
          - label: Offer her the return match instead
            if: flag.ragna_floored
            text: >
              She lets Drubb take the list down, and chalks a ring. There is no Cup and nobody watching but Idris, who
              holds the jacket. It lasts four seconds. You had not known that the dock had so much sky over it.

              She hauls you up by the collar, and her whole face is shining. "I do like it," she says. "It's only the
              prize I can't stand. Again?" It is again until the lamps are lit.
            bond: {ragna: 6}
            set: ragna_return_match
            reconcile: [ragna, idris]

encounters:
  - id: leifs_bout
    title: Leif's Bout
    map: drowned_chapel
    foes: leif_ghost
    allies: ragna
    warded: true
    text: >
      Idris has chalked a ward round the nave. The old champion takes guard, facing a pillar, and is
      turned round by a helpful drowned bishop. Cold blue fire drips off the end of his wand. "Say when," he calls,
      "and say it from where you are."
    peace:
      - label: Ask him about the final
        tag: speak
        pass:
          text: >
            "Ah," says Leif, and his fire goes out. "Has somebody been looking it up?" He seems almost glad.
        fail:
          text: It comes out in the wrong register and he takes it for "when".
      - label: Get Ragna to watch him first
        check: diplomacy hard
        pass:
          text: >
            She agrees to let him warm up. After half a minute of it she says, in a small voice, "Is that his good
            arm?" She has seen it for herself, and nobody has had to tell her.
          bond: {ragna: 4}
        fail:
          text: >
            "That's what he wants us to think," says Ragna, and charges.
    win:
      text: Leif sits down in the font and says that was very good, was that both of you?
      points: 1
    loss:
      text: >
        He trips on a hassock, flings out an arm, and catches you with the finest blow of his career. He can be heard
        apologising as things go dim.
    flight:
      text: >
        You back out through the queue, which tuts. From the porch you hear a short scuffle and a man saying "Ow."
    draw:
      text: Leif asks for a breather, although he has not breathed for two years.

epilogues:
  - id: ragna_entered
    if: flag.ragna_entered
    priority: 3
    always: true
    text: >
      Ragna fights all winter in a jacket that fits. Her style is taught to later years as Solheim's Approach, there
      being nothing to it but approaching. After every bout she goes to the chapel and does the results herself, with
      actions, in case they carry to wherever Leif has got to.

  - id: ragna_withdrew
    if: flag.ragna_withdrew
    priority: 3
    always: true
    text: >
      Ragna is the youngest hand the lifeboat has ever pretended not to have. By spring she has hauled in five people
      and a calf, and challenged two of them for going out in that weather. She did try the flute. It is at the bottom
      of the dock.

  - id: ragna_part_way
    if: step.ragna >= 3 and step.ragna < 5 and bond.ragna > -20
    priority: 3
    always: true
    text: >
      A kipper arrives in the holidays with a stamp on it. The label, in Ragna's writing, says that you are to keep
      your knees bent and be the first one back, and that if you tell anyone she wrote she will know.

  - id: ragna_enemy
    if: bond.ragna <= -20 and step.ragna < 5
    priority: 2
    text: >
      Ragna has booked you for the first morning of next term, and for the second in case you are late. She spends the
      holidays on deck, gutting. The crew have asked why all the cod have the same name.

  - id: ragna_gave_jacket
    if: flag.ragna_gave_jacket
    priority: 3
    always: true
    text: >
      Ragna goes home in her shirtsleeves, in December, and tells her mother everything. They have taken the Cup
      photograph off the mantelpiece and put up one of Leif asleep with his mouth open. She has not decided what she
      likes yet. She is working through things alphabetically.

  - id: ragna_fond
    if: step.ragna < 3 and bond.ragna >= 15
    priority: 3
    always: true
    text: >
      Ragna says goodbye by punching you in the arm. It lasts until Boxing Day, going through several colours, and you
      are rather sorry when it fades.

  - id: ragna_return_match
    if: flag.ragna_return_match
    priority: 3
    always: true
    text: >
      Ragna never enters for the Dented Cup. She keeps a chalk ring behind the boat shed, where anybody may come on a
      bad day and be knocked down and picked up. It is very well attended. The score between the two of you is on the
      wall.

missed:
  - id: ragna_unfinished
    if: step.ragna < 5 and bond.ragna > -20
    text: >
      Ragna Solheim would fight anybody, anywhere. She is still wearing her brother's jacket, and nobody has asked her
      whether it fits.

threads:
  - id: ragna_arc
    name: Leif's Jacket
    if: step.ragna >= 1
    until: step.ragna >= 5
    text: Ragna means to win the Dented Cup exactly as her drowned brother did.
    hints:
      - if: flag.ragna_lost
        text: >
          Ragna still likes you, but will not be telling you the rest this term.
      - if: step.ragna >= 4
        text: Ragna has a form to fill in. `who Ragna` says when to ask.
      - if: step.ragna >= 1
        text: >
          Ragna is usually at the duelling ground. She warms to smoked herring and to people who come back for more.
