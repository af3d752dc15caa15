"""Changing flags and counters, and showing counters to the player."""

from game.content.grammar import headed
from game.content.schema.values import Counter
from game.text import names
from game.text.notices import Gain
from game.text.page import Page, Picture, cells, item, title
from game.world import values
from game.world.frames import SceneFrame
from game.world.person import Person
from game.world.play import Play

_LONGEST_CLOCK, _BAR = 12, 10


class CounterChanged(Gain):
    counter: str
    amount: int
    value: int

    def phrase(self, play: Play) -> str:
        counter = play.content.counters[self.counter]
        return f"{_name(play, counter)} {names.signed(self.amount)} (now {_score(counter, self.value)})"

    def summary(self, play: Play) -> str:
        return f"{_name(play, play.content.counters[self.counter])} {names.signed(self.amount)}"


def set_flag(play: Play, flag: str, value: int | str) -> None:
    """A flag that holds a word counts as 1. A flag of 0 is kept as no entry."""
    state = play.state
    state.words.pop(flag, None)
    if not value:
        state.flags.pop(flag, None)
    elif isinstance(value, str):
        state.flags[flag], state.words[flag] = 1, value
    else:
        state.flags[flag] = value


def _within_limits(play: Play, name: str, value: int) -> int:
    least, most = play.content.counters[name].limits
    return min(most, max(least, value))


def set_counter(play: Play, person: Person, name: str, value: int) -> None:
    """Move a counter as near to a value as its limits allow. The player is told of their own doing."""
    counter, before = play.content.counters[name], values.count(play, name)
    value = play.state.counters[name] = _within_limits(play, name, value)
    if value != before and not counter.quiet:
        play.emit_for(person, CounterChanged(name, value - before, value))


def _shelter(play: Play, name: str) -> str:
    """The counter that shelters a project's from the trial being played, if any."""
    scene = play.within(SceneFrame)
    trials = (trial for each in play.content.projects.values() if each.counter == name for trial in each.trials)
    return next((trial.shelter for trial in trials if scene and trial.scene == scene.id), "")


def room(play: Play, name: str, amount: int) -> int:
    """As much of a change as a counter's limits allow."""
    now = values.count(play, name)
    return _within_limits(play, name, now + amount) - now


def add(play: Play, person: Person, name: str, amount: int) -> None:
    if amount < 0 and (shelter := _shelter(play, name)):
        spared = min(-amount, values.count(play, shelter))
        set_counter(play, person, shelter, values.count(play, shelter) - spared)
        amount += spared
    set_counter(play, person, name, values.count(play, name) + amount)


def add_own(play: Play, person: Person, group: str, amount: int) -> None:
    if name := values.own_counter(play, person, group):
        add(play, person, name, amount)


def _name(play: Play, counter: Counter) -> str:
    return names.capital(names.fill(play, counter.name))


def _score(counter: Counter, value: int) -> str:
    return str(value).replace("-", "−") + (f"/{counter.max}" if counter.max is not None else "")


def _bar(counter: Counter, value: int) -> str:
    """A short range has a segment for each step. A longer one is full or empty only at its limit."""
    if counter.max is None:
        return ""
    least, most = counter.limits
    cells = most - least if most - least <= _LONGEST_CLOCK else _BAR
    filled = max(int(value > least), (value - least) * cells // (most - least))
    return "■" * filled + "□" * (cells - filled)


def _shown(play: Play) -> list[Counter]:
    return [each for each in play.content.counters.values() if each.shown and play.holds(each.shown)]


def status_parts(play: Play) -> list[str]:
    listed = (each for each in _shown(play) if each.status_line)
    return [f"{_name(play, each)} {_score(each, values.count(play, each.id))}" for each in listed]


def scoreboard(play: Play) -> Page:
    """The journal's list of the counters on show. Plain mode reads it without the bars."""
    rows, notes = [], []
    for counter in _shown(play):
        value, name = values.count(play, counter.id), _name(play, counter)
        is_own = counter.group and values.own_counter(play, play.player, counter.group) == counter.id
        rows.append((f"{name} (yours)" if is_own else name, _score(counter, value), _bar(counter, value)))
        notes += [item(headed(name, names.fill(play, counter.text)), "dim")] if counter.text else []
    if not rows:
        return []
    widest = max(cells(name) + len(score) for name, score, _ in rows)
    lines = [f"  {name}  {score.rjust(widest - cells(name))}  {bar}".rstrip() for name, score, bar in rows]
    caption = "; ".join(f"{name} {score}" for name, score, _ in rows) + "."
    return [title("How things stand"), Picture(lines, caption), *notes]
