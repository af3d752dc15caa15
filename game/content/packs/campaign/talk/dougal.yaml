# Conversations and time with Dougal. They can come at any step of the friendship, so they give none away.
talks:
  - id: dougal_flat
    who: dougal
    text: >-
      Dougal is looking at the horizon. "It's a fine bit of country," he says. "When are they putting the rest of it
      up?"
    replies:
      kind:
        label: >-
          "You miss home, don't you?"
        bond: -1
        text: >-
          "Me? I'm grand," he says, and goes to be grand somewhere else.
      curious:
        label: '"What would be there, if this were home?"'
        bond: 1
        text: >-
          He puts it all in for you with one finger: the Ben, the wee Ben, the gap where the weather comes through.
      funny:
        label: >-
          "The hills come on Thursday's ferry."
        bond: 1
        text: '"In pieces, I suppose, with the sheep in a wee bag." It keeps him happy for a whole minute.'
  - id: dougal_ewe
    who: dougal
    text: >-
      "We'd a ewe could tell the time," says Dougal. "Not to the minute. But she knew when you were late, and she'd look
      at you."
    replies:
      curious:
        label: '"What became of her?"'
        bond: 1
        text: '"Stationmaster, on the branch line." He has been hoping for years that somebody would ask.'
      funny:
        label: '"We had a hen like that, but she was fast."'
        bond: 1
        text: '"Ah, they are," he says, one artist to another.'
      frank:
        label: >-
          "That isn't true, is it?"
        bond: -1
        text: >-
          "It's true in the hills," says Dougal. "It doesn't travel."
  - id: dougal_count
    who: dougal
    text: >-
      Dougal's lips are moving. "Twenty-two, twenty-three, and you. That's everybody. Don't mind me. I can't settle till
      you're all in."
    replies:
      funny:
        label: '"Baa."'
        text: >-
          "That's a terrible accent."
      kind:
        label: >-
          "It's nice to be counted."
        bond: 1
        text: >-
          "You're no trouble," he says. "You come when you're called and you've never had your head stuck in a gate."
      curious:
        label: >-
          "What if one's missing?"
        text: '"Then you go and get them," says Dougal, puzzled that there is a question.'
  - id: dougal_dog
    who: dougal
    text: >-
      "Letter from the dog," says Dougal. "Well, my mother holds the pen. She's sleeping on my bed, and she goes down to
      the road at four every day. To meet the carrier." He clears his throat.
    replies:
      curious:
        label: >-
          "What's her name?"
        bond: 1
        text: '"Inspector. She earned it." Telling you how does him good.'
      funny:
        label: >-
          "She's probably just fond of the carrier."
        bond: -1
        text: '"Aye, probably," says Dougal, and puts it away.'
      kind:
        label: >-
          "She'll be there the day it's you."
        bond: 1
        text: >-
          "She will. She's an eejit." Dougal reads the letter again, holding it rather high.
  - id: dougal_damp
    who: dougal
    text: >-
      "I've not been dry since I came," says Dougal. "We've rain at home, but it has the decency to go downhill after."
    replies:
      funny:
        label: '"Try wringing yourself out at night."'
        text: >-
          "My uncle did that. Never got the twist out. He's a corkscrew at the hotel."
      frank:
        label: >-
          "It's horrible, and you're allowed to say so."
        bond: 1
        text: He looks both ways. "It's not my favourite," he whispers. It is like hearing a bishop swear.
      kind:
        label: >-
          "You'll grow to like it."
        text: >-
          "Something's growing, right enough."
  - id: dougal_whistle
    who: dougal
    text: >-
      "Want to learn a whistle?" says Dougal. "This one's 'come by'. Mind, it's strong." He does it softly. Some way
      off, three people drift to the left.
    replies:
      curious:
        label: >-
          "What's the one for 'go home'?"
        bond: 1
        text: >-
          "I'd better not. I might go." But he shows you how to hold your fingers.
      funny:
        label: '"Do the prefects."'
        bond: 1
        text: >-
          "I've had them in a pen twice. They thought it was a meeting."
      frank:
        label: >-
          "You shouldn't do that to people."
        bond: -1
        text: '"They were going that way anyhow," he says, hurt.'
  - id: dougal_under
    who: dougal
    text: '"How deep would you say it is," says Dougal, "the other side of that wall? Just roughly. Over a sheep?"'
    replies:
      funny:
        label: '"Depends how many sheep you stack."'
        text: '"We got to seven once," he says, but his heart is not in it.'
      kind:
        label: '"Oh, not very."'
        bond: -1
        text: >-
          "That's what they all say," says Dougal, "and then a ship goes by."
      frank:
        label: >-
          "Over the roof. But you've got a bracelet."
        bond: 1
        text: >-
          "Over the roof." He nods several times. "I'd sooner know. Everybody else says 'not very'."
  - id: dougal_song
    who: dougal
    text: >-
      Dougal is humming something with a great many verses. "It's about a man who leaves his glen, and it's all right,
      and he does well. It's the only one we have. Nobody sings it."
    replies:
      funny:
        label: '"What are the others about?"'
        text: '"The same man, but it rains and he dies."'
      curious:
        label: '"How does it end?"'
        bond: 1
        text: >-
          "Nobody's got that far." He tries, and you come in on the chorus.
      kind:
        label: '"It might be about you."'
        bond: 1
        text: '"Och, well," says Dougal. He hums the next verse a bit louder.'

voices:
  - id: dougal
    who: dougal
    voice:
      life:
        - Six hundred ewes and the four of us. We're outvoted on most things.
        - It's nine miles to the school at home, and uphill both ways. The surveyor had to be led away.
        - My father says about ten words a year. He used three on me at the station. I'm keeping them.
      thanked:
        - Och, away. I'd do it for a sheep.
      forgive:
        - It's forgotten. We'd a ram broke my leg, and I still spoke at his retirement.
      amused:
        - That's me to the life! You've even got the smell.
      stung:
        - Aye, very good. I'm grand.
      backed:
        - That's you in the flock, then. There's no getting out.
      told:
        - Never! We'd a ram did the very same.
      loyal:
        - Now, {target} is one of mine.
      fond:
        - I've written to the dog that {deed}.
        - They'll be telling it in the hills for years, how {deed}.
      sore:
        - I'm grand about it, but {deed}.
      keen:
        - "{thing}? Now that's nearly as good as home."
      lukewarm:
        - "{thing}? We've a bigger one in the hills."
      gossip:
        - This one's true, for a change. {deed}.
        - I had it over the gate, if there was a gate, that {deed}.

moments:
  - id: dougal_hill
    who: dougal
    text: >-
      Dougal has found the highest ground in the school, which is a drain cover. You stand on it together. He points out
      the view, and says you can feel the difference in the air.
  - id: dougal_lies
    who: dougal
    text: >-
      You trade tall stories. Yours has a pike in it. Dougal hears it out gravely, asks two questions about the pike,
      and says that he knew its mother.
  - id: dougal_wool
    who: dougal
    text: >-
      He is knitting, and you are made to hold the wool. It still smells of the sheep, whose name he tells you. Now and
      then he stops and puts his nose in it, and you look at something else.
