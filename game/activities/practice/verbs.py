"""Starting to practise, and choosing a keyword: at the prompt that follows learning, or at any time."""

from game.activities.practice import events, practice
from game.mechanics import rolls
from game.mechanics.arithmetic import odds_of
from game.mechanics.prompts import MenuBuilder
from game.mechanics.verbs import MAX_TEXT, TEXT, Slot, Verbs, unlisted
from game.rules.books import BAMOMAKI
from game.text.menu import Menu
from game.text.names import noun
from game.text.page import Para
from game.world.frames import Keyword, PracticeFrame
from game.world.play import Play

FREE_TIME = Verbs()
NAMING = Verbs()


@FREE_TIME.add(
    "keyword",
    Slot("spell", lambda play: play.player.spells),
    TEXT.after("as"),
    refuse=practice.keyword_refusal,
    offers=unlisted,
    book=BAMOMAKI,
    heading="growth",
)
def rename(play: Play, spell: str, word: str) -> None:
    """Change the word that casts a spell."""
    play.player.spells[spell] = word
    play.emit(events.Keyword(spell=spell, word=word))


@FREE_TIME.add(
    "practise",
    Slot("spell", lambda play: play.player.unlearned),
    time="main",
    barred=lambda play: (
        None
        if play.player.unlearned
        else "You have no spell to practise. Miss one in class, find one, or `design` one."
    ),
    book=BAMOMAKI,
    heading="growth",
    note=lambda play, spell: odds_of(play, rolls.learn_test(play, spell)),
)
def practise(play: Play, spell: str) -> None:
    """Spend the block trying to learn a spell."""
    play.spend_block("practise")
    play.open(PracticeFrame(spell=spell))


@NAMING.add(
    "keyword",
    TEXT,
    refuse=lambda play, word: practice.keyword_refusal(play, play.top(Keyword).spell, word),
    offers=lambda play: [(play.spell(play.top(Keyword).spell).name[:MAX_TEXT],)],
    implied="text",
)
def name_spell(play: Play, word: str) -> None:
    """Give a new spell a word of your own."""
    rename(play, play.top(Keyword).spell, word)


def keyword_menu(menu: MenuBuilder, frame: Keyword) -> Menu:
    name = noun(menu.play, "spell", frame.spell)
    question = Para(f"What word will you cast {name} with? Type one of your own, or keep its name.")
    return Menu([question], [menu.line(action, f"Keep '{name}'") for action in menu.options()], enter_picks_first=True)
