# What the journal says before and after each friend's Saturday.
threads:
  - id: nkechi_saturday
    name: Nkechi's Saturday
    if: step.nkechi >= 2
    until: seen.nkechi_need or missed.nkechi_need or week > 9
    text: >
      After the third step, keep Saturday morning of week 9 for Nkechi, who will need you. Alchemy near 55 would help,
      or high Diplomacy. So might an earlier choice in the story.

  - id: nkechi_let_down
    name: Nkechi, Let Down
    if: step.nkechi >= 3 and (seen.nkechi_need or missed.nkechi_need or week > 9)
    until: flag.nkechi_trust or flag.nkechi_lost
    text: >
      Nkechi needed somebody, and is no longer sure of you. After the fourth step you have one try to `do make it up
      with Nkechi`, by Charisma or Alchemy.

  - id: teo_saturday
    name: Teo's Saturday
    if: step.teo >= 2
    until: seen.teo_need or missed.teo_need or week > 9
    text: >
      After the third step, keep Saturday morning of week 9 for Teo, who will need you. Curses near 55 would help, or
      high Charisma. So might an earlier choice in the story.

  - id: teo_let_down
    name: Teo, Let Down
    if: step.teo >= 3 and (seen.teo_need or missed.teo_need or week > 9)
    until: flag.teo_trust or flag.teo_lost
    text: >
      Teo needed somebody, and is no longer sure of you. After the fourth step you have one try to `do make it up with
      Teo`, by Diplomacy or Curses.

  - id: zuleika_saturday
    name: Zuleika's Saturday
    if: step.zuleika >= 2
    until: seen.zuleika_need or missed.zuleika_need or week > 9
    text: >
      After the third step, keep Saturday morning of week 9 for Zuleika, who will need you. Enchantment near 55 would
      help, or high Charisma. So might an earlier choice in the story.

  - id: zuleika_let_down
    name: Zuleika, Let Down
    if: step.zuleika >= 3 and (seen.zuleika_need or missed.zuleika_need or week > 9)
    until: flag.zuleika_trust or flag.zuleika_lost
    text: >
      Zuleika needed somebody, and is no longer sure of you. After the fourth step you have one try to `do make it up
      with Zuleika`, by Diplomacy or Enchantment.

  - id: wren_saturday
    name: Wren's Saturday
    if: step.wren >= 2
    until: seen.wren_need or missed.wren_need or week > 9
    text: >
      After the third step, keep Saturday morning of week 9 for Wren, who will need you. Care for Creatures near 55
      would help, or high Diplomacy. So might an earlier choice in the story.

  - id: wren_let_down
    name: Wren, Let Down
    if: step.wren >= 3 and (seen.wren_need or missed.wren_need or week > 9)
    until: flag.wren_trust or flag.wren_lost
    text: >
      Wren needed somebody, and is no longer sure of you. After the fourth step you have one try to `do make it up with
      Wren`, by Charisma or Care for Creatures.

  - id: pim_saturday
    name: Pim's Saturday
    if: step.pim >= 2
    until: seen.pim_need or missed.pim_need or week > 10
    text: >
      After the third step, keep Saturday morning of week 10 for Pim, who will need you. Transportation near 55 would
      help, or high Charisma. So might an earlier choice in the story.

  - id: pim_let_down
    name: Pim, Let Down
    if: step.pim >= 3 and (seen.pim_need or missed.pim_need or week > 10)
    until: flag.pim_trust or flag.pim_lost
    text: >
      Pim needed somebody, and is no longer sure of you. After the fourth step you have one try to `do make it up with
      Pim`, by Diplomacy or Transportation.

  - id: cosmo_saturday
    name: Cosmo's Saturday
    if: step.cosmo >= 2
    until: seen.cosmo_need or missed.cosmo_need or week > 10
    text: >
      After the third step, keep Saturday morning of week 10 for Cosmo, who will need you. Healing near 55 would help,
      or high Charisma. So might an earlier choice in the story.

  - id: cosmo_let_down
    name: Cosmo, Let Down
    if: step.cosmo >= 3 and (seen.cosmo_need or missed.cosmo_need or week > 10)
    until: flag.cosmo_trust or flag.cosmo_lost
    text: >
      Cosmo needed somebody, and is no longer sure of you. After the fourth step you have one try to `do make it up with
      Cosmo`, by Diplomacy or Healing.

  - id: mei_saturday
    name: Mei's Saturday
    if: step.mei >= 2
    until: seen.mei_need or missed.mei_need or week > 10
    text: >
      After the third step, keep Saturday morning of week 10 for Mei, who will need you. Artificing near 55 would help,
      or high Diplomacy. So might an earlier choice in the story.

  - id: mei_let_down
    name: Mei, Let Down
    if: step.mei >= 3 and (seen.mei_need or missed.mei_need or week > 10)
    until: flag.mei_trust or flag.mei_lost
    text: >
      Mei needed somebody, and is no longer sure of you. After the fourth step you have one try to `do make it up with
      Mei`, by Charisma or Artificing.

  - id: barnaby_saturday
    name: Barnaby's Saturday
    if: step.barnaby >= 2
    until: seen.barnaby_need or missed.barnaby_need or week > 10
    text: >
      After the third step, keep Saturday morning of week 10 for Barnaby, who will need you. Farming near 55 would help,
      or high Diplomacy. So might an earlier choice in the story.

  - id: barnaby_let_down
    name: Barnaby, Let Down
    if: step.barnaby >= 3 and (seen.barnaby_need or missed.barnaby_need or week > 10)
    until: flag.barnaby_trust or flag.barnaby_lost
    text: >
      Barnaby needed somebody, and is no longer sure of you. After the fourth step you have one try to `do make it up
      with Barnaby`, by Charisma or Farming.

  - id: ragna_saturday
    name: Ragna's Saturday
    if: step.ragna >= 2
    until: seen.ragna_need or missed.ragna_need or week > 11
    text: >
      After the third step, keep Saturday afternoon of week 11 for Ragna, who will need you. Destruction near 55 would
      help, or high Charisma. So might an earlier choice in the story.

  - id: ragna_let_down
    name: Ragna, Let Down
    if: step.ragna >= 3 and (seen.ragna_need or missed.ragna_need or week > 11)
    until: flag.ragna_trust or flag.ragna_lost
    text: >
      Ragna needed somebody, and is no longer sure of you. After the fourth step you have one try to `do make it up with
      Ragna`, by Diplomacy or Destruction.

  - id: idris_saturday
    name: Idris's Saturday
    if: step.idris >= 2
    until: seen.idris_need or missed.idris_need or week > 11
    text: >
      After the third step, keep Saturday afternoon of week 11 for Idris, who will need you. Cooking near 55 would help,
      or high Charisma. So might an earlier choice in the story.

  - id: idris_let_down
    name: Idris, Let Down
    if: step.idris >= 3 and (seen.idris_need or missed.idris_need or week > 11)
    until: flag.idris_trust or flag.idris_lost
    text: >
      Idris needed somebody, and is no longer sure of you. After the fourth step you have one try to `do make it up with
      Idris`, by Diplomacy or Cooking.

  - id: anjali_saturday
    name: Anjali's Saturday
    if: step.anjali >= 2
    until: seen.anjali_need or missed.anjali_need or week > 11
    text: >
      After the third step, keep Saturday afternoon of week 11 for Anjali, who will need you. Infusion near 55 would
      help, or high Diplomacy. So might an earlier choice in the story.

  - id: anjali_let_down
    name: Anjali, Let Down
    if: step.anjali >= 3 and (seen.anjali_need or missed.anjali_need or week > 11)
    until: flag.anjali_trust or flag.anjali_lost
    text: >
      Anjali needed somebody, and is no longer sure of you. After the fourth step you have one try to `do make it up
      with Anjali`, by Charisma or Infusion.

  - id: dougal_saturday
    name: Dougal's Saturday
    if: step.dougal >= 2
    until: seen.dougal_need or missed.dougal_need or week > 11
    text: >
      After the third step, keep Saturday afternoon of week 11 for Dougal, who will need you. Herbalism near 55 would
      help, or high Charisma. So might an earlier choice in the story.

  - id: dougal_let_down
    name: Dougal, Let Down
    if: step.dougal >= 3 and (seen.dougal_need or missed.dougal_need or week > 11)
    until: flag.dougal_trust or flag.dougal_lost
    text: >
      Dougal needed somebody, and is no longer sure of you. After the fourth step you have one try to `do make it up
      with Dougal`, by Diplomacy or Herbalism.
