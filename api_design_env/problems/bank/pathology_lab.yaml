version: 3
world: pathology_lab
revision: 1
split: train
brief:
  - "CONTROLLED DOCUMENT. Standard operating procedures of the Aldermoor Pathology Laboratory, which tests specimens for outside practices. The laboratory information system must support each procedure as written."
  - "The following are extracts from the SOP binder at Aldermoor Pathology, covering a specimen from request to authorised report. Uncontrolled when printed."
model:
  practice:
    fields:
      name: required
      urgent line: string
  clinician:
    fields:
      practice: link, required
      name: required
  patient:
    fields:
      practice: link, required
      full name: required, label identifying
      birth date: date, required, label identifying
      health number: unique, label identifying
  assay:
    fields:
      name: required
      discipline: chemistry|haematology|microbiology|histology, required
      tube type: string
      turnaround hours: integer
      reagent cost: money, label costing
  requisition:
    permanent: true
    fields:
      patient: link, required
      urgency: routine|urgent, required
      clinical details: string
      form number: unique, server
      consent scan: binary, bulky, label identifying
  requested test:
    fields:
      requisition: link, required
      assay: link, required
  specimen:
    plural: specimens
    permanent: true
    fields:
      requisition: link, required
      barcode: unique, server
      material: blood|urine|swab|tissue, required
      shelf position: string
    transitions:
      receive: drawn -> received
      reject: drawn|received -> rejected
      discard: received|rejected -> discarded
  bench:
    fields:
      name: required
  technician:
    fields:
      bench: link, required
      name: required
  analyser:
    fields:
      bench: link, required
      model name: required
      temperature: number
    transitions:
      lock: running -> locked
  test result:
    also: result
    permanent: true
    fields:
      specimen: link, required
      analyser: link
      analyte: required
      value: number, required
      critical: boolean, server
      measured time: datetime, server
    transitions:
      validate: provisional -> validated
  control run:
    fields:
      analyser: link, required
      level: low|high, required
      deviation: number, server
  slide:
    fields:
      specimen: link, required
      stain: required
      image: binary, bulky
      reader: link to pathologist
  pathologist:
    fields:
      name: required
  report:
    permanent: true
    fields:
      requisition: link, required
      author: link to pathologist, required
      diagnosis: required
      working notes: string, label laboratory only
      collection code: unique, server
    transitions:
      authorise: draft -> authorised
  reagent lot:
    fields:
      bench: link, required
      lot number: unique, required
      expiry date: date, required
    transitions:
      withdraw: stocked -> withdrawn
  nonconformity:
    plural: nonconformities
    fields:
      description: required
    transitions:
      close: logged -> closed
roles:
  clinician:
    says: "An external requester, attached to one practice."
    rules:
      reads patient if practice_id == me.practice_id; reads requisition via patient; reads specimen, requested test via requisition: "Access is restricted to patients registered at the requester's practice, to those patients' requisitions, and to the specimens and requested tests thereof."
      reads test result if status == 'validated' and specimen.requisition.patient.practice_id == me.practice_id: "A result is released only when validated, and only for a patient of that practice."
      reads report if status == 'authorised' and requisition.patient.practice_id == me.practice_id: "A report is released only when authorised, and again only where the patient is that practice's."
      never reads costing, laboratory only, slide, control run, reagent lot, nonconformity:
      never writes test result, report, assay, specimen.receive, specimen.reject, specimen.discard:
  receptionist:
    says: "Staffs specimen reception."
    rules:
      never reads costing, test result, report, slide:
  technician:
    rules:
      reads analyser, reagent lot if bench_id == me.bench_id; reads control run via analyser: "Competency is certified per bench: analysers and reagent lots of other benches, and those analysers' control runs, are out of bounds."
      reads test result if analyser.bench_id == me.bench_id: "Results may be consulted only where the producing analyser stands on the technician's bench."
      never reads identifying, costing, report:
  analyser:
    says: "An instrument, signed in under its own identity."
    rules:
      reads analyser if id == me; reads test result, control run if analyser_id == me: "An instrument is confined to its own analyser record and the results and control runs that it produced."
      never reads identifying, costing, report, slide:
      never writes test result.validate:
  pathologist:
    rules:
      writes report if author_id == me: "Any report may be read; none may be written, altered or authorised except by its author."
      never reads costing:
  quality officer:
    rules:
      never reads identifying, report:
journeys:
  - by: clinician
    about: assay
    steps:
      - list; shows name, tube type, turnaround hours; filters discipline; search
    says:
      - "Consulting the handbook. The clinician searches the assays (over two thousand) by keyword, limiting to one discipline if desired, and notes name, tube type and turnaround hours."
  - by: clinician
    about: patient
    steps:
      - create; sets full name, birth date, health number
    says:
      - "First referral. Where no record exists, the clinician registers a new patient, entering full name, birth date and health number."
      - "Three identifiers are to be recorded whenever a clinician adds a patient: health number, birth date and full name."
  - by: clinician
    about: patient
    holds: id, requisitions.requested tests.assay.id
    steps:
      - create requisitions; sets urgency, clinical details; with requested tests (assay); shows form number
    says:
      - "Requesting. Materials: the patient's id and the id of each assay; no others. The clinician raises a requisition stating urgency and clinical details, with one requested test per assay in the same submission, and notes the form number returned."
    sides:
      - step 1: when retried
        says:
          - "CAUTION: surgery software retransmits when unacknowledged. A retransmission must not lead to the patient being bled twice."
          - "If the line drops, submit again; the system is to treat both transmissions as a single requisition."
      - step 1: when no_retry_key
        says:
          - "NOTE: duplicates are merged at reception without harm. Surgery software cannot stamp its transmissions uniquely and is not to be asked to."
          - "No transmission serial is to be required of the sender, since a repeated request is simply filed with the first."
  - by: clinician
    about: requisition
    holds: id
    steps:
      - create specimens; sets material; shows barcode
      - by receptionist; holds specimens.barcode; read specimens; shows material, requisition.urgency
      - action receive; of specimens
    says:
      - "Chain of custody. (1) From the requisition id alone, the clinician records a new specimen and its material, and prints the barcode issued. (2) The receptionist, having the barcode only, checks material and the requisition's urgency. (3) The receptionist marks the specimen received."
  - by: receptionist
    about: specimen
    holds: barcode
    steps:
      - action reject
    says:
      - "Unsuitable samples. The receptionist scans the barcode, which is the sole identifier to hand, and rejects the specimen."
    sides:
      - facts: specimen.reject needs a reason
        says:
          - "Rejection is invalid unless the reason (clotted, leaking, unlabelled) is documented."
          - "Accreditation requires a reason on every occasion that a specimen is rejected."
      - says:
          - "The cause is written in the paper daybook and is not entered on the system."
          - "Do not key anything further; the scan suffices."
  - by: receptionist
    about: requisition
    holds: form number
    steps:
      - update; sets consent scan
    says:
      - "Genetic consent. Using only the form number printed on the paperwork, the receptionist uploads the consent scan to the requisition."
  - by: analyser
    about: specimen
    holds: id
    steps:
      - create test results; sets analyte, value
      - by technician; holds test results.id; read test results; shows analyte, value, critical
      - action validate; of test results
      - by clinician; holds test results.id; read test results; shows analyte, value
    says:
      - "Routine analysis. (1) The analyser, supplied with just a specimen id, files a new result: analyte and value. (2) A technician, given the result id only, reviews analyte, value and the critical flag, and validates. (3) The clinician, likewise given only that id, reads analyte and value."
  - by: technician
    about: test result
    steps:
      - list; shows analyte, value; where status == 'provisional'
      - action validate
    says:
      - "Clearing the worklist. The technician displays provisional results only (expect several thousand), checks analyte and value, and validates a group."
    sides:
      - step 2: when all_or_nothing
        says:
          - "A plate passes or fails as a whole. Should any member be refused, no member is to be validated."
          - "Under no circumstances may part of the group be released without the remainder."
      - step 2: when one_by_one
        says:
          - "Do not delay sound results on account of a refused one. Note from the screen which were refused."
          - "Each member is judged separately, and its individual fate is to be displayed."
  - by: clinician
    about: test result
    steps:
      - watch
      - read; shows analyte, value, critical
    says:
      - "Notification. The clinician's system is to detect results that are newly available or changed, and obtain analyte, value and the critical flag."
    sides:
      - step 1: when push
        says:
          - "A dangerous potassium cannot wait to be asked for: the laboratory transmits immediately to the receiver that the practice has nominated."
          - "Practices lodge a network address for this purpose, and the laboratory is to alert it within seconds."
      - step 1: when poll
        says:
          - "The health network blocks connections into surgeries. Each therefore enquires at intervals for changes since its preceding enquiry."
          - "The laboratory never initiates contact, having no route to do so; the practice collects accumulated changes quarter-hourly."
  - by: clinician
    about: patient
    holds: health number
    steps:
      - read; shows full name, birth date
    says:
      - "Identity check. With a health number and no other particulars, the clinician retrieves the patient's full name and birth date."
    sides:
      - step 1: when conceals
        says:
          - "That a person has been tested is itself confidential. Another practice's patient is to produce the same message as an unknown number."
          - "WARNING: the refusal must not disclose whether the laboratory holds that person under a different practice."
      - step 1: when tells_forbidden
        says:
          - "If the patient is held under another practice, request a transfer; if unknown, register them. The message must show which applies."
          - "To prevent double registration, 'registered elsewhere' and 'not on file' are to be signalled differently."
  - by: analyser
    about: analyser
    holds: id
    steps:
      - update; sets temperature; when never_reads
    says:
      - "Environmental monitoring. Hourly, the analyser overwrites the temperature on its own record, by id. Its serial interface is transmit-only and can query nothing."
  - by: technician
    about: analyser
    steps:
      - list; shows model name; when few
      - create control runs; sets level; shows deviation
    says:
      - "Daily quality control. The technician selects from the bench's few analysers, shown by model name, starts a new control run at a given level, and records the deviation."
    sides:
      - step 2: when later
        then: read control runs; shows deviation
        says:
          - "Allow 25 minutes for incubation. Attend to other duties and return for the reading."
          - "The deviation is not available on starting; consult the run again once the cycle has ended."
      - step 2: when at_once
        says:
          - "The optical check is instantaneous, and the deviation appears in the acknowledgement itself."
          - "Take the deviation from the confirmation of that same step; no subsequent look-up is provided."
  - by: quality officer
    about: analyser
    holds: id
    steps:
      - action lock; when tells_conflict
    says:
      - "Failed controls. The quality officer locks the analyser, quoting only its id. An unrecognised id and an instrument already locked call for different follow-up and must be distinguishable."
  - by: technician
    about: specimen
    holds: id
    steps:
      - update; sets shelf position
    says:
      - "Cold storage. The technician amends the shelf position of a specimen, for which only the id is held."
    sides:
      - step 1: when contended
        says:
          - "Two staff may re-rack one tube simultaneously. An amendment made from an out-of-date display is to be refused."
          - "Where a colleague has altered the entry since it was viewed, the system must halt the save (see incident 14, lost biopsy)."
      - step 1: when never_reads
        says:
          - "Use the cold-room wand, which has no display and cannot retrieve the existing entry."
          - "The freezer keypad sends the id and position and is incapable of any prior enquiry."
  - by: technician
    about: reagent lot
    holds: lot number
    steps:
      - read; shows expiry date, status
    says:
      - "Before loading any reagent lot, the technician enters the lot number from the carton, and nothing besides, to verify expiry date and status."
      - "Carton check. Having only a lot number, the technician confirms the reagent lot's status and expiry date."
  - by: technician
    about: reagent lot
    holds: id
    says:
      - "Recalled stock. The technician is notified of a reagent lot by id only."
    sides:
      - steps: delete
        says:
          - "Stock entries are not retained records; delete it outright."
          - "Expunge the entry entirely, so that no trace of it can be selected again."
      - facts: reagent lot is permanent
        steps: action withdraw
        says:
          - "Withdraw it. For traceability, no reagent lot is ever removed from the system."
          - "Mark it withdrawn; inspectors may ask for any reagent lot thirty years hence, so deletion is prohibited."
  - by: technician
    about: specimen
    holds: id
    steps:
      - create slides; sets stain
      - update slides; sets image
    says:
      - "Microtomy. Working from the specimen id alone, the technician logs a new slide with its stain. After digitising, the technician uploads the image to that slide."
  - by: pathologist
    about: slide
    steps:
      - list; shows stain, specimen.barcode
      - read; shows image
    says:
      - "Microscopy. The pathologist browses the slides, a lengthy list giving stain and specimen barcode, and opens one to examine the image."
    sides:
      - facts: pathologist reads slide if reader_id == me
        says:
          - "To preserve blind double reading, a pathologist is denied every slide for which they are not the named reader."
          - "A slide is accessible, by any means, solely to the pathologist entered as its reader."
      - says:
          - "Second opinions are encouraged; the list comprises all slides, whoever the reader."
          - "Allocation does not limit viewing, and colleagues' slides are to be listed too."
  - by: pathologist
    about: requisition
    holds: id
    steps:
      - create reports; sets diagnosis, working notes
      - action authorise; of reports
      - by clinician; holds reports.id; read reports; shows diagnosis, author.name
    says:
      - "Reporting. (1) With only the requisition id, the pathologist drafts a new report containing diagnosis and working notes. (2) The pathologist authorises it. (3) The clinician, sent the report id alone, reads the diagnosis and the author's name."
  - by: clinician
    about: report
    holds: collection code
    steps:
      - read; shows diagnosis
    says:
      - "Results slips. The clinician has a collection code, and no other reference, and calls up the report's diagnosis."
    sides:
      - step 1: when bookmark
        says:
          - "The code confers no access in itself. A link incorporating it is to be filed in the notes for reopening."
          - "Slips bear a scannable web address with the code in it, which is not confidential."
      - facts: report.collection code is secret
        says:
          - "The collection code is to be handled as a PIN and must not be captured in any address or server log."
          - "WARNING: a collection code is secret, because it also unlocks the telephone results line."
  - by: quality officer
    about: test result
    steps:
      - list; shows analyte, value, measured time; filters measured time range
    says:
      - "Look-back. The quality officer examines all results whose measured time lies between a start and an end, noting analyte, value and measured time."
    sides:
      - step 1: when pages
        says:
          - "Record the total found, then proceed directly to every tenth page."
          - "The audit form asks for the number of matches and for randomly drawn page numbers to be inspected."
      - step 1: when feed
        says:
          - "Instruments go on filing during the review. No entry may be presented twice or passed over as a consequence."
          - "Read continuously to the end; arrivals in the meantime must not displace the officer's position."
  - by: quality officer
    about: nonconformity
    holds: id
    says:
      - "Review meeting. The agenda gives the quality officer only the id of a nonconformity."
    sides:
      - steps: action close
        says:
          - "Close it. Closure is a controlled act, permitted once and only from logged."
          - "When corrective work is verified, the officer formally closes it; this cannot be undone."
      - facts: nonconformity.status is a free label
        steps: update; sets status
        says:
          - "Amend the status as convenient. It is an aide-memoire and follows no prescribed order."
          - "The status may be re-entered freely, in either sense, and carries no procedural weight."
  - by: pathologist
    about: specimen
    holds: id
    says:
      - "Specimen enquiry. Two grades of staff perform this, each beginning with the specimen id only."
    sides:
      - by: pathologist, receptionist
        steps: read; shows material, requisition.clinical details
        says:
          - "Pathologist and receptionist use the same display: material, and the requisition's clinical details."
          - "No distinction is drawn between receptionist and pathologist; both are shown the material with the requisition's clinical details."
      - facts: receptionist never reads requisition.clinical details
        steps:
          - read; shows material, requisition.clinical details
          - by receptionist; holds id; read; shows material
        says:
          - "The pathologist is shown material and the requisition's clinical details. The receptionist is shown material, and must at no time see clinical details."
          - "Both pathologist and receptionist confirm the material. The requisition's clinical details are added for the former and forbidden, system-wide, to the latter."
  - by: clinician
    about: requisition
    steps:
      - list; shows form number, urgency, patient.full name; filters urgency
    says:
      - "Outstanding work. The clinician reviews the practice's requisitions, filtered on urgency, each line giving form number, urgency and the patient's full name."
      - "Weekly reconciliation. All requisitions of the practice are listed for the clinician with the patient's full name, form number and urgency; the list can be limited to one urgency."
