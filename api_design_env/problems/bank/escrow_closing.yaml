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
    stories:
      - "Start where customers do. You're comparing escrow companies and haven't signed in. Our whole rate card is fifteen rows; you narrow it to Oregon, Washington or Idaho, order it by the highest sale price each row covers, and read that limit and what we'd charge."
      - "A stranger with no account wants to know what we cost. They once had to phone a closer. Now they pick where the house is and see our few pricing bands for that state, lowest cap on the purchase price first, each with its cap and our charge."
  - by: closer
    about: closing
    holds: buyer.id, seller.id
    steps:
      - create; sets buyer, seller, property address, price; shows file number; when at_once
      - by attorney; holds file number; read; shows property address, price
    says:
      - "A signed contract lands on your desk. As closer, you have a buyer's id and a seller's id and nothing else yet. You open a new closing for your branch with that buyer, seller, property address and price, and you're handed its file number on the spot. An attorney on the deal, whom you give only the file number, then checks the property address and price."
    stories:
      - "A signed contract lands on your desk, and you're the one at the branch who'll run the deal. With only the ids of the purchaser and the owner, you open a new file naming both, where the house is and what it's selling for. Its reference comes back on the spot. A lawyer on the deal, given just that reference, checks the location and the sum."
      - "Counsel for either side, told only a file number, can confirm which property it is and the agreed figure. That number exists because you, the escrow officer, entered those two facts for a new sale at your branch, with who's buying and who's selling (you have their ids), and read it off the reply while the client was still on the phone. The lender comes another day."
  - by: closer
    about: closing
    holds: file number
    steps:
      - list sale counsel; shows name, bar number; search
      - update; sets sale counsel
    says:
      - "Sooner or later the selling side hires a lawyer. You, the closer, have only the closing's file number. Search our large directory of attorneys by keyword, check name and bar number, and put your pick on the closing as its sale counsel."
    stories:
      - "Sooner or later the owner hires a lawyer. You're running the deal at the branch and have only its file reference. Type a few words into our directory of lawyers, which holds thousands, check what each is called and their licence number with the bar, and record your pick as acting for the selling side."
      - "You, the escrow officer, get a voicemail: \"It's Kim something, I represent the seller,\" and a file number, nothing more. Hunt by keyword through our very long roll of attorneys, comparing names and bar registration, then put the right one on that sale as the seller's representative. Purchase counsel is left as it was."
  - by: closer
    about: closing
    steps:
      - list; shows file number, property address, signing date; where status == 'cleared'; filters signing date range
    says:
      - "Plan your week before your coffee. As closer you pull only the cleared closings, and there'll be many, giving a first and last signing date to bracket them. You read file number, property address and signing date."
      - "Month end will bury you unless you look ahead. You're the closer: bring up the long run of closings that are cleared, leaving out the rest, with a signing date inside two limits you pick. Each gives you its property address, signing date and file number."
    stories:
      - "Plan your week before your coffee. As the one running deals at the branch, you pull only those that have been given the all-clear and await funding, and there'll be many. Give a first and last day for when the papers get signed, and read each one's file reference, where the house is and that day."
      - "The notary wants your schedule. You're the escrow officer, so list the sales standing as cleared, no others, whose signing falls between two days you choose. In June that's hundreds. She needs the file number, the street the property's on and the day for each; the price is none of her concern."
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
        stories:
          - "Opposing counsel may be rescheduling the same deal as you. If they got there after you loaded it, you should be stopped, not allowed to bury their choice. You're a lawyer on the sale, its id is all you've got, and you move the day the papers get signed."
          - "Dates slip. As counsel for one side, you open the closing by id and pick a new day for everyone to come in and sign. We once had both lawyers do this within a minute, each unaware of the other, and the seller flew in for nothing. The second save must now bounce. The price isn't touched."
      - step 1: when never_reads
        says:
          - "You do this by dragging it in your firm's calendar, which tells us the new date but has no ability to look the closing up."
          - "Your docketing tool is outbound only, so don't count on having seen anything from the file beforehand."
        stories:
          - "Your firm's calendar can tell us things but can't look anything up. So when you, a lawyer on the sale, drag the day the papers get signed, it sends us the deal's id and the new day, and that has to be enough."
          - "Dates slip. As counsel for one side, you set a new day for everyone to come in and sign, from the closing's id. You might expect to have to load the file first, in case the other lawyer has moved it. You don't: your dictation service only ever sends, and the lawyers agree days by phone anyway."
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
        stories:
          - "If people saw half your list they'd think they were nearly done, so when one item is bad you want none of them saved. You're the bank, fresh out of underwriting with only the deal's id, adding a stack of things that must happen before it can close, each with what's needed and by when."
          - "Now sit with the mortgage company. From a closing's id it posts a dozen new stipulations together, each saying what has to be provided and the last day for it. They're one commitment letter, legally, so they go on the file complete or the file stays as it was. Evidence comes afterwards, from other people."
      - step 1: when one_by_one
        says:
          - "Don't let a typo in the ninth keep people from starting on the other eight. You'll be told, item by item, what took."
          - "You keep whichever are good, and you find out exactly which ones you have to redo."
        stories:
          - "A typo in the ninth shouldn't keep people from starting on the other eight, so you'll be told, item by item, what took. You're the bank, fresh out of underwriting with only the deal's id, adding a stack of things that must happen before it can close, each with what's needed and by when."
          - "Now sit with the mortgage company. From a closing's id it posts a dozen new stipulations, each saying what has to be provided and the last day for it. Our last system threw out the dozen when one was faulty; this one keeps the sound ones and says which failed. Evidence comes afterwards, from other people."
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
    stories:
      - "Follow one of the bank's stipulations from both ends. You're purchasing the house, a reminder gives you just the stipulation's id, and you upload your proof. Swap chairs: you're the bank, given just that id. You read what was asked for and the proof, and mark it as met."
      - "The mortgage company ticks off a condition as fulfilled after opening it, by id alone, to compare what it demanded with the file supplied. That file, a pay stub say, was attached to the condition by the person getting the house, who also had only its id. As closer you merely watch."
  - by: attorney
    about: condition
    steps:
      - list; shows requirement, deadline, closing.file number; where status == 'outstanding'; sort deadline ascending
      - action waive
    says:
      - "A busy attorney carries hundreds of conditions. In that seat you look at the outstanding ones only, soonest deadline first, seeing requirement, deadline and the closing's file number. You choose one and waive it, giving your reason."
    stories:
      - "A busy lawyer carries hundreds of things that must happen before deals can close. In that seat you look only at those still open, soonest due first, seeing what's needed, by when, and the deal's file reference. You choose one and agree to do without it, saying why."
      - "Your client no longer cares about the roof inspection. As counsel, go down your long list of contingencies that are neither met nor given up, across all your sales, ordered by last day. Each shows that day, what's demanded and the closing's file number. Pick it and give it up, with your grounds. Nobody uploads evidence for this."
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
        stories:
          - "You're purchasing the house and need to know where to send your money. We give you a pickup code, only that. It's harmless, since you must be signed in anyway, so save the link with the code in it and reopen it at the teller's window for the bank's ABA digits and whom to make the payment to."
          - "We once mailed wiring directions on paper. Now the person getting the house receives just a retrieval code, as part of a web address they can keep in their favorites; the code alone unlocks nothing. Opening it shows which bank to route to and the name on the receiving account."
      - facts: instruction.retrieval code is secret
        says:
          - "Guard that code like a PIN. If you ever see one in a browser's address line or a server log, you've found a breach."
          - "Fraudsters hunt for these codes, so you must treat each as a secret that no proxy or history gets to record."
        stories:
          - "You're purchasing the house and need to know where to send your money. We give you a pickup code, only that. Every such code is guarded like a PIN, and one in an address line or a server log is a breach. Enter it to see the bank's ABA digits and whom to make the payment to."
          - "Clients will ask you for a handy link to their wiring directions. Refuse: fraudsters mine browser histories, so retrieval codes are confidential everywhere and never part of a web address. The person getting the house types theirs in, with nothing else, and is shown which bank to route to and the name on the receiving account."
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
        stories:
          - "Funding day. If the line drops you'll send again, and another $400,000 mustn't leave your account. You're the bank, you know the deal by its file reference alone, and you put in a new transfer to it, stating how much and who it's from."
          - "The mortgage company, having only a file number, sends money into that sale: the sum and the name of the sending party. Its system repeats anything we don't acknowledge within seconds, and we once spent a week giving back the extra. One transfer is what should result. The trace number is our business."
      - step 1: when no_retry_key
        says:
          - "You're only giving notice, so a repeat moves no money; and your mainframe can't stamp notices with a one-use value, so you won't be asked for one."
          - "Don't worry about doubles, which accounting simply ignores. You mustn't be made to dream up a unique tag each time."
        stories:
          - "Funding day. Your mainframe can't stamp a message with a one-use value, so you won't be asked for one; you're only giving notice, and a repeat moves no money. You're the bank, you know the deal by its file reference alone, and you enter a new transfer to it, stating how much and who it's from."
          - "The mortgage company, having only a file number, records money coming into that sale: the sum and the name of the sending party. Our auditor suggested that each attempt carry its own marker, to catch resends. Most banks can't supply one, so we take them without and spot repeats on the statement."
  - by: closer
    about: wire
    steps:
      - watch; for new
      - read; shows amount, originator
      - action reconcile
    says:
      - "Nobody gets keys until the money's in. As closer you need to learn of each new wire, read its amount and originator, and reconcile it."
    sides:
      - step 1: when push
        says:
          - "You won't have to ask: the branch's server listens for us, and we alert it as the wire hits."
          - "With a moving van idling, you can't wait. You register where to reach your system, and the news comes to you within a second or two."
        stories:
          - "Nobody gets keys until the money's in, and you won't have to ask: the branch's server listens for us, and we alert it as each new transfer hits. You, running the deal, then read how much it was and who sent it, and mark it as matched to our books."
          - "As escrow officer you check each incoming wire's sum and sending party, then tick it off against the bank statement. Your predecessors sat refreshing a screen. You give the system an address once, and it calls that address the moment one arrives. The controller has no part in this."
      - step 1: when poll
        says:
          - "Your workstation is sealed off from incoming connections, so it goes and fetches whatever's happened since your previous check."
          - "Don't wait for a bell, because nothing can be sent to your desk. Your software asks every few minutes what has changed."
        stories:
          - "Your workstation is sealed off from incoming connections, so it goes and fetches whatever transfers have come in since your previous check. Nobody gets keys until the money's in. You, running the deal at the branch, read how much each was and who sent it, and mark it as matched to our books."
          - "As escrow officer you check each incoming wire's sum and sending party, then tick it off against the bank statement. Don't wait to be called; security won't let anything call a branch. Your software asks every few minutes for what's new. The controller has no part in this."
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
    stories:
      - "Learn dual control by heart. Running the deal at the branch, you start from its id and prepare a payout: who gets it and how much. If your screen hangs and you resubmit, there must still be just one. Head office's keeper of the trust account gets only the payout's id, reads both details, adds the second signature, then sends the money."
      - "We once paid a roofer double because a form went in again after a timeout; that mustn't be possible. The escrow officer, from the closing's id, draws up an outgoing payment with recipient and sum. Whoever minds the trust account, handed that payment's id alone, checks recipient and sum, co-approves it, and then releases the funds. The seller signs nothing here."
  - by: controller
    about: disbursement
    holds: voucher number
    steps:
      - action remit; when tells_conflict
    says:
      - "Sit in for the controller, who remits a disbursement from nothing but its voucher number. When it fails you need to know your mistake: a number we don't have, or a disbursement that isn't in the countersigned state."
    stories:
      - "Sit in for head office's keeper of the trust account, who sends out the money for a payout knowing only the number on its voucher. When that fails you need to know your mistake: a number we don't have, or a payout that lacks its second signature or has already gone."
      - "\"No such payment\" means check your typing. \"Not in a state to be paid\" means phone the branch. Whoever minds the trust account must be able to tell those apart when releasing the funds on an approved outgoing payment, from nothing but its voucher number. The payee isn't re-entered."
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
        stories:
          - "Money keeps landing as you work your way down, and you can't balance if that makes you meet a transfer again or pass one by. You're head office's keeper of the trust account, going through every incoming transfer in the company for how much it was, its bank tracking reference and the deal's file reference."
          - "Spend a day with whoever minds the trust account. She scrolls all our wires, tens of thousands, reading the sum, the number the banks trace it by and the sale's file number. New ones arrive throughout, yet each further stretch must start exactly where the last stopped. She never asks how many there are."
      - step 1: when pages, counted
        says:
          - "When the state examiner says 'show me page 52', you go right there, and you can tell her how many wires there are in all."
          - "You'll tick them off by page number, skipping around, against a full count."
        stories:
          - "When the state examiner says \"show me sheet 52\", you go right there, and you can tell her how many entries there are in all. You're head office's keeper of the trust account, going through every incoming transfer in the company for how much it was, its bank tracking reference and the deal's file reference."
          - "Spend an evening with whoever minds the trust account. She reviews all our wires, tens of thousands, reading the sum, the number the banks trace it by and the sale's file number. She samples by hopping to numbered screens at random, and notes the overall count. The originator doesn't interest her here."
  - by: closer
    about: closing
    holds: id
    steps:
      - create settlement sheets; sets proration date; with charges (narrative, amount)
      - by buyer; holds settlement sheets.id; read settlement sheets; shows cash due
      - list settlement sheets.charges; shows narrative, amount; when few
    says:
      - "Here's where you earn your pay. As closer, with only the closing's id, you save a new settlement sheet, its proration date and all its charges (narrative, amount) in one stroke. The buyer, who gets just the sheet's id, reads the cash due, then goes over its twenty or so charges for narrative and amount."
    stories:
      - "Here's where you earn your pay. Running the deal at the branch, with only its id, you save the final statement in one stroke: the day taxes are split from, and every line item with its description and sum. The purchaser, sent just the statement's id, reads how much to bring, then goes over its twenty or so lines, description and sum."
      - "The person getting the house has only a settlement sheet's id. They look at what they must pay at the table, then at its costs, thirty at most, each with what it's for and how much. You, the escrow officer, created the sheet from the closing's id, those costs and the day for apportioning bills all in a single save. The lender's copy is another lesson."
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
        stories:
          - "Someone has to walk to the courthouse, so you'll just be told it's under way. Running the deal at the branch, from its id alone, you order a new check of the ownership records, saying which county. Open that order again tomorrow for how many debts are stuck to the house."
          - "As escrow officer you request a title search on a closing, by the closing's id, naming the local jurisdiction whose records are to be read. Don't sit waiting; rural recorders take days. You'll come back to the search for the number of claims found against the property. The survey is ordered elsewhere."
      - step 1: when at_once
        says:
          - "Our title plant is fully indexed, so you get the count as the reply to your order."
          - "You'll have a client on hold, and the order's own response has to give you the number."
        stories:
          - "Our records plant is fully indexed, so nobody walks to the courthouse any more. Running the deal at the branch, from its id alone, you order a new check of the ownership records, saying which county, and the reply to that order tells you how many debts are stuck to the house."
          - "As escrow officer you request a title search on a closing, by the closing's id, naming the local jurisdiction whose records are to be read. The client can stay on the line: the number of claims found against the property is in the answer, with nothing to come back for. The survey is ordered elsewhere."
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
        stories:
          - "The owner and the purchaser use the very same tracker, and you'll see no difference between their screens. Each opens the deal with nothing but its id and reads how far along it is and the day the papers get signed."
          - "Neutrality shows in small things. We built one progress page, with one way of filling it, for both the party selling and the party buying. From the closing's id it gives either of them the current stage and when they're due in to sign. Net proceeds aren't on it."
      - steps:
          - read; shows status, net proceeds
          - by buyer; holds id; read; shows status, loan amount
        says:
          - "As seller you read status and net proceeds. As buyer you read status and loan amount. Neither of you may see the other's figure."
          - "You show the buyer the loan amount and the seller the net proceeds, each with the status, and you never cross the two."
        stories:
          - "The owner and the purchaser each open the deal with nothing but its id, and neither may see the other's figure. As the owner, you read how far along it is and what you'll walk away with. As the purchaser, you read how far along it is and how much you're borrowing."
          - "Neutrality means keeping confidences. From the closing's id, the party buying gets the current stage and the size of the mortgage. From the same id, the party selling gets the current stage and their take after costs. A trainee once proposed one page showing both sums to both; you can guess the answer."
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
        stories:
          - "You're a lawyer about to draft the deed, and your merge template gets exactly one request to fill every blank. From the deal's id, your only lead, it needs where the house is, what the owner is called and the owner's taxpayer ID."
          - "Counsel's forms software can't follow up one answer with a second question. So a single fetch by the closing's id has to bring the property's street location, the name of the party selling and that party's number with the IRS. The forwarding address isn't needed for this form."
      - facts: attorney never reads seller.tax number
        says:
          - "Don't go looking for the seller's tax number; as an attorney you're never given it, whichever side you're on."
          - "We do the tax reporting ourselves, so you'll find a seller's tax number blocked to attorneys everywhere."
        stories:
          - "You're a lawyer about to draft the deed. From the deal's id, your only lead, you get where the house is and what the owner is called. Don't go looking for the owner's taxpayer ID: no lawyer is ever given it, whichever side they're on."
          - "Since a law firm's laptop was stolen, we withhold every seller's number with the IRS from counsel, on every screen, and file that form ourselves. What counsel does fetch, by the closing's id, is the property's street location and the name of the party selling."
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
        stories:
          - "If a competitor is financing a house, you mustn't learn even that there's a sale; its reference looks to you just like a made-up one. You're the bank, checking in with a file reference and nothing else, to read how far along the deal is and how much is being borrowed."
          - "The mortgage company types a file number, all it has, for the sale's current stage and the size of the mortgage. Loan officers ask why we don't say \"you're not on this file\". Because they'd count our business by trying numbers: someone else's file and no file get one and the same answer."
      - step 1: when tells_forbidden
        says:
          - "Sometimes we've forgotten to add you. You need to hear 'you're not on this file' then, and 'no such file' only when that's true."
          - "You'll get one error if the number's wrong and another if it's right but you lack access, so you know whom to phone."
        stories:
          - "Sometimes we've forgotten to add you to a deal. You need to hear \"you're not on this one\" then, and \"there's no such thing\" only when that's true. You're the bank, checking in with a file reference and nothing else, to read how far along the deal is and how much is being borrowed."
          - "The mortgage company types a file number, all it has, for the sale's current stage and the size of the mortgage. We used to give one vague error for everything, and the phones never stopped. A real file that isn't theirs now draws a refusal, which is different from what a wrong number draws."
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
        stories:
          - "Some deals die, and who keeps the deposit depends on why. So neither you nor anyone else can call one off without entering the cause. You're a lawyer on the sale with just its file reference, and you call it off."
          - "The inspection found termites and your client is walking away. As counsel, holding only the file number, you end the closing for good, and you'll have to state the grounds; it never goes through without them, for anybody. Returning the deposit is a separate lesson."
      - says:
          - "You won't be asked what went wrong; a neutral party doesn't want to know."
          - "Keep your explanations for court, because we take none."
        stories:
          - "Some deals die. You won't be asked what went wrong, since a neutral party doesn't want to know. You're a lawyer on the sale with just its file reference, and you call it off, with nothing more to enter."
          - "The inspection found termites and your client is walking away. As counsel, holding only the file number, you end the closing for good. Our old form had a line for the grounds, which kept getting us subpoenaed, so there's none now. Returning the deposit is a separate lesson."
  - by: attorney
    about: closing
    holds: id
    steps:
      - create documents; sets heading, kind, scan
      - by seller; holds documents.id; read documents; shows heading, scan
    says:
      - "Paper still matters. As attorney, knowing only the closing's id, you file a new document: heading, kind and the uploaded scan. The seller, sent only that document's id, opens its heading and scan."
      - "To circulate a deed, you (the attorney, holding the closing's id alone) upload a scan as a new document with a heading and kind. Then be the seller, who has just the document's id and views scan and heading."
    stories:
      - "Paper still matters. As a lawyer on the sale, knowing only its id, you add a new paper to the file: its title, whether it's a deed, note, disclosure or survey, and the uploaded image of it. The owner, sent only that paper's id, opens its title and the image."
      - "The party selling gets a message holding just a document's id, and views what it's called and the PDF. It got there when counsel, from the closing's id, filed it with that name, the PDF and which type of paper it is. As closer you used to photocopy these; not now."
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
        stories:
          - "One day you'll file the wrong draft. You're running the deal at the branch and have that paper's id, nothing else. Get rid of it entirely, before anyone signs it; you want no copy left in the system."
          - "Suppose a stranger's deed has been scanned into your file. Marking it as replaced would leave it there for the parties to read, which won't do. As escrow officer, you take the document's id and erase it, so it's as if it had never been uploaded."
      - facts: document is permanent
        steps: action supersede
        says:
          - "You supersede it. Our license says no document is ever destroyed, so don't look for a shredder."
          - "Mark it superseded and move on. You can't remove a document, and neither can your boss."
        stories:
          - "Our license says no paper in a file is ever destroyed, so don't look for a shredder. When you've filed the wrong draft, you, running the deal at the branch, take that paper's id and mark it as replaced. It stays, but it's no longer the one in force."
          - "Suppose a deed has been redrawn. As escrow officer, you take the old document's id and retire it, so it stops being operative. Trainees ask to erase it instead; nobody can, as every document is kept for good. Counsel files the new one in another lesson."
  - by: seller
    about: seller
    steps:
      - update; sets forwarding address, tax number
    says:
      - "You'll have moved by the time the tax form goes out. So, as seller, you fill in the forwarding address and tax number on your own record."
      - "Play the seller for a moment: you're signed in, and you enter your tax number and forwarding address."
    stories:
      - "You'll have moved out by the time the IRS form is mailed. So, as the owner who's selling, you fill in two things on your own record: where your mail should go from now on, and your taxpayer ID."
      - "Never take these over the phone. The party selling signs in and, on their own details, enters the place they're moving to and their Social Security or other IRS number. They need no file number for it, and their name stays as it is."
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
        stories:
          - "Don't trust your memory. Running deals at a branch, you'll pile up follow-up notes by the hundred, and go through them reading what each says and whether it's routine or been raised, narrowing to either. Write what you like: you can never open a colleague's, nor they yours."
          - "An escrow officer's ticklers are private from every other escrow officer, everywhere in the system; we tried sharing and people stopped being frank. You page through your own long list of them, seeing the thing to be remembered and its current standing, and can keep to one standing."
      - says:
          - "You'll see every closer's, company-wide, since you may be covering anybody's vacation."
          - "Don't be surprised to find all your colleagues' in there. You're meant to."
        stories:
          - "You may be covering anybody's vacation, so you'll see every colleague's follow-up notes, company-wide, as well as yours. Running deals at a branch, you go through them by the hundred, reading what each says and whether it's routine or been raised, and narrowing to either."
          - "As escrow officer you page through a long list of ticklers, seeing the thing to be remembered and its current standing, and can keep to one standing. They were once private, until an officer fell ill and a deadline died with her notes. Now the list has everyone's, from every branch."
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
        stories:
          - "One of your own follow-up notes pops up, giving you, the one running the deal, just its id. If it's gone beyond you, kick it upstairs. Take that seriously: it's a one-way step, only from routine, and management is paged."
          - "Raising the alarm is a formal act here, not a color you can switch back. As escrow officer, with the id of a tickler that's yours, you send it up to management, once, and it can't be made routine again. Its reminder text stays as written."
      - facts: tickler.status is a free label
        steps: update; sets status; where closer_id == me
        says:
          - "You change its status as you would a colored tab, to either value and as often as you please."
          - "Set the status however helps you. You won't trigger anything, and there's no required sequence."
        stories:
          - "One of your own follow-up notes pops up, giving you, the one running the deal, just its id. Treat its routine-or-raised marking as you would a colored tab: set it to either value, as often as you please. Nobody is paged."
          - "At your last firm, flagging a reminder may have been a formal, one-way act. Here its standing is only a label for your own use. As escrow officer, with the id of a tickler that's yours, you edit that to whichever you like, and back again tomorrow."
