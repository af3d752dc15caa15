"""Which spell or card a line typed in a fight asks for by what it does: `set him on fire`, `my best spell`."""

from game.activities.combat import actions
from game.console.gist import Gist
from game.console.readings import Puzzled, Reading, Which
from game.console.thesaurus import FULL, SAME, Thesaurus, likeness
from game.console.wordings import Wordings
from game.content.schema.magic import Power
from game.mechanics.tag_solutions import is_harmful
from game.text import names
from game.world import frames
from game.world.person import PLAYER
from game.world.play import Play

_PLACING = ("to", "towards", "into", "over", "at")
"""What follows one of these is a place or a target: `run to the water`."""
_EFFECTS = ("heal", "shield", "push", "slow")
_HARDEST = frozenset(("strongest", "best", "biggest", "hardest", "powerful", "damage"))


def _does(play: Play, power: Power) -> str:
    """Words for what a power does."""
    element = [names.noun(play, "element", power.element)] if power.element in play.content.elements else []
    return " ".join([*power.tags, *element, *(each for each in _EFFECTS if getattr(power, each))])


def by_effect(wordings: Wordings, gist: Gist) -> Reading | None:
    """The spells and items to hand that do what a line says, as a question, or why none of them can be used."""
    game, play = wordings.game, wordings.play
    asks = gist.is_question and not gist.is_request
    named = any(each.startswith(("item:", "spell:")) for each in gist.named)
    if not isinstance(game.frame, frames.Fight) or asks or named or gist.denies:
        return None
    thesaurus = game.campaign.derived(Thesaurus)
    typed = [
        each for each in thesaurus.terms(" ".join(gist.typed)) if each.weight == FULL and each.before not in _PLACING
    ]
    foes = list(wordings.lexicon.spelled(game.verbs["attack"].slots[0]))
    foes = [name for name in foes if f"person:{name}" in gist.named] or foes
    books = ("cast", actions.spellbook(play)), ("use", actions.kit(play))
    powers = [(verb, name, power) for verb, book in books for name, power in book.items()]
    apt = [
        (verb, name, power)
        for verb, name, power in powers
        if any(likeness(term, word) >= SAME for word in thesaurus.words(_does(play, power)) for term in typed)
    ]
    if not apt and not _HARDEST.isdisjoint(gist.words) and "move" not in gist.words:
        barred = "use" if "spell" in gist.words else "cast" if "card" in gist.words else ""
        apt = sorted(
            (each for each in powers if each[0] != barred and each[2].damage), key=lambda each: -each[2].damage
        )
    wanted = [
        (verb, name, target)
        for verb, name, power in apt
        for target in (foes if is_harmful(game.campaign, power) else [PLAYER])
    ]
    if legal := [action for action in wanted if not game.refusal(action)]:
        return Which([*legal], doubted=True)
    return (
        Puzzled(f"{names.capital(wordings.lexicon.command(wanted[0]))}? {game.refusal(wanted[0])}") if wanted else None
    )
