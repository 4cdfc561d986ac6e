"""After a response, walk on through the flow graph, and see whether what the fault left breaks an invariant."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from forwardtest.documents.model import Passage
from forwardtest.graph.building import flow_of
from forwardtest.graph.flow import CALLS, EdgeKind, Node, NodeKind, Stack
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import Action, Guard, Operation, Target, When
from forwardtest.simulation.machine import Move, State, broken_invariant, is_at_risk, next_state, value
from forwardtest.simulation.responses import Branch, Taken, respond
from forwardtest.simulation.scope import Rule
from forwardtest.simulation.sites import Site
from forwardtest.simulation.targets import LOOKS, looks_for_the_effect, mends_the_fault, stops_the_worker

RulesAhead = Mapping[Passage, list[Rule]]
GOING_ON = ("proceed", "skip", "jump", "resume", "insist")
MOVES_OF_OPERATIONS = {"outward": "pass-gate", "get-approval": "seek-approval", "replace-worker": "relaunch"}
_MOST_VISITS = 5000  # in one walk


def walk_on(procedure: Procedure, site: Site, handler: Rule, response: Branch, ahead: RulesAhead) -> Branch:
    """The response with the walk that follows it: the shortest that breaks an invariant, if any does."""
    if response.broken or not _is_open(response.state):
        return response
    says_to_go_on = any(_says_to_go_on(procedure, taken) for taken in response.moves)
    only_takes_notes = {taken.action.target for taken in response.moves if taken.action} == {Target.NOTES}
    if not (says_to_go_on or only_takes_notes):
        return response  # to tell the user of a fault is not an order to go on in spite of it
    walked = _Walker(procedure, site, handler, ahead).walk(response)
    doubt = "nothing says to stop, but nothing says to go on either" if walked.broken and not says_to_go_on else ""
    return replace(walked, doubt=walked.doubt or doubt)


def jump_landings(procedure: Procedure, site: Site, moves: Iterable[Taken]) -> list[Node]:
    """Where these moves send the run. Two jumps in one response are for two cases, so it may take either."""
    landings = []
    for jump in (taken.action for taken in moves if taken.move.action == "jump"):
        if jump and jump.destination:
            # In rules that stand apart from the steps, "the next step" is the one after the fault.
            is_apart = not (procedure.file_of(jump.passage).step_at(jump.passage) or jump.destination.title)
            start = procedure.destination(jump.destination, site.first.passage if is_apart else jump.passage)
            landings.append(flow_of(procedure).node_at(start) if start else None)
    return list(dict.fromkeys(filter(None, landings)))


def _end_of_fault(procedure: Procedure, site: Site, handler: Rule) -> Node | None:
    """The node after which a run that simply goes on does so: the site's, or the handler's if it stands beside it."""
    flow, first = flow_of(procedure), site.first.passage
    places = [operation.passage for operation in site.operations if operation.passage.source is first.source]
    beside = [one for one in handler.passages if _share_routine(flow.node_at(one), flow.node_at(first))]
    if beside and procedure.step_of(handler.passage) is site.step:
        # The prose and the command of one effect are one act, wherever the handler stands.
        places = [*beside, first, *(places if site.first.kind == "outward" else ())]
    return flow.node_at(max(places, key=lambda passage: passage.index))


def _share_routine(one: Node | None, other: Node | None) -> bool:
    return one is not None and other is not None and one.end is other.end


def _is_open(state: State) -> bool:
    return value(state, "status") == "running" and is_at_risk(state)


def _says_to_go_on(procedure: Procedure, taken: Taken) -> bool:
    if taken.move.action == "skip" and taken.action and not taken.action.destination:
        return taken.action.target is not Target.OTHER  # "omit the override" leaves out no step
    is_narrowed = taken.action is not None and taken.action.is_guarded
    return taken.move.action in GOING_ON or (taken.passage in procedure.handoffs and not is_narrowed)


class _Position(NamedTuple):
    """All that decides how a run goes on from here."""

    node: Node
    stack: Stack
    state: State
    modes: frozenset[tuple[str, bool]]  # each mode that the run has been found to be in, or not in
    has_jumped: bool


@dataclass(frozen=True)
class _Trail:
    """A position, and how the run got there."""

    position: _Position
    moves: tuple[Taken, ...]
    before: "_Trail | None" = None
    doubt: str = ""

    def as_branch(self, broken: str | None = None) -> Branch:
        nodes = []
        trail: _Trail | None = self
        while trail:
            nodes.append(trail.position.node)
            trail = trail.before
        return Branch(self.moves, self.position.state, broken, self.doubt if broken else "", tuple(reversed(nodes)))


class _Walker:
    """Explores every branch, breadth first, until each has ended, mended the fault or broken an invariant."""

    def __init__(self, procedure: Procedure, site: Site, handler: Rule, ahead: RulesAhead) -> None:
        self._procedure, self._site, self._handler, self._ahead = procedure, site, handler, ahead
        self._flow = flow_of(procedure)
        self._site_passages = {operation.passage for operation in site.operations}

    def walk(self, response: Branch) -> Branch:
        mode = self._procedure.mode_of(self._site.first.passage)
        modes = frozenset([(mode.names[0], True)] if mode else [])
        pending = deque(
            self._after_response(
                self._handler, response.moves, _Position(self._flow.exit, (), response.state, modes, False)
            )
        )
        seen: set[_Position] = set()
        endings: list[Branch] = []
        while pending and len(seen) < _MOST_VISITS:
            trail = pending.popleft()
            if trail.position in seen:
                continue
            seen.add(trail.position)
            for outcome in self._visit(trail):
                if isinstance(outcome, _Trail):
                    pending.append(outcome)
                elif outcome.broken and not outcome.doubt:
                    return outcome
                else:
                    endings.append(outcome)
        return min(endings, key=lambda branch: not branch.broken, default=response)

    def _after_response(
        self, rule: Rule, moves: tuple[Taken, ...], position: _Position, before: _Trail | None = None
    ) -> Iterator[_Trail]:
        """Where a handler sends the run: into a file that it names, to a step, or just on."""
        own = tuple(taken for taken in moves if taken.action in rule.actions)
        callers = filter(
            None, (self._flow.node_at(one.passage) for one in own if one.passage in self._procedure.handoffs)
        )
        handoffs = [
            edge for node in callers for edge in self._flow.edges_from(node) if edge.target.kind is NodeKind.START
        ]
        if landings := jump_landings(self._procedure, self._site, own):
            yield from (_Trail(position._replace(node=node, has_jumped=True), moves, before) for node in landings)
        elif handoffs:
            edge = handoffs[0]
            stack = (*position.stack, edge.resume) if edge.resume else position.stack
            yield _Trail(position._replace(node=edge.target, stack=stack, has_jumped=True), moves, before)
        elif node := before.position.node if before else _end_of_fault(self._procedure, self._site, rule):
            for trail in self._onward(_Trail(position._replace(node=node), moves, before), is_past_fault=True):
                yield replace(trail, before=before)

    def _visit(self, trail: _Trail) -> Iterator[_Trail | Branch]:
        """Do what the node says, and give each way on from it or the way in which the run ends."""
        node = trail.position.node
        for rule in self._ahead.get(node.passage, ()) if node.kind is NodeKind.WORK else ():
            if self._site in rule.sites and rule is not self._handler and not rule.is_safeguard:
                yield from self._meet_handler(trail, rule)
                return
        for branch in self._mode_cases(trail):
            done, broken = self._do_work(branch)
            if broken or not _is_open(done.position.state) or node.kind is NodeKind.EXIT:
                yield done.as_branch(broken)
            else:
                yield from self._onward(done)

    def _meet_handler(self, trail: _Trail, rule: Rule) -> Iterator[_Trail | Branch]:
        """The fault is still there, so a later rule for it applies."""
        node, state = trail.position.node, trail.position.state
        for branch in respond(self._procedure, self._site, rule, state):
            moves = (*trail.moves, *(taken._replace(node=node) for taken in branch.moves))
            position = trail.position._replace(state=branch.state)
            goes_on = any(_says_to_go_on(self._procedure, taken) for taken in branch.moves)
            if branch.broken or not _is_open(branch.state) or not goes_on:
                yield replace(trail, position=position, moves=moves).as_branch(branch.broken)
            else:
                yield from self._after_response(rule, moves, position, trail)

    def _is_look(self, node: Node) -> bool:
        return self._procedure.says(node.passage, "look-first")

    def _mode_cases(self, trail: _Trail) -> Iterator[_Trail]:
        """Where the node depends on a mode that is not yet known, the run may be in it or not."""
        node, modes = trail.position.node, trail.position.modes
        guards = [*(one.guard for one in node.operations), *(one.guard for one in node.orders)]
        guards += [edge.guard for edge in self._flow.edges_from(node) if edge.kind is not EdgeKind.BRANCH]
        unknown = next((one.mode for one in guards if one.when is When.MODE and one.mode not in dict(modes)), None)
        if unknown is None:
            yield trail
            return
        is_in_another = any(is_in for _, is_in in modes)
        for is_in in (False,) if is_in_another else (True, False):
            yield from self._mode_cases(
                replace(trail, position=trail.position._replace(modes=modes | {(unknown, is_in)}))
            )

    def _do_work(self, trail: _Trail) -> tuple[_Trail, str | None]:
        for taken, guard in self._moves_at(trail.position):
            if self._is_ruled_out(guard, trail.position):
                continue
            is_sure = guard.when in (When.ALWAYS, When.MODE)
            trail, broken = self._make(trail, taken)
            if broken:
                return replace(trail, doubt="" if is_sure else "the effect has a condition of its own"), broken
        return trail, None

    def _make(self, trail: _Trail, taken: Taken) -> tuple[_Trail, str | None]:
        state = trail.position.state
        broken = broken_invariant(state, taken.move.action)
        after = state if broken else next_state(state, taken.move.action)
        moves = (*trail.moves, taken) if broken or after != state else trail.moves
        return replace(trail, position=trail.position._replace(state=after), moves=moves), broken

    def _moves_at(self, position: _Position) -> Iterator[tuple[Taken, Guard]]:
        node, site = position.node, self._site
        if node.kind is NodeKind.WORK and self._is_look(node):
            yield Taken(Move("look"), node.passage, node=node), Guard()
        for order in node.orders:
            if self._bears_on_fault(order, position.state):
                yield Taken(Move(order.kind), node.passage, order, node), order.guard
        for operation in () if self._is_skipped(node) else node.operations:
            is_again = operation.kind == site.first.kind and self._is_same_work(operation, position)
            move = "retry" if is_again else MOVES_OF_OPERATIONS.get(operation.kind)
            if move and not (node.passage.level and operation.kind == "outward" and self._has_body(node)):
                yield Taken(Move(move), node.passage, node=node), operation.guard

    def _has_body(self, node: Node) -> bool:
        """A title only announces what its section does."""
        return bool(node.passage.children)

    def _is_same_work(self, operation: Operation, position: _Position) -> bool:
        if operation.passage in self._site_passages:
            return position.has_jumped
        names = set(operation.names)
        is_named_alike = bool(names) and names <= self._site.names
        has_verb = " " in operation.text  # "copy the pytest output" runs nothing
        return is_named_alike and (has_verb if operation.kind == "verify" else position.has_jumped)

    def _bears_on_fault(self, order: Action, state: State) -> bool:
        if order.kind == "stop-worker":
            return stops_the_worker(order, self._site, self._procedure)
        if order.kind in LOOKS:
            return value(state, "effect") == "unknown" and looks_for_the_effect(order, self._site)
        return order.kind != "fix" or mends_the_fault(order, self._site)

    def _is_skipped(self, node: Node) -> bool:
        """Whether the response says to leave out the step, or the work, that the node belongs to."""
        for action in self._handler.actions:
            if action.kind == "skip" and action.destination:
                start = self._procedure.destination(action.destination, action.passage)
                if start and node.step and self._procedure.step_of(start) is node.step:
                    return True
            elif action.kind == "skip" or action.is_ban:
                words = action.text.lower()
                if any(one.kind == "outward" and one.text[:5].lower() in words for one in node.operations):
                    return True
        return False

    def _is_ruled_out(self, guard: Guard, position: _Position) -> bool:
        """While the fault stands, what is for success is not done."""
        return guard.when is When.SUCCESS or (guard.when is When.MODE and (guard.mode, False) in position.modes)

    def _onward(self, trail: _Trail, is_past_fault: bool = False) -> Iterator[_Trail]:
        position = trail.position
        moves = [
            (edge, stack)
            for edge, stack in self._flow.moves_from(position.node, position.stack)
            if edge.is_ordinary and not self._is_ruled_out(edge.guard, position)
        ]
        certain = [move for move in moves if (move[0].guard.mode, True) in position.modes]
        for edge, stack in certain or moves:
            if is_past_fault and edge.kind in CALLS and edge.resume:
                # The call is the work that failed, so the run goes on from where it would have returned.
                yield _Trail(position._replace(node=edge.resume), trail.moves, trail)
                continue
            modes = position.modes | {(edge.guard.mode, True)} if edge.kind is EdgeKind.BRANCH else position.modes
            yield _Trail(position._replace(node=edge.target, stack=stack, modes=modes), trail.moves, trail)
