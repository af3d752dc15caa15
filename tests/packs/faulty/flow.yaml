scenes:
  - id: maze
    title: Maze
    goto: left
    steps:
      left:  # ! no way out
        choices:
          - {label: Onward, goto: right}
      right: {text: A hedge., goto: left}
      attic: Dust.  # ! Nothing leads to the step 'attic'
  - id: echo  # ! no way out
    title: Echo
    scene: echo
  - id: toll
    title: Toll
    choices:  # ! locked or hidden
      - {label: Pay, money: -5}
      - {label: Vault, needs: strength >= 15}
  - id: either_way
    title: Either Way
    choices:
      - {label: Early, if: week < 4}
      - {label: Late, if: week >= 4}
  - id: uncalled  # ! Nothing calls
    title: Uncalled
    kind: called
    set: downstream
  - id: innocent
    title: Only Waits on a Reported Fault
    if: flag.downstream and knows.unlearnable
  - id: far_future
    title: Far Future
    if: week >= 13  # ! no day of this 12-week term
  - id: contrary
    title: Contrary
    if: money > 5 and not money >= 3  # ! contradict
  - id: too_skilled
    title: Too Skilled
    if: skill.alchemy > 100  # ! never above 100
  - id: counted
    title: Counted
    if: flag.downstream >= 2  # ! only ever 0 or 1
  - id: wrong_day
    title: Wrong Day
    days: monday
    if: weekend  # ! does not fit
  - id: lunch_party
    title: Lunch Party
    kind: event
    weeks: 2
    days: friday
    blocks: lunch
    at: yard
    if: block == lunch  # ! asked when its week starts
  - id: cause
    title: Cause
    weeks: 6
    set: caused
  - id: effect
    title: Effect
    weeks: 2-3
    if: flag.caused  # ! cannot be true before monday of week 6
  - id: bootstraps
    title: Bootstraps
    if: flag.lifted  # ! is itself shut
    set: lifted
  - id: never_failed
    title: Never Failed
    if: failed.cause  # ! no check to fail
  - id: hard
    title: Hard
    choices:
      - label: Lift the school
        check: strength 60  # ! Nobody can pass
      - label: Brew the sea
        check: alchemy 200  # ! Nobody can pass
      - label: Outstare the sun
        check: grit 90  # ! Next to nobody
      - label: Hum
        tag: music  # ! Nothing carries
      - label: Melt the wall
        tag: burn
        potency: 900  # ! potency above
  - id: hurried
    title: Hurried
    kind: action
    takes_block: true
    blocks: lunch  # ! only in short ones
  - id: bosom
    title: Bosom
    kind: bond
    step: 9  # ! only 5 steps
  - id: brawl
    title: Brawl
    choices:
      - {label: Fight, encounter: crowded}
encounters:
  - &fight
    id: crowded
    title: Crowded
    text: Crabs.
    map: walled
    foes: [bucket_crab, bucket_crab]  # ! needs 2 start squares
    peace: {label: Leave}
    win: Won.
    loss: Lost.
    flight: Fled.
    draw: Drawn.
  - {<<: *fight, id: unmet, foes: bucket_crab}  # ! Nothing starts
maps:
  - id: walled
    name: a walled room
    grid: |  # ! cannot be reached
      @.#.e
  - id: jumpable
    name: a ditch
    grid: |
      @__e
