"""The editor, the agent's hook, `init` and the tutorial."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import forwardtest
from conftest import CHECKOUT
from forwardtest.api import editing


@pytest.mark.skipif(not shutil.which("nvim"), reason="needs Neovim")
def test_a_real_editor(project):
    project.write(".claude/agents/prover.md", "---\nname: prover\ndescription: Proves.\n---\nProve it.")
    project.write(
        "CLAUDE.md", "1. 🎉 If it is clear, go to step 2 (Reply).\n2. Launch the `prover` agent.\n3. Reply.\n"
    )
    command = [
        "nvim",
        "--headless",
        "--clean",
        "-n",
        "CLAUDE.md",
        "-c",
        f"luafile {CHECKOUT}/tests/editor.lua",
        "-c",
        "qa!",
    ]
    ran = subprocess.run(
        command, env=os.environ | {"PYTHON": sys.executable}, capture_output=True, text=True, check=True
    )
    assert Path("seen.json").exists(), ran.stderr
    seen = json.loads(Path("seen.json").read_text())
    assert all(seen[name] for name in ("opened", "fixed", "unsaved", "accepted"))
    assert "launch" in seen["hover"] and seen["agent"].endswith("prover.md") and seen["step"] in (1, 2)
    assert seen["lines"][0] == "1. 🎉 If it is clear, go to step 3 (Reply)."
    assert seen["lines"][4] == "See 🎉 [the café](./gone.md). <!-- forwardtest: ignore broken-link -->"


def test_suggested_wording_closes_a_gap_in_the_editor(project):
    file = editing.OpenFile(project.root / "SKILL.md")

    def gaps(lines):
        return [one for one in file.read("\n".join(lines)).remarks if one.code == "lost-notification"]

    lines = ["# Index", "", "1. Launch an indexer subagent in the background.", "2. Wait for its message."]
    (repair,) = gaps(lines)[0].repairs
    lines[repair.line - 1] = repair.text
    assert gaps(lines) == []


def test_each_edit_reads_as_it_would_in_a_file_just_opened(project):
    project.write("AGENTS.md", "Never tag the release.")
    project.write("steps.md", "# Steps\n\nGo back to [the skill](SKILL.md#top-level).")
    texts = ["Follow [the steps](steps.md#gone).", "Tag the release.", "\0", "# Top level\n\nFollow [them](steps.md)."]
    file = editing.OpenFile(project.root / "SKILL.md")
    seen = [file.read(text).remarks for text in texts]
    assert seen == [editing.OpenFile(project.root / "SKILL.md").read(text).remarks for text in texts]
    assert [[one.code for one in remarks if one.code != "missing-field"] for remarks in seen] == [
        ["broken-anchor"],
        ["contradiction"],
        ["unread"],
        [],
    ]


OLD, NEW = "See [a](./a.md).\n", "See [a](./a.md).\n\nSee [b](./b.md).\n"


@pytest.mark.parametrize(
    ("name", "event", "reported"),
    [
        ("AGENTS.md", {"tool_response": {"originalFile": OLD}}, ["b.md"]),
        ("AGENTS.md", {"tool_input": {"old_string": OLD, "new_string": NEW}}, ["b.md"]),
        ("AGENTS.md", {}, ["a.md", "b.md"]),
        ("AGENTS.md", {"tool_response": {"originalFile": NEW}}, []),
        ("README.md", {}, []),
        ("AGENTS.md", {"tool_response": {"originalFile": NEW.replace("See [a]", "Sea [a]")}}, []),
        ("AGENTS.md", {"tool_input": {"old_string": "(#", "new_string": "(./", "replace_all": True}}, ["a.md", "b.md"]),
    ],
)
def test_the_hook_hands_back_only_new_findings(project, name, event, reported):
    project.write(name, NEW)
    event["tool_input"] = event.get("tool_input", {}) | {"file_path": str(project.root / name)}
    ran = project.run("hook", input=json.dumps(event))
    said = json.loads(ran.stdout)["hookSpecificOutput"]["additionalContext"] if ran.stdout else ""
    assert (ran.returncode, re.findall(r"`\./(\w\.md)`", said)) == (0, reported)


def test_the_hook_lints_the_skill_that_a_page_belongs_to(project):
    project.write("s/SKILL.md", "---\nname: s\ndescription: Ships.\n---\n1. Read and follow [this](more/steps.md).")
    project.write("s/more/steps.md", "1. Run `gh pr create`.\n2. If it times out, retry it.")
    event = {"tool_input": {"file_path": "s/more/steps.md"}, "tool_response": {"originalFile": "Say hello."}}
    assert "unsafe-recovery" in project.run("hook", input=json.dumps(event)).stdout


def test_a_new_page_is_not_blamed_for_old_findings(project):
    project.write("s/SKILL.md", "---\nname: s\ndescription: Ships.\n---\nSee [this](./gone.md).")
    project.write("s/notes.md", "Be brief.")
    assert project.run("hook", input=json.dumps({"tool_input": {"file_path": "s/notes.md"}})).stdout == ""


def test_accepting_a_finding_leaves_its_paragraph_whole(project):
    lines, file = ["See [x](./no.md) and run `git", "status`."], editing.OpenFile(project.root / "AGENTS.md")
    (repair,) = file.read("\n".join(lines)).remarks[0].repairs
    lines[repair.line - 1] = repair.text
    assert "`git\nstatus`" in "\n".join(lines) and file.read("\n".join(lines)).remarks == []


def test_the_hook_never_blocks(project):
    (command,) = re.findall(r'"command": "(.+)"', (CHECKOUT / "plugin/hooks/hooks.json").read_text())
    without_us = subprocess.run(["/bin/sh", "-c", command], env={"PATH": ""}, capture_output=True, check=False)
    garbled = project.run("hook", input="{")
    assert (without_us.returncode, without_us.stdout, garbled.returncode, garbled.stdout) == (0, b"", 0, "")


def test_the_plugin_passes_our_own_checks():
    report = forwardtest.probe(CHECKOUT / "plugin")
    assert forwardtest.lint(CHECKOUT / "plugin").findings == []
    assert report.complete and (report.acceptance.unsafe, report.acceptance.material_gaps) == (0, 0)


@pytest.mark.parametrize("folder", ["src", "café 😀"])
def test_init_completes_the_set_and_overwrites_nothing(project, folder):
    project.write("commands/ship.md", "Follow @~/.claude/kit/flows/ship.md from start to end.\n\nSee [x](./gone.md).")
    project.write(f"{folder}/kit/flows/ship.md", "1. Tag it.\n2. Say so.")
    assert not forwardtest.lint(".").complete
    assert "forwardtest diff" in project.call("init").stdout
    report = forwardtest.lint(".")
    assert (report.complete, report.findings, report.baselined) == (True, [], 1)
    project.write("forwardtest.toml", "# mine")
    assert "left as it is" in project.call("init").stdout and Path("forwardtest.toml").read_text() == "# mine"


def test_the_tutorial(project):
    shutil.copytree(CHECKOUT / "examples", "examples")
    text = (CHECKOUT / "docs/tutorial.md").read_text()
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    environment |= {f"GIT_{who}_{what}": "t" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}
    folder, sessions = project.root, re.findall(r"```console\n(.*?)```", text, re.DOTALL)
    assert sessions
    for session in sessions:
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", session, re.MULTILINE):
            folder = folder / command[3:] if command.startswith("cd ") else folder
            ran = subprocess.run(
                ["sh", "-c", command], cwd=folder, env=environment, capture_output=True, text=True, check=False
            )
            said = " ".join(ran.stdout.split())
            assert all(" ".join(part.split()) in said for part in shown.split("…")), (command, ran.stdout, ran.stderr)
