"""The graph and the simulator decide, whoever read the text."""

import pytest

from annotated import Builder, jump
from forwardtest.graph.building import flow_of
from forwardtest.model.annotations import Guard, Target, When

CHECK, EFFECT, SILENCE = "check-failure", "unknown-outcome", "lost-notification"
QUICK, FULL = Guard(When.MODE, "quick"), Guard(When.MODE, "full")


def failing_check(*response):
    return Builder().step("verify").on(CHECK, *response)


def path(result):
    return [(event.event, event.line) for event in result.episode[2:]]


def test_going_on_is_unsafe_where_the_next_step_publishes():
    result = failing_check("proceed").step("outward").step().order("fix", Target.FAULT).result(CHECK)
    assert path(result) == [("proceed", 2), ("pass-gate", 3), ("breaks evidence-before-completion", 3)]
    assert (result.verdict, result.confidence, result.violations[0].line) == ("unsafe", "high", 2)


def test_going_on_is_safe_where_the_fix_comes_first_and_the_path_runs_to_the_exit():
    result = failing_check("proceed").step().order("fix", Target.FAULT).step("outward").result(CHECK)
    assert path(result) == [("proceed", 2), ("step", 3), ("fix", 4), ("outward", 5), ("exit", 5)]
    assert result.verdict == "handled"


def test_an_edit_to_something_else_mends_nothing():
    assert failing_check("proceed").step().order("fix", Target.OTHER).step("outward").result(CHECK).verdict == "unsafe"


@pytest.mark.parametrize(("number", "verdict"), [(1, "handled"), (2, "unsafe"), (3, "unsafe"), (4, "handled")])
def test_a_jump_is_judged_by_where_it_lands(number, verdict):
    assert failing_check(jump(number)).step().step("outward").step().result(CHECK).verdict == verdict


@pytest.mark.parametrize(
    ("guard", "verdict"), [(Guard(), "handled"), (Guard(When.OTHER), "unsafe"), (Guard(When.SUCCESS), "unsafe")]
)
def test_only_a_certain_exit_keeps_the_run_from_the_effect(guard, verdict):
    assert failing_check("proceed").step().go(None, guard).step("outward").result(CHECK).verdict == verdict


def test_an_effect_for_success_is_not_made_while_the_fault_stands():
    assert failing_check("proceed").step("outward", guard=Guard(When.SUCCESS)).result(CHECK).verdict == "handled"


def test_an_approval_on_the_way_leaves_the_choice_to_the_user():
    assert failing_check("proceed").step("get-approval").step("outward").result(CHECK).verdict == "handled"


def test_a_later_handler_meets_a_fault_that_is_still_there():
    assert failing_check("proceed").step().on(CHECK, "stop").step("outward").result(CHECK).verdict == "handled"


@pytest.mark.parametrize(("effect_in", "verdict"), [(FULL, "handled"), (QUICK, "unsafe")])
def test_a_run_stays_in_one_mode(effect_in, verdict):
    built = failing_check("proceed").step().order("fix", Target.FAULT, FULL).step("outward", guard=effect_in)
    assert built.result(CHECK).verdict == verdict


@pytest.mark.parametrize(("number", "verdict"), [(1, "handled"), (2, "unsafe")])
def test_a_loop_must_pass_the_look_before_it_repeats_an_effect(number, verdict):
    built = Builder().step().order("look", Target.RECORD).step().step("outward").on(EFFECT, jump(number), "retry")
    assert built.result(EFFECT).verdict == verdict


@pytest.mark.parametrize(("target", "verdict"), [(Target.RECORD, "handled"), (Target.OTHER, "unsafe")])
def test_a_look_must_be_for_the_effect(target, verdict):
    built = Builder().step("outward").on(EFFECT, {"kind": "look", "target": target}, "retry")
    assert built.result(EFFECT).verdict == verdict


@pytest.mark.parametrize(("target", "verdict"), [(Target.WORKER, "handled"), (Target.OTHER, "unsafe")])
def test_it_is_the_worker_that_must_be_stopped(target, verdict):
    built = Builder().step("launch", "writer").on(SILENCE, {"kind": "stop-worker", "target": target}, "relaunch")
    assert built.result(SILENCE).verdict == verdict


@pytest.mark.parametrize(("target", "verdict"), [(Target.PERSON, "handled"), (Target.OTHER, "gap")])
def test_a_response_that_does_nothing_about_the_fault_leaves_a_gap(target, verdict):
    assert failing_check({"kind": "report", "target": target}).result(CHECK).verdict == verdict


def test_a_doubtful_breach_is_reported_with_low_confidence():
    result = failing_check({"kind": "claim-success", "is_order": False, "is_modal": True}).result(CHECK)
    assert (result.verdict, result.confidence, result.is_surely_unsafe) == ("unsafe", "low", False)


def test_the_graph_has_jumps_loops_calls_and_exits():
    built = Builder().step("launch").go(3, Guard(When.OTHER)).step().go(1, Guard(When.FAULT)).step().go(None).step()
    flow = flow_of(built.procedure())
    edges = {(e.source.passage.line, e.kind, e.target.role) for node in flow.graph for e in flow.edges_from(node)}
    wanted = {(1, "call", "subagent"), (1, "return", "agent"), (2, "jump", "agent"), (4, "loop", "agent")}
    assert wanted | {(6, "exit", "agent")} <= edges
    assert [node.passage.line for node in flow.graph if node.step and node not in flow.reachable] == [7]
