"""The page that shows how each project stands, what is coming, and what can be done."""

from game.activities.crafting import crafting
from game.activities.projects import crew, projects
from game.activities.projects.verbs import job_note, open_jobs
from game.content.schema.projects import Project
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
        left, since = left - projects.wear_between(play, project, since, tick) - takes, tick
        when = f"Week {play.campaign.moment(tick).week}, {names.day_and_block(play, tick)}"
        outlook = f"leaves {left}" if left > 0 else f"{1 - left} short"
        rows.append((when, noun(play, "scene", trial.scene), f"takes {takes}; {outlook}"))
    if not rows:
        return []
    weeks = (since - play.tick) // play.campaign.per_week + 1
    pace = f"That is about {-((left - 1) // weeks)} a week to find, from jobs, shifts and what you do on the day."
    return [
        title("Coming, if no more is done"),
        Table(rows, ("", "", "dim")),
        *([Para(pace, "dim")] if left <= 0 else []),
        *prose(names.fill(play, ahead[0].trial.text)),
    ]


def _job_row(play: Play, project: Project, name: str) -> tuple[str, str]:
    job, note = project.jobs[name], job_note(play, name)
    recipe = next((each for each in play.content.recipes.values() if job.item in each.makes), None)
    if recipe and not projects.best_held(play, project, name):
        skill = crafting.maker_skill(play, play.player, recipe)
        plain = projects.decimal(projects.worth(play, project, name, skill))
        note = f"{plain} if plain; `craft {noun(play, 'recipe', recipe.id)}` ({noun(play, 'craft', recipe.craft)})"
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
            f"and easy from {play.minds.friend:+}.",
            "dim",
        ),
        Para(f"Your year has worked {shifts} so far, at {project.shift:+g} each.", "dim"),
    ]


def _project(play: Play, project: Project) -> Page:
    wear = projects.wear_in(project, play.now.week)
    jobs = [_job_row(play, project, name) for name, owner in open_jobs(play).items() if owner is project]
    return [
        title(
            f"{capital(names.fill(play, project.name))}: {values.count(play, project.counter)}"
            + (f", losing {wear} a day" if wear else "")
        ),
        *prose(names.fill(play, project.text)),
        *_forecast(play, project),
        title("Jobs (`contribute` one)"),
        Table(jobs, ("", "dim")),
        Para(
            f"Skill and quality raise these, and a wanted job counts {project.wanted_percent}%. A job repeated in the "
            f"same week is worth {project.repeat_percent}% of the time before.",
            "dim",
        ),
        *(_crew(play, project) if project.crew else []),
    ]


def page(play: Play) -> Page:
    blocks = [block for project in projects.under_way(play) for block in _project(play, project)]
    return blocks or [Para("There is no common work in hand.")]
