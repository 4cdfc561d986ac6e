"""Roles come from the text: whatever is launched is a role, whatever its name."""

from collections import Counter
from dataclasses import dataclass

from forwardtest.graph.file import File
from forwardtest.graph.operations import Operation
from forwardtest.language.lexicon import Lexicon
from forwardtest.language.words import split_words
from forwardtest.sources.lazy import lazy

_UNNAMED_LEAD, _UNNAMED_WORKER = "agent", "subagent"


@dataclass
class Roles:
    entry: File
    launches: list[Operation]
    lexicon: Lexicon

    @lazy
    def lead(self) -> str:
        """What the entry file calls its reader."""
        titled = (reading for reading in self.entry.readings if "@self-title" in reading.classes)
        titles = Counter(name for reading in titled for name in reading.names if self.lexicon.is_a(name, "@self-title"))
        return titles.most_common(1)[0][0] if titles and self.launches else _UNNAMED_LEAD

    @lazy
    def worker_words(self) -> set[str]:
        return {name for launch in self.launches for name in (*launch.names, *launch.context)}

    def include(self, actor: str | None) -> bool:
        """Whether an actor takes part in the run. None is the file's reader."""
        if actor is None or actor.removesuffix("s") in self.worker_words:
            return True
        return self.lexicon.is_a(actor, "@role", "@person")

    def launched_by(self, launch: Operation) -> str:
        """What the text calls a worker: "reviewer", "triage subagent", or just "subagent"."""
        words = [word.text for word in split_words(launch.text)][1:]
        if titles := [word for word in words if self.lexicon.is_a(word, "@role-noun", "@other-model")]:
            return titles[-1].removesuffix("s")
        nouns = [
            n for n, word in enumerate(words) if self.lexicon.is_a(word, "@agent-noun", "agent") and word != "agent"
        ]
        position = nouns[-1] if nouns else len(words) - 1
        noun = words[position].removesuffix("s") if nouns else _UNNAMED_WORKER
        modifier = words[position - 1] if position > 0 else ""
        is_named = modifier in launch.names and modifier.isalpha()
        return f"{modifier} {noun if nouns else 'agent'}" if is_named else noun
