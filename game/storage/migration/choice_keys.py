"""Finding the choices that a 0.2.0 save refers to. It wrote a label's words with a space for each combining mark."""

import re

from game.activities.scene import scenes
from game.world.frames import SceneFrame
from game.world.play import Play


def _as_first_saved(label: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", label.casefold())))


def update_choice_keys(play: Play, frame: SceneFrame) -> None:
    """Respell the choice being played, and those already taken, where no choice has the key that was saved."""
    for step, labelled in scenes.script(play, frame).labelled.items():
        keys = {key for key, _ in labelled}
        for key, choice in labelled:
            if (old := _as_first_saved(choice.label)) in keys:
                continue
            if (frame.step, frame.choice) == (step, old):
                frame.choice = key
            for position, taken in enumerate(frame.taken):
                which, colon, way = taken.partition(":")
                if which == f"{step} {old}":
                    frame.taken[position] = f"{step} {key}{colon}{way}"
