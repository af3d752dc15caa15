"""What the shop and the trunk report."""

from game.text.notices import Told


class Bought(Told):
    says = "You buy {item} × {number} for {pennies}."
    item: str
    number: int
    amount: int


class Sold(Told):
    says = "You sell {item} × {number} for {pennies}."
    item: str
    amount: int
    number: int


class Stowed(Told):
    says = "Into the trunk: {item}."
    item: str


class Unpacked(Told):
    says = "Out of the trunk: {item}."
    item: str
