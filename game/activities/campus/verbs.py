"""Getting about, passing time, and keeping appointments."""

from game.activities.campus import events, places, tiredness
from game.activities.campus.campus import doable, happening, is_night, pastime_test, worth_doing
from game.activities.errand.errands import roll_for
from game.activities.lesson import lessons
from game.activities.scene import scenes
from game.activities.social import small_talk, talk
from game.activities.social.events import Company
from game.content.grammar import stopped
from game.mechanics import consequences, effects, inventory, relationships, speech, stats
from game.mechanics.arithmetic import odds_of
from game.mechanics.slots import PERSON
from game.mechanics.tallies import MALINGERING
from game.mechanics.verbs import Slot, Verbs, section, unlisted
from game.mechanics.walking import lacks, out_of_reach, walk, walk_to
from game.rules.books import BAMOMAKI
from game.text.names import listed, noun, spaced
from game.text.placeholders import fill
from game.world.events import Roll
from game.world.play import Play
from game.world.records import Tally
from game.world.refs import Ref

FREE_TIME = Verbs()
PASTIME = Tally("pastime")


def _shut(play: Play, place: str) -> str | None:
    if place == play.player.place:
        return "You are there already."
    if place in play.now.moved:
        places = play.content.places
        shut, instead = (fill(play, places[each].name) for each in (place, play.now.moved[place]))
        return f"This week {shut} is shut; its business has moved to {stopped(instead)}"
    return fill(play, play.content.places[place].shut.get(play.now.block.id, "")) or None


@FREE_TIME.add(
    "go",
    section("place", "places").after("to"),
    refuse=_shut,
    heading="exploring",
    note=places.uses,
    implied="name",
    harmless=True,
)
def go(play: Play, place: str) -> None:
    """Walk to any place on campus. It takes no time."""
    play.player.place = place
    play.free.walked = True
    play.emit(events.Arrived(place=place))


@FREE_TIME.add("wait", also=("z",), offers=lambda play: [] if is_night(play) else [()], heading="time", deliberate=True)
def wait(play: Play) -> None:
    """Let the block go by. At night, this is going to bed."""
    if is_night(play):
        sleep(play)
    else:
        if play.now.curfew:
            walk(play, play.campaign.home)
        play.spend_block("wait")
        play.emit(events.Waited())


def _no_meal(play: Play) -> str | None:
    if play.now.block.kind == "short":
        return None
    meals = [spaced(block.id).lower() for block in play.campaign.setting.blocks if block.kind == "short"]
    return f"Nothing is being served now. Meals are at {listed(meals)}." if meals else "No meals are served."


@FREE_TIME.add(
    "eat",
    time="short",
    barred=_no_meal,
    heading="time",
)
def eat(play: Play) -> None:
    """Have a meal with whoever is at table."""
    walk_to(play, "eat")
    play.spend_block("eat")
    company = relationships.neighbour(play, relationships.classmates_here(play))
    healed = stats.change_hp(play, play.player, play.tables.meal_hp) if play.books.bamomaki else 0
    play.emit(events.Ate(who=company, amount=healed))
    if company:
        small_talk.share_news(play, play.person(company))


def _rest_note(play: Play) -> str:
    health = "HP" if play.books.bamomaki else "health"
    return f"{play.tables.rest_percent}% of your {health} back" + ", and your mana" * play.books.teens_on_mana


@FREE_TIME.add(
    "rest",
    time="main",
    barred=lambda play: "It is night: `sleep`." if is_night(play) else None,
    heading="time",
    note=_rest_note,
    at_home=True,
)
def rest(play: Play) -> None:
    """Lie down for the block, and get some of your strength back."""
    walk(play, play.campaign.home)
    play.spend_block("rest")
    play.emit(events.Rested(amount=stats.recover(play, play.player, play.tables.rest_percent)))


def _bedtime(play: Play) -> bool:
    return play.campaign.moment(play.tick + 1).block.kind == "night"


@FREE_TIME.add(
    "sleep",
    offers=lambda play: [()] if is_night(play) or _bedtime(play) else [],
    heading="time",
    note=lambda play: tiredness.warning(play) if is_night(play) else "",
    deliberate=True,
)
def sleep(play: Play) -> None:
    """Go to bed. By day it is a nap of one block."""
    if is_night(play):
        walk(play, play.campaign.home)
        play.spend_block("sleep")
        play.emit(events.Slept(amount=stats.recover(play, play.player, 100)))
        return
    if _bedtime(play):
        play.free.intent = ("sleep",)
    if play.now.block.kind == "main":
        rest(play)
    else:
        walk(play, play.campaign.home)
        wait(play)


def _badly_hurt(play: Play) -> bool:
    return stats.is_below(play, play.player, 2)


@FREE_TIME.add(
    "recall",
    time="short",
    barred=lambda play: (
        lacks("infirmary", "infirmary")(play)
        if inventory.carries(play, play.player, "bracelet")
        else "You are not wearing your bracelet."
    ),
    offers=lambda play: [()] if _badly_hurt(play) else [],
    book=BAMOMAKI,
    heading="exploring",
)
def recall(play: Play) -> None:
    """Use the bracelet: the infirmary heals you fully, and keeps you through the next block."""
    if not _badly_hurt(play):
        MALINGERING.set(play.player, play.tick + 2)
    stats.knock_out(play, play.player)
    play.spend_block()
    play.emit(events.Recalled())


def _join_note(play: Play, what: str) -> str:
    scene = Ref.parse(what).id_if("scene")
    where = noun(play, "place", play.content.scenes[scene].at[0]) if scene else "you were invited"
    session = lessons.due(play.player, play.now)
    return f"{where}; you would miss {noun(play, 'course', session.course)}" if session else where


@FREE_TIME.add(
    "join",
    Slot("any", happening),
    lasts=lambda play, what: True,
    assumes=True,
    barred=lambda play: None if happening(play) else "Nothing is on just now. `journal` lists what is coming.",
    heading="exploring",
    note=_join_note,
    implied="title",
)
def join(play: Play, what: str) -> None:
    """Go to an event or keep an invitation. It takes the block."""
    kind, name = Ref.parse(what)
    play.spend_block("event")
    if kind == "scene":
        scenes.start(play, play.content.scenes[name], sought=True)
        return
    promise = next(each for each in play.state.promises if each.who == name and each.place and each.tick == play.tick)
    play.state.promises.remove(promise)
    walk(play, promise.place)
    friend = play.person(name)
    relationships.bring(play, friend)
    friend.doing, friend.about = "company", play.player.id
    play.emit(Company(who=name))
    speech.say(play, friend, "warm")
    stats.change_essence(play, play.player, 1)
    talk.pass_time(play, friend, 2 * play.minds.company)


def _cannot_do(play: Play, what: str) -> str | None:
    kind, name = Ref.parse(what)
    if kind == "scene":
        if scenes.back_tomorrow(play, play.content.scenes[name]):
            return "You have had your look at that today. Come back tomorrow."
        long = play.content.scenes[name].takes_block
    else:
        pastime = play.content.pastimes[name]
        long = not pastime.short
        if pastime.place in play.now.moved:
            return f"This week {fill(play, play.content.places[pastime.place].name)} is shut."
    return "That needs a full block: `wait` for the next one." if long and play.now.block.kind == "short" else None


def _lasts(play: Play, what: str) -> bool:
    kind, name = Ref.parse(what)
    return kind == "pastime" or play.content.scenes[name].takes_block


def _do_note(play: Play, what: str) -> str:
    kind, name = Ref.parse(what)
    if kind == "pastime":
        return f"{odds_of(play, pastime_test(play, name))}; takes the block"
    scene = play.content.scenes[name]
    where = [noun(play, "place", place) for place in scene.at[:1]]
    return "; ".join([*where, "takes the block"] if scene.takes_block else where)


def _done(play: Play, roll: Roll, name: str) -> None:
    pastime = play.content.pastimes[name]
    consequences.follow(play, effects.of_player(play), pastime.passed if roll.success else pastime.failed, roll.band)


@FREE_TIME.add(
    "do",
    Slot("any", doable),
    lasts=_lasts,
    refuse=_cannot_do,
    offers=worth_doing,
    then=_done,
    heading="exploring",
    note=_do_note,
    implied="title",
)
def do(play: Play, what: str) -> None:
    """Take up something that a place offers."""
    kind, name = Ref.parse(what)
    if kind == "scene":
        scenes.start(play, play.content.scenes[name], sought=True)
        return
    pastime = play.content.pastimes[name]
    walk(play, pastime.place)
    play.spend_block("pastime")
    done = PASTIME.of(play, name)
    PASTIME.add(play, name)
    play.emit(events.Pastime(pastime=name))
    lines = (pastime.text, *pastime.lines)
    play.say(lines[done % len(lines)])
    roll_for(play, pastime_test(play, name), "do", name)


@FREE_TIME.add("find", PERSON, refuse=out_of_reach, offers=unlisted, heading="people", harmless=True)
def find(play: Play, name: str) -> None:
    """Walk to wherever someone is."""
    go(play, relationships.whereabouts(play, play.person(name)))
