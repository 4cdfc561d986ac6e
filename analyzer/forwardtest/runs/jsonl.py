"""Stream a file of JSON lines, passing over what is damaged."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import decode, encoding_of, shown_path
from forwardtest.sources.limits import LONGEST_RECORD
from forwardtest.sources.typography import forgivingly

Record = dict[str, Any]
_SAMPLE = 64  # bytes


def read_records(location: Path, damaged: list[int]) -> Iterator[tuple[int, Record]]:
    """Each record with its line. The lines that are not JSON are added to `damaged`."""
    if not location.is_file():
        raise ForwardtestError(f"{shown_path(location)}: does not exist, or is not a regular file")
    try:
        with location.open("rb") as start:
            encoding = encoding_of(start.read(_SAMPLE))
        # The sample says little of the later lines of an 8-bit file, so each is decoded by itself.
        is_8_bit = not encoding.startswith(("utf-16", "utf-32"))
        with location.open(encoding="latin-1" if is_8_bit else encoding, errors="replace") as file:
            for number, line in enumerate(iter(lambda: file.readline(LONGEST_RECORD + 1), ""), 1):
                if len(line) > LONGEST_RECORD:
                    limit = LONGEST_RECORD >> 20
                    raise ForwardtestError(f"{shown_path(location)}:{number}: is longer than the limit of {limit} MiB")
                try:
                    record = forgivingly(json.loads, (_recoded(line) if is_8_bit else line).removeprefix("\ufeff"))
                except (ValueError, RecursionError):
                    damaged += [number] if line.strip() else []
                else:
                    yield number, record if isinstance(record, dict) else {}
    except OSError as error:
        raise ForwardtestError(f"{shown_path(location)}: cannot be read: {error.strerror}") from None
    except ValueError as error:
        raise ForwardtestError(f"{shown_path(location)}: {error}") from None


def _recoded(line: str) -> str:
    return line if line.isascii() else decode(line.encode("latin-1"))[0]


def table(record: object, key: str) -> Record:
    found = record.get(key) if isinstance(record, dict) else None
    return found if isinstance(found, dict) else {}


def text(record: object, key: str) -> str | None:
    found = record.get(key) if isinstance(record, dict) else None
    return found if isinstance(found, str) else None


def amount(record: object, key: str) -> float | None:
    found = record.get(key) if isinstance(record, dict) else None
    return found if isinstance(found, int | float) and not isinstance(found, bool) and 0 <= found < 1e15 else None


def moment(record: object, key: str) -> float | None:
    """Seconds since the epoch. A time with no zone is taken as UTC."""
    try:
        parsed = datetime.fromisoformat(text(record, key) or "")
        return parsed.replace(tzinfo=parsed.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        return None
