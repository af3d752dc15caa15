"""The commands that only look. None of them changes the game or moves its dice."""

from collections.abc import Callable
from typing import NamedTuple

from game.activities.ambitions.page import page as ambitions
from game.activities.block import paper
from game.activities.casebook import pages as casebook
from game.activities.combat.battlefield import battlefield
from game.activities.crafting.menu import recipes
from game.activities.enrolment import sheet_page
from game.activities.projects.page import page as projects
from game.console.history import History
from game.console.journal import last_told
from game.console.lexicon import Lexicon
from game.console.meaning import Fit
from game.console.views import campus, goods, lookup, student, term, whereabouts
from game.content.phrases import folded
from game.content.problems import Refused
from game.text import names
from game.text.page import Page, Para, Table, from_text, title
from game.world.frames import Fight
from game.world.play import Play


class Query(NamedTuple):
    show: Callable[[Lexicon, History, str], Page]
    summary: str
    takes_words: bool = False


def _of(view: Callable[[Play], Page], summary: str) -> Query:
    return Query(lambda lexicon, history, words: view(lexicon.play), summary)


def _map(play: Play) -> Page:
    fight = play.within(Fight)
    return battlefield(play, fight) if fight else campus.campus_map(play)


def _who(lexicon: Lexicon, history: History, words: str) -> Page:
    if words.casefold() in ("", "staff"):
        return campus.who(lexicon.play, words.casefold())
    if words.casefold() == "here":
        return whereabouts.company(lexicon.play)
    if page := lookup.describe(lexicon, words):
        return page
    raise Refused(f"You know nobody called '{words}'. `who` lists your year.")


def _inventory(lexicon: Lexicon, history: History, words: str) -> Page:
    if folded(words) == "trunk":
        return student.trunk(lexicon.play)
    fit, named = lookup.matches(lexicon, words) if words else (Fit.NONE, [])
    return lookup.page_of(lexicon.play, named[0]) if fit <= Fit.ALIAS else student.inventory(lexicon.play)


def _timetable(lexicon: Lexicon, history: History, words: str) -> Page:
    """The week, or the row for one day of it."""
    play, page = lexicon.play, term.timetable(lexicon.play)
    days = play.campaign.setting.days
    today = days.index(play.now.day)
    numbers = {"today": today, "tomorrow": today + 1} | {day: number for number, day in enumerate(days)}
    if (number := numbers.get(folded(words), len(days))) == len(days):
        return page
    return [part._replace(rows=[part.rows[number]]) if isinstance(part, Table) else part for part in page]


def retold(text: str) -> Page:
    """A journal entry, to be wrapped afresh."""
    return [*from_text(text)]


def latest(history: History) -> Page:
    """The end of what was last told."""
    return retold("\n\n".join(last_told(history).split("\n\n")[-5:]))


def _journal(lexicon: Lexicon, history: History, words: str) -> Page:
    play, word = lexicon.play, folded(words)
    if not word:
        return term.journal(play)
    if word == "last":
        return latest(history)
    days, today = play.campaign.setting.days, play.now.date
    dates = {"today": today, "yesterday": today - 1}
    dates |= {day: today - (today - number) % len(days) for number, day in enumerate(days)}
    meant = [word] if word in dates else [name for name in dates if folded(name).startswith(word)]
    if len(meant) > 1:
        raise lookup.Unclear("journal", [names.stat(name) for name in meant])
    date = int(word) - 1 if word.isdecimal() else dates[meant[0]] if meant else -1
    texts = [entry.text for entry in history.journal if entry.date == date]
    if not texts:
        raise Refused("Name a day that has happened: today, yesterday, a weekday, or its number in the term.")
    return [title(f"Week {date // len(days) + 1}, {names.stat(days[date % len(days)])}"), *retold("\n\n".join(texts))]


def _rules(lexicon: Lexicon, history: History, words: str) -> Page:
    from game.console import rulebook

    return rulebook.page(lexicon.play, words)


def _odds(lexicon: Lexicon, history: History, words: str) -> Page:
    from game.console import odds
    from game.mechanics import rolls

    play = lexicon.play
    spells = (
        (spell, rolls.bonus(play, play.player, rolls.learn_test(play, spell.id)))
        for spell in (*play.content.spells.values(), *play.state.designs.values())
    )
    return odds.in_game(play.tables, words, play.books, lambda: spells)


QUERIES = {
    "sheet": _of(sheet_page.sheet, "Your character."),
    "inventory": Query(_inventory, "What you own; `inventory NAME` describes one thing.", True),
    "spells": _of(student.spells, "Your spells."),
    "recipes": _of(recipes, "The recipes you know."),
    "projects": _of(projects, "The work that your year shares: how it stands, and what you can do."),
    "shop": Query(
        lambda lexicon, history, shelf: goods.shop(lexicon.play, shelf),
        "What the shop sells and buys. `shop weapons` or `shop seeds` compares one sort.",
        True,
    ),
    "crops": _of(goods.crops, "How your garden plot is getting on."),
    "foes": _of(campus.foes, "How far off each foe is, how hurt, and what it is weak to."),
    "timetable": Query(_timetable, "This week's classes, events and plans; `timetable tomorrow` shows one day.", True),
    "grades": _of(term.grade_sheet, "Your marks, how they are worked out, and where you stand."),
    "rankings": _of(term.rankings, "The whole year by average mark."),
    "ambitions": _of(ambitions, "What you might do with the term, and where you stand with each."),
    "hint": _of(term.hint, "A suggestion for what to do next."),
    "clues": _of(lambda play: casebook.clues(play) or [Para("You have no clues yet.")], "The clues you have found."),
    "casebook": _of(casebook.casebook, "Your clues, and your theory of the case."),
    "theory": _of(casebook.theory, "Your theory, and the answers on offer."),
    "suspects": _of(casebook.suspects, "Who might have done it, and the clues that mention them."),
    "paper": _of(paper.paper, "Last week's school paper."),
    "map": _of(_map, "Every place, and what it is for; in a fight, the battlefield."),
    "status": _of(lambda play: [Para(sheet_page.status_line(play))], "How you are, and what you have to spend."),
    "time": _of(whereabouts.time, "The day, the weather and your next class."),
    "routine": _of(term.plans, "What you have planned for each block."),
    "defaults": _of(term.standing_answers, "Your standing answers."),
    "exits": Query(lambda lexicon, history, way: whereabouts.exits(lexicon, way), "The places next door.", True),
    "where": Query(
        lambda lexicon, history, words: whereabouts.where(lexicon, words), "Where someone or something is.", True
    ),
    "who": Query(_who, "Where your classmates are, and how they feel about you.", True),
    "journal": Query(_journal, "Dates, open threads and clues; `journal DAY` is a day's full text.", True),
    "rules": Query(_rules, "The rules, with the numbers in force: `rules classes`.", True),
    "odds": Query(_odds, "The exact odds of any roll.", True),
}
