from game.content.effects import EFFECTS, moves
from game.content.facts import FACTS
from game.content.schema.scripts import ANYTHING, ODDS, Outcome
from game.content.walk import ids_in
from game.mechanics import effects, facts, tallies
from game.world.person import Person
from game.world.records import Tally


def test_every_declared_fact_can_be_read_and_nothing_else():
    assert set(facts.ACCESS) == set(FACTS)


def test_a_fact_that_is_kept_has_its_field_or_tally():
    counted = {each.name for each in vars(tallies).values() if isinstance(each, Tally)}
    for name, fact in FACTS.items():
        assert name in {"field": Person.__struct_fields__, "tally": counted, "": FACTS}[fact.kept]


def test_every_section_that_a_fact_names_has_ids(shipped):
    for section in {fact.ids or fact.words for fact in FACTS.values()} - {
        "",
        "flags",
        "counters",
        "groups",
        "draws",
        "chances",
    }:
        assert ids_in(shipped, section), section


def test_every_key_of_an_outcome_declares_its_effect_and_is_carried_out():
    assert set(EFFECTS) == set(effects.APPLY) == set(Outcome.__struct_fields__) - {"text", "asides", "goto", "dice"}


def test_an_effect_is_sure_of_or_blurs_only_facts_that_exist():
    for effect in EFFECTS.values():
        assert {*effect.blurs, *[effect.fact] * bool(effect.how)} <= {*FACTS, ODDS, ANYTHING}


def test_an_outcome_is_read_as_the_numbers_that_it_moves_in_the_order_of_play():
    outcome = Outcome(give=("bun",), take=("bun",), money=-2, add={"debt": 3}, deed="help", takes_block=True)
    assert [(move.name, move.amount) for move in moves(outcome)] == [
        ("money", -2), ("has.bun", -1), ("has.bun", 1), ("did.help", 1), ("flag.debt", 3),
    ]  # fmt: skip
