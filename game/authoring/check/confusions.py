"""Labels and names that a player, typing them, could confuse with something else."""

from game.authoring.check.faults import Fault, Faults
from game.content.phrases import folded, number_in
from game.content.schema.pack import Content
from game.content.schema.scripts import Choice
from game.content.walk import outcomes


def faults(content: Content) -> Faults:
    yield from _numbers(content)
    yield from _namesakes(content)


def _numbers(content: Content) -> Faults:
    lists = [((*route, "choices"), getattr(step, "choices", ())) for route, step in outcomes(content)]
    lists += [(("encounters", each.id, "peace"), each.peace) for each in content.encounters.values()]
    for route, choices in lists:
        for position, choice in enumerate(choices):
            if _is_anothers_number(choice, position + 1, len(choices)):
                message = (
                    f"The label '{choice.label}' is also another option's number, so the game will reorder the list "
                    "to put it there. Write the number as a word, or add a word to it."
                )
                yield Fault((*route, position, "label"), message)


def _is_anothers_number(choice: Choice, own: int, options: int) -> bool:
    number = number_in(choice.label)
    return number is not None and number != own and 1 <= number <= options


def _namesakes(content: Content) -> Faults:
    first: dict[str, str] = {}
    for person in content.characters.values():
        other = content.characters[first.setdefault(folded(person.goes_by), person.id)]
        if other is not person:
            message = (
                f"{person.name} and {other.name} both go by '{person.goes_by}', so the story cannot tell them apart "
                "and the player will be asked which is meant. Give one a `called:` of their own."
            )
            yield Fault(("characters", person.id, "name"), message, also=(("characters", other.id, "name"),))
