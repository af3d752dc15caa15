"""Hundreds of tests read a pack of their own on top of the shipped ones. Those are read once, and then copied."""

import pickle
from contextlib import contextmanager

import pytest

from game.content.loader import SHIPPED, _Merger

PARSE, ADD = _Merger.parse, _Merger.add
_NOT_COPIED = ("reader", "kinds", "unread", "problems")
"""What is not data, and what the test's own pack may already have added to."""


def _data(holder):
    return {name: value for name, value in vars(holder).items() if name not in _NOT_COPIED and name[0] != "_"}


@contextmanager
def read_once():
    """A shipped pack with a problem is read afresh each time, so that the problem is never hidden."""
    merged = {}

    def parse(merger, pack):
        return [] if (pack, merger.reader.books) in merged else PARSE(merger, pack)

    def add(merger, pack, documents):
        reader = merger.reader
        if copy := merged.get((pack, reader.books)):
            for holder, data in zip((merger, reader), pickle.loads(copy), strict=True):
                vars(holder).update(data)
            return
        ADD(merger, pack, documents)
        if str(pack) in SHIPPED and not any(each.pack in SHIPPED for each in reader.problems):
            merged[pack, reader.books] = pickle.dumps((_data(merger), _data(reader)))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_Merger, "parse", parse)
        patch.setattr(_Merger, "add", add)
        yield
