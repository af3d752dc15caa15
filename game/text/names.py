"""What things, people and times are called on screen, and filling them into authors' text."""

import zlib
from collections.abc import Mapping, Sequence

from game.content.grammar import agreed as agreed
from game.content.grammar import capital as capital
from game.content.grammar import counted as counted
from game.content.grammar import listed as listed
from game.content.grammar import times
from game.content.phrases import PLACEHOLDER
from game.content.schema.scripts import Scene
from game.rules.names import NO_ELEMENT, RANKS
from game.text.placeholders import called as called
from game.text.placeholders import fill as fill
from game.text.placeholders import of_roles as of_roles
from game.text.placeholders import who as who
from game.world.frames import Confrontation, Fight, SceneFrame, Talking
from game.world.person import PLAYER, Memory
from game.world.play import Play

_SECTIONS = {
    "counter": "counters",
    "place": "places", "item": "items", "course": "courses", "subject": "subjects", "recipe": "recipes",
    "trait": "traits", "thing": "things", "topic": "topics", "tag": "tags", "component": "components",
    "pastime": "pastimes", "fear": "fears", "animal": "familiars", "student": "students", "clue": "clues",
    "weather": "weathers", "thread": "threads", "craft": "crafts", "ending": "endings", "upheaval": "upheavals",
    "skill": "skills", "element": "elements", "status": "statuses", "ambition": "ambitions",
}  # fmt: skip
MIXED_KINDS = ("any", "means", "person", "item", "clue")
"""The kinds of slot that may also hold something of another kind, written `kind:id`."""


def spaced(word: str) -> str:
    return word.replace("_", " ")


def stat(name: str) -> str:
    """An attribute, a skill die or a day."""
    return capital(spaced(name))


def rolled(play: Play, name: str) -> str:
    """Whatever a roll is made with, which may be a skill."""
    return noun(play, "skill", name) if name in play.content.skills else stat(name)


def weaknesses(play: Play, element: str) -> str:
    """What an element is weak to, which may be nothing."""
    return listed([noun(play, "element", each) for each in play.campaign.weaknesses.get(element, ())])


def status(play: Play, name: str, number: int) -> str:
    """A status with its stacks or, where they are being counted, its turns left."""
    shown, known = noun(play, "status", name), play.campaign.statuses[name]
    if not known.turns:
        return times(shown, number)
    return f"{shown} ({counted(number, 'turn')})" if play.within(Fight) or known.hinders != "nothing" else shown


def rank(level: int) -> str:
    return RANKS[level - 1] if level else "no rank"


def pennies(number: int) -> str:
    return counted(number, "penny")


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def ordinal(number: int) -> str:
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def kilos(grams: int) -> str:
    return f"{grams / 1000:g}"


def scene_title(play: Play, name: str, other: str = "", roles: Mapping[str, str] = {}) -> str:
    """Until it is played, a scene's other person is known only if the scene names one."""
    scene = play.content.scenes[name]
    people = {role: "another" if number else "a classmate" for number, role in enumerate(_roles_in_title(scene))}
    people |= of_roles(play, roles)
    return fill(play, scene.title, other or (scene.who if scene.who in play.state.people else ""), "", **people)


def _roles_in_title(scene: Scene) -> list[str]:
    named = (name.casefold().partition(".")[0] for name in PLACEHOLDER.findall(scene.title)) if scene.roles else ()
    return [role for role in dict.fromkeys(named) if role in scene.roles]


def noun(play: Play, kind: str, name: str) -> str:
    """The name of an action's argument."""
    if ":" in name and kind in MIXED_KINDS:
        kind, _, name = name.partition(":")
    if (kind, name) == ("element", NO_ELEMENT):
        return stat(name)
    if kind in _SECTIONS:
        entry = getattr(play.content, _SECTIONS[kind]).get(name)
        return fill(play, entry.name) if entry else spaced(name)
    if kind == "person":
        return "me" if name == PLAYER else called(play, name)
    if kind == "spell":
        return play.spell(name).name
    if kind == "scene":
        scene = play.content.scenes[name]
        return scene_title(play, name, roles=play.likely_cast(play, scene) if _roles_in_title(scene) else {})
    if kind == "choice":
        frame = play.within(SceneFrame)
        labelled = play.campaign.script(frame.section, frame.id).labelled[frame.step] if frame else []
        shown = [choice.label for key, choice in labelled if key == name and play.holds(choice.when)]
        return fill(play, shown[-1], frame.who, play.course) if frame and shown else name
    if kind == "remark" and (talking := play.within(Talking)) and (talk := play.content.talks.get(talking.talk)):
        label = next((remark.label for tone, remark in talk.replies.items() if tone == name), name)
        target = called(play, play.person(talking.who).mentioned(talk.mentions) or PLAYER)
        return fill(play, label, talking.who, target=target)
    if kind == "flourish":
        contest = play.within(Confrontation)
        return fill(play, play.content.flourishes[name].label, contest.foe if contest else "")
    if kind == "answer":
        question, _, answer = name.partition(".")
        return fill(play, next(each.name for each in play.content.questions[question].answers if each.id == answer))
    if kind == "familiar":
        return play.player.familiar_name
    if kind == "charm":
        return f"held {noun(play, 'tag', name)} charm"
    if kind == "attribute":
        return stat(name)
    return name if kind == "text" else spaced(name)


def block_name(play: Play, tick: int) -> str:
    return spaced(play.campaign.moment(tick).block.id)


def day_and_block(play: Play, tick: int) -> str:
    return f"{stat(play.campaign.moment(tick).day)} {block_name(play, tick)}"


def when(play: Play, tick: int) -> str:
    """A time as somebody would say it, with its week if the day alone would mislead."""
    days, block = play.campaign.moment(tick).date - play.now.date, block_name(play, tick)
    if days == 0:
        return "tonight" if block == "night" else f"this {block}"
    if days >= len(play.campaign.setting.days):
        return f"on {day_and_block(play, tick)} of week {play.campaign.moment(tick).week}"
    return f"tomorrow {block}" if days == 1 else f"on {day_and_block(play, tick)}"


def until(play: Play, tick: int) -> str:
    return f"until {when(play, tick).removeprefix('on ')}"


def variant(play: Play, lines: Sequence[str], key: str) -> str:
    """One of several wordings. It depends on the seed and the day, and draws on no dice."""
    return lines[(zlib.crc32(f"{play.state.seed} {key}".encode()) + play.now.date) % len(lines)]


def deed(play: Play, memory: Memory, speaker: str = "", to_player: bool = True) -> str:
    """A deed as a clause, from the speaker's point of view."""

    def mention(name: str, own: str) -> str:
        return own if name == speaker else who(play, name) if to_player else called(play, name)

    actor, target = mention(memory.actor, "I"), mention(memory.target, "me") if memory.target else "somebody"
    known = play.content.deeds[memory.deed]
    text = (known.text, *known.also)[zlib.crc32(f"{memory.actor} {memory.tick}".encode()) % (len(known.also) + 1)]
    text = text.replace("{actor} was", "{actor} were") if actor == "you" else text
    return fill(play, f"~ {text}", actor=actor, target=target)[2:]
