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
        stories:
          - "07:55, the crush. Pt leafs through hundreds of still-free appointment times, keeping to those beginning between two moments she picks; each shows when it begins + which GP, by name. Books a video appt in one, saying what's wrong. App timed out and fired again by itself. Must come out as one booking."
          - "Man with earache ended up with two appts and two fees after tapping Book again on a frozen screen; needs preventing. What he does: browses the long list of openings nobody has yet (GP's name, time it starts), from Tues 2pm to Weds noon, say, then books himself into one with a line on his symptoms."
      - step 2: when no_retry_key
        says:
          - "Re-fires harmless (slot already gone). Screen-reader client can't attach a one-time marker, so none may be demanded."
          - "Doubles a non-issue as a slot only fills once; kiosk build has no means of stamping attempts and mustn't need to."
        stories:
          - "07:55, the crush. Pt leafs through hundreds of still-free appointment times, keeping to those beginning between two moments she picks; each shows when it begins + which GP, by name. Books a video appt in one, saying what's wrong. Her screen-reader app can't mark each attempt uniquely and mustn't need to; a second firing just finds the time gone."
          - "IT wanted every booking attempt stamped with a one-off value. Overruled: older phones can't, and repeats do no harm. So man with earache browses the long list of openings nobody has yet (GP's name, time it starts), from Tues 2pm to Weds noon, say, then books himself into one with a line on his symptoms."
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
    stories:
      - "?Shingles. Pt has the id of her video appt and sends a picture of the blisters to it. GP, given just that id, looks at the picture and what she said was wrong, writes up what he found, and then closes the appt as finished."
      - "Dr ends the call formally only after saving her clinical write-up. Before that, from nothing but the consultation's id, she'd viewed the presenting problem and the snap of his skin, which the pt had uploaded himself using the same id. Used to arrive by WhatsApp. No interpreter involved."
  - by: patient
    about: consultation
    holds: room key
    steps:
      - action join; when tells_conflict
    says:
      - "Elderly patient, has the room key from our letter and that's it. Uses it to join the consultation. Needs telling which went wrong: key not recognised vs consultation no longer in booked state."
    stories:
      - "Pt, 84, has only the code from our letter that lets him into the video room. Types it to enter his appt, which gets it under way. Failed, and he couldn't tell us why. Screen has to separate \"we don't know that code\" from \"this appt has already started, finished or been called off\"."
      - "Two different failures look identical to pts at present: key mistyped vs key fine but appt no longer waiting to begin. Need telling apart. Context: person being seen goes into their video call using the key to the room, nothing else to hand. Daughter was watching, did nothing."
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
        stories:
          - "Since the missed sepsis review, no appt is ever called off without someone recording why. Today: pt rings, feeling better; front desk has the id of the video appt and calls it off, with that explanation."
          - "Whoever is on reception drops a booked consultation from the diary, by its id, so it shows as not going ahead. Tried leaving \"why?\" blank and was stopped. Quite right, that's the rule for every one, whoever does it. Rebooking not discussed."
      - says:
          - "Nil further asked or documented."
          - "Practice policy is not to quiz people on why; no such entry exists."
        stories:
          - "Pt rings, feeling better; front desk has the id of the video appt and calls it off. Ten seconds. Old system made them record why and everyone typed \"x\", so that question's been abolished."
          - "Lad on reception marks a booked consultation as not going ahead, by its id. I asked whether he notes what lay behind it. No: not his business, nowhere to put it, and the partners prefer it so."
  - by: doctor
    about: consultation
    steps:
      - list; shows complaint, patient.name, slot.start time; where status == 'booked'
    says:
      - "Pre-surgery. Doctor skims only those consultations still booked (runs to months' worth): complaint, patient's name, slot's start time."
    stories:
      - "Coffee before surgery. GP skims her appts that are yet to happen, i.e. not started, finished or called off. Months' worth. Per row: what the pt says is wrong, who they are by name, and when the appt is due to begin."
      - "Dr wants only those of his consultations still sitting at booked; old diary mixed in the finished ones. Several hundred. Reads off the time each kicks off, the presenting problem and the name of the person coming. Rash photos not wanted on this screen."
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
        stories:
          - "Near miss. GP amended her write-up of an appt at the surgery, then that night saved from a copy left open on the home PC, and the penicillin warning vanished. She must be able to rewrite what she found, by the appt's id, but that second save should have been refused."
          - "Late addendum: Dr revises the clinical conclusions recorded on a consultation, has its id. Keeps it open on two machines for hours, he admits. If the record has changed since the one he's typing on loaded it, he wants to be stopped. Complaint left as is."
      - step 1: when never_reads
        says:
          - "Done by dictaphone dock, which transmits text but is incapable of pulling up the chart."
          - "Dictation service posts it in cold; not permitted to view the record beforehand."
        stories:
          - "GP redoes her write-up of an appt by dictaphone. Dock sends the new text of what she found, plus the appt's id, under her login. That's all it can do; never pulls up the chart, so can't be expected to know what was there."
          - "Late addendum: Dr revises the clinical conclusions recorded on a consultation through a send-only typing service that's given the id. Governance asked about it checking for a newer copy first. Not possible, no read-back of any kind, and accepted as such."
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
        stories:
          - "GP wants a written record of everything said in an appt; has its id, asks for one in Welsh. Audio takes ~25 min to process, so all she gets then is an acknowledgement. Sees two more pts, opens it again and reads the words."
          - "Speech-to-text runs in a queue, often till after lunch. So Dr orders the verbatim write-out of a call (consultation id, choice of English/Welsh/Bengali), carries on with surgery, and goes back to it for the wording when done. Findings not touched."
      - step 1: when at_once
        says:
          - "Captions already exist, so text expected stat, as the direct reply."
          - "Reads it back to pt before hanging up. Must be handed over on ordering, zero follow-up."
        stories:
          - "GP wants a written record of everything said in an appt; has its id, asks for one in Welsh. Live captions were captured during the call, so nil to process: the words come back as the answer to her asking."
          - "Old supplier took 25 min and you had to go back for it. Not acceptable with the pt still on the line. Dr orders the verbatim write-out of a call (consultation id, choice of English/Welsh/Bengali) and must have the wording in that same response."
  - by: doctor
    about: patient
    holds: id, prescriptions.pharmacy.id
    steps:
      - create prescriptions; sets pharmacy, indication; with medications (drug, dose); shows barcode
      - action sign; of prescriptions
      - by pharmacist; holds prescriptions.barcode; action dispense; of prescriptions
    says:
      - "UTI. Doctor has ids for the patient and the pharmacy. Writes a prescription to that pharmacy, with indication and all medications (drug, dose) in a single save, gets its barcode back, then signs it. Pharmacist dispenses off the prescription's barcode alone."
    stories:
      - "UTI. GP has the pt's id and the id of her usual chemist's. Writes a script to that shop in one save: what it's for, plus every item on it (which medicine, how much to take). Gets back the code that's scanned at the counter. GP then puts his own name to the script. Whoever's behind the counter, with only that code, records it as handed over."
      - "Chemist gives out the tablets and marks the script so, going by its barcode and nothing else. Upstream: Dr, holding ids for the pt and the shop, drafted it complete in one go (destination shop, condition being treated, each medicine with its dosage), was shown the barcode, and added her signature as a second step. Fax machine now retired."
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
        stories:
          - "Repeats pile, several hundred. GP sees only scripts still awaiting signature, with what each is for and the pt's name; ticks a few dozen, puts her name to them. Legally one smartcard signature covers the bundle, so if one's a dud she must be left with none done."
          - "Dr can't be left wondering which half went through: the ticked set of prescriptions gets his signature as a whole or is thrown back as a whole. He ticks from a long list of drafts only, showing who it's for by name and the condition being treated. Doses not on this screen."
      - step 2: when one_by_one
        says:
          - "Mrs K's insulin can't wait on someone else's faulty script. Good ones go, failures named."
          - "Each judged on its own; Dr wants to see which didn't take, rest carry on."
        stories:
          - "Repeats pile, several hundred. GP sees only scripts still awaiting signature, with what each is for and the pt's name; ticks a few dozen, puts her name to them. Mrs K's insulin was once held up by someone else's dud. Sound ones must go, and she's told which stuck."
          - "Of 40 ticked prescriptions, 38 took Dr's signature and 2 came back flagged, which is just how he wants it. He ticks from a long list of drafts only, showing who it's for by name and the condition being treated. Barcodes not on this screen."
  - by: pharmacist
    about: prescription
    steps:
      - watch; for new, changed
      - list medications; shows drug, dose; when few
    says:
      - "Visit to chemist. Pharmacist's system must pick up on new/amended prescriptions, then lists the medications on one (max 4; drug, dose)."
    sides:
      - step 1: when push
        says:
          - "Pt often already walking over. Chain's HQ has an address for us to alert the second it happens."
          - "Wants to be bleeped, in effect: we notify their server, no delay."
        stories:
          - "Visit to chemist. Pts arrive within minutes of the call ending, so her system gives us an address and we alert it the second a script for her shop is written or changed. It then pulls the items on that script, four at most: which medicine, how much to take."
          - "Dispenser's computer fetches what's on a prescription (medicine + dosage; never more than four lines) whenever one's new or amended. He won't have it asking us all day long. Chain runs a server for the purpose and expects us to ring it as things happen."
      - step 1: when poll
        says:
          - "Dispensary PC unreachable from outside. Does its own rounds q10min for anything since the previous round."
          - "Their firewall refuses all callers, so it fetches the recent changes itself."
        stories:
          - "Visit to chemist. Back-room PC, can't be reached from outside, so alerts from us are no good. Every 10 min it asks which scripts for her shop were written or changed since it last asked. Then pulls the items on one, four at most: which medicine, how much to take."
          - "Dispenser's computer fetches what's on a prescription (medicine + dosage; never more than four lines) whenever one's new or amended. Finds out by doing its own rounds, picking up from the previous round. Chain talked about a server we could ring; never bought it."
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
        stories:
          - "Walk-in with a paper slip. Chemist scans the code on it, has nothing else, sees what stage the script's at and the pt's name. When that fails, differential matters: made out to another shop (send him up the road) vs not on the system at all (?forgery, ring police)."
          - "Dispenser wants \"real, but not ours\" and \"doesn't exist\" as two distinct refusals; gets both daily. This is the look-up by prescription barcode alone, giving who it's for by name and whether it's drafted, signed or handed out. Indication not needed."
      - step 1: when conceals
        says:
          - "That a script exists elsewhere is itself confidential. Other shops' barcodes to present exactly as bogus ones do."
          - "Per privacy lead: identical response whether it's another pharmacy's or fake."
        stories:
          - "Walk-in with a paper slip. Chemist scans the code on it, has nothing else, sees what stage the script's at and the pt's name. Even the fact that someone has a script at another shop is private, so such a code must get the very answer a made-up one gets."
          - "Dispenser asked for a \"real, but not ours\" message. Caldicott guardian said no: a refusal mustn't betray whether the thing exists. This is the look-up by prescription barcode alone, giving who it's for by name and whether it's drafted, signed or handed out."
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
        stories:
          - "Dose check. Chemist's label printer is allowed a single query per script, by id. That one answer has to hold what it was prescribed for, when the pt was born, and what the pt reacts badly to."
          - "Dispenser, from a prescription's id, wants the person's DOB, anything they're allergic to, and the condition being treated. Queue out of the door and a dreadful line; old system needed a second fetch for the pt details and he'd skip it. All in one fetch, please."
      - facts: pharmacist never reads patient.allergies
        says:
          - "NB no sharing agreement: pharmacists are never to receive a patient's allergies from us."
          - "Asks re allergies verbally, as that field is off limits to all pharmacists."
        stories:
          - "Dose check. Chemist, from a script's id, sees what it was prescribed for and when the pt was born. She'd like what the pt reacts badly to as well, but there's no sharing agreement: that's never to reach any chemist from us, by any route."
          - "NB blanket IG ruling, dispensing staff may not see what any pt is allergic to; they ask at the counter. What the dispenser does get from a prescription's id is the person's DOB and the condition being treated."
  - by: monitor
    about: reading
    steps:
      - create; sets systolic, diastolic, measured time; when retried
    says:
      - "Home visit. The monitor logs a new reading: systolic, diastolic, measured time. Re-transmits if unacknowledged; a doubled entry would skew the average and must not occur."
    stories:
      - "Home visit. BP cuff sends in each new measurement by itself: top number, bottom number, when it was taken. Farmhouse signal poor, so it sends again if it hears nothing back. One 190/110 logged three times would wreck her average; must be stored as one."
      - "Saw a chart with every value in pairs, because the device retransmits when unacknowledged. We have to recognise the retransmission. The home blood pressure machine itself does the logging: moment of measurement, upper and lower pressures. Battery level's not part of this."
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
        stories:
          - "BP clinic. Nurse has the id of a pt's home cuff and scrolls back through thousands of its measurements: top number, bottom number, when taken. He's wearing it as she reads, new ones landing every few minutes, and these mustn't make her count one again or skip one."
          - "Senior nurse totted up the highs wrongly because fresh values kept shoving the rows down between loads. Wants to carry on from just where she'd got to, regardless. She's viewing one blood pressure machine's history, by its id: time of measurement, upper and lower pressures."
      - step 1: when pages, counted
        says:
          - "Treats it like a paper chart: wants n overall, flips directly to sheet 12."
          - "Audit method = note the total, sample every fifth page by number."
        stories:
          - "BP clinic. Nurse has the id of a returned home cuff and goes through thousands of its measurements: top number, bottom number, when taken. Treats it like a paper chart. Wants to know how many there are in all and flip straight to sheet 12."
          - "Senior nurse's audit says \"sample sheets 5, 15 and 25, and state n\". So she needs to go to a given sheet directly, and the overall count; endless scroll no use. She's viewing one blood pressure machine's history, by its id: time of measurement, upper and lower pressures."
  - by: nurse
    about: patient
    holds: health number
    steps:
      - create lab results; sets analyte, value
      - by doctor; holds lab results.id; action release; of lab results
      - by patient; holds lab results.id; read lab results; shows analyte, value
    says:
      - "Bloods phoned through with just a health number. Nurse enters a lab result for that patient (analyte, value). Doctor is tasked with the result's id only and releases it. Patient is texted the same id, reads analyte and value."
    stories:
      - "Bloods phoned through with just the pt's national health no. Nurse enters the result for that pt: what was tested for, and the figure. GP's task carries only the result's id; he clears it for the pt to see. Pt is texted the same id and reads what was tested and the figure."
      - "Man gets a text with a test result's id, nothing more, and sees \"potassium, 4.1\". Only possible because Dr, also given just that id, lifted the hold on it. Senior nurse had first keyed in the substance measured and its level, knowing him only by health number. Abnormal flag not used in this flow."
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
        stories:
          - "Triage desk. Nurse works down a long list of people waiting to be rung back, ordered by how pressing, seeing that and the pt's name. Mostly agency staff now, hence a rule across the whole system: a nurse can get at a ring-back only if it's allocated to her."
          - "Senior nurse can't see her colleagues' return calls, here or anywhere; nurses are each confined to the ones assigned to them. Still 150+ on a Monday. Wants them ranked by priority (routine/soon/urgent), with the priority and who to phone, by name."
      - says:
          - "Whoever's free takes the sickest, so board shows the whole team's."
          - "Needs the lot, regardless of which nurse is pencilled in."
        stories:
          - "Triage desk. Nurse works down a long list of people waiting to be rung back, ordered by how pressing, seeing that and the pt's name. Whoever's free takes the sickest, so she sees the lot, no matter which nurse each is allocated to."
          - "Own-list-only was tried, and a chest pain sat all day under someone off sick. Senior nurse now has the whole team's return calls, 400+ on a Monday. Wants them ranked by priority (routine/soon/urgent), with the priority and who to phone, by name."
  - by: receptionist
    about: patient
    steps:
      - list; shows name, birth date; search
      - create callbacks; sets urgency
    says:
      - "Caller unsure of own number. Receptionist free-text searches patients (name, birth date shown), picks the match, adds a callback for them with an urgency."
    stories:
      - "Caller doesn't know his health number. Front desk types whatever he can offer into one box, gets matches from our 40,000 pts with name and when born, picks him out, and puts him down to be rung back, marked with how pressing it is."
      - "Woman on reception logs a request for a return call, with its priority (routine/soon/urgent), against the right person. Finds that person first by free text over the entire practice list; tells the many Joneses apart by name + DOB. Which nurse rings isn't decided here."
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
        stories:
          - "Prepping the afternoon. Nurse and front desk use the very same screen, opened from an appt's id, and want the same two things off it: what stage the appt's at, and whether someone must be booked to translate."
          - "Is it still going ahead, and do they need language support? Senior nurse asks this of a consultation, by id, and so does the chap on reception, through one shared app with one view. Neither has any use for the complaint here."
      - steps:
          - read; shows interpreter needed, complaint
          - by receptionist; holds id; read; shows interpreter needed
        says:
          - "Both check interpreter needed. Nurse alone also reads the complaint."
          - "Nurse: complaint + interpreter needed. Receptionist: interpreter needed only."
        stories:
          - "Prepping the afternoon. Nurse opens an appt by its id for whether someone must be booked to translate and what the pt says is wrong. Front desk, passed only the same id, checks just the translating question; the other's clinical."
          - "Chap on reception gets a consultation's id and sees if language support is required, nothing medical. Senior nurse had already looked, from that id, and her view has both the language support and the presenting problem."
  - by: patient
    about: proxy consent
    holds: carer.id
    steps:
      - create; sets carer
      - by carer; holds patient.id; list patient.prescriptions; shows status, indication
      - list patient.prescriptions.medications; shows drug, dose; when few
    says:
      - "Daughter taking over Dad's tablets. Patient has her carer id, creates a proxy consent for that carer. Carer, with only the patient's id, pages through his prescriptions (status, indication) and opens one's three or four medications (drug, dose)."
    stories:
      - "Daughter taking over Dad's tablets. He has her id as a carer, and gives her permission to act for him. She, with only his id, goes through his scripts, years of them (what stage each is at, what it's for), and opens one to see its three or four items: which medicine, how much to take."
      - "Neighbour who looks after Mrs P knows just Mrs P's id. Browses her long prescription history, showing condition treated and where each has got to, then the few lines on one (max 4; medicine, dosage). Works because Mrs P first recorded her say-so herself, naming the neighbour by id. Used to need a witnessed form."
  - by: patient
    about: proxy consent
    holds: id
    steps:
      - delete
    says:
      - "Separated from partner. Patient deletes a proxy consent outright, by its id; wants no remnant."
    stories:
      - "Pt has left her partner, who's still allowed to act for her. She has the id of that permission and removes it. Wants it gone from the system entirely, not shown as \"ended\"."
      - "Son no longer helping with the tablets. Pt himself wipes the authorisation he'd given him, going by that authorisation's id; nothing of it to remain. Receptionist offered to post a form, not needed."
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
        stories:
          - "Admin hour. GP has the id of a letter asking the hospital to see a pt, all prepared, and fires it off. That starts the two-week-wait clock, so it can be done just the once and there's no putting it back."
          - "?Melanoma. Dr dispatches the referral, by id. Not a matter of relabelling: it's a real act, valid only for one that's prepared and hasn't gone yet. Choice of hospital was settled earlier."
      - facts: referral.status is a free label
        steps: update; sets status
        says:
          - "Alters its status by hand. Aide-memoire only, any value any time."
          - "Corrects the status, which drives nothing and gets toggled both ways."
        stories:
          - "Admin hour. GP has the id of a letter asking the hospital to see a pt. These go by ordinary post; the prepared/sent marker on them is purely her aide-memoire, drives nothing. She changes it by hand, either direction, whenever."
          - "Dr flipped a referral to \"sent\", realised it was still in his tray, flipped it back. All by its id. Fine: on every referral the stage is just a tag that can be edited to anything, in any order. No workflow wanted."
  - by: doctor
    about: slot
    steps:
      - create; sets start time
    says:
      - "Demand high. Doctor opens up a new slot of their own, giving its start time."
    stories:
      - "Demand high, nothing free till Friday week, so GP gives up her lunch and adds one more bookable opening to her own diary. All she enters is when it begins."
      - "Flu season. Dr offers an extra appointment time of his own for pts to grab, Thurs 18:40; just types the day and hour. Previously had to e-mail the receptionist and wait."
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
        stories:
          - "Pt's boss, no account with us, has only the verification code off a sick note and sees the day it runs out. Code isn't sensitive. HR paste a link with the code in it into the absence file and click it again each week."
          - "HR dept wants an ordinary web address per doctor's certificate, built from the check code (all they're given), to save and revisit. Shows when the time signed off work finishes. IG were asked if the code needs hiding and said no."
      - facts: fit note.check code is secret
        says:
          - "Code = sole protection on sickness data. Mustn't surface in office web-filter records."
          - "Confidential as a PIN; anyone overseeing it could snoop."
        stories:
          - "Pt's boss, no account with us, has only the verification code off a sick note and sees the day it runs out. Office web filters record every address visited, and that code's all that protects the note, so everywhere it's to be handled like a password."
          - "HR dept asked for a saveable link per doctor's certificate. IG refused: check codes are confidential, never to show in an address or be echoed back. So HR key in the code (all they're given) and are told when the time signed off work finishes."
  - by: patient
    about: lab result
    steps:
      - list; shows analyte, value, abnormal; filters analyte
    says:
      - "Keen diabetic. Patient browses years of lab results, narrowing to one analyte. Sees analyte, value, and whether abnormal."
    stories:
      - "Keen diabetic, years of blood tests. Pt goes through his own, picking a single thing tested for (HbA1c today). Each row: what was tested, the figure, and whether it's outside the normal range."
      - "Pt on thyroxine keeps a spreadsheet by hand; shouldn't have to. Wants her own test results, hundreds by now, cut down to one substance measured, with the substance, its level and any out-of-range flag. Her carer has no part in this."
