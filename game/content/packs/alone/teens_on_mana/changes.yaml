# What differs from the core pack when Teens on Mana is played alone. The other book's keys and sections drop out by themselves.
campaign:
  kit: [wand]
remove:
  crafts: [cooking]
  items: [books, familiar_kit, deck, bracelet]
  twists: [gm_second_wind]
traits:
  - {id: gm_scorched_fingers, rolls: {vigor: -1}}
  - {id: gm_window_breaker, rolls: {charm: -2}}
  - {id: gm_back_to_front, rolls: {flight: -2}}
  - {id: gm_walking_tall, name: Walking Tall, days: 1, rolls: {grit: 1}, text: Doorways seem lower than they did.}
  - {id: gm_damp, name: Damp, kind: hurt, days: 1, rolls: {charm: -1}, text: It is hard to be winning while you drip.}
twists:
  - {id: gm_seen_by_staff, marks: 1}
  - {id: gm_taller, trait: gm_walking_tall}
  - {id: gm_condensation, trait: gm_damp}
  - {id: gm_wand_kicks, hurt: 1}
  - {id: gm_full_circle, hurt: 1}
  - {id: gm_inside_out, hurt: 1}
encounters:
  - id: school_duel
    peace:
      - label: Offer a draw before it starts
        check: charm 7
        pass: {text: "You spend the time showing each other the footwork you would have used.", bond: {who: 1}}
        fail: "{who} has already rolled up both sleeves, and is not rolling them down again for nothing."
  - id: school_scuffle
    peace:
      - label: Say your piece and leave it there
        check: charm 7
        pass: {text: "It comes out shorter than you rehearsed. {who} thinks, and picks the bag up again.", bond: {who: 4}}
        fail: You get as far as "and another thing".
tips:
  - id: growing
    text: >
      A cast that fails gives you essence, and essence rescues a later one. Each week brings study points: `invest`
      them in a subject, and its rank adds to your casts in class and out of it.
  - id: people
    text: >
      Your classmates have days of their own: `who` finds them. `talk` is free, and `visit` spends a block. Friends
      lend essence and have stories to tell. Everybody remembers what they see you do.
  - id: exploring
    text: >
      `go` somewhere and `examine` what you find. Obstacles ask for a kind of magic, such as light or lift. You can
      improvise any kind, and it comes easier if you know a spell for it.
  - id: crafting
    text: >
      Days off are good for `craft`. The game shows what you lack, and what that costs, before you start. `recipes`
      lists what you know.
  - id: magic
    text: >
      `improvise` makes up magic on the spot, and `challenge` tries your spells on a classmate. When you are unsure
      what to do, ask for a `hint`.
