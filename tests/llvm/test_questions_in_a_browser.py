"""Each question takes one line of input, or at most three clicks, from the front page."""

import re

import pytest
from playwright.sync_api import expect

from tests.constants import MATCH_CLASS


@pytest.fixture(scope="module")
def base_url(llvm_snapshot, server):
    snapshots = [llvm_snapshot(release) for release in (9, 19, 22)]
    with server(snapshots[0].directory) as base_url:
        yield base_url


@pytest.fixture
def front_page(page, base_url, accessibility_checker):
    page.set_default_timeout(120_000)
    page.goto(base_url)
    yield page
    assert accessibility_checker(page) == []


def get_card(page, release):
    return page.locator(".card", has=page.get_by_role("link", name=f"amdgpu-{release}", exact=True))


def open_from_search(page, release, name, kind=""):
    get_card(page, release).get_by_role("link", name=f"amdgpu-{release}", exact=True).click()
    page.get_by_role("combobox", name="Search").fill(name)
    page.get_by_role("option", name=re.compile(rf"^{name}\s*{re.escape(kind)}$")).click()
    page.wait_for_url(f"**/{name}")


def expect_texts(page, *texts):
    for text in texts:
        expect(page.locator("main")).to_contain_text(text, timeout=120_000)


@pytest.mark.parametrize(("release", "lines"), [(9, (1006, 999, 268)), (22, (1407, 1384, 291))])
def test_match_class_page_shows_its_origin(front_page, release, lines):
    get_card(front_page, release).get_by_role("link", name=MATCH_CLASS).click()
    expect_texts(front_page, "def FP64InputModsMatchClass", *(f":{line} " for line in lines))


def test_match_class_page_links_to_its_gfx10_rows(front_page):
    get_card(front_page, 22).get_by_role("link", name=MATCH_CLASS).click()
    front_page.get_by_role("link", name=re.compile("^gfx10 ")).click()
    expect_texts(front_page, "V_ADD_F64_gfx10", f"class: {MATCH_CLASS}")


def test_record_page_shows_its_instantiation_fields_and_bits(front_page):
    open_from_search(front_page, 22, "V_ADD_F64_vi")
    expect_texts(front_page, ":2843 ", ":2639 ", "op = 0x280", ":2640 ", ":205 ")
    expect(
        front_page.get_by_role("link", name="bit 61: src0_modifiers{0}, set at VOPInstructions.td:249")
    ).to_be_visible()
    front_page.get_by_role("link", name="Every assignment of every field").click()
    expect(front_page.locator("#SubtargetPredicate")).to_contain_text(
        re.compile(r"VOPInstructions.td:186.*VOP3Instructions.td:204", re.S)
    )


@pytest.mark.parametrize(
    ("release", "cpu", "line", "texts"),
    [
        (9, "gfx900", "v_add_f64 v[0:1], -v[2:3], |v[4:5]| clamp", ["008280d202090220"]),
        (
            22,
            "gfx1010",
            "v_mad_u64_u32 v[2:3], s[10:11], s1, v42, v[8:9]",
            ["MCK_BoolReg", "s10, s1", "+wavefrontsize64"],
        ),
        (22, "gfx1030", "v_mov_b32 v0, v1 row_bcast:15", ["GFX8 and GFX9 only"]),
        (22, "gfx90a", "v_add_f64 v[1:2], v[2:3], v[4:5]", ["even-aligned"]),
        (22, "", "01050a06", ["v_subrev_f32_e32 v5, v1, v2", "v_add_f32_e32 v5, v1, v2"]),
    ],
)
def test_front_page_form_encodes_and_decodes(front_page, release, cpu, line, texts):
    get_card(front_page, release).get_by_label("CPU").select_option(cpu)
    get_card(front_page, release).get_by_role("textbox").fill(line)
    get_card(front_page, release).get_by_role("button").click()
    expect_texts(front_page, *texts)


def test_instruction_page_lists_its_cpus(front_page):
    open_from_search(front_page, 22, "v_dot2_f32_f16", "(instruction)")
    cpus = set(front_page.eval_on_selector_all(".yes", "cells => cells.map(cell => cell.title)"))
    assert cpus & {"gfx1010", "gfx1011", "gfx1012", "gfx1013", "gfx1250"} == {"gfx1011", "gfx1012"}


def test_diff_page_lists_changed_mnemonics(front_page):
    front_page.get_by_role("link", name="amdgpu-19 → amdgpu-22").click()
    expect_texts(front_page, "331 added", "7 removed", "s_singleuse_vdst")


def test_snapshot_switcher_preserves_the_symbol(front_page):
    get_card(front_page, 22).get_by_role("link", name=MATCH_CLASS).click()
    front_page.locator("#switcher summary").click()
    front_page.get_by_role("link", name="amdgpu-9", exact=True).click()
    expect_texts(front_page, MATCH_CLASS, "565 references")
