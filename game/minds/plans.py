"""What each classmate chooses to do with a block, by utility, and where that takes them."""

from bisect import bisect
from itertools import accumulate

from game.activities.block import discipline
from game.activities.campus import campus
from game.activities.crafting import crafting
from game.activities.lesson import lessons
from game.activities.projects import crew, projects
from game.content.index import Campaign
from game.content.schema.people import Temperament
from game.content.schema.projects import Project
from game.content.schema.scripts import Exam
from game.mechanics import relationships, stats
from game.mechanics.tallies import QUARREL
from game.minds.pupil import PLAIN, contends, is_catching_up
from game.rules import dice
from game.world.person import PLAYER, Person
from game.world.play import Play

USUAL = {
    "attend": 90, "skip": 5, "seek": 10, "roam": 10, "study": 10, "rest": 10, "practise": 10, "craft": 5,
    "forage": 5, "quarrel": 1, "duel": 1,
}  # fmt: skip
"""The weight of each pursuit that a temperament leaves out."""
_UNAVAILABLE = ("attend", "sleep", "recover", "detention", "event", "wait")

Situation = tuple[bool] | tuple[bool, bool, int, bool, bool]
"""Whether sore and, for a full block, whether tired, how many spells are unlearned, and whether in any course and
with any recipe."""
Menu = tuple[list[str], list[float]]
"""The pursuits that have any weight, with the running total of their weights."""


class Habits:
    """A temperament's weights, and the menu that they give in each situation met so far."""

    def __init__(self, campaign: Campaign, nature: Temperament) -> None:
        self.campaign = campaign
        self.leanings = USUAL | {str(pursuit): weight for pursuit, weight in nature.pursuits.items()}
        self.attend, self.skip = self.leanings["attend"], self.leanings["skip"]
        self.menus: dict[Situation, Menu] = {}

    def utilities(self, situation: Situation) -> dict[str, int]:
        """The leanings, scaled by what someone needs and can do. A short block has no needs to meet."""
        campaign, leanings, minds = self.campaign, self.leanings, self.campaign.minds
        wants = {"seek": leanings["seek"], "roam": leanings["roam"]}
        wants["quarrel"] = leanings["quarrel"] + minds.brooding if situation[0] else 0
        if len(situation) == 1:
            return wants | {"eat": minds.appetite * (wants["seek"] + wants["roam"]) + 1}
        _, tired, unlearned, enrolled, recipes = situation
        return wants | {
            "study": leanings["study"] if enrolled else 0,
            "rest": leanings["rest"] * (minds.weariness if tired else 1) + 1,
            "practise": leanings["practise"] * (1 + unlearned) if unlearned else 0,
            "craft": leanings["craft"] if recipes or campaign.common_recipes else 0,
            "forage": leanings["forage"] if campaign.wilds and "foraging" in campaign.skill_for else 0,
            "duel": leanings["duel"] if campaign.setting.duel and campaign.books.teens_on_mana else 0,
        }

    def add_menu(self, situation: Situation) -> Menu:
        wants = {pursuit: weight for pursuit, weight in self.utilities(situation).items() if weight}
        menu = self.menus[situation] = list(wants), list(accumulate(map(float, wants.values())))
        return menu


def _habits(campaign: Campaign) -> dict[str, Habits]:
    return {each.id: Habits(campaign, each) for each in (PLAIN, *campaign.content.temperaments.values())}


def _situation(play: Play, person: Person, short: bool) -> Situation:
    """Whether they have a classmate to quarrel with, and their needs. Grudges against the player are the GM's."""
    rival = person.rival
    sore = person.feelings.get(rival, 0) <= play.minds.sore and rival != PLAYER and QUARREL.ready(play, person)
    if short:
        return (sore,)
    tired = person.drained or stats.is_below(play, person, 2)
    return sore, tired, len(person.unlearned), bool(person.courses), bool(person.recipes)


def _companion(play: Play, person: Person) -> str:
    """Their favourite until that is a friendship, and after that sometimes whoever is about."""
    favourite, minds = person.friend, play.minds
    if favourite and favourite != PLAYER and play.person(favourite).feelings.get(person.id, 0) > minds.grudge:
        lonely = person.feelings[favourite] < minds.friend
        if lonely or play.crowd() * 100 < minds.loyalty_percent:
            return favourite
    return dice.pick(play.crowd, play.students).id


def _haunt(play: Play, person: Person) -> str:
    character = play.content.characters.get(person.sheet)
    return dice.pick(play.crowd, character.haunts if character and character.haunts else play.campaign.places)


def _particulars(play: Play, person: Person, doing: str) -> tuple[str, str]:
    """What a pursuit is about, and where it is done if not at one of their haunts."""
    campaign, chance = play.campaign, play.crowd
    match doing:
        case "eat":
            return "", campaign.place_for("eat")
        case "seek":
            return _companion(play, person), ""
        case "roam":
            return "", ""
        case "study":
            place = campaign.place_for("study") if person.trunk or chance() * 100 < play.minds.library_percent else ""
            return next((course for course, record in person.courses.items() if not record.studied), ""), place
        case "practise":
            return person.unlearned[0], ""
        case "craft":
            recipe = dice.pick(chance, crafting.known(play, person))
            return recipe, campaign.place_for(play.content.recipes[recipe].craft)
        case "forage":
            return "", dice.pick(chance, campaign.wilds)
        case "quarrel":
            return person.rival, ""
        case "duel":
            foe = person.rival if person.rival not in ("", PLAYER) else _companion(play, person)
            return foe, campaign.place_for("duel")
    return "", campaign.home


def _duty(play: Play, person: Person, habits: Habits) -> tuple[int, str, str, str]:
    """How strongly a class or the curfew calls, and what heeding it would be: doing what, about what, and where."""
    now = play.now
    if now.classes and (session := lessons.due(person, now)):
        weight = habits.attend * (play.minds.exam_keenness if type(session) is Exam else 1)
        return weight, "attend", session.course, play.content.courses[session.course].place
    if now.curfew:
        return play.minds.early_night, "sleep" if now.block.kind == "night" else "rest", "", play.campaign.home
    return 0, "", "", ""


def _volunteers_for(play: Play, person: Person, under_way: list[Project]) -> Project | None:
    for project in under_way:
        if play.crowd() * 100 < crew.keenness(play, person, crew.is_pledged(play, project, person)):
            return project
    return None


def _choose(play: Play, people: list[Person]) -> None:
    """One decision each, however many dice it takes, and none if only one action had any weight."""
    now, chance, all_habits, decisions = play.now, play.crowd, play.campaign.derived(_habits), 0
    short, at_liberty, moved, duty = now.block.kind == "short", not (now.classes or now.curfew), now.moved, 0
    under_way = projects.under_way(play) if now.block.kind == "main" and not now.curfew else []
    for person in people:
        habits = all_habits[person.temperament]
        if not at_liberty:
            duty, doing, about, place = _duty(play, person, habits)
        if duty and (chance() * (duty + habits.skip) < duty or contends(play, person)):
            decisions += habits.skip > 0
        elif not short and is_catching_up(play, person):
            doing, (about, place) = "study", _particulars(play, person, "study")
            place = place or _haunt(play, person)
        elif under_way and not duty and (project := _volunteers_for(play, person, under_way)):
            decisions += 1
            doing, about, place = "volunteer", project.id, project.place
        else:
            situation = _situation(play, person, short)
            pursuits, totals = habits.menus.get(situation) or habits.add_menu(situation)
            decisions += duty > 0 or len(pursuits) > 1
            doing = pursuits[bisect(totals, chance() * totals[-1])]
            about, place = _particulars(play, person, doing)
            place = place or _haunt(play, person)
        person.doing, person.about, person.place = doing, about, moved.get(place, place) if moved else place
    play.npc_decisions += decisions


def _engagements(play: Play) -> dict[str, tuple[str, str, str]]:
    """Who is expected somewhere this block, with what they will be doing, about whom and where."""
    booked = {}
    for scene in campus.posted(play, play.tick) if play.tick in play.campaign.events else ():
        for name in (*scene.cast, scene.who):
            booked[name] = "event", "", scene.at[0] if scene.at else play.campaign.home
    for promise in play.state.promises:
        if promise.place and promise.tick == play.tick:
            booked[promise.who] = "wait", PLAYER, promise.place
    return booked


def _meet(play: Play) -> None:
    """Duellists take their opponents with them, and then those who want somebody go to where that person will be."""
    people, seekers = play.state.people, {}
    for person in play.students:
        if person.doing in {"seek", "quarrel", "duel"}:
            other = people[person.about]
            if other is person or other.doing in _UNAVAILABLE:
                person.doing, person.about = "roam", ""
            elif person.doing != "duel":
                seekers[person.id] = person
            elif other.doing in ("duel", "company") or other.busy or not relationships.will_duel(play, other):
                person.doing, person.about = "roam", ""
            else:
                other.doing, other.about, other.place = "company", person.id, person.place
                seekers.pop(other.id, None)
    while seekers:
        trail = [seekers.popitem()[1]]
        while trail[-1].about in seekers:
            trail.append(seekers.pop(trail[-1].about))
        place = people[trail[-1].about].place
        for person in trail:
            person.place = place


def plan(play: Play) -> None:
    """Everyone who is free to choose, chooses."""
    booked, free = _engagements(play), []
    for person in play.students:
        if person.down_until > play.tick:
            crafting.abandon_work(play, person)
        elif person.id in booked:
            person.doing, person.about, place = booked[person.id]
            person.place = play.open_place(place)
        elif person.busy and crafting.keep_working(play, person):
            person.doing, person.about = "craft", ""
        elif person.demerits and discipline.has_detention(play, person):
            discipline.serve_detention(play, person)
            person.doing, person.about, person.place = "detention", "", play.open_place(play.campaign.home)
        else:
            free.append(person)
    _choose(play, free)
    _meet(play)
