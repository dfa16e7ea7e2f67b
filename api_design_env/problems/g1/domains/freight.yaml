version: 1
domain: freight
product: a dispatch system for road freight carriers
actors: [dispatchers, fleet managers, traffic planners]
resources:
  carrier:
    kind: tenant
    also: [haulier]
  consignment:
    also: [shipment]
    fields:
      waybill number: string
      origin: string
      destination: string
      gross weight: number
      pallet count: integer
      declared value: money
      hazardous: {type: boolean, also: [dangerous]}
    server_fields:
      tracking code: string
    filters: [origin, destination, hazardous]
    unique: waybill number
    actions:
      dispatch: {state: dispatched, also: [despatch, send]}
      deliver: {state: delivered, also: [drop off]}
  trailer:
    fields:
      fleet number: string
      body style: string
      payload limit: {type: number, also: [capacity]}
      axle count: integer
      home depot: string
      refrigerated: {type: boolean, also: [reefer]}
    filters: [body style, home depot, refrigerated]
    unique: fleet number
    actions:
      impound: impounded
      release: released
    links: [consignment]
  driver:
    also: [trucker]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      licence number: {type: string, also: [license number]}
      phone number: {type: string, also: [telephone, mobile]}
      home depot: string
      endorsements: array
      penalty points: integer
      night work: boolean
    filters: [home depot, night work]
    unique: licence number
    actions:
      suspend: {state: suspended, also: [suspension]}
      reinstate: {state: reinstated, also: [restore, reactivate]}
  rate quote:
    also: [quotation]
    fields:
      shipper name: string
      lane: string
      price: {type: money, also: [amount]}
      distance: number
      expiry date: {type: date, also: [expiration date, expires at]}
      fuel included: boolean
    server_fields:
      reference number: string
    filters: [lane, expiry date, fuel included]
    actions:
      accept: accepted
      decline: {state: declined, also: [reject, refuse]}
  pallet:
    parent: consignment
    fields:
      label code: string
      weight: {type: number, also: [mass]}
      height: number
      commodity: {type: string, also: [goods]}
      stackable: boolean
    filters: [commodity, stackable]
    actions:
      load: loaded
      unload: unloaded
  damage claim:
    parent: consignment
    fields:
      claimant name: string
      amount: money
      incident date: date
      description: string
      insured: boolean
    filters: [incident date, insured]
    actions:
      settle: {state: settled, also: [pay]}
      deny: {state: denied, also: [reject, denial]}
  rest period:
    parent: driver
    also: [break]
    fields:
      start time: {type: datetime, also: [starts at]}
      end time: {type: datetime, also: [ends at]}
      location: string
      remarks: {type: string, also: [notes, comments]}
      overnight: boolean
    filters: [start time, overnight]
    actions:
      verify: {state: verified, also: [validate]}
  customs declaration:
    kind: singleton
    parent: consignment
    fields:
      tariff code: {type: string, also: [HS code]}
      country of origin: string
      duty amount: money
  tracking event:
    kind: record
    parent: consignment
    also: [scan]
    fields:
      location: string
      milestone: string
      remarks: {type: string, also: [notes, comments]}
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  route optimisation:
    kind: job
    also: [route optimization]
    fields:
      depot name: string
      planning date: date
      maximum stops: integer
    server_fields:
      total distance: number
  telematics feed:
    kind: credential
    fields:
      provider name: string
      endpoint URL: {type: string, also: [base URL]}
    secret_fields:
      API key: {type: string, also: [access key]}
