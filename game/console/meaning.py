"""Whether some typed words, which are part of a name or of a label, mean the same as the whole of it.

Every function here takes folded words. A doubt only ever costs the player a question.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import dropwhile, takewhile


class Fit(IntEnum):
    """How closely words fit what they might mean. Lower is closer."""

    EXACT = 0
    ALIAS = 1
    WORDS = 2
    PREFIXES = 3
    LOOSE = 4
    """Enough to tell one name from another in a list, but not to act on: `turnip` for turnip seed."""
    DOUBTFUL = 5
    """Words of a label that may not mean what it does: `say you are ready` for "Say you are not ready"."""
    NONE = 6


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = word_set("the a an some my")
PRONOUNS = word_set("it him her them he she they this that these those")
DETERMINERS = ARTICLES | word_set("your his her their its our this that both")
PARTICLES = word_set("up down off out away back over aside")
"""After a verb, these make another verb of it: give up, turn down."""
LITTLE = (
    PRONOUNS
    | DETERMINERS
    | word_set(
        "to at on in of with from into for by as and or but about if is are was you me i all up off out not no every"
    )
)
_TURNING = word_set(
    "not no never nothing nobody none nowhere neither nor without cannot cant dont doesnt didnt wont wouldnt shant "
    "isnt arent wasnt werent havent hasnt hadnt couldnt shouldnt mustnt neednt darent aint hardly barely scarcely "
    "almost nearly half instead rather except unless until but if whether or against later tomorrow alone else "
    "refuse decline deny reject resist spurn scorn shun avoid ignore forget skip miss fail stop cease quit halt "
    "prevent forbid ban cancel abandon leave drop spare withhold withdraw retract refrain "
    "pretend feign fake false falsely wrong wrongly badly lie bluff threaten mock other less fewer"
)
"""Words that can turn the rest of a label into its opposite, or into something that does not happen."""
PREPOSITIONS = word_set(
    "to at on in of with from into onto for by about under behind over through inside against towards around up down "
    "off"
)
SHORTEST_PREFIX = 3


def bare(words: Sequence[str]) -> tuple[str, ...]:
    """Words without their articles, unless there is nothing else."""
    return tuple(word for word in words if word not in ARTICLES) or tuple(words)


def _word_fit(typed: str, known: str) -> Fit:
    if typed == known:
        return Fit.WORDS
    if typed in LITTLE or typed.isdecimal():
        return Fit.NONE
    if typed == f"{known}s":
        return Fit.PREFIXES
    if not known.startswith(typed):
        return Fit.NONE
    return Fit.PREFIXES if len(typed) >= SHORTEST_PREFIX else Fit.LOOSE


def of_name(typed: Sequence[str], name: Sequence[str]) -> Fit:
    """Any words of a name will do, in any order, but not such words as `in` or `her` by themselves."""
    if not name or all(word in LITTLE for word in typed):
        return Fit.NONE
    worst = Fit.WORDS
    for word in typed:
        if word not in name and (worst := max(worst, min(_word_fit(word, known) for known in name))) == Fit.NONE:
            break
    return worst


def of_item(typed: Sequence[str], name: Sequence[str]) -> Fit:
    """The words must say what sort of thing it is: `seed`, or `tin` or `screws` for a tin of screws."""
    heads = [word for word, after in zip(name, [*name[1:], "of"], strict=False) if after == "of"]
    named = any(_word_fit(word, head) < Fit.NONE for word in typed for head in heads)
    return max(of_name(typed, name), Fit.EXACT if named else Fit.LOOSE)


def turns(word: str) -> bool:
    return word in _TURNING or word.endswith("less")


def _is_noun(label: Sequence[str], place: int) -> bool:
    """Whether a word follows `the` or the like, with at most one adjective between."""
    far, near = ["", "", *label][place : place + 2]
    openers = DETERMINERS - PRONOUNS
    return near in openers or (far in openers and near not in LITTLE)


def _keeps_meaning(typed: Sequence[str], label: Sequence[str]) -> bool:
    """Whether the words are the label's opening or one of its nouns, with nothing that matters left out."""
    places: list[int] = []
    for word in typed:
        start = places[-1] + 1 if places else 0
        place = next((n for n in range(start, len(label)) if _word_fit(word, label[n]) <= Fit.PREFIXES), None)
        if place is None:
            return False
        skipped = label[start:place]
        adjective = _is_noun(label, place) and (not places or len(skipped) <= 2)
        if not adjective and any(each not in DETERMINERS and each != "it" for each in skipped):
            return False
        places.append(place)
    said = {place for place, word in zip(places, typed, strict=True) if word == label[place]}
    if any(turns(word) for place, word in enumerate(label) if place not in said):
        return False
    tail = label[places[-1] + 1 :]
    if places[0] > 0:
        return not tail or tail[0] in LITTLE
    return not any(word in PARTICLES for word in tail)


def of_label(typed: Sequence[str], label: Sequence[str]) -> Fit:
    """A label says what is done, so leaving words out of it, or moving them, can say something else."""
    if tuple(typed) == bare([word for word in label if word != "it"]):
        return Fit.ALIAS
    fit = of_name(typed, label)
    return fit if fit == Fit.NONE or (fit <= Fit.PREFIXES and _keeps_meaning(typed, label)) else Fit.DOUBTFUL


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """The same for a noun's singular and its plural."""
    word = word.removesuffix("s") if len(word) > 3 and not word.endswith("ss") else word
    return word.removesuffix("e").replace("y", "i").replace("v", "f") if len(word) > 3 else word


def stems(words: Iterable[str]) -> set[str]:
    """The words that carry meaning, without their plural endings."""
    return {_stem(word) for word in words if word not in LITTLE and word not in PREPOSITIONS and len(word) > 1}


def without_pointers(words: Sequence[str]) -> tuple[str, ...]:
    """A noun without the `that` or `your` before it."""
    return tuple(words[1:] if words[1:] and words[0] in DETERMINERS else words)


def first_noun(words: Sequence[str]) -> tuple[str, ...]:
    """The words up to the next preposition or pronoun: `stone` in `at stone in sea`."""
    ends = (PREPOSITIONS | PRONOUNS) - {"of"}
    return tuple(takewhile(lambda word: word not in ends, dropwhile(PREPOSITIONS.__contains__, words)))


def of_noun(typed: Sequence[str], name: Sequence[str]) -> Fit:
    """A name of scenery, whole or in part, singular or plural."""
    said, known = stems(typed), stems(name)
    if not said or not said <= known or typed[0] in PREPOSITIONS:
        return Fit.NONE
    return Fit.ALIAS if said == known else Fit.WORDS
