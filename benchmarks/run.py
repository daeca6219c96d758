"""Times xref against reference tools on one LLVM release, and prints the figures of docs/performance.md.

    python benchmarks/run.py ~/.cache/xref-corpus/llvm-22 [--only pages,encode] [--all-targets]

Needs Linux, ripgrep and Chromium. It uses only xref's CLI and HTTP: to time another checkout, put it on PYTHONPATH and
run from a directory that is not a checkout.
"""

import argparse
import json
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlencode

from playwright.sync_api import sync_playwright

XREF_COMMAND = [sys.executable, "-m", "xref"]
MATCH_CLASS = "MCK_RegOrImmWithFP64InputMods"
MATCHER_PATH = "gen/lib/Target/AMDGPU/AMDGPUGenAsmMatcher.inc"
SECTIONS = ("records", "ingest", "encode", "pages")
PRELOAD_SECONDS = 20
"""The time that the server gets to load its snapshots in the background."""


class Measurement(NamedTuple):
    seconds: float
    peak_bytes: int


def get_resident_bytes(pid):
    """Return the resident memory of the process `pid` and its descendants, or 0 if it has exited."""
    with suppress(OSError):
        resident_bytes = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096
        for path in Path(f"/proc/{pid}/task").glob("*/children"):
            resident_bytes += sum(map(get_resident_bytes, path.read_text().split()))
        return resident_bytes
    return 0


def measure_command(*command, stdin=None, exit_codes=(0,)):
    start_time, peak_bytes = time.perf_counter(), 0
    with subprocess.Popen(command, stdin=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while True:
            with suppress(subprocess.TimeoutExpired):
                if process.wait(0.2) not in exit_codes:
                    sys.exit(f"{command} failed with exit code {process.returncode}")
                return Measurement(time.perf_counter() - start_time, peak_bytes)
            peak_bytes = max(peak_bytes, get_resident_bytes(process.pid))


def measure_median_seconds(*command, run_count=5):
    durations = []
    for _ in range(run_count):
        start_time = time.perf_counter()
        subprocess.run(command, capture_output=True, check=False)
        durations.append(time.perf_counter() - start_time)
    return statistics.median(durations)


def time_request(connection, path, **query):
    start_time = time.perf_counter()
    connection.request("GET", f"/s/{quote(path)}?{urlencode({'target': 'AMDGPU', **query})}")
    response = connection.getresponse()
    body = response.read()
    assert body and response.status == 200, path
    return time.perf_counter() - start_time


def time_page_load(browser, url):
    page = browser.new_page()
    start_time = time.perf_counter()
    page.goto(url)
    page.evaluate("new Promise(requestAnimationFrame)")
    seconds = time.perf_counter() - start_time
    page.close()
    return seconds


def print_ratio_row(label, seconds, reference_seconds, reference_unit, goal):
    duration = f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"
    print(f"| {label} | {duration} | {seconds / reference_seconds:.2f} {reference_unit} | {goal} |", flush=True)


class Benchmark:
    """Each of `SECTIONS` has a method `run_SECTION` that prints its rows."""

    def __init__(self, release_directory, index_directory, includes_all_targets):
        self.index_directory = index_directory
        self.includes_all_targets = includes_all_targets
        self.rng = random.Random(time.time_ns())
        self.source_directory = release_directory / "src/llvm"
        self.target_directory = self.source_directory / "lib/Target/AMDGPU"
        self.table_directory = release_directory / "build/lib/Target/AMDGPU"
        self.tool_directory = release_directory / "build/bin"
        self.ingest_arguments = [release_directory / "src", "--build", release_directory / "build", "--name", "s"]
        self.tablegen_arguments = [
            self.target_directory / "AMDGPU.td",
            f"-I{self.target_directory}",
            f"-I{self.source_directory}/include",
        ]
        self.query_options = ["--index", index_directory, "--target", "AMDGPU"]
        self.null_backend_seconds = None

    def measure_tblgen(self, action):
        return measure_command(self.tool_directory / "llvm-tblgen", action, *self.tablegen_arguments)

    def run_records(self):
        reference = self.measure_tblgen("--null-backend")
        self.null_backend_seconds = reference.seconds
        seconds, peak_bytes = measure_command(
            *XREF_COMMAND, "records", *self.tablegen_arguments, "--fields", "AsmString,Size"
        )
        unit = f"N (N = {reference.seconds:.1f} s)"
        print_ratio_row("`records --fields AsmString,Size`", seconds, reference.seconds, unit, "0.5 N")
        memory_ratio = peak_bytes / reference.peak_bytes
        print(f"| Its memory | {peak_bytes >> 20} MiB | {memory_ratio:.2f} × llvm-tblgen | below 1 |")

    def measure_ingest(self, *options):
        """Ingest into an empty index. Return the `Measurement`, and the size of the input by language."""
        shutil.rmtree(self.index_directory, ignore_errors=True)
        measurement = measure_command(
            *XREF_COMMAND, "ingest", *self.ingest_arguments, "--index", self.index_directory, *options
        )
        input_sizes = Counter()
        for file in json.loads((self.index_directory / "s.xref.json").read_text())["files"]:
            input_sizes[file["language"]] += file["blob"][1]
        return measurement, input_sizes

    def run_ingest(self):
        tblgen_seconds = self.measure_tblgen("-gen-asm-matcher").seconds
        for label, options, goal in (("`ingest --no-validate`", ["--no-validate"], "1 T"), ("`ingest`", [], "2 T")):
            measurement, input_sizes = self.measure_ingest("--target", "AMDGPU", *options)
            print_ratio_row(label, measurement.seconds, tblgen_seconds, f"T (T = {tblgen_seconds:.1f} s)", goal)
            if self.includes_all_targets:
                amdgpu_seconds, amdgpu_sizes = measurement.seconds, input_sizes
                measurement, input_sizes = self.measure_ingest(*options)
                size_ratios = ", ".join(
                    f"{language} {input_sizes[language] / size:.1f}" for language, size in amdgpu_sizes.items()
                )
                goal = f"{input_sizes.total() / amdgpu_sizes.total():.2f}, as the input ({size_ratios})"
                print_ratio_row(f"{label}, all targets", measurement.seconds, amdgpu_seconds, "× AMDGPU alone", goal)
        memory_goal, size_goal = ("4 GiB", "") if self.includes_all_targets else ("2 GiB", "1.5")
        print(f"| Its memory, all processes | {measurement.peak_bytes / (1 << 30):.2f} GiB | | {memory_goal} |")
        index_size = sum(path.stat().st_size for path in self.index_directory.rglob("*"))
        size_ratio = index_size / input_sizes.total()
        print(f"| Size of the index | {index_size / 1e6:.0f} MB | {size_ratio:.2f} × the input | {size_goal} |")
        seconds = measure_median_seconds(*XREF_COMMAND, "ingest", "--index", self.index_directory, run_count=3)
        print_ratio_row("`ingest`, nothing changed", seconds, tblgen_seconds, "T", "0.05 T")

    def run_encode(self):
        test_paths = sorted(self.source_directory.glob("test/MC/AMDGPU/gfx9_asm_*.s"))
        lines = re.findall(r"^[a-z].*\n", "".join(map(Path.read_text, test_paths)), re.M)
        encode_command = [*XREF_COMMAND, "encode", "--cpu", "gfx900", *self.query_options]
        with tempfile.NamedTemporaryFile("w+") as file:
            file.writelines(self.rng.sample(lines, len(lines)))
            file.seek(0)
            # The exit code is 1 if any line is rejected.
            seconds = measure_command(*encode_command, stdin=file, exit_codes=(0, 1)).seconds
            llvm_mc_seconds = measure_median_seconds(
                self.tool_directory / "llvm-mc", "-triple=amdgcn", "-mcpu=gfx900", "-show-encoding", file.name
            )
        print(
            f"| `encode`, {len(lines):,} lines | {len(lines) / seconds:,.0f} lines/s "
            f"| {llvm_mc_seconds / seconds:.2f} × llvm-mc's rate | 0.15 |"
        )
        null_backend_seconds = self.null_backend_seconds or self.measure_tblgen("--null-backend").seconds
        seconds = measure_median_seconds(*encode_command, "v_add_f32 v0, v1, v2")
        print_ratio_row("`encode`, one line", seconds, null_backend_seconds, "N", "0.1 N")

    @contextmanager
    def start_server(self):
        """Run `xref serve`, and yield its `HOST:PORT`."""
        command = [*XREF_COMMAND, "serve", "--port", "0", "--index", self.index_directory]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield re.search(r"//([\d.:]+)", process.stdout.readline())[1]
            finally:
                process.kill()

    def run_pages(self):
        ripgrep_seconds = measure_median_seconds("rg", "-nw", MATCH_CLASS, self.table_directory, run_count=9)
        unit = f"R (R = {ripgrep_seconds * 1000:.0f} ms)"
        with self.start_server() as address:
            connection = HTTPConnection(address)
            workloads = self.generate_workloads()
            time_request(connection, f"symbol/{MATCH_CLASS}")
            time.sleep(PRELOAD_SECONDS)
            for label, (goal, requests) in workloads.items():
                durations = sorted(time_request(connection, path, **query) for path, query in requests)
                print_ratio_row(f"{label}, median", statistics.median(durations), ripgrep_seconds, unit, goal)
                if goal == "0.5 R":
                    p99_seconds = durations[len(durations) * 99 // 100 - 1]
                    print_ratio_row(f"{label}, p99", p99_seconds, ripgrep_seconds, "R", "3 R")
            for pattern in (r"V_ADD_F\d+_e64_dpp8_gfx12", r"no_such_\w+_\d+", r"MCK_\w+Mods, MCK_Clamp"):
                reference_seconds = measure_median_seconds("rg", "-n", pattern, self.table_directory)
                seconds = time_request(connection, "search", q=pattern, mode="regex")
                print_ratio_row(f"Regex search for `{pattern}`", seconds, reference_seconds, "× ripgrep", "5")
            self.run_browser(address)

    def generate_workloads(self):
        """Return a goal and `(path, query)` requests by label. They differ on each run, to prevent overfitting."""
        command = [*XREF_COMMAND, "validate", "--jsonl", *self.query_options]
        output = subprocess.run(command, capture_output=True, check=False).stdout
        rows = self.rng.sample([row for row in map(json.loads, output.splitlines()) if row["example"]], 200)
        matcher_text = (self.table_directory / "AMDGPUGenAsmMatcher.inc").read_text()
        tablegen_paths = sorted(self.target_directory.glob("*.td"))
        tablegen_text = re.sub(r"/\*.*?\*/", "", "".join(map(Path.read_text, tablegen_paths)), flags=re.S)
        class_names = re.findall(r"^class (\w+)", tablegen_text, re.M)
        generated_names = re.findall(r"^  ((?:MCK|AMFBS|Convert)_\w+),", matcher_text, re.M)
        names = [
            *self.rng.sample(generated_names, 100),
            *self.rng.sample(class_names, 50),
            *(row["opcode"] for row in rows[:50]),
        ]
        locations = [(MATCHER_PATH, self.rng.randrange(matcher_text.count("\n"))) for _ in range(100)]
        for line in range(0, 2000, 20):
            locations.append((f"llvm/lib/Target/AMDGPU/{self.rng.choice(tablegen_paths).name}", line))
        search_queries = [name[: 60 if index % 2 else 12] for index, name in enumerate(names)]
        return {
            "Symbol page": ("0.5 R", [(f"symbol/{name}", {}) for name in names]),
            "Source page": ("0.5 R", [(f"source/{path}", {"line": line}) for path, line in locations]),
            "Symbol search": ("0.5 R", [("search", {"q": query}) for query in search_queries]),
            "Instruction page": ("1 R", [(f"instruction/{row['mnemonic']}", {}) for row in rows[:60]]),
            "Rows page": ("1 R", [("rows", {"mnemonic": row["mnemonic"][:7] + "*"}) for row in rows[:60]]),
            "Playground": ("1 R", [("encode", {"line": row["example"], "cpu": row["cpu"]}) for row in rows[100:160]]),
            "Text search": ("1 R", [("search", {"q": name[:200], "mode": "text"}) for name in names[::5]]),
        }

    def run_browser(self, address):
        blank_url, source_url = f"http://{address}/static/icon.svg", f"http://{address}/s/source/{MATCHER_PATH}"
        lines = [self.rng.randrange(400_000) for _ in range(7)]
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            blank_seconds = statistics.median(time_page_load(browser, blank_url) for _ in lines)
            seconds = statistics.median(time_page_load(browser, f"{source_url}?line={line}") for line in lines)
        print(
            f"| A line of the table in Chromium | {seconds * 1000:.0f} ms "
            f"| {seconds - blank_seconds:.2f} s over a blank page | 0.3 s |"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("release_directory", type=Path, help="a directory that scripts/fetch-llvm has created")
    parser.add_argument("--index", type=Path, help="a directory in which to keep the index between runs")
    parser.add_argument("--only", default=",".join(SECTIONS), help=f"a subset of {', '.join(SECTIONS)}")
    parser.add_argument("--all-targets", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        index_directory = (arguments.index or Path(temporary_directory)) / "benchmark-index"
        benchmark = Benchmark(arguments.release_directory, index_directory, arguments.all_targets)
        print("| Work | xref | Ratio | Goal |\n| --- | --- | --- | --- |")
        for section in arguments.only.split(","):
            getattr(benchmark, f"run_{section}")()


if __name__ == "__main__":
    main()
