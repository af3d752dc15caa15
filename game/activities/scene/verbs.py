"""Choosing, and the means that a choice may be made with."""

from collections.abc import Iterator

from game.activities.attempt import attempts
from game.activities.scene import menu, scenes
from game.mechanics import effects
from game.mechanics.verbs import Slot, Verbs
from game.world.frames import SceneFrame
from game.world.play import Play

VERBS = Verbs()


def _refuse(play: Play, key: str, way: str) -> str | None:
    choice = scenes.choices(play)[key]
    if scenes.lock(play, play.player, choice):
        return "That choice is locked."
    if way and (not choice.tag or way not in scenes.ways(play, play.player, choice)):
        return "That will not do for this choice."
    return None


def _offers(play: Play) -> Iterator[tuple[str, str]]:
    for key, choice in scenes.choices(play).items():
        for way in (scenes.ways(play, play.player, choice) or [""]) if choice.tag else [""]:
            yield key, way


def _all_ways(play: Play) -> list[str]:
    return list(dict.fromkeys(way for _, way in _offers(play) if way))


@VERBS.add(
    "choose",
    Slot("choice", scenes.choices),
    Slot("means", _all_ways, "with", True),
    refuse=_refuse,
    offers=_offers,
    note=menu.choice_note,
    implied="part",
)
def choose(play: Play, key: str, way: str) -> None:
    """Take one of a scene's choices."""
    frame, choice = play.top(SceneFrame), scenes.choices(play)[key]
    frame.result, frame.roll = "pass", None
    frame.labels = [label for label, _ in scenes.script(play, frame).labelled[frame.step]]
    way = way or scenes.first_way(play, play.player, choice)
    if test := scenes.take_choice(play, effects.of_player(play), frame, key, choice, way):
        attempts.begin(play, test)
