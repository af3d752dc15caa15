"""How much of the campaign's prose repeats itself."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import inspect as mi

from benchmarks.measuring import Effort, Row
from game.content.cache import load
from game.content.schema.pack import Content

RUN, LIMIT_PERCENT = 8, 2


def passages(value: Any, kind: Any) -> Iterator[str]:
    """Every piece of prose and every spoken line, in every branch."""
    match kind:
        case mi.Metadata() if (kind.extra or {}).get("read") in ("prose", "line"):
            yield value
        case mi.Metadata():
            yield from passages(value, kind.type)
        case mi.StructType():
            for field in kind.fields:
                if part := getattr(value, field.name):
                    yield from passages(part, field.type)
        case mi.VarTupleType():
            yield from (text for part in value for text in passages(part, kind.item_type))
        case mi.DictType():
            yield from (text for part in value.values() for text in passages(part, kind.value_type))
        case mi.UnionType():
            yield from passages(value, kind.types[0])


def repeated_runs(texts: Iterable[str]) -> tuple[int, int]:
    """How many runs of eight words also occur somewhere else, and how many runs there are."""
    runs: Counter[tuple[str, ...]] = Counter()
    for text in texts:
        words = re.findall(r"[\w']+", text.casefold())
        runs.update(tuple(words[start : start + RUN]) for start in range(len(words) - RUN + 1))
    return sum(count for count in runs.values() if count > 1), runs.total()


def measure(effort: Effort) -> Iterator[Row]:
    repeated, total = repeated_runs(passages(load().content, mi.type_info(Content)))
    percent = 100 * repeated / total
    result = f"{percent:.2f}% of {total:,}"
    yield Row("Eight-word runs of prose that are repeated", f"under {LIMIT_PERCENT}%", result, percent < LIMIT_PERCENT)
