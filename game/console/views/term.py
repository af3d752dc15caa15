"""The timetable, grades, routine and journal."""

from game.activities.ambitions import page as ambitions
from game.activities.campus import campus
from game.activities.casebook import pages as casebook
from game.activities.lesson import lessons
from game.activities.report.card import letter
from game.activities.report.examined import skills_examined, spells_examined
from game.activities.routine import routines
from game.content.grammar import agreeing, headed, noted, stopped, the
from game.content.schema.school import Thread
from game.content.schema.scripts import Exam
from game.fsm.registry import FLOWS
from game.mechanics import counters, grades, theories
from game.mechanics.grades import class_position, is_graded
from game.minds import director
from game.text import names
from game.text.names import counted, noun, ordinal, stat
from game.text.page import Page, Para, Table, item, title
from game.world.person import Person
from game.world.play import Play

HINTS = 5
_PROMPT_HINTS = {
    "combat": "Compare the damage for each AP; cards cost least. `1 x3` takes option 1 three times, and `auto fight` "
    "plays it all for you.",
    "confrontation": "A spell can attack once, with the magic die. `yield` spares you the infirmary.",
    "class": "What you have just been shown holds the answer: `look` reads it again. A wrong one only worsens your "
    "odds, and `undo` takes it back.",
}


def _appointments(play: Play) -> list[tuple[int, str]]:
    dated = (thread for thread in play.content.threads.values() if thread.due and thread.deadline == play.now.week)
    return [
        (play.campaign.tick_of(t.deadline, *t.due.split()), noun(play, "thread", t.id))
        for t in dated
        if director.is_open(play, t)
    ]


def _booked(play: Play, tick: int) -> list[str]:
    moment = play.campaign.moment(tick)
    found = [noun(play, "scene", scene.id) for scene in campus.posted(play, tick)]
    found += [name for when, name in _appointments(play) if when == tick]
    found += [
        f"meet {names.called(play, each.who)}" for each in play.state.promises if each.place and each.tick == tick
    ]
    if session := lessons.due(play.player, moment):
        return [noun(play, "course", session.course) + " EXAM" * isinstance(session, Exam), *found]
    planned = play.state.routine.get(f"{moment.day} {moment.block.id}")
    return found + ([f"({noun(play, *planned)})"] if planned else [])


def timetable(play: Play) -> Page:
    campaign = play.campaign
    first, rows = play.tick - play.tick % campaign.per_week, []
    for day, start in zip(
        campaign.setting.days, range(first, first + campaign.per_week, campaign.per_day), strict=True
    ):
        ticks = range(start, start + campaign.per_day)
        booked = [
            f"{names.block_name(play, tick)}: {' or '.join(what)}" for tick in ticks if (what := _booked(play, tick))
        ]
        rows.append((stat(day) + " *" * (day == play.now.day), "; ".join(booked) or "free"))
    return [title(f"Week {play.now.week} of {campaign.setting.weeks} (* is today)"), Table(rows, ("dim", ""))]


def plans(play: Play) -> Page:
    example = names.spaced(f"{play.campaign.setting.days[-1]} {play.campaign.detention_block}")
    return [
        *timetable(play),
        Para(
            "`plan WHEN WHAT` says what a block is for when you `skip`, `skip day` or `skip week`. Classes come first."
        ),
        item(f"WHEN: a block, alone or after a day, `weekday` or `weekend`: `plan {example} study`."),
        item(f"WHAT: {', '.join(routines.in_play(play, routines.PLANS))}, or a course, classmate, recipe or pastime."),
    ]


def standing_answers(play: Play) -> Page:
    rows = [
        (
            question,
            names.spaced(routines.answer(play, question)),
            noted(
                routines.MEANINGS[question],
                "a skill, or ask" if question == "train" else names.spaced(", ".join(replies)),
            ),
        )
        for question, replies in routines.ANSWERS.items()
        if routines.in_play(play, [question])
    ]
    hint = "`standing extra always` sets one; `standing usual` sets those for class; `standing none` clears all."
    if "standing" not in FLOWS[type(play.state.stack[-1])].every_verb:
        hint = "You can change these once this is over."
    return [title("Standing answers"), Table(rows, ("", "roll", "dim")), Para(hint, "dim")]


def _nearest_rival(play: Play) -> Person:
    """Whoever is one place above the player or, if nobody is, second."""
    order = grades.ranking(play)
    return order[abs([person.id for person in order].index(play.player.id) - 1)]


def _uses(play: Play, targets: dict[str, int], levels: list[int]) -> str:
    """A skill's checks by course, and how many tasks its spells pass as it rises."""
    rolls = ", ".join(f"{noun(play, 'course', course)} {target}" for course, target in targets.items())
    spells = ", ".join(
        f"{counted(sum(each <= level for each in levels), 'task')} at {level}" for level in sorted(set(levels))
    )
    return "; ".join(f"{way}: {uses}" for way, uses in (("rolls", rolls), ("spells", spells)) if uses)


def _exam_skills(play: Play) -> Page:
    """What each skill could do in the player's next exams, by a check or through a spell, most useful first."""
    week = min((each for each in play.campaign.exam_weeks if each >= play.now.week), default=0)
    checks, spells = skills_examined(play, week), spells_examined(play, week) if play.books.bamomaki else {}
    uses = {skill: (checks.get(skill, {}), spells.get(skill, [])) for skill in checks | spells}
    rows = [
        (noun(play, "skill", skill), f"you have {play.player.skills[skill]}", _uses(play, *uses[skill]))
        for skill in sorted(uses, key=lambda skill: -sum(map(len, uses[skill])))
    ]
    heading = (
        f"Skills that can pass a task in the exams of week {week}. A roll adds a d20 to the skill, and needs the total "
        "shown. The spells that you know now are sure once the skill is at the level shown. Any other task is left to "
        "an attribute or a cast."
    )
    return [Para(heading), Table(rows, ("", "roll", "dim"))] if rows else []


def grade_sheet(play: Play) -> Page:
    tables, player = play.tables, play.player
    rows = [("", "Mark", "Class work", "Attended", "Exam tasks", *["Answers"] * bool(tables.grade_answers))]
    for course, record in player.courses.items():
        mark = grades.grade(play, record)
        parts = (record.attended, record.meetings), (record.solved, record.tasks), (record.right, record.asked)
        attended, *exam = (f"{got}/{out_of}" if out_of else "-" for got, out_of in parts)
        checks = f"{min(100, 100 * record.credit // (record.checks * tables.credit_span))}%" if record.checks else "-"
        shown = f"{mark} {letter(play, mark)}" if record.meetings else "-"
        *tasks, last = exam if tables.grade_answers else exam[:1]
        rows.append(
            (noun(play, "course", course), shown, checks, attended, *tasks, last + "  (studied)" * record.studied)
        )
    work = "how well your casts go, from nothing for a bad failure to full marks for an impressive success"
    if play.books.bamomaki:
        full = tables.credit_floor + tables.credit_span
        work = f"your checks' totals, from nothing at {tables.credit_floor} to full marks at {full}"
    answers = (
        f", and the questions that you answer rightly, in class and in exams, {tables.grade_answers}"
        if tables.grade_answers
        else ""
    )
    exams = [str(week) for week in sorted(play.campaign.exam_weeks) if week >= play.now.week]
    return [
        title("Grades"),
        Table(rows),
        Para(f"{class_position(play)} {grades.comparison(play, _nearest_rival(play))}" if is_graded(play) else ""),
        *_exam_skills(play),
        Para(
            f"A mark weighs class work {tables.grade_checks}, attendance {tables.grade_attendance} and exam tasks "
            f"{tables.grade_exams}{answers}. Class work is {work}, so `study` always helps. "
            "Each extra mark counts as one more perfect check, until class work is full; those won or lost outside "
            "class go to your weakest course. "
            f"An average of {tables.pass_mark} passes the term. A missed class scores nothing "
            f"and earns {counted(tables.demerits_per_absence, 'demerit')}; you have {player.demerits}, and "
            f"{tables.demerits_per_detention} make a detention."
            + (f" Exams fall in {agreeing(len(exams), 'week')} {names.listed(exams)}." if exams else ""),
            "dim",
        ),
    ]


def rankings(play: Play) -> Page:
    rows = [
        (ordinal(place), "You" if person is play.player else person.name, str(grades.average(play, person)))
        for place, person in enumerate(grades.ranking(play), 1)
    ]
    return [title("The year, by average mark"), Table(rows, ("dim", "", "roll"))]


def _diary(play: Play, start: int = 0) -> list[tuple[str, str]]:
    """What is coming, from a tick or else from now."""
    dated = [(tick, name) for tick, name in _appointments(play) if tick >= play.tick]
    for tick in range(play.tick, play.tick + play.campaign.per_week):
        for scene in campus.posted(play, tick):
            if scene.id not in play.state.played:
                what = f"{stopped(noun(play, 'scene', scene.id), ',')} {stopped(noun(play, 'place', scene.at[0]))}"
                text = f"{what} {names.fill(play, scene.notice)}"
                dated.append((tick, text))
    for promise in play.state.promises:
        friend = names.called(play, promise.who)
        meet = promise.place and f"Meet {friend} at {noun(play, 'place', promise.place)}"
        dated.append(
            (promise.tick, stopped(meet or f"Last chance to give {friend} {the(noun(play, 'item', promise.item))}"))
        )
    return [
        (names.day_and_block(play, tick), text)
        for tick, text in sorted(dated, key=lambda each: each[0])
        if tick >= start
    ]


def _by_urgency(play: Play) -> list[Thread]:
    return sorted(director.open_threads(play), key=lambda thread: thread.deadline or play.campaign.setting.weeks + 1)


def _threads(play: Play) -> list[tuple[str, str]]:
    return [
        (
            noun(play, "thread", thread.id),
            names.fill(play, thread.text) + (f" (By the end of week {thread.deadline}.)" if thread.deadline else ""),
        )
        for thread in _by_urgency(play)
    ]


def _clue_note(play: Play) -> Page:
    """The clues themselves, unless they have a casebook to be kept in."""
    if not theories.open_questions(play):
        return casebook.clues(play)
    return [Para(f"Your `casebook` holds {counted(len(theories.held_clues(play)), 'clue')} and your theory.")]


def journal(play: Play) -> Page:
    chances = [
        f"`do {noun(play, 'scene', scene.id)}`" + (f" ({noun(play, 'place', scene.at[0])})" if scene.at else "")
        for scene in campus.on_offer(play)
    ]
    chances += [f"`do {noun(play, 'scene', scene.id)}` (from tomorrow)" for scene in campus.put_off(play)]
    page = counters.scoreboard(play)
    if diary := _diary(play):
        page += [title("Coming up"), Table(diary, ("dim", ""))]
    if threads := _threads(play):
        page += [title("Open threads"), *(item(headed(name, text)) for name, text in threads)]
    if chances:
        page += [title("You could"), *map(item, chances)]
    return [
        *(page + _clue_note(play) or [Para("Nothing is pending.")]),
        Para("`journal today`, `journal yesterday` or `journal DAY` has a day's full text.", "dim"),
    ]


def hint(play: Play) -> Page:
    player = play.player
    if play.activity == "over":
        return [Para("The term is over. `spellterm play --new` starts another.", "tip")]
    if play.activity in _PROMPT_HINTS:
        return [Para(_PROMPT_HINTS[play.activity], "tip")]
    threads = _by_urgency(play)
    found = [
        (noun(play, "thread", thread.id), next((each.text for each in thread.hints if play.holds(each.when)), ""))
        for thread in threads
    ]
    advice = [*ambitions.advice(play), *(headed(name, names.fill(play, text)) for name, text in found if text)][:HINTS]
    choosing = len(play.state.stack) > 1 and play.activity != "conversation"
    chores = {
        "Choose one of the numbered options; `undo` takes it back.": choosing,
        "A class is due: `attend`.": lessons.next_due(play),
        "Something is on right now: `join`.": campus.happening(play),
        "You have a spell to `practise`.": player.unlearned,
        "You have points to spend: `train` a skill.": player.points > 4,
        "You have points to spend: `invest` in a subject.": player.study_points,
        "Nobody knows you yet. `talk` to someone each day, and `visit` them.": not play.state.steps,
        "`go` somewhere new and `examine` what is there. Every place has a secret.": True,
    }
    return [Para(text, "tip") for text in (*advice, next(text for text, due in chores.items() if due))]


def recap(play: Play) -> Page:
    """For a player coming back after some time away."""
    latest = sorted(play.state.played, key=lambda name: play.state.played[name])[-2:]
    lately = names.listed([noun(play, "scene", name) for name in latest if name in play.content.scenes])
    threads = [name for name, _ in _threads(play)][:4]
    busy = len(play.state.stack) > 1
    facts = {
        "When": f"Week {play.now.week}, {names.day_and_block(play, play.tick)}",
        "Grades": class_position(play) if is_graded(play) else "",
        "Lately": lately,
        "Open": "; ".join(threads),
        "Next": " ".join(f"{when}: {what}" for when, what in _diary(play, play.tick + busy)[:1]),
    }
    return [title(f"Welcome back, {play.player.name}"), Table([each for each in facts.items() if each[1]], ("dim", ""))]
