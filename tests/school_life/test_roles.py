"""Scenes cast from the simulation."""

import msgspec
import pytest

from game.activities.scene import casting, scenes
from game.authoring import staging, why
from game.authoring.check import check
from game.console.narrator import narrate
from game.fsm.game import Game
from game.mechanics import relationships, rumours
from game.minds import director
from game.storage.migration import removed_content
from game.text.names import fill
from game.text.page import as_text
from game.ui.pipes import event_data

YEAR = """
minds: {first_impressions: 0, approach_percent: 0, quiet_percent: 0}
characters:
  - {id: ada, name: Ada, pronouns: she}
  - {id: bo, name: Bo, pronouns: they}
  - {id: cy, name: Cy, pronouns: he}
  - {id: di, name: Di, pronouns: she}
scenes:
  - id: row
    title: Between {one} and {other}
    roles:
      one: one.feuds >= 1 and bond.one >= 5
      other: other.feud.one
    text: "{one} says that {other.they} {is/are} wrong."
    choices:
      - {label: "Back {one}", for: {other: {demerits: 1, feels: {one: -5, player: -2}}}, later: {scene: after, days: 0}}
      - {label: "Slander {other}", rumour: {deed: cheat, about: other, from: player}, scene: after}
      - {label: Make peace, if: other.temperament == fiery, reconcile: [one, other]}
  - id: after
    title: After
    kind: called
    roles: {judge: anyone}
    text: "{judge} hears {one} and {other} out."
    choices:
      - {label: Own up, scotch: other}
      - {label: Leave}
"""


@pytest.fixture
def game(small_campaign):
    game = Game.new(small_campaign(YEAR), 1, quick=True)
    game.settle()
    return game


def feud(play):
    relationships.start_feud(play, play.person("ada"), play.person("bo"))
    play.person("ada").feelings["player"] = 5


def begin(game):
    feud(game.play)
    scenes.start(game.play, game.play.content.scenes["row"])
    return game.settle()


def test_a_scene_fits_only_when_people_meet_the_conditions_between_its_roles(game):
    play, scene = game.play, game.play.content.scenes["row"]
    assert not scenes.fits(play, scene)
    feud(play)
    before = game.snapshot()
    assert scenes.fits(play, scene) and casting.fullest(play, scene) == {"one": "ada", "other": "bo"}
    assert game.snapshot() == before
    play.person("bo").down_until = play.tick + 5
    assert not scenes.fits(play, scene)


def test_text_and_the_scene_event_name_the_cast(game):
    events = begin(game)
    text = as_text(narrate(game.play, events))
    assert "Between Ada and Bo" in text and "Ada says that they are wrong." in text
    assert event_data(events[0])["roles"] == {"one": "ada", "other": "bo"}


def test_an_outcome_changes_a_role_and_hands_the_cast_on(game):
    begin(game)
    text = as_text(narrate(game.play, game.apply(("choose", "back one", ""))))
    bo = game.play.person("bo")
    assert (bo.demerits, bo.feelings["ada"], bo.feelings["player"]) == (1, -25, -2)
    assert "(Back Ada)" in text and "Bo: +1 demerit" in text
    if game.state.due:
        director.run_due(game.play, at_once=False)
    assert game.play.roles in [{"one": "ada", "other": "bo", "judge": name} for name in ("cy", "di")]


def test_a_false_rumour_is_believed_until_it_is_scotched(game):
    begin(game)
    play = game.play
    game.apply(("choose", "slander other", ""))
    assert play.holds("other.rumours == 3 and cy.believes.other and cy.feels.other == -3 and spread.other")
    game.apply(("choose", "own up", ""))
    assert play.holds("bo.rumours == 0 and cy.feels.bo == 0") and not play.person("cy").memories


def test_seeing_a_deed_is_told_apart_from_hearing_of_it(game):
    play = game.play
    relationships.deed(play, "cheat", play.player, crowd=[play.person("cy")])
    relationships.gossip(play, play.person("cy"), play.person("di"))
    assert play.holds("cy.saw.cheat and not cy.heard.cheat and di.heard.cheat and not di.saw.cheat")


def test_overtaking_is_read_from_the_last_two_rankings(game):
    game.state.last_ranking, game.state.ranking = ["bo", "player", "ada"], ["bo", "ada", "player"]
    assert game.play.holds("ada.overtook.player and not bo.overtook.player and bo.ahead.player == 2 and climbed == -1")


@pytest.mark.parametrize(
    ("text", "who", "shown"),
    [
        ("{who.they} {is/are} late and {knows/know} it", "ada", "She is late and knows it"),
        ("{who.they}{'s/'re} late", "bo", "They're late"),
        ("{who.Was/Were} {who.they} late?", "bo", "Were they late?"),
        ("So {who.they} {waits/wait} and {they} {goes/go}", "cy", "So he waits and they go"),
    ],
)
def test_a_verb_agrees_with_its_pronoun(game, text, who, shown):
    game.play.player.pronouns = "they/them/their"
    assert fill(game.play, text, who) == shown


def test_why_names_the_role_that_nobody_fits_and_then_the_cast(game):
    assert "nobody fits it" in as_text(why.explain(game.play, "row"))
    feud(game.play)
    assert "Bo" in as_text(why.explain(game.play, "row"))


def test_jumping_to_a_called_scene_casts_the_roles_that_it_would_be_handed(game):
    staging.perform(game, "scenes", "after")
    assert list(game.play.roles) == ["one", "other", "judge"] and len(set(game.play.roles.values())) == 3


def test_a_waiting_scene_and_a_rumour_are_set_aside_when_one_of_their_people_has_gone(game):
    begin(game)
    game.apply(("choose", "slander other", ""))
    state = msgspec.json.decode(msgspec.json.encode(game.state), type=type(game.state))
    assert state.rumours == rumours.about(game.play, "bo")
    state.due.append(director.Due(99, "after", "ada", {"one": "ada", "other": "bo"}))
    del state.people["bo"]
    removed_content.shelve(state, removed_content.Known(game.play.content, state))
    assert not state.due and not state.rumours


@pytest.mark.parametrize(
    ("keys", "fix"),
    [
        ("text: '{rivl} waits.'", "Did you mean 'rival'?"),
        ("bond: {rivl: 2}", "Did you mean 'rival'?"),
        ("if: rival.average < 50", "role's own condition"),
        ("who: anyone", "first role"),
        ("text: 'So {rival.they} watches.'", "{rival.they} {watches/watch}"),
        ('text: "So {rival.they} aren\'t."', "{isn't/aren't}"),
        ("roles: {rival: rival.feud.ally, ally: anyone}", "list that role first"),
        ("roles: {rival: rival.saw.cheet}", "Did you mean 'cheat'?"),
        ("roles: {week: anyone}", "another name"),
    ],
)
def test_a_mistake_about_a_role_gets_its_line_and_its_fix(tmp_path, keys, fix):
    roles = "" if keys.startswith("roles") else "    roles: {rival: anyone}\n"
    school = "campaign: {standalone: true}\nplaces: {id: dorm, name: the dorm, offers: sleep}\n"
    (tmp_path / "pack.yaml").write_text(f"{school}scenes:\n  - id: a\n    title: A\n    {keys}\n{roles}")
    (problem,) = check([tmp_path]).problems
    assert problem.line == 6 and fix in problem.message


def test_check_warns_of_a_role_that_only_some_callers_hand_on(tmp_path):
    (tmp_path / "pack.yaml").write_text(
        "campaign: {standalone: true}\nplaces: {id: dorm, name: the dorm, offers: sleep}\nscenes:\n"
        "  - {id: a, title: A, roles: {rival: anyone}, scene: c}\n"
        "  - {id: b, title: B, scene: c}\n"
        "  - {id: c, title: C, kind: called, text: 'So {rival} waits.'}\n"
    )
    (problem,) = check([tmp_path]).problems
    assert problem.line == 6 and "'b' leads here" in problem.message
