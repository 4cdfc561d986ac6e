"""Paths to an effect that avoid a required gate, and effects that one path makes twice."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations

from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.flow import Edge, EdgeKind
from forwardtest.graph.gates import APPROVAL, effects_of, gates_of
from forwardtest.lint.findings import Problem, span_of
from forwardtest.lint.target import Target
from forwardtest.lint.wording import is_conditional, is_illustration, prose_of, says, table
from forwardtest.model.file import File

# Each gate is tried with each effect and each jump, so these bound the time. docs/limits.md gives them.
_MOST_PAIRED, _MOST_JUMPS = 12, 48
_ELSEWHERE = re.compile(r"--(?:repo|head|base|workspace|package|registry)\b[ =]\S+|\s-[wpR] \S+|\bcd \S+")


def check_gates(target: Target) -> Iterator[Problem]:
    procedure = target.procedure
    if not any(transfer.destination for file in target.files for transfer in file.annotations.transfers):
        return
    gates, effects = gates_of(procedure), effects_of(procedure)[-_MOST_PAIRED:]
    standing_rule = cache(_standing_rule)
    reasons = ((gate, _why_required(target, gate, kind, standing_rule)) for gate, kind in gates.items() if effects)
    required = [(gate, why) for gate, why in reasons if why]
    reported = set()
    if not required:
        return
    order = target.order
    jumps = [edge for edge in order.jumps() if procedure.file_of(edge.source.passage) in target.files][:_MOST_JUMPS]
    for gate, why in required[:_MOST_PAIRED]:
        for effect in (one for one in reversed(effects) if order.may_precede(gate, one)):
            for jump in jumps:
                passage = jump.source.passage
                how = passage not in reported and _avoids(target, jump, gate, effect)
                path = order.way_round(gate, effect, jump.target) if how else None
                on_path = {jump.target.passage, *(edge.target.passage for edge in path or ())}
                if path is not None and not any(gates.get(one) == gates[gate] for one in on_path):
                    reported.add(passage)
                    steps = [
                        one.step.number
                        for one in (jump.source, jump.target, *(edge.target for edge in path))
                        if one.step
                    ]
                    route = " → ".join(number for n, number in enumerate(steps) if steps[n - 1 : n] != [number])
                    message = f"This {how} the required {gates[gate]} (path: {route})."
                    related = (
                        (span_of(gate), f"the {gates[gate]}"),
                        (span_of(why), "this requires it"),
                        (span_of(effect), "the effect"),
                    )
                    yield Problem("bypassed-gate", span_of(passage), message, related)


def _paragraph(target: Target, passage: Passage) -> list[Passage]:
    near = target.procedure.file_of(passage).document.passages[max(0, passage.index - 4) : passage.index + 5]
    return [one for one in near if one.block == passage.block]


def _paragraph_up_to(target: Target, passage: Passage) -> list[Passage]:
    return [one for one in _paragraph(target, passage) if one.index <= passage.index]


def _standing_rule(file: File, wording: str) -> Passage | None:
    return next((one for one in file.document.passages if not file.step_at(one) and says(wording, prose_of(one))), None)


def _why_required(
    target: Target, gate: Passage, kind: str, standing_rule: Callable[[File, str], Passage | None]
) -> Passage | None:
    if is_conditional(gate):
        return None
    file, step = target.procedure.file_of(gate), target.procedure.step_of(gate)
    near = [*_paragraph(target, gate), *([step.passage] if step else []), *filter(None, [gate.parent])]
    if any(re.search(r"\b(?:unless|except|optional)\b", prose_of(one)) for one in near):
        return None
    rule = "needs-approval" if kind == APPROVAL else "needs-check"
    own = next((one for one in near if says("mandatory", prose_of(one)) or says(rule, prose_of(one))), None)
    return own or standing_rule(file, rule)


def _avoids(target: Target, jump: Edge, gate: Passage, effect: Passage) -> str:
    """How a jump would avoid the gate, if the effect can be reached from where it lands."""
    passage, step_of = jump.source.passage, target.procedure.step_of
    before = _paragraph_up_to(target, passage)
    text = " ".join(
        one.text for one in (*([passage.parent] if passage.parent and not passage.parent.level else []), *before)
    )
    if says("waiver", text) or step_of(passage) is step_of(effect):
        return ""
    if target.order.may_precede(passage, gate):
        return "jumps past" if jump.kind is EdgeKind.JUMP else ""
    response = prose_of(passage).partition(",")[2]
    is_unchecked = says("makes-changes", response) and not says("checks-again", response)
    return "takes new changes on without" if is_unchecked and target.order.may_precede(gate, passage) else ""


def check_effects(target: Target) -> Iterator[Problem]:
    procedure = target.procedure
    places = dict.fromkeys(one.passage for one in procedure.operations_of("outward"))
    for thing, wording in table("once-only").items():
        making = [one for one in places if re.search(wording, one.text, re.IGNORECASE) and _is_always_made(target, one)]
        for pair in combinations(making[:_MOST_PAIRED], 2):
            for first, second in (pair, pair[::-1]):
                if _repeats(target, thing, first, second):
                    here, other = (second, first) if procedure.file_of(second) in target.files else (first, second)
                    message = (
                        f"One run makes {thing} twice: here, and {'earlier' if here is second else 'again later'}."
                    )
                    yield Problem("duplicate-effect", span_of(here), message, ((span_of(other), "this makes it too"),))


def _is_always_made(target: Target, passage: Passage) -> bool:
    before = _paragraph_up_to(target, passage)
    step = target.procedure.step_of(passage)
    is_mention = re.search(r"\b(?:by|from|of|after|before)\s+`(?:gh|glab|npm)", passage.text)
    return (
        step is not None
        and not (passage.level or is_mention or (passage.kind is not Kind.CODE and _is_offered(passage)))
        and not is_illustration(passage)
        and not any(map(is_conditional, before))
    )


def _is_offered(passage: Passage) -> bool:
    return passage.kind is not Kind.SENTENCE or any(
        says("menu", one.text) for one in passage.ancestors() if one.level != 1
    )


def _repeats(target: Target, thing: str, first: Passage, second: Passage) -> bool:
    procedure = target.procedure
    steps = [procedure.step_of(one) for one in (first, second)]
    if steps[0] is steps[1] or _ELSEWHERE.findall(first.text) != _ELSEWHERE.findall(second.text):
        return False
    is_command = ["`" in one.text or one.kind is Kind.CODE for one in (first, second)]
    titles = [re.findall(r"--title \S+", one.text)[:1] for one in (first, second)]
    if thing == "an issue" and not (titles[0] and titles[0] == titles[1]):  # a run may well open several
        return False
    if first.source is not second.source:
        # A step that says to make it, and then names the file that does, makes it once.
        callers = [procedure.carried_out.get(procedure.file_of(one)) for one in (second, first)]
        if any(
            link
            and (is_conditional(link.passage) or _is_offered(link.passage) or procedure.step_of(link.passage) is step)
            for link, step in zip(callers, steps, strict=True)
        ):
            return False
    elif not all(is_command):
        return False  # an overview, and then the detail
    is_ours = (
        any(procedure.file_of(one) in target.files for one in (first, second)) or first.source is not second.source
    )
    return is_ours and target.order.is_reached(second) and target.order.always_precedes(first, second)
