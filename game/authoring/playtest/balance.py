"""How hard everything is and for whom, what never matters, and how a term is paced."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from game.authoring.playtest.coverage import Evidence
from game.authoring.playtest.dominance import always_best
from game.authoring.playtest.plan import BOTS
from game.authoring.playtest.report import (
    Balance,
    CharacterResult,
    ChoiceRate,
    MaterialResult,
    Pace,
    Rate,
    Rates,
    Unused,
    rate,
)
from game.content.conditions import clauses
from game.content.grammar import singular
from game.content.schema.school import Secret
from game.rules.books import Books

REWARDS = ("points", "study_points", "money", "items", "spells", "demerits", "hp", "essence")


def _bots(evidence: Evidence) -> list[str]:
    return [bot for bot in BOTS if evidence.tally["results"][bot, "runs"]]


def _rates(evidence: Evidence, kind: str) -> list[Rates]:
    """Hardest first."""
    groups: dict[str, list[tuple[str, str, int, int]]] = defaultdict(list)
    for (name, bot, build), tried in evidence.tally[f"{kind} tried"].items():
        groups[name].append((bot, build, evidence.tally[f"{kind} passed"][name, bot, build], tried))

    def pooled(rows: list[tuple[str, str, int, int]]) -> Rate:
        return rate(sum(row[2] for row in rows), sum(row[3] for row in rows))

    found = [
        Rates(
            name, kind == "encounters" and evidence.is_own((kind, name)), pooled(rows),
            {bot: pooled([row for row in rows if row[0] == bot]) for bot in sorted({row[0] for row in rows})},
            {build: pooled([row for row in rows if row[1] == build]) for build in sorted({row[1] for row in rows})},
        )
        for name, rows in groups.items()
    ]  # fmt: skip
    return sorted(found, key=lambda each: (not each.own, each.overall.high, each.name))


def _choice_rates(evidence: Evidence) -> list[ChoiceRate]:
    tried, passed = evidence.tally["choices tried"], evidence.tally["choices passed"]
    found = [
        ChoiceRate(**evidence.locate(route), check=check, overall=rate(passed[route], tried[route]))
        for route, choice in evidence.graph.choices.items()
        if tried[route] and (check := choice.check.replace("_", " ") or (choice.tag and f"tag {choice.tag}"))
    ]
    return sorted(found, key=lambda each: (not each.own, each.overall.high))


def _averages(evidence: Evidence, bot: str) -> dict[str, float]:
    results = evidence.tally["results"]
    runs, measures = results[bot, "runs"], sorted(measure for name, measure in results if name == bot)
    return {measure: round(results[bot, measure] / runs, 3) for measure in measures} | {"runs": runs}


def _growth(evidence: Evidence, bot: str) -> dict[str, list[float]]:
    growth = evidence.tally["growth"]
    weeks = sorted({week for name, week, _ in growth if name == bot})
    measures = sorted({measure for _, _, measure in growth} - {"runs"})
    averages = {m: [round(growth[bot, week, m] / growth[bot, week, "runs"], 2) for week in weeks] for m in measures}
    return {"week": list(weeks), **averages}


def _asked_for(evidence: Evidence) -> Iterator[tuple[str, str]]:
    """Spells, items and skills that opened something seen, work by being carried, or are cast only by foes."""
    graph, content, used = evidence.graph, evidence.content, evidence.tally["used"]
    sections = {"knows": "spells", "has": "items", "skill": "skills"}
    for route in evidence.tally["seen"]:
        for requirement in graph.requirements(route):
            yield from ((sections[each.fact], each.key) for each in clauses(requirement) if each.fact in sections)
    for item in content.items.values():
        if ("items", item.id) in evidence.tally["had"] and (item.role or item.weapon or item.grows):
            yield "items", item.id
    yield from (("items", each.item) for each in graph.outcomes.values() if isinstance(each, Secret) and each.item)
    yield from (("skills", each.skill) for each in content.spells.values() if each.skill and used["spells", each.id])
    for encounter in content.encounters.values():
        foes = (content.creatures[name] for name in encounter.foes if name in content.creatures)
        for spell in (spell for foe in foes for spell in foe.spells):
            if ("encounters", encounter.id) in evidence.tally["seen"] and ("spells", spell) not in evidence.tally[
                "had"
            ]:
                yield "spells", spell
    for craft in content.crafts.values():
        made = (item for recipe in content.recipes.values() if recipe.craft == craft.id for item in recipe.makes)
        if any(used["items", item] for item in made):
            yield "skills", craft.skill


def _never_matter(evidence: Evidence) -> dict[str, list[Unused]]:
    content, had = evidence.content, evidence.tally["had"]
    mattered = {*evidence.tally["used"], *_asked_for(evidence)}
    found = {}
    for kind, names, reasons in (
        ("spells", content.spells, ("never learned", "learned, but never cast")),
        ("items", content.items, ("never obtained", "obtained, but never used")),
        ("skills", content.skills, ("never rolled", "")),
    ):
        idle = [name for name in names if (kind, name) not in mattered and not evidence.plan.material]
        listed = [Unused(name, evidence.is_own((kind, name)), reasons[(kind, name) in had]) for name in idle]
        found[kind] = sorted(listed, key=lambda each: not each.own)
    return found


def balance(evidence: Evidence) -> Balance:
    bots, endings = _bots(evidence), evidence.tally["endings"]
    return Balance(
        checks=_rates(evidence, "checks"),
        choices=_choice_rates(evidence),
        encounters=_rates(evidence, "encounters"),
        bots={bot: _averages(evidence, bot) for bot in bots},
        endings={name: {bot: endings[name, bot] for bot in bots} for name in evidence.content.endings if bots},
        growth={bot: _growth(evidence, bot) for bot in bots},
        never_matter=_never_matter(evidence),
        always_best=list(always_best(evidence)),
    )


def _repeats(distinct: int, played: int) -> float:
    return max(0, played - distinct) / (played or 1)


def pacing(evidence: Evidence) -> dict[str, Pace]:
    results, total, found = evidence.tally["results"], len(evidence.content.scenes) or 1, {}
    for bot in _bots(evidence):
        runs, distinct, played = (results[bot, measure] for measure in ("runs", "scenes", "scenes_played"))
        each = [(seen, plays) for name, seen, plays in evidence.tally["scenes in a run"] if name == bot]
        figures = (
            distinct / runs / total, min(each)[0] / total, max(each)[0] / total, _repeats(distinct, played),
            max(_repeats(*run) for run in each), results[bot, "empty_days"] / runs,
        )  # fmt: skip
        found[bot] = Pace(*(round(figure, 4) for figure in figures))
    return found


def _character_result(name: str, counts: Counter[str], books: Books) -> CharacterResult:
    def mean(measure: str) -> float:
        return round(counts[measure] / (counts["runs"] or 1), 3)

    return CharacterResult(
        name, rate(counts["checks passed"], counts["checks tried"]),
        rate(counts["fights passed"], counts["fights tried"]), rate(counts["knocked out"], counts["runs"]),
        {measure: mean(measure) for measure in REWARDS},
        mean("hp left") if books.bamomaki else None, mean("essence left") if books.teens_on_mana else None,
    )  # fmt: skip


def material(evidence: Evidence) -> list[MaterialResult]:
    stock = [sheet.name for sheet in evidence.content.students.values()][:1] or ["The stock student"]
    names = [sheet.name for sheet in evidence.plan.party] or stock
    books = Books.of(evidence.content.campaign.rulebooks)
    counts: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    for (position, character, measure), amount in evidence.tally["table"].items():
        counts[position, character][measure] = amount
    return [
        MaterialResult(
            singular(section),
            name,
            [_character_result(each, counts[position, n], books) for n, each in enumerate(names)],
        )
        for position, (section, name) in enumerate(evidence.plan.material)
    ]
