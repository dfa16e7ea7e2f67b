version: 3
world: peer_payments
revision: 1
split: train
brief:
  - "Tuppence lets friends pay each other and split costs. Below are the acceptance criteria that QA will sign off against."
  - "Acceptance criteria for Tuppence, the pay-a-friend app. A scenario passes when its Then holds."
model:
  member:
    fields:
      display name: required
      handle: required, unique
      mobile: label private
      balance: money, server, label private
      daily limit: money, label private
      suspicion notes: label compliance
  card:
    fields:
      member: link, required
      card number: required, secret
      nickname: string
      last four: server
    transitions:
      retire: usable -> retired
  transfer:
    permanent: true
    fields:
      sender: link to member, required
      recipient: link to member, required
      amount: money, required
      memo: string
      receipt number: unique, server
      sent time: datetime, server
    transitions:
      freeze: sent -> frozen
      reverse: sent|frozen -> reversed, needs a reason
  nudge:
    fields:
      requester: link to member, required
      debtor: link to member, required
      amount: money, required
      message: string
    transitions:
      honour: asked -> honoured
      ignore: asked -> ignored
  circle:
    fields:
      founder: link to member, required
      name: required
      house rules: string
      join code: unique, server
  membership:
    fields:
      circle: link, required
      member: link, required
  expense:
    fields:
      circle: link, required
      description: required
      total: money, required
      till photo: binary, bulky
  share:
    fields:
      expense: link, required
      member: link, required
      portion: money, required
  withdrawal:
    permanent: true
    fields:
      member: link, required
      amount: money, required
      bank trace: server
  dispute:
    fields:
      transfer: link, required
      grounds: scam|typo|unauthorised, required
      story: required
      analyst: link
    transitions:
      uphold: raised -> upheld
  analyst:
    fields:
      name: required
  stall:
    fields:
      trading name: required
      poster code: unique, server
      licensed: boolean
  takings entry:
    fields:
      stall: link, required
      amount: money, required
      basket label: string
  watchlist hit:
    fields:
      matched name: required
    transitions:
      escalate: fresh -> escalated
roles:
  member:
    rules:
      reads member.private if id == me; writes member if id == me: "Given a member record that isn't mine, then I can't see its private fields or change it."
      reads card, withdrawal if member_id == me: "Given somebody else's card or withdrawal, then it's invisible to me."
      reads transfer if sender_id == me or recipient_id == me; reads dispute via transfer: "Given I'm neither sender nor recipient, then a transfer and its disputes are shut to me."
      reads nudge if requester_id == me or debtor_id == me: "Given a nudge, then only its requester and debtor see it."
      writes transfer.create if sender_id == me: "Given I make a transfer, then its sender can only be me."
      writes nudge.create if requester_id == me: "Given I create a nudge, then I can't pass someone else off as its requester."
      writes nudge.honour, nudge.ignore if debtor_id == me: "Given I'm not the debtor, then I can't honour or ignore a nudge."
      reads expense if circle.memberships.member_id == me; reads share via expense: "Given I've no membership of a circle, then its expenses and their shares are hidden."
      writes circle if founder_id == me: "Given I'm not its founder, then I can view a circle but not edit the circle record itself."
      never reads compliance: "Given any compliance field, then no member sees it."
      never writes transfer.freeze, transfer.reverse, dispute.uphold: "Given I'm a member, then I can't freeze or reverse a transfer or uphold a dispute."
  passerby:
    anonymous: true
    rules:
      reads stall if licensed == true: "Given a stall isn't licensed, then a passerby can't see it."
      never reads member, transfer, takings entry: "Given no sign-in, then no member, transfer or takings entry is shown."
  terminal:
    record: stall
    says: "The card reader on one market stall."
    rules:
      reads takings entry if stall_id == me: "Given a takings entry of another stall, then the terminal can't reach it."
  analyst:
    says: "Investigates fraud."
  helper:
    says: "Answers the in-app chat."
    rules:
      never reads compliance: "Given a compliance field, then it's kept from a helper."
journeys:
  - by: member
    about: transfer
    holds: recipient.id
    steps:
      - create; sets recipient, amount, memo; shows receipt number
    says:
      - "Given I'm a member with only my friend's member id, when I make a new transfer with them as recipient, an amount and a memo, then I get its receipt number."
    sides:
      - step 1: when retried
        says:
          - "And given the train enters a tunnel, when my phone fires it again, then the money moves exactly once."
          - "And when a lost reply makes the app repeat itself, then my friend isn't paid double."
      - step 1: when no_retry_key
        says:
          - "And given the ledger already drops twins, when my keypad phone sends no one-off marker (it can't), then the transfer is still taken."
          - "And given repeats get netted off harmlessly, then the smartwatch, which can't generate a unique value, is never asked for one."
  - by: member
    about: transfer
    steps:
      - list; shows amount, memo, sent time, sender.display name
    says:
      - "Given I'm a member, when I open Activity, then every transfer I sent or received shows amount, memo, sent time and the sender's display name."
    sides:
      - step 1: when feed
        says:
          - "And given birthday money is pouring in, when I keep thumbing down, then no row is doubled or skipped."
          - "And when fresh payments arrive above me, then the next helping still begins after the last row I saw."
      - step 1: when pages
        says:
          - "And when I click 7 in the pager, then I land on the seventh page with the overall count beside it."
          - "And given I'm on the desktop site, then I see 'page 2 of 40' and can leap to any of them."
  - by: member
    about: transfer
    holds: receipt number
    steps:
      - read; shows amount, status
    says:
      - "Given a member has nothing but a receipt number, when they enter it, then the transfer's amount and status appear."
    sides:
      - step 1: when conceals
        says:
          - "But given it's between two strangers, then the outcome is identical to a made-up number's."
          - "But when a snooper tries other people's receipts, then they can't work out which ones are real."
      - step 1: when tells_forbidden
        says:
          - "But given it's between two strangers, then they're told 'genuine, not yours', whereas a forged one says 'never issued'."
          - "And given fake screenshots are rife, then a real receipt they may not open is reported differently from an invented one."
  - by: member
    about: member
    steps:
      - read; shows balance, daily limit; where id == me
      - update; sets daily limit
    says:
      - "Given I'm a signed-in member, when I open my wallet, then I see my balance and daily limit, and I can save a different daily limit."
  - by: member
    about: member
    holds: handle
    steps:
      - read; shows display name
    says:
      - "Given a member was told only someone's handle, when they type it exactly, then that member's display name comes up."
  - by: member
    about: card
    steps:
      - create; sets card number, nickname; shows last four
    says:
      - "Given I'm a member, when I add a card with its card number and a nickname, then its last four are echoed to me."
  - by: member
    about: card
    holds: id
    says:
      - "Given a member has the id of their expired card, when they tap the bin,"
    sides:
      - steps: delete
        says:
          - "then the card is deleted and no table still holds it."
          - "then it's erased beyond recovery, as the scheme demands."
      - facts: card is permanent
        steps: action retire
        says:
          - "then we retire it, because chargebacks mean no card is ever deleted."
          - "then it turns retired, and like every card stays on file forever."
  - by: member
    about: nudge
    holds: debtor.id
    steps:
      - create; sets debtor, amount, message
    says:
      - "Given I'm a member holding just my flatmate's member id, when I submit an amount and a message with them as debtor, then a new nudge exists."
  - by: member
    about: nudge
    steps:
      - list; shows amount, requester.display name; where debtor_id == me; when few
      - action honour
    says:
      - "Given a member is the debtor on some nudges (ten at most), when they open To Pay, then only those appear, with amount and the requester's display name, and they can tick several to honour."
    sides:
      - step 2: when all_or_nothing
        says:
          - "And given funds run short for one, then none of the ticked ones goes through."
          - "And when any is rejected, then the whole set is rolled back."
      - step 2: when one_by_one
        says:
          - "And given funds run short for one, then the others still clear and that one is flagged."
          - "And when two of five are rejected, then three are paid and the member learns which."
  - by: member
    about: nudge
    holds: id
    steps:
      - action ignore
    says:
      - "Given an alert gave a member the id of a nudge, when they choose to ignore it, then it's ignored."
    sides:
      - facts: nudge.ignore needs a reason
        says:
          - "But when anyone leaves the reason blank, then the attempt is turned down."
          - "And given we track harassment, then ignoring always takes a reason."
      - says:
          - "And then nobody is asked to justify it."
          - "And given it's a single swipe, then no explanation is collected."
  - by: member
    about: circle
    holds: join code
    steps:
      - read; shows name, house rules
    says:
      - "Given a member has only a join code, when they use it, then they preview the circle's name and house rules."
    sides:
      - step 1: when bookmark
        says:
          - "And given codes are public, then the preview has its own link, code included, to drop in a group chat."
          - "And when they save that page to favourites, then the code in its address brings it back."
      - facts: circle.join code is secret
        says:
          - "And given the code lets anyone in, when we audit proxy logs, then it appears in none."
          - "And given it works like a PIN, then it never turns up in a visited address or a reply."
  - by: member
    about: circle
    holds: id
    steps:
      - update; sets house rules
    says:
      - "Given a member has the id of a circle they founded, when they submit new house rules, then these are stored."
    sides:
      - step 1: when contended
        says:
          - "But given their tablet saved other wording since this phone loaded it, then the save is rejected."
          - "But when the copy they were editing is out of date, then nothing is overwritten and they're warned."
      - step 1: when never_reads
        says:
          - "And given it's spoken to a voice assistant that can't load the circle beforehand, then it still works."
          - "And given it arrives through our one-way text gateway, then no earlier look-up is needed."
  - by: member
    about: circle
    holds: id
    steps:
      - list expenses; shows description, total; filters total range
      - list expenses.shares; shows portion, member.display name; when few
    says:
      - "Given a member has only the id of a circle they belong to, when they narrow its years of expenses to a total between two bounds, then each shows description and total. When they pick one, then its few shares show portion and the member's display name."
  - by: member
    about: expense
    holds: circle.id, shares.member.id
    steps:
      - create; sets circle, description, total; with shares (member, portion)
    says:
      - "Given a member has the ids of their circle and of each member who ate, when they record an expense in that circle with description, total and all its shares (member, portion), then everything is saved by one submission."
  - by: member
    about: expense
    holds: id
    steps:
      - update; sets till photo
    says:
      - "Given a member has an expense's id, when they upload a till photo, then it's attached."
  - by: member
    about: withdrawal
    steps:
      - create; sets amount; shows bank trace
    says:
      - "Given I'm a member, when I start a new withdrawal for an amount, then I can learn its bank trace."
    sides:
      - step 1: when later
        then: read; shows bank trace
        says:
          - "And given clearing runs overnight, then I'm acknowledged now and look for the trace tomorrow."
          - "And given the bank needs up to two hours, then I leave and return for it."
      - step 1: when at_once
        says:
          - "And given the rails are instant, then the trace is in the confirmation itself."
          - "And then it arrives with the reply, without my checking again."
  - by: member
    about: transfer
    holds: id
    steps:
      - create disputes; sets grounds, story
      - by analyst; holds disputes.id; read disputes; shows grounds, story, transfer.amount
      - action uphold; of disputes
      - by member; read disputes; shows status
    says:
      - "Given a member has a transfer's id, when they raise a dispute with grounds and a story, then an analyst gets the dispute's id, reads those with the transfer's amount, and can uphold it. When the member rechecks the dispute, then they see its status."
  - by: analyst
    about: dispute
    steps:
      - list; shows grounds, status; filters grounds
    says:
      - "Given I'm an analyst, when I narrow the disputes to certain grounds, then rows show grounds and status."
    sides:
      - facts: analyst reads dispute if analyst_id == me
        says:
          - "But given a dispute doesn't name me as its analyst, then I can't reach it here or anywhere."
          - "And given need-to-know applies, then across the product each analyst sees only disputes allocated to them."
      - says:
          - "And given scams span cases, then other analysts' rows are there too."
          - "And then none is left out for being allocated elsewhere."
  - by: helper
    about: transfer
    holds: receipt number
    steps:
      - action freeze; when tells_conflict
      - by analyst; holds id; read; shows amount, recipient.suspicion notes
      - action reverse
    says:
      - "Given a helper has only a receipt number, when they freeze that transfer, then 'unknown receipt' and 'too late to freeze' are separate failures. Given an analyst then gets the transfer's id, when they've read its amount and the recipient's suspicion notes, then they can reverse it with a reason."
  - by: helper
    about: member
    holds: id
    says:
      - "Given a chat carries only a member's id, when a helper or an analyst opens that member,"
    sides:
      - by: helper, analyst
        steps: read; shows display name, balance
        says:
          - "then both get an identical card with display name and balance."
          - "then the one shared console shows either of them display name and balance."
      - facts: helper never reads member.balance
        steps:
          - read; shows display name
          - by analyst; holds id; read; shows display name, balance
        says:
          - "then both see the display name and the analyst also the balance, which no helper may ever see."
          - "then the analyst gets display name and balance, but the helper just display name, as balances are always barred to helpers."
  - by: passerby
    about: stall
    steps:
      - list; shows trading name; search
    says:
      - "Given I'm a passerby with no account, when I search thousands of stalls by keyword, then matches show their trading name."
  - by: terminal
    about: takings entry
    steps:
      - watch
      - read; shows amount, basket label
    says:
      - "Given a shopper has paid, when a takings entry appears, then the stall's terminal finds out and fetches its amount and basket label."
    sides:
      - step 1: when push
        says:
          - "And given it registered somewhere for us to call, then we tell it inside two seconds, unasked."
          - "And given a queue is waiting, then we contact its maker's listening service straight away."
      - step 1: when poll
        says:
          - "And given its SIM blocks inbound traffic, then it asks us on a timer for anything newer."
          - "And given we've no way to dial it, then it repeatedly requests what it has missed."
  - by: terminal
    about: takings entry
    steps:
      - create; sets amount, basket label
      - by helper; holds id; read; shows amount, stall.trading name
      - update; sets basket label
    says:
      - "Given a cash sale, when the terminal logs a takings entry with amount and basket label, then a helper who is quoted its id can read the amount and the stall's trading name, and correct the basket label."
  - by: analyst
    about: watchlist hit
    holds: id
    says:
      - "Given an analyst has the id of a watchlist hit,"
    sides:
      - steps: action escalate
        says:
          - "when they escalate it, then that regulated step succeeds only on a fresh one."
          - "when it looks real, then they escalate it, a formal move with no way back."
      - facts: watchlist hit.status is a free label
        steps: update; sets status
        says:
          - "when they pick any status from the dropdown, then it sticks, as it's merely a tag."
          - "when they change its status in either direction, then nothing is checked or triggered."
