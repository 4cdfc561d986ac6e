"""Files as people save them, and the steps in them."""

import hashlib
import os

import pytest

import forwardtest
from wordings import with_wording

TEXT = "---\nname: café\n---\n" + with_wording("launch-failure", "If the captioner won’t start, stop.")


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("the captioner ", "the\u00a0captioner\t").encode(),
        TEXT.replace("name: café", "name: [café").encode(),
        TEXT.rstrip().encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(project, content):
    report = forwardtest.probe(project.write("SKILL.md", content), scenarios=["launch-failure"])
    (step,) = report.procedures[0].results[0].next_steps
    assert (step.text, step.line) == ("If the captioner won’t start, stop.", 8)
    assert (report.files[0].sha256, report.errors) == (hashlib.sha256(content).hexdigest(), [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x00\x01\x02", "is binary, not text"),
        (b"a" * (4 * 1024 * 1024 + 1), "is larger than the limit of 4 MiB"),
        (b">" * 5000 + b" a", "nests deeper than the limit of 100 levels"),
    ],
    ids=["binary", "large", "deep"],
)
def test_a_file_that_cannot_be_read_is_named_and_the_rest_is_reported(project, content, cause):
    project.write("a/SKILL.md", content)
    project.write("b/SKILL.md", TEXT)
    report = forwardtest.probe(".")
    assert report.errors == [f"a/SKILL.md: {cause}"]
    assert ([procedure.path for procedure in report.procedures], report.acceptance.accepted) == (["b/SKILL.md"], False)


def test_a_pipe_is_refused_without_waiting_on_it(project):
    os.mkfifo("SKILL.md")
    assert forwardtest.probe(".").errors == ["SKILL.md: is not a regular file"]


def test_nothing_after_a_deep_list_is_lost(project):
    deep = "".join(f"{'  ' * depth}- item\n" for depth in range(40))
    assert project.result(f"{deep}\n{TEXT.split('---')[2]}", "launch-failure").verdict == "handled"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("## Step 1: Plan\n\n1. Think.\n2. Write.\n\n## Step 2: Act\n", [1, 6]),
        ("Phase A\n-------\n\nPhase B\n-------\n", [1, 4]),
        ("## Tips\n\n1. Short names\n2. Small files\n\n## Workflow\n\n1) Read it.\n1) Fix it.\n", [8, 9]),
        ("**Step 1: Plan**\n\nThink.\n\n**Step 2: Act**\n", [1, 5]),
        ('<step name="plan">\nThink.\n</step>\n<step name="act">\nDo it.\n</step>\n', [1, 4]),
        ("# Style\n\nBe brief.\n", []),
    ],
)
def test_steps(project, text, lines):
    assert [step.line for step in project.procedure(text).steps] == lines


def test_sub_steps_nest_in_their_step(project):
    first, _ = project.procedure("## Step 1: Plan\n\n1. Think.\n2. Write.\n\n## Step 2: Act\n").steps
    assert [step.title for step in first.steps] == ["Think.", "Write."]
