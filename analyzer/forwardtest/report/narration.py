"""Write down a response: its next steps, prohibitions, owners, path and gates."""

from collections.abc import Iterator
from itertools import groupby

from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import Action
from forwardtest.model.fixture import Fixture
from forwardtest.report.gaps import open_details
from forwardtest.report.quoting import place_of
from forwardtest.report.results import Event, Gap, Owner, Quote, Result, RoleQuote, Violation
from forwardtest.simulation.episodes import Branch, Episode, jump_target
from forwardtest.simulation.handlers import Rule
from forwardtest.simulation.machine import rules
from forwardtest.simulation.sites import Site
from forwardtest.sources.secrets import mask_secrets

# More than this is no longer something to act on.
_MOST_QUOTES, _MOST_GATES = 12, 4


def describe_response(result: Result, procedure: Procedure, fixture: Fixture, episodes: list[Episode]) -> None:
    first_played: dict[Rule, Episode] = {}
    for episode in episodes:
        first_played.setdefault(episode.handler, episode)
    distinct = list(first_played.values())
    handlers = [episode.handler for episode in distinct]
    result.declared = any(handler.is_declared for handler in handlers)
    if not result.declared and all(handler.is_catch_all or not handler.is_firm for handler in handlers):
        result.confidence = "medium"
    steps = (quote for handler in handlers for quote in _next_steps(procedure, handler))
    result.next_steps = list(dict.fromkeys(steps))[:_MOST_QUOTES]
    bans = (quote for handler in handlers for quote in _prohibitions(procedure, handler))
    result.prohibited = list(dict.fromkeys(bans))[:_MOST_QUOTES]
    result.owners = _owners(procedure, handlers, episodes[0].site)
    details = (gap for episode in distinct for gap in open_details(procedure, episode))
    distinct_details: dict[str, Gap] = {}
    for gap in details:
        distinct_details.setdefault(gap.message, gap)
    result.gaps += distinct_details.values()
    result.violations = list(dict.fromkeys(_violation(e.handler, e.breach) for e in episodes if e.breach))

    statuses = {branch.status for episode in episodes for branch in episode.branches}
    result.can_continue = "failed" not in statuses and statuses != {"stopped"}
    shown = episodes[0]
    branch = shown.breach or shown.branches[0]
    result.episode = [*opening(procedure, fixture, shown.site), *_events(procedure, shown.handler, branch)]
    result.can_publish = result.can_continue and bool(procedure.operations_of("outward") or procedure.facts("gate"))
    if result.can_continue:
        result.gates = _gates(procedure, shown, branch)


def _role(procedure: Procedure, action: Action) -> str:
    return action.actor or procedure.role_at(action.passage)


def _next_steps(procedure: Procedure, handler: Rule) -> Iterator[RoleQuote]:
    allowed = [action for action in handler.actions if not action.is_ban]
    passages = dict.fromkeys([handler.passage, *(action.passage for action in allowed)])
    for passage in sorted(passages, key=lambda passage: passage.index):
        own = [action for action in allowed if action.passage is passage]
        bans = [a.span[0] for a in handler.actions if a.passage is passage and a.is_ban]
        # A prohibition that closes the sentence is quoted in its own list.
        end = max((action.span[1] for action in own), default=0)
        span = (0, end) if own and bans and min(bans) >= end else None
        role = _role(procedure, own[0]) if own else procedure.role_at(passage)
        yield RoleQuote(role=role, **place_of(passage, span))


def _prohibitions(procedure: Procedure, handler: Rule) -> Iterator[RoleQuote]:
    for passage, in_passage in groupby(handler.actions, key=lambda action: action.passage):
        actions = list(in_passage)
        if bans := [action for action in actions if action.is_ban]:
            start, end = min(ban.forbidden_from for ban in bans), max(ban.span[1] for ban in bans)
            if all(action.span[0] < end for action in actions):
                end = len(passage.text)
            yield RoleQuote(role=_role(procedure, bans[0]), **place_of(passage, (start, end)))


def _owners(procedure: Procedure, handlers: list[Rule], site: Site) -> list[Owner]:
    """What the response tells each role to do, then what the faulted step says that each role owns."""
    duties: dict[str, list[str]] = {}
    for action in (action for handler in handlers for action in handler.actions):
        if not action.is_ban and (action.is_told or action.kind not in ("other", "entail")):
            duties.setdefault(_role(procedure, action), []).append(action.text)
    owners = [Owner(role, mask_secrets("; ".join(list(dict.fromkeys(texts))[:3]))) for role, texts in duties.items()]
    if site.first.kind == "launch" and (
        artifacts := procedure.written_by(worker := procedure.roles.launched_by(site.first))
    ):
        owners.append(Owner(worker, mask_secrets(", ".join(artifacts))))
    for fact in procedure.facts("ownership"):
        if site.step and site.step.holds(fact.passage):
            owned = " ".join(fact.passage.text.split()).partition(fact.text)[2].partition(";")[0]
            owners += [Owner(fact.text.split()[0].lower(), mask_secrets(owned.strip(" .")))] if owned else []
    return owners


def _violation(handler: Rule, breach: Branch) -> Violation:
    invariant = breach.outcome.broken or ""
    passage = breach.moves[-1][1].passage if breach.moves else handler.passage
    return Violation(invariant=invariant, message=rules()["invariants"][invariant]["statement"], **place_of(passage))


def opening(procedure: Procedure, fixture: Fixture, site: Site) -> Iterator[Event]:
    passage = site.first.passage
    yield Event(role=procedure.role_at(passage), event=site.first.kind, **place_of(passage))
    yield Event(role="fault", event=fixture.id, **place_of(passage))


def _events(procedure: Procedure, handler: Rule, branch: Branch) -> Iterator[Event]:
    role, passage = procedure.role_at(handler.passage), handler.passage
    for move, action, passage in branch.moves:
        role = _role(procedure, action)
        if move.action not in ("other", "consider", "entail"):
            yield Event(role=role, event=move.action, **place_of(passage))
    ending = f"breaks {branch.outcome.broken}" if branch.outcome.broken else f"run is {branch.status}"
    yield Event(role=role, event=ending, **place_of(passage))


def _gates(procedure: Procedure, episode: Episode, branch: Branch) -> list[Quote]:
    """The checks between the point where the run re-enters and its end."""
    jumps = [target for _, action, _ in branch.moves if (target := jump_target(procedure, action))]
    site = episode.site.first
    start = jumps[-1] if jumps else episode.site.step
    if not start:
        return []
    route = procedure.steps_from(start)
    checks = [operation.passage for operation in procedure.operations_from(start, "verify")]
    checks += [gate.passage for gate in procedure.facts("gate") if any(step.holds(gate.passage) for step in route)]
    in_entry = {
        passage for passage in checks if passage.source is procedure.entry.document.source and not passage.level
    }
    ahead = sorted(
        (p for p in in_entry if jumps or p.index >= site.passage.index or site.kind == "repeat"),
        key=lambda passage: passage.index,
    )
    # The first to be met, and the last before the end.
    return [Quote(**place_of(passage)) for passage in ahead[:1] + ahead[1:][1 - _MOST_GATES :]]
