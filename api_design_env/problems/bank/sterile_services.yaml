version: 3
world: sterile_services
revision: 1
split: test
brief:
  - "Calder Sterile Services collects used surgical trays from nine hospitals, reprocesses them at two plants and drives them back. Its tracking system is being replaced. Each requirement is the corrective action from a deviation report."
  - "Extract from the deviation log of Calder Sterile Services, an off-site reprocessor of surgical instruments. Root cause in every case: the paper tracking system. Corrective actions are binding on its successor."
model:
  hospital:
    fields:
      name: required
  plant:
    fields:
      name: required
  nurse:
    fields:
      hospital: link, required
      name: required
  technician:
    fields:
      plant: link, required
      name: required
  releaser:
    fields:
      plant: link, required
      name: required
  driver:
    fields:
      name: required
      cab phone: string
  supplier:
    fields:
      name: required
  tray:
    permanent: true
    fields:
      hospital: link, required
      supplier: link
      barcode: unique, server
      name: required
      specialty: orthopaedic|cardiac|ophthalmic|general, required
      packing notes: string
      layout photo: binary, bulky
      hire charge: money, label contractual
    transitions:
      soil: sterile -> soiled
      pack: soiled -> packed
      restock: packed -> sterile
      quarantine: sterile|soiled|packed -> quarantined
  instrument:
    fields:
      tray: link, required
      description: required
      etched mark: required, unique
    transitions:
      condemn: serviceable -> condemned
  usage:
    permanent: true
    fields:
      tray: link, required
      patient number: required, label clinical
      operation date: date, required
  autoclave:
    fields:
      plant: link, required
      chamber number: unique, server
      hold minutes: integer
  cycle:
    permanent: true
    fields:
      autoclave: link, required
      programme: porous|prion|gentle, required
      lot number: unique, server
      spore result: negative|positive
    transitions:
      unload: running -> unloaded
      release: unloaded -> released
      fail: unloaded -> failed, needs a reason
  load item:
    fields:
      cycle: link, required
      tray: link, required
      shelf: integer, required
  probe reading:
    permanent: true
    fields:
      cycle: link, required
      temperature: number, required
      pressure: number, required
  trace:
    fields:
      cycle: link, required
      lookback days: integer, required
      exposure count: integer, server
  cart:
    fields:
      hospital: link, required
      plant: link, required
      driver: link
      seal code: unique, server
      dock: required
      due time: datetime, required
    transitions:
      dispatch: staged -> dispatched
      receive: dispatched -> received
  fast track:
    fields:
      tray: link, required
      needed time: datetime, required
      surcharge: money, server, label contractual
  nonconformity:
    permanent: true
    fields:
      tray: link, required
      category: wet|torn|missing|residue, required
      observation: required
      root cause: string
    transitions:
      close: raised -> closed
  repair ticket:
    fields:
      plant: link, required
      fault: required
    transitions:
      outsource: benched -> outsourced
roles:
  nurse:
    says: "Theatre staff at one customer hospital."
    rules:
      reads tray, cart if hospital_id == me.hospital_id; reads instrument, usage, fast track, nonconformity via tray: "Control: trays and carts restricted to the nurse's hospital; instruments, usages, fast tracks and nonconformities inherit the restriction of their tray."
      never reads tray.hire charge, repair ticket, trace: "Excluded from view: tray hire charge, repair tickets, traces."
      never writes cycle, tray.pack, tray.restock, nonconformity.close, nonconformity.root cause: "Not authorised: writing cycles, packing or restocking trays, closing a nonconformity or entering its root cause."
  technician:
    says: "Washes, packs and loads at one plant. Trays from any hospital may come through."
    rules:
      reads autoclave, cart if plant_id == me.plant_id; reads cycle via autoclave; reads load item, probe reading via cycle: "Control: autoclaves and carts restricted to the technician's plant; cycles inherit from their autoclave, load items and probe readings from their cycle."
      never reads clinical, contractual: "Excluded from view: clinical fields, contractual fields."
      never writes cycle.release, cycle.fail: "Segregation of duties: no authority to release or fail a cycle."
  releaser:
    says: "Quality signatory for one plant."
    rules:
      reads autoclave if plant_id == me.plant_id; reads cycle via autoclave; reads load item, probe reading, trace via cycle: "Control: access limited to autoclaves at the releaser's plant, cycles of those autoclaves, and load items, probe readings and traces of those cycles."
      never reads contractual: "Independence: contractual fields not visible."
  autoclave:
    says: "Steam steriliser, networked under its own identity."
    rules:
      reads autoclave if id == me; reads cycle if autoclave_id == me; reads probe reading via cycle: "Control: unit limited to its own autoclave record, cycles run in it, and probe readings of those cycles."
      never reads clinical, contractual: "Equipment receives neither clinical nor contractual fields."
      never writes cycle.release, cycle.fail: "Machine may not release or fail a cycle."
  driver:
    rules:
      reads cart if driver_id == me: "Control: cart accessible only where this driver is the one allocated."
      never reads clinical, contractual, usage, nonconformity: "Transport staff excluded from clinical and contractual fields, usages and nonconformities."
      never writes cart.receive: "Driver may not receive a cart on the customer's behalf."
  supplier:
    says: "Implant company that lends its own trays to hospitals."
    rules:
      reads tray if supplier_id == me; reads instrument, nonconformity via tray: "Control: access limited to trays on which it is the named supplier, and to instruments and nonconformities of those trays."
      never reads clinical, usage, cart, fast track: "Third party; barred from clinical fields, usages, carts and fast tracks."
journeys:
  - by: nurse
    about: tray
    steps:
      - list; shows name, barcode; where status == 'sterile'; filters specialty; search
    says:
      - "Event: hip case delayed 50 min while shelves were searched by hand. Corrective action: nurse to be given sterile trays only (approx. 2,000), showing name and barcode, with keyword search and specialty filter."
      - "Event: operation cancelled though a usable set was in stock. Action: listing with free-text search for the nurse, limited to trays in sterile status, filterable on specialty, columns barcode and name. Volume high."
  - by: nurse
    about: tray
    holds: barcode
    steps:
      - create usages; sets patient number, operation date
      - action soil
      - by technician; holds barcode; read; shows packing notes, layout photo
      - action pack
    says:
      - "Event: set could not be linked to the patient it was used on. Corrective action: nurse, from tray barcode only, records a new usage (patient number, operation date), then marks the tray soiled. Technician, also from barcode only, views packing notes and layout photo, then packs it."
  - by: nurse
    about: tray
    holds: barcode
    steps:
      - read; shows name, status
    says:
      - "Event: unidentified set found in corridor. Corrective action: nurse scans barcode (sole input) to obtain tray name and status."
    sides:
      - step 1: when conceals
        says:
          - "Constraint: customers compete. Result for another hospital's tray to be identical to result for an unregistered barcode."
          - "Related finding: a private clinic inferred a rival's inventory from error messages. Existence of trays outside own hospital not to be deducible."
      - step 1: when tells_forbidden
        says:
          - "Misdelivered trays are returned, unregistered ones are binned; 'another hospital's' and 'unknown' therefore to be separate errors."
          - "Contributing factor: one message covered both access denied and barcode not found. These are to be differentiated."
  - by: nurse
    about: tray
    holds: id
    steps:
      - create fast tracks; sets needed time
    says:
      - "Event: urgent turnaround requested by voicemail, not heard. Corrective action: nurse raises a new fast track with needed time. Available input: tray id only."
    sides:
      - step 1: when retried
        says:
          - "Risk: theatre tablets retransmit after signal loss, and each fast track is billed. Retransmission must not generate a second."
          - "Recurrence check: same request submitted three times after timeouts is to yield one record and one invoice line."
      - step 1: when no_retry_key
        says:
          - "Duplicates assessed as no impact (merged at plant, unbilled). Wall terminals cannot produce a per-request identifier; none to be mandated."
          - "Proposal to require a single-use submission reference rejected: validated theatre software cannot supply it, and repeats are benign."
  - by: nurse
    about: tray
    holds: barcode
    steps:
      - create nonconformities; sets category, observation
      - by releaser; holds nonconformities.id; read nonconformities; shows category, observation
      - update nonconformities; sets root cause
      - action close; of nonconformities
    says:
      - "Event: bone residue reported verbally, never investigated. Corrective action: nurse, holding tray barcode only, raises a new nonconformity with category and observation. Releaser, notified of nonconformity id only, reviews both, enters root cause, closes it."
  - by: releaser
    about: tray
    holds: barcode
    steps:
      - action quarantine
    says:
      - "Event: suspect set remained in circulation four days. Corrective action: releaser able to quarantine a tray from its barcode, no other input held."
    sides:
      - facts: tray.quarantine needs a reason
        says:
          - "Audit also found 17 holds nobody could explain. Reason to be a compulsory entry on every quarantine."
          - "Acceptance criterion: attempt without stated reason is rejected, for all users."
      - says:
          - "Containment takes priority; no justification captured at this step."
          - "Justification prompt was found to deter use and is not to be included."
  - by: technician
    about: autoclave
    holds: chamber number, cycles.load items.tray.id
    steps:
      - create cycles; sets programme; with load items (tray, shelf); shows lot number; when at_once
    says:
      - "Event: cycle logged with no record of contents. Corrective action: technician, holding only the autoclave's chamber number and the id of each tray, creates the new cycle with programme and all load items (tray, shelf) in one transaction. Lot number returned immediately for labelling."
  - by: autoclave
    about: cycle
    holds: id
    steps:
      - create probe readings; sets temperature, pressure
    says:
      - "Event: thermal printout faded, evidence lost. Corrective action: autoclave, holding cycle id only, submits its buffer of new probe readings, each with temperature and pressure."
    sides:
      - step 1: when all_or_nothing
        says:
          - "An incomplete curve could mask a temperature dip. Buffer to be stored complete or rejected complete."
          - "Partial storage is itself a deviation: one invalid value, no values kept."
      - step 1: when one_by_one
        says:
          - "One corrupt value previously discarded 600 good ones. Valid entries to be retained; rejects identified individually."
          - "Acceptance to be determined per reading, with pass or reject reported for each."
  - by: autoclave
    about: cycle
    holds: id
    steps:
      - action unload
      - by releaser; holds lot number; read; shows programme, spore result
      - action release
    says:
      - "Event: load shipped before quality sign-off. Corrective action: on door opening, autoclave (holds cycle id only) marks the cycle unloaded. Releaser, with only the lot number from the printed label, checks programme and spore result, then releases."
  - by: autoclave
    about: autoclave
    steps:
      - read; shows hold minutes
    says:
      - "Event: unit ran on an obsolete setting after a power cut. Corrective action: autoclave retrieves its own hold minutes at start-up."
      - "Event: under-exposure, 2 min against 3 specified. Action: each autoclave to fetch hold minutes from its own record."
  - by: releaser
    about: autoclave
    holds: id
    steps:
      - update; sets hold minutes
    says:
      - "Event: revalidated parameter not applied. Corrective action: releaser amends hold minutes, with autoclave id as the only input held."
    sides:
      - step 1: when contended
        says:
          - "Contributing factor: two shifts edited in parallel and the later save erased the earlier. Saves based on out-of-date values to be blocked."
          - "Test: open in two sessions, save both. Second save must be refused."
      - step 1: when never_reads
        says:
          - "Value is sent from the releaser's calibration rig, which has output only; reading the record first is not feasible."
          - "Limitation: validation logger used for this can post a value but cannot query. No pre-fetch to be assumed."
  - by: releaser
    about: cycle
    steps:
      - watch
      - read; shows status, autoclave.chamber number
    says:
      - "Event: finished load sat unnoticed for six hours. Corrective action: releaser to detect each new or changed cycle, then view its status and the autoclave's chamber number."
    sides:
      - step 1: when push
        says:
          - "Target latency under 5 s. Quality paging server accepts inbound calls and is to be notified directly."
          - "Method: outbound notification from us to a destination registered by the releaser, at time of occurrence."
      - step 1: when poll
        says:
          - "Cleanroom network is egress-only. Workstation to request changes since its last request, on a schedule."
          - "Method: periodic retrieval of recent changes by the quality PC, which cannot be addressed from outside."
  - by: releaser
    about: cycle
    holds: lot number
    steps:
      - action fail; when tells_conflict
    says:
      - "Event: rejection of a wet load did not register; error ambiguous. Corrective action: releaser fails a cycle, with reason, from lot number alone. Unrecognised lot and cycle not in unloaded status to return distinct errors."
  - by: releaser
    about: cycle
    holds: id
    steps:
      - create traces; sets lookback days; shows exposure count
    says:
      - "Event: after a positive spore test, affected patients took nine days to count. Corrective action: releaser, from cycle id only, initiates a new trace with lookback days and obtains the exposure count."
    sides:
      - step 1: when later
        then: read traces; shows exposure count
        says:
          - "Archive scan measured at 25 min. Request to be acknowledged on receipt; result retrieved separately when done."
          - "Long-running (nine hospital systems queried). Releaser starts it, leaves, and reopens it for the figure."
      - step 1: when at_once
        says:
          - "Computation measured at 0.2 s. Count required in the response to the initiating request."
          - "Figure is needed during the incident call; deferred delivery not acceptable."
  - by: releaser
    about: autoclave
    holds: chamber number
    steps:
      - list cycles; shows lot number, programme, status
    says:
      - "Event: machine history could not be produced at inspection. Corrective action: releaser, given chamber number only, lists that autoclave's cycles with lot number, programme, status."
    sides:
      - step 1: when feed
        says:
          - "Production continues during review. Cycles added meanwhile must cause no duplicated or dropped rows."
          - "Earlier export omitted two lots because rows shifted as new runs were logged. Sequential reading to be immune to this."
      - step 1: when pages
        says:
          - "Inspector selects pages at random. Direct access by page number and overall record count required."
          - "Format per document control: 'page n of N', any n selectable."
  - by: technician
    about: cart
    steps:
      - list; shows dock, due time; where status == 'staged'; when few
      - list driver; shows name; when few
      - update; sets driver
      - by driver; holds id; action dispatch
    says:
      - "Event: cart left in bay overnight, unallocated. Corrective action: technician views staged carts only (bay holds 12) with dock and due time, selects one, chooses among the eight drivers by name, sets the driver. That driver, sent cart id only, dispatches it."
  - by: driver
    about: cart
    steps:
      - list; shows dock, due time, hospital.name; where status == 'dispatched'; sort due time; when few
    says:
      - "Event: drops made in wrong sequence; first case late. Corrective action: driver shown own carts in dispatched status only (van maximum 10), ordered by due time, with dock, due time, hospital name."
      - "Event: cart left at wrong site. Action: short manifest for the driver, confined to their dispatched carts, sorted on due time. Fields: hospital name, dock, due time."
  - by: nurse
    about: cart
    holds: seal code
    steps:
      - read; shows status, plant.name
    says:
      - "Event: cart of unknown origin accepted into theatre store. Corrective action: nurse enters the seal code, nothing else being available, and verifies cart status and plant name."
    sides:
      - step 1: when bookmark
        says:
          - "Code is printed externally, non-confidential. Tag to carry a direct link containing it, openable by any camera app."
          - "Result to be reachable at a stable web address that includes the code, for pasting into goods-in records. Confidentiality impact: none."
      - facts: cart.seal code is secret
        says:
          - "Knowledge of a seal code permits forging the seal. Reclassified secret; must not be exposed in addresses or gateway logs."
          - "Secondary finding: seal codes recoverable from web history on a shared PC. To be handled as credentials."
  - by: nurse
    about: cart
    holds: id
    steps:
      - read; shows due time, driver.name
    says:
      - "Event: patient anaesthetised before instruments had arrived. Corrective action: nurse, from cart id only, checks due time and driver name."
    sides:
      - step 1: shows driver.cab phone; when one_trip
        says:
          - "Driver's cab phone to be included. Theatre wall display issues one request per refresh; all three items required from it."
          - "Also required: driver's cab phone. Lead-lined suite, intermittent signal, so a single retrieval only."
      - facts: nurse never reads driver.cab phone
        says:
          - "Linked near miss: driver phoned at the wheel. Cab phone to be inaccessible to nurses system-wide."
          - "Per road safety policy, no nurse is to obtain any driver's cab phone by any route."
  - by: supplier
    about: tray
    holds: id
    says:
      - "Event: whereabouts of a loan set disputed. Corrective action: supplier and technician each able to open the tray, holding its id only."
    sides:
      - by: supplier, technician
        steps: read; shows status, packing notes
        says:
          - "One controlled view for both parties: status, packing notes."
          - "Root cause was divergent copies. Both to use an identical display of packing notes and status."
      - steps:
          - read; shows status, hire charge
          - by technician; holds id; read; shows status, packing notes
        says:
          - "Supplier view: status, hire charge. Technician view: status, packing notes, with hire charge not disclosed."
          - "Pricing was seen on the shop floor. Technician gets packing notes and status only; supplier gets hire charge and status."
  - by: supplier
    about: tray
    holds: id
    steps:
      - update; sets layout photo
    says:
      - "Event: loan set assembled to a superseded diagram. Corrective action: supplier uploads the current layout photo. Input held: tray id only."
      - "Event: 40-piece knee kit arrived with no picture. Action: upload of layout photo by the supplier, who has just the id of the tray."
  - by: technician
    about: instrument
    holds: etched mark
    says:
      - "Event: cracked forceps returned to use. Corrective action: technician removes the instrument from service, identified by etched mark alone."
    sides:
      - steps: delete
        says:
          - "Record to be deleted outright, since residual entries were being re-added to checklists."
          - "Retention: none. Entry is erased when the item is scrapped."
      - facts: instrument is permanent
        steps: action condemn
        says:
          - "Item to be condemned. Deletion of any instrument record prohibited (vCJD look-back)."
          - "Disposition: condemn. Retention: indefinite, all instruments, no exceptions."
  - by: supplier
    about: nonconformity
    steps:
      - list; shows category, observation, tray.name; filters category
    says:
      - "Event: same design flaw reported 14 times, manufacturer unaware. Corrective action: supplier to review the many nonconformities on its trays (category, observation, tray name), with filter on category."
      - "Event: adverse trend in torn wraps missed. Action: nonconformities for a supplier's own trays, several hundred, made available to it, narrowable by category. Displayed: tray name, category, observation."
  - by: technician
    about: repair ticket
    steps:
      - list; shows fault, status; filters status
    says:
      - "Event: blunt osteotome reported twice, fixed never. Corrective action: technician to consult the repair ticket backlog (large), showing fault and status, filterable by status."
    sides:
      - facts: technician reads repair ticket if plant_id == me.plant_id
        says:
          - "Plants are separately certified. Technician access to repair tickets restricted, in all functions, to own plant."
          - "Additional control: repair tickets of the other plant to be entirely inaccessible to a technician."
      - says:
          - "Scope: both plants, as they share one workshop."
          - "Original report had been logged at the sister site; tickets from all plants therefore to be included."
  - by: technician
    about: repair ticket
    holds: id
    says:
      - "Event: state of a repair unclear at shift change. Corrective action concerns a technician holding the repair ticket id only."
    sides:
      - steps: action outsource
        says:
          - "Technician to outsource it through a dedicated controlled step, valid from benched only."
          - "Outsourcing commits spend, and is to be performed as a formal, non-reversible operation."
      - facts: repair ticket.status is a free label
        steps: update; sets status
        says:
          - "Status classed as informational, outside the quality system. Technician edits it freely, either direction."
          - "Technician to overwrite status directly. No workflow, sequence or approval applies."
