"""Bringing a new game to a later week, or to one lesson, scene or encounter."""

from copy import deepcopy

from game.authoring import assignments, occasions, staging
from game.authoring.analysis.graph import graph_of
from game.console.history import Origin
from game.content.phrases import as_id
from game.content.problems import Refused
from game.content.schema.scripts import Exam, Lesson, Scene
from game.fsm.game import Game, Stuck
from game.mechanics import inventory, sheets, stats, tallies
from game.text import names
from game.text.page import Page, Para
from game.world.person import Person
from game.world.play import Play

_SHEET = (
    "attributes", "skills", "study", "essence", "points", "study_points", "attribute_points", "money", "spells",
    "unlearned", "recipes", "components", "bag", "trunk", "worn",
)  # fmt: skip


def _live_until(game: Game, tick: int) -> None:
    try:
        staging.live_until(game, tick)
    except Stuck as loop:
        raise Refused(f"{loop} comes before that. `spellterm check` finds it.") from None


def _as_written(play: Play, person: Person, written: Person) -> None:
    """A table's sheets are tried as they stand, whatever the weeks before did to them."""
    for field in _SHEET:
        setattr(person, field, getattr(written, field))
    everyones = [upheaval.trait for upheaval in play.campaign.upheavals(play.now.week)]
    person.traits = written.traits | {name: until for name, until in person.traits.items() if name in everyones}
    person.hp = stats.max_hp(play, person)
    tallies.DECK.clear(person)
    inventory.deal(play, person, play.dice)


def _hold_back(game: Game, scene: Scene, tick: int) -> None:
    """Live up to a scene without its having been played or missed on the way."""
    state = game.state
    state.played[scene.id] = game.campaign.ticks
    _live_until(game, tick)
    del state.played[scene.id]
    state.due = [due for due in state.due if due.scene != scene.id]
    for tally in tallies.SEEN, tallies.FAILED:
        tally.set(game.play, scene.id, 0)


def _arrive(game: Game, origin: Origin, playable: occasions.Playable) -> None:
    """Come to a fitting block, in good health and with nothing owed."""
    play, player = game.play, game.play.player
    party = [(person, deepcopy(person)) for person in (player, *map(play.person, game.state.party)) if origin.party]
    if isinstance(playable, Lesson | Exam):
        sheets.enrol(play, playable.course)
    tick = occasions.best_tick(game.campaign, playable, player, origin.week)
    if isinstance(playable, Scene):
        _hold_back(game, playable, tick)
    else:
        _live_until(game, tick)
    staging.clear_the_way(game)
    for person, written in party:
        _as_written(play, person, written)
    stats.recover(play, player, 100)
    player.demerits = 0


def take(game: Game, origin: Origin) -> Page:
    """Leave the game ready to settle into what was asked for, and say how things were arranged."""
    staging.check_week(game, origin.week)
    play = game.play
    if not origin.material:
        if origin.week > 1:
            _live_until(game, (origin.week - 1) * game.campaign.per_week)
        return []
    section, name = origin.material[0][0], as_id(origin.material[0][1])
    playable = occasions.entry(game.campaign, section, name)
    _arrive(game, origin, playable)
    needs = graph_of(game.campaign).requirements(("scenes", name)) if isinstance(playable, Scene) else ()
    arranged = assignments.satisfy(game, needs, keep_sheet=bool(origin.party or origin.attributes))
    play.events = []
    staging.perform(game, section, name)
    where = f"You are {play.player.name}. It is week {play.now.week}, {names.day_and_block(play, play.tick)}."
    return [Para(f"{where} To suit the scene, {names.listed(arranged)}." if arranged else where, "dim")]
