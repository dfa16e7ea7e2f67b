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
      retire: usable -> retired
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
      - step 1: when no_retry_key
        says: ["Spare drafts are free. Run it from the old Word plug-in, which can't tag attempts, and expect success.", "Twin drafts are not a bug; rejecting a client for lacking a replay guard is."]
  - by: sender
    about: recipient
    holds: id
    steps:
      - create blanks; sets prompt, page number
      - by signer; holds blanks.id; read blanks; shows prompt, page number
      - update blanks; sets entry
    says:
      - "Tour the form round trip. Sender, seeded with a recipient id, adds a blank (prompt, page number). Switch to the signer, carrying only the blank's id: read both, then fill the entry. Try emoji."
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
  - by: sender
    about: envelope
    steps:
      - list; shows subject, status, expiry date; search; filters status
    says:
      - "Stress the dashboard with 50,000 envelopes. A sender searches free text and filters on status; verify subject, status and expiry date per row."
    sides:
      - facts: sender reads envelope if sender_id == me
        says: ["Plant a colleague's severance letter: here and everywhere, a sender may reach only envelopes they themselves are sender of.", "Privacy mode is on product-wide, so any sight of a co-worker's envelope is a failure."]
      - says: ["Holiday cover scenario: co-workers' envelopes must appear too.", "Log a bug if anything from the same company is missing, whoever sent it."]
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
      - step 1: when never_reads
        says: ["Drive it from the CRM connector, which writes cold and has no fetch step. It must still go through.", "Precondition: the client has never loaded this envelope and is unable to."]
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
      - says: ["Any prompt for an explanation is a regression.", "Should take zero further input; we capture no motive."]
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
      - step 1: when tells_forbidden
        says: ["Cover both failure classes, real-but-not-permitted and unknown, and assert that they differ.", "An off-limits number should yield 'request access', a bogus one 'no match'."]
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
      - step 2: when one_by_one
        says: ["Poison one; the rest should still change, with the culprit named.", "Mix valid and invalid picks and expect a separate verdict on each."]
  - by: sender
    about: envelope
    holds: id
    steps:
      - list recipients; shows routing order, status, signer.legal name; when few
      - create recipients.reminders; sets note; when retried
    says:
      - "Who's holding things up? From an envelope id the sender views its recipients (max ten: routing order, status, signer's legal name) and creates a reminder with a note for one. Force a resend after timeout; exactly one email may go."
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
      - step 1: when pages
        says: ["Boundaries: first page, last page, straight to page 7, and the displayed total.", "Check the count, and that typing a page number lands there directly."]
  - by: sender
    about: envelope
    steps:
      - watch
      - read; shows status, deal value
    says:
      - "Integration session. The sender's CRM should notice any envelope changing and read its status and deal value."
    sides:
      - step 1: when push
        says: ["Stand up a catcher on a public host; our call should land there inside three seconds.", "The CRM stays passive. Time how fast we contact it."]
      - step 1: when poll
        says: ["Firewall all inbound traffic; it must catch up purely by asking what differs since its last visit.", "Simulate an on-premises install that we can never reach, checking in on a timer."]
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
      - step 1: when at_once
        says: ["Assert on the very first response; a 'pending' there fails the test.", "No waiting state exists: the fingerprint is due in the immediate reply."]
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
      - facts: certificate.serial is secret
        says: ["Grep the request logs afterwards: a serial is a credential, and one in any URL is a security bug.", "Threat model says serials are secrets, so inspect history and referrers for leaks."]
  - by: sender
    about: template
    steps:
      - create; sets title, boilerplate
    says:
      - "Smoke test: a sender saves a new template with title and boilerplate. Paste in 300 pages."
  - by: sender
    about: template
    steps:
      - list; shows title; where status == 'usable'; search
      - read; shows boilerplate
    says:
      - "Wander the library, 2,000 strong. A sender keyword-searches the usable templates, retired ones excluded, sees titles, and opens one for its boilerplate."
  - by: administrator
    about: template
    holds: id
    says:
      - "End-of-life charter: an administrator has the id of an obsolete template."
    sides:
      - steps: delete
        says: ["Delete it, then query the database to confirm that nothing is left.", "Deleting should be a true purge; a surviving row fails."]
      - facts: template is permanent
        steps: action retire
        says: ["Retire it, and confirm there's no way at all to destroy a template; courts ask for them.", "It should retire yet persist, since templates are under indefinite legal hold."]
  - by: administrator
    about: sender
    steps:
      - list; shows name, email, status
      - action deactivate
    says:
      - "Leaver scenario in a 5,000-seat tenant. Administrator lists senders with name, email and status, and deactivates one."
  - by: administrator
    about: company
    steps:
      - read; shows name, retention days
      - update; sets retention days, logo
    says:
      - "Settings sweep. Administrator views their company's name and retention days, then alters retention days and uploads a logo. Try a 1-pixel one."
  - by: signer
    about: recipient
    steps:
      - list; shows envelope.subject, envelope.expiry date; where status == 'awaiting'; when few
    says:
      - "Inbox charter. A signer sees solely their awaiting recipient records, a small handful, each with the envelope's subject and expiry date."
  - by: signer
    about: recipient
    holds: access token
    steps:
      - action decline; when tells_conflict
    says:
      - "Unhappy path. Signer has only the emailed access token and declines as that recipient. Repeat after signing, then with garbage: the two failures must be distinguishable."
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
      - facts: signer never reads sender.email
        says: ["Inspect every payload a signer can get; a sender's email in any of them is a leak.", "Replies are relayed, so verify that signers can't obtain a sender's email anywhere."]
  - by: signer
    about: signer
    steps:
      - update; sets legal name, signature image
    says:
      - "Newly married signer updates their own legal name and uploads a signature image. Use apostrophes."
  - by: signer
    about: recipient
    holds: id
    steps:
      - create identity checks; sets passport photo
      - by examiner; holds identity checks.id; read identity checks; shows passport photo, likeness score
      - action approve; of identity checks
    says:
      - "High-assurance flow. Signer starts an identity check on their recipient id with a passport photo. Examiner, from the check's id only, views photo and likeness score, and approves."
  - by: examiner
    about: identity check
    steps:
      - list; shows status, likeness score; sort likeness score
    says:
      - "Load 10,000 identity checks. An examiner lists them sorted on likeness score, with that score and status."
    sides:
      - facts: examiner reads identity check if examiner_id == me
        says: ["Assign half to someone else; an examiner must be unable to get at those by any route.", "Passports are sensitive: pass only if each examiner is limited, throughout, to checks assigned to them."]
      - says: ["Assign half to someone else and confirm that they still all show.", "Calibration needs the full set, whichever examiner has each."]
