"""What things, people and times are called on screen, and filling them into authors' text."""

import re
import zlib
from collections.abc import Sequence

from game.content.phrases import PLACEHOLDER
from game.rules.names import RANKS
from game.school import scenes
from game.school.play import Play
from game.world.frames import Passage
from game.world.person import PLAYER, Memory

_SECTIONS = {
    "place": "places", "item": "items", "course": "courses", "subject": "subjects", "recipe": "recipes",
    "trait": "traits", "thing": "things", "topic": "topics", "tag": "tags", "component": "components",
    "pastime": "pastimes", "fear": "fears", "animal": "familiars", "student": "students", "clue": "clues",
    "weather": "weathers",
}  # fmt: skip
_SENTENCE_START = re.compile(r"(?:^|[.!?][\"'”’]?\s+)[\"'“‘]?$")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def spaced(word: str) -> str:
    return word.replace("_", " ")


def stat(name: str) -> str:
    """An attribute, skill, die, element or status."""
    return "Care for Creatures" if name == "creature_care" else capital(spaced(name))


def rank(level: int) -> str:
    return RANKS[level - 1] if level else "no rank"


def listed(parts: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"


def agreed(text: str) -> str:
    """Settle each `2 point(s)`."""
    return re.sub(r"(\d+) ((?:\w+ )?\w+)\(s\)", lambda found: counted(int(found[1]), found[2]), text)


def pennies(number: int) -> str:
    return counted(number, "penny", "pennies")


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def ordinal(number: int) -> str:
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def kilos(grams: int) -> str:
    return f"{grams / 1000:g}"


def called(play: Play, name: str) -> str:
    """A person's short name. A creature that has left the state is known by its kind."""
    person = play.state.people.get(name) or play.state.guests.get(name)
    kind = play.content.creatures.get(name.rpartition(" ")[0])
    return person.called if person else kind.name if kind else spaced(name)


def who(play: Play, name: str) -> str:
    """A person as a sentence mentions them."""
    if name == PLAYER:
        return "you"
    short = called(play, name)
    return f"the {short}" if name not in play.state.people and short[0].islower() and not short[-1].isdigit() else short


def noun(play: Play, kind: str, name: str) -> str:
    """The name of an action's argument."""
    if kind in ("any", "means"):
        kind, _, name = name.partition(":") if ":" in name else ("word", "", name)
    if kind in _SECTIONS:
        entry = getattr(play.content, _SECTIONS[kind]).get(name)
        return entry.name if entry else spaced(name)
    if kind == "person":
        return "me" if name == PLAYER else called(play, name)
    if kind == "spell":
        return play.spell(name).name
    if kind == "scene":
        return play.content.scenes[name].title
    if kind == "choice":
        frame = play.within(Passage)
        return fill(play, scenes.choices(play)[name].label, frame.who, play.course) if frame else name
    if kind == "flourish":
        return play.content.flourishes[name].label
    if kind == "familiar":
        return play.player.familiar_name
    if kind == "charm":
        return f"held {name} charm"
    if kind in ("skill", "attribute", "element"):
        return stat(name)
    return name if kind == "text" else spaced(name)


def block_name(play: Play, tick: int) -> str:
    return spaced(play.campaign.moment(tick).block.id)


def day_and_block(play: Play, tick: int) -> str:
    return f"{stat(play.campaign.moment(tick).day)} {block_name(play, tick)}"


def when(play: Play, tick: int) -> str:
    """A time as somebody would say it."""
    days, block = play.campaign.moment(tick).date - play.now.date, block_name(play, tick)
    if days == 0:
        return "tonight" if block == "night" else f"this {block}"
    return f"tomorrow {block}" if days == 1 else f"on {day_and_block(play, tick)}"


def variant(play: Play, lines: Sequence[str], key: str) -> str:
    """One of several wordings. It depends on the seed and the day, and draws on no dice."""
    return lines[(zlib.crc32(f"{play.state.seed} {key}".encode()) + play.now.date) % len(lines)]


def _pronouns(prefix: str, forms: str) -> dict[str, str]:
    return dict(zip((f"{prefix}they", f"{prefix}them", f"{prefix}their"), forms.split("/"), strict=True))


def fill(play: Play, text: str, other: str = "", course: str = "", **given: str) -> str:
    """Authors' text with its placeholders filled in, once: what is filled in is never read again."""
    if "{" not in text:
        return text
    player, content = play.player, play.content
    person = play.state.people.get(other) or play.state.guests.get(other)
    typed = {"name": player.called, "familiar": player.familiar_name or "your familiar"}
    values = {
        **typed,
        **_pronouns("", player.pronouns),
        **_pronouns("who.", person.pronouns if person else "they/them/their"),
        "element": player.element if player.element != "none" else "no element",
        "fear": noun(play, "fear", player.fear) if player.fear else "nothing much",
        "who": who(play, other) if other else "a classmate",
        "teacher": called(play, content.courses[course].teacher) if course else "the teacher",
        **given,
    }

    def replace(found: re.Match[str]) -> str:
        key = found[1].casefold()
        value = values.get(key, "somebody")
        starts = found[1][0].isupper() or _SENTENCE_START.search(text, max(0, found.start() - 6), found.start())
        return capital(value) if starts and key not in typed else value

    return PLACEHOLDER.sub(replace, text)


def deed(play: Play, memory: Memory, speaker: str = "", to_player: bool = True) -> str:
    """A deed as a clause, from the speaker's point of view."""

    def mention(name: str, own: str) -> str:
        return own if name == speaker else who(play, name) if to_player else called(play, name)

    actor, target = mention(memory.actor, "I"), mention(memory.target, "me") if memory.target else "somebody"
    known = play.content.deeds[memory.deed]
    text = (known.text, *known.also)[zlib.crc32(f"{memory.actor} {memory.tick}".encode()) % (len(known.also) + 1)]
    text = text.replace("{actor} was", "{actor} were") if actor == "you" else text
    return fill(play, f"~ {text}", actor=actor, target=target)[2:]
