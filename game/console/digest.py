"""The short account of blocks that a skip ran through. The journal keeps the full one."""

from collections.abc import Sequence

from game.activities.block.events import Block, Dawn, Notices, Upheaval, WeekOver
from game.activities.campus import campus
from game.activities.encounter.events import Encounter
from game.activities.lesson.events import Class
from game.activities.routine.events import Skipping
from game.activities.routine.routines import in_force
from game.activities.scene.events import Scene
from game.console.diary import diary
from game.console.narrator import narrate
from game.content.grammar import stopped
from game.mechanics.events import TraitGained
from game.minds.autopilot import has_sequel
from game.text import names
from game.text.notices import Told
from game.text.page import Page, Para
from game.world.events import Event, Prose
from game.world.frames import LessonFrame, SceneFrame
from game.world.play import Play
from game.world.state import TERM_OVER


def _summary(play: Play, events: Sequence[Event], tick: int) -> Page:
    """The diary, broken wherever something is to be told in full. Notices of weeks gone by are left out."""
    page: Page = []
    days: dict[int, list[Event]] = {}
    this_week = max((n for n, event in enumerate(events) if isinstance(event, WeekOver)), default=0)
    events = [event for n, event in enumerate(events) if n >= this_week or not isinstance(event, Notices)]
    between_weeks = False
    for event in events:
        between_weeks |= isinstance(event, WeekOver | Upheaval)
        describes_upheaval = between_weeks and isinstance(event, Prose | TraitGained)
        if isinstance(event, Block | Dawn):
            tick, between_weeks = event.tick, False
        elif describes_upheaval or (isinstance(event, Told) and event.in_summary == "page"):
            page += [diary(play, days), *narrate(play, [event])]
            days = {}
        else:
            days.setdefault(play.campaign.moment(tick).date, []).append(event)
    return [*page, diary(play, days)]


def _stopped_for(play: Play, kinds: list[type[Event]], last_block: int) -> int:
    """Where the thing that stopped the skip begins: whatever is being played, or else the last block."""
    if play.state.block == TERM_OVER:
        return last_block
    starts = [position for position in range(last_block, len(kinds)) if kinds[position] in (Scene, Class, Encounter)]
    playing = [position for position in starts if kinds[position] is not Encounter] or starts
    return playing[-1] if playing and len(play.state.stack) > 1 else last_block


def _why_stopped(play: Play, just_begun: bool) -> Page:
    """Why a skip has not reached its end. A pause is explained only the first time."""
    frame = play.within(SceneFrame)
    if not play.state.skip_until:
        on = [] if frame else [names.noun(play, "any", what) for what in campus.happening(play)]
        reason = f"for {names.listed(on)}" if on else "for something that needs you"
        return [Para(stopped(f"Your skip ends here, {reason}"), "dim")]
    if not just_begun or play.state.skip_until <= play.tick:
        return []
    advice = ""
    if play.within(LessonFrame) and not play.state.answers:
        advice = "`standing usual` sits your classes for you, skipped or not, with no marks for their questions."
    elif frame and frame.section == "scenes" and play.content.scenes[frame.id].kind == "everyday":
        if in_force(play).get("scenes", "ask") != "ask":
            advice = "It matters too much to be decided for you."
        elif not has_sequel(play.content.scenes[frame.id]):
            advice = "`standing scenes everyday` lets small scenes play themselves."
            advice += " `skip calling` stops only for your calling." if play.state.calling else ""
    return [Para(f"Your skip waits for this, and then goes on. {advice}".rstrip(), "dim")]


def digest(play: Play, events: Sequence[Event], tick: int, was_skipping: bool) -> Page | None:
    """If a skip ran through blocks, the events with those blocks shrunk to a phrase or none."""
    kinds = [type(event) for event in events]
    blocks = [position for position, kind in enumerate(kinds) if kind is Block]
    if Skipping in kinds:
        start = kinds.index(Skipping)
    elif was_skipping and blocks:
        start = blocks[0]
    else:
        return None
    end = _stopped_for(play, kinds, blocks[-1] if blocks else start)
    if Skipping in kinds and len(blocks) == 1 and play.state.skip_until == tick + 1:
        return None
    why = [] if play.state.block == TERM_OVER else _why_stopped(play, Skipping in kinds)
    return narrate(play, events[:start]) + _summary(play, events[start:end], tick) + why + narrate(play, events[end:])
