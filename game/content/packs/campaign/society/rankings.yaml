# Who is top, who is sinking, and who has just gone past.
scenes:
  - id: soc_just_above
    title: One Line Up
    gist: "{passer} passed you in the rankings, and graciously offered you some old notes."
    kind: everyday
    weeks: 2-12
    weight: 30
    roles:
      passer: passer.overtook.player and not passer.temperament == kind
    text: >
      The new rankings have {passer} above you. Last week it was the other way round, and you do not recall making
      anything of it.

      {passer} is being marvellous. {passer.They} {has/have} sought you out specially to say that marks aren't
      everything, that it was probably a slip in the adding, and that some people simply peak early. Now {passer.they}
      {is/are} holding out {passer.their} old notes, tied with tape.

      "I shan't be needing these. Do say if there are any words you don't know."
    choices:
      - label: Take the notes, and say thank you
        check: will medium
        pass:
          text: >
            It is like swallowing a doorknob. The notes are first-rate.
          marks: 3
          bond: {passer: 2}
        fail:
          text: >
            You get as far as "Thank". Then your arm, acting alone, drops the notes in a puddle.
          deed: quarrel
      - label: Bet sixpence on the rankings in a fortnight
        money: -6
        text: >
          The smile goes, and something much more like respect comes out from behind it. The stakes go into a sock,
          which is nailed to a beam.
        for: {passer: {marks: 1}}
        marks: 1
        later: {scene: soc_the_sock, days: 14}
      - label: Hint that {passer} must have cheated
        text: >
          You only wonder aloud how it was done. You wonder it in three or four places.
        rumour: {deed: cheat, about: passer, from: player}
        bond: {passer: -4}
        for: {passer: {marks: -3}}

  - id: soc_the_sock
    title: The Sock Comes Down
    gist: Your bet with {passer} on the rankings fell due.
    kind: called
    text: >
      The fortnight is up. You and {passer} go to the rankings together, walking rather fast, and each run a finger
      down from the top. Both fingers are inky to the second joint. Neither of you has worked so hard in your life,
      and you have got used to looking up late at night and seeing one other candle.
    asides:
      - if: ahead.passer > 0
        text: >
          Your finger stops first.
      - if: ahead.passer < 0
        text: >
          {passer}'s finger stops first. Yours goes on by itself for a bit.
    choices:
      - label: Collect your shilling
        if: ahead.passer > 0
        text: >
          You count it twice, and mention that marks aren't everything.
        money: 12
        bond: {passer: -2}
      - label: Spend the winnings on tea for two
        if: ahead.passer > 0
        text: >
          Over the second bun {passer} shows you where you have been going wrong in Alchemy, purely so that it will be
          worth beating you next time.
        bond: {passer: 7}
        marks: 2
      - label: Hand over the sock with a bow
        if: ahead.passer <= 0
        text: >
          {passer} has a gracious speech ready, and finds that {passer.they} {doesn't/don't} want to make it. "You
          nearly had me on Thursday," {passer.they} {says/say} instead.
        bond: {passer: 5}
        for: {passer: {money: 12}}
      - label: Demand to see the adding
        if: ahead.passer <= 0
        check: intellect hard
        pass:
          text: >
            The office has forgotten to carry a one, in both columns. You each gain two marks. {passer} still gets the
            sock.
          marks: 2
          for: {passer: {marks: 2}}
          bond: {passer: 2}
        fail:
          text: >
            There is indeed a mistake. It was in your favour.
          marks: -2
          bond: {passer: -2}

  - id: soc_view_from_the_top
    title: Nowhere to Go but Down
    gist: "{best}, top of the year, was too frightened to unfold a marked essay, and asked you to look."
    kind: everyday
    weight: 15
    weeks: 3-11
    roles:
      best: best.standing == 1
    text: >
      You find {best} behind a door, holding a marked essay, still folded. {best.They} {has/have} had it since
      yesterday.

      "If it's full marks, that's only what it was last time. If it isn't, it's started." {best} is top of the year,
      and has grey thumbprints under both eyes. "Nobody ever says well done, you know. They say 'Of course.' I can't
      do better. All I can do is not do worse, every day, until I leave."

      The essay is held out. "You look."
    choices:
      - label: Look, and say "Well done"
        text: >
          It is nineteen out of twenty. You say it anyway, and give the figure afterwards. {best} waits for the roof
          to come in, and after a while asks if there is any lunch left.
        bond: {best: 3}
        for: {best: {essence: 1, marks: 1}}
      - label: Read it all through, to steal the method
        check: intellect medium
        pass:
          text: >
            So that is how it is done. You have the whole plan by heart before you remember to mention the mark.
          marks: 3
          bond: {best: -2}
        fail:
          text: >
            You frown, because you cannot follow it. {best} sees the frown, and is up until four.
          bond: {best: -3}
          for: {best: {marks: 2}}
      - label: Fold it into a boat, unread
        check: charisma hard
        pass:
          text: >
            You launch it together down the main drain. {best} makes a noise you have not heard before, and takes the
            entire evening off.
          bond: {best: 8}
          for: {best: {marks: -4}}
        fail:
          text: >
            {best} goes down the drain after it, to the shoulder.
          bond: {best: -5}

  - id: soc_sinking_friend
    title: The Letter in the Boot
    gist: "{sinker} had understood nothing for weeks, and might be sent home after a test in ten days."
    kind: everyday
    weight: 35
    weeks: 3-9
    roles:
      sinker: bond.sinker >= 6 and sinker.average < 72
    text: >
      {sinker} has been walking oddly, and it turns out to be a letter from the office, kept in a boot so as not to
      have to look at it. It says that unless there is a marked improvement, it will be necessary to consider whether
      Undersluice is the right place. There is to be a test in ten days.

      "It's all right," says {sinker}. "I missed one thing, near the start, and everything since has been standing on
      it. I don't even know which thing. I just sit there and do the face for understanding."
    choices:
      - label: Go back to the first page together
        takes_block: true
        text: >
          It is on page four. {sinker} has had "former" and "latter" the wrong way round since September. You both sit
          and think about how much that explains.
        for: {sinker: {marks: 6}}
        bond: {sinker: 4}
        set: soc_coached
        later: {scene: soc_the_test, days: 10}
      - label: Lend your own notes until the test
        text: >
          You will have to manage without. {sinker} carries them off in both arms.
        marks: -3
        for: {sinker: {marks: 4}}
        bond: {sinker: 3}
        set: soc_coached
        later: {scene: soc_the_test, days: 10}
      - label: Say that it is sure to be fine
        text: >
          "That's what I think," says {sinker}, doing the face.
        later: {scene: soc_the_test, days: 10}

  - id: soc_the_test
    title: Through the Keyhole
    gist: Through the keyhole you saw {sinker} stuck on the last question of the test.
    kind: called
    tense: true
    text: >
      {sinker} is sitting the test alone, in a room with a clock. You have come to wait outside. The teacher has
      stepped out for a moment, and through the keyhole you can see the paper, and the back of a neck, and a pen not
      moving.

      It is the last question. You know the answer. There is a good inch of space under the door, and slow footsteps
      somewhere on the floor below.
    asides:
      - if: flag.soc_coached
        text: >
          The rest of the page is full. {sinker} knew this one on Sunday.
    choices:
      - label: Slide the answer under the door
        check: dexterity medium
        pass:
          text: >
            {sinker} passes, and thanks you, and does not quite look at you. "I think I might have got it,"
            {sinker.they} {says/say} later. Neither of you will ever know.
          for: {sinker: {marks: 6}}
          deed: cheat
          bond: {sinker: 4}
        fail:
          text: >
            It skates across the floor and stops against the leg of the teacher's chair. The test is set again,
            harder, for two.
          demerits: 2
          for: {sinker: {marks: -2, demerits: 1}}
          deed: cheat
      - label: Keep still, and trust the work
        if: flag.soc_coached
        text: >
          The clock does three whole minutes. Then the neck straightens, and the pen goes down to the paper and runs.
          {sinker} comes out with the letter in one hand and tears it across, and across, and throws it over you both.
        for: {sinker: {marks: 6, deed: triumph}}
        bond: {sinker: 6}
        essence: 1
      - label: Hold up the teacher on the stairs
        check: charisma medium
        pass:
          text: >
            You develop a passionate interest in the history of the banisters. It gains seven minutes. {sinker} needs
            six and a half.
          for: {sinker: {marks: 3}}
          bond: {sinker: 3}
        fail:
          text: >
            You are told to run along. {sinker} is two marks short, and is to be kept on trial, with extra work on
            Saturdays.
          for: {sinker: {marks: -1, demerits: 1}}
          bond: {sinker: 1}
      - label: Go away from the door
        text: >
          It is not your test. You hear afterwards that {sinker} may stay, for now, and that {sinker.they} came out
          and looked up and down the passage.
        bond: {sinker: -3}

  - id: soc_wooden_spoon
    title: The Anchor
    gist: "{last} wanted to stay bottom of the year, and offered you fivepence to do {next_up}'s homework well."
    kind: everyday
    weight: 12
    weeks: 3-11
    roles:
      last: last.standing >= 23
      next_up: next_up.standing >= 20 and next_up.ahead.last > 0
    text: >
      Whoever ends the term at the very bottom is called the Anchor, and gets a dinner from the Old Anchors'
      Association, several of whom own shipping lines. {last} has been counting on it.

      "And now look." {next_up} has been handing in blank paper, with the name spelt wrong. "That's not honest
      stupidity. That's trying. I come by my marks fairly."

      {last} wants you to do {next_up}'s homework, secretly and well, and is offering fivepence.
    choices:
      - label: Forge a brilliant essay
        check: intellect medium
        pass:
          text: >
            It is read out to the class. {next_up} sits through the applause like somebody being sentenced, and is
            moved to the front row.
          money: 5
          for: {next_up: {marks: 5, feels: {player: -3, last: -6}}}
          bond: {last: 3}
        fail:
          text: >
            You do your very best. It gets three out of twenty, and {last} asks for a word about the fivepence.
          bond: {last: -2}
          for: {next_up: {marks: -1}}
      - label: Point out that {last} has just worked out everyone's averages
        check: charisma medium
        pass:
          text: >
            To two places, in {last.their} head, weighted for exams. {last} goes very quiet. "Is that arithmetic?"
            {last.they} {says/say}. "I thought arithmetic was the thing with the apples."
          for: {last: {marks: 7}}
          bond: {last: 4}
        fail:
          text: >
            "There's no need to be offensive," says {last}.
          bond: {last: -3}
      - label: Warn {next_up}, for a price
        text: >
          It fetches threepence. The two of them now sit up late, guarding their homework from each other.
        money: 3
        bond: {next_up: 3, last: -4}
        for: {last: {feels: {next_up: -8}}, next_up: {feels: {last: -8}}}

  - id: soc_same_mistake
    title: The Same Wrong Answer
    gist: "{copier} had copied your exercise, and Mr Pell wanted to know which of you was the author."
    kind: everyday
    weeks: 2-12
    weight: 12
    cast: pell
    roles:
      copier: copier.made_up and copier.ahead.player < 0 and copier.average < 80
    text: >
      Mr Pell has two exercises, yours and {copier}'s, and holds them up to the light one over the other. They match
      to the blot.

      "One of these is a copy. Strictly, at least one. Both state that the tide is caused by the moan." He lowers
      them. "I shall give the mark to the author and the demerit to the scribe, and I have all day."

      You did leave your book out on Tuesday. {copier} has gone the colour of a candle, and is looking at the floor.
    choices:
      - label: Prove it by explaining the next line
        check: intellect medium
        pass:
          text: >
            You explain it. {copier}, invited to continue, says that it is a very large moan.
          marks: 2
          for: {copier: {demerits: 1, marks: -2, deed: cheat}}
          bond: {copier: -3}
        fail:
          text: >
            You cannot think what you meant. Pell concludes that there must be a third party, and gives you each a
            demerit for copying from him.
          demerits: 1
          for: {copier: {demerits: 1}}
          bond: {copier: 2}
      - label: Say that you worked on it together
        text: >
          "Then it took two of you," says Pell, and cuts the mark in half. Outside, {copier} tries to say something,
          and gives you a rather warm toffee.
        marks: -2
        bond: {copier: 6}
        give: toffee
      - label: Say nothing, and look at {copier}
        check: will hard
        pass:
          text: >
            It takes six minutes by Pell's watch. "It was me," says {copier}, and seems to get an inch taller. Pell,
            who had a speech ready, halves the penalty out of surprise.
          for: {copier: {deed: own_up, marks: -1}}
          marks: 2
          bond: {copier: 3, pell: 2}
        fail:
          text: >
            You go red first. You always do.
          demerits: 1
          rumour: {deed: cheat, from: copier}

  - id: soc_looking_back
    title: The One You Passed
    gist: >
      You passed {slipped} in the rankings, but {slipped}'s postcard to a sick grandad said that you were still behind.
    kind: everyday
    weight: 25
    roles:
      slipped: overtook.slipped and slipped.made_up
    text: >
      You have gone above {slipped} in the rankings, and thought no more about it until you saw the postcard. It is
      already stamped. It says, in {slipped}'s writing, "Still ahead of {name}!"

      "I do one every week," says {slipped}. "I had to pick somebody, so they'd have an idea. They've got quite keen.
      Grandad has a chart." {slipped.They} {turns/turn} it over and back. "They don't like you much, I'm afraid. He's
      not been well, and it's what he looks forward to."
    choices:
      - label: Tell {slipped} to post it anyway
        text: >
          You add a line at the bottom, in character: "Curses." A week later Grandad sends you a very rude message and
          a bag of sugar.
        bond: {slipped: 4}
        give: sugar
        for: {slipped: {marks: -1}}
      - label: Do badly on purpose, to make it true
        text: >
          You leave out a diagram here and a date there. It is surprising how much it stings, even on purpose.
        marks: -4
        bond: {slipped: 7}
      - label: Help write the real news as a thriller
        check: charisma medium
        pass:
          text: >
            "DISASTER," it begins, and ends "Can I do it? See next card." Grandad is reported to be sitting up and
            demanding his spectacles. {slipped} has never had such a reason to work.
          bond: {slipped: 4}
          for: {slipped: {marks: 4}}
          essence: 1
        fail:
          text: >
            No answer comes for nine days. It is only the post, but {slipped} does not know that until the tenth.
          bond: {slipped: -4}
          for: {slipped: {marks: -2}}

  - id: soc_absent_friend
    title: Present, in a Sense
    gist: >
      {truant} had been leaving a turnip in class as a stand-in. It was asked to stay behind about the scholarship.
    kind: everyday
    weeks: 2-12
    weight: 12
    roles:
      truant: truant.absences >= 4 and truant.made_up
    text: >
      {truant} has missed so many classes that {truant.they} {has/have} had to make other arrangements. They consist
      of an oilskin, a mop and a turnip, and have been sitting at the back since Monday.

      The trouble is that the turnip is doing well. It has been praised for its attention. Its report says "a great
      improvement", and it has been asked to stay behind and discuss the scholarship.

      "They like it better than me," says {truant}. "What do I do?"
    choices:
      - label: Do its voice at the interview
        tag: illusion
        pass:
          text: >
            The turnip is modest and well informed. It declines the scholarship on grounds of health. {truant} pays
            you out of its book token.
          money: 5
          bond: {truant: 3}
          for: {truant: {marks: 2}}
        fail:
          text: >
            Halfway through a remark about its ambitions, its head rolls under the desk, where you are.
          demerits: 1
          for: {truant: {demerits: 2}}
          bond: {truant: 2}
      - label: Tell {truant} to go in and impersonate the turnip
        check: charisma medium
        pass:
          text: >
            All it takes is sitting still and facing the front. After three days of this {truant} has accidentally
            taken in some Alchemy.
          for: {truant: {marks: 5}}
          bond: {truant: 4}
        fail:
          text: >
            {truant} tries it for one lesson and is told that {truant.they} {has/have} gone off badly since last week.
          for: {truant: {marks: -2}}
          bond: {truant: -2}
      - label: Confiscate the turnip
        text: >
          It is for {truant}'s own good, and it is a fine turnip. The empty chair is noticed at once.
        give: turnip
        bond: {truant: -3}
        for: {truant: {demerits: 1, marks: 3}}

  - id: soc_study_circle
    title: By Invitation
    gist: "{chair} gave you a card for a select study circle, which did not want {left_out}."
    kind: everyday
    weight: 15
    weeks: 4-11
    roles:
      chair: chair.standing <= 4 and not chair.temperament == kind
      left_out: bond.left_out >= 4 and left_out.standing >= 12
    text: >
      {chair} hands you a card with a bevelled edge. A few of the more serious people meet on the top landing, to pool
      their notes. There is a spirit stove. There is a vacancy.

      "Just yourself, of course. We have to keep the average up."

      You generally do your revising with {left_out}, who is slow, and reads with one finger, and is at this moment a
      few yards away, ruling two copies of a timetable.
    choices:
      - label: Accept
        text: >
          They are very good, and nobody makes any jokes. You find your copy of the timetable on your pillow, in case
          it is still of use.
        marks: 4
        bond: {chair: 3, left_out: -6}
      - label: Say that it is both of you or neither
        check: charisma hard
        pass:
          text: >
            On the first evening {left_out} puts a finger on a line and asks what it means. It emerges that none of
            the serious people knows. They had all been too clever to ask.
          marks: 3
          for: {left_out: {marks: 4}, chair: {feels: {left_out: 8}}}
          bond: {left_out: 5}
        fail:
          text: >
            "Neither, then," says {chair}, and takes back the card, for reuse.
          bond: {chair: -3, left_out: 3}
      - label: Use the card to rule the timetable
        text: >
          The bevel is just the thing. {left_out} never asks what it was, having read it, with one finger, while you
          were not looking.
        bond: {left_out: 5, chair: -4}
        marks: 1

  - id: soc_neck_and_neck
    title: The Only Copy
    gist: You found the book that {seeker} needs for the exam, where {hoarder} had hidden it.
    kind: everyday
    weight: 12
    weeks: 5-12
    roles:
      hoarder: hoarder.standing <= 8 and hoarder.made_up
      seeker: seeker.standing <= 8
    text: >
      There is one copy of *Gudgeon on Residues*, the exam is known to come out of it, and it has been missing for a
      week. {seeker} has been through the library shelf by shelf and is starting to look wild.

      You have just found it, in a waterproof bag, inside the washroom water tank. You are still holding it when
      {hoarder} comes round the corner with a towel over one arm.

      "I'm not even reading it," says {hoarder}. "I just sleep better knowing {seeker} isn't."
    choices:
      - label: Share it with {hoarder}, and say nothing
        text: >
          It is every bit as useful as they say. You get into the way of not hearing when {seeker} asks people things.
        marks: 4
        bond: {hoarder: 3}
        for: {seeker: {marks: -3}}
        deed: cheat
      - label: Hand it to {seeker}, and say where it was
        text: >
          {seeker} looks at the book, then at the tank, then for a good while at {hoarder}.
        bond: {seeker: 7, hoarder: -5}
        for: {seeker: {marks: 3}}
        feud: [hoarder, seeker]
      - label: Read it aloud to the whole dormitory
        check: endurance medium
        pass:
          text: >
            It takes until two, and you do the footnotes in a different voice. Now that everyone has had it, nobody is
            ahead. It is the best night's sleep that the year has had in weeks.
          marks: 2
          for: {seeker: {marks: 2}, hoarder: {marks: 2}, player: {deed: kind, to: seeker}}
        fail:
          text: >
            Your voice gives out in the preface. Ives, drawn by the sound of an overdue book, finds it in your hands.
          demerits: 1
          bond: {hoarder: -2, seeker: 2}
