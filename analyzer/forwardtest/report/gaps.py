"""What the text leaves open: a site with no handler, or a detail missing from a handler."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from forwardtest.documents.model import Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import REVIEW, Action, ActorKind, Confidence, Fact, Force, Operation
from forwardtest.model.fixture import Fixture
from forwardtest.report.quoting import place_of
from forwardtest.report.results import Gap
from forwardtest.simulation.episodes import Episode
from forwardtest.simulation.machine import initial_state, next_state, value
from forwardtest.simulation.sites import Site
from forwardtest.simulation.stakes import is_material, publishes_later
from forwardtest.sources.data import load_data
from forwardtest.sources.secrets import mask_secrets


def site_name(procedure: Procedure, fixture: Fixture, site: Site) -> str:
    """What the file calls the thing that the fault strikes."""
    operation = site.first
    if fixture.unnamed == "worker":
        return _worker_name(procedure, site)
    if operation.kind == "use-tool" and operation.label:
        return f"`{operation.label}` tool"
    return fixture.unnamed


def _worker_name(procedure: Procedure, site: Site) -> str:
    launches = [site.first] if site.first.kind == "launch" else procedure.operations_of("launch")
    named = (launch for launch in launches if site.names.intersection(launch.names))
    return procedure.roles.launched_by(next(named, launches[0])) if launches else "worker"


def _fill(template: str, **words: str) -> str:
    for key, word in words.items():
        template = template.replace(f"{{{key}}}", word)
    return mask_secrets(template)


def step_title(procedure: Procedure, passage: Passage) -> str | None:
    step = procedure.step_of(passage)
    return mask_secrets(step.title) if step else None


def unhandled(procedure: Procedure, fixture: Fixture, site: Site) -> Gap:
    name, passage = site_name(procedure, fixture, site), site.shown
    return Gap(
        kind="no-handler",
        material=is_material(procedure, fixture, site),
        confidence="high" if _is_certain(procedure, fixture, site) else "medium",
        step=step_title(procedure, passage),
        message=_fill(fixture.question, name=name),
        suggestion=_fill(fixture.suggestion, name=name),
        **place_of(passage),
    )


def _is_certain(procedure: Procedure, fixture: Fixture, site: Site) -> bool:
    """A step of the file itself orders it, in words that leave no doubt; for a check, so does what it guards."""

    if site.marks:
        return any(
            mark.confidence is Confidence.HIGH
            and (mark.reader == REVIEW or procedure.file_of(mark.passage) in procedure.carried_out)
            for mark in site.marks
        )
    if procedure.file_of(site.first.passage).survey(fixture.id):
        return False  # the reader of that file saw no site here

    def is_plain(operation: Operation) -> bool:
        step = procedure.step_of(operation.passage)
        is_sure = operation.confidence is Confidence.HIGH
        return is_sure and step is not None and step.holds(operation.passage)

    has_command = any(procedure.says(one.passage, "outward-command") for one in procedure.operations_of("outward"))
    guards_effect = site.first.kind != "verify" or (has_command and publishes_later(procedure, site))
    return any(map(is_plain, site.operations)) and guards_effect


def open_details(procedure: Procedure, episode: Episode) -> Iterator[Gap]:
    actions = episode.handler.actions
    passages = dict.fromkeys(action.passage for action in actions)
    facts = [fact for passage in passages for fact in procedure.facts_at(passage)]
    found = [
        *_unnamed_recipients(procedure, actions, facts),
        *_undefined_signals(procedure, facts),
        *_ownership_transfers(procedure, episode),
        *_open_choices(procedure, actions),
    ]
    for kind, passage, detail in found:
        yield worded_gap(procedure, kind, passage, kind, name=_worker_name(procedure, episode.site), detail=detail)


def worded_gap(procedure: Procedure, kind: str, passage: Passage, wording: str, **words: str) -> Gap:
    """A minor gap, put to the author in one of the wordings of rules/gaps.yaml."""
    texts, words = load_data("rules/gaps.yaml")[wording], words | {"role": procedure.roles.lead}
    return Gap(
        kind=kind,
        material=False,
        step=step_title(procedure, passage),
        message=_fill(texts["question"], **words),
        suggestion=_fill(texts["suggestion"], **words),
        **place_of(passage),
    )


_Detail = tuple[str, Passage, str]


def _unnamed_recipients(procedure: Procedure, actions: Sequence[Action], facts: list[Fact]) -> Iterator[_Detail]:
    relaunchers = {action.actor for action in actions if action.kind == "relaunch"}
    called_on = [
        (action.actor, action.passage)
        for action in actions
        if action.actor and action.kind != "other" and action.actor_kind is not ActorKind.GIVEN
        if action.actor_kind is ActorKind.ROLE or action.actor in relaunchers
    ]
    called_on += [(role, fact.passage) for fact in facts if fact.kind == "recipient" for role in fact.names]
    known = set(procedure.defined_roles)
    for role, passage in called_on:
        if role.removesuffix("s") not in known:
            known.add(role)
            yield "unnamed-recipient", passage, role


def _undefined_signals(procedure: Procedure, facts: list[Fact]) -> Iterator[_Detail]:
    defined = " ".join(fact.passage.text.lower() for fact in procedure.facts("signal-definition"))
    for fact in facts:
        if fact.kind == "awaited-state" and len(fact.names) > 1 and fact.names[0] not in defined:
            yield "undefined-signal", fact.passage, fact.names[0]


def _ownership_transfers(procedure: Procedure, episode: Episode) -> Iterator[_Detail]:
    is_owned = procedure.facts("ownership") or procedure.facts("writer")
    if episode.site.first.kind == "take-over" and is_owned and not procedure.facts("handover"):
        actions = [action for action in episode.handler.actions if action.force is not Force.MUST_NOT]
        edits = [action for action in actions if action.kind == "fix"]
        if edits and not any(action.kind == "send-back" for action in actions):
            yield "ownership-transfer", edits[0].passage, ""


def _open_choices(procedure: Procedure, actions: Sequence[Action]) -> Iterator[_Detail]:
    def ends_run(action: Action) -> bool:
        return value(next_state(initial_state({}), action.kind), "status") in ("stopped", "failed")

    if any(action.kind == "ask" for action in actions):
        return  # the user chooses
    for first, second in pairwise(actions):
        is_free = not any(action.is_guarded or action.is_ban or action.kind == "other" for action in (first, second))
        if second.is_alternative and is_free and ends_run(first) != ends_run(second):
            place = second.passage
            rules = (fact.passage for fact in procedure.facts("choice-rule"))
            if not any(rule.source is place.source and abs(rule.block - place.block) <= 1 for rule in rules):
                # A review names each action by its kind, which is not the text's word for it.
                is_quoted = second.reader != REVIEW
                yield (
                    "open-choice",
                    place,
                    f'"{first.text}" and "{second.text}"' if is_quoted else "the alternatives here",
                )
