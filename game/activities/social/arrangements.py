"""Plans between the player and a classmate: to meet somewhere, or to bring them something. Either may propose one."""

from game.activities.lesson import lessons
from game.activities.social import events
from game.mechanics import speech
from game.rules import dice
from game.world.person import Person
from game.world.play import Play
from game.world.state import Promise

MEETING_DAYS = 3
FAVOUR_DAYS = 4


def pending(play: Play, name: str) -> bool:
    return any(promise.who == name for promise in play.state.promises)


def meeting(play: Play, name: str) -> Promise | None:
    return next((promise for promise in play.state.promises if promise.who == name and promise.place), None)


def time_to_meet(play: Play, friend: Person) -> int | None:
    """The next full block that both have free."""
    campaign, taken = play.campaign, [promise.tick for promise in play.state.promises if promise.place]
    for tick in range(play.tick + 1, min(play.tick + MEETING_DAYS * campaign.per_day, campaign.ticks)):
        moment = campaign.moment(tick)
        busy = moment.curfew or tick in taken or lessons.due(play.player, moment) or lessons.due(friend, moment)
        if moment.block.kind == "main" and not busy:
            return tick
    return None


def arrange_meeting(play: Play, friend: Person) -> None:
    """The friend names the place."""
    if (tick := time_to_meet(play, friend)) is None:
        return
    character = play.content.characters.get(friend.sheet)
    place = dice.pick(play.fate, (character.haunts if character else ()) or play.campaign.places)
    place = play.campaign.moment(tick).moved.get(place, place)
    play.state.promises.append(Promise(friend.id, tick, place=place))
    speech.say(play, friend, "invite", place=place, tick=tick)
    play.emit(events.Invited(who=friend.id, place=place, tick=tick))


def wishes(play: Play, friend: Person) -> list[str]:
    """What somebody might want from the shop."""
    if not play.campaign.place_for("shop"):
        return []
    wanted = [name for name in play.campaign.wares if play.content.items[name].kind in ("ingredient", "gift")]
    character = play.content.characters.get(friend.sheet)
    return [name for name in wanted if character and name in character.likes] or wanted


def arrange_favour(play: Play, friend: Person, sworn: bool = False) -> None:
    """The friend names the thing. If the player has `sworn` to bring it, failing to will be held against them."""
    if wanted := wishes(play, friend):
        item = dice.pick(play.fate, wanted)
        tick = min(play.tick + FAVOUR_DAYS * play.campaign.per_day, play.campaign.ticks - 1)
        play.state.promises.append(Promise(friend.id, tick, item=item, sworn=sworn))
        speech.say(play, friend, "favour", item=item)
        play.emit(events.AskedFor(who=friend.id, item=item, tick=tick))
