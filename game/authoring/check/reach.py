"""Content that no game can reach. Each cause is reported once and then forgiven, so that it hides no other."""

from collections.abc import Iterator
from functools import cache, cached_property

from game.authoring.analysis.gates import EARNED, Gate, step_fact
from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.logic import CALENDAR, Logic, from_date
from game.authoring.analysis.timeline import Timeline
from game.authoring.check.faults import Fault, Faults
from game.content import conditions
from game.content.conditions import Clause, Expression
from game.content.facts import FACTS
from game.content.problems import nearest
from game.content.walk import Route, ids_in

_ROUNDS = 30


def _items_needed(graph: ContentGraph) -> Iterator[tuple[Route, str]]:
    for name, recipe in graph.content.recipes.items():
        yield from ((("recipes", name, "ingredients", n), item) for n, item in enumerate(recipe.ingredients))
        yield from ((("recipes", name, key), getattr(recipe, key)) for key in ("key_ingredient", "tool"))
    for route, outcome in graph.outcomes.items():
        yield from (((*route, "take"), item) for item in outcome.take)
        yield (*route, "item"), getattr(outcome, "item", "")


def _wanted(graph: ContentGraph) -> dict[str, Fault]:
    """The facts that some game should be able to reach, and what to say of each if none can."""
    content = graph.content
    found: dict[str, Fault] = {}
    for name, scene in content.scenes.items():
        if scene.kind == "called":
            message = f"Nothing calls the scene '{name}'. Add `scene: {name}` to an outcome, or change its `kind`."
            found[step_fact(name)] = Fault(("scenes", name), message)
        for step in scene.steps:
            message = f"Nothing leads to the step '{step}'. Add `goto: {step}` to an outcome, or delete the step."
            found[step_fact(name, step)] = Fault(("scenes", name, "steps", step), message)
    others = [*content.creatures.values(), *content.characters.values()]
    theirs = {(key, name) for key in ("spells", "items", "traits") for each in others for name in getattr(each, key)}
    theirs |= {("traits", name) for each in content.encounters.values() for form in each.form for name in form.trait}
    for fact, section, text in (
        ("encounter", "encounters", "Nothing starts the encounter '{0}'. Add `encounter: {0}` to a scene's choice."),
        ("table", "tables", "Nothing rolls on the table '{0}'. Add `table: {0}` to an outcome."),
        ("clue", "clues", "The clue '{0}' is never given. Add `clue: {0}` to an outcome."),
        ("knows", "spells", "Nobody can learn the spell '{0}'. Make it a lesson's `spell`, or add `teach: {0}`."),
        ("component", "components", "Nobody can meet the component '{0}'. Add `component: {0}` or `basic: true`."),
        ("trait", "traits", "Nobody can gain the trait '{0}'. Add `trait: {0}` to an outcome."),
        (
            "has",
            "items",
            "The item '{0}' has no source. Give it a `price` and a shop, or name it in `forage` or `give`.",
        ),
    ):
        for name in getattr(content, section):
            if (section, name) not in theirs:
                found[f"{fact}.{name}"] = Fault((section, name), text.format(name))
    for route, item in _items_needed(graph):
        if item in content.items:
            message = f"'{item}' is needed here but has no source. Sell it in a shop, or name it in `forage` or `give`."
            also = found[f"has.{item}"].also if f"has.{item}" in found else ()
            found[f"has.{item}"] = Fault(route, message, also=(*also[:20], ("items", item), route))
    return found


class _Search(Timeline):
    """The timeline, with what to say of a gate that never opens."""

    @cached_property
    def granted(self) -> set[str]:
        return {fact for gate in self.gates for fact in gate.grants}

    def when(self, date: int) -> str:
        week, day = divmod(date, len(self.logic.days))
        return f"{self.logic.days[day]} of week {week + 1}"

    def why_shut(self, gate: Gate) -> str:
        """Why conditions that are possible in themselves are never met in time."""
        dates = gate.window.dates
        for part in self.parts(gate):
            if self.logic.earliest([part], gate.window, self.first) is not None:
                continue
            for name in (each.name for each in conditions.clauses(part) if each.fact in EARNED):
                if name not in self.granted:
                    return f"{name} is never true, as {FACTS[name.partition('.')[0]].never}"
                if name not in self.since:
                    return f"everything that makes {name} true is itself shut until it is, or shut for good"
                if not from_date(dates, self.since[name]):
                    last = self.when(dates.bit_length() - 1)
                    return (
                        f"{name} cannot be true before {self.when(self.since[name])}, and this is last asked on {last}"
                    )
        return "what it asks for cannot all have happened by the time it is asked"

    def parts(self, gate: Gate) -> list[Expression]:
        return [part for expression in gate.parsed for part in conditions.requirements(expression)]

    def why_impossible(self, gate: Gate) -> str:
        logic = self.logic
        for part in self.parts(gate):
            if isinstance(part, Clause) and logic.earliest([part], logic.always) is None:
                if part.fact in CALENDAR:
                    return f"'{part}' is true on no day of this {logic.content.campaign.weeks}-week term"
                if isinstance(part.value, str):
                    return f"{part.written} is always {part.value}"
                low, high = logic.bounds(part)
                if part.fact == "flag" and high == 1:
                    return f"{part.name} is only ever 0 or 1, because `set` does not count and `add` does"
                return f"{part.written} is never " + (f"below {low}" if int(part.value) <= low else f"above {high}")
        if logic.earliest(gate.parsed, logic.always) is None:
            return "its parts contradict each other"
        return "it does not fit the weeks, days or blocks in which it is asked"

    def fault(self, gate: Gate, why: str) -> Fault:
        self.forgive(gate)
        scene = self.logic.content.scenes.get(str(gate.route[1])) if gate.route[::2] == ("scenes", "if") else None
        note = " An event's `if` is asked when its week starts." if scene and scene.kind == "event" else ""
        text = "' with '".join(gate.conditions)
        return Fault(gate.route, f"The condition '{text}' can never hold: {why}.{note} Correct it or remove it.")


def _excuse_reported(search: _Search, lost: set[str]) -> None:
    """Suppose true whatever the loader has already complained of, or could not read."""
    content = search.logic.content
    known = cache(lambda section: set(ids_in(content, section)))
    for fact in list(search.gates.watching):
        kind, _, name = fact.partition(".")
        section = conditions.KEYED[kind] if kind in EARNED else ""
        unknown = section and name not in (search.graph.flags if section == "flags" else known(section))
        if unknown or fact.removesuffix(".start").rpartition(".")[2] in lost:
            search.suppose(fact)
    for fact in sorted(search.granted - search.gates.watching.keys()):
        kind, _, name = fact.partition(".")
        scene, _, step = name.partition(".")
        if kind == "stop" and scene in content.scenes:
            steps = content.scenes[scene].steps
            for meant in [close] if (close := nearest(step, steps)) else steps:
                search.granted.add(step_fact(scene, meant))
                search.suppose(step_fact(scene, meant))


def faults(logic: Logic, lost: set[str]) -> Faults:
    graph = logic.campaign.derived(ContentGraph)
    search = _Search(graph, logic)
    _excuse_reported(search, lost)
    for gate in search.gates:
        if gate.conditions and logic.earliest(gate.parsed, gate.window) is None:
            yield search.fault(gate, search.why_impossible(gate))
    wanted = _wanted(graph)
    missing = [fact for fact in wanted if fact not in search.granted]
    for _ in range(_ROUNDS):
        for fact in missing:
            search.suppose(fact)
            if fact.removesuffix(".start").rpartition(".")[2] not in lost:
                yield wanted[fact]
        search.spread()
        shut = [gate for gate in search.gates if gate.after in search.since and gate not in search.opened]
        roots = [
            gate for gate in shut if all(fact in search.since or fact not in search.granted for fact in gate.asked)
        ]
        yield from [search.fault(gate, search.why_shut(gate)) for gate in roots or shut]
        missing = [] if shut else [fact for fact in wanted if fact not in search.since]
        missing = [fact for fact in missing if fact.startswith("stop.")] or missing
        if not shut and not missing:
            return
