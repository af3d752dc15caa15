"""The report card, and the wording of marks."""

from game.activities.ambitions import ambitions
from game.content.grammar import stopped
from game.mechanics import grades, relationships, theories
from game.mechanics.grades import class_position, is_graded
from game.mechanics.prompts import MenuBuilder
from game.mechanics.tallies import CLUE, FOUND
from game.rules.tables import row
from game.text import names
from game.text.menu import Menu
from game.text.names import counted, noun
from game.text.page import Page, Para, Table, title
from game.world.frames import Report
from game.world.play import Play

_LETTERS = ((85, "A"), (70, "B"), (60, "C"))


def letter(play: Play, mark: int) -> str:
    return "F" if mark < play.tables.pass_mark else next((name for least, name in _LETTERS if mark >= least), "D")


def _ambitions(play: Play) -> Page:
    """Those achieved, and the player's calling if it was not."""
    won, calling = ambitions.achieved(play), play.state.calling
    page: Page = [Para(f"Achieved: {stopped(noun(play, 'ambition', name))}", "good") for name in won]
    if calling in play.content.ambitions and calling not in won:
        return [*page, Para(f"Not achieved: {stopped(noun(play, 'ambition', calling))}", "bad")]
    return page or [Para("No ambition achieved." if play.content.ambitions else "")]


def report_card(play: Play) -> Page:
    player, rows = play.player, []
    for name, record in player.courses.items():
        course, mark = play.content.courses[name], grades.grade(play, record)
        remark = course.remarks[row({least: least for least in course.remarks}, mark)] if course.remarks else ""
        rows.append(
            (noun(play, "course", name), f"{mark:>3} {letter(play, mark)}", names.fill(play, remark, course=name))
        )
    passed = grades.average(play, player) >= play.tables.pass_mark
    verdict = "You have passed the term." if passed else "You will be resitting."
    marks, friends = play.state.marks, [person.called for person in relationships.closest(play, friendly=True)]
    secrets = sum(len(thing.secrets) for thing in play.content.things.values())
    clues, found = (sum(mark.startswith(f"{kind.name}.") for mark in marks) for kind in (CLUE, FOUND))
    tally = [
        f"{counted(len(player.spells), 'spell')} learned",
        f"{clues} of {counted(len(theories.existing_clues(play)), 'clue')}" if play.content.clues else "",
        f"{found} of {counted(secrets, 'secret')}" if secrets else "",
        f"{len(play.state.played)} of {counted(len(play.content.scenes), 'scene')}" if play.content.scenes else "",
        counted(player.absences, "class") + " cut",
    ]
    return [
        title(f"{play.campaign.setting.title}: report card for {player.name}"),
        Table(rows, ("", "roll", "speech")),
        Para(
            f"Ending: {stopped(noun(play, 'ending', ending.id))}"
            if (ending := play.content.endings.get(play.state.ending))
            else ""
        ),
        Para(f"{class_position(play)} {verdict}" if is_graded(play) else "", "good" if passed else "bad"),
        *_ambitions(play),
        Para(f"Friends: {stopped(names.listed(friends))}" if friends else ""),
        Para(names.capital(", ".join(filter(None, tally))) + ".", "dim"),
    ]


def menu(build: MenuBuilder, frame: Report) -> Menu:
    return Menu(report_card(build.play), [], below="The term is over. `spellterm play --new` starts another.")
