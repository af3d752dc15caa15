"""Getting better: studying, and spending points."""

from typing import cast

from game.activities.enrolment import sheet_page
from game.activities.growth import events
from game.content.grammar import counted
from game.content.walk import ids_in
from game.mechanics import effects, inventory, relationships, stats
from game.mechanics.slots import CLASSMATE
from game.mechanics.verbs import NUMBER, Slot, Verbs, section
from game.mechanics.walking import is_at, out_of_reach, seek, walk_to
from game.rules import casts, checks
from game.rules.books import BAMOMAKI, TEENS_ON_MANA
from game.rules.names import ATTRIBUTES, RANKS, Attribute
from game.text import names
from game.world.person import Person
from game.world.play import Play

FREE_TIME = Verbs()
SKILL = Slot("skill", lambda play: play.content.skills)
ATTRIBUTE = Slot("attribute", lambda play: ATTRIBUTES)


def _cannot_study(play: Play, course: str, name: str) -> str | None:
    if play.player.courses[course].studied:
        return "You have already studied for that course's next lesson."
    has_books = not play.books.bamomaki or inventory.carries(play, play.player, "books")
    if not (name or has_books or play.campaign.place_for("study")):
        return "You need your books, and there is no library."
    return out_of_reach(play, name) if name else None


@FREE_TIME.add(
    "study",
    Slot("course", lambda play: play.player.courses),
    CLASSMATE.after("with", optional=True),
    time="main",
    refuse=_cannot_study,
    heading="growth",
    note=lambda play, *_: f"{names.signed(play.tables.studied_bonus)} on its next lesson",
)
def study(play: Play, course: str, name: str) -> None:
    """Prepare for a course's next lesson, alone or `with` a classmate."""
    if name:
        partner = play.person(name)
        seek(play, name)
        if why := relationships.objection(play, partner, "study") or ("busy" if partner.doing == "attend" else ""):
            relationships.refuse(play, partner, "study", why)
            return
    if not is_at(play, "study") and not inventory.carries(play, play.player, "books"):
        walk_to(play, "study")
    play.spend_block("study")
    effects.mark_studied(play, play.player, course)
    if name:
        relationships.bring(play, partner)
        partner.doing, partner.about = "company", play.player.id
        effects.mark_studied(play, partner, course)
        relationships.bond(play, play.player, partner, play.minds.company)


def training_cost(play: Play, person: Person, skill: str, levels: int) -> int:
    level = person.skills[skill]
    return checks.skill_cost(play.tables, level, level + levels)


def _cannot_train(play: Play, skill: str, levels: str) -> str | None:
    if play.player.skills[skill] + int(levels or 1) > play.tables.skill_max:
        return f"A skill goes no higher than {play.tables.skill_max}."
    cost = training_cost(play, play.player, skill, int(levels or 1))
    return (
        f"That costs {counted(cost, 'skill point')} and you have {play.player.points}."
        if cost > play.player.points
        else None
    )


def _train_note(play: Play, skill: str, levels: str = "") -> str:
    level = play.player.skills[skill]
    cost = training_cost(play, play.player, skill, int(levels or 1))
    price = f"{level} to {level + int(levels or 1)}, for {counted(cost, 'point')}"
    return "; ".join(filter(None, (price, names.fill(play, play.content.skills[skill].text))))


def raise_skill(play: Play, person: Person, skill: str, levels: int) -> None:
    cost = training_cost(play, person, skill, levels)
    person.points -= cost
    person.skills[skill] += levels
    play.emit_for(person, events.Trained(skill=skill, number=person.skills[skill], amount=cost))


@FREE_TIME.add(
    "train",
    SKILL,
    NUMBER.after("by", optional=True),
    barred=lambda play: None if play.player.points else "You have no skill points. Classes and using skills earn them.",
    refuse=_cannot_train,
    book=BAMOMAKI,
    heading="growth",
    note=_train_note,
    listing=lambda play: f"Train a skill (you have {counted(play.player.points, 'skill point')})",
    level=lambda play, skill: play.player.skills[skill],
)
def train(play: Play, skill: str, levels: str) -> None:
    """Spend skill points: `train alchemy`, or `train alchemy by 5`."""
    raise_skill(play, play.player, skill, int(levels or 1))


def _cannot_invest(play: Play, subject: str, points: str) -> str | None:
    if int(points or 1) > play.player.study_points:
        return f"You have {counted(play.player.study_points, 'study point')}."
    most = play.tables.rank_points["master"]
    return (
        f"A subject takes {most} points at most."
        if play.player.study.get(subject, 0) + int(points or 1) > most
        else None
    )


def _invest_note(play: Play, subject: str, *_: str) -> str:
    points = play.player.study.get(subject, 0)
    goal = min(casts.rank(play.tables, points) + 1, len(RANKS))
    bonus = casts.rank_bonus(play.tables, goal)
    gives = f"{names.signed(bonus)} on its casts" if bonus else "take time at its craft"
    return f"{points} of {play.tables.rank_points[RANKS[goal - 1]]} toward {names.rank(goal)} ({gives})"


def raise_subject(play: Play, person: Person, subject: str, points: int) -> None:
    person.study_points -= points
    person.study[subject] = person.study.get(subject, 0) + points
    play.emit_for(
        person, events.Invested(subject=subject, number=person.study[subject], rank=stats.rank(play, person, subject))
    )


@FREE_TIME.add(
    "invest",
    section("subject", "subjects"),
    NUMBER.after("by", optional=True),
    barred=lambda play: None if play.player.study_points else "You have no study points. More come at the week's end.",
    refuse=_cannot_invest,
    book=TEENS_ON_MANA,
    heading="growth",
    note=_invest_note,
    listing=lambda play: f"Invest in a subject (you have {counted(play.player.study_points, 'study point')})",
    level=lambda play, subject: play.player.study.get(subject, 0),
)
def invest(play: Play, subject: str, points: str) -> None:
    """Put study points toward a rank in a subject."""
    raise_subject(play, play.player, subject, int(points or 1))


def raise_attribute(play: Play, person: Person, name: Attribute) -> None:
    person.attribute_points -= 1
    person.attributes[name] += 1
    play.emit_for(person, events.Raised(attribute=name, number=stats.attribute(play, person, name)))


def _cannot_raise(play: Play, name: Attribute) -> str | None:
    most = play.tables.attribute_max
    if play.player.attributes[name] >= most:
        return "That is as high as it goes."
    if stats.attribute(play, play.player, name) >= most:
        return f"That is as high as it goes: your bonuses already bring it to {most}."
    return None


@FREE_TIME.add(
    "raise",
    ATTRIBUTE,
    barred=lambda play: None if play.player.attribute_points else "An attribute point comes after each exam week.",
    refuse=_cannot_raise,
    book=BAMOMAKI,
    heading="growth",
    note=lambda play, name: f"now {stats.attribute(play, play.player, name)}: {sheet_page.meaning(play, name)}",
)
def grow(play: Play, name: str) -> None:
    """Spend an attribute point."""
    raise_attribute(play, play.player, cast(Attribute, name))


@FREE_TIME.add(
    "attune",
    Slot("element", lambda play: ids_in(play.content, "elements"), "to"),
    time="main",
    refuse=lambda play, element: "That is your element already." if element == play.player.element else None,
    offers=lambda play: [(element,) for element in ids_in(play.content, "elements") if is_at(play, "attune")],
    book=BAMOMAKI,
    heading="growth",
)
def attune(play: Play, element: str) -> None:
    """Spend the block changing your element."""
    walk_to(play, "attune")
    play.spend_block("attune")
    play.player.element = element
    play.emit(events.Attuned(element=element))
