# What is masked in quotations. A group named `kept` stays.
kinds:
  vendor-token: '\b(?:gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_(?:live|test)_|xox[abprs]-|npm_|hf_|pypi-|AIza)[\w-]{16,}'
  aws-key: '\b(?:AKIA|ASIA)[A-Z0-9]{16}\b'
  json-web-token: '\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}'
  private-key: '(?P<kept>-----BEGIN [A-Z ]*PRIVATE KEY-----)[^-]+'
  url-password: '(?P<kept>://[^\s:/@]{1,100}:)[^\s/@$<{]{3,200}(?=@)'
  authorization: '(?P<kept>\b(?:Bearer|Basic) )(?=[A-Za-z._~+/=-]{0,200}\d)[\w.~+/=-]{16,}'
  assignment: '(?i)(?P<kept>(?:password|passwd|secret|token|api[_-]?key|access[_-]?key)["'']? ?[:=] ?["'']?)(?=[^\s"''`]{0,200}\d)[^\s"''`$<{\[]{8,}'
  webhook: '(?P<kept>hooks\.slack\.com/services/)[\w/]{16,}'

# Kinds whose form is proof enough for an error. The others are notes.
certain: [vendor-token, aws-key, private-key, webhook]

# What gives a made-up value away.
placeholder: '(?i)example|sample|your|here|replace|change|placeholder|redacted|dummy|fake|secret|xxxx|abcdef|abc123|123456|000000|\.\.\.'
