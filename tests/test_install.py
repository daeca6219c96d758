"""xref runs from a checkout, and from a copy that pip has installed."""

import os
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.constants import CHECKOUT_DIRECTORY


def run_pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *arguments, "--quiet", "--no-deps"], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_copy_ingests_and_serves(tmp_path, server, source):
    if source == "wheel":
        run_pip("wheel", CHECKOUT_DIRECTORY, "--wheel-dir", tmp_path)
    elif not (CHECKOUT_DIRECTORY / ".git").exists():
        pytest.skip("needs a git checkout")
    run_pip(
        "install", next(tmp_path.glob("*.whl"), f"git+{CHECKOUT_DIRECTORY.as_uri()}"), "--target", tmp_path / "site"
    )
    process_options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    package_path = subprocess.check_output(
        [sys.executable, "-c", "import xref; print(xref.__file__)"], text=True, **process_options
    )
    assert package_path.startswith(str(tmp_path))
    subprocess.run([sys.executable, tmp_path / "site/bin/xref", "ingest"], check=True, **process_options)
    with server("index", **process_options) as url:
        assert "references" in urlopen(f"{url}/sample/symbol/MCK_VReg_1024").read().decode()
        assert urlopen(f"{url}/static/site.css").status == 200


def test_ingest_script_without_arguments_indexes_the_sample(tmp_path):
    script_path = CHECKOUT_DIRECTORY / "ingest.py"
    result = subprocess.run([sys.executable, script_path], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "Snapshot sample:" in result.stdout
    assert result.stdout.endswith("Next: xref serve\n")
    assert (tmp_path / "index/sample.xref.json").exists()
