# A school where nothing happens unless a test asks for it. Each test file adds what it needs.
campaign: {weeks: 2}
minds: {scene_percent: 0, quiet_percent: 0, approach_percent: 0}
places:
  - {id: hall, name: the hall, text: Tables., offers: [eat, duel, attune]}
  - {id: library, name: the library, text: Books., offers: study}
  - {id: shop, name: the shop, text: Shelves., offers: shop}
  - {id: ward, name: the ward, text: Cots., offers: infirmary}
  - {id: plot, name: the plot, text: Mud., offers: garden, forage: nettle}
  - {id: lab, name: the lab, text: Benches., workshop: [alchemy, enchantment, artificery, cooking]}
characters:
  - {id: pim, name: Pim Oake, text: Obliging., likes: toffee}
  - {id: bea, name: Bea Stone, text: Firm., line: {refuses: [lend, cover, duel, fight], text: I never do.}}
  - {id: orrin, name: Mistress Orrin, text: Teaches., role: staff, haunts: library}
familiars:
  - {id: toad, name: toad, text: Damp., knack: light, pet_name: Gus}
items:
  - {id: nettle, name: nettle, kind: ingredient}
  - {id: salt, name: salt, kind: ingredient, price: 4}
  - {id: toffee, name: toffee, kind: gift, price: 1}
  - {id: brick, name: brick, weight: 1}
  - {id: tonic, name: tonic, kind: potion, heal: 5, skill: alchemy, share: 20}
spells:
  - {id: glow, name: Glow, tags: light, rating: 8}
  - {id: spark, name: Spark, tags: burn, element: flames, damage: 6, range: 6, skill: destruction, share: 20}
creatures:
  - {id: post, name: post, hp: 100, attributes: {will: 1, strength: 1}, dice: {tussle: 8, grit: 8, flight: 6}}
  - {id: ogre, name: ogre, hp: 100, attributes: {will: 4, strength: 7}}
