"""Which spell or card a line typed in a fight asks for by what it does: `set him on fire`, `shield myself`."""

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
    wanted = [
        (verb, name, target)
        for verb, powers in (("cast", actions.spellbook(play)), ("use", actions.kit(play)))
        for name, power in powers.items()
        if any(likeness(term, word) >= SAME for word in thesaurus.words(_does(play, power)) for term in typed)
        for target in (foes if is_harmful(game.campaign, power) else [PLAYER])
    ]
    if legal := [action for action in wanted if not game.refusal(action)]:
        return Which([*legal], doubted=True)
    return (
        Puzzled(f"{names.capital(wordings.lexicon.command(wanted[0]))}? {game.refusal(wanted[0])}") if wanted else None
    )
