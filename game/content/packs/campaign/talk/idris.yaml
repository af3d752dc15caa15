# Conversations and time with Idris. They can come at any step of the friendship, so they give none away.
talks:
  - id: idris_weather
    who: idris
    text: >-
      "I have been studying remarks," says Idris. "Here is one. The weather has been taken from us very suddenly." He
      waits. "Was that light enough?"
    replies:
      funny:
        label: >-
          "It's what it would have wanted."
        bond: 1
        text: He gazes at you. "You speak it," he says.
      frank:
        label: >-
          "Nearly. Just say it's turned cold."
        bond: 1
        text: >-
          "It has turned cold," says Idris. "Oh, but we say that at home, about the customers." He is very pleased to
          have had it all along.
      kind:
        label: '"It was lovely."'
        text: '"You are bearing up wonderfully," he says doubtfully.'
  - id: idris_height
    who: idris
    text: >-
      Idris looks you up and down and murmurs your length, to the inch. "I'm so sorry. It's from helping with the
      coffins. It isn't a plan."
    replies:
      curious:
        label: '"Are you ever wrong?"'
        text: '"Nobody has complained."'
      funny:
        label: >-
          "Leave room. I'm still growing."
        bond: 1
        text: '"We always do," he says warmly.'
      frank:
        label: >-
          "That's why people move away from you."
        bond: -1
        text: '"Yes," says Idris. "I thought it might be. It is better to be told."'
  - id: idris_noise
    who: idris
    text: >-
      Idris has his back against the wall. "There are a great many people today, and they are all going on at once. I'm
      used to one at a time, lying down."
    replies:
      frank:
        label: >-
          "You have to push in, or you'll never eat."
        text: '"I have been told I get through a crowd very well, if I walk slowly in front of it."'
      curious:
        label: '"Which ones bother you most?"'
        bond: -1
        text: He looks at them all, to answer you properly, and has to shut his eyes.
      kind:
        label: '"We can just stand here a bit."'
        bond: 1
        text: You stand. After some minutes he says, "This is the best conversation I've had."
  - id: idris_pencil
    who: idris
    text: >-
      "My pencil has passed on," says Idris. It is an inch long, in a matchbox. "Would you care to say a few words? You
      knew it slightly."
    replies:
      kind:
        label: '"It did good work, right to the end."'
        bond: 1
        text: '"It did long division on Tuesday," he says. "We had no idea."'
      frank:
        label: >-
          "It's a pencil, Idris."
        bond: -1
        text: '"It was," he says.'
      funny:
        label: '"It always had a point."'
        bond: 1
        text: Idris bows his head. His shoulders are shaking. "Forgive me," he says. "It's how it takes some people."
  - id: idris_trade
    who: idris
    text: >-
      "People think it must be sad, at home," says Idris. "But everyone who comes to us was loved by somebody, or
      there'd be no one to pay. It's mostly sandwiches."
    replies:
      curious:
        label: '"What was your job?"'
        bond: 1
        text: >-
          "I did the door, and found things for the small ones to do. I'm very good at ducks." He folds you one out of a
          black-edged card.
      kind:
        label: '"It does sound a little sad."'
        text: '"Does it? I must be telling it wrong."'
      funny:
        label: >-
          "What's in the sandwiches?"
        text: '"Egg," says Idris. "It is always egg. Nobody knows why."'
  - id: idris_joke
    who: idris
    text: >-
      "I have a joke," says Idris. "A man goes into a shop. He was sixty-one, and leaves two daughters." He stops. "I
      may have put in too much."
    replies:
      curious:
        label: '"What happens in the shop?"'
        bond: 1
        text: '"Nobody has ever stayed for the shop!" It turns out to be about a parrot, and rather good.'
      kind:
        label: '"Ha ha! Very good."'
        bond: -1
        text: >-
          "That wasn't the end," says Idris gently. "But it was kind of you to come."
      frank:
        label: '"Leave out the daughters."'
        text: >-
          "They'll be hurt. But I see that."
  - id: idris_secret
    who: idris
    text: >-
      "Somebody has told me something," says Idris, "and I can't tell you what, or who. I only wanted to stand near
      someone while I knew it."
    replies:
      curious:
        label: '"Is it anyone I know?"'
        bond: -1
        text: >-
          "I shouldn't have mentioned it," says Idris, and his face closes like a lid.
      kind:
        label: '"Stand as long as you like."'
        bond: 1
        text: He does. "It's lighter at your end," he says.
      funny:
        label: '"Shall I take a corner?"'
        text: '"It takes four, as a rule, and all the same height," he says. "But thank you."'
  - id: idris_colour
    who: idris
    text: >-
      Idris turns back his cuff to show a quarter inch of yellow wool. "I'm trying a colour. Is it too much? I feel
      people are staring."
    replies:
      frank:
        label: >-
          "I'd never have noticed. You could go bigger."
        bond: 1
        text: '"Half an inch," he breathes. "By Christmas, perhaps a sock."'
      funny:
        label: >-
          "You're dazzling me."
        bond: -1
        text: He covers it at once. "I did wonder." You do not see the yellow again.
      kind:
        label: '"Yellow suits you."'
        bond: 1
        text: '"I have only ever been told that I look suitable," says Idris. The cuff stays turned back.'

voices:
  - id: idris
    who: idris
    voice:
      life:
        - We are Qasim and Sons. I am the Sons. My father hopes nobody will count.
        - I learned to read from headstones. For years I thought everyone was called Beloved.
        - I had a friend to tea once. He asked what was in the back room, and I am afraid I showed him.
      thanked:
        - It was the least we could do. People so seldom come back to say.
      forgive:
        - Let us think of it as having passed peacefully.
      amused:
        - That is very like. It might almost be breathing.
      stung:
        - I see. No flowers, please.
      backed:
        - It means a great deal that you came.
      told:
        - How sudden. Has anyone told the family?
      loyal:
        - I never speak ill of {target}. I see no reason to wait until the funeral.
      fond:
        - It is a great comfort to me that {deed}.
        - I shall always remember that {deed}. It was only the other day, but I shall.
      sore:
        - I have not quite laid it to rest that {deed}.
      keen:
        - "{thing}? Much loved. I visit whenever I can."
      lukewarm:
        - "{thing}? We were not close."
      gossip:
        - It is no confidence, so I may announce that {deed}.
        - You may not have seen the notice, but {deed}.

moments:
  - id: idris_walk
    who: idris
    text: >-
      You go for a walk with Idris, at his usual pace. People stand aside and lower their eyes. He confides that he has
      always wanted to run somewhere, so you do, as far as the corner. He has to hold on to the wall for joy.
  - id: idris_epitaphs
    who: idris
    text: >-
      You make up epitaphs for the staff. Idris is a professional and his all scan. When you ask for your own he shakes
      his head. "I don't want to have one ready," he says.
  - id: idris_shine
    who: idris
    text: >-
      Idris does your boots. You had not asked, but he cannot talk easily without something to polish. By the second
      toecap he has told you about his mother's laugh, and you can see your face.
