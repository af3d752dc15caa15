"""What work on a project reports."""

from game.text.notices import Told


class Contributed(Told):
    says, style, brief = "{name}: {gain}, and it stands at {number}.", "good", "worked on {name}"
    name: str
    gain: str
    number: int


class Pledged(Told):
    says, style = "{who} joins your crew for {number} day(s).", "good"
    who: str
    number: int


class Shirked(Told):
    says = "{who} has a great deal on just now."
    who: str
