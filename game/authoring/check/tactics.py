"""Aims, wind-ups and reinforcements that an encounter's map or cast cannot carry out."""

from game.activities.combat.board import EXIT, MARK, Board, board_of
from game.authoring.check.faults import Fault, Faults
from game.content.grammar import counted
from game.content.schema.pack import Content
from game.content.schema.scripts import Encounter
from game.content.schema.tactics import Aim


def _is_cut_off(board: Board, goals: frozenset[int]) -> bool:
    start = board.marked("@")[0]
    return board.path(start, goals, (("step", 1), ("jump", 1)), frozenset()) is None


def _aim_faults(content: Content, encounter: Encounter, aim: Aim) -> Faults:
    route, rules = ("encounters", encounter.id, "aim"), content.rules
    board = board_of(content.maps[encounter.map].grid, rules.run_length, rules.jump_length)
    marks = board.marked(MARK)
    if aim.rounds > rules.last_round:
        yield Fault((*route, "rounds"), f"Every fight ends at round {rules.last_round}. Allow fewer rounds.", "error")
    if aim.kind == "protect":
        if aim.who not in encounter.allies:
            yield Fault(route, "Say `who` is to be protected, and list them in the encounter's `allies`.", "error")
        return
    if not marks:
        yield Fault(route, f"Put a {MARK} on the map '{encounter.map}' for each place to {aim.kind}.", "error")
    elif aim.kind == "hold":
        if aim.count > aim.rounds:
            yield Fault(route, f"{aim.count} turns cannot be held in {counted(aim.rounds, 'round')}.", "error")
    elif not len(marks) == len(aim.things) == len({name.casefold() for name in aim.things}):
        yield Fault(route, f"The map has {counted(len(marks), 'mark')}. Give each its own name in `things`.", "error")
    elif aim.rival and aim.count + max(aim.rival_count - 1, 0) > len(marks):
        yield Fault(
            route, "There are too few marks for the player to get `count` after the rival has had a share.", "error"
        )
    if aim.rival and aim.rival not in encounter.foes:
        yield Fault((*route, "rival"), f"'{aim.rival}' is not one of this encounter's foes.", "error")
    reach = 0 if aim.kind == "hold" else 1
    if any(_is_cut_off(board, board.within(mark, reach) | {mark}) for mark in marks):
        yield Fault(route, f"There is no way from the @ to a {MARK} on the map '{encounter.map}'.", "error")
    if aim.kind == "fetch" and _is_cut_off(board, frozenset(board.marked(EXIT))):
        yield Fault(route, f"The map '{encounter.map}' needs an exit ({EXIT}) that the player can reach.", "error")


def faults(content: Content) -> Faults:
    for encounter in content.encounters.values():
        route, aim = ("encounters", encounter.id), encounter.aim
        if not (encounter.peace or encounter.warded):
            yield Fault(
                (*route, "peace"), "Give it a way round the fight. Only a `warded` bout may have none.", "error"
            )
        if not encounter.map:
            for key in "aim", "form", "windups", "reinforcements":
                if getattr(encounter, key):
                    yield Fault((*route, key), f"`{key}` needs a `map` to be played on.", "error")
            continue
        if aim and encounter.map in content.maps:
            yield from _aim_faults(content, encounter, aim)
        foes = {*encounter.foes, *(name for wave in encounter.reinforcements for name in wave.foes)}
        for number, windup in enumerate(encounter.windups):
            if windup.by not in foes:
                yield Fault((*route, "windups", number), f"'{windup.by}' is not one of this encounter's foes.", "error")
        for number, wave in enumerate(encounter.reinforcements):
            if aim and max(wave.rounds) > aim.rounds:
                yield Fault((*route, "reinforcements", number), f"The aim ends the fight after round {aim.rounds}.")
