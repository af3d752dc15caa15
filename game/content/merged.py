"""The shipped packs as the loader holds them, cached so that an author's every edit does not read them again."""

import io
import pickle
from typing import Any

from game.content import store
from game.content.problems import Spot
from game.content.reading import Mention

_CLASSES = {(each.__module__, each.__name__): each for each in (Spot, Mention)}


class _DataOnly(pickle.Unpickler):
    """Pickle keeps the parts that are shared. This one builds only plain data, so no file can make it run code."""

    def find_class(self, module: str, name: str) -> Any:
        return _CLASSES[module, name]


def fetch(name: str) -> Any:
    """None if the file is absent or damaged."""
    try:
        return _DataOnly(io.BytesIO(store.fetch(name))).load()
    except Exception:  # Pickle may raise anything.
        return None


def keep(name: str, merged: object) -> None:
    store.keep(name, pickle.dumps(merged))
