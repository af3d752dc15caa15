"""People talking, in their own voices, about things that really happened."""

import re
import zlib
from typing import Any

from game.content.grammar import headed, stopped, the, uncapitalised
from game.content.phrases import plain_words
from game.content.schema import people
from game.content.schema.people import Mood
from game.mechanics import voices
from game.text import names
from game.text.notices import Told
from game.text.page import Page, Para
from game.world.person import PLAYER, Memory, Person
from game.world.play import Play
from game.world.refs import Ref

_PLAIN: dict[Mood, str] = {
    "greet": "Hello.", "warm": "There you are.", "cold": "What do you want?", "gossip": "I hear {deed}.",
    "praise": "I know {deed}. Well done.", "blame": "I know {deed}.", "boast": "I have learned {thing}.",
    "agree": "All right.", "refuse": "No, because {reason}.", "invite": "Meet me at {place} {when}?",
    "favour": "Could you find me {thing}?", "thanks": "Thank you.", "taunt": "Come on, then.", "lend": "Have mine.",
    "likes": "I like {target}.", "dislikes": "I don't care for {target}.", "shrug": "I couldn't say.",
    "thanked": "You are welcome.", "forgive": "Very well.", "amused": "Very good.", "stung": "That will do.",
    "backed": "I am glad you see it.", "told": "Is that so?", "loyal": "I won't hear that about {target}.",
    "fond": "I haven't forgotten that {deed}. Thank you.", "sore": "I haven't forgotten that {deed}.",
    "life": "There is not much to tell.", "keen": "{thing}? I have a lot of time for that.",
    "lukewarm": "{thing}? You would do better to ask someone else.",
}  # fmt: skip
_REASONS = {
    "stranger": "I hardly know you", "busy": "I have a class", "unconvinced": "you haven't given me one good reason",
    "grudge": "I don't much like you",
}  # fmt: skip
_FEELINGS = (
    (48, "would do anything for"), (30, "is devoted to"), (15, "is a friend to"), (4, "likes"),
    (-3, "has no strong view of"), (-9, "is cool toward"), (-19, "has a grudge against"), (-1000, "cannot stand"),
)  # fmt: skip


def feeling(amount: int) -> str:
    return next(words for least, words in _FEELINGS if amount >= least)


def quoted(play: Play, speaker: str, line: str, **given: str) -> Para:
    said = names.fill(play, line, speaker, "", **given)
    return Para(headed(names.capital(names.called(play, speaker)), f'"{said}"'), "speech")


def _voiced(play: Play, speaker: str, mood: Mood, turn: int | None = None, **given: str) -> Para:
    """With a `turn`, they go through their own lines and then the shared ones. Without, the day picks one."""
    own, shared = voices.lines(play, play.person(speaker), mood)
    if turn is None or not (own or shared):
        line = names.variant(play, own or shared or (_PLAIN[mood],), f"{speaker} {mood}")
    else:
        turn %= len(own) + len(shared)
        lines = own if turn < len(own) else shared
        start = 0 if mood == "life" else zlib.crc32(f"{play.state.seed} {speaker} {mood}".encode())
        line = lines[(start + turn) % len(lines)]
    return quoted(play, speaker, line, **given)


def has_more(play: Play, person: Person, mood: Mood, uses: int = 1) -> bool:
    """Whether somebody has a line that they have used fewer times than this. With no written lines, they never tire."""
    written = sum(map(len, voices.lines(play, person, mood)))
    return person.marks.get(f"said.{mood}", 0) < written * uses if written else mood != "life"


def say(play: Play, person: Person, mood: Mood, **subject: Any) -> None:
    """Have somebody speak the next of their lines, so that none comes round again before the rest."""
    turn = person.marks.get(key := f"said.{mood}", 0)
    person.marks[key] = turn + 1
    play.emit(Speech(who=person.id, mood=mood, turn=turn, **subject))


def line_of(play: Play, person: Person) -> people.Refusal | None:
    character = play.content.characters.get(person.sheet)
    temperament = play.content.temperaments.get(person.temperament)
    return character.line if character else temperament.line if temperament else None


def goal_of(play: Play, name: str) -> str:
    wanted = play.person(name).goal
    first = plain_words(re.split(r"['’ ]", wanted)[0])
    if not any(first in plain_words(person.name).split() for person in play.state.people.values()) or first in (
        "the",
        "a",
    ):
        wanted = uncapitalised(wanted)
    return stopped(names.fill(play, f"Wants {wanted}", name)) if wanted else ""


class Speech(Told, kw_only=True):
    """A line in someone's own voice. The other fields are what it speaks of."""

    who: str
    mood: Mood
    memory: Memory | None = None
    spell: str = ""
    item: str = ""
    target: str = ""
    place: str = ""
    tick: int = 0
    subject: str = ""
    turn: int | None = None
    """How often they have spoken in this mood before."""

    def page(self, play: Play) -> Page:
        given = {}
        if self.memory:
            given["deed"] = names.deed(play, self.memory, self.who)
        if self.spell or self.item:
            given["thing"] = names.noun(play, "item" if self.item else "spell", self.item or self.spell)
        if self.subject:
            thing = names.noun(play, "any", self.subject)
            given["thing"] = the(thing) if Ref.parse(self.subject).kind == "item" else thing
        if self.target:
            given["target"] = names.called(play, self.target)
        if self.place:
            given |= {"place": names.noun(play, "place", self.place), "when": names.when(play, self.tick)}
        return [_voiced(play, self.who, self.mood, self.turn, **given)]


class Quoted(Told):
    """A line that was written for this person."""

    who: str
    line: str

    def page(self, play: Play) -> Page:
        return [quoted(play, self.who, self.line)]


def _cause(play: Play, speaker: str, memory: Memory, source: str) -> str:
    told = f"{names.who(play, source)} told me " if source else ""
    return told + names.deed(play, memory, speaker)


class Refusal(Told):
    """Someone says no. A grudge comes with the deed behind it, and with who told them of it."""

    who: str
    request: str
    why: str
    memory: Memory | None
    source: str

    def page(self, play: Play) -> Page:
        line = line_of(play, play.person(self.who))
        if self.why == "line" and line:
            return [quoted(play, self.who, line.text)]
        reason = _cause(play, self.who, self.memory, self.source) if self.memory else _REASONS[self.why]
        return [_voiced(play, self.who, "refuse", None, reason=reason)]


class Grievance(Told):
    """Someone says what they hold against a person."""

    who: str
    memory: Memory
    source: str

    def page(self, play: Play) -> Page:
        return [quoted(play, self.who, "{reason}.", reason=_cause(play, self.who, self.memory, self.source))]


class Opinion(Told):
    """How one person feels about another. The number is shown only if it is about the player."""

    who: str
    target: str
    amount: int

    def page(self, play: Play) -> Page:
        subject, target = names.called(play, self.who), names.who(play, self.target)
        text = f"{names.capital(subject)} {feeling(self.amount)} {target} ({names.signed(self.amount)})."
        return [Para(text)] if self.target == PLAYER else []


class Goal(Told):
    """Someone tells the player what they want."""

    who: str

    def page(self, play: Play) -> Page:
        return [Para(goal_of(play, self.who)) if play.person(self.who).goal else _voiced(play, self.who, "shrug")]
