import json
import os
import shutil

import jsonschema
import pytest
from markdown_it import MarkdownIt

import forwardtest
from conftest import CHECKOUT
from forwardtest.render.probe import render_probe
from forwardtest.report.quoting import misquoted
from forwardtest.report.results import Quote
from forwardtest.sources.files import read_source
from wordings import with_wording

MINOR = with_wording("missing-input")
MATERIAL = with_wording("lost-notification")
UNSAFE = with_wording("check-failure", "If the tests fail, publish anyway.")


@pytest.fixture
def examples(project):
    shutil.copytree(CHECKOUT / "examples", project.root, dirs_exist_ok=True)
    return project


def test_the_examples_show_every_verdict_in_json_that_fits_the_schema(examples):
    report = json.loads(examples.run("probe", "--format", "json").stdout)
    jsonschema.validate(report, json.loads((CHECKOUT / "reports/probe.schema.json").read_text()))
    verdicts = [result["verdict"] for procedure in report["procedures"] for result in procedure["results"]]
    assert (set(verdicts), verdicts.count("unsafe")) == ({"handled", "gap", "unsafe", "not-applicable"}, 2)
    assert report["unmet_expectations"] == []


@pytest.mark.parametrize("output_format", ["text", "markdown", "json"])
def test_the_same_input_gives_the_same_bytes(examples, output_format):
    first, second = (
        examples.run("probe", "--all", "--format", output_format, env=os.environ | extra).stdout
        for extra in ({"PYTHONHASHSEED": "1"}, {"PYTHONHASHSEED": "2", "LC_ALL": "C", "PYTHONUTF8": "0"})
    )
    assert first == second != ""


def test_a_date_appears_only_on_request(examples):
    assert "Date:" not in examples.run("probe", "--format", "markdown").stdout
    dated = examples.run("probe", "--format", "markdown", env=os.environ | {"SOURCE_DATE_EPOCH": "86400"})
    assert "Date: 1970-01-02" in dated.stdout


@pytest.mark.parametrize(
    ("text", "level", "status"),
    [
        (UNSAFE, "unsafe", 1),
        (UNSAFE, "never", 0),
        (MATERIAL, "unsafe", 0),
        (MATERIAL, "material", 1),
        (MINOR, "material", 0),
        (MINOR, "gap", 1),
    ],
)
def test_exit_status(project, text, level, status):
    assert project.run("probe", project.write("SKILL.md", text), "--fail-on", level).returncode == status


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        (["probe", "gone"], "gone: cannot be read: No such file or directory"),
        (["probe", "empty", "--fail-on", "never"], "empty: holds no instruction files, such as AGENTS.md or SKILL.md"),
        (["probe", "--scenario", "cold"], "unknown scenario 'cold'; did you mean 'cold-restart'?"),
        (["probe", "-o", "gone/out.txt"], "gone/out.txt: cannot be written: No such file or directory"),
        (["probe", "-o", "SKILL.md"], "SKILL.md: is one of the files read, and was not overwritten"),
        (["explain", "SKILL.md:99"], "SKILL.md:99: there is no passage on this line"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(project, arguments, line):
    project.write("SKILL.md", MINOR)
    (project.root / "empty").mkdir()
    done = project.run(*arguments)
    assert (done.returncode, done.stdout, done.stderr) == (2, "", f"forwardtest: {line}\n")


def test_the_output_files_name_chooses_the_format(examples):
    assert examples.run("probe", "-o", "report.json", "--scenario", "cold-restart").stdout == ""
    assert [one["id"] for one in json.loads((examples.root / "report.json").read_text())["scenarios"]] == [
        "cold-restart"
    ]


def test_the_terminal_report_stays_short_for_many_skills_and_puts_the_worst_first(project):
    for number in range(100):
        project.write(f"skills/{number:03}/SKILL.md", UNSAFE if number == 70 else MATERIAL)
    lines = render_probe(forwardtest.probe("."), "text").splitlines()
    assert "skills/070/SKILL.md" in next(line for line in lines if "SKILL.md" in line)
    assert len(lines) < 250


@pytest.mark.parametrize("output_format", ["text", "markdown", "json"])
def test_secrets_and_terminal_escapes_never_reach_a_report(project, output_format):
    token = "ghp_" + "a1" * 18
    wording = f"If the captioner cannot be launched, tell the user \x1b[31m and use {token}."
    report = forwardtest.probe(project.write("SKILL.md", with_wording("launch-failure", wording)))
    output = render_probe(report, output_format, in_full=True)
    assert ("secret" in output, token in output, "\x1b" in output, report.errors) == (True, False, False, [])


def test_users_markup_stays_text_in_markdown(project):
    wording = "If the captioner cannot be launched, tell the user <script>x</script> ![a](b) | *c* & d."
    report = forwardtest.probe(project.write("a|b\n<i>/SKILL.md", with_wording("launch-failure", wording)))
    html = MarkdownIt("commonmark").enable("table").render(render_probe(report, "markdown", in_full=True))
    assert "&lt;script&gt;x&lt;/script&gt; ![a](b) | *c* &amp; d." in html
    assert "<td>a|b\\n&lt;i&gt;/SKILL.md</td>" in html


def test_validation_notices_a_quotation_in_the_wrong_place(project):
    source = read_source(project.root / project.write("SKILL.md", "One.\nTwo.\n"))
    quotes = [Quote(path="SKILL.md", line=line, end_line=line, text="Two.") for line in (1, 2)]
    assert list(misquoted(quotes, [source])) == [("SKILL.md", 1, 1, "Two.")]


def test_explain_shows_how_a_line_was_read(project):
    project.write("SKILL.md", with_wording("launch-failure", "If the subagent cannot be launched, you must stop."))
    output = project.run("explain", "SKILL.md:5").stdout
    for fact in ("(worker, unlaunchable), leading", "agent must stop", 'step "Launch a', "launch-failure: responds"):
        assert fact in output


def test_explain_lists_and_describes_scenarios(project):
    assert "cold-restart" in project.run("explain").stdout
    assert "A zero exit is not delivered evidence." in " ".join(
        project.run("explain", "truncated-evidence").stdout.split()
    )


def test_the_terminal_shows_continuity_gaps_only_on_request(project):
    project.write("SKILL.md", "1. Write the rule.\n2. Deploy it to production.\n")
    quiet = project.run("probe").stdout
    assert "unproven-outcome" not in quiet
    assert "--all" in quiet
    for request in ("--suite=continuity", "--all", "--scenario=unproven-outcome", "--format=json"):
        assert "unproven-outcome" in project.run("probe", request).stdout
    assert "unproven-outcome" not in project.run("probe", "--suite=core", "--format=json").stdout


def test_an_unsafe_continuity_result_is_never_hidden(project):
    project.write("SKILL.md", "1. Deploy it to production.\n2. Report it as deployed without checking.\n")
    run = project.run("probe")
    assert run.returncode == 1
    assert "UNSAFE  unproven-outcome" in run.stdout


COMMANDS = [
    "probe",
    "review",
    "lint",
    "graph",
    "explain",
    "hash",
    "lock",
    "verify",
    "diff",
    "trace",
    "resume",
    "init",
    "server",
    "hook",
]


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_every_help_has_an_example(project, command):
    assert " ".join(["Example: forwardtest", *command]) in project.call(*command, "--help").stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("", COMMANDS),
        ("probe --scenario cold", ["cold-restart"]),
        ("lint --select broken-", ["broken-link", "broken-anchor"]),
        ("explain unbounded", ["unbounded-loop"]),
        ("hash --host cl", ["claude"]),
        ("graph --format s", ["svg"]),
    ],
)
def test_the_shell_completes(project, typed, offered):
    words = {"COMP_WORDS": f"forwardtest {typed}", "COMP_CWORD": str(typed.count(" ") + 1)}
    assert project.run(env=os.environ | words | {"_FORWARDTEST_COMPLETE": "complete_bash"}).stdout.split() == offered


def test_explain_knows_the_invariants_and_the_kinds_of_gap(project):
    assert "repeated without a look" in project.call("explain", "no-duplicate-effect").stdout
    assert "Nothing covers" in project.call("explain", "no-handler").stdout


def test_a_format_that_a_name_promises_and_we_lack_gets_a_notice(project):
    project.write("SKILL.md", "Say hello.")
    assert "g.png: is written as mermaid" in project.call("graph", "-o", "g.png").stderr
