"""`where`, `exits` and `time`."""

from game.activities.campus import directions, places
from game.activities.combat.battlefield import sized_up
from game.console.lexicon import Lexicon
from game.console.meaning import Fit
from game.console.views import goods, lookup
from game.console.views.campus import next_class
from game.content.grammar import stopped, the
from game.content.problems import Refused
from game.mechanics import inventory, relationships
from game.mechanics.verbs import Slot
from game.text import names
from game.text.names import capital, noun
from game.text.page import Page, Para, Table, title
from game.world import frames
from game.world.person import PLAYER
from game.world.play import Play


def exits(lexicon: Lexicon, wanted: str) -> Page:
    """The places next door. `wanted` is a direction that was asked for and leads nowhere."""
    play = lexicon.play
    if lexicon.game.over:
        raise Refused("There is nowhere left to go but home.")
    if not isinstance(lexicon.game.frame, frames.AtLiberty):
        raise Refused("You cannot leave in the middle of this. Choose one of these first.")
    ways = directions.ways(play.campaign, play.player.place)
    rows = [
        (capital(noun(play, "place", name)), ", ".join(w for w in ways if ways[w] == name), places.uses(play, name))
        for name in play.campaign.exits[play.player.place]
    ]
    return [
        Para("Nothing lies that way." if wanted else ""),
        title(f"From {noun(play, 'place', play.player.place)}"),
        Table(rows, ("", "", "dim")),
        Para("`go PLACE` takes you anywhere on the `map`, and takes no time.", "dim"),
    ]


def time(play: Play) -> Page:
    weeks = play.campaign.setting.weeks
    now = f"It is {names.day_and_block(play, play.tick)}, in week {play.now.week} of {weeks}."
    weather = play.content.weathers.get(play.state.weather)
    lead = "The day's weather: " if play.now.curfew else ""
    sky = lead + names.fill(play, weather.text) if weather else ""
    return [Para(f"{now} {next_class(play)}".strip()), Para(sky, "dim")]


def _way_to(play: Play, place: str) -> str:
    if place == play.player.place:
        return stopped(f"You are in {noun(play, 'place', place)}")
    through = [noun(play, "place", each) for each in directions.route(play.campaign, play.player.place, place)[:-1]]
    way = f"by way of {names.listed(through)}" if through else "close by"
    return f"You will find {noun(play, 'place', place)} {way}. `go to {noun(play, 'place', place)}` takes you there."


def _whereabouts(play: Play, kind: str, name: str) -> str:
    called, player = noun(play, kind, name), play.player
    if kind == "person" and (fight := play.within(frames.Fight)) and (state := sized_up(play, fight, name)):
        return state
    if kind == "person":
        place = player.place if name in play.state.guests else relationships.whereabouts(play, play.person(name))
        if name == PLAYER:
            return _way_to(play, player.place)
        if place == player.place:
            return f"{called} is here."
        if place:
            return f"{called} is in {noun(play, 'place', place)}. `find {called}` takes you there."
        return f"{called} has gone home."
    if kind == "place":
        return _way_to(play, name)
    if kind == "course":
        return next_class(play, name) or _way_to(play, play.content.courses[name].place)
    if kind == "item":
        holders = {"in your bag": player.bag, "in your trunk": player.trunk}
        kept = next((text for text, held in holders.items() if name in inventory.names(held)), "at the `shop`")
        return f"{called}: {kept}."
    return f"{called} is with you." if kind == "familiar" else ""


def company(play: Play) -> Page:
    people = dict.fromkeys([*(each.id for each in relationships.present(play)), *play.state.guests])
    called = [names.called(play, name) for name in people if name != PLAYER]
    return [Para(stopped(f"Here with you: {names.listed(called)}") if called else "You have the place to yourself.")]


_ANY_THING = Slot("thing", lambda play: [each.id for each in play.content.things.values() if play.holds(each.when)])


def _thing_lines(lexicon: Lexicon, words: str) -> list[str]:
    """Where the things are that go by exactly this name."""
    play, (fit, found) = lexicon.play, lexicon.match(_ANY_THING, words.split())
    things = [play.content.things[name] for name in found[:4] if fit <= Fit.ALIAS]
    return [stopped(f"You will find {the(noun(play, 'thing', each.id))} {_at(play, each.place)}") for each in things]


_FORAGED = Slot("item", goods.wild)


def _wild_lines(lexicon: Lexicon, words: str) -> list[str]:
    """Where an ingredient of this name grows."""
    play, (fit, found) = lexicon.play, lexicon.match(_FORAGED, words.removesuffix("s").split())
    return [goods.where_wild(play, name) for name in found[:4] if fit <= Fit.WORDS]


def _wilds(play: Play) -> Page:
    """What can be found in each wild place, beginning with this one."""
    wild = sorted(
        (each for each in play.content.places.values() if each.forage), key=lambda p: p.id != play.player.place
    )
    rows = [
        (
            capital(noun(play, "place", each.id)),
            ", ".join(noun(play, "item", name) for name in dict.fromkeys(each.forage)),
        )
        for each in wild
    ]
    return [title("What you can `forage`"), Table(rows, ("", "dim"))] if rows else [Para("Nothing grows wild here.")]


def _at(play: Play, place: str) -> str:
    return "here" if place == play.player.place else f"in {noun(play, 'place', place)}"


def where(lexicon: Lexicon, words: str) -> Page:
    play = lexicon.play
    if not words:
        return [Para(_way_to(play, play.player.place))]
    if words.casefold() == "ingredients":
        return _wilds(play)
    found = lookup.matches(lexicon, words)[1][:4]
    lines = [line for each in found if (line := _whereabouts(play, *each.split(":", 1)))]
    if lines := lines + _wild_lines(lexicon, words) or _thing_lines(lexicon, words):
        return [Para(capital(line), tight=True) for line in lines]
    raise Refused("You do not know where to find that. `map` lists the places, and `who` the people.")
