"""From a checkpoint or a transcript to the next safe actions."""

from pathlib import Path

from forwardtest.runs.checkpoints import parse_checkpoint
from forwardtest.runs.model import UNKNOWN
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
    run.operations = [one for one in run.operations if one.state == UNKNOWN]
    return advise(run, workspace)
