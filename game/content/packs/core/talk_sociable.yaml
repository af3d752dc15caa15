# What sociable classmates bring up. Stand-alone campaigns share these, so they name no school.
talks:
  - id: sociable_party
    temperament: sociable
    text: >-
      "I'm having a small party," says {who}. "Just a few close friends. I've got it down to sixty. Who can I possibly
      leave out?"
    replies:
      frank:
        label: >-
          "You can't have sixty close friends."
        bond: -1
        text: '"Fifty-nine," says {who}, looking at you.'
      funny:
        label: >-
          "Leave out yourself. You'd hear all about it."
        bond: 1
        text: >-
          "I would! From everyone! That's sixty conversations!"
      curious:
        label: '"Where will you put them?"'
        text: '"I thought they could come in shifts."'
  - id: sociable_alone
    temperament: sociable
    text: >-
      "I had nobody to talk to for twenty minutes this morning," says {who}. "Not so much as an animal. There's a sort
      of voice, isn't there?"
    replies:
      kind:
        label: '"Come and find me, next time."'
        bond: 1
        text: '"I did look. I found nine other people on the way."'
      funny:
        label: >-
          "That's thinking. It wears off."
        text: '"Oh, good. It was awfully personal."'
      curious:
        label: '"What did it say?"'
        bond: 1
        text: >-
          "That I don't really like cocoa. I've been having it for years because everyone else was." {who} looks awed.
  - id: sociable_secret
    temperament: sociable
    text: >-
      "I've been told a secret," says {who}, "and I've kept it since breakfast. Don't ask me. I mean it. Ask me about
      anything else."
    replies:
      kind:
        label: '"Tell me about your shoes."'
        bond: 1
        text: >-
          "They're brown! I got them in a shop!" It passes, like a sneeze. "Oh, you're a real friend."
      curious:
        label: >-
          "Who's it about?"
        bond: -1
        text: Half a name gets out. {who} claps both hands over it and stares at you in reproach.
      funny:
        label: '"I already know it."'
        text: '"Oh, thank goodness, so you know about the," says {who}. "No. No! Nice try."'
  - id: sociable_wave
    temperament: sociable
    text: >-
      "I waved at someone and they didn't wave back," says {who}. "I've been through everything I've ever said to them."
    replies:
      funny:
        label: >-
          "I'd move schools."
        bond: -1
        text: >-
          "Don't. I've looked at the prospectuses."
      frank:
        label: >-
          "They probably didn't see you."
        bond: 1
        text: '"They did have a box on their head. They were carrying it." A pause. "You think it was that?"'
      kind:
        label: '"Everybody likes you."'
        text: '"Everybody minus one."'
  - id: sociable_match
    temperament: sociable
    text: >-
      "I've found you a lab partner," says {who}. "I've got it all worked out. You both hold a fork the same way."
    replies:
      curious:
        label: '"Go on. Have you done the whole year?"'
        bond: 1
        text: There is a chart. It has coloured wool. You have never seen anyone so happy to unfold something.
      funny:
        label: '"Do I get a say?"'
        text: '"Of course! You say yes."'
      frank:
        label: '"I can find my own friends."'
        bond: -1
        text: '"Well, yes," says {who}, "but it takes you so long."'
  - id: sociable_voice
    temperament: sociable
    text: >-
      {who} points to {who.their} throat and holds up a card. It says LOST MY VOICE. A second card says ISN'T IT AWFUL.
      There is a thick pile.
    replies:
      kind:
        label: '"You ought to rest it."'
        text: There is a card for that. It says THAT'S WHAT NURSE SAID, AND DO YOU KNOW WHAT SHE TOLD ME.
      frank:
        label: >-
          "It's rather peaceful."
        bond: -1
        text: There is no card for that. {who} writes one.
      funny:
        label: >-
          "Read on. I've got all day."
        bond: 1
        text: You get through the lot. The last one says AND HOW ARE YOU, and is hardly worn.
  - id: sociable_best
    temperament: sociable
    text: >-
      "Everybody likes me," says {who}, "but when it's pairs, they've all got somebody. I'm everyone's third. I worked
      it out."
    replies:
      funny:
        label: '"Bronze is a nice colour."'
        bond: -1
        text: '"Ha ha," says {who}, just like that, in two words.'
      frank:
        label: >-
          "You'd have to stand still long enough to be picked."
        bond: 1
        text: '{who} is already waving at someone, and slowly lowers the hand. "Oh," {who.they} {says/say}.'
      kind:
        label: >-
          "I'd have you on my team."
        bond: 1
        text: >-
          "Would you? Don't tell me if you say that to everyone. I do."
  - id: sociable_birthday
    temperament: sociable
    text: >-
      "When's your birthday?" says {who}, pen ready. "I've got a horrible gap in March."
    replies:
      funny:
        label: '"I can move it."'
        bond: 1
        text: >-
          "Would you? The ninth? I'll make it worth your while."
      frank:
        label: >-
          "I don't like a fuss."
        bond: -1
        text: >-
          "It'd be a small fuss," says {who}, wounded.
      curious:
        label: '"Do you really remember them all?"'
        text: '"I remember the people. The dates sort of hang off them."'
  - id: sociable_names
    temperament: sociable
    text: >-
      "I called someone the wrong name," says {who}, "and they were so nice about it that now everyone's doing it. He's
      had it put on his peg."
    replies:
      frank:
        label: >-
          "You'll have to tell him you know."
        bond: 1
        text: >-
          "I will. I'll do it today. Oh, what was the real one?"
      curious:
        label: >-
          "What's his mother going to say?"
        text: >-
          "She's written. She quite likes it."
      funny:
        label: '"Does he look like it, at least?"'
        bond: 1
        text: >-
          "More every day. That's what's so awful."
  - id: sociable_goodbye
    temperament: sociable
    text: >-
      "I can't stop," says {who}, stopping. "I've been leaving since breakfast. How do you do it? You just seem to go."
    replies:
      funny:
        label: >-
          "Go now. I shan't mind."
        bond: -1
        text: >-
          "Oh," says {who}. "Wouldn't you?" For once the leaving takes no time at all.
      kind:
        label: '"People like having you there."'
        text: >-
          "That's the trouble. It's mutual."
      frank:
        label: '"Say goodbye once, and move your feet."'
        bond: 1
        text: '"Once!" {who} tries it, gets four yards, and comes back to say how well it went.'
  - id: sociable_both
    temperament: sociable
    text: >-
      "Two people have told me the same quarrel," says {who}, "and I agreed with both of them. I meant it both times. Am
      I a worm?"
    replies:
      frank:
        label: '"A bit of one."'
        text: '"Which end?"'
      kind:
        label: >-
          "You're the only one who's heard all of it."
        bond: 1
        text: >-
          "I am, aren't I? They're both just hurt." {who} is already looking round for them.
      curious:
        label: '"Who was it?"'
        bond: -1
        text: >-
          "I'm trying to be less like that," says {who}.

voices:
  - id: sociable
    temperament: sociable
    voice:
      life:
        - There are nine of us at home, and whoever's staying. I didn't know doors shut till I came here.
        - We keep a tea shop. I was put on the counter at six weeks, and I've never really got down.
        - I got lost at a fair once. Best day of my life. I still write to some of them.
      thanked:
        - Oh, come here! No, I'm going to tell everyone you said that.
      forgive:
        - Thank goodness! I've had so much to tell you and I wasn't speaking to you.
      amused:
        - That's me! Wait, wait, let me get some people.
      stung:
        - Oh. Do they all do that, when I've gone?
      backed:
        - I hate there being sides. But I'm so glad you're on this one.
      told:
        - No! And I was only just with them!
      loyal:
        - Oh, but {target} is a dear. Tell me one about somebody else.
      fond:
        - I've told simply everyone that {deed}.
        - I was just saying to six people how {deed}.
      sore:
        - I've hardly told anyone that {deed}. That's how bad it is.
      keen:
        - "{thing}? Oh, I adore it. You meet everybody that way."
      lukewarm:
        - "{thing}? I know someone who likes that. I'll introduce you."
