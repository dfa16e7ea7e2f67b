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
        stories:
          - "Rule 1(a). The index of lawsuits shall state how many match an inquiry and be divided into numbered leaves, any of which may be turned to directly. A member of the public, without signing in, may query it by words of their choosing, confined to civil, family or probate matters, and is shown each suit's title and docket number."
          - "Comment to Rule 1. Title examiners, who hold no account, cite their results as \"screen 12 of 40\" and must be able to return straight there and see the total. They look through the court's matters by keyword, within one branch of the court, reading the style of each (\"Doe v. Roe\") and its assigned number. The commencement date is not part of this index."
      - step 1: when feed
        says: ["Actions commenced during a continuous perusal shall cause no entry to be repeated or passed over.", "Whereas the index grows hourly, each further portion shall resume exactly where the last ended."]
        stories:
          - "Rule 1(a). Suits are commenced all day long, and their arrival shall cause no entry to be repeated or passed over for one who is reading down the index. A member of the public, without signing in, may query it by words of their choosing, confined to civil, family or probate matters, and is shown each suit's title and docket number."
          - "Comment to Rule 1. Reporters, who hold no account, scroll through the court's matters by keyword, within one branch of the court, reading the style of each (\"Doe v. Roe\") and its assigned number. The former numbered screens shifted whenever a matter was opened, and one was missed; each further portion shall now take up exactly where the last left off."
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
        stories:
          - "Rule 1(b). The very existence of a sealed suit is confidential, and an inquiry after one shall be answered exactly as for a number never assigned. Otherwise, any member of the public presenting a docket number, without more, shall be given the suit's title and whether it is still pending."
          - "A person with no account, knowing only the number the court assigned to a matter, may learn its style (\"Doe v. Roe\") and present standing. The press petitioned to be told when a matter is under seal. The petition is DENIED; nothing in the answer shall distinguish such a matter from one that does not exist."
      - step 1: when tells_forbidden
        says: ["If it be sealed, the citizen shall be so advised, and not told that none exists, that they may move to unseal.", "Secret dockets being unlawful, denial of access and want of any such case shall be differently declared."]
        stories:
          - "Rule 1(b). One cannot move to unseal what one is told does not exist. An inquirer shall therefore be advised that access is refused where a suit is sealed, and that there is none only where that is so. Otherwise, any member of the public presenting a docket number, without more, shall be given the suit's title and whether it is still pending."
          - "A person with no account, knowing only the number the court assigned to a matter, may learn its style (\"Doe v. Roe\") and present standing. The former practice of answering \"no record\" for matters under seal is disapproved; a closed door and a wrong number call for different answers. The assigned judge is not stated in this reply."
  - by: citizen
    about: case
    holds: id
    steps:
      - list filings; shows title, nature, tender time; sort tender time
      - read filings; shows document
    says:
      - "Rule 1(c). Upon a case's id, a citizen may peruse its filings, however voluminous, in order of tender time, showing title, nature and that time, and may open the document of any one."
    stories:
      - "Rule 1(c). A member of the public having a suit's id may peruse the papers lodged in it, however voluminous, in the order in which they were handed in. Each is shown by its heading, its kind (motion, brief or the like) and when it was handed in. The reader may then open the PDF of any one."
      - "No account is needed to read a submission itself. One starts from the id of the matter, goes through its docket of submissions, often many hundreds, arranged by time of presentation and giving that time, what each is called and what sort of paper it is, and selects one to obtain the actual file. Exhibits are treated under Rule 13."
  - by: citizen
    about: hearing
    steps:
      - list; shows sitting time, room, case.caption; filters sitting time range
    says:
      - "Rule 1(d). The calendar of hearings, which is extensive, shall be available to a citizen for any span of sitting times, stating sitting time, room and the case's caption."
    stories:
      - "Rule 1(d). The court's calendar, which is extensive, shall be open to any member of the public for the span between any two moments they name. For each session falling within it there shall appear when it convenes, where in the courthouse, and the title of the suit to be heard."
      - "The list formerly pinned in the lobby is discontinued. Instead anyone, without signing in, may give a beginning and an end and see the sittings scheduled between, of which there may be thousands, with the day and hour of each, the room it is held in and the style of the matter (\"Doe v. Roe\")."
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
        stories:
          - "Rule 2(b). The seal of every attested duplicate shall bear a citable web address containing its authentication string, which is a matter of record. A member of the public having that string alone may follow the address and ascertain for whom the duplicate was made and how many sheets it runs to."
          - "Banks and consulates, having no account with the court, wish to keep in their files a link that reopens their check of a certified copy. They have only the code printed on it, which confers nothing and may form part of the link. The check shows who ordered the copy and its length in pages."
      - facts: certified copy.verification code is secret
        says: ["The verification code is confidential to the bearer and shall form no part of any address liable to be logged.", "Because a verification code enables forgery, it shall be kept as a password is kept."]
        stories:
          - "Rule 2(b). The authentication string on an attested duplicate is in all circumstances confidential to the bearer, and shall form no part of any address liable to be logged. A member of the public having that string alone may ascertain for whom the duplicate was made and how many sheets it runs to."
          - "Banks and consulates, having no account with the court, check a certified copy by the code printed on it, and nothing else, to see who ordered it and its length in pages. Their request for links embodying the code is refused: forgers have harvested codes from browser histories, and every such code shall be guarded as a password."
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
        stories:
          - "Rule 2(a). An attested duplicate is compared sheet by sheet, which may consume two hours; the demand is therefore merely acknowledged. Counsel, upon the id of a lodged paper, may demand a new one, stating for whom it is made, and shall afterwards inquire of that duplicate how many sheets it runs to."
          - "A lawyer holding a submission's id may order a copy of it under the court's seal, naming the person who wants it. Such orders are made up overnight, and the lawyer need not remain at the counter, but consults the order next day for its length in pages. No fee payment attaches under this Rule."
      - step 1: when at_once
        says: ["The copy issues instanter, the count being stated in the return to the demand itself.", "Counsel shall not be put to a second inquiry; the count accompanies the answer."]
        stories:
          - "Rule 2(a). Counsel, upon the id of a lodged paper, may demand a new attested duplicate of it, stating for whom it is made. The seal being now affixed by machine, the duplicate issues instanter, and the return to the demand shall itself say how many sheets it runs to."
          - "The overnight wait for copies under the court's seal is abolished, and no second inquiry shall be needed. A lawyer holding a submission's id orders such a copy, naming the person who wants it, and is told its length in pages in the very reply."
  - by: clerk
    about: case
    steps:
      - create; sets caption, division; with parties (name, side); shows case number; when at_once
    says:
      - "Rule 3. The clerk commences a case by one act recording caption, division and all parties, each by name and side; no case shall subsist without them. The case number shall issue in the same instant."
    stories:
      - "Rule 3. No suit shall subsist, even for a moment, without its litigants. The registry officer therefore opens one by a single act, recording its title, whether it is civil, family or probate, and every litigant, each by name and as plaintiff, defendant or intervenor. The docket number shall issue in the reply, while the filer stands at the counter."
      - "The number assigned to a new matter must be stamped on the complaint then and there, and so is returned in the same exchange that opens it. Counter staff of the clerk's office open it with one submission: its style (\"Doe v. Roe\"), the branch of the court, and all those suing or sued, with what each is called and in which capacity. Assignment of a judge follows under Rule 4."
  - by: clerk
    about: case
    holds: id
    steps:
      - list judge; shows name, courtroom; when few
      - update; sets judge
      - by judge; holds id; update; sets bench memo
    says:
      - "Rule 4. The clerk, upon the case's id, shall consult the roster of nine judges (name, courtroom) and set one as its judge, who, being sent that id, shall write the bench memo."
    stories:
      - "Rule 4. The registry officer, upon a suit's id, shall consult the roster of the nine members of the bench, showing what each is called and where each sits, and assign the suit to one. The one so chosen, being sent the suit's id, shall write upon it the private note for chambers."
      - "A judicial officer who is sent the id of a newly allotted matter shall enter on it their confidential working memorandum. Allotment is first made by the clerk's office, which, from that same id, reviews the court's judges (never above a dozen) by name and courtroom and records one as presiding. The lottery drum is retired."
  - by: attorney
    about: case
    holds: case number
    steps:
      - create appearances; sets client name
    says:
      - "Rule 5(a). An attorney knowing only the case number of a case to which they have access makes a new appearance therein by stating the client name."
    stories:
      - "Rule 5(a). Counsel who knows only the docket number of a suit to which they have access may go on the record in it, by a new notice of representation stating whom they act for. No leave of the judge is required."
      - "A lawyer newly retained will often have nothing but the number the court assigned to the matter. Provided the matter is open to them, that shall suffice to enter themselves as counsel in it, the only particular required being what their client is called. The paper form also asked for a bar number; this does not."
  - by: attorney
    about: appearance
    steps:
      - list; shows client name, status; filters status
    says:
      - "Rule 5(c). An attorney may review the register of appearances, being many, limited to a given status and showing client name and status."
    sides:
      - facts: attorney reads appearance if attorney_id == me
        says: ["Client lists being confidential, no attorney shall in any manner see an appearance of other counsel.", "An appearance is disclosed to the attorney who made it, to the exclusion of the rest of the bar."]
        stories:
          - "Rule 5(c). Client lists being confidential, no counsel shall by any means see a notice of representation given by another. Counsel may review the register of such notices, which are many, confined to those in force or those ended, and showing for whom each was given and which of the two it is."
          - "A lawyer may go through the entries of counsel on the record, often hundreds, reading the person represented and the present standing of each, and may keep to one standing. Since the poaching complaints of last term, each lawyer's entries are hidden from every other lawyer, under this Rule and all others. Captions are omitted here."
      - says: ["That conflicts may be discovered, those of all counsel shall be included.", "The register is that of the whole bar, and not of the inquirer merely."]
        stories:
          - "Rule 5(c). That conflicts of interest may be discovered, counsel may review the notices of representation given by the whole bar, and not merely their own. The register, which is long, may be confined to those in force or those ended, and shows for whom each was given and which of the two it is."
          - "A lawyer may go through the entries of counsel on the record, many thousands, reading the person represented and the present standing of each, and may keep to one standing. A motion to limit each lawyer to their own entries was denied, who acts for whom being no confidence. Captions are omitted here."
  - by: attorney
    about: attorney
    steps:
      - update; sets service address
    says:
      - "Rule 5(e). Every attorney shall, within ten days of removal to new offices, amend their own service address."
    stories:
      - "Rule 5(e). Within ten days of removal to new offices, every member of the bar shall amend, upon their own record, the place to which papers are to be sent them. A letter to the clerk no longer has that effect."
      - "Notices have gone astray because lawyers move and tell no one. A lawyer who is signed in shall be able, with no further particulars, to correct where legal papers should be delivered to them. Their bar number is unaffected by the change."
  - by: attorney
    about: case
    holds: id
    steps:
      - create filings; sets title, nature, document; shows stamp number
      - by clerk; holds filings.stamp number; read filings; shows title, document
      - action accept; of filings
    says:
      - "Rule 6. An attorney tenders a filing under the case's id, giving title, nature and document, and receives a stamp number. The clerk, upon that number alone, shall examine title and document and accept the filing."
    stories:
      - "Rule 6. Counsel, under a suit's id, lodges a paper, giving its heading, its kind (motion, brief or the like) and the PDF, and is given the number stamped upon it. The registry officer, upon that number alone, shall examine the heading and the PDF and admit the paper to the record."
      - "A submission becomes part of the record when the clerk's office, having only its receipt-stamp number, has read what it is called and the file itself, and approves it. That number is issued to the lawyer who presents it, under the matter's id, with those two things and what sort of paper it is. Fees are governed by Rule 7."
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
        stories:
          - "Rule 7. A remittance transmitted anew for want of acknowledgment shall be deemed the same remittance, and exacted but once. Counsel remits the court's charge for a lodged paper against that paper's id, stating the sum."
          - "A lawyer having a submission's id shall pay what is due on it by entering how much. Last year a firm whose connection failed sent the one instruction three times and its trust account was thrice debited; the system shall be so built that this cannot recur. Waivers for indigence are sought on paper."
      - step 1: when no_retry_key
        says: ["The treasurer voids duplicates as of course; no filer shall be required to supply a token distinguishing attempts.", "Repetition works no prejudice, and the approved vendors being unable to number their transmissions, that shall not be a condition."]
        stories:
          - "Rule 7. Counsel remits the court's charge for a lodged paper against that paper's id, stating the sum. Small offices use software that can attach nothing to distinguish one attempt from the next, and shall not be turned away on that account; the treasurer refunds any repetition as of course."
          - "The committee considered requiring a one-time reference with each payment, lest it be taken again, and declined, as many firms cannot generate one and the treasurer reconciles nightly. A lawyer having a submission's id shall pay what is due on it by entering how much, and nothing more."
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
        stories:
          - "Rule 8. No paper shall in any event be turned away unless the defect be stated. The registry officer reviews the numerous papers that are handed in and not yet acted on, and those only, each shown by its heading and its suit's docket number, and may select one and turn it away."
          - "The clerk's office works through a long queue of submissions still awaiting its decision, seeing what each is called and the number assigned to its matter. It may refuse a nonconforming one, but a refusal is never effective without written grounds, so that counsel may cure. The tender time does not appear in this queue."
      - says: ["The clerk, being forbidden to give legal advice, shall state no ground.", "Rejection is summary, and no cause is recorded."]
        stories:
          - "Rule 8. The registry officer reviews the numerous papers that are handed in and not yet acted on, and those only, each shown by its heading and its suit's docket number. The officer may select one and turn it away, and, being forbidden to give legal advice, is not asked to say what is wrong with it."
          - "The bar asked that refusals come with written grounds; the Court declines, and none are taken. The clerk's office works through a long queue of submissions still awaiting its decision, seeing what each is called and the number assigned to its matter, and may simply refuse a nonconforming one."
  - by: attorney
    about: filing
    steps:
      - watch; for new, changed
      - read; shows title, nature
    says:
      - "Rule 9. An attorney's docketing system shall have notice of each new or changed filing, and may then read its title and nature."
    sides:
      - step 1: when push
        says: ["Time runs from entry; the court shall therefore transmit notice immediately to a receiver that counsel designates.", "Notice is delivered by the court to the firm's computer within seconds, without demand."]
        stories:
          - "Rule 9. Because time runs from the moment a paper is lodged or altered, the court shall itself transmit word of each such event, forthwith, to a receiver that counsel designates. Counsel's docketing system may then read that paper's heading and its kind (motion, brief or the like)."
          - "A lawyer is under no duty to keep asking whether anything has come in. Their office software may leave an address with the court and be called there upon every new or changed submission, whereupon it looks up what the submission is called and what sort of paper it is. Postcards are discontinued."
      - step 1: when poll
        says: ["The court transmits nothing; it is counsel's duty to inquire from time to time for all that has since occurred.", "Law office systems admitting no outside connection, notice is had by periodic inquiry for intervening changes."]
        stories:
          - "Rule 9. The court transmits nothing to outside computers. It is for counsel's docketing system to inquire from time to time for the papers lodged or altered since its last inquiry, and it may then read each paper's heading and its kind (motion, brief or the like)."
          - "A lawyer's office software must keep abreast of every new or changed submission, and look up what each is called and what sort of paper it is. Firms having objected to opening their networks to calls from the court, the software shall come hourly and collect whatever it has not yet seen."
  - by: clerk
    about: party
    holds: id, summonses.process server.id
    steps:
      - create summonses; sets process server; shows control number
      - by process server; holds summonses.control number; update summonses; sets manner of service
      - action return; of summonses
    says:
      - "Rule 10(a). Having the ids of a party and a process server, the clerk issues a summons directed to the latter and obtains its control number. By that number only, the process server shall record the manner of service and then return the summons."
    stories:
      - "Rule 10(a). Having the ids of a litigant and of a person licensed to serve papers, the registry officer issues a writ calling that litigant to court, directed to that person, and obtains its tracking number. By that number only, the person shall record how it was delivered, and then send it back to the court as executed."
      - "Whoever delivers a summons is given only the reference printed on it. With that they note whether it was handed over personally, left with another or posted, and afterwards make their return. The reference is shown to the clerk's office when it creates the summons, from the id of the one being sued and the id of the deliverer it names. Licence expiry is not examined here."
  - by: process server
    about: summons
    steps:
      - list; shows control number, party.name, party.residence; where status == 'issued'; when few
    says:
      - "Rule 10(c). A process server may list their summonses that remain issued, which shall not exceed twenty-five, with control number and the party's name and residence."
    stories:
      - "Rule 10(c). A person licensed to serve papers may list the writs directed to them that have not yet been sent back, which shall never exceed twenty-five. Each shall show its tracking number, and what the litigant to be served is called and where they live."
      - "For the day's round, whoever delivers summonses needs those of theirs still outstanding, and no completed ones: the reference printed on each, the name of the person to be found and that person's home address. No deliverer carries more than two dozen, so one sheet suffices. The manner of service has no place on it."
  - by: clerk
    about: party
    holds: id
    says:
      - "Rule 11. Particulars of a party may be had upon the party's id."
    sides:
      - by: clerk, attorney
        steps: read; shows name, residence
        says: ["Clerk and attorney stand on equal footing, each receiving name and residence.", "One and the same extract, name and residence, serves the attorney and the clerk."]
        stories:
          - "Rule 11. The registry officer and counsel stand on equal footing as to a litigant's particulars, and shall obtain them by one and the same inquiry. Either, upon the litigant's id, receives what the litigant is called and where they live."
          - "A single screen serves both the clerk's office and lawyers who look up someone suing or being sued, by that person's id. It gives each the name and home address. A proposal to withhold the address from the bar failed, since lawyers must send papers there."
      - facts: attorney never reads party.residence
        steps:
          - read; shows name, residence
          - by attorney; holds id; read; shows name
        says: ["The clerk receives name and residence. An attorney, upon the like id, receives the name, and shall never learn any party's residence.", "For the safety of litigants, residence is denied to every attorney, who obtains the name only; the clerk obtains both."]
        stories:
          - "Rule 11. For the safety of those who come before the court, counsel shall never, under any Rule, learn where a litigant lives. Upon a litigant's id, the registry officer receives what the litigant is called and where they live; counsel, upon the like id, receives the former only."
          - "A lawyer who looks up someone suing or being sued, by that person's id, is given the name. The clerk's office, by the same id, is given name and home address. The two once shared a screen, but after a stalking incident such addresses were closed to the bar throughout the system."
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
        stories:
          - "Rule 12(b). Several deputies keep the calendar at one time, and an amendment made in ignorance of another's intervening amendment shall be refused. Subject to this, the registry officer may, by the id of a scheduled session, change where in the courthouse it is held."
          - "The clerk's office may move a sitting, identified by id, to another room. In March a deputy, working from a display an hour old, undid a colleague's move and a jury went to the wrong floor; a save from such a display shall fail. The sitting time is not altered under this Rule."
      - step 1: when never_reads
        says: ["This is done from the corridor keypad, which can send but not retrieve; prior inspection shall not be required.", "The county's room-booking machine acts for the clerk, and is incapable of first consulting the record."]
        stories:
          - "Rule 12(b). The registry officer may, by the id of a scheduled session, change where in the courthouse it is held. This is done from the corridor keypad, which can send but not retrieve, and nothing shall be demanded of it that it would first have to look up."
          - "One deputy alone keeps the calendar, so no collision is feared, and her pager can only transmit. With it, acting for the clerk's office, she moves a sitting to another room, giving its id and the new location, sight unseen. The sitting time is not altered under this Rule."
  - by: judge
    about: hearing
    holds: id
    steps:
      - action adjourn; when tells_conflict
    says:
      - "Rule 12(d). The judge may adjourn a hearing identified by id, and shall be informed whether a failure is because it stands adjourned already or because there is none such."
    stories:
      - "Rule 12(d). The presiding member of the bench may put off a scheduled session, identified by id. Should that fail, they shall be informed whether it is because the session has been put off already or because there is none such."
      - "Chambers have complained of a single message, \"unable\", which leaves them guessing between a mistyped id and a sitting that is no longer on the calendar. These shall be reported differently when the judicial officer, by a sitting's id, orders it postponed. Fixing a new date is not part of that order."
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
        stories:
          - "Rule 13(a). An offer of evidence en masse is entire: if the ruling on one item cannot be recorded, none shall be. Upon a suit's id the presiding member of the bench views its items of evidence, not above fifty, by tag and by what each is, and marks several together as allowed in or not."
          - "At trial the judicial officer, from the matter's id, sees its exhibits (fifty is the limit), with the sticker label and the account given of each, and records for a group of them whether they are received in evidence. The jury must never get part of a group, so the entries stand or fall as one. Their release is governed by Rule 13(f)."
      - step 2: when one_by_one
        says: ["Error as to one shall not defeat the others, and the disposition of each shall be reported.", "The entries are several and not joint, each having its own announced result."]
        stories:
          - "Rule 13(a). Error as to one item of evidence shall not defeat the others offered with it, and the disposition of each shall be reported. Upon a suit's id the presiding member of the bench views its items of evidence, not above fifty, by tag and by what each is, and marks several as allowed in or not."
          - "At trial the judicial officer, from the matter's id, sees its exhibits (fifty is the limit), with the sticker label and the account given of each, and records for a group of them whether they are received in evidence. Formerly one bad entry undid the group; now the sound ones stand, and the bench is told which did not."
  - by: clerk
    about: exhibit
    holds: id
    says:
      - "Rule 13(f). When the time for appeal has run, the clerk shall dispose of an exhibit, designated by id."
    sides:
      - steps: delete
        says: ["Its entry shall be deleted and expunged as though never made.", "The clerk shall delete it, preserving no memorial whatever."]
        stories:
          - "Rule 13(f). When the time for appeal has run, the registry officer shall expunge the entry for an item of evidence, designated by id, so that the system retains nothing of it, as though it had never been made."
          - "The court is not a warehouse, of things or of data. The clerk's office, having the id of an exhibit no longer needed, shall wipe its record out altogether. A proposal to keep the record, noted as handed back, was not adopted for this purpose."
      - facts: exhibit is permanent
        steps: action release
        says: ["It shall be released to its owner, but the entry of an exhibit is never expunged.", "The clerk shall release it; every exhibit's entry abides in the record perpetually."]
        stories:
          - "Rule 13(f). The entry for an item of evidence is never expunged, by anyone. When the time for appeal has run, the registry officer shall, by its id, give the item back to its owner, and the entry shall thereafter show that the court no longer holds it."
          - "The clerk's office, having the id of an exhibit no longer needed, shall let it go from the court's custody. Owners sometimes ask that its record be wiped out as well; that cannot be granted, the record of every exhibit being kept in perpetuity."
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
    stories:
      - "Rule 14. Under a suit's id, the presiding member of the bench drafts an order, setting out what is decreed, and puts their signature to it. The registry officer, given the order's id, places it on the record; whereupon counsel, given that id and nothing else, may read what is decreed and the day it went on the record."
      - "A lawyer sent only the id of a decision may read its operative words and the day it was docketed. Before that, the judicial officer shall have composed those words under the matter's id and then subscribed the decision, and the clerk's office, passed the decision's id, shall have docketed it. The bench memo forms no part of it."
  - by: judge
    about: case
    steps:
      - list; shows caption, commencement date; where judge_id == me and status == 'pending'; sort commencement date ascending
      - action dismiss
    says:
      - "Rule 15. Each term a judge shall call the long list of cases both assigned to them and pending, in order of commencement date, showing that date and caption, and may dismiss one for want of prosecution."
    stories:
      - "Rule 15. Each term a member of the bench shall call the long list of suits that are both assigned to them and still open, oldest begun first, showing each suit's title and the day it was begun. They may throw out any one for want of prosecution."
      - "To clear dormant matters, a judicial officer reviews their own undecided ones, and no colleague's, which run to many hundreds. These are arranged by when they were started, giving that date and the style (\"Doe v. Roe\"). The officer picks one and ends it without trial. The division is immaterial to this review."
