# What differs from the core pack when Bamomaki is played alone. The other book's keys and sections drop out by themselves.
remove:
  crafts: [druidism, mattery, botany, zoology]
  traits: [gm_scorched_fingers, gm_ringing_ears, gm_wrenched_wand_arm, gm_window_breaker, gm_back_to_front]
maps:
  - id: back_corridor
    name: the back corridor
    hazard: a mop bucket
    grid: |
      #########
      #..o....#
      >@..^..e#
      #@...o.e#
      #########
encounters:
  - {id: school_scuffle, map: back_corridor}
tips:
  - id: people
    text: >
      Your classmates have days of their own: `who` finds them. `talk` is free, and `visit` spends a block. Friends
      join fights and have stories to tell. Everybody remembers what they see you do.
  - id: magic
    text: >
      `design` invents a spell of your own, and `challenge` tries it on a classmate. When you are unsure what to do,
      ask for a `hint`.
