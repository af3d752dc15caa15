"""The order of a fight: lining up, the start and end of each turn, and how it finishes."""

from functools import partial

from game.activities.combat import blows, field
from game.activities.exploring.exploring import is_harmful
from game.content.schema.school import Map
from game.content.schema.scripts import Encounter
from game.mechanics import inventory, rolls, stats, statuses
from game.mechanics.verbs import Activity
from game.rules import combat
from game.world.frames import Fight, Fighter, Test
from game.world.person import PLAYER, Held, Person
from game.world.play import Play

FIGHT = Activity()
_INITIATIVE = Test(rule="initiative", stat="initiative", target=0, reason=rolls.AUTOMATIC)


def begin(play: Play, encounter: Encounter, ground: Map, sides: tuple[list[Person], list[Person]]) -> None:
    """Line up on the marked squares, or as near them as there is room, and roll for the order."""
    fight = Fight(encounter=encounter.id, grid=ground.grid, hazard=ground.hazard, fighters=[], warded=encounter.warded)
    board, order = field.board(play, fight), {}
    play.tell("fight", id=encounter.id, warded=encounter.warded)
    spots = [board.marked("@"), board.marked("e")]
    spare = [square for square in board.floor if square not in spots[0] and square not in spots[1]]
    for side, people in enumerate(sides):
        squares = spots[side] + sorted(spare, key=partial(board.distance, spots[side][0]))
        for person, square in zip(people, squares, strict=False):
            spare = [each for each in spare if each != square]
            fight.fighters.append(Fighter(id=person.id, side=side, at=square, out="" if person.hp else "down"))
            inventory.deal(play, person, play.dice)
            roll = rolls.throw(play, person, _INITIATIVE, play.dice)
            order[person.id] = -roll.total, -stats.attribute(play, person, "dexterity")
            if person is play.player:
                play.events.append(roll)
    fight.fighters.sort(key=lambda fighter: order[fighter.id])
    play.tell("order", people=[fighter.id for fighter in fight.fighters])
    play.open(fight)


def result(fight: Fight) -> str:
    player = field.named(fight, PLAYER)
    if player.out in ("fled", "yielded"):
        return "flight" if player.out == "fled" else "loss"
    sides = {fighter.side for fighter in fight.fighters if not fighter.out}
    return "loss" if 0 not in sides else "win" if 1 not in sides else ""


def surge(play: Play, fighter: Fighter, person: Person) -> None:
    """Once a turn, a student may make a Will check for a little more AP."""
    fighter.surged = True
    if rolls.check(play, person, "will", play.tables.surge_level, "surge", play.dice_for("surge")):
        fighter.ap += play.tables.surge_ap


def _start_turn(play: Play, fight: Fight, fighter: Fighter, person: Person) -> None:
    tables = play.tables
    play.tell("turn", who=fighter.id, number=fight.round)
    if person.statuses:
        if stacks := person.statuses.get("poison"):
            bite = combat.damage(tables, tables.poison_damage * stacks, warded=fight.warded)
            blows.hurt(play, fight, fighter, bite, "poison")
            if fighter.out:
                return
        for status in ("wet", "slippery", "fear", "bravery"):
            statuses.shake_off(play, person, status, play.dice)
    fighter.ap = max(0, fighter.ap + stats.ap_per_turn(play, person) - fighter.slowed)
    may_surge = person.role in ("player", "student")
    fighter.slowed, fighter.surged = 0, not may_surge
    if may_surge and (person is not play.player or play.state.answers.get("surge") != "off"):
        surge(play, fighter, person)
    if person.infused and person.hp < stats.max_hp(play, person):
        _let_out(play, fight, fighter, person, person.infused)
    if fighter.casting and not fighter.out:
        if not fighter.casting.owed:
            fighter.casting.turns -= 1
        work_spell(play, fight, fighter)


def _let_out(play: Play, fight: Fight, fighter: Fighter, person: Person, held: Held) -> None:
    """A spell infused into someone goes off, for no AP, once what it would be aimed at is in range."""
    spell = play.state.designs.get(held.spell) or play.content.spells.get(held.spell)
    if spell is None:
        return
    target = field.obvious_target(play, fight, fighter, spell)
    if field.board(play, fight).reaches(fighter.at, target.at, spell.range) and (
        spell.range or spell.area or not is_harmful(spell)
    ):
        person.infused = None
        play.tell("casts", who=fighter.id, spell=spell.id, target=target.id)
        blows.unleash(play, fight, fighter, spell, target, held)


def work_spell(play: Play, fight: Fight, fighter: Fighter) -> None:
    """Pay what is owed on a spell, and let it go once it is paid for and its turns have passed."""
    casting = fighter.casting
    assert casting is not None
    paid = min(casting.owed, fighter.ap)
    fighter.ap -= paid
    casting.owed -= paid
    if casting.owed or casting.turns > 0:
        play.tell("gathers", who=fighter.id, spell=casting.spell, amount=casting.owed, number=casting.turns)
        return
    fighter.casting = None
    spell, target = play.spell(casting.spell), field.named(fight, casting.target)
    if target.out or not (spell.blink or field.board(play, fight).reaches(fighter.at, target.at, spell.range)):
        play.tell("spell_fizzles", who=fighter.id, spell=spell.id)
    else:
        play.tell("casts", who=fighter.id, spell=spell.id, target=target.id)
        blows.unleash(play, fight, fighter, spell, target)


def _end_turn(play: Play, fight: Fight, fighter: Fighter, person: Person) -> None:
    fighter.ap = combat.banked(play.tables, fighter.ap, stats.ap_per_turn(play, person))
    statuses.fade(play, person, play.dice)
    if fighter.id == PLAYER and fight.auto == "turn":
        fight.auto = ""


@FIGHT.steps
def proceed(play: Play, fight: Fight) -> str | None:
    if outcome := result(fight):
        play.close(outcome)
        return None
    fighter = fight.fighters[fight.turn]
    if not fighter.out:
        person = play.person(fighter.id)
        if fight.state == "start":
            fight.state = "act"
            _start_turn(play, fight, fighter, person)
            return None
        if fight.state == "act" and (fighter.ap or (fighter.id == PLAYER and not fighter.surged)):
            return fighter.id
        _end_turn(play, fight, fighter, person)
    fight.state, fight.turn = "start", (fight.turn + 1) % len(fight.fighters)
    if not fight.turn:
        if fight.round >= play.tables.last_round or fight.round - fight.last_blood >= play.tables.quiet_rounds:
            play.close("draw")
        fight.round += 1
    return None
