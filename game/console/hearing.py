"""Words said to somebody: who is meant to hear them, and what that person makes of them."""

from typing import NamedTuple

from game.activities.social import asking
from game.console import answers, responses
from game.console.cues import Cues
from game.console.gist import Gist
from game.console.patterns import Words, key
from game.console.readings import Answer, Puzzled, Reading, Which, is_action
from game.console.wordings import Tried, Wordings
from game.mechanics import grades, relationships
from game.mechanics.walking import out_of_reach
from game.text import names
from game.text.page import Para
from game.world import frames
from game.world.person import PLAYER
from game.world.refs import ref

_QUOTES = "\"“‘'"
_ASKING, _TELLING, _SAYING = "ask", "tell", "say"
"""The stock verbs that introduce speech."""
_LONGEST_NAME = 3


class Address(NamedTuple):
    who: str
    words: Words
    asks: bool = False


def partner(wordings: Wordings) -> str:
    """Whom the player is talking to, or last dealt with if they are still here, or else is alone with."""
    play = wordings.play
    if who := getattr(wordings.game.frame, "who", ""):
        return str(who) if who in play.state.people else ""
    here = [person.id for person in relationships.present(play)]
    named = [name for name in wordings.attention.people[:1] if name in here]
    teacher = [play.content.courses[play.course].teacher] if play.course else []
    return next(iter(teacher or named or (here if len(here) == 1 else [])), "")


def _person(wordings: Wordings, words: Words) -> str:
    sight = wordings.sights.find(words) if 0 < len(words) <= _LONGEST_NAME else None
    name = sight.ref.removeprefix("person:") if sight else ""
    return name if name in wordings.play.state.people and name != PLAYER else ""


def _spoken_to(wordings: Wordings, words: Words) -> Address | None:
    """`ask NAME ...`, `tell NAME ...` or `say ... to NAME`."""
    verb, rest, empty = key(words[0]), words[1:], Gist(wordings.lexicon, words).lists.empty
    if verb in (_ASKING, _TELLING) and (sight := responses.addressed(wordings.sights, rest)):
        name = sight.ref.removeprefix("person:")
        ends = (n for n in range(_LONGEST_NAME, 0, -1) if rest[n:] and key(rest[n - 1]) not in empty)
        end = next((n for n in ends if _person(wordings, rest[:n]) == name), 0)
        return Address(name, rest[end:], verb == _ASKING) if end and not _person(wordings, rest) else None
    for cut in range(1, len(rest) - 1) if verb == _SAYING else ():
        if key(rest[cut]) == "to" and (name := _person(wordings, rest[cut + 1 :])):
            return Address(name, rest[:cut])
    return None


def named_listener(wordings: Wordings, tried: Tried) -> Address | None:
    """The person that a line names as its hearer, by a verb or before or after a comma."""
    typed = next(iter(tried))
    if found := next(filter(None, (_spoken_to(wordings, words) for words in tried if words[-1])), None):
        return found
    empty = Gist(wordings.lexicon, typed).lists.empty
    for cut, word in enumerate(typed[:-1], 1):
        if word[-1] in ",:!":
            opening = tuple(each for each in typed[:cut] if key(each) not in empty)
            if name := _person(wordings, opening):
                return Address(name, typed[cut:])
            if key(typed[-1]) not in empty and (name := _person(wordings, typed[cut:])):
                return Address(name, typed[:cut])
    return None


def aloud(wordings: Wordings, gist: Gist, plainly: bool) -> Address | None:
    """A line as said to whoever is listening. If it must `plainly` be speech: quoted, after `say`, or with a `you`."""
    verb = gist.words[0] if gist.words[0] in (_ASKING, _SAYING) and gist.typed[1:] else ""
    plain = verb or gist.typed[0][0] in _QUOTES or "you" in gist.words or "your" in gist.words or "youre" in gist.words
    who = partner(wordings) if plain or not plainly else ""
    return Address(who, gist.typed[bool(verb) :], verb == _ASKING) if who else None


def narrowed(wordings: Wordings, reading: Reading) -> Reading:
    """In a conversation, a command that could be for anybody is for the other person."""
    frame = wordings.game.frame
    if not (isinstance(frame, frames.Talking) and isinstance(reading, Which) and not reading.doubted):
        return reading
    theirs = [each for each in reading.candidates if frame.who in each[1:2]]
    if len(reading.candidates) < _LONGEST_NAME or not theirs or theirs == reading.candidates:
        return reading
    verb = wordings.game.verbs[theirs[0][0]]
    found = wordings.parser.resolve(verb, [[value] for value in theirs[0][1 : 2 if theirs[1:] else None]])
    return Which([found], doubted=True) if is_action(found) and verb.time else found


class Hearing:
    def __init__(self, wordings: Wordings, address: Address) -> None:
        self.wordings, self.play, self.person = wordings, wordings.play, wordings.play.person(address.who)
        words = (*address.words[:-1], address.words[-1] + "?" * address.asks)
        self.gist = Gist(wordings.lexicon, words)
        self.cues = Cues(wordings, self.gist, self._names(), address.who)

    def _names(self) -> dict[str, Words]:
        play, person = self.play, self.person
        best = max(person.courses, key=lambda name: grades.grade(play, person.courses[name]), default="")
        found = {"WHO": person.name, "FAVOURITE": names.noun(play, "course", best) if best else ""}
        ties = {"FRIEND": person.friend, "RIVAL": person.rival}
        found |= {word: play.person(name).name for word, name in ties.items() if name}
        return {word: tuple(name.split()) for word, name in found.items() if name}

    def _subject(self, *kinds: str) -> Reading | None:
        """`ask`, about something of these kinds that the words name."""
        if not (verb := self.wordings.game.verbs.get(_ASKING)):
            return None
        themselves = ref("person", self.person.id), ref("person", PLAYER)
        for found in self.gist.find(verb.slots[1]):
            subject = found.values[0]
            sure = subject in self.gist.named or subject.startswith("topic:")
            if sure and subject.startswith(kinds) and subject not in themselves:
                return _ASKING, self.person.id, subject
        return None

    def _common_knowledge(self) -> Reading | None:
        if not self.gist.is_question or {"you", "your", "he", "she", "his", "her"} & set(self.gist.words):
            return None
        cues = Cues(self.wordings, self.gist)
        found = cues.strong() or answers.by_name(self.wordings, self.gist) or cues.weak()
        if not isinstance(found, Answer):
            return None if is_action(found) or isinstance(found, Which | Puzzled) else found
        lead = names.fill(self.play, "{who} tells you what everybody here knows.", self.person.id)
        return Answer([Para(lead, "dim"), *found.page])

    def expected(self) -> Reading | None:
        """What they make of words for which the game has something particular."""
        return self._located(
            self._subject("person") or self.cues.strong() or self._subject("topic", "") or self.cues.weak()
        )

    def reply(self) -> Reading | None:
        if found := self.expected() or self._located(self._common_knowledge()):
            return found
        found = self.cues.last()
        if isinstance(found, Answer) and self.gist.is_question and self.wordings.free:
            found = Answer([*found.page, Para(asking.better_subjects(self.play), "dim")])
        return self._located(found)

    def _located(self, found: Reading | None) -> Reading | None:
        """An answer that costs nothing still has to be fetched from wherever they are."""
        play, person = self.play, self.person
        if not isinstance(found, Answer):
            return found
        sight = self.wordings.sights.find(tuple(person.name.split()))
        if not (sight and sight.kind == "far" and self.wordings.free):
            return found._replace(about=sight)
        if reason := out_of_reach(play, person.id):
            return Puzzled(reason)
        place = names.noun(play, "place", relationships.whereabouts(play, person))
        return Answer([Para(f"You look in on {sight.name} at {place}, and come straight back."), *found.page], sight)
