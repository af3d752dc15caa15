# What `challenge` and `confront` start. The foe is whichever classmate was named.
campaign:
  duel: school_duel
  scuffle: school_scuffle

maps:
  - id: duelling_floor
    name: the duelling floor
    hazard: a loose ward-peg
    grid: |
      ###########
      #....~....#
      #@.o...^.e#
      >@.......e#
      #@.^...o.e#
      #....~....#
      ###########

encounters:
  - id: school_duel
    title: A Duel
    text: >
      The ward comes up with a smell of hot pennies. {who} walks to the far mark, counting the paces aloud in case
      you were thinking of it.
    map: duelling_floor
    foes: [who]
    warded: true
    peace:
      - label: Offer a draw before it starts
        check: diplomacy medium
        pass: {text: "You spend the time showing each other the footwork you would have used.", bond: {who: 1}}
        fail: "{who} has already rolled up both sleeves, and is not rolling them down again for nothing."
    win: {text: "The ward sighs and lets go, and {who} is in no hurry to meet your eye. Somebody at the rail is already running to tell people.", deed: duel, points: 1}
    loss: {text: "The ward goes down. {who} has won, and is being dreadfully nice about it.", bond: {who: 1}}
    flight: {text: "You leave by the side door. The rules allow it, and the spectators discuss whether they should.", bond: {who: -1}}
    draw: {text: "The ward times out. You each privately feel that you were about to win.", bond: {who: 2}}

  - id: school_scuffle
    title: A Scuffle
    text: >
      {who} puts down a bag, carefully, somewhere it will not get trodden on.
    foes: [who]
    peace:
      - label: Say your piece and leave it there
        check: diplomacy medium
        pass: {text: "It comes out shorter than you rehearsed. {who} thinks, and picks the bag up again.", bond: {who: 4}}
        fail: You get as far as "and another thing".
    win: {text: "{who} has had enough. A prefect has seen exactly the last five seconds.", demerits: 1}
    loss: {text: "It ends with your cheek on the floor, and a prefect's shoes coming into view.", demerits: 1}
    flight: One of you is round the corner and the other has a stitch.
    draw: You are both too winded to go on, and stand there holding each other's collars for support.
