import pytest

from xref.web.app import create_app


def request_with_host(sample, allowed_hosts, host, path="/sample/"):
    return create_app(sample.directory, allowed_hosts).test_client().get(path, environ_overrides={"HTTP_HOST": host})


@pytest.mark.parametrize(
    ("allowed_hosts", "host"),
    [
        ((), "LocalHost:8000"),
        ((), "127.0.0.1"),
        ((), "[::1]"),
        ((), "[::1]:8000"),
        (["Example.Test"], "EXAMPLE.test:443"),
        (["2001:db8::1"], "[2001:DB8::1]:8000"),
        (["my_proxy"], "my_proxy:8000"),
        (None, "example.test"),
    ],
)
def test_trusted_host_is_served(sample, allowed_hosts, host):
    assert request_with_host(sample, allowed_hosts, host).status_code == 200


@pytest.mark.parametrize(
    ("host", "path"),
    [
        ("example.test", "/sampl/"),
        ("localhost.example.test", "/api/"),
        ("[2001:db8::1]", "/static/site.css"),
        ("[", "/sample"),
        ("", "/"),
    ],
)
def test_untrusted_host_gets_only_a_hint(sample, host, path):
    response = request_with_host(sample, (), host, path)
    assert (response.status_code, response.mimetype) == (400, "text/plain")
    assert "--allow-host" in response.text
    assert "sample" not in response.text
