"""Classmates live by the rules that the player does, and the same way in every process."""

import os
import subprocess
import sys
from pathlib import Path

from game.authoring import staging
from game.fsm.game import Game
from game.minds import classmates
from game.rules import checks
from tests.school_life.terms import begin, fortnight, skip_to


def test_points_buy_as_many_levels_as_they_can_pay_for(shipped):
    tables = shipped.tables
    assert [checks.levels_within(tables, 28, points) for points in range(7)] == [0, 1, 2, 2, 3, 3, 4]
    assert checks.levels_within(tables, 10, 1000) == 90


def test_a_block_counts_one_decision_for_each_classmate_who_had_a_choice(small_campaign):
    school = """
temperaments:
  - {id: stolid, name: stolid, text: Eats and sleeps., pursuits: {skip: 0, seek: 0, roam: 0}}
characters:
  - {id: ann, name: Ann Ash, text: Free.}
  - {id: bob, name: Bob Birch, text: Only ever eats., temperament: stolid}
  - {id: cy, name: Cy Cole, text: In the infirmary.}
"""
    game = begin(small_campaign(school))
    game.play.person("cy").down_until = 100
    for tick, choosers in (2, 1), (3, 2), (5, 1):
        skip_to(game, tick)
        game.play.npc_decisions = 0
        classmates.plan(game.play)
        assert game.play.npc_decisions == choosers


def test_a_game_restored_at_every_prompt_stays_the_same(shipped):
    game = begin(shipped, 5)
    while game.play.now.week < 5:
        twin = Game.restore(shipped, game.snapshot(), quiet=True)
        assert twin.apply(("skip", "")) == game.apply(("skip", ""))
        assert twin.snapshot() == game.snapshot()


def test_another_process_with_cold_caches_plays_the_same_game(shipped):
    script = "from game.content.cache import load; from tests.school_life.terms import fortnight as f; print(f(load()))"
    other = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True, cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "7"},
    )  # fmt: skip
    assert other.stdout.strip() == fortnight(shipped)


def test_a_week_of_classes_gives_everyone_a_duelling_spell_to_practise(shipped):
    game = begin(shipped)
    staging.fast_forward(game, 2)
    present = [each for each in (game.play.player, *game.play.students) if each.courses["deflection"].attended]
    assert len(present) > 20
    assert all(any(game.play.spell(name).damage for name in (*person.spells, *person.unlearned)) for person in present)
