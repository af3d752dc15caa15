"""English around a name: articles, capitals, plurals, possessives, lists and full stops.

A name may be in any script, bring its own article ("The Bucket") or end in its own stop ("Whose Hand?").
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from string import Formatter

_ARTICLE = re.compile(r"(?:the|an?) (?=\S)", re.IGNORECASE)
_DETERMINER = re.compile(r"(?:the|an?|some|your|my|his|her|their|our|this|that) \S", re.IGNORECASE)
_OWNER = re.compile(r"(?:(?:Mrs?|Ms|Miss|Dr)\.? )?\S+(?:['’]s|s['’]) ")
_VOWEL_SOUND = re.compile(
    r"(?!uni[^mn]|u[bkrst][aeiou]|e[uw]|onc?e\b)[aeiouàáâäåæèéêëìíîïòóôöøœùúûü]|hour|hon[eo]|heir|8|1[18]\b", re.I
)
_STOPPED = re.compile(r"[.!?…。！？।؟][\"'”’)]*$")
_SENTENCE_START = re.compile(r"(?:^\s*|\n\s*|(?<!\.)\.[\"'”’)]*\s+|[!?]\s+|:\s+(?=[\"“]))[\"'“‘(]*$")
_WORD_BEFORE = re.compile(r"\b(the|your|my) $", re.IGNORECASE)
_POSSESSIVES = {"I": "my", "me": "my", "you": "your", "You": "Your"}
_IRREGULAR = {"HP": "HP", "AP": "AP", "essence": "essence", "person": "people"}


def capital(text: str) -> str:
    """The text with its first letter raised and the rest untouched."""
    return text[:1].title() + text[1:]


def uncapitalised(text: str) -> str:
    """A phrase for the middle of a sentence. A first word with more capitals than one keeps them."""
    first = text.partition(" ")[0]
    return text if first == "I" or first[1:] != first[1:].lower() else text[:1].lower() + text[1:]


def _is_definite(name: str) -> bool:
    return bool(_DETERMINER.match(name) or (_OWNER.match(name) and not name[0].islower()))


def the(name: str) -> str:
    """As in "the wand", but "The Bucket" and "Kit's mug"."""
    return name if _is_definite(name) else f"the {name}"


def a(name: str) -> str:
    """As in "a wand", "an eel", but "The Bucket"."""
    return name if _is_definite(name) else f"{'an' if _VOWEL_SOUND.match(name) else 'a'} {name}"


def without_article(name: str) -> str:
    found = _ARTICLE.match(name)
    return name[found.end() :] if found else name


def first_name(name: str) -> str:
    """What somebody is called for short. "The Kid" has no shorter form."""
    return name if _DETERMINER.match(name) else name.split()[0]


def possessive(owner: str) -> str:
    return _POSSESSIVES.get(owner, f"{owner}'s")


def plural(noun: str) -> str:
    """The plural of one of the program's own nouns. Names from packs are counted with `tallied` instead."""
    if noun in _IRREGULAR:
        return _IRREGULAR[noun]
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "sh", "ch")) else "s")


def singular(nouns: str) -> str:
    """The reverse of `plural`, as for the name of a pack's section."""
    guesses = (*_IRREGULAR, nouns[:-3] + "y", nouns[:-1], nouns[:-2])
    if nouns.endswith(("sses", "tuses", "xes", "shes", "ches")):
        return nouns[:-2]
    return next((guess for guess in guesses if plural(guess) == nouns), nouns)


def agreeing(number: int, one: str, many: str = "") -> str:
    """The form of a word that goes with a number."""
    return one if abs(number) == 1 else many or plural(one)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {agreeing(number, one, many)}"


def agreed(text: str) -> str:
    """Settle each `2 point(s)` in a template that has been filled in."""
    return re.sub(r"(\d+) ((?:\w+ )?\w+)\(s\)", lambda found: counted(int(found[1]), found[2]), text)


def listed(parts: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def times(name: str, number: int) -> str:
    """As in "salt", or "salt × 2"."""
    return name if number == 1 else f"{name} × {number}"


def tallied(names: Iterable[str]) -> list[str]:
    """Each name once, with how many there were."""
    return [times(name, number) for name, number in Counter(names).items()]


def stopped(text: str, stop: str = ".") -> str:
    """The text with a full stop, or a colon or comma, unless it is empty or has a stop of its own."""
    return text if not text or _STOPPED.search(text) else text + stop


def first_sentence(text: str) -> str:
    return re.split(r"(?<=[.!?])(?<!Mr\.)(?<!Dr\.)(?<!Mrs\.)(?<!\b[A-Z]\.)\s|\n", text, maxsplit=1)[0]


def headed(name: str, text: str) -> str:
    """A name and what is said of it, with a colon between unless the name has a stop of its own."""
    return f"{stopped(name, ':')} {text}" if text else name


def noted(text: str, note: str) -> str:
    """The text with a note in brackets, if there is one."""
    return f"{text} ({note})".lstrip() if note else text


def starts_sentence(before: str) -> bool:
    """Whether a word after this text takes a capital. After `"Really?"` it does not: the speaker is being named."""
    return bool(_SENTENCE_START.search(before, max(0, len(before) - 40)))


def joined(pieces: Iterable[tuple[str, str]]) -> str:
    """Fixed text and names in turn, as one text in which no article, possessive or full stop is doubled."""
    text, previous = "", ""
    for fixed, name in pieces:
        if previous and fixed[:1] in (".", ":") and fixed[:2] != ".." and _STOPPED.search(previous):
            fixed = fixed[1:]
        elif previous in _POSSESSIVES and re.match(r"['’]s\b", fixed):
            text, fixed = text.removesuffix(previous) + possessive(previous), fixed[2:]
        previous = name if fixed or name else previous
        if (word := _WORD_BEFORE.search(fixed)) and _is_definite(name):
            if word[1].casefold() != "the" and _ARTICLE.match(name):
                name = without_article(name)
            else:
                fixed, name = fixed[: word.start()], capital(name) if word[1][0].isupper() else name
        text += fixed + name
    return text


def filled(template: str, fields: Mapping[str, object]) -> str:
    """As `str.format_map`, minding the grammar around each field."""
    parts = Formatter().parse(template)
    return joined((fixed, format(fields[key], spec or "") if key else "") for fixed, key, spec, _ in parts)
