staff:
  paralegal: [matter, hearing, memorandum, precedent, client, conflict search]
  legal secretary: [hearing, matter, memorandum, precedent, attorney]
  practice manager: [attorney, client, matter, retainer, trust transaction, conflict search]
  billing clerk: [retainer, client, matter, trust transaction]
outsider:
  external counsel: [matter, hearing, memorandum]
device: {name: document scanner, resource: precedent, reports: [page count]}
resources:
  matter:
    label: title
    code: file number
    links: [client]
    choices: {legal area: [commercial, employment, family, property]}
    flow: [proposed, open, opened, close, closed]
    exit: [decline, declined]
    edits: [title, jurisdiction, budgeted hours, fee estimate]
    commercial: [fee estimate]
    bulky: evidence bundle
  client:
    label: legal name
    code: tax number
    adds: {contact phone: string}
    flow: [prospective, vet, vetted, onboard, onboarded]
    exit: [refuse, refused]
    edits: [industry, payment days, billing address, contact phone]
    personal: [billing address, contact phone]
    bulky: identity scan
  attorney:
    label: full name
    code: bar number
    adds: {home phone: string}
    choices: {seniority: [associate, senior associate, partner]}
    flow: [nominated, vet, vetted, appoint, appointed]
    exit: [reject, rejected]
    edits: [seniority, office, hourly rate, home phone]
    personal: [home phone]
    commercial: [hourly rate]
  hearing:
    label: listing number
    code: listing number
    links: [attorney]
    adds: {purpose: string}
    choices: {purpose: [directions, application, trial, appeal]}
    flow: [listed, confirm, confirmed, conclude, concluded]
    exit: [vacate, vacated]
    edits: [start time, judge name, duration, remote]
    bulky: audio recording
  memorandum:
    label: subject
    code: document number
    flow: [drafted, review, reviewed, circulate, circulated]
    exit: [withdraw, withdrawn]
    edits: [subject, body, circulation date, privileged]
  retainer:
    label: agreement number
    code: agreement number
    links: [attorney]
    flow: [offered, sign, signed, terminate, terminated]
    exit: [withdraw, withdrawn]
    edits: [scope, included hours, evergreen, amount]
    commercial: [amount]
    bulky: agreement scan
  precedent:
    label: title
    code: title
    choices: {legal area: [commercial, employment, family, property]}
    flow: [drafted, endorse, endorsed, supersede, superseded]
    exit: [reject, rejected]
    edits: [wording, jurisdiction, page count, confidential]
  trust transaction:
    label: narrative
  conflict search:
    label: subject name
    adds: {subject name: string}
