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
    stories:
      - "1.1 The Society never has more than forty deals on sale, and a member of the public, without signing in, is shown them together: what each is called, the interest charged at the outset and the charge for setting it up. The display may be confined to fixed, tracker or discount deals, and may be ordered by that opening interest."
      - "Note to 1.1. Visitors to the website, who are not asked who they are, wish to put the lowest starting rate first and to look at one kind of rate at a time. Each mortgage on sale is therefore listed by name, with its starting rate and set-up fee. The range fills a single sheet. A proposal to add a repayment calculator was not adopted."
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
        stories:
          - "2.1 An adviser whose connection dropped sent the same new case again, and the client was searched for credit on both. One case only is to result. The adviser, having the ids of the chosen deal and of each customer, states in one instruction the deal, the sum sought, its length in years, where the house is, and each person applying with their portion of the title. The reply bears the reference by which the case will be quoted."
          - "Note to 2.1. Intermediaries read the case reference to the client from the Society's answer to the opening instruction. That instruction, complete in itself, names the deal and each customer by ids already held, with how much of the home each will own, how much is to be lent, for how long, and the property's address. Their software resends it after any silence, which must not open a further application."
      - step 1: when no_retry_key
        says: ["Surplus drafts lapse harmlessly, and intermediaries are not to be obliged to mark each attempt uniquely.", "A duplicate draft is immaterial. Panel software cannot furnish a per-attempt identifier, and none is to be demanded."]
        stories:
          - "2.1 An adviser whose connection drops may send the same new case again; the spare simply lapses, and firms' software, which cannot label its attempts, shall not be made to. The adviser, having the ids of the chosen deal and of each customer, states in one instruction the deal, the sum sought, its length in years, where the house is, and each person applying with their portion of the title. The reply bears the reference by which the case will be quoted."
          - "Note to 2.1. Intermediaries read the case reference to the client from the Society's answer to the opening instruction. That instruction, complete in itself, names the deal and each customer by ids already held, with how much of the home each will own, how much is to be lent, for how long, and the property's address. Demanding a one-off token with each sending was rejected as a barrier to small firms."
  - by: broker
    about: application
    holds: id
    steps:
      - create documents; sets kind, scan
      - action submit
      - by underwriter; holds id; list documents; shows kind, verified; when few
    says:
      - "2.3 Under the application's id, the broker lodges a new document (kind and scan) and then submits the application. The underwriter, notified of that id alone, reviews its documents, a dozen or fewer, each shown with kind and whether verified."
    stories:
      - "2.3 Working from the case's id, the adviser adds a piece of evidence, saying what sort it is and uploading the image, and then sends the case in for decision. The person who is to decide it receives that id and nothing else, and sees the evidence on file, which never runs past a dozen items: what sort each is and whether it has been checked as genuine."
      - "Note to 2.3. The officer assessing the loan, told only the case's id, begins with its few supporting papers, all on one screen, each marked by type and by whether it has been authenticated. Beforehand the intermediary, under the same id, will have attached a new paper (its type and the scanned copy) and formally put the draft forward to the Society. Originals were formerly sent by post."
  - by: broker
    about: application
    steps:
      - list; shows case reference, status, loan amount; filters status
    says:
      - "2.5 A broker may inspect the firm's pipeline of applications, confined to a chosen status, showing case reference, status and loan amount."
    sides:
      - step 1: when pages
        says: ["Compliance sampling requires the total and direct access to any numbered page.", "File checkers cite cases as 'page 9 of 41' and must be able to turn straight there."]
        stories:
          - "2.5 A firm's auditor will typically call for the seventh screenful of twenty-three, and must record how many cases there were in all. An adviser is accordingly able to go straight to any part of the firm's cases, confined if desired to one stage, each showing its quoted reference, the stage reached and the sum sought."
          - "Note to 2.5. The intermediary's pipeline gives, for each loan it has applied for, the reference, how much is to be lent and where it stands, and may be narrowed by the last of these. Continuous scrolling was tried and disliked: staff divide the work by numbered sheets, one taking the first ten and another the next, and want the overall count at the head."
      - step 1: when feed
        says: ["Colleagues key cases continually during a read-through, which must nonetheless neither omit nor repeat one.", "It is read onward from where the reader left off, undisturbed by the cases arriving meanwhile."]
        stories:
          - "2.5 In a large firm new cases are keyed every minute, and an adviser reading down the whole book has been known to meet one case again and miss another entirely. That is not to recur. The adviser reads onward through the firm's cases, confined if desired to one stage, each showing its quoted reference, the stage reached and the sum sought."
          - "Note to 2.5. Numbered sheets were tried and disliked, since their contents shifted whenever a colleague opened a case; the reader is to carry on from exactly where they had got to. The intermediary's pipeline gives, for each loan it has applied for, the reference, how much is to be lent and where it stands, and may be narrowed by the last of these."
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
        stories:
          - "2.6 One firm was found to be trying references in sequence to learn which cases its rivals had placed. The answer for another firm's case shall therefore be the very answer given for a reference never issued. For their own firm's, an adviser who quotes the case reference alone is told what stage it has reached and the day it came in."
          - "Note to 2.6. An intermediary with only a case reference may ask where the matter stands and when the Society received it. Panel firms requested a message saying that a case is lodged with a competitor; the Committee refused, since no outsider is to be able to tell such a case from a mistyped one. The sum sought plays no part in this enquiry."
      - step 1: when tells_forbidden
        says: ["Where the case is another firm's, that is to be stated, as distinct from an unrecognised reference, so that a transfer may be sought.", "Lack of authority and absence of any such case are separate outcomes and are reported separately."]
        stories:
          - "2.6 Clients change firms, and the new firm has wasted days re-checking a reference that was perfectly good. The answer for another firm's case shall therefore differ from that for a reference never issued. For their own firm's, an adviser who quotes the case reference alone is told what stage it has reached and the day it came in."
          - "Note to 2.6. An intermediary with only a case reference may ask where the matter stands and when the Society received it. Panel firms requested a message saying that a case is real but closed to them, as against mistyped, and the Committee agreed. The sum sought plays no part in this enquiry."
  - by: broker
    about: application
    steps:
      - watch; for changed
      - read; shows case reference, status
    says:
      - "2.8 The broker's case-management system is to be kept informed of changes to applications, whereupon it retrieves case reference and status."
    sides:
      - step 1: when push
        says: ["The Society undertakes to notify an address nominated by the firm within five seconds.", "The duty to make contact rests with the Society, and arises the instant a case moves."]
        stories:
          - "2.8 Advisers are not to be left asking whether anything has happened. Their firm's software, acting under the adviser's credentials, leaves an address with the Society, which calls it within seconds of a case being opened or altered. The software then fetches that case for its quoted reference and the stage it has reached."
          - "Note to 2.8. An intermediary's system reads a case's reference and present standing each time that it learns the case has changed. Under the former arrangement four hundred firms asked every minute and brought the service down; it is now for the Society to make contact, as the change occurs, with a receiver that each firm keeps running."
      - step 1: when poll
        says: ["The Society originates no connections to third parties; the firm enquires periodically as to what has altered.", "Panel firms are not equipped to be contacted, and collect intervening changes at intervals of their choosing."]
        stories:
          - "2.8 The Society's network permits no outward calls, whatever address a firm may offer. The firm's software, acting under the adviser's credentials, therefore asks each quarter-hour which cases have been opened or altered since it last asked. It then fetches each such case for its quoted reference and the stage it has reached."
          - "Note to 2.8. An intermediary's system reads a case's reference and present standing each time that it learns the case has changed. Most firms run it on an office computer that nothing outside can reach and that is switched off at night, so it catches up on the changes itself from wherever it left off. Nightly spreadsheets are discontinued."
  - by: broker
    about: document
    holds: id
    says:
      - "3.2 Where a document was lodged in error, the broker proceeds from its id."
    sides:
      - steps: delete
        says: ["It may concern a stranger, and is to be deleted irrecoverably.", "The Society has no lawful basis to hold it; erasure is total."]
        stories:
          - "3.2 An adviser once attached a neighbour's payslip to a client's case. The Society has no lawful basis for holding such a paper, even marked as replaced. The adviser, who has that item's id, removes it so that no trace of it remains."
          - "Note to 3.2. Data protection requires that evidence uploaded by mistake cease to exist in the Society's systems altogether. The intermediary brings this about personally, from the id of the paper concerned. The former practice of writing to head office about it is ended."
      - facts: document is permanent
        steps: action supersede
        says: ["The broker is to supersede it. No document is ever destroyed.", "Every document is retained indefinitely for the regulator, so the item is superseded and remains on file."]
        stories:
          - "3.2 An adviser once attached the wrong month's payslip to a client's case. The regulator requires that every paper ever lodged be kept, and none may be erased by anyone. The adviser, who has that item's id, marks it as replaced and no longer the one in force."
          - "Note to 3.2. Evidence uploaded by mistake is set aside as no longer current. The intermediary does this personally, from the id of the paper concerned. The former system allowed it to be destroyed; since the fraud trial all documents, without exception, stay on file in perpetuity."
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
        stories:
          - "3.4 A case once went to Committee with half its evidence ticked, the save having failed midway. Henceforth either every tick in a batch is recorded or none is. The person deciding the case, from its id, sees its few papers on one screen, by sort and by whether checked as genuine, and marks several as checked together."
          - "Note to 3.4. The officer assessing the loan signs for the selected papers as one bundle, which stands or falls entire, no separate result being given for any item. They are selected from the case's short schedule, reached by its id and showing each paper's type and whether it has been authenticated; it is that last mark which is set. The images are not needed on this screen."
      - step 2: when one_by_one
        says: ["Items are severable; the failure of one is reported and does not prejudice the remainder.", "Each item succeeds or fails on its own merits, and the result for each is given."]
        stories:
          - "3.4 Nine good ticks were once thrown away because a tenth could not be saved. Henceforth each stands by itself, and it is made plain which did not take. The person deciding the case, from its id, sees its few papers on one screen, by sort and by whether checked as genuine, and marks several as checked."
          - "Note to 3.4. The officer assessing the loan signs for each selected paper separately, learning the result for each, and a refusal on one leaves the others good. They are selected from the case's short schedule, reached by its id and showing each paper's type and whether it has been authenticated; it is that last mark which is set. The images are not needed on this screen."
  - by: underwriter
    about: application
    steps:
      - list; shows case reference, loan amount, risk grade; where status == 'submitted'; sort received date ascending
    says:
      - "4.1 An underwriter works from the lengthy queue of submitted applications, and no others, taken in order of received date and showing case reference, loan amount and risk grade."
    sides:
      - facts: underwriter reads application if underwriter_id == me
        says: ["For every purpose of this policy, an underwriter has access only to applications allocated to them.", "Need-to-know applies throughout: an application is sealed against all underwriters save the one named on it."]
        stories:
          - "4.1 Following an incident in which staff browsed a footballer's mortgage, those who decide cases may see none but the cases allocated to them, here or anywhere else. Their worklist, often hundreds long, holds only cases sent in and awaiting decision, ordered by the day each arrived, with the quoted reference, the sum sought and whether it is rated low, medium or high."
          - "Note to 4.1. The underwriter's long queue is taken by date of receipt and gives the case reference, how much is to be lent and the risk rating. Drafts and decided cases are left out; only those submitted appear. A departmental pool was considered and rejected: throughout the system, an application is closed to every underwriter save the one to whom it is assigned."
      - says: ["The queue is common to the department, irrespective of allocation.", "To permit second opinions, it includes cases allocated to any colleague."]
        stories:
          - "4.1 Following an incident in which cases sat untouched through a colleague's leave, those who decide cases see them whoever they are allocated to. Their worklist, often hundreds long, holds only cases sent in and awaiting decision, ordered by the day each arrived, with the quoted reference, the sum sought and whether it is rated low, medium or high."
          - "Note to 4.1. The underwriter's long queue is taken by date of receipt and gives the case reference, how much is to be lent and the risk rating. Drafts and decided cases are left out; only those submitted appear. Personal queues were considered and rejected, the department working from one pool regardless of whose name is on an application."
  - by: underwriter
    about: application
    holds: id
    steps:
      - list applicants; shows ownership share, borrower.full name, borrower.annual income, borrower.credit score; when few
    says:
      - "4.2 Given an application's id, the underwriter considers its applicants, of whom there are at most four: ownership share, and the borrower's full name, annual income and credit score."
    stories:
      - "4.2 No more than four people may be party to one loan. The person deciding a case, from its id, sees those applying set side by side: the portion of the home each will own and, from each one's customer record, what they are called, what they earn in a year and the figure returned by the credit agency."
      - "Note to 4.2. Yearly earnings and the agency's credit rating are weighed person by person, against the customer's name and their stake in the property. Whoever is to approve or refuse the loan, having the case's id, is given these for everyone named on it, usually a couple and never more than four. Where their post is sent has no bearing on this screen."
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
        stories:
          - "4.3 The person deciding a case, from its id, orders a fresh affordability trial at a higher interest figure of their choosing, to learn what the household would have left each month. The bureau that works it out returns its results after lunch or the next morning; the order is merely acknowledged, and the trial is consulted again for the figure."
          - "Note to 4.3. Since the model now reads two years of bank transactions, a stress test runs for upwards of half an hour and no one is to wait upon it. The officer assessing the loan starts one under the case's id, stating the rate to be supposed, turns to other work, and comes back to it for the money spare per month."
      - step 1: when at_once
        says: ["The computation is instantaneous and its result forms part of the acknowledgement.", "No deferral is acceptable: the surplus is stated in direct response."]
        stories:
          - "4.3 The person deciding a case, from its id, orders a fresh affordability trial at a higher interest figure of their choosing, to learn what the household would have left each month. This is commonly done with the adviser on the telephone, and the figure is to be in the answer to that very order. The overnight bureau is no longer used."
          - "Note to 4.3. Since the model is a line of arithmetic, a stress test is finished as soon as it is asked for and no one is to return for it. The officer assessing the loan starts one under the case's id, stating the rate to be supposed, and reads the money spare per month off the reply."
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
        stories:
          - "4.5 Two assessors once had the same case open; one rated it high, and the other, from a view loaded that morning, saved it as low without ever seeing her work. A save made on such an outdated view shall fail. Subject to that, the person deciding a case enters its rating of low, medium or high against its id."
          - "Note to 4.5. The underwriter's judgement of how risky a loan is relates to the file as it stood when read. It is recorded under the application's id, and is to be turned away if anyone has altered the application in the meantime. A proposal to record a narrative alongside was deferred."
      - step 1: when never_reads
        says: ["It is transmitted from the scorecard tool, which has no facility to consult the file beforehand.", "The grading workstation is outbound-only and possesses that id and the grade, nothing more."]
        stories:
          - "4.5 The scorecard program, signed in as the person deciding the case, holds a case's id and the rating of low, medium or high to be entered against it. It was built to send and cannot fetch. The Committee weighed the chance of its replacing a colleague's newer rating, and accepts that the last one sent prevails."
          - "Note to 4.5. The underwriter's judgement of how risky a loan is arrives from a spreadsheet macro, which knows the case's id and that rating and has no way of reading the file first. Those two things shall suffice to record it. A proposal to record a narrative alongside was deferred."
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
    stories:
      - "5.1 The person deciding a case may, from its id, attach a condition to it, writing out what is required. The adviser is sent the condition's id alone, reads what is required and writes in the client's response. The person who imposed the condition then signs it off as met."
      - "Note to 5.1. A stipulation ceases to be outstanding when the underwriter clears it. That follows the intermediary, who is given only its id, reading its text and entering a reply upon it. The underwriter will first have raised it, with that text, under the case's id. Reminders by fax, a feature of the old system, are not carried over."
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
    stories:
      - "6.1 The person deciding a case, having its id, looks through the names of the many hundreds of valuers, narrowed to the north, midlands or south, and instructs one to inspect the property. That valuer receives the instruction's id only, records on it what the house would fetch and what is wrong with it, and then formally signs it off."
      - "Note to 6.1. The surveyor, told nothing but the valuation's id, enters the property's worth and any faults found, and afterwards attests the report as final. The valuation is set up beforehand by the officer assessing the loan, under the case's id, naming a surveyor picked by name from the very large panel, which may be cut down by part of the country. Automatic rotation was considered and not adopted."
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
        stories:
          - "6.2 Valuers in the dales may get one moment of signal at the foot of a lane. From the id of their instruction, a single request is therefore to tell them whether it is still open or signed off and, from the case behind it, where the house is and the sum being sought."
          - "Note to 6.2. The professional sent to value the home holds the valuation's id and needs its present standing, together with the address of the house on that case and how much is to be lent. The previous handset fetched the application separately, and that second fetch commonly failed on site; everything is to arrive in one answer. The length of the loan is of no interest here."
      - facts: surveyor never reads application.loan amount
        says: ["Lest the figure be anchored, no surveyor is ever to know an application's loan amount.", "Valuation is blind: the loan amount is kept from surveyors in all circumstances."]
        stories:
          - "6.2 Valuers who knew the sum being sought were found to value up to it. No valuer is ever to learn that sum, by any route. From the id of their instruction they are told whether it is still open or signed off and, from the case behind it, where the house is."
          - "Note to 6.2. The professional sent to value the home holds the valuation's id and needs its present standing, together with the address of the house on that case. The previous handset also showed how much was to be lent; for the sake of independence that amount is now withheld from surveyors throughout the system, whatever the application."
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
        stories:
          - "7.1 The Ombudsman has criticised the Society for refusals that nobody could afterwards explain. No case may now be turned down unless the grounds are stated in the act of doing so. The person deciding the case turns it down by reference to its id."
          - "Note to 7.1. Where the Society will not lend, the officer who assessed the case, holding its id, refuses it and must say why; a refusal with that left blank is in every instance not accepted. The courtesy letter is produced by the post room and is outside this system."
      - says: ["The Society neither gives nor records grounds for so doing.", "No justification is captured, lest criteria be reverse-engineered."]
        stories:
          - "7.1 Counsel has advised that written grounds invite dispute, and none are taken down. Where a case falls outside what the Society will lend on, the person deciding it turns it down by reference to its id, and supplies nothing more."
          - "Note to 7.1. Where the Society will not lend, the officer who assessed the case, holding its id, refuses it. The old form had a box for saying why, which has been abolished. The courtesy letter is produced by the post room and is outside this system."
  - by: underwriter
    about: application
    holds: id, offers.conveyancer.id
    steps:
      - action approve; when tells_conflict
      - create offers; sets conveyancer, advance, expiry date
    says:
      - "7.2 With the ids of the application and the acting conveyancer, the underwriter approves the application (a case not yet submitted being distinguished from one not found) and issues an offer stating conveyancer, advance and expiry date."
    stories:
      - "7.2 The person deciding a case, with its id and that of the solicitor acting, agrees to lend. Staff have been told that no such case existed when it was merely still in draft; the two faults are to be reported differently. They then issue the Society's formal offer, naming that solicitor, the sum to be paid out and the day on which it lapses."
      - "Note to 7.2. An offer, stating how much will be released, until when it holds good and which conveyancer acts, is made by the underwriter directly after giving the application the go-ahead. The ids of application and conveyancer are to hand. If the go-ahead cannot be given, the underwriter must be able to tell a case at the wrong stage from an id that matches nothing."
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
        stories:
          - "8.1 Solicitors keep a link on the matter file and reopen it many times before completion. It is an ordinary web address containing the number printed on the offer, which is all that they have and is in no way confidential. It shows them the sum to be paid out and the day the offer lapses."
          - "Note to 8.1. To confirm how much will be released and until when the offer holds good, the lawyer acting in the purchase needs only the offer number. Keying it into a form each time was found tiresome; the number is to form part of an address that can be saved among favourites or emailed to a colleague at the practice."
      - facts: offer.offer number is secret
        says: ["Offer numbers have been used in completion fraud and are to be guarded as credentials, which the system displays to no one.", "The offer number authenticates telephone instructions. It is accordingly a secret, conveyed by sealed letter alone and withheld even from the Society's own staff."]
        stories:
          - "8.1 A fraudster diverted completion monies using an offer's printed number, recovered from a browser's history. Such numbers are everywhere to be treated as passwords, appearing in no address and in nothing the system returns. A solicitor, who has that number only, presents it to learn the sum to be paid out and the day the offer lapses."
          - "Note to 8.1. To confirm how much will be released and until when the offer holds good, the lawyer acting in the purchase needs only the offer number. A link containing it was proposed and refused: anyone who sees the number can pose as the firm, so it is never to show in a link, a log of addresses or a response."
  - by: conveyancer
    about: offer
    holds: id
    steps:
      - create drawdowns; sets completion date; when retried
    says:
      - "8.3 Funds are requisitioned by the conveyancer creating a drawdown, with completion date, under the offer's id. However often the requisition is re-sent after a line failure, the money leaves once."
    stories:
      - "8.3 In March a solicitor's line failed as she was calling for the mortgage money; she sent the same call again and the Society paid out on both. One payment only is to follow. A solicitor makes such a call for funds under the offer's id, stating the day on which the purchase is to complete."
      - "Note to 8.3. The lawyer acting in the purchase, holding the offer's id, lodges a request for release of the money, giving the day the keys change hands. Practice software that hears nothing sends the request afresh unprompted, and the Society must know it for the one already received. The sum is taken from the offer and is not keyed."
  - by: borrower
    about: application
    steps:
      - list; shows case reference, status, mortgage product.title; when few
    says:
      - "9.1 A borrower may view the two or three applications to which they are party, with case reference, status and the mortgage product's title."
    stories:
      - "9.1 A customer who signs in is shown the mortgage cases on which they are named, nobody having more than two or three. Each bears its quoted reference, the stage it has reached and the name of the deal applied for. The adviser's firm is not needed on this screen."
      - "Note to 9.1. Most calls to the branch are from people buying a home who ask how their application is getting on. Such a customer is to see for themselves all those they are party to, a very short list, giving where each stands, its reference and what the chosen deal is called."
  - by: borrower
    about: borrower
    steps:
      - read; shows correspondence address, credit score
      - update; sets correspondence address
    says:
      - "9.2 Each borrower may examine the correspondence address and credit score held on them, and rectify the former."
    stories:
      - "9.2 Customers are entitled to check their own particulars. On signing in, a customer sees where the Society sends their letters and the figure the credit agency has given them, and may put right where the letters go. Disputes about the figure are for the agency."
      - "Note to 9.2. A mortgage customer who had moved house complained that post still went to her old flat. She is to be able to call up her own record, showing the postal address held for her and her credit score, and to enter the new address herself."
  - by: risk officer
    about: fraud referral
    holds: id
    says:
      - "10.1 The risk officer attends to a fraud referral by its id."
    sides:
      - steps: action escalate
        says: ["If substantiated it is escalated, a formal step open only to a referral standing as noted.", "Escalating it is a regulated act, available once and from the noted state alone."]
        stories:
          - "10.1 Where a logged suspicion of fraud proves well founded, the second line, working from its id, takes it up to the next level. The police are thereby informed, so the step is a formal one, taken once, and only from the state of having been merely noted."
          - "Note to 10.1. Passing a report of suspected fraud upward is an act with consequences and not a matter of relabelling. The officer with oversight of the whole book performs it upon the report's id; it cannot be undone, and is refused for one already passed up. The grounds were written when it was raised and are not touched here."
      - facts: fraud referral.status is a free label
        steps: update; sets status
        says: ["Its status is an aide-memoire without procedural effect, and may be set to any value at will.", "The officer alters its status at discretion, no sequence being prescribed."]
        stories:
          - "10.1 Whether a logged suspicion of fraud stands as noted or as escalated is no more than a filing label: nobody is informed, and no order of steps applies. The second line, working from its id, changes it to either value, and back, as often as is convenient."
          - "Note to 10.1. The officer with oversight of the whole book, holding the id of a report of suspected fraud, edits where it stands as one would any ordinary entry. A formal one-way procedure was proposed and not adopted; the marking triggers nothing and may take any of its values at any time. The grounds are not touched here."
  - by: risk officer
    about: application
    steps:
      - list; shows case reference, loan amount, brokerage.firm name; filters risk grade, received date range
    says:
      - "10.2 For hindsight review the risk officer draws applications of a given risk grade with a received date between two bounds, showing case reference, loan amount and the brokerage's firm name."
    stories:
      - "10.2 Each quarter the second line looks back over the thousands of cases on the book, choosing those rated low, medium or high, and those that came in between one day and another. For each it needs the quoted reference, the sum sought and the name of the firm that introduced it."
      - "Note to 10.2. A typical request of the risk officer is for every high-risk application received from 1 January to 31 March, the rating and both dates being theirs to choose. The results, which are lengthy, give what the introducing firm is called, the reference and how much is to be lent. Commission is reviewed elsewhere."
  - by: risk officer
    about: brokerage
    holds: register number
    steps:
      - action suspend
    says:
      - "10.4 Upon a regulatory notice, which cites the register number only, the risk officer suspends the brokerage."
    stories:
      - "10.4 When the regulator acts against an advisory firm, its notice identifies the firm by its number on the official register and by nothing else. From that number the second line puts the firm's place on the panel on hold, so that it ceases to be active."
      - "Note to 10.4. The risk officer stops an intermediary firm from trading with the Society for the time being, knowing only its register number. It was once the practice to do this by reducing the commission to nil, which the auditors deprecated; the firm is now properly taken out of active standing."
