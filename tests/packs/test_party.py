import pytest

from game.content.party import read_party, write_party
from game.content.problems import Refused
from tests.packs.conftest import ROOT


@pytest.fixture
def read(tmp_path, shipped):
    def party(text):
        (tmp_path / "party.yaml").write_text(text, encoding="utf-8")
        return read_party(tmp_path / "party.yaml", shipped)

    return party


@pytest.mark.parametrize(
    "text",
    [
        "party: [{name: Zoë Ash}]",
        "Party:\n  Name: Zoë Ash",
        "- name: Zoë Ash",
        "\ufeffname: Zoë Ash\r\n",
        "---\nname: Zoë Ash\n---\n",
    ],
)
def test_a_sheet_needs_only_a_name_in_any_of_the_layouts(read, text):
    assert [(sheet.id, sheet.name) for sheet in read(text)] == [("zoë_ash", "Zoë Ash")]


def test_what_is_written_reads_back_the_same(read, shipped):
    sheets = read_party(ROOT / "examples" / "party.yaml", shipped)
    sheets[1].name, sheets[2].name = "no: #1 [x]", "{Bob}"
    again = read(write_party(sheets))
    assert again[:2] == sheets[:2] and again[2].name == "{Bob}"


def test_every_problem_is_listed_with_its_line(read):
    with pytest.raises(Refused) as refusal:
        read("name: A\nattributes: {luck: 21}\ndice: {smart: 20, grit: 20}\nspells: shuve\nessence: 9\ncolour: red\n")
    lines = str(refusal.value).splitlines()[1:]
    expected = ["luck is 21", "d20, d12", "Did you mean 'shove'", "essence is 9", "Unknown key 'colour'"]
    for number, (line, words) in enumerate(zip(lines, expected, strict=True), 2):
        assert f"party.yaml:{number}:" in line and words in line


@pytest.mark.parametrize(
    ("text", "words"),
    [("", "no sheets"), ("".join(f"- name: N{n}\n" for n in range(7)), "at most 6"), ("[{name: A}, {name: a}]", "Two")],
)
def test_a_party_is_one_to_six_different_people(read, text, words):
    with pytest.raises(Refused, match=words):
        read(text)


def test_dice_left_out_complete_the_set(read):
    [sheet] = read("name: A\nattributes: {intellect: 18}\ndice: {flight: d20}")
    assert sorted(sheet.dice.values()) == [4, 6, 8, 10, 12, 20] and sheet.dice["smart"] == 12


def test_one_sheet_may_know_the_design_of_another(read):
    first, second = read("- {name: A, spells: zap}\n- {name: B, designs: {name: Zap, damage: 3}}")
    assert first.designs == second.designs and first.designs[0].damage == 3


def test_sheets_exported_from_different_games_keep_their_own_designs(read):
    sheet = "party: {{id: player, name: {0}, designs: {{id: own_1, name: Spell {0}}}}}\n"
    first, second = read(sheet.format("A") + "---\n" + sheet.format("B"))
    assert first.id != second.id and first.designs[0].id != second.designs[0].id
