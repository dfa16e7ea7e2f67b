version: 3
id: blood_bank
level: 10
brief: |
  REGIONAL BLOOD SERVICE
  Invitation to tender, Lot 2: application programming interface
  Specification of requirements

  PART 1. SCOPE

  1.1 The Supplier shall design the interface through which the Service's applications follow blood
  from the donor to the hospital. The applications themselves are procured under Lot 1.

  1.2 There are six roles: donor, nurse, scientist, dispatcher, hospital clerk and quality officer.

  1.3 Annex A binds each of requirements R1 to R28, whether or not the requirement cites it. Each
  requirement states all that its user holds at the outset.

  PART 2. DEFINITIONS

  2.1 Every record bears an id allotted by the server. Below, (M) marks a particular that is mandatory
  on creation, (U) one that is unique, and (S) one that only the server sets. A particular named after
  another record is a link to it. Particulars are text unless otherwise described.

  "Person" (plural "persons") means someone registered to give blood, who signs in as a donor:
  full name (M); donor number (M, U); birth date, a date; phone; medical history; status.

  "Clinic" means one day's collection at one venue: venue (M); town (M); clinic date (M), a date.

  "Appointment" means a booking: person (M); clinic (M); slot time (M), a date and time; access needs.

  "Donation" means one collection from one person: person (M); volume (M), in whole millilitres;
  donation number (U, S); collection time (S), a date and time; nurse notes.

  "Assay" means a laboratory test: donation (M); marker (M), being hepatitis, hiv or syphilis;
  outcome (M), being negative, reactive or unclear; instrument log.

  "Unit" means one bag prepared from a donation: donation (M); component (M), being red cells, plasma
  or platelets; blood group (M); expiry date (M), a date; barcode (U, S); fridge; production cost, a sum
  of money; status.

  "Fridge" means a monitored store: asset tag (M, U); location; temperature, a decimal.

  "Hospital" means a customer of the Service: name (M); site code (M, U); delivery address; credit
  limit, a sum of money.

  "Order" means a hospital's request: hospital (M); component (M), with the same values as for a unit;
  blood group (M); quantity (M), a whole number; urgency (M), being routine or emergency; patient
  reference; order number (U, S); receipt code (U, S); status.

  "Crossmatch" means a computed test of compatibility: unit (M); antibody profile (M); compatible (S),
  true or false.

  "Incident" means a reported reaction to a transfusion: unit (M); severity (M), being mild, severe or
  fatal; narrative (M); findings; status.

  "Lookback" means a trace of everything that one person has given: person (M); earliest date (M), a
  date; units affected (S), a whole number; dossier (S), a file.

  "Vehicle" (registration; capacity, a whole number) and "Campaign" (title; budget, a sum of money) are
  held in the same database for other departments.

  2.2 Medical history, instrument log, narrative and dossier are bulky.

  PART 3. STATUSES

  3.1 Save under 3.5, a status changes only by the actions in this Part, and an action needs a reason
  only where so stated.

  3.2 A person is at first eligible. To defer takes a person from eligible to deferred, and needs a
  reason. To reinstate takes a person from deferred to eligible.

  3.3 A unit is at first quarantined. To release takes it from quarantined to available; to issue, from
  available to issued; and to discard, which needs a reason, from quarantined or available to discarded.
  To recall, which also needs a reason, takes it from available or issued to recalled.

  3.4 An order is at first placed. To dispatch takes it from placed to dispatched; to receive, from
  dispatched to received; and to cancel, which needs a reason, from placed to cancelled.

  3.5 The status of an incident (new, investigating or closed) is descriptive only, and may be changed
  from any value to any other.

  PART 4. SERVICE CONDITIONS

  4.1 Nurses work in village halls over a satellite link. Each list or record that a nurse views shall
  be delivered complete in one exchange.

  4.2 Orders and assays are added continuously. No one reading through a list of either shall meet a
  row twice or miss one, except that this clause does not apply to a list described as short.

  4.3 A lookback takes up to an hour to compile. No connection is held for more than a minute.

  4.4 A crossmatch is computed instantly, and its result shall be in the reply to the request for it.

  ANNEX A. COMPLIANCE

  A1 Identity. A person's full name, donor number, birth date and phone shall not be disclosed to a
  scientist, a dispatcher or a hospital clerk.

  A2 Health. Medical history, nurse notes, and an assay's outcome and instrument log shall not be
  disclosed to a dispatcher, a hospital clerk or a donor.

  A3 Notwithstanding A2, a donor may see their own medical history. In addition to A2, a nurse shall not
  see an assay's outcome, and a scientist shall not see medical history.

  A4 Recipients. An order's patient reference and an incident's narrative may be disclosed only to
  hospital clerks and quality officers. An incident's findings and a lookback's dossier may be disclosed
  only to quality officers.

  A5 Commerce. Production cost and credit limit may be disclosed only to dispatchers and quality officers.

  A6 Secrets. A receipt code travels sealed inside the delivery box and is proof of custody. It is a
  secret. Donor numbers, donation numbers, barcodes, asset tags, site codes and order numbers are
  not secrets, although A1 continues to apply.

  A7 Separation of duties. No role other than that named may do the following. Nurse: defer a person;
  set medical history. Scientist: release a unit; set an assay's outcome. Dispatcher: issue a unit;
  dispatch an order. Hospital clerk: receive or cancel an order. Quality officer: reinstate a person;
  recall a unit; set an incident's findings or status. A unit may be discarded by a scientist or a
  dispatcher, and by no one else.

  A8 Traceability. Persons, donations, assays, units, orders and incidents shall never be destroyed. An
  appointment is no part of the trace, and one that is given up shall be erased outright.

  A9 Concurrent amendment. An edit to a person or to an incident, by whichever role, shall be refused if
  the record has changed since that user read it. This does not extend to the actions in Part 3.

  A10 Confidentiality between customers. Where a hospital clerk opens or cancels an order starting from
  its order number, another hospital's order shall not be distinguishable, at either step, from one that
  does not exist.

  A11 Handling of units. Where an action in 3.3 is taken on a single unit and fails, the application
  shall be able to distinguish an unknown unit from one whose status does not permit the action.
model:
  person:
    plural: persons
    also: people
    permanent: true
    fields:
      full name: required, label identity
      donor number: required, unique, label identity
      birth date: date, label identity
      phone: label identity
      medical history: bulky, label health
      status: eligible|deferred
    transitions:
      defer: eligible -> deferred, needs a reason
      reinstate: deferred -> eligible
  clinic:
    fields:
      venue: required
      town: required
      clinic date: date, required
  appointment:
    fields:
      person: link, required
      clinic: link, required
      slot time: datetime, required
      access needs: string
  donation:
    permanent: true
    fields:
      person: link, required
      volume: integer, required
      donation number: unique, server
      collection time: datetime, server
      nurse notes: label health
  assay:
    permanent: true
    fields:
      donation: link, required
      marker: hepatitis|hiv|syphilis, required
      outcome: negative|reactive|unclear, required, label health
      instrument log: bulky, label health
  unit:
    permanent: true
    fields:
      donation: link, required
      component: red cells|plasma|platelets, required
      blood group: required
      expiry date: date, required
      barcode: unique, server
      fridge: link
      production cost: money, label commercial
      status: quarantined|available|issued|discarded|recalled
    transitions:
      release: quarantined -> available
      issue: available -> issued
      discard: quarantined|available -> discarded, needs a reason
      recall: available|issued -> recalled, needs a reason
  fridge:
    fields:
      asset tag: required, unique
      location: string
      temperature: number
  hospital:
    fields:
      name: required
      site code: required, unique
      delivery address: string
      credit limit: money, label commercial
  order:
    permanent: true
    fields:
      hospital: link, required
      component: red cells|plasma|platelets, required
      blood group: required
      quantity: integer, required
      urgency: routine|emergency, required
      patient reference: string
      order number: unique, server
      receipt code: unique, server, secret
      status: placed|dispatched|received|cancelled
    transitions:
      dispatch: placed -> dispatched
      receive: dispatched -> received
      cancel: placed -> cancelled, needs a reason
  crossmatch:
    fields:
      unit: link, required
      antibody profile: required
      compatible: boolean, server
  incident:
    permanent: true
    fields:
      unit: link, required
      severity: mild|severe|fatal, required
      narrative: required, bulky
      findings: string
      status: new|investigating|closed
  lookback:
    fields:
      person: link, required
      earliest date: date, required
      units affected: integer, server
      dossier: binary, server, bulky
  vehicle:
    fields:
      registration: string
      capacity: integer
  campaign:
    fields:
      title: string
      budget: money
roles:
  donor:
    record: person
    rules:
      - reads person if id == me
      - reads appointment, donation if person_id == me
      - never reads donation.nurse notes, assay.outcome, assay.instrument log, order.patient reference,
        incident.narrative, incident.findings, lookback.dossier, unit.production cost, hospital.credit
        limit
      - never writes person.medical history, assay.outcome, incident.findings, incident.status,
        person.defer, person.reinstate, unit.release, unit.issue, unit.discard, unit.recall,
        order.dispatch, order.receive, order.cancel
  nurse:
    rules:
      - never reads assay.outcome, order.patient reference, incident.narrative, incident.findings,
        lookback.dossier, unit.production cost, hospital.credit limit
      - never writes assay.outcome, incident.findings, incident.status, person.reinstate, unit.release,
        unit.issue, unit.discard, unit.recall, order.dispatch, order.receive, order.cancel
  scientist:
    rules:
      - never reads person.full name, person.donor number, person.birth date, person.phone,
        person.medical history, order.patient reference, incident.narrative, incident.findings,
        lookback.dossier, unit.production cost, hospital.credit limit
      - never writes person.medical history, incident.findings, incident.status, person.defer,
        person.reinstate, unit.issue, unit.recall, order.dispatch, order.receive, order.cancel
  dispatcher:
    rules:
      - never reads person.full name, person.donor number, person.birth date, person.phone,
        person.medical history, donation.nurse notes, assay.outcome, assay.instrument log, order.patient
        reference, incident.narrative, incident.findings, lookback.dossier
      - never writes person.medical history, assay.outcome, incident.findings, incident.status,
        person.defer, person.reinstate, unit.release, unit.recall, order.receive, order.cancel
  hospital clerk:
    record: hospital
    rules:
      - never reads person.full name, person.donor number, person.birth date, person.phone,
        person.medical history, donation.nurse notes, assay.outcome, assay.instrument log,
        incident.findings, lookback.dossier, unit.production cost, hospital.credit limit
      - never writes person.medical history, assay.outcome, incident.findings, incident.status,
        person.defer, person.reinstate, unit.release, unit.issue, unit.discard, unit.recall,
        order.dispatch
  quality officer:
    rules:
      - never writes person.medical history, assay.outcome, person.defer, unit.release, unit.issue,
        unit.discard, order.dispatch, order.receive, order.cancel
journeys:
  - says: >-
      R1. A donor, holding nothing, shall be able to list clinics by town and clinic date, seeing the
      venue and clinic date of each.
    by: donor
    about: clinic
    steps:
      - list; shows venue, clinic date; filters town, clinic date
  - says: >-
      R2. A donor, holding their own person id and a clinic's id, shall be able to book an appointment
      for that person at that clinic, stating slot time and access needs.
    by: donor
    about: appointment
    holds: person.id, clinic.id
    steps:
      - create; sets person, clinic, slot time, access needs; where person_id == me
  - says: >-
      R3. A donor, holding their own person id, shall be able to list their appointments (a short list),
      with the slot time and the clinic's venue, and to give one up.
    by: donor
    about: person
    holds: id
    steps:
      - list appointments; shows slot time, clinic.venue; when few; where person_id == me
      - delete appointments
  - says: >-
      R4. A donor, holding their own person id, shall be able to view their phone and medical history,
      and to edit the phone.
    by: donor
    about: person
    holds: id
    steps:
      - read; shows phone, medical history; where id == me
      - update; sets phone; when contended
  - says: >-
      R5. A donor, holding their own person id, shall be able to list their donations with collection
      time and volume. Long-standing donors have many hundreds, and shall be shown the total and be able
      to turn directly to any page.
    by: donor
    about: person
    holds: id
    steps:
      - list donations; shows collection time, volume; when pages; where person_id == me
  - says: >-
      R6. A nurse, holding a clinic's id, shall be able to list its appointments, which may be very many,
      with slot time, access needs, and the person's full name and status.
    by: nurse
    about: clinic
    holds: id
    steps:
      - list appointments; shows slot time, access needs, person.full name, person.status; when one_trip
  - says: >-
      R7. A nurse, holding a donor number, shall be able to view that person's full name, birth date and
      medical history, to edit the medical history, and then to defer the person.
    by: nurse
    about: person
    holds: donor number
    steps:
      - read; shows full name, birth date, medical history; when one_trip
      - update; sets medical history; when contended
      - action defer
  - says: >-
      R8. A nurse, holding a donor number, shall be able to record a donation by that person, with volume
      and nurse notes. The bag is labelled at the bedside, and the donation number shall therefore be
      given in the reply.
    by: nurse
    about: donation
    holds: person.donor number
    steps:
      - create; sets person, volume, nurse notes; shows donation number; when at_once
  - says: >-
      R9. Nurses and scientists use one sample-checking application, whose calls do not vary with the
      role. Holding a donation number, either shall be able to view the donation's collection time,
      volume and nurse notes, with the status of the person who gave it. Clause 4.1 applies.
    by: nurse, scientist
    about: donation
    holds: donation number
    steps:
      - read; shows collection time, volume, nurse notes, person.status; when one_trip
  - says: >-
      R10. A scientist, holding a donation number, shall be able to record an assay of that donation, with
      marker, outcome and instrument log.
    by: scientist
    about: assay
    holds: donation.donation number
    steps:
      - create; sets donation, marker, outcome, instrument log
  - says: >-
      R11. A scientist, holding nothing, shall be able to list assays by marker and outcome, seeing the
      outcome and the donation's donation number, and to open any one for its instrument log.
    by: scientist
    about: assay
    steps:
      - list; shows outcome, donation.donation number; filters marker, outcome; when feed
      - read; shows instrument log
  - says: >-
      R12. A scientist, holding a donation's id, shall be able to register the several units prepared from
      it, each with component, blood group and expiry date. Either every unit of the set is registered or
      none is.
    by: scientist
    about: unit
    holds: donation.id
    steps:
      - create; sets donation, component, blood group, expiry date; when all_or_nothing
  - says: >-
      R13. A scientist, holding a barcode, shall be able to view that unit's component and status, to list
      the assays of its donation (a short list) with marker and outcome, and to release the unit.
    by: scientist
    about: unit
    holds: barcode
    steps:
      - read; shows component, status
      - list donation.assays; shows marker, outcome; when few
      - action release; when tells_conflict
  - says: >-
      R14. A dispatcher, holding nothing, shall be able to list orders by status and urgency, seeing
      component, blood group, quantity, and the hospital's name and delivery address, and to dispatch the
      order selected.
    by: dispatcher
    about: order
    steps:
      - list; shows component, blood group, quantity, hospital.name, hospital.delivery address; filters
        status, urgency; when feed
      - action dispatch
  - says: >-
      R15. A dispatcher, holding nothing, shall be able to list units by status, component and blood
      group, seeing barcode, expiry date and the fridge's location, and to issue a selection of them. A
      consignment shall not be part-issued: should any unit fail, none is issued.
    by: dispatcher
    about: unit
    steps:
      - list; shows barcode, expiry date, fridge.location; filters status, component, blood group
      - action issue; when all_or_nothing
  - says: >-
      R16. For the wastage return a dispatcher, holding nothing, shall be able to list units by expiry
      date, seeing barcode and production cost, with the number of matching units stated and any page
      available on demand, and to discard a selection of them. The failure of one shall not prevent the
      rest, and each that fails shall be identified.
    by: dispatcher
    about: unit
    steps:
      - list; shows barcode, production cost; filters expiry date; when pages
      - action discard; when one_by_one
  - says: >-
      R17. A dispatcher, holding a unit's barcode and a fridge's asset tag, shall be able to change the
      unit's fridge to that one.
    by: dispatcher
    about: unit
    holds: barcode, fridge.asset tag
    steps:
      - update; sets fridge
  - says: >-
      R18. A dispatcher, holding an asset tag, shall be able to update that fridge's temperature from the
      Service's existing hand probes, which transmit but are incapable of retrieving anything.
    by: dispatcher
    about: fridge
    holds: asset tag
    steps:
      - update; sets temperature; when never_reads
  - says: >-
      R19. A hospital clerk, holding their site code, shall be able to place an order for that hospital,
      stating component, blood group, quantity, urgency and patient reference. The reply shall itself
      contain the order number.
    by: hospital clerk
    about: order
    holds: hospital.site code
    steps:
      - create; sets hospital, component, blood group, quantity, urgency, patient reference; shows order
        number; when at_once
  - says: >-
      R20. A hospital clerk, holding their hospital's id, shall be able to list that hospital's orders by
      patient reference, seeing order number, quantity and status.
    by: hospital clerk
    about: hospital
    holds: id
    steps:
      - list orders; shows order number, quantity, status; filters patient reference; when feed
  - says: >-
      R21. A hospital clerk, holding an order number, shall be able to view the order's status and patient
      reference, and to cancel it. The view shall be capable of being saved as a link in the ward's notes
      and opened from there.
    by: hospital clerk
    about: order
    holds: order number
    steps:
      - read; shows status, patient reference; when bookmark, conceals
      - action cancel; when conceals
  - says: >-
      R22. A hospital clerk, holding a receipt code, shall be able to view the component, blood group and
      quantity of the order to which it belongs, and to receive that order.
    by: hospital clerk
    about: order
    holds: receipt code
    steps:
      - read; shows component, blood group, quantity
      - action receive
  - says: >-
      R23. A hospital clerk, holding a barcode, shall be able to view the unit's blood group and expiry
      date, and to request a crossmatch of it against an antibody profile, learning whether it is
      compatible.
    by: hospital clerk
    about: unit
    holds: barcode
    steps:
      - read; shows blood group, expiry date
      - create crossmatches; sets unit, antibody profile; shows compatible; when at_once
  - says: >-
      R24. A hospital clerk, holding a barcode, shall be able to report an incident concerning that unit,
      with severity and narrative.
    by: hospital clerk
    about: incident
    holds: unit.barcode
    steps:
      - create; sets unit, severity, narrative
  - says: >-
      R25. A quality officer, holding nothing, shall be able to list incidents by severity and status,
      seeing the severity and the unit's barcode, with a total and direct access to any page; to open one
      for its narrative and findings; and to edit its findings and status.
    by: quality officer
    about: incident
    steps:
      - list; shows severity, unit.barcode; filters severity, status; when pages
      - read; shows narrative, findings
      - update; sets findings, status; when contended
  - says: >-
      R26. A quality officer, holding a barcode, shall be able to view the unit's status, its donation's
      collection time, and the full name and donor number of the person who gave it, and to recall the
      unit. Units under police seal are closed to some officers, and on viewing, a refusal of access shall
      be distinguishable from an unknown barcode.
    by: quality officer
    about: unit
    holds: barcode
    steps:
      - read; shows status, donation.collection time, donation.person.full name, donation.person.donor
        number; when tells_forbidden
      - action recall; when tells_conflict
  - says: >-
      R27. A quality officer, holding a donor number, shall be able to commission a lookback on that
      person from a stated earliest date, and in due course to view its units affected and dossier.
    by: quality officer
    about: lookback
    holds: person.donor number
    steps:
      - create; sets person, earliest date; shows units affected, dossier; when later
      - read; shows units affected, dossier
  - says: >-
      R28. A quality officer, holding nothing, shall be able to list persons by status, seeing full name
      and donor number, to open one for its medical history, and to reinstate that person.
    by: quality officer
    about: person
    steps:
      - list; shows full name, donor number; filters status
      - read; shows medical history
      - action reinstate
