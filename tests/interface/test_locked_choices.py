GATE = """
scenes:
  - id: gate
    title: Try the gate
    kind: action
    text: A gate.
    choices:
      - {label: Stroll in, needs: flag.known, locked: "nobody here knows you, {name}", money: -99, text: In.}
      - {label: Knock, set: known, text: Hm.}
"""
RIDDLE = """
scenes:
  - {id: riddle, title: Try the riddle, kind: action, text: Which?,
     choices: [{label: Salt, right: true, text: Yes.}, {label: Soot, hp: -2, demerits: 1, text: No.}]}
"""


def test_a_locked_choice_gives_its_authors_reason_only_while_that_is_the_reason(player_of, small_campaign):
    player = player_of(small_campaign(GATE))
    assert "locked: nobody here knows you, Robin" in player("try the gate")
    player("undo")
    player.game.state.flags["known"] = 1
    assert "locked: needs 99 pennies" in player("try the gate")


def test_a_puzzle_does_not_show_what_its_wrong_answers_would_cost(player_of, small_campaign):
    assert "costs" not in player_of(small_campaign(RIDDLE))("try the riddle")
