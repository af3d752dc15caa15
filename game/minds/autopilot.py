"""Answering for the player: by their standing answers, or sensibly when they have asked not to be asked."""

import math

from game.activities.attempt import attempts
from game.activities.crafting.plan import PLAN
from game.activities.lesson import lessons
from game.activities.routine import routines
from game.activities.scene import scenes
from game.activities.scene import verbs as scene_verbs
from game.content.index import DECLINE, FIGHT, question_before
from game.content.schema.scripts import Choice, Outcome, Scene
from game.content.walk import steps_of, within
from game.mechanics import rolls, tag_solutions
from game.minds import crafter, fighting, tactician
from game.rules import dice
from game.world.events import Action
from game.world.frames import (
    AnyFrame,
    Attempt,
    BlockFrame,
    Confrontation,
    Crafting,
    ExamFrame,
    Fight,
    Keyword,
    LessonFrame,
    SceneFrame,
)
from game.world.play import Play

BETRAYAL = 5
"""A standing answer takes a choice that is sure to cost this much of someone's goodwill only if all of them do."""


def _is_handed_over(play: Play, frame: SceneFrame) -> bool:
    """Whether the standing answers cover a scene, or an exam's task."""
    scene = play.content.scenes.get(frame.id) if frame.section == "scenes" else None
    reply = routines.answer(play, "scenes")
    answered = reply == "safest" or (scene is not None and reply == scene.kind and not has_sequel(scene))
    answered |= frame.section == "exams" and routines.answer(play, "exams") == "auto"
    return answered and not _is_sought(play)


def _is_unattended(play: Play) -> bool:
    """Whether a roll is made in class, or in something that is being played for the player."""
    if play.within(LessonFrame) or play.within(ExamFrame):
        return True
    frame = play.within(SceneFrame)
    return _is_handed_over(play, frame) if frame else play.state.skip_until > play.tick


def _reply(play: Play, question: str) -> str:
    """A class played at once takes the usual answer where the player has given none, but stops for their approach."""
    given = routines.answer(play, question)
    if given == "unattended":
        return routines.USUAL[question] if _is_unattended(play) else "ask"
    lesson = play.within(LessonFrame) if given == "ask" else None
    usual = lesson and (lesson.nonstop if question == "approach" else lesson.at_once)
    return routines.USUAL[question] if usual else given


def on_attempt(play: Play, frame: Attempt, reroll: str, essence: str) -> Action | None:
    """The action that standing answers about rerolls and essence come to, or None if the player is to be asked."""
    if frame.roll and not attempts.may_spend(frame):
        return {"always": ("reroll",), "never": ("accept",)}.get(reroll)
    if essence == "ask":
        return None
    if frame.roll is None:
        return ("take time",) if rolls.better_slow(play, play.player, frame.test) else ("roll",)
    needed = rolls.shortfall(play, frame.roll)
    return ("spend", str(needed)) if essence == "spend" and needed in attempts.worthwhile(play, frame) else ("accept",)


def open_choices(play: Play) -> list[Action]:
    return list(scene_verbs.VERBS["choose"].options(play))


def _harm(play: Play, outcome: Outcome | None) -> float:
    """What an outcome costs the player, roughly in tenths of a chance."""
    if outcome is None:
        return 0
    offence = sum(amount < 0 for amount in outcome.bond.values())
    disgrace = bool(outcome.deed) and play.content.deeds[outcome.deed].opinion < 0
    afflictions = sum(play.content.traits[name].kind in ("curse", "hurt") for name in outcome.trait)
    losses = sum(amount < 0 for amount in (outcome.hp, outcome.essence, outcome.marks)) + len(outcome.take)
    spent = max(0, -outcome.money) / 2 + outcome.takes_block
    return 8 * max(0, outcome.demerits) + 2 * (offence + disgrace + afflictions) + losses + spent


def _is_rewarding(outcome: Outcome | None) -> bool:
    gains = (
        (outcome.points, outcome.essence, outcome.money, len(outcome.give), *outcome.bond.values()) if outcome else ()
    )
    return any(amount > 0 for amount in gains)


def safest(play: Play, frame: SceneFrame, options: list[Action]) -> Action:
    """The likeliest to pass, for its harm and gain. Fights come late, and so does a choice that only backs out.

    Where everything has been tried and the scene has come round again, any choice may be the way out.
    A puzzle gets a guess.
    """
    choices = scenes.choices(play)
    if scenes.is_puzzle(play, frame):
        return dice.pick(play.fate, options)

    def is_repeat(choice: Choice) -> bool:
        return scenes.was_taken(frame, choice) or play.state.played.get(choice.scene) == play.tick

    if len(options) > 1 and all(is_repeat(choices[option[1]]) for option in options):
        return dice.pick(play.fate, options)

    def safety(option: Action) -> float:
        choice = choices[option[1]]
        if is_repeat(choice):
            return -math.inf
        if choice is FIGHT or choice.encounter:
            return 0.2
        odds = scenes.chance(play, play.player, choice, option[2], frame)
        harm = _harm(play, choice) + odds * _harm(play, choice.passed) + (1 - odds) * _harm(play, choice.failed)
        gain = max(_is_rewarding(choice), odds * _is_rewarding(choice.passed))
        return round(odds + 0.1 * (gain - harm - tag_solutions.is_spent(play, option[2])), 6) - choice.again

    return max(options, key=safety)


def _is_sought(play: Play) -> bool:
    """Whether the player is in a scene that they began on purpose, or in an encounter that it led to."""
    return play.free.sought and any(type(each) is SceneFrame and each.section == "scenes" for each in play.state.stack)


def _sure_way(play: Play, frame: SceneFrame) -> Action | None:
    """A way through an exam's task that cannot fail and costs nothing. A question has none."""
    choices = scenes.choices(play)

    def is_sure(choice: Choice, way: str) -> bool:
        free = not (_harm(play, choice) or _harm(play, choice.passed) or tag_solutions.is_spent(play, way))
        odds = scenes.chance(play, play.player, choice, way, frame) if choice.tag or choice.check else 0
        return free and math.isclose(odds, 1)

    sure = [option for option in open_choices(play) if is_sure(choices[option[1]], option[2])]
    return safest(play, frame, sure) if sure and not scenes.is_puzzle(play, frame) else None


def has_sequel(scene: Scene) -> bool:
    """Whether it may start a story that comes back on a later day, which is no small scene."""
    return any(each.later for route, _, step in steps_of(scene) for _, each in within(route, step))


def _is_a_betrayal(choice: Choice) -> bool:
    return any(amount <= -BETRAYAL for amount in choice.bond.values())


def _spends_block(play: Play, frame: SceneFrame, choice: Choice) -> bool:
    """Whether a choice, a branch of it or the step that it leads to may take a block that the player still has."""
    if play.free.spent or play.free.ended or frame.section != "scenes":
        return False
    outcomes, steps = [each for _, each in within((), choice)], play.content.scenes[frame.id].steps
    return any(each.takes_block or (each.goto in steps and steps[each.goto].takes_block) for each in outcomes)


def _on_passage(play: Play, frame: SceneFrame) -> Action | None:
    if frame.section != "lessons":
        if not _is_handed_over(play, frame):
            return _sure_way(play, frame) if frame.section == "exams" and routines.delegates_exams(play) else None
        choices = scenes.choices(play)
        options = [option for option in open_choices(play) if not choices[option[1]].binding]
        loyal = [option for option in options if not _is_a_betrayal(choices[option[1]])]
        free = [option for option in loyal or options if not _spends_block(play, frame, choices[option[1]])]
        if not free and play.state.skip_until > play.tick:
            free = loyal or options
        return safest(play, frame, free) if free else None
    if (lesson := play.within(LessonFrame)) and lesson.at_once and frame.step == question_before(lesson.beat):
        return safest(play, frame, open_choices(play))
    reply = _reply(play, "extra" if frame.step == "extra" else "approach")
    if reply == "ask" or (scenes.is_puzzle(play, frame) and not lessons.is_hurried(play)):
        return None
    options, choices = open_choices(play), scenes.choices(play)
    if frame.step == "extra":
        return next((o for o in options if (choices[o[1]] is DECLINE) == (reply == "never")), options[0])
    return safest(play, frame, [option for option in options if choices[option[1]].manner == reply] or options)


def prepare_craft(play: Play) -> Action:
    """Go to the workshop, buy what is missing, take the best aim, and begin. No extra time or favour is spent."""
    for name in "workshop", "stock up":
        if PLAN[name].bar(play) is None:
            return (name,)
    frame = play.top(Crafting)
    aim = crafter.best_aim(play, play.player, play.content.recipes[frame.recipe], frame.method).aim
    return ("begin",) if aim == frame.method.aim else ("aim", aim)


def answer(play: Play, frame: AnyFrame) -> Action | None:
    """What the player has already said they would do here, if anything."""
    if type(frame) is BlockFrame:
        return None
    skipping = play.state.skip_until > play.tick
    automatic = routines.answer(play, "fights") == "auto"
    if type(frame) is Attempt:
        if frame.test.rule == "contest" and not automatic and _reply(play, "essence") == "spend":
            return None
        return on_attempt(play, frame, _reply(play, "reroll"), _reply(play, "essence"))
    if type(frame) is SceneFrame:
        return _on_passage(play, frame)
    if type(frame) is Keyword:
        hurried = lessons.is_hurried(play) if play.within(LessonFrame) else skipping
        return ("keyword", play.spell(frame.spell).name) if hurried else None
    if type(frame) is Crafting:
        return prepare_craft(play) if skipping else None
    if type(frame) is Fight:
        return tactician.choose(play, frame) if frame.auto or automatic else None
    return fighting.confront(play, frame) if type(frame) is Confrontation and automatic else None
