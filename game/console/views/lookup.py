"""`look`, `examine` on what is not a thing in the room, and `help`."""

from game.activities.campus import places
from game.activities.crafting import crafting
from game.activities.crafting.menu import recipe_details
from game.activities.enrolment import sheet_page
from game.console import patterns
from game.console.lexicon import Lexicon
from game.console.meaning import Fit
from game.console.menus import headings
from game.console.parser import EVERY_VERB, usage
from game.console.views import campus, goods
from game.content.grammar import a, plural, stopped
from game.content.phrases import folded
from game.content.problems import Refused, nearest
from game.mechanics import arithmetic, inventory, stats, theories
from game.mechanics.verbs import Slot, Verbs
from game.mechanics.walking import is_at
from game.text import names
from game.text.page import Page, Para, Table, item, title
from game.text.traits import status_summary, trait_summary
from game.world import frames
from game.world.person import PLAYER
from game.world.play import Play


def _describable(play: Play) -> list[str]:
    player = play.player
    present = player, *play.state.guests.values()
    carried = [*inventory.names(player.bag + player.trunk), *play.campaign.wares]
    return [
        *(f"person:{name}" for name in (*play.state.people, *play.state.guests)),
        *(f"item:{name}" for name in dict.fromkeys(carried)),
        *(f"spell:{name}" for name in (*stats.known_spells(play, player), *player.unlearned)),
        *(f"trait:{name}" for name in (*player.traits, *player.worn)),
        *(f"status:{name}" for name in dict.fromkeys(each for person in present for each in person.statuses)),
        *(f"recipe:{name}" for name in crafting.known(play, player) if name not in carried),
        *(f"clue:{name}" for name in theories.held_clues(play)),
        *(f"course:{name}" for name in play.content.courses),
        *(f"place:{name}" for name in play.content.places),
        *([f"familiar:{player.familiar}"] if player.familiar else []),
    ]


ANYTHING = Slot("any", _describable)


class Unclear(Refused):
    """The words after a command could name any of several things, or perhaps only one."""

    def __init__(self, command: str, meanings: list[str]) -> None:
        super().__init__(stopped(f"That could be {names.listed(meanings, 'or')}"))
        self.command, self.meanings = command, meanings


def matches(lexicon: Lexicon, text: str) -> tuple[Fit, list[str]]:
    """What some words could name. Away from the shop, its wares answer only to their whole names."""
    play, (fit, found) = lexicon.play, lexicon.match(ANYTHING, text.split())
    if fit > Fit.ALIAS and not is_at(play, "shop"):
        far = set(play.campaign.wares) - set(inventory.names(play.player.bag + play.player.trunk))
        found = [each for each in found if not each.startswith("item:") or each.partition(":")[2] not in far]
    return fit if found else Fit.NONE, found


def describe(lexicon: Lexicon, text: str) -> Page | None:
    """A person, place, item, spell, trait, status, recipe or course by name."""
    play, (fit, found) = lexicon.play, matches(lexicon, text)
    if not found:
        return None
    people = sum(each.startswith("person:") for each in found)
    if fit >= Fit.LOOSE or people > 1 or len({names.noun(play, "any", each).casefold() for each in found}) > 1:
        raise Unclear("look", [lexicon.spelled(ANYTHING)[each] for each in found])
    return page_of(play, found[0])


def page_of(play: Play, ref: str) -> Page:
    kind, _, name = ref.partition(":")
    if kind == "person":
        return sheet_page.sheet(play) if name == PLAYER else campus.portrait(play, play.person(name))
    if kind == "place":
        return places.place(play, name)
    entry = play.spell(name) if kind == "spell" else getattr(play.content, plural(kind))[name]
    summaries = {
        "spell": lambda: arithmetic.spell_summary(play, play.spell(name)),
        "item": lambda: arithmetic.power_summary(play, play.content.items[name]),
        "trait": lambda: trait_summary(play, name),
        "status": lambda: status_summary(play, play.campaign.statuses[name]),
        "recipe": lambda: recipe_details(play, name),
    }
    summary = summaries[kind]() if kind in summaries else ""
    return [
        title(names.noun(play, kind, name)),
        item(names.fill(play, entry.text)),
        item(summary, "roll"),
        item(_particulars(play, kind, name), "dim"),
    ]


def _particulars(play: Play, kind: str, name: str) -> str:
    """What an item costs, who teaches a course and when, how long a trait lasts, or what a familiar is good for."""
    if kind == "trait" and (ends := play.player.traits.get(name)):
        return f"It lasts {names.until(play, ends)}." if ends < play.campaign.ticks else "It will outlast the term."
    if kind == "trait" and name in play.campaign.setting.sleepless:
        return "Each night's `sleep` pays back one night."
    if kind == "item":
        return goods.particulars(play, name)
    if kind == "course":
        teacher = play.content.courses[name].teacher
        return f"{stopped(f'Taught by {names.called(play, teacher)}')} {campus.next_class(play, name)}".strip()
    if kind == "familiar":
        animal = play.content.familiars[name]
        knack = names.noun(play, "tag", animal.knack)
        return f"Your familiar, {a(animal.name)}. If you `care` for it, it lends you its knack ({knack}) once a day."
    return ""


def help_page(lexicon: Lexicon, word: str, others: dict[str, str]) -> Page:
    """`others` holds the commands that are not the game's own verbs, with a line on each."""
    verbs, word = lexicon.game.verbs, folded(word)
    if not word:
        manners = (
            "Choose an option, or type a command or a plain question. "
            "A verb alone lists what it can apply to, and the start of a word is enough. "
            "`help WORD` explains a command, and `rules` the rules. The game saves after every action."
        )
        if isinstance(lexicon.game.frame, frames.AtLiberty):
            return [
                Para(manners),
                Table(
                    [(names.capital(name), ", ".join(words)) for name, words in headings(lexicon.play).items()],
                    ("dim", ""),
                ),
            ]
        rows = [
            (usage(verb, lexicon.play), verb.run.__doc__ or "")
            for verb in verbs.values()
            if verb.bar(lexicon.play) is None
        ]
        return [Para(manners), Table(rows, ("", "dim")), Para("`look`, `sheet`, `undo` and `quit` always work.", "dim")]
    everywhere = Verbs(EVERY_VERB).under(lexicon.play) | verbs
    meant = [line[0] for _, lines in patterns.rewrites(lexicon.game.campaign, (word,), {}) for line in lines]
    if word in others and word not in verbs:
        return [title(word), item(others[word])]
    if verb := next((everywhere[name] for name in (word, *meant) if name in everywhere), None):
        cost = {"": "", "short": " It takes the block.", "main": " It takes a full block."}[verb.time]
        return [title(usage(verb, lexicon.play if verb.name in verbs else None)), item((verb.run.__doc__ or "") + cost)]
    from game.console import rulebook

    if topic := rulebook.topic_named(lexicon.play, [word]):
        return rulebook.page(lexicon.play, topic)
    if word in lexicon.play.content.verbs:
        return [title(word), item("Try it on whatever you can see. It takes no time.")]
    guess = nearest(word, [*everywhere, *others])
    raise Refused(
        f"There is no command '{word}'. " + (f"Did you mean `help {guess}`?" if guess else f"Try `rules {word}`.")
    )
