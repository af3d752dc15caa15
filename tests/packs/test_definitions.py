import pytest

from game.content.loader import read_packs


@pytest.mark.parametrize(
    ("text", "remedy"),
    [("skills: {id: luck, name: Luck}", "Choose another id."),
     ("skills: {id: a, name: A, uses: forageing}", "Did you mean 'foraging'?"),
     ("elements: {id: a, name: A, weak_to: natur}", "Did you mean 'nature'?"),
     ("statuses: {id: a, name: A, stacks: true, turns: 2}", "Remove `turns` or `stacks`."),
     ("statuses: {id: a, name: A, ends_on: fail}", "such as `check: will medium`"),
     ("statuses: {id: a, name: A, check: wil easy}", "Did you mean 'will'?"),
     ("statuses: {id: a, name: A, rolls: {dextrity: 1}}", "Did you mean 'dexterity'?"),
     ("spells: {id: a, name: A, status: soaked}", "Unknown id 'soaked' among the statuses."),
     ("traits: {id: a, name: A, parts: {if: terrain == watr}}", "Did you mean 'water'?"),
     ("traits: {id: a, name: A, parts: {if: foes_adjacnt}}", "Did you mean 'foes_adjacent'?")],
)  # fmt: skip
def test_a_mistake_gets_its_line_and_its_remedy(pack, text, remedy):
    (found,) = read_packs([pack(f"# A pack\n{text}")]).problems
    assert (found.file, found.line) == ("a.yaml", 2) and remedy in found.message


def test_a_school_of_its_own_may_remove_any_of_the_books_definitions(pack):
    core = read_packs([pack("")]).content
    listed = ", ".join(f"{name}: [{', '.join(getattr(core, name))}]" for name in ("skills", "elements", "statuses"))
    loaded = read_packs([pack(f"remove: {{{listed}}}")])
    assert not loaded.problems and not loaded.content.crafts["druidism"].skill


def test_removing_a_skill_names_what_still_refers_to_it(pack):
    text = "remove: {skills: farming}\npastimes: {id: dig, name: dig, place: hall, check: farming easy}"
    (found,) = read_packs([pack(text)]).problems
    assert found.line == 1 and "takes away 'farming', which is still named 1 time, as at a.yaml:2" in found.message
