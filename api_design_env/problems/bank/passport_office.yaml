version: 3
world: passport_office
revision: 1
split: train
brief:
  - "The Passport Office mapped its service end to end, from 'I want to travel' to the border desk. Each entry below is one column of a journey map: the stage, what someone is doing, and what we learned."
  - "Output of the discovery phase at the national Passport Office: journey maps for applicants, referees, examiners and partners, flattened from the workshop wall into text."
model:
  applicant:
    fields:
      legal name: required
      date of birth: date, required
      contact number: string
      watchlist note: string, label restricted
  application:
    permanent: true
    fields:
      applicant: link, required
      office: link
      examiner: link
      kind: first|renewal|replacement, required
      delivery address: required
      portrait: binary, bulky
      reference: unique, server
      lodged date: date, server
      case notes: string, label restricted
    transitions:
      submit: started -> submitted
      grant: submitted -> granted
      refuse: submitted -> refused, needs a reason
      withdraw: started|submitted -> withdrawn
  former name:
    fields:
      application: link, required
      surname: required
      until year: integer, required
  supporting document:
    also: document
    fields:
      application: link, required
      type: birth|marriage|citizenship, required
      scan: binary, bulky
    transitions:
      supersede: current -> superseded
  fee:
    permanent: true
    fields:
      application: link, required
      amount: money, required
      receipt code: unique, server
  referee:
    fields:
      name: required
      profession: string
      registration number: unique
  attestation:
    fields:
      application: link, required
      referee: link, required
      years known: integer
    transitions:
      sign: requested -> signed
  office:
    fields:
      town: required
      step free: boolean
      queue minutes: integer
  examiner:
    fields:
      office: link, required
      name: required
  counter clerk:
    fields:
      office: link, required
      name: required
  appointment:
    fields:
      applicant: link, required
      office: link, required
      start time: datetime, required
      access needs: string
      door code: unique, server
    transitions:
      admit: booked -> admitted
  identity check:
    fields:
      application: link, required
      source: births|police|immigration, required
      match score: number, server
  passport:
    permanent: true
    fields:
      application: link, required
      booklet number: unique, server
      expiry date: date, server
    transitions:
      print: queued -> printed
      dispatch: printed -> valid
      cancel: valid -> cancelled
  feedback note:
    fields:
      comment: required
      satisfaction: integer, required
    transitions:
      acknowledge: unread -> acknowledged
roles:
  enquirer:
    anonymous: true
    rules:
      never reads applicant, application, former name, supporting document, fee, referee, attestation, appointment, identity check, passport, examiner, counter clerk:
  applicant:
    rules:
      reads applicant if id == me; reads application, appointment if applicant_id == me: "Line of visibility: their own applicant record, their own applications and their own appointments."
      reads former name, supporting document, fee, attestation, passport via application: "Former names, supporting documents, fees, attestations and passports sit on the same side of that line as their application."
      never reads restricted, identity check, examiner:
      never writes application.grant, application.refuse, application.examiner, attestation.sign, attestation.years known, appointment.admit, passport.print, passport.dispatch, office:
  referee:
    says: "A professional who vouches for someone's identity."
    rules:
      reads attestation if referee_id == me; reads application if attestations.referee_id == me: "Sees attestations addressed to them, and an application only when one of its attestations is."
      never reads restricted, supporting document, fee, passport, identity check, appointment:
      never writes application, applicant:
  counter clerk:
    rules:
      reads appointment if office_id == me.office_id; writes office if id == me.office_id: "Frontstage at one site: sees only its appointments, and among offices can update only that one."
      never reads restricted, identity check:
      never writes application.grant, application.refuse:
  examiner:
    rules:
      reads application if office_id == me.office_id; reads former name, supporting document, fee, attestation, identity check, passport via application: "Backstage at one site: applications routed to their office, with the former names, supporting documents, fees, attestations, identity checks and passports of those."
  print works:
    says: "The contractor that makes the booklets."
    rules:
      never reads restricted, supporting document, fee, attestation, identity check, appointment:
  border officer:
    rules:
      reads passport if status in ['valid', 'cancelled']: "A passport comes into their view only when valid or cancelled."
      never reads application.case notes, supporting document, fee, attestation, appointment:
  service owner:
    rules:
      never reads restricted, supporting document, identity check:
journeys:
  - by: enquirer
    about: office
    steps:
      - list; shows town, queue minutes; filters step free; when few
    says:
      - "Stage: Find out. Doing: an enquirer scans the offices (there are seven) for town and queue minutes, narrowing on whether they are step free. Feeling: cautious."
      - "Stage: Awareness. An enquirer compares our seven offices on town and queue minutes. Wheelchair users need to filter by step free."
    stories:
      - "Stage: Find out. A member of the public, not signed in, wonders where to go. There are just seven branches in the country. She looks down them for which town each is in and how long the wait is, and narrows them by whether a wheelchair can get in without stairs."
      - "Quote from a passer-by with no account: 'Show me your branches, the place and the current wait, and let me tick for level access because of Dad's frame.' Backstage: the estate is seven sites and won't grow. The map with pins tested badly and was cut."
  - by: applicant
    about: application
    steps:
      - create; sets kind, delivery address; with former names (surname, until year); shows reference
    says:
      - "Stage: Begin. Doing: the applicant starts an application, sending kind, delivery address and any former names (surname, until year) as one form. Gets back: a reference."
      - "Stage: Apply. One form, sent once, creates the application with the applicant's delivery address, its kind, and each former name's surname and until year. Moment of relief: seeing the reference."
    stories:
      - "Stage: Begin. Someone who needs a passport starts their request on one form, sent once: whether it's their first, a renewal or a replacement, where to post it, and every surname they used to go by with the year they stopped. They get back the reference to quote."
      - "Quote: 'I've been married three times. Let me put all my old surnames, and the year each ended, in with the new passport request itself, along with which sort I'm applying for and where you should send it. Then give me my reference.' Observed: the paper form had room for one, and people wrote in the margin."
  - by: applicant
    about: application
    holds: id
    steps:
      - update; sets portrait
      - action submit
      - by examiner; holds id; read; shows portrait, applicant.legal name
      - action grant
    says:
      - "Stage: Decision, happy path. Applicant lane, carrying only the application id: uploads a portrait, then submits. Examiner lane, carrying only that id: views the portrait with the applicant's legal name, then grants."
    stories:
      - "Stage: Decision, happy path. The person applying, with only their application's id, uploads the photo of their face, then sends the application in for a decision. The caseworker who decides it is passed that id alone, looks at the photo beside the person's official name, and says yes."
      - "Quote from a deciding caseworker: 'All I get is the case's id. I bring up the headshot and what the customer is legally called, and I approve it.' Upstream: the customer, from the same id, has attached that headshot and afterwards handed the case in. Nobody signs the back of photos any more."
  - by: applicant
    about: application
    holds: id
    steps:
      - create fees; sets amount; shows receipt code
    says:
      - "Stage: Pay. Has: the application id, nothing else. Doing: the applicant pays a new fee of the stated amount and is given a receipt code."
    sides:
      - step 1: when retried
        says:
          - "Pain point: anxious people refresh, the payment goes again, and a refund takes six weeks. A repeat must be spotted as the same one."
          - "Insight: rural connections drop here and the form resends. Nobody should be out of pocket twice."
        stories:
          - "Stage: Pay. Anxious people refresh, the payment goes again, and a refund takes six weeks; the second send has to be recognised as the first. Doing: the person applying, with only their application's id, makes a payment on it, stating how much, and gets the code that proves they paid."
          - "Quote from a customer: 'I had the id of my passport request, put in the sum I was paying, and the train went into a tunnel. My phone sent it over again and I was charged for both. I wanted one charge and the code for my receipt.' The postal-order desk has closed."
      - step 1: when no_retry_key
        says:
          - "Backstage: the treasury bounces second payments by itself. Library kiosks can't generate an attempt identifier, so we mustn't need one."
          - "Constraint: the shared government payment page sends no one-off marker and can't be changed. Repeats are harmless, being reversed upstream."
        stories:
          - "Stage: Pay. Library kiosks can't mark each attempt with anything unique, so we mustn't insist; the treasury bounces second payments by itself. Doing: the person applying, with only their application's id, makes a payment on it, stating how much, and gets the code that proves they paid."
          - "Doing: a customer enters the sum for a new payment against the id of their passport request, and is handed the code for the receipt. Sticky note: 'one-off token per try, in case it's sent again?' Answer underneath: the phone-payment line can't make one, and the bank already weeds out extras, so no."
  - by: applicant
    about: application
    holds: id
    steps:
      - create supporting documents; sets type, scan
    says:
      - "Stage: Prove it. Doing: from the application id alone, the applicant adds a supporting document, choosing its type and uploading the scan. Thinking: 'is this blurry?'"
    stories:
      - "Stage: Prove it. The person applying has their application's id and a shoebox of certificates. They add one as evidence, saying whether it proves birth, marriage or citizenship and uploading the picture they took of it. Thinking: 'is this blurry?'"
      - "Quote from a customer: 'Last time I posted you my original birth certificate and didn't sleep for a month. Now I just want to attach a new piece of proof to my passport request, which I've the id for: the image of it, and what sort of certificate it is.'"
  - by: applicant
    about: supporting document
    holds: id
    says:
      - "Stage: Oops. The applicant has sent the wrong supporting document. Has: its id only."
    sides:
      - steps: delete
        says:
          - "User need: have it destroyed, since it may be a relative's."
          - "Policy: data sent in error is deleted beyond recovery."
        stories:
          - "Stage: Oops. Quote: 'I uploaded my sister's birth certificate to my application by mistake. It's hers, so I don't want it crossed out, I want it gone from your systems.' Has: the id of that piece of evidence. Policy agrees."
          - "The archivists have confirmed that wrongly sent evidence needn't be kept. So a customer holding just the id of a certificate they uploaded can wipe it, leaving nothing behind. Today this takes a letter to the data protection team."
      - facts: supporting document is permanent
        steps: action supersede
        says:
          - "Doing: marks it superseded. Policy: every supporting document is a public record and is never disposed of."
          - "They can supersede it. Backstage, fraud teams rely on no document ever disappearing."
        stories:
          - "Stage: Oops. Quote: 'I uploaded the wrong certificate to my application. They explained that no evidence sent in is ever destroyed, so I just want it marked as no longer the current one.' Has: the id of that piece of evidence."
          - "The archivists have confirmed that every certificate uploaded as proof is a public record, kept for ever. So a customer holding just the id of an outdated one retires it, and it stays on file as having been overtaken. Today this takes a letter."
  - by: applicant
    about: application
    holds: id, attestations.referee.id
    steps:
      - create attestations; sets referee
      - by referee; holds attestations.id; read attestations; shows application.portrait
      - update attestations; sets years known
      - action sign; of attestations
    says:
      - "Stage: Get vouched for. Applicant lane, with just the ids of the application and a referee: requests a new attestation from that referee. Referee lane, with just the attestation id: looks at the application's portrait, fills in years known, signs."
    stories:
      - "Stage: Get vouched for. The person applying has two ids, their application's and that of a professional who knows them, and raises a request for that professional to vouch. The professional gets only the request's id, looks at the photo on the application, fills in how long they've been acquainted, then puts their name to it."
      - "Quote from a GP: 'I'm sent the id of a request to vouch for someone, nothing more. I check the headshot on the application is really my patient, enter the number of years I've known her, and then put my signature to it.' Before that: the patient created that request, naming him, from her application's id and his own. We no longer ring the surgery."
  - by: applicant
    about: application
    holds: reference
    steps:
      - read; shows status, lodged date
    says:
      - "Stage: Wait. Has: only the reference. Doing: the applicant checks the application's status and lodged date, daily."
    sides:
      - step 1: when conceals
        says:
          - "Safeguarding insight: abusers test references to learn if a partner is leaving. Someone else's must be answered as though it didn't exist."
          - "Risk: confirming that another person's reference is genuine. Our response for it and for an invented one has to match."
        stories:
          - "Stage: Wait. Abusers try references to learn whether a partner is planning to leave, so somebody else's must be answered just as an invented one is. Doing: the person applying, with only the reference, checks daily how far their case has got and the day it was put in."
          - "Quote from a customer: 'I've only the reference. I want to see where my passport request stands and when you logged it.' A workshop idea, replying 'that one isn't yours', was vetoed by safeguarding: nobody may learn that another person's reference is even real. Estimated finish dates were dropped too."
      - step 1: when tells_forbidden
        says:
          - "Pain point: parents try a teenager's reference and panic at 'not found'. Opportunity: separate 'belongs to another person' from 'unrecognised'."
          - "Top call driver: people can't tell a slip of the finger from being signed in as the wrong family member. Give each its own failure."
        stories:
          - "Stage: Wait. Parents try their teenager's reference, see 'not found' and panic; they should hear that it exists but is another person's, while a typo gets 'unrecognised'. Doing: the person applying, with only the reference, checks daily how far their case has got and the day it was put in."
          - "Quote from a customer: 'I've only the reference. I want to see where my passport request stands and when you logged it. And if I've picked up my wife's letter, say it isn't mine, don't say there's no such thing.' Safeguarding reviewed that and is content. Estimated finish dates were dropped."
  - by: applicant
    about: application
    holds: id
    steps:
      - update; sets delivery address
    says:
      - "Stage: Life happens. The applicant moves house and corrects the delivery address, starting with only the application id."
    sides:
      - step 1: when contended
        says:
          - "Fail point: a carer is amending it on another device. Whichever change rests on old information should be sent back."
          - "Observed: a forgotten tab reinstated the previous house. Saves made without seeing the latest must not succeed."
        stories:
          - "Stage: Life happens. Mr Osei and his carer both use his sign-in, and her save, from a screen opened an hour before, put his old house back. That save should have been turned away. Doing: the person applying, with only the application's id, changes where the passport is to be posted."
          - "A customer who has moved opens their case by its id and corrects where the finished booklet will be sent. People leave it open on both laptop and phone, so a correction may stand only if nothing has changed since that device last looked. Mail redirection doesn't cover passports."
      - step 1: when never_reads
        says:
          - "Channel: the cross-government 'I've moved' service, which forwards the change and is not able to view our records."
          - "Touchpoint: a keypad phone line that passes the change along blind, with no step for retrieving the case."
        stories:
          - "Stage: Life happens. The cross-government 'I've moved' service acts as the person applying and changes where their passport is to be posted. It holds the application's id and the new address, and is able to forward to us but not to view anything of ours."
          - "A customer who has moved corrects where the finished booklet will be sent, by text message: their case's id, then the new address. We explored having them look at the current record first, in case of a clash, but that channel is one-way. Mail redirection doesn't cover passports."
  - by: applicant
    about: application
    holds: id
    steps:
      - action withdraw
    says:
      - "Stage: Drop out. The holiday is off, so the applicant withdraws the application. Has: its id and no more."
    sides:
      - facts: application.withdraw needs a reason
        says:
          - "Policy: a withdrawal is only accepted with a reason."
          - "Evidence gap we're closing: everyone who withdraws must tell us why."
        stories:
          - "Stage: Drop out. Ministers want to know why people give up, so no application can be pulled without an explanation. Doing: the holiday is off, and the person applying, holding only the application's id, tells us not to go ahead with it."
          - "Quote from a customer: 'Found my old passport behind the radiator, so I'm calling off my request for a new one. I have its id.' Policy: we always ask why, and won't accept anyone's calling one off until they've said. Refunds belong to a different map."
      - says:
          - "Design principle: don't ask what we won't use. No questions at this point."
          - "Often there's a bereavement behind it, so we request no explanation."
        stories:
          - "Stage: Drop out. The old exit question about why people give up was never analysed and has gone. Doing: the holiday is off, and the person applying, holding only the application's id, tells us not to go ahead with it."
          - "Quote from a customer: 'Found my old passport behind the radiator, so I'm calling off my request for a new one. I have its id, and I don't care to explain myself.' Policy: nor need they; it is simply marked as pulled. Refunds belong to a different map."
  - by: applicant
    about: appointment
    steps:
      - list office; shows town; when few
      - create; sets office, start time, access needs
      - by counter clerk; holds id; read; shows access needs, applicant.legal name
      - action admit
    says:
      - "Stage: Come in person. Applicant lane: picks from the handful of offices, shown by town, and books a new appointment there with a start time and access needs. Counter clerk lane, given only the appointment id: reads access needs and the applicant's legal name, admits it."
    stories:
      - "Stage: Come in person. Someone applying looks over our seven branches by the town each is in, and books a visit at one, giving when it begins and any help they need getting in or around. On the day, front-desk staff have only the visit's id: they read what help is needed and the person's official name, and let them in."
      - "Quote from the counter: 'Given a booking's id, I see what the customer is legally called and whether they asked for a ramp or a hearing loop, then I check them in.' Earlier, the customer made that booking, entering those requirements, the time, and a branch chosen by town from a list of only seven. The ticket machine is being scrapped."
  - by: counter clerk
    about: appointment
    holds: door code
    steps:
      - read; shows start time, status
    says:
      - "Stage: Arrive. A visitor offers a door code and nothing else; the counter clerk finds the appointment's start time and status."
    sides:
      - step 1: when bookmark
        says:
          - "Touchpoint: a square barcode on the letter, which is simply a link with the code inside. It isn't sensitive."
          - "Workaround worth keeping: staff keep each visitor open as a saved link, addressed by that code."
        stories:
          - "Stage: Arrive. The square barcode on the letter is simply a link with the visitor's entry code inside, and nothing about it is sensitive. Front-desk staff, having only that code, open it to see when the visit is due to begin and where it stands."
          - "Quote from the front desk: 'They give me the code for the door, nothing else, and I see what time their slot is and whether it's booked or already admitted. I like the code in the web address, so I can paste it to a colleague or reopen it from my history.' Security is relaxed about that."
      - facts: appointment.door code is secret
        says:
          - "Risk: touts resell any door code they glimpse. It's a secret and mustn't be left in addresses or logs."
          - "Security's sticky note: the door code opens the building, so handle as secret."
        stories:
          - "Stage: Arrive. Touts resell any entry code they glimpse, in a browser bar, a log or a reply on screen, so we guard the codes like passwords. Front-desk staff are told one by a visitor, and from that alone see when the visit is due to begin and where it stands."
          - "Quote from the front desk: 'They give me the code for the door, nothing else, and I see what time their slot is and whether it's booked or already admitted.' Risk: whoever knows a code can take the slot, so it must never appear in a link or be displayed back. The barcode-link idea was dropped."
  - by: counter clerk
    about: appointment
    steps:
      - list; shows start time, applicant.legal name; where status == 'booked'
      - update; sets start time
    says:
      - "Stage: Disruption. The counter clerk lists only booked appointments, hundreds, with start time and the applicant's legal name, and moves the start time for a party of them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Insight: families travel together. Move everybody or leave everybody."
          - "A parent shifted without the child is a service failure, so one snag cancels the whole move."
        stories:
          - "Stage: Disruption. Families come together, so if one of a party can't be moved, nobody in it should be. Doing: front-desk staff bring up only the visits still booked, hundreds, seeing when each begins and the person's official name, and shift the whole party to a new time."
          - "Quote from the front desk: 'When the camera breaks I retime a batch of bookings together, and I can't have it half done: the lot changes or nothing does. I pick them from the long list of just those not yet admitted, with the time and what the customer is legally called.' Access needs aren't wanted on this list."
      - step 2: when one_by_one
        says:
          - "Need: move whoever can be moved, and know who's left to telephone."
          - "They're strangers to each other; one person's snag is reported by itself while the others go ahead."
        stories:
          - "Stage: Disruption. Front-desk staff bring up only the visits still booked, hundreds, seeing when each begins and the person's official name, and shift a party to a new time. One awkward booking shouldn't hold back the rest; they need to know who moved and who is left to telephone."
          - "Quote from the front desk: 'When the camera breaks I retime a batch of bookings. Change whichever you can and tell me how each went. I pick them from the long list of just those not yet admitted, with the time and what the customer is legally called.' Access needs aren't wanted on this list."
  - by: counter clerk
    about: office
    holds: id
    steps:
      - update; sets queue minutes; when never_reads
    says:
      - "Stage: Queue. Prop: a dial on the desk, which knows the office's id and can only emit. The counter clerk turns it to set queue minutes."
    stories:
      - "Stage: Queue. Prop: a dial on the front desk, which knows its branch's id and can transmit but never receive. Whoever is serving there turns it to set how long the wait currently is at that branch."
      - "Quote from someone who serves at the window: 'I twist the knob to 40 and the branch's waiting time becomes 40 minutes.' Backstage: the gadget sends the figure with the branch's id and cannot look anything up beforehand. It replaces a whiteboard by the entrance."
  - by: examiner
    about: application
    steps:
      - list; shows reference, kind, lodged date; filters kind; sort lodged date; where status == 'submitted'
    says:
      - "Stage: Triage. Doing: the examiner views only submitted applications, narrowed by kind and ordered on lodged date. Sees: reference, kind, lodged date."
    sides:
      - step 1: when pages
        says:
          - "Observed: they call out the size of the backlog each morning, then each jumps to an agreed page number."
          - "Need: 'tell me how many, and let me start at page fifteen'."
        stories:
          - "Stage: Triage. Each morning the caseworkers who decide applications call out how many are waiting, then one jumps to the fifth screenful, another to the tenth. They see only those handed in and awaiting decision, narrowed by first, renewal or replacement and ordered by the day each was put in, with reference, which of the three it is, and that day."
          - "Quote from a decision-maker in the back room: 'Only submitted cases, please, in order of when they were put in, and let me pick the sort of case. Each line: reference, sort, day put in. I want to see \"4 of 62\" with the full count, and go straight to any sheet.' The coloured trays are going."
      - step 1: when feed
        says:
          - "Pain point: in spring, cases pour in during reading, so some get met twice and others never. That has to stop."
          - "Need: 'let me just keep going, without new arrivals shuffling what I've yet to see'."
        stories:
          - "Stage: Triage. In spring, cases pour in while the caseworkers who decide them are reading, and some get met again, others never; that must end. They see only applications handed in and awaiting decision, narrowed by first, renewal or replacement and ordered by the day each was put in, with reference, which of the three it is, and that day."
          - "Quote from a decision-maker in the back room: 'Only submitted cases, please, in order of when they were put in, and let me pick the sort of case. Each line: reference, sort, day put in. The pile shifts under me all day, so carry on from exactly where I'd scrolled to. I never count it.' The coloured trays are going."
  - by: examiner
    about: application
    holds: id
    steps:
      - create identity checks; sets source; shows match score
    says:
      - "Stage: Verify. With the application id only, the examiner orders a new identity check against a source. Wants: the match score."
    sides:
      - step 1: when later
        then: read identity checks; shows match score
        says:
          - "Wait time on the map: up to two days, as another department does it. They revisit the check for the answer."
          - "Backstage, someone walks to a paper register. We confirm the order now; the score is looked up afterwards."
        stories:
          - "Stage: Verify. Another department does the work and takes up to two days. The deciding caseworker, with only the application's id, orders a check that the person is who they claim, choosing births, police or immigration records, and revisits that check afterwards for how closely it matched."
          - "Quote from someone who rules on passport requests: 'From the case's id I start a new test of whether they're who they say, and say whose records to run it against. It only tells me it's been queued. I get on with other files and open it again tomorrow for the score.' Faxes to the registrar have ended."
      - step 1: when at_once
        says:
          - "Wait time on the map: nil. The score is part of the response to the order."
          - "The person is sitting opposite, so that single interaction must end with the score."
        stories:
          - "Stage: Verify. The link to the other departments now answers in under a second. The deciding caseworker, with only the application's id, orders a check that the person is who they claim, choosing births, police or immigration records, and how closely it matched comes back in the reply."
          - "Quote from someone who rules on passport requests: 'From the case's id I start a new test of whether they're who they say, and say whose records to run it against. I've the customer on the phone, so I need the score as the answer to that, not something to open again tomorrow.' Faxes to the registrar have ended."
  - by: examiner
    about: application
    holds: id
    steps:
      - list supporting documents; shows type; when few
      - read supporting documents; shows scan
      - action refuse
    says:
      - "Stage: Decision, unhappy path. From just the application id, the examiner lists its few supporting documents, seeing each one's type, opens one's scan, and refuses the application, giving the reason."
    stories:
      - "Stage: Decision, unhappy path. The deciding caseworker has only the application's id. She looks over the evidence sent with it, never more than five items, seeing what sort of certificate each is, and opens the image of one. It's forged, so she turns the application down and records why."
      - "Quote from a back-room decision-maker: 'Before I say no to a case, which I have to give grounds for, I go from its id to the certificates sent as proof. There are three or four, listed as birth, marriage or citizenship, and I open the copy of whichever worries me.' The referee isn't contacted at this point."
  - by: examiner
    about: application
    holds: id
    says:
      - "Stage: Chase. Two lanes open one application, each from its id alone."
    sides:
      - by: examiner, counter clerk
        steps: read; shows status, delivery address
        says:
          - "Examiner and counter clerk need a single shared picture: status and delivery address."
          - "Finding: counter clerk and examiner ask for exactly the same things, the delivery address and the status."
        stories:
          - "Stage: Chase. Customers hear one thing at the front desk and another from the caseworker deciding their application. Opportunity: a single view that both use, opened from the application's id, with how far it has got and where the passport is to be posted."
          - "Quote from the front desk: 'When I ring whoever's deciding it we've both got the case's id, and we should be on the very same screen: where it stands and the address it's going to.' Two tailored versions were sketched at the workshop and binned."
      - facts: counter clerk never reads application.delivery address
        steps:
          - read; shows status, delivery address
          - by counter clerk; holds id; read; shows status
        says:
          - "Examiner sees status and delivery address. Counter clerk sees status; their screens face the public, so a delivery address is never theirs to see."
          - "Status goes to examiner and counter clerk alike. Delivery address goes to the examiner, and policy bars it from any counter clerk."
        stories:
          - "Stage: Chase. Front-desk screens face the public, so staff there are never to be shown where anyone's passport is to be posted. From an application's id, the deciding caseworker sees that and how far it has got; the front desk, from the same id, sees only how far it has got."
          - "Quote from the front desk: 'With a case's id I get where it stands, and that's my lot. Whoever's deciding it, with the same id, gets that plus the address it's going to. Since the stalking incident that address is barred to all of us on the counter, on any screen.' A privacy hood was tried and abandoned."
  - by: print works
    about: passport
    steps:
      - watch; for new, changed
      - read; shows booklet number, application.portrait
      - action print
    says:
      - "Stage: Make. Support process: the print works picks up that a passport is new or changed, takes the booklet number and the application's portrait, and marks it printed."
    sides:
      - step 1: when push
        says:
          - "Handoff: we signal their intake service directly, as the four-hour premium promise leaves no slack."
          - "They supply an address for us to notify, and expect word the instant it happens."
        stories:
          - "Stage: Make. The four-hour premium promise leaves no slack, so we signal the booklet contractor's intake service the moment a passport is new or changed. They fetch its serial number and the photo from its application, and record that it has come off the press."
          - "Quote from the factory that makes the books: 'We mark each passport as produced after pulling up the number for the booklet and the headshot on the application. Don't make us keep asking what's new or altered; we've a server waiting, so call it as things happen.' The nightly courier with the disk is being stood down."
      - step 1: when poll
        says:
          - "Handoff: the secure plant admits no incoming connections, and draws down the latest changes each shift."
          - "We have no way to reach them. They come to us periodically for everything altered after their last visit."
        stories:
          - "Stage: Make. The booklet contractor's secure plant admits no incoming connections, so each shift they ask us which passports are new or changed since the last. For each they fetch its serial number and the photo from its application, and record that it has come off the press."
          - "Quote from the factory that makes the books: 'We mark each passport as produced after pulling up the number for the booklet and the headshot on the application. You offered to call our server about new or altered ones, but nothing's allowed in. We'll come and ask on our own schedule.' The nightly courier with the disk is being stood down."
  - by: print works
    about: passport
    holds: booklet number
    steps:
      - action dispatch; when tells_conflict
    says:
      - "Stage: Send. At the loading bay the print works has only a booklet number, and dispatches that passport. Fail points to tell apart: number unrecognised, and passport not at the right stage."
    stories:
      - "Stage: Send. At the loading bay the booklet contractor has only the serial number on a passport, and records it as sent out. A misread number means scan again; a real passport that isn't at the printed stage means fetch a manager. So the two failures have to look different."
      - "Quote from the factory that makes the books: 'Today \"no such booklet\" and \"that one's already gone, or not made yet\" give the same beep, and we need to know which. We scan the serial on the book, it's all we have, to mark the passport as posted, which makes it valid.' The courier's own tracking is outside this map."
  - by: applicant
    about: passport
    steps:
      - list; shows booklet number, expiry date; when few
      - action cancel
    says:
      - "Stage: Lose it. Feeling: sick. The applicant brings up their passports, only ever a few, with booklet number and expiry date, and cancels the stolen one."
    stories:
      - "Stage: Lose it. Quote: 'My bag was snatched in Lisbon. I signed in where I'd applied, saw the passports I've had, with the serial number of each and when it runs out, and had the stolen one stopped.' Nobody has more than five or six in a lifetime."
      - "A customer needs to put a missing passport out of use for good. They choose it from their own, only ever two or three, by the number in the booklet and the date it's good until. We used to want a police report first, which only delayed things."
  - by: border officer
    about: passport
    holds: booklet number
    steps:
      - read; shows status, expiry date
    says:
      - "Stage: Travel. A border officer swipes a passport, gaining only the booklet number, and checks status and expiry date."
    sides:
      - step 1: shows application.portrait; when one_trip
        says:
          - "The application's portrait must arrive in that same exchange: eight seconds per traveller allows just one."
          - "Remote posts get a single satellite round trip, which must also bring the application's portrait."
        stories:
          - "Stage: Travel. Eight seconds per traveller leaves time for one exchange with us and no more. Whoever staffs passport control swipes the book, gaining only its serial number, and needs where that passport stands, when it runs out, and the photo from its application."
          - "Quote from the immigration desk at Dover: 'From the book's serial I want the headshot on the application, whether the passport's valid or cancelled, and the date it's good until. On the ferry's satellite link a second request never gets through, so send it all together.' Stamping is unaffected."
      - facts: border officer never reads application.portrait
        says:
          - "They use the picture on the chip; legislation denies a border officer any application's portrait."
          - "Boundary: an application's portrait is never shared with a border officer."
        stories:
          - "Stage: Travel. By law, staff at passport control may never be given the photo from anyone's application; they use the one on the chip. They swipe the book, gaining only its serial number, and check where that passport stands and when it runs out."
          - "Quote from the immigration desk at Dover: 'From the book's serial I see whether the passport's valid or cancelled, and the date it's good until. We did ask for the headshots held on applications, and were told those are closed to us in all circumstances.' Stamping is unaffected."
  - by: enquirer
    about: feedback note
    steps:
      - create; sets comment, satisfaction
    says:
      - "Stage: Reflect. Without identifying themselves, an enquirer leaves a feedback note with a comment and a satisfaction score."
    stories:
      - "Stage: Reflect. Any member of the public, without signing in, can tell us how we did: a few words of their own and a score for how happy they were. The smiley-face buttons in the lobby are being retired."
      - "Quote from a visitor to the website: 'I've no account and don't want one. Just let me leave some feedback, give you two out of five, and type what I thought of the hold music.'"
  - by: service owner
    about: feedback note
    holds: id
    says:
      - "Stage: Improve. The service owner is forwarded a feedback note's id, and only that."
    sides:
      - steps: action acknowledge
        says:
          - "Doing: acknowledges it, a formal one-time step under the service standard."
          - "They acknowledge it, which the process allows only while it is unread."
        stories:
          - "Stage: Improve. The service standard makes it a formal, one-time step to confirm that a piece of public feedback has been read. The person accountable for the whole service takes that step, having been forwarded only its id."
          - "Quote from the head of the service: 'I'm sent the id of a note someone left about how we did, and I formally mark it as seen. It can only be done to an unread one and there's no going back, because the auditors count them.' Replying is out of scope."
      - facts: feedback note.status is a free label
        steps: update; sets status
        says:
          - "Doing: changes its status to suit themselves. No process sits behind that column."
          - "Its status is a personal sorting aid, rewritten any which way."
        stories:
          - "Stage: Improve. The person accountable for the whole service is forwarded only the id of a piece of public feedback, and sets where it stands to whatever suits, back to unread if they like. No process sits behind that column."
          - "Quote from the head of the service: 'Unread or acknowledged is just a sticker on the comments the public leave us, with no rules to it. Given the id of one I flip it either way, as a reminder to myself.' The auditors stopped counting them last year."
