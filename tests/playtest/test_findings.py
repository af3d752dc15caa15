import pytest

from game.authoring.playtest.report import rate

COIN = """
scenes:
  - id: coin
    title: The Coin
    urgent: true
    text: A coin.
    choices:
      - {label: Pocket it, money: 3}
      - {label: Flip it, check: luck %s, pass: {text: Heads., money: 1}, fail: {text: Tails.}}
"""


def test_everything_unseen_has_its_line_and_its_reason(playtest, pack):
    shut = pack("""
scenes:
  - {id: adept, title: Adept, if: week >= 1 and skill.alchemy >= 80, text: Hm.}
  - {id: orphan, title: Orphan, kind: called, text: Hm.}
  - {id: both, title: Both, if: day == monday and day == tuesday, text: Hm.}
  - {id: door, title: Door, urgent: true, text: Hm., choices: [{label: Knock}, {label: Bribe, money: -900}]}
endings:
  - {id: usual, name: Usual, if: week >= 1, text: Hm.}
  - {id: shadowed, name: Shadowed, if: week >= 1, text: Hm.}
""")
    coverage = playtest("--pack", shut, "--runs", 14)["coverage"]
    found = {each["line"]: each["reason"] for kind in coverage.values() for each in kind["unseen"]}
    assert (coverage["scenes"]["total"], coverage["scenes"]["seen"]) == (4, 1)
    assert found[2].startswith("needs skill.alchemy >= 80; best was ") and 10 < int(found[2].split()[-1]) < 80
    assert found[3] == "nothing calls it"
    assert found[4].endswith("never all at once")
    assert found[5].startswith("needs money >= 900; best was")
    assert "an earlier ending" in found[8]


def test_a_scene_that_fits_but_never_comes_up_is_told_from_one_that_is_blocked(playtest, pack):
    quiet = pack("""
minds: {scene_percent: 0, quiet_percent: 0}
scenes:
  - {id: anywhere, title: Anywhere, text: Hm.}
  - {id: upstairs, title: Upstairs, at: attic, blocks: night, text: Hm.}
""")
    unseen = playtest("--pack", quiet, "--runs", 1, "--bot", "scholar")["coverage"]["scenes"]["unseen"]
    assert "never picked" in unseen[0]["reason"]
    assert unseen[1]["reason"] == "no run was at attic while it fitted"


def test_wilson_intervals_match_the_published_example():
    found = rate(81, 263)
    assert (found.low, found.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_an_option_that_always_pays_more_is_pointed_out(playtest, pack):
    balance = playtest("--pack", pack(COIN % "medium"), "--runs", 28)["balance"]
    assert [(each["line"], each["what"]) for each in balance["always_best"]] == [(7, "scene coin, “Pocket it”")]


def test_the_right_answer_to_a_puzzle_may_pay_best(playtest, pack):
    puzzle = COIN.replace("money: 3", "money: 3, right: true") % "medium"
    assert not playtest("--pack", pack(puzzle), "--scene", "coin", "--runs", 28)["balance"]["always_best"]


def test_a_spell_that_nobody_learns_never_matters(playtest, pack):
    report = playtest("--pack", pack("spells: [{id: fizz, name: Fizz, text: Fizz.}]"), "--runs", 2)
    assert {"id": "fizz", "own": True, "reason": "never learned"} in report["balance"]["never_matter"]["spells"]


def test_comparing_shows_what_an_edit_changed_and_nothing_if_it_changed_nothing(playtest, pack):
    easy, hard = pack(COIN % "2", "easy"), pack(COIN % "60", "hard")
    changes = playtest("--pack", easy, "--compare", hard, "--runs", 56)["comparison"]["changes"]
    (flip,) = [each for each in changes if "Flip it" in each["what"]]
    assert (flip["before"], flip["after"]) == ("100%", "0%")
    assert playtest("--pack", easy, "--compare", easy, "--runs", 9)["comparison"]["changes"] == []


def test_forced_moves_and_free_actions_are_not_decisions(playtest, pack):
    scene = "scenes: [{id: gate, title: Gate, urgent: true, text: Hm., choices: [%s]}]"
    counts = [
        playtest("--pack", pack(scene % choices, name), "--runs", 1, "--bot", "scholar")["decisions"]["player"]
        for name, choices in (("one", "{label: In}"), ("two", "{label: In}, {label: Out}"))
    ]
    blocks = 9
    assert counts == [blocks, blocks + 1]


FLEETING = """
minds: {scene_percent: 0, quiet_percent: 0}
scenes:
  - {id: rich, title: Rich, urgent: true, days: tuesday, blocks: morning, text: Paid., money: 700, set: paid}
  - {id: poor, title: Poor, urgent: true, days: tuesday, blocks: evening, text: Robbed., money: -1000, clear: paid}
  - id: blink
    title: Blink
    urgent: true
    text: Now.
    set: lit
    later: {scene: sequel, days: 9}
    choices: [{label: Stare, goto: out}, {label: Shade, needs: not flag.lit}]
    steps: {out: {text: Gone., clear: lit}}
  - {id: sequel, title: Sequel, kind: called, text: Hm.}
  - {id: dear, title: Dear, urgent: true, if: money >= 9000, text: Hm.}
  - {id: paid, title: Paid, if: flag.paid, text: Hm.}
  - {id: late, title: Late, if: flag.paid, days: wednesday, text: Hm.}
  - {id: lit, title: Lit, urgent: true, if: flag.lit, text: Hm.}
"""


@pytest.mark.parametrize("runs", [1, 9])
def test_a_reason_is_exact_however_briefly_its_condition_held(playtest, pack, runs):
    crowd = "".join(f"  - {{id: s{n}, title: S, if: hp > 999, text: Hm.}}\n" for n in range(60))
    coverage = playtest("--pack", pack(FLEETING + crowd), "--runs", runs, "--bot", "scholar")["coverage"]
    reasons = {each["id"]: each["reason"] for each in coverage["scenes"]["unseen"]}
    assert int(reasons["dear"].removeprefix("needs money >= 9000; best was ")) >= 700
    assert reasons["paid"].startswith("it fitted, but was never picked")
    assert reasons["late"] == "needs flag.paid; it was set, but did not hold in its days"
    assert reasons["lit"] == "its condition held only in the middle of something else"
    assert reasons["sequel"].startswith("it was called for")
    assert coverage["choices"]["unseen"][0]["reason"] == "needs not flag.lit; it never held where the choice comes up"


def test_a_last_ending_that_no_run_needed_is_no_fault(playtest, pack):
    folder = pack("endings: [{id: usual, name: Usual, if: week >= 1}, {id: spare, name: Spare}]")
    [spare] = playtest("--pack", folder, "--runs", 1)["coverage"]["endings"]["unseen"]
    assert spare["by_chance"] and spare["reason"].endswith("every finished run earned usual")
