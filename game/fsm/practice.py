"""A block of practice: the learning roll, and then, if the spell is learned, its `keyword`.

The keyword's prompt is a machine of its own, because a lesson asks it too.
"""

from game.activities.practice import practice, verbs
from game.activities.routine.verbs import with_standing
from game.fsm.flow import NEXT, Flow, Prompt, row
from game.world.frames import Keyword, PracticeFrame

FLOW = Flow(
    PracticeFrame,
    [
        row("start", NEXT, "rolled", do=practice.roll_to_learn),
        row("rolled", NEXT, "keyword", when=practice.is_learned, do=practice.ask_keyword),
        row(["rolled", "keyword"], NEXT, "done", do=practice.leave),
    ],
)
KEYWORD = Flow(
    Keyword,
    [row("start", "keyword", "done", do=practice.leave)],
    {"start": Prompt(with_standing(verbs.NAMING), verbs.keyword_menu)},
)
