"""Going to class, and the player's answers before each check."""

from game.activities.lesson import lessons
from game.content.grammar import headed
from game.content.schema.scripts import Exam
from game.mechanics import rolls
from game.mechanics.arithmetic import percent
from game.mechanics.verbs import Verbs, words
from game.text import names
from game.text.names import noun
from game.world.play import Play

FREE_TIME = Verbs()


def _attend_note(play: Play, pace: str) -> str:
    session = lessons.next_due(play)
    if session is None:
        return ""
    later = "" if lessons.due(play.player, play.now) else f", this {names.block_name(play, play.tick + 1)}"
    if isinstance(session, Exam):
        return f"{noun(play, 'course', session.course)} exam{later}"
    test = lessons.lesson_test(play, play.player.courses[session.course], course=session.course)
    each = percent(rolls.chance(play, play.player, test))
    at_once = ", played for you (`standing classes attended` stops that)" if lessons.sits_at_once(play) else ""
    return headed(f"{noun(play, 'course', session.course)}{later}", f"four checks at {each}{at_once}")


@FREE_TIME.add(
    "attend",
    words("at_once").after("", optional=True),
    barred=lambda play: (
        None if lessons.next_due(play) else "You have no class now. `timetable` shows when the next one is."
    ),
    heading="growth",
    note=_attend_note,
    deliberate=True,
)
def attend(play: Play, pace: str) -> None:
    """Go to the class that is due. `attend at once` plays it without stopping, diligently by default."""
    if session := lessons.due(play.player, play.now):
        lessons.begin(play, session, at_once=bool(pace))
    else:
        play.free.intent = ("attend", pace)
        play.spend_block("wait")
