"""Sorting what an outcome's `set`, `add` and amounts say into the schema's internal keys, each with one meaning.

Whether a name is a flag, a counter or a group of counters is known only when every pack has been read.
"""

from collections.abc import Collection
from typing import Any

from game.content.amounts import parse_dice
from game.content.schema.scripts import FORTUNES, ROLLABLE

Written = dict[str, Any]


def _sort_names(outcome: Written, counters: Collection[str], groups: Collection[str]) -> None:
    def put(key: str, name: str, value: object) -> None:
        outcome.setdefault(key, {})[name] = value

    listed = outcome.pop("set", ())
    raised = [each for each in listed if isinstance(each, str)]
    for name, value in (pair for each in listed if isinstance(each, dict) for pair in each.items()):
        if value is True:
            raised.append(name)
        elif isinstance(value, str) and not parse_dice(value):
            raised.append(name)
            put("_set_word", name, value)
        elif name in counters or name in groups:
            put("_set_counter", name, value or 0)
        elif value:
            put("_set_number", name, value)
        else:
            outcome["clear"] = [*outcome.get("clear", ()), name]
    outcome["set"] = raised
    for name, amount in outcome.pop("add", {}).items():
        put("_add_counter" if name in counters else "_add_own" if name in groups else "add", name, amount)


def _sort_dice(outcome: Written) -> None:
    def certain(name: str, amount: int | str) -> int:
        if isinstance(amount, int):
            return amount
        dice = parse_dice(amount)
        assert dice is not None
        outcome.setdefault("_dice", {})[name.lstrip("_")] = amount
        return dice.certain

    for key in [each for each in outcome if each.lstrip("_") in ROLLABLE]:
        if isinstance(value := outcome[key], dict):
            outcome[key] = {about: certain(f"{key}.{about}", amount) for about, amount in value.items()}
        else:
            outcome[key] = certain(key, value)
    for name, fortune in outcome.get("for", {}).items():
        fortune |= {key: certain(f"others.{name}.{key}", fortune[key]) for key in FORTUNES if key in fortune}
        for other, amount in fortune.get("feels", {}).items():
            fortune["feels"][other] = certain(f"others.{name}.feels.{other}", amount)


def expand(outcome: Written, counters: Collection[str], groups: Collection[str]) -> None:
    """Rewrite one outcome, as the reader gave it, in place."""
    if "set" in outcome or "add" in outcome:
        _sort_names(outcome, counters, groups)
    _sort_dice(outcome)
