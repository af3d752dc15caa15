# Saturday of week 11: four friends need the player in the same block. A story's last step waits for `ID_trust`.
scenes:
  - id: ragna_need
    title: The Lamp
    kind: event
    who: ragna
    at: sea_wall
    weeks: 11
    days: saturday
    blocks: afternoon
    if: step.ragna >= 3
    notice: >
      It is the day that Ragna's brother drowned. She says you can come if you like. Destruction or Charisma would help.
    text: >
      Trawler people put a lamp on the water, on the day, and it has to burn until it is out of sight. Last year her
      mother did it. This year there is only Ragna, and half a gale.

      She has lit it a dozen times. Each time the same wave comes round the end of the breakwater and puts it out, and
      she has begun hitting the wave.

      "Come on, then," she is screaming. "Come on! You had him, what d'you want his lamp for?" She is in up to the
      chest, and the next one is bigger.
    choices:
      - label: Break the wave
        check: destruction hard
        fixed: true
        pass:
          text: >
            You hit it in the root, and it falls apart like a dropped tray. For one minute there is a flat black road
            through the sea, and the lamp goes down it. She stands with her shoulder against yours until there is
            nothing to see.
          set: ragna_trust
          bond: {ragna: 6}
        fail:
          text: >
            You make two waves of it. They throw her up the steps, and the lamp after her, in pieces.
      - label: Get her to tell you about him
        check: charisma 32
        pass:
          text: >
            You have to shout it. She shouts back that he was rotten at cards, and sang in his sleep, and she comes a
            step nearer with each thing so as to be heard. By the time she has finished, the tide has turned. The lamp
            sails at the first try.
          set: ragna_trust
          bond: {ragna: 6}
        fail:
          text: >
            She tells you to say that outside, and you are outside, and the lamp gets trodden on.
      - label: Wade out and sit down
        needs: flag.ragna_spared_idris
        locked: you did not stop her that way at the chapel
        text: >
          She cannot fight with somebody down beside her. The water closes over your head. She hauls you up by the hair,
          swearing, and between the two of you there is a yard of shelter. The lamp sails out of it, and keeps going.
        hp: -6
        set: ragna_trust
        bond: {ragna: 6}
      - label: Pull her out, and say he would not mind
        text: >
          She is safe, and Sergeant Drubb commends you. The lamp stays on the steps. "You never knew him," says
          Ragna, quite quietly. "Don't tell me what he'd mind."
        deed: brave
    missed:
      text: >
        Ragna came in from the wall soaked to the hair, carrying a lamp. She did not challenge anybody.
      bond: {ragna: -6}

  - id: idris_need
    title: The Late Admiral
    kind: event
    who: idris
    at: garden
    weeks: 11
    days: saturday
    blocks: afternoon
    if: step.idris >= 3
    notice: >
      Idris is conducting a funeral, his first, and has asked you to assist. Cooking or Charisma would help.
    text: >
      A second-year's toad has died, very old, and she has asked Idris to do it properly. He has made the box
      himself. He expected three mourners, but Admiral was widely known, and there are seventy.

      He is behind the bean rows, with his gloves on the wrong hands. "They're all looking the same way," he says. "At
      home I only do the doors. And she's crying, and I know exactly what she needs said, and I can't get out from
      behind these beans."
    choices:
      - label: Hand round a proper funeral tea
        check: cooking hard
        fixed: true
        pass:
          text: >
            There is ham, and a seed cake like a kind word. Seventy people look down at their plates. Idris walks out
            through the middle of them, unwatched, and says it, to her, and she stops crying to listen.
          set: idris_trust
          bond: {idris: 6}
        fail:
          text: >
            The seed cake has to be broken with the spade. Everybody turns round to see who is in charge, and the beans
            thrash and go still.
      - label: Start a hymn, facing the other way
        check: charisma 32
        pass:
          text: >
            You have no idea of the words, but you go at it so warmly that they all turn to follow you. Under cover of
            verse three you can hear one quiet voice, by the grave, getting it exactly right.
          set: idris_trust
          bond: {idris: 6}
        fail:
          text: >
            You sing alone, for some time. In the end the girl fills in the hole herself.
      - label: Show him that you still have his cards
        needs: flag.idris_no_cards and has.black_edged_cards
        locked: you do not have the cards that he made
        take: black_edged_cards
        clear: idris_no_cards
        text: >
          He has managed without them ever since. You tear them across, and he takes a breath and goes. He speaks for
          one minute. You had not known that you cared about the toad, and are good for nothing until supper.
        status: fear
        set: idris_trust
        bond: {idris: 6}
      - label: Give the address yourself
        text: >
          It goes well, and several people thank you. Idris does the gate. "It was a lovely service," he says. "I expect
          I should only have spoiled it." He waits, a moment, for you to say no.
        essence: 1
    missed:
      text: >
        A toad was buried without an address. Idris was found afterwards behind the beans, still holding the order of
        service.
      bond: {idris: -6}

  - id: anjali_need
    title: A Vote of Thanks
    kind: event
    who: anjali
    at: long_room
    weeks: 11
    days: saturday
    blocks: afternoon
    if: step.anjali >= 3
    notice: >
      Anjali's sister Priya is to lecture. Anjali mentions that there is a seat. Infusion or Diplomacy would help.
    text: >
      Priya Rao has come back to give a lecture, and has been brilliant for an hour without appearing to notice. Anjali
      is down to give the vote of thanks. She has prepared a demonstration to go with it, a thing of her own: a flask of
      mud that tells the tide.

      It has died in her lap. She is on in two minutes.

      "It is of no consequence," she says, looking straight ahead. "I am not asking for anything." Priya has just called
      her Sunita.
    choices:
      - label: Put the tide back in the flask
        check: infusion hard
        fixed: true
        pass:
          text: >
            You do it under the seat, while remarking that you have dropped something. The mud heaves a sigh and starts
            to go out. Priya borrows it, and shakes it, and says, "But how does it work?" Anjali takes her time about
            answering.
          set: anjali_trust
          bond: {anjali: 6}
        fail:
          text: >
            You put in the wrong tide. It comes in, over the front row. Priya mends it in a moment, kindly, with one
            hand.
      - label: Rise with a long question
        check: diplomacy 32
        pass:
          text: >
            You ask who first thought of tides in flasks, and manage it so that Priya has to say that nobody has. It
            takes four minutes. Beside you there is a small, furious shaking, and then a gurgle. "Somebody has," says
            Anjali, standing up.
          set: anjali_trust
          bond: {anjali: 6}
        fail:
          text: >
            Priya answers it in five words. Anjali thanks the speaker, holding a flask of mud.
      - label: Ask her what Priya has got wrong
        needs: flag.anjali_told
        locked: you never told her how she treats Dougal
        text: >
          You once made her learn a surname, and she has not forgotten how it felt. She leaves the flask on the seat.
          "My name is Anjali," she tells the lecturer. "It has been for fourteen years." It is the whole speech. You are
          sent out for clapping.
        demerits: 1
        set: anjali_trust
        bond: {anjali: 6}
      - label: Pass Priya a note, asking her to be nice
        text: >
          Priya is lovely about the mud. She calls it promising, and gives you both threepence. Afterwards Anjali finds
          the note on the lectern, and reads the word "please".
        money: 3
    missed:
      text: >
        Anjali thanked her sister in one sentence. Her coat was on the seat next to her until the very end.
      bond: {anjali: -6}

  - id: dougal_need
    title: One Sheep
    kind: event
    who: dougal
    at: reedbeds
    weeks: 11
    days: saturday
    blocks: afternoon
    if: step.dougal >= 3
    notice: >
      The school's sheep is out on the salt marsh, and Dougal is going after her. Herbalism or Charisma would help.
    text: >
      The school's one sheep has felt the great tide coming, and gone out to meet her ancestors. She is on a tussock,
      beyond thirty yards of brown water. Ms Haugen has said that nobody is to go.

      Dougal has gone, as far as the knees. That is where the bottom stops. "We'd a ewe once," he says, and cannot think
      what she did. His teeth are rattling. "I can't go on, and I'll not go back without her. So I'm grand here,
      really." The water has reached his pockets.
    choices:
      - label: Find where the sea lavender grows
        check: herbalism hard
        fixed: true
        pass:
          text: >
            It only roots on hard ground. You pick out a crooked line of it, just under the surface, and he walks across
            the top of the water with his eyes shut and comes back wearing her like a collar.
          set: dougal_trust
          bond: {dougal: 6}
        fail:
          text: >
            It is sea purslane, which will grow on soup. Ms Haugen gets you both out with a hurdle, and the sheep comes
            home on Sunday, by herself.
      - label: Make him call her as he would at home
        check: charisma 32
        pass:
          text: >
            He says he has forgotten how. You do it wrong until he cannot bear it. The sound that comes out of him has a
            whole hill in it, and the sheep, who has never seen one, swims to him like an otter.
          set: dougal_trust
          bond: {dougal: 6}
        fail:
          text: >
            He tries, and it comes out as a whisper. Ms Haugen fetches him in with a hurdle, and the sheep comes home on
            Sunday, by herself.
      - label: Ask how he really is
        needs: flag.dougal_said_it
        locked: he has never told you that he is not grand
        text: >
          "Feared to death," says Dougal. It comes easier the second time. You say that so are you, and take hold of his
          belt, and the two of you go in up to the chin, saying so at every step. She is extremely heavy and not at all
          grateful.
        hp: -5
        set: dougal_trust
        bond: {dougal: 6}
      - label: Fetch Ms Haugen to bring him in
        text: >
          She carries him home under one arm, and says that you have sense. He looks back the whole way. The sheep turns
          up on Sunday, but he did not know that she would.
        bond: {haugen: 4}
    missed:
      text: >
        Dougal stood in the marsh until he was fetched. The sheep came home by herself. He says that he is grand.
      bond: {dougal: -6}
