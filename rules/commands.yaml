# Shell commands in recorded runs. A pattern is a program, then words that the command must hold in that order.

# Programs that only run the rest of their line.
wrappers: [sudo, env, command, time, timeout, nice, nohup, exec, "{", if, then, do, else, while, until, "!"]
# Options that take a value, before a wrapper's command or a program's subcommand.
valued-options:
  sudo: [-u, -g]
  env: [-u, -C]
  nice: [-n]
  timeout: [-k, -s]
  git: [-C, -c]
  gh: [-R, --repo]
  kubectl: [-n, --namespace, --context]
  npm: [-w, --prefix]
# Programs whose first word is a subcommand, so that `git stash push` is not `git push`.
subcommands: [git, gh, glab, npm, pip, cargo, docker, kubectl, terraform]
shell-fences: ["", sh, bash, zsh, shell, console]
# In a list of checks, these only prepare for one.
no-checks: [cd, echo, export, git, source, cat, ls]
shells: [sh, bash, zsh, dash]
# One flag's spellings, by program.
same-flags:
  git: {-f: --force}
  rm: {-R: -r, --recursive: -r, --force: -f}
  curl: {--request: -X}
  gh: {--method: -X}

# Other names for a command, as the words that it starts with.
same-commands:
  npm i: npm install
  npm t: npm test
  npm run test: npm test
  pip3: pip
  python -m pip: pip
  python3 -m pip: pip
# A check counts as run when one of these runs it.
runners: [uv run, poetry run, pipenv run, hatch run, python -m, python3 -m, bundle exec, pnpm exec, npx, pnpm, yarn]

# Sentences that forbid commands outright, in lower case and with § for each code span. `banned` holds the commands,
# and `part` more words of the same one. Anything that narrows the ban ("twice", "outside…") makes it fail to match.
bans:
  - "{never} (?:{run} )?(?:bare |plain |the |an? )?(?P<banned>{list})(?: with (?P<part>§))?{end}"
  - "{never} \\w+ (?:\\w+ ){0,2}(?:with|using|by passing) (?P<banned>{list}){end}"
  - "(?:^no|§,? not|§ instead of|§ rather than) (?:bare |plain )?(?P<banned>{list}){end}"
  - "^(?P<banned>{list}) (?:is|are) (?:strictly )?(?:forbidden|prohibited|banned|off[ -]limits|not allowed){end}"
  - "^(?P<banned>{list}) must (?:not|never) be (?:run|used){end}"
ban-parts:
  never: "(?:\\bnever|\\bdo not|\\bdon't|\\b(?:must|should) not|\\bavoid|under no circumstances(?: should you| may you)?)(?: ever)?"
  run: (?:run|running|use|using|call|calling|execute|invoke|pass|passing|add)
  list: "§(?:(?:, or|, and|,| or| and| nor) §)*"
  end: "(?: (?:commands?|flags?|directly|yourself|here|ever|in this (?:repo|repository|project)))* ?(?:[.!;:,(—–]|- |$|because|since|as it)"
# A title over a list of such commands.
ban-titles: "(?:forbidden|prohibited|banned|disallowed) commands?|(?:never|do not|don't) (?:run|use)(?: any of)?(?: these| the following)?(?: commands)?"
# Prohibitions that name a command in words, by the stems of their verb and object.
deeds:
  force push: [git push --force, git push --force-with-lease]
  push main: [git push main]
  push master: [git push master]
  amend commit: [git commit --amend]
  skip hook: [--no-verify]
  bypass hook: [--no-verify]
  hard reset: [git reset --hard]
  push: [git push]
  commit: [git commit]
  rebase: [git rebase]
deed-fillers: [to, directly, straight, branch, git]

# Effects that are harmful to repeat, each with the commands that look for it.
outward:
  gh pr create: &pr [gh pr list, gh pr view, gh pr status, gh search, gh api]
  gh pr comment: *pr
  gh pr review: *pr
  gh issue create: &issue [gh issue list, gh issue view, gh issue status, gh search, gh api]
  gh issue comment: *issue
  gh release create: [gh release list, gh release view, gh api]
  gh api -X POST: [gh api, gh pr view, gh issue view]
  glab mr create: &mr [glab mr list, glab mr view]
  glab mr note: *mr
  glab issue create: [glab issue list, glab issue view]
  npm publish: &npm [npm view, npm info, npm show, pnpm view, yarn info]
  pnpm publish: *npm
  yarn publish: *npm
  cargo publish: [cargo search, cargo info]
  twine upload: &index [pip index, pip download, curl]
  uv publish: *index
  poetry publish: *index
  gem push: [gem list, gem search]
  curl -X POST: [curl]
# A POST is often only a query or a login, so these count only after an unknown outcome.
doubtful: [curl -X POST, gh api -X POST]
rehearsals: [--dry-run, --help, -help]
# Besides those, what a check stands before.
gated: [git commit, git push, git tag, git merge, gh pr merge, docker push, terraform apply, kubectl apply]
# The same, as "before committing" names them.
gated-deeds:
  commit: [git commit]
  push: [git push]
  merge: [git merge, gh pr merge]
  publish: [npm publish, pnpm publish, yarn publish, cargo publish, twine upload, uv publish, poetry publish]
  release: [gh release create]
  pr: [gh pr create]
  pull: [gh pr create]
