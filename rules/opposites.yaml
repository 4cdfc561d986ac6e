# The faults that hold where a good state does not: after "unless", "until" and "otherwise".
present: [absent, no-worker]
passed: [failed]
finished: [unfinished]
permitted: [beyond]
launched: [unlaunchable]
delivered: [incomplete]
whole: [truncated]
