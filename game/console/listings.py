"""Lists that stay open while one thing after another is taken from them, such as the shop's."""

from game.console import menus
from game.console.lexicon import Lexicon
from game.mechanics.verbs import Verb
from game.text.menu import Menu, MenuLine
from game.text.page import title
from game.world.events import Action

_AMOUNTS = {"": "One at a time", "5": "Five at a time", "10": "Ten at a time"}


def is_amount(verb: Verb, action: Action) -> bool:
    """Whether a line of a list names no object, and only sets how much the other lines take."""
    return verb.listing is not None and action[1:2] == ("",)


def _headed(lexicon: Lexicon, verb: Verb, menu: Menu) -> Menu:
    assert verb.listing
    return menu._replace(above=[title(verb.listing(lexicon.play))])


def _refreshed(lexicon: Lexicon, verb: Verb, line: MenuLine) -> MenuLine:
    if is_amount(verb, line.action):
        return line
    if line.action[1] not in lexicon.spelled(verb.slots[0]):
        return line._replace(note="none left")
    return line._replace(note=lexicon.game.refusal(line.action) or menus.entry(lexicon, line.action).note)


def _shelf(lexicon: Lexicon, verb: Verb, name: str) -> tuple[str, int]:
    """Goods stand like with like, the cheapest first. Anything else keeps its order."""
    item = lexicon.play.content.items.get(name) if verb.slots[0].kind == "item" else None
    return (item.kind, item.price) if item else ("", 0)


def listing(lexicon: Lexicon, verb: Verb, actions: list[Action], amount: str = "") -> Menu:
    """A verb's actions. If it raises a level, each is by `amount`, and further lines change that."""
    amounts = tuple(MenuLine(label, "", (verb.name, "", each)) for each, label in _AMOUNTS.items() if verb.level)
    actions = sorted(actions, key=lambda action: _shelf(lexicon, verb, action[1]))
    sized = [(*action[:2], amount) for action in actions] if amount else actions
    lines = [_refreshed(lexicon, verb, menus.entry(lexicon, action)) for action in sized]
    others = [each for each in amounts if each.action[-1] != amount]
    below = "`back` returns to the main list."
    return _headed(lexicon, verb, Menu([], lines + others, below=below, toolbar=amounts, stays_open=True))


def again(lexicon: Lexicon, menu: Menu) -> Menu | None:
    """A list after something has been taken from it, unless nothing more can be. Every line keeps its number."""
    verb = lexicon.game.verbs.get(menu.entries[0].action[0])
    if verb is None or not any(verb.options(lexicon.play)):
        return None
    return _headed(lexicon, verb, menu._replace(entries=[_refreshed(lexicon, verb, each) for each in menu.entries]))
