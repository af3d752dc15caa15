"""`spellterm fight`: whether an encounter is fair for a party, and what to change."""

from argparse import Namespace

import msgspec

from game.authoring.fairness import Answer, Remedy, weigh
from game.authoring.playtest import Request
from game.authoring.playtest.summary import percent, where
from game.content.grammar import counted, listed
from game.content.phrases import as_id
from game.content.problems import printable
from game.text.page import Page, Para, Table, item, title
from game.ui import progress, screen

_ENDS = {"loss": "lost", "flight": "fled", "draw": "drawn", "peace": "never fought"}


def _verdict(answer: Answer) -> Para:
    who = f"{answer.party[0].name} wins" if len(answer.party) == 1 else "the party wins"
    alone = ", each fighting alone" * (len(answer.party) > 1 and not answer.on_map)
    text = f"In week {answer.week}, {answer.encounter} is {answer.verdict}: {who} {percent(answer.wins)}"
    return Para(
        f"{text} of {counted(answer.wins.tried, 'fight')}{alone}.", "good" if answer.verdict == "fair" else "tip"
    )


def _course(answer: Answer) -> Page:
    first = max(answer.party, key=lambda each: each.falls_first.rate)
    length = f"{answer.rounds:g} {'rounds' if answer.on_map else 'attacks'}"
    falls = "falls" if len(answer.party) == 1 or not answer.on_map else "is most often the first to fall,"
    rest = [f"{count:,} {_ENDS[result]}" for result, count in answer.results.items() if result != "win"]
    harm, places = ("damage", 0) if answer.has_hp else ("steps of hurt", 1)
    page: Page = [
        item(f"It lasts {length} on average, and from {answer.fewest_rounds} to {answer.most_rounds}."),
        item(f"Your side deals {answer.dealt:.{places}f} {harm} and takes {answer.taken:.{places}f}."),
        item(
            f"{first.name} {falls} in {first.falls_first.rate:.0%} of fights."
            if first.falls.passed
            else "Nobody falls."
        ),
        item(f"The fights not won: {listed(rest)}." if rest else ""),
    ]
    rows = [
        [each.name, *[str(each.hp)] * answer.has_hp, f"{each.dealt:.{places}f}", f"{each.taken:.{places}f}"]
        + [f"{each.falls.rate:.0%}", f"{each.falls_first.rate:.0%}"]
        for each in answer.party
    ]
    if answer.on_map and (answer.others_dealt or answer.others_taken):
        rest = [f"{answer.others_dealt:.{places}f}", f"{answer.others_taken:.{places}f}", "", ""]
        rows.append([listed([*["allies"] * bool(answer.allies), "statuses", "hazards"]), *[""] * answer.has_hp, *rest])
    return [*page, Table([["", *["HP"] * answer.has_hp, "deals", "takes", "falls", "falls first"], *rows])]


def _lever(remedy: Remedy) -> str:
    return remedy.lever.replace("hp", "HP")


def _remedy(remedy: Remedy) -> Page:
    page: Page = [title(f"Change the foes' {_lever(remedy)}, to win {percent(remedy.wins)}")]
    for edit in remedy.edits:
        shared = f" It also fights in {listed(edit.shared_with)}." if edit.shared_with else ""
        page.append(item(f"{where(edit)}: {edit.what}.{shared}"))
        page += [Para(f"- {edit.was}", "dim", 4, True), Para(f"+ {edit.yaml}", "good", 4, True)]
    return page


def _nearest(answer: Answer, wanted: float) -> Page:
    """What to do when no edit is enough."""
    best, none = answer.remedies[0], f"No change was found that comes within 5 points of {wanted:.0%}."
    harder = answer.wins.rate > wanted
    if (best.wins.rate > wanted) != harder:
        return [Para(f"{none} This comes nearest, but goes past it.", "tip"), *_remedy(best)]
    if not best.at_limit:
        aim = " Its `aim` may decide it, whatever the foes are like." * answer.has_aim
        return [Para(f"{none} This comes nearest: make it, and ask again.{aim}", "tip"), *_remedy(best)]
    page: Page = [Para(f"{none} This comes nearest, and can go no further.", "tip"), *_remedy(best)]
    page.append(title("What else decides it"))
    if not harder and (draws := best.results.get("draw")):
        unit, rule = ("round", "last_round") if answer.on_map else ("attack", "last_contest")
        limit = counted(answer.drawn_after, unit)
        share = f"{draws:,} of {counted(best.wins.tried, 'fight')}"
        page.append(item(f"Even then, {share} are drawn. Under `rules:`, `{rule}` allows {limit}."))
    for each in (member for member in answer.party if member.dice):
        dice = listed([f"{die.title()} d{sides}" for die, sides in each.dice.items()])
        page.append(item(printable(f"{each.name} has {dice}.")))
    page.append(item("Its `aim` may decide it, whatever the foes are like." * answer.has_aim))
    return [*page, item("--party FILE tries other sheets, and --week N with --grow tries them later in the term.")]


def _tried(remedy: Remedy) -> str:
    return f"{_lever(remedy)} ({remedy.wins.rate:.0%}{', at its limit' * remedy.at_limit})"


def _advice(answer: Answer) -> Page:
    if answer.wanted is None:
        return [Para("--win PERCENT finds the edit that gives the win rate you want.", "dim")]
    wanted, enough = f"{answer.wanted:.0%}", [each for each in answer.remedies if each.enough]
    if answer.on_target:
        return [Para(f"Change nothing: that is within 5 points of {wanted}.", "good")]
    if not answer.remedies:
        return [Para(f"Nothing can be changed to reach {wanted}: its foes are people, or at their limits.", "bad")]
    if not enough:
        return _nearest(answer, answer.wanted)
    page: Page = [Para(f"To win about {wanted}, make {'any one of these changes' if enough[1:] else 'this change'}.")]
    page += [block for remedy in enough for block in _remedy(remedy)]
    missed = [_tried(each) for each in answer.remedies if not each.enough]
    return [*page, Para(f"Also tried, with the nearest win rate: {', '.join(missed)}." if missed else "", "dim")]


def run(args: Namespace) -> int:
    request = Request(
        packs=tuple(args.pack), party=args.party, material=(("encounters", as_id(args.encounter)),),
        week=args.week or 0, runs=args.runs or 0, seed=args.seed, jobs=args.jobs,
    )  # fmt: skip
    with progress.bar("Fighting") as advance:
        answer = weigh(request, args.grow, args.win and args.win / 100, advance)
    if args.json:
        screen.say_json(msgspec.json.encode(answer).decode())
    else:
        screen.show([_verdict(answer), *_course(answer), *_advice(answer)])
    return 0
