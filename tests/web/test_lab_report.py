"""The lab's report in a real browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tarsas.games import find_game
from tarsas.lab.report import LabReport
from tests.support.lab import plan_of, results_of


@pytest.mark.full
def test_it_needs_no_other_file_fits_a_phone_and_passes_axe(browser, tmp_path):
    editions = map(find_game("burger").edition, ("reference", "house"))
    file = tmp_path / "report.html"
    file.write_text(LabReport(results_of(plan_of("burger", *editions, players=(2, 3)))).html(), "utf-8")
    asked, complaints = [], []
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = context.new_page()
        page.on("request", lambda request: asked.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(file.as_uri())
        page.locator("#seats summary").click()
        assert (asked, complaints) == ([file.as_uri()], [])
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert page.evaluate("[...document.links].every(link => document.querySelector(link.hash))")
        found = Axe().run(page, "header, #findings, nav, .key, #seats, #takings, footer")
        assert not found.violations_count, found.generate_report()
