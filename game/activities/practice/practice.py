"""The learning roll, and the keyword that the player may give a spell once it is learned."""

from game.activities.practice import events
from game.content.grammar import stopped
from game.content.phrases import plain_words
from game.mechanics import effects, rolls
from game.world.frames import Keyword, PracticeFrame
from game.world.person import Person
from game.world.play import Play


def try_to_learn(play: Play, person: Person, spell: str) -> bool:
    """Make the learning roll. The caller says what it was like before the spell is learned."""
    roll = rolls.throw(play, person, rolls.learn_test(play, spell), play.chance_for(person))
    rolls.report(play, person, roll)
    return roll.success


def practise_spell(play: Play, person: Person, spell: str) -> None:
    """A block's practice: one learning roll."""
    play.emit_for(person, events.Practice(spell=spell))
    if try_to_learn(play, person, spell):
        effects.learn(play, person, spell)


def is_spell_name(play: Play, text: str, besides: str = "") -> bool:
    """Whether any spell that the player has or might meet goes by this name."""
    spells = (*play.content.spells.values(), *play.state.designs.values())
    return any(spell.name.casefold() == text.casefold() for spell in spells if spell.id != besides)


def keyword_refusal(play: Play, spell: str, word: str) -> str | None:
    if word == play.spell(spell).name:
        return None
    for other, keyword in play.player.spells.items():
        taken = keyword.casefold() == word.casefold() or plain_words(play.spell(other).name) == plain_words(word)
        if other != spell and taken:
            return f"That already casts {stopped(play.spell(other).name)} Choose another word."
    if is_spell_name(play, word, spell):
        return "That is the name of another spell. Choose another word."
    return None


# The guards and callbacks of the player's machines


def roll_to_learn(play: Play, frame: PracticeFrame) -> None:
    practise_spell(play, play.player, frame.spell)


def is_learned(play: Play, frame: PracticeFrame) -> bool:
    return frame.spell in play.player.spells


def ask_keyword(play: Play, frame: PracticeFrame) -> None:
    play.open(Keyword(spell=frame.spell))


def leave(play: Play, frame: PracticeFrame | Keyword) -> None:
    play.close()
