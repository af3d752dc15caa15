# A pack is a folder of YAML files, named as you like. This one adds to the shipped school.
# After each edit, `spellterm check` on this folder lists anything wrong, with its line.
scenes:
  - id: the_wrong_trunk
    title: The Wrong Trunk
    urgent: true          # plays as soon as it fits, instead of when the stand-in GM chooses
    weeks: 1
    blocks: preparation   # the first block of the day
    at: dormitory
    # Prose goes under `>`, where colons, quotes and # are safe. {name} is the player.
    text: >
      The trunk at the foot of your bed says {name} on the lid. So does the trunk on top of it, which is not yours,
      and is humming.
    choices:
      - label: Work the catch
        check: dexterity easy   # or a skill (artificing 20), or a cast (smart 7)
        pass: {text: "The catch gives.", goto: inside}
        fail: {text: "The catch takes a piece of your thumb, and then gives.", hp: -1, goto: inside}
      - label: Quieten it with magic
        tag: calm               # any spell, item or familiar with this tag will do, and anyone may improvise
        pass: {text: "The humming sinks to a purr, and the lid falls open.", goto: inside}
        fail: It moves up a third and stays there until the porter comes.
      - label: Leave it for the porter
        text: He gives you a penny for not having opened it.
        money: 1
    steps:
      inside:
        text: It holds one kettle, very cold, doing its best. You put it in your satchel, where it cheers up.
        set: has_kettle         # a flag, which the lesson asks about
