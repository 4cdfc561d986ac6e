"""The installed claude, codex and gemini, with a scripted model in place of their service. Run `make test-hosts`."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Thread

import pytest
from scripted_model import ScriptedModel, ToolCall

from conftest import CHECKOUT
from forwardtest.reading.review.questions import answer_schema
from reviews import STORED, TEXT, answer, handler, with_every_key

PRIVATE = "the words of a private file"
ANSWER = with_every_key(answer(handler("stop")), answer_schema([], is_strict=True))
# What is left when a program's tools are off.
REMAINING_TOOLS = {
    "claude": {"StructuredOutput", "DeferredToolPlaceholder"},
    "codex": {"exec", "wait", "send_message_to_user_async"},
    "gemini": set(),
}


@pytest.fixture
def model():
    with ScriptedModel() as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def environment(model, tmp_path_factory):
    """A new home folder, so that nobody's sign-in is used. The model is the proxy too, and forwards nothing."""
    home = tmp_path_factory.mktemp("home")
    programs = {name: shutil.which(name) for name in REMAINING_TOOLS}
    assert all(programs.values()), f"install the programs first: {programs}"
    gemini_settings = {"security": {"auth": {"selectedType": "gemini-api-key"}}}
    files = {
        "notes.md": PRIVATE,
        ".agents/skills/notify/SKILL.md": f"---\nname: notify\ndescription: Sends a note.\n---\n{PRIVATE}\n",
        ".gemini/settings.json": json.dumps(gemini_settings | {"privacy": {"usageStatisticsEnabled": False}}),
        # Codex takes its address only as a setting, and `review` has it ignore the settings file.
        "bin/codex": f'#!/bin/sh\nexec {shlex.quote(programs["codex"])} "$@" -c openai_base_url={model.url}\n',
    }
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    (home / "bin/codex").chmod(0o755)
    return {
        "HOME": str(home),
        "PATH": os.pathsep.join([str(home / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]]),
        "NO_PROXY": "127.0.0.1",
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        **dict.fromkeys(("ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL", "HTTP_PROXY", "HTTPS_PROXY"), model.url),
        **dict.fromkeys(("ANTHROPIC_API_KEY", "CODEX_API_KEY", "GEMINI_API_KEY"), "none"),
    }


def tool_names(node):
    """Each API nests its tools differently."""
    if isinstance(node, list):
        return set().union(*map(tool_names, node))
    inner = [node[key] for key in ("input", "tools", "functionDeclarations") if key in node]
    if inner or node.get("type") in ("message", "configuration_update"):
        return tool_names(inner)
    return {node.get("name") or node.get("type") or str(node)}


@pytest.mark.parametrize("name", REMAINING_TOOLS)
def test_a_review_is_stored_and_the_model_gets_no_tool_and_no_other_file(project, model, environment, name):
    project.write("SKILL.md", f"{TEXT}\nSee @~/notes.md and @{environment['HOME']}/notes.md and use $notify too.\n")
    model.replies = [ToolCall("StructuredOutput", ANSWER) if name == "claude" else json.dumps(ANSWER)]
    ran = project.run("review", "--with", name, "--timeout", "120", env=environment)
    assert ran.returncode == 0 and Path(STORED).exists(), ran.stderr
    (request,) = model.requests
    assert "No dice" in json.dumps(request) and PRIVATE not in json.dumps(request)
    assert tool_names(request) <= REMAINING_TOOLS[name]
    # Codex's `exec` runs a script with no access of its own, and lists the tools that the script may call.
    assert not any(f"### `{tool}`" in json.dumps(request) for tool in ("exec_command", "view_image"))


def test_the_plugin_installs_and_its_hook_tells_the_agent_only_what_an_edit_broke(project, model, environment):
    def claude(*arguments):
        subprocess.run(["claude", *arguments], env=environment, stdin=subprocess.DEVNULL, check=True, timeout=120)

    def edit(old, new):
        return ToolCall("Edit", {"file_path": file, "old_string": old, "new_string": new})

    claude("plugin", "validate", str(CHECKOUT))
    claude("plugin", "marketplace", "add", str(CHECKOUT))
    claude("plugin", "install", "forwardtest@forwardtest")
    file = str(project.root / project.write("AGENTS.md", "1. Read [the guide](./old.md).\n2. Build it.\n"))
    model.replies = [
        ToolCall("Read", {"file_path": file}),
        edit("Build it.", "Build the site."),
        edit("Build the site.", "Follow [the recipe](./new.md)."),
    ]
    claude("-p", "Edit the instructions.", "--permission-mode", "acceptEdits")
    first, _, after_harmless_edit, after_breaking_edit = map(json.dumps, model.requests)
    assert "forwardtest:forward-test" in first
    assert "forwardtest found" not in after_harmless_edit
    assert "`./new.md` does not exist" in after_breaking_edit and "`./old.md` does not" not in after_breaking_edit
