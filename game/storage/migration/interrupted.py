"""Whether the activities under way can go on with changed content, and leaving them if they cannot."""

from difflib import get_close_matches
from itertools import chain, pairwise

from msgspec.structs import replace

from game.activities.enrolment import enrolment
from game.content.phrases import plain_words
from game.content.schema.scripts import Choice
from game.fsm.game import Game
from game.fsm.registry import FLOWS
from game.mechanics import tallies
from game.rules.names import NO_ELEMENT
from game.storage.migration.removed_content import Known, Needs
from game.world import frames
from game.world.play import Play

_ERRANDS = {
    "persuade": ("people",), "mediate": ("people", "people"), "forage": ("wilds",), "heal": ("people",),
    "curse": ("people", "traits"), "infuse": ("spells", "items"), "summon": ("items",), "do": ("pastimes",),
    "develop": ("recipes",), "break curse": ("people",), "treat": ("items",),
    "curse_item": ("items", "traits"), "infuse_person": ("spells", "people"),
    "rally": ("people",), "search": ("things",), "cast": ("tags", "things"),
}  # fmt: skip
"""The sections that each errand's arguments come from."""
_ON_A_SHEET = {
    "fear": "fears", "familiar": "familiars", "ancestry": "traits", "traits": "traits", "ranks": "subjects",
    "spells": "spells", "recipes": "recipes", "items": "items", "electives": "courses", "skills": "skills",
}  # fmt: skip


def _all(section: str, names: list[str] | tuple[str, ...]) -> Needs:
    return [(section, name) for name in names]


def _needs(frame: frames.AnyFrame) -> Needs:
    match frame:
        case frames.Attempt():
            skill = frame.test.stat if frame.test.rule == "skill" else ""
            return [("tags", frame.test.tag), ("skills", skill), *_all("subjects", frame.test.subjects)]
        case frames.Keyword() | frames.PracticeFrame():
            return [("spells", frame.spell)]
        case frames.LessonFrame():
            return ("lessons", frame.lesson), ("people", frame.who)
        case frames.ExamFrame():
            return ("exams", frame.exam), ("people", frame.who)
        case frames.SceneFrame():
            return [(frame.section, frame.id), *_all("people", [frame.who, *frame.roles.values()])]
        case frames.Talking():
            return ("talks", frame.talk), ("people", frame.who)
        case frames.Errand():
            return zip(_ERRANDS.get(frame.action[0], ()), frame.action[1:], strict=False)
        case frames.Crafting():
            return [("recipes", frame.recipe), *_all("items", list(frame.method.swaps.values()))]
        case frames.Improvising():
            return [("tags", frame.tag)]
        case frames.Designing():
            return _all("components", frame.components)
        case frames.EncounterFrame():
            return [("encounters", frame.encounter), ("people", frame.who), *_all("fighters", frame.fighters)]
        case frames.Confrontation():
            return ("encounters", frame.encounter), ("fighters", frame.foe)
        case frames.Fight():
            spells = [each.casting.spell for each in frame.fighters if each.casting]
            return chain(_all("fighters", [each.id for each in frame.fighters]), _all("spells", spells))
    return ()


def _keeps_its_shape(play: Play, frame: frames.AnyFrame) -> bool:
    """Whether content that still has its id still has the part that is being played."""
    content = play.content
    match frame:
        case frames.SceneFrame():
            step = play.campaign.script(frame.section, frame.id).steps.get(frame.step)
            labels = [plain_words(choice.label) for choice in step.choices] if step else []
            roles = content.scenes[frame.id].roles if frame.section == "scenes" else {}
            return bool(labels) and roles.keys() <= frame.roles.keys() and (not frame.choice or frame.choice in labels)
        case frames.LessonFrame():
            return content.lessons[frame.lesson].course in play.player.courses
        case frames.ExamFrame():
            return content.exams[frame.exam].course in play.player.courses
        case frames.EncounterFrame():
            encounter = content.encounters[frame.encounter]
            return bool(frame.who) or "who" not in (*encounter.foes, *encounter.allies)
        case frames.Errand():
            return frame.action[0] != "care" or bool(play.player.familiar)
    return True


def _starts(play: Play, choice: Choice, frame: frames.AnyFrame) -> bool:
    """Whether a choice calls for the roll or the encounter that is under way."""
    if isinstance(frame, frames.EncounterFrame):
        return choice.encounter == frame.encounter
    if not isinstance(frame, frames.Attempt):
        return False
    same_check = bool(choice.check) and play.read_check(choice.check)[:2] == (frame.test.rule, frame.test.stat)
    return same_check or bool(choice.tag and choice.tag == frame.test.tag)


def follow_rewording(play: Play, known: Known) -> None:
    """Give each choice that is being played its new label, if it has one. Of several, its position tells which."""
    for frame, above in pairwise(play.state.stack):
        if not isinstance(frame, frames.SceneFrame) or not frame.choice or known.lacks(_needs(frame)):
            continue
        choices = dict(play.campaign.script(frame.section, frame.id).labelled.get(frame.step, ()))
        added = [label for label in choices if label not in frame.labels]
        fitting = [label for label in added if _starts(play, choices[label], above)]
        if frame.choice in choices or not fitting:
            continue
        removed = [label for label in frame.labels if label not in choices]
        in_its_place = added[removed.index(frame.choice)] if len(added) == len(removed) else ""
        label = in_its_place if in_its_place in fitting else get_close_matches(frame.choice, fitting, 1, 0)[0]
        was, now = f"{frame.step} {frame.choice}", f"{frame.step} {label}"
        frame.taken = [each.replace(was, now, 1) if each.partition(":")[0] == was else each for each in frame.taken]
        frame.choice, frame.labels = label, list(choices)


def can_go_on(game: Game, known: Known) -> bool:
    whole = all(not known.lacks(_needs(frame)) and _keeps_its_shape(game.play, frame) for frame in game.state.stack)
    return whole and (game.over or not game.verbs or bool(game.options()))


def unwind(play: Play) -> None:
    """Back to the break, with its block unspent. A scene that was cut short may come round again."""
    state, free = play.state, play.free
    for frame in state.stack:
        if (
            isinstance(frame, frames.SceneFrame)
            and frame.section == "scenes"
            and tallies.SEEN.key(frame.id) not in state.marks
        ):
            state.played.pop(frame.id, None)
    state.stack[:] = [frames.BlockFrame(state="free", noticed=True, stepped=free.stepped)]
    state.guests.clear()
    state.skip_until, play.player.doing = 0, "wait"
    for person in state.people.values():
        if person.down_until <= play.tick:
            person.hp = max(1, person.hp)


def refit_enrolment(play: Play, frame: frames.Enrolment, known: Known) -> bool:
    """Take off the sheet whatever has gone, and return whether anything had."""
    sheet = frame.sheet if known.has("elements", frame.sheet.element) else replace(frame.sheet, element=NO_ELEMENT)
    for field, section in _ON_A_SHEET.items():
        value = getattr(sheet, field)
        if isinstance(value, str):
            value = "" if known.lacks([(section, value)]) else value
        elif isinstance(value, dict):
            value = {name: each for name, each in value.items() if known.has(section, name)}
        else:
            value = tuple(name for name in value if known.has(section, name))
        sheet = replace(sheet, **{field: value})
    changed, frame.sheet = sheet != frame.sheet, sheet
    enrolment.become(play, sheet)
    return FLOWS[frames.Enrolment].fire("refit", play, frame) or changed
