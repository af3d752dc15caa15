import pytest

from game.console.menus import HEADINGS
from game.console.queries import QUERIES


def test_undo_goes_back_more_than_a_hundred_steps(player):
    before = player.game.snapshot()
    player(*["go red room", "go hall"] * 60, *["undo"] * 120)
    assert player.game.snapshot() == before
    assert player.console.history.commands == []
    assert "nothing to undo" in player("undo")


def test_repeating_an_undone_action_repeats_its_dice(player_of, shipped):
    player = player_of(shipped)
    first = player("attend at once")
    assert player("undo", "attend at once") == first


def test_a_whole_skipped_week_is_one_undo_step(player):
    player("standing usual")
    before = player.game.snapshot()
    assert "report card" in player("skip week")
    player("undo")
    assert player.game.snapshot() == before


def test_a_skip_gives_a_digest_and_the_journal_keeps_the_full_text(player):
    digest = player("standing usual", "skip day")
    assert "Monday" in digest and "/4" not in digest
    assert "Three." not in digest
    assert "Three." in player("journal yesterday")


@pytest.mark.parametrize("view", [*QUERIES, "look", "help", "plan", "standing", "more", "look pim", "help cast"])
def test_looking_changes_nothing(player_of, shipped, view):
    player = player_of(shipped)
    before = player.game.snapshot()
    assert player(view)
    assert player.reply.ok
    assert player.game.snapshot() == before


def test_grades_show_the_formula_and_what_is_at_stake(player):
    screen = player("attend at once", "grades")
    assert "class work 35, attendance 25 and exam tasks 40" in screen
    assert "S&S [/x]" in screen


def test_help_lists_every_verb_of_free_time(player):
    assert set(player.game.verbs) <= {word for words in HEADINGS.values() for word in words}


def test_every_command_can_be_reached_by_numbers_alone(player):
    player(str(len(player.console.menu.entries)), "1")
    assert "Robin" in player(str([entry.label for entry in player.console.menu.entries].index("Sheet") + 1))


def test_enrolment_previews_what_a_score_means(player_of, shipped):
    player = player_of(shipped, quick=False)
    assert "9 HP, too weak to carry your books" in player("build", "Zoë", "she", "cragkin", "10 10 10 2 10 10 10 10")


def test_the_first_week_teaches_something_every_day(player_of, shipped):
    player, taught = player_of(shipped), set()
    while player.game.play.now.week == 1:
        if "Tip:" in player("1"):
            taught.add(player.game.play.now.date)
    assert taught >= set(range(7))


def test_a_thread_is_announced_when_it_opens_and_its_date_goes_on_the_timetable(player):
    assert "New in your `journal`: The Key." in player("do door", "mat")
    assert "evening: The Key" in player("timetable")


def test_a_skip_that_stops_for_a_scene_shows_the_digest_and_then_only_that_scene(player_of, shipped):
    screen = player_of(shipped)("standing usual", "skip week")
    assert "Basics, and learned" in screen
    assert "Check 1 of 4" not in screen
    assert "  1." in screen


def test_a_school_with_no_courses_fails_nobody_and_says_what_it_lacks(player_of, small_campaign):
    player = player_of(small_campaign("campaign: {weeks: 1}"))
    assert player("wait", "study") == "There is no course to study here."
    assert player("shop") == "This school has no shop."
    card = player("skip week")
    assert "report card" in card
    assert "resitting" not in card
    assert "average" not in card.casefold()


def test_a_skip_shows_the_last_block_of_term_in_full(player_of, small_campaign):
    last = "scenes: [{id: tide, title: Tide, urgent: true, days: sunday, blocks: night, text: The sea comes in.}]"
    player = player_of(small_campaign("campaign: {weeks: 1}", last))
    assert "The sea comes in." in player("standing usual", "standing scenes safest", "skip week")
