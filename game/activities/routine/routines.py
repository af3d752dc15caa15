"""The standing answers, and what the player's routine does with a skipped block."""

from collections.abc import Iterable
from typing import cast

from game.activities.campus import campus
from game.activities.crafting import crafting
from game.activities.lesson import lessons
from game.activities.projects import projects
from game.activities.projects.verbs import open_jobs
from game.activities.routine import events
from game.mechanics import calling, inventory
from game.mechanics.verbs import Verbs
from game.mechanics.walking import walk
from game.rules.books import BAMOMAKI, TEENS_ON_MANA, Book
from game.text import names
from game.world.events import Action
from game.world.frames import ExamFrame
from game.world.play import Play
from game.world.refs import Kind, Ref, ref

ANSWERS = {
    "reroll": ("ask", "always", "never", "unattended"),
    "essence": ("ask", "spend", "never", "unattended"),
    "approach": ("ask", "diligent", "show_off", "help", "snoop"),
    "extra": ("ask", "always", "never"),
    "classes": ("attended", "beats", "once"),
    "exams": ("ask", "auto"),
    "scenes": ("ask", "everyday", "safest"),
    "fights": ("ask", "auto"),
    "events": ("ask", "ignore"),
    "surge": ("on", "off"),
    "train": ("ask",),
}
"""Each question's possible standing answers. The first is the default."""
MEANINGS = {
    "reroll": "rolling a failed check again; unattended is in class, and in what is played for you",
    "essence": "paying to turn a failure into a pass",
    "approach": "how you behave in class",
    "extra": "a lesson's extra task",
    "classes": "answering the teacher: when you attend, even in a skip, or never",
    "exams": "sat by hand, or for you, with a guess at each question",
    "scenes": "which choose for themselves: none, the small ones, or all",
    "fights": "fought by hand, or for you",
    "events": "whether a skip stops for them",
    "surge": "rolling for more AP in a fight",
    "train": "where a skip spends your skill points",
}
COSTS = {
    ("reroll", "always"): "Each reroll weakens your next roll.",
    ("essence", "spend"): "Essence will be spent whenever it would rescue a roll.",
    ("reroll", "unattended"): "In class, and in whatever is played for you, a failed check will be rolled again.",
    ("essence", "unattended"): "Essence will be spent to rescue such rolls, and you will be asked about any other.",
    ("classes", "once"): "Every class will play itself, even one that you `attend`. You will earn nothing for the "
    "teachers' questions, which are part of every mark; `standing classes beats` has you answer them. "
    "Exams still ask theirs, unless you set `standing exams auto`.",
    (
        "classes",
        "attended",
    ): "A class that you skip through earns nothing for its questions, which are part of every mark.",
    ("exams", "auto"): "Every exam question will be a guess, and they are part of your marks.",
    ("extra", "never"): "You will go without whatever the extra tasks earn.",
    ("scenes", "everyday"): "Small scenes will take their safest choice, which may still cost pennies or goodwill.",
    ("scenes", "safest"): "Story scenes will be decided for you, and remembered as your doing. Exam questions will be "
    "guessed, unless your calling depends on them.",
    ("fights", "auto"): "Your cards and potions may be used up, and a lost fight stays lost.",
    ("events", "ignore"): "You will miss events, and whoever invites you will mind.",
    ("surge", "off"): "You will have fewer AP.",
}
"""What a standing answer gives up, for those that give up anything."""
USUAL = {"reroll": "always", "essence": "spend", "approach": "diligent", "extra": "always", "classes": "once"}
FOR_CLASS = USUAL | {"reroll": "unattended", "essence": "unattended"}
"""What `standing usual` sets."""
_UNINTERRUPTED = {"scenes": "safest", "fights": "auto", "events": "ignore"}
HANDS_OFF = USUAL | _UNINTERRUPTED
"""Answers under which a skip stops only for the milestones of the player's calling."""
PLANS = ("study", "practise", "garden", "forage", "craft", "contribute", "care", "company", "rest", "eat", "nothing")


def replies(play: Play, question: str) -> tuple[str, ...]:
    """The standing answers to a question. For `train`, each skill is one."""
    return (*ANSWERS[question], *play.content.skills) if question == "train" else ANSWERS[question]


_BOOKS: dict[str, Book] = {
    "essence": TEENS_ON_MANA,
    **dict.fromkeys(("reroll", "surge", "train", "practise", "garden", "forage", "care"), BAMOMAKI),
}


def in_play(play: Play, words: Iterable[str]) -> list[str]:
    """Those of some questions or plans that exist under the campaign's rulebooks."""
    return [name for name in words if play.books.has(_BOOKS.get(name))]


def in_force(play: Play) -> dict[str, str]:
    """The standing answers that the player has given and, during `skip calling`, those that it adds."""
    given = play.state.answers
    return USUAL | given | _UNINTERRUPTED if calling.is_awaited(play) else given


def delegates_exams(play: Play) -> bool:
    """Whether the player has handed over their classes or scenes, so that an exam asks them only real decisions."""
    return in_force(play).get("classes") == "once" or in_force(play).get("scenes") == "safest"


def _is_milestone_exam(play: Play) -> bool:
    return calling.exams_decide(play) and play.within(ExamFrame) is not None


def is_milestone_scene(play: Play) -> bool:
    """Whether a scene that decides a milestone of the player's calling is on in this block, or has begun."""
    deciding = calling.deciding_scenes(play)
    return any(play.state.played.get(scene) == play.tick for scene in deciding) or campus.any_is_on(play, deciding)


def answer(play: Play, question: str) -> str:
    """The standing answer to a question. A block that decides a milestone of the player's calling is played by hand."""
    if question in ("scenes", "fights") and (_is_milestone_exam(play) or is_milestone_scene(play)):
        return "ask"
    return in_force(play).get(question, ANSWERS[question][0])


def upcoming_courses(play: Play) -> list[str]:
    campaign = play.campaign
    ticks = range(play.tick + 1, min(play.tick + campaign.per_week + 1, campaign.ticks))
    return [session.course for tick in ticks if (session := lessons.due(play.player, campaign.moment(tick)))]


def _wishes(play: Play, kind: str, name: str) -> list[Action]:
    """What a plan could mean now, best first."""
    player = play.player
    if kind != "word":
        verbs = {"course": ("study", name, ""), "person": ("visit", name), "recipe": ("craft", name)}
        return [verbs.get(kind, ("do", ref("pastime", name)))]
    if name == "study":
        return [("study", course, "") for course in upcoming_courses(play)]
    if name == "practise":
        return [("practise", spell) for spell in player.unlearned] or _wishes(play, kind, "study")
    if name == "garden":
        return [("harvest",), *(("plant", held.item) for held in player.bag), ("tend",)]
    if name == "forage":
        wilds = play.campaign.wilds
        return [("forage", wilds[(play.now.date + turn) % len(wilds)]) for turn in range(len(wilds))]
    if name == "craft":
        recipes = [play.content.recipes[each] for each in crafting.known(play, player)]
        recipes.sort(key=lambda recipe: crafting.test_for(play, player, recipe).target)
        return [("craft", recipe.id) for recipe in recipes if recipe.blocks == 1]
    if name == "contribute":
        jobs = open_jobs(play)
        free = [job for job, project in jobs.items() if not project.jobs[job].money]
        free.sort(key=lambda job: -projects.worth_to_player(play, jobs[job], job))
        return [("contribute", job) for job in free]
    if name == "company":
        warmest = sorted(play.students, key=lambda person: -person.feelings.get(player.id, 0))
        return [("visit", person.id) for person in warmest if person.feelings.get(player.id, 0) >= 0]
    return [(name,)]


def _within_bounds(play: Play, wishes: list[Action]) -> list[Action]:
    """Under an early curfew, a plan is followed only if it can be done in the dormitory."""
    if not play.now.curfew or campus.is_night(play):
        return wishes
    walk(play, play.campaign.home)
    indoors = ("practise", "rest", "care", *["study"] * inventory.carries(play, play.player, "books"))
    return [wish for wish in wishes if wish[0] in indoors]


def _clash(play: Play, recipe: str) -> str:
    """The class or curfew that a recipe would run into if it were begun now, if any."""
    for tick in crafting.later_blocks(play, play.content.recipes[recipe].blocks):
        moment = play.campaign.moment(tick)
        if session := lessons.due(play.player, moment):
            return names.noun(play, "course", session.course)
        if moment.curfew:
            return "the curfew"
    return ""


def _first_legal(play: Play, verbs: Verbs, wishes: list[Action]) -> Action | None:
    return next((wish for wish in wishes if verbs[wish[0]].refusal(play, wish[1:]) is None), None)


def _planned(play: Play, verbs: Verbs, kind: str, name: str) -> list[Action]:
    """What may be done about this block's plan. If nothing may, the player is told why."""
    wishes, plan = _wishes(play, kind, name), ref(cast(Kind, kind), name)
    allowed = _within_bounds(play, wishes)
    clash = "the curfew" if wishes and not allowed else _clash(play, name) if kind == "recipe" else ""
    if clash:
        play.free.tried = True
        play.emit(events.PlanDropped(means=plan, name=clash))
        return []
    if wish := _first_legal(play, verbs, allowed):
        return [wish]
    play.free.tried = True
    why = verbs[allowed[0][0]].refusal(play, allowed[0][1:]) if allowed else None
    play.emit(events.PlanFailed(means=plan, name=why or "There is nothing of the kind to do."))
    return []


def _training(play: Play) -> list[Action]:
    """The standing answer for skill points, which lapses once its skill can go no higher."""
    skill = answer(play, "train")
    if skill == "ask":
        return []
    if play.player.skills[skill] < play.tables.skill_max:
        return [("train", skill, "")]
    del play.state.answers["train"]
    play.emit(events.TrainedOut(skill=skill))
    return []


def routine(play: Play, verbs: Verbs) -> Action:
    """What the player does with a skipped block: a class, else an invitation, else the plan, else the obvious.

    Someone who ignores events ignores invitations too, unless their plan was to see that person anyway.
    """
    if lessons.due(play.player, play.now):
        return ("attend", "")
    planned = play.state.routine.get(f"{play.now.day} {play.now.block.id}")
    ignoring = answer(play, "events") == "ignore"
    heeded = [what for what in campus.happening(play) if not ignoring or tuple(Ref.parse(what)) == planned]
    if invitation := next((what for what in heeded if Ref.parse(what).kind == "person"), ""):
        if planned and (plan := ref(cast(Kind, planned[0]), planned[1])) != invitation:
            play.emit(events.PlanDropped(means=plan, name=f"meeting {names.noun(play, 'any', invitation)}"))
        return "join", invitation
    if training := _first_legal(play, verbs, _training(play)):
        return training
    wishes = _planned(play, verbs, *planned) if planned and not play.free.tried else []
    wishes += [("sleep",)] if campus.is_night(play) else [("eat",)]
    action = _first_legal(play, verbs, wishes) or ("wait",)
    play.free.tried |= action[0] in ("visit", "craft")
    return action
