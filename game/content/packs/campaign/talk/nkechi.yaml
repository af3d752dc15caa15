# Conversations and time with Nkechi. They can come at any step of the friendship, so they give none away.
talks:
  - id: nkechi_comma
    who: nkechi
    text: >-
      "Three things," says Nkechi. "One, I lost a mark. Two, it was for a comma. Three, I'm completely calm." The pencil
      in her hand is in two pieces.
    replies:
      curious:
        label: '"Show me the comma."'
        bond: 1
        text: >-
          She has it ready. You agree that it is arguable. "Arguable," she says, and her shoulders come down an inch.
      kind:
        label: >-
          "It's only one mark."
        bond: -1
        text: '"They are all only one mark. That is how marks work."'
      funny:
        label: '"What did the pencil get?"'
        text: '"And four," says Nkechi, "be quiet."'
  - id: nkechi_street
    who: nkechi
    text: >-
      "My whole street paid for my trunk," says Nkechi. "Thirty-one households. I have a list. I send them my results,
      and the baker puts them in the window."
    replies:
      kind:
        label: '"They must be so proud."'
        text: >-
          "They are. It's tremendous. I feel it all the time."
      funny:
        label: '"What happens if you come second? Do they want the trunk back?"'
        bond: -1
        text: >-
          "I have worked out what I'd owe," says Nkechi, not smiling.
      frank:
        label: >-
          "That's a lot of people to carry into a test."
        bond: 1
        text: She starts to number a reply, and stops. "Yes," she says. It is the only point.
  - id: nkechi_hobby
    who: nkechi
    text: >-
      "I'm told I need a hobby," says Nkechi. "I have shortlisted two. Which is it quicker to finish, stamps or birds?"
    replies:
      curious:
        label: '"What did you like before you came here?"'
        text: '"Skipping," she says, after some thought. "I was first."'
      funny:
        label: '"Birds. Some of them are extinct already."'
        bond: 1
        text: >-
          "That's a head start," she says, writing. Then, "That was a joke. I got it. Put that down."
      frank:
        label: >-
          "You're not supposed to finish."
        text: '"Then how does anyone know who won?"'
  - id: nkechi_wrong
    who: nkechi
    text: >-
      "Argue with me," says Nkechi. "Everyone's started agreeing to save time. I say that heat is easier to move than
      colour."
    replies:
      curious:
        label: '"Why do you think so?"'
        text: >-
          "That's a tutorial. I asked for a fight."
      kind:
        label: >-
          "I expect you're right."
        bond: -1
        text: '"Oh, not you as well."'
      frank:
        label: '"Rubbish. Colour stays where you put it."'
        bond: 1
        text: '"One, no. Two," and she is off, eyes shining, as far as nine. "Same time next week," she says.'
  - id: nkechi_candle
    who: nkechi
    text: >-
      Nkechi is counting candle ends into a tin. "One for reading. One for if that goes out. One for if I wake up and
      it's, you know. For reading."
    replies:
      kind:
        label: >-
          "Reading's important at night."
        bond: 1
        text: '"It is," says Nkechi. She looks at you for a moment and shuts the tin gently.'
      curious:
        label: '"How long does each one last?"'
        text: '"An hour. I wake after fifty-nine minutes."'
      funny:
        label: '"Scared of the dark?"'
        bond: -1
        text: '"One, no. Two, who told you? Three, no."'
  - id: nkechi_notes
    who: nkechi
    text: >-
      "Somebody has copied my homework," says Nkechi, "and got more than I did. They left out a paragraph. I need to
      know how to feel."
    replies:
      kind:
        label: '"Furious. You did the work."'
        text: '"Thank you. I was going to be, but I wanted it seconded."'
      frank:
        label: >-
          "Maybe it didn't need the paragraph."
        bond: 1
        text: She reads it again, with horror. "It's better. I've been edited by a thief." She makes a note.
      funny:
        label: '"Copy it back."'
        bond: -1
        text: >-
          "I don't cheat," she says, "even from me."
  - id: nkechi_rest
    who: nkechi
    text: '"I have timetabled ten minutes of doing nothing," says Nkechi. "This is minute six. Am I doing it properly?"'
    replies:
      funny:
        label: '"Your left eyebrow is revising."'
        bond: 1
        text: She puts a finger on it. A noise gets out of her that turns out to be a giggle.
      frank:
        label: >-
          "You're holding a book."
        text: >-
          "It's shut. I'm only feeling the thickness."
      curious:
        label: '"What are you doing after?"'
        bond: -1
        text: '"Notation, then Alchemy, then," she says, and is on her feet. "Now look. That was minute seven."'
  - id: nkechi_sister
    who: nkechi
    text: >-
      "My little brother's written," says Nkechi. "Fourteen spelling mistakes. He says he misses me, with one s. I've
      got the red ink out and I can't seem to start."
    replies:
      frank:
        label: >-
          "He'll never learn if you don't."
        text: >-
          "That's what I'd say. It sounds awful."
      curious:
        label: '"What else does he say?"'
        bond: 1
        text: >-
          "That he's got my bed and it's better with him in it." She is beaming. "He's given bed two d's."
      kind:
        label: '"Leave this one unmarked."'
        bond: 1
        text: She caps the ink. "One s is enough to be understood," she says, and reads it again.

voices:
  - id: nkechi
    who: nkechi
    voice:
      life:
        - Three facts. Fourth floor, two rooms, and I did my homework on the stairs because the light was free.
        - Two hundred sat the scholarship. I still think about who came second. I hope she's furious.
        - My mother does the books for a laundry. She has never been a penny out. I've checked.
      thanked:
        - One, you're welcome. Two, it was nothing. Three, it wasn't nothing, it took some time.
      forgive:
        - Admission, regret, no excuses. Full marks. Don't resit.
      amused:
        - Inaccurate in two respects. The third was very good.
      stung:
        - One, that isn't funny. There is no two.
      backed:
        - Correct. I'd have been right anyway, but it's warmer with company.
      told:
        - Source? Date? No, it's interesting, I just like to have them.
      loyal:
        - I have more evidence on {target} than you do, and I disagree.
      fond:
        - "Item, carried forward: {deed}. I've put it in the good column."
        - I've had time to consider the fact that {deed}, and I'm in favour.
      sore:
        - "One matter outstanding: {deed}."
      keen:
        - "{thing}? I have five points, all in favour. Sit down."
      lukewarm:
        - "{thing}? Adequate. I don't use the word kindly."
      gossip:
        - Two things. The second is more important, but the first is that {deed}.
        - For completeness, and not because I care, {deed}.

moments:
  - id: nkechi_quiz
    who: nkechi
    text: >-
      Nkechi offers to relax with you, and produces cards. But the questions are all about you: best dinner, worst aunt,
      earliest memory. She gets nine out of ten on the retest and is annoyed about the aunt.
  - id: nkechi_skip
    who: nkechi
    text: >-
      There is a length of rope lying about. "I'm out of practice," says Nkechi, and skips two hundred without a fault,
      chanting something about a doctor, her plaits going like pistons. For a minute afterwards she looks about eight.
  - id: nkechi_rank
    who: nkechi
    text: >-
      Together you put all the school's puddings in order. It takes two sheets and a tie-break. You hold out for the jam
      roll against four numbered objections, and she moves it up a place, which she has never done for anyone.
