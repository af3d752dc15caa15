"""What the stand-in GM makes of a month in which the player changes nothing."""

import pytest

from game.mechanics import stats
from tests.school_life.terms import begin, told


@pytest.mark.parametrize("seed", range(4))
def test_one_routine_for_28_days_shows_20_scenes_and_none_twice_in_seven_days(shipped, seed):
    game, shown = begin(shipped, seed), {}
    game.apply(("plan", "evening", "word:study"))
    game.apply(("plan", "weekend morning", "word:garden"))
    while (date := game.play.now.date) < 28:
        for scene in told(game.apply(("skip", "")), "scene"):
            assert date - shown.get(scene["id"], -7) >= 7
            shown[scene["id"]] = date
    assert len(shown) >= 20


@pytest.mark.parametrize("seed", range(2))
def test_nobody_in_the_infirmary_appears_in_a_scene_or_speaks(shipped, seed):
    game, events = begin(shipped, seed), []
    patients = game.play.students[seed::2]
    for person in patients:
        stats.knock_out(game.play, person)
        person.down_until = shipped.ticks
    while not game.over:
        events += game.apply(("skip", "week"))
    scenes = told(events, "scene")
    appeared = {name for scene in scenes for name in (scene["who"], *shipped.content.scenes[scene["id"]].cast)}
    appeared |= {each["who"] for kind in ("speech", "ate", "quarrel_seen") for each in told(events, kind)}
    assert len(scenes) > 20
    assert not appeared & {person.id for person in patients}
    assert not any(record.attended for person in patients for record in person.courses.values())
