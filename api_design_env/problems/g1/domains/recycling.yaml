version: 1
domain: recycling
product: a collection and sorting system for recycling companies
actors: [yard managers, route supervisors, compliance officers]
resources:
  recycler:
    kind: tenant
  skip:
    also: [dumpster]
    fields:
      asset tag: string
      volume: {type: number, also: [capacity]}
      district: string
      street address: {type: string, also: [address]}
      weekly rent: money
      lidded: boolean
    filters: [district, lidded]
    unique: asset tag
    actions:
      deploy: deployed
      empty: emptied
    links: [waste stream]
  waste stream:
    fields:
      name: string
      material: string
      classification code: string
      gate fee: money
      contamination limit: number
      hazardous: boolean
    filters: [material, hazardous]
    unique: name
    actions:
      authorise: {state: authorised, also: [authorize]}
      suspend: {state: suspended, also: [suspension]}
  baler:
    fields:
      serial number: string
      manufacturer: {type: string, also: [make, maker]}
      press force: number
      shed: string
      installation date: date
      automatic: boolean
    filters: [manufacturer, shed, automatic]
    unique: serial number
    actions:
      service: serviced
      isolate: {state: isolated, also: [quarantine]}
  reprocessor:
    also: [mill]
    fields:
      trading name: {type: string, also: [business name, company name]}
      permit number: string
      country: string
      accepted grades: array
      annual capacity: number
      exporter: boolean
    filters: [country, exporter]
    unique: permit number
    actions:
      accredit: accredited
      blacklist: blacklisted
  pickup:
    parent: skip
    also: [collection]
    fields:
      scheduled date: date
      truck number: string
      access notes: string
      estimated weight: number
      recurring: boolean
    server_fields:
      docket number: string
    filters: [scheduled date, recurring]
    actions:
      complete: {state: completed, also: [finish]}
      postpone: {state: postponed, also: [defer]}
  bale:
    parent: baler
    fields:
      grade: string
      weight: {type: number, also: [mass]}
      moisture content: number
      pressing date: date
      wire count: integer
    filters: [grade, pressing date]
    actions:
      sell: {state: sold, also: [sale]}
      downgrade: downgraded
  offtake contract:
    parent: reprocessor
    fields:
      grade: string
      price per tonne: {type: money, also: [price per ton]}
      monthly tonnage: number
      start date: date
      exclusive: boolean
    filters: [grade, start date]
    actions:
      sign: {state: signed, also: [signature]}
      terminate: {state: terminated, also: [end]}
  placement licence:
    kind: singleton
    parent: skip
    also: [placement license]
    fields:
      issuing council: string
      expiry date: {type: date, also: [expiration date, expires at]}
      lights required: boolean
  weighbridge ticket:
    kind: record
    parent: skip
    fields:
      gross weight: number
      tare: number
      number plate: {type: string, also: [license plate, registration]}
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  carbon assessment:
    kind: job
    fields:
      start date: date
      end date: date
      methodology: string
    server_fields:
      emissions avoided: number
  regulator token:
    kind: credential
    fields:
      agency name: string
      operator code: string
    secret_fields:
      secret value: string
