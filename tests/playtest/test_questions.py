import json

import pytest

from game.cli import main
from game.mechanics import effects

RATS = """
maps:
  - id: cellar
    name: the cellar
    grid: |
      @.ee
      ..ee
creatures:
  - id: rat
    name: rat
    hp: 2
    attributes: {strength: 6, will: 10}
encounters:
  - id: rats
    title: Rats
    text: Squeaks.
    map: cellar
    foes: [rat]
    peace: [{label: Tiptoe, check: dexterity easy}]
    win: Won.
    loss: Lost.
    flight: Fled.
    draw: Drawn.
scenes:
  - id: noise
    title: Noise
    urgent: true
    text: Hark.
    choices: [{label: Look, encounter: rats, pass: Good., fail: Bad.}]
"""


@pytest.fixture
def ask(capsys):
    def run(*words):
        assert main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_a_fight_has_its_rounds_its_damage_and_who_falls(ask, pack):
    easy = ask("fight", "rats", "--pack", pack(RATS), "--runs", 10)
    assert (easy["verdict"], easy["wins"]["passed"], easy["party"][0]["falls"]["passed"]) == ("a walkover", 10, 0)
    assert easy["dealt"] >= 2 and 1 <= easy["fewest_rounds"] <= easy["rounds"] <= easy["most_rounds"]
    giant = pack(RATS.replace("hp: 2", "hp: 900").replace("strength: 6", "strength: 20"), "giant")
    hard = ask("fight", "rats", "--pack", giant, "--runs", 10)
    (student,) = hard["party"]
    assert hard["verdict"] == "too hard" and student["falls_first"]["passed"] > 5
    assert hard["taken"] == student["taken"] > student["hp"] / 2


def test_the_edit_that_it_prints_gives_the_wanted_rate(ask, pack):
    folder = pack(RATS.replace("hp: 2", "hp: 12"))
    remedies = ask("fight", "rats", "--pack", folder, "--runs", 20, "--win", 50)["remedies"]
    remedy = next(each for each in remedies if each["lever"] == "hp")
    (edit,), story = remedy["edits"], folder / "story.yaml"
    assert remedy["enough"] and story.read_text().splitlines()[edit["line"] - 1].strip() == edit["was"]
    story.write_text(story.read_text().replace(edit["was"], edit["yaml"]))
    wins = ask("fight", "rats", "--pack", folder, "--runs", 40, "--seed", 500)["wins"]
    assert wins["low"] <= 0.5 <= wins["high"]


def test_a_fight_is_branched_to_each_result_that_its_map_allows(playtest, pack):
    unseen = playtest("--pack", pack(RATS), "--bot", "explorer", "--runs", 1)["coverage"]["outcomes"]["unseen"]
    assert [(each["what"], each["reason"]) for each in unseen if each["own"]] == [
        ("encounter rats, flight", "its map has no exit to flee by")
    ]


def test_when_follows_a_condition_week_by_week_and_plays_no_further(ask, pack, monkeypatch):
    folder = pack("""
scenes:
  - {id: lent, title: Lent, urgent: true, weeks: [2], text: Here., set: lent}
  - {id: back, title: Back, urgent: true, weeks: [3], text: Thanks., clear: lent}
  - {id: late, title: Late, urgent: true, weeks: [5], text: Hush., calm: 1}
""")
    school = folder / "school.yaml"
    school.write_text(school.read_text().replace("weeks: 1", "weeks: 5"))
    monkeypatch.setitem(effects.APPLY, "calm", lambda *_: 1 / 0)
    answer = ask("when", "flag.lent", "--pack", folder, "--week", 3, "--runs", 4, "--jobs", 1)
    assert [(each["by_then"]["rate"], each["at_end"]["rate"]) for each in answer["weeks"]] == [(0, 0), (1, 1), (1, 0)]
    assert answer["broke"] == 0


def test_when_gives_each_of_a_party_their_turn(ask, pack, tmp_path):
    party = tmp_path / "party.yaml"
    party.write_text("party: [{name: Ann, attributes: {luck: 19}}, {name: Bo, attributes: {luck: 2}}]")
    answer = ask("when", "luck > 15", "--pack", pack(RATS), "--party", party, "--runs", 4, "--jobs", 1)
    assert {name: each["rate"] for name, each in answer["weeks"][0]["by_player"].items()} == {"Ann": 1, "Bo": 0}


@pytest.mark.parametrize(("words", "hint"), [(["fight", "rat"], "'rats'"), (["when", "seen.noize"], "'noise'")])
def test_a_misspelt_question_gets_a_suggestion(pack, capsys, words, hint):
    assert main([*words, "--pack", str(pack(RATS))]) == 2
    assert f"Did you mean {hint}?" in capsys.readouterr().err


def test_the_odds_of_learning_take_a_name_and_a_number_of_blocks(ask, pack):
    folder = pack("spells: [{id: hex_two, name: Old Hex, rating: 15}]")
    once = ask("odds", "learn", 15)["chance"]
    assert ask("odds", "learn", "Old", "Hex", "--pack", folder)["chance"] == once
    thrice = ask("odds", "learn", "hex_two", "in", 3, "blocks", "--pack", folder)["chance"]
    assert thrice == pytest.approx(1 - (1 - once) ** 3)


def test_an_edit_is_called_enough_only_within_five_points_of_the_wanted_rate(ask, pack):
    remedies = ask("fight", "rats", "--pack", pack(RATS.replace("hp: 2", "hp: 12")), "--runs", 4, "--win", 62)[
        "remedies"
    ]
    assert remedies and all(each["enough"] == (abs(each["wins"]["rate"] - 0.62) <= 0.0501) for each in remedies)


def test_a_fight_shared_among_processes_gives_the_same_answer(ask, pack):
    question = "fight", "rats", "--pack", pack(RATS.replace("hp: 2", "hp: 12")), "--runs", 12
    assert ask(*question, "--jobs", 2) == ask(*question)


def test_a_fight_under_teens_on_mana_alone_is_told_in_hurts_and_dice(tmp_path, capsys):
    (path := tmp_path / "goose.yaml").write_text("""
campaign: {standalone: true, rulebooks: [teens_on_mana], weeks: 1, crowd: 0}
places: [{id: pond, name: the pond, offers: sleep}]
creatures: [{id: goose, name: goose, dice: {tussle: d20, grit: d12}}]
encounters:
  - {id: goose, title: Goose, text: Hiss., foes: goose, peace: [{label: Go}], win: W., loss: L., flight: F., draw: D.}
""")
    assert main(["fight", "goose", "--pack", str(path), "--runs", "10", "--win", "70"]) == 0
    said = capsys.readouterr().out
    assert "- dice: {tussle: d20, grit: d12}" in said and "steps of hurt" in said
    assert not any(word in said for word in ("HP", "strength", "damage"))


def said(capsys, *words):
    main(list(map(str, words)))
    return " ".join("".join(capsys.readouterr()).split())


def test_a_fight_that_no_edit_can_mend_says_what_else_decides_it(pack, capsys, tmp_path):
    folder = pack("""
rules: {last_contest: 1}
creatures: [{id: goose, name: goose, dice: {tussle: d6, grit: d4}}]
encounters: [{id: goose, title: Goose, text: Hiss., foes: goose, peace: [{label: Go}], win: W., loss: L.}]
""")
    (party := tmp_path / "party.yaml").write_text("party: [{name: Ann, dice: {tussle: d4, grit: d6}}]")
    answer = said(capsys, "fight", "goose", "--pack", folder, "--party", party, "--runs", 10, "--win", 90)
    assert "can go no further" in answer and "ask again" not in answer
    assert "`last_contest` allows 1 attack" in answer and "Ann has Tussle d4 and Grit d6" in answer


def test_what_allies_deal_makes_up_the_sides_total(ask, pack):
    story = RATS.replace("foes: [rat]", "foes: [rat]\n    allies: [rat]").replace("hp: 2", "hp: 40")
    answer = ask("fight", "rats", "--pack", pack(story.replace("..ee", "@.ee")), "--runs", 4)
    assert answer["others_dealt"] > 0
    assert answer["party"][0]["dealt"] + answer["others_dealt"] == pytest.approx(answer["dealt"], abs=0.11)


@pytest.mark.parametrize(("name", "meant"), [("zap", "`knows.zap`"), ("rats", "`won.rats`"), ("noise", "`seen.noise`")])
def test_a_bare_id_is_answered_with_the_condition_for_its_kind(pack, capsys, name, meant):
    folder = pack(RATS + "spells: [{id: zap, name: Zap, rating: 5}]")
    assert f"Did you mean {meant}?" in said(capsys, "when", name, "--pack", folder)


def test_an_unknown_id_brings_up_the_pack_flag_only_if_none_was_given(pack, capsys):
    assert "add --pack DIR" in said(capsys, "graph", "zzz")
    assert "--pack" not in said(capsys, "when", "knows.zzz", "--pack", pack(RATS))


def test_when_says_why_the_runs_went_without(ask, pack):
    folder = pack("""
scenes:
  - {id: jar, title: Jar, urgent: true, text: Hm., choices: [{label: Blow, check: luck 900, pass: {set: blown}}]}
  - {id: shop, title: Shop, urgent: true, text: Hm., choices: [{label: Buy, money: -900, set: blown}, {label: Go}]}
""")
    assert ask("when", "flag.blown", "--pack", folder, "--runs", 2, "--jobs", 1)["why"] == [
        "`flag.blown` can come from scene jar, “Blow”, pass: luck 900 gave that in 0 of 2 attempts.",
        "`flag.blown` can come from scene shop, “Buy”: it was never on offer, and needs `money >= 900`.",
    ]
    assert ask("when", "week > 5", "--pack", folder, "--runs", 1, "--jobs", 1)["why"] == [
        "When a run came nearest, `week` was 1."
    ]


def test_when_does_not_average_one_who_always_has_it_with_one_who_never_does(pack, capsys, tmp_path):
    party = tmp_path / "party.yaml"
    party.write_text("party: [{name: Ann, attributes: {luck: 19}}, {name: Bo, attributes: {luck: 2}}]")
    answer = said(capsys, "when", "luck > 15", "--pack", pack(""), "--party", party, "--runs", 8, "--jobs", 1)
    assert answer.startswith("It depends who plays (Ann 100%, Bo 0%)")
