version: 1
id: payment_gateway
difficulty: hard
brief: |-
  We take card payments for small online shops. Each shop is a merchant, signed up by our compliance team outside this API. One login can belong to several merchants, so every request must name the merchant that it is for. A merchant owns its payments, disputes and payouts, and has one balance.

  A payment has an amount, a currency and a status. It is made with a card number, which we never give back; the server sets a masked card to show instead. A refund belongs to one payment and has an amount and an optional reason, and the server records when it was created.

  A dispute is opened by the cardholder's bank, and the server sets its amount and its reason. It has a status, and evidence once the merchant has written some.

  The server works out the balance, which shows the money that is available, the money that is pending and the currency. A payout sends an amount in a currency to the merchant's bank. It has a status, and the server sets its arrival date.
resources:
  merchant:
    also: [shop, account, store, seller]
  payment:
    parent: merchant
    also: [charge, transaction, payment intent]
    fields:
      amount: {type: money, also: [total, value]}
      currency: {type: string, also: [currency code]}
    secret_fields:
      card number: {type: string, also: [pan, credit card number, account number]}
    workflow_fields:
      status: {type: string, also: [state]}
    server_fields:
      masked card: {type: string, also: [masked card number, masked pan, last4, last four, card last4]}
  refund:
    parent: payment
    also: [reimbursement, repayment]
    fields:
      amount: {type: money, also: [total, value]}
      reason: {type: string, also: [note, description], optional: true}
    server_fields:
      created: {type: datetime, also: [refunded, timestamp, create time]}
  dispute:
    parent: merchant
    also: [chargeback, claim]
    workflow_fields:
      status: {type: string, also: [state]}
      evidence: {type: string, also: [evidence text, explanation, proof, statement]}
    server_fields:
      amount: {type: money, also: [disputed amount, total, value]}
      reason: {type: string, also: [reason code, cause]}
  balance:
    kind: singleton
    parent: merchant
    also: [funds, wallet]
    server_fields:
      available: {type: money, also: [available amount, available balance, available funds]}
      pending: {type: money, also: [pending amount, pending balance, pending funds]}
      currency: {type: string, also: [currency code]}
  payout:
    parent: merchant
    also: [withdrawal, transfer, settlement]
    fields:
      amount: {type: money, also: [total, value]}
      currency: {type: string, also: [currency code]}
    workflow_fields:
      status: {type: string, also: [state]}
    server_fields:
      arrival date: {type: date, also: [arrival, arrives, expected arrival, estimated arrival]}
constraints:
  - says: >-
      At checkout the shop creates a payment, which puts a hold on the card. If the request times
      out and is sent again, the shopper must not pay twice.
    needs: [{do: create, to: payment, verbs: [authorize, charge], demands: [idempotency]}]
  - says: When the goods ship, the shop captures the payment. If they never do, it voids the payment instead.
    needs:
      - {do: action, to: payment, verbs: [capture, settle, collect], sets: status, states: [captured, succeeded, completed, paid]}
      - {do: action, to: payment, verbs: [void, cancel, release], sets: status, states: [voided]}
  - says: For a pre-order that is running late, the shop can extend the payment, so that its hold lasts another week.
    needs: [{do: action, to: payment, verbs: [extend, extension, renew, reauthorize]}]
  - says: Bookkeepers list a merchant's payments by status or currency. A payment is never deleted.
    needs: [{do: list, to: payment, filters: [status, currency]}]
    forbids: [{do: delete, to: payment}]
  - says: >-
      A shop can issue a refund for all or part of a payment, and retrying that request must be
      safe too. A refund can't be changed or deleted afterwards.
    needs: [{do: create, to: refund, verbs: [refund, issue], demands: [idempotency]}]
    forbids: [{do: update, to: refund}, {do: delete, to: refund}]
  - says: Merchants list their disputes, filtered by status, but can't open one themselves.
    needs: [{do: list, to: dispute, filters: [status]}]
    forbids: [{do: create, to: dispute}]
  - says: A merchant either contests a dispute, sending evidence, or accepts it and takes the loss.
    needs:
      - {do: action, to: dispute, verbs: [contest, challenge, respond, appeal], sets: status, states: [contested, under review], takes: [evidence]}
      - {do: action, to: dispute, verbs: [accept, acceptance, concede, close], sets: status, states: [accepted, lost]}
  - says: A merchant can check its balance, which nobody can edit.
    needs: [{do: read, to: balance}]
    forbids: [{do: update, to: balance}]
  - says: >-
      A merchant requests a payout. Banks take days, so we only acknowledge the request and finish
      the work later; meanwhile the merchant can look up that one payout.
    needs:
      - {do: create, to: payout, verbs: [request, withdraw], demands: [deferred]}
      - {do: read, to: payout}
  - says: Until the money has left us, the merchant can cancel the payout, which stays on record as cancelled.
    needs: [{do: action, to: payout, verbs: [cancel, cancellation, stop], sets: status, states: [cancelled]}]
  - says: Every payment is screened for fraud as it comes in, with nothing for the shop to do.
