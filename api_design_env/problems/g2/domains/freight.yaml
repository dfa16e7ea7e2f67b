staff:
  dispatcher: [consignment, driver, trailer, pallet, tracking event, rest period]
  fleet manager: [trailer, driver, rest period, damage claim, route optimisation]
  traffic planner: [consignment, rate quote, trailer, pallet, route optimisation]
  account manager: [rate quote, consignment, damage claim, tracking event]
outsider:
  shipper: [consignment, pallet, damage claim]
device: {name: dock scanner, resource: pallet, reports: [weight, height]}
resources:
  consignment:
    label: waybill number
    code: waybill number
    links: [trailer, driver, rate quote]
    adds: {recipient phone: string}
    flow: [booked, dispatch, dispatched, deliver, delivered]
    exit: [cancel, cancelled]
    edits: [destination, gross weight, pallet count, declared value]
    personal: [recipient phone]
    commercial: [declared value]
    bulky: waybill scan
  trailer:
    label: fleet number
    code: fleet number
    adds: {purchase price: money}
    choices: {body style: [curtainsider, box, flatbed, tanker]}
    flow: [acquired, inspect, inspected, commission, in service]
    exit: [reject, rejected]
    edits: [home depot, payload limit, purchase price]
    commercial: [purchase price]
    bulky: test certificate
  driver:
    label: full name
    code: licence number
    flow: [applied, vet, vetted, hire, hired]
    exit: [decline, declined]
    edits: [home depot, night work, phone number, penalty points]
    personal: [phone number, penalty points]
    bulky: licence scan
  rate quote:
    label: reference number
    code: reference number
    flow: [drafted, issue, issued, accept, accepted]
    exit: [withdraw, withdrawn]
    edits: [expiry date, fuel included, distance, price]
    commercial: [price]
  pallet:
    label: label code
    code: label code
    choices: {commodity: [food, chemicals, machinery, general goods]}
    flow: [received, load, loaded, unload, unloaded]
    exit: [refuse, refused]
    edits: [weight, height, stackable]
  damage claim:
    label: claim number
    code: claim number
    flow: [lodged, assess, assessed, settle, settled]
    exit: [deny, denied]
    edits: [description, incident date, amount]
    personal: [claimant name]
    commercial: [amount]
    bulky: photo evidence
  rest period:
    label: start time
    code: log number
    adds: {category: string}
    choices: {category: [break, daily rest, weekly rest]}
    flow: [logged, verify, verified, approve, approved]
    exit: [dispute, disputed]
    edits: [end time, location, remarks]
  tracking event:
    label: milestone
    choices: {milestone: [collected, at depot, out for delivery, delivered]}
  route optimisation:
    label: planning date
