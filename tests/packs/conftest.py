from pathlib import Path

import pytest

from game.content.loader import read_packs

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "long_siding"
SCHOOL = "campaign: {standalone: true}\nplaces: {id: hall, name: the hall}\n"


@pytest.fixture(scope="session")
def shipped():
    return read_packs([]).content


@pytest.fixture
def pack(tmp_path):
    """Writes a pack of one file, beside a one-room school of its own unless it extends something."""

    def write(text, alone=True, name="pack"):
        folder = tmp_path / name
        folder.mkdir(exist_ok=True)
        (folder / "a.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        if alone:
            (folder / "school.yaml").write_text(SCHOOL)
        return folder

    return write
