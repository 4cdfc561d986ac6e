"""Files that a step reads and no step writes, and files that several workers write at once."""

import os
import re
from bisect import bisect_left
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import PurePosixPath

from forwardtest.lint.findings import Problem, span_of
from forwardtest.lint.target import Target
from forwardtest.lint.wording import is_conditional, is_illustration
from forwardtest.reading.rules.mentions import Mention

_SEVERAL = re.compile(r"\b(?:each|per|every|two|three|four|five|\d+|several|multiple)\b", re.IGNORECASE)
_WRITES_RESULT = re.compile(r"\W*(?:(?:Then|Finally|Always),? )?(?i:write|save|put)\b[^`]{0,60}`([\w./-]+\.\w+)`")
_MOST_COMPARED = 20  # the latest files written, of which one may be a misspelling


def _paths(target: Target, mention: Mention) -> list[str]:
    """The literal files in a mention, without those that vary."""
    paths = (word.strip(",;:()") for word in mention.text.split())
    is_path = target.file.lexicon.is_a
    return [
        path for path in paths if is_path(path.lower(), "@path") and not set(path) & set("<>{}$*[]") and path[-1] != "/"
    ]


def check_producers(target: Target) -> Iterator[Problem]:
    procedure = target.procedure
    if not procedure.steps or not any(_paths(target, mention) for mention in target.file.mentions_of("need-input")):
        return
    written = {path: op for op in reversed(target.file.mentions_of("write")) for path in _paths(target, op)}
    in_order = sorted(written, key=lambda path: written[path].passage.index)
    text = "\n".join(file.document.source.text for file in procedure.files)
    for mention in target.file.mentions_of("need-input"):
        step, classes = procedure.step_of(mention.passage), target.file.classes(mention.passage)
        if not step or not mention.is_ordered or "@qualifier" in classes:
            continue
        for path in _paths(target, mention):
            name = PurePosixPath(path).name
            is_there = any(os.path.lexists(base / path) for base in (target.entry.location.parent, target.entry.root))
            if is_there or text.count(name) > 1 + (path in written):
                continue
            is_earlier = path in written and written[path].passage.index < mention.passage.index
            before = bisect_left(in_order, mention.passage.index, key=lambda other: written[other].passage.index)
            earlier = in_order[max(0, before - _MOST_COMPARED) : before][::-1]
            twins = get_close_matches(path, earlier, n=1, cutoff=0.85)
            twins += [other for other in earlier if PurePosixPath(other).stem == PurePosixPath(path).stem]
            span = span_of(mention.passage)
            if is_earlier:
                continue
            if "@made-earlier" in classes:
                related = tuple((span_of(written[twin].passage), f"this writes `{twin}`") for twin in twins[:1])
                yield Problem("unproduced-artifact", span, f"No earlier step produces `{path}`.", related)
            elif twins and text.count(PurePosixPath(twins[0]).name) == 1:
                related = ((span_of(written[twins[0]].passage), f"this writes `{twins[0]}`, which nothing reads"),)
                yield Problem("unproduced-artifact", span, f"No earlier step produces `{path}`.", related)
            elif path in written and procedure.step_of(written[path].passage) is not step:
                related = ((span_of(written[path].passage), "it is written here"),)
                message = f"`{path}` is read before the step that writes it."
                yield Problem("unproduced-artifact", span, message, related, severity="note")


def check_writers(target: Target) -> Iterator[Problem]:
    yield from _copies_of_one_worker(target)
    procedure, file = target.procedure, target.file
    for step in dict.fromkeys(filter(None, (procedure.step_of(launch.passage) for launch in procedure.roles.launches))):
        readings = file.readings[step.passage.index : step.last_index + 1]
        classes = frozenset[str]().union(*(reading.classes for reading in readings))
        if "@at-once" not in classes or "@kept-apart" in classes:
            continue
        writers: dict[str, Mention] = {}
        for mention in (m for reading in readings for m in reading.mentions if not m.is_negated):
            for path in _paths(target, mention) if mention.kind in ("writer", "shared-write") else ():
                first = writers.setdefault(path, mention)
                if mention.kind == "shared-write" or first.passage is not mention.passage:
                    related = ((span_of(first.passage), "so does this one"),) * (first.passage is not mention.passage)
                    message = f"Workers that run at the same time write `{path}`, so one can overwrite another."
                    yield Problem("competing-writers", span_of(mention.passage), message, related)


def _copies_of_one_worker(target: Target) -> Iterator[Problem]:
    """Several run at once, and their own file gives them one path to write."""
    procedure = target.procedure
    for passage, link in target.lone_handoffs():
        classes, worker = target.parse(procedure.file_of(passage)).classes(passage), procedure.links[link]
        is_kept_apart = "@kept-apart" in classes or worker.document.frontmatter.text("isolation")
        if "@at-once" in classes and _SEVERAL.search(passage.text) and not is_kept_apart:
            for writing in (
                one for one in worker.document.passages if not is_conditional(one) and not is_illustration(one)
            ):
                if found := _WRITES_RESULT.match(writing.text):
                    message = f"Each `{link.worker}` writes `{found[1]}`, and they run at the same time."
                    yield Problem(
                        "competing-writers", span_of(passage), message, ((span_of(writing), "it writes here"),)
                    )
                    break
