# A lesson takes the place of the shipped one for the same course and week. This is the first class of term.
lessons:
  - id: the_watched_pot
    course: basics
    week: 1
    title: The Watched Pot
    text: >
      {teacher} puts a pan of water on every desk. "It will not boil while you look at it. Find out where the heat
      goes in the meantime."
    asides:
      - if: flag.has_kettle     # conditions join with and, or and not: week >= 2 and intellect > 12
        text: In your satchel, the kettle listens with professional interest.
    spell: second_boil          # taught in this class; see spells.yaml
    learned: You look away at just the right moment, and the pan roars.
    practised: You keep peeping. It takes until the bell.
    checks:                     # always four, each a Medium Intellect check
      - text: Watch the pan, and feel about for the heat.
        pass: It is in your ears.
        fail: You find some chewing gum.
      - text: Work out how long a blink is worth.
        pass: {text: "Two degrees.", essence: 1}
        fail: You blink so much that you are asked if you want to go outside.
      - text: Try it with a mirror.
        pass: The pan boils backwards, from the top.
        fail: The pan is not fooled.
      - text: State the rule.
        pass: Attention has to be paid, and it is paid in warmth.
        fail: You state a rule. It is the one about running in corridors.
    approach:                   # the choice in the middle of the class; {who} is the player's neighbour
      text: "{who} cannot stop staring, and has frost on both eyebrows."
      choices:
        - {label: Cause a distraction, manner: help, text: "You drop your books.", focus: -1, bond: {who: 3}}
        - {label: Mind your own pan, manner: diligent, text: "You ignore it beautifully.", focus: 1}
