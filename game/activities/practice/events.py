"""What practice reports."""

from game.text.names import noun
from game.text.notices import Told
from game.text.page import Page, Para
from game.world.play import Play


class Practice(Told):
    says = "You find a quiet corner and work at {spell}."
    spell: str


class Keyword(Told):
    spell: str
    word: str

    def page(self, play: Play) -> Page:
        name = noun(play, "spell", self.spell)
        return [] if self.word == name else [Para(f"{name} now answers to: {self.word}", "dim")]
