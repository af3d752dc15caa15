from game.mechanics import effects

WELL = """
scenes:
  - id: well
    title: The Well
    urgent: true
    text: Deep.
    choices:
      - {label: Leave}
      - {label: Climb down, check: luck 20, pass: {goto: bottom}, fail: You slip.}
      - {label: Drink it dry, check: luck 200, pass: Dry., fail: Wet.}
      - {label: Buy it, needs: money >= 9000}
    steps:
      bottom:
        text: A coin.
        choices: [{label: Take it, calm: 1}, {label: Let it lie}]
"""

QUIZ = """
courses: [{id: sums, name: Sums, core: true, teacher: tutor, place: yard, meets: [monday morning]}]
characters: [{id: tutor, name: Dr Tutor, role: staff}]
lessons:
  - id: adding
    course: sums
    title: Adding
    checks:
      - {text: "Two and two?", answers: [{label: Four, right: true}, {label: Five}, {label: Fish}]}
      - {text: Again.}
      - {text: And again.}
      - {text: Once more.}
"""


def left(report):
    kinds = ("choices", "outcomes", "answers")
    unseen = (each for kind in kinds for each in report["coverage"][kind]["unseen"])
    return {each["what"]: each["reason"] for each in unseen if each["own"]}


def test_one_run_covers_every_line_that_the_dice_allow_and_explains_the_rest(playtest, pack):
    reasons = left(playtest("--pack", pack(WELL), "--bot", "explorer", "--runs", 1))
    assert reasons.keys() == {"scene well, “Drink it dry”, pass", "scene well, “Buy it”"}
    assert reasons["scene well, “Drink it dry”, pass"] == "the dice could not give it to the student in 1 visit"
    assert reasons["scene well, “Buy it”"].startswith("needs money >= 9000")


def test_branches_change_nothing_in_a_report_but_its_coverage(playtest, pack, monkeypatch):
    flags = "--pack", pack(WELL), "--runs", 7
    branched = playtest(*flags)
    monkeypatch.setattr("game.authoring.playtest.plan.Plan.branches", lambda *_: False)
    plain = playtest(*flags)
    for part in "balance", "decisions", "pacing", "endings":
        assert branched[part] == plain[part]


def test_a_crash_that_only_a_branch_meets_is_reported_and_can_be_reproduced(playtest, rerun, pack, monkeypatch):
    monkeypatch.setitem(effects.APPLY, "calm", lambda *_: 1 / 0)
    fork = pack("""
scenes:
  - id: fork
    title: Fork
    urgent: true
    text: Two ways.
    choices: [{label: Toss, check: luck 21, pass: {text: Heads.}, fail: {calm: 1}}, {label: Stay, set: stayed}]
  - {id: reward, title: Reward, urgent: true, if: flag.stayed, text: Well done.}
""")
    report = playtest("--pack", fork, "--bot", "explorer", "--runs", 1)
    (failure,) = report["failures"]
    assert (failure["kind"], failure["id"], report["completed"]) == ("crash", "fork", 1)
    assert rerun(failure)["failures"] == [failure]


def test_the_answers_to_a_teacher_are_lines_too(playtest, pack):
    quiz = pack(QUIZ)
    scholar = playtest("--pack", quiz, "--bot", "scholar", "--runs", 1)["coverage"]["answers"]
    assert (scholar["seen"], scholar["total"]) == (1, 3)
    assert all(each["reason"] == "no run gave it" and each["line"] == 8 for each in scholar["unseen"])
    explorer = playtest("--pack", quiz, "--bot", "explorer", "--runs", 1)["coverage"]["answers"]
    assert (explorer["seen"], explorer["branched"]) == (3, 2)


def test_a_choice_that_the_game_takes_by_itself_counts_as_run(playtest, pack):
    fated = pack("""
scenes:
  - {id: fate, title: Fate, urgent: true, text: Well., choices: [{label: So be it, automatic: true, text: It is.}]}
""")
    assert left(playtest("--pack", fated, "--bot", "scholar", "--runs", 1)) == {}
