"""What was seen and, for everything that was not, why not."""

from typing import Any

from game.authoring.analysis.graph import ContentGraph
from game.authoring.playtest.plan import Plan
from game.authoring.playtest.report import Coverage, Unseen
from game.authoring.playtest.tally import Tally
from game.content.conditions import Clause, Expression
from game.content.grammar import counted, listed
from game.content.loader import SHIPPED, Loaded
from game.content.schema.scripts import Scene
from game.content.walk import Route, texts

_UNPICKED = {
    "action": "it was on offer, but no run took it up",
    "bond": "it fitted, but no run took that step of a friendship",
    "visit": "it fitted, but no run spent a block with them that counted toward a step",
    "detention": "it fitted, but was never picked for a detention",
    "curfew": "it fitted, but was never picked for someone caught after curfew",
    "infirmary": "it fitted, but was never picked for a stay in the infirmary",
}
_UNCOUNTED_KEYS = ("scenery", "notice", "gist", "learned", "practised", "hints", "windups", "reinforcements", "aim")
"""The keys of counted entries whose text is not counted with them."""

_ENOUGH_STUDENTS = 5
"""A check that could not be failed in so many visits is too easy. In fewer, it may be who happened to come."""


class ByChance(str):
    """A reason that asks nothing of the author: luck, a bot's taste, or something else that is unseen."""


def _is_own(loaded: Loaded, route: Route) -> bool:
    return loaded.spot(route).pack not in ("", *SHIPPED)


def keep_only_places(loaded: Loaded, graph: ContentGraph) -> None:
    """Free the memory of all that was read, but for where each entry, its keys and its lines were written."""
    lines = graph.everything.union(graph.outcomes)
    loaded.spots = {route: spot for route, spot in loaded.spots.items() if len(route) <= 3 or route in lines}
    loaded.known = {}


def locate(loaded: Loaded, graph: ContentGraph, route: Route) -> dict[str, Any]:
    """The fields of a `Located`."""
    if not route:
        return {"id": "", "what": "free time", "pack": "", "file": "", "line": 0, "own": False}
    return {"id": route[1], "what": graph.title(route), "own": _is_own(loaded, route), **loaded.spot(route)._asdict()}


class Evidence:
    """A tally, with the content that it was counted on."""

    def __init__(self, loaded: Loaded, graph: ContentGraph, plan: Plan, tally: Tally) -> None:
        self.loaded, self.graph, self.content, self.plan, self.tally = loaded, graph, graph.content, plan, tally

    def is_own(self, route: Route) -> bool:
        return _is_own(self.loaded, route)

    def locate(self, route: Route) -> dict[str, Any]:
        return locate(self.loaded, self.graph, route)


def _when_asked(evidence: Evidence, route: Route) -> str:
    """The times at which something's requirements matter, unless that is all term."""
    if isinstance(scene := evidence.graph.outcomes.get(route), Scene):
        limits = [key for key in ("weeks", "days", "blocks") if getattr(scene, key)]
        return " in its weeks" if scene.kind == "event" else f" in its {listed(limits)}" if limits else ""
    return " where the choice comes up" if route in evidence.graph.choices else " at the end of term"


def _blocked(evidence: Evidence, route: Route) -> str:
    """The requirements that never held, if the whole never did."""
    tally, gate, never = evidence.tally, evidence.graph.requirements(route), []
    if route in tally["held"] or route not in tally["weighed"]:
        return ""
    when = _when_asked(evidence, route)
    for number, requirement in enumerate(gate):
        miss = tally.closest[route, number]
        if miss.gap and miss.clause:
            best = "best was" if isinstance(requirement, Clause) else f"at its nearest, {miss.clause} was"
            never.append(f"{requirement}; {best} {miss.value}{when}")
        elif miss.gap:
            never.append(f"{requirement}; {_never(evidence, requirement, when)}")
    return f"needs {', and '.join(never) or ' and '.join(map(str, gate)) + f'; never all at once{when}'}"


def _never(evidence: Evidence, requirement: Expression, when: str) -> str:
    name = str(requirement)
    if not (isinstance(requirement, Clause) and name == requirement.name and requirement.fact in ("flag", "clue")):
        return f"it never held{when}"
    if name in evidence.tally["set"]:
        return f"it was set, but did not hold{when or ' while this could come up'}"
    sources = evidence.graph.sources.get((name, True)) or evidence.graph.sources.get((name, False))
    return f"it never held{when} (set by {evidence.graph.title(sources[0])})" if sources else "nothing sets it"


def _uncalled(evidence: Evidence, route: Route, verb: str) -> str:
    leads = [lead for lead in evidence.graph.leads.get(route, ()) if lead[: len(route)] != route]
    if not leads:
        return f"nothing {verb} it"
    others = f" and {len(leads) - 1} more" if len(leads) > 1 else ""
    return ByChance(f"it follows only {evidence.graph.title(leads[0])}{others}, and no run came that way")


def _why_no_scene(evidence: Evidence, route: Route, scene: Scene) -> str:
    tally = evidence.tally
    if route in tally["played before the start"]:
        return ByChance(f"it was played before week {evidence.plan.week}, where the runs start")
    if route in tally["posted"]:
        return ByChance("it was on the notice board, but no run joined it")
    if scene.kind == "called" and route in tally["called"]:
        return "it was called for, but the run ended before a day came on which it fitted"
    if scene.kind == "called":
        return _uncalled(evidence, route, "calls")
    if blocked := _blocked(evidence, route):
        return blocked
    if route not in tally["held"]:
        return "no run reached its weeks, days and blocks"
    if scene.kind == "event":
        return "it was never posted when a week started, which is when an event's `if` is asked"
    if route not in tally["held in a break"]:
        return "its condition held only in the middle of something else"
    if route not in tally["fitted"] and scene.roles:
        return f"no classmates fitted its roles ({', '.join(scene.roles)}) when they were tried, once a week"
    if route not in tally["fitted"]:
        return f"its people were never free: {', '.join(filter(None, (scene.who, *scene.cast)))}"
    if route not in tally["at the place"]:
        return ByChance(f"no run was at {' or '.join(scene.at)} while it fitted")
    return ByChance(_UNPICKED.get(scene.kind, "it fitted, but was never picked; raise its weight or make it urgent"))


def _why_no_choice(evidence: Evidence, route: Route) -> str:
    tally, step = evidence.tally, evidence.graph.step_of(route)
    if visits := tally["open"][route]:
        return ByChance(f"it was open, but never taken in {counted(visits, 'visit')}")
    if visits := tally["steps"][step]:
        return f"it was locked in {counted(visits, 'visit')}"
    if route[:2] not in tally["seen"] and route[:2] not in tally["branched"]:
        return ByChance(f"{evidence.graph.title(route[:2])} was never seen")
    return _uncalled(evidence, step, "leads to") if route[0] == "scenes" else "it was never offered"


def _why_no_ending(evidence: Evidence, name: str) -> str:
    """For one whose condition held, or that has none."""
    endings = evidence.content.endings
    earlier = list(endings)[: list(endings).index(name)]
    if sure := next((each for each in earlier if not endings[each].when), None):
        return f"an earlier ending, {sure}, has no `if` and so always comes first"
    came = listed([each for each in earlier if ("endings", each) in evidence.tally["seen"]], "or")
    if not endings[name].when:
        return ByChance(f"it is for a term that earns no other ending, and every finished run earned {came}")
    return f"whenever its condition held, an earlier ending came first: {came}"


def why_unseen(evidence: Evidence, route: Route) -> str:
    graph, seen, section = evidence.graph, evidence.tally["seen"], route[0]
    if isinstance(scene := graph.outcomes.get(route), Scene):
        return _why_no_scene(evidence, route, scene)
    if section in ("lessons", "exams") and route[4:5] == ("answers",):
        return ByChance("no run gave it" if route[:2] in seen else f"{graph.title(route[:2])} was never seen")
    if blocked := _blocked(evidence, route):
        return blocked
    if choice := graph.choice_above(route):
        if choice == route:
            return _why_no_choice(evidence, route)
        if visits := evidence.tally["ruled out"][choice, route[-1]]:
            if route[-1] == "fail" and visits < _ENOUGH_STUDENTS:
                return ByChance(f"the student was too good to fail in {counted(visits, 'visit')}")
            return f"the dice could not give it to the student in {counted(visits, 'visit')}"
        return ByChance(
            f"it never happened in {counted(seen[choice], 'attempt')}"
            if choice in seen
            else "its choice was taken only in a branch, where it did not happen"
            if choice in evidence.tally["branched"]
            else "its choice was never taken"
        )
    if section == "encounters":
        if never := graph.why_never(str(route[1]), str(route[-1])):
            return never
        if route[:2] in seen:
            return ByChance(f"it never ended that way in {counted(seen[route[:2]], 'meeting')}")
        if route[1] in (graph.campaign.setting.duel, graph.campaign.setting.scuffle):
            return ByChance("no run picked that kind of fight")
        return ByChance("the encounter was never met") if route[2:] else _uncalled(evidence, route, "starts")
    if route not in evidence.tally["held"]:
        return ByChance("no run finished the term")
    if section == "endings":
        return _why_no_ending(evidence, str(route[1]))
    session = getattr(evidence.content, str(section))[route[1]]
    meets = evidence.content.courses[session.course].meets
    if session.week > graph.campaign.setting.weeks or session.meeting > len(meets):
        return "its week and meeting are not on the timetable"
    if (holder := graph.campaign.sessions[session.course, session.week, session.meeting]) is not session:
        return f"{holder.id} takes its place on the timetable"
    if session.week < evidence.plan.week:
        return ByChance(f"it comes before week {evidence.plan.week}, where the runs start")
    return ByChance("runs took the course, but none was in class that day")


def _in_play(evidence: Evidence, routes: list[Route]) -> list[Route]:
    """With material, only that and whatever it led to. A named encounter is always fought, so no way round counts."""
    asked, seen = evidence.plan.material, evidence.tally["seen"]
    if not asked:
        return routes
    return [route for route in routes if (route[2:3] != ("peace",) if route[:2] in asked else route[:2] in seen)]


def _why_no_passage(evidence: Evidence, route: Route) -> str:
    """No run weighs how near a passage came, so only the condition of an author's own is put before them."""
    part: Any = evidence.graph.outcomes.get(route) or evidence.content.epilogues.get(str(route[1]))
    if route[-2] == "asides":
        host = evidence.graph.outcomes.get(route[:-2]) or getattr(evidence.content, str(route[0]))[route[1]]
        part = host.asides[int(route[-1])]
    if not (when := getattr(part, "when", "")):
        return ByChance("no run came to it")
    reason = f"needs {when}; no run was given it"
    return (
        f"{reason}. `spellterm reach` asks whether a player could meet that"
        if evidence.is_own(route)
        else ByChance(reason)
    )


def uncounted(evidence: Evidence) -> list[str]:
    """The kinds of text that coverage does not count: the author's own, if they have any that it does."""
    graph, kinds = evidence.graph, dict[str, None]()
    own = any(map(evidence.is_own, graph.everything))
    for route, _ in texts(evidence.content, ("prose", "line")):
        holder = route[:-1]
        covered = route[-1] == "text" and (
            holder in graph.everything or holder in graph.outcomes or holder[2:3] == ("checks",)
        )
        if not covered and (not own or evidence.is_own(route)):
            keys = [each for each in route[2:] if each in _UNCOUNTED_KEYS]
            kinds[str(keys[0] if keys else route[0])] = None
    return sorted(kinds)


def _unseen(evidence: Evidence, route: Route, kind: str) -> Unseen:
    reason = _why_no_passage(evidence, route) if kind == "passages" else why_unseen(evidence, route)
    return Unseen(
        **evidence.locate(route), reason=str(reason), by_chance=isinstance(reason, ByChance),
        staged=route in evidence.tally["staged"], not_staged=evidence.tally.not_staged.get(route, ""),
    )  # fmt: skip


def asked_about(loaded: Loaded, graph: ContentGraph) -> list[Route]:
    """The author's own lines or, if they have none, all of them."""
    lines = [route for routes in graph.coverable.values() for route in routes]
    return [route for route in lines if _is_own(loaded, route)] or lines


def coverage(evidence: Evidence) -> dict[str, Coverage]:
    found, seen = {}, evidence.tally.covered()
    for kind, everything in evidence.graph.coverable.items():
        routes = _in_play(evidence, everything)
        unseen = [_unseen(evidence, route, kind) for route in routes if route not in seen]
        unseen.sort(key=lambda finding: not finding.own)
        own, staged = sum(map(evidence.is_own, routes)), [each for each in unseen if each.staged]
        branched = [route for route in routes if route in seen and route not in evidence.tally["seen"]]
        found[kind] = Coverage(
            total=len(routes), seen=len(routes) - len(unseen), unseen=unseen, branched=len(branched),
            staged=len(staged), own_total=own, own_seen=own - sum(each.own for each in unseen),
            own_branched=sum(map(evidence.is_own, branched)), own_staged=sum(each.own for each in staged),
        )  # fmt: skip
    return found
