import pytest

from game.activities.block import paper
from game.content.walk import steps_of, within
from game.mechanics import relationships
from game.mechanics.tallies import CLUE
from game.world.frames import Attempt, SceneFrame
from game.world.state import Promise

HANDS_OFF = "standing usual", "standing scenes safest", "standing events ignore"
GOOSE = """
scenes:
  - id: goose
    title: The Goose
    urgent: true
    weeks: 1
    days: tuesday
    text: A goose has got into the boot cupboard. It is not sorry.
    choices:
      - {label: Hiss back, check: luck 90, pass: Gone., fail: {text: It charges you twopence., money: -2}}
"""
SHED = """
threads: [{id: spade, name: The Spade, text: Find it., if: not flag.dug}]
scenes:
  - {id: shed, title: Try the shed, kind: action, text: A shed., set: dug,
     choices: [{label: Go in, text: Dark., scene: loft}, {label: Knock, text: Nothing.}]}
  - {id: loft, title: Loft, kind: called, text: A ladder.,
     choices: [{label: Climb, text: Up.}, {label: Leave, text: Out.}]}
"""


def flat(screen):
    return " ".join(screen.split())


SUMS = """
courses: [{id: sums, name: Sums, teacher: orrin, place: dorm, meets: monday morning, core: true}]
characters: [{id: orrin, name: Mistress Orrin, role: staff}]
lessons:
  - id: sums_1
    course: sums
    title: Adding
    checks:
      - {text: "Two and two?", answers: [{label: Five}, {label: Four, right: true}, {label: Fish}]}
      - {text: Two.}
      - {text: Three.}
      - {text: Four.}
"""


def test_a_question_that_goes_by_is_answered_on_the_page_and_its_cost_is_in_the_diary(player_of, small_campaign):
    player = player_of(small_campaign(SUMS))
    assert "lost the marks for a teacher's question" in player(*HANDS_OFF, "skip day").casefold()
    told = "Two and two? You leave the question, and its marks, to somebody else. The answer: Four."
    assert told in flat(player("journal monday"))
    assert "The answer" not in player("undo", "standing none", "attend")


def test_the_usual_answers_leave_the_rolls_of_a_scene_played_by_hand_to_the_player(player_of, small_campaign):
    player = player_of(small_campaign(GOOSE.replace("luck 90", "luck 30")), attributes="10,10,10,10,10,10,10,10")
    player("standing usual", "skip week")
    assert "Reroll" in player("hiss back")


def test_the_diary_tells_how_a_scene_began_what_was_chosen_and_what_came_of_it(player_of, small_campaign):
    screen = flat(player_of(small_campaign(GOOSE))(*HANDS_OFF, "skip week"))
    told = "The Goose: A goose has got into the boot cupboard. It is not sorry. (Hiss back: it went wrong.)"
    assert f"Tuesday {told} Parted with 2 pennies." in screen


def test_the_diary_gives_the_gist_and_of_later_choices_only_those_that_may_be_brought_up(player_of, small_campaign):
    long = """
scenes:
  - id: goose
    title: The Goose
    gist: A goose got in.
    urgent: true
    days: tuesday
    text: Something honks.
    choices: [{label: Look, goto: two}]
    steps:
      two: {text: It looks back., choices: [{label: Blink, goto: three}]}
      three: {text: It waits., choices: [{label: Feed it, text: It eats., set: fed}]}
"""
    screen = flat(player_of(small_campaign(long))(*HANDS_OFF, "skip week"))
    assert "The Goose: A goose got in. (Look. Then: Feed it.)" in screen and "It eats" not in screen


def test_every_small_scene_has_a_gist_for_the_diary(shipped):
    assert [each.id for each in shipped.scenes_by_kind["everyday"] if each.choices and not each.gist] == []


def test_a_long_skip_tells_each_week_as_it_was_and_gives_no_stale_advice(player_of, shipped):
    weekly, at_once = player_of(shipped), player_of(shipped)
    first = weekly(*HANDS_OFF, "plan evening company", "skip week")
    both = at_once(*HANDS_OFF, "plan evening company", "skip to week 3")
    headline = flat(first).split("The Bilge:")[1].split("(`paper`)")[0]
    assert headline in flat(both)
    assert both.count("On the notice board") == 1
    assert "Often" in both and "`standing usual`" not in both
    assert "when the time comes" not in flat(both).split("The end of week 2")[0]


@pytest.mark.parametrize(
    ("line", "when"),
    [
        ("skip to evening", (1, "monday", "evening")),
        ("wait until friday evening", (1, "friday", "evening")),
        ("skip until week 2", (2, "monday", "preparation")),
        ("skip to monday", (2, "monday", "preparation")),
    ],
)
def test_a_skip_can_be_told_where_to_stop(player_of, small_campaign, line, when):
    player = player_of(small_campaign("campaign: {weeks: 3}"))
    player(line)
    now = player.game.play.now
    assert (now.week, now.day, now.block.id) == when


def test_a_skip_goes_to_the_end_of_term_but_never_backwards(player_of, small_campaign):
    player = player_of(small_campaign("campaign: {weeks: 3}"))
    assert player("skip week", "skip to week 2") == "It is week 2 already."
    assert "report card" in player("skip term")


def test_no_standing_answer_plays_a_scene_that_the_player_began_or_one_that_it_leads_to(player_of, small_campaign):
    player = player_of(small_campaign(SHED))
    assert "Knock" in player("standing scenes safest", "try the shed")
    assert "Climb" in player("go in")
    assert "Up." in player("standing scenes safest")


def test_a_skip_says_why_it_has_ended_early(player_of, shipped):
    screen = player_of(shipped)("standing usual", "standing scenes safest", "skip term")
    assert "Your skip ends here, for The Try-Out" in screen


def test_an_encounter_in_a_scene_that_the_player_began_is_theirs_to_answer(player_of, shipped):
    player = player_of(shipped)
    player("standing usual", "standing scenes safest", "skip week", "join try-out")
    assert "Order them to stand easy" in player("take on the sandbags")
    assert player.game.options("choose")


def test_a_thread_is_not_called_closed_until_its_scene_is_over(player_of, small_campaign):
    player = player_of(small_campaign(SHED))
    assert "Closed" not in player("wait", "try the shed")
    assert "Closed: The Spade." in player("knock")
    assert "Closed: The Spade." in player("undo", "knock")


@pytest.mark.parametrize(("pace", "asked"), [("beats", True), ("attended", False)])
def test_a_skip_stops_for_the_teachers_questions_only_if_asked_to(player_of, shipped, pace, asked):
    player = player_of(shipped)
    player(*HANDS_OFF, f"standing classes {pace}", "skip day")
    assert (player.game.play.now.day == "monday") == asked


def test_a_plan_may_name_its_verb_and_one_that_cannot_be_read_says_so(player):
    assert "Planned for evening: Tam" in player("plan evening visit Tam")
    assert "Nothing has been planned" in player("plan evening blorp")


def test_skip_calling_stops_only_for_the_calling_and_leaves_the_standing_answers_alone(player_of, shipped):
    player = player_of(shipped)
    assert "no calling" in player("skip calling")
    play = player.game.play
    play.state.calling = "case"
    for _ in range(9):
        screen = player("skip calling")
        if "m_the_bun" in play.state.played:
            break
        while play.within(SceneFrame) or play.within(Attempt):
            player("1")
    assert "Get down among the boots" in screen
    assert (play.now.week, play.now.day, play.state.answers) == (2, "wednesday", {})
    for line in (
        "skip calling",
        "skip to friday",
        "do cross to tether",
        "do sort the provost",
        "ask crake about the door",
    ):
        assert "will have to wait" in player(line), line
    CLUE.add(play, "blue_grains")
    assert "will have to wait" in player("show grains to crake")
    assert "not on offer" in player("leave it to the staff", "do go through the waste")
    for topic in "the ward", "the plinth", "the door":
        assert "would be the one to ask" in player(f"ask gannet about {topic}")


def test_no_clue_comes_unprompted_in_a_scene_that_the_case_would_skip(shipped):
    case = shipped.content.ambitions["case"]
    kept = {scene for part in (case, *case.milestones) for scene in part.scenes}
    for scene in shipped.content.scenes.values():
        if scene.kind in ("story", "everyday", "event") and scene.id not in kept:
            assert not any(each.clue for at, _, step in steps_of(scene) for _, each in within(at, step)), scene.id


def test_a_skip_does_not_advise_an_answer_that_has_been_given(player_of, small_campaign):
    sequel = """
scenes:
  - {id: egg, title: Egg, kind: everyday, text: An egg.,
     choices: [{label: Sit, later: {scene: chick, days: 1}}, {label: Go}]}
  - {id: chick, title: Chick, kind: called, text: A chick.}
"""
    screen = flat(player_of(small_campaign(sequel))("standing scenes everyday", "skip term"))
    assert "Your skip waits" in screen and "standing scenes" not in screen


def test_a_skip_to_this_very_block_is_refused(player_of, small_campaign):
    assert "already" in player_of(small_campaign(GOOSE))("skip to monday evening", "skip to monday evening")


def test_a_trait_that_lasts_two_weeks_is_gained_once(player_of, small_campaign):
    gale = """
traits: [{id: blown, name: Blown About, text: Windy.}]
upheavals: [{id: gale, name: Gale, weeks: 2-3, text: It blows., trait: blown}]
"""
    screen = player_of(small_campaign(gale))(*HANDS_OFF, "skip to week 4")
    assert screen.count("Blown About") == 1 + screen.count("ost Blown About")


def test_a_hint_passes_over_a_milestone_whose_day_has_gone(player_of, small_campaign):
    dated = """
ambitions:
  - {id: swim, name: Swim, text: Swim., if: week > 9, milestones: [
      {week: 1, text: Dive on Tuesday., if: week > 9}, {week: 2, text: Float., if: week > 9}]}
"""
    player = player_of(small_campaign(dated))
    player.game.play.state.calling = "swim"
    assert "Dive on Tuesday" in player("skip to tuesday", "hint")
    assert "Week 2: Float" in player("skip to wednesday", "hint")


def test_the_paper_does_not_report_a_feud_that_has_ended(player_of, shipped):
    play = player_of(shipped).game.play
    pair = play.person("pim"), play.person("teo")
    relationships.start_feud(play, *pair)
    relationships.end_feud(play, *pair)
    paper.go_to_press(play, list(play.students))
    assert [news.about for news in play.state.paper if {news.actor, news.target} == {"pim", "teo"}] == ["peace"]


def test_a_number_may_be_followed_by_taking_time(player_of, small_campaign):
    puzzle = """
scenes:
  - {id: knot, title: Try the knot, kind: action, text: A knot.,
     choices: [{label: Pick it, check: smart 2, pass: Undone., fail: Tighter.}, {label: Leave, text: Left.}]}
"""
    player = player_of(small_campaign(puzzle))
    assert "half of d20" in player("try the knot", "1 taking time")


def test_an_invitation_is_kept_by_a_plan_to_see_that_friend(player_of, shipped):
    player = player_of(shipped)
    play = player.game.play
    evening = next(tick for tick in range(play.campaign.per_day) if play.campaign.moment(tick).block.id == "evening")
    play.state.promises.append(Promise("pim", evening, place="yard"))
    screen = flat(player(*HANDS_OFF, "plan evening pim", "skip day"))
    assert "time with Pim" in screen and "waiting" not in screen
