"""The manual's size, its links, and the page that is written from the code."""

import re

import pytest
from harness import ROOT

from dev import reference

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def test_the_manual_stays_short():
    assert sum(len(page.read_text().split()) for page in PAGES) <= 25_000


def test_the_reference_is_current_and_has_every_gate_and_var():
    assert reference.PAGE.read_text() == reference.page(), "Run python -m dev.reference"


@pytest.mark.parametrize(
    "sections",
    [{"A": {}}, {"A": {"x": ""}}, {"A": {"x": "text"}, "B": {"x": "text"}}, {"A": {"x": "text", "gone": "text"}}],
    ids=["missing", "empty", "twice", "retired"],
)
def test_the_reference_wants_one_text_for_each_name(sections):
    with pytest.raises(ValueError, match="needs one text"):
        reference.check_complete(sections, ["x"])


def test_the_files_that_the_code_and_the_docs_name_exist():
    files = [file for folder in ("src", "macros", "models", "tests") for file in (ROOT / folder).rglob("*.*")]
    texts = [file.read_text() for file in files if file.suffix in (".py", ".sql", ".yml", ".html")]
    named = {name for text in texts for name in re.findall(r"docs/[\w/-]+\.md", text)}
    named |= {name for page in PAGES for name in re.findall(r"integration_tests/[\w/]+\.py", page.read_text())}
    assert named and [name for name in named if not (ROOT / name).exists()] == []


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda path: str(path.relative_to(ROOT)))
def test_links_in_the_docs_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", re.sub(r"(?s)```.*?```", "", target.read_text()))
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings], name
