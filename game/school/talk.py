"""What the player can do with other people in free time."""

from collections.abc import Iterator
from typing import cast

from game.content.schema.fields import Request
from game.content.schema.scripts import Scene
from game.school import belongings, body, effects, exploring, rolls, scenes, society
from game.school.free import (
    CARRIED,
    CLASSMATE,
    FREE,
    PERSON,
    classmates_here,
    out_of_reach,
    people_here,
    roll_for,
    seek,
    sequel,
    walk_to,
)
from game.school.play import Play
from game.school.verbs import Slot, words
from game.world.events import Roll
from game.world.frames import Meeting, Test
from game.world.person import PLAYER, Person

PERK_STEP = 3
ACQUAINTED = 6
"""Chat alone takes a friendship this far and no further."""
FAVOURS: tuple[Request, ...] = ("tutor", "secret", "cover", "forgive")
GIFT, LOVED_GIFT = 2, 6


def next_step(play: Play, person: Person) -> tuple[bool, Scene | None]:
    """Whether a friendship is ready for its next step, and the scene for it."""
    step, thresholds = play.state.steps.get(person.id, 0) + 1, play.minds.bond_steps
    warm = step <= len(thresholds) and person.feelings.get(PLAYER, 0) >= thresholds[step - 1]
    if person.role != "student" or not warm or not play.ready(person, "step"):
        return False, None
    written = [scene for scene in play.content.scenes.values() if scene.kind == "bond" and scene.step == step]
    own = [scene for scene in written if scene.who == person.id]
    timely = play.campaign.scenes_for("bond", play.now.week, play.now.block.id)
    for scene in own or [scene for scene in written if scene.who not in play.state.people]:
        if any(scene is each for each in timely) and scenes.unplayed(play, scene) and scenes.fits(play, scene):
            return True, scene
    return not own, None


def _take_step(play: Play, person: Person, scene: Scene | None) -> None:
    play.state.steps[person.id] = play.state.steps.get(person.id, 0) + 1
    play.wait(person, "step", days=play.minds.bond_rest_days)
    play.free.stepped = person.id
    if scene:
        scenes.start(play, scene, person.id)
    else:
        play.tell("speech", who=person.id, mood="warm")


def grant_perk(play: Play, person: Person) -> None:
    """Close a step of friendship, once its scene is over."""
    step = play.state.steps.get(person.id, 0)
    character = play.content.characters.get(person.sheet)
    play.tell("bond_step", who=person.id, number=step)
    if step == PERK_STEP:
        if character and character.perk:
            body.gain_trait(play, play.player, character.perk)
        else:
            play.player.study_points += 1
            play.tell("change", what="study_points", amount=1)
    elif step == len(play.minds.bond_steps):
        play.player.attribute_points += 1
        play.tell("change", what="attribute_points", amount=1)


def _chat(play: Play, person: Person) -> None:
    """Talk about what really happened: the player's own deeds first, then gossip, then themselves."""
    fresh = play.tick - society.GOSSIP_DAYS * play.campaign.per_day
    for memory in reversed(person.memories):
        deed = play.content.deeds[memory.deed]
        verdict = deed.felt if memory.target == person.id else deed.opinion
        if memory.actor == PLAYER and verdict and memory.tick > max(fresh, person.waits.get("mentioned", -1)):
            person.waits["mentioned"] = memory.tick
            play.tell("speech", who=person.id, mood="praise" if verdict > 0 else "blame", memory=memory)
            return
    if person.feelings.get(PLAYER, 0) <= play.minds.grudge:
        return
    if news := society.gossip(play, person, play.player):
        play.tell("speech", who=person.id, mood="gossip", memory=news)
    elif person.spells and person.role == "student":
        play.tell("speech", who=person.id, mood="boast", spell=next(reversed(person.spells)))


@FREE.verb("talk", PERSON.after("to"), refuse=out_of_reach, offers=people_here)
def talk(play: Play, name: str) -> None:
    """Have a word. When a friendship is ready for its next step, this starts it."""
    person = play.person(name)
    seek(play, name)
    feeling = person.feelings.get(PLAYER, 0)
    first_today = play.ready(person, "chat")
    play.wait(person, "chat", days=1)
    ready, scene = next_step(play, person)
    if ready:
        _take_step(play, person, scene)
        return
    mood = "warm" if feeling >= play.minds.friend else "cold" if feeling <= play.minds.grudge else "greet"
    play.tell("speech", who=name, mood=mood)
    if first_today:
        _chat(play, person)
        if 0 <= feeling < ACQUAINTED:
            society.bond(play, play.player, person, play.minds.chat)


def _busy(play: Play, name: str) -> str | None:
    person = play.person(name)
    return out_of_reach(play, name) or (f"{person.called} has a class now." if person.doing == "attend" else None)


@FREE.verb("visit", CLASSMATE, time="short", refuse=_busy, offers=classmates_here)
def visit(play: Play, name: str) -> None:
    """Spend the block with a classmate. A full block does more than a short one."""
    person = play.person(name)
    seek(play, name)
    if why := society.objection(play, person, "talk"):
        society.refuse(play, person, "talk", why)
        return
    play.spend_block("company")
    person.doing, person.about = "company", PLAYER
    play.tell("company", who=name, place=person.place)
    _chat(play, person)
    society.bond(play, play.player, person, play.minds.company + (1 if play.now.block.kind == "main" else -1))
    ready, scene = next_step(play, person)
    if ready:
        _take_step(play, person, scene)


def topics(play: Play) -> list[str]:
    return [f"topic:{topic.id}" for topic in play.content.topics.values() if play.holds(topic.when)]


def _subjects(play: Play) -> list[str]:
    return topics(play) + [f"person:{name}" for name in play.state.people]


def _questions(play: Play) -> Iterator[tuple[str, str]]:
    asked = [*topics(play), f"person:{PLAYER}"]
    return ((person.id, subject) for person in society.present(play) for subject in asked)


@FREE.verb(
    "ask",
    PERSON,
    Slot("any", _subjects, "about"),
    refuse=lambda play, name, _: out_of_reach(play, name),
    offers=_questions,
)
def ask(play: Play, name: str, subject: str) -> None:
    """Ask someone about a topic or a person. `ask NAME about me` explains a grudge."""
    person, (kind, _, about) = play.person(name), subject.partition(":")
    seek(play, name)
    if kind == "person":
        _opinion(play, person, about)
        return
    answers = enumerate(play.content.topics[about].answers)
    number, answer = next(((n, a) for n, a in answers if a.who == name and play.holds(a.when)), (0, None))
    if answer is None:
        play.tell("speech", who=name, mood="shrug")
        return
    key = f"answered.{about}.{name}.{sum(a.who == name for a in play.content.topics[about].answers[:number])}"
    if key in play.state.marks:
        play.say(answer.text, answer.asides, name)
    else:
        play.mark(key)
        play.tell("answer", topic=about, who=name)
        effects.apply(play, answer, name)


def _opinion(play: Play, person: Person, about: str) -> None:
    feeling, grievance = person.feelings.get(about, 0), person.grievances.get(about)
    if about == person.id:
        play.tell("goal", who=about)
        return
    if about != PLAYER:
        mood = "likes" if feeling > 2 else "dislikes" if feeling < -2 else "shrug"
        play.tell("speech", who=person.id, mood=mood, target=about)
    play.tell("opinion", who=person.id, target=about, amount=feeling)
    if grievance and feeling < play.minds.friend:
        play.tell("grievance", who=person.id, memory=grievance.memory, source=grievance.source)


def _cannot_give(play: Play, item: str, name: str) -> str | None:
    known = play.content.items[item]
    return "You had better keep that." if known.role or known.kind == "thing" else out_of_reach(play, name)


def _gifts(play: Play) -> Iterator[tuple[str, str]]:
    wanted = [(promise.item, promise.who) for promise in play.state.promises if promise.item]
    for item in belongings.names(play.player.bag):
        yield from (pair for pair in wanted if pair[0] == item)
        if play.content.items[item].kind in ("gift", "meal"):
            yield from ((item, name) for (name,) in classmates_here(play) if (item, name) not in wanted)


@FREE.verb("give", CARRIED, PERSON.after("to"), refuse=_cannot_give, offers=_gifts)
def give(play: Play, item: str, name: str) -> None:
    """Give something away. A present counts once a week, and most if it is just their sort of thing."""
    person, player = play.person(name), play.player
    seek(play, name)
    held = belongings.find(player.bag, item)
    assert held is not None
    gift = belongings.split(player, held)
    belongings.add(person, gift)
    play.tell("gave", item=item, who=name)
    play.tell("speech", who=name, mood="thanks")
    character = play.content.characters.get(person.sheet)
    if promise := next((each for each in play.state.promises if each.who == name and each.item == item), None):
        play.state.promises.remove(promise)
        society.deed(play, "favour", player, person)
        body.change_essence(play, player, 1)
    elif (
        play.content.items[item].kind in ("gift", "meal", "potion") and not gift.expires and play.ready(person, "gift")
    ):
        play.wait(person, "gift", days=len(play.campaign.setting.days))
        society.bond(play, player, person, LOVED_GIFT if character and item in character.likes else GIFT)
        society.deed(play, "gift", player, person)


def _teachable(play: Play, person: Person) -> str:
    player = play.player
    return next((name for name in person.spells if name not in player.spells and name not in player.unlearned), "")


def _nothing_to_ask(play: Play, name: str, request: str) -> str | None:
    person = play.person(name)
    if not play.ready(person, "persuade"):
        return f"You have asked {person.called} for enough this week."
    if request == "tutor" and not _teachable(play, person):
        return f"{person.called} knows no spell that you have not met."
    if request == "cover" and not play.player.demerits:
        return "You have no demerits to be covered for."
    if request == "forgive" and person.feelings.get(PLAYER, 0) >= 0:
        return f"{person.called} has nothing to forgive."
    return out_of_reach(play, name)


def persuade_test(play: Play, name: str) -> Test:
    feeling = play.person(name).feelings.get(PLAYER, 0)
    return rolls.attribute_test(
        play, "charisma", "medium" if feeling >= play.minds.friend or feeling < 0 else "hard", "persuade"
    )


@FREE.verb(
    "persuade",
    CLASSMATE,
    words(*FAVOURS).after("to"),
    refuse=_nothing_to_ask,
    offers=lambda play: [(name, request) for (name,) in classmates_here(play)[:4] for request in FAVOURS],
)
def persuade(play: Play, name: str, request: str) -> None:
    """Talk a classmate (Charisma) into showing you a spell, telling a secret, covering a demerit or forgiving you."""
    seek(play, name)
    play.wait(play.person(name), "persuade", days=len(play.campaign.setting.days))
    roll_for(play, persuade_test(play, name), "persuade", name, request)


@sequel("persuade")
def _persuaded(play: Play, roll: Roll, name: str, asked: str) -> None:
    person, request = play.person(name), cast(Request, asked)
    if why := society.objection(play, person, request) if roll.success else "unconvinced":
        society.refuse(play, person, request, why)
        society.bond(play, play.player, person, -(not roll.success))
        return
    play.tell("speech", who=name, mood="agree")
    if request == "tutor":
        effects.introduce(play, play.player, _teachable(play, person))
    elif request == "cover":
        play.player.demerits -= 1
        play.tell("change", what="demerits", amount=-1)
    elif request == "forgive":
        society.bond(play, play.player, person, min(-person.feelings[PLAYER], -play.minds.grudge))
        if person.feelings[PLAYER] >= 0:
            society.end_feud(play, play.player, person)
    else:
        _tip_off(play, person)


def _tip_off(play: Play, person: Person) -> None:
    for thing in play.content.things.values():
        fresh = f"tipped.{thing.id}" not in play.state.marks and play.holds(thing.when)
        if fresh and next(exploring.unfound(play, thing), None):
            play.mark(f"tipped.{thing.id}")
            play.tell("tip_off", who=person.id, thing=thing.id, place=thing.place)
            return
    play.tell("speech", who=person.id, mood="shrug")


def _feuds(play: Play) -> list[tuple[str, str]]:
    return [pair for pair in play.state.feuds if PLAYER not in pair]


def mediate_test(play: Play) -> Test:
    return rolls.attribute_test(play, "diplomacy", "medium", "mediate")


def _no_feud(play: Play, one: str, other: str) -> str | None:
    if not society.feuding(play, one, other):
        return "Those two are not feuding. `who` lists the feuds."
    if not play.ready(play.player, f"mediate.{min(one, other)}.{max(one, other)}"):
        return "Give them a few days before you try again."
    return out_of_reach(play, one) or out_of_reach(play, other)


@FREE.verb("mediate", PERSON, PERSON.after("and"), time="short", refuse=_no_feud, offers=_feuds)
def mediate(play: Play, one: str, other: str) -> None:
    """Try to end a feud (Diplomacy)."""
    seek(play, one)
    society.bring(play, play.person(other))
    play.spend_block("mediate")
    play.wait(play.player, f"mediate.{min(one, other)}.{max(one, other)}", days=3)
    roll_for(play, mediate_test(play), "mediate", one, other)


@sequel("mediate")
def _mediated(play: Play, roll: Roll, *names: str) -> None:
    pair = [play.person(name) for name in names]
    if not roll.success:
        play.tell("mediation_failed", who=names[0], target=names[1])
    for person in pair:
        if not roll.success:
            society.bond(play, play.player, person, -1)
        elif why := society.objection(play, person, "mediate"):
            society.refuse(play, person, "mediate", why)
            return
    if roll.success:
        society.end_feud(play, *pair)
        play.tell("peace", who=names[0], target=names[1])
        society.deed(play, "mediate", play.player, pair[0])
        society.bond(
            play, play.player, pair[1], play.content.deeds["mediate"].felt if "mediate" in play.content.deeds else 0
        )


def _unfit(play: Play, name: str) -> str | None:
    person = play.person(name)
    return _busy(play, name) or (None if play.ready(person, "duel") else f"{person.called} has fought you today.")


@FREE.verb(
    "challenge",
    CLASSMATE,
    time="main",
    barred=lambda play: None if play.campaign.setting.duel else "This school does not allow duels.",
    refuse=_unfit,
    offers=classmates_here,
)
def challenge(play: Play, name: str) -> None:
    """Fight a classmate in a warded duel."""
    person = play.person(name)
    seek(play, name)
    play.wait(person, "duel", days=1)
    if society.objection(play, person, "duel") == "line":
        society.refuse(play, person, "duel", "line")
        return
    play.tell("speech", who=name, mood="taunt")
    walk_to(play, "duel")
    society.bring(play, person)
    person.doing, person.about = "company", PLAYER
    play.spend_block("duel")
    play.open(Meeting(encounter=play.campaign.setting.duel, who=name), "encounter")


@FREE.verb(
    "confront",
    CLASSMATE,
    time="short",
    barred=lambda play: None if play.campaign.setting.scuffle else "Nobody scuffles at this school.",
    refuse=_unfit,
    offers=lambda play: [pair for pair in classmates_here(play) if play.person(pair[0]).feelings.get(PLAYER, 0) < 0],
)
def confront(play: Play, name: str) -> None:
    """Have it out with a classmate, with no ward and no map."""
    seek(play, name)
    play.wait(play.person(name), "duel", days=1)
    play.spend_block("scuffle")
    play.open(Meeting(encounter=play.campaign.setting.scuffle, who=name, picked=True), "encounter")
