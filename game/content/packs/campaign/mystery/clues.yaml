# What can be learned in more than one case. The stories of the four suspects are in stories.yaml.

clues:
  - id: load_needle
    name: The load needle
    text: >
      The needle that draws the load on the Weigh Room floor. On Tuesday of week 2 its line runs level until midnight,
      and then falls off the paper in about four minutes.

  - id: blue_grains
    name: Blue grains
    text: >
      A thread of coarse salt, blue right through, in a crack behind the Alderman's plinth.

  - id: bare_hand
    name: The handprint
    text: >
      In the polish on top of the Alderman, over all the little pats, is one bare grown-up hand, laid flat and held a
      long time.
    rules_out: {way_in: [wand]}
    hints:
      - text: >
          Look at the victim.
      - text: >
          `go weigh room`, then `examine Alderman`.

  - id: painted_hatch
    name: The hoist hatch
    text: >
      Five coats of paint run unbroken across the edges of the hatch in the Weigh Room ceiling.
    rules_out: {way_in: [hoist], way_out: [hoist]}
    hints:
      - text: >
          Look up.
      - text: >
          `go weigh room`, then `examine hatch`.

  - id: door_tally
    name: The ward's tally
    if: draw.culprit != gannet
    text: >
      The ward makes a stroke for each person who comes towards its face. Tuesday: 212, the last at ten to six. Then
      none until eight on Wednesday. It was facing the stairs throughout.
    rules_out: {way_in: [key, turned_ward]}
    hints:
      - text: >
          The doorway keeps count of something.
      - text: >
          `ask Drubb about the ward`, or `go weigh room` and `cast decode on ward`.

  - id: lock_unturned
    name: The lock
    if: draw.culprit == tarbuck or draw.culprit == crake
    text: >
      Each turn of a key, from either side, drops one brass tell-tale in the lock. On Wednesday morning none had
      dropped.
    rules_out: {way_in: [key, turned_ward], way_out: [door]}
    hints:
      - text: >
          Two people have keys. Were they used?
      - if: week < 4
        text: >
          `go weigh room`, then `examine lock`.
      - if: week >= 4
        text: >
          The lock has been reset, but somebody in your year had it apart first. Befriend Mei, or `give` her something,
          and `ask Mei about the lock`.

  - id: rusted_drain
    name: The rusted grating
    if: draw.culprit != mudge
    text: >
      On the Wednesday the grating over the drain was one lump of rust, with a stalagmite growing on the hinge.
    rules_out: {way_in: [drain], way_out: [drain]}
    hints:
      - text: >
          The room has a second opening.
      - if: week < 4
        text: >
          `go weigh room`, then `examine drain`.
      - if: week >= 4
        text: >
          The Seep has been through the Weigh Room. But The Bilge had somebody there that Wednesday, with a pencil.
      - if: week >= 4
        text: >
          `go bindery`, `do ask to see The Bilge's drawings`, then `ask Zuleika about the drain`.

  - id: packed_crate
    name: The crate
    if: draw.culprit != crake
    text: >
      On the Wednesday Dr Crake's crate was packed to the lid with scales and straw. Prefect Sprake, first through the
      door at eight, looked in it and all round the room, and found nobody.
    rules_out: {way_in: [crate], way_out: [stayed]}
    hints:
      - text: >
          Something large was wheeled in that afternoon.
      - if: week < 4
        text: >
          `go weigh room`, then `examine crate`.
      - if: week >= 4
        text: >
          The Seep has been through the Weigh Room. But The Bilge had somebody there that Wednesday, with a pencil.
      - if: week >= 4
        text: >
          `go bindery`, `do ask to see The Bilge's drawings`, then `ask Zuleika about the crate`.

  - id: clean_corner
    name: Dust behind the door
    if: draw.culprit != tarbuck
    text: >
      On the Wednesday the corner behind the open door, the only cover in the room apart from the crate, had a century
      of dust in it and not a mark.
    rules_out: {way_in: [crowd]}
    hints:
      - text: >
          Where could you stand in that room and not be seen?
      - if: week < 4
        text: >
          `go weigh room`, then `cast light on iron door` or `do act out the theft`.
      - if: week >= 4
        text: >
          The Seep has been through the Weigh Room. But The Bilge had somebody there that Wednesday, with a pencil.
      - if: week >= 4
        text: >
          `go bindery`, `do ask to see The Bilge's drawings`, then `ask Zuleika about the door`.

  - id: quiet_bell
    name: A quiet night
    if: draw.culprit != tarbuck
    text: >
      "Nobody landed on the Landing Bed that night. The bell never so much as ticked."
    rules_out: {way_out: [bracelet]}
    hints:
      - text: >
          A bracelet always ends up in the same place, and makes a noise.
      - if: week >= 5
        text: >
          `do let Barnaby finish` in the drying loft, or `do ask the queue what it heard` in the drowned chapel.

  - id: salt_ledger
    name: Sixsmith's order book
    text: >
      Week 1, salt, coarse, five kilos: the Provost, Mudge, Dr Crake, Nurse Tarbuck. No other grown-up has bought or
      borrowed any this term, and the kitchen's is all accounted for.
    fits: {who: [gannet, mudge, crake, tarbuck]}

  - id: empty_sack
    name: A taste of the sack
    text: >
      A wet grain from Dr Crake's blue sack weighs nothing. It makes your knees shake, and you forget what you were
      going to say.
    rules_out: {where: [sack]}

  - id: loan_terms
    name: The deed of loan
    also: [loan, terms, deed]
    text: >
      Nineteen years ago three hundred people of Tether each lent the Alderman thirty kilos of their own weight, "until
      the Provost bids good morning".
    hints:
      - text: >
          Before it went anywhere, the weight came from somewhere.
      - text: >
          `ask Mudge about the Surge`, then `go library` and `do look up the Great Surge`.

  - id: eleven_reports
    name: Eleven reports
    also: [vault]
    text: >
      Eleven reports in two years, from Mudge, each initialled by the Provost: the vault under the Weigh Room is
      cracking beneath the load, and the dormitory stands on the same arch. Each is stamped DEFERRED.
    hints:
      - text: >
          What has nine tonnes been standing on?
      - text: >
          `go culverts`, `examine vault`, then `do trace the crack`.

  - id: commission_letter
    name: The Commission's letter
    also: [letter]
    text: >
      Dated the first day of term, and read out at a staff meeting. As the Survey shows that the wall no longer needs
      him, the Alderman will be removed at Christmas, with contents, to the new county dock, in perpetuity.
    hints:
      - text: >
          The school is not the only body with a claim on the Alderman.
      - text: >
          `go library`, `examine tray`, then `do sort the Provost's post`.

  - id: false_survey
    name: The field books
    also: [survey, ashes]
    text: >
      Dr Crake's soundings cover three summers and are all in one ink, each worked backwards from the answer. On the
      last page is a sum that has been checked four times. It says that the wall will fall in a great tide, Alderman or
      no.
    hints:
      - text: >
          Everyone is relying on the Survey. Has anyone seen the workings?
      - if: week < 7
        text: >
          `go library`, `examine Survey`, then `go salt store` and `do offer to dust the specimens`.
      - if: week >= 7
        text: >
          `go salt store`, then `do sift the ashes`.
