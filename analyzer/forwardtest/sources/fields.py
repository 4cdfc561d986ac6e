"""Typed access to a user's TOML or YAML, with errors that give the file, the place and the nearest valid name."""

import json
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, NoReturn

from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import Source, read_source
from forwardtest.sources.limits import LARGEST_JSON
from forwardtest.sources.typography import forgivingly
from forwardtest.sources.wording import unknown_name


class Fields:
    """One table of a user's file."""

    def __init__(
        self,
        source: Source,
        content: object,
        valid: Collection[str] | None,
        version: int | None = None,
        place: str = "",
    ) -> None:
        self.source, self.place = source, place
        if not isinstance(content, dict):
            self.fail("", "expected keys and values")
        self._content: dict[str, Any] = content
        # First, because a newer format may have keys that this release does not know.
        if version is not None and (found := self.number("version", 1)) not in range(1, version + 1):
            self.fail("version", f"format {found} is not supported; this release reads up to {version}")
        for key in self._content:
            if valid is not None and key not in valid:
                self.fail("", unknown_name("key", key, valid), near=str(key))

    @property
    def content(self) -> dict[str, Any]:
        """Unchecked."""
        return self._content

    @property
    def keys(self) -> list[str]:
        return list(self._content)

    def has(self, key: str) -> bool:
        return self._content.get(key) not in (None, "")

    def fail(self, key: str, problem: str, near: str = "") -> NoReturn:
        word = re.escape(near or key)
        found = re.search(rf"^[^#\n]*?(?<![\w-]){word}(?![\w-])", self.source.text, re.MULTILINE) if word else None
        line = f":{self.source.text.count(chr(10), 0, found.end()) + 1}" if found else ""
        place = self._at(key)
        raise ForwardtestError(f"{self.source.path}{line}: {place + ': ' if place else ''}{problem}")

    def _at(self, key: str) -> str:
        return ".".join(filter(None, (self.place, key)))

    def text(self, key: str, default: str | None = None, verbatim: bool = False) -> str:
        found = self._content.get(key, default)
        if not isinstance(found, str) or (default is None and not found.strip()):
            self.fail(key, "is required" if found is None else "expected text")
        return found if verbatim else found.strip()

    def number(self, key: str, default: int) -> int:
        found = self._content.get(key, default)
        if not isinstance(found, int | str) or not re.fullmatch(r"[0-9]{1,9}", str(found)):
            self.fail(key, "expected a whole number")
        return int(found)

    def choice(self, key: str, valid: Collection[str], default: str | None = None) -> str:
        found = self.text(key, default)
        if found not in valid:
            self.fail(key, unknown_name("value", found, valid), near=found)
        return found

    def flag(self, key: str) -> bool:
        if isinstance(found := self._content.get(key), bool):
            return found
        return self.choice(key, ("true", "false"), "false") == "true"

    def texts(self, key: str, required: bool = False) -> tuple[str, ...]:
        found = self._content.get(key, [])
        found = [found] if isinstance(found, str) else found
        if not isinstance(found, list) or not all(isinstance(item, str) and item.strip() for item in found):
            self.fail(key, "expected a list of text")
        if required and not found:
            self.fail(key, "is required")
        return tuple(found)

    def names(self, key: str, kind: str, valid: Collection[str], required: bool = False) -> tuple[str, ...]:
        names = self.texts(key, required)
        for name in names:
            if name not in valid:
                self.fail(key, unknown_name(kind, name, valid), near=name)
        return names

    def table(self, key: str, valid: Collection[str] | None) -> "Fields":
        return Fields(self.source, self._content.get(key, {}), valid, place=self._at(key))

    def tables(self, key: str, valid: Collection[str] | None) -> list["Fields"]:
        found = self._content.get(key, [])
        if not isinstance(found, list):
            self.fail(key, "expected a list of tables")
        return [Fields(self.source, item, valid, place=f"{self._at(key)}[{n}]") for n, item in enumerate(found, 1)]


def read_json(location: Path) -> tuple[Source, object]:
    source = read_source(location, largest=LARGEST_JSON)
    try:
        return source, forgivingly(json.loads, source.text)
    except (ValueError, RecursionError) as error:
        raise ForwardtestError(f"{source.path}: is not valid JSON: {error}") from None
