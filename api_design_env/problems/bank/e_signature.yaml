version: 3
world: e_signature
revision: 1
split: train
brief:
  - "Quillmark gets contracts signed online. QA wrote its exploratory test charters before any code existed, so they double as the description of what must be built."
  - "Session charters from the test team at Quillmark, an electronic signature service. Each names a mission and the behaviour that counts as a pass."
model:
  company:
    fields:
      name: required
      logo: binary, bulky
      retention days: integer
  sender:
    fields:
      company: link, required
      name: required
      email: required
    transitions:
      deactivate: enabled -> deactivated
  administrator:
    fields:
      company: link, required
      name: required
  signer:
    fields:
      legal name: required
      email: required, unique
      signature image: binary, bulky
  template:
    fields:
      company: link, required
      author: link to sender
      title: required
      boilerplate: string, bulky
    transitions:
      retire: usable -> retired, hides it
  envelope:
    permanent: true
    fields:
      company: link, required
      sender: link, required
      subject: required
      contract file: binary, bulky
      expiry date: date
      tracking number: unique, server
      deal value: money, label backoffice
      cover message: string
    transitions:
      send: draft -> sent
      void: sent -> voided
      finalise: sent -> completed
  recipient:
    fields:
      envelope: link, required
      signer: link, required
      routing order: integer, required
      access token: unique, server, secret
      signed time: datetime, server
    transitions:
      sign: awaiting -> signed
      decline: awaiting -> declined
  blank:
    fields:
      recipient: link, required
      prompt: required
      page number: integer, required
      entry: string
  reminder:
    fields:
      recipient: link, required
      note: string
  identity check:
    fields:
      recipient: link, required
      passport photo: binary, bulky, required
      examiner: link
      likeness score: number, server, label forensic
    transitions:
      approve: queued -> approved
  examiner:
    fields:
      name: required
  trail event:
    permanent: true
    fields:
      envelope: link, required
      activity: viewed|signed|declined|reminded, server
      occurred time: datetime, server
      ip address: server, label forensic
  certificate:
    permanent: true
    fields:
      envelope: link, required
      language: english|french|german, required
      serial: unique, server
      fingerprint: server
roles:
  sender:
    rules:
      reads envelope, template if company_id == me.company_id; reads recipient, trail event, certificate via envelope; reads blank, reminder via recipient: "Tenancy oracle: it's a bug if a sender reaches an envelope or template of another company, or that envelope's recipients, trail events or certificates, or those recipients' blanks or reminders."
      never reads forensic, identity check: "Fail any build that shows them an identity check or a forensic field."
      never writes recipient.sign, recipient.decline, blank.entry: "Severity 1 if a sender can sign or decline for a recipient, or fill a blank's entry."
  signer:
    says: "An outsider with one login across every company that writes to them."
    rules:
      reads signer if id == me; reads recipient if signer_id == me; reads blank, identity check via recipient: "Expect a signer to reach only their own signer record, the recipient records that name them, and the blanks and identity checks on those."
      reads envelope if recipients.signer_id == me: "An envelope should open only where they're among its recipients."
      never reads backoffice, forensic, template: "Watch for templates, backoffice fields or forensic fields leaking; none is allowed."
      never writes identity check.approve: "Approving their own identity check has to be impossible."
  administrator:
    rules:
      reads company if id == me.company_id; reads sender, envelope, template if company_id == me.company_id: "Boundary under test: an administrator's own company, and its senders, envelopes and templates. Anything of another company's must be unreachable."
      never reads forensic: "Admin or not, forensic fields should be absent."
  examiner:
    says: "Quillmark's own identity staff."
    rules:
      never reads backoffice, envelope.contract file: "Confirm that examiners get no backoffice fields and no envelope's contract file."
  verifier:
    anonymous: true
    says: "A bank or registry checking a signed paper."
    rules:
      never reads envelope, recipient, signer, trail event: "Unauthenticated, so envelopes, recipients, signers and trail events must all be out of reach."
journeys:
  - by: sender
    about: envelope
    holds: recipients.signer.id
    steps:
      - create; sets subject, contract file; with recipients (signer, routing order)
    says:
      - "Explore drafting, as a sender who has the signers' ids. One submission should create the envelope with subject, contract file and all recipients (signer, routing order), leaving no partial draft."
    sides:
      - step 1: when retried
        says: ["Cut the network before the reply and let the client replay. Pass: one envelope billed, not two.", "Sabotage: duplicate the submission in a proxy. A second envelope is a defect."]
        stories:
          - "Customers pay per packet, so cut the network just before our reply and let the client try again: the bill must show one. Play the sales rep who sends contracts out. She has the outside parties' ids and starts a packet in a single save, with its heading line, the PDF itself, and a slot for each party saying who it is and where they come in the signing sequence."
          - "One submit, from a staffer who mails out agreements, should yield a new envelope holding the document to be signed, its subject, and everyone it goes to (each by the signer id she already has, with their turn to sign). Her train enters a tunnel and the laptop posts it all over again. Two envelopes is a fail. Deal value isn't on this form."
      - step 1: when no_retry_key
        says: ["Spare drafts are free. Run it from the old Word plug-in, which can't tag attempts, and expect success.", "Twin drafts are not a bug; rejecting a client for lacking a replay guard is."]
        stories:
          - "Play the sales rep who sends contracts out, working from the old Word plug-in. It can't tell one attempt from another and must still succeed; spare drafts cost nothing. She has the outside parties' ids and starts a packet in a single save: heading line, the PDF itself, and a slot for each party saying who it is and where they come in the signing sequence."
          - "Stray drafts bother nobody, and the scanner-copier we integrate with has no way to stamp a submission with a number of its own, so don't let that block it. Logged in as a staffer who mails out agreements, it submits once: a new envelope, its subject, the document to be signed, and everyone it goes to (each by stored signer id, with their turn to sign)."
  - by: sender
    about: recipient
    holds: id
    steps:
      - create blanks; sets prompt, page number
      - by signer; holds blanks.id; read blanks; shows prompt, page number
      - update blanks; sets entry
    says:
      - "Tour the form round trip. Sender, seeded with a recipient id, adds a blank (prompt, page number). Switch to the signer, carrying only the blank's id: read both, then fill the entry. Try emoji."
    stories:
      - "Round trip on a fill-in box. The person preparing the contract has the id of one party's slot, and gives that slot a new box: the question it asks, and which sheet of the document it sits on. Swap to the outside party, carrying just the box's id. They should see the question and the sheet, then type their answer in. Try emoji."
      - "Can the person signing supply a VAT number? Their link carries only the blank's id; they check what it asks and its page number, then save what they've typed. Set it up beforehand as the staffer sending the deal, who adds that blank, with its wording and page, under a recipient id. Drag-to-place was cut from this release."
  - by: sender
    about: envelope
    holds: id
    steps:
      - action send
      - by signer; holds id; read; shows subject, contract file
      - list recipients; shows routing order, status; when few
      - action sign; of recipients
    says:
      - "Happy path, two browsers. Sender sends an envelope by id. Signer, with that id alone, reads subject and contract file, lists their own one or two recipient slots on it (routing order, status), and signs one."
    stories:
      - "Two browsers. In the first, the rep who prepared a packet has its id and puts it out for signature. In the second, the outside party has that id and nothing more: they see its heading line and the PDF, look over their own slots on it (one or two, each with its turn in the sequence and where it stands), and put their name to one."
      - "Pass means a tenant ends up having signed. The letting agent, our sending user, dispatches the draft by its id. Given only that envelope id, the tenant opens its subject and the lease document, then their own places on it, two if they're also guarantor and never more, with turn to sign and status, and signs one. The cover message isn't part of this screen."
  - by: sender
    about: envelope
    steps:
      - list; shows subject, status, expiry date; search; filters status
    says:
      - "Stress the dashboard with 50,000 envelopes. A sender searches free text and filters on status; verify subject, status and expiry date per row."
    sides:
      - facts: sender reads envelope if sender_id == me
        says: ["Plant a colleague's severance letter: here and everywhere, a sender may reach only envelopes they themselves are sender of.", "Privacy mode is on product-wide, so any sight of a co-worker's envelope is a failure."]
        stories:
          - "Plant a colleague's severance letter before you start: anywhere in Quillmark, someone who sends contracts may reach only packets they own as sender, even within one firm. Then load 50,000 of her own and have her type a few words and narrow by stage. Each row needs the heading line, the stage, and the day it lapses."
          - "Dashboard under load: tens of thousands of envelopes, a free-text box, a dropdown for draft, sent and so on, and rows giving subject, state and last day to sign. Run it as an HR officer who issues offer letters. The beta let co-workers open each other's envelopes; now no sender may get at one that's another sender's, by any route. Tracking numbers aren't shown here."
      - says: ["Holiday cover scenario: co-workers' envelopes must appear too.", "Log a bug if anything from the same company is missing, whoever sent it."]
        stories:
          - "Priya is on holiday and her colleague, who also sends contracts, is covering, so her packets belong in his results along with the rest of the firm's 50,000. Have him type a few words and narrow by stage. Each row needs the heading line, the stage, and the day it lapses."
          - "Dashboard under load, as an HR officer who issues offer letters: a free-text box, a dropdown for draft, sent and so on, and tens of thousands of rows giving subject, state and last day to sign. Legal floated keeping co-workers out of each other's envelopes and was turned down, so expect the whole company's."
  - by: sender
    about: envelope
    holds: id
    steps:
      - update; sets cover message
    says:
      - "Probe editing: sender, envelope id known, changes the cover message."
    sides:
      - step 1: when contended
        says: ["Open two tabs, save in one, then the other. Expected: the second is rejected.", "Race it against another editor and hunt for lost updates; the out-of-date save has to fail."]
        stories:
          - "Open one packet, by id, in two tabs as the rep who's sending it. Reword the covering note that greets the other side and save; now save different wording from the other tab, which still shows the old text. We pass only if that second save bounces and the first wording survives."
          - "A paralegal who issues our contracts found her morning's rewrite of an envelope's accompanying letter gone, replaced from a phone she'd had it open on since breakfast. Reproduce with the envelope id: change that text from the phone's outdated view and expect a refusal. Subject stays as it is."
      - step 1: when never_reads
        says: ["Drive it from the CRM connector, which writes cold and has no fetch step. It must still go through.", "Precondition: the client has never loaded this envelope and is unable to."]
        stories:
          - "Use the CRM connector, logged in as the rep who's sending the packet. It has the packet's id and new wording for the covering note that greets the other side, and that's all it will ever have: the vendor built no way to fetch anything. The save has to land regardless of what was there."
          - "Somebody asked whether the mail-merge macro ought to look at an envelope first in case of a clash. It can't; it's outbound only. So, under the login of a paralegal who issues our contracts, fire a new accompanying letter text at an envelope id, cold, and expect it to stick."
  - by: sender
    about: envelope
    holds: id
    steps:
      - action void
    says:
      - "Wrong contract went out. Have the sender void the envelope from its id."
    sides:
      - facts: envelope.void needs a reason
        says: ["Negative case: omit the reason and expect refusal.", "Check that voiding is impossible with the reason left empty."]
        stories:
          - "The wrong contract has gone out. Its rep, who has the packet's id, calls it off so that nobody can sign. Compliance wants to know why every single time, so try it first with the explanation left empty and expect to be turned away."
          - "No envelope is ever cancelled without grounds being recorded: that's the rule under test. Act as the buyer who mailed it to a supplier yesterday, take its id, and annul it, giving \"price superseded\". Any reminders already delivered are beside the point."
      - says: ["Any prompt for an explanation is a regression.", "Should take zero further input; we capture no motive."]
        stories:
          - "The wrong contract has gone out and every second counts. Its rep, who has the packet's id, calls it off so that nobody can sign. The old product made you explain yourself first; if this one asks why, log a regression."
          - "Act as the buyer who mailed an envelope to a supplier yesterday; the deal has since died. With its id, annul it. Compliance did ask for grounds to be recorded, but lost the argument, so the id is the entire input."
  - by: sender
    about: envelope
    holds: tracking number
    steps:
      - read; shows subject, status
    says:
      - "Fuzz the quick-find box. Input is only a tracking number; the sender should see that envelope's subject and status."
    sides:
      - step 1: when conceals
        says: ["Diff the outcome for another tenant's number against a random one. Any difference is an enumeration bug.", "Attempt to prove that an off-limits envelope exists. Pass if you can't."]
        stories:
          - "A rival could sit in the quick-find box guessing, so a reference that's real at another firm has to come back exactly like one you invented. Normal use: someone who sends contracts types the tracking reference we stamped on a packet, having no id, and sees its heading line and what stage it's at."
          - "Fuzz with tracking numbers, the only input, as an account manager who mails out agreements. Her own should give the envelope's subject and how far along it is. Then diff one she isn't allowed against random digits; if you can work out which one exists, file it. The expiry date has no place in this view."
      - step 1: when tells_forbidden
        says: ["Cover both failure classes, real-but-not-permitted and unknown, and assert that they differ.", "An off-limits number should yield 'request access', a bogus one 'no match'."]
        stories:
          - "Support keeps hunting for typos when the reference was real and simply another firm's, so those two failures must come back differently. Normal use: someone who sends contracts types the tracking reference we stamped on a packet, having no id, and sees its heading line and what stage it's at."
          - "An account manager who mails out agreements is read a tracking number over the phone, no id, and wants the envelope's subject and how far along it is. Feed in one she isn't allowed, then random digits. She should learn \"ask for access\" from the first and \"no such thing\" from the second."
  - by: sender
    about: envelope
    steps:
      - list; shows subject, expiry date; where status == 'sent'; sort expiry date
      - update; sets expiry date
    says:
      - "Quarter-end soap opera. Sender lists only sent envelopes (hundreds) in expiry date order, showing subject and that date, multi-selects, and pushes out the expiry date."
    sides:
      - step 2: when all_or_nothing
        says: ["Poison one of the selection; verify that none changed.", "Inject a fault on the last item and look for a full rollback."]
        stories:
          - "Quarter end. A rep who sends contracts pulls up just the packets currently out for signature, hundreds, arranged by the day they lapse and showing that day and the heading line. She ticks thirty and gives them a new last day. They're one tender and must share a deadline, so rig one to fail and check that the other twenty-nine haven't moved."
          - "A half-extended selection is worse than an unextended one: if any envelope refuses, none may change. Test as a leasing officer who issues contracts. The long list holds only envelopes sent and still open, no drafts or finished ones, by signing deadline, with subject and deadline on each row. She selects several and pushes the deadline back."
      - step 2: when one_by_one
        says: ["Poison one; the rest should still change, with the culprit named.", "Mix valid and invalid picks and expect a separate verdict on each."]
        stories:
          - "Quarter end. A rep who sends contracts pulls up just the packets currently out for signature, hundreds, arranged by the day they lapse and showing that day and the heading line. She ticks thirty and gives them a new last day. They're unrelated deals, so rig one to fail and check that twenty-nine have moved and she's told which didn't."
          - "One awkward envelope mustn't hold up the others, and each gets its own tick or cross. Test as a leasing officer who issues contracts. The long list holds only envelopes sent and still open, by signing deadline, with subject and deadline on each row. She selects several and pushes the deadline back. Deal value plays no part."
  - by: sender
    about: envelope
    holds: id
    steps:
      - list recipients; shows routing order, status, signer.legal name; when few
      - create recipients.reminders; sets note; when retried
    says:
      - "Who's holding things up? From an envelope id the sender views its recipients (max ten: routing order, status, signer's legal name) and creates a reminder with a note for one. Force a resend after timeout; exactly one email may go."
    stories:
      - "Who's sitting on it? The rep who sent a packet has its id and looks over the parties' slots, ten at the very most: each one's turn in the sequence, where it stands, and the person's official name. She picks the laggard and fires off a nudge with a line of her own. Make the reply time out so her browser submits again; the laggard must get one email."
      - "A client complained of three identical chasers from one click on bad hotel wifi, and that mustn't recur. As the staffer who issued the envelope, start from its id, view its recipients (never over ten) with turn to sign, status and each signer's full name, then add a chaser for one, with a short message. Signed time isn't a column here."
  - by: sender
    about: envelope
    holds: id
    steps:
      - list trail events; shows activity, occurred time
    says:
      - "Examine a very long history: sender, given the envelope id, reads trail events for activity and occurred time."
    sides:
      - step 1: when feed
        says: ["Have a bot generate views while you keep loading more. Look for duplicates and gaps; allow neither.", "Append rows between fetches and confirm that the traversal stays exact."]
        stories:
          - "Leave a bot opening the document so that history keeps piling on top. Meanwhile the rep who sent the packet, starting from its id, scrolls its audit log for what happened and when. However far down she loads, no line should come round again or slip past her."
          - "Take an envelope id with 9,000 things in its history and, as the staffer who issued it, keep pressing More. Rows give the kind of action (viewed, signed and so on) and its timestamp; IP addresses aren't for this screen. People are still viewing it as you read, and that mustn't shift your place."
      - step 1: when pages
        says: ["Boundaries: first page, last page, straight to page 7, and the displayed total.", "Check the count, and that typing a page number lands there directly."]
        stories:
          - "Counsel cites the audit log as \"sheet 7 of 42\", so check that she can jump straight there and is told how many lines exist in all. Sign in as the rep who sent the packet, start from its id, and confirm that each line says what happened and when."
          - "Take the id of an envelope closed last year, whose 9,000-line history no longer grows. The staffer who issued it gets rows giving the kind of action (viewed, signed and so on) and its timestamp, with an overall count and numbered buttons underneath. Hit the last button, then one in the middle. Endless scroll was rejected in design review."
  - by: sender
    about: envelope
    steps:
      - watch; for new, changed
      - read; shows status, deal value
    says:
      - "Integration session. The sender's CRM should notice any envelope turning up or changing and read its status and deal value."
    sides:
      - step 1: when push
        says: ["Stand up a catcher on a public host; our call should land there inside three seconds.", "The CRM stays passive. Time how fast we contact it."]
        stories:
          - "Stand up a catcher on a public host to play the customer's CRM, under the login of a rep who sends contracts. Whenever a packet is made or altered, Quillmark should be knocking there within three seconds, unasked. The CRM then fetches that packet's stage and what the contract is worth."
          - "The revenue board, signed in as a sending user, reads an envelope's stage and the money riding on it once it hears that the envelope is new or changed. Its owners refuse to run a timer; they give us an address and expect to be told. The nightly spreadsheet it replaces is out of scope."
      - step 1: when poll
        says: ["Firewall all inbound traffic; it must catch up purely by asking what differs since its last visit.", "Simulate an on-premises install that we can never reach, checking in on a timer."]
        stories:
          - "The customer's CRM sits behind a firewall that lets nothing in, under the login of a rep who sends contracts. Every so often it comes and asks which packets were made or altered since its last visit, then fetches each one's stage and what the contract is worth."
          - "The revenue board runs on a laptop with no address we could call, signed in as a sending user. Shut the lid for an hour, change some envelopes, add one, reopen. By its own asking it should find exactly those, then read each one's stage and the money riding on it."
  - by: sender
    about: envelope
    holds: id
    steps:
      - create certificates; sets language; shows fingerprint
    says:
      - "Investigate sealing. With an envelope id, the sender generates a new certificate in a chosen language and obtains its fingerprint."
    sides:
      - step 1: when later
        then: read certificates; shows fingerprint
        says: ["The timestamp authority needs several minutes; expect to be let go at once and to find it on a revisit.", "Sealing is a long background job. Make tea, then reopen the certificate for the value."]
        stories:
          - "The timestamping authority takes several minutes, and nobody should be left hanging for it. The rep who sent a packet, from its id, orders a fresh proof-of-signing document in French. Expect only an acknowledgement; after a coffee, she opens that proof and finds its hash."
          - "As the staffer who issued an envelope, use its id to request a new certificate, picking English, French or German. Sealing joins a queue that can run to half an hour, so close the tab, return, and open the certificate for its digest. The serial isn't needed in this session."
      - step 1: when at_once
        says: ["Assert on the very first response; a 'pending' there fails the test.", "No waiting state exists: the fingerprint is due in the immediate reply."]
        stories:
          - "We do our own timestamping and it takes milliseconds. The rep who sent a packet, from its id, orders a fresh proof-of-signing document in French (or English, or German). Its hash has to be in the very reply; \"come back after a coffee\" fails the test."
          - "A notary's kiosk gets one exchange with us and prints whatever comes back, so the digest must be in it. Under the login of the staffer who issued the envelope, it gives the envelope id and the language wanted for a new certificate. Nothing is queued."
  - by: verifier
    about: certificate
    holds: serial
    steps:
      - read; shows fingerprint, language
    says:
      - "Persona: a verifier with nothing but the serial off a printout, after the certificate's fingerprint and language."
    sides:
      - step 1: when bookmark
        says: ["Serials are public. Paste the result's address, serial and all, into a fresh browser and expect the same view.", "The footer QR encodes a plain link with the serial in; scanning it should suffice."]
        stories:
          - "Mortgage clerks paste our result's link into the case file, and next month it must reopen the same view; the number in it is public anyway. Play one: no login, no id, only the issue number printed on a proof-of-signing document. You should get its hash and whether it's in English, French or German."
          - "A land registry official, with no account, keys a certificate's serial off the paper to see its digest and language. We also mean to print a QR square that is simply a link with that serial in it, landing on the same result, so scan one in a fresh browser."
      - facts: certificate.serial is secret
        says: ["Grep the request logs afterwards: a serial is a credential, and one in any URL is a security bug.", "Threat model says serials are secrets, so inspect history and referrers for leaks."]
        stories:
          - "Play a mortgage clerk: no login, no id, only the issue number printed on a proof-of-signing document. You should get its hash and whether it's in English, French or German. That number works like a password wherever it's used, so afterwards comb the browser history and the proxy's list of visited links; finding it is a security bug."
          - "Whoever learns a certificate's serial can pose as its holder, so Quillmark treats serials as credentials everywhere and none may end up in a link. Marketing's QR square was dropped for that. Check that a land registry official, with no account and only the serial, can still get the digest and language."
  - by: sender
    about: template
    steps:
      - create; sets title, boilerplate
    says:
      - "Smoke test: a sender saves a new template with title and boilerplate. Paste in 300 pages."
    stories:
      - "Smoke test. Someone who sends out the same NDA every week saves it as a reusable starting document, giving what it's called and the standard wording. Paste in 300 pages of clauses and see what creaks."
      - "In the old product people cloned last month's envelope to reuse its terms. Here, a staffer who issues contracts should be able to add a new template to the library, with a name for it and the stock legal text. Try Cyrillic in both."
  - by: sender
    about: template
    steps:
      - list; shows title; where status == 'usable'; search
      - read; shows boilerplate
    says:
      - "Wander the library, 2,000 strong. A sender keyword-searches the usable templates, retired ones excluded, sees titles, and opens one for its boilerplate."
    stories:
      - "Wander a library of 2,000 reusable starting documents as a rep who sends contracts. Type \"sublease\" and get back what each match is called, with only those still in service appearing. Open one and its standard wording should be there in full."
      - "A paralegal about to issue an agreement wants the stock legal text of one template, and opens it from a long keyword hit list that gives just titles. Seed some that have been taken out of use; this list must leave them out. Who authored each is of no interest here."
  - by: administrator
    about: template
    holds: id
    says:
      - "End-of-life charter: an administrator has the id of an obsolete template."
    sides:
      - steps: delete
        says: ["Delete it, then query the database to confirm that nothing is left.", "Deleting should be a true purge; a surviving row fails."]
        stories:
          - "The person who manages the firm's Quillmark account has the id of a reusable starting document that someone saved with a client's private details in it. They get rid of it. Hiding won't do: go to the database afterwards and confirm that no trace remains."
          - "Shelving an obsolete template and keeping a copy was discussed, but this charter is about wiping it. As the customer's account admin, with its id, remove it for good; asking for that id again should find nothing there at all."
      - facts: template is permanent
        steps: action retire
        says: ["Retire it, and confirm there's no way at all to destroy a template; courts ask for them.", "It should retire yet persist, since templates are under indefinite legal hold."]
        stories:
          - "Judges call for the standard wording years afterwards, so no reusable starting document can ever be destroyed, by anyone. The person who manages the firm's Quillmark account has the id of an outdated one and takes it out of service. Confirm that the row is still in the database."
          - "As the customer's account admin, with the id of an obsolete template, withdraw it from use. The beta had a wipe button, and an auditor was unamused; these days every template is kept for ever, so hunt for any way to erase one and report it."
  - by: administrator
    about: sender
    steps:
      - list; shows name, email, status
      - action deactivate
    says:
      - "Leaver scenario in a 5,000-seat tenant. Administrator lists senders with name, email and status, and deactivates one."
    stories:
      - "Someone's leaving a firm with 5,000 seats. Whoever manages its Quillmark account goes through the staff who send contracts, seeing what each is called, their mail address and whether they're still switched on, and switches the leaver off."
      - "Pass: a departed salesman's access is shut off, though his record stays. The customer's account admin finds him by leafing through thousands of sending users, with name, email and current standing on each row. His unfinished envelopes are another team's charter."
  - by: administrator
    about: company
    steps:
      - read; shows name, retention days
      - update; sets retention days, logo
    says:
      - "Settings sweep. Administrator views their company's name and retention days, then alters retention days and uploads a logo. Try a 1-pixel one."
    stories:
      - "Settings sweep, as whoever manages the firm's Quillmark account. The page shows what their firm is called and how long documents are kept. Change that period to seven years and upload the brand image. Try one that's a single pixel."
      - "After a rebrand and a new records policy, the customer's account admin uploads a fresh logo and shortens the number of days we hold on to things. Before editing they should see their own company's name and the current number. Renaming the company isn't part of this session."
  - by: signer
    about: recipient
    steps:
      - list; shows envelope.subject, envelope.expiry date; where status == 'awaiting'; when few
    says:
      - "Inbox charter. A signer sees solely their awaiting recipient records, a small handful, each with the envelope's subject and expiry date."
    stories:
      - "Log in as an outside party who's been asked to sign things. The to-do screen holds only those of their slots that still need their signature, and nobody has more than five or six. Each gives the packet's heading line and the day it lapses."
      - "A freelancer who signs for several of our customers asks \"what's waiting on me?\" Expect her recipient records that she has neither signed nor turned down, three or so and always one screenful, with the envelope's subject and signing deadline beside each. Routing order is of no use to her here."
  - by: signer
    about: recipient
    holds: access token
    steps:
      - action decline; when tells_conflict
    says:
      - "Unhappy path. Signer has only the emailed access token and declines as that recipient. Repeat after signing, then with garbage: the two failures must be distinguishable."
    stories:
      - "An outside party doesn't like the terms and refuses to sign, with nothing in hand but the private code we emailed for their slot. Run it again on a slot they've already signed, then with a made-up code. \"Too late for that\" and \"we don't know this code\" can't look the same."
      - "Support needs to know whether a failed refusal means a mangled access token or a recipient who's already past the point of answering, so provoke both and compare. The working case: the person invited to sign presents that token, their only handle, and says no to the contract."
  - by: signer
    about: envelope
    holds: id
    steps:
      - read; shows subject, sender.name
    says:
      - "Phishing-wary persona. From the envelope id, a signer checks its subject and its sender's name."
    sides:
      - step 1: shows sender.email; when one_trip
        says: ["Sender's email should be there too. Throttle to 2G and count requests: more than one fails.", "Expect the sender's email as well, everything arriving in a lone network call."]
        stories:
          - "Throttle to 2G and count requests; a second one fails the test. An outside party who suspects phishing has a packet's id and, before signing, wants its heading line plus the name and mail address of the person it came from."
          - "\"Is this really from my solicitor?\" The person asked to sign opens the envelope by id and sees its subject, who issued it, by name, and that person's email. The watch app gets one fetch per screen, so it must all arrive together. The company logo isn't drawn there."
      - facts: signer never reads sender.email
        says: ["Inspect every payload a signer can get; a sender's email in any of them is a leak.", "Replies are relayed, so verify that signers can't obtain a sender's email anywhere."]
        stories:
          - "An outside party who suspects phishing has a packet's id and, before signing, wants its heading line plus the name of the person it came from. Staff were getting abuse, so nobody invited to sign is ever to learn a sender's mail address. Inspect everything they can get."
          - "Replies go through our relay, because signers may never see the email of whoever issued a contract, on any screen. What the person asked to sign does get, opening the envelope by id, is its subject and the issuer's name. Check that's enough to answer \"is this really from my solicitor?\""
  - by: signer
    about: signer
    steps:
      - update; sets legal name, signature image
    says:
      - "Newly married signer updates their own legal name and uploads a signature image. Use apostrophes."
    stories:
      - "Persona: newly married, and on the receiving end of contracts. In her own profile she changes what she's officially called and uploads a picture of her new autograph. Make it O'Brien-D'Arcy, to exercise the apostrophes."
      - "After a deed poll, an outside party who signs through us corrects the legal name on his own record and uploads a fresh scan of how he signs. His email hasn't changed, so leave it out of this session."
  - by: signer
    about: recipient
    holds: id
    steps:
      - create identity checks; sets passport photo
      - by examiner; holds identity checks.id; read identity checks; shows passport photo, likeness score
      - action approve; of identity checks
    says:
      - "High-assurance flow. Signer starts an identity check on their recipient id with a passport photo. Examiner, from the check's id only, views photo and likeness score, and approves."
    stories:
      - "High-assurance deal. The outside party, with the id of their slot on the packet, starts proving who they are by submitting a picture of their passport. One of our own ID staff gets just the id of that submission, looks at the picture and how closely the face matched, and passes it."
      - "A Quillmark vetting officer is handed an identity check's id, nothing else, inspects the passport shot and the face-match figure, and gives it the all-clear. To get one, first play the person signing, who opens the check under their recipient id with that shot attached. Video selfies were dropped from scope."
  - by: examiner
    about: identity check
    steps:
      - list; shows status, likeness score; sort likeness score
    says:
      - "Load 10,000 identity checks. An examiner lists them sorted on likeness score, with that score and status."
    sides:
      - facts: examiner reads identity check if examiner_id == me
        says: ["Assign half to someone else; an examiner must be unable to get at those by any route.", "Passports are sensitive: pass only if each examiner is limited, throughout, to checks assigned to them."]
        stories:
          - "Assign half of 10,000 ID verifications to somebody else: one of our ID staff may reach only those allotted to them, by any route whatever. Then have one go through theirs, arranged by how closely the face matched, with that figure and whether each is still waiting or passed."
          - "A Quillmark vetting officer ranks a very long run of identity checks by face-match figure, seeing the figure and where each stands. Someone once browsed a celebrity's case that wasn't his, which is why no officer can now open a check unless named on it. Photos don't appear in these rows."
      - says: ["Assign half to someone else and confirm that they still all show.", "Calibration needs the full set, whichever examiner has each."]
        stories:
          - "Assign half of 10,000 ID verifications to somebody else, and they should still show, since our ID staff work from one common pile. Have one go through it, arranged by how closely the face matched, with that figure and whether each is still waiting or passed."
          - "Confining each Quillmark vetting officer to their own cases was proposed and shot down, as nights have one person on. So when an officer ranks the very long run of identity checks by face-match figure, seeing the figure and where each stands, colleagues' checks must be among them."
