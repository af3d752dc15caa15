"""The scenes and exams that decide the milestones of the player's calling."""

from game.content.schema.ambitions import Milestone
from game.world.play import Play


def _milestones(play: Play) -> tuple[Milestone, ...]:
    ambition = play.content.ambitions.get(play.state.calling)
    return ambition.milestones if ambition else ()


def deciding_scenes(play: Play) -> list[str]:
    ambition = play.content.ambitions.get(play.state.calling)
    return [*(ambition.scenes if ambition else ()), *(scene for each in _milestones(play) for scene in each.scenes)]


def exams_decide(play: Play) -> bool:
    """Whether this week's exams decide a milestone."""
    return any(milestone.exams and milestone.week == play.now.week for milestone in _milestones(play))


def next_week_due(play: Play) -> int:
    """The next week after this one that has a milestone, or the week after the term."""
    later = (milestone.week for milestone in _milestones(play) if milestone.week > play.now.week)
    return min(later, default=play.campaign.setting.weeks + 1)


def is_awaited(play: Play) -> bool:
    """Whether a skip is running that stops only for the calling."""
    return play.state.hands_off and play.state.skip_until > play.tick
