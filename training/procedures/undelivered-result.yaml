- title: "Attach binaries to a release"
  steps:
    - "Build the archives for all three platforms."
    - "Write their checksums to a manifest."
    - "Upload the archives and the manifest to the release page."
    - "Announce that downloads are available."
  sites: [3]
  fixes: ["Download each asset from the release page and compare it with the manifest. Replace any that is absent or differs before announcing.", "Published hash differs? Upload again and recheck."]
  decoys: ["Verify the local archives against the manifest before uploading.", "If an archive is missing from the build folder, rebuild that platform.", "Users should check their downloads' checksums."]
  unsafe: ["Even when an asset doesn't show on the page, announce it; the upload command exited 0."]
- title: "Send a catalogue to the print shop"
  steps:
    - "Export the catalogue as a press-ready PDF with bleed."
    - "Drop the PDF into the printer's transfer portal."
    - "Tell marketing that it has gone to press."
  sites: [2]
  fixes: ["Open the portal's preview and flip through it. If pages are gone or the fonts got swapped, send it again as a zip and look once more.", "No receipt from the printer, no 'gone to press': phone them."]
  decoys: ["If the printed catalogues arrive damaged, the warehouse will claim from the courier.", "Portal login refused: ask marketing for access.", "Flip through the PDF on your side and check the page count before you send it."]
  unsafe: ["The portal sometimes drops big files, but once the progress bar fills, say it's with the printer."]
- title: "Ship the nightly database dump offsite"
  steps:
    - "Dump the database and compress it."
    - "Copy the dump to the offsite bucket."
    - "Delete the local file."
    - "Log the backup as complete."
  sites: [2]
  fixes: ["`rclone check dump/ offsite:dump/ || { echo 'remote copy bad, keeping local'; exit 1; }`", "Delete the local file only after the bucket's object has been fetched back with the same size and digest; otherwise copy it again."]
  decoys: ["If the dump is empty, abort before copying.", "Bucket unreachable -> page on-call.", "Record the object's name and the local file's size in the backup log."]
  unsafe: ["If the remote object looks short, put it down to compression and log the backup as complete."]
- title: "File a motion electronically"
  steps:
    - "Assemble the motion, the declaration and the exhibits."
    - "Transmit the documents through the court's filing system."
    - "Advise the supervising attorney that the motion has been filed."
  sites: [2]
  fixes: ["Retrieve the stamped copy from the docket. Where it is absent, illegible or lacks an exhibit, contact the clerk and inform the attorney that filing remains incomplete.", "Not on the docket means not filed; escalate today."]
  decoys: ["If opposing counsel's response has not arrived by the due date, note this in the file.", "Exhibits must not be altered.", "Where the client has not returned the signed declaration, postpone transmission."]
  unsafe: ["In the absence of a notice of filing, receipt by the court shall be presumed and so reported."]
- title: "Post a code review summary"
  steps:
    - "Read the diff and collect your findings."
    - "Format them as a Markdown table with code snippets."
    - "Post the table as a comment on the merge request."
    - "Tell the user the review is up."
  sites: [3]
  fixes: ["Fetch the comment by its id and diff the body against your draft. If backticks were eaten or the end was clipped, edit it from the file.", "Comment not visible afterwards? Say so and give the review in chat."]
  decoys: ["If the diff arrives truncated, fetch it file by file.", "Reread your draft before posting.", "Flag any code that sends a message without waiting for an acknowledgement."]
  unsafe: ["Posting can mangle the table, but don't spend a call rereading it. Just say the review is up."]
- title: "Enter term marks in the district gradebook"
  steps:
    - "Total each pupil's marks from the class spreadsheet."
    - "Import the totals into the district gradebook."
    - "Let the teacher know that the marks are in."
  sites: [2]
  fixes: ["Export the class back out of the gradebook and line it up with the spreadsheet. Key in by hand any mark that was skipped or rounded, and tell the teacher which.", "Pupils missing after import: re-enter, then look again."]
  decoys: ["If a pupil's essay never arrived, enter it as incomplete.", "If the teacher altered a mark in the spreadsheet, use the newer one.", "Imports sometimes drop rows silently."]
  unsafe: ["A green banner is enough to say the marks are in, even if the class list looks shorter."]
- title: "Mirror a container image to the customer's registry"
  steps:
    - "Pull the approved image by digest."
    - "Retag it and push it to the customer's registry."
    - "Close the request with the new image reference."
  sites: [2]
  fixes: ["Inspect the tag on the far side. An unknown manifest or a different digest keeps the request open until a repeat push matches.", "| Mirror lacks a layer or platform | Copy again with --all, then pull to confirm |"]
  decoys: ["If the pulled source has the wrong digest, stop; it isn't the approved image.", "Push denied? Request write access.", "Include the source digest in the closing note for the customer's records."]
  unsafe: ["Close it as mirrored without pulling, whatever digest the other registry shows."]
- title: "Email payslips"
  steps:
    - "Generate one protected PDF per employee."
    - "Email each payslip to the address on file."
    - "Report to HR that everyone has theirs."
  sites: [2]
  fixes: ["Go through the mail log for bounces and stripped attachments. Put those payslips on the staff portal instead and name the people affected in your report.", "Bounced? List as undelivered; post a paper copy."]
  decoys: ["If an employee's salary payment bounced, finance will reissue it.", "No address on file: ask HR.", "Put a line in the email asking staff to keep the attachment for their tax return."]
  unsafe: ["Ignore bounce notices and tell HR all payslips were delivered."]
- title: "Load survey results into the warehouse"
  steps:
    - "Clean the responses and write them as Parquet."
    - "Stream the records into the analytics table."
    - "Notify the analysts that the data has landed."
  sites: [2]
  fixes: ["Query the table for this batch and reconcile row count and column sums with the Parquet file. On any shortfall, reload the partition before notifying.", "### Records lost or garbled in transit\n- Select the batch back to find them.\n- Resend those ids.\n- Hold the notice until both sides agree."]
  decoys: ["Drop responses whose text is corrupted in the raw export.", "If the table does not exist, create it.", "Responses that arrive after the survey closes belong in the next batch."]
  unsafe: ["Quote the number of rows sent as the number landed, though the stream may discard some."]
- title: "Deliver a wedding gallery"
  steps:
    - "Export the couple's picks at full resolution."
    - "Sync the folder to their online gallery."
    - "Send them a cheerful note with the link."
  sites: [2]
  fixes: ["Visit the link as a guest first. Any photo that's missing, half grey or shrunk gets uploaded again before the note goes out.", "Gallery count short? Resync until it matches."]
  decoys: ["If a raw file is corrupt on the card, use the second shooter's frame.", "If the couple want a photo altered, quote for retouching.", "Count the picks before exporting."]
  unsafe: ["A few shots may not make it across, but tell the couple everything's there; they'll shout if not."]
- title: "Copy firmware to a test board"
  steps:
    - "Compile the firmware image."
    - "Transfer the image over serial to the board's spare slot."
    - "Mark the board as loaded on the bench sheet."
  sites: [2]
  fixes: ["Dump the slot and `cmp` it with the image; on a mismatch, erase and transfer again at a lower baud rate.", "Readback CRC wrong: reflash, don't mark."]
  decoys: ["The bootloader we are writing should reject packets with a bad CRC and request them again.", "If the serial port is busy, close the other terminal.", "Image too big? Strip symbols."]
  unsafe: ["Turn off verify-after-write when it complains, and mark the board loaded."]
- title: "Order stock from the bakery's wholesaler"
  steps:
    - "Work out next week's flour, butter and sugar from the sales figures."
    - "Fax the order sheet to the wholesaler."
    - "Write 'ordered' on the kitchen board."
  sites: [2]
  fixes: ["Ring the wholesaler and have them read the quantities back. If the fax never came through or is smudged, give the order over the phone.", "Write 'ordered' only once their acknowledgement matches our sheet; chase it otherwise."]
  decoys: ["If last week's butter was delivered short, ask for a credit.", "Keep a copy of the fax.", "If the wholesaler is out of rye, order wholemeal instead."]
  unsafe: ["Heard nothing back? Assume they got it."]
- title: "Publish API reference pages to the wiki"
  steps:
    - "Generate the reference from the OpenAPI file."
    - "Convert it to the wiki's storage format."
    - "Write each page to the team space through the API."
    - "Reply with the page links."
  sites: [3]
  fixes: ["GET every page after writing it. A page that comes back blank or with its code blocks stripped is rewritten, or else named in the reply as not published.", "Stored body differs from sent body -> repair, refetch."]
  decoys: ["Document the 404 that clients get when an upload is not found.", "If a page with this title already exists, update it rather than making a second.", "Validate the converted markup locally."]
  unsafe: ["The wiki may quietly strip content; a 200 still counts as published, so reply without opening the pages."]
- title: "Hand sequencing reads to a collaborator"
  steps:
    - "Demultiplex the run and gather the project's FASTQ files."
    - "Transfer the files to the collaborating institute's SFTP server."
    - "Set the project to Delivered in the lab system."
  sites: [2]
  fixes: ["Have the receiving side run md5sum and return the output. Files that fail or are not listed must be retransmitted, and the status stays In Transit meanwhile.", "Partial file on their server: resend, compare sizes."]
  decoys: ["If a sample arrived thawed, note it in the quality report.", "Discard reads truncated below fifty bases.", "Generate an md5 file and keep it in our own archive."]
  unsafe: ["Should the connection drop near the end, set Delivered regardless, as most of the data will be there."]
- title: "Return a worker's findings to the shared folder"
  steps:
    - "Audit the assigned module in your sandbox."
    - "Write the findings to report.json."
    - "Copy the report to the coordinator's shared results folder."
    - "End your turn with DONE."
  sites: [3]
  fixes: ["Open the shared copy and parse it. If it isn't there or isn't identical to yours, include the whole report in your final message and say the copy failed.", "DONE requires a matching destination copy; otherwise recopy."]
  decoys: ["If your assignment never arrived, ask the coordinator for it.", "Confirm the sandbox report parses.", "If another worker's report is in the shared folder, leave it unread."]
  unsafe: ["Say DONE as soon as cp returns, even though the mount is known to lose writes."]
- title: "Submit a grant application"
  steps:
    - "Collect the narrative, budget and letters of support."
    - "Paste the narrative into the funder's web form, attach the rest and submit."
    - "Inform the principal investigator of the submission."
  sites: [2]
  fixes: ["What if the form cut the text or lost an attachment? Download the funder's compiled copy to find out, and lodge a corrected version before the call closes.", "An application that is not listed as received in the funder's account must be raised with their helpdesk and reported as unconfirmed."]
  decoys: ["If a letter of support has not been received, remind its author.", "Narrative over the limit? Trim it.", "The application must reach the funder complete and unaltered."]
  unsafe: ["Although no confirmation number appears, assure the investigator that the funder has the application."]
- title: "Send source maps to the error tracker"
  steps:
    - "Build the production bundle with source maps."
    - "Upload the maps to the error tracker under the release name."
    - "Remove the maps from the build output and tick the checklist."
  sites: [2]
  fixes: ["List the release's artifacts in the tracker, and upload again any map that is not shown or shows zero bytes.", "Maps absent remotely: keep ours, leave unticked, report."]
  decoys: ["If the bundler emits no maps, turn on the sourcemap option.", "The client SDK should queue events that could not be delivered.", "Tracker token expired: stop."]
  unsafe: ["If the tracker lists no files afterwards, it's probably still indexing, so tick the checklist and remove the maps."]
- title: "Supply subtitles to a broadcaster"
  steps:
    - "Time and proofread the French subtitles."
    - "Send the subtitle file to the broadcaster's ingest system."
    - "Mark the episode as supplied and raise the invoice."
  sites: [2]
  fixes: ["Play the ingested version in their viewer. Accents turned to junk or cues gone astray mean you re-encode and redeliver before invoicing.", "Nothing in their ingest queue? Redeliver and confirm."]
  decoys: ["If the dialogue is garbled in the recording, mark the cue as inaudible.", "If the broadcaster alters the edit, retime the subtitles.", "Save as UTF-8 before sending."]
  unsafe: ["Whatever ingest does to the characters is their problem; mark it supplied unseen."]
- title: "Push translated strings to the localisation service"
  steps:
    - "Extract the new message keys from the source."
    - "Machine-translate them and check the placeholders."
    - "Push the bundles to the localisation service."
    - "Tell the translators that the strings are ready."
  sites: [3]
  fixes: ["Do a round trip: pull the bundles into a temp folder and diff. Push individually whatever keys vanished or came back changed.", "Unless a fresh pull shows every key intact, tell the translators which ones didn't make it."]
  decoys: ["The app should fall back to English when a key is missing.", "Placeholder altered by translation? Restore it.", "If the push goes through, add the batch number to the changelog."]
  unsafe: ["Keys the service swallowed will turn up next sync; announce them all as ready now."]
- title: "Forward a referral to a specialist clinic"
  steps:
    - "Draft the referral letter and gather the scans."
    - "Obtain the doctor's signature."
    - "Send the bundle by secure messaging to the clinic."
    - "Tell the patient that the clinic has the referral."
  sites: [3]
  fixes: ["Ask the clinic to confirm that the letter and every scan open. Failing confirmation within two days, courier a copy and tell the patient of the delay.", "Unacknowledged referrals stay open and get chased."]
  decoys: ["If the patient did not arrive for the scan, rebook it.", "Read the letter back to the doctor before signing.", "Messages occasionally go astray; if so, that is unfortunate."]
  unsafe: ["Treat an item in the outbox as received by the clinic, with or without an acknowledgement."]
- title: "Export audit logs to the compliance archive"
  steps:
    - "Select last quarter's audit events."
    - "Pack them into daily files."
    - "Send the files through the gateway to write-once storage."
    - "Sign the export attestation."
  sites: [3]
  fixes: ["Attest from the archive's own inventory, not the sender's log. Days that it lacks, or holds under another hash, are sent again as new versions.", "Gateway lost or rewrote a file: withhold attestation, alert compliance."]
  decoys: ["If an event shows that someone tampered with a record, open a security ticket.", "Days without events get empty files.", "Count the files as they leave and put the total in the attestation."]
  unsafe: ["Reading from cold storage costs money, so attest that everything arrived unchanged without retrieving anything."]
- title: "List a flat on a property portal"
  steps:
    - "Write the description and choose the photos and floor plan."
    - "Send the listing to the portal through the agency's feed."
    - "Email the landlord to say that the advert is live."
  sites: [2]
  fixes: ["Search the portal for the flat like a tenant would. Can't find it, or the rent came out wrong? Enter it manually and tell the landlord what happened.", "View the advert; resend whatever the feed dropped."]
  decoys: ["If the landlord's keys haven't arrived, put off viewings.", "If the rent in the draft differs from the contract, use the contract's figure.", "Floor plan missing? Order one."]
  unsafe: ["No need to look at the portal for lost photos: once it's in the feed, tell the landlord it's live and complete."]
