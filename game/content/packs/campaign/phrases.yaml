# Questions that a newcomer asks about Undersluice.
phrases:
  - id: drips
    typed: [what/who is/are (a/the) drip/drips, what does drip mean, why am i (called) a drip]
    text: You are. A Drip is a new pupil, being small, wet and one of a great many.
  - id: high_tide
    typed: [when is (the) (next) high/low tide, what time is high/low tide, is the tide in/out]
    text: Twice a day, and well over your head. The gauges in the Tide Tower keep track of it.
  - id: joining_the_club
    typed: [how do/can i join (the) duelling/dueling/duel club, (how) (to) join (the) duelling/dueling/duel club]
    text: >
      Its meetings go up on the notice board, and so into your `journal`. When one is on, `join` it. Meanwhile you can
      `challenge` a classmate.
