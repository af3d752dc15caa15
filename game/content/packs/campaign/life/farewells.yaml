# For friends among the classmates who are made up for each game. The written twelve have their own.

epilogues:
  - id: life_friend_kind
    for_friend: true
    if: made_up and temperament == kind
    priority: 1
    text: >
      On the train you find that {who} has changed sandwiches with you. Yours were fish paste. Everybody knew that
      yours were fish paste.

  - id: life_friend_proud
    for_friend: true
    if: made_up and temperament == proud
    priority: 1
    text: >
      {who} sends a card with a printed greeting and initials. Then, by the next post, a second, which says that the
      first was too short, and is four pages long.

  - id: life_friend_studious
    for_friend: true
    if: made_up and temperament == studious
    priority: 1
    text: >
      {who} proposes that you read the same book in the holidays, a chapter a night, at eight. It is a dull book. At
      eight every night you know exactly what somebody a hundred miles off is frowning at.

  - id: life_friend_sly
    for_friend: true
    if: made_up and temperament == sly
    priority: 1
    text: >
      A letter comes from {who}, got up as a summons so that your family will not ask to read it. It contains a plan
      for next term. There is a part in it for you, and it is not the part that gets caught.

  - id: life_friend_fiery
    for_friend: true
    if: made_up and temperament == fiery
    priority: 1
    text: >
      Somebody on the train says a slighting thing about you, two carriages away. You hear of it only because {who}
      has to finish the journey in the guard's van.

  - id: life_friend_tinkering
    for_friend: true
    if: made_up and temperament == tinkering
    priority: 1
    text: >
      {who} has made two tin whistles to one pattern, and gives you the better. In theory, when one is blown the other
      hums. On New Year's Eve, in your sock drawer, it does.

  - id: life_friend_idle
    for_friend: true
    if: made_up and temperament == idle
    priority: 1
    text: >
      {who} has been meaning to write all through the holidays, and hands you the envelope on the first day back. It
      is empty, but it has clearly been carried about a great deal.

  - id: life_friend_sociable
    for_friend: true
    if: made_up and temperament == sociable
    priority: 1
    text: >
      {who} has promised to write to sixty people and writes to you, with the news of the other fifty-nine. At the
      bottom it says, "You are the one I tell."

  - id: life_friend_window
    for_friend: true
    if: made_up
    text: >
      {who} gets out two stops before you, and runs beside the carriage to the very end of the platform, still
      finishing a story. You will have to come back for the rest.

  - id: life_friend_height
    for_friend: true
    if: made_up
    text: >
      You and {who} cut your heights on a post in the autumn, and in the last week you try them again. You have both
      grown. Neither had noticed, having done it side by side.

  - id: life_friend_boots
    for_friend: true
    if: made_up
    text: >
      At home you discover that one of your boots belongs to {who}. You write, and it is agreed to leave things as
      they are until January. You both go about all Christmas slightly to the left.

  - id: life_friend_joke
    for_friend: true
    if: made_up
    text: >
      Something happens at dinner on Christmas Day that only {who} would see the point of. You look up to catch an
      eye, and it is the first time that home has seemed short of anybody.
