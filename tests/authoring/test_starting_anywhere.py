import pytest

from game.activities.lesson import lessons
from game.activities.scene import scenes
from game.content.problems import Refused
from game.content.schema.people import Sheet
from tests.authoring.conftest import Author

LATE = """
scenes:
  - {id: noisy, title: Noisy, urgent: true, weeks: 4, text: Me first., choices: [{label: Fine}]}
  - {id: first, title: First, weeks: 6, text: Before., set: begun}
  - {id: second, title: Second, if: flag.begun and not weekend, text: After., choices: [{label: Go on}]}
  - id: late
    title: Late
    urgent: true
    if: week >= 4 and (fear == fire or money > 900)
    days: friday
    blocks: evening
    text: At last.
    money: 100
    choices: [{label: Go on}]
"""


def finish(author):
    while len(author.play.state.stack) > 1 and not author.console.game.over:
        options = author.console.game.options()
        author.console.act(next((each for each in options if each[0] == "auto"), options[0]))


def test_a_scene_starts_at_its_time_with_its_condition_met_and_nothing_in_the_way(small_campaign):
    author = Author(small_campaign(LATE), material=[("scenes", "Late")])
    assert author.play.holds("week == 4 and day == friday and block == evening and fear == fire and not seen.late")
    assert "fear is fire" in author.opening and "At last." in author.opening and "Me first." not in author.opening
    assert author.opening.startswith("Author mode")


def test_a_scene_is_not_played_on_the_way_to_a_later_week(small_campaign):
    plain = Author(small_campaign(LATE), material=[("scenes", "noisy")], week=6)
    assert plain.play.holds("week == 6 and not seen.noisy") and "Me first." in plain.opening


def test_a_scene_comes_after_the_one_it_waits_for(small_campaign):
    assert Author(small_campaign(LATE), material=[("scenes", "second")]).play.holds("week == 6 and flag.begun")


def test_a_week_starts_with_its_own_scenes_left_to_the_player(small_campaign):
    assert "Me first." in Author(small_campaign(LATE), week=4).opening


def test_a_week_beyond_the_term_is_refused(siding):
    with pytest.raises(Refused, match="has 2 weeks"):
        Author(siding, week=3)


def test_a_party_is_played_as_written_and_the_rest_fight_beside_the_first(siding):
    party = [Sheet(id="ada", name="Ada", skills={"farming": 30}, essence=1), Sheet(id="bo", name="Bo")]
    author = Author(siding, party=party, material=[("encounters", "under_the_box")], week=2, seed=1)
    player = author.play.player
    assert (player.name, player.skills["farming"], player.essence, player.spells) == ("Ada", 30, 1, {})
    assert author.play.holds("week == 2 and place == signal_box")
    author.says("fight")
    assert {author.play.person(each.id).name for each in author.console.game.frame.fighters} >= {"Ada", "Bo"}


@pytest.mark.parametrize(
    "kind", ["story", "everyday", "event", "action", "bond", "detention", "curfew", "infirmary", "called"]
)
def test_a_shipped_scene_of_each_kind_starts_where_it_fits(shipped, kind):
    scene = [each for each in shipped.content.scenes.values() if each.kind == kind and each.choices][-1]
    author = Author(shipped, material=[("scenes", scene.id)])
    play = author.play
    assert play.state.stack[1].id == scene.id and scenes.fits(play, scene)
    assert play.now.week in (scene.weeks or [play.now.week]) and play.now.block.id in (scene.blocks or shipped.blocks)
    finish(author)
    assert author.play.holds(f"seen.{scene.id} and absences == 0")


@pytest.mark.parametrize("section", ["lessons", "exams"])
def test_a_shipped_class_starts_at_its_meeting_with_the_course_taken_all_term(shipped, section):
    taken = Author(shipped).play.player.courses
    session = next(s for s in getattr(shipped.content, section).values() if s.course not in taken and s.week > 2)
    author = Author(shipped, material=[("lessons", session.id)])
    courses = author.play.player.courses
    assert lessons.due(author.play.player, author.play.now) is session
    assert courses[session.course].attended and len(courses) == len(taken)
    finish(author)
    assert author.play.holds(f"attended.{session.id} and absences == 0")


def test_a_sample_of_shipped_encounters_start_at_first_sight(shipped):
    for name in [name for name, each in shipped.content.encounters.items() if not each.warded][::7]:
        stack = Author(shipped, material=[("encounters", name)]).play.state.stack
        assert (stack[1].encounter, stack[2].step) == (name, "peace")
