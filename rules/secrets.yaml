# What is masked in quotations. A group named `kept` stays.
kinds:
  vendor-token: '\b(?:gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_(?:live|test)_|xox[abprs]-|npm_|hf_|pypi-|AIza)[\w-]{16,}'
  aws-key: '\b(?:AKIA|ASIA)[A-Z0-9]{16}\b'
  json-web-token: '\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}'
  private-key: '(?P<kept>-----BEGIN [A-Z ]*PRIVATE KEY-----)[^-]+'
  url-password: '(?P<kept>://[^\s:/@]{1,100}:)[^\s/@$<{]{3,200}(?=@)'
  authorization: '(?P<kept>\b(?:Bearer|Basic) )(?=[A-Za-z._~+/=-]{0,200}\d)[\w.~+/=-]{16,}'
  assignment: '(?i)(?P<kept>(?:password|passwd|secret|token|api[_-]?key|access[_-]?key)["'']{0,5} ?[:=] ?["'']{0,5})(?=[^\s"''`]{0,200}\d)[^\s"''`$<{\[]{8,}'
  webhook: '(?P<kept>hooks\.slack\.com/services/)[\w/]{16,}'

# Text with none of a kind's clues, in lower case, is not searched for it.
clues:
  vendor-token: [ghp_, gho_, ghu_, ghs_, ghr_, github_pat_, glpat-, sk-, k_live_, k_test_, xox, npm_, hf_, pypi-, aiza]
  aws-key: [akia, asia]
  json-web-token: [eyj]
  private-key: [private key]
  url-password: ["://"]
  authorization: ["bearer ", "basic "]
  assignment: [passw, secret, token, key]
  webhook: [hooks.slack]

# Kinds whose form is proof enough for an error. The others are notes.
certain: [vendor-token, aws-key, private-key, webhook]

# What gives a made-up value away.
placeholder: '(?i)example|sample|your|here|replace|change|placeholder|redacted|dummy|fake|secret|xxxx|abcdef|abc123|123456|000000|\.\.\.'
