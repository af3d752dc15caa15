# Conversations and time with Anjali. They can come at any step of the friendship, so they give none away.
talks:
  - id: anjali_name
    who: anjali
    text: >-
      "I have been called Priya twice today," says Anjali, "Meera once, and 'the new Rao' by a man who has known me for
      weeks."
    replies:
      frank:
        label: '"Stop answering to them."'
        bond: 1
        text: '"Just sit there?" Her eyes narrow. "None of the others ever had to think of that."'
      kind:
        label: >-
          "You're the only one I know."
        text: >-
          "That's only ignorance. But keep it up."
      funny:
        label: '"Cheer up, Priya."'
        bond: -1
        text: '"That makes five," says Anjali. You go on the list.'
  - id: anjali_book
    who: anjali
    text: >-
      Anjali opens her textbook at the flyleaf. Four names are crossed out above hers. "All the answers are in the
      margin. Three times, with corrections to each other."
    replies:
      kind:
        label: '"At least it saves you time."'
        bond: -1
        text: >-
          "For what?" says Anjali. "They've done that too."
      curious:
        label: '"Is there anything they all got wrong?"'
        bond: 1
        text: She looks at you, and then begins turning pages very fast.
      funny:
        label: '"You could sell that."'
        text: '"Kavita did. Mother bought it back."'
  - id: anjali_detention
    who: anjali
    text: >-
      "No Rao has ever been bottom in anything," says Anjali thoughtfully. "It's wide open."
    replies:
      kind:
        label: '"You could never be bottom."'
        bond: -1
        text: >-
          "Don't tell me what I could never be."
      funny:
        label: '"I can give you some tips."'
        text: '"I should want to do it unaided."'
      frank:
        label: >-
          "You'd hate it by lunchtime."
        bond: 1
        text: >-
          "I would," she says. "I'd start being bottom better than anyone." She seems glad to be known.
  - id: anjali_jar
    who: anjali
    text: >-
      Anjali has been trying to open a jar of ink for some time. "I am not asking," she says. "I want that understood.
      I'm merely near you."
    replies:
      kind:
        label: '"Here, let me."'
        bond: -1
        text: '"Sunita opened one with a broken wrist," she says, and turns her back to go on.'
      frank:
        label: '"Bang the lid on the table."'
        text: '"I was about to," she says, and waits until you look away.'
      funny:
        label: >-
          "I'm merely going to hold the bottom of it."
        bond: 1
        text: It opens. "I did that," says Anjali. "You were present." She almost smiles.
  - id: anjali_letter
    who: anjali
    text: >-
      "Priya's written," says Anjali. "She says she's proud of me and I'm not to feel any pressure. She's so nice.
      They're all so nice. It's unbearable."
    replies:
      curious:
        label: '"Do you miss them?"'
        text: >-
          "Constantly. That's been done too. Meera wrote an essay."
      funny:
        label: '"Shall I write back something beastly for you?"'
        bond: 1
        text: >-
          "Would you? No." She folds it small, grinning. "Tell me what you'd put, though."
      kind:
        label: '"She only wants you to be happy."'
        bond: -1
        text: '"Yes. She was happy at nine, with distinction."'
  - id: anjali_ears
    who: anjali
    text: >-
      "I can move one ear," says Anjali, low and fast. "I've only just found out. I have written home to ask, casually.
      Does it count?"
    replies:
      frank:
        label: >-
          "It's not much to build a life on."
        text: >-
          "It's a foothold."
      curious:
        label: '"Which ear? Do it again."'
        bond: 1
        text: The left one stirs. "Witnessed," says Anjali. "Sign here, and put the time."
      funny:
        label: >-
          "They'll want it for the school crest."
        bond: 1
        text: >-
          "Don't be absurd," she says, and it goes again, with pleasure.
  - id: anjali_plan
    who: anjali
    text: >-
      Anjali has a list of everything at the school that can be climbed, swum or won. Nearly all of it has initials
      beside it. "Suggest something. Don't be kind."
    replies:
      kind:
        label: >-
          "You don't have to be first at anything."
        bond: -1
        text: >-
          "I said don't be kind."
      funny:
        label: '"Seconds of eel."'
        text: '"Kavita. For a bet. It was hushed up."'
      frank:
        label: >-
          "Pick what you'd do if nobody ever heard."
        bond: 1
        text: >-
          She opens her mouth to cite someone, and there is nobody to cite. "That's a very annoying suggestion," she
          says. It goes at the top of the list.
  - id: anjali_baby
    who: anjali
    text: >-
      "Do you know what my first word was?" says Anjali. "Nor does anyone. They stopped filling in the baby book after
      Kavita."
    replies:
      curious:
        label: >-
          "What was Priya's?"
        text: >-
          "'Photosynthesis'. Next."
      kind:
        label: >-
          "I'll remember something you say, then. Go on."
        bond: 1
        text: She is caught with nothing ready. "Um," she says. "No! Not that. Oh, you beast, you're going to."
      funny:
        label: >-
          "I bet it was 'actually'."
        bond: 1
        text: '"Actually," says Anjali, and stops.'

voices:
  - id: anjali
    who: anjali
    voice:
      life:
        - Priya, Meera, Kavita, Sunita and me. People stop for breath just before they get there.
        - I have never owned a new anything. Even my measles were Sunita's.
        - There's a shelf at home for cups. Father has put up a bracket for mine. It's a very kind bracket.
      thanked:
        - You're thanking me? You have the right one?
      forgive:
        - Accepted. Meera would have made you wait a week.
      amused:
        - That's me. That's not any of the others! Do it again.
      stung:
        - Kavita does that better, and she's had years.
      backed:
        - I didn't ask. I want that remembered. But yes.
      told:
        - It happened in Priya's year too, but go on.
      loyal:
        - "{target} is my friend. I found that one myself."
      fond:
        - I've looked, and there's no precedent. {deed}.
        - I haven't told my sisters that {deed}. They'd only have had it first.
      sore:
        - It is on record that {deed}.
      keen:
        - "{thing}? Yes. And none of the others cared for it, so it's mine."
      lukewarm:
        - "{thing}? Sunita's done all there is to do there."
      gossip:
        - It's hardly original, but {deed}.
        - I'm the first to tell you this, I hope. {deed}.

moments:
  - id: anjali_game
    who: anjali
    text: >-
      You and Anjali invent a game, so that nobody can have been good at it before. It needs a boot, a spoon and a wall.
      She loses the first match ever played, and insists on having that recorded.
  - id: anjali_sisters
    who: anjali
    text: >-
      Anjali does all four of her sisters opening a present. It is merciless, and you can tell exactly how much she
      loves each one. You ask her to do herself, and she can't think how it would go.
  - id: anjali_initials
    who: anjali
    text: >-
      You help her look for a surface with no Rao's initials on it. It takes until the bell. You find one under a step.
      She lies looking up at it, pencil in hand, then decides to leave it blank for now.
