"""Which of the two rulebooks a campaign plays by."""

from collections.abc import Collection
from typing import Final, Literal, NamedTuple, get_args

Book = Literal["bamomaki", "teens_on_mana"]
BAMOMAKI: Final = "bamomaki"
TEENS_ON_MANA: Final = "teens_on_mana"
BOOKS: tuple[Book, ...] = get_args(Book)
TITLES: dict[Book, str] = {BAMOMAKI: "Bamomaki", TEENS_ON_MANA: "Teens on Mana"}


class Books(NamedTuple):
    """The rulebooks in play. There is always at least one."""

    bamomaki: bool
    teens_on_mana: bool

    @classmethod
    def of(cls, names: Collection[str]) -> "Books":
        """The books named or, if none is, both."""
        books = cls(BAMOMAKI in names, TEENS_ON_MANA in names)
        return books if any(books) else BOTH

    def has(self, book: Book | None) -> bool:
        """Whether something that belongs to this book is in play. What belongs to neither always is."""
        return book is None or self[BOOKS.index(book)]

    @property
    def alone(self) -> Book | None:
        """The book in play, if there is only one."""
        return None if all(self) else BOOKS[self.index(True)]


BOTH = Books(True, True)
