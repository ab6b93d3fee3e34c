"""The site in Chromium, opened from disk."""

import pytest
from gate_support import npm_file, program
from playwright.sync_api import sync_playwright
from run_folders import ROOT, build
from sample_site import WRITTEN, sample_site

from unscathed_leaderboard.studies import load_studies

AXE = "axe-core@4.14.1", "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745"
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 700}
KINDS = [
    "index.html",
    "method.html",
    "data.html",
    "credits.html",
    "studies/accumulation/index.html",
    "suites/hard/index.html",
    "suites/hard/tasks.html",
    "suites/hard/pipeline-agent-fast*",
    "suites/hard/versus-*",
    "suites/quick/pipeline-python-docx.html",
    "suites/quick/defect-lost-object.html",
    "suites/quick/task-services-fee-under-comment.html",
    "suites/quick/evidence-python-docx--services-fee-under-comment--1.html",
]


@pytest.fixture(scope="module")
def chromium():
    path = program("chromium")
    with sync_playwright() as driver, driver.chromium.launch(executable_path=path) as browser:
        yield browser


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    return sample_site(tmp_path_factory.mktemp("sample"))


@pytest.fixture
def page(chromium, site):
    faults = []
    with chromium.new_page(viewport=DESKTOP) as page:
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("requestfailed", faults.append)
        page.on("request", lambda each: each.url.startswith(site.as_uri()) or faults.append(each))
        page.goto((site / "index.html").as_uri())
        yield page
    assert faults == []


def names(page):
    return page.locator(".ranking .name:visible").all_text_contents()


# One test for all of a visit, so that parallel workers do not each start a browser.
def test_a_visitor_sorts_filters_follows_a_number_and_meets_no_barrier(page, site, chromium):
    sort_and_come_back(page)
    filter_and_come_back(page)
    follow_numbers_to_evidence(page)
    follow_a_claim_to_its_task(page, site)
    read_a_study(page)
    read_without_javascript(chromium, site)
    assert barriers(page, site, KINDS, "light", DESKTOP) == []
    assert barriers(page, site, KINDS[-1:], "dark", PHONE) == []


@pytest.mark.sweep
@pytest.mark.parametrize(("scheme", "size"), [("dark", DESKTOP), ("light", PHONE), ("dark", PHONE)])
def test_every_kind_of_page_is_accessible_in_the_dark_and_on_a_phone(page, site, scheme, size):
    assert barriers(page, site, KINDS, scheme, size) == []


@pytest.mark.sweep
@pytest.mark.parametrize(("scheme", "size"), [("light", DESKTOP), ("dark", PHONE)])
def test_every_page_of_the_published_studies_is_accessible(chromium, tmp_path, scheme, size):
    site = build(tmp_path, *load_studies([ROOT / "runs"]))
    kinds = [str(each.relative_to(site)) for each in site.glob("studies/*/*.html")]
    with chromium.new_page() as page:
        assert kinds and barriers(page, site, kinds, scheme, size) == []


def read_a_study(page):
    page.get_by_role("link", name="Accumulation").click()
    page.locator(".remains").get_by_role("link", name="Comment anchors").click()
    page.locator(":target summary").press("Enter")
    assert (
        page.locator(":target tbody tr:visible").count()
        == page.locator(".remains tbody tr").count()
    )


def sort_and_come_back(page):
    cheapest_first = sorted(WRITTEN, key=lambda name: sum(row["cost_usd"] for row in WRITTEN[name]))
    button = page.locator("[data-key=cost_usd]:visible button")
    assert names(page)[0] == "agent-careful"
    button.click()
    assert names(page) == cheapest_first
    button.press("Enter")
    assert page.url.endswith("?sort=cost_usd&order=down")
    page.reload()
    assert names(page) == cheapest_first[::-1]


def filter_and_come_back(page):
    page.locator("input:visible").fill("LARGE fast")
    page.reload()
    assert names(page) == ["agent-fast"]
    page.locator("[data-tab=quick]").click()
    assert names(page) == [] and page.locator("[data-nothing]:visible").count() == 1
    page.locator("input:visible").fill("")
    page.locator("select:visible").select_option("control")
    page.reload()
    assert names(page) == ["reference"]
    page.locator("select:visible").select_option("")


def follow_numbers_to_evidence(page):
    front = page.url
    for number in (
        ".library [data-label='Silent damage'] a",
        ".defects [href$='#class-lost-object']",
    ):
        page.goto(front)
        page.locator(f"{number}:visible").click()
        page.locator(":target .examples a").first.click()
        page.locator(".flagged .differs").first.wait_for()
        assert page.locator("h1").inner_text() == "python-docx: silently damaged"


def follow_a_claim_to_its_task(page, site):
    page.goto((site / "suites/quick/index.html").as_uri())
    page.locator("[data-label='Features verified'] a").click()
    claim = page.locator("#claim-word-page-size")
    claim.locator("summary").first.press("Enter")
    name = (link := claim.locator("details a").first).inner_text()
    link.click()
    assert name in page.locator("main").inner_text() and "pipeline-" not in page.url


def read_without_javascript(chromium, site):
    with chromium.new_page(java_script_enabled=False) as page:
        page.goto((site / "index.html").as_uri())
        assert set(names(page)) == {*WRITTEN, "python-docx", "reference"}
        assert page.locator("input:visible").count() == 0


def barriers(page, site, kinds, scheme, size):
    """What axe-core finds serious, and any page that is wider than the screen."""
    axe, found = npm_file(*AXE, "axe.min.js").decode(), []
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size(size)
    for kind in kinds:
        page.goto(min(site.glob(kind)).as_uri())
        page.evaluate(axe)
        report = page.evaluate(
            "axe.run({resultTypes: ['violations'], preload: false}).then((r) => r.violations)"
        )
        serious = (each for each in report if each["impact"] in ("serious", "critical"))
        found += [(kind, each["id"], each["nodes"][0]["html"]) for each in serious]
        if page.evaluate("document.documentElement.scrollWidth") > size["width"]:
            found.append((kind, "too wide"))
    return found
