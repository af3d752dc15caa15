"""What the player's exams will ask of their skills."""

from game.activities.scene import scenes
from game.content.schema.scripts import Task
from game.mechanics import tag_solutions
from game.world.play import Play


def _tasks(play: Play, week: int) -> list[tuple[str, Task]]:
    """The tasks of the player's exams in one week, each with its course."""
    exams = (each for each in play.content.exams.values() if each.week == week and each.course in play.player.courses)
    return [(exam.course, task) for exam in exams for task in exam.tasks.values()]


def skills_examined(play: Play, week: int) -> dict[str, dict[str, int]]:
    """The skills that the player's exams of one week can check, most used first, each with its target by course."""
    asked: dict[str, dict[str, int]] = {}
    for course, task in _tasks(play, week):
        for check in (scenes.check_in_week(play, each, week) for each in task.choices if each.check):
            if check.rule == "skill":
                asked.setdefault(check.stat, {})[course] = check.target
    return dict(sorted(asked.items(), key=lambda each: -len(each[1])))


def spells_examined(play: Play, week: int) -> dict[str, list[int]]:
    """For each skill, the levels at which the player's spells become sure of tasks in one week's exams, one a task."""
    asked: dict[str, list[int]] = {}
    for _, task in _tasks(play, week):
        levels: dict[str, int] = {}
        for choice in (each for each in task.choices if each.tag):
            demand = scenes.demand(play, choice, week)
            for spell in map(play.spell, tag_solutions.spells_for(play, play.player, choice.tag)):
                skill = tag_solutions.skill_of_tag(spell, choice.tag)
                if skill and spell.potency and tag_solutions.suits(spell, demand.target):
                    level = max(0, demand.potency - spell.potency) * play.tables.skill_per_potency
                    levels[skill] = min(level, levels.get(skill, level))
        for skill, level in levels.items():
            asked.setdefault(skill, []).append(level)
    return asked
