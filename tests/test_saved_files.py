"""A file as people really save it reads like a clean one."""

import hashlib
import json
import os
import re
import shutil

import pytest

import forwardtest
from conftest import CHECKOUT

STEPS = [
    "Launch a reviewer subagent on the café's diff. If it won't start, stop and say \"no reviewer\".",
    "Run `make test`. If the tests fail, go back to step 1.",
    "Run `gh release create`. If the request times out, run it again.",
]


def skill(marker="{}. {}", title="# Ship\n"):
    steps = "\n\n".join(marker.format(number, text) for number, text in enumerate(STEPS, 1))
    return f"---\nname: ship\ndescription: Ship it.\n---\n{title}\n{steps}\n\nSee [the guide](./gone.md).\n"


TEXT = skill()
ENCODINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "cp1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no-final-newline": lambda text: text.rstrip().encode(),
    "trailing-spaces": lambda text: text.replace("\n", " \n").encode(),
}
LAYOUTS = {
    "tabs": re.sub(r"(?<=\.) ", "\t", TEXT),
    "no-break-spaces": TEXT.replace(" ", "\u00a0"),
    "narrow-spaces": re.sub(r"(?<=\.) ", "\u202f", TEXT),
    "curly-quotes": TEXT.replace("'", "’").replace(' "', " “").replace('"', "”"),
    "setext": skill(title="Ship\n===="),
    "parentheses": skill("{}) {}"),
    "all-ones": skill("1. {1}"),
    "bold-steps": skill("**Step {}:** {}"),
}


def reading(project, content, name="ship/SKILL.md"):
    project.write(name, content)
    report = forwardtest.probe(".")
    assert report.errors == []
    (procedure,) = report.procedures
    verdicts = [(r.scenario, r.verdict, [q.line for q in (*r.sites, *r.next_steps)]) for r in procedure.results]
    findings = [(finding.rule, finding.line) for finding in forwardtest.lint(".").findings]
    (project.root / name).unlink()
    return verdicts, [step.line for step in procedure.steps], findings


@pytest.mark.parametrize("variant", [*ENCODINGS, *LAYOUTS])
def test_the_same_verdicts_on_the_same_lines(project, variant, request):
    if variant == "bold-steps":  # it adds words, which may move an unsure verdict of the trained reader
        request.getfixturevalue("rules_only")
    clean = reading(project, TEXT)
    assert clean[1:] == ([7, 9, 11], [("unsafe-recovery", 11), ("broken-link", 13)])
    assert reading(project, LAYOUTS.get(variant) or ENCODINGS[variant](TEXT)) == clean


@pytest.mark.parametrize("name", ["ship/skill.md", "mes compétences/ship/SKILL.md"])
def test_under_any_name(project, name):
    assert reading(project, TEXT, name) == reading(project, TEXT)


def test_the_hash_is_of_the_bytes_and_a_guessed_encoding_gets_a_notice(project):
    content = TEXT.encode("cp1252")
    report = forwardtest.probe(project.write("SKILL.md", content))
    assert report.files[0].sha256 == hashlib.sha256(content).hexdigest()
    assert report.notices == ["SKILL.md: is not UTF-8, and was read as Windows-1252"]


def test_broken_frontmatter_is_reported_and_the_body_is_analysed(project):
    verdicts, steps, findings = reading(project, TEXT.replace("name: ship", "name: [ship"))
    assert (verdicts, steps) == reading(project, TEXT)[:2]
    assert findings[0][0] == "invalid-frontmatter"


@pytest.mark.parametrize("command", ["probe", "lint", "graph", "hash"])
def test_an_ascii_locale_changes_nothing(project, command):
    project.write("été/ship/SKILL.md", TEXT + "Read [more](détails.md).\n")
    project.write("été/ship/détails.md", "If the tests fail, stop.\n")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    usual, plain = project.run(command, "été"), project.run(command, "été", env=ascii_only)
    assert "été" in usual.stdout
    assert (plain.stdout, plain.stderr, plain.returncode) == (usual.stdout, "", usual.returncode)


SAVED = {
    **ENCODINGS,
    "no-break-spaces": lambda text: re.sub(
        r'(?m)^ +|(?<=["\w]:) | (?==)|(?<==) ', lambda s: "\u00a0" * len(s[0]), text
    ).encode(),
}


@pytest.mark.parametrize("variant", SAVED)
@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("forwardtest.toml", ["probe", "--format", "json"]),
        ("quota.yaml", ["explain", "quota-spent"]),
        ("forwardtest.lock", ["verify"]),
        ("baseline.json", ["lint", "--baseline", "baseline.json"]),
        ("checkpoint.json", ["resume", "checkpoint.json"]),
        ("events.jsonl", ["trace", "events.jsonl"]),
    ],
)
def test_our_own_formats_too(project, name, arguments, variant):
    shutil.copytree(CHECKOUT / "tests/formats/v1", project.root, dirs_exist_ok=True)
    clean = project.call(*arguments)
    assert clean.returncode in (0, 1)
    project.write(name, SAVED[variant]((project.root / name).read_text(encoding="utf-8")))
    assert project.call(*arguments) == clean


def test_settings_with_curly_quotes_tabs_or_a_guessed_encoding(project):
    project.write("SKILL.md", TEXT)
    project.write(
        "forwardtest.toml", "[[expect]]\n\tpath = “SKILL.md”\n\thandles = [“lost-notification”]\n".encode("cp1252")
    )
    report = json.loads(project.call("probe", "--format", "json").stdout)
    assert [unmet["scenario"] for unmet in report["unmet_expectations"]] == ["lost-notification"]
    assert report["notices"] == ["forwardtest.toml: is not UTF-8, and was read as Windows-1252"]
