"""Whether the words that a line shares with an option are enough to say the same thing. A doubt costs a question."""

from typing import NamedTuple

from game.console import meaning
from game.console.options import Option
from game.console.thesaurus import FILLER, FULL, SPATIAL, Term, is_slight
from game.world.events import Action

_MOST_OF_A_SPEECH = 0.6
_IDLE = ("up", "down", "out")
"""These add nothing before the name of a place: `up in the rafters`."""
_NAMING = (*_IDLE, "use", "came", "come", "comes", "pick", "put", "be", "play")
"""These may come with an answer. `get the wand` and `cast a spell` are not answers."""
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
    if not named and any(meaning.turns(each.word) and each.weight for each in unsaid):
        return False
    if not all(is_slight(each) or (option.is_name and each.word in _IDLE) for each in others):
        return False
    if option.is_name and not named and any(each.word not in _NAMING for each in others):
        return False
    if named or _is_the_means(telling, others):
        return True
    places = [each.place for each in telling if each.typed.weight == FULL or each.place is not None]
    if None in places or len({*places}) < len(places):
        return False
    if not telling[1:] and telling[0].likeness < 1 and (others or option.is_speech) and not option.is_name:
        return False
    complete = all(each.weight < FULL for each in unsaid)
    if option.is_alias and (has_props or not complete or None in said):
        return False
    if all(each.typed.weight < FULL for each in telling) and not complete:
        return False
    # A prop may stand for the label's `it`, but not for another noun.
    if has_props and not complete and (not telling[1:] or any(each.weight == FULL and each.before for each in unsaid)):
        return False
    if not _is_in_order(option, telling):
        return False
    if option.is_name or (option.is_answer and not others):
        placed = any(each.typed.before in meaning.PREPOSITIONS for each in telling)
        return not (placed and any(each.word in SPATIAL for each in unsaid))
    if option.is_speech:
        return _spoken(option, said) >= _MOST_OF_A_SPEECH
    if option.verbs.isdisjoint(said) or (others and not complete):
        return False
    return bool(telling[1:]) or _is_enough_alone(telling[0], unsaid)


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
    if places != sorted(places) and not (
        option.is_name and not any(typed.before in meaning.PREPOSITIONS for _, typed in full)
    ):
        return False
    for place, typed in full:
        skipped = any(each.weight == FULL and n not in places for n, each in enumerate(option.label[:place]))
        led = option.label[place].before
        if led in meaning.PREPOSITIONS and skipped and not option.is_name and typed.before not in meaning.PREPOSITIONS:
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
