"""Nouns in a place's description that have no line of their own. They are found by their articles."""

import re
from collections.abc import Iterator

from game.authoring.check.faults import Fault, Faults
from game.console.meaning import LITTLE, PREPOSITIONS, stems, word_set
from game.content.grammar import listed
from game.content.index import Campaign
from game.content.phrases import PLACEHOLDER, folded
from game.content.schema.school import Place

_BEFORE_A_NOUN = word_set("the a an your his their its each every some two three four five six seven eight nine ten")
_AFTER_A_NOUN = word_set(
    "that which who whose where when while so than has have had can will would were be been there here like until "
    "since above below beside between across along round beyond near past among before after"
)
_ABSTRACT = stems(
    word_set(
        "one other middle centre side end back front top bottom edge way time day night year week hour minute moment "
        "rest whole first last only same few lot sort kind place room school yard foot mile inch while half hundred "
        "second third fourth fifth sixth seventh eighth ninth row pace people best worst"
    )
)


def _noun_phrases(text: str) -> Iterator[list[str]]:
    """Up to three words after each article, ending at a plural or before what cannot be part of a name."""
    for clause in re.split(r"[,.;:!?\"()]", PLACEHOLDER.sub(",", text)):
        words = folded(clause).split()
        for start in (n + 1 for n, word in enumerate(words) if word in _BEFORE_A_NOUN):
            phrase: list[str] = []
            for word in words[start : start + 3]:
                little = word in LITTLE or word in PREPOSITIONS or word in _AFTER_A_NOUN or word in _BEFORE_A_NOUN
                if little or (phrase and word.endswith(("ed", "ly"))):
                    break
                phrase.append(word)
                if word.endswith("s") and not word.endswith("ss"):
                    break
            if phrase:
                yield phrase


def _names(campaign: Campaign, place: Place) -> Iterator[str]:
    yield from (*place.scenery, *campaign.setting.scenery)
    for thing in campaign.things.get(place.id, ()):
        yield from (thing.name, *thing.also)
    yield from (each.name for each in (*campaign.content.places.values(), *campaign.content.characters.values()))


def _is_bare(words: set[str], covered: set[str]) -> bool:
    return bool(words) and covered.isdisjoint(words)


def notes(campaign: Campaign) -> Faults:
    for place in campaign.content.places.values():
        covered = _ABSTRACT | stems(folded(" ".join(_names(campaign, place))).split())
        bare = [" ".join(phrase) for phrase in _noun_phrases(place.text) if _is_bare(stems(phrase), covered)]
        if bare:
            nouns = listed([f"'{each}'" for each in dict.fromkeys(bare)], "or")
            message = f"In '{place.id}', nothing is written for examining {nouns}. Give each a line under `scenery:`."
            yield Fault(("places", place.id, "text"), message, "note")
