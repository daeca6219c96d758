"""What every page has: a JSON endpoint, valid links, escaped text and error responses."""

import html
import json
import re

import pytest

from tests.constants import MATCH_CLASS, MATCHER_PATH
from tests.web.cases import PAGE_CASES


@pytest.mark.parametrize("url", PAGE_CASES)
def test_page_and_its_json_endpoint_have_the_same_content(client, url):
    key, expected_text = PAGE_CASES[url]
    response = client.get(url)
    assert response.status_code == 200
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert expected_text in response.text
    assert expected_text in json.dumps(client.get(f"/api{url}").json[key])


def test_diagnostics_page_and_its_json_endpoint_list_an_error(index, tree):
    index.ingest(tree.write("a.td", "\ndef a : MissingClass;"))
    client = index.create_client()
    (diagnostic,) = client.get("/api/a/diagnostics").json["diagnostics"]
    assert "MissingClass" in diagnostic["message"]
    assert diagnostic["message"] in html.unescape(client.get("/a/diagnostics").text)


def test_no_link_is_broken(client):
    worklist, visited_urls = [*PAGE_CASES, "/sample/diagnostics"], set(PAGE_CASES)
    for url in worklist:
        response = client.get(url)
        assert response.status_code == 200, url
        for link in map(html.unescape, re.findall(r'href="(/[^"#]*)', response.text)[::7]):
            if link not in visited_urls and len(visited_urls) < 600:
                visited_urls.add(link)
                worklist.append(link)
    assert len(visited_urls) == 600


@pytest.mark.parametrize(
    ("url", "status_code", "expected_text"),
    [
        (f"/sample/symbol/{MATCH_CLASS[:-1]}", 404, f"symbol/{MATCH_CLASS}"),
        ("/sample/instruction/v_ad_f32", 404, "instruction/v_add_f32"),
        ("/sample/source/Formats.td", 404, "source/lib/Target/AMDGPU/Formats.td"),
        ("/sample/source/../../../etc/passwd", 404, "has no file"),
        ("/simple/", 404, 'href="/sample/"'),
        ("/sample/search?q=(&mode=regex", 400, "nvalid regular expression"),
        (f"/sample/source/{MATCHER_PATH}?line=x", 400, "must be a number"),
        ("/sample/encode?line=s_nop&cpu=gfx9000", 400, "gfx900"),
    ],
)
def test_error_response_has_a_status_and_a_cause(client, url, status_code, expected_text):
    response = client.get(url)
    assert (response.status_code, expected_text in response.text) == (status_code, True)
    assert client.get(f"/api{url}").json["status"] == status_code


def test_html_in_sources_and_queries_is_escaped(index, tree):
    markup = "<img src=x onerror=alert(1)>"
    tree.write(f"{markup}.td", f'// {markup}\ndef "{markup}" {{ string s = "{markup}"; }} // \'\n{markup}')
    index.ingest(tree)
    client = index.create_client()
    for url in (
        "",
        f"source/{markup}.td",
        f"symbol/{markup}",
        f"record/{markup}",
        f"card/{markup}",
        "diagnostics",
        "search?q=img",
    ):
        response = client.get(f"/tree/{url}")
        assert (response.status_code, "<img" in response.text) == (200, False), url
    for url in (f"search?q={markup}&mode=text", f"files?q={markup}", f"symbol/{markup}x"):
        assert "<img" not in client.get(f"/tree/{url}").text
