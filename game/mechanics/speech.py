"""People talking, in their own voices, about things that really happened."""

import re
from typing import Any, cast

from game.content.grammar import headed, stopped, uncapitalised
from game.content.phrases import plain_words
from game.content.schema.people import Mood
from game.mechanics import relationships
from game.text import names
from game.text.page import Page, Para
from game.world.person import PLAYER, Memory
from game.world.play import Play

_PLAIN: dict[Mood, str] = {
    "greet": "Hello.", "warm": "There you are.", "cold": "What do you want?", "gossip": "I hear {deed}.",
    "praise": "I know {deed}. Well done.", "blame": "I know {deed}.", "boast": "I have learned {thing}.",
    "agree": "All right.", "refuse": "No, because {reason}.", "invite": "Meet me at {place} {when}?",
    "favour": "Could you find me {thing}?", "thanks": "Thank you.", "taunt": "Come on, then.", "lend": "Have mine.",
    "likes": "I like {target}.", "dislikes": "I don't care for {target}.", "shrug": "I couldn't say.",
}  # fmt: skip
_REASONS = {
    "stranger": "I hardly know you", "busy": "I have a class", "unconvinced": "you haven't given me one good reason",
    "grudge": "I don't much like you",
}  # fmt: skip
_FEELINGS = (
    (48, "would do anything for"), (30, "is devoted to"), (15, "is a friend to"), (4, "likes"),
    (-3, "has no strong view of"), (-9, "is cool toward"), (-19, "has a grudge against"), (-1000, "cannot stand"),
)  # fmt: skip


def feeling(amount: int) -> str:
    return next(words for least, words in _FEELINGS if amount >= least)


def _quoted(play: Play, speaker: str, line: str, **given: str) -> Para:
    said = names.fill(play, line, speaker, "", **given)
    return Para(headed(names.capital(names.called(play, speaker)), f'"{said}"'), "speech")


def _voiced(play: Play, speaker: str, mood: Mood, **given: str) -> Para:
    person = play.person(speaker)
    owners = play.content.characters.get(person.sheet), play.content.temperaments.get(person.temperament)
    lines = next((owner.voice[mood] for owner in owners if owner and owner.voice.get(mood)), (_PLAIN[mood],))
    if mood == "warm":
        lines += next((owner.voice["greet"] for owner in owners if owner and owner.voice.get("greet")), ())
    return _quoted(play, speaker, names.variant(play, lines, f"{speaker} {mood}"), **given)


def speech(play: Play, data: dict[str, Any]) -> Page:
    given = {}
    if memory := data.get("memory"):
        given["deed"] = names.deed(play, memory, data["who"])
    for kind in "spell", "item":
        if kind in data:
            given["thing"] = names.noun(play, kind, data[kind])
    if "target" in data:
        given["target"] = names.called(play, data["target"])
    if "place" in data:
        given |= {"place": names.noun(play, "place", data["place"]), "when": names.when(play, data["tick"])}
    return [_voiced(play, data["who"], cast(Mood, data["mood"]), **given)]


def _cause(play: Play, speaker: str, memory: Memory, source: str) -> str:
    told = f"{names.who(play, source)} told me " if source else ""
    return told + names.deed(play, memory, speaker)


def refusal(play: Play, data: dict[str, Any]) -> Page:
    speaker = data["who"]
    line = relationships.line_of(play, play.person(speaker))
    if data["why"] == "line" and line:
        return [_quoted(play, speaker, line.text)]
    reason = _cause(play, speaker, data["memory"], data["source"]) if data["memory"] else _REASONS[data["why"]]
    return [_voiced(play, speaker, "refuse", reason=reason)]


def grievance(play: Play, data: dict[str, Any]) -> Page:
    return [_quoted(play, data["who"], "{reason}.", reason=_cause(play, data["who"], data["memory"], data["source"]))]


def opinion(play: Play, data: dict[str, Any]) -> Page:
    subject, target = names.called(play, data["who"]), names.who(play, data["target"])
    text = f"{names.capital(subject)} {feeling(data['amount'])} {target} ({names.signed(data['amount'])})."
    return [Para(text)] if data["target"] == PLAYER else []


def goal_of(play: Play, name: str) -> str:
    wanted = play.person(name).goal
    first = plain_words(re.split(r"['’ ]", wanted)[0])
    if not any(first in plain_words(person.name).split() for person in play.state.people.values()) or first in (
        "the",
        "a",
    ):
        wanted = uncapitalised(wanted)
    return stopped(names.fill(play, f"Wants {wanted}", name)) if wanted else ""


def goal(play: Play, data: dict[str, Any]) -> Page:
    return (
        [Para(goal_of(play, data["who"]))] if play.person(data["who"]).goal else [_voiced(play, data["who"], "shrug")]
    )
