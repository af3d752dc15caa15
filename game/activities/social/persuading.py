"""Talking a classmate into a favour."""

from typing import cast

from game.activities.errand.errands import roll_for
from game.activities.exploring import exploring
from game.activities.social import events
from game.content.schema.fields import Request
from game.mechanics import effects, relationships, rolls
from game.mechanics.arithmetic import odds_of
from game.mechanics.events import Change
from game.mechanics.slots import CLASSMATE, classmates_here
from game.mechanics.speech import Speech
from game.mechanics.verbs import Verbs, words
from game.mechanics.walking import out_of_reach, seek
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import PLAYER, Person
from game.world.play import Play
from game.world.records import Cooldown, Tally

FREE_TIME = Verbs()
PERSUADED = Cooldown("persuade")
TIPPED = Tally("tipped")
FAVOURS: tuple[Request, ...] = ("tutor", "secret", "cover", "forgive")


def _teachable(play: Play, person: Person) -> str:
    player = play.player
    return next((name for name in person.spells if name not in player.spells and name not in player.unlearned), "")


def _nothing_to_ask(play: Play, name: str, request: str) -> str | None:
    person = play.person(name)
    if not PERSUADED.ready(play, person):
        return f"You have asked {person.called} for enough in the past week."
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


def _persuaded(play: Play, roll: Roll, name: str, asked: str) -> None:
    person, request = play.person(name), cast(Request, asked)
    if why := relationships.objection(play, person, request) if roll.success else "unconvinced":
        relationships.refuse(play, person, request, why)
        relationships.bond(play, play.player, person, -(not roll.success))
        return
    play.emit(Speech(who=name, mood="agree"))
    if request == "tutor":
        (effects.introduce if play.books.bamomaki else effects.learn)(play, play.player, _teachable(play, person))
    elif request == "cover":
        play.player.demerits -= 1
        play.emit(Change(what="demerits", amount=-1))
    elif request == "forgive":
        relationships.bond(play, play.player, person, min(-person.feelings[PLAYER], -play.minds.grudge))
        if person.feelings[PLAYER] >= 0:
            relationships.end_feud(play, play.player, person)
    else:
        _tip_off(play, person)


@FREE_TIME.add(
    "persuade",
    CLASSMATE,
    words(*FAVOURS).after("to"),
    refuse=_nothing_to_ask,
    offers=lambda play: [(name, request) for (name,) in classmates_here(play)[:4] for request in FAVOURS],
    then=_persuaded,
    heading="people",
    note=lambda play, name, *_: odds_of(play, persuade_test(play, name)),
)
def persuade(play: Play, name: str, request: str) -> None:
    """Talk a classmate into showing you a spell, telling a secret, covering a demerit or forgiving you."""
    seek(play, name)
    PERSUADED.start(play, play.person(name), days=len(play.campaign.setting.days))
    roll_for(play, persuade_test(play, name), "persuade", name, request)


def _tip_off(play: Play, person: Person) -> None:
    for thing in play.content.things.values():
        fresh = not TIPPED.of(play, thing.id) and play.holds(thing.when)
        if fresh and next(exploring.unfound(play, thing), None):
            TIPPED.add(play, thing.id)
            play.emit(events.TipOff(who=person.id, thing=thing.id, place=thing.place))
            return
    play.emit(Speech(who=person.id, mood="shrug"))
