lessons:
  - id: what_coal_remembers
    course: firing
    week: 1
    title: What Coal Remembers
    text: >
      Hob hands you a lump. "That was a summer, once. You don't light it. You remind it. Same goes for anything that's
      been lying about too long."
    spell: live_coal
    learned: The lump glows, and smells briefly of ferns.
    practised: Your lump remembers a wet Tuesday. You work through to the bell to find it a better day.
    checks:
      - {text: Tell the age of the lump., pass: You are right to within a million years., fail: You say forty.}
      - {text: Find the thin place in the fire., pass: "Back left, where it hums.", fail: You find it with your cuff.}
      - text: Read the smoke.
        pass: {text: "Grey is content and black is sulking. Hob nearly smiles.", bond: {teacher: 1}}
        fail: It reads you first.
      - {text: Bank the fire for later., pass: It settles like a cat., fail: It settles like a debt.}
    approach:
      text: "{who} has reminded a whole scuttle at once, and it is putting out leaves."
      choices:
        - {label: Help with the pruning, manner: help, text: It takes both of you., focus: -2, bond: {who: 3}, deed: help}
        - {label: Stick to your lump, manner: diligent, text: A frond taps you on the neck. You ignore it., focus: 1}

  - id: the_bell_code
    course: signals
    week: 1
    title: The Bell Code
    text: >
      "A signal is a promise," says Ames. "A train that has been promised a stop will wait until it is promised
      otherwise. Repeat, otherwise." He glances at the black lever, and then carefully at something else.
    spell: green_lamp
    learned: Your wand shows green. Outside, a wheelbarrow sets off by itself.
    practised: You get amber for an hour, and everybody near you slows down.
    checks:
      - {text: Ring "is the line clear?", pass: Far away something answers., fail: You have ordered eleven cows.}
      - {text: Trace the wire from lever four., pass: It works the buffet urn., fail: It goes into a hedge and so do you.}
      - text: Audit the train register.
        pass: {text: "One entry has no line through it. It is forty years old.", clue: open_entry}
        fail: You find that it adds up to a different number from the bottom.
      - {text: Take back a signal politely., pass: The arm rises without hard feelings., fail: The arm stays out all day.}
    approach:
      text: Ames goes out to oil something, leaving the register open.
      choices:
        - label: Turn back forty years
          manner: snoop
          text: The Night Mail was stopped at the tunnel, by lever nine. Nobody ever let it go again.
          clue: open_entry
          focus: -2
        - {label: Practise your bells, manner: diligent, text: You get the cows cancelled., focus: 2}

  - id: raising_steam
    course: firing
    week: 2
    title: Raising Steam
    text: >
      "Steam's only water that wants to be somewhere else," says Hob. "So tell it about places." She has a box of
      postcards for the purpose, soft at the corners.
    checks:
      - {text: Choose a postcard., pass: "The seaside. The needle leaps.", fail: "A reservoir. The needle drops."}
      - {text: Describe the journey., pass: The boiler creaks with longing., fail: You mention changing at a junction.}
      - {text: Watch the gauge., pass: You stop one adjective short of the red., fail: The safety valve has its say.}
      - {text: Let it down gently., pass: You say perhaps next year., fail: It weeps from every joint.}
    approach:
      text: At the bottom of the box is a card addressed to Hob's mother, saying that she will be home by six.
      choices:
        - {label: Read it to the boiler, manner: show_off, text: The whole train leans forward., marks: 1, bond: {teacher: -3}}
        - {label: Put it back, manner: help, text: Hob has seen. She gives you the good shovel., bond: {teacher: 3}}

exams:
  - id: passing_out
    course: signals
    week: 2
    title: Passing Out
    text: Ames has laid on a fog, a handcart and a goat. "Bring them all safely through. Repeat, the goat."
    tasks:
      fog:
        text: The handcart is somewhere in the fog, and getting louder.
        choices:
          - {label: Show it a light, tag: light, pass: It draws up at your feet., fail: It draws up on them.}
          - {label: Ring it through by ear, check: intellect medium, pass: It rolls by unseen., fail: You hear the hedge.}
      goat:
        text: The goat is standing on the points.
        choices:
          - {label: Offer it terms, check: diplomacy medium, pass: It leaves with your duster., fail: It eats the terms.}
          - {label: Move it, check: vigor 6, pass: It goes like a sofa., fail: It moves you.}
    pass: {text: "Ames punches your ticket twice.", points: 2}
    fail: Ames says that it was a difficult goat, and for once does not repeat himself.
