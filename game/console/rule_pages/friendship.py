"""Friendship, by the numbers in the campaign's `minds:` section."""

from game.console.rule_pages.wording import columns, listed
from game.text.names import counted
from game.text.page import Page, Para
from game.world.play import Play


def friends(play: Play) -> Page:
    minds = play.minds
    warming = (
        f"`visit` adds {minds.company + 1} to a classmate's feeling in a full block, and {minds.company - 1} in a "
        f"short one. A present adds {minds.gift}, or {minds.loved_gift} if it is their sort of thing, once a week. "
        f"Words add at most {minds.words} a week, or {minds.words_to_friends} for a friend."
    )
    return [
        Para(
            "Each step of a friendship needs this much feeling, and any full blocks together since the last. "
            f"Steps come at least {counted(minds.bond_rest_days, 'day')} apart."
        ),
        columns((f"Step {step}", _needs(play, step), _brings(play, step)) for step in _steps(play)),
        Para(" ".join([warming, *_limits(play)])),
        Para("`who NAME` says what the next step lacks and when it opens, and `talk` starts it.", "tip"),
    ]


def _steps(play: Play) -> range:
    return range(1, len(play.minds.bond_steps) + 1)


def _needs(play: Play, step: int) -> str:
    feeling, blocks = f"{play.minds.bond_steps[step - 1]:+}", play.minds.bond_blocks
    if step <= len(blocks) and blocks[step - 1]:
        return f"{feeling} and {counted(blocks[step - 1], 'full block')}"
    return feeling


def _brings(play: Play, step: int) -> str:
    minds, books = play.minds, play.books
    gains = {
        "lends you essence": step == 1 and books.teens_on_mana,
        "joins your fights": step == minds.ally_step and books.bamomaki,
        "gives you a trait or a point to spend": step == minds.perk_step,
        "answers the register for you once a week": step == minds.cover_step,
        "gives you an attribute point": step == len(minds.bond_steps) and books.bamomaki,
    }
    return listed(gain for gain, applies in gains.items() if applies)


def _limits(play: Play) -> list[str]:
    """A sentence for each optional rule that the campaign has turned on."""
    minds, sentences = play.minds, []
    if minds.charisma_per_warmth and play.books.bamomaki:
        sentences.append(
            f"Every {counted(minds.charisma_per_warmth, 'point')} of Charisma above or below "
            f"{play.tables.attribute_max // 2} makes a full block's visit 1 warmer or cooler."
        )
    if minds.warmth_rest_days:
        sentences.append(
            f"From {minds.close:+}, only a full block warms them, once in {counted(minds.warmth_rest_days, 'day')}."
        )
    if minds.neglect:
        sentences.append(f"Above {minds.acquainted:+}, a week apart cools them by {minds.neglect}.")
        sentences.append("Before the first step it cools them twice as much.")
    return sentences
