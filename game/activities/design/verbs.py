"""The verb that starts a design, and those that change the draft."""

from game.activities.design import designer
from game.activities.design.events import Designed
from game.activities.practice import practice
from game.content.phrases import plain_words
from game.mechanics import effects
from game.mechanics.arithmetic import power_summary
from game.mechanics.verbs import NO, TEXT, Slot, Verbs, section
from game.rules.books import BAMOMAKI
from game.text.names import fill
from game.world.frames import Designing
from game.world.play import Play

FREE_TIME = Verbs()
DRAFT = Verbs()


def _no_design(play: Play) -> str | None:
    if sum(name in play.state.designs for name in play.player.unlearned) >= play.tables.most_unlearned:
        return "Practise one of the spells you have designed before you design another."
    return (
        None
        if any(designer.has_met(play, play.player, name) for name in play.content.components)
        else "You know no components."
    )


@FREE_TIME.add("design", barred=_no_design, book=BAMOMAKI, heading="growth")
def design(play: Play) -> None:
    """Invent a spell from the components you have met. Designing is free; learning it takes practice."""
    play.open(Designing())


def _too_hard(play: Play, *extra: str) -> str | None:
    most, would_be = (
        play.tables.design_rating_max,
        designer.rating(play, play.player, [*play.top(Designing).components, *extra]),
    )
    return f"That would make the rating {would_be}, and {most} is the most." if would_be > most else None


def _cannot_add(play: Play, name: str) -> str | None:
    if name in play.top(Designing).components:
        return "No component may repeat."
    if not designer.has_met(play, play.player, name):
        return "You have not met that component. Learning a spell teaches you its components."
    return _too_hard(play, name)


def _empty(play: Play) -> str | None:
    return None if play.top(Designing).components else "Add a component first."


@DRAFT.add("finish", barred=lambda play: _empty(play) or _too_hard(play))
def finish(play: Play) -> None:
    """Write the spell down, ready to practise."""
    spell = designer.draft(play)
    play.state.designs[spell.id] = spell
    play.emit(Designed(spell.id))
    effects.introduce(play, play.player, spell.id)


def _add_note(play: Play, name: str) -> str:
    component, spell = play.content.components[name], designer.draft(play, name)
    does = power_summary(play, component) or fill(play, component.text)
    return f"{does}; makes it {spell.ap} AP, rating {spell.rating}"


@DRAFT.add("add", section("component", "components"), refuse=_cannot_add, note=_add_note, implied="name")
def add(play: Play, name: str) -> None:
    """Add a component."""
    play.top(Designing).components.append(name)


@DRAFT.add("remove", Slot("component", lambda play: play.top(Designing).components))
def remove(play: Play, name: str) -> None:
    """Take a component out."""
    frame = play.top(Designing)
    frame.components.remove(name)
    frame.shift = 0


def _not_an_element(play: Play, name: str) -> str | None:
    if name not in designer.elements_of(play, play.top(Designing).components):
        return "None of its components has that element."
    return "That is its element already." if name == designer.draft(play).element else None


@DRAFT.add(
    "element",
    section("element", "elements"),
    refuse=_not_an_element,
    note=lambda play, name: "all of its damage is of this element instead",
)
def element(play: Play, name: str) -> None:
    """Choose which of its components' elements the spell has."""
    play.top(Designing).element = name


@DRAFT.add(
    "quicken",
    barred=lambda play: _empty(play) or (None if designer.draft(play).turns else "It is instant already."),
    label="Quicken: a turn less, more AP",
)
def quicken(play: Play) -> None:
    """One turn fewer, for more AP."""
    play.top(Designing).shift -= 1


@DRAFT.add(
    "slow",
    barred=lambda play: _empty(play) or ("One added turn is the most." if play.top(Designing).shift > 0 else None),
    label="Slow: a turn more, fewer AP",
)
def slow(play: Play) -> None:
    """One turn more, for fewer AP."""
    play.top(Designing).shift += 1


def _name_taken(play: Play, name: str) -> str | None:
    if plain_words(name).isdigit():
        return "A spell's name needs a letter in it."
    return "There is a spell of that name already." if practice.is_spell_name(play, name) else None


@DRAFT.add("name", TEXT, barred=_empty, refuse=_name_taken, offers=lambda play: [(designer.draft(play).name,)])
def rename(play: Play, name: str) -> None:
    """Name the spell."""
    play.top(Designing).name = name


@DRAFT.add("cancel", also=NO)
def cancel(play: Play) -> None:
    """Throw the draft away."""
