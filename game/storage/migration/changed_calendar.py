"""Carrying a state over to a calendar with other days, blocks or weeks."""

from collections.abc import Callable

from msgspec.structs import replace

from game.content.index import Campaign
from game.storage.record import Calendar
from game.world.person import Person
from game.world.state import TERM_OVER, State


def _counterpart(position: int, old: tuple[str, ...], new: tuple[str, ...]) -> int:
    """Where a day or block now comes: by its name or, if that has gone, just after the one that came before it."""
    if old[position] in new:
        return new.index(old[position])
    return min(_counterpart(position - 1, old, new) + 1, len(new) - 1) if position else 0


def _date(date: int, old: Calendar, new: Calendar) -> int:
    week, day = divmod(date, len(old.days))
    return week * len(new.days) + _counterpart(day, old.days, new.days)


def _move_person(person: Person, moved: Callable[[int], int]) -> None:
    person.placed, person.down_until = moved(person.placed), moved(person.down_until)
    person.traits = {name: moved(tick) for name, tick in person.traits.items()}
    person.waits = {name: moved(tick) for name, tick in person.waits.items()}
    person.memories = [replace(memory, tick=moved(memory.tick)) for memory in person.memories]
    for held in (*person.bag, *person.trunk):
        held.expires, held.fades = moved(held.expires), moved(held.fades)


def _move_ticks(state: State, old: Calendar, new: Calendar) -> None:
    def moved(tick: int) -> int:
        date, block = divmod(tick, len(old.blocks))
        later = _date(date, old, new) * len(new.blocks) + _counterpart(block, old.blocks, new.blocks)
        return max(1, later) if tick > 0 else tick

    state.played = {name: moved(tick) for name, tick in state.played.items()}
    state.due = [replace(due, tick=moved(due.tick)) for due in state.due]
    state.promises = [replace(promise, tick=moved(promise.tick)) for promise in state.promises]
    state.charms = [replace(charm, expires=moved(charm.expires)) for charm in state.charms]
    state.calm_until, state.last_scene, state.skip_until = moved(state.calm_until), moved(state.last_scene), 0
    for person in (*state.people.values(), *state.guests.values()):
        _move_person(person, moved)


def retime(campaign: Campaign, state: State, old: Calendar | None) -> list[str]:
    """Keep the week, and the day and block as nearly as they can be kept."""
    new, changes = Calendar.of(campaign), []
    if old and old != new:
        _move_ticks(state, old, new)
        state.date = _date(state.date, old, new)
        if state.block in old.blocks:
            state.block = new.blocks[_counterpart(old.blocks.index(state.block), old.blocks, new.blocks)]
        changes.append("The days or blocks of the week have changed, and the clock has been set to match.")
    if state.block not in (*new.blocks, TERM_OVER):
        state.block, state.skip_until = new.blocks[0], 0
        changes.append("The block you were in has gone, so the day starts again.")
    last = campaign.ticks // campaign.per_day - 1
    if state.date > last:
        state.date, state.skip_until = last, 0
        changes.append("The term is shorter than it was, and this is its last day.")
    return changes
