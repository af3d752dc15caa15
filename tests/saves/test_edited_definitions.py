from game.content.schema.people import Sheet
from game.fsm.game import Game
from game.storage.migration.repair import repair

ADDED = """
skills: {id: sailing, name: Sailing}
elements: {id: storm, name: Storm}
statuses: {id: soaked, name: Soaked}
"""


def test_a_game_gains_a_new_skill_at_the_starting_level(small_campaign):
    game = Game.new(small_campaign(), seed=1, party=[Sheet(id="", name="Ada")])
    game.settle()
    repair(small_campaign(ADDED), game.state)
    assert game.play.player.skills["sailing"] == 10


def test_a_removed_skill_and_element_are_kept_until_they_return_and_a_removed_status_ends(small_campaign):
    sheet = Sheet(id="", name="Ada", skills={"sailing": 30}, element="storm")
    game = Game.new(small_campaign(ADDED), seed=1, party=[sheet])
    game.settle()
    me = game.play.player
    me.statuses["soaked"], game.state.answers["train"] = 1, "sailing"
    assert "storm (elements); sailing (skills)" in repair(small_campaign(), game.state)[0]
    assert ("sailing" in me.skills, me.element, me.statuses, game.state.answers) == (False, "none", {}, {})
    repair(small_campaign(ADDED), game.state)
    assert (me.skills["sailing"], me.element) == (30, "storm")
