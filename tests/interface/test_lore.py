"""What people say on their own subjects, what everybody knows, and what can be seen of them."""

import pytest

SCHOOL = """
campaign: {weeks: 2, start: hall}
places:
  - {id: hall, name: the Hall, text: Big., exits: [loft], offers: [sleep], scenery: {ceiling: Sooty with a cobweb.}}
  - {id: loft, name: the Loft, text: Dust lies on everything.}
characters:
  - {id: orrin, name: Mistress Orrin, called: Orrin, role: staff, pronouns: she, haunts: hall, fear: heights,
     text: She wears a green turban., voice: {shrug: Search me., life: I once kept a llama.}}
  - {id: budge, name: Mr Budge, role: staff, pronouns: he, haunts: loft}
things:
  - {id: loom, place: loft, name: loom, text: Idle.}
topics:
  - {id: soup, name: the soup, also: [broth], answers: [{who: budge, text: It was lunch.}]}
  - {id: fire, name: the fire, also: [smoke], answers: [{who: orrin, text: I saw it start.}]}
lore:
  - id: orrin
    who: orrin
    telling: Orrin sighs.
    replies: {said_praise: Flatterer.}
    says: {"limp, leg": A goat did it., smoke rings: I blow them., smoke: I gave it up., loft: Too many stairs.}
    scenery: {cane: Blackthorn.}
  - {id: budge, who: budge, says: {bees: They swarm.}}
  - {id: school, facts: {"founder, old dame": She was a pirate.}, scenery: {moat: Green.}}
  - {id: later, if: week >= 2, facts: {comet: It has a tail.}}
"""


@pytest.fixture
def player(player_of, small_campaign):
    return player_of(small_campaign(SCHOOL))


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("ask orrin about her leg", "A goat did it."),
        ("ask orrin why she limps", "A goat did it."),
        ("why does orrin have a limp?", "A goat did it."),
        ("ask orrin about the Loft", "Too many stairs."),
        ("ask orrin about her llama", "I once kept a llama."),
        ("tell orrin her leg is lovely", "Flatterer."),
        ("ask orrin what she is afraid of", "heights"),
        ("ask orrin about the founder", "Orrin sighs. She was a pirate."),
        ("who was the old dame", "She was a pirate."),
        ("ask orrin about bees", "Mr Budge would be the one"),
        ("ask orrin about the soup", "Mr Budge would be the one"),
        ("ask orrin about the broth", "Mr Budge would be the one"),
        ("ask orrin about smoke", "I saw it start."),
        ("ask orrin about smoke rings", "I blow them."),
        ("x orrin's cane", "Blackthorn."),
        ("x turban", "green turban"),
        ("x moat", "Green."),
        ("ask the ceiling why it is black", "You put it to the ceiling"),
        ("x her cane", "Blackthorn."),
        ("x cobweb", "with a cobweb"),
        ("x loom", "in the Loft"),
        ("look at the stain on the ceiling", "Sooty"),
    ],
)
def test_a_subject_is_found_among_the_words(player, line, told):
    assert told in " ".join(player(line).split())


def test_a_fact_is_unknown_until_its_condition_holds(player):
    assert "tail" not in player("ask orrin about the comet")


def test_somebody_who_is_stumped_suggests_only_their_own_subjects(player):
    told = " ".join(player("ask orrin about trains").split())
    assert "Search me." in told and "the fire, limp" in told and "soup" not in told


def test_every_written_character_has_subjects_and_everyday_replies(shipped):
    own = {entry.who: entry for entry in shipped.content.lore.values()}
    assert all(own[name].says and own[name].replies for name in shipped.content.characters)
