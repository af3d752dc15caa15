"""Starting a game from its origin, the same way for `play` and for a replay."""

from collections.abc import Sequence

from game.activities.enrolment import enrolment
from game.authoring.commands import REMINDER
from game.console.console import Console, Reply
from game.console.history import History, Origin
from game.content.index import Campaign
from game.content.phrases import CONTROL
from game.content.problems import Refused
from game.content.schema.people import Sheet
from game.fsm.game import Game, Stuck
from game.mechanics.verbs import MAX_TEXT
from game.text.page import Page


def _given(campaign: Campaign, origin: Origin) -> Sheet | None:
    name = " ".join(origin.name.split())
    if len(name) > MAX_TEXT or CONTROL.search(name):
        raise Refused(f"A name is from 1 to {MAX_TEXT} ordinary characters. Choose another.")
    if origin.attributes and not campaign.books.bamomaki:
        raise Refused("This campaign plays Teens on Mana alone, which has no attributes. Leave them out.")
    try:
        attributes = enrolment.read_attributes(campaign.tables, origin.attributes) if origin.attributes else {}
    except ValueError as error:
        raise Refused(f"Those attributes will not do. {error}") from None
    return Sheet(id="", name=name, attributes=attributes) if name or attributes else None


def start(campaign: Campaign, origin: Origin, names: Sequence[str] = ()) -> tuple[Console, Reply]:
    """A console on a new game, and its opening."""
    if len(origin.material) > 1:
        raise Refused("A game starts at one lesson, scene or encounter. `playtest` takes several.")
    staged = bool(origin.material or origin.week)
    given = _given(campaign, origin)
    game = Game.new(campaign, origin.seed, origin.quick or staged, given, origin.party, names, draws=origin.draws)
    game.state.met = list(origin.met)
    origin.draws = dict(game.state.draws)
    preface: Page = []
    if staged:
        from game.authoring import jump

        preface = jump.take(game, origin)
    console = Console(game, History(origin))
    try:
        opening = console.begin()
    except Stuck as loop:
        raise Refused(f"{loop} keeps the game from starting. `spellterm check` finds it.") from None
    return console, opening._replace(page=[*(REMINDER if origin.author else ()), *preface, *opening.page])
