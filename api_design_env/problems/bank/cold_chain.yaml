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
      - step 1: when no_retry_key
        says:
          - "The Authority accepts duplicated values. The installed base cannot attach a message identifier, and bids requiring one will be rejected."
          - "Repetition has no bearing on the averages, and the fixed packet format leaves no room for any de-duplication value."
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
      - step 1: when contended
        says:
          - "Its two redundant controllers report concurrently; a submission founded on an outdated state must be declined."
          - "Where the record has altered since the unit last retrieved it, the write must not succeed."
  - by: planner
    about: shipment
    holds: clinic.id, cartons.batch.id
    steps:
      - create; sets clinic, required date; with cartons (batch, vial count); shows waybill number
    says:
      - "A planner supplied with the ids of a clinic and of the batches must be able to book, as one operation, a shipment to that clinic with a required date and its cartons (batch, vial count), obtaining the waybill number."
  - by: planner
    about: shipment
    holds: id
    steps:
      - list haulier; shows company name, contract tariff; when few
      - update; sets haulier
      - by driver; holds waybill number; action load
    says:
      - "Award workflow. From a shipment's id, the planner reviews the eight framework hauliers (company name, contract tariff) and assigns one as its haulier. That firm's driver, holding solely the printed waybill number, then loads the shipment."
  - by: driver
    about: shipment
    steps:
      - list; shows waybill number, clinic.name; where status == 'booked'; sort required date
    says:
      - "Drivers must be offered a work list limited to shipments in the booked state, potentially several hundred, sequenced by required date and displaying waybill number and the clinic's name."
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
      - step 1: when tells_forbidden
        says:
          - "At shared depots, 'awarded to another contractor' must be differentiated from 'number not recognised'."
          - "Lack of entitlement and absence of a record are to be signalled as separate conditions."
  - by: pharmacist
    about: shipment
    holds: seal code
    steps:
      - action receive; when tells_conflict
    says:
      - "The pharmacist must be able to receive a shipment by keying only the seal code found beneath the lid. An invalid code and a shipment not presently travelling must produce distinguishable failures."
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
      - step 2: when one_by_one
        says:
          - "Rejection of one carton must not delay isolation of others, and results are to be itemised."
          - "Cartons are to be processed independently, with individual success or failure evident."
  - by: pharmacist
    about: clinic
    holds: id
    steps:
      - update; sets receiving hours
    says:
      - "Maintenance of receiving hours must be devolved to the pharmacist, who has the id of the employing clinic."
  - by: pharmacist
    about: excursion
    steps:
      - watch
      - read; shows peak temperature, shipment.waybill number
    says:
      - "The pharmacist's dispensing system must become aware of each new excursion and retrieve its peak temperature and the shipment's waybill number."
    sides:
      - step 1: when push
        says:
          - "Service level: outbound notification to a destination registered by that system within five seconds."
          - "The Supplier must initiate contact without delay; clinics operate hosts able to accept it."
      - step 1: when poll
        says:
          - "The health network admits no externally initiated traffic; the system will periodically request intervening changes."
          - "Bids relying on the Supplier contacting clinics are ineligible, since clinics can only interrogate the platform on a schedule."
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
      - says:
          - "National coverage is required, regardless of designation."
          - "For trend analysis it must encompass cases designated to fellow officers."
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
      - step 1: when pages
        says:
          - "Direct navigation to a numbered page is mandatory, as is a statement of the total."
          - "Inspectors sample by page number, chosen at random from a displayed total."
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
      - step 1: when at_once
        says:
          - "The value derives from a table and must be contained in the initial response."
          - "Deferred delivery is non-compliant, as the vehicle is held pending the answer."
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
      - says:
          - "Speed is paramount, and no supporting statement is to be solicited."
          - "Justification is documented outside the Solution and is out of scope."
  - by: planner
    about: batch
    steps:
      - create; sets product name, batch number, expiry date
      - by assessor; holds id; update; sets stability dossier
      - by pharmacist; holds batch number; read; shows product name, stability dossier
    says:
      - "Intake workflow. A planner registers a batch by product name, batch number and expiry date. An assessor given its id uploads the stability dossier. A pharmacist with only the batch number subsequently obtains the product name and that dossier."
  - by: citizen
    about: batch
    holds: batch number
    steps:
      - read; shows product name, status; when bookmark
    says:
      - "Vaccination cards will carry a permanent link incorporating the batch number, by which a citizen, with no other detail, views the batch's product name and status."
  - by: citizen
    about: clinic
    steps:
      - list; shows name; filters region; search
    says:
      - "The directory of some 3,000 clinics must be searchable by a citizen in free text and capable of restriction by region, returning each name."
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
      - facts: logger is permanent
        steps: action decommission
        says:
          - "The planner must decommission it; retention of all logger records is indefinite."
          - "It is to be decommissioned, destruction of any logger's record being unlawful."
  - by: planner
    about: logger
    holds: serial number, shipment.id
    steps:
      - update; sets shipment, upper limit
    says:
      - "With a logger's serial number and a shipment's id, a planner must be able to set that logger's shipment and upper limit."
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
      - facts: driver never reads shipment.insured value
        steps:
          - read; shows required date
          - by planner; holds id; read; shows required date, insured value
        says:
          - "Each sees the required date; the planner additionally sees insured value, whose disclosure to drivers is forbidden throughout."
          - "The planner's states required date and insured value, the driver's required date only. Underwriters stipulate that drivers never learn that value."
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
      - facts: locker grant.access code is secret
        says:
          - "The code unlocks the refrigerator and is classified as authentication material."
          - "As possession of the code confers entry, intermediaries that log addresses must never capture it."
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
      - facts: nonconformity.status is a free label
        steps: update; sets status
        says:
          - "Its status is informational and must be directly editable, with no prescribed sequence."
          - "No workflow is sought; the assessor simply selects whichever status is preferred."
  - by: pharmacist
    about: carton
    steps:
      - list; shows vial count, batch.expiry date; filters status
    says:
      - "For stocktaking, a pharmacist must be able to enumerate all cartons ever consigned to the clinic, narrowed by status, with vial count and the batch's expiry date."
