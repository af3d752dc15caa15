"""What `reach`, `check`, `graph` and the playtest say of a mystery whose ending waits for a proof."""

import json

import pytest

from game.authoring.check import check
from game.authoring.reach import reach
from game.cli import main

CASE = """
campaign: {standalone: true, crowd: 0, weeks: 1}
places: [{id: yard, name: the yard, offers: [sleep, eat]}]
characters:
  - {id: fox, name: Fox, role: staff, haunts: yard}
  - {id: owl, name: Owl, role: staff, haunts: yard}
  - {id: hen, name: Hen, role: staff, haunts: yard}
draws: [{id: thief, from: [fox, owl]}]
questions:
  - id: who
    name: Who took the egg?
    answers:
      - {id: fox, name: Fox, right_if: draw.thief == fox}
      - {id: owl, name: Owl, right_if: draw.thief == owl}
      - {id: hen, name: Hen}
clues:
  - {id: latch, name: A latch, rules_out: {who: hen}}
  - {id: den, name: A den, if: draw.thief == owl, rules_out: {who: fox}}
  - {id: roost, name: A roost, if: draw.thief == fox, rules_out: {who: owl}}
things: [{id: gate, name: gate, place: yard, secrets: [{id: high, text: High., clue: latch}]}]
scenes:
  - {id: dig, title: Dig, kind: action, text: Earth., choices: [{label: Dig on, clue: den}, {label: Fill it in}]}
  - {id: climb, title: Climb, kind: action, text: Bark., clue: roost}
replies: [{id: confess, who: anyone, confronted: true, if: proved.who, text: Yes., set: owned}]
endings: [{id: good, name: Good, if: flag.owned}, {id: bad, name: Bad}]
"""


@pytest.fixture
def case(tmp_path):
    def write(old="", new=""):
        (path := tmp_path / "case.yaml").write_text(CASE.replace(old, new) if old else CASE)
        return path

    return write


def lost(goal, path):
    return [(each.label, each.reason) for each in reach(goal, [path], 0.01).lost_by]


@pytest.mark.parametrize("goal", ["solved", "proved.who", "ending == good"])
def test_losing_a_clue_that_one_draw_needs_loses_the_proof_with_that_draw(case, goal):
    assert lost(goal, case()) == [("Fill it in", "with `draw.thief == owl`, `clue.den` can no longer be true")]


def test_a_goal_that_names_the_draw_has_only_that_draws_losses(case):
    assert lost("solved and draw.thief == owl", case()) == [("Fill it in", "`clue.den` can no longer be true")]
    assert lost("solved and draw.thief != owl", case()) == []


def test_a_second_clue_that_does_the_same_work_mends_the_loss(case):
    assert lost("solved", case("rules_out: {who: owl}}", "rules_out: {who: owl}}\n  - {id: paw, name: Paw}")) != []
    assert lost("solved", case("rules_out: {who: hen}}", "fits: {who: owl}}")) == []


def test_a_draw_whose_clue_has_no_source_is_named(case):
    assert reach("solved", [case(", clue: roost")], 0.01).impossible_with == ["draw.thief == fox"]


def test_an_ending_whose_proof_needs_more_clues_than_can_be_attached_is_impossible(case):
    path = case("    answers:", "    evidence: 1\n    answers:")
    assert reach("ending == good", [path]).verdict == "impossible"
    assert any("'good' can never be reached" in each.message for each in check([path]).problems)


def test_a_goal_that_rests_on_money_says_so_instead_of_reassuring(case, capsys):
    path = case("title: Climb,", "title: Climb, if: money >= 1,")
    main(["reach", "clue.roost", "--pack", str(path), "--seconds", "1"])
    said = " ".join(capsys.readouterr().out.split())
    assert "`money >= 1`, which this analysis cannot follow" in said
    assert "No one choice" not in said


def test_the_playtest_blames_a_lost_clue_only_in_runs_whose_draw_needed_it(case, capsys):
    path = case("{label: Dig on, clue: den}", "{label: Dig on, if: money >= 900, clue: den}")
    main(["playtest", "--pack", str(path), "--runs", "12", "--jobs", "1", "--bot", "random", "--json"])
    [loss] = json.loads(capsys.readouterr().out)["endings"][0]["lost_by"]
    assert loss["label"] == "Fill it in" and "draw.thief == owl" in loss["reason"] and loss["runs"] < 12


def test_the_graph_runs_from_the_clues_through_the_proof_to_the_ending(case, capsys):
    main(["graph", "--pack", str(case())])
    lines = [line.split() for line in capsys.readouterr().out.splitlines()[1:]]
    names = {words[0].partition("[")[0].rstrip("("): words[-1].rstrip('"/])') for words in lines if "[" in words[0]}
    arrows = {(names[words[0]], names[words[-1]]) for words in lines if "[" not in words[0]}
    assert arrows == {("gate", "who"), ("dig", "who"), ("climb", "who"), ("who", "confess"), ("confess", "good")}


def test_a_choice_that_a_draw_never_offers_is_no_loss_with_that_draw(case):
    assert lost("solved", case("label: Fill it in", "label: Fill it in, if: draw.thief == fox")) == []


def test_a_choice_that_loses_a_different_clue_with_each_draw_names_both(case):
    path = case("clue: den}", "clue: [den, roost]}")
    path.write_text(path.read_text().replace("Bark., clue: roost", "Bark."))
    fox = "with `draw.thief == fox`, `clue.roost` can no longer be true"
    owl = "with `draw.thief == owl`, `clue.den` can no longer be true"
    assert lost("solved", path) == [("Fill it in", f"{fox}; {owl}")]


def test_the_explorer_gets_a_confession_that_no_ending_waits_for(case, playtest):
    path = case("{id: good, name: Good, if: flag.owned}, ")
    path.write_text(path.read_text() + "epilogues: [{id: egg, if: flag.owned, text: The egg is back.}]")
    passages = playtest("--pack", path, "--bot", "explorer", "--runs", 4)["coverage"]["passages"]
    assert passages["own_seen"] == passages["own_total"] == 3 and not passages["own_branched"]


def test_a_script_names_its_pack_from_where_it_is_kept_and_has_only_its_rulebooks_stats(case, tmp_path):
    path, script = case("crowd: 0,", "crowd: 0, rulebooks: [teens_on_mana],"), tmp_path / "latch.txt"
    assert main(["reach", "clue.latch", "--pack", str(path), "--script", str(script)]) == 0
    written = script.read_text()
    assert "pack: case.yaml\n" in written and "dice:" in written and "attributes" not in written
    assert main(["replay", str(script)]) == 0
