version: 3
world: fertility_clinic
revision: 1
split: test
brief:
  - "Larchfield is a licensed IVF clinic that is replacing its records system. What follows is taken from my interview notes, made as the inspector during its renewal visit."
  - "Inspector's notebook, Larchfield Fertility. Over two days I asked staff and patients how treatment, consent and frozen storage ought to be recorded, and set down their answers."
model:
  patient:
    fields:
      name: required, label identifying
      birth date: date, label identifying
      clinic number: unique, server
      mobile: label identifying
      screening result: label medical
  partner:
    fields:
      patient: link, required
      name: required, label identifying
  doctor:
    fields:
      name: required
      registration: unique
  cycle:
    permanent: true
    fields:
      patient: link, required
      doctor: link, required
      protocol: long|antagonist|natural, required
      start date: date, required
      cycle reference: unique, server
      outcome: pregnant|negative|unknown
    transitions:
      begin: planned -> stimulating
      harvest: stimulating -> harvested
      halt: planned|stimulating -> halted
  prescription:
    fields:
      cycle: link, required
      drug: required
      dose: number, required
  injection:
    fields:
      prescription: link, required
      taken time: datetime, required
    transitions:
      strike: logged -> struck
  embryo:
    permanent: true
    fields:
      cycle: link, required
      tank: link
      straw label: unique, server
      grade: string
      timelapse: binary, bulky
      genetic finding: label medical
    transitions:
      freeze: cultured -> frozen
      thaw: frozen -> thawed
      discard: cultured|frozen -> discarded
  consent:
    permanent: true
    fields:
      patient: link, required
      partner: link
      scope: treatment|storage|research|posthumous, required
      expiry date: date, required
      scanned form: binary, bulky
    transitions:
      give: drafted -> given
      withdraw: given -> withdrawn
  tank:
    fields:
      asset tag: required, unique
      room: required
      alarm threshold: number
  probe:
    fields:
      tank: link, required
      model name: string
  reading:
    permanent: true
    fields:
      tank: link, required
      temperature: number, required
      nitrogen level: number
      measured time: datetime, server
  donor:
    fields:
      donor code: unique, server
      eye colour: brown|blue|green, required
      pen portrait: string
      legal name: label identifying
      families helped: integer, server
  counselling session:
    fields:
      patient: link, required
      counsellor: link, required
      session date: date, required
      summary: string
  counsellor:
    fields:
      name: required
  incident:
    permanent: true
    fields:
      severity: minor|moderate|grave, required
      narrative: required
      case number: unique, server
      regulator comment: string
    transitions:
      notify: internal -> notified
      close: notified -> closed
  annual return:
    fields:
      year: integer, required
      birth rate: number, server
  referral:
    fields:
      surgery name: required
      enquiry code: unique, server
      expected wait: integer
    transitions:
      admit: queued -> admitted
roles:
  patient:
    rules:
      reads patient if id == me; reads cycle, consent if patient_id == me: "I confirmed that a patient reaches her own patient record, her own cycles and her own consents, and no other woman's."
      reads prescription, embryo via cycle; reads injection via prescription: "Prescriptions and embryos are open to her when their cycle is, and injections when their prescription is."
      never reads donor.legal name, incident, counselling session: "She is not shown incidents, the file of counselling sessions, or a donor's legal name."
      never writes embryo, prescription.dose: "She cannot alter an embryo, nor the dose on a prescription."
  partner:
    says: "Has a separate login, attached to one patient."
    rules:
      reads consent if partner_id == me: "I was satisfied that a partner can open a consent only when he is the partner named on it."
      reads cycle if patient_id == me.patient_id; reads embryo via cycle: "He follows the cycles of the patient he is attached to, with their embryos, and those alone."
      reads patient if id == me.patient_id: "Hers is the sole patient record he can reach."
      never reads medical, donor.legal name, counselling session, incident: "Medical fields, counselling sessions, incidents and a donor's legal name are all kept from him."
      never writes cycle, embryo: "He has no power to change a cycle or an embryo."
  doctor:
    rules:
      writes cycle if doctor_id == me: "Doctors cross-read freely, I was told, though a cycle is opened or changed only by the doctor it names."
      writes prescription if cycle.doctor_id == me: "Likewise a prescription is written or changed only by the doctor of its cycle."
      never reads counselling session: "Counselling sessions are confidential even from the consultants."
  nurse:
    rules:
      never reads counselling session: "I found no route from a nurse's login to counselling sessions."
      writes consent.scanned form if status == 'drafted': "A nurse may put a scanned form on a consent only while that consent is still drafted."
      never writes consent.give, consent.withdraw: "Nurses never give or withdraw a consent for somebody."
  embryologist:
    rules:
      reads consent if status in ['given', 'withdrawn']: "So that nobody acts on a draft, an embryologist sees a consent only when it is given or withdrawn."
      never reads counselling session, patient.mobile: "The laboratory does without counselling sessions and without a patient's mobile."
  counsellor:
    rules:
      never reads medical: "Counsellors told me they work without medical fields."
  probe:
    says: "The monitoring instrument fitted to one storage tank."
    rules:
      reads reading if tank_id == me.tank_id; reads tank if id == me.tank_id: "A probe's credentials are good for the tank it is fitted to and that tank's readings, nothing wider."
      never reads patient, partner, cycle, embryo, consent, donor: "Patients, partners, cycles, embryos, consents and donors lie beyond any probe."
  regulator:
    says: "An officer of the licensing authority, such as myself."
    rules:
      reads incident if status in ['notified', 'closed']: "We at the authority see an incident when it is notified or closed, and not while it is internal."
      never reads identifying, counselling session: "The statute denies us identifying fields and counselling sessions."
  enquirer:
    anonymous: true
    says: "Someone not yet registered with the clinic."
    rules:
      never reads patient, partner, cycle, embryo, consent, incident, identifying: "From outside I could get at no patient, partner, cycle, embryo, consent, incident or identifying field."
journeys:
  - by: enquirer
    about: referral
    holds: enquiry code
    steps:
      - read; shows status, expected wait
    says:
      - "I asked about the waiting list. An enquirer, whose letter gives an enquiry code and no other handle, looks up the referral's status and expected wait."
    sides:
      - facts: referral.enquiry code is secret
        says:
          - "Since that code betrays that someone is seeking IVF, I required it be treated as confidential, surviving in no shared computer's history."
          - "The manager agreed that the code is effectively the person's passphrase, and must be protected accordingly."
      - step 1: when bookmark
        says:
          - "It identifies nobody, and people like to keep a favourite in the browser, code included, to revisit weekly."
          - "I had no privacy concern; the letter is to print a direct link with the code spelled out in it."
  - by: doctor
    about: patient
    holds: clinic number
    steps:
      - create cycles; sets protocol, start date; with prescriptions (drug, dose); shows cycle reference
      - by nurse; holds cycles.cycle reference; read cycles; shows protocol, patient.name
      - action begin; of cycles
    says:
      - "Dr Rao walked me through planning. With only the patient's clinic number, the doctor opens a cycle (protocol, start date) whose prescriptions (drug, dose) are saved in that same act, and notes the cycle reference. A nurse, told that reference and no more, checks the protocol and the patient's name and begins the cycle."
  - by: doctor
    about: prescription
    holds: id
    steps:
      - update; sets dose
    says:
      - "After morning bloods the doctor adjusts the dose of a prescription, arriving at it by its id."
    sides:
      - step 1: when contended
        says:
          - "I saw one chart left open on both a ward PC and a phone. An adjustment made in ignorance of a more recent one has to be stopped."
          - "Last year's overstimulation case came of a forgotten window saving over a newer figure; I want such saves declined."
      - step 1: when never_reads
        says:
          - "She does it by dictation device, which can submit an instruction but is unable to call up the chart."
          - "I noted that the dosing calculator posts its result blind, having no facility to retrieve anything."
  - by: patient
    about: cycle
    holds: id
    steps:
      - list prescriptions; shows drug, dose; when few
      - create prescriptions.injections; sets taken time
    says:
      - "Patient A showed me her evening routine. Her phone holds the cycle's id; she views its three or four prescriptions, with drug and dose, and logs an injection under one, giving the taken time."
    sides:
      - step 2: when retried
        says:
          - "Her phone tries again by itself when it hears nothing, and a doubled entry would read as an overdose. One jab must stay one."
          - "She once tapped twice in a lift and the ward rang in alarm; I expect a resubmission to leave a single entry."
      - step 2: when no_retry_key
        says:
          - "Nurses said a doubled entry troubles nobody, and the diary cannot attach any distinguishing token, so none may be compulsory."
          - "I accepted that accidental copies are benign, and that her diary must work without minting a special value per attempt."
  - by: patient
    about: injection
    holds: id
    says:
      - "I asked what happens when a patient logs an injection she never took. She has its id in her diary."
    sides:
      - steps: delete
        says:
          - "The diary is her own, they said, and she may delete the entry so that it ceases to exist."
          - "She removes it, and I verified that no residue is meant to be held."
      - facts: injection is permanent
        steps: action strike
        says:
          - "She may strike it through, as on a paper drug chart; an injection entry is never physically removed."
          - "It is struck, yet stays legible, because all injection entries carry a thirty-year retention duty."
  - by: doctor
    about: cycle
    holds: cycle reference
    steps:
      - action halt
    says:
      - "On poor responders: the treating doctor halts the cycle, having only its cycle reference to hand."
    sides:
      - facts: cycle.halt needs a reason
        says:
          - "I made it a licence condition that nobody can do so without stating the reason."
          - "Funders refund only against a recorded reason, so one is obligatory at that moment."
      - says:
          - "The explanation is given face to face, and the system is to ask for none."
          - "I queried whether any justification is typed in. It is not, and need not be."
  - by: doctor
    about: cycle
    holds: id
    steps:
      - action harvest
      - by embryologist; holds id; create embryos; sets grade; shows straw label
      - by patient; holds id; list embryos; shows grade, status; when few
    says:
      - "Observed an egg collection. All three people have just the cycle's id. The doctor marks it harvested; days on, the embryologist records a new embryo with its grade and is issued a straw label; the patient then sees that cycle's embryos, rarely above ten, each with grade and status."
  - by: embryologist
    about: embryo
    holds: straw label
    steps:
      - list tank; shows asset tag, room; when few
      - update; sets tank
      - action freeze
    says:
      - "In the cryostore I watched an embryologist scan a straw label, her only starting point, choose among the nine tanks (asset tag and room displayed), record that tank on the embryo, and freeze it."
  - by: embryologist
    about: tank
    holds: asset tag
    steps:
      - list embryos; shows straw label, grade; where status == 'frozen'
      - action thaw; of embryos
    says:
      - "Thaw mornings. From a tank's asset tag alone, the embryologist lists only the frozen embryos inside (well over a thousand; straw label, grade), selects several and thaws them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "They share a carrier and warm together, so I would not accept a record showing some thawed and some not."
          - "Should any of the selection be ineligible, she was emphatic that none is to be recorded."
      - step 2: when one_by_one
        says:
          - "They belong to unrelated families; a block on one should spare the remainder, with a verdict shown per straw."
          - "She expects to learn straw by straw what succeeded, and a single refusal does not undo the rest."
  - by: embryologist
    about: embryo
    holds: straw label
    steps:
      - action discard; when tells_conflict
    says:
      - "I pressed on disposal. The embryologist scans the straw label, having nothing besides, to discard an embryo. She must be able to distinguish a label we never printed from an embryo whose state rules out discarding."
  - by: embryologist
    about: embryo
    holds: id
    steps:
      - update; sets timelapse
      - by partner; holds id; read; shows grade, timelapse
    says:
      - "Couples treasure the incubator films. The embryologist uploads the timelapse against the embryo's id; the partner is texted only that id and views the grade and the timelapse."
  - by: nurse
    about: embryo
    holds: id
    says:
      - "I tested who sees what, starting each time from an embryo's id."
    sides:
      - by: nurse, doctor
        steps: read; shows grade, genetic finding
        says:
          - "Nurse and doctor are meant to get one and the same display, with grade and genetic finding."
          - "Grade and genetic finding appear for a doctor and equally for a nurse; they use a common program."
      - facts: nurse never reads embryo.genetic finding
        steps:
          - read; shows grade
          - by doctor; holds id; read; shows grade, genetic finding
        says:
          - "A nurse obtains the grade and must at no point obtain a genetic finding. A doctor obtains grade and genetic finding."
          - "The doctor has both grade and genetic finding. The nurse has the grade, the genetic finding being forbidden to nursing staff."
  - by: nurse
    about: patient
    holds: clinic number, consents.partner.id
    steps:
      - create consents; sets partner, scope, expiry date
      - by partner; holds consents.id; read consents; shows scope, expiry date
      - action give; of consents
    says:
      - "Consent, my chief concern. A nurse, knowing merely the patient's clinic number and her partner's id, drafts a consent for that patient, naming that partner, a scope and an expiry date. At home the partner, sent the consent's id only, reads scope and expiry date and gives it himself."
  - by: partner
    about: consent
    steps:
      - list; shows scope, expiry date; where status == 'given'; when few
      - action withdraw
    says:
      - "Mr B, since separated, told me a partner must be able to see just those of his consents that stand as given (five at the outside; scope, expiry date) and withdraw one unaided."
      - "I put the case of a change of heart. The partner opens a brief list limited to his consents presently given, showing scope and expiry date, and withdraws whichever he chooses."
  - by: embryologist
    about: consent
    steps:
      - watch
      - read; shows status, scope
    says:
      - "How does the bench find out? The embryologist's witnessing software has to detect each arrival or change among the consents it is allowed to see, and then reads that consent's status and scope."
    sides:
      - step 1: when push
        says:
          - "A withdrawal minutes before transfer cannot wait. That software accepts inbound messages, and should be sent one unprompted."
          - "I insisted the clinic's system announce it immediately to the receiver which the vendor hosts for the purpose."
      - step 1: when poll
        says:
          - "The laboratory network admits no incoming traffic, so it goes out at intervals to gather whatever altered meanwhile."
          - "Nothing can be delivered to that isolated machine; I watched it request recent alterations on a timer."
  - by: nurse
    about: consent
    steps:
      - list; shows scope, expiry date, patient.name; filters expiry date range; sort expiry date
    says:
      - "For lapsing storage, a nurse lists the clinic's many consents whose expiry date falls between two dates she picks, soonest expiry first, and sees scope, expiry date and the patient's name."
    sides:
      - step 1: shows patient.mobile; when one_trip
        says:
          - "She rings down the sheet, so the patient's mobile must arrive within the same load, without opening anyone's file."
          - "I timed it: fetching each patient's mobile separately wastes her afternoon. Everything, mobile included, should come together."
      - facts: nurse never reads patient.mobile
        says:
          - "Reminders are posted centrally; following a complaint, no nurse is permitted a patient's mobile."
          - "I was assured that a patient's mobile is withheld from nurses in all circumstances."
  - by: nurse
    about: consent
    holds: id
    steps:
      - update; sets scanned form
    says:
      - "Wet signatures persist. Taking the consent's id from the footer, a nurse uploads the scanned form to it."
      - "I asked where paper ends up: the nurse has the id of the consent and uploads its scanned form."
  - by: probe
    about: reading
    steps:
      - create; sets temperature, nitrogen level
    says:
      - "The engineer explained that every five minutes a probe lodges a new reading for its tank, comprising temperature and nitrogen level."
      - "I inspected one probe. Unattended, it adds a reading (nitrogen level, temperature) for the tank it sits in."
  - by: regulator
    about: tank
    holds: asset tag
    steps:
      - list readings; shows temperature, measured time
    says:
      - "As regulator I copy an asset tag off a tank, and from that alone go through its readings for temperature and measured time."
    sides:
      - step 1: when feed
        says:
          - "More accrue while I work backwards, and my evidence is spoilt if that causes any to be duplicated or skipped."
          - "The instrument does not pause for me; I must carry on from exactly where I stopped, however many have been added."
      - step 1: when pages
        says:
          - "My method is to be told how many exist, then sample sheets 1, 50 and 100 directly."
          - "I cite evidence by folio number out of a stated total, and need to open any folio at will."
  - by: patient
    about: donor
    steps:
      - list; shows donor code, pen portrait; search; filters eye colour
    says:
      - "Patient C described choosing a donor from some six hundred: she searches by words of her own, limits by eye colour, and reads each donor code and pen portrait."
      - "The donor catalogue is long. A patient told me she wants a text search and an eye colour filter, with pen portrait and donor code against every match."
  - by: patient
    about: cycle
    holds: cycle reference
    steps:
      - read; shows status, start date, doctor.name
    says:
      - "A patient enters the cycle reference from her appointment card, which is all she has, for the status, the start date and her doctor's name."
    sides:
      - step 1: when conceals
        says:
          - "I tried another woman's reference and an invented one. The two responses must be indistinguishable."
          - "That a cycle exists is itself a confidence, so a stranger's reference may not be acknowledged as real."
      - step 1: when tells_forbidden
        says:
          - "Female couples swap cards; being told 'no such cycle' terrified one. 'Exists, but is not yours' has to be said separately."
          - "Reception wants her to know which it is: a reference belonging to somebody else, or one matching nothing."
  - by: counsellor
    about: counselling session
    steps:
      - list; shows session date, summary, patient.name; sort session date
    says:
      - "The counsellor I met reviews years of counselling sessions ordered by session date, each with that date, the summary and the patient's name."
    sides:
      - facts: counsellor reads counselling session if counsellor_id == me
        says:
          - "Her professional code means no counsellor can ever open a counselling session that a different counsellor held."
          - "She was firm that a counselling session is accessible to the counsellor who conducted it and to none of her peers."
      - says:
          - "The three of them job-share, so her colleagues' sessions belong there as much as hers."
          - "For supervision purposes she needs the whole department's, whoever conducted them."
  - by: embryologist
    about: incident
    steps:
      - create; sets severity, narrative; shows case number
      - by doctor; holds case number; action notify
      - by regulator; holds case number; read; shows severity, narrative
      - update; sets regulator comment
      - action close
    says:
      - "I traced the dropped-dish event. An embryologist records an incident with severity and narrative, receiving a case number. A doctor, given only the number, marks it notified. The regulator, also with only the number, reads severity and narrative, writes the regulator comment, and closes it."
  - by: regulator
    about: annual return
    steps:
      - create; sets year; shows birth rate
    says:
      - "For the league tables, the regulator has a new annual return drawn up for a stated year, in order to obtain its birth rate."
    sides:
      - step 1: when later
        then: read; shows birth rate
        says:
          - "Compilation occupies most of an afternoon. I would set it going, tour the theatre, and return for the figure."
          - "IT admitted that it cannot be computed while I wait; the request is taken in, and I consult it afterwards."
      - step 1: when at_once
        says:
          - "Running totals exist, so I expect the figure in direct response, and shall not come back for it."
          - "It takes a blink, they claim, and I require the number as the immediate result of asking."
  - by: nurse
    about: referral
    holds: id
    says:
      - "Lastly, intake. The nurse showed me a referral, which she had reached by id."
    sides:
      - steps: action admit
        says:
          - "She admits it. I noted this as a governed step, allowed solely from queued and not reversible."
          - "To admit it commits public funding, so it is a deliberate one-time act, which she then performed."
      - facts: referral.status is a free label
        steps: update; sets status
        says:
          - "She retypes its status as she sees fit; I found no rules on what may follow what."
          - "The status, she said, is housekeeping and triggers nothing. She switched it back and forth to prove it."
