staff:
  fundraiser: [donor, pledge, donation, campaign, volunteer, mailing]
  development officer: [bequest, donor, pledge, grant, wealth screening]
  campaign manager: [campaign, mailing, volunteer, donor, wealth screening]
  finance officer: [grant, donation, pledge, bequest, campaign]
outsider:
  independent examiner: [grant, campaign, pledge]
device: {name: franking machine, resource: mailing, reports: [items franked]}
resources:
  donor:
    label: full name
    code: email address
    adds: {phone number: string}
    choices: {segment: [occasional, regular, major]}
    flow: [identified, qualify, qualified, enrol, enrolled]
    exit: [suppress, suppressed]
    edits: [segment, anonymous, postcode, phone number]
    personal: [postcode, phone number]
    commercial: [affinity score]
    bulky: gift aid declaration
  campaign:
    label: title
    code: title
    adds: {budget: money}
    flow: [drafted, launch, live, close, closed]
    exit: [shelve, shelved]
    edits: [target amount, start date, duration in days, budget]
    commercial: [budget]
    bulky: media pack
  pledge:
    label: pledge number
    code: pledge number
    links: [campaign]
    choices: {frequency: [one-off, monthly, quarterly, yearly]}
    flow: [promised, confirm, confirmed, fulfil, fulfilled]
    exit: [cancel, cancelled]
    edits: [frequency, start date, amount, dedication]
    personal: [dedication]
    commercial: [amount]
  grant:
    label: recipient name
    code: reference number
    links: [campaign]
    choices: {theme: [health, education, housing, environment]}
    flow: [requested, approve, approved, disburse, disbursed]
    exit: [decline, declined]
    edits: [term in months, decision date, restricted, amount]
    commercial: [amount]
    bulky: application pack
  volunteer:
    label: full name
    code: email address
    links: [campaign]
    adds: {phone number: string}
    flow: [applied, vet, vetted, induct, inducted]
    exit: [decline, declined]
    edits: [region, weekly hours, driver, phone number]
    personal: [phone number]
  mailing:
    label: subject
    code: mailing code
    adds: {items franked: integer}
    choices: {channel: [addressed post, door drop, email]}
    flow: [drafted, approve, approved, send, sent]
    exit: [scrap, scrapped]
    edits: [subject, send date, audience size, items franked]
    bulky: print artwork
  bequest:
    label: case number
    code: case number
    flow: [notified, acknowledge, acknowledged, settle, settled]
    exit: [disclaim, disclaimed]
    edits: [conditions, residuary, estimated value, executor name]
    personal: [executor name]
    commercial: [estimated value]
    bulky: will scan
  donation:
    label: receipt number
    choices: {payment method: [card, direct debit, cheque, cash]}
    commercial: [amount]
  wealth screening:
    label: segment
    choices: {segment: [occasional, regular, major]}
