# Conversations and time with Cosmo. They can come at any step of the friendship, so they give none away.
talks:
  - id: cosmo_laces
    who: cosmo
    text: >-
      Cosmo is standing very still with one bootlace undone. "One is perfectly able to do it. One is only wondering
      whether there is a local method."
    replies:
      frank:
        label: >-
          "You've never tied one, have you?"
        text: '"One has been present while it was done."'
      funny:
        label: '"Shall I ring for somebody?"'
        bond: -1
        text: '"One has already looked for the bell," says Cosmo stiffly, and walks off, flapping.'
      kind:
        label: >-
          "There is. Watch, I'll do mine."
        bond: 1
        text: He watches like a man learning to defuse something. "Much as one thought," he says, and gets it third go.
  - id: cosmo_mark
    who: cosmo
    text: >-
      "One has had seven out of ten," says Cosmo, "and one wants to know if it was because of Father. Would you read it?
      You've nothing to gain."
    replies:
      kind:
        label: >-
          "I'm sure you earned it."
        bond: -1
        text: >-
          "You haven't opened it," he says. "Nor, one suspects, did they."
      curious:
        label: '"What would you give it?"'
        text: '"One has never been asked to supply the figure."'
      frank:
        label: >-
          "It's a five. The last page is good."
        bond: 1
        text: >-
          "A five." He breathes in. "And the last page is one's own five. Thank you. Which bit of the last page?"
  - id: cosmo_hamper
    who: cosmo
    text: >-
      A hamper has come for Cosmo, with his name spelled wrong by a secretary. "There is a whole cheese. What do people
      do? Does one make an announcement?"
    replies:
      kind:
        label: >-
          "Didn't your father put in a note?"
        text: >-
          "There is an invoice," says Cosmo. "It's initialled."
      frank:
        label: '"Leave it open on a table and walk away."'
        bond: 1
        text: '"Without saying whose it is?" He turns this over. "How extraordinary. One will try it."'
      funny:
        label: '"I can make it disappear."'
        text: '"One had hoped for something with more of a public character."'
  - id: cosmo_blister
    who: cosmo
    text: >-
      Cosmo shows you his palm. "Look at that. That is from a bucket. One carried it oneself, both ways. Is it a good
      one?"
    replies:
      frank:
        label: '"Everybody has those."'
        bond: -1
        text: '"Yes," says Cosmo, putting it away. "One was rather pleased to be everybody."'
      funny:
        label: '"Best in the year. You should have it framed."'
        bond: 1
        text: '"One is trying to stop it healing," he admits.'
      curious:
        label: '"Both ways? Was it full both ways?"'
        bond: 1
        text: >-
          There is a silence. "Ah," he says. "One is meant to empty it. That is what they were shouting." He is
          delighted to know.
  - id: cosmo_word
    who: cosmo
    text: >-
      "One said one would eat one's ruler if it rained today," says Cosmo. He has it with him, and some mustard. "It
      rained at ten past four this morning."
    replies:
      kind:
        label: '"Nobody will hold you to it."'
        text: '"That is exactly why somebody must."'
      funny:
        label: >-
          "Start at the inches. They're softer."
        text: '"This is not a spectacle," says Cosmo, starting at the inches.'
      curious:
        label: '"Did you say how quickly?"'
        bond: 1
        text: He lowers the mustard. "One did not. A shaving a week! You have a first-class legal mind."
  - id: cosmo_portrait
    who: cosmo
    text: >-
      "There are nine Achterberg-Vanes up the stairs at home," says Cosmo, "each pointing at a drain. They have left a
      space. One is meant to be choosing the drain."
    replies:
      curious:
        label: '"What would you rather point at?"'
        bond: 1
        text: He opens his mouth and nothing comes. "May one get back to you? Nobody has put it like that."
      funny:
        label: '"Point at the other nine."'
        text: >-
          "Great-uncle Piet tried it. He's in the boot room."
      kind:
        label: '"It must be nice to have it all arranged."'
        bond: -1
        text: '"So one is told," says Cosmo, and closes like an umbrella.'
  - id: cosmo_nickname
    who: cosmo
    text: >-
      "Everyone seems to have a nickname," says Cosmo. "One gathers they cannot be applied for. Has one got one? You may
      speak freely."
    replies:
      frank:
        label: >-
          "Yes. It's One."
        bond: 1
        text: >-
          "But that's what one calls oneself." A slow flush of joy. "They've been listening."
      funny:
        label: '"Not one I could say in front of you."'
        text: '"Could you write it down and leave it somewhere?"'
      kind:
        label: '"No, nobody calls you anything."'
        bond: -1
        text: >-
          "Nothing at all," he says. "Well. That's very proper."
  - id: cosmo_puddle
    who: cosmo
    text: >-
      Cosmo has gone a long way round a flooded bit of floor. "One was admiring the wall," he says, before you have
      spoken.
    replies:
      curious:
        label: >-
          "Is it the water you don't like?"
        bond: -1
        text: >-
          "It is the question one doesn't like."
      kind:
        label: >-
          "It's a good wall. I'll come that way too."
        bond: 1
        text: You admire it together as far as the dry part. He says nothing whatever, gratefully.
      funny:
        label: '"Which brick is your favourite?"'
        text: '"That one," says Cosmo at once. He has been this way before.'

voices:
  - id: cosmo
    who: cosmo
    voice:
      life:
        - One was brought up by a Miss Tapp. One's parents were very good about visiting.
        - There are thirty rooms at home. One has been in about half.
        - One had a pony, who won things. One was on top at the time, but nobody was fooled.
      thanked:
        - Thanked? For something one did? Would you mind putting it in writing?
      forgive:
        - Handsomely said. One had been composing something cutting, and is glad to be let off.
      amused:
        - Is that one? Good Lord. Do the chin again.
      stung:
        - One has been laughed at by experts. It doesn't get any better.
      backed:
        - One didn't ask, and one can't pay. How very odd it feels.
      told:
        - Really? One is always the last to be told, and generally by letter.
      loyal:
        - One is a friend of {target}, and must ask you to stop there.
      fond:
        - One has been reflecting that {deed}. It was not obligatory.
        - It has stayed with one that {deed}.
      sore:
        - One has not forgotten that {deed}. One has tried, out of breeding.
      keen:
        - "{thing}? One is rather keen, as it happens. One came to it by oneself."
      lukewarm:
        - "{thing}? One believes there are people who see to that."
      gossip:
        - One doesn't listen at doors, but they are very thin here, and {deed}.
        - One has it from the boy in the next bed that {deed}.

moments:
  - id: cosmo_toast
    who: cosmo
    text: >-
      Cosmo has never made toast, and asks to be left to it. Four slices die. He carries the fifth to you on a
      handkerchief, black at one end and bread at the other, and watches every bite go down.
  - id: cosmo_bows
    who: cosmo
    text: >-
      He shows you the six ways of bowing, from a duchess down to a man about the drains. You show him how to whistle
      through grass. He is still at it, cross-eyed, when the bell goes.
  - id: cosmo_cards
    who: cosmo
    text: >-
      You play snap. Cosmo says "I rather think, snap," and loses every hand. He will not hear of being given a start,
      and near the end he wins one pair honestly. He asks if he may keep it.
