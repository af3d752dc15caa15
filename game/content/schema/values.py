"""What a campaign keeps count of, and what it leaves to chance."""

from typing import Annotated

from msgspec import Meta

from game.content.schema import fields as f
from game.content.schema.magic import Entry
from game.content.schema.scripts import Outcome, Part
from game.rules.tables import Number, Positive

MOST = 1_000_000
TIE = "tie"
"""What `leader.GROUP` is while two or more share the lead."""


class Draw(Part, kw_only=True):
    """One of several words, settled by the seed when a game begins."""

    id: f.Id
    among: Annotated[tuple[f.Id, ...], Meta(min_length=1, max_length=100)] = f.called("from")
    fresh: bool = False
    """With no seed given, a player gets the first word in their first term, and then those they have not met."""
    withheld: tuple[f.Id, ...] = ()
    """Words that a game gets only if it asks for them."""

    @property
    def dealt(self) -> list[str]:
        return [word for word in self.among if word not in self.withheld] or list(self.among)


class Counter(Entry, kw_only=True):
    """A number with a name: house points, a clock, a reputation."""

    start: Number = 0
    min: Number | None = None
    max: Number | None = None
    shown: f.Switch = ""
    status_line: bool = True
    quiet: bool = False
    group: f.Id = ""
    yours: f.Switch = ""
    members: tuple[f.CharacterId, ...] = ()

    @property
    def limits(self) -> tuple[int, int]:
        """The least and the most that it can be. With only a maximum it is a clock, which stops at 0."""
        least = -MOST if self.max is None else min(0, self.start)
        return least if self.min is None else self.min, MOST if self.max is None else self.max


class Row(Outcome, kw_only=True):
    """One result of rolling on a table."""

    when: f.Condition = f.called("if", "")
    weight: Positive = 1


class RollTable(Part, kw_only=True):
    """Outcomes, of which `table:` picks one by weight."""

    id: f.Id
    rows: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=1000)]
