"""What differs between two playtests on the same seeds."""

from collections.abc import Iterator

from game.authoring.playtest.coverage import Evidence
from game.authoring.playtest.report import Change, Edit, Rate, Report, rate
from game.content.schema.pack import SECTIONS, SETTINGS

NOTABLE = 0.1
"""An average is reported when it moves by this share of itself, and by this much outright."""


def _rates(report: Report) -> Iterator[tuple[str, Rate]]:
    balance = report.balance
    for position, piece in enumerate(report.material, 1):
        for each in piece.characters:
            where = f"{each.name} in {position}. {piece.id}"
            yield from ((f"{where}: checks", each.checks), (f"{where}: wins", each.fights))
            yield f"{where}: knock-outs", each.knockouts
    yield from ((f"wins in encounter {each.name}", each.overall) for each in balance.encounters)
    yield from ((f"passes at {each.what}", each.overall) for each in balance.choices)
    yield from ((f"passes at {each.name}", each.overall) for each in balance.checks)
    yield from ((f"ending {name}", rate(sum(n.values()), report.completed)) for name, n in balance.endings.items())


def _averages(report: Report) -> Iterator[tuple[str, float]]:
    for bot, measures in report.balance.bots.items():
        yield from ((f"{bot}: {measure.replace('_', ' ')}", value) for measure, value in measures.items())
    for position, piece in enumerate(report.material, 1):
        for each in piece.characters:
            where = f"{each.name} in {position}. {piece.id}"
            yield from ((f"{where}: {name.replace('_', ' ')}", value) for name, value in each.rewards.items())


def changes(before: Report, after: Report) -> Iterator[Change]:
    """Failures first, then coverage, then rates whose intervals do not overlap, then averages that moved."""
    failed = [dict.fromkeys(f"{each.kind} in {each.what}" for each in side.failures) for side in (before, after)]
    yield from (Change(what, "no", "yes") for what in failed[1] if what not in failed[0])
    yield from (Change(what, "yes", "no") for what in failed[0] if what not in failed[1])
    for kind, new in after.coverage.items():
        old = before.coverage[kind]
        if (old.seen, old.total) != (new.seen, new.total):
            yield Change(f"{kind} seen", f"{old.seen} of {old.total}", f"{new.seen} of {new.total}")
    for kind in "scenes", "lessons", "endings":
        unseen = [{each.what: each.reason for each in side.coverage[kind].unseen} for side in (before, after)]
        yield from (Change(what, "seen or absent", "unseen") for what in unseen[1] if what not in unseen[0])
        yield from (Change(what, "unseen", "seen or absent") for what in unseen[0] if what not in unseen[1])
    rates = dict(_rates(before))
    for what, now in _rates(after):
        if (was := rates.get(what)) and (was.high < now.low or now.high < was.low):
            yield Change(what, f"{was.rate:.0%}", f"{now.rate:.0%}")
    averages = dict(_averages(before))
    for what, value in _averages(after):
        if abs(value - (earlier := averages.get(what, value))) >= NOTABLE * max(1, abs(earlier)):
            yield Change(what, f"{earlier:.1f}", f"{value:.1f}")


def _plays(evidence: Evidence, section: str, name: str) -> int | None:
    """A course is played in its lessons, and a creature or map in its encounters. None if there is no count."""
    content, seen = evidence.content, evidence.tally["seen"]
    if name not in getattr(content, section):
        return None
    match section:
        case "scenes" | "lessons" | "exams" | "encounters" | "endings":
            return seen[section, name]
        case "spells" | "items":
            return evidence.tally["used"][section, name]
        case "courses":
            sessions = ((kind, each) for kind in ("lessons", "exams") for each in getattr(content, kind).values())
            return sum(seen[kind, each.id] for kind, each in sessions if each.course == name)
        case "creatures" | "maps":
            parts = {e.id: (e.map,) if section == "maps" else (*e.foes, *e.allies) for e in content.encounters.values()}
            return sum(seen["encounters", encounter] for encounter, used in parts.items() if name in used)
    return None


def edits(before: Evidence, after: Evidence) -> Iterator[Edit]:
    """Every entry that was added, removed or edited."""
    for section in SETTINGS:
        if getattr(before.content, section) != getattr(after.content, section):
            yield Edit(f"{section}:", "edited", None, None)
    for section in SECTIONS:
        old, new = getattr(before.content, section), getattr(after.content, section)
        kind = section.removesuffix("es" if section == "flourishes" else "s")
        for name in old | new:
            if old.get(name) != new.get(name):
                how = "added" if name not in old else "edited" if name in new else "removed"
                yield Edit(f"{kind} {name}", how, _plays(before, section, name), _plays(after, section, name))
