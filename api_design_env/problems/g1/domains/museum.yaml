version: 1
domain: museum
product: a collections management system for museums
actors: [curators, registrars, conservators]
resources:
  museum:
    kind: tenant
    also: [institution]
  artefact:
    also: [object, artifact]
    fields:
      title: {type: string, also: [name]}
      accession number: string
      period: {type: string, also: [era]}
      materials: array
      height: number
      insured value: money
      fragile: boolean
    filters: [period, fragile]
    unique: accession number
    actions:
      display: on display
      deaccession: deaccessioned
  exhibition:
    fields:
      title: {type: string, also: [name]}
      theme: string
      opening date: date
      duration in weeks: {type: integer, also: [duration weeks, duration]}
      admission price: money
      touring: boolean
    filters: [theme, opening date, touring]
    unique: title
    actions:
      unveil: unveiled
      dismantle: dismantled
    links: [artefact]
  gallery:
    fields:
      name: string
      wing: string
      floor: integer
      wall length: number
      visitor limit: integer
      climate controlled: boolean
    filters: [wing, floor, climate controlled]
    unique: name
    actions:
      close: {state: closed, also: [closure]}
      reopen: {state: open, also: [open]}
  docent:
    also: [guide]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      badge number: string
      languages: array
      specialty: {type: string, also: [speciality, specialization]}
      weekly hours: number
      unpaid: boolean
    filters: [specialty, unpaid]
    unique: badge number
    actions:
      accredit: accredited
      retire: retired
  conservation treatment:
    parent: artefact
    fields:
      technique: string
      proposal: string
      estimated cost: money
      start date: date
      reversible: boolean
    filters: [technique, start date]
    actions:
      authorise: {state: authorised, also: [authorize]}
      complete: {state: completed, also: [finish]}
  vitrine:
    parent: gallery
    also: [showcase, display case]
    fields:
      position: string
      width: number
      glazing: string
      target humidity: number
      alarmed: boolean
    filters: [glazing, alarmed]
    actions:
      seal: {state: sealed, also: [close]}
      unlock: {state: unlocked, also: [release]}
  guided tour:
    parent: exhibition
    fields:
      start time: {type: datetime, also: [starts at]}
      language: string
      group size: integer
      meeting point: string
      step free: boolean
    server_fields:
      booking code: string
    filters: [start time, language]
    actions:
      confirm: {state: confirmed, also: [acknowledge]}
      cancel: {state: cancelled, also: [call off]}
  wall caption:
    kind: singleton
    parent: artefact
    also: [label]
    fields:
      wording: {type: string, also: [text]}
      credit line: string
      braille: boolean
  provenance attestation:
    kind: record
    parent: artefact
    fields:
      former owner: string
      transfer year: integer
      evidence: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  photogrammetry render:
    kind: job
    fields:
      image folder: string
      mesh quality: string
      textured: boolean
    server_fields:
      model URL: string
  heritage aggregator:
    kind: credential
    fields:
      service name: string
      endpoint URL: {type: string, also: [base URL]}
    secret_fields:
      API key: {type: string, also: [access key]}
