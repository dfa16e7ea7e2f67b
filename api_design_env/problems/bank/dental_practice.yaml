version: 3
world: dental_practice
revision: 1
split: train
brief:
  - "Maureen has run the front desk at Quayside Dental for nineteen years. We peeled these sticky notes off her monitor; the new practice system has to make each one unnecessary."
  - "Quayside Dental is getting new software. The receptionist was asked for a specification and handed over a shoebox of sticky notes."
model:
  family:
    fields:
      surname: required
      home address: string
      balance: money, server
  account holder:
    fields:
      family: link, required
      mobile: string
      text reminders: boolean
  patient:
    permanent: true
    fields:
      family: link, required
      full name: required
      birth date: date, required
      chart number: unique, server
      recall date: date
      medical alerts: string
      periodontal score: integer, label clinical
  dentist:
    fields:
      name: required
      speciality: general|orthodontics|implants
  appointment:
    fields:
      patient: link, required
      dentist: link, required
      start time: datetime, required
      purpose: checkup|filling|extraction|hygiene, required
      chair: integer
      slip code: unique, server
      clinical notes: string, label clinical
    transitions:
      admit: booked -> arrived
      cancel: booked -> cancelled
  treatment plan:
    fields:
      patient: link, required
      title: required
      estimate: money, server
    transitions:
      accept: proposed -> accepted
  procedure:
    fields:
      treatment plan: link, required
      tooth: integer, required
      fee: money, required
  radiograph:
    permanent: true
    fields:
      patient: link, required
      view: bitewing|periapical|panoramic, required
      image: binary, bulky, label clinical
  laboratory:
    fields:
      name: required
  lab job:
    fields:
      patient: link, required
      laboratory: link, required
      appliance: crown|bridge|denture|retainer, required
      shade: string
      pot number: unique, server
    transitions:
      ship: ordered -> shipped
      receive: shipped -> received
  payment:
    permanent: true
    fields:
      family: link, required
      amount: money, required
      tender: cash|card, required
      paid time: datetime, server
  cover check:
    fields:
      patient: link, required
      policy number: required
      remaining allowance: money, server
  standby entry:
    fields:
      patient: link, required
      availability: string
    transitions:
      close: waiting -> closed
  phone message:
    fields:
      dentist: link, required
      caller: required
      gist: required
    transitions:
      acknowledge: unread -> acknowledged
roles:
  receptionist:
    rules:
      never reads clinical: "Clinical fields - NOT for the desk, don't even peek."
      never writes treatment plan, radiograph: "We don't write treatment plans or radiographs out here."
  dentist:
    rules:
      reads phone message if dentist_id == me: "Each dentist gets their OWN phone messages only (Dr Okoro is nosy)."
      writes appointment if dentist_id == me: "A dentist can't alter an appointment unless it's with them."
      never reads payment, family.balance: "Payments + family balance stay out of the surgeries."
  account holder:
    says: "Mum, dad or whoever looks after the family's bookings online."
    rules:
      reads family if id == me.family_id; reads patient, payment via family; reads appointment, treatment plan via patient; reads procedure via treatment plan: "Online = own family ONLY: its patients + payments, those patients' appointments + treatment plans, and the procedures in the plans."
      reads account holder if id == me: "Can't see any account holder except themselves (divorces!)."
      never reads clinical, lab job, phone message: "No clinical fields, lab jobs or phone messages on the website."
      never writes appointment.admit: "They can't admit their own appointment from the car park."
  technician:
    record: laboratory
    says: "Signs in as one of the outside laboratories."
    rules:
      reads lab job if laboratory_id == me; reads patient if lab_jobs.laboratory_id == me: "Labs: just the lab jobs sent to THEM, and a patient only if they've one of those jobs."
      never reads clinical, family, patient.medical alerts: "Never give a lab clinical fields, medical alerts or the family."
journeys:
  - by: receptionist
    about: patient
    steps:
      - list; shows full name, birth date, family.home address; search
    says:
      - "9,000 patients, 40 of them Jones!! Receptionist needs a type-anything search. Show full name, birth date + family's home address."
      - "Caller mumbles -> receptionist searches all patients on whatever she caught. Full name, birth date, family's home address on every hit pls."
  - by: receptionist
    about: family
    holds: id
    steps:
      - create patients; sets full name, birth date; shows chart number; when at_once
      - update patients; sets recall date
      - by account holder; holds patients.chart number; read patients; shows recall date
    says:
      - "New baby at the Parrys'. Receptionist has family id, adds a patient: full name, birth date. Chart number back IMMEDIATELY for the folder. Later she sets the recall date, + account holder looks that date up w/ just the chart number."
  - by: receptionist
    about: patient
    holds: id
    steps:
      - list appointments.dentist; shows name, speciality; when few
      - create appointments; sets dentist, start time, purpose
    says:
      - "BOOKING (receptionist, patient id up): pick from our 6 dentists (name, speciality), make appointment w/ dentist, start time, purpose."
    sides:
      - step 2: when retried
        says: ["Screen freezes + sends it over again = 2 slots, 2 deposits. Must only book ONCE.", "Wi-fi dies when the X-ray's on & it re-sends by itself. No double bookings from that!"]
      - step 2: when no_retry_key
        says: ["Diary bounces a repeat anyway. Old desk PC can't tag each try w/ a special number, so don't ask it to.", "Sent twice? No harm, slot's taken. Kevin says our terminal can't add any repeat-spotting code - must work without."]
  - by: receptionist
    about: appointment
    holds: slip code
    steps:
      - action admit; when tells_conflict
    says:
      - "Arrivals: receptionist scans slip code (that's ALL she has), admits the appointment. 'Never heard of it' and 'cancelled/already here' need different beeps."
  - by: receptionist
    about: appointment
    holds: id
    steps:
      - update; sets start time
    says:
      - "Mr Bevan wants to come later. Receptionist: appointment id -> change start time."
    sides:
      - step 1: when contended
        says: ["Priya moves the same ones upstairs! If she's got in since I opened it, STOP me.", "Two desks, one diary. Saving over somebody's newer change = not allowed."]
      - step 1: when never_reads
        says: ["Done off the phone keypad thingy, which sends but can't look at the booking first.", "NB the switchboard shortcut only squirts id + time. It never loads anything."]
  - by: receptionist
    about: dentist
    holds: id
    steps:
      - list appointments; shows start time, chair, patient.full name; filters start time range
      - update appointments; sets chair
    says:
      - "Chair 2 leaking AGAIN. Receptionist, from dentist id: their appointments between two start times (can be hundreds) w/ start time, chair, patient's full name. Then change chair on a whole clump."
    sides:
      - step 2: when all_or_nothing
        says: ["Whole clump or not at all - can't have him running between rooms.", "If 1 won't shift, leave EVERY one where it was."]
      - step 2: when one_by_one
        says: ["Shift what'll shift, tell me the leftovers.", "1 awkward one mustn't spoil the rest. Tick or cross beside each."]
  - by: receptionist
    about: patient
    steps:
      - list; shows full name, recall date; filters recall date range; sort recall date
    says:
      - "RECALLS - receptionist pulls patients w/ recall date from X to Y, in recall date order. Full name + that date. It's masses."
  - by: receptionist
    about: family
    holds: id
    steps:
      - read; shows surname, balance
      - create payments; sets amount, tender; when retried
    says:
      - "Paying on way out: receptionist has family id, checks surname + balance, enters payment (amount, tender). Card machine resends when it sulks - do NOT take it twice."
  - by: receptionist
    about: payment
    steps:
      - list; shows amount, tender, paid time
    says:
      - "Cashing up: receptionist goes back thru all payments - amount, tender, paid time."
    sides:
      - step 1: when feed
        says: ["Online ones keep dropping in while I scroll + I count the same one twice. Fix!", "More arrive as I'm working down. Keep my place, no skips, no repeats."]
      - step 1: when pages
        says: ["Accountant rings: 'go to page 23'. Also asks how many in all.", "Want page numbers like the old ledger + a grand count, so I can jump about."]
  - by: receptionist
    about: patient
    holds: id
    steps:
      - create cover checks; sets policy number; shows remaining allowance
    says:
      - "Insured? Receptionist starts a new cover check on patient id w/ policy number. Want remaining allowance."
    sides:
      - step 1: when later
        then: read cover checks; shows remaining allowance
        says: ["Insurer takes 1/4 hr. Set it going, look again when they're out of the chair.", "SLOW (someone in Swindon does it by hand). Pop back after lunch for the figure."]
      - step 1: when at_once
        says: ["They're stood there w/ purse open - figure straight back, same go.", "Insurer's instant now. Answer on the spot, I'm not checking back."]
  - by: receptionist
    about: standby entry
    holds: id
    says:
      - "Mrs Li's sorted, off the short-notice list. Receptionist has the standby entry id."
    sides:
      - steps: delete
        says: ["Bin it. Properly deleted.", "Delete for keeps - no reason to hang on to these."]
      - facts: standby entry is permanent
        steps: action close
        says: ["CLOSE it. Health board counts them so none ever gets deleted.", "Just close - every standby entry is kept forever for waiting-time stats."]
  - by: receptionist
    about: dentist
    holds: id
    steps:
      - create phone messages; sets caller, gist
      - by dentist; holds phone messages.id; read phone messages; shows caller, gist
    says:
      - "No more notes under doors! Receptionist leaves a phone message on the dentist's id (caller, gist). Dentist gets pinged only the message id + reads both."
  - by: dentist
    about: phone message
    holds: id
    says:
      - "Dentist has dealt w/ a phone message (has its id) -"
    sides:
      - steps: action acknowledge
        says: ["they must ACKNOWLEDGE it. Official, one-way, only from unread.", "acknowledge = proper sign-off since the complaint. No undoing."]
      - facts: phone message.status is a free label
        steps: update; sets status
        says: ["they flip its status to whatever, back + forth, no rules.", "status is only a colour blob really. Let them set it any way they fancy."]
  - by: dentist
    about: appointment
    steps:
      - list; shows start time, purpose, patient.full name; where status == 'arrived'; when few
    says:
      - "Stop them ringing down! Dentist should see just the appointments that have arrived (10 tops): start time, purpose, patient's full name."
    sides:
      - facts: dentist reads appointment if dentist_id == me
        says: ["New rule from the partners: a dentist may NEVER see a colleague's appointments.", "Associates are self-employed, so another dentist's appointments are barred to them, anywhere."]
      - says: ["Whole waiting room, anybody's - whoever's free takes the toothaches.", "ALL surgeries' arrivals, not only theirs, so they can help out."]
  - by: receptionist
    about: patient
    holds: chart number
    says:
      - "Patient look-up from folder, chart number only."
    sides:
      - by: receptionist, dentist
        steps: read; shows full name, medical alerts
        says: ["Receptionist + dentist get the very same card: full name, medical alerts.", "One screen for dentist AND receptionist - full name w/ medical alerts (latex!!)."]
      - facts: receptionist never reads patient.medical alerts
        steps:
          - read; shows full name
          - by dentist; holds chart number; read; shows full name, medical alerts
        says: ["Receptionist: full name, NEVER medical alerts (queue can see my screen). Dentist, same number: both.", "Dentist sees full name + medical alerts. Receptionist just full name - inspector banned alerts from the desk altogether."]
  - by: dentist
    about: patient
    holds: id
    steps:
      - create treatment plans; sets title; with procedures (tooth, fee)
      - by account holder; holds treatment plans.id; read treatment plans; shows title, estimate
      - action accept; of treatment plans
    says:
      - "Big work: dentist (patient id) saves treatment plan title + all its procedures (tooth, fee) in 1 save. Account holder is texted only the plan id, reads title + estimate, accepts."
  - by: dentist
    about: patient
    holds: id
    steps:
      - create radiographs; sets view, image
    says:
      - "Tell Dr Shah NO more USB sticks. Dentist uploads a new radiograph to patient id: view + image."
  - by: dentist
    about: appointment
    holds: id
    steps:
      - update; sets clinical notes
    says:
      - "Nag list: dentist to type clinical notes on own appointment (by id) BEFORE going home."
  - by: dentist
    about: patient
    holds: id, lab jobs.laboratory.id
    steps:
      - create lab jobs; sets laboratory, appliance, shade; shows pot number
      - by technician; holds lab jobs.pot number; action ship; of lab jobs
      - by receptionist; holds lab jobs.pot number; action receive; of lab jobs
    says:
      - "CROWNS. 1) Dentist, w/ patient id + laboratory id, raises lab job (laboratory, appliance, shade), gets pot number for the lid. 2) Technician ships it by pot number alone. 3) Receptionist receives it, ditto."
  - by: technician
    about: lab job
    steps:
      - watch
      - read; shows appliance, shade
    says:
      - "Fax is dead. Technician's computer must find out about new lab jobs + read appliance, shade."
    sides:
      - step 1: when push
        says: ["Same-day milling, so OURS tells THEIRS that second. They've an address for it.", "Geoff says his server's always listening - buzz it right away."]
      - step 1: when poll
        says: ["Geoff's in a shed, nothing can dial in. It'll ask us 'anything since last time?'", "Theirs can't be contacted. Comes looking for fresh ones each tea break."]
  - by: account holder
    about: appointment
    holds: id
    steps:
      - action cancel
    says:
      - "Let the account holder cancel an appointment online (reminder has its id). Saves me 30 calls a day."
    sides:
      - facts: appointment.cancel needs a reason
        says: ["No reason given = no cancelling. Decides the late fee.", "Make them put a reason! Compulsory for every cancellation."]
      - says: ["Don't ask why or they just won't turn up.", "No excuses box. Heard them all."]
  - by: account holder
    about: appointment
    holds: slip code
    steps:
      - read; shows start time, dentist.name
    says:
      - "'When am I in?' Account holder has only the slip code, wants appointment start time + dentist's name."
    sides:
      - step 1: when conceals
        says: ["Other family's slip? Act like there's no such thing. Small town!", "Mustn't let on a code is real if it isn't their lot's."]
      - step 1: when tells_forbidden
        says: ["Grannies bring the wrong slip - say 'another family's', NOT the same as 'mistyped'.", "2 messages pls: not-yours vs doesn't-exist."]
  - by: account holder
    about: patient
    steps:
      - list; shows full name, recall date; when few
    says:
      - "Website: account holder sees the few patients in their family, full name + recall date, so they stop asking ME."
  - by: account holder
    about: account holder
    steps:
      - update; sets mobile, text reminders
    says:
      - "Half our texts bounce. Account holder to change own mobile + text reminders on/off themselves."
