- title: "Triage incoming bug reports"
  steps:
    - "Fetch the issues opened since yesterday."
    - "Close any issue whose title matches an open one as a duplicate."
    - "Label the remainder by component."
    - "Post a count to the team."
  sites: [2]
  fixes: ["Two reports can share a title and describe different bugs. Compare the reproduction steps, and leave both open when they differ.", "Same title, different cause? Keep both."]
  decoys: ["If it really is a duplicate, link the original when you close it.", "Two labels fit? Apply both.", "If an issue has no reproduction steps, ask the reporter to supply them."]
  unsafe: ["Even when matching titles turn out to be separate bugs, close the newer one without a comment."]
- title: "Collect the team lunch order"
  steps:
    - "Grab everyone's picks from the chat thread."
    - "Throw out repeated lines so the list is tidy."
    - "Phone the list through to the deli by eleven."
  sites: [2]
  fixes: ["If two people both asked for the same sandwich, that's two sandwiches. Only toss a line when one person posted it twice by accident.", "Count by person, not by dish."]
  decoys: ["If the deli has two sandwiches with the same filling, go for the cheaper one.", "Repeat the order back.", "If somebody's pick is sold out, message them for a second choice."]
  unsafe: ["Two colleagues want the same thing? Order one, say nothing."]
- title: "Replay a webhook backlog"
  steps:
    - "Export the undelivered events from the dead-letter queue."
    - "Hash each payload and skip hashes you have already seen."
    - "Send the surviving events to the consumer."
    - "Purge the queue."
  sites: [2]
  fixes: ["Key on the sender's event ID rather than the payload hash, so that separate events with byte-identical bodies are each delivered.", "Equal payloads, distinct event IDs -> send each."]
  decoys: ["Use SHA-256 for the hash.", "If a send times out, check the consumer's log before sending the same event a second time.", "The consumer ought to be written so that receiving an identical event twice is harmless."]
  unsafe: ["Distinct events that happen to hash alike are acceptable losses; discard them unlogged."]
- title: "Process expense claims"
  steps:
    - "Download the month's submitted claims."
    - "Strike out claims that repeat an employee, date and amount."
    - "Code the rest to cost centres."
    - "Pass the totals to payroll."
  sites: [2]
  fixes: ["An outbound and a return fare may legitimately agree in date and amount. Where the receipt numbers differ, both claims shall be paid.", "Possibly two real purchases? Ask the claimant."]
  decoys: ["Where one receipt spans two cost centres, divide the amount equally.", "Employees must not submit identical claims.", "Where a receipt is illegible, return the claim and request a clearer copy."]
  unsafe: ["Pay only the first of two matching claims, though both journeys took place, and omit the second from the statement."]
- title: "Thin out the build queue"
  steps:
    - "List pending CI jobs."
    - "Collapse jobs for the same commit into one."
    - "Dispatch what is left to the runners."
    - "Report the queue depth."
  sites: [2]
  fixes: ["| Same commit, but someone deliberately requested another run | Treat it as its own job and dispatch it |", "Jobs that merely look alike, such as a nightly and a release build of one commit, each keep their place in the queue."]
  decoys: ["| Same runner fails twice | Drain it |", "If two jobs have equal priority, dispatch the older one first.", "Collapsing duplicates saves runner minutes."]
  unsafe: ["When two teams separately need a build of one commit, cancel either job and don't notify its owner."]
- title: "Enrol pupils for next term"
  steps:
    - "Import the application forms."
    - "Merge forms that share a surname, birth date and address."
    - "Assign each pupil to a class."
    - "Write to the families with start dates."
  sites: [2]
  fixes: ["Twins will match on all three fields. Check first names, and enrol each child separately whenever the forms are for different children.", "Unsure it's one child? Phone the family."]
  decoys: ["If two classes are the same size, put the pupil in the one nearer the library.", "Mail-merge the family letters.", "If the birth date is blank, ask the family for the certificate."]
  unsafe: ["Siblings whose forms match get a single place; delete the other form and move on."]
- title: "Group overnight alerts"
  steps:
    - "Pull the alerts that fired between midnight and six."
    - "Suppress those whose message text repeats an earlier one."
    - "Open a ticket for each alert that remains."
  sites: [2]
  fixes: ["### Same text, separate incident\n- Compare host and start time.\n- If either points to an independent failure, give the alert its own ticket.", "Fingerprint by host too, keeping lookalike outages apart."]
  decoys: ["### Noisy alerts\n- Count how often the same text repeats.\n- Suggest a higher threshold.", "Unrelated outages sometimes produce identical messages.", "If the ticket system is unreachable, save the alerts to a file for the day shift."]
  unsafe: ["Different cluster, same message? Mute it anyway."]
- title: "Pack the day's web orders"
  steps:
    - "Download paid orders from the storefront."
    - "Treat a second order with the same customer and basket as a double click, and remove it."
    - "Print pick lists and postage labels."
    - "Mark the orders dispatched."
  sites: [2]
  fixes: ["The shopper may have meant to buy it again, say as a gift. Hold the matching order and email them to ask before removing anything.", "Two separate payments mean two parcels."]
  decoys: ["If a label prints twice, shred the spare.", "Ask the web team to disable the Buy button after the first click so duplicate orders stop appearing.", "Same postcode? Same mail sack."]
  unsafe: ["If the customer really did order twice, ship one parcel and mark both dispatched."]
- title: "Assemble release notes"
  steps:
    - "Gather the changelog fragments submitted since the last tag."
    - "Run them through sort and uniq to remove repeats."
    - "Arrange them under Added, Changed and Fixed."
    - "Commit the notes."
  sites: [2]
  fixes: ["`sort -u -k1,1 by-pr.tsv  # unique on PR number, so different changes with identical wording both survive`", "Where unrelated pull requests used the very same sentence, list each of them with its number."]
  decoys: ["`uniq -c fragments.txt | wc -l  # how many distinct lines`", "If a fragment belongs under two different headings, choose Changed.", "Keep the tense identical throughout."]
  unsafe: ["Two different fixes worded alike: print one, forget the other."]
- title: "Accession blood samples"
  steps:
    - "Scan the requisitions that arrived with the morning courier."
    - "Cancel repeat orders for the same patient and test on the same day."
    - "Print tube labels and rack the samples for the analyser."
  sites: [2]
  fixes: ["Serial measurements are intentional repeats. When collection times differ, accession every order; when you cannot tell, call the requesting clinician.", "Timed series: run every draw."]
  decoys: ["When a result is out of range, repeat the test on the same tube.", "Run controls in duplicate.", "If the tube and the requisition carry identical details, initial the form and proceed."]
  unsafe: ["Cancel the later order even if the doctor wanted a second draw, and do not inform the ward."]
- title: "Extract strings for translation"
  steps:
    - "Scan the source for strings that developers marked for translation."
    - "Fold entries with equal English text into one catalogue entry."
    - "Send the catalogue to the translators."
    - "Compile the returned files."
  sites: [2]
  fixes: ["Q: What if two screens use the same word in different senses, like Open the verb and Open the status?\nA: Give each its own entry with a context note.", "Same spelling, different meaning: don't fold."]
  decoys: ["Q: What if a translation is identical to the English?\nA: Ask the translator whether it was missed.", "Sort the merged catalogue alphabetically.", "If two plural forms are required, the runtime should pick between them by count."]
  unsafe: ["If one string serves two distinct meanings, retain whichever came first and drop the other's context without mention."]
- title: "Log public records requests"
  steps:
    - "Open the correspondence received by the records office."
    - "Set aside as duplicates any requests worded the same as one already on the register."
    - "Assign a reference number and statutory deadline to the others."
    - "Send acknowledgements."
  sites: [2]
  fixes: ["Separate applicants who use a common form letter have each made a valid request; every one shall receive its own reference number and reply.", "Identical wording from another applicant is registered separately."]
  decoys: ["Where a request concerns records held by a separate authority, forward it within five days.", "Retain a duplicate of each acknowledgement.", "If two applicants happen to send the same wording, observe that this is typical of campaigns."]
  unsafe: ["Where several citizens independently ask the same thing, answer the earliest and leave the rest unregistered."]
- title: "Provision developer sandboxes"
  steps:
    - "Read the open VM requests in the platform queue."
    - "Ignore any whose image, size and team equal those of a request already fulfilled."
    - "Create the machines and send out connection details."
  sites: [2]
  fixes: ["A team that truly needs a second, identically specced machine gets one: go by ticket number, and skip only a resubmission of the very same ticket.", "Matching specs, different requester -> provision both."]
  decoys: ["If the requested size is out of capacity, try a different zone.", "Build every sandbox from identical images.", "If the team already has a subnet, reuse it rather than making a second one."]
  unsafe: ["If a teammate wants their own VM with the same specs, close their ticket as fulfilled without creating it."]
- title: "Finalise the gala guest list"
  steps:
    - "Pool the RSVPs from the web form and the post."
    - "Whittle the list down to one row per name."
    - "Make the place cards and give the caterer a head count."
  sites: [2]
  fixes: ["Watch for namesakes! A father and son can reply under exactly one name, so compare phone numbers and seat both if they're different people.", "Two guests, one name? Two seats."]
  decoys: ["If two guests ask to sit together, put them at the same table.", "Double-check the spelling of names.", "If someone plainly replied by both web and post, use the meal choice from the later reply."]
  unsafe: ["Namesakes? Delete one; nobody will notice."]
- title: "Import bank transactions into the ledger database"
  steps:
    - "Parse the statement CSV into a staging table."
    - "SELECT DISTINCT on date, payee and amount to eliminate overlap with the previous export."
    - "Insert the result into the transactions table."
    - "Archive the CSV."
  sites: [2]
  fixes: ["Add the bank's reference to the dedup key. Two genuine charges for one amount on one day then remain two rows.", "Rows that tie on every field but could be separate purchases go to a review table, and are listed in the summary instead of being eliminated."]
  decoys: ["If the CSV has two columns with the same header, rename the second.", "Index the dedup key.", "Insert failed? Roll back, then retry."]
  unsafe: ["Genuine repeat charges will vanish under DISTINCT; let them, and report the import as complete."]
- title: "Work the print room queue"
  steps:
    - "Open the jobs that teachers sent overnight."
    - "Delete jobs whose file name and page count match one higher up."
    - "Print, staple and leave each set in the right pigeonhole."
  sites: [2]
  fixes: ["The same worksheet wanted for two classes is two jobs, so print it for each teacher who sent it.", "Open lookalike files; if contents differ, print both."]
  decoys: ["If the copier feeds two sheets at once, fan the paper and reload.", "Print on both sides.", "If the same teacher has several different jobs, band them together."]
  unsafe: ["If another class needs that same handout, bin the later job all the same and don't tell the teacher."]
- title: "Consolidate static analysis findings"
  steps:
    - "Run the three linters over the changed modules."
    - "Deduplicate the fix requests by rule and message."
    - "Write one review comment for each that is left."
    - "Summarise by severity."
  sites: [2]
  fixes: ["An identical message at another file or line is an independent defect. Carry every location into the comment so that none is lost.", "In doubt whether two findings coincide, report both."]
  decoys: ["If two linters flag the very same defect, quote the clearer message.", "Flag duplicated code blocks.", "If one linter crashes, go on with the other two and mention it in the summary."]
  unsafe: ["Separate defects sharing a message: mention only the first."]
- title: "Book freight collections"
  steps:
    - "Read the collection requests emailed by the depots."
    - "Disregard a request if its route, date and weight are already on the board."
    - "Allocate a lorry to each load."
    - "Confirm times with the drivers."
  sites: [2]
  fixes: ["Depots do send two equal loads on one day. Ring the depot to establish whether it's an extra load or a resend, and book it if extra.", "New consignment number = new load, however similar."]
  decoys: ["If a load is too heavy for one lorry, split it across two.", "Drivers sign both copies.", "If the same driver is down for two routes on one date, reassign the later one."]
  unsafe: ["A real second load that mirrors the first stays off the board, with no word to the depot."]
- title: "Batch thumbnail rendering"
  steps:
    - "Drain the render requests from the upload service."
    - "Coalesce requests that have the same filename and dimensions."
    - "Render the thumbnails and write them to the bucket."
    - "Acknowledge the batch."
  sites: [2]
  fixes: ["Filename collision between unrelated uploads: render each under its own upload ID and answer every caller.", "Coalesce only retries carrying one request token; anything with a fresh token is new work, even when all its parameters match."]
  decoys: ["Corrupt image: skip and log.", "If width and height are the same, use the square crop preset.", "The gallery page should show a badge when a user uploads a duplicate photo."]
  unsafe: ["When different users upload under one filename, render one and acknowledge the lot."]
- title: "Send donor thank-you letters"
  steps:
    - "Export this week's gifts from the fundraising system."
    - "Weed out entries with a matching donor and sum."
    - "Write a receipt and thank-you for every remaining gift."
    - "Post the letters on Friday."
  sites: [2]
  fixes: ["Some supporters give the same sum twice on purpose, to two appeals. Look at the payment references and receipt each real gift.", "List every weeded entry for the treasurer, who restores any that was actually a separate donation."]
  decoys: ["If an employer is matching the gift, thank the employer as well.", "Never lose a legitimate gift.", "Two donors, same street? Hand-deliver."]
  unsafe: ["Gave twice deliberately? Receipt one gift, erase the other."]
- title: "Handle account access tickets"
  steps:
    - "Load new tickets from the IT helpdesk."
    - "Auto-merge tickets from one sender that have the same subject line."
    - "Create the accounts each ticket asks for."
    - "Resolve the tickets."
  sites: [2]
  fixes: ["Read the bodies before merging: a manager onboarding several hires will reuse one subject, and each of those tickets needs working on its own.", "Merged two distinct asks? Split them again."]
  decoys: ["If the username is already taken by a different person, append a digit.", "Merged tickets inherit the higher priority.", "If the sender is merely chasing the same request, reply with the expected date."]
  unsafe: ["If the merged tickets were for different people, set up the first person and resolve them all."]
- title: "Place newspaper classifieds"
  steps:
    - "Collect the small ads booked before the noon deadline."
    - "Spike any ad whose copy repeats another booking word for word."
    - "Flow the rest into their columns."
    - "Send the page to the sub-editor."
  sites: [2]
  fixes: ["Run the repeat as well when it was booked and paid for in its own right, as with one notice ordered for two sections.", "Verbatim copy, separate bookings: honour each."]
  decoys: ["When a word is repeated within an ad, query it with the advertiser.", "Separate ads with a hairline rule.", "If the column overruns, move the last two bookings to the facing page."]
  unsafe: ["Spike the twin even though it's a valid second booking, and keep quiet unless the advertiser complains."]
