"""Where `up`, `out` and the points of the compass lead, and the way from one place to another."""

from game.content.index import Campaign

_PAIRS = (("north", "south"), ("east", "west"), ("up", "down"), ("in", "out"))
_OPPOSITE = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}


def route(campaign: Campaign, start: str, goal: str) -> list[str]:
    """The places on a shortest walk, ending with the goal. It is empty if there is none, or nowhere to go."""
    routes: dict[str, list[str]] = {start: []}
    reached = [start]
    for here in reached:
        for other in campaign.exits[here]:
            if other not in routes:
                routes[other] = [*routes[here], other]
                reached.append(other)
    return routes.get(goal, [])


def ways(campaign: Campaign, name: str) -> dict[str, str]:
    """A place's directions: its own, the reverse of those that lead to it, and `out` towards the best connected."""
    exits, places = campaign.exits, campaign.content.places
    outwards = route(campaign, name, max(exits, key=lambda place: len(exits[place])))
    found = {"out": outwards[0]} if outwards else {}
    for other in places.values():
        found |= {_OPPOSITE[way]: other.id for way, end in other.directions.items() if end == name and way != "out"}
    return found | {str(way): end for way, end in places[name].directions.items()}
