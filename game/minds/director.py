"""The stand-in GM: which scene comes next, who seeks the player out, and what the player should be told."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from game.activities.block.events import Deadline, Tip
from game.activities.campus import campus
from game.activities.routine import routines
from game.activities.scene import scenes
from game.activities.social import arrangements, events
from game.content.schema.school import Thread
from game.content.schema.scripts import Scene
from game.mechanics import inventory, relationships, rolls, stats
from game.mechanics.events import ItemLost
from game.mechanics.speech import Speech
from game.rules import dice
from game.world.frames import EncounterFrame
from game.world.person import PLAYER, Person
from game.world.play import Play
from game.world.records import Cooldown, Tally
from game.world.state import Due

REPEAT_AFTER_DAYS = 4
"""A scene is shown again only when the player has gone this long without any."""
MET_AFTER_DAYS = 2
APPROACH = Cooldown("approach")
TIP_GIVEN = Tally("tip")


def is_open(play: Play, thread: Thread) -> bool:
    return play.holds(thread.when) and not (thread.until and play.holds(thread.until))


def open_threads(play: Play) -> list[Thread]:
    return [thread for thread in play.content.threads.values() if is_open(play, thread)]


def _timely(play: Play, kind: str) -> Iterable[Scene]:
    return play.campaign.scenes_for(kind, play.now.week, play.now.block.id).values()


def _run(play: Play, scene: Scene, who: str = "", roles: Mapping[str, str] = {}, sought: bool = False) -> bool:
    scenes.start(play, scene, who, roles, sought)
    if scene.urgent and routines.answer(play, "scenes") != "safest":
        play.state.skip_until = 0
    return True


def next_due(play: Play, at_once: bool) -> Due | None:
    """A scene that an outcome called for: one wanted at once or, unless `at_once`, one whose day has come."""
    for due in play.state.due:
        if due.tick < 0:
            return due
        if at_once or due.tick > play.tick or play.now.block.kind == "night":
            continue
        scene = play.content.scenes[due.scene]
        if all(relationships.awake(play, play.person(name)) for name in (due.who, *due.roles.values()) if name):
            with play.imagining(due.roles):
                if scenes.fits(play, scene, due.roles, due.who):
                    return due
    return None


def run_due(play: Play, at_once: bool) -> bool:
    """Start the scene that `next_due` gives, and return whether there was one."""
    due = next_due(play, at_once)
    if due is None:
        return False
    play.state.due.remove(due)
    return _run(play, play.content.scenes[due.scene], due.who, due.roles, sought=due.tick < 0 and play.free.sought)


def next_urgent(play: Play) -> Scene | None:
    return next((scene for scene in _timely(play, "urgent") if scenes.is_ready(play, scene)), None)


def run_urgent(play: Play) -> None:
    if scene := next_urgent(play):
        _run(play, scene)


def run_special(play: Play, kind: str) -> bool:
    """A detention, curfew or infirmary scene, while any is left that no term has shown."""
    fitting = [each for each in _timely(play, kind) if each.id not in play.state.met and scenes.is_ready(play, each)]
    return bool(fitting) and _run(play, dice.pick(play.fate, fitting))


def _weight(play: Play, scene: Scene) -> int:
    """Scenes particular to this place, this story and these people come before those that would do anywhere."""
    weight = scene.weight * (2 if scene.kind == "story" else 1) * (3 if scene.at else 1) * (2 if scene.weeks else 1)
    if scene.thread and is_open(play, play.content.threads[scene.thread]):
        weight *= 3
    return weight * 2 if scene.tense and not play.state.tension else weight


def needs_breather(play: Play) -> bool:
    """After a hard spell, or with the player badly hurt, no tense scene comes up by chance."""
    return play.state.tension >= play.minds.breather_tension or stats.is_below(play, play.player, 3)


def _pick(play: Play, candidates: list[Scene], fits: Callable[[Play, Scene], bool]) -> Scene | None:
    """One that fits, by weight. Each is drawn before it is tried, because casting every one would be slow."""
    fate, left = partial(play.fate, "interruption"), [(scene, _weight(play, scene)) for scene in candidates]
    while left:
        scene, _ = left.pop(dice.weighted(fate, range(len(left)), [weight for _, weight in left]))
        if fits(play, scene):
            return scene
    return None


def _unseen(play: Play, candidates: list[Scene]) -> Scene | None:
    """A scene that is ready. Those with roles are looked at first some of the time, and otherwise last."""
    with_roles = [scene for scene in candidates if scene.roles and scenes.unplayed(play, scene)]
    first = with_roles and play.fate("roles") * 100 < play.minds.roles_percent
    if first and (scene := _pick(play, with_roles, scenes.is_ready)):
        return scene
    others = [scene for scene in candidates if not scene.roles and scenes.is_ready(play, scene)]
    return _pick(play, others if others or first else with_roles, scenes.is_ready)


def _fresh_first(play: Play, candidates: list[Scene], quiet: int) -> Scene | None:
    """A scene from an earlier term comes up only when there has long been nothing else."""
    met = set(play.state.met)
    scene = _unseen(play, [each for each in candidates if each.id not in met])
    if scene or not met or quiet < MET_AFTER_DAYS * play.campaign.per_day:
        return scene
    return _unseen(play, [each for each in candidates if each.id in met])


def maybe_interrupt(play: Play) -> bool:
    """The longer it has been quiet, the likelier a scene. After a hard spell, only a calm one."""
    state, minds = play.state, play.minds
    quiet = play.tick - state.last_scene
    fate = partial(play.fate, "interruption")
    if quiet <= 0 or fate() * 100 >= minds.scene_percent + minds.quiet_percent * quiet:
        return False
    strained = needs_breather(play)

    def nearby(kind: str) -> list[Scene]:
        return [each for each in _timely(play, kind) if not (strained and each.tense) and scenes.is_here(play, each)]

    everyday = nearby("everyday")
    scene = _fresh_first(play, nearby("story") + everyday, quiet)
    if not scene and quiet >= REPEAT_AFTER_DAYS * play.campaign.per_day:
        rested = play.tick - minds.scene_rest_days * play.campaign.per_day
        stale = [each for each in everyday if state.played.get(each.id, play.tick) <= rested]
        scene = _pick(play, stale, scenes.fits)
    return scene is not None and _run(play, scene)


def _take_revenge(play: Play, enemy: Person) -> None:
    """A curse, a theft or a scuffle, according to temper. It gets some of the grudge out of their system."""
    player, campaign = play.player, play.campaign
    play.emit(Speech(who=enemy.id, mood="taunt"))
    play.emit(events.Revenge(who=enemy.id))
    loot = [
        held for held in player.bag if play.content.items[held.item].kind in ("ingredient", "potion", "meal", "gift")
    ]
    if (
        enemy.tactics == "brute"
        and campaign.setting.scuffle
        and relationships.objection(play, enemy, "fight") != "line"
    ):
        play.open(EncounterFrame(encounter=campaign.setting.scuffle, who=enemy.id, ambush=True))
    elif loot and enemy.tactics in ("skirmisher", "coward"):
        inventory.add(enemy, inventory.split(player, loot[0]))
        play.emit(ItemLost(item=loot[0].item))
    elif campaign.curses and "cursing" in campaign.skill_for:
        curse = dice.pick(play.fate, campaign.curses)
        roll = rolls.throw(play, enemy, rolls.use_test(play, "cursing", "curse", curse.difficulty), play.dice)
        play.emit(events.CursedBy(who=enemy.id, trait=curse.id, success=roll.success))
        if roll.success:
            stats.gain_trait(play, player, curse.id)
    relationships.feel(play, enemy, PLAYER, 3)


def approach(play: Play) -> bool:
    """Some days, somebody with feelings about the player acts on them."""
    if play.fate() * 100 >= play.minds.approach_percent:
        return False
    promised = [promise.who for promise in play.state.promises]
    moved = [
        person
        for person in play.students
        if not play.minds.grudge < person.feelings.get(PLAYER, 0) < play.minds.bond_steps[0]
        and person.id not in promised
        and APPROACH.ready(play, person)
        and relationships.awake(play, person)
    ]
    if not moved:
        return False
    person = dice.weighted(play.fate, moved, [abs(each.feelings.get(PLAYER, 0)) + 1 for each in moved])
    APPROACH.start(play, person, days=len(play.campaign.setting.days))
    relationships.bring(play, person)
    play.npc_decisions += 1
    if person.feelings.get(PLAYER, 0) < 0:
        _take_revenge(play, person)
    else:
        (arrangements.arrange_meeting if play.fate() < 0.65 else arrangements.arrange_favour)(play, person)
    return True


def give_tip(play: Play) -> None:
    """At most one a block. Nobody who has given standing answers is told to."""
    for tip in play.content.tips.values():
        if play.state.answers and "`standing " in tip.text:
            continue
        if not TIP_GIVEN.of(play, tip.id) and play.holds(tip.when):
            TIP_GIVEN.add(play, tip.id)
            play.emit(Tip(tip.text))
            return


def _expiring_thread(play: Play) -> Thread | None:
    """As the week's last day begins, an open thread that must be finished this week."""
    campaign = play.campaign
    if play.tick % campaign.per_week != campaign.per_week - campaign.per_day:
        return None
    return next((thread for thread in open_threads(play) if thread.deadline == play.now.week), None)


def needs_attention(play: Play) -> bool:
    """Whether a skip should stop here: a milestone is at stake, something is on, or a thread's last day has come."""
    if routines.is_milestone_scene(play):
        return True
    return routines.answer(play, "events") != "ignore" and bool(_expiring_thread(play) or campus.happening(play))


def warn_of_deadline(play: Play) -> None:
    if thread := _expiring_thread(play):
        play.emit(Deadline(thread.name))
