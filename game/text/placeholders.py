"""Filling people and other particulars into a pack's text, names and titles."""

import re
from collections.abc import Mapping

from game.content import grammar
from game.content.phrases import PLACEHOLDER, VERB_FORMS, pronoun_forms
from game.world.person import PLAYER
from game.world.play import Play
from game.world.values import fill as fill_values

_COMMON_NOUNS = ("element", "fear", "thing", "place")
"""The placeholders before which "a" may have to become "an"."""


def called(play: Play, name: str) -> str:
    """A person's short name. A creature that has left the state is known by its kind."""
    person = play.state.people.get(name) or play.state.guests.get(name)
    kind = play.content.creatures.get(name.rpartition(" ")[0])
    return person.called if person else kind.name if kind else name.replace("_", " ")


def who(play: Play, name: str) -> str:
    """A person as a sentence mentions them."""
    if name == PLAYER:
        return "you"
    short = called(play, name)
    common = name not in play.state.people and short[0].islower() and not short[-1].isdigit()
    return grammar.the(short) if common else short


def _pronouns(prefix: str, forms: str) -> dict[str, str]:
    return dict(zip((f"{prefix}they", f"{prefix}them", f"{prefix}their"), pronoun_forms(forms), strict=True))


def of_roles(play: Play, roles: Mapping[str, str]) -> dict[str, str]:
    """What text may say of the people in some roles."""
    values: dict[str, str] = {}
    for role, name in roles.items():
        if person := play.state.people.get(name):
            fear = play.content.fears.get(person.fear)
            values |= {
                role: person.called,
                f"{role}.familiar": person.familiar_name or f"{grammar.possessive(person.called)} familiar",
                f"{role}.fear": PLACEHOLDER.sub("it", fear.name) if fear else "nothing much",
                **_pronouns(f"{role}.", person.pronouns),
            }
    return values


def _with_verbs_agreed(text: str, values: Mapping[str, str]) -> str:
    """Settle each `{is/are}` by the person that it names, or by the last `they` before it, or else by the player."""

    def agreed(found: re.Match[str]) -> str:
        before = (name.casefold() for name in reversed(PLACEHOLDER.findall(text, 0, found.start())))
        latest = next((name for name in before if name.rpartition(".")[2] == "they"), "they")
        subject = f"{found[1].casefold()}.they" if found[1] else latest
        return found[3] if values.get(subject, "they") == "they" else found[2]

    return VERB_FORMS.sub(agreed, text)


def _values(play: Play, other: str, course: str) -> dict[str, str]:
    player, content = play.player, play.content
    person = play.state.people.get(other) or play.state.guests.get(other)
    return {
        "name": player.called,
        "familiar": player.familiar_name or "your familiar",
        **_pronouns("", player.pronouns),
        **_pronouns("who.", person.pronouns if person else "they/them/their"),
        "element": PLACEHOLDER.sub("it", element.name).lower()
        if (element := play.content.elements.get(player.element))
        else "no element",
        "who": who(play, other) if other else "a classmate",
        "teacher": called(play, content.courses[course].teacher) if course else "the teacher",
        **of_roles(play, play.roles),
    }


def fill(play: Play, text: str, other: str = "", /, course: str = "", **given: str) -> str:
    """Authors' text with its placeholders filled in, once: what is filled in is never read again."""
    if "{" not in (text := fill_values(play, text)):
        return text
    values = _values(play, other, course) | given
    text = _with_verbs_agreed(text, values) if "/" in text else text
    if "{friends}" in text.casefold():
        friends = [each.called for each in play.students if each.feelings.get(PLAYER, 0) >= play.minds.friend]
        values["friends"] = grammar.listed(friends) or "nobody"
    if "fear" not in values:
        fear = play.content.fears.get(play.player.fear)
        values["fear"] = fill(play, fear.name, fear="it") if fear else "nothing much"
    as_typed = ("name", "familiar") if play.player.familiar_name else ("name",)
    pieces, end = [], 0
    for found in PLACEHOLDER.finditer(text):
        key, fixed, start = found[1].casefold(), text[end : found.start()], found.start()
        value = values.get(key, "somebody")
        if key in _COMMON_NOUNS and (article := re.search(r"\b[Aa]n? $", fixed)):
            fixed, value, start = fixed[: article.start()], grammar.a(value), end + article.start()
        if key not in as_typed and (text[start:].lstrip("{")[0].isupper() or grammar.starts_sentence(text[:start])):
            value = grammar.capital(value)
        pieces.append((fixed, value))
        end = found.end()
    return grammar.joined([*pieces, (text[end:], "")])
