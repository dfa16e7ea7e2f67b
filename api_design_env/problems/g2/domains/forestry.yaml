staff:
  forester: [stand, sample plot, seedlot, pest sighting, growth projection, firebreak]
  harvest planner: [logging crew, stand, timber load, sawmill, growth projection]
  district ranger: [firebreak, stand, pest sighting, sample plot, seedlot]
  timber sales manager: [timber load, sawmill, stand, logging crew]
outsider:
  certification auditor: [stand, timber load, sample plot]
device: {name: log scanner, resource: timber load, reports: [volume, log count]}
resources:
  stand:
    label: map reference
    code: map reference
    adds: {timber value: money, landowner phone: string}
    choices: {terrain: [flat, rolling, steep, boggy]}
    flow: [established, thin, thinned, fell, felled]
    exit: [abandon, abandoned]
    edits: [dominant species, area, old growth, timber value]
    personal: [landowner phone]
    commercial: [timber value]
    bulky: aerial survey
  timber load:
    label: docket number
    code: docket number
    links: [stand, logging crew]
    adds: {sale price: money}
    choices: {grade: [veneer, sawlog, pulpwood, fuelwood]}
    flow: [stacked, scale, scaled, dispatch, dispatched]
    exit: [reject, rejected]
    edits: [volume, log count, haulage date, sale price]
    commercial: [sale price]
    bulky: docket scan
  logging crew:
    label: name
    code: name
    adds: {foreman phone: string}
    flow: [booked, deploy, deployed, demobilise, demobilised]
    exit: [dismiss, dismissed]
    edits: [headcount, district, day rate, foreman phone]
    personal: [foreman phone]
    commercial: [day rate]
    bulky: insurance certificate
  sawmill:
    label: trading name
    code: account number
    adds: {contact phone: string, credit limit: money}
    flow: [proposed, vet, vetted, appoint, appointed]
    exit: [decline, declined]
    edits: [annual intake, certified, credit limit, contact phone]
    personal: [contact phone]
    commercial: [credit limit]
    bulky: supply contract
  sample plot:
    label: plot number
    code: plot number
    choices: {aspect: [north, east, south, west]}
    flow: [planned, mark, marked, survey, surveyed]
    exit: [abandon, abandoned]
    edits: [radius, latitude, longitude, permanent]
  firebreak:
    label: section number
    code: section number
    links: [logging crew]
    choices: {surface: [bare earth, grass, gravel]}
    flow: [planned, clear, cleared, inspect, inspected]
    exit: [abandon, abandoned]
    edits: [width, surface, inspection date, vehicle access]
  seedlot:
    label: provenance code
    code: provenance code
    flow: [collected, stratify, stratified, sow, sown]
    exit: [discard, discarded]
    edits: [germination rate, weight, improved]
  pest sighting:
    label: organism
    choices: {severity: [light, moderate, severe]}
  growth projection:
    label: district
    choices: {climate scenario: [baseline, moderate warming, severe warming]}
