staff:
  counter agent: [rental, renter, additional driver, vehicle, extra]
  fleet manager: [vehicle, dent, odometer reading, rental, fleet valuation]
  branch supervisor: [rental, renter, extra, traffic fine, dent, odometer reading]
  accounts clerk: [traffic fine, rental, renter, additional driver, fleet valuation]
outsider:
  travel broker: [rental, vehicle, extra]
device: {name: return gate scanner, resource: vehicle, reports: [mileage]}
resources:
  rental:
    label: agreement number
    code: agreement number
    links: [vehicle, renter]
    choices: {car group: [economy, compact, van]}
    flow: [booked, start, running, close, closed]
    exit: [cancel, cancelled]
    edits: [return time, mileage allowance, daily rate]
    commercial: [daily rate]
    bulky: signed contract
  vehicle:
    label: number plate
    code: number plate
    adds: {purchase price: money}
    choices: {transmission: [manual, automatic]}
    flow: [delivered, inspect, inspected, commission, in service]
    exit: [reject, rejected]
    edits: [mileage, seat count, purchase price]
    commercial: [purchase price]
    bulky: service manual
  renter:
    label: full name
    code: licence number
    adds: {phone number: string}
    flow: [registered, verify, verified, approve, approved]
    exit: [bar, barred]
    edits: [country, corporate, penalty points, phone number]
    personal: [date of birth, penalty points, phone number]
    bulky: licence scan
  extra:
    label: name
    code: product code
    choices: {category: [child seat, navigation, insurance]}
    flow: [drafted, launch, on sale, discontinue, discontinued]
    exit: [shelve, shelved]
    edits: [daily price, stock count, description]
  additional driver:
    label: full name
    code: licence number
    flow: [proposed, vet, vetted, authorise, authorised]
    exit: [decline, declined]
    edits: [issuing country, full name, date of birth]
    personal: [date of birth]
  traffic fine:
    label: notice number
    code: notice number
    flow: [received, confirm, confirmed, pay, paid]
    exit: [contest, contested]
    edits: [amount, location, issuing authority]
    commercial: [amount]
    bulky: camera image
  dent:
    label: panel
    code: report number
    choices: {severity: [light, moderate, severe]}
    flow: [reported, assess, assessed, repair, repaired]
    exit: [waive, waived]
    edits: [severity, diameter, estimated cost]
    commercial: [estimated cost]
  odometer reading:
    label: distance
  fleet valuation:
    label: effective date
    choices: {depreciation method: [straight line, reducing balance]}
