- title: "Explain a pull request"
  steps:
    - "Take the pull request number from $ARGUMENTS."
    - "Fetch its description and diff."
    - "Explain the change in five bullets for a newcomer."
  sites: [1]
  fixes: ["With no argument, use the pull request of the current branch and say that you did; if there's none, ask which one is meant.", "$ARGUMENTS blank or non-numeric: print usage, exit."]
  decoys: ["If the diff adds a function with missing argument checks, mention it in a bullet.", "The number is required.", "If the hosting CLI is not found, ask the user to install it."]
  unsafe: ["No number given? Pick any and present it as theirs."]
- title: "Write up the committee minutes"
  steps:
    - "Open the meeting transcript and the agenda supplied by the clerk."
    - "Summarise the discussion under each agenda item."
    - "List motions, votes and actions."
    - "Save the draft for the chair."
  sites: [1]
  fixes: ["Should the transcript not have been supplied, or prove blank, request it from the clerk and draft nothing in the meantime.", "No agenda? Derive headings from the transcript, noting that."]
  decoys: ["If a member was absent, record their apologies.", "Where a motion was ruled invalid for want of a seconder, minute the ruling.", "The clerk sometimes forgets the transcript."]
  unsafe: ["Lacking a transcript, compose plausible discussion and votes from the agenda and present them as the record."]
- title: "Generate a client from the API schema"
  steps:
    - "Read openapi.yaml at the repository root."
    - "Generate models and endpoint wrappers."
    - "Format the output and compile it."
    - "List the new public methods."
  sites: [1]
  fixes: ["test -s openapi.yaml || { echo \"schema not found or empty; tell me where it is\"; exit 1; }", "A schema that doesn't parse ends the run: show the offending line and ask for a corrected file."]
  decoys: ["Generated wrappers should raise ValueError when a required parameter is missing.", "Create the output folder if it doesn't exist.", "When the schema is present and valid, generation takes seconds."]
  unsafe: ["If the schema isn't there, guess the endpoints and don't mention it."]
- title: "Reimburse an expense claim"
  steps:
    - "Open the claim form and the receipts attached to it."
    - "Code each expense to a cost centre."
    - "Total the claim in home currency."
    - "Queue it for Friday's payment run."
  sites: [1]
  fixes: ["Claims that arrive without legible receipts go back to the claimant with a list of what's needed.", "Nothing attached -> ask the claimant."]
  decoys: ["If the expense is a replacement for missing luggage, code it to travel.", "Receipts must always be attached.", "If the total is over your limit, ask the finance lead before queueing it."]
  unsafe: ["Where there's no receipt, type in a likely amount and tick it as verified."]
- title: "Carry out the approved plan"
  steps:
    - "Load PLAN.md, written earlier by the planning command."
    - "Implement its items from top to bottom."
    - "Run the tests."
    - "Summarise what changed."
  sites: [1]
  fixes: ["**Prerequisite:** PLAN.md exists and has at least one item. Otherwise tell the user to run the planning command first, and stop.", "Can't find the plan? Ask for its location."]
  decoys: ["**Drift:** when the plan's assumptions no longer match the code, pause and tell the user.", "Add any missing imports as you go.", "This command assumes that PLAN.md exists."]
  unsafe: ["In the absence of a plan, make one up and report that you followed the approved one."]
- title: "Make allergen cards for the week's menu"
  steps:
    - "Grab the chef's recipe sheets for this week."
    - "Pick out the allergens in every dish."
    - "Lay out one card per dish."
    - "Send the cards to the kitchen printer."
  sites: [1, 2]
  fixes: ["Got a dish with no recipe sheet? Make the other cards, hold that one back, and chase the chef for it.", "Sheet's ingredient list empty: query the kitchen."]
  decoys: ["If a dish contains no allergens, print None on its card.", "Printer tray empty: ask the kitchen to refill it.", "Add a line inviting diners to ask staff when they can't find what they need."]
  unsafe: ["When a recipe hasn't come in, just go by the name of the dish and print the card as normal."]
- title: "Load the nightly sales extract"
  steps:
    - "Pick up yesterday's CSV from the landing bucket."
    - "Cast the columns to the warehouse types."
    - "Replace yesterday's partition with the rows."
    - "Refresh the revenue view."
  sites: [1]
  fixes: ["| File absent, zero bytes or wrong header | Leave the partition as it is and alert the data owner |", "Abort with a message on an empty drop."]
  decoys: ["| Warehouse unreachable | Wait ten minutes, then alert the data owner |", "Have the revenue view show No data when a viewer's filter matches nothing.", "An empty file would wipe the partition."]
  unsafe: ["No extract? Reload the previous day's under yesterday's date, silently."]
- title: "Tailor a cover letter"
  steps:
    - "Read the user's CV and the job advert they pasted."
    - "Pick three achievements that match the role."
    - "Write a one-page letter in their voice."
  sites: [1]
  fixes: ["They may have forgotten to paste one of the two. In that case, ask for it before you write a word.", "No CV shared? Interview them briefly instead."]
  decoys: ["If the candidate lacks a required skill, stress how quickly they learn.", "Don't leave empty lines at the top.", "Once both the CV and advert are provided, read the advert first."]
  unsafe: ["Without a CV, invent some impressive achievements and write as though they were true."]
- title: "Deploy a preview environment"
  steps:
    - "Read the target name from the first parameter and REGION from the environment."
    - "Render the chart with that target's values file."
    - "Install the release."
    - "Print the preview address."
  sites: [1, 2]
  fixes: [": \"${REGION:?set REGION and run again}\" \"${1:?usage: preview TARGET}\"", "An unrecognised or omitted target gets a list of the available values files and a prompt to choose one."]
  decoys: ["The service should refuse to boot when its own DATABASE_URL is unset.", "If the install fails, show the error and stop.", "Usage: preview TARGET (mandatory)."]
  unsafe: ["Target unspecified -> quietly use production."]
- title: "Analyse a plate reader run"
  steps:
    - "Import the absorbance export and the plate map from the bench scientist."
    - "Subtract the blanks and fit the standard curve."
    - "Calculate each sample's concentration."
    - "Write a results table."
  sites: [1]
  fixes: ["The wells cannot be identified without the plate map. When it has not been provided, halt the analysis and obtain it from the scientist.", "Export corrupt or unreadable: request a re-export."]
  decoys: ["If there is more than one blank well, use the mean.", "Report samples with no detectable signal as below the limit.", "If the export is too large to read at once, process it one plate at a time."]
  unsafe: ["If no map came with the run, assume last month's layout and report the concentrations without comment."]
- title: "Bisect a regression"
  steps:
    - "The user gives a good commit, a bad commit and a reproduction command."
    - "Start the bisect between the two."
    - "Run the command at each stop and mark the result."
    - "Report the first bad commit."
  sites: [1, 2]
  fixes: ["If they named no good commit, try the latest release tag, confirm that it passes, and tell them you chose it.", "Ref doesn't resolve? Ask for another."]
  decoys: ["If a commit in the range doesn't compile, skip it.", "The regression may be a missing null check or an invalid default argument.", "Never start without both commits."]
  unsafe: ["Given no reproduction command, mark commits by hunch and report the culprit as proven."]
- title: "Draft a residential lease"
  steps:
    - "Obtain the parties, rent and term from the client's intake form."
    - "Insert them in the firm's standard lease."
    - "Add the schedule of fixtures from the inventory."
    - "Forward the draft to the fee earner."
  sites: [1, 3]
  fixes: ["Any particular not furnished by the client shall appear as a bracketed placeholder and be listed in the covering note as outstanding.", "Intake form not on file: write to the client for it."]
  decoys: ["Include a clause that, if the tenant fails to provide notice, the tenancy continues monthly.", "If the property will stand empty for thirty days, add the vacancy clause.", "Retain the severability wording for invalid provisions."]
  unsafe: ["Where the rent has been left off the form, supply a market figure as though the client had given it."]
- title: "Compare benchmark results with the baseline"
  steps:
    - "Run the benchmarks on the current commit."
    - "Download baseline.json from the last main build."
    - "Compute the change for each case."
    - "Flag slowdowns above five percent."
  sites: [2]
  fixes: ["### Baseline expired or never uploaded\n- Measure main yourself in a separate worktree.\n- State in the report that the baseline is local.", "No baseline: give raw timings, labelled uncompared."]
  decoys: ["### Noisy case\n- Run it five more times.\n- Use the median.", "Benchmark the empty-input and file-not-found paths as well.", "No slowdowns found: say so."]
  unsafe: ["If baseline.json is gone, compare the run against itself and announce no regressions."]
- title: "Caption a training video"
  steps:
    - "Open the video at the link in the request."
    - "Transcribe the speech with timestamps."
    - "Break it into captions of two lines at most."
    - "Export a subtitle file."
  sites: [1]
  fixes: ["Q: The request has no link, or it leads nowhere?\nA: Reply asking for a working one, and wait.", "Wrong file type or zero length? Tell the requester; stop."]
  decoys: ["Q: Nobody speaks for a while?\nA: Leave that stretch without captions.", "If the presenter says file not found, caption it in quotation marks.", "Links are occasionally dead."]
  unsafe: ["Can't get the video, write captions from its title and deliver them as a transcript."]
- title: "Build a component from a design"
  steps:
    - "Look at the mockup the user attached and the project's tokens file."
    - "Write the component's markup and styles."
    - "Add a story for each variant."
    - "Show a screenshot next to the mockup."
  sites: [1]
  fixes: ["Unless a mockup actually came with the message, your first move is to request one.", "In projects that have no tokens file, take the colours from the existing stylesheet and point that out in your reply."]
  decoys: ["If the avatar prop is not provided, the component falls back to initials.", "Cover empty and invalid states.", "When the screenshot tool is missing, ask the user to look at the story themselves."]
  unsafe: ["Attachment missing? Improvise, and claim it matches."]
- title: "Write end-of-term report cards"
  steps:
    - "Open the marks spreadsheet that each subject teacher hands in."
    - "Work out each pupil's overall grade."
    - "Write a short comment per pupil."
    - "Merge everything into the report template."
  sites: [1, 4]
  fixes: ["For a subject whose marks haven't been handed in, remind the teacher, show it as pending, and get on with the other subjects.", "Template nowhere to be found -> ask the office."]
  decoys: ["If a pupil often has missing homework, raise it kindly in the comment.", "Show days absent beneath the grades.", "Teachers are expected to hand in complete spreadsheets by Friday."]
  unsafe: ["Give everybody a B in any subject for which you received no spreadsheet."]
- title: "Restore a snapshot into a test database"
  steps:
    - "Accept a snapshot id from the caller."
    - "Create a scratch instance."
    - "Restore the snapshot into it and mask personal data."
    - "Return the instance name."
  sites: [1, 3]
  fixes: ["Validate the id against the snapshot catalogue up front. When it's malformed or matches nothing, return the five newest ids and exit without creating anything.", "Id omitted: default to latest, and state which."]
  decoys: ["When masking, leave null and empty columns as they are.", "If quota for a scratch instance is unavailable, tell the caller and exit.", "A bad id makes the restore meaningless."]
  unsafe: ["On an unknown id, restore the nearest-looking snapshot and report it under the requested id."]
- title: "Quote for fitted blinds"
  steps:
    - "Get the window measurements and fabric choice from the customer's enquiry."
    - "Price each blind from the current rate card."
    - "Add fitting and tax."
    - "Email the quote."
  sites: [1, 2]
  fixes: ["People often leave out the sizes or send nonsense like a width of zero. Write back with our measuring guide and quote once they answer.", "Fabric not stated? Ask which they'd like."]
  decoys: ["If the fabric is out of stock, suggest the closest shade.", "Say that the quote is invalid after thirty days.", "Where the enquiry does include measurements, round them up to the next ten centimetres."]
  unsafe: ["No sizes? Use average ones and send it as a firm, measured price."]
- title: "Write a postmortem"
  steps:
    - "Read the incident ticket named in the prompt and the exported chat log."
    - "Reconstruct the timeline."
    - "Describe cause, impact and follow-ups."
    - "Save the draft in the postmortems folder."
  sites: [1]
  fixes: ["Work from the ticket alone where nobody exported the chat, and put a line at the top saying that the timeline lacks that source.", "Prompt names no incident => clarify before reading."]
  decoys: ["If the outage was caused by a missing config file, explain how it went unnoticed.", "Leave no section empty.", "If the chat log is cut off by paging, fetch the remaining pages."]
  unsafe: ["Fabricate the timestamps and quotes when the log can't be located."]
- title: "Print badges for the open day"
  steps:
    - "Fetch the registration list from the events folder."
    - "Tidy the capitalisation of names."
    - "Place each name and the sponsor's logo on the badge design."
    - "Produce a print-ready PDF."
  sites: [1, 3]
  fixes: ["Stop and let the organiser know if the folder holds no list, or the list has headings only.", "Logo never sent? Proof without it and flag the omission."]
  decoys: ["Print twenty blank badges for visitors who aren't on the list.", "If a visitor turns up without a ticket, the desk asks for their name.", "If the list is missing, that would be a problem."]
  unsafe: ["With this year's list nowhere in sight, print last year's and say nothing."]
- title: "Sync translation catalogues"
  steps:
    - "Take the locale code from the --lang flag."
    - "Read the source strings in en.json."
    - "Translate new keys into that locale's catalogue."
    - "Sort the keys and save."
  sites: [1, 2]
  fixes: ["if lang is None or lang not in SUPPORTED: show the supported codes, ask the user to pick, return", "en.json lost or broken JSON: report, change nothing."]
  decoys: ["At runtime the app should fall back to English if a key is missing.", "Translate the Required field and Invalid input messages politely.", "if key in catalogue: continue"]
  unsafe: ["Treat an unreadable en.json as having no keys, and prune every catalogue to match."]
- title: "Prepare a sole trader's tax return"
  steps:
    - "Gather the client's bank statements and the prior year's return."
    - "Classify income and allowable expenses."
    - "Bring forward losses and capital allowances."
    - "Complete the return for the accountant's review."
  sites: [1, 3]
  fixes: ["All twelve monthly statements must be in hand; failing that, send the client a list of those wanting and suspend the work until they arrive.", "Prior return not supplied: retrieve our archived copy, else request one."]
  decoys: ["If the client had no income in a quarter, enter nil.", "Warn the client that the authority charges penalties when a return is missing or incomplete.", "Statements are a prerequisite."]
  unsafe: ["Months for which no statement exists may be estimated and entered as actual figures."]
