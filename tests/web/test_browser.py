"""The site's interactive behaviour on the sample, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.constants import MATCH_CLASS

MATCHER_PAGE = "sample/source/gen/lib/Target/AMDGPU/AMDGPUGenAsmMatcher.inc"
TABLEGEN_PAGE = "sample/source/lib/Target/AMDGPU/VectorInstructions.td"


@pytest.fixture(scope="module")
def base_url(sample, server):
    with server(sample.directory) as base_url:
        yield base_url


def test_navigation_from_search_to_row_bytes_to_definition(page, base_url):
    page.goto(base_url)
    expect(page.locator(".banner")).to_contain_text("sample")
    page.get_by_role("combobox", name="Search").fill("fp64 input mods")
    page.keyboard.press("Enter")
    page.get_by_role("link", name=MATCH_CLASS, exact=True).click()
    page.locator(".line", has_text="V_ADD_F64_vi").locator(".n").click()
    expect(page.locator(".chosen + .verdict")).to_contain_text("ok v_add_f64 v[0:1], v[8:9], v[16:17] 000080d208210200")
    page.locator(".chosen").get_by_role("link", name=MATCH_CLASS).first.click()
    page.get_by_role("menuitem", name="Go to definition").click()
    expect(page.locator(".chosen .definition")).to_have_text(MATCH_CLASS)


def test_links_work_without_javascript(browser, base_url):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{base_url}/{TABLEGEN_PAGE}")
        page.get_by_role("link", name="Profile", exact=True).first.click()
        page.locator(".chosen .definition").first.click()
        expect(page.locator("h1")).to_have_text("Profile")


def test_token_with_several_definitions_lists_them(page, base_url):
    page.goto(f"{base_url}/{TABLEGEN_PAGE}")
    page.locator(".several", has_text=re.compile("^_vi$")).click()
    page.get_by_role("menuitem", name="List the definitions").click()
    expect(page.get_by_role("link", name="V_ADD_F64_vi")).to_be_visible()


def test_completion_works_by_keyboard(page, base_url):
    page.goto(base_url)
    page.keyboard.press("/")
    page.keyboard.type("MCK_RegOrImmWithFP6")
    expect(page.locator("#completions li").first).to_have_text(MATCH_CLASS)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(MATCH_CLASS)


def test_scrolling_loads_lines_in_both_directions(page, base_url):
    page.goto(f"{base_url}/{MATCHER_PAGE}?line=1000")
    expect(page.locator("#L1000")).to_be_in_viewport()
    for scroll_position, line in (("document.body.scrollHeight", 1400), ("0", 600)):
        page.wait_for_function(
            f"() => (scrollTo(0, {scroll_position}), document.getElementById('L{line}'))", polling=100
        )
    line_numbers = page.eval_on_selector_all(".line", "lines => lines.map(line => Number(line.id.slice(1)))")
    assert line_numbers == list(range(line_numbers[0], line_numbers[-1] + 1))


def test_source_page_supports_tooltips_line_ranges_sticky_scopes_and_shortcuts(page, base_url):
    page.goto(f"{base_url}/{TABLEGEN_PAGE}?line=30")
    page.locator("#L32").get_by_role("link", name="Real", exact=True).first.hover()
    expect(page.get_by_role("tooltip")).to_contain_text("class, Formats.td")
    assert page.locator(".same").count() > 3
    page.click("#L30 .n")
    page.click("#L33 .n", modifiers=["Shift"])
    assert page.url.endswith("?line=30-33#L30")
    page.evaluate("scrollBy(0, document.getElementById('L31').getBoundingClientRect().top - 40)")
    expect(page.locator("#scopes")).to_contain_text("multiclass Long")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("f")
    page.keyboard.type("reciprocal\n")
    expect(page.locator("mark")).to_have_count(1)
    page.keyboard.press("t")
    page.get_by_label("Parts of the path").press_sequentially("prelude")
    expect(page.locator("#found li")).to_have_text(["include/Prelude.td"])


def test_playground_updates_on_input(page, base_url):
    page.goto(f"{base_url}/sample/encode?cpu=gfx803")
    page.keyboard.type("v_add_f32 v5, s1, s2")
    expect(page.locator(".answer")).to_contain_text("constant bus")
    page.get_by_label("Assembly or bytes").fill("v_add_f32 v5, v1, v2")
    expect(page.locator(".answer")).to_contain_text("01050a02")
    page.get_by_role("link", name=re.compile("bits 24-17: vdst")).click()
    expect(page.locator(".chosen")).to_contain_text("let Inst{24-17} = vdst;")


PAGE_PATHS = [
    "",
    f"{MATCHER_PAGE}?line=1500",
    TABLEGEN_PAGE,
    "sample/symbol/V_ADD_F64_vi",
    "sample/symbol/MCK_VGPR_32",
    "sample/rows",
]
PAGE_PATHS += ["sample/instruction/v_add_f32", "sample/findings", "sample/encode?line=01050a06", "sample/search?q=add"]


@pytest.mark.parametrize("color_scheme", ["light", "dark"])
def test_pages_are_accessible_and_fit_a_narrow_window(page, base_url, accessibility_checker, color_scheme):
    page.emulate_media(color_scheme=color_scheme)
    page.set_viewport_size({"width": 400 if color_scheme == "dark" else 1280, "height": 800})
    for path in PAGE_PATHS:
        page.goto(f"{base_url}/{path}")
        assert accessibility_checker(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
