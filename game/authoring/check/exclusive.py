"""Scenes and endings that wait for things which no one game can hold together."""

from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.prerequisites import Need, Prerequisites
from game.authoring.analysis.proof import Proof
from game.authoring.check.faults import Fault, Faults
from game.content.grammar import singular
from game.content.walk import Route


def _goals(prerequisites: Prerequisites) -> dict[Route, Need]:
    content = prerequisites.content
    goals: dict[Route, Need] = {
        ("scenes", name): prerequisites.opening(scene) for name, scene in content.scenes.items() if scene.when
    }
    for name, ending in content.endings.items():
        goals["endings", name] = prerequisites.of(("endings", name))
        if not ending.when:
            break
    return {route: goal for route, goal in goals.items() if not prerequisites.is_shut(route)}


def faults(graph: ContentGraph) -> Faults:
    """A scene that only follows from another fault is left out. An ending never is."""
    prerequisites = Prerequisites(graph)
    dead: dict[Route, tuple[Proof, str]] = {}
    for route, goal in _goals(prerequisites).items():
        proof = Proof(prerequisites, goal)
        if proof.way(goal) is None:
            dead[route] = proof, proof.why_not(goal)
    for route, (proof, why) in dead.items():
        earlier = [each for each in dead if each != route and each in proof.by_route]
        if route[0] == "scenes" and any(route not in dead[each][0].by_route for each in earlier):
            continue
        name = f"{singular(str(route[0]))} '{route[1]}'"
        message = f"The {name} can never be reached: {why}. Ask for less, or add another way to what it needs."
        yield Fault(
            (*route, "if"), message, also=tuple(each.route for _, *pair in proof.clashes for each in pair if each.route)
        )
