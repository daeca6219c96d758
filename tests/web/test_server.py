"""Host checks, URL prefixes, and serving during an ingest."""

import re
import threading
from urllib.request import urlopen

import pytest

from tests.constants import MATCH_CLASS
from tests.web.cases import PAGE_CASES
from xref.web.app import create_app


def test_untrusted_host_header_is_rejected(client, sample):
    headers = {"Host": "example.test"}
    assert client.get("/", headers=headers).status_code == 400
    assert create_app(sample.directory, ["example.test"]).test_client().get("/", headers=headers).status_code == 200


def test_prefix_option_applies_to_every_link(sample, server):
    with server(sample.directory, "--prefix", "/tools/xref") as url:
        links = re.findall(
            r'(?:href|src|action)="(/[^"]*)', urlopen(f"{url}/sample/symbol/{MATCH_CLASS}").read().decode()
        )
    assert {link[:12] for link in links} == {"/tools/xref/"}


@pytest.mark.parametrize(
    ("path", "location"),
    [("/sample?target=AMDGPU", "/xref/sample/?target=AMDGPU"), ("/sample//rows", "/xref/sample/rows")],
)
def test_redirects_preserve_the_scheme_and_port_of_a_proxy(sample, path, location):
    response = sample.create_client().get(path, base_url="http://localhost/xref")
    assert (response.status_code, response.location) == (308, location)


def test_server_responds_during_an_ingest_and_then_serves_the_new_build(sample_copy, sample_tree, server):
    sample_copy.ingest(sample_tree, "--name", "sample")
    statuses, stop_event = [], threading.Event()

    def request_until_stopped(url):
        # The pause leaves the ingest a share of the CPU.
        while not stop_event.wait(0.1):
            try:
                statuses.append(urlopen(url).status)
            except OSError as error:
                statuses.append(error)

    with server(sample_copy.directory) as base_url:
        threads = [
            threading.Thread(target=request_until_stopped, args=[base_url + page_path])
            for page_path in list(PAGE_CASES)[3:19]
        ]
        for thread in threads:
            thread.start()
        try:
            for name in ("First", "Second", "Third"):
                sample_tree.replace("Formats.td", "class Word", f"def {name}; class Word")
                sample_copy.ingest()
                assert urlopen(f"{base_url}/sample/symbol/{name}").status == 200
        finally:
            stop_event.set()
            for thread in threads:
                thread.join()
    assert set(statuses) == {200}
