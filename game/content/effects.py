"""Reading an outcome without playing it, from the `Effect` that the schema declares on each of its keys."""

from collections.abc import Iterator
from itertools import compress
from operator import attrgetter
from typing import Any, NamedTuple, get_type_hints

from game.content.amounts import Dice, parse_dice
from game.content.schema.scripts import Effect, Outcome

EFFECTS: dict[str, Effect] = {
    key: note
    for key, hint in get_type_hints(Outcome, include_extras=True).items()
    for note in getattr(hint, "__metadata__", ())
    if isinstance(note, Effect)
}
"""In the order in which they are applied."""
_values = attrgetter(*EFFECTS)


def present(outcome: Outcome) -> list[tuple[str, Any]]:
    """The effects that an outcome has, by key, with what is written under each."""
    written = [getattr(outcome, key) or key in outcome.dice for key in EFFECTS] if outcome.dice else _values(outcome)
    return [(key, getattr(outcome, key)) for key in compress(EFFECTS, written)]


def dice_for(outcome: Outcome, key: str, about: str = "") -> Dice | None:
    """The dice for one of an outcome's amounts, if it is rolled."""
    return parse_dice(outcome.dice.get(f"{key}.{about}" if about else key, "")) if outcome.dice else None


def blurred(outcome: Outcome) -> Iterator[str]:
    """The facts that an outcome changes by an amount which only play can tell."""
    for key, _ in present(outcome):
        yield from EFFECTS[key].blurs
    yield from (EFFECTS[name.partition(".")[0]].fact for name in outcome.dice)


class Move(NamedTuple):
    """One number that an outcome moves. `about` is the id, if the effect takes any."""

    key: str
    effect: Effect
    about: str
    amount: int

    @property
    def name(self) -> str:
        """As a condition would name it."""
        return f"{self.effect.fact}.{self.about}" if self.about else self.effect.fact


def moves(outcome: Outcome) -> Iterator[Move]:
    """What each effect that names a fact does to it. A listed id moves by one, and dice typically."""
    for key, value in present(outcome):
        if (effect := EFFECTS[key]).fact:
            if isinstance(value, int | dict):
                amounts = value.items() if isinstance(value, dict) else [("", value)]
                for about, amount in amounts:
                    if dice := dice_for(outcome, key, about):
                        yield Move(key, effect._replace(how=""), about, dice.typical)
                    else:
                        yield Move(key, effect, about, amount)
            else:
                listed = (value,) if isinstance(value, str) else value
                yield from (Move(key, effect, about, 1 if effect.up else -1) for about in listed)
