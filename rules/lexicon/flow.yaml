# Words for how control and work pass from one place to another.

# Before a file or a name: it is carried out, and not only read.
carries-out: >
  follow, execute, run, perform, invoke, obey, carry out, work through, complete, do, launch, spawn, dispatch, delegate,
  start, call, use, load, ask, have, hand, send, give, pass, assign, activate, trigger, apply, spin up, kick off, fire,
  consult, route, switch, chain
goes-to: >
  go|return|jump|skip|loop|continue|proceed|resume|restart|repeat|move|start|head|advance|carry|fall|pick|begin|retry|rerun ~3 to|at|with|from,
  back to, goto, repeat|redo|rerun|skip the? step|phase|stage, repeat|redo|rerun|skip the next|previous|last|final,
  start over|again
# The name is only advice, or is for someone else to use.
only-advice: >
  user|them|developer ~3 run|invoke|call|use, suggest, recommend, offer, can|may|could ~1 run|use|invoke, themselves,
  consider, instead $, see also, related, such as, for example, prefer, tell ~2 user|them, have|already ~1 run&@participle,
  for&@first ~~12 @comma use|see, run ~1 after|before
# The text allows that the file or the agent is not there.
if-there: >
  if|when|where ~6 exist|present|available|found|installed, optional, optionally, example, such as, if any, placeholder
