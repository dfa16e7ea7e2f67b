version: 3
world: court_filing
revision: 1
split: train
brief:
  - "Local Rules for Electronic Filing of the Superior Court of Tamarack County. The filing system shall be so constructed as to permit each act that these Rules prescribe."
  - "It is ORDERED that the Tamarack County Superior Court accept papers electronically, subject to the Rules of Procedure excerpted below."
model:
  judge:
    fields:
      name: required
      courtroom: string
  attorney:
    fields:
      name: required
      bar number: required, unique
      service address: string
  case:
    permanent: true
    fields:
      judge: link
      caption: required
      case number: unique, server
      division: civil|family|probate, required
      sealed: boolean
      commencement date: date, server
      bench memo: string, label chambers
    transitions:
      dismiss: pending -> dismissed
  party:
    fields:
      case: link, required
      name: required
      side: plaintiff|defendant|intervenor, required
      residence: label protected
  appearance:
    fields:
      case: link, required
      attorney: link, required
      client name: required
    transitions:
      terminate: entered -> terminated
  filing:
    permanent: true
    fields:
      case: link, required
      attorney: link, required
      title: required
      nature: motion|brief|affidavit|notice, required
      document: binary, bulky
      stamp number: unique, server
      tender time: datetime, server
    transitions:
      accept: tendered -> accepted
      reject: tendered -> rejected
  exhibit:
    fields:
      case: link, required
      marking: required
      description: required
      admitted: boolean
    transitions:
      release: held -> released
  fee payment:
    permanent: true
    fields:
      filing: link, required
      amount: money, required
  hearing:
    fields:
      case: link, required
      sitting time: datetime, required
      room: required
    transitions:
      adjourn: calendared -> adjourned
  ruling:
    permanent: true
    fields:
      case: link, required
      decretal text: required
      entry date: date, server
    transitions:
      sign: drafted -> signed
      enter: signed -> entered
  summons:
    plural: summonses
    fields:
      party: link, required
      process server: link, required
      control number: unique, server
      manner of service: personal|substitute|posting
    transitions:
      return: issued -> returned
  process server:
    fields:
      name: required
      licence expiry: date
  certified copy:
    fields:
      filing: link, required
      requester name: required
      verification code: unique, server
      page count: integer, server
roles:
  citizen:
    anonymous: true
    rules:
      reads case if sealed == false; reads party, hearing via case: "A case not sealed, with its parties and hearings, is open to public inspection; a sealed one is not."
      reads filing if status == 'accepted' and case.sealed == false: "A filing is public when, and only when, it is accepted and its case is not sealed."
      never reads chambers, protected, summons, fee payment: "The right of inspection extends neither to chambers or protected fields nor to summonses or fee payments."
  attorney:
    rules:
      reads case if sealed == false or appearances.attorney_id == me; reads party, filing, hearing, exhibit, ruling via case: "Counsel shall have access to a case, and its parties, filings, hearings, exhibits and rulings, if it is not sealed or if counsel has an appearance therein."
      writes attorney if id == me; writes appearance if attorney_id == me: "No attorney shall amend another's attorney record, or make or alter an appearance save their own."
      writes filing if attorney_id == me: "Counsel shall tender a filing in their own name, and in no other."
      never reads chambers: "Chambers fields are privileged as against the bar."
      never writes filing.accept, filing.reject, ruling: "Counsel shall not accept or reject a filing, nor write a ruling."
  clerk:
    rules:
      never reads chambers: "The clerk is not privy to chambers fields."
      never writes ruling.sign: "The clerk shall not sign a ruling."
  judge:
    rules:
      writes case if judge_id == me; writes ruling, hearing if case.judge_id == me: "A judge shall act upon a case, or upon its rulings and hearings, only if assigned to that case."
      reads exhibit if case.judge_id == me: "An exhibit shall be laid before the judge assigned to its case, and before no other judge."
  process server:
    rules:
      reads summons if process_server_id == me; reads party if summonses.process_server_id == me: "A process server may examine such summonses as are directed to them, and a party only if named in one of these."
      never reads chambers, filing: "Filings and chambers fields shall not be furnished to a process server."
journeys:
  - by: citizen
    about: case
    steps:
      - list; shows caption, case number; search; filters division
    says:
      - "Rule 1(a). Any citizen may search the index of cases by words of their choosing, limited to a division, and shall be shown caption and case number."
    sides:
      - step 1: when pages
        says: ["The index shall state the number of results and be paginated so that any leaf may be turned to directly.", "A searcher shall be told the total and may proceed at once to such numbered page as they elect."]
      - step 1: when feed
        says: ["Actions commenced during a continuous perusal shall cause no entry to be repeated or passed over.", "Whereas the index grows hourly, each further portion shall resume exactly where the last ended."]
  - by: citizen
    about: case
    holds: case number
    steps:
      - read; shows caption, status
    says:
      - "Rule 1(b). A citizen presenting a case number, without more, shall be given the caption and status of the case."
    sides:
      - step 1: when conceals
        says: ["The existence of a sealed case shall be neither confirmed nor denied; it is answered as a number never assigned.", "Nothing in the answer shall permit a sealed matter to be distinguished from no matter."]
      - step 1: when tells_forbidden
        says: ["If it be sealed, the citizen shall be so advised, and not told that none exists, that they may move to unseal.", "Secret dockets being unlawful, denial of access and want of any such case shall be differently declared."]
  - by: citizen
    about: case
    holds: id
    steps:
      - list filings; shows title, nature, tender time; sort tender time
      - read filings; shows document
    says:
      - "Rule 1(c). Upon a case's id, a citizen may peruse its filings, however voluminous, in order of tender time, showing title, nature and that time, and may open the document of any one."
  - by: citizen
    about: hearing
    steps:
      - list; shows sitting time, room, case.caption; filters sitting time range
    says:
      - "Rule 1(d). The calendar of hearings, which is extensive, shall be available to a citizen for any span of sitting times, stating sitting time, room and the case's caption."
  - by: citizen
    about: certified copy
    holds: verification code
    steps:
      - read; shows requester name, page count
    says:
      - "Rule 2(b). A citizen having only the verification code of a certified copy may ascertain its requester name and page count."
    sides:
      - step 1: when bookmark
        says: ["The code is a matter of record, and the seal shall bear a citable web address that contains it.", "Such proof shall be reachable by a fixed link, embodying the code, fit for citation in other courts."]
      - facts: certified copy.verification code is secret
        says: ["The verification code is confidential to the bearer and shall form no part of any address liable to be logged.", "Because a verification code enables forgery, it shall be kept as a password is kept."]
  - by: attorney
    about: filing
    holds: id
    steps:
      - create certified copies; sets requester name; shows page count
    says:
      - "Rule 2(a). An attorney may, upon a filing's id, cause a new certified copy to be made in a requester name, and shall learn its page count."
    sides:
      - step 1: when later
        then: read certified copies; shows page count
        says: ["Preparation may consume up to two hours, after which counsel shall inquire again.", "The demand is taken under advisement while each page is sealed, a lengthy process; the count is obtained thereafter."]
      - step 1: when at_once
        says: ["The copy issues instanter, the count being stated in the return to the demand itself.", "Counsel shall not be put to a second inquiry; the count accompanies the answer."]
  - by: clerk
    about: case
    steps:
      - create; sets caption, division; with parties (name, side); shows case number; when at_once
    says:
      - "Rule 3. The clerk commences a case by one act recording caption, division and all parties, each by name and side; no case shall subsist without them. The case number shall issue in the same instant."
  - by: clerk
    about: case
    holds: id
    steps:
      - list judge; shows name, courtroom; when few
      - update; sets judge
      - by judge; holds id; update; sets bench memo
    says:
      - "Rule 4. The clerk, upon the case's id, shall consult the roster of nine judges (name, courtroom) and set one as its judge, who, being sent that id, shall write the bench memo."
  - by: attorney
    about: case
    holds: case number
    steps:
      - create appearances; sets client name
    says:
      - "Rule 5(a). An attorney knowing only the case number of a case to which they have access makes a new appearance therein by stating the client name."
  - by: attorney
    about: appearance
    steps:
      - list; shows client name, status; filters status
    says:
      - "Rule 5(c). An attorney may review the register of appearances, being many, limited to a given status and showing client name and status."
    sides:
      - facts: attorney reads appearance if attorney_id == me
        says: ["Client lists being confidential, no attorney shall in any manner see an appearance of other counsel.", "An appearance is disclosed to the attorney who made it, to the exclusion of the rest of the bar."]
      - says: ["That conflicts may be discovered, those of all counsel shall be included.", "The register is that of the whole bar, and not of the inquirer merely."]
  - by: attorney
    about: attorney
    steps:
      - update; sets service address
    says:
      - "Rule 5(e). Every attorney shall, within ten days of removal to new offices, amend their own service address."
  - by: attorney
    about: case
    holds: id
    steps:
      - create filings; sets title, nature, document; shows stamp number
      - by clerk; holds filings.stamp number; read filings; shows title, document
      - action accept; of filings
    says:
      - "Rule 6. An attorney tenders a filing under the case's id, giving title, nature and document, and receives a stamp number. The clerk, upon that number alone, shall examine title and document and accept the filing."
  - by: attorney
    about: filing
    holds: id
    steps:
      - create fee payments; sets amount
    says:
      - "Rule 7. The attorney shall make a fee payment, in a stated amount, against the id of the filing."
    sides:
      - step 1: when retried
        says: ["A payment transmitted anew for want of acknowledgment shall be deemed the same payment, and exacted but once.", "Client trust funds shall not be twice debited by reason of an automatic retransmission."]
      - step 1: when no_retry_key
        says: ["The treasurer voids duplicates as of course; no filer shall be required to supply a token distinguishing attempts.", "Repetition works no prejudice, and the approved vendors being unable to number their transmissions, that shall not be a condition."]
  - by: clerk
    about: filing
    steps:
      - list; shows title, case.case number; where status == 'tendered'
      - action reject
    says:
      - "Rule 8. From the numerous filings standing as tendered, and those only, shown by title and the case's case number, the clerk may select and reject one that is nonconforming."
    sides:
      - facts: filing.reject needs a reason
        says: ["No rejection is effective unless the reason therefor be stated.", "The clerk shall in every instance assign a reason."]
      - says: ["The clerk, being forbidden to give legal advice, shall state no ground.", "Rejection is summary, and no cause is recorded."]
  - by: attorney
    about: filing
    steps:
      - watch
      - read; shows title, nature
    says:
      - "Rule 9. An attorney's docketing system shall have notice of each new or changed filing, and may then read its title and nature."
    sides:
      - step 1: when push
        says: ["Time runs from entry; the court shall therefore transmit notice immediately to a receiver that counsel designates.", "Notice is delivered by the court to the firm's computer within seconds, without demand."]
      - step 1: when poll
        says: ["The court transmits nothing; it is counsel's duty to inquire from time to time for all that has since occurred.", "Law office systems admitting no outside connection, notice is had by periodic inquiry for intervening changes."]
  - by: clerk
    about: party
    holds: id, summonses.process server.id
    steps:
      - create summonses; sets process server; shows control number
      - by process server; holds summonses.control number; update summonses; sets manner of service
      - action return; of summonses
    says:
      - "Rule 10(a). Having the ids of a party and a process server, the clerk issues a summons directed to the latter and obtains its control number. By that number only, the process server shall record the manner of service and then return the summons."
  - by: process server
    about: summons
    steps:
      - list; shows control number, party.name, party.residence; where status == 'issued'; when few
    says:
      - "Rule 10(c). A process server may list their summonses that remain issued, which shall not exceed twenty-five, with control number and the party's name and residence."
  - by: clerk
    about: party
    holds: id
    says:
      - "Rule 11. Particulars of a party may be had upon the party's id."
    sides:
      - by: clerk, attorney
        steps: read; shows name, residence
        says: ["Clerk and attorney stand on equal footing, each receiving name and residence.", "One and the same extract, name and residence, serves the attorney and the clerk."]
      - facts: attorney never reads party.residence
        steps:
          - read; shows name, residence
          - by attorney; holds id; read; shows name
        says: ["The clerk receives name and residence. An attorney, upon the like id, receives the name, and shall never learn any party's residence.", "For the safety of litigants, residence is denied to every attorney, who obtains the name only; the clerk obtains both."]
  - by: clerk
    about: hearing
    holds: id
    steps:
      - update; sets room
    says:
      - "Rule 12(b). The clerk may, by a hearing's id, appoint a different room."
    sides:
      - step 1: when contended
        says: ["Where a deputy has amended the hearing since the clerk last viewed it, the later amendment shall be refused.", "As between two clerks amending concurrently, the one acting on stale information shall not prevail."]
      - step 1: when never_reads
        says: ["This is done from the corridor keypad, which can send but not retrieve; prior inspection shall not be required.", "The county's room-booking machine acts for the clerk, and is incapable of first consulting the record."]
  - by: judge
    about: hearing
    holds: id
    steps:
      - action adjourn; when tells_conflict
    says:
      - "Rule 12(d). The judge may adjourn a hearing identified by id, and shall be informed whether a failure is because it stands adjourned already or because there is none such."
  - by: judge
    about: case
    holds: id
    steps:
      - list exhibits; shows marking, description; when few
      - update exhibits; sets admitted
    says:
      - "Rule 13(a). Upon the case's id the judge views its exhibits, not above fifty, by marking and description, and sets admitted upon several offered together."
    sides:
      - step 2: when all_or_nothing
        says: ["An offer en masse is entire: if one cannot be recorded, none shall be.", "The several entries shall take effect jointly or not at all."]
      - step 2: when one_by_one
        says: ["Error as to one shall not defeat the others, and the disposition of each shall be reported.", "The entries are several and not joint, each having its own announced result."]
  - by: clerk
    about: exhibit
    holds: id
    says:
      - "Rule 13(f). When the time for appeal has run, the clerk shall dispose of an exhibit, designated by id."
    sides:
      - steps: delete
        says: ["Its entry shall be deleted and expunged as though never made.", "The clerk shall delete it, preserving no memorial whatever."]
      - facts: exhibit is permanent
        steps: action release
        says: ["It shall be released to its owner, but the entry of an exhibit is never expunged.", "The clerk shall release it; every exhibit's entry abides in the record perpetually."]
  - by: judge
    about: case
    holds: id
    steps:
      - create rulings; sets decretal text
      - action sign; of rulings
      - by clerk; holds rulings.id; action enter; of rulings
      - by attorney; holds rulings.id; read rulings; shows decretal text, entry date
    says:
      - "Rule 14. The judge drafts a ruling's decretal text under the case's id, and signs it. The clerk, given the ruling's id, enters it; whereupon an attorney, given the same and nothing else, may read decretal text and entry date."
  - by: judge
    about: case
    steps:
      - list; shows caption, commencement date; where judge_id == me and status == 'pending'; sort commencement date
      - action dismiss
    says:
      - "Rule 15. Each term a judge shall call the long list of cases both assigned to them and pending, in order of commencement date, showing that date and caption, and may dismiss one for want of prosecution."
