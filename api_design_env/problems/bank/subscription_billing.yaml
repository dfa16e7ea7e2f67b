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
      retire: selling -> retired, hides it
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
    stories:
      - "Day-to-day billing staff shall be able to put a new package on sale, stating what it is called, what one unit costs and how often it is charged. Its volume bands, each with the quantity at which it starts and the rate that applies from there, shall be saved in that same submission. Target margin is not on this form."
      - "In 1.0 a plan could be sold before its volume discounts had been keyed. In 2.0 the discount steps (the level that triggers each, and the price within it) shall arrive in one save with the new plan itself: its name, its basic price per unit, and whether it bills monthly, quarterly or yearly. The user is someone in billing operations."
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
        stories:
          - "Trial packages that never sold clutter the catalogue, and nothing cites them. Someone in billing operations, with only the id of such a plan, shall be able to get rid of it so that no row remains. Finance asked whether merely taking it off sale would do; merchants said it would not."
          - "A merchant's everyday billing operator has mistyped a pricing package and knows just its id. Recurra shall let them wipe it from the system, leaving things as though it had never been entered."
      - facts: plan is permanent
        steps: action retire
        says:
          - "The clerk shall retire it. Historic invoices cite plans, so none may ever be erased."
          - "Outcome: the plan is retired. Accounting standards oblige us to retain all plans indefinitely."
        stories:
          - "Old bills cite the package they were sold under, so no plan shall ever be erased, by anyone. Where a merchant stops offering one, someone in billing operations, with only its id, shall take it off sale for good, and the row remains."
          - "A merchant's everyday billing operator knows just the id of a pricing package that has had its day, and shall be able to end its selling life. Merchants asked to wipe such things from the system; the auditors' ruling is that every package ever entered stays on file permanently."
  - by: backend
    about: subscriber
    steps:
      - create; sets name, external key, billing email
    says:
      - "Provisioning. On sign-up the backend shall register a new subscriber, giving name, external key and billing email."
      - "The merchant's backend shall be able to add a subscriber. Inputs: billing email, external key, name."
    stories:
      - "When someone signs up on a merchant's site, the merchant's own servers shall enrol them with Recurra as a paying customer, passing what they are called, the identifier that the merchant's database uses for them, and the mailbox that bills should go to. Churn risk is Recurra's own calculation and plays no part here."
      - "No person is involved in onboarding. Software on the merchant's side shall add each new payer, supplying three things: the address for e-mailed bills, the payer's name, and the merchant's own outside reference for that payer."
  - by: backend
    about: subscription
    holds: subscriber.id, plan.id
    steps:
      - create; sets subscriber, plan, seats; shows renewal date
      - by subscriber; holds id; read; shows seats, status
      - action pause
    says:
      - "Activation. Given solely a subscriber id and a plan id, the backend shall open a subscription between them with a number of seats, and receive the renewal date. The subscriber, whose welcome mail carries only the subscription id, shall view seats and status and may then pause it."
    stories:
      - "At checkout the merchant's servers have two ids, the paying customer's and the chosen package's, and shall start a subscription joining them for a given number of licensed users, learning in return when it next renews. The welcome mail gives the customer just that subscription's id. From it they shall check the licence count and whether it is running, and may then put it on hold."
      - "Seasonal customers often suspend service straight after buying. Following a link that carries only their subscription's id, they shall see its state and how many users it covers, then suspend it temporarily. Beforehand, the merchant's own software shall have set that subscription up, knowing nothing but the ids of payer and plan, supplying both with the user count, and getting back the day it rolls over."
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
        stories:
          - "Merchants' message queues resend whenever an acknowledgement goes missing, and one customer was charged for 80 GB having used 40. The merchant's servers, knowing only a subscription's id, shall log consumption against it (what was measured, and how much), and a resent message shall count for nothing more."
          - "Metered use shall be reported by the merchant's own software as a new entry giving the amount consumed and the kind of thing counted, under a subscription known by id. Entries are summed for billing and senders try again after any timeout, so Recurra must recognise a second attempt at the same entry."
      - step 1: when no_retry_key
        says:
          - "Rating uses the monthly peak, so repeats are immaterial, and senders shall not be required to label each attempt."
          - "Legacy collectors cannot produce a deduplication value and shall be accepted without one; double reports do not affect the price."
        stories:
          - "Customers are charged on the month's highest figure, so a resent message changes nothing. The merchant's servers, knowing only a subscription's id, shall log consumption against it (what was measured, and how much). Many senders are one-line scripts that cannot tag an attempt, and they shall not be turned away for that."
          - "Metered use shall be reported by the merchant's own software as a new entry under a subscription known by id. Engineering proposed obliging senders to stamp each attempt with a one-off value; this was rejected, as rating ignores repeats. The kind of thing counted and the amount consumed shall suffice."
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
        stories:
          - "A busy account gains dozens of meter entries a second, even while billing operations staff are scrolling through them to settle a dispute. Given only the subscription's id, they shall see for each entry what was measured, how much, and when it was logged, with the arrivals neither pushing a row past them nor bringing one round again."
          - "The everyday billing operator shall work down one subscription's consumption history, starting from its id and loading more as they go: time captured, kind of thing counted, amount used. In 1.0, fresh entries landing at the top shifted the rest, and hand tallies came out wrong. That shall not recur. Nobody needs an overall count."
      - step 1: when pages
        says:
          - "The grid shall state the overall row count and accept an arbitrary page number."
          - "Auditors sample by position, e.g. page 37 of 112; random access and a grand count are therefore required."
        stories:
          - "Disputes over meter entries are settled by phone, after the month has closed: \"look at the fourteenth screenful of the 9,200\". Billing operations staff, given only the subscription's id, shall be told how many entries it has and go directly to any screenful, seeing what was measured, how much, and when it was logged."
          - "The everyday billing operator shall inspect one subscription's consumption history, starting from its id, in a grid footed \"1 2 3 ... 57\", each numeral clickable, beside the number of rows in all. Columns: time captured, kind of thing counted, amount used. Endless scrolling was prototyped and dropped."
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
        stories:
          - "At one paying customer, IT raised the licence count to 60 and HR, on the same login and still looking at 50, saved 52. The customer shall be able to change how many users a subscription covers, given its id alone, but a save like HR's shall be turned back."
          - "From a subscription's id, the payer shall adjust in the portal the number of people licensed. Several colleagues tend to have that screen open together; where the subscription has moved on since one of them loaded it, their change shall fail rather than land. Switching plan is outside this requirement."
      - step 1: when never_reads
        says:
          - "The change originates in their directory sync, which emits a headcount and has no means of retrieval."
          - "Assumption: the sending HR connector is outbound-only and cannot consult the subscription in advance."
        stories:
          - "Customers' staff directories, signed in as the paying customer, send the night's headcount to become the number of users a subscription covers. Such tools are configured with the subscription's id and can fetch nothing from Recurra. Concern about IT and HR clashing was raised and set aside: whatever is sent shall apply."
          - "The payer shall adjust the number of people licensed from a one-way spreadsheet macro, which knows the subscription's id and the new figure. It never loads the subscription beforehand, and shall not have to."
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
        stories:
          - "Retention analysts need to know why people leave, so no subscription shall ever be ended without an explanation being supplied. In the portal the paying customer shall see everything they subscribe to (never above five), each with what the package is called and its current state, and end one for good."
          - "The payer shall pick from their own subscriptions, five at the outside, shown by state and plan name, and terminate the one picked. The \"tell us why\" box, optional in 1.0, becomes compulsory for every termination. A win-back discount at this point was considered and dropped."
      - says:
          - "Per click-to-cancel law, no further input shall be solicited."
          - "Capturing a motive is explicitly out of scope."
        stories:
          - "Retention analysts wanted to ask why people leave; Legal refused, since the law allows one click and no questions. In the portal the paying customer shall see everything they subscribe to (never above five), each with what the package is called and its current state, and end one for good."
          - "The payer shall pick from their own subscriptions, five at the outside, shown by state and plan name, and terminate the one picked. The button is the whole of it: 1.0's \"tell us why\" box is gone."
  - by: subscriber
    about: card
    steps:
      - create; sets vault token; shows last four, expiry; when at_once
    says:
      - "Wallet. A subscriber shall add a card by submitting a vault token; the same response shall confirm last four and expiry."
    stories:
      - "A paying customer shall save a new way to pay by handing over the stand-in value that the processor's vault issued for their Visa. The confirmation screen is drawn from the reply to that very submission, and shall show the closing digits and when the card runs out."
      - "\"Ending 4242, good until 08/29\" shall come straight back, with no wait and no second look, when a payer puts a card on file in the portal. All that the payer submits is the token from the vault. Version 1.0 also asked for a nickname, which nobody filled in."
  - by: subscriber
    about: invoice
    holds: id
    steps:
      - read; shows total, due date
      - create payments; sets amount; shows outcome; when retried, at_once
    says:
      - "Pay now. Arriving with an invoice id only, the subscriber shall see total and due date, then make a payment of some amount, whose outcome is returned synchronously. A resubmission following a network fault shall not debit them again."
    stories:
      - "A reminder e-mail brings the customer in with just the id of a bill. They shall see what it comes to and when it must be settled, then pay a sum of their choosing, and the reply shall say whether the charge went through. Phones lose signal mid-checkout and send the instruction again; the money shall still be taken a single time."
      - "Last quarter 212 payers were debited a second time after pressing Pay again on a frozen screen; 2.0 shall prevent this. Holding only an invoice's id, the payer looks at its deadline and overall sum, pays however much they enter, and learns in that same exchange whether it succeeded or was declined. The memo is not needed here."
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
        stories:
          - "Bills are numbered consecutively, so a rival could gauge a merchant's sales by trying numbers and noting which exist. A paying customer who types the number printed on a bill, their only reference, shall get what it comes to and the printable copy; for someone else's bill the answer shall be the one given for a number never issued."
          - "The payer shall fetch an invoice's downloadable document and overall sum by its printed number alone. Support wanted a \"this belongs to another account\" message. Security declined it: nothing in a failure may reveal whether the number is in use."
      - step 1: when tells_forbidden
        says:
          - "Error states: (a) billed to a different payer; (b) number unassigned. The portal shall be able to distinguish them."
          - "To cut support contacts, a denial on another payer's invoice shall differ from the response for a nonexistent one."
        stories:
          - "Bookkeepers often have several logins and pick the wrong one. A paying customer who types the number printed on a bill, their only reference, shall get what it comes to and the printable copy; failing that, the portal must be able to say \"this is someone else's, switch account\" or else \"no such number was issued\"."
          - "The payer shall fetch an invoice's downloadable document and overall sum by its printed number alone. Security has no objection to people learning that a number is in use, so Support gets its wish: a typo and another account's invoice shall fail in recognisably different ways."
  - by: clerk
    about: subscriber
    holds: id
    steps:
      - create invoices; sets due date, memo; with invoice items (description, amount)
      - action finalize; of invoices
      - by subscriber; holds invoices.id; read invoices; shows total, memo
    says:
      - "One-off billing. Starting from a subscriber id, a clerk shall raise an invoice with due date, memo and all invoice items (description, amount) in one request, and subsequently finalize it. The subscriber, notified of just the invoice id, shall view its total and memo."
    stories:
      - "To charge for a day's consulting, billing operations staff start from the customer's id and draw up a bill in one save: when it must be paid, a note to the reader, and every line, each with its wording and sum. Once satisfied, they issue it, taking it out of draft. The customer, mailed only the bill's id, shall see what it comes to and the note."
      - "The payer, told nothing but an invoice's id, shall read its overall sum and covering remark. That invoice is one which the everyday billing operator, holding the payer's id, first drafted and afterwards made official as a separate step. The draft shall be entered complete: payment deadline, covering remark and all its charges (what for, how much). Coupons do not figure in this flow."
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
        stories:
          - "Before a holiday, billing operations staff shall go through just the bills not yet issued, of which there may be thousands, seeing each one's printed number and what it comes to, and move the payment deadline on those they tick. Sister companies compare notes, so if any ticked bill cannot be moved, the others shall keep their old deadline too."
          - "A half-applied extension once took a week to untangle. When the everyday billing operator selects a group of invoices and changes when they fall due, the group shall succeed or fail as a unit. The selection is made from a very long table limited to drafts, with columns for invoice number and overall sum."
      - step 2: when one_by_one
        says:
          - "A defective invoice shall not block its peers; results shall be available per invoice."
          - "Partial success is expected, provided the clerk learns precisely which invoices were left behind."
        stories:
          - "Before a holiday, billing operations staff shall go through just the bills not yet issued, of which there may be thousands, seeing each one's printed number and what it comes to, and move the payment deadline on those they tick. If three of two hundred cannot be moved, the other 197 shall be, and staff shall learn which three."
          - "One bad invoice once held up a whole extension for a week. When the everyday billing operator selects a group of invoices and changes when they fall due, each shall succeed or fail on its own, visibly. The selection is made from a very long table limited to drafts, with columns for invoice number and overall sum."
  - by: clerk
    about: invoice
    holds: id
    steps:
      - create credit notes; sets amount, justification
      - by controller; holds credit notes.id; read credit notes; shows amount, justification, invoice.number
      - action approve; of credit notes
    says:
      - "Four-eyes credits. With only an invoice id, a clerk shall propose a new credit note (amount, justification). A controller, handed the credit note id and nothing further, shall inspect amount, justification and the invoice's number, then approve."
    stories:
      - "Goodwill needs two people. Someone in billing operations, with only a bill's id, shall put forward a credit against it, saying how much and on what grounds. The person who signs off the books is passed that credit's id alone, reads the sum, the grounds and the printed number of the bill, and gives it the go-ahead."
      - "The merchant's head of finance shall receive just the id of a proposed credit note, check its value, the case made for it and the number of the invoice concerned, and sign it off. The proposal, value and case, originates with an everyday billing operator working from the invoice's id. Version 1.0 handled this by spreadsheet."
  - by: controller
    about: invoice
    holds: id
    steps:
      - action void; when tells_conflict
    says:
      - "Voiding. A controller shall void an invoice by id alone. The console must differentiate an unknown id from an invoice whose state does not permit this."
    stories:
      - "Whoever signs off the books shall annul a bill issued in error, given only its id. Today a failure just says \"error\", and they cannot tell whether they pasted an id that matches nothing or the bill is still a draft or already annulled. The two cases shall be reported differently."
      - "\"We have no such invoice\" and \"this invoice is not open, so that cannot be done\" shall be separate answers when the merchant's head of finance, working from an id, declares an invoice null. A credit note is a different remedy and is not involved."
  - by: backend
    about: payment
    steps:
      - watch; for new, changed
      - read; shows amount, outcome
    says:
      - "Entitlement sync. The backend shall become aware of each new or changed payment and retrieve its amount and outcome."
    sides:
      - step 1: when push
        says:
          - "Latency budget: two seconds. Recurra shall initiate contact, at an address the merchant registers."
          - "Merchants operate public receivers and shall be notified there without having to enquire."
        stories:
          - "A customer who has just paid is staring at a locked screen. Recurra shall therefore call the merchant's servers, at an address they have given us, the moment any payment appears or changes; those servers then fetch how much it was for and whether it went through."
          - "The merchant's own software shall look up the sum and the success or failure of each payment that is new or altered. In 1.0 it had to keep asking whether there were any. Merchants now run public listeners, and expect to sign one up and be told as it happens."
      - step 1: when poll
        says:
          - "On-premise merchants accept no inbound traffic; they shall request, on a schedule, whatever has altered since their previous run."
          - "Constraint: the consumer is a nightly batch with no listening port, which resumes from where it last stopped."
        stories:
          - "Many merchants' servers sit behind firewalls that let no call from Recurra in. Every quarter of an hour they shall ask us which payments have appeared or changed since they last asked, and then fetch how much each was for and whether it went through."
          - "The merchant's own software shall look up the sum and the success or failure of each payment that is new or altered. Notifying a listener was proposed, but these merchants run none: a scheduled job of theirs wakes up and catches up from where it left off."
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
        stories:
          - "Working out what a merchant actually earned means replaying every contract, some forty minutes' work. Whoever signs off the books shall order a fresh earnings statement, naming the month it covers, be told that it is under way, and come back to it for the income that can be booked."
          - "At close, the merchant's head of finance shall start a new revenue report for a chosen accounting month and go to lunch; no connection stays open as long as the calculation takes. On returning they shall open that report and find the figure that counts as earned."
      - step 1: when at_once
        says:
          - "Ledgers are pre-aggregated; the value shall be contained in the immediate response."
          - "Target: 300 ms, value included, with no follow-up retrieval."
        stories:
          - "What a merchant actually earned used to take forty minutes to work out, but running totals are now kept. Whoever signs off the books shall order a fresh earnings statement, naming the month it covers, and the answer to that order shall itself carry the income that can be booked."
          - "At close, with the auditor on the line, the merchant's head of finance shall run a new revenue report for a chosen accounting month and read out the figure that counts as earned from the response, with nothing to come back for."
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
        stories:
          - "Chasing debts earns commission, so each collections file is open only to the billing operator it is assigned to; to their fellow operators it shall be closed everywhere in the product. An operator shall work through their hundreds of files ranked by how long overdue, seeing that figure and the printed number of the bill."
          - "Billing operations staff shall have a long queue of late-payer cases, ordered by days overdue and giving those days and the invoice number. Following a privacy complaint, it is a general rule that such a staff member can reach a case only if named as the one responsible for it."
      - says:
          - "Coverage shall be the merchant's full set, irrespective of owner."
          - "Ownership is advisory: cases owned by co-workers at the merchant shall be included."
        stories:
          - "Chasing debts is a team effort: whoever a collections file is assigned to, any of the merchant's billing operators may pick up the phone. An operator shall work through all the firm's hundreds of files ranked by how long overdue, seeing that figure and the printed number of the bill."
          - "Billing operations staff shall have a long queue of late-payer cases, ordered by days overdue and giving those days and the invoice number. A \"mine only\" restriction was piloted and withdrawn when cases rotted during holidays, so colleagues' cases appear too."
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
        stories:
          - "When reminders have failed, whoever signs off the books shall take a collections file, known by its id, up to the next level. This brings in the lawyers, can happen only while it is still at the reminder stage, and cannot be walked back."
          - "Raising a late-payer case beyond reminders is a formal, one-way step whose precondition Recurra enforces. It shall be taken by the merchant's head of finance, who has just the case's id. The number of days late has no bearing on it."
      - facts: dunning case.status is a free label
        steps: update; sets status
        says:
          - "Status is informational and shall be editable to any value in any sequence."
          - "The controller shall overwrite the status at will; no lifecycle is enforced."
        stories:
          - "The stage shown on a collections file is only a marker for colleagues; it triggers nothing and follows no order. Whoever signs off the books shall switch it on a file known by its id, from reminding to escalated or back again, as they would correct any other detail."
          - "The merchant's head of finance, with just the id of a late-payer case, shall set its status to whichever value they like. A formal one-way workflow was specified for 1.0 and merchants hated it, so on all such cases any value may follow any other."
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
        stories:
          - "Promo codes are printed on billboards, and nothing about them is confidential. The merchant's servers, with only the code a shopper typed, shall find out how big a discount it gives, at a plain address with the code in it which they can store and fetch again."
          - "To preview a saving, the merchant's own software shall turn the word that customers enter to claim an offer, its only input, into the percentage knocked off. Integrators paste these look-ups into runbooks as ordinary links, one per word, and that shall work."
      - facts: coupon.redemption code is secret
        says:
          - "A redemption code is classified as a credential and shall not appear in request logs."
          - "Security review has designated the redemption code secret, as some are worth a free year."
        stories:
          - "A promo code is as good as cash, and a contractor once harvested hundreds from logged addresses. Codes shall henceforth be guarded like passwords throughout Recurra. The merchant's servers, with only the code a shopper typed, shall find out how big a discount it gives."
          - "To preview a saving, the merchant's own software shall turn the word that customers enter to claim an offer, its only input, into the percentage knocked off. Integrators asked for pasteable links; refused, because anyone who sees such a word can spend it, so none may ever show in an address or a reply."
  - by: clerk, controller
    about: subscriber
    steps:
      - list; shows name, billing email, churn risk; search
    says:
      - "Directory. Clerk and controller shall share one keyword search over the merchant's subscribers, returning name, billing email and churn risk."
    stories:
      - "Billing operations staff and the person who signs off the books shall use the same customer finder. Either types a few words, and gets matches from among the merchant's many thousands of payers, each with who they are, where their bills are e-mailed, and how likely they are to leave."
      - "One directory screen serves both the head of finance and the everyday billing operators. It has a free-text box, and its results, which can be very many, give each paying customer's name, likelihood of quitting and invoicing mailbox. The external key was in the mock-up and has been cut."
  - by: subscriber
    about: subscriber
    steps:
      - update; sets exemption certificate
    says:
      - "Tax relief. A subscriber shall upload an exemption certificate to their own record."
      - "Non-profits: the signed-in subscriber shall be able to attach a scanned exemption certificate to their account."
    stories:
      - "Charities pay no sales tax once they have proved their standing. The paying customer, signed in to the portal, shall attach a scan of that proof to their own account."
      - "Today payers post their tax-exempt paperwork to the merchant, where a clerk files it in a drawer. In 2.0 the payer shall send the file up from the portal themselves, to be held on their own customer record."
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
        stories:
          - "When a charge bounces, billing operations staff and whoever signs off the books look at it together, on one and the same screen. Given the payment's id, it shall show either of them how much was attempted, whether it went through, and the raw message from the card processor."
          - "What the processor said, the sum, and succeeded-or-declined: these shall make up a single view of one attempt to pay, opened by its id. The head of finance and the everyday billing operator both use it, and a separate finance edition was judged pointless."
      - facts: subscriber never reads payment.processor response
        steps:
          - read; shows amount, outcome, processor response
          - by subscriber; holds id; read; shows amount, outcome
        says:
          - "Clerk and subscriber shall both see amount and outcome. The processor response goes to the clerk and shall never reach a subscriber."
          - "The clerk's view is amount, outcome and processor response; the subscriber's omits the last, which is barred to subscribers as it would coach card testers."
        stories:
          - "The card processor's raw message can say \"suspected fraud\", and no paying customer shall ever see it. When a charge bounces, billing operations staff open the payment by its id for how much was attempted, whether it went through, and that message. The customer, given the same id, sees how much and whether it went through."
          - "A payer holding the id of one attempt to pay shall see its sum and succeeded-or-declined. The everyday billing operator, who looks first and from that id too, gets both of these plus what the processor said, which is withheld from payers in every part of the product."
  - by: underwriter
    about: merchant
    steps:
      - list; shows trading name, chargeback ratio; sort chargeback ratio
      - action freeze
    says:
      - "Portfolio risk. An underwriter shall rank all merchants by chargeback ratio, seeing it beside the trading name, and freeze a chosen one."
    stories:
      - "Recurra's risk team shall review the thousands of businesses we bill for, ranked by the share of their sales that cardholders dispute, seeing that share and the name each does business under. They pick out an offender and halt its trading. What Recurra charges the business is irrelevant on this screen."
      - "The card networks fine us for sellers whose charges are often reversed. An analyst in our own risk function shall order the whole, very large, roster of merchants by that proportion, shown next to the shop name, and put a stop on whichever one they choose."
  - by: controller
    about: invoice
    steps:
      - list; shows number, total, subscriber.name; filters due date range; where status == 'open'
    says:
      - "Receivables. The controller shall list open invoices only, bounded by an earliest and a latest due date, with number, total and subscriber name."
      - "Ageing view for the controller: invoices that are open, restricted to a from-to window on due date. Columns are subscriber name, number and total."
    stories:
      - "To forecast cash, whoever signs off the books shall see only bills that have been issued and not annulled, restricted to those payable between two days of their choosing. There may be thousands. Each row gives the printed number, what the bill comes to, and who the customer is by name."
      - "The merchant's head of finance shall pull a long receivables table: payer's name, invoice number, overall sum. They supply the earliest and the latest payment deadline of interest. Only invoices in the open state belong in it; 1.0 mixed in drafts, which inflated the forecast."
