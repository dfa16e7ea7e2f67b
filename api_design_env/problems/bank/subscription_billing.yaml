version: 3
world: subscription_billing
revision: 1
split: train
brief:
  - "PRD: Recurra 2.0. Recurra bills subscribers on behalf of many merchants. This document lists the functional requirements for launch; 'shall' marks a commitment."
  - "Product requirements for Recurra, a recurring-billing service shared by thousands of merchants and their subscribers. Anything not required below is a non-goal."
model:
  merchant:
    fields:
      trading name: required
      take rate: number, label underwriting
      chargeback ratio: number, server, label underwriting
    transitions:
      freeze: trading -> frozen
  employee:
    fields:
      merchant: link, required
      name: required
  api client:
    fields:
      merchant: link, required
      nickname: required
  plan:
    fields:
      merchant: link, required
      name: required
      unit price: money, required
      interval: monthly|quarterly|yearly, required
      target margin: number, label back office
    transitions:
      retire: selling -> retired
  price tier:
    fields:
      plan: link, required
      threshold: integer, required
      rate: money, required
  subscriber:
    fields:
      merchant: link, required
      name: required
      external key: unique
      billing email: string
      churn risk: number, server, label back office
      exemption certificate: binary, bulky
  card:
    fields:
      subscriber: link, required
      vault token: required, secret
      last four: server
      expiry: date, server
  subscription:
    permanent: true
    fields:
      subscriber: link, required
      plan: link, required
      seats: integer, required
      renewal date: date, server
    transitions:
      pause: active -> paused
      resume: paused -> active
      cancel: active|paused -> cancelled
  usage record:
    fields:
      subscription: link, required
      metric: required
      quantity: integer, required
      recorded time: datetime, server
  invoice:
    permanent: true
    fields:
      subscriber: link, required
      number: unique, server
      total: money, server
      due date: date, required
      memo: string
      pdf: binary, server, bulky
    transitions:
      finalize: draft -> open
      void: open -> voided
  invoice item:
    fields:
      invoice: link, required
      description: required
      amount: money, required
  payment:
    permanent: true
    fields:
      invoice: link, required
      amount: money, required
      outcome: succeeded|declined, server
      processor response: string, server, label back office
  credit note:
    permanent: true
    fields:
      invoice: link, required
      amount: money, required
      justification: required
    transitions:
      approve: proposed -> approved
  coupon:
    fields:
      merchant: link, required
      redemption code: unique, required
      percent off: integer, required
  dunning case:
    fields:
      invoice: link, required
      owner: link to employee
      days late: integer, server
    transitions:
      escalate: reminding -> escalated
  revenue report:
    fields:
      merchant: link, required
      period: date, required
      recognised revenue: money, server
roles:
  clerk:
    record: employee
    says: "Persona: day-to-day billing operations at one merchant."
    rules:
      reads plan, subscriber, coupon, employee, revenue report if merchant_id == me.merchant_id: "Plans, subscribers, coupons, employees and revenue reports shall be confined to the employing merchant."
      reads subscription, invoice, card via subscriber; reads price tier via plan: "Subscriptions, invoices and cards take the visibility of their subscriber, and price tiers that of their plan."
      reads invoice item, payment, credit note, dunning case via invoice; reads usage record via subscription: "Invoice items, payments, credit notes and dunning cases require a visible invoice; usage records require a visible subscription."
      never reads underwriting:
      never writes credit note.approve, merchant:
  controller:
    record: employee
    says: "Persona: signs off one merchant's books."
    rules:
      reads plan, subscriber, coupon, employee, revenue report if merchant_id == me.merchant_id: "No plan, subscriber, coupon, employee or revenue report of a different merchant shall be reachable."
      reads subscription, invoice, card via subscriber; reads price tier via plan: "The subscriber's merchant also governs subscriptions, invoices and cards; the plan's governs price tiers."
      reads invoice item, payment, credit note, dunning case via invoice; reads usage record via subscription: "An invoice out of reach puts its invoice items, payments, credit notes and dunning cases out of reach, as a subscription does its usage records."
      never reads underwriting:
      never writes merchant:
  backend:
    record: api client
    says: "Persona: one merchant's own servers."
    rules:
      reads plan, subscriber, coupon if merchant_id == me.merchant_id: "Credentials shall unlock the plans, subscribers and coupons of the issuing merchant exclusively."
      reads subscription, invoice via subscriber; reads payment, invoice item via invoice; reads usage record via subscription: "They extend to those subscribers' subscriptions and invoices, those invoices' payments and invoice items, and those subscriptions' usage records, and no further."
      never reads underwriting, card, credit note, dunning case, revenue report, employee:
  subscriber:
    says: "Persona: the paying end customer, in the hosted portal."
    rules:
      reads subscriber if id == me; reads subscription, invoice, card if subscriber_id == me: "The portal shall expose one subscriber, the caller, with the caller's subscriptions, invoices and cards."
      reads invoice item, payment, credit note via invoice; reads usage record via subscription: "Invoice items, payments and credit notes appear for the caller's invoices alone, usage records for the caller's subscriptions alone."
      never reads underwriting, back office, dunning case, revenue report, employee, coupon:
      never writes plan, invoice.finalize, invoice.void, credit note:
  underwriter:
    says: "Persona: Recurra's risk team, covering all merchants."
    rules:
      never reads card, subscriber.billing email:
journeys:
  - by: clerk
    about: plan
    steps:
      - create; sets name, unit price, interval; with price tiers (threshold, rate)
    says:
      - "Catalogue setup. A clerk shall create a plan (name, unit price, interval) together with its price tiers (threshold, rate) as a single submission."
      - "A plan shall never exist half-built: the clerk supplies name, interval, unit price and each price tier's threshold and rate in one creating request."
  - by: clerk
    about: plan
    holds: id
    says:
      - "Catalogue clean-up. Precondition: the clerk possesses the id of an unwanted plan and no other data."
    sides:
      - steps: delete
        says:
          - "The plan shall be purged, with no residual record."
          - "Outcome: permanent erasure. Archiving is a non-goal."
      - facts: plan is permanent
        steps: action retire
        says:
          - "The clerk shall retire it. Historic invoices cite plans, so none may ever be erased."
          - "Outcome: the plan is retired. Accounting standards oblige us to retain all plans indefinitely."
  - by: backend
    about: subscriber
    steps:
      - create; sets name, external key, billing email
    says:
      - "Provisioning. On sign-up the backend shall register a new subscriber, giving name, external key and billing email."
      - "The merchant's backend shall be able to add a subscriber. Inputs: billing email, external key, name."
  - by: backend
    about: subscription
    holds: subscriber.id, plan.id
    steps:
      - create; sets subscriber, plan, seats; shows renewal date
      - by subscriber; holds id; read; shows seats, status
      - action pause
    says:
      - "Activation. Given solely a subscriber id and a plan id, the backend shall open a subscription between them with a number of seats, and receive the renewal date. The subscriber, whose welcome mail carries only the subscription id, shall view seats and status and may then pause it."
  - by: backend
    about: subscription
    holds: id
    steps:
      - create usage records; sets metric, quantity
    says:
      - "Metering. Against a subscription id, its sole input key, the backend shall report a new usage record with metric and quantity."
    sides:
      - step 1: when retried
        says:
          - "Merchants' queues deliver at least once. A redelivered report shall not be billed a second time."
          - "Success metric: zero overcharges attributable to a sender repeating an unacknowledged report."
      - step 1: when no_retry_key
        says:
          - "Rating uses the monthly peak, so repeats are immaterial, and senders shall not be required to label each attempt."
          - "Legacy collectors cannot produce a deduplication value and shall be accepted without one; double reports do not affect the price."
  - by: clerk
    about: subscription
    holds: id
    steps:
      - list usage records; shows metric, quantity, recorded time
    says:
      - "Usage inspector. From a subscription id only, a clerk shall review its usage records: metric, quantity, recorded time."
    sides:
      - step 1: when feed
        says:
          - "Ingestion continues throughout the review; traversal shall nonetheless yield every row exactly once."
          - "Volume is fifty inserts per second. Successive batches shall neither overlap nor omit rows as the set grows."
      - step 1: when pages
        says:
          - "The grid shall state the overall row count and accept an arbitrary page number."
          - "Auditors sample by position, e.g. page 37 of 112; random access and a grand count are therefore required."
  - by: subscriber
    about: subscription
    holds: id
    steps:
      - update; sets seats
    says:
      - "Resizing. A subscriber shall change the seats on a subscription identified by id alone."
    sides:
      - step 1: when contended
        says:
          - "IT and HR commonly share the login. A change premised on a superseded seat count shall be declined."
          - "Risk: concurrent edits silently cancel each other. Mitigation: the later, outdated submission fails."
      - step 1: when never_reads
        says:
          - "The change originates in their directory sync, which emits a headcount and has no means of retrieval."
          - "Assumption: the sending HR connector is outbound-only and cannot consult the subscription in advance."
  - by: subscriber
    about: subscription
    steps:
      - list; shows plan.name, status; when few
      - action cancel
    says:
      - "Self-service exit. A subscriber shall see their subscriptions (five at most) with plan name and status, and cancel one."
    sides:
      - facts: subscription.cancel needs a reason
        says:
          - "A reason is mandatory on every cancellation, as input to churn analysis."
          - "The system shall refuse any cancellation that lacks a stated reason."
      - says:
          - "Per click-to-cancel law, no further input shall be solicited."
          - "Capturing a motive is explicitly out of scope."
  - by: subscriber
    about: card
    steps:
      - create; sets vault token; shows last four, expiry; when at_once
    says:
      - "Wallet. A subscriber shall add a card by submitting a vault token; the same response shall confirm last four and expiry."
  - by: subscriber
    about: invoice
    holds: id
    steps:
      - read; shows total, due date
      - create payments; sets amount; shows outcome; when retried, at_once
    says:
      - "Pay now. Arriving with an invoice id only, the subscriber shall see total and due date, then make a payment of some amount, whose outcome is returned synchronously. A resubmission following a network fault shall not debit them again."
  - by: subscriber
    about: invoice
    holds: number
    steps:
      - read; shows total, pdf
    says:
      - "Invoice retrieval. The subscriber keys in an invoice number, having no other reference, to obtain its total and pdf."
    sides:
      - step 1: when conceals
        says:
          - "Numbers are sequential and betray a merchant's volume. A third party's invoice shall be reported identically to an unassigned number."
          - "Non-disclosure requirement: the failure shall give no hint whether the number is in use by another payer."
      - step 1: when tells_forbidden
        says:
          - "Error states: (a) billed to a different payer; (b) number unassigned. The portal shall be able to distinguish them."
          - "To cut support contacts, a denial on another payer's invoice shall differ from the response for a nonexistent one."
  - by: clerk
    about: subscriber
    holds: id
    steps:
      - create invoices; sets due date, memo; with invoice items (description, amount)
      - action finalize; of invoices
      - by subscriber; holds invoices.id; read invoices; shows total, memo
    says:
      - "One-off billing. Starting from a subscriber id, a clerk shall raise an invoice with due date, memo and all invoice items (description, amount) in one request, and subsequently finalize it. The subscriber, notified of just the invoice id, shall view its total and memo."
  - by: clerk
    about: invoice
    steps:
      - list; shows number, total; where status == 'draft'
      - update; sets due date
    says:
      - "Holiday deferral. The clerk shall list draft invoices only, potentially thousands, displaying number and total, and change the due date on a multi-selection."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Payers must be treated equally: a single failure shall leave the entire selection unmodified."
          - "The selection shall commit as an indivisible unit or be rolled back in full."
      - step 2: when one_by_one
        says:
          - "A defective invoice shall not block its peers; results shall be available per invoice."
          - "Partial success is expected, provided the clerk learns precisely which invoices were left behind."
  - by: clerk
    about: invoice
    holds: id
    steps:
      - create credit notes; sets amount, justification
      - by controller; holds credit notes.id; read credit notes; shows amount, justification, invoice.number
      - action approve; of credit notes
    says:
      - "Four-eyes credits. With only an invoice id, a clerk shall propose a new credit note (amount, justification). A controller, handed the credit note id and nothing further, shall inspect amount, justification and the invoice's number, then approve."
  - by: controller
    about: invoice
    holds: id
    steps:
      - action void; when tells_conflict
    says:
      - "Voiding. A controller shall void an invoice by id alone. The console must differentiate an unknown id from an invoice whose state does not permit this."
  - by: backend
    about: payment
    steps:
      - watch
      - read; shows amount, outcome
    says:
      - "Entitlement sync. The backend shall become aware of each new or changed payment and retrieve its amount and outcome."
    sides:
      - step 1: when push
        says:
          - "Latency budget: two seconds. Recurra shall initiate contact, at an address the merchant registers."
          - "Merchants operate public receivers and shall be notified there without having to enquire."
      - step 1: when poll
        says:
          - "On-premise merchants accept no inbound traffic; they shall request, on a schedule, whatever has altered since their previous run."
          - "Constraint: the consumer is a nightly batch with no listening port, which resumes from where it last stopped."
  - by: controller
    about: revenue report
    steps:
      - create; sets period; shows recognised revenue
    says:
      - "Period close. The controller shall commission a new revenue report for a period in order to obtain recognised revenue."
    sides:
      - step 1: when later
        then: read; shows recognised revenue
        says:
          - "Computation may run to forty minutes; the request shall be acknowledged and the value retrieved on completion."
          - "The ledger replay outlasts any connection, hence the controller returns for the result afterwards."
      - step 1: when at_once
        says:
          - "Ledgers are pre-aggregated; the value shall be contained in the immediate response."
          - "Target: 300 ms, value included, with no follow-up retrieval."
  - by: clerk
    about: dunning case
    steps:
      - list; shows days late, invoice.number; sort days late
    says:
      - "Collections queue. A clerk shall view dunning cases in order of days late, each showing that value and the invoice's number."
    sides:
      - facts: clerk reads dunning case if owner_id == me
        says:
          - "As an additional restriction, a clerk shall have access to a dunning case only when recorded as its owner."
          - "Collectors earn commission, so throughout the product a dunning case is withheld from any clerk other than its owner."
      - says:
          - "Coverage shall be the merchant's full set, irrespective of owner."
          - "Ownership is advisory: cases owned by co-workers at the merchant shall be included."
  - by: controller
    about: dunning case
    holds: id
    says:
      - "Case handling. Entry point: a controller with just a dunning case id."
    sides:
      - steps: action escalate
        says:
          - "The controller shall escalate it, a governed and irreversible step."
          - "They shall escalate the case; this is valid solely while it is still in reminding."
      - facts: dunning case.status is a free label
        steps: update; sets status
        says:
          - "Status is informational and shall be editable to any value in any sequence."
          - "The controller shall overwrite the status at will; no lifecycle is enforced."
  - by: backend
    about: coupon
    holds: redemption code
    steps:
      - read; shows percent off
    says:
      - "Discount preview. From a redemption code only, the backend shall obtain the coupon's percent off."
    sides:
      - step 1: when bookmark
        says:
          - "Codes are advertised openly. Each shall resolve at a stable, linkable location containing the code."
          - "The code is non-sensitive, and the lookup shall be a plain address that can be saved and revisited."
      - facts: coupon.redemption code is secret
        says:
          - "A redemption code is classified as a credential and shall not appear in request logs."
          - "Security review has designated the redemption code secret, as some are worth a free year."
  - by: clerk, controller
    about: subscriber
    steps:
      - list; shows name, billing email, churn risk; search
    says:
      - "Directory. Clerk and controller shall share one keyword search over the merchant's subscribers, returning name, billing email and churn risk."
  - by: subscriber
    about: subscriber
    steps:
      - update; sets exemption certificate
    says:
      - "Tax relief. A subscriber shall upload an exemption certificate to their own record."
      - "Non-profits: the signed-in subscriber shall be able to attach a scanned exemption certificate to their account."
  - by: clerk
    about: payment
    holds: id
    says:
      - "Decline diagnosis. A payment is opened from its id alone, by either of two personas."
    sides:
      - by: clerk, controller
        steps: read; shows amount, outcome, processor response
        says:
          - "Clerk and controller shall get one identical view of amount, outcome and processor response."
          - "These are the controller and the clerk, who shall see amount, outcome and processor response alike."
      - facts: subscriber never reads payment.processor response
        steps:
          - read; shows amount, outcome, processor response
          - by subscriber; holds id; read; shows amount, outcome
        says:
          - "Clerk and subscriber shall both see amount and outcome. The processor response goes to the clerk and shall never reach a subscriber."
          - "The clerk's view is amount, outcome and processor response; the subscriber's omits the last, which is barred to subscribers as it would coach card testers."
  - by: underwriter
    about: merchant
    steps:
      - list; shows trading name, chargeback ratio; sort chargeback ratio
      - action freeze
    says:
      - "Portfolio risk. An underwriter shall rank all merchants by chargeback ratio, seeing it beside the trading name, and freeze a chosen one."
  - by: controller
    about: invoice
    steps:
      - list; shows number, total, subscriber.name; filters due date range; where status == 'open'
    says:
      - "Receivables. The controller shall list open invoices only, bounded by an earliest and a latest due date, with number, total and subscriber name."
      - "Ageing view for the controller: invoices that are open, restricted to a from-to window on due date. Columns are subscriber name, number and total."
