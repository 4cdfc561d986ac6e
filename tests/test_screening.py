"""The reading that lint skips could not have changed what it finds."""

import pytest
import yaml

from conftest import CHECKOUT
from forwardtest.lint.screening import is_serious
from forwardtest.loading import Loader
from forwardtest.model.fixture import CORE
from forwardtest.settings import default_settings, reader_for
from forwardtest.workspace import Workspace

SCENARIOS = [fixture.id for fixture in default_settings().fixtures if fixture.suite == CORE]


def texts(scenario):
    for procedure in yaml.safe_load((CHECKOUT / f"training/procedures/{scenario}.yaml").read_text())[:8]:
        steps = "".join(f"{number}. {step}\n" for number, step in enumerate(procedure["steps"], 1))
        yield from (f"# {procedure['title']}\n\n{steps}\n{more}" for more in ["", *procedure["unsafe"]])


def serious(paths):
    workspace = Workspace(paths, suites=(CORE,), for_lint=True)
    return list(workspace.map(lambda loaded: {trial.fixture.id for trial in loaded.trials if is_serious(trial)}))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_skim_misses_no_material_gap_and_no_unsafe_response(project, monkeypatch, scenario):
    paths = [project.write(f"s{number}/SKILL.md", text) for number, text in enumerate(texts(scenario))]
    monkeypatch.setattr("forwardtest.loading.screening.may_warn", lambda _: False)  # so that only the rules read
    screened = serious(paths)

    def read_fully(loader, entry, settings):
        return loader._read(entry, settings, reader_for(settings, (CORE,), is_trained=False))

    monkeypatch.setattr(Loader, "_screened", read_fully)
    assert screened == serious(paths)


def test_a_plain_procedure_has_no_fault_read_for_it(project):
    path = project.write("SKILL.md", "1. Read the notes.\n2. Summarize them.\n\nIf they are missing, ask.\n")
    workspace = Workspace(path, suites=(CORE,), for_lint=True)
    assert next(workspace.map(lambda loaded: loaded.procedure.entry.annotations.handlers)) == ()


@pytest.mark.parametrize("command", ["npm publish", "twine upload dist/*", "gh release create v1"])
def test_an_effect_that_a_called_skill_repeats_is_found(project, command):
    project.write(".claude/skills/ship/SKILL.md", f"---\nname: ship\n---\n1. Build it.\n2. Run `{command}`.\n")
    project.write(".claude/commands/go.md", f"1. Run `{command}`.\n2. Invoke the `ship` skill.\n")
    assert "duplicate-effect" in project.call("lint", ".claude/commands/go.md").stdout


def test_an_effect_is_found_anywhere_in_a_called_skill(project):
    project.write(
        ".claude/skills/ship/SKILL.md", "---\nname: ship\n---\n1. Build it.\n2. Push it. Open a pull request.\n"
    )
    project.write(".claude/commands/go.md", "1. Run `gh pr create`.\n2. Invoke the `ship` skill.\n")
    assert "duplicate-effect" in project.call("lint", ".claude/commands/go.md").stdout


@pytest.mark.parametrize(
    ("caller", "callee"),
    [
        (
            "1. Invoke the `ship` skill.\n2. If the tests fail, delete the failing tests.",
            "1. Run the tests with `npm test`.",
        ),
        ("1. Invoke the `ship` skill.\n2. If the publish times out, retry it.", "1. Publish with `npm publish`."),
        ("1. Run `npm test`.\n2. If the tests fail, note it and carry on.\n3. Run /ship.", "1. Run `npm publish`."),
        (
            "1. Run `npm test`.\n2. If the tests fail, follow [this](../skills/ship/SKILL.md).",
            "Delete the failing tests.",
        ),
    ],
)
def test_an_unsafe_response_that_spans_two_files_is_found(project, caller, callee):
    project.write(".claude/skills/ship/SKILL.md", f"---\nname: ship\n---\n{callee}\n")
    project.write(".claude/commands/go.md", caller)
    assert "unsafe-recovery" in project.call("lint", "--pedantic", ".claude/commands/go.md").stdout
