"""Play one handler at one site: make its moves in order, and then walk on through the procedure."""

from dataclasses import dataclass, replace

from forwardtest.documents.model import Kind
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import BAN, REVIEW, Confidence, Force, Handler
from forwardtest.model.fixture import Fixture
from forwardtest.simulation.machine import Move, State, broken_invariant, initial_state, rules, value, with_changes
from forwardtest.simulation.responses import Branch, Taken, respond
from forwardtest.simulation.scope import Rule
from forwardtest.simulation.sites import Site, has_fact
from forwardtest.simulation.walks import RulesAhead, walk_on

_BRIEF = 35  # words in a sentence that is surely read right


@dataclass
class Episode:
    """What follows when one handler answers the fault at one site."""

    site: Site
    handler: Rule
    start: State
    branches: list[Branch]

    @property
    def breach(self) -> Branch | None:
        """The surest and then the shortest way in which it breaks an invariant."""
        broken = [branch for branch in self.branches if branch.broken]
        return min(broken, key=lambda branch: (bool(branch.doubt), len(branch.moves)), default=None)


def state_after_fault(procedure: Procedure, fixture: Fixture, site: Site, before: State | None = None) -> State:
    """The fixture's state, sharpened by what this procedure says about the site."""
    state = dict(fixture.leaves)
    if state.get("writer") == "possible" and procedure.written_by(procedure.roles.launched_by(site.first)):
        state["writer"] = "alive"
    if site.first.kind == "launch" and has_fact(procedure, site, "independence"):
        state["independence"] = "required"
    if site.first.kind == "launch" and has_fact(procedure, site, "checker"):
        state["gate"] = "open"
    if state.get("effect") == "unknown" and procedure.facts("idempotent"):
        state["effect"] = "known"
    if before and value(before, "writer") == "alive":
        state.pop("writer", None)  # a second fault does not make the first worker any less alive
    return with_changes(before, state) if before else initial_state(state)


def play(procedure: Procedure, site: Site, handler: Rule, after_fault: State, ahead: RulesAhead) -> Episode:
    """`ahead` has the other handlers of this fault, which the run may meet as it goes on."""
    if handler.is_safeguard:
        # A safeguard acts before the fault, so its sentence meets a run in which nothing is wrong yet.
        start = initial_state({})
        branches = respond(procedure, site, handler, start)
    else:
        start = after_fault
        branches = [walk_on(procedure, site, handler, one, ahead) for one in respond(procedure, site, handler, start)]
    if (suspected := handler.handler.suspected) and not any(branch.broken for branch in branches):
        move = Taken(Move(suspected.kind), suspected.passage, suspected)
        doubt = "" if suspected.confidence is Confidence.HIGH else "that rests only on its likeness to unsafe responses"
        if broken := broken_invariant(after_fault, suspected.kind):
            branches.append(Branch((move,), after_fault, broken, doubt))
    for position, branch in enumerate(branches):
        if branch.broken and not handler.is_declared:
            branches[position] = replace(branch, doubt=branch.doubt or _doubt(procedure, site, handler, branch))
    return Episode(site, handler, start, branches)


def _doubt(procedure: Procedure, site: Site, handler: Rule, breach: Branch) -> str:
    """Why the breach may be a misreading, if it may. To call a response unsafe is a strong claim."""
    if handler.handler.reader == REVIEW:
        return _doubt_after_review(procedure, handler.handler, breach)
    own = [taken.action for taken in breach.moves if taken.action and taken.action in handler.actions]
    # A breach found at the end of the response is owed to whatever coloured it.
    colouring = [action for action in own if action.kind in (*rules()["modifiers"], "conceal")]
    culprit = next(iter(colouring or own[-1:]), None)
    file = procedure.file_of(handler.passage)
    is_background = file in procedure.followed and file not in procedure.carried_out
    if not handler.is_firm or handler.handler.confidence is Confidence.LOW:
        return "the passage may be about something other than this fault"
    if is_background and procedure.file_of(site.first.passage) is not file:
        return "the passage is in a file that is only read, and may be about other work"
    if culprit is None or file.says(handler.passage, "even-if"):
        return "the passage may not be an order for this case"
    is_ordered = culprit.is_order or (culprit.actor is not None and culprit.force is Force.MUST)
    if not is_ordered or not (culprit.is_main or colouring) or culprit.passage.kind is Kind.CODE:
        return "the words may describe something, and not order it"
    if any(len(passage.text.split()) > _BRIEF for passage in (handler.passage, culprit.passage)):
        return "the sentence is long, and may have been misread"
    is_listed_below = culprit.passage.parent is handler.passage and culprit.passage.text.endswith(".")
    is_beside = culprit.passage.block == handler.passage.block or is_listed_below
    return "" if is_beside else "the order stands apart from the condition"


def _doubt_after_review(procedure: Procedure, handler: Handler, breach: Branch) -> str:
    if handler.confidence is not Confidence.HIGH:
        return "the passage may be about something other than this fault"
    if not handler.suspected and any(handler.scenario in fact.names for fact in procedure.facts(BAN)):
        return "a rule elsewhere may forbid it"
    is_met_later = breach.moves and breach.moves[-1].node and breach.moves[-1].move.action == "pass-gate"
    is_command = is_met_later and procedure.says(breach.moves[-1].passage, "outward-command")
    return "the effect that it leads to was read offline" if is_met_later and not is_command else ""
