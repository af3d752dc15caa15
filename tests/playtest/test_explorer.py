def unseen(report, kind):
    return {each["id"]: each["reason"] for each in report["coverage"][kind]["unseen"]}


def test_the_explorer_reaches_in_50_runs_what_random_does_not_in_500(playtest, vault):
    blundered = playtest("--pack", vault, "--bot", "random", "--runs", 500)
    explored = playtest("--pack", vault, "--bot", "explorer", "--runs", 50)
    assert blundered["completed"] == 500
    assert "vault" in unseen(blundered, "scenes") and "rich" in unseen(blundered, "endings")
    assert unseen(explored, "scenes") == unseen(explored, "endings") == {}


def test_the_explorer_takes_both_of_two_routes_that_exclude_each_other(playtest, pack):
    forked = pack("""
scenes:
  - {id: fork, title: Fork, urgent: true, text: Two., choices: [{label: Left, set: left}, {label: Right, set: right}]}
  - {id: west, title: West, kind: action, at: yard, if: flag.left and not flag.right, text: West.}
  - {id: east, title: East, kind: action, at: yard, if: flag.right and not flag.left, text: East.}
""")
    assert unseen(playtest("--pack", forked, "--bot", "explorer", "--runs", 9), "scenes") == {}
