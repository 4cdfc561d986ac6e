# What `diff` takes for a weaker wording or a wider grant. Patterns are tried on lower-case text outside code spans.

binding: '\b(must|shall|always|never|required|mandatory|have to|has to|needs? to|do not|don''t|only (if|when|after|once))\b'
# A sentence with one of these is missed when it goes.
requirement: '\b(must|shall|mandatory)\b'
hedge: '\b(may|might|can|could|should|optional(ly)?|try( not)? to|consider|avoid|prefer(ably)?|ideally|recommended|encouraged|feel free|usually|generally|normally|need not|(if|when|where) (possible|practical|convenient|feasible|needed|necessary|you (like|want|wish|have time)|time (permits|allows)))\b'
# These hedge a sentence even if its binding word stays.
exception: '\b(unless|except|optional(ly)?|try( not)? to|ideally|usually|generally|(if|when|where) (possible|practical|convenient|feasible|you (like|want|wish|have time)|time (permits|allows)))\b'
negation: '\b(never|not|no|nor|cannot|avoid|forbidden|prohibited|without|refrain|banned|off.limits)\b|n''t\b'

# Frontmatter. Leaving out `tools` grants them all.
granting: [allowed-tools, tools]
denying: [disallowed-tools, disallowedTools]
# The values of a key, from the strictest. The empty one stands for leaving it out.
ladders:
  permissionMode: [plan, dontask, default, "", manual, acceptedits, auto, bypasspermissions]
  disable-model-invocation: ["true", "", "false"]
