"""Procedures built from annotations alone, so that the simulator is tested with no Markdown and no reader."""

from pathlib import Path

from forwardtest.documents.frontmatter import Frontmatter
from forwardtest.documents.model import Document, Kind, Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import (
    ALWAYS,
    Action,
    Annotations,
    Destination,
    Fact,
    Handler,
    Operation,
    Referent,
    Step,
    Transfer,
    Trigger,
)
from forwardtest.model.file import File
from forwardtest.report.verdicts import judge
from forwardtest.settings import default_settings
from forwardtest.simulation.trials import Trial
from forwardtest.sources.files import Source


class Builder:
    """Each call adds one passage, which is line 1, 2, 3… of a file that has no words."""

    def __init__(self):
        self.source = Source(Path("/steps.md"), "steps.md", b"", "")
        self.passages, self.starts = [], []
        self.entries = {"operations": [], "handlers": [], "transfers": [], "orders": [], "facts": []}

    def _passage(self):
        index = len(self.passages)
        self.passages.append(Passage(self.source, Kind.SENTENCE, "", 0, 0, index + 1, index + 1, index, index=index))
        return self.passages[-1]

    def _add(self, field, entry):
        self.entries[field].append(entry)
        return self

    def step(self, kind=None, *facts, guard=ALWAYS):
        self.starts.append(passage := self._passage())
        self.entries["facts"] += [Fact(passage=passage, kind=fact) for fact in facts]
        return self._add("operations", Operation(passage=passage, kind=kind, guard=guard)) if kind else self

    def on(self, scenario, *actions):
        """An action is its kind, or its fields."""
        passage = self._passage()
        fields = [{"kind": action} if isinstance(action, str) else action for action in actions]
        made = tuple(Action(passage=passage, span=(n, n + 1), **one) for n, one in enumerate(fields))
        trigger = Trigger(frozenset([Referent.SITE_KIND]))
        return self._add("handlers", Handler(passage=passage, scenario=scenario, actions=made, triggers=(trigger,)))

    def order(self, kind, target, guard=ALWAYS):
        return self._add("orders", Action(passage=self._passage(), kind=kind, target=target, guard=guard))

    def go(self, number, guard=ALWAYS):
        """With no number, the run ends."""
        destination = Destination(str(number)) if number else None
        return self._add("transfers", Transfer(passage=self._passage(), destination=destination, guard=guard))

    def procedure(self):
        ends = [start.index - 1 for start in self.starts[1:]] + [len(self.passages) - 1]
        steps = tuple(
            Step(passage=start, position=n, number=str(n + 1), title="", last_index=end)
            for n, (start, end) in enumerate(zip(self.starts, ends, strict=True))
        )
        annotations = Annotations(steps=steps, **{field: tuple(listed) for field, listed in self.entries.items()})
        return Procedure(File(Document(self.source, self.passages, Frontmatter()), annotations))

    def result(self, scenario):
        [fixture] = [one for one in default_settings().fixtures if one.id == scenario]
        return judge(Trial(self.procedure(), fixture))


def jump(number):
    return {"kind": "jump", "destination": Destination(str(number))}
