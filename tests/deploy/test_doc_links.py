import re
from pathlib import Path

import pytest

from otlp_detector.rules.catalogue import RULES

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or target.suffix != ".md" or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    links = re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page))
    assert [link for link in links if not resolves(page, link)] == []


def test_every_guideline_has_tests_and_every_rule_a_guideline():
    text = prose(ROOT / "docs" / "controls.md")
    for guideline in [*(f"AID-D-010-G00{n}" for n in range(1, 5)), *(f"AID-D-005.004-G00{n}" for n in range(1, 6))]:
        assert re.search(rf"\| {guideline}:.*\(\.\./tests/", text), guideline
    assert [rule for rule in RULES if f"`{rule}`" not in text] == []
