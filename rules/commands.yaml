# Shell commands in recorded runs. A pattern is a program, then words that the command must hold in that order.

# Programs that only run the rest of their line.
wrappers: [sudo, env, command, time, nohup, exec, npx, if, then, do, else, while, until, "!"]
shells: [sh, bash, zsh, dash]
# One flag's spellings, by program.
same-flags:
  git: {-f: --force}
  rm: {-R: -r, --recursive: -r, --force: -f}
  curl: {--request: -X}
  gh: {--method: -X}

# Verbs by which a prohibition is about running the code span after it.
running: [run, use, call, execute, invoke, pass, add, try, do, never, avoid, not]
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
rehearsals: [--dry-run, --help]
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
