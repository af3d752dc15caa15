"""Improvised magic in free time: choose how much to attempt, see the odds, and cast."""

from game.activities.attempt import attempts
from game.activities.exploring import exploring
from game.activities.improvising import events
from game.content.phrases import parse_scope
from game.mechanics import tag_solutions
from game.mechanics.arithmetic import odds_of
from game.mechanics.verbs import NO, Verbs, section, words
from game.rules.books import TEENS_ON_MANA
from game.rules.names import DURATIONS, EFFECTS, REACHES
from game.text.names import fill
from game.world.frames import Improvising, Test
from game.world.play import Play
from game.world.records import Cooldown
from game.world.state import Charm

FREE_TIME = Verbs()
PLAN = Verbs()
_TRIED = Cooldown("improvise")


def _cannot_improvise(play: Play) -> str | None:
    tried = None if _TRIED.ready(play, play.player) else "Once a block is all you can manage."
    return tag_solutions.no_mana(play.player) or tried


@FREE_TIME.add(
    "improvise",
    section("tag", "tags"),
    barred=_cannot_improvise,
    book=TEENS_ON_MANA,
    heading="exploring",
    note=lambda play, tag: fill(play, play.content.tags[tag].text),
)
def improvise(play: Play, tag: str) -> None:
    """Make up a spell. One that fills a room may uncover secrets; one that lasts will answer a later obstacle."""
    play.open(Improvising(tag=tag))


def _rescoped(frame: Improvising, word: str) -> str:
    return " ".join(parse_scope(f"{frame.scope} {word}"))


def test_for(play: Play, frame: Improvising, word: str = "") -> Test:
    """The roll for the spell as it stands, or with one word of its scope changed."""
    test = tag_solutions.improvised_test(play, play.player, frame.tag, _rescoped(frame, word))
    test.stakes = False
    return test


def _odds(play: Play, word: str = "") -> str:
    return odds_of(play, test_for(play, play.top(Improvising), word))


@PLAN.add("cast", note=_odds)
def cast(play: Play) -> None:
    """Cast it as it stands."""
    _TRIED.start(play, play.player)
    attempts.begin(play, test_for(play, play.top(Improvising)))


@PLAN.add(
    "choose",
    words(*EFFECTS, *REACHES, *DURATIONS),
    refuse=lambda play, word: "It is that already." if word in play.top(Improvising).scope.split() else None,
    note=_odds,
    implied="part",
)
def choose(play: Play, word: str) -> None:
    """Change the effect, the reach or the duration."""
    frame = play.top(Improvising)
    frame.scope = _rescoped(frame, word)


@PLAN.add("cancel", also=NO)
def cancel(play: Play) -> None:
    """Think better of it."""


def succeeded(play: Play, frame: Improvising) -> bool:
    return frame.result == "pass"


def take_effect(play: Play, frame: Improvising) -> None:
    """A spell that fills the room uncovers its secrets, and one that lasts is kept as a charm."""
    tag_solutions.note_improvised(play, play.player, frame.tag, frame.scope, True)
    scope, campaign = parse_scope(frame.scope), play.campaign
    play.emit(events.Improvised(frame.tag, frame.scope))
    if scope.reach in ("room", "building") and scope.effect != "subtle":
        for thing in exploring.things_here(play).values():
            exploring.uncover(play, thing, lambda secret: secret.tag == frame.tag)
    if ticks := {"moment": 0, "block": 1, "day": campaign.per_day, "lasting": campaign.ticks}[scope.duration]:
        kept = [charm for charm in play.state.charms if charm.tag != frame.tag]
        play.state.charms = [*kept, Charm(frame.tag, frame.scope, play.tick + ticks)][-play.tables.most_charms :]
        play.emit(events.Charm(frame.tag))
    play.close()


def fizzle(play: Play, frame: Improvising) -> None:
    assert frame.roll is not None
    exploring.fizzle(play, frame.roll, frame.tag, frame.scope)
    play.close()
