# Conversations and time with Wren. They can come at any step of the friendship, so they give none away.
talks:
  - id: wren_wait
    who: wren
    text: Wren puts up a hand without looking round. "Wagtail. By the drain. Don't be tall."
    replies:
      curious:
        label: >-
          "Where? Which one's a wagtail?"
        bond: -1
        text: '"The one that just left," says Wren.'
      funny:
        label: >-
          "I'll be as short as I can."
        text: '"Talking counts as tall."'
      kind:
        label: Crouch down and say nothing
        bond: 1
        text: It runs about, stops, bobs, and is gone. "Four minutes," says Wren. "You're good at that."
  - id: wren_list
    who: wren
    text: >-
      "Kept a list at the lighthouse," says Wren. "People seen. Best year, nine. Here, three hundred before breakfast.
      Running out of book."
    replies:
      frank:
        label: >-
          "You'll have to get used to people."
        bond: -1
        text: '"Been told," says Wren. "By people."'
      funny:
        label: >-
          "You could just put 'flock'."
        text: '"Tried. They keep being different."'
      curious:
        label: '"What have you got down for me?"'
        bond: 1
        text: A page is turned toward you, briefly. "Resident. Approaches slowly. Call not unpleasant."
  - id: wren_word
    who: wren
    text: >-
      "Need a word," says Wren. "Noise the mud makes when the tide's just left. For notes. Only notes."
    replies:
      frank:
        label: '"Squelch."'
        text: >-
          "That's with a foot in it."
      funny:
        label: '"Tick. Like a lot of tiny clocks."'
        bond: 1
        text: Wren's lips move. "Tick," they say. "Yes. Bother. Wanted to get it myself."
      curious:
        label: '"What sort of notes need a word like that?"'
        bond: -1
        text: '"Thorough ones." The notebook has gone inside the oilskin.'
  - id: wren_light
    who: wren
    text: >-
      "Can't sleep," says Wren. "No beam. Went over my bed every twelve seconds, all my life. Keep waking up to tell Dad
      it's stopped."
    replies:
      funny:
        label: '"I could walk past with a candle."'
        text: >-
          "Every twelve seconds. You'd flag."
      kind:
        label: >-
          "It's still going. You're just further off."
        bond: 1
        text: Wren counts something silently, up to twelve. "Now," they say. "It'd be now." They look better.
      curious:
        label: '"What did it look like, from inside?"'
        bond: 1
        text: '"Like someone looking in to check on you." Wren frowns. "Too many words. Bright."'
  - id: wren_asked
    who: wren
    text: >-
      "Got asked a question in class," says Wren. "Knew it. Everybody turned round. Said 'heron'. Wasn't heron."
    replies:
      funny:
        label: '"It ought to have been."'
        bond: 1
        text: '"Usually is," says Wren, with the corner of a smile.'
      frank:
        label: '"You should have said the real answer."'
        text: '"Did. Later. To a wall."'
      kind:
        label: >-
          "Everyone's forgotten already."
        bond: 1
        text: '"Checked. They have." A pause. "Good species, in some ways."'
  - id: wren_snail
    who: wren
    text: Wren is moving snails off the path, one at a time. "Forty. They come back. Think they've got somewhere to be."
    replies:
      curious:
        label: '"Which way were they heading?"'
        bond: 1
        text: >-
          Wren stops dead, then starts moving them all to the other side. "Weeks," they say. "Been sending them home for
          weeks."
      kind:
        label: >-
          "I'll do the ones by the step."
        text: >-
          "Gently. Slide, don't pull. Yes."
      frank:
        label: >-
          "They're only snails."
        bond: -1
        text: '"Only person," says Wren, pointing at you.'
  - id: wren_you
    who: wren
    if: week >= 2
    text: Wren studies you. "Shoulders up. Not eating crusts. Third day. Something's the matter, or you're moulting."
    replies:
      kind:
        label: >-
          "I'm fine. How are you?"
        bond: -1
        text: '"Plovers do that," says Wren, turning away. "Lead you off from the nest."'
      frank:
        label: >-
          "I'm tired, and it's all a bit much."
        bond: 1
        text: >-
          "Thought so." They hand you a small grey feather. "Doesn't do anything. Just good."
      funny:
        label: '"Moulting."'
        text: '"Keep out of draughts."'
  - id: wren_geese
    who: wren
    text: >-
      "Geese went over," says Wren. "Two in the morning. Hundreds. All talking. Nobody else woke up." They seem unable
      to put it down.
    replies:
      funny:
        label: '"Probably complaining about the food."'
        bond: -1
        text: >-
          "Wasn't funny," says Wren. "Was enormous."
      kind:
        label: '"Wake me, next time."'
        bond: 1
        text: >-
          "Might," says Wren. "Which end's your head?"
      curious:
        label: '"What were they saying?"'
        bond: 1
        text: >-
          "'Here. Here. Still here.' That's all it ever is." Wren nods. "Enough, really."

voices:
  - id: wren
    who: wren
    voice:
      life:
        - Rock. Tower. Dad. Six thousand gannets. Not the Provost kind.
        - Supply boat came monthly. Used to practise what to say. Usually "thanks".
        - Birds hit the glass, foggy nights. Kept them in my bed till morning. Most flew.
      thanked:
        - Oh. Noted. Going red. Ignore it.
      forgive:
        - Seen. Believed. Over.
      amused:
        - Good mimic. Starling standard.
      stung:
        - Alarm call. Mine. You can't hear it.
      backed:
        - Two of us. Technically a flock.
      told:
        - Unusual for the time of year.
      loyal:
        - Watched {target} longer than you have. No.
      fond:
        - Wrote it down. {deed}. Underlined.
        - Still thinking about it. {deed}. Rare.
      sore:
        - "{deed}. Keeping my distance. Normal, after."
      keen:
        - "{thing}. Yes. Could watch that all day."
      lukewarm:
        - "{thing}. Common. Widespread."
      gossip:
        - From cover, downwind. {deed}.
        - One sighting, unconfirmed. {deed}.

moments:
  - id: wren_sit
    who: wren
    text: >-
      Wren picks the spot. For a long time there is nothing there at all. Then there is a beetle, then a second beetle
      with a grievance, and by the end you would not leave for anything. "Always like that," says Wren. "Everywhere."
  - id: wren_pellet
    who: wren
    text: >-
      You take an owl pellet apart with two pins. Wren lays out the bones in order until there is most of a vole. You
      find the jaw. It goes in the notebook, with your initials.
  - id: wren_signal
    who: wren
    text: >-
      Wren teaches you lamp code, by covering and uncovering a bright button. You sit ten feet apart and are told,
      slowly, a great deal more than Wren has ever said aloud. Some of it is jokes.
