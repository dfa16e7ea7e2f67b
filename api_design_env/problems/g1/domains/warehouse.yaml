version: 1
domain: warehouse
product: a stock control system for distribution warehouses
actors: [stock controllers, shift supervisors, inventory planners]
resources:
  warehouse:
    kind: tenant
    also: [depot]
  product:
    also: [article]
    fields:
      SKU: {type: string, also: [stock keeping unit]}
      name: string
      category: string
      unit weight: number
      reorder level: integer
      fragile: boolean
    filters: [category, fragile]
    unique: SKU
    actions:
      recall: recalled
      discontinue: {state: discontinued, also: [retire]}
  storage bin:
    fields:
      location code: string
      aisle: string
      zone: string
      rack level: integer
      weight limit: number
      chilled: boolean
    filters: [aisle, zone, chilled]
    unique: location code
    actions:
      block: {state: blocked, also: [bar]}
      empty: emptied
    links: [product]
  pick wave:
    fields:
      carrier name: string
      cutoff time: datetime
      priority: integer
      zone: string
      instructions: string
      express: boolean
    server_fields:
      batch number: string
    filters: [carrier name, cutoff time, express]
    actions:
      release: released
      complete: {state: completed, also: [finish]}
  forklift:
    also: [lift truck]
    fields:
      serial number: string
      manufacturer: {type: string, also: [make, maker]}
      lift capacity: number
      mast height: number
      power source: string
      narrow aisle: boolean
    filters: [manufacturer, power source, narrow aisle]
    unique: serial number
    actions:
      service: serviced
      retire: {state: retired, also: [decommission]}
  stock lot:
    parent: product
    fields:
      batch code: string
      quantity: {type: integer, also: [qty]}
      expiry date: {type: date, also: [expiration date, expires at]}
      country of origin: string
      bonded: boolean
    filters: [expiry date, bonded]
    actions:
      quarantine: {state: quarantined, also: [isolate]}
      release: released
  carton:
    parent: pick wave
    also: [box]
    fields:
      barcode: string
      weight: {type: number, also: [mass]}
      size: string
      destination: string
      gift wrap: boolean
    filters: [size, destination]
    actions:
      seal: {state: sealed, also: [close]}
      ship: shipped
  cycle count:
    parent: storage bin
    also: [stocktake]
    fields:
      scheduled date: date
      counter name: string
      expected quantity: integer
      tolerance: number
      blind: boolean
    filters: [scheduled date, blind]
    actions:
      start: {state: started, also: [begin]}
      reconcile: reconciled
  packing specification:
    kind: singleton
    parent: product
    fields:
      units per case: integer
      cases per pallet: integer
      stackable: boolean
  inventory movement:
    kind: record
    parent: product
    fields:
      quantity: {type: integer, also: [qty]}
      reason: {type: string, also: [cause]}
      operator name: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  slotting analysis:
    kind: job
    plural: slotting analyses
    fields:
      zone: string
      history days: integer
      heavy goods: boolean
    server_fields:
      travel saving: number
  courier account:
    kind: credential
    fields:
      carrier name: string
      contract number: string
    secret_fields:
      API key: {type: string, also: [access key]}
