"""A lock notices whatever changes what a host would load or run."""

import subprocess
from pathlib import Path

import pytest


def relink(link, target):
    Path(link).unlink(missing_ok=True)
    Path(link).symlink_to(target)


CHANGES = {
    "executable": lambda project: Path(".claude/skills/a/run.sh").chmod(0o755),
    "bundled link": lambda project: relink(".claude/skills/a/latest.sh", "old.sh"),
    "installing link": lambda project: relink(".claude/skills/b", "../../kit/two"),
    "skipped name": lambda project: project.write(".claude/skills/node_modules/SKILL.md", "New."),
    "skipped commands": lambda project: project.write(".claude/commands/venv/go.md", "New."),
    "test data's name": lambda project: project.write(".claude/commands/testdata/go.md", "New."),
    "tracked": lambda project: project.write(".claude/skills/a/dist/tool.js", "changed"),
    "settings": lambda project: project.write("forwardtest.toml", 'never-follow = ["notes/"]'),
    "nested settings": lambda project: [
        project.write("kit/new/SKILL.md", "New."),
        project.write("kit/new/forwardtest.toml", 'exclude = ["*"]'),
    ],
}


@pytest.fixture
def locked(project):
    for name in (
        "kit/one/SKILL.md",
        "kit/two/SKILL.md",
        *(f".claude/skills/a/{one}" for one in ("SKILL.md", "run.sh", "old.sh", "dist/tool.js")),
    ):
        project.write(name, f"This is {name}.")
    relink(".claude/skills/a/latest.sh", "run.sh")
    relink(".claude/skills/b", "../../kit/one")
    for command in (["init", "-q"], ["add", "."]):
        subprocess.run(["git", *command], check=True)
    project.write(".gitignore", "dist/\n*.[z-a]\n")
    assert project.call("lock").returncode == 0
    return project


@pytest.mark.parametrize("change", CHANGES)
def test_verify_notices(locked, change):
    assert locked.call("verify", ".").returncode == 0
    CHANGES[change](locked)
    assert locked.call("verify", ".").returncode == 1


def test_other_settings_are_no_difference(locked):
    locked.write("forwardtest.toml", '[lint.severity]\nbroken-link = "warning"')
    assert locked.call("verify").returncode == 0


def test_lock_says_what_it_drops(locked):
    assert "kit/two/SKILL.md: still exists" in locked.call("lock", ".claude/skills/a").stderr


def test_a_folder_of_skills_that_links_out_is_refused_unless_excluded(locked, tmp_path_factory):
    locked.write(".agents/note", "")
    relink(".agents/skills", tmp_path_factory.mktemp("elsewhere"))
    assert locked.call("verify").returncode == 2
    locked.write("forwardtest.toml", 'exclude = [".agents/skills/"]')
    assert locked.call("lock").returncode == 0
