"""Whether the words that a line shares with an option are enough to say the same thing. A doubt costs a question."""

from typing import NamedTuple

from game.console import meaning
from game.console.options import Option
from game.console.thesaurus import FILLER, FULL, Term, is_slight
from game.world.events import Action

_MOST_OF_A_SPEECH = 0.6
_CONTRARY_WAYS = ({"to", "from"}, {"into", "from"}, {"for", "from"}, {"on", "from"}, {"for", "against"})


class Pair(NamedTuple):
    """A typed term, and the option's term that is most like it. `place` is that term's in the label, if it has one."""

    typed: Term
    known: Term | None = None
    likeness: float = 0
    place: int | None = None


def says_the_same(option: Option, same: list[Pair], others: list[Term], has_props: bool) -> bool:
    """`same` are the line's words that the option has, and `others` the rest, apart from any props of the scene."""
    said = {each.place for each in same}
    unsaid = [each for place, each in enumerate(option.label) if place not in said]
    telling = [each for each in same if each.typed.weight > FILLER]
    named = bool(named_way(option, [each.typed for each in same]))
    if not named and any(meaning.turns(each.word) and each.weight and not each.negated for each in unsaid):
        return False
    if not all(map(is_slight, others)):
        return False
    if option.is_name:
        return not has_props or all(each.weight < FULL for each in unsaid) or bool(telling[1:]) or named
    if named or _is_the_means(telling, others):
        return True
    # A prop may stand for the label's `it`, but not for another noun.
    if has_props and any(each.weight == FULL and each.before for each in unsaid):
        return False
    if option.is_answer and not others and not has_props:
        return True
    if option.is_speech:
        return _is_in_order(option, telling) and _spoken(option, said) >= _MOST_OF_A_SPEECH
    if option.verbs.isdisjoint(said) or (others and any(each.weight == FULL for each in unsaid)):
        return False
    return _is_in_order(option, telling) and (bool(telling[1:]) or _is_enough_alone(telling[0], unsaid))


def named_way(option: Option, typed: list[Term]) -> Action:
    """The option made with the spell or item whose whole name is among some words. A tag by itself comes last."""
    forms = {form for each in typed for form in each.forms}
    named = [way for way, name in option.ways if name and all(each.word in forms for each in name)]
    return named[-1] if named else ()


def _is_the_means(same: list[Pair], others: list[Term]) -> bool:
    """`use the pole`, for "Fetch it down with the pole"."""
    means = all(each.known and each.known.before in ("with", "by") for each in same)
    return means and [each.word for each in others] == ["use"]


def _spoken(option: Option, said: set[int | None]) -> float:
    """How much was typed of the words that the option would have the player say."""
    weights = {place: each.weight for place, each in enumerate(option.label) if place >= option.quote}
    return sum(weight for place, weight in weights.items() if place in said) / (sum(weights.values()) or 1)


def _is_in_order(option: Option, same: list[Pair]) -> bool:
    """`follow Orrin` and `follow Orrin to Tam` are not "Follow Tam to Orrin"."""
    full = [(each.place, each.typed) for each in same if each.place is not None and each.typed.weight == FULL]
    places = [place for place, _ in full]
    if places != sorted(places):
        return False
    for place, typed in full:
        skipped = any(each.weight == FULL and n not in places for n, each in enumerate(option.label[:place]))
        led = option.label[place].before
        if led in meaning.PREPOSITIONS and skipped and typed.before not in meaning.PREPOSITIONS:
            return False
        if {led, typed.before} in _CONTRARY_WAYS:
            return False
    return True


def _is_enough_alone(verb: Pair, unsaid: list[Term]) -> bool:
    """`hand` is not "Hand over", and a mere synonym does not stand for a label that says more."""
    if any(each.word in meaning.PARTICLES for each in unsaid) or (verb.known and verb.typed.word in verb.known.head):
        return False
    exact = verb.likeness == 1 or bool(verb.known and verb.known.word in verb.typed.head)
    return verb.typed.weight == FULL and sum(each.weight == FULL for each in unsaid) <= exact
