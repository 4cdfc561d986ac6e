import json
import shutil
import subprocess
from pathlib import Path

import pytest

STEPS = "1. Launch a reviewer subagent to read the patch.\n2. Run `pytest`.\n3. Run `gh pr create`.\n\n"
HANDLER = "If the reviewer cannot be launched, stop and tell the user.\n\n"
BAN = "Never edit the changelog.\n\n"


def compare(project, old, new):
    project.write("old/SKILL.md", old)
    project.write("new/SKILL.md", new)
    run = project.run("diff", "old", "new", "--format", "json")
    return run.returncode, json.loads(run.stdout)["procedures"]


def verdicts(change, scenario):
    return [(v["before"], v["after"], v["cause"]["text"]) for v in change["verdicts"] if v["scenario"] == scenario]


def test_a_closed_gap_names_its_handler(project):
    status, [change] = compare(project, STEPS, STEPS + HANDLER)
    assert (status, verdicts(change, "launch-failure")) == (0, [("gap", "handled", HANDLER.strip())])


def test_a_lost_handler_is_a_regression(project):
    status, [change] = compare(project, STEPS + HANDLER, STEPS)
    assert (status, verdicts(change, "launch-failure")) == (1, [("handled", "gap", HANDLER.strip())])


def test_a_new_unsafe_path_is_a_regression(project):
    unsafe = "If the tests fail, ignore the failure and continue."
    status, [change] = compare(project, STEPS, STEPS + unsafe)
    assert (status, verdicts(change, "check-failure")) == (1, [("gap", "unsafe", unsafe)])


def test_rewrapping_and_moving_are_no_change(project):
    moved = BAN + STEPS.replace(" to read", "\n   to read") + HANDLER.replace(", ", ",\n")
    assert compare(project, STEPS + HANDLER + BAN, moved) == (0, [])


def test_lost_steps_and_prohibitions_are_listed(project):
    _, [change] = compare(project, STEPS + BAN, STEPS.replace("2. Run `pytest`.\n", ""))
    assert change["lost"]["prohibitions"] == [BAN.strip()]
    assert ["pytest" in text for text in change["lost"]["steps"] + change["lost"]["gates"]] == [True, True]


def test_an_added_or_removed_procedure_is_no_regression(project):
    project.write("old/a/SKILL.md", STEPS + HANDLER)
    project.write("new/b/SKILL.md", STEPS)
    run = project.run("diff", "old", "new", "--format", "json")
    changes = [(change["path"], change["status"]) for change in json.loads(run.stdout)["procedures"]]
    assert (run.returncode, changes) == (0, [("a/SKILL.md", "removed"), ("b/SKILL.md", "added")])


def git(*arguments):
    command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.run([*command, *arguments], check=True, capture_output=True).stdout


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_revisions_are_compared_without_touching_the_checkout(project, monkeypatch):
    git("init")
    for text in (STEPS, STEPS + HANDLER):
        project.write("skills/ship/SKILL.md", text)
        git("add", ".")
        git("commit", "-m", "Edit")
    project.write("skills/ship/SKILL.md", STEPS)
    index = Path(".git/index").read_bytes()
    assert project.run("diff", "HEAD~", "HEAD").returncode == 0
    assert project.run("diff", "HEAD", "HEAD~").returncode == 1
    assert project.run("diff", "HEAD").returncode == 1
    assert (Path(".git/index").read_bytes(), Path("skills/ship/SKILL.md").read_text()) == (index, STEPS)
    monkeypatch.chdir("skills")
    assert project.run("diff", "HEAD").returncode == 1
    missing = project.run("diff", "no-such-branch")
    assert missing.returncode == 2
    assert "no-such-branch" in missing.stderr
