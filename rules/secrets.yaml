# What is masked in quotations. A group named `kept` stays.
kinds:
  vendor-token: '\b(?:gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_(?:live|test)_|xox[abprs]-|npm_|hf_|pypi-|AIza)[\w-]{16,}'
  aws-key: '\b(?:AKIA|ASIA)[A-Z0-9]{16}\b'
  json-web-token: '\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}'
  private-key: '(?P<kept>-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----)(?:[^-]|-(?!----)(?=\S))+'
  url-password: '(?P<kept>://[^\s:/@]{0,100}:)[^\s/@$<{]{3,200}(?=@)|(?<=://)[A-Za-z0-9_-]{20,200}(?=@)'
  authorization: '(?i)(?P<kept>\b(?:bearer|basic|token) +(?=[a-z._~+/=-]{0,200}\d)|\bauthorization["'']? ?[:=] ?["'']?(?:\w{1,10} +)?)[\w.~+/=-]{16,}'
  # A bare word after a colon may be prose, as in "Token: required", so there it needs a digit, quotation marks or length.
  assignment: '(?i)(?P<kept>(?:pass(?:word|wd|phrase)|[_-](?:pass|pwd)|\bpwd|secret|token|credentials?|[?&]sig|(?:api|access|account|secret|private|signing|encryption|auth|master|license)[_-]?key)(?:_\w{1,20})?["'']{0,5}(?:=["'']{0,5}| ?[:=] ?(?:["'']{1,5}|(?=[^\s"''`]{0,200}\d|[a-z]{20}))))(?!\w+[.(]\w+[.(\[])[^\s"''`$<{\[][^\s"''`]{5,}'
  option: '(?i)(?P<kept>--[\w-]{0,20}(?:password|passwd|pass|passphrase|secret|token|api-?key|access-key) +["'']?|\baws_(?:secret_access_key|session_token) +["'']?|\s(?:-u|--user)[ =]?["'']?[^\s:/]{1,100}:|\b(?:sshpass -p ?|docker login [^\n`]{0,100}?-p |mysql\w{0,6} [^\n`]{0,100}?-p)["'']?)[^\s"''`$<{\[-][^\s"''`]{5,}'
  webhook: '(?P<kept>hooks\.slack\.com/services/)[\w/]{16,}'

# Text with none of a kind's clues, in lower case, is not searched for it.
clues:
  vendor-token: [ghp_, gho_, ghu_, ghs_, ghr_, github_pat_, glpat-, sk-, k_live_, k_test_, xox, npm_, hf_, pypi-, aiza]
  aws-key: [akia, asia]
  json-web-token: [eyj]
  private-key: [private key]
  url-password: ["://"]
  authorization: ["bearer ", "basic ", "token ", authorization]
  assignment: [pass, pwd, secret, token, key, credential, sig=]
  option: [pass, secret, token, key, -u, login, mysql]
  webhook: [hooks.slack]

# Kinds whose form is proof enough for an error. The others are notes.
certain: [vendor-token, aws-key, private-key, webhook]

# What gives a made-up value away.
placeholder: '(?i)example|sample|your|here|replace|change|placeholder|redacted|dummy|fake|secret|xxxx|abcdef|abc123|12345|a1b2c3|qwert|000000|\.\.\.'
