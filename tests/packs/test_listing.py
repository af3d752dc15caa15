import json

from game.cli import main
from game.content.loader import read_packs


def test_with_no_section_it_counts_each(capsys, shipped):
    assert main(["list", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["sections"]["places"] == len(shipped.places)


def test_a_section_gives_ids_with_names(pack, capsys):
    assert main(["list", "Places", "--pack", str(pack("")), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["entries"] == [{"id": "hall", "name": "the hall"}]


def test_an_unknown_id_points_to_a_list_that_works_while_the_pack_is_broken(pack, capsys):
    folder = pack("scenes: {id: a, title: A, at: attic}")
    assert "`spellterm list places`" in read_packs([folder]).problems[0].message
    assert main(["list", "places", "--pack", str(folder)]) == 0
    out = capsys.readouterr().out
    assert "hall  the hall" in out and "have errors" in out


def test_an_unknown_section_is_refused_with_the_nearest(pack, capsys):
    assert main(["list", "spels", "--pack", str(pack(""))]) == 2
    assert "Did you mean 'spells'?" in capsys.readouterr().err
