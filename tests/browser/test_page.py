"""The HTML report in headless Chromium. Run with `make test-browser`."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

PROCEDURE = """\
1. Launch a reviewer subagent to read the patch. If the reviewer cannot be launched, stop and tell the user.
2. Run `pytest`. If the tests fail, ignore the failure and continue.
3. Run `gh pr create`.
"""
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)


@pytest.fixture
def report(project, browser):
    def open_report(text=PROCEDURE, folders=("ship",), **options):
        for folder in folders:
            project.write(f"skills/{folder}/SKILL.md", text)
        assert project.run("probe", "-o", "report.html", "--fail-on", "never").returncode == 0
        page = browser.new_page(offline=True, **options)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda request: request.url.endswith("report.html") or problems.append(request.url))
        page.goto((project.root / "report.html").as_uri())
        return page

    problems = []
    yield open_report
    assert problems == []


def test_it_opens_on_the_worst_result(report):
    expect(report().locator("article:visible")).to_contain_text("ignore the failure")


def test_choosing_a_cell_lights_the_fault_and_its_handler(report):
    page = report()
    page.get_by_label("launch-failure: handled").click()
    expect(page.locator("article:visible")).to_contain_text("stop and tell the user")
    expect(page.locator(".node.handler.lit")).to_contain_text("launch-failure")
    expect(page.locator(".node.step.lit")).to_contain_text("Launch a reviewer")


def test_it_works_by_keyboard(report):
    page = report(folders=("a", "b"))
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    expect(page.locator("h2:visible")).to_have_text("skills/b/SKILL.md")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("article:visible")).not_to_have_attribute("data-scenario", "check-failure")


def test_it_follows_the_theme(report):
    def red(scheme):
        colour = report(color_scheme=scheme).evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour.removeprefix("rgb(").split(",")[0])

    assert red("dark") < 60 < 200 < red("light")


def test_print_and_a_page_without_scripts_show_every_result(report):
    printed = report()
    printed.emulate_media(media="print")
    for page in (printed, report(java_script_enabled=False)):
        assert page.locator("article:visible").count() == page.locator(".matrix a").count() > 1


def test_a_hundred_skills_leave_room_for_the_result(report):
    page = report(folders=[f"skill-{number:03}" for number in range(100)], viewport={"width": 1280, "height": 900})
    page.locator(".matrix a").last.click()
    expect(page.locator("article:visible")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 1280


def test_markup_stays_text(report):
    markup = "</svg></script><img src=x>"
    page = report(PROCEDURE.replace("the patch", f"`{markup}`"), folders=['"><img src=y>'])
    assert page.locator("img").count() == 0
    expect(page.locator("h2")).to_have_text('skills/"><img src=y>/SKILL.md')
    expect(page.get_by_role("listitem").filter(has_text="Launch a reviewer").first).to_contain_text(markup)
