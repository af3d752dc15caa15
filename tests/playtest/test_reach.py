import json

import pytest

from game.authoring.analysis.graph import graph_of
from game.authoring.analysis.prerequisites import prerequisites_of
from game.authoring.check import check
from game.authoring.playtest.plan import Plan
from game.authoring.playtest.recorder import Recorder
from game.authoring.playtest.semester import BotSetup, play_until
from game.authoring.playtest.tally import Tally
from game.authoring.reach import reach
from game.cli import main

MYSTERY = """
clues: [{id: print, name: Print}, {id: note, name: Note}]
scenes:
  - id: sill
    title: Dust the sill
    kind: action
    text: Dust.
    choices:
      - {label: Brush it, check: luck easy, pass: {clue: print}}
      - {label: Not now, again: true}
  - id: grate
    title: Rake the grate
    kind: action
    text: Ash.
    choices:
      - {label: Sift, check: luck easy, pass: {clue: note}, fail: {again: true}}
      - {label: Light a fire}
  - {id: reveal, title: Reveal, urgent: true, if: clue.print and clue.note, text: Aha., set: solved}
endings: [{id: solved, name: Solved, if: flag.solved}, {id: baffled, name: Baffled}]
"""
FORK = """
scenes:
  - {{id: fork, title: Fork, text: Hm., {fork}, choices: [{{label: Left, set: a, {left}}}, {{label: Right, set: b}}]}}
  - {{id: both, title: Both, urgent: true, if: {wants}, text: Hm., set: done}}
  {more}
endings: [{{id: good, name: Good, if: flag.done}}, {{id: bad, name: Bad}}]
"""
CALLER = "- {{id: {0}, title: {0}, urgent: true, text: Hm., scene: fork}}"


def fork(fork="urgent: true", left="text: L.", wants="flag.a and flag.b", more=""):
    return FORK.format(fork=fork, left=left, wants=wants, more=more)


def unreachable(folder):
    return [each.message for each in check([folder]).problems if "can never be reached" in each.message]


def lost_by(goal, folder):
    return [(each.label, each.result, each.unless) for each in reach(goal, [folder]).lost_by]


def test_the_script_replays_and_the_losing_roll_and_choice_are_named(pack, tmp_path, capsys):
    assert main(["reach", "ending == solved", "--pack", str(pack(MYSTERY)), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["verdict"] == "reached"
    lost = [(each["file"], each["line"], each["label"], each["result"]) for each in answer["lost_by"]]
    assert lost == [("story.yaml", 8, "Brush it", "fail"), ("story.yaml", 16, "Light a fire", "")]
    (tmp_path / "way.txt").write_text(answer["script"], encoding="utf-8")
    assert answer["script"].endswith("expect ending == solved\n") and "force" not in answer["script"]
    assert main(["replay", str(tmp_path / "way.txt")]) == 0


def test_the_answer_comes_first_and_a_script_overwrites_nothing(vault, tmp_path, capsys):
    command = ["reach", "seen.vault", "--pack", str(vault), "--script", str(tmp_path / "way.txt")]
    assert main(command) == 0
    assert capsys.readouterr().out.startswith("Yes: `seen.vault` can be reached")
    assert main(["replay", str(tmp_path / "way.txt")]) == 0
    assert main(command) == 2


def test_a_mistyped_goal_gets_a_suggestion(pack, capsys):
    assert main(["reach", "seen.reveel", "--pack", str(pack(MYSTERY))]) == 2
    assert "reveal" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("story", "why"),
    [
        (fork(), "`flag.a` (from scene fork, “Left”) and `flag.b` (from scene fork, “Right”)"),
        (fork("kind: called", more=CALLER.format("one")), "exclude each other"),
        (fork(wants="flag.a == red and flag.b").replace("set: a", "set: {a: red}"), "`flag.a == red`"),
        (fork(left="add: {n: 2}", wants="flag.n >= 3"), "the most that a game can gather is 2"),
        (fork(left="add: {n: 1}", wants="flag.a and not flag.n"), "`not flag.n`"),
    ],
)
def test_what_no_game_can_hold_is_proved_impossible_and_check_warns(pack, story, why):
    folder = pack(story)
    answer = reach("ending == good", [folder])
    assert (answer.verdict, answer.script) == ("impossible", None) and why in answer.reason
    assert "The scene 'both'" in unreachable(folder)[0] and why in unreachable(folder)[0]


@pytest.mark.parametrize(
    "story",
    [
        fork(left="again: true"),
        fork("kind: everyday"),
        fork("kind: called", more=CALLER.format("one") + "\n  " + CALLER.format("two")),
        fork(left="goto: start"),
        fork(more="- {id: spare, title: Spare, urgent: true, text: Hm., set: b}"),
        fork(left="again: true, add: {n: 1}", wants="flag.n >= 3"),
        fork(left="add: {n: 1d6}", wants="flag.n >= 6"),
        fork(wants="flag.a").replace("set: a", "set: {a: red}"),
        fork(wants="flag.a and money > 900"),
    ],
)
def test_a_second_chance_or_a_fact_that_is_not_traced_is_never_called_impossible(pack, story):
    folder = pack(story)
    assert reach("ending == good", [folder], seconds=0.01).verdict != "impossible"
    assert unreachable(folder) == []


def test_an_ending_that_an_earlier_one_always_takes_is_impossible(pack):
    folder = pack(fork(wants="flag.a").replace("endings: [", "endings: [{id: first, name: First, if: flag.a}, "))
    assert reach("ending == good", [folder]).verdict == "impossible"
    assert "The ending 'good'" in unreachable(folder)[0]


def test_the_script_fixes_the_draw_that_the_goal_needs_and_two_results_of_one_draw_are_impossible(pack):
    folder = pack("draws: [{id: culprit, from: [cook, page, vicar, aunt]}]" + fork(wants="draw.culprit == aunt"))
    answer = reach("ending == good", [folder])
    assert "culprit=aunt" in answer.script and answer.games == 1
    assert reach("flag.done and draw.culprit == cook", [folder]).verdict == "impossible"


def test_a_condition_that_names_what_its_own_choice_gives_does_not_send_the_search_round_in_a_circle(pack):
    folder = pack("""
things: [{id: rafter, name: a rafter, text: Oak., place: attic, secrets: [{id: marks, text: Marks., set: told}]}]
scenes:
  - id: hatch
    title: Hatch
    kind: action
    text: Shut.
    choices: [{label: Open it, if: flag.open or flag.told, set: open}, {label: Leave, again: true}]
""")
    assert reach("flag.open", [folder]).games == 1


def test_a_hard_check_is_met_with_the_best_scores_and_a_goal_that_needs_poor_ones_without(pack):
    folder = pack(fork(left="check: luck 26, pass: {set: lucky}, fail: {again: true}"))
    assert reach("flag.lucky", [folder]).reason.endswith("the best scores that can be rolled")
    assert reach("luck < 20", [folder]).reason.endswith("with honest dice")


def test_a_goal_that_is_neither_met_nor_disproved_is_not_found(pack):
    assert reach("money > 9000", [pack(MYSTERY)], seconds=0.01).verdict == "not found"


def test_what_loses_the_goal_only_by_coming_too_soon_says_so(pack):
    folder = pack("""
scenes:
  - {id: desk, title: Desk, kind: action, if: not flag.fire, text: Hm., set: read}
  - {id: lamp, title: Lamp, kind: action, text: Hm., choices: [{label: Drop it, set: fire}, {label: Trim it}]}
  - {id: gate, title: Gate, kind: action, text: Hm., choices: [{label: Go home, end_term: true}, {label: Stay}]}
""")
    assert lost_by("flag.read", folder) == [("Drop it", "", ["scene desk"]), ("Go home", "", ["scene desk"])]


def test_missing_an_event_loses_what_only_it_gives(pack):
    event = (
        "scenes: [{id: fair, title: Fair, kind: event, weeks: 1, days: tuesday, blocks: evening, at: yard, set: won}]"
    )
    assert lost_by("flag.won", pack(event)) == [("Fair", "missed", [])]


def test_the_playtest_gives_each_endings_share_and_accounts_for_every_other_run(pack, playtest):
    solved, baffled = playtest("--pack", pack(MYSTERY), "--runs", 30)["endings"]
    assert solved["share"]["passed"] + baffled["share"]["passed"] == 30
    assert {each["label"] for each in solved["lost_by"]} <= {"Brush it", "Light a fire"} and solved["lost_by"]
    explained = sum(each["runs"] for each in solved["lost_by"]) + sum(solved["lacking"].values())
    assert explained == baffled["share"]["passed"]


def test_no_real_game_holds_two_things_that_the_analysis_says_exclude_each_other(shipped):
    graph, plan = graph_of(shipped), Plan(1, bot="explorer")
    setup = BotSetup(graph, plan, frozenset(), 0)
    game = setup.new_game(plan)
    recorder, prerequisites = Recorder(game, graph, Tally(), frozenset(), 0, "explorer"), prerequisites_of(graph)
    recorder.after(game.settle())
    play_until(game, setup.bot(game), recorder, lambda: game.over)
    assert len(recorder.course) > 500
    assert [
        route for route in recorder.course if not prerequisites.visits.rivals(route).isdisjoint(recorder.course)
    ] == []
    assert [route for route in recorder.course if prerequisites.is_shut(route)] == []


def test_every_game_is_dealt_the_draw_that_the_goal_names(pack):
    folder = pack("draws: [{id: culprit, from: [cook, page, vicar]}]" + fork(wants="draw.culprit != page"))
    for word in "cook", "vicar":
        answer = reach(f"flag.done and draw.culprit == {word}", [folder])
        assert answer.games == 1 and f"culprit={word}" in answer.script.replace(" ", "")
