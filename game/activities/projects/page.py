"""The page that shows how each project stands, what is coming, and what can be done."""

from game.activities.crafting.menu import recipe_needs
from game.activities.projects import crew, projects, supplying
from game.activities.projects.verbs import job_note, open_jobs
from game.content.schema.projects import Project
from game.content.timing import in_week
from game.mechanics.tallies import AGAIN
from game.text import names
from game.text.names import capital, noun
from game.text.page import Page, Para, Table, prose, title
from game.world import values
from game.world.play import Play


def _forecast(play: Play, project: Project) -> Page:
    """Each trial, and what it would leave if no more work were done."""
    ahead, rows = projects.coming(play, project), []
    left, since = values.count(play, project.counter), play.tick
    for trial, tick, takes in ahead:
        spared = min(takes, values.count(play, trial.shelter)) if trial.shelter else 0
        left, since = projects.worn(play, project, left, since, tick) - takes + spared, tick
        less = f", less {spared} for {play.content.counters[trial.shelter].name}" if spared else ""
        when = f"Week {play.campaign.moment(tick).week}, {names.day_and_block(play, tick)}"
        outlook = f"leaves {left}" if left > 0 else f"{1 - left} short"
        rows.append((when, noun(play, "scene", trial.scene), f"takes {takes}{less}; {outlook}"))
    if not rows:
        return []
    weeks = (since - play.tick) // play.campaign.per_week + 1
    pace = f"That is at least {-((left - 1) // weeks)} a week to find, from work, shifts and what you do on the day."
    return [
        title("Coming, if no more is done"),
        Table(rows, ("", "", "dim")),
        *([Para(pace, "dim")] if left <= 0 else []),
        *prose(names.fill(play, ahead[0].trial.text)),
    ]


def _works(play: Play, project: Project) -> Page:
    """The special pieces of work that are open this week, or will be next."""
    rows, week = [], play.now.week
    for scene in (play.content.scenes[name] for name in project.works):
        weeks = [each for each in range(week, play.campaign.setting.weeks + 1) if in_week(scene, each)]
        undone = scene.id not in play.state.played or AGAIN.until(play.player, scene.id)
        if weeks and weeks[0] <= week + 1 and undone and play.holds(scene.when):
            dates = f"until the end of week {weeks[-1]}" if weeks[0] == week else f"from week {weeks[0]}"
            where = [noun(play, "place", place) for place in scene.at[:1]]
            rows.append((noun(play, "scene", scene.id), "; ".join([*where, dates])))
    return [title("To be done once (`do` one)"), Table(rows, ("", "dim"))] if rows else []


def _preview(play: Play, project: Project) -> Page:
    """What can be got ready before a project begins: the crafts that it will want, and what they take."""
    rows = []
    for recipe in filter(None, (projects.recipe_for(play.content, job) for job in project.jobs.values())):
        craft = play.content.crafts[recipe.craft]
        takes = [f"{names.stat(recipe.die)} die", f"`invest` in {noun(play, 'subject', craft.subject)}"]
        takes = (takes if craft.subject else []) + [f"`train` {noun(play, 'skill', craft.skill)}"] * bool(craft.skill)
        rows.append((noun(play, "recipe", recipe.id), f"{', '.join(takes)}; needs {recipe_needs(play, recipe.id)}"))
    heading = title(capital(names.fill(play, project.name)))
    return [heading, *prose(names.fill(play, project.preview)), Table(rows, ("", "dim")), *_works(play, project)]


def _job_row(play: Play, project: Project, name: str) -> tuple[str, str]:
    job, note = project.jobs[name], job_note(play, name)
    recipe = projects.recipe_for(play.content, job)
    if recipe and not projects.best_held(play, project, name):
        note = f"{noun(play, 'craft', recipe.craft)}: {supplying.outlook(play, name)}"
    note += "; WANTED" if projects.is_wanted(play, project, name) else ""
    done = projects.times_done(play, project, name)
    return names.spaced(name), f"{note}; done {names.counted(done, 'time')} this week" if done else note


def _crew(play: Play, project: Project) -> Page:
    members = crew.members(play, project)
    rows = []
    for each in members:
        until = names.until(play, crew.pledged_until(project, each))
        rows.append((each.called, f"gives {crew.keenness(play, each, True)}% of their free time, {until}"))
    shifts = names.counted(crew.SHIFTS.of(play, project.id), "shift")
    return [
        title(f"Your crew: {len(members)} of {project.crew} (`rally` someone)"),
        Table(rows, ("", "dim")),
        Para(
            f"Asking is hard, medium from friendship {play.minds.bond_steps[0]:+}, "
            f"and easy from {play.minds.friend:+}. Each stays {names.counted(project.pledge_days, 'day')}.",
            "dim",
        ),
        Para(f"Your year has worked {shifts} so far, at {project.shift:+g} each.", "dim"),
    ]


def _project(play: Play, project: Project) -> Page:
    wear = projects.wear(project, play.now.week, values.count(play, project.counter))
    settling = names.listed([f"{more} from {height}" for height, more in sorted(project.settling.items())])
    jobs = [_job_row(play, project, name) for name, owner in open_jobs(play).items() if owner is project]
    return [
        title(
            f"{capital(names.fill(play, project.name))}: {values.count(play, project.counter)}"
            + (f", losing {wear} a day" if wear else "")
        ),
        *prose(names.fill(play, project.text)),
        *([Para(f"High work settles. The extra loss each day is {settling}.", "dim")] if settling else []),
        *_forecast(play, project),
        *_works(play, project),
        title("Jobs (`contribute` one, or `supply` it to make the thing and hand it in)"),
        Table(jobs, ("", "dim")),
        Para(
            f"Skill and quality raise these, and a wanted job counts {project.wanted_percent}%. A job repeated in the "
            f"same week is worth {project.repeat_percent}% of the time before. `supply JOB fine` does it all in "
            "one line; `craft` a thing to keep it.",
            "dim",
        ),
        *(_crew(play, project) if project.crew else []),
    ]


def page(play: Play) -> Page:
    blocks = [block for project in projects.under_way(play) for block in _project(play, project)]
    for project in play.content.projects.values():
        if project.preview and not play.holds(project.when) and projects.coming(play, project):
            blocks += _preview(play, project)
    return blocks or [Para("There is no common work in hand.")]
