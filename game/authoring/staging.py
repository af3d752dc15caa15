"""Starting somewhere other than the beginning, for authors."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import dropwhile

from game.activities.block.events import Block, Dawn, Week
from game.activities.lesson import lessons
from game.activities.routine import routines
from game.activities.scene import casting, scenes
from game.authoring import occasions
from game.content.problems import Refused
from game.content.schema.scripts import Exam, Lesson, Scene
from game.fsm import block
from game.fsm.game import MAX_STEPS_IN_A_BLOCK, Game, Stuck
from game.fsm.registry import FLOWS
from game.mechanics import relationships, sheets, stats
from game.minds import classmates
from game.storage.migration import interrupted
from game.world.events import Event
from game.world.frames import EncounterFrame
from game.world.person import PLAYER
from game.world.play import Play


def natural_week(game: Game, section: str, name: str) -> int:
    """The first week in which a lesson, exam, scene or encounter could come up. Raises Refused if there is none."""
    return occasions.first_week(game.campaign, occasions.entry(game.campaign, section, name))


def check_week(game: Game, week: int) -> None:
    if week > game.campaign.setting.weeks:
        raise Refused(f"The term has {game.campaign.setting.weeks} weeks. Choose one of those.")


@contextmanager
def _hands_off(play: Play) -> Iterator[None]:
    """Nothing stops the routine, not even the milestones of a calling."""
    quiet, answers, calling = play.quiet, play.state.answers, play.state.calling
    play.quiet, play.state.answers, play.state.calling = True, dict(routines.HANDS_OFF), ""
    try:
        yield
    finally:
        play.quiet, play.state.answers, play.state.calling = quiet, answers, calling


def _step(game: Game) -> None:
    """One step of the day, or the whole of an activity. A question with no standing answer gets the first."""
    play, stack = game.play, game.state.stack
    if len(stack) == 1:
        block.FLOW.advance(play, play.free)
        return
    game.settle(1)
    if len(stack) > 1:
        FLOWS[type(game.frame)].perform(play, game.frame, game.options()[0])


def _is_before_dawn(event: Event) -> bool:
    return not isinstance(event, Week | Dawn | Block)


def live_until(game: Game, tick: int) -> None:
    """Live by routine until a block has just begun, so that the student and the school are as they might really be.

    Nothing ends the term on the way or has claimed that block yet, and only the events of its beginning are kept.
    """
    play, state, quiet, steps = game.play, game.state, game.play.quiet, 0
    with _hands_off(play):
        while play.tick < tick or not block.has_begun(play):
            before, state.skip_until, play.events = play.now, tick, []
            state.closing = False
            play.quiet = quiet or play.tick + 1 < tick
            _step(game)
            if play.now.week > before.week:
                told = len(play.events)
                classmates.spend_points(play, play.player)
                del play.events[told:]
            steps = steps + 1 if play.tick == before.tick else 0
            if steps > MAX_STEPS_IN_A_BLOCK:
                raise Stuck(f"An endless loop of scenes in week {play.now.week}")
    play.events = list(dropwhile(_is_before_dawn, play.events))


def fast_forward(game: Game, week: int) -> None:
    """Live the weeks before one by routine, as far as its first break."""
    check_week(game, week)
    live_until(game, (week - 1) * game.campaign.per_week)
    with _hands_off(game.play):
        game.settle()


def clear_the_way(game: Game) -> None:
    """Drop whatever is being played or is about to be, refunding its block, and get everybody on their feet."""
    play, state = game.play, game.state
    interrupted.unwind(play)
    state.due = [due for due in state.due if due.tick > play.tick]
    state.calm_until, play.free.stepped, play.player.doing = 0, "", "held"
    for person in state.people.values():
        if not relationships.awake(play, person):
            person.down_until, person.hp = 0, stats.max_hp(play, person)


def _partner(play: Play, scene: Scene) -> str:
    """The other person in a scene that would have been handed one: a friend, a rival, or whoever led to it."""
    host = occasions.host(play.campaign, scene) if scene.kind == "called" and not scene.who else None
    role = host.who if host else scene.who
    if role in play.state.people:
        return role
    if not (play.students and (scene.kind in ("bond", "visit", "called") or role in ("friend", "rival"))):
        return ""
    sign = -1 if role == "rival" else 1
    unwritten = [person for person in play.students if scene.kind == "bond" and not person.sheet]
    return max(unwritten or play.students, key=lambda person: sign * person.feelings.get(PLAYER, 0)).id


def _handed_on(play: Play, scene: Scene) -> dict[str, str]:
    """The cast that a called scene would have had from the scenes that lead to it."""
    chain = [scene]
    while chain[-1].kind == "called" and (host := occasions.host(play.campaign, chain[-1])) and host not in chain:
        chain.append(host)
    cast: dict[str, str] = {}
    for host in reversed(chain[1:]):
        cast = casting.regardless(play, host, cast)
    return cast


def _open_scene(play: Play, scene: Scene) -> None:
    """As it would open in play: an event takes the block, and a friendship is at the scene's step."""
    state, minds, cast = play.state, play.minds, _handed_on(play, scene)
    who = "" if cast or (scene.roles and scene.kind != "bond") else _partner(play, scene)
    if who:
        feeling = play.person(who).feelings.get(PLAYER, 0)
        wanted = {"friend": max(feeling, minds.friend), "rival": min(feeling, minds.grudge)}.get(scene.who, feeling)
        if scene.kind == "bond" and scene.step:
            wanted = max(wanted, minds.bond_steps[min(scene.step, len(minds.bond_steps)) - 1])
            state.steps[who], play.free.stepped = scene.step, who
        relationships.feel(play, play.person(who), PLAYER, wanted - feeling)
    if scene.kind == "infirmary" and not scene.at:
        play.player.place = play.open_place(play.campaign.place_for("infirmary") or play.player.place)
    if scene.kind in ("event", "visit", "detention", "curfew", "infirmary"):
        play.spend_block()
    scenes.start(play, scene, who, cast)


def perform(game: Game, section: str, name: str) -> None:
    """Stage something with the setting that play would have given it. Call `clear_the_way` first."""
    play, entry = game.play, occasions.entry(game.campaign, section, name)
    if isinstance(entry, Scene):
        _open_scene(play, entry)
    elif isinstance(entry, Lesson | Exam):
        sheets.enrol(play, entry.course)
        stage(game, section, name)
    else:
        host = occasions.host(game.campaign, entry)
        if host and not scenes.is_here(play, host):
            play.player.place = play.open_place(host.at[0])
        play.open(EncounterFrame(encounter=name, who=_partner(play, host) if host else ""))


def stage(game: Game, section: str, name: str) -> None:
    """Open a lesson or exam, a scene or an encounter now, whatever its conditions. Call `settle` to play it."""
    entry, play = occasions.entry(game.campaign, section, name), game.play
    if len(game.state.stack) > 1:
        raise Refused("Finish what is being played first.")
    if isinstance(entry, Lesson | Exam):
        lessons.begin(play, entry)
    elif isinstance(entry, Scene):
        scenes.start(play, entry, "", _handed_on(play, entry))
    else:
        play.open(EncounterFrame(encounter=name))
