version: 1
domain: forestry
product: a woodland management system for forestry companies
actors: [foresters, harvest planners, district rangers]
resources:
  forest enterprise:
    kind: tenant
  stand:
    also: [compartment]
    fields:
      map reference: string
      dominant species: string
      area: number
      planting year: integer
      terrain: string
      old growth: boolean
    filters: [dominant species, terrain, old growth]
    unique: map reference
    actions:
      thin: thinned
      fell: felled
    links: [logging crew]
  logging crew:
    fields:
      name: string
      foreman: string
      headcount: integer
      district: string
      day rate: money
      winch equipped: boolean
    filters: [district, winch equipped]
    unique: name
    actions:
      deploy: deployed
      demobilise: {state: demobilised, also: [demobilize]}
  sawmill:
    fields:
      trading name: {type: string, also: [business name, company name]}
      account number: string
      region: string
      annual intake: number
      accepted grades: array
      certified: boolean
    filters: [region, certified]
    unique: account number
    actions:
      appoint: appointed
      suspend: {state: suspended, also: [suspension]}
  seedlot:
    fields:
      provenance code: string
      species: string
      collection year: integer
      germination rate: number
      weight: {type: number, also: [mass]}
      improved: boolean
    filters: [species, collection year, improved]
    unique: provenance code
    actions:
      stratify: stratified
      sow: sown
  sample plot:
    parent: stand
    fields:
      radius: number
      latitude: {type: number, also: [lat]}
      longitude: {type: number, also: [lng, lon]}
      aspect: string
      permanent: boolean
    filters: [aspect, permanent]
    actions:
      survey: surveyed
      abandon: {state: abandoned, also: [abort]}
  firebreak:
    parent: stand
    fields:
      length: number
      width: number
      surface: string
      inspection date: date
      vehicle access: boolean
    filters: [surface, inspection date]
    actions:
      clear: cleared
      widen: widened
  timber load:
    parent: sawmill
    fields:
      grade: string
      volume: number
      log count: integer
      haulage date: date
      haulier name: {type: string, also: [hauler name]}
    server_fields:
      docket number: string
    filters: [grade, haulage date]
    actions:
      scale: scaled
      reject: {state: rejected, also: [decline, refuse]}
  silvicultural regime:
    kind: singleton
    parent: stand
    fields:
      objective: string
      rotation in years: {type: integer, also: [rotation years, rotation]}
      target density: integer
  pest sighting:
    kind: record
    parent: stand
    fields:
      organism: string
      trees affected: integer
      severity: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  growth projection:
    kind: job
    fields:
      district: string
      horizon in years: {type: integer, also: [horizon years, horizon]}
      climate scenario: string
    server_fields:
      expected volume: number
  lidar subscription:
    kind: credential
    fields:
      provider name: string
      endpoint URL: {type: string, also: [base URL]}
    secret_fields:
      API key: {type: string, also: [access key]}
