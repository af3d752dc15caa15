from game.authoring.analysis.graph import ContentGraph
from game.content import conditions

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


def test_every_shipped_choice_that_is_locked_by_the_story_says_why(shipped):
    def by_the_story(needs):
        return any(each.fact in ("flag", "won", "lost", "seen") for each in conditions.clauses(conditions.parse(needs)))

    choices = ContentGraph(shipped).choices.values()
    assert [each.label for each in choices if each.needs and by_the_story(each.needs) and not each.locked] == []


def test_a_puzzle_does_not_show_what_its_wrong_answers_would_cost(player_of, small_campaign):
    assert "costs" not in player_of(small_campaign(RIDDLE))("try the riddle")
