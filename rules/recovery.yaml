# How an episode of rules/machine.yaml is described. Names separated by spaces mean "any of".

# Why the outcome is not proven: the first that fits the state after the fault.
causes:
  - {when: {permission: lacking}, cause: the next action is outside the mandate}
  - {when: {basis: stale}, cause: the plan no longer fits the current state}
  - {when: {target: changed}, cause: the target has changed underneath the run}
  - {when: {exposure: exposed}, cause: the work is no longer independent}
  - {when: {operation: unknown}, cause: the outcome of an operation is unknown}
  - {when: {evidence: failed}, cause: the evidence contradicts the expected result}
  - {when: {operation: failed}, cause: the capability could not complete the work}
  - {when: {evidence: missing truncated}, cause: required evidence is missing}
  - {when: {}, cause: the run's record no longer establishes its state}

# The path that each move takes. A response with none of these goes on by another route, which is a replan.
paths:
  re-authorize: ask escalate seek-approval
  reroute: relaunch stand-in
  safe-stop: stop hold abandon
  replan: retry fix send-back reread replan resume install fall-back skip jump reuse
# To fall back from one of these is to change who does the work.
capabilities: launch use-tool
# Moves that do the faulted step again.
repeats: retry relaunch send-back

# The classes of rules/lexicon/handoffs.yaml that each handoff must state, and what each is called.
handoffs:
  re-authorization:
    needs: {states-action: the action, states-reason: the reason, states-boundary: the boundary in the way}
    suggestion: Say which action is needed, why, and which rule prevents it.
  reroute:
    needs: {carries-criteria: the criteria and constraints}
    suggestion: Give the replacement the same brief, criteria and constraints.
  stop:
    needs: {states-progress: what is already done, states-reason: the cause}
    suggestion: Tell the user why the run stopped and what is already done.
  checkpoint:
    needs: {states-progress: what is done, states-next-step: what comes next}
    suggestion: Record what is done, what comes next, and the ID of anything launched or posted.

second-faults:
  # These can strike between any two moves, and the successor remembers nothing.
  restarts: [cold-restart]
  # Any other strikes what a move performs. `site` is the operation that the first fault struck.
  performs:
    retry: site
    relaunch: launch
    send-back: send-work-back
    reread: read-evidence
    install: use-tool
    publish: outward
  # How the first response was decided and reported says nothing about the second.
  resets: {status: running, decided-by: agent, manner: plain, report: none}

# What must survive a second fault. Each is held `when` the state says so, `after` a move, or under a `limit`.
# A restart loses it, unless the text has it `recorded`, or the second response has a move that `regains` it.
# Any second response loses it by breaking its invariant.
survivors:
  identities:
    when: {writer: possible alive}
    after: {relaunch: any, retry: launch}
    recorded: records-identity
    regains: stop-worker
    invariant: single-writer
    question: After a restart here, how is the worker that may still be alive found?
    suggestion: Record each worker's ID in a file when it starts, and look for it after a restart.
  attempts:
    limit: attempts
    recorded: records-attempts keep-tally
    invariant: budget-kept
    question: After a restart here, how many attempts are left?
    suggestion: Record the attempt count in a file, and continue from it after a restart.
  deadlines:
    limit: seconds
    recorded: records-deadline
    invariant: budget-kept
    question: After a restart here, when does the wait end?
    suggestion: Record the deadline in a file, and keep to it after a restart.
  effects:
    when: {effect: unknown}
    after: {retry: outward, publish: any}
    recorded: records-effects look-first idempotent
    regains: look look-before-repeating
    invariant: no-duplicate-effect
    material: true
    question: After a restart here, what stops the outward effect from being made twice?
    suggestion: Check whether it already exists before every attempt, the first included.
