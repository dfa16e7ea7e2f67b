version: 1
domain: airline
product: an operations system for regional airlines
actors: [operations controllers, duty managers, schedulers]
resources:
  airline:
    kind: tenant
    also: [carrier]
  flight:
    fields:
      designator: string
      origin: string
      destination: string
      departure time: datetime
      block minutes: integer
      codeshare: boolean
    filters: [origin, destination, departure time]
    actions:
      divert: {state: diverted, also: [diversion]}
      cancel: {state: cancelled, also: [call off]}
    links: [crew member]
  aircraft:
    plural: aircraft
    also: [plane, airplane]
    fields:
      tail number: {type: string, also: [registration]}
      model: string
      seat count: integer
      range: number
      home base: string
      leased: boolean
    filters: [model, home base, leased]
    unique: tail number
    actions:
      ground: grounded
      release: released
  crew member:
    fields:
      full name: {type: string, also: [name, first name, last name]}
      staff number: string
      rank: string
      home base: string
      languages: array
      flying hours: number
      instructor: boolean
    filters: [rank, home base]
    unique: staff number
    actions:
      certify: {state: certified, also: [accredit]}
      suspend: {state: suspended, also: [suspension]}
  airport:
    also: [aerodrome]
    fields:
      name: string
      IATA code: string
      country: string
      runway length: number
      time zone: string
      landing fee: money
      night curfew: boolean
    filters: [country, night curfew]
    unique: IATA code
    actions:
      close: {state: closed, also: [closure]}
      reopen: {state: open, also: [open]}
  passenger:
    parent: flight
    also: [traveller, traveler]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      seat number: string
      cabin: {type: string, also: [class]}
      passport number: string
      assistance needed: boolean
    server_fields:
      booking reference: string
    filters: [cabin, assistance needed]
    actions:
      board: boarded
      offload: offloaded
  bag:
    parent: passenger
    also: [luggage, baggage]
    fields:
      tag number: string
      weight: {type: number, also: [mass]}
      colour: {type: string, also: [color]}
      final destination: string
      oversize: boolean
    filters: [final destination, oversize]
    actions:
      screen: screened
      load: loaded
  defect:
    parent: aircraft
    also: [fault, snag]
    fields:
      description: string
      ATA chapter: string
      severity: string
      discovery date: date
      recurring: boolean
    filters: [ATA chapter, severity]
    actions:
      defer: {state: deferred, also: [postpone]}
      rectify: {state: rectified, also: [fix, repair]}
  load sheet:
    kind: singleton
    parent: flight
    fields:
      takeoff weight: number
      fuel mass: number
      cargo mass: number
  position fix:
    kind: record
    parent: flight
    fields:
      latitude: {type: number, also: [lat]}
      longitude: {type: number, also: [lng, lon]}
      altitude: number
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  disruption simulation:
    kind: job
    fields:
      scenario name: string
      start time: {type: datetime, also: [starts at]}
      horizon in hours: {type: integer, also: [horizon hours, horizon]}
    server_fields:
      total delay: number
  weather feed:
    kind: credential
    fields:
      provider name: string
      endpoint URL: {type: string, also: [base URL]}
    secret_fields:
      access token: string
