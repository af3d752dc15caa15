"""Something tried in words that no verb takes as they stand: `give the door a shove`, `bail out the bed`."""

from collections.abc import Collection

from game.console import meaning
from game.console.gist import Gist, root
from game.console.patterns import Words, first_words, key
from game.console.readings import Puzzled, Sight
from game.console.sights import Sights
from game.console.thesaurus import Thesaurus
from game.content.grammar import uncapitalised
from game.content.index import Campaign
from game.text import names

_SECOND_PERSON = {"i": "you", "me": "you", "my": "your", "myself": "yourself", "mine": "yours", "im": "you're"}
_LONGEST_ECHO = 10
_NO_COMMAND = meaning.ARTICLES | meaning.PRONOUNS | meaning.word_set("im am is are was its thats you your")
_BEFORE_A_NOUN = meaning.word_set("at on in up under behind")
_LOOKING_FOR = meaning.word_set("look x watch see check inspect")


def _stock_verbs(campaign: Campaign) -> dict[str, str]:
    """The stock verb that each root belongs to."""
    verbs = campaign.content.verbs.values()
    others = {root(word): verb.id for verb in verbs for word in verb.also if " " not in word}
    return others | {root(verb.id): verb.id for verb in verbs}


def is_stock_verb(campaign: Campaign, word: str) -> bool:
    return root(key(word)) in campaign.derived(_stock_verbs)


def begun(campaign: Campaign, typed: Words) -> Words:
    """`try opening the door` as `open the door`, or nothing."""
    if not (typed[2:] and key(typed[0]) in ("try", "start", "keep", "begin") and key(typed[1]).endswith("ing")):
        return ()
    verbs = sorted(word for word in campaign.derived(first_words) if root(word) == root(key(typed[1])))
    return (verbs[0], *typed[2:]) if verbs else ()


def _sight(sights: Sights, gist: Gist, but: int) -> tuple[Words, Sight] | None:
    """Whatever is named that is within reach, leaving out one word. What has a description comes first."""
    light = gist.lists.of_kind["light"]
    ends = [word in gist.lists.empty for word in gist.words] + [True]
    spans = (
        words for start, end, words in gist.spans() if ends[end] and not start <= but < end and words[0] not in light
    )
    found = [(words, sight) for words in spans if (sight := sights.find(words)) and sight.kind != "far"]
    return min(found, key=lambda each: (each[1].kind == "mention", each[1].kind == "carried"), default=None)


def rearranged(sights: Sights, gist: Gist) -> Words:
    """The stock verb that a line has somewhere after a light one, such as `give` or `have`, and its object."""
    stock, light = sights.play.campaign.derived(_stock_verbs), gist.lists.of_kind["light"]
    verbs = [n for n, word in enumerate(gist.words) if root(word) in stock and word not in (*light, *gist.lists.empty)]
    verbs = [n for n in verbs if not n or gist.words[n - 1] not in ("my", "the")]
    before = [word for word in gist.words[: verbs[0]] if word not in gist.lists.empty] if verbs else []
    performed = verbs == [len(gist.words) - 1] and gist.words[:2] in (("do", "a"), ("do", "some"), ("have", "a"))
    if not verbs or (not performed and any(word not in light and not sights.find((word,)) for word in before)):
        return ()
    verb, found = stock[root(gist.words[verbs[0]])], _sight(sights, gist, verbs[0])
    return (verb, *found[0]) if found else (verb,) if verbs[0] and gist.content[-1] == gist.words[verbs[0]] else ()


def in_own_words(typed: Words) -> str:
    """A command as it would be said back to the player, unless it is too long for that."""
    said = " ".join(_SECOND_PERSON.get(key(word), word) for word in typed).rstrip('.?!"').replace("`", "")
    return uncapitalised(said) if 1 < len(typed) <= _LONGEST_ECHO else ""


def _may_be_a_verb(word: str) -> bool:
    return len(word) > 1 and word.isalpha() and not word.endswith("thing")


def verb_at(gist: Gist, starters: Collection[str], thesaurus: Thesaurus) -> int | None:
    """Where the verb is, if the line is worded as a command: a known verb, or a known word before `the` or the like."""
    empty, words = gist.lists.empty, gist.words
    if words[0] in ("do", "have") and words[1:2] in (("a",), ("an",), ("some",)):
        return 0
    start = next((n for n, word in enumerate(words) if word not in empty), len(words))
    if not words[start + 1 :] or not _may_be_a_verb(words[start]) or not _NO_COMMAND.isdisjoint(words[:start]):
        return None
    acts_on = words[start + 1] in meaning.ARTICLES | meaning.PREPOSITIONS - {"of"} or "PERSON" in gist.grams
    known = words[start] in gist.lists.of_kind["doing"] or (words[start] in starters and words[start + 2 :])
    return start if known or (acts_on and thesaurus.knows(words[start])) else None


def is_wish(gist: Gist) -> bool:
    """Whether a line is worded as something to do, and not as a remark or a question."""
    words = gist.words[2:] if gist.words[:2] in (("i", "want"), ("i", "need")) else gist.words
    remark = not words or words[0] in _NO_COMMAND - {"a", "an", "some"} or words[0] in ("i", "ive", "we")
    return not (remark or gist.is_question or gist.denies or "you" in words or gist.typed[0][0] in '"“')


def is_simple(sights: Sights, gist: Gist, start: int, commands: Collection[str]) -> bool:
    """Whether it is one of the game's verbs and a plain noun, so that the noun is what is wrong with it."""
    verb, rest = gist.words[start], gist.words[start + 1 :]
    stock = sights.play.campaign.derived(_stock_verbs).get(root(verb), "")
    if (
        verb in _LOOKING_FOR
        or (stock and sights.play.content.verbs[stock].sense)
        or (verb in commands and verb != "do")
    ):
        return True
    noun = meaning.first_noun(meaning.bare(rest[1:] if rest[0] in _BEFORE_A_NOUN else rest))
    direct = rest[0] in _BEFORE_A_NOUN or rest[0] not in (*meaning.PREPOSITIONS, "my")
    return bool(stock and direct and 0 < len(noun) < 3 and gist.lists.empty.isdisjoint(noun))


def fruitless(sights: Sights, gist: Gist, start: int) -> Puzzled | None:
    """What comes of a verb that the game knows only as a word."""
    verb = next((each for each in sights.play.content.verbs.values() if each.any_other), None)
    if not (verb and (deed := in_own_words(gist.typed[start:]))):
        return None
    sight = found[1] if (found := _sight(sights, gist, start)) else None
    person = sight.ref.removeprefix("person:") if sight and sight.kind == "person" else ""
    lines = verb.person if person else verb.thing if sight else verb.alone
    return Puzzled(names.fill(sights.play, lines[0], person, deed=deed), "verb") if lines else None
