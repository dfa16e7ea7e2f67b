# The generator's sentence patterns. Held-out splits use only `held_out`, the rest only `train`.
# Editing one changes generated problems, so it needs a new generator version.
#
# {who} some staff; {name} "patient"; {one} "a patient"; {many} "patients";
# {all} "the patients" or "the appointments of a patient"; {new} "a patient" or "an appointment
# for a patient"; {parent} and {one_parent} likewise for the owner.

opening:
  train:
    - We are building {product}, and it needs an API.
    - Our team is starting work on {product}. Please design its API.
    - "The product is {product}. Its screens are sketched, and the API comes next."
    - We need a REST API for {product}.
    - This brief covers the first release of {product}.
  held_out:
    - A customer has asked us for {product}, and the API has to be agreed first.
    - Next quarter we launch {product}. What follows is what its API has to support.
    - Spreadsheets are giving way to {product}, and you are designing the API behind it.
repair_opening:
  train:
    - A first draft of the API for {product} has come back from review with several faults. Submit the whole design, mended.
    - The existing design for {product} was written in a hurry. Check it against this brief and against good practice, and submit all of it, corrected.
    - We have a draft API for {product}, but it has mistakes. Hand in a complete version without them.
  held_out:
    - A contractor left us an API design for {product}, and it is not right yet. Find what is wrong, and return the full design put right.
    - Before we build {product}, its draft API needs fixing. Send back every endpoint, with the errors and gaps dealt with.
extend_opening:
  train:
    - We run {product}, and its API is live. This is a request to extend it.
    - The existing design is the API of {product}, which is in daily use. We want to add to it.
    - Customers already rely on the API of {product}. The next release adds the features below.
  held_out:
    - The API of {product} went into production last year, and a change request has come in.
    - Other teams have built on the API of {product}. It now has to grow.
keep_clients:
  train:
    - Submit the whole API. Existing clients must keep working, and new endpoints follow the style of the old ones.
    - Hand in the old endpoints together with the new. Nothing that clients use today may change, and additions keep to the house style.
    - Return the complete API with no breaking change, and write the new parts the way the existing ones are written.
  held_out:
    - Your answer is the full API. It must not break today's callers, and it must look as though one person wrote all of it.
    - Include every current endpoint as it stands, since apps depend on them, and match their conventions in what you add.

fields:
  train:
    - For each {name} we keep the {fields}.
    - "{one} is described by the {fields}."
    - The record of {one} holds the {fields}.
    - What we store about {one} is the {fields}.
    - Every {name} is saved with the {fields}.
  held_out:
    - Staff fill in the {fields} of each {name}.
    - The details of {one} are the {fields}.
    - The things to know about {one} are the {fields}.
server_fields:
  train:
    - The server sets the {fields} of each {name}.
    - The {fields} of {one} can only be set by the system.
    - Each {name} also gets the {fields} from the server, never from a client.
  held_out:
    - Nobody types in the {fields} of {one}; the service fills that in.
    - The system itself supplies the {fields} for every {name}.
status:
  train:
    - Each {name} also has a status.
    - A status shows where each {name} stands.
    - We track the status of every {name} too.
  held_out:
    - "{many} carry a status as well."
    - On top of that, {one} has a status.
child:
  train:
    - Each {name} belongs to one {parent}.
    - "{one_parent} can have many {many}."
    - "{many} are kept under the {parent} that they belong to."
  held_out:
    - Every {name} is tied to exactly one {parent}.
    - Every {name} is filed under a single {parent}.
singleton:
  train:
    - Each {parent} has exactly one {name}, which exists from the start.
    - There is always one {name} for each {parent}, and never more.
    - "{one_parent} comes with a single {name}."
  held_out:
    - Every {parent} is given exactly one {name} automatically.
    - A single {name} goes with each {parent}; it is never created or deleted separately.
link:
  train:
    - "{one_parent} can have many {many}, and {one} can belong to many {parents}."
    - "{parents} and {many} are linked many to many."
    - Any number of {many} can be tied to {one_parent}, and the other way round.
  held_out:
    - The same {name} may be shared by several {parents}, each of which may have several {many}.
    - "{many} are matched with {parents} freely, with no limit on either side."
tenant:
  train:
    - Several {many} share the service, and each owns its {owned}. One login can work for more than one, so a request must say which {name} it is for. We set up {many} by hand, outside this API.
    - The {owned} are kept apart by {name}. Since staff may belong to several {many}, requests have to name the {name}. Another system manages the {many} themselves.
    - Each {name} sees only its own {owned}, and callers must state the {name}, because a login does not imply one. Creating {many} is not part of this API.
  held_out:
    - We host many {many}, signed up elsewhere. Each keeps its {owned} to itself, and as people move between {many}, it is up to each request to identify the {name}.
    - All {owned} live inside {one}. A user's credentials can cover several {many}, so the caller has to pick one. Managing {many} is out of scope.
secret:
  train:
    - The {fields} is given when {one} is created, and must never be returned.
    - Creating {one} also takes the {fields}, which nobody may read back.
    - "{one} is set up with the {fields} as well. That is confidential: it goes in and never comes out."
  held_out:
    - Whoever adds {one} also supplies the {fields}, and no response may ever reveal it.
    - We also ask for the {fields} of a new {name}, but for security it is never sent back.

list:
  train:
    - "{who} can list {all}."
    - "{who} need to browse {all}."
    - One screen shows {all}.
    - It must be possible to page through {all}.
    - "{who} want to see {all} in one list."
  held_out:
    - "{who} often scroll through {all}."
    - An overview of {all} has to be available.
    - The app puts {all} in a table.
filters:
  train:
    - The list can be narrowed by {fields}.
    - Filtering by {fields} is needed.
    - It should be possible to filter them by {fields}.
  held_out:
    - People can cut the list down by {fields}.
    - Results can be restricted by {fields}.
search:
  train:
    - "{who} can search {all} by free text."
    - A search box finds {many} from a few typed words.
    - There should be a keyword search over {all}.
  held_out:
    - "{who} would like to type part of any text and find the matching {many}."
    - Full-text search of {all} is a must.
read:
  train:
    - "{who} can look up a single {name}."
    - Opening the page of {one} shows every detail.
    - One {name} can be fetched on its own.
    - "{who} need to view {one} in full."
  held_out:
    - There is a detail page for each {name}.
    - "{who} can pull up {one} by id."
    - "{who} sometimes check one particular {name}."
create:
  train:
    - "{who} can add {new}."
    - "{who} need to create {new}."
    - There is a form for entering {new}.
    - It must be possible to record {new}.
  held_out:
    - "{who} put in {new} whenever one is needed."
    - Setting up {new} is an everyday job for {who}.
    - The app lets {who} enter {new}.
update:
  train:
    - "{who} can edit {one}."
    - The details of {one} can be changed later.
    - Mistakes in the record of {one} can be corrected.
    - "{who} need to update {one} from time to time."
  held_out:
    - When something changes, {who} amend the {name}.
    - The entry for {one} stays editable after it is saved.
    - "{who} may revise what is stored about {one}."
delete:
  train:
    - "{who} can delete {one}."
    - If {one} was entered by mistake, the record can be removed.
    - It must be possible to remove {one} for good.
    - "{who} need to erase {one} now and then."
  held_out:
    - "{who} may take {one} out of the system altogether."
    - The entry for {one} can be deleted.
    - Permanently removing {one} is allowed.
update_delete:
  train:
    - "{who} can edit or delete {one}."
    - "{one} can be changed, and also removed."
    - Both updating and deleting {one} must be possible.
  held_out:
    - Once saved, {one} may still be amended or erased.
    - "{who} are free to correct the entry for {one}, or to remove it entirely."
action:
  train:
    - "{who} can {verb} {one}, which marks the {name} as {state}."
    - "{who} need to {verb} {one}; the status then reads \"{state}\"."
    - There must be a way to {verb} {one}, so that the record shows "{state}".
    - A button lets {who} {verb} {one}, after which the {name} shows as {state}.
  held_out:
    - When the time comes, {who} {verb} {one}, and from then on the {name} is listed as {state}.
    - To {verb} {one} is to set the status to "{state}", and {who} must be able to do so.
    - Once {who} {verb} {one}, the entry appears as {state}.
read_singleton:
  train:
    - "{who} can view the {name} of {one_parent}."
    - The {name} of {one_parent} can be looked up.
  held_out:
    - "{who} often consult the {name} of {one_parent}."
    - A separate page displays the {name} of {one_parent}.
update_singleton:
  train:
    - "{who} can change the {name} of {one_parent}."
    - Everything in the {name} of {one_parent} can be edited.
  held_out:
    - "{who} keep the {name} of {one_parent} up to date."
    - The {name} of {one_parent} is revised as needed.
link_unlink:
  train:
    - "{who} can add {one} to {one_parent}, and undo that without deleting either."
    - "{one} can be linked to {one_parent} and unlinked later."
    - "{who} need to attach {one} to {one_parent}, and later to detach the two."
  held_out:
    - "{who} assign {one} to {one_parent}, and can undo that assignment."
    - Tying {one} to {one_parent} must be possible, and so must breaking the tie.
list_links:
  train:
    - "{who} can list the {many} that {one_parent} has."
    - It must be possible to see which {many} are linked to {one_parent}.
  held_out:
    - For any {parent}, {who} want to know the linked {many}.
    - The app shows the {many} tied to a given {parent}.
append_only:
  train:
    - Once recorded, {one} is never changed or removed.
    - "{many} are permanent: nobody may edit or delete one."
    - For audit reasons, {one} cannot be altered or erased.
  held_out:
    - The history of {many} only grows, and what is in it stays exactly as written.
    - Regulators insist that {one} be neither amended nor deleted.
start_job:
  train:
    - "{who} can request {one}. It takes minutes, so the caller does not wait for it."
    - "{who} start {one}, and the work goes on in the background."
    - Asking for {one} only queues it, as it is too slow to finish within a request.
  held_out:
    - "{who} kick off {one} and get on with their day, because it can run for an hour."
    - When {one} is ordered, we acknowledge it at once and do the work later.
read_job:
  train:
    - "{who} come back to check on a single {name}."
    - One {name} can be polled to see how it is going.
  held_out:
    - A given {name} can be looked up to see whether it has finished.
    - The app keeps asking about the {name} until it is ready.
bulk_create:
  train:
    - "{who} can also add hundreds of {many} in one request."
    - For migrations, many {many} must be creatable in a single call as well.
  held_out:
    - Entering {many} one at a time is too slow for big loads, so one call must accept a whole batch too.
    - A long list of new {many} can be sent all at once, too.
bulk_delete:
  train:
    - "{who} can delete many {many} in one request."
    - A clean-up tool removes a chosen set of {many} in a single call.
  held_out:
    - "{who} tick several {many} and erase them all with one call."
    - Removing a whole selection of {many} must take only one request.
conflict:
  train:
    - No two {many} may share the same {fields}, and the caller must be told about such a clash.
    - If the {fields} is already taken by another {name}, the request is refused as a conflict.
  held_out:
    - A second {name} with the same {fields} is turned away, with an error that says it collides with an existing one.
    - The {fields} has to be unique, so the design must show how a duplicate is rejected.
precondition:
  train:
    - If two people edit the same {name} at once, the later save must be refused rather than overwrite the earlier.
    - An edit that is based on an out-of-date copy of the {name} has to fail.
  held_out:
    - Nobody's changes to {one} may be silently lost because a colleague saved a stale version over them.
    - Saving {one} should only work if the record has not changed since it was loaded, and give an error otherwise.
idempotency:
  train:
    - Connections drop, and sending the same request twice must not create two {many}.
    - Clients retry after a time-out, which must never produce a second {name}.
  held_out:
    - If the app repeats the call because it heard nothing back, only one {name} may result.
    - A request that is sent again after a network error has to be recognised, so that the {name} is not stored twice.
no_endpoint:
  train:
    - Signing in is handled by our gateway and is not part of this design.
    - The app shows dates in the reader's own time zone.
    - All data is backed up every night by the hosting team.
    - Printing is done by the browser, from what is already on screen.
    - We may add a voice assistant next year, but not in this release.
    - The design team will choose how {many} look on a phone.
    - Marketing hopes to mention {many} in the launch announcement.
  held_out:
    - Another service sends the reminder emails, straight from the database.
    - The interface will be translated into three languages.
    - Our servers are in two regions, which callers never notice.
    - A chat feature was discussed and dropped.
    - New staff get an hour of training on how we handle {many}.
