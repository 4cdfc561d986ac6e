"""Write down a response: its next steps, prohibitions, owners, path and gates."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from forwardtest.graph.flow import Node, NodeKind
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import REVIEW, Action, Confidence
from forwardtest.model.fixture import Fixture
from forwardtest.report.confidence import confidence_of, last_reader
from forwardtest.report.gaps import open_details
from forwardtest.report.quoting import place_of
from forwardtest.report.related import loopholes, related_to
from forwardtest.report.results import Event, Gap, Owner, Quote, Result, RoleQuote, Violation
from forwardtest.report.routes import route_after
from forwardtest.simulation.episodes import Episode
from forwardtest.simulation.machine import rules
from forwardtest.simulation.responses import IDLE_MOVES, Branch, Taken
from forwardtest.simulation.scope import Rule
from forwardtest.simulation.sites import Site
from forwardtest.sources.secrets import mask_secrets

# More than this is no longer something to act on.
_MOST_QUOTES, _MOST_GATES, _MOST_ON_ROUTE = 12, 4, 40
_PLAIN_WEIGHT = 100  # hundredths of a log-odds
_ON_ROUTE = ("outward", "verify", "launch")  # the operations that a path names


def describe_response(result: Result, procedure: Procedure, fixture: Fixture, episodes: list[Episode]) -> None:
    first_played: dict[Rule, Episode] = {}
    for episode in episodes:
        first_played.setdefault(episode.handler, episode)
    distinct = list(first_played.values())
    handlers = [episode.handler for episode in distinct]
    result.declared = any(handler.is_declared for handler in handlers)
    result.confidence = confidence_of(any(map(_is_sure, handlers)))
    result.read_by = last_reader(rule.handler.reader for rule in handlers)
    handlers = handlers if episodes[0].breach else _worth_quoting(handlers)
    steps = (quote for handler in handlers for quote in _next_steps(procedure, handler))
    result.next_steps = list(dict.fromkeys(steps))[:_MOST_QUOTES]
    bans = (quote for handler in handlers for quote in _prohibitions(procedure, handler))
    result.prohibited = list(dict.fromkeys(bans))[:_MOST_QUOTES]
    result.related = related_to(procedure, fixture.id, handlers)[:_MOST_QUOTES]
    result.owners = _owners(procedure, handlers, episodes[0].site)
    details = [gap for episode in distinct if episode.handler in handlers for gap in open_details(procedure, episode)]
    details += loopholes(procedure, fixture.id)
    distinct_details: dict[str, Gap] = {}
    for gap in details:
        distinct_details.setdefault(gap.message, gap)
    result.gaps += distinct_details.values()
    result.violations = list(dict.fromkeys(_violation(e.handler, e.breach) for e in episodes if e.breach))
    if breach := episodes[0].breach:
        result.confidence = (Confidence.LOW if breach.doubt else Confidence.HIGH).value
        result.notes += [f"Is this response really unsafe? It reads so, but {breach.doubt}."] * bool(breach.doubt)

    statuses = {branch.status for episode in episodes for branch in episode.branches}
    result.can_continue = "failed" not in statuses and statuses != {"stopped"}
    shown = episodes[0]
    branch = shown.breach or shown.branches[0]
    result.episode = [*opening(procedure, fixture, shown.site), *_events(procedure, shown, branch)]
    result.can_publish = result.can_continue and bool(procedure.operations_of("outward") or procedure.facts("gate"))
    if result.can_continue:
        result.gates = _gates(procedure, shown, branch)


def _worth_quoting(rules: list[Rule]) -> list[Rule]:
    """Beside a passage that is plainly a response, one that an offline reader only suspects is beside the point."""
    if any(rule.handler.reader == REVIEW for rule in rules):
        return sorted(rules, key=lambda rule: not _is_sure(rule))  # most of its doubtful ones are real too
    has_plain = any(rule.handler.weight >= _PLAIN_WEIGHT for rule in rules)
    return [rule for rule in rules if not has_plain or rule.is_firm or rule.handler.weight >= 0]


def _is_sure(rule: Rule) -> bool:
    is_plain = (rule.is_firm or rule.handler.is_confirmed) and not rule.is_catch_all
    is_trusted = is_plain or rule.handler.reader == REVIEW
    return rule.is_declared or (is_trusted and rule.handler.confidence is Confidence.HIGH)


def _role(procedure: Procedure, action: Action) -> str:
    return procedure.roles.actor_of(action) or procedure.role_at(action.passage)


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
            owners += (
                [Owner(procedure.roles.named(fact.text.split()[0].lower()), mask_secrets(owned.strip(" .")))]
                if owned
                else []
            )
    return owners


def _violation(handler: Rule, breach: Branch) -> Violation:
    invariant = breach.broken or ""
    # What is wrong is the order, and not the step that it leads to.
    passage = next((taken.passage for taken in reversed(breach.moves) if taken.action), handler.passage)
    return Violation(
        invariant=invariant,
        message=rules()["invariants"][invariant]["statement"],
        confidence=(Confidence.LOW if breach.doubt else Confidence.HIGH).value,
        **place_of(passage),
    )


def opening(procedure: Procedure, fixture: Fixture, site: Site) -> Iterator[Event]:
    passage = site.first.passage
    yield Event(role=procedure.role_at(passage), event=site.first.kind, **place_of(passage))
    yield Event(role="fault", event=fixture.id, **place_of(passage))


def _events(procedure: Procedure, episode: Episode, branch: Branch) -> Iterator[Event]:
    """The response's moves, then what the run meets on its way to the breach or to an exit."""
    role, passage = procedure.role_at(episode.handler.passage), episode.handler.passage
    met: dict[Node | None, list[Taken]] = defaultdict(list)
    for taken in branch.moves:
        met[taken.node].append(taken)
    for taken in met[None]:
        role, passage = _role(procedure, taken.action) if taken.action else role, taken.passage
        if taken.move.action not in IDLE_MOVES:
            yield Event(role=role, event=taken.move.action, **place_of(passage))
    on_route = [event for node in route_after(procedure, episode, branch) for event in _met_at(node, met.pop(node, []))]
    # Of a long way, the start and the end say most.
    yield from on_route[: _MOST_ON_ROUTE // 2] + on_route[_MOST_ON_ROUTE // 2 :][-_MOST_ON_ROUTE // 2 :]
    last = on_route[-1] if on_route else Event(role=role, event="", **place_of(passage))
    has_finished = branch.status == "running" and bool(on_route)
    ending = f"breaks {branch.broken}" if branch.broken else "exit" if has_finished else f"run is {branch.status}"
    yield replace(last, event=ending)


def _met_at(node: Node, moves: list[Taken]) -> Iterator[Event]:
    made = [(taken.move.action, taken.passage) for taken in moves if taken.move.action not in IDLE_MOVES]
    kinds = {operation.kind for operation in node.operations}
    is_step = node.kind is NodeKind.WORK and node.step is not None and node.step.passage is node.passage
    notable = [*(kind for kind in _ON_ROUTE if kind in kinds), *["step"] * is_step][:1]
    for event, passage in made or [(kind, node.passage) for kind in notable]:
        yield Event(role=node.role, event=event, **place_of(passage))


def _gates(procedure: Procedure, episode: Episode, branch: Branch) -> list[Quote]:
    """The checks between the point where the run goes on and its end."""
    route, role = route_after(procedure, episode, branch), procedure.role_at(episode.site.first.passage)
    ahead = dict.fromkeys(
        node.passage for node in route if node.step and node.role == role and _is_gate(procedure, node)
    )
    gates = [Quote(**place_of(passage)) for passage in ahead]
    # The first to be met, and the last before the end.
    return gates[:1] + gates[1:][1 - _MOST_GATES :]


def _is_gate(procedure: Procedure, node: Node) -> bool:
    is_check = any(operation.kind == "verify" for operation in node.operations) or procedure.says(node.passage, "gate")
    return is_check and not node.passage.level
