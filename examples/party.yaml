# Three sheets for the shipped school. Try: spellterm play --new --party examples/party.yaml
party:
  - name: Imke Dray
    pronouns: she
    ancestry: marshborn
    attributes:
      {charisma: 8, dexterity: 11, diplomacy: 9, endurance: 12, intellect: 17, luck: 10, strength: 5, will: 14}
    element: light
    skills: {alchemy: 32, healing: 20}
    dice: {smart: 20, grit: 12, vigor: 10, flight: 8, charm: 6, tussle: 4}
    ranks: {basics: 1, alchemy: 2}
    essence: 4
    fear: crowds
    familiar: toad
    familiar_name: Bishop
    spells: [borrowed_light, put_it_back]
    items: [turnip_tonic, turnip_tonic]
    designs:
      - {name: Hot Sixpence, element: flames, tags: burn, damage: 5, range: 4, ap: 3, rating: 5}

  - name: Tobit Ash
    pronouns: he
    ancestry: cragkin
    attributes:
      {charisma: 10, dexterity: 9, diplomacy: 6, endurance: 16, intellect: 8, luck: 12, strength: 15, will: 11}
    element: nature
    skills: {destruction: 24, cooking: 22}
    ranks: {deflection: 2}
    fear: ghosts
    spells: [shove, oilskin]
    items: [boathook]
    tactics: brute

  - name: Noor Vance
    ancestry: lampling
    attributes:
      {charisma: 16, dexterity: 15, diplomacy: 13, endurance: 8, intellect: 11, luck: 7, strength: 6, will: 12}
    element: water
    skills: {enchantment: 26, curses: 18}
    ranks: {transfiguration: 1, enchantment: 2}
    fear: tight_spaces
    spells: [false_nose, butter_floor]
    items: [sling]
    tactics: skirmisher
