import pytest

MARKUP = "<img src=x onerror=alert(1)><b>bold</b> &amp; </script>"
SCHOOL = f"""
campaign: {{standalone: true, crowd: 2, weeks: 1, title: "<i>Tags</i> </script>"}}
places:
  - {{id: dorm, name: the dorm, text: "{MARKUP}", offers: sleep}}
"""


@pytest.fixture
def pack(tmp_path):
    """A tiny school whose text looks like HTML."""
    (folder := tmp_path / "tags").mkdir()
    (folder / "school.yaml").write_text(SCHOOL, encoding="utf-8")
    return folder
