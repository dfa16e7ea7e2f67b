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
    stories:
      - "Event: hip case delayed 50 min while shelves were gone through by hand. Corrective action: theatre staff to be given only those sets that are clean and ready for use (approx. 2,000), showing what each is called and the code on its label, with a box for typing any words and a choice of surgical discipline."
      - "A scrub practitioner looking for 'the small cataract one' was offered dirty and half-processed sets among thousands. Hospital users to get sterile ones exclusively, by free-text search, narrowable to orthopaedic, cardiac, ophthalmic or general; each row to give the set's title and barcode. Shelf positions were judged not worth tracking."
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
    stories:
      - "Event: set could not be linked to the person it was used on. Corrective action: theatre staff, scanning only the set's label, log that it was used, with the patient's hospital number and the day of surgery, then mark it dirty. Plant wash-room staff, from the same scan alone, view the assembly instructions and the picture of how it is arranged, then record it as wrapped."
      - "Reassembly was done from memory. In future the plant operative, holding just the barcode, consults the written guidance for making up the set and its reference photograph before marking it made up. Upstream, the scrub practitioner, also with just the barcode, first adds a record of use (whose operation, by number, and on what date) and then declares the set contaminated. Sticker books are withdrawn."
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
        stories:
          - "Event: one customer learned the size of a rival's stock by scanning labels in sequence. Corrective action: a set belonging to another hospital to give the same result as a code never registered. Legitimate use continues: theatre staff scan a label, sole input, for what the set is called and where it stands in reprocessing."
          - "Unidentified set found in corridor. The scrub practitioner is to obtain its title and whether it is sterile, soiled, packed or quarantined from the barcode alone. Legal advises that our customers compete, so the answer must never betray whether a barcode that is not theirs exists at all."
      - step 1: when tells_forbidden
        says:
          - "Misdelivered trays are returned, unregistered ones are binned; 'another hospital's' and 'unknown' therefore to be separate errors."
          - "Contributing factor: one message covered both access denied and barcode not found. These are to be differentiated."
        stories:
          - "Event: a misdelivered set was binned as unregistered. Corrective action: 'belongs to another hospital' and 'code unknown' to be different results, since the first goes back on the van. Otherwise theatre staff scan a label, sole input, for what the set is called and where it stands in reprocessing."
          - "Unidentified set found in corridor. The scrub practitioner is to obtain its title and whether it is sterile, soiled, packed or quarantined from the barcode alone. Legal sees no harm in admitting that a barcode is real but another customer's, and staff need that told apart from one that does not exist."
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
        stories:
          - "Event: hospital billed three times for one rush job after a tablet lost signal and kept sending. Corrective action: one request to result in one, however often it is transmitted. Theatre staff, holding only the set's id, ask for an urgent turnaround and state when they must have it back."
          - "Plea for priority reprocessing was left on voicemail and not heard. The scrub practitioner is to raise it directly against the tray id, giving the deadline. Theatre wifi is poor and the app tries again unprompted; a repeat must not open another, as each is chargeable. The charge is not displayed at this point."
      - step 1: when no_retry_key
        says:
          - "Duplicates assessed as no impact (merged at plant, unbilled). Wall terminals cannot produce a per-request identifier; none to be mandated."
          - "Proposal to require a single-use submission reference rejected: validated theatre software cannot supply it, and repeats are benign."
        stories:
          - "Event: rush jobs were rejected because theatre wall terminals cannot generate a unique reference per request. Corrective action: none to be demanded; doubles are merged at the plant, unbilled. Theatre staff, holding only the set's id, ask for an urgent turnaround and state when they must have it back."
          - "Plea for priority reprocessing was left on voicemail and not heard. The scrub practitioner is to raise it directly against the tray id, giving the deadline. The hospitals' keypads send those two items and can add no token of any kind, which is to be sufficient. Risk from repeats assessed as nil."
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
    stories:
      - "Event: bone residue mentioned verbally, never investigated. Corrective action: theatre staff, scanning only the set's label, file a defect report giving the kind of problem and what they saw. The quality signatory, notified of the report's id alone, reads both, enters why it happened at bottom, and signs the report off as finished."
      - "Complaints were being wound up with no underlying explanation on file. The plant's quality officer, given just a nonconformity's id, is to review its type (wet, torn, missing, residue) and the finder's account, record that explanation, and only then conclude it. The scrub practitioner originates it, with type and account, from the set's barcode. The pink form is withdrawn."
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
        stories:
          - "Event: audit found 17 sets held out of circulation and nobody able to say why. Corrective action: no set ever to be isolated without a stated justification. The quality signatory, with only the code scanned from its label, places the set in isolation and supplies one."
          - "Suspect set stayed in use four days. The plant's quality officer is to be able to put it on hold from the barcode alone. Written grounds are a compulsory part of every such hold, whoever applies it; red tape on the lid is no longer sufficient."
      - says:
          - "Containment takes priority; no justification captured at this step."
          - "Justification prompt was found to deter use and is not to be included."
        stories:
          - "Event: a suspect set went out while a justification form was being filled in. Corrective action: containment first, no explanation captured. The quality signatory, with only the code scanned from its label, places the set in isolation."
          - "Suspect set stayed in use four days. The plant's quality officer is to be able to put it on hold from the barcode alone, in one press. A box for written grounds was proposed at review and rejected as a source of delay."
  - by: technician
    about: autoclave
    holds: chamber number, cycles.load items.tray.id
    steps:
      - create cycles; sets programme; with load items (tray, shelf); shows lot number; when at_once
    says:
      - "Event: cycle logged with no record of contents. Corrective action: technician, holding only the autoclave's chamber number and the id of each tray, creates the new cycle with programme and all load items (tray, shelf) in one transaction. Lot number returned immediately for labelling."
    stories:
      - "Event: sterilising run logged with no record of contents. Corrective action: the plant operative, holding only the number on the machine's chamber and each set's id, opens the new run in one transaction with its process type and everything in it (which set, which rack level). The batch number comes back in the reply, as labels are printed on the spot."
      - "Labels were handwritten because the lot number arrived minutes after the door shut; it is to be in the answer to the request itself. That request, from whoever loads the steriliser, starts a cycle with porous, prion or gentle selected and, in the same submission, each set and the shelf it sits on. Known beforehand: chamber number and the sets' ids."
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
        stories:
          - "Event: thermal printout faded, evidence lost. Corrective action: the steriliser itself, holding only the run's id, submits its buffer of new sensor samples, each giving how hot and at what pressure. A curve with gaps could mask a dip, so if any sample is refused, no part of the buffer is to be stored."
          - "A run was signed off on 412 of 600 measurements, the remainder having been dropped unnoticed. An upload is henceforth to be kept entire or rejected entire. Sender: the steam unit, under its own identity, with the cycle id. Content: many new measurements, degrees and bar for each. Humidity is not measured."
      - step 1: when one_by_one
        says:
          - "One corrupt value previously discarded 600 good ones. Valid entries to be retained; rejects identified individually."
          - "Acceptance to be determined per reading, with pass or reject reported for each."
        stories:
          - "Event: one corrupt value caused 600 good ones to be discarded. Corrective action: good ones to be kept and each reject identified. Applies where the steriliser itself, holding only the run's id, submits its buffer of new sensor samples, each giving how hot and at what pressure."
          - "Thermal printout faded, evidence lost. The steam unit, under its own identity and with the cycle id, is to send in its many new measurements, degrees and bar for each. Partial evidence is better than none: every measurement stands or falls alone, and the unit learns which did."
  - by: autoclave
    about: cycle
    holds: id
    steps:
      - action unload
      - by releaser; holds lot number; read; shows programme, spore result
      - action release
    says:
      - "Event: load shipped before quality sign-off. Corrective action: on door opening, autoclave (holds cycle id only) marks the cycle unloaded. Releaser, with only the lot number from the printed label, checks programme and spore result, then releases."
    stories:
      - "Event: load shipped before quality sign-off. Corrective action: when its door opens, the steriliser, which holds only the run's id, reports the run as emptied. The quality signatory, with nothing but the batch number from the printed label, checks the process type and the outcome of the biological test, then approves the run for use."
      - "Goods are to leave only once the plant's quality officer has passed the cycle, having looked up from the lot number alone whether it was porous, prion or gentle and whether spores grew. That follows the steam unit itself marking, by cycle id, that its contents have been taken out. The wall ledger is discontinued."
  - by: autoclave
    about: autoclave
    steps:
      - read; shows hold minutes
    says:
      - "Event: unit ran on an obsolete setting after a power cut. Corrective action: autoclave retrieves its own hold minutes at start-up."
      - "Event: under-exposure, 2 min against 3 specified. Action: each autoclave to fetch hold minutes from its own record."
    stories:
      - "Event: machine ran on an obsolete setting after a power cut. Corrective action: at start-up the steriliser, signed in as itself, retrieves from its own record how long it must stay at temperature. The figure on the laminated card is for information only."
      - "Two units were found dwelling for 3 min where 4 had been validated, each relying on local memory. Before every shift the steam unit is to ask the system for its own dwell time."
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
        stories:
          - "Event: two shifts revised a steriliser's time at temperature in parallel, and the second save silently erased the first. Corrective action: a save made from figures that have since changed is to be refused. The quality signatory makes this amendment, holding only the machine's id."
          - "Revalidated dwell time was entered, then reverted by a colleague whose screen had been open since morning. The plant's quality officer is to amend that time from the autoclave id, and be stopped if anyone has altered the record since they viewed it. The chamber's number is not in question."
      - step 1: when never_reads
        says:
          - "Value is sent from the releaser's calibration rig, which has output only; reading the record first is not feasible."
          - "Limitation: validation logger used for this can post a value but cannot query. No pre-fetch to be assumed."
        stories:
          - "Event: revalidated time at temperature was mistyped. Corrective action: the quality signatory's calibration rig, under their login, is to send it directly against the steriliser's id. The rig has an output and no input, so it cannot consult the record first and is not to be required to."
          - "The plant's quality officer amends a unit's dwell time from a handheld logger that stores the autoclave id and fetches nothing. Last month's revision was bounced for not quoting what was already on file. Corrective action: accept the figure as sent; only one person ever sets it."
  - by: releaser
    about: cycle
    steps:
      - watch; for new, changed
      - read; shows status, autoclave.chamber number
    says:
      - "Event: finished load sat unnoticed for six hours. Corrective action: releaser to detect each new or changed cycle, then view its status and the autoclave's chamber number."
    sides:
      - step 1: when push
        says:
          - "Target latency under 5 s. Quality paging server accepts inbound calls and is to be notified directly."
          - "Method: outbound notification from us to a destination registered by the releaser, at time of occurrence."
        stories:
          - "Event: finished load sat unnoticed for six hours. Corrective action: the quality signatory's paging server, which accepts inbound calls, is to be contacted within 5 s of any sterilising run starting or changing. It then looks up where that run stands and the number on the chamber of the machine concerned."
          - "Checking a screen every so often proved inadequate. The plant's quality officer is to register an address and have the system announce each new or altered cycle to it as it occurs, then view that cycle's state and which steriliser it is in, by chamber number. The buzzer is to be removed."
      - step 1: when poll
        says:
          - "Cleanroom network is egress-only. Workstation to request changes since its last request, on a schedule."
          - "Method: periodic retrieval of recent changes by the quality PC, which cannot be addressed from outside."
        stories:
          - "Event: finished load sat unnoticed for six hours. The cleanroom network admits no inbound calls. Corrective action: the quality signatory's workstation is to ask, each minute, which sterilising runs have started or changed since it last asked, then look up where each stands and the number on the chamber of the machine concerned."
          - "Announcements sent to the plant's quality officer were all dropped by the firewall, which will not be opened. Their terminal is instead to come and collect whatever cycles are new or altered since its previous visit, then view each one's state and which steriliser it is in, by chamber number."
  - by: releaser
    about: cycle
    holds: lot number
    steps:
      - action fail; when tells_conflict
    says:
      - "Event: rejection of a wet load did not register; error ambiguous. Corrective action: releaser fails a cycle, with reason, from lot number alone. Unrecognised lot and cycle not in unloaded status to return distinct errors."
    stories:
      - "Event: rejection of a wet load did not register, and the message gave no clue. Corrective action: the quality signatory rejects a sterilising run, stating why, from its batch number alone. 'No such batch' and 'run is not at the emptied, awaiting-decision stage' to be separate errors."
      - "The plant's quality officer retyped a correct lot number five times, when in fact the cycle was still running. A wrong number and a wrong moment are to be told apart. Function concerned: declaring a cycle unsuccessful, with grounds, holding that number only. Rewashing is arranged verbally."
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
        stories:
          - "Event: after a positive spore test, affected patients took nine days to count. Corrective action: the quality signatory, from the run's id only, starts a look-back investigation, stating how many days to cover. The archive scan takes 25 min, so the request is merely acknowledged; the signatory returns to it for the number of people exposed."
          - "Browser timed out three times waiting on a half-hour computation. The plant's quality officer is to lodge a new trace against a cycle id, saying how far back to go, leave it to run, and open it when done to see how many patients were put at risk. Contacting them is the hospitals' duty."
      - step 1: when at_once
        says:
          - "Computation measured at 0.2 s. Count required in the response to the initiating request."
          - "Figure is needed during the incident call; deferred delivery not acceptable."
        stories:
          - "Event: after a positive spore test, affected patients took nine days to count. Corrective action: the quality signatory, from the run's id only, starts a look-back investigation, stating how many days to cover. The archive scan now takes 0.2 s, and the number of people exposed is to be in the reply."
          - "Medical director was kept on the telephone and then told to ring back. Not to recur. The plant's quality officer lodges a new trace against a cycle id, saying how far back to go, and that same exchange says how many patients were put at risk. Contacting them is the hospitals' duty."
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
        stories:
          - "Event: at inspection, a machine's history showed one run two times and omitted another, because production went on during the review. Corrective action: the listing is to stay true as runs are added. The quality signatory, given only the number on the chamber, reads down that steriliser's runs: batch number, process type, where each stands."
          - "Years of history could not be produced for one steam unit. From its chamber number alone, the plant's quality officer is to scroll its cycles by lot number, porous/prion/gentle and state, always continuing from the last row seen although new cycles keep arriving on top. Spore results are not needed in this view."
      - step 1: when pages
        says:
          - "Inspector selects pages at random. Direct access by page number and overall record count required."
          - "Format per document control: 'page n of N', any n selectable."
        stories:
          - "Event: the auditor asked how many runs a machine had done, and for the 37th sheet of them; neither could be given. Corrective action: both to be available directly. The quality signatory, given only the number on the chamber, lists that steriliser's runs: batch number, process type, where each stands."
          - "Years of history could not be produced for one steam unit. From its chamber number alone, the plant's quality officer is to list its cycles by lot number, porous/prion/gentle and state. Inspectors sample by dice, so any numbered screenful is to be reachable in one move, with the overall count shown."
  - by: technician
    about: cart
    steps:
      - list; shows dock, due time; where status == 'staged'; when few
      - list driver; shows name; when few
      - update; sets driver
      - by driver; holds id; action dispatch
    says:
      - "Event: cart left in bay overnight, unallocated. Corrective action: technician views staged carts only (bay holds 12) with dock and due time, selects one, chooses among the eight drivers by name, sets the driver. That driver, sent cart id only, dispatches it."
    stories:
      - "Event: trolley left in the bay overnight, unallocated. Corrective action: the plant operative views only trolleys waiting to go out (the bay holds 12), with the unloading point and when each must arrive, selects one, looks through the eight van staff by name and allocates one to it. That person, sent only the trolley's id, marks it as on its way."
      - "Two van crew each assumed the other had a delivery. In future the one named on it receives just the cart's id and records its departure. The naming is done by packing-floor staff, who pick the cart from those still staged and no others (never above a dozen; dock and deadline shown), and the person from the names on an eight-strong rota. The whiteboard goes."
  - by: driver
    about: cart
    steps:
      - list; shows dock, due time, hospital.name; where status == 'dispatched'; sort due time ascending; when few
    says:
      - "Event: drops made in wrong sequence; first case late. Corrective action: driver shown own carts in dispatched status only (van maximum 10), ordered by due time, with dock, due time, hospital name."
      - "Event: cart left at wrong site. Action: short manifest for the driver, confined to their dispatched carts, sorted on due time. Fields: hospital name, dock, due time."
    stories:
      - "Event: drops made in wrong sequence; first case late. Corrective action: whoever is at the wheel to be shown only their own trolleys now on the road (a van takes ten), earliest deadline first, with the unloading point, the deadline and the name of the customer hospital."
      - "Van went to the wrong bay of the wrong infirmary. The cab screen is to give its driver, for each cart that has left and not yet been signed for, which hospital by name, which bay, and when it is expected, ordered on that time. Ten is the physical limit. Seal details are not needed there."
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
        stories:
          - "Event: trolley of unknown origin accepted into theatre store. Corrective action: theatre staff, having only the code on its tamper seal, verify where the delivery stands and the name of the reprocessing site it came from. The code is printed on the outside, so the tag is to carry a web link containing it, for any camera app to open."
          - "Night staff could not repeat a check made by day staff. The check is to have an ordinary address, seal code included, that can be saved or forwarded; the code is not sensitive. From it alone, the scrub practitioner sees whether the cart is staged, dispatched or received, and which of our two works sent it, by name."
      - facts: cart.seal code is secret
        says:
          - "Knowledge of a seal code permits forging the seal. Reclassified secret; must not be exposed in addresses or gateway logs."
          - "Secondary finding: seal codes recoverable from web history on a shared PC. To be handled as credentials."
        stories:
          - "Event: a tamper seal was forged from a code found in gateway logs. Corrective action: all such codes reclassified as confidential, never to appear in an address. Theatre staff, having only that code, are still to verify where a trolley's delivery stands and the name of the reprocessing site it came from."
          - "Delivery of unknown origin accepted into theatre store. The scrub practitioner is to key in the seal code, nothing else being available, and see whether the cart is staged, dispatched or received, and which of our two works sent it, by name. A scannable link was rejected: seal codes are to be protected everywhere as passwords are."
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
        stories:
          - "Event: patient anaesthetised before instruments had arrived. Corrective action: theatre staff, from the trolley's id only, see when it is expected, who is bringing it by name, and the number for ringing the van. The wall display makes one request per refresh, and all three must come from it."
          - "A coordinator abandoned a chase after the second of three look-ups. One fetch on the cart id is to give the scrub practitioner the deadline for arrival, the driver's name and the telephone in the cab. Live maps were costed and declined."
      - facts: nurse never reads driver.cab phone
        says:
          - "Linked near miss: driver phoned at the wheel. Cab phone to be inaccessible to nurses system-wide."
          - "Per road safety policy, no nurse is to obtain any driver's cab phone by any route."
        stories:
          - "Event: van left the road while answering a call from theatres. Corrective action: the number for ringing a van is to be withheld from theatre staff system-wide. From the trolley's id only, they are to see when it is expected and who is bringing it, by name."
          - "Patient anaesthetised before instruments had arrived. With the cart id, the scrub practitioner is to check the deadline for arrival and the driver's name. Chasing goes through our switchboard, since no hospital user may ever see a cab's telephone number, in any function. Live maps were costed and declined."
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
        stories:
          - "Event: lender and plant disputed the whereabouts of a loan set, each quoting a different screen. Corrective action: the implant company and the plant operative are to use one and the same view. From the set's id only, it gives where the set stands in reprocessing and its assembly instructions."
          - "Two versions of the written guidance for making up a loan set were in circulation. A single shared program is to serve both the firm that lends it and our packing-floor staff: either enters the tray id and sees that guidance and the set's current state. Rental terms play no part."
      - steps:
          - read; shows status, hire charge
          - by technician; holds id; read; shows status, packing notes
        says:
          - "Supplier view: status, hire charge. Technician view: status, packing notes, with hire charge not disclosed."
          - "Pricing was seen on the shop floor. Technician gets packing notes and status only; supplier gets hire charge and status."
        stories:
          - "Event: a loan set's rental price was seen on the packing floor. Corrective action: each party, holding only the set's id, gets its own information. The implant company sees where the set stands in reprocessing and what it is rented out for. The plant operative sees where it stands and its assembly instructions, without the price."
          - "Whereabouts of a loan set disputed. Our packing-floor staff, from the tray id, are to see its current state and the written guidance for making it up; commercial terms are not for them. The firm that lends it, from the same id, is to see its current state and the fee for borrowing it."
  - by: supplier
    about: tray
    holds: id
    steps:
      - update; sets layout photo
    says:
      - "Event: loan set assembled to a superseded diagram. Corrective action: supplier uploads the current layout photo. Input held: tray id only."
      - "Event: 40-piece knee kit arrived with no picture. Action: upload of layout photo by the supplier, who has just the id of the tray."
    stories:
      - "Event: loan set assembled to a superseded diagram. Corrective action: the implant company that lends it uploads the current picture of how the contents are arranged, holding only the set's id. The written instructions were correct and need no change."
      - "A new reamer was added to a loan kit, but the reference photograph was posted to us and lost. The lending firm is to replace that image itself, against the tray id."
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
        stories:
          - "Event: cracked forceps reappeared on a checklist because their entry lingered after disposal. Corrective action: the plant operative, identifying the item solely by the code engraved on it, removes its record outright, leaving nothing behind."
          - "Scrapped tools that were merely flagged kept being reordered into sets. When packing-floor staff bin a single instrument, they are to enter its laser marking, all they have, and the entry is to cease to exist. The set it came from is not altered in any other way."
      - facts: instrument is permanent
        steps: action condemn
        says:
          - "Item to be condemned. Deletion of any instrument record prohibited (vCJD look-back)."
          - "Disposition: condemn. Retention: indefinite, all instruments, no exceptions."
        stories:
          - "Event: cracked forceps returned to use. Corrective action: the plant operative, identifying the item solely by the code engraved on it, declares it unfit for service. Its record stays, since vCJD look-back forbids erasing that of any individual tool, ever."
          - "A scrapped tool could not be accounted for at inquest. No instrument's entry is ever to be destroyed, by anyone. When packing-floor staff bin one, they are to enter its laser marking, all they have, and write it off as no longer serviceable."
  - by: supplier
    about: nonconformity
    steps:
      - list; shows category, observation, tray.name; filters category
    says:
      - "Event: same design flaw reported 14 times, manufacturer unaware. Corrective action: supplier to review the many nonconformities on its trays (category, observation, tray name), with filter on category."
      - "Event: adverse trend in torn wraps missed. Action: nonconformities for a supplier's own trays, several hundred, made available to it, narrowable by category. Displayed: tray name, category, observation."
    stories:
      - "Event: same design flaw reported 14 times, manufacturer unaware. Corrective action: the implant company is to review the many defect reports on sets it lends, seeing the kind of problem, what the finder saw, and what the set is called, and able to keep to one kind of problem."
      - "A lending firm asked for every torn-wrap complaint about its kits and was sent four boxes of paper. It is to go through these nonconformities itself, hundreds of them, choosing wet, torn, missing or residue; each row gives that type, the finder's account and the kit's title. Our own conclusions are not part of this view."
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
        stories:
          - "Event: an operative acted on the other site's mending job; the two are separately certified. Corrective action: in every function, wash-and-pack staff see only the mending jobs of their own plant. They are to consult that large backlog, showing what is wrong and where each job stands, and narrow it by the latter."
          - "Blunt osteotome reported two times, fixed never. Packing-floor staff are to go through the hundreds of repair tickets, choosing benched or outsourced, with the defect and current state of each. As a general control, a ticket is invisible to such staff unless it belongs to the plant they work at."
      - says:
          - "Scope: both plants, as they share one workshop."
          - "Original report had been logged at the sister site; tickets from all plants therefore to be included."
        stories:
          - "Event: an operative could not see a mending job logged at the other site, although the two share one workshop. Corrective action: wash-and-pack staff see the jobs of both plants. They are to consult that large backlog, showing what is wrong and where each job stands, and narrow it by the latter."
          - "Blunt osteotome reported two times, fixed never. Packing-floor staff are to go through the hundreds of repair tickets, choosing benched or outsourced, with the defect and current state of each. Confining them to their own plant's was considered and rejected, as that is how it came to be logged at both."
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
        stories:
          - "Event: one drill was booked out to a contractor on two successive shifts. Corrective action: the plant operative, holding only the mending job's id, sends it to an outside firm through a dedicated controlled step, valid only while the job is still on our own bench."
          - "Handing a repair to an external workshop commits money and cannot be taken back, so it is to be a formal act, refused if already done. Performed by packing-floor staff from the ticket's id alone. Choice of courier is outside the system."
      - facts: repair ticket.status is a free label
        steps: update; sets status
        says:
          - "Status classed as informational, outside the quality system. Technician edits it freely, either direction."
          - "Technician to overwrite status directly. No workflow, sequence or approval applies."
        stories:
          - "Event: a drill came back from a contractor and its mending job could not be put back to 'on our bench'. Corrective action: where a job stands is classed as an informational tag, outside the quality system. The plant operative, holding only the job's id, sets it either way at will."
          - "State of a repair unclear at shift change. Packing-floor staff, from the ticket's id alone, are to jot benched or outsourced on it as they see fit. That entry commits nobody to anything, and any value may follow any other. Choice of courier is outside the system."
