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
  - by: applicant
    about: application
    steps:
      - create; sets kind, delivery address; with former names (surname, until year); shows reference
    says:
      - "Stage: Begin. Doing: the applicant starts an application, sending kind, delivery address and any former names (surname, until year) as one form. Gets back: a reference."
      - "Stage: Apply. One form, sent once, creates the application with the applicant's delivery address, its kind, and each former name's surname and until year. Moment of relief: seeing the reference."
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
      - step 1: when no_retry_key
        says:
          - "Backstage: the treasury bounces second payments by itself. Library kiosks can't generate an attempt identifier, so we mustn't need one."
          - "Constraint: the shared government payment page sends no one-off marker and can't be changed. Repeats are harmless, being reversed upstream."
  - by: applicant
    about: application
    holds: id
    steps:
      - create supporting documents; sets type, scan
    says:
      - "Stage: Prove it. Doing: from the application id alone, the applicant adds a supporting document, choosing its type and uploading the scan. Thinking: 'is this blurry?'"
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
      - facts: supporting document is permanent
        steps: action supersede
        says:
          - "Doing: marks it superseded. Policy: every supporting document is a public record and is never disposed of."
          - "They can supersede it. Backstage, fraud teams rely on no document ever disappearing."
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
      - step 1: when tells_forbidden
        says:
          - "Pain point: parents try a teenager's reference and panic at 'not found'. Opportunity: separate 'belongs to another person' from 'unrecognised'."
          - "Top call driver: people can't tell a slip of the finger from being signed in as the wrong family member. Give each its own failure."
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
      - step 1: when never_reads
        says:
          - "Channel: the cross-government 'I've moved' service, which forwards the change and is not able to view our records."
          - "Touchpoint: a keypad phone line that passes the change along blind, with no step for retrieving the case."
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
      - says:
          - "Design principle: don't ask what we won't use. No questions at this point."
          - "Often there's a bereavement behind it, so we request no explanation."
  - by: applicant
    about: appointment
    steps:
      - list office; shows town; when few
      - create; sets office, start time, access needs
      - by counter clerk; holds id; read; shows access needs, applicant.legal name
      - action admit
    says:
      - "Stage: Come in person. Applicant lane: picks from the handful of offices, shown by town, and books a new appointment there with a start time and access needs. Counter clerk lane, given only the appointment id: reads access needs and the applicant's legal name, admits it."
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
      - facts: appointment.door code is secret
        says:
          - "Risk: touts resell any door code they glimpse. It's a secret and mustn't be left in addresses or logs."
          - "Security's sticky note: the door code opens the building, so handle as secret."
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
      - step 2: when one_by_one
        says:
          - "Need: move whoever can be moved, and know who's left to telephone."
          - "They're strangers to each other; one person's snag is reported by itself while the others go ahead."
  - by: counter clerk
    about: office
    holds: id
    steps:
      - update; sets queue minutes; when never_reads
    says:
      - "Stage: Queue. Prop: a dial on the desk, which knows the office's id and can only emit. The counter clerk turns it to set queue minutes."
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
      - step 1: when feed
        says:
          - "Pain point: in spring, cases pour in during reading, so some get met twice and others never. That has to stop."
          - "Need: 'let me just keep going, without new arrivals shuffling what I've yet to see'."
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
      - step 1: when at_once
        says:
          - "Wait time on the map: nil. The score is part of the response to the order."
          - "The person is sitting opposite, so that single interaction must end with the score."
  - by: examiner
    about: application
    holds: id
    steps:
      - list supporting documents; shows type; when few
      - read supporting documents; shows scan
      - action refuse
    says:
      - "Stage: Decision, unhappy path. From just the application id, the examiner lists its few supporting documents, seeing each one's type, opens one's scan, and refuses the application, giving the reason."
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
      - facts: counter clerk never reads application.delivery address
        steps:
          - read; shows status, delivery address
          - by counter clerk; holds id; read; shows status
        says:
          - "Examiner sees status and delivery address. Counter clerk sees status; their screens face the public, so a delivery address is never theirs to see."
          - "Status goes to examiner and counter clerk alike. Delivery address goes to the examiner, and policy bars it from any counter clerk."
  - by: print works
    about: passport
    steps:
      - watch
      - read; shows booklet number, application.portrait
      - action print
    says:
      - "Stage: Make. Support process: the print works picks up that a passport is new or changed, takes the booklet number and the application's portrait, and marks it printed."
    sides:
      - step 1: when push
        says:
          - "Handoff: we signal their intake service directly, as the four-hour premium promise leaves no slack."
          - "They supply an address for us to notify, and expect word the instant it happens."
      - step 1: when poll
        says:
          - "Handoff: the secure plant admits no incoming connections, and draws down the latest changes each shift."
          - "We have no way to reach them. They come to us periodically for everything altered after their last visit."
  - by: print works
    about: passport
    holds: booklet number
    steps:
      - action dispatch; when tells_conflict
    says:
      - "Stage: Send. At the loading bay the print works has only a booklet number, and dispatches that passport. Fail points to tell apart: number unrecognised, and passport not at the right stage."
  - by: applicant
    about: passport
    steps:
      - list; shows booklet number, expiry date; when few
      - action cancel
    says:
      - "Stage: Lose it. Feeling: sick. The applicant brings up their passports, only ever a few, with booklet number and expiry date, and cancels the stolen one."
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
      - facts: border officer never reads application.portrait
        says:
          - "They use the picture on the chip; legislation denies a border officer any application's portrait."
          - "Boundary: an application's portrait is never shared with a border officer."
  - by: enquirer
    about: feedback note
    steps:
      - create; sets comment, satisfaction
    says:
      - "Stage: Reflect. Without identifying themselves, an enquirer leaves a feedback note with a comment and a satisfaction score."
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
      - facts: feedback note.status is a free label
        steps: update; sets status
        says:
          - "Doing: changes its status to suit themselves. No process sits behind that column."
          - "Its status is a personal sorting aid, rewritten any which way."
