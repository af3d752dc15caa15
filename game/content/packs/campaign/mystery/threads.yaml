# The journal's lines of inquiry. The first hint that holds is the one given.
threads:
  - id: m_the_case
    name: The Theft
    text: >
      Somebody has taken nine tonnes out of the Alderman, and he was holding the wall down with it. A full answer says
      who, how and why.
    if: date >= 10
    until: seen.m_hearing
    deadline: 12
    hints:
      - if: flag.m_slips >= 3
        text: >
          Mr Pell has allowed all the corrections he is going to. Whatever was not proved by the third stays unproved.
      - if: flag.m_proved_who and flag.m_proved_how and flag.m_proved_why
        text: >
          Who, how and why are all proved, and sealed in Mr Pell's tin box until the last Friday evening.
      - if: clue.fifteen_taps and (clue.one_ring or clue.blank_log or clue.saturday_list) and clue.blue_grains and (clue.spare_bracelet or (clue.door_tally and clue.one_ring)) and (clue.loan_terms or clue.heavy_lozenge) and week < 10
        text: >
          You have the evidence for who, how and why, if you can put a name to it. Mr Pell takes accusations from week
          10. Until then, make friends: you will want four at the hearing.
      - if: clue.fifteen_taps and (clue.one_ring or clue.blank_log or clue.saturday_list) and clue.blue_grains and (clue.spare_bracelet or (clue.door_tally and clue.one_ring)) and (clue.loan_terms or clue.heavy_lozenge)
        text: >
          You have the evidence for who, how and why, but Mr Pell has not had it all from you. The hearing is your
          last chance to give it.
      - if: clue.fifteen_taps and (clue.one_ring or clue.blank_log or clue.saturday_list) and clue.blue_grains and (clue.spare_bracelet or (clue.door_tally and clue.one_ring))
        text: >
          You have the evidence for who and how, but not for why. Find out where the weight came from; the records of
          the Great Surge are open from week 7.
      - if: clue.fifteen_taps and (clue.one_ring or clue.blank_log or clue.saturday_list) and (clue.loan_terms or clue.heavy_lozenge) and not clue.blue_grains
        text: >
          You have the evidence for who and why, but not for how. What was the weight carried in? The Weigh Room floor
          knows.
      - if: clue.fifteen_taps and (clue.one_ring or clue.blank_log or clue.saturday_list) and (clue.loan_terms or clue.heavy_lozenge)
        text: >
          You have the evidence for who and why, and you know it went in salt. How is not proved until you can get the
          thief past the door: you need the ward's count and a witness to midnight.
      - if: clue.blue_grains and (clue.spare_bracelet or (clue.door_tally and clue.one_ring)) and (clue.loan_terms or clue.heavy_lozenge)
        text: >
          You have the evidence for how and why, but not for who. That takes the habit left in the Alderman, and
          something to tie its owner to that night.
      - if: clue.fifteen_taps and (clue.one_ring or clue.blank_log or clue.saturday_list)
        text: >
          You have the evidence for who, but not for how or why. How takes what it was carried in and a way past the
          door; why takes whose weight it was.
      - if: clue.blue_grains and (clue.spare_bracelet or (clue.door_tally and clue.one_ring))
        text: >
          You have the evidence for how, but not for who or why. Who takes the habit left in the Alderman and
          something to tie its owner to that night; why takes whose weight it was.
      - if: (clue.loan_terms or clue.heavy_lozenge)
        text: >
          You know why, but cannot show who or how. Both begin in the Weigh Room, with the Alderman and the floor, and
          both want a witness to midnight.
      - if: clue.fifteen_taps
        text: >
          Nothing is proved yet. You have the thief's habit, which is half of who; a witness to midnight would be the
          other half. How and why are still open.
      - if: clue.blue_grains
        text: >
          Nothing is proved yet. You know that the weight left in salt, which is half of how; the other half is the
          locked door. Who and why are still open.
      - text: >
          Nothing is proved yet: not who, not how and not why. The Weigh Room is open to anyone who cares to look.
  - id: m_locked_room
    name: The Locked Room
    text: >
      Nine tonnes left the Weigh Room on a Tuesday night while the door was locked. How?
    if: date >= 10
    until: (clue.blue_grains and clue.door_tally and clue.hiding_place and clue.one_ring) or seen.m_hearing
    deadline: 12
    hints:
      - if: not clue.blue_grains
        text: >
          Start with the floor. `go weigh room`, then `examine flagstones`.
      - if: not clue.door_tally
        text: >
          The door keeps count of something. `ask Drubb about the ward`, or `go weigh room` and `cast decode on ward`.
      - if: week >= 3 and not clue.hiding_place
        text: >
          If nobody went in after six, where were they at six? `go weigh room`, then `cast light on iron door` or `do
          act out the theft`.
      - if: week >= 4 and not clue.one_ring
        text: >
          Somebody may have heard the thief arrive somewhere else. `ask Barnaby about that night`, or `go drowned
          chapel` and `do ask the queue what it heard`.
      - if: not seen.m_wet_the_grains
        text: >
          Find out what the grains are holding. `go still room`, then `do wet the blue salt`.
      - if: week >= 3
        text: >
          You know how the thief got in. The witnesses to the way out will be ready in week 4. Meanwhile, `ask Wren
          about that night`.
      - text: >
          The room will have more to say in week 3, and the witnesses in week 4. Meanwhile, `ask Mudge about that
          night`.
  - id: m_whose_hand
    name: Whose Hand?
    text: >
      A great taking leaves one of the taker's habits behind. Several people were up that night, and all of them count
      things.
    if: week >= 3 and flag.investigating
    until: (clue.fifteen_taps and clue.salt_ledger and (clue.one_ring or clue.blank_log or clue.saturday_list)) or seen.m_hearing
    deadline: 12
    hints:
      - if: not clue.fifteen_taps
        text: >
          The change has had time to surface. `go weigh room`, then `do hold the Alderman` or `cast reveal on
          Alderman`.
      - if: not clue.salt_ledger
        text: >
          The thief needed a bag of something. `ask Sixsmith about salt`.
      - if: week >= 4
        text: >
          A habit is half a proof; you need someone's movements too. `ask Barnaby about that night`.
      - if: flag.m_heard_counts or flag.m_one_bag
        text: >
          The Provost counts in threes, Crake in tens and Mudge in twelves. What takes fifteen seconds? `ask Haugen
          about counting`.
      - text: >
          Try the habit on each buyer in turn. Begin with `ask Mudge about counting`.
  - id: m_mudges_round
    name: Mudge's Round
    text: >
      The caretaker says he looked in at midnight. He goes down the culverts a good deal, with fish.
    if: week >= 4 and flag.investigating
    until: flag.mudge_cleared or seen.m_hearing
    deadline: 12
    hints:
      - if: not clue.seal_alibi
        text: >
          See where the herring goes. `go pump house`, then `do follow Mudge`.
      - if: seen.m_mudges_keys
        text: >
          You can clear him, if you can think how to put it. `go library`, then `do speak up for Mudge`.
      - text: >
          You know where he was, and so far nobody else is asking. Keep it by you, and `ask Mudge about herring`.
  - id: m_whose_weight
    name: Whose Weight?
    text: >
      Everything is somewhere. The nine tonnes has gone to some place, and nineteen years ago it came from one. No
      accusation will be heard before week 10, and a good one will say why as well as who.
    if: week >= 5 and flag.investigating
    until: (clue.low_ferry and clue.cut_horehound and clue.loan_terms and clue.provosts_vigil) or seen.m_hearing
    deadline: 12
    hints:
      - if: week >= 7 and not clue.loan_terms
        text: >
          The inquiry has unsealed the old boxes. `ask Ives about the Surge`, or `go library` and `do look up the
          Great Surge`.
      - if: not clue.low_ferry
        text: >
          Hidden weight shows on a boat. `go ferry stage`, then `examine waterline` or `do help unload the market
          boat`.
      - if: not clue.cut_horehound
        text: >
          Something else went missing this term. `ask Adeyemi about horehound`, or `go garden` and `examine horehound
          bed`.
      - if: week >= 8
        text: >
          The Provost owes somebody an explanation. `go library` and `do ask the Provost what time it is`, or `ask
          Dunnage about that night`.
      - if: clue.loan_terms
        text: >
          The Provost will not discuss it before week 8. Meanwhile, `ask Pell about the terms`.
      - text: >
          The records are sealed until week 7, but some people remember. `ask Mudge about the Surge`.
  - id: m_the_wall
    name: Will the Wall Stand?
    text: >
      Dr Crake's Survey says that it will. Dr Crake has been burning something.
    if: week >= 7 and flag.investigating
    until: seen.m_face_crake or seen.m_hearing
    deadline: 12
    hints:
      - if: not clue.false_survey
        text: >
          See what he burned. `go salt store`, then `do sift the ashes` or `cast mend on ash bucket`.
      - text: >
          He ought to be told that you know. `go salt store`, then `do show Crake his field books`.
  - id: m_two_offers
    name: Keys or Ferry
    text: >
      Mr Pell wants a clerk, and Mrs Dunnage wants someone who can keep quiet. You can be one or the other, for good.
    if: seen.m_inquiry_opens
    until: flag.route_inquiry or flag.route_tether or week >= 9
    deadline: 8
    hints:
      - if: not flag.investigating
        text: >
          Neither will take someone who has not seen the room. `go weigh room`, then `examine flagstones`.
      - text: >
          For the school's cupboards, `go library` and `do be sworn as Pell's clerk`. For the village, `go ferry
          stage` and `do give Mrs Dunnage your word`.
  - id: m_clerk
    name: Clerk to the Inquiry
    text: >
      You have fourteen keys, and one department has not sent in its books.
    if: flag.route_inquiry
    until: (clue.blank_log and clue.spare_bracelet) or seen.m_hearing
    deadline: 12
    hints:
      - if: week >= 8 and not clue.blank_log
        text: >
          `go infirmary`, then `do demand the infirmary log` or `use clerk's keys on nurse's desk`.
      - if: week >= 9
        text: >
          The quarter's count is due. `go infirmary`, then `do audit the infirmary stores`.
      - if: week >= 8 and not seen.m_shut_doors
        text: >
          The stores cannot be audited until week 9. There is a summons to deliver. With a morning, afternoon or
          evening to spare, `go ferry stage` and `do serve a summons on Tether`.
      - text: >
          The log can be demanded from week 8 and the stores from week 9. Meanwhile, `go infirmary` and `examine
          Landing Bed`.
  - id: m_tether
    name: Under the Tarpaulin
    text: >
      You have promised silence, and Gran Dunnage knows more than she has said.
    if: flag.route_tether
    until: clue.saturday_list or seen.m_hearing
    deadline: 12
    hints:
      - if: week >= 8 and not seen.m_grans_table
        text: >
          With a morning, afternoon or evening to spare, `go ferry stage`, then `do cross to Tether as eggs`.
      - if: week >= 9
        text: >
          Gran may have remembered by now. With a morning, afternoon or evening to spare, `go ferry stage`, then `do
          ask Gran about her visitor`.
      - if: has.lozenge
        text: >
          You have a sweet to test. `go ferry stage`, then `use lozenge on rain butt`.
      - text: >
          The first crossing is in week 8 and the second in week 9. Meanwhile, `ask Dunnage about Tether`.
  - id: m_the_hearing
    name: The Hearing
    text: >
      On the last Friday evening Mr Pell will hear who, how and why. The tide is the same night. What you can do about
      it depends on what you prove and how many friends stand with you.
    if: week >= 10
    until: seen.m_hearing
    deadline: 12
    due: friday evening
    hints:
      - if: flag.m_slips >= 3 and not (flag.m_proved_who and flag.m_proved_how) and (clue.loan_terms or clue.heavy_lozenge)
        text: >
          Your corrections are used up, so the hearing will not stop the sea. The old sluices might, on the night,
          with two friends or Tether behind you. `who` shows how you stand; a friend is 15 or more.
      - if: not clue.blue_grains
        text: >
          You cannot show how without knowing what it was carried in. `go weigh room`, then `examine flagstones`.
      - if: not clue.fifteen_taps
        text: >
          You cannot show who without the thief's habit. `go weigh room`, then `do hold the Alderman`.
      - if: not clue.one_ring and not (clue.spare_bracelet and clue.blank_log)
        text: >
          You need a witness to midnight. `ask Barnaby about that night`.
      - if: not clue.door_tally and not clue.spare_bracelet
        text: >
          You need the door's own evidence. `ask Drubb about the ward`.
      - if: not clue.loan_terms and not clue.heavy_lozenge
        text: >
          You cannot yet say why. `ask Ives about the Surge`.
      - if: not flag.accused_tarbuck and not flag.accused_wrongly
        text: >
          You have enough. Pell will ask for five pieces of evidence and forgive two wrong ones. Read the `journal`,
          then `go library` and `do make an accusation`.
      - if: not flag.accused_tarbuck
        text: >
          Does the person you named count in fifteens? `ask Haugen about counting`. A name can still be taken back,
          aloud, at the hearing.
      - if: not seen.m_nurse_alone
        text: >
          You might tell her to her face. `go infirmary`, then `do have it out with the nurse`.
      - if: friends < 4
        text: >
          Proof will stop the sea one way, and proof with four friends a better one. A friend is 15 or more: see
          `who`, then `visit` whoever is nearest to it.
      - text: >
          You are ready, and the hearing will send for you. To think about what you will move, `ask Lacey about the
          terms`.
