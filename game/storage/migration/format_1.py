"""Format 1, which version 0.2.0 wrote, to format 2."""

from typing import Any

_FRAMES = {
    "Break": "BlockFrame", "Class": "LessonFrame", "Sitting": "ExamFrame", "Passage": "SceneFrame",
    "Meeting": "EncounterFrame",
}  # fmt: skip


def _upgrade_block(stack: list[dict[str, Any]]) -> None:
    """That a block is spent is now a field of its frame, and the roll for curfew has a state."""
    block = stack[0]
    block["spent"], block["ended"] = block["state"] in ("spent", "close"), block["state"] == "close"
    if block["state"] == "spent":
        block["state"] = "free"
    elif any(frame.get("action") == ["curfew"] for frame in stack):
        block["state"] = "curfew"


def upgrade(document: dict[str, Any]) -> None:
    for frame in document["state"]["stack"]:
        frame["type"] = _FRAMES.get(frame["type"], frame["type"])
        frame["state"] = frame.pop("phase")
        del frame["activity"]
    _upgrade_block(document["state"]["stack"])
