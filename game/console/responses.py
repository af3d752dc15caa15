"""Answers to the verbs that change nothing: what an author wrote for the noun, or else the verb's default."""

import zlib
from collections.abc import Sequence

from game.console import meaning
from game.console.lexicon import bare
from game.console.meaning import Fit
from game.console.patterns import Words, key, without_possessive
from game.console.readings import Answer, Puzzled, Sight
from game.console.sights import Sights
from game.console.views import lookup
from game.content.phrases import as_id
from game.content.schema.words import StockVerb
from game.mechanics import stats
from game.text import names
from game.text.page import Para, prose

_NO_NOUN = meaning.PREPOSITIONS | meaning.PARTICLES | meaning.word_set("him her them everyone everybody")
_LONGEST_NOUN = 3
"""More words than this are more likely a clause, and are not quoted back."""


def _said(sights: Sights, lines: Sequence[str], sight: Sight | None = None) -> Answer:
    play, name = sights.play, sight.name if sight else ""
    line = lines[zlib.crc32(f"{name} {play.player.place}".encode()) % len(lines)]
    other = sight.ref.removeprefix("person:") if sight and sight.kind == "person" else ""
    text = names.fill(play, line, other, play.course, thing=name, place=names.noun(play, "place", play.player.place))
    return Answer(prose(text), sight)


def addressed(sights: Sights, words: Words) -> Sight | None:
    """The person or familiar whose name the words begin with."""
    for end in range(min(3, len(words)), 0, -1):
        named = meaning.stems([key(words[end - 1])]) and sights.find(words[:end])
        if named and named.ref.startswith(("person:", "familiar:")) and named.kind != "me":
            return named
    return None


def spoken_to(sights: Sights, words: Words) -> Sight | None:
    """The thing or scenery that is spoken to in `ask the ghosts why they queue`."""
    name = bare(" ".join(words))[:1]
    fit, sight = sights.at_hand(name) if meaning.stems(name) and not addressed(sights, words) else (Fit.NONE, None)
    return sight if sight and fit <= Fit.ALIAS and sight.kind in ("thing", "scenery") else None


def _object(sights: Sights, words: Words) -> Sight | None:
    """What a verb acts on, in `sit on the bed`, `throw chalk at Pim` or `tell Pim hello`."""
    while words[1:] and key(words[0]) in meaning.PREPOSITIONS | meaning.PARTICLES:
        words = words[1:]
    if words and key(words[0]) in ("him", "them", "he", "she", "they", "it"):
        return None
    for end in range(len(words), 0, -1):
        whole = end == len(words) or key(words[end]) in meaning.PREPOSITIONS
        name = (*words[: end - 1], without_possessive(words[end - 1]))
        if (whole or end < 3) and (sight := sights.find(name)) and (whole or sight.ref.startswith("person:")):
            return _as_called(sight, name)
    return None


def _as_called(sight: Sight, words: Words) -> Sight:
    """Scenery goes by the player's own word for it, so that `lick the rain` is not told about the sky."""
    said = meaning.without_pointers(bare(" ".join(words)))
    other_word = sight.kind in ("thing", "scenery") and not meaning.stems(said) & meaning.stems(bare(sight.name))
    plain = (
        other_word and len(said) < _LONGEST_NOUN and meaning.stems(said[-1:]) and not sight.ref.startswith("familiar:")
    )
    return (
        sight._replace(name=f"the {' '.join(said)}") if plain and said[-1] not in ("everyone", "everybody") else sight
    )


def _surface(sights: Sights, words: Words) -> Sight | None:
    """The last noun of `the stain on the ceiling` or `the big green door`, if it is here."""
    sight = sights.find(words[-1:]) if 1 < len(words) <= 2 * _LONGEST_NOUN else None
    return sight if sight and sight.kind in ("thing", "scenery") else None


def _half_named(sights: Sights, words: Words) -> Sight | None:
    """The thing here that one word of a two-word noun names: `the penstock wheel`."""
    noun = meaning.without_pointers(bare(" ".join(words)))
    found = (sights.at_hand((word,))[1] for word in noun) if len(meaning.stems(noun)) == len(noun) == 2 else ()
    return next((sight for sight in found if sight and sight.kind == "thing"), None)


def _description(sights: Sights, verb: StockVerb, sight: Sight, words: Words) -> Answer:
    if sight.kind == "mention":
        return Answer([*_said(sights, verb.thing or ("",), sight).page, Para(sight.text)], sight)
    if sight.text:
        return _said(sights, [sight.text], sight)
    text = " ".join(meaning.without_pointers(bare(" ".join(words))))
    return Answer(lookup.describe(sights.lexicon, text) or lookup.page_of(sights.play, sight.ref), sight)


def _magic(sights: Sights, verb: StockVerb, words: Words) -> Answer | None:
    """`SPELL on NOUN`, for a spell that the player knows or a tag, and a noun that has no secrets to give up."""
    play, cut = sights.play, next((n for n, word in enumerate(words) if key(word) in ("on", "at")), 0)
    if not cut or not (sight := sights.find(words[cut + 1 :])) or sight.kind not in ("scenery", "mention", "carried"):
        return None
    ways: dict[Words, Words] = {bare(tag.name): (tag.id,) for tag in play.content.tags.values()}
    for name in stats.known_spells(play, play.player):
        spell = play.spell(name)
        ways |= {bare(spell.name): spell.tags, bare(play.player.spells.get(name, "")): spell.tags}
    if (tags := ways.get(bare(" ".join(words[:cut])))) is None:
        return None
    lines = [sight.magic[tag] for tag in tags if tag in sight.magic][:1] or verb.thing
    return _said(sights, lines, sight) if lines else None


def describing_verb(sights: Sights) -> str:
    """The stock verb that works like `examine`, if the packs have one."""
    return next((verb.id for verb in sights.play.content.verbs.values() if verb.describes), "")


def verb_of(sights: Sights, typed: Words) -> StockVerb | None:
    return sights.play.content.verbs.get(as_id(key(typed[0])))


def as_exploring(sights: Sights, typed: Words) -> Words:
    """The command that a verb amounts to with this thing, if any: `open the cupboard` as `examine the cupboard`."""
    verb, things = verb_of(sights, typed), sights.play.campaign.things[sights.place.id]
    if not (verb and any(verb.id in (*each.examined_by, *each.searched_by) for each in things)):
        return ()
    sight = _object(sights, typed[1:]) or _half_named(sights, typed[1:])
    if not (thing := next((each for each in things if sight and sight.ref == f"thing:{each.id}"), None)):
        return ()
    command = "examine" if verb.id in thing.examined_by else "search" if verb.id in thing.searched_by else ""
    return (command, *thing.name.split()) if command and command != verb.id else ()


def written(sights: Sights, typed: Words) -> Answer | None:
    """The answer that an author gave this verb here, or with this noun. A description is one."""
    if not (verb := verb_of(sights, typed)):
        return None
    if not typed[1:]:
        return _said(sights, [sights.place.responses[verb.id]]) if verb.id in sights.place.responses else None
    sight = sights.find(typed[1:]) if verb.describes else _object(sights, typed[1:])
    if not (sight or verb.describes) and not meaning.PREPOSITIONS.isdisjoint(map(key, typed[2:])):
        sight = _surface(sights, typed[1:])
    if sight and sight.kind != "far" and verb.id in sight.responses:
        return _said(sights, [sight.responses[verb.id]], sight)
    return _description(sights, verb, sight, typed[1:]) if sight and verb.describes else None


def default(sights: Sights, typed: Words) -> Answer | Puzzled | None:
    """The verb's own answer for this sort of noun, if it has one."""
    if not (verb := verb_of(sights, typed)):
        return None
    if verb.refuses and verb.alone:
        return Puzzled(names.fill(sights.play, verb.alone[0]), "verb")
    if verb.casts:
        return _magic(sights, verb, typed[1:])
    sight = (verb.id in ("ask", "tell") and addressed(sights, typed[1:])) or _object(sights, typed[1:])
    if verb.id in ("ask", "tell") and (hearer := spoken_to(sights, typed[1:])):
        line = hearer.responses.get(verb.id) or hearer.responses.get("talk")
        return _said(sights, [line] if line else verb.thing, hearer)
    if not (sight or verb.anything or verb.describes):
        sight = _half_named(sights, typed[1:])
    if verb.describes and (sight := sight or _surface(sights, typed[1:])) and (sight.text or sight.kind != "far"):
        return _description(sights, verb, sight, tuple(sight.name.split()))
    if sight and sight.kind != "far":
        by_kind = {"person": verb.person, "me": verb.me, "carried": verb.carried, "here": verb.alone}
        lines = by_kind.get(sight.kind) or (() if sight.kind in ("person", "me", "here") else verb.thing) or verb.alone
        return _said(sights, lines, sight) if lines else None
    if sight and sight.ref.startswith("person:") and verb.person:
        return Puzzled(f"{sight.name} is not here. `find {sight.name}` takes you there.")
    if sight and sight.text and sight.ref and not verb.anything:
        return Puzzled(sight.text)
    if sight and sight.ref.startswith("place:") and not (verb.anything or verb.describes):
        return Puzzled(f"You would have to be there. `go to {sight.name}` takes you.", "noun")
    if verb.alone and (verb.anything or _NO_NOUN.issuperset(map(key, typed[1:]))):
        return written(sights, typed[:1]) or _said(sights, verb.alone)
    if not typed[1:]:
        return Puzzled(f"{names.spaced(verb.id)} {'what' if verb.thing else 'whom'}?", "object")
    noun = meaning.first_noun(meaning.without_pointers(bare(" ".join(typed[1:]))))
    what = f"no '{' '.join(noun)}'" if 0 < len(noun) <= _LONGEST_NOUN else "nothing like that"
    return Puzzled(f"You can see {what} here. `look` shows what is about.", "noun")


def unknown_verb(sights: Sights, typed: Words) -> Puzzled | None:
    """Say that it is the verb which is not understood, if its noun is in sight."""
    if not (sight := _object(sights, typed[1:])) or sight.kind == "far":
        return None
    others = "`talk` or `examine`" if sight.kind == "person" else "`examine`, `search` or `touch`"
    return Puzzled(f"You can think of no way to {key(typed[0])} {sight.name}. You might {others} instead.", "verb")
