version: 3
world: escrow_closing
revision: 1
split: test
brief:
  - "Welcome to Harbor & Pike Escrow. You'll be holding other people's money while a house changes hands. This manual walks you through each chair at the closing table, so you know what our system has to do for whoever sits in it."
  - "Your First Ninety Days at Harbor & Pike Escrow. In the lessons that follow you'll play every party to a property sale in turn. Remember throughout: you are neutral, and the money is never yours."
model:
  branch:
    fields:
      city: required
  closer:
    fields:
      branch: link, required
      name: required
  controller:
    fields:
      name: required
  buyer:
    fields:
      name: required
      vesting: sole|joint|trust
      credit score: integer, label borrowing
  seller:
    fields:
      name: required
      forwarding address: string
      tax number: string
  attorney:
    fields:
      name: required
      bar number: unique, required
  lender:
    fields:
      name: required
  closing:
    permanent: true
    also: escrow
    fields:
      branch: link, required
      buyer: link, required
      seller: link, required
      purchase counsel: link to attorney
      sale counsel: link to attorney
      lender: link
      file number: unique, server
      property address: required
      price: money, required
      signing date: date
      loan amount: money, label borrowing
      net proceeds: money, server
    transitions:
      clear: opened -> cleared
      fund: cleared -> funded
      abort: opened|cleared -> aborted
  condition:
    fields:
      closing: link, required
      requirement: required
      deadline: date, required
      evidence: binary, bulky
    transitions:
      satisfy: outstanding -> satisfied
      waive: outstanding -> waived, needs a reason
  document:
    fields:
      closing: link, required
      heading: required
      kind: deed|note|disclosure|survey, required
      scan: binary, required, bulky
    transitions:
      supersede: operative -> superseded
  wire:
    permanent: true
    fields:
      closing: link, required
      amount: money, required
      originator: required
      trace number: unique, server
    transitions:
      reconcile: arrived -> reconciled
  instruction:
    fields:
      closing: link, required
      retrieval code: unique, server
      routing number: required
      beneficiary: required
  disbursement:
    permanent: true
    fields:
      closing: link, required
      payee: required
      amount: money, required
      voucher number: unique, server
    transitions:
      countersign: prepared -> countersigned
      remit: countersigned -> remitted
  settlement sheet:
    fields:
      closing: link, required
      proration date: date, required
      cash due: money, server
  charge:
    fields:
      settlement sheet: link, required
      narrative: required
      amount: money, required
  title search:
    fields:
      closing: link, required
      county: required
      lien count: integer, server
  tickler:
    fields:
      closer: link, required
      reminder: required
    transitions:
      escalate: routine -> escalated
  fee tier:
    fields:
      state: oregon|washington|idaho, required
      price ceiling: money, required
      escrow fee: money, required
roles:
  shopper:
    anonymous: true
    says: "Someone comparing escrow companies, whom you haven't met yet."
    rules:
      never reads closing, buyer, seller, condition, document, wire, instruction, disbursement, settlement sheet, charge, title search, tickler: "You'd never hand a passer-by a closing, buyer, seller, condition, document, wire, instruction, disbursement, settlement sheet, charge, title search or tickler, and neither does the system."
  buyer:
    rules:
      reads closing if buyer_id == me; reads condition, document, wire, instruction, settlement sheet via closing; reads charge via settlement sheet: "When you're buying, you reach just the closings that name you as buyer, the conditions, documents, wires, instructions and settlement sheets filed in them, and those sheets' charges."
      reads buyer if id == me: "You won't find any buyer record but yours."
      never reads closing.net proceeds, seller.tax number, disbursement, tickler: "You aren't told a closing's net proceeds or the seller's tax number, and you see no disbursements or ticklers."
      never writes closing, wire, instruction: "You can't write to closings, wires or instructions."
  seller:
    rules:
      reads closing if seller_id == me; reads condition, document, disbursement via closing: "When you're selling, you reach just the closings that name you as seller, along with the conditions, documents and disbursements filed in them."
      reads seller if id == me: "The one seller record you can open is your own."
      never reads borrowing, wire, instruction, tickler: "You're kept out of borrowing fields, wires, instructions and ticklers."
      never writes closing, disbursement: "You can't write to closings or disbursements."
  attorney:
    says: "Each sale has two, one for either side."
    rules:
      reads closing if purchase_counsel_id == me or sale_counsel_id == me; reads condition, document, settlement sheet via closing; reads charge via settlement sheet: "You get into a closing by being its purchase counsel or its sale counsel, and in no other way; its conditions, documents and settlement sheets, and the sheets' charges, open with it."
      never reads buyer.credit score, wire, instruction, disbursement, tickler: "You do without a buyer's credit score, and without wires, instructions, disbursements and ticklers."
      never writes closing.clear, closing.fund: "You don't clear or fund a closing."
  lender:
    rules:
      reads closing if lender_id == me; reads condition, document, wire via closing: "You're let into a closing, and its conditions, documents and wires, only when you're the lender on it."
      never reads closing.net proceeds, seller.tax number, disbursement, tickler: "You have no business with net proceeds, a seller's tax number, disbursements or ticklers."
  closer:
    says: "The job you were hired for."
    rules:
      reads closing if branch_id == me.branch_id; reads condition, document, wire, instruction, disbursement, settlement sheet, title search via closing; reads charge via settlement sheet: "You work your branch's closings and can't reach another branch's. That boundary carries down to their conditions, documents, wires, instructions, disbursements, settlement sheets and title searches, and to each sheet's charges."
      never writes disbursement.countersign, disbursement.remit: "You'll never countersign or remit a disbursement; that takes a second pair of hands."
      never reads buyer.credit score: "You don't get to know a buyer's credit score."
  controller:
    says: "Head office's keeper of the trust account, for every branch."
    rules:
      never writes disbursement.create, disbursement.payee, disbursement.amount: "Since you sign disbursements off, you can't create one or change its payee or amount."
journeys:
  - by: shopper
    about: fee tier
    steps:
      - list; shows price ceiling, escrow fee; filters state; sort price ceiling; when few
    says:
      - "Start where customers do. You're a shopper looking at our fifteen fee tiers: you filter to your state, put them in price ceiling order, and read each price ceiling and escrow fee."
      - "Know our prices, because any shopper can. As one, you'll find a brief table of fee tiers giving price ceiling and escrow fee, which you can cut down to one state and sort on the ceiling."
  - by: closer
    about: closing
    holds: buyer.id, seller.id
    steps:
      - create; sets buyer, seller, property address, price; shows file number; when at_once
      - by attorney; holds file number; read; shows property address, price
    says:
      - "A signed contract lands on your desk. As closer, you have a buyer's id and a seller's id and nothing else yet. You open a new closing for your branch with that buyer, seller, property address and price, and you're handed its file number on the spot. An attorney on the deal, whom you give only the file number, then checks the property address and price."
  - by: closer
    about: closing
    holds: file number
    steps:
      - list sale counsel; shows name, bar number; search
      - update; sets sale counsel
    says:
      - "Sooner or later the selling side hires a lawyer. You, the closer, have only the closing's file number. Search our large directory of attorneys by keyword, check name and bar number, and put your pick on the closing as its sale counsel."
  - by: closer
    about: closing
    steps:
      - list; shows file number, property address, signing date; where status == 'cleared'; filters signing date range
    says:
      - "Plan your week before your coffee. As closer you pull only the cleared closings, and there'll be many, giving a first and last signing date to bracket them. You read file number, property address and signing date."
      - "Month end will bury you unless you look ahead. You're the closer: bring up the long run of closings that are cleared, leaving out the rest, with a signing date inside two limits you pick. Each gives you its property address, signing date and file number."
  - by: attorney
    about: closing
    holds: id
    steps:
      - update; sets signing date
    says:
      - "Dates slip, so get used to it. You're an attorney, the closing's id is all you've got, and you move its signing date."
    sides:
      - step 1: when contended
        says:
          - "Opposing counsel may be moving it too. If they got there after you loaded the page, you should be stopped, not allowed to bury their date."
          - "You'll often be racing the other side's lawyer. Expect a rejection whenever what you were looking at is no longer the latest."
      - step 1: when never_reads
        says:
          - "You do this by dragging it in your firm's calendar, which tells us the new date but has no ability to look the closing up."
          - "Your docketing tool is outbound only, so don't count on having seen anything from the file beforehand."
  - by: lender
    about: closing
    holds: id
    steps:
      - create conditions; sets requirement, deadline
    says:
      - "Now you're the lender, fresh out of underwriting with only the closing's id. You add a stack of new conditions, each a requirement and a deadline."
    sides:
      - step 1: when all_or_nothing
        says:
          - "If you posted half a stack, people would think they were nearly done. So when one is bad, you want none of them saved."
          - "Treat the stack as one commitment letter: you get every item on file, or you get zero."
      - step 1: when one_by_one
        says:
          - "Don't let a typo in the ninth keep people from starting on the other eight. You'll be told, item by item, what took."
          - "You keep whichever are good, and you find out exactly which ones you have to redo."
  - by: buyer
    about: condition
    holds: id
    steps:
      - update; sets evidence
      - by lender; holds id; read; shows requirement, evidence
      - action satisfy
    says:
      - "Follow one condition from both ends. As the buyer, with just its id from a reminder, you upload the evidence. Swap chairs: as the lender, given just that id, you read the requirement and the evidence, and you satisfy it."
      - "Say the bank wants proof of insurance. The buyer, who has the condition's id and no more, uploads a file as evidence. You're the lender and that id is all you receive; you look over requirement and evidence, then mark the condition satisfied."
  - by: attorney
    about: condition
    steps:
      - list; shows requirement, deadline, closing.file number; where status == 'outstanding'; sort deadline
      - action waive
    says:
      - "A busy attorney carries hundreds of conditions. In that seat you look at the outstanding ones only, soonest deadline first, seeing requirement, deadline and the closing's file number. You choose one and waive it, giving your reason."
  - by: buyer
    about: instruction
    holds: retrieval code
    steps:
      - read; shows routing number, beneficiary
    says:
      - "Never email bank details. As the buyer you're given a retrieval code, only that, and with it you bring up the instruction's routing number and beneficiary."
    sides:
      - step 1: when bookmark
        says:
          - "You have to be signed in anyway, so the code is harmless. You'll save the link, code included, and reopen it at the teller's window."
          - "Think of the code as a page number: you can see it in the link, and you can keep that link for later."
      - facts: instruction.retrieval code is secret
        says:
          - "Guard that code like a PIN. If you ever see one in a browser's address line or a server log, you've found a breach."
          - "Fraudsters hunt for these codes, so you must treat each as a secret that no proxy or history gets to record."
  - by: lender
    about: closing
    holds: file number
    steps:
      - create wires; sets amount, originator
    says:
      - "Funding day. You're the lender, you know the closing by file number alone, and you send in a new wire with its amount and originator."
    sides:
      - step 1: when retried
        says:
          - "If the line drops you'll send it again, and you must be able to do so without another $400,000 leaving your account."
          - "Your treasury system repeats anything unanswered. However many times you say it, the money should move once."
      - step 1: when no_retry_key
        says:
          - "You're only giving notice, so a repeat moves no money; and your mainframe can't stamp notices with a one-use value, so you won't be asked for one."
          - "Don't worry about doubles, which accounting simply ignores. You mustn't be made to dream up a unique tag each time."
  - by: closer
    about: wire
    steps:
      - watch
      - read; shows amount, originator
      - action reconcile
    says:
      - "Nobody gets keys until the money's in. As closer you need to learn of each new wire, read its amount and originator, and reconcile it."
    sides:
      - step 1: when push
        says:
          - "You won't have to ask: the branch's server listens for us, and we alert it as the wire hits."
          - "With a moving van idling, you can't wait. You register where to reach your system, and the news comes to you within a second or two."
      - step 1: when poll
        says:
          - "Your workstation is sealed off from incoming connections, so it goes and fetches whatever's happened since your previous check."
          - "Don't wait for a bell, because nothing can be sent to your desk. Your software asks every few minutes what has changed."
  - by: closer
    about: closing
    holds: id
    steps:
      - create disbursements; sets payee, amount; when retried
      - by controller; holds disbursements.id; read disbursements; shows payee, amount
      - action countersign; of disbursements
      - action remit; of disbursements
    says:
      - "Learn dual control by heart. You, the closer, start from the closing's id alone and prepare a new disbursement with payee and amount; should your screen hang and you resubmit, you must still end up with one. The controller gets only the disbursement's id, reads payee and amount, countersigns it and then remits it."
  - by: controller
    about: disbursement
    holds: voucher number
    steps:
      - action remit; when tells_conflict
    says:
      - "Sit in for the controller, who remits a disbursement from nothing but its voucher number. When it fails you need to know your mistake: a number we don't have, or a disbursement that isn't in the countersigned state."
  - by: controller
    about: wire
    steps:
      - list; shows amount, trace number, closing.file number
    says:
      - "You'll spend a day with the controller going through every wire in the company, reading amount, trace number and the closing's file number."
    sides:
      - step 1: when feed
        says:
          - "Money keeps landing as you work your way down. You can't balance if that makes you meet a wire twice or pass one by."
          - "You just keep loading more, and arrivals in the meantime mustn't knock you off your spot."
      - step 1: when pages
        says:
          - "When the state examiner says 'show me page 52', you go right there, and you can tell her how many wires there are in all."
          - "You'll tick them off by page number, skipping around, against a full count."
  - by: closer
    about: closing
    holds: id
    steps:
      - create settlement sheets; sets proration date; with charges (narrative, amount)
      - by buyer; holds settlement sheets.id; read settlement sheets; shows cash due
      - list settlement sheets.charges; shows narrative, amount; when few
    says:
      - "Here's where you earn your pay. As closer, with only the closing's id, you save a new settlement sheet, its proration date and all its charges (narrative, amount) in one stroke. The buyer, who gets just the sheet's id, reads the cash due, then goes over its twenty or so charges for narrative and amount."
  - by: closer
    about: closing
    holds: id
    steps:
      - create title searches; sets county; shows lien count
    says:
      - "You can't convey a house with debts stuck to it. As closer, from the closing's id and nothing more, you order a new title search in a county. What you're after is the lien count."
    sides:
      - step 1: when later
        then: read title searches; shows lien count
        says:
          - "Someone has to walk to the courthouse, so you'll just be told it's under way. Look it up again tomorrow."
          - "Be patient: it takes hours. You place the order now and come back to it for the answer."
      - step 1: when at_once
        says:
          - "Our title plant is fully indexed, so you get the count as the reply to your order."
          - "You'll have a client on hold, and the order's own response has to give you the number."
  - by: seller
    about: closing
    holds: id
    says:
      - "Compare what the seller and the buyer get when each opens the closing with nothing but its id."
    sides:
      - by: seller, buyer
        steps: read; shows status, signing date
        says:
          - "You'll see no difference: status and signing date, on the very same tracker."
          - "Both want the signing date and status, and you show your neutrality by giving them one shared view."
      - steps:
          - read; shows status, net proceeds
          - by buyer; holds id; read; shows status, loan amount
        says:
          - "As seller you read status and net proceeds. As buyer you read status and loan amount. Neither of you may see the other's figure."
          - "You show the buyer the loan amount and the seller the net proceeds, each with the status, and you never cross the two."
  - by: attorney
    about: closing
    holds: id
    steps:
      - read; shows property address, seller.name
    says:
      - "You're an attorney about to draft the deed. Using the closing's id, your only lead, you get the property address and the seller's name."
    sides:
      - step 1: shows seller.tax number; when one_trip
        says:
          - "You need the seller's tax number as well, and your merge template gets exactly one request to fill every blank."
          - "Take the seller's tax number along too. Your drafting software can't chain look-ups, so you get it all from one."
      - facts: attorney never reads seller.tax number
        says:
          - "Don't go looking for the seller's tax number; as an attorney you're never given it, whichever side you're on."
          - "We do the tax reporting ourselves, so you'll find a seller's tax number blocked to attorneys everywhere."
  - by: lender
    about: closing
    holds: file number
    steps:
      - read; shows status, loan amount
    says:
      - "As a lender checking in, you enter a file number, which is all you have, and read the closing's status and loan amount."
    sides:
      - step 1: when conceals
        says:
          - "If a competitor is financing it, you learn nothing, not even that there's a sale. It looks to you just like a made-up number."
          - "You shouldn't be able to prospect this way, so you can't tell a file you're not on from a file we never opened."
      - step 1: when tells_forbidden
        says:
          - "Sometimes we've forgotten to add you. You need to hear 'you're not on this file' then, and 'no such file' only when that's true."
          - "You'll get one error if the number's wrong and another if it's right but you lack access, so you know whom to phone."
  - by: attorney
    about: closing
    holds: file number
    steps:
      - action abort
    says:
      - "Some deals die. You're an attorney with just the file number, and you abort the closing."
    sides:
      - facts: closing.abort needs a reason
        says:
          - "Who keeps the deposit depends on why, so neither you nor anyone else can do it without entering a reason."
          - "You'll be made to supply a reason. No abort goes through with that blank."
      - says:
          - "You won't be asked what went wrong; a neutral party doesn't want to know."
          - "Keep your explanations for court, because we take none."
  - by: attorney
    about: closing
    holds: id
    steps:
      - create documents; sets heading, kind, scan
      - by seller; holds documents.id; read documents; shows heading, scan
    says:
      - "Paper still matters. As attorney, knowing only the closing's id, you file a new document: heading, kind and the uploaded scan. The seller, sent only that document's id, opens its heading and scan."
      - "To circulate a deed, you (the attorney, holding the closing's id alone) upload a scan as a new document with a heading and kind. Then be the seller, who has just the document's id and views scan and heading."
  - by: closer
    about: document
    holds: id
    says:
      - "One day you'll file the wrong draft. You're the closer, and you have that document's id, nothing else."
    sides:
      - steps: delete
        says:
          - "Delete it. You want it truly gone before anyone signs it."
          - "It may hold a stranger's private details, so you delete it and we keep nothing behind."
      - facts: document is permanent
        steps: action supersede
        says:
          - "You supersede it. Our license says no document is ever destroyed, so don't look for a shredder."
          - "Mark it superseded and move on. You can't remove a document, and neither can your boss."
  - by: seller
    about: seller
    steps:
      - update; sets forwarding address, tax number
    says:
      - "You'll have moved by the time the tax form goes out. So, as seller, you fill in the forwarding address and tax number on your own record."
      - "Play the seller for a moment: you're signed in, and you enter your tax number and forwarding address."
  - by: closer
    about: tickler
    steps:
      - list; shows reminder, status; filters status
    says:
      - "Don't trust your memory. As closer you go through ticklers, which pile up by the hundred, reading reminder and status and filtering on status."
    sides:
      - facts: closer reads tickler if closer_id == me
        says:
          - "Write what you like in them: you can never open another closer's ticklers, nor they yours."
          - "You have access to a tickler only if you're the closer it belongs to."
      - says:
          - "You'll see every closer's, company-wide, since you may be covering anybody's vacation."
          - "Don't be surprised to find all your colleagues' in there. You're meant to."
  - by: closer
    about: tickler
    holds: id
    says:
      - "One of your ticklers pops up, giving you, the closer, just its id."
    sides:
      - steps: action escalate; where closer_id == me
        says:
          - "You escalate it. Take that seriously: it's a one-way step from routine, and management is paged."
          - "If it's beyond you, escalate it, which is a formal move you can't take back."
      - facts: tickler.status is a free label
        steps: update; sets status; where closer_id == me
        says:
          - "You change its status as you would a colored tab, to either value and as often as you please."
          - "Set the status however helps you. You won't trigger anything, and there's no required sequence."
