# Conversations and time with Pim. They can come at any step of the friendship, so they give none away.
talks:
  - id: pim_letter
    who: pim
    text: >-
      Pim is writing to his gran, who lives just across the channel. "Sorry. What's happened this week that wouldn't
      worry her?"
    replies:
      funny:
        label: '"Put down what we had for lunch."'
        text: >-
          "It was eel. I'm trying not to worry her."
      frank:
        label: >-
          "She'd rather have the truth."
        bond: -1
        text: >-
          "She's had a fair bit of that," says Pim, and covers the page with his arm.
      curious:
        label: '"What does she like hearing about?"'
        bond: 1
        text: '"Weather. Outdoor things. She has me do the smells." He turns the page over and starts on the mud.'
  - id: pim_queue
    who: pim
    text: >-
      "I let someone in front of me at breakfast," says Pim, "and they'd brought their whole dormitory. Is there any
      toast left, do you know? Anywhere?"
    replies:
      funny:
        label: >-
          "I'll let you behind me tomorrow."
        text: >-
          "That's very good of you," he says, and you are not sure he noticed.
      kind:
        label: '"That was nice of you."'
        text: '"Everybody says that," says Pim. His stomach says something longer.'
      frank:
        label: >-
          "You're allowed to say no. Try it on me."
        bond: 1
        text: >-
          "No," says Pim. He looks as if he has stepped off a boat. "Sorry. No. Oh, it's quite short, isn't it?"
  - id: pim_knot
    who: pim
    text: >-
      Pim holds up a knot the size of a walnut. "I've invented this. I think it's new. I can't find out, because it
      won't undo."
    replies:
      curious:
        label: '"Show me how it started."'
        bond: 1
        text: He takes you through it on a fresh bit of line, pink with pleasure. Now there are two.
      frank:
        label: '"Cut it off."'
        bond: -1
        text: >-
          "It's not done anything wrong," says Pim, and puts it in his pocket where you can't get at it.
      funny:
        label: '"Call it the Apology. It goes on for ever."'
        bond: 1
        text: He laughs so suddenly that he says sorry for that too.
  - id: pim_horn
    who: pim
    text: >-
      A horn sounds from the ferry, and Pim lifts his head. "Two short. That's Mum asking if I've got a vest on. The
      whole school can hear."
    replies:
      curious:
        label: >-
          "What's three short?"
        text: '"Sinking," says Pim. "Or visitors."'
      kind:
        label: '"Nobody else knows what it means."'
        text: >-
          "You do, now. I've been a fool there."
      funny:
        label: >-
          "What's the signal for yes?"
        bond: 1
        text: >-
          "There isn't one. She can tell." He tucks his scarf in, in case she can tell that too.
  - id: pim_stairs
    who: pim
    text: >-
      "They want the gauges read, up the tower," says Pim. "I said I'd love to. I don't know why I said love." He has
      gone the colour of lard.
    replies:
      funny:
        label: >-
          "It's only the last step down that hurts."
        bond: -1
        text: >-
          "Yes," says Pim faintly. "I'd thought of that one."
      kind:
        label: '"Keep your eyes on the wall side, and count."'
        bond: 1
        text: >-
          "Wall side. Count." He writes it on his wrist. "You didn't say it's not that high. Thanks."
      frank:
        label: >-
          "Tell them you can't."
        text: >-
          "I could," he says. "Or I could go up. I'm working out which is more frightening."
  - id: pim_otter
    who: pim
    text: >-
      "Fender's brought me a present," says Pim. "It's somebody's watch. It's the third. I think he's got a source."
    replies:
      funny:
        label: '"Ask if he can get one with a second hand."'
        bond: 1
        text: >-
          "Don't, he's listening." A wet head has come up out of Pim's collar, looking businesslike.
      kind:
        label: '"He must be very fond of you."'
        text: '"He gave the first one to a bollard," says Pim.'
      frank:
        label: '"Hand them in before someone counts."'
        bond: 1
        text: >-
          "You're right. I'll say I found them. I did find them, they were in my bed."
  - id: pim_village
    who: pim
    text: >-
      Pim is quieter than usual. "Somebody did the Tether walk behind me just now. With the boots. It was quite well
      done."
    replies:
      curious:
        label: '"Why do they wear the boots?"'
        bond: -1
        text: '"Custom," says Pim. It is like walking into a door.'
      kind:
        label: >-
          "They didn't mean anything by it."
        bond: -1
        text: '"No. They never do." He goes back to being quiet.'
      frank:
        label: '"It was a rotten thing to do."'
        bond: 1
        text: >-
          "It was, wasn't it?" He seems relieved to hear somebody else say so. "I said well done."
  - id: pim_cooking
    who: pim
    text: >-
      "Try this," says Pim, unwrapping something. "It's Gran's seaweed flapjack, only I made it. Be honest. Sorry.
      Fairly honest."
    replies:
      curious:
        label: >-
          "What's the crunchy part?"
        text: >-
          "That's a good question," says Pim, taking it back.
      frank:
        label: '"It needs less salt and a lot less seaweed."'
        bond: 1
        text: '"That just leaves flapjack." He thinks. "Oh. That might be nice."'
      kind:
        label: >-
          "It's perfect."
        bond: -1
        text: He tries a corner himself and looks at you sadly. "Now I shan't know when you mean it."

voices:
  - id: pim
    who: pim
    voice:
      life:
        - I was born on the ferry. Halfway. There was a dispute about the fare.
        - Dad's away on the coal boats, so it's Mum and Gran and me. I'm the one who reaches things.
        - I'd like to run the ferry one day. People say don't I want to go somewhere, but it goes somewhere every twenty minutes.
      thanked:
        - Oh, don't. Sorry. I mean, you're welcome. I never know where to put it.
      forgive:
        - You're sorry? That's usually me. No, it's all right. It's nice from this side.
      amused:
        - I do walk like that. It's from the boat.
      stung:
        - Yes, that's me. Sorry. I'll try and do it less.
      backed:
        - You didn't have to. I hope they're not upset. I'm glad, though.
      told:
        - Oh dear. Or oh good. I hope everybody's all right.
      loyal:
        - Sorry, but I like {target}, so I'm going to have not heard that.
      fond:
        - I told Gran how {deed}. She made me say it again.
        - It was good that {deed}. I didn't say so properly at the time.
      sore:
        - I keep going back to how {deed}. Sorry. It's like a loose tooth.
      keen:
        - "{thing}? Oh, I'm fond of that. I hope that's all right."
      lukewarm:
        - "{thing}? I'm sure it's very good. It's probably me."
      gossip:
        - I was under the table after a spoon, sorry, and it seems {deed}.
        - It's gone across to Tether and come back already that {deed}.

moments:
  - id: pim_splice
    who: pim
    text: >-
      Pim teaches you to splice. His comes out like something that grew, and yours like a bird's nest after a storm. He
      hangs his whole weight from yours anyway, to show that he trusts it, and apologises from the floor.
  - id: pim_boats
    who: pim
    text: >-
      You make boats out of crusts and race them down a gutter. Pim knows where the current runs and keeps giving you
      that side. When you win he is so pleased that you have not the heart to mention it.
  - id: pim_names
    who: pim
    text: >-
      Pim tells you who lives in every house in Tether, left to right, with their ailments. It should be dull. By the
      end you are anxious about a Mr Orrey's chest, so he promises to ask.
