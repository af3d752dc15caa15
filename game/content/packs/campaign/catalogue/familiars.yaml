familiars:
  - id: otter
    name: otter
    knack: travel
    pet_name: Puddock
    text: Knows a way through, under or round everything, and assumes that you can hold your breath.
    content:
      - "{familiar} shows you the good stone. You are allowed to hold it for nearly a second."
      - You towel {familiar} dry, and are thanked with a sprint to the nearest puddle so that you can do it again.
      - "{familiar} eats a dab from the head down, looking you in the eye, and saves you the tail."
      - Between you, you turn a tea tray and a staircase into a very good twenty minutes.
      - "{familiar} falls asleep holding your thumb, in case either of you should drift."
    cross:
      - You brush the wrong way. {familiar} pours off your lap and into a pipe, and whistles rudely from several rooms.
      - You have tidied away the good stone and offered a similar one. It is not similar.
      - "{familiar} sniffs the fish, sniffs you, and works out how long it was in your pocket."
      - There is a wet otter-shaped patch on your pillow, placed with care.
  - id: jackdaw
    also: [bird, crow, raven]
    name: jackdaw
    knack: reveal
    pet_name: Footnote
    text: Notices whatever someone has tried to hide, and would like to keep it.
    content:
      - "{familiar} goes through your parting hair by hair and is pleased to report nothing."
      - You hide a raisin under one of three cups. {familiar} takes the rest of the raisins from your other hand.
      - "{familiar} pays you a collar stud, a nib and somebody's tooth. You do not ask."
      - You scratch the grey patch behind the head until the pale eyes close from the bottom up.
      - "{familiar} bathes in your tooth mug and afterwards says your name, in Mr Pell's voice, correctly."
    cross:
      - You return a teaspoon to its owner. {familiar} had been collecting the set.
      - "{familiar} posts the worm you offered into your ear, to see how you like it."
      - All you did was laugh at a landing. {familiar} faces the wall and does your laugh, over and over.
      - Your bootlaces have been drawn out and taken to a high place.
  - id: toad
    also: [toad, frog]
    name: natterjack toad
    knack: foresee
    pet_name: Almanac
    text: Lives about four seconds ahead of everyone else, and is not impressed by what is coming.
    content:
      - "{familiar} gulps, and then you find the woodlouse and hand it over."
      - You change the moss. {familiar} backs into it by stages, like an uncle into a deckchair.
      - With a wet finger you polish the yellow stripe. {familiar} has been looking forward to this since before you thought of it.
      - "{familiar} walks eight inches to the left. A slate lands. You share a quiet moment."
      - At the sight of the watering can {familiar} lets out a rattle of joy that can be heard in Tether.
    cross:
      - "{familiar} is already offended. You try to think what you are about to do, and in thinking, tread on the saucer."
      - Your hands are too warm. {familiar} swells up and becomes impossible to put away.
      - The beetle is refused. Evidently it was going to disagree.
      - "{familiar} looks at you, then at a spot just above your head, and moves to the other side of the room."
  - id: ferret
    also: [weasel]
    name: ferret
    knack: hide
    pet_name: Alibi
    text: Can get the pair of you out of sight in a moment. Nothing can be done about the smell.
    content:
      - "{familiar} goes up one sleeve and comes out of the other with a biscuit you lost last week."
      - You lose a fight over a glove. {familiar} does the sideways dance and falls off the furniture.
      - "{familiar} sleeps so thoroughly across your neck that someone asks where you bought it."
      - Half a boiled egg is received, dragged behind the skirting and loudly admired.
      - You count to fifty and search everywhere. {familiar} has been in your hood, helping you look.
    cross:
      - You suggest a bath. The rest of the time goes on finding {familiar}, and you don't.
      - "{familiar} takes hold of the web of your thumb and thinks about things."
      - You have found the hoard and taken back your own sock. This is regarded as burglary.
      - Something is moving about inside your mattress, and not answering to its name.
  - id: goose
    also: [bird]
    name: goose
    knack: ward
    pet_name: Matron
    text: Stands between you and harm, and often goes to meet it.
    content:
      - "{familiar} inspects your buttons, tugs the loose one off and passes you fit for duty."
      - You hold the lettuce while {familiar} kills it.
      - Together you walk the bounds. A wheelbarrow is seen off, and morale is high.
      - "{familiar} lays a long neck over your shoulder and mutters about everyone else in the year."
      - You oil the feet. {familiar} permits it, gazing into the distance like a general being shaved.
    cross:
      - You apologised to someone whom {familiar} had just bitten, and have undermined the chain of command.
      - The grain is late. You are marched backwards to where it is kept.
      - "{familiar} stands on your foot, for some time, while appearing to think of something else."
      - You say boo. It turns out there is a reason why people don't.
  - id: glow_snail
    also: [snail]
    name: glow snail
    knack: light
    pet_name: Beacon
    text: A steady green reading light that will come when called, by about Thursday.
    content:
      - You provide cucumber. In the quiet you can hear {familiar} eating it, and the walls turn slowly greener.
      - "{familiar} sets out across your knuckles and, after many adventures, reaches the other side."
      - You buff the shell with a cuff until you can see the bones of your hand through it.
      - Overnight {familiar} has written a shining line across your trunk. It may be the start of your initial.
      - Both eyes come all the way out to look at you. There is no higher compliment available.
    cross:
      - You have been eating salted nuts and did not wash. {familiar} goes in and shuts the door.
      - "{familiar} dims just as you reach the foot of each page."
      - You picked {familiar} up to save time, and have undone a whole day's journey.
      - "{familiar} storms off. It is painful to watch, and you have to watch for most of an hour."
