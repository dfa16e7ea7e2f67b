staff:
  service agent: [supply point, meter, bill, outage, tariff, consumption reading]
  network controller: [outage, substation, transformer, load forecast, supply point]
  billing specialist: [bill, tariff, consumption reading, meter, supply point]
  asset engineer: [transformer, substation, meter, load forecast, outage]
outsider:
  energy regulator: [outage, tariff, substation]
device: {name: oil temperature probe, resource: transformer, reports: [oil temperature]}
resources:
  supply point:
    label: connection number
    code: connection number
    links: [transformer]
    adds: {occupant phone: string}
    flow: [requested, survey, surveyed, energise, energised]
    exit: [refuse, refused]
    edits: [agreed capacity, phase count, vulnerable occupant, occupant phone]
    personal: [street address, vulnerable occupant, occupant phone]
    bulky: wiring certificate
  bill:
    label: invoice number
    code: invoice number
    links: [meter, tariff]
    adds: {payer account number: string}
    flow: [drafted, issue, issued, settle, settled]
    exit: [void, voided]
    edits: [due date, units used, estimated, amount]
    personal: [payer account number]
    commercial: [amount]
    bulky: printed copy
  meter:
    label: serial number
    code: serial number
    adds: {annual rental: money, payment mode: string}
    choices: {payment mode: [credit, prepayment]}
    flow: [installed, calibrate, calibrated, seal, sealed]
    exit: [condemn, condemned]
    edits: [installation date, payment mode, smart, annual rental]
    commercial: [annual rental]
    bulky: installation photo
  outage:
    label: area
    code: incident number
    links: [substation]
    adds: {caller phone: string, compensation cost: money}
    choices: {cause: [weather, equipment failure, cable damage, maintenance]}
    flow: [reported, confirm, confirmed, resolve, resolved]
    exit: [dismiss, dismissed]
    edits: [restoration estimate, homes affected, cause]
    personal: [caller phone]
    commercial: [compensation cost]
  tariff:
    label: name
    code: name
    adds: {margin: number}
    flow: [drafted, launch, on sale, withdraw, withdrawn]
    exit: [shelve, shelved]
    edits: [unit rate, standing charge, start date, margin]
    commercial: [margin]
  substation:
    label: name
    code: name
    adds: {annual ground rent: money}
    flow: [planned, build, built, energise, energised]
    exit: [abandon, abandoned]
    edits: [rated capacity, staffed, commissioning date]
    commercial: [annual ground rent]
    bulky: circuit diagram
  transformer:
    label: serial number
    code: serial number
    adds: {oil temperature: number, purchase price: money}
    choices: {cooling method: [natural oil, forced oil, forced air]}
    flow: [delivered, test, tested, commission, in service]
    exit: [reject, rejected]
    edits: [power rating, cooling method, oil temperature]
    commercial: [purchase price]
    bulky: factory test report
  consumption reading:
    label: recording time
    choices: {source: [smart meter, customer, meter reader]}
  load forecast:
    label: region
    choices: {weather scenario: [mild, typical, cold snap, heatwave]}
