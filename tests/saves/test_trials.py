import pexpect
import pytest

from tests.saves.conftest import OWL
from tests.saves.processes import COMMAND

TYPO = OWL.replace("give: feather", "give: fether")


@pytest.fixture
def owl(desk):
    """An add-on, beside a game that was played without it."""
    desk.begin()
    return desk.pack("owl", OWL)


def test_a_pack_and_author_mode_are_tried_on_a_copy_which_only_the_same_flags_carry_on(desk, owl):
    before = desk.file.read_bytes()
    assert "An owl lands" in desk.play("--pack", owl, "--author", typed=["wait"]).said
    assert "It winces" in desk.play("--pack", owl, "--author", typed=["hoot"]).said
    assert desk.file.read_bytes() == before and not (desk.saves / "trial-2.json").exists()
    desk.pack("owl", TYPO)
    ran = desk.play(typed=["set money 5"])
    assert "`load trial-1`" in ran.said and not ran.replies[-1]["ok"] and desk.commands() == ["wait", "wait"]


def test_an_identical_copy_of_a_pack_is_only_tried_since_it_may_be_edited(desk, owl):
    desk.play("--pack", owl, "--yes")
    assert "This is a trial" in desk.play("--pack", desk.pack("experiment", OWL)).said
    assert desk.document()["header"]["packs"] == [str(desk.school), str(owl)]


@pytest.mark.parametrize("answer", ["no", "YES"])
def test_at_a_terminal_the_game_itself_is_changed_on_a_yes_and_backed_up_first(desk, owl, answer):
    before = desk.file.read_bytes()
    child = pexpect.spawn(COMMAND[0], [*COMMAND[1:], *desk.words("--plain", "--pack", owl)], timeout=120)
    child.expect("yes or no")
    child.send(f"{answer}\nquit\n")
    child.expect(pexpect.EOF)
    assert child.wait() == 0 and (str(owl) in desk.document()["header"]["packs"]) == (answer == "YES")
    assert (desk.file if answer == "no" else desk.saves / "game-1.backup-1.json").read_bytes() == before


def test_author_mode_is_backed_up_and_can_be_taken_off_or_gone_back_on(desk, owl):
    assert desk.play("--author", "--yes", typed=["set money 5"]).replies[-1]["ok"]
    assert not desk.play("--no-author", typed=["set money 6"]).replies[-1]["ok"]
    assert not desk.document()["history"]["origin"]["author"]
    desk.play(typed=["load game-1.backup-1"])
    assert desk.commands() == ["wait", "wait"]


@pytest.mark.parametrize("way", [["--without-missing"], ["--without-pack", "owl"]])
def test_a_broken_add_on_can_be_taken_off_and_the_others_stay(desk, owl, way):
    cup = desk.pack("cup", "items: [{id: cup, name: cup}]")
    desk.play("--pack", owl, "--pack", cup, "--yes", typed=["wait"])
    desk.pack("owl", TYPO)
    before, refused = desk.contents(), desk.play()
    assert (refused.status, desk.contents()) == (2, before)
    assert "fether" in refused.error and "--without-missing" in refused.error
    assert "goes on without" in desk.play(*way).said
    assert desk.document()["header"]["packs"] == [str(desk.school), str(cup)]
    assert (desk.saves / "game-1.backup-2.json").read_bytes() == before["game-1.json"]


def test_a_pack_that_is_broken_unknown_or_the_games_own_campaign_changes_nothing(desk, owl):
    before = desk.contents()
    desk.pack("owl", TYPO)
    for flags in ("--pack", owl, "--yes"), ("--without-pack", owl), ("--without-pack", desk.school):
        assert (desk.play(*flags, "--without-missing").status, desk.contents()) == (2, before)
