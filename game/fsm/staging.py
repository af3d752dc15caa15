"""Starting somewhere other than the beginning, for authors."""

from game.content.problems import Refused, suggestion
from game.content.schema.scripts import Exam, Lesson
from game.fsm.game import Game
from game.minds import classmates
from game.school import lessons, routines, scenes
from game.world.frames import Meeting

_HANDS_OFF = routines.USUAL | {"scenes": "safest", "fights": "auto", "events": "ignore"}


def _entry(game: Game, section: str, name: str) -> object:
    content = game.campaign.content
    known = {**content.lessons, **content.exams} if section == "lessons" else getattr(content, section)
    if name not in known:
        hint = suggestion(name, known, "`spellterm check` counts what the packs hold.")
        raise Refused(f"There is no '{name}' among the {section}. {hint}")
    return known[name]


def natural_week(game: Game, section: str, name: str) -> int:
    """The first week in which a lesson, exam, scene or encounter could come up. Raises Refused if there is none."""
    entry = _entry(game, section, name)
    week = entry.week if isinstance(entry, Lesson | Exam) else min(getattr(entry, "weeks", ()), default=1)
    return min(week, game.campaign.setting.weeks)


def fast_forward(game: Game, week: int) -> None:
    """Live the weeks before one by routine, so that the student and the school are as they might really be."""
    play, state = game.play, game.state
    if week > game.campaign.setting.weeks:
        raise Refused(f"The term has {game.campaign.setting.weeks} weeks. Choose one of those.")
    quiet, answers = play.quiet, state.answers
    play.quiet, state.answers = True, dict(_HANDS_OFF)
    game.settle()
    while play.now.week < week:
        game.apply(("skip", "week"))
        classmates.spend_points(play, play.player)
    play.quiet, state.answers, play.events = quiet, answers, []


def stage(game: Game, section: str, name: str) -> None:
    """Open a lesson or exam, a scene or an encounter now, whatever its conditions. Call `settle` to play it."""
    entry, play = _entry(game, section, name), game.play
    if len(game.state.stack) > 1:
        raise Refused("Finish what is being played first.")
    if isinstance(entry, Lesson | Exam):
        lessons.begin(play, entry)
    elif section == "scenes":
        scenes.start(play, play.content.scenes[name])
    else:
        play.open(Meeting(encounter=name), "encounter")
