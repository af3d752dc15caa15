"""Amounts written as dice: `1d6`, `-1d4`, `2d6+1`."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.rules import dice

_DICE = re.compile(r"([-+]?)([0-9]{0,4})d([0-9]{1,4})([-+][0-9]{1,4})?")
MAX_DICE, MAX_SIDES, MAX_TOTAL = 20, 100, 1000


class Dice(NamedTuple):
    """A leading minus takes away the whole roll, bonus included."""

    sign: int
    number: int
    sides: int
    bonus: int

    def __str__(self) -> str:
        return f"{'-' if self.sign < 0 else ''}{self.unsigned}"

    @property
    def unsigned(self) -> str:
        return f"{self.number}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    @property
    def certain(self) -> int:
        """The part that is gained or lost however the dice fall."""
        return self.sign * max(0, self.number + self.bonus)

    @property
    def typical(self) -> int:
        """About the average, and never 0."""
        return self.sign * max(1, self.number * (self.sides + 1) // 2 + self.bonus)

    def roll(self, chance: dice.Chance) -> int:
        """A roll that its bonus takes below 0 counts as 0, so that a gain is never a loss."""
        return self.sign * max(0, sum(dice.roll(chance, self.sides) for _ in range(self.number)) + self.bonus)


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice | None:
    """None if the text is not dice at all. Raises ValueError if they are too many or too large."""
    found = _DICE.fullmatch("".join(text.casefold().replace("−", "-").split()))
    if not found:
        return None
    read = Dice(-1 if found[1] == "-" else 1, int(found[2] or 1), int(found[3]), int(found[4] or 0))
    most = read.number * read.sides + read.bonus
    if not (1 <= read.number <= MAX_DICE and 2 <= read.sides <= MAX_SIDES and 1 <= most <= MAX_TOTAL):
        raise ValueError(
            f"'{text}' cannot be rolled. Use 1 to {MAX_DICE} dice of 2 to {MAX_SIDES} sides, "
            f"whose best total is from 1 to {MAX_TOTAL}."
        )
    return read
