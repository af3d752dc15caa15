"""A map's geometry: squares, sight and the cheapest way from one square to another."""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from heapq import heappop, heappush
from string import ascii_lowercase
from typing import Literal

from msgspec import Struct

from game.rules.combat import grid_distance

WALL, LOW, GAP, WATER, HAZARD, EXIT, MARK = "#o_~^>*"
DIRECTIONS = {
    "north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0),
    "northeast": (1, -1), "southeast": (1, 1), "southwest": (-1, 1), "northwest": (-1, -1),
}  # fmt: skip
Gait = Literal["step", "run", "jump"]
Sight = Literal["clear", "cover", "blocked"]
_SCALE = 64
"""Search costs are in 64ths of an AP, so that keeping dry can break a tie without changing a price."""
_DETOUR = {WATER: 1, HAZARD: 40 * _SCALE}
_NO_WAY = 1 << 60


class Stride(Struct, frozen=True, order=True):
    gait: Gait
    direction: str
    squares: tuple[int, ...]
    """The squares trodden on; the last is where it ends."""
    detour: int


Prices = tuple[tuple[Gait, int], ...]
Link = tuple[int, int, Stride]
"""Where a stride ends, and its price."""


class Board:
    """Squares are numbered row by row."""

    def __init__(self, grid: str, run: int, jump: int) -> None:
        rows = grid.split()
        self.width, self.height, self.cells = len(rows[0]), len(rows), "".join(rows)
        self._lengths: dict[Gait, int] = {"step": 1, "run": run, "jump": jump}
        self.points = [(square % self.width, square // self.width) for square in range(len(self.cells))]
        self.names = [f"{ascii_lowercase[x % 26] * (1 + x // 26)}{y + 1}" for x, y in self.points]
        """Each square's column, as a letter, and row: a1 is at the top left."""
        self.named = {name: square for square, name in enumerate(self.names)}
        self.floor = [square for square, cell in enumerate(self.cells) if cell not in (WALL, LOW, GAP)]
        self.marked = cache(self._marked)
        self.strides = cache(self._strides)
        self.sight = lru_cache(512)(self._sight)
        self._links = lru_cache(4)(self._link_up)
        self.prices_to = lru_cache(32)(self._prices_to)
        self.path = lru_cache(32)(self._path)
        self.within = lru_cache(32)(self._within)

    def _marked(self, symbol: str) -> tuple[int, ...]:
        return tuple(square for square, cell in enumerate(self.cells) if cell == symbol)

    def distance(self, one: int, other: int) -> int:
        return grid_distance(self.width, one, other)

    def beside(self, square: int, dx: int, dy: int) -> int | None:
        """The next square along, unless it is a wall, off the map, or reached by squeezing between two walls."""
        x, y = self.points[square]
        if not (0 <= x + dx < self.width and 0 <= y + dy < self.height):
            return None
        found = square + dx + dy * self.width
        pinched = dx and dy and self.cells[square + dx] == self.cells[square + dy * self.width] == WALL
        return None if pinched or self.cells[found] == WALL else found

    def shifted(self, square: int, dx: int, dy: int) -> int | None:
        """The square so far across and down from another, unless that is a wall or off the map."""
        x, y = self.points[square]
        found = square + dx + dy * self.width
        return found if 0 <= x + dx < self.width and 0 <= y + dy < self.height and self.cells[found] != WALL else None

    def ray(self, start: int, through: tuple[int, int], length: int) -> list[int]:
        """The squares of a straight line that passes through an offset from its start, as far as the first wall."""
        steps, line = max(map(abs, through)), []
        for n in range(1, length + 1):
            square = self.shifted(start, *((2 * part * n + steps) // (2 * steps) for part in through))
            if square is None:
                break
            line.append(square)
        return line

    def walkable(self, square: int) -> bool:
        return self.cells[square] not in (WALL, LOW, GAP)

    def _strides(self, start: int) -> list[Stride]:
        found = []
        for direction, (dx, dy) in DIRECTIONS.items():
            line = [start]
            while len(line) <= max(self._lengths.values()) and (onward := self.beside(line[-1], dx, dy)) is not None:
                line.append(onward)
            for gait, length in self._lengths.items():
                trodden = tuple(line[length if gait == "jump" else 1 : length + 1])
                if len(line) > length and all(map(self.walkable, trodden)):
                    found.append(Stride(gait, direction, trodden, sum(_DETOUR.get(self.cells[s], 0) for s in trodden)))
        return found

    def _sight(self, start: int, end: int) -> Sight:
        """Walls block the line. A low obstacle on it, next to the target, is cover."""
        steps, (x, y), (u, v) = self.distance(start, end), self.points[min(start, end)], self.points[max(start, end)]
        line = [
            (2 * (x * steps + (u - x) * n) + steps) // (2 * steps)
            + (2 * (y * steps + (v - y) * n) + steps) // (2 * steps) * self.width
            for n in range(1, steps)
        ]
        if any(self.cells[square] == WALL for square in line):
            return "blocked"
        return "cover" if any(self.cells[s] == LOW and self.distance(s, end) == 1 for s in line) else "clear"

    def reaches(self, start: int, end: int, reach: int) -> bool:
        return self.distance(start, end) <= reach and self.sight(start, end) != "blocked"

    def _within(self, end: int, reach: int) -> frozenset[int]:
        return frozenset(square for square in self.floor if square != end and self.reaches(square, end, reach))

    def _link_up(self, prices: Prices) -> list[list[Link]]:
        price = {gait: ap * _SCALE for gait, ap in prices}
        return [
            [(each.squares[-1], price[each.gait], each) for each in self.strides(square) if each.gait in price]
            for square in range(len(self.cells))
        ]

    def _prices_to(self, goals: frozenset[int], prices: Prices) -> Sequence[int]:
        """Each square's cost to the nearest goal on an empty map. Strides cost the same both ways."""
        links, queue = self._links(prices), [(0, goal) for goal in sorted(goals)]
        best = [0 if square in goals else _NO_WAY for square in range(len(self.cells))]
        while queue:
            cost, square = heappop(queue)
            if cost == best[square]:
                for end, price, _ in links[square]:
                    if cost + price < best[end]:
                        best[end] = cost + price
                        heappush(queue, (cost + price, end))
        return array("q", best)

    def _path(self, start: int, goals: frozenset[int], prices: Prices, occupied: frozenset[int]) -> list[Stride] | None:
        """The cheapest strides to any goal, round hazards if there is a way round."""
        links, ahead = self._links(prices), self.prices_to(goals, prices)
        came: dict[int, tuple[int, Stride] | None] = {}
        queue: list[tuple[int, int, int, int, tuple[int, Stride] | None]] = [(0, 0, 0, start, None)]
        while queue:
            _, _, cost, square, last = heappop(queue)
            if square in came:
                continue
            came[square] = last
            if square in goals:
                strides = []
                while link := came[square]:
                    square = link[0]
                    strides.append(link[1])
                return strides[::-1]
            for end, price, stride in links[square]:
                if end not in came and (rest := ahead[end]) < _NO_WAY and occupied.isdisjoint(stride.squares):
                    spent = cost + price + stride.detour
                    heappush(queue, (spent + rest, rest, spent, end, (square, stride)))
        return None

    def bearing(self, start: int, end: int) -> tuple[int, int]:
        """The nearest of the eight directions."""
        (x, y), (u, v) = self.points[start], self.points[end]
        dx, dy = u - x, v - y
        return (
            0 if abs(dx) * 2 < abs(dy) else (dx > 0) - (dx < 0),
            0 if abs(dy) * 2 < abs(dx) else (dy > 0) - (dy < 0),
        )


board_of = lru_cache(maxsize=256)(Board)
