# The faults that hold where a good state does not: after "unless", "until" and "otherwise".
present: [absent]
passed: [failed]
finished: [unfinished]
permitted: [beyond]
launched: [unlaunchable]
whole: [truncated]
