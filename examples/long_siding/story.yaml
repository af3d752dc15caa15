clues:
  - {id: open_entry, name: The open entry, text: "Lever nine stopped the Night Mail at the tunnel, and was never put back."}

threads:
  - id: the_mail
    name: Where is the Night Mail?
    text: The school cannot leave its siding until the Mail has gone by.
    until: flag.mail_released
    deadline: 2
    hints:
      - {if: clue.open_entry, text: Go to the signal box and try the black lever.}
      - {text: "Signals are written down somewhere. Go to class on coalday, or listen at the tunnel on stillday."}

scenes:
  - id: tickets_please
    title: Tickets, Please
    urgent: true
    weeks: 1
    blocks: kettle
    at: buffet
    who: lotte
    text: >
      A girl with a stopwatch sits down opposite. "Forty years, two months," she says. "At a penny a minute, the
      railway owes everyone on this train a house. But you can't claim until you arrive. Are you in?"
    choices:
      - {label: Shake on it, text: "She writes you down as a witness.", bond: {who: 4}, set: in_on_the_claim}
      - label: Ask for something on account
        check: diplomacy medium
        pass: {text: "She counts out three pennies and makes you sign for them.", money: 3}
        fail: {text: "She times how long you take to ask.", bond: {who: -1}}

  - id: the_pear_tree
    title: The Pear Tree
    kind: everyday
    who: anyone
    text: >
      {who} wants a partner. The last pear on the engine's tree hangs directly over the chimney, and has been baking
      since August.
    choices:
      - label: Climb along the boiler
        check: dexterity medium
        pass: {text: "It is the best thing either of you has ever eaten.", essence: 1, bond: {who: 2}}
        fail: {text: "You learn which parts of an engine are hot. It is the parts.", hp: -3}
      - {label: Hold the coats, text: "You get the core.", bond: {who: 1}}

  - id: tunnel_picnic
    title: The Tunnel Picnic
    kind: event
    weeks: 1
    days: stillday
    blocks: late_turn
    at: cutting
    notice: Picnic at the tunnel mouth, stillday. Bring a mug. Do not go in.
    missed: The others come back from the tunnel rather quiet, with most of the sandwiches.
    text: Everybody sits with their backs to the tunnel. The draught from it is warm, and smells of string and gum.
    choices:
      - label: Put your ear to the rail
        text: Something large is breathing in there, at a stop signal. The wire from that signal runs to lever nine.
        clue: open_entry
        status: fear
      - {label: See to the sandwiches, text: You leave with full pockets., give: [shovel_toast, shovel_toast]}

  - id: lever_nine
    title: Try the black lever
    kind: action
    at: signal_box
    if: clue.open_entry
    text: The lever will not stir. Under the floor, something orange has made a nest of the rods.
    choices:
      - label: Go down to it
        encounter: under_the_box
        pass: {goto: pull}
        fail: {text: "The lever will still be there tomorrow.", again: true}
      - {label: Come back another day, text: You replace the duster., again: true}
    steps:
      pull:
        text: >
          The lever comes over as if it had been oiled this morning. A long way off, there is a whistle with forty
          years of opinion in it.
        set: mail_released
        deed: triumph

creatures:
  - id: rust
    name: old rust
    text: It began as a speck on a bolt, and nobody had a duster on them.
    element: nature
    hp: 20
    attributes: {strength: 4, will: 5, dexterity: 5}

maps:
  - id: locking_room
    name: the locking room
    hazard: a counterweight
    grid: |
      ##########
      >@..o..^.#
      #@..._..e#
      #@.o...~.#
      ##########

encounters:
  - id: under_the_box
    title: Under the Box
    text: The rust uncoils from the rods, flake by flake. It has been comfortable here.
    map: locking_room
    foes: rust
    peace:
      - label: Remind it that it was iron
        tag: burn
        pass: It glows, straightens, and lies down as a perfectly good poker.
        fail: It remembers being a bear trap.
      - label: Tell it about the rails in the siding
        check: charisma medium
        pass: It sets off at once, at about a yard an hour.
        fail: It has family there, and they do not get on.
    win: {text: You sweep it into a bucket., points: 2}
    loss: You go orange up to the elbows, and then everything goes dark.
    flight: You shut the trapdoor and stand on it.
    draw: It draws back among the rods. It can wait longer than you.

endings:
  - id: right_away
    name: Right Away
    if: flag.mail_released
    text: >
      The Night Mail goes by on the last evening, throwing out letters to people who have moved. Hob lets off the
      brake. The pear tree comes too.
  - id: held_at_the_signal
    name: Held at the Signal
    text: You leave by the road, on a bus. Behind you Hob is telling next fortnight's apprentices not to unpack.

epilogues:
  - id: the_claim
    if: flag.mail_released and flag.in_on_the_claim
    text: Lotte's claim is upheld in full. The railway pays it in vouchers.

missed:
  - {id: the_lever, if: not flag.mail_released, text: One lever in the signal box never got pulled.}
