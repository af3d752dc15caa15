"""Lines that no run came to are staged, and the report keeps them apart."""

from game.cli import main
from game.mechanics import effects

LOCKED = """
draws: [{id: culprit, from: [cook, page]}]
scenes:
  - id: vault
    title: The Vault
    if: money >= 9000 and draw.culprit == page
    text: Gold.
    asides: [{if: friends >= 2 and not flag.dug, text: They gasp.}]
    choices:
      - {label: Dig, set: dug, check: luck 38, pass: {goto: below}, fail: Rock.}
      - {label: Pay, needs: skill.alchemy >= 99, money: -500}
    steps:
      below: {text: Damp., choices: [{label: Sit, if: average >= 90 or day == tuesday}, {label: Stand}]}
endings:
  - {id: digger, name: Digger, if: flag.dug, asides: [{if: essence == 0, text: Spent.}]}
  - {id: rich, name: Rich, if: money >= 9000}
  - {id: poor, name: Poor}
epilogues: [{id: letter, for_friend: true, if: made_up, text: "{who} writes."}]
"""

FAULTY = """
characters: [{id: porter, name: Mr Porter, role: staff, haunts: yard}]
topics: [{id: rain, name: rain, answers: [{who: porter, text: Often.}, {who: porter, text: Seldom.}]}]
scenes:
  - id: well
    title: The Well
    urgent: true
    text: Deep.
    choices:
      - {label: Drink it dry, check: luck 200, pass: Dry., fail: Wet.}
      - {label: Shout, set: loud, check: luck 20, pass: {text: Echo., asides: [{if: not flag.loud, text: Hush.}]}}
    steps:
      lost: {text: Nowhere., choices: [{label: Wait}]}
"""


def unseen(report):
    return {each["what"]: each for kind in report["coverage"].values() for each in kind["unseen"] if each["own"]}


def test_what_no_run_can_get_to_is_staged_and_still_listed_with_its_reason(playtest, pack):
    report = playtest("--pack", pack(LOCKED), "--runs", 1)
    left = unseen(report)
    assert {"scene vault, “Dig”, pass", "scene vault, “Sit”", "ending digger, aside 1", "ending rich"} <= left.keys()
    assert [what for what, each in left.items() if not each["staged"]] == []
    assert left["scene vault"]["reason"].startswith("needs money >= 9000")
    assert report["coverage"]["scenes"]["own_seen"] == 0 and report["balance"]["choices"] == []
    assert [each["share"]["passed"] for each in report["endings"]] == [0, 0, 1]


def test_the_headline_says_how_many_lines_were_only_staged(pack, capsys):
    main(["playtest", "--pack", str(pack(LOCKED)), "--runs", "1", "--jobs", "1"])
    said = " ".join(capsys.readouterr().out.split())
    assert "Every line of yours has been run: 13 in all" in said and "only by staging, which shows" in said
    assert "Needs your attention" in said and "needs money >= 9000" in said


def test_a_line_that_cannot_run_is_named_with_what_stopped_it(playtest, pack):
    left = unseen(playtest("--pack", pack(FAULTY), "--runs", 1))
    stopped = {what: each["not_staged"] for what, each in left.items() if not each["staged"]}
    assert stopped.pop("scene well, “Drink it dry”, pass").startswith("the dice cannot give it")
    assert stopped.pop("scene well, “Wait”").startswith("no game can get to it")
    assert stopped.keys() == {"topic rain, answer 2", "scene well, “Shout”, pass, aside 1"} and all(stopped.values())


def test_a_crash_that_only_staging_meets_is_reported_and_can_be_reproduced(playtest, rerun, pack, monkeypatch):
    monkeypatch.setitem(effects.APPLY, "calm", lambda *_: 1 / 0)
    report = playtest("--pack", pack(LOCKED.replace("money: -500", "calm: 1")), "--runs", 2)
    (failure,) = report["failures"]
    assert (failure["kind"], failure["id"], failure["staged"], report["completed"]) == ("crash", "vault", True, 2)
    assert unseen(report)["scene vault, “Pay”"]["not_staged"].startswith("it crashed")
    assert rerun(failure)["failures"] == [failure]


def test_a_staged_line_is_put_into_words(playtest, pack, monkeypatch):
    monkeypatch.setattr("game.console.narrator.prose", lambda text: [] if text != "They gasp." else 1 / 0)
    assert [each["staged"] for each in playtest("--pack", pack(LOCKED), "--runs", 1)["failures"]] == [True]
