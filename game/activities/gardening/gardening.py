"""The player's plot: planting, tending and harvesting."""

from game.activities.errand.errands import roll_for
from game.activities.errand.results import extras
from game.activities.gardening import events
from game.mechanics import inventory, rolls
from game.mechanics.arithmetic import odds_of
from game.mechanics.verbs import Slot, Verbs
from game.mechanics.walking import lacks, walk_to
from game.rules.books import BAMOMAKI
from game.world.events import Roll
from game.world.frames import Test
from game.world.play import Play
from game.world.state import Bed

FREE_TIME = Verbs()


def _seeds(play: Play) -> list[str]:
    return [item for item in inventory.names(play.player.bag) if play.content.items[item].grows]


def _no_room(play: Play) -> str | None:
    if len(play.state.garden) >= play.tables.garden_beds:
        return "Every bed in your plot is planted."
    return lacks("garden", "garden")(play) if _seeds(play) else "You have no seeds to plant."


@FREE_TIME.add(
    "plant", Slot("item", _seeds), barred=_no_room, use="gardening", book=BAMOMAKI, heading="making", takes_all=True
)
def plant(play: Play, seed: str) -> None:
    """Sow a seed in your garden plot."""
    walk_to(play, "garden")
    inventory.take(play, play.player, seed)
    play.state.garden.append(Bed(seed))
    play.emit(events.Planted(play.content.items[seed].grows, play.content.items[seed].days))


def ripe(play: Play, bed: Bed) -> bool:
    return bed.grown >= play.content.items[bed.seed].days


def is_watered(play: Play, bed: Bed) -> bool:
    """Whether it has been tended today, or the weather has seen to it."""
    weather = play.content.weathers.get(play.state.weather)
    return bed.watered or bool(weather and weather.waters)


def tend_test(play: Play) -> Test:
    return rolls.use_test(play, "gardening", "garden")


def _plot(play: Play) -> list[str]:
    """What the garden may be called: by its crop, too, if it has only one."""
    items, sown = play.content.items, {bed.seed for bed in play.state.garden}
    crop = [items[items[seed].grows].name for seed in sown] if len(sown) == 1 else []
    return ["garden", "plot", "beds", "plants", "crops", "seeds", *crop]


def _tended(play: Play, roll: Roll) -> None:
    for bed in play.state.garden:
        bed.watered = True
        if roll.success:
            bed.tended = min(bed.tended + 1 + extras(play, roll), play.content.items[bed.seed].days)
    play.emit(events.Tended(roll.success))


@FREE_TIME.add(
    "tend",
    acts_on=_plot,
    time="short",
    barred=lambda play: None if play.state.garden else "You have nothing planted.",
    then=_tended,
    use="gardening",
    book=BAMOMAKI,
    heading="making",
    note=lambda play: odds_of(play, tend_test(play)),
)
def tend(play: Play) -> None:
    """Water and weed your plot. Beds grow on days they are watered; good tending adds to the crop."""
    walk_to(play, "garden")
    play.spend_block("garden")
    roll_for(play, tend_test(play), "tend")


@FREE_TIME.add(
    "harvest",
    acts_on=_plot,
    barred=lambda play: None if any(ripe(play, bed) for bed in play.state.garden) else "Nothing is ripe.",
    use="gardening",
    book=BAMOMAKI,
    heading="making",
)
def harvest(play: Play) -> None:
    """Pick whatever is ripe."""
    walk_to(play, "garden")
    for bed in [bed for bed in play.state.garden if ripe(play, bed)]:
        play.state.garden.remove(bed)
        for _ in range(play.tables.least_crop + bed.tended):
            inventory.give(play, play.player, play.content.items[bed.seed].grows)


def grow_garden(play: Play) -> None:
    """A night's growth."""
    for bed in play.state.garden:
        if not ripe(play, bed) and is_watered(play, bed):
            bed.grown += 1
            if ripe(play, bed):
                play.emit(events.Ripe(play.content.items[bed.seed].grows))
        bed.watered = False
