version: 3
world: card_issuing
revision: 1
split: train
brief:
  - "Ledgerline issues payment cards on behalf of other companies' programmes. What follows is extracted from the control specification agreed with our sponsor bank."
  - "Control specification, Ledgerline card issuing platform. Each numbered control is tested at the annual audit; SHALL denotes an obligation."
model:
  programme:
    fields:
      name: required
      currency: gbp|eur|usd, required
      interchange share: number, label treasury
  operator:
    fields:
      programme: link, required
      name: required
  cardholder:
    fields:
      programme: link, required
      legal name: required
      birth date: date, label identity
      passport scan: binary, bulky, label identity
      mobile: string
      sanctions score: integer, server, label surveillance
    transitions:
      verify: unverified -> verified
  card:
    permanent: true
    fields:
      cardholder: link, required
      form factor: virtual|plastic|metal, required
      last four: server
      carrier barcode: unique, server
      activation code: unique, server, secret
      daily limit: money
      nickname: string
    transitions:
      activate: issued -> active
      freeze: active -> frozen
      terminate: issued|active|frozen -> terminated
  merchant block:
    fields:
      card: link, required
      category: gambling|alcohol|crypto|cash, required
    transitions:
      lift: enforced -> lifted
  transaction:
    permanent: true
    fields:
      card: link, required
      merchant name: required
      amount: money, required
      retrieval reference: unique, server
      booking time: datetime, server
      fraud rating: integer, server, label surveillance
    transitions:
      settle: authorised -> settled
      reverse: authorised -> reversed
  dispute:
    permanent: true
    fields:
      transaction: link, required
      ground: unrecognised|duplicate|undelivered, required
      narrative: required
      evidence: binary, bulky
    transitions:
      uphold: lodged -> upheld
  credit:
    permanent: true
    fields:
      dispute: link, required
      amount: money, required
  funding transfer:
    permanent: true
    fields:
      programme: link, required
      amount: money, required
      remittance text: string
  analyst:
    fields:
      name: required
      grade: junior|senior
  alert:
    fields:
      cardholder: link, required
      analyst: link
      typology: structuring|mule|sanctions, required
      rationale: string
    transitions:
      escalate: raised -> escalated
  screening:
    fields:
      cardholder: link, required
      watchlist: ofac|hmt|un, required
      match count: integer, server
  audit finding:
    fields:
      title: required
    transitions:
      remediate: outstanding -> remediated
  fee schedule:
    fields:
      tariff code: unique, required
      monthly fee: money, required
      withdrawal fee: money
roles:
  applicant:
    anonymous: true
    rules:
      never reads programme, operator, cardholder, card, merchant block, transaction, dispute, credit, funding transfer, analyst, alert, screening, audit finding: "An applicant SHALL be shown no programme, operator, cardholder, card, merchant block, transaction, dispute, credit, funding transfer, analyst, alert, screening or audit finding."
  cardholder:
    rules:
      reads cardholder if id == me; reads card if cardholder_id == me: "Disclosure to a cardholder is confined to their personal cardholder record and the cards issued to them."
      reads transaction, merchant block via card; reads dispute via transaction; reads credit via dispute: "Transactions and merchant blocks inherit the confinement of their card, disputes that of their transaction, and credits that of their dispute."
      never reads surveillance, treasury, alert, screening: "Tipping off is an offence: alerts, screenings, and surveillance and treasury fields SHALL be withheld."
      never writes dispute.uphold, cardholder.verify: "A cardholder SHALL NOT uphold a dispute or verify a cardholder."
  operator:
    says: "Staff of a client company, bound to one programme."
    rules:
      reads cardholder, funding transfer if programme_id == me.programme_id: "Cardholders and funding transfers outside the operator's programme SHALL be inaccessible."
      reads card via cardholder; reads transaction via card: "That segregation extends from a cardholder to their cards, and from a card to its transactions."
      never reads surveillance, alert, screening: "Client staff are not cleared for alerts, screenings or surveillance fields."
      never writes cardholder.verify: "The power to verify a cardholder is not delegated to clients."
  analyst:
    says: "Financial crime staff, working across programmes."
    rules:
      never reads treasury: "Treasury fields lie outside the analyst's remit."
  processor:
    says: "The card scheme's clearing system."
    rules:
      never reads identity, surveillance: "Identity and surveillance fields SHALL NOT cross to the scheme."
  auditor:
    rules:
      never reads identity: "Audit is conducted without identity fields."
journeys:
  - by: applicant
    about: fee schedule
    holds: tariff code
    steps:
      - read; shows monthly fee, withdrawal fee; when bookmark
    says:
      - "PD-1. Pre-contract leaflets print a permanent link containing a tariff code. An applicant following it SHALL be shown that fee schedule's monthly fee and withdrawal fee."
    stories:
      - "PD-1. A member of the public who has not yet signed up SHALL be able to learn what is charged each month and what is charged for taking out cash. The leaflet gives a web address, good for years and fit to be saved, which ends in the code of the price list concerned."
      - "PD-1. Comparison sites link directly to each of our tariffs, with its code in the link. A prospective customer arriving that way, without login, sees the cost of using a cash machine and the standing charge per month. The PDF formerly served here was withdrawn."
  - by: operator
    about: cardholder
    steps:
      - create; sets legal name, birth date
      - by analyst; holds id; read; shows legal name, sanctions score
      - action verify
    says:
      - "KYC-1. An operator enrols a new cardholder by legal name and birth date. An analyst, supplied with nothing but the cardholder's id, SHALL inspect the legal name and sanctions score and thereafter verify the cardholder."
    stories:
      - "KYC-1. A client company's employee registers a new customer, giving the name on their documents and when they were born. Our financial crime staff are passed only that customer's id; they SHALL look at the name and at how strongly the person resembles a sanctioned party, and then confirm the identity as established."
      - "KYC-1. Nobody passes onboarding until an analyst, working from the person's id alone, has viewed their sanctions rating and official name and signed them off as checked. The person is first entered by the client's staff with that name and a date of birth. The passport scan belongs to a separate control."
  - by: cardholder
    about: cardholder
    steps:
      - update; sets passport scan
    says:
      - "KYC-2. A signed-in cardholder SHALL be able to upload a passport scan to their personal record."
      - "KYC-2. On expiry of their document, the cardholder uploads a replacement passport scan against themselves."
    stories:
      - "KYC-2. The person to whom a card is issued SHALL be able to add an image of their travel document to their own details. Submission by email to the client's help desk was criticised at the last audit and has ceased."
      - "KYC-2. Where proof of identity is wanted, the customer supplies it personally: once signed in, they upload a photograph of their passport to their own profile. No other particular is amended in doing so."
  - by: analyst
    about: cardholder
    holds: id
    steps:
      - create screenings; sets watchlist; shows match count
    says:
      - "KYC-3. Starting from a cardholder's id, an analyst creates a fresh screening against a stated watchlist in order to obtain its match count."
    sides:
      - step 1: when later
        then: read screenings; shows match count
        says:
          - "The bureau's fuzzy matching runs for up to two hours; the analyst collects the outcome afterwards."
          - "Names are despatched to the vendor overnight, and the count is consulted the following day."
        stories:
          - "KYC-3. Our financial crime staff, holding a customer's id, order a new check of that person against the OFAC, HMT or UN list, as they choose. The bureau processes orders overnight. Only receipt is acknowledged at the time, and they open the check next morning to see how many hits it found."
          - "KYC-3. A name search with transliteration outlasts any open connection, and the analyst SHALL NOT be left waiting upon it. They start one from the person's id, stating which sanctions list, and return to it when it has run for the number of possible matches. Adverse media is outside this control."
      - step 1: when at_once
        says:
          - "Lists are held in memory, and the count SHALL accompany the acknowledgement itself."
          - "As the customer is waiting at the counter, deferral of the count is prohibited."
        stories:
          - "KYC-3. Our financial crime staff, holding a customer's id, order a new check of that person against the OFAC, HMT or UN list, as they choose. The overnight bureau has been replaced by a local copy, and the reply to the order SHALL itself say how many hits it found."
          - "KYC-3. A name search is made while the person is on the telephone, and the analyst SHALL NOT have to return to it. They start one from the person's id, stating which sanctions list, and are answered with the number of possible matches. Adverse media is outside this control."
  - by: operator
    about: cardholder
    holds: id
    steps:
      - create cards; sets form factor, daily limit; shows last four
    says:
      - "ISS-1. Against a cardholder's id, an operator creates a card of a chosen form factor and daily limit, and is told its last four."
    sides:
      - step 1: when retried
        says:
          - "Client systems retransmit unacknowledged instructions. A retransmission SHALL NOT yield an additional live card."
          - "Finding 22/07 concerned twin cards produced when one instruction was repeated after a dropped line; recurrence is unacceptable."
        stories:
          - "ISS-1. A client company's employee issues a card to a customer, by the customer's id, choosing virtual, plastic or metal and the most it may spend in a day, and is told the digits it ends in. In March a client's system, hearing nothing, sent one such order six times and six were embossed; one SHALL be."
          - "ISS-1. An order for a card which reaches us again because our reply was lost is the same order. The operator places it against the person's id, with the spending cap per day and the physical type, and receives the final digits of the card number. A nickname is not asked for at this point."
      - step 1: when no_retry_key
        says:
          - "Surplus cards lapse unused and harm nobody. Clients SHALL NOT be obliged to attach a deduplication value."
          - "The certified client library cannot label its attempts, and an accidental spare is a tolerated risk."
        stories:
          - "ISS-1. A client company's employee issues a card to a customer, by the customer's id, choosing virtual, plastic or metal and the most it may spend in a day, and is told the digits it ends in. Several clients' systems cannot give each order a reference of its own, and none SHALL be demanded; a spare is merely never activated."
          - "ISS-1. The sponsor bank proposed that each order for a card bear a unique attempt marker, and withdrew the proposal on learning that clients cannot produce one. The operator places the order against the person's id, with the spending cap per day and the physical type, and receives the final digits of the card number."
  - by: cardholder
    about: card
    holds: activation code
    steps:
      - action activate; when tells_conflict
    says:
      - "ISS-2. The cardholder activates a card by entering the activation code from the sealed mailer and no other identifier. An unrecognised code SHALL be distinguishable from a card that is past the issued state."
    stories:
      - "ISS-2. The customer brings a new card into use by typing the one-time code from the envelope, and nothing else. The help desk must know whether to say 'check your typing' or 'that card is already live or closed', so the two failures SHALL NOT look alike."
      - "ISS-2. A code we never issued and a genuine code for a card no longer waiting to be switched on SHALL be refused in different terms. The person who received the card switches it on with the private code posted to them, alone; the carrier barcode on the same letter plays no part."
  - by: operator
    about: card
    holds: carrier barcode
    steps:
      - read; shows status, cardholder.legal name
    says:
      - "ISS-3. Where post is returned undelivered, an operator having only the carrier barcode SHALL obtain the card's status and its cardholder's legal name."
    sides:
      - step 1: when conceals
        says:
          - "A barcode of another programme SHALL be indistinguishable from a fictitious barcode."
          - "Issuance volumes are confidential between clients; probing SHALL NOT confirm that a competitor's card exists."
        stories:
          - "ISS-3. A client company's employee scans the bars printed on a returned envelope and, with nothing more, sees what state the card inside is in and the official name of the customer. One client ran through sequences to size up a competitor's volumes; such a test SHALL NOT reveal which ones exist."
          - "ISS-3. For mail belonging to another client, the answer SHALL be the very one given for a misread. Otherwise an operator, from the barcode on the card's mailer alone, learns whom it was issued to, by name, and whether it is live, frozen or the like. The last four are not needed."
      - step 1: when tells_forbidden
        says:
          - "Mailrooms are shared, so 'belongs to another programme' and 'barcode unknown' SHALL be reported as distinct refusals."
          - "Another client's envelope is forwarded whereas an unregistered one is shredded; the refusal SHALL establish which applies."
        stories:
          - "ISS-3. A client company's employee scans the bars printed on a returned envelope and, with nothing more, sees what state the card inside is in and the official name of the customer. Envelopes that are another client's must be forwarded and unknown ones shredded, so the employee SHALL be told which case it is."
          - "ISS-3. For mail belonging to another client, the answer SHALL be that it exists and is not theirs, unlike that given for a misread. Otherwise an operator, from the barcode on the card's mailer alone, learns whom it was issued to, by name, and whether it is live, frozen or the like. The last four are not needed."
  - by: cardholder
    about: card
    steps:
      - list; shows nickname, last four, status; when few
      - action freeze
    says:
      - "SEC-1. A cardholder, who may hold at most five cards, SHALL be presented with them by nickname, last four and status, and may freeze the one selected."
    stories:
      - "SEC-1. A customer who has mislaid a card SHALL be able to put a temporary stop on it. They choose it from their own, of which nobody has above five, shown by the label they gave it, the digits it ends in, and what state it is in."
      - "SEC-1. The wallet screen holds all of a person's cards at once, there being so few: the final digits, whether each is live, and what its holder calls it. From there the holder suspends one, short of closing it. Telephoning the lost-and-stolen line was the previous arrangement."
  - by: operator
    about: card
    holds: id
    steps:
      - update; sets daily limit
    says:
      - "SEC-2. An operator amends the daily limit of a card identified by its id."
    sides:
      - step 1: when contended
        says:
          - "Where a second operator has amended the card since it was displayed, the amendment SHALL be rejected."
          - "Concurrent review is routine, and a decision founded on superseded values SHALL NOT take effect."
        stories:
          - "SEC-2. A client company's employee changes the most a card may spend in a day, using the card's id. In one incident a cap lowered for fraud was raised again by a colleague saving from a screen opened an hour before. A save made in such ignorance SHALL fail."
          - "SEC-2. Several operators may have one card open together. A new spending cap per day, entered against its id, takes effect only if the card is still as that operator last saw it. Four-eyes approval was considered for this control and not adopted."
      - step 1: when never_reads
        says:
          - "The instruction originates in a payroll export which has no facility for prior enquiry."
          - "It arrives over a one-way gateway; prior retrieval of the card SHALL NOT be presupposed."
        stories:
          - "SEC-2. A client company's employee changes the most a card may spend in a day, using the card's id. This is done from a travel-booking tool which sends the figure and is not able to retrieve the card, and it SHALL suffice."
          - "SEC-2. Operators lodge a new spending cap per day, against a card's id, over a one-way link from the client's mainframe; nothing held by us can be consulted beforehand. Four-eyes approval was considered for this control and not adopted."
  - by: operator
    about: cardholder
    holds: id
    steps:
      - list cards; shows last four, form factor; when few
      - action terminate; of cards
    says:
      - "SEC-3. On offboarding, an operator with the cardholder's id lists that person's cards (five at most; last four and form factor) and terminates several together."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Partial offboarding is a reportable breach: failure on any card SHALL void the instruction for every card."
          - "The selection is indivisible and takes effect in its entirety or not at all."
        stories:
          - "SEC-3. When a customer leaves, the client company's employee takes their id, sees their cards (never above five) by the digits each ends in and whether virtual, plastic or metal, and closes several for good. A leaver was once recorded as done with one still live; if any cannot be closed, none SHALL be."
          - "SEC-3. The permanent cancellation of a set of cards is a single event, which either happens or does not. The operator selects the set from the few held by one person, whose id they have, shown by physical type and final digits. Return of the plastic is not tracked."
      - step 2: when one_by_one
        says:
          - "Exposure is to be minimised: each termination stands alone, and its result SHALL be reported separately."
          - "A card that cannot be terminated SHALL be identified and SHALL NOT delay the remainder."
        stories:
          - "SEC-3. When a customer leaves, the client company's employee takes their id, sees their cards (never above five) by the digits each ends in and whether virtual, plastic or metal, and closes several for good. A leaver once kept four live because a fifth failed; those that can be closed SHALL be, and the rest named."
          - "SEC-3. In the permanent cancellation of a set of cards, every one shut is a gain, and the operator is told the fate of each. They select the set from the few held by one person, whose id they have, shown by physical type and final digits. Return of the plastic is not tracked."
  - by: cardholder
    about: card
    holds: id
    steps:
      - create merchant blocks; sets category
    says:
      - "VUL-1. As a harm-reduction measure, a cardholder may add a merchant block for a category to the card whose id their app holds."
    stories:
      - "VUL-1. A customer who is trying to stop betting, or drinking, SHALL be able to bar that kind of spending on a card of theirs. The app has the card's id; they say only which kind."
      - "VUL-1. The person who carries a card may place on it, by its id, a new restriction against one type of outlet, such as crypto exchanges or cash machines. Naming individual shops was requested by a charity and is not offered. The daily limit is unaffected."
  - by: cardholder
    about: merchant block
    holds: id
    says:
      - "VUL-2. A cardholder no longer wishes a merchant block, known by its id, to apply."
    sides:
      - steps: delete
        says:
          - "Since it may imply an addiction, the block SHALL be deleted without residue."
          - "Data minimisation governs, and the record is to be erased outright."
        stories:
          - "VUL-2. A customer who once barred betting on their card may, by that bar's id, do away with it. Mortgage lenders have asked us about such things, and we SHALL be left holding nothing to show it ever existed."
          - "VUL-2. A restriction on a type of spending is health information, and is not to outlive its use even as history. The person who carries the card erases it, citing its id. The 48-hour cooling-off period of the old platform is not carried over."
      - facts: merchant block is permanent
        steps: action lift
        says:
          - "They lift it. Every block is retained indefinitely as evidence for the ombudsman."
          - "It SHALL be marked lifted; destruction of any block is forbidden by the retention schedule."
        stories:
          - "VUL-2. A customer who once barred betting on their card may, by that bar's id, take it off, so that it ceases to be enforced. Complainants have claimed that we ignored such bars, and every one ever placed SHALL therefore stay on record."
          - "VUL-2. No restriction on a type of spending is ever erased, by anyone. The person who carries the card may only end its effect, citing its id. The 48-hour cooling-off period of the old platform is not carried over."
  - by: cardholder
    about: card
    holds: id
    steps:
      - list transactions; shows merchant name, amount, booking time; filters booking time range
    says:
      - "STM-1. For a given card id, the cardholder SHALL have its transactions (merchant name, amount, booking time), restricted on request to a booking time between two bounds."
    sides:
      - step 1: when feed
        says:
          - "Authorisations accrue during reading; continuation SHALL neither omit nor duplicate an entry."
          - "Presentation is one continuous ledger, whose reader SHALL keep their place as fresh spending posts above."
        stories:
          - "STM-1. From a card's id, the customer goes through its payments, optionally those posted between two dates, seeing the shop, how much and when it was posted. On a fleet fuel card new ones land every few seconds during this, and SHALL NOT cause a line to recur or be passed over."
          - "STM-1. Spending history is one continuous scroll, which keeps the reader's place as purchases arrive at the top. The person who carries the card gives its id and, if they wish, an earliest and a latest posting time. Each line has that time, the sum and who was paid. Retrieval references are left off."
      - step 1: when pages
        says:
          - "Presentation follows the paper statement: 'sheet 3 of 9', with any sheet directly reachable."
          - "The total of entries SHALL be declared, and an arbitrary page selectable by its number."
        stories:
          - "STM-1. From a card's id, the customer goes through its payments, optionally those posted between two dates, seeing the shop, how much and when it was posted. The help desk will say 'go to the seventh screen', and the customer SHALL be able to do so directly, and to see how many payments there are."
          - "STM-1. Spending history is divided into numbered leaves, with their total stated, and may be opened at any of them. The person who carries the card gives its id and, if they wish, an earliest and a latest posting time. Each line has that time, the sum and who was paid. Retrieval references are left off."
  - by: processor
    about: transaction
    holds: retrieval reference
    steps:
      - action settle; when tells_conflict
    says:
      - "CLR-1. The processor settles a transaction quoting solely its retrieval reference. An unmatched reference and a transaction no longer in the authorised state SHALL produce different rejections."
    stories:
      - "CLR-1. The scheme's clearing system makes a card payment final, identifying it only by the scheme's own look-up reference. Its exceptions go to two different teams, so it SHALL be told whether we have no such payment, or have one that is already final or undone."
      - "CLR-1. 'Never seen' and 'seen, but no longer merely authorised' are separate refusals when the card network clears a purchase so that the money actually moves. The network holds the retrieval reference and nothing else. Clearing by overnight file ended last year."
  - by: processor
    about: transaction
    holds: id
    steps:
      - action reverse
    says:
      - "CLR-2. The processor reverses a transaction, citing its id."
    sides:
      - facts: transaction.reverse needs a reason
        says:
          - "Scheme rules render any reversal invalid unless a reason is recorded."
          - "A reason SHALL accompany each reversal without exception."
        stories:
          - "CLR-2. The scheme's clearing system undoes a card payment that was only authorised, citing its id. The last audit found thousands undone with nothing to say why; no such instruction, from any party, SHALL now be accepted without the cause."
          - "CLR-2. An explanation is a condition of every release of held funds back to the customer. Subject to that, the card network backs out a pending purchase by its id, as when a hotel drops its hold. This is not a dispute."
      - says:
          - "Reversals are automatic on expiry and carry no justification."
          - "The clearing format has no room for an explanation; none is collected."
        stories:
          - "CLR-2. The scheme's clearing system undoes a card payment that was only authorised, citing its id. The last audit asked whether we record why; the scheme's message has no place for a cause, and the auditors were content."
          - "CLR-2. The card network backs out a pending purchase by its id, as when a hotel drops its hold, and the held funds return to the customer. No explanation is sought or stored. This is not a dispute."
  - by: operator
    about: transaction
    steps:
      - watch; for new, changed
      - read; shows amount, card.last four
    says:
      - "MON-1. An operator's ledger system SHALL become aware of each new or altered transaction, then retrieve its amount and the card's last four."
    sides:
      - step 1: when push
        says:
          - "Notice is due within three seconds, delivered by us to a receiver that the client nominates."
          - "The issuer initiates contact, at an internet address registered by the client, immediately upon the event."
        stories:
          - "MON-1. Clients text their customers while they are still at the till. We SHALL therefore call a server of the client's choosing as each card payment appears or changes; their system, signed in as client staff, then fetches how much it was and the digits the card ends in."
          - "MON-1. An operator's bookkeeping software SHALL NOT have to ask whether anything has happened. It registers where it can be reached, hears from us of every new or amended purchase, and looks up the sum and the card's final digits. The merchant name is not required."
      - step 1: when poll
        says:
          - "Client networks admit no inbound traffic; the ledger enquires periodically for movements since its previous enquiry."
          - "Outbound connections from the card data environment are banned, so the client collects intervening changes on its own timetable."
        stories:
          - "MON-1. Clients' security policies forbid us to call any server of theirs. Their system, signed in as client staff, therefore asks each quarter of an hour which card payments have appeared or changed since it last asked, then fetches how much each was and the digits the card ends in."
          - "MON-1. An operator's bookkeeping software runs on a desktop and has nowhere it can be reached. It catches up, when started, on every new or amended purchase, and looks up the sum and the card's final digits. The merchant name is not required."
  - by: cardholder
    about: transaction
    holds: id
    steps:
      - create disputes; sets ground, narrative
      - by analyst; holds disputes.id; read disputes; shows ground, narrative
      - action uphold; of disputes
      - create disputes.credits; sets amount; when retried
    says:
      - "DSP-1. From a transaction's id, the cardholder lodges a dispute stating ground and narrative. An analyst given just the dispute's id reads those two particulars, upholds it, and posts a credit of some amount under it. Resubmission of that posting after a timeout SHALL NOT credit the customer again."
    stories:
      - "DSP-1. A customer challenges a card payment, by its id, picking what is wrong with it and telling the story. Our financial crime staff, given only the challenge's id, read both, find in the customer's favour, and then pay a stated sum back under it. Their console repeats that payment if we are slow to answer, and the money SHALL go once."
      - "DSP-1. A customer was made whole two times over when a refund was sent again after a dropped line; this SHALL NOT recur. The analyst enters that refund, with its sum, under a chargeback case, after reading the case's basis and written account from its id alone and allowing it. The person who carries the card opened the case, with those two particulars, from the purchase's id."
  - by: cardholder
    about: dispute
    holds: id
    steps:
      - update; sets evidence
      - by analyst; holds id; read; shows evidence, transaction.merchant name
      - action uphold
    says:
      - "DSP-2. A cardholder uploads an evidence file to a dispute by its id. That id alone passes to an analyst, who examines the evidence with the transaction's merchant name and upholds the dispute."
    stories:
      - "DSP-2. A customer who has challenged a payment attaches a file of proof, using the challenge's id. Our financial crime staff are passed that id and no more, look at the file alongside which shop was paid, and find in the customer's favour."
      - "DSP-2. Before allowing a chargeback case, the analyst, holding only its id, views the name of the trader on the purchase and the supporting document. The person who carries the card uploads that document to the existing case, by the same id. Any credit falls under another control."
  - by: operator
    about: funding transfer
    steps:
      - create; sets amount, remittance text; when retried
    says:
      - "SAF-1. An operator records a new funding transfer for their programme, with amount and remittance text. Treasury software repeats unanswered submissions, and funds SHALL move once only."
    stories:
      - "SAF-1. A client company's employee tops up the float behind their programme, stating how much and the wording for the bank statement. A client's system once sent a £2m top-up again after hearing nothing, and £4m was drawn. Such a repeat SHALL have no further effect."
      - "SAF-1. An operator enters each new payment of money into their own programme, with the sum and the accompanying payment message. Where the line fails and the same entry is presented again, one payment results. The currency is that of the programme and is not asked."
  - by: operator
    about: cardholder
    steps:
      - list; shows legal name, status; search; filters status
    says:
      - "REG-1. The register of cardholders SHALL be open to an operator for free-text search and for narrowing by status, each entry giving legal name and status."
    stories:
      - "REG-1. A client company's employee SHALL be able to find any of their hundred thousand customers by typing part of whatever they know, keeping if they wish to those whose identity has or has not been confirmed. Each result gives the official name and which of the two it is."
      - "REG-1. The long roll of people who carry a programme's cards is open to its operator by keyword, and may be cut to verified or unverified, showing that standing and each person's name as on their documents. Birth dates were dropped from this view at the last review."
  - by: analyst
    about: alert
    steps:
      - list; shows typology, cardholder.legal name; filters typology
    says:
      - "AML-1. An analyst reviews alerts, narrowed by typology, each bearing its typology and the cardholder's legal name."
    sides:
      - facts: analyst reads alert if analyst_id == me
        says:
          - "Need-to-know applies throughout: an alert is accessible solely to the analyst named on it."
          - "No analyst SHALL, by any route, reach an alert other than one allocated to them."
        stories:
          - "AML-1. Our financial crime staff go through the long queue of suspicious-activity flags, keeping to one pattern, such as mules, and seeing the pattern and the customer's official name. Following a leak, none of them SHALL have any access to a flag other than one assigned to them."
          - "AML-1. A warning raised on a customer is closed to every analyst but the one working it, by whatever route. Each has hundreds, and lists them by the kind of laundering suspected, with that kind and the person's name. The rationale is not shown in the list."
      - says:
          - "Peer challenge requires that the review span the alerts of the entire unit."
          - "Allocation confers no exclusivity; alerts held by other analysts SHALL appear too."
        stories:
          - "AML-1. Our financial crime staff go through the long queue of suspicious-activity flags, keeping to one pattern, such as mules, and seeing the pattern and the customer's official name. Rings are spotted only by seeing colleagues' flags beside one's own, so the queue SHALL hold everyone's."
          - "AML-1. Closing a warning raised on a customer to every analyst but the one working it was considered and rejected. Any of them lists all the thousands by the kind of laundering suspected, with that kind and the person's name. The rationale is not shown in the list."
  - by: analyst
    about: alert
    holds: id
    steps:
      - update; sets rationale
      - action escalate
    says:
      - "AML-2. Holding an alert's id, the analyst SHALL first save a rationale on it and, as a separate act, escalate it."
    stories:
      - "AML-2. A member of our financial crime staff, with the id of a suspicious-activity flag, writes their reasoning on it and saves that. They then, in a step of its own, send the flag up the line."
      - "AML-2. Referring a warning about a customer to higher authority is one act, and recording on it why it looks suspicious is another, done beforehand. The analyst does both from its id. Reports to the police are made outside this platform."
  - by: auditor
    about: transaction
    holds: id
    says:
      - "AUD-1. A sampled transaction, designated by id, is inspected by an auditor and by an analyst."
    sides:
      - by: auditor, analyst
        steps: read; shows amount, fraud rating
        says:
          - "Both use the same console and SHALL see an identical amount and fraud rating."
          - "One common view, comprising amount and fraud rating, serves the two functions."
        stories:
          - "AUD-1. Whoever conducts the annual audit and our financial crime staff SHALL work from one and the same screen when looking at a card payment by its id, so that neither can be shown a kinder version. It gives how much, and how suspicious we scored it."
          - "AUD-1. Given a purchase's id, the sum and its risk score are displayed by a single tool, which analyst and auditor share without distinction. Separate tools were tried and disagreed. The merchant name is not part of the sample."
      - facts: auditor never reads transaction.fraud rating
        steps:
          - read; shows amount
          - by analyst; holds id; read; shows amount, fraud rating
        says:
          - "Each reads the amount. The analyst also reads the fraud rating, which is never released to an auditor."
          - "The auditor receives the amount and is barred from any fraud rating; the analyst receives both."
        stories:
          - "AUD-1. Whoever conducts the annual audit looks at a card payment by its id and sees how much it was. Our financial crime staff, from the same id, see how much and how suspicious we scored it. The vendor's licence forbids that score ever to reach those who audit us."
          - "AUD-1. No auditor SHALL learn the risk score of any purchase, lest it steer the sampling. Given a purchase's id, the auditor reads the sum; an analyst, given it next, reads the sum with the score. The merchant name is not part of the sample."
  - by: auditor
    about: audit finding
    holds: id
    says:
      - "AUD-2. An auditor returns to an audit finding by its id."
    sides:
      - steps: action remediate
        says:
          - "Marking it remediated is a formal attestation, permissible only while it is outstanding."
          - "The auditor declares it remediated, a controlled and irreversible step."
        stories:
          - "AUD-2. When a shortcoming noted at audit has been put right, whoever conducts the audit certifies as much, by its id. The sponsor bank relies on this, so it is done once, to an item still open, and is not reversible."
          - "AUD-2. The auditor, holding the id of an issue from their report, formally signs it off as fixed. The platform SHALL refuse this for one already signed off. The spreadsheet in which anybody could retype the column is retired."
      - facts: audit finding.status is a free label
        steps: update; sets status
        says:
          - "Its status is informational and may be overwritten with any value in any sequence."
          - "No control attaches to the status, which the auditor edits at discretion."
        stories:
          - "AUD-2. Whether a shortcoming noted at audit shows as outstanding or remediated is a working note, on which nothing relies. Whoever conducts the audit changes it by its id, either way and as often as they please."
          - "AUD-2. The auditor, holding the id of an issue from their report, picks where it stands from a list. No order of states is enforced for anyone; formal sign-off was discussed, and remains a matter for the signed letter."
