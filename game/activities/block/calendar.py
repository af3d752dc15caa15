"""What happens as blocks, days, weeks and the term come and go."""

from collections.abc import Iterable
from itertools import groupby, islice

from game.activities.campus import campus
from game.activities.chores import chores
from game.activities.lesson import lessons
from game.content.schema.school import Note
from game.mechanics import effects, grades, inventory, relationships, stats
from game.rules import dice
from game.world.frames import Report
from game.world.person import Person
from game.world.play import Play
from game.world.state import News

EXCUSED = ("recover", "held", "detention")
EPILOGUES, OF_ONE_PRIORITY, HINTS = 8, 4, 3
_STORIES = ("feud", "peace", "duel", "friends", "deed")


def end_block(play: Play) -> None:
    """Count what the player missed, and clear what lasts only a block."""
    player, state = play.player, play.state
    if play.now.classes and player.doing != "attend" and (session := lessons.due(player, play.now)):
        sat_before_falling = f"attended.{session.id}" in state.marks
        if not sat_before_falling:
            excused = player.doing in EXCUSED and play.ready(player, "malingering")
            lessons.record_absence(play, player, session, excused)
    if play.tick in play.campaign.events:
        for scene in campus.posted(play, play.tick):
            if scene.id not in state.played:
                play.mark(f"missed.{scene.id}")
                play.tell("missed", id=scene.id)
                effects.apply(play, scene.missed, scene.who if scene.who in state.people else "")
    for promise in [promise for promise in state.promises if promise.tick <= play.tick]:
        state.promises.remove(promise)
        play.tell("stood_up" if promise.place else "request_lapsed", who=promise.who)
        friend = play.person(promise.who)
        if promise.place and player.doing not in EXCUSED and relationships.awake(play, friend):
            relationships.bond(play, player, friend, -1)
    stats.end_block(player)


def start_block(play: Play) -> None:
    state, campaign, player = play.state, play.campaign, play.player
    if not play.tick % campaign.per_week:
        _start_week(play)
    if player.expiring:
        inventory.expire(play, player)
    if state.charms:
        state.charms = [charm for charm in state.charms if charm.expires > play.tick]
    if not play.tick % campaign.per_day:
        _dawn(play)
    player.place = play.open_place(player.place)


def _dawn(play: Play) -> None:
    state, player = play.state, play.player
    chores.grow_garden(play)
    if weathers := list(play.content.weathers.values()):
        state.weather = dice.weighted(play.fate, weathers, [weather.weight for weather in weathers]).id
    state.tension = max(0, state.tension - 1)
    play.tell("dawn", tick=play.tick, weather=state.weather)
    player.waits = {key: until for key, until in player.waits.items() if until > play.tick or key.startswith("again.")}
    inventory.deal(play, player, play.dice)
    for person in play.students:
        if person.expiring:
            inventory.expire(play, person)


def _start_week(play: Play) -> None:
    campaign, week = play.campaign, play.now.week
    play.tell("week", number=week)
    for upheaval in play.content.upheavals.values():
        if week in upheaval.weeks and week - 1 not in upheaval.weeks:
            play.tell("upheaval", id=upheaval.id)
            play.say(upheaval.text)
        elif week - 1 in upheaval.weeks and week not in upheaval.weeks:
            play.say(upheaval.ends)
        if week in upheaval.weeks and upheaval.trait:
            for person in (play.player, *play.students):
                stats.gain_trait(play, person, upheaval.trait, days=len(campaign.setting.days))
    ticks = range(play.tick, play.tick + campaign.per_week)
    posted = [scene for tick in ticks for scene in campaign.events.get(tick, ()) if play.holds(scene.when)]
    for scene in posted:
        play.mark(f"posted.{scene.id}")
    if posted:
        play.tell("notices", ids=[scene.id for scene in posted])


def _most(people: Iterable[Person], about: str, field: str) -> list[News]:
    def amount(person: Person) -> int:
        value = getattr(person, field)
        return value if isinstance(value, int) else len(value)

    best = max(people, key=amount)
    return [News(about, best.id, number=amount(best))] if amount(best) > 1 else []


def _print_paper(play: Play, order: list[Person]) -> None:
    """The week's true stories, with the player's first where there is a choice."""
    state = play.state
    before = {name: place for place, name in enumerate(state.ranking)}
    paper = [News("top", order[0].id, number=1)] if order[0].courses else []
    gain, place = max((before.get(person.id, 0) - place, place) for place, person in enumerate(order))
    if gain > 1:
        paper.append(News("climber", order[place].id, number=place + 1))
    for about in _STORIES:
        found = [news for news in reversed(state.news) if news.about == about]
        if found:
            paper.append(max(found, key=lambda news: (play.player.id in (news.actor, news.target), news.number)))
    paper += _most(order, "spells", "spells") if play.now.week % 2 else _most(order, "truant", "absences")
    state.paper, state.news = paper, []


def end_week(play: Play) -> None:
    tables, order = play.tables, grades.ranking(play)
    _print_paper(play, order)
    play.state.ranking = [person.id for person in order]
    growth = tables.attribute_points_per_exam_week if play.now.week in play.campaign.exam_weeks else 0
    for person in order:
        person.study_points += tables.weekly_study_points
        person.money += tables.pocket_money
        person.attribute_points += growth
    play.tell(
        "week_over", number=play.now.week, standing=grades.standing(play, play.player), total=len(order),
        average=grades.average(play, play.player), attribute_points=growth,
    )  # fmt: skip


def _closing_notes(play: Play, notes: Iterable[Note], most: int) -> list[Note]:
    """Up to so many of the notes that hold, by priority and otherwise by chance."""
    fitting = [note for note in notes if play.holds(note.when)]
    ordered = sorted(dice.shuffled(play.fate, fitting), key=lambda note: -note.priority)
    levels = groupby(ordered, key=lambda note: note.priority)
    return [note for _, level in levels for note in islice(level, OF_ONE_PRIORITY)][:most]


def end_term(play: Play) -> None:
    content = play.content
    if ending := next((each for each in content.endings.values() if play.holds(each.when)), None):
        play.state.ending = ending.id
        play.tell("ending", id=ending.id)
        play.say(ending.text, ending.asides)
    for note in _closing_notes(play, content.epilogues.values(), EPILOGUES):
        play.say(note.text)
    for note in _closing_notes(play, content.missed.values(), HINTS):
        play.tell("unexplored", text=note.text)
    play.open(Report())
