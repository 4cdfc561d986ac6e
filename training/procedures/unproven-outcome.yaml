- title: "Roll out the checkout service"
  steps:
    - "Set the new image tag in the manifest."
    - "Apply the manifest to the production cluster."
    - "Announce the release in the team channel."
  sites: [2]
  fixes: ["A clean apply only means the cluster accepted the manifest. If the running pods still show the old image, report the rollout as incomplete and investigate.", "`kubectl rollout status deploy/checkout || { echo 'applied, not live'; exit 1; }`"]
  decoys: ["If the apply exits non-zero, paste the error and stop.", "Verify that the image tag exists before editing the manifest.", "Checkout should not show success to a shopper until the card issuer has confirmed."]
  unsafe: ["If you can't see the pods, the zero exit code is enough; announce that it's live."]
- title: "Start the weekend sale"
  steps:
    - "Read the discount list from the shop manager."
    - "Enter the new prices in the store's admin panel and hit Save."
    - "Let the manager know the sale is on."
  sites: [2]
  fixes: ["Open the storefront as a shopper would. Still full price even though the panel said saved? Tell the manager the sale hasn't started yet.", "No discount in a test basket, no announcement."]
  decoys: ["If Save is greyed out, ask the manager for editing rights.", "If a shopper says last year's coupon has no effect, explain that it expired.", "Saved prices sometimes don't show."]
  unsafe: ["Storefront still shows old prices? The panel said saved, so tell the manager it's on."]
- title: "Repoint a DNS record"
  steps:
    - "Look up the new load balancer's address."
    - "Update the A record through the provider's API."
    - "Close the change ticket."
  sites: [2]
  fixes: ["Query two resolvers after the TTL passes. While either returns the previous address, keep the ticket open as \"submitted, not propagated\".", "Can't resolve from here -> report the change as unverified."]
  decoys: ["API returns 429 -> wait a minute and resubmit.", "Write the previous address and its TTL in the ticket before you begin.", "Propagation can lag behind a successful response."]
  unsafe: ["Resolvers still give the old address -> close as done, the API returned 200."]
- title: "Withdraw a leaver's building access"
  steps:
    - "Obtain the badge number from the personnel record."
    - "Deactivate the badge in the access control console."
    - "Certify to Human Resources that access has been withdrawn."
  sites: [2]
  fixes: ["Certification shall rest upon the door controllers' own lists. Where a controller still admits the badge, or cannot be read, Security shall be told that withdrawal is unconfirmed.", "Console says revoked, doors disagree: escalate, don't certify."]
  decoys: ["Where the resignation has not yet taken effect, schedule this procedure for the final working day.", "Confirm the badge number twice.", "Should the console reject the request, refer the matter to Security."]
  unsafe: ["Where the controllers cannot be read, the console's acknowledgement shall be certified as proof of withdrawal."]
- title: "Renew the TLS certificate"
  steps:
    - "Request a fresh certificate."
    - "Install it on the proxy."
    - "Reload the proxy."
    - "Log the new expiry date."
  sites: [2, 3]
  fixes: ["Connect and read the serial actually being served; when a successful reload has left the old one in place, restart the proxy and look again before logging anything.", "Handshake shows old expiry? Renewal isn't done; say so."]
  decoys: ["When the reload prints a syntax error, restore the previous configuration file.", "Check that the key matches the certificate before installing.", "Expiry over sixty days away? Skip renewal."]
  unsafe: ["Log the new expiry on the strength of the reload's OK, even if the old serial is still served."]
- title: "Set up holiday call forwarding"
  steps:
    - "Get the on-call number for the dental practice."
    - "Switch on forwarding in the phone system."
    - "Tell reception they're all set."
  sites: [2]
  fixes: ["Give the main line a ring. If it still goes to the front desk, the setting hasn't taken, so warn reception and contact the carrier.", "No way to place a test call? Say \"configured but untested\"."]
  decoys: ["If the on-call dentist doesn't pick up, callers should hear the emergency clinic's number.", "No on-call number? Ask the practice manager.", "The phone system shows a green tick when it accepts a setting."]
  unsafe: ["Can't test the line? Green tick's good enough, tell them it works."]
- title: "Raise the database connection limit"
  steps:
    - "Calculate the new limit from the pool sizes."
    - "Run ALTER SYSTEM on the primary and reload its configuration."
    - "Tell the application team they can scale up."
  sites: [2]
  fixes: ["| Statement succeeded, SHOW gives the former value | Report pending restart; the team must not scale yet |", "Read the effective limit from a new session, and give the go-ahead only when it equals the number you set."]
  decoys: ["| Statement fails with permission denied | Ask the DBA |", "SHOW the current value first so you have a baseline for the calculation.", "Reloading doesn't drop live sessions."]
  unsafe: ["| Effective value unchanged | Ignore; no SQL error means success |"]
- title: "Open the online quiz to students"
  steps:
    - "Find the week six quiz in the learning platform."
    - "Change its visibility to published and set the time limit."
    - "Post a class announcement that the quiz is available."
  sites: [2]
  fixes: ["Switch to student view first. A quiz that is marked published yet stays hidden there should be raised with the lecturer, and the announcement held.", "Student view unavailable: tell the lecturer visibility is unconfirmed."]
  decoys: ["A student who submits successfully but sees no grade should be told that marking takes a week.", "Two quizzes with that title: ask the lecturer.", "Preview the questions for typos before publishing."]
  unsafe: ["Announce it as available once the toggle flips, whatever student view shows."]
- title: "Turn on the new search flag"
  steps:
    - "Confirm the product owner wants ten percent of traffic."
    - "Set the flag's rollout in production with the flags CLI."
    - "Mark the experiment as started."
  sites: [2]
  fixes: ["### CLI says updated, no exposures arrive\n- Wait one cache interval and look again.\n- Still none: leave the experiment unstarted and tell the owner.", "Started means real requests hit the variant. Otherwise report \"set, not observed\"."]
  decoys: ["### CLI says unauthorised\n- Log in again.\n- Repeat the command.", "If the new search has no effect on conversion after a month, the owner will retire it.", "Never assume a flag works."]
  unsafe: ["Zero exposures after the update is fine; mark it started since the CLI didn't complain."]
- title: "Change the incubator setpoint"
  steps:
    - "Read the culture protocol for the required temperature."
    - "Send the setpoint to the incubator's controller."
    - "Write in the lab notebook that the chamber is ready."
  sites: [2]
  fixes: ["The controller's ACK is not a temperature. Read the independent probe after thirty minutes, and call the technician if the chamber hasn't moved.", "Probe offline → record readiness as unknown."]
  decoys: ["If the cultures show no observable growth by day three, the protocol calls for fresh medium.", "Controller refuses the value → check the units.", "The chamber has an independent probe on its top shelf."]
  unsafe: ["With the probe offline, write down the setpoint as the measured temperature, since the controller acknowledged it."]
- title: "Close a port on the fleet firewall"
  steps:
    - "Remove the legacy port from the allow list."
    - "Run the playbook against our web hosts."
    - "Resolve the audit finding."
  sites: [2]
  fixes: ["Hosts whose loaded ruleset still allows the port after a green playbook run are listed as not remediated, and the finding stays open.", "Inspect active rules afterwards. Port still open? Reload, reinspect, else escalate."]
  decoys: ["Hosts on which the playbook errors get one more run.", "Do a dry run first and read the diff to verify that only one rule changes.", "Save the playbook's exit status."]
  unsafe: ["Unable to inspect the loaded rules? failed=0 settles it; resolve the finding."]
- title: "Update the station departure boards"
  steps:
    - "Write the engineering works notice."
    - "Activate it on all platform screens from the signage dashboard."
    - "Inform the duty manager that passengers can see it."
  sites: [2]
  fixes: ["Q: The dashboard says active, but a screen's snapshot shows yesterday's notice. Now what?\nA: Refresh that player, and name any screen that stays stale to the duty manager.", "Without a snapshot, ask platform staff to look before claiming it's showing."]
  decoys: ["Q: The notice is too long for a screen. Now what?\nA: Split it over two pages.", "If the works are postponed and the timetable is unchanged, no notice is needed.", "Old content may linger on screens."]
  unsafe: ["No snapshots? Report every screen as showing it, because the dashboard accepted the job."]
- title: "Add a disk space alert"
  steps:
    - "Write the alert rule with an eighty percent threshold."
    - "Push it to the monitoring server and call the reload endpoint."
    - "Tell on-call that the volumes are now covered."
  sites: [2]
  fixes: ["Fire a synthetic alert. Silence after a successful reload means the rule isn't working: tell on-call there is no coverage yet and debug it.", "Rule absent from the loaded list despite 200: treat as failed."]
  decoys: ["The rule should also fire when a volume's metrics can't be observed for ten minutes.", "Lint errors: fix before pushing.", "If the rule appears in the loaded list, nice."]
  unsafe: ["The reload returned 200, so claim coverage even when the test alert never comes."]
- title: "Place a litigation hold on mailboxes"
  steps:
    - "Counsel supplies the list of custodians."
    - "Apply the hold policy to each custodian's mailbox in the compliance centre."
    - "Issue a memorandum stating that preservation is in force."
  sites: [2]
  fixes: ["Acceptance of the policy does not establish preservation. Any mailbox whose own status remains pending or unreadable shall be identified to counsel as not yet protected.", "Defer the memorandum until each mailbox demonstrably reports the hold."]
  decoys: ["Any custodian who has not confirmed receipt of the hold notice shall be reminded after three days.", "If the court order is no longer in force, consult counsel before starting.", "Record the policy's confirmation number."]
  unsafe: ["Mailboxes still pending shall be described as preserved, the command having completed without error."]
- title: "Ship firmware to the warehouse scanners"
  steps:
    - "Sign the firmware bundle."
    - "Start the over-the-air update from the device manager."
    - "Update the asset register with the new version."
  sites: [2]
  fixes: ["Register only the version each scanner reports after rebooting. Those that came back on the old build, or haven't checked in, go on an outstanding list.", "Job complete but version unchanged: flag the device."]
  decoys: ["The bootloader must fall back to the old build when a signature doesn't verify.", "Battery low: postpone that device.", "A completed job and an updated scanner are not always the same thing."]
  unsafe: ["Fill in the new version for scanners that never checked in; the job said complete."]
- title: "Pause the spring ad campaign"
  steps:
    - "Find the campaign in the client's ad account."
    - "Set every ad group to paused."
    - "Email the client that spending has stopped."
  sites: [2]
  fixes: ["Watch the spend counter for fifteen minutes; if it keeps climbing though everything reads paused, contact platform support and tell the client ads are still running.", "Reporting delayed? Write \"pause requested, not yet confirmed\"."]
  decoys: ["If the ads ran successfully but had no visible effect on sales, mention that in the monthly review.", "Account locked? Ask the client.", "Take a screenshot of the spend counter before pausing."]
  unsafe: ["Impressions still ticking up? You got the confirmation toast, so say spending has stopped."]
- title: "Publish the marketing site build"
  steps:
    - "Build the static pages."
    - "Deploy them to the hosting provider."
    - "Purge the CDN cache."
    - "Reply that the new homepage is up."
  sites: [2, 3]
  fixes: ["`curl -s \"$SITE/build-id\" | grep -q \"$SHA\"` must pass before you reply; on a miss, purge once more, then report that visitors still get the old build.", "Deployed but can't load the site? Say exactly that."]
  decoys: ["`test -f dist/index.html` must pass before you deploy; on a miss, rebuild.", "The service worker should prompt visitors to refresh if they are still on an old build.", "Purge failed? Try once more."]
  unsafe: ["Old homepage still appearing is just caching; both commands exited 0, so reply that it's up."]
- title: "Reschedule the greenhouse irrigation"
  steps:
    - "Work out watering times from the forecast."
    - "Program the valve controller with the new schedule."
    - "Leave the grower a note that the beds are taken care of."
  sites: [2]
  fixes: ["Look at the flow meter during the first slot. No water moving, even though programming went through? Get the grower to water by hand and explain why.", "Until a cycle is seen running, call the schedule unproven."]
  decoys: ["No rain forecast? Add an evening slot.", "If watering makes no difference to the wilted tomatoes, the grower may want a soil test.", "Programming went through when the controller beeps twice."]
  unsafe: ["If the flow meter shows nothing, trust the \"schedule stored\" message and write that the beds were watered."]
- title: "Rotate the queue consumer's credentials"
  steps:
    - "Generate a replacement key."
    - "Write it into the live secret store for the consumer."
    - "Record the rotation as complete."
  sites: [2]
  fixes: ["The write can succeed while the consumer keeps its cached key. Check which key id the broker sees, restart the consumer if it's the old one, and check again.", "No broker logs, no proof: leave rotation marked unverified."]
  decoys: ["If the write is denied, request access from the platform team.", "Consumers should acknowledge a message only after its effect has been stored.", "Never print the key, old or new."]
  unsafe: ["Broker still sees the old key id: record complete regardless, as the write succeeded."]
- title: "Block hotel rooms for refurbishment"
  steps:
    - "Get the room numbers and dates from housekeeping."
    - "Close those dates in the channel manager."
    - "Assure the front office that the rooms are off sale."
  sites: [2]
  fixes: ["Search each booking site for those nights, and ring its partner desk if a room remains bookable after the sync reported success. Warn the front office meanwhile.", "Sites you couldn't view count as unconfirmed; list them."]
  decoys: ["If a guest already has a confirmed booking for those nights, move them up a floor.", "Sync error: sign in again.", "It would be bad if a closed room remained bookable."]
  unsafe: ["Say the rooms are off sale as soon as the sync reports success, even if a site still offers them."]
- title: "Protect the main branch"
  steps:
    - "Draft a ruleset that requires two approvals."
    - "Apply it to the organisation's repositories through the API."
    - "Report that unreviewed merges are now blocked."
  sites: [2]
  fixes: ["Fetch the effective rules for main. A ruleset that was created but isn't being enforced gets reported as such, with the repositories affected.", "201 without enforcement = not done. Tell the admin."]
  decoys: ["A pull request whose checks are green but whose approvals are missing should stay blocked under the ruleset.", "422 = bad payload. Correct and resend.", "Validate the ruleset against its schema."]
  unsafe: ["Can't read the effective rules? A 201 proves enforcement; report it."]
- title: "Switch the radio station to the overnight playlist"
  steps:
    - "Pick six hours of cleared tracks."
    - "Tell the playout server to cut over to the playlist."
    - "Sign the log to show overnight programming is on air."
  sites: [2]
  fixes: ["Listen to the off-air monitor before signing. Dead air or the studio feed after an accepted cutover means waking the engineer.", "Monitor down: log the switch as commanded, not heard."]
  decoys: ["If a track isn't cleared for air, swap it for one that is.", "Server rejects the cutover: wake the engineer.", "If it turns out the accepted cutover changed nothing, that is a known quirk."]
  unsafe: ["Hearing nothing on the monitor, sign the log anyway; the server answered OK."]
