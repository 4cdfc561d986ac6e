- id: forwardtest
  name: forwardtest lint
  description: Find procedural defects in agent instructions.
  entry: forwardtest lint
  language: python
  # A change to one file can break another's links, so the whole repository is linted.
  pass_filenames: false
  # pre-commit does not list deleted files, and deleting one breaks links too.
  always_run: true
