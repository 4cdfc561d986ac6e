"""Turn a handler's actions into moves of the machine, and try each way through them."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from forwardtest.documents.model import Passage
from forwardtest.graph.flow import Node
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import REVIEW, Action, Force, Target
from forwardtest.simulation.machine import Move, State, broken_invariant, explore, rules, value
from forwardtest.simulation.scope import Rule
from forwardtest.simulation.sites import Site
from forwardtest.simulation.targets import LOOKS, looks_for_the_effect, stops_the_worker

CONSIDER = "consider"  # the move for an action that has no bearing on this fault
IDLE_MOVES = ("other", CONSIDER, "entail")
_MOST_COMPARED = 50  # outward effects


class Taken(NamedTuple):
    """A move, and the text that asks for it."""

    move: Move
    passage: Passage
    action: Action | None = None  # None: an operation that the run meets as it goes on
    node: Node | None = None  # None: it is part of the response itself


@dataclass(frozen=True)
class Branch:
    """One way through a response, and on from it."""

    moves: tuple[Taken, ...]
    state: State  # in which it ends
    broken: str | None = None  # the invariant
    doubt: str = ""  # why that breach may be a misreading
    walked: tuple[Node, ...] = ()  # after the response, up to the breach or until the fault was mended

    @property
    def actions(self) -> list[str]:
        return [taken.move.action for taken in self.moves]

    @property
    def status(self) -> str:
        return value(self.state, "status")


def respond(procedure: Procedure, site: Site, handler: Rule, start: State) -> list[Branch]:
    turns = _turns(procedure, site, handler, start)
    outcomes = explore(start, [[[taken.move for taken in choice] for choice in turn] for turn in turns])
    return [
        Branch(tuple(turns[turn][choice][n] for turn, choice, n in outcome.path), outcome.state, outcome.broken)
        for outcome in outcomes
    ]


def _turns(procedure: Procedure, site: Site, handler: Rule, start: State) -> list[list[list[Taken]]]:
    """One turn for each clause; clauses joined by "or" are choices within one turn."""
    turns: list[list[list[Taken]]] = []
    allowed = [action for action in handler.actions if action.force is not Force.MUST_NOT]
    for passage, in_passage in groupby(allowed, key=lambda action: action.passage):
        actions = list(in_passage)
        modifiers = [action for action in actions if action.kind in rules()["modifiers"]]
        if modifiers:
            turns.append([[Taken(Move(action.kind), passage, action) for action in modifiers]])
        for _, in_clause in groupby((a for a in actions if a not in modifiers), key=lambda action: action.span):
            clause = sorted(in_clause, key=lambda action: action.kind not in rules()["foremost"])
            moves = [Taken(_move(procedure, site, handler, action, start), passage, action) for action in clause]
            if turns and any(action.is_alternative for action in clause):
                turns[-1].append(moves)
            else:
                turns.append([moves])
    return turns


def _move(procedure: Procedure, site: Site, handler: Rule, action: Action, start: State) -> Move:
    is_effect_unknown = value(start, "effect") == "unknown"
    # Its own condition narrows it to a case that this fault does not establish.
    is_narrowed = action.is_guarded and action.kind not in rules()["unconditional"]
    if is_narrowed and not (action.follows_look and is_effect_unknown):
        return Move(CONSIDER)
    if action.reader == REVIEW and broken_invariant(start, action.kind) and _forbids(handler, action.kind):
        return Move(CONSIDER)  # in "you may replace it, but not while it may be writing", this is the forbidden case
    if action.kind == "retry" and _leads_elsewhere(procedure, handler, action.passage):
        return Move(CONSIDER)  # in "go back to step 2 and try again", the walk shows what is tried again
    if action.kind == "escalate" and action.passage in procedure.handoffs and action.target is not Target.PERSON:
        return Move(CONSIDER)  # in "hand over to /ship", the walk shows what happens there
    if action.kind == "stop-worker" and not stops_the_worker(action, site, procedure):
        return Move(CONSIDER)
    if action.kind in LOOKS and is_effect_unknown and not looks_for_the_effect(action, site):
        return Move(CONSIDER)
    is_publishing = action.kind == "other" and _makes_later_effect(procedure, site, action)
    return Move("publish" if is_publishing else action.kind, action.force is Force.MAY)


def _forbids(handler: Rule, kind: str) -> bool:
    return any(one.force is Force.MUST_NOT and one.kind == kind for one in handler.actions)


def _leads_elsewhere(procedure: Procedure, handler: Rule, passage: Passage) -> bool:
    jumps = (one for one in handler.actions if one.kind == "jump" and one.passage is passage and not one.is_guarded)
    is_jump = any(one.destination and procedure.destination(one.destination, passage) for one in jumps)
    return is_jump or any(not link.reference.returns for link in procedure.handoffs.get(passage, ()))


def _makes_later_effect(procedure: Procedure, site: Site, action: Action) -> bool:
    """Whether the response does, as it stands, what a step of the procedure would publish."""
    words = action.text.lower()
    effects = procedure.operations_of("outward")[:_MOST_COMPARED]
    made = (one for one in effects if one.text and one.text.lower() in words and one not in site.operations)
    return "draft" not in words and any(procedure.step_of(one.passage) for one in made)
