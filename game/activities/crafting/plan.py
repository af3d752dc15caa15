"""The verbs of the plan that comes before a craft. Each choice shows the odds and quality that it would lead to."""

from typing import cast

from msgspec.structs import replace

from game.activities.attempt import attempts
from game.activities.crafting import crafting, methods
from game.activities.lesson import lessons
from game.activities.shop import shop
from game.content.grammar import counted
from game.content.schema.magic import Recipe
from game.mechanics import inventory, relationships, rolls
from game.mechanics.arithmetic import odds_of, percent
from game.mechanics.slots import CLASSMATE
from game.mechanics.verbs import NO, YES, Slot, Verbs, words
from game.mechanics.walking import walk_to
from game.rules.names import AIMS, Aim
from game.text import names
from game.text.names import noun, pennies
from game.world.frames import Crafting, Method
from game.world.play import Play

PLAN = Verbs()
HELPERS_LISTED = 2


def _method(play: Play) -> Method:
    return play.top(Crafting).method


def _prospect(play: Play, method: Method) -> str:
    test = crafting.test_for(play, play.player, _recipe(play), method)
    chance = percent(rolls.best_chance(play, play.player, test))
    return f"difficulty {test.target}: {chance}, quality {methods.quality(play, method)}%"


def _recipe(play: Play) -> Recipe:
    return play.content.recipes[play.top(Crafting).recipe]


@PLAN.add(
    "begin",
    also=YES,
    note=lambda play: odds_of(play, crafting.test_for(play, play.player, _recipe(play), _method(play))),
)
def begin(play: Play) -> None:
    """Make the attempt here and now."""
    play.spend_block("craft")
    attempts.begin(play, crafting.start_work(play, play.player, _recipe(play), _method(play)))


@PLAN.add(
    "workshop",
    barred=lambda play: "You are in it." if crafting.in_workshop(play, play.player, _recipe(play)) else None,
    label="Go to the workshop",
    note=lambda play: noun(play, "place", play.campaign.place_for(_recipe(play).craft)),
)
def workshop(play: Play) -> None:
    """Walk to the proper place first."""
    walk_to(play, _recipe(play).craft)


def _price(play: Play) -> int:
    """What the missing ingredients cost, or 0 if the shop cannot supply them."""
    return crafting.bill(play, crafting.shopping_list(play, play.player, _recipe(play), _method(play)))


def _cannot_stock(play: Play) -> str | None:
    price = _price(play)
    if not price:
        return "The shop cannot supply what is missing."
    if shut := shop.closed(play):
        return shut
    return f"That would cost {counted(price, 'penny')}." if price > play.player.money else None


@PLAN.add(
    "stock up",
    acts_on=lambda play: ("missing ingredients", "what is missing"),
    barred=_cannot_stock,
    label="Buy what is missing",
    note=lambda play: pennies(_price(play)),
)
def stock_up(play: Play) -> None:
    """Fetch the missing ingredients from the shop."""
    crafting.restock(play, play.player, _recipe(play), _method(play))


def _substitutes(play: Play) -> dict[str, str]:
    """Those that could be taken up, and those in use, which can be put down."""
    in_use = {item: original for original, item in _method(play).swaps.items()}
    return methods.substitutes(play, play.player, _recipe(play)) | in_use


def _swapped(play: Play, item: str) -> Method:
    method, original = _method(play), _substitutes(play)[item]
    others = {name: used for name, used in method.swaps.items() if name != original}
    return replace(method, swaps=others if method.swaps.get(original) == item else others | {original: item})


def _substitute_note(play: Play, item: str) -> str:
    method, original = _swapped(play, item), noun(play, "item", _substitutes(play)[item])
    if item not in method.swaps.values():
        return f"go back to {original}; {_prospect(play, method)}"
    if inventory.find(play.player.bag, item):
        return f"for {original}; {_prospect(play, method)}"
    return f"for {original}; {play.content.items[item].price}p to buy, quality {methods.quality(play, method)}%"


@PLAN.add("substitute", Slot("item", _substitutes), note=_substitute_note)
def substitute(play: Play, item: str) -> None:
    """Make do with something else for an ingredient that you lack, at a loss of quality. Repeat it to change back."""
    play.top(Crafting).method = _swapped(play, item)


@PLAN.add(
    "aim",
    words(*AIMS),
    refuse=lambda play, aim: "That is your aim already." if aim == _method(play).aim else None,
    note=lambda play, aim: _prospect(play, replace(_method(play), aim=aim)),
)
def aim(play: Play, wanted: str) -> None:
    """Try for plain, fine or superb work. The better it would be, the likelier you are to get nothing."""
    _method(play).aim = cast(Aim, wanted)


def _last_block(play: Play, blocks: int) -> str:
    """The block in which work of this length would end, and any class of the player's that it would take."""
    for count, tick in enumerate(crafting.later_blocks(play, blocks), 2):
        if count == blocks:
            session = lessons.due(play.player, play.campaign.moment(tick))
            missing = f", missing {noun(play, 'course', session.course)}" if session else ""
            return names.day_and_block(play, tick) + missing
    return "the rest of the term"


def _pace_note(play: Play) -> str:
    method = replace(_method(play), slow=not _method(play).slow)
    cost = f"takes {_last_block(play, methods.blocks(_recipe(play), method))}" if method.slow else "saves a block"
    return f"{_prospect(play, method)}; {cost}"


def _no_time_to_linger(play: Play) -> str | None:
    if _method(play).slow:
        return "You are taking longer already."
    last = play.tick + _recipe(play).blocks
    late = last >= play.campaign.ticks or play.now.curfew or play.campaign.moment(last).curfew
    return "There is no time for that before curfew." if late else None


@PLAN.add("take longer", barred=_no_time_to_linger, note=_pace_note)
def take_longer(play: Play) -> None:
    """Give it one more block, which makes it easier."""
    _method(play).slow = True


@PLAN.add("hurry", barred=lambda play: None if _method(play).slow else "It cannot be done any faster.", note=_pace_note)
def hurry(play: Play) -> None:
    """Give it no extra block after all."""
    _method(play).slow = False


def _cannot_enlist(play: Play, name: str) -> str | None:
    helper = play.person(name)
    if name == _method(play).helper:
        return f"{helper.called} is helping already."
    if not methods.help_from(play, helper, _recipe(play)):
        return f"{helper.called} has no rank in that craft."
    if relationships.objection(play, helper, "study", play.minds.bond_steps[0]):
        return f"{helper.called} does not like you well enough."
    return None if methods.can_help(play, helper, _recipe(play)) else f"{helper.called} cannot spare the time."


def _best_helpers(play: Play) -> list[tuple[str]]:
    willing = [person for person in play.students if _cannot_enlist(play, person.id) is None]
    willing.sort(key=lambda person: -methods.help_from(play, person, _recipe(play)))
    return [(person.id,) for person in willing[:HELPERS_LISTED]]


def _enlist_note(play: Play, name: str) -> str:
    return f"{_prospect(play, replace(_method(play), helper=name))}; friendship {names.signed(-play.minds.favour_cost)}"


@PLAN.add("enlist", CLASSMATE, refuse=_cannot_enlist, offers=_best_helpers, note=_enlist_note)
def enlist(play: Play, name: str) -> None:
    """Have a classmate help, if they know the craft. It is a favour, and they will not do it often."""
    _method(play).helper = name


@PLAN.add("work alone", barred=lambda play: None if _method(play).helper else "Nobody is helping you.")
def work_alone(play: Play) -> None:
    """Do without your helper after all."""
    _method(play).helper = ""


@PLAN.add("cancel", also=NO)
def cancel(play: Play) -> None:
    """Leave it. No time is lost."""
