import pytest
from msgspec.structs import replace

from game.console import rulebook
from game.console.rulebook import TOPICS
from game.content.cache import load
from game.content.index import Campaign
from game.rules.books import BOOKS
from game.rules.names import ATTRIBUTES, LEVELS
from game.rules.tables import NO_LIMIT, Tables
from game.text.page import as_text
from game.world.play import Play


@pytest.fixture
def page(play):
    """A page of the rules, as a bare school with some house rules would show it."""

    def under(tables, topic, rulebooks=BOOKS):
        content = replace(play.content, rules=tables, campaign=replace(play.content.campaign, rulebooks=rulebooks))
        return rulebook.page(Play(Campaign(content), play.state, judge=None), topic)

    return under


def book(page, tables):
    both = [page(tables, topic) for topic in TOPICS if topic != "house"]
    return [*both, page(tables, "rerolls", ("bamomaki",)), page(tables, "dice", ("teens_on_mana",))]


def changes(value):
    """The value with each of its parts changed in turn."""
    if value == {}:
        return [{"flames": "light"}]
    if isinstance(value, dict):
        return [value | {key: other} for key in value for other in changes(value[key])]
    if isinstance(value, tuple):
        return [(*value[:n], value[n] + 1, *value[n + 1 :]) for n in range(len(value))]
    if isinstance(value, str):
        words = next(words for words in (LEVELS, ATTRIBUTES) if value in words)
        return [words[words.index(value) - 1]]
    return [not value if isinstance(value, bool) else value - 1 if value == NO_LIMIT else value + 1]


@pytest.mark.parametrize("key", Tables.__struct_fields__)
def test_every_part_of_every_house_rule_shows_on_some_page(page, tables, key):
    usual = book(page, tables)
    for changed in changes(getattr(tables, key)):
        assert book(page, replace(tables, **{key: changed})) != usual, changed


def test_a_packs_house_rule_replaces_the_usual_number(page, house_rules):
    tables = load([house_rules("rules: {hp_per_endurance: 5, kg_per_endurance: 4}")]).tables
    assert "Each point gives 5 HP and carries 4 kg" in as_text(page(tables, "attributes"))
    assert "limit is 4 kg" in as_text(page(tables, "weight"))


def test_a_table_of_steps_is_shown_in_order_and_only_as_far_as_values_go(
    page,
):
    shown = as_text(page(Tables(attribute_max=12, attribute_modifiers={15: 4, 8: 1, 1: -1}), "checks"))
    assert "Attribute 1 to 7 -1 Attribute 8 to 12 +1 `odds" in " ".join(shown.split())


@pytest.mark.parametrize("topic", TOPICS)
def test_each_page_fits_a_standard_terminal(page, tables, topic):
    lines = as_text(page(tables, topic), 79).splitlines()
    assert lines[0] == f"Rules: {topic}" and 4 - (topic == "house") <= len(lines) <= 23


@pytest.mark.parametrize(
    ("typed", "topic"),
    [("ESS", "essence"), ("cast", "casts"), ("status", "statuses"), ("Poison", "statuses"), ("combat", "attacks"),
     ("AP", "turns"), ("take time", "casts"), ("fear", "fear"), ("demer", "grades"), ("bracelets", "equipment"),
     ("spell design", "design"), ("action points?", "turns"), ("friendship", "friends"), ("gift", "friends")],
)  # fmt: skip
def test_a_prefix_or_synonym_finds_its_page(page, tables, typed, topic):
    assert page(tables, typed) == page(tables, topic)


def test_the_friends_page_gives_the_campaigns_own_steps_and_limits(page, tables, shipped, play):
    usual = " ".join(as_text(page(tables, "friends")).split())
    assert "Step 2 +12 joins your fights" in usual and "Step 5 +48 gives you an attribute point" in usual
    assert "cool" not in usual and "Charisma" not in usual
    assert "attribute point" not in as_text(page(tables, "friends", ("teens_on_mana",)))
    content = replace(play.content, minds=shipped.minds)
    lines = as_text(rulebook.page(Play(Campaign(content), play.state, judge=None), "friends"), 79)
    shown = " ".join(lines.split())
    assert "Step 2 +14 and 1 full block joins your fights" in shown and "From +30" in shown and "cools" in shown
    assert len(lines.splitlines()) <= 23


def test_no_synonym_belongs_to_two_topics():
    words = [word for topic in TOPICS.values() for word in (*topic.synonyms.split(), *topic.names)]
    assert len(words) == len(set(words))


@pytest.mark.parametrize(
    ("typed", "ending"),
    [("", "Teens on Mana."), ("esence", "Did you mean `rules essence`?"), ("qqq", "no page called 'qqq'."),
     ("att", "Did you mean `rules attributes` or `rules attacks`?"), ("\x1b[qq", "no page called 'qq'.")],
)  # fmt: skip
def test_an_empty_unknown_or_ambiguous_topic_lists_them_all(page, tables, typed, ending):
    shown = as_text(page(tables, typed))
    assert shown.endswith(ending) and all(f"\n  {topic} " in shown for topic in TOPICS)


def test_the_shipped_campaigns_house_rules_are_shown_and_a_stand_alone_one_has_none(page, shipped, small_campaign):
    assert "least_ap_bank 8 usually no limit" in " ".join(as_text(page(shipped.tables, "house rules")).split())
    assert "least_ap_bank 8" in as_text(page(shipped.tables, ""))
    assert small_campaign().tables == Tables() and "House rules: none." in as_text(page(Tables(), ""))
