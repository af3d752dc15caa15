import shutil

import pytest

from tests.saves.make_fixture import FIXTURES

YARD = "go to the yard"


@pytest.fixture
def copy(desk):
    """A copy made after one `wait`, in a game that then went to the yard."""
    desk.begin(typed=["wait", "save Before Exam", YARD])
    return desk.saves / "before-exam.json"


@pytest.mark.parametrize(
    ("flags", "typed"),
    [
        (["--slot", "before-exam"], []),
        (["--slot", "before-exam", "--author", "--yes"], []),
        ([], ["load before exam"]),
        ([], ["RESTORE Before-Exam"]),
    ],
)
def test_a_copy_stays_as_it_was_however_it_is_opened_and_play_goes_on_from_it(desk, copy, flags, typed):
    before = copy.read_bytes()
    assert all(reply["ok"] for reply in desk.play(*flags, typed=[*typed, "wait"]).replies)
    assert copy.read_bytes() == before and not copy.with_suffix(".bak").exists()
    assert desk.commands("game-2" if flags else "game-1") == ["wait", "wait"]


def test_play_carries_on_the_game_and_not_a_later_copy_unless_there_is_no_game(desk):
    desk.begin(typed=["wait", "save last"])
    assert "stays as it is" not in desk.play().said
    for path in desk.saves.glob("game-1.*"):
        path.unlink()
    assert "The copy 'last' stays as it is" in desk.play().said


def test_load_keeps_the_game_that_is_left_and_can_return_to_it(desk, copy):
    assert "`load before-load-1` returns to it" in desk.play(typed=["load before-exam"]).said
    assert (desk.commands(), desk.commands("before-load-1")) == (["wait"], ["wait", YARD])
    desk.play(typed=["load before-load-1"])
    assert desk.commands() == ["wait", YARD]


def test_loading_another_games_copy_or_the_game_itself_leaves_this_one_in_its_slot(desk, copy):
    desk.begin("--slot", "other", "--seed", 2, typed=["skip day", "load before-exam", "load game-1", "wait"])
    assert [desk.commands(name) for name in ("other", "game-2", "game-1")] == [
        ["skip day"], ["wait"], ["wait", YARD, "wait"]
    ]  # fmt: skip


def test_load_alone_lists_the_saves_and_a_wrong_name_changes_nothing(desk, copy):
    _, alone, wrong, same = desk.play(typed=["load", "load befor-exam", "load game-1"]).replies
    assert "before-exam" in alone["text"] and "Did you mean 'before-exam'?" in wrong["text"]
    assert not wrong["ok"] and not same["ok"] and desk.commands() == ["wait", YARD]


@pytest.mark.parametrize(
    ("answers", "kept"),
    [(["Yes"], ["wait", YARD]), (["no"], ["wait"]), (["1"], ["wait"]), ([], ["wait"]), (["look", "yes"], ["wait"])],
)
def test_a_copy_is_refreshed_only_on_a_yes(desk, copy, answers, kept):
    assert "yes or no" in desk.play(typed=["save before-exam", *answers]).said
    assert (desk.commands("before-exam"), desk.commands()) == (kept, ["wait", YARD])


def test_a_game_is_never_replaced_by_a_copy(desk, copy):
    ran = desk.begin("--slot", "other", typed=["save game-1", "yes"])
    assert not ran.replies[1]["ok"] and desk.commands() == ["wait", YARD]


def test_a_save_from_0_2_0_that_may_be_a_copy_is_loaded_as_one_and_backed_up_before_it_is_played_in(desk):
    desk.begin()
    shutil.copyfile(FIXTURES / "format-1.json", desk.saves / "old.json")
    assert "The copy 'old' stays as it is" in desk.play("--slot", "game-1", typed=["load old"]).said
    assert "`load old.backup-1`" in desk.play("--slot", "old").said
    assert (desk.saves / "old.backup-1.json").read_bytes() == (FIXTURES / "format-1.json").read_bytes()


def test_after_moving_the_old_folder_leads_to_the_game_whose_copies_still_load(desk, copy):
    stick = desk.root / "stick"
    desk.play(typed=[f"save to {stick}", "wait"])
    ran = desk.play(typed=["wait"])
    assert f"has moved to {stick}" in ran.said
    desk.saves = stick
    assert desk.commands() == ["wait", YARD, "wait", "wait"]
    assert desk.play(typed=["load before-exam"]).replies[-1]["ok"] and desk.commands() == ["wait"]


def test_a_game_whose_new_folder_cannot_be_reached_says_that_it_is_an_earlier_one(desk):
    stick = desk.root / "stick"
    desk.begin(typed=["wait", f"save to {stick}", "wait"])
    stick.rename(desk.root / "unplugged")
    assert "from the moment that it moved" in desk.play().said and desk.commands() == ["wait"]
