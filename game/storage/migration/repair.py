"""Making a state fit content that has been added to, reordered, renamed or cut since it was saved."""

from collections import defaultdict
from collections.abc import Iterable

from game.activities.routine.routines import replies
from game.content.grammar import stopped
from game.content.index import Campaign
from game.fsm.game import Game
from game.mechanics import roster, stats
from game.storage.migration import interrupted, removed_content
from game.storage.migration.changed_calendar import retime
from game.storage.migration.choice_keys import update_choice_keys
from game.storage.migration.removed_content import Known
from game.storage.record import Calendar
from game.text.placeholders import fill
from game.world.frames import Enrolment, SceneFrame
from game.world.person import PLAYER, Person, Record
from game.world.play import Play
from game.world.state import News, State

Timetable = dict[str, tuple[str, ...]]
_MOST_NAMED = 6
_CONCERNS = {
    "attend": "courses", "study": "courses", "practise": "spells", "craft": "recipes", "seek": "people",
    "quarrel": "people", "duel": "people", "company": "people",
}  # fmt: skip
"""The section that `about` names, for each thing a classmate may be doing."""


def timetable_of(campaign: Campaign) -> Timetable:
    return {course.id: course.meets for course in campaign.content.courses.values()}


def _some(names: Iterable[str]) -> str:
    names = sorted(set(names))
    rest = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {rest} more" if rest > 0 else "")


def _by_section(lacks: set[str]) -> str:
    grouped = defaultdict(list)
    for lack in sorted(lacks):
        section, _, name = lack.partition(".")
        grouped["characters" if section == "people" else section].append(name)
    return "; ".join(f"{_some(names)} ({section})" for section, names in grouped.items())


def _shelved(state: State) -> set[str]:
    return {lack for _, _, lack, _ in state.shelved}


def _still_news(news: News, known: Known) -> bool:
    needs = [
        ("people", news.actor),
        ("people", news.target),
        *(removed_content.memory_needs(news.memory) if news.memory else ()),
    ]
    return not known.lacks(needs)


def _refit_person(play: Play, person: Person, known: Known) -> None:
    if character := play.content.characters.get(person.sheet):
        person.role, person.name = character.role, character.name
        person.called = character.goes_by
    sheet = character or play.content.creatures.get(person.sheet)
    levels = (sheet.skills if sheet else {}) | person.skills
    person.skills = {name: levels.get(name, play.tables.skill_start) for name in play.content.skills}
    person.statuses = {name: number for name, number in person.statuses.items() if known.has("statuses", name)}
    person.friend = person.friend if person.friend in person.feelings else ""
    person.rival = person.rival if person.rival in person.feelings else ""
    section = _CONCERNS.get(person.doing)
    if person is not play.player and section and known.lacks([(section, person.about)]):
        person.doing, person.about = "roam", ""
    if not known.has("places", person.place):
        person.place = play.campaign.home


def _refit_school(play: Play, known: Known) -> list[str]:
    """Everyone stands somewhere that exists, and nothing in the paper is about someone who has left."""
    state = play.state
    stood = play.player.place
    for person in (*state.people.values(), *state.guests.values()):
        _refit_person(play, person, known)
    play.gather()
    state.weather = state.weather if known.has("weathers", state.weather) else ""
    if state.answers.get("train", "ask") not in replies(play, "train"):
        del state.answers["train"]
    state.ranking = [name for name in state.ranking if name in state.people]
    state.news = [news for news in state.news if _still_news(news, known)]
    state.paper = [news for news in state.paper if _still_news(news, known)]
    play.free.stepped = play.free.stepped if play.free.stepped in state.people else ""
    here = fill(play, play.content.places[play.player.place].name)
    return (
        []
        if stood == play.player.place
        else [f"The place where you stood ({stood}) has gone. You are in {stopped(here)}"]
    )


def _welcome(play: Play) -> list[str]:
    """New characters arrive, and every student takes a new core course."""
    arrivals = [play.person(name).name for name in roster.admit_written(play)]
    core = [course for course in play.content.courses.values() if course.core]
    added = [fill(play, course.name) for course in core if course.id not in play.player.courses]
    for person in (play.player, *play.students):
        person.courses |= {course.id: Record() for course in core if course.id not in person.courses}
    news = {"New at the school": arrivals, "New on your timetable": added}
    return [f"{heading}: {stopped(_some(names))}" for heading, names in news.items() if names]


def _ways_back(play: Play, gone: set[str], was: Timetable) -> list[str]:
    """How to take up what may be the player's own course or spell under a new id."""
    lost = gone & {lack for owner, _, lack, _ in play.state.shelved if owner == PLAYER}
    untaken = [each for each in play.content.courses.values() if each.id not in (*was, *play.player.courses)]
    ways = [
        f"{fill(play, course.name)} is new, and meets when {old} did. "
        f"To take it, type `set takes.{course.id} 1` in author mode."
        for course in untaken
        if (old := next((name for name in was if f"courses.{name}" in lost and {*was[name]} & {*course.meets}), ""))
    ]
    if any(lack.startswith("spells.") for lack in lost):
        ways.append("If a spell of yours was renamed, `set knows.ID 1` in author mode gives it back under its new id.")
    return ways


def _obey_house_rules(play: Play) -> list[str]:
    before = play.player.hp, play.player.essence
    for person in (*play.state.people.values(), *play.state.guests.values()):
        person.hp = min(person.hp, stats.max_hp(play, person))
        person.essence = min(person.essence, play.tables.essence_max)
    after = play.player.hp, play.player.essence
    return [
        f"Your {what} was over the new limit, and has been lowered from {old} to {new}."
        for what, old, new in zip(("HP", "essence"), before, after, strict=True)
        if old != new
    ]


def _rescale_class_work(campaign: Campaign, state: State) -> None:
    """Keep everybody's percentages, where the shipped school has changed what a check is marked out of."""
    if state.marked_out_of and not campaign.setting.standalone:
        for person in state.people.values():
            for record in person.courses.values():
                record.credit = record.credit * campaign.tables.credit_span // state.marked_out_of
    state.marked_out_of = 0


def repair(
    campaign: Campaign, state: State, calendar: Calendar | None = None, timetable: Timetable | None = None
) -> list[str]:
    """Change a state, before a Game is built on it, to fit a campaign. Returns a sentence for each change that matters.

    With the calendar that the state was played by, changed days and blocks keep every date and deadline in its place.
    With its timetable, a new course in the place of one of the player's is pointed out.
    """
    _rescale_class_work(campaign, state)
    known, before = Known(campaign.content, state), _shelved(state)
    if not isinstance(state.stack[-1], Enrolment):
        removed_content.unshelve(state, known)
    changes = retime(campaign, state, calendar)
    game = Game(campaign, state)
    if isinstance(game.frame, Enrolment):
        refitted = interrupted.refit_enrolment(game.play, game.frame, known)
        return changes + ["Something on your enrolment form has gone. Check it before you sign."] * refitted
    state.guests = {name: guest for name, guest in state.guests.items() if known.has("creatures", guest.sheet)}
    removed_content.shelve(state, known)
    for frame in state.stack:
        if isinstance(frame, SceneFrame) and known.has(frame.section, frame.id):
            update_choice_keys(game.play, frame)
    gone = {lack for lack in _shelved(state) - before if not known.has(*lack.split(".", 1))}
    if gone:
        changes.append(f"No longer in the campaign, and kept in case they return: {_by_section(gone)}.")
    if returned := {lack for lack in before - _shelved(state) if known.has(*lack.split(".", 1))}:
        changes.append(f"Back in the campaign: {_by_section(returned)}.")
    changes += _refit_school(game.play, known) + _welcome(game.play) + _obey_house_rules(game.play)
    changes += _ways_back(game.play, gone, timetable or {})
    interrupted.follow_rewording(game.play, known)
    if not interrupted.can_go_on(game, known):
        interrupted.unwind(game.play)
        changes.append("What you were doing has changed or gone. You are back at the break, with no time lost.")
    return changes
