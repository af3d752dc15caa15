# What classmates of each temperament say to everyday remarks, if they have no line of their own.
lore:
  - id: studious
    temperament: studious
    replies:
      said_likes: A new exercise book. The first page, before I've spoiled it.
      said_school: I've been given more to read than I can possibly finish. It's bliss.
      said_how: Behind with my reading, which is to say only a week ahead.
      said_praise: Thank you. Is that out of ten?
      said_advice: Read the question. Then read it again, looking for the trick.
      said_home: A quiet street, with a library at the end. I had a ticket before I had teeth.
  - id: sociable
    temperament: sociable
    replies:
      said_likes: People! And toffee, because you can hand it round.
      said_school: I love it. There's always somebody on the stairs.
      said_how: All the better for being asked! How are you? How's everybody?
      said_praise: Oh, stop. No, don't, there's someone coming who ought to hear.
      said_advice: Talk to everybody. One of them always knows.
      said_home: A house with the door always open. I'm still not sure which ones were relations.
  - id: fiery
    temperament: fiery
    replies:
      said_likes: Winning. Or a really good argument, with running.
      said_school: Half the rules are stupid. I'm working through them.
      said_how: Fine! Why does everybody keep asking?
      said_praise: Well. Good. I was all ready for you to say something else.
      said_advice: If it's unfair, say so. Loudly, and before you've thought.
      said_home: Six of us and one bathroom. You learn to stand your ground.
  - id: tinkering
    temperament: tinkering
    replies:
      said_likes: Anything with a back that comes off.
      said_school: Nothing here works properly. I may never go home.
      said_how: Working, mostly. There's a click in one knee that I'm looking into.
      said_praise: Thanks. It's only held together with string, but don't tell anyone.
      said_advice: Keep the bits in the order they came off.
      said_home: Over a bicycle shop. Nothing in our house has its own back on.
  - id: kind
    temperament: kind
    replies:
      said_likes: Making toast for people. Eating it's all right too.
      said_school: Everybody's so much nicer than they think they are.
      said_how: Very well, thank you. But you look frozen. Are you all right?
      said_praise: What a nice thing to say. I'll have to find somebody to pass it on to.
      said_advice: Eat something, and then see if it's still as bad.
      said_home: A small place, with a lot of strays in it. I write every Sunday, to each of them.
  - id: proud
    temperament: proud
    replies:
      said_likes: The best of whatever there is. I'm not fussy beyond that.
      said_school: It will do. I expect it'll be glad to have had me.
      said_how: Perfectly well. I make a point of it.
      said_praise: I'm glad somebody has noticed. I'd begun to think I should have to mention it.
      said_advice: Never let them see you look at the map.
      said_home: You won't have heard of it, though you should have. We're quite well known there.
  - id: sly
    temperament: sly
    replies:
      said_likes: Knowing something that you don't. No, I shan't say what.
      said_school: Lots of doors, and nobody counts them. I like it.
      said_how: Depends who wants to know. Between ourselves, not bad.
      said_praise: That's nice. What are you after?
      said_advice: Carry a bucket. Nobody ever stops a person with a bucket.
      said_home: Here and there. We generally moved at night.
  - id: idle
    temperament: idle
    replies:
      said_likes: The ten minutes after the bell, when you haven't got up yet.
      said_school: It's a long way between the chairs.
      said_how: Resting between rests, thanks.
      said_praise: Steady on. I might feel I had to keep it up.
      said_advice: Sit near the back, by the pipes.
      said_home: Somewhere flat, with a sofa. I miss the sofa.
