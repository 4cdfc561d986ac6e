"""Open a recorded run of any kind."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from forwardtest.runs.events import read_events
from forwardtest.runs.jsonl import Record, read_records
from forwardtest.runs.model import EVENTS, Run
from forwardtest.runs.transcripts import host_of, read_transcript
from forwardtest.sources.discovery import is_inside
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import shown_path


def read_run(location: Path) -> Run:
    run = _read_one(location)
    for file in sorted((location.parent / location.stem / "subagents").glob("*.jsonl")) if run.kind == "claude" else ():
        try:
            if not is_inside(file, location.parent):
                raise ForwardtestError(f"{shown_path(file)}: is a link out of the run's folder, and was not followed")
            _add_subagent(run, _read_one(file))
        except ForwardtestError as error:
            run.notices.append(str(error))
    if len({one.path for one in run.operations}) > 1 and all(one.time for one in run.operations):
        run.operations.sort(key=lambda one: one.time or 0)
    return run


def _read_one(location: Path) -> Run:
    run = Run(kind="", path=shown_path(location))
    records = read_records(location, run.damaged_lines)
    for line, record in records:
        run.kind = EVENTS if "event" in record and "type" not in record else host_of(record) or ""
        if run.kind:
            rest: Iterator[tuple[int, Record]] = chain([(line, record)], records)
            (read_events if run.kind == EVENTS else read_transcript)(run, rest)
            return run
        run.unknown_records += 1
    hint = "a checkpoint is for `resume`, and its name ends in .json"
    raise ForwardtestError(f"{run.path}: is not an event log, a Claude Code transcript or a Codex rollout ({hint})")


def _add_subagent(run: Run, child: Run) -> None:
    known = {one.key for one in run.operations}  # a forked subagent replays its parent
    run.operations += (one for one in child.operations if one.key not in known)
    run.unknown_records += child.unknown_records
    run.notices += [f"{child.path}:{line}: could not be read" for line in child.damaged_lines[:1]]
    if child.tokens is not None:
        run.tokens = (run.tokens or 0) + child.tokens
    for time in (child.started, child.ended):
        run.note_time(time)
