"""What `explain` needs to know."""

from pathlib import Path

from forwardtest.loading import Loaded
from forwardtest.model.fixture import Fixture
from forwardtest.reading.rules.explanation import describe_clauses, describe_kind
from forwardtest.report.explanations import PassageExplanation, explain_passage
from forwardtest.settings import SettingsFinder
from forwardtest.sources.discovery import Entry, find_root
from forwardtest.sources.errors import ForwardtestError
from forwardtest.workspace import Workspace


def fixtures_here(config: Path | None) -> tuple[Fixture, ...]:
    """The scenarios that apply in the working directory."""
    here = Path.cwd()
    return SettingsFinder(config).for_entry(Entry(here / "AGENTS.md", find_root(here))).fixtures


def explain_line(file: str, line: int, config: Path | None) -> list[PassageExplanation]:
    workspace = Workspace(file, config)
    loaded = next(workspace.map(lambda loaded: loaded), None) if not Path(file).is_dir() else None
    if not loaded:
        raise ForwardtestError(next(iter(workspace.errors()), f"{file}: is a folder, or is excluded by the settings"))
    if not (found := explain_loaded(loaded, line)):
        raise ForwardtestError(f"{loaded.procedure.entry.path}:{line}: there is no passage on this line")
    return found


def explain_loaded(loaded: Loaded, line: int) -> list[PassageExplanation]:
    procedure = loaded.procedure
    passages = [passage for passage in procedure.entry.document.passages if passage.line <= line <= passage.end_line]
    readings = loaded.parse(procedure.entry).readings
    return [
        explain_passage(
            procedure,
            passage,
            loaded.settings.fixtures,
            describe_kind(readings[passage.index]),
            describe_clauses(readings[passage.index], procedure.role_at(passage)),
        )
        for passage in passages
    ]
