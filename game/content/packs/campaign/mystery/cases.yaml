# The casebook's questions, and which of the cases is played. Each case_*.yaml holds one thief's trail.

draws:
  - id: culprit
    from: [tarbuck, mudge, gannet, crake]
    fresh: true

questions:
  - id: who
    name: Who took the weight?
    also: [thief, culprit]
    if: date >= 10
    evidence: 4
    answers:
      - id: gannet
        name: Provost Gannet
        also: [Provost]
        right_if: draw.culprit == gannet
        text: >
          Has one of the two keys. Was in and out of the Weigh Room that afternoon, and wants no questions asked.
      - id: mudge
        name: Mr Mudge
        also: [caretaker]
        right_if: draw.culprit == mudge
        text: >
          Has the other key. Wheeled a crate into the Weigh Room at five, and nobody saw him leave.
      - id: crake
        name: Dr Crake
        right_if: draw.culprit == crake
        text: >
          The crate was his. Keeps a sack of blue salt under his bench, and may sign out spare bracelets.
      - id: tarbuck
        name: Nurse Tarbuck
        also: [nurse]
        right_if: draw.culprit == tarbuck
        text: >
          Keeps the spare bracelets. Had Mudge's keys for an hour on Monday, while she strapped his knee, and was called
          to the Weigh Room on Tuesday.
      - {id: bolo, name: Mr Bolo, also: [cook], text: "Has more salt than anybody, and was up all night."}
      - {id: ives, name: Lumen Ives, also: [librarian], text: Has views on things that are not given back.}
      - {id: sixsmith, name: Dot Sixsmith, text: Would sell anything.}
      - {id: fenn, name: Dr Fenn, text: Knows exactly how it could be done.}
      - {id: drubb, name: Sergeant Drubb, text: Made the ward.}
      - {id: pell, name: Mr Pell, text: Would be investigating himself.}
      - {id: dunnage, name: Mrs Dunnage, also: [ferrywoman], text: "Has a boat, and no love for the school."}

  - id: way_in
    name: How did the thief get in?
    also: [in, entry, how in]
    if: date >= 10
    evidence: 4
    answers:
      - {id: crowd, name: "With the afternoon crowd, and hid in the room", also: [behind the door], right_if: draw.culprit == tarbuck}
      - {id: crate, name: Inside the crate, right_if: draw.culprit == crake}
      - {id: drain, name: Up the drain, right_if: draw.culprit == mudge}
      - {id: key, name: "With a key, past the ward as it hung", also: [door]}
      - {id: turned_ward, name: "With a key, having tampered with the ward", also: [ward], right_if: draw.culprit == gannet}
      - {id: hoist, name: Down the hoist, also: [hatch]}
      - {id: wand, name: "Never did: used a wand through the keyhole"}

  - id: way_out
    name: How did the thief get out?
    also: [out, exit, how out]
    if: date >= 10
    evidence: 4
    answers:
      - {id: bracelet, name: By Recall Bracelet, right_if: draw.culprit == tarbuck}
      - {id: door, name: "By the door, with a key", also: [key], right_if: draw.culprit == mudge or draw.culprit == gannet}
      - {id: stayed, name: Stayed until morning, also: [crowd, crate], right_if: draw.culprit == crake}
      - {id: drain, name: Down the drain}
      - {id: hoist, name: Up the hoist, also: [hatch]}

  - id: where
    name: Where did the weight go?
    if: date >= 10
    evidence: 4
    answers:
      - {id: sack, name: Into Dr Crake's sack}
      - {id: kitchen, name: Into the kitchen crocks}
      - {id: gallery, name: Into the library's upper gallery, also: [minute books], right_if: draw.culprit == gannet}
      - {id: tether, name: Across to Tether, right_if: draw.culprit == tarbuck}
      - {id: sixsmith, name: To Sixsmith's shop}
      - {id: footings, name: Into the wall's footings, also: [mortar], right_if: draw.culprit == mudge}
      - {id: wreck, name: Out to a wreck on the mudflats, also: [collier], right_if: draw.culprit == crake}
      - {id: seal_pool, name: Into the seal's pool, if: flag.knows_seal}

  - id: why
    name: Why was it taken?
    also: [motive]
    if: date >= 10
    evidence: 4
    answers:
      - {id: money, name: For money}
      - {id: revenge, name: For revenge}
      - {id: prank, name: For a joke}
      - id: frighten
        name: To frighten the school into mending the wall
        if: clue.false_survey or clue.crake_purpose or clue.mudge_purpose or clue.crake_voice or clue.mudge_voice
        right_if: draw.culprit == crake
      - id: give_back
        name: To give it back to the lenders
        if: flag.knows_loan or clue.saturday_list or clue.gannet_purpose or clue.tarbuck_voice or clue.gannet_voice
        right_if: draw.culprit == tarbuck
      - id: keep_from_commission
        name: To keep it from the Commission
        if: clue.commission_letter or clue.gannet_purpose or clue.tarbuck_voice or clue.gannet_voice
        right_if: draw.culprit == gannet
      - id: save_vault
        name: To take it off the cracked vault
        if: clue.eleven_reports or clue.crake_purpose or clue.mudge_purpose or clue.crake_voice or clue.mudge_voice
        right_if: draw.culprit == mudge

scenes:
  - id: m_thief_stands
    title: The Bench
    kind: called
    at: dining_hall
    set: [m_exposed, m_confessed]
    text: >
      Mr Pell takes off his spectacles. "It leaves one person," he says. "I have looked for a second. I should have been
      glad of one."
    choices:
      - {label: The nurse stands, automatic: true, if: draw.culprit == tarbuck, scene: tarbuck_owns_up}
      - {label: Mudge stands, automatic: true, if: draw.culprit == mudge, scene: mudge_owns_up}
      - {label: The Provost stands, automatic: true, if: draw.culprit == gannet, scene: gannet_owns_up}
      - {label: Dr Crake stands, automatic: true, if: draw.culprit == crake, scene: crake_owns_up}
    goto: nobody
    steps:
      nobody: {scene: m_finding}
