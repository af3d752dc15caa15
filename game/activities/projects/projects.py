"""A project's calendar, its wear, and what each job is worth. Work is counted in tenths of the counter's points."""

from typing import NamedTuple

from game.content.index import Campaign
from game.content.schema.magic import Recipe
from game.content.schema.pack import Content
from game.content.schema.projects import Job, Project, Trial
from game.content.timing import in_block, in_week, on_day
from game.mechanics import inventory, tag_solutions
from game.world import values
from game.world.person import Held
from game.world.play import Play
from game.world.records import Tally
from game.world.refs import Ref

TENTHS = 10
_SPARE = Tally("project_spare")
"""The tenths that do not yet make a whole point."""
_DONE = Tally("project_job")
"""How often each job has been done this week."""


class Dated(NamedTuple):
    trial: Trial
    tick: int
    takes: int


def under_way(play: Play) -> list[Project]:
    return [project for project in play.content.projects.values() if play.holds(project.when)]


def recipe_for(content: Content, job: Job) -> Recipe | None:
    return next((each for each in content.recipes.values() if job.item in each.makes), None)


def counters(project: Project) -> list[str]:
    """Its own counter, and those that shelter it."""
    return [project.counter, *dict.fromkeys(trial.shelter for trial in project.trials if trial.shelter)]


def _dated(campaign: Campaign, project: Project, trial: Trial) -> Dated:
    """It falls in the first block that its scene fits, and takes the most that the scene's steps or `missed` do."""
    scene = campaign.content.scenes[trial.scene]
    moments = (campaign.moment(tick) for tick in range(campaign.ticks))
    ticks = (
        at.tick for at in moments if in_week(scene, at.week) and on_day(scene, at.day) and in_block(scene, at.block)
    )
    changes = [
        each.add_counter.get(project.counter, 0) for each in (scene, scene.missed, *scene.steps.values()) if each
    ]
    return Dated(trial, next(ticks, -1), max(0, -min(changes)))


def _calendars(campaign: Campaign) -> dict[str, list[Dated]]:
    return {
        name: sorted((_dated(campaign, project, trial) for trial in project.trials), key=lambda each: each.tick)
        for name, project in campaign.content.projects.items()
    }


def coming(play: Play, project: Project) -> list[Dated]:
    """The trials that are still ahead, soonest first."""
    calendar = play.campaign.derived(_calendars)[project.id]
    return [each for each in calendar if each.tick >= play.tick and each.trial.scene not in play.state.played]


def _band(bands: dict[int, int], value: int) -> int:
    return bands.get(max((start for start in bands if start <= value), default=-1), 0)


def wear(project: Project, week: int, height: int) -> int:
    """What one dawn takes from a project that stands so high."""
    return _band(project.wear, week) + _band(project.settling, height)


def worn(play: Play, project: Project, height: int, start: int, end: int) -> int:
    """What the dawns after one tick, and up to another, will leave of it."""
    per_day = play.campaign.per_day
    for tick in range((start // per_day + 1) * per_day, end + 1, per_day):
        height -= wear(project, play.campaign.moment(tick).week, height)
    return height


def _change(play: Play, project: Project, points: int) -> None:
    """Move the counter without a notice. It is kept within its limits when it is next read."""
    play.state.counters[project.counter] = values.count(play, project.counter) + points


def dawn(play: Play) -> None:
    """Every project wears, and at the start of a week its jobs are worth their full amount again."""
    for project in under_way(play):
        _change(play, project, -wear(project, play.now.week, values.count(play, project.counter)))
        for name in () if play.tick % play.campaign.per_week else project.jobs:
            _DONE.set(play, f"{project.id}.{name}", 0)


def is_wanted(play: Play, project: Project, name: str) -> bool:
    return any(name in each.trial.wants for each in coming(play, project)[:1])


def times_done(play: Play, project: Project, name: str) -> int:
    return _DONE.of(play, f"{project.id}.{name}")


def worth(play: Play, project: Project, name: str, skill: int = 0, quality: int = 100) -> int:
    """What a job would add now, in tenths: more for skill, quality and being wanted, and less for each repeat."""
    amount = project.jobs[name].worth * (1 + skill / project.skill_to_double) * quality / 100
    amount *= (project.repeat_percent / 100) ** times_done(play, project, name)
    return round(TENTHS * amount * (project.wanted_percent / 100 if is_wanted(play, project, name) else 1))


def best_held(play: Play, project: Project, name: str) -> Held | None:
    """The best of the player's stacks of a job's item. Conjured things do not last."""
    stacks = [held for held in play.player.bag if held.item == project.jobs[name].item and not held.expires]
    return max(stacks, key=lambda held: (project.skill_to_double + held.skill) * held.quality, default=None)


def spell_skill(play: Play, way: str) -> int:
    return tag_solutions.skill_behind(play.player, play.spell(Ref.parse(way).id).skill)


def best_spell(play: Play, tag: str) -> str:
    """The `spell:id` with this tag at which the player is most skilled, if they can cast one."""
    ways = (way for way in tag_solutions.at_hand(play, play.player, tag) if Ref.parse(way).kind == "spell")
    return max(ways, key=lambda way: spell_skill(play, way), default="")


def worth_to_player(play: Play, project: Project, name: str) -> int:
    """What a job would add with the best that the player has to hand."""
    job = project.jobs[name]
    if held := job.item and best_held(play, project, name):
        return worth(play, project, name, held.skill, held.quality)
    way = job.tag and best_spell(play, job.tag)
    return worth(play, project, name, spell_skill(play, way) if way else 0)


def pay_for(play: Play, project: Project, name: str) -> None:
    """Take the item, money and mana that a job needs, and count it as done this week."""
    job, player = project.jobs[name], play.player
    if held := job.item and best_held(play, project, name):
        inventory.split(player, held)
    player.money -= job.money
    if job.tag:
        tag_solutions.employ(play, player, best_spell(play, job.tag), job.tag)
        player.drained = True
    _DONE.add(play, f"{project.id}.{name}")


def build(play: Play, project: Project, tenths: int) -> None:
    """Add work to a project. Whole points go to its counter, and the rest is kept for next time."""
    points, spare = divmod(_SPARE.of(play, project.id) + tenths, TENTHS)
    _SPARE.set(play, project.id, spare)
    _change(play, project, points)


def decimal(tenths: int) -> str:
    return f"{tenths / TENTHS:+g}"
