# A line marked `# ! words` must be reported with those words, and no other line may be.
scenes:
  - id: misspelt
    title: Misspelt
    wieght: 3  # ! Did you mean 'weight'
    at: dormitry  # ! Did you mean 'dormitory'
    kind: evryday  # ! Did you mean 'everyday'
    text: Hello, {nmae}.  # ! Did you mean 'name'
    title: Again  # ! given twice
    hp: lots  # ! whole number
    if: flag.never_raised  # ! read but never set
    choices:
      - label: Knock
        text: You knock at Room #3  # ! cut short
      - label: Guess
        check: lukc medium  # ! Did you mean 'luck'
      - label: Wait
        if: week >=  # ! The condition stops
      - label: Leave
        goto: outsid  # ! Did you mean 'outside'
      - label: Shrug  # ! nothing to roll
        pass: It works.
      - label: Sigh
        locked: you are out of breath  # ! has no `needs`
    steps:
      outside: It is raining.
  - id: misspelt  # ! already given
    title: A Twin
  - id: untitled  # ! has no 'title'
    text: Nothing.
  - id: undated
    title: Undated
    kind: event  # ! needs a date
  - id: lonely
    title: Lonely
    text: "{who} waves."  # ! nobody in it
scens:  # ! Did you mean 'scenes'
  - id: lost
remove:
  scenes: no_such_scene  # ! to remove
