"""What an editor shows about one file's unsaved text. Lines count from 1."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from forwardtest.api.linting import baselines_at_roots, check_loaded
from forwardtest.documents.model import Document, Kind
from forwardtest.lint.baseline import not_in_baselines
from forwardtest.lint.findings import Finding
from forwardtest.loading import Loaded
from forwardtest.model.annotations import BY_NAME
from forwardtest.model.fixture import CORE
from forwardtest.model.verdicts import GAP
from forwardtest.report.verdicts import judge
from forwardtest.settings import SettingsFinder
from forwardtest.sources.errors import ForwardtestError
from forwardtest.workspace import Workspace


@dataclass(frozen=True)
class Repair:
    """A new text for one line. It may add lines."""

    title: str
    line: int
    text: str


@dataclass(frozen=True)
class Remark:
    """A lint finding, or a sure gap."""

    line: int
    end_line: int
    severity: str
    code: str
    message: str
    repairs: list[Repair] = field(default_factory=list)


class OpenFile:
    """One file in an editor, as it was last read. To see changes to other files, make a new one."""

    def __init__(self, location: Path) -> None:
        self._location = location
        self._workspace: Workspace | None = None
        self.text: str | None = None
        self.loaded: Loaded | None = None
        self.remarks: list[Remark] = []

    def read(self, text: str) -> "OpenFile":
        if text != self.text:
            self.text, self.loaded = text, None
            try:
                self.remarks = self._remarks(text.encode(errors="replace"))
            except ForwardtestError as error:
                self.remarks = [_unread(str(error))]
        return self

    def _remarks(self, raw: bytes) -> list[Remark]:
        if self._workspace:
            self._workspace.edit(self._location, raw)
        elif SettingsFinder(None).is_procedure(self._location):
            self._workspace = Workspace(self._location, suites=(CORE,), unsaved={self._location: raw})
        else:
            return []
        loaded = self.loaded = next(self._workspace.map(lambda loaded: loaded), None)
        remarks = [*_findings(loaded, baselines_at_roots(self._workspace)), *_gaps(loaded)] if loaded else []
        return [*remarks, *map(_unread, self._workspace.errors())]


def _unread(error: str) -> Remark:
    return Remark(1, 1, "error", "unread", error)


def _findings(loaded: Loaded, baselines: list[Path]) -> Iterator[Remark]:
    entry, merged = loaded.procedure.entry, check_loaded(loaded)
    lines, findings = entry.document.source.lines, not_in_baselines(baselines, merged.findings)
    edits = [edit for source, edits in merged.repairs.values() if source is entry.document.source for edit in edits]
    for one in (one for one in findings if one.path == entry.path and one.severity != "note"):
        fixes = (edit for edit in edits if one.fixable and one.line <= edit.line <= one.end_line)
        repairs = [Repair("Fix this", edit.line, lines[edit.line - 1].replace(edit.old, edit.new, 1)) for edit in fixes]
        repairs.append(_acceptance(entry.document, one))
        yield Remark(one.line, one.end_line, one.severity, one.rule, f"{one.message} Hint: {one.hint}", repairs)


def _acceptance(document: Document, finding: Finding) -> Repair:
    """A comment cannot stand in frontmatter or in a fence, so there it covers the file."""
    lines, title = document.source.lines, f"Accept this {finding.rule}"
    prose = [one for one in document.passages if one.block and not one.fence and one.kind is not Kind.FIELD]
    blocks = {one.block for one in prose if one.line <= finding.line <= one.end_line}
    if not blocks:
        return Repair(title, len(lines), f"{lines[-1]}\n<!-- forwardtest: ignore-file {finding.rule} -->")
    line = max(one.end_line for one in prose if one.block in blocks)  # not an earlier one, which may end inside code
    return Repair(title, line, f"{lines[line - 1]} <!-- forwardtest: ignore {finding.rule} -->")


def _gaps(loaded: Loaded) -> Iterator[Remark]:
    entry = loaded.procedure.entry
    unanswered = (trial for trial in loaded.trials if trial.sites and not any(trial.played.values()))
    for result in (result for result in map(judge, unanswered) if result.verdict == GAP and result.is_sure):
        for gap in (gap for gap in result.gaps if gap.path == entry.path and gap.is_counted):
            last = next(one for one in reversed(entry.document.passages) if one.line <= gap.end_line)
            is_open = (
                gap.suggestion
                and not last.fence
                and not last.level
                and last.start >= entry.document.frontmatter.span[1]
            )
            text = f"{entry.document.source.lines[last.end_line - 1]} {gap.suggestion}"
            repairs = [Repair(f"Add: {gap.suggestion}", last.end_line, text)] if is_open else []
            yield Remark(gap.line, gap.end_line, "note", result.scenario, gap.message, repairs)


def definitions(loaded: Loaded, line: int, column: int) -> list[tuple[Path, int]]:
    """The files, agents and steps that a line refers to; only one, if its name is at this column."""
    procedure = loaded.procedure
    entry = procedure.entry
    text = entry.document.source.lines[line - 1]
    found = [
        (link.target, link.location, 1)
        for link in loaded.links(entry)
        if link.passage.line <= line <= link.passage.end_line
        and (link.definition if link.way in BY_NAME else link.location.is_file())
    ]
    for transfer in (one for one in entry.annotations.transfers if one.passage.line <= line <= one.passage.end_line):
        if transfer.destination and (step := procedure.destination(transfer.destination, transfer.passage)):
            name = f"{transfer.destination.word} {transfer.destination.number}"
            found.append((name, step.source.location, step.line))
    pointed = [one for one in found if one[0] in text and 0 <= column - text.find(one[0]) <= len(one[0])]
    return [(location, place) for _, location, place in pointed or found]
