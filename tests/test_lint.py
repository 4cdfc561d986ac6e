import json
import os
import pty
import shutil
import subprocess
import sys

import pytest

import forwardtest
from conftest import CHECKOUT
from forwardtest.lint import runner
from forwardtest.render.lint import render_lint

BROKEN = "See [the guide](guide.md).\n"
LOOP = "1. Push the branch.\n2. Poll the pipeline until it passes.\n"
MISLABELLED = "---\nname: a\ndescription: Two parts: café and tea.\n---\n"
MISLABELLED += "1. Read. If so, go to step 2 (Reply).\n2. Think.\n3. Reply.\n"


def found(**options):
    return [(finding.path, finding.rule, finding.severity) for finding in forwardtest.lint(".", **options).findings]


@pytest.mark.parametrize(
    ("text", "arguments", "status"),
    [(BROKEN, [], 1), (BROKEN, ["--ignore", "references"], 0), (LOOP, [], 0), (LOOP, ["--fail-on", "warning"], 1)],
)
def test_exit_status(project, text, arguments, status):
    project.write("AGENTS.md", text)
    assert project.run("lint", *arguments).returncode == status


def test_select_takes_rules_and_families_and_catches_typos(project):
    project.write("AGENTS.md", f"{LOOP}\n{BROKEN}")
    assert (
        found(select=["recovery"]) == found(select=["unbounded-loop"]) == [("AGENTS.md", "unbounded-loop", "warning")]
    )
    with pytest.raises(forwardtest.ForwardtestError, match="did you mean 'broken-link'"):
        found(select=["broke-link"])


def test_notes_appear_only_when_pedantic(project):
    project.write("skills/a/SKILL.md", "---\nname: a\ndescription: A.\ncolour: red\n---\n")
    assert (found(), found(pedantic=True)) == ([], [("skills/a/SKILL.md", "invalid-field", "note")])


def test_a_plugins_files_are_judged_as_claude_codes(project):
    project.write(".claude-plugin/plugin.json", '{"name": "p", "agents": "./crew"}')
    project.write("skills/a/SKILL.md", "No frontmatter is needed.\n")
    project.write("crew/b.md", "---\ntools: Read\n---\nRun `make test`.\n")
    assert found() == [("crew/b.md", "tool-not-granted", "warning")]


def test_severity_by_rule_and_by_path_and_excludes(project):
    shutil.copytree(CHECKOUT / "tests/formats/v1", project.root, dirs_exist_ok=True)
    for folder in ("app", "drafts", "vendor"):
        project.write(f"{folder}/AGENTS.md", BROKEN)
    assert found(select=["broken-link"]) == [("app/AGENTS.md", "broken-link", "warning")]
    assert "vendor/AGENTS.md" not in [file.path for file in forwardtest.probe(".").files]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"<!-- forwardtest: ignore broken-link -->\n{BROKEN}\n{BROKEN}", [4]),
        (f"{BROKEN}\n{BROKEN.strip()} <!-- forwardtest: ignore broken-link -->\n", [1]),
        (f"{BROKEN}\n<!-- forwardtest: ignore-file broken-link -->\n", []),
    ],
)
def test_a_suppression_covers_only_its_own_place(project, text, lines):
    project.write("AGENTS.md", text)
    assert [finding.line for finding in forwardtest.lint(".").findings] == lines


def test_a_baseline_survives_moved_lines_and_lets_new_findings_through(project):
    project.write("AGENTS.md", BROKEN)
    assert project.run("lint", "--write-baseline", "known.json").returncode == 0
    project.write("AGENTS.md", f"# Title\n\n{BROKEN}")
    assert found(baseline="known.json") == []
    project.write("AGENTS.md", f"{BROKEN}\n{BROKEN}")
    assert len(found(baseline="known.json")) == 1


@pytest.mark.parametrize("sample", sorted(CHECKOUT.glob("tests/formats/*/baseline.json")))
def test_baselines_of_every_version_open(project, sample):
    project.write("AGENTS.md", BROKEN)
    assert forwardtest.lint(".", baseline=project.write("baseline.json", sample.read_bytes())).baselined == 1


@pytest.mark.parametrize("content", ["{", '{"version": 9}', '{"name": "package"}'])
def test_what_is_not_our_baseline_is_refused_and_left_alone(project, content):
    project.write("AGENTS.md", BROKEN)
    done = project.run("lint", "--write-baseline", project.write("known.json", content))
    assert (done.returncode, (project.root / "known.json").read_text()) == (2, content)
    assert done.stderr.startswith("forwardtest: known.json")


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("cp1252", "\n")]
)
def test_fix_keeps_the_encoding_and_the_line_ends(project, encoding, newline):
    path = project.root / project.write("a/SKILL.md", MISLABELLED.replace("\n", newline).encode(encoding))
    assert project.run("lint", "--fix").returncode == 0
    fixed = MISLABELLED.replace("Two parts: café and tea.", '"Two parts: café and tea."').replace("step 2", "step 3")
    assert path.read_bytes() == fixed.replace("\n", newline).encode(encoding)


def test_diff_previews_and_changes_nothing(project):
    path = project.root / project.write("a/SKILL.md", MISLABELLED)
    done = project.run("lint", "--fix", "--diff")
    assert (done.returncode, path.read_text(encoding="utf-8")) == (1, MISLABELLED)
    assert "+1. Read. If so, go to step 3 (Reply)." in done.stdout


def test_a_rule_that_crashes_fails_the_run_and_is_named(project, monkeypatch):
    monkeypatch.setattr(runner, "CHECKS", {lambda target: 1 / 0: ("contradiction",), **runner.CHECKS})
    project.write("AGENTS.md", BROKEN)
    report = forwardtest.lint(".")
    assert report.errors[0].startswith("AGENTS.md: the rule contradiction crashed")
    assert [finding.rule for finding in report.findings] == ["broken-link"]


def test_sarif_has_what_github_requires(project):
    project.write("my docs/real.md", BROKEN)
    (project.root / "AGENTS.md").symlink_to("my docs/real.md")
    (run,) = json.loads(render_lint(forwardtest.lint("."), "sarif"))["runs"]
    (result,) = run["results"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20docs/real.md"},
        "region": {"startLine": 1, "startColumn": 1, "endLine": 1, "endColumn": len(BROKEN)},
    }
    assert result["partialFingerprints"]["primaryLocationLineHash"]
    for rule in run["tool"]["driver"]["rules"]:
        assert all(0 < len(rule[key]["text"]) <= 1024 for key in ("shortDescription", "fullDescription", "help"))


def test_a_file_name_cannot_forge_an_annotation(project):
    project.write("a,b\n::error::x/AGENTS.md", BROKEN)
    (line,) = render_lint(forwardtest.lint("."), "github").splitlines()
    assert line.startswith("::error file=a%2Cb\\n%3A%3Aerror%3A%3Ax/AGENTS.md,line=1,endLine=1,title=broken-link::")


@pytest.mark.parametrize("output_format", ["text", "json", "sarif", "github"])
def test_a_secret_is_never_echoed(project, output_format):
    token = "ghp_" + "k3Jq9ZxW7p" * 4
    project.write("AGENTS.md", f"Use {token} with [red] \x1b[2J.\n")
    output = render_lint(forwardtest.lint("."), output_format)
    assert ("embedded-secret" in output, token in output, "\x1b" in output) == (True, False, False)


@pytest.mark.parametrize(("no_color", "is_coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_it_is_refused(project, no_color, is_coloured):
    project.write("AGENTS.md", BROKEN)
    ours, theirs = pty.openpty()
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run([sys.executable, "-m", "forwardtest", "lint"], stdout=theirs, env=environment, check=False)
    assert (b"\x1b[" in os.read(ours, 4096)) is is_coloured
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize(
    ("ending", "severity"),
    [
        (".", "warning"),
        (" or the remaining failures are documented.", "note"),
        (".\n\n## Stop conditions\n\nThe list is kept by the team.", "note"),
    ],
)
def test_a_loop_that_may_have_another_exit_is_a_note(project, ending, severity):
    project.write("AGENTS.md", f"1. Push the branch.\n2. Poll the pipeline until it passes{ending}\n")
    findings = forwardtest.lint(".", pedantic=True).findings
    assert [finding.severity for finding in findings if finding.rule == "unbounded-loop"] == [severity]


@pytest.mark.parametrize(("owner", "is_broken"), [("", True), ("`grader`'s ", False), ("the grader's ", False)])
def test_a_path_that_belongs_to_another_skill_is_not_broken(project, owner, is_broken):
    project.write("SKILL.md", f"Read {owner}`references/scale.md` first.\n")
    assert ("broken-link" in [finding.rule for finding in forwardtest.lint(".").findings]) == is_broken


@pytest.mark.parametrize(("opening", "severity"), [("Ask", "warning"), ("If the list is empty, ask", "note")])
def test_a_subagents_question_is_a_note_if_most_runs_never_reach_it(project, opening, severity):
    project.write(".claude/agents/a.md", f"{opening} the user which branches to delete.\n")
    findings = forwardtest.lint(".", pedantic=True).findings
    assert [finding.severity for finding in findings if finding.rule == "subagent-asks-user"] == [severity]


@pytest.mark.parametrize(("remark", "severity"), [("", "warning"), (", which holds a zero width space", "note")])
def test_an_invisible_character_that_its_line_announces_is_a_note(project, remark, severity):
    project.write("AGENTS.md", f"Look for pass\u200bword{remark}.\n")
    assert [finding.severity for finding in forwardtest.lint(".", pedantic=True).findings] == [severity]


def test_the_baseline_at_the_root_needs_no_flag(project):
    project.write("AGENTS.md", BROKEN)
    project.call("lint", "--write-baseline", "forwardtest.baseline.json")
    quiet = project.call("lint")
    assert quiet.returncode == 0 and "baseline" in quiet.stdout
    assert project.call("lint", "--no-baseline").returncode == 1


@pytest.mark.parametrize(
    ("name", "line_end", "severity"),
    [
        (".claude/agents/a.md", "\n", "warning"),
        (".claude/agents/a.md", "\r\n", "error"),
        (".gemini/agents/a.md", "\n", "error"),
    ],
)
def test_an_unquoted_colon_is_an_error_only_where_the_host_fails(project, name, line_end, severity):
    project.write(name, line_end.join(["---", "name: a", "description: Use when: late", "---", "Help."]))
    assert [(one.rule, one.severity) for one in forwardtest.lint(".").findings] == [("invalid-frontmatter", severity)]


@pytest.mark.parametrize("prose", ["'''\nSee [it](./gone.md).'''", '"Start.\\nSee [it](./gone.md)."'])
def test_the_prose_of_a_toml_agent_is_linted_and_its_name_resolves(project, prose):
    project.write(
        ".codex/agents/x.toml", f'name = "prover"\ndescription = "[a](./b.md)"\ndeveloper_instructions = {prose}\n'
    )
    project.write("AGENTS.md", "Launch the `prover` agent.")
    report = forwardtest.lint(".")
    assert report.complete and [one.message for one in report.findings] == ["`./gone.md` does not exist."]


def test_sarif_doubles_braces_and_gives_paths_from_the_root(project, monkeypatch):
    project.write(".claude/skills/a/SKILL.md", '---\neffort: "{1}"\n---\nGo.')
    monkeypatch.chdir(".claude")
    output = render_lint(forwardtest.lint("."), "sarif")
    assert "{{1}}" in output and '"uri": ".claude/skills/a/SKILL.md"' in output


def test_a_caller_does_not_hide_an_error_in_the_agent_that_it_calls(project):
    project.write(".claude/CLAUDE.md", "Be brief.")
    project.write(".claude/agents/a.md", "---\nname: a\ndescription: A.\n---\n1. Launch the `z` agent.")
    project.write(".claude/agents/z.md", "---\nname: z\ndescription: Z.\n---\nSee also [this](./gone.md).")
    assert ("broken-link", "error") in [(one.rule, one.severity) for one in forwardtest.lint(".").findings]


def test_a_step_is_known_by_a_title_in_brackets(project):
    steps = "## Phase 0 (Restore): Find the notes\nRead them.\n## Phase 1: Draft\nWrite.\n## Phase 2: Send\nSend it.\n"
    project.write("AGENTS.md", f"After a crash, go to Phase 2 (restore).\n\n{steps}")
    assert "mislabelled-step" in project.call("lint").stdout


def test_a_condition_in_the_past_tense_does_not_excuse_a_missing_file(project):
    text = "---\nname: a\ndescription: Drafts.\n---\nIf a style was named, use the rules from `references/styles.md`.\n"
    project.write("a/SKILL.md", text)
    assert "warning[broken-link]" in project.call("lint").stdout


def test_a_contradiction_is_found_whatever_the_form_of_its_words(project):
    project.write("AGENTS.md", "Never add copies.\n\nAlways add copies.\n")
    assert "contradiction" in project.call("lint").stdout
