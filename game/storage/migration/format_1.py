"""Format 1, which version 0.2.0 wrote, to format 2."""

from typing import Any

_CREDIT_SPAN = 22
"""What a class check was marked out of at the shipped school."""
_FRAMES = {
    "Break": "BlockFrame", "Class": "LessonFrame", "Sitting": "ExamFrame", "Passage": "SceneFrame",
    "Meeting": "EncounterFrame",
}  # fmt: skip
_PROMPTS = {("Designing", "start"): "draft"}
"""The new name of each renamed state, by type of frame and old name, for the frame on top of the stack."""
_WAITING = {
    ("ExamFrame", "tasks"): "task",
    ("SceneFrame", "improvised"): "means",
    ("Crafting", "rolled"): "rolling",
    ("Improvising", "plan"): "rolling",
}
"""The same, for the frames beneath it."""


def _upgrade_block(stack: list[dict[str, Any]]) -> None:
    """That a block is spent is now a field of its frame, and the roll for curfew has a state."""
    block = stack[0]
    block["spent"], block["ended"] = block["state"] in ("spent", "close"), block["state"] == "close"
    if block["state"] == "spent":
        block["state"] = "free"
    elif any(frame.get("action") == ["curfew"] for frame in stack):
        block["state"] = "curfew"


def _upgrade_lesson(frame: dict[str, Any]) -> None:
    """A lesson's state now says which check it is at."""
    check = frame.get("beat", 0) + 1
    renamed = {
        "try": f"check_{check}", "rolled": f"roll_{check}", "beat": "opening" if check == 1 else "approach",
        "close": "extra_task", "done": "closing",
    }  # fmt: skip
    frame["state"] = renamed.get(frame["state"], frame["state"])


def upgrade(document: dict[str, Any]) -> None:
    document["state"].pop("draws", None)  # It counted dice, and has nothing to do with the campaign's draws.
    document["state"]["marked_out_of"] = _CREDIT_SPAN
    stack = document["state"]["stack"]
    for frame in stack:
        frame["type"] = _FRAMES.get(frame["type"], frame["type"])
        renamed, phase = _PROMPTS if frame is stack[-1] else _WAITING, frame.pop("phase")
        frame["state"] = renamed.get((frame["type"], phase), phase)
        del frame["activity"]
        if frame["type"] == "LessonFrame":
            _upgrade_lesson(frame)
    _upgrade_block(stack)
    if len(stack) == 2 and stack[1]["type"] == "Keyword":
        stack.insert(1, {"type": "PracticeFrame", "state": "keyword", "spell": stack[1]["spell"]})
