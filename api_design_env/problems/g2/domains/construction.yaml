staff:
  site manager: [building site, snag, work permit, crane, diary entry, subcontractor]
  quantity surveyor: [variation, tender, subcontractor, building site, diary entry]
  project engineer: [snag, building site, crane, work permit, variation, clash detection]
  estimator: [tender, subcontractor, variation, clash detection]
outsider:
  architect: [building site, snag, variation]
device: {name: telemetry unit, resource: crane, reports: [operating hours]}
resources:
  building site:
    label: street address
    code: contract code
    links: [tender]
    adds: {client phone: string}
    flow: [awarded, mobilise, mobilised, complete, completed]
    exit: [mothball, mothballed]
    edits: [start date, storey count, contract value, client phone]
    personal: [client phone]
    commercial: [contract value]
    bulky: drawing set
  subcontractor:
    label: trading name
    code: tax number
    adds: {contact phone: string}
    choices: {trade: [groundworks, electrical, plumbing, joinery]}
    flow: [applied, prequalify, prequalified, appoint, appointed]
    exit: [decline, declined]
    edits: [crew size, insured, day rate, contact phone]
    personal: [contact phone]
    commercial: [day rate]
    bulky: insurance certificate
  snag:
    label: description
    code: item number
    links: [subcontractor]
    choices: {severity: [cosmetic, minor, major], trade: [groundworks, electrical, plumbing, joinery]}
    flow: [raised, rectify, rectified, close, closed]
    exit: [dismiss, dismissed]
    edits: [severity, due date, location, description]
    bulky: photograph
  variation:
    label: description
    code: instruction number
    flow: [proposed, value, valued, agree, agreed]
    exit: [reject, rejected]
    edits: [description, delay days, cost]
    commercial: [cost]
  work permit:
    label: permit number
    code: permit number
    links: [building site]
    adds: {supervisor phone: string}
    choices: {activity: [hot work, excavation, confined space, work at height]}
    flow: [requested, authorise, authorised, close, closed]
    exit: [refuse, refused]
    edits: [start time, end time, supervisor name, supervisor phone]
    personal: [supervisor phone]
    bulky: method statement
  tender:
    label: title
    code: reference number
    flow: [drafted, approve, approved, submit, submitted]
    exit: [abandon, abandoned]
    edits: [closing date, duration in weeks, price]
    commercial: [price]
    bulky: bill of quantities
  crane:
    label: serial number
    code: serial number
    links: [building site]
    adds: {operating hours: number}
    flow: [delivered, erect, erected, dismantle, dismantled]
    exit: [reject, rejected]
    edits: [jib length, inspection date, operating hours]
  diary entry:
    label: summary
    choices: {weather: [dry, rain, frost, high wind]}
  clash detection:
    label: model URL
