"""Driving a published page in Chromium, for the benchmark and the tests. Nothing leaves 127.0.0.1."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from typing import Any

RUNTIME = Path(os.environ.get("SPELLTERM_PYODIDE") or Path(__file__).parents[1] / ".venv" / "pyodide")
"""A local copy of Pyodide. `make browser` puts one here."""
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
TAP_THE_FIRST_OPTION = """() => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    const text = document.querySelector(".turn:last-child").innerText;
    resolve({ text, seconds: (performance.now() - start) / 1000 });
  }).observe(document.getElementById("story"), { childList: true });
  document.querySelector(".options button:enabled").click();
})"""
"""Gives the reply, and how long it took to be saved and laid out."""
_OFFLINE = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
_PATIENCE_MS = 90_000


def lacking() -> str:
    """What this machine needs before it can play a published page, or nothing."""
    needs = {
        "chromium on the PATH": CHROMIUM,
        "Playwright (`make browser`)": find_spec("playwright"),
        "a copy of Pyodide (`make browser`)": (RUNTIME / "pyodide.mjs").exists(),
    }
    return ", ".join(name for name, found in needs.items() if not found)


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """The address at which a folder can be fetched."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Any]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)


def ready(page: Any) -> None:
    """Wait for the first prompt. Raises AssertionError, with what the page says, if it gives up."""
    page.wait_for_selector("#command:enabled, #trouble p:visible", timeout=_PATIENCE_MS)
    assert page.is_enabled("#command"), page.inner_text("#trouble")


def answered(page: Any) -> str:
    """The latest reply, once it has come."""
    page.wait_for_selector("body:not(.busy)", timeout=_PATIENCE_MS)
    return str(page.inner_text(".turn:last-child"))


def enter(page: Any, line: str) -> str:
    page.fill("#command", line)
    page.press("#command", "Enter")
    return answered(page)
