# What any classmate may bring up, in any school.
talks:
  - id: anybody_quarrel
    mentions: rival
    if: who.feuds >= 1
    text: >-
      "Don't look now," says {who}, "but I'm not speaking to {target}, and I want it to be noticed."
    replies:
      curious:
        label: '"How did it start?"'
        bond: 1
        text: It takes some time, and halfway through {who} slows down. "It sounded bigger when it happened."
      frank:
        label: '"One of you will have to stop."'
        text: >-
          "I agree. I've said so to everyone who knows {target}."
      funny:
        label: >-
          "I'll tell {target} you said hello."
        bond: -1
        text: '"You will not."'
  - id: anybody_grating
    mentions: rival
    text: '"Is it me," says {who}, "or does {target} breathe on purpose?"'
    replies:
      frank:
        label: >-
          "It's you."
        text: >-
          "I know it's me. That's the most annoying thing {target} does."
      kind:
        label: >-
          "I'm sure {target} is nice underneath."
        bond: -1
        text: >-
          "I'm not going underneath."
      funny:
        label: >-
          "In and out, I've noticed. All day."
        bond: 1
        text: '"Thank you," says {who}, and then has the grace to laugh.'
  - id: anybody_friend
    mentions: friend
    text: >-
      "I wrote home that {target} is my best friend," says {who}, "and now I think I should have checked. You can't just
      ask, can you?"
    replies:
      frank:
        label: '"You can, actually."'
        bond: 1
        text: '"With words?" says {who}. "Good grief." But you can see it being planned.'
      funny:
        label: '"I thought I was."'
        bond: -1
        text: >-
          "Oh," says {who}. "Now it's awkward twice."
      kind:
        label: '"Well, {target} always saves you a seat."'
        bond: 1
        text: '"I thought that was for the bag." {who} is greatly cheered.'
  - id: anybody_slipping
    if: week >= 3 and who.standing >= 17
    text: '{who} has been to look at the rankings. "I started reading from the top, to give myself a nice long time."'
    replies:
      funny:
        label: '"Somebody has to hold the rest of us up."'
        bond: -1
        text: >-
          "Yes. I've had that one from four people."
      frank:
        label: >-
          "Which subject's doing the damage?"
        text: >-
          "They're working as a team."
      kind:
        label: >-
          "It's one list, in one week."
        bond: 1
        text: >-
          "It's on very thick paper," says {who}, but stands a bit straighter.
  - id: anybody_high
    if: week >= 3 and who.standing <= 5
    text: >-
      "I'm near the top of the list," says {who}, "and now all I can think about is the way down."
    replies:
      funny:
        label: '"What a terrible problem."'
        bond: -1
        text: >-
          "I knew I shouldn't have said."
      frank:
        label: >-
          "Somebody will pass you. You'll live."
        bond: 1
        text: '"I suppose I would," says {who}, as if hearing of a new country.'
      kind:
        label: >-
          "You've earned it."
        text: >-
          "Last week's me earned it. I hardly know that person."
  - id: anybody_passed
    if: overtook.who
    text: >-
      "You've gone past me in the rankings," says {who}. "I'm being very good about it. This is me being good."
    replies:
      kind:
        label: '"It was only luck."'
        bond: -1
        text: >-
          "So I'm worse than luck."
      frank:
        label: '"I mean to stay there, too."'
        bond: 1
        text: >-
          "Good. I'd hate to get it back by accident."
      funny:
        label: >-
          "I'll wave as you go by next week."
        text: >-
          "You'll be facing the wrong way."
  - id: anybody_trouble
    if: demerits >= 2
    text: >-
      "They say you're collecting demerits," says {who}. "Is it going anywhere, or is it just a hobby?"
    replies:
      frank:
        label: '"I deserved most of them."'
        text: >-
          "Most," says {who}. "That's the one that keeps you awake, isn't it? The other one."
      curious:
        label: >-
          "Who's they?"
        text: '"Well, me, mainly."'
      funny:
        label: >-
          "I'm after the full set."
        bond: 1
        text: >-
          "There's one for bringing in a horse. Nobody's ever got it."
  - id: anybody_homesick
    if: week <= 3
    text: >-
      "What's the thing you didn't expect to miss?" says {who}. "Mine's a loose board. It creaked."
    replies:
      funny:
        label: '"Knowing where anything is."'
        text: >-
          "I found a room on Tuesday I've never found again."
      frank:
        label: '"Being called in for tea."'
        bond: 1
        text: >-
          "Oh, don't," says {who}. You are both quiet, but it is the same quiet.
      curious:
        label: '"Who did it creak for?"'
        bond: 1
        text: '"Everyone but the cat. You could tell who was coming." {who} does each of them for you.'
  - id: anybody_exams
    if: week == 5 or week == 11
    text: '"How much have you done for the exams?" says {who}. "Say less than me."'
    replies:
      curious:
        label: '"How much have you done?"'
        text: >-
          "I've underlined the word 'revision'. In two colours."
      kind:
        label: '"Less than you."'
        bond: 1
        text: >-
          "Bless you. I've done nothing, so that's very worrying for you."
      frank:
        label: '"Quite a lot, really."'
        text: >-
          "Well, that's honest. I'll try to forgive it."
  - id: anybody_grown
    text: >-
      "What do you want to be?" says {who}. "After, I mean. I keep being asked, and I've started saying 'taller'."
    replies:
      curious:
        label: '"What did you want when you were five?"'
        bond: 1
        text: >-
          "A horse. To be one." {who} considers. "I've not had a better idea since."
      funny:
        label: '"Left alone."'
        text: >-
          "I hear it's very hard to get into."
      frank:
        label: >-
          "I haven't the faintest idea."
        bond: 1
        text: '"Oh, good. Shall we not know together?"'
  - id: anybody_first
    text: >-
      "What was the first magic you ever did?" says {who}. "I turned my bath cold. I thought I'd broken water."
    replies:
      curious:
        label: '"Who did you tell?"'
        bond: 1
        text: >-
          "Nobody, for a year. I just had very quick baths." It is the first time {who} has told it as a funny story.
      kind:
        label: '"That must have been frightening."'
        text: '"It was mostly cold."'
      funny:
        label: '"So that was you."'
        bond: 1
        text: '"It got as far as your house?"'
  - id: anybody_swap
    text: '"If you had to give up one," says {who}, "thumbs or Saturdays?"'
    replies:
      funny:
        label: '"Saturdays. Then Sunday comes sooner."'
        bond: 1
        text: '{who} tries to find the hole in this, counting on both thumbs.'
      curious:
        label: >-
          "Who's asking? What do they want them for?"
        text: >-
          "It doesn't say. You have to just pick."
      frank:
        label: >-
          "That's a silly question."
        bond: -1
        text: >-
          "It's the only kind I'm any good at."
  - id: anybody_copy
    text: >-
      "Do you ever think everyone else got a talk," says {who}, "at the start, about how to do all this? And you were in
      the lavatory?"
    replies:
      kind:
        label: >-
          "You're doing fine."
        text: >-
          "That's what they'd say, the people who had the talk."
      funny:
        label: '"It was mostly about towels."'
        text: '"I knew there was something about towels."'
      frank:
        label: '"Every single day."'
        bond: 1
        text: >-
          "But you look as if you had the talk!" You tell {who} that you had thought just the same the other way round.
  - id: anybody_end
    if: week >= 10
    text: >-
      "It's nearly over," says {who}. "I've only just found out where to sit."
    replies:
      frank:
        label: >-
          "I'll be glad to get home."
        text: >-
          "So will I. That's what's so stupid. I'll be glad and I'll hate it."
      curious:
        label: '"What will you tell them about it?"'
        bond: 1
        text: >-
          "'Fine,'" says {who}. "And then in about a month, all of it, in the middle of the night."
      kind:
        label: >-
          "I'll keep it for you next term."
        bond: 1
        text: '"Put something on it. Something nobody would want to touch."'

voices:
  - id: anybody
    voice:
      gossip:
        - Did you hear that {deed}?
        - It was all round the washroom that {deed}.
        - You missed it, but {deed}.
        - I didn't believe it either, but {deed}.
        - Don't say I told you, but {deed}.
        - The whole queue was saying that {deed}.
        - I've had it three different ways, and they all agree that {deed}.
        - Guess what. No, you won't. {deed}.
        - In case nobody's said, {deed}.
        - The only news I've got is that {deed}.
        - I meant to tell you before. {deed}.
        - It came down the row in a note that {deed}.
        - They were whispering after lights out that {deed}.
        - Unless I've got it backwards, {deed}.
        - You know why everyone went quiet? {deed}.
        - So it turns out {deed}.
      greet:
        - Oh, hello. I was miles away.
        - You again. Good.
        - Is it that time already?
        - Hello. Nothing's happened since I saw you, I checked.
        - I thought that was your cough.
        - Move up, then.
        - I was about to come and look for somebody, and you'll do nicely.
        - Hello. Is it me, or is it colder?
        - You've got something on your sleeve. No, it's gone.
        - I've just sat down, so it had better be a sitting-down thing.
      cold:
        - Oh. It's you.
        - I was just going.
        - Say it, then.
        - I've nothing to tell you.
      praise:
        - People are saying {deed}. Good for you.
        - Is it true that {deed}? I hoped it was.
        - I was glad to hear that {deed}.
      blame:
        - Is it true that {deed}? I hoped it wasn't.
        - I didn't like hearing that {deed}.
        - It's got about that {deed}, you know.
      fond:
        - I haven't forgotten that {deed}.
        - It made my day when {deed}.
        - I was in a foul mood until {deed}.
        - I keep thinking how {deed}.
      sore:
        - It still stings that {deed}.
        - I haven't forgotten that {deed}.
        - You may have forgotten that {deed}. I haven't.
      amused:
        - I do not do that. Do I do that?
        - Wait till you see mine of you.
        - Stop, I've got a stitch.
        - That's horrible. That's exactly it.
      stung:
        - That's enough.
        - You could just not, you know.
        - Have you finished?
      told:
        - Well, I never.
        - I'd wondered about that.
        - That explains the faces at breakfast.
        - Who else knows?
        - I'd not have guessed.
      thanked:
        - Any time. Well, most times.
        - You'd have done the same.
      forgive:
        - All right. Let's leave it there.
        - Thank you for saying so.
      keen:
        - "{thing}? Now you're talking."
        - "{thing}? I could go on about that for hours."
        - "{thing}? One of the good things, that."
      lukewarm:
        - "{thing}? I can take it or leave it."
        - "{thing}? Not really my sort of thing."
        - "{thing}? I've never seen what the fuss is about."

moments:
  - id: anybody_noughts
    text: >-
      You and {who} play noughts and crosses until it is clear that nobody can ever win, and then add a third sign, the
      eel, which can move. The rules are still in dispute when time runs out.
  - id: anybody_teachers
    text: >-
      You do the teachers. {who} has only one impression, and it is nobody you can identify, but it is so good that you
      both end up using its catchphrase.
  - id: anybody_houses
    text: >-
      "Draw me your home," says {who}, and you do, with where everyone sits. Then you get {who.their} home in return.
      You are shown the door that sticks, and the corner where you can hear what is being said about you.
  - id: anybody_quiet
    text: >-
      Neither you nor {who} can think of anything to say. It is dreadful for about five minutes. Then it stops being
      dreadful, and you go on not saying anything, quite comfortably, until it is time to go.
  - id: anybody_toffee
    text: >-
      {who} has one toffee and a ruler. The division takes a long time and is checked from both sides. Each of you is
      privately sure of having got the bigger half. The guilt makes you both very nice all day.
  - id: anybody_lost
    text: >-
      {who} has lost a glove, so you retrace the whole of yesterday together, with commentary. You learn a good deal
      about how {who.they} {spends/spend} a day. The glove is in the other glove.
  - id: anybody_laugh
    text: >-
      Something sets you off, and then {who} catches it. Each time one of you stops, the other breathes in a certain
      way. Afterwards, aching, you try to tell somebody what it was. It was the word "flannel".
  - id: anybody_argue
    text: >-
      You argue about whether a fish knows it is wet. It gets quite heated. Somewhere in the middle you change sides
      without noticing, and so does {who}. Neither of you slows down.
  - id: anybody_worry
    text: >-
      {who} tells you a worry, sideways, while doing something to a bootlace. You have no idea what to do about it, and
      say so. That seems to have been all that was wanted.
  - id: anybody_language
    text: >-
      You and {who} start a private language. By the end it has nine words, of which four mean kinds of prefect. On the
      way out you try one, in front of a prefect. The answer comes straight back.
  - id: anybody_scars
    text: >-
      You compare scars. Yours has the better story, but {who} has one that goes white in the cold, and takes you to a
      draught to prove it.
  - id: anybody_hair
    text: >-
      {who} asks you to cut a bit of hair that has been getting in the way. Then you have to do the other side to match.
      Then the first side. You agree, when it is over, to say that it was a spell.
  - id: anybody_future
    text: >-
      You plan the shop that you and {who} will keep when you are old. It takes most of the time to settle who gets the
      room over the door. What it will sell does not come up.
  - id: anybody_song
    text: >-
      {who} has had half a tune going round for days. You know the other half, though with different words, and ruder.
      Put together, it finally ends, and {who} thanks you like someone who has had a thorn out.
  - id: anybody_coin
    text: >-
      You play shove-penny on the nearest flat thing. {who} is a bad winner and you are a bad loser, and then it is the
      other way round. It is a relief to you both to have that out in the open.
  - id: anybody_letter
    text: >-
      {who} reads you a letter from home, doing the voices and skipping one paragraph. You do not ask. Just before the
      end of your time together, you get the paragraph.
