skills:
  - {id: alchemy, also: [potions], name: Alchemy, text: stronger potions, suits: [beginner, scholar, crafter]}
  - {id: artificing, also: [tinkering], name: Artificing, text: stronger contraptions, suits: crafter}
  - {id: creature_care, name: Care for Creatures, also: care, text: a happier familiar, uses: caring, suits: socialite}
  - {id: cooking, name: Cooking, text: meals that heal, suits: socialite}
  - {id: curses, name: Curses, text: hexing people, uses: cursing, suits: [duellist, truant]}
  - {id: destruction, also: [combat, fighting, attack, damage], name: Destruction, text: spells that hurt, violent: true, suits: [beginner, duellist]}
  - {id: enchantment, name: Enchantment, text: longer enchantments, suits: scholar}
  - {id: farming, also: [gardening], name: Farming, text: "bigger crops, druidism", uses: gardening, suits: truant}
  - {id: healing, name: Healing, text: mending people, uses: healing, suits: [beginner, socialite, duellist]}
  - {id: herbalism, also: [foraging], name: Herbalism, text: foraging, uses: [foraging, treating], suits: [beginner, crafter]}
  - {id: infusion, name: Infusion, text: storing spells in things, uses: infusing, suits: scholar}
  - {id: transportation, name: Transportation, text: moving things and yourself, uses: summoning, suits: truant}

elements:
  - {id: flames, name: Flames, weak_to: water}
  - {id: nature, name: Nature, weak_to: flames}
  - {id: water, name: Water, weak_to: nature}
  - {id: light, name: Light, weak_to: darkness}
  - {id: darkness, name: Darkness, weak_to: light}

statuses:
  - id: wet
    name: Wet
    weak_to: nature
    check: dexterity easy
    purpose: to dry off
    ground: water
    worth: 0.5
    house_rules: footing_level
  - id: slippery
    name: Slippery
    rolls: {dexterity: -1, endurance: -1, strength: -1, attack: -1, defence: -1}
    check: dexterity easy
    purpose: to find your feet
    worth: 1
    house_rules: [slippery_penalty, footing_level]
  - id: poison
    name: Poison
    damage: 2
    stacks: true
    worth: 2
    house_rules: poison_damage
  - id: fear
    name: Fear
    hinders: all
    check: will medium
    lingers: true
    worth: 8
    house_rules: nerve_level
  - id: bravery
    name: Bravery
    kind: helpful
    rolls: {all: 2}
    cancels: fear
    check: will medium
    ends_on: fail
    purpose: to stay brave
    house_rules: [bravery_bonus, nerve_level]
  - id: rage
    name: Rage
    kind: mixed
    rolls: {melee: 2}
    stacks: true
    hinders: peaceful
    check: will medium
    ends_on: neither
    lingers: true
    worth: 0
    house_rules: [rage_attack, nerve_level]
