"""The player's verbs for the moves of conversation. Each can be typed by itself, or picked during a talk."""

from collections.abc import Callable, Iterable

from game.activities.social import arrangements, events, moves
from game.activities.social.moves import Move
from game.mechanics import relationships, speech
from game.mechanics.slots import CLASSMATE, PERSON, classmates_here
from game.mechanics.verbs import Verbs, unlisted
from game.mechanics.walking import out_of_reach, seek
from game.text import names
from game.world.person import PLAYER, Person
from game.world.play import Play
from game.world.records import Cooldown

FREE_TIME = Verbs()
INVITED = Cooldown("invited")
PROMISED = Cooldown("promised")
TOLD = Cooldown("told")


def _find(play: Play, name: str) -> Person:
    seek(play, name)
    return play.person(name)


def _open_to(move: Move) -> Callable[[Play], Iterable[tuple[str]]]:
    return lambda play: [(each.id,) for each in relationships.classmates_here(play) if can(play, move, each.id)]


def can(play: Play, move: Move, name: str) -> bool:
    return bool(move.possible(play, play.player, play.person(name)))


def _what_for(play: Play, name: str) -> str:
    memory = moves.good_turn(play, play.player, play.person(name))
    return names.deed(play, memory) if memory else ""


@FREE_TIME.add("thank", PERSON, refuse=out_of_reach, offers=_open_to(moves.THANK), heading="people", note=_what_for)
def thank(play: Play, name: str) -> None:
    """Thank someone. It counts if they have lately done you a good turn."""
    person = _find(play, name)
    if can(play, moves.THANK, name):
        moves.THANK.make(play, play.player, person)
    else:
        play.emit(events.NeedlessThanks(who=name))


def _offence(play: Play, name: str) -> str:
    grievance = play.person(name).grievances.get(PLAYER)
    return names.deed(play, grievance.memory) if grievance else ""


@FREE_TIME.add(
    "apologise",
    PERSON.after("to"),
    refuse=out_of_reach,
    offers=_open_to(moves.APOLOGISE),
    heading="people",
    note=_offence,
)
def apologise(play: Play, name: str) -> None:
    """Say sorry, which undoes half of what someone holds against you. They will hear it once a week."""
    person = _find(play, name)
    if can(play, moves.APOLOGISE, name):
        moves.APOLOGISE.make(play, play.player, person)
    else:
        vain = events.CoolApology if person.feelings.get(PLAYER, 0) < 0 else events.NeedlessApology
        play.emit((events.StaleApology if PLAYER in person.grievances else vain)(who=name))


def _nothing_arranged(play: Play, name: str) -> str | None:
    if arrangements.meeting(play, name):
        return out_of_reach(play, name)
    return f"You have not arranged to meet {names.called(play, name)}."


@FREE_TIME.add("postpone", PERSON.after("with"), refuse=_nothing_arranged, offers=unlisted, heading="people")
def postpone(play: Play, name: str) -> None:
    """Call off a meeting with a classmate, so that they are not left waiting."""
    meeting = arrangements.meeting(play, _find(play, name).id)
    play.state.promises = [each for each in play.state.promises if each is not meeting]
    play.emit(events.Postponed(who=name))


@FREE_TIME.add(
    "tease",
    PERSON,
    refuse=out_of_reach,
    offers=classmates_here,
    heading="people",
    note=lambda play, name: "not everyone can take a joke",
)
def tease(play: Play, name: str) -> None:
    """Make fun of someone. Jokers enjoy it, and so do most friends; anyone else is hurt."""
    person = _find(play, name)
    play.emit(events.Teased(who=name))
    moves.TEASE.make(play, play.player, person)


def _no_side(play: Play, name: str) -> str | None:
    nothing = f"{play.person(name).called} has no quarrel in which you could take a side."
    return out_of_reach(play, name) if can(play, moves.SIDE, name) else nothing


def _against(play: Play, name: str) -> str:
    rival = play.person(name).rival
    return f"against {names.who(play, rival)}, who will hear of it" if rival else ""


@FREE_TIME.add(
    "side", CLASSMATE.after("with"), refuse=_no_side, offers=_open_to(moves.SIDE), heading="people", note=_against
)
def side(play: Play, name: str) -> None:
    """Take a classmate's side against their worst rival, who will not forget it."""
    person = _find(play, name)
    play.emit(events.Sided(who=name, target=person.rival))
    moves.SIDE.make(play, play.player, person)


def _help_note(play: Play, name: str) -> str:
    course = moves.could_explain(play, play.player, play.person(name))
    return f"counts as studying {names.noun(play, 'course', course)}; costs goodwill" if course else ""


@FREE_TIME.add(
    "consult", CLASSMATE, refuse=out_of_reach, offers=_open_to(moves.CONSULT), heading="people", note=_help_note
)
def consult(play: Play, name: str) -> None:
    """Ask for help with a course in which a classmate does better than you, once a week. It costs goodwill."""
    person = _find(play, name)
    if not moves.CONSULTED.ready(play, play.player):
        play.emit(events.AskedEnough(who=name))
    elif not moves.could_explain(play, play.player, person):
        play.emit(events.NoHelp(who=name))
    elif why := relationships.objection(play, person, "study", play.minds.acquainted):
        relationships.refuse(play, person, "study", why)
    else:
        moves.CONSULT.make(play, play.player, person)


def _no_outing(play: Play, name: str) -> str | None:
    person = play.person(name)
    if arrangements.pending(play, name):
        return f"You have an arrangement with {person.called} already. It is in your `journal`."
    if not INVITED.ready(play, play.player):
        return "You made an invitation less than a week ago. You can still `visit`."
    if arrangements.time_to_meet(play, person) is None:
        return f"You and {person.called} have no free time in common for days."
    return out_of_reach(play, name)


@FREE_TIME.add(
    "invite",
    CLASSMATE,
    refuse=_no_outing,
    offers=unlisted,
    heading="people",
    note=lambda play, name: "will take a block; one invitation a week",
)
def invite(play: Play, name: str) -> None:
    """Ask a classmate to spend your next free block together, once a week. They will mind if you do not come."""
    person = _find(play, name)
    if why := relationships.objection(play, person, "talk", play.minds.acquainted):
        relationships.refuse(play, person, "talk", why)
        return
    INVITED.start(play, play.player, days=moves.week(play))
    arrangements.arrange_meeting(play, person)
    relationships.be_seen(play, "inviting", play.player, person)


def _no_promise(play: Play, name: str) -> str | None:
    person = play.person(name)
    if arrangements.pending(play, name):
        return f"You have an arrangement with {person.called} already. It is in your `journal`."
    if not PROMISED.ready(play, play.player):
        return "One promise a week is as many as anyone believes."
    return out_of_reach(play, name) if arrangements.wishes(play, person) else f"{person.called} needs nothing."


@FREE_TIME.add(
    "promise",
    CLASSMATE,
    refuse=_no_promise,
    offers=unlisted,
    heading="people",
    note=lambda play, name: "you buy it, or break your word",
)
def promise(play: Play, name: str) -> None:
    """Promise to get a classmate whatever they need from the shop, once a week. A broken promise is remembered."""
    person = _find(play, name)
    if why := relationships.objection(play, person, "talk"):
        relationships.refuse(play, person, "talk", why)
        return
    PROMISED.start(play, play.player, days=moves.week(play))
    arrangements.arrange_favour(play, person, sworn=True)
    relationships.be_seen(play, "promising", play.player, person)


def tell_news(play: Play, person: Person, about: str = "") -> bool:
    """Pass on the latest that the player knows of someone, or of anyone. Nobody likes to hear ill of a friend."""
    memory = relationships.gossip(play, play.player, person, about)
    if memory is None:
        return False
    play.emit(events.ToldOf(who=person.id, memory=memory))
    if play.content.deeds[memory.deed].opinion < 0 and person.feelings.get(memory.actor, 0) >= play.minds.friend:
        speech.say(play, person, "loyal", target=memory.actor)
        moves.move_with_words(play, play.player, person, -1)
        return True
    speech.say(play, person, "told")
    if TOLD.ready(play, person):
        TOLD.start(play, person, days=1)
        moves.move_with_words(play, play.player, person, moves.taste(play, person, "curious"))
    return True
