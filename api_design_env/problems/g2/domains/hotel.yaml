staff:
  receptionist: [reservation, guest, room, folio charge, complaint]
  duty manager: [complaint, guest, reservation, housekeeping task, rate plan, occupancy forecast]
  night auditor: [folio charge, reservation, rate plan, door event, occupancy forecast]
  head housekeeper: [housekeeping task, room, door event, complaint]
outsider:
  travel agent: [reservation, room, rate plan]
device: {name: wall thermostat, resource: room, reports: [temperature]}
resources:
  reservation:
    label: confirmation code
    code: confirmation code
    links: [guest, rate plan]
    adds: {contact phone: string, agency commission: money}
    choices: {channel: [direct, agency, walk in]}
    flow: [requested, confirm, confirmed, guarantee, guaranteed]
    exit: [cancel, cancelled]
    edits: [departure date, party size, breakfast included, contact phone]
    personal: [contact phone]
    commercial: [agency commission]
    bulky: signed booking form
  guest:
    label: full name
    code: passport number
    adds: {date of birth: date}
    flow: [registered, verify, verified, enrol, enrolled]
    exit: [blacklist, blacklisted]
    edits: [loyalty points, VIP, email address]
    personal: [email address, date of birth]
    bulky: passport scan
  room:
    label: door number
    code: door number
    adds: {temperature: number}
    choices: {bed configuration: [single, double, twin, king]}
    flow: [vacated, clean, cleaned, inspect, inspected]
    exit: [block, blocked]
    edits: [bed configuration, maximum occupancy, temperature]
    bulky: panoramic photo
  rate plan:
    label: name
    code: name
    adds: {wholesale price: money}
    choices: {season: [low, shoulder, high], meal basis: [breakfast, half board, full board]}
    flow: [drafted, launch, on sale, withdraw, withdrawn]
    exit: [shelve, shelved]
    edits: [nightly price, minimum stay, refundable, wholesale price]
    commercial: [wholesale price]
  folio charge:
    label: description
    code: docket number
    choices: {outlet: [restaurant, bar, spa, minibar]}
    flow: [pending, post, posted, settle, settled]
    exit: [void, voided]
    edits: [description, service date, amount]
    commercial: [amount]
    bulky: signed docket scan
  housekeeping task:
    label: task number
    code: task number
    flow: [scheduled, start, started, complete, completed]
    exit: [skip, skipped]
    edits: [scheduled date, attendant name, instructions, estimated minutes]
  complaint:
    label: subject
    code: case number
    links: [reservation]
    choices: {severity: [minor, moderate, serious]}
    flow: [lodged, investigate, investigated, resolve, resolved]
    exit: [dismiss, dismissed]
    edits: [severity, incident date, details, compensation]
    personal: [details]
    commercial: [compensation]
  door event:
    label: keycard number
    choices: {outcome: [granted, denied]}
  occupancy forecast:
    label: start date
    choices: {market segment: [leisure, corporate, group]}
