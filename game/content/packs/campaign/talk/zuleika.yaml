# Conversations and time with Zuleika. They can come at any step of the friendship, so they give none away.
talks:
  - id: zuleika_slow
    who: zuleika
    text: >-
      "Nothing Happens," says Zuleika. "Hundreds Affected. I've a whole page to fill. Give me anything. What did you
      have for breakfast?"
    replies:
      frank:
        label: '"Leave the page blank, then."'
        bond: -1
        text: '"Friend Useless," says Zuleika. "Full Story Inside."'
      funny:
        label: '"Porridge. It put up a fight."'
        bond: 1
        text: >-
          "Pupil Survives Porridge!" She is already writing. "Were there witnesses? Was it lumpy, would you say, or
          armed?"
      curious:
        label: '"What do people like reading?"'
        text: '"Their own names. I did an issue that was just the register. Sold out."'
  - id: zuleika_cold
    who: zuleika
    text: >-
      Zuleika is wearing two oilskins. "Sun Missing. Last Seen August. At home it comes up every day, you know. Nobody
      even reports it."
    replies:
      kind:
        label: '"Have my scarf till lunch."'
        bond: 1
        text: '"Hero," she says, from inside it. "Page One."'
      funny:
        label: >-
          "It's quite mild, for here."
        text: '"Outrage."'
      curious:
        label: >-
          "What's it like there, this time of day?"
        bond: 1
        text: >-
          For once there is no headline. "Hot tin. Burnt sugar. My aunt shouting at a goat." She sniffs. "Girl Has
          Cold."
  - id: zuleika_true
    who: zuleika
    text: >-
      "I've a marvellous story," says Zuleika, "with one flaw. I checked it." She drops three pages in the bin. "Why do
      I always check?"
    replies:
      curious:
        label: '"What was the story?"'
        text: >-
          "I can't tell you. It's not true. You'd remember it and forget that part."
      funny:
        label: '"Print it anyway, with a question mark."'
        bond: -1
        text: >-
          "That's what the county paper does," she says, as if you had spat.
      frank:
        label: >-
          "Because otherwise it's just noise."
        bond: 1
        text: '"Editor Moved," she says gruffly. "Denies It."'
  - id: zuleika_boots
    who: zuleika
    text: >-
      "I've just seen my leading article," says Zuleika. "It was in somebody's left boot. I could read the first line
      over the heel."
    replies:
      frank:
        label: '"Then the first line had better be good."'
        bond: 1
        text: She stares at you. "It was about drains," she says. "You're right. You're horrible. Come and work for me."
      funny:
        label: >-
          "That's a reader who'll stay with it all day."
        bond: 1
        text: '"Paper Reaches New Soles," she says, and cheers up shamefully.'
      kind:
        label: '"I read every word."'
        text: '"What was on page three?" she says, and lets you off before you have to answer.'
  - id: zuleika_interview
    who: zuleika
    text: >-
      "People never ask me anything," says Zuleika. "It's the notebook. They think I'm a sort of wall with ears." She
      shuts it, experimentally.
    replies:
      curious:
        label: '"All right. What are you afraid of?"'
        bond: 1
        text: '"Straight in! No Comment." She fidgets. "Missing it. Whatever it is. Being in the next room."'
      funny:
        label: '"Can I quote you?"'
        bond: -1
        text: The notebook opens again. "Girl Tries," she says. "Won't Again."
      kind:
        label: >-
          "You're very easy to talk to."
        text: >-
          "Yes. That's the complaint."
  - id: zuleika_misprint
    who: zuleika
    text: >-
      "Disaster," says Zuleika. "Provost Called Pillow Of The School. It was meant to be pillar. Two hundred copies."
    replies:
      funny:
        label: '"Well, everybody leans on her."'
        bond: 1
        text: >-
          "Pillow Defended!" She wipes her eyes. "I can't print that. Oh, I wish I could."
      frank:
        label: '"Go and tell her before she reads it."'
        bond: 1
        text: >-
          "Editor Walks Plank," says Zuleika, and squares her shoulders. "You're right, though."
      kind:
        label: '"Nobody will notice."'
        bond: -1
        text: '"That is the cruellest thing you could have said."'
  - id: zuleika_gran
    who: zuleika
    text: >-
      "My mother reads the news out on the quay," says Zuleika, "for people who can't. She does all the voices. If a
      ship is lost, she goes to the house first."
    replies:
      funny:
        label: >-
          "Does she do the ship's voice?"
        bond: -1
        text: '"No," says Zuleika.'
      kind:
        label: >-
          "She'd like your paper."
        bond: 1
        text: >-
          "She'd say it was too pleased with itself." Zuleika smiles. "Then she'd do my voice."
      curious:
        label: '"Why to the house first?"'
        bond: 1
        text: >-
          "So they don't hear it in a crowd." She looks at her notebook. "I forget that part sometimes."
  - id: zuleika_column
    who: zuleika
    text: >-
      "New feature," says Zuleika. "Ask Auntie. People send in problems and I solve them. Nobody's sent any. Have you
      got one?"
    replies:
      funny:
        label: '"My problem is I have no problems."'
        text: '"Smug Child Heading For Fall."'
      frank:
        label: '"A friend of mine keeps putting me in the paper."'
        bond: 1
        text: '"Dear Worried, Be more boring." She blots it. "This is easy."'
      curious:
        label: '"What do you know about solving problems?"'
        text: >-
          "Nothing. But I know everyone's."

voices:
  - id: zuleika
    who: zuleika
    voice:
      life:
        - Girl Born In Hurricane. Asks What Is Going On.
        - Nine aunts, one veranda. You had to get it in the first five words or you'd lost them.
        - Three weeks on the boat to get here. I brought out a daily. The captain tried to have it suppressed.
      thanked:
        - Editor Thanked. Records Searched For Precedent.
      forgive:
        - Apology Received. We consider the matter closed, and rarely say so.
      amused:
        - Editor Skewered! May I use it?
      stung:
        - Joke Falls Flat. One Hurt.
      backed:
        - Public Rallies Round. Well, you do.
      told:
        - When? Where? How do they spell it? Oh, you angel.
      loyal:
        - I know {target}, and I'd want a second source.
      fond:
        - Good News, For Once. {deed}.
        - I've kept it out of the paper that {deed}. That one's mine.
      sore:
        - Still No Explanation. {deed}.
      keen:
        - '{thing}? Critic Raves. Has To Be Led Out.'
      lukewarm:
        - "{thing}? Two lines, at the bottom, if there's a gap."
      gossip:
        - Stop Press. {deed}.
        - Too late for this week's, so have it for nothing. {deed}.

moments:
  - id: zuleika_round
    who: zuleika
    text: >-
      You go on Zuleika's round with her: the bins, the noticeboard, the place where the pipes carry. She asks a cleaner
      about his knee and remembers which one. None of it is news. "That's how you're there when it is," she says.
  - id: zuleika_heads
    who: zuleika
    text: >-
      You take turns to headline whatever goes by. She gets Boy Carries Plank. You get Plank Returns Alone. She makes
      you stop so that she can write it down, and spells your name right underneath.
  - id: zuleika_cane
    who: zuleika
    text: >-
      Zuleika has a stick of sugar cane from home, gone rather dry. She shows you how to chew it and where to spit.
      Neither of you can talk, and she seems to find that she can bear it.
