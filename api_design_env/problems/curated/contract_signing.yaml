version: 1
id: contract_signing
difficulty: hard
brief: |-
  Letting agents want tenants and landlords to sign without coming into the office, in a way that will stand up in court.

  A contract has a title, its terms as text, an optional deadline and a status, which runs from draft through sent to completed or voided. The server records when it was created. Once it is completed, a contract has one certificate, a PDF that the server produces.

  A contract owns its signers. A signer has a name, an email and a status, and an access code that the agent chooses and that is never shown again. A signer also has a signature after signing, or a reason after declining.

  A contract owns a trail of events too. The server writes each event, with its type, the IP address that it came from and when it occurred.
resources:
  contract:
    also: [agreement, document, envelope]
    fields:
      title: {type: string, also: [name, subject]}
      terms: {type: string, also: [body, content, text]}
      deadline: {type: date, also: [due date, due, expires, sign by], optional: true}
    workflow_fields:
      status: {type: string, also: [state]}
    server_fields:
      created: {type: datetime, also: [creation time, creation date, create time]}
  certificate:
    kind: singleton
    parent: contract
    also: [download, pdf, completion certificate]
  signer:
    parent: contract
    also: [signatory, recipient, party]
    fields:
      name: {type: string, also: [full name, display name]}
      email: {type: string, also: [email address]}
    secret_fields:
      access code: {type: string, also: [pin, passcode, password]}
    workflow_fields:
      status: {type: string, also: [state]}
      signature: {type: string, also: [signature data, signature image, typed signature]}
      reason: {type: string, also: [decline reason, comment, explanation]}
  event:
    parent: contract
    also: [audit event, audit trail, trail, audit log, history]
    server_fields:
      type: {type: string, also: [kind, action]}
      IP address: {type: string, also: [ip, source ip, remote address]}
      occurred: {type: datetime, also: [timestamp, created, time]}
constraints:
  - says: An agent creates a contract, and can open that single contract at any time.
    needs: [{do: create, to: contract}, {do: read, to: contract}]
  - says: Agents search the contracts by free text, usually for a street name.
    needs: [{do: search, to: contract}]
  - says: >-
      The title, terms and deadline of a draft contract can be edited. Colleagues share the work, so
      an edit based on an outdated copy must be turned down.
    needs: [{do: update, to: contract, takes: [title, terms, deadline], demands: [precondition]}]
  - says: A shared house can have many tenants, so the agent adds all of a contract's signers in one request.
    needs: [{do: create, to: signer, bulk: true}]
  - says: The agent sends the contract out. Retrying after a timeout must not send it a second time.
    needs:
      - {do: action, to: contract, verbs: [send, dispatch, issue], sets: status, states: [sent], demands: [idempotency], may_wait: true}
  - says: >-
      Each signer signs by supplying a signature. If that signer has already signed, the attempt is
      refused as a clash with the signature that we hold.
    needs:
      - {do: action, to: signer, verbs: [sign, signature], sets: status, states: [signed], takes: [signature], demands: [conflict]}
  - says: A signer may decline instead, giving a reason.
    needs: [{do: action, to: signer, verbs: [decline, reject, refuse], sets: status, states: [declined], takes: [reason]}]
  - says: The agent can remind a signer who is dragging their feet.
    needs: [{do: action, to: signer, verbs: [remind, reminder, nudge, resend], may_wait: true}]
  - says: If the deal collapses, the agent voids the contract. No contract is ever deleted.
    needs: [{do: action, to: contract, verbs: [void, cancel, withdraw], sets: status, states: [voided]}]
    forbids: [{do: delete, to: contract}]
  - says: >-
      An agent can have an outside authority notarize a completed contract. That takes up to a day,
      so we acknowledge the request and carry on in the background.
    needs:
      - {do: action, to: contract, verbs: [notarize, notarise, notarization, notarisation], demands: [deferred]}
  - says: Any party can download the contract's certificate.
    needs: [{do: read, to: certificate}]
  - says: Lawyers list a contract's events, filtered by type. No caller can add, change or remove an event.
    needs: [{do: list, to: event, filters: [type]}]
    forbids: [{do: create, to: event}, {do: update, to: event}, {do: delete, to: event}]
  - says: When the last signature arrives, the contract becomes completed by itself.
