import pytest


@pytest.fixture(scope="module")
def records_command(xref, tmp_path_factory):
    """A function that runs `xref records` on source text."""
    source_path = tmp_path_factory.mktemp("td") / "a.td"

    def run_records(source, *options):
        source_path.write_bytes(source.encode())
        return xref("records", source_path, *options)

    return run_records
