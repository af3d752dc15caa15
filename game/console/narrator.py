"""Events as a page of text. Each event words itself; this runs small changes together and marks the rounds."""

from collections import Counter
from collections.abc import Sequence

from game.activities.combat.events import Moves, Turn
from game.activities.scene.events import Scene
from game.content.grammar import times
from game.mechanics import arithmetic
from game.mechanics.events import Bond, Deed
from game.mechanics.walking import Walked
from game.text.names import capital, fill, signed, who
from game.text.notices import Gain, Told
from game.text.page import Page, Para, item, prose
from game.text.placeholders import of_roles
from game.world.events import Event, Prose, Roll
from game.world.frames import Fight
from game.world.play import Play


def _is_a_detour(walk: Walked, after: Sequence[Event]) -> bool:
    """Whether a walk to find somebody leads straight into a scene that is set somewhere else."""
    following = next((event for event in after if not isinstance(event, Prose)), None)
    return isinstance(following, Scene) and following.place != walk.place


def narrate(play: Play, events: Sequence[Event]) -> Page:
    page: Page = []
    gains: Counter[str] = Counter()
    warmth: Counter[str] = Counter()
    round_, fight = 0, play.within(Fight)

    def flush() -> None:
        parts = [f"{capital(who(play, name))} {signed(amount)}" for name, amount in warmth.items() if amount]
        if parts := parts + [times(text, number) for text, number in gains.items() if text]:
            page.append(item(" · ".join(parts), "roll"))
        gains.clear()
        warmth.clear()

    for position, event in enumerate(events, 1):
        match event:
            case Walked() if _is_a_detour(event, events[position:]):
                pass
            case Roll():
                flush()
                if event.reason != "surge" or event.success:
                    page.append(arithmetic.roll_line(play, event))
            case Bond():
                warmth[event.who] += event.amount
            case Gain():
                gains[event.phrase(play)] += 1
                if isinstance(event, Deed) and event.amount:
                    warmth[event.target] += event.amount
            case Turn():
                flush()
                has_own_heading = fight is not None and fight.round == event.number
                if round_ not in (0, event.number) and not has_own_heading:
                    page.append(Para(f"Round {event.number}", "dim"))
                round_ = event.number
            case Prose():
                flush()
                page += prose(fill(play, event.text, event.who, event.course, **of_roles(play, event.roles)))
            case Told():
                flush()
                page += [block for block in event.page(play) if type(event) is not Moves or [block] != page[-1:]]
    flush()
    return page
