"""hash, lock and verify."""

import hashlib
import json
import shutil
import subprocess
from pathlib import Path

import pytest

import forwardtest

SAMPLES = Path(__file__).parent / "formats/v1"
SKILL = ".claude/skills/ship/SKILL.md"
SCRIPT = ".claude/skills/ship/scripts/Tag it.sh"


@pytest.fixture
def repository(project):
    project.write("CLAUDE.md", "Follow @docs/style.md here.\n")
    project.write("docs/style.md", "Write short functions.\n")
    project.write("docs/history.md", "Nothing refers to this.\n")
    project.write(SKILL, "1. Run `pytest`.\n2. Tag the commit.\n")
    project.write(SCRIPT, b"\x00\xff")
    return project


def names(members):
    return [member.name for member in members]


def test_the_set_has_imports_and_bundled_files_in_byte_order(repository):
    assert names(forwardtest.fingerprint(".").files) == [SKILL, SCRIPT, "CLAUDE.md", "docs/style.md"]


def test_one_procedure_brings_what_it_inherits_and_no_sibling(repository):
    repository.write(".claude/skills/other/SKILL.md", "Be brief.\n")
    assert names(forwardtest.fingerprint(SKILL).files) == [SKILL, SCRIPT, "CLAUDE.md", "docs/style.md"]


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="needs coreutils")
@pytest.mark.parametrize("extra", ["café.txt", "back\\slash.txt", "two\nlines.txt"])
def test_coreutils_reproduces_the_digest(repository, extra):
    repository.write(f".claude/skills/ship/{extra}", "x")
    result = forwardtest.fingerprint(".")
    assert len(result.files) == 5
    listing = subprocess.run(["sha256sum", *sorted(names(result.files))], capture_output=True, check=True).stdout
    assert result.digest == hashlib.sha256(listing).hexdigest()


def test_an_ignored_file_that_the_host_loads_is_named_apart(repository):
    before = forwardtest.fingerprint(".").digest
    repository.write(".gitignore", "CLAUDE.local.md\n")
    repository.write("CLAUDE.local.md", "Answer briefly.\n")
    result = forwardtest.fingerprint(".")
    assert (result.digest, names(result.ignored)) == (before, ["CLAUDE.local.md"])


def test_a_host_loads_from_the_root_down_and_an_override_wins(project):
    for name in ("AGENTS.md", "CLAUDE.md", "A/AGENTS.md", "A/AGENTS.override.md", "B/AGENTS.md"):
        project.write(name, "Be brief.\n")
    files = forwardtest.fingerprint("A", host="codex").files
    assert names(files) == ["AGENTS.md", "A/AGENTS.override.md"]
    assert all(member.why for member in files)


def test_an_unknown_host_is_an_error(repository):
    run = repository.run("hash", "--host", "codx")
    assert run.returncode == 2
    assert "codex" in run.stderr


def test_the_in_toto_statement_lists_each_file(repository):
    statement = json.loads(repository.run("hash", "--format", "in-toto").stdout)
    assert statement["_type"] == "https://in-toto.io/Statement/v1"
    assert {"name": SCRIPT, "digest": {"sha256": hashlib.sha256(b"\x00\xff").hexdigest()}} in statement["subject"]


def test_verify_names_each_difference(repository):
    assert repository.run("lock").returncode == 0
    assert repository.run("verify").returncode == 0
    repository.write("AGENTS.md", "Be brief.\n")
    repository.write("docs/style.md", "Write short functions.\r\n")
    repository.write(SKILL, "1. Tag the commit.\n")
    Path(SCRIPT).unlink()
    run = repository.run("verify")
    assert run.returncode == 1
    assert run.stdout.splitlines()[:4] == [
        f"{SKILL}: changed",
        f"{SCRIPT}: removed",
        "AGENTS.md: added",
        "docs/style.md: changed, only in its line ends",
    ]


def test_a_lock_inside_a_skill_does_not_lock_itself(project):
    project.write("SKILL.md", "1. Run `pytest`.\n")
    project.run("lock")
    assert project.run("verify").returncode == 0


@pytest.mark.parametrize("command", ["lock", "verify"])
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 2', '"version": 3', "reads up to 2"),
        ('"CLAUDE.md"', '"OTHER.md"', "corrupt"),
        ("{", "<<<<<<<", "JSON"),
    ],
)
def test_a_bad_lock_is_refused_and_left_alone(repository, command, old, new, cause):
    repository.run("lock")
    lock = Path("forwardtest.lock")
    lock.write_text(damaged := lock.read_text().replace(old, new))
    run = repository.run(command)
    assert run.returncode == 2
    assert "forwardtest.lock" in run.stderr
    assert cause in run.stderr
    assert lock.read_text() == damaged


@pytest.mark.parametrize("saved", ["forwardtest.lock", "report.json"])
def test_what_version_1_saved_still_verifies(project, saved):
    project.write(saved, (SAMPLES / saved).read_bytes())
    project.write("AGENTS.md", "Run `pytest` before you finish.\n")
    assert project.run("verify", saved).returncode == 0
    project.write("AGENTS.md", "Finish.\n")
    run = project.run("verify", saved)
    assert (run.returncode, run.stdout.splitlines()[0]) == (1, "AGENTS.md: changed")
