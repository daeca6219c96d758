"""The pages of symbols and records."""

import html
import math


def test_symbol_pagination_returns_every_reference(client, sample):
    pages = [client.get(f"/api/sample/symbol/AMFBS_isGFX6GFX7?page={page_number}").json for page_number in range(1, 9)]
    page_count = math.ceil(pages[0]["reference_count"] / pages[0]["paging"]["size"])
    paged_positions = [
        (occurrence["line"], occurrence["column"]) for page in pages[:page_count] for occurrence in page["references"]
    ]
    occurrences = sample.run_jsonl("refs", "AMFBS_isGFX6GFX7")
    assert page_count > 1
    assert paged_positions == [
        (occurrence["line"], occurrence["column"]) for occurrence in occurrences if occurrence["role"] == "reference"
    ]


def test_symbol_page_lists_derived_classes_overrides_and_generated_names(client):
    def get_related_names(name):
        groups = client.get(f"/api/sample/symbol/{name}").json["related"]
        return {
            heading: [symbol["owner"] or symbol["name"] for symbol in group] for heading, (group, _) in groups.items()
        }

    assert get_related_names("ParsedOperand")["Derived classes"] == ["AMDGPUOperand"]
    assert get_related_names("isReg")["Virtual overrides"] == ["AMDGPUOperand"]
    assert get_related_names("FP64InputModsMatchClass")["Generates"] == ["MatchClassKind"]


def test_defm_inside_a_multiclass_lists_its_records(client):
    record_names = client.get("/api/sample/records/_e64").json["records"]
    assert "V_MOV_B32_e64_vi" in record_names
    assert all("_e64" in name for name in record_names)


def test_unreferenced_page_omits_anonymous_records(index, tree):
    index.ingest(
        tree.write("a.td", "class C; def : C; def unused : C; def used : C; def user { C c = used; }"), "--name", "s"
    )
    definitions = index.create_client().get("/api/s/unreferenced?kind=def").json["definitions"]
    assert {definition["name"] for definition in definitions} == {"unused", "user"}


def test_value_of_an_anonymous_record_links_to_its_class(index, tree):
    text = "class Twice<int n> { int ret = !mul(n, 2); }\ndef a { int x = Twice<4>.ret; }"
    index.ingest(tree.write("a.td", text), "--name", "s")
    page_text = html.unescape(index.create_client().get("/s/record/a?field=x").text)
    assert '<a href="/s/symbol/Twice">Twice<…>.ret = 8</a>' in page_text
