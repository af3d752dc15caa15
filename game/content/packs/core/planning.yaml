# Other ways to word a `plan`, and the answer to one that cannot be read.
phrases:
  - {id: plan_with_verb, typed: [plan X visit/see/meet/with/study/craft Y, plan X talk to Y], means: [plan X Y], quiet: true}
  - id: plan_unread
    typed: [plan (X) morning/afternoon/evening/night Y]
    text: >
      Nothing has been planned: that is not something that a block can be kept for. Name a classmate, a course or a
      word such as `study`. `plan` alone lists them.
