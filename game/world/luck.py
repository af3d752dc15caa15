"""Dice that depend on what is being rolled, so that no other action, taken or undone, can change them."""

from collections.abc import Sequence
from hashlib import blake2b

from game.world import frames

_ABOUT: dict[type[frames.Frame], tuple[str, ...]] = {
    frames.BlockFrame: ("stage",),
    frames.Errand: ("action",),
    frames.LessonFrame: ("lesson", "beat"),
    frames.ExamFrame: ("exam", "task"),
    frames.SceneFrame: ("id", "step", "choice"),
    frames.Crafting: ("recipe",),
    frames.Improvising: ("tag",),
    frames.EncounterFrame: ("encounter",),
    frames.Confrontation: ("contests",),
    frames.Fight: ("round", "turn"),
}
"""The fields of each kind of frame that tell one of its rolls from another."""


def occasion(stack: Sequence[frames.AnyFrame]) -> str:
    """What dice thrown now would be for. It leaves out how the player came to be doing it."""
    parts = []
    is_the_blocks_own = len(stack) < 2 or type(stack[1]) is frames.PracticeFrame
    for frame in stack if is_the_blocks_own else stack[1:]:
        if type(frame) is frames.Attempt:
            parts += [frame.test.reason, frame.test.stat]
        for field in _ABOUT.get(type(frame), ()):
            value = getattr(frame, field)
            parts.append(" ".join(value) if isinstance(value, tuple | list) else str(value))
    return "/".join(parts)


def fraction(key: str) -> float:
    """A number from 0 up to 1 that is as good as random, and the same for a key in any process."""
    return (int.from_bytes(blake2b(key.encode(), digest_size=8).digest(), "big") >> 11) / (1 << 53)
