"""Roles come from the text: whatever is launched is a role, whatever its name."""

from collections import Counter
from dataclasses import dataclass

from forwardtest.model.annotations import Operation
from forwardtest.model.file import File
from forwardtest.sources.lazy import lazy

_UNNAMED_LEAD, _UNNAMED_WORKER = "agent", "subagent"


@dataclass
class Roles:
    """The agent that follows the entry file, and the workers that it launches."""

    entry: File
    launches: list[Operation]

    @lazy
    def lead(self) -> str:
        """What the entry file calls its reader."""
        titles = Counter(name for fact in self.entry.facts("self-title") for name in fact.names)
        return titles.most_common(1)[0][0] if titles and self.launches else _UNNAMED_LEAD

    @lazy
    def worker_words(self) -> set[str]:
        return {name for launch in self.launches for name in (*launch.names, *launch.context)}

    def launched_by(self, launch: Operation) -> str:
        return launch.label or _UNNAMED_WORKER
