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
      withdraw: stocked -> withdrawn, hides it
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
    stories:
      - "Consulting the handbook. The laboratory offers over two thousand investigations. A requesting doctor finds one by typing any word or phrase, keeping to one branch of pathology (haematology, say) if desired. Each match gives what it is called, which bottle to use and how long the answer takes."
      - "Wrong containers cause most repeat bleeds. Before drawing, the GP looks up the catalogue of available tests, which is very long, by keyword, optionally within a single specialty, and notes each test's title, the container required and the hours to allow for an answer. The printed wall chart is withdrawn."
  - by: clinician
    about: patient
    steps:
      - create; sets full name, birth date, health number
    says:
      - "First referral. Where no record exists, the clinician registers a new patient, entering full name, birth date and health number."
      - "Three identifiers are to be recorded whenever a clinician adds a patient: health number, birth date and full name."
    stories:
      - "First referral. When a person has never been tested here, the doctor at the surgery puts them on the system, entering what they are called in full, when they were born and their national health identifier."
      - "The laboratory no longer creates records from handwritten forms. The requesting GP adds each new patient, giving forename and surname, the day they were born and the number on their health service card."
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
        stories:
          - "CAUTION: surgery software transmits again when unacknowledged, and this must not get anyone bled a second time. Holding only the ids of the patient and of each investigation wanted, the doctor sends a new order in one submission: how pressing it is, the symptoms and history, and a line for each investigation. The number for the paper form is returned."
          - "Requesting. The GP, with a patient's id and the ids of the assays, raises one requisition carrying all the tests wanted, routine or urgent, and the medical background, and is told the serial to write on the form. If the line drops and the same request is sent afresh, the laboratory must still hold only one. Faxed requests have ceased."
      - step 1: when no_retry_key
        says:
          - "NOTE: duplicates are merged at reception without harm. Surgery software cannot stamp its transmissions uniquely and is not to be asked to."
          - "No transmission serial is to be required of the sender, since a repeated request is simply filed with the first."
        stories:
          - "NOTE: surgery software cannot stamp each transmission uniquely and is not to be asked to; extra copies are harmless. Holding only the ids of the patient and of each investigation wanted, the doctor sends a new order in one submission: how pressing it is, the symptoms and history, and a line for each investigation. The number for the paper form is returned."
          - "Requesting. The GP, with a patient's id and the ids of the assays, raises one requisition carrying all the tests wanted, routine or urgent, and the medical background, and is told the serial to write on the form. Revision 4 demanded a one-off token against resending; no surgery could supply it, and the demand is struck out."
  - by: clinician
    about: requisition
    holds: id
    steps:
      - create specimens; sets material; shows barcode
      - by receptionist; holds specimens.barcode; read specimens; shows material, requisition.urgency
      - action receive; of specimens
    says:
      - "Chain of custody. (1) From the requisition id alone, the clinician records a new specimen and its material, and prints the barcode issued. (2) The receptionist, having the barcode only, checks material and the requisition's urgency. (3) The receptionist marks the specimen received."
    stories:
      - "Chain of custody. (1) Having only the id of the order, the doctor records a new sample under it, saying whether it is blood, urine, swab or tissue, and prints the label code issued. (2) Staff at the intake hatch, having that code alone, check what the sample consists of and how pressing its order is. (3) They book it in."
      - "Whoever staffs the front hatch logs a tube as arrived only after scanning its barcode, their sole identifier, and seeing what kind of sample it is and whether the request is routine or urgent. That code was issued when the GP, from the request's id, entered the sample and its kind. The courier signs a paper sheet and takes no other part."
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
        stories:
          - "Unsuitable samples. Accreditation requires that no sample be turned away without the cause (clotted, leaking) being entered. Staff at the intake hatch scan the code on the label, the only identifier to hand, and mark the sample as unfit for testing."
          - "A tube arrives cracked. Whoever is on the front hatch refuses it, going by its barcode alone. The system is to accept no such refusal from anyone unless it says why, since surgeries always ask. For the spillage itself, see the safety manual."
      - says:
          - "The cause is written in the paper daybook and is not entered on the system."
          - "Do not key anything further; the scan suffices."
        stories:
          - "Unsuitable samples. The cause (clotted, leaking) goes in the paper daybook and not on the system. Staff at the intake hatch scan the code on the label, the only identifier to hand, and mark the sample as unfit for testing."
          - "A tube arrives cracked. Whoever is on the front hatch refuses it, going by its barcode alone. The former prompt asking why held up the queue and has been removed. For the spillage itself, see the safety manual."
  - by: receptionist
    about: requisition
    holds: form number
    steps:
      - update; sets consent scan
    says:
      - "Genetic consent. Using only the form number printed on the paperwork, the receptionist uploads the consent scan to the requisition."
    stories:
      - "Genetic work. The person's signed permission arrives on paper. Staff at the intake hatch digitise it and upload the file to the order, which they identify solely by the number printed on the request form. The paper is then shredded."
      - "Whoever books in samples also attaches the image of the signed consent to the requisition concerned. They have the serial number from the top of the form and no other reference."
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
    stories:
      - "Routine analysis. (1) The instrument, supplied with just a sample's id, files a new finding: the substance measured and the figure obtained. (2) Bench staff, given only the finding's id, review both, see whether it is flagged as dangerous, and pass it as correct. (3) The requesting doctor, likewise given only that id, reads the substance and figure."
      - "A GP holding a result's id sees what was measured and the number it came to. Beforehand, a bench scientist with that id alone must have signed it off, having looked at those two items and the life-threatening marker. The machine itself first enters the result, with what was measured and the number, against the id of the tube. Hand transcription is discontinued."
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
        stories:
          - "Clearing the worklist. A plate stands or falls as a whole: if one member is refused, the others must stay as they were. Bench staff display only those findings not yet passed (expect several thousand), check the substance measured and the figure, and pass a group as correct."
          - "The scientist at the bench signs off results in batches, chosen from a very long list confined to provisional ones and showing what was measured and the number. A partly signed batch is an audit failure, so either every one goes through or none. Initialling the printout is no longer required."
      - step 2: when one_by_one
        says:
          - "Do not delay sound results on account of a refused one. Note from the screen which were refused."
          - "Each member is judged separately, and its individual fate is to be displayed."
        stories:
          - "Clearing the worklist. Bench staff display only those findings not yet passed (expect several thousand), check the substance measured and the figure, and pass a group as correct. Someone is waiting on each, so one refusal must not delay the others; note from the screen which were refused."
          - "The scientist at the bench signs off results in batches, chosen from a very long list confined to provisional ones and showing what was measured and the number. A partly signed batch is normal, provided that the fate of each item is reported. Initialling the printout is no longer required."
  - by: clinician
    about: test result
    steps:
      - watch; for changed
      - read; shows analyte, value, critical
    says:
      - "Notification. The clinician's system is to detect results that are newly available or changed, and obtain analyte, value and the critical flag."
    sides:
      - step 1: when push
        says:
          - "A dangerous potassium cannot wait to be asked for: the laboratory transmits immediately to the receiver that the practice has nominated."
          - "Practices lodge a network address for this purpose, and the laboratory is to alert it within seconds."
        stories:
          - "A dangerous potassium cannot wait to be asked for. As soon as a finding is newly available or changed, the laboratory calls the receiver that the doctor's surgery has nominated. The doctor's system then obtains the substance measured, the figure, and whether it is flagged as life-threatening."
          - "Notification. For each new or amended result, the GP's software fetches what was measured, the number and the danger marker. It does not check at intervals; it lodges an address with the laboratory and is told there as each occurs. The evening van of printouts is discontinued."
      - step 1: when poll
        says:
          - "The health network blocks connections into surgeries. Each therefore enquires at intervals for changes since its preceding enquiry."
          - "The laboratory never initiates contact, having no route to do so; the practice collects accumulated changes quarter-hourly."
        stories:
          - "The health network blocks connections into surgeries. The doctor's system therefore enquires at intervals for findings newly available or changed since its last enquiry, then obtains for each the substance measured, the figure, and whether it is flagged as life-threatening."
          - "Notification. For each new or amended result, the GP's software fetches what was measured, the number and the danger marker. It has no address at which the laboratory could tell it, and must check every ten minutes for what has moved. The evening van of printouts is discontinued."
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
        stories:
          - "That a person has been tested is itself confidential, so someone on another surgery's books is to produce the same message as a number never seen. The doctor enters a national health identifier, having no other particulars, and retrieves what that person is called in full and when they were born."
          - "Identity check. From the number on a health service card alone, the GP confirms the patient's forename and surname and the day they were born. The earlier wording 'registered elsewhere' disclosed too much; nothing may now distinguish another practice's patient from a nonexistent one."
      - step 1: when tells_forbidden
        says:
          - "If the patient is held under another practice, request a transfer; if unknown, register them. The message must show which applies."
          - "To prevent double registration, 'registered elsewhere' and 'not on file' are to be signalled differently."
        stories:
          - "Someone on another surgery's books needs a transfer letter, whereas a number never seen needs rechecking, so the message must show which applies. The doctor enters a national health identifier, having no other particulars, and retrieves what that person is called in full and when they were born."
          - "Identity check. From the number on a health service card alone, the GP confirms the patient's forename and surname and the day they were born. The earlier wording 'not found' covered too much; another practice's patient is now to be reported as off limits, and only a nonexistent one as unknown."
  - by: analyser
    about: analyser
    holds: id
    steps:
      - update; sets temperature; when never_reads
    says:
      - "Environmental monitoring. Hourly, the analyser overwrites the temperature on its own record, by id. Its serial interface is transmit-only and can query nothing."
    stories:
      - "Environmental monitoring. Every hour each instrument records on its own entry, by id, how warm it is running. Its serial lead is transmit-only, so it cannot consult that entry first. The clipboard on the side is obsolete."
      - "The machines can send but cannot query. Each, signed in as itself and knowing its own id, replaces the degrees Celsius held on its record with the current reading."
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
        stories:
          - "Daily quality control. Bench staff choose from their bench's instruments, four at most, shown by make and model, and start a new check against known material, low or high. Incubation takes 25 minutes; attend to other duties, then return to that check for how far it strayed from target."
          - "The amount by which a control run is off target is not known when it is started, and must be looked up afterwards. The bench scientist starts one, stating which strength is used, on a machine picked by its model from the two or three on the bench. Levey-Jennings charts are kept on paper."
      - step 2: when at_once
        says:
          - "The optical check is instantaneous, and the deviation appears in the acknowledgement itself."
          - "Take the deviation from the confirmation of that same step; no subsequent look-up is provided."
        stories:
          - "Daily quality control. Bench staff choose from their bench's instruments, four at most, shown by make and model, and start a new check against known material, low or high. It is optical and needs no incubation; how far it strayed from target appears in the acknowledgement itself."
          - "The amount by which a control run is off target must come back in the reply to starting it, as no work begins until then. The bench scientist starts one, stating which strength is used, on a machine picked by its model from the two or three on the bench. Levey-Jennings charts are kept on paper."
  - by: quality officer
    about: analyser
    holds: id
    steps:
      - action lock; when tells_conflict
    says:
      - "Failed controls. The quality officer locks the analyser, quoting only its id. An unrecognised id and an instrument already locked call for different follow-up and must be distinguishable."
    stories:
      - "Failed controls. The person responsible for quality takes the instrument out of service, quoting only its id. An id that matches nothing must be rechecked, whereas an instrument already out of service needs no more doing, so the two messages must differ."
      - "When barring a machine from further running, the quality lead must be able to tell 'no such machine' from 'not currently running'. Its id is all that is supplied. Calling out the engineer is covered by a separate procedure."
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
        stories:
          - "Cold storage. A tube was lost when two people re-racked it and the slower, working from an old display, saved over the other. Such a save is to be refused. Bench staff, holding only the sample's id, amend where in the fridge it sits."
          - "The bench scientist opens a sample by id and enters its new place on the racks. Colleagues move the same tubes, so the entry is accepted only if the record is unchanged since it was opened. Fridge temperatures are logged elsewhere."
      - step 1: when never_reads
        says:
          - "Use the cold-room wand, which has no display and cannot retrieve the existing entry."
          - "The freezer keypad sends the id and position and is incapable of any prior enquiry."
        stories:
          - "Cold storage. Use the cold-room wand, which has no display and cannot retrieve the existing entry. With it bench staff, holding only the sample's id, amend where in the fridge it sits."
          - "The bench scientist sends a sample's id and its new place on the racks, and nothing more. Checking first for a colleague's change was considered, but the freezer keypad can only transmit. Fridge temperatures are logged elsewhere."
  - by: technician
    about: reagent lot
    holds: lot number
    steps:
      - read; shows expiry date, status
    says:
      - "Before loading any reagent lot, the technician enters the lot number from the carton, and nothing besides, to verify expiry date and status."
      - "Carton check. Having only a lot number, the technician confirms the reagent lot's status and expiry date."
    stories:
      - "Before loading any batch of chemicals, bench staff key in the batch number from the carton, and nothing besides, to see when it goes out of date and whether it is still stocked or has been pulled."
      - "A faded use-by label is not to be relied upon. The bench scientist looks up the reagent by the maker's lot number alone and reads its last usable day and its current standing. The supplier's certificate stays in the box."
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
        stories:
          - "Recalled stock. Bench staff are notified of a batch of chemicals by id only. Such entries are not retained records, so remove it from the system altogether. The carton goes back to the maker."
          - "A reagent delivery entered in error should leave no trace. The bench scientist, holding its id, erases it; the assessors have confirmed that they do not want it kept."
      - facts: reagent lot is permanent
        steps: action withdraw
        says:
          - "Withdraw it. For traceability, no reagent lot is ever removed from the system."
          - "Mark it withdrawn; inspectors may ask for any reagent lot thirty years hence, so deletion is prohibited."
        stories:
          - "Recalled stock. For traceability, no batch of chemicals is ever removed from the system. Bench staff, notified of one by id only, mark it as pulled from use. The carton goes back to the maker."
          - "The bench scientist, holding the id of a faulty reagent delivery, takes it out of stock. Its entry remains, as the assessors require every one to be kept indefinitely."
  - by: technician
    about: specimen
    holds: id
    steps:
      - create slides; sets stain
      - update slides; sets image
    says:
      - "Microtomy. Working from the specimen id alone, the technician logs a new slide with its stain. After digitising, the technician uploads the image to that slide."
    stories:
      - "Microtomy. Working from the tissue sample's id alone, bench staff log a new glass section cut from it and the dye used. When it has been through the digitiser, they upload the picture to that entry."
      - "The digitised picture is added to a slide as a second step, often next day. The bench scientist first creates the slide under the sample's id, the only reference held, recording what it was coloured with. Wax blocks are not tracked in this procedure."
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
        stories:
          - "Microscopy. To keep double reading blind, a laboratory consultant is denied, throughout the system, every glass section not assigned to them to read. They browse the remainder, still hundreds, by dye used and the label code of the sample, and open one to examine the picture."
          - "The diagnosing consultant works down a lengthy list of slides, each giving what it was coloured with and its sample's barcode, then opens one for the digitised view. As a standing rule, a slide is accessible to no consultant other than the one named to read it. The glass itself stays in the archive."
      - says:
          - "Second opinions are encouraged; the list comprises all slides, whoever the reader."
          - "Allocation does not limit viewing, and colleagues' slides are to be listed too."
        stories:
          - "Microscopy. Second opinions are encouraged, so a laboratory consultant browses every glass section, whoever is assigned to read it. There are thousands, shown by dye used and the label code of the sample. They open one to examine the picture."
          - "The diagnosing consultant works down a lengthy list of slides, each giving what it was coloured with and its sample's barcode, then opens one for the digitised view. The blind-reading trial has ended, and colleagues' slides appear alongside their own. The glass itself stays in the archive."
  - by: pathologist
    about: requisition
    holds: id
    steps:
      - create reports; sets diagnosis, working notes
      - action authorise; of reports
      - by clinician; holds reports.id; read reports; shows diagnosis, author.name
    says:
      - "Reporting. (1) With only the requisition id, the pathologist drafts a new report containing diagnosis and working notes. (2) The pathologist authorises it. (3) The clinician, sent the report id alone, reads the diagnosis and the author's name."
    stories:
      - "(1) With only the order's id, the laboratory consultant drafts a new written opinion, containing what the disease is and their private jottings. (2) The consultant signs it out. (3) The requesting doctor, sent the opinion's id alone, reads what the disease is and the name of whoever wrote it."
      - "The GP, holding just a report's id, sees the conclusion reached and who wrote it, by name. It becomes visible once the diagnosing consultant has formally approved it, having first created it from the request's id with that conclusion and the rough notes made along the way. Secretaries no longer type these up."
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
        stories:
          - "Results slips. The code on the slip for collecting a written opinion confers no access in itself, and a link containing it is to be filed in the surgery notes for reopening. The requesting doctor, with that code and no other reference, calls up what the consultant concluded."
          - "The GP has only a report's pick-up code, and wants the condition it identifies. Partners email these look-ups to one another and save them as favourites, so the code belongs in the web address. Information governance has no objection."
      - facts: report.collection code is secret
        says:
          - "The collection code is to be handled as a PIN and must not be captured in any address or server log."
          - "WARNING: a collection code is secret, because it also unlocks the telephone results line."
        stories:
          - "Results slips. The code on the slip for collecting a written opinion is to be handled as a PIN, and must not be captured in any link or server log. The requesting doctor, with that code and no other reference, calls up what the consultant concluded."
          - "The GP has only a report's pick-up code, and wants the condition it identifies. Such codes were once found in a shared browser's history; information governance now classes them with passwords, never to appear in a web address or be displayed back."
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
        stories:
          - "Look-back. The sampling plan takes the total found, then turns directly to every tenth sheet. The person responsible for quality examines all findings obtained between a chosen start and end, noting the substance measured, the figure and when it was obtained."
          - "After a calibration fault the quality lead lists the results produced between two moments, with what was measured, the number and the moment. Assessors ask how many there were and to be shown, for instance, screen 14 of 90, without passing through the others. Recalling patients is a separate procedure."
      - step 1: when feed
        says:
          - "Instruments go on filing during the review. No entry may be presented twice or passed over as a consequence."
          - "Read continuously to the end; arrivals in the meantime must not displace the officer's position."
        stories:
          - "Look-back. Instruments go on filing throughout, and no entry may be presented again or passed over as a consequence. The person responsible for quality reads through all findings obtained between a chosen start and end, noting the substance measured, the figure and when it was obtained."
          - "After a calibration fault the quality lead lists the results produced between two moments, with what was measured, the number and the moment. New ones arrive every second, so each further screenful must resume exactly after the last line seen. Recalling patients is a separate procedure."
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
        stories:
          - "Review meeting. The agenda gives the person responsible for quality only the id of a recorded lapse from procedure. They sign it off as finished with. This is a controlled act, permitted once and only while the lapse stands as logged."
          - "Assessors treat the ending of a nonconformity as a formal, irreversible step and not an edit. The quality lead performs it, quoting the id. Root-cause discussion is minuted on paper."
      - facts: nonconformity.status is a free label
        steps: update; sets status
        says:
          - "Amend the status as convenient. It is an aide-memoire and follows no prescribed order."
          - "The status may be re-entered freely, in either sense, and carries no procedural weight."
        stories:
          - "Review meeting. The agenda gives the person responsible for quality only the id of a recorded lapse from procedure. They change where it stands as convenient, in either direction; that marker is an aide-memoire with no prescribed order."
          - "'Logged' and 'closed' on a nonconformity are mere tags, which assessors disregard. The quality lead, quoting the id, picks whichever suits and may switch it back. Root-cause discussion is minuted on paper."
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
        stories:
          - "Sample enquiry. The laboratory consultant and staff at the intake hatch use one and the same display. From a sample's id alone it gives what the sample consists of, and the symptoms and history written on its order."
          - "Given a tube's id, see whether it holds blood, urine, swab or tissue, and the medical background on its request. A single enquiry serves both the diagnosing consultant and whoever books samples in; the separate versions in Revision 2 caused confusion."
      - facts: receptionist never reads requisition.clinical details
        steps:
          - read; shows material, requisition.clinical details
          - by receptionist; holds id; read; shows material
        says:
          - "The pathologist is shown material and the requisition's clinical details. The receptionist is shown material, and must at no time see clinical details."
          - "Both pathologist and receptionist confirm the material. The requisition's clinical details are added for the former and forbidden, system-wide, to the latter."
        stories:
          - "Sample enquiry. Staff at the intake hatch must at no time see the symptoms and history written on an order. From a sample's id alone, the laboratory consultant is shown those and what the sample consists of; hatch staff, from the same id, only what it consists of."
          - "Given a tube's id, the diagnosing consultant sees whether it holds blood, urine, swab or tissue, and the medical background on its request. Whoever books samples in, also by id, sees just the former. Since a neighbour's history was gossiped about, that background is closed to booking-in staff on every screen."
  - by: clinician
    about: requisition
    steps:
      - list; shows form number, urgency, patient.full name; filters urgency
    says:
      - "Outstanding work. The clinician reviews the practice's requisitions, filtered on urgency, each line giving form number, urgency and the patient's full name."
      - "Weekly reconciliation. All requisitions of the practice are listed for the clinician with the patient's full name, form number and urgency; the list can be limited to one urgency."
    stories:
      - "Outstanding work. The requesting doctor reviews the orders that their surgery has sent, which run to thousands, narrowed by how pressing they are. Each line gives the number on the form, how pressing it is, and what the person is called in full."
      - "Surgeries are asked not to telephone for a list. The GP can go through the practice's many requests, choosing routine or urgent, and see for each that priority, the serial from its form, and the patient's forename and surname."
