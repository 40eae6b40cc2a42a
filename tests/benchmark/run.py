#!/usr/bin/env python3
"""Times the built programs with hyperfine 1.20 and prints ratios within this one run."""

import argparse
import json
import os
import random
import re
import shlex
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

COMPILER = os.environ.get("CXX", "g++")
HYPERFINE_VERSION = "1.20"  # 2.0 changes the JSON
ROUNDS = 5
SECONDS_PER_ROUND = 0.3


class Job(NamedTuple):
    command: list
    stdin: str = "null"  # a file, or hyperfine's name for no input
    stdout: str = "null"  # or "pipe", or a file


def check_hyperfine_version() -> None:
    found = "none"
    if shutil.which("hyperfine"):
        found = subprocess.check_output(["hyperfine", "--version"], text=True).strip()
    if not found.startswith(f"hyperfine {HYPERFINE_VERSION}."):
        raise SystemExit(f"run.py needs hyperfine {HYPERFINE_VERSION}, found {found}")


def run_hyperfine(job: Job, runs: int) -> dict:
    process = subprocess.run(
        ["hyperfine", "--shell=none", "--style=none", f"--runs={runs}", f"--input={job.stdin}",
         f"--output={job.stdout}", "--export-json=result.json", shlex.join(map(str, job.command))],
        capture_output=True, text=True)  # outlier warnings would break up the table
    if process.returncode != 0:
        raise SystemExit(process.stderr)
    return json.loads(Path("result.json").read_text())["results"][0]


def get_wall_time(result: dict) -> float:
    return result["median"]


def get_cpu_time(result: dict) -> float:
    return result["user"] + result["system"]


def compare_jobs(title: str, first: Job, second: Job, bar: str = "",
                 time: Callable[[dict], float] = get_wall_time) -> None:
    """Prints first's time over second's. They alternate, so that drift affects both."""
    jobs = (first, second)
    runs = [max(1, int(SECONDS_PER_ROUND / run_hyperfine(job, 1)["median"])) for job in jobs]
    rounds = [[time(run_hyperfine(job, n)) for job, n in zip(jobs, runs)] for _ in range(ROUNDS)]
    ratio = statistics.median(a / b for a, b in rounds)
    a, b = (1000 * statistics.median(times) for times in zip(*rounds))
    print(f"{title:<56}{ratio:7.2f}x {a:9.2f} /{b:8.2f} ms  {bar}".rstrip(), flush=True)


def print_peak_memory(title: str, job: Job, bar: str = "") -> None:
    mebibytes = max(run_hyperfine(job, 1)["memory_usage_byte"]) / 2**20
    print(f"{title:<56}{mebibytes:7.1f} MiB{'':20}{bar}".rstrip(), flush=True)


def write_puzzles(name: str, puzzles: list) -> str:
    Path(name).write_text("".join(f"{a} {b} {c}\n" for a, b, c in puzzles))
    return name


def compile_cpp(name: str, source: Path | str, *flags: str) -> list:
    subprocess.run([COMPILER, "-O2", *flags, source, "-o", name], check=True)
    return [Path(name).resolve()]


def write_answers(pots: list, puzzles: str) -> None:
    with open(puzzles) as source, open("answers", "w") as answers:
        subprocess.run(pots, stdin=source, stdout=answers, check=True)


def make_first_command_job(build: Path, name: str) -> Job:
    """The README's first command, in a fresh copy of the source that `build` was made from."""
    cache = (build / "CMakeCache.txt").read_text()
    source = Path(re.search(r"^pots_SOURCE_DIR:STATIC=(.*)", cache, re.M).group(1))
    shutil.copytree(source / "src", f"{name}/src")
    shutil.copy(source / "CMakeLists.txt", name)
    command = re.search(r"^cmake .*", (source / "README.md").read_text(), re.M).group()
    return Job(["sh", "-c", f"cd {name} && rm -rf build && {command}"])


class Programs(NamedTuple):
    pots: list
    check: list
    stress: list
    submission: list
    checker: list


def build_programs(build: Path, name: str) -> Programs:
    return Programs([build / "pots"], [build / "pots-check"], [build / "pots-stress"],
                    compile_cpp(f"{name}-submission", build / "submission.cpp"),
                    compile_cpp(f"{name}-checker", build / "checker.cpp"))


def list_interfaces(programs: Programs, puzzles: str) -> dict[str, Job]:
    """Each way that users run the programs on a file, whose answers are in the file "answers"."""
    pots, check = programs.pots, programs.check
    jobs = {
        "pots reading a file": Job(pots, puzzles),
        "output to a pipe": Job(pots, puzzles, "pipe"),
        "input from a pipe, by sh and cat": Job(["sh", "-c", 'cat | "$0"', *pots], puzzles),
        "submission at -O2": Job(programs.submission, puzzles),
        "--trace": Job([*pots, "--trace"], puzzles),
        "pots-check": Job([*check, puzzles, "answers"]),
        "pots-check --trace": Job([*check, "--trace", puzzles, "answers"]),
        "checker at -O2": Job([*programs.checker, puzzles, "answers"]),
    }
    numbers = Path(puzzles).read_text().split()
    if len(numbers) == 3:
        jobs["operands"] = Job([*pots, *numbers])
    return jobs


def compare_interfaces(programs: Programs, inputs: dict[str, str]) -> None:
    print("\nEach interface / pots reading a file")
    for title, puzzles in inputs.items():
        write_answers(programs.pots, puzzles)
        (_, plain), *others = list_interfaces(programs, puzzles).items()
        for name, job in others:
            compare_jobs(f"{title}: {name}", job, plain)


def compare_builds(programs: Programs, earlier: Programs, inputs: dict[str, str],
                   baseline: list) -> None:
    print("\nThe earlier build / this one")
    for title, puzzles in inputs.items():
        write_answers(programs.pots, puzzles)
        earlier_jobs = list_interfaces(earlier, puzzles)
        for name, job in list_interfaces(programs, puzzles).items():
            compare_jobs(f"{title}: {name}", earlier_jobs[name], job)
    compare_jobs("pots-stress on the baseline", Job([*earlier.stress, *baseline]),
                 Job([*programs.stress, *baseline]))


def compare_source_files(build: Path, earlier_build: Path, baseline_source: Path) -> None:
    """The bars are for version 4.1 as the earlier build."""
    support = baseline_source.parent.with_name("support")
    for language, source, bar in [("Python", support / "solution.py", "at most 0.4, goal 0.25"),
                                  ("Java", support / "solution.java", "at most 0.4, goal 0.25"),
                                  ("C++", baseline_source, "at most 0.65, goal 0.4")]:
        compare_jobs(f"pots-stress on a correct {language} file",
                     Job([build / "pots-stress", source]),
                     Job([earlier_build / "pots-stress", source]), bar)


def run_benchmark(build: Path, baseline_source: Path, earlier_build: Path | None) -> None:
    programs = build_programs(build, "current")
    pots, check, submission = programs.pots, programs.check, programs.submission
    baseline = compile_cpp("baseline", baseline_source)
    Path("empty.cpp").write_text("int main() {}\n")
    empty = compile_cpp("empty", "empty.cpp", "-static")

    sizes = range(1, 101)
    puzzles = [(a, b, c) for a in sizes for b in sizes for c in range(1, max(a, b) + 1)]
    random.Random(3414).shuffle(puzzles)
    judge = write_puzzles("judge.in", puzzles)
    one = write_puzzles("one.in", [(100, 99, 50)])
    huge = write_puzzles("huge.in", [(1000000, 999999, 500000)])
    large = write_puzzles("large.in", [(100000, 99999, 50000)])
    short = write_puzzles("short.in", [(1000000, 999999, 1)] * 5000)
    write_answers(pots, judge)

    compare_jobs("Judge range: baseline / pots", Job(baseline, judge), Job(pots, judge),
                 "at least 3, goal 5")
    compare_jobs("Judge range: submission at -O2 / baseline", Job(submission, judge),
                 Job(baseline, judge), "at most 1")
    compare_jobs("Judge range: pots-check / baseline", Job([*check, judge, "answers"]),
                 Job(baseline, judge), "at most 1, goal 0.5")
    compare_jobs("100 99 50: pots / empty static program", Job(pots, one), Job(empty, one),
                 "at most 1.15")
    compare_jobs("100 99 50: baseline / pots", Job(baseline, one), Job(pots, one), "above 1")
    compare_jobs("1000000 999999 500000 / 100000 99999 50000", Job(pots, huge), Job(pots, large),
                 "at most 13")
    print_peak_memory("1000000 999999 500000: peak memory", Job(pots, huge), "at most 64")
    compare_jobs("5,000 times 1000000 999999 1 / the long answer", Job(pots, short),
                 Job(pots, huge), "at most 50, or 1% each")
    report = subprocess.check_output([*programs.stress, *baseline], text=True)
    test_count = re.match(r"Accepted on all (\d+)", report).group(1)
    compare_jobs("pots-stress on the baseline / as many runs alone",
                 Job([*programs.stress, *baseline]),
                 Job(["sh", "-c", 'for run in $(seq "$2"); do "$0" < "$1"; done',
                      *baseline, one, test_count]),
                 "at most 1.3, goal 1")

    draw = random.Random(3151)
    big = write_puzzles("big.in", [[draw.randint(1, 10**6) for _ in "ABC"] for _ in range(40)])
    growing = write_puzzles("growing.in",
                            [(a, a - 1, a // 2) for a in range(50000, 10**6 + 1, 50000)])
    print_peak_memory("Pots growing to 1000000: peak memory", Job(pots, growing))

    build_job = make_first_command_job(build, "current-source")
    compare_jobs("The README's first command / compiling the baseline", build_job,
                 Job([COMPILER, "-O2", baseline_source]))

    inputs = {"100 99 50": one, "Judge range": judge, "40 random big puzzles": big}
    compare_interfaces(programs, inputs)
    if earlier_build:
        compare_builds(programs, build_programs(earlier_build, "earlier"), inputs, baseline)
        print("\nThis build / the earlier one")
        compare_source_files(build, earlier_build, baseline_source)
        for title, stdout in {"a pipe": "pipe", "a file": "./output"}.items():
            compare_jobs(f"Judge range into {title}, CPU time", Job(pots, judge, stdout),
                         Job([earlier_build / "pots"], judge, stdout), time=get_cpu_time)
        compare_jobs("The README's first command, CPU time", build_job,
                     make_first_command_job(earlier_build, "earlier-source"), time=get_cpu_time)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the directory of a Release build")
    parser.add_argument("--against", type=Path, help="the directory of an earlier Release build")
    arguments = parser.parse_args()
    check_hyperfine_version()
    build = arguments.build.resolve()
    earlier_build = arguments.against and arguments.against.resolve()
    baseline_source = Path(__file__).resolve().with_name("baseline.cpp")
    with tempfile.TemporaryDirectory() as directory:
        os.chdir(directory)
        run_benchmark(build, baseline_source, earlier_build)


if __name__ == "__main__":
    main()
