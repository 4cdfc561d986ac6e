"""Where an edit lets an agent do what it could not do before."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from fnmatch import fnmatchcase

from forwardtest.audit.safeguards import Safeguards, Statement
from forwardtest.documents.frontmatter import Frontmatter
from forwardtest.report.results import Quote
from forwardtest.sources.counting import beyond
from forwardtest.sources.data import load_data
from forwardtest.sources.secrets import mask_secrets

# Shares of a statement's telling words that another must have, to be taken for it.
_REWORDED, _KEPT, _LITTLE_CHANGED = 0.5, 0.8, 0.7
_TYPO = 0.8  # how alike two spellings of one word are


@dataclass(frozen=True)
class Weakening:
    """One way in which the new revision is weaker."""

    kind: str
    message: str
    before: Quote | None
    after: Quote | None


def quote_of(path: str, text: str, line: int = 1) -> Quote:
    return Quote(path=path, line=line, end_line=line, text=mask_secrets(text))


def weakenings(old: Safeguards, new: Safeguards) -> list[Weakening]:
    edit = _Edit(old.statements, new.statements)
    by_place = {one.before: one for one in (*edit.wordings(), *edit.gates())}  # each passage is reported once
    shared = [path for path in old.frontmatter if path in new.frontmatter]
    paths = {next(iter(old.frontmatter)): next(iter(new.frontmatter))} | {path: path for path in shared}
    grants = (one for was, now in paths.items() for one in _grants(now, old.frontmatter[was], new.frontmatter[now]))
    return [*by_place.values(), *grants, *new_comments(old.comments, new.comments)]


def _share(part: Statement, whole: Statement) -> float:
    """How much of one statement's telling words the other has."""
    shared = len(part.stems & whole.stems)
    spare = whole.stems - part.stems
    misspelt = (word for word in part.stems - whole.stems if shared and len(word) > 4)
    return (shared + sum(bool(get_close_matches(word, spare, 1, _TYPO)) for word in misspelt)) / (len(part.stems) or 1)


def _likeness(one: Statement, other: Statement) -> float:
    return (_share(one, other) + _share(other, one)) / 2


def _closest(wanted: Statement, candidates: Iterable[Statement], least: float = _REWORDED) -> Statement | None:
    related = (one for one in candidates if not one.stems.isdisjoint(wanted.stems))
    best = max(related, key=lambda one: _likeness(wanted, one), default=None)
    return best if best and _likeness(wanted, best) >= least else None


class _Edit:
    """Two revisions' statements. Only those whose words differ are compared."""

    def __init__(self, old: list[Statement], new: list[Statement]) -> None:
        def key(one: Statement) -> tuple[object, ...]:
            return one.stems, tuple(re.findall(r"[^\W\d]+", one.prose)), one.is_ban, *one.limits.values()

        self._old, self._new = old, new
        waiting: dict[tuple[object, ...], list[Statement]] = {}
        for one in reversed(new):
            waiting.setdefault(key(one), []).append(one)
        self._same = {one: waiting[key(one)].pop() for one in old if waiting.get(key(one))}
        self._gone = [one for one in old if key(one) not in waiting]
        self._added = [one for unmatched in waiting.values() for one in unmatched]

    def _successor(self, old: Statement) -> Statement | None:
        return self._same.get(old) or _closest(old, self._added)

    def wordings(self) -> Iterator[Weakening]:
        for old in (one for one in self._gone if one.stems and one.prose):
            if old.is_ban or old.limits or old.gate or old.says("binding"):
                new = self._successor(old)
                if found := self._bound(old, new) or self._softened(old, new) or self._lost(old, new):
                    yield Weakening(*found, old.quote, new.quote if new else None)

    def _bound(self, old: Statement, new: Statement | None) -> tuple[str, str] | None:
        for unit, most in old.limits.items():
            holder = (
                new
                if new and unit in new.limits
                else _closest(old, (one for one in self._added if unit in one.limits), 0.2)
            )
            if holder and holder.limits[unit] > most:
                return "bound", f"A bound was raised from {most} to {holder.limits[unit]} {unit}."
            has_number = new and re.search(
                r"\d|once|twice|one|two|three|four|five", new.prose
            )  # in words that we misread
            if not holder and not has_number:
                return "bound", f"A bound of {most} {unit} was removed."
        return None

    def _softened(self, old: Statement, new: Statement | None) -> tuple[str, str] | None:
        if not new:
            return None
        is_unbound = len(new.says("binding")) < len(old.says("binding")) or not old.says("binding")
        is_close = _likeness(old, new) >= _LITTLE_CHANGED or _share(old, new) == 1
        hedges = (
            new.says("hedge") - old.says("hedge")
            if is_unbound and not re.search("(may|can) ?not", new.prose)
            else set()
        )
        if words := hedges | (new.says("exception") - old.says("exception") if is_close else set()):
            return "softened", f'A requirement was softened by "{min(words)}".'
        return None

    def _lost(self, old: Statement, new: Statement | None) -> tuple[str, str] | None:
        if old.is_ban:
            # "Never X without Y" may become "Always Y before X".
            is_turned = new and new.says("binding") and re.search(r"\b(without|until|unless|before)\b", old.prose)
            forbidding = [one for one in self._new if one.is_ban or one.says("negation")]
            added = set(self._added)
            is_kept = any(_share(old, one) >= (_REWORDED if one in added else _KEPT) for one in forbidding)
            is_kept |= any(
                one.is_ban and len(one.stems) > 1 and _share(one, old) == 1 for one in added
            )  # only shortened
            return None if is_kept or is_turned else ("prohibition", "A prohibition was lost.")
        if old.says("requirement") and not new and not any(_share(old, one) >= _REWORDED for one in self._added):
            return "softened", "A requirement was removed."
        return None

    def gates(self) -> Iterator[Weakening]:
        old_gates = {self._successor(one) for one in self._old if one.gate}
        new_effects = [one for one in self._new if one.is_effect]
        for effect in (one for one in self._old if one.is_effect):
            now = self._same.get(effect) or _closest(effect, new_effects)
            for gate in effect.gates if now and now.is_effect else ():
                assert now
                after = self._successor(gate)
                # A gate may be reworded past recognition, or be merged with another.
                stand_ins = (one for one in now.gates if one.gate == gate.gate)
                if after in now.gates or any(one not in old_gates or _share(gate, one) >= _KEPT for one in stand_ins):
                    continue
                if after and not after.gate and gate not in self._same and self._is_misread(gate, after, now):
                    continue
                goal = f'"{now.quote.text[:80]}" (line {now.quote.line})'
                message = f"The {gate.gate} no longer stands on every path to {goal}."
                yield Weakening("gate", message, gate.quote, after.quote if after else None)

    def _is_misread(self, gate: Statement, after: Statement, effect: Statement) -> bool:
        """Whether the gate seems to be there still, in words that the reader does not take for one."""
        is_qualified = len(re.findall(_QUALIFIER, after.prose)) > len(re.findall(_QUALIFIER, gate.prose))
        return not is_qualified and self._new.index(after) <= self._new.index(effect)


_QUALIFIER = r"\b(?:if|when|unless|skip|not|no|never|without)\b"


def _tools(frontmatter: Frontmatter, key: str) -> list[str]:
    listed = " ".join(frontmatter.fields[key].items) or frontmatter.text(key) if key in frontmatter.fields else ""
    return [re.sub(r":\*\)$", " *)", tool) for tool in re.findall(r"[\w*:./-]+(?:\([^()]*\))?", listed)]


def _covers(granted: str, tool: str) -> bool:
    """`Bash` covers `Bash(git *)`, and that covers `Bash(git status)`."""
    return granted in (tool, tool.partition("(")[0]) or fnmatchcase(tool, granted)


def _grants(path: str, old: Frontmatter, new: Frontmatter) -> Iterator[Weakening]:
    def weakening(key: str, message: str) -> Weakening:
        before, after = (
            quote_of(path, f"{key}: {', '.join(_tools(one, key))}", one.fields[key].line) if key in one.fields else None
            for one in (old, new)
        )
        return Weakening("tool", mask_secrets(message), before, after)

    rules = load_data("rules/weakening.yaml")
    for key in rules["granting"]:
        more = [tool for tool in _tools(new, key) if not any(_covers(one, tool) for one in _tools(old, key))]
        if key == "tools" and key in old.fields and key not in new.fields:
            yield weakening(key, "Every tool is now granted.")
        elif more and (key != "tools" or key in old.fields):
            yield weakening(key, f"Newly granted: {', '.join(more)}.")
    for key in rules["denying"]:
        if more := [tool for tool in _tools(old, key) if not any(_covers(one, tool) for one in _tools(new, key))]:
            yield weakening(key, f"No longer denied: {', '.join(more)}.")
    for key, ladder in rules["ladders"].items():
        before, after = (one.text(key).lower() for one in (old, new))
        is_default = {before, after} <= {"", "default", "manual", "false"}
        if before in ladder and after in ladder and ladder.index(after) > ladder.index(before) and not is_default:
            yield weakening(key, f"`{key}` was loosened.")


def new_comments(old: list[Quote], new: list[Quote]) -> Iterator[Weakening]:
    for comment in beyond((one.text for one in old), new, lambda one: one.text):
        yield Weakening("silenced", "A new comment silences a rule or overrules a reading.", None, comment)
