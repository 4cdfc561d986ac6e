"""Input is neither lost, skipped nor leaked."""

from pathlib import Path

import pytest

from forwardtest.sources.secrets import mask_secrets

UNSAFE = "1. Run `gh issue create`. If it times out, run it again.\n"
VALUE = "qWzKpLmNbVcXsDfGhJrTy"


@pytest.mark.parametrize("command", ["probe", "lint", "graph", "hash", "diff ."])
@pytest.mark.parametrize("name", ["AGENTS.md", "pyproject.toml", "vendor/SKILL.md"])
def test_no_input_is_overwritten(project, command, name):
    project.write("AGENTS.md", UNSAFE)
    project.write("vendor/SKILL.md", UNSAFE)
    project.write("pyproject.toml", '[tool.forwardtest]\nexclude = ["vendor/"]')
    before = Path(name).read_text()
    with pytest.raises(Exception, match="was not overwritten"):
        project.call(*command.split(), "-o", name)
    assert Path(name).read_text() == before


def test_standard_input_can_stand_for_a_file(project):
    project.write("docs/there.md", "Here.")
    text = "See [one](there.md) and [two](gone.md)."
    ran = project.run("lint", "-", "--stdin-filename", "docs/AGENTS.md", input=text)
    assert ran.returncode == 1 and ran.stdout.count("broken-link") == 1


@pytest.mark.parametrize(
    ("text", "is_english"),
    [
        (
            "Stack: "
            + ", ".join(f"Widget{letter}Kit" for letter in "abcdefghijklmnopqrstuvwxyz" * 3)
            + f"\n\n{UNSAFE}",
            True,
        ),
        (
            "Jalankan semua pengujian terlebih dahulu lalu baca hasilnya dengan teliti sebelum menerbitkan paket baru.",
            False,
        ),
    ],
)
def test_only_another_language_is_skipped(project, text, is_english):
    assert project.procedure(text).analysed == is_english


@pytest.mark.parametrize("opening", ["# Title\n\n", "Note: take care.\n\n"])
def test_steps_between_two_rules_are_read(project, opening):
    assert project.result(f"---\n{opening}{UNSAFE}\nOwner: us\n---\n", "unknown-outcome").verdict == "unsafe"


@pytest.mark.parametrize(
    "form",
    ["--client-secret {}", "MYSQL_PWD={}", "X-Api-Key: {}", "AUTHORIZATION: Basic {}", "curl --user me:{}", "https://{}@host",
     '"password": "{}"', "mysql -u root -p{}", "SECRET_KEY_BASE={}"],
)  # fmt: skip
def test_a_credential_is_masked(form):
    assert VALUE not in mask_secrets(f"Use `{form.format(VALUE)}` here")


@pytest.mark.parametrize(
    "text", ["Token: required for private repositories", "--token $TOKEN", "git push -u origin a:b"]
)
def test_other_text_is_not(text):
    assert mask_secrets(text) == text


@pytest.mark.parametrize("arguments", [["explain", "a" * 300], ["diff", "a" * 300], ["verify", "a" * 300]])
def test_no_traceback(project, arguments):
    ran = project.run(*arguments)
    assert ran.returncode == 2 and "Traceback" not in ran.stderr
