"""The lab's report in a real browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tarsas.games import find_game
from tarsas.lab.report import LabReport
from tests.support.lab import plan_of, results_of
from tests.support.strange import strange_edition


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
        for fold in page.locator(".fold > summary").all():
            fold.click()
        page.locator("#seats summary").click()
        assert (asked, complaints) == ([file.as_uri()], [])
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert page.evaluate("[...document.links].every(link => document.querySelector(link.hash))")
        found = Axe().run(page, "header, #verdict, #files, #findings, .key, #seats, #takings, footer")
        assert not found.violations_count, found.generate_report()


@pytest.mark.full
@pytest.mark.parametrize("compared", [[], ["diamond"]])
def test_the_verdict_fills_one_screen_at_most_and_leads_to_the_folded_charts(compared, browser, tmp_path):
    editions = [find_game("goals").edition("house"), *map(strange_edition, compared)]
    results = results_of(plan_of("goals", *editions, games=12, parts=("balance",)))
    file = tmp_path / "report.html"
    file.write_text(LabReport(results).html(), "utf-8")
    for width, height in ((390, 720), (1280, 800)):
        with browser.new_context(viewport={"width": width, "height": height}) as context:
            page = context.new_page()
            page.goto(file.as_uri())
            box = page.locator("#verdict").bounding_box()
            assert box["y"] + box["height"] <= height
            assert page.evaluate("document.documentElement.scrollHeight") < 2 * height
            link = page.locator("#verdict a").first
            expect(target := page.locator(link.get_attribute("href"))).to_be_hidden()
            link.click()
            expect(target).to_be_in_viewport()
