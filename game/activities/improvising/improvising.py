"""Improvised magic in free time: choose how much to attempt, see the odds, and cast."""

from game.activities.attempt import attempts
from game.activities.exploring import exploring
from game.content.phrases import parse_scope
from game.mechanics import effects, tag_solutions
from game.mechanics.verbs import NO, Activity, Verbs, section, words
from game.rules.names import DURATIONS, EFFECTS, REACHES
from game.world.frames import Improvising, Test
from game.world.person import PLAYER
from game.world.play import Play
from game.world.state import Charm

FREE_TIME = Verbs()
IMPROVISING = Activity()


@FREE_TIME.add(
    "improvise",
    section("tag", "tags"),
    barred=lambda play: (
        exploring.no_mana(play)
        or (None if play.ready(play.player, "improvise") else "Once a block is all you can manage.")
    ),
)
def improvise(play: Play, tag: str) -> None:
    """Make up a spell. One that fills a room may uncover secrets; one that lasts will answer a later obstacle."""
    play.open(Improvising(tag=tag, state="plan"))


def rescoped(frame: Improvising, word: str) -> str:
    return " ".join(parse_scope(f"{frame.scope} {word}"))


def test_for(play: Play, frame: Improvising, word: str = "") -> Test:
    test = tag_solutions.improvised_test(play, play.player, frame.tag, rescoped(frame, word))
    test.stakes = False
    return test


@IMPROVISING.verb("cast")
def cast(play: Play) -> None:
    """Cast it as it stands."""
    play.wait(play.player, "improvise")
    attempts.begin(play, test_for(play, play.top(Improvising)))


@IMPROVISING.verb(
    "choose",
    words(*EFFECTS, *REACHES, *DURATIONS),
    refuse=lambda play, word: "It is that already." if word in play.top(Improvising).scope.split() else None,
)
def choose(play: Play, word: str) -> None:
    """Change the effect, the reach or the duration."""
    frame = play.top(Improvising)
    frame.scope = rescoped(frame, word)


@IMPROVISING.verb("cancel", also=NO)
def cancel(play: Play) -> None:
    """Think better of it."""
    play.close()


def _take_hold(play: Play, frame: Improvising) -> None:
    scope, campaign = parse_scope(frame.scope), play.campaign
    play.tell("improvised", tag=frame.tag, scope=frame.scope)
    if scope.reach in ("room", "building") and scope.effect != "subtle":
        for thing in exploring.things_here(play).values():
            exploring.uncover(play, thing, lambda secret: secret.tag == frame.tag)
    if ticks := {"moment": 0, "block": 1, "day": campaign.per_day, "lasting": campaign.ticks}[scope.duration]:
        kept = [charm for charm in play.state.charms if charm.tag != frame.tag]
        play.state.charms = [*kept, Charm(frame.tag, frame.scope, play.tick + ticks)][-play.tables.most_charms :]
        play.tell("charm", tag=frame.tag)


@IMPROVISING.steps
def proceed(play: Play, frame: Improvising) -> str | None:
    if frame.roll is None:
        return PLAYER
    tag_solutions.note_improvised(play, play.player, frame.tag, frame.scope, frame.roll.success)
    if frame.roll.success:
        _take_hold(play, frame)
    else:
        play.tell("fizzled")
        effects.twist(play, frame.roll.band, benefits=False)
    play.close()
    return None
