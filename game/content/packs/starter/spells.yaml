spells:
  - id: second_boil
    name: Second Boil
    text: Gives back all the heat that something has been stared out of.
    rating: 6         # to learn it, two d20 must both beat this
    tags: [burn]      # the obstacles it answers
    element: flames
    ap: 3             # the rest is for fights
    damage: 4
    range: 5

# To change a shipped entry, give its id and only the keys that differ. House rules look like this:
#
# rules:
#   hp_per_endurance: 5
