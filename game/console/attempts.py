"""Something tried in words that no verb takes as they stand: `give the door a shove`, `bail out the bed`."""

from game.console.gist import Gist, root
from game.console.patterns import Words, key
from game.console.readings import Answer, Sight
from game.console.sights import Sights
from game.content.grammar import uncapitalised
from game.content.index import Campaign
from game.text import names
from game.text.page import prose

_SECOND_PERSON = {"i": "you", "me": "you", "my": "your", "myself": "yourself", "mine": "yours", "im": "you're"}
_LONGEST_ECHO = 10


def _stock_verbs(campaign: Campaign) -> dict[str, str]:
    """The stock verb that each root belongs to."""
    verbs = campaign.content.verbs.values()
    others = {root(word): verb.id for verb in verbs for word in verb.also if " " not in word}
    return others | {root(verb.id): verb.id for verb in verbs}


def _sight(sights: Sights, gist: Gist, but: int) -> tuple[Words, Sight] | None:
    """Whatever is named that is within reach, leaving out one word. What has a description comes first."""
    spans = (words for start, end, words in gist.spans() if not start <= but < end)
    found = [(words, sight) for words in spans if (sight := sights.find(words)) and sight.kind != "far"]
    return min(found, key=lambda each: (each[1].kind == "mention", each[1].kind == "carried"), default=None)


def rearranged(sights: Sights, gist: Gist) -> Words:
    """The stock verb that a line has somewhere after a light one, such as `give` or `have`, and its object."""
    stock, light = sights.play.campaign.derived(_stock_verbs), gist.lists.of_kind["light"]
    verbs = [n for n, word in enumerate(gist.words) if root(word) in stock and word not in (*light, *gist.lists.empty)]
    verbs = [n for n in verbs if not n or gist.words[n - 1] not in ("my", "the")]
    before = [word for word in gist.words[: verbs[0]] if word not in gist.lists.empty] if verbs else []
    if not verbs or any(word not in light and not sights.find((word,)) for word in before):
        return ()
    verb, found = stock[root(gist.words[verbs[0]])], _sight(sights, gist, verbs[0])
    return (verb, *found[0]) if found else (verb,) if verbs[0] and gist.content[-1] == gist.words[verbs[0]] else ()


def in_own_words(typed: Words) -> str:
    """A command as it would be said back to the player, unless it is too long for that."""
    said = " ".join(_SECOND_PERSON.get(key(word), word) for word in typed).rstrip('.?!"').replace("`", "")
    return uncapitalised(said) if 1 < len(typed) <= _LONGEST_ECHO else ""


def fruitless(sights: Sights, gist: Gist, start: int) -> Answer | None:
    """What comes of a verb that the game knows only as a word."""
    verb = next((each for each in sights.play.content.verbs.values() if each.any_other), None)
    if not (verb and (deed := in_own_words(gist.typed[start:]))):
        return None
    sight = found[1] if (found := _sight(sights, gist, start)) else None
    person = sight.ref.removeprefix("person:") if sight and sight.kind == "person" else ""
    lines = verb.person if person else verb.thing if sight else verb.alone
    return Answer(prose(names.fill(sights.play, lines[0], person, deed=deed)), sight) if lines else None
