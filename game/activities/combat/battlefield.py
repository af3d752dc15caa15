"""A fight as a drawing, and as distances and directions that need no drawing."""

from collections.abc import Mapping

from game.activities.combat import aims, arrivals, briefing, field, watching, windups
from game.activities.combat.board import DIRECTIONS
from game.content.grammar import stopped
from game.mechanics import stats
from game.text import names
from game.text.page import Page, Para, Picture, Square, Table, title
from game.world.frames import Fight, Fighter
from game.world.person import PLAYER
from game.world.play import Play

TERRAIN = {"#": "wall", "~": "water", "o": "low cover", "_": "gap", "^": "hazard", ">": "exit"}
_KINDS = TERRAIN | {"o": "cover", "!": "danger", "*": "mark", "x": "watched", ".": "floor"}
_FOE_SIGNS, _ALLY_SIGNS = "123456789XYZWVUTSRQPN", "ABCDEFGHJKLM"
_NAMED_IN_KEY = 3
_COMPASS = {offset: name for name, offset in DIRECTIONS.items()}


def map_symbols(play: Play, fight: Fight) -> dict[str, str]:
    """Each fighter's sign, which is theirs for the whole fight, standing or not.

    A foe has the number in their name, or else the lowest that is free. An ally has a letter.
    """
    symbols, numbers = {PLAYER: "@"}, {each.id: arrivals.number_of(play.person(each.id)) for each in fight.fighters}
    for fighter in sorted(fight.fighters, key=lambda each: (not numbers[each.id], each.id)):
        pool, number = _FOE_SIGNS if fighter.side else _ALLY_SIGNS, numbers[fighter.id]
        own = pool[number - 1 : number] if fighter.side else names.called(play, fighter.id)[0]
        free = (symbol for symbol in (*own, *pool) if symbol in pool and symbol not in symbols.values())
        symbols.setdefault(fighter.id, next(free, "?"))
    return symbols


def _way(play: Play, fight: Fight, start: int, end: int) -> str:
    board = field.board(play, fight)
    distance = board.distance(start, end)
    if not distance:
        return "here"
    sight = {"clear": "", "cover": ", in cover", "blocked": ", out of sight"}[board.sight(start, end)]
    return f"{distance} {_COMPASS[board.bearing(start, end)]}{sight}"


def _given_traits(play: Play) -> set[str]:
    """The traits that a spell or an item can put on somebody."""
    content = play.content
    powers = (*content.spells.values(), *play.state.designs.values(), *content.items.values())
    return {power.trait for power in powers}


def _condition(play: Play, fight: Fight, fighter: Fighter, drawn: bool) -> str:
    """A fighter's state and intent, and where they are unless that is drawn."""
    person, own = play.person(fighter.id), field.named(fight, PLAYER)
    notes = [f"{fighter.ap} AP" if fighter is own else "" if drawn else _way(play, fight, own.at, fighter.at)]
    notes += ["on your side"] * (fighter is not own and not fighter.side)
    notes += [names.noun(play, "element", person.element)] * (person.element != "none" and fighter is not own)
    notes += [names.status(play, status, number) for status, number in person.statuses.items()]
    notes += [names.noun(play, "trait", trait) for trait in person.traits if trait in _given_traits(play)]
    notes += [f"shield {fighter.shield}"] * bool(fighter.shield) + ["ready to dodge"] * fighter.dodging
    notes += ["holds a spell"] * bool(person.infused)
    notes += [f"gathering {play.spell(fighter.casting.spell).name}"] if fighter.casting else []
    notes += [briefing.intention(play, fight, fighter) if fighter.side else briefing.ordered(play, fight, fighter)]
    return ", ".join(filter(None, notes))


def sized_up(play: Play, fight: Fight, name: str) -> str:
    """Somebody's health, distance, intent and weakness, or nothing if they are not standing in this fight."""
    own, fighter = field.named(fight, PLAYER), next((each for each in field.standing(fight) if each.id == name), None)
    if fighter is None or fighter is own:
        return ""
    person, away = play.person(name), field.board(play, fight).distance(own.at, fighter.at)
    weakness = names.weaknesses(play, person.element)
    return (
        f"{names.capital(person.called)} has {person.hp}/{stats.max_hp(play, person)} HP and is "
        f"{names.counted(away, 'square')} away: {stopped(_condition(play, fight, fighter, drawn=True) or 'waiting')} "
        + (f"Weak to {weakness}." if weakness else "Weak to no element.")
    )


def _threats(play: Play, fight: Fight, own: Fighter) -> Page:
    """What the foes are winding up or watching. Those who will do the same share a sentence."""
    alike: dict[tuple[str, str], list[str]] = {}
    for foe in field.enemies(fight, own):
        for text in filter(None, (briefing.threat(play, fight, foe), briefing.watch(play, fight, foe))):
            alike.setdefault((text, "" if text.startswith("will ") else foe.id), []).append(names.who(play, foe.id))
    said = (
        f"{names.listed(sorted(foes))} {text.replace('will ', 'will each ', 1) if foes[1:] else text}"
        for (text, _), foes in alike.items()
    )
    return [Para(names.capital(stopped(each)), "bad") for each in said]


def battlefield(play: Play, fight: Fight, marked: Mapping[int, str] = {}) -> Page:
    """The aim, the map, the fighters and their threats. `marked` gives some squares a further kind."""
    board, symbols, own = field.board(play, fight), map_symbols(play, fight), field.named(fight, PLAYER)
    cells = ["." if cell in "@e*" else cell for cell in board.cells]
    danger, marks = windups.danger(play, fight), aims.marks(play, fight)
    kinds = [_KINDS.get(cell, "floor") for cell in cells]
    watched = watching.watched(play, fight)
    for square in watched:  # The ground keeps its symbol, and is only tinted.
        kinds[square] = kinds[square] if cells[square] == "." and square not in marks else f"watched {kinds[square]}"
    for square in (*marks, *danger, *(each for each in watched if cells[each] == ".")):
        cells[square] = "!" if square in danger else "*" if square in marks else "x"
        kinds[square] += f" {_KINDS[cells[square]]}"
    for square, kind in marked.items():
        kinds[square] += f" {kind}"
    asking = [f"square {name}" for name in board.names]
    rows, spoken, taps = [], [], []
    for fighter in sorted(field.standing(fight), key=lambda each: (each is not own, symbols[each.id])):
        person = play.person(fighter.id)
        cells[fighter.at] = symbols[fighter.id]
        kinds[fighter.at] += " you" if fighter is own else " foe" if fighter.side else " ally"
        name = "You" if fighter is own else names.capital(person.called)
        head = f"{symbols[fighter.id]} {name}", f"{person.hp}/{stats.max_hp(play, person)} HP"
        rows.append((*head, _condition(play, fight, fighter, drawn=True)))
        taps.append(asking[fighter.at])
        spoken.append((*head, _condition(play, fight, fighter, drawn=False)))
    named = {square: name for name, square in aims.things(play, fight).items()}
    for square in marks:
        state = ", guarded" * bool(aims.guards(play, fight, square)) + ", under a wind-up" * (square in danger)
        name = names.capital(named.get(square, "mark"))
        spoken.append((f"* {name}", "", _way(play, fight, own.at, square) + state))
    lines = ["  " + " ".join(cells[start : start + board.width]) for start in range(0, len(cells), board.width)]
    shown = {symbol: meaning for symbol, meaning in TERRAIN.items() if symbol in board.cells}
    in_order = dict.fromkeys(named.get(square, "mark") for square in sorted(marks))
    called = "/".join(in_order) + " (from the top)" * (len(in_order) > 1)
    shown |= {"*": called if len(in_order) <= _NAMED_IN_KEY else "mark"} if marks else {}
    shown |= {"!": "about to be hit"} if danger else {}
    shown |= {"x": "watched"} if "x" in cells else {}
    key = ", ".join(f"{symbol}\N{NO-BREAK SPACE}{meaning}" for symbol, meaning in shown.items())
    nearest = {
        meaning: min(squares, key=lambda square: board.distance(own.at, square))
        for symbol, meaning in TERRAIN.items()
        if symbol in ">^~o" and (squares := board.marked(symbol))
    }
    caption = " ".join(
        f"Nearest {meaning}: {_way(play, fight, own.at, square)}." for meaning, square in nearest.items()
    )
    page: Page = [title(f"Round {fight.round}: your turn")]
    page += [Para(situation, tight=True)] if (situation := briefing.situation(play, fight)) else []
    initials = {square: name[0] for square, name in named.items() if square in marks and len(in_order) > 1}
    tags = [initials.get(square, "") if cell in "*!" else "" for square, cell in enumerate(cells)]
    drawn = list(map(Square, kinds, cells, tags, asking))
    grid = [drawn[start : start + board.width] for start in range(0, len(cells), board.width)]
    legend = [(Square(_KINDS[symbol], symbol), meaning) for symbol, meaning in shown.items() if symbol != "#"]
    if initials:
        legend = [each for each in legend if each[0].symbol != "*"]
        legend += [(Square("mark", "*", initial), named[square]) for square, initial in initials.items()]
    table = Table(rows, ("", "roll", "dim"), spoken=spoken, taps=taps)
    page.append(Picture(lines, caption, key, table, grid, legend))
    return page + _threats(play, fight, own)
