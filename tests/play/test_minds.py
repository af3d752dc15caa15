"""How enemies, allies and `auto` fight."""

from random import Random

import msgspec
import pytest

from game.authoring import staging
from game.content.schema.fields import Tactics
from game.fsm.game import Game
from game.minds import arsenal
from game.world.events import Notice
from game.world.frames import EncounterFrame, Fight
from game.world.person import Person
from tests.play.table import encounter

PACK = """
items: [{id: bomb, name: bomb, kind: canister, damage: 30, range: 6}]
spells:
  - {id: salve, name: Salve, heal: 6, range: 9}
  - {id: cheer, name: Cheer, ap: 2, status: bravery}
  - {id: lid, name: Lid, ap: 1, shield: 5}
  - {id: blast, name: Blast, damage: 30, range: 6, area: 2}
"""


def facing(start, tactics, foes="foe", grid=">@....e.. ........."):
    sheet = f"hp: 60, tactics: {tactics}, spells: [spark, salve], attributes: {{strength: 7, will: 10}}"
    t = start(f"creatures: [{{id: foe, name: foe, {sheet}}}]\n" + encounter(foes, grid), attributes={"endurance": 20})
    return t.fight()


def deeds(t, who="foe 1"):
    return [
        e.type
        for e in t.events
        if isinstance(e, Notice) and e.data.get("who") == who and e.type not in ("turn", "intends")
    ]


def test_a_brute_charges_a_caster_casts_and_a_skirmisher_with_no_spells_throws(start):
    assert deeds(facing(start, "brute").do("pass"))[-1] == "attacks"
    assert set(deeds(facing(start, "caster").do("pass"))) == {"casts"}
    t = facing(start, "skirmisher")
    t.play.person("foe 1").spells.clear()
    t.fighter("foe 1").intent = None
    assert deeds(t.do("pass")) == ["throws", "throws", "readies"]


def test_a_coward_backs_off_and_runs_when_hurt(start):
    t = facing(start, "coward", grid="@e...> ......")
    assert deeds(t.do("pass"))[:2] == ["moves", "casts"]
    t.play.person("foe 1").hp = 19
    assert "fled" in deeds(t.do("pass")) and t.result == "win"


def test_a_cornered_coward_yields(start):
    t = facing(start, "coward", grid=">#@e")
    t.play.person("foe 1").hp = 19
    assert deeds(t.do("pass")) == ["yielded"]


@pytest.mark.parametrize(("tactics", "heals"), [("healer", True), ("caster", False)])
def test_only_a_healer_tends_its_side(start, tactics, heals):
    t = facing(start, tactics, "foe, post", "@....ee")
    t.play.person("post 1").hp = 40
    assert (t.do("pass").hp("post 1") > 40) == heals


def test_auto_keeps_what_you_made_until_you_are_hurt(start):
    t = start(encounter("post", "@e"), items=("bomb",)).fight().do("auto", "turn")
    assert t.count("bomb") == 1
    t.me.hp = 14
    assert t.do("auto", "turn").count("bomb") == 0


def test_auto_keeps_what_you_made_through_a_long_fight_that_is_going_well(start):
    t = start(encounter("post", "@e"), items=("bomb",), attributes={"strength": 1}).fight()
    for _ in range(arsenal.SHOWING_OFF + 2):
        t.do("auto", "turn")
    assert t.count("bomb") == 1


def test_spare_ap_go_on_a_shield(start):
    assert start(encounter("post", "@e"), spells=("lid",)).fight().do("auto", "turn").fighter().shield == 5


def test_an_area_spell_is_held_back_when_it_would_catch_an_ally(start):
    t = start(encounter("post", "@..@e", "allies: ogre"), spells=("blast",)).fight().do("auto", "turn")
    assert t.hp("ogre 1") == 100 and t.hp("post 1") < 100


def ending(events):
    return next(e.data["result"] for e in events if isinstance(e, Notice) and e.type == "encounter_over")


def mirror_match(campaign, sheet, tactics, seed):
    """The player picks a verb and then an option at random, against a mind with the same sheet."""
    game, luck = Game.new(campaign, seed, party=[sheet], quiet=True), Random(seed)
    twin = msgspec.msgpack.decode(msgspec.msgpack.encode(game.play.player), type=Person)
    twin.id, twin.role, twin.tactics = "twin", "student", tactics
    game.state.people["twin"] = twin
    game.play.open(EncounterFrame(encounter=campaign.setting.duel, who="twin"))
    game.settle()
    events = game.apply(("choose", "fight", ""))
    while isinstance(game.frame, Fight):
        verbs = [verb for verb in game.verbs if verb not in ("yield", "flee", "recall", "auto")]
        luck.shuffle(verbs)
        events = game.apply(luck.choice(next(filter(None, map(game.options, verbs)))))
    return ending(events)


@pytest.mark.parametrize("tactics", Tactics.__args__)
def test_each_temperament_beats_a_random_chooser_nine_times_in_ten(shipped, school, tactics):
    sheets = [
        type(sheet)(id="", name="Ada", attributes=sheet.attributes, spells=spells)
        for sheet in shipped.content.students.values()
        for spells in ((), ("spark", "salve"))
    ]
    results = [mirror_match(school(), sheet, tactics, seed) for seed, sheet in enumerate(sheets * 5)]
    assert results.count("loss") >= 0.9 * len(results)


def test_every_shipped_encounter_can_be_played_to_an_end_on_auto(shipped):
    game = Game.new(shipped, 1, quick=True, quiet=True)
    staging.fast_forward(game, 5)
    game.state.answers |= {"fights": "auto", "essence": "spend"}
    results = set()
    for name in shipped.content.encounters:
        trial = Game.restore(shipped, game.snapshot(), quiet=True)
        staging.stage(trial, "encounters", name)
        events = trial.settle()
        results.add(ending(trial.apply(("choose", "fight", "")) if trial.activity == "encounter" else events))
    assert {"win", "loss"} <= results


def test_a_student_saves_up_to_strike_first_rather_than_walk_into_reach_with_nothing_left(start):
    t = start(encounter("post", "@...........e"), attributes={"will": 8}).fight()
    t.me.spells.clear()
    t.me.bag.clear()
    before = t.fighter().at
    assert t.do("auto", "turn").fighter().at == before
    assert "throws" in deeds(t.do("auto", "turn"), "player")


def test_a_ward_divides_shields_and_healing_as_it_does_damage(start):
    t = start(encounter("post", "@e", "warded: true"), spells=("lid", "salve")).fight()
    t.me.hp = 10
    assert t.do("cast", "lid", "").fighter().shield == 2
    assert t.do("cast", "salve", "").me.hp == 12


def long_fight(start, tactics, spells, **attributes):
    """The player's instincts against a post that will take a long time to knock down."""
    pack = "creatures: [{id: oak, name: oak, hp: 900, tactics: brute, attributes: {strength: 1, will: 1}}]\n"
    t = start(pack + encounter("oak", "@e"), spells=spells, attributes=attributes).fight()
    t.me.tactics = tactics
    t.me.bag.clear()
    return t


def test_a_student_gives_up_a_favourite_way_of_fighting_once_the_fight_drags(start):
    t = long_fight(start, "brute", ("spark",), strength=3, will=12)
    turns = [set(deeds(t.do("auto", "turn"), "player")) & {"attacks", "casts"} for _ in range(arsenal.SHOWING_OFF + 1)]
    assert "attacks" in turns[0] and turns[-1] == {"casts"}


@pytest.mark.parametrize(("will", "brave"), [(17, True), (4, False)])
def test_bravery_is_cast_only_by_someone_with_the_will_to_keep_it(start, will, brave):
    t = long_fight(start, "caster", ("spark", "cheer"), will=will).do("auto", "turn")
    assert ("cheer" in [data["spell"] for data in t.told("casts")]) == brave
