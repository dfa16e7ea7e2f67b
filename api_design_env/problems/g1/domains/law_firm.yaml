version: 1
domain: law_firm
product: a matter management system for law firms
actors: [paralegals, legal secretaries, practice managers]
resources:
  firm:
    kind: tenant
    also: [practice]
  matter:
    also: [case]
    fields:
      title: {type: string, also: [name]}
      legal area: string
      jurisdiction: string
      fee estimate: money
      budgeted hours: number
      pro bono: boolean
    server_fields:
      file number: string
    filters: [legal area, jurisdiction, pro bono]
    actions:
      settle: settled
      stay: stayed
    links: [attorney]
  attorney:
    also: [lawyer, solicitor]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      bar number: string
      seniority: string
      office: string
      hourly rate: {type: money, also: [hourly wage]}
      admission year: integer
      notary: boolean
    filters: [seniority, office]
    unique: bar number
    actions:
      promote: promoted
      suspend: {state: suspended, also: [suspension]}
  client:
    fields:
      legal name: string
      tax number: string
      industry: string
      billing address: string
      payment days: integer
      corporate: boolean
    filters: [industry, corporate]
    unique: tax number
    actions:
      vet: vetted
      disengage: disengaged
  precedent:
    also: [template]
    fields:
      title: {type: string, also: [name]}
      legal area: string
      jurisdiction: string
      wording: {type: string, also: [text]}
      page count: integer
      confidential: boolean
    filters: [legal area, jurisdiction, confidential]
    unique: title
    actions:
      endorse: endorsed
      supersede: superseded
  hearing:
    parent: matter
    fields:
      court: string
      start time: {type: datetime, also: [starts at]}
      judge name: string
      duration: {type: integer, also: [length]}
      remote: boolean
    filters: [court, start time]
    actions:
      adjourn: adjourned
      vacate: vacated
  memorandum:
    parent: matter
    plural: memoranda
    also: [memo]
    fields:
      subject: string
      body: string
      author name: string
      circulation date: date
      privileged: boolean
    filters: [author name, privileged]
    actions:
      circulate: circulated
      redact: redacted
  retainer:
    parent: client
    fields:
      amount: money
      scope: string
      start date: date
      included hours: number
      evergreen: boolean
    filters: [start date, evergreen]
    actions:
      sign: {state: signed, also: [signature]}
      terminate: {state: terminated, also: [end]}
  engagement letter:
    kind: singleton
    parent: matter
    fields:
      scope: string
      fee basis: string
      signing date: date
  trust transaction:
    kind: record
    parent: matter
    fields:
      amount: money
      payee: string
      narrative: {type: string, also: [description]}
    server_fields:
      running balance: money
  conflict search:
    kind: job
    fields:
      party names: array
      lookback in years: {type: integer, also: [lookback years, lookback]}
      affiliates included: boolean
    server_fields:
      match count: integer
  filing account:
    kind: credential
    fields:
      court name: string
      username: {type: string, also: [login]}
    secret_fields:
      password: string
