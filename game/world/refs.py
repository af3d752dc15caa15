"""References to things of several kinds, written `kind:id` in an action's arguments, in events and in saves."""

from functools import lru_cache
from typing import Literal, NamedTuple, cast

Kind = Literal[
    "", "animal", "ambition", "charm", "clue", "course", "element", "familiar", "fear", "item", "pastime", "person",
    "place", "recipe", "scene", "spell", "status", "student", "tag", "thing", "topic", "trait", "word",
]  # fmt: skip


class Ref(NamedTuple):
    """A `kind:id` taken apart. An argument that is only an id, or is empty, has the kind ""."""

    kind: Kind
    id: str

    @staticmethod
    @lru_cache(maxsize=4096)
    def parse(text: str) -> "Ref":
        kind, colon, name = text.partition(":")
        return Ref(cast(Kind, kind), name) if colon else Ref("", text)

    def id_if(self, kind: Kind) -> str:
        """Its id if it is of this kind, and otherwise an empty string."""
        return self.id if self.kind == kind else ""


def ref(kind: Kind, name: str) -> str:
    """The written form, which `Ref.parse` reads."""
    return f"{kind}:{name}"
