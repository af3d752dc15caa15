"""A slot accepts exactly the values that it lists."""

from game.authoring import staging
from game.fsm.game import Game
from game.mechanics.verbs import Among


def test_asking_after_one_value_agrees_with_listing_them_all(shipped):
    game = Game.new(shipped, 1, quick=True, quiet=True)
    staging.fast_forward(game, 4)
    content, compared = shipped.content, 0
    sections = {"scene": content.scenes, "pastime": content.pastimes, "topic": content.topics, "thing": content.things}
    sections |= {"person": game.state.people, "spell": content.spells, "tag": content.tags, "": {"": None}}
    sections |= {"course": content.courses, "place": content.places, "item": content.items}
    everything = [f"{kind}:{name}" for kind, entries in sections.items() for name in entries]
    for slot in (slot for verb in game.verbs.values() for slot in verb.slots if slot.domain):
        if isinstance(domain := slot.domain(game.play), Among):
            compared += 1
            assert {value for value in everything if value in domain} == set(domain)
            assert 0 < len(domain) < len(everything)
    assert compared >= 4
