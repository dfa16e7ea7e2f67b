version: 3
world: mortgage_lending
revision: 1
split: train
brief:
  - "Extracts from the Residential Underwriting Policy of the Calder Vale Building Society, as adopted by its Credit Committee. The origination system is to give effect to them."
  - "The Calder Vale Building Society lends on homes through intermediaries. Its board-approved underwriting policy, quoted by paragraph, governs the new origination system."
model:
  brokerage:
    fields:
      firm name: required
      register number: required, unique
      commission percent: number
    transitions:
      suspend: active -> suspended
  broker:
    fields:
      brokerage: link, required
      name: required
  borrower:
    fields:
      full name: required
      annual income: money
      correspondence address: string
      credit score: integer, server, label bureau
  mortgage product:
    fields:
      title: required
      rate type: fixed|tracker|discount, required
      initial rate: number, required
      arrangement fee: money
      published: boolean
      funding cost: number, label treasury
  application:
    permanent: true
    fields:
      brokerage: link, required
      mortgage product: link, required
      underwriter: link
      case reference: unique, server
      loan amount: money, required
      term years: integer, required
      property address: required
      risk grade: low|medium|high, label committee
      received date: date, server
    transitions:
      submit: draft -> submitted
      approve: submitted -> approved
      decline: submitted -> declined
      complete: approved -> completed
  applicant:
    fields:
      application: link, required
      borrower: link, required
      ownership share: integer, required
  document:
    fields:
      application: link, required
      kind: payslip|statement|passport|gift, required
      scan: binary, bulky
      verified: boolean
    transitions:
      supersede: current -> superseded
  stipulation:
    fields:
      application: link, required
      wording: required
      answer: string
    transitions:
      discharge: outstanding -> discharged
  valuation:
    fields:
      application: link, required
      surveyor: link, required
      market value: money
      defects: string
    transitions:
      certify: instructed -> certified
  stress test:
    fields:
      application: link, required
      stressed rate: number, required
      monthly surplus: money, server
  offer:
    permanent: true
    fields:
      application: link, required
      conveyancer: link, required
      offer number: unique, server
      expiry date: date, required
      advance: money, required
  drawdown:
    permanent: true
    fields:
      offer: link, required
      completion date: date, required
  fraud referral:
    fields:
      application: link, required
      grounds: required
    transitions:
      escalate: noted -> escalated
  underwriter:
    fields:
      name: required
      mandate limit: money
  surveyor:
    fields:
      name: required
      region: north|midlands|south
  conveyancer:
    fields:
      practice name: required
roles:
  enquirer:
    anonymous: true
    rules:
      reads mortgage product if published == true: "No mortgage product is disclosed to an enquirer until published."
      never reads treasury: "Treasury fields are not for publication."
      never reads application, applicant, borrower, offer: "Applications, applicants, borrowers and offers are not public records."
  broker:
    says: "An adviser at one panel brokerage."
    rules:
      reads application if brokerage_id == me.brokerage_id; reads applicant, document, stipulation, offer, stress test via application: "Access is limited to applications introduced by the broker's brokerage, together with the applicants, documents, stipulations, offers and stress tests belonging to them."
      never reads treasury, bureau, committee, fraud referral: "Treasury, bureau and committee fields, and fraud referrals, are withheld from intermediaries."
      never writes application.approve, application.decline, stipulation.discharge, document.verified: "An intermediary has no authority to approve or decline an application, discharge a stipulation or mark a document verified."
  borrower:
    rules:
      reads borrower if id == me: "A borrower is entitled to no borrower record but their own."
      reads application if applicants.borrower_id == me; reads offer via application: "An application, and any offer upon it, is available to those borrowers who are among its applicants."
      never reads treasury, committee, fraud referral: "Fraud referrals and the treasury and committee fields fall outside that entitlement."
  underwriter:
    rules:
      never reads treasury: "Lending decisions are taken without sight of treasury fields."
  surveyor:
    rules:
      reads valuation if surveyor_id == me; reads application if valuations.surveyor_id == me: "A surveyor is admitted to valuations on which they are instructed, and to an application only where it has such a valuation."
      never reads borrower, committee: "Borrowers and committee fields are not disclosed to valuers."
  conveyancer:
    rules:
      reads offer if conveyancer_id == me; reads drawdown via offer: "A conveyancer deals solely with offers naming them, and the drawdowns under those."
      never reads committee, bureau: "Neither committee nor bureau fields pass to solicitors."
  risk officer:
    says: "The Society's second line, with oversight of the entire book."
journeys:
  - by: enquirer
    about: mortgage product
    steps:
      - list; shows title, initial rate, arrangement fee; filters rate type; sort initial rate; when few
    says:
      - "1.1 The range of mortgage products, never exceeding forty, is displayed to any enquirer with title, initial rate and arrangement fee, restricted on request to a rate type and ordered by initial rate."
  - by: broker
    about: application
    holds: mortgage product.id, applicants.borrower.id
    steps:
      - create; sets mortgage product, loan amount, term years, property address; with applicants (borrower, ownership share); shows case reference; when at_once
    says:
      - "2.1 A broker, possessing the ids of the mortgage product and of each borrower, opens an application by one indivisible instruction stating product, loan amount, term years, property address and every applicant (borrower, ownership share). The case reference is returned forthwith."
    sides:
      - step 1: when retried
        says: ["Each opening leaves a footprint on the credit file; a retransmitted instruction is not to leave two.", "Sourcing systems repeat unacknowledged instructions, and the repeat is on no account to open a further case."]
      - step 1: when no_retry_key
        says: ["Surplus drafts lapse harmlessly, and intermediaries are not to be obliged to mark each attempt uniquely.", "A duplicate draft is immaterial. Panel software cannot furnish a per-attempt identifier, and none is to be demanded."]
  - by: broker
    about: application
    holds: id
    steps:
      - create documents; sets kind, scan
      - action submit
      - by underwriter; holds id; list documents; shows kind, verified; when few
    says:
      - "2.3 Under the application's id, the broker lodges a new document (kind and scan) and then submits the application. The underwriter, notified of that id alone, reviews its documents, a dozen or fewer, each shown with kind and whether verified."
  - by: broker
    about: application
    steps:
      - list; shows case reference, status, loan amount; filters status
    says:
      - "2.5 A broker may inspect the firm's pipeline of applications, confined to a chosen status, showing case reference, status and loan amount."
    sides:
      - step 1: when pages
        says: ["Compliance sampling requires the total and direct access to any numbered page.", "File checkers cite cases as 'page 9 of 41' and must be able to turn straight there."]
      - step 1: when feed
        says: ["Colleagues key cases continually during a read-through, which must nonetheless neither omit nor repeat one.", "It is read onward from where the reader left off, undisturbed by the cases arriving meanwhile."]
  - by: broker
    about: application
    holds: case reference
    steps:
      - read; shows status, received date
    says:
      - "2.6 On quoting a case reference and nothing further, a broker is told the application's status and received date."
    sides:
      - step 1: when conceals
        says: ["That a client has applied through another firm is itself confidential; such a reference is treated as though non-existent.", "The response is to afford no inference that a competitor's case bears that reference."]
      - step 1: when tells_forbidden
        says: ["Where the case is another firm's, that is to be stated, as distinct from an unrecognised reference, so that a transfer may be sought.", "Lack of authority and absence of any such case are separate outcomes and are reported separately."]
  - by: broker
    about: application
    steps:
      - watch
      - read; shows case reference, status
    says:
      - "2.8 The broker's case-management system is to be kept informed of changes to applications, whereupon it retrieves case reference and status."
    sides:
      - step 1: when push
        says: ["The Society undertakes to notify an address nominated by the firm within five seconds.", "The duty to make contact rests with the Society, and arises the instant a case moves."]
      - step 1: when poll
        says: ["The Society originates no connections to third parties; the firm enquires periodically as to what has altered.", "Panel firms are not equipped to be contacted, and collect intervening changes at intervals of their choosing."]
  - by: broker
    about: document
    holds: id
    says:
      - "3.2 Where a document was lodged in error, the broker proceeds from its id."
    sides:
      - steps: delete
        says: ["It may concern a stranger, and is to be deleted irrecoverably.", "The Society has no lawful basis to hold it; erasure is total."]
      - facts: document is permanent
        steps: action supersede
        says: ["The broker is to supersede it. No document is ever destroyed.", "Every document is retained indefinitely for the regulator, so the item is superseded and remains on file."]
  - by: underwriter
    about: application
    holds: id
    steps:
      - list documents; shows kind, verified; when few
      - update documents; sets verified
    says:
      - "3.4 From an application's id, the underwriter calls up its short schedule of documents (kind, verified) and sets verified on several items together."
    sides:
      - step 2: when all_or_nothing
        says: ["Verification is a single attestation: if it fails as to any item, it fails as to all.", "A partly attested bundle is not permitted to exist, even momentarily."]
      - step 2: when one_by_one
        says: ["Items are severable; the failure of one is reported and does not prejudice the remainder.", "Each item succeeds or fails on its own merits, and the result for each is given."]
  - by: underwriter
    about: application
    steps:
      - list; shows case reference, loan amount, risk grade; where status == 'submitted'; sort received date
    says:
      - "4.1 An underwriter works from the lengthy queue of submitted applications, and no others, taken in order of received date and showing case reference, loan amount and risk grade."
    sides:
      - facts: underwriter reads application if underwriter_id == me
        says: ["For every purpose of this policy, an underwriter has access only to applications allocated to them.", "Need-to-know applies throughout: an application is sealed against all underwriters save the one named on it."]
      - says: ["The queue is common to the department, irrespective of allocation.", "To permit second opinions, it includes cases allocated to any colleague."]
  - by: underwriter
    about: application
    holds: id
    steps:
      - list applicants; shows ownership share, borrower.full name, borrower.annual income, borrower.credit score; when few
    says:
      - "4.2 Given an application's id, the underwriter considers its applicants, of whom there are at most four: ownership share, and the borrower's full name, annual income and credit score."
  - by: underwriter
    about: application
    holds: id
    steps:
      - create stress tests; sets stressed rate; shows monthly surplus
    says:
      - "4.3 The underwriter commissions a new stress test against the application's id at a stated stressed rate, and notes the monthly surplus."
    sides:
      - step 1: when later
        then: read stress tests; shows monthly surplus
        says: ["Two years of bank transactions are analysed, which occupies some twenty minutes; the outcome is consulted subsequently.", "The model is run off-line in turn, and the underwriter returns for the result once it has finished."]
      - step 1: when at_once
        says: ["The computation is instantaneous and its result forms part of the acknowledgement.", "No deferral is acceptable: the surplus is stated in direct response."]
  - by: underwriter
    about: application
    holds: id
    steps:
      - update; sets risk grade
    says:
      - "4.5 The underwriter records a risk grade against the application's id."
    sides:
      - step 1: when contended
        says: ["Should the file have been amended by another since it was consulted, the grading is refused.", "Cases are worked concurrently, and a grade founded on superseded particulars must not take effect."]
      - step 1: when never_reads
        says: ["It is transmitted from the scorecard tool, which has no facility to consult the file beforehand.", "The grading workstation is outbound-only and possesses that id and the grade, nothing more."]
  - by: underwriter
    about: application
    holds: id
    steps:
      - create stipulations; sets wording
      - by broker; holds stipulations.id; read stipulations; shows wording
      - update stipulations; sets answer
      - by underwriter; action discharge; of stipulations
    says:
      - "5.1 The underwriter raises a stipulation, with its wording, under the application's id. The broker, served with only the stipulation's id, reads the wording and enters an answer. The underwriter thereafter discharges it."
  - by: underwriter
    about: application
    holds: id
    steps:
      - list valuations.surveyor; shows name; filters region
      - create valuations; sets surveyor
      - by surveyor; holds valuations.id; update valuations; sets market value, defects
      - action certify; of valuations
    says:
      - "6.1 Holding the application's id, the underwriter selects from the national panel of surveyors (name shown, restricted by region) and creates a valuation for the one chosen. That surveyor, given merely the valuation's id, enters market value and defects, then certifies it."
  - by: surveyor
    about: valuation
    holds: id
    steps:
      - read; shows status, application.property address
    says:
      - "6.2 Before attending, a surveyor uses the valuation's id to obtain its status and the application's property address."
    sides:
      - step 1: shows application.loan amount; when one_trip
        says: ["The application's loan amount is furnished also, the whole in a single retrieval, coverage on site being unreliable.", "These, with the loan amount applied for, are to be delivered together and not by successive enquiries."]
      - facts: surveyor never reads application.loan amount
        says: ["Lest the figure be anchored, no surveyor is ever to know an application's loan amount.", "Valuation is blind: the loan amount is kept from surveyors in all circumstances."]
  - by: underwriter
    about: application
    holds: id
    steps:
      - action decline
    says:
      - "7.1 A case outside appetite is declined by the underwriter, who identifies the application by id."
    sides:
      - facts: application.decline needs a reason
        says: ["A decline unaccompanied by its reason is void.", "The Ombudsman expects a reason for every refusal, and the system shall exact one."]
      - says: ["The Society neither gives nor records grounds for so doing.", "No justification is captured, lest criteria be reverse-engineered."]
  - by: underwriter
    about: application
    holds: id, offers.conveyancer.id
    steps:
      - action approve; when tells_conflict
      - create offers; sets conveyancer, advance, expiry date
    says:
      - "7.2 With the ids of the application and the acting conveyancer, the underwriter approves the application (a case not yet submitted being distinguished from one not found) and issues an offer stating conveyancer, advance and expiry date."
  - by: conveyancer
    about: offer
    holds: offer number
    steps:
      - read; shows advance, expiry date
    says:
      - "8.1 The conveyancer, furnished only with the offer number, confirms the offer's advance and expiry date."
    sides:
      - step 1: when bookmark
        says: ["The number is not sensitive, and the instruction letter carries a link incorporating it.", "Practices file a permanent web address for this view, composed from that number."]
      - facts: offer.offer number is secret
        says: ["Offer numbers have been used in completion fraud and are to be guarded as credentials, which the system displays to no one.", "The offer number authenticates telephone instructions. It is accordingly a secret, conveyed by sealed letter alone and withheld even from the Society's own staff."]
  - by: conveyancer
    about: offer
    holds: id
    steps:
      - create drawdowns; sets completion date; when retried
    says:
      - "8.3 Funds are requisitioned by the conveyancer creating a drawdown, with completion date, under the offer's id. However often the requisition is re-sent after a line failure, the money leaves once."
  - by: borrower
    about: application
    steps:
      - list; shows case reference, status, mortgage product.title; when few
    says:
      - "9.1 A borrower may view the two or three applications to which they are party, with case reference, status and the mortgage product's title."
  - by: borrower
    about: borrower
    steps:
      - read; shows correspondence address, credit score
      - update; sets correspondence address
    says:
      - "9.2 Each borrower may examine the correspondence address and credit score held on them, and rectify the former."
  - by: risk officer
    about: fraud referral
    holds: id
    says:
      - "10.1 The risk officer attends to a fraud referral by its id."
    sides:
      - steps: action escalate
        says: ["If substantiated it is escalated, a formal step open only to a referral standing as noted.", "Escalating it is a regulated act, available once and from the noted state alone."]
      - facts: fraud referral.status is a free label
        steps: update; sets status
        says: ["Its status is an aide-memoire without procedural effect, and may be set to any value at will.", "The officer alters its status at discretion, no sequence being prescribed."]
  - by: risk officer
    about: application
    steps:
      - list; shows case reference, loan amount, brokerage.firm name; filters risk grade, received date range
    says:
      - "10.2 For hindsight review the risk officer draws applications of a given risk grade with a received date between two bounds, showing case reference, loan amount and the brokerage's firm name."
  - by: risk officer
    about: brokerage
    holds: register number
    steps:
      - action suspend
    says:
      - "10.4 Upon a regulatory notice, which cites the register number only, the risk officer suspends the brokerage."
