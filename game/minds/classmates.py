"""What each classmate does with a block. They choose by utility as it starts, and do it as it ends."""

from collections import defaultdict
from collections.abc import Callable

from game.content.schema.scripts import Exam
from game.minds import coursework
from game.minds.coursework import attempt, temperament
from game.rules import dice
from game.rules.names import ATTRIBUTES, SKILLS
from game.school import belongings, body, chores, confrontation, crafting, effects, growth, lessons, packing, society
from game.school.effects import Setting
from game.school.play import Play
from game.world.person import PLAYER, Person
from game.world.state import News

STACKS_KEPT = 12


def _haunt(play: Play, person: Person) -> str:
    character = play.content.characters.get(person.sheet)
    places = character.haunts if character and character.haunts else play.campaign.places
    return places[int(play.crowd() * len(places))]


def _companion(play: Play, person: Person) -> str:
    """Usually their best friend, and sometimes whoever is about."""
    if person.friend and person.friend != PLAYER and play.crowd() < 0.6:
        return person.friend
    return dice.pick(play.crowd, play.students).id


def _utilities(play: Play, person: Person, short: bool) -> dict[str, int]:
    """A temperament's leanings, scaled by what this person needs and can do just now."""
    leaning = temperament(play, person).pursuits.get
    spite = -person.feelings[person.rival] if person.rival and person.rival != PLAYER else 0
    wants = {
        "seek": leaning("seek", 10),
        "roam": leaning("roam", 10),
        "quarrel": leaning("quarrel", 1) * min(spite, 16) // 8,
    }
    if short:
        wants["eat"] = 2 * (wants["seek"] + wants["roam"]) + 1
        return wants
    campaign = play.campaign
    wants["study"] = leaning("study", 10) if person.courses else 0
    wants["rest"] = leaning("rest", 10) * (4 if person.drained or person.hp * 2 < body.max_hp(play, person) else 1) + 1
    if person.unlearned:
        wants["practise"] = leaning("practise", 10) * (1 + len(person.unlearned))
    if person.recipes or campaign.common_recipes:
        wants["craft"] = leaning("craft", 5)
    if campaign.wilds:
        wants["forage"] = leaning("forage", 5)
    if campaign.setting.duel:
        wants["duel"] = leaning("duel", 1)
    return wants


def _settle_on(play: Play, person: Person, doing: str) -> None:
    """Decide what a pursuit is about, and go where it is done."""
    campaign, chance, about, place = play.campaign, play.crowd, "", ""
    if doing == "eat":
        place = campaign.place_for("eat")
    elif doing == "study":
        about = next((course for course, record in person.courses.items() if not record.studied), "")
        place = campaign.place_for("study") if chance() < 0.5 or person.trunk else ""
    elif doing == "seek":
        about = _companion(play, person)
    elif doing == "rest":
        place = campaign.home
    elif doing == "practise":
        about = person.unlearned[0]
    elif doing == "craft":
        about = dice.pick(chance, crafting.known(play, person))
        place = campaign.place_for(play.content.recipes[about].craft)
    elif doing == "forage":
        place = dice.pick(chance, campaign.wilds)
    elif doing == "quarrel":
        about = person.rival
    elif doing == "duel":
        about = person.rival if person.rival not in ("", PLAYER) else _companion(play, person)
        place = campaign.place_for("duel")
    person.doing, person.about, person.place = doing, about, play.open_place(place or _haunt(play, person))


def _choose(play: Play, person: Person, kind: str) -> None:
    leaning, chance, now = temperament(play, person).pursuits.get, play.crowd, play.now
    session = lessons.due(person, now) if now.classes else None
    if session:
        keen = leaning("attend", 90) * (4 if isinstance(session, Exam) else 1)
        if chance() * (keen + leaning("skip", 5)) < keen:
            person.doing, person.about = "attend", session.course
            person.place = play.open_place(play.content.courses[session.course].place)
            return
    if now.curfew and chance() * 200 >= leaning("skip", 5):
        person.doing, person.about, person.place = "sleep" if kind == "night" else "rest", "", play.campaign.home
        return
    wants = _utilities(play, person, kind == "short")
    _settle_on(play, person, dice.weighted(chance, list(wants), list(wants.values())))


def plan(play: Play) -> None:
    """Everyone who is free to choose, chooses."""
    tick, kind, people = play.tick, play.now.block.kind, play.state.people
    detention = play.campaign.detention_block == play.now.block.id
    for person in play.students:
        if person.down_until > tick:
            continue
        if detention and person.demerits >= play.tables.demerits_per_detention and not lessons.due(person, play.now):
            person.demerits -= play.tables.demerits_per_detention
            person.doing, person.about, person.place = "detention", "", play.campaign.home
        else:
            play.npc_decisions += 1
            _choose(play, person, kind)
    for person in play.students:
        if person.doing in _SOCIAL:
            other = people[person.about]
            if other is person or other.doing in _UNAVAILABLE:
                person.doing, person.about = "roam", ""
            elif person.doing == "duel":
                other.place = person.place
            else:
                person.place = other.place


_SOCIAL = ("seek", "quarrel", "duel")
_UNAVAILABLE = ("attend", "sleep", "recover", "detention")


def _study(play: Play, person: Person) -> None:
    if person.about:
        effects.mark_studied(play, person, person.about)


def _practise(play: Play, person: Person) -> None:
    if coursework.try_to_learn(play, person, person.about):
        effects.learn(play, person, person.about)


def _craft(play: Play, person: Person) -> None:
    recipe = play.content.recipes[person.about]
    if not (recipe.mana and person.drained):
        crafting.restock(play, person, recipe)
        crafting.conclude(play, person, recipe, attempt(play, person, crafting.test_for(play, person, recipe)))


def _forage(play: Play, person: Person) -> None:
    if play.content.places[person.place].forage:
        chores.gather(play, person, attempt(play, person, chores.forage_test(play)), person.place)


def _seek(play: Play, person: Person) -> None:
    other = play.state.people[person.about]
    if other.feelings.get(person.id, 0) > play.minds.grudge:
        warmth = play.minds.company - (play.now.block.kind == "short")
        if other.temperament in temperament(play, person).clashes and play.crowd() < 0.5:
            warmth = -play.minds.company
        society.keep_company(play, person, other, warmth)


def _onlookers(play: Play, person: Person) -> list[Person]:
    return [each for each in (*play.students, play.player) if each.place == person.place]


def _quarrel(play: Play, person: Person) -> None:
    other = play.state.people[person.about]
    society.deed(play, "quarrel", person, other, _onlookers(play, person))
    society.feel(play, person, other.id, -1)
    if person.place == play.player.place:
        play.tell("quarrel_seen", who=person.id, target=other.id)
    if person.feelings[other.id] + other.feelings.get(person.id, 0) <= 2 * play.minds.feud:
        society.start_feud(play, person, other)


def _duel(play: Play, person: Person) -> None:
    other = play.state.people[person.about]
    line = society.line_of(play, other)
    if not (society.awake(play, other) and society.awake(play, person)) or (line and "duel" in line.refuses):
        return
    if winner := confrontation.spar(play, person, other, play.crowd):
        loser = other if winner is person else person
        society.deed(play, "duel", winner, loser, _onlookers(play, person))
        play.state.news.append(News("duel", winner.id, loser.id))
        if not loser.hp:
            body.knock_out(play, loser)


def _sleep(play: Play, person: Person) -> None:
    body.recover(play, person, 100)


def _rest(play: Play, person: Person) -> None:
    body.recover(play, person, play.tables.rest_percent)


def _recover(play: Play, person: Person) -> None:
    if person.down_until <= play.tick + 1:
        _sleep(play, person)


_DOINGS: dict[str, Callable[[Play, Person], None]] = {
    "study": _study, "practise": _practise, "craft": _craft, "forage": _forage, "seek": _seek, "quarrel": _quarrel,
    "duel": _duel, "sleep": _sleep, "rest": _rest, "recover": _recover,
}  # fmt: skip


def _hold_classes(play: Play) -> None:
    rooms: dict[str, list[Person]] = defaultdict(list)
    for person in play.students:
        if session := lessons.due(person, play.now):
            if person.doing == "attend":
                rooms[session.course].append(person)
            else:
                lessons.record_absence(play, person, session, excused=person.doing in ("recover", "company"))
    for course, room in rooms.items():
        session, turn = play.now.classes[course], dice.roll(play.crowd, len(room))
        for seat, person in enumerate(room):
            beside = room[seat - turn]
            setting = Setting(person, "" if beside is person else beside.id, course, room)
            if isinstance(session, Exam):
                coursework.sit_exam(play, setting, session)
            else:
                coursework.take_lesson(play, setting, session)
            if not person.hp:
                body.knock_out(play, person)


def act(play: Play) -> None:
    if play.now.classes:
        _hold_classes(play)
    doing = _DOINGS.get
    for person in play.students:
        if do := doing(person.doing):
            do(play, person)
        person.exhausted = False
        if person.statuses:
            person.statuses.clear()


def spend_points(play: Play, person: Person) -> None:
    """Put whatever has been earned into the best skills, the favourite subjects and the weakest prized attribute."""
    tables = play.tables
    for skill in sorted(SKILLS, key=lambda each: -person.skills[each]):
        share = person.points if person.points < 8 else person.points * 2 // 3
        levels = 0
        while (
            person.skills[skill] + levels < tables.skill_max
            and growth.training_cost(play, person, skill, levels + 1) <= share
        ):
            levels += 1
        if not levels and person.skills[skill] < tables.skill_max:
            break
        if levels:
            growth.raise_skill(play, person, skill, levels)
    subjects = [*person.study, *(play.content.courses[course].subject for course in person.courses)]
    for subject in filter(None, subjects):
        if points := max(0, min(person.study_points, tables.rank_points["master"] - person.study.get(subject, 0))):
            growth.raise_subject(play, person, subject, points)
    for name in (*temperament(play, person).prizes, *ATTRIBUTES):
        if person.attribute_points and person.attributes[name] < tables.attribute_max:
            growth.raise_attribute(play, person, name)


def take_stock(play: Play) -> None:
    """At the week's end: spend points, sell clutter, and let small grudges fade. Old feuds sometimes burn out."""
    for person in play.students:
        spend_points(play, person)
        for held in [held for held in person.bag[STACKS_KEPT:] if not play.content.items[held.item].role]:
            person.money += packing.resale(play, held) * held.count
            person.bag.remove(held)
        belongings.refresh_worn(person)
        for other in [other for other, feeling in person.feelings.items() if feeling < 0]:
            society.feel(play, person, other, 1)
    for one, other in list(play.state.feuds):
        if PLAYER not in (one, other) and play.crowd() < 0.1:
            society.end_feud(play, play.person(one), play.person(other))
