# The journal's lines of inquiry. The first hint that holds is the one given. They say where to look, never what is so.

threads:
  - id: m_the_case
    name: The Theft
    text: >
      Somebody has taken nine tonnes out of the Alderman, and he was holding the wall down with it. Your `casebook` asks
      five questions. Go quietly: a thief who hears you coming will tidy up.
    if: date >= 10
    until: seen.m_hearing
    deadline: 12
    hints:
      - if: not flag.investigating
        text: >
          The Weigh Room is open to anyone who cares to look. `go weigh room`, then `examine` what is there.
      - if: not (flag.m_held or seen.m_hold_the_alderman or clue.fifteen_taps)
        text: >
          A great taking leaves a habit behind. `go weigh room`, then `do hold the Alderman`.
      - text: >
          Read your `casebook` and fill in your `theory`. For help with one question, `hint who`, `hint way in`, `hint
          way out`, `hint where` or `hint why`.

  - id: m_locked_room
    name: The Locked Room
    text: >
      The Weigh Room is still just as the thief left it. With the wall leaking, it will not stay so.
    if: date >= 10
    until: week >= 4
    deadline: 3
    hints:
      - text: >
          `go weigh room` and `look`. Everything there can be examined, and some things searched or cast on.

  - id: m_whose_hand
    name: Four Stories
    text: >
      The Provost, the caretaker, Dr Crake and the nurse all look as if they were up that night.
    if: flag.investigating
    until: (clue.provosts_vigil and clue.seal_alibi and clue.crake_forging and clue.nurses_visit) or flag.m_confessed or seen.m_hearing
    deadline: 12
    hints:
      - if: week < 3
        text: >
          The staff have been told to say nothing until Monday of week 3. The room will not keep, so start there.
      - if: not (clue.gannet_story and clue.mudge_story and clue.crake_story and clue.tarbuck_story)
        text: >
          `ask` each of the four `about that night`.
      - if: not (clue.dark_desk and clue.round_clock and clue.cocoa_order and clue.empty_ward)
        text: >
          Others were awake, or keep records. `ask` Ives, Banerjee, Bolo and Barnaby `about that night`.
      - text: >
          When a clue does not square with a story, `show` it to the person who told the story.

  - id: m_mudges_round
    name: Mudge's Keys
    text: >
      Mudge has been blamed, and people who were up that night may be ready to say what they know.
    if: seen.m_mudges_keys and flag.investigating
    until: flag.mudge_cleared or clue.mudge_gap or flag.m_confessed or seen.m_hearing
    deadline: 12
    hints:
      - if: clue.mudge_vouched and not seen.m_speak_for_mudge
        text: >
          `go library`, then `do speak up for Mudge`.
      - if: not seen.m_chapel_witness
        text: >
          The dead hear every drain. `go drowned chapel`, then `do ask the queue what it heard`.
      - text: >
          Read your `casebook` for what was heard of him at midnight.

  - id: m_whose_weight
    name: Somewhere
    text: >
      Nine tonnes is asleep in salt somewhere, and the Seep has got into everything. By week 12 the tides will have had
      whatever there is to find.
    if: week >= 5 and flag.investigating
    until: week >= 12 or flag.m_called_off or clue.mudge_hoard or clue.gannet_hoard or clue.crake_hoard or clue.heavy_lozenge or clue.saturday_list or (clue.low_ferry and clue.cut_horehound)
    deadline: 11
    hints:
      - text: >
          Weight shows when it gets wet. Look over the sea wall, the library, the mudflats and the ferry stage, and see
          what your `journal` then offers. Each lead is a puzzle, and allows one try. With less than 14 Intellect it
          takes a hard roll as well.

  - id: m_own_words
    name: What For
    text: >
      Where the weight went will suggest a reason, and the school's papers may suggest several. Mr Pell will want more
      than that: something that the thief has written or said.
    if: (week >= 7 or flag.m_confessed) and flag.investigating and not flag.m_called_off
    until: week >= 12 or clue.saturday_list or clue.mudge_purpose or clue.gannet_purpose or clue.crake_purpose or flag.m_heard_why
    deadline: 11
    hints:
      - if: flag.m_confessed and not seen.m_three_lies and week < 8
        text: >
          The thief will talk once you can answer their excuses. Watch the notices: there is more to find, up to week 8.
      - if: flag.m_confessed and not seen.m_three_lies
        text: >
          `confront` the thief again, with what you have seen them do since. Or follow a lead in your `journal`.
      - text: >
          Your `journal` lists any lead that is open. If one has gone wrong, `hint why` says what is left.

  - id: m_tidying_up
    name: The Thief Has Heard
    text: >
      The thief knows that you are looking, and is fetching back whatever papers other people hold. If a lead to the
      thief's writing goes wrong now, no witness will have a copy, and you will have to get the reason by word of mouth.
    if: flag.m_warned and flag.investigating
    until: week >= 12 or flag.m_called_off or clue.saturday_list or clue.mudge_purpose or clue.gannet_purpose or clue.crake_purpose or flag.m_heard_why
    hints:
      - text: >
          A thief who is confronted twice, or answered in week 9, gives three false reasons. Watch the notices for what
          will answer them.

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
          For the school's cupboards, `go library` and `do be sworn as Pell's clerk`. For the village, `go ferry stage`
          and `do give Mrs Dunnage your word`.

  - id: m_clerk
    name: Clerk to the Inquiry
    text: >
      You have fourteen keys, and a duty to report.
    if: flag.route_inquiry
    until: week >= 12 or (clue.commission_letter and clue.eleven_reports and (clue.mudge_hoard or clue.gannet_hoard or clue.crake_hoard or clue.heavy_lozenge or clue.saturday_list or (clue.low_ferry and clue.cut_horehound)))
    deadline: 11
    hints:
      - text: >
          `ask Pell about the Commission` and `ask Banerjee about the vault`. Your `journal` lists any cupboard worth
          opening.

  - id: m_tether
    name: Under the Tarpaulin
    text: >
      You have promised silence, and Gran Dunnage knows more than she has said.
    if: flag.route_tether
    until: week >= 12 or seen.m_grans_kitchen or (seen.m_grans_table and (clue.saturday_list or flag.m_heard_why))
    deadline: 11
    hints:
      - text: >
          From week 8, with a morning, afternoon or evening to spare, `go ferry stage` and see what there is to `do`.

  - id: m_an_exhibit
    name: An Exhibit
    text: >
      The Commissioner will strike out where it went, and why, unless you bring him some of the salt, or four friends to
      swear for you. Those who would today: {friends}.
    if: seen.m_exhibit_wanted
    until: flag.m_exhibit or seen.m_hearing
    deadline: 12
    hints:
      - if: week < 12 and not seen.m_fetch_exhibit
        text: >
          `do fetch an exhibit`, by Sunday of week 11. Think what salt does when it is wet.
      - text: >
          A friend is a classmate at 15 or more. See `who` for the nearest, and spend time with them.

  - id: m_the_hearing
    name: The Hearing
    text: >
      On the last Friday evening Mr Pell will read your `theory`. The tide is the same night. To do the most good you
      will need all five questions proved, and four friends: classmates at 15 or more in `who`. Those who would stand up
      today: {friends}.
    if: week >= 10 or (week >= 7 and flag.investigating)
    until: seen.m_hearing
    deadline: 12
    due: friday evening
    hints:
      - if: friends < 4
        text: >
          Proof will stop the sea one way, and proof with four friends a better one. A friend is 15 or more: see `who`.
      - text: >
          See that every answer in your `theory` has its clues attached. There will be no corrections on the night.
