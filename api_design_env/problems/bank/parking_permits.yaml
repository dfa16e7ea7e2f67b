version: 3
world: parking_permits
revision: 1
split: train
brief:
  - "Borough of Aldersley, Highways and Parking Committee. Extracts from the minutes concerning the replacement of the residents' permit system."
  - "Minutes of the Aldersley Parking Sub-Committee, held in the Old Library. Officers were instructed to procure a permit service in line with what is recorded here."
model:
  zone:
    fields:
      name: required
      sign letter: unique, required
      controlled hours: required
      annual charge: money
  household:
    fields:
      zone: link, required
      address: required
      arrears: money, server, label revenues
  resident:
    fields:
      household: link, required
      name: required
      disability details: label sensitive
  vehicle:
    fields:
      household: link, required
      registration: unique, required
      fuel: petrol|diesel|electric, required
    transitions:
      deregister: current -> deregistered
  permit:
    permanent: true
    fields:
      vehicle: link, required
      start date: date, required
      residency proof: binary, bulky
      permit number: unique, server
      fee: money, server
    transitions:
      grant: applied -> granted
      revoke: granted -> revoked
  guest pass:
    fields:
      household: link, required
      valid day: date, required
      scratch code: unique, server
  warden:
    fields:
      zone: link, required
      name: required
      collar number: unique, server
  penalty:
    permanent: true
    fields:
      warden: link, required
      vehicle: link, required
      contravention: unpermitted|overstay|obstruction, required
      notice number: unique, server
      web key: unique, server, secret
      sum owed: money, server
      issue time: datetime, server
    transitions:
      pay: unpaid -> paid
      quash: unpaid -> quashed, needs a reason
  challenge:
    fields:
      penalty: link, required
      representations: required
      officer: link
  officer:
    fields:
      name: required
  suspension:
    fields:
      zone: link, required
      purpose: required
      first day: date, required
      advertised: boolean
  closed bay:
    fields:
      suspension: link, required
      kerb marker: required
  occupancy survey:
    fields:
      zone: link, required
      month: date, required
      percent full: number, server
  petition:
    fields:
      subject: required
    transitions:
      table: lodged -> tabled
roles:
  resident:
    rules:
      reads household if id == me.household_id; reads vehicle, guest pass, resident if household_id == me.household_id: "It was confirmed that a resident would see their own household, its residents, vehicles and guest passes, and no one else's."
      reads permit, penalty via vehicle; reads challenge via penalty: "Permits and penalties would be visible to the same extent as the vehicle, and challenges as the penalty."
      never writes permit.grant, permit.revoke, penalty.quash, zone: "Residents would have no power to grant or revoke a permit, quash a penalty or vary a zone."
  warden:
    rules:
      reads penalty if warden_id == me: "Wardens were to see only such penalties as they had themselves issued."
      never reads revenues, sensitive: "Revenues and sensitive information would not be carried on patrol."
      reads suspension if zone_id == me.zone_id: "A warden would be shown suspensions in their own zone alone."
      never writes penalty.quash: "No warden could quash a penalty."
  officer:
    says: "A member of the Parking Services back office."
  councillor:
    rules:
      never reads sensitive, revenues: "The Monitoring Officer advised that councillors could not be given sensitive or revenues information."
  motorist:
    anonymous: true
    rules:
      reads suspension if advertised == true; reads closed bay via suspension: "A suspension and its closed bays would be public only once advertised."
      never reads household, resident, vehicle, permit, penalty, challenge: "Households, residents, vehicles, permits, penalties and challenges were exempt from publication."
journeys:
  - by: motorist
    about: zone
    holds: sign letter
    steps:
      - read; shows name, controlled hours; when bookmark
    says:
      - "RESOLVED that street signs display a web link ending in the sign letter, so that a motorist knowing only that could find the zone's name and controlled hours."
    stories:
      - "RESOLVED that every street sign carry a web address ending in the letter painted on it, which could be saved or passed on. Any passing driver, knowing only that letter and without signing in, would learn what the parking area was called and the times at which restrictions applied."
      - "Cllr Okafor said that visitors to the town, who had no account, saw a 'K' on the pole and nothing more. They should be able to follow a link containing that letter, and keep it in their favourites, to find what that parking area was known as and when in the day its restrictions were in force. The yearly price was thought of no interest on that page."
  - by: motorist
    about: suspension
    steps:
      - list; shows purpose, first day; filters first day range
      - list closed bays; shows kerb marker; when few
    says:
      - "Cllr Okafor asked that a motorist be able to look through the many suspensions whose first day fell between two dates, seeing purpose and first day, and on choosing one see the kerb marker of its few closed bays. Agreed."
    stories:
      - "A member of the public complained of being towed without warning. It was agreed that any driver, without signing in, could look through the hundreds of temporary parking bans beginning between two dates of their choosing, seeing what each was for and when it began. On picking one they would see the roadside marking of each space taken out of use, never more than ten."
      - "No temporary parking ban shut more than about eight spaces, and the public, on choosing one, were to be shown the number painted at the kerb for each. They would choose from the Borough's very long register, giving the reason for each and its opening date, narrowed to an earliest and latest opening date. The notice in the Gazette would continue regardless."
  - by: resident
    about: vehicle
    steps:
      - create; sets registration, fuel
    says:
      - "It was noted that a resident would add a vehicle to their household by stating its registration and fuel."
    stories:
      - "It was noted that a person living in the Borough who acquired a car would put it on their household's record themselves, stating the number plate and what it ran on."
      - "Mrs Adeyemi, addressing the meeting as a local householder, asked to be able to add her new van without attending the Town Hall. Officers confirmed that she need only say whether it was petrol, diesel or electric and give its plate. The question about colour on the paper form had been dropped."
  - by: resident
    about: vehicle
    steps:
      - list; shows registration; when few
    says:
      - "On the sale of a car, a resident would choose it by registration from the household's vehicles, of which there were at most four."
    sides:
      - then: delete
        says:
          - "The Data Protection Officer advised that it must then be deleted outright."
          - "Members agreed it be erased, there being no lawful basis for keeping it."
        stories:
          - "The Data Protection Officer advised that nothing of a sold car should remain on the Council's systems. A householder would therefore look over the cars at their home, four being the limit, pick it out by number plate, and have it wiped."
          - "No home had more than four cars on the books. An occupant who had scrapped one would see them by their plates and remove it, leaving no record. The Borough Solicitor, who had once favoured keeping such records, raised no objection."
      - facts: vehicle is permanent
        then: action deregister
        says:
          - "They would deregister it; the Borough Solicitor advised that no vehicle record could ever be disposed of."
          - "It would be deregistered, all vehicles being kept on file for enforcement without limit of time."
        stories:
          - "The Borough Solicitor advised that no record of a car could ever be destroyed, old fines depending on it. A householder who had sold one would look over the cars at their home, four being the limit, pick it out by number plate, and have it marked as no longer current."
          - "No home had more than four cars on the books. An occupant who had scrapped one would see them by their plates and take it off the current register. The Data Protection Officer had sought outright erasure but accepted that the record of every car must be held in perpetuity."
  - by: resident
    about: vehicle
    holds: id
    steps:
      - create permits; sets start date
      - update permits; sets residency proof
      - by officer; holds permits.id; read permits; shows residency proof, start date
      - action grant; of permits
    says:
      - "The Director outlined the procedure. A resident, from a vehicle's id, would apply for a new permit with a start date, and afterwards upload residency proof to it. An officer referred the permit's id would inspect the proof and start date and grant it."
    stories:
      - "The Director outlined the procedure. A householder, having their car's id, would apply for a permit for it, saying when it should begin. Once they had found a utility bill or similar evidence of living there, they would upload it to the application. A member of the back office, referred the permit's id, would inspect that evidence and the beginning date, and approve it."
      - "Parking Services staff, given only a permit's id, would give it the go-ahead after viewing the day it was to run from and the document showing that the applicant lived locally. The householder would first have created the permit from the car's id, naming that day, and uploaded the document as a separate step. Ward councillors no longer countersigned."
  - by: resident
    about: permit
    holds: vehicle.id
    steps:
      - create; sets vehicle, start date; shows fee
    says:
      - "Emissions pricing was discussed. A resident having only a vehicle's id would request a new permit for that vehicle from a start date and be told the fee."
    sides:
      - step 1: when later
        then: read; shows fee
        says:
          - "As the national licensing agency took up to a day to respond, applicants would need to look again for the figure."
          - "Members regretted that the calculation took several hours and would have to be consulted afterwards."
        stories:
          - "As the national licensing agency took up to a day to supply emissions data, no price could be quoted on applying. A householder with only their car's id would ask for a new permit for that car, stating when it should begin, have the request acknowledged, and look at it again in due course to learn what it cost."
          - "Someone living in the Borough would apply for a permit by giving their car's id, which was all they had, and the day it was to run from. Members heard that pricing was done in an overnight run, so applicants would return to the permit next morning for the amount charged. A flat rate had been proposed and defeated."
      - step 1: when at_once
        says:
          - "The Chair was insistent that the figure be given in the immediate reply."
          - "An amendment that it follow later was lost; it would be quoted upon submission."
        stories:
          - "The Chair would not have applicants told to come back tomorrow: the cost was to be in the reply to the application itself. A householder with only their car's id would ask for a new permit for that car, stating when it should begin."
          - "Someone living in the Borough would apply for a permit by giving their car's id, which was all they had, and the day it was to run from. With emissions tables now held locally, the overnight pricing run had ended and the amount charged would be shown there and then. A flat rate had been proposed and defeated."
  - by: resident
    about: permit
    holds: permit number
    steps:
      - read; shows status, start date
    says:
      - "RESOLVED that a resident with a permit number, and no other paperwork, could check the permit's status and start date."
    sides:
      - step 1: when conceals
        says:
          - "In view of neighbour disputes, another household's number was to draw the same response as a non-existent one."
          - "Cllr Bright was assured that nobody could discover by trial whether other numbers had been allotted."
        stories:
          - "Feuding neighbours had been trying one another's numbers, and it was RESOLVED that one belonging to a different home draw exactly the response of one never issued. Subject to that, a householder with only the number printed on their permit could see where it stood and when it began."
          - "A local person having a permit number and no other paperwork would check whether it was applied for, approved or taken away, and the day it ran from. Cllr Whitlow's suggestion of a message reading 'this is someone else's' was rejected, as nobody should learn even that such a permit existed. The fee was not wanted on that screen."
      - step 1: when tells_forbidden
        says:
          - "The Ombudsman having criticised vague messages, 'held by another household' and 'no record' were to be kept distinct."
          - "Those who had moved house should be told that access was refused, and not that the permit could not be found."
        stories:
          - "The Ombudsman had criticised the Council for telling a lodger that his former home's permit did not exist. 'Belongs to a different home' and 'never issued' were to be separate answers when a householder, with only the number printed on a permit, looked up where it stood and when it began."
          - "A local person having a permit number and no other paperwork would check whether it was applied for, approved or taken away, and the day it ran from. Cllr Whitlow's suggestion was adopted that a neighbour's number be met with 'not yours to see' and a mistyped one with 'no record'. The fee was not wanted on that screen."
  - by: resident
    about: guest pass
    steps:
      - create; sets valid day
    says:
      - "Paper booklets would cease, and a resident would instead buy a guest pass for their household, naming the valid day."
    sides:
      - step 1: when retried
        says:
          - "Complaints had been received of double billing where a stalled purchase was resubmitted. This was not to recur."
          - "Members required that a purchase sent again after a dropped connection use up one day's allowance and no more."
        stories:
          - "Forty people had been billed for two after a stalled purchase was sent again, and in future that was to yield a single pass. The item concerned householders buying a day's parking for a visitor to their home, stating which day it was for."
          - "Paper booklets would cease. People living in the Borough would buy each visitor's voucher for their home online, naming the date on which it could be used. Members noted that telephones on a weak signal resubmitted by themselves, and required that the Council recognise the same purchase and not issue another. The booklet printer had been given notice."
      - step 1: when no_retry_key
        says:
          - "Billing being per calendar day, repeats were immaterial, and the library kiosks could not furnish a reference for each attempt."
          - "The automated telephone line was unable to label its requests uniquely and must not be made to; surplus passes lapsed free of charge."
        stories:
          - "The library kiosks could not furnish a distinct reference for each attempt and were not to be asked for one; billing being by calendar day, a purchase sent again cost nothing more. The item concerned householders buying a day's parking for a visitor to their home, stating which day it was for."
          - "Paper booklets would cease. People living in the Borough would buy each visitor's voucher for their home electronically, naming the date on which it could be used. Audit had wished each submission to bear its own token against resubmission, but the telephone ordering line could not generate one and the point was dropped. Spare vouchers did no harm."
  - by: warden
    about: guest pass
    holds: scratch code
    steps:
      - read; shows valid day
    says:
      - "A warden given only a scratch code would be able to establish the valid day of the guest pass."
    sides:
      - step 1: when bookmark
        says:
          - "The code being on open display in the windscreen, it would be printed within a scannable link."
          - "No objection was raised to the code forming part of a page address that could be kept for reference."
        stories:
          - "The code on a visitor's day pass being on open display in the windscreen, it would be printed inside a scannable link, to be opened as often as needed. Patrol staff, having nothing but that code, would thereby see which day the pass was good for."
          - "An attendant on the beat, with only the characters under the rub-off panel, would check the date on which a visitor's voucher could be used. Internal Audit saw no value in such a code to a thief, and the union's request was granted that each look-up have a web address containing the code, which could be saved for the return beat."
      - facts: guest pass.scratch code is secret
        says:
          - "Internal Audit reported that codes copied from server logs had been resold, and they were henceforth to be protected as passwords."
          - "As the code had a cash value to anyone overseeing it, strict secrecy was to be observed."
        stories:
          - "Internal Audit reported that the codes on visitors' day passes had been copied from logs of web addresses and resold, and they were henceforth to be protected as passwords were. Patrol staff, having nothing but such a code, would still need to see which day the pass was good for."
          - "An attendant on the beat, with only the code under the rub-off panel, would check the date on which a visitor's voucher could be used. Since anyone who learned a code could park on it, codes were never to appear in a link or be displayed back by the system. The supplier's scannable-link idea therefore fell."
  - by: warden
    about: vehicle
    holds: registration
    steps:
      - list permits; shows status, start date; when few
      - create penalties; sets contravention; shows notice number
    says:
      - "The patrol routine was described: from a registration alone, the warden would view the vehicle's two or three permits (status and start date) and might issue a penalty, selecting the contravention and obtaining its notice number."
    stories:
      - "The patrol routine was described. Having only a number plate, the person on the beat would view that car's permits, of which there were two or three, to see where each stood and when it began. If need be they would write the car a ticket, selecting the offence, and be given the number to print on the notice."
      - "Mr Bell, who patrols the High Street, said that he needed the serial number for the notice back whenever he issued a fine, for which he chose what the driver had done wrong. Beforehand he looked at the state and commencement date of the car's permits; none had over five. The plate was all he had to go on. He had not chalked a tyre since 2009."
  - by: warden
    about: vehicle
    holds: id
    steps:
      - read; shows registration, fuel
    says:
      - "Before calling the tow truck a warden, having a vehicle's id, would confirm its registration and fuel."
    sides:
      - step 1: shows household.address; when one_trip
        says:
          - "Coverage in the Old Town being poor, the household's address was to be supplied within the same single enquiry."
          - "The union asked that the household's address come with them, so that staff need make just one request. Carried."
        stories:
          - "Coverage in the Old Town seldom lasted for a second enquiry, so one had to return everything. Before sending for the tow truck, patrol staff holding a car's id would see its number plate, what it ran on, and where the household that kept it lived, so as to knock first."
          - "An enforcement attendant on the street would open a car's record by its id to confirm the plate and whether it was petrol, diesel or electric. The keeper's home address was to arrive with these in the same answer, the airtime contract charging for every request. Members were assured that arrears played no part in towing."
      - facts: warden never reads household.address
        says:
          - "Following an incident, it was resolved that wardens at no time be shown a household's address."
          - "The service being contracted out, any household's address was to be wholly withheld from wardens."
        stories:
          - "Following a doorstep altercation, it was resolved that patrol staff at no time be able to learn where any household lived. Before sending for the tow truck they would, holding a car's id, confirm its number plate and what it ran on."
          - "An enforcement attendant on the street would open a car's record by its id to confirm the plate and whether it was petrol, diesel or electric. The union had asked for the keeper's home address as well; the Monitoring Officer ruled that home addresses were closed to those on the beat, on every screen. The tow contract was a separate item."
  - by: warden
    about: penalty
    steps:
      - list; shows notice number, issue time
    says:
      - "Each warden was to have a log of the penalties they had issued, by notice number and issue time."
    sides:
      - step 1: when feed
        says:
          - "Body cameras uploaded further entries while it was being scrolled, and these were not to cause repetitions or omissions."
          - "It was stressed that a reader's position must survive fresh entries arriving at the top."
        stories:
          - "Patrol staff complained that, as their cameras uploaded further tickets while they scrolled, they met some entries again and missed others. This was to be cured in the new log, where each would see the thousands of tickets they had written, with the number on the notice and when it was given out."
          - "Everyone on the beat would run down the fines they had handed out, by the serial on each notice and the moment it was written, loading more as they went. Fresh ones being added throughout the shift, the list was to resume exactly where it had left off. The numbered sheets of the old ledger would not be reproduced."
      - step 1: when pages
        says:
          - "For appraisals it would be divided into numbered pages, any of which could be called up, with a grand total."
          - "Staff wished to know the number in all and to proceed at once to a given page."
        stories:
          - "At appraisals patrol staff were asked how many tickets they had written in all, and told to turn to, say, the fortieth sheet. Their log was to allow both. Each would see their own tickets in it, with the number on the notice and when it was given out."
          - "Everyone on the beat would consult the fines they had handed out, by the serial on each notice and the moment it was written. The union wished it to read '3 of 58', like the old ledger, with a count of all entries and freedom to jump to any sheet. Sums owed were left off, lest it resemble a commission statement."
  - by: resident
    about: penalty
    holds: web key
    steps:
      - action pay; when tells_conflict
    says:
      - "RESOLVED that a resident could pay a penalty using solely the web key from the envelope, and that a mistyped key be reported differently from a penalty no longer payable."
    stories:
      - "Callers could not tell whether they had mistyped or whether the fine was already settled or cancelled, and the two were in future to be answered differently. A householder would settle a parking ticket using nothing but the key for online use printed inside the envelope."
      - "RESOLVED that local people be able to have a fine marked as paid on entering its web key alone. Where the key matched nothing they should be told so, and where the fine was past paying they should be told that instead. The cashier's window would close in March."
  - by: resident
    about: penalty
    holds: notice number
    steps:
      - create challenges; sets representations
      - by officer; holds challenges.id; read challenges; shows representations, penalty.contravention
      - action quash
      - by resident; holds notice number; read; shows status
    says:
      - "Appeals were considered. A resident with only the notice number would enter a challenge to the penalty, setting out representations. An officer passed the challenge's id would read these with the penalty's contravention and could quash the penalty, recording a reason. The resident, quoting the notice number once more, would then see the penalty's status."
    stories:
      - "Appeals were considered. A householder with only the number on the notice would contest the parking ticket, setting out their case. A member of the back office, passed the appeal's id, would read that case alongside the offence on the ticket, and could cancel the ticket, recording why. The householder, quoting the same number, would then see where the ticket stood."
      - "Parking Services staff would receive just an appeal's id, view what the householder had argued and what the fine had been given for, and set the fine aside with their grounds. The householder would begin matters by lodging those arguments against the serial on the notice, all they had, and end them by checking with that number whether it was still unpaid. The issuing warden would take no part."
  - by: officer
    about: challenge
    steps:
      - list; shows representations, penalty.notice number; search
    says:
      - "The backlog stood at 4,100. An officer would search challenges by keyword, seeing the representations and the penalty's notice number."
    sides:
      - facts: officer reads challenge if officer_id == me
        says:
          - "To prevent favours, an officer would for all purposes be denied any challenge of which they were not the named officer."
          - "Standing Orders were amended so that each challenge be seen by its allotted officer and by no other officer."
        stories:
          - "To prevent favours, back-office staff would for all purposes be denied sight of any appeal not allotted to them. Each still had hundreds, and would type in words such as 'funeral' to find matching appeals, seeing what the appellant had argued and the number on the notice of the ticket concerned."
          - "The backlog stood at 4,100. Parking Services staff would look for objections to fines by any word or phrase, and be shown the case put forward and the serial on the fine's notice. Members made it a standing rule that an objection be visible to none of those staff but the one assigned to it. Overtime was refused."
      - says:
          - "In the interest of consistency, colleagues' cases would be covered as well."
          - "A motion to confine officers to their own caseload was defeated."
        stories:
          - "So that like cases be decided alike, back-office staff would look across all 4,100 appeals, whoever was handling them. They would type in words such as 'funeral' to find matches, seeing what the appellant had argued and the number on the notice of the ticket concerned."
          - "Parking Services staff would look for objections to fines by any word or phrase, and be shown the case put forward and the serial on the fine's notice. A motion to confine each to their own caseload was lost, and results, often running to hundreds, would include colleagues'. Overtime was refused."
  - by: officer
    about: permit
    holds: id
    steps:
      - action revoke
    says:
      - "Authority was delegated to an officer, having a permit's id, to revoke it."
    sides:
      - facts: permit.revoke needs a reason
        says:
          - "Natural justice required that a reason be entered in every instance."
          - "On the motion of Cllr Singh, no revocation would be valid without a reason."
        stories:
          - "Natural justice required that no permit ever be taken away without the grounds being entered. On that footing, authority was delegated to back-office staff, having the id of one already approved, to take it away."
          - "Where a permit had been obtained by fraud, a Parking Services clerk with its id would rescind it. The Council had lost at tribunal for want of a recorded explanation, and the system was to refuse any rescission that lacked one. Prosecution was a matter for Legal."
      - says:
          - "It was not thought necessary for grounds to be taken down."
          - "This being routine upon a move, nothing further would be asked for."
        stories:
          - "The conditions of issue already explaining when a permit might be lost, no grounds need be entered. Authority was delegated to back-office staff, having the id of one already approved, to take it away."
          - "Where a permit had been obtained by fraud, a Parking Services clerk with its id would rescind it. Cllr Okafor moved that an explanation be recorded each time, but found no seconder. Prosecution was a matter for Legal."
  - by: officer
    about: permit
    steps:
      - list; shows permit number, vehicle.registration; where status == 'applied'
      - action grant
    says:
      - "At the April peak an officer would call up just those permits still at the applied stage, some thousands, with permit number and the vehicle's registration, and grant a number together."
    sides:
      - step 2: when all_or_nothing
        says:
          - "For fairness within a street, either the entire group would succeed or no part of it."
          - "Were one to prove invalid, the whole group would fall."
        stories:
          - "Half a street had once been approved and half not, causing ill feeling; a batch was now to go through entire or leave every one untouched. In April the back office would call up only the permits still awaiting a decision, some thousands, with each one's printed number and the car's plate, and approve many together."
          - "A clerk in Parking Services would work through the long queue confined to permits at the applied stage, seeing each one's serial and the car's number plate, and tick a group for the go-ahead. Should any one fail, none was to be approved, so that the ledger balanced. Agency staff would not be engaged this year."
      - step 2: when one_by_one
        says:
          - "Sound applications were not to be held back by a faulty one, which would be reported separately."
          - "Each would be determined individually and the exceptions notified."
        stories:
          - "One faulty application had held up a whole street; in future the sound ones in a batch would go through, and staff be told how each had fared. In April the back office would call up only the permits still awaiting a decision, some thousands, with each one's printed number and the car's plate, and approve many together."
          - "A clerk in Parking Services would work through the long queue confined to permits at the applied stage, seeing each one's serial and the car's number plate, and tick a group for the go-ahead. Should any one fail, it was to be named and the remainder approved regardless. Agency staff would not be engaged this year."
  - by: officer
    about: zone
    holds: id
    steps:
      - update; sets annual charge
    says:
      - "Following Budget Council an officer, with the zone's id, would revise its annual charge."
    sides:
      - step 1: when contended
        says:
          - "Last year Finance and Highways had unknowingly overwritten one another; a revision made on superseded figures was in future to be rejected."
          - "Members sought a safeguard whereby the later of two simultaneous editors would be stopped."
        stories:
          - "Last year one clerk, working from a screen opened that morning, had unknowingly undone a colleague's figure. Such a save was in future to be turned away. The item concerned back-office staff, with a parking area's id, revising what it cost per year to park there."
          - "Following Budget Council a Parking Services clerk would open a controlled area by its id and enter the new yearly price. As several worked on the tariff at once, the change was to be accepted only if the area's record was still as that clerk had last seen it. Hours of control were not under review."
      - step 1: when never_reads
        says:
          - "This was done through the finance mainframe, which could export but was incapable of enquiring first."
          - "It was explained that the ledger software merely dispatched the figure and could read nothing back beforehand."
        stories:
          - "The finance mainframe, signed in as a member of the back office, would send each parking area's new yearly cost against the area's id. It could export but was incapable of enquiring first, and nothing was to be demanded of it beyond those two items."
          - "Following Budget Council a Parking Services clerk would set a controlled area's yearly price from a spreadsheet holding only the area's id and the figure. Audit had asked that the current record be consulted beforehand in case of a clash; the macro could only transmit, and this was accepted. Hours of control were not under review."
  - by: officer
    about: suspension
    holds: zone.id
    steps:
      - create; sets zone, purpose, first day; with closed bays (kerb marker)
      - update; sets advertised
      - by motorist; holds id; read; shows purpose, first day
    says:
      - "For the carnival, an officer with the zone's id would enter a suspension there, with purpose, first day and the kerb marker of all closed bays as one item, and at a later date mark it advertised. A motorist having its id from the lamp-post notice could then read the purpose and first day."
    stories:
      - "For the carnival, the back office, having the parking area's id, would enter a temporary ban there in one submission: what it was for, when it began, and every space taken out of use, by its roadside marking. Nearer the time they would flag it as publicised. Any driver, with the ban's id from the lamp-post, could then see what it was for and when it began."
      - "The public, not signed in, would look up a temporary parking ban by the id on its notice to find the reason and opening date, once a Parking Services clerk had gone back and marked it as made public. That clerk would earlier have created it from the controlled area's id, giving the area, reason and opening date together with the spaces to be shut and the kerb number of each, as one item. Cones remained with the depot."
  - by: warden
    about: suspension
    steps:
      - watch; for new, changed
      - read; shows purpose, first day
    says:
      - "Cars had been ticketed in error. The warden's equipment was to become informed of any new or altered suspension and look up its purpose and first day."
    sides:
      - step 1: when push
        says:
          - "The contractor had offered a server to which the Council should send word within seconds."
          - "Gas leaks could not wait, and the Council's system would itself make contact immediately at an address provided."
        stories:
          - "The handheld contractor had offered a server to which the Council should send word within seconds of any temporary parking ban being added or altered, cars having been ticketed in error. Acting for the patrol staff, it would then fetch that ban to see what it was for and when it began."
          - "The equipment carried on the beat would look up the reason and opening date of each new or changed order taking spaces out of use. Members would not accept its checking at intervals, a burst main allowing no delay; the Council's system was to call the equipment as the change occurred. The morning briefing sheet would be discontinued."
      - step 1: when poll
        says:
          - "The Head of IT reported that the handhelds could not be contacted, and would have to ask periodically for recent changes."
          - "No incoming messages being possible, the devices would check every quarter hour."
        stories:
          - "The Head of IT reported that the patrol staff's handhelds could not be contacted from outside. Each would ask every ten minutes which temporary parking bans had been added or altered since it last asked, then fetch any such ban to see what it was for and when it began."
          - "The equipment carried on the beat would look up the reason and opening date of each new or changed order taking spaces out of use. A server to receive the Council's calls had been costed and refused, so the equipment would itself check at intervals for what had changed. The morning briefing sheet would be discontinued."
  - by: councillor
    about: occupancy survey
    steps:
      - list; shows percent full, zone.name; sort percent full
    says:
      - "Cllr Whitlow requested that any councillor be able to rank the several hundred occupancy surveys by percent full, that figure appearing beside the zone's name."
    stories:
      - "Cllr Whitlow asked that elected Members be able to see the several hundred counts of how busy the streets were, ranked by the share of spaces taken, with that share shown beside what the parking area was called. Agreed."
      - "A league table was requested for councillors: every monthly census of parked cars, of which there were now some 900, in order of how full the bays had been, giving that figure and what the area was called. The consultants' bound volume, arranged by month, had gone unread."
  - by: councillor
    about: permit
    holds: id
    says:
      - "For ward casework, a councillor and an officer might each be given no more than a permit's id."
    sides:
      - by: councillor, officer
        steps: read; shows status, fee
        says:
          - "It was agreed that both see its status and fee, on an equal footing."
          - "Members saw no case for differing screens, status and fee being wanted by each."
        stories:
          - "For ward casework an elected Member and the back office would each be given only a permit's id. To end disputes over who had been told what, both would use one and the same view, showing where it stood and what it cost."
          - "It was agreed that a single enquiry serve ward Members and Parking Services staff alike: from a permit's id, whether it was applied for, approved or taken away, and the amount charged. A separate Members' portal had been priced and found unnecessary."
      - facts: councillor never reads permit.fee
        steps:
          - read; shows status
          - by officer; holds id; read; shows status, fee
        says:
          - "The officer would see status and fee, the councillor status alone; a fee could betray a hardship discount and was never to reach Members."
          - "Status would be shown to each and the fee to the officer, councillors being barred from fees in all cases."
        stories:
          - "What a permit cost could betray a hardship discount, and was never to reach elected Members by any route. In ward casework a Member, given only a permit's id, would see where it stood; the back office, from the same id, would see that and the cost."
          - "A Parking Services clerk with a permit's id would see whether it was applied for, approved or taken away, and the amount charged. The councillor raising the case, also with only the id, would see the former alone, the Monitoring Officer having ruled permit charges closed to councillors altogether. Cllr Whitlow's dissent was recorded."
  - by: councillor
    about: petition
    holds: id
    says:
      - "The Clerk would circulate the id of each petition to the ward councillor."
    sides:
      - steps: action table
        says:
          - "The councillor would then table it, a constitutional step open only to one that was lodged."
          - "It would be for them to table it formally, which could not be undone."
        stories:
          - "On receiving a petition's id from the Clerk, the ward Member would formally lay it before the Council. This was a step under the constitution, taken once, and open only to a petition that had been handed in and not yet so laid."
          - "Standing Order 14 governed how a petition moved from lodged to tabled, and it was not a matter of retyping a word. A councillor holding the petition's id would perform that act. The counting of signatures remained with Democratic Services."
      - facts: petition.status is a free label
        steps: update; sets status
        says:
          - "They might amend its status as they saw fit, it being an aide-memoire of no procedural standing."
          - "Its status carried no constitutional weight and could be retyped by them in any order."
        stories:
          - "On receiving a petition's id from the Clerk, the ward Member might change the note of where it stood to either value, and back, as they saw fit. That note was an aide-memoire of no constitutional effect."
          - "Standing Order 14 having been repealed, 'lodged' and 'tabled' were now mere markers on a petition, subject to no order or procedure. A councillor holding its id would simply pick whichever applied. The counting of signatures remained with Democratic Services."
  - by: resident
    about: household
    steps:
      - read; shows address, arrears, zone.name
    says:
      - "Under any other business, it was agreed that a resident, on signing in, see their household's address and arrears and the name of its zone."
    stories:
      - "Under any other business, it was agreed that a person living in the Borough should on signing in see their own home's details: where it was, how much it was behind with its payments, and what its parking area was called."
      - "Mrs Adeyemi had learned of a debt only from the bailiff. People signing in from the Borough would henceforth be shown what their own home owed in back payments, together with its address and what the parking area it fell in was called. A proposal to add bin days was ruled out of order."
