# Monday's lesson is the key to the stray's message. Wednesday's, or the flock book, is the key to the Bellow.
threads:
  - id: ness
    name: Ness at the top fold
    if: seen.the_stray
    until: flag.ness_down or flag.snow_fell
    deadline: 1
    text: A stray echo says "Come up and call for me", in Ness's voice. It has one ring on its tail.
    hints:
      - {if: not flag.read_of_bellow, text: The flock book in the kitchen lists everything that lives on the mountain.}
      - {text: "The path starts in the gorge. Think what a one-ringed echo has lost, and take some essence with you."}

scenes:
  - id: the_stray
    title: The Stray
    urgent: true
    days: [tuesday, wednesday, thursday]
    blocks: afternoon
    at: pens
    who: jory
    text: >
      Something is butting the gate from outside. Jory gets it into his arms, and it says, in a girl's voice, very low,
      "Come up and call for me." It has frost on it, and one ring on its tail.

      "That's Ness," says Jory. "She was due down yesterday. She's sent for me." He is already looking for his boots.
    choices:
      - label: Promise that he can come with you
        text: He shakes your hand on it, hard. He has a very carrying voice, you notice.
        bond: {who: 6}
        set: jory_comes
      - label: Talk him into staying by the gate
        check: charm 6
        pass: {text: "Somebody must be here if she comes down by herself, you say. He hates it, and stays. He gives you the muffler that he made for her.", give: muffler}
        fail: {text: "\"She's not your sister,\" says Jory. From now on he watches your boots.", bond: {who: -3}, set: jory_comes}

  - id: philippas_remark
    title: What Philippa Said
    kind: everyday
    who: philippa
    text: >
      Philippa has something struggling under her coat. "It's nothing, it's only a thing I happened to say about Oda's
      cooking." The coat says, "…like boiled saddle." Felt boots are coming round the corner.
    choices:
      - label: Smother it
        tag: ward
        pass: {text: "Oda goes by. Philippa is so grateful that she says nothing for nearly a minute.", bond: {who: 5}}
        fail: {text: "It gets out through a sleeve. \"Was saddle,\" says Oda, and takes both your names.", demerits: 1, bond: {who: 2}}
      - label: Say that it is yours
        text: It is plainly not your voice. Oda gives you the demerit anyway, with something like respect.
        demerits: 1
        bond: {who: 8}
      - {label: Step away from the coat, text: Oda listens to the whole thing twice. Philippa looks at you throughout., bond: {who: -3}}

  - id: the_top_fold
    title: Climb to the top fold
    kind: action
    if: seen.the_stray
    at: gorge
    takes_block: true
    embodies: {heights: nearby}
    text: >
      The path ends in fog. Somewhere ahead is the fold, and over it hangs more snow than you have ever seen in one
      piece. There is no light and no smoke. The stray has followed you up. "Come up and call for me," it says.
    asides:
      - {if: flag.jory_comes, text: "Beside you, Jory fills his lungs."}
    choices:
      - label: Call her name
        text: >
          It is a good shout. The mountain takes it, turns it over, and answers with a crack like a bone. From inside
          the fog, too late, a girl's voice says, "Oh, no."
        goto: snow
      - label: Go on without a sound
        if: not flag.jory_comes
        text: One ring, one word gone. You think you know which. You feel your way along the wall.
        goto: fold
      - label: Stop Jory's mouth
        if: flag.jory_comes
        check: flight 5
        rushed: true
        pass: {text: "You hold up one finger, point at the stray's tail, and mouth DON'T. You feel him understand.", goto: fold}
        fail: {text: "\"NESS!\" High above you, something that was holding on lets go.", goto: snow}
    steps:
      fold:
        text: >
          Ness is under the feed trough with her ankle tied to a crook. She has been there for days, eating oats
          without crunching. She points. Across the doorway that you came in by, the air is slowly standing up.
        choices:
          - label: Stand between it and Ness, and face it
            encounter: the_bellow
            pass: {set: ness_down}
            fail: {goto: snow}
          - label: Slip away and come back better prepared
            text: Ness nods. She holds up the oat bag, so that you can see how little is in it.
            again: true
      snow:
        text: >
          The whole white slope comes down, and it takes a long time. When you can stand, there is no fold. You dig
          with your hands until Mr Brill arrives, running, with a shovel.
        set: snow_fell

creatures:
  - id: bellow
    name: the Bellow
    text: The sound of half a mountain falling, with nowhere left to fall.
    dice: {tussle: 10, grit: 6, flight: 4}

encounters:
  - id: the_bellow
    title: The Bellow
    text: You feel it in your teeth first, then in the stones of the wall. It is drawing itself up to happen again.
    foes: bellow
    peace:
      - label: Hum its own note back to it
        if: flag.read_of_bellow or attended.shearing
        check: charm 8
        subjects: zoology
        pass: The note is so low that you have to kneel to reach it. The Bellow listens. Nobody has ever agreed with it before. It lies down.
        fail: You are a shade flat, and it takes that as an argument.
      - label: Wrap it in a hush
        tag: ward
        least: startling room moment
        pass: It goes off inside the hush. The world blinks, and one flake falls from the roof.
        fail: The hush splits from top to bottom.
    win: {text: "It breaks into a dozen grumbles, which scatter downhill. The snow creaks, and holds.", deed: brave}
    loss: It goes over you and out through the roof, at the top of its voice.
    flight: You get out by the hay door, and it comes roaring after you into the open.
    draw: You hold it until your arms shake. Then a corner of it gets loose, and that is enough.

endings:
  - id: all_gathered
    name: All Gathered In
    if: flag.ness_down
    text: >
      Ness was carried down on a gate, and not a word was said until the kitchen door was shut. On your last evening
      Oda walks you to the gate. "Brave," she says. "Clever. Good." Three adjectives. She keeps them in the stall
      nearest the house.
  - id: dug_out
    name: Dug Out
    if: flag.snow_fell
    text: >
      They reached Ness at dawn, under the trough, alive. She will walk by spring. The top fold is gone, and sixty years
      of the flock with it. As the cart takes you down, she tells you what she really said. It began with "Don't".
  - id: for_me
    name: What Was Left
    text: >
      On Friday night Mr Brill goes up alone, in his socks, and comes back with Ness on his shoulders and frostbite in
      two fingers, which he will not keep. Nobody blames the pupils. The stray follows your cart as far as the bridge.
      It is down to its last words now. "For me," it says.
