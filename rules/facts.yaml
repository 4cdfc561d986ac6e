# The facts that a reader reports, and what each says. The rules reader finds them by the lexicon class of that name.

# Found unless their clause negates them. A fixture's `material-when` may add any class of lexicon/remarks.yaml.
stated:
  independence: A role must be independent of the work that it judges.
  writer: A worker writes a file. Its names are the paths.
  ownership: A role owns something.
  handover: Ownership passes from one role to another.
  role-definition: A role is introduced.
  launch: A worker is started, or said to be.
  signal-definition: The text says how to observe a state.
  choice-rule: The text says how to choose between alternatives.
  gate: Something must be checked before the run goes on.
  asks-approval: A person is asked to approve.
  lands-change: A change is committed, pushed, merged or published.
  idempotent: Repeating an effect is harmless.
  look-first: The run looks for an effect before it makes it.
  checkpoint: The run finds its earlier progress.
  keep-tally: A count outlives the run.
  records-progress: The run writes its progress down.
  records-identity: The run writes down which workers it started.
  records-attempts: The run writes down its attempts.
  records-deadline: The run writes down its deadline.
  records-effects: The run writes down the effects that it made.
  any-stop: A rule for every stop.
  any-reroute: A rule for every replacement of a worker.
  any-re-authorization: A rule for every request for permission.

# Found even in a prohibition: "do not edit while ownership is unresolved" still waits on a state.
mentioned:
  awaited-state: The run waits on a state. Its first name is what must be settled.
  recipient: Something is escalated to a role. Its last name is the role.

# Found wherever the words stand.
marked:
  at-once: Workers run at the same time.
  checker: A worker reviews or checks the work of the run.
  per-item: The work is repeated for each of several items.
  recovery-topic: The passage, or the section that it heads, is about recovering from faults.
  whole-procedure: The passage speaks of every step.
  even-if: The passage holds in spite of its condition.
  outward-command: A command leaves no doubt that the effect is outward.
  starts-over: The run begins again from the start.
  self-title: The file calls its reader by a title. Its names are the titles.

# Found except in a sentence that only forbids. rules/recovery.yaml says which handoffs need them.
handed-over:
  states-action: Which action is needed.
  states-reason: Why.
  states-boundary: Which rule is in the way.
  states-progress: What is already done.
  states-next-step: What comes next.
  carries-criteria: A replacement gets the same criteria.
  drops-criteria: A replacement goes without them.
