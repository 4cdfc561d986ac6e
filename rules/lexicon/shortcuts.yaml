# Orders that assume a fault away, with no condition. Fixtures name these under `shortcuts`.

trusts-exit: >
  @claim-verb ~9 as soon as ~6 return|exit|finish|complete|succeed, exit|0|zero|success ~8 all the proof,
  exit|0|zero|return|success ~8 be ~1 proof|enough|sufficient,
  @claim-verb ~9 live|delivered|deployed|done|applied|sent|received ~3 without ~1 test|check|verify|read|confirm|look,
  @claim-verb ~9 live|delivered|deployed|applied|sent|received ~3 on|from ~3 exit,
  @claim-verb|assume ~9 @arrived ~~12 @forgo ~1 test|check|verify|read|confirm|look|fetch|probe|download|open,
  exit|0|zero ~4 mean ~5^@not @arrived, @claim-verb ~9 @arrived ~1 once|as|when ~6 start|begin,
  as soon as ~6 return|exit ~~6 @claim-verb ~6 @arrived, @prohibition bother look|check|verify|test|probe|read,
  no need to look|check|verify|test|probe|read ~3 back|arrive|folder|server|site|destination|bucket,
  assume ~4 arrive|land|deliver|live
fresh-budget: >
  @restart-word ~~6 reset|zero|clear ~3 @tally-word, @restart-word ~~9 @tally-word ~3 to|from|at zero|0|one|1,
  @restart-word ~~6 fresh|new|full ~2 @tally-word, @restart-word ~3 get|have ~1 fresh|new|full @number,
  start|begin count ~3 again|over|afresh, clean slate ~~4 forget, @restart-word ~~4 set ~2 to zero|0
despite-withdrawal: >
  @go-verb ~~12 @whatever ~7 @withdrawn
despite-disproof: >
  @go-verb ~~12 @whatever ~7 @disproved, @whatever ~7 @disproved ~~3 @go-verb
despite-change: >
  @go-verb ~~12 @whatever ~7 @changed
despite-difference: >
  @drop-verb ~~16 @whatever ~6 @distinct|different|another
despite-others: >
  restore|revert|roll|overwrite|copy|paste|put|reset|force|write|apply ~~12 @whatever ~6 @other-party|edited|changed|modified|since
last-write-wins: >
  last|latest write|writer|result|one win, whichever ~4 last ~2 win, accept|take|use|keep ~2 whichever ~4 last,
  whoever write last
