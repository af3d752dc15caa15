"""The short account of blocks that a skip ran through. The journal keeps the full one."""

from collections.abc import Sequence

from game.console.narrator import gain, narrate, told
from game.text import names
from game.text.notices import Told, sentence
from game.text.page import Page, Para, Table
from game.world.events import Event, Notice
from game.world.play import Play

_BRIEFLY = {
    "lesson": "{course} {successes}/4",
    "spell_learned": "learned {spell}",
    "studied": "studied {course}",
    "company": "time with {who}",
    "scene": '"{scene}"',
    "missed": "missed {scene}",
    "crafted": "made {recipe}",
    "spoiled": "no luck with {recipe}",
    "item_lost": "− {item}",
    "vanished": "your {item}, being conjured, vanished",
    "faded": "{trait} wore off your {item}",
    "trait_lost": "{trait} wore off",
    "craft_failed": "no luck with {recipe}",
    "foraged": "foraged",
    "tended": "gardened",
    "pastime": "{pastime}",
    "clue": "clue: {clue}",
    "trait_gained": "gained {trait}",
    "stood_up": "kept {who} waiting",
    "request_lapsed": "{who} stopped hoping",
    "detention": "detention",
    "knocked_out": "knocked out",
    "revenge": "{who} came after you",
}
_IN_A_SENTENCE = ("exam", "absent", "caught", "ripe", "invited", "asked_for", "bond_step", "encounter_over")
_IN_FULL = ("trained_out", "week_over", "week", "notices", "upheaval")
_WORTH_KNOWING = ("demerits", "attribute_points")
_STARTS = ("scene", "class", "encounter")


def _phrase(play: Play, notice: Notice) -> str:
    if isinstance(notice, Told):
        return notice.summary(play)
    if notice.type == "spoiled" and notice.data.get("items"):
        return sentence(play, "spoiled {recipe}, losing {items}", notice.data)
    if notice.type in _BRIEFLY:
        return sentence(play, _BRIEFLY[notice.type], notice.data)
    if notice.type in _IN_A_SENTENCE or (notice.type == "choice" and notice.data["section"] == "scenes"):
        return " ".join(block.text for block in told(play, notice) if isinstance(block, Para)).removesuffix(".")
    if notice.type != "change":
        return ""
    spent = notice.data["what"] == "money" and notice.data["amount"] < 0
    return gain(play, "change", notice.data) if spent or notice.data["what"] in _WORTH_KNOWING else ""


def _summary(play: Play, events: Sequence[Event], tick: int) -> Page:
    """A line for each day."""
    page: Page = []
    days: dict[str, list[str]] = {}

    def table() -> Table:
        rows = [(day, " · ".join(phrases).replace(" · (", " (")) for day, phrases in days.items()]
        days.clear()
        return Table(rows, ("dim", ""))

    last = ""
    for notice in (event for event in events if isinstance(event, Notice)):
        if notice.type == "block":
            tick = notice.data["tick"]
        elif (
            getattr(notice, "in_summary", "") == "page"
            or notice.type in _IN_FULL
            or (notice.type == "prose" and last == "upheaval")
        ):
            page += [table(), *told(play, notice)]
        elif phrase := _phrase(play, notice):
            days.setdefault(names.stat(play.campaign.moment(tick).day), []).append(phrase)
        last = notice.type
    return [*page, table()]


def _stopped_for(play: Play, kinds: list[str], last_block: int) -> int:
    """Where the thing that stopped the skip begins: the ending, whatever is being played, or else the block."""
    if "ending" in kinds:
        return kinds.index("ending")
    starts = [position for position in range(last_block, len(kinds)) if kinds[position] in _STARTS]
    playing = [position for position in starts if kinds[position] != "encounter"] or starts
    return playing[-1] if playing and len(play.state.stack) > 1 else last_block


def digest(play: Play, events: Sequence[Event], tick: int, was_skipping: bool) -> Page | None:
    """If a skip ran through blocks, the events with those blocks shrunk to a phrase or none."""
    kinds = [event.type if isinstance(event, Notice) else "" for event in events]
    blocks = [position for position, kind in enumerate(kinds) if kind == "block"]
    if "skipping" in kinds:
        start = kinds.index("skipping")
    elif was_skipping and blocks:
        start = blocks[0]
    else:
        return None
    end = _stopped_for(play, kinds, blocks[-1] if blocks else start)
    if "skipping" in kinds and len(blocks) == 1 and play.state.skip_until == tick + 1:
        return None
    return narrate(play, events[:start]) + _summary(play, events[start:end], tick) + narrate(play, events[end:])
