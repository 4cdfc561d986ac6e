"""Input past a limit is refused by name, under a cap on memory and processor time, and the rest is still reported."""

import json
import os
import resource

import pytest

import forwardtest
from forwardtest import loading
from wordings import with_wording

GOOD = with_wording("launch-failure", "If the captioner won't start, stop.")
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}*a{n}]\n" for n in range(30))
NESTED = "nests deeper than the limit of 100 levels"
MEGABYTE = 1 << 20


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (1024 * MEGABYTE,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def outcome(project, command="probe"):
    project.write("b/SKILL.md", GOOD)
    done = project.run(command, "--format", "json", "--fail-on", "never", preexec_fn=capped)
    report = json.loads(done.stdout)
    assert "b/SKILL.md" in [file["path"] for file in report["files"]]
    assert done.returncode == (2 if report["errors"] else 0)
    return report


REFUSED = {
    "large": (lambda: "word " * 4 * MEGABYTE, "is larger than the limit of 4 MiB"),
    "long line": (
        lambda: "Run it. " * (MEGABYTE // 8),
        "has a line longer than the limit of 100,000 characters (line 1)",
    ),
    "many lines": (lambda: "- a\n" * (MEGABYTE - 1), "has more lines than the limit of 100,000"),
    "binary": (lambda: bytes(range(256)) * 100, "is binary, not text"),
    "quotes": (lambda: ">" * 5000 + " a", NESTED),
    "lists on a line": (lambda: "- " * 5000 + "a", NESTED),
    "indented lists": (lambda: "".join("\t" * n + "- a\n" for n in range(2500)), NESTED),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_file_past_a_limit(project, kind):
    content, cause = REFUSED[kind]
    project.write("a/SKILL.md", content())
    assert outcome(project)["errors"] == [f"a/SKILL.md: {cause}"]


@pytest.mark.parametrize("command", ["probe", "lint"])
def test_a_pipe_and_a_link_to_itself(project, command):
    os.mkfifo("AGENTS.md")
    (project.root / "SKILL.md").symlink_to("SKILL.md")
    pipe, link = outcome(project, command)["errors"]
    assert (pipe, link.startswith("SKILL.md: cannot be read")) == ("AGENTS.md: is not a regular file", True)


AWKWARD = {
    "aliases": f"---\n{LAUGHS}---\n",
    "deep flow": f"---\na: {'[' * 5000}\n---\n",
    "deep block": "---\na:\n" + "".join(f"{' ' * n}a:\n" for n in range(1, 2500)) + "---\n",
    "deep keys": f"---\na:\n {'? ' * 40_000}\n---\n",
    "tags": "<step>\n" * 5000 + "</step>\n" * 5000,
    "deep list": "".join(f"{'  ' * depth}- the item\n" for depth in range(99)),
    "deep code": "```\n" + "".join(f"{' ' * n}if it fails:\n" for n in range(1500)) + "```\n",
    **{
        f"repeated {piece!r}": f"x{piece * (90_000 // len(piece))}x"
        for piece in (" ", "a", "a.", "`", "[", "](", "<a ", "a/", "| ", "if ")
    },
}


@pytest.mark.parametrize("kind", AWKWARD)
def test_nothing_after_an_awkward_part_is_lost(project, kind):
    project.write("a/SKILL.md", f"{AWKWARD[kind]}\n\n{GOOD}")
    assert outcome(project)["procedures"][0]["results"][0]["verdict"] == "handled"
    assert outcome(project, "lint")["errors"] == []


@pytest.mark.parametrize(
    ("name", "content", "arguments"),
    [
        ("faults.yaml", LAUGHS.replace("a30:", "title:"), ["probe"]),
        ("faults.yaml", "? " * 50_000, ["probe"]),
        ("forwardtest.toml", "a = " + "[" * 5000, ["probe"]),
        ("forwardtest.lock", "[" * 100_000, ["verify"]),
        ("run.jsonl", "[" * 100_000, ["trace", "run.jsonl"]),
    ],
    ids=["aliases", "keys", "settings", "lock", "run"],
)
def test_our_own_formats_refuse_it_too(project, name, content, arguments):
    project.write("SKILL.md", GOOD)
    project.write("forwardtest.toml", 'fixtures = ["faults.yaml"]' * name.endswith("yaml"))
    project.write(name, content)
    done = project.run(*arguments, preexec_fn=capped)
    assert (done.returncode, done.stderr.startswith(f"forwardtest: {name}"), done.stderr.count("\n")) == (2, True, 1)


def test_cycles_and_ways_out_of_the_root_are_reported_and_not_followed(project):
    project.write("secret.md", GOOD)
    project.write("repo/.git/HEAD", "")
    project.write("repo/CLAUDE.md", "Follow @a.md and @../secret.md.\n\nRead [this](link.md).\n")
    project.write("repo/a.md", "Follow @CLAUDE.md.\n")
    (project.root / "repo/link.md").symlink_to("../secret.md")
    report = forwardtest.lint("repo", pedantic=True)
    assert [file.path for file in report.files] == ["repo/CLAUDE.md", "repo/a.md"]
    assert [finding.rule for finding in report.findings] == ["outside-root", "outside-root", "import-cycle"]
    assert {link.reason for link in forwardtest.probe("repo").procedures[0].unread} == {"outside the root"}


def test_a_crash_in_one_procedure_names_it_and_fails_the_run(project, monkeypatch):
    assemble = loading.assemble
    monkeypatch.setattr(
        loading, "assemble", lambda entry, *rest: assemble(entry, *rest) if entry.location.parent.name == "b" else 1 / 0
    )
    project.write("a/SKILL.md", GOOD)
    project.write("b/SKILL.md", GOOD)
    report = forwardtest.probe(".")
    assert [procedure.path for procedure in report.procedures] == ["b/SKILL.md"]
    assert (report.errors[0].startswith("a/SKILL.md: was not analysed"), report.acceptance.accepted) == (True, False)
