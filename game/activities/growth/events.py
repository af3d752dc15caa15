"""What growth reports."""

from game.text.notices import Told


class Trained(Told):
    says, style = "{skill} rises to {number}, for {amount} point(s).", "good"
    skill: str
    number: int
    amount: int


class Invested(Told):
    says, style = "{subject}: {number} point(s), {rank}.", "good"
    subject: str
    number: int
    rank: int


class Raised(Told):
    says, style = "{attribute} rises to {number}.", "good"
    attribute: str
    number: int


class Attuned(Told):
    says = "You sit very still until something in you turns over. Your element is now {element}."
    element: str
