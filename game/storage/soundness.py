"""What holds of every save, whatever its content: the test for a file that is well formed but makes no sense."""

from game.content.phrases import pronoun_forms
from game.content.problems import CONTROL
from game.rules.names import ATTRIBUTES, DICE
from game.storage.record import Save
from game.world import frames
from game.world.person import PLAYER, Person
from game.world.state import TERM_OVER, State

_MOST = 1_000_000


def _person_is_sound(name: str, person: Person) -> bool:
    scores = [*person.attributes.values(), *(held.count for held in (*person.bag, *person.trunk))]
    return (
        person.id == name
        and (person.role == "player") == (name == PLAYER)
        and (person.role != "staff" or bool(person.sheet))
        and bool(person.name.strip() and person.called.strip())
        and not CONTROL.search(person.name + person.called + person.familiar_name + "".join(person.spells.values()))
        and len(pronoun_forms(person.pronouns)) == 3
        and (len(person.attributes), len(person.dice)) == (len(ATTRIBUTES), len(DICE))
        and all(0 < number < _MOST for number in scores)
        and all(0 < number < _MOST for number in person.statuses.values())
        and all(1 < sides <= 100 for sides in person.dice.values())
        and all(0 <= number < _MOST for number in (person.hp, person.essence, *person.skills.values()))
    )


def _frame_is_sound(frame: frames.AnyFrame) -> bool:
    match frame:
        case frames.Attempt():
            return frame.state == "pace" or frame.roll is not None
        case frames.Fight():
            return 0 <= frame.turn < len(frame.fighters) and any(each.id == PLAYER for each in frame.fighters)
        case frames.SceneFrame():
            return frame.section in ("scenes", "lessons", "exams", "encounters")
        case frames.Errand():
            return bool(frame.action)
    return not isinstance(frame, frames.BlockFrame)


def _stack_is_sound(state: State) -> bool:
    stack = state.stack
    return (
        bool(stack)
        and isinstance(stack[0], frames.BlockFrame)
        and stack[0].state in ("start", "open", "free", "curfew", "close", "done")
        and all(_frame_is_sound(frame) for frame in stack[1:])
        and (state.block == TERM_OVER) == isinstance(stack[-1], frames.Report)
    )


def is_sound(save: Save) -> bool:
    state, header = save.state, save.header
    return (
        header.format > 0
        and (header.calendar is None or all(header.calendar))
        and not any("\0" in pack for pack in (*header.packs, *header.moved_from))
        and state.seed >= 0
        and state.date >= 0
        and all(0 <= drawn < _MOST for drawn in state.drawn.values())
        and PLAYER in state.people
        and all(_person_is_sound(name, person) for name, person in (state.people | state.guests).items())
        and _stack_is_sound(state)
    )
