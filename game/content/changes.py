"""What a pack does to the entries of earlier packs."""

from typing import Any, Literal

from msgspec import Struct

from game.content.problems import Spot


class Change(Struct, frozen=True):
    """`keys` are those that a patch gives, and `was` is the earlier entry's name or title."""

    action: Literal["changes", "replaces", "removes"]
    section: str
    id: str
    was: str
    keys: tuple[str, ...]
    file: str
    line: int
    pack: str

    @classmethod
    def at(
        cls, spot: Spot, action: Literal["changes", "replaces", "removes"], section: str, earlier: dict[str, Any],
        keys: tuple[str, ...] = (),
    ) -> "Change":  # fmt: skip
        return cls(action, section, earlier["id"], name_of(earlier), keys, spot.file, spot.line, spot.pack)

    def __str__(self) -> str:
        was = f" ({self.was})" if self.was else ""
        keys = f": {', '.join(self.keys)}" if self.keys else ""
        return f"{self.file}:{self.line}: {self.action} '{self.id}'{was} in {self.section}{keys}"


def name_of(entry: dict[str, Any]) -> str:
    """An entry's name, title or label, if it has one."""
    return str(entry.get("name") or entry.get("title") or entry.get("label") or "")


def clash(earlier: dict[str, Any], given: dict[str, Any], required: list[str]) -> str:
    """A warning if a patch looks like a new entry that took an id by accident, and otherwise nothing."""
    kept = [key for key in earlier if key not in given]
    if not kept or name_of(given) in ("", name_of(earlier)) or any(key not in given for key in required):
        return ""
    keys = ", ".join(kept[:5]) + (f" and {len(kept) - 5} more" if len(kept) > 5 else "")
    return (
        f"The id '{earlier['id']}' already belongs to '{name_of(earlier)}', so '{name_of(given)}' inherits that "
        f"entry's {keys}. For something new, choose another id, or add `replace: true`. "
        "To keep those keys, add `replace: false`."
    )
