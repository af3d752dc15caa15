"""The short phrases that packs use for ids, checks, improvised magic and pronouns."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from game.content.problems import CONTROL as CONTROL
from game.content.problems import nearest, suggestion
from game.rules import casts
from game.rules.names import ATTRIBUTES, DICE, DURATIONS, EFFECTS, LEVELS, REACHES, Duration, Effect, Reach
from game.rules.tables import Tables

VALUE_SECTIONS = {"counter": "counters", "flag": "flags", "draw": "draws", "leader": "groups", "yours": "groups"}
"""The placeholders that print a value, such as `{counter.heron}`, and the section that each one's id comes from."""
VALUE_PLACEHOLDER = re.compile(rf"\{{({'|'.join(VALUE_SECTIONS)})\.([^\s{{}}.]{{1,60}})\}}", re.IGNORECASE)
PLACEHOLDER = re.compile(r"\{([A-Za-z_.]+)\}")
VERB_FORMS = re.compile(r"\{(?:([A-Za-z_]+)\.)?([\w'’]+)/([\w'’]+)\}")
"""A verb for "she" and for "they", as in `{is/are}`, perhaps after the person that it goes with: `{who.is/are}`."""
LINE_BREAK = "\N{LINE SEPARATOR}"
"""Divides the lines of a verse in a pack's text, where a newline divides paragraphs."""
_UNSPOKEN = re.compile("['’\\u00ad\\u200c\\u200d\\ufe00-\\ufe0f]")
"""Apostrophes, soft hyphens, joiners and variation selectors, none of which divides a word."""
_OPTIONAL_MARKS = re.compile("(?<=[a-zα-ωæøе])[\\u0300-\\u036f]+|[\\u0591-\\u05c7\\u064b-\\u0652ʻʼ]")
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ħ": "h", "ı": "i"}
)
_PRONOUNS = {"she": "she/her/her", "he": "he/him/his", "they": "they/them/their", "it": "it/it/its"}
_SUBJECT_OF = {form: subject for subject, forms in _PRONOUNS.items() for form in forms.split("/")}
_SUBJECT_OF |= {"hers": "she", "theirs": "they"}


def as_id(text: str) -> str:
    """Ids ignore letter case, and a space or hyphen is an underscore."""
    return "_".join(text.casefold().replace("-", " ").split())


def letter_pattern(text: str) -> str:
    """A pattern for one character of a word in this text. `\\w` alone misses vowel signs and other combining marks."""
    marks = "" if text.isascii() else "".join(sorted({c for c in text if unicodedata.category(c)[0] == "M"}))
    return f"[\\w{marks}]"


@lru_cache(maxsize=8192)
def plain_words(text: str) -> str:
    """Text in lower case, with no punctuation. A choice is identified by the plain words of its label."""
    text = _UNSPOKEN.sub("", unicodedata.normalize("NFC", text.casefold())).replace("_", " ")
    return " ".join(re.findall(rf"\w{letter_pattern(text)}*", text))


@lru_cache(maxsize=8192)
def folded(text: str) -> str:
    """Text as names are matched against typing: its plain words, without the accents that people leave out.

    Latin and Greek accents go, as do Hebrew and Arabic vowel points. Marks that spell a word, as in Devanagari, stay.
    """
    if not text.isascii():
        text = unicodedata.normalize("NFKD", plain_words(text)).casefold()
        text = _OPTIONAL_MARKS.sub("", text).translate(_PLAIN_LETTERS)
    return plain_words(text)


def with_line_breaks(text: str, literal: bool) -> str:
    """Mark the lines that stay together: all those of a `|` block, and otherwise the indented ones."""
    if "\n" not in text:
        return text
    return re.sub(r"\n(?<!\n\n)(?!\n)" if literal else r"\n(?<!\n\n)(?=[ \t])", LINE_BREAK, text)


def number_in(label: str) -> int | None:
    """The number that a label consists of, if it is only that."""
    digits = label.strip().rstrip(".)!?")
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None


class Check(NamedTuple):
    rule: Literal["attribute", "skill", "cast"]
    stat: str
    level: str = ""
    number: int = 0

    def target(self, tables: Tables) -> int:
        """The number to meet under the rules in force."""
        if self.level == "dc":
            return casts.difficulty_of_dc(tables, self.number)
        targets = tables.attribute_targets if self.rule == "attribute" else tables.skill_targets
        return targets[LEVELS[LEVELS.index(self.level)]] if self.level else self.number


@lru_cache(maxsize=2048)
def parse_check(text: str) -> Check:
    """Read `luck medium`, `herbalism 30`, `smart 9` or `smart dc 15`. Any other name is taken for a skill's."""
    if re.fullmatch("[0-9]*d[0-9]+", as_id(text)):
        raise ValueError(
            f"'{text}' is not a check, which is written as 'luck medium'. To roll on a table, write `table: its_id`; "
            "for an amount, `money: 1d6`."
        )
    found = re.fullmatch(r"(.+?)_(?:(dc_)?([0-9]{1,3})|(very_hard|[a-z]+))", as_id(text))
    if not found:
        raise ValueError(f"'{text}' is not a check. Give what is rolled and how hard it is, such as 'luck medium'.")
    stat, dc, number, level = found.groups()
    if dc and stat not in (*ATTRIBUTES, *DICE) and (close := nearest(stat, DICE)):
        raise ValueError(f"'{stat}' cannot be rolled. Did you mean '{close}'?")
    if stat in DICE:
        if level:
            raise ValueError(f"A cast takes a number, such as '{stat} 9' or '{stat} dc 15', not '{level}'.")
        return Check("cast", stat, "dc" if dc else "", int(number))
    if dc:
        raise ValueError(f"Only a cast takes a DC. Write '{stat} {number}', or a level such as '{stat} medium'.")
    if level and level not in LEVELS:
        raise ValueError(f"'{level}' is not a difficulty for {stat}. {suggestion(level, LEVELS)}")
    return Check("attribute" if stat in ATTRIBUTES else "skill", stat, level or "", int(number or 0))


class Scope(NamedTuple):
    """How much an improvised spell attempts."""

    effect: Effect = "plain"
    reach: Reach = "target"
    duration: Duration = "moment"


@lru_cache(maxsize=256)
def parse_scope(text: str) -> Scope:
    """Read an effect, a reach and a duration in any order; any left out is the modest default."""
    parts = dict(zip(Scope._fields, (EFFECTS, REACHES, DURATIONS), strict=True))
    chosen = {}
    for word in plain_words(text).split():
        part = next((name for name, words in parts.items() if word in words), None)
        if part is None:
            hint = suggestion(word, (*EFFECTS, *REACHES, *DURATIONS))
            raise ValueError(f"'{word}' is not an effect, a reach or a duration. {hint}")
        chosen[part] = word
    return Scope._make(chosen.get(name, default) for name, default in Scope._field_defaults.items())


def parse_pronouns(text: str) -> str:
    """The subject, object and possessive forms, joined by slashes; or a mixture, such as `she/they`."""
    forms = [form for form in re.findall(r"[^\W\d_]{1,12}", text.casefold()) if form not in ("and", "or")]
    if forms and all(form in _SUBJECT_OF for form in forms):
        subjects = list(dict.fromkeys(_SUBJECT_OF[form] for form in forms))
        return "/".join(subjects) if len(subjects) > 1 else _PRONOUNS[subjects[0]]
    if len(forms) != 3:
        raise ValueError("Pronouns are she, he or they, a mixture such as she/they, or three forms such as xe/xem/xyr.")
    return "/".join(forms)


def _is_mixture(pronouns: str) -> bool:
    forms = pronouns.split("/")
    return len({*forms}) == len(forms) > 1 and all(form in _PRONOUNS for form in forms)


def pronoun_forms(pronouns: str) -> list[str]:
    """The subject, object and possessive that the story uses: of a mixture, those of its first."""
    return (_PRONOUNS[pronouns.partition("/")[0]] if _is_mixture(pronouns) else pronouns).split("/")


def stated_pronouns(pronouns: str) -> str:
    """As people give them: she/her, it/its, she/they."""
    if _is_mixture(pronouns):
        return pronouns
    subject, object_, possessive = pronoun_forms(pronouns)
    return f"{subject}/{possessive if object_ == subject else object_}"
