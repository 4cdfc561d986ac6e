import hashlib
import json
import subprocess
import sys
from pathlib import Path

import pytest

from conftest import CHECKOUT
from forwardtest.api.resuming import resume
from forwardtest.sources.errors import ForwardtestError

SAMPLE = (CHECKOUT / "tests/formats/v1/checkpoint.json").read_text()


def checkpoint(project, **changes):
    content = json.loads(SAMPLE)
    content["operations"][0].update(changes)
    return project.write("checkpoint.json", json.dumps(content))


def actions(file, workspace=None):
    return [advice.action for advice in resume(Path(file), workspace).operations]


def transcript(project, *items, workspace=None):
    records = [{"type": "assistant", "cwd": workspace or str(project.root), "message": {"content": [i]}} for i in items]
    return project.write("run.jsonl", "".join(json.dumps(record) + "\n" for record in records))


def call(tool, **given):
    return {"type": "tool_use", "id": "one", "name": tool, "input": given}


TARGETS = ["Status: draft", "Status: final", "Status: draft\nStatus: final", "Status: lost", b"\0\xff\0"]
READ = ["retry", "verify", "verify", "stop", "inspect"]


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        *((state, ["recheck"] * 5) for state in ("planned", "requested")),
        *((state, READ) for state in ("started", "unknown")),
        *((state, ["verify"] * 5) for state in ("completed", "verified", "failed")),
    ],
)
def test_the_decision_table(project, state, expected):
    for content, action in zip(TARGETS, expected, strict=True):
        project.write("notes.txt", content)
        assert actions(checkpoint(project, state=state)) == [action]


def test_a_version_1_checkpoint_opens_whole(project):
    project.write("notes.txt", "Status: lost")
    run = project.run("resume", project.write("checkpoint.json", SAMPLE))
    assert run.returncode == 1
    assert run.stdout.startswith("STOP     mark-final  notes.txt (started)")
    assert "Next approval: git push" in run.stdout


@pytest.mark.parametrize("target", ["https://example.com/notes.txt", "host:notes.txt", "../notes.txt", "link", "a\0b"])
def test_nothing_outside_the_workspace_is_read(project, target):
    project.write("notes.txt", "Status: final")
    (project.root / "inner").mkdir()
    (project.root / "inner/link").symlink_to("../notes.txt")
    assert actions(checkpoint(project, target=target), Path("inner")) == ["inspect"]


@pytest.mark.parametrize(
    ("old", "new", "content", "action"),
    [
        ("red", "blue", "a red door", "retry"),
        ("red", "blue", "a blue door", "verify"),
        ("red", "blue", "a green door", "stop"),
        ("red", "blue", "a red door, a blue wall", "retry"),
        ("red", "dark red", "a dark red door", "verify"),
        ("dark red", "red", "a dark red door", "retry"),
        ("red ", "", "a door", "verify"),
        ("a\nb", "a\nc", "a\r\nc", "verify"),
    ],
)
def test_an_edits_texts_are_its_conditions(project, old, new, content, action):
    project.write("notes.txt", content)
    file = transcript(project, call("Edit", file_path=str(project.root / "notes.txt"), old_string=old, new_string=new))
    assert actions(file) == [action]


def test_a_workspace_that_has_moved(project):
    edit = call("Write", file_path="/nowhere/app/notes.txt", content="done")
    file = transcript(project, edit, workspace="/nowhere/app")
    assert (actions(file), actions(file, Path())) == (["inspect"], ["retry"])
    project.write("notes.txt", "done")
    assert actions(file, Path()) == ["verify"]


def test_a_late_result_closes_the_call_in_either_order(project):
    push, result = call("Bash", command="git push"), {"type": "tool_result", "tool_use_id": "one"}
    assert actions(transcript(project, push)) == ["inspect"]
    assert actions(transcript(project, push, result)) == actions(transcript(project, result, push)) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_rollout_with_an_unknown_record_and_a_torn_end(project, encoding):
    items = [("function_call", "a"), ("function_call", "b"), ("function_call_output", "a")]
    lines = [json.dumps({"type": "response_item", "payload": {"type": kind, "call_id": key}}) for kind, key in items]
    project.write("run.jsonl", "\r\n".join([*lines, '{"type": "novel"}', '{"type": "resp']).encode(encoding))
    report = json.loads(project.run("resume", "run.jsonl", "--format", "json").stdout)
    assert [(one["key"], one["state"], one["action"]) for one in report["operations"]] == [("b", "unknown", "inspect")]
    assert (report["kind"], report["unknown_records"], report["damaged_lines"]) == ("codex", 1, [5])


WRITER = """
import sys
if sys.argv[1]:
    with open("notes.txt", "w") as file:
        file.write(sys.argv[1])
print(flush=True)
input()
"""


@pytest.mark.parametrize(("written", "action"), [("", "retry"), ("new te", "stop"), ("new text", "verify")])
def test_a_writer_killed_before_during_and_after_its_write(project, written, action):
    project.write("notes.txt", "old text")
    before, after = ({"sha256": hashlib.sha256(text).hexdigest()} for text in (b"old text", b"new text"))
    file = checkpoint(project, precondition=before, postcondition=after)
    with subprocess.Popen(
        [sys.executable, "-c", WRITER, written], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        child.stdout.readline()
        child.kill()
    assert actions(file) == [action]
    assert Path("notes.txt").read_text() == (written or "old text")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", SAMPLE.replace('"version": 1', '"version": 2'), "reads up to 1"),
        ("a.json", SAMPLE.replace('"started"', '"startd"'), "did you mean 'started'"),
        ("a.json", "{}", "operations: is required"),
        ("a.jsonl", "hello\n", "is not an event log"),
    ],
)
def test_bad_input_names_the_file_and_the_cause(project, name, content, cause):
    with pytest.raises(ForwardtestError, match=f"^{name}.*{cause}"):
        actions(project.write(name, content))


def test_context_left_null_or_empty_is_left_out(project):
    content = json.loads(SAMPLE) | {"policy": "", "next_approval": None}
    context = resume(Path(project.write("a.json", json.dumps(content))), None).context
    assert list(context) == ["revision", "last_safe_read"]


def test_an_effect_that_a_later_ledger_shows_needs_only_verifying():
    assert actions(CHECKOUT / "tests/formats/v1/events.jsonl") == ["verify"]
