courses:
  - {id: charms, name: Charms, teacher: orrin, place: hall, core: true, meets: [monday morning, tuesday morning]}
lessons:
  - id: plain
    course: charms
    title: Plain
    checks:
      - {text: One., pass: {text: Paid., money: 1}, fail: Missed.}
      - {text: Two.}
      - {text: Three.}
      - {text: Four.}
  - id: lit
    course: charms
    meeting: 2
    title: Lit
    spell: glow
    checks:
      - {text: One., pass: {text: Paid., money: 1}, fail: Missed.}
      - {text: Two.}
      - {text: Three.}
      - {text: Four.}
    approach:
      text: Pim is stuck.
      choices:
        - {label: Work, manner: diligent, text: Worked., focus: 1}
        - {label: Help, manner: help, text: Helped., focus: -2, bond: {pim: 3}}
    extra: {label: Go further, check: will easy, pass: {text: Further., study_points: 1}, fail: No further.}
exams:
  - id: finals
    course: charms
    week: 2
    title: Finals
    pass: Passed.
    fail: Failed.
    tasks:
      one: {text: One., choices: [{label: Think, check: smart 6, rushed: true, pass: Right., fail: Wrong.}]}
      two: {text: Two., choices: [{label: Ponder, check: smart 6, pass: Right., fail: Wrong.}]}
