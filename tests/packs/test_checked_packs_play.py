"""Any pack in which `check` finds no error plays to its end. MUTANTS and FIRST_MUTANT choose how many, and which."""

import copy
import os
from pathlib import Path
from random import Random

import msgspec
import pytest
import yaml

from game.activities.routine import routines
from game.authoring import starting
from game.authoring.check import check
from game.console.history import Origin
from game.console.queries import QUERIES
from game.content.index import Campaign
from game.content.loader import read_packs
from game.content.schema.pack import SETTINGS
from game.text.page import as_text
from tests.conftest import BARE_SCHOOL
from tests.packs.mutating import mutate, rewrite_house_rules

FIRST = int(os.environ.get("FIRST_MUTANT", "0"))
SEEDS = range(FIRST, FIRST + int(os.environ.get("MUTANTS", "6")))
PLAY = Path(__file__).parents[1] / "play"
ROUNDS, EDITS, WANDERING, MOST_ACTIONS = 5, 3, 80, 3000
MAX_WEEKS, MAX_CROWD = 2, 7
"""Longer terms and bigger crowds only take longer."""


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """A little of everything as one pack, and the ids that it may name."""
    bare = tmp_path_factory.mktemp("school") / "bare.yaml"
    bare.write_text(BARE_SCHOOL)
    loaded = read_packs([bare, *(PLAY / f"{name}.yaml" for name in ("school", "lessons", "everything"))])
    content = msgspec.json.decode(msgspec.json.encode(loaded.content))
    own = {
        section: [entry for name, entry in entries.items() if loaded.spot((section, name)).pack.endswith(".yaml")]
        for section, entries in content.items()
        if section not in SETTINGS
    }
    return own | {"campaign": content["campaign"] | {"weeks": 1}, "minds": content["minds"]}, loaded.known


def checked_mutant(school, chance, path):
    """The pack after several rounds of edits, without those rounds in which `check` finds an error."""
    pack, ids = school

    def write(version):
        setting = version["campaign"]
        setting |= {"weeks": min(setting.get("weeks", 1), MAX_WEEKS), "crowd": min(setting.get("crowd", 0), MAX_CROWD)}
        path.write_text(yaml.dump(version, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")
        return path

    for edits in [[rewrite_house_rules]] * chance.randrange(2) + [[mutate] * EDITS] * ROUNDS:
        edited = copy.deepcopy(pack)
        for edit in edits:
            edit(edited, chance, ids)
        if not any(each.level == "error" for each in check([write(edited)]).problems):
            pack = edited
    assert pack != school[0]
    return Campaign(read_packs([write(pack)]).content)


def replies(console, chance):
    """Type whatever is on offer for a while, and then leave what can be left to the standing answers."""
    for count in range(MOST_ACTIONS):
        game = console.game
        if game.over:
            return
        options = game.options()
        assert options
        if count > WANDERING and game.activity != "enrolment":
            game.state.answers = dict(routines.HANDS_OFF)
            options = game.options("skip")[-1:] or options
        verb = chance.choice(sorted({option[0] for option in options}))
        action = chance.choice([option for option in options if option[0] == verb])
        yield console.handle(console.prompt.lexicon.command(action))
        if count % 4 == 0:
            yield console.handle(chance.choice([*QUERIES, "look", "more"]))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_mutated_pack_that_check_passes_plays_to_its_end(school, tmp_path, seed):
    chance = Random(seed)
    campaign = checked_mutant(school, chance, tmp_path / "mutant.yaml")
    console, opening = starting.start(campaign, Origin(seed=seed, quick=seed % 3 > 0))
    for reply in opening, *replies(console, chance):
        shown = as_text(reply.page)
        assert "{" not in shown and "goes round for ever" not in shown
    assert console.game.over


@pytest.mark.parametrize("key", ["grudge", "feud", "sore"])
def test_a_dislike_that_every_stranger_would_have_is_refused(pack, key):
    [problem] = check([pack(f"minds: {{{key}: 0}}")]).problems
    assert "from -1000 to -1" in problem.message


@pytest.mark.parametrize("keys", ["cast: pim", "who: pim", "if: here.pim or bond.pim > 2"])
def test_a_scene_may_wait_for_somebody_who_has_not_arrived_during_enrolment(small_campaign, keys):
    text = f"characters: {{id: pim, name: Pim}}\nscenes: {{id: a, title: Errand, kind: action, {keys}}}"
    console, _ = starting.start(small_campaign(text), Origin(seed=1))
    reply = console.handle("journal")
    assert reply.ok and "Errand" not in as_text(reply.page)
