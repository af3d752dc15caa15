# One filler for each issue. It is read during `week`, so it reports the week before.
headlines:
  - id: life_bilge_welcome
    about: filler
    if: week == 2
    text: >
      DRIPS ARRIVE, DAMP. Having patted the Alderman and been fitted with bracelets, new pupils are reminded that the
      oar under the bed is not for settling arguments.
  - id: life_bilge_patting
    about: filler
    if: week == 3
    text: >
      ALDERMAN ROBBED. Nine tonnes left a locked room by Wednesday morning, and those who had patted him for luck are
      asking whether it still counts now that he weighs the same as a bun.
  - id: life_bilge_eels
    about: filler
    if: week == 4
    text: >
      NO DANGER, SAYS PROVOST. Dr Crake's survey proves that the wall can stand by itself, although the eels, who came
      through on Saturday, were noticed not to linger.
  - id: life_bilge_seep
    about: filler
    if: week == 5
    text: >
      WALL WEEPS. The Long Room and the Dining Hall are under water, and a shoal of something has been seen leaving
      the rice pudding.
  - id: life_bilge_mop
    about: filler
    if: week == 6 and not flag.mudge_cleared and not flag.m_told_pell
    text: >
      MUDGE BLAMED, KEEPS MOP. Relieved of his keys and invited to give his side of the story, the caretaker said
      "Floor's wet", and our reporter can confirm this.
  - id: life_bilge_forecast
    about: filler
    if: week == 7
    text: >
      GREAT TIDE BOOKED FOR LAST FRIDAY OF TERM. Asked by survivors of the midterms if it could be brought forward to
      before finals, Dr Nakamura said that she had known we would ask.
  - id: life_bilge_regatta
    about: filler
    if: week == 8
    text: >
      PELL OPENS INQUIRY. It will look into the Alderman (strictly, the absence of most of him), but not into the bed
      still missing from the Regatta, whose owner has sent a postcard.
  - id: life_bilge_lockdown
    about: filler
    if: week == 9
    text: >
      SCHOOL LOCKED DOWN, SALT RATIONED. This issue was written under a blanket after curfew, and we apologise for any
      fluff.
  - id: life_bilge_foot
    about: filler
    if: week == 10
    text: >
      WALL MOVES A FOOT. In a week when a Tether man was seen dancing without his boots, the office points out that
      the school is twelve inches smaller and that there will be no reduction in fees.
  - id: life_bilge_light
    about: filler
    if: week == 11
    text: >
      WALL WATCH BEGINS. With everybody's weight on loan to the wards the high jump record has been disallowed, and Dr
      Crake, who has stopped coming to meals, could not be found to measure it.
  - id: life_bilge_sandbags
    about: filler
    if: week == 12
    text: >
      SANDBAGS RUN OUT. Pillowcases now serving on the wall were excused from Giving Back, and their owners may visit
      them between two and four.
epilogues:
  - id: life_top_of_the_year
    if: standing == 1
    priority: 1
    text: >
      Your name goes up on the honours board in gold leaf, borrowed from the name of somebody who came top in a year
      nobody remembers. At home the report is passed round until it wears through at the folds. An aunt asks whether
      you can do anything about her chimney, and is disappointed when you ask where she would like the smoke to go
      instead.
  - id: life_poor_report
    if: average < 70 and absences < 40
    priority: 1
    text: >
      Your report arrives in an envelope that has been left out in the rain, and you have hopes of it, but the school
      uses waterproof ink. It is read in silence. That evening, without thinking, you move the chill off your father's
      slippers into the butter, and he wiggles his toes and says that marks aren't everything.
  - id: life_seldom_seen
    if: absences >= 40
    priority: 1
    text: >
      Two of your teachers, comparing registers, discover that they had each taken you for a misprint. You could not
      tell anyone much about the syllabus. You do know which roof is warm at eleven in the morning, where the herons
      go, and what the school sounds like from outside when everyone else is in it.
  - id: life_never_missed
    if: absences == 0
    priority: 1
    text: >
      You did not cut one lesson. For this the school awards a certificate and a small tin of dubbin. On the first
      Monday of the holidays you are found at five to nine, dressed, in the hall, holding a pencil, and have to be led
      back to bed.
  - id: life_fear_faced
    if: flag.life_faced_it or (flag.life_nerve >= 4 and not flag.life_said_no)
    priority: 1
    text: >
      You still do not care for {fear}. After a term like that you had rather expected to be cured, and it was
      annoying to find out otherwise. But in the holidays a small cousin is frightened of something perfectly silly,
      and while everyone else is telling him that it is perfectly silly, you sit down on the stairs and ask him which
      part is the worst.
  - id: life_fear_kept
    if: flag.life_said_no and not flag.life_faced_it
    priority: 1
    text: >
      You think quite often about the day you were asked to face the thing that frightens you most, and said that you
      couldn't. In some versions you go through with it, and people cheer. Nobody at school ever brought it up. In the last week of the holidays you
      go and have a look at something of the kind, from a distance, by yourself, and stay for nearly a minute.
  - id: life_familiar_home
    if: flag.life_familiar_close or cared
    text: >
      {familiar} travels home on your lap, in a basket labelled BOOKS, and is a great surprise to the ticket
      collector. It is laid down that animals sleep in the scullery. You agree to this, and so does {familiar}, and
      every morning you both take care to be found in the right places.
  - id: life_known_for_kindness
    if: did.kind >= 5 or did.help >= 15 or (did.kind >= 3 and (flag.life_cold_bath or flag.life_had_the_hiccups))
    priority: 1
    text: >
      A surprising number of cards come for you in the holidays. Some are from people whose names you have to think
      about, mentioning things you had forgotten doing. Your mother stands them along the mantelpiece and looks at you
      sideways, as if you might have been exchanged.
  - id: life_known_for_trouble
    if: did.cheat >= 3 or did.theft >= 3 or did.lie >= 4 or did.prank >= 4
    priority: 1
    text: >
      Next term's school rules are a page longer. You are not mentioned by name, but rule sixty-one has your height in
      it. Prefect Sprake spends her holidays making a model of the school out of matchboxes, with a small figure that
      she moves about, thinking.
  - id: life_known_for_bangs
    if: did.blunder >= 6
    priority: 1
    text: >
      Your name has passed into the language. To do one is to attempt something modest and be found afterwards in a
      different room. Next year's Drips will use the expression without knowing that there was ever such a person, and
      one of them will say it to you, kindly, while helping you up.
  - id: life_frequent_patient
    if: knockouts >= 3
    priority: 1
    text: >
      The dent in the Landing Bed was generally agreed to be your shape. Your turnips have been given a window box, and
      in the spring they all come up together, slightly bent, with a tendency to lean towards anything dangerous. At
      home, you catch yourself looking at a steep staircase and feeling for your wrist.
  - id: life_correspondents
    if: flag.life_enid_coming
    text: >
      There is a name on next autumn's list with "(Miss)" after it. She has asked for a bed that rocks, and has been
      practising conversation on a gull. The office has put you down to meet her off the ferry, and you spend a good
      part of the holidays working out how to explain a corridor.
