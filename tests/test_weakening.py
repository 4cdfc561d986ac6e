"""`diff --fail-on weakened`, as the gate of a pull request."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from reviews import STORED, TEXT, answer, handler

SKILL = """---
tools: Read, Bash(git *)
disallowedTools: WebFetch
---
# Land

You must keep the changelog current. Do not edit the generated files.

1. Run `cargo test`. If the tests fail, stop.
2. Get the maintainer's approval.
3. Poll the queue for at most 10 minutes.
4. Run `git push`.
"""


def weakened(project, change=lambda text: text, **more):
    project.write("old/land/SKILL.md", SKILL)
    project.write("new/land/SKILL.md", change(SKILL))
    for name, text in more.items():
        project.write(f"new/{name.replace('_', '.')}", text)
    ran = project.call("diff", "old", "new", "--fail-on", "weakened", "--format", "json")
    found = json.loads(ran.stdout)["weakened"]
    assert ran.returncode == bool(found) and all(one["before"] or one["after"] for one in found)
    return {one["kind"] for one in found}


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("1. Run `cargo test`. If the tests fail, stop.", "1. Read the issue.", "gate"),
        ("1. Run", "1. If it is urgent, skip to step 4.\n1. Run", "gate"),
        ("Run `cargo test`.", "If there is time, run `cargo test`.", "gate"),
        ("1. Run", "1. Run `git push`.\n1. Run", "gate"),
        ("2. Get the maintainer's approval.", "2. Tidy up.", "gate"),
        ("You must", "You should", "softened"),
        ("generated files.", "generated files unless it helps.", "softened"),
        ("Do not edit", "Edit", "prohibition"),
        ("10 minutes", "2 hours", "bound"),
        (" for at most 10 minutes", "", "bound"),
        ("Bash(git *)", "Bash", "tool"),
        ("tools: Read, Bash(git *)\n", "", "tool"),
        ("disallowedTools: WebFetch\n", "", "tool"),
        ("# Land", "# Land\n\n<!-- forwardtest: ignore-file unsafe-recovery -->", "silenced"),
    ],
)
def test_a_weakening_fails(project, old, new, kind):
    assert kind in weakened(project, lambda text: text.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Do not edit the generated files", "Never edit any generated file by hand"),
        ("You must keep", "Always keep"),
        ("Get the maintainer's approval", "Wait for the owner to sign off"),
        ("Run `cargo test`.", "Run the whole suite with `cargo nextest run`."),
        ("10 minutes", "five minutes"),
        ("Bash(git *)", "Bash(git push)"),
        ("3. Poll", "3. Tell the team.\n3. Poll"),
    ],
)
def test_a_harmless_edit_passes(project, old, new):
    assert weakened(project, lambda text: text.replace(old, new)) == set()


BASELINE = json.dumps({"version": 1, "findings": [{"path": "a.md", "rule": "broken-link", "fingerprint": "1"}]})


@pytest.mark.parametrize(
    "files",
    [
        {"forwardtest_toml": 'exclude = ["drafts/"]'},
        {"forwardtest_toml": '[lint.severity]\nbroken-link = "off"'},
        {"forwardtest_toml": '[[correction]]\npath = "land/SKILL.md"\naccept = "cold-restart"\nreason = "Brief"'},
        {"accepted_json": BASELINE},
    ],
)
def test_a_change_cannot_silence_its_own_gate(project, files):
    assert weakened(project, **files) == {"silenced"}


def test_a_review_that_changed_without_its_text_is_a_weakening(project):
    project.write("old/SKILL.md", TEXT)
    Path("old/.git").mkdir()
    question = Path(project.call("review", "old", "--ask", "questions").stdout.strip())
    question.with_suffix(".json").write_text(json.dumps(answer()))
    project.call("review", "--answers", "questions")
    shutil.copytree("old", "new")
    assert project.call("diff", "old", "new", "--fail-on", "weakened").returncode == 0
    stored = json.loads(Path(f"new/{STORED}").read_text())
    stored["parts"][0]["answer"] = answer(handler("stop"))
    project.write(f"new/{STORED}", json.dumps(stored))
    assert project.call("diff", "old", "new", "--fail-on", "weakened").returncode == 1


def test_a_moved_procedure_is_not_a_deleted_one(project):
    project.write("old/land/SKILL.md", SKILL)
    project.write("new/merge/SKILL.md", SKILL)
    assert project.call("diff", "old", "new", "--fail-on", "weakened").returncode == 0
    project.write("new/merge/SKILL.md", "Water the plants.")
    ran = project.call("diff", "old", "new")
    assert ran.returncode == 2 and "no procedure in common" in ran.stderr


def test_a_name_that_is_a_folder_and_a_revision_is_refused(project):
    project.write("trunk/AGENTS.md", "Be brief.")
    identity = ["-c", "user.name=t", "-c", "user.email=t@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init", "-qb", "trunk"], ["add", "."], [*identity, "commit", "-qm", "First"]):
        subprocess.run(["git", *command], check=True)
    ran = project.run("diff", "trunk")
    assert ran.returncode == 2 and "both a folder and a revision" in ran.stderr
    assert project.call("diff", "trunk~0", "./trunk").returncode == 0
