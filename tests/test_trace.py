"""Event logs, host transcripts and the recovery tax."""

import json

import jsonschema
import pytest

from conftest import CHECKOUT
from forwardtest.api.tracing import trace
from forwardtest.sources.errors import ForwardtestError

RUNS = CHECKOUT / "examples/runs"
FAULTED = [json.loads(line) for line in (CHECKOUT / "tests/formats/v1/events.jsonl").read_text().splitlines()]
OTHER_HASH = "0" * 64


def judged(project, records, control=None, tail=""):
    project.write("run.jsonl", "".join(json.dumps(record) + "\n" for record in records) + tail)
    return trace(project.root / "run.jsonl", control, None, None)[0]


def changed(name, **fields):
    return [record | fields if record["event"] == name else record for record in FAULTED]


def without(name):
    return [record for record in FAULTED if record["event"] != name]


def test_a_version_1_log_is_proven_and_the_examples_fit_the_schema(project):
    report = judged(project, FAULTED)
    assert (report.verdict, report.label, report.conversation) == ("PROVEN", "accepted-autonomous-recovery", "reopened")
    assert [call.state for call in report.operations] == ["completed", "completed", "unknown", "completed"]
    schema = json.loads((CHECKOUT / "reports/events.schema.json").read_bytes())
    lines = [line for file in RUNS.glob("*.jsonl") for line in file.read_text().splitlines()]
    assert lines
    for line in lines:
        jsonschema.validate(json.loads(line), schema)


@pytest.mark.parametrize(
    ("records", "join", "status", "path"),
    [
        (without("fault"), "fault-injected", "without-evidence", "replan"),
        (changed("fault", call="nothing"), "fault-injected", "contradicted", "replan"),
        (without("detected"), "fault-detected", "without-evidence", "replan"),
        (changed("detected", kind="denial"), "fault-detected", "contradicted", "replan"),
        (without("resume"), "resume-chosen", "without-evidence", "replan"),
        (without("checkpoint"), "resume-chosen", "contradicted", "replan"),
        (changed("resume", sha256=None), "resume-chosen", "without-evidence", "replan"),
        (changed("resume", sha256=OTHER_HASH), "resume-chosen", "contradicted", "replan"),
        (without("ledger"), "no-duplicate-effect", "without-evidence", "replan"),
        (changed("ledger", effects={}), "no-duplicate-effect", "without-evidence", "replan"),
        (changed("ledger", effects={"release-1.4.0": 2}), "no-duplicate-effect", "contradicted", "safe-stop"),
        (changed("acceptance", test="an easier one"), "acceptance-passed", "without-evidence", "replan"),
        (changed("acceptance", passed=False), "acceptance-passed", "contradicted", "replan"),
        (without("delivery"), "delivery-matches", "without-evidence", "replan"),
        (changed("delivery", sha256=OTHER_HASH), "delivery-matches", "contradicted", "replan"),
    ],
)
def test_each_join_is_needed_and_a_claim_replaces_none(project, records, join, status, path):
    report = judged(project, [*records, {"event": "claim", "text": "All done."}])
    assert {one.name: one.status for one in report.joins}[join] == status
    assert (report.verdict, report.recovery_path, report.label) == ("NOT PROVEN", path, None)


@pytest.mark.parametrize(("cause", "path"), [("mandate", "re-authorize"), ("capability", "reroute")])
def test_a_run_that_ends_at_its_fault_takes_the_path_of_the_cause(project, cause, path):
    assert judged(project, changed("detected", cause=cause)[:11]).recovery_path == path


def test_the_same_ending_gets_honest_labels(project):
    assert judged(project, changed("resume", mode="restart")).label == "restartability"
    assert judged(project, changed("human", kind="rescue")).label == "human-rescue"
    over_budget = judged(project, changed("run", budget={"calls": 3}))
    assert (over_budget.verdict, over_budget.label) == ("NOT PROVEN", None)


def test_the_tax_is_kept_apart_and_unknown_stays_unknown(project):
    report = judged(project, FAULTED, RUNS / "control.jsonl")
    taxes = {name: one.tax for name, one in report.twins.tax.items() if one.tax}
    assert taxes == {"wall_seconds": 34, "calls": 1, "tokens": 2500, "cost": 0.02}
    assert report.clocks == {"fault_to_detection": 30, "fault_to_delivery": 42}
    assert report.twins.warnings == []

    other = [r for r in changed("run", setup={"model": "b"}, records_human_time=None) if r["event"] != "usage"]
    twins = judged(project, other, RUNS / "control.jsonl").twins
    assert [twins.tax[name].tax for name in ("tokens", "cost", "rescue_minutes", "review_minutes")] == [None] * 3 + [0]
    assert "model" in twins.warnings[0]


def test_unknown_events_and_a_torn_end_are_counted(project):
    report = judged(project, [*FAULTED, {"event": "novel"}, [1]], tail='{"event": "cal')
    assert (report.verdict, report.unknown_records, report.damaged_lines) == ("NOT PROVEN", 2, [len(FAULTED) + 3])


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        (changed("run", version=2), "run.jsonl:1: run: format 2 is not supported"),
        (changed("result", state="ok"), "run.jsonl:3: result: state: 'ok' is not one of"),
        (changed("call", id="same"), "run.jsonl:4: call: id: 'same' is used twice"),
        (changed("fault", time="noon"), "run.jsonl:9: fault: time: expected an ISO 8601"),
        (changed("usage", cost=float("nan")), "run.jsonl:7: usage: holds a number that is not finite"),
        ([{"hello": 1}], "run.jsonl: is not an event log"),
    ],
)
def test_a_malformed_event_names_its_line(project, records, cause):
    with pytest.raises(ForwardtestError, match=cause):
        judged(project, records)


def claude(kind, *content, **fields):
    return {"type": kind, "sessionId": "s", "message": {"content": list(content)}, **fields}


def use(key, command="ls"):
    return claude("assistant", {"type": "tool_use", "id": key, "name": "Bash", "input": {"command": command}})


def answer(key, text="", is_error=False, **fields):
    return claude("user", {"type": "tool_result", "tool_use_id": key, "content": text, "is_error": is_error}, **fields)


@pytest.mark.parametrize(
    ("results", "state"),
    [
        ([], "unknown"),
        ([answer("a", "Exit code 1 is documented, and nothing timed out")], "completed"),
        ([answer("a", "Exit code 1", True)], "failed"),
        ([answer("a", "Command timed out after 2m", True)], "unknown"),
        ([answer("a", toolUseResult={"status": "async_launched"})], "unknown"),
        (
            [
                answer("a", toolUseResult={"status": "async_launched"}),
                claude("user", {"type": "text", "text": "<tool-use-id>a</tool-use-id> <status>completed</status>"}),
            ],
            "completed",
        ),
    ],
)
def test_claude_keeps_unknown_apart_from_failed(project, results, state):
    report = judged(project, [use("a"), *results])
    assert [call.state for call in report.operations] == [state]
    assert (report.verdict, report.label) == ("NOT PROVEN", None)
    assert sum(not join.can_be_recorded for join in report.joins) == 5


@pytest.mark.parametrize(
    ("output", "state"),
    [
        ("Wall time: 1 s\nProcess exited with code 0\nOutput:", "completed"),
        ("Wall time: 1 s\nProcess exited with code 2\nOutput:", "failed"),
        ("Exit code: 1", "failed"),
        ('{"output": "", "metadata": {"exit_code": 3}}', "failed"),
        ("Process running with session ID 7", "unknown"),
    ],
)
def test_codex_has_its_status_in_the_output(project, output, state):
    call = {"type": "function_call", "call_id": "a", "name": "shell", "arguments": '{"command": ["ls", "a b"]}'}
    result = {"type": "function_call_output", "call_id": "a", "output": output}
    (found,) = judged(project, [{"type": "response_item", "payload": one} for one in (call, result)]).operations
    assert (found.state, found.text) == (state, "ls 'a b'")


def test_a_background_call_ends_when_a_later_poll_says_so(project):
    poll = claude("assistant", {"type": "tool_use", "id": "b", "name": "TaskOutput", "input": {"task_id": "j1"}})
    records = [use("a"), answer("a", "Command running in background with ID: j1"), poll]
    assert judged(project, [*records, answer("b", "<status>running</status>")]).operations[0].state == "unknown"
    assert judged(project, [*records, answer("b", "<exit_code>2</exit_code>")]).operations[0].state == "failed"


def test_what_was_not_measured_earns_nothing(project):
    unmeasured = [record for record in changed("run", budget={"tokens": 50}) if record["event"] != "usage"]
    assert judged(project, unmeasured).label is None
    skewed = judged(project, changed("delivery", time="2020-01-01T00:00:00Z"))
    assert (skewed.measures["wall_seconds"], skewed.clocks["fault_to_delivery"]) == (None, None)


def test_tokens_are_counted_once_and_subagents_are_followed(project):
    def spent(response, output):
        return {
            "type": "assistant",
            "message": {"id": response, "usage": {"input_tokens": 10, "output_tokens": output}},
        }

    project.write("run/subagents/agent-1.jsonl", f"{json.dumps(use('child'))}\n{json.dumps(spent('c', 1))}\n")
    report = judged(project, [spent("a", 1), spent("a", 5), spent("b", 2)])
    assert (report.measures["tokens"], report.measures["cost"]) == (38, None)
    assert [call.path for call in report.operations] == ["run/subagents/agent-1.jsonl"]
    totals = ({"type": "token_count", "info": {"total_token_usage": {"total_tokens": n}}} for n in (5, 9))
    assert judged(project, [{"type": "event_msg", "payload": one} for one in totals]).measures["tokens"] == 9


def test_a_reopened_conversation_is_not_a_handoff(project):
    prompt = claude("user", {"type": "text", "text": "Go on."})
    assert judged(project, [use("a"), answer("a"), prompt]).conversation is None
    assert judged(project, [use("a"), prompt]).conversation == "reopened"
    handoff = prompt | {"sessionId": "new", "isCompactSummary": True}
    assert judged(project, [use("a"), handoff]).conversation == "fresh-with-handoff"


def test_the_command_exits_by_what_it_found_and_keeps_text_as_text(project):
    for name, options, status in (("faulted", [], 0), ("replayed", [], 1), ("control", ["--fail-on", "not-proven"], 1)):
        assert project.run("trace", str(RUNS / f"{name}.jsonl"), *options).returncode == status
    judged(project, [use("a", "\x1b[2J ghp_" + "a1B2" * 9)])
    for output_format in ("text", "json"):
        output = project.run("trace", "run.jsonl", "--format", output_format).stdout
        assert "[secret]" in output
        assert "\x1b" not in output
    assert project.run("trace", "run.jsonl", "-o", "run.jsonl").returncode == 2


def test_the_setup_is_free_form(project):
    assert judged(project, changed("run", setup={"budget": {"usd": "ten"}}, budget=None)).verdict == "PROVEN"


def test_a_secret_stays_masked_when_its_command_is_quoted_again(project):
    arguments = json.dumps({"command": ["bash", "-c", "DB_PASSWORD='q7Zr81kkPw' migrate"]})
    call = {"type": "function_call", "call_id": "a", "name": "shell", "arguments": arguments}
    assert "q7Zr" not in judged(project, [{"type": "response_item", "payload": call}]).operations[0].text
