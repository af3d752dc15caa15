"""What a trait does, in a few words."""

from game.content.grammar import noted
from game.text.names import noun, signed, stat
from game.world.play import Play

_ROLL_KINDS = {"damage": "damage", "lesson": "class checks", "learn": "learning rolls", "cast": "casts"}


def _rolls_of(play: Play, key: str) -> str:
    """What a trait's bonus is added to. A tag is called one, since an element may have the same name."""
    if key in play.content.tags:
        return f"rolls tagged {noun(play, 'tag', key)}"
    return _ROLL_KINDS.get(key, f"{stat(key)} rolls")


def trait_summary(play: Play, name: str) -> str:
    trait = play.content.traits[name]
    parts = [f"{stat(key)} {signed(amount)}" for key, amount in trait.attributes.items()]
    parts += [f"{signed(amount)} to {_rolls_of(play, key)}" for key, amount in trait.rolls.items()]
    parts += [f"{key} {signed(amount)} AP" for key, amount in trait.costs.items()]
    parts += [f"grants {noun(play, 'spell', trait.spell)}"] if trait.spell else []
    return ", ".join([*parts, "at times"] if parts and trait.when else parts)


def trait_with_summary(play: Play, name: str) -> str:
    return noted(noun(play, "trait", name), trait_summary(play, name))
