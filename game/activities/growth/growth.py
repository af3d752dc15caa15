"""Getting better: practice, study, and spending points."""

from typing import cast

from game.content.grammar import counted, stopped
from game.content.phrases import plain_words
from game.mechanics import effects, inventory, relationships, rolls, stats
from game.mechanics.slots import CLASSMATE
from game.mechanics.verbs import NUMBER, TEXT, Activity, Slot, Verbs, section, unlisted
from game.mechanics.walking import is_at, out_of_reach, seek, walk_to
from game.rules import checks
from game.rules.names import ATTRIBUTES, ELEMENTS, SKILLS, Attribute, Element, Skill
from game.world.frames import Keyword
from game.world.person import Person
from game.world.play import Play

FREE_TIME = Verbs()
KEYWORD = Activity()
SKILL = Slot("skill", lambda play: SKILLS)
ATTRIBUTE = Slot("attribute", lambda play: ATTRIBUTES)


def ask_keyword(play: Play, spell: str) -> None:
    play.open(Keyword(spell=spell))


def try_to_learn(play: Play, person: Person, spell: str) -> bool:
    """Make the learning roll. The caller says what it was like before the spell is learned."""
    roll = rolls.throw(play, person, rolls.learn_test(play, spell), play.chance_for(person))
    rolls.report(play, person, roll)
    return roll.success


def practise_spell(play: Play, person: Person, spell: str) -> bool:
    """A block's practice. Returns whether the spell was learned."""
    play.tell_of(person, "practice", spell=spell)
    if learned := try_to_learn(play, person, spell):
        effects.learn(play, person, spell)
    return learned


def is_spell_name(play: Play, text: str, besides: str = "") -> bool:
    """Whether any spell that the player has or might meet goes by this name."""
    spells = (*play.content.spells.values(), *play.state.designs.values())
    return any(spell.name.casefold() == text.casefold() for spell in spells if spell.id != besides)


def _keyword_taken(play: Play, spell: str, word: str) -> str | None:
    if word == play.spell(spell).name:
        return None
    for other, keyword in play.player.spells.items():
        taken = keyword.casefold() == word.casefold() or plain_words(play.spell(other).name) == plain_words(word)
        if other != spell and taken:
            return f"That already casts {stopped(play.spell(other).name)} Choose another word."
    if is_spell_name(play, word, spell):
        return "That is the name of another spell. Choose another word."
    return None


@FREE_TIME.add(
    "keyword", Slot("spell", lambda play: play.player.spells), TEXT.after("as"), refuse=_keyword_taken, offers=unlisted
)
def rename(play: Play, spell: str, word: str) -> None:
    """Change the word that casts a spell."""
    play.player.spells[spell] = word
    play.tell("keyword", spell=spell, word=word)


@KEYWORD.verb(
    "keyword",
    TEXT,
    refuse=lambda play, word: _keyword_taken(play, play.top(Keyword).spell, word),
    offers=lambda play: [(play.spell(play.top(Keyword).spell).name[:40],)],
)
def name_spell(play: Play, word: str) -> None:
    """Give a new spell a word of your own."""
    rename(play, play.top(Keyword).spell, word)
    play.close()


@FREE_TIME.add(
    "practise",
    Slot("spell", lambda play: play.player.unlearned),
    time="main",
    barred=lambda play: (
        None
        if play.player.unlearned
        else "You have no spell to practise. Miss one in class, find one, or `design` one."
    ),
)
def practise(play: Play, spell: str) -> None:
    """Spend the block trying to learn a spell."""
    play.spend_block("practise")
    if practise_spell(play, play.player, spell):
        play.open(Keyword(spell=spell))


def _studied(play: Play, course: str, name: str) -> str | None:
    if play.player.courses[course].studied:
        return "You have already studied for that course's next lesson."
    if not name and not play.campaign.place_for("study") and not inventory.carries(play, play.player, "books"):
        return "You need your books, and there is no library."
    return out_of_reach(play, name) if name else None


@FREE_TIME.add(
    "study",
    Slot("course", lambda play: play.player.courses),
    CLASSMATE.after("with", optional=True),
    time="main",
    refuse=_studied,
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
    level = person.skills[cast(Skill, skill)]
    return checks.skill_cost(play.tables, level, level + levels)


def _cannot_train(play: Play, skill: str, levels: str) -> str | None:
    if play.player.skills[cast(Skill, skill)] + int(levels or 1) > play.tables.skill_max:
        return f"A skill goes no higher than {play.tables.skill_max}."
    cost = training_cost(play, play.player, skill, int(levels or 1))
    return (
        f"That costs {counted(cost, 'skill point')} and you have {play.player.points}."
        if cost > play.player.points
        else None
    )


def raise_skill(play: Play, person: Person, skill: str, levels: int) -> None:
    cost = training_cost(play, person, skill, levels)
    person.points -= cost
    person.skills[cast(Skill, skill)] += levels
    play.tell_of(person, "trained", skill=skill, number=person.skills[cast(Skill, skill)], amount=cost)


@FREE_TIME.add(
    "train",
    SKILL,
    NUMBER.after("by", optional=True),
    barred=lambda play: None if play.player.points else "You have no skill points. Classes and using skills earn them.",
    refuse=_cannot_train,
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


def raise_subject(play: Play, person: Person, subject: str, points: int) -> None:
    person.study_points -= points
    person.study[subject] = person.study.get(subject, 0) + points
    play.tell_of(
        person, "invested", subject=subject, number=person.study[subject], rank=stats.rank(play, person, subject)
    )


@FREE_TIME.add(
    "invest",
    section("subject", "subjects"),
    NUMBER.after("by", optional=True),
    barred=lambda play: None if play.player.study_points else "You have no study points. More come at the week's end.",
    refuse=_cannot_invest,
)
def invest(play: Play, subject: str, points: str) -> None:
    """Put study points toward a rank in a subject."""
    raise_subject(play, play.player, subject, int(points or 1))


def raise_attribute(play: Play, person: Person, name: Attribute) -> None:
    person.attribute_points -= 1
    person.attributes[name] += 1
    play.tell_of(person, "raised", attribute=name, number=person.attributes[name])


@FREE_TIME.add(
    "raise",
    ATTRIBUTE,
    barred=lambda play: None if play.player.attribute_points else "An attribute point comes after each exam week.",
    refuse=lambda play, name: (
        "That is as high as it goes." if play.player.attributes[name] >= play.tables.attribute_max else None
    ),
)
def grow(play: Play, name: str) -> None:
    """Spend an attribute point."""
    raise_attribute(play, play.player, cast(Attribute, name))


@FREE_TIME.add(
    "attune",
    Slot("element", lambda play: ELEMENTS, "to"),
    time="main",
    refuse=lambda play, element: "That is your element already." if element == play.player.element else None,
    offers=lambda play: [(element,) for element in ELEMENTS if is_at(play, "attune")],
)
def attune(play: Play, element: str) -> None:
    """Spend the block changing your element."""
    walk_to(play, "attune")
    play.spend_block("attune")
    play.player.element = cast(Element, element)
    play.tell("attuned", element=element)
