# Where Undersluice departs from the rulebooks. A stand-alone campaign gets none of this.
rules:
  least_ap_bank: 8  # on maps this small, standing still to save AP would always be the best plan
  throws_per_fight: 3  # most of its creatures are built to close in and bite
  practice_takes_class: false  # half its lessons teach a spell, and their decisions carry the story
