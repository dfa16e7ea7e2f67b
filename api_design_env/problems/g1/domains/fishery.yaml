version: 1
domain: fishery
product: a catch and quota system for fishing cooperatives
actors: [fleet coordinators, quota managers, compliance officers]
resources:
  fishing cooperative:
    kind: tenant
    also: [coop]
  trawler:
    also: [vessel, boat]
    fields:
      name: string
      registration number: string
      home port: string
      gross tonnage: number
      engine power: number
      freezer equipped: boolean
    filters: [home port, freezer equipped]
    unique: registration number
    actions:
      license: licensed
      detain: detained
    links: [fishing ground]
  fishing ground:
    fields:
      name: string
      sea area: string
      depth: number
      seabed: string
      distance offshore: number
      protected: boolean
    filters: [sea area, seabed, protected]
    unique: name
    actions:
      close: {state: closed, also: [closure]}
      reopen: {state: open, also: [open]}
  species:
    plural: species
    fields:
      common name: string
      FAO code: string
      family: string
      minimum size: number
      market price: money
      pelagic: boolean
    filters: [family, pelagic]
    unique: FAO code
    actions:
      protect: protected
      certify: {state: certified, also: [accredit]}
  fisherman:
    plural: fishermen
    also: [fisher, deckhand]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      seafarer number: string
      home port: string
      catch share: number
      date of birth: {type: date, also: [dob, birthday, birth date]}
      survival trained: boolean
    filters: [home port, survival trained]
    unique: seafarer number
    actions:
      engage: engaged
      discharge: discharged
  voyage:
    parent: trawler
    also: [trip]
    fields:
      departure time: datetime
      landing port: string
      planned days: integer
      crew size: integer
      observer aboard: boolean
    server_fields:
      logbook number: string
    filters: [departure time, landing port]
    actions:
      authorise: {state: authorised, also: [authorize]}
      abort: {state: aborted, also: [abandon]}
  haul:
    parent: voyage
    also: [tow]
    fields:
      start time: {type: datetime, also: [starts at]}
      duration: {type: integer, also: [length]}
      depth: number
      catch weight: number
      bycatch: boolean
    filters: [start time, bycatch]
    actions:
      sort: sorted
      freeze: frozen
  quota:
    parent: species
    plural: quotas
    also: [allowance]
    fields:
      season: string
      tonnage: number
      holder name: string
      sea area: string
      transferable: boolean
    filters: [season, sea area]
    actions:
      lease: leased
      forfeit: forfeited
  gear manifest:
    kind: singleton
    parent: trawler
    fields:
      mesh size: number
      net count: integer
      escape panel: boolean
  landing slip:
    kind: record
    parent: trawler
    fields:
      port: string
      live weight: number
      buyer name: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  biomass projection:
    kind: job
    fields:
      sea area: string
      horizon in years: {type: integer, also: [horizon years, horizon]}
      fishing mortality: number
    server_fields:
      estimated tonnage: number
  satellite transponder:
    kind: credential
    fields:
      provider name: string
      terminal number: string
    secret_fields:
      access key: string
