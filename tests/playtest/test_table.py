from copy import deepcopy

import pytest

from game.authoring.playtest import Request, compare
from game.authoring.playtest import playtest as run_playtest
from game.authoring.playtest.report import rate

MATERIAL = """
characters: [{id: dean, name: The Dean, role: staff, haunts: yard}]
courses: [{id: sums, name: Sums, teacher: dean, place: yard, meets: monday morning}]
lessons:
  - {id: adding, course: sums, title: Adding, checks: [{text: One.}, {text: Two.}, {text: Three.}, {text: Four.}]}
scenes:
  - {id: nettles, title: Nettles, kind: called, text: Ow., hp: -4, essence: -1, money: 2}
creatures: [{id: ogre, name: ogre, hp: 900, weapon: 90, attributes: {will: 20}}]
maps: [{id: pit, name: the pit, grid: "#####\\n#@.e#\\n#@..#\\n#####"}]
encounters:
  - id: ogre
    title: The Ogre
    text: Big.
    map: pit
    foes: ogre
    peace: [{label: Apologise}]
    win: {text: Won.}
    loss: {text: Lost.}
    flight: {text: Fled.}
    draw: {text: Drew.}
"""


@pytest.fixture
def table(pack, playtest, tmp_path):
    party, folder = tmp_path / "party.yaml", pack(MATERIAL)
    party.write_text(
        "party:\n  - {name: Ada, essence: 3, attributes: {intellect: 16, endurance: 10}}\n"
        "  - {name: Bo, essence: 3, attributes: {intellect: 1, endurance: 10}}\n"
    )
    return lambda *flags: playtest("--pack", folder, "--party", party, *flags)


def test_every_character_takes_each_lesson_with_their_own_sheet(table):
    report = table("--lesson", "adding")
    ada, bo = report["material"][0]["characters"]
    assert report["runs"] == report["completed"] == 1000
    assert (ada["name"], ada["checks"]["rate"], ada["rewards"]["points"]) == ("Ada", 1, 2)
    assert bo["checks"]["tried"] == 4000 and 0.02 < bo["checks"]["rate"] < 0.2


def test_the_lead_rotates_and_hp_and_essence_carry_over(table):
    pieces = table(*["--scene", "nettles"] * 4, "--runs", 20)["material"]
    assert [(each["hp_left"], each["essence_left"]) for each in pieces[-1]["characters"]] == [(22, 1), (22, 1)]
    assert all(0 < each["rewards"]["money"] < 2 for each in pieces[0]["characters"])


def test_everyone_fights_and_the_fallen_go_on_with_one_hp(table):
    fight, lesson = table("--encounter", "ogre", "--lesson", "adding", "--runs", 20)["material"]
    assert [(c["fights"]["tried"], c["fights"]["rate"], c["knockouts"]["rate"]) for c in fight["characters"]] == [
        (20, 0, 1)
    ] * 2
    assert [(each["checks"]["tried"], each["hp_left"]) for each in lesson["characters"]] == [(80, 1)] * 2


def test_material_gives_the_same_results_for_any_number_of_jobs(table):
    one, two = (table("--lesson", "adding", "--encounter", "ogre", "--runs", 120, "--jobs", jobs) for jobs in (1, 2))
    assert one["material"] == two["material"]


def test_material_without_a_party_is_played_by_the_stock_student(playtest, pack):
    (piece,) = playtest("--pack", pack(MATERIAL), "--lesson", "Adding", "--runs", 10)["material"]
    assert [each["checks"]["tried"] for each in piece["characters"]] == [40]


def test_a_party_without_material_plays_whole_semesters(table):
    report = table("--runs", 7)
    assert (report["completed"], report["material"], len(report["pacing"])) == (7, [], 7)
    assert {build for each in report["balance"]["checks"] for build in each["by_build"]} == {"intellect"}


@pytest.mark.parametrize(("wins", "after", "note"), [(13, "65%", ""), (17, "85%", " (may be chance: 20 and 20 tries)")])
def test_comparing_a_named_fight_lists_any_fall_in_wins(pack, wins, after, note):
    old = run_playtest(Request(packs=(pack(MATERIAL),), material=(("encounters", "ogre"),), runs=1))
    new = deepcopy(old)
    old.material[0].characters[0].fights, new.material[0].characters[0].fights = rate(19, 20), rate(wins, 20)
    (change,) = compare.changes(old, new)
    assert (change.before, change.after, change.what.partition(": ")[2]) == ("95%", after, f"wins{note}")
