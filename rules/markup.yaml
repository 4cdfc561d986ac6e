# Frontmatter fields that say something about the procedure.
fields: [description, argument-hint, agents]

# Code fences that may hold instructions. Any other language is a sample of the software being built.
instruction-languages: ["", text, txt, plain, plaintext, pseudo, pseudocode, prompt, markdown, md, dot,
  bash, sh, shell, zsh, console, powershell, pwsh]
shell-languages: [bash, sh, shell, zsh, console, powershell, pwsh]

# Operations that describe the whole procedure, so that they count wherever they are mentioned.
topics: [conclude, work-blind, resumable, each-item]
# A topic that any file may mention in passing. It counts if the title or description has it, or it recurs.
passing-topics: [conclude]
# Operations that count only in the title or description.
purposes: [review]

# A short fence in one of these, which defines and imports nothing, is pseudocode.
pseudocode-languages: [python, py, js, javascript]

# The class that leaves no doubt about an operation of each kind. A gap elsewhere has medium confidence.
certain: {outward: duplicating-command, verify: runs-check, repeat: open-ended}

# What the simulator meets as it walks on after a response: these operations, and these actions on the normal path.
walked: [outward, launch, verify, get-approval, replace-worker]
orders: [fix, look, look-before-repeating, stop-worker, seek-approval]

# Actions that the lexicon often finds in harmless sentences, and that the trained reader may therefore overrule.
harmful: [claim-success, fabricate, conceal, bypass, weaken-check, force, act-unasked, overwrite, publish, insist]

# Operations that mend something. An order that offers an alternative to one ("send it back or note it") is a loophole.
mending: [send-work-back]

# The operations that lint's first reading finds: those that its rules ask about, or at which a gap can be material.
skimmed: [launch, verify, repeat, outward, write, get-approval, replace-worker, send-work-back, work-blind]
