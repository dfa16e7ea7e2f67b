# Patterns for each slot. Problems of the validation and test domains use only `held_out`.
# A step is a verb phrase in the plain form, so that it follows "they", "I" and "we" alike.

design:
  train:
    - We are building {product}, and need the HTTP API that its apps will call.
    - Design the API behind {product}. The data model is settled; the endpoints are yours to decide.
    - Our team is starting on {product}. Give its client apps the API that they need.
  held_out:
    - The database for {product} is ready, and the apps are waiting for an API.
    - You are the API designer on {product}. This is what the team has agreed so far.
repair:
  train:
    - A colleague drafted the API for {product}. It looks tidy, but some journeys don't work on it as they should. Mend it.
    - The app developers tried the draft API for {product} and got stuck. Find out where, and put it right.
  held_out:
    - The draft API for {product} passed its style review and then failed its trial with the apps. Repair it.
    - Before {product} is built, walk its journeys through the draft API and correct what lets them down.
extend:
  train:
    - The API of {product} is live, and so far serves only the back office. New apps are coming for the other roles.
    - Until now only the back office has called the API of {product}. Extend it for the roles that are joining.
  held_out:
    - The back office depends on the live API of {product}. It now has to serve the other roles as well.
    - Further roles are getting apps of their own on {product}, whose live API was made for the back office.

story:
  train: ["{text}"]
  held_out: ["{text}"]
ticket:
  train:
    - "Ticket {number}, from {role}: {text}"
    - "In an interview, {role} said: {text}"
  held_out:
    - "Request #{number} (raised by {role}): {text}"
    - "A note from {role}: {text}"
request:
  train:
    - "From the {roles}: {text}"
    - "The {roles} write: {text}"
  held_out:
    - "What the {roles} told us: {text}"
one_app:
  train:
    - "{roles} use the same app, which makes the same calls for both"
    - "{roles} share one screen, built once, that doesn't know which of them is using it"
  held_out:
    - one client serves both {roles} here, with no code that tells them apart
device:
  train:
    - the {device} has only the {key} of its {name}, and sends in that {name}'s {fields} every few minutes. It only sends, and never reads anything
    - every {device} is set up with the {key} of one {name}, and keeps that {name}'s {fields} up to date. It can't fetch anything
  held_out:
    - each {device} pushes the {fields} of the {name} whose {key} it was given. Its firmware has no way to read

holds_id:
  train:
    - start from an alert that carries only the id of {one}
    - have nothing but the id of {one}
    - follow a reminder that holds just the id of {one}
  held_out:
    - get handed the bare id of {one}
    - come from a message with only {one}'s id in it
holds_code:
  train:
    - know {one} only by its {field}
    - get told the {field} of {one} and nothing else
    - type in the {field} of {one}, which is all {we} have
  held_out:
    - have only the {field} of {one} to go on
    - begin with no more than {one}'s {field}
holds_several:
  train: ["start with only {keys}", "have {keys}, and nothing else"]
  held_out: ["know no more than {keys}"]

list:
  train:
    - browse the {many}, where each row shows the {fields}
    - go through a table of {many} that gives each one's {fields}
    - look over all the {many}, and for each need the {fields}
  held_out:
    - scan the {many}, reading for each the {fields}
    - work from an overview of {many} whose lines carry the {fields}
list_inside:
  train:
    - turn to a second screen with its {many}, where each row shows the {fields}
    - move on to another screen, the list of its {many}, with each one's {fields}
  held_out:
    - switch to a further screen with the {many} that belong to it, showing for each the {fields}
filters:
  train:
    - "{we} narrow the list by {fields}"
    - often {we} pick out rows by {fields}
  held_out:
    - the rows can be cut down by {fields}
pick:
  train: ["pick one and {then}", "choose a row and {then}"]
  held_out: ["settle on one and {then}"]
move_many:
  train: ["tick a few dozen and {verb} them", "select many rows and {verb} those {many}"]
  held_out: ["mark a whole set and {verb} the lot"]
see:
  train:
    - need to see the {fields}
    - open the {name} to check the {fields}
    - want a screen with the {fields}
  held_out:
    - have to find out the {fields}
    - call up the {name} for the {fields}
see_more:
  train: ["look at the {fields}", "open the {fields}"]
  held_out: ["bring up the {fields}"]
see_result:
  train: ["need its {fields} once it is ready", "read off its {fields} when it is done"]
  held_out: ["collect its {fields} once the work is over"]
start_work:
  train:
    - ask for {one}{owners}, giving the {fields}
    - run {one}{owners} with a chosen {fields}
  held_out:
    - order {one}{owners}, stating the {fields}
create:
  train:
    - enter a new {name}{owners}, with the {fields}
    - record {one}{owners}, filling in the {fields}
  held_out:
    - put a fresh {name} on file{owners}, giving the {fields}
edit:
  train:
    - correct the {name}'s {fields}
    - change the {fields} of the {name}
    - bring the {name}'s {fields} up to date
  held_out:
    - amend the {fields} on the {name}
    - save a different {fields} for the {name}
relabel:
  train:
    - give the {name} whichever status {we} see fit
    - mark the {name} with any of its statuses
  held_out:
    - set the {name}'s status to whatever suits
move:
  train: ["{verb} the {name}", "{verb} that {name}"]
  held_out: ["go on to {verb} the {name}"]
erase:
  train:
    - get rid of the {name}, which was entered in error; no trace may remain
    - remove the {name}, and the law says that nothing of the record may be kept
  held_out:
    - take the {name} away so thoroughly that it can never be brought back
put_away:
  train:
    - get rid of the {name}, so that it no longer clutters the everyday screens
    - remove the {name} from the everyday screens
  held_out:
    - take the {name} away from the everyday screens

few:
  train: ["there are never more than a dozen", "this list is short"]
  held_out: ["it holds a handful at most"]
feed:
  train:
    - "{we} scroll on and on from the newest, and must not meet a row twice or miss one"
    - more rows load as {we} scroll, newest first, with no repeats and no gaps
  held_out:
    - reading down from the latest, {we} can't have rows doubled or skipped
pages:
  train:
    - "{we} jump straight to any page, and see how many there are in all"
    - the footer says which page of how many this is, and {we} can go to any of them
  held_out:
    - "{we} skip about by page number, with the overall count on show"
bookmark:
  train:
    - "{we} keep that page as a link, which has to work when it is simply opened"
    - the same page opens from a QR code, which is nothing but a link
  held_out:
    - the result must have an address that {we} can paste into an email
never_reads:
  train:
    - "{we} do this on a pocket terminal that only sends, and never reads anything"
    - the change goes out from a gateway that can't fetch anything first
  held_out:
    - "{our} handset for this is send-only and can look nothing up"
at_once:
  train:
    - somebody is waiting on the line, so the {fields} must come straight back
    - "{we} need its {fields} in the answer itself, as {our} tool can't ask again"
  held_out:
    - the {fields} has to be there the moment the request returns
all_or_nothing:
  train:
    - if one of them can't go through, none may
    - the {many} stand or fall together
  held_out:
    - a half-finished set would be a disaster, so it is every one or not a single one
one_by_one:
  train:
    - one that fails must not hold up the rest, and {we} need to know which failed
    - each succeeds or fails alone, and the screen marks those that failed
  held_out:
    - the good ones should go through regardless, and {we} get told which did not
tells_forbidden:
  train:
    - some {many} are closed to {us}, and the screen must then say "ask for access" and not "no such {name}"
    - "{we} must be able to tell {one} that doesn't exist from one that does, but is closed to {us}"
  held_out:
    - a mistyped entry and a real {name} that is off limits to {us} call for different messages
tells_conflict:
  train:
    - the app must tell {one} that doesn't exist from one that is in the wrong state for this
  held_out:
    - if it fails, it matters whether the {name} is missing or just not in a state that allows it

fact_secret:
  train:
    - "{one}'s {field} is a secret, which people are sent by letter"
    - the {field} of {one} is as secret as a password, and is handed over outside this API
  held_out:
    - whoever learns {one}'s {field} can do harm with it, so it counts as a secret
fact_printed:
  train:
    - "{one}'s {field} is printed on its paperwork for anyone to read"
    - the {field} of {one} is public, and gives nothing away
  held_out:
    - nobody minds who learns {one}'s {field}
fact_permanent:
  train:
    - the auditors insist that every {name} stays on record for good
    - "{many} must be kept for ten years, whatever becomes of them"
  held_out:
    - by regulation, no {name} may ever be destroyed
fact_archive:
  train:
    - the everyday screens leave out {many} that are {field}
  held_out:
    - "{one} that is {field} still exists, but is kept off the everyday screens"
fact_free_status:
  train:
    - the status of {one} is only a label, and may go from any value to any other
  held_out:
    - no rule governs {one}'s status, which is there as a reminder
fact_growing:
  train:
    - new {many} come in all the time, even while people are reading
    - "{many} are added every few seconds at busy times"
  held_out:
    - the stream of new {many} never stops
fact_contended:
  train:
    - several people often edit the same {name} at once, and none may unknowingly overwrite another's edit
    - edits to {many} have been lost when two people saved at the same time, which must not happen again
  held_out:
    - when two people have {one} open for editing, the slower one's save must not wipe out the other's
fact_slow_work:
  train:
    - "{one} takes about ten minutes to work out, and connections drop after thirty seconds"
    - producing {one} takes a quarter of an hour
  held_out:
    - the machine needs many minutes for {one}, longer than any request can stay open
fact_quick_work:
  train:
    - "{one} is worked out in a fraction of a second"
    - producing {one} takes no time to speak of
  held_out:
    - the machine has {one} ready in milliseconds
fact_slow_link:
  train:
    - "{roles} work over a poor mobile link, so each of their screens must load in one round trip"
    - the app of the {roles} can afford only one request to fill a screen
  held_out:
    - where {roles} work the signal is so weak that a screen gets a single request
fact_conceals:
  train:
    - "{roles} may open only the {many} assigned to them, and must not be able to learn whether any other exists"
    - "{roles} are confined to their own {many}, and even the existence of others is confidential"
  held_out:
    - to {roles}, {one} that isn't theirs must look just like one that never existed
