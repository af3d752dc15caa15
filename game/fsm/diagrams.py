"""The machines as Mermaid diagrams, by the library's own export. Run as a module, it prints docs/machines.md."""

import sys
from collections.abc import Iterator
from inspect import getmembers, ismodule

from transitions.extensions import GraphMachine

from game.fsm import registry
from game.fsm.flow import Flow

_INTRODUCTION = """# The machines

Each activity is a `transitions` machine in `game/fsm/`, and these diagrams are the library's export of them. An arrow
reads `trigger [guard]`. The trigger `next` fires whenever nobody has anything to decide, and any other is a verb.
`python -m game.fsm.diagrams` prints this page, and a test keeps it current.
"""


def _without_styles(mermaid: str) -> str:
    """The export also colours the active state, and gives every state a label that repeats its name."""
    lines = mermaid[mermaid.index("stateDiagram") :].splitlines()
    return "\n".join(line for line in lines if line.strip() and line.split()[0] not in ("classDef", "Class", "state"))


def _sections() -> Iterator[str]:
    """For each module of machines, its docstring and their diagrams."""
    for name, module in getmembers(registry, ismodule):
        summary, _, states = (module.__doc__ or "").strip().partition("\n\n")
        yield f"## `{name}`\n\n{summary}\n"
        if states:
            yield f"```text\n{states}\n```\n" if "  " in states else f"{states}\n"
        for _, flow in getmembers(module, lambda member: isinstance(member, Flow)):
            machine = flow.build(GraphMachine, graph_engine="mermaid", show_conditions=True)
            yield f"```mermaid\n{_without_styles(machine.get_graph().draw(None))}\n```\n"


def page() -> str:
    return "\n".join([_INTRODUCTION, *_sections()])


if __name__ == "__main__":
    sys.stdout.write(page())
