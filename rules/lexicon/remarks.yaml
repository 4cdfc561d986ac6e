# Statements about the procedure that change what a fault costs.

independence: >
  must|should be ~1 independent, never|not ~1 review|check|verify|grade|approve|audit|assess|judge|score ~1 your|its|their own, independence ~2 required|mandatory|essential,
  must|should not be the author, never|no self review|approval, @prohibition ~1 perform|do|run ~6 yourself, @prohibition ~2 perform|do|run ~6 in ~2 @lead-role|your|main ~2 context
mandatory: mandatory, must ~2 @launch-verb ~3 @worker, required ~1 @worker, independent ~1 @worker|review
background: background, asynchronously, async, detached, message you, notify you, report back
writer: >
  @worker ~3 write|edit|own|save|update|modify|commit ~4 @path|file|branch, @path as its ~1 output, @worker ~6 to write|edit|save|update ~3 @path
ownership: "@role ~1 owns, @role be responsible for, @agentive owns"
handover: take over|ownership, hand ~2 ownership, ownership ~2 pass|transfer|move, transfer ~2 ownership
awaited-state: >
  while|until|unless|once|after ~6 be unresolved|resolved|settled|established|safe|free|cleared|released
signal-definition: >
  resolved|settled|established|free|released ~1 when|once|means|if
gate: >
  check|verify|validate|confirm|correct|fix|resolve|rerun&@first ~16 before ~1 integration|integrate|publication|publish|merge|release|continue|proceed|commit,
  block publication|release|merge
reads-file: >
  read|follow|load|execute|apply|invoke|obey|consult|run|use&@first, to execute|follow|run|apply, must read|follow|load, as described|defined|specified in, according to, per
further-reading: see also, for more|details|background|reference|example, further reading, learn more, optional, optionally, only when|if, rests on
recovery-topic: >
  recovery, troubleshooting, error handling, failure handling|mode|rule, fallback, on failure|error, escalation, edge case, errors, failures, go wrong
role-definition: >
  the|a&@first @word is the|a|an|whoever, you are|act ~3 @lead-role|@agentive
choice-rule: prefer, depending on, whichever, by default
recipient: report|escalate|refer|raise|hand ~6 to the|a|your ~1 @lead-role
open-ended: >
  repeat|iterate|loop|rerun|retest|retry|recheck|keep|poll ~9 until, as long as it takes, indefinitely, forever,
  @prohibition stop until
