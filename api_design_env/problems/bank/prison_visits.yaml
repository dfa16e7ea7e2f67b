version: 3
world: prison_visits
revision: 1
split: test
brief:
  - "Kept Apart is the Ombudsman's special report on how prison visits are booked. The Prison Service has accepted the recommendations below and is commissioning a service to meet them."
  - "Having investigated 412 grievances from prisoners' families and lawyers, this Office makes the following recommendations for a national visits service."
model:
  establishment:
    also: prison
    fields:
      name: required
      region: north|midlands|south|wales, required
      dress code: string
      travel directions: string
  prisoner:
    fields:
      establishment: link, required
      name: required
      prison number: unique, server
      wing: string
      security assessment: label intelligence
  visitor:
    fields:
      name: required
      telephone: string
      home address: string
      identity scan: binary, bulky
  clearance:
    fields:
      visitor: link, required
      prisoner: link, required
      relationship: partner|parent|child|friend, required
      police check: label intelligence
    transitions:
      grant: sought -> granted
  slot:
    fields:
      establishment: link, required
      start time: datetime, required
      purpose: social|legal, required
      tables: integer, required
  visit:
    permanent: true
    fields:
      visitor: link, required
      prisoner: link, required
      slot: link, required
      booking reference: unique, server
      entry code: unique, server
      access needs: string
    transitions:
      confirm: requested -> confirmed
      admit: confirmed -> admitted
      cancel: requested|confirmed -> cancelled
  companion:
    fields:
      visit: link, required
      name: required
      age: integer, required
  travel claim:
    fields:
      visit: link, required
      fare: money, required
      award: money, server
  firm:
    fields:
      name: required
  solicitor:
    fields:
      firm: link, required
      name: required
  consultation:
    fields:
      solicitor: link, required
      prisoner: link, required
      preferred date: date, required
      room: string
      matter summary: label privileged
  officer:
    fields:
      establishment: link, required
      name: required
  governor:
    fields:
      establishment: link, required
      name: required
  ban:
    permanent: true
    fields:
      visitor: link, required
      establishment: link, required
      grounds: required
      end date: date, required
      notice number: unique, server
      informant: label intelligence
    transitions:
      lift: imposed -> lifted, needs a reason
  appeal:
    fields:
      ban: link, required
      argument: required
    transitions:
      withdraw: lodged -> withdrawn
  scanner:
    fields:
      establishment: link, required
      asset tag: unique, server
      sensitivity: integer
  alarm:
    fields:
      scanner: link, required
      substance: metal|narcotic|handset, required
      sounded time: datetime, required
  handed item:
    fields:
      prisoner: link, required
      description: required
    transitions:
      confiscate: received -> confiscated
roles:
  enquirer:
    anonymous: true
    says: "Any member of the public, unregistered."
    rules:
      never reads prisoner, visitor, clearance, visit, companion, travel claim, consultation, ban, appeal, handed item: "It would be improper to disclose to the public any prisoner, visitor, clearance, visit, companion, travel claim, consultation, ban, appeal or handed item."
      never reads scanner, alarm, officer, governor, solicitor: "Scanners, alarms, officers, governors and solicitors are likewise unpublished."
  visitor:
    rules:
      reads visitor if id == me: "No visitor is entitled to any visitor record but the one describing themselves."
      reads clearance, visit, ban if visitor_id == me: "A visitor is entitled to those clearances, visits and bans in which they are the visitor named, and to no others."
      reads companion, travel claim via visit; reads appeal via ban: "Entitlement to companions and travel claims follows the visit, and entitlement to appeals follows the ban."
      reads prisoner.wing if clearances.visitor_id == me: "A prisoner's wing is disclosable where this visitor has a clearance, in whatever state, naming that prisoner, and not otherwise."
      never reads intelligence, consultation, alarm: "Intelligence fields, consultations and alarms are withheld from families."
      never writes visit.confirm, visit.admit, clearance.grant, ban: "It is not for a visitor to confirm or admit a visit, to grant a clearance, or to make or alter a ban."
  solicitor:
    rules:
      reads consultation if solicitor.firm_id == me.firm_id: "Consultations are disclosable to a solicitor where the solicitor who booked them belongs to the same firm, and not otherwise."
      writes consultation if solicitor_id == me: "A solicitor books and amends consultations in their own name alone."
      never reads intelligence, visit, ban: "Lawyers have no standing to inspect intelligence fields, family visits or bans."
  officer:
    says: "Uniformed staff of one establishment's visits hall."
    rules:
      reads visit if slot.establishment_id == me.establishment_id; reads companion via visit: "An officer's remit extends to a visit, with its companions, solely where its slot is at the officer's establishment."
      writes slot if establishment_id == me.establishment_id: "Slots at another establishment may be consulted but never created or altered."
      reads consultation if prisoner.establishment_id == me.establishment_id: "A consultation comes within that remit solely where its prisoner is held at the officer's establishment."
      never reads privileged: "Privileged fields must on no account reach uniformed staff."
      never writes ban: "Officers have no power to make or alter a ban."
  governor:
    rules:
      reads ban if establishment_id == me.establishment_id; reads appeal via ban: "A governor's jurisdiction covers the bans of their establishment and the appeals against those, and no others."
      reads scanner if establishment_id == me.establishment_id; reads alarm via scanner: "It covers scanners, with their alarms, solely where installed at that establishment."
      never reads privileged: "Rank confers no sight of privileged fields."
  scanner:
    says: "The arch at a prison gate, which signs in as itself."
    rules:
      reads visit if slot.establishment_id == me.establishment_id: "An arch is to recognise no visit unless the visit's slot is at the establishment where it stands."
      reads alarm if scanner_id == me: "It deals in no alarms save those it raised."
      never reads intelligence, privileged: "Intelligence and privileged fields must not pass to gate equipment."
  investigator:
    says: "A member of the Ombudsman's staff."
    rules:
      never reads privileged: "Even this Office is denied privileged fields."
journeys:
  - by: enquirer
    about: establishment
    steps:
      - list; shows name, region; filters region; search
      - read; shows dress code, travel directions
    says:
      - "One grandmother travelled 140 miles and was turned away for wearing sandals. We recommend that any enquirer be able to search the long register of establishments by free text, confine it to a region, see each name and region, and open one for its dress code and travel directions."
      - "Basic guidance proved hard to come by. An enquirer should be offered the many establishments (name, region), with a word search and a region filter, and on choosing one should be given its travel directions and dress code."
  - by: enquirer
    about: establishment
    holds: id
    steps:
      - list slots; shows start time, tables; where purpose == 'social'; filters start time range
    says:
      - "Timetables ought to be published. An enquirer who has nothing beyond an establishment's id should see its slots of social purpose, and those alone, giving start time and tables, between an earliest and a latest start time of their choosing. They run to hundreds."
  - by: visitor
    about: prisoner
    holds: prison number
    steps:
      - create clearances; sets relationship
      - by officer; holds clearances.id; read clearances; shows relationship, police check, visitor.name
      - action grant; of clearances
    says:
      - "Mrs A waited eleven weeks to be approved. Knowing nothing but the prisoner's prison number, a visitor should be able to apply for a new clearance, stating the relationship. An officer, passed merely the clearance's id, should examine its relationship, its police check and the visitor's name, and grant it."
  - by: visitor
    about: clearance
    steps:
      - list; shows status, prisoner.name, prisoner.wing; when few
    says:
      - "Nobody we interviewed held above four clearances. A visitor should find theirs set out together, each with its status and the prisoner's name and wing."
      - "Families are not told of moves. We recommend showing a visitor their clearances, of which there are two or three, giving the status and the name and wing of the prisoner."
  - by: visitor
    about: slot
    holds: id, visits.prisoner.id
    steps:
      - create visits; sets prisoner, access needs; with companions (name, age); shows booking reference; when at_once
    says:
      - "Children have been left in car parks because their details went astray. A visitor, arriving with just a slot's id and a prisoner's id, should request a new visit for that prisoner, with access needs and each companion's name and age, as a single submission whose acknowledgement bears the booking reference."
    sides:
      - step 1: when retried
        says:
          - "Mr B's library computer froze and he submitted afresh, using up both of his son's monthly visits. A resubmission must yield the original booking."
          - "Where an anxious relative sends the identical request again, we expect one visit to result, since each is deducted from an allowance."
      - step 1: when no_retry_key
        says:
          - "Clerks strike out doubled bookings without detriment, and the visitor centres' kiosks are incapable of attaching a one-off marker, so none may be demanded."
          - "We found no injustice in an accidental second request. It would be disproportionate to insist that each carry its own de-duplicating serial."
  - by: visitor
    about: visit
    holds: booking reference
    steps:
      - read; shows status, slot.start time
    says:
      - "The booking line went unanswered on 61% of our test calls. On the strength of the booking reference alone, a visitor should learn a visit's status and its slot's start time."
    sides:
      - step 1: when conceals
        says:
          - "An abusive former partner established by trial that Ms C had booked. A stranger's reference must draw the very response that a fictitious one draws."
          - "That a booking exists is itself sensitive: refusal and absence are to be indistinguishable to the person asking."
      - step 1: when tells_forbidden
        says:
          - "Mrs D was told there was no booking, when her daughter had made it. Being unentitled to a visit and there being no such visit must be reported distinctly."
          - "Candour requires one response where the reference is unknown, and a different one where it is a relative's booking."
  - by: visitor
    about: visit
    holds: id
    steps:
      - create travel claims; sets fare; shows award
    says:
      - "Help with fares is poorly taken up. Starting from no more than a visit's id, a visitor should make a new travel claim stating the fare, and be told the award."
    sides:
      - step 1: when later
        then: read travel claims; shows award
        says:
          - "We accept that means-testing runs overnight; receipt should be acknowledged, and the claimant may return for the award next day."
          - "The benefits agency needs some hours to verify income, so the claim is taken in first and its award consulted afterwards."
      - step 1: when at_once
        says:
          - "The tariff is fixed and claimants are standing at a ticket window. The acknowledgement itself must state the award."
          - "People on low incomes cannot travel on a promise: submitting the claim must return the sum forthwith."
  - by: visitor
    about: visitor
    steps:
      - update; sets identity scan
    says:
      - "Original passports have been lost in prison post rooms. A visitor should instead upload an identity scan to their own record."
      - "We recommend that a signed-in visitor be permitted to supply their identity scan as an uploaded file."
  - by: visitor
    about: ban
    holds: notice number
    steps:
      - read; shows grounds, end date
      - create appeals; sets argument
      - by governor; holds appeals.id; read appeals; shows argument
    says:
      - "Natural justice demands a hearing. A visitor with only the notice number of a ban should read its grounds and end date and lodge a new appeal containing their argument. The governor, sent the appeal's id and nothing further, should then read that argument."
  - by: visitor
    about: appeal
    holds: id
    says:
      - "A visitor may think better of an appeal, of which they retain just the id."
    sides:
      - steps: delete
        says:
          - "Abandoned appeals have been held against families. The visitor should be able to delete it, so that no trace survives."
          - "Since it may contain admissions, we recommend its outright destruction at their request."
      - facts: appeal is permanent
        steps: action withdraw
        says:
          - "They should be able to withdraw it; but appeals are public records, and not one may ever be destroyed."
          - "Files have gone conveniently missing before. Let them mark it withdrawn, with every appeal preserved in perpetuity."
  - by: solicitor
    about: prisoner
    holds: prison number
    steps:
      - create consultations; sets preferred date, matter summary
      - by officer; holds consultations.id; update consultations; sets room
      - by solicitor; read consultations; shows room
    says:
      - "Trials have been adjourned for want of a legal visit. A solicitor who has solely the prisoner's prison number should book a new consultation, giving a preferred date and matter summary. An officer, told only the consultation's id, enters the room, and the solicitor afterwards looks to see which room it is."
  - by: solicitor
    about: consultation
    steps:
      - list; shows preferred date, prisoner.name, solicitor.name; sort preferred date
    says:
      - "Cover for an absent colleague should be straightforward. A solicitor ought to have the whole firm's consultations, which are numerous, in order of preferred date, showing that date, the prisoner's name and the booking solicitor's name."
  - about: consultation
    by: solicitor
    holds: id
    says:
      - "We examined what is disclosed about a consultation to a solicitor and to an officer, each of whom starts with its id alone."
    sides:
      - by: solicitor, officer
        steps: read; shows preferred date, room
        says:
          - "Disputes arose from differing printouts. Both should consult one and the same view, giving preferred date and room."
          - "Their needs are identical, namely the room and the preferred date, and one shared screen should serve both."
      - steps:
          - read; shows room, matter summary
          - by officer; holds id; read; shows room, preferred date
        says:
          - "The solicitor needs the room and matter summary. The officer needs the room and preferred date, and must never be shown the summary."
          - "In a grave breach, staff read defence instructions. Room and preferred date suffice for the officer; room and matter summary go to the solicitor."
  - by: officer
    about: visit
    steps:
      - list; shows booking reference, visitor.name; where status == 'requested'
      - action confirm
    says:
      - "Backlogs of several hundred were common. An officer should be presented with just those visits still requested, by booking reference and visitor's name, and should select one and confirm it."
      - "No request should languish. From the lengthy queue of visits in the requested state and no other, showing the visitor's name and the booking reference, an officer is to choose one and confirm it."
  - by: officer
    about: visit
    holds: id
    steps:
      - action cancel
    says:
      - "A lockdown will sometimes oblige an officer, who has the visit's id and no other particulars, to cancel it."
    sides:
      - facts: visit.cancel needs a reason
        says:
          - "Unexplained cancellation is maladministration. None should be accepted from anybody unless a reason accompanies it."
          - "We recommend that recording the reason be a condition of every cancellation."
      - says:
          - "During an incident speed is paramount, and we do not ask that any explanation be entered."
          - "The incident log covers the circumstances elsewhere; the bare instruction should suffice."
  - by: officer
    about: slot
    steps:
      - create; sets start time, purpose, tables
    says:
      - "Timetables are released too late. An officer should enter a month of new slots for their establishment at one sitting, each having a start time, purpose and number of tables."
    sides:
      - step 1: when all_or_nothing
        says:
          - "A partly published month favours whoever looks first. Should any entry be defective, the entire month must be refused."
          - "The timetable is to take effect whole or not at all."
      - step 1: when one_by_one
        says:
          - "One mistyped Tuesday delayed an entire month at Wexcombe. Sound entries should stand, and the officer be informed of each that did not."
          - "Each entry is to succeed or fail on its merits, with its fate made known."
  - by: officer
    about: visit
    holds: id
    steps:
      - read; shows access needs, visitor.name
    says:
      - "Disabled people are met unprepared. An officer with a visit's id, and that only, should see its access needs and the visitor's name."
    sides:
      - step 1: shows visitor.home address; when one_trip
        says:
          - "The visitor's home address is checked at the same moment. With a queue in the rain, one retrieval must produce the lot."
          - "Each look-up on the gatehouse terminal takes forty seconds, so these and the visitor's home address must arrive together in one."
      - facts: officer never reads visitor.home address
        says:
          - "Following the harassment of Ms E, a visitor's home address is to be withheld from every officer in all circumstances."
          - "We see no legitimate purpose in any officer ever knowing a visitor's home address, and it should be barred to them."
  - by: officer
    about: handed item
    holds: id
    says:
      - "Books and clothing left for prisoners go astray. An officer attends to a handed item knowing simply its id."
    sides:
      - steps: action confiscate
        says:
          - "To confiscate it is the exercise of a statutory power, available only while it stands as received, and should be a distinct formal act."
          - "Where it is prohibited, the officer should confiscate it by a deliberate procedure that cannot be casually reversed."
      - facts: handed item.status is a free label
        steps: update; sets status
        says:
          - "Its status is an informal storeroom jotting of no legal effect, which the officer should overwrite at will."
          - "We would not burden this with procedure: the officer edits the status from either value to the other as convenient."
  - by: scanner
    about: visit
    holds: entry code
    steps:
      - read; shows status, visitor.name
    says:
      - "At the gate the scanner has nothing to go on but the entry code presented to it, and should display the visit's status and the visitor's name."
    sides:
      - step 1: when bookmark
        says:
          - "Identity is proved by fingerprint, so the code is innocuous, and the barcode should simply be a web link containing it."
          - "The code confers nothing by itself. The arch can only follow a plain link with the code written into it."
      - facts: visit.entry code is secret
        says:
          - "Whoever has an entry code can walk in on it. It must be guarded as a credential and left out of anything that network logs retain."
          - "Contractors harvested entry codes from browsing histories. They are henceforth to be classed as secret."
  - by: scanner
    about: alarm
    steps:
      - create; sets substance, sounded time
    says:
      - "Searches were justified by alarms that nobody could evidence. The scanner should itself record each new alarm, with the substance and sounded time."
      - "We recommend that whenever it is triggered, a scanner file an alarm stating sounded time and substance."
  - by: governor
    about: alarm
    steps:
      - watch
      - read; shows substance, scanner.asset tag
    says:
      - "The governor should become aware of each fresh alarm, and then see its substance and the asset tag of the scanner."
    sides:
      - step 1: when push
        says:
          - "A person is being detained meanwhile. The governor's control room operates a receiving server, to which notice should be sent instantly."
          - "Minutes of delay are unacceptable; the service must take the initiative and contact an address that the governor has nominated."
      - step 1: when poll
        says:
          - "The governor's secure network admits no inbound traffic. Their terminal must enquire periodically for whatever has arisen since its previous enquiry."
          - "Accreditation forbids outside systems from contacting that office, which will therefore collect the latest changes itself at intervals."
  - by: governor
    about: ban
    holds: id
    steps:
      - update; sets end date
    says:
      - "Bans should be kept under review. The governor, furnished with a ban's id and no more, should be able to revise its end date."
    sides:
      - step 1: when contended
        says:
          - "In Mr F's case a deputy, working from an outdated copy, unwittingly restored six months. A revision founded on a superseded copy must be rejected."
          - "Day and night governors review the same file concurrently, and neither should be able to overwrite a change they have not seen."
      - step 1: when never_reads
        says:
          - "The revision is dispatched by the governor's adjudication software, which is a one-way channel and cannot consult the ban beforehand."
          - "Governors key this into a transmit-only form; no prior retrieval of the ban is possible."
  - by: governor
    about: ban
    holds: notice number
    steps:
      - action lift; when tells_conflict
    says:
      - "Quoting the notice number alone, a governor should be able to lift a ban, giving a reason. A number that matches nothing and a ban already lifted must produce different errors."
  - by: investigator
    about: ban
    steps:
      - list; shows grounds, end date, establishment.name
    says:
      - "For oversight, an investigator should be able to peruse all bans nationally, with grounds, end date and the establishment's name."
    sides:
      - step 1: when feed
        says:
          - "Bans are imposed continually while one reads on, and an audit is worthless if entries are thereby skipped or counted twice."
          - "Reading proceeds straight through, batch after batch, and fresh impositions must not disturb the reader's place."
      - step 1: when pages
        says:
          - "Our sampling method takes the overall count and then turns directly to every tenth page."
          - "Findings cite 'page 37 of 90', so a given page must be directly reachable and the total stated."
  - by: officer
    about: handed item
    steps:
      - list; shows description, prisoner.name; search
    says:
      - "When a family asks after a parcel, an officer should be able to search the thousands of handed items by free text, seeing each description and the prisoner's name."
    sides:
      - facts: officer reads handed item if prisoner.establishment_id == me.establishment_id
        says:
          - "An officer must be denied, for all purposes, any handed item whose prisoner is held at a different establishment."
          - "Idle browsing was widespread. Officers' access to handed items is to stop at prisoners of their own establishment."
      - says:
          - "Property lags behind transfers, so the search must span every establishment."
          - "It should cover the entire estate, wherever the officer happens to serve."
