version: 3
world: telehealth
revision: 1
split: train
brief:
  - "Bramble Health runs video GP appointments. Two of our clinicians sat in on a fortnight of surgeries and kept these jottings. Pt means patient."
  - "Shadowing jottings from Bramble Health's remote practice, written by a doctor and a nurse between calls. Shorthand left as found (pt = patient)."
model:
  patient:
    fields:
      name: required
      birth date: date, required
      health number: unique, required
      allergies: array, label clinical
      safeguarding flag: boolean, label restricted
  carer:
    fields:
      name: required
  proxy consent:
    fields:
      patient: link, required
      carer: link, required
  doctor:
    fields:
      name: required
      specialty: general|skin|mental|children, required
  nurse:
    fields:
      name: required
  slot:
    fields:
      doctor: link, required
      start time: datetime, required
      taken: boolean, server
  consultation:
    permanent: true
    fields:
      patient: link, required
      slot: link, required
      complaint: required, label clinical
      findings: label clinical
      rash photo: binary, bulky, label clinical
      interpreter needed: boolean
      room key: unique, server, secret
    transitions:
      join: booked -> underway
      conclude: underway -> concluded
      cancel: booked -> cancelled
  transcript:
    fields:
      consultation: link, required
      language: english|welsh|bengali, required
      text: server, label clinical
  pharmacy:
    fields:
      name: required
      postcode: required
  pharmacist:
    fields:
      pharmacy: link, required
      name: required
  prescription:
    permanent: true
    fields:
      patient: link, required
      pharmacy: link, required
      barcode: unique, server
      indication: string
    transitions:
      sign: drafted -> signed
      dispense: signed -> dispensed
  medication:
    fields:
      prescription: link, required
      drug: required
      dose: required
  monitor:
    fields:
      patient: link, required
      battery level: integer
  reading:
    fields:
      monitor: link, required
      systolic: integer, required
      diastolic: integer, required
      measured time: datetime, required
  lab result:
    permanent: true
    fields:
      patient: link, required
      analyte: required
      value: number, required, label clinical
      abnormal: boolean
    transitions:
      release: withheld -> released
  callback:
    fields:
      patient: link, required
      nurse: link
      urgency: routine|soon|urgent, required
  referral:
    fields:
      patient: link, required
      hospital: required
    transitions:
      send: prepared -> sent
  fit note:
    fields:
      patient: link, required
      end date: date, required
      check code: unique, server
roles:
  patient:
    rules:
      reads patient if id == me; reads consultation, prescription, proxy consent if patient_id == me: "Pt sees own patient record, consultations, prescriptions and proxy consents; nobody else's."
      reads lab result if patient_id == me and status == 'released': "Lab results: own only, and only once released."
      never reads restricted, callback: "Restricted fields and callbacks never shown to pts."
      never writes consultation.findings, consultation.conclude, prescription, lab result: "Can't write findings, conclude a consultation, or touch prescriptions or lab results."
  carer:
    rules:
      reads patient if proxy_consents.carer_id == me; reads prescription via patient; reads medication via prescription: "Carer gets a patient only where a proxy consent names that carer; likewise that patient's prescriptions and the medications on them."
      never reads restricted, consultation, transcript: "No restricted fields, consultations or transcripts for carers."
  doctor:
    rules:
      reads consultation if slot.doctor_id == me; reads transcript via consultation: "Dr can open a consultation, and its transcripts, only if it sits in one of their slots."
      writes slot if doctor_id == me: "Colleagues' slots viewable, but slots can be added or altered for self only."
  nurse:
    rules:
      never writes prescription.sign: "Nurses here don't sign prescriptions."
  receptionist:
    rules:
      never reads clinical, restricted: "Front desk: nil clinical, nil restricted fields."
  pharmacist:
    rules:
      reads prescription if pharmacy_id == me.pharmacy_id; reads medication via prescription: "Limited to prescriptions directed to own pharmacy, incl. their medications."
      never reads restricted, consultation, transcript, lab result: "Not party to restricted fields, consultations, transcripts or lab results."
  monitor:
    says: "A home blood pressure cuff with its own SIM."
    rules:
      reads reading if monitor_id == me; reads monitor if id == me: "Cuff is confined to its own monitor record and own readings."
      never reads patient: "Knows no patient details."
  employer:
    anonymous: true
    rules:
      never reads clinical, restricted, consultation, prescription, lab result, referral, callback: "Employers get no clinical or restricted field, nor any consultation, prescription, lab result, referral or callback."
journeys:
  - by: patient
    about: consultation
    steps:
      - list slot; shows start time, doctor.name; filters start time range; where taken == false
      - create; sets slot, complaint
    says:
      - "07:55. Patient pages through slots not yet taken (start time, doctor's name), narrowed to a from/to window on start time. Books a new consultation in one, giving the complaint."
    sides:
      - step 2: when retried
        says:
          - "Eight o'clock crush, app times out and re-fires. Must end up as one appt, one fee."
          - "Seen x3 today: spinner, automatic resubmit, pt billed again. Has to be made impossible."
      - step 2: when no_retry_key
        says:
          - "Re-fires harmless (slot already gone). Screen-reader client can't attach a one-time marker, so none may be demanded."
          - "Doubles a non-issue as a slot only fills once; kiosk build has no means of stamping attempts and mustn't need to."
  - by: patient
    about: consultation
    holds: id
    steps:
      - update; sets rash photo
      - by doctor; holds id; read; shows complaint, rash photo
      - update; sets findings
      - action conclude
    says:
      - "?Shingles. Patient uploads a rash photo to the consultation using its id. Doctor, given that id only, views complaint + rash photo, saves findings, then concludes the consultation."
  - by: patient
    about: consultation
    holds: room key
    steps:
      - action join; when tells_conflict
    says:
      - "Elderly patient, has the room key from our letter and that's it. Uses it to join the consultation. Needs telling which went wrong: key not recognised vs consultation no longer in booked state."
  - by: receptionist
    about: consultation
    holds: id
    steps:
      - action cancel
    says:
      - "Pt rings, feeling better. Receptionist has the consultation id and cancels."
    sides:
      - facts: consultation.cancel needs a reason
        says:
          - "Reason compulsory on every cancellation, following the missed sepsis review."
          - "Won't save minus a reason, whoever is doing it. Commissioners count them."
      - says:
          - "Nil further asked or documented."
          - "Practice policy is not to quiz people on why; no such entry exists."
  - by: doctor
    about: consultation
    steps:
      - list; shows complaint, patient.name, slot.start time; where status == 'booked'
    says:
      - "Pre-surgery. Doctor skims only those consultations still booked (runs to months' worth): complaint, patient's name, slot's start time."
  - by: doctor
    about: consultation
    holds: id
    steps:
      - update; sets findings
    says:
      - "Late addendum. Doctor rewrites a consultation's findings, working from its id."
    sides:
      - step 1: when contended
        says:
          - "Near miss: older copy left open on the home PC was saved over the newer text. Such saves need blocking."
          - "Scribe types under the same login simultaneously. If the note has moved on since opening, decline the save."
      - step 1: when never_reads
        says:
          - "Done by dictaphone dock, which transmits text but is incapable of pulling up the chart."
          - "Dictation service posts it in cold; not permitted to view the record beforehand."
  - by: doctor
    about: consultation
    holds: id
    steps:
      - create transcripts; sets language; shows text
    says:
      - "Doctor orders a new transcript for a consultation (has id), choosing language. Wants the text."
    sides:
      - step 1: when later
        then: read transcripts; shows text
        says:
          - "Audio processing ~25 min. Sees next two pts, revisits it after."
          - "Not ready till lunchtime as a rule; picked up then."
      - step 1: when at_once
        says:
          - "Captions already exist, so text expected stat, as the direct reply."
          - "Reads it back to pt before hanging up. Must be handed over on ordering, zero follow-up."
  - by: doctor
    about: patient
    holds: id, prescriptions.pharmacy.id
    steps:
      - create prescriptions; sets pharmacy, indication; with medications (drug, dose); shows barcode
      - action sign; of prescriptions
      - by pharmacist; holds prescriptions.barcode; action dispense; of prescriptions
    says:
      - "UTI. Doctor has ids for the patient and the pharmacy. Writes a prescription to that pharmacy, with indication and all medications (drug, dose) in a single save, gets its barcode back, then signs it. Pharmacist dispenses off the prescription's barcode alone."
  - by: doctor
    about: prescription
    steps:
      - list; shows indication, patient.name; where status == 'drafted'
      - action sign
    says:
      - "Repeats pile, several hundred. Doctor lists drafted prescriptions only (indication, patient's name), ticks a few dozen, signs."
    sides:
      - step 2: when all_or_nothing
        says:
          - "One smartcard signature covers the bundle, so a single dud must leave every one unsigned."
          - "Legally one act: whole ticked set goes or the whole set stays."
      - step 2: when one_by_one
        says:
          - "Mrs K's insulin can't wait on someone else's faulty script. Good ones go, failures named."
          - "Each judged on its own; Dr wants to see which didn't take, rest carry on."
  - by: pharmacist
    about: prescription
    steps:
      - watch
      - list medications; shows drug, dose; when few
    says:
      - "Visit to chemist. Pharmacist's system must pick up on new/amended prescriptions, then lists the medications on one (max 4; drug, dose)."
    sides:
      - step 1: when push
        says:
          - "Pt often already walking over. Chain's HQ has an address for us to alert the second it happens."
          - "Wants to be bleeped, in effect: we notify their server, no delay."
      - step 1: when poll
        says:
          - "Dispensary PC unreachable from outside. Does its own rounds q10min for anything since the previous round."
          - "Their firewall refuses all callers, so it fetches the recent changes itself."
  - by: pharmacist
    about: prescription
    holds: barcode
    steps:
      - read; shows status, patient.name
    says:
      - "Walk-in with paper slip, barcode only. Pharmacist checks the prescription's status and patient's name."
    sides:
      - step 1: when tells_forbidden
        says:
          - "Differential matters: meant for a different pharmacy (redirect pt) vs not on system (?forgery)."
          - "Must be able to say 'genuine, but not ours' as opposed to 'no trace'."
      - step 1: when conceals
        says:
          - "That a script exists elsewhere is itself confidential. Other shops' barcodes to present exactly as bogus ones do."
          - "Per privacy lead: identical response whether it's another pharmacy's or fake."
  - by: pharmacist
    about: prescription
    holds: id
    steps:
      - read; shows indication, patient.birth date
    says:
      - "Dose check. From a prescription id, pharmacist looks at indication and the patient's birth date."
    sides:
      - step 1: shows patient.allergies; when one_trip
        says:
          - "Patient's allergies too, in the very same retrieval; label printer gets one query per item."
          - "Plus allergies. Terminal takes 20 s per request, so everything has to come in one."
      - facts: pharmacist never reads patient.allergies
        says:
          - "NB no sharing agreement: pharmacists are never to receive a patient's allergies from us."
          - "Asks re allergies verbally, as that field is off limits to all pharmacists."
  - by: monitor
    about: reading
    steps:
      - create; sets systolic, diastolic, measured time; when retried
    says:
      - "Home visit. The monitor logs a new reading: systolic, diastolic, measured time. Re-transmits if unacknowledged; a doubled entry would skew the average and must not occur."
  - by: nurse
    about: monitor
    holds: id
    steps:
      - list readings; shows systolic, diastolic, measured time
    says:
      - "BP clinic. Nurse has a monitor id, reviews its readings (systolic, diastolic, measured time). Thousands."
    sides:
      - step 1: when feed
        says:
          - "Cuff still cycling as she scrolls back; incoming values mustn't shunt rows so she double-counts or misses one."
          - "Live trace, growing at the head. 'Load older' has to resume precisely where she stopped."
      - step 1: when pages
        says:
          - "Treats it like a paper chart: wants n overall, flips directly to sheet 12."
          - "Audit method = note the total, sample every fifth page by number."
  - by: nurse
    about: patient
    holds: health number
    steps:
      - create lab results; sets analyte, value
      - by doctor; holds lab results.id; action release; of lab results
      - by patient; holds lab results.id; read lab results; shows analyte, value
    says:
      - "Bloods phoned through with just a health number. Nurse enters a lab result for that patient (analyte, value). Doctor is tasked with the result's id only and releases it. Patient is texted the same id, reads analyte and value."
  - by: nurse
    about: callback
    steps:
      - list; shows urgency, patient.name; sort urgency
    says:
      - "Triage desk. Nurse goes down a long list of callbacks sorted on urgency, seeing urgency + patient's name."
    sides:
      - facts: nurse reads callback if nurse_id == me
        says:
          - "Agency staffing, hence blanket rule: a callback is open to its allocated nurse and no other nurse."
          - "Strict named-nurse model. Can't view a colleague's callbacks anywhere, even if asked to."
      - says:
          - "Whoever's free takes the sickest, so board shows the whole team's."
          - "Needs the lot, regardless of which nurse is pencilled in."
  - by: receptionist
    about: patient
    steps:
      - list; shows name, birth date; search
      - create callbacks; sets urgency
    says:
      - "Caller unsure of own number. Receptionist free-text searches patients (name, birth date shown), picks the match, adds a callback for them with an urgency."
  - by: nurse
    about: consultation
    holds: id
    says:
      - "Nurse and receptionist each open a consultation from its id, prepping the afternoon."
    sides:
      - by: nurse, receptionist
        steps: read; shows status, interpreter needed
        says:
          - "Same desk app, same two items for both: status, interpreter needed."
          - "Hot-desk on one screen; either wants just status and interpreter needed."
      - steps:
          - read; shows interpreter needed, complaint
          - by receptionist; holds id; read; shows interpreter needed
        says:
          - "Both check interpreter needed. Nurse alone also reads the complaint."
          - "Nurse: complaint + interpreter needed. Receptionist: interpreter needed only."
  - by: patient
    about: proxy consent
    holds: carer.id
    steps:
      - create; sets carer
      - by carer; holds patient.id; list patient.prescriptions; shows status, indication
      - list patient.prescriptions.medications; shows drug, dose; when few
    says:
      - "Daughter taking over Dad's tablets. Patient has her carer id, creates a proxy consent for that carer. Carer, with only the patient's id, pages through his prescriptions (status, indication) and opens one's three or four medications (drug, dose)."
  - by: patient
    about: proxy consent
    holds: id
    steps:
      - delete
    says:
      - "Separated from partner. Patient deletes a proxy consent outright, by its id; wants no remnant."
  - by: doctor
    about: referral
    holds: id
    says:
      - "Admin hour. Doctor has a referral's id."
    sides:
      - steps: action send
        says:
          - "Sends it. Starts the two-week-wait clock; possible once only, from prepared."
          - "Formally sends it, after which no going back."
      - facts: referral.status is a free label
        steps: update; sets status
        says:
          - "Alters its status by hand. Aide-memoire only, any value any time."
          - "Corrects the status, which drives nothing and gets toggled both ways."
  - by: doctor
    about: slot
    steps:
      - create; sets start time
    says:
      - "Demand high. Doctor opens up a new slot of their own, giving its start time."
  - by: employer
    about: fit note
    holds: check code
    steps:
      - read; shows end date
    says:
      - "Sick leave query. An employer holding only the check code confirms a fit note's end date."
    sides:
      - step 1: when bookmark
        says:
          - "Code not sensitive. HR file a direct link containing it and reopen that weekly."
          - "Printed openly as a clickable link on the PDF; should load as is."
      - facts: fit note.check code is secret
        says:
          - "Code = sole protection on sickness data. Mustn't surface in office web-filter records."
          - "Confidential as a PIN; anyone overseeing it could snoop."
  - by: patient
    about: lab result
    steps:
      - list; shows analyte, value, abnormal; filters analyte
    says:
      - "Keen diabetic. Patient browses years of lab results, narrowing to one analyte. Sees analyte, value, and whether abnormal."
