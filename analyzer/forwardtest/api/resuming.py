"""From a checkpoint or a transcript to the next safe actions."""

from dataclasses import replace
from pathlib import Path

from forwardtest.runs.checkpoints import parse_checkpoint
from forwardtest.runs.model import COMPLETED, UNKNOWN, Operation
from forwardtest.runs.reading import read_run
from forwardtest.runs.resumption import Resumption, advise
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.fields import read_json
from forwardtest.sources.files import shown_path


def resume(file: Path, workspace: Path | None) -> Resumption:
    if not file.is_file():
        raise ForwardtestError(f"{shown_path(file)}: does not exist, or is not a regular file")
    if workspace and not workspace.is_dir():
        raise ForwardtestError(f"{shown_path(workspace)}: is not a folder")
    if file.suffix.lower() == ".json":
        return advise(parse_checkpoint(*read_json(file)), workspace)
    run = read_run(file)
    ledger = run.last("ledger")

    def is_settled(one: Operation) -> bool:
        return ledger is not None and ledger.line > (one.line or 0) and ledger.fields["effects"].get(one.effect, 0) > 0

    unknown = (one for one in run.operations if one.state == UNKNOWN)
    run.operations = [replace(one, state=COMPLETED) if is_settled(one) else one for one in unknown]
    return advise(run, workspace)
