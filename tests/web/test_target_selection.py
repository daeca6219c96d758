"""Pages of a snapshot with several targets."""

import pytest


@pytest.fixture(scope="module")
def client(sample_tree_factory):
    """The sample as AMDGPU and as Other. In Other, `s_nop` is `s_noq`, and there is a class `OtherOnly`."""
    tree, index = sample_tree_factory()
    tree.copy_target("AMDGPU", "Other")
    matcher_path, formats_path = tree.find("Other/*AsmMatcher.inc"), tree.find("Other/Formats.td")
    matcher_path.write_text(matcher_path.read_text().replace("s_nop", "s_noq"))
    formats_path.write_text(formats_path.read_text() + "class OtherOnly;\n")
    index.ingest(tree, "--name", "s")
    return index.create_client()


def test_suggestions_come_only_from_the_selected_target(client):
    for target, expected_names in (("", ["OtherOnly"]), ("Other", ["OtherOnly"]), ("AMDGPU", [])):
        assert client.get(f"/s/complete?q=OtherOn&target={target}").json["symbols"] == expected_names
        for url in ("symbol/OtherOnlx?", "record/OtherOnlx?", "search?q=OtherOnlx&"):
            assert client.get(f"/api/s/{url}target={target}").json["near"] == expected_names


def test_symbol_of_another_target_links_to_that_target(client):
    response = client.get("/s/symbol/OtherOnly?target=AMDGPU")
    assert response.status_code == 404
    assert 'href="/s/symbol/OtherOnly?target=Other"' in response.text
    assert '"/s/search?q=OtherOnly">Search all' in client.get("/s/search?q=OtherOnly&target=AMDGPU").text


@pytest.mark.parametrize(
    ("url", "expected_url"),
    [
        ("/s/encode?target=AMDGPU&line=s_nop+0&triple=amdgcn", "/s/encode"),
        ("/s/record/S_NOP?target=AMDGPU&field=Size", "/s/record/S_NOP"),
        ("/s/search?target=AMDGPU&q=s_nop", "/s/search?q=s_nop"),
    ],
)
def test_all_targets_link_drops_target_specific_parameters(client, url, expected_url):
    assert f'<a href="{expected_url}">All targets</a>' in client.get(url).text


def test_target_is_required_only_if_the_name_is_ambiguous(client):
    assert client.get("/api/s/instruction/s_nop").json["target"] == "AMDGPU"
    assert client.get("/api/s/search?q=s_no").json["mnemonics"][:2] == [["s_nop", "AMDGPU"], ["s_noq", "Other"]]
    assert '<a href="/s/?target=Other">' in client.get("/s/instruction/s_nop").text
    assert '<a href="/s/rows?target=Other">' in client.get("/s/rows?target=AMDGPU&family=SOPP").text
    for url in ("/s/instruction/v_add_f64", "/s/rows", "/s/record/S_NOP"):
        assert f'class="chip" href="{url}?target=Other"' in client.get(url).text
        assert client.get(f"{url}?target=Other").status_code == 200
        response = client.get(f"/api{url}")
        assert (response.status_code, response.json["near"]) == (400, ["AMDGPU", "Other"])
