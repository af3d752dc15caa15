"""A mystery: the casebook's questions, the clues that answer them, and what lets one file add to another's entries."""

from typing import Annotated

from msgspec import Meta

from game.content.schema import fields as f
from game.content.schema.magic import Entry
from game.content.schema.school import Secret
from game.content.schema.scripts import Aside, Outcome, Part
from game.rules.tables import Count

ANY_CLUE, ANYONE = "any", "anyone"


class Solution(Entry, kw_only=True):
    """One of the answers to a question. It is on offer while its `if` holds."""

    also: tuple[f.Name, ...] = ()
    when: f.Condition = f.called("if", "")
    right: bool = False
    right_if: f.Condition = ""


class Question(Entry, kw_only=True):
    """One line of the player's theory. `evidence` is how many clues may be attached to it."""

    also: tuple[f.Name, ...] = ()
    when: f.Condition = f.called("if", "")
    evidence: Annotated[int, Meta(ge=1, le=6)] = 3
    answers: Annotated[tuple[Solution, ...], Meta(min_length=2, max_length=30)]


class Clue(Entry, kw_only=True):
    """What was seen or said. Its `if` names the draws with which it exists. The player never sees what it rules out."""

    also: tuple[f.Name, ...] = ()
    when: f.Condition = f.called("if", "")
    fits: dict[f.QuestionId, tuple[f.Id, ...]] = {}
    rules_out: dict[f.QuestionId, tuple[f.Id, ...]] = {}
    hints: tuple[Aside, ...] = ()


class Reply(Outcome, kw_only=True):
    """What someone does when asked about a topic, shown a clue, confronted, or brought an accusation."""

    id: f.Id
    who: f.Replier
    when: f.Condition = f.called("if", "")
    priority: Count = 0
    topic: f.TopicId = ""
    shown: tuple[f.ShownClue, ...] = ()
    confronted: bool = False
    accused: bool = False


class PlacedSecret(Secret, kw_only=True):
    """A secret written apart from its thing."""

    thing: f.ThingId


class Passage(Part, kw_only=True):
    """A paragraph written apart from the endings that it belongs to."""

    id: f.Id
    ending: Annotated[tuple[f.EndingId, ...], Meta(min_length=1)]
    when: f.Condition = f.called("if", "")
    text: f.Prose
