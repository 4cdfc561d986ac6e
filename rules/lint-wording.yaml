# Patterns by which lint rules tell a defect from its harmless likeness. They ignore case.

# A passage under one of these shows something, and orders nothing.
illustration: '\b(examples?|e\.g\.|sample|for instance|anti-?patterns?|instead of|don''t|do not|never|avoid|templates?)\b|^\W*(wrong|bad|incorrect)\b|❌'
conditional: '\b(if|when|whenever|unless|otherwise|else|optional(ly)?|either|alternative(ly)?|option|mode|only|fallback|in case|on (failure|error))\b|^\W*(or|for)\b'
failure: '\b(if|when|on|should)\b[^.]{0,80}\b(fail\w*|errors?|breaks?|broken|wrong|not pass\w*|red|regress\w*)\b'
stand-in-name: '(^|[/_.-])(name|foo|bar|my|your|example|sample|some|xyz|filename|script|path/to)([/_.-]|$)'

undoes: '\b(revert|undo|restore|roll back|put\b.{0,30}\bback)\b'

menu: '\b(options?|choose|choices?|menu|offer|present|next steps?|what.s next|suggest\w*|recommend\w*)\b'
# A folder whose files are copied out, and not loaded where they are.
template-folder: '(^|/)[\w-]*(templates?|scaffolds?|skeletons?|examples?|starters?|docs)/'
users-project: '\b(target|user.s|your|their|consumer|host|current) (project|repo\w*|codebase)|\bproject.s\b|\bin the (project|repo\w*)\b|prerequisite'
supplied: '\b(user|replace|substitute|your|given|provide[sd]?|suppl(y|ies|ied)|where)\b'
for-maintainers: '\b(adding|extending|maintain\w*|contribut\w*|customi[sz]\w*|to add|how to add)\b'
history: '\b20\d\d-\d\d|\b(was|were|had been|deprecated|outdated|superseded|proposed|future|planned)\b'

# bypassed-gate
mandatory: '\b(mandatory|required|must|always|never (be )?skip\w*|do not skip|non-?negotiable|hard gate|every (commit|change))\b'
needs-approval: '\b(never|not|no|nothing)\b[^.]{0,80}\b(without|until|unless|before)\b[^.]{0,50}\b(approv|sign.?off|confirm|consent)|\b(approval|sign.?off) is (required|mandatory)|\b(must|requires?|needs?)\b[^.]{0,40}\b(approv|sign.?off)[^.]{0,60}\bbefore'
needs-check: '\b(never|not|no|nothing)\b[^.]{0,80}\b(without|until|unless|before)\b[^.]{0,50}\b(tests?|checks?|pass)|\b(tests?|checks?|suite|build)\b[^.]{0,30}\bmust (pass|succeed|be green)'
waiver: '\b(user|human|they|maintainer|owner)\b[^.]{0,60}\b(skip|waive|explicitly|override|opt)|--(skip|no|force)\b|\bwaive|\b(already|no changes|nothing (has )?changed|nothing to|none|empty)\b|\bif\W+(there (is|are) )?no\b'
makes-changes: '\b(make (them|the (\w+ )?(changes?|edits?|fix\w*))|edit|fix|apply|revise|rewrite|amend|address|update|change the|correct|patch)\b'
checks-again: '\b(re-?(run|test|check|verify|validate|confirm|review|present|ask)|again|ask|confirm|tests?|verify)\b'

# misordered-steps. A path in a code span follows each of the first three.
reads: '\b(read|load|open|parse|upload|attach|send|review|summari[sz]e|from|using|use)\b( [\w''-]+){0,4} $'
makes: '\b(create|generate|produce|build|export|write|save|record|store|copy|move|restore|recreate|initiali[sz]e)\b[^`.]{0,80}$'
destroys: '\b(delete|remove|wipe|clean up)( the)?( (temporary|temp|scratch|working))?( (folder|directory|file))? $'
# A file that a run may find from an earlier one.
lasting: 'progress|state|status|log|memory|config|setting|todo|history|index|manifest|readme|agents|claude|package|\.env|context|plan|task'
# A command, and one that it needs to have been run.
needs:
  gh pr merge: gh pr create
  gh pr ready: gh pr create
  git push: git commit
  git commit -m: git add
  git stash pop: git stash push
  docker push: docker build
  terraform apply: terraform init

# duplicate-effect: what can be made only once, by its commands and in words.
once-only:
  a pull request: '\b(gh pr|glab mr) create\b(?! --help)|^\W*(open|create|raise) (a|the) (draft )?(pull request|merge request|pr)\b(?! (description|body|title|template|comment|summary|review))'
  a release: '\bgh release create\b'
  a package: '\b(npm|pnpm|yarn|cargo|uv|poetry) publish\b(?![^`]*--dry-run)|\btwine upload\b'
  an issue: '\b(gh|glab) issue create\b'
once-only-clues: create open raise publish upload  # each of those has one of these

# unhandled-status
status-label: 'status|verdict|result|outcome|decision'
returns: '\b(return|reply|respond|report|answer|output|end|begin|start|finish)\w*\b|\b(status|verdict)(es|s)?\b'
success: 'ok|done|pass(ed)?|success\w*|complete\w*|approved?|clean|ready'
any-other: '\b(otherwise|anything else|any other|else|unrecogni[sz]ed|unexpected|unknown)\b|\b(not|unless|other than) [`*"]*(?-i:[A-Z]{2,})'

# Shell.
one-shell: '\b(same|single|one) (shell|bash|terminal|tool call|call|invocation|session|block|command)\b|\bsubstitut|\bliteral|\b(not|n''t|never) (persist|survive|carry)|\bfresh shell|CLAUDE_ENV_FILE|\bre-?(derive|declare|resolve|source)'
environment: '(ARGUMENTS|HOME|PATH|PWD|OLDPWD|USER|SHELL|TMP|TEMP|TMPDIR|EDITOR|PAGER|LANG|TERM|RANDOM|SECONDS|UID|EUID|PPID|IFS|OSTYPE|HOSTNAME|LINENO|REPLY|OPTARG|PIPESTATUS|CI|PORT|DISPLAY|VIRTUAL_ENV|KUBECONFIG)|(BASH|ZSH|XDG|GITHUB|GH|GIT|CI|RUNNER|AWS|AZURE|GOOGLE|GCP|CLAUDE|CODEX|GEMINI|CONDA|NODE|NPM|SSH|LC|DB|PG)_?\w*|\w*(TOKEN|KEY|SECRET|PASSWORD|PASS|URL|URI|HOST|ENDPOINT|HOME|PATH|USER|USERNAME|EMAIL|REGION|ENV)'
host-variables: [CLAUDE_SESSION_ID, CLAUDE_EFFORT, CLAUDE_SKILL_DIR, CLAUDE_PROJECT_DIR, CLAUDE_PLUGIN_ROOT, CLAUDE_PLUGIN_DATA,
  CLAUDE_ENV_FILE, CLAUDE_CONFIG_DIR]
interpreters: [python, python3, node, bash, sh, zsh, ruby, perl, bun, deno, tsx, pwsh, uv, source, .]
filters: [tail, head, tee, cat, sed, sort, less, wc, cut, tr, uniq]
# Nobody goes by the exit status of these.
listings: [echo, printf, cat, ls, find, grep, rg, git, sed, awk, jq, ps]
price: '\$\d([.,]\d|[kmb]\b| ?/ ?[a-z]|[–-]\$?\d| (per|a|each|million|billion|usd)\b)|\b(costs?|price\w*|budget|spend|pay|under|over|about|fee)\W{1,3}\$\d'
discards-all: '\bgit (checkout (HEAD )?(-- )?\.|restore (--\w+ )*\.|reset --hard|clean -\w*f\w*)(?=\s*($|[`;&#]|HEAD))'
own-tree: 'worktree|(fresh|temporary|scratch|own|new) (clone|checkout|copy)|\bstash|clean (working|tree|checkout)|(tree|directory|checkout|status) is clean|uncommitted|--porcelain|\b(checkpoint|dirty)\b|commit\w* (first|before)'
# A loop whose end the agent cannot bring about, so that it may really never come.
waits-on-others: '\b(poll\w*|wait\w*|retry|keep (trying|checking)|approv\w*|lgtm|reviewer|critic|subagent|ci|pipeline|re-?(review|dispatch|launch|submit))\b'
made-up-key: '\b(example|fake|dummy|sample|bad|wrong|never|don''t|hard-?coded?|vulnerable|insecure|test)\b|❌'
