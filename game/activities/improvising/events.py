"""What improvised magic reports."""

from game.text.notices import Told


class Improvised(Told):
    says = "It works: {tag} magic, made up on the spot ({scope})."
    tag: str
    scope: str


class Charm(Told):
    says, style = "You hold on to it. While it lasts, it will answer one obstacle that wants {tag}.", "good"
    tag: str
