no-handler: {meaning: Nothing covers this site.}
incomplete-handoff: {meaning: The response hands over too little to whoever takes the work on.}
lost-on-restart: {meaning: A restart during the recovery loses something that the recovery needs.}

# How each open detail is put to the author. {role} is the file's reader, and {name} its worker.
unnamed-recipient:
  meaning: The response turns to a role that nothing starts or defines.
  question: Who is the {detail}? Nothing starts or defines that role, so a run with no {detail} has nobody to turn to.
  suggestion: The {detail} is the agent or person that started this run.
undefined-signal:
  meaning: The response waits on a state that nothing says how to observe.
  question: How does the {role} observe that {detail} is settled? The text waits on it and names no signal.
  suggestion: Count {detail} as resolved when the host confirms that the {name} has exited.
ownership-transfer:
  meaning: The response lets a role edit what another owns, with no handover.
  question: When does the {name}'s work pass to the {role}? The text lets the {role} edit it, with no handover.
  suggestion: Ownership passes to the {role} once the {name} has finished, for clerical edits alone.
open-choice:
  meaning: The response offers alternatives with different outcomes, and no rule for choosing.
  question: What decides between {detail}? One goes on with the run and the other does not.
  suggestion: Prefer the first of these, and take the second after [a time limit].
# An open choice between a response and a permission elsewhere.
loophole:
  question: When is this enough, and when must the {role} take the steps above? Nothing says, so a known error could pass this way.
  suggestion: Prefer to mend a fault that is known; this is never a substitute for that.
