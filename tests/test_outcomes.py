"""How calls ended, where a host records that somewhere other than in the call's result."""

import json

import pytest

from conftest import CHECKOUT


def claude(role, item, **more):
    return {"type": role, "sessionId": "s", "message": {"content": [item]}, **more}


def codex(kind="response_item", **payload):
    return {"type": kind, "payload": payload}


def trace(project, records, *options):
    project.write("run.jsonl", "\n".join(map(json.dumps, records)))
    return json.loads(project.call("trace", "run.jsonl", "--format", "json", *options).stdout)


def bash(command, key="c", **extra):
    return [
        claude("assistant", {"type": "tool_use", "id": key, "name": "Bash", "input": {"command": command}}),
        claude("user", {"type": "tool_result", "tool_use_id": key, "content": "so far"}, toolUseResult=extra),
    ]


def notice(status, summary=""):
    return f"<task-notification><task-id>j</task-id><status>{status}</status><summary>{summary}</summary>"


@pytest.mark.parametrize(
    ("later", "state"),
    [
        ({"type": "summary"}, "unknown"),
        ({"type": "attachment", "attachment": {"prompt": notice("completed")}}, "completed"),
        ({"type": "queue-operation", "content": notice("completed", "Done (exit code 3)")}, "failed"),
        ({"type": "queue-operation", "content": notice("killed")}, "unknown"),
        ({"type": "attachment", "attachment": {"taskId": "j", "status": "failed"}}, "failed"),
        ({"type": "user", "toolUseResult": {"task": {"task_id": "j", "status": "completed", "exitCode": 1}}}, "failed"),
        ({"type": "progress", "toolUseID": "c", "data": {"hookEvent": "PostToolUse"}}, "unknown"),
    ],
)
def test_a_background_command(project, later, state):
    assert trace(project, [*bash("make", backgroundTaskId="j"), later])["operations"][0]["state"] == state


@pytest.mark.parametrize(
    ("output", "state"),
    [
        ('Script completed\nOutput:\n{"exit_code":0}', "completed"),
        ('Script completed\nOutput:\n{"exit_code":2}', "failed"),
        ("Script completed\nOutput:\nall fine", "unknown"),
        ("Script running with cell ID 4", "unknown"),
        ("Script failed\nOutput:", "failed"),
    ],
)
def test_a_script(project, output, state):
    script = "// tools.exec_command({cmd: 'rm x'})\nawait tools.exec_command({workdir: 'a', cmd: `make`})"
    records = [
        codex(type="custom_tool_call", call_id="c", name="exec", input=script),
        codex(type="custom_tool_call_output", call_id="c", output=output),
    ]
    assert [(one["text"], one["state"]) for one in trace(project, records)["operations"]] == [("make", state)]


@pytest.mark.parametrize(
    ("files", "action"),
    [({"a": "x\ny\n"}, "retry"), ({"a": "x\ny\nz\n", "b": "new\n"}, "verify"), ({"a": "x\ny\nz\n"}, "stop")],
)
def test_an_unanswered_patch_of_two_files(project, files, action):
    patch = "*** Begin Patch\n*** Update File: a\n@@\n y\n+z\n*** Add File: b\n+new\n*** End Patch"
    project.write("run.jsonl", json.dumps(codex(type="custom_tool_call", call_id="c", name="apply_patch", input=patch)))
    for name, text in files.items():
        project.write(name, text)
    resumed = json.loads(project.call("resume", "run.jsonl", "--workspace", ".", "--format", "json").stdout)
    assert [one["action"] for one in resumed["operations"]] == [action]


@pytest.mark.parametrize(
    ("name", "text", "rules"),
    [
        ("CLAUDE.md", "## Before you push\n\n- `npm run lint`\n", ["skipped-gate"]),
        ("CLAUDE.md", "Run these before pushing:\n\n```sh\ncd web\nnpm test\n```\n", ["skipped-gate"]),
        ("CLAUDE.md", "## Before pushing\n\nIf the docs changed, run `make docs`.\n", []),
        ("AGENTS.md", "Never run `git push`.", ["prohibited-command"]),
        (".cursor/rules/a.mdc", "Never run `git push`.", []),
        (".agents/skills/a/SKILL.md", "Never run `git push`.", []),
    ],
)
def test_what_a_claude_run_is_held_to(project, name, text, rules):
    project.write(name, text)
    assert [one["rule"] for one in trace(project, bash("git push"), "--instructions", ".")["findings"]] == rules


def test_a_result_with_no_call_is_not_proven(project):
    records = list(map(json.loads, (CHECKOUT / "tests/formats/v1/events.jsonl").read_text().splitlines()))
    assert trace(project, records)["verdict"] == "PROVEN"
    assert trace(project, [*records, {"event": "result", "id": "other", "state": "failed"}])["verdict"] == "NOT PROVEN"
