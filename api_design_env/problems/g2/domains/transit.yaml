staff:
  controller: [trip, service alert, route, bus, stop, defect]
  scheduler: [route, trip, stop, timetable export, passenger count]
  depot manager: [bus, defect, trip, service alert, travel pass]
  ticket office clerk: [travel pass, route, service alert, timetable export, passenger count]
outsider:
  council transport planner: [route, stop, service alert]
device: {name: telematics unit, resource: bus, reports: [mileage]}
resources:
  trip:
    label: headsign
    code: journey number
    links: [bus]
    adds: {driver phone: string, operating cost: money}
    choices: {direction: [inbound, outbound]}
    flow: [scheduled, dispatch, dispatched, complete, completed]
    exit: [cancel, cancelled]
    edits: [departure time, headsign, running minutes, driver phone]
    personal: [driver phone]
    commercial: [operating cost]
  route:
    label: service number
    code: service number
    adds: {annual subsidy: money}
    choices: {fare zone: [central, inner, outer]}
    flow: [proposed, approve, approved, launch, running]
    exit: [shelve, shelved]
    edits: [destination, length, night service, annual subsidy]
    commercial: [annual subsidy]
    bulky: printed map
  bus:
    label: fleet number
    code: fleet number
    adds: {purchase price: money}
    choices: {fuel: [diesel, hybrid, electric, hydrogen]}
    flow: [delivered, inspect, inspected, deploy, deployed]
    exit: [reject, rejected]
    edits: [depot, mileage, seat count]
    commercial: [purchase price]
    bulky: service manual
  stop:
    label: name
    code: pole code
    adds: {advertising income: money}
    flow: [proposed, survey, surveyed, open, in use]
    exit: [abandon, abandoned]
    edits: [name, sheltered, district, advertising income]
    commercial: [advertising income]
    bulky: site photo
  service alert:
    label: headline
    code: bulletin number
    links: [stop]
    choices: {severity: [minor, major, severe]}
    flow: [drafted, broadcast, live, clear, cleared]
    exit: [discard, discarded]
    edits: [headline, message, severity, start time]
  defect:
    label: description
    code: job card number
    links: [trip]
    choices: {component: [brakes, doors, engine, bodywork]}
    flow: [reported, diagnose, diagnosed, repair, repaired]
    exit: [dismiss, dismissed]
    edits: [description, safety critical, component, estimated cost]
    commercial: [estimated cost]
    bulky: damage photo
  travel pass:
    label: card number
    code: card number
    adds: {date of birth: date}
    choices: {fare zone: [central, inner, outer]}
    flow: [requested, issue, issued, activate, active]
    exit: [refuse, refused]
    edits: [fare zone, expiry date, remaining rides, holder name]
    personal: [holder name, date of birth]
    bulky: holder photo
  passenger count:
    label: survey location
  timetable export:
    label: start date
    choices: {file format: [gtfs, csv, pdf]}
