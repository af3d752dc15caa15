"""The order of a fight: lining up, the start and end of each turn, and how it finishes."""

from functools import partial

from game.activities.combat import actions, aims, arrivals, blows, events, field, windups
from game.content.schema.school import Map
from game.content.schema.scripts import Encounter
from game.mechanics import inventory, rolls, stats, statuses, tallies
from game.mechanics.events import SpellFizzles
from game.mechanics.tag_solutions import is_harmful
from game.rules import combat
from game.world.events import Action
from game.world.frames import Fight, Fighter, Intent, Test
from game.world.person import PLAYER, Held, Person
from game.world.play import Play

_INITIATIVE = Test(rule="initiative", stat="initiative", target=0, reason=rolls.AUTOMATIC)


def begin(play: Play, encounter: Encounter, ground: Map, sides: tuple[list[Person], list[Person]]) -> None:
    """Line up on the marked squares, or as near them as there is room, and roll for the order."""
    fight = Fight(encounter=encounter.id, grid=ground.grid, hazard=ground.hazard, fighters=[], warded=encounter.warded)
    board, order = field.board(play, fight), {}
    play.emit(events.Fight(id=encounter.id, warded=encounter.warded))
    spots = [board.marked("@"), board.marked("e")]
    spare = [square for square in board.floor if square not in spots[0] and square not in spots[1]]
    for side, people in enumerate(sides):
        squares = [*spots[side], *sorted(spare, key=partial(board.distance, spots[side][0]))]
        for person, square in zip(people, squares, strict=False):
            spare = [each for each in spare if each != square]
            fight.fighters.append(Fighter(id=person.id, side=side, at=square, out="" if person.hp else "down"))
            if person is not play.player and 0 < person.hp < stats.max_hp(play, person):
                play.emit(events.StartsHurt(who=person.id, number=person.hp))
            inventory.deal(play, person, play.dice)
            roll = rolls.throw(play, person, _INITIATIVE, play.dice)
            order[person.id] = -roll.total, -stats.attribute(play, person, "dexterity")
            if person is play.player:
                play.events.append(roll)
    arrivals.set_form(play, fight)
    if ward := aims.charge(play, fight, encounter.aim):
        ward.order = "wait"
    fight.fighters.sort(key=lambda fighter: order[fighter.id])
    play.emit(events.Order(people=[fighter.id for fighter in fight.fighters]))
    play.open(fight)


def result(play: Play, fight: Fight) -> str:
    """The player's `win`, `loss` or `flight`, or nothing while it goes on. Foes still to arrive must be felled too."""
    if fight.verdict:
        return fight.verdict
    player = field.named(fight, PLAYER)
    if player.out in ("fled", "yielded"):
        return "flight" if player.out == "fled" else "loss"
    sides = {fighter.side for fighter in fight.fighters if not fighter.out}
    return "loss" if 0 not in sides else "" if 1 in sides or arrivals.next_round(play, fight) else "win"


def surge(play: Play, fighter: Fighter, person: Person) -> None:
    """Once a turn, a student may make a Will check for a little more AP."""
    fighter.surged = True
    if rolls.check(play, person, "will", play.tables.surge_level, "surge", play.dice_for("surge")):
        fighter.ap += play.tables.surge_ap


def start_turn(play: Play, fight: Fight) -> None:
    """Statuses bite or wear off, AP are gained, and held or gathering spells go off."""
    tables, (_, fighter, person) = play.tables, field.acting(play)
    play.emit(events.Turn(who=fighter.id, number=fight.round))
    suffered = stats.statuses(play, person)
    for status in suffered:
        if status.damage and not fighter.out:
            power = status.damage * status.strength(person.statuses[status.id])
            blows.hurt(play, fight, fighter, combat.damage(tables, power, warded=fight.warded), status.id)
    if fighter.out:
        return
    for status in suffered:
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
    if fighter.intent and fighter.intent.action[0] == windups.UNLEASH and not fighter.out:
        _finish_windup(play, fight, fighter, fighter.intent)


def _finish_windup(play: Play, fight: Fight, fighter: Fighter, intent: Intent) -> None:
    """A wind-up takes the whole turn, whether it lands, has been spoiled, or is stopped by a lack of AP or nerve."""
    windup = windups.pending(play, fight, fighter)
    if windup and fighter.ap >= windup.ap:
        if actions.commit(play, windup.ap, violent=True):
            blows.land_windup(play, fight, fighter, windup)
        intent.settled = True
    own = windups.of(play, fight, fighter)
    fighter.ap, fighter.resting = 0, own.rest + 1 if own else 0


def _let_out(play: Play, fight: Fight, fighter: Fighter, person: Person, held: Held) -> None:
    """A spell infused into someone goes off, for no AP, once what it would be aimed at is in range."""
    spell = play.state.designs.get(held.spell) or play.content.spells.get(held.spell)
    if spell is None:
        return
    target = field.obvious_target(play, fight, fighter, spell)
    if field.board(play, fight).reaches(fighter.at, target.at, spell.range) and (
        spell.range or spell.area or not is_harmful(play.campaign, spell)
    ):
        person.infused = None
        play.emit(events.Casts(who=fighter.id, spell=spell.id, target=target.id))
        blows.unleash(play, fight, fighter, spell, target, held)


def work_spell(play: Play, fight: Fight, fighter: Fighter) -> None:
    """Pay what is owed on a spell, and let it go once it is paid for and its turns have passed."""
    casting = fighter.casting
    assert casting is not None
    paid = min(casting.owed, fighter.ap)
    fighter.ap -= paid
    casting.owed -= paid
    if casting.owed or casting.turns > 0:
        play.emit(events.Gathers(who=fighter.id, spell=casting.spell, amount=casting.owed, number=casting.turns))
        return
    fighter.casting = None
    spell, target = play.spell(casting.spell), field.named(fight, casting.target)
    if target.out or not (spell.blink or field.board(play, fight).reaches(fighter.at, target.at, spell.range)):
        play.emit(SpellFizzles(who=fighter.id, spell=spell.id))
    else:
        play.emit(events.Casts(who=fighter.id, spell=spell.id, target=target.id))
        blows.unleash(play, fight, fighter, spell, target)


def is_decided(play: Play, fight: Fight) -> bool:
    return bool(result(play, fight))


def has_dragged_on(play: Play, fight: Fight) -> bool:
    """Whether a round has just ended that was the last allowed, or one too many without damage."""
    played, tables = fight.round - 1, play.tables
    if fight.turn or not played:
        return False
    quiet = played - fight.last_blood >= tables.quiet_rounds and not aims.of(play, fight)
    return played >= tables.last_round or quiet


def is_out(play: Play, fight: Fight) -> bool:
    return bool(fight.fighters[fight.turn].out)


def can_act(play: Play, fight: Fight) -> bool:
    """With no AP left, the player may still try to surge."""
    fighter = fight.fighters[fight.turn]
    return not fighter.out and (fighter.ap > 0 or (fighter.id == PLAYER and not fighter.surged))


def whose_turn(play: Play, fight: Fight) -> str:
    return fight.fighters[fight.turn].id


def end_turn(play: Play, fight: Fight) -> None:
    """Bank spare AP and let statuses fade, for a fighter who is still in, and pass to the next."""
    _, fighter, person = field.acting(play)
    if not fighter.out:
        fighter.ap = combat.banked(play.tables, fighter.ap, stats.ap_per_turn(play, person))
        for status in stats.statuses(play, person):
            statuses.fade(play, person, status, play.dice)
        if fighter.id == PLAYER and fight.auto == "turn":
            fight.auto = ""
        if (intent := fighter.intent) and intent.due and not (intent.settled or fighter.casting):
            play.emit(events.Foiled(who=fighter.id))
        fighter.intent, fighter.has_acted, fighter.resting = None, True, max(0, fighter.resting - 1)
        aims.count_hold(play, fight, fighter)
        aims.count_rival(play, fight, fighter)
    fight.turn = (fight.turn + 1) % len(fight.fighters)
    if not fight.turn:
        fight.round += 1
        aims.call_time(play, fight)
        if not fight.verdict:
            arrivals.arrive(play, fight)


def finish(play: Play, fight: Fight) -> None:
    rival = aims.rival(play, fight)
    if all(foe.out == "down" for foe in ([rival] if rival else fight.fighters) if foe.side):
        tallies.FELLED.add(play, fight.encounter)
    play.close(result(play, fight) or "draw")


def may_repeat(play: Play, fight: Fight, round_: int, action: Action) -> bool:
    """Whether a repeated action may go on: only within its turn, and a spell only if it can be paid for now.

    It stops, too, rather than be sent back.
    """
    if play.state.stack[-1] is not fight or fight.round != round_:
        return False
    if actions.would_come_back(play, action):
        return False
    return action[0] != "cast" or play.spell(action[1]).ap <= fight.fighters[fight.turn].ap
