"""What one student can do to another with words alone. The player and the classmates make the same moves."""

from collections.abc import Callable
from typing import NamedTuple

from game.content.schema.people import Mood, Occasion, Tone
from game.mechanics import effects, grades, relationships, speech
from game.rules import dice
from game.world.person import PLAYER, Memory, Person
from game.world.play import Play
from game.world.records import Cooldown

THANKED = Cooldown("thanked")
"""For each person, holds the tick after the latest good turn for which they have been thanked."""
APOLOGISED = Cooldown("apologised")
TEASED = Cooldown("teased")
SIDED = Cooldown("sided")
CONSULTED = Cooldown("consulted")
WARMED = Cooldown("warmed")
"""One for each point that words can add in a week."""
BACKING = 2
"""What it is worth to have somebody take your side."""


def week(play: Play) -> int:
    return len(play.campaign.setting.days)


def taste(play: Play, person: Person, tone: Tone) -> int:
    """How much somebody likes being spoken to in this way."""
    temperament = play.content.temperaments.get(person.temperament)
    return temperament.tastes.get(tone, 0) if temperament else 0


def move_with_words(play: Play, actor: Person, other: Person, amount: int) -> None:
    """Words can always hurt. They add only a little each week, and never make a friend of someone who is not one."""
    if amount > 0:
        minds, feeling = play.minds, other.feelings.get(actor.id, 0)
        is_friend = feeling >= minds.friend
        weekly = range(minds.words_to_friends if is_friend else minds.words)
        left = [key for point in weekly if WARMED.ready(play, other, key := f"{actor.id}.{point}")]
        amount = min(amount, len(left), amount if is_friend else minds.friend - 1 - feeling)
        for key in left[:amount]:
            WARMED.start(play, other, key, days=week(play))
    relationships.bond(play, actor, other, amount)


def _done(play: Play, occasion: Occasion, actor: Person, other: Person, answer: Mood | None = None) -> None:
    """The move is seen and remembered. The player also hears the answer."""
    if answer and actor is play.player:
        speech.say(play, other, answer)
    relationships.be_seen(play, occasion, actor, other)


def good_turn(play: Play, actor: Person, other: Person) -> Memory | None:
    """The latest thing that the other has done for the actor, if it has had no thanks."""
    since, deeds = THANKED.until(actor, other.id), play.content.deeds
    for memory in reversed(actor.memories):
        between_them = memory.actor == other.id and memory.target == actor.id
        if between_them and memory.tick >= since and deeds[memory.deed].felt > 0:
            return memory
    return None


def _thank(play: Play, actor: Person, other: Person) -> None:
    THANKED.set(actor, play.tick + 1, other.id)
    _done(play, "thanking", actor, other, "thanked")
    move_with_words(play, actor, other, 1 + max(0, taste(play, other, "kind")))


def _owes_apology(play: Play, actor: Person, other: Person) -> bool:
    return actor.id in other.grievances and APOLOGISED.ready(play, actor, other.id)


def _apologise(play: Play, actor: Person, other: Person) -> None:
    """It undoes half of the worst offence, so no offence and apology can come out ahead."""
    APOLOGISED.start(play, actor, other.id, days=week(play))
    grievance = other.grievances.pop(actor.id)
    _done(play, "apologising", actor, other, "forgive")
    relationships.bond(play, actor, other, -grievance.weight // 2)


def _tease(play: Play, actor: Person, other: Person) -> None:
    """It takes a taste for jokes or a real friendship, and is never funny twice in a day."""
    relish, feeling = taste(play, other, "funny"), other.feelings.get(actor.id, 0)
    welcome = feeling >= 0 if relish > 0 else relish == 0 and feeling >= play.minds.friend
    if welcome and TEASED.ready(play, actor, other.id):
        _done(play, "joking", actor, other, "amused")
        move_with_words(play, actor, other, 1)
    else:
        _done(play, "jeering", actor, other, "stung")
    TEASED.start(play, actor, other.id, days=1)


def _quarrel_key(person: Person) -> str:
    return ".".join(sorted((person.id, person.rival)))


def _has_a_side(play: Play, actor: Person, other: Person) -> bool:
    sore = other.rival not in ("", actor.id) and other.feelings.get(other.rival, 0) <= play.minds.sore
    return sore and SIDED.ready(play, actor, _quarrel_key(other))


def _side(play: Play, actor: Person, other: Person) -> None:
    """Each quarrel can be joined once, and the other side hears of it."""
    SIDED.set(actor, play.campaign.ticks, _quarrel_key(other))
    rival = play.person(other.rival)
    _done(play, "siding", actor, other, "backed")
    move_with_words(play, actor, other, BACKING)
    relationships.be_seen(play, "opposing", actor, rival, crowd=[rival])


def could_explain(play: Play, actor: Person, other: Person) -> str:
    """The course, not yet studied, in which the other is furthest ahead of the actor."""
    leads = {
        name: grades.grade(play, other.courses[name]) - grades.grade(play, record)
        for name, record in actor.courses.items()
        if record.checks and not record.studied and name in other.courses
    }
    return max((name for name in leads if leads[name] > 0), key=leads.__getitem__, default="")


def _could_help(play: Play, actor: Person, other: Person) -> bool:
    willing = other.feelings.get(actor.id, 0) >= play.minds.acquainted
    return willing and CONSULTED.ready(play, actor) and bool(could_explain(play, actor, other))


def _consult(play: Play, actor: Person, other: Person) -> None:
    CONSULTED.start(play, actor, days=week(play))
    if actor is play.player:
        speech.say(play, other, "agree")
    effects.mark_studied(play, actor, could_explain(play, actor, other))
    relationships.be_seen(play, "explaining", other, actor)
    relationships.bond(play, actor, other, -play.minds.favour_cost)


class Move(NamedTuple):
    """Both take the game, whoever makes the move, and whoever it is made to."""

    possible: Callable[[Play, Person, Person], object]
    make: Callable[[Play, Person, Person], None]


THANK = Move(good_turn, _thank)
APOLOGISE = Move(_owes_apology, _apologise)
TEASE = Move(lambda play, actor, other: True, _tease)
SIDE = Move(_has_a_side, _side)
CONSULT = Move(_could_help, _consult)
_MOVES = APOLOGISE, TEASE, SIDE, CONSULT


def pass_remark(play: Play, actor: Person, other: Person) -> None:
    """A classmate who is keeping company gives any thanks that are due, or tries another move. Only jokers tease."""
    move = THANK if good_turn(play, actor, other) else dice.pick(play.crowd, _MOVES)
    out_of_character = move is TEASE and taste(play, actor, "funny") <= 0
    about_player = PLAYER in (other.id, other.rival if move is SIDE else "")
    if not (out_of_character or about_player) and move.possible(play, actor, other):
        move.make(play, actor, other)
