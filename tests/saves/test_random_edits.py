from random import Random

import pytest

from game.console.console import Console
from game.console.history import History
from game.fsm.game import Game
from game.storage import soundness
from game.storage.migration.repair import repair
from game.storage.record import FORMAT, Calendar, Header, Save
from tests.saves.edits import edited
from tests.saves.playing import look_at_everything, play_on


def repaired(snapshot, old, new, knows_calendar=True):
    state = Game.restore(old, snapshot).state
    changes = repair(new, state, Calendar.of(old) if knows_calendar else None)
    return Game(new, state), changes


def test_a_game_whose_content_is_the_same_is_left_exactly_as_it_was(shipped, prompts):
    for snapshot in (each for snapshots in prompts.values() for each in snapshots[:3]):
        game, changes = repaired(snapshot, shipped, shipped)
        assert (changes, game.snapshot()) == ([], snapshot)


@pytest.mark.parametrize(("seed", "share"), [(1, 0.05), (2, 0.3), (3, 1.0)])
def test_a_game_saved_at_any_prompt_plays_on_after_random_edits_and_after_they_are_undone(
    shipped, prompts, seed, share
):
    luck = Random(seed)
    changed = edited(shipped, luck, share)
    for snapshots in prompts.values():
        snapshot = luck.choice(snapshots)
        for old, new in (shipped, changed), (changed, shipped):
            game, _ = repaired(snapshot, old, new, knows_calendar=luck.random() < 0.7)
            assert soundness.is_sound(Save(Header(format=FORMAT), game.state, History()))
            assert repair(new, game.state) == []
            console = Console(Game(new, game.state))
            assert console.resume().page
            if new is changed:
                look_at_everything(console)
            play_on(console, luck, 4)
            snapshot = console.game.snapshot()


def test_everything_set_aside_comes_back_with_its_content(shipped, prompts):
    changed = edited(shipped, Random(4), 1.0)
    for snapshot in prompts["BlockFrame", "free", "free"][:4]:
        before = Game.restore(shipped, snapshot).state
        away, changes = repaired(snapshot, shipped, changed)
        assert away.play.player.courses.keys() != before.people["player"].courses.keys()
        assert any("kept in case they return" in each for each in changes)
        back, changes = repaired(away.snapshot(), changed, shipped)
        assert any(each.startswith("Back in the campaign") for each in changes)
        for field in "marks", "steps", "designs":
            assert getattr(back.state, field) == getattr(before, field)
        for name, person in before.people.items():
            now = back.state.people[name]
            for field in "spells", "courses", "study", "fear", "familiar", "feelings":
                assert getattr(now, field) == getattr(person, field), (name, field)
            assert sorted(held.item for held in now.bag) == sorted(held.item for held in person.bag)
