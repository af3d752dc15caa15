"""Text that would reach the player raw: broken placeholders, other tools' markup, and effects written as prose."""

import re
from collections.abc import Callable, Iterator

from game.authoring.check.faults import Fault, Faults
from game.content import conditions
from game.content.grammar import singular
from game.content.phrases import PLACEHOLDER, VALUE_PLACEHOLDER, VALUE_SECTIONS, VERB_FORMS, as_id
from game.content.problems import nearest
from game.content.reading import PROSE_NAMES
from game.content.schema.pack import Content
from game.content.schema.scripts import WORD, Outcome
from game.content.walk import Route, outcomes, texts

_NAMES = "|".join(map(re.escape, sorted((*PROSE_NAMES, "player"), key=len, reverse=True)))
_BRACES = re.compile(r"\{+[^{}]{0,60}\}+|\{+[\w.]*|[\w.]{0,20}\}+")
_OTHER_PLACEHOLDER = re.compile(rf"\$({_NAMES})\b|(?:\[|<|%)({_NAMES})(?:\]|>|%)", re.IGNORECASE)
_DIVERT = re.compile(r"(?:->|=>) *(\w+)\W*$|\[\[(?:[^]]{0,80}(?:->|\|))?([^]]{1,80})\]\]")
_MARKUP = re.compile(
    r"</?(?:[biup]|em|strong|br|span|font|div)\b[^<>]{0,60}>|\[/(?:[biu]|color)\]|<<[^<>]{1,80}>>|\*\*\w[^*]{0,80}\*\*"
    r"|&(?:amp|nbsp|quot|lt|gt|[mn]dash|#\d+);|\\n|\((?:set|if|goto|link): [^)]{0,60}\)"
)
_MARKUP_SIGNS = "$%[<>*&\\("
"""Every match of the three patterns above holds one of these, and most text has none."""
_AMOUNTS = r"hp|money|essence|(?:study[ _])?points|demerits|marks|focus"
_AMOUNT = re.compile(
    rf"(?:^|(?<=[.!?,;(\[]) ?)(?:({_AMOUNTS}) ?:? ?([-+−]? ?=? ?[-−]?\d+)|([-+−]\d+) ({_AMOUNTS}))(?=[])., ]*$|,)",
    re.IGNORECASE,
)
_DIGIT = re.compile(r"\d")
_EFFECT = re.compile(r"(?:^|[.!?] )([a-z_]+):? ([\w.]*\w)$")
_NOTHING = ("none", "None", "nil", "Null", "NULL", "true", "false", "True", "False")
_SUBJECT = re.compile(r"(\w+ )?(\{(\w+\.)?they\})(?:['’](s|re|ve)\b| ([a-z]+)(?:['’]t)?)", re.IGNORECASE)
_PLURAL_VERBS = ("are", "were", "have", "do", "aren", "weren", "haven", "don", "re", "ve")
_IRREGULAR_VERBS = (
    ("is", "are"), ("was", "were"), ("has", "have"), ("does", "do"), ("goes", "go"), ("lies", "lie"), ("ties", "tie"),
    ("dies", "die"), ("'s", "'re"), ("'s", "'ve"),
)  # fmt: skip
_SINGULAR_VERB = re.compile(r"(?!(?:always|sometimes|perhaps|afterwards|as|\w*(?:ss|us))$)\w*s|isn|wasn|hasn|doesn")
_ASKING = ("would", "could", "should", "will", "can", "might", "must", "may", "did", "shall")
_FIXED_NAMES = {
    "campaign": ("title", "paper"),
    "familiars": ("pet_name",),
    **dict.fromkeys(("spells", "components"), ("name",)),
    **dict.fromkeys(("characters", "students", "creatures"), ("name", "called", "familiar_name")),
}
"""Names that a game keeps as they are written."""


def faults(content: Content, is_checked: Callable[[Route], bool]) -> Faults:
    for route, text in texts(content):
        if not is_checked(route):
            continue
        for message in _placeholders(route, text):
            yield Fault(route, message, "error")
        for message in *_markup(text), *_effects(route, text, content), *_agreement(route, text, content):
            yield Fault(route, message)
    for route, outcome in outcomes(content):
        yield from _stale_values(route, outcome, content)


def _values_set(outcome: Outcome, content: Content) -> set[tuple[str, str]]:
    """The placeholders, by kind and id, to which an outcome gives a new value outright."""
    flags = {*outcome.set, *outcome.set_number, *outcome.set_word}
    changed = {("flag", name) for name in flags} | {("counter", name) for name in outcome.set_counter}
    for counter in content.counters.values() if changed else ():
        if counter.id in outcome.set_counter:
            changed.add(("leader", counter.group))
        asked = conditions.clauses(conditions.parse(counter.yours)) if counter.yours else ()
        if any(each.fact in ("flag", WORD) and each.key in flags for each in asked):
            changed.add(("yours", counter.group))
    return changed


def _stale_values(route: Route, outcome: Outcome, content: Content) -> Faults:
    """Text is shown before its outcome's effects, so it cannot print what they set."""
    if not (outcome.set or outcome.set_number or outcome.set_word or outcome.set_counter):
        return
    written: dict[Route, str] = {(*route, "text"): outcome.text}
    written |= {(*route, "asides", n, "text"): aside.text for n, aside in enumerate(outcome.asides)}
    for where, text in written.items():
        for found in VALUE_PLACEHOLDER.finditer(text):
            if (found[1].casefold(), as_id(found[2])) in _values_set(outcome, content):
                cause = f"{found[0]} will print the old value, because text is shown before its outcome's `set`"
                yield Fault(where, f"{cause}. Write the new value out, or print it in a step that this one `goto`s.")


def _placeholder_for(written: str) -> str:
    if value := re.search(rf"\b(?:{'|'.join(VALUE_SECTIONS)})\.\w+", written):
        return f"Write {{{value[0]}}}, with nothing else between the braces."
    words = re.findall(r"[a-z]+(?:\.[a-z]+)?", written.casefold().replace("player", "name"))
    meant = next(filter(None, (nearest(word, PROSE_NAMES, 0.8) for word in words)), None)
    if meant is None:
        return "Braces hold a placeholder such as {name}. For text that depends on something, use `asides`."
    return f"Write {{{meant}}}" + ("'s." if re.search(r"['’]s\b", written) else ".")


def _placeholders(route: Route, text: str) -> Iterator[str]:
    if "{" not in text and "}" not in text:
        return
    for written in _BRACES.findall(VALUE_PLACEHOLDER.sub("", text)):
        if not (PLACEHOLDER.fullmatch(written) or VERB_FORMS.fullmatch(written)) and re.search(r"[^\W\d]", written):
            yield f"The player would read {written} as it stands. {_placeholder_for(written)}"
    fixed = route[-1] in _FIXED_NAMES.get(str(route[0]), ()) or (route[-2] == "also" and route[0] != "deeds")
    if fixed and (found := PLACEHOLDER.search(text) or VALUE_PLACEHOLDER.search(text)):
        yield f"{found[0]} is not filled in here, so the player would read it as it stands. Write the name in full."


def _markup(text: str) -> Iterator[str]:
    if not any(map(text.__contains__, _MARKUP_SIGNS)):
        return
    for found in _OTHER_PLACEHOLDER.finditer(_BRACES.sub("", text) if "{" in text else text):
        yield f"The player would read {found[0]} as it stands. {_placeholder_for(found[0])}"
    if divert := _DIVERT.search(text):
        step = as_id(divert[1] or divert[2])
        fix = "A scene ends by itself." if step in ("end", "done") else f"Put `goto: {step}` beside `text:`."
        yield f"The player would read `{divert[0]}` as part of the text. {fix}"
    if markup := _MARKUP.search(text):
        fix = "Write plain text, with a blank line between paragraphs."
        yield f"The player would read `{markup[0]}` as it stands, because text takes no markup. {fix}"


def _effects(route: Route, text: str, content: Content) -> Iterator[str]:
    """An outcome may be plain text, so an effect without its colon or braces is taken for some."""
    if route[-1] != "text":
        return
    scene = content.scenes.get(str(route[1])) if route[0] == "scenes" else None
    tail, meant = text[-120:], ""
    if amount := _DIGIT.search(tail) and _AMOUNT.search(tail):
        number = re.sub("[ =+]", "", amount[2] or amount[3]).replace("−", "-")
        meant = f"{as_id(amount[1] or amount[4])}: {number}"
    elif (effect := _EFFECT.search(tail)) and effect[1] in Outcome.__struct_fields__:
        meant = f"{effect[1]}: {effect[2]}"
    elif scene and text in scene.steps:
        meant = f"goto: {text}"
    if meant:
        yield f"The player would read `{tail[-40:]}` as text, and nothing would happen. Write `{{text: …, {meant}}}`."
    elif text in _NOTHING or re.fullmatch(r"[-+−]\d+", text):
        yield f"The player would read `{text}` as text. Write a sentence or an effect, or leave the key out."


def _agreement(route: Route, text: str, content: Content) -> Iterator[str]:
    """A verb after `{they}` that is wrong for some of those whom it can mean."""
    if "hey}" not in text:
        return
    scene = content.scenes.get(str(route[1])) if route[0] == "scenes" else None
    other = content.characters.get(scene.who if scene else "")
    for before, subject, of_other, joined, word in _SUBJECT.findall(text):
        verb = (joined or word).casefold()
        plural = verb in _PLURAL_VERBS
        known = of_other.casefold() == "who." and other and other.pronouns.startswith("they") == plural
        if (plural or _SINGULAR_VERB.fullmatch(verb)) and not known and before.strip().casefold() not in _ASKING:
            rest = f"'{joined}" if joined else f" {word}" + "'t" * word.endswith("n")
            cause = f'`{subject}{rest}` can come out as "{"she" if plural else "they"}{rest}"'
            fixed = subject + ("" if joined else " ") + _both_forms(rest.strip())
            yield f"{cause}. Give both forms of the verb: `{fixed}`."


def _both_forms(verb: str) -> str:
    """A verb as text gives it for "she" and for "they", such as `{is/are}`."""
    stem = verb.casefold().removesuffix("n't")
    negative = "n't" if stem != verb.casefold() else ""
    one, many = next((pair for pair in _IRREGULAR_VERBS if stem in pair), (stem, singular(stem)))
    return f"{{{one}{negative}/{many}{negative}}}"
