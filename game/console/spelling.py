"""Telling slips of the finger. Another real word is not one: `smell` never becomes `sell`."""

from os.path import commonprefix

_NEIGHBOURS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "aeiou")
_LONG = 6
"""In a word of this length, any one wrong letter is taken for a slip."""


def is_slip(typed: str, word: str) -> bool:
    """Whether two letters were swapped, one was doubled or left out, or one is wrong or extra where that is likely."""
    if abs(len(typed) - len(word)) > 1 or len(typed) < 3 or typed == word:
        return False
    at = len(commonprefix([typed, word]))
    mine, theirs = typed[at:], word[at:]
    if len(typed) < len(word):
        return at > 0 and mine == theirs[1:]
    if len(typed) > len(word):
        return at > 0 and mine[1:] == theirs and (len(word) >= _LONG or mine[0] == typed[at - 1])
    if mine[:2] == theirs[:2][::-1] and mine[2:] == theirs[2:]:
        return True
    close = any(mine[0] + theirs[0] in row or theirs[0] + mine[0] in row for row in _NEIGHBOURS)
    return at > 0 and mine[1:] == theirs[1:] and (len(word) >= _LONG or (close and len(word) > 4))
