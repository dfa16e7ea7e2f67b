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
      withdraw: catalogued -> withdrawn, hides it
      sell: catalogued -> sold
  bid:
    fields:
      lot: link, required
      bidder: link, required
      amount: money, required
      received time: datetime, server
    transitions:
      retract: standing -> retracted, hides it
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
    stories:
      - "Our calendar runs to many hundreds of auctions and is open to any member of the public without registration. Such a person may have it arranged by the day on which each is held, and confined to silver, or paintings, or another of our departments, and shall see that day and what each auction is called."
      - "A person who has not signed in, and who cares only for ceramics or for some other single class of goods, shall not be made to wade through the rest of our long programme. The auctions shall appear chronologically, each by its name and day. The sale number, formerly printed alongside, is dispensed with here."
  - by: visitor
    about: sale
    holds: sale number
    steps:
      - read; shows title; when bookmark
      - list lots; shows title, estimate; search
    says:
      - "Our advertisements print a link bearing the sale number. A visitor following it, with nothing further, shall be shown the sale's title, and may thereupon search its many lots by keyword, each with title and estimate."
    stories:
      - "The number which we assign to each auction forms part of a web address, fit to be printed in the newspapers and kept. Any member of the public who opens it shall see what that auction is called, and may then look through its several hundred items by any word he pleases, each with its heading and what we expect it to fetch."
      - "A catalogue may hold a thousand pieces, and a stranger to the House may hunt among them by keyword, seeing the name of each and our opinion of its likely price. He arrives by a forwarded link containing the sale number, his only particular, and is first shown the auction's name. Printed catalogues are no longer posted."
  - by: visitor
    about: lot
    holds: id
    steps:
      - read; shows title, condition report, photograph
    says:
      - "Lots are sold as seen. A visitor furnished with the id of a lot may examine its title, condition report and photograph."
    stories:
      - "No claim for chips or cracks will be entertained, since any member of the public who has the id of an item in an auction may, without signing in, see its heading, its picture, and our written account of its wear and repairs."
      - "Our statement of the state a piece is in, together with an image of it and the name under which it is catalogued, shall be shown to any unregistered person who presents its id. The estimate is printed elsewhere and forms no part of this display."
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
        stories:
          - "A registered buyer who has the id of an item may offer a sum for it. It has happened that a gentleman's telephone, hearing nothing from us, sent his offer three times, and three were entered in the book; henceforth such a case shall produce one entry."
          - "The House bears the risk of a poor connection, so that an offer re-sent because our acknowledgement went astray is the same offer and not a further one. Subject thereto, any holder of a paddle may name his price for a piece, citing only its id. Offers by post were discontinued last season."
      - step 1: when no_retry_key
        says:
          - "A duplicate is of no consequence, the highest alone counting, and we shall not demand any distinguishing token, which the bidding platforms cannot supply."
          - "Lodging it twice prejudices nobody; the trade terminals are incapable of marking a submission as unique and shall not be obliged to."
        stories:
          - "A registered buyer who has the id of an item may offer a sum for it. The outside platforms through which he acts can attach no serial of their own to an instruction, and none shall be required; if an offer is entered three times, he is no worse off."
          - "It was proposed that every offer bear a mark unique to that attempt, and the partners declined, our older clients' apparatus being unable to furnish one. Any holder of a paddle may accordingly name his price for a piece, citing only its id. Offers by post were discontinued last season."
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
        stories:
          - "A dealer's staff go on making offers in his name while he is reading down the thousands he has already made; this shall neither bring back a line he has passed nor cause him to miss one. Each line gives the sum, when it reached us, and the heading of the item."
          - "The holder of a paddle may peruse his past offers as one continuous roll, seeing for each the name of the piece, how much, and the moment we had it. He has no need to leap ahead, but his place shall be kept though fresh offers are entered above it. Hammer prices are not given there."
      - step 1: when pages
        says:
          - "The record is presented in numbered folios, with the total stated, and he may turn directly to any folio."
          - "He shall be told how many there are in all, and may call for the ninth sheet without perusing the first eight."
        stories:
          - "A dealer's accountant, reading under the dealer's own paddle, must be told how many offers he has made in all, and be able to go directly to the fortieth sheet of them. Each line gives the sum, when it reached us, and the heading of the item."
          - "The holder of a paddle may peruse his past offers, seeing for each the name of the piece, how much, and the moment we had it. They are set out as in a ledger, 'leaf 6 of 31', and he may open it at whichever leaf he likes. Hammer prices are not given there."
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
        stories:
          - "A registered buyer who has offered for an item and repents of it may, on quoting the offer's id, have it expunged. The House shall thereafter hold nothing to show that it was made."
          - "Our clients' interest in a piece is nobody's affair once it has ceased. The holder of a paddle may therefore destroy an offer of his, by its id, leaving no entry behind. The former practice of ruling it through in red is abolished."
      - facts: bid is permanent
        steps: action retract
        says:
          - "He may retract it, but by statute every bid remains in our books in perpetuity."
          - "It is then marked retracted; no bid is in any event expunged."
        stories:
          - "A registered buyer who has offered for an item and repents of it may, on quoting the offer's id, take it back, so that it no longer stands. It is not expunged, for the House is bound to preserve every offer ever made."
          - "No offer is at any time removed from our books, the police having a right to inspect them for evidence of rings. The holder of a paddle may nevertheless go back on one of his, by its id, and it is then ruled through. Requests for outright erasure are refused."
  - by: bidder
    about: bidder
    steps:
      - update; sets passport scan, postal address
    says:
      - "Under the money laundering regulations, a bidder shall upload a passport scan to his own record and supply his postal address."
    stories:
      - "The law obliges us to know with whom we deal. Each registered buyer shall therefore add to his own particulars an image of his travel document and the place to which letters should be sent."
      - "The holder of a paddle keeps his own record, and shall enter upon it where he receives his post, uploading also a copy of the photograph page of his passport. A banker's reference, once demanded for the credit limit, is no part of this."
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
        stories:
          - "A buyer who quotes the number printed on his bill, and nothing more, shall be told what he owes and whether it stands as issued, paid or collected. Journalists have registered and tried numbers in sequence to learn how much we sold; they shall be unable to discover which numbers exist."
          - "The House neither confirms nor denies that an account has been rendered to anyone else, and answers such a number just as it would one never used. His own, the holder of a paddle may look up by its invoice number alone, for the sum payable and the stage it has reached. The lot is not there described."
      - step 1: when tells_forbidden
        says:
          - "Should it be addressed to another buyer he shall be so informed, that being distinct from a number unknown to us."
          - "Dealers trading under several names must be able to distinguish a document denied to them from one which does not exist."
        stories:
          - "A buyer who quotes the number printed on his bill, and nothing more, shall be told what he owes and whether it stands as issued, paid or collected. Dealers often try a partner's number and conclude that we have lost the bill; they shall be told that it exists but is not theirs, and told otherwise where it does not exist."
          - "The House makes no mystery of having rendered an account to someone else, and says so, reserving 'unknown' for a number never used. His own, the holder of a paddle may look up by its invoice number alone, for the sum payable and the stage it has reached. The lot is not there described."
  - by: bidder
    about: invoice
    holds: id
    steps:
      - create payments; sets amount; when retried
      - by cashier; holds id; list payments; shows amount; when few
      - action settle
    says:
      - "The bidder, holding only the id of his invoice, shall make a payment of some amount against it, which shall be taken once however often his bank re-presents it. The cashier, advised of the invoice's id, shall inspect the amount of each of its few payments and settle the invoice."
    stories:
      - "A buyer remits a sum against his bill, citing its id. Where his bank, having no reply, sends the same remittance again, he shall not be debited afresh. Our accounts clerk, given that id alone, looks over the sums received on the bill, which are never more than four, and marks it paid."
      - "The person who keeps our till shall declare an invoice discharged only after viewing how much each of its two or three remittances was, and has merely its id. The purchaser makes those remittances from the same id, stating the sum, and one repeated through a fault of the line counts as a single remittance. Cheques are no longer taken."
  - by: porter
    about: invoice
    holds: collection code
    steps:
      - action release; when tells_conflict
    says:
      - "Goods pass to the bearer of the collection code, on the strength of which alone a porter shall release the invoice. He must be able to distinguish a spurious code from an invoice not yet settled."
    stories:
      - "The man at the loading door records a purchase as handed over upon being told the buyer's private pick-up code, and needs nothing else. Since he must know whether to call the police or merely send the caller to pay, a code that we never issued shall be answered differently from a bill at the wrong stage."
      - "Our porters let the goods on an invoice go, and so mark it, against the collection code alone; the invoice number is not asked for. 'No such code' is one refusal, and 'genuine, but unpaid or already taken away' is another, and the two shall not be confounded."
  - by: consignor
    about: consignment
    steps:
      - create; sets description, provenance
      - by specialist; holds id; read; shows description, provenance
      - action accept
      - by consignor; read; shows status
    says:
      - "A consignor offers a new consignment by giving its description and provenance. A specialist, notified of its id, shall read both and accept it, whereafter the consignor may return to learn its status."
    stories:
      - "A person wishing to sell through us submits the property, saying what it is and who has owned it before. One of our experts, sent the submission's id and no more, reads those two statements and agrees to take it on. The seller may look in again to see how it stands."
      - "The vendor may at any time consult her proposal to learn whether we have taken it. She makes it by setting down an account of the object and its history of ownership; our valuer, who is given only its id, considers both and says yes. No estimate is ventured at this stage."
  - by: specialist
    about: consignment
    holds: id
    steps:
      - action refuse
    says:
      - "We reserve the right, by a specialist having the id of a consignment, to refuse it, the reason being given in writing."
    stories:
      - "The House is not obliged to sell whatever it is brought. One of our experts, having the id of a seller's submission, may turn it down, and shall say on what grounds."
      - "Where property proposed to us proves to be a reproduction, or is otherwise beneath our rooms, the valuer declines it, citing the consignment's id and recording why. The owner's carriage costs are a matter for separate correspondence."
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
        stories:
          - "An expert may go through the hundreds of properties submitted for sale, keeping to those offered, or taken on, or declined, and see what each is and what its seller is called. Families in difficulty tell us things, and so no expert may by any means see a submission other than one placed in his own charge."
          - "Each vendor's consignment is entrusted to one valuer and is closed to all the other valuers, for every purpose. His own, which are very numerous, he may list by the stage they have reached, with the account of the object and the vendor's name. Provenance is omitted from the list."
      - says:
          - "The survey extends to the whole house, irrespective of who has been appointed."
          - "Property entrusted to his colleagues is included without exception."
        stories:
          - "An expert may go through the hundreds of properties submitted for sale, keeping to those offered, or taken on, or declined, and see what each is and what its seller is called. A country house yields silver and pictures alike, and so he sees those in his colleagues' charge as well as his own."
          - "That a vendor's consignment is entrusted to one valuer does not close it to the others. Any of them may list the whole very numerous body by the stage they have reached, with the account of the object and the vendor's name. Provenance is omitted from the list."
  - by: specialist
    about: lot
    holds: consignment.id, sale.id
    steps:
      - create; sets consignment, sale, title, estimate
      - by consignor; holds id; read; shows estimate
      - update; sets reserve
    says:
      - "Given the ids of a consignment and of a sale, a specialist shall enter a new lot for them with a title and estimate. Its consignor, sent the lot's id, shall read the estimate and fix the reserve."
    stories:
      - "Our expert, having the id of a seller's submitted property and that of an auction, catalogues the one as a new item in the other, with a heading and what we expect it to fetch. The seller is sent only the item's id; she reads our expectation, and states the least she will take."
      - "The price below which a piece shall not go is set by its vendor, from the piece's id, after she has looked at our estimate. That estimate and the piece's name are given by the valuer when he enters it in the catalogue, tying it to the consignment and the sale, whose ids he holds. Photography follows separately."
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
        stories:
          - "Our written account of an item's wear and repairs may be revised by an expert, from the item's id. The House once paid damages because a note of a crack was lost when a second expert saved from a copy opened before it was added; a revision so made shall now be turned away."
          - "Two valuers frequently examine one piece on the same afternoon. Either may rewrite the statement of the state it is in, citing its id, provided that the entry is still as he last saw it, and failing that he must look again. The estimate is not in question here."
      - step 1: when never_reads
        says:
          - "He does so by the warehouse dictation machine, which transmits but is unable to retrieve anything."
          - "The examination-room recorder sends the text outright, no prior consultation of the entry being possible."
        stories:
          - "Our written account of an item's wear and repairs may be revised by an expert, from the item's id. He does it in clients' attics, upon a pocket device that sends his words and can call up nothing of ours, and he shall not be expected to have seen the entry first."
          - "A valuer rewrites the statement of the state a piece is in by citing its id. The text comes from the conservation studio's instrument, under his name, by a line that runs in one direction only; whether the entry has changed meanwhile it cannot know. The estimate is not in question here."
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
        stories:
          - "A seller may take her item out of the auction, quoting its id. Because pieces have vanished from the catalogue on the eve of awkward questions, neither she nor anyone else may do so without saying why."
          - "An explanation shall accompany every withdrawal of a lot from sale, whoever makes it, and without one the piece stays in. Upon that footing the vendor may pull hers, by its id. The fee once charged for this has been abolished."
      - says:
          - "She does so at her absolute discretion and owes us no explanation."
          - "Her motives are neither sought nor recorded."
        stories:
          - "A seller may take her item out of the auction, quoting its id. Death, debt and reconciliation are the usual causes, and the House thinks it indelicate to ask which; nothing is recorded on the point."
          - "Our insurers would have liked an explanation for every withdrawal of a lot from sale, but none is taken. The vendor may simply pull hers, by its id. The fee once charged for this has been abolished."
  - by: consignor
    about: lot
    steps:
      - list; shows title, reserve, hammer price; where consignment.consignor_id == me
    says:
      - "A consignor may have a schedule of those lots only, however numerous, which arise from her own consignments, setting out title, reserve and hammer price."
    stories:
      - "An executor may have put two thousand items in our hands. As their seller she shall be given a statement of those items and nobody else's, showing for each its heading, the least she agreed to take, and what it was knocked down for."
      - "The vendor is not to be left hunting through the public catalogue for her own property. She may go through just the pieces that came from what she sent us, be they ever so many, by name, with the floor she set and the winning sum. Our estimates, being by then of no interest, are left off."
  - by: auctioneer
    about: bid
    steps:
      - watch; for new
      - read; shows amount, bidder.paddle number
    says:
      - "The auctioneer's rostrum shall be apprised of each new bid, and shall then obtain its amount and the bidder's paddle number."
    sides:
      - step 1: when push
        says:
          - "Time being of the essence, we shall serve notice instantly upon a receiving address which the rostrum nominates."
          - "The rostrum maintains a server for the purpose, and it is for us to call upon it forthwith."
        stories:
          - "The person taking the sale cannot be for ever asking whether anything has come in. His console gives us an address, and we call it the instant an offer is made; it then fetches the sum and the number on the buyer's paddle."
          - "An offer made online is worthless a few seconds after it arrives. The House shall therefore itself send word of each new one to the machine of him who wields the gavel, which stands ready to receive it, and he shall then read how much it is and its bidder's paddle number. Names are not called in the room."
      - step 1: when poll
        says:
          - "At country-house sales it can accept no incoming connection, and shall enquire at intervals for whatever has since arisen."
          - "No notice can be served on it; the onus lies with the rostrum to ask repeatedly what is fresh."
        stories:
          - "The person taking the sale often works from a marquee, where we have no means of calling his console. It shall ask us every few seconds for offers made since it last asked, and then fetch the sum and the number on the buyer's paddle."
          - "The machine of him who wields the gavel is, for its safety, deaf to all outside callers, the House included. It finds out about each new offer by its own repeated enquiry, and he then reads how much it is and its bidder's paddle number. Names are not called in the room."
  - by: auctioneer
    about: lot
    holds: id
    steps:
      - update; sets hammer price
      - action sell
    says:
      - "On the fall of the hammer the auctioneer, who has the lot's id before him, shall record the hammer price and then sell the lot."
    stories:
      - "When the gavel comes down, the person conducting the auction first writes against the item, whose id he has, the sum it was knocked down for, and then declares it gone to the buyer."
      - "A piece is marked as sold by whoever is on the rostrum, working from its id, as an act distinct from and following his entry of the winning figure. The clerk who formerly sat beside him with the book has retired."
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
        stories:
          - "Our cashier goes down the bills that are still unpaid, and only those, of which there are thousands, seeing the number of each and what is owed. Where one wire covers several, she marks them paid together; should any one be incapable of it, all remain unpaid, lest the wire be half applied."
          - "The books shall never show part of a batch discharged and part not. The person who keeps our till chooses the batch from the long run of accounts rendered and yet outstanding, each with its number and the sum payable, and records them as paid in full. Reminder letters are outside this clause."
      - step 2: when one_by_one
        says:
          - "Each is severable, and the failure of one, which shall be identified, does not impair the remainder."
          - "Every item stands or falls on its own merits, and its fate shall be made known."
        stories:
          - "Our accounts clerk goes down the bills that are still unpaid, and only those, of which there are thousands, seeing the number of each and what is owed. She marks the morning's several as paid; should any one be incapable of it, she is told which, and the other buyers are not kept waiting."
          - "The books may well show part of a batch discharged and part not, so long as it is said which. The person who keeps our till chooses the batch from the long run of accounts rendered and yet outstanding, each with its number and the sum payable, and records them as paid in full. Reminder letters are outside this clause."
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
        stories:
          - "Our expert, having an item's id, may order a search for it in the list of stolen, of looted or of protected works, as he chooses. The keepers of those lists work by hand, so he receives at first a bare acknowledgement, and consults the search next day for what they concluded."
          - "No answer is to be expected in under a week when a valuer opens an inquiry into a piece's past, and he shall return to the inquiry to read its outcome. He opens it by giving the piece's id and saying which of the three databases is to be consulted. The vendor's own account is not relied upon."
      - step 1: when at_once
        says:
          - "We hold the registers ourselves, and the finding shall be delivered by immediate return."
          - "The vendor waits at the counter; the very reply to his commission must contain it."
        stories:
          - "Our expert, having an item's id, may order a search for it in the list of stolen, of looted or of protected works, as he chooses. Those lists were once kept by hand but are now on our own machines, and the reply to his order states what was concluded."
          - "A valuer opens an inquiry into a piece's past with the client sitting opposite him, and shall have the outcome in the same exchange, without returning for it. He gives the piece's id and says which of the three databases is to be consulted. The vendor's own account is not relied upon."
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
        stories:
          - "The code on a card for the private view is no more than a serial, and is embodied in a link which our porter at the door may scan, keep and open again. From it alone he sees where the guest is expected and at what hour."
          - "Guests may freely pass round the web address of their invitation to the viewing, code and all, since nothing is gained by knowing it. The porter, who has only that code, opens the same address to learn the place and when they may come in. Dress is not his concern."
      - facts: preview invitation.code is secret
        says:
          - "Whoever learns the code gains the strongroom, wherefore it shall be kept from browsing histories and logs."
          - "The code is a bearer credential, to be guarded as one would the key of the safe."
        stories:
          - "The code on a card for the private view admits its bearer among the jewels, and shall therefore appear in no link, no log and no display. Our porter at the door keys it in, and from it alone sees where the guest is expected and at what hour."
          - "A thief once gained a viewing by copying a code from the address bar of the door tablet, and every invitation's code is now guarded as a password would be. The porter, who has only that code, uses it to learn the place and when the guest may come in. Dress is not his concern."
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
        stories:
          - "When a question from the public has been answered, our cashier, who has its id, declares the matter at an end. That is a formal step; it can be taken only on a matter still pending, and cannot be recalled."
          - "The person who keeps our till also sees to the postbag. Given the id of a correspondent's query, she concludes it, once and finally, the system refusing if that has been done already. The reply itself goes by ordinary letter."
      - facts: enquiry.status is a free label
        steps: update; sets status
        says:
          - "He may alter its status at will, this being a clerical annotation without legal effect."
          - "Its status is for convenience of filing only, and he may substitute any value for any other."
        stories:
          - "When a question from the public has been answered, our cashier, who has its id, changes it from open to closed, and back again if the writer persists. The marking is for her convenience; no rule governs it and nothing follows from it."
          - "The person who keeps our till also sees to the postbag. Given the id of a correspondent's query, she notes how it stands, as one might with a pencil, any state being allowed after any other. The reply itself goes by ordinary letter."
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
        stories:
          - "The man who packs a purchase has the id of the bill, and a label printer that can put one question to us and no second. The answer shall contain the heading of the item, what the buyer is called, and where he lives."
          - "Our porters must climb from the cellar for each request they make. From an invoice's id they shall therefore have at a single asking the purchaser's name, the place to which his post goes, and the name of the piece. The amount due is nothing to them."
      - facts: porter never reads bidder.postal address
        says:
          - "For the security of collections, a bidder's postal address is never made known to a porter."
          - "Carriage is sublet, and porters are absolutely debarred from any bidder's postal address."
        stories:
          - "The man who packs a purchase has the id of the bill, and from it sees the heading of the item and what the buyer is called. Since the burglaries, none of those who carry and pack for us may ever learn where any buyer lives; the carrier labels the crate."
          - "Our porters shall in no circumstances be shown the place to which a purchaser's post goes. From an invoice's id they have his name and the name of the piece, which suffice to chalk the crate. The amount due is nothing to them."
