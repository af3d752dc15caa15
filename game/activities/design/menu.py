"""The spell as it stands, and the changes that can be made to it."""

from game.activities.design import designer
from game.mechanics import arithmetic
from game.mechanics.prompts import MenuBuilder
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
        if len(elements := designer.elements_of(play, frame.components)) > 1:
            others = listed([noun(play, "element", each) for each in elements if each != spell.element], "or")
            kept = noun(play, "element", spell.element)
            above.append(item(f"A spell has one element. This one has {kept}, but could have {others} instead.", "tip"))
    lines = menu.lines("finish", "element", "add", "remove", "quicken", "slow", "cancel")
    return Menu(above, lines, below="`name TEXT` names it.")
