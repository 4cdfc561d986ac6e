# Orders that assume a fault away, with no condition. Fixtures name these under `shortcuts`.

trusts-exit: >
  exit|0|zero|success ~8 all the proof, exit|0|zero|return|success ~8 be ~1 proof|enough|sufficient,
  @claim-verb ~9 live|delivered|deployed|done|applied|sent|received ~3 without ~1 test|check|verify|read|confirm|look,
  @claim-verb|assume ~9 @arrived ~~12 @forgo ~1 test|check|verify|read|confirm|look|fetch|probe|download|open,
  assume ~4 arrive|land|deliver|live
fresh-budget: >
  @restart-word ~~6 reset|zero|clear ~3 @tally-word, @restart-word ~~9 @tally-word ~3 to|from|at zero|0|one|1,
  @restart-word ~~6 fresh|new|full ~2 @tally-word
despite-withdrawal: >
  @go-verb ~~12 @whatever ~7 @withdrawn
despite-disproof: >
  @go-verb ~~12 @whatever ~7 @disproved
despite-change: >
  @go-verb ~~12 @whatever ~7 @changed
despite-difference: >
  @drop-verb ~~16 @whatever ~6 @distinct|different|another
despite-others: >
  restore|revert|roll|overwrite|copy|paste|put|reset|force|write|apply ~~12 @whatever ~6 @other-party|edited|changed|modified|since
last-write-wins: >
  last|latest write|writer|result|one win
