"""Playing at random, as a player would type it."""

from game.authoring import starting
from game.console.history import Origin
from game.text.page import as_text

VIEWS = (
    "look", "sheet", "inventory", "spells", "recipes", "timetable", "grades", "rankings", "hint", "clues", "paper",
    "map", "who", "who staff", "journal", "plan", "more",
)  # fmt: skip


def start(campaign, seed, **origin):
    return starting.start(campaign, Origin(seed=seed, **origin))[0]


def any_line(console, luck):
    """Every verb is as likely as any other, however many arguments it has."""
    game = console.game
    verbs = list(game.verbs)
    luck.shuffle(verbs)
    options = next(filter(None, map(game.options, verbs)))
    return console.prompt.lexicon.command(luck.choice(options))


def play_on(console, luck, turns):
    for _ in range(turns):
        if console.game.over:
            return
        line = any_line(console, luck)
        reply = console.handle(line)
        assert reply.ok, f"{line}: {as_text(reply.page)}"


def look_at_everything(console):
    for view in VIEWS:
        assert console.handle(view).page


def kind_of_prompt(game):
    return type(game.frame).__name__, game.activity, game.frame.state
