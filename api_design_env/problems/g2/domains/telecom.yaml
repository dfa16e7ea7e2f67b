staff:
  support agent: [subscriber, sim card, port request, call record, handset, data bundle]
  provisioning specialist: [sim card, port request, subscriber, handset, data bundle]
  network engineer: [cell tower, antenna, coverage simulation, call record]
  radio planner: [antenna, cell tower, coverage simulation, handset]
outsider:
  phone dealer: [handset, data bundle, port request]
device: {name: tilt sensor, resource: antenna, reports: [tilt, azimuth]}
resources:
  subscriber:
    label: full name
    code: account number
    adds: {date of birth: date}
    choices: {segment: [consumer, small business, corporate]}
    flow: [applied, verify, verified, connect, connected]
    exit: [decline, declined]
    edits: [segment, contract months, billing address, credit limit]
    personal: [billing address, date of birth]
    commercial: [credit limit]
    bulky: identity scan
  sim card:
    label: ICCID
    code: ICCID
    links: [data bundle]
    choices: {form factor: [standard, micro, nano]}
    flow: [ordered, dispatch, dispatched, activate, active]
    exit: [cancel, cancelled]
    edits: [delivery date, data only, form factor, mobile number]
    personal: [mobile number]
  port request:
    label: case number
    code: case number
    links: [sim card]
    flow: [submitted, validate, validated, complete, completed]
    exit: [reject, rejected]
    edits: [switch date, donor network, business]
    personal: [mobile number, transfer code]
    bulky: signed authorisation
  handset:
    label: model
    code: IMEI
    links: [subscriber]
    adds: {wholesale cost: money}
    flow: [ordered, configure, configured, dispatch, dispatched]
    exit: [cancel, cancelled]
    edits: [retail price, refurbished, wholesale cost]
    commercial: [wholesale cost]
  data bundle:
    label: name
    code: name
    adds: {margin: number}
    flow: [drafted, launch, on sale, withdraw, withdrawn]
    exit: [shelve, shelved]
    edits: [allowance, price, validity in days, margin]
    commercial: [margin]
    bulky: terms document
  cell tower:
    label: site code
    code: site code
    adds: {annual rent: money, landlord phone: string}
    flow: [planned, build, built, commission, in service]
    exit: [abandon, abandoned]
    edits: [height, shared, annual rent, landlord phone]
    personal: [landlord phone]
    commercial: [annual rent]
    bulky: site survey
  antenna:
    label: asset tag
    code: asset tag
    choices: {frequency band: [low band, mid band, high band]}
    flow: [mounted, align, aligned, activate, active]
    exit: [reject, rejected]
    edits: [tilt, azimuth, frequency band, gain]
    bulky: radiation pattern file
  call record:
    label: start time
    adds: {call type: string, roaming: boolean}
    choices: {call type: [voice, video, voicemail]}
    personal: [dialled number]
    commercial: [charge]
  coverage simulation:
    label: region
    choices: {frequency band: [low band, mid band, high band]}
