"""Foraging for ingredients, and making herbs into remedies."""

from game.activities.errand.errands import roll_for
from game.activities.errand.results import NoLuck, extras
from game.activities.herbalism import events
from game.mechanics import inventory, rolls
from game.mechanics.arithmetic import odds_of
from game.mechanics.verbs import Slot, Verbs
from game.mechanics.walking import walk
from game.rules import dice
from game.rules.books import BAMOMAKI
from game.text.names import noun
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import Person
from game.world.play import Play

FREE_TIME = Verbs()


def forage_test(play: Play) -> Test:
    test = rolls.use_test(play, "foraging", "forage", play.tables.forage_target)
    weather = play.content.weathers.get(play.state.weather)
    if weather and weather.forage:
        test.extra["weather"] = weather.forage
    return test


def gather(play: Play, person: Person, roll: Roll, place: str) -> None:
    """Give a forager whatever their roll has found."""
    for _ in range(play.tables.least_crop + extras(play, roll) if roll.success else 0):
        inventory.give(play, person, dice.pick(play.chance_for(person), play.content.places[place].forage))


def _wilds(play: Play) -> list[str]:
    return [place for place in play.campaign.wilds if place not in play.now.moved]


def _foraged(play: Play, roll: Roll, place: str) -> None:
    play.emit(events.Foraged(roll.success, place))
    gather(play, play.player, roll, place)


@FREE_TIME.add(
    "forage",
    Slot("place", _wilds, "in"),
    time="main",
    then=_foraged,
    use="foraging",
    book=BAMOMAKI,
    heading="making",
    note=lambda play, place: odds_of(play, forage_test(play)),
)
def forage(play: Play, place: str) -> None:
    """Look for ingredients in a wild place."""
    walk(play, place)
    play.spend_block("forage")
    roll_for(play, forage_test(play), "forage", place)


def _herbs(play: Play) -> list[str]:
    return [item for item in inventory.names(play.player.bag) if play.content.items[item].treated]


def treat_test(play: Play) -> Test:
    return rolls.use_test(play, "treating", "treat", play.tables.treat_target)


def _treat_note(play: Play, herb: str) -> str:
    return f"{odds_of(play, treat_test(play))}; makes {noun(play, 'item', play.content.items[herb].treated)}"


def _treated(play: Play, roll: Roll, herb: str) -> None:
    player, remedy = play.player, play.content.items[herb].treated
    if not (roll.success and remedy):
        play.emit(NoLuck())
        return
    play.emit(events.Treated(herb))
    inventory.take(play, player, herb)
    for _ in range(play.tables.least_crop + extras(play, roll)):
        inventory.give(play, player, remedy, player.skills[roll.stat])


@FREE_TIME.add(
    "treat",
    Slot("item", _herbs),
    time="short",
    barred=lambda play: None if _herbs(play) else "You have no herb to treat: `forage` for one. For wounds, `heal`.",
    then=_treated,
    use="treating",
    book=BAMOMAKI,
    heading="making",
    note=_treat_note,
)
def treat(play: Play, herb: str) -> None:
    """Make a herb into remedies. The better your skill, the stronger they are."""
    play.spend_block("craft")
    roll_for(play, treat_test(play), "treat", herb)
