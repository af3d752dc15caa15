# The first week teaches one system a day. Each tip shows once, at the first break at which its condition holds.
tips:
  - id: choosing
    text: Type a number or a command. `look` shows where you are, `help` lists the rest, and `undo` takes back anything since you opened the game.
  - id: classes
    if: date == 1 and spells >= 1
    text: >
      A day is a row of blocks, and a class or a long job uses one up. Walking, talking and shopping are free.
      `timetable` shows your week and `grades` how you are doing.
  - id: growing
    if: date >= 2
    text: >
      Class earns skill points, and `train` spends them. A free block spent on `study` helps with a course's next
      lesson, and `practise` learns a spell that you missed.
  - id: people
    if: date >= 3
    text: >
      Your classmates have days of their own: `who` finds them. `talk` is free, and `visit` spends a block. Friends
      lend essence, join fights and have stories to tell. Everybody remembers what they see you do.
  - id: exploring
    if: date >= 4
    text: >
      `go` somewhere and `examine` what you find. Spells, cards and familiars carry tags such as light or lift, and
      anything with the right tag gets you past an obstacle. `spells` and `inventory` show yours.
  - id: routines
    if: date >= 5
    text: >
      You need not play every block. `standing usual` sits your classes for you, though less well than you would.
      `plan evening study` fills your evenings, and `skip day` or `skip week` runs on until something needs you.
      `skip calling` stops only for the ambition that you chose.
  - id: crafting
    if: date >= 6
    text: >
      Days off are good for `forage` and `craft`. The game shows what you lack, and what that costs, before you start.
      `recipes` lists what you know, and `care` keeps your familiar willing to help.
  - id: magic
    if: date >= 7
    text: >
      `improvise` makes up magic on the spot, `design` invents a spell of your own, and `challenge` tries it on a
      classmate. When you are unsure what to do, ask for a `hint`.
