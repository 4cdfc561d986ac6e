"""`review --with`, against stand-ins that behave as each host is documented to."""

import json
import os
import signal
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from reviews import STORED, TEXT, answer, handler

GOOD, BAD = json.dumps(answer(handler("stop"))), json.dumps(answer(handler("stop", quote="not there")))
# It gives the replies in turn, and records each call.
STAND_IN = """
import json, os, sys, time
from pathlib import Path
program, arguments = Path(sys.argv[0]), sys.argv[1:]
with program.with_name("calls").open("a+") as calls:
    calls.write(json.dumps({"arguments": arguments, "input": sys.stdin.read(), "folder": os.listdir()}) + "\\n")
    calls.seek(0)
    reply = json.loads(program.with_name("replies").read_text())[len(calls.readlines()) - 1]
if reply == "hang":
    time.sleep(60)
elif reply == "crash":
    sys.exit("not signed in")
elif reply == "give up":
    print(json.dumps({"subtype": "error_max_turns", "error": {"message": "error_max_turns"}}))
elif program.name == "claude":
    print(json.dumps({"subtype": "success", "is_error": False, "structured_output": json.loads(reply)}))
elif program.name == "codex":
    Path(arguments[arguments.index("-o") + 1]).write_text(reply)
else:
    print(json.dumps({"response": f"```json\\n{reply}\\n```"}))
"""


@pytest.fixture
def stand_in(project, monkeypatch):
    def install(name, *replies):
        Path(project.write(f"bin/{name}", f"#!{sys.executable}{STAND_IN}")).chmod(0o755)
        project.write("bin/replies", json.dumps(replies))
        return lambda: [json.loads(line) for line in Path("bin/calls").read_text().splitlines()]

    project.write("SKILL.md", TEXT)
    monkeypatch.setenv("PATH", f"{project.root / 'bin'}{os.pathsep}{os.defpath}")
    return install


@pytest.mark.parametrize(
    ("name", "no_tools"),
    [("claude", "--tools"), ("codex", "--config=features.shell_tool=false"), ("gemini", "--policy")],
)
def test_a_program_gets_no_tools_and_an_empty_folder_and_is_asked_once(project, stand_in, name, no_tools):
    calls = stand_in(name, GOOD)
    first = project.call("review", "--with", name)
    assert first.returncode == 0 and "sending 1 question" in first.stderr and Path(STORED).exists()
    assert "unchanged" in project.call("review", "--with", name).stderr
    (call,) = calls()
    assert no_tools in call["arguments"] and call["folder"] == [] and "No dice" in call["input"]


@pytest.mark.parametrize("name", ["claude", "codex", "gemini"])
def test_the_text_cannot_mention_a_file_or_a_skill_and_can_still_be_quoted(project, stand_in, name):
    calls = stand_in(name, json.dumps(answer(handler("stop", quote="Tell ＠owner, with ＄notify"))))
    project.write("SKILL.md", TEXT.replace("Do the usual", "Tell @owner, with $notify"))
    assert project.call("review", "--with", name).returncode == 0
    assert not {"@", "$"} & set(calls()[0]["input"])


@pytest.mark.parametrize(("second", "status"), [(GOOD, 0), (BAD, 2)])
def test_a_malformed_answer_is_retried_once_with_the_reason(project, stand_in, second, status):
    calls = stand_in("claude", BAD, second)
    assert project.call("review", "--with", "claude").returncode == status
    assert ["'not there' is not on line 4" in call["input"] for call in calls()] == [False, True]


@pytest.mark.parametrize(
    ("name", "reply", "said"),
    [
        ("codex", "crash", "not signed in"),
        ("claude", "give up", "error_max_turns"),
        ("gemini", "give up", "error_max_turns"),
        ("claude", "hang", "no answer within"),
    ],
)
def test_a_programs_failure_is_reported(project, stand_in, name, reply, said):
    stand_in(name, reply)
    ran = project.call("review", "--with", name, "--timeout", "0.3" if reply == "hang" else "60")
    assert ran.returncode == 2 and said in ran.stderr and not Path(STORED).exists()


def test_an_interrupted_run_keeps_its_finished_answers(project, stand_in):
    stand_in("claude", GOOD, "hang")
    project.write("later/SKILL.md", TEXT)
    command = [sys.executable, "-m", "forwardtest", "review", "--with", "claude", "-j", "1"]

    def allow_interrupts():  # a shell's background job ignores them
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=allow_interrupts) as process:
        next(line for line in process.stderr if "[1/2]" in line)
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130 and len(list(Path(".forwardtest").rglob("*.json"))) == 1


def test_settings_cannot_choose_a_host(project, stand_in):
    stand_in("claude", GOOD)
    project.write("forwardtest.toml", '[review]\nwith = "claude"\n')
    assert project.run("review").returncode == 2 and not Path("bin/calls").exists()


@pytest.fixture
def server(project):
    requests, reply = [], {}

    class Endpoint(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append((self.path, self.headers["Authorization"], body))
            self.send_response(reply["status"])
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(json.dumps(reply["body"]).encode())

        def log_message(self, *_):
            pass

    def ask(status, body):
        reply.update(status=status, body=body)
        return project.call("review", "--with", f"http://127.0.0.1:{running.server_port}/v1", "--model", "m"), requests

    project.write("SKILL.md", TEXT)
    with ThreadingHTTPServer(("127.0.0.1", 0), Endpoint) as running:
        Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield ask
        running.shutdown()


def completion(finish_reason="stop", **more):
    return {"choices": [{"message": {"content": GOOD}, "finish_reason": finish_reason}], **more}


def test_a_server_gets_the_key_the_schema_and_no_tools(server, monkeypatch):
    monkeypatch.setenv("FORWARDTEST_API_KEY", "opensesame")
    ran, [(path, authorization, body)] = server(200, completion())
    assert (ran.returncode, path, authorization) == (0, "/v1/chat/completions", "Bearer opensesame")
    assert set(body) == {"model", "messages", "response_format"} and "opensesame" not in Path(STORED).read_text()


@pytest.mark.parametrize(
    ("status", "body", "said"),
    [
        (401, {"error": "bad key"}, "HTTP 401"),
        (302, {}, "HTTP 302"),
        (200, {"hello": 1}, "did not answer as"),
        (200, completion("length"), "cut its answer short"),
        (200, completion(usage={"prompt_tokens": 200}), "read only 200 tokens"),
    ],
)
def test_a_servers_failure_is_reported(server, status, body, said):
    ran, requests = server(status, body)
    assert ran.returncode == 2 and said in ran.stderr and len(requests) == 1 and not Path(STORED).exists()
