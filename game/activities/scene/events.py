"""What a scene reports."""

from game.content.grammar import stopped
from game.content.phrases import plain_words
from game.content.schema import scripts
from game.text import names
from game.text.notices import Told
from game.text.page import Page, Para, item, title
from game.world.events import Notice
from game.world.play import Play


class Scene(Told):
    id: str
    who: str
    place: str
    roles: dict[str, str] = {}

    def page(self, play: Play) -> Page:
        heading = names.scene_title(play, self.id, self.who, self.roles)
        return [title(f"{heading} · {names.noun(play, 'place', self.place)}")]


class SceneOver(Notice):
    """The last step of a scene has been played."""

    id: str


class _AtStep(Notice):
    section: str
    id: str
    step: str


class Step(_AtStep):
    """A step begins."""


class Outcome(_AtStep):
    """`result` is the branch taken: `pass`, `fail`, or a band that has text of its own."""

    choice: str
    result: str
    success: bool


class _ToldAtStep(Told):
    section: str
    id: str
    step: str


class Choice(_ToldAtStep):
    """Shown as its label, since a number or a standing answer may have chosen it."""

    choice: str
    way: str
    who: str
    roles: dict[str, str] = {}

    def written(self, play: Play) -> scripts.Choice:
        step = play.campaign.script(self.section, self.id).steps[self.step]
        return next(each for each in step.choices if plain_words(each.label) == self.choice)

    def label(self, play: Play) -> str:
        """Empty for a choice that takes itself."""
        choice = self.written(play)
        label = "" if choice.automatic else choice.label
        return names.fill(play, label, self.who, play.course, **names.of_roles(play, self.roles))

    def page(self, play: Play) -> Page:
        return [Para(f"({label})", "dim")] if (label := self.label(play)) else []


class DeadEnd(_ToldAtStep):
    says, style = "There is nothing you can do here, so you move on.", "dim"


class EndlessLoop(_ToldAtStep):
    says = "This scene goes round for ever, so the game has ended it. `spellterm check` shows its author where."
    style = "error"


class Answered(Told):
    """The player has answered a teacher's question, to which `right` is the answer."""

    id: str
    success: bool
    right: str

    def page(self, play: Play) -> Page:
        if self.success:
            return [item("Right.", "good")]
        return [item(f"Wrong. The answer: {stopped(names.fill(play, self.right, play.who, play.course))}", "bad")]
