from game.content.loader import read_packs

SCENE = """
scenes:
  - id: mine
    title: Mine
    choices: [{label: Pick, check: herbalism easy}, {label: Dig, check: farming easy, fixed: false}]
"""


def test_an_add_on_keeps_the_numbers_that_its_author_wrote_unless_it_asks_for_the_schools(tmp_path):
    (tmp_path / "p.yaml").write_text(SCENE, encoding="utf-8")
    scenes = read_packs([tmp_path]).content.scenes
    assert [choice.fixed for choice in scenes.pop("mine").choices] == [True, False]
    assert not all(choice.fixed for scene in scenes.values() for choice in scene.choices)
