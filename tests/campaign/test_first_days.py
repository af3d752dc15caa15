"""A scene that can play on the first day of term does not speak of earlier ones."""

import re

from game.content.cache import load

TIME_HAS_PASSED = re.compile(r"\b(for days|for weeks|last (week|night|time)|all term|as usual|yesterday)\b", re.I)


def can_open_the_term(scene):
    unprompted = scene.kind not in ("called", "event") and scene.step <= 1
    return unprompted and not scene.when and (not scene.weeks or 1 in scene.weeks)


def test_no_scene_that_can_open_the_term_assumes_that_time_has_passed():
    scenes = [scene for scene in load([]).content.scenes.values() if can_open_the_term(scene)]
    assert scenes
    assert [scene.id for scene in scenes if TIME_HAS_PASSED.search(" ".join(scene.text.split()))] == []
