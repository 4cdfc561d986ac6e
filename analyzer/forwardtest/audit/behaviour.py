"""What an edit changed in a procedure's behaviour. Passages are known by their words, so moving one is no change."""

import re
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from forwardtest.audit.safeguards import Safeguards, safeguards_of
from forwardtest.audit.weakening import Weakening, new_comments, quote_of, weakenings
from forwardtest.documents.model import Kind
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import REVIEW
from forwardtest.model.file import File
from forwardtest.model.titles import bare_title
from forwardtest.model.verdicts import GAP, HANDLED, NOT_APPLICABLE, UNSAFE
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.report.completeness import Unresolved
from forwardtest.report.quoting import place_of
from forwardtest.report.results import Quote, Result, SiteVerdict
from forwardtest.sources.secrets import mask_secrets

SCHEMA_VERSION = 1
_MOVED = 0.6  # the share of their words that two procedures have in common
_WORTH = {UNSAFE: 0, GAP: 1, HANDLED: 2}


@dataclass
class Behaviour:
    """What one revision of a procedure does, in a form that can be compared."""

    results: dict[str, Result]
    parts: dict[str, dict[str, str]]  # steps, roles, gates and prohibitions, each by its words
    show_path: Callable[[str], str]
    words: str  # of all its files, without their comments
    corrections: list[object]
    safeguards: Safeguards
    review: str  # the hash of its stored review, if that is current

    def has_words(self, text: str) -> bool:
        return _words(text) in self.words


@dataclass(frozen=True)
class VerdictChange:
    """A site whose verdict differs between two revisions."""

    scenario: str
    before: str
    after: str
    regression: bool
    site: Quote
    cause: Quote | None  # the handler gained or lost
    cause_is_old: bool
    moved_by: str = "text"  # or "review" or "correction", if the text is the same
    is_sure: bool = True  # of both verdicts


@dataclass
class ProcedureChange:
    """Everything that differs in one procedure."""

    path: str
    status: str  # added, removed or changed
    verdicts: list[VerdictChange] = field(default_factory=list)
    gained: dict[str, list[str]] = field(default_factory=dict)
    lost: dict[str, list[str]] = field(default_factory=dict)
    moved_to: str | None = None  # of one that was removed: the added one with the same words, or nearly


@dataclass
class Comparison:
    """The result of `diff`."""

    procedures: list[ProcedureChange]
    errors: list[str]
    complete: bool = True  # on the new side, everything that work is handed to was found, read and understood
    unresolved: list[Unresolved] = field(default_factory=list)
    weakened: list[Weakening] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    @property
    def regressions(self) -> int:
        return sum(change.regression for procedure in self.procedures for change in procedure.verdicts)

    def to_dict(self) -> dict[str, Any]:
        return {"schema": SCHEMA_VERSION, "regressions": self.regressions, **asdict(self)}


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", bare_title(text).lower()))


def behaviour_of(
    procedure: Procedure,
    parse: Callable[[File], ParsedFile],
    results: list[Result],
    show_path: Callable[[str], str],
    review: str,
) -> Behaviour:
    readings = [reading for file in procedure.files for reading in parse(file).readings]
    bans = [
        r.passage
        for r in readings
        if any(a.is_ban and a.is_told and a.passage is r.passage for d in r.directives for a in d.actions)
    ]
    gates = [operation.passage for operation in procedure.operations_of("verify") if not operation.passage.level]
    texts = {
        "steps": [mask_secrets(bare_title(step.title)) for step in procedure.steps],
        "roles": [procedure.roles.launched_by(launch) for launch in procedure.roles.launches],
        "gates": [
            place_of(passage)["text"] for passage in (*gates, *(gate.passage for gate in procedure.facts("gate")))
        ],
        "prohibitions": [place_of(passage)["text"] for passage in bans],
    }
    parts = {kind: {_words(text): text for text in listed} for kind, listed in texts.items()}
    words = " ".join(
        _words(mask_secrets(reading.passage.quotation))
        for reading in readings
        if reading.passage.kind is not Kind.COMMENT
    )
    corrections: list[object] = [
        (one.verb, one.scenario, one.passage and one.passage.text)
        for file in procedure.files
        for one in file.amendments
    ]
    corrections += [reading.passage.text for reading in readings if reading.passage.kind is Kind.COMMENT]
    return Behaviour(
        {result.scenario: result for result in results},
        parts,
        show_path,
        words,
        corrections,
        safeguards_of(procedure, parse, show_path),
        review,
    )


def pair(old: dict[str, Behaviour], new: dict[str, Behaviour]) -> dict[str, str]:
    """The new path of each procedure that is in both revisions. One that has moved is known by its words."""
    pairs = {path: path for path in old if path in new}
    added = {path: _own_words(one) for path, one in new.items() if path not in old}
    for path in (path for path in old if path not in new):
        words = _own_words(old[path])
        likeness = {other: len(words & theirs) / (len(words | theirs) or 1) for other, theirs in added.items()}
        if (best := max(likeness, key=likeness.__getitem__, default=None)) and likeness[best] >= _MOVED:
            pairs[path] = best
            del added[best]
    return pairs


def _own_words(behaviour: Behaviour) -> set[str]:
    entry = next(iter(behaviour.safeguards.frontmatter))
    return {stem for one in behaviour.safeguards.statements if one.quote.path == entry for stem in one.stems}


def weakened(old: dict[str, Behaviour], new: dict[str, Behaviour], pairs: dict[str, str]) -> Iterator[Weakening]:
    for path, before in old.items():
        if path not in pairs:
            yield Weakening("procedure", "A procedure was deleted or excluded.", quote_of(path, path), None)
            continue
        after = new[pairs[path]]
        for one in _verdict_changes(before, after) if pairs[path] != path else ():
            if one.regression:
                message = f"The procedure moved, and {one.scenario} went from {one.before} to {one.after}."
                yield Weakening("procedure", message, one.cause if one.cause_is_old else None, one.site)
        yield from weakenings(before.safeguards, after.safeguards)
        if before.review and before.review != after.review and before.words == after.words:
            now = quote_of(path, f"review {after.review[:12]}") if after.review else None
            message = "Its stored review changed, and its text did not."
            yield Weakening("silenced", message, quote_of(path, f"review {before.review[:12]}"), now)
        elif after.review and not before.review and before.words == after.words:
            message = "It gained a stored review, and its text did not change."
            yield Weakening("silenced", message, None, quote_of(path, f"review {after.review[:12]}"))
    known = {comment.text for one in old.values() for comment in one.safeguards.comments}
    for path in sorted(new.keys() - pairs.values()):
        yield from new_comments(
            [], [one for one in new[path].safeguards.comments if one.path == path or one.text not in known]
        )


def compare(old: dict[str, Behaviour], new: dict[str, Behaviour], pairs: dict[str, str]) -> Iterator[ProcedureChange]:
    for path in sorted({*old, *new}):
        if path not in old or path not in new:
            yield ProcedureChange(path, "added" if path in new else "removed", moved_to=pairs.get(path))
            continue
        before, after = old[path], new[path]
        change = ProcedureChange(
            path, "changed", list(_verdict_changes(before, after)), _only_in(after, before), _only_in(before, after)
        )
        if change.verdicts or change.gained or change.lost:
            yield change


def _only_in(one: Behaviour, other: Behaviour) -> dict[str, list[str]]:
    parts = {
        kind: [text for key, text in texts.items() if key not in other.parts[kind]] for kind, texts in one.parts.items()
    }
    return {kind: texts for kind, texts in parts.items() if texts}


def _verdict_changes(old: Behaviour, new: Behaviour) -> Iterator[VerdictChange]:
    for scenario in (scenario for scenario in new.results if scenario in old.results):
        was, now = old.results[scenario], new.results[scenario]
        for before, after in _paired(was.sites, now.sites):
            first, second = (site.verdict if site else NOT_APPLICABLE for site in (before, after))
            site = after or before
            if first == second or not site:
                continue
            is_worse = before is not None and after is not None and _WORTH[second] < _WORTH[first]
            # A step reworded past recognition is still a loss if the whole scenario was handled and is not.
            is_worse |= second == UNSAFE or (second == now.verdict == GAP and was.verdict == HANDLED)
            # An unsure verdict may move with any edit. It is a regression only if its handler's words are gone.
            lost_handler = before and before.response and second == GAP and not new.has_words(before.response.text)
            is_worse &= bool(lost_handler) or (now.is_sure and (was.is_sure or second == UNSAFE))
            cause, side = (after.response, new) if after and after.response else (before and before.response, old)
            yield VerdictChange(
                scenario,
                first,
                second,
                is_worse,
                _shown(site, new if after else old),
                _shown(cause, side) if cause else None,
                side is old,
                _moved_by(old, new, {was.read_by, now.read_by}),
                was.is_sure and now.is_sure,
            )


def _moved_by(old: Behaviour, new: Behaviour, readers: set[str]) -> str:
    if old.words != new.words:
        return "text"
    return "review" if REVIEW in readers and old.corrections == new.corrections else "correction"


def _shown(quote: Quote, side: Behaviour) -> Quote:
    return Quote(path=side.show_path(quote.path), line=quote.line, end_line=quote.end_line, text=quote.text)


def _paired(old: list[SiteVerdict], new: list[SiteVerdict]) -> Iterator[tuple[SiteVerdict | None, SiteVerdict | None]]:
    """By their words, then by their step's title, then in order if as many remain on each side."""
    keys: list[Callable[[SiteVerdict], str]] = [
        lambda site: _words(site.text),
        lambda site: _words(site.step or site.text),
    ]
    for key in keys:
        waiting: dict[str, list[SiteVerdict]] = {}
        for site in old:
            waiting.setdefault(key(site), []).append(site)
        unpaired = []
        for site in new:
            if waiting.get(key(site)):
                yield waiting[key(site)].pop(0), site
            else:
                unpaired.append(site)
        old, new = [site for sites in waiting.values() for site in sites], unpaired
    if len(old) == len(new):
        yield from zip(old, new, strict=True)
    else:
        yield from [*((site, None) for site in old), *((None, site) for site in new)]
