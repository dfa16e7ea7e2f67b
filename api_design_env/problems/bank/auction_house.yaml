version: 3
world: auction_house
revision: 1
split: train
brief:
  - "These are the Conditions of Business of Harcourt & Vane, auctioneers of fine art. Our saleroom system shall give effect to each clause."
  - "Harcourt & Vane sells as agent for its consignors, upon the Conditions which follow and upon no others."
model:
  sale:
    fields:
      title: required
      sale date: date, required
      department: paintings|silver|ceramics|jewellery, required
      sale number: unique, server
      announced: boolean
  consignor:
    fields:
      name: required
      bank account: label confidential
  bidder:
    fields:
      name: required
      paddle number: unique, server
      postal address: string
      passport scan: binary, bulky
      credit limit: money, label confidential
  specialist:
    fields:
      name: required
      office: london|geneva|edinburgh
  consignment:
    fields:
      consignor: link, required
      specialist: link
      description: required
      provenance: string
    transitions:
      accept: offered -> accepted
      refuse: offered -> refused, needs a reason
  lot:
    permanent: true
    fields:
      consignment: link, required
      sale: link, required
      title: required
      estimate: money, required
      reserve: money, label confidential
      hammer price: money
      condition report: bulky
      photograph: binary, bulky
    transitions:
      withdraw: catalogued -> withdrawn
      sell: catalogued -> sold
  bid:
    fields:
      lot: link, required
      bidder: link, required
      amount: money, required
      received time: datetime, server
    transitions:
      retract: standing -> retracted
  invoice:
    permanent: true
    fields:
      bidder: link, required
      lot: link, required
      invoice number: unique, server
      amount due: money, server
      collection code: unique, server, secret
    transitions:
      settle: issued -> settled
      release: settled -> released
  payment:
    permanent: true
    fields:
      invoice: link, required
      amount: money, required
  provenance check:
    fields:
      lot: link, required
      register: stolen|looted|protected, required
      verdict: server
  preview invitation:
    fields:
      code: unique, server
      venue: required
      admission time: datetime
  enquiry:
    fields:
      question: required
      reply address: required
    transitions:
      close: open -> closed
roles:
  visitor:
    anonymous: true
    rules:
      never reads bidder, consignor, consignment, bid, invoice, payment, provenance check: "No bidder, consignor, consignment, bid, invoice, payment or provenance check is open to public inspection."
      never reads confidential: "Confidential particulars are not published."
      reads sale if announced == true; reads lot via sale: "Until a sale is announced, neither it nor its lots shall be exhibited to a visitor."
  bidder:
    rules:
      reads bidder if id == me; reads bid, invoice if bidder_id == me; reads payment via invoice: "A bidder is entitled to no bidder record but his own, to his own bids and invoices only, and to the payments upon those invoices."
      never reads confidential, consignor: "Neither a consignor nor any confidential particular is disclosed to him."
  consignor:
    rules:
      reads consignor if id == me; reads consignment if consignor_id == me: "A consignor has access to her own consignor record and consignments, to the exclusion of all others."
      reads lot.reserve if consignment.consignor_id == me; writes lot if consignment.consignor_id == me: "She may learn the reserve of a lot, or alter a lot, solely where it arises from her own consignment."
      never reads bidder, invoice: "Bidders and their invoices are withheld from her."
      never writes consignment.accept, consignment.refuse, lot.sell, lot.hammer price: "It is not for her to accept or refuse a consignment, to sell a lot or to fix its hammer price."
  specialist:
    rules:
      never reads consignor.bank account: "A consignor's bank account forms no part of a specialist's business."
  auctioneer:
  cashier:
  porter:
    rules:
      never reads confidential: "Porters are not privy to confidential particulars."
journeys:
  - by: visitor
    about: sale
    steps:
      - list; shows title, sale date; filters department; sort sale date
    says:
      - "Any visitor may consult the calendar of sales, giving each title and sale date, confined to one department and in order of sale date."
  - by: visitor
    about: sale
    holds: sale number
    steps:
      - read; shows title; when bookmark
      - list lots; shows title, estimate; search
    says:
      - "Our advertisements print a link bearing the sale number. A visitor following it, with nothing further, shall be shown the sale's title, and may thereupon search its many lots by keyword, each with title and estimate."
  - by: visitor
    about: lot
    holds: id
    steps:
      - read; shows title, condition report, photograph
    says:
      - "Lots are sold as seen. A visitor furnished with the id of a lot may examine its title, condition report and photograph."
  - by: bidder
    about: lot
    holds: id
    steps:
      - create bids; sets amount
    says:
      - "A bidder, knowing only a lot's id, may lodge a bid upon it in a stated amount."
    sides:
      - step 1: when retried
        says:
          - "Where his device transmits the instruction afresh for want of acknowledgement, he shall be bound once only."
          - "An instruction repeated through a fault of the line shall on no account stand as two bids."
      - step 1: when no_retry_key
        says:
          - "A duplicate is of no consequence, the highest alone counting, and we shall not demand any distinguishing token, which the bidding platforms cannot supply."
          - "Lodging it twice prejudices nobody; the trade terminals are incapable of marking a submission as unique and shall not be obliged to."
  - by: bidder
    about: bid
    steps:
      - list; shows amount, received time, lot.title
    says:
      - "A bidder may review all bids made by him, stating the amount, the received time and the lot's title."
    sides:
      - step 1: when feed
        says:
          - "His agents continue bidding whilst he reads downward, and no entry shall thereby be omitted or presented twice."
          - "The record lengthens at its head during a sale; he shall nevertheless resume precisely where he left off."
      - step 1: when pages
        says:
          - "The record is presented in numbered folios, with the total stated, and he may turn directly to any folio."
          - "He shall be told how many there are in all, and may call for the ninth sheet without perusing the first eight."
  - by: bidder
    about: bid
    holds: id
    says:
      - "Before the sale opens, a bidder quoting the id of his bid may think better of it."
    sides:
      - steps: delete
        says:
          - "The bid shall then be deleted from our books as though never made."
          - "We undertake to erase it, retaining no trace."
      - facts: bid is permanent
        steps: action retract
        says:
          - "He may retract it, but by statute every bid remains in our books in perpetuity."
          - "It is then marked retracted; no bid is in any event expunged."
  - by: bidder
    about: bidder
    steps:
      - update; sets passport scan, postal address
    says:
      - "Under the money laundering regulations, a bidder shall upload a passport scan to his own record and supply his postal address."
  - by: bidder
    about: invoice
    holds: invoice number
    steps:
      - read; shows amount due, status
    says:
      - "Upon quoting an invoice number and nothing else, a bidder may ascertain the invoice's amount due and status."
    sides:
      - step 1: when conceals
        says:
          - "Discretion being of the essence, another buyer's number shall be answered precisely as a fictitious one."
          - "We neither confirm nor deny the existence of an account rendered to a third party."
      - step 1: when tells_forbidden
        says:
          - "Should it be addressed to another buyer he shall be so informed, that being distinct from a number unknown to us."
          - "Dealers trading under several names must be able to distinguish a document denied to them from one which does not exist."
  - by: bidder
    about: invoice
    holds: id
    steps:
      - create payments; sets amount; when retried
      - by cashier; holds id; list payments; shows amount; when few
      - action settle
    says:
      - "The bidder, holding only the id of his invoice, shall make a payment of some amount against it, which shall be taken once however often his bank re-presents it. The cashier, advised of the invoice's id, shall inspect the amount of each of its few payments and settle the invoice."
  - by: porter
    about: invoice
    holds: collection code
    steps:
      - action release; when tells_conflict
    says:
      - "Goods pass to the bearer of the collection code, on the strength of which alone a porter shall release the invoice. He must be able to distinguish a spurious code from an invoice not yet settled."
  - by: consignor
    about: consignment
    steps:
      - create; sets description, provenance
      - by specialist; holds id; read; shows description, provenance
      - action accept
      - by consignor; read; shows status
    says:
      - "A consignor offers a new consignment by giving its description and provenance. A specialist, notified of its id, shall read both and accept it, whereafter the consignor may return to learn its status."
  - by: specialist
    about: consignment
    holds: id
    steps:
      - action refuse
    says:
      - "We reserve the right, by a specialist having the id of a consignment, to refuse it, the reason being given in writing."
  - by: specialist
    about: consignment
    steps:
      - list; shows description, consignor.name; filters status
    says:
      - "A specialist may survey consignments, restricted to a chosen status, with each description and the consignor's name."
    sides:
      - facts: specialist reads consignment if specialist_id == me
        says:
          - "Vendors are promised a single confidant: no specialist has access to a consignment save one naming him as its specialist."
          - "A consignment is in all circumstances sealed against every specialist other than the one appointed to it."
      - says:
          - "The survey extends to the whole house, irrespective of who has been appointed."
          - "Property entrusted to his colleagues is included without exception."
  - by: specialist
    about: lot
    holds: consignment.id, sale.id
    steps:
      - create; sets consignment, sale, title, estimate
      - by consignor; holds id; read; shows estimate
      - update; sets reserve
    says:
      - "Given the ids of a consignment and of a sale, a specialist shall enter a new lot for them with a title and estimate. Its consignor, sent the lot's id, shall read the estimate and fix the reserve."
  - by: specialist
    about: lot
    holds: id
    steps:
      - update; sets condition report
    says:
      - "A specialist in possession of a lot's id may amend its condition report."
    sides:
      - step 1: when contended
        says:
          - "Where a colleague has revised the text since he consulted it, his amendment shall be void and he shall be told so."
          - "Two experts commonly examine one object together; neither shall unwittingly supersede the other's words."
      - step 1: when never_reads
        says:
          - "He does so by the warehouse dictation machine, which transmits but is unable to retrieve anything."
          - "The examination-room recorder sends the text outright, no prior consultation of the entry being possible."
  - by: consignor
    about: lot
    holds: id
    steps:
      - action withdraw
    says:
      - "A consignor citing the id of her lot may withdraw it."
    sides:
      - facts: lot.withdraw needs a reason
        says:
          - "No withdrawal by any person is effective unless its reason is stated."
          - "The fee turning upon the grounds, a reason must invariably accompany the notice."
      - says:
          - "She does so at her absolute discretion and owes us no explanation."
          - "Her motives are neither sought nor recorded."
  - by: consignor
    about: lot
    steps:
      - list; shows title, reserve, hammer price; where consignment.consignor_id == me
    says:
      - "A consignor may have a schedule of those lots only, however numerous, which arise from her own consignments, setting out title, reserve and hammer price."
  - by: auctioneer
    about: bid
    steps:
      - watch
      - read; shows amount, bidder.paddle number
    says:
      - "The auctioneer's rostrum shall be apprised of each new bid, and shall then obtain its amount and the bidder's paddle number."
    sides:
      - step 1: when push
        says:
          - "Time being of the essence, we shall serve notice instantly upon a receiving address which the rostrum nominates."
          - "The rostrum maintains a server for the purpose, and it is for us to call upon it forthwith."
      - step 1: when poll
        says:
          - "At country-house sales it can accept no incoming connection, and shall enquire at intervals for whatever has since arisen."
          - "No notice can be served on it; the onus lies with the rostrum to ask repeatedly what is fresh."
  - by: auctioneer
    about: lot
    holds: id
    steps:
      - update; sets hammer price
      - action sell
    says:
      - "On the fall of the hammer the auctioneer, who has the lot's id before him, shall record the hammer price and then sell the lot."
  - by: cashier
    about: invoice
    steps:
      - list; shows invoice number, amount due; where status == 'issued'
      - action settle
    says:
      - "From the long ledger of those invoices only which stand as issued, showing invoice number and amount due, the cashier may select several and settle them together."
    sides:
      - step 2: when all_or_nothing
        says:
          - "The selection is indivisible: if one is defective, none shall be affected."
          - "They take effect as an entire transaction or not at all."
      - step 2: when one_by_one
        says:
          - "Each is severable, and the failure of one, which shall be identified, does not impair the remainder."
          - "Every item stands or falls on its own merits, and its fate shall be made known."
  - by: specialist
    about: provenance check
    holds: lot.id
    steps:
      - create; sets lot, register; shows verdict
    says:
      - "With only a lot's id, a specialist may commission a new provenance check of that lot against a named register, so as to obtain the verdict."
    sides:
      - step 1: when later
        then: read; shows verdict
        says:
          - "The registry requires some hours, and he shall apply for the outcome subsequently."
          - "Archives abroad being searched by hand, the finding is to be collected on a later occasion."
      - step 1: when at_once
        says:
          - "We hold the registers ourselves, and the finding shall be delivered by immediate return."
          - "The vendor waits at the counter; the very reply to his commission must contain it."
  - by: porter
    about: preview invitation
    holds: code
    steps:
      - read; shows venue, admission time
    says:
      - "At the door a porter, given merely the code of a preview invitation, shall verify its venue and admission time."
    sides:
      - step 1: when bookmark
        says:
          - "The code confers no right in itself, and shall form part of a link which he may save and reopen."
          - "It is engraved openly on the card, within a web address leading straight to those particulars."
      - facts: preview invitation.code is secret
        says:
          - "Whoever learns the code gains the strongroom, wherefore it shall be kept from browsing histories and logs."
          - "The code is a bearer credential, to be guarded as one would the key of the safe."
  - by: cashier
    about: enquiry
    holds: id
    says:
      - "Correspondence is attended to by a cashier, who is passed the id of an enquiry."
    sides:
      - steps: action close
        says:
          - "He shall formally close it, an act competent only while it remains open."
          - "Having answered, he must close it under the prescribed procedure."
      - facts: enquiry.status is a free label
        steps: update; sets status
        says:
          - "He may alter its status at will, this being a clerical annotation without legal effect."
          - "Its status is for convenience of filing only, and he may substitute any value for any other."
  - by: porter
    about: invoice
    holds: id
    steps:
      - read; shows lot.title, bidder.name
    says:
      - "When crating a purchase, a porter having only the invoice's id may see the lot's title and the bidder's name."
    sides:
      - step 1: shows bidder.postal address; when one_trip
        says:
          - "The bidder's postal address shall accompany them, the whole in one request, the vaults having scant reception."
          - "His label printer makes a single enquiry, which must also yield the bidder's postal address."
      - facts: porter never reads bidder.postal address
        says:
          - "For the security of collections, a bidder's postal address is never made known to a porter."
          - "Carriage is sublet, and porters are absolutely debarred from any bidder's postal address."
