"""Getting about, passing time, and keeping appointments."""

from game.activities.errand.errands import roll_for
from game.activities.scene import scenes
from game.activities.social import talk
from game.content.grammar import stopped
from game.content.schema.scripts import Scene
from game.mechanics import consequences, effects, inventory, relationships, rolls, stats
from game.mechanics.slots import PERSON
from game.mechanics.verbs import Among, Slot, Verbs, section, unlisted
from game.mechanics.walking import lacks, out_of_reach, walk, walk_to
from game.text.placeholders import fill
from game.world.events import Roll
from game.world.frames import Test
from game.world.play import Play

FREE_TIME = Verbs()


def _shut(play: Play, place: str) -> str | None:
    if place == play.player.place:
        return "You are there already."
    if place in play.now.moved:
        places = play.content.places
        shut, instead = (fill(play, places[each].name) for each in (place, play.now.moved[place]))
        return f"This week {shut} is shut; its business has moved to {stopped(instead)}"
    return None


@FREE_TIME.add("go", section("place", "places").after("to"), refuse=_shut)
def go(play: Play, place: str) -> None:
    """Walk to any place on campus. It takes no time."""
    play.player.place = place
    play.free.walked = True
    play.tell("arrived", place=place)


def is_night(play: Play) -> bool:
    return play.now.block.kind == "night"


@FREE_TIME.add("wait", also=("z",), offers=lambda play: [] if is_night(play) else [()])
def wait(play: Play) -> None:
    """Let the block go by. At night, this is going to bed."""
    if is_night(play):
        sleep(play)
    else:
        if play.now.curfew:
            walk(play, play.campaign.home)
        play.spend_block("wait")
        play.tell("waited")


@FREE_TIME.add(
    "eat",
    time="short",
    barred=lambda play: None if play.now.block.kind == "short" else "Meals are served in the short blocks.",
)
def eat(play: Play) -> None:
    """Have a meal with whoever is at table."""
    walk_to(play, "eat")
    play.spend_block("eat")
    company = relationships.neighbour(play, relationships.classmates_here(play))
    play.tell("ate", who=company, amount=stats.change_hp(play, play.player, play.tables.meal_hp))
    if company and (memory := relationships.gossip(play, play.person(company), play.player)):
        play.tell("speech", who=company, mood="gossip", memory=memory)


@FREE_TIME.add("rest", time="main", barred=lambda play: "It is night: `sleep`." if is_night(play) else None)
def rest(play: Play) -> None:
    """Lie down for the block: half your HP back, and your mana."""
    walk(play, play.campaign.home)
    play.spend_block("rest")
    play.tell("rested", amount=stats.recover(play, play.player, play.tables.rest_percent))


def _bedtime(play: Play) -> bool:
    return play.campaign.moment(play.tick + 1).block.kind == "night"


@FREE_TIME.add("sleep", offers=lambda play: [()] if is_night(play) or _bedtime(play) else [])
def sleep(play: Play) -> None:
    """Go to bed. By day it is a nap of one block."""
    if is_night(play):
        walk(play, play.campaign.home)
        play.spend_block("sleep")
        play.tell("slept", amount=stats.recover(play, play.player, 100))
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
)
def recall(play: Play) -> None:
    """Use the bracelet: the infirmary heals you fully, and keeps you through the next block."""
    if not _badly_hurt(play):
        play.player.waits["malingering"] = play.tick + 2
    stats.knock_out(play, play.player)
    play.spend_block()
    play.tell("recalled")


def posted(play: Play, tick: int) -> list[Scene]:
    """The events on the notice board for a block."""
    return [scene for scene in play.campaign.events.get(tick, ()) if f"posted.{scene.id}" in play.state.marks]


def happening(play: Play) -> list[str]:
    """What the player could join now: events and invitations."""
    people, tick = play.state.people, play.tick
    if not (play.state.promises or tick in play.campaign.events):
        return []
    found = [
        f"scene:{scene.id}"
        for scene in posted(play, tick)
        if scene.id not in play.state.played
        and all(relationships.awake(play, people[name]) for name in (*scene.cast, scene.who) if name in people)
    ]
    invited = (promise.who for promise in play.state.promises if promise.place and promise.tick == tick)
    return found + [f"person:{name}" for name in invited if relationships.awake(play, people[name])]


@FREE_TIME.add(
    "join",
    Slot("any", happening),
    lasts=lambda play, what: True,
    assumes=True,
    barred=lambda play: None if happening(play) else "Nothing is on just now. `journal` lists what is coming.",
)
def join(play: Play, what: str) -> None:
    """Go to an event or keep an invitation. It takes the block."""
    kind, _, name = what.partition(":")
    play.spend_block("event")
    if kind == "scene":
        scenes.start(play, play.content.scenes[name])
        return
    promise = next(each for each in play.state.promises if each.who == name and each.place and each.tick == play.tick)
    play.state.promises.remove(promise)
    walk(play, promise.place)
    friend = play.person(name)
    relationships.bring(play, friend)
    friend.doing, friend.about = "company", play.player.id
    play.tell("company", who=name, place=play.player.place)
    play.tell("speech", who=name, mood="warm")
    stats.change_essence(play, play.player, 1)
    talk.pass_time(play, friend, 2 * play.minds.company)


def _action_scenes(play: Play) -> dict[str, Scene]:
    return play.campaign.scenes_for("action", play.now.week, play.now.block.id)


def on_offer(play: Play) -> list[Scene]:
    """Scenes that wait for the player to choose them, anywhere on campus."""
    return [scene for scene in _action_scenes(play).values() if scenes.is_ready(play, scene)]


def put_off(play: Play) -> list[Scene]:
    """Those that the player has left for another day."""
    return [scene for scene in play.campaign.scenes_by_kind["action"] if _is_put_off(play, scene)]


def _is_put_off(play: Play, scene: Scene) -> bool:
    return scenes.back_tomorrow(play, scene) and scenes.fits(play, scene)


def _doable(play: Play) -> Among:
    return Among(
        scene=(_action_scenes(play), lambda scene: scenes.is_ready(play, scene) or _is_put_off(play, scene)),
        pastime=(play.content.pastimes, lambda pastime: play.holds(pastime.when)),
    )


def _pastimes_here(play: Play) -> list[tuple[str]]:
    pastimes = play.campaign.pastimes[play.player.place]
    return [(f"pastime:{pastime.id}",) for pastime in pastimes if play.holds(pastime.when)]


def doable_here(play: Play) -> list[tuple[str]]:
    found = [(f"scene:{scene.id}",) for scene in on_offer(play) if scenes.is_here(play, scene)]
    return found + _pastimes_here(play)


def _worth_doing(play: Play) -> list[tuple[str]]:
    return [(f"scene:{scene.id}",) for scene in on_offer(play)] + _pastimes_here(play)


def _cannot_do(play: Play, what: str) -> str | None:
    kind, _, name = what.partition(":")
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


def pastime_test(play: Play, name: str) -> Test:
    pastime = play.content.pastimes[name]
    return rolls.written(play, pastime.check, "pastime", pastime.subjects)


def _lasts(play: Play, what: str) -> bool:
    kind, _, name = what.partition(":")
    return kind == "pastime" or play.content.scenes[name].takes_block


def _done(play: Play, roll: Roll, name: str) -> None:
    pastime = play.content.pastimes[name]
    consequences.follow(play, effects.of_player(play), pastime.passed if roll.success else pastime.failed, roll.band)


@FREE_TIME.add("do", Slot("any", _doable), lasts=_lasts, refuse=_cannot_do, offers=_worth_doing, then=_done)
def do(play: Play, what: str) -> None:
    """Take up something that a place offers."""
    kind, _, name = what.partition(":")
    if kind == "scene":
        scenes.start(play, play.content.scenes[name])
        return
    pastime = play.content.pastimes[name]
    walk(play, pastime.place)
    play.spend_block("pastime")
    done = play.state.marks.get(f"pastime.{name}", 0)
    play.mark(f"pastime.{name}")
    play.tell("pastime", pastime=name)
    lines = (pastime.text, *pastime.lines)
    play.say(lines[done % len(lines)])
    roll_for(play, pastime_test(play, name), "do", name)


@FREE_TIME.add("find", PERSON, refuse=out_of_reach, offers=unlisted)
def find(play: Play, name: str) -> None:
    """Walk to wherever someone is."""
    go(play, relationships.whereabouts(play, play.person(name)))
