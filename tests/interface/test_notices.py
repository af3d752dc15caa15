"""Every event can be put into words."""

import string

import pytest

import game.fsm.registry  # noqa: F401 (it imports every activity, and so every event)
from game.text import notices


def kinds_of(base):
    return [kind for each in base.__subclasses__() for kind in (each, *kinds_of(each))]


LEAVES = [kind for kind in kinds_of(notices.Told) if not kind.__subclasses__()]
NEEDS = {"scene": "id", "on": "target", "pennies": "amount", "date": "tick"}


def test_every_event_has_a_sentence_or_writes_its_own():
    assert len(LEAVES) > 100
    plain = notices.Told.page, notices.Line.page
    assert [k for k in LEAVES if not k.says and k.page in plain and k.phrase is notices.Told.phrase] == []


@pytest.mark.parametrize("template", ["says", "brief"])
def test_a_template_names_only_fields_that_its_event_has(template):
    for kind in LEAVES:
        named = {name for _, name, _, _ in string.Formatter().parse(getattr(kind, template)) if name}
        assert {NEEDS.get(name, name) for name in named} <= set(kind.__struct_fields__), kind
