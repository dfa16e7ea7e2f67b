staff:
  recruiter: [candidate, vacancy, interview, offer, talent pool, screening note]
  hiring manager: [vacancy, candidate, interview, selection criterion, screening note]
  talent coordinator: [interview, candidate, career fair, talent pool, background check]
  personnel officer: [offer, candidate, vacancy, selection criterion, career fair, background check]
outsider:
  agency consultant: [vacancy, candidate, interview]
device: {name: badge scanner, resource: career fair, reports: [visitor count]}
resources:
  candidate:
    label: full name
    code: email address
    adds: {phone number: string}
    flow: [applied, shortlist, shortlisted, hire, hired]
    exit: [reject, rejected]
    edits: [location, years of experience, expected salary, phone number]
    personal: [expected salary, visa needed, phone number]
    bulky: portfolio
  vacancy:
    label: title
    code: requisition number
    links: [talent pool]
    adds: {agency fee: money}
    choices: {department: [engineering, sales, finance, operations]}
    flow: [drafted, advertise, advertised, fill, filled]
    exit: [cancel, cancelled]
    edits: [location, headcount, remote, salary ceiling]
    commercial: [salary ceiling, agency fee]
    bulky: information pack
  interview:
    label: appointment number
    code: appointment number
    links: [vacancy]
    adds: {access needs: string}
    choices: {format: [phone, video, in person]}
    flow: [proposed, confirm, confirmed, conduct, conducted]
    exit: [cancel, cancelled]
    edits: [start time, duration, format, location]
    personal: [access needs]
    bulky: video recording
  offer:
    label: letter number
    code: letter number
    links: [vacancy]
    flow: [drafted, approve, approved, send, sent]
    exit: [withdraw, withdrawn]
    edits: [start date, expiry date, salary, bonus]
    commercial: [salary, bonus]
    bulky: signed letter
  talent pool:
    label: name
    code: name
    choices: {seniority: [graduate, mid level, senior, executive]}
    flow: [drafted, activate, active, freeze, frozen]
    exit: [abandon, abandoned]
    edits: [target size, description, confidential]
  career fair:
    label: name
    code: name
    adds: {visitor count: integer}
    flow: [planned, confirm, confirmed, attend, attended]
    exit: [cancel, cancelled]
    edits: [start date, expected attendance, visitor count, stand cost]
    commercial: [stand cost]
  selection criterion:
    label: description
    code: criterion number
    choices: {category: [skill, experience, qualification]}
    flow: [proposed, review, reviewed, adopt, adopted]
    exit: [drop, dropped]
    edits: [description, weighting, pass mark, essential]
  screening note:
    label: author name
    choices: {verdict: [advance, hold, reject]}
  background check:
    label: subject name
    personal: [outcome]
