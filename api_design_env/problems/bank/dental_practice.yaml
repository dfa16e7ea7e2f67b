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
    stories:
      - "9,000 on our books, 40 of them Jones!! Front desk needs ONE box where I type anything + get the people who match. Show what they're called, when they were born + where their household lives, so I can tell which Jones."
      - "Old system only finds people by chart number, which NOBODY knows on the phone. Let us on reception type any old words to hunt thru all the patients (thousands). Each line: whole name, DOB, the family's street + postcode."
  - by: receptionist
    about: family
    holds: id
    steps:
      - create patients; sets full name, birth date; shows chart number; when at_once
      - update patients; sets recall date
      - by account holder; holds patients.chart number; read patients; shows recall date
    says:
      - "New baby at the Parrys'. Receptionist has family id, adds a patient: full name, birth date. Chart number back IMMEDIATELY for the folder. Later she sets the recall date, + account holder looks that date up w/ just the chart number."
    stories:
      - "New baby at the Parrys'. Front desk has the household's id + adds her: name, day she was born. Folder number must be in the reply, I'm stood there w/ the marker pen. Afterwards I put in when she's next due a check-up. Mum, online, looks that day up w/ only the folder number."
      - "Whoever does the family's bookings online should see when someone's next due in, from just the chart number. Before that, reception registers the person under the family id (whole name, DOB), gets that number THEN + THERE, not overnight like now, + goes back in to add the due day. Medical alerts aren't on this form."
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
        stories:
          - "Screen froze, sent it over again, Mrs Hughes got 2 slots. Must end up as ONE however often it goes. That's BOOKING: front desk has the person's id up, looks at our 6 dentists (what they're called, what they specialise in), then books a visit - who with, when, what for."
          - "Reception, patient id on screen: see the half-dozen who do the drilling (name + general/braces/implants), pick one, put a new slot in the diary w/ them, the day + hour and whether it's check-up, filling etc. Line drops + I press it again? Still just the one slot, please. Chair gets sorted on the day."
      - step 2: when no_retry_key
        says: ["Diary bounces a repeat anyway. Old desk PC can't tag each try w/ a special number, so don't ask it to.", "Sent twice? No harm, slot's taken. Kevin says our terminal can't add any repeat-spotting code - must work without."]
        stories:
          - "Old desk PC can't put a special number on each try, so DON'T make it - we spot doubles in the diary ourselves. That's BOOKING: front desk has the person's id up, looks at our 6 dentists (what they're called, what they specialise in), then books a visit - who with, when, what for."
          - "Reception, patient id on screen: see the half-dozen who do the drilling (name + general/braces/implants), pick one, put a new slot in the diary w/ them, the day + hour and whether it's check-up, filling etc. Salesman wanted every go tagged in case it's sent again. Our kit can't, so must work without. Chair gets sorted on the day."
  - by: receptionist
    about: appointment
    holds: slip code
    steps:
      - action admit; when tells_conflict
    says:
      - "Arrivals: receptionist scans slip code (that's ALL she has), admits the appointment. 'Never heard of it' and 'cancelled/already here' need different beeps."
    stories:
      - "ARRIVALS. Front desk scans the barcode on their reminder slip (that's ALL I have) + the visit's marked as turned up. Need 2 different beeps: one for \"never heard of it\", one for \"real, but called off or already here\"."
      - "Present thing just says ERROR. Is the code wrong, or is the booking cancelled / checked in already?? Tell me WHICH. This is when reception checks someone in for their appointment using only the code off their slip. Dentist doesn't press anything."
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
        stories:
          - "Priya moves the same bookings from upstairs! If she's been in since I opened one, STOP me, don't let mine go on top of hers. All I'm doing (front desk) is taking a visit's id + changing when it begins."
          - "Mr Bevan wants 4 o'clock instead. Reception has his appointment's id + puts in the new day/hour. Last week 2 of us had it open, both saved, + he was told one thing and the diary said another. Second save should've been refused. Same dentist, same chair."
      - step 1: when never_reads
        says: ["Done off the phone keypad thingy, which sends but can't look at the booking first.", "NB the switchboard shortcut only squirts id + time. It never loads anything."]
        stories:
          - "Phone keypad thingy can SEND but can't look at the booking first, so don't expect it to. Front desk punches in a visit's id + when it should now begin, and that has to be enough to move it."
          - "Mr Bevan wants 4 o'clock instead. Reception has his appointment's id + fires off the new day/hour from the little gadget, blind - it can't fetch anything. Priya worried we'd clash but she's on recalls now, it's only me. Same dentist, same chair."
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
        stories:
          - "Chair 2 leaking AGAIN. Front desk, from a dentist's id: their bookings from one time to another (can be hundreds) w/ when each begins, which seat + who's coming, by name. Then move a clump to another seat. If 1 won't go, move NONE - can't have him running between rooms."
          - "Half-moved list is worse than not moving! So when reception gives a batch of visits a new chair number, it's the lot or leave them be. I find them by the id of who's treating + a from/to on when they begin (a month = masses), seeing day + hour, chair and the patient's name. Purpose not needed."
      - step 2: when one_by_one
        says: ["Shift what'll shift, tell me the leftovers.", "1 awkward one mustn't spoil the rest. Tick or cross beside each."]
        stories:
          - "Chair 2 leaking AGAIN. Front desk, from a dentist's id: their bookings from one time to another (can be hundreds) w/ when each begins, which seat + who's coming, by name. Then move a clump to another seat. Shift what'll shift + tell me the leftovers."
          - "Old system undid all 30 because 1 stuck - NO. When reception gives a batch of visits a new chair number, keep the ones that work + say how each went. I find them by the id of who's treating + a from/to on when they begin (a month = masses), seeing day + hour, chair and the patient's name."
  - by: receptionist
    about: patient
    steps:
      - list; shows full name, recall date; filters recall date range; sort recall date ascending
    says:
      - "RECALLS - receptionist pulls patients w/ recall date from X to Y, in recall date order. Full name + that date. It's masses."
    stories:
      - "1st of the month: front desk pulls everyone who's due back for a check-up between day X + day Y, soonest first. Just what they're called + the day they're due. It's masses, so not all in one lump."
      - "Postcard job (reception). I give a first + last day, get the patients whose next routine visit falls due in that stretch, in due order, w/ whole name and due day. Can be 1,500. Addresses are already on the sticky labels so don't bother."
  - by: receptionist
    about: family
    holds: id
    steps:
      - read; shows surname, balance
      - create payments; sets amount, tender; when retried
    says:
      - "Paying on way out: receptionist has family id, checks surname + balance, enters payment (amount, tender). Card machine resends when it sulks - do NOT take it twice."
    stories:
      - "Card machine resends when it sulks - do NOT take their money again! Paying on the way out: front desk has the household's id, checks their last name + what they owe, then records what they've paid, how much + cash or card."
      - "Reception, family id up: see it's the right lot (last name) and what's outstanding, then put thru the sum + how they paid. Mr Rees was down for £60 two times over cos screen hung + I pressed again. Should've been the once. No receipts needed, till does that."
  - by: receptionist
    about: payment
    steps:
      - list; shows amount, tender, paid time
    says:
      - "Cashing up: receptionist goes back thru all payments - amount, tender, paid time."
    sides:
      - step 1: when feed
        says: ["Online ones keep dropping in while I scroll + I count the same one twice. Fix!", "More arrive as I'm working down. Keep my place, no skips, no repeats."]
        stories:
          - "Cashing up: front desk scrolls back thru ALL the money taken, years of it - how much, cash/card, when. Online ones keep dropping in on top while I go, everything shuffles down + I count the same one again. Fix!!"
          - "New takings come in the whole time I'm checking, so \"show more\" must carry on from exactly where I got to, none missed or repeated. It's reception's list of every payment, any family: the sum, how they paid, the day + hour. Don't care how many there are."
      - step 1: when pages, counted
        says: ["Accountant rings: 'go to page 23'. Also asks how many in all.", "Want page numbers like the old ledger + a grand count, so I can jump about."]
        stories:
          - "Accountant rings: \"go to sheet 23, 4th one down\". Also asks how many in all. So front desk needs to hop straight to any screenful of ALL the money taken, w/ a count - how much, cash/card, when."
          - "Reception's list of every payment, any family: the sum, how they paid, the day + hour. NO endless scrolling like the demo had. I want \"1 2 3 ... 140\" along the bottom to click where I like, + the number of entries at the top. Surnames not needed on it."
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
        stories:
          - "Insurer takes 1/4 hr to answer, so just set it going + I'll look at it again when they're out of the chair. Front desk, w/ the person's id, starts a new insurance enquiry using the number off their policy card. What I'm after = how much they've left to claim."
          - "\"Am I covered?\" Reception has patient id, types their insurance membership no., new check goes off. Answer can be next morning! Don't freeze my screen, say it's been sent. I'll open that check afterwards for what's left of their yearly limit. Nothing to do w/ family balance."
      - step 1: when at_once
        says: ["They're stood there w/ purse open - figure straight back, same go.", "Insurer's instant now. Answer on the spot, I'm not checking back."]
        stories:
          - "They're stood there w/ purse open, so figure straight back, same go. Front desk, w/ the person's id, starts a new insurance enquiry using the number off their policy card. The figure = how much they've left to claim."
          - "\"Am I covered?\" Used to be a fax + a day's wait but insurer's instant now. Reception has patient id, types their insurance membership no., + the reply to that new check has what's left of their yearly limit. No coming back for it. Nothing to do w/ family balance."
  - by: receptionist
    about: standby entry
    holds: id
    says:
      - "Mrs Li's sorted, off the short-notice list. Receptionist has the standby entry id."
    sides:
      - steps: delete
        says: ["Bin it. Properly deleted.", "Delete for keeps - no reason to hang on to these."]
        stories:
          - "Mrs Li's got a slot so she comes off the short-notice list. Front desk has the id of her line on it. BIN it - properly gone, not greyed out, not kept anywhere. She stays a patient obviously."
          - "Cancellation waiting list is full of crossed-out people + I can't see the wood for the trees. When someone doesn't need their place, reception takes that entry's id + wipes it, as if it was never there. Nobody counts them."
      - facts: standby entry is permanent
        steps: action close
        says: ["CLOSE it. Health board counts them so none ever gets deleted.", "Just close - every standby entry is kept forever for waiting-time stats."]
        stories:
          - "Health board counts everyone who's ever been on the short-notice list, so NO line on it ever gets wiped, by anybody. Mrs Li's got a slot now: front desk takes the id of her line + marks it finished with. She stays a patient obviously."
          - "When someone doesn't need their place on the cancellation waiting list, reception takes that entry's id + ends it, so it's not waiting any more. Temp asked why not just bin them. Because entries are kept FOREVER, Kayleigh, the inspector wants them."
  - by: receptionist
    about: dentist
    holds: id
    steps:
      - create phone messages; sets caller, gist
      - by dentist; holds phone messages.id; read phone messages; shows caller, gist
    says:
      - "No more notes under doors! Receptionist leaves a phone message on the dentist's id (caller, gist). Dentist gets pinged only the message id + reads both."
    stories:
      - "No more notes under doors! Somebody rings for Dr Shah: front desk, w/ his id, puts down who rang + roughly what about. He's pinged only that note's id, opens it + reads both bits."
      - "Whoever's in surgery gets just the id of a message on their pager + should be able to see who was on the line and what they wanted. Reception writes those 2 things when taking the call, against that dentist's id. (Pink message pad going in the bin.)"
  - by: dentist
    about: phone message
    holds: id
    says:
      - "Dentist has dealt w/ a phone message (has its id) -"
    sides:
      - steps: action acknowledge
        says: ["they must ACKNOWLEDGE it. Official, one-way, only from unread.", "acknowledge = proper sign-off since the complaint. No undoing."]
        stories:
          - "\"I never saw it\" - YES YOU DID. When a dentist's dealt w/ a note of somebody ringing (has its id) they confirm they've seen it. Official, only works while it's unread, no undoing."
          - "Dr Okoro used to flick his calls back to unread + blame me. So: whoever's treating takes the phone message's id + signs it off as received, a proper one-way step. The gist stays as I wrote it."
      - facts: phone message.status is a free label
        steps: update; sets status
        says: ["they flip its status to whatever, back + forth, no rules.", "status is only a colour blob really. Let them set it any way they fancy."]
        stories:
          - "Read/unread on notes of who rang is just a marker, no rules. Dentist has the note's id + flips it to whichever, back + forth all day if they like."
          - "Dr Okoro likes putting his calls back to unread so he remembers them. Fine! Partners said no to an official one-way sign-off. Whoever's treating takes the phone message's id + just edits where it stands, any value, any time. The gist stays as I wrote it."
  - by: dentist
    about: appointment
    steps:
      - list; shows start time, purpose, patient.full name; where status == 'arrived'; when few
    says:
      - "Stop them ringing down! Dentist should see just the appointments that have arrived (10 tops): start time, purpose, patient's full name."
    sides:
      - facts: dentist reads appointment if dentist_id == me
        says: ["New rule from the partners: a dentist may NEVER see a colleague's appointments.", "Associates are self-employed, so another dentist's appointments are barred to them, anywhere."]
        stories:
          - "New rule from the partners: a dentist may NEVER see a colleague's bookings, anywhere. And to stop them ringing down, give them just the visits where the person's turned up (10 tops): when it's due to begin, what it's for, who by name."
          - "Screen in each surgery for whoever's treating: checked-in appointments only, never more than a handful, w/ day + hour, check-up/filling/etc + the patient's name. After the poaching row, other dentists' appointments are off limits to them on this AND every other screen. Chair no. not needed."
      - says: ["Whole waiting room, anybody's - whoever's free takes the toothaches.", "ALL surgeries' arrivals, not only theirs, so they can help out."]
        stories:
          - "Whoever's free takes the toothaches, so a dentist should see the WHOLE waiting room, anybody's. Just the visits where the person's turned up (10 tops): when it's due to begin, what it's for, who by name. Then they can stop ringing down."
          - "Screen in each surgery for whoever's treating: checked-in appointments only, never more than a handful, w/ day + hour, check-up/filling/etc + the patient's name. Dr Shah wanted just his own but was outvoted - colleagues' ones show too. Chair no. not needed."
  - by: receptionist
    about: patient
    holds: chart number
    says:
      - "Patient look-up from folder, chart number only."
    sides:
      - by: receptionist, dentist
        steps: read; shows full name, medical alerts
        says: ["Receptionist + dentist get the very same card: full name, medical alerts.", "One screen for dentist AND receptionist - full name w/ medical alerts (latex!!)."]
        stories:
          - "ONE look-up for front desk + dentists, very same card, don't build 2. Either of us types the number off the folder (nothing else) + gets what the person's called and their health warnings - allergies, blood thinners etc."
          - "I need to know about latex allergies as much as they do! Reception and whoever's treating should share a screen: chart number in, patient's whole name + health warnings out, no difference between us. Periodontal score isn't on it."
      - facts: receptionist never reads patient.medical alerts
        steps:
          - read; shows full name
          - by dentist; holds chart number; read; shows full name, medical alerts
        says: ["Receptionist: full name, NEVER medical alerts (queue can see my screen). Dentist, same number: both.", "Dentist sees full name + medical alerts. Receptionist just full name - inspector banned alerts from the desk altogether."]
        stories:
          - "Queue can see my screen, so front desk must NEVER get anyone's health warnings (allergies, blood thinners), anywhere. I type the number off the folder + get just what the person's called. Dentist types same number + gets name AND warnings."
          - "Whoever's treating: chart number in, patient's whole name + health warnings out. Reception, also from only the chart number: whole name. We used to share the one card, but since the complaint those warnings are barred to reception on every screen. Periodontal score isn't on either."
  - by: dentist
    about: patient
    holds: id
    steps:
      - create treatment plans; sets title; with procedures (tooth, fee)
      - by account holder; holds treatment plans.id; read treatment plans; shows title, estimate
      - action accept; of treatment plans
    says:
      - "Big work: dentist (patient id) saves treatment plan title + all its procedures (tooth, fee) in 1 save. Account holder is texted only the plan id, reads title + estimate, accepts."
    stories:
      - "BIG WORK. Dentist (has the person's id) writes up the course of work in 1 save: a heading + every item, which tooth + what it costs. Whoever runs the family's bookings online is texted only its id, reads the heading + the quoted total, and says yes to it."
      - "Mum or dad gets a text w/ just a treatment plan's id, sees what it's called + roughly what it'll come to, gives the go-ahead online. Plan's made by whoever's treating, from the patient id, name + all the separate jobs (tooth no., charge) together - no half-written ones! Desk does nothing here, hooray."
  - by: dentist
    about: patient
    holds: id
    steps:
      - create radiographs; sets view, image
    says:
      - "Tell Dr Shah NO more USB sticks. Dentist uploads a new radiograph to patient id: view + image."
    stories:
      - "Tell Dr Shah NO more USB sticks. Dentist takes an X-ray + uploads it as a new one on the person's id: the picture itself, and whether it's bitewing, periapical or panoramic."
      - "X-rays keep ending up on my desk + I'm not even meant to look. Whoever's treating should add each to the patient themselves, by patient id, sending the file + saying which type of shot it is. Light box is going to the tip."
  - by: dentist
    about: appointment
    holds: id
    steps:
      - update; sets clinical notes
    says:
      - "Nag list: dentist to type clinical notes on own appointment (by id) BEFORE going home."
    stories:
      - "NAG LIST: before going home, each dentist to type up what they found + did at a visit of theirs. They have the visit's id, it goes on the visit. I am not deciphering any more handwriting."
      - "Inspector found 14 blank write-ups!! Whoever treated the person needs to open their own appointment by id + fill in their medical account of it. That's the only bit they're changing - the purpose stays as booked."
  - by: dentist
    about: patient
    holds: id, lab jobs.laboratory.id
    steps:
      - create lab jobs; sets laboratory, appliance, shade; shows pot number
      - by technician; holds lab jobs.pot number; action ship; of lab jobs
      - by receptionist; holds lab jobs.pot number; action receive; of lab jobs
    says:
      - "CROWNS. 1) Dentist, w/ patient id + laboratory id, raises lab job (laboratory, appliance, shade), gets pot number for the lid. 2) Technician ships it by pot number alone. 3) Receptionist receives it, ditto."
    stories:
      - "CROWNS ETC. 1) Dentist, w/ the person's id + the outside workshop's id, orders the piece: which workshop, what's being made, what colour. Gets a number for the lid of the pot. 2) Workshop marks it sent, by that number alone. 3) Front desk marks it as come in, ditto."
      - "Box arrives, reception has only the pot number + books it in as here. Before that the lab's own person, also just from that number, says it's been dispatched. Number comes up when whoever's treating raises the order (has patient id + lab's id): that lab, crown/bridge/denture/retainer, tooth colour. Courier doesn't touch the system."
  - by: technician
    about: lab job
    steps:
      - watch; for new
      - read; shows appliance, shade
    says:
      - "Fax is dead. Technician's computer must find out about new lab jobs + read appliance, shade."
    sides:
      - step 1: when push
        says: ["Same-day milling, so OURS tells THEIRS that second. They've an address for it.", "Geoff says his server's always listening - buzz it right away."]
        stories:
          - "Same-day milling, so OUR computer tells THEIRS the second there's a new order for them - they've an address for it. The outside workshop's machine then opens the order for what's to be made + what colour."
          - "Fax is dead. People at the lab need each new job: crown/bridge/whatever + the tooth colour. They won't keep checking, they say we're to ring their server as soon as one's raised + it'll look the job up. Pot number's on the lid already so not that."
      - step 1: when poll
        says: ["Geoff's in a shed, nothing can dial in. It'll ask us 'anything since last time?'", "Theirs can't be contacted. Comes looking for fresh ones each tea break."]
        stories:
          - "Geoff makes our dentures in a shed + nothing can dial in. So the outside workshop's computer asks US every so often \"any orders since last time?\", then opens each for what's to be made + what colour."
          - "Fax is dead. People at the lab need each new job: crown/bridge/whatever + the tooth colour. We offered to ring their server, they haven't got one. Their laptop will check in hourly for what's new + look each job up. Pot number's on the lid already so not that."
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
        stories:
          - "Nobody calls off a visit without saying WHY, ever - it decides the late fee. Let whoever runs the family's bookings online do it themselves (reminder text has the visit's id). Saves me 30 calls a day."
          - "Mum or dad on the website, w/ an appointment's id, should be able to say they're not coming + free the slot. Box for the excuse is compulsory, same for anyone who scraps a booking. Rebooking they can ring me for."
      - says: ["Don't ask why or they just won't turn up.", "No excuses box. Heard them all."]
        stories:
          - "Don't ask WHY or they just won't turn up. Let whoever runs the family's bookings online call off a visit themselves, one tap, nothing to fill in (reminder text has the visit's id). Saves me 30 calls a day."
          - "Mum or dad on the website, w/ an appointment's id, should be able to say they're not coming + free the slot. Dr Okoro wanted a box for the excuse; they all put \"ill\" so we're not having one. Rebooking they can ring me for."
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
        stories:
          - "Small town! Another household's slip must get EXACTLY what a made-up one gets, or they'll know who's been coming in. Otherwise, whoever runs the family's bookings online types the code off the slip (all they have) + sees when the visit begins and who it's with, by name."
          - "\"When am I in?\" Mum or dad on the website, only the slip code, wants day + hour and the dentist's name. Web man suggested saying \"that belongs to someone else\". NO - don't even let on it's real, treat it same as a wrong code. Chair no. means nothing to them."
      - step 1: when tells_forbidden
        says: ["Grannies bring the wrong slip - say 'another family's', NOT the same as 'mistyped'.", "2 messages pls: not-yours vs doesn't-exist."]
        stories:
          - "Grannies bring the wrong slip. Say \"that's another household's\", NOT the same as \"no such code\", or they retype it all day. Otherwise, whoever runs the family's bookings online types the code off the slip (all they have) + sees when the visit begins and who it's with, by name."
          - "\"When am I in?\" Mum or dad on the website, only the slip code, wants day + hour and the dentist's name. If it's real but not their family's, tell them they're not allowed. If it's mistyped, tell them THAT. Chair no. means nothing to them."
  - by: account holder
    about: patient
    steps:
      - list; shows full name, recall date; when few
    says:
      - "Website: account holder sees the few patients in their family, full name + recall date, so they stop asking ME."
    stories:
      - "Website: whoever runs the family's bookings sees everyone in their household who's on our books (biggest is 8), w/ what each is called + when they're next due a check-up. So they stop asking ME."
      - "\"Is our Tom due yet?\" x 20 a day. Mum or dad logs in + gets their own few patients on one screen, whole name and the day each should next be seen for a routine visit. Birth dates they know already, one hopes."
  - by: account holder
    about: account holder
    steps:
      - update; sets mobile, text reminders
    says:
      - "Half our texts bounce. Account holder to change own mobile + text reminders on/off themselves."
    stories:
      - "Half our texts bounce. Whoever runs the family's bookings online should change their OWN phone number + switch the nudge-before-a-visit messages on or off, themselves, w/o ringing me in the middle of morning surgery."
      - "Mum or dad gets a new phone + I'm last to know. Once logged in, let them put the new number on their own details and say yes/no to being texted about bookings. Home address is a different note, can't find it."
