"""Matching the packs' `cues` against a line, and working out what one comes to."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.activities.social import lore
from game.console import amounts, cautions, meaning, patterns
from game.console.gist import Gist, root
from game.console.meaning import Fit
from game.console.parser import is_whole
from game.console.patterns import Words
from game.console.readings import Answer, Meant, Puzzled, Reading, Run, Which, is_action, is_sure
from game.console.wordings import Tried, Wordings
from game.content.index import Campaign
from game.content.phrases import PLACEHOLDER, folded
from game.content.schema.words import Cue
from game.mechanics.slots import CARRIED
from game.mechanics.speech import Quoted, Speech
from game.mechanics.verbs import Verb
from game.text import names
from game.text.page import prose

STRONG = 2
"""A cue that matches this many words outbids a name in the line, and a stock answer."""
_LONGEST_SUBJECT = 2


class _Rule(NamedTuple):
    order: int
    where: str
    """`words`, `asked` or `said`."""
    parts: list[frozenset[str]]
    cue: Cue


def _gram(written: str) -> str:
    """A word of a cue, or several joined by `_`, as `Gist.grams` would have it."""
    if written.isupper() or written == "?":
        return written
    return " ".join([*"^" * written.startswith("^"), *map(root, folded(written).split()), *"$" * written.endswith("$")])


def _rules(campaign: Campaign) -> dict[str, list[_Rule]]:
    """The rules under each gram that their first part can match."""
    index = defaultdict(list)
    for order, cue in enumerate(campaign.content.cues.values()):
        for where in "words", "asked", "said":
            for pattern in getattr(cue, where):
                rule = _Rule(order, where, [frozenset(map(_gram, part.split("/"))) for part in pattern.split()], cue)
                for gram in rule.parts[0]:
                    index[gram].append(rule)
    return dict(index)


def every_root(campaign: Campaign) -> frozenset[str]:
    rules = {id(rule): rule for rules in campaign.derived(_rules).values() for rule in rules}
    return frozenset(word for rule in rules.values() for part in rule.parts for gram in part for word in gram.split())


def completed(wordings: Wordings, verb: Verb, gist: Gist, first: int = 0) -> Reading | None:
    """A verb with whatever a line names for its slots from the `first` word on, if it names anything.

    No other item is offered in place of one that it names and that will not do.
    """
    values: list[list[str] | None] = []
    used: set[int] = set()
    for slot in verb.slots:
        if slot.kind == "number":
            number = amounts.asked_for(wordings.play, verb, gist, values[0] if values else None)
            values.append([number] if slot.domain and number in slot.domain(wordings.play) else None)
            continue
        found = gist.find(slot, first, Fit.LOOSE if slot.kind == "item" else Fit.WORDS) if slot.domain else []
        best = next((each for each in found if each.start not in used), None)
        if not best and slot.kind == "item" and not slot.optional and "ITEM" in gist.grams:
            return None
        used |= set(range(best.start, best.end)) if best else set()
        values.append(best.values if best else None)
    spare = any(word in gist.content for n, word in enumerate(gist.words) if n >= first and n not in used)
    if first and spare and verb.slots and verb.slots[0] is CARRIED and not values[0] and "something" not in gist.words:
        return None
    return amounts.applied(wordings.lexicon, verb, gist, wordings.parser.resolve(verb, values)) if used else None


class Cues:
    """The cues that one line matches. `listener` is the person to whom it is said, if any.

    A question that asks for nothing to be done matches only the cues for questions, unless `any_words` will do.
    """

    def __init__(
        self,
        wordings: Wordings,
        gist: Gist,
        extra: Mapping[str, Words] = {},
        listener: str = "",
        any_words: bool = False,
    ) -> None:
        self.wordings, self.gist, self.listener, self.play = wordings, gist, listener, wordings.play
        kinds = {each.partition(":")[0].upper(): names.noun(self.play, "any", each) for each in reversed(gist.named)}
        self.names = {**wordings.names, **{kind: tuple(name.split()) for kind, name in kinds.items()}, **extra}
        if course := next((each for each in gist.named if each.startswith("course:")), ""):
            room = self.play.content.courses[course.partition(":")[2]].place
            self.names["ROOM"] = tuple(names.noun(self.play, "place", room).split())
        self.names |= {"DAY": (gist.day,)} if gist.day else {}
        index, grams = wordings.game.campaign.derived(_rules), gist.grams
        heard = {"said"} if listener else {"words", "asked"} if gist.is_question else {"words"}
        proposes = gist.proposes if wordings.in_scene else gist.is_request
        wishes = gist.is_request if wordings.free else proposes or not gist.words[2:]
        heard -= {"words"} if gist.is_question and not wishes and not any_words else set()
        self._words: dict[str, set[str]] = defaultdict(set)
        """The roots that each cue has matched."""
        ranks: dict[str, tuple[float, bool, bool, int]] = {}
        for rule in (rule for gram in grams for rule in index.get(gram, ())):
            timely = not rule.cue.during or not wordings.during.isdisjoint(rule.cue.during)
            timely &= self.play.books.has(rule.cue.book)
            if rule.where in heard and timely and not any(part.isdisjoint(grams) for part in rule.parts):
                slight = gist.lists.empty if rule.where == "asked" else frozenset()
                words = sum(max(_weight(gram, slight) for gram in part & grams) for part in rule.parts)
                self._words[rule.cue.id].update(*(gram.split() for part in rule.parts for gram in part & grams))
                rank = words, bool(rule.cue.during), rule.where == "asked", -rule.order
                ranks[rule.cue.id] = max(rank, ranks.get(rule.cue.id, rank))
        cues = self.play.content.cues
        self._matched = [(ranks[name][0], cues[name]) for name in sorted(ranks, key=ranks.__getitem__, reverse=True)]

    def timely(self) -> Reading | None:
        """The best of the cues that belong to this prompt."""
        return self._first(cue for _, cue in self._matched if cue.during and not cue.last)

    def nudge(self) -> Reading | None:
        """The text of a cue for this prompt that has no pattern, which is for a line that means nothing here."""
        cues = (each for each in self.play.content.cues.values() if not (each.words or each.asked or each.said))
        return self._first(each for each in cues if not self.wordings.during.isdisjoint(each.during))

    def enough(self) -> Meant | None:
        """What the best cue means, if the line has nothing else but names for its slots."""
        cue = next((cue for _, cue in self._matched if cue.during and not cue.last), None)
        found = self._reading(cue) if cue and cue.enough and not self.gist.is_question else None
        if not (cue and isinstance(found, Which) and found.doubted and not found.candidates[1:]):
            return None
        if found.then or self.gist.wants_most:
            return None
        wordings, gist, action = self.wordings, self.gist, found.candidates[0]
        verb, entries = wordings.game.verbs.get(action[0]), wordings.prompt.menu.entries
        if not (verb and is_whole(verb, action)) or (verb.implied == "part" and entries[2:]):
            return None
        firsts = (each.split()[0] for each in cue.means)
        if action[0].split()[0] != next((each for each in firsts if each in wordings.game.verbs), action[0].split()[0]):
            return None  # What was asked for was refused, and this is only the next best thing.
        said = self._words[cue.id] | gist.roots_of(wordings.lexicon.command(action))
        said |= set(map(root, gist.lists.of_kind["number"])) if gist.number in action else set()
        rivals = (self._words[other.id] for _, other in self._matched if other.during and other.means)
        fillers = {*gist.lists.of_kind["filler"], "go", "get", "use"}
        telling = [word for word in gist.content if word not in fillers]
        telling += [
            word for word in gist.words if word in (*gist.lists.of_kind["negative"], "no", "first", "other", "both")
        ]
        if not said.issuperset(map(root, telling)) or any(each - said - {"^", "$"} for each in rivals):
            return None
        label = next((each.label for each in entries if each.action == action), "")
        costly = cautions.spends_time(wordings.game, action)
        return None if costly else Meant(action, label or names.capital(wordings.lexicon.command(action)))

    @property
    def covers_most(self) -> bool:
        """Whether some cue matches more than half of the words that matter, or there are none and one matches."""
        content = set(map(root, self.gist.content))
        matched = (self._words[cue.id] for _, cue in self._matched if not cue.last)
        return any(2 * len(content & words) > len(content) or not content for words in matched)

    def first(self) -> Reading | None:
        """In a question, only a cue that stands for a command can come first."""
        return self._first(cue for _, cue in self._matched if cue.first and (cue.means or not self.gist.is_question))

    def foremost(self) -> Reading | None:
        """The best `first` cue that has more of the line than it leaves over, and every kind of thing that it names."""
        return self._first(cue for words, cue in self._matched if cue.first and self._accounts(cue, words))

    def _accounts(self, cue: Cue, weight: float) -> bool:
        gist, said = self.gist, {word for gram in self._words[cue.id] for word in gram.split()}
        if said.issuperset(map(root, gist.content)):
            return True
        for kind, _, name in (each.partition(":") for each in gist.named):
            own = gist.roots_of(names.noun(self.play, kind, name))
            if kind.upper() not in said and own.isdisjoint(said):
                return False
            said |= own
        return sum(root(word) not in said and not word.isdecimal() for word in gist.content) < weight

    def strong(self) -> Reading | None:
        return self._first(cue for words, cue in self._matched if words >= STRONG and not cue.last)

    def weak(self) -> Reading | None:
        return self._first(cue for words, cue in self._matched if words < STRONG and not cue.last)

    def last(self) -> Reading | None:
        return self._first(cue for _, cue in self._matched if cue.last)

    def _first(self, cues: Iterator[Cue]) -> Reading | None:
        return next(filter(None, map(self._reading, cues)), None)

    def _meant(self, command: Words) -> Reading | None:
        wordings, verb = self.wordings, self.wordings.game.verbs.get(" ".join(command))
        if verb and (whole := completed(wordings, verb, self.gist)):
            return whole
        if verb and "PERSON" in self.gist.grams and [slot.kind for slot in verb.slots] == ["person"]:
            return None  # Nobody else is offered in place of the person named.
        tried: Tried = {}
        found = wordings.understood(command, tried, keep_verb=True) or tried[command]
        return found if is_sure(found) or not (isinstance(found, Puzzled) and found.fault) else None

    def _is_denied(self, cue: Cue) -> bool:
        """Whether the line says not to do what a cue means. At a prompt, the cue may have the negative in it."""
        if cue.sure or not self.gist.denies:
            return False
        own, at_prompt = self._words[cue.id], cue.during and not self.wordings.free
        negative = not own.isdisjoint(map(root, self.gist.lists.of_kind["negative"]))
        return not (at_prompt and (negative or own.isdisjoint(self.gist.denied)))

    def _reading(self, cue: Cue) -> Reading | None:
        if self.listener and (line := lore.reply(self.play, self.play.person(self.listener), cue.id)):
            return Answer(Quoted(who=self.listener, line=line).page(self.play))
        refusal = None
        for command in filter(None, (patterns.filled(each, self.names) for each in cue.means)):
            found = self._meant(command)
            if isinstance(found, Puzzled):
                refusal = refusal or found
            elif is_action(found):
                if self._is_denied(cue):
                    continue
                free = self.wordings.is_harmless(found) and not self.gist.is_question
                sure = cue.sure and not cautions.spends_time(self.wordings.game, found)
                return found if free or sure else Which([found], True, refusal.message if refusal else "")
            elif cue.lead and isinstance(found, Run | Answer) and self.wordings.is_harmless(found):
                page = found.page if isinstance(found, Answer) else self.wordings.commands[found.name].run(found.words)
                return Answer([*prose(names.fill(self.play, cue.lead)), *page]) if isinstance(page, list) else found
            elif found:
                return self.wordings.confirmed([found]) if isinstance(found, Run) and found.name else found
        return self._said(cue) if cue.text or cue.mood else refusal

    def _said(self, cue: Cue) -> Reading:
        play, turn = self.play, zlib.crc32(" ".join(self.gist.words).encode())
        person = next((each.partition(":")[2] for each in self.gist.named if each.startswith("person:")), "")
        noun = " ".join(meaning.first_noun(meaning.without_pointers(meaning.bare(self.gist.words[1:]))))
        if self.listener:
            own = self.gist.roots_of(" ".join(cue.said))
            noun = " ".join([word for word in self.gist.content if root(word) not in own][-_LONGEST_SUBJECT:]) or "that"
        known = lore.particulars(play, play.person(self.listener)) if self.listener else {}
        lines = _most_particular(cue.text, known)
        line = lines[turn % len(lines)] if lines else ""
        text = names.fill(play, line, self.listener or person, play.course, thing=noun or "such thing", **known)
        if cue.refuses:
            return Puzzled(text, "noun")
        spoken = Speech(who=self.listener, mood=cue.mood, turn=turn).page(play) if cue.mood and self.listener else []
        return Answer([*prose(text), *spoken])


def _most_particular(lines: tuple[str, ...], known: Mapping[str, str]) -> list[str]:
    """The first line that says something true of the hearer or, failing that, those that would do for anybody."""
    values = {line: [known[name] for name in PLACEHOLDER.findall(line) if name in known] for line in lines}
    return [line for line in lines if values[line] and all(values[line])][:1] or [
        line for line in lines if not values[line]
    ]


def _weight(gram: str, slight: frozenset[str]) -> float:
    """How many words it has. Those that are `slight` count for half."""
    return 0 if gram == "X" else sum(0.5 if word in slight else 1 for word in gram.removeprefix("^ ").split())
