"""Which of the options in hand a line puts in other words, and how surely."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from itertools import dropwhile, pairwise
from typing import NamedTuple

from game.activities.scene import scenes
from game.console import cautions, meaning, sameness
from game.console.gist import Gist
from game.console.options import Option, options
from game.console.parser import EVERY_WORD
from game.console.patterns import Words
from game.console.readings import Meant, Puzzled, Reading, Which
from game.console.sameness import Pair
from game.console.thesaurus import FILLER, FULL, NEAR, NOTHINGS, SAME, SLIGHT, Term, Thesaurus, is_slight, likeness
from game.content.phrases import folded
from game.text import names
from game.text.menu import Menu, MenuLine
from game.world import frames
from game.world.events import Action

_CLOSE = 0.3
"""An option that scores within this of the best is asked about with it."""
_CONTRARY = -0.7
"""What a word counts for when it says the opposite of one in the label."""
_VERB = 0.8
"""How much more a word counts when it is the verb of both the line and the label."""
_LEAST = 0.4
_FRAMING = ("say", "tell", "ask", "answer", "reply")
"""In a conversation, these and the other person's name come before the words that are said."""
_HEDGES = ("or", "if", "unless", "these")
_MOST_ASKED = 3


class Grade(IntEnum):
    NONE = 0
    FAINT = 1
    """A word or so in common."""
    LIKELY = 2
    """Most of the line."""
    WHOLE = 3
    """All of the line, and more than one word: this is likelier than any command that it also spells."""
    SURE = 4


class Match(NamedTuple):
    option: Option
    pairs: list[Pair]
    score: float
    denied: bool
    """The line has the option's words, but negates them."""

    @property
    def coverage(self) -> float:
        """How much of the label was said, from 0 to 1."""
        said, label = {each.place: each.likeness for each in self.pairs if each.likeness > 0}, self.option.label
        total = sum(each.weight for each in label)
        return sum(each.weight * said.get(place, 0) for place, each in enumerate(label)) / (total or 1)

    @property
    def verb(self) -> Pair | None:
        """The line's first word that matters."""
        telling = (each for each in self.pairs if each.typed.weight > FILLER)
        return next((each for each in telling if each.known or not is_slight(each.typed)), None)

    @property
    def shares_the_verb(self) -> bool:
        return bool(self.verb and self.verb.place in self.option.verbs and not self.verb.typed.before)


class Likeness:
    """One line against one menu. `passage` is what the player has just been told."""

    def __init__(self, gist: Gist, menu: Menu, passage: Sequence[str] = ()) -> None:
        self.gist, self.menu, self.passage, self.game = gist, menu, passage, gist.lexicon.game
        self.thesaurus = self.game.campaign.derived(Thesaurus)

    @cached_property
    def terms(self) -> list[Term]:
        """In a line of nothing but fillers, the fillers are what is meant."""
        terms = self.thesaurus.terms(" ".join(map(self._in_plain_words, self.gist.typed)), self._is_wanted)
        if isinstance(frame := self.game.frame, frames.Talking):
            framing = {*_FRAMING, folded(self.game.play.person(frame.who).called)}
            terms = list(dropwhile(lambda each: each.word in framing, terms))
        if any(each.weight > FILLER for each in terms):
            return terms
        return [each._replace(weight=SLIGHT * bool(each.weight)) for each in terms]

    def _in_plain_words(self, word: str) -> str:
        """A spell's keyword stands for what the spell does, unless some option is a way of casting it."""
        play = self.game.play
        spell = next((name for name, keyword in play.player.spells.items() if folded(keyword) == folded(word)), "")
        if not (spell and (tags := play.spell(spell).tags)) or self.thesaurus.knows(folded(word)):
            return word
        return word if any(each.ways for each in self._options) else names.noun(play, "tag", tags[0])

    @cached_property
    def _options(self) -> list[Option]:
        return options(self.gist, self.menu, self.thesaurus)

    def _is_wanted(self, phrase: Term) -> bool:
        """Whether a phrase bears on any option. If not, it may be only words: `look up` at the rafters."""
        known = (
            term for each in self._options for lot in (each.label, *(lot for _, lot in each.others)) for term in lot
        )
        return any(likeness(phrase, each) >= NEAR or self.thesaurus.opposes(phrase, each) for each in known)

    # Scoring

    def _pair(self, typed: Term, option: Option) -> Pair:
        best = Pair(typed)
        for worth, terms in (1, option.label), *option.others:
            for place, known in enumerate(terms):
                if (alike := likeness(typed, known) * worth) > best.likeness:
                    best = Pair(typed, known, alike, place if terms is option.label else None)
        if best.likeness < SAME and typed.weight > FILLER:
            opposite = next((each for each in option.label if self.thesaurus.opposes(typed, each)), None)
            if opposite:  # "don't go" is "stay"
                return Pair(typed, opposite, _CONTRARY if typed.negated == opposite.negated else NEAR)
        if best.known and best.known.negated != typed.negated and typed.weight > FILLER:
            return best._replace(likeness=-best.likeness if typed.negated else best.likeness / 2)
        return best

    def _match(self, option: Option) -> Match:
        pairs = [self._pair(each, option) for each in self.terms]
        if any(each.likeness >= SAME and each.typed.word in self.gist.lists.of_kind["negative"] for each in pairs):
            pairs = [
                self._pair(each.typed._replace(negated=bool(each.known and each.known.negated)), option)
                for each in pairs
            ]
        counted = [(each.likeness, max(each.typed.weight, FILLER) / (1 + each.typed.aside)) for each in pairs]
        score = sum(alike * weight for alike, weight in counted)
        denied = score < 0 and any(each.typed.negated and each.likeness <= -SAME for each in pairs)
        match = Match(option, pairs, score, denied)
        if match.verb and match.shares_the_verb and not option.is_name and match.verb.typed.word not in _FRAMING:
            score += match.verb.likeness * match.verb.typed.weight * _VERB
        score += FULL * bool(sameness.named_way(option, self.terms))
        return match._replace(score=score + _CLOSE * match.coverage)

    @cached_property
    def _wordings(self) -> list[Match]:
        matches = filter(_is_fair, map(self._match, self._options))
        return sorted(filter(self._suits_a_question, matches), key=lambda each: -each.score)

    def _suits_a_question(self, match: Match) -> bool:
        """A question can be an option that asks something, a guess, or a thing to say that only begins like one."""
        if match.option.asks or self.gist.proposes or not self.gist.is_question:
            return True
        spoken = match.option.is_answer or match.option.action[:1] == ("reply",)
        return spoken and not self._left_over(match) and sum(map(_counts, match.pairs)) > 1

    @cached_property
    def _matches(self) -> list[Match]:
        """Each option in whichever wording fits best, best first."""
        best = {each.option.number: each for each in reversed(self._wordings)}
        return sorted(best.values(), key=lambda each: (-each.score, each.option.number))

    @cached_property
    def best(self) -> list[Match]:
        """The best match, and any that are nearly as good."""
        if not self._matches or (top := self._matches[0]).score < _LEAST:
            return []
        full = [each for each in top.pairs if each.typed.weight == FULL]
        full = [each for each in full if each.typed.word not in _FRAMING] or full  # `ask` alone is not what is asked.
        if not (any(map(_counts, full or top.pairs)) or (top.coverage > NEAR and not full[1:])):
            return []
        return [each for each in self._matches if each.score > top.score - _CLOSE]

    # Grading

    @cached_property
    def _told(self) -> list[Term]:
        return self.thesaurus.terms(". ".join(self.passage))

    def _is_prop(self, term: Term) -> bool:
        """Whether a noun of the line is one that the passage has just used."""
        return bool(term.before) and term.weight == FULL and any(likeness(term, each) >= SAME for each in self._told)

    def _was_asked(self, term: Term) -> bool:
        """Whether a word only repeats the question: `look` overhead, after "Where shall we look?"."""
        if term is not self.terms[0] or meaning.turns(term.word):
            return False
        asked = " ".join(re.findall(r"[^.!?]+\?", " ".join(self.passage)))
        return any(likeness(term, each) >= NEAR and not each.before for each in self.thesaurus.terms(asked))

    def _left_over(self, match: Match) -> list[Term]:
        """The line's words that the option does not account for."""
        return [each.typed for each in match.pairs if each.likeness < NEAR and each.typed.weight > FILLER]

    def _is_contradicted(self, match: Match) -> bool:
        """Whether the line and the label are not negated alike, or a word is an opposite."""
        negatives = {*self.gist.lists.of_kind["negative"], *NOTHINGS, "no"}
        said = {each.place for each in match.pairs if each.likeness >= SAME}
        unsaid = (each for place, each in enumerate(match.option.label) if place not in said)
        if any(not negatives.isdisjoint(each.word.split("_")) for each in unsaid if each.head):
            return True
        counts = {sum(each.word in negatives for each in terms) for terms in (self.terms, match.option.label)}
        paired = (each for each in match.pairs if each.known)
        return len(counts) > 1 or any(
            each.likeness < 0 or each.known.negated != each.typed.negated for each in paired if each.known
        )

    def _has_a_rival(self, match: Match) -> bool:
        """Whether some word is more like another option, or another option has all the words that this one has."""
        shared = [each.typed for each in match.pairs if each.likeness >= SAME and each.typed.weight > FILLER]
        settled = match.coverage >= SAME or bool(sameness.named_way(match.option, self.terms))
        for rival in (each for each in self._options if each.number != match.option.number):
            if all(
                any(likeness(typed, known) >= SAME or typed.word in known.head for known in rival.label)
                for typed in shared
            ):
                return True
            own = {form for each in rival.label for form in each.forms}
            for pair in match.pairs:
                spare = pair.typed.word in _FRAMING or (self._is_prop(pair.typed) and settled)
                if pair.likeness < 1 and pair.typed.word in own and not (spare or is_slight(pair.typed)):
                    return True
        return False

    def _is_undecided(self, match: Match) -> bool:
        """Whether the line hedges, or says of a noun what the option does not: my `new` spell."""
        option, pairs = match.option, match.pairs
        described = (one for one, after in pairwise(pairs) if _counts(after) and not one.known and one.typed.weight)
        if any(each.typed.before and each.typed.weight == FILLER for each in described):
            return True
        return any(word in _HEDGES and word not in folded(option.text).split() for word in self.gist.words)

    def _is_sure(self, match: Match) -> bool:
        """Whether the line says what the option does, and nothing else."""
        option, same = match.option, [each for each in match.pairs if each.likeness >= SAME]
        if self.best[1:] or not any(map(_counts, same)) or self._is_contradicted(match) or self._has_a_rival(match):
            return False
        if (len(self.gist.words) == 1 and self.gist.words[0] in EVERY_WORD) or self._is_undecided(match):
            return False
        if option.costly and any(each.likeness < 1 for each in same):
            return False
        others = [each.typed for each in match.pairs if each.likeness < SAME and not each.typed.aside]
        others = [each for each in others if each.weight > FILLER and not (option.is_name and self._was_asked(each))]
        props = [each for each in others if self._is_prop(each)]
        return sameness.says_the_same(option, same, [each for each in others if each not in props], bool(props))

    @cached_property
    def grade(self) -> Grade:
        if not self.best:
            return Grade.FAINT if self._others else Grade.NONE
        match = self.best[0]
        if any(self._is_sure(each) for each in self._wordings if each.option.number == match.option.number):
            return Grade.SURE
        left = [each for each in self._left_over(match) if not each.aside and not self._was_asked(each)]
        matched = [each for each in match.pairs if _counts(each)]
        if not match.option.is_name and match.shares_the_verb and match.verb and match.verb.typed.word in _FRAMING:
            matched = [each for each in matched if each is not match.verb] if left else matched
        if matched[1:] and not any(each.weight == FULL and not self._is_prop(each) for each in left):
            return Grade.WHOLE if self.terms[0] not in left else Grade.LIKELY
        weight = sum(each.weight for each in left if not self._is_prop(each))
        most = weight < sum(each.typed.weight for each in matched) or match.coverage > (
            _LEAST if match.option.is_speech else NEAR
        )
        return Grade.LIKELY if most else Grade.FAINT

    @cached_property
    def _others(self) -> list[Option]:
        """What is left, if the line only says which option it does not want."""
        denied = {each.option.number for each in self._wordings if each.denied}
        return [each.option for each in self._matches if denied and each.option.number not in denied]

    @property
    def has_verb(self) -> bool:
        """Whether the first word that matters is one that the best option has too."""
        verb = self.best[0].verb if self.best else None
        return verb is not None and verb.likeness >= NEAR

    @property
    def has_noun(self) -> bool:
        """Whether some word besides the verb is the very word in the best option's label."""
        match = self.best[0] if self.best else None
        later = (each for each in match.pairs if each is not match.verb and each.place is not None) if match else ()
        return any(each.likeness == 1 and each.typed.weight == FULL and not self.gist.named for each in later)

    @property
    def _contenders(self) -> list[Match]:
        """The best, and unless that is sure, any option that has the very word which they lack."""
        if self.grade == Grade.SURE or self.best[0].option.lock:
            return self.best
        lacking = [
            place for place, each in enumerate(self.best[0].pairs) if each.likeness < SAME and each.typed.weight == FULL
        ]
        others = self._matches[len(self.best) :]
        return self.best + [each for each in others if any(each.pairs[place].likeness == 1 for place in lacking)]

    def sole_question(self, on_any_subject: bool = False) -> Which | None:
        """The only option that asks anything, for a question that nothing else answers."""
        asking = {each.action for each in self._options if each.text.startswith("Ask") and not each.lock}
        apt = on_any_subject or "about" not in self.gist.words
        return Which([*asking], doubted=True) if len(asking) == 1 and apt else None

    def by_outcome(self, why: str) -> Which | None:
        """The one deed whose telling has most of the line's words: `slip over`, for "Step on the lard"."""
        deeds = [each for each in self._options if each.outcome and not (each.is_alias or each.is_answer)]
        if not deeds or self.gist.denies or (self.gist.is_question and not self.gist.proposes):
            return None
        typed = [each for each in self.terms if each.weight == FULL and not self._is_prop(each)]
        told = [self.thesaurus.words(f"{each.text} {each.outcome}") for each in deeds]
        shared = [sum(any(likeness(term, word) >= SAME for word in words) for term in typed) for words in told]
        most = max(shared)
        if not most or shared.count(most) > 1 or 2 * most < len(typed):
            return None
        return Which([deeds[shared.index(most)].action], True, why)

    def reading(self, least: Grade = Grade.FAINT, why: str = "") -> Reading | None:
        """The option to take, or the question to ask. `why` comes before the question."""
        if self.grade < least:
            return None
        if not self.best:
            others = sorted((each for each in self._others if not each.lock), key=lambda each: each.number)
            declining = [each for each in others if each.declines]
            return Which([each.action for each in (declining if len(declining) == 1 else others)], True)
        if not (unlocked := [each for each in self._contenders if not each.option.lock]):
            option = self.best[0].option
            return Puzzled(f"'{option.text}' is locked: {option.lock}.") if self.grade > Grade.FAINT else None
        actions = [_action(each) for each in unlocked[:_MOST_ASKED]]
        if self.grade == Grade.SURE and not cautions.spends_time(self.game, actions[0]):
            return Meant(actions[0], unlocked[0].option.text)
        return Which(actions, True, why)


def _counts(pair: Pair) -> bool:
    return pair.likeness >= NEAR / 2 and pair.typed.weight > FILLER


def _is_fair(match: Match) -> bool:
    """A noun out of one of a choice's other wordings, such as `help Mudge`, says nothing for the choice."""
    return not match.option.is_alias or match.coverage >= NEAR or match.shares_the_verb


def _action(match: Match) -> Action:
    """The option's action, with the spell or item that the line names."""
    return sameness.named_way(match.option, [each.typed for each in match.pairs]) or match.option.action


def yes_and_no(gist: Gist, entries: list[MenuLine]) -> dict[str, Words]:
    """The commands that YES, NO, ASK, SAFE and DEED stand for, and FIRST, SECOND, THIRD and FINAL.

    Each is there if just one option accepts, declines, asks, needs no roll or is a reply without words.
    """
    lexicon = gist.lexicon
    entries = [entry for entry in entries if entry.action[0] in lexicon.game.verbs and entry.action[1:]]
    labels = [(entry, Gist(lexicon, tuple(entry.label.split()))) for entry in entries]
    no = [entry for entry, label in labels if label.opens_with("declining")]
    yes = [entry for entry, label in labels if label.opens_with("accepting")]
    yes = yes or [entry for entry in entries if no and entry not in no]
    ask = [entry for entry in entries if "?" in entry.label]
    choices = scenes.choices(lexicon.play) if isinstance(lexicon.game.frame, frames.SceneFrame) else {}
    listed = [(entry, choices[entry.action[1]]) for entry in entries if entry.action[1] in choices]
    safe = [entry for entry, choice in listed if not (choice.check or choice.tag or choice.encounter)]
    deed = [entry for entry in entries if entry.action[0] == "reply" and not entry.label.startswith('"')]
    kinds = {"YES": yes, "NO": no, "ASK": ask, "SAFE": safe, "DEED": deed}
    kinds |= {"FIRST": entries[:1], "SECOND": entries[1:2], "THIRD": entries[2:3], "FINAL": entries[-1:]}
    sole = {name: found[0] for name, found in kinds.items() if len(found) == 1}
    return {name: tuple(lexicon.command(entry.action).split()) for name, entry in sole.items()}
