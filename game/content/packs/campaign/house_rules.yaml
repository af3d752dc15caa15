# Where Undersluice departs from the rulebooks. A stand-alone campaign gets none of this.
rules:
  least_student_ap: 6  # enough to step and strike, so that a poor Will is a handicap and not a bar
  least_design_ap: 2  # or a bare Flick, a dozen times a turn, would beat every spell that is taught
  least_ap_bank: 8  # on maps this small, standing still to save AP would always be the best plan
  throws_per_fight: 3  # most of its creatures are built to close in and bite
  practice_takes_class: false  # half its lessons teach a spell, and their decisions carry the story
  essence_max: 5  # so that it is spent through the term, and not saved up for the end
  essence_rest_days: 1  # or botching a spell at every break would be the way to get it
  obstacles_are_rushed: true  # learning a spell should beat making one up at leisure
  weekly_potency: {1: 0, 5: 6, 7: 13, 9: 16, 11: 19}  # so that a spell is only as good as the skill behind it
  weekly_skill_target: {1: 0, 7: 45, 9: 55, 11: 65}  # nothing is Easy after the midterms
  weekly_attribute_target: {1: 0, 7: 22, 9: 24, 11: 25}  # or a 16 rolled at enrolment would do for the whole term
  weekly_cast_target: {1: 0, 7: 11, 10: 12}  # more than half of any die, so that taking time needs a rank
  potency_difficulty_percent: 33  # or making a spell up would be the way round every potency
  credit_floor: 8
  credit_span: 44  # so that the best students have room above them
  studied_bonus: 4  # an evening's work is worth as much as a right answer
  grade_checks: 40
  grade_attendance: 25
  grade_exams: 20
  grade_answers: 15  # turning up is not the same as knowing
minds:
  bond_steps: [4, 14, 32, 54, 76]
  bond_blocks: [0, 1, 2, 3, 3]  # with a block for each step after the first, a story takes thirteen
  wits_percent: 5  # so that the cleverest are rivals worth having
  gift: 1
  loved_gift: 4
  neglect: 2  # or whoever the scenes happened to favour would stay a friend for nothing
  warmth_rest_days: 7  # so that a friendship takes a term, and cannot be crammed
  charisma_per_warmth: 3
