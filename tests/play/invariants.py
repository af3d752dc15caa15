"""What must be true of any game at any moment."""

from game.activities.combat import field
from game.mechanics import stats
from game.world.frames import Fight


def check_person(play, person):
    tables = play.tables
    assert 0 <= person.hp <= stats.max_hp(play, person)
    assert 0 <= person.essence <= tables.essence_max
    assert min(person.points, person.study_points, person.attribute_points, person.money, person.demerits) >= 0
    assert max(person.skills.values()) <= tables.skill_max and max(person.attributes.values()) <= tables.attribute_max
    assert all(held.count > 0 for held in person.bag + person.trunk)
    assert person.worn == [held.enchantment for held in person.bag if held.enchantment]
    assert all(
        stacks == 1 or (stacks > 1 and play.campaign.statuses[name].fades) for name, stacks in person.statuses.items()
    )
    assert not set(person.spells) & set(person.unlearned)


def check_fight(play, fight):
    tables, squares = play.tables, [fighter.at for fighter in field.standing(fight)]
    assert len(set(squares)) == len(squares) and all(map(field.board(play, fight).walkable, squares))
    assert fight.round <= tables.last_round
    for fighter in fight.fighters:
        person = play.person(fighter.id)
        check_person(play, person)
        per_turn = max(stats.ap_per_turn(play, person), person.attributes["will"])
        assert 0 <= fighter.ap <= per_turn + max(per_turn, tables.least_ap_bank) + tables.surge_ap
        assert fighter.throws <= tables.throws_per_fight and fighter.shield >= 0
        kilos = sum(play.content.items[held.item].weight * held.count for held in person.bag)
        limit = stats.endurance(play, person) * tables.kg_per_endurance
        assert ("run" in field.prices(play, person)) == (round(kilos * 100, 3) < limit * tables.burden_percent)
        assert (fighter.out == "down") == (person.hp == 0)


def check(play):
    check_person(play, play.player)
    assert play.player.place in play.content.places
    if fight := play.within(Fight):
        check_fight(play, fight)
