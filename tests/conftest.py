import io
import json
import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest
from hypothesis import settings

from tests.constants import CHECKOUT_DIRECTORY, XREF_COMMAND
from xref.cli import main
from xref.indexer.importer import SAMPLE_DIRECTORY
from xref.web.app import create_app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

CORPUS_DIRECTORY = Path(os.environ.get("XREF_CORPUS", "~/.cache/xref-corpus")).expanduser()


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter and reporter.stats.get("skipped") and os.environ.get("XREF_NO_SKIPS"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Run the tests that ingest real LLVM in one process, so that each snapshot is built once."""
    for item in items:
        if "llvm_snapshot" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("llvm"))


@pytest.fixture(scope="session", autouse=True)
def user_environment(tmp_path_factory):
    """Isolate the tests from the user's index and state directory."""
    with patch.dict(os.environ, XDG_STATE_HOME=str(tmp_path_factory.mktemp("state"))):
        os.environ.pop("XREF_INDEX", None)
        yield


class CommandResult(NamedTuple):
    exit_code: int
    stdout: str
    stderr: str

    @property
    def objects(self):
        """The standard output, parsed as JSONL."""
        return [json.loads(line) for line in self.stdout.splitlines()]


def run_xref(*arguments, stdin=""):
    stdout, stderr = io.StringIO(), io.StringIO()
    data = stdin if isinstance(stdin, bytes) else stdin.encode()
    with redirect_stdout(stdout), redirect_stderr(stderr), patch("sys.stdin", io.TextIOWrapper(io.BytesIO(data))):
        try:
            exit_code = main([str(argument) for argument in arguments])
        except SystemExit as error:
            exit_code = error.code
    return CommandResult(exit_code, stdout.getvalue(), stderr.getvalue())


class IndexRunner:
    """Runs commands on one index directory: `runner("refs", name)`."""

    def __init__(self, directory, *options):
        self.directory, self.options = directory, options

    def __call__(self, *arguments, stdin=""):
        return run_xref(*arguments, "--index", self.directory, *self.options, stdin=stdin)

    def run_jsonl(self, *arguments, stdin=""):
        return self(*arguments, "--jsonl", stdin=stdin).objects

    def ingest(self, *arguments):
        result = run_xref("ingest", *arguments, "--index", self.directory)
        assert result.exit_code == 0, result.stderr
        return result

    def encode_line(self, line, cpu="gfx900"):
        (response,) = self.run_jsonl("encode", line, "--cpu", cpu)
        return response

    def create_client(self):
        """Return an HTTP client of the site, which runs in this process."""
        return create_app(self.directory).test_client()

    def list_snapshot_names(self):
        return sorted(snapshot["name"] for snapshot in self.run_jsonl("snapshots"))

    def read_manifest(self, name):
        return json.loads((self.directory / f"{name}.xref.json").read_text())


@pytest.fixture(scope="session")
def xref():
    return run_xref


@pytest.fixture
def index(tmp_path):
    """An empty index."""
    return IndexRunner(tmp_path / "index")


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """An index of the bundled sample, which tests must not modify."""
    runner = IndexRunner(tmp_path_factory.mktemp("sample"))
    runner.ingest()
    return runner


@pytest.fixture(scope="session")
def client(sample):
    """An HTTP client of the sample's site."""
    return sample.create_client()


@pytest.fixture
def sample_copy(index, sample):
    """A copy of the sample's index. An ingest into it reuses the artifacts of every unchanged file."""
    shutil.copytree(sample.directory, index.directory)
    return index


class SourceTree:
    """A directory of input files to write and edit."""

    def __init__(self, directory):
        self.directory = directory

    def __fspath__(self):
        return str(self.directory)

    __str__ = __fspath__

    def find(self, pattern):
        (path,) = self.directory.rglob(pattern)
        return path

    def write(self, relative_path, content):
        path = self.directory / relative_path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def replace(self, pattern, old_text, new_text):
        text = self.find(pattern).read_text()
        assert old_text in text
        self.find(pattern).write_text(text.replace(old_text, new_text, 1))

    def find_line(self, pattern, text):
        """Return the number of the first line that contains `text`, in the file that matches `pattern`."""
        content = self.find(pattern).read_text()
        return content[: content.index(text)].count("\n") + 1

    def write_script(self, relative_path, commands):
        path = self.write(relative_path, f"#!/bin/sh\n{commands}\n")
        path.chmod(0o755)
        return path

    def copy_target(self, source_target, new_target):
        for parent in ("lib/Target", "gen/lib/Target"):
            shutil.copytree(self.directory / parent / source_target, self.directory / parent / new_target)


@pytest.fixture
def tree(tmp_path):
    return SourceTree(tmp_path / "tree")


@pytest.fixture
def sample_tree(tree):
    shutil.copytree(SAMPLE_DIRECTORY, tree.directory)
    return tree


@pytest.fixture(scope="session")
def sample_tree_factory(tmp_path_factory):
    """A function that returns a new copy of the sample's files and an empty index, for fixtures of a wider scope."""

    def create_tree_and_index():
        directory = tmp_path_factory.mktemp("shared")
        shutil.copytree(SAMPLE_DIRECTORY, directory / "tree")
        return SourceTree(directory / "tree"), IndexRunner(directory / "index")

    return create_tree_and_index


_PAUSE_HOOK = """
import os, sys, time

is_fork_server_or_worker = "multiprocessing.forkserver" in " ".join(sys.orig_argv)

def pause_on_event(event, arguments):
    if ({condition}) and not os.path.exists({resume_path!r}):
        os.write(1, b"paused\\n")
        while not os.path.exists({resume_path!r}):
            time.sleep(0.01)

sys.addaudithook(pause_on_event)
"""
_PAUSE_CONDITIONS = {
    "store a source": 'event == "os.rename" and str(arguments[1]).endswith(".xref")',
    "start the fork server": 'is_fork_server_or_worker and event == "import" and arguments[0] == "xref.indexer.tasks"',
    "run a task": 'is_fork_server_or_worker and event == "open" and str(arguments[0]).endswith(".xref")',
    "publish": 'event == "os.rename" and str(arguments[1]).endswith(".xref.json")',
}


@pytest.fixture
def paused_ingest(index, tmp_path):
    """`with paused_ingest(stage, *arguments) as process:` holds an ingest into `index` at the start of `stage`.

    `stage` is a key of `_PAUSE_CONDITIONS`. The ingest leads its own process group, and resumes when the block ends.
    The result is then in `process.result`.
    """

    @contextmanager
    def pause_ingest(stage, *arguments):
        resume_path, hook_tree = tmp_path / "resume", SourceTree(tmp_path / "hook")
        hook = _PAUSE_HOOK.format(condition=_PAUSE_CONDITIONS[stage], resume_path=str(resume_path))
        hook_tree.write("sitecustomize.py", hook)
        import_path = os.pathsep.join([str(hook_tree), str(CHECKOUT_DIRECTORY)])
        with subprocess.Popen(
            [*XREF_COMMAND, "ingest", *arguments, "--index", index.directory],
            # With one worker, no other part of the ingest advances during the pause.
            env=os.environ | {"PYTHONPATH": import_path, "PYTHON_CPU_COUNT": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            process_group=0,
            # A background job of a shell inherits SIGINT as ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            try:
                assert process.stdout.readline() == "paused\n"
                assert process.poll() is None
                yield process
            finally:
                resume_path.touch()
            # The pipes close only when the workers have exited too.
            stdout, stderr = process.communicate()
            process.result = CommandResult(process.returncode, stdout.replace("paused\n", ""), stderr)

    return pause_ingest


@pytest.fixture(scope="session")
def llvm():
    """A function from a release number to the directory of that LLVM, with `src/` and `build/`."""

    def get_release_directory(release):
        directory = CORPUS_DIRECTORY / f"llvm-{release}"
        if not (directory / "build/bin/llvm-mc").exists():
            pytest.skip(f"needs LLVM {release} under $XREF_CORPUS: see docs/development.md")
        return directory

    return get_release_directory


@pytest.fixture(scope="session")
def llvm_snapshot(llvm, tmp_path_factory):
    """A function from a release and a target to its snapshot, named like `amdgpu-22`. All are in one index.

    Ingest is incremental, so XREF_TEST_INDEX may name a directory that keeps them between runs.
    """
    index_directory = Path(os.environ.get("XREF_TEST_INDEX") or tmp_path_factory.mktemp("llvm"))
    built_names = set()

    def get_snapshot(release, target="AMDGPU"):
        name, directory = f"{target.lower()}-{release}", llvm(release)
        if name not in built_names:
            options = ["--build", directory / "build", "--target", target, "--name", name]
            IndexRunner(index_directory).ingest(directory / "src", *options)
            built_names.add(name)
        return IndexRunner(index_directory, "--snapshot", name)

    return get_snapshot


@contextmanager
def run_server(index_directory, *options, **popen_options):
    command = [*XREF_COMMAND, "serve", "--port", "0", "--index", index_directory, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **popen_options) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0].rstrip("/")
        finally:
            server.kill()


@pytest.fixture(scope="session")
def server():
    """`with server(index_directory) as url:` runs `xref serve`."""
    return run_server


@pytest.fixture(scope="session")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    from playwright.sync_api import sync_playwright

    flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def page(browser):
    """A browser page that fails the test on any console error."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page, messages, errors = context.new_page(), [], []
        page.on("console", lambda message: messages.append(message))
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert errors + [message.text for message in messages if message.type == "error"] == []


@pytest.fixture(scope="session")
def accessibility_checker():
    """A function from a page to the serious accessibility violations that axe-core finds on it."""
    script_path = CORPUS_DIRECTORY / "axe.min.js"
    if not script_path.exists():
        pytest.skip("needs axe.min.js under $XREF_CORPUS: see docs/development.md")

    def find_violations(page):
        page.evaluate(script_path.read_text())
        violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [
            (violation["id"], violation["nodes"][0]["html"])
            for violation in violations
            if violation["impact"] in ("serious", "critical")
        ]

    return find_violations
