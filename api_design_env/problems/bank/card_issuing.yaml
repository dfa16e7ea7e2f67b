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
  - by: operator
    about: cardholder
    steps:
      - create; sets legal name, birth date
      - by analyst; holds id; read; shows legal name, sanctions score
      - action verify
    says:
      - "KYC-1. An operator enrols a new cardholder by legal name and birth date. An analyst, supplied with nothing but the cardholder's id, SHALL inspect the legal name and sanctions score and thereafter verify the cardholder."
  - by: cardholder
    about: cardholder
    steps:
      - update; sets passport scan
    says:
      - "KYC-2. A signed-in cardholder SHALL be able to upload a passport scan to their personal record."
      - "KYC-2. On expiry of their document, the cardholder uploads a replacement passport scan against themselves."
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
      - step 1: when at_once
        says:
          - "Lists are held in memory, and the count SHALL accompany the acknowledgement itself."
          - "As the customer is waiting at the counter, deferral of the count is prohibited."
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
      - step 1: when no_retry_key
        says:
          - "Surplus cards lapse unused and harm nobody. Clients SHALL NOT be obliged to attach a deduplication value."
          - "The certified client library cannot label its attempts, and an accidental spare is a tolerated risk."
  - by: cardholder
    about: card
    holds: activation code
    steps:
      - action activate; when tells_conflict
    says:
      - "ISS-2. The cardholder activates a card by entering the activation code from the sealed mailer and no other identifier. An unrecognised code SHALL be distinguishable from a card that is past the issued state."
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
      - step 1: when tells_forbidden
        says:
          - "Mailrooms are shared, so 'belongs to another programme' and 'barcode unknown' SHALL be reported as distinct refusals."
          - "Another client's envelope is forwarded whereas an unregistered one is shredded; the refusal SHALL establish which applies."
  - by: cardholder
    about: card
    steps:
      - list; shows nickname, last four, status; when few
      - action freeze
    says:
      - "SEC-1. A cardholder, who may hold at most five cards, SHALL be presented with them by nickname, last four and status, and may freeze the one selected."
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
      - step 1: when never_reads
        says:
          - "The instruction originates in a payroll export which has no facility for prior enquiry."
          - "It arrives over a one-way gateway; prior retrieval of the card SHALL NOT be presupposed."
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
      - step 2: when one_by_one
        says:
          - "Exposure is to be minimised: each termination stands alone, and its result SHALL be reported separately."
          - "A card that cannot be terminated SHALL be identified and SHALL NOT delay the remainder."
  - by: cardholder
    about: card
    holds: id
    steps:
      - create merchant blocks; sets category
    says:
      - "VUL-1. As a harm-reduction measure, a cardholder may add a merchant block for a category to the card whose id their app holds."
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
      - facts: merchant block is permanent
        steps: action lift
        says:
          - "They lift it. Every block is retained indefinitely as evidence for the ombudsman."
          - "It SHALL be marked lifted; destruction of any block is forbidden by the retention schedule."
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
      - step 1: when pages
        says:
          - "Presentation follows the paper statement: 'sheet 3 of 9', with any sheet directly reachable."
          - "The total of entries SHALL be declared, and an arbitrary page selectable by its number."
  - by: processor
    about: transaction
    holds: retrieval reference
    steps:
      - action settle; when tells_conflict
    says:
      - "CLR-1. The processor settles a transaction quoting solely its retrieval reference. An unmatched reference and a transaction no longer in the authorised state SHALL produce different rejections."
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
      - says:
          - "Reversals are automatic on expiry and carry no justification."
          - "The clearing format has no room for an explanation; none is collected."
  - by: operator
    about: transaction
    steps:
      - watch
      - read; shows amount, card.last four
    says:
      - "MON-1. An operator's ledger system SHALL become aware of each new or altered transaction, then retrieve its amount and the card's last four."
    sides:
      - step 1: when push
        says:
          - "Notice is due within three seconds, delivered by us to a receiver that the client nominates."
          - "The issuer initiates contact, at an internet address registered by the client, immediately upon the event."
      - step 1: when poll
        says:
          - "Client networks admit no inbound traffic; the ledger enquires periodically for movements since its previous enquiry."
          - "Outbound connections from the card data environment are banned, so the client collects intervening changes on its own timetable."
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
  - by: cardholder
    about: dispute
    holds: id
    steps:
      - update; sets evidence
      - by analyst; holds id; read; shows evidence, transaction.merchant name
      - action uphold
    says:
      - "DSP-2. A cardholder uploads an evidence file to a dispute by its id. That id alone passes to an analyst, who examines the evidence with the transaction's merchant name and upholds the dispute."
  - by: operator
    about: funding transfer
    steps:
      - create; sets amount, remittance text; when retried
    says:
      - "SAF-1. An operator records a new funding transfer for their programme, with amount and remittance text. Treasury software repeats unanswered submissions, and funds SHALL move once only."
  - by: operator
    about: cardholder
    steps:
      - list; shows legal name, status; search; filters status
    says:
      - "REG-1. The register of cardholders SHALL be open to an operator for free-text search and for narrowing by status, each entry giving legal name and status."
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
      - says:
          - "Peer challenge requires that the review span the alerts of the entire unit."
          - "Allocation confers no exclusivity; alerts held by other analysts SHALL appear too."
  - by: analyst
    about: alert
    holds: id
    steps:
      - update; sets rationale
      - action escalate
    says:
      - "AML-2. Holding an alert's id, the analyst SHALL first save a rationale on it and, as a separate act, escalate it."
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
      - facts: auditor never reads transaction.fraud rating
        steps:
          - read; shows amount
          - by analyst; holds id; read; shows amount, fraud rating
        says:
          - "Each reads the amount. The analyst also reads the fraud rating, which is never released to an auditor."
          - "The auditor receives the amount and is barred from any fraud rating; the analyst receives both."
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
      - facts: audit finding.status is a free label
        steps: update; sets status
        says:
          - "Its status is informational and may be overwritten with any value in any sequence."
          - "No control attaches to the status, which the auditor edits at discretion."
