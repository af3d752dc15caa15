"""Doing a project's jobs, and rallying classmates to it."""

from game.activities.crafting.events import Drained
from game.activities.errand.errands import roll_for
from game.activities.projects import crew, events, projects
from game.content.schema.projects import Job, Project
from game.mechanics import rolls, tag_solutions
from game.mechanics.arithmetic import odds_of
from game.mechanics.slots import CLASSMATE
from game.mechanics.speech import Speech
from game.mechanics.verbs import Slot, Verbs
from game.mechanics.walking import out_of_reach, seek, walk
from game.text import names
from game.text.names import noun, pennies
from game.world import values
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import PLAYER
from game.world.play import Play
from game.world.records import Tally
from game.world.refs import Ref

FREE_TIME = Verbs()
RECRUITS_LISTED = 6
_LINES = Tally("project_lines")


def open_jobs(play: Play) -> dict[str, Project]:
    """The id of each job that is on offer, and its project."""
    return {name: each for each in projects.under_way(play) for name, job in each.jobs.items() if play.holds(job.when)}


def idle(play: Play) -> str | None:
    return None if projects.under_way(play) else "There is no common work in hand."


def takes_block(job: Job) -> bool:
    return bool(job.tag or job.check)


def labour_test(play: Play, job: Job) -> Test:
    return rolls.written(play, job.check, "labour")


def _cannot_contribute(play: Play, name: str) -> str | None:
    project = open_jobs(play)[name]
    job, player = project.jobs[name], play.player
    if job.item and not projects.best_held(play, project, name):
        way = f" `supply {names.spaced(name)}` makes one." if projects.recipe_for(play.content, job) else ""
        return f"You are carrying no {noun(play, 'item', job.item)}.{way}"
    if job.money > player.money:
        return f"That costs {pennies(job.money)} and you have {player.money}."
    if job.tag and not projects.best_spell(play, job.tag):
        return tag_solutions.no_mana(player) or f"You know no spell that can {noun(play, 'tag', job.tag)}."
    if takes_block(job) and play.now.block.kind != "main":
        return "That takes a full block of the day."
    if values.count(play, project.counter) >= play.content.counters[project.counter].limits[1]:
        return f"{names.capital(names.fill(play, project.name))} can take no more just now."
    return None if projects.worth_to_player(play, project, name) else "More of that will do no good this week."


def job_note(play: Play, name: str) -> str:
    """What a job would add, and all that it costs."""
    project = open_jobs(play)[name]
    job, gain = project.jobs[name], projects.decimal(projects.worth_to_player(play, project, name))
    parts = [f"{gain}, or half if you fail {odds_of(play, labour_test(play, job))}" if job.check else gain]
    if job.tag:
        spell = Ref.parse(projects.best_spell(play, job.tag)).id
        parts.append(
            f"{noun(play, 'spell', spell) if spell else 'a spell'} [{noun(play, 'tag', job.tag)}], all your mana"
        )
    parts += [f"uses your {noun(play, 'item', job.item)}"] if job.item else []
    parts += [pennies(job.money)] if job.money else []
    return "; ".join([*parts, "a block"] if takes_block(job) else parts)


def _finish(play: Play, name: str, well: bool) -> None:
    project = open_jobs(play)[name]
    job, tenths = project.jobs[name], projects.worth_to_player(play, project, name)
    tenths = tenths if well else tenths // 2
    projects.pay_for(play, project, name)
    if well and (told := _LINES.of(play, name)) < len(job.lines):
        _LINES.add(play, name)
        play.say(job.lines[told])
    projects.build(play, project, tenths)
    play.emit(events.Contributed(project.name, projects.decimal(tenths), values.count(play, project.counter)))
    if job.tag:
        play.emit(Drained())


def _laboured(play: Play, roll: Roll, name: str) -> None:
    if name in open_jobs(play):
        _finish(play, name, roll.success)


@FREE_TIME.add(
    "contribute",
    Slot("word", open_jobs),
    barred=idle,
    refuse=_cannot_contribute,
    lasts=lambda play, name: name in open_jobs(play) and takes_block(open_jobs(play)[name].jobs[name]),
    then=_laboured,
    heading="making",
    note=job_note,
)
def contribute(play: Play, name: str) -> None:
    """Do one of a project's jobs. `projects` shows what each is worth."""
    project = open_jobs(play)[name]
    job = project.jobs[name]
    walk(play, project.place)
    if takes_block(job):
        play.spend_block("volunteer")
    if job.check:
        roll_for(play, labour_test(play, job), "contribute", name)
    else:
        spell = Ref.parse(projects.best_spell(play, job.tag)).id if job.tag else ""
        _finish(play, name, not (spell and tag_solutions.fizzles(play, play.player, play.spell(spell), play.dice)))


def _recruiting(play: Play) -> Project | None:
    """The first project that has room in its crew."""
    return next((each for each in projects.under_way(play) if len(crew.members(play, each)) < each.crew), None)


def _cannot_rally(play: Play, name: str) -> str | None:
    person, project = play.person(name), _recruiting(play)
    if project and crew.is_pledged(play, project, person):
        return f"{person.called} is in your crew already."
    if not crew.ASKED.ready(play, person):
        return f"You asked {person.called} lately. Leave it {names.until(play, crew.ASKED.until(person))}."
    if person.feelings.get(PLAYER, 0) <= play.minds.grudge:
        return f"{person.called} would not cross the yard for you."
    return out_of_reach(play, name)


def _recruits(play: Play) -> list[tuple[str]]:
    """Those who could be asked, by the work to be expected from asking."""
    free = [person for person in play.students if _cannot_rally(play, person.id) is None]
    free.sort(
        key=lambda each: -rolls.chance(play, play.player, crew.rally_test(play, each)) * crew.keenness(play, each, True)
    )
    return [(person.id,) for person in free[:RECRUITS_LISTED]]


def _rally_note(play: Play, name: str) -> str:
    person, project = play.person(name), _recruiting(play)
    term = f" for {names.counted(project.pledge_days, 'day')}" if project else ""
    return (
        f"{odds_of(play, crew.rally_test(play, person))}; would give {crew.keenness(play, person, True)}% of their "
        f"free time{term}; friendship {names.signed(-play.minds.favour_cost)}"
    )


def _rallied(play: Play, roll: Roll, name: str) -> None:
    if roll.success and (project := _recruiting(play)):
        play.emit(Speech(who=name, mood="agree"))
        play.emit(events.Pledged(name, project.pledge_days))
        crew.pledge(play, project, play.person(name))
    else:
        play.emit(events.Shirked(name))


@FREE_TIME.add(
    "rally",
    CLASSMATE,
    time="short",
    barred=lambda play: idle(play) or (None if _recruiting(play) else "Your crew is full."),
    refuse=_cannot_rally,
    offers=_recruits,
    then=_rallied,
    heading="people",
    note=_rally_note,
)
def rally(play: Play, name: str) -> None:
    """Talk a classmate into joining your crew on a project. `projects` says what friendship makes it easier."""
    seek(play, name)
    play.spend_block("company")
    crew.ASKED.start(play, play.person(name), days=len(play.campaign.setting.days))
    roll_for(play, crew.rally_test(play, play.person(name)), "rally", name)
