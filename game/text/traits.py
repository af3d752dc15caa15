"""What a trait or a status does, in a few words."""

from itertools import groupby

from game.content.grammar import capital, counted, listed, noted
from game.content.schema.definitions import Status
from game.content.schema.magic import Bonus, TraitPart
from game.text.names import fill, noun, rolled, signed, spaced, stat
from game.world.play import Play

_ROLL_KINDS = {
    "damage": "the damage of blows and throws", "lesson": "class checks", "learn": "learning rolls", "cast": "casts",
    "all": "every roll", "melee": "melee attack",
}  # fmt: skip


def _rolls_of(play: Play, keys: list[str]) -> str:
    """What a bonus is added to. A tag is called one, since an element may have the same name."""
    tags = [noun(play, "tag", key) for key in keys if key in play.content.tags]
    stats = [rolled(play, key) for key in keys if key not in play.content.tags and key not in _ROLL_KINDS]
    kinds = [f"{listed(stats)} rolls"] if stats else []
    kinds += [f"rolls tagged {listed(tags, 'or')}"] if tags else []
    return listed(kinds + [_ROLL_KINDS[key] for key in keys if key in _ROLL_KINDS and key not in play.content.tags])


def _phrases(play: Play, bonus: Bonus) -> list[str]:
    parts = [f"{stat(key)} {signed(amount)}" for key, amount in bonus.attributes.items()]
    for amount, keys in groupby(bonus.rolls, bonus.rolls.get):
        parts.append(f"{signed(amount or 0)} to {_rolls_of(play, list(keys))}")
    parts += [f"{key} {signed(amount)} AP" for key, amount in bonus.costs.items()]
    parts += [f"{signed(amount)} to hit with {noun(play, 'element', key)}" for key, amount in bonus.elements.items()]
    parts += [f"{signed(amount)} damage with {noun(play, 'element', key)}" for key, amount in bonus.deals.items()]
    parts += [f"{signed(-amount)} damage from {noun(play, 'element', key)}" for key, amount in bonus.resists.items()]
    return parts


def _part(play: Play, part: TraitPart) -> str:
    when = fill(play, part.text) or (part.when and f"if {spaced(part.when)}")
    return f"{', '.join(_phrases(play, part))} {when}".strip()


def trait_summary(play: Play, name: str) -> str:
    trait = play.content.traits[name]
    always = _phrases(play, trait) + ([f"grants {noun(play, 'spell', trait.spell)}"] if trait.spell else [])
    summary = "; ".join(filter(None, [", ".join(always), *(_part(play, part) for part in trait.parts)]))
    return f"{summary}, at times" if summary and trait.when else summary


def trait_with_summary(play: Play, name: str) -> str:
    return noted(noun(play, "trait", name), trait_summary(play, name))


def _check(play: Play, status: Status) -> str:
    _, name, target = play.read_check(status.check)
    return f"{rolled(play, name)} {target}"


def status_summary(play: Play, status: Status) -> str:
    """What a status does and what ends it, as sentences."""
    effects = _phrases(play, status) + ([f"{status.damage} damage as your turn starts"] if status.damage else [])
    said = [", ".join(effects) + (", for each stack" if status.stacks else "")] if effects else []
    if status.weak_to:
        said.append(f"you are weak to {listed([noun(play, 'element', each) for each in status.weak_to])}")
    if status.hinders != "nothing":
        actions = "every action" if status.hinders == "all" else "anything peaceful"
        said.append(f"{actions} needs {_check(play, status)}" if status.check else f"{actions} fails")
    if status.cancels:
        said.append(f"removes {listed([noun(play, 'status', each) for each in status.cancels])}")
    if status.ground:
        said.append(f"comes from stepping on {listed([f'{each} squares' for each in status.ground], 'or')}")
    if status.turns:
        said.append(f"lasts {counted(status.turns, 'turn')}")
    if status.check and status.ends_on != "neither":
        said.append(f"ends when you {status.ends_on} {_check(play, status)}")
    if status.lingers:
        said.append("outlasts the block")
    return " ".join(f"{capital(each)}." for each in said)
