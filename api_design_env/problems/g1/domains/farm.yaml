version: 1
domain: farm
product: a herd and crop management system for mixed farms
actors: [farmers, stock managers, farmhands]
resources:
  farm:
    kind: tenant
    also: [holding]
  cow:
    plural: cows
    fields:
      ear tag: string
      breed: string
      date of birth: {type: date, also: [dob, birthday, birth date]}
      weight: {type: number, also: [mass]}
      lactation number: integer
      pregnant: {type: boolean, also: [in calf]}
    filters: [breed, pregnant]
    unique: ear tag
    actions:
      quarantine: {state: quarantined, also: [isolate]}
      sell: {state: sold, also: [sale]}
  pasture:
    also: [paddock]
    fields:
      name: string
      area: {type: number, also: [size]}
      grass mix: string
      soil class: string
      water source: string
      organic: boolean
    filters: [grass mix, soil class, organic]
    unique: name
    actions:
      graze: grazed
      rest: resting
    links: [cow]
  crop:
    fields:
      variety: string
      season: string
      sowing date: date
      seed rate: number
      expected yield: number
      irrigated: boolean
    server_fields:
      lot code: string
    filters: [variety, season, irrigated]
    actions:
      spray: sprayed
      harvest: harvested
  tractor:
    fields:
      serial number: string
      manufacturer: {type: string, also: [make, maker]}
      horsepower: integer
      purchase price: money
      attachments: array
      leased: boolean
    filters: [manufacturer, leased]
    unique: serial number
    actions:
      service: serviced
      retire: {state: retired, also: [decommission]}
  calf:
    parent: cow
    plural: calves
    fields:
      ear tag: string
      sex: string
      date of birth: {type: date, also: [dob, birthday, birth date]}
      weight: {type: number, also: [mass]}
      twin: boolean
    filters: [sex, twin]
    actions:
      wean: weaned
      vaccinate: vaccinated
  fence:
    parent: pasture
    fields:
      material: string
      length: number
      post count: integer
      installation date: date
      electric: boolean
    filters: [material, electric]
    actions:
      inspect: inspected
      repair: {state: repaired, also: [fix, mend]}
  fertiliser application:
    parent: crop
    also: [fertilizer application]
    fields:
      product name: string
      dose: {type: number, also: [rate]}
      planned date: date
      method: string
      operator name: string
    filters: [product name, planned date]
    actions:
      approve: {state: approved, also: [authorize]}
      postpone: {state: postponed, also: [defer]}
  pedigree:
    kind: singleton
    parent: cow
    also: [lineage]
    fields:
      sire name: string
      dam name: string
      herdbook number: string
  milk yield:
    kind: record
    parent: cow
    also: [milking]
    fields:
      volume: number
      butterfat: number
      cell count: integer
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  ration analysis:
    kind: job
    plural: ration analyses
    fields:
      feed ingredients: array
      herd size: integer
      energy target: number
    server_fields:
      daily cost: money
  parlour connection:
    kind: credential
    also: [parlor connection]
    fields:
      vendor name: string
      endpoint URL: {type: string, also: [base URL]}
    secret_fields:
      access key: string
