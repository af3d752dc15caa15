"""What happens as blocks, days, weeks and the term come and go."""

from collections.abc import Iterable
from itertools import groupby, islice

from game.activities.ambitions import ambitions
from game.activities.block import events, paper
from game.activities.campus import campus
from game.activities.gardening import gardening
from game.activities.lesson import lessons
from game.activities.projects import projects
from game.content.schema.school import Note
from game.mechanics import effects, grades, inventory, relationships, stats
from game.mechanics.tallies import AGAIN, ATTENDED, MALINGERING, MISSED, POSTED
from game.rules import dice
from game.text.names import spaced
from game.world import values
from game.world.frames import BlockFrame, Report
from game.world.play import Play

EXCUSED = ("recover", "held", "detention")
EPILOGUES, OF_ONE_PRIORITY, HINTS = 8, 4, 3


def _was_with(play: Play, name: str) -> bool:
    """Whether the player has spent this block with somebody, or at an event with them, which keeps a plan to meet."""
    friend = play.person(name)
    if play.player.doing == friend.doing == "company" and friend.about == play.player.id:
        return True
    on = (scene for scene in campus.posted(play, play.tick) if play.state.played.get(scene.id) == play.tick)
    return any(name == scene.who or name in scene.cast for scene in on)


def end_block(play: Play) -> None:
    """Count what the player missed, and clear what lasts only a block."""
    player, state = play.player, play.state
    if play.now.classes and player.doing != "attend" and (session := lessons.due(player, play.now)):
        sat_before_falling = ATTENDED.of(play, session.id)
        if not sat_before_falling:
            excused = player.doing in EXCUSED and MALINGERING.ready(play, player)
            lessons.record_absence(play, player, session, excused)
    if play.tick in play.campaign.events:
        for scene in campus.posted(play, play.tick):
            if scene.id not in state.played:
                MISSED.add(play, scene.id)
                play.emit(events.Missed(id=scene.id))
                effects.apply(play, scene.missed, scene.who if scene.who in state.people else "")
    for promise in [promise for promise in state.promises if promise.tick <= play.tick]:
        state.promises.remove(promise)
        if promise.place and _was_with(play, promise.who):
            continue
        stood_up = events.StoodUp(promise.who, spaced(play.now.block.id).lower())
        play.emit(stood_up if promise.place else events.RequestLapsed(promise.who))
        friend = play.person(promise.who)
        if promise.place and player.doing not in EXCUSED and relationships.awake(play, friend):
            relationships.bond(play, player, friend, -1)
        if promise.sworn:
            relationships.be_seen(play, "breaking_word", player, friend)
    stats.end_block(play, player)
    ambitions.judge(play)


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
    gardening.grow_garden(play)
    projects.dawn(play)
    if weathers := list(play.content.weathers.values()):
        state.weather = dice.weighted(play.fate, weathers, [weather.weight for weather in weathers]).id
    state.tension = max(0, state.tension - 1)
    play.emit(events.Dawn(tick=play.tick, weather=state.weather))
    kept = f"{AGAIN.name}."
    player.waits = {key: until for key, until in player.waits.items() if until > play.tick or key.startswith(kept)}
    inventory.deal(play, player, play.dice)
    for person in play.students:
        if person.expiring:
            inventory.expire(play, person)


def _start_week(play: Play) -> None:
    campaign, week = play.campaign, play.now.week
    play.emit(events.Week(number=week))
    for upheaval in play.content.upheavals.values():
        if week in upheaval.weeks and week - 1 not in upheaval.weeks:
            play.emit(events.Upheaval(id=upheaval.id))
            play.say(upheaval.text)
        elif week - 1 in upheaval.weeks and week not in upheaval.weeks:
            play.say(upheaval.ends)
        if week in upheaval.weeks and upheaval.trait:
            for person in (play.player, *play.students):
                stats.gain_trait(play, person, upheaval.trait, days=len(campaign.setting.days))
    ticks = range(play.tick, play.tick + campaign.per_week)
    posted = [scene for tick in ticks for scene in campaign.events.get(tick, ()) if play.holds(scene.when)]
    for scene in posted:
        POSTED.add(play, scene.id)
    if posted:
        play.emit(events.Notices(ids=[scene.id for scene in posted]))
    ambitions.remind(play)


def end_week(play: Play) -> None:
    tables, order = play.tables, grades.ranking(play)
    paper.go_to_press(play, order)
    play.state.last_ranking, play.state.ranking = play.state.ranking, [person.id for person in order]
    examined = play.books.bamomaki and play.now.week in play.campaign.exam_weeks
    growth = tables.attribute_points_per_exam_week if examined else 0
    for person in order:
        person.study_points += tables.weekly_study_points if play.books.teens_on_mana else 0
        person.money += tables.pocket_money
        person.attribute_points += growth
    play.emit(
        events.WeekOver(
            number=play.now.week,
            standing=grades.standing(play, play.player),
            total=len(order),
            average=grades.average(play, play.player),
            attribute_points=growth,
            headline="" if play.quiet else paper.lead(play),
            drop="" if play.quiet else grades.explain_drop(play),
        )
    )
    ambitions.judge_milestones(play)


def _closing_notes(play: Play, notes: Iterable[Note], most: int) -> list[Note]:
    """Up to so many of the notes that hold, by priority and otherwise by chance."""
    fitting = [note for note in notes if play.holds(note.when)]
    ordered = sorted(dice.shuffled(play.fate, fitting), key=lambda note: -note.priority)
    levels = groupby(ordered, key=lambda note: note.priority)
    return [note for _, level in levels for note in islice(level, OF_ONE_PRIORITY)][:most]


def tell(play: Play, epilogue: Note, who: str = "") -> None:
    play.witness(epilogue)
    play.say(epilogue.text, who=who)


def _tell_epilogues(play: Play) -> None:
    """Those that are always told, then one for each friend whom any fits, then a few of the rest."""
    epilogues = play.content.epilogues.values()
    general = [each for each in epilogues if not each.for_friend]
    for epilogue in sorted(general, key=lambda each: -each.priority):
        if epilogue.always and play.holds(epilogue.when):
            tell(play, epilogue)
    told: list[str] = []
    for friend in relationships.closest(play, friendly=True):
        if fitting := [each for each in epilogues if each.for_friend and play.holds(each.when, friend)]:
            epilogue = min(fitting, key=lambda each: (told.count(each.id), -each.priority))
            told.append(epilogue.id)
            tell(play, epilogue, friend.id)
    for note in _closing_notes(play, (each for each in general if not each.always), EPILOGUES):
        tell(play, note)


def _report(play: Play) -> events.Report:
    average = grades.average(play, play.player)
    return events.Report(
        average=average,
        place=[person.id for person in grades.ranking(play)].index(play.player.id) + 1,
        passed=average >= play.tables.pass_mark,
        friends=len(relationships.closest(play, friendly=True)),
        ending=play.state.ending,
        ambitions=ambitions.achieved(play),
        drawn={name: values.drawn(play, name) for name in play.content.draws},
    )


def end_term(play: Play, frame: BlockFrame) -> None:
    content = play.content
    ambitions.judge(play, term_over=True)
    if ending := next((each for each in content.endings.values() if play.holds(each.when)), None):
        play.state.ending = ending.id
        play.emit(events.Ending(id=ending.id))
        play.say(ending.text, ending.asides)
    ambitions.say_closing_words(play)
    _tell_epilogues(play)
    for note in _closing_notes(play, content.missed.values(), HINTS):
        play.emit(events.Unexplored(text=note.text))
    play.emit(_report(play))
    play.open(Report())
