"""Judging ambitions and their milestones, and reminding the player of them."""

from game.activities.ambitions import events
from game.content.schema.ambitions import Ambition
from game.mechanics.tallies import ACHIEVED
from game.world.play import Play
from game.world.records import Tally

_MET, _MISSED = Tally("milestone_met"), Tally("milestone_missed")


def achieved(play: Play) -> list[str]:
    return [name for name in play.content.ambitions if ACHIEVED.of(play, name)]


def is_hopeless(play: Play, ambition: Ambition) -> bool:
    return bool(ambition.hopeless) and play.holds(ambition.hopeless)


def _key(ambition: Ambition, number: int) -> str:
    """A milestone is known by its week and its turn in that week, so that adding one to a pack moves no verdict."""
    week = ambition.milestones[number].week
    return f"{ambition.id}.{week}.{sum(each.week == week for each in ambition.milestones[:number])}"


def verdict(play: Play, ambition: Ambition, number: int) -> bool | None:
    """Whether a milestone was met, or None if it has not been judged."""
    key = _key(ambition, number)
    return True if _MET.of(play, key) else False if _MISSED.of(play, key) else None


def is_followed(play: Play, ambition: Ambition) -> bool:
    """Whether the player hears of its milestones: it is still open, and is their calling.

    Someone with no calling hears of any whose last milestone they met.
    """
    if ACHIEVED.of(play, ambition.id) or is_hopeless(play, ambition):
        return False
    if play.state.calling:
        return play.state.calling == ambition.id
    verdicts = (verdict(play, ambition, number) for number in reversed(range(len(ambition.milestones))))
    return next((each for each in verdicts if each is not None), False)


def remind(play: Play) -> None:
    """As a week begins, list its milestones, and next week's too for the player's calling."""
    week = play.now.week
    near = [
        (milestone.week, ambition.id, number)
        for ambition in play.content.ambitions.values()
        if is_followed(play, ambition)
        for number, milestone in enumerate(ambition.milestones)
        if week <= milestone.week <= week + (play.state.calling == ambition.id)
    ]
    if near:
        play.emit(events.Reminders(milestones=[(name, number) for _, name, number in sorted(near)]))


def judge_milestones(play: Play) -> None:
    """As a week ends. The player hears of any that they met, and of those that they were following."""
    for ambition in play.content.ambitions.values():
        followed = is_followed(play, ambition)
        for number, milestone in enumerate(ambition.milestones):
            if milestone.week == play.now.week:
                met = play.holds(milestone.when)
                (_MET if met else _MISSED).add(play, _key(ambition, number))
                if (met or followed) and milestone.week < play.campaign.setting.weeks:
                    play.emit(events.Milestone(id=ambition.id, number=number, success=met))


def judge(play: Play, term_over: bool = False) -> None:
    """Record whatever has now been achieved."""
    for ambition in play.content.ambitions.values():
        if (term_over or not ambition.final) and not ACHIEVED.of(play, ambition.id) and play.holds(ambition.when):
            ACHIEVED.add(play, ambition.id)
            play.emit(events.Achieved(id=ambition.id))


def say_closing_words(play: Play) -> None:
    """What came of each ambition achieved, and of the player's calling if it was not."""
    for ambition in play.content.ambitions.values():
        if ACHIEVED.of(play, ambition.id):
            play.say(ambition.success)
        elif play.state.calling == ambition.id:
            play.say(ambition.failure)
