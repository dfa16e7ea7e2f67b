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
  - by: motorist
    about: suspension
    steps:
      - list; shows purpose, first day; filters first day range
      - list closed bays; shows kerb marker; when few
    says:
      - "Cllr Okafor asked that a motorist be able to look through the many suspensions whose first day fell between two dates, seeing purpose and first day, and on choosing one see the kerb marker of its few closed bays. Agreed."
  - by: resident
    about: vehicle
    steps:
      - create; sets registration, fuel
    says:
      - "It was noted that a resident would add a vehicle to their household by stating its registration and fuel."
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
      - facts: vehicle is permanent
        then: action deregister
        says:
          - "They would deregister it; the Borough Solicitor advised that no vehicle record could ever be disposed of."
          - "It would be deregistered, all vehicles being kept on file for enforcement without limit of time."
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
      - step 1: when at_once
        says:
          - "The Chair was insistent that the figure be given in the immediate reply."
          - "An amendment that it follow later was lost; it would be quoted upon submission."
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
      - step 1: when tells_forbidden
        says:
          - "The Ombudsman having criticised vague messages, 'held by another household' and 'no record' were to be kept distinct."
          - "Those who had moved house should be told that access was refused, and not that the permit could not be found."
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
      - step 1: when no_retry_key
        says:
          - "Billing being per calendar day, repeats were immaterial, and the library kiosks could not furnish a reference for each attempt."
          - "The automated telephone line was unable to label its requests uniquely and must not be made to; surplus passes lapsed free of charge."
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
      - facts: guest pass.scratch code is secret
        says:
          - "Internal Audit reported that codes copied from server logs had been resold, and they were henceforth to be protected as passwords."
          - "As the code had a cash value to anyone overseeing it, strict secrecy was to be observed."
  - by: warden
    about: vehicle
    holds: registration
    steps:
      - list permits; shows status, start date; when few
      - create penalties; sets contravention; shows notice number
    says:
      - "The patrol routine was described: from a registration alone, the warden would view the vehicle's two or three permits (status and start date) and might issue a penalty, selecting the contravention and obtaining its notice number."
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
      - facts: warden never reads household.address
        says:
          - "Following an incident, it was resolved that wardens at no time be shown a household's address."
          - "The service being contracted out, any household's address was to be wholly withheld from wardens."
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
      - step 1: when pages
        says:
          - "For appraisals it would be divided into numbered pages, any of which could be called up, with a grand total."
          - "Staff wished to know the number in all and to proceed at once to a given page."
  - by: resident
    about: penalty
    holds: web key
    steps:
      - action pay; when tells_conflict
    says:
      - "RESOLVED that a resident could pay a penalty using solely the web key from the envelope, and that a mistyped key be reported differently from a penalty no longer payable."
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
      - says:
          - "In the interest of consistency, colleagues' cases would be covered as well."
          - "A motion to confine officers to their own caseload was defeated."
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
      - says:
          - "It was not thought necessary for grounds to be taken down."
          - "This being routine upon a move, nothing further would be asked for."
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
      - step 2: when one_by_one
        says:
          - "Sound applications were not to be held back by a faulty one, which would be reported separately."
          - "Each would be determined individually and the exceptions notified."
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
      - step 1: when never_reads
        says:
          - "This was done through the finance mainframe, which could export but was incapable of enquiring first."
          - "It was explained that the ledger software merely dispatched the figure and could read nothing back beforehand."
  - by: officer
    about: suspension
    holds: zone.id
    steps:
      - create; sets zone, purpose, first day; with closed bays (kerb marker)
      - update; sets advertised
      - by motorist; holds id; read; shows purpose, first day
    says:
      - "For the carnival, an officer with the zone's id would enter a suspension there, with purpose, first day and the kerb marker of all closed bays as one item, and at a later date mark it advertised. A motorist having its id from the lamp-post notice could then read the purpose and first day."
  - by: warden
    about: suspension
    steps:
      - watch
      - read; shows purpose, first day
    says:
      - "Cars had been ticketed in error. The warden's equipment was to become informed of any new or altered suspension and look up its purpose and first day."
    sides:
      - step 1: when push
        says:
          - "The contractor had offered a server to which the Council should send word within seconds."
          - "Gas leaks could not wait, and the Council's system would itself make contact immediately at an address provided."
      - step 1: when poll
        says:
          - "The Head of IT reported that the handhelds could not be contacted, and would have to ask periodically for recent changes."
          - "No incoming messages being possible, the devices would check every quarter hour."
  - by: councillor
    about: occupancy survey
    steps:
      - list; shows percent full, zone.name; sort percent full
    says:
      - "Cllr Whitlow requested that any councillor be able to rank the several hundred occupancy surveys by percent full, that figure appearing beside the zone's name."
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
      - facts: councillor never reads permit.fee
        steps:
          - read; shows status
          - by officer; holds id; read; shows status, fee
        says:
          - "The officer would see status and fee, the councillor status alone; a fee could betray a hardship discount and was never to reach Members."
          - "Status would be shown to each and the fee to the officer, councillors being barred from fees in all cases."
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
      - facts: petition.status is a free label
        steps: update; sets status
        says:
          - "They might amend its status as they saw fit, it being an aide-memoire of no procedural standing."
          - "Its status carried no constitutional weight and could be retyped by them in any order."
  - by: resident
    about: household
    steps:
      - read; shows address, arrears, zone.name
    says:
      - "Under any other business, it was agreed that a resident, on signing in, see their household's address and arrears and the name of its zone."
