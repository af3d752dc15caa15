"""The ways to make an encounter easier or harder: its foes' HP, their number, and their strength or dice."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.index import Campaign
from game.content.schema.people import Creature
from game.content.schema.scripts import Encounter
from game.mechanics import sheets, stats
from game.rules.names import Die
from game.world.person import Person
from game.world.play import Play

MOST_FOES = 12
HP_STEP, HP_STEPS = 1.1, 24
"""HP are tried in steps of a tenth, from about a tenth of what is written to ten times it."""
SLOG = 3
STRENGTH_STEPS = 20
_SIZES = (4, 6, 8, 10, 12, 20)
FIGHTING_DICE: tuple[Die, ...] = ("tussle", "grit")


class Change(NamedTuple):
    section: str
    id: str
    key: str
    before: Any
    after: Any


Setting = tuple[Change, ...]


def edited(campaign: Campaign, setting: Setting) -> Campaign:
    content = campaign.content
    for change in setting:
        entries = getattr(content, change.section)
        entry = replace(entries[change.id], **{change.key: change.after})
        content = replace(content, **{change.section: entries | {change.id: entry}})
    return Campaign(content)


def is_slog(setting: Setting) -> bool:
    """Whether it gives a foe so many times its HP that the fight would drag."""
    return any(change.key == "hp" and change.after > SLOG * change.before for change in setting)


def _hp(play: Play, foes: list[tuple[Creature, Person]], steps: int) -> Iterator[Change]:
    for sheet, person in foes:
        hp = stats.max_hp(play, person)
        yield Change("creatures", sheet.id, "hp", hp, max(1, round(hp * HP_STEP**steps)))


def _strength(play: Play, foes: list[tuple[Creature, Person]], steps: int) -> Iterator[Change]:
    for sheet, person in foes:
        before = sheet.attributes | {"strength": (strength := person.attributes["strength"])}
        after = before | {"strength": max(1, min(strength + steps, max(strength, play.tables.attribute_max)))}
        yield Change("creatures", sheet.id, "attributes", before, after)


def _dice(foes: list[tuple[Creature, Person]], steps: int) -> Iterator[Change]:
    """The two dice take turns to go up or down a size."""
    for sheet, person in foes:
        before = sheet.dice | {die: person.dice[die] for die in FIGHTING_DICE}
        after = dict(before)
        for step in range(abs(steps)):
            size = after[die := FIGHTING_DICE[step % 2]]
            beyond = [each for each in _SIZES if (each - size) * steps > 0]
            after[die] = min(beyond, key=lambda each: abs(each - size), default=size)
        yield Change("creatures", sheet.id, "dice", before, after)


def _number(play: Play, encounter: Encounter, steps: int) -> Iterator[Change]:
    """The commonest creature comes or goes, as far as the map has squares. One of each kind always stays."""
    foes, room = list(encounter.foes), min(MOST_FOES, play.content.maps[encounter.map].grid.count("e"))
    for _ in range(abs(steps)):
        commonest = max((name for name in reversed(foes) if name in play.content.creatures), key=foes.count, default="")
        if commonest and steps > 0 and len(foes) < room:
            foes.append(commonest)
        elif steps < 0 and foes.count(commonest) > 1:
            foes.remove(commonest)
    yield Change("encounters", encounter.id, "foes", encounter.foes, tuple(foes))


def ladders(play: Play, encounter: Encounter, harder: bool) -> dict[str, list[Setting]]:
    """For each lever, ever larger edits in one direction. Only creatures are edited, never the school's people."""
    named = (*encounter.foes, *(name for wave in encounter.reinforcements for name in wave.foes))
    creatures, sign = play.content.creatures, 1 if harder else -1
    kinds = [
        creatures[name] for name in dict.fromkeys(named if encounter.map else encounter.foes[:1]) if name in creatures
    ]
    foes = [(sheet, sheets.create(play, sheet, sheet.id, "creature", [])) for sheet in kinds]
    if encounter.map:
        edits = {
            "hp": [_hp(play, foes, sign * steps) for steps in range(1, HP_STEPS + 1)],
            "number": [_number(play, encounter, sign * steps) for steps in range(1, MOST_FOES)],
            "strength": [_strength(play, foes, sign * steps) for steps in range(1, STRENGTH_STEPS + 1)],
        }
    else:
        edits = {"dice": [_dice(foes, sign * steps) for steps in range(1, 2 * len(_SIZES))]}
    found: dict[str, list[Setting]] = {lever: [] for lever in edits}
    for lever, settings in edits.items():
        for changes in settings:
            setting = tuple(each for each in changes if each.after != each.before)
            if setting and setting not in found[lever]:
                found[lever].append(setting)
    return {lever: settings for lever, settings in found.items() if settings}
