"""The documentation covers every command, option and route."""

import re

import msgspec
import pytest

from tests.constants import CHECKOUT_DIRECTORY
from xref.cli.dispatch import COMMANDS
from xref.schemas import isa, responses, symbols
from xref.web.app import create_app


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_and_option_is_documented(xref, command):
    manual = (CHECKOUT_DIRECTORY / "docs/commands.md").read_text()
    assert f"`xref {command}" in manual
    options = set(re.findall(r"(?<![\w-])--[a-z-]+", xref(command, "--help").stdout))
    assert "--help" in options
    assert [option for option in options - {"--help"} if option not in manual] == []


def test_every_route_is_documented(tmp_path):
    manual = (CHECKOUT_DIRECTORY / "docs/site.md").read_text()
    routes = [rule.rule for rule in create_app(tmp_path).url_map.iter_rules() if rule.endpoint != "static"]
    page_routes = [route for route in routes if not route.startswith("/api/")]
    assert "/<snapshot>/rows" in page_routes
    for route in page_routes:
        route_template = re.sub(r"<(?:path:)?(\w+)>", lambda match: match[1].upper(), route).replace("SNAPSHOT", "S")
        assert f"`{route_template}`" in manual


@pytest.mark.parametrize("module", [responses, isa, symbols])
def test_every_api_key_is_documented(module):
    rows = [set(re.findall(r"\w+", line)) for line in (CHECKOUT_DIRECTORY / "docs/api.md").read_text().splitlines()]
    schemas = [value for value in vars(module).values() if getattr(value, "__base__", None) is msgspec.Struct]
    assert schemas
    for schema in schemas:
        keys = {field.encode_name for field in msgspec.structs.fields(schema)}
        assert any(keys <= words for words in rows), schema


def test_relative_links_resolve():
    for page_path in [CHECKOUT_DIRECTORY / "README.md", *CHECKOUT_DIRECTORY.glob("docs/*.md")]:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page_path.read_text()):
            assert (page_path.parent / link).exists(), f"{page_path.name}: {link}"
