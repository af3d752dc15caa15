"""The findings of a playtest, as `--json` prints them."""

from math import sqrt

from msgspec import Struct

Z = 1.96


class Rate(Struct):
    """So many out of so many, with a 95% Wilson interval."""

    passed: int
    tried: int
    rate: float
    low: float
    high: float


def rate(passed: int, tried: int) -> Rate:
    if not tried:
        return Rate(0, 0, 0, 0, 1)
    share, spread = passed / tried, Z * Z / tried
    middle, half = share + spread / 2, Z * sqrt(share * (1 - share) / tried + spread / (4 * tried))
    low, high = max(0, middle - half) / (1 + spread), (middle + half) / (1 + spread)
    return Rate(passed, tried, round(share, 4), round(low, 4), round(high, 4))


class Located(Struct, kw_only=True):
    """A piece of content. `file` is relative to `pack`, and `own` says that the pack was named with --pack."""

    id: str
    what: str
    pack: str
    file: str
    line: int
    own: bool


class Failure(Located, kw_only=True):
    kind: str
    message: str
    runs: int
    staged: bool
    """No run met it, but staging a line did."""
    seed: int
    bot: str
    command: str


class Finding(Located, kw_only=True):
    reason: str


class Loser(Located, kw_only=True):
    """A choice, or its `result`, after which a goal is lost, unless something in `unless` came first."""

    label: str
    result: str
    reason: str
    unless: list[str]
    runs: int


class EndingShare(Located, kw_only=True):
    """`lacking` counts the runs that nothing shut out of an ending, by the first thing that they still needed."""

    name: str
    condition: str
    share: Rate
    lost_by: list[Loser]
    lacking: dict[str, int]


class Unseen(Finding, kw_only=True):
    by_chance: bool
    """More runs might see it, or it waits only on something else that is unseen."""
    staged: bool = False
    """It was run afterwards, by staging."""
    not_staged: str = ""
    """Why staging could not run it either, if that was tried."""


class StoryPart(Located, kw_only=True):
    """`lines` are its choices and outcomes. `plays` is None for a kind that coverage does not count."""

    name: str
    kind: str
    plays: int | None
    lines: int
    lines_run: int


class StoryLink(Struct):
    """Between two parts, by their places in the list. With no `facts`, the one starts the other."""

    source: int
    target: int
    facts: list[str]


class Story(Struct):
    parts: list[StoryPart]
    links: list[StoryLink]


class Coverage(Struct):
    """`branched` is how many of those seen came up only in a branch, and `staged` how many of the unseen were run."""

    total: int
    seen: int
    own_total: int
    own_seen: int
    unseen: list[Unseen]
    branched: int = 0
    staged: int = 0
    own_branched: int = 0
    own_staged: int = 0


class Rates(Struct):
    name: str
    own: bool
    overall: Rate
    by_bot: dict[str, Rate]
    by_build: dict[str, Rate]


class ChoiceRate(Located, kw_only=True):
    check: str
    overall: Rate


class Unused(Struct):
    id: str
    own: bool
    reason: str


class Balance(Struct):
    checks: list[Rates]
    choices: list[ChoiceRate]
    encounters: list[Rates]
    bots: dict[str, dict[str, float]]
    endings: dict[str, dict[str, int]]
    growth: dict[str, dict[str, list[float]]]
    never_matter: dict[str, list[Unused]]
    always_best: list[Finding]


class Pace(Struct):
    """Shares of the campaign's scenes seen in one run, the share of plays that were repeats, and days a run."""

    scenes_seen: float
    fewest: float
    most: float
    repeats: float
    most_repeats: float
    empty_days: float


class CharacterResult(Struct):
    """How one character did. Rewards and what is left are averages over the runs."""

    name: str
    checks: Rate
    fights: Rate
    knockouts: Rate
    rewards: dict[str, float]
    hp_left: float | None
    essence_left: float | None
    """Each is None if its rulebook is not in play."""


class MaterialResult(Struct):
    kind: str
    id: str
    characters: list[CharacterResult]


class Change(Struct):
    what: str
    before: str
    after: str


class Edit(Struct):
    """An entry that differs between the packs, and how often it was played with each. None is absent or uncounted."""

    what: str
    how: str
    before: int | None
    after: int | None


class Comparison(Struct):
    """`before` is the campaign as given, and `after` the one with the other pack, whose failures these are."""

    before: str
    after: str
    changes: list[Change]
    failures: list[Failure]
    edits: list[Edit]


class Report(Struct, kw_only=True):
    title: str
    runs: int
    completed: int
    interrupted: bool
    seed: int
    bot: str
    failures: list[Failure]
    decisions: dict[str, int]
    coverage: dict[str, Coverage]
    uncounted: list[str]
    """The sections and keys with text that coverage does not count."""
    endings: list[EndingShare]
    story: Story
    balance: Balance
    pacing: dict[str, Pace]
    material: list[MaterialResult]
    comparison: Comparison | None = None
    timing: dict[str, float]
