version: 1
domain: utility
product: a metering and network system for electricity suppliers
actors: [network controllers, billing specialists, service agents]
resources:
  utility:
    kind: tenant
  supply point:
    also: [premises]
    fields:
      connection number: string
      street address: {type: string, also: [address]}
      postcode: {type: string, also: [postal code, zip code]}
      phase count: integer
      agreed capacity: number
      vulnerable occupant: boolean
    filters: [postcode, phase count, vulnerable occupant]
    unique: connection number
    actions:
      energise: {state: energised, also: [energize]}
      disconnect: {state: disconnected, also: [cut off]}
    links: [tariff]
  tariff:
    also: [rate plan]
    fields:
      name: string
      unit rate: number
      standing charge: money
      region: string
      start date: date
      renewable: {type: boolean, also: [green]}
    filters: [region, start date, renewable]
    unique: name
    actions:
      launch: launched
      withdraw: {state: withdrawn, also: [retract]}
  substation:
    fields:
      name: string
      region: string
      voltage: number
      rated capacity: number
      commissioning date: date
      staffed: boolean
    filters: [region, voltage, staffed]
    unique: name
    actions:
      isolate: {state: isolated, also: [quarantine]}
      restore: restored
  outage:
    also: [power cut]
    fields:
      area: string
      cause: string
      start time: {type: datetime, also: [starts at]}
      homes affected: integer
      restoration estimate: datetime
      planned: boolean
    server_fields:
      incident number: string
    filters: [area, start time, planned]
    actions:
      escalate: escalated
      resolve: {state: resolved, also: [resolution]}
  meter:
    parent: supply point
    fields:
      serial number: string
      manufacturer: {type: string, also: [make, maker]}
      installation date: date
      digit count: integer
      smart: boolean
    filters: [manufacturer, smart]
    actions:
      calibrate: calibrated
      seal: sealed
  bill:
    parent: supply point
    also: [invoice]
    fields:
      amount: money
      due date: {type: date, also: [deadline]}
      billing period: string
      units used: number
      estimated: boolean
    filters: [due date, estimated]
    actions:
      pay: paid
      dispute: {state: disputed, also: [contest]}
  transformer:
    parent: substation
    fields:
      serial number: string
      power rating: number
      cooling method: string
      manufacturer: {type: string, also: [make, maker]}
      installation date: date
    filters: [cooling method, manufacturer]
    actions:
      commission: commissioned
      retire: {state: retired, also: [decommission]}
  export agreement:
    kind: singleton
    parent: supply point
    fields:
      generation source: string
      feed limit: number
      buyback rate: number
  consumption reading:
    kind: record
    parent: supply point
    fields:
      kilowatt hours: {type: number, also: [kWh]}
      source: string
      estimated: boolean
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  load forecast:
    kind: job
    fields:
      region: string
      horizon in days: {type: integer, also: [horizon days, horizon]}
      weather scenario: string
    server_fields:
      peak demand: number
  market gateway:
    kind: credential
    fields:
      participant code: string
      endpoint URL: {type: string, also: [base URL]}
    secret_fields:
      private key: string
