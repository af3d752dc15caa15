"""The front ends that read standard input directly: plain text, and JSON for programs."""

import sys
from typing import Any

import msgspec

from game.activities.block.events import Tip, Unexplored
from game.console.console import MAX_LINE, Reply
from game.text.page import as_text, reworded
from game.ui import screen
from game.ui.session import Session
from game.world.events import Event, Prose, Roll
from game.world.person import PLAYER

_WORDS_ONLY = Prose, Tip, Unexplored
_ROLL_FIELDS = {
    "attribute": ("stat", "value", "dice", "modifiers", "total", "target", "success", "reason", "reroll"),
    "learn": ("dice", "modifiers", "target", "success"),
    "cast": ("stat", "die", "dice", "magic", "modifiers", "total", "target", "success", "band", "took_time", "reason"),
}
_ROLL_FIELDS |= {"skill": _ROLL_FIELDS["attribute"], "contest": ("stat", "die", "dice", "magic", "modifiers", "total")}


def event_data(event: Event) -> dict[str, Any]:
    if isinstance(event, Roll):
        fields = _ROLL_FIELDS.get(event.rule, ("dice", "modifiers", "total", "success"))
        fields += ("target", "success") if event.rule == "contest" and event.actor == PLAYER else ()
        return {"type": "roll", "rule": event.rule, "actor": event.actor} | {
            name: getattr(event, name) for name in fields
        }
    data: dict[str, Any] = event.data
    memory = {"memory": msgspec.structs.asdict(data["memory"])} if data.get("memory") else {}
    return {"type": event.type} | data | memory


def json_line(session: Session, reply: Reply) -> bytes:
    console = session.console
    game, now = console.game, console.game.play.now
    return msgspec.json.encode(
        {
            "ok": reply.ok,
            "text": as_text(reply.page),
            "state": game.activity,
            "clock": {"week": now.week, "day": now.day, "block": now.block.id},
            "events": [event_data(e) for e in reply.events if not isinstance(e, _WORDS_ONLY)],
            "options": console.prompt.options,
            "over": game.over,
        }
    )


def _read_line() -> str:
    """A line, or nothing at the end of input. Whatever runs past the limit is read and dropped."""
    line = rest = sys.stdin.readline(MAX_LINE + 2)
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(1 << 16)
    return line


def run(session: Session, reply: Reply, as_json: bool, spoken: bool = False) -> None:
    """`spoken` is for screen readers."""
    typing = sys.stdin.isatty()
    session.console.cautious = typing and not as_json
    while True:
        if as_json:
            screen.say_json(json_line(session, reply).decode())
        else:
            screen.show(reworded(reply.page, screen.in_words) if spoken else reply.page, plain=True)
        if session.finished:
            return
        if not as_json:
            print("\n> " if typing else "\n", end="", flush=True)
        try:
            line = _read_line()
        except KeyboardInterrupt:
            line = ""
        if not line:
            farewell = session.farewell()
            if not as_json:
                screen.show(farewell, plain=True)
            return
        line = line.rstrip("\r\n")
        if typing and not as_json and not line.strip() and session.console.menu.enter_picks_first:
            line = "1"
        reply = session.handle(line)
