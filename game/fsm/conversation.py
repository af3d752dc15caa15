"""A conversation. With something on their mind they make an `opening`, and the player replies.

After the news, a classmate waits for a `last_word`. That, like any other verb of free time, ends the conversation.
"""

from game.activities.registry import FREE_TIME
from game.activities.social import conversation
from game.fsm.flow import NEXT, Flow, Prompt, close, row
from game.mechanics.verbs import Verbs
from game.world.frames import Talking

_LEAVING = conversation.VERBS.only("bye") | conversation.interrupting(FREE_TIME)

FLOW = Flow(
    Talking,
    [
        row("start", NEXT, "opening", when=conversation.has_subject, do=conversation.raise_subject),
        row("start", NEXT, "news", before=conversation.greet, do=conversation.swap_news),
        row("opening", "reply", "news", do=conversation.swap_news),
        row("news", NEXT, "last_word", when=conversation.is_classmate),
        row("news", NEXT, "done", do=close),
        row(["opening", "last_word"], "bye", "done", do=close),
    ],
    {
        "opening": Prompt(Verbs(conversation.VERBS | _LEAVING), conversation.opening_menu),
        "last_word": Prompt(Verbs(_LEAVING), conversation.closing_menu),
    },
)
