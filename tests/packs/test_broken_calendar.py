"""The checker reads the same calendar as play, and must do so even when a pack has broken it."""

from game.authoring.check import check


def test_a_curfew_in_an_unknown_block_is_reported_and_does_not_stop_the_check(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("upheavals: [{id: odd, name: Odd, text: Odd., weeks: [2], curfew: teatime}]", encoding="utf-8")
    assert any("teatime" in problem.message for problem in check([pack]).problems)
