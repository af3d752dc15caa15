from html.parser import HTMLParser

import pytest

from game.authoring import playtest as runner
from game.authoring.playtest import summary
from game.text.page import as_text

NASTY = "<script>alert(1)</script> & <img src=x>"
STORY = f"""
campaign: {{title: "{NASTY}"}}
scenes:
  - id: door
    title: Door
    urgent: true
    text: Hm.
    choices:
      - {{label: "Push {NASTY}", check: luck easy}}
      - {{label: "Pull {NASTY}", needs: money > 900}}
"""


class Parsed(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


def test_the_page_is_self_contained_and_authors_text_stays_text(playtest, pack, tmp_path):
    playtest("--pack", pack(STORY, "<b>pack"), "--runs", 7, "--html", tmp_path / "report.html")
    page = Parsed((tmp_path / "report.html").read_text(encoding="utf-8"))
    assert "polyline" in page.tags and not page.tags & {"script", "img", "link", "b"}
    assert not page.attributes & {"src", "href"}
    assert all(f"{before}{NASTY}" in page.text for before in ("Playtest: ", "Push ", "Pull "))


@pytest.fixture(scope="module")
def report_of_add_on(tmp_path_factory):
    addon = tmp_path_factory.mktemp("packs") / "addon.yaml"
    addon.write_text("scenes:\n  - {id: zenith, title: Zenith, if: skill.farming >= 100, text: Hm.}\n")
    return runner.playtest(runner.Request(packs=(addon,), runs=1, jobs=1))


def test_an_add_ons_summary_is_short_and_tells_nothing_of_the_shipped_story(report_of_add_on, shipped):
    text = as_text(summary.page(report_of_add_on), 80)
    assert "Yours: 0/1 scenes" in text and "--all" in text and len(text.splitlines()) < 20
    assert not [name for name in (*shipped.content.endings, *shipped.content.scenes) if "_" in name and name in text]


def test_the_summary_puts_the_authors_own_content_first(report_of_add_on):
    text = " ".join(as_text(summary.page(report_of_add_on, whole=True)).split())
    assert text.index("Yours: 0/1 scenes") < text.index("In all:")
    unwrapped = text.replace(" ", "")
    assert unwrapped.index("addon.yaml:2:scenezenith:needsskill.farming>=100;bestwas") < unwrapped.index("Seen")
