# What proud classmates bring up. Stand-alone campaigns share these, so they name no school.
talks:
  - id: proud_lost
    temperament: proud
    text: >-
      "I am not lost," says {who}, who has passed you three times. "But if a person were looking for the way out, what
      would you tell that person?"
    replies:
      frank:
        label: >-
          "It's behind you."
        text: >-
          "I know. I'm saving it."
      funny:
        label: >-
          "I'd tell them to admit they were lost."
        bond: -1
        text: "{who} sets off firmly in the wrong direction."
      kind:
        label: >-
          "Second left. It's very badly signed."
        bond: 1
        text: '"It is disgracefully signed. I shall pass that on to the person."'
  - id: proud_word
    temperament: proud
    text: >-
      "How would you say this word?" says {who}, pointing to "epitome". "I know, naturally. I'm collecting mistakes."
    replies:
      frank:
        label: '"Ep-it-o-mee. I said it wrong for years."'
        bond: 1
        text: '"Did you? How amusing." Very quietly: "Four syllables. In front of everybody."'
      funny:
        label: '"You go first."'
        bond: -1
        text: >-
          "I don't think I'll bother with yours."
      curious:
        label: '"Who else have you asked?"'
        text: >-
          "Nobody who'll be believed."
  - id: proud_second
    temperament: proud
    text: >-
      "I was told my work was 'very good'," says {who}. "Somebody else's was 'excellent'. I've read theirs. It was."
    replies:
      curious:
        label: >-
          "What did they do that you didn't?"
        bond: 1
        text: '"Stopped," says {who}. "A page sooner." It has clearly been a long night.'
      frank:
        label: '"That took some saying."'
        bond: 1
        text: >-
          "I shan't be saying it again. I wanted to hear how it sounded."
      kind:
        label: '"Yours was just as good."'
        bond: -1
        text: >-
          "If you can't tell the difference, I don't want you on my side."
  - id: proud_patch
    temperament: proud
    text: >-
      {who} has a darn in one elbow, clearly a first attempt, and is keeping that side to the wall. "Well? What are you
      looking at?"
    replies:
      curious:
        label: '"Did you mend that yourself?"'
        bond: -1
        text: '"I have no idea what you mean."'
      kind:
        label: >-
          "Nothing. That's a good coat."
        bond: 1
        text: >-
          "It has had an accident," says {who}, and then, since you have been decent, "I mended it myself. It took all
          Sunday."
      frank:
        label: '"That darn will hold, anyway."'
        text: >-
          "It's not supposed to be seen at all."
  - id: proud_fall
    temperament: proud
    text: '{who} has just slipped on the wet floor, and is lying on it with folded arms. "I meant to."'
    replies:
      funny:
        label: >-
          "How's the ceiling?"
        bond: 1
        text: '"Much as I suspected. Somebody had to check."'
      frank:
        label: '"Nobody saw but me."'
        text: '"Then I need only have you dealt with," says {who}, rising.'
      kind:
        label: '"Let me help you up."'
        bond: -1
        text: '"When I have finished."'
  - id: proud_speech
    temperament: proud
    text: >-
      "If I should happen to win anything," says {who}, "I've prepared a few words. It's forty minutes. Would you say
      that was modest?"
    replies:
      funny:
        label: '"Is there an interval?"'
        bond: -1
        text: '"You were in it," says {who}, crossing something out.'
      curious:
        label: '"Who do you thank?"'
        text: '"Thank?"'
      frank:
        label: >-
          "Cut it to one and they'll wish it were longer."
        bond: 1
        text: >-
          "Leave them wanting," says {who} slowly. "That's even vainer. I like it."
  - id: proud_practise
    temperament: proud
    text: >-
      You come on {who} doing the same easy spell over and over. It stops at once. "I never practise. It just comes to
      me."
    replies:
      frank:
        label: '"Everyone good practises."'
        bond: 1
        text: '"Do they?" says {who}. "The sneaks."'
      kind:
        label: >-
          "I didn't see anything."
        bond: 1
        text: '"No." A pause. "If you had, would you have said the wrist was too high?"'
      funny:
        label: >-
          "It's taking its time coming."
        bond: -1
        text: '"So are your manners."'
  - id: proud_opinion
    temperament: proud
    text: >-
      "I don't care what anybody thinks of me," says {who}. "What do they think of me?"
    replies:
      frank:
        label: >-
          "That you're good, and you know it too loudly."
        bond: 1
        text: '"They said good, though." {who} walks up and down. "How loudly?"'
      funny:
        label: >-
          "I'll send round a form."
        text: '"Two sides," says {who}. "Leave room."'
      kind:
        label: >-
          "They all think you're wonderful."
        bond: -1
        text: >-
          "Then they're not worth asking."
  - id: proud_picked
    temperament: proud
    text: '"I was picked last today," says {who}. "I assume they were saving me."'
    replies:
      frank:
        label: >-
          "You do tell people what they're doing wrong."
        text: >-
          "Only while they're doing it."
      funny:
        label: '"For a rainy day?"'
        bond: -1
        text: '"I am glad somebody enjoyed it," says {who}.'
      kind:
        label: '"Like the best chocolate."'
        bond: 1
        text: '"Exactly like that," says {who}, who had needed someone else to say it.'
  - id: proud_wrong
    temperament: proud
    text: >-
      "I may have been not entirely right about something," says {who}. "I'm told there's a thing people say."
    replies:
      frank:
        label: >-
          "'I was wrong.'"
        bond: 1
        text: '"Yes, you were," says {who}, and then, "No. I see. I see how it goes. Give me a day."'
      funny:
        label: >-
          "'Look over there'?"
        text: '"I tried that."'
      curious:
        label: '"What was it about?"'
        bond: -1
        text: >-
          "I didn't come here to be cross-examined."
  - id: proud_good
    temperament: proud
    text: >-
      "You did that rather well the other day," says {who}, looking past you. "I don't propose to say what."
    replies:
      frank:
        label: '"That means a lot, from you."'
        bond: 1
        text: '"It does," {who} agrees.'
      curious:
        label: '"No, go on, what?"'
        bond: -1
        text: >-
          "It's gone off now."
      funny:
        label: >-
          "I'll do everything again, to be safe."
        bond: 1
        text: '"That would be best," says {who}, and very nearly smiles.'

voices:
  - id: proud
    temperament: proud
    voice:
      life:
        - We were somebody once. There's a spoon.
        - I walked at nine months. I'm told I wouldn't try until I could.
        - At my last school I was the best at everything. There were six of us, but even so.
      thanked:
        - Naturally. Still, it's as well to say.
      forgive:
        - I had scarcely noticed. It was twenty past two.
      amused:
        - I permit that. Once.
      stung:
        - I suppose that passes for wit, where you come from.
      backed:
        - It's the only possible view. I'm glad someone else can see it.
      told:
        - I don't listen to gossip. What happened then?
      loyal:
        - I chose {target} as a friend, and I don't make mistakes.
      fond:
        - It did not escape me that {deed}.
        - I may not have mentioned that I was pleased when {deed}. I am not mentioning it now.
      sore:
        - I am entirely above the fact that {deed}.
      keen:
        - "{thing}? One of the few things here that's up to standard."
      lukewarm:
        - "{thing}? I could, if I cared to."
