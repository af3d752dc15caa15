# Friends, other people's friends, and those who have none.
scenes:
  - id: soc_two_saturdays
    title: Both of Them, Saturday
    gist: You found that you had promised Saturday both to {sailor}'s raft and to {baker}'s cake.
    kind: everyday
    weight: 30
    days: [wednesday, thursday]
    weeks: 2-11
    roles:
      sailor: bond.sailor >= 8 and not sailor.fear == deep_water
      baker: bond.baker >= 8
    text: >
      "Still all right for Saturday?" says {sailor}, who has built a raft and needs someone to sit on the other end.
      You say that you are looking forward to it.

      A minute later {baker} goes by with a bag of flour, saved up for a cake, and calls, "Saturday! Don't forget!"
      You say that you are looking forward to it.

      You walk on for several yards, looking forward, before the two things meet in your head.
    choices:
      - label: Go after {baker}, and back out of the cake
        text: >
          "It doesn't matter," says {baker}. "It keeps, flour." The raft, at any rate, will have two ends.
        bond: {baker: -4, sailor: 5}
      - label: Go after {sailor}, and back out of the raft
        text: >
          {sailor} says that a sandbag will do just as well, and on Saturday you see it going past the kitchen window
          in your place, wearing a scarf. The cake is excellent.
        bond: {sailor: -4, baker: 4}
        hp: 3
      - label: Say nothing, and plan to run between them
        text: >
          It is only three hundred yards from the kitchen to the water. You draw up a schedule.
        later: {scene: soc_saturday_itself, days: 2}

  - id: soc_saturday_itself
    title: Back in a Moment
    gist: You ran between {baker}'s cake and {sailor}'s raft until the raft cast off.
    kind: called
    days: saturday
    text: >
      So far you have told {baker} that you need some air four times, and told {sailor} that you have left something
      on five. You are wet to the waist and floured to the elbows, and where the two meet you are turning to paste.

      Now the cake is due out in three minutes, and {sailor} has just cast off. The strip of water between the raft
      and the steps is a yard wide. While you look, it is a yard and a half.
    choices:
      - label: Jump for it
        check: dexterity hard
        pass:
          text: >
            You get the cake out, ice it at a run and are back on the raft as it comes round the buoy. Each of them
            tells you that it was the best day of term. You remember none of it.
          bond: {sailor: 6, baker: 6}
          hp: -3
        fail:
          text: >
            They pull you out between them, one with a boathook and one with an oven cloth. Behind them, smoke is
            coming from the kitchen. Then they start comparing times.
          bond: {sailor: -5, baker: -5}
          for: {sailor: {feels: {baker: 10}}, baker: {feels: {sailor: 10}}}
          status: wet
      - label: Confess, and propose cake on the raft
        takes_block: true
        text: >
          You are made to paddle, and get no icing. They sit at the far end with their feet in the water, finding out
          how much they have in common, beginning with you.
        bond: {sailor: 1, baker: 1}
        for: {sailor: {feels: {baker: 16}}, baker: {feels: {sailor: 16}}}
        deed: own_up

  - id: soc_table_for_one
    title: Saving It for Someone
    gist: You saw that the seat which {loner} saves at every meal is for nobody.
    kind: everyday
    weight: 12
    weeks: 3-11
    roles:
      loner: loner.friends == 0 and loner.made_up
      joiner: joiner.friends >= 1 and joiner.feels.loner >= 0
    text: >
      {loner} always puts a book on the next seat, and tells anyone who asks that it is taken. You had assumed there
      was somebody. Today, from behind, you watch a whole meal go by, and at the end {loner} picks up the book, says
      "Never mind" to nobody, and goes.

      "Oh, {loner}'s got a friend in another year," says {joiner}. "Always just coming. I did ask once."

      You see how it works. If the seat is taken, it cannot be empty.
    choices:
      - label: Arrive next time, saying "Sorry I'm late"
        check: will medium
        pass:
          text: >
            {loner} looks up in plain terror. You stand there with your plate going cold. Then the book is lifted,
            slowly. "You might have sent word," {loner.they} {says/say}.
          bond: {loner: 9}
        fail:
          text: >
            "It's taken," says {loner}, out of habit, and you hear yourself say "Oh, right." You eat at the next
            table, two feet from the book.
          bond: {loner: 1}
      - label: Pay {joiner} to keep asking for the seat
        money: -2
        text: >
          It takes three times, in the end. {joiner} turns out to have read the book, and tries afterwards to give you
          your twopence back. You let {joiner.them} keep it.
        for: {loner: {feels: {joiner: 18}}, joiner: {feels: {loner: 16}}}
        bond: {joiner: 2}
      - label: Explain it to {joiner}
        text: >
          You only mean to be understood. {joiner} is so touched that {joiner.they} {tells/tell} everyone, and next
          day fourteen people are kind to {loner} at once. {loner} eats in the boot room.
        bond: {joiner: 3, loner: -4}

  - id: soc_three_is_a_crowd
    title: The Passage Is Two Wide
    gist: Deep in talk with {newer}, you noticed {older} trailing behind, left out.
    kind: everyday
    weeks: 2-12
    weight: 25
    roles:
      newer: bond.newer >= 12
      older: older.feels.newer >= 15 and bond.older < 8
    text: >
      Most passages at Undersluice are two people wide. You had never thought about it until today, when you are deep
      in talk with {newer} and happen to glance back. {older} is walking behind you, carrying {newer}'s other glove,
      and laughing a moment after you do.

      They came on the same ferry. They used to have a whistle that they did. Now that you think of it, you have been
      hearing the first half of it for about a week.
    choices:
      - label: Drop back, and let {older} have your place
        text: >
          You stop to do up a bootlace, and {older} is into the gap like a cork. You follow them all the way to the
          stairs, studying their backs. It is a long passage from here.
        bond: {older: 6, newer: -1}
        for: {newer: {feels: {older: 5}}}
      - label: Walk backwards, so that it makes three
        check: dexterity medium
        pass:
          text: >
            From this side you can see {older}'s face, and ask it things. By the stairs you have been taught the
            whistle, in a specially written third part.
          bond: {older: 5, newer: 3}
        fail:
          text: >
            They both see the bucket behind you. Each thinks that the other will mention it. It brings them together
            wonderfully.
          hp: -3
          status: wet
          for: {newer: {feels: {older: 6}}}
          bond: {older: 2}
      - label: Go on with your story
        text: >
          It is a good story, and {newer} holds on to your arm to laugh. At some point the footsteps behind you stop.
          You find the glove later, on a radiator.
        bond: {newer: 5, older: -7}
        for: {older: {feels: {newer: -8}}}

  - id: soc_the_loan
    title: Until Friday Week
    gist: "{debtor} asked to borrow a shilling, and offered a sealed tin as security."
    kind: everyday
    weight: 12
    weeks: 2-9
    roles:
      debtor: bond.debtor >= 3 and debtor.made_up
    text: >
      {debtor} needs a shilling, and cannot say what for. It is not anything bad. It would be paid back in a
      fortnight, with a penny on top.

      This is asked in a rush, facing a wall. As security you are offered a flat tin, tied shut, which you are not to
      open, and which {debtor} has some trouble letting go of even to show you. It weighs almost nothing. Something
      inside slides from end to end.
    choices:
      - label: Lend it, and hold the tin until you are paid
        money: -12
        text: >
          It goes at the bottom of your trunk. You can hear it not being opened from anywhere in the room.
        bond: {debtor: 3}
        set: soc_holds_tin
        later: {scene: soc_the_loan_falls_due, days: 14}
      - label: Lend it on trust, with no way to make {debtor.them} pay
        money: -12
        text: >
          {debtor} puts it back inside {debtor.their} shirt, and stands with one hand over the place.
        bond: {debtor: 6}
        later: {scene: soc_the_loan_falls_due, days: 14}
      - label: Offer to help earn it instead
        takes_block: true
        check: strength medium
        pass:
          text: >
            Sixsmith has a ton of ballast that she wants at the other end of the barge. It comes to fourteen pence,
            and you keep the odd two.
          money: 2
          bond: {debtor: 6}
        fail:
          text: >
            You shift half of it, for half the money. {debtor} thanks you, and goes off to sell {debtor.their} best
            boots.
          hp: -2
          bond: {debtor: 3}
      - label: Say that you never lend money
        text: >
          "No, that's sensible," says {debtor}. "Nor would I."
        bond: {debtor: -3}

  - id: soc_the_loan_falls_due
    title: Fivepence and a Button
    gist: "{debtor} could repay only fivepence. Your shilling had gone on a small brother's birthday."
    kind: called
    text: >
      For three days {debtor} has been leaving rooms as you come into them. Now {debtor.they} {is/are} in front of you
      with a handkerchief, and unknots it. There is fivepence, and a button to make it look more.

      The shilling went home. There is a small brother who was to have had a birthday, and a father laid off from the
      brickworks, and the brother had been told that the present was in the post. It was a clockwork whale. He has
      sent a drawing of it.
    asides:
      - if: flag.soc_holds_tin
        text: >
          "You'd better keep the tin," says {debtor}. "It's only his first tooth."
    choices:
      - label: Take the fivepence, and the rest in chores
        text: >
          It is a relief to {debtor} to have it businesslike. Your boots have never been so clean, and your notes are
          copied out fair.
        money: 5
        marks: 2
        bond: {debtor: 2}
        for: {debtor: {marks: -2}}
      - label: Take the fivepence, and the drawing for the rest
        text: >
          You say that you collect whales, and that this one is worth eightpence of anybody's money. {debtor} knows
          perfectly well what you are doing, and insists on writing a receipt.
        money: 5
        bond: {debtor: 8}
      - label: Keep the tin until you have all thirteen pence
        if: flag.soc_holds_tin
        text: >
          You have it by Sunday. You do not ask how, but {debtor} is going about in a pair of plimsolls.
        money: 13
        bond: {debtor: -8}

  - id: soc_the_double
    title: The Sincerest Form
    gist: "{shadow}, who copies you in everything, started up a drainpipe because you would have."
    kind: everyday
    weight: 20
    roles:
      shadow: (shadow.saw.triumph or shadow.saw.brave or shadow.heard.brave) and shadow.made_up and bond.shadow >= 2
    text: >
      {shadow} has started doing {shadow.their} hair like yours, which you had not thought of as a way of doing hair.
      {shadow.They} {has/have} your walk. This morning you said "Oh, bother," and saw it being written down.

      You were brave or brilliant once, for about a minute, and this is the result. You could put up with it, except
      that {shadow} has now been asked to fetch a ball off the Pump House roof, and has thought about what you would
      do, and is a third of the way up the drainpipe.
    choices:
      - label: Shout up that you would be terrified
        text: >
          You go into detail. You tell the whole yard what your knees did last time. {shadow} comes down a foot at a
          time, rather disappointed in you, with both legs unbroken.
        bond: {shadow: -1}
        deed: own_up
      - label: Go up after {shadow.them}
        check: strength medium
        pass:
          text: >
            You reach the gutter together. It is a long way down, and neither of you can let go to get the ball. "What
            do we do now?" says {shadow}. You say that you were hoping to copy. It is {shadow} who thinks of the
            skylight.
          bond: {shadow: 6}
          for: {shadow: {deed: brave, essence: 1}}
          points: 1
        fail:
          text: >
            The pipe was only ever meant for one. It lowers you both, in a slow curve, into the ash heap.
          hp: -4
          demerits: 1
          bond: {shadow: 3}
      - label: Secretly take some of {shadow}'s weight
        tag: lift
        pass:
          text: >
            {shadow} goes up like a spider and waves the ball. It is the proudest moment of {shadow.their} life, and
            you can never say a word.
          for: {shadow: {deed: triumph}}
          essence: 1
          bond: {shadow: 3}
        fail:
          text: >
            You lift the ball. It drops past {shadow}, who makes a grab for it with both hands. Nurse Tarbuck wants to
            know whose idea it was, and {shadow} proudly gives you all the credit.
          bond: {tarbuck: -3, shadow: 2}
          demerits: 1

  - id: soc_same_fear
    title: After You
    gist: "{joker} shut {frightened} in the old boiler, as a cure for being scared."
    kind: everyday
    weight: 12
    tense: true
    embodies: {dark: nearby}
    roles:
      frightened: frightened.fear == dark or frightened.fear == tight_spaces
      joker: joker.made_up and joker.feels.frightened <= 0
    text: >
      There is a knocking from inside the old boiler. {joker} is leaning on its door, grinning, with a watch. "It's a
      cure. Ten minutes and you're never scared again. My uncle did it with a horse."

      {frightened} is in there. It is the size of a trunk and perfectly black. The knocking was quite loud to begin
      with, {joker} says, and there was some shouting.

      As you listen, it stops.
    choices:
      - label: Get {joker} off that door
        also: [open the door, push them away, stop the bully, open the door]
        check: strength medium
        pass:
          text: >
            {frightened} is folded up at the back with open eyes, and does not come out when the light does. You have
            to reach in. Nobody is grinning now. "I thought it would work," {joker} keeps saying.
          bond: {frightened: 8, joker: -3}
          for: {joker: {deed: cruel, to: frightened}}
        fail:
          text: >
            In the struggle the handle snaps. It takes Mudge twenty minutes with a cold chisel, and you talk through
            the rivets the whole time, about anything, until you hear an answer.
          bond: {frightened: 5}
          demerits: 1
          feud: [frightened, joker]
      - label: Put a light inside
        also: [make a light]
        tag: light
        pass:
          text: >
            A yellow line appears round the door. After a moment a shaky voice says, "There's writing in here. Lots of
            people have been in here." {frightened} stays the full ten minutes, reading, adds a name, and comes out
            and hits {joker} in the eye.
          bond: {frightened: 6}
          for: {frightened: {essence: 1, deed: scuffle, to: joker}}
        fail:
          text: >
            It flashes once and goes out, which is worse. The scream brings a prefect.
          bond: {frightened: -2}
          for: {joker: {demerits: 2}, frightened: {feels: {joker: -14}}}
      - label: Run for Nurse Tarbuck
        also: [get help, fetch the nurse, get a teacher]
        text: >
          It is four minutes there and back. She has the door open and a blanket round {frightened} in one movement,
          and for once she does not say "we". "You," she says to {joker}. "My office."
        bond: {frightened: 3, tarbuck: 3}
        for: {joker: {demerits: 3}, player: {deed: tell, to: joker}}

  - id: soc_go_between
    title: Would They Mind?
    gist: "{hopeful} meant to win {idol} as a drill partner with a jar of lugworms, which {idol} cannot stand."
    kind: everyday
    weight: 10
    weeks: 2-8
    roles:
      hopeful: hopeful.friends <= 1 and hopeful.made_up
      idol: not idol.is.wren and hopeful.feels.idol >= 5 and idol.feels.hopeful < 10
    text: >
      Everyone needs a partner for Bed Drill, and {hopeful} would like to ask {idol}. {hopeful.They} {has/have}
      prepared by learning everything about lugworms, having once heard {idol} mention them. There are notes. There is
      a jar.

      You were there at the time. What {idol} actually said was that {idol.they} could not stand lugworms.

      "Here {idol.they} {comes/come}," says {hopeful}, unscrewing the lid. "I thought I'd just casually have one on
      me."
    choices:
      - label: Take the jar, and push {hopeful} forward
        text: >
          Deprived of material, {hopeful} says, "Do you want to be my partner?" {idol} says, "All right." Then {idol}
          sees what you are holding. By supper it is well known that you meant to put them down {idol.their} neck.
        for: {idol: {feels: {hopeful: 10}}}
        bond: {hopeful: 3}
        rumour: {deed: prank, to: idol, from: idol}
      - label: Let the lecture go ahead
        check: luck medium
        pass:
          text: >
            {idol} listens from a distance of six feet, in horror, and then of four. "They've got how many hearts?"
            Nobody has ever learned anything for {idol} before.
          for: {idol: {feels: {hopeful: 18}}, hopeful: {feels: {idol: 8}}}
          bond: {hopeful: 4}
        fail:
          text: >
            It goes down {idol}'s sleeve. {hopeful} finds out afterwards that you knew.
          for: {idol: {feels: {hopeful: -10}}}
          bond: {hopeful: -5}
      - label: Ask {hopeful} to be your partner instead
        text: >
          {hopeful} is too polite to refuse. Your bed comes last in the drill, because one of its crew is telling the
          other about gills.
        bond: {hopeful: 5}
        marks: -1

  - id: soc_after_the_bell
    title: Get Well Soon
    gist: "{loser} had been jumpy ever since the Landing Bed, and {victor} was creeping up with a blown-up paper bag."
    kind: everyday
    weight: 20
    roles:
      loser: loser.knockouts >= 1
      victor: victor.did.duel >= 2 and victor.made_up
    text: >
      Ever since waking up on the Landing Bed, {loser} has been fine. {loser.They} {says/say} so often. It is only
      that when somebody drops a tray {loser.they} {is/are} under the table before it has stopped rolling.

      {victor}, who wins duels, has noticed this and finds it hilarious, and is creeping up behind {loser.them} now
      with a blown-up paper bag. A dozen people have seen and are keeping their faces straight.
    choices:
      - label: Puncture the bag from here
        tag: break
        pass:
          text: >
            {victor}'s hands come together on a limp bag, with a noise like a tired duck. Everyone looks at {victor}.
            {loser} never knows.
          bond: {victor: -3}
          essence: 1
          for: {victor: {essence: -1}}
        fail:
          text: >
            It bursts an inch from {loser}'s ear. Yours is the only wand out. {victor} gives you a thumbs-up.
          deed: prank
          bond: {victor: 3}
      - label: Say, "Behind you, {loser}. It's only a bag"
        text: >
          {loser} turns and looks at it, and at all the straight faces. "Go on, then," {loser.they} {says/say},
          gripping the bench. It goes bang. {loser} stays on the bench.
        bond: {loser: 5, victor: -4}
        for: {loser: {feels: {victor: -8}}}
      - label: Burst one behind {victor} first
        check: dexterity hard
        pass:
          text: >
            {victor} is under the table in half a second, with both arms over {victor.their} head. There is room for
            two. You can hear them down there, after a while, comparing what it was like to wake up under that bell.
          for: {victor: {feels: {loser: 14}}, loser: {feels: {victor: 10}}}
          bond: {loser: 3}
        fail:
          text: >
            The two go off together. {loser} is not found until supper.
          bond: {loser: -5, victor: 2}

  - id: soc_old_enemy_stuck
    title: Of All People
    gist: "{enemy}, of all people, got stuck by the head in the banisters."
    kind: everyday
    weight: 40
    roles:
      enemy: bond.enemy <= -6
    text: >
      Somebody has put their head between the banisters, to see if it would go, and it did. From behind you do not
      know who it is. You have already said "Hold still, I'll help" when the ears go red, and you recognise them.

      "Oh, not you," says {enemy}.

      A bell rings. In about two minutes, the entire school will be coming down these stairs.
    choices:
      - label: Soap the ears
        check: dexterity medium
        pass:
          text: >
            {enemy} comes out like a pip, with seconds to spare. You stand side by side, looking at a notice, while
            three hundred people go past. "This changes nothing," says {enemy}, foaming slightly. It does, though.
          bond: {enemy: 10}
        fail:
          text: >
            You get soap in both eyes, and are still pulling when the crowd arrives. It looks very much as if you put
            {enemy.them} there.
          bond: {enemy: -2}
          rumour: {deed: cruel, to: enemy}
      - label: Put your own head through the next gap
        text: >
          "We're looking for a leak," you tell everyone who passes. Two is a job; one is an idiot. Mudge saws you both
          out. The bill for the banisters comes to you.
        money: -3
        demerits: 1
        bond: {enemy: 14}
      - label: Sit down and enjoy it
        text: >
          It is everything you hoped. Somebody hangs an umbrella on {enemy.them}.
        essence: 1
        deed: cruel
