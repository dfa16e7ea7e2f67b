version: 1
domain: hotel
product: a front desk system for independent hotels
actors: [receptionists, duty managers, night auditors]
resources:
  hotel:
    kind: tenant
  reservation:
    also: [booking]
    fields:
      lead name: string
      arrival date: {type: date, also: [check in date]}
      departure date: {type: date, also: [check out date]}
      party size: integer
      channel: {type: string, also: [source]}
      breakfast included: boolean
    server_fields:
      confirmation code: string
    filters: [arrival date, channel, breakfast included]
    actions:
      guarantee: guaranteed
      cancel: {state: cancelled, also: [call off]}
    links: [room]
  room:
    fields:
      door number: string
      floor: integer
      bed configuration: string
      maximum occupancy: integer
      amenities: array
      sea view: boolean
    filters: [floor, bed configuration, sea view]
    unique: door number
    actions:
      clean: cleaned
      block: {state: blocked, also: [bar]}
  guest:
    fields:
      full name: {type: string, also: [name, first name, last name]}
      passport number: string
      nationality: string
      email address: {type: string, also: [email]}
      loyalty points: integer
      VIP: boolean
    filters: [nationality, VIP]
    unique: passport number
    actions:
      verify: {state: verified, also: [validate]}
      blacklist: blacklisted
  rate plan:
    also: [tariff]
    fields:
      name: string
      nightly price: money
      minimum stay: integer
      season: string
      meal basis: string
      refundable: boolean
    filters: [season, meal basis, refundable]
    unique: name
    actions:
      launch: launched
      withdraw: {state: withdrawn, also: [retract]}
  folio charge:
    parent: reservation
    fields:
      description: string
      amount: money
      outlet: string
      service date: date
      taxable: boolean
    filters: [outlet, service date]
    actions:
      dispute: {state: disputed, also: [contest]}
      void: {state: voided, also: [invalidate]}
  housekeeping task:
    parent: room
    fields:
      scheduled date: date
      attendant name: string
      instructions: string
      estimated minutes: integer
      deep clean: boolean
    filters: [scheduled date, deep clean]
    actions:
      start: {state: started, also: [begin]}
      complete: {state: completed, also: [finish]}
  complaint:
    parent: guest
    also: [grievance]
    fields:
      subject: string
      details: string
      severity: string
      incident date: date
      compensation: money
    filters: [severity, incident date]
    actions:
      escalate: escalated
      resolve: {state: resolved, also: [resolution]}
  registration card:
    kind: singleton
    parent: reservation
    fields:
      signatory name: string
      home address: string
      marketing consent: boolean
  door event:
    kind: record
    parent: room
    fields:
      keycard number: string
      outcome: string
      lock battery: number
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  occupancy forecast:
    kind: job
    fields:
      start date: date
      horizon in days: {type: integer, also: [horizon days, horizon]}
      market segment: string
    server_fields:
      projected revenue: money
  channel connection:
    kind: credential
    fields:
      agency name: string
      property code: string
    secret_fields:
      API key: {type: string, also: [access key]}
