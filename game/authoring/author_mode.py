"""What `set`, `force`, `run`, `why` and `reload` do."""

import re
from collections.abc import Callable

from game.activities.scene import scenes
from game.authoring import assignments, occasions, staging, typed_conditions, why
from game.authoring.script import MATERIAL
from game.console.console import Console, Reply
from game.content import cache
from game.content.grammar import counted
from game.content.index import Campaign
from game.content.phrases import as_id
from game.content.problems import BrokenPack, Refused, suggestion
from game.fsm.game import Game
from game.rules.names import BANDS
from game.storage.migration.repair import repair, timetable_of
from game.storage.record import Calendar
from game.text.page import Page, Para, item
from game.world import frames
from game.world.events import Event

_RESULTS = ("pass", "fail", *BANDS, "off")
_ERRORS_SHOWN = 10


def _in_term(console: Console) -> Game:
    game = console.game
    if isinstance(game.frame, frames.Enrolment):
        raise Refused("The term has not begun. Finish enrolling, or start a game with --quick.")
    if game.over:
        raise Refused("The term is over. `undo` goes back into it.")
    return game


def _changed(console: Console, command: str, alter: Callable[[], list[Event]], said: Callable[[], str]) -> Reply:
    reply = console.change(command, alter)
    return reply._replace(page=[Para(said(), "tip"), *reply.page])


def do_set(console: Console, words: str) -> Reply:
    game = _in_term(console)
    typed = re.fullmatch(r"([^\s=]+)\s*(?:=+|to\s)?\s*(.*)", words, re.IGNORECASE)
    if not typed:
        raise Refused("Type it as `set NAME VALUE`, with a name that a condition can read: `set skill.alchemy 80`.")
    name, value = assignments.subject(game.play, typed[1]), typed[2].casefold()

    def alter() -> list[Event]:
        assignments.assign(game, name, value)
        if isinstance(game.frame, frames.BlockFrame):
            return game.settle()
        if not game.options():
            raise Refused("That would shut every choice here, so it has not been set. Leave one choice always open.")
        game.play.events = []
        return []

    command = f"set {name.name.removeprefix('attribute.')} {value}".strip()
    return _changed(console, command, alter, lambda: f"Now {typed_conditions.values(game.play, name)}.")


def do_force(console: Console, words: str) -> Reply:
    game, result = _in_term(console), as_id(words)
    if result not in _RESULTS:
        raise Refused(f"Say how your next roll should go. {suggestion(result, _RESULTS)}")

    def alter() -> list[Event]:
        game.state.forced = "" if result == "off" else result
        return []

    fate = "is up to the dice" if result == "off" else f"will be {result}" if result in BANDS else f"will {result}"
    return _changed(console, f"force {result}", alter, lambda: f"Your next roll {fate}.")


def do_run(console: Console, words: str) -> Reply:
    game, (kind, _, rest) = _in_term(console), words.casefold().partition(" ")
    if kind not in MATERIAL or not rest:
        raise Refused("Type it as `run scene ID`, `run lesson ID` or `run encounter ID`.")
    section, name = MATERIAL[kind], as_id(rest)
    occasions.entry(game.campaign, section, name, asked="run ")

    def alter() -> list[Event]:
        staging.clear_the_way(game)
        staging.perform(game, section, name)
        return game.settle()

    return console.change(f"run {kind} {name}", alter)


def do_why(console: Console, words: str) -> Page:
    if isinstance(console.game.frame, frames.Enrolment):
        _in_term(console)
    return why.explain(console.game.play, words)


def _refitted(snapshot: bytes, old: Campaign, new: Campaign) -> tuple[Game, list[str]]:
    state = Game.restore(old, snapshot).state
    changes = repair(new, state, Calendar.of(old), timetable_of(old))
    return Game(new, state), changes


def _carry_on(game: Game) -> list[Event]:
    """The step on show is told again, as it is now written."""
    if isinstance(frame := game.frame, frames.SceneFrame) and "choose" in game.verbs:
        step = scenes.step_of(game.play, frame)
        game.play.say(step.text, step.asides)
    return game.settle() if isinstance(frame, frames.SceneFrame | frames.BlockFrame) else []


def _stale_fight(game: Game) -> list[str]:
    fight = game.play.within(frames.Fight) or game.play.within(frames.Confrontation)
    if fight is None:
        return []
    kept = "foes and map" if isinstance(fight, frames.Fight) else "foe"
    return [f"This fight keeps the {kept} it began with: `run encounter {fight.encounter}` starts it as now written."]


def do_reload(console: Console, words: str, back_up: Callable[[], str] | None = None) -> Reply:
    """Not a step to undo or a line of the script, which is always played on the packs as they now are."""
    if words:
        raise Refused("`reload` takes no words. To add a pack, `quit` and open the game with --pack.")
    old, before = console.game.campaign, console.game.snapshot()
    try:
        new = cache.load(old.packs)
    except BrokenPack as broken:
        errors = [item(str(each), "bad") for each in broken.problems[:_ERRORS_SHOWN]]
        found = counted(len(broken.problems), "error")
        count = f"Not reloaded: the pack has {found}. Mend the pack and `reload`; the game is kept."
        return Reply([*errors, Para(count, "error")], ok=False)
    if new.signature == old.signature:
        return Reply([Para("The packs have not changed. Save your edit, then `reload`.", "tip"), *console.menu.page()])
    game, changes = _refitted(before, old, new)
    if back_up and (changes or game.snapshot() != before):
        changes.append(back_up())
    events = _carry_on(game)

    def alter() -> list[Event]:
        console.adopt(game)
        return events

    def still_fits(snapshot: bytes) -> bool:
        return snapshot != before and _refitted(snapshot, old, new)[0].snapshot() == snapshot

    reply = console.change("reload", alter)
    console.history.commands.pop()
    console.forget_undo(unless=still_fits)
    return reply._replace(page=[Para(" ".join(["Reloaded.", *_stale_fight(game), *changes]), "tip"), *reply.page])
