"""What each classmate does with a block. They choose as it starts (see `plans`), and do it as it ends."""

from collections import defaultdict
from collections.abc import Callable

from game.activities.block import discipline
from game.activities.crafting import crafting
from game.activities.growth import growth
from game.activities.herbalism import herbalism
from game.activities.lesson import lessons
from game.activities.practice import practice
from game.activities.projects import crew
from game.activities.shop import shop
from game.activities.social import events, moves
from game.mechanics import effects, inventory, relationships, stats
from game.mechanics.effects import Setting
from game.mechanics.tallies import QUARREL
from game.minds import coursework, crafter
from game.minds.coursework import attempt
from game.minds.plans import plan as plan
from game.minds.pupil import temperament
from game.rules import checks, dice
from game.rules.names import ATTRIBUTES
from game.world.person import PLAYER, Memory, Person
from game.world.play import Play
from game.world.state import News

SMALL_CHANGE = 8
"""Fewer skill points than this all go into one skill. Of more, a third is kept for the next best."""


class Crowds:
    """Who is at each place as a block ends, counted once if anybody asks."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._by_place: dict[str, list[Person]] = defaultdict(list)

    def around(self, person: Person) -> list[Person]:
        if not self._by_place:
            for each in (*self._play.students, self._play.player):
                if each.doing not in {"sleep", "recover"}:
                    self._by_place[each.place].append(each)
        return self._by_place[person.place]


def _study(play: Play, person: Person) -> None:
    if person.about:
        effects.mark_studied(play, person, person.about)


def _practise(play: Play, person: Person) -> None:
    practice.practise_spell(play, person, person.about)


def _craft(play: Play, person: Person) -> None:
    """With no recipe in mind, they are finishing an earlier one."""
    recipe = play.content.recipes.get(person.about)
    if recipe and not crafting.obstacle(play, person, recipe):
        crafting.restock(play, person, recipe)
        method = crafter.choose_method(play, person, recipe)
        roll = attempt(play, person, crafting.start_work(play, person, recipe, method))
        crafting.finish_work(play, Setting(person), recipe, method, roll)


def _forage(play: Play, person: Person) -> None:
    if play.content.places[person.place].forage and "foraging" in play.campaign.skill_for:
        herbalism.gather(play, person, attempt(play, person, herbalism.forage_test(play)), person.place)


def _sleep(play: Play, person: Person) -> None:
    stats.recover(play, person, 100)


def _rest(play: Play, person: Person) -> None:
    stats.recover(play, person, play.tables.rest_percent)


def _recover(play: Play, person: Person) -> None:
    if person.down_until <= play.tick + 1:
        _sleep(play, person)


def _seek(play: Play, person: Person, other: Person, crowds: Crowds) -> None:
    """Someone with a grudge will not stay to talk, and those who are not yet friends may fall out."""
    minds = play.minds
    if other.feelings.get(person.id, 0) <= minds.grudge:
        return
    risk = minds.clash_percent if other.temperament in temperament(play, person).clashes else minds.tiff_percent
    safe = other.id == person.friend or person.feelings.get(other.id, 0) >= minds.friend
    if not safe and play.crowd() * 100 < risk:
        _quarrel(play, person, other, crowds)
    else:
        relationships.keep_company(play, person, other, minds.company - (play.now.block.kind == "short"))
        if play.crowd() * 100 < minds.remark_percent:
            moves.pass_remark(play, person, other)


def _quarrel(play: Play, person: Person, other: Person, crowds: Crowds) -> None:
    """The player is told of one that they happened to be looking at, or that starts a feud in front of them."""
    player = play.player
    relationships.be_seen(play, "quarrelling", person, other, crowds.around(person))
    relationships.feel(play, person, other.id, -play.minds.rancour)
    QUARREL.start(play, person, days=play.minds.quarrel_rest_days)
    seen = Memory("quarrel", person.id, other.id, play.tick) in player.memories
    if relationships.on_the_brink(play, person, other):
        feud = play.crowd() * 100 < play.minds.feud_percent
        (relationships.start_feud if feud else relationships.clear_the_air)(play, person, other)
        seen |= feud and person.place == player.place and player.doing != "sleep"
    if seen:
        play.emit(events.QuarrelSeen(who=person.id, target=other.id))


def _duel(play: Play, person: Person, other: Person, crowds: Crowds) -> None:
    if winner := coursework.spar(play, person, other):
        loser = other if winner is person else person
        relationships.be_seen(play, "winning_duel", winner, loser, crowds.around(person))
        play.state.news.append(News("duel", winner.id, loser.id))
        if not loser.hp:
            stats.knock_out(play, loser)


_ALONE: dict[str, Callable[[Play, Person], None]] = {
    "study": _study, "practise": _practise, "craft": _craft, "forage": _forage, "sleep": _sleep, "rest": _rest,
    "recover": _recover, "volunteer": crew.work_shift,
}  # fmt: skip
_TOGETHER: dict[str, Callable[[Play, Person, Person, Crowds], None]] = {
    "seek": _seek, "quarrel": _quarrel, "duel": _duel,
}  # fmt: skip


def _is_excused(person: Person) -> bool:
    return person.doing in ("recover", "event") or person.about == PLAYER


def _hold_classes(play: Play, crowds: Crowds) -> None:
    """A truant is seen by whoever is where they went instead or, if nobody is, missed by the class."""
    rooms: dict[str, list[Person]] = defaultdict(list)
    truants = []
    for person in play.students:
        if session := lessons.due(person, play.now):
            if person.doing == "attend":
                rooms[session.course].append(person)
            else:
                lessons.record_absence(play, person, session, excused=_is_excused(person))
                if not _is_excused(person):
                    truants.append((person, session.course))
    for person, course in truants:
        seen_out = len(crowds.around(person)) > 1
        relationships.be_seen(
            play, "truancy", person, crowd=crowds.around(person) if seen_out else rooms.get(course, ())
        )
    for course, room in rooms.items():
        turn = dice.roll(play.crowd, len(room))
        for seat, person in enumerate(room):
            beside = room[seat - turn]
            coursework.attend(play, person, play.now.classes[course], "" if beside is person else beside.id, room)


def act(play: Play) -> None:
    crowds, people, curfew = Crowds(play), play.state.people, play.now.curfew
    if play.now.classes:
        _hold_classes(play, crowds)
    for person in play.students:
        doing = person.doing
        if doing in _ALONE:
            _ALONE[doing](play, person)
        elif doing in _TOGETHER:
            other = people[person.about]
            if other.place == person.place and relationships.awake(play, other) and relationships.awake(play, person):
                _TOGETHER[doing](play, person, other, crowds)
        if curfew and discipline.breaks_curfew(play, person):
            discipline.judge_curfew(play, person, attempt(play, person, discipline.curfew_test(play)))
        if not person.hp:
            stats.knock_out(play, person)
        stats.end_block(play, person)


def spend_points(play: Play, person: Person) -> None:
    """Put whatever has been earned into the best skills, the favourite subjects and the weakest prized attribute."""
    tables = play.tables
    for skill in sorted(play.content.skills, key=person.skills.__getitem__, reverse=True):
        share = person.points if person.points < SMALL_CHANGE else person.points * 2 // 3
        if levels := checks.levels_within(tables, person.skills[skill], share):
            growth.raise_skill(play, person, skill, levels)
        elif person.skills[skill] < tables.skill_max:
            break
    for subject in (*person.study, *(play.content.courses[course].subject for course in person.courses)):
        if not person.study_points:
            break
        if subject and (room := tables.rank_points["master"] - person.study.get(subject, 0)) > 0:
            growth.raise_subject(play, person, subject, min(person.study_points, room))
    for name in (*temperament(play, person).prizes, *ATTRIBUTES):
        if person.attribute_points and person.attributes[name] < tables.attribute_max:
            growth.raise_attribute(play, person, name)


def take_stock(play: Play) -> None:
    """At the week's end: spend points, sell clutter, and let feelings fade. Old feuds sometimes burn out."""
    for person in play.students:
        spend_points(play, person)
        for held in [held for held in person.bag[play.minds.stacks_kept :] if not play.content.items[held.item].role]:
            person.money += shop.resale(play, held) * held.count
            person.bag.remove(held)
        inventory.refresh_worn(person)
        relationships.fade(play, person)
    for one, other in list(play.state.feuds):
        if PLAYER not in (one, other) and play.crowd() * 100 < play.minds.peace_percent:
            relationships.end_feud(play, play.person(one), play.person(other))
