import io
import json

import pytest

from game.authoring import script, starting
from game.authoring.check import check
from game.authoring.reach import reach
from game.cli import main
from game.console.history import Origin
from game.storage.slots import Slot
from game.text.page import as_text

HOUSE = """
campaign: {standalone: true, crowd: 0, weeks: 2, start: hall}
places: [{id: hall, name: the hall, text: Tiles., offers: sleep}]
characters:
  - {id: cook, name: Cook, role: staff, haunts: hall}
  - {id: butler, name: Butler, role: staff, haunts: hall}
  - {id: maid, name: Maid, role: staff, haunts: hall}
draws: [{id: thief, from: [cook, butler], fresh: true}]
questions:
  - id: who
    name: Who took the pie?
    evidence: 2
    answers:
      - {id: cook, name: The cook, right_if: draw.thief == cook}
      - {id: butler, name: The butler, right_if: draw.thief == butler}
      - {id: maid, name: The maid}
  - id: how
    name: By what way?
    answers: [{id: hatch, name: By the hatch, right: true}, {id: cellar, name: By the cellar, if: clue.flour}]
clues:
  - {id: boot, name: A big boot, text: Size twelve., rules_out: {who: maid}, hints: [Look down., Examine the mat.]}
  - {id: flour, name: Flour, text: On the sill., fits: {how: hatch}}
  - {id: cook_seen, name: Cook at chapel, text: Singing., if: draw.thief == butler, rules_out: {who: cook}}
  - {id: butler_seen, name: Butler at chapel, text: Snoring., if: draw.thief == cook, rules_out: {who: butler}}
things:
  - {id: mat, name: mat, place: hall, secrets: [{id: under_mat, text: White., clue: flour}]}
topics: [{id: pie, name: the pie, answers: [{who: maid, text: Never saw it.}]}]
secrets: [{id: on_mat, thing: mat, text: A print., clue: boot}]
replies:
  - {id: maid_talks, who: maid, shown: boot, text: Not mine., clue: [cook_seen, butler_seen], money: 1}
  - {id: maid_asked, who: maid, topic: pie, if: clue.boot, text: Ask about boots.}
  - {id: blank, who: anyone, shown: any, text: A blank look.}
  - {id: denial, who: anyone, confronted: true, text: How dare you.}
  - {id: confession, who: anyone, confronted: true, priority: 1, if: proved.who, text: It was me., set: confessed}
  - {id: heard, who: maid, accused: true, scene: verdict}
scenes:
  - id: verdict
    title: Verdict
    kind: called
    text: She reads it.
    choices:
      - {label: It holds, automatic: true, if: solved, text: Well done., set: won, end_term: true}
      - {label: Withdraw it}
      - {label: Insist, set: insisted}
endings: [{id: won, name: Won, if: flag.won, text: Pie for all.}, {id: lost, name: Lost, text: No pie.}]
passages: [{id: cook_goes, ending: [won, lost], if: draw.thief == cook, text: The cook leaves.}]
"""
FIND_ALL = ("examine mat", "examine mat", "show boot to maid")
PROVE_WHO = ("theory who cook", "attach boot to who", "attach butler at chapel to who")


@pytest.fixture
def house(small_campaign):
    console, _ = starting.start(small_campaign(HOUSE), Origin(quick=True, draws={"thief": "cook"}))

    def say(*lines):
        replies = [console.handle(line) for line in lines]
        assert all(reply.ok for reply in replies[:-1]), [as_text(reply.page) for reply in replies]
        return " ".join(as_text(replies[-1].page).split())

    say.holds = lambda condition: console.game.play.holds(condition)
    say.console = console
    return say


def written(tmp_path, text=HOUSE):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "house.yaml").write_text(text, encoding="utf-8")
    return tmp_path / "pack"


def test_a_right_answer_is_proved_only_when_its_clues_leave_no_other(house):
    house(*FIND_ALL, *PROVE_WHO[:2])
    assert house.holds("claimed.who == cook and right.who and not proved.who")
    house(PROVE_WHO[2])
    assert house.holds("proved.who and not solved")
    house("theory how hatch", "attach flour to how")
    assert house.holds("solved")
    house("theory who butler")
    assert house.holds("not right.who and not proved.who")


def test_the_casebook_reads_the_same_for_a_right_answer_and_a_wrong_one(house):
    house(*FIND_ALL, *PROVE_WHO)
    right = house("theory who cook"), house("casebook"), house("theory")
    wrong = house("theory who butler"), house("casebook"), house("theory")
    assert [page.replace("? The cook", "?").replace(": The cook.", "") for page in right] == [
        page.replace("? The butler", "?").replace(": The butler.", "") for page in wrong
    ]


def test_a_question_takes_only_so_many_clues(house):
    assert "takes only 2 clues" in house(*FIND_ALL, *PROVE_WHO, "attach flour to who")
    house("detach boot from who", "attach flour to who")
    assert not house.holds("proved.who")


def test_an_answer_is_offered_only_once_it_has_been_met(house):
    assert "cellar" not in house("theory")
    assert "By the cellar" in house(*FIND_ALL, "theory")


def test_an_outcome_gives_only_the_clues_that_exist_with_this_draw(house):
    house(*FIND_ALL)
    assert house.holds("clue.butler_seen and not clue.cook_seen")


def test_a_reply_to_a_clue_pays_once_and_others_get_the_general_one(house):
    house(*FIND_ALL)
    money = house.console.game.play.player.money
    assert "Not mine." in house("show boot to maid")
    assert house.console.game.play.player.money == money
    assert "A blank look." in house("show boot to cook")


def test_a_reply_on_a_topic_comes_before_the_topic_s_own_answer(house):
    assert "Never saw it." in house("ask maid about the pie")
    assert "Ask about boots." in house("examine mat", "ask maid about the pie")


def test_only_a_named_suspect_can_be_confronted_and_only_proof_gets_a_confession(house):
    assert "First name them" in house("confront cook")
    assert "How dare you." in house(*FIND_ALL, PROVE_WHO[0], "confront cook")
    assert "It was me." in house(*PROVE_WHO[1:], "confront cook")


def test_accusing_writes_the_name_in_and_an_automatic_choice_is_never_shown(house):
    page = house("accuse butler")
    assert house.holds("claimed.who == butler") and "Insist" in page and "It holds" not in page
    page = house("withdraw it", *FIND_ALL, *PROVE_WHO, "theory how hatch", "attach flour to how", "accuse cook")
    assert "Well done." in page and "It holds" not in page and "Insist" not in page


def test_hints_go_from_a_nudge_to_the_answer_and_warn_first(house):
    hints = [house("hint who") for _ in range(4)]
    assert "Look down." in hints[0] and "Examine the mat." in hints[1] and "gives the answer away" in hints[2]
    assert "The cook" in hints[3] and not any("The cook" in hint for hint in hints[:3])


def test_suspects_are_listed_with_the_clues_that_mention_them(house):
    assert "The butler Comes into: Butler at chapel" in house(*FIND_ALL, "suspects")


@pytest.mark.parametrize(
    ("old", "new", "said", "at"),
    [
        (", rules_out: {who: maid}", "", "fit maid as well as", "id: who"),
        (
            "rules_out: {who: maid}",
            "rules_out: {who: [maid, cook]}",
            "which is the right",
            "id: boot",
        ),
        ("rules_out: {who: maid}", "rules_out: {who: made}", "Did you mean 'maid'", "id: boot"),
        ("evidence: 2", "evidence: 1", "more than 1 clue", "id: who"),
        (", right: true", "", "has 0 right answers", "id: how"),
        ("text: A print.,", "text: A print., if: draw.thief == cook,", "== butler fit maid", "id: who"),
        ("text: A print.,", "text: A print., if: week > 40,", "can never hold", "id: on_mat"),
        ("text: White.,", "text: White., if: week > 40,", "can never hold", "id: under_mat"),
        ("thing: mat", "thing: matt", "Did you mean 'mat'", "id: on_mat"),
        ("if: draw.thief == butler, rules", "if: week > 1, rules", "only about draws", "id: cook_seen"),
        ("shown: any, ", "", "not clear what this replies to", "id: blank"),
    ],
)
def test_check_finds_a_fault_in_a_mystery_at_its_line(tmp_path, old, new, said, at):
    text = HOUSE.replace(old, new)
    line = next(number for number, each in enumerate(text.split("\n"), 1) if at in each)
    assert line in [each.line for each in check([written(tmp_path, text)]).problems if said in each.message]


def test_a_sound_mystery_checks_clean_and_reach_solves_it(tmp_path):
    pack = written(tmp_path)
    assert check([pack]).problems == []
    assert "attach" in reach("ending == won", [pack]).script


def new_game(tmp_path, monkeypatch, capsys, *lines, flags=()):
    """Play a new game through `--json`, and return its replies and its save's origin."""
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join([*lines, ""]).encode())))
    saves = tmp_path / "saves"
    slot = f"term{len(list(saves.glob('*.json')))}"
    main(
        [
            "play",
            "--new",
            "--quick",
            "--json",
            "--pack",
            str(tmp_path / "pack"),
            "--saves",
            str(saves),
            "--slot",
            slot,
            *flags,
        ]
    )
    replies = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    return replies, next(Slot(saves, slot).versions())[1]


def test_a_first_term_gets_the_first_case_and_the_next_an_unmet_one(tmp_path, monkeypatch, capsys):
    written(tmp_path)
    replies, first = new_game(tmp_path, monkeypatch, capsys, "theory who maid", "accuse maid", "insist", "skip week")
    assert {"type": "theory", "question": "who", "answer": "maid"} in replies[1]["events"]
    _, second = new_game(tmp_path, monkeypatch, capsys)
    assert (first.state.draws, second.state.draws) == ({"thief": "cook"}, {"thief": "butler"})
    assert second.state.met == second.history.origin.met == ["verdict"]
    _, seeded = new_game(tmp_path, monkeypatch, capsys, flags=["--seed", "1"])
    assert seeded.state.met == []


def test_a_script_records_the_scenes_met_in_earlier_terms(small_campaign):
    console, _ = starting.start(small_campaign(HOUSE), Origin(quick=True, met=["verdict"]))
    assert "\nmet: verdict\n" in script.export(console)
