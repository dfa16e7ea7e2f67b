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
      strike: logged -> struck, hides it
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
        stories:
          - "Someone not yet registered has a letter with a look-up code on it, and no other handle. With it she sees where her GP's request for treatment stands and how long she is likely to queue. Such a code betrays that a person is seeking IVF, so I required that they all be handled like passwords, leaving no trace in a shared computer's history."
          - "Reception had wanted to text out links containing the enquiry code. I refused: those codes are confidential wherever they go. A member of the public with no login, holding only the code, must still be able to learn how far her GP's request for IVF has got and the estimated time until she is seen."
      - step 1: when bookmark
        says:
          - "It identifies nobody, and people like to keep a favourite in the browser, code included, to revisit weekly."
          - "I had no privacy concern; the letter is to print a direct link with the code spelled out in it."
        stories:
          - "Someone not yet registered has a letter with a look-up code on it, and no other handle. With it she sees where her GP's request for treatment stands and how long she is likely to queue. The code identifies nobody, and people like to keep the page among their favourites, code and all, to reopen each Monday."
          - "Reception texts out a link containing the enquiry code, and I saw no harm in it. Tapping it should take a member of the public, with no login, straight to how far her GP's request for IVF has got and the estimated time until she is seen. The surgery name is not on that page."
  - by: doctor
    about: patient
    holds: clinic number
    steps:
      - create cycles; sets protocol, start date; with prescriptions (drug, dose); shows cycle reference
      - by nurse; holds cycles.cycle reference; read cycles; shows protocol, patient.name
      - action begin; of cycles
    says:
      - "Dr Rao walked me through planning. With only the patient's clinic number, the doctor opens a cycle (protocol, start date) whose prescriptions (drug, dose) are saved in that same act, and notes the cycle reference. A nurse, told that reference and no more, checks the protocol and the patient's name and begins the cycle."
    stories:
      - "Dr Rao walked me through planning. With only the number the clinic gave the woman, not her id, he opens a round of treatment in one save: the regimen, the first day, and each medicine with how much to take. He notes the reference it is given. One of the nursing staff, told only that, checks the regimen and the woman's name and gets stimulation under way."
      - "Sister Adeyemi, of the nursing team, starts a cycle off once she has confirmed whose it is, by name, and whether it is long, antagonist or natural. She has only its reference, which the consultant was issued on creating it. He works from the patient's clinic number alone, entering that regimen, the opening day and all the drugs with their amounts together. Outcome is left for another day."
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
        stories:
          - "After morning bloods the consultant changes how much of a medicine is to be taken, arriving at that drug order by its id. I saw one chart open on both a ward PC and her phone, hours apart. A change made from the older view, in ignorance of the newer, has to be stopped."
          - "Near miss in June: the treating physician lowered a woman's gonadotrophin, then restored the higher amount by saving a screen left open from the day before. I want such a save refused. The task is otherwise simple, a new amount against the prescription's id. The drug itself is not changed."
      - step 1: when never_reads
        says:
          - "She does it by dictation device, which can submit an instruction but is unable to call up the chart."
          - "I noted that the dosing calculator posts its result blind, having no facility to retrieve anything."
        stories:
          - "After morning bloods the consultant changes how much of a medicine is to be taken, giving that drug order's id. She does it on her rounds by dictation device, which can submit an instruction but cannot call up the chart, old or new. It has to work on those terms."
          - "I asked whether the treating physician's pager could fetch a prescription before altering the amount. I was told that it only sends: the prescription's id and the new amount. I accepted that, as nobody else writes to her patients' drugs."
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
        stories:
          - "Ms A, who is in treatment, showed me her evening routine. Her phone holds the id of her current round; she views its three or four medicines, with what each is and how much, and records a jab under one, saying when she had it. The phone tries again by itself when it hears nothing, and two entries would read as an overdose. One jab must stay one."
          - "One woman's diary showed three identical shots at 21:04, all from one tap in a lift with poor signal. That must not be possible. She should open her cycle by id, see its prescriptions (never above five) by medicine and amount, and add a shot to one with the hour she gave it. Embryos are not on this screen."
      - step 2: when no_retry_key
        says:
          - "Nurses said a doubled entry troubles nobody, and the diary cannot attach any distinguishing token, so none may be compulsory."
          - "I accepted that accidental copies are benign, and that her diary must work without minting a special value per attempt."
        stories:
          - "Ms A, who is in treatment, showed me her evening routine. Her phone holds the id of her current round; she views its three or four medicines, with what each is and how much, and records a jab under one, saying when she had it. Her diary app cannot tell its own attempts apart and must not be made to; the nurses simply ignore a repeated line."
          - "The smart injector pen has no means of numbering its messages, and I agreed that it need not, since an extra diary line harms nobody. Under the woman's own login and from her cycle's id, it shows her prescriptions (never above five) by medicine and amount, and adds a shot to the one she picks, with the hour she gave it."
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
        stories:
          - "I asked what happens when a woman in treatment records a jab she never had. The diary is her own, they said, and no part of the medical file. She has the entry's id and may take it out so that it ceases to exist."
          - "Ms D logged Tuesday's injection by accident and wanted no sign of it left. Staff had wondered about showing it crossed out, but decided that she, as the one being treated, should simply erase it by its id."
      - facts: injection is permanent
        steps: action strike
        says:
          - "She may strike it through, as on a paper drug chart; an injection entry is never physically removed."
          - "It is struck, yet stays legible, because all injection entries carry a thirty-year retention duty."
        stories:
          - "I asked what happens when a woman in treatment records a jab she never had. As on a paper drug chart, nobody can ever remove such an entry. She has its id and may rule a line through it, leaving it legible but no longer counting."
          - "Ms D logged Tuesday's injection by accident and wanted no sign of it left. She was told, rightly, that every injection entry is retained for good. As the one being treated she can cross it out, by its id."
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
        stories:
          - "On poor responders: the treating consultant abandons the round of treatment, with only the reference from the front of the notes to hand, not its id. I found three abandoned last year with nothing to say why, and made it a licence condition that none can be again."
          - "Grounds must be entered whenever a cycle is stopped early, Dr Rao assured me; left empty, the attempt fails. As the physician in charge, he quotes the cycle reference, all he has, and stops it. The prescriptions are not touched in this step."
      - says:
          - "The explanation is given face to face, and the system is to ask for none."
          - "I queried whether any justification is typed in. It is not, and need not be."
        stories:
          - "On poor responders: the treating consultant abandons the round of treatment, with only the reference from the front of the notes to hand, not its id. Why is explained to the woman face to face, and the system is not to ask."
          - "The previous software demanded grounds before a cycle could be stopped early, and got \"see notes\" every time. Now the physician in charge quotes the cycle reference, all he has, and stops it, with nothing further to fill in."
  - by: doctor
    about: cycle
    holds: id
    steps:
      - action harvest
      - by embryologist; holds id; create embryos; sets grade; shows straw label
      - by patient; holds id; list embryos; shows grade, status; when few
    says:
      - "Observed an egg collection. All three people have just the cycle's id. The doctor marks it harvested; days on, the embryologist records a new embryo with its grade and is issued a straw label; the patient then sees that cycle's embryos, rarely above ten, each with grade and status."
    stories:
      - "Observed an egg collection. Each of three people has just the id of that round of treatment. The consultant records that the eggs have been retrieved. Days on, the laboratory scientist enters a new embryo under it with its quality rating, and is issued the identifier for its straw. The woman herself then sees that round's embryos, rarely above ten, with quality rating and current state."
      - "Ms E checks from home how her embryos are doing: a short list, single figures, of how good each is and whether cultured, frozen and so on, reached from her cycle's id. Each is put there by the bench scientist, who from the same id gives its quality and gets back what to print on the straw. Before either, her physician uses that id to mark the eggs collected."
  - by: embryologist
    about: embryo
    holds: straw label
    steps:
      - list tank; shows asset tag, room; when few
      - update; sets tank
      - action freeze
    says:
      - "In the cryostore I watched an embryologist scan a straw label, her only starting point, choose among the nine tanks (asset tag and room displayed), record that tank on the embryo, and freeze it."
    stories:
      - "In the cryostore I watched a laboratory scientist scan the sticker on a straw, her only starting point. She chose among the clinic's nine storage vessels, shown by inventory number and where each stands, recorded the chosen one against that embryo, and then marked the embryo as cryopreserved."
      - "Vitrifying comes last, said the bench scientist: she marks an embryo as put on ice only after noting on it which dewar it is going into. The dewars fit on one screen, each with its inventory tag and where in the building it is. She has what is printed on the straw and no id. Alarm thresholds play no part in her choice."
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
        stories:
          - "From a storage vessel's inventory number alone, the laboratory scientist lists just the embryos in it that are still cryopreserved, well over a thousand, by straw identifier and quality rating. She selects several and records them as warmed. They share a carrier and come out together, so I would not accept a record showing some warmed and some not."
          - "If any one of the morning's selection cannot be defrosted, the bench scientist told me, none is to be marked so. She picks them from the long inventory of one dewar, found by the tag on its side and confined to embryos presently frozen, showing what is printed on the straw and how good each is. Timelapses are not needed there."
      - step 2: when one_by_one
        says:
          - "They belong to unrelated families; a block on one should spare the remainder, with a verdict shown per straw."
          - "She expects to learn straw by straw what succeeded, and a single refusal does not undo the rest."
        stories:
          - "From a storage vessel's inventory number alone, the laboratory scientist lists just the embryos in it that are still cryopreserved, well over a thousand, by straw identifier and quality rating. She selects several and records them as warmed. They belong to unrelated families, so a block on one should spare the remainder, with a verdict for each straw."
          - "A whole morning's transfers were once delayed because one embryo could not be marked defrosted. Now the others must go ahead, and the bench scientist is told which failed. She picks them from the long inventory of one dewar, found by the tag on its side and confined to embryos presently frozen, showing what is printed on the straw and how good each is."
  - by: embryologist
    about: embryo
    holds: straw label
    steps:
      - action discard; when tells_conflict
    says:
      - "I pressed on disposal. The embryologist scans the straw label, having nothing besides, to discard an embryo. She must be able to distinguish a label we never printed from an embryo whose state rules out discarding."
    stories:
      - "I pressed on disposal. The laboratory scientist scans the sticker on the straw, having nothing besides, to record that the embryo has been allowed to perish. If she is refused she must know whether the sticker is one we never printed, or the embryo is in a state that rules this out."
      - "An unknown straw label suggests a mix-up and stops the whole bench; an embryo that has already been thawed is merely the wrong pick. The bench scientist therefore needs those two refusals told apart when she marks an embryo as disposed of, from that label alone. The record itself remains."
  - by: embryologist
    about: embryo
    holds: id
    steps:
      - update; sets timelapse
      - by partner; holds id; read; shows grade, timelapse
    says:
      - "Couples treasure the incubator films. The embryologist uploads the timelapse against the embryo's id; the partner is texted only that id and views the grade and the timelapse."
    stories:
      - "Couples treasure the incubator films. The laboratory scientist uploads one against the embryo's id. The woman's other half, on his own login, is texted only that id, and sees the quality rating and the film."
      - "Mr F, husband of a patient, told me he had watched the video of their embryo dividing forty times. He opens it from the embryo's id, together with how good the bench judged it. The bench scientist had attached the video, by the same id. Genetic findings are no part of that view."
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
        stories:
          - "I tested who sees what, starting each time from an embryo's id. The ward's nursing staff and the consultants use one and the same display, and both get the quality rating and what the DNA testing showed."
          - "A separate, reduced screen for nurses was proposed and dropped. Whether a nurse or a physician is signed in, the bedside tablet takes an embryo's id and shows how good it is and its chromosome test result."
      - facts: nurse never reads embryo.genetic finding
        steps:
          - read; shows grade
          - by doctor; holds id; read; shows grade, genetic finding
        says:
          - "A nurse obtains the grade and must at no point obtain a genetic finding. A doctor obtains grade and genetic finding."
          - "The doctor has both grade and genetic finding. The nurse has the grade, the genetic finding being forbidden to nursing staff."
        stories:
          - "I tested who sees what, starting each time from an embryo's id. One of the nursing staff gets the quality rating; what the DNA testing showed is kept from nurses at all times. A consultant gets the quality rating and the DNA result."
          - "A chromosome test result was once blurted out in a corridor, and since then no nurse may see one for any embryo. From an embryo's id a physician sees that result and how good the embryo is; from the same id a nurse sees only how good it is."
  - by: nurse
    about: patient
    holds: clinic number, consents.partner.id
    steps:
      - create consents; sets partner, scope, expiry date
      - by partner; holds consents.id; read consents; shows scope, expiry date
      - action give; of consents
    says:
      - "Consent, my chief concern. A nurse, knowing merely the patient's clinic number and her partner's id, drafts a consent for that patient, naming that partner, a scope and an expiry date. At home the partner, sent the consent's id only, reads scope and expiry date and gives it himself."
    stories:
      - "My chief concern. One of the nursing staff, knowing merely the number the clinic gave the woman (not her id) and her other half's id, prepares a permission form under her, saying that it is for him, what it covers and when it runs out. At home he is sent only the form's id, reads what it covers and when it runs out, and agrees to it himself."
      - "Mr G, a patient's husband, granted his consent from his own sofa, having only its id, after reading whether it was for storage, research or so on, and its last valid day. A nurse had drawn it up with those two details and his name on it, working from his id and his wife's clinic number. No scanned form was involved at this point."
  - by: partner
    about: consent
    steps:
      - list; shows scope, expiry date; where status == 'given'; when few
      - action withdraw
    says:
      - "Mr B, since separated, told me a partner must be able to see just those of his consents that stand as given (five at the outside; scope, expiry date) and withdraw one unaided."
      - "I put the case of a change of heart. The partner opens a brief list limited to his consents presently given, showing scope and expiry date, and withdraws whichever he chooses."
    stories:
      - "Mr B, since separated from the woman being treated, was firm. On his own login he must see just those of his permission forms that are currently in force, five at the outside, with what each covers and when it runs out, and be able to take one back unaided."
      - "A patient's spouse once had to write to a nurse to revoke. Now he does it himself, choosing from the two or three consents he has granted and not yet revoked; drafts are left out. Each shows its subject, such as storage or research, and its last valid day."
  - by: embryologist
    about: consent
    steps:
      - watch; for changed
      - read; shows status, scope
    says:
      - "How does the bench find out? The embryologist's witnessing software has to detect each arrival or change among the consents it is allowed to see, and then reads that consent's status and scope."
    sides:
      - step 1: when push
        says:
          - "A withdrawal minutes before transfer cannot wait. That software accepts inbound messages, and should be sent one unprompted."
          - "I insisted the clinic's system announce it immediately to the receiver which the vendor hosts for the purpose."
        stories:
          - "A change of heart minutes before transfer cannot wait for anyone to go and look. The witnessing software, signed in as a laboratory scientist, accepts incoming messages and should be sent one whenever a permission form it may see appears or changes. It then reads where that form stands and what it covers."
          - "How does the bench find out? It used to be a note from a nurse. Now the bench scientists' system registers an address and is contacted there about each new or altered consent, whereupon it fetches whether that one is given or withdrawn, and for what use."
      - step 1: when poll
        says:
          - "The laboratory network admits no incoming traffic, so it goes out at intervals to gather whatever altered meanwhile."
          - "Nothing can be delivered to that isolated machine; I watched it request recent alterations on a timer."
        stories:
          - "The laboratory network admits no incoming traffic. So the witnessing software, signed in as a laboratory scientist, goes out at intervals to gather which of the permission forms it may see have appeared or changed meanwhile. It then reads where each stands and what it covers."
          - "How does the bench find out? The supplier offered to contact the bench scientists' system, but it has no address to be reached at. Every few minutes it asks for consents that are new or altered since it last asked, and fetches whether each is given or withdrawn, and for what use."
  - by: nurse
    about: consent
    steps:
      - list; shows scope, expiry date, patient.name; filters expiry date range; sort expiry date ascending
    says:
      - "For lapsing storage, a nurse lists the clinic's many consents whose expiry date falls between two dates she picks, soonest expiry first, and sees scope, expiry date and the patient's name."
    sides:
      - step 1: shows patient.mobile; when one_trip
        says:
          - "She rings down the sheet, so the patient's mobile must arrive within the same load, without opening anyone's file."
          - "I timed it: fetching each patient's mobile separately wastes her afternoon. Everything, mobile included, should come together."
        stories:
          - "One of the nursing staff picks two dates and lists the many permission forms that run out between them, soonest first, with what each covers, when it runs out, and the woman's name. She rings down the sheet, so each woman's phone number has to arrive in that same load, without opening anyone's file."
          - "The call-round tablet makes one request per screenful, Sister said, and her nurses need the patient's name and number to ring on every row, beside the consent's subject and last valid day. They give a from and a to for that day and take the hundreds of results in order of it. Birth dates are not wanted."
      - facts: nurse never reads patient.mobile
        says:
          - "Reminders are posted centrally; following a complaint, no nurse is permitted a patient's mobile."
          - "I was assured that a patient's mobile is withheld from nurses in all circumstances."
        stories:
          - "Following a complaint, none of the nursing staff may have a patient's phone number, from any screen; reminders are posted centrally. A nurse still picks two dates and lists the many permission forms that run out between them, soonest first, with what each covers, when it runs out, and the woman's name."
          - "Sister's nurses go through hundreds of consents in order of last valid day, giving a from and a to for that day. Each row has that day, the consent's subject and the patient's name. The old report printed her mobile as well, which nurses are now never allowed to see."
  - by: nurse
    about: consent
    holds: id
    steps:
      - update; sets scanned form
    says:
      - "Wet signatures persist. Taking the consent's id from the footer, a nurse uploads the scanned form to it."
      - "I asked where paper ends up: the nurse has the id of the consent and uploads its scanned form."
    stories:
      - "Wet signatures persist. One of the nursing staff takes a draft permission form's id from its footer, runs the signed paper through the copier, and uploads the resulting file to that form."
      - "I asked where the ink copy goes. The paper is archived off site, I was told, but first a nurse attaches a PDF of it to the consent, by id, while that is still a draft. Its scope and expiry date are not re-entered."
  - by: probe
    about: reading
    steps:
      - create; sets temperature, nitrogen level
    says:
      - "The engineer explained that every five minutes a probe lodges a new reading for its tank, comprising temperature and nitrogen level."
      - "I inspected one probe. Unattended, it adds a reading (nitrogen level, temperature) for the tank it sits in."
    stories:
      - "The engineer explained that the sensor fitted to each storage vessel signs in for itself and, every five minutes, lodges a new measurement for that vessel: how cold it is and how much liquid is left."
      - "Nobody walks round with a dipstick now. The monitoring instrument on a tank adds each entry to that tank's log by itself, giving degrees Celsius and the depth of nitrogen. The time is stamped at our end."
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
        stories:
          - "As the licensing authority's officer I copy the inventory number off a storage vessel, and from that alone go through its logged measurements for how cold it was and when. More accrue while I work backwards, and my evidence is spoilt if that makes me count one over again or pass one by."
          - "The probe does not pause for an inspection, so the log grows under me, and I must be able to carry on from exactly where I stopped. Signed in for the authority, I give the inventory tag on a dewar and read each entry's degrees and timestamp. Nitrogen level was not my concern today."
      - step 1: when pages
        says:
          - "My method is to be told how many exist, then sample sheets 1, 50 and 100 directly."
          - "I cite evidence by folio number out of a stated total, and need to open any folio at will."
        stories:
          - "As the licensing authority's officer I copy the inventory number off a storage vessel, and from that alone go through its logged measurements for how cold it was and when. My method is to be told how many exist, then turn directly to sheets 1, 50 and 100."
          - "My report must say \"entry on sheet 37, of 105,120 entries\", and a colleague must be able to jump to that sheet. Signed in for the authority, I give the inventory tag on a dewar and read each log entry's degrees and timestamp. Nitrogen level was not my concern today."
  - by: patient
    about: donor
    steps:
      - list; shows donor code, pen portrait; search; filters eye colour
    says:
      - "Patient C described choosing a donor from some six hundred: she searches by words of her own, limits by eye colour, and reads each donor code and pen portrait."
      - "The donor catalogue is long. A patient told me she wants a text search and an eye colour filter, with pen portrait and donor code against every match."
    stories:
      - "Ms C, who is in treatment, described choosing among some six hundred men who have given sperm. She types words of her own, such as \"musician\", restricts to brown, blue or green eyes, and for each sees the anonymous identifier and the few lines he wrote about himself."
      - "The catalogue was once a ring binder. A woman under the clinic's care now leafs through hundreds of donors online, narrowing by the colour of their eyes and by free text, and reads each one's code and personal description. Families helped is not displayed."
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
        stories:
          - "A woman in treatment types the reference on her appointment card, which is all she has, to see what stage her round has reached, its first day, and her consultant's name. I tried another woman's reference and then an invented one. I must not be able to tell from the answers which was real."
          - "Merely confirming that a cycle reference exists would tell a neighbour who found the card too much, so anyone else's is treated as unknown. For her own, the person being treated gets, from that reference only, how far along it is, when it starts and the name of the physician. Protocol is not shown."
      - step 1: when tells_forbidden
        says:
          - "Female couples swap cards; being told 'no such cycle' terrified one. 'Exists, but is not yours' has to be said separately."
          - "Reception wants her to know which it is: a reference belonging to somebody else, or one matching nothing."
        stories:
          - "A woman in treatment types the reference on her appointment card, which is all she has, to see what stage her round has reached, its first day, and her consultant's name. Female couples mix up their cards, and being told there was no such round terrified one. \"That exists, but is not yours\" must be a different answer."
          - "The helpline wants callers to know whether they have mistyped a cycle reference or are holding somebody else's, and I agreed. For her own, the person being treated gets, from that reference only, how far along it is, when it starts and the name of the physician. Protocol is not shown."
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
        stories:
          - "The therapist I met looks back over years of her talks with clients, in order of the day they were held, seeing that day, her write-up and the woman's name. Under their professional code, no therapist here can ever open a talk that a colleague conducted."
          - "Ms H agreed to counselling only on the promise, which holds for everyone, that a session is closed to every counsellor but the one who held it. Each browses her own long history by date, with the day, the notes of what was said and who attended, by name."
      - says:
          - "The three of them job-share, so her colleagues' sessions belong there as much as hers."
          - "For supervision purposes she needs the whole department's, whoever conducted them."
        stories:
          - "The three therapists job-share, so when one looks back over years of talks with clients, her colleagues' belong there as much as her own. They come in order of the day they were held, with that day, the write-up and the woman's name."
          - "Walling the counsellors off from one another was tried, and left nobody able to cover sickness. Any of them now browses the clinic's whole long history of sessions by date, with the day, the notes of what was said and who attended, by name."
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
    stories:
      - "I traced the dropped dish. A laboratory scientist writes up the mishap, with how serious it was and an account of what happened, and receives a number for the case. A consultant, given only that number, marks it as reported to the authority. Our officer, also with only the number, reads the seriousness and the account, adds the authority's remarks, and then concludes the matter."
      - "An incident ends with me, for the licensing authority: from its case number alone I read how grave it was and the story, write in our observations, and afterwards sign it off as finished. It reaches me because a physician, holding just that number, formally passed it to us. The number was issued to the bench scientist who first recorded the gravity and the story."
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
        stories:
          - "For the league tables I, as the authority's officer, have the clinic's yearly statistics drawn up afresh for a year that I state, to learn what share of treatments ended in a baby. Compilation occupies most of an afternoon. I would set it going, tour the theatre, and open it on my return for the figure."
          - "Every cycle's outcome must be counted, which takes hours, so no live-birth percentage can be had on the spot. The licensing body's inspector orders a new set of yearly results, naming the year, is told that it is in hand, and consults it for the percentage once done."
      - step 1: when at_once
        says:
          - "Running totals exist, so I expect the figure in direct response, and shall not come back for it."
          - "It takes a blink, they claim, and I require the number as the immediate result of asking."
        stories:
          - "For the league tables I, as the authority's officer, have the clinic's yearly statistics drawn up afresh for a year that I state, to learn what share of treatments ended in a baby. Running totals exist and I have a train to catch, so the figure is to come in direct response."
          - "The former system promised the live-birth percentage for the next morning. That will not do. When the licensing body's inspector orders a new set of yearly results, naming the year, the answer to that order must contain it."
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
        stories:
          - "Lastly, intake. One of the nursing staff had the id of a GP's request for treatment, and took the couple on. I noted this as a governed step: possible only for a request still in the queue, and not to be reversed."
          - "Accepting a referral off the waiting list commits public funding, so it is a formal act, done once, and not a box to be retyped. A nurse performs it from the referral's id. The expected wait is not edited here."
      - facts: referral.status is a free label
        steps: update; sets status
        says:
          - "She retypes its status as she sees fit; I found no rules on what may follow what."
          - "The status, she said, is housekeeping and triggers nothing. She switched it back and forth to prove it."
        stories:
          - "Lastly, intake. One of the nursing staff had the id of a GP's request for treatment, and changed where it stands to another value, then changed it back to show me. On these requests that is only a tag, and I found no rule on what may follow what."
          - "I expected a formal procedure for a referral's status and found none: it is an informal note, which commits nobody and can be set either way at any time. A nurse picks the value, from the referral's id. The expected wait is not edited here."
