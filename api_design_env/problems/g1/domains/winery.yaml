version: 1
domain: winery
product: a vineyard and cellar system for wine estates
actors: [winemakers, cellar hands, estate managers]
resources:
  wine estate:
    kind: tenant
    also: [winery]
  cuvee:
    also: [blend]
    fields:
      name: string
      vintage: {type: integer, also: [year]}
      colour: {type: string, also: [color]}
      alcohol content: {type: number, also: [ABV]}
      varietals: array
      sparkling: boolean
    filters: [vintage, colour, sparkling]
    unique: name
    actions:
      bottle: bottled
      declassify: declassified
    links: [vineyard]
  vineyard:
    fields:
      name: string
      appellation: string
      area: number
      grape variety: string
      planting year: integer
      biodynamic: boolean
    filters: [appellation, grape variety, biodynamic]
    unique: name
    actions:
      prune: pruned
      harvest: harvested
  barrel:
    also: [cask]
    fields:
      chalk mark: string
      cooper: string
      toast level: string
      capacity: {type: number, also: [volume]}
      purchase price: money
      new oak: boolean
    filters: [cooper, toast level, new oak]
    unique: chalk mark
    actions:
      fill: filled
      rack: racked
  wine merchant:
    also: [importer]
    fields:
      trading name: {type: string, also: [business name, company name]}
      excise number: string
      country: string
      discount rate: number
      credit limit: money
      bonded: boolean
    filters: [country, bonded]
    unique: excise number
    actions:
      appoint: appointed
      suspend: {state: suspended, also: [suspension]}
  tasting:
    parent: cuvee
    fields:
      start time: {type: datetime, also: [starts at]}
      venue: string
      guest count: integer
      fee: money
      blind: boolean
    filters: [start time, blind]
    actions:
      host: hosted
      cancel: {state: cancelled, also: [call off]}
  trellis:
    parent: vineyard
    plural: trellises
    fields:
      row number: integer
      training system: string
      length: number
      vine count: integer
      netted: boolean
    filters: [training system, netted]
    actions:
      tension: tensioned
      repair: {state: repaired, also: [fix, mend]}
  allocation:
    parent: wine merchant
    fields:
      label name: string
      case count: integer
      bottle price: money
      release date: date
      en primeur: boolean
    server_fields:
      reference number: string
    filters: [release date, en primeur]
    actions:
      confirm: {state: confirmed, also: [acknowledge]}
      ship: shipped
  back label:
    kind: singleton
    parent: cuvee
    fields:
      wording: {type: string, also: [text]}
      serving temperature: number
      sulphite warning: {type: boolean, also: [sulfite warning]}
  ripeness measurement:
    kind: record
    parent: vineyard
    fields:
      sugar level: {type: number, also: [brix]}
      acidity: number
      berry weight: number
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  vigour map:
    kind: job
    also: [vigor map]
    fields:
      imagery URL: string
      capture date: date
      resolution: number
    server_fields:
      download URL: {type: string, also: [file URL, download link]}
  excise portal:
    kind: credential
    fields:
      authority name: string
      username: {type: string, also: [login]}
    secret_fields:
      password: string
