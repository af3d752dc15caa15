# What The Bilge prints when the story is about its own editor.
headlines:
  - {id: editor_top, about: top, editor: true, text: "EDITOR COMES FIRST. I have checked this with three sources, hoping for a better story."}
  - {id: editor_climber, about: climber, editor: true, text: "EDITOR RISES TO NUMBER {number}. She was available for comment all week, and nobody asked."}
  - {id: editor_feud, about: feud, editor: true, text: "{target} FALLS OUT WITH PRESS. I declare an interest. A reply will be printed in full, in our smallest type."}
  - {id: editor_feud_fair, about: feud, editor: true, text: "EDITOR NOT SPEAKING TO {target}. There are two sides to this, and I have been asked to say so by the person who inks the roller."}
  - {id: editor_peace, about: peace, editor: true, text: "CORRECTION. {target} is not, as this paper may have implied, the limit. We regret about half of it."}
  - {id: editor_friends, about: friends, editor: true, text: "EDITOR MAKES FRIEND. {target} has been told that it will make no difference to our coverage."}
  - {id: editor_duel, about: duel, editor: true, text: "{actor} BEATS {target}. Having been one of them, I can offer readers an unusually close account, once I can hold a pen."}
  - {id: editor_spells, about: spells, editor: true, text: "EDITOR KNOWS {number} SPELLS. None of them makes people hand in their pieces on time."}
  - {id: editor_truant, about: truant, editor: true, text: "EDITOR MISSES {number} CLASSES. News does not happen in Notation. I have sat there and waited."}
  - {id: editor_deed, about: deed, editor: true, text: "EDITOR IN OWN PAPER. It is being said that {deed}. I would print it of anybody else, so here it is."}
