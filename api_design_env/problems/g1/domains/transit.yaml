version: 1
domain: transit
product: a network planning system for city bus operators
actors: [controllers, schedulers, depot managers]
resources:
  transit authority:
    kind: tenant
  route:
    also: [line]
    fields:
      service number: string
      origin: string
      destination: string
      length: number
      fare zone: string
      night service: boolean
    filters: [fare zone, night service]
    unique: service number
    actions:
      divert: {state: diverted, also: [diversion]}
      suspend: {state: suspended, also: [suspension]}
    links: [stop]
  stop:
    fields:
      name: string
      pole code: string
      district: string
      latitude: {type: number, also: [lat]}
      longitude: {type: number, also: [lng, lon]}
      sheltered: boolean
    filters: [district, sheltered]
    unique: pole code
    actions:
      close: {state: closed, also: [closure]}
      reopen: {state: open, also: [open]}
  bus:
    also: [vehicle]
    fields:
      fleet number: string
      depot: string
      fuel: string
      seat count: integer
      mileage: {type: integer, also: [odometer]}
      low floor: boolean
    filters: [depot, fuel, low floor]
    unique: fleet number
    actions:
      deploy: deployed
      withdraw: {state: withdrawn, also: [retract]}
  travel pass:
    fields:
      holder name: string
      card number: string
      fare zone: string
      expiry date: {type: date, also: [expiration date, expires at]}
      remaining rides: integer
      concession: boolean
    filters: [fare zone, expiry date, concession]
    unique: card number
    actions:
      activate: {state: active, also: [enable]}
      block: {state: blocked, also: [bar]}
  trip:
    parent: route
    also: [journey]
    fields:
      departure time: datetime
      direction: string
      headsign: string
      running minutes: integer
      express: boolean
    filters: [departure time, direction]
    actions:
      dispatch: {state: dispatched, also: [despatch, send]}
      curtail: curtailed
  service alert:
    parent: route
    also: [disruption]
    fields:
      headline: string
      message: string
      severity: string
      start time: {type: datetime, also: [starts at]}
      planned: boolean
    filters: [severity, planned]
    actions:
      broadcast: broadcast
      clear: cleared
  defect:
    parent: bus
    also: [fault]
    fields:
      description: string
      component: string
      discovery date: date
      estimated cost: money
      safety critical: boolean
    filters: [component, safety critical]
    actions:
      defer: {state: deferred, also: [postpone]}
      repair: {state: repaired, also: [fix, mend]}
  fare table:
    kind: singleton
    parent: route
    fields:
      adult price: money
      child price: money
      transfer minutes: integer
  passenger count:
    kind: record
    parent: route
    fields:
      boardings: integer
      alightings: integer
      survey location: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  timetable export:
    kind: job
    fields:
      start date: date
      end date: date
      file format: string
    server_fields:
      download URL: {type: string, also: [file URL, download link]}
  tracking feed:
    kind: credential
    fields:
      provider name: string
      endpoint URL: {type: string, also: [base URL]}
    secret_fields:
      access token: string
