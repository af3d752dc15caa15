"""What differs between two playtests on the same seeds."""

from collections.abc import Iterator

from game.authoring.playtest.report import Change, Rate, Report, rate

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
