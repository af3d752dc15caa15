# What studious classmates bring up. Stand-alone campaigns share these, so they name no school.
talks:
  - id: studious_dream
    temperament: studious
    text: >-
      "I dreamed there was an exam in a subject I'd never heard of," says {who}. "I've been looking for it in the
      library. In case."
    replies:
      frank:
        label: '"It was a dream. Go outside."'
        text: >-
          "That's what I said in the dream, and I got a D."
      funny:
        label: >-
          "Oh, that's on Thursday."
        bond: -1
        text: "{who} has gone grey before you can take it back."
      curious:
        label: '"What were the questions?"'
        bond: 1
        text: '"I wrote down two when I woke." You have a go at them together. The second is really rather fair.'
  - id: studious_index
    temperament: studious
    text: >-
      {who} is reading an index. "It's better than the book. 'Eels, see Regret.' Somebody suffered over this."
    replies:
      funny:
        label: >-
          "Don't tell me how it ends."
        bond: 1
        text: >-
          "Zinc," says {who}. "Oh, no. I'm so sorry."
      curious:
        label: >-
          "What's under Regret?"
        bond: 1
        text: >-
          "'See Eels.'" You both sit quietly with that.
      frank:
        label: '"You need to get out more."'
        bond: -1
        text: '"Out, getting, page ninety," says {who}, and turns away.'
  - id: studious_hand
    temperament: studious
    text: >-
      "I handed in nine extra pages yesterday," says {who}, "and the teacher groaned. Was it too many? What's usual?"
    replies:
      funny:
        label: '"We all groaned. It carried."'
        bond: -1
        text: '"All of you," says {who}. That is written down too.'
      kind:
        label: '"Write as much as you like."'
        text: >-
          "That's no help. I'd never stop."
      frank:
        label: '"One. Make it the best one."'
        bond: 1
        text: >-
          "One." It is written down. "That's going to hurt. But it's a number, thank you."
  - id: studious_blank
    temperament: studious
    text: >-
      {who} has a new exercise book, and has had it for a week. "I can't start it. It's got nothing wrong in it yet."
    replies:
      funny:
        label: >-
          "Give it here. I'll do a blot."
        bond: 1
        text: You do a small one. {who} lets out a long breath. "Vandal. Thank you."
      curious:
        label: >-
          "What's it going to be for?"
        text: '"Rough work."'
      kind:
        label: >-
          "Your writing's beautiful."
        text: >-
          "That's the pressure."
  - id: studious_understand
    temperament: studious
    text: >-
      "I got it all right," says {who} quietly, "and I don't understand any of it. I just know what goes next. Does that
      happen to you?"
    replies:
      curious:
        label: >-
          "Which is the first bit you don't get?"
        bond: 1
        text: It turns out to be on page two. Finding it is such a relief that {who} has to sit down.
      frank:
        label: >-
          "No. I get it wrong and don't understand it."
        bond: 1
        text: '"Could we go through it from the beginning, some time? As if we were stupid?" It sounds like a treat.'
      kind:
        label: '"But you got full marks!"'
        bond: -1
        text: '"Yes," says {who}. "Never mind."'
  - id: studious_spine
    temperament: studious
    text: >-
      "Somebody has left a book open face down," says {who}. "I've turned it over. I'm waiting here to see who comes
      back."
    replies:
      funny:
        label: '"Shall I dig a pit?"'
        text: '"I was only going to look at them."'
      frank:
        label: >-
          "It was me. I won't again."
        bond: 1
        text: '"Oh." {who} had not planned for a confession, and gives you a bookmark.'
      curious:
        label: '"What if nobody does?"'
        text: >-
          "Then I suppose I'll have to adopt it."
  - id: studious_holiday
    temperament: studious
    text: >-
      "I've made a timetable for the holidays," says {who}. "It looks a bit bare. What do people put between breakfast
      and lunch?"
    replies:
      kind:
        label: '"Leave a gap and see what turns up."'
        bond: 1
        text: '"A gap," says {who}, and rules a very neat one.'
      funny:
        label: '"Getting up."'
        bond: 1
        text: '"In that order?" {who} pencils it in, thrilled and appalled.'
      curious:
        label: '"What have you got so far?"'
        text: '"Next term."'
  - id: studious_mistake
    temperament: studious
    text: >-
      "I think the teacher made a mistake," whispers {who}. "On the board. I've checked it four times. I feel sick."
    replies:
      curious:
        label: '"Show me."'
        bond: 1
        text: It is a mistake. You both look at it as if it were a whale in the yard.
      kind:
        label: '"Teachers usually know best."'
        bond: -1
        text: >-
          "I used to think so. That's why I feel sick."
      frank:
        label: '"Go and say so."'
        bond: 1
        text: '"Out loud?" A swallow. "Would you stand somewhere I can see you?"'
  - id: studious_story
    temperament: studious
    text: >-
      "I read a story last night," says {who}. "Just a story. There weren't any questions at the end. I didn't know what
      to do, so I cried."
    replies:
      kind:
        label: >-
          "That's what you're meant to do."
        bond: 1
        text: >-
          "Oh, good. I'd have hated to get it wrong."
      curious:
        label: '"What was it about?"'
        bond: 1
        text: '"A boy and a canal." You get all of it, with page numbers, and {who} has to stop at the same place.'
      funny:
        label: '"I could set you some."'
        bond: -1
        text: >-
          "It wasn't that kind of book. I thought you'd see."
  - id: studious_lend
    temperament: studious
    text: >-
      "Somebody wants to borrow my notes," says {who}. "They've never spoken to me before. Is this how friends start, or
      is it just notes?"
    replies:
      frank:
        label: '"Just notes. But you could bring them round yourself."'
        bond: 1
        text: >-
          "And stay while they're read," says {who}. "Yes. There might be questions."
      funny:
        label: '"Lend them every other page."'
        text: >-
          "So they have to come back. That's almost sly."
      kind:
        label: >-
          "I'm sure they really like you."
        bond: -1
        text: '"They called me Thing."'
  - id: studious_margin
    temperament: studious
    text: >-
      {who} shows you an old library book, in which someone long ago has written "No!" beside a diagram. "I think about
      them all the time."
    replies:
      frank:
        label: >-
          "They shouldn't have written in it."
        bond: -1
        text: '"I used to think like that," says {who}.'
      funny:
        label: >-
          "Write 'Yes!' and start a feud."
        text: '"In a library book?"'
      curious:
        label: '"Were they right?"'
        bond: 1
        text: >-
          "That's just it. They were." {who} has added a very small tick.

voices:
  - id: studious
    temperament: studious
    voice:
      life:
        - I taught myself to read from a sauce bottle. I can still do you the ingredients.
        - My parents aren't bookish. They look in on me sometimes, as you would on a lodger.
        - I was sent out to play once. I've still got the notes.
      thanked:
        - Oh. I hadn't revised for being thanked.
      forgive:
        - I'll rub it out. There'll be a slight mark on the paper.
      amused:
        - That's well observed. I'd query the elbows.
      stung:
        - I know what I'm like. I've read about it.
      backed:
        - Thank you. It helps to have a second reference.
      told:
        - That's new to me. Is it written down anywhere?
      loyal:
        - That doesn't agree with my own work on {target}.
      fond:
        - I've put it in my diary, under Results, that {deed}.
        - I've made a fair copy of the fact that {deed}.
      sore:
        - I've gone over it several times, and {deed}.
      keen:
        - "{thing}? I've done some extra reading on that. How long have you got?"
      lukewarm:
        - "{thing}? I know it's important. I keep reading the same line."
