"""Roles come from the text: whatever is launched is a role. One role has one name, however the text spells it."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from forwardtest.documents.model import Passage
from forwardtest.model.annotations import Action, ActorKind, Operation
from forwardtest.model.file import File
from forwardtest.sources.lazy import lazy

_UNNAMED_LEAD, UNNAMED_WORKER = "agent", "subagent"
_LAUNCHERS = ("parent", "caller")
_ANY_WORKER = (UNNAMED_WORKER, "sub agent", "agent", "worker", "teammate")


@dataclass
class Roles:
    """The agent that follows the entry file, and the workers that it launches."""

    entry: File
    launches: list[Operation]
    agents: Mapping[Passage, list[str]]  # the subagents that each passage launches by name

    @lazy
    def lead(self) -> str:
        """What the entry file calls its reader."""
        titles = Counter(name for fact in self.entry.facts("self-title") for name in fact.names)
        return titles.most_common(1)[0][0] if titles and self.launches else _UNNAMED_LEAD

    @lazy
    def worker_words(self) -> set[str]:
        return {name for launch in self.launches for name in (*launch.names, *launch.context)}

    def launched_by(self, launch: Operation) -> str:
        named = self.agents.get(launch.passage)
        return self.named(named[0] if named else launch.label or UNNAMED_WORKER)

    def named(self, spelling: str) -> str:
        """The one name of the role that is spelled like this."""
        if spelling in _LAUNCHERS:
            return self.lead
        words = _words(spelling)
        if words in self._names:
            return self._names[words]
        # "The reviewer" is the code-reviewer, if the run has no other.
        longer = self._names_by_last_word.get(words[-1], []) if len(words) == 1 else []
        return longer[0] if len(longer) == 1 else self._labels.get(words, spelling)

    def actor_of(self, action: Action) -> str | None:
        """None unless the subject of its sentence is a role: in "the draft must say why", it is not."""
        if not action.actor:
            return None
        if action.actor in _LAUNCHERS:
            return self.lead
        is_role = action.actor_kind is not ActorKind.UNKNOWN or action.actor.removesuffix("s") in self.worker_words
        return self.named(action.actor) if is_role else None

    @lazy
    def _names(self) -> dict[tuple[str, ...], str]:
        return {_words(name): name for names in reversed(list(self.agents.values())) for name in names}

    @lazy
    def _labels(self) -> dict[tuple[str, ...], str]:
        return {_words(launch.label): launch.label for launch in reversed(self.launches) if launch.label}

    @lazy
    def _names_by_last_word(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for words, name in self._names.items():
            names.setdefault(words[-1], []).append(name)
        return names


def is_generic(role: str) -> bool:
    """Whether it is "subagent", "worker" or the like, which any worker may be called."""
    return _words(role) == (UNNAMED_WORKER,)


def _words(spelling: str) -> tuple[str, ...]:
    """The same for `Code-Reviewers` and "code reviewer agent"."""
    words = [word.removesuffix("s") for word in re.split(r"[\s_-]+", spelling.lower())]
    if " ".join(words) in _ANY_WORKER:
        return (UNNAMED_WORKER,)
    return tuple(words[:-1] if len(words) > 1 and words[-1] in _ANY_WORKER else words)
