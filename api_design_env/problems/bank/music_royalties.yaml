version: 3
world: music_royalties
revision: 1
split: test
brief:
  - "The Stave Society collects performance money for songwriters and their publishers. Extracts follow from the minutes of its Members' Council, which sat to settle what the replacement rights system shall do."
  - "Minutes, Members' Council of the Stave Society (performing rights). Apologies having been taken, Council turned to its requirements for registering music, counting airplay and distributing royalties."
model:
  writer:
    fields:
      name: required
      ipi number: unique, server
      stage name: string
      bank account: label remittance
      tax residence: label remittance
  publisher:
    fields:
      name: required
      territory: string
  administrator:
    fields:
      publisher: link, required
      name: required
  work:
    permanent: true
    fields:
      publisher: link, required
      title: required
      genre: pop|folk|jazz|classical|screen, required
      iswc: unique, server
      duration: integer
      score: binary, bulky
    transitions:
      ratify: lodged -> ratified
      refuse: lodged -> refused
  split:
    fields:
      work: link, required
      writer: link, required
      percentage: number, required
    transitions:
      countersign: proposed -> agreed
  licensee:
    fields:
      name: required
      sector: radio|television|streaming|venue, required
      tariff: money, label negotiated
  usage report:
    permanent: true
    fields:
      licensee: link, required
      period: date, required
      receipt number: unique, server
      assessed fee: money, server, label negotiated
    transitions:
      certify: draft -> certified
      audit: certified -> audited
  play:
    fields:
      usage report: link, required
      work: link, required
      airings: integer, required
  statement:
    permanent: true
    fields:
      writer: link, required
      quarter: date, required
      serial: unique, server
      amount due: money, server
    transitions:
      release: withheld -> released
  earning:
    fields:
      statement: link, required
      work: link, required
      amount: money, server
  advance:
    permanent: true
    fields:
      writer: link, required
      amount: money, required
      purpose: string
    transitions:
      grant: sought -> granted
  setlist:
    fields:
      writer: link, required
      venue name: required
      concert date: date, required
    transitions:
      retract: standing -> retracted
  dispute:
    permanent: true
    fields:
      work: link, required
      writer: link, required
      adjudicator: link
      grounds: required
      docket: unique, server
      ruling: string
      deliberations: label chambers
    transitions:
      uphold: pending -> upheld
      dismiss: pending -> dismissed
  exhibit:
    fields:
      dispute: link, required
      caption: required
      recording: binary, bulky
  adjudicator:
    fields:
      name: required
      discipline: law|musicology
  unclaimed sum:
    fields:
      claim code: unique, server
      reported title: required
      amount: money, required
  tracing enquiry:
    fields:
      composer sought: required
    transitions:
      abandon: active -> abandoned
roles:
  visitor:
    anonymous: true
    says: "Any member of the public consulting the repertoire."
    rules:
      reads work if status == 'ratified': "A work is public only while it stands as ratified."
      never reads split, statement, earning, advance, setlist, dispute, exhibit, usage report, play: "Council declined to publish splits, statements, earnings, advances, setlists, disputes, exhibits, usage reports or plays."
      never reads remittance, negotiated: "Remittance and negotiated particulars are likewise unpublished."
  writer:
    rules:
      reads statement, advance, setlist if writer_id == me; reads earning via statement: "Statements, advances and setlists are disclosed solely to the writer named on them; earnings follow their statement."
      reads split if writer_id == me: "Of the splits, a writer is shown those made out to that writer, no more."
      reads dispute if writer_id == me; reads exhibit via dispute: "A writer's access to disputes, and to the exhibits under them, extends just to those that writer brought."
      reads writer.remittance if id == me; writes writer if id == me: "The roll of writers is open to fellow members, save that each inspects nobody's remittance particulars and amends nobody's writer entry but their own."
      never reads chambers, negotiated: "Chambers and negotiated particulars are not circulated to the membership."
      never writes advance.grant, statement.release, dispute.uphold, dispute.dismiss, dispute.ruling: "No writer shall grant an advance, release a statement, uphold or dismiss a dispute, or enter its ruling."
  administrator:
    says: "Copyright staff employed by a single publisher."
    rules:
      writes work if publisher_id == me.publisher_id: "The whole repertoire may be consulted, but an administrator lodges or alters a work only where their employer is its publisher."
      reads split if work.publisher_id == me.publisher_id: "Splits are within their reach solely on works that their employer publishes."
      never reads remittance, statement, earning, advance: "Statements, earnings, advances and remittance particulars are withheld from publishing houses."
      never writes work.ratify, work.refuse, split.countersign: "It does not fall to them to ratify or refuse a work, nor to countersign a split."
  licensee:
    says: "A broadcaster, streaming service or venue that pays to use the music."
    rules:
      reads usage report if licensee_id == me; reads play via usage report: "Each licensee is confined to usage reports filed in its name, together with the plays thereon."
      reads licensee if id == me: "No licensee shall be shown the record of another."
      never reads split, remittance: "Splits and remittance particulars are no concern of music users."
      never writes usage report.audit: "A licensee cannot audit a usage report."
  registrar:
    says: "The Society's officer for repertoire and membership."
    rules:
      never reads chambers: "Chambers particulars are sealed against the registrar."
  treasurer:
    rules:
      never reads chambers, exhibit: "The treasurer has sight neither of exhibits nor of chambers particulars."
  adjudicator:
    rules:
      never reads remittance, negotiated: "For impartiality's sake, remittance and negotiated particulars are denied to the panel."
journeys:
  - by: visitor
    about: work
    steps:
      - list; shows title, iswc, publisher.name; search; filters genre
    says:
      - "RESOLVED that a visitor may search the published works by free text and restrict them to one genre, every result giving title, ISWC and the publisher's name."
      - "On the public repertoire: Council agreed to a word search of works for any visitor, with genre as a restriction. Title, ISWC and name of publisher to be printed per result."
    sides:
      - step 1: when pages
        says:
          - "Music librarians cite results as 'sheet 40 of 212' and must be able to turn directly to that sheet."
          - "The Chair wished the total of matches stated, and any numbered leaf reachable without passing through the earlier ones."
      - step 1: when feed
        says:
          - "Hundreds are ratified hourly; a reader continuing downward is not thereby to meet a song twice or miss one."
          - "Members complained that fresh ratifications shunt the results along during reading, so that entries recur. This is to cease."
  - by: visitor
    about: unclaimed sum
    holds: claim code
    steps:
      - read; shows reported title, amount
    says:
      - "Item: money awaiting heirs. A visitor possessing nothing except the claim code of an unclaimed sum shall be told its reported title and amount."
    sides:
      - step 1: when bookmark
        says:
          - "As the codes are gazetted, each should form part of a permanent link that solicitors can circulate."
          - "Council saw no confidence in the code, and asked that it appear in a web address fit for printing in the newsletter."
      - facts: unclaimed sum.claim code is secret
        says:
          - "Counsel warned that the bearer of a claim code can collect, so it is confidential and must leave no trace in browsing histories."
          - "Following the probate fraud, claim codes are to be guarded as strictly as a bank PIN."
  - by: administrator
    about: work
    holds: splits.writer.id
    steps:
      - create; sets title, genre; with splits (writer, percentage); shows iswc
      - by registrar; holds iswc; read; shows title, publisher.name
      - action ratify
    says:
      - "Registration was rehearsed. Knowing the id of each writer, an administrator lodges a new work (title, genre) and its splits (writer, percentage) as one indivisible submission, and is given the ISWC. The registrar, passed that ISWC alone, inspects the title and the publisher's name, then ratifies the work."
  - by: administrator
    about: work
    holds: id, splits.writer.id
    steps:
      - create splits; sets writer, percentage
      - by writer; holds splits.id; read splits; shows percentage, work.title
      - action countersign; of splits
    says:
      - "Late co-authors. An administrator, having the id of a house work and the id of a writer, adds a split naming that writer and a percentage. Notice goes out bearing merely the split's id; the writer peruses the percentage and the work's title, and countersigns."
  - by: administrator
    about: work
    holds: id
    steps:
      - update; sets title, duration
    says:
      - "It was agreed that an administrator may, on a work's id, correct its title and duration."
    sides:
      - step 1: when contended
        says:
          - "London and Nashville offices revise the same songs; an amendment drawn up on a superseded version shall be turned back."
          - "Ms Adeyemi reported her correction obliterated by a coworker who had not seen it. Such a save is in future to be rejected."
      - step 1: when never_reads
        says:
          - "The houses' catalogue software exports overnight in one direction, and is incapable of consulting our copy beforehand."
          - "Noted that these corrections issue from a mainframe that retrieves nothing from the Society, before or afterwards."
  - by: administrator
    about: work
    holds: iswc
    steps:
      - update; sets score
    says:
      - "The classical members' motion carried: quoting just the ISWC, an administrator may upload the score of a work that their house publishes."
      - "Deposit of manuscripts. The score is to be uploaded to a work by its publisher's administrator, who will have the ISWC and no other reference."
  - by: administrator
    about: work
    steps:
      - list; shows title, status; where publisher_id == me.publisher_id
      - update; sets genre
    says:
      - "Reclassification. An administrator calls up the works of their own house only (some thousands; title and status displayed) and assigns a fresh genre to a number of them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "A suite must not end up divided between royalty pools, so one rejection voids the entire selection."
          - "Council insisted that the selection take effect as a whole or else be left wholly untouched."
      - step 2: when one_by_one
        says:
          - "Each song stands on its merits: the acceptable ones take effect, and the fate of each is made known."
          - "An objection to one song is not to delay its neighbours, provided the house learns which was objected to."
  - by: registrar
    about: work
    holds: id
    steps:
      - action refuse
    says:
      - "Where a lodged work is plainly copied, the registrar, working from its id, refuses it."
    sides:
      - facts: work.refuse needs a reason
        says:
          - "By nine votes to two, no refusal is valid unless a reason accompanies it."
          - "Natural justice was held to demand a written reason on every such occasion."
      - says:
          - "On legal advice the Society offers no explanation and minutes none."
          - "A proposal to collect grounds for refusal was defeated; the bare decision suffices."
  - by: registrar
    about: writer
    holds: ipi number
    says:
      - "Telephone enquiries to head office, where staff are given a writer's IPI number and nothing further."
    sides:
      - by: registrar, treasurer
        steps: read; shows name, bank account
        says:
          - "Registrar and treasurer are to share one identical view, comprising name and bank account."
          - "Whether the treasurer or the registrar answers, the same screen gives the name and the bank account."
      - facts: registrar never reads writer.bank account
        steps:
          - read; shows name
          - by treasurer; holds ipi number; read; shows name, bank account
        says:
          - "The registrar sees the name, but at the auditors' behest never any bank account; the treasurer, from that IPI number, sees name and bank account."
          - "Name and bank account go to the treasurer. The registrar obtains the name, being henceforth barred from every writer's bank account."
  - by: licensee
    about: usage report
    holds: plays.work.id
    steps:
      - create; sets period; with plays (work, airings); shows assessed fee
    says:
      - "Returns. A licensee, whose playout logs supply each work's id, files a new usage report for a period, the plays (work and airings) enclosed in the same filing, and is to learn the assessed fee."
    sides:
      - step 1: when later
        then: read; shows assessed fee
        says:
          - "Pricing runs to several hours; the station is acknowledged meanwhile and enquires again for the figure."
          - "The Treasurer cautioned that assessment is an overnight affair, the outcome being collected next day."
      - step 1: when at_once
        says:
          - "The tariff being simple multiplication, the figure shall be stated in the acknowledgement itself."
          - "Stations were promised the sum immediately upon filing, without need of further enquiry."
  - by: licensee
    about: usage report
    holds: id
    steps:
      - action certify
      - by treasurer; holds receipt number; read; shows period, licensee.name
      - list plays; shows airings, work.title
      - action audit
    says:
      - "The licensee certifies a draft usage report, of which it has the id. Thereafter the treasurer, furnished solely with its receipt number, notes the period and the licensee's name, examines its plays (tens of thousands, each with airings and the work's title) and records the report as audited."
  - by: licensee
    about: usage report
    holds: receipt number
    steps:
      - read; shows status, assessed fee
    says:
      - "A licensee citing a receipt number, and that only, may ascertain the status and assessed fee of the usage report."
    sides:
      - step 1: when conceals
        says:
          - "Who has filed is market intelligence. A competitor's receipt shall draw precisely the answer given to a fictitious one."
          - "Council directed that a station be unable to deduce whether a receipt not its own is genuine."
      - step 1: when tells_forbidden
        says:
          - "Radio groups hold many licences; 'filed by a sister station' and 'unknown to the Society' are to be distinct answers."
          - "Where the receipt is real but another station's, they shall be so informed, as against being told it is mistaken."
  - by: treasurer
    about: usage report
    steps:
      - watch
      - read; shows period, assessed fee
    says:
      - "The treasurer's ledger is to become aware of every usage report newly filed or altered, whereupon it takes down the period and assessed fee."
    sides:
      - step 1: when push
        says:
          - "The ledger's supplier maintains a listening address, to which the Society shall send word forthwith."
          - "Periodic checking was thought too tardy; our system is to notify the ledger's host as each occurs."
      - step 1: when poll
        says:
          - "The insurers forbid inbound connections to the ledger, which will therefore enquire hourly after intervening changes."
          - "Being unreachable from without, the ledger must itself come and ask what has moved since its previous visit."
  - by: writer
    about: statement
    steps:
      - list; shows quarter, amount due; sort quarter
      - list earnings; shows amount, work.title
    says:
      - "Every writer shall be able to survey decades of their statements in order of quarter (quarter and amount due shown) and, choosing one, go through its very numerous earnings, each with amount and the work's title."
      - "Mr Baptiste asked, as a writer, for his long run of statements sorted on quarter, giving quarter and amount due; and under any one, the earnings, often many hundreds, with the title of the work and the amount. Agreed."
  - by: treasurer
    about: statement
    holds: serial
    steps:
      - action release; when tells_conflict
    says:
      - "Distribution day: the treasurer keys a serial, having no other particular, and releases that statement. An unrecognised serial and a statement released previously are to be reported as different faults."
  - by: writer
    about: advance
    steps:
      - create; sets amount, purpose
      - by treasurer; holds id; read; shows amount, purpose, writer.name
      - action grant
    says:
      - "Hardship fund. A writer applies for a new advance, stating amount and purpose. The treasurer, to whom only its id is referred, considers both alongside the writer's name, and grants it."
    sides:
      - step 1: when retried
        says:
          - "Touring members' applications are often retransmitted from poor hotel connections; one application must never be booked as two debts."
          - "Council recalled the member indebted doubly because her tablet repeated an unanswered application, and required that this be impossible."
      - step 1: when no_retry_key
        says:
          - "A duplicated application is simply ignored by the office, and the members' form, which cannot generate a one-off marker, shall not be asked for one."
          - "Repeat applications were deemed innocuous; no uniqueness token is to be demanded of applicants."
  - by: writer
    about: writer
    steps:
      - read; shows bank account, tax residence; where id == me
      - update; sets bank account, tax residence
    says:
      - "NOTED that paper mandates are discontinued. A signed-in writer reviews the bank account and tax residence on their own entry and may alter both."
      - "Each writer is to be able to verify, and thereafter amend, their personal bank account and tax residence without writing to the office."
  - by: writer
    about: setlist
    steps:
      - create; sets venue name, concert date
    says:
      - "For the small-gigs scheme, a writer declares a new setlist by venue name and concert date."
      - "The folk section secured agreement that a writer may enter a setlist after performing, venue name and concert date being all that is asked."
  - by: writer
    about: setlist
    holds: id
    says:
      - "Concerts that did not go ahead. The writer has the id of a setlist they declared prematurely."
    sides:
      - steps: delete
        says:
          - "They may delete it outright, the Society retaining nothing."
          - "Council saw no merit in preserving it; it is to be expunged."
      - facts: setlist is permanent
        steps: action retract
        says:
          - "They may retract it, but under Rule 31 every setlist remains in the archive in perpetuity."
          - "It shall be marked retracted. Destruction of any setlist was ruled out, the fraud examiners relying on them."
  - by: writer
    about: work
    holds: iswc
    steps:
      - create disputes; sets grounds
      - by registrar; holds disputes.id; list disputes.adjudicator; shows name, discipline; when few
      - update disputes; sets adjudicator
    says:
      - "Contested authorship. From a work's ISWC alone, a writer brings a dispute, setting out the grounds. The registrar receives the dispute's id, consults the panel of adjudicators (seven in all; name and discipline) and appoints one as its adjudicator."
  - by: writer
    about: dispute
    holds: docket
    steps:
      - create exhibits; sets caption, recording
    says:
      - "Demo tapes being admissible, a writer who has only the docket of their dispute may add an exhibit, uploading the recording under a caption."
      - "On evidence: the writer quotes the docket, nothing more, and puts a new exhibit into the dispute, consisting of a caption and an uploaded recording."
  - by: adjudicator
    about: dispute
    steps:
      - list; shows docket, grounds, work.title; filters status
    says:
      - "The backlog being large, an adjudicator is to have a schedule of disputes, restrictable to a chosen status, citing docket, grounds and the title of the work."
    sides:
      - facts: adjudicator reads dispute if adjudicator_id == me
        says:
          - "After the leak to the trade press, an adjudicator is denied all access to any dispute to which they were not appointed."
          - "Standing orders now shut each adjudicator out of every dispute save those naming them as adjudicator."
      - says:
          - "Consistency of precedent requires that it embrace the cases of the entire panel."
          - "The panel sits collegiately, and matters before fellow panellists are to be included."
  - by: adjudicator
    about: dispute
    holds: id
    steps:
      - update; sets ruling
      - action uphold
      - by writer; holds docket; read; shows status, ruling
    says:
      - "At the close of a hearing an adjudicator, by the dispute's id, enters the ruling and then upholds the dispute. The writer who brought it, retaining just the docket, may afterwards read status and ruling."
  - by: registrar
    about: tracing enquiry
    holds: id
    says:
      - "Under any other business: missing composers. The registrar starts from the id of a tracing enquiry."
    sides:
      - steps: action abandon
        says:
          - "To abandon it is a formal act, competent only while it is active, and the registrar performs that act."
          - "The trail having gone cold, the registrar abandons it, a step which the bye-laws permit once and from the active state alone."
      - facts: tracing enquiry.status is a free label
        steps: update; sets status
        says:
          - "Its status is a mere aide-memoire, which the registrar overwrites at pleasure in whichever direction."
          - "Council prescribes no procedure here; the registrar simply picks whatever status seems apt."
