"""A campaign and a state together: what every activity works on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial
from random import Random
from typing import TypeVar

from game.content.index import Campaign
from game.content.phrases import parse_check
from game.content.schema.magic import Spell
from game.content.schema.scripts import Aside, Scene
from game.rules import checks
from game.rules.dice import Chance
from game.rules.tables import Tables
from game.world import luck, values
from game.world.events import Event, Notice, Prose, Roll
from game.world.frames import AnyFrame, BlockFrame, EncounterFrame, ExamFrame, LessonFrame, SceneFrame
from game.world.person import PLAYER, Person
from game.world.state import State

F = TypeVar("F", bound=AnyFrame)
Judge = Callable[[str], Callable[["Play", Person], bool]]
_WITH_SOMEONE = SceneFrame, LessonFrame, ExamFrame, EncounterFrame


def _read_check(tables: Tables, text: str) -> tuple[str, str, int]:
    """The rule, stat and target of a written check."""
    check = parse_check(text)
    return check.rule, check.stat, check.target(tables)


class Play:
    def __init__(self, campaign: Campaign, state: State, judge: Judge) -> None:
        self.campaign, self.state = campaign, state
        self.content, self.tables, self.minds = campaign.content, campaign.tables, campaign.minds
        self.books = campaign.books
        self.attribute_modifier = cache(partial(checks.attribute_modifier, self.tables))
        self.read_check = cache(partial(_read_check, self.tables))
        self._judge = judge
        self.events: list[Event] = []
        self.quiet = False
        """Leave out prose, which a playtest does not read."""
        self.listener: Callable[[object], None] | None = None
        """Told of each outcome and epilogue that the player gets, and each aside that is weighed, even when quiet."""
        self.likely_cast: Callable[[Play, Scene], Mapping[str, str]] = lambda play, scene: {}
        """Who would take a scene's roles if the player began it now, so far as that is known."""
        self.npc_decisions = 0
        self.overdue = False
        """The block has run on and on without asking the player anything."""
        self.considering = ""
        """The person that `who` means while a scene is being considered."""
        self._imagined: dict[str, str] | None = None
        self.weighing_trait = False
        self.target = ""
        """The opponent that a trait's condition is being weighed against."""
        self._crowd = Random(0)
        self.crowd: Chance = self._crowd.random
        """The classmates' dice. A block's worth is drawn in one go, so the stream needs no saved position."""
        self.gather()
        self.sync_clock()

    def gather(self) -> None:
        """Index the people. Call it again when somebody joins."""
        people = self.state.people
        self.player = people[PLAYER]
        self.others = {name: person for name, person in people.items() if name != PLAYER}
        self.students = [person for person in people.values() if person.role == "student"]
        self.staff = [person for person in people.values() if person.role == "staff"]

    def sync_clock(self) -> None:
        campaign, state = self.campaign, self.state
        self.tick = state.date * campaign.per_day + campaign.blocks.get(state.block, campaign.per_day - 1)
        self.now = campaign.moment(self.tick)

    def _draw(self, purpose: str) -> float:
        state = self.state
        key = f"{purpose}:{luck.occasion(state.stack)}"
        drawn = state.drawn[key] = state.drawn.get(key, 0) + 1
        return luck.fraction(f"{state.seed} {self.tick} {key} {drawn}")

    def dice(self, purpose: str = "dice") -> float:
        """The dice on the player's table. Each occasion for rolling has its own."""
        return self._draw(purpose)

    def dice_for(self, purpose: str) -> Chance:
        """Dice for a free action that opens no frame of its own, and so would share another roll's occasion."""
        return partial(self.dice, purpose)

    def fate(self, question: str = "fate") -> float:
        """The stand-in GM's dice. Name the question if a free action can raise it, to give it dice of its own."""
        return self._draw(question)

    def rekey_crowd(self, phase: int = 0) -> None:
        self._crowd.seed(self.state.seed << 32 | self.tick << 2 | 2 + phase)

    def chance_for(self, person: Person) -> Chance:
        return self.dice if person is self.player else self.crowd

    def person(self, name: str) -> Person:
        return self.state.people.get(name) or self.state.guests[name]

    def spell(self, name: str) -> Spell:
        designs = self.state.designs
        return designs[name] if name in designs else self.content.spells[name]

    def holds(self, condition: str, person: Person | None = None) -> bool:
        return not condition or self._judge(condition)(self, person or self.player)

    def open_place(self, place: str) -> str:
        """Where a place's business is done this week."""
        return self.now.moved.get(place, place)

    def is_at(self, person: Person, places: Sequence[str]) -> bool:
        """Whether someone is at any of these places, or where its business has moved to."""
        return person.place in (map(self.open_place, places) if self.now.moved else places)

    # The stack

    def open(self, frame: AnyFrame) -> None:
        """Start an activity on top of the present one, which carries on when it closes."""
        self.state.stack.append(frame)

    @property
    def activity(self) -> str:
        """The name of the innermost activity that has one."""
        stack = self.state.stack
        names = ("scene" if type(each) is SceneFrame and each.section == "scenes" else each.activity for each in stack)
        return [name for name in names if name][-1]

    def close(self, result: str = "", roll: Roll | None = None) -> None:
        stack = self.state.stack
        stack.pop()
        stack[-1].result, stack[-1].roll = result, roll

    def top(self, kind: type[F]) -> F:
        frame = self.state.stack[-1]
        assert isinstance(frame, kind)
        return frame

    def within(self, kind: type[F]) -> F | None:
        """The innermost frame of a kind."""
        for frame in reversed(self.state.stack):
            if type(frame) is kind:
                return frame
        return None

    @property
    def free(self) -> BlockFrame:
        frame = self.state.stack[0]
        assert isinstance(frame, BlockFrame)
        return frame

    def spend_block(self, doing: str = "") -> None:
        """Record that the block is used up, and on what. It ends when the activities under way have closed."""
        if not self.free.ended:
            self.free.spent = True
            self.player.doing = doing or self.player.doing

    @property
    def who(self) -> str:
        """The other person in whatever is being played."""
        for frame in reversed(self.state.stack):
            if isinstance(frame, _WITH_SOMEONE) and frame.who:
                return frame.who
        return self.considering

    @property
    def roles(self) -> dict[str, str]:
        """The person in each role of the scene that is being played or imagined."""
        if self._imagined is not None:
            return self._imagined
        for frame in self.state.stack[:0:-1]:
            if type(frame) is SceneFrame and frame.roles:
                return frame.roles
        return {}

    @contextmanager
    def imagining(self, roles: dict[str, str]) -> Iterator[None]:
        """Read conditions as if these people had these roles."""
        before, self._imagined = self._imagined, roles
        try:
            yield
        finally:
            self._imagined = before

    def meant_by(self, name: str) -> str:
        """The id of the person that a pack means by a role, by `who` or by an id."""
        return self.who if name == "who" else self.roles.get(name, name)

    @property
    def course(self) -> str:
        """The course whose class the player is in."""
        for frame in self.state.stack:
            if type(frame) is LessonFrame:
                return self.content.lessons[frame.lesson].course
            if type(frame) is ExamFrame:
                return self.content.exams[frame.exam].course
        return ""

    # Events

    def emit(self, notice: Notice) -> None:
        self.events.append(notice)

    def emit_for(self, person: Person, notice: Notice) -> None:
        """Report something only if it happened to the player."""
        if person is self.player:
            self.events.append(notice)

    def witness(self, *parts: object) -> None:
        if self.listener:
            for part in parts:
                self.listener(part)

    def say(self, text: str, asides: tuple[Aside, ...] = (), who: str = "") -> None:
        """Show authors' prose, and those of its asides that apply."""
        if asides:
            self.witness(*asides)
        if self.quiet:
            return
        for each in (text, *(aside.text for aside in asides if self.holds(aside.when))):
            if each := values.fill(self, each):
                self.emit(Prose(each, who or self.who, self.course, self.roles))
