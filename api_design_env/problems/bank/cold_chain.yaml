version: 3
world: cold_chain
revision: 1
split: train
brief:
  - "Invitation to Tender NV-27: a temperature assurance platform for vaccine distribution. Tenderers must satisfy every requirement of the Schedule."
  - "The National Vaccine Supply Authority seeks a supplier of cold chain software. A bid omitting any requirement below will be deemed non-compliant."
model:
  haulier:
    fields:
      company name: required
      contract tariff: money, label tariff
  driver:
    fields:
      haulier: link, required
      name: required
  clinic:
    fields:
      name: required
      region: north|midlands|south, required
      receiving hours: string
  pharmacist:
    fields:
      clinic: link, required
      name: required
  batch:
    permanent: true
    fields:
      product name: required
      batch number: unique, required
      expiry date: date, required
      unit cost: money, label tariff
      stability dossier: binary, bulky
    transitions:
      recall: saleable -> recalled
  shipment:
    permanent: true
    fields:
      clinic: link, required
      haulier: link
      waybill number: unique, server
      seal code: unique, server, secret
      required date: date, required
      insured value: money
    transitions:
      load: booked -> travelling
      receive: travelling -> received
  carton:
    fields:
      shipment: link, required
      batch: link, required
      vial count: integer, required
    transitions:
      quarantine: usable -> quarantined
  logger:
    fields:
      shipment: link
      serial number: unique, required
      battery level: integer
      upper limit: number
      calibration certificate: binary, bulky
    transitions:
      decommission: active -> decommissioned
  reading:
    permanent: true
    fields:
      logger: link, required
      celsius: number, required
      taken time: datetime, required
  excursion:
    permanent: true
    fields:
      shipment: link, required
      peak temperature: number, required
      explanation: string
      assessor: link
    transitions:
      clear: pending -> cleared, needs a reason
  assessor:
    fields:
      name: required
  stability study:
    fields:
      batch: link, required
      exposure hours: integer, required
      remaining days: integer, server
  locker grant:
    fields:
      access code: unique, server
      bay: required
      valid date: date
  nonconformity:
    fields:
      finding: required
    transitions:
      discharge: outstanding -> discharged
roles:
  logger:
    says: "A temperature recorder that travels with the goods."
    rules:
      reads logger if id == me; reads reading if logger_id == me: "A logger's credentials must extend to that logger and its readings exclusively."
  driver:
    rules:
      reads shipment if haulier_id == me.haulier_id; reads carton, excursion via shipment: "Driver access must be bounded by the shipments awarded to the employing haulier, together with their cartons and excursions."
      never reads tariff: "Tariff data must be unavailable to drivers."
      never writes shipment.receive, excursion.clear: "A driver must be unable to receive a shipment or clear an excursion."
  pharmacist:
    rules:
      reads shipment if clinic_id == me.clinic_id; reads carton, excursion via shipment: "A pharmacist must be restricted to shipments destined for the employing clinic, inclusive of cartons and excursions."
      writes clinic if id == me.clinic_id: "Amendment of a clinic must be reserved to its own pharmacists."
      never reads tariff: "Tariff data must likewise be suppressed for pharmacists."
      never writes excursion.clear, batch: "Pharmacists must not clear an excursion or modify a batch."
  planner:
    says: "The Authority's logistics officer."
  assessor:
    says: "The Authority's quality officer."
  citizen:
    anonymous: true
    rules:
      never reads tariff, shipment, carton, excursion, logger, reading: "Tariff data, shipments, cartons, excursions, loggers and readings are excluded from public release."
journeys:
  - by: logger
    about: reading
    steps:
      - create; sets celsius, taken time
    says:
      - "The Solution must permit a logger to submit a reading comprising celsius and taken time."
    sides:
      - step 1: when retried
        says:
          - "Unconfirmed transmissions are repeated automatically; a duplicated entry would invalidate the regulatory trace and is unacceptable."
          - "Tenderers must demonstrate that retransmission over satellite results in precisely one stored entry."
        stories:
          - "Signal is poor in transit, and a temperature recorder that hears no acknowledgement transmits the same measurement again. The regulatory trace must nevertheless hold it once. Each measurement is a new entry, lodged by the device under its own credentials, giving the degrees observed and the moment of observation."
          - "The device packed with the vaccines shall file each sample, namely how cold it was and when. In the 2022 pilot one sample, re-sent from a tunnel, appeared four times and an inspector voided the trace; the Solution must make that impossible. Battery reporting is specified separately."
      - step 1: when no_retry_key
        says:
          - "The Authority accepts duplicated values. The installed base cannot attach a message identifier, and bids requiring one will be rejected."
          - "Repetition has no bearing on the averages, and the fixed packet format leaves no room for any de-duplication value."
        stories:
          - "The installed temperature recorders cannot mark a transmission with any reference of its own, and a bid that depends on one will be rejected. Each device, under its own credentials, lodges a new entry giving the degrees observed and the moment of observation. Should one be transmitted again, the Authority tolerates the extra entry."
          - "The device packed with the vaccines shall file each sample, namely how cold it was and when. Its firmware is sealed and sends those two values only; a proposal to number the messages so that re-sent ones might be recognised was abandoned on cost. Analysts discard any repeats by hand."
  - by: logger
    about: logger
    holds: id
    steps:
      - update; sets battery level
    says:
      - "Each logger, provisioned with its id, must be able to record its battery level."
    sides:
      - step 1: when never_reads
        says:
          - "The radio is uplink-only, so prior retrieval of any kind is precluded."
          - "Tenderers should note that the units possess no receiver and can obtain nothing in advance."
        stories:
          - "The radio in each temperature recorder can transmit but cannot fetch. Knowing only the id with which it was provisioned, the device must be able to amend its own record to state how much charge it has left. Its calibration certificate plays no part in this."
          - "Remaining battery shall be kept current by the travelling device itself, which writes the figure to its own entry by id. Tenderers who would have it first consult that entry, lest two reports collide, should note that it has one controller and wakes only long enough to send."
      - step 1: when contended
        says:
          - "Its two redundant controllers report concurrently; a submission founded on an outdated state must be declined."
          - "Where the record has altered since the unit last retrieved it, the write must not succeed."
        stories:
          - "Each temperature recorder has two redundant controllers, and in trials the slower one replaced a newer figure with an older. A write prepared from a view of the record that has since changed must be declined. The write in question is the device stating, against its own id, how much charge it has left."
          - "Remaining battery shall be kept current by the travelling device itself, which consults its own entry by id and then saves the new figure. If anything else has altered the entry in between, the save must fail and the device start over. The upper limit is not affected by this requirement."
  - by: planner
    about: shipment
    holds: clinic.id, cartons.batch.id
    steps:
      - create; sets clinic, required date; with cartons (batch, vial count); shows waybill number
    says:
      - "A planner supplied with the ids of a clinic and of the batches must be able to book, as one operation, a shipment to that clinic with a required date and its cartons (batch, vial count), obtaining the waybill number."
    stories:
      - "The Authority's logistics officer, holding the ids of the destination clinic and of the vaccine lots, must be able to book a consignment in a single submission: where it is going, the day it is needed, and every box, each with its lot and number of vials. The reference for the transport paperwork is returned. A haulier is chosen at a later stage."
      - "No delivery is to exist without its contents. Whoever plans distribution shall therefore enter a new one together with all its cartons, stating for each the batch it is drawn from and how many vials it holds, along with the receiving clinic and the date due. Clinic and batch ids are to hand. The officer is shown the waybill number."
  - by: planner
    about: shipment
    holds: id
    steps:
      - list haulier; shows company name, contract tariff; when few
      - update; sets haulier
      - by driver; holds waybill number; action load
    says:
      - "Award workflow. From a shipment's id, the planner reviews the eight framework hauliers (company name, contract tariff) and assigns one as its haulier. That firm's driver, holding solely the printed waybill number, then loads the shipment."
    stories:
      - "Starting from a consignment's id, the logistics officer reviews the eight carriers on the framework, each with its trading name and agreed rate, and awards the consignment to one. The person at the wheel for that firm, who has only the reference printed on the transport paperwork, then records the goods as aboard and under way."
      - "A driver knowing nothing but the waybill number must be able to mark a delivery as put on the vehicle. Beforehand, whoever plans distribution, given the delivery's id, will have compared all our transport firms (never more than eight) by name and contracted price and entered the chosen firm on it. Insured value has no bearing on the choice."
  - by: driver
    about: shipment
    steps:
      - list; shows waybill number, clinic.name; where status == 'booked'; sort required date ascending
    says:
      - "Drivers must be offered a work list limited to shipments in the booked state, potentially several hundred, sequenced by required date and displaying waybill number and the clinic's name."
    stories:
      - "Those who drive for our carriers must have a work list of consignments that are arranged but not yet on a vehicle, and of no others. It may run to several hundred. It is ordered by the day each is needed and shows the transport paperwork reference and what the destination clinic is called."
      - "At the depot a driver shall see the deliveries still standing as booked, soonest due first, each with its waybill number and the name of the health centre expecting it. Large firms have many hundreds outstanding. The present paper sheet also prints vial counts, which drivers say they ignore."
  - by: driver
    about: shipment
    holds: waybill number
    steps:
      - read; shows status, clinic.receiving hours
    says:
      - "Entry of a waybill number alone must present the driver with the shipment's status and the clinic's receiving hours."
    sides:
      - step 1: when conceals
        says:
          - "To frustrate cargo theft, the response for a competitor's load must match that for an unallocated number."
          - "It must be impossible to infer that a number is in use by another contractor."
        stories:
          - "Cargo thieves have been known to try references until one proves live. A rival firm's consignment must therefore draw the very answer given for a reference never issued. Subject to that, a person driving for a carrier, keying only the reference on the transport paperwork, sees how far the consignment has progressed and when its clinic accepts deliveries."
          - "From a waybill number alone, whoever is at the wheel shall be told the delivery's current stage and the times at which the destination takes goods in. Carriers asked for a message saying that a load belongs to another contractor; this was refused, since an outsider must not learn that such a load exists. The required date is not displayed here."
      - step 1: when tells_forbidden
        says:
          - "At shared depots, 'awarded to another contractor' must be differentiated from 'number not recognised'."
          - "Lack of entitlement and absence of a record are to be signalled as separate conditions."
        stories:
          - "At shared depots crews often pick up a rival firm's paperwork, and must then be told that the consignment is real but not theirs, as distinct from a reference never issued. Otherwise a person driving for a carrier, keying only the reference on that paperwork, sees how far the consignment has progressed and when its clinic accepts deliveries."
          - "From a waybill number alone, whoever is at the wheel shall be told the delivery's current stage and the times at which the destination takes goods in. Where that fails, the remedy differs: a mistyped number is re-entered, whereas another contractor's load is handed back to the dock. The Solution must make plain which has occurred."
  - by: pharmacist
    about: shipment
    holds: seal code
    steps:
      - action receive; when tells_conflict
    says:
      - "The pharmacist must be able to receive a shipment by keying only the seal code found beneath the lid. An invalid code and a shipment not presently travelling must produce distinguishable failures."
    stories:
      - "The person dispensing at the clinic signs for a consignment's arrival by keying the code found beneath the lid, and has nothing else to go on. A code that matches nothing calls for re-keying; a consignment that is not currently on the road calls for a telephone call. The two failures must be told apart."
      - "Staff have complained that one error message covers both an unknown seal code and a delivery already taken in or never dispatched. Separate outcomes are required when a pharmacist, holding that code alone, confirms that the goods have been handed over. The driver takes no action at this point."
  - by: pharmacist
    about: shipment
    holds: id
    steps:
      - list cartons; shows vial count, batch.batch number; when few
      - action quarantine; of cartons
    says:
      - "Using a shipment's id, a pharmacist must be able to view its cartons (maximum 24), with vial count and the batch's batch number, and quarantine a number of them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Partial completion is prohibited: the instruction succeeds for every carton or for none."
          - "Any single rejection must cause the complete instruction to be reversed."
        stories:
          - "From a consignment's id, the person dispensing at the clinic views its boxes, 24 at most, with the number of vials in each and the printed number of its lot, and sets several aside as unfit for use. A half-executed instruction would leave suspect stock looking sound, so if any one box cannot be set aside, none is."
          - "An order to isolate stock is legally one act: it takes effect for every carton named or fails entirely. The pharmacist gives it after opening a delivery by id and reviewing its cartons (a pallet holds two dozen), seeing how many vials each contains and its batch number. Recall of the batch itself is another matter."
      - step 2: when one_by_one
        says:
          - "Rejection of one carton must not delay isolation of others, and results are to be itemised."
          - "Cartons are to be processed independently, with individual success or failure evident."
        stories:
          - "From a consignment's id, the person dispensing at the clinic views its boxes, 24 at most, with the number of vials in each and the printed number of its lot, and sets several aside as unfit for use. One box that cannot be set aside must not hold up the remainder, and the outcome for each is to be stated."
          - "Under the former system, an order to isolate ten cartons failed entirely because one was isolated already. The other nine must now go through, with the exception identified. The pharmacist gives such orders after opening a delivery by id and reviewing its cartons (a pallet holds two dozen), seeing how many vials each contains and its batch number."
  - by: pharmacist
    about: clinic
    holds: id
    steps:
      - update; sets receiving hours
    says:
      - "Maintenance of receiving hours must be devolved to the pharmacist, who has the id of the employing clinic."
    stories:
      - "The times at which a site will accept deliveries change with its staffing. The person who dispenses there, having that site's id, must be able to amend them without reference to the Authority. The site's name and region are outside this requirement."
      - "Vans have been arriving at locked doors. The Solution shall accordingly let a pharmacist, using the id of the clinic that employs them, rewrite the note of when goods can be taken in. At present this is done by letter to a planner."
  - by: pharmacist
    about: excursion
    steps:
      - watch; for new
      - read; shows peak temperature, shipment.waybill number
    says:
      - "The pharmacist's dispensing system must become aware of each new excursion and retrieve its peak temperature and the shipment's waybill number."
    sides:
      - step 1: when push
        says:
          - "Service level: outbound notification to a destination registered by that system within five seconds."
          - "The Supplier must initiate contact without delay; clinics operate hosts able to accept it."
        stories:
          - "The clinic's dispensing software, signed in as its pharmacist, will nominate an address at which it listens, and is to be alerted there within five seconds whenever a new temperature breach is recorded. It then retrieves that breach for the highest temperature reached and the transport paperwork reference of the consignment affected."
          - "Doses may be given minutes after arrival, so those who dispense cannot be left to enquire periodically. The Solution must itself contact their system as each new out-of-range incident arises, whereupon that system looks up how warm the goods got and the delivery's waybill number. The driver's explanation is not needed at this stage."
      - step 1: when poll
        says:
          - "The health network admits no externally initiated traffic; the system will periodically request intervening changes."
          - "Bids relying on the Supplier contacting clinics are ineligible, since clinics can only interrogate the platform on a schedule."
        stories:
          - "The health network admits no connection from outside. The clinic's dispensing software, signed in as its pharmacist, will therefore ask at intervals for the temperature breaches recorded since it last asked. It then retrieves each for the highest temperature reached and the transport paperwork reference of the consignment affected."
          - "Those who dispense must learn of each new out-of-range incident, then look up how warm the goods got and the delivery's waybill number. An earlier draft had the platform call their systems; as clinics run nothing that can be called, each will instead check every quarter-hour for whatever it has not yet seen."
  - by: driver
    about: shipment
    holds: id
    steps:
      - create excursions; sets peak temperature, explanation
      - by assessor; holds excursions.id; read excursions; shows peak temperature, explanation
      - action clear; of excursions
      - by pharmacist; holds excursions.id; read excursions; shows status
    says:
      - "Deviation workflow. Against a shipment's id, a driver declares an excursion with peak temperature and explanation. An assessor issued with the excursion's id examines both and clears it, citing a reason. The pharmacist, issued with the same id, verifies its status."
    stories:
      - "Against a consignment's id, the person transporting it declares a temperature breach, giving the highest figure reached and an account of what happened. The Authority's quality officer, issued only the breach's id, examines both and passes the goods as fit, stating why. The person dispensing at the clinic, issued that same id, checks where the breach stands."
      - "Where goods have been too warm, three parties act. The driver, from the delivery's id, logs the incident with how hot it got and the cause. An assessor, given the incident's id, reads those and signs it off with grounds. Finally the pharmacist, given the incident's id, sees whether it is still pending. The planner is not involved."
  - by: assessor
    about: excursion
    steps:
      - list; shows peak temperature, status; sort peak temperature
    says:
      - "An assessor must be provided with the register of excursions, of unbounded length, displaying status and peak temperature and ranked by the latter."
    sides:
      - facts: assessor reads excursion if assessor_id == me
        says:
          - "To preserve independence, throughout the Solution an excursion is accessible to no assessor except its designated one."
          - "Segregation is mandatory: assessors must under no function reach excursions for which they are not the recorded assessor."
        stories:
          - "To preserve independence, a temperature breach is nowhere accessible to any quality officer but the one designated to it. Each officer must have a register of breaches, which grows without limit, ranked by the highest temperature reached and showing that figure and whether the matter is still open."
          - "An assessor shall work through out-of-range incidents, of which each has many hundreds, in order of how warm the goods got, seeing that and the current standing. Following a case of collusion, those allotted to a colleague are barred to them, here and in every other function. Waybill numbers are not wanted in this view."
      - says:
          - "National coverage is required, regardless of designation."
          - "For trend analysis it must encompass cases designated to fellow officers."
        stories:
          - "Each of the Authority's quality officers must have the national register of temperature breaches, whichever officer is designated to each. It grows without limit, and is to be ranked by the highest temperature reached, showing that figure and whether the matter is still open."
          - "A proposal to confine assessors to the out-of-range incidents allotted to them was not adopted, since patterns appear only across the country. Any assessor shall work through all of them, many thousands, in order of how warm the goods got, seeing that and the current standing."
  - by: assessor
    about: logger
    holds: serial number
    steps:
      - list readings; shows celsius, taken time; filters taken time range
    says:
      - "Possessing only a logger's serial number, an assessor must be able to inspect its readings (celsius, taken time) within a taken time interval."
    sides:
      - step 1: when feed
        says:
          - "Data continues to accrue during inspection; successive portions must exhibit neither gaps nor overlaps."
          - "Traversal must remain stable notwithstanding continuous insertion."
        stories:
          - "A temperature recorder goes on transmitting while its trace is under inspection, and the arrivals must not cause any measurement to be shown again or passed over as the inspection moves on. The quality officer, having only the number stamped on the device, views its measurements between two chosen moments, each with degrees and time of observation."
          - "With the serial of a monitoring device and nothing more, an assessor shall scroll through its samples for a stated period, seeing how cold it was and when. There are tens of thousands, and delayed ones keep being inserted during the review; each further portion must resume precisely where the last ended. No grand total is sought."
      - step 1: when pages
        says:
          - "Direct navigation to a numbered page is mandatory, as is a statement of the total."
          - "Inspectors sample by page number, chosen at random from a displayed total."
        stories:
          - "Inspection reports cite a trace as 'sheet 14 of 60', so the quality officer must be able to go directly to any sheet and see how many measurements there are in all. Having only the number stamped on a temperature recorder, the officer views its measurements between two chosen moments, each with degrees and time of observation."
          - "With the serial of a monitoring device and nothing more, an assessor shall review its samples for a stated period, seeing how cold it was and when. The journey is over by then and the data at rest. Tens of thousands are usual, so the overall count is displayed, with numbered screens that may be opened in any order. Battery level is irrelevant here."
  - by: assessor
    about: stability study
    holds: batch.id
    steps:
      - create; sets batch, exposure hours; shows remaining days
    says:
      - "An assessor holding a batch's id must be able to initiate a new stability study of that batch, entering exposure hours, to determine remaining days."
    sides:
      - step 1: when later
        then: read; shows remaining days
        says:
          - "The kinetic simulation lasts approximately 45 minutes, and its output is to be retrieved thereafter."
          - "Computation is performed by the manufacturer overnight, for subsequent consultation."
        stories:
          - "The kinetic simulation runs for some 45 minutes, and the officer is not expected to wait on it. Holding a vaccine lot's id, the quality officer commissions a new shelf-life analysis of that lot, stating how long it was out of refrigeration, and returns to the analysis afterwards to learn how many days of use are left."
          - "An assessor with a batch's id shall open a fresh potency calculation for it, entering the hours spent warm. The Solution merely acknowledges the request, the calculation being performed overnight; next morning the assessor consults the study for the usable life that is left. The printed expiry date is not altered by this."
      - step 1: when at_once
        says:
          - "The value derives from a table and must be contained in the initial response."
          - "Deferred delivery is non-compliant, as the vehicle is held pending the answer."
        stories:
          - "Holding a vaccine lot's id, the quality officer commissions a new shelf-life analysis of that lot, stating how long it was out of refrigeration. The result is taken from a table, and the officer is typically on the telephone to a waiting clinic, so the answer to that request must itself say how many days of use are left."
          - "The overnight calculation of the former system is discontinued. When an assessor with a batch's id opens a fresh potency calculation for it, entering the hours spent warm, the usable life that is left shall come back in the same exchange, with nothing to collect afterwards."
  - by: assessor
    about: batch
    holds: id
    steps:
      - action recall
    says:
      - "Provision must be made for an assessor to recall a batch identified by id."
    sides:
      - facts: batch.recall needs a reason
        says:
          - "The Regulator obliges every recall to carry a reason."
          - "A reason is a compulsory input, irrespective of the user."
        stories:
          - "The Regulator does not recognise any withdrawal of a vaccine lot from use unless the grounds are recorded with it. The Authority's quality officer, identifying the lot by id, must be able to order its withdrawal on that footing. Notices to the press are issued by other means."
          - "An assessor who has a batch's id shall be able to pull it from the market. In 2019 this was done and nobody could afterwards say why; henceforth no such order, by anyone, is to be accepted without a written justification accompanying it."
      - says:
          - "Speed is paramount, and no supporting statement is to be solicited."
          - "Justification is documented outside the Solution and is out of scope."
        stories:
          - "The Authority's quality officer, identifying a vaccine lot by id, must be able to order its withdrawal from use. Minutes matter, so the order consists of nothing further; grounds are discussed with the Regulator afterwards, outside the Solution, and are not asked for."
          - "A mandatory justification box was considered and struck out as a cause of delay. An assessor who has a batch's id shall pull it from the market by a single confirmation, typing nothing. Cartons already at clinics are dealt with under a separate requirement."
  - by: planner
    about: batch
    steps:
      - create; sets product name, batch number, expiry date
      - by assessor; holds id; update; sets stability dossier
      - by pharmacist; holds batch number; read; shows product name, stability dossier
    says:
      - "Intake workflow. A planner registers a batch by product name, batch number and expiry date. An assessor given its id uploads the stability dossier. A pharmacist with only the batch number subsequently obtains the product name and that dossier."
    stories:
      - "The logistics officer registers a new vaccine lot with what the product is called, the manufacturer's number for the lot and when it goes out of date. The quality officer, given the new record's id, attaches the file of stability evidence. A person dispensing at a clinic, knowing only the manufacturer's number, then obtains what the product is called and that file."
      - "A pharmacist with just the batch number from a vial must be able to see which vaccine it is and download its dossier. To that end a planner first enters the batch (vaccine name, that number, last day of use), and an assessor, passed its id, uploads the dossier. Unit cost is not entered at intake."
  - by: citizen
    about: batch
    holds: batch number
    steps:
      - read; shows product name, status; when bookmark
    says:
      - "Vaccination cards will carry a permanent link incorporating the batch number, by which a citizen, with no other detail, views the batch's product name and status."
    stories:
      - "Vaccination cards will bear a QR code that opens a fixed web address containing the lot's printed number. Any member of the public who follows it, without signing in and with no other detail, sees which vaccine it was and whether the lot has been withdrawn."
      - "Parents and journalists, who hold no account, wish to save and forward a link for a given batch number, that being all they know. Opening it shall show what the product is called and whether the batch is still saleable. The expiry date is already on the card and need not appear."
  - by: citizen
    about: clinic
    steps:
      - list; shows name; filters region; search
    says:
      - "The directory of some 3,000 clinics must be searchable by a citizen in free text and capable of restriction by region, returning each name."
    stories:
      - "Members of the public, without signing in, must be able to find a vaccination site among some 3,000 by typing any words, and to confine the results to the north, the midlands or the south. Each result gives what the site is called."
      - "The Authority's printed directory of clinics, three thousand entries long, is to be retired. In its place anyone at all shall have a keyword box and a choice of part of the country, yielding the names of matching clinics. Receiving hours concern deliveries and are left off this listing."
  - by: planner
    about: logger
    holds: id
    says:
      - "End of life: the planner identifies a worn logger by id."
    sides:
      - steps: delete
        says:
          - "Units are leased, and the lessor requires outright deletion of the record."
          - "The entry must be irrecoverably removed from the asset register."
        stories:
          - "Temperature recorders are leased, and the lessor's terms require that nothing about a returned unit remain in the Authority's register of devices. The logistics officer, identifying a worn unit by id, must be able to erase its record outright; marking it as retired does not suffice."
          - "When a logger wears out, whoever plans distribution shall, by its id, remove it from the Solution altogether, so that a subsequent enquiry finds no such device. The former system kept dead units on file, and the Authority was charged a licence fee for each."
      - facts: logger is permanent
        steps: action decommission
        says:
          - "The planner must decommission it; retention of all logger records is indefinite."
          - "It is to be decommissioned, destruction of any logger's record being unlawful."
        stories:
          - "No temperature recorder's record may ever be erased, since inspectors can call for it decades on. When a unit is worn, the logistics officer, identifying it by id, must be able to retire it from service, after which it remains on file as no longer active."
          - "When a logger wears out, whoever plans distribution shall, by its id, take it out of use. The lessor asked that returned units be removed from the Solution altogether and was refused: every logger stays on the register in perpetuity. Physical disposal is outside this tender."
  - by: planner
    about: logger
    holds: serial number, shipment.id
    steps:
      - update; sets shipment, upper limit
    says:
      - "With a logger's serial number and a shipment's id, a planner must be able to set that logger's shipment and upper limit."
    stories:
      - "At packing, the logistics officer has the number stamped on a temperature recorder and the id of a consignment. The officer must be able to amend that recorder to say which consignment it travels with and the warmest temperature to be tolerated."
      - "Devices are reused from trip to trip. Given a logger's serial number and a delivery's id, whoever plans distribution shall attach the logger to that delivery and enter its high alarm threshold. The calibration certificate is checked on paper and is no part of this step."
  - by: driver
    about: shipment
    holds: id
    says:
      - "Both the driver and the planner require a summary of a shipment, each beginning from its id."
    sides:
      - by: driver, planner
        steps: read; shows required date, insured value
        says:
          - "A common view stating required date and insured value is specified for the two."
          - "Customs may question either, so each is to see required date and insured value alike."
        stories:
          - "One summary screen, built once, is to serve both the person transporting a consignment and the Authority's logistics officer. Either opens it with the consignment's id and sees the day it is needed and the sum for which it is covered against loss."
          - "Carriers must know their liability, so nothing in this view is withheld from them. The van crew and whoever plans distribution, each starting from a delivery's id, shall use the same enquiry and receive the same two items: the date due and the insured amount. Cartons are not itemised in it."
      - facts: driver never reads shipment.insured value
        steps:
          - read; shows required date
          - by planner; holds id; read; shows required date, insured value
        says:
          - "Each sees the required date; the planner additionally sees insured value, whose disclosure to drivers is forbidden throughout."
          - "The planner's states required date and insured value, the driver's required date only. Underwriters stipulate that drivers never learn that value."
        stories:
          - "Following thefts, those who drive for carriers are never, in any function, to learn the sum for which a consignment is covered against loss. Opening a consignment by id, they see the day it is needed. The Authority's logistics officer, opening it by the same id, sees that day and the sum."
          - "A planner starting from a delivery's id shall receive the date due and the insured amount. A common view was requested by carriers and declined, that amount being withheld from drivers throughout the Solution. A driver, also starting from the id, receives the date due."
  - by: driver
    about: locker grant
    holds: access code
    steps:
      - read; shows bay, valid date
    says:
      - "For unattended deliveries, a driver issued solely with an access code must be shown the locker grant's bay and valid date."
    sides:
      - step 1: when bookmark
        says:
          - "The code is unclassified and is to be embedded in a reusable hyperlink on the route sheet."
          - "That view must be reachable from a stored address containing the code, which is not protectively marked."
        stories:
          - "For out-of-hours drops, the route sheet carries a link that the person delivering may reopen throughout the day. The link contains the code of the locker permission, which is all they are given and which opens no door by itself. It shows which compartment to use and the day on which the permission applies."
          - "A driver issued only an access code shall see the bay allotted for an unattended delivery and the date it is good for. The code is a mere reference, the lockers being opened by staff badge, and dispatchers wish to text drivers a web address with the code in it that can be saved on the phone."
      - facts: locker grant.access code is secret
        says:
          - "The code unlocks the refrigerator and is classified as authentication material."
          - "As possession of the code confers entry, intermediaries that log addresses must never capture it."
        stories:
          - "The code on a locker permission opens the refrigerator, and is at all times to be protected as a password would be, appearing in no web address or log. For out-of-hours drops, the person delivering is given that code alone, and enters it to see which compartment to use and the day on which the permission applies."
          - "A driver issued only an access code shall see the bay allotted for an unattended delivery and the date it is good for. Dispatchers wished to text a link with the code in it, and were refused: anyone who glimpses such a code can take the vaccines, so these codes are confidential everywhere."
  - by: assessor
    about: nonconformity
    holds: id
    says:
      - "Audit follow-up is performed by an assessor upon a nonconformity, referenced by id."
    sides:
      - steps: action discharge
        says:
          - "A governed step to discharge it is required, available only while outstanding."
          - "The assessor must formally discharge it in accordance with the quality manual."
        stories:
          - "Once an audit finding has been remedied, the Authority's quality officer, having its id, formally closes it out. This is a controlled step, open only to a finding that is still outstanding, and there is no way back. The wording of the finding is left as it was."
          - "Auditors objected that in the former spreadsheet anyone could type over the standing of a recorded shortcoming. An assessor shall instead, by the nonconformity's id, perform a defined act declaring it dealt with, which the Solution refuses if that has been done already."
      - facts: nonconformity.status is a free label
        steps: update; sets status
        says:
          - "Its status is informational and must be directly editable, with no prescribed sequence."
          - "No workflow is sought; the assessor simply selects whichever status is preferred."
        stories:
          - "The standing of an audit finding is no more than a marker for the officers' convenience, and follows no prescribed order. The Authority's quality officer, having the finding's id, must be able to change it to either value, and back again, like any other detail."
          - "A formal close-out procedure for recorded shortcomings was considered and rejected. An assessor shall simply, by the nonconformity's id, choose 'outstanding' or 'discharged' from a drop-down, in any direction and as often as desired; nothing follows from the choice. The finding text is not edited here."
  - by: pharmacist
    about: carton
    steps:
      - list; shows vial count, batch.expiry date; filters status
    says:
      - "For stocktaking, a pharmacist must be able to enumerate all cartons ever consigned to the clinic, narrowed by status, with vial count and the batch's expiry date."
    stories:
      - "At stocktaking, the person dispensing at a clinic must be able to go through every box ever consigned there, across all deliveries and numbering thousands, optionally keeping to those fit for use or those set aside. Each line gives the number of vials and when its lot goes out of date."
      - "A pharmacist, starting from no particular delivery, shall have a running inventory of the clinic's cartons, years of them, that can be narrowed to usable or to quarantined. It states how many vials each holds and the last day of use of its batch. Waybill numbers are not needed for the count."
