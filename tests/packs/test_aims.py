import pytest

from game.authoring.check import check
from tests.play.table import encounter

RAT = "creatures: [{id: rat, name: rat}, {id: cat, name: cat}]\n"


@pytest.mark.parametrize(
    ("grid", "keys", "message"),
    [
        ("@e", "aim: {kind: hold, text: Stay., rounds: 3}", "Put a * on the map"),
        ("@*e", "aim: {kind: hold, text: Stay., rounds: 2}", "3 turns cannot be held in 2 rounds"),
        ("@e#*", "aim: {kind: hold, text: Stay., rounds: 3}", "no way from the @"),
        ("@*e", "aim: {kind: hold, text: Stay., rounds: 31}", "Every fight ends at round 30"),
        ("@**e", "aim: {kind: work, text: Go., things: [tap], rounds: 3}", "The map has 2 marks"),
        ("@*e", "aim: {kind: fetch, text: Go., things: [jar], rounds: 3}", "needs an exit"),
        ("@e", "aim: {kind: protect, text: Mind., who: cat, rounds: 3}", "list them in the encounter's `allies`"),
        ("@**e", "aim: {kind: work, text: Go., things: [tap, plug], rounds: 3, rival: rat}", "too few marks"),
        ("@*e", "aim: {kind: hold, text: Stay., rounds: 3, rival: cat}", "not one of this encounter's foes"),
        ("@e", "windups: [{by: cat, name: a pounce}]", "not one of this encounter's foes"),
        ("", "reinforcements: [{rounds: [2], foes: cat}]", "needs a `map`"),
    ],
)
def test_what_a_fight_cannot_carry_out_is_an_error(pack, grid, keys, message):
    problems = check([pack(RAT + encounter("rat", grid, keys))]).problems
    assert any(message in each.message and each.level == "error" for each in problems)
