"""A whole command of free time, typed while something else waits. It is not guessed to be one of the options."""

from game.console import hearing
from game.console.guessing import Guess
from game.console.likeness import Grade
from game.console.meaning import ARTICLES, Fit
from game.console.parser import EVERY_VERB
from game.console.readings import Puzzled, Reading
from game.mechanics.verbs import Slot

_ACTION = Slot("scene", lambda play: [each.id for each in play.campaign.scenes_by_kind["action"]])
_WAIT = Puzzled("That will have to wait until this is over. Choose one of these first.", "moment")


def _names_its_object(guess: Guess) -> bool:
    """Whether it is `show CLUE to NAME`, `skip` with a span, or `do` with a whole title or several words of one."""
    lexicon, (verb, *rest) = guess.wordings.lexicon, guess.gist.words
    if verb == "show" and "to" in rest[1:-1] and guess.likeness.grade < Grade.LIKELY:
        cut = guess.gist.words.index("to", 2)
        parts = zip(EVERY_VERB[verb].slots, (guess.typed[1:cut], guess.typed[cut + 1 :]), strict=True)
        return all(lexicon.match(slot, words)[0] <= Fit.WORDS for slot, words in parts)
    if verb not in ("do", "skip"):
        return False
    several = verb == "do" and sum(word not in ARTICLES for word in rest) > 1
    slots = (EVERY_VERB[verb].slots[0], _ACTION) if verb == "do" else EVERY_VERB[verb].slots
    return any(lexicon.match(slot, guess.typed[1:])[0] <= (Fit.PREFIXES if several else Fit.ALIAS) for slot in slots)


def _question(guess: Guess) -> Reading | None:
    """`ask NAME about TOPIC` waits, unless it may be an option or they have a word of their own on it."""
    wordings = guess.wordings
    address = hearing.named_listener(wordings, guess.tried)
    if not (address and hearing.names_a_topic(wordings, address)):
        return None
    if guess.likeness.grade >= Grade.LIKELY and address.who == hearing.partner(wordings):
        return None
    return (hearing.own_answer(wordings, guess.tried) if wordings.in_scene else None) or _WAIT


def answer(guess: Guess) -> Reading | None:
    """What to say to such a command, or None if the line is not one."""
    verb = guess.gist.words[0] if guess.typed[1:] else ""
    if not verb or guess.wordings.free or guess.game.over or verb in guess.game.verbs:
        return None
    found = _question(guess) if verb == "ask" else _WAIT if _names_its_object(guess) else None
    return found if found and guess.likeness.grade < Grade.WHOLE else None
