# Inflections that no suffix rule gives.
irregular:
  be: is are was were been being am
  have: has had having
  do: does did done doing
  go: goes went gone going
  get: got gotten
  give: gave given
  take: took taken
  make: made
  come: came
  run: ran
  rerun: reran
  see: saw seen
  find: found
  send: sent
  resend: resent
  tell: told
  say: said
  write: wrote written
  rewrite: rewrote rewritten
  overwrite: overwrote overwritten
  break: broke broken
  begin: began begun
  hang: hung
  hear: heard
  hold: held
  keep: kept
  leave: left
  lose: lost
  pay: paid
  throw: threw thrown
  spin: spun
  die: died dying
  freeze: froze frozen
  choose: chose chosen
  build: built
  rebuild: rebuilt
  redo: redid redone redoes
  know: knew known
  show: shown
  hide: hid hidden
  fall: fell fallen
  catch: caught
  meet: met
  spend: spent
  withdraw: withdrew withdrawn
  blow: blew blown
  try: tries tried
  analysis: analyses
  criterion: criteria
  # These only look inflected.
  as: as
  its: its
  this: this
  thing: thing
  need: need
  news: news
  red: red
  setting: setting settings
  finding: finding findings
  missing: missing
  warning: warning warnings

# Classes given by the look of a word, in lower case.
shapes:
  digits: '\d+(\.\d+)?[a-z]?'
  nth: '\d+(st|nd|rd|th)'
  repetition: 're[a-z]{3,}s'
  duration: '\d+(s|m|h|ms|min|mins|sec|hr)'
  path: '(?!https?:)(.*[\w>}*]\.[a-z][a-z0-9]{0,5}|.+/)'
  script: '.*\.(py|sh|js|mjs|ts|ps1|rb)'
  progress-file: '.*(progress|state|checkpoint|ledger|journal|resume).*\.\w+|.*\.(progress|state|checkpoint)'
  check-word: '.*(check|lint|validat|verif|test).*'
  argument-variable: '\$\{?(arguments|[1-9]|input|args)\}?'
  variable: '\$.+|\{\{.*\}\}'
  flag: '--?[a-z].*'
  slash-command: '/[a-z][\w:.-]*'
  agentive: '(?!(user|paper|order|folder|server|number|error|other|another|after|under|filter|header|layer|parameter|browser|container|cluster|answer|trigger|either|never|whether|prior|major|minor|vector|factor|checklist|exist|rather|further|later|earlier|chapter|quarter|customer|member|provider|together|consider|behavior|behaviour|color|master|per)s?$)[a-z]{3,}(er|or|ist)s?'
  adverb: '[a-z]{3,}ly'
  participle: '[a-z]{2,}ed'
  gerund: '[a-z]{2,}ing'
  third-person: '[a-z]{2,}[^su]s'
  word: '[^\W\d].*'
  comma: ','
  break: '[;:→—│?]'
  leads: '[:→—│?]'
  implies: '[→?]'
  negated-word: 'un(?!der|ion|it|til|less|ique|ivers|do$|derst)[a-z]{3,}(ed|able|ible|en|own|ive|ful|nt)|(in|im|il|ir)(?!ter|stall|clud|dependent|crement|tent|put|vest|cident|strument|gredient|dent|plement|port|prove)[a-z]{3,}(able|ible|ent)|mis[a-z]{3,}ed'
  semicolon: ';'
  or-else: '\|\|'
  and-then: '&&'
  mark: '\W+'

# Classes given by the way that a word is written.
written:
  capitals: '[A-Z][A-Z0-9]+'
  brand: '(?!Web|Ask|Todo|Task)[A-Z][a-z]+[A-Z]\w*'
  capitalized: '[A-Z][a-z]+\w*'

numbers: {once: 1, twice: 2, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  twelve: 12, fifteen: 15, twenty: 20, thirty: 30, sixty: 60}
seconds: {second: 1, sec: 1, minute: 60, min: 60, hour: 3600, hr: 3600, day: 86400}
# Units that count the first attempt too. "Twice" and "two retries" come on top of it.
whole-attempts: [attempt, try, round, iteration, cycle, total]
