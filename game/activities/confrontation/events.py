"""What happens in a confrontation, and how it is told."""

from typing import ClassVar

from game.content.grammar import stopped
from game.rules.casts import CONDITIONS
from game.rules.names import Harm
from game.text.names import noun
from game.text.notices import Line, Told, sentence
from game.world.events import Notice
from game.world.play import Play

_MOVES = {
    "stand": "{who} [square|squares] up to {target}",
    "flee": "{who} [go|goes] after {target}",
    "attack": "{who} [go|goes] for {target}",
    "escape": "{who} [break|breaks] from {target}",
}


class Confrontation(Notice):
    id: str
    who: str
    ambushed: bool


class Contest(Told):
    who: str
    move: str
    spell: str
    target: str

    def phrase(self, play: Play) -> str:
        spell = f" with {noun(play, 'spell', self.spell)}" if self.spell else ""
        return stopped(sentence(play, _MOVES[self.move], self.data) + spell)


class AttackResult(Line):
    """`who` attacked `target`. Whichever of them came off worse lost `amount` HP, and has `number` left."""

    without_hp: ClassVar[str] = "That leaves {target}"
    who: str
    target: str
    amount: int
    number: int

    def phrase(self, play: Play) -> str:
        if play.books.bamomaki or not self.amount:
            return super().phrase(play)
        return sentence(play, f"{self.without_hp} {CONDITIONS[self.number]}.", self.data)


class Riposte(AttackResult):
    says = "{target} turned it back: {who} [lose|loses] {amount} HP, with {number} left."
    without_hp = "{target} turned it back, which leaves {who}"


class Unaffected(AttackResult):
    says = "It has no effect on {target}."
    style = "dim"


class Inconvenienced(AttackResult):
    says = "That puts {target} off balance for the next roll."


class Moderate(AttackResult):
    says = "That hurts {target}: {amount} HP, with {number} left."


class Significant(AttackResult):
    says = "That hurts {target} badly: {amount} HP, with {number} left."


class Grave(AttackResult):
    says = "That hurts {target} gravely: {amount} HP, with {number} left."


HARMS: dict[Harm, type[AttackResult]] = {
    "riposte": Riposte, "unaffected": Unaffected, "inconvenienced": Inconvenienced, "moderate": Moderate,
    "significant": Significant, "grave": Grave,
}  # fmt: skip
