import pytest

from game.authoring.starting import start
from game.console.history import Origin
from game.text.page import as_text

SCHOOL = """
campaign: {weeks: 1, start: hall}
places:
  - {id: hall, name: the Great Hall, text: Tables., exits: [dorm, red_room, red_tower], offers: [eat, shop, infirmary]}
  - {id: red_room, name: the Red Room, text: Red.}
  - {id: red_tower, name: the Red Tower, text: Tall.}
characters:
  - {id: orrin, name: Mistress Orrin, called: Orrin, role: staff, haunts: red_room}
  - {id: tam, name: Tam Voy}
items:
  - {id: toffee, name: toffee, kind: gift, price: 2}
things:
  - {id: clock, place: hall, name: stopped clock, text: It says four.}
topics:
  - {id: soup, name: the soup, also: [flask, green stuff], answers: [{who: orrin, text: It was lunch.}]}
pastimes:
  - {id: sweep, place: dorm, name: Sweep up, short: true, check: luck easy}
threads:
  - {id: key, name: The Key, if: seen.door, deadline: 1, due: friday evening}
spells:
  - {id: glim, name: Glim, tags: light, rating: 1}
courses:
  - {id: soup, name: "S&S [/x]", teacher: orrin, place: hall, meets: monday morning, core: true}
lessons:
  - id: soup_1
    course: soup
    title: Two Flasks
    spell: glim
    checks: [{text: One.}, {text: Two.}, {text: Three.}, {text: Four.}]
scenes:
  - id: door
    title: Try the door
    kind: action
    text: A door, {name}.
    choices:
      - {label: Look under the mat, text: A key.}
      - {label: Knock with both fists, check: strength medium, pass: It opens., fail: It stays shut.}
      - {label: Pay the porter, money: -99, text: He bows.}
      - {label: Brew a solvent, needs: skill.alchemy >= 60, text: It melts.}
"""


class Player:
    """Types at a console and reads what comes back."""

    def __init__(self, campaign, **origin):
        self.console, self.reply = start(campaign, Origin(**{"seed": 1, "quick": True} | origin))

    @property
    def game(self):
        return self.console.game

    def __call__(self, *lines):
        for line in lines:
            self.reply = self.console.handle(line)
        return as_text(self.reply.page)


@pytest.fixture
def player_of():
    return Player


@pytest.fixture
def player(small_campaign):
    return Player(small_campaign(SCHOOL), attributes="10,10,10,10,10,10,10,10")
