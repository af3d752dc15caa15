"""The benchmarks measure what they say they do."""

from benchmarks import prose, scaling
from game.content.index import Campaign
from tests.school_life.terms import begin


def test_every_occurrence_of_a_repeated_run_counts():
    run = "one two three four five six seven eight"
    assert prose.repeated_runs([f"{run} nine", run.upper() + ".", "too short to count"]) == (2, 3)


def test_ten_times_means_ten_times(shipped):
    content = shipped.content
    assert len(begin(Campaign(scaling.more_cast(content))).play.students) == 10 * len(begin(shipped).play.students)
    assert len(scaling.more_content(content).scenes) == 10 * len(content.scenes)
    for grow in scaling.more_content, scaling.more_term:
        assert len(Campaign(grow(content)).sessions) == 10 * len(shipped.sessions)
