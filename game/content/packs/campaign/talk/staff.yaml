# What the staff say when asked about a place, a course or a thing, and when they are teased.
voices:
  - id: gannet
    who: gannet
    voice:
      keen:
        - "{thing}. It has the approval of the chair."
      lukewarm:
        - '{thing}. Not on the agenda.'
      stung:
        - The impression is noted. So is the name of the performer.
  - id: tarbuck
    who: tarbuck
    voice:
      keen:
        - "{thing}? Very good for us, in moderation."
      lukewarm:
        - "{thing}? We've seen some nasty cases come out of that."
      stung:
        - We're feeling lively, are we? We have something for that.
  - id: mudge
    who: mudge
    voice:
      keen:
        - '{thing}. Sound enough. Never had to mop it.'
      lukewarm:
        - "{thing}. Not my floor."
      stung:
        - Seen better. Mopped up after it.
  - id: bolo
    who: bolo
    voice:
      keen:
        - "{thing}! At last, somebody asks."
      lukewarm:
        - "{thing}. And of the eel, not one word."
      stung:
        - Go on. Season the wound.
  - id: sixsmith
    who: sixsmith
    voice:
      keen:
        - "{thing}? Cheap at twice the price. Which it will be."
      lukewarm:
        - "{thing}? My opinion's a penny, and not worth it."
      stung:
        - Cheek's threepence. I'll put it on your slate.
  - id: ives
    who: ives
    voice:
      keen:
        - "{thing}. Three whole shelves. I go and stand near them."
      lukewarm:
        - "{thing}. One pamphlet, damp."
      stung:
        - "Mockery, lower stacks. Overdue."
  - id: okonjo
    who: okonjo
    voice:
      keen:
        - "{thing}? Lovely. And what made you ask?"
      lukewarm:
        - "{thing}? And who do you think would know about that?"
      stung:
        - Lovely. And where do you think that will end up?
  - id: fenn
    who: fenn
    voice:
      keen:
        - "{thing}. A great comfort, between bangs."
      lukewarm:
        - "{thing}. One would, ideally, have an opinion."
      stung:
        - One would raise an eyebrow.
  - id: drubb
    who: drubb
    voice:
      keen:
        - "One: {thing}. Two: approved."
      lukewarm:
        - "One: {thing}. Two: no use in a fight."
      stung:
        - "One: seen. Two: remembered."
  - id: pell
    who: pell
    voice:
      keen:
        - "{thing}? I like it. Strictly, I esteem it."
      lukewarm:
        - "{thing}? I know nothing of it. Rather, little. Rather, enough."
      stung:
        - "That was rude. More exactly, accurate, and rude."
  - id: marchbanks
    who: marchbanks
    voice:
      keen:
        - "{thing}? We are devoted to it. Yes we are, Aunt."
      lukewarm:
        - "{thing}? No, Aunt, I shall not repeat that to a child."
      stung:
        - "Stop laughing, Aunt."
  - id: zabala
    who: zabala
    voice:
      keen:
        - "{thing}! A triumph! I wept!"
      lukewarm:
        - "{thing}? Miscast."
      stung:
        - You have my walk and none of my suffering!
  - id: nakamura
    who: nakamura
    voice:
      keen:
        - "{thing}. Fair, becoming good."
      lukewarm:
        - "{thing}. Dull, with little change expected."
      stung:
        - "Impertinence, as forecast. Frost later."
  - id: crake
    who: crake
    voice:
      keen:
        - '{thing}. Tolerable, to three decimal places.'
      lukewarm:
        - "{thing}. My interest is 0.002, and falling."
      stung:
        - Wrong by 1.250 inches at the shoulder.
  - id: adeyemi
    who: adeyemi
    voice:
      keen:
        - "{thing}? The beans speak very highly of it."
      lukewarm:
        - "{thing}? I shan't tell you what the rhubarb says."
      stung:
        - The leeks said you'd turn out like this.
  - id: haugen
    who: haugen
    voice:
      keen:
        - "{thing}. Good sound stock."
      lukewarm:
        - "{thing}. Wouldn't breed from it."
      stung:
        - Down. Leave it.
  - id: lacey
    who: lacey
    voice:
      keen:
        - "{thing}? Beautifully cut, dear. It will never date."
      lukewarm:
        - "{thing}? It wants taking in."
      stung:
        - "It doesn't suit you, dear. Take it off."
  - id: moss
    who: moss
    voice:
      keen:
        - "{thing}. Yes."
      lukewarm:
        - "{thing}. Never met."
      stung:
        - Hm. Sapling.
  - id: banerjee
    who: banerjee
    voice:
      keen:
        - "{thing}, oh, that's the best, the way it, you've seen the, yes."
      lukewarm:
        - "{thing}, no, is that the one with, no. Hold this."
      stung:
        - "I do finish my, that's not, I do."
