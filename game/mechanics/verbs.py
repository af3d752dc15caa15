"""How an activity declares its actions. Options, refusals and the parser all work from these declarations."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from game.content.grammar import a, counted
from game.content.phrases import CONTROL
from game.rules.books import Book
from game.rules.names import USES, Use
from game.world.events import Action
from game.world.play import Play
from game.world.refs import Kind, Ref, ref

MAX_TEXT = 40
YES, NO = ("yes", "y"), ("no", "n")
Heading = Literal["information", "growth", "people", "exploring", "making", "shopping", "casebook", "time", "game"]
Run = TypeVar("Run", bound=Callable[..., None])


class Slot(Struct, frozen=True):
    """One argument: what kind of thing it names, and which of them could be meant. No domain means free text."""

    kind: str
    domain: Callable[[Play], Collection[str]] | None
    joiner: str = ""
    optional: bool = False
    """May be left out, in which case the verb gets an empty string."""
    usual: Callable[[Play], Collection[str]] | None = None
    """The values to propose when none was typed, if that is fewer than all of them."""
    unknown: Callable[[Play, str], str] | None = None
    """What to say of words that name none of its values, given the argument before it."""
    dependent: bool = False
    """Its values may share a name, because the other arguments tell which is meant."""

    def after(self, joiner: str, optional: bool = False) -> "Slot":
        return replace(self, joiner=joiner, optional=optional)


class Among(Collection[str]):
    """A domain of `kind:id` for the entries of each kind that pass a test. Asking after one tests only that one."""

    def __init__(self, **kinds: tuple[Mapping[str, Any], Callable[[Any], object] | None]) -> None:
        self._kinds = kinds

    def __contains__(self, value: object) -> bool:
        kind, name = Ref.parse(str(value))
        entries, test = self._kinds.get(kind, ({}, None))
        return name in entries and (test is None or bool(test(entries[name])))

    def __iter__(self) -> Iterator[str]:
        for kind, (entries, test) in self._kinds.items():
            yield from (ref(cast(Kind, kind), name) for name, entry in entries.items() if test is None or test(entry))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def words(*choices: str) -> Slot:
    return Slot("word", lambda play: choices)


def section(kind: str, name: str) -> Slot:
    """Any entry of a section of the content."""
    return Slot(kind, lambda play: getattr(play.content, name))


TEXT = Slot("text", None)
_NUMBERS = dict.fromkeys(map(str, range(1, 101)))
NUMBER = Slot("number", lambda play: _NUMBERS)


@dataclass(slots=True)
class Verb:
    name: str
    slots: tuple[Slot, ...]
    run: Callable[..., None]
    time: Literal["", "short", "main"] = ""
    """The kind of block that it uses up, if any."""
    lasts: Callable[..., bool] | None = None
    """Whether it uses up the block with these arguments, when that depends on them."""
    barred: Callable[[Play], str | None] | None = None
    """Why the verb cannot be used at all just now."""
    refuse: Callable[..., str | None] | None = None
    """Why it cannot be used with these arguments."""
    offers: Callable[[Play], Iterable[tuple[str, ...]]] | None = None
    """The arguments worth listing, when that is fewer than all of them."""
    also: tuple[str, ...] = ()
    """Other words that mean exactly this verb in its activity, such as `yes`."""
    assumes: bool = False
    """Typed alone, it takes the only thing that it could apply to, without asking."""
    acts_on: Callable[[Play], Iterable[str]] | None = None
    """For a verb with no slots, the names that may follow it: `pet the otter`."""
    implied: Literal["", "part", "name", "title", "text", "figures"] = ""
    """The verb may be left out before: any part of an argument, a whole name, a title (of which a part is only a
    suggestion), any text, or text that starts with a digit."""
    takes_all: bool = False
    """`all` may follow it."""
    level: Callable[[Play, str], int] | None = None
    """For a verb that raises its first argument by a number, where that stands now."""
    listing: Callable[[Play], str] | None = None
    """For a verb that is used many times running: the heading of its list, which then stays open."""
    harmless: bool = False
    """It costs nothing, so a typo is corrected without asking."""
    describes: bool = False
    """It only shows its object, so anything else that has a description may follow it too."""
    deliberate: bool = False
    """Nobody types it without knowing that time will pass, so it needs no warning."""
    at_home: bool = False
    """It is done in the dormitory, and so cannot break curfew."""
    view: str = ""
    """The command that shows what it has set, which is what it means when typed alone."""
    use: Use | None = None
    """The work that it belongs to. A campaign in which no skill serves that has no such verb."""
    book: Book | None = None
    """The rulebook without which there is no such verb."""
    heading: Heading | None = None
    """Where `help` and `more` list it in free time."""
    label: str = ""
    """Its line in a menu, if that is not simply the command."""
    note: Callable[..., str] | None = None
    """Its odds and cost, given the game and as many of its arguments as have been chosen."""
    then: Callable[..., None] | Mapping[str, Callable[..., None]] | None = None
    """What follows its `roll_for`, given the game, the roll and the errand's arguments. If its errands are not named
    after it, give a function for each name."""

    @property
    def sequels(self) -> Mapping[str, Callable[..., None]]:
        return {self.name: self.then} if callable(self.then) else self.then or {}

    def takes_block(self, play: Play, args: tuple[str, ...]) -> bool:
        return self.lasts(play, *args) if self.lasts else bool(self.time)

    def exists(self, play: Play) -> bool:
        """Whether the campaign has its rulebook, and a skill for its use."""
        return play.books.has(self.book) and (not self.use or self.use in play.campaign.skill_for)

    def bar(self, play: Play) -> str | None:
        if not self.exists(play):
            return f"This campaign has no `{self.name}`."
        if self.time == "main" and play.now.block.kind == "short":
            return f"There is no time for that during {play.now.block.id.replace('_', ' ')}: `wait` for a full block."
        return self.barred(play) if self.barred else None

    def refusal(self, play: Play, args: tuple[str, ...]) -> str | None:
        if reason := self.bar(play):
            return reason
        slots = self.slots
        if len(args) != len(slots):
            return f"'{self.name}' takes {counted(len(slots), 'argument')}."
        for position, arg in enumerate(args):
            slot = slots[position]
            if slot.optional and not arg:
                continue
            if slot.domain is None:
                if not arg.strip() or len(arg) > MAX_TEXT or CONTROL.search(arg):
                    return f"Use from 1 to {MAX_TEXT} ordinary characters."
            elif arg not in slot.domain(play):
                return f"That is not {a(slot.kind)} you can {self.name} just now."
        return self.refuse(play, *args) if self.refuse else None

    def candidates(self, play: Play) -> Iterable[tuple[str, ...]]:
        if self.offers:
            return self.offers(play)
        return product(*(("",) if slot.optional or not slot.domain else slot.domain(play) for slot in self.slots))

    def options(self, play: Play) -> Iterator[Action]:
        if self.bar(play) is None:
            for args in self.candidates(play):
                if self.refuse is None or self.refuse(play, *args) is None:
                    yield (self.name, *args)


def unlisted(play: Play) -> tuple[()]:
    """For verbs that can be typed but would only clutter the options."""
    return ()


class Verbs(dict[str, Verb]):
    """Some verbs by name, in the order of their declaration, which is the order of their options."""

    def add(self, name: str, *slots: Slot, **rules: Any) -> Callable[[Run], Run]:
        """Declare a verb. The function carries it out, and its docstring is the verb's help."""

        def declare(run: Run) -> Run:
            self[name] = Verb(name, slots, run, **rules)
            return run

        return declare

    def under(self, play: Play) -> "Verbs":
        """Those that exist in a game's campaign."""
        if not play.books.alone and len(play.campaign.skill_for) == len(USES):
            return self
        return Verbs({name: verb for name, verb in self.items() if verb.exists(play)})

    def only(self, *names: str) -> "Verbs":
        return Verbs({name: self[name] for name in names})
