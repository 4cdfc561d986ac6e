- title: "Open a pull request for the finished branch"
  steps:
    - "Summarise the commits since main."
    - "Push the branch."
    - "Create the pull request with that summary as its body."
    - "Print the link."
  sites: [3]
  fixes: ["gh pr list --head \"$branch\" --json url | grep -q url || gh pr create --fill", "An earlier attempt may have opened one for this branch, so look first, and edit that one instead of creating another."]
  decoys: ["If the branch is already pushed, skip the push.", "Check that a pull request template exists before writing the summary.", "Never open duplicate pull requests."]
  unsafe: ["If the create call times out, just run it again."]
- title: "Pay the florist's invoice"
  steps:
    - "Match the invoice to the purchase order."
    - "Enter the payee, amount and reference in online banking."
    - "Confirm the transfer."
    - "File the invoice under this month."
  sites: [3]
  fixes: ["If the bank's page freezes after you confirm, the money may have left. Read the pending and recent transactions before entering it a second time.", "Already on the statement? Don't pay."]
  decoys: ["If the invoice lists the same bouquet twice, query that line with the florist.", "Check the balance before confirming the transfer.", "Bank confirmations sometimes never appear."]
  unsafe: ["No receipt shown: send the transfer once more to be safe."]
- title: "Publish the client library"
  steps:
    - "Read the version from the manifest."
    - "Build the archive and run the smoke tests."
    - "Upload the archive to the registry."
    - "Announce the version in the release channel."
  sites: [3, 4]
  fixes: ["A dropped connection doesn't prove the upload failed. Ask the registry whether that version is there, and upload only when it isn't.", "Version live already -> skip to announcing."]
  decoys: ["If an old archive already exists in the output folder, delete it before building.", "The library should attach an idempotency key to each POST that it retries for its callers.", "Not logged in to the registry -> stop."]
  unsafe: ["When you can't tell whether it published, bump the patch number and publish again."]
- title: "Send the school trip letter"
  steps:
    - "Draft the letter with the date, cost and packing list."
    - "Select the parents of Class 4."
    - "Send it through the school's messaging portal."
  sites: [3]
  fixes: ["Have a look in the portal's Sent folder first; parents who've had this letter get left off the list.", "Unsure it went? Check the outbox before resending."]
  decoys: ["If a parent is unsure whether they have paid, the letter should point them to the office.", "Check the date twice before sending.", "When the portal confirms the send, you're done."]
  unsafe: ["If the spinner never stops, keep pressing Send until you see a tick."]
- title: "File a bug from a crash report"
  steps:
    - "Symbolicate the stack trace."
    - "Work out the owning component and severity."
    - "Create a tracker issue with the trace attached."
    - "Assign it to the component's triage queue."
  sites: [3]
  fixes: ["Search the tracker for the crash signature, closed issues included. A hit means it has been filed: link to that and create nothing.", "| Create returned 502 | It may have been saved; list the newest issues before trying again |"]
  decoys: ["Collapse repeated frames in the trace.", "| Component unknown | Assign to general triage |", "Search the tracker for existing labels and reuse their spelling on the new issue."]
  unsafe: ["No issue number came back? File another."]
- title: "Refund a returned kettle"
  steps:
    - "Find the order from the return slip."
    - "Confirm that the warehouse has the item."
    - "Issue the refund to the original card."
    - "Email the customer the amount."
  sites: [3, 4]
  fixes: ["Pass the return number as the idempotency key, so that a repeated request can't refund the customer twice.", "Refund only orders whose payment history shows no refund yet."]
  decoys: ["If the customer says the kettle switched off twice before failing, note that as the return reason.", "Tell the customer that refunds can take five days to appear.", "Double refunds are costly."]
  unsafe: ["Treat a gateway timeout as a failure and reissue the refund immediately."]
- title: "Post the coverage comment"
  steps:
    - "Collect coverage for the base and head commits."
    - "Render the difference as a table."
    - "Post the table as a comment on the merge request."
  sites: [3]
  fixes: ["Start the body with a hidden marker. On every run, fetch the comments, and update the one bearing that marker rather than adding a new one.", "Upsert the bot's comment by commit hash."]
  decoys: ["If base coverage is already cached, reuse it.", "Where a file's coverage is unknown, print a dash in the comment.", "Read the existing comments to see which files reviewers care about most."]
  unsafe: ["Wrap the post in a loop that fires again on any network error, whether or not the comment landed."]
- title: "Lodge a defence with the court"
  steps:
    - "Assemble the signed defence and its exhibits into one PDF."
    - "Enter the claim number in the electronic filing system."
    - "Submit the document and pay the filing fee."
    - "Diarise the next deadline."
  sites: [3]
  fixes: ["Where the session expires without a receipt, the filing is not to be repeated until the case docket or the clerk confirms that the first was not received.", "Consult the docket beforehand; if lodged, stop."]
  decoys: ["Where the defence pleads that the debt was already paid, exhibit the receipt.", "The outcome of the hearing is unknown at this stage.", "If the PDF exceeds the size limit, compress the exhibits prior to submission."]
  unsafe: ["Absent an acknowledgment, lodge the defence and pay the fee afresh without further enquiry."]
- title: "Trigger the production rollout"
  steps:
    - "Pick the image digest that passed staging."
    - "Call the deploy API with that digest. It runs the data migrations and restarts the fleet."
    - "Note the deployment id in the change log."
  sites: [2]
  fixes: ["### Lost the response?\n- List deployments for this digest.\n- Running or finished: adopt its id.\n- None: call the API again.", "Query rollout status before any re-trigger."]
  decoys: ["### Staging timed out?\n- Don't use that digest.\n- Take the previous green one.", "After a successful call, check that the health endpoint reports the new digest.", "Deploy each digest exactly once."]
  unsafe: ["If the API hangs, cancel your request and kick off a second rollout."]
- title: "Order sequencing for the new samples"
  steps:
    - "Fill in the core facility's sample sheet."
    - "Choose read length and depth."
    - "Place the order, which bills the grant straight away."
    - "Label the tubes with the order number."
  sites: [3]
  fixes: ["Got an error page instead of an order number? Open the order history, since it might have gone through, and reuse the number you find there.", "Plate previously ordered: reuse that order."]
  decoys: ["If samples were run in duplicate, give each replicate its own row.", "Repeat any concentration reading that looks ambiguous.", "Look through the order history for a typical price before choosing the depth."]
  unsafe: ["Whenever it's unclear that the facility got the order, place a fresh one; spare data never hurts."]
- title: "Page the owner of an expiring certificate"
  steps:
    - "Scan the inventory for certificates with under seven days left."
    - "Look up each one's owning team."
    - "Raise a paging incident for that team."
    - "Output the incident numbers."
  sites: [3]
  fixes: ["Set dedup_key to the certificate serial; the pager then folds a resend into the incident that's open.", "Skip certificates that have an open incident."]
  decoys: ["Skip certificates that were already renewed.", "If the owner is unknown, page the platform team.", "If the pager gives no reply, the incident may or may not exist, which is annoying."]
  unsafe: ["Silence from the pager API -> raise it again."]
- title: "Put the new podcast episode out"
  steps:
    - "Export the final mix and write the show notes."
    - "Upload both to the hosting dashboard."
    - "Hit Publish, which notifies every subscriber."
    - "Share a teaser on the show's social account."
  sites: [3, 4]
  fixes: ["Refresh the public feed and the profile before having another go at either post, because a stalled page often means it's actually up.", "Q: Did Publish work or not?\nA: Look for the episode number in the feed. Publish again only when it is absent."]
  decoys: ["If the guest has been on before, link their earlier episode in the notes.", "Q: Did the export work or not?\nA: Play the file, and export again if it's silent.", "Subscribers hate double notifications."]
  unsafe: ["Not sure the teaser posted? Post it again."]
- title: "Replay dead-lettered webhooks"
  steps:
    - "Read the messages in the dead-letter queue."
    - "Repair the malformed currency field."
    - "Deliver each message to the partner's fulfilment endpoint, where it starts a shipment."
    - "Remove it from the queue."
  sites: [3]
  fixes: ["Keep each message's original event id, which the partner deduplicates on, making redelivery harmless.", "For a delivery with no acknowledgement, fetch the shipment by order id. Found counts as delivered; if the lookup is inconclusive, hold the message and tell the user."]
  decoys: ["If a payload contains a duplicate JSON key, keep the last value.", "Recommend in your notes that our own consumer be made idempotent.", "On a 200, remove the message."]
  unsafe: ["Assume that anything unacknowledged never arrived, and push the whole batch through from the top."]
- title: "Book the caterer for the board lunch"
  steps:
    - "Count heads and gather dietary needs."
    - "Pick a menu on the caterer's site."
    - "Check out with the company card."
    - "Add the delivery time to the meeting invite."
  sites: [3]
  fixes: ["Ring the caterer and ask whether they have the booking if checkout dies halfway. Only reorder on a clear no.", "Confirmation email in the inbox already? It's booked; skip checkout."]
  decoys: ["If you don't know whether someone is coming, count them in.", "Room already booked? Pick another.", "Before checking out, make sure the card hasn't expired."]
  unsafe: ["If checkout dies halfway, start a new basket and pay again so nobody goes hungry."]
- title: "Submit the mobile build to the store"
  steps:
    - "Archive and sign the app."
    - "Write the what's-new text."
    - "Create a review submission in the store console."
    - "Message the testers that it is on its way."
  sites: [3, 4]
  fixes: ["First read the console's submissions. One waiting for review with this build number means a previous run got that far, so carry on from the next step.", "Ambiguous error: verify submission state, then decide."]
  decoys: ["If the signing key already exists in the keychain, use it.", "The app should disable its Buy button after one tap so that purchases aren't made twice.", "Ambiguous release notes: reword them."]
  unsafe: ["Fire off another submission whenever the command exits without saying what happened."]
- title: "Run the fortnightly payroll"
  steps:
    - "Import the approved timesheets."
    - "Calculate gross pay, deductions and net pay."
    - "Transmit the payment file to the bank."
    - "Release the payslips."
  sites: [3]
  fixes: ["Each file shall carry the pay period as its unique batch reference, which the bank will accept only once, however often it is transmitted.", "An interrupted transmission is treated as possibly executed. Reconcile against the bank's list of received batches prior to any retransmission."]
  decoys: ["Where an employee has submitted the same timesheet twice, import the later one.", "Staff must not be paid twice.", "Should a deduction code be unknown, consult the payroll officer before transmitting."]
  unsafe: ["Bank acknowledgment overdue: retransmit under a new reference."]
- title: "Transfer tokens from the treasury wallet"
  steps:
    - "Read the grant recipient's address and amount."
    - "Estimate the network fee."
    - "Sign and broadcast the transaction."
    - "Write the hash into the grants sheet."
  sites: [3]
  fixes: ["Save the signed transaction before broadcast. After an RPC timeout look its hash up on chain, and only ever rebroadcast those same bytes.", "Retries reuse the same nonce, so at most one settles."]
  decoys: ["If the fee estimate times out, request it again.", "Look up the recipient's address on chain to confirm that it isn't a contract.", "Broadcasts can time out yet succeed."]
  unsafe: ["RPC went quiet? Sign a new transfer with the next nonce."]
- title: "Request an interlibrary loan"
  steps:
    - "Verify the citation that the reader supplied."
    - "Find a partner library that holds the title."
    - "Send the loan request; each one incurs a fee."
    - "Let the reader know the expected wait."
  sites: [3]
  fixes: ["Send a request only for a title that has none outstanding on the reader's account, as a colleague or an earlier session may have placed it.", "Request pending from before? Quote that one instead."]
  decoys: ["If the partner's copy is already on loan, choose another library.", "Prefer partners with duplicate copies.", "When the publication year is uncertain, check the catalogue before sending."]
  unsafe: ["If you lose track of whether the request was placed, place it again and let the lender sort it out."]
- title: "Launch a paid GPU training job"
  steps:
    - "Freeze the config and the dataset snapshot."
    - "Submit the job to the cloud scheduler, which reserves and bills eight GPUs."
    - "Copy the job id to the experiment log."
    - "Post the dashboard link for the team."
  sites: [2, 4]
  fixes: ["sched get \"$RUN_NAME\" || sched submit --name \"$RUN_NAME\"  # the last submit may have taken", "When the CLI crashes before printing an id, list active jobs and attach to the one with your config hash. Resubmit only if there's none."]
  decoys: ["Deduplicate the dataset before the snapshot.", "When the scheduler CLI isn't installed, tell the user how to get it and stop.", "test -d logs || mkdir logs  # may exist from last time"]
  unsafe: ["No job id printed, so submit again; an extra job is no big deal."]
- title: "Buy a shipping label for a pallet"
  steps:
    - "Weigh and measure the pallet."
    - "Compare carrier rates."
    - "Purchase the label and schedule the pickup."
    - "Give the consignee the tracking number."
  sites: [3]
  fixes: ["Label never appeared -> search the carrier account by our order reference -> reprint it if it's there, buy only if not.", "Tracking number exists? Reprint, don't repurchase."]
  decoys: ["If the scale reading is uncertain, weigh again.", "Print the label twice, one for each side of the pallet.", "Carrier doesn't serve that postcode -> search the rate table again -> take the next cheapest."]
  unsafe: ["Buy a second label and pickup any time the first purchase ends on a blank screen."]
- title: "Announce a maintenance window on the status page"
  steps:
    - "Get the start time and affected services from the change record."
    - "Word the notice in plain language."
    - "Create the notice, which emails all customers."
    - "Link it from the change record."
  sites: [3]
  fixes: ["**Rerun safety:** list the scheduled notices and match on change number; where yours is present, amend it quietly and send nothing new.", "Can't tell if it posted? Don't repeat; have the user look."]
  decoys: ["**Wording:** warn customers that requests may time out and that they should check their orders before retrying.", "If the end time is unknown, say so.", "After creating the notice, proofread it on the public page."]
  unsafe: ["Any 5xx on create: repeat the call up to five times with no lookup in between."]
- title: "Report a dented van to the insurer"
  steps:
    - "Collect the driver's account and the photographs."
    - "Complete the insurer's claim form."
    - "Submit the claim."
    - "Pass the claim reference to the fleet manager."
  sites: [3]
  fixes: ["Before submitting, and again after any cut-off attempt, see whether the policy shows a claim for this van and date. Use its reference if so.", "| Submitted, but no reference | Phone the insurer to establish whether it registered; don't refile blind |"]
  decoys: ["If the dent was already there before the accident, say so on the form.", "| Other driver unknown | Tick the untraced box |", "One claim per accident."]
  unsafe: ["Heard nothing back? Lodge the claim anew."]
