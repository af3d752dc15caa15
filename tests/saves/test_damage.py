import json
from random import Random

import pytest

from game.storage import catalogue
from tests.saves.conftest import OWL

ODD_VALUES = [None, -1, 0, 10**30, 99_999, 1.5, "", "nonsense", "\x1b[2J", [], {}, [[]], True]
CONTRADICTIONS = {
    "wrong type": lambda game: game["state"].update(date="Tuesday"),
    "no player": lambda game: game["state"].update(people={}),
    "no stack": lambda game: game["state"].update(stack=[]),
    "fewer than no dice": lambda game: game["state"].update(drawn={"dice:free": -1}),
    "no such block": lambda game: game["state"].update(block="teatime"),
    "after the term": lambda game: game["state"].update(date=9000),
    "nowhere": lambda game: game["state"]["people"]["player"].update(place="moon"),
    "no attributes": lambda game: game["state"]["people"]["player"].update(attributes={}),
}


def assert_falls_back(desk):
    damaged, ran = desk.file.read_bytes(), desk.play()
    assert "last good copy" in ran.said and "game-1.damaged-1.json" in ran.said
    assert (desk.saves / "game-1.damaged-1.json").read_bytes() == damaged
    assert desk.document()["history"]["commands"] == ["wait"]
    assert "damaged" not in desk.play().said


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:900], lambda data: b"", lambda data: b"\xff" * 99, lambda _: b"[" * 10**5]
)
def test_an_unreadable_save_falls_back_to_the_last_good_copy_and_is_kept(desk, spoil):
    desk.begin()
    desk.file.write_bytes(spoil(desk.file.read_bytes()))
    assert_falls_back(desk)


@pytest.mark.parametrize("fault", CONTRADICTIONS)
def test_so_does_one_that_is_well_formed_but_makes_no_sense(desk, fault):
    desk.begin()
    desk.alter(CONTRADICTIONS[fault])
    assert_falls_back(desk)


def test_with_no_good_copy_a_save_is_mended_if_it_can_be_and_otherwise_refused_untouched(desk):
    desk.begin()
    desk.file.with_suffix(".bak").write_text("{")
    desk.alter(CONTRADICTIONS["nowhere"])
    assert "has been mended" in desk.play().said
    desk.file.with_suffix(".bak").write_text("{")
    desk.alter(CONTRADICTIONS["no player"])
    before, ran = desk.contents(), desk.play()
    assert (ran.status, desk.contents()) == (2, before) and "no good copy" in ran.error


def test_a_save_that_an_editor_has_reformatted_is_not_damaged(desk):
    desk.begin()
    desk.file.write_text(json.dumps(json.loads(desk.file.read_bytes()), indent=2), "utf-8-sig", newline="\r\n")
    assert "damaged" not in desk.play().said and desk.document()["history"]["commands"] == ["wait", "wait"]


@pytest.mark.parametrize("header", [{}, {"student": {"given": "Kit"}}])
def test_a_save_from_a_newer_version_is_refused_untouched_whatever_its_shape(desk, header):
    desk.begin()
    desk.alter(lambda game: game["header"].update(header, format=99))
    before, ran = desk.contents(), desk.play()
    assert (ran.status, desk.contents()) == (2, before) and "newer Spellterm" in ran.error


def spots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from spots(value[key])


def test_no_mangled_save_gives_a_traceback_or_a_game_that_cannot_go_on(desk):
    desk.begin("--pack", desk.pack("owl", OWL), typed=())
    desk.play()
    good, luck, outcomes, mangled = desk.contents(), Random(1), set(), []

    def mangle(game):
        holder, key = luck.choice(list(spots(game)))
        if luck.random() < 0.2:
            del holder[key]
        else:
            holder[key] = luck.choice(ODD_VALUES)
        mangled.append(key)

    for _ in range(100):
        for name, data in good.items():
            (desk.saves / name).write_bytes(data)
        desk.alter(mangle)
        assert len(catalogue.listings(desk.saves)) == 1
        ran = desk.play(typed=["1", "sheet", "skip day"])
        assert ran.status in (0, 2) and "internal error" not in ran.said, mangled[-1]
        assert "\x1b" not in ran.said + ran.error
        outcomes.add("refused" if ran.status else "fell back" if "last good copy" in ran.said else "opened")
    assert outcomes >= {"fell back", "opened"}
