"""Parallel runs, progress, Ctrl-C and closed pipes."""

import contextlib
import os
import pty
import select
import signal
import subprocess
import sys

import pytest

from wordings import WORDINGS, with_wording

COMMAND = [sys.executable, "-m", "forwardtest"]
SPAWNING = "from forwardtest import cli, parallel; parallel.START_METHOD = 'spawn'; cli.main()"


@pytest.fixture
def many(project):
    project.write("AGENTS.md", "If any step fails, stop.\n")
    project.write(
        "shared.md", "<!-- forwardtest: ignore hidden-text -->\nSee [it](./gone.md) and a\u200bb.\n\nA\u200bb.\n"
    )
    (project.root / "alias.md").symlink_to("shared.md")
    for number, (scenario, entry) in enumerate(WORDINGS.items()):
        wording = with_wording(scenario, entry.get("unsafe", [""])[0])
        link = ("shared", "alias")[number % 2]
        project.write(f"s{number}/SKILL.md", f"---\nname: n{number % 9}\n---\n{wording}\nRead [this](../{link}.md).\n")
    project.write("s3/SKILL.md", b"\0")
    return project


@pytest.mark.parametrize(
    "arguments",
    [
        ("probe", "--depth", "2", "--format", "json"),
        ("probe", "--format", "html"),
        ("lint", "--pedantic"),
        ("graph",),
        ("diff", "s1", "s2"),
    ],
)
def test_parallel_and_serial_runs_give_the_same_bytes(many, arguments):
    serial, parallel = (many.run(*arguments, "--jobs", jobs) for jobs in "13")
    assert serial.stdout
    assert (parallel.stdout, parallel.stderr, parallel.returncode) == (serial.stdout, serial.stderr, serial.returncode)


def test_workers_need_not_be_forked(many):
    spawned = subprocess.run(
        [sys.executable, "-c", SPAWNING, "lint", "-j", "2"], capture_output=True, encoding="utf-8", check=False
    )
    assert spawned.stdout == many.run("lint", "-j", "1").stdout != ""


def test_a_shared_file_has_each_finding_once(many):
    assert many.run("lint", "-j", "3", "--select", "hidden-text").stdout.count("[hidden-text]") == 1


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_long_run_shows_progress_and_ctrl_c_leaves_nothing_behind(project, jobs):
    for number in range(1500):
        project.write(f"s{number}/SKILL.md", with_wording("launch-failure") * 10)
    project.write("report.md", "the last report")
    terminal, inside = pty.openpty()
    with subprocess.Popen(
        [*COMMAND, "probe", "-j", jobs, "-o", "report.md"], stderr=inside, start_new_session=True
    ) as run:
        os.close(inside)
        assert select.select([terminal], [], [], 120)[0]
        shown = os.read(terminal, 4096)
        os.killpg(run.pid, signal.SIGINT)
        with contextlib.suppress(OSError):  # the terminal closes when the last worker has gone
            while more := os.read(terminal, 4096):
                shown += more
    os.close(terminal)
    assert (run.returncode, b" of 1500 procedures" in shown, b"Traceback" in shown) == (130, True, False)
    assert {path.name: path.read_text() for path in project.root.iterdir() if path.is_file()} == {
        "report.md": "the last report"
    }


@pytest.mark.parametrize(("arguments", "status"), [(["explain"], 0), (["probe", "s0", "--fail-on", "gap"], 1)])
def test_a_closed_pipe_is_quiet_and_keeps_the_exit_status(many, arguments, status):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, *arguments], stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (status, b"")


def test_ctrl_c_is_not_lost_while_an_object_is_freed():
    script = """
import sys, time, weakref
from forwardtest import cli

def interrupt(_):
    raise KeyboardInterrupt

def command(prog_name):
    thing = set()
    reference = weakref.ref(thing, interrupt)
    del thing
    for _ in range(1000):
        time.sleep(0.01)

cli.application = lambda _: command
cli.main()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (130, b"")
