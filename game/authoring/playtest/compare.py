"""What differs between two playtests on the same seeds."""

from collections.abc import Iterator
from math import hypot, inf

from game.authoring.playtest.coverage import Evidence
from game.authoring.playtest.report import Change, Edit, Rate, Report, rate
from game.content.grammar import singular
from game.content.schema.pack import SECTIONS, SETTINGS

NOTABLE = 0.1
"""An average is reported when it moves by this share of itself, and by this much outright."""


def _rates(report: Report) -> Iterator[tuple[str, Rate, float]]:
    """Each rate, with the least move at which it is listed even though it may be chance."""
    balance = report.balance
    for position, piece in enumerate(report.material, 1):
        for number, each in enumerate(piece.characters):
            twin = f" ({number + 1})" if sum(other.name == each.name for other in piece.characters) > 1 else ""
            rates = {"wins": each.fights, "checks": each.checks, "knock-outs": each.knockouts}
            yield from ((f"{each.name}{twin} in {position}. {piece.id}: {name}", r, 0) for name, r in rates.items())
    for met in balance.encounters:
        yield f"wins in encounter {met.name}", met.overall, 0 if report.material else NOTABLE
    for choice in balance.choices:
        yield f"passes at {choice.what}", choice.overall, NOTABLE if choice.own or report.material else inf
    yield from ((f"passes at {each.name}", each.overall, inf) for each in balance.checks)
    for name, counts in balance.endings.items():
        yield f"ending {name}", rate(sum(counts.values()), report.completed), NOTABLE


def _beyond_chance(one: Rate, other: Rate) -> bool:
    """Whether the 95% interval of the difference between two rates leaves out zero (Newcombe's method)."""
    low, high = sorted((one, other), key=lambda each: each.rate)
    return high.rate - low.rate > hypot(high.rate - high.low, low.high - low.rate)


def _rate_changes(before: Report, after: Report) -> Iterator[Change]:
    """The sure changes, then those that may be chance."""
    earlier, doubtful = {what: each for what, each, _ in _rates(before)}, []
    for what, now, least in _rates(after):
        if (was := earlier.get(what)) and was.tried and now.tried:
            old, new = f"{was.rate:.0%}", f"{now.rate:.0%}"
            if _beyond_chance(was, now):
                yield Change(what, old, new)
            elif old != new and abs(now.rate - was.rate) >= least:
                doubtful.append(Change(f"{what} (may be chance: {was.tried:,} and {now.tried:,} tries)", old, new))
    yield from doubtful


def _averages(report: Report) -> Iterator[tuple[str, float]]:
    for bot, measures in report.balance.bots.items():
        yield from ((f"{bot}: {measure.replace('_', ' ')}", value) for measure, value in measures.items())
    for position, piece in enumerate(report.material, 1):
        for each in piece.characters:
            where = f"{each.name} in {position}. {piece.id}"
            yield from ((f"{where}: {name.replace('_', ' ')}", value) for name, value in each.rewards.items())


def changes(before: Report, after: Report) -> Iterator[Change]:
    """Failures first, then rates, then coverage, then averages that moved."""
    failed = [dict.fromkeys(f"{each.kind} in {each.what}" for each in side.failures) for side in (before, after)]
    yield from (Change(what, "no", "yes") for what in failed[1] if what not in failed[0])
    yield from (Change(what, "yes", "no") for what in failed[0] if what not in failed[1])
    yield from _rate_changes(before, after)
    for kind, new in after.coverage.items():
        old = before.coverage[kind]
        if (old.seen, old.total) != (new.seen, new.total):
            yield Change(f"{kind} seen", f"{old.seen} of {old.total}", f"{new.seen} of {new.total}")
    for kind in "scenes", "lessons", "endings":
        unseen = [{each.what: each.reason for each in side.coverage[kind].unseen} for side in (before, after)]
        yield from (Change(what, "seen or absent", "unseen") for what in unseen[1] if what not in unseen[0])
        yield from (Change(what, "unseen", "seen or absent") for what in unseen[0] if what not in unseen[1])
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
        kind = singular(section)
        for name in old | new:
            if old.get(name) != new.get(name):
                how = "added" if name not in old else "edited" if name in new else "removed"
                yield Edit(f"{kind} {name}", how, _plays(before, section, name), _plays(after, section, name))
