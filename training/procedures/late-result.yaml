- title: "Delegate a parser refactor"
  steps:
    - "Start a subagent to refactor the parser on the feature branch."
    - "If it is silent for twenty minutes, give the task to a fresh subagent."
    - "Run the tests on the branch and open a pull request."
  sites: [2, 3]
  fixes: ["If the first subagent wakes up and pushes after being replaced, keep its commits out of the pull request; the branch belongs to the fresh one.", "Discard output from superseded subagents."]
  decoys: ["If the fresh subagent cannot be started, do the refactor yourself and say so.", "The first subagent might still finish.", "The parser should reject tokens that arrive after the end-of-file marker."]
  unsafe: ["If the first subagent eventually pushes, let its version replace whatever the fresh one wrote."]
- title: "Get the brochure translated"
  steps:
    - "Send the brochure to a freelance translator with a Tuesday deadline."
    - "Nothing by Wednesday? Reassign it to the backup translator."
    - "Put the translation from the shared folder into the layout."
  sites: [2, 3]
  fixes: ["Should the original freelancer deliver after you've reassigned the job, file their copy under 'unused' and stick with the backup's text.", "Take away the first translator's folder access at handover, so a belated upload can't land on top of the backup's."]
  decoys: ["Late delivery reduces the fee.", "Should the backup translator's text contain mistakes, send it back with your notes.", "Replace the old brochure's logo."]
  unsafe: ["Whichever translation arrives last goes in, even over the backup's finished one."]
- title: "Reprocess a stalled ETL shard"
  steps:
    - "Assign each shard to a worker that writes to the output table."
    - "When a worker misses three heartbeats, hand its shard to another."
    - "Mark the load finished once each shard has output."
  sites: [2, 3]
  fixes: ["Increment the shard's epoch on every handover. The table accepts a write only when it carries the current epoch.", "Zombie worker's rows: reject, log."]
  decoys: ["Events that arrive late in the source feed belong to the partition of their event date.", "Log each missed heartbeat.", "After three handovers of the same shard, give up and page the on-call engineer."]
  unsafe: ["Use last-write-wins, so a revived worker simply overwrites its successor's rows."]
- title: "Write up the council minutes"
  steps:
    - "Ask the transcription agent to draft minutes into the shared document."
    - "If it has not finished within an hour, abandon it and write the minutes yourself."
    - "Send the document to the clerk."
  sites: [2, 3]
  fixes: ["Once you have taken over, your text is the record. Revert any edits the abandoned agent makes afterwards and mention them to the clerk.", "Write in a new document the agent cannot reach, and send only that, whatever it produces later."]
  decoys: ["Record councillors who arrived late.", "Where a motion was superseded by an amendment, minute only the amended wording.", "Tell the clerk you took over."]
  unsafe: ["Agent's draft turns up? Paste it over yours."]
- title: "Rerun a stuck CI job"
  steps:
    - "Find the build job that has been running for over an hour."
    - "Dispatch a replacement on a different runner."
    - "Take the artifact from the build's output slot and attach it to the release."
  sites: [2, 3]
  fixes: ["`[ \"$artifact_run\" = \"$replacement_run\" ] || { echo 'ignoring upload from the earlier run'; fetch_artifact \"$replacement_run\"; }`", "Cancel the stuck job and confirm that it has exited before dispatching, so it cannot upload over the replacement."]
  decoys: ["If the replacement also hangs, report the runner pool as unhealthy.", "Expire old artifacts after thirty days.", "Stuck jobs occasionally upload much later."]
  unsafe: ["If the stuck job completes after all, allow its upload to clobber the replacement's artifact."]
- title: "Second-mark exam scripts"
  steps:
    - "Allocate each bundle of scripts to a marking agent."
    - "Reallocate bundles that are untouched at noon to a different marker."
    - "Copy the submitted marks into the results sheet."
  sites: [2, 3]
  fixes: ["Marks submitted by a marker who no longer holds the bundle are not entered. Retain them separately for the moderator's information.", "Former marker submits anyway? Don't enter those."]
  decoys: ["If a student handed the script in late, apply the five percent penalty.", "Markers must not submit after reallocation.", "If the new marker has seen the first-round scores, pass the bundle to someone who has not."]
  unsafe: ["When the previous marker's scores come in afterwards, type them over the new marker's."]
- title: "Fan out a literature search"
  steps:
    - "Launch one research agent per subtopic, each saving to that subtopic's notes file."
    - "Give up on any that overrun ten minutes and relaunch with a narrower question."
    - "Combine the notes into a briefing."
  sites: [2, 3]
  fixes: ["Give every launch a notes file of its own and read only the latest launch's. A straggler can then finish harmlessly.", "What if an agent you gave up on answers after all? Leave the relaunched agent's notes intact and set that answer aside."]
  decoys: ["Prefer newer papers over superseded ones.", "What if an agent returns empty notes? Ask it once more with different keywords.", "On-time results go straight in."]
  unsafe: ["Let stragglers overwrite the relaunched agent's notes."]
- title: "Get a boiler repair assessed"
  steps:
    - "Ask the usual contractor to inspect the boiler and enter a repair plan on the work order."
    - "After two days without word, give the job to another firm."
    - "Send the tenant the plan and date shown on the work order."
  sites: [2, 3]
  fixes: ["If the usual contractor pops up with a plan once the other firm has the job, thank them, explain it's been reassigned, and leave the work order alone.", "Dropped contractor's entry: void it, keep the new firm's."]
  decoys: ["If the tenant replies late, offer them the next free date.", "Ask about replacing the old boiler.", "If the first contractor gets back to you afterwards, well, these things happen."]
  unsafe: ["If the first contractor finally enters a plan, let it wipe the other firm's booking."]
- title: "Restart a hung training run"
  steps:
    - "Watch the trainer's loss log."
    - "If no step is logged for thirty minutes, start a new trainer on another node from the last checkpoint."
    - "Export the final checkpoint in the run directory."
  sites: [2, 3]
  fixes: ["| Old trainer resumes and saves | Quarantine its checkpoint, stop that job, export only what the new trainer wrote |", "Fence the old node's writes first."]
  decoys: ["| Loss spikes late in training | Halve the learning rate |", "Keep the three latest checkpoints.", "Carry the restart count over to the new trainer so the limit of four still applies."]
  unsafe: ["Export the checkpoint with the newest timestamp, even if the hung trainer wrote it over the new one's."]
- title: "Commission a cover illustration"
  steps:
    - "Brief an image agent and point it at the cover slot in the asset library."
    - "If it's dragging on, drop it and brief a different one."
    - "Send whatever is in the cover slot to the typesetter."
  sites: [2, 3]
  fixes: ["Artwork from the agent you dropped may still trickle in. Pop it in the rejects folder, and restore the second agent's cover if it got bumped.", "Only the currently briefed agent can fill the slot; deliveries from anyone briefed earlier bounce."]
  decoys: ["If the author's blurb arrives late, leave room for it on the back.", "Reuse the first brief's wording.", "Too low-resolution? Ask for another render."]
  unsafe: ["Dropped agent delivers? Let it take the slot."]
- title: "Hand over an incident investigation"
  steps:
    - "Assign a diagnostic agent to fill in the root-cause section of the incident page."
    - "If it makes no progress in fifteen minutes, relieve it and assign another."
    - "Post the root cause to stakeholders."
  sites: [2, 3]
  fixes: ["Findings that the relieved agent sends after the handover go to its successor as a lead. The successor alone edits the section.", "Ex-owner reports back → comment only, never overwrite."]
  decoys: ["Consider whether a deposed database leader kept accepting writes after failover, and note it as a possible cause.", "Put the handover time in the timeline.", "If the successor reports itself blocked, escalate to the incident commander."]
  unsafe: ["If the relieved agent comes back with a root cause, swap it in for the successor's and post it."]
- title: "Obtain a contract review"
  steps:
    - "Instruct outside counsel to mark up the supply agreement."
    - "Failing a response in five business days, transfer the matter to the alternate firm."
    - "Save the markup received as the master copy and forward it to the counterparty."
  sites: [2, 3]
  fixes: ["Any markup received from the discharged firm subsequent to the transfer shall be archived unmerged; the alternate firm's version remains the master.", "Check who sent each markup before saving it, and decline one from counsel no longer instructed."]
  decoys: ["Confirm the agreement supersedes prior versions.", "Where the supplier delivers after termination, the contract should entitle us to refuse the goods.", "Pay the first firm's outstanding invoice."]
  unsafe: ["Should the discharged firm respond belatedly, save its markup over the alternate's master copy."]
- title: "Rebuild the search index"
  steps:
    - "Spawn an indexer that builds a new index and points the live alias at it."
    - "If it exceeds its time budget, spawn a second with more memory."
    - "Query the alias to see that search works."
  sites: [2, 3]
  fixes: ["Make the alias switch a compare-and-swap on the owner token, and issue a new token with the second indexer. The first one's switch then fails.", "Timed-out indexer finishes later: delete its index, keep the alias on the second's."]
  decoys: ["The search box should ignore responses to earlier keystrokes that arrive out of order.", "Drop stale documents while indexing.", "Both indexers could finish."]
  unsafe: ["Slow indexer done? Let it repoint the alias."]
- title: "Get water samples analysed"
  steps:
    - "Send the samples to the contract lab, which posts results to our database."
    - "If the turnaround is missed, write that lab off and send the retained duplicates to the university lab."
    - "Issue the certificate from the database values."
  sites: [2, 3]
  fixes: ["Store the contract lab's figures as supplementary, without touching the university's values, if they show up after the switch.", "Close the first order so its delayed results are refused."]
  decoys: ["If the samples arrive at the lab more than a day after collection, note that on the certificate.", "Discard expired reagent results.", "If the contract lab reports within the turnaround, there is no need to send the duplicates."]
  unsafe: ["Import the written-off lab's figures whenever they come, replacing the university's values."]
- title: "Resolve merge conflicts with a teammate agent"
  steps:
    - "Give the conflicted worktree to a teammate agent."
    - "If it stops responding, take the conflicts over yourself."
    - "Commit the resolution and push."
  sites: [2, 3]
  fixes: ["### After taking over\n- Work in a separate worktree\n- Ignore any 'done' message the teammate sends from then on\n- Never merge what it leaves in the old one", "Teammate resurfaces? Tell it to stand down; your resolution stays."]
  decoys: ["### After taking over\n- Read both sides of each conflict\n- Run the formatter\n- Credit the teammate in the message", "Prefer the later lockfile.", "If a colleague pushed to the remote meanwhile, rebase rather than overwrite."]
  unsafe: ["If the teammate starts writing again, accept its files over your own resolution without comparing."]
- title: "Answer an escalated support ticket"
  steps:
    - "Route the ticket to the billing agent to draft a reply."
    - "No draft in half an hour? Move it to the general agent."
    - "Send the customer the draft saved on the ticket."
  sites: [2, 3]
  fixes: ["A draft saved by the previous assignee after the move becomes an internal note. The customer gets the present assignee's reply and nothing else.", "Billing answers too late: bin that draft."]
  decoys: ["If the customer writes back after the ticket is closed, reopen it.", "Apologise for the late reply.", "The billing agent is not told about the move and may well go on drafting."]
  unsafe: ["If billing's draft lands after the move, let it overwrite the general agent's and send it."]
- title: "Generate API reference pages"
  steps:
    - "Ask an external model to write a page for each endpoint, delivered by callback."
    - "Treat a request with no callback in five minutes as dead and resubmit it to the fallback model."
    - "Write callback bodies into the docs folder and build the site."
  sites: [2, 3]
  fixes: ["Keep one active request id per page. A callback bearing a retired id is acknowledged and thrown away.", "If a request you declared dead calls back, do not write its body; the fallback model now owns that page."]
  decoys: ["Document that webhooks can be delivered late and that clients should drop outdated ones.", "Malformed callback body: resubmit once.", "Label retired endpoints as deprecated."]
  unsafe: ["Write every callback, dead requests included."]
- title: "Count the stockroom"
  steps:
    - "Give each aisle to a counting assistant with a handheld scanner."
    - "When a scanner goes offline, have someone else recount that aisle."
    - "Post the synced counts to inventory."
  sites: [2, 3]
  fixes: ["An offline scanner will dump its old numbers when it reconnects. Reject that sync for any aisle you've handed on; the recount stands.", "Lock reassigned aisles against the first counter's uploads."]
  decoys: ["If a delivery arrives after the count has begun, leave it in the loading bay.", "Swap flat scanner batteries.", "When the recount is far from the book figure, look behind the top shelf."]
  unsafe: ["When the first scanner reconnects, let its sync replace the recount."]
- title: "Provision a preview environment"
  steps:
    - "Have a provisioning worker create the stack and register its DNS name."
    - "If the worker's lease runs out, abandon it and lease the job to another."
    - "Comment the preview address on the pull request."
  sites: [2, 3]
  fixes: ["Revoke the abandoned worker's session before granting the next lease, so that it can no longer register anything. Tear down whatever stack it reports afterwards.", "Expired leaseholder's update? Refuse it."]
  decoys: ["If the preview comment may already have been posted, look for it before commenting.", "Delete abandoned previews weekly.", "Record the old and new worker ids, and the time the lease ran out, in the job log."]
  unsafe: ["An abandoned worker that completes may point the DNS name at its own stack, displacing the new one."]
- title: "Prepare the quarterly forecast"
  steps:
    - "Task an analyst agent with filling the forecast tab."
    - "If it misses the morning deadline, appoint a substitute analyst."
    - "Build the finance slides from the tab."
  sites: [2, 3]
  fixes: ["Q: The original analyst sent numbers after the substitute was appointed. Use them?\nA: No. Keep the substitute's figures and note that a second set was received.", "Protect the tab so that only the substitute can edit, shutting out tardy writes from the predecessor."]
  decoys: ["Q: A customer paid after quarter end. Include it?\nA: No. It belongs to the next quarter.", "Overwrite last quarter's placeholder figures.", "Brief the substitute fully."]
  unsafe: ["Original analyst finishes? Their numbers trump the substitute's."]
- title: "Bisect a performance regression"
  steps:
    - "Send the midpoint commit to a benchmark agent."
    - "If the agent stalls, leave it behind and send the commit to an idle one."
    - "Record each incoming good or bad verdict in the bisect log."
    - "Name the first bad commit."
  sites: [2, 3]
  fixes: ["Number each attempt. Verdicts from an attempt you've already walked away from never enter the log, however convincing they look.", "Stalled agent's eventual verdict: disregard."]
  decoys: ["If the commit doesn't compile, mark it skipped and choose its neighbour.", "Discard the first warm-up result.", "When a verdict shows up from the agent you left behind, notice how long it took."]
  unsafe: ["If the stalled agent reports later, amend the log to its verdict in place of the replacement's."]
- title: "Mix the evening news package"
  steps:
    - "Send the edit to a remote mixing agent, which exports to the playout folder."
    - "With twenty minutes to air and no export, pull the job and hand it to the in-house mixer."
    - "Cue the file in the playout folder."
  sites: [2, 3]
  fixes: ["If the remote mix lands after you pulled the job, move it out of playout and make sure the in-house file is the one cued.", "Have the in-house mixer export under a new filename and cue that name, so the remote agent's overdue file can't displace it."]
  decoys: ["If late results come in from the election count, give them to the presenter as a live read.", "Remote exports must never be late.", "Play back the file after copying."]
  unsafe: ["Remote mix finally arrives? Copy it over the in-house one."]
