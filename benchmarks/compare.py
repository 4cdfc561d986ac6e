"""Time forwardtest beside other linters on the same files. docs/performance.md has the method and the figures."""

import argparse
import compileall
import json
import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from editor import time_edits

import forwardtest

# A child's peak memory starts at its parent's, so each command is started by a small process of its own.
_METER = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True)
class Tool:
    command: list[str]
    counting: list[str]  # the arguments that make it say how many files it read
    count: Callable[[str], int]


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float  # of the largest process


def tools(peers: Path) -> dict[str, Tool]:
    ours, as_json = str(Path(sys.executable).with_name("forwardtest")), ["--format", "json"]

    def files_read(output: str) -> int:
        return len(json.loads(output)["files"])

    def skilllint_total(output: str) -> int:
        found = re.search(r"Total files: (\d+)", output)
        return int(found[1]) if found else 0

    def skillsaw_total(output: str) -> int:
        skills = json.loads(output)["stats"]["skills"]
        return skills if isinstance(skills, int) else len(skills)

    return {
        "lint": Tool([ours, "lint", ".", "--no-cache"], as_json, files_read),
        "probe": Tool([ours, "probe", ".", "--no-cache"], as_json, files_read),
        "skilllint": Tool([str(peers / "skilllint"), "check", "."], ["--show-summary", "--no-color"], skilllint_total),
        "skillsaw": Tool([str(peers / "skillsaw"), "lint", "."], as_json, skillsaw_total),
        "agnix": Tool([str(peers / "agnix"), "."], as_json, lambda output: json.loads(output)["files_checked"]),
    }


def timed(command: list[str], folder: Path) -> Run:
    measured = subprocess.run(
        [sys.executable, "-S", "-c", _METER, *command], cwd=folder, capture_output=True, check=True
    )
    seconds, peak, status = map(float, measured.stdout.split())
    if status not in (0, 1):
        sys.exit(f"{' '.join(command)}: exited with {status:.0f} in {folder}")
    return Run(seconds, peak / (1 << (20 if sys.platform == "darwin" else 10)))


def in_rounds(jobs: dict[str, tuple[list[str], Path]], rounds: int) -> dict[str, list[Run]]:
    """Taking turns, so that a slow minute on the machine is shared by all."""
    runs: dict[str, list[Run]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            runs[name].append(timed(*job))
    return runs


def ratio(runs: list[Run], others: list[Run]) -> float:
    return statistics.median(one.seconds / other.seconds for one, other in zip(runs, others, strict=True))


def compare(title: str, folder: Path, everyone: dict[str, Tool], rounds: int, must_read: int = 1) -> None:
    read = {}
    for name, tool in everyone.items():  # this also warms the file cache
        done = subprocess.run(tool.command + tool.counting, cwd=folder, capture_output=True, text=True, check=False)
        read[name] = tool.count(done.stdout)
        if read[name] < must_read:
            sys.exit(f"{name} read {read[name]} files in {folder}, not {must_read}, so its time would mean nothing")
    runs = in_rounds({name: (tool.command, folder) for name, tool in everyone.items()}, rounds)
    print(f"\n{title}\n\n| Command | Files read | Seconds | Peak MB | `lint` ÷ this | `probe` ÷ this |")
    print("|---" * 6 + "|")
    for name, own in runs.items():
        seconds, megabytes = statistics.median(run.seconds for run in own), max(run.megabytes for run in own)
        ratios = " | ".join(f"{ratio(runs[ours], own):.2f}" for ours in ("lint", "probe"))
        print(f"| {name} | {read[name]} | {seconds:.2f} | {megabytes:.0f} | {ratios} |", flush=True)


def rerun(folder: Path, everyone: dict[str, Tool], rounds: int) -> None:
    """With a cache, and a different skill changed before each round."""
    commands = {name: everyone[name].command[:-1] for name in ("lint", "probe")}
    in_rounds({name: (command, folder) for name, command in commands.items()}, 1)
    commands["skilllint"] = everyone["skilllint"].command
    skills = sorted(folder.glob("skills/*/SKILL.md"))
    runs: dict[str, list[Run]] = {name: [] for name in commands}
    for changed in skills[:: len(skills) // rounds][:rounds]:
        changed.write_bytes(changed.read_bytes() + b"\nAdd a note.\n")
        for name, command in commands.items():
            runs[name].append(timed(command, folder))
    print("\nOne skill changed since the last run\n\n| Command | Seconds | ÷ skilllint |\n|---|---|---|")
    for name, own in runs.items():
        seconds = statistics.median(run.seconds for run in own)
        print(f"| {name} | {seconds:.2f} | {ratio(own, runs['skilllint']):.3f} |", flush=True)


def laid_out(folder: Path, skills: list[Path]) -> Path:
    (folder / ".git").mkdir(parents=True)
    for skill in skills:
        shutil.copytree(skill.parent, folder / "skills" / skill.parent.name)
    return folder


def joined(folder: Path, skills: list[Path], times: int) -> Path:
    (folder / ".git").mkdir(parents=True)
    bodies = (skill.read_text(encoding="utf-8").split("\n---\n", 1)[-1] for skill in skills)
    (folder / "AGENTS.md").write_text("\n\n".join(bodies) * times, encoding="utf-8")
    return folder


def growth(sizes: dict[str, tuple[Path, Path]], everyone: dict[str, Tool], rounds: int) -> None:
    print("\n| Ten times | `lint` | `probe` |\n|---|---|---|")
    for title, (small, large) in sizes.items():
        commands = (everyone[name].command for name in ("lint", "probe"))
        runs = [in_rounds({"small": (command, small), "large": (command, large)}, rounds) for command in commands]
        lint, probe = (ratio(one["large"], one["small"]) for one in runs)
        print(f"| {title} | {lint:.1f} | {probe:.1f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, required=True, help="the folder with skilllint, skillsaw and agnix")
    parser.add_argument("--skills", type=Path, required=True, help="a folder with skills/*/SKILL.md")
    parser.add_argument("--repository", type=Path, required=True)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    skills = sorted(options.skills.glob("skills/*/SKILL.md"))
    if len(skills) < 10:
        parser.error(f"{options.skills}: holds fewer than ten skills/*/SKILL.md")
    # pip has compiled the peers, but not an editable install.
    compileall.compile_dir(Path(forwardtest.__file__).parent, quiet=1)
    everyone = tools(options.peers.absolute())
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as name:
        scratch, typical = Path(name), sorted(skills, key=lambda skill: skill.stat().st_size)[len(skills) // 2]
        compare("One skill, of median size", laid_out(scratch / "one", [typical]), everyone, 5 * options.rounds)
        compare(f"The repository {options.repository.name}", options.repository, everyone, options.rounds)
        compare(f"{len(skills):,} skills", options.skills, everyone, options.rounds, must_read=len(skills))
        os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
        rerun(laid_out(scratch / "all", skills), everyone, 3 * options.rounds)
        time_edits(f"among {len(skills):,} skills", skills[:: max(1, len(skills) // 50)])
        time_edits(f"in {options.repository.name}", sorted(options.repository.rglob("SKILL.md"))[:50])
        few = skills[:: len(skills) // 10][:10]
        sizes = {
            "the files": (laid_out(scratch / "tenth", skills[::10]), options.skills),
            "the length of a file": (joined(scratch / "short", few, 1), joined(scratch / "long", few, 10)),
        }
        growth(sizes, everyone, options.rounds)


if __name__ == "__main__":
    main()
