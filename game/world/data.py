"""What the state, its frames and its events are made of."""

from msgspec import Struct


class Data(Struct, gc=False):
    """Nothing in a state refers back to what holds it, so the cycle collector need not track it."""


class Values(Struct, gc=False, frozen=True, array_like=True):
    """A few values that never change, saved as a list in the order of their fields."""
