"""Everything that a noun could name from where the player stands, down to a word in the last paragraph."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise

from game.activities.exploring import exploring
from game.activities.social import lore
from game.console import meaning
from game.console.attention import Attention
from game.console.gist import word_lists
from game.console.lexicon import Lexicon, bare
from game.console.meaning import Fit
from game.console.patterns import without_possessive
from game.console.readings import Sight
from game.console.views import lookup
from game.content import grammar
from game.content.phrases import LINE_BREAK, folded
from game.content.schema.scripts import Scenery
from game.mechanics import inventory, relationships
from game.text import names
from game.world import frames
from game.world.person import PLAYER, Person
from game.world.play import Play

_SHORT_SENTENCE = 50
_LONGEST_NAME = 6
_POSSESSIVES = {"his": "HIM", "her": "HER"}
_SENTENCE = re.compile(r".+?(?:(?<!\bM[rs])(?<!\bMrs)(?<!\bDr)[.!?…]+[\"”')]*(?=\s+[^a-z]|$)|$)")


def sentences(paragraph: str) -> Iterator[str]:
    """Each sentence, with the quotation marks that it needs to stand alone."""
    paragraph = paragraph.replace(LINE_BREAK, " ")
    for found in _SENTENCE.finditer(paragraph):
        opened, unclosed = (paragraph[:end].count('"') % 2 for end in found.span())
        yield '"' * opened + found[0].strip() + '"' * unclosed


@lru_cache(maxsize=4096)
def _stems_of(text: str) -> frozenset[str]:
    return frozenset(meaning.stems(folded(text).split()))


def _as_written(noun: str, sentence: str) -> str:
    """A noun with `the`, unless the sentence shows it to be a proper name."""
    found = re.search(rf"(?i)(?<=\w )(?<!the ){re.escape(noun)}\b", sentence)
    return found[0] if found and found[0].istitle() else f"the {noun}"


class Sights:
    def __init__(self, lexicon: Lexicon, attention: Attention) -> None:
        self.lexicon, self.attention, self.play = lexicon, attention, lexicon.play
        self.place = self.play.content.places[self.play.player.place]
        self._found: dict[tuple[str, ...], Sight | None] = {}

    @cached_property
    def names(self) -> dict[str, tuple[str, ...]]:
        """What IT, TEACHER and the like stand for."""
        return self.attention.names(self.play)

    @cached_property
    def paragraphs(self) -> list[str]:
        asides = (aside.text for aside in self.place.asides if self.play.holds(aside.when))
        told = (text for text in self.attention.paragraphs if "`" not in text)  # advice on commands is not scenery
        standing = (names.fill(self.play, text) for text in (self.place.text, *asides))
        return [*told, *standing, *(_looks(self.play, person) for person in self._in_view)]

    @cached_property
    def _in_view(self) -> list[Person]:
        """The people here whom the player is attending to: the other party, the teacher, and whoever was last named."""
        play = self.play
        cast = [getattr(frame, "who", "") for frame in reversed(play.state.stack)]
        cast += [play.content.courses[play.course].teacher] if play.course else []
        here = relationships.present(play)
        cast += [name for name in self.attention.people[:2] if any(person.id == name for person in here)]
        cast += [person.id for person in here if person.role == "staff"]
        return [play.state.people[name] for name in dict.fromkeys(cast) if name in play.state.people]

    def _scenery(self, listed: Mapping[str, Scenery], words: tuple[str, ...]) -> tuple[Fit, Sight | None]:
        said = meaning.stems(words)
        keys = (key for key in listed if said <= _stems_of(key))
        fits = {key: min(meaning.of_noun(words, bare(name)) for name in key.split(",")) for key in keys}
        key = min(fits, key=fits.__getitem__, default="")
        if not key or fits[key] == Fit.NONE:
            return Fit.NONE, None
        each, name = listed[key], grammar.the(key.split(",")[0])
        return fits[key], Sight("scenery", name, "", each.text, each.responses, each.magic)

    def _thing(self, words: tuple[str, ...]) -> tuple[Fit, Sight | None]:
        fit, found = self.lexicon.match(exploring.THING, words)
        if fit >= Fit.LOOSE:
            return Fit.NONE, None
        thing = self.play.content.things[found[0]]
        name = grammar.the(names.noun(self.play, "thing", thing.id))
        fit = min(fit, *(meaning.of_noun(words, bare(each)) for each in (thing.name, *thing.also)))
        return fit, Sight("thing", name, f"thing:{thing.id}", thing.text, thing.responses, thing.magic)

    def _known(self, words: tuple[str, ...]) -> tuple[Fit, Sight | None]:
        fit, found = lookup.matches(self.lexicon, " ".join(words))
        seen = [_known_sight(self.play, each) for each in found if fit < Fit.LOOSE]
        if fit > Fit.ALIAS:  # The sea is not the Sea Wall, and "room" is none of several.
            named = len(seen) == 1 and bare(seen[0].name)[-1].startswith(words[-1])
            seen = [sight for sight in seen if named or not sight.ref.startswith("place:")]
        return fit, min(seen, key=lambda sight: sight.kind == "far", default=None)

    def _mention(self, words: tuple[str, ...], paragraphs: list[str]) -> Sight | None:
        """The latest sentence that has all the words, and the next too if it is short."""
        if not (wanted := meaning.stems(words)) or not meaning.stems([words[0]]) or not meaning.stems([words[-1]]):
            return None
        asks = self.play.campaign.derived(word_lists).of_kind["question"]
        if " ".join(words).upper() in self.names or words[0] in asks:
            return None
        for paragraph in paragraphs:
            if wanted <= _stems_of(paragraph):
                for sentence, after in pairwise([*sentences(paragraph), ""]):
                    if wanted <= _stems_of(sentence):
                        text = f"{sentence} {after}".strip() if len(sentence) < _SHORT_SENTENCE else sentence
                        return Sight("mention", _as_written(" ".join(meaning.first_noun(words)), sentence), "", text)
        return None

    def at_hand(self, words: tuple[str, ...]) -> tuple[Fit, Sight | None]:
        """What some bare words name among the things, people and scenery that are here."""
        found = (
            self._scenery(self.attention.scenery(self.play), words),
            self._thing(words),
            self._scenery(self.place.scenery, words),
            self._known(words),
        )
        near = [(max(fit, Fit.ALIAS), sight) for fit, sight in found if sight and sight.kind != "far"]
        return min(near, key=lambda each: each[0], default=(Fit.NONE, None))

    def _worn(self, people: Iterable[Person], words: tuple[str, ...]) -> Sight | None:
        """Something that is written of one of these people."""
        found = (self._scenery(entry.scenery, words) for person in people for entry in lore.own(self.play, person))
        return next((sight for fit, sight in found if fit <= Fit.ALIAS), None)

    def _owned(self, typed: tuple[str, ...]) -> Sight | None:
        """`Ragna's jacket` or `her jacket`, if she is here."""
        cut = next((n for n, word in enumerate(typed[:-1], 1) if without_possessive(word) != word), 0)
        owner = self.find((*typed[: cut - 1], without_possessive(typed[cut - 1]))) if cut else None
        if typed[1:] and (named := self.names.get(_POSSESSIVES.get(folded(typed[0]), ""))):
            cut, owner = 1, self.find(named)
        if not (owner and owner.kind == "person"):
            return None
        person, words = self.play.person(owner.ref.removeprefix("person:")), bare(" ".join(typed[cut:]))
        if words in (("familiar",), ("pet",)):
            words = bare(person.familiar_name)
        if not words or not meaning.PREPOSITIONS.isdisjoint(words):
            return None
        found = [self.at_hand(each) for each in (bare(" ".join(typed)), words)]
        written = next((sight for fit, sight in found if fit <= Fit.WORDS and sight and sight.text), None)
        told = [_looks(self.play, person), *self.paragraphs]
        return self._worn([person], words) or written or self._mention(words, told) or owner

    def _surroundings(self, words: tuple[str, ...]) -> tuple[Fit, Sight | None]:
        """What can be examined anywhere."""
        listed = (*(entry.scenery for entry in lore.common(self.play)), self.play.campaign.setting.scenery)
        return min((self._scenery(each, words) for each in listed), key=lambda each: each[0])

    @cached_property
    def _details(self) -> list[str]:
        """What a closer look at this place would show, whether or not the player has taken one."""
        things = (thing for thing in self.play.campaign.things[self.place.id] if self.play.holds(thing.when))
        texts = [thing.text for thing in things] + [each.text for each in self.place.scenery.values()]
        return [names.fill(self.play, text) for text in (*texts, *self.place.responses.values())]

    def _elsewhere(self, words: tuple[str, ...]) -> Sight | None:
        """Something that everybody knows of, or a thing in another place."""
        play = self.play
        if fact := lore.fact(play, words, whole=True):
            return Sight("far", " ".join(words), "", fact.text)
        sorts = {trait.name: trait.text for trait in play.content.traits.values() if trait.kind == "ancestry"}
        for name, text in (sorts | {each.name: each.text for each in play.content.familiars.values()}).items():
            if text and meaning.of_noun(words, bare(name)) == Fit.ALIAS:
                return Sight("far", name, "", text)
        for thing in play.content.things.values():
            if words in (bare(thing.name), bare(thing.name.removeprefix("your "))) and play.holds(thing.when):
                name, place = grammar.the(names.noun(play, "thing", thing.id)), names.noun(play, "place", thing.place)
                return Sight("far", name, f"place:{thing.place}", f"You will find {name} in {place}.")
        return None

    def _mentioned(self, words: tuple[str, ...], mention: Sight) -> Sight:
        """The best that is written of a noun which some text has mentioned. In a scene, it may be a different one."""
        head = words[: words.index("of")][-1:] if "of" in words else words[-1:]
        (head_fit, named), (fit, usual) = self.at_hand(head), self._surroundings(words)
        if named and head_fit <= Fit.ALIAS and len(words) > 1:
            return named
        if usual and fit <= Fit.ALIAS and not self.play.within(frames.SceneFrame):
            return usual
        if words[-1].title() in mention.text and (fact := lore.fact(self.play, words, whole=True)):
            return mention._replace(kind="scenery", text=fact.text)
        return mention

    def _find(self, words: tuple[str, ...], mine: bool) -> Sight | None:
        (fit, near), (known_fit, known) = self.at_hand(words), self._known(words)
        if known and known_fit <= Fit.ALIAS < fit and not known.ref.startswith("item:"):
            return known
        if near and fit <= Fit.ALIAS:
            return near
        if not mine and (worn := self._worn(self._in_view, words)):
            return worn
        usual_fit, usual = self._surroundings(words)
        if near and fit <= Fit.WORDS and not (near.kind == "carried" and usual_fit <= Fit.ALIAS):
            return near
        if not (mine and usual_fit <= Fit.ALIAS) and (mention := self._mention(words, self.paragraphs)):
            return self._mentioned(words, mention)
        if known and known.kind == "far" and known.ref.startswith("person:"):
            return near or known
        if usual_fit <= Fit.ALIAS:
            return usual
        worn = None if mine else self._worn(relationships.present(self.play), words)
        found = worn or usual or near or known or self._elsewhere(words)
        return found or (None if mine else self._mention(words, self._details))

    def find(self, typed: tuple[str, ...]) -> Sight | None:
        """What some words name. What is at hand comes before what was mentioned, and that before what is far off."""
        words = meaning.without_pointers(bare(" ".join(typed)))
        if 0 < len(words) <= _LONGEST_NAME and typed not in self._found:
            self._found[typed] = self._owned(typed) or self._find(words, mine=folded(typed[0]) == "my")
        return self._found.get(typed)


def _looks(play: Play, person: Person) -> str:
    written = play.content.characters.get(person.sheet)
    return names.fill(play, written.text if written else person.look, person.id)


def _known_sight(play: Play, ref: str) -> Sight:
    kind, _, name = ref.partition(":")
    called = names.noun(play, kind, name)
    if kind == "person" and name == PLAYER:
        return Sight("me", "yourself", ref)
    if kind == "person":
        person = play.person(name)
        cast = name in play.state.guests or any(getattr(frame, "who", "") == name for frame in play.state.stack)
        written = play.content.characters.get(person.sheet)
        near = "person" if cast or relationships.is_present(play, person) else "far"
        return Sight(near, names.who(play, name), ref, responses=written.responses if written else {})
    if kind == "item" and name in inventory.names(play.player.bag):
        return Sight("carried", grammar.the(called), ref, responses=play.content.items[name].responses)
    if kind == "place" and name == play.player.place:
        return Sight("here", called, ref, responses=play.content.places[name].responses)
    return Sight("thing" if kind == "familiar" else "far", called, ref)
