"""Words said to somebody: who is meant to hear them, and what that person makes of them."""

from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from game.activities.campus import campus
from game.activities.social import asking, lore
from game.activities.social.events import Referred
from game.console import answers, meaning, responses
from game.console.cues import Cues
from game.console.gist import Gist, root, word_lists
from game.console.meaning import Fit
from game.console.patterns import Words, key, without_possessive
from game.console.readings import Answer, Puzzled, Reading, Run, Which, is_action
from game.console.wordings import Tried, Wordings
from game.content.phrases import folded
from game.mechanics import grades, relationships, voices
from game.mechanics.speech import Grievance, Quoted, feeling
from game.mechanics.walking import out_of_reach
from game.text import names
from game.text.page import Page, Para, prose
from game.world import frames
from game.world.person import PLAYER
from game.world.refs import Ref, ref

_QUOTES = "\"“‘'"
_ASKING, _TELLING, _SAYING = "ask", "tell", "say"
"""The stock verbs that introduce speech."""
_LONGEST_NAME, _LONGEST_SUBJECT = 3, 2
_FEWEST_TO_NARROW = 3
_LATELY = 4
"""How many paragraphs back a subject has just come up."""
_PERSONAL = frozenset(("you", "your", "he", "she", "his", "her", "hes", "their", "shes", "youre"))
_KNOWING = frozenset(("know", "knows", "heard", "seen", "explain", "tell", "anything", "believe", "believes"))
_PERMISSION = frozenset(("can", "may", "could"))


class Address(NamedTuple):
    who: str
    words: Words
    asks: bool = False
    tells: bool = False


def partner(wordings: Wordings) -> str:
    """Whom the player is talking to, or last dealt with if they are still here, or else is alone with."""
    play = wordings.play
    if who := getattr(wordings.game.frame, "who", ""):
        return str(who) if who in play.state.people else ""
    here = [person.id for person in relationships.present(play)]
    named = [name for name in wordings.attention.people[:1] if name in here]
    teacher = [play.content.courses[play.course].teacher] if play.course else []
    return next(iter(teacher or named or (here if len(here) == 1 else [])), "")


def _authority(wordings: Wordings, gist: Gist) -> str:
    """Of the people here whom the player has lately dealt with, the last who has something to say to some words."""
    play = wordings.play
    here = {
        person.id: person
        for person in relationships.present(play)
        if isinstance(wordings.game.frame, frames.BlockFrame)
    }
    lately = (here[name] for name in wordings.attention.people if name in here)
    return next((person.id for person in lately if lore.saying(play, person, gist.words)), "")


def _person(wordings: Wordings, words: Words) -> str:
    sight = wordings.sights.find(words) if 0 < len(words) <= _LONGEST_NAME else None
    name = sight.ref.removeprefix("person:") if sight else ""
    return name if name in wordings.play.state.people and name != PLAYER else ""


def _spoken_to(wordings: Wordings, words: Words) -> Address | None:
    """`ask NAME ...`, `tell NAME ...` or `say ... to NAME`."""
    verb, rest, empty = key(words[0]), words[1:], wordings.game.campaign.derived(word_lists).empty
    if verb in (_ASKING, _TELLING) and (sight := responses.addressed(wordings.sights, rest)):
        name = sight.ref.removeprefix("person:")
        ends = (n for n in range(_LONGEST_NAME, 0, -1) if rest[n:] and key(rest[n - 1]) not in empty)
        end = next((n for n in ends if _person(wordings, rest[:n]) == name), 0)
        return (
            Address(name, rest[end:], verb == _ASKING, verb == _TELLING)
            if end and not _person(wordings, rest)
            else None
        )
    for cut in range(1, len(rest) - 1) if verb == _SAYING else ():
        if key(rest[cut]) == "to" and (name := _person(wordings, rest[cut + 1 :])):
            return Address(name, rest[:cut])
    return None


def named_listener(wordings: Wordings, tried: Tried) -> Address | None:
    """The person that a line names as its hearer, by a verb, before or after a comma, or as in `Pim want some?`."""
    typed = next(iter(tried))
    if found := next(filter(None, (_spoken_to(wordings, words) for words in tried if words[-1])), None):
        return found
    lists = wordings.game.campaign.derived(word_lists)
    empty = lists.empty
    for cut, word in enumerate(typed[:-1], 1):
        if word[-1] in ",:!":
            opening = tuple(each for each in typed[:cut] if key(each) not in empty)
            if name := _person(wordings, opening):
                return Address(name, typed[cut:])
            if key(typed[-1]) not in empty and (name := _person(wordings, typed[cut:])):
                return Address(name, typed[:cut])
    cut = next((n for n, word in enumerate(typed[:_LONGEST_NAME]) if key(word) in lists.of_kind["addressing"]), 0)
    if cut and key(typed[0]) not in wordings.starters and key(typed[cut - 1]) not in empty:
        name = _person(wordings, typed[:cut])
        return Address(name, typed[cut:]) if key(typed[0]) in _name_of(wordings, name) else None
    return None


def aloud(wordings: Wordings, gist: Gist, plainly: bool) -> Address | None:
    """A line as said to whoever is listening. If it must `plainly` be speech: quoted, after `say`, or with a `you`."""
    verb = gist.words[0] if gist.words[0] in (_ASKING, _SAYING) and gist.typed[1:] else ""
    plain = verb or gist.typed[0][0] in _QUOTES or "you" in gist.words or "your" in gist.words or "youre" in gist.words
    who = (_authority(wordings, gist) or partner(wordings)) if plain or not plainly else ""
    heard = who and not is_to_a_thing(wordings, gist.typed)
    return Address(who, gist.typed[bool(verb) :], verb == _ASKING) if heard else None


def hailed(wordings: Wordings, gist: Gist) -> Address | None:
    """A remark with the hearer's name at one end and no comma: `good morning Pim`, `hey Pim what is that`."""
    typed, words, empty = gist.typed, gist.words, gist.lists.empty
    if words[0] in wordings.game.verbs or not any(each.startswith("person:") for each in gist.named):
        return None
    start = int(words[0] in gist.lists.of_kind["hailing"] and not _person(wordings, typed[1:]))
    for cut in range(min(_LONGEST_NAME, len(typed) - 1 - start), 0, -1):
        end = start + cut
        if words[end - 1] not in empty and words[start] in _name_of(
            wordings, name := _person(wordings, typed[start:end])
        ):
            address = Address(name, (*(typed[:start] if words[end] in ("i", "im") else ()), *typed[end:]))
            heard = Hearing(wordings, address)
            spoken = start or words[end].startswith(("wh", "how")) or not {"i", "im", "you"}.isdisjoint(words)
            return address if spoken or heard.is_small_talk else None
        if words[-cut] in _name_of(wordings, name := _person(wordings, typed[-cut:])):
            address = Address(name, typed[:-cut])
            spoken_of = words[-cut - 1] in meaning.PREPOSITIONS or (gist.is_question and "you" not in words)
            deed = words[0] in wordings.play.content.verbs or words[0] in gist.lists.of_kind["doing"]
            return address if not (spoken_of or deed) and Hearing(wordings, address).is_small_talk else None
    return None


def _name_of(wordings: Wordings, who: str) -> list[str]:
    """The words of what somebody is called."""
    return folded(f"{wordings.play.person(who).name} {wordings.play.person(who).called}").split() if who else []


def afterthought(wordings: Wordings, gist: Gist) -> Reading | None:
    """An everyday remark to whoever the player has just been dealing with."""
    commands = (*wordings.game.verbs, *wordings.play.content.verbs)
    remark = wordings.free and not wordings.prompt.question and gist.words[0] not in (*commands, *meaning.ARTICLES)
    address = aloud(wordings, gist, plainly=False) if remark else None
    heard = Hearing(wordings, address) if address else None
    return heard.expected() if heard and heard.is_small_talk else None


def is_to_a_thing(wordings: Wordings, typed: Words) -> bool:
    words = tuple(map(key, typed))
    if words[0] == _SAYING and "to" in words[2:-1]:
        hearer = wordings.sights.find(typed[words.index("to", 2) + 1 :])
        return bool(hearer and hearer.ref.startswith(("familiar:", "thing:")))
    return words[0] in (_ASKING, _TELLING) and responses.spoken_to(wordings.sights, typed[1:]) is not None


def to_a_thing(wordings: Wordings, typed: Words) -> Reading | None:
    """What comes of speaking to something that is not a person: `ask the ghosts why`, `tortoise, wake up`."""
    if key(typed[0]) != _SAYING and is_to_a_thing(wordings, typed):
        return responses.default(wordings.sights, typed)
    hailed = typed[0].endswith(",") and key(typed[0]) not in wordings.starters
    name = typed[:1] if hailed else typed[1:2] if key(typed[0]) in (_ASKING, _TELLING) else ()
    return responses.written(wordings.sights, ("talk", *name)) if name else None


def own_answer(wordings: Wordings, tried: Tried) -> Reading | None:
    """What somebody who is asked by name says of a subject of their own."""
    address = named_listener(wordings, tried)
    return Hearing(wordings, address).own_subject() if address and address.asks else None


def on_their_subject(wordings: Wordings, gist: Gist) -> Reading | None:
    """In a scene, what the other person says of a subject of theirs that is named fully, or has just come up."""
    who = partner(wordings) if wordings.in_scene and gist.is_question and not gist.proposes else ""
    saying = lore.saying(wordings.play, wordings.play.person(who), gist.words) if who else None
    told = gist.roots_of(" ".join(wordings.attention.paragraphs[:_LATELY])) if saying else set()
    apt = saying and (saying.length > 1 or (wordings.game.activity == "scene" and root(gist.words[saying.end]) in told))
    return Hearing(wordings, Address(who, gist.typed)).own_subject() if apt else None


def between(wordings: Wordings, gist: Gist) -> Answer | None:
    """How people get on, as anybody could see it: `does Pim like Tam`, `is Pim cross with me`."""
    about_feelings = any(word in gist.lists.of_kind["feeling"] for word in gist.words)
    if (
        not (gist.is_question or gist.words[0] == "do")
        or not about_feelings
        or "you" in gist.words
        or gist.words[0] == _ASKING
    ):
        return None
    play = wordings.play
    named = (Ref.parse(each).id_if("person") for each in gist.named)
    people = [name for name in named if name in play.state.people]
    people += [PLAYER] if gist.words[-1] == "me" else []
    pairs = [pair for pair in permutations(people, 2) if pair[0] != PLAYER] if len(people) == 2 else []
    if len(people) == 1 and gist.words[:2] == ("who", "does") and PLAYER not in people:
        person = play.person(people[0])
        pairs = [(person.id, other) for other in (person.friend, person.rival) if other]
    page: Page = []
    for one, other in pairs:
        person = play.person(one)
        amount, grievance = person.feelings.get(other, 0), person.grievances.get(other)
        page += prose(f"{names.capital(person.called)} {feeling(amount)} {names.who(play, other)}.")
        if grievance and amount < 0:
            page += Grievance(who=one, memory=grievance.memory, source=grievance.source).page(play)
    return Answer(page) if page else None


def is_asking(reading: Reading | None) -> bool:
    """Whether it is a choice between subjects to `ask` or `tell` about."""
    return isinstance(reading, Which) and all(each[0] in (_ASKING, _TELLING) for each in reading.candidates)


def names_a_topic(wordings: Wordings, address: Address) -> bool:
    """Whether what is said is `about` and the name of an open topic, and no more."""
    said = [word for word in map(key, address.words) if word != "the"]
    titles = (folded(names.noun(wordings.play, "any", topic)).split() for topic in asking.topics(wordings.play))
    return any(said == ["about", *(word for word in title if word != "the")] for title in titles)


def as_meant(wordings: Wordings, tried: Tried, reading: Reading) -> Reading:
    """An `ask` or a `tell`, unless it was worded loosely and the hearer has an answer to the very words."""
    action = reading if is_action(reading) and reading[0] in (_ASKING, _TELLING) and reading[-1] else None
    if action and folded(" ".join(next(iter(tried)))) == folded(wordings.lexicon.command(action)):
        return action
    if not ((action or is_asking(reading)) and (address := named_listener(wordings, tried))):
        return narrowed(wordings, reading)
    heard = Hearing(wordings, address)
    if not action:
        return heard.particular() or reading
    kind, about = Ref.parse(action[-1])
    if kind == "topic":
        if asking.has_answer(wordings.play, address.who, about):
            return action
        found = heard.particular() if names_a_topic(wordings, address) else heard.reply()
        return action if not found or isinstance(found, Run) else found
    found = heard.expected()
    return found if found and not is_action(found) else action


def about_somebody(wordings: Wordings, gist: Gist) -> Reading | None:
    """A question about a person, put to that person if they have an answer: `why does Orrin limp`."""
    people = [subject.id for subject in map(Ref.parse, gist.named) if subject.kind == "person"]
    if len(people) != 1 or people[0] not in wordings.play.state.people:
        return None
    if gist.words[0] == "is" and not {"a", "an"}.isdisjoint(gist.words):
        return None  # What somebody is, is told by their description.
    name = _name_of(wordings, people[0])
    words: list[str] = []
    for word in gist.typed:
        plain = without_possessive(word)
        words += [word] if key(plain) not in name else ["your"] if plain != word else ["you"] * (words[-1:] != ["you"])
    found = Hearing(wordings, Address(people[0], tuple(words), asks=True)).expected()
    return found if isinstance(found, Answer) else None


def narrowed(wordings: Wordings, reading: Reading) -> Reading:
    """In a conversation, a command that could be for anybody is for the other person."""
    frame = wordings.game.frame
    if not (isinstance(frame, frames.Talking) and isinstance(reading, Which) and not reading.doubted):
        return reading
    theirs = [each for each in reading.candidates if frame.who in each[1:2]]
    if len(reading.candidates) < _FEWEST_TO_NARROW or not theirs or theirs == reading.candidates:
        return reading
    verb = wordings.game.verbs[theirs[0][0]]
    found = wordings.parser.resolve(verb, [[value] for value in theirs[0][1 : 2 if theirs[1:] else None]])
    return Which([found], doubted=True) if is_action(found) and verb.time else found


class Hearing:
    def __init__(self, wordings: Wordings, address: Address) -> None:
        self.wordings, self.play, self.person = wordings, wordings.play, wordings.play.person(address.who)
        words = (*address.words[:-1], address.words[-1] + "?" * address.asks)
        self.gist, self.tells = Gist(wordings.lexicon, words), address.tells
        self.cues = Cues(wordings, self.gist, self._names(), address.who)

    def _names(self) -> dict[str, Words]:
        play, person = self.play, self.person
        best = max(person.courses, key=lambda name: grades.grade(play, person.courses[name]), default="")
        found = {
            "WHO": person.name,
            "CALLED": person.called,
            "FAVOURITE": names.noun(play, "course", best) if best else "",
        }
        ties = {"FRIEND": person.friend, "RIVAL": person.rival}
        found |= {word: play.person(name).name for word, name in ties.items() if name}
        return {word: tuple(name.split()) for word, name in found.items() if name}

    @cached_property
    def _words(self) -> list[str]:
        return [
            part
            for word in self.gist.typed
            for part in key(without_possessive(word).replace("-", " ")).split() or [word]
        ]

    @cached_property
    def _saying(self) -> lore.Match | None:
        return lore.saying(self.play, self.person, self._words)

    @cached_property
    def _subjects(self) -> list[tuple[Ref, int]]:
        """What the words name that `ask` can take, each with the number of words that name it."""
        verb, themselves = self.wordings.game.verbs.get(_ASKING), (ref("person", self.person.id), ref("person", PLAYER))
        found = ((each.values[0], each) for each in (self.gist.find(verb.slots[1]) if verb else ()))
        return [
            (Ref.parse(subject), each.end - each.start)
            for subject, each in found
            if subject not in themselves
            and (subject in self.gist.named or (subject.startswith("topic:") and each.fit <= Fit.ALIAS))
        ]

    def _asked(self, *kinds: str) -> Reading | None:
        found = next((subject for subject, _ in self._subjects if subject.kind in kinds), None)
        return (_ASKING, self.person.id, ref(found.kind, found.id)) if found else None

    def _topic(self) -> Reading | None:
        """`ask`, about a topic on which they have an answer, unless the words fit one of their own subjects better."""
        least = self._saying.length if self._saying else 0
        for (kind, name), length in self._subjects:
            if kind == "topic" and length >= least and asking.has_answer(self.play, self.person.id, name):
                return _ASKING, self.person.id, ref(kind, name)
        return None

    def _spoken(self, line: str) -> Answer:
        return Answer(Quoted(who=self.person.id, line=line).page(self.play))

    def _told(self, page: Page) -> Answer:
        lead = names.fill(self.play, lore.telling(self.play, self.person), self.person.id)
        return Answer([*(self._reception() or [Para(lead)]), *page])

    def own_subject(self) -> Reading | None:
        longest = max((length for subject, length in self._subjects if subject.kind == "person"), default=0)
        mine = self._saying and self._saying.length >= longest and "me" not in self._words[-1:]
        if not (self._saying and mine):
            return None
        return Answer([*self._reception(), *self._spoken(self._saying.text).page])

    def _reception(self) -> Page:
        """How news or a request is taken, before the hearer has their own say on its subject."""
        if self._is_inquiry or not (self.gist.typed[3:] or self.tells):
            return []
        lead = "{who} lets the request go by." if self._words[0] == "to" else "{who} hears you out, and adds to it."
        return prose(names.fill(self.play, lead, self.person.id))

    def _offered(self) -> Reading | None:
        """The thing to do whose title asks them this question, give or take a word."""
        said = set(map(root, self._words))
        for scene in campus.on_offer(self.play) if self.wordings.free and self._is_inquiry else ():
            verb, *title = folded(scene.title).split()
            asks_them = verb == _ASKING and self.person.id in scene.cast
            if asks_them and self.gist.roots_of(" ".join(title)) <= said and len(set(map(root, title)) - said) < 2:
                action = ("do", ref("scene", scene.id))
                return None if self.wordings.game.refusal(action) else Which([action], doubted=True)
        return None

    def _fact(self) -> Reading | None:
        """Common knowledge, unless the words name something else more fully."""
        opinion = self._is_inquiry and "think" in map(root, self._words)
        news = self.tells and self._words[0] == "about"
        fact = lore.fact(self.play, self._words) if self._is_factual or opinion or news else None
        longest = max((length for subject, length in self._subjects if subject.kind != "topic"), default=0)
        return self._told(prose(names.fill(self.play, fact.text))) if fact and fact.length >= longest else None

    @property
    def _is_inquiry(self) -> bool:
        """Whether it seeks an answer. `ask NAME to` seeks a deed."""
        wants_a_deed = self._words[0] == "to" and _KNOWING.isdisjoint(self._words)
        return (self.gist.is_question and not wants_a_deed) or (self._words[0] == "about" and not self.tells)

    @property
    def _is_factual(self) -> bool:
        """Whether it asks about the world, and not about the hearer's own tastes or doings."""
        return self._is_inquiry and (_PERSONAL.isdisjoint(self._words) or not _KNOWING.isdisjoint(self._words))

    def _rule(self) -> Reading | None:
        """What the game would say to the same question, if it has a sure answer."""
        found = Cues(self.wordings, self.gist).strong() if self._is_factual else None
        return self._told(found.page) if isinstance(found, Answer) else found if isinstance(found, Run) else None

    def _remembered(self) -> Reading | None:
        """One of their own lines that has the subject in it."""
        wanted = set(map(root, self.gist.content))
        lines = (line for mood in ("life", "greet") for line in voices.lines(self.play, self.person, mood)[0])
        line = max(lines, key=lambda each: len(wanted & self.gist.roots_of(each)), default="")
        return self._spoken(line) if 2 * len(wanted & self.gist.roots_of(line)) > len(wanted) else None

    def _common_knowledge(self) -> Reading | None:
        """What the game would say to the same question, from their mouth."""
        if not self._is_inquiry:
            return None
        wordings, gist, found = self.wordings, self.gist, None
        if self._is_factual:
            found = answers.by_name(wordings, gist) or Cues(wordings, gist).weak() or answers.in_sight(wordings, gist)
            found = found or answers.by_word(wordings, gist)
        elif {"your", "his", "her", "their"} & set(self._words):
            found = answers.recalled(wordings, gist)
        if not isinstance(found, Answer):
            return found if isinstance(found, Run) else None
        return self._told([each for each in found.page if not (isinstance(each, Para) and each.style == "dim")])

    @property
    def is_small_talk(self) -> bool:
        """Whether the words are mostly one of the everyday remarks that the packs know."""
        return self.cues.covers_most

    def particular(self) -> Reading | None:
        """What they say if the words name a subject of their own."""
        return self._located(self._offered() or self.cues.first() or self._topic() or self.own_subject())

    def expected(self) -> Reading | None:
        """What they make of words for which the game has something particular."""
        return self._located(
            self._offered()
            or self.cues.first()
            or self._topic()
            or self.own_subject()
            or self._asked("person")
            or (self._rule() if _PERSONAL.isdisjoint(self._words) else None)
            or self.cues.strong()
            or self._fact()
            or self._asked("place", "course", "spell", "item")
            or self.cues.weak()
        )

    def reply(self) -> Reading | None:
        if found := self.expected():
            return found
        found = self._remembered() if self._is_inquiry else None
        return self._located(found or self._common_knowledge() or self._asked("topic") or self._stumped())

    def _stumped(self) -> Reading | None:
        """They say the subject over, and that they do not know, and who might."""
        play, person, found = self.play, self.person, self.cues.last()
        if not (isinstance(found, Answer) and self._is_factual and _PERMISSION.isdisjoint(self._words)):
            return found
        subject = " ".join(word.strip("?.,!\"'") for word in self.gist.typed if key(word) in self.gist.content)
        if 0 < len(self.gist.content) <= _LONGEST_SUBJECT:
            found = Answer(
                [*prose(f'"{names.capital(subject)}?" {names.capital(person.called)} thinks about it.'), *found.page]
            )
        if (other := lore.authority(play, self._words)) not in ("", person.id):
            return Answer([*found.page, *Referred(who=person.id, target=other).page(play)])
        return Answer([*found.page, Para(asking.better_subjects(play, person.id), "dim")])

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
