version: 1
domain: construction
product: a site management system for building contractors
actors: [site managers, quantity surveyors, project engineers]
resources:
  builder:
    kind: tenant
  building site:
    also: [project]
    fields:
      contract code: string
      street address: {type: string, also: [address]}
      client name: string
      contract value: money
      start date: date
      storey count: {type: integer, also: [story count]}
      brownfield: boolean
    filters: [client name, start date, brownfield]
    unique: contract code
    actions:
      mobilise: {state: mobilised, also: [mobilize]}
      mothball: mothballed
    links: [subcontractor]
  subcontractor:
    fields:
      trading name: {type: string, also: [business name, company name]}
      tax number: string
      trade: string
      day rate: money
      crew size: integer
      insured: boolean
    filters: [trade, insured]
    unique: tax number
    actions:
      prequalify: prequalified
      suspend: {state: suspended, also: [suspension]}
  crane:
    fields:
      serial number: string
      manufacturer: {type: string, also: [make, maker]}
      lifting capacity: number
      jib length: number
      inspection date: date
      hired: boolean
    filters: [manufacturer, inspection date, hired]
    unique: serial number
    actions:
      erect: erected
      dismantle: dismantled
  tender:
    also: [bid]
    fields:
      title: string
      client name: string
      closing date: date
      price: money
      duration in weeks: {type: integer, also: [duration weeks, duration]}
      public sector: boolean
    server_fields:
      reference number: string
    filters: [client name, closing date, public sector]
    actions:
      submit: {state: submitted, also: [submission]}
      withdraw: {state: withdrawn, also: [retract]}
  snag:
    parent: building site
    also: [defect]
    fields:
      description: string
      location: string
      trade: string
      severity: string
      due date: {type: date, also: [deadline]}
    filters: [trade, severity]
    actions:
      rectify: {state: rectified, also: [fix]}
      dispute: {state: disputed, also: [contest]}
  variation:
    parent: building site
    also: [change order]
    fields:
      description: string
      cost: money
      delay days: integer
      instruction date: date
      client requested: boolean
    filters: [instruction date, client requested]
    actions:
      agree: agreed
      reject: {state: rejected, also: [decline, refuse]}
  work permit:
    parent: subcontractor
    fields:
      activity: string
      start time: {type: datetime, also: [starts at]}
      end time: {type: datetime, also: [ends at]}
      precautions: array
      supervisor name: string
    filters: [activity, start time]
    actions:
      authorise: {state: authorised, also: [authorize]}
      revoke: {state: revoked, also: [revocation]}
  safety plan:
    kind: singleton
    parent: building site
    fields:
      assembly point: string
      first aider: string
      hazards: array
  diary entry:
    kind: record
    parent: building site
    fields:
      weather: string
      headcount: integer
      summary: {type: string, also: [description]}
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  clash detection:
    kind: job
    fields:
      model URL: string
      tolerance: number
      disciplines: array
    server_fields:
      conflict count: integer
  drawing repository:
    kind: credential
    fields:
      platform name: string
      endpoint URL: {type: string, also: [base URL]}
    secret_fields:
      access token: string
