"""The page that shows where the player stands with each ambition."""

from game.activities.ambitions import ambitions
from game.activities.social import talk
from game.content.grammar import headed
from game.content.phrases import folded
from game.content.schema.ambitions import Ambition, Milestone
from game.mechanics import relationships
from game.mechanics.grades import class_position, is_graded
from game.mechanics.tallies import ACHIEVED
from game.text import names
from game.text.names import capital, noun
from game.text.page import Page, Para, Table, item, title
from game.world.person import PLAYER
from game.world.play import Play

FRIENDSHIPS_SHOWN = 4


def _friendships(play: Play) -> Page:
    steps, last = play.state.steps, len(play.minds.bond_steps)
    begun = [person for person in relationships.with_stories(play) if steps.get(person.id)]
    begun.sort(key=lambda person: (-steps[person.id], -person.feelings.get(PLAYER, 0)))
    return [
        item(
            f"{person.called} ({names.signed(person.feelings.get(PLAYER, 0))}): step {steps[person.id]} of {last}. "
            f"{talk.step_note(play, person)}".strip()
        )
        for person in begun[:FRIENDSHIPS_SHOWN]
    ]


def _figures(play: Play, ambition: Ambition) -> Page:
    if ambition.shows == "place" and is_graded(play):
        return [item(class_position(play), "roll")]
    return _friendships(play) if ambition.shows == "friendships" else []


def _milestones(play: Play, ambition: Ambition) -> Page:
    words = {True: "met", False: "missed", None: ""}
    rows = [
        (f"Week {each.week}", words[ambitions.verdict(play, ambition, number)], names.fill(play, each.text))
        for number, each in enumerate(ambition.milestones)
    ]
    return [Table(rows, ("dim", "roll", ""))]


def _progress(play: Play, ambition: Ambition) -> str:
    return names.fill(play, next((each.text for each in ambition.progress if play.holds(each.when)), "")).strip()


def _is_behind(play: Play, milestone: Milestone) -> bool:
    """Whether its week is over, or the days that it names, or its scenes have done their work."""
    if milestone.week != play.now.week:
        return milestone.week < play.now.week
    days, words = play.campaign.setting.days, folded(milestone.text).split()
    named = [number for number, day in enumerate(days) if day in words]
    if named and max(named) < days.index(play.now.day):
        return True
    return any(scene in play.state.played for scene in milestone.scenes) and play.holds(milestone.when)


def advice(play: Play) -> list[str]:
    """For each ambition that the player is following, where they stand and its next milestone."""
    lines = []
    for ambition in play.content.ambitions.values():
        if ambitions.is_followed(play, ambition):
            ahead = [each for each in ambition.milestones if not _is_behind(play, each)]
            dated = [f"Week {each.week}: {names.fill(play, each.text).strip()}" for each in ahead[:1]]
            if text := " ".join([_progress(play, ambition), *dated]).strip():
                lines.append(headed(capital(noun(play, "ambition", ambition.id)), text))
    return lines


def _section(play: Play, ambition: Ambition) -> Page:
    name = capital(noun(play, "ambition", ambition.id)) + " (your calling)" * (play.state.calling == ambition.id)
    if ACHIEVED.of(play, ambition.id):
        return [title(name), item("Achieved.", "good")]
    if ambitions.is_hopeless(play, ambition):
        return [title(name), item("Out of reach this term.", "bad")]
    return [
        title(name),
        item(names.fill(play, f"{ambition.text.strip()} {ambition.against.strip()}".strip()), "dim"),
        item(_progress(play, ambition), "roll"),
        *_figures(play, ambition),
        *_milestones(play, ambition),
    ]


def page(play: Play) -> Page:
    """The player's calling comes first."""
    ordered = sorted(play.content.ambitions.values(), key=lambda each: each.id != play.state.calling)
    blocks = [block for ambition in ordered for block in _section(play, ambition)]
    return blocks or [Para("This school sets you no ambitions. `journal` has whatever is afoot.")]
