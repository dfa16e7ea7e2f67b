staff:
  yard manager: [bale, baler, waste stream, weighbridge ticket, skip, reprocessor]
  route supervisor: [pickup, skip, weighbridge ticket, waste stream]
  compliance officer: [waste stream, reprocessor, carbon assessment, pickup, offtake contract, baler]
  materials trader: [offtake contract, reprocessor, bale, carbon assessment]
outsider:
  council inspector: [skip, pickup, waste stream]
device: {name: fill level sensor, resource: skip, reports: [fill level]}
resources:
  skip:
    label: asset tag
    code: asset tag
    adds: {fill level: integer, site contact phone: string}
    flow: [ordered, deploy, on site, retrieve, retrieved]
    exit: [cancel, cancelled]
    edits: [district, fill level, street address, weekly rent]
    personal: [street address, site contact phone]
    commercial: [weekly rent]
    bulky: placement photo
  pickup:
    label: docket number
    code: docket number
    links: [waste stream]
    adds: {contact phone: string, haulage charge: money}
    flow: [requested, schedule, scheduled, complete, completed]
    exit: [cancel, cancelled]
    edits: [scheduled date, truck number, estimated weight, access notes]
    personal: [access notes, contact phone]
    commercial: [haulage charge]
    bulky: signed transfer note
  bale:
    label: tag number
    code: tag number
    links: [waste stream]
    adds: {sale price: money}
    choices: {grade: [premium, standard, mixed]}
    flow: [pressed, inspect, inspected, sell, sold]
    exit: [reject, rejected]
    edits: [grade, weight, moisture content, sale price]
    commercial: [sale price]
  waste stream:
    label: name
    code: name
    choices: {material: [paper, plastic, metal, glass]}
    flow: [proposed, assess, assessed, authorise, authorised]
    exit: [refuse, refused]
    edits: [contamination limit, classification code, gate fee]
    commercial: [gate fee]
    bulky: safety data sheet
  reprocessor:
    label: trading name
    code: permit number
    adds: {contact email: string}
    flow: [nominated, audit, audited, accredit, accredited]
    exit: [blacklist, blacklisted]
    edits: [trading name, annual capacity, exporter, contact email]
    personal: [contact email]
    bulky: permit scan
  offtake contract:
    label: contract number
    code: contract number
    links: [waste stream]
    choices: {grade: [premium, standard, mixed]}
    flow: [drafted, approve, approved, sign, signed]
    exit: [abandon, abandoned]
    edits: [monthly tonnage, start date, price per tonne]
    commercial: [price per tonne]
    bulky: contract scan
  baler:
    label: serial number
    code: serial number
    adds: {running hours: integer, purchase price: money}
    flow: [delivered, install, installed, commission, in service]
    exit: [reject, rejected]
    edits: [shed, press force, running hours]
    commercial: [purchase price]
  weighbridge ticket:
    label: number plate
  carbon assessment:
    label: start date
    choices: {methodology: [life cycle, emission factor, mass balance]}
