"""What a playtest is asked to do, and how that divides into runs."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.schema.people import Sheet

MIX = "mix"
MIXED_BOTS = ("scholar", "socialite", "explorer", "duellist", "crafter", "truant", "random")
BOTS = (*MIXED_BOTS, "mason", "aspirant", "idler")
TABLE_BOTS = ("scholar", "socialite", "duellist", "crafter")
SEEDS = 2**63
FIRST_GENERATION, LARGEST_GENERATION = 8, 2048


class Plan(NamedTuple):
    """With `material`, only that is played; otherwise whole semesters."""

    runs: int
    seed: int = 1
    bot: str = MIX
    party: tuple[Sheet, ...] = ()
    material: tuple[tuple[str, str], ...] = ()
    week: int = 0
    watch: str = ""
    """A condition to follow from week to week, in place of the usual counts."""
    last_week: int = 0
    """Where the runs that follow it stop."""

    def seed_of(self, run: int) -> int:
        return (self.seed + run) % SEEDS

    def bot_of(self, run: int) -> str:
        bots = (self.bot,) if self.bot != MIX else TABLE_BOTS if self.material or self.watch else MIXED_BOTS
        return bots[run % len(bots)]

    @property
    def covers(self) -> bool:
        """Whether it sets out to run every line, by branching and then by staging."""
        return self.bot in (MIX, "explorer") and not (self.material or self.watch)

    def branches(self, run: int) -> bool:
        """Whether a run also tries the lines that it passes by. One is enough until the first results are in."""
        first = MIXED_BOTS.index("explorer") if self.bot == MIX else 0
        return self.covers and self.bot_of(run) == "explorer" and (run >= FIRST_GENERATION or run == first)

    def generations(self) -> Iterator[list[range]]:
        """Batches of runs. A run knows what earlier generations saw, and their sizes depend on nothing else."""
        start = 0
        while start < self.runs:
            size = min(max(FIRST_GENERATION, start // 4), LARGEST_GENERATION)
            batch = 1 + size // 256
            if self.material and self.bot != "explorer":
                size, batch = LARGEST_GENERATION, 50
            runs = range(start, min(start + size, self.runs))
            yield [runs[first : first + batch] for first in range(0, len(runs), batch)]
            start += size

    def reproducing(self, run: int) -> "Plan":
        """The shortest plan that ends with the same run. Explorers need the generations before them."""
        if self.bot_of(run) == "explorer" and run >= FIRST_GENERATION:
            return self._replace(runs=run + 1)
        return self._replace(runs=1, seed=self.seed_of(run), bot=self.bot_of(run))
