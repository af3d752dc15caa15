import shutil

import pexpect
import pytest

from game.authoring import commands
from game.storage.slots import Slot
from game.text.page import as_text
from game.ui import resuming
from game.ui.session import Session
from tests.saves.conftest import OWL, SCHOOL
from tests.saves.processes import COMMAND


@pytest.fixture
def owl(desk):
    """A game saved in the middle of an add-on's scene."""
    pack = desk.pack("owl", OWL)
    assert desk.begin("--pack", pack, typed=()).replies[0]["state"] == "scene"
    return pack


def test_a_scene_that_has_gone_unwinds_to_the_break_with_its_block_and_the_save_is_backed_up(desk, owl):
    before = desk.file.read_bytes()
    desk.pack("owl", OWL.partition("scenes:")[0])
    ran = desk.play(typed=["go to the yard"])
    assert "back at the break" in ran.said and "game-1.backup-1.json" in ran.said
    assert [(reply["state"], reply["clock"]["block"]) for reply in ran.replies] == [("free", "preparation")] * 2
    assert (desk.saves / "game-1.backup-1.json").read_bytes() == before
    assert "has changed" not in desk.play().said


def test_reworded_and_reordered_choices_are_offered_without_fuss(desk, owl):
    desk.pack("owl", OWL.replace("Bow", "Curtsy").replace("choices:", "choices:\n      - {label: Stare, text: Hm.}"))
    ran = desk.play(typed=["hoot"])
    assert len(ran.replies[0]["options"]) == 3 and "It winces" in ran.said
    assert "backup" not in ran.said and not list(desk.saves.glob("*backup*"))


def test_new_blocks_keep_the_day_and_a_shorter_term_still_ends(desk):
    desk.begin(typed=["skip week", "skip day", "wait", "wait"])
    blocks = "blocks: [{id: morning}, {id: afternoon}, {id: night, kind: night}], weeks"
    desk.pack("school", SCHOOL.replace("weeks", blocks))
    assert desk.play().replies[0]["clock"] == {"week": 2, "day": "tuesday", "block": "afternoon"}
    desk.pack("school", SCHOOL.replace("weeks: 4", "weeks: 1"))
    ran = desk.play(typed=["skip day"])
    assert "last day" in ran.said and ran.replies[-1]["over"]


def test_a_new_character_arrives_and_a_player_whose_place_has_gone_is_sent_home(desk):
    desk.begin(typed=["go to the yard"])
    desk.pack("school", SCHOOL.replace("yard", "lawn") + "characters:\n  - {id: ada, name: Ada Quill}\n")
    said = desk.play().said
    assert "New at the school: Ada Quill." in said and "You are in the dorm." in said


def test_a_missing_add_on_is_refused_untouched_until_the_flag_is_given_and_its_things_return_with_it(desk, owl):
    before, away = desk.contents(), owl.rename(desk.root / "away")
    ran = desk.play()
    assert (ran.status, desk.contents()) == (2, before) and "--without-missing" in ran.error
    assert "feather (items)" in desk.play("--without-missing").said
    assert "owl feather" not in desk.play(typed=["inventory"]).said
    assert "owl feather" in desk.play("--pack", away, typed=["inventory"]).said


@pytest.mark.parametrize(("answer", "status"), [("no", 2), ("Yes", 0)])
def test_at_a_terminal_a_missing_add_on_asks_first(desk, owl, answer, status):
    before = desk.file.read_bytes()
    shutil.rmtree(owl)
    child = pexpect.spawn(COMMAND[0], [*COMMAND[1:], *desk.words("--plain")], timeout=120)
    child.expect("yes or no")
    child.send(f"{answer}\nquit\n")
    child.expect(pexpect.EOF)
    assert child.wait() == status
    assert (desk.file.read_bytes() == before) == (answer == "no")


def test_a_missing_base_campaign_is_refused_untouched_whatever_the_flag(desk, owl):
    before = desk.contents()
    shutil.rmtree(desk.school)
    ran = desk.play("--without-missing")
    assert (ran.status, desk.contents()) == (2, before) and "Little School" in ran.error


def test_packs_that_have_moved_are_known_by_their_files_their_name_or_their_school(desk, owl):
    renamed = owl.rename(desk.root / "renamed")
    assert "stands in for" in desk.play("--pack", renamed).said
    for pack in renamed, desk.school:
        shutil.rmtree(pack)
    moved, school = desk.pack("new/renamed", OWL + "# edited"), desk.pack("academy", SCHOOL + "# edited")
    assert desk.play("--pack", moved, "--pack", school).replies[0]["state"] == "scene"
    assert desk.document()["header"]["packs"] == [str(school), str(moved)]


def test_a_pack_is_added_on_resuming_and_never_twice(desk):
    desk.begin()
    owl, copy = desk.pack("owl", OWL), desk.pack("copy", OWL)
    assert (
        "An owl lands" in desk.play("--pack", owl, "--pack", owl, "--pack", desk.school, "--yes", typed=["wait"]).said
    )
    desk.play("--pack", copy, "--yes")
    assert desk.document()["header"]["packs"] == [str(desk.school), str(copy)]


def test_another_campaign_cannot_be_laid_over_a_game(desk):
    desk.begin()
    ran = desk.play("--pack", desk.pack("other", SCHOOL.replace("Little", "Big")))
    assert ran.status == 2 and "--new" in ran.error


def test_the_one_new_add_on_stands_in_for_the_one_that_has_gone_and_the_save_is_backed_up(desk, owl):
    before = desk.file.read_bytes()
    shutil.rmtree(owl)
    second = desk.pack("v2", OWL.replace("winces", "blinks"))
    said = desk.play("--pack", second, typed=["hoot"]).said
    assert "stands in for" in said and "It blinks" in said and "game-1.backup-1.json" in said
    assert (desk.saves / "game-1.backup-1.json").read_bytes() == before
    assert desk.document()["header"]["packs"] == [str(desk.school), str(second)]


def test_a_retitled_campaign_stands_in_for_one_that_has_gone_but_an_add_on_does_not(desk):
    desk.begin()
    shutil.rmtree(desk.school)
    assert desk.play("--pack", desk.pack("extra", OWL)).status == 2
    assert "stands in for" in desk.play("--pack", desk.pack("big", SCHOOL.replace("Little", "Big"))).said


def test_with_two_new_packs_neither_is_taken_for_the_one_that_has_gone(desk, owl):
    shutil.rmtree(owl)
    one, two = desk.pack("one", OWL + "# edited"), desk.pack("two", "items: [{id: cup, name: cup}]")
    ran = desk.play("--pack", one, "--pack", two)
    assert ran.status == 2 and "cannot be found" in ran.error


COURSES = """
characters: [{id: tutor, name: Ms Tutor, role: staff}]
spells: [{id: glow, name: Glow}]
courses:
  - {id: moths, name: Moth Lore, teacher: tutor, place: yard, meets: tuesday morning, core: %s}
"""


def test_a_renamed_elective_or_spell_says_how_to_take_it_up_again(desk):
    desk.begin("--pack", desk.pack("more", COURSES % "false"), "--author", typed=["set takes.moths", "set knows.glow"])
    other = "  - {id: bees, name: Bees, teacher: tutor, place: yard, meets: friday morning}"
    desk.pack("more", (COURSES % "false").replace("moths", "wings").replace("glow", "gleam") + other)
    said = desk.play(typed=["set takes.wings 1"]).said
    assert "`set takes.wings 1` in author mode" in said and "`set knows.ID 1`" in said and "takes.bees" not in said
    assert "wings" in desk.document()["state"]["people"]["player"]["courses"]


def test_a_renamed_core_course_is_joined_without_asking(desk):
    desk.begin("--pack", desk.pack("more", COURSES % "true"))
    desk.pack("more", (COURSES % "true").replace("moths", "wings"))
    said = desk.play().said
    assert "New on your timetable: Moth Lore." in said and "set takes" not in said
    assert list(desk.document()["state"]["people"]["player"]["courses"]) == ["wings"]


@pytest.mark.parametrize(("edit", "backed_up"), [(("feather", "quill"), True), (("winces", "blinks"), False)])
def test_reload_backs_up_the_save_only_if_the_game_had_to_change(desk, owl, edit, backed_up):
    slot = Slot(desk.saves, "game-1")
    console = resuming.resume(slot, [], pytest.fail).console
    commands.install_author_mode(console, lambda: resuming.back_up(slot, slot.path))
    before = desk.file.read_bytes()
    desk.pack("owl", OWL.replace(*edit))
    said = as_text(Session(console, slot).handle("reload").page)
    slot.close()
    assert ("kept as" in " ".join(said.split())) == backed_up
    assert [path.read_bytes() for path in desk.saves.glob("*.backup-*")] == [before] * backed_up
