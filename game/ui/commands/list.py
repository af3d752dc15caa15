"""`spellterm list`: the ids that a pack may name."""

import json
from argparse import Namespace

from game.content.changes import name_of
from game.content.grammar import capital
from game.content.loader import read_packs
from game.content.phrases import as_id
from game.content.problems import Refused, printable, suggestion
from game.text.page import Page, Para, Table, title
from game.ui import screen


def _sections(counts: dict[str, int]) -> Page:
    rows = [(section, str(count)) for section, count in counts.items()]
    return [title("Sections"), Table(rows, ("", "dim")), Para("`spellterm list SECTION` shows its ids.", "dim")]


def _ids(section: str, names: dict[str, str]) -> Page:
    rows = [(printable(name), printable(called)) for name, called in names.items()]
    return [title(capital(section)), Table(rows, ("", "dim"))] if rows else [Para(f"There are no {section}.")]


def run(args: Namespace) -> int:
    """Packs with errors are listed too, since an unknown id is the usual reason for looking."""
    loaded = read_packs(args.pack)
    known, section = dict(sorted(loaded.known.items())), as_id(args.section)
    if not loaded.complete:
        raise Refused("The packs have too many problems to list. `spellterm check DIR` shows them.")
    if section and section not in known:
        hint = suggestion(section, known, "`spellterm list` names them all.")
        raise Refused(f"There is no section '{printable(section[:60])}'. {hint}")
    data: dict[str, object]
    if section:
        names = {name: name_of(known[section][name] or {}) for name in sorted(known[section])}
        data = {"section": section, "entries": [{"id": name, "name": called} for name, called in names.items()]}
        page = _ids(section, names)
    else:
        counts = {name: len(entries) for name, entries in known.items()}
        data, page = {"sections": counts}, _sections(counts)
    if errors := sum(each.level == "error" for each in loaded.problems):
        page.append(Para("The packs have errors, so ids may be missing. `spellterm check DIR` lists them.", "tip"))
    if args.json:
        screen.say_json(json.dumps(data | {"errors": errors}, ensure_ascii=False))
    else:
        screen.show(page)
    return 0
