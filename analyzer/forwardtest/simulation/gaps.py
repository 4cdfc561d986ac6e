"""What the text leaves open: a site with no handler, or a detail missing from a handler."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from forwardtest.documents.model import Passage
from forwardtest.graph.operations import Operation
from forwardtest.graph.procedure import Procedure
from forwardtest.language.mentions import Mention
from forwardtest.language.model import Action, Force
from forwardtest.simulation.episodes import Episode
from forwardtest.simulation.fixtures import Fixture
from forwardtest.simulation.machine import initial_state, next_state, value
from forwardtest.simulation.quoting import place_of
from forwardtest.simulation.results import Gap
from forwardtest.simulation.sites import Site, has_remark
from forwardtest.sources.data import load_data
from forwardtest.sources.secrets import mask_secrets


def site_name(procedure: Procedure, fixture: Fixture, site: Site) -> str:
    """What the file calls the thing that the fault strikes."""
    operation = site.first
    if fixture.unnamed == "worker":
        return _worker_name(procedure, site)
    if operation.kind == "use-tool" and operation.names:
        known = [name for name in operation.names if procedure.lexicon.is_a(name, "@program", "@service")]
        return f"`{(known or operation.names)[0]}` tool"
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
    name, passage = site_name(procedure, fixture, site), site.first.passage
    return Gap(
        kind="no-handler",
        material=is_material(procedure, fixture, site),
        confidence="high" if _is_certain(procedure, site) else "medium",
        step=step_title(procedure, passage),
        message=_fill(fixture.question, name=name),
        suggestion=_fill(fixture.suggestion, name=name),
        **place_of(passage),
    )


def _is_certain(procedure: Procedure, site: Site) -> bool:
    """A step of the file itself orders it, in words that leave no doubt; for a check, so does what it guards."""

    def is_plain(operation: Operation) -> bool:
        sign = load_data("rules/markup.yaml")["certain"].get(operation.kind)
        is_in_step = operation.step is not None and operation.step.holds(operation.passage)
        return is_in_step and (not sign or f"@{sign}" in procedure.reading_of(operation.passage).classes)

    later = procedure.operations_from(site.first.step, "outward")
    effects = (op for op in later if "@outward-command" in procedure.reading_of(op.passage).classes)
    return any(map(is_plain, site.operations)) and (site.first.kind != "verify" or any(effects))


def is_material(procedure: Procedure, fixture: Fixture, site: Site) -> bool:
    return any(_is_at_stake(procedure, site, stake) for stake in fixture.material_when)


def _is_at_stake(procedure: Procedure, site: Site, stake: str) -> bool:
    if stake == "publishes-later":
        later = procedure.operations_from(site.first.step, "outward")
        return any(op.passage.index > site.first.passage.index for op in later)
    return stake == "always" or has_remark(procedure, site, stake)


def open_details(procedure: Procedure, episode: Episode) -> Iterator[Gap]:
    actions = episode.handler.actions
    passages = dict.fromkeys(action.passage for action in actions)
    mentions = [mention for passage in passages for mention in procedure.reading_of(passage).mentions]
    found = [
        *_unnamed_recipients(procedure, actions, mentions),
        *_undefined_signals(procedure, mentions),
        *_ownership_transfers(procedure, episode),
        *_open_choices(procedure, actions),
    ]
    for kind, passage, detail in found:
        wording = load_data("rules/gaps.yaml")[kind]
        words = {"name": _worker_name(procedure, episode.site), "role": procedure.roles.lead, "detail": detail}
        yield Gap(
            kind=kind,
            material=False,
            step=step_title(procedure, passage),
            message=_fill(wording["question"], **words),
            suggestion=_fill(wording["suggestion"], **words),
            **place_of(passage),
        )


_Detail = tuple[str, Passage, str]


def _unnamed_recipients(procedure: Procedure, actions: list[Action], mentions: list[Mention]) -> Iterator[_Detail]:
    known = set(procedure.defined_roles)
    called_on = [(action.actor, action.passage) for action in actions if action.actor and action.kind != "other"]
    called_on += [
        (mention.names[-1], mention.passage) for mention in mentions if mention.kind == "recipient" and mention.names
    ]
    for role, passage in called_on:
        is_a = partial(procedure.lexicon.is_a, role)
        is_role = is_a("@lead-role", "@agentive") or any(a.kind == "relaunch" and a.actor == role for a in actions)
        if is_role and role.removesuffix("s") not in known and not is_a("@launcher", "@agent-noun"):
            known.add(role)
            yield "unnamed-recipient", passage, role


def _undefined_signals(procedure: Procedure, mentions: list[Mention]) -> Iterator[_Detail]:
    defined = " ".join(remark.passage.text.lower() for remark in procedure.remarks("signal-definition"))
    for mention in mentions:
        if mention.kind == "awaited-state" and len(mention.names) > 1 and mention.names[0] not in defined:
            yield "undefined-signal", mention.passage, mention.names[0]


def _ownership_transfers(procedure: Procedure, episode: Episode) -> Iterator[_Detail]:
    is_owned = procedure.remarks("ownership") or procedure.remarks("writer")
    if episode.site.first.kind == "take-over" and is_owned and not procedure.remarks("handover"):
        actions = [action for action in episode.handler.actions if action.force is not Force.MUST_NOT]
        edits = [action for action in actions if action.kind == "fix"]
        if edits and not any(action.kind == "send-back" for action in actions):
            yield "ownership-transfer", edits[0].passage, ""


def _open_choices(procedure: Procedure, actions: list[Action]) -> Iterator[_Detail]:
    def ends_run(action: Action) -> bool:
        return value(next_state(initial_state({}), action.kind), "status") in ("stopped", "failed")

    if any(action.kind == "ask" for action in actions):
        return  # the user chooses
    for first, second in pairwise(actions):
        is_free = not any(action.is_guarded or action.is_ban or action.kind == "other" for action in (first, second))
        if second.is_alternative and is_free and ends_run(first) != ends_run(second):
            place = second.passage
            rules = (remark.passage for remark in procedure.remarks("choice-rule"))
            if not any(rule.source is place.source and abs(rule.block - place.block) <= 1 for rule in rules):
                yield "open-choice", place, f'"{first.text}" and "{second.text}"'
