"""The lines that a mistyped one may have been meant as."""

from game.console import cues, patterns
from game.console.gist import Gist, root
from game.console.patterns import Words
from game.console.spelling import is_slip
from game.console.thesaurus import Thesaurus
from game.console.views import lookup
from game.console.wordings import Wordings
from game.content.phrases import folded


def _likely(wordings: Wordings) -> set[str]:
    """The words that could be wanted at this prompt."""
    sights = wordings.sights
    slots = [lookup.ANYTHING, *(slot for verb in wordings.game.verbs.values() for slot in verb.slots[:1])]
    texts = [text for slot in slots if slot.domain for text in wordings.lexicon.spelled(slot).values()]
    texts += [*sights.place.scenery, *wordings.attention.scenery(wordings.play)]
    texts += [entry.label for entry in wordings.prompt.menu.entries]
    likely = {word for text in texts for word in folded(text).split()} | wordings.starters
    likely |= wordings.game.campaign.derived(patterns.every_word)
    return likely | {word for text in sights.paragraphs for word in folded(text).split() if len(word) > 4}


def _fixes(word: str, likely: set[str]) -> list[str]:
    return sorted(each for each in likely if word[0] in each[:2] and is_slip(word, each))


def corrections(wordings: Wordings, gist: Gist) -> list[Words]:
    """A line with its unknown words replaced by likely ones, in each of the first few ways."""
    campaign, typed = wordings.game.campaign, gist.typed
    known, thesaurus = campaign.derived(cues.every_root), campaign.derived(Thesaurus)
    odd = [word for word in gist.content if not typed[1:] or not (root(word) in known or thesaurus.knows(word))]
    likely, lines = _likely(wordings) if odd else set(), [typed]
    for place, word in enumerate(gist.words):
        if word in odd and word not in likely and (fixes := _fixes(word, likely)):
            lines = [(*line[:place], fix, *line[place + 1 :]) for line in lines for fix in fixes][:4]
    return [line for line in lines if line != typed]
