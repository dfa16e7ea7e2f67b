version: 3
id: building_permits
level: 9
brief: |
  CITY DEPARTMENT OF BUILDINGS
  Permit Service Manual, seventh edition

  Chapter 1. Persons served
  1.1 The service recognizes five capacities. A resident is any member of the public. An applicant
  seeks a permit. A technician staffs the permit counter. An examiner reviews plans. An inspector
  visits sites.
  1.2 Technicians, examiners and inspectors are together called staff.

  Chapter 2. Course of business
  2.1 A permit opens with the status draft. To file a draft or returned permit makes it filed. To
  return a filed permit makes it returned; to issue a filed permit makes it issued. To suspend an
  issued permit makes it suspended, and to close an issued permit makes it closed.
  2.2 An inspection opens as requested. From there one may pass it (passed), fail it (failed) or
  cancel it (cancelled).
  2.3 A complaint opens as received. From there one may uphold it (upheld) or dismiss it (dismissed).
  2.4 A fee opens as due. From there one may settle it (settled) or waive it (waived).
  2.5 No permit is returned or suspended, inspection failed, complaint dismissed or fee waived
  unless a reason is stated.
  2.6 Returning and issuing are reserved to examiners; suspending, closing, passing, failing,
  upholding and dismissing, to inspectors; settling and waiving, to technicians.
  2.7 A permit's track is an office convenience and may go from any value to any other. Only staff
  may set it. Only a technician may set a fee's amount or a parcel's zone.

  Chapter 3. Disclosure
  3.1 Entries marked C in the dictionary are confidential, and are withheld from residents.
  3.2 Entries marked I are internal, and are withheld from residents and applicants.
  3.3 The declared cost, though marked only C, is withheld from inspectors as well, so that it
  cannot color their judgment.
  3.4 A complainant's name and phone, though marked only I, are withheld from every capacity but
  inspector. Anyone may nevertheless supply them when complaining.
  3.5 An entry that is withheld must not be discoverable by narrowing a list.

  Chapter 4. Retention
  4.1 Permits, inspections, fees, complaints and notices are public records and are never erased.
  4.2 A drawing remains its designer's property. When it is taken back the City must erase it.

  Chapter 5. Working conditions
  5.1 A permit is often open on several desks. Every edit of a permit's entries, by whomever, is
  to be refused if made from a superseded copy, as is the act of issuing. Other changes of status,
  and other records, are not so guarded.
  5.2 Inspectors work in basements. Whenever an inspector looks up a single permit or inspection,
  everything to be shown must arrive in one round trip.
  5.3 A code check runs for ten to forty minutes after it is ordered. No one is kept waiting on it.
  5.4 Notices and complaints come in continually, including while they are being read. No list of
  either may repeat or drop a row on that account.
  5.5 By ordinance, a list of permits offered to residents or technicians has numbered pages, any of
  which can be turned to directly, and states the total found.
  5.6 The drawings, the fees and the inspections of any one permit make short lists.

  Chapter 6. Data dictionary
  R required; U unique; S set by the system; X secret; B bulky; C and I as in Chapter 3. An entry
  is text unless otherwise described. The system assigns each record an id. Status is as in
  Chapter 2.

  | Record | Entry | Description | Marks |
  |---|---|---|---|
  | parcel | parcel number | | R U |
  | | street address | | R |
  | | zone | residential, commercial or industrial | R |
  | | owner phone | | C |
  | contractor | business name | | R |
  | | license number | | R U |
  | | insurance expiry | date | C |
  | | disciplinary notes | | I |
  | permit | permit number | printed on the site placard | U S |
  | | parcel | refers to a parcel | R |
  | | contractor | refers to a contractor | |
  | | work type | construction, alteration or demolition | R |
  | | summary | | R |
  | | declared cost | money | R C |
  | | track | routine, expedited or complex | I |
  | | staff remarks | | I |
  | drawing | permit | refers to a permit | R |
  | | sheet title | | R |
  | | content | file | R B C |
  | code check | drawing | refers to a drawing | R |
  | | violation count | integer | S |
  | | findings | | S B I |
  | fee | permit | refers to a permit | R |
  | | purpose | review, issuance or penalty | R |
  | | amount | money | R |
  | inspection | permit | refers to a permit | R |
  | | stage | foundation, framing or final | R |
  | | visit date | date | R |
  | | confirmation number | | U S |
  | | lockbox code | opens the site | X |
  | | field notes | | I |
  | complaint | parcel | refers to a parcel | R |
  | | allegation | | R |
  | | complainant name | | I |
  | | complainant phone | | I |
  | | inquiry key | mailed to the complainant | U S X |
  | notice | permit | refers to a permit | R |
  | | headline | | R |
  | | posted time | date and time | S |
  | appeal | permit | refers to a permit | R |
  | | argument | | R B |
  | | hearing date | date | |

  Chapter 7. Procedures
  Appeals are still heard on paper and have no procedure here. A person is presumed to possess
  only what the procedure says is presented; where it names nothing, nothing.
model:
  parcel:
    fields:
      parcel number: required, unique
      street address: required
      zone: residential|commercial|industrial, required
      owner phone: label confidential
  contractor:
    fields:
      business name: required
      license number: required, unique
      insurance expiry: date, label confidential
      disciplinary notes: label internal
  permit:
    permanent: true
    fields:
      permit number: unique, server
      parcel: link, required
      contractor: link
      work type: construction|alteration|demolition, required
      summary: required
      declared cost: money, required, label confidential
      track: routine|expedited|complex, label internal
      staff remarks: label internal
      status: draft|filed|returned|issued|suspended|closed
    transitions:
      file: draft|returned -> filed
      return: filed -> returned, needs a reason
      issue: filed -> issued
      suspend: issued -> suspended, needs a reason
      close: issued -> closed
  drawing:
    fields:
      permit: link, required
      sheet title: required
      content: binary, required, bulky, label confidential
  code check:
    fields:
      drawing: link, required
      violation count: integer, server
      findings: server, bulky, label internal
  fee:
    permanent: true
    fields:
      permit: link, required
      purpose: review|issuance|penalty, required
      amount: money, required
      status: due|settled|waived
    transitions:
      settle: due -> settled
      waive: due -> waived, needs a reason
  inspection:
    permanent: true
    fields:
      permit: link, required
      stage: foundation|framing|final, required
      visit date: date, required
      confirmation number: unique, server
      lockbox code: secret
      field notes: label internal
      status: requested|passed|failed|cancelled
    transitions:
      pass: requested -> passed
      fail: requested -> failed, needs a reason
      cancel: requested -> cancelled
  complaint:
    permanent: true
    fields:
      parcel: link, required
      allegation: required
      complainant name: label internal
      complainant phone: label internal
      inquiry key: unique, server, secret
      status: received|upheld|dismissed
    transitions:
      uphold: received -> upheld
      dismiss: received -> dismissed, needs a reason
  notice:
    permanent: true
    fields:
      permit: link, required
      headline: required
      posted time: datetime, server
  appeal:
    fields:
      permit: link, required
      argument: required, bulky
      hearing date: date
roles:
  resident:
    rules:
      - never reads parcel.owner phone, contractor.insurance expiry, contractor.disciplinary notes,
        permit.declared cost, permit.track, permit.staff remarks, drawing.content, code check.findings,
        inspection.field notes, complaint.complainant name, complaint.complainant phone
      - never writes permit.track, fee.amount, parcel.zone, permit.return, permit.issue, permit.suspend,
        permit.close, inspection.pass, inspection.fail, complaint.uphold, complaint.dismiss, fee.settle,
        fee.waive
  applicant:
    rules:
      - never reads contractor.disciplinary notes, permit.track, permit.staff remarks, code
        check.findings, inspection.field notes, complaint.complainant name, complaint.complainant phone
      - never writes permit.track, fee.amount, parcel.zone, permit.return, permit.issue, permit.suspend,
        permit.close, inspection.pass, inspection.fail, complaint.uphold, complaint.dismiss, fee.settle,
        fee.waive
  technician:
    rules:
      - never reads complaint.complainant name, complaint.complainant phone
      - never writes permit.return, permit.issue, permit.suspend, permit.close, inspection.pass,
        inspection.fail, complaint.uphold, complaint.dismiss
  examiner:
    rules:
      - never reads complaint.complainant name, complaint.complainant phone
      - never writes fee.amount, parcel.zone, permit.suspend, permit.close, inspection.pass,
        inspection.fail, complaint.uphold, complaint.dismiss, fee.settle, fee.waive
  inspector:
    rules:
      - never reads permit.declared cost
      - never writes fee.amount, parcel.zone, permit.return, permit.issue, fee.settle, fee.waive
journeys:
  - says: >-
      7.1 Reading a placard. A resident follows the link printed on a site placard, which presents the
      permit number, and is shown the permit's summary and status, the parcel's street address and the
      contractor's business name. Drafts are not open to residents, and the answer shall not betray
      whether one exists.
    by: resident
    about: permit
    holds: permit number
    steps:
      - read; shows summary, status, parcel.street address, contractor.business name; when bookmark,
        conceals
  - says: >-
      7.2 The public register. A resident lists permits by work type and status. Each row bears the
      permit number, the summary and the parcel's street address.
    by: resident
    about: permit
    steps:
      - list; shows permit number, summary, parcel.street address; filters work type, status; when pages
  - says: >-
      7.3 The bulletin. Residents and applicants, through one and the same web page, list the City's
      notices, each with its headline, its posted time and its permit's permit number.
    by: resident, applicant
    about: notice
    steps:
      - list; shows headline, posted time, permit.permit number; when feed
  - says: >-
      7.4 Complaining. A resident presents a parcel number and lodges a complaint against that parcel,
      giving the allegation, complainant name and complainant phone.
    by: resident
    about: complaint
    holds: parcel.parcel number
    steps:
      - create; sets parcel, allegation, complainant name, complainant phone
  - says: >-
      7.5 Following a complaint. On presenting an inquiry key, a resident is shown the complaint's
      allegation and status.
    by: resident
    about: complaint
    holds: inquiry key
    steps:
      - read; shows allegation, status
  - says: >-
      7.6 Applying. An applicant presents a parcel number and a contractor's license number, and opens
      a permit for that parcel and contractor, stating work type, summary and declared cost. The permit
      number is furnished in the reply.
    by: applicant
    about: permit
    holds: parcel.parcel number, contractor.license number
    steps:
      - create; sets parcel, contractor, work type, summary, declared cost; shows permit number; when
        at_once
  - says: >-
      7.7 Lodging plans. Presenting a permit's id, an applicant adds a set of drawings to it, each with
      sheet title and content. A set is received whole or not at all. The applicant then files the permit.
    by: applicant
    about: permit
    holds: id
    steps:
      - create drawings; sets permit, sheet title, content; when all_or_nothing
      - action file
  - says: >-
      7.8 Amending. An applicant presents a permit number, is shown the summary, declared cost and
      status, and revises the summary and declared cost. One who asks to see another party's permit
      shall be able to tell that refusal from a number that does not exist.
    by: applicant
    about: permit
    holds: permit number
    steps:
      - read; shows summary, declared cost, status; when tells_forbidden
      - update; sets summary, declared cost; when contended
  - says: >-
      7.9 Taking back a drawing. An applicant presents a permit's id, lists its drawings, each showing
      its sheet title, selects one and takes it back under 4.2.
    by: applicant
    about: permit
    holds: id
    steps:
      - list drawings; shows sheet title; when few
      - delete drawings
  - says: >-
      7.10 Calling for an inspection. An applicant presents a permit's id and requests an inspection
      of it, giving stage, visit date and lockbox code. The reply shall contain the confirmation number.
    by: applicant
    about: inspection
    holds: permit.id
    steps:
      - create; sets permit, stage, visit date, lockbox code; shows confirmation number; when at_once
  - says: >-
      7.11 Calling it off. The applicant's telephone line can send a single instruction and can look
      nothing up. Acting as the applicant, it presents a confirmation number and cancels the inspection.
      It must be able to announce whether a failure means no such inspection or one no longer requested.
    by: applicant
    about: inspection
    holds: confirmation number
    steps:
      - action cancel; when never_reads, tells_conflict
  - says: >-
      7.12 Intake. A technician lists permits by status and declared cost, each row bearing the permit
      number, the track and the contractor's business name and insurance expiry. The technician selects
      one and sets its track.
    by: technician
    about: permit
    steps:
      - list; shows permit number, track, contractor.business name, contractor.insurance expiry; filters
        status, declared cost; when pages
      - update; sets track; when contended
  - says: >-
      7.13 Hardship. A technician, presented with a permit number, lists that permit's fees with purpose,
      amount and status, selects one and waives it.
    by: technician
    about: permit
    holds: permit number
    steps:
      - list fees; shows purpose, amount, status; when few
      - action waive; of fees
  - says: >-
      7.14 The bank's return. Each morning a technician is presented with the ids of the fees paid
      overnight, and settles them. Each stands or falls alone, and the technician shall learn which fell.
    by: technician
    about: fee
    holds: id
    steps:
      - action settle; when one_by_one
  - says: >-
      7.15 Plan review. An examiner presents a permit's id and lists its drawings, each showing its sheet
      title. The examiner selects one, views its content and orders a code check of it, and afterward
      reads that check's violation count and findings.
    by: examiner
    about: permit
    holds: id
    steps:
      - list drawings; shows sheet title; when few
      - read drawings; shows content
      - create drawings.code checks; sets drawing; shows violation count, findings; when later
      - read drawings.code checks; shows violation count, findings
  - says: >-
      7.16 Issuance. An examiner presents a permit number, is shown the declared cost, the staff remarks,
      the parcel's zone and the contractor's disciplinary notes, and issues the permit.
    by: examiner
    about: permit
    holds: permit number
    steps:
      - read; shows declared cost, staff remarks, parcel.zone, contractor.disciplinary notes
      - action issue; when contended
  - says: >-
      7.17 Return for correction. An examiner lists permits by track and status, each row bearing the
      permit number and summary. The examiner selects one, revises its staff remarks and returns it.
    by: examiner
    about: permit
    steps:
      - list; shows permit number, summary; filters track, status
      - update; sets staff remarks; when contended
      - action return
  - says: >-
      7.18 The day's round. An inspector lists inspections by visit date and status, each row bearing the
      stage, the permit's permit number and the street address of its parcel. The inspector selects one
      and passes it.
    by: inspector
    about: inspection
    steps:
      - list; shows stage, permit.permit number, permit.parcel.street address; filters visit date,
        status
      - action pass
  - says: >-
      7.19 Deficient work. An inspector presents a confirmation number and is shown the inspection's stage,
      its permit's summary and the business name of that permit's contractor. The inspector writes the
      field notes and then fails the inspection.
    by: inspector
    about: inspection
    holds: confirmation number
    steps:
      - read; shows stage, permit.summary, permit.contractor.business name; when one_trip
      - update; sets field notes
      - action fail
  - says: >-
      7.20 Stopping work. An inspector presents a permit number, is shown the status, the staff remarks and
      the parcel's owner phone, and suspends the permit. The inspector then posts a notice on that permit,
      with a headline.
    by: inspector
    about: permit
    holds: permit number
    steps:
      - read; shows status, staff remarks, parcel.owner phone; when one_trip
      - action suspend
      - create notices; sets permit, headline
  - says: >-
      7.21 Unfounded complaints. An inspector lists complaints by status, each row bearing the allegation,
      the complainant name, the complainant phone and the parcel's street address. The inspector selects
      one and dismisses it.
    by: inspector
    about: complaint
    steps:
      - list; shows allegation, complainant name, complainant phone, parcel.street address; filters
        status; when feed
      - action dismiss
