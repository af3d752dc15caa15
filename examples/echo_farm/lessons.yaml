# Each check is a cast with the course's die, and a rank in its subject helps.
lessons:
  - id: rings
    course: herding
    week: 1
    title: Telling the Age
    text: >
      Oda lifts a shiver of air out of a stall. "Morning, everybody," it says. She puts it back and lifts its neighbour,
      which says, "Everybody." Then she chalks the only long sentence she owns: EACH NIGHT AN ECHO GROWS ONE RING ON ITS
      TAIL AND SHEDS ITS FIRST WORD.
    spell: come_by
    learned: She whistles two notes. You whistle them back, and something invisible leans on your leg.
    checks:
      - {text: Coax one out of its stall., pass: It comes out sideways and greets you., fail: It goes under the trough and sulks in your voice.}
      - text: "This one has two rings, and says \"…the gate\". Oda wants to know what was shouted."
        answers:
          - {label: Shut the gate, text: "\"One ring, that'd be,\" says Oda."}
          - {label: Please shut the gate, right: true, text: Two nights and two words. Oda very nearly nods.}
          - {label: The gate is open, text: She taps the chalk. They shed from the front.}
        pass: It holds still while you check.
        fail: It wriggles, and you count the same ring eleven times.
      - {text: "Settle an old one, which is down to \"…off\".", pass: It was once a wish for a nice day off. You tell it that you know., fail: It tells you what it has been telling everybody.}
      - {text: Put it back without saying goodbye., pass: You manage with a nod., fail: "\"Bye,\" you say, and Oda goes to find it a stall."}
    approach:
      text: >
        {who} has sneezed, and the sneeze is making for the gate.
      choices:
        - {label: Head it off, manner: help, text: You corner it by the pump. It is damp., focus: -1, bond: {who: 4}, deed: help}
        - {label: Stay with your own animal, manner: diligent, text: The sneeze is heard of later in the next valley., focus: 1}
    closing: {text: "\"First word,\" says Oda at the gate. \"Often mattered.\"", set: knows_rings}

  - id: shearing
    course: herding
    week: 1
    meeting: 2
    title: Shearing
    text: >
      What concert halls pay for is the fuzz round the edge. Oda hands out combs and turns a yodel on its back. "Agree
      with it," she says. "Echo wants an answer. Say it back, same note. Goes limp."
    checks:
      - text: A small giggle is kicking. What do you give it?
        answers:
          - {label: The same giggle, right: true, text: It stops to listen.}
          - {label: A firm word, text: Now it has something to giggle at.}
          - {label: Total silence, text: "It tries again, louder, in case you missed it."}
        pass: It melts across your knees.
        fail: "You produce a different giggle, and now there are two."
      - {text: Keep it happy while you comb., pass: The fuzz comes away in one humming sheet., fail: It gets up and leaves half shorn. It sounds like a hiccup.}
      - {text: Take on the yodel., pass: You follow it over every bump., fail: You go up where it goes down and bite your tongue.}
      - {text: Talk the fleece into a sack., pass: The sack murmurs and settles., fail: For the rest of the day you sound as if you are in a cathedral.}
    approach:
      text: There is a tuft of best cathedral-grade on the fence, and nobody has counted it.
      choices:
        - {label: Hand it in, manner: diligent, text: Oda weighs it and writes your name beside the weight., marks: 1}
        - {label: Pocket it to sell, manner: snoop, text: Your pocket hums all through the next task., money: 4, focus: -1}

  - id: soft_feet
    course: hushing
    week: 1
    title: Soft Feet
    text: >
      Mr Brill points up at the snow, which hangs over the gorge like the lid of a desk. He holds up his slate. ONE
      PERSON WHISPERING: SAFE. He rubs it out. SIX PEOPLE CALLING A NAME: I HAVE DUG FOR THEM.
    spell: felt
    learned: You draw the air in round you, and your own heartbeat moves to another room.
    checks:
      - {text: Cross the gravel without a sound., pass: The gravel is not informed., fail: Each stone has something to say.}
      - {text: Hold the hush while he drops a tin tray., pass: It lands like a leaf., fail: A little snow slides off a ledge. Nobody breathes until it stops.}
      - {text: Put your hand in the stream and keep quiet about it., pass: Your eyes water in silence., fail: The squeak is rounded up afterwards.}
      - {text: Stretch the hush over a second person., pass: It just meets round the back., fail: It covers all of them but the mouth.}
    approach:
      text: >
        {who} has looked up at the snow for too long and has begun to breathe in squeaks.
      choices:
        - {label: Lend some of your hush, manner: help, text: It leaves you thin at the elbows. The squeaking slows., focus: -1, bond: {who: 4}, deed: kind}
        - {label: Show how little it bothers you, manner: show_off, check: grit 9, pass: {text: "You stroll under the overhang and back. The slate says HM.", marks: 1}, fail: {text: An icicle chooses your collar., hurt: 1}}

  - id: the_cannon
    course: hushing
    week: 1
    meeting: 2
    title: Doris
    text: >
      Mr Brill has brought a pet from the army, in a barrel. Doris is the echo of a cannon that was fired in a quarry.
      DO NOT STAND AGAINST A BIG NOISE, says the slate. LEAN, AND LET IT GO ROUND. He strokes the lid.
    checks:
      - {text: Stand firm while he lifts the lid an inch., pass: Your hair moves. You do not., fail: You are sitting down some way off.}
      - {text: Lean into the second inch., pass: She parts round you like a river round a post., fail: You lean the wrong way and help her.}
      - {text: Face Doris with the lid off., pass: For a moment you are the only quiet place in the world., fail: You can taste your fillings. You have no fillings.}
      - {text: Press her back into the barrel., pass: She goes in with a last small pop., fail: Mr Brill has to get her in with a biscuit.}
    approach:
      text: ONE VOLUNTEER TO CARRY HER HOME, says the slate. SHE KICKS.
      choices:
        - {label: Shoulder the barrel, manner: help, text: She kicks. Mr Brill gives you something out of his own pocket., hurt: 1, give: muffler}
        - {label: Study your boots, manner: diligent, text: They are good boots. You feel rested., focus: 1}

exams:
  - id: the_drive
    course: herding
    week: 1
    meeting: 3
    title: The Drive
    text: Twenty head of Hello, from the pens to the winter barn. Oda shuts the gate behind you and takes out a watch.
    tasks:
      start_them:
        text: They do not want to leave the stalls.
        choices:
          - {label: Whistle them out, tag: calm, pass: They pour past your knees., fail: They whistle back.}
          - {label: Get behind and shove, check: vigor 6, pass: It is like pushing a warm draught. It moves., fail: You fall through them.}
      the_postman:
        text: The postman is coming up the lane, and he is drawing breath to be friendly.
        choices:
          - {label: Hush him, tag: ward, pass: His mouth says good morning to nobody., fail: You now have twenty-one.}
          - {label: Reach him first, check: flight 7, rushed: true, pass: You get a glove over it just in time., fail: The flock greets him until he has to sit down.}
    pass: {text: "\"Shepherd,\" says Oda. She will be feeding that for a week.", essence: 1}
    fail: Oda counts them into the barn, and then looks at the hills, which say hello.
