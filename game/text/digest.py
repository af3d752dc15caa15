"""The short account of blocks that a skip ran through. The journal keeps the full one."""

from collections.abc import Sequence

from game.school.play import Play
from game.text import names
from game.text.narrator import narrate, told
from game.text.page import Page, Para, Table
from game.world.events import Event, Notice, Roll

_IN_DIGEST = (
    "lesson", "exam", "absent", "spell_learned", "clue", "missed", "crafted", "detention", "knocked_out", "caught",
    "ripe", "invited", "asked_for", "revenge", "bond_step", "encounter_over", "promise_lapsed",
)  # fmt: skip
_IN_FULL = ("week_over", "week", "notices", "upheaval")


def _summary(play: Play, events: Sequence[Event], tick: int) -> Page:
    page: Page = []
    rows: list[tuple[str, str]] = []
    last = ""
    for event in events:
        if isinstance(event, Roll):
            continue
        if event.type == "block":
            tick = event.data["tick"]
        elif event.type in _IN_DIGEST or event.type == "scene":
            day = names.stat(play.campaign.moment(tick).day)
            text = " ".join(block.text for block in told(play, event) if isinstance(block, Para))
            rows.append((day if not any(row[0] == day for row in rows) else "", text))
        elif event.type in _IN_FULL or (event.type == "prose" and last == "upheaval"):
            page += [Table(rows, ("dim", "")), *told(play, event)]
            rows = []
        last = event.type
    return [*page, Table(rows, ("dim", ""))]


def digest(play: Play, events: Sequence[Event], tick: int, was_skipping: bool) -> Page | None:
    """If a skip ran through blocks, the events with those blocks shrunk to a line or none."""
    kinds = [event.type if isinstance(event, Notice) else "" for event in events]
    blocks = [position for position, kind in enumerate(kinds) if kind == "block"]
    if not blocks or not (was_skipping or "skipping" in kinds) or (len(blocks) == 1 and "skipping" in kinds):
        return None
    start = kinds.index("skipping") if "skipping" in kinds else blocks[0]
    end = blocks[-1]
    return narrate(play, events[:start]) + _summary(play, events[start:end], tick) + narrate(play, events[end:])
