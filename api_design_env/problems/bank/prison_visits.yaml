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
    stories:
      - "One grandmother travelled 140 miles and was turned away for wearing sandals. Any member of the public should be able to look through the long register of jails by typing a word or two, keep to one part of the country, see what each is called and which part it is in, and open one to learn what may be worn and how to get there."
      - "Guidance on permitted clothing and on the journey should be available for each prison, without registration. People would find the prison, among well over a hundred, by keyword, narrowing to north, midlands, south or Wales, with its title and that area shown, and then open it. The leaflets we were shown dated from 2011."
  - by: enquirer
    about: establishment
    holds: id
    steps:
      - list slots; shows start time, tables; where purpose == 'social'; filters start time range
    says:
      - "Timetables ought to be published. An enquirer who has nothing beyond an establishment's id should see its slots of social purpose, and those alone, giving start time and tables, between an earliest and a latest start time of their choosing. They run to hundreds."
    stories:
      - "Timetables ought to be published. A member of the public, with nothing beyond a jail's id, should see its sessions for family and friends, leaving out those for lawyers. They run to hundreds, so the person should choose an earliest and latest beginning, and see when each begins and how many tables it has."
      - "Mr G telephoned nine times to learn the visiting hours. Anyone, unregistered and holding only a prison's id, should find its many social sittings, and those alone, commencing between two moments of their choice, each with the hour it commences and the number of parties the hall can seat. Legal sittings are of no use on this page."
  - by: visitor
    about: prisoner
    holds: prison number
    steps:
      - create clearances; sets relationship
      - by officer; holds clearances.id; read clearances; shows relationship, police check, visitor.name
      - action grant; of clearances
    says:
      - "Mrs A waited eleven weeks to be approved. Knowing nothing but the prisoner's prison number, a visitor should be able to apply for a new clearance, stating the relationship. An officer, passed merely the clearance's id, should examine its relationship, its police check and the visitor's name, and grant it."
    stories:
      - "Mrs A waited eleven weeks to be vetted. Knowing only the number the Service gives an inmate, a relative should be able to apply for permission to see him, stating how they are connected. Uniformed hall staff, passed merely the application's id, should examine that connection, the outcome of the criminal records enquiry and what the applicant is called, and approve it."
      - "A warder in the visits hall, given just the id of a request to join someone's approved list, should say yes to it after seeing who is asking, by name, what the police turned up, and whether they are partner, parent, child or friend. The person hoping to come will have lodged it, stating that tie, from the inmate's prison number alone. Postal forms should cease."
  - by: visitor
    about: clearance
    steps:
      - list; shows status, prisoner.name, prisoner.wing; when few
    says:
      - "Nobody we interviewed held above four clearances. A visitor should find theirs set out together, each with its status and the prisoner's name and wing."
      - "Families are not told of moves. We recommend showing a visitor their clearances, of which there are two or three, giving the status and the name and wing of the prisoner."
    stories:
      - "Nobody we interviewed had sought permission to see more than four inmates. A relative should find their own permissions set out together, each showing where it stands, what the inmate is called and which block he is housed in."
      - "Families are left guessing whether they have been vetted. A person who comes to see someone in custody should have a list of their vetting applications, only ever two or three, giving whether each is still sought or has been approved, with the name of the person inside and their residential unit. The present acknowledgement postcard says none of this."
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
        stories:
          - "Mr B's library computer froze and he sent the form afresh, using up both of his son's monthly visits; that should have yielded the original. A relative, with just the ids of a session and an inmate, should ask to come and see him in one submission, including any disability help required and what everyone accompanying is called and how old. The acknowledgement must itself bear the reference for the booking."
          - "Children have been left in car parks because their details travelled separately. Holding only a sitting's id and the prisoner's, a family member should request a visit naming that prisoner, with adjustments needed and each person coming along (name and years), all together, and have the reference to quote in the reply. Phones on trains resend; a resend must not make a second booking."
      - step 1: when no_retry_key
        says:
          - "Clerks strike out doubled bookings without detriment, and the visitor centres' kiosks are incapable of attaching a one-off marker, so none may be demanded."
          - "We found no injustice in an accidental second request. It would be disproportionate to insist that each carry its own de-duplicating serial."
        stories:
          - "The family centres' kiosks cannot attach a one-off marker to each attempt, so none may be demanded. A relative, with just the ids of a session and an inmate, should ask to come and see him in one submission, including any disability help required and what everyone accompanying is called and how old. The acknowledgement must itself bear the reference for the booking."
          - "Holding only a sitting's id and the prisoner's, a family member should request a visit naming that prisoner, with adjustments needed and each person coming along (name and years), all together, and have the reference to quote in the reply. The Service proposed requiring a unique token against resending; older phones cannot supply one and extra requests do no harm, so we reject that."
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
        stories:
          - "An abusive former partner established by trial that Ms C was coming. Someone else's reference must therefore draw the very response that a fictitious one draws. On the strength of the reference given at booking, and that alone, a relative should learn where their visit stands and when its session begins."
          - "The telephone line went unanswered on 61% of our test calls. A family member who has only the booking's reference should see whether it is confirmed, cancelled or otherwise, and the hour its sitting commences. If the booking is another person's, they should be unable to discover even that it exists."
      - step 1: when tells_forbidden
        says:
          - "Mrs D was told there was no booking, when her daughter had made it. Being unentitled to a visit and there being no such visit must be reported distinctly."
          - "Candour requires one response where the reference is unknown, and a different one where it is a relative's booking."
        stories:
          - "Mrs D was told there was no booking, when her daughter had made it. She should have heard that it was not hers to see, which is a different thing. On the strength of the reference given at booking, and that alone, a relative should learn where their visit stands and when its session begins."
          - "The telephone line went unanswered on 61% of our test calls. A family member who has only the booking's reference should see whether it is confirmed, cancelled or otherwise, and the hour its sitting commences. If the booking is another person's they should be told as much, and 'no such booking' kept for mistakes."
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
        stories:
          - "Means-testing runs overnight, and we accept that only receipt can be acknowledged on the day. Starting from no more than a visit's id, a relative should apply for help with the cost of getting there, stating what the ticket cost, and return to that application next morning for the sum allowed."
          - "Help with journeys is poorly taken up. A family member holding the id of their booking should put in for reimbursement, giving the price of the train or bus. As an assessor may take a week, they should be able to look it up afterwards to see how much they will get. Paper warrants should be abolished."
      - step 1: when at_once
        says:
          - "The tariff is fixed and claimants are standing at a ticket window. The acknowledgement itself must state the award."
          - "People on low incomes cannot travel on a promise: submitting the claim must return the sum forthwith."
        stories:
          - "The tariff is fixed and people are standing at a ticket window, so the acknowledgement itself must state the sum allowed. Starting from no more than a visit's id, a relative should apply for help with the cost of getting there, stating what the ticket cost."
          - "Help with journeys is poorly taken up. A family member holding the id of their booking should put in for reimbursement, giving the price of the train or bus, and learn in the reply how much they will get. The week once spent with an assessor served no purpose. Paper warrants should be abolished."
  - by: visitor
    about: visitor
    steps:
      - update; sets identity scan
    says:
      - "Original passports have been lost in prison post rooms. A visitor should instead upload an identity scan to their own record."
      - "We recommend that a signed-in visitor be permitted to supply their identity scan as an uploaded file."
    stories:
      - "Original passports have been lost in prison post rooms. A relative should instead upload, to their own record, an image of the document that proves who they are."
      - "We recommend that those who come to see someone in custody be able to add a picture of their photo ID to their own details. One establishment was demanding certified copies at £15 each, without any authority."
  - by: visitor
    about: ban
    holds: notice number
    steps:
      - read; shows grounds, end date
      - create appeals; sets argument
      - by governor; holds appeals.id; read appeals; shows argument
    says:
      - "Natural justice demands a hearing. A visitor with only the notice number of a ban should read its grounds and end date and lodge a new appeal containing their argument. The governor, sent the appeal's id and nothing further, should then read that argument."
    stories:
      - "Natural justice demands a hearing. A relative who has been barred, with only the number on the letter, should read why and until when, and lodge a challenge setting out their case. The person in charge of the jail, sent the challenge's id and nothing further, should then read that case."
      - "The head of a prison, given just the id of an objection to an exclusion, should see what the excluded family member has to say. That person will have entered the objection, in their own words, after viewing the exclusion's justification and last day, all from the serial on the notice. At present such letters go to the officer complained of."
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
        stories:
          - "Abandoned challenges to a barring order have been held against families. A relative who thinks better of theirs, and retains just its id, should be able to remove it so that no trace survives."
          - "Mrs H objected to her exclusion in anger and regretted it. With the objection's id, a family member should be able to have it expunged outright. The Service wished to keep a copy marked as dropped, and we do not agree."
      - facts: appeal is permanent
        steps: action withdraw
        says:
          - "They should be able to withdraw it; but appeals are public records, and not one may ever be destroyed."
          - "Files have gone conveniently missing before. Let them mark it withdrawn, with every appeal preserved in perpetuity."
        stories:
          - "Challenges to a barring order are public records, and not one may ever be destroyed. A relative who thinks better of theirs, and retains just its id, should be able to take it back, leaving it on file as no longer pursued."
          - "Mrs H objected to her exclusion in anger and regretted it. With the objection's id, a family member should be able to drop it. She wished it expunged, but we agree with the Service that every such objection must be preserved for good."
  - by: solicitor
    about: prisoner
    holds: prison number
    steps:
      - create consultations; sets preferred date, matter summary
      - by officer; holds consultations.id; update consultations; sets room
      - by solicitor; read consultations; shows room
    says:
      - "Trials have been adjourned for want of a legal visit. A solicitor who has solely the prisoner's prison number should book a new consultation, giving a preferred date and matter summary. An officer, told only the consultation's id, enters the room, and the solicitor afterwards looks to see which room it is."
    stories:
      - "Trials have been adjourned for want of a legal visit. A lawyer who has solely the number the Service gives an inmate should book a meeting with him, giving the day they would like and an outline of the case. Uniformed hall staff, told only the meeting's id, enter where it will be held, and the lawyer afterwards looks to see where that is."
      - "Defence lawyers should be able to check which interview booth they have been allotted. A warder in the visits hall records it, having just the legal appointment's id. The lawyer will earlier have made that appointment from the client's prison number alone, stating what it concerns and the day that suits best. The fax line should be closed."
  - by: solicitor
    about: consultation
    steps:
      - list; shows preferred date, prisoner.name, solicitor.name; sort preferred date
    says:
      - "Cover for an absent colleague should be straightforward. A solicitor ought to have the whole firm's consultations, which are numerous, in order of preferred date, showing that date, the prisoner's name and the booking solicitor's name."
    stories:
      - "Cover for an absent colleague should be straightforward. A lawyer ought to have all the client meetings booked by anyone in their practice, which are numerous, in order of the day asked for, showing that day, what the inmate is called and which lawyer booked, by name."
      - "One practice kept some 300 legal appointments on a whiteboard. Any of its lawyers should instead see the whole practice's, arranged by the day requested, each with that day and the names of the client in custody and of the colleague who made it. Rooms are not needed in this list."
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
        stories:
          - "Disputes arose from differing printouts. The lawyer and the uniformed hall staff, each starting with only a legal meeting's id, should consult one and the same view, giving the day asked for and where it will be held."
          - "From the id of a lawyer's appointment with a client, one should see the interview booth and the day requested. We see no case for building this once for lawyers and again for warders in the visits hall; a single enquiry should serve both."
      - steps:
          - read; shows room, matter summary
          - by officer; holds id; read; shows room, preferred date
        says:
          - "The solicitor needs the room and matter summary. The officer needs the room and preferred date, and must never be shown the summary."
          - "In a grave breach, staff read defence instructions. Room and preferred date suffice for the officer; room and matter summary go to the solicitor."
        stories:
          - "From a legal meeting's id alone, the lawyer should see where it will be held and the outline of the case. Uniformed hall staff, with the same id, should see where it will be held and the day asked for; the outline is privileged and not for them."
          - "We found defence strategy pinned to a staff noticeboard. A warder in the visits hall, opening a lawyer's appointment by id, needs only the day requested and the interview booth. The lawyer, opening it by id, needs the booth and the note of what it concerns."
  - by: officer
    about: visit
    steps:
      - list; shows booking reference, visitor.name; where status == 'requested'
      - action confirm
    says:
      - "Backlogs of several hundred were common. An officer should be presented with just those visits still requested, by booking reference and visitor's name, and should select one and confirm it."
      - "No request should languish. From the lengthy queue of visits in the requested state and no other, showing the visitor's name and the booking reference, an officer is to choose one and confirm it."
    stories:
      - "Backlogs of several hundred were common. Uniformed hall staff should be presented with just those family bookings still awaiting an answer, by the reference given at booking and what the person coming is called, and should select one and make it definite."
      - "A warder in the visits hall should be able to say yes to a visit, picking it from the long queue of those asked for and not yet dealt with, and no others. Each line needs the booking's reference and the name of whoever asked. At Wexcombe the queue was a shoebox."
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
        stories:
          - "It is maladministration to call off a family's booking unexplained, and the system should accept that from nobody. A lockdown will sometimes oblige uniformed hall staff, who have the booking's id and no other particulars, to call one off."
          - "Mrs J travelled four hours and was never told why her visit had been scrapped. A warder in the visits hall may scrap one from its id, but in every case, whoever does it, the cause must be entered. Compensation is addressed in a separate report."
      - says:
          - "During an incident speed is paramount, and we do not ask that any explanation be entered."
          - "The incident log covers the circumstances elsewhere; the bare instruction should suffice."
        stories:
          - "During an incident speed is paramount, and we do not ask that any explanation be entered. A lockdown will sometimes oblige uniformed hall staff, who have a family booking's id and no other particulars, to call it off."
          - "A warder in the visits hall should be able to scrap a visit from its id. We considered requiring the cause to be entered, but found that staff merely typed 'operational', and do not recommend it. Compensation is addressed in a separate report."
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
        stories:
          - "A partly published month favours whoever looks first, so one defective entry must see the whole month refused. Uniformed hall staff should enter a month of new sessions for their jail together, each with when it begins, whether it is for families or lawyers, and how many tables it has."
          - "A warder in the visits hall should put up several weeks' sittings in one go, giving for each the hour it commences, social or legal, and the number of parties it can seat. At Wexcombe half a timetable went live and nobody knew which half; either the whole is saved or none of it."
      - step 1: when one_by_one
        says:
          - "One mistyped Tuesday delayed an entire month at Wexcombe. Sound entries should stand, and the officer be informed of each that did not."
          - "Each entry is to succeed or fail on its merits, with its fate made known."
        stories:
          - "One mistyped Tuesday delayed an entire month at Wexcombe. Sound entries should stand, and staff be told of each that did not. Uniformed hall staff should enter a month of new sessions for their jail, each with when it begins, whether it is for families or lawyers, and how many tables it has."
          - "A warder in the visits hall should put up several weeks' sittings, giving for each the hour it commences, social or legal, and the number of parties it can seat. Half a timetable is better than none, so each should be saved or refused on its own merits, with the result for each made plain."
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
        stories:
          - "With a queue in the rain, one retrieval must produce everything. Uniformed hall staff, with a family booking's id and that only, should see what disability help was asked for, what the person coming is called and where that person lives."
          - "Wheelchair users are met unprepared. From a visit's id, a warder in the hall should have the adjustments required, with the name and place of residence of the relative who booked. The gatehouse link takes half a minute per request, so a second request is out of the question. Telephone numbers play no part at the gate."
      - facts: officer never reads visitor.home address
        says:
          - "Following the harassment of Ms E, a visitor's home address is to be withheld from every officer in all circumstances."
          - "We see no legitimate purpose in any officer ever knowing a visitor's home address, and it should be barred to them."
        stories:
          - "Following the harassment of Ms E, where a relative lives is to be withheld from all uniformed hall staff in all circumstances. With a family booking's id and that only, they should see what disability help was asked for and what the person coming is called."
          - "Wheelchair users are met unprepared. From a visit's id, a warder in the hall should have the adjustments required and the name of the relative who booked. The staff association wanted places of residence too; we recommend that no warder ever be able to see where a person who visits lives."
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
        stories:
          - "To seize something that a family has left for an inmate is the exercise of a statutory power, available only while it stands as received, and should be a distinct formal act. Uniformed hall staff perform it knowing simply the article's id."
          - "Books and clothing brought in for prisoners were being impounded by altering a word in a ledger. A warder in the visits hall, holding the id of such property, should impound it by a recognised step, taken once and not reversible. Its eventual disposal is outside this report."
      - facts: handed item.status is a free label
        steps: update; sets status
        says:
          - "Its status is an informal storeroom jotting of no legal effect, which the officer should overwrite at will."
          - "We would not burden this with procedure: the officer edits the status from either value to the other as convenient."
        stories:
          - "Where something left for an inmate stands is an informal storeroom jotting, of no legal effect and in no set order. Uniformed hall staff, knowing simply the article's id, should change that jotting at will."
          - "Formal seizure of books and clothing brought in for prisoners is done on paper. On the system, 'received' and 'confiscated' are only shelf markers, which a warder in the visits hall, holding the id of such property, may switch either way. Its eventual disposal is outside this report."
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
        stories:
          - "Identity is proved by fingerprint, so the code for getting in is innocuous, and the barcode should simply be a web link containing it. The arch at the gate, with nothing but that code, should display where the booking stands and what the person coming is called."
          - "The walk-through gate equipment is presented with a visit's admission code and nothing else, and should show the relative's name and whether the visit is confirmed, cancelled or otherwise. It works by opening a saved web address with the code in it, to which Security has no objection. Hand-ticked lists should end."
      - facts: visit.entry code is secret
        says:
          - "Whoever has an entry code can walk in on it. It must be guarded as a credential and left out of anything that network logs retain."
          - "Contractors harvested entry codes from browsing histories. They are henceforth to be classed as secret."
        stories:
          - "Whoever has the code for getting in can walk in on it, so it must be guarded as a credential and left out of anything that network logs retain. The arch at the gate, with nothing but that code, should display where the booking stands and what the person coming is called."
          - "The walk-through gate equipment is presented with a visit's admission code and nothing else, and should show the relative's name and whether the visit is confirmed, cancelled or otherwise. Codes copied from web addresses were being sold in the car park; none should again appear in one, or be displayed back. Hand-ticked lists should end."
  - by: scanner
    about: alarm
    steps:
      - create; sets substance, sounded time
    says:
      - "Searches were justified by alarms that nobody could evidence. The scanner should itself record each new alarm, with the substance and sounded time."
      - "We recommend that whenever it is triggered, a scanner file an alarm stating sounded time and substance."
    stories:
      - "Searches were justified by alerts that nobody could evidence. The arch at the gate should itself record each occasion on which it goes off, with what it detected and when."
      - "Mrs K was strip-searched after a beep of which no trace exists. The walk-through gate equipment, and not a member of staff with a notebook, should log every new alert: whether for metal, drugs or a phone, and the moment it rang."
  - by: governor
    about: alarm
    steps:
      - watch; for new
      - read; shows substance, scanner.asset tag
    says:
      - "The governor should become aware of each fresh alarm, and then see its substance and the asset tag of the scanner."
    sides:
      - step 1: when push
        says:
          - "A person is being detained meanwhile. The governor's control room operates a receiving server, to which notice should be sent instantly."
          - "Minutes of delay are unacceptable; the service must take the initiative and contact an address that the governor has nominated."
        stories:
          - "A person is being detained meanwhile, so each time a gate arch goes off, word should go that instant to the server which the control room operates for the person in charge of the jail. They should then see what was detected and the inventory label of the arch."
          - "The head of a prison should look at each fresh gate alert to learn whether it was metal, drugs or a phone, and the equipment number of the machine that raised it. Their system should be called as it occurs and not left to keep asking. Monthly summaries proved useless."
      - step 1: when poll
        says:
          - "The governor's secure network admits no inbound traffic. Their terminal must enquire periodically for whatever has arisen since its previous enquiry."
          - "Accreditation forbids outside systems from contacting that office, which will therefore collect the latest changes itself at intervals."
        stories:
          - "The secure network admits no inbound traffic, so the terminal of the person in charge of the jail must enquire periodically for the occasions a gate arch has gone off since it last asked. For each they should then see what was detected and the inventory label of the arch."
          - "The head of a prison should look at each fresh gate alert to learn whether it was metal, drugs or a phone, and the equipment number of the machine that raised it. We hoped their system could be called as it occurs, but it cannot be reached, and will have to keep asking what is new."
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
        stories:
          - "In Mr F's case a deputy, working from an outdated copy, unwittingly restored six months; that revision should have been rejected. The person in charge of a jail, furnished with a barring order's id and no more, should be able to revise when it runs out."
          - "Exclusions of family members should be kept under review. The head of a prison opens one by its id and moves its last day, and since others review the same cases, the change should stand only if nothing has altered since they looked. The informant's identity is irrelevant to this exercise."
      - step 1: when never_reads
        says:
          - "The revision is dispatched by the governor's adjudication software, which is a one-way channel and cannot consult the ban beforehand."
          - "Governors key this into a transmit-only form; no prior retrieval of the ban is possible."
        stories:
          - "The person in charge of a jail should be able to revise when a barring order runs out. The revision is dispatched by their adjudication software, which has the order's id and no more, and is a one-way channel that cannot consult the order beforehand."
          - "Exclusions of family members should be kept under review. The head of a prison moves the last day of one by sending its id and the new day. We would have preferred that the current record be looked at first, but accept that the hearing-room terminal can only transmit."
  - by: governor
    about: ban
    holds: notice number
    steps:
      - action lift; when tells_conflict
    says:
      - "Quoting the notice number alone, a governor should be able to lift a ban, giving a reason. A number that matches nothing and a ban already lifted must produce different errors."
    stories:
      - "Quoting only the number on the letter, the person in charge of a jail should be able to set aside an order barring a relative, saying why. A number that matches nothing and an order already set aside must produce different errors."
      - "Mr L stayed excluded for a year because 'failed' was taken to mean 'already done', when the serial had been mistyped. Those two outcomes must be distinguishable when the head of a prison, from the serial on the notice alone, revokes an exclusion and records the justification."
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
        stories:
          - "Orders barring relatives are imposed continually while one reads on, and an audit is worthless if entries are thereby skipped or met again. The Ombudsman's staff should be able to peruse all such orders nationally, with why each was made, when it runs out and what the jail is called."
          - "A caseworker of this Office should scroll through every exclusion in the country, seeing its justification, its last day and the prison's name. New ones arrive hourly, so each further portion should resume exactly after the last one read. We have no use for a count here."
      - step 1: when pages
        says:
          - "Our sampling method takes the overall count and then turns directly to every tenth page."
          - "Findings cite 'page 37 of 90', so a given page must be directly reachable and the total stated."
        stories:
          - "Our sampling method takes the overall count and then turns directly to every tenth sheet. The Ombudsman's staff should be able to peruse all orders barring relatives nationally, with why each was made, when it runs out and what the jail is called."
          - "A caseworker of this Office should go through every exclusion in the country, seeing its justification, its last day and the prison's name. We divide the work by saying 'you take screens 40 to 60', so must be able to jump there and know how many exclusions there are. Annual returns on paper should cease."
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
        stories:
          - "Uniformed hall staff must be denied, for all purposes, anything left for an inmate who is held at a different jail. Thousands of articles remain, and when a family asks after a parcel, staff should find it by typing a few words, seeing what each article is and what the inmate is called."
          - "A warder in the visits hall should be able to hunt by keyword through the mass of property brought in for prisoners, getting an account of each thing and the name of the person it is for. Following thefts to order, no warder should anywhere see such property unless that person is held at the warder's own prison."
      - says:
          - "Property lags behind transfers, so the search must span every establishment."
          - "It should cover the entire estate, wherever the officer happens to serve."
        stories:
          - "Property lags behind transfers, so this must span every jail. When a family asks after a parcel, uniformed hall staff should find it among the thousands of articles left for inmates by typing a few words, seeing what each article is and what the inmate is called."
          - "A warder in the visits hall should be able to hunt by keyword through the mass of property brought in for prisoners, getting an account of each thing and the name of the person it is for. The Service suggested confining this to the warder's own prison; that is how things get lost, and it should cover them all."
