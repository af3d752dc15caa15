"""The spell as it stands, and the changes that can be made to it."""

from game.activities.design import designer
from game.mechanics import arithmetic
from game.mechanics.prompts import MenuBuilder
from game.rules.names import NO_ELEMENT
from game.text.menu import Menu
from game.text.names import listed, noun
from game.text.page import Page, item, title
from game.world.frames import Designing, Test


def draft(menu: MenuBuilder, frame: Designing) -> Menu:
    play = menu.play
    spell = designer.draft(play)
    above: Page = [title(f"Designing {spell.name}" if frame.components else "Designing a spell")]
    if frame.components:
        learning = Test(rule="learn", stat="learn", target=spell.rating)
        above += [
            item(" + ".join(noun(play, "component", name) for name in frame.components)),
            item(f"{arithmetic.spell_cost(spell)}; {arithmetic.power_summary(play, spell)}", "roll"),
            item(f"To learn: {arithmetic.odds_of(play, learning)} a block", "roll"),
        ]
        elements = dict.fromkeys(play.content.components[name].element for name in frame.components)
        if lost := [noun(play, "element", each) for each in elements if each not in (NO_ELEMENT, spell.element)]:
            kept = noun(play, "element", spell.element)
            above.append(
                item(f"{listed(lost)} will be left out: a spell takes its first element, {kept}, alone.", "bad")
            )
    return Menu(
        above, menu.lines("finish", "add", "remove", "quicken", "slow", "cancel"), below="`name TEXT` names it."
    )
