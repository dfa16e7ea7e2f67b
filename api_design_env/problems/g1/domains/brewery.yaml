version: 1
domain: brewery
product: a production system for craft breweries
actors: [brewers, cellar managers, production planners]
resources:
  brewery:
    kind: tenant
  recipe:
    also: [formula]
    fields:
      name: string
      style: string
      target strength: {type: number, also: [ABV]}
      bitterness: {type: number, also: [IBU]}
      boil minutes: integer
      seasonal: boolean
    filters: [style, seasonal]
    unique: name
    actions:
      approve: {state: approved, also: [authorize]}
      retire: retired
    links: [ingredient]
  ingredient:
    also: [raw material]
    fields:
      name: string
      category: string
      supplier: {type: string, also: [vendor]}
      unit cost: money
      stock level: number
      allergens: array
      organic: boolean
    filters: [category, supplier, organic]
    unique: name
    actions:
      quarantine: {state: quarantined, also: [isolate]}
      release: released
  fermenter:
    also: [tank, vessel]
    fields:
      asset tag: string
      capacity: {type: number, also: [volume]}
      material: string
      cellar bay: string
      pressure rating: number
      jacketed: boolean
    filters: [material, cellar bay, jacketed]
    unique: asset tag
    actions:
      sanitise: {state: sanitised, also: [sanitize, clean]}
      fill: filled
  stockist:
    also: [outlet]
    fields:
      trading name: {type: string, also: [business name, company name]}
      account number: string
      region: string
      credit limit: money
      tap count: integer
      tied house: boolean
    filters: [region, tied house]
    unique: account number
    actions:
      onboard: onboarded
      suspend: {state: suspended, also: [suspension]}
  batch:
    parent: recipe
    also: [brew, gyle]
    fields:
      brew date: date
      volume: number
      original gravity: number
      yeast strain: string
      pilot: boolean
    server_fields:
      lot code: string
    filters: [brew date, pilot]
    actions:
      ferment: fermenting
      package: packaged
  keg:
    parent: batch
    fields:
      barcode: string
      size: number
      fill date: date
      deposit: money
      returnable: boolean
    filters: [size, returnable]
    actions:
      ship: shipped
      recall: recalled
  delivery:
    parent: stockist
    also: [drop]
    fields:
      scheduled date: date
      cask count: integer
      driver name: string
      instructions: string
      chilled: boolean
    filters: [scheduled date, chilled]
    actions:
      dispatch: {state: dispatched, also: [despatch, send]}
      postpone: {state: postponed, also: [defer]}
  mash profile:
    kind: singleton
    parent: recipe
    fields:
      strike temperature: number
      rest minutes: integer
      water ratio: number
  gravity reading:
    kind: record
    parent: fermenter
    fields:
      density: number
      temperature: number
      pH: {type: number, also: [acidity]}
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  duty calculation:
    kind: job
    fields:
      period start: date
      period end: date
      relief claimed: boolean
    server_fields:
      amount owed: money
  sensor gateway:
    kind: credential
    fields:
      device name: string
      endpoint URL: {type: string, also: [base URL]}
    secret_fields:
      access token: string
