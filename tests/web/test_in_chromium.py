"""The published page in a real browser. Starting Python there takes seconds, so each test follows one reader far."""

import os

import pytest

from benchmarks import browsing
from benchmarks.browsing import enter, ready
from game.authoring import starting
from game.console.history import Origin
from game.content import cache
from game.storage import files
from game.text.page import Para
from game.ui.web import site
from tests.web.conftest import MARKUP

LACKING = browsing.lacking()
pytestmark = pytest.mark.skipif(
    bool(LACKING) and not os.environ.get("SPELLTERM_NEEDS_BROWSER"), reason=f"the published page needs {LACKING}"
)
IN_SIGHT = """(selector) => {
  const [part, main] = [selector, "main"].map((each) => document.querySelector(each).getBoundingClientRect());
  return part.top >= main.top - 1 && part.bottom <= main.bottom + 1;
}"""


@pytest.fixture
def page():
    with browsing.chromium() as browser:
        phone = browser.new_context(viewport={"width": 360, "height": 720}, is_mobile=True, has_touch=True)
        phone.set_default_timeout(120_000)
        yield phone.new_page()


def downloaded(page, label):
    page.tap("summary")
    with page.expect_download() as download:
        page.get_by_role("button", name=label).tap()
    return download.value.path()


def test_a_reader_enrols_sits_a_class_fights_and_reloads_and_has_the_terminals_game(page, shipped, tmp_path):
    assert site.publish(shipped, tmp_path, browsing.RUNTIME) < 10_000_000
    terminal, _ = starting.start(shipped, Origin(seed=3))
    terminal.cautious = True
    with browsing.served(tmp_path) as address:
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
        page.goto(f"{address}?seed=3")
        ready(page)
        activities = []
        while terminal.game.activity != "combat":
            activities.append(terminal.game.activity)
            assert len(activities) < 300, "Always taking the first option no longer leads to a fight."
            shown = page.evaluate(browsing.TAP_THE_FIRST_OPTION)["text"]
            prose = [each.text for each in terminal.handle("1").page if isinstance(each, Para) and not each.style]
            if page.is_visible("#to-options"):
                page.tap("#to-options")
            assert page.evaluate(IN_SIGHT, ".options .number")
            assert all(text.replace("`", "").split("\u2028")[0] in shown for text in prose)
        assert {"enrolment", "class"} < set(activities)
        assert page.locator(".turn:last-child .board [data-kind~=you]").count() == 1
        assert page.evaluate("['html', 'main'].map((each) => document.querySelector(each).scrollWidth)") == [360, 360]
        assert all(page.evaluate(IN_SIGHT, each) for each in (".board", ".stage table", ".options button", ".toolbar"))
        assert "AP" in page.inner_text(".stage table")
        page.tap(".board [data-kind~=foe]")
        browsing.answered(page)
        assert page.evaluate(IN_SIGHT, "[data-kind~=foe][data-kind~=picked]")
        page.tap(".toolbar button")
        browsing.answered(page)
        assert page.locator(".board").count() == 1 and not page.locator("[data-kind~=picked]").count()

        enter(page, "help")
        page.tap(".turn:last-child p code >> nth=0")
        assert page.input_value("#command") == page.inner_text(".turn:last-child p code >> nth=0")

        page.reload()
        ready(page)
        assert page.is_visible(".board")
        page.fill("#command", "pas")
        page.wait_for_selector("#completions button")
        page.press("#command", "Tab")
        assert page.input_value("#command") == "pass"
        page.press("#command", "ArrowUp")
        assert page.input_value("#command") == terminal.history.commands[-1]
        enter(page, "auto fight")
        assert terminal.handle("auto fight").ok
        save = files.read_save(downloaded(page, "Download save"))
        assert (save.state, save.history) == (terminal.game.state, terminal.history)
        assert all(url.removeprefix("blob:").startswith(address) for url in asked)

        page.context.new_page().goto(address)
        page.wait_for_selector("text=open in another tab")
        assert page.is_disabled("#command")


def test_a_failed_download_and_full_storage_lose_nothing_and_pack_text_stays_text(page, pack, tmp_path, monkeypatch):
    (wheel,) = browsing.RUNTIME.glob("msgspec-*.whl")
    pinned = {wheel.name if name.endswith(".whl") else name: size for name, size in site.PINNED.items()}
    with browsing.served(browsing.RUNTIME) as distribution, browsing.served(out := tmp_path / "site") as address:
        monkeypatch.setattr(site, "DISTRIBUTION", distribution)
        monkeypatch.setattr(site, "PINNED", pinned)
        site.publish(cache.load([pack]), out)
        (archive,) = out.glob("game-*.zip")
        aside = archive.rename(tmp_path / "aside")
        page.goto(address)
        page.wait_for_selector("text=could not be downloaded")
        aside.rename(archive)
        with page.expect_navigation():
            page.tap("text=Try again >> visible=true >> nth=-1")
        ready(page)
        while not page.inner_text("#figures"):
            enter(page, "1")
        assert MARKUP in enter(page, "look")
        assert page.locator("img, i, #story b").count() == 0 and page.title() == "<i>Tags</i> </script>"

        page.workers[0].evaluate("""() => {
          self.put = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
        }""")
        assert "will not keep your game" in enter(page, "skip day") and page.is_visible("#unsaved")
        rescued = downloaded(page, "Download save")
        assert files.read_save(rescued).history.commands[-1] == "skip day"
        second = page.context.new_page()
        second.goto(address)
        second.wait_for_selector("text=open in another tab")
        page.workers[0].evaluate("() => { IDBObjectStore.prototype.put = self.put }")
        assert "Saving works again" in enter(page, "look")

        page.set_input_files("#file", rescued)
        page.wait_for_selector("text=Welcome back")
        with page.expect_download():
            assert "as a party file" in enter(page, "sheet export")
        assert "\nskip day\n" in downloaded(page, "Download script").read_text(encoding="utf-8")
