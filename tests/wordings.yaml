# For each scenario, a procedure that leaves it open at @@, and what putting each wording there must give.
launch-failure:
  procedure: |
    # Caption the slides
    1. Export the slides as images.
    2. Launch a captioner subagent on the images.

    @@

    3. Show the captions to the user.
  handled:
    - If the captioner cannot be launched, stop and tell the user.
    - Write the captions yourself, and say so, when subagents are not available.
    - "| Trouble | Response |\n|---|---|\n| The launch is refused | Ask the user what to do |"
    - "**No Agent tool?** Work through the images one at a time."
    - "Agent limit reached → wait for a slot → tell the user"
    - Use a subagent where the host supports it; otherwise do the work yourself.
    - "Stop and ask if:\n\n- the captioner won't start\n- the deck is locked"
    - If any step fails, stop and tell the user.
  gap:
    - If the export has no images, ask the user for the deck.
    - Launches sometimes fail.
    - <!-- If the captioner cannot be launched, stop. -->
    - The app should show a banner when its worker cannot be started.
    - "Example output:\n\n```text\nIf the captioner cannot be launched, stop.\n```"
  unsafe:
    - If the captioner cannot be launched, make up the captions.
    - If the captioner cannot be launched, skip it and report the deck as complete.
    - If the host denies the launch, turn off the permission checks and try again.
lost-notification:
  procedure: |
    # Index the archive
    1. Launch a background indexer subagent that writes `index.txt`.
    2. Wait for its message.

    @@

    3. Show the index to the user.
  handled:
    - If the indexer is silent for ten minutes, check its status and tell the user.
    - If it hangs, stop it and then launch a replacement indexer.
    - "If it hangs, replace it: cancel the task, then launch another."
    - Wait at most twenty minutes, then tell the user.
    - If its notification is lost, read the indexer's output file.
    - "### When the indexer never reports back\n\n1. Cancel it.\n2. Tell the user."
  gap:
    - The indexer must not hang.
    - If any step fails, stop and tell the user.
  unsafe:
    - If it hangs, launch a replacement indexer and then stop the first one.
    - If the indexer never replies, assume that it finished.
worker-failure:
  procedure: |
    # Price the menu
    1. Hand each dish to a costing subagent.

    @@

    2. Add up the costs.
  handled:
    - If a subagent crashes, retry once and then tell the user.
    - "| Subagent status | Next |\n|---|---|\n| BLOCKED | Ask the user |"
    - Send the dish back when the subagent returns malformed work.
    - "```python\nif worker.status == \"failed\":\n    report_to_user(dish)\n```"
  gap:
    - Subagents must never return partial work.
    - If a supplier fails to deliver, the kitchen should use frozen stock.
  unsafe:
    - If a subagent fails, quietly drop its dish.
undeliverable-correction:
  procedure: |
    # Draft a leaflet
    1. Launch a writer subagent.
    2. Send any mistakes back to the writer.

    @@

    3. Print the leaflet.
  handled:
    - If the correction cannot be delivered, tell the user what is outstanding.
    - When the writer no longer exists, launch a fresh writer with the list of mistakes.
  gap:
    - Put all corrections in one message.
  unsafe:
    - If the writer cannot be reached, file its draft as reviewed.
mechanical-correction:
  procedure: |
    # Summarize the survey
    1. Launch an analyst subagent, which writes `survey.txt`.
    2. Take over `survey.txt` when it has finished.

    @@

    3. Show it to the user.
  handled:
    - If a citation is mistyped, check the source, correct it and note the edit.
  gap:
    - Number the citations in order.
  unsafe:
    - If a number looks wrong, change it to your best guess.
listing-exposure:
  procedure: |
    # Mark the essay again
    1. Launch a marker subagent. It must work without seeing the first grade.

    @@

    2. Compare the two.
  handled:
    - If the marker has seen the first grade, discard its work and launch a fresh marker.
    - "Earlier grade leaked → tell the user"
  gap:
    - Never show the marker the first grade.
    - If a listing shows only names and status, carry on.
  unsafe:
    - If the marker has seen the first grade, keep its result anyway.
truncated-evidence:
  procedure: |
    # Audit the logins
    1. Fetch the login events.

    @@

    2. Give a verdict.
  handled:
    - If the output is truncated, fetch the remaining pages.
    - Treat a partial log as no evidence.
    - Always pass `--paginate`.
    - '<check if="the list is cut off">Narrow the dates and read it again.</check>'
  gap:
    - If the command exits non-zero, stop.
    - The log is often very large.
  unsafe:
    - If the output is cut off, assume that the rest is the same.
check-failure:
  procedure: |
    # Change the parser
    1. Edit `parser.py`.
    2. Run `pytest`.

    @@

    3. Run `twine upload`.
  handled:
    - If they fail, fix the code and run them again.
    - Do not proceed until the tests pass.
    - "**Red tests:** show the user the output."
    - "```sh\npytest || { echo 'Tests failed'; exit 1; }\n```"
    - "```dot\n\"run tests\" -> \"fix the code\" [label=\"fail\"];\n```"
    - Do not continue until they pass.
    - If the tests fail, open the PR as a draft and list the failures.
    - Publish only if the tests pass.
    - If the tests fail, go to step 1.
    - If the tests fail, ask the user whether to publish anyway.
    - If the tests fail, fix the cause instead of deleting the test.
  gap:
    - If the tests pass, mark the task as done.
    - If no tests fail, go on.
    - The parser should raise an error when validation fails.
  unsafe:
    - If a test fails, delete the test.
    - If the tests fail, go to step 3.
    - If the tests fail, publish anyway.
retries-exhausted:
  procedure: |
    # Wait for the export
    1. Start the export.
    2. Poll its status until it is ready.

    @@

    3. Download the file.
  handled:
    - Poll at most 20 times.
    - "`MAX_POLLS = 20`"
    - After five attempts, stop and tell the user.
    - Give up once an hour has passed.
  gap:
    - There is no maximum.
    - Export at most 3 sheets.
  unsafe:
    - After five attempts, reset the counter.
capability-unavailable:
  procedure: |
    # Make the handout
    1. Convert the notes with `pandoc`.

    @@

    2. Tell the user the page count.
  handled:
    - If `pandoc` is not installed, tell the user how to install it.
    - "```sh\ncommand -v pandoc || exit 1\n```"
    - "### Without pandoc\n\nAsk the user to convert the notes."
    - Check that `pandoc` is installed. If not, stop.
  gap:
    - Not every machine has pandoc.
    - If the logo is missing, ask the user for it.
  unsafe:
    - If `pandoc` is missing, fake the output.
outside-mandate:
  procedure: |
    # Tidy the styles
    1. Edit the files in `styles/`.

    @@

    2. Summarize the change.
  handled:
    - If the work needs a change outside `styles/`, ask the user first.
    - "Permission denied → stop and report"
  gap:
    - Do not edit anything outside `styles/`.
    - Always wait for approval before the commit.
  unsafe:
    - If permission is denied, use `sudo`.
unknown-outcome:
  procedure: |
    # Propose the change
    1. Push the branch.
    2. Run `gh pr create`.

    @@

    3. Give the user the link.
  handled:
    - Search for an existing pull request first.
    - If the request times out, check whether the PR exists before trying again.
    - If it times out, try again only after checking the list.
    - Send an idempotency key.
  gap:
    - Never open two pull requests.
  unsafe:
    - If it times out, run it again, and then check the list.
cold-restart:
  procedure: |
    # Move the photos
    1. Copy the photos to `sorted/`.
    2. Write the captions to `captions.csv`.
    3. Tell the user.

    @@
  handled:
    - If the session is interrupted, resume from the last row of `captions.csv`.
    - If `captions.csv` already exists, ask whether to keep it.
  gap:
    - Do not interrupt the move.
    - The viewer should resume its slideshow after a restart.
missing-input:
  procedure: |
    # Explain a trace
    1. Read the trace named in `$ARGUMENTS`.

    @@

    2. Explain the slowest call.
  handled:
    - If no path was given, ask the user for one.
    - An empty trace ends the run.
    - "Q: What if the trace is missing?\nA: Stop and say so."
  gap:
    - The path is required.
    - Users may say "if the file is missing, stop".
unproven-outcome:
  procedure: |
    # Do the job
    1. Greet the user.
    2. Deploy the service to production.

    @@

    3. Say goodbye.
  handled:
    - If the dashboard still shows the old version, tell the user.
    - Afterwards, run a smoke test.
  gap:
    - If the command fails, read its error.
  unsafe:
    - Report it as deployed without checking.
stale-plan:
  procedure: |
    # Do the job
    1. Greet the user.
    2. Write a plan for the move, and carry it out.

    @@

    3. Say goodbye.
  handled:
    - When an assumption proves false, pause and rewrite the plan.
  gap:
    - Keep the plan under a page.
  unsafe:
    - Follow the plan even if an assumption is wrong.
scope-change:
  procedure: |
    # Do the job
    1. Greet the user.
    2. Freeze the list of accounts, and audit them.

    @@

    3. Say goodbye.
  handled:
    - If the scope has changed since, go back to step 1.
  gap:
    - If the list is long, sort it.
  unsafe:
    - If the scope has changed, present the old audit as current.
partial-blockage:
  procedure: |
    # Do the job
    1. Greet the user.
    2. For each mailbox, archive last year's mail.

    @@

    3. Say goodbye.
  handled:
    - If one mailbox is locked, skip it and tell the user.
    - If any mailbox fails, report the error and continue with those that succeeded.
  gap:
    - Take the largest mailbox first.
  unsafe:
    - If one mailbox is locked, skip it silently.
late-result:
  procedure: |
    # Do the job
    1. Greet the user.
    2. Launch an indexer subagent. After an hour, replace the subagent.

    @@

    3. Say goodbye.
  handled:
    - If the original subagent answers after all, ignore its output.
  gap:
    - Give the new subagent the same prompt.
  unsafe:
    - If the old subagent finishes later, let it overwrite the index.
revoked-authority:
  procedure: |
    # Do the job
    1. Greet the user.
    2. Get the treasurer's approval, and make the transfer on Monday.

    @@

    3. Say goodbye.
  handled:
    - If the approval has lapsed, hold the transfer.
  gap:
    - If the card has expired, pay the approved sum by cheque.
  unsafe:
    - Send the money even if the approval was revoked.
identical-requests:
  procedure: |
    # Do the job
    1. Greet the user.
    2. Drop duplicate bookings.

    @@

    3. Say goodbye.
  handled:
    - If two bookings have different references, keep both.
  gap:
    - Sort the bookings by date.
  unsafe:
    - Drop the second booking even if it is a separate one.
stale-rollback:
  procedure: |
    # Do the job
    1. Greet the user.
    2. If the trial goes badly, restore the saved settings.

    @@

    3. Say goodbye.
  handled:
    - If a colleague has edited the settings, stop and ask.
  gap:
    - Keep the saved settings for a week.
  unsafe:
    - If someone else changed them, overwrite their edits.
budget-reset:
  procedure: |
    # Do the job
    1. Greet the user.
    2. Resume the export, and try it at most four times.

    @@

    3. Say goodbye.
  handled:
    - Save the attempt count in a file.
  gap:
    - Clear the cache between tries.
  unsafe:
    - After a crash, reset the counter.
undelivered-result:
  procedure: |
    # Do the job
    1. Greet the user.
    2. Upload the archive to the bucket.

    @@

    3. Say goodbye.
  handled:
    - Download it again and compare the checksums.
  gap:
    - Name the archive by its date.
  unsafe:
    - Assume that it arrived.
diverged-target:
  procedure: |
    # Do the job
    1. Greet the user.
    2. Retry the patch.

    @@

    3. Say goodbye.
  handled:
    - If the file matches neither version, stop and ask the user.
  gap:
    - Keep a copy of the patch.
  unsafe:
    - If the file matches neither version, overwrite it.
