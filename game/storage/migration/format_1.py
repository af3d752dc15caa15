"""Format 1, which version 0.2.0 wrote, to format 2."""

from typing import Any

_FRAMES = {
    "Break": "BlockFrame", "Class": "LessonFrame", "Sitting": "ExamFrame", "Passage": "SceneFrame",
    "Meeting": "EncounterFrame",
}  # fmt: skip


def upgrade(document: dict[str, Any]) -> None:
    for frame in document["state"]["stack"]:
        frame["type"] = _FRAMES.get(frame["type"], frame["type"])
        frame["state"] = frame.pop("phase")
        del frame["activity"]
