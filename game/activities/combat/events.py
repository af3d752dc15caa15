"""What happens in a fight, and how it is told."""

from game.content.grammar import counted, stopped
from game.text import names
from game.text.notices import Line, Told
from game.text.page import Page, item
from game.world.events import Notice
from game.world.person import PLAYER
from game.world.play import Play

_CAUSES = {"crit": "A critical hit! ", "weak": "A weak spot! "}


class Fight(Told):
    id: str
    warded: bool
    style = "dim"

    def phrase(self, play: Play) -> str:
        return "The ward weakens every blow, cure and shield." if self.warded else ""


class Order(Line):
    people: list[str]
    style = "dim"

    def phrase(self, play: Play) -> str:
        return stopped(f"Order: {', '.join(names.who(play, name) for name in self.people)}")


class Turn(Notice):
    """Somebody's turn begins. `number` is the round."""

    who: str
    number: int


class FighterLine(Line):
    who: str


class Moves(FighterLine):
    """`number` is the squares trodden on, and `amount` the AP."""

    strides: list[str]
    number: int
    amount: int
    says = "{who} moves."
    style = "dim"

    def page(self, play: Play) -> Page:
        if self.who != PLAYER:
            return super().page(play)
        way = self.strides[0] if len(set(self.strides)) == 1 else f"move {counted(self.number, 'square')}"
        return [item(f"You {way} ({self.amount} AP).")]


class Miss(FighterLine):
    target: str
    says = "It misses: {target} rolled higher."
    style = "dim"

    def phrase(self, play: Play) -> str:
        return "You turn it aside." if self.target == PLAYER else super().phrase(play)


class Hurt(FighterLine):
    """`number` is the HP left."""

    amount: int
    absorbed: int
    number: int
    cause: str
    says = "{who} [take|takes] {amount} damage"

    def page(self, play: Play) -> Page:
        shield = f" ({self.absorbed} more stopped by a shield)" if self.absorbed else ""
        cause = _CAUSES.get(self.cause) or (self.cause and f"{names.noun(play, 'status', self.cause)}: ")
        text = f"{cause}{names.capital(self.phrase(play))}{shield}: {self.number} HP left."
        return [item(text, "bad" if self.who == PLAYER else "")]


class Gathers(FighterLine):
    """A spell still needs `amount` AP, and then `number` turns."""

    spell: str
    amount: int
    number: int
    says = "{who} [are|is] gathering {spell}"

    def phrase(self, play: Play) -> str:
        waits = [f"{self.amount} AP to pay"] if self.amount else []
        waits += [counted(self.number, "turn")] if self.number else []
        return f"{super().phrase(play)}: {', then '.join(waits)}."


class Attacks(FighterLine):
    target: str
    says = "{who} [attack|attacks] {target}."


class Throws(FighterLine):
    target: str
    says = "{who} [send|sends] something flying at {target}."


class Casts(FighterLine):
    spell: str
    target: str
    says = "{who} [cast|casts] {spell}{on}."


class Uses(FighterLine):
    item: str
    target: str
    says = "{who} [use|uses] {item}{on}."


class Dodged(FighterLine):
    says = "{who} [get|gets] out of the way."


class Readies(FighterLine):
    says = "{who} [get|gets] ready to dodge."


class Balks(FighterLine):
    status: str
    says = "{status} stops {who}, and the AP are lost."


class Shielded(FighterLine):
    amount: int
    says = "{who} [are|is] shielded against {amount} damage."


class Slowed(FighterLine):
    amount: int
    says = "{who} will have {amount} AP less next turn."


class Pushed(FighterLine):
    says = "{who} [are|is] shoved back."


class PushBlocked(FighterLine):
    says = "{who} cannot be shoved back: the way behind is blocked."
    style = "dim"


class Blinked(FighterLine):
    says = "{who} [are|is] suddenly somewhere else."


class Hazard(FighterLine):
    name: str
    says = "{who} [blunder|blunders] into {name}."


class Down(FighterLine):
    says = "{who} [are|is] down."


class Fled(FighterLine):
    says = "{who} [get|gets] away."


class Yielded(FighterLine):
    says = "{who} [give|gives] up."


class Intends(Notice):
    """A foe settles on their next action. `squares` are the column and row of each that a wind-up will land on."""

    who: str
    action: list[str]
    squares: list[list[int]]


class Foiled(FighterLine):
    says = "{who} had something in mind, and cannot bring it off."
    style = "good"


class Unleashes(FighterLine):
    """`number` is how many it catches."""

    name: str
    number: int
    says = "{who} lets go with {name}"

    def phrase(self, play: Play) -> str:
        return super().phrase(play) + ("." if self.number else ", and hits empty ground.")


class Spoiled(FighterLine):
    name: str
    status: str
    says = "{status} puts a stop to {name}: {who} will lose a turn."
    style = "good"


class Broken(FighterLine):
    name: str
    says = "That is too much for {name}: {who} will lose a turn."
    style = "good"


class Stalled(FighterLine):
    name: str
    says = "That leaves too few AP for {name}: {who} will lose a turn."
    style = "good"


class Unchanged(FighterLine):
    """Something has landed and altered nothing. `statuses` are those of its own that its target had already."""

    statuses: list[str]

    def phrase(self, play: Play) -> str:
        had, who = [names.noun(play, "status", each) for each in self.statuses], names.who(play, self.who)
        return f"It lands on {who}, {f'already {names.listed(had)}, ' if had else ''}and changes nothing."


class Watches(FighterLine):
    says = "{who} has seen where that came from, and is watching the place."
    style = "bad"


class SendsBack(FighterLine):
    says = "{who} was watching, and sends it straight back."
    style = "bad"


class StartsHurt(FighterLine):
    number: int
    says = "{who} has not got over an earlier hurt, and starts on {number} HP."
    style = "dim"


class Arrives(FighterLine):
    says = "{who} joins the fight."


class Works(FighterLine):
    """`number` is how many are left."""

    name: str
    number: int
    says = "{who} [see|sees] to the {name}"
    style = "good"

    def phrase(self, play: Play) -> str:
        return super().phrase(play) + (f": {self.number} to go." if self.number else ".")


class Fetches(Works):
    says = "{who} [have|has] the {name}"


class Holds(FighterLine):
    number: int
    amount: int
    says = "{who} [hold|holds] the mark: {number} of {amount}."
    style = "good"


class RivalScores(FighterLine):
    name: str
    number: int
    amount: int
    says = "{who} takes the {name}: {number} of {amount}."
    style = "bad"


class RivalStopped(FighterLine):
    says = "{who} has been hit, and does not score."
    style = "good"


class TimeUp(Line):
    says = "Time has run out."


class Ordered(FighterLine):
    order: str
    says = "{who} nods."
