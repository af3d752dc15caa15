"""What a fighter can do on their turn. The player, allies and enemies all use these."""

from collections.abc import Iterator
from functools import partial

from game.activities.combat import actions, aims, blows, events, field, notes, turns
from game.activities.combat.actions import Route
from game.activities.combat.board import DIRECTIONS, Gait
from game.activities.combat.field import acting
from game.content.schema.magic import Power
from game.mechanics import inventory, stats, tag_solutions
from game.mechanics.tag_solutions import is_harmful
from game.mechanics.verbs import NUMBER, Slot, Verbs, unlisted, words
from game.world.frames import Casting, Fight
from game.world.person import PLAYER
from game.world.play import Play
from game.world.refs import Ref, ref

VERBS = Verbs()
EXIT, AWAY = ref("word", "exit"), ref("word", "away")
MARK, SAFETY = ref("word", "mark"), ref("word", "safety")
TO_SQUARE = "move to square"
FOE = Slot("person", lambda play: [enemy.id for enemy in field.enemies(*acting(play)[:2])])
ANY_FIGHTER = Slot("person", lambda play: [fighter.id for fighter in field.standing(play.top(Fight))], "on", True)


def _short_of(play: Play, cost: int) -> str | None:
    ap = acting(play)[1].ap
    return f"That takes {cost} AP and you have {ap}." if cost > ap else None


def _stride(play: Play, gait: Gait, direction: str) -> Route | str:
    """The one stride, or why it cannot be taken."""
    fight, fighter, person = acting(play)
    prices, taken = field.prices(play, person), field.occupied(fight, fighter)
    if gait not in prices:
        return "You are carrying too much to run."
    for stride in field.board(play, fight).strides(fighter.at):
        if (stride.gait, stride.direction) == (gait, direction) and all(s not in taken for s in stride.squares):
            return _short_of(play, prices[gait]) or [(stride, prices[gait])]
    return "The way is blocked."


def _declare_gait(gait: Gait, summary: str, also: tuple[str, ...] = ()) -> None:
    def refuse(play: Play, direction: str) -> str | None:
        found = _stride(play, gait, direction)
        return found if isinstance(found, str) else None

    def go(play: Play, direction: str) -> None:
        found = _stride(play, gait, direction)
        assert not isinstance(found, str)
        actions.travel(play, found)

    go.__doc__ = summary
    VERBS.add(gait, words(*DIRECTIONS), refuse=refuse, note=partial(notes.stride, gait), also=also)(go)


def _cannot_attack(play: Play, name: str) -> str | None:
    route = actions.attack_route(play, name)
    if route is None:
        return "There is no way through to them."
    short = _short_of(play, field.fare(route) + actions.cost_of(play, "attack"))
    return f"{short} You could `move` closer." if short and route else short


@VERBS.add("attack", FOE, refuse=_cannot_attack, note=notes.attack)
def attack(play: Play, name: str) -> None:
    """Close in by the cheapest path and strike."""
    fight, fighter, _ = acting(play)
    arrived = actions.travel(play, actions.attack_route(play, name) or [], charging=True)
    if arrived and actions.commit(play, actions.cost_of(play, "attack"), violent=True):
        blows.strike(play, fight, fighter, field.named(fight, name))


def _bad_target(play: Play, power: Power, name: str, may_walk: bool = False) -> str | None:
    fighter, target = acting(play)[1], actions.aim(play, power, name)
    if not blows.has_fight_use(play.campaign, power):
        return "That is no use in a fight."
    if blows.is_hostile(play.campaign, power, fighter, target):
        if target.side == fighter.side and not (target is fighter and power.area and not power.range):
            return "Aim that at an enemy."
    elif power.blink:
        aimless = not name and not aims.destinations(play, play.top(Fight), fighter)
        return "Which way? Aim it `on me` to get clear, or on someone to land beside them." if aimless else None
    elif target.side != fighter.side:
        return "That would only help them."
    return (
        None
        if may_walk and actions.casting_route(play, power, name)
        else actions.out_of_range(play, target, power.range)
    )


def _aimed(play: Play, powers: dict[str, Power]) -> Iterator[tuple[str, str]]:
    fight = play.top(Fight)
    return (
        (name, each.id)
        for name, power in powers.items()
        if blows.has_fight_use(play.campaign, power)
        for each in field.standing(fight)
    )


def _cannot_cast(play: Play) -> str | None:
    _, fighter, person = acting(play)
    if reason := tag_solutions.no_mana(person):
        return reason
    return "You are already gathering a spell." if fighter.casting else _short_of(play, 1)


@VERBS.add(
    "cast",
    Slot("spell", actions.spellbook),
    ANY_FIGHTER,
    barred=_cannot_cast,
    refuse=lambda play, name, target: _bad_target(play, play.spell(name), target, may_walk=True),
    offers=lambda play: _aimed(play, actions.spellbook(play)),
    note=partial(notes.aimed, "cast"),
    implied="name",
)
def cast(play: Play, name: str, target: str) -> None:
    """Cast a learned spell, walking into range first. If you are short of AP, the rest is paid on later turns."""
    fight, fighter, _ = acting(play)
    spell = play.spell(name)
    target = actions.aim(play, spell, target).id
    if not actions.travel(play, actions.casting_route(play, spell, target)):
        return
    paid = min(spell.ap, fighter.ap)
    if actions.commit(play, paid, is_harmful(play.campaign, spell)):
        fighter.casting = Casting(name, target, spell.ap - paid, spell.turns)
        turns.work_spell(play, fight, fighter)


@VERBS.add(
    "use",
    Slot("item", actions.kit),
    ANY_FIGHTER,
    refuse=lambda play, item, name: (
        _bad_target(play, actions.in_hand(play, item)[1], name) or _short_of(play, actions.item_cost(play, item))
    ),
    offers=lambda play: _aimed(play, actions.kit(play)),
    note=partial(notes.aimed, "use"),
)
def use(play: Play, item: str, name: str) -> None:
    """Play a card, drink a potion, or set off a canister or contraption."""
    fight, fighter, person = acting(play)
    held, power = actions.in_hand(play, item)
    if actions.commit(play, actions.item_cost(play, item), is_harmful(play.campaign, power)):
        target = actions.aim(play, power, name)
        play.emit(events.Uses(who=fighter.id, item=item, target=target.id))
        inventory.use_up(person, held)
        blows.unleash(play, fight, fighter, power, target, held)


@VERBS.add(
    "throw",
    FOE.after("at"),
    barred=lambda play: blows.no_throw(play, acting(play)[1]) or _short_of(play, actions.cost_of(play, "throw")),
    refuse=lambda play, name: actions.out_of_range(play, field.named(play.top(Fight), name), play.tables.throw_range),
    note=notes.throw,
)
def throw(play: Play, name: str) -> None:
    """Throw whatever is lying about, if you have no ranged weapon or spell."""
    fight, fighter, _ = acting(play)
    if actions.commit(play, actions.cost_of(play, "throw"), violent=True):
        fighter.throws += 1
        blows.strike(play, fight, fighter, field.named(fight, name), thrown=True)


def _destinations(play: Play) -> list[str]:
    fight, fighter, _ = acting(play)
    others = [ref("person", each.id) for each in field.standing(fight) if each is not fighter]
    return [*others, ref("word", "cover"), AWAY, EXIT, SAFETY, *[MARK] * bool(aims.marks(play, fight))]


def _cannot_move(play: Play, destination: str) -> str | None:
    route = actions.move_route(play, destination)
    if not route:
        return "There is no way there." if route is None else "You are there already."
    return _short_of(play, route[0][1])


@VERBS.add("move", Slot("any", _destinations, "to"), refuse=_cannot_move, note=notes.move)
def move(play: Play, destination: str) -> None:
    """Head for someone, `cover`, `safety` (off a ! or an x), the `mark`, the `exit` or `away`, as far as AP go."""
    actions.travel(play, actions.affordable(actions.move_route(play, destination) or [], acting(play)[1].ap))


def _cannot_follow(play: Play, route: Route | None) -> str | None:
    return _short_of(play, route[0][1]) if route else "You cannot get to that square."


def _cannot_stride(play: Play, direction: str, squares: str) -> str | None:
    return _cannot_follow(play, actions.stride_route(play, direction, squares))


@VERBS.add("stride", words(*DIRECTIONS), NUMBER, refuse=_cannot_stride, offers=unlisted, note=notes.stride_along)
def stride(play: Play, direction: str, squares: str) -> None:
    """Head for the square that is so many away in a direction, as far as your AP go. `move 3 east` says the same."""
    route = actions.stride_route(play, direction, squares) or []
    actions.travel(play, actions.affordable(route, acting(play)[1].ap))


def _squares(play: Play) -> dict[str, int]:
    return field.board(play, play.top(Fight)).named


@VERBS.add(
    TO_SQUARE,
    Slot("word", _squares),
    refuse=lambda play, name: _cannot_follow(play, actions.square_route(play, _squares(play)[name])),
    offers=unlisted,
    note=notes.to_square,
)
def move_to_square(play: Play, name: str) -> None:
    """Head for a square, as far as your AP go. `c4` is in the third column and the fourth row."""
    route = actions.square_route(play, _squares(play)[name]) or []
    actions.travel(play, actions.affordable(route, acting(play)[1].ap))


def _nothing_to_work(play: Play) -> str | None:
    fight, fighter, _ = acting(play)
    aim = aims.of(play, fight)
    if not aim or not aims.things(play, fight) or fighter.side or (aim.kind == "fetch" and fighter.id != PLAYER):
        return "There is nothing here to work or to pick up."
    return "Only one counts in a round." if aims.has_scored(fight, aim) else None


def _cannot_work(play: Play, thing: str) -> str | None:
    fight, route = play.top(Fight), actions.work_route(play, thing)
    if aims.guards(play, fight, aims.things(play, fight)[thing]):
        return "A foe is beside it. Fell them, push them or draw them away first."
    if route is None:
        return "There is no way there."
    return _short_of(play, route[0][1] if route else actions.work_cost(play))


@VERBS.add(
    "work",
    Slot("word", lambda play: aims.things(play, play.top(Fight))),
    barred=_nothing_to_work,
    refuse=_cannot_work,
    note=notes.work,
    also=("fetch", "grab", "take", "shut", "open", "turn", "ring", "stop"),
    assumes=True,
)
def work(play: Play, thing: str) -> None:
    """Head for one of the aim's things and, if you have the AP when you get there, work it or pick it up."""
    (fight, fighter, _), route = acting(play), actions.work_route(play, thing) or []
    part, aim = actions.affordable(route, fighter.ap), aims.of(play, fight)
    arrived = actions.travel(play, part) and len(part) == len(route)
    if aim and arrived and fighter.ap >= aim.ap and actions.commit(play, aim.ap, violent=False):
        aims.work(play, fight, aim, fighter, thing)


def _orders(play: Play) -> list[str]:
    fight, fighter, _ = acting(play)
    words = [ref("word", each) for each in field.ORDERS if each != "help" or aims.marks(play, fight)]
    return [*words, *(ref("person", foe.id) for foe in field.enemies(fight, fighter))]


@VERBS.add(
    "order",
    Slot("person", lambda play: [ally.id for ally in field.allies(play.top(Fight))]),
    Slot("any", _orders, "to"),
    barred=lambda play: None if field.allies(play.top(Fight)) else "You have nobody to give orders to.",
    refuse=lambda play, name, what: (
        "Those are their orders already." if field.named(play.top(Fight), name).order == Ref.parse(what)[1] else None
    ),
    note=notes.order,
    also=("tell",),
)
def order(play: Play, name: str, what: str) -> None:
    """Tell an ally to `help` with the aim, `guard`, `retreat`, `wait` or `fight`, or name a foe. It is free."""
    ally = field.named(play.top(Fight), name)
    ally.order = Ref.parse(what)[1]
    play.emit(events.Ordered(who=name, order=ally.order))


def _cannot_dodge(play: Play) -> str | None:
    _, fighter, person = acting(play)
    if inventory.burden(play, person) != "free":
        return "You are carrying too much to dodge."
    return "You are ready to dodge already." if fighter.dodging else _short_of(play, actions.cost_of(play, "dodge"))


@VERBS.add("dodge", barred=_cannot_dodge, note=notes.dodge)
def dodge(play: Play) -> None:
    """Get ready to avoid the next attack that would hit you."""
    fighter = acting(play)[1]
    if actions.commit(play, actions.cost_of(play, "dodge"), violent=False):
        fighter.dodging = True
        play.emit(events.Readies(who=fighter.id))


@VERBS.add("surge", barred=lambda play: "Once a turn." if acting(play)[1].surged else None)
def surge(play: Play) -> None:
    """Try a Will check for more AP. It is made for you unless you say `standing surge off`."""
    turns.surge(play, *acting(play)[1:])


@VERBS.add("pass")
def end_turn(play: Play) -> None:
    """End your turn, and keep your AP for the next."""


@VERBS.add("auto", words("turn", "fight").after("", optional=True), offers=lambda play: [("turn",), ("fight",)])
def auto(play: Play, span: str) -> None:
    """Let your instincts play this `turn` or the whole `fight`."""
    play.top(Fight).auto = span or "turn"


@VERBS.add(
    "flee",
    barred=lambda play: None if actions.move_route(play, EXIT) == [] else _cannot_move(play, EXIT),
    note=lambda play: notes.move(play, EXIT),
)
def flee(play: Play) -> None:
    """Make for an exit, and leave by it if you get there."""
    fighter, route = acting(play)[1], actions.move_route(play, EXIT) or []
    part = actions.affordable(route, fighter.ap)
    if actions.travel(play, part) and len(part) == len(route):
        blows.leave(play, fighter, events.Fled)
        if fighter.id == PLAYER and aims.is_carrying(play, fight := play.top(Fight)):
            fight.verdict = "win"


@VERBS.add("yield")
def give_up(play: Play) -> None:
    """Give up. It counts as a loss."""
    blows.leave(play, acting(play)[1], events.Yielded)


@VERBS.add(
    "recall",
    barred=lambda play: None if inventory.carries(play, acting(play)[2], "bracelet") else "You have no bracelet on.",
)
def recall(play: Play) -> None:
    """Leave by bracelet, for the infirmary. It costs the next block."""
    _, fighter, person = acting(play)
    blows.leave(play, fighter, events.Fled)
    stats.knock_out(play, person)
    play.spend_block()


_declare_gait("step", "Step one square.", also=("move", "go"))
_declare_gait("run", "Run in a straight line.")
_declare_gait("jump", "Jump in a straight line, over gaps and low obstacles.")
